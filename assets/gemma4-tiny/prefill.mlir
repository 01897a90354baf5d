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
    %323 = stablehlo.convert %322 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %324 = stablehlo.dot_general %319, %323, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %325 = stablehlo.reshape %324 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %326 = "stablehlo.gather"(%model.layers.0.experts.up_proj, %321) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %327 = stablehlo.convert %326 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %328 = stablehlo.dot_general %319, %327, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %329 = stablehlo.reshape %328 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %330 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x2x48xf32>
    %331 = stablehlo.multiply %325, %330 : tensor<1x16x2x48xf32>
    %332 = stablehlo.multiply %325, %325 : tensor<1x16x2x48xf32>
    %333 = stablehlo.multiply %332, %325 : tensor<1x16x2x48xf32>
    %334 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x2x48xf32>
    %335 = stablehlo.multiply %333, %334 : tensor<1x16x2x48xf32>
    %336 = stablehlo.add %325, %335 : tensor<1x16x2x48xf32>
    %337 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x2x48xf32>
    %338 = stablehlo.multiply %336, %337 : tensor<1x16x2x48xf32>
    %339 = stablehlo.tanh %338 : tensor<1x16x2x48xf32>
    %340 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x2x48xf32>
    %341 = stablehlo.add %339, %340 : tensor<1x16x2x48xf32>
    %342 = stablehlo.multiply %331, %341 : tensor<1x16x2x48xf32>
    %343 = stablehlo.multiply %342, %329 : tensor<1x16x2x48xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %345 = "stablehlo.gather"(%model.layers.0.experts.down_proj, %321) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<32x1xi32>) -> tensor<32x64x48xbf16>
    %346 = stablehlo.convert %345 : (tensor<32x64x48xbf16>) -> tensor<32x64x48xf32>
    %347 = stablehlo.dot_general %344, %346, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x64x48xf32>) -> tensor<32x64xf32>
    %348 = stablehlo.reshape %347 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %349 = stablehlo.reshape %313 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %351 = stablehlo.multiply %348, %350 : tensor<1x16x2x64xf32>
    %352 = stablehlo.reduce(%351 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %354 = stablehlo.reshape %353 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.experts
    %355 = stablehlo.multiply %354, %354 : tensor<1x16x64xf32>
    %356 = stablehlo.reduce(%355 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %358 = stablehlo.multiply %357, %44 : tensor<1x16x1xf32>
    %359 = stablehlo.add %358, %46 : tensor<1x16x1xf32>
    %360 = stablehlo.rsqrt %359 : tensor<1x16x1xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %362 = stablehlo.multiply %354, %361 : tensor<1x16x64xf32>
    %363 = stablehlo.convert %model.layers.0.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %365 = stablehlo.multiply %362, %364 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm_2
    %366 = stablehlo.add %249, %365 : tensor<1x16x64xf32>
    %367 = stablehlo.multiply %366, %366 : tensor<1x16x64xf32>
    %368 = stablehlo.reduce(%367 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %369 = stablehlo.reshape %368 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %370 = stablehlo.multiply %369, %44 : tensor<1x16x1xf32>
    %371 = stablehlo.add %370, %46 : tensor<1x16x1xf32>
    %372 = stablehlo.rsqrt %371 : tensor<1x16x1xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %374 = stablehlo.multiply %366, %373 : tensor<1x16x64xf32>
    %375 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %376 = stablehlo.broadcast_in_dim %375, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %377 = stablehlo.multiply %374, %376 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %378 = stablehlo.add %202, %377 : tensor<1x16x64xf32>
    %379 = stablehlo.slice %40 [0:1, 0:16, 0:1, 0:32] : (tensor<1x16x3x32xf32>) -> tensor<1x16x1x32xf32>
    %380 = stablehlo.reshape %379 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %381 = stablehlo.reshape %378 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %382 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %383 = stablehlo.dot_general %381, %382, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %384 = stablehlo.reshape %383 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.0.per_layer_input_gate
    %385 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x32xf32>
    %386 = stablehlo.multiply %384, %385 : tensor<1x16x32xf32>
    %387 = stablehlo.multiply %384, %384 : tensor<1x16x32xf32>
    %388 = stablehlo.multiply %387, %384 : tensor<1x16x32xf32>
    %389 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x32xf32>
    %390 = stablehlo.multiply %388, %389 : tensor<1x16x32xf32>
    %391 = stablehlo.add %384, %390 : tensor<1x16x32xf32>
    %392 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x32xf32>
    %393 = stablehlo.multiply %391, %392 : tensor<1x16x32xf32>
    %394 = stablehlo.tanh %393 : tensor<1x16x32xf32>
    %395 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x32xf32>
    %396 = stablehlo.add %394, %395 : tensor<1x16x32xf32>
    %397 = stablehlo.multiply %386, %396 : tensor<1x16x32xf32>  // model.layers.0.act_fn
    %398 = stablehlo.multiply %397, %380 : tensor<1x16x32xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %400 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %401 = stablehlo.dot_general %399, %400, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %402 = stablehlo.reshape %401 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.per_layer_projection
    %403 = stablehlo.multiply %402, %402 : tensor<1x16x64xf32>
    %404 = stablehlo.reduce(%403 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %406 = stablehlo.multiply %405, %44 : tensor<1x16x1xf32>
    %407 = stablehlo.add %406, %46 : tensor<1x16x1xf32>
    %408 = stablehlo.rsqrt %407 : tensor<1x16x1xf32>
    %409 = stablehlo.broadcast_in_dim %408, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %410 = stablehlo.multiply %402, %409 : tensor<1x16x64xf32>
    %411 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %413 = stablehlo.multiply %410, %412 : tensor<1x16x64xf32>  // model.layers.0.post_per_layer_input_norm
    %414 = stablehlo.add %378, %413 : tensor<1x16x64xf32>
    %415 = stablehlo.convert %model.layers.0.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [2] : (tensor<1xf32>) -> tensor<1x16x64xf32>
    %417 = stablehlo.multiply %414, %416 : tensor<1x16x64xf32>  // model.layers.0
    %418 = stablehlo.multiply %417, %417 : tensor<1x16x64xf32>
    %419 = stablehlo.reduce(%418 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %420 = stablehlo.reshape %419 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %421 = stablehlo.multiply %420, %44 : tensor<1x16x1xf32>
    %422 = stablehlo.add %421, %46 : tensor<1x16x1xf32>
    %423 = stablehlo.rsqrt %422 : tensor<1x16x1xf32>
    %424 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %425 = stablehlo.multiply %417, %424 : tensor<1x16x64xf32>
    %426 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %427 = stablehlo.broadcast_in_dim %426, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %428 = stablehlo.multiply %425, %427 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %429 = stablehlo.reshape %428 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %430 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %431 = stablehlo.dot_general %429, %430, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %432 = stablehlo.reshape %431 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %433 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %435 = stablehlo.add %432, %434 : tensor<1x16x160xf32>  // model.layers.1.self_attn.q_proj
    %436 = stablehlo.reshape %435 : (tensor<1x16x160xf32>) -> tensor<1x16x4x40xf32>
    %437 = stablehlo.multiply %436, %436 : tensor<1x16x4x40xf32>
    %438 = stablehlo.reduce(%437 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x40xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %440 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x4x1xf32>
    %441 = stablehlo.multiply %439, %440 : tensor<1x16x4x1xf32>
    %442 = stablehlo.add %441, %67 : tensor<1x16x4x1xf32>
    %443 = stablehlo.rsqrt %442 : tensor<1x16x4x1xf32>
    %444 = stablehlo.broadcast_in_dim %443, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x40xf32>
    %445 = stablehlo.multiply %436, %444 : tensor<1x16x4x40xf32>
    %446 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [3] : (tensor<40xf32>) -> tensor<1x16x4x40xf32>
    %448 = stablehlo.multiply %445, %447 : tensor<1x16x4x40xf32>  // model.layers.1.self_attn.q_norm
    %449 = "stablehlo.gather"(%rope.global, %80) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 20>}> : (tensor<256x2x20xf32>, tensor<16x1xi32>) -> tensor<16x2x20xf32>
    %450 = stablehlo.reshape %449 : (tensor<16x2x20xf32>) -> tensor<1x16x2x20xf32>
    %451 = stablehlo.slice %450 [0:1, 0:16, 1:2, 0:20] : (tensor<1x16x2x20xf32>) -> tensor<1x16x1x20xf32>
    %452 = stablehlo.negate %451 : tensor<1x16x1x20xf32>
    %453 = stablehlo.slice %450 [0:1, 0:16, 0:1, 0:20] : (tensor<1x16x2x20xf32>) -> tensor<1x16x1x20xf32>
    %454 = stablehlo.concatenate %452, %453, dim = 2 : (tensor<1x16x1x20xf32>, tensor<1x16x1x20xf32>) -> tensor<1x16x2x20xf32>
    %455 = stablehlo.reshape %448 : (tensor<1x16x4x40xf32>) -> tensor<1x16x4x2x20xf32>
    %456 = stablehlo.slice %455 [0:1, 0:16, 0:4, 0:1, 0:20] : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x1x20xf32>
    %457 = stablehlo.reshape %450 : (tensor<1x16x2x20xf32>) -> tensor<1x16x1x2x20xf32>
    %458 = stablehlo.broadcast_in_dim %456, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x20xf32>) -> tensor<1x16x4x2x20xf32>
    %459 = stablehlo.broadcast_in_dim %457, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x4x2x20xf32>
    %460 = stablehlo.multiply %458, %459 : tensor<1x16x4x2x20xf32>
    %461 = stablehlo.slice %455 [0:1, 0:16, 0:4, 1:2, 0:20] : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x1x20xf32>
    %462 = stablehlo.reshape %454 : (tensor<1x16x2x20xf32>) -> tensor<1x16x1x2x20xf32>
    %463 = stablehlo.broadcast_in_dim %461, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x20xf32>) -> tensor<1x16x4x2x20xf32>
    %464 = stablehlo.broadcast_in_dim %462, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x4x2x20xf32>
    %465 = stablehlo.multiply %463, %464 : tensor<1x16x4x2x20xf32>
    %466 = stablehlo.add %460, %465 : tensor<1x16x4x2x20xf32>
    %467 = stablehlo.reshape %466 : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x40xf32>
    %468 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %469 = stablehlo.dot_general %429, %468, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %470 = stablehlo.reshape %469 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %471 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %472 = stablehlo.broadcast_in_dim %471, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %473 = stablehlo.add %470, %472 : tensor<1x16x40xf32>  // model.layers.1.self_attn.k_proj
    %474 = stablehlo.reshape %473 : (tensor<1x16x40xf32>) -> tensor<1x16x1x40xf32>
    %475 = stablehlo.multiply %474, %474 : tensor<1x16x1x40xf32>
    %476 = stablehlo.reduce(%475 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x1x40xf32>, tensor<f32>) -> tensor<1x16x1xf32>
    %477 = stablehlo.reshape %476 : (tensor<1x16x1xf32>) -> tensor<1x16x1x1xf32>
    %478 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x1x1xf32>
    %479 = stablehlo.multiply %477, %478 : tensor<1x16x1x1xf32>
    %480 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1x1xf32>
    %481 = stablehlo.add %479, %480 : tensor<1x16x1x1xf32>
    %482 = stablehlo.rsqrt %481 : tensor<1x16x1x1xf32>
    %483 = stablehlo.broadcast_in_dim %482, dims = [0, 1, 2, 3] : (tensor<1x16x1x1xf32>) -> tensor<1x16x1x40xf32>
    %484 = stablehlo.multiply %474, %483 : tensor<1x16x1x40xf32>  // model.layers.1.self_attn.v_norm
    %485 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %486 = stablehlo.broadcast_in_dim %485, dims = [3] : (tensor<40xf32>) -> tensor<1x16x1x40xf32>
    %487 = stablehlo.multiply %484, %486 : tensor<1x16x1x40xf32>  // model.layers.1.self_attn.k_norm
    %488 = stablehlo.reshape %487 : (tensor<1x16x1x40xf32>) -> tensor<1x16x1x2x20xf32>
    %489 = stablehlo.slice %488 [0:1, 0:16, 0:1, 0:1, 0:20] : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x1x1x20xf32>
    %490 = stablehlo.broadcast_in_dim %489, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x20xf32>) -> tensor<1x16x1x2x20xf32>
    %491 = stablehlo.multiply %490, %457 : tensor<1x16x1x2x20xf32>
    %492 = stablehlo.slice %488 [0:1, 0:16, 0:1, 1:2, 0:20] : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x1x1x20xf32>
    %493 = stablehlo.broadcast_in_dim %492, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x20xf32>) -> tensor<1x16x1x2x20xf32>
    %494 = stablehlo.multiply %493, %462 : tensor<1x16x1x2x20xf32>
    %495 = stablehlo.add %491, %494 : tensor<1x16x1x2x20xf32>
    %496 = stablehlo.reshape %495 : (tensor<1x16x1x2x20xf32>) -> tensor<1x16x1x40xf32>
    %497 = stablehlo.transpose %496, dims = [0, 2, 3, 1] : (tensor<1x16x1x40xf32>) -> tensor<1x1x40x16xf32>
    %498 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %497, %147, %147, %147, %148 : (tensor<1x1x40x256xf32>, tensor<1x1x40x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x40x256xf32>
    %499 = stablehlo.transpose %484, dims = [0, 2, 1, 3] : (tensor<1x16x1x40xf32>) -> tensor<1x1x16x40xf32>
    %500 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %499, %147, %147, %148, %147 : (tensor<1x1x256x40xf32>, tensor<1x1x16x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x40xf32>
    %501 = stablehlo.reshape %467 : (tensor<1x16x4x40xf32>) -> tensor<1x16x1x4x40xf32>
    %502 = stablehlo.dot_general %501, %498, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x1x4x40xf32>, tensor<1x1x40x256xf32>) -> tensor<1x1x16x4x256xf32>
    %503 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x16x4x256xf32>
    %504 = stablehlo.multiply %502, %503 : tensor<1x1x16x4x256xf32>
    %505 = stablehlo.reshape %162 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %506 = stablehlo.reshape %505 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %507 = stablehlo.constant dense<0xFF800000> : tensor<1x1x16x4x256xf32>
    %508 = stablehlo.broadcast_in_dim %506, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x1x16x4x256xi1>
    %509 = stablehlo.select %508, %504, %507 : (tensor<1x1x16x4x256xi1>, tensor<1x1x16x4x256xf32>, tensor<1x1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %510 = stablehlo.reduce(%509 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %511 = stablehlo.reshape %510 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %512 = stablehlo.broadcast_in_dim %511, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %513 = stablehlo.subtract %509, %512 : tensor<1x1x16x4x256xf32>
    %514 = stablehlo.exponential %513 : tensor<1x1x16x4x256xf32>
    %515 = stablehlo.reduce(%514 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %516 = stablehlo.reshape %515 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %517 = stablehlo.broadcast_in_dim %516, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %518 = stablehlo.divide %514, %517 : tensor<1x1x16x4x256xf32>
    %519 = stablehlo.dot_general %518, %500, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x16x4x256xf32>, tensor<1x1x256x40xf32>) -> tensor<1x1x16x4x40xf32>
    %520 = stablehlo.transpose %519, dims = [0, 2, 1, 3, 4] : (tensor<1x1x16x4x40xf32>) -> tensor<1x16x1x4x40xf32>
    %521 = stablehlo.reshape %520 : (tensor<1x16x1x4x40xf32>) -> tensor<1x16x160xf32>
    %522 = stablehlo.reshape %521 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %523 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %524 = stablehlo.dot_general %522, %523, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %525 = stablehlo.reshape %524 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %526 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %527 = stablehlo.broadcast_in_dim %526, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %528 = stablehlo.add %525, %527 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %529 = stablehlo.multiply %528, %528 : tensor<1x16x64xf32>
    %530 = stablehlo.reduce(%529 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %531 = stablehlo.reshape %530 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %532 = stablehlo.multiply %531, %44 : tensor<1x16x1xf32>
    %533 = stablehlo.add %532, %46 : tensor<1x16x1xf32>
    %534 = stablehlo.rsqrt %533 : tensor<1x16x1xf32>
    %535 = stablehlo.broadcast_in_dim %534, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %536 = stablehlo.multiply %528, %535 : tensor<1x16x64xf32>
    %537 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %538 = stablehlo.broadcast_in_dim %537, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %539 = stablehlo.multiply %536, %538 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %540 = stablehlo.add %417, %539 : tensor<1x16x64xf32>
    %541 = stablehlo.multiply %540, %540 : tensor<1x16x64xf32>
    %542 = stablehlo.reduce(%541 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %543 = stablehlo.reshape %542 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %544 = stablehlo.multiply %543, %44 : tensor<1x16x1xf32>
    %545 = stablehlo.add %544, %46 : tensor<1x16x1xf32>
    %546 = stablehlo.rsqrt %545 : tensor<1x16x1xf32>
    %547 = stablehlo.broadcast_in_dim %546, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %548 = stablehlo.multiply %540, %547 : tensor<1x16x64xf32>  // model.layers.1.router.norm
    %549 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %550 = stablehlo.broadcast_in_dim %549, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %551 = stablehlo.multiply %548, %550 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %552 = stablehlo.reshape %551 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %553 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %554 = stablehlo.dot_general %552, %553, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<112x64xf32>) -> tensor<16x112xf32>
    %555 = stablehlo.reshape %554 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.1.mlp.gate_proj
    %556 = stablehlo.multiply %555, %218 : tensor<1x16x112xf32>
    %557 = stablehlo.multiply %555, %555 : tensor<1x16x112xf32>
    %558 = stablehlo.multiply %557, %555 : tensor<1x16x112xf32>
    %559 = stablehlo.multiply %558, %222 : tensor<1x16x112xf32>
    %560 = stablehlo.add %555, %559 : tensor<1x16x112xf32>
    %561 = stablehlo.multiply %560, %225 : tensor<1x16x112xf32>
    %562 = stablehlo.tanh %561 : tensor<1x16x112xf32>
    %563 = stablehlo.add %562, %228 : tensor<1x16x112xf32>
    %564 = stablehlo.multiply %556, %563 : tensor<1x16x112xf32>  // model.layers.1.mlp.act_fn
    %565 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %566 = stablehlo.dot_general %552, %565, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<112x64xf32>) -> tensor<16x112xf32>
    %567 = stablehlo.reshape %566 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.1.mlp.up_proj
    %568 = stablehlo.multiply %564, %567 : tensor<1x16x112xf32>
    %569 = stablehlo.reshape %568 : (tensor<1x16x112xf32>) -> tensor<16x112xf32>
    %570 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x112xbf16>) -> tensor<64x112xf32>
    %571 = stablehlo.dot_general %569, %570, contracting_dims = [1] x [1] : (tensor<16x112xf32>, tensor<64x112xf32>) -> tensor<16x64xf32>
    %572 = stablehlo.reshape %571 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %573 = stablehlo.multiply %572, %572 : tensor<1x16x64xf32>
    %574 = stablehlo.reduce(%573 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %575 = stablehlo.reshape %574 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %576 = stablehlo.multiply %575, %44 : tensor<1x16x1xf32>
    %577 = stablehlo.add %576, %46 : tensor<1x16x1xf32>
    %578 = stablehlo.rsqrt %577 : tensor<1x16x1xf32>
    %579 = stablehlo.broadcast_in_dim %578, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %580 = stablehlo.multiply %572, %579 : tensor<1x16x64xf32>
    %581 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %582 = stablehlo.broadcast_in_dim %581, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %583 = stablehlo.multiply %580, %582 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm_1
    %584 = stablehlo.convert %model.layers.1.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %585 = stablehlo.broadcast_in_dim %584, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %586 = stablehlo.multiply %548, %585 : tensor<1x16x64xf32>
    %587 = stablehlo.multiply %586, %253 : tensor<1x16x64xf32>
    %588 = stablehlo.reshape %587 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %589 = stablehlo.convert %model.layers.1.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %590 = stablehlo.dot_general %588, %589, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %591 = stablehlo.reshape %590 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.router.proj
    %592 = stablehlo.reduce(%591 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %593 = stablehlo.reshape %592 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %594 = stablehlo.broadcast_in_dim %593, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %595 = stablehlo.subtract %591, %594 : tensor<1x16x5xf32>
    %596 = stablehlo.exponential %595 : tensor<1x16x5xf32>
    %597 = stablehlo.reduce(%596 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %598 = stablehlo.reshape %597 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %599 = stablehlo.broadcast_in_dim %598, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %600 = stablehlo.divide %596, %599 : tensor<1x16x5xf32>  // model.layers.1.router
    %601 = stablehlo.reshape %600 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %602 = stablehlo.reshape %600 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %603 = stablehlo.broadcast_in_dim %602, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %604 = stablehlo.broadcast_in_dim %601, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %605 = stablehlo.compare GT, %603, %604 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %606 = stablehlo.compare EQ, %603, %604 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %607 = stablehlo.and %606, %279 : tensor<1x16x5x5xi1>
    %608 = stablehlo.or %605, %607 : tensor<1x16x5x5xi1>
    %609 = stablehlo.select %608, %283, %284 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %610 = stablehlo.reduce(%609 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %611 = stablehlo.reshape %610 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %612 = stablehlo.broadcast_in_dim %611, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %613 = stablehlo.compare EQ, %612, %292 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %614 = stablehlo.select %613, %295, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %615 = stablehlo.reduce(%614 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %616 = stablehlo.reshape %615 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %617 = stablehlo.broadcast_in_dim %602, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %618 = stablehlo.select %613, %617, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %619 = stablehlo.reduce(%618 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %620 = stablehlo.reshape %616 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %621 = stablehlo.convert %620 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %622 = stablehlo.reduce(%619 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %623 = stablehlo.reshape %622 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %624 = stablehlo.broadcast_in_dim %623, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %625 = stablehlo.divide %619, %624 : tensor<1x16x2xf32>
    %626 = stablehlo.reshape %621 : (tensor<1x16x2xi32>) -> tensor<32x1xi32>
    %627 = "stablehlo.gather"(%model.layers.1.router.per_expert_scale, %626) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<32x1xi32>) -> tensor<32xbf16>
    %628 = stablehlo.reshape %627 : (tensor<32xbf16>) -> tensor<1x16x2xbf16>
    %629 = stablehlo.convert %628 : (tensor<1x16x2xbf16>) -> tensor<1x16x2xf32>
    %630 = stablehlo.multiply %625, %629 : tensor<1x16x2xf32>
    %631 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %632 = stablehlo.broadcast_in_dim %631, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %633 = stablehlo.multiply %548, %632 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm_2
    %634 = stablehlo.reshape %633 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %635 = stablehlo.broadcast_in_dim %634, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %636 = stablehlo.reshape %635 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %637 = stablehlo.reshape %621 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %638 = stablehlo.reshape %637 : (tensor<32xi32>) -> tensor<32x1xi32>
    %639 = "stablehlo.gather"(%model.layers.1.experts.gate_proj, %638) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %640 = stablehlo.convert %639 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %641 = stablehlo.dot_general %636, %640, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %642 = stablehlo.reshape %641 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %643 = "stablehlo.gather"(%model.layers.1.experts.up_proj, %638) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %644 = stablehlo.convert %643 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %645 = stablehlo.dot_general %636, %644, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %646 = stablehlo.reshape %645 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %647 = stablehlo.multiply %642, %330 : tensor<1x16x2x48xf32>
    %648 = stablehlo.multiply %642, %642 : tensor<1x16x2x48xf32>
    %649 = stablehlo.multiply %648, %642 : tensor<1x16x2x48xf32>
    %650 = stablehlo.multiply %649, %334 : tensor<1x16x2x48xf32>
    %651 = stablehlo.add %642, %650 : tensor<1x16x2x48xf32>
    %652 = stablehlo.multiply %651, %337 : tensor<1x16x2x48xf32>
    %653 = stablehlo.tanh %652 : tensor<1x16x2x48xf32>
    %654 = stablehlo.add %653, %340 : tensor<1x16x2x48xf32>
    %655 = stablehlo.multiply %647, %654 : tensor<1x16x2x48xf32>
    %656 = stablehlo.multiply %655, %646 : tensor<1x16x2x48xf32>
    %657 = stablehlo.reshape %656 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %658 = "stablehlo.gather"(%model.layers.1.experts.down_proj, %638) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<32x1xi32>) -> tensor<32x64x48xbf16>
    %659 = stablehlo.convert %658 : (tensor<32x64x48xbf16>) -> tensor<32x64x48xf32>
    %660 = stablehlo.dot_general %657, %659, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x64x48xf32>) -> tensor<32x64xf32>
    %661 = stablehlo.reshape %660 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %662 = stablehlo.reshape %630 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %663 = stablehlo.broadcast_in_dim %662, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %664 = stablehlo.multiply %661, %663 : tensor<1x16x2x64xf32>
    %665 = stablehlo.reduce(%664 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %666 = stablehlo.reshape %665 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %667 = stablehlo.reshape %666 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.experts
    %668 = stablehlo.multiply %667, %667 : tensor<1x16x64xf32>
    %669 = stablehlo.reduce(%668 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %670 = stablehlo.reshape %669 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %671 = stablehlo.multiply %670, %44 : tensor<1x16x1xf32>
    %672 = stablehlo.add %671, %46 : tensor<1x16x1xf32>
    %673 = stablehlo.rsqrt %672 : tensor<1x16x1xf32>
    %674 = stablehlo.broadcast_in_dim %673, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %675 = stablehlo.multiply %667, %674 : tensor<1x16x64xf32>
    %676 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %677 = stablehlo.broadcast_in_dim %676, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %678 = stablehlo.multiply %675, %677 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm_2
    %679 = stablehlo.add %583, %678 : tensor<1x16x64xf32>
    %680 = stablehlo.multiply %679, %679 : tensor<1x16x64xf32>
    %681 = stablehlo.reduce(%680 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %682 = stablehlo.reshape %681 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %683 = stablehlo.multiply %682, %44 : tensor<1x16x1xf32>
    %684 = stablehlo.add %683, %46 : tensor<1x16x1xf32>
    %685 = stablehlo.rsqrt %684 : tensor<1x16x1xf32>
    %686 = stablehlo.broadcast_in_dim %685, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %687 = stablehlo.multiply %679, %686 : tensor<1x16x64xf32>
    %688 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %689 = stablehlo.broadcast_in_dim %688, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %690 = stablehlo.multiply %687, %689 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %691 = stablehlo.add %540, %690 : tensor<1x16x64xf32>
    %692 = stablehlo.slice %40 [0:1, 0:16, 1:2, 0:32] : (tensor<1x16x3x32xf32>) -> tensor<1x16x1x32xf32>
    %693 = stablehlo.reshape %692 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %694 = stablehlo.reshape %691 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %695 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %696 = stablehlo.dot_general %694, %695, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %697 = stablehlo.reshape %696 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.per_layer_input_gate
    %698 = stablehlo.multiply %697, %385 : tensor<1x16x32xf32>
    %699 = stablehlo.multiply %697, %697 : tensor<1x16x32xf32>
    %700 = stablehlo.multiply %699, %697 : tensor<1x16x32xf32>
    %701 = stablehlo.multiply %700, %389 : tensor<1x16x32xf32>
    %702 = stablehlo.add %697, %701 : tensor<1x16x32xf32>
    %703 = stablehlo.multiply %702, %392 : tensor<1x16x32xf32>
    %704 = stablehlo.tanh %703 : tensor<1x16x32xf32>
    %705 = stablehlo.add %704, %395 : tensor<1x16x32xf32>
    %706 = stablehlo.multiply %698, %705 : tensor<1x16x32xf32>  // model.layers.1.act_fn
    %707 = stablehlo.multiply %706, %693 : tensor<1x16x32xf32>
    %708 = stablehlo.reshape %707 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %709 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %710 = stablehlo.dot_general %708, %709, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %711 = stablehlo.reshape %710 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.per_layer_projection
    %712 = stablehlo.multiply %711, %711 : tensor<1x16x64xf32>
    %713 = stablehlo.reduce(%712 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %714 = stablehlo.reshape %713 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %715 = stablehlo.multiply %714, %44 : tensor<1x16x1xf32>
    %716 = stablehlo.add %715, %46 : tensor<1x16x1xf32>
    %717 = stablehlo.rsqrt %716 : tensor<1x16x1xf32>
    %718 = stablehlo.broadcast_in_dim %717, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %719 = stablehlo.multiply %711, %718 : tensor<1x16x64xf32>
    %720 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %721 = stablehlo.broadcast_in_dim %720, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %722 = stablehlo.multiply %719, %721 : tensor<1x16x64xf32>  // model.layers.1.post_per_layer_input_norm
    %723 = stablehlo.add %691, %722 : tensor<1x16x64xf32>
    %724 = stablehlo.convert %model.layers.1.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %725 = stablehlo.broadcast_in_dim %724, dims = [2] : (tensor<1xf32>) -> tensor<1x16x64xf32>
    %726 = stablehlo.multiply %723, %725 : tensor<1x16x64xf32>  // model.layers.1
    %727 = stablehlo.multiply %726, %726 : tensor<1x16x64xf32>
    %728 = stablehlo.reduce(%727 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %729 = stablehlo.reshape %728 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %730 = stablehlo.multiply %729, %44 : tensor<1x16x1xf32>
    %731 = stablehlo.add %730, %46 : tensor<1x16x1xf32>
    %732 = stablehlo.rsqrt %731 : tensor<1x16x1xf32>
    %733 = stablehlo.broadcast_in_dim %732, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %734 = stablehlo.multiply %726, %733 : tensor<1x16x64xf32>
    %735 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %736 = stablehlo.broadcast_in_dim %735, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %737 = stablehlo.multiply %734, %736 : tensor<1x16x64xf32>  // model.layers.2.input_layernorm
    %738 = stablehlo.reshape %737 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %739 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %740 = stablehlo.dot_general %738, %739, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %741 = stablehlo.reshape %740 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %742 = stablehlo.convert %model.layers.2.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %743 = stablehlo.broadcast_in_dim %742, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %744 = stablehlo.add %741, %743 : tensor<1x16x160xf32>  // model.layers.2.self_attn.q_proj
    %745 = stablehlo.reshape %744 : (tensor<1x16x160xf32>) -> tensor<1x16x4x40xf32>
    %746 = stablehlo.multiply %745, %745 : tensor<1x16x4x40xf32>
    %747 = stablehlo.reduce(%746 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x40xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %748 = stablehlo.reshape %747 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %749 = stablehlo.multiply %748, %440 : tensor<1x16x4x1xf32>
    %750 = stablehlo.add %749, %67 : tensor<1x16x4x1xf32>
    %751 = stablehlo.rsqrt %750 : tensor<1x16x4x1xf32>
    %752 = stablehlo.broadcast_in_dim %751, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x40xf32>
    %753 = stablehlo.multiply %745, %752 : tensor<1x16x4x40xf32>
    %754 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %755 = stablehlo.broadcast_in_dim %754, dims = [3] : (tensor<40xf32>) -> tensor<1x16x4x40xf32>
    %756 = stablehlo.multiply %753, %755 : tensor<1x16x4x40xf32>  // model.layers.2.self_attn.q_norm
    %757 = stablehlo.reshape %756 : (tensor<1x16x4x40xf32>) -> tensor<1x16x4x2x20xf32>
    %758 = stablehlo.slice %757 [0:1, 0:16, 0:4, 0:1, 0:20] : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x1x20xf32>
    %759 = stablehlo.broadcast_in_dim %758, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x20xf32>) -> tensor<1x16x4x2x20xf32>
    %760 = stablehlo.multiply %759, %459 : tensor<1x16x4x2x20xf32>
    %761 = stablehlo.slice %757 [0:1, 0:16, 0:4, 1:2, 0:20] : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x1x20xf32>
    %762 = stablehlo.broadcast_in_dim %761, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x20xf32>) -> tensor<1x16x4x2x20xf32>
    %763 = stablehlo.multiply %762, %464 : tensor<1x16x4x2x20xf32>
    %764 = stablehlo.add %760, %763 : tensor<1x16x4x2x20xf32>
    %765 = stablehlo.reshape %764 : (tensor<1x16x4x2x20xf32>) -> tensor<1x16x4x40xf32>
    %766 = stablehlo.reshape %765 : (tensor<1x16x4x40xf32>) -> tensor<1x16x1x4x40xf32>
    %767 = stablehlo.dot_general %766, %498, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x1x4x40xf32>, tensor<1x1x40x256xf32>) -> tensor<1x1x16x4x256xf32>
    %768 = stablehlo.multiply %767, %503 : tensor<1x1x16x4x256xf32>
    %769 = stablehlo.select %508, %768, %507 : (tensor<1x1x16x4x256xi1>, tensor<1x1x16x4x256xf32>, tensor<1x1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %770 = stablehlo.reduce(%769 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %771 = stablehlo.reshape %770 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %772 = stablehlo.broadcast_in_dim %771, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %773 = stablehlo.subtract %769, %772 : tensor<1x1x16x4x256xf32>
    %774 = stablehlo.exponential %773 : tensor<1x1x16x4x256xf32>
    %775 = stablehlo.reduce(%774 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %776 = stablehlo.reshape %775 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %777 = stablehlo.broadcast_in_dim %776, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %778 = stablehlo.divide %774, %777 : tensor<1x1x16x4x256xf32>
    %779 = stablehlo.dot_general %778, %500, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x16x4x256xf32>, tensor<1x1x256x40xf32>) -> tensor<1x1x16x4x40xf32>
    %780 = stablehlo.transpose %779, dims = [0, 2, 1, 3, 4] : (tensor<1x1x16x4x40xf32>) -> tensor<1x16x1x4x40xf32>
    %781 = stablehlo.reshape %780 : (tensor<1x16x1x4x40xf32>) -> tensor<1x16x160xf32>
    %782 = stablehlo.reshape %781 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %783 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %784 = stablehlo.dot_general %782, %783, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %785 = stablehlo.reshape %784 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %786 = stablehlo.convert %model.layers.2.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %787 = stablehlo.broadcast_in_dim %786, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %788 = stablehlo.add %785, %787 : tensor<1x16x64xf32>  // model.layers.2.self_attn.o_proj
    %789 = stablehlo.multiply %788, %788 : tensor<1x16x64xf32>
    %790 = stablehlo.reduce(%789 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %791 = stablehlo.reshape %790 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %792 = stablehlo.multiply %791, %44 : tensor<1x16x1xf32>
    %793 = stablehlo.add %792, %46 : tensor<1x16x1xf32>
    %794 = stablehlo.rsqrt %793 : tensor<1x16x1xf32>
    %795 = stablehlo.broadcast_in_dim %794, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %796 = stablehlo.multiply %788, %795 : tensor<1x16x64xf32>
    %797 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %798 = stablehlo.broadcast_in_dim %797, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %799 = stablehlo.multiply %796, %798 : tensor<1x16x64xf32>  // model.layers.2.post_attention_layernorm
    %800 = stablehlo.add %726, %799 : tensor<1x16x64xf32>
    %801 = stablehlo.multiply %800, %800 : tensor<1x16x64xf32>
    %802 = stablehlo.reduce(%801 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %803 = stablehlo.reshape %802 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %804 = stablehlo.multiply %803, %44 : tensor<1x16x1xf32>
    %805 = stablehlo.add %804, %46 : tensor<1x16x1xf32>
    %806 = stablehlo.rsqrt %805 : tensor<1x16x1xf32>
    %807 = stablehlo.broadcast_in_dim %806, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %808 = stablehlo.multiply %800, %807 : tensor<1x16x64xf32>  // model.layers.2.router.norm
    %809 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %810 = stablehlo.broadcast_in_dim %809, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %811 = stablehlo.multiply %808, %810 : tensor<1x16x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %812 = stablehlo.reshape %811 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %813 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %814 = stablehlo.dot_general %812, %813, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<224x64xf32>) -> tensor<16x224xf32>
    %815 = stablehlo.reshape %814 : (tensor<16x224xf32>) -> tensor<1x16x224xf32>  // model.layers.2.mlp.gate_proj
    %816 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x224xf32>
    %817 = stablehlo.multiply %815, %816 : tensor<1x16x224xf32>
    %818 = stablehlo.multiply %815, %815 : tensor<1x16x224xf32>
    %819 = stablehlo.multiply %818, %815 : tensor<1x16x224xf32>
    %820 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x224xf32>
    %821 = stablehlo.multiply %819, %820 : tensor<1x16x224xf32>
    %822 = stablehlo.add %815, %821 : tensor<1x16x224xf32>
    %823 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x224xf32>
    %824 = stablehlo.multiply %822, %823 : tensor<1x16x224xf32>
    %825 = stablehlo.tanh %824 : tensor<1x16x224xf32>
    %826 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x224xf32>
    %827 = stablehlo.add %825, %826 : tensor<1x16x224xf32>
    %828 = stablehlo.multiply %817, %827 : tensor<1x16x224xf32>  // model.layers.2.mlp.act_fn
    %829 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %830 = stablehlo.dot_general %812, %829, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<224x64xf32>) -> tensor<16x224xf32>
    %831 = stablehlo.reshape %830 : (tensor<16x224xf32>) -> tensor<1x16x224xf32>  // model.layers.2.mlp.up_proj
    %832 = stablehlo.multiply %828, %831 : tensor<1x16x224xf32>
    %833 = stablehlo.reshape %832 : (tensor<1x16x224xf32>) -> tensor<16x224xf32>
    %834 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x224xbf16>) -> tensor<64x224xf32>
    %835 = stablehlo.dot_general %833, %834, contracting_dims = [1] x [1] : (tensor<16x224xf32>, tensor<64x224xf32>) -> tensor<16x64xf32>
    %836 = stablehlo.reshape %835 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.mlp.down_proj
    %837 = stablehlo.multiply %836, %836 : tensor<1x16x64xf32>
    %838 = stablehlo.reduce(%837 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %839 = stablehlo.reshape %838 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %840 = stablehlo.multiply %839, %44 : tensor<1x16x1xf32>
    %841 = stablehlo.add %840, %46 : tensor<1x16x1xf32>
    %842 = stablehlo.rsqrt %841 : tensor<1x16x1xf32>
    %843 = stablehlo.broadcast_in_dim %842, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %844 = stablehlo.multiply %836, %843 : tensor<1x16x64xf32>
    %845 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %846 = stablehlo.broadcast_in_dim %845, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %847 = stablehlo.multiply %844, %846 : tensor<1x16x64xf32>  // model.layers.2.post_feedforward_layernorm_1
    %848 = stablehlo.convert %model.layers.2.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %849 = stablehlo.broadcast_in_dim %848, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %850 = stablehlo.multiply %808, %849 : tensor<1x16x64xf32>
    %851 = stablehlo.multiply %850, %253 : tensor<1x16x64xf32>
    %852 = stablehlo.reshape %851 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %853 = stablehlo.convert %model.layers.2.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %854 = stablehlo.dot_general %852, %853, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %855 = stablehlo.reshape %854 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.2.router.proj
    %856 = stablehlo.reduce(%855 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %857 = stablehlo.reshape %856 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %858 = stablehlo.broadcast_in_dim %857, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %859 = stablehlo.subtract %855, %858 : tensor<1x16x5xf32>
    %860 = stablehlo.exponential %859 : tensor<1x16x5xf32>
    %861 = stablehlo.reduce(%860 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %862 = stablehlo.reshape %861 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %863 = stablehlo.broadcast_in_dim %862, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %864 = stablehlo.divide %860, %863 : tensor<1x16x5xf32>  // model.layers.2.router
    %865 = stablehlo.reshape %864 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %866 = stablehlo.reshape %864 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %867 = stablehlo.broadcast_in_dim %866, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %868 = stablehlo.broadcast_in_dim %865, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %869 = stablehlo.compare GT, %867, %868 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %870 = stablehlo.compare EQ, %867, %868 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %871 = stablehlo.and %870, %279 : tensor<1x16x5x5xi1>
    %872 = stablehlo.or %869, %871 : tensor<1x16x5x5xi1>
    %873 = stablehlo.select %872, %283, %284 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %874 = stablehlo.reduce(%873 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %875 = stablehlo.reshape %874 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %876 = stablehlo.broadcast_in_dim %875, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %877 = stablehlo.compare EQ, %876, %292 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %878 = stablehlo.select %877, %295, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %879 = stablehlo.reduce(%878 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %880 = stablehlo.reshape %879 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %881 = stablehlo.broadcast_in_dim %866, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %882 = stablehlo.select %877, %881, %296 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %883 = stablehlo.reduce(%882 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %884 = stablehlo.reshape %880 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %885 = stablehlo.convert %884 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %886 = stablehlo.reduce(%883 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %887 = stablehlo.reshape %886 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %888 = stablehlo.broadcast_in_dim %887, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %889 = stablehlo.divide %883, %888 : tensor<1x16x2xf32>
    %890 = stablehlo.reshape %885 : (tensor<1x16x2xi32>) -> tensor<32x1xi32>
    %891 = "stablehlo.gather"(%model.layers.2.router.per_expert_scale, %890) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<32x1xi32>) -> tensor<32xbf16>
    %892 = stablehlo.reshape %891 : (tensor<32xbf16>) -> tensor<1x16x2xbf16>
    %893 = stablehlo.convert %892 : (tensor<1x16x2xbf16>) -> tensor<1x16x2xf32>
    %894 = stablehlo.multiply %889, %893 : tensor<1x16x2xf32>
    %895 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %896 = stablehlo.broadcast_in_dim %895, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %897 = stablehlo.multiply %808, %896 : tensor<1x16x64xf32>  // model.layers.2.pre_feedforward_layernorm_2
    %898 = stablehlo.reshape %897 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %899 = stablehlo.broadcast_in_dim %898, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %900 = stablehlo.reshape %899 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %901 = stablehlo.reshape %885 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %902 = stablehlo.reshape %901 : (tensor<32xi32>) -> tensor<32x1xi32>
    %903 = "stablehlo.gather"(%model.layers.2.experts.gate_proj, %902) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %904 = stablehlo.convert %903 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %905 = stablehlo.dot_general %900, %904, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %906 = stablehlo.reshape %905 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %907 = "stablehlo.gather"(%model.layers.2.experts.up_proj, %902) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %908 = stablehlo.convert %907 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %909 = stablehlo.dot_general %900, %908, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x48x64xf32>) -> tensor<32x48xf32>
    %910 = stablehlo.reshape %909 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %911 = stablehlo.multiply %906, %330 : tensor<1x16x2x48xf32>
    %912 = stablehlo.multiply %906, %906 : tensor<1x16x2x48xf32>
    %913 = stablehlo.multiply %912, %906 : tensor<1x16x2x48xf32>
    %914 = stablehlo.multiply %913, %334 : tensor<1x16x2x48xf32>
    %915 = stablehlo.add %906, %914 : tensor<1x16x2x48xf32>
    %916 = stablehlo.multiply %915, %337 : tensor<1x16x2x48xf32>
    %917 = stablehlo.tanh %916 : tensor<1x16x2x48xf32>
    %918 = stablehlo.add %917, %340 : tensor<1x16x2x48xf32>
    %919 = stablehlo.multiply %911, %918 : tensor<1x16x2x48xf32>
    %920 = stablehlo.multiply %919, %910 : tensor<1x16x2x48xf32>
    %921 = stablehlo.reshape %920 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %922 = "stablehlo.gather"(%model.layers.2.experts.down_proj, %902) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<32x1xi32>) -> tensor<32x64x48xbf16>
    %923 = stablehlo.convert %922 : (tensor<32x64x48xbf16>) -> tensor<32x64x48xf32>
    %924 = stablehlo.dot_general %921, %923, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x64x48xf32>) -> tensor<32x64xf32>
    %925 = stablehlo.reshape %924 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %926 = stablehlo.reshape %894 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %927 = stablehlo.broadcast_in_dim %926, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %928 = stablehlo.multiply %925, %927 : tensor<1x16x2x64xf32>
    %929 = stablehlo.reduce(%928 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %930 = stablehlo.reshape %929 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %931 = stablehlo.reshape %930 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.experts
    %932 = stablehlo.multiply %931, %931 : tensor<1x16x64xf32>
    %933 = stablehlo.reduce(%932 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %934 = stablehlo.reshape %933 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %935 = stablehlo.multiply %934, %44 : tensor<1x16x1xf32>
    %936 = stablehlo.add %935, %46 : tensor<1x16x1xf32>
    %937 = stablehlo.rsqrt %936 : tensor<1x16x1xf32>
    %938 = stablehlo.broadcast_in_dim %937, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %939 = stablehlo.multiply %931, %938 : tensor<1x16x64xf32>
    %940 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %941 = stablehlo.broadcast_in_dim %940, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %942 = stablehlo.multiply %939, %941 : tensor<1x16x64xf32>  // model.layers.2.post_feedforward_layernorm_2
    %943 = stablehlo.add %847, %942 : tensor<1x16x64xf32>
    %944 = stablehlo.multiply %943, %943 : tensor<1x16x64xf32>
    %945 = stablehlo.reduce(%944 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %946 = stablehlo.reshape %945 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %947 = stablehlo.multiply %946, %44 : tensor<1x16x1xf32>
    %948 = stablehlo.add %947, %46 : tensor<1x16x1xf32>
    %949 = stablehlo.rsqrt %948 : tensor<1x16x1xf32>
    %950 = stablehlo.broadcast_in_dim %949, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %951 = stablehlo.multiply %943, %950 : tensor<1x16x64xf32>
    %952 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %953 = stablehlo.broadcast_in_dim %952, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %954 = stablehlo.multiply %951, %953 : tensor<1x16x64xf32>  // model.layers.2.post_feedforward_layernorm
    %955 = stablehlo.add %800, %954 : tensor<1x16x64xf32>
    %956 = stablehlo.slice %40 [0:1, 0:16, 2:3, 0:32] : (tensor<1x16x3x32xf32>) -> tensor<1x16x1x32xf32>
    %957 = stablehlo.reshape %956 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %958 = stablehlo.reshape %955 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %959 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %960 = stablehlo.dot_general %958, %959, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %961 = stablehlo.reshape %960 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.2.per_layer_input_gate
    %962 = stablehlo.multiply %961, %385 : tensor<1x16x32xf32>
    %963 = stablehlo.multiply %961, %961 : tensor<1x16x32xf32>
    %964 = stablehlo.multiply %963, %961 : tensor<1x16x32xf32>
    %965 = stablehlo.multiply %964, %389 : tensor<1x16x32xf32>
    %966 = stablehlo.add %961, %965 : tensor<1x16x32xf32>
    %967 = stablehlo.multiply %966, %392 : tensor<1x16x32xf32>
    %968 = stablehlo.tanh %967 : tensor<1x16x32xf32>
    %969 = stablehlo.add %968, %395 : tensor<1x16x32xf32>
    %970 = stablehlo.multiply %962, %969 : tensor<1x16x32xf32>  // model.layers.2.act_fn
    %971 = stablehlo.multiply %970, %957 : tensor<1x16x32xf32>
    %972 = stablehlo.reshape %971 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %973 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %974 = stablehlo.dot_general %972, %973, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %975 = stablehlo.reshape %974 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.per_layer_projection
    %976 = stablehlo.multiply %975, %975 : tensor<1x16x64xf32>
    %977 = stablehlo.reduce(%976 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %978 = stablehlo.reshape %977 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %979 = stablehlo.multiply %978, %44 : tensor<1x16x1xf32>
    %980 = stablehlo.add %979, %46 : tensor<1x16x1xf32>
    %981 = stablehlo.rsqrt %980 : tensor<1x16x1xf32>
    %982 = stablehlo.broadcast_in_dim %981, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %983 = stablehlo.multiply %975, %982 : tensor<1x16x64xf32>
    %984 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %985 = stablehlo.broadcast_in_dim %984, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %986 = stablehlo.multiply %983, %985 : tensor<1x16x64xf32>  // model.layers.2.post_per_layer_input_norm
    %987 = stablehlo.add %955, %986 : tensor<1x16x64xf32>
    %988 = stablehlo.convert %model.layers.2.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %989 = stablehlo.broadcast_in_dim %988, dims = [2] : (tensor<1xf32>) -> tensor<1x16x64xf32>
    %990 = stablehlo.multiply %987, %989 : tensor<1x16x64xf32>  // model.layers.2
    %991 = stablehlo.multiply %990, %990 : tensor<1x16x64xf32>
    %992 = stablehlo.reduce(%991 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %993 = stablehlo.reshape %992 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %994 = stablehlo.multiply %993, %44 : tensor<1x16x1xf32>
    %995 = stablehlo.add %994, %46 : tensor<1x16x1xf32>
    %996 = stablehlo.rsqrt %995 : tensor<1x16x1xf32>
    %997 = stablehlo.broadcast_in_dim %996, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %998 = stablehlo.multiply %990, %997 : tensor<1x16x64xf32>
    %999 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1000 = stablehlo.broadcast_in_dim %999, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1001 = stablehlo.multiply %998, %1000 : tensor<1x16x64xf32>  // model.norm
    %1002 = stablehlo.reshape %1001 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1003 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1004 = stablehlo.dot_general %1002, %1003, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %1005 = stablehlo.reshape %1004 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %1006 = stablehlo.constant dense<1.20000000e1> : tensor<1x16x311xf32>
    %1007 = stablehlo.divide %1005, %1006 : tensor<1x16x311xf32>
    %1008 = stablehlo.tanh %1007 : tensor<1x16x311xf32>
    %1009 = stablehlo.multiply %1008, %1006 : tensor<1x16x311xf32>
    return %1009, %149, %151, %498, %500 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x1x40x256xf32>, tensor<1x1x256x40xf32>
  }
}
