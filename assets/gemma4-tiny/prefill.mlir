module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.embed_tokens_per_layer.weight: tensor<320x96xbf16>,
    %model.per_layer_model_projection.weight: tensor<96x64xbf16>,
    %model.per_layer_projection_norm.weight: tensor<32xbf16>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<24xbf16>,
    %rope.local: tensor<256x2x12xf32>,  // made on the host, blake3 2ec0bda58808f187
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<112x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<112x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x112xbf16>,
    %model.layers.0.post_feedforward_layernorm_1.weight: tensor<64xbf16>,
    %model.layers.0.router.scale: tensor<64xbf16>,
    %model.layers.0.router.proj.weight: tensor<5x64xbf16>,
    %model.layers.0.router.per_expert_scale: tensor<5xbf16>,
    %model.layers.0.pre_feedforward_layernorm_2.weight: tensor<64xbf16>,
    %model.layers.0.experts.gate_proj: tensor<5x48x64xbf16>,
    %model.layers.0.experts.up_proj: tensor<5x48x64xbf16>,
    %model.layers.0.experts.down_proj: tensor<5x64x48xbf16>,
    %model.layers.0.post_feedforward_layernorm_2.weight: tensor<64xbf16>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.per_layer_input_gate.weight: tensor<32x64xbf16>,
    %model.layers.0.per_layer_projection.weight: tensor<64x32xbf16>,
    %model.layers.0.post_per_layer_input_norm.weight: tensor<64xbf16>,
    %model.layers.0.layer_scalar: tensor<1xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<160xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<40xbf16>,
    %rope.global: tensor<256x2x20xf32>,  // made on the host, blake3 a4967f01df2437f2
    %model.layers.1.self_attn.k_proj.weight: tensor<40x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<40xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<40xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x1x40x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x1x256x40xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<112x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<112x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x112xbf16>,
    %model.layers.1.post_feedforward_layernorm_1.weight: tensor<64xbf16>,
    %model.layers.1.router.scale: tensor<64xbf16>,
    %model.layers.1.router.proj.weight: tensor<5x64xbf16>,
    %model.layers.1.router.per_expert_scale: tensor<5xbf16>,
    %model.layers.1.pre_feedforward_layernorm_2.weight: tensor<64xbf16>,
    %model.layers.1.experts.gate_proj: tensor<5x48x64xbf16>,
    %model.layers.1.experts.up_proj: tensor<5x48x64xbf16>,
    %model.layers.1.experts.down_proj: tensor<5x64x48xbf16>,
    %model.layers.1.post_feedforward_layernorm_2.weight: tensor<64xbf16>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.per_layer_input_gate.weight: tensor<32x64xbf16>,
    %model.layers.1.per_layer_projection.weight: tensor<64x32xbf16>,
    %model.layers.1.post_per_layer_input_norm.weight: tensor<64xbf16>,
    %model.layers.1.layer_scalar: tensor<1xbf16>,
    %model.layers.2.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.2.self_attn.q_proj.weight: tensor<160x64xbf16>,
    %model.layers.2.self_attn.q_proj.bias: tensor<160xbf16>,
    %model.layers.2.self_attn.q_norm.weight: tensor<40xbf16>,
    %model.layers.2.self_attn.o_proj.weight: tensor<64x160xbf16>,
    %model.layers.2.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.2.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.2.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.2.mlp.gate_proj.weight: tensor<224x64xbf16>,
    %model.layers.2.mlp.up_proj.weight: tensor<224x64xbf16>,
    %model.layers.2.mlp.down_proj.weight: tensor<64x224xbf16>,
    %model.layers.2.post_feedforward_layernorm_1.weight: tensor<64xbf16>,
    %model.layers.2.router.scale: tensor<64xbf16>,
    %model.layers.2.router.proj.weight: tensor<5x64xbf16>,
    %model.layers.2.router.per_expert_scale: tensor<5xbf16>,
    %model.layers.2.pre_feedforward_layernorm_2.weight: tensor<64xbf16>,
    %model.layers.2.experts.gate_proj: tensor<5x48x64xbf16>,
    %model.layers.2.experts.up_proj: tensor<5x48x64xbf16>,
    %model.layers.2.experts.down_proj: tensor<5x64x48xbf16>,
    %model.layers.2.post_feedforward_layernorm_2.weight: tensor<64xbf16>,
    %model.layers.2.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.2.per_layer_input_gate.weight: tensor<32x64xbf16>,
    %model.layers.2.per_layer_projection.weight: tensor<64x32xbf16>,
    %model.layers.2.post_per_layer_input_norm.weight: tensor<64xbf16>,
    %model.layers.2.layer_scalar: tensor<1xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x1x40x256xf32>, tensor<1x1x256x40xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>
    %4 = stablehlo.constant dense<8.00000000e0> : tensor<1x16x64xf32>
    %5 = stablehlo.multiply %3, %4 : tensor<1x16x64xf32>  // model.embed_tokens
    %6 = stablehlo.constant dense<320> : tensor<1x16xi32>
    %7 = stablehlo.compare LT, %tokens, %6 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %8 = stablehlo.constant dense<0> : tensor<1x16xi32>
    %9 = stablehlo.select %7, %tokens, %8 : (tensor<1x16xi1>, tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi32>
    %10 = stablehlo.reshape %9 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %11 = "stablehlo.gather"(%model.embed_tokens_per_layer.weight, %10) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<320x96xbf16>, tensor<16x1xi32>) -> tensor<16x96xbf16>
    %12 = stablehlo.reshape %11 : (tensor<16x96xbf16>) -> tensor<1x16x96xbf16>
    %13 = stablehlo.convert %12 : (tensor<1x16x96xbf16>) -> tensor<1x16x96xf32>
    %14 = stablehlo.constant dense<5.65685415e0> : tensor<1x16x96xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<1x16x96xf32>  // model.embed_tokens_per_layer
    %16 = stablehlo.reshape %5 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %17 = stablehlo.convert %model.per_layer_model_projection.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %18 = stablehlo.dot_general %16, %17, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %19 = stablehlo.reshape %18 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.per_layer_model_projection
    %20 = stablehlo.constant dense<1.25000000e-1> : tensor<1x16x96xf32>
    %21 = stablehlo.multiply %19, %20 : tensor<1x16x96xf32>
    %22 = stablehlo.reshape %21 : (tensor<1x16x96xf32>) -> tensor<1x16x3x32xf32>
    %23 = stablehlo.multiply %22, %22 : tensor<1x16x3x32xf32>
    %24 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %25 = stablehlo.reduce(%23 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x32xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %27 = stablehlo.constant dense<3.12500000e-2> : tensor<1x16x3x1xf32>
    %28 = stablehlo.multiply %26, %27 : tensor<1x16x3x1xf32>
    %29 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x3x1xf32>
    %30 = stablehlo.add %28, %29 : tensor<1x16x3x1xf32>
    %31 = stablehlo.rsqrt %30 : tensor<1x16x3x1xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x32xf32>
    %33 = stablehlo.multiply %22, %32 : tensor<1x16x3x32xf32>
    %34 = stablehlo.convert %model.per_layer_projection_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [3] : (tensor<32xf32>) -> tensor<1x16x3x32xf32>
    %36 = stablehlo.multiply %33, %35 : tensor<1x16x3x32xf32>  // model.per_layer_projection_norm
    %37 = stablehlo.reshape %15 : (tensor<1x16x96xf32>) -> tensor<1x16x3x32xf32>
    %38 = stablehlo.add %36, %37 : tensor<1x16x3x32xf32>
    %39 = stablehlo.constant dense<7.07106769e-1> : tensor<1x16x3x32xf32>
    %40 = stablehlo.multiply %38, %39 : tensor<1x16x3x32xf32>
    %41 = stablehlo.multiply %5, %5 : tensor<1x16x64xf32>
    %42 = stablehlo.reduce(%41 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %43 = stablehlo.reshape %42 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %44 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %45 = stablehlo.multiply %43, %44 : tensor<1x16x1xf32>
    %46 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %47 = stablehlo.add %45, %46 : tensor<1x16x1xf32>
    %48 = stablehlo.rsqrt %47 : tensor<1x16x1xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %50 = stablehlo.multiply %5, %49 : tensor<1x16x64xf32>
    %51 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %54 = stablehlo.reshape %53 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %55 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %56 = stablehlo.dot_general %54, %55, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %57 = stablehlo.reshape %56 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %58 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %60 = stablehlo.add %57, %59 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %61 = stablehlo.reshape %60 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %62 = stablehlo.multiply %61, %61 : tensor<1x16x4x24xf32>
    %63 = stablehlo.reduce(%62 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %65 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<1x16x4x1xf32>
    %67 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %68 = stablehlo.add %66, %67 : tensor<1x16x4x1xf32>
    %69 = stablehlo.rsqrt %68 : tensor<1x16x4x1xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %71 = stablehlo.multiply %61, %70 : tensor<1x16x4x24xf32>
    %72 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %74 = stablehlo.multiply %71, %73 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.q_norm
    %75 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %76 = stablehlo.iota dim = 0 : tensor<16xi32>
    %77 = stablehlo.broadcast_in_dim %75, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %79 = stablehlo.add %77, %78 : tensor<1x16xi32>
    %80 = stablehlo.reshape %79 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %81 = "stablehlo.gather"(%rope.local, %80) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %82 = stablehlo.reshape %81 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %83 = stablehlo.slice %82 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %84 = stablehlo.negate %83 : tensor<1x16x1x12xf32>
    %85 = stablehlo.slice %82 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %86 = stablehlo.concatenate %84, %85, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %87 = stablehlo.reshape %74 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %88 = stablehlo.slice %87 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %89 = stablehlo.reshape %82 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %90 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %91 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x16x4x2x12xf32>
    %93 = stablehlo.slice %87 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %94 = stablehlo.reshape %86 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<1x16x4x2x12xf32>
    %98 = stablehlo.add %92, %97 : tensor<1x16x4x2x12xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %100 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %101 = stablehlo.dot_general %54, %100, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %102 = stablehlo.reshape %101 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %103 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %105 = stablehlo.add %102, %104 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %106 = stablehlo.reshape %105 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %107 = stablehlo.multiply %106, %106 : tensor<1x16x2x24xf32>
    %108 = stablehlo.reduce(%107 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %110 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %111 = stablehlo.multiply %109, %110 : tensor<1x16x2x1xf32>
    %112 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %113 = stablehlo.add %111, %112 : tensor<1x16x2x1xf32>
    %114 = stablehlo.rsqrt %113 : tensor<1x16x2x1xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %116 = stablehlo.multiply %106, %115 : tensor<1x16x2x24xf32>
    %117 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %119 = stablehlo.multiply %116, %118 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_norm
    %120 = stablehlo.reshape %119 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %121 = stablehlo.slice %120 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %123 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %124 = stablehlo.multiply %122, %123 : tensor<1x16x2x2x12xf32>
    %125 = stablehlo.slice %120 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %127 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x16x2x2x12xf32>
    %129 = stablehlo.add %124, %128 : tensor<1x16x2x2x12xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %131 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %132 = stablehlo.dot_general %54, %131, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %133 = stablehlo.reshape %132 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %134 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %136 = stablehlo.add %133, %135 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %137 = stablehlo.reshape %136 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %138 = stablehlo.multiply %137, %137 : tensor<1x16x2x24xf32>
    %139 = stablehlo.reduce(%138 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %141 = stablehlo.multiply %140, %110 : tensor<1x16x2x1xf32>
    %142 = stablehlo.add %141, %112 : tensor<1x16x2x1xf32>
    %143 = stablehlo.rsqrt %142 : tensor<1x16x2x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %145 = stablehlo.multiply %137, %144 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.v_norm
    %146 = stablehlo.transpose %130, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %147 = stablehlo.constant dense<0> : tensor<i32>
    %148 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %149 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %146, %147, %147, %147, %148 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %150 = stablehlo.transpose %145, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %151 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %150, %147, %147, %148, %147 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %152 = stablehlo.reshape %99 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %153 = stablehlo.dot_general %152, %149, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %154 = stablehlo.constant dense<1.00000000e0> : tensor<1x2x16x2x256xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<1x2x16x2x256xf32>
    %156 = stablehlo.reshape %79 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %157 = stablehlo.iota dim = 0 : tensor<256xi32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %159 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %160 = stablehlo.subtract %158, %159 : tensor<1x16x256xi32>
    %161 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %162 = stablehlo.compare GE, %160, %161 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %163 = stablehlo.constant dense<10> : tensor<1x16x256xi32>
    %164 = stablehlo.compare LT, %160, %163 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %165 = stablehlo.and %162, %164 : tensor<1x16x256xi1>
    %166 = stablehlo.reshape %165 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %167 = stablehlo.reshape %166 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %168 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %169 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %170 = stablehlo.select %169, %155, %168 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %171 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %172 = stablehlo.reduce(%170 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %175 = stablehlo.subtract %170, %174 : tensor<1x2x16x2x256xf32>
    %176 = stablehlo.exponential %175 : tensor<1x2x16x2x256xf32>
    %177 = stablehlo.reduce(%176 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %180 = stablehlo.divide %176, %179 : tensor<1x2x16x2x256xf32>
    %181 = stablehlo.dot_general %180, %151, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %182 = stablehlo.transpose %181, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %185 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %186 = stablehlo.dot_general %184, %185, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %187 = stablehlo.reshape %186 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %188 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %190 = stablehlo.add %187, %189 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %191 = stablehlo.multiply %190, %190 : tensor<1x16x64xf32>
    %192 = stablehlo.reduce(%191 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %194 = stablehlo.multiply %193, %44 : tensor<1x16x1xf32>
    %195 = stablehlo.add %194, %46 : tensor<1x16x1xf32>
    %196 = stablehlo.rsqrt %195 : tensor<1x16x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %198 = stablehlo.multiply %190, %197 : tensor<1x16x64xf32>
    %199 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %201 = stablehlo.multiply %198, %200 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %202 = stablehlo.add %5, %201 : tensor<1x16x64xf32>
    %203 = stablehlo.multiply %202, %202 : tensor<1x16x64xf32>
    %204 = stablehlo.reduce(%203 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %206 = stablehlo.multiply %205, %44 : tensor<1x16x1xf32>
    %207 = stablehlo.add %206, %46 : tensor<1x16x1xf32>
    %208 = stablehlo.rsqrt %207 : tensor<1x16x1xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %210 = stablehlo.multiply %202, %209 : tensor<1x16x64xf32>  // model.layers.0.router.norm
    %211 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %213 = stablehlo.multiply %210, %212 : tensor<1x16x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %214 = stablehlo.reshape %213 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %215 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %216 = stablehlo.dot_general %214, %215, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<112x64xf32>) -> tensor<16x112xf32>
    %217 = stablehlo.reshape %216 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.0.mlp.gate_proj
    %218 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x112xf32>
    %219 = stablehlo.multiply %217, %218 : tensor<1x16x112xf32>
    %220 = stablehlo.multiply %217, %217 : tensor<1x16x112xf32>
    %221 = stablehlo.multiply %220, %217 : tensor<1x16x112xf32>
    %222 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x112xf32>
    %223 = stablehlo.multiply %221, %222 : tensor<1x16x112xf32>
    %224 = stablehlo.add %217, %223 : tensor<1x16x112xf32>
    %225 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x112xf32>
    %226 = stablehlo.multiply %224, %225 : tensor<1x16x112xf32>
    %227 = stablehlo.tanh %226 : tensor<1x16x112xf32>
    %228 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x112xf32>
    %229 = stablehlo.add %227, %228 : tensor<1x16x112xf32>
    %230 = stablehlo.multiply %219, %229 : tensor<1x16x112xf32>  // model.layers.0.mlp.act_fn
    %231 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %232 = stablehlo.dot_general %214, %231, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<112x64xf32>) -> tensor<16x112xf32>
    %233 = stablehlo.reshape %232 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.0.mlp.up_proj
    %234 = stablehlo.multiply %230, %233 : tensor<1x16x112xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x16x112xf32>) -> tensor<16x112xf32>
    %236 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x112xbf16>) -> tensor<64x112xf32>
    %237 = stablehlo.dot_general %235, %236, contracting_dims = [1] x [1] : (tensor<16x112xf32>, tensor<64x112xf32>) -> tensor<16x64xf32>
    %238 = stablehlo.reshape %237 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %239 = stablehlo.multiply %238, %238 : tensor<1x16x64xf32>
    %240 = stablehlo.reduce(%239 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %242 = stablehlo.multiply %241, %44 : tensor<1x16x1xf32>
    %243 = stablehlo.add %242, %46 : tensor<1x16x1xf32>
    %244 = stablehlo.rsqrt %243 : tensor<1x16x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %246 = stablehlo.multiply %238, %245 : tensor<1x16x64xf32>
    %247 = stablehlo.convert %model.layers.0.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %249 = stablehlo.multiply %246, %248 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm_1
    %250 = stablehlo.convert %model.layers.0.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %252 = stablehlo.multiply %210, %251 : tensor<1x16x64xf32>
    %253 = stablehlo.constant dense<1.25000000e-1> : tensor<1x16x64xf32>
    %254 = stablehlo.multiply %252, %253 : tensor<1x16x64xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %256 = stablehlo.convert %model.layers.0.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %257 = stablehlo.dot_general %255, %256, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %258 = stablehlo.reshape %257 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.0.router.proj
    %259 = stablehlo.reduce(%258 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %262 = stablehlo.subtract %258, %261 : tensor<1x16x5xf32>
    %263 = stablehlo.exponential %262 : tensor<1x16x5xf32>
    %264 = stablehlo.reduce(%263 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %267 = stablehlo.divide %263, %266 : tensor<1x16x5xf32>  // model.layers.0.router
    %268 = stablehlo.reshape %267 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %269 = stablehlo.reshape %267 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %270 = stablehlo.iota dim = 0 : tensor<5xi32>
    %271 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %272 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %273 = stablehlo.compare GT, %271, %272 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %274 = stablehlo.compare EQ, %271, %272 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %275 = stablehlo.reshape %270 : (tensor<5xi32>) -> tensor<5x1xi32>
    %276 = stablehlo.broadcast_in_dim %270, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %277 = stablehlo.broadcast_in_dim %275, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %278 = stablehlo.compare LT, %276, %277 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %279 = stablehlo.broadcast_in_dim %278, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %280 = stablehlo.and %274, %279 : tensor<1x16x5x5xi1>
    %281 = stablehlo.or %273, %280 : tensor<1x16x5x5xi1>
    %282 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %284 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %285 = stablehlo.select %281, %283, %284 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %286 = stablehlo.reduce(%285 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %288 = stablehlo.iota dim = 0 : tensor<2xi32>
    %289 = stablehlo.convert %288 : (tensor<2xi32>) -> tensor<2xf32>
    %290 = stablehlo.reshape %289 : (tensor<2xf32>) -> tensor<2x1xf32>
    %291 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %292 = stablehlo.broadcast_in_dim %290, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x5xf32>
    %293 = stablehlo.compare EQ, %291, %292 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %294 = stablehlo.convert %270 : (tensor<5xi32>) -> tensor<5xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [3] : (tensor<5xf32>) -> tensor<1x16x2x5xf32>
    %296 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x5xf32>
    %297 = stablehlo.select %293, %295, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %298 = stablehlo.reduce(%297 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %300 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %301 = stablehlo.select %293, %300, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %302 = stablehlo.reduce(%301 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %303 = stablehlo.reshape %299 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %304 = stablehlo.convert %303 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %305 = stablehlo.reduce(%302 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %308 = stablehlo.divide %302, %307 : tensor<1x16x2xf32>
    %309 = stablehlo.reshape %304 : (tensor<1x16x2xi32>) -> tensor<32x1xi32>
    %310 = "stablehlo.gather"(%model.layers.0.router.per_expert_scale, %309) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<32x1xi32>) -> tensor<32xbf16>
    %311 = stablehlo.reshape %310 : (tensor<32xbf16>) -> tensor<1x16x2xbf16>
    %312 = stablehlo.convert %311 : (tensor<1x16x2xbf16>) -> tensor<1x16x2xf32>
    %313 = stablehlo.multiply %308, %312 : tensor<1x16x2xf32>
    %314 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %316 = stablehlo.multiply %210, %315 : tensor<1x16x64xf32>  // model.layers.0.pre_feedforward_layernorm_2
    %317 = stablehlo.reshape %316 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %320 = stablehlo.reshape %304 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %321 = stablehlo.reshape %320 : (tensor<32xi32>) -> tensor<32x1xi32>
    %322 = "stablehlo.gather"(%model.layers.0.experts.gate_proj, %321) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %323 = stablehlo.optimization_barrier %322 : tensor<32x48x64xbf16>
    %324 = stablehlo.convert %323 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %325 = stablehlo.dot_general %319, %324, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %326 = stablehlo.reshape %325 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %327 = "stablehlo.gather"(%model.layers.0.experts.up_proj, %321) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %328 = stablehlo.optimization_barrier %327 : tensor<32x48x64xbf16>
    %329 = stablehlo.convert %328 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %330 = stablehlo.dot_general %319, %329, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %331 = stablehlo.reshape %330 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %332 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x2x48xf32>
    %333 = stablehlo.multiply %326, %332 : tensor<1x16x2x48xf32>
    %334 = stablehlo.multiply %326, %326 : tensor<1x16x2x48xf32>
    %335 = stablehlo.multiply %334, %326 : tensor<1x16x2x48xf32>
    %336 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x2x48xf32>
    %337 = stablehlo.multiply %335, %336 : tensor<1x16x2x48xf32>
    %338 = stablehlo.add %326, %337 : tensor<1x16x2x48xf32>
    %339 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x2x48xf32>
    %340 = stablehlo.multiply %338, %339 : tensor<1x16x2x48xf32>
    %341 = stablehlo.tanh %340 : tensor<1x16x2x48xf32>
    %342 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x2x48xf32>
    %343 = stablehlo.add %341, %342 : tensor<1x16x2x48xf32>
    %344 = stablehlo.multiply %333, %343 : tensor<1x16x2x48xf32>
    %345 = stablehlo.multiply %344, %331 : tensor<1x16x2x48xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %347 = "stablehlo.gather"(%model.layers.0.experts.down_proj, %321) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<32x1xi32>) -> tensor<32x64x48xbf16>
    %348 = stablehlo.optimization_barrier %347 : tensor<32x64x48xbf16>
    %349 = stablehlo.convert %348 : (tensor<32x64x48xbf16>) -> tensor<32x64x48xf32>
    %350 = stablehlo.dot_general %346, %349, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x64x48xf32>) -> tensor<32x64xf32>
    %351 = stablehlo.reshape %350 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %352 = stablehlo.reshape %313 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %354 = stablehlo.multiply %351, %353 : tensor<1x16x2x64xf32>
    %355 = stablehlo.reduce(%354 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %356 = stablehlo.reshape %355 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.experts
    %358 = stablehlo.multiply %357, %357 : tensor<1x16x64xf32>
    %359 = stablehlo.reduce(%358 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %360 = stablehlo.reshape %359 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %361 = stablehlo.multiply %360, %44 : tensor<1x16x1xf32>
    %362 = stablehlo.add %361, %46 : tensor<1x16x1xf32>
    %363 = stablehlo.rsqrt %362 : tensor<1x16x1xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %365 = stablehlo.multiply %357, %364 : tensor<1x16x64xf32>
    %366 = stablehlo.convert %model.layers.0.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %367 = stablehlo.broadcast_in_dim %366, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %368 = stablehlo.multiply %365, %367 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm_2
    %369 = stablehlo.add %249, %368 : tensor<1x16x64xf32>
    %370 = stablehlo.multiply %369, %369 : tensor<1x16x64xf32>
    %371 = stablehlo.reduce(%370 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %373 = stablehlo.multiply %372, %44 : tensor<1x16x1xf32>
    %374 = stablehlo.add %373, %46 : tensor<1x16x1xf32>
    %375 = stablehlo.rsqrt %374 : tensor<1x16x1xf32>
    %376 = stablehlo.broadcast_in_dim %375, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %377 = stablehlo.multiply %369, %376 : tensor<1x16x64xf32>
    %378 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %380 = stablehlo.multiply %377, %379 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %381 = stablehlo.add %202, %380 : tensor<1x16x64xf32>
    %382 = stablehlo.slice %40 [0:1, 0:16, 0:1, 0:32] : (tensor<1x16x3x32xf32>) -> tensor<1x16x1x32xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %384 = stablehlo.reshape %381 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %385 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %386 = stablehlo.dot_general %384, %385, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %387 = stablehlo.reshape %386 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.0.per_layer_input_gate
    %388 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x32xf32>
    %389 = stablehlo.multiply %387, %388 : tensor<1x16x32xf32>
    %390 = stablehlo.multiply %387, %387 : tensor<1x16x32xf32>
    %391 = stablehlo.multiply %390, %387 : tensor<1x16x32xf32>
    %392 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x32xf32>
    %393 = stablehlo.multiply %391, %392 : tensor<1x16x32xf32>
    %394 = stablehlo.add %387, %393 : tensor<1x16x32xf32>
    %395 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x32xf32>
    %396 = stablehlo.multiply %394, %395 : tensor<1x16x32xf32>
    %397 = stablehlo.tanh %396 : tensor<1x16x32xf32>
    %398 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x32xf32>
    %399 = stablehlo.add %397, %398 : tensor<1x16x32xf32>
    %400 = stablehlo.multiply %389, %399 : tensor<1x16x32xf32>  // model.layers.0.act_fn
    %401 = stablehlo.multiply %400, %383 : tensor<1x16x32xf32>
    %402 = stablehlo.reshape %401 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %403 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %404 = stablehlo.dot_general %402, %403, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %405 = stablehlo.reshape %404 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.per_layer_projection
    %406 = stablehlo.multiply %405, %405 : tensor<1x16x64xf32>
    %407 = stablehlo.reduce(%406 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %409 = stablehlo.multiply %408, %44 : tensor<1x16x1xf32>
    %410 = stablehlo.add %409, %46 : tensor<1x16x1xf32>
    %411 = stablehlo.rsqrt %410 : tensor<1x16x1xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %413 = stablehlo.multiply %405, %412 : tensor<1x16x64xf32>
    %414 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %415 = stablehlo.broadcast_in_dim %414, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %416 = stablehlo.multiply %413, %415 : tensor<1x16x64xf32>  // model.layers.0.post_per_layer_input_norm
    %417 = stablehlo.add %381, %416 : tensor<1x16x64xf32>
    %418 = stablehlo.convert %model.layers.0.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [2] : (tensor<1xf32>) -> tensor<1x16x64xf32>
    %420 = stablehlo.multiply %417, %419 : tensor<1x16x64xf32>  // model.layers.0
    %421 = stablehlo.multiply %420, %420 : tensor<1x16x64xf32>
    %422 = stablehlo.reduce(%421 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %423 = stablehlo.reshape %422 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %424 = stablehlo.multiply %423, %44 : tensor<1x16x1xf32>
    %425 = stablehlo.add %424, %46 : tensor<1x16x1xf32>
    %426 = stablehlo.rsqrt %425 : tensor<1x16x1xf32>
    %427 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %428 = stablehlo.multiply %420, %427 : tensor<1x16x64xf32>
    %429 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %430 = stablehlo.broadcast_in_dim %429, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %431 = stablehlo.multiply %428, %430 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %432 = stablehlo.reshape %431 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %433 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %434 = stablehlo.dot_general %432, %433, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %435 = stablehlo.reshape %434 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %436 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %438 = stablehlo.add %435, %437 : tensor<1x16x160xf32>  // model.layers.1.self_attn.q_proj
    %439 = stablehlo.reshape %438 : (tensor<1x16x160xf32>) -> tensor<1x16x4x40xf32>
    %440 = stablehlo.multiply %439, %439 : tensor<1x16x4x40xf32>
    %441 = stablehlo.reduce(%440 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x40xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %442 = stablehlo.reshape %441 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %443 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x4x1xf32>
    %444 = stablehlo.multiply %442, %443 : tensor<1x16x4x1xf32>
    %445 = stablehlo.add %444, %67 : tensor<1x16x4x1xf32>
    %446 = stablehlo.rsqrt %445 : tensor<1x16x4x1xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x40xf32>
    %448 = stablehlo.multiply %439, %447 : tensor<1x16x4x40xf32>
    %449 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [3] : (tensor<40xf32>) -> tensor<1x16x4x40xf32>
    %451 = stablehlo.multiply %448, %450 : tensor<1x16x4x40xf32>  // model.layers.1.self_attn.q_norm
    %452 = "stablehlo.gather"(%rope.global, %80) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 20>}> : (tensor<256x2x20xf32>, tensor<16x1xi32>) -> tensor<16x2x20xf32>
    %453 = stablehlo.reshape %452 : (tensor<16x2x20xf32>) -> tensor<1x16x2x20xf32>
    %454 = stablehlo.slice %453 [0:1, 0:16, 1:2, 0:20] : (tensor<1x16x2x20xf32>) -> tensor<1x16x1x20xf32>
    %455 = stablehlo.negate %454 : tensor<1x16x1x20xf32>
    %456 = stablehlo.slice %453 [0:1, 0:16, 0:1, 0:20] : (tensor<1x16x2x20xf32>) -> tensor<1x16x1x20xf32>
    %457 = stablehlo.concatenate %455, %456, dim = 2 : (tensor<1x16x1x20xf32>, tensor<1x16x1x20xf32>) -> tensor<1x16x2x20xf32>
    %458 = stablehlo.reshape %451 : (tensor<1x16x4x40xf32>) -> tensor<1x16x4x2x20xf32>
    %459 = stablehlo.slice %458 [0:1, 0:16, 0:4, 0:1, 0:20] : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x1x20xf32>
    %460 = stablehlo.reshape %453 : (tensor<1x16x2x20xf32>) -> tensor<1x16x1x2x20xf32>
    %461 = stablehlo.broadcast_in_dim %459, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x20xf32>) -> tensor<1x16x4x2x20xf32>
    %462 = stablehlo.broadcast_in_dim %460, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x4x2x20xf32>
    %463 = stablehlo.multiply %461, %462 : tensor<1x16x4x2x20xf32>
    %464 = stablehlo.slice %458 [0:1, 0:16, 0:4, 1:2, 0:20] : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x1x20xf32>
    %465 = stablehlo.reshape %457 : (tensor<1x16x2x20xf32>) -> tensor<1x16x1x2x20xf32>
    %466 = stablehlo.broadcast_in_dim %464, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x20xf32>) -> tensor<1x16x4x2x20xf32>
    %467 = stablehlo.broadcast_in_dim %465, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x4x2x20xf32>
    %468 = stablehlo.multiply %466, %467 : tensor<1x16x4x2x20xf32>
    %469 = stablehlo.add %463, %468 : tensor<1x16x4x2x20xf32>
    %470 = stablehlo.reshape %469 : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x40xf32>
    %471 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %472 = stablehlo.dot_general %432, %471, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %473 = stablehlo.reshape %472 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %474 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %475 = stablehlo.broadcast_in_dim %474, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %476 = stablehlo.add %473, %475 : tensor<1x16x40xf32>  // model.layers.1.self_attn.k_proj
    %477 = stablehlo.reshape %476 : (tensor<1x16x40xf32>) -> tensor<1x16x1x40xf32>
    %478 = stablehlo.multiply %477, %477 : tensor<1x16x1x40xf32>
    %479 = stablehlo.reduce(%478 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x1x40xf32>, tensor<f32>) -> tensor<1x16x1xf32>
    %480 = stablehlo.reshape %479 : (tensor<1x16x1xf32>) -> tensor<1x16x1x1xf32>
    %481 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x1x1xf32>
    %482 = stablehlo.multiply %480, %481 : tensor<1x16x1x1xf32>
    %483 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1x1xf32>
    %484 = stablehlo.add %482, %483 : tensor<1x16x1x1xf32>
    %485 = stablehlo.rsqrt %484 : tensor<1x16x1x1xf32>
    %486 = stablehlo.broadcast_in_dim %485, dims = [0, 1, 2, 3] : (tensor<1x16x1x1xf32>) -> tensor<1x16x1x40xf32>
    %487 = stablehlo.multiply %477, %486 : tensor<1x16x1x40xf32>  // model.layers.1.self_attn.v_norm
    %488 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %489 = stablehlo.broadcast_in_dim %488, dims = [3] : (tensor<40xf32>) -> tensor<1x16x1x40xf32>
    %490 = stablehlo.multiply %487, %489 : tensor<1x16x1x40xf32>  // model.layers.1.self_attn.k_norm
    %491 = stablehlo.reshape %490 : (tensor<1x16x1x40xf32>) -> tensor<1x16x1x2x20xf32>
    %492 = stablehlo.slice %491 [0:1, 0:16, 0:1, 0:1, 0:20] : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x1x1x20xf32>
    %493 = stablehlo.broadcast_in_dim %492, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x20xf32>) -> tensor<1x16x1x2x20xf32>
    %494 = stablehlo.multiply %493, %460 : tensor<1x16x1x2x20xf32>
    %495 = stablehlo.slice %491 [0:1, 0:16, 0:1, 1:2, 0:20] : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x1x1x20xf32>
    %496 = stablehlo.broadcast_in_dim %495, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x20xf32>) -> tensor<1x16x1x2x20xf32>
    %497 = stablehlo.multiply %496, %465 : tensor<1x16x1x2x20xf32>
    %498 = stablehlo.add %494, %497 : tensor<1x16x1x2x20xf32>
    %499 = stablehlo.reshape %498 : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x1x40xf32>
    %500 = stablehlo.transpose %499, dims = [0, 2, 3, 1] : (tensor<1x16x1x40xf32>) -> tensor<1x1x40x16xf32>
    %501 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %500, %147, %147, %147, %148 : (tensor<1x1x40x256xf32>, tensor<1x1x40x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x40x256xf32>
    %502 = stablehlo.transpose %487, dims = [0, 2, 1, 3] : (tensor<1x16x1x40xf32>) -> tensor<1x1x16x40xf32>
    %503 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %502, %147, %147, %148, %147 : (tensor<1x1x256x40xf32>, tensor<1x1x16x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x40xf32>
    %504 = stablehlo.reshape %470 : (tensor<1x16x4x40xf32>) -> tensor<1x16x1x4x40xf32>
    %505 = stablehlo.dot_general %504, %501, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x1x4x40xf32>, tensor<1x1x40x256xf32>) -> tensor<1x1x16x4x256xf32>
    %506 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x16x4x256xf32>
    %507 = stablehlo.multiply %505, %506 : tensor<1x1x16x4x256xf32>
    %508 = stablehlo.reshape %162 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %509 = stablehlo.reshape %508 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %510 = stablehlo.constant dense<0xFF800000> : tensor<1x1x16x4x256xf32>
    %511 = stablehlo.broadcast_in_dim %509, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x1x16x4x256xi1>
    %512 = stablehlo.select %511, %507, %510 : (tensor<1x1x16x4x256xi1>, tensor<1x1x16x4x256xf32>, tensor<1x1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %513 = stablehlo.reduce(%512 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %514 = stablehlo.reshape %513 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %515 = stablehlo.broadcast_in_dim %514, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %516 = stablehlo.subtract %512, %515 : tensor<1x1x16x4x256xf32>
    %517 = stablehlo.exponential %516 : tensor<1x1x16x4x256xf32>
    %518 = stablehlo.reduce(%517 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %519 = stablehlo.reshape %518 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %520 = stablehlo.broadcast_in_dim %519, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %521 = stablehlo.divide %517, %520 : tensor<1x1x16x4x256xf32>
    %522 = stablehlo.dot_general %521, %503, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x16x4x256xf32>, tensor<1x1x256x40xf32>) -> tensor<1x1x16x4x40xf32>
    %523 = stablehlo.transpose %522, dims = [0, 2, 1, 3, 4] : (tensor<1x1x16x4x40xf32>) -> tensor<1x16x1x4x40xf32>
    %524 = stablehlo.reshape %523 : (tensor<1x16x1x4x40xf32>) -> tensor<1x16x160xf32>
    %525 = stablehlo.reshape %524 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %526 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %527 = stablehlo.dot_general %525, %526, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %528 = stablehlo.reshape %527 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %529 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %530 = stablehlo.broadcast_in_dim %529, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %531 = stablehlo.add %528, %530 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %532 = stablehlo.multiply %531, %531 : tensor<1x16x64xf32>
    %533 = stablehlo.reduce(%532 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %534 = stablehlo.reshape %533 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %535 = stablehlo.multiply %534, %44 : tensor<1x16x1xf32>
    %536 = stablehlo.add %535, %46 : tensor<1x16x1xf32>
    %537 = stablehlo.rsqrt %536 : tensor<1x16x1xf32>
    %538 = stablehlo.broadcast_in_dim %537, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %539 = stablehlo.multiply %531, %538 : tensor<1x16x64xf32>
    %540 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %541 = stablehlo.broadcast_in_dim %540, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %542 = stablehlo.multiply %539, %541 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %543 = stablehlo.add %420, %542 : tensor<1x16x64xf32>
    %544 = stablehlo.multiply %543, %543 : tensor<1x16x64xf32>
    %545 = stablehlo.reduce(%544 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %546 = stablehlo.reshape %545 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %547 = stablehlo.multiply %546, %44 : tensor<1x16x1xf32>
    %548 = stablehlo.add %547, %46 : tensor<1x16x1xf32>
    %549 = stablehlo.rsqrt %548 : tensor<1x16x1xf32>
    %550 = stablehlo.broadcast_in_dim %549, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %551 = stablehlo.multiply %543, %550 : tensor<1x16x64xf32>  // model.layers.1.router.norm
    %552 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %553 = stablehlo.broadcast_in_dim %552, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %554 = stablehlo.multiply %551, %553 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %555 = stablehlo.reshape %554 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %556 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %557 = stablehlo.dot_general %555, %556, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<112x64xf32>) -> tensor<16x112xf32>
    %558 = stablehlo.reshape %557 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.1.mlp.gate_proj
    %559 = stablehlo.multiply %558, %218 : tensor<1x16x112xf32>
    %560 = stablehlo.multiply %558, %558 : tensor<1x16x112xf32>
    %561 = stablehlo.multiply %560, %558 : tensor<1x16x112xf32>
    %562 = stablehlo.multiply %561, %222 : tensor<1x16x112xf32>
    %563 = stablehlo.add %558, %562 : tensor<1x16x112xf32>
    %564 = stablehlo.multiply %563, %225 : tensor<1x16x112xf32>
    %565 = stablehlo.tanh %564 : tensor<1x16x112xf32>
    %566 = stablehlo.add %565, %228 : tensor<1x16x112xf32>
    %567 = stablehlo.multiply %559, %566 : tensor<1x16x112xf32>  // model.layers.1.mlp.act_fn
    %568 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %569 = stablehlo.dot_general %555, %568, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<112x64xf32>) -> tensor<16x112xf32>
    %570 = stablehlo.reshape %569 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.1.mlp.up_proj
    %571 = stablehlo.multiply %567, %570 : tensor<1x16x112xf32>
    %572 = stablehlo.reshape %571 : (tensor<1x16x112xf32>) -> tensor<16x112xf32>
    %573 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x112xbf16>) -> tensor<64x112xf32>
    %574 = stablehlo.dot_general %572, %573, contracting_dims = [1] x [1] : (tensor<16x112xf32>, tensor<64x112xf32>) -> tensor<16x64xf32>
    %575 = stablehlo.reshape %574 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %576 = stablehlo.multiply %575, %575 : tensor<1x16x64xf32>
    %577 = stablehlo.reduce(%576 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %578 = stablehlo.reshape %577 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %579 = stablehlo.multiply %578, %44 : tensor<1x16x1xf32>
    %580 = stablehlo.add %579, %46 : tensor<1x16x1xf32>
    %581 = stablehlo.rsqrt %580 : tensor<1x16x1xf32>
    %582 = stablehlo.broadcast_in_dim %581, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %583 = stablehlo.multiply %575, %582 : tensor<1x16x64xf32>
    %584 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %585 = stablehlo.broadcast_in_dim %584, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %586 = stablehlo.multiply %583, %585 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm_1
    %587 = stablehlo.convert %model.layers.1.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %588 = stablehlo.broadcast_in_dim %587, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %589 = stablehlo.multiply %551, %588 : tensor<1x16x64xf32>
    %590 = stablehlo.multiply %589, %253 : tensor<1x16x64xf32>
    %591 = stablehlo.reshape %590 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %592 = stablehlo.convert %model.layers.1.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %593 = stablehlo.dot_general %591, %592, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %594 = stablehlo.reshape %593 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.router.proj
    %595 = stablehlo.reduce(%594 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %596 = stablehlo.reshape %595 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %597 = stablehlo.broadcast_in_dim %596, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %598 = stablehlo.subtract %594, %597 : tensor<1x16x5xf32>
    %599 = stablehlo.exponential %598 : tensor<1x16x5xf32>
    %600 = stablehlo.reduce(%599 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %601 = stablehlo.reshape %600 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %602 = stablehlo.broadcast_in_dim %601, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %603 = stablehlo.divide %599, %602 : tensor<1x16x5xf32>  // model.layers.1.router
    %604 = stablehlo.reshape %603 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %605 = stablehlo.reshape %603 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %606 = stablehlo.broadcast_in_dim %605, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %607 = stablehlo.broadcast_in_dim %604, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %608 = stablehlo.compare GT, %606, %607 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %609 = stablehlo.compare EQ, %606, %607 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %610 = stablehlo.and %609, %279 : tensor<1x16x5x5xi1>
    %611 = stablehlo.or %608, %610 : tensor<1x16x5x5xi1>
    %612 = stablehlo.select %611, %283, %284 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %613 = stablehlo.reduce(%612 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %614 = stablehlo.reshape %613 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %615 = stablehlo.broadcast_in_dim %614, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %616 = stablehlo.compare EQ, %615, %292 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %617 = stablehlo.select %616, %295, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %618 = stablehlo.reduce(%617 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %619 = stablehlo.reshape %618 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %620 = stablehlo.broadcast_in_dim %605, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %621 = stablehlo.select %616, %620, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %622 = stablehlo.reduce(%621 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %623 = stablehlo.reshape %619 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %624 = stablehlo.convert %623 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %625 = stablehlo.reduce(%622 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %626 = stablehlo.reshape %625 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %627 = stablehlo.broadcast_in_dim %626, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %628 = stablehlo.divide %622, %627 : tensor<1x16x2xf32>
    %629 = stablehlo.reshape %624 : (tensor<1x16x2xi32>) -> tensor<32x1xi32>
    %630 = "stablehlo.gather"(%model.layers.1.router.per_expert_scale, %629) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<32x1xi32>) -> tensor<32xbf16>
    %631 = stablehlo.reshape %630 : (tensor<32xbf16>) -> tensor<1x16x2xbf16>
    %632 = stablehlo.convert %631 : (tensor<1x16x2xbf16>) -> tensor<1x16x2xf32>
    %633 = stablehlo.multiply %628, %632 : tensor<1x16x2xf32>
    %634 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %635 = stablehlo.broadcast_in_dim %634, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %636 = stablehlo.multiply %551, %635 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm_2
    %637 = stablehlo.reshape %636 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %638 = stablehlo.broadcast_in_dim %637, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %639 = stablehlo.reshape %638 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %640 = stablehlo.reshape %624 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %641 = stablehlo.reshape %640 : (tensor<32xi32>) -> tensor<32x1xi32>
    %642 = "stablehlo.gather"(%model.layers.1.experts.gate_proj, %641) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %643 = stablehlo.optimization_barrier %642 : tensor<32x48x64xbf16>
    %644 = stablehlo.convert %643 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %645 = stablehlo.dot_general %639, %644, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %646 = stablehlo.reshape %645 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %647 = "stablehlo.gather"(%model.layers.1.experts.up_proj, %641) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %648 = stablehlo.optimization_barrier %647 : tensor<32x48x64xbf16>
    %649 = stablehlo.convert %648 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %650 = stablehlo.dot_general %639, %649, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %651 = stablehlo.reshape %650 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %652 = stablehlo.multiply %646, %332 : tensor<1x16x2x48xf32>
    %653 = stablehlo.multiply %646, %646 : tensor<1x16x2x48xf32>
    %654 = stablehlo.multiply %653, %646 : tensor<1x16x2x48xf32>
    %655 = stablehlo.multiply %654, %336 : tensor<1x16x2x48xf32>
    %656 = stablehlo.add %646, %655 : tensor<1x16x2x48xf32>
    %657 = stablehlo.multiply %656, %339 : tensor<1x16x2x48xf32>
    %658 = stablehlo.tanh %657 : tensor<1x16x2x48xf32>
    %659 = stablehlo.add %658, %342 : tensor<1x16x2x48xf32>
    %660 = stablehlo.multiply %652, %659 : tensor<1x16x2x48xf32>
    %661 = stablehlo.multiply %660, %651 : tensor<1x16x2x48xf32>
    %662 = stablehlo.reshape %661 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %663 = "stablehlo.gather"(%model.layers.1.experts.down_proj, %641) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<32x1xi32>) -> tensor<32x64x48xbf16>
    %664 = stablehlo.optimization_barrier %663 : tensor<32x64x48xbf16>
    %665 = stablehlo.convert %664 : (tensor<32x64x48xbf16>) -> tensor<32x64x48xf32>
    %666 = stablehlo.dot_general %662, %665, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x64x48xf32>) -> tensor<32x64xf32>
    %667 = stablehlo.reshape %666 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %668 = stablehlo.reshape %633 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %669 = stablehlo.broadcast_in_dim %668, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %670 = stablehlo.multiply %667, %669 : tensor<1x16x2x64xf32>
    %671 = stablehlo.reduce(%670 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %672 = stablehlo.reshape %671 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %673 = stablehlo.reshape %672 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.experts
    %674 = stablehlo.multiply %673, %673 : tensor<1x16x64xf32>
    %675 = stablehlo.reduce(%674 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %676 = stablehlo.reshape %675 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %677 = stablehlo.multiply %676, %44 : tensor<1x16x1xf32>
    %678 = stablehlo.add %677, %46 : tensor<1x16x1xf32>
    %679 = stablehlo.rsqrt %678 : tensor<1x16x1xf32>
    %680 = stablehlo.broadcast_in_dim %679, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %681 = stablehlo.multiply %673, %680 : tensor<1x16x64xf32>
    %682 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %683 = stablehlo.broadcast_in_dim %682, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %684 = stablehlo.multiply %681, %683 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm_2
    %685 = stablehlo.add %586, %684 : tensor<1x16x64xf32>
    %686 = stablehlo.multiply %685, %685 : tensor<1x16x64xf32>
    %687 = stablehlo.reduce(%686 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %688 = stablehlo.reshape %687 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %689 = stablehlo.multiply %688, %44 : tensor<1x16x1xf32>
    %690 = stablehlo.add %689, %46 : tensor<1x16x1xf32>
    %691 = stablehlo.rsqrt %690 : tensor<1x16x1xf32>
    %692 = stablehlo.broadcast_in_dim %691, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %693 = stablehlo.multiply %685, %692 : tensor<1x16x64xf32>
    %694 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %695 = stablehlo.broadcast_in_dim %694, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %696 = stablehlo.multiply %693, %695 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %697 = stablehlo.add %543, %696 : tensor<1x16x64xf32>
    %698 = stablehlo.slice %40 [0:1, 0:16, 1:2, 0:32] : (tensor<1x16x3x32xf32>) -> tensor<1x16x1x32xf32>
    %699 = stablehlo.reshape %698 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %700 = stablehlo.reshape %697 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %701 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %702 = stablehlo.dot_general %700, %701, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %703 = stablehlo.reshape %702 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.per_layer_input_gate
    %704 = stablehlo.multiply %703, %388 : tensor<1x16x32xf32>
    %705 = stablehlo.multiply %703, %703 : tensor<1x16x32xf32>
    %706 = stablehlo.multiply %705, %703 : tensor<1x16x32xf32>
    %707 = stablehlo.multiply %706, %392 : tensor<1x16x32xf32>
    %708 = stablehlo.add %703, %707 : tensor<1x16x32xf32>
    %709 = stablehlo.multiply %708, %395 : tensor<1x16x32xf32>
    %710 = stablehlo.tanh %709 : tensor<1x16x32xf32>
    %711 = stablehlo.add %710, %398 : tensor<1x16x32xf32>
    %712 = stablehlo.multiply %704, %711 : tensor<1x16x32xf32>  // model.layers.1.act_fn
    %713 = stablehlo.multiply %712, %699 : tensor<1x16x32xf32>
    %714 = stablehlo.reshape %713 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %715 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %716 = stablehlo.dot_general %714, %715, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %717 = stablehlo.reshape %716 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.per_layer_projection
    %718 = stablehlo.multiply %717, %717 : tensor<1x16x64xf32>
    %719 = stablehlo.reduce(%718 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %720 = stablehlo.reshape %719 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %721 = stablehlo.multiply %720, %44 : tensor<1x16x1xf32>
    %722 = stablehlo.add %721, %46 : tensor<1x16x1xf32>
    %723 = stablehlo.rsqrt %722 : tensor<1x16x1xf32>
    %724 = stablehlo.broadcast_in_dim %723, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %725 = stablehlo.multiply %717, %724 : tensor<1x16x64xf32>
    %726 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %727 = stablehlo.broadcast_in_dim %726, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %728 = stablehlo.multiply %725, %727 : tensor<1x16x64xf32>  // model.layers.1.post_per_layer_input_norm
    %729 = stablehlo.add %697, %728 : tensor<1x16x64xf32>
    %730 = stablehlo.convert %model.layers.1.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %731 = stablehlo.broadcast_in_dim %730, dims = [2] : (tensor<1xf32>) -> tensor<1x16x64xf32>
    %732 = stablehlo.multiply %729, %731 : tensor<1x16x64xf32>  // model.layers.1
    %733 = stablehlo.multiply %732, %732 : tensor<1x16x64xf32>
    %734 = stablehlo.reduce(%733 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %735 = stablehlo.reshape %734 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %736 = stablehlo.multiply %735, %44 : tensor<1x16x1xf32>
    %737 = stablehlo.add %736, %46 : tensor<1x16x1xf32>
    %738 = stablehlo.rsqrt %737 : tensor<1x16x1xf32>
    %739 = stablehlo.broadcast_in_dim %738, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %740 = stablehlo.multiply %732, %739 : tensor<1x16x64xf32>
    %741 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %742 = stablehlo.broadcast_in_dim %741, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %743 = stablehlo.multiply %740, %742 : tensor<1x16x64xf32>  // model.layers.2.input_layernorm
    %744 = stablehlo.reshape %743 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %745 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %746 = stablehlo.dot_general %744, %745, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %747 = stablehlo.reshape %746 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %748 = stablehlo.convert %model.layers.2.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %749 = stablehlo.broadcast_in_dim %748, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %750 = stablehlo.add %747, %749 : tensor<1x16x160xf32>  // model.layers.2.self_attn.q_proj
    %751 = stablehlo.reshape %750 : (tensor<1x16x160xf32>) -> tensor<1x16x4x40xf32>
    %752 = stablehlo.multiply %751, %751 : tensor<1x16x4x40xf32>
    %753 = stablehlo.reduce(%752 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x40xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %754 = stablehlo.reshape %753 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %755 = stablehlo.multiply %754, %443 : tensor<1x16x4x1xf32>
    %756 = stablehlo.add %755, %67 : tensor<1x16x4x1xf32>
    %757 = stablehlo.rsqrt %756 : tensor<1x16x4x1xf32>
    %758 = stablehlo.broadcast_in_dim %757, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x40xf32>
    %759 = stablehlo.multiply %751, %758 : tensor<1x16x4x40xf32>
    %760 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %761 = stablehlo.broadcast_in_dim %760, dims = [3] : (tensor<40xf32>) -> tensor<1x16x4x40xf32>
    %762 = stablehlo.multiply %759, %761 : tensor<1x16x4x40xf32>  // model.layers.2.self_attn.q_norm
    %763 = stablehlo.reshape %762 : (tensor<1x16x4x40xf32>) -> tensor<1x16x4x2x20xf32>
    %764 = stablehlo.slice %763 [0:1, 0:16, 0:4, 0:1, 0:20] : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x1x20xf32>
    %765 = stablehlo.broadcast_in_dim %764, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x20xf32>) -> tensor<1x16x4x2x20xf32>
    %766 = stablehlo.multiply %765, %462 : tensor<1x16x4x2x20xf32>
    %767 = stablehlo.slice %763 [0:1, 0:16, 0:4, 1:2, 0:20] : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x1x20xf32>
    %768 = stablehlo.broadcast_in_dim %767, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x20xf32>) -> tensor<1x16x4x2x20xf32>
    %769 = stablehlo.multiply %768, %467 : tensor<1x16x4x2x20xf32>
    %770 = stablehlo.add %766, %769 : tensor<1x16x4x2x20xf32>
    %771 = stablehlo.reshape %770 : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x40xf32>
    %772 = stablehlo.reshape %771 : (tensor<1x16x4x40xf32>) -> tensor<1x16x1x4x40xf32>
    %773 = stablehlo.dot_general %772, %501, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x1x4x40xf32>, tensor<1x1x40x256xf32>) -> tensor<1x1x16x4x256xf32>
    %774 = stablehlo.multiply %773, %506 : tensor<1x1x16x4x256xf32>
    %775 = stablehlo.select %511, %774, %510 : (tensor<1x1x16x4x256xi1>, tensor<1x1x16x4x256xf32>, tensor<1x1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %776 = stablehlo.reduce(%775 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %777 = stablehlo.reshape %776 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %778 = stablehlo.broadcast_in_dim %777, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %779 = stablehlo.subtract %775, %778 : tensor<1x1x16x4x256xf32>
    %780 = stablehlo.exponential %779 : tensor<1x1x16x4x256xf32>
    %781 = stablehlo.reduce(%780 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %782 = stablehlo.reshape %781 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %783 = stablehlo.broadcast_in_dim %782, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %784 = stablehlo.divide %780, %783 : tensor<1x1x16x4x256xf32>
    %785 = stablehlo.dot_general %784, %503, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x16x4x256xf32>, tensor<1x1x256x40xf32>) -> tensor<1x1x16x4x40xf32>
    %786 = stablehlo.transpose %785, dims = [0, 2, 1, 3, 4] : (tensor<1x1x16x4x40xf32>) -> tensor<1x16x1x4x40xf32>
    %787 = stablehlo.reshape %786 : (tensor<1x16x1x4x40xf32>) -> tensor<1x16x160xf32>
    %788 = stablehlo.reshape %787 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %789 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %790 = stablehlo.dot_general %788, %789, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %791 = stablehlo.reshape %790 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %792 = stablehlo.convert %model.layers.2.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %793 = stablehlo.broadcast_in_dim %792, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %794 = stablehlo.add %791, %793 : tensor<1x16x64xf32>  // model.layers.2.self_attn.o_proj
    %795 = stablehlo.multiply %794, %794 : tensor<1x16x64xf32>
    %796 = stablehlo.reduce(%795 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %797 = stablehlo.reshape %796 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %798 = stablehlo.multiply %797, %44 : tensor<1x16x1xf32>
    %799 = stablehlo.add %798, %46 : tensor<1x16x1xf32>
    %800 = stablehlo.rsqrt %799 : tensor<1x16x1xf32>
    %801 = stablehlo.broadcast_in_dim %800, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %802 = stablehlo.multiply %794, %801 : tensor<1x16x64xf32>
    %803 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %804 = stablehlo.broadcast_in_dim %803, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %805 = stablehlo.multiply %802, %804 : tensor<1x16x64xf32>  // model.layers.2.post_attention_layernorm
    %806 = stablehlo.add %732, %805 : tensor<1x16x64xf32>
    %807 = stablehlo.multiply %806, %806 : tensor<1x16x64xf32>
    %808 = stablehlo.reduce(%807 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %809 = stablehlo.reshape %808 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %810 = stablehlo.multiply %809, %44 : tensor<1x16x1xf32>
    %811 = stablehlo.add %810, %46 : tensor<1x16x1xf32>
    %812 = stablehlo.rsqrt %811 : tensor<1x16x1xf32>
    %813 = stablehlo.broadcast_in_dim %812, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %814 = stablehlo.multiply %806, %813 : tensor<1x16x64xf32>  // model.layers.2.router.norm
    %815 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %816 = stablehlo.broadcast_in_dim %815, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %817 = stablehlo.multiply %814, %816 : tensor<1x16x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %818 = stablehlo.reshape %817 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %819 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %820 = stablehlo.dot_general %818, %819, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<224x64xf32>) -> tensor<16x224xf32>
    %821 = stablehlo.reshape %820 : (tensor<16x224xf32>) -> tensor<1x16x224xf32>  // model.layers.2.mlp.gate_proj
    %822 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x224xf32>
    %823 = stablehlo.multiply %821, %822 : tensor<1x16x224xf32>
    %824 = stablehlo.multiply %821, %821 : tensor<1x16x224xf32>
    %825 = stablehlo.multiply %824, %821 : tensor<1x16x224xf32>
    %826 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x224xf32>
    %827 = stablehlo.multiply %825, %826 : tensor<1x16x224xf32>
    %828 = stablehlo.add %821, %827 : tensor<1x16x224xf32>
    %829 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x224xf32>
    %830 = stablehlo.multiply %828, %829 : tensor<1x16x224xf32>
    %831 = stablehlo.tanh %830 : tensor<1x16x224xf32>
    %832 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x224xf32>
    %833 = stablehlo.add %831, %832 : tensor<1x16x224xf32>
    %834 = stablehlo.multiply %823, %833 : tensor<1x16x224xf32>  // model.layers.2.mlp.act_fn
    %835 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %836 = stablehlo.dot_general %818, %835, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<224x64xf32>) -> tensor<16x224xf32>
    %837 = stablehlo.reshape %836 : (tensor<16x224xf32>) -> tensor<1x16x224xf32>  // model.layers.2.mlp.up_proj
    %838 = stablehlo.multiply %834, %837 : tensor<1x16x224xf32>
    %839 = stablehlo.reshape %838 : (tensor<1x16x224xf32>) -> tensor<16x224xf32>
    %840 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x224xbf16>) -> tensor<64x224xf32>
    %841 = stablehlo.dot_general %839, %840, contracting_dims = [1] x [1] : (tensor<16x224xf32>, tensor<64x224xf32>) -> tensor<16x64xf32>
    %842 = stablehlo.reshape %841 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.mlp.down_proj
    %843 = stablehlo.multiply %842, %842 : tensor<1x16x64xf32>
    %844 = stablehlo.reduce(%843 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %845 = stablehlo.reshape %844 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %846 = stablehlo.multiply %845, %44 : tensor<1x16x1xf32>
    %847 = stablehlo.add %846, %46 : tensor<1x16x1xf32>
    %848 = stablehlo.rsqrt %847 : tensor<1x16x1xf32>
    %849 = stablehlo.broadcast_in_dim %848, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %850 = stablehlo.multiply %842, %849 : tensor<1x16x64xf32>
    %851 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %852 = stablehlo.broadcast_in_dim %851, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %853 = stablehlo.multiply %850, %852 : tensor<1x16x64xf32>  // model.layers.2.post_feedforward_layernorm_1
    %854 = stablehlo.convert %model.layers.2.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %855 = stablehlo.broadcast_in_dim %854, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %856 = stablehlo.multiply %814, %855 : tensor<1x16x64xf32>
    %857 = stablehlo.multiply %856, %253 : tensor<1x16x64xf32>
    %858 = stablehlo.reshape %857 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %859 = stablehlo.convert %model.layers.2.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %860 = stablehlo.dot_general %858, %859, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %861 = stablehlo.reshape %860 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.2.router.proj
    %862 = stablehlo.reduce(%861 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %863 = stablehlo.reshape %862 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %864 = stablehlo.broadcast_in_dim %863, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %865 = stablehlo.subtract %861, %864 : tensor<1x16x5xf32>
    %866 = stablehlo.exponential %865 : tensor<1x16x5xf32>
    %867 = stablehlo.reduce(%866 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %868 = stablehlo.reshape %867 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %869 = stablehlo.broadcast_in_dim %868, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %870 = stablehlo.divide %866, %869 : tensor<1x16x5xf32>  // model.layers.2.router
    %871 = stablehlo.reshape %870 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %872 = stablehlo.reshape %870 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %873 = stablehlo.broadcast_in_dim %872, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %874 = stablehlo.broadcast_in_dim %871, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %875 = stablehlo.compare GT, %873, %874 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %876 = stablehlo.compare EQ, %873, %874 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %877 = stablehlo.and %876, %279 : tensor<1x16x5x5xi1>
    %878 = stablehlo.or %875, %877 : tensor<1x16x5x5xi1>
    %879 = stablehlo.select %878, %283, %284 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %880 = stablehlo.reduce(%879 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %881 = stablehlo.reshape %880 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %882 = stablehlo.broadcast_in_dim %881, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %883 = stablehlo.compare EQ, %882, %292 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %884 = stablehlo.select %883, %295, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %885 = stablehlo.reduce(%884 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %886 = stablehlo.reshape %885 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %887 = stablehlo.broadcast_in_dim %872, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %888 = stablehlo.select %883, %887, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %889 = stablehlo.reduce(%888 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %890 = stablehlo.reshape %886 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %891 = stablehlo.convert %890 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %892 = stablehlo.reduce(%889 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %893 = stablehlo.reshape %892 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %894 = stablehlo.broadcast_in_dim %893, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %895 = stablehlo.divide %889, %894 : tensor<1x16x2xf32>
    %896 = stablehlo.reshape %891 : (tensor<1x16x2xi32>) -> tensor<32x1xi32>
    %897 = "stablehlo.gather"(%model.layers.2.router.per_expert_scale, %896) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<32x1xi32>) -> tensor<32xbf16>
    %898 = stablehlo.reshape %897 : (tensor<32xbf16>) -> tensor<1x16x2xbf16>
    %899 = stablehlo.convert %898 : (tensor<1x16x2xbf16>) -> tensor<1x16x2xf32>
    %900 = stablehlo.multiply %895, %899 : tensor<1x16x2xf32>
    %901 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %902 = stablehlo.broadcast_in_dim %901, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %903 = stablehlo.multiply %814, %902 : tensor<1x16x64xf32>  // model.layers.2.pre_feedforward_layernorm_2
    %904 = stablehlo.reshape %903 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %905 = stablehlo.broadcast_in_dim %904, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %906 = stablehlo.reshape %905 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %907 = stablehlo.reshape %891 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %908 = stablehlo.reshape %907 : (tensor<32xi32>) -> tensor<32x1xi32>
    %909 = "stablehlo.gather"(%model.layers.2.experts.gate_proj, %908) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %910 = stablehlo.optimization_barrier %909 : tensor<32x48x64xbf16>
    %911 = stablehlo.convert %910 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %912 = stablehlo.dot_general %906, %911, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %913 = stablehlo.reshape %912 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %914 = "stablehlo.gather"(%model.layers.2.experts.up_proj, %908) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %915 = stablehlo.optimization_barrier %914 : tensor<32x48x64xbf16>
    %916 = stablehlo.convert %915 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %917 = stablehlo.dot_general %906, %916, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %918 = stablehlo.reshape %917 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %919 = stablehlo.multiply %913, %332 : tensor<1x16x2x48xf32>
    %920 = stablehlo.multiply %913, %913 : tensor<1x16x2x48xf32>
    %921 = stablehlo.multiply %920, %913 : tensor<1x16x2x48xf32>
    %922 = stablehlo.multiply %921, %336 : tensor<1x16x2x48xf32>
    %923 = stablehlo.add %913, %922 : tensor<1x16x2x48xf32>
    %924 = stablehlo.multiply %923, %339 : tensor<1x16x2x48xf32>
    %925 = stablehlo.tanh %924 : tensor<1x16x2x48xf32>
    %926 = stablehlo.add %925, %342 : tensor<1x16x2x48xf32>
    %927 = stablehlo.multiply %919, %926 : tensor<1x16x2x48xf32>
    %928 = stablehlo.multiply %927, %918 : tensor<1x16x2x48xf32>
    %929 = stablehlo.reshape %928 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %930 = "stablehlo.gather"(%model.layers.2.experts.down_proj, %908) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<32x1xi32>) -> tensor<32x64x48xbf16>
    %931 = stablehlo.optimization_barrier %930 : tensor<32x64x48xbf16>
    %932 = stablehlo.convert %931 : (tensor<32x64x48xbf16>) -> tensor<32x64x48xf32>
    %933 = stablehlo.dot_general %929, %932, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x64x48xf32>) -> tensor<32x64xf32>
    %934 = stablehlo.reshape %933 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %935 = stablehlo.reshape %900 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %936 = stablehlo.broadcast_in_dim %935, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %937 = stablehlo.multiply %934, %936 : tensor<1x16x2x64xf32>
    %938 = stablehlo.reduce(%937 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %939 = stablehlo.reshape %938 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %940 = stablehlo.reshape %939 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.experts
    %941 = stablehlo.multiply %940, %940 : tensor<1x16x64xf32>
    %942 = stablehlo.reduce(%941 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %943 = stablehlo.reshape %942 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %944 = stablehlo.multiply %943, %44 : tensor<1x16x1xf32>
    %945 = stablehlo.add %944, %46 : tensor<1x16x1xf32>
    %946 = stablehlo.rsqrt %945 : tensor<1x16x1xf32>
    %947 = stablehlo.broadcast_in_dim %946, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %948 = stablehlo.multiply %940, %947 : tensor<1x16x64xf32>
    %949 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %950 = stablehlo.broadcast_in_dim %949, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %951 = stablehlo.multiply %948, %950 : tensor<1x16x64xf32>  // model.layers.2.post_feedforward_layernorm_2
    %952 = stablehlo.add %853, %951 : tensor<1x16x64xf32>
    %953 = stablehlo.multiply %952, %952 : tensor<1x16x64xf32>
    %954 = stablehlo.reduce(%953 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %955 = stablehlo.reshape %954 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %956 = stablehlo.multiply %955, %44 : tensor<1x16x1xf32>
    %957 = stablehlo.add %956, %46 : tensor<1x16x1xf32>
    %958 = stablehlo.rsqrt %957 : tensor<1x16x1xf32>
    %959 = stablehlo.broadcast_in_dim %958, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %960 = stablehlo.multiply %952, %959 : tensor<1x16x64xf32>
    %961 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %962 = stablehlo.broadcast_in_dim %961, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %963 = stablehlo.multiply %960, %962 : tensor<1x16x64xf32>  // model.layers.2.post_feedforward_layernorm
    %964 = stablehlo.add %806, %963 : tensor<1x16x64xf32>
    %965 = stablehlo.slice %40 [0:1, 0:16, 2:3, 0:32] : (tensor<1x16x3x32xf32>) -> tensor<1x16x1x32xf32>
    %966 = stablehlo.reshape %965 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %967 = stablehlo.reshape %964 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %968 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %969 = stablehlo.dot_general %967, %968, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %970 = stablehlo.reshape %969 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.2.per_layer_input_gate
    %971 = stablehlo.multiply %970, %388 : tensor<1x16x32xf32>
    %972 = stablehlo.multiply %970, %970 : tensor<1x16x32xf32>
    %973 = stablehlo.multiply %972, %970 : tensor<1x16x32xf32>
    %974 = stablehlo.multiply %973, %392 : tensor<1x16x32xf32>
    %975 = stablehlo.add %970, %974 : tensor<1x16x32xf32>
    %976 = stablehlo.multiply %975, %395 : tensor<1x16x32xf32>
    %977 = stablehlo.tanh %976 : tensor<1x16x32xf32>
    %978 = stablehlo.add %977, %398 : tensor<1x16x32xf32>
    %979 = stablehlo.multiply %971, %978 : tensor<1x16x32xf32>  // model.layers.2.act_fn
    %980 = stablehlo.multiply %979, %966 : tensor<1x16x32xf32>
    %981 = stablehlo.reshape %980 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %982 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %983 = stablehlo.dot_general %981, %982, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %984 = stablehlo.reshape %983 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.per_layer_projection
    %985 = stablehlo.multiply %984, %984 : tensor<1x16x64xf32>
    %986 = stablehlo.reduce(%985 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %987 = stablehlo.reshape %986 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %988 = stablehlo.multiply %987, %44 : tensor<1x16x1xf32>
    %989 = stablehlo.add %988, %46 : tensor<1x16x1xf32>
    %990 = stablehlo.rsqrt %989 : tensor<1x16x1xf32>
    %991 = stablehlo.broadcast_in_dim %990, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %992 = stablehlo.multiply %984, %991 : tensor<1x16x64xf32>
    %993 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %994 = stablehlo.broadcast_in_dim %993, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %995 = stablehlo.multiply %992, %994 : tensor<1x16x64xf32>  // model.layers.2.post_per_layer_input_norm
    %996 = stablehlo.add %964, %995 : tensor<1x16x64xf32>
    %997 = stablehlo.convert %model.layers.2.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %998 = stablehlo.broadcast_in_dim %997, dims = [2] : (tensor<1xf32>) -> tensor<1x16x64xf32>
    %999 = stablehlo.multiply %996, %998 : tensor<1x16x64xf32>  // model.layers.2
    %1000 = stablehlo.multiply %999, %999 : tensor<1x16x64xf32>
    %1001 = stablehlo.reduce(%1000 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1002 = stablehlo.reshape %1001 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1003 = stablehlo.multiply %1002, %44 : tensor<1x16x1xf32>
    %1004 = stablehlo.add %1003, %46 : tensor<1x16x1xf32>
    %1005 = stablehlo.rsqrt %1004 : tensor<1x16x1xf32>
    %1006 = stablehlo.broadcast_in_dim %1005, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1007 = stablehlo.multiply %999, %1006 : tensor<1x16x64xf32>
    %1008 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1009 = stablehlo.broadcast_in_dim %1008, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1010 = stablehlo.multiply %1007, %1009 : tensor<1x16x64xf32>  // model.norm
    %1011 = stablehlo.reshape %1010 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1012 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1013 = stablehlo.dot_general %1011, %1012, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %1014 = stablehlo.reshape %1013 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %1015 = stablehlo.constant dense<1.20000000e1> : tensor<1x16x311xf32>
    %1016 = stablehlo.divide %1014, %1015 : tensor<1x16x311xf32>
    %1017 = stablehlo.tanh %1016 : tensor<1x16x311xf32>
    %1018 = stablehlo.multiply %1017, %1015 : tensor<1x16x311xf32>
    return %1018, %149, %151, %501, %503 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x1x40x256xf32>, tensor<1x1x256x40xf32>
  }
}
