module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x1x40x256xf32>, tensor<1x1x256x40xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>
    %3 = stablehlo.constant dense<8.00000000e0> : tensor<1x1x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<1x1x64xf32>  // model.embed_tokens
    %5 = stablehlo.constant dense<320> : tensor<1x1xi32>
    %6 = stablehlo.compare LT, %tokens, %5 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %7 = stablehlo.constant dense<0> : tensor<1x1xi32>
    %8 = stablehlo.select %6, %tokens, %7 : (tensor<1x1xi1>, tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
    %9 = "stablehlo.gather"(%model.embed_tokens_per_layer.weight, %8) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<320x96xbf16>, tensor<1x1xi32>) -> tensor<1x96xbf16>
    %10 = stablehlo.reshape %9 : (tensor<1x96xbf16>) -> tensor<1x1x96xbf16>
    %11 = stablehlo.convert %10 : (tensor<1x1x96xbf16>) -> tensor<1x1x96xf32>
    %12 = stablehlo.constant dense<5.65685415e0> : tensor<1x1x96xf32>
    %13 = stablehlo.multiply %11, %12 : tensor<1x1x96xf32>  // model.embed_tokens_per_layer
    %14 = stablehlo.reshape %4 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %15 = stablehlo.convert %model.per_layer_model_projection.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %16 = stablehlo.dot_general %15, %14, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.per_layer_model_projection
    %19 = stablehlo.constant dense<1.25000000e-1> : tensor<1x1x96xf32>
    %20 = stablehlo.multiply %18, %19 : tensor<1x1x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x1x96xf32>) -> tensor<1x1x3x32xf32>
    %22 = stablehlo.multiply %21, %21 : tensor<1x1x3x32xf32>
    %23 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %24 = stablehlo.reduce(%22 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x32xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %25 = stablehlo.reshape %24 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %26 = stablehlo.constant dense<3.12500000e-2> : tensor<1x1x3x1xf32>
    %27 = stablehlo.multiply %25, %26 : tensor<1x1x3x1xf32>
    %28 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x3x1xf32>
    %29 = stablehlo.add %27, %28 : tensor<1x1x3x1xf32>
    %30 = stablehlo.rsqrt %29 : tensor<1x1x3x1xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x32xf32>
    %32 = stablehlo.multiply %21, %31 : tensor<1x1x3x32xf32>
    %33 = stablehlo.convert %model.per_layer_projection_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [3] : (tensor<32xf32>) -> tensor<1x1x3x32xf32>
    %35 = stablehlo.multiply %32, %34 : tensor<1x1x3x32xf32>  // model.per_layer_projection_norm
    %36 = stablehlo.reshape %13 : (tensor<1x1x96xf32>) -> tensor<1x1x3x32xf32>
    %37 = stablehlo.add %35, %36 : tensor<1x1x3x32xf32>
    %38 = stablehlo.constant dense<7.07106769e-1> : tensor<1x1x3x32xf32>
    %39 = stablehlo.multiply %37, %38 : tensor<1x1x3x32xf32>
    %40 = stablehlo.multiply %4, %4 : tensor<1x1x64xf32>
    %41 = stablehlo.reduce(%40 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %42 = stablehlo.reshape %41 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %43 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %44 = stablehlo.multiply %42, %43 : tensor<1x1x1xf32>
    %45 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %46 = stablehlo.add %44, %45 : tensor<1x1x1xf32>
    %47 = stablehlo.rsqrt %46 : tensor<1x1x1xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %49 = stablehlo.multiply %4, %48 : tensor<1x1x64xf32>
    %50 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %52 = stablehlo.multiply %49, %51 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %53 = stablehlo.reshape %52 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %54 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %55 = stablehlo.dot_general %54, %53, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %56 = stablehlo.transpose %55, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %57 = stablehlo.reshape %56 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %58 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %60 = stablehlo.add %57, %59 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %61 = stablehlo.reshape %60 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %62 = stablehlo.multiply %61, %61 : tensor<1x1x4x24xf32>
    %63 = stablehlo.reduce(%62 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %65 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<1x1x4x1xf32>
    %67 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %68 = stablehlo.add %66, %67 : tensor<1x1x4x1xf32>
    %69 = stablehlo.rsqrt %68 : tensor<1x1x4x1xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %71 = stablehlo.multiply %61, %70 : tensor<1x1x4x24xf32>
    %72 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %74 = stablehlo.multiply %71, %73 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %75 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %76 = stablehlo.iota dim = 0 : tensor<1xi32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %78 = stablehlo.add %75, %77 : tensor<1x1xi32>
    %79 = "stablehlo.gather"(%rope.local, %78) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %80 = stablehlo.reshape %79 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %81 = stablehlo.slice %80 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %82 = stablehlo.negate %81 : tensor<1x1x1x12xf32>
    %83 = stablehlo.slice %80 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %84 = stablehlo.concatenate %82, %83, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %85 = stablehlo.reshape %74 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %86 = stablehlo.slice %85 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %87 = stablehlo.reshape %80 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %90 = stablehlo.multiply %88, %89 : tensor<1x1x4x2x12xf32>
    %91 = stablehlo.slice %85 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %92 = stablehlo.reshape %84 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %94 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<1x1x4x2x12xf32>
    %96 = stablehlo.add %90, %95 : tensor<1x1x4x2x12xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %98 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %99 = stablehlo.dot_general %98, %53, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %100 = stablehlo.transpose %99, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %102 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %104 = stablehlo.add %101, %103 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %105 = stablehlo.reshape %104 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %106 = stablehlo.multiply %105, %105 : tensor<1x1x2x24xf32>
    %107 = stablehlo.reduce(%106 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %109 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %110 = stablehlo.multiply %108, %109 : tensor<1x1x2x1xf32>
    %111 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %112 = stablehlo.add %110, %111 : tensor<1x1x2x1xf32>
    %113 = stablehlo.rsqrt %112 : tensor<1x1x2x1xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %115 = stablehlo.multiply %105, %114 : tensor<1x1x2x24xf32>
    %116 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %118 = stablehlo.multiply %115, %117 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %119 = stablehlo.reshape %118 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %120 = stablehlo.slice %119 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %122 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %123 = stablehlo.multiply %121, %122 : tensor<1x1x2x2x12xf32>
    %124 = stablehlo.slice %119 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %126 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<1x1x2x2x12xf32>
    %128 = stablehlo.add %123, %127 : tensor<1x1x2x2x12xf32>
    %129 = stablehlo.reshape %128 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %130 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %131 = stablehlo.dot_general %130, %53, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %132 = stablehlo.transpose %131, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %134 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %136 = stablehlo.add %133, %135 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %137 = stablehlo.reshape %136 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %138 = stablehlo.multiply %137, %137 : tensor<1x1x2x24xf32>
    %139 = stablehlo.reduce(%138 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %141 = stablehlo.multiply %140, %109 : tensor<1x1x2x1xf32>
    %142 = stablehlo.add %141, %111 : tensor<1x1x2x1xf32>
    %143 = stablehlo.rsqrt %142 : tensor<1x1x2x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %145 = stablehlo.multiply %137, %144 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.v_norm
    %146 = stablehlo.transpose %129, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %147 = stablehlo.constant dense<0> : tensor<i32>
    %148 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %149 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %146, %147, %147, %147, %148 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %150 = stablehlo.transpose %145, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %151 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %150, %147, %147, %148, %147 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %152 = stablehlo.reshape %97 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %153 = stablehlo.dot_general %152, %149, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %154 = stablehlo.constant dense<1.00000000e0> : tensor<1x2x1x2x256xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<1x2x1x2x256xf32>
    %156 = stablehlo.reshape %78 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %157 = stablehlo.iota dim = 0 : tensor<256xi32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %159 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %160 = stablehlo.subtract %158, %159 : tensor<1x1x256xi32>
    %161 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %162 = stablehlo.compare GE, %160, %161 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %163 = stablehlo.constant dense<10> : tensor<1x1x256xi32>
    %164 = stablehlo.compare LT, %160, %163 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %165 = stablehlo.and %162, %164 : tensor<1x1x256xi1>
    %166 = stablehlo.reshape %165 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %167 = stablehlo.reshape %166 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %168 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %169 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %170 = stablehlo.select %169, %155, %168 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %171 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %172 = stablehlo.reduce(%170 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %175 = stablehlo.subtract %170, %174 : tensor<1x2x1x2x256xf32>
    %176 = stablehlo.exponential %175 : tensor<1x2x1x2x256xf32>
    %177 = stablehlo.reduce(%176 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %180 = stablehlo.divide %176, %179 : tensor<1x2x1x2x256xf32>
    %181 = stablehlo.dot_general %180, %151, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %182 = stablehlo.transpose %181, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %185 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %186 = stablehlo.dot_general %185, %184, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %187 = stablehlo.transpose %186, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %189 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %191 = stablehlo.add %188, %190 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %192 = stablehlo.multiply %191, %191 : tensor<1x1x64xf32>
    %193 = stablehlo.reduce(%192 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %195 = stablehlo.multiply %194, %43 : tensor<1x1x1xf32>
    %196 = stablehlo.add %195, %45 : tensor<1x1x1xf32>
    %197 = stablehlo.rsqrt %196 : tensor<1x1x1xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %199 = stablehlo.multiply %191, %198 : tensor<1x1x64xf32>
    %200 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %202 = stablehlo.multiply %199, %201 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %203 = stablehlo.add %4, %202 : tensor<1x1x64xf32>
    %204 = stablehlo.multiply %203, %203 : tensor<1x1x64xf32>
    %205 = stablehlo.reduce(%204 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %207 = stablehlo.multiply %206, %43 : tensor<1x1x1xf32>
    %208 = stablehlo.add %207, %45 : tensor<1x1x1xf32>
    %209 = stablehlo.rsqrt %208 : tensor<1x1x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %211 = stablehlo.multiply %203, %210 : tensor<1x1x64xf32>  // model.layers.0.router.norm
    %212 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %214 = stablehlo.multiply %211, %213 : tensor<1x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %215 = stablehlo.reshape %214 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %216 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %217 = stablehlo.dot_general %216, %215, contracting_dims = [1] x [1] : (tensor<112x64xf32>, tensor<1x64xf32>) -> tensor<112x1xf32>
    %218 = stablehlo.transpose %217, dims = [1, 0] : (tensor<112x1xf32>) -> tensor<1x112xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x112xf32>) -> tensor<1x1x112xf32>  // model.layers.0.mlp.gate_proj
    %220 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x112xf32>
    %221 = stablehlo.multiply %219, %220 : tensor<1x1x112xf32>
    %222 = stablehlo.multiply %219, %219 : tensor<1x1x112xf32>
    %223 = stablehlo.multiply %222, %219 : tensor<1x1x112xf32>
    %224 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x112xf32>
    %225 = stablehlo.multiply %223, %224 : tensor<1x1x112xf32>
    %226 = stablehlo.add %219, %225 : tensor<1x1x112xf32>
    %227 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x112xf32>
    %228 = stablehlo.multiply %226, %227 : tensor<1x1x112xf32>
    %229 = stablehlo.tanh %228 : tensor<1x1x112xf32>
    %230 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x112xf32>
    %231 = stablehlo.add %229, %230 : tensor<1x1x112xf32>
    %232 = stablehlo.multiply %221, %231 : tensor<1x1x112xf32>  // model.layers.0.mlp.act_fn
    %233 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %234 = stablehlo.dot_general %233, %215, contracting_dims = [1] x [1] : (tensor<112x64xf32>, tensor<1x64xf32>) -> tensor<112x1xf32>
    %235 = stablehlo.transpose %234, dims = [1, 0] : (tensor<112x1xf32>) -> tensor<1x112xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x112xf32>) -> tensor<1x1x112xf32>  // model.layers.0.mlp.up_proj
    %237 = stablehlo.multiply %232, %236 : tensor<1x1x112xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x1x112xf32>) -> tensor<1x112xf32>
    %239 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x112xbf16>) -> tensor<64x112xf32>
    %240 = stablehlo.dot_general %239, %238, contracting_dims = [1] x [1] : (tensor<64x112xf32>, tensor<1x112xf32>) -> tensor<64x1xf32>
    %241 = stablehlo.transpose %240, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %243 = stablehlo.multiply %242, %242 : tensor<1x1x64xf32>
    %244 = stablehlo.reduce(%243 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %246 = stablehlo.multiply %245, %43 : tensor<1x1x1xf32>
    %247 = stablehlo.add %246, %45 : tensor<1x1x1xf32>
    %248 = stablehlo.rsqrt %247 : tensor<1x1x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %250 = stablehlo.multiply %242, %249 : tensor<1x1x64xf32>
    %251 = stablehlo.convert %model.layers.0.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %253 = stablehlo.multiply %250, %252 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm_1
    %254 = stablehlo.convert %model.layers.0.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %256 = stablehlo.multiply %211, %255 : tensor<1x1x64xf32>
    %257 = stablehlo.constant dense<1.25000000e-1> : tensor<1x1x64xf32>
    %258 = stablehlo.multiply %256, %257 : tensor<1x1x64xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %260 = stablehlo.convert %model.layers.0.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %261 = stablehlo.dot_general %260, %259, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %262 = stablehlo.transpose %261, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.0.router.proj
    %264 = stablehlo.reduce(%263 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %267 = stablehlo.subtract %263, %266 : tensor<1x1x5xf32>
    %268 = stablehlo.exponential %267 : tensor<1x1x5xf32>
    %269 = stablehlo.reduce(%268 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %272 = stablehlo.divide %268, %271 : tensor<1x1x5xf32>  // model.layers.0.router
    %273 = stablehlo.reshape %272 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %274 = stablehlo.reshape %272 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %275 = stablehlo.iota dim = 0 : tensor<5xi32>
    %276 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %277 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %278 = stablehlo.compare GT, %276, %277 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %279 = stablehlo.compare EQ, %276, %277 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %280 = stablehlo.reshape %275 : (tensor<5xi32>) -> tensor<5x1xi32>
    %281 = stablehlo.broadcast_in_dim %275, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %282 = stablehlo.broadcast_in_dim %280, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %283 = stablehlo.compare LT, %281, %282 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %284 = stablehlo.broadcast_in_dim %283, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %285 = stablehlo.and %279, %284 : tensor<1x1x5x5xi1>
    %286 = stablehlo.or %278, %285 : tensor<1x1x5x5xi1>
    %287 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %289 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %290 = stablehlo.select %286, %288, %289 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %291 = stablehlo.reduce(%290 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %292 = stablehlo.reshape %291 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %293 = stablehlo.iota dim = 0 : tensor<2xi32>
    %294 = stablehlo.convert %293 : (tensor<2xi32>) -> tensor<2xf32>
    %295 = stablehlo.reshape %294 : (tensor<2xf32>) -> tensor<2x1xf32>
    %296 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %297 = stablehlo.broadcast_in_dim %295, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x5xf32>
    %298 = stablehlo.compare EQ, %296, %297 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %299 = stablehlo.convert %275 : (tensor<5xi32>) -> tensor<5xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [3] : (tensor<5xf32>) -> tensor<1x1x2x5xf32>
    %301 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x5xf32>
    %302 = stablehlo.select %298, %300, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %303 = stablehlo.reduce(%302 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %305 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %306 = stablehlo.select %298, %305, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %307 = stablehlo.reduce(%306 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %308 = stablehlo.reshape %304 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %309 = stablehlo.convert %308 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %310 = stablehlo.reduce(%307 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %313 = stablehlo.divide %307, %312 : tensor<1x1x2xf32>
    %314 = stablehlo.reshape %309 : (tensor<1x1x2xi32>) -> tensor<2x1xi32>
    %315 = "stablehlo.gather"(%model.layers.0.router.per_expert_scale, %314) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<2x1xi32>) -> tensor<2xbf16>
    %316 = stablehlo.reshape %315 : (tensor<2xbf16>) -> tensor<1x1x2xbf16>
    %317 = stablehlo.convert %316 : (tensor<1x1x2xbf16>) -> tensor<1x1x2xf32>
    %318 = stablehlo.multiply %313, %317 : tensor<1x1x2xf32>
    %319 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %321 = stablehlo.multiply %211, %320 : tensor<1x1x64xf32>  // model.layers.0.pre_feedforward_layernorm_2
    %322 = stablehlo.reshape %321 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %325 = stablehlo.reshape %309 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %326 = stablehlo.reshape %325 : (tensor<2xi32>) -> tensor<2x1xi32>
    %327 = "stablehlo.gather"(%model.layers.0.experts.gate_proj, %326) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %328 = stablehlo.convert %327 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %329 = stablehlo.dot_general %324, %328, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %330 = stablehlo.reshape %329 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %331 = "stablehlo.gather"(%model.layers.0.experts.up_proj, %326) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %332 = stablehlo.convert %331 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %333 = stablehlo.dot_general %324, %332, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %334 = stablehlo.reshape %333 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %335 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x2x48xf32>
    %336 = stablehlo.multiply %330, %335 : tensor<1x1x2x48xf32>
    %337 = stablehlo.multiply %330, %330 : tensor<1x1x2x48xf32>
    %338 = stablehlo.multiply %337, %330 : tensor<1x1x2x48xf32>
    %339 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x2x48xf32>
    %340 = stablehlo.multiply %338, %339 : tensor<1x1x2x48xf32>
    %341 = stablehlo.add %330, %340 : tensor<1x1x2x48xf32>
    %342 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x2x48xf32>
    %343 = stablehlo.multiply %341, %342 : tensor<1x1x2x48xf32>
    %344 = stablehlo.tanh %343 : tensor<1x1x2x48xf32>
    %345 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x2x48xf32>
    %346 = stablehlo.add %344, %345 : tensor<1x1x2x48xf32>
    %347 = stablehlo.multiply %336, %346 : tensor<1x1x2x48xf32>
    %348 = stablehlo.multiply %347, %334 : tensor<1x1x2x48xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %350 = "stablehlo.gather"(%model.layers.0.experts.down_proj, %326) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<2x1xi32>) -> tensor<2x64x48xbf16>
    %351 = stablehlo.convert %350 : (tensor<2x64x48xbf16>) -> tensor<2x64x48xf32>
    %352 = stablehlo.dot_general %349, %351, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x64x48xf32>) -> tensor<2x64xf32>
    %353 = stablehlo.reshape %352 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %354 = stablehlo.reshape %318 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %356 = stablehlo.multiply %353, %355 : tensor<1x1x2x64xf32>
    %357 = stablehlo.reduce(%356 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %358 = stablehlo.reshape %357 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %359 = stablehlo.reshape %358 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.experts
    %360 = stablehlo.multiply %359, %359 : tensor<1x1x64xf32>
    %361 = stablehlo.reduce(%360 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %363 = stablehlo.multiply %362, %43 : tensor<1x1x1xf32>
    %364 = stablehlo.add %363, %45 : tensor<1x1x1xf32>
    %365 = stablehlo.rsqrt %364 : tensor<1x1x1xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %367 = stablehlo.multiply %359, %366 : tensor<1x1x64xf32>
    %368 = stablehlo.convert %model.layers.0.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %370 = stablehlo.multiply %367, %369 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm_2
    %371 = stablehlo.add %253, %370 : tensor<1x1x64xf32>
    %372 = stablehlo.multiply %371, %371 : tensor<1x1x64xf32>
    %373 = stablehlo.reduce(%372 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %374 = stablehlo.reshape %373 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %375 = stablehlo.multiply %374, %43 : tensor<1x1x1xf32>
    %376 = stablehlo.add %375, %45 : tensor<1x1x1xf32>
    %377 = stablehlo.rsqrt %376 : tensor<1x1x1xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %379 = stablehlo.multiply %371, %378 : tensor<1x1x64xf32>
    %380 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %382 = stablehlo.multiply %379, %381 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %383 = stablehlo.add %203, %382 : tensor<1x1x64xf32>
    %384 = stablehlo.slice %39 [0:1, 0:1, 0:1, 0:32] : (tensor<1x1x3x32xf32>) -> tensor<1x1x1x32xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %386 = stablehlo.reshape %383 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %387 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %388 = stablehlo.dot_general %387, %386, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %389 = stablehlo.transpose %388, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %390 = stablehlo.reshape %389 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.0.per_layer_input_gate
    %391 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x32xf32>
    %392 = stablehlo.multiply %390, %391 : tensor<1x1x32xf32>
    %393 = stablehlo.multiply %390, %390 : tensor<1x1x32xf32>
    %394 = stablehlo.multiply %393, %390 : tensor<1x1x32xf32>
    %395 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x32xf32>
    %396 = stablehlo.multiply %394, %395 : tensor<1x1x32xf32>
    %397 = stablehlo.add %390, %396 : tensor<1x1x32xf32>
    %398 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x32xf32>
    %399 = stablehlo.multiply %397, %398 : tensor<1x1x32xf32>
    %400 = stablehlo.tanh %399 : tensor<1x1x32xf32>
    %401 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x32xf32>
    %402 = stablehlo.add %400, %401 : tensor<1x1x32xf32>
    %403 = stablehlo.multiply %392, %402 : tensor<1x1x32xf32>  // model.layers.0.act_fn
    %404 = stablehlo.multiply %403, %385 : tensor<1x1x32xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %406 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %407 = stablehlo.dot_general %406, %405, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %408 = stablehlo.transpose %407, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %409 = stablehlo.reshape %408 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.per_layer_projection
    %410 = stablehlo.multiply %409, %409 : tensor<1x1x64xf32>
    %411 = stablehlo.reduce(%410 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %412 = stablehlo.reshape %411 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %413 = stablehlo.multiply %412, %43 : tensor<1x1x1xf32>
    %414 = stablehlo.add %413, %45 : tensor<1x1x1xf32>
    %415 = stablehlo.rsqrt %414 : tensor<1x1x1xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %417 = stablehlo.multiply %409, %416 : tensor<1x1x64xf32>
    %418 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %420 = stablehlo.multiply %417, %419 : tensor<1x1x64xf32>  // model.layers.0.post_per_layer_input_norm
    %421 = stablehlo.add %383, %420 : tensor<1x1x64xf32>
    %422 = stablehlo.convert %model.layers.0.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [2] : (tensor<1xf32>) -> tensor<1x1x64xf32>
    %424 = stablehlo.multiply %421, %423 : tensor<1x1x64xf32>  // model.layers.0
    %425 = stablehlo.multiply %424, %424 : tensor<1x1x64xf32>
    %426 = stablehlo.reduce(%425 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %428 = stablehlo.multiply %427, %43 : tensor<1x1x1xf32>
    %429 = stablehlo.add %428, %45 : tensor<1x1x1xf32>
    %430 = stablehlo.rsqrt %429 : tensor<1x1x1xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %432 = stablehlo.multiply %424, %431 : tensor<1x1x64xf32>
    %433 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %435 = stablehlo.multiply %432, %434 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %436 = stablehlo.reshape %435 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %437 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %438 = stablehlo.dot_general %437, %436, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %439 = stablehlo.transpose %438, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %440 = stablehlo.reshape %439 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %441 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %443 = stablehlo.add %440, %442 : tensor<1x1x160xf32>  // model.layers.1.self_attn.q_proj
    %444 = stablehlo.reshape %443 : (tensor<1x1x160xf32>) -> tensor<1x1x4x40xf32>
    %445 = stablehlo.multiply %444, %444 : tensor<1x1x4x40xf32>
    %446 = stablehlo.reduce(%445 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x40xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %447 = stablehlo.reshape %446 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %448 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x4x1xf32>
    %449 = stablehlo.multiply %447, %448 : tensor<1x1x4x1xf32>
    %450 = stablehlo.add %449, %67 : tensor<1x1x4x1xf32>
    %451 = stablehlo.rsqrt %450 : tensor<1x1x4x1xf32>
    %452 = stablehlo.broadcast_in_dim %451, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x40xf32>
    %453 = stablehlo.multiply %444, %452 : tensor<1x1x4x40xf32>
    %454 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %455 = stablehlo.broadcast_in_dim %454, dims = [3] : (tensor<40xf32>) -> tensor<1x1x4x40xf32>
    %456 = stablehlo.multiply %453, %455 : tensor<1x1x4x40xf32>  // model.layers.1.self_attn.q_norm
    %457 = "stablehlo.gather"(%rope.global, %78) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 20>}> : (tensor<256x2x20xf32>, tensor<1x1xi32>) -> tensor<1x2x20xf32>
    %458 = stablehlo.reshape %457 : (tensor<1x2x20xf32>) -> tensor<1x1x2x20xf32>
    %459 = stablehlo.slice %458 [0:1, 0:1, 1:2, 0:20] : (tensor<1x1x2x20xf32>) -> tensor<1x1x1x20xf32>
    %460 = stablehlo.negate %459 : tensor<1x1x1x20xf32>
    %461 = stablehlo.slice %458 [0:1, 0:1, 0:1, 0:20] : (tensor<1x1x2x20xf32>) -> tensor<1x1x1x20xf32>
    %462 = stablehlo.concatenate %460, %461, dim = 2 : (tensor<1x1x1x20xf32>, tensor<1x1x1x20xf32>) -> tensor<1x1x2x20xf32>
    %463 = stablehlo.reshape %456 : (tensor<1x1x4x40xf32>) -> tensor<1x1x4x2x20xf32>
    %464 = stablehlo.slice %463 [0:1, 0:1, 0:4, 0:1, 0:20] : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x1x20xf32>
    %465 = stablehlo.reshape %458 : (tensor<1x1x2x20xf32>) -> tensor<1x1x1x2x20xf32>
    %466 = stablehlo.broadcast_in_dim %464, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x20xf32>) -> tensor<1x1x4x2x20xf32>
    %467 = stablehlo.broadcast_in_dim %465, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x4x2x20xf32>
    %468 = stablehlo.multiply %466, %467 : tensor<1x1x4x2x20xf32>
    %469 = stablehlo.slice %463 [0:1, 0:1, 0:4, 1:2, 0:20] : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x1x20xf32>
    %470 = stablehlo.reshape %462 : (tensor<1x1x2x20xf32>) -> tensor<1x1x1x2x20xf32>
    %471 = stablehlo.broadcast_in_dim %469, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x20xf32>) -> tensor<1x1x4x2x20xf32>
    %472 = stablehlo.broadcast_in_dim %470, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x4x2x20xf32>
    %473 = stablehlo.multiply %471, %472 : tensor<1x1x4x2x20xf32>
    %474 = stablehlo.add %468, %473 : tensor<1x1x4x2x20xf32>
    %475 = stablehlo.reshape %474 : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x40xf32>
    %476 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %477 = stablehlo.dot_general %476, %436, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %478 = stablehlo.transpose %477, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %479 = stablehlo.reshape %478 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %480 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %482 = stablehlo.add %479, %481 : tensor<1x1x40xf32>  // model.layers.1.self_attn.k_proj
    %483 = stablehlo.reshape %482 : (tensor<1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %484 = stablehlo.multiply %483, %483 : tensor<1x1x1x40xf32>
    %485 = stablehlo.reduce(%484 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x1x40xf32>, tensor<f32>) -> tensor<1x1x1xf32>
    %486 = stablehlo.reshape %485 : (tensor<1x1x1xf32>) -> tensor<1x1x1x1xf32>
    %487 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x1x1xf32>
    %488 = stablehlo.multiply %486, %487 : tensor<1x1x1x1xf32>
    %489 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1x1xf32>
    %490 = stablehlo.add %488, %489 : tensor<1x1x1x1xf32>
    %491 = stablehlo.rsqrt %490 : tensor<1x1x1x1xf32>
    %492 = stablehlo.broadcast_in_dim %491, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x40xf32>
    %493 = stablehlo.multiply %483, %492 : tensor<1x1x1x40xf32>  // model.layers.1.self_attn.v_norm
    %494 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %495 = stablehlo.broadcast_in_dim %494, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %496 = stablehlo.multiply %493, %495 : tensor<1x1x1x40xf32>  // model.layers.1.self_attn.k_norm
    %497 = stablehlo.reshape %496 : (tensor<1x1x1x40xf32>) -> tensor<1x1x1x2x20xf32>
    %498 = stablehlo.slice %497 [0:1, 0:1, 0:1, 0:1, 0:20] : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x1x1x20xf32>
    %499 = stablehlo.broadcast_in_dim %498, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x20xf32>) -> tensor<1x1x1x2x20xf32>
    %500 = stablehlo.multiply %499, %465 : tensor<1x1x1x2x20xf32>
    %501 = stablehlo.slice %497 [0:1, 0:1, 0:1, 1:2, 0:20] : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x1x1x20xf32>
    %502 = stablehlo.broadcast_in_dim %501, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x20xf32>) -> tensor<1x1x1x2x20xf32>
    %503 = stablehlo.multiply %502, %470 : tensor<1x1x1x2x20xf32>
    %504 = stablehlo.add %500, %503 : tensor<1x1x1x2x20xf32>
    %505 = stablehlo.reshape %504 : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x1x40xf32>
    %506 = stablehlo.transpose %505, dims = [0, 2, 3, 1] : (tensor<1x1x1x40xf32>) -> tensor<1x1x40x1xf32>
    %507 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %506, %147, %147, %147, %148 : (tensor<1x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x40x256xf32>
    %508 = stablehlo.transpose %493, dims = [0, 2, 1, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %509 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %508, %147, %147, %148, %147 : (tensor<1x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x40xf32>
    %510 = stablehlo.reshape %475 : (tensor<1x1x4x40xf32>) -> tensor<1x1x1x4x40xf32>
    %511 = stablehlo.dot_general %510, %507, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x40xf32>, tensor<1x1x40x256xf32>) -> tensor<1x1x1x4x256xf32>
    %512 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x1x4x256xf32>
    %513 = stablehlo.multiply %511, %512 : tensor<1x1x1x4x256xf32>
    %514 = stablehlo.reshape %162 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %515 = stablehlo.reshape %514 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %516 = stablehlo.constant dense<0xFF800000> : tensor<1x1x1x4x256xf32>
    %517 = stablehlo.broadcast_in_dim %515, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x1x1x4x256xi1>
    %518 = stablehlo.select %517, %513, %516 : (tensor<1x1x1x4x256xi1>, tensor<1x1x1x4x256xf32>, tensor<1x1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %519 = stablehlo.reduce(%518 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %520 = stablehlo.reshape %519 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %521 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %522 = stablehlo.subtract %518, %521 : tensor<1x1x1x4x256xf32>
    %523 = stablehlo.exponential %522 : tensor<1x1x1x4x256xf32>
    %524 = stablehlo.reduce(%523 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %525 = stablehlo.reshape %524 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %526 = stablehlo.broadcast_in_dim %525, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %527 = stablehlo.divide %523, %526 : tensor<1x1x1x4x256xf32>
    %528 = stablehlo.dot_general %527, %509, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x256xf32>, tensor<1x1x256x40xf32>) -> tensor<1x1x1x4x40xf32>
    %529 = stablehlo.transpose %528, dims = [0, 2, 1, 3, 4] : (tensor<1x1x1x4x40xf32>) -> tensor<1x1x1x4x40xf32>
    %530 = stablehlo.reshape %529 : (tensor<1x1x1x4x40xf32>) -> tensor<1x1x160xf32>
    %531 = stablehlo.reshape %530 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %532 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %533 = stablehlo.dot_general %532, %531, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %534 = stablehlo.transpose %533, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %535 = stablehlo.reshape %534 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %536 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %537 = stablehlo.broadcast_in_dim %536, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %538 = stablehlo.add %535, %537 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %539 = stablehlo.multiply %538, %538 : tensor<1x1x64xf32>
    %540 = stablehlo.reduce(%539 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %541 = stablehlo.reshape %540 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %542 = stablehlo.multiply %541, %43 : tensor<1x1x1xf32>
    %543 = stablehlo.add %542, %45 : tensor<1x1x1xf32>
    %544 = stablehlo.rsqrt %543 : tensor<1x1x1xf32>
    %545 = stablehlo.broadcast_in_dim %544, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %546 = stablehlo.multiply %538, %545 : tensor<1x1x64xf32>
    %547 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %548 = stablehlo.broadcast_in_dim %547, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %549 = stablehlo.multiply %546, %548 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %550 = stablehlo.add %424, %549 : tensor<1x1x64xf32>
    %551 = stablehlo.multiply %550, %550 : tensor<1x1x64xf32>
    %552 = stablehlo.reduce(%551 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %553 = stablehlo.reshape %552 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %554 = stablehlo.multiply %553, %43 : tensor<1x1x1xf32>
    %555 = stablehlo.add %554, %45 : tensor<1x1x1xf32>
    %556 = stablehlo.rsqrt %555 : tensor<1x1x1xf32>
    %557 = stablehlo.broadcast_in_dim %556, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %558 = stablehlo.multiply %550, %557 : tensor<1x1x64xf32>  // model.layers.1.router.norm
    %559 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %560 = stablehlo.broadcast_in_dim %559, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %561 = stablehlo.multiply %558, %560 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %562 = stablehlo.reshape %561 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %563 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %564 = stablehlo.dot_general %563, %562, contracting_dims = [1] x [1] : (tensor<112x64xf32>, tensor<1x64xf32>) -> tensor<112x1xf32>
    %565 = stablehlo.transpose %564, dims = [1, 0] : (tensor<112x1xf32>) -> tensor<1x112xf32>
    %566 = stablehlo.reshape %565 : (tensor<1x112xf32>) -> tensor<1x1x112xf32>  // model.layers.1.mlp.gate_proj
    %567 = stablehlo.multiply %566, %220 : tensor<1x1x112xf32>
    %568 = stablehlo.multiply %566, %566 : tensor<1x1x112xf32>
    %569 = stablehlo.multiply %568, %566 : tensor<1x1x112xf32>
    %570 = stablehlo.multiply %569, %224 : tensor<1x1x112xf32>
    %571 = stablehlo.add %566, %570 : tensor<1x1x112xf32>
    %572 = stablehlo.multiply %571, %227 : tensor<1x1x112xf32>
    %573 = stablehlo.tanh %572 : tensor<1x1x112xf32>
    %574 = stablehlo.add %573, %230 : tensor<1x1x112xf32>
    %575 = stablehlo.multiply %567, %574 : tensor<1x1x112xf32>  // model.layers.1.mlp.act_fn
    %576 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %577 = stablehlo.dot_general %576, %562, contracting_dims = [1] x [1] : (tensor<112x64xf32>, tensor<1x64xf32>) -> tensor<112x1xf32>
    %578 = stablehlo.transpose %577, dims = [1, 0] : (tensor<112x1xf32>) -> tensor<1x112xf32>
    %579 = stablehlo.reshape %578 : (tensor<1x112xf32>) -> tensor<1x1x112xf32>  // model.layers.1.mlp.up_proj
    %580 = stablehlo.multiply %575, %579 : tensor<1x1x112xf32>
    %581 = stablehlo.reshape %580 : (tensor<1x1x112xf32>) -> tensor<1x112xf32>
    %582 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x112xbf16>) -> tensor<64x112xf32>
    %583 = stablehlo.dot_general %582, %581, contracting_dims = [1] x [1] : (tensor<64x112xf32>, tensor<1x112xf32>) -> tensor<64x1xf32>
    %584 = stablehlo.transpose %583, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %585 = stablehlo.reshape %584 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %586 = stablehlo.multiply %585, %585 : tensor<1x1x64xf32>
    %587 = stablehlo.reduce(%586 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %588 = stablehlo.reshape %587 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %589 = stablehlo.multiply %588, %43 : tensor<1x1x1xf32>
    %590 = stablehlo.add %589, %45 : tensor<1x1x1xf32>
    %591 = stablehlo.rsqrt %590 : tensor<1x1x1xf32>
    %592 = stablehlo.broadcast_in_dim %591, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %593 = stablehlo.multiply %585, %592 : tensor<1x1x64xf32>
    %594 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %595 = stablehlo.broadcast_in_dim %594, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %596 = stablehlo.multiply %593, %595 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm_1
    %597 = stablehlo.convert %model.layers.1.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %598 = stablehlo.broadcast_in_dim %597, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %599 = stablehlo.multiply %558, %598 : tensor<1x1x64xf32>
    %600 = stablehlo.multiply %599, %257 : tensor<1x1x64xf32>
    %601 = stablehlo.reshape %600 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %602 = stablehlo.convert %model.layers.1.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %603 = stablehlo.dot_general %602, %601, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %604 = stablehlo.transpose %603, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %605 = stablehlo.reshape %604 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.router.proj
    %606 = stablehlo.reduce(%605 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %607 = stablehlo.reshape %606 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %608 = stablehlo.broadcast_in_dim %607, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %609 = stablehlo.subtract %605, %608 : tensor<1x1x5xf32>
    %610 = stablehlo.exponential %609 : tensor<1x1x5xf32>
    %611 = stablehlo.reduce(%610 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %612 = stablehlo.reshape %611 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %613 = stablehlo.broadcast_in_dim %612, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %614 = stablehlo.divide %610, %613 : tensor<1x1x5xf32>  // model.layers.1.router
    %615 = stablehlo.reshape %614 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %616 = stablehlo.reshape %614 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %617 = stablehlo.broadcast_in_dim %616, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %618 = stablehlo.broadcast_in_dim %615, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %619 = stablehlo.compare GT, %617, %618 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %620 = stablehlo.compare EQ, %617, %618 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %621 = stablehlo.and %620, %284 : tensor<1x1x5x5xi1>
    %622 = stablehlo.or %619, %621 : tensor<1x1x5x5xi1>
    %623 = stablehlo.select %622, %288, %289 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %624 = stablehlo.reduce(%623 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %625 = stablehlo.reshape %624 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %626 = stablehlo.broadcast_in_dim %625, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %627 = stablehlo.compare EQ, %626, %297 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %628 = stablehlo.select %627, %300, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %629 = stablehlo.reduce(%628 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %630 = stablehlo.reshape %629 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %631 = stablehlo.broadcast_in_dim %616, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %632 = stablehlo.select %627, %631, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %633 = stablehlo.reduce(%632 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %634 = stablehlo.reshape %630 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %635 = stablehlo.convert %634 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %636 = stablehlo.reduce(%633 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %637 = stablehlo.reshape %636 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %638 = stablehlo.broadcast_in_dim %637, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %639 = stablehlo.divide %633, %638 : tensor<1x1x2xf32>
    %640 = stablehlo.reshape %635 : (tensor<1x1x2xi32>) -> tensor<2x1xi32>
    %641 = "stablehlo.gather"(%model.layers.1.router.per_expert_scale, %640) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<2x1xi32>) -> tensor<2xbf16>
    %642 = stablehlo.reshape %641 : (tensor<2xbf16>) -> tensor<1x1x2xbf16>
    %643 = stablehlo.convert %642 : (tensor<1x1x2xbf16>) -> tensor<1x1x2xf32>
    %644 = stablehlo.multiply %639, %643 : tensor<1x1x2xf32>
    %645 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %646 = stablehlo.broadcast_in_dim %645, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %647 = stablehlo.multiply %558, %646 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm_2
    %648 = stablehlo.reshape %647 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %649 = stablehlo.broadcast_in_dim %648, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %650 = stablehlo.reshape %649 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %651 = stablehlo.reshape %635 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %652 = stablehlo.reshape %651 : (tensor<2xi32>) -> tensor<2x1xi32>
    %653 = "stablehlo.gather"(%model.layers.1.experts.gate_proj, %652) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %654 = stablehlo.convert %653 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %655 = stablehlo.dot_general %650, %654, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %656 = stablehlo.reshape %655 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %657 = "stablehlo.gather"(%model.layers.1.experts.up_proj, %652) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %658 = stablehlo.convert %657 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %659 = stablehlo.dot_general %650, %658, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %660 = stablehlo.reshape %659 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %661 = stablehlo.multiply %656, %335 : tensor<1x1x2x48xf32>
    %662 = stablehlo.multiply %656, %656 : tensor<1x1x2x48xf32>
    %663 = stablehlo.multiply %662, %656 : tensor<1x1x2x48xf32>
    %664 = stablehlo.multiply %663, %339 : tensor<1x1x2x48xf32>
    %665 = stablehlo.add %656, %664 : tensor<1x1x2x48xf32>
    %666 = stablehlo.multiply %665, %342 : tensor<1x1x2x48xf32>
    %667 = stablehlo.tanh %666 : tensor<1x1x2x48xf32>
    %668 = stablehlo.add %667, %345 : tensor<1x1x2x48xf32>
    %669 = stablehlo.multiply %661, %668 : tensor<1x1x2x48xf32>
    %670 = stablehlo.multiply %669, %660 : tensor<1x1x2x48xf32>
    %671 = stablehlo.reshape %670 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %672 = "stablehlo.gather"(%model.layers.1.experts.down_proj, %652) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<2x1xi32>) -> tensor<2x64x48xbf16>
    %673 = stablehlo.convert %672 : (tensor<2x64x48xbf16>) -> tensor<2x64x48xf32>
    %674 = stablehlo.dot_general %671, %673, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x64x48xf32>) -> tensor<2x64xf32>
    %675 = stablehlo.reshape %674 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %676 = stablehlo.reshape %644 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %677 = stablehlo.broadcast_in_dim %676, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %678 = stablehlo.multiply %675, %677 : tensor<1x1x2x64xf32>
    %679 = stablehlo.reduce(%678 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %680 = stablehlo.reshape %679 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %681 = stablehlo.reshape %680 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.experts
    %682 = stablehlo.multiply %681, %681 : tensor<1x1x64xf32>
    %683 = stablehlo.reduce(%682 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %684 = stablehlo.reshape %683 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %685 = stablehlo.multiply %684, %43 : tensor<1x1x1xf32>
    %686 = stablehlo.add %685, %45 : tensor<1x1x1xf32>
    %687 = stablehlo.rsqrt %686 : tensor<1x1x1xf32>
    %688 = stablehlo.broadcast_in_dim %687, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %689 = stablehlo.multiply %681, %688 : tensor<1x1x64xf32>
    %690 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %691 = stablehlo.broadcast_in_dim %690, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %692 = stablehlo.multiply %689, %691 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm_2
    %693 = stablehlo.add %596, %692 : tensor<1x1x64xf32>
    %694 = stablehlo.multiply %693, %693 : tensor<1x1x64xf32>
    %695 = stablehlo.reduce(%694 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %696 = stablehlo.reshape %695 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %697 = stablehlo.multiply %696, %43 : tensor<1x1x1xf32>
    %698 = stablehlo.add %697, %45 : tensor<1x1x1xf32>
    %699 = stablehlo.rsqrt %698 : tensor<1x1x1xf32>
    %700 = stablehlo.broadcast_in_dim %699, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %701 = stablehlo.multiply %693, %700 : tensor<1x1x64xf32>
    %702 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %703 = stablehlo.broadcast_in_dim %702, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %704 = stablehlo.multiply %701, %703 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %705 = stablehlo.add %550, %704 : tensor<1x1x64xf32>
    %706 = stablehlo.slice %39 [0:1, 0:1, 1:2, 0:32] : (tensor<1x1x3x32xf32>) -> tensor<1x1x1x32xf32>
    %707 = stablehlo.reshape %706 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %708 = stablehlo.reshape %705 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %709 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %710 = stablehlo.dot_general %709, %708, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %711 = stablehlo.transpose %710, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %712 = stablehlo.reshape %711 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.per_layer_input_gate
    %713 = stablehlo.multiply %712, %391 : tensor<1x1x32xf32>
    %714 = stablehlo.multiply %712, %712 : tensor<1x1x32xf32>
    %715 = stablehlo.multiply %714, %712 : tensor<1x1x32xf32>
    %716 = stablehlo.multiply %715, %395 : tensor<1x1x32xf32>
    %717 = stablehlo.add %712, %716 : tensor<1x1x32xf32>
    %718 = stablehlo.multiply %717, %398 : tensor<1x1x32xf32>
    %719 = stablehlo.tanh %718 : tensor<1x1x32xf32>
    %720 = stablehlo.add %719, %401 : tensor<1x1x32xf32>
    %721 = stablehlo.multiply %713, %720 : tensor<1x1x32xf32>  // model.layers.1.act_fn
    %722 = stablehlo.multiply %721, %707 : tensor<1x1x32xf32>
    %723 = stablehlo.reshape %722 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %724 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %725 = stablehlo.dot_general %724, %723, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %726 = stablehlo.transpose %725, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %727 = stablehlo.reshape %726 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.per_layer_projection
    %728 = stablehlo.multiply %727, %727 : tensor<1x1x64xf32>
    %729 = stablehlo.reduce(%728 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %730 = stablehlo.reshape %729 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %731 = stablehlo.multiply %730, %43 : tensor<1x1x1xf32>
    %732 = stablehlo.add %731, %45 : tensor<1x1x1xf32>
    %733 = stablehlo.rsqrt %732 : tensor<1x1x1xf32>
    %734 = stablehlo.broadcast_in_dim %733, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %735 = stablehlo.multiply %727, %734 : tensor<1x1x64xf32>
    %736 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %737 = stablehlo.broadcast_in_dim %736, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %738 = stablehlo.multiply %735, %737 : tensor<1x1x64xf32>  // model.layers.1.post_per_layer_input_norm
    %739 = stablehlo.add %705, %738 : tensor<1x1x64xf32>
    %740 = stablehlo.convert %model.layers.1.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %741 = stablehlo.broadcast_in_dim %740, dims = [2] : (tensor<1xf32>) -> tensor<1x1x64xf32>
    %742 = stablehlo.multiply %739, %741 : tensor<1x1x64xf32>  // model.layers.1
    %743 = stablehlo.multiply %742, %742 : tensor<1x1x64xf32>
    %744 = stablehlo.reduce(%743 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %745 = stablehlo.reshape %744 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %746 = stablehlo.multiply %745, %43 : tensor<1x1x1xf32>
    %747 = stablehlo.add %746, %45 : tensor<1x1x1xf32>
    %748 = stablehlo.rsqrt %747 : tensor<1x1x1xf32>
    %749 = stablehlo.broadcast_in_dim %748, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %750 = stablehlo.multiply %742, %749 : tensor<1x1x64xf32>
    %751 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %752 = stablehlo.broadcast_in_dim %751, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %753 = stablehlo.multiply %750, %752 : tensor<1x1x64xf32>  // model.layers.2.input_layernorm
    %754 = stablehlo.reshape %753 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %755 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %756 = stablehlo.dot_general %755, %754, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %757 = stablehlo.transpose %756, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %758 = stablehlo.reshape %757 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %759 = stablehlo.convert %model.layers.2.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %760 = stablehlo.broadcast_in_dim %759, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %761 = stablehlo.add %758, %760 : tensor<1x1x160xf32>  // model.layers.2.self_attn.q_proj
    %762 = stablehlo.reshape %761 : (tensor<1x1x160xf32>) -> tensor<1x1x4x40xf32>
    %763 = stablehlo.multiply %762, %762 : tensor<1x1x4x40xf32>
    %764 = stablehlo.reduce(%763 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x40xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %765 = stablehlo.reshape %764 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %766 = stablehlo.multiply %765, %448 : tensor<1x1x4x1xf32>
    %767 = stablehlo.add %766, %67 : tensor<1x1x4x1xf32>
    %768 = stablehlo.rsqrt %767 : tensor<1x1x4x1xf32>
    %769 = stablehlo.broadcast_in_dim %768, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x40xf32>
    %770 = stablehlo.multiply %762, %769 : tensor<1x1x4x40xf32>
    %771 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %772 = stablehlo.broadcast_in_dim %771, dims = [3] : (tensor<40xf32>) -> tensor<1x1x4x40xf32>
    %773 = stablehlo.multiply %770, %772 : tensor<1x1x4x40xf32>  // model.layers.2.self_attn.q_norm
    %774 = stablehlo.reshape %773 : (tensor<1x1x4x40xf32>) -> tensor<1x1x4x2x20xf32>
    %775 = stablehlo.slice %774 [0:1, 0:1, 0:4, 0:1, 0:20] : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x1x20xf32>
    %776 = stablehlo.broadcast_in_dim %775, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x20xf32>) -> tensor<1x1x4x2x20xf32>
    %777 = stablehlo.multiply %776, %467 : tensor<1x1x4x2x20xf32>
    %778 = stablehlo.slice %774 [0:1, 0:1, 0:4, 1:2, 0:20] : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x1x20xf32>
    %779 = stablehlo.broadcast_in_dim %778, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x20xf32>) -> tensor<1x1x4x2x20xf32>
    %780 = stablehlo.multiply %779, %472 : tensor<1x1x4x2x20xf32>
    %781 = stablehlo.add %777, %780 : tensor<1x1x4x2x20xf32>
    %782 = stablehlo.reshape %781 : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x40xf32>
    %783 = stablehlo.reshape %782 : (tensor<1x1x4x40xf32>) -> tensor<1x1x1x4x40xf32>
    %784 = stablehlo.dot_general %783, %507, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x40xf32>, tensor<1x1x40x256xf32>) -> tensor<1x1x1x4x256xf32>
    %785 = stablehlo.multiply %784, %512 : tensor<1x1x1x4x256xf32>
    %786 = stablehlo.select %517, %785, %516 : (tensor<1x1x1x4x256xi1>, tensor<1x1x1x4x256xf32>, tensor<1x1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %787 = stablehlo.reduce(%786 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %788 = stablehlo.reshape %787 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %789 = stablehlo.broadcast_in_dim %788, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %790 = stablehlo.subtract %786, %789 : tensor<1x1x1x4x256xf32>
    %791 = stablehlo.exponential %790 : tensor<1x1x1x4x256xf32>
    %792 = stablehlo.reduce(%791 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %793 = stablehlo.reshape %792 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %794 = stablehlo.broadcast_in_dim %793, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %795 = stablehlo.divide %791, %794 : tensor<1x1x1x4x256xf32>
    %796 = stablehlo.dot_general %795, %509, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x256xf32>, tensor<1x1x256x40xf32>) -> tensor<1x1x1x4x40xf32>
    %797 = stablehlo.transpose %796, dims = [0, 2, 1, 3, 4] : (tensor<1x1x1x4x40xf32>) -> tensor<1x1x1x4x40xf32>
    %798 = stablehlo.reshape %797 : (tensor<1x1x1x4x40xf32>) -> tensor<1x1x160xf32>
    %799 = stablehlo.reshape %798 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %800 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %801 = stablehlo.dot_general %800, %799, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %802 = stablehlo.transpose %801, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %803 = stablehlo.reshape %802 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %804 = stablehlo.convert %model.layers.2.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %805 = stablehlo.broadcast_in_dim %804, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %806 = stablehlo.add %803, %805 : tensor<1x1x64xf32>  // model.layers.2.self_attn.o_proj
    %807 = stablehlo.multiply %806, %806 : tensor<1x1x64xf32>
    %808 = stablehlo.reduce(%807 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %809 = stablehlo.reshape %808 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %810 = stablehlo.multiply %809, %43 : tensor<1x1x1xf32>
    %811 = stablehlo.add %810, %45 : tensor<1x1x1xf32>
    %812 = stablehlo.rsqrt %811 : tensor<1x1x1xf32>
    %813 = stablehlo.broadcast_in_dim %812, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %814 = stablehlo.multiply %806, %813 : tensor<1x1x64xf32>
    %815 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %816 = stablehlo.broadcast_in_dim %815, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %817 = stablehlo.multiply %814, %816 : tensor<1x1x64xf32>  // model.layers.2.post_attention_layernorm
    %818 = stablehlo.add %742, %817 : tensor<1x1x64xf32>
    %819 = stablehlo.multiply %818, %818 : tensor<1x1x64xf32>
    %820 = stablehlo.reduce(%819 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %821 = stablehlo.reshape %820 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %822 = stablehlo.multiply %821, %43 : tensor<1x1x1xf32>
    %823 = stablehlo.add %822, %45 : tensor<1x1x1xf32>
    %824 = stablehlo.rsqrt %823 : tensor<1x1x1xf32>
    %825 = stablehlo.broadcast_in_dim %824, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %826 = stablehlo.multiply %818, %825 : tensor<1x1x64xf32>  // model.layers.2.router.norm
    %827 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %828 = stablehlo.broadcast_in_dim %827, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %829 = stablehlo.multiply %826, %828 : tensor<1x1x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %830 = stablehlo.reshape %829 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %831 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %832 = stablehlo.dot_general %831, %830, contracting_dims = [1] x [1] : (tensor<224x64xf32>, tensor<1x64xf32>) -> tensor<224x1xf32>
    %833 = stablehlo.transpose %832, dims = [1, 0] : (tensor<224x1xf32>) -> tensor<1x224xf32>
    %834 = stablehlo.reshape %833 : (tensor<1x224xf32>) -> tensor<1x1x224xf32>  // model.layers.2.mlp.gate_proj
    %835 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x224xf32>
    %836 = stablehlo.multiply %834, %835 : tensor<1x1x224xf32>
    %837 = stablehlo.multiply %834, %834 : tensor<1x1x224xf32>
    %838 = stablehlo.multiply %837, %834 : tensor<1x1x224xf32>
    %839 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x224xf32>
    %840 = stablehlo.multiply %838, %839 : tensor<1x1x224xf32>
    %841 = stablehlo.add %834, %840 : tensor<1x1x224xf32>
    %842 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x224xf32>
    %843 = stablehlo.multiply %841, %842 : tensor<1x1x224xf32>
    %844 = stablehlo.tanh %843 : tensor<1x1x224xf32>
    %845 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x224xf32>
    %846 = stablehlo.add %844, %845 : tensor<1x1x224xf32>
    %847 = stablehlo.multiply %836, %846 : tensor<1x1x224xf32>  // model.layers.2.mlp.act_fn
    %848 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %849 = stablehlo.dot_general %848, %830, contracting_dims = [1] x [1] : (tensor<224x64xf32>, tensor<1x64xf32>) -> tensor<224x1xf32>
    %850 = stablehlo.transpose %849, dims = [1, 0] : (tensor<224x1xf32>) -> tensor<1x224xf32>
    %851 = stablehlo.reshape %850 : (tensor<1x224xf32>) -> tensor<1x1x224xf32>  // model.layers.2.mlp.up_proj
    %852 = stablehlo.multiply %847, %851 : tensor<1x1x224xf32>
    %853 = stablehlo.reshape %852 : (tensor<1x1x224xf32>) -> tensor<1x224xf32>
    %854 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x224xbf16>) -> tensor<64x224xf32>
    %855 = stablehlo.dot_general %854, %853, contracting_dims = [1] x [1] : (tensor<64x224xf32>, tensor<1x224xf32>) -> tensor<64x1xf32>
    %856 = stablehlo.transpose %855, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %857 = stablehlo.reshape %856 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.mlp.down_proj
    %858 = stablehlo.multiply %857, %857 : tensor<1x1x64xf32>
    %859 = stablehlo.reduce(%858 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %860 = stablehlo.reshape %859 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %861 = stablehlo.multiply %860, %43 : tensor<1x1x1xf32>
    %862 = stablehlo.add %861, %45 : tensor<1x1x1xf32>
    %863 = stablehlo.rsqrt %862 : tensor<1x1x1xf32>
    %864 = stablehlo.broadcast_in_dim %863, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %865 = stablehlo.multiply %857, %864 : tensor<1x1x64xf32>
    %866 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %867 = stablehlo.broadcast_in_dim %866, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %868 = stablehlo.multiply %865, %867 : tensor<1x1x64xf32>  // model.layers.2.post_feedforward_layernorm_1
    %869 = stablehlo.convert %model.layers.2.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %870 = stablehlo.broadcast_in_dim %869, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %871 = stablehlo.multiply %826, %870 : tensor<1x1x64xf32>
    %872 = stablehlo.multiply %871, %257 : tensor<1x1x64xf32>
    %873 = stablehlo.reshape %872 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %874 = stablehlo.convert %model.layers.2.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %875 = stablehlo.dot_general %874, %873, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %876 = stablehlo.transpose %875, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %877 = stablehlo.reshape %876 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.2.router.proj
    %878 = stablehlo.reduce(%877 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %879 = stablehlo.reshape %878 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %880 = stablehlo.broadcast_in_dim %879, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %881 = stablehlo.subtract %877, %880 : tensor<1x1x5xf32>
    %882 = stablehlo.exponential %881 : tensor<1x1x5xf32>
    %883 = stablehlo.reduce(%882 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %884 = stablehlo.reshape %883 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %885 = stablehlo.broadcast_in_dim %884, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %886 = stablehlo.divide %882, %885 : tensor<1x1x5xf32>  // model.layers.2.router
    %887 = stablehlo.reshape %886 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %888 = stablehlo.reshape %886 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %889 = stablehlo.broadcast_in_dim %888, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %890 = stablehlo.broadcast_in_dim %887, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %891 = stablehlo.compare GT, %889, %890 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %892 = stablehlo.compare EQ, %889, %890 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %893 = stablehlo.and %892, %284 : tensor<1x1x5x5xi1>
    %894 = stablehlo.or %891, %893 : tensor<1x1x5x5xi1>
    %895 = stablehlo.select %894, %288, %289 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %896 = stablehlo.reduce(%895 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %897 = stablehlo.reshape %896 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %898 = stablehlo.broadcast_in_dim %897, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %899 = stablehlo.compare EQ, %898, %297 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %900 = stablehlo.select %899, %300, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %901 = stablehlo.reduce(%900 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %902 = stablehlo.reshape %901 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %903 = stablehlo.broadcast_in_dim %888, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %904 = stablehlo.select %899, %903, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %905 = stablehlo.reduce(%904 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %906 = stablehlo.reshape %902 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %907 = stablehlo.convert %906 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %908 = stablehlo.reduce(%905 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %909 = stablehlo.reshape %908 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %910 = stablehlo.broadcast_in_dim %909, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %911 = stablehlo.divide %905, %910 : tensor<1x1x2xf32>
    %912 = stablehlo.reshape %907 : (tensor<1x1x2xi32>) -> tensor<2x1xi32>
    %913 = "stablehlo.gather"(%model.layers.2.router.per_expert_scale, %912) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<2x1xi32>) -> tensor<2xbf16>
    %914 = stablehlo.reshape %913 : (tensor<2xbf16>) -> tensor<1x1x2xbf16>
    %915 = stablehlo.convert %914 : (tensor<1x1x2xbf16>) -> tensor<1x1x2xf32>
    %916 = stablehlo.multiply %911, %915 : tensor<1x1x2xf32>
    %917 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %918 = stablehlo.broadcast_in_dim %917, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %919 = stablehlo.multiply %826, %918 : tensor<1x1x64xf32>  // model.layers.2.pre_feedforward_layernorm_2
    %920 = stablehlo.reshape %919 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %921 = stablehlo.broadcast_in_dim %920, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %922 = stablehlo.reshape %921 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %923 = stablehlo.reshape %907 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %924 = stablehlo.reshape %923 : (tensor<2xi32>) -> tensor<2x1xi32>
    %925 = "stablehlo.gather"(%model.layers.2.experts.gate_proj, %924) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %926 = stablehlo.convert %925 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %927 = stablehlo.dot_general %922, %926, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %928 = stablehlo.reshape %927 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %929 = "stablehlo.gather"(%model.layers.2.experts.up_proj, %924) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %930 = stablehlo.convert %929 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %931 = stablehlo.dot_general %922, %930, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %932 = stablehlo.reshape %931 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %933 = stablehlo.multiply %928, %335 : tensor<1x1x2x48xf32>
    %934 = stablehlo.multiply %928, %928 : tensor<1x1x2x48xf32>
    %935 = stablehlo.multiply %934, %928 : tensor<1x1x2x48xf32>
    %936 = stablehlo.multiply %935, %339 : tensor<1x1x2x48xf32>
    %937 = stablehlo.add %928, %936 : tensor<1x1x2x48xf32>
    %938 = stablehlo.multiply %937, %342 : tensor<1x1x2x48xf32>
    %939 = stablehlo.tanh %938 : tensor<1x1x2x48xf32>
    %940 = stablehlo.add %939, %345 : tensor<1x1x2x48xf32>
    %941 = stablehlo.multiply %933, %940 : tensor<1x1x2x48xf32>
    %942 = stablehlo.multiply %941, %932 : tensor<1x1x2x48xf32>
    %943 = stablehlo.reshape %942 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %944 = "stablehlo.gather"(%model.layers.2.experts.down_proj, %924) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<2x1xi32>) -> tensor<2x64x48xbf16>
    %945 = stablehlo.convert %944 : (tensor<2x64x48xbf16>) -> tensor<2x64x48xf32>
    %946 = stablehlo.dot_general %943, %945, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x64x48xf32>) -> tensor<2x64xf32>
    %947 = stablehlo.reshape %946 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %948 = stablehlo.reshape %916 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %949 = stablehlo.broadcast_in_dim %948, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %950 = stablehlo.multiply %947, %949 : tensor<1x1x2x64xf32>
    %951 = stablehlo.reduce(%950 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %952 = stablehlo.reshape %951 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %953 = stablehlo.reshape %952 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.experts
    %954 = stablehlo.multiply %953, %953 : tensor<1x1x64xf32>
    %955 = stablehlo.reduce(%954 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %956 = stablehlo.reshape %955 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %957 = stablehlo.multiply %956, %43 : tensor<1x1x1xf32>
    %958 = stablehlo.add %957, %45 : tensor<1x1x1xf32>
    %959 = stablehlo.rsqrt %958 : tensor<1x1x1xf32>
    %960 = stablehlo.broadcast_in_dim %959, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %961 = stablehlo.multiply %953, %960 : tensor<1x1x64xf32>
    %962 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %963 = stablehlo.broadcast_in_dim %962, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %964 = stablehlo.multiply %961, %963 : tensor<1x1x64xf32>  // model.layers.2.post_feedforward_layernorm_2
    %965 = stablehlo.add %868, %964 : tensor<1x1x64xf32>
    %966 = stablehlo.multiply %965, %965 : tensor<1x1x64xf32>
    %967 = stablehlo.reduce(%966 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %968 = stablehlo.reshape %967 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %969 = stablehlo.multiply %968, %43 : tensor<1x1x1xf32>
    %970 = stablehlo.add %969, %45 : tensor<1x1x1xf32>
    %971 = stablehlo.rsqrt %970 : tensor<1x1x1xf32>
    %972 = stablehlo.broadcast_in_dim %971, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %973 = stablehlo.multiply %965, %972 : tensor<1x1x64xf32>
    %974 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %975 = stablehlo.broadcast_in_dim %974, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %976 = stablehlo.multiply %973, %975 : tensor<1x1x64xf32>  // model.layers.2.post_feedforward_layernorm
    %977 = stablehlo.add %818, %976 : tensor<1x1x64xf32>
    %978 = stablehlo.slice %39 [0:1, 0:1, 2:3, 0:32] : (tensor<1x1x3x32xf32>) -> tensor<1x1x1x32xf32>
    %979 = stablehlo.reshape %978 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %980 = stablehlo.reshape %977 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %981 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %982 = stablehlo.dot_general %981, %980, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %983 = stablehlo.transpose %982, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %984 = stablehlo.reshape %983 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.2.per_layer_input_gate
    %985 = stablehlo.multiply %984, %391 : tensor<1x1x32xf32>
    %986 = stablehlo.multiply %984, %984 : tensor<1x1x32xf32>
    %987 = stablehlo.multiply %986, %984 : tensor<1x1x32xf32>
    %988 = stablehlo.multiply %987, %395 : tensor<1x1x32xf32>
    %989 = stablehlo.add %984, %988 : tensor<1x1x32xf32>
    %990 = stablehlo.multiply %989, %398 : tensor<1x1x32xf32>
    %991 = stablehlo.tanh %990 : tensor<1x1x32xf32>
    %992 = stablehlo.add %991, %401 : tensor<1x1x32xf32>
    %993 = stablehlo.multiply %985, %992 : tensor<1x1x32xf32>  // model.layers.2.act_fn
    %994 = stablehlo.multiply %993, %979 : tensor<1x1x32xf32>
    %995 = stablehlo.reshape %994 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %996 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %997 = stablehlo.dot_general %996, %995, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %998 = stablehlo.transpose %997, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %999 = stablehlo.reshape %998 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.per_layer_projection
    %1000 = stablehlo.multiply %999, %999 : tensor<1x1x64xf32>
    %1001 = stablehlo.reduce(%1000 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1002 = stablehlo.reshape %1001 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1003 = stablehlo.multiply %1002, %43 : tensor<1x1x1xf32>
    %1004 = stablehlo.add %1003, %45 : tensor<1x1x1xf32>
    %1005 = stablehlo.rsqrt %1004 : tensor<1x1x1xf32>
    %1006 = stablehlo.broadcast_in_dim %1005, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1007 = stablehlo.multiply %999, %1006 : tensor<1x1x64xf32>
    %1008 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1009 = stablehlo.broadcast_in_dim %1008, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1010 = stablehlo.multiply %1007, %1009 : tensor<1x1x64xf32>  // model.layers.2.post_per_layer_input_norm
    %1011 = stablehlo.add %977, %1010 : tensor<1x1x64xf32>
    %1012 = stablehlo.convert %model.layers.2.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %1013 = stablehlo.broadcast_in_dim %1012, dims = [2] : (tensor<1xf32>) -> tensor<1x1x64xf32>
    %1014 = stablehlo.multiply %1011, %1013 : tensor<1x1x64xf32>  // model.layers.2
    %1015 = stablehlo.multiply %1014, %1014 : tensor<1x1x64xf32>
    %1016 = stablehlo.reduce(%1015 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1017 = stablehlo.reshape %1016 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1018 = stablehlo.multiply %1017, %43 : tensor<1x1x1xf32>
    %1019 = stablehlo.add %1018, %45 : tensor<1x1x1xf32>
    %1020 = stablehlo.rsqrt %1019 : tensor<1x1x1xf32>
    %1021 = stablehlo.broadcast_in_dim %1020, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1022 = stablehlo.multiply %1014, %1021 : tensor<1x1x64xf32>
    %1023 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1024 = stablehlo.broadcast_in_dim %1023, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1025 = stablehlo.multiply %1022, %1024 : tensor<1x1x64xf32>  // model.norm
    %1026 = stablehlo.reshape %1025 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1027 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1028 = stablehlo.dot_general %1027, %1026, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %1029 = stablehlo.transpose %1028, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %1030 = stablehlo.reshape %1029 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %1031 = stablehlo.constant dense<1.20000000e1> : tensor<1x1x311xf32>
    %1032 = stablehlo.divide %1030, %1031 : tensor<1x1x311xf32>
    %1033 = stablehlo.tanh %1032 : tensor<1x1x311xf32>
    %1034 = stablehlo.multiply %1033, %1031 : tensor<1x1x311xf32>
    return %1034, %149, %151, %507, %509 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x1x40x256xf32>, tensor<1x1x256x40xf32>
  }
}
