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
    %328 = stablehlo.optimization_barrier %327 : tensor<2x48x64xbf16>
    %329 = stablehlo.convert %328 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %330 = stablehlo.dot_general %324, %329, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %331 = stablehlo.reshape %330 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %332 = "stablehlo.gather"(%model.layers.0.experts.up_proj, %326) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %333 = stablehlo.optimization_barrier %332 : tensor<2x48x64xbf16>
    %334 = stablehlo.convert %333 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %335 = stablehlo.dot_general %324, %334, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %336 = stablehlo.reshape %335 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %337 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x2x48xf32>
    %338 = stablehlo.multiply %331, %337 : tensor<1x1x2x48xf32>
    %339 = stablehlo.multiply %331, %331 : tensor<1x1x2x48xf32>
    %340 = stablehlo.multiply %339, %331 : tensor<1x1x2x48xf32>
    %341 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x2x48xf32>
    %342 = stablehlo.multiply %340, %341 : tensor<1x1x2x48xf32>
    %343 = stablehlo.add %331, %342 : tensor<1x1x2x48xf32>
    %344 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x2x48xf32>
    %345 = stablehlo.multiply %343, %344 : tensor<1x1x2x48xf32>
    %346 = stablehlo.tanh %345 : tensor<1x1x2x48xf32>
    %347 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x2x48xf32>
    %348 = stablehlo.add %346, %347 : tensor<1x1x2x48xf32>
    %349 = stablehlo.multiply %338, %348 : tensor<1x1x2x48xf32>
    %350 = stablehlo.multiply %349, %336 : tensor<1x1x2x48xf32>
    %351 = stablehlo.reshape %350 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %352 = "stablehlo.gather"(%model.layers.0.experts.down_proj, %326) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<2x1xi32>) -> tensor<2x64x48xbf16>
    %353 = stablehlo.optimization_barrier %352 : tensor<2x64x48xbf16>
    %354 = stablehlo.convert %353 : (tensor<2x64x48xbf16>) -> tensor<2x64x48xf32>
    %355 = stablehlo.dot_general %351, %354, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x64x48xf32>) -> tensor<2x64xf32>
    %356 = stablehlo.reshape %355 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %357 = stablehlo.reshape %318 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %359 = stablehlo.multiply %356, %358 : tensor<1x1x2x64xf32>
    %360 = stablehlo.reduce(%359 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %361 = stablehlo.reshape %360 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.experts
    %363 = stablehlo.multiply %362, %362 : tensor<1x1x64xf32>
    %364 = stablehlo.reduce(%363 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %365 = stablehlo.reshape %364 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %366 = stablehlo.multiply %365, %43 : tensor<1x1x1xf32>
    %367 = stablehlo.add %366, %45 : tensor<1x1x1xf32>
    %368 = stablehlo.rsqrt %367 : tensor<1x1x1xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %370 = stablehlo.multiply %362, %369 : tensor<1x1x64xf32>
    %371 = stablehlo.convert %model.layers.0.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %373 = stablehlo.multiply %370, %372 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm_2
    %374 = stablehlo.add %253, %373 : tensor<1x1x64xf32>
    %375 = stablehlo.multiply %374, %374 : tensor<1x1x64xf32>
    %376 = stablehlo.reduce(%375 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %378 = stablehlo.multiply %377, %43 : tensor<1x1x1xf32>
    %379 = stablehlo.add %378, %45 : tensor<1x1x1xf32>
    %380 = stablehlo.rsqrt %379 : tensor<1x1x1xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %382 = stablehlo.multiply %374, %381 : tensor<1x1x64xf32>
    %383 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %385 = stablehlo.multiply %382, %384 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %386 = stablehlo.add %203, %385 : tensor<1x1x64xf32>
    %387 = stablehlo.slice %39 [0:1, 0:1, 0:1, 0:32] : (tensor<1x1x3x32xf32>) -> tensor<1x1x1x32xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %389 = stablehlo.reshape %386 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %390 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %391 = stablehlo.dot_general %390, %389, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %392 = stablehlo.transpose %391, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.0.per_layer_input_gate
    %394 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x32xf32>
    %395 = stablehlo.multiply %393, %394 : tensor<1x1x32xf32>
    %396 = stablehlo.multiply %393, %393 : tensor<1x1x32xf32>
    %397 = stablehlo.multiply %396, %393 : tensor<1x1x32xf32>
    %398 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x32xf32>
    %399 = stablehlo.multiply %397, %398 : tensor<1x1x32xf32>
    %400 = stablehlo.add %393, %399 : tensor<1x1x32xf32>
    %401 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x32xf32>
    %402 = stablehlo.multiply %400, %401 : tensor<1x1x32xf32>
    %403 = stablehlo.tanh %402 : tensor<1x1x32xf32>
    %404 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x32xf32>
    %405 = stablehlo.add %403, %404 : tensor<1x1x32xf32>
    %406 = stablehlo.multiply %395, %405 : tensor<1x1x32xf32>  // model.layers.0.act_fn
    %407 = stablehlo.multiply %406, %388 : tensor<1x1x32xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %409 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %410 = stablehlo.dot_general %409, %408, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %411 = stablehlo.transpose %410, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %412 = stablehlo.reshape %411 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.per_layer_projection
    %413 = stablehlo.multiply %412, %412 : tensor<1x1x64xf32>
    %414 = stablehlo.reduce(%413 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %415 = stablehlo.reshape %414 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %416 = stablehlo.multiply %415, %43 : tensor<1x1x1xf32>
    %417 = stablehlo.add %416, %45 : tensor<1x1x1xf32>
    %418 = stablehlo.rsqrt %417 : tensor<1x1x1xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %420 = stablehlo.multiply %412, %419 : tensor<1x1x64xf32>
    %421 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %422 = stablehlo.broadcast_in_dim %421, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %423 = stablehlo.multiply %420, %422 : tensor<1x1x64xf32>  // model.layers.0.post_per_layer_input_norm
    %424 = stablehlo.add %386, %423 : tensor<1x1x64xf32>
    %425 = stablehlo.convert %model.layers.0.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %426 = stablehlo.broadcast_in_dim %425, dims = [2] : (tensor<1xf32>) -> tensor<1x1x64xf32>
    %427 = stablehlo.multiply %424, %426 : tensor<1x1x64xf32>  // model.layers.0
    %428 = stablehlo.multiply %427, %427 : tensor<1x1x64xf32>
    %429 = stablehlo.reduce(%428 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %430 = stablehlo.reshape %429 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %431 = stablehlo.multiply %430, %43 : tensor<1x1x1xf32>
    %432 = stablehlo.add %431, %45 : tensor<1x1x1xf32>
    %433 = stablehlo.rsqrt %432 : tensor<1x1x1xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %435 = stablehlo.multiply %427, %434 : tensor<1x1x64xf32>
    %436 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %438 = stablehlo.multiply %435, %437 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %439 = stablehlo.reshape %438 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %440 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %441 = stablehlo.dot_general %440, %439, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %442 = stablehlo.transpose %441, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %443 = stablehlo.reshape %442 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %444 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %445 = stablehlo.broadcast_in_dim %444, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %446 = stablehlo.add %443, %445 : tensor<1x1x160xf32>  // model.layers.1.self_attn.q_proj
    %447 = stablehlo.reshape %446 : (tensor<1x1x160xf32>) -> tensor<1x1x4x40xf32>
    %448 = stablehlo.multiply %447, %447 : tensor<1x1x4x40xf32>
    %449 = stablehlo.reduce(%448 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x40xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %450 = stablehlo.reshape %449 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %451 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x4x1xf32>
    %452 = stablehlo.multiply %450, %451 : tensor<1x1x4x1xf32>
    %453 = stablehlo.add %452, %67 : tensor<1x1x4x1xf32>
    %454 = stablehlo.rsqrt %453 : tensor<1x1x4x1xf32>
    %455 = stablehlo.broadcast_in_dim %454, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x40xf32>
    %456 = stablehlo.multiply %447, %455 : tensor<1x1x4x40xf32>
    %457 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %458 = stablehlo.broadcast_in_dim %457, dims = [3] : (tensor<40xf32>) -> tensor<1x1x4x40xf32>
    %459 = stablehlo.multiply %456, %458 : tensor<1x1x4x40xf32>  // model.layers.1.self_attn.q_norm
    %460 = "stablehlo.gather"(%rope.global, %78) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 20>}> : (tensor<256x2x20xf32>, tensor<1x1xi32>) -> tensor<1x2x20xf32>
    %461 = stablehlo.reshape %460 : (tensor<1x2x20xf32>) -> tensor<1x1x2x20xf32>
    %462 = stablehlo.slice %461 [0:1, 0:1, 1:2, 0:20] : (tensor<1x1x2x20xf32>) -> tensor<1x1x1x20xf32>
    %463 = stablehlo.negate %462 : tensor<1x1x1x20xf32>
    %464 = stablehlo.slice %461 [0:1, 0:1, 0:1, 0:20] : (tensor<1x1x2x20xf32>) -> tensor<1x1x1x20xf32>
    %465 = stablehlo.concatenate %463, %464, dim = 2 : (tensor<1x1x1x20xf32>, tensor<1x1x1x20xf32>) -> tensor<1x1x2x20xf32>
    %466 = stablehlo.reshape %459 : (tensor<1x1x4x40xf32>) -> tensor<1x1x4x2x20xf32>
    %467 = stablehlo.slice %466 [0:1, 0:1, 0:4, 0:1, 0:20] : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x1x20xf32>
    %468 = stablehlo.reshape %461 : (tensor<1x1x2x20xf32>) -> tensor<1x1x1x2x20xf32>
    %469 = stablehlo.broadcast_in_dim %467, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x20xf32>) -> tensor<1x1x4x2x20xf32>
    %470 = stablehlo.broadcast_in_dim %468, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x4x2x20xf32>
    %471 = stablehlo.multiply %469, %470 : tensor<1x1x4x2x20xf32>
    %472 = stablehlo.slice %466 [0:1, 0:1, 0:4, 1:2, 0:20] : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x1x20xf32>
    %473 = stablehlo.reshape %465 : (tensor<1x1x2x20xf32>) -> tensor<1x1x1x2x20xf32>
    %474 = stablehlo.broadcast_in_dim %472, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x20xf32>) -> tensor<1x1x4x2x20xf32>
    %475 = stablehlo.broadcast_in_dim %473, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x4x2x20xf32>
    %476 = stablehlo.multiply %474, %475 : tensor<1x1x4x2x20xf32>
    %477 = stablehlo.add %471, %476 : tensor<1x1x4x2x20xf32>
    %478 = stablehlo.reshape %477 : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x40xf32>
    %479 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %480 = stablehlo.dot_general %479, %439, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %481 = stablehlo.transpose %480, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %482 = stablehlo.reshape %481 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %483 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %484 = stablehlo.broadcast_in_dim %483, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %485 = stablehlo.add %482, %484 : tensor<1x1x40xf32>  // model.layers.1.self_attn.k_proj
    %486 = stablehlo.reshape %485 : (tensor<1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %487 = stablehlo.multiply %486, %486 : tensor<1x1x1x40xf32>
    %488 = stablehlo.reduce(%487 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x1x40xf32>, tensor<f32>) -> tensor<1x1x1xf32>
    %489 = stablehlo.reshape %488 : (tensor<1x1x1xf32>) -> tensor<1x1x1x1xf32>
    %490 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x1x1xf32>
    %491 = stablehlo.multiply %489, %490 : tensor<1x1x1x1xf32>
    %492 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1x1xf32>
    %493 = stablehlo.add %491, %492 : tensor<1x1x1x1xf32>
    %494 = stablehlo.rsqrt %493 : tensor<1x1x1x1xf32>
    %495 = stablehlo.broadcast_in_dim %494, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x40xf32>
    %496 = stablehlo.multiply %486, %495 : tensor<1x1x1x40xf32>  // model.layers.1.self_attn.v_norm
    %497 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %498 = stablehlo.broadcast_in_dim %497, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %499 = stablehlo.multiply %496, %498 : tensor<1x1x1x40xf32>  // model.layers.1.self_attn.k_norm
    %500 = stablehlo.reshape %499 : (tensor<1x1x1x40xf32>) -> tensor<1x1x1x2x20xf32>
    %501 = stablehlo.slice %500 [0:1, 0:1, 0:1, 0:1, 0:20] : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x1x1x20xf32>
    %502 = stablehlo.broadcast_in_dim %501, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x20xf32>) -> tensor<1x1x1x2x20xf32>
    %503 = stablehlo.multiply %502, %468 : tensor<1x1x1x2x20xf32>
    %504 = stablehlo.slice %500 [0:1, 0:1, 0:1, 1:2, 0:20] : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x1x1x20xf32>
    %505 = stablehlo.broadcast_in_dim %504, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x20xf32>) -> tensor<1x1x1x2x20xf32>
    %506 = stablehlo.multiply %505, %473 : tensor<1x1x1x2x20xf32>
    %507 = stablehlo.add %503, %506 : tensor<1x1x1x2x20xf32>
    %508 = stablehlo.reshape %507 : (tensor<1x1x1x2x20xf32>) -> tensor<1x1x1x40xf32>
    %509 = stablehlo.transpose %508, dims = [0, 2, 3, 1] : (tensor<1x1x1x40xf32>) -> tensor<1x1x40x1xf32>
    %510 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %509, %147, %147, %147, %148 : (tensor<1x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x40x256xf32>
    %511 = stablehlo.transpose %496, dims = [0, 2, 1, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %512 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %511, %147, %147, %148, %147 : (tensor<1x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x40xf32>
    %513 = stablehlo.reshape %478 : (tensor<1x1x4x40xf32>) -> tensor<1x1x1x4x40xf32>
    %514 = stablehlo.dot_general %513, %510, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x40xf32>, tensor<1x1x40x256xf32>) -> tensor<1x1x1x4x256xf32>
    %515 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x1x4x256xf32>
    %516 = stablehlo.multiply %514, %515 : tensor<1x1x1x4x256xf32>
    %517 = stablehlo.reshape %162 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %518 = stablehlo.reshape %517 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %519 = stablehlo.constant dense<0xFF800000> : tensor<1x1x1x4x256xf32>
    %520 = stablehlo.broadcast_in_dim %518, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x1x1x4x256xi1>
    %521 = stablehlo.select %520, %516, %519 : (tensor<1x1x1x4x256xi1>, tensor<1x1x1x4x256xf32>, tensor<1x1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %522 = stablehlo.reduce(%521 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %523 = stablehlo.reshape %522 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %524 = stablehlo.broadcast_in_dim %523, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %525 = stablehlo.subtract %521, %524 : tensor<1x1x1x4x256xf32>
    %526 = stablehlo.exponential %525 : tensor<1x1x1x4x256xf32>
    %527 = stablehlo.reduce(%526 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %528 = stablehlo.reshape %527 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %529 = stablehlo.broadcast_in_dim %528, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %530 = stablehlo.divide %526, %529 : tensor<1x1x1x4x256xf32>
    %531 = stablehlo.dot_general %530, %512, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x256xf32>, tensor<1x1x256x40xf32>) -> tensor<1x1x1x4x40xf32>
    %532 = stablehlo.transpose %531, dims = [0, 2, 1, 3, 4] : (tensor<1x1x1x4x40xf32>) -> tensor<1x1x1x4x40xf32>
    %533 = stablehlo.reshape %532 : (tensor<1x1x1x4x40xf32>) -> tensor<1x1x160xf32>
    %534 = stablehlo.reshape %533 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %535 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %536 = stablehlo.dot_general %535, %534, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %537 = stablehlo.transpose %536, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %538 = stablehlo.reshape %537 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %539 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %540 = stablehlo.broadcast_in_dim %539, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %541 = stablehlo.add %538, %540 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %542 = stablehlo.multiply %541, %541 : tensor<1x1x64xf32>
    %543 = stablehlo.reduce(%542 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %544 = stablehlo.reshape %543 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %545 = stablehlo.multiply %544, %43 : tensor<1x1x1xf32>
    %546 = stablehlo.add %545, %45 : tensor<1x1x1xf32>
    %547 = stablehlo.rsqrt %546 : tensor<1x1x1xf32>
    %548 = stablehlo.broadcast_in_dim %547, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %549 = stablehlo.multiply %541, %548 : tensor<1x1x64xf32>
    %550 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %551 = stablehlo.broadcast_in_dim %550, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %552 = stablehlo.multiply %549, %551 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %553 = stablehlo.add %427, %552 : tensor<1x1x64xf32>
    %554 = stablehlo.multiply %553, %553 : tensor<1x1x64xf32>
    %555 = stablehlo.reduce(%554 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %556 = stablehlo.reshape %555 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %557 = stablehlo.multiply %556, %43 : tensor<1x1x1xf32>
    %558 = stablehlo.add %557, %45 : tensor<1x1x1xf32>
    %559 = stablehlo.rsqrt %558 : tensor<1x1x1xf32>
    %560 = stablehlo.broadcast_in_dim %559, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %561 = stablehlo.multiply %553, %560 : tensor<1x1x64xf32>  // model.layers.1.router.norm
    %562 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %563 = stablehlo.broadcast_in_dim %562, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %564 = stablehlo.multiply %561, %563 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %565 = stablehlo.reshape %564 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %566 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %567 = stablehlo.dot_general %566, %565, contracting_dims = [1] x [1] : (tensor<112x64xf32>, tensor<1x64xf32>) -> tensor<112x1xf32>
    %568 = stablehlo.transpose %567, dims = [1, 0] : (tensor<112x1xf32>) -> tensor<1x112xf32>
    %569 = stablehlo.reshape %568 : (tensor<1x112xf32>) -> tensor<1x1x112xf32>  // model.layers.1.mlp.gate_proj
    %570 = stablehlo.multiply %569, %220 : tensor<1x1x112xf32>
    %571 = stablehlo.multiply %569, %569 : tensor<1x1x112xf32>
    %572 = stablehlo.multiply %571, %569 : tensor<1x1x112xf32>
    %573 = stablehlo.multiply %572, %224 : tensor<1x1x112xf32>
    %574 = stablehlo.add %569, %573 : tensor<1x1x112xf32>
    %575 = stablehlo.multiply %574, %227 : tensor<1x1x112xf32>
    %576 = stablehlo.tanh %575 : tensor<1x1x112xf32>
    %577 = stablehlo.add %576, %230 : tensor<1x1x112xf32>
    %578 = stablehlo.multiply %570, %577 : tensor<1x1x112xf32>  // model.layers.1.mlp.act_fn
    %579 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %580 = stablehlo.dot_general %579, %565, contracting_dims = [1] x [1] : (tensor<112x64xf32>, tensor<1x64xf32>) -> tensor<112x1xf32>
    %581 = stablehlo.transpose %580, dims = [1, 0] : (tensor<112x1xf32>) -> tensor<1x112xf32>
    %582 = stablehlo.reshape %581 : (tensor<1x112xf32>) -> tensor<1x1x112xf32>  // model.layers.1.mlp.up_proj
    %583 = stablehlo.multiply %578, %582 : tensor<1x1x112xf32>
    %584 = stablehlo.reshape %583 : (tensor<1x1x112xf32>) -> tensor<1x112xf32>
    %585 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x112xbf16>) -> tensor<64x112xf32>
    %586 = stablehlo.dot_general %585, %584, contracting_dims = [1] x [1] : (tensor<64x112xf32>, tensor<1x112xf32>) -> tensor<64x1xf32>
    %587 = stablehlo.transpose %586, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %588 = stablehlo.reshape %587 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %589 = stablehlo.multiply %588, %588 : tensor<1x1x64xf32>
    %590 = stablehlo.reduce(%589 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %591 = stablehlo.reshape %590 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %592 = stablehlo.multiply %591, %43 : tensor<1x1x1xf32>
    %593 = stablehlo.add %592, %45 : tensor<1x1x1xf32>
    %594 = stablehlo.rsqrt %593 : tensor<1x1x1xf32>
    %595 = stablehlo.broadcast_in_dim %594, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %596 = stablehlo.multiply %588, %595 : tensor<1x1x64xf32>
    %597 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %598 = stablehlo.broadcast_in_dim %597, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %599 = stablehlo.multiply %596, %598 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm_1
    %600 = stablehlo.convert %model.layers.1.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %601 = stablehlo.broadcast_in_dim %600, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %602 = stablehlo.multiply %561, %601 : tensor<1x1x64xf32>
    %603 = stablehlo.multiply %602, %257 : tensor<1x1x64xf32>
    %604 = stablehlo.reshape %603 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %605 = stablehlo.convert %model.layers.1.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %606 = stablehlo.dot_general %605, %604, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %607 = stablehlo.transpose %606, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %608 = stablehlo.reshape %607 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.router.proj
    %609 = stablehlo.reduce(%608 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %610 = stablehlo.reshape %609 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %611 = stablehlo.broadcast_in_dim %610, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %612 = stablehlo.subtract %608, %611 : tensor<1x1x5xf32>
    %613 = stablehlo.exponential %612 : tensor<1x1x5xf32>
    %614 = stablehlo.reduce(%613 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %615 = stablehlo.reshape %614 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %616 = stablehlo.broadcast_in_dim %615, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %617 = stablehlo.divide %613, %616 : tensor<1x1x5xf32>  // model.layers.1.router
    %618 = stablehlo.reshape %617 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %619 = stablehlo.reshape %617 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %620 = stablehlo.broadcast_in_dim %619, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %621 = stablehlo.broadcast_in_dim %618, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %622 = stablehlo.compare GT, %620, %621 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %623 = stablehlo.compare EQ, %620, %621 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %624 = stablehlo.and %623, %284 : tensor<1x1x5x5xi1>
    %625 = stablehlo.or %622, %624 : tensor<1x1x5x5xi1>
    %626 = stablehlo.select %625, %288, %289 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %627 = stablehlo.reduce(%626 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %628 = stablehlo.reshape %627 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %629 = stablehlo.broadcast_in_dim %628, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %630 = stablehlo.compare EQ, %629, %297 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %631 = stablehlo.select %630, %300, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %632 = stablehlo.reduce(%631 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %633 = stablehlo.reshape %632 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %634 = stablehlo.broadcast_in_dim %619, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %635 = stablehlo.select %630, %634, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %636 = stablehlo.reduce(%635 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %637 = stablehlo.reshape %633 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %638 = stablehlo.convert %637 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %639 = stablehlo.reduce(%636 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %640 = stablehlo.reshape %639 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %641 = stablehlo.broadcast_in_dim %640, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %642 = stablehlo.divide %636, %641 : tensor<1x1x2xf32>
    %643 = stablehlo.reshape %638 : (tensor<1x1x2xi32>) -> tensor<2x1xi32>
    %644 = "stablehlo.gather"(%model.layers.1.router.per_expert_scale, %643) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<2x1xi32>) -> tensor<2xbf16>
    %645 = stablehlo.reshape %644 : (tensor<2xbf16>) -> tensor<1x1x2xbf16>
    %646 = stablehlo.convert %645 : (tensor<1x1x2xbf16>) -> tensor<1x1x2xf32>
    %647 = stablehlo.multiply %642, %646 : tensor<1x1x2xf32>
    %648 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %649 = stablehlo.broadcast_in_dim %648, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %650 = stablehlo.multiply %561, %649 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm_2
    %651 = stablehlo.reshape %650 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %652 = stablehlo.broadcast_in_dim %651, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %653 = stablehlo.reshape %652 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %654 = stablehlo.reshape %638 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %655 = stablehlo.reshape %654 : (tensor<2xi32>) -> tensor<2x1xi32>
    %656 = "stablehlo.gather"(%model.layers.1.experts.gate_proj, %655) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %657 = stablehlo.optimization_barrier %656 : tensor<2x48x64xbf16>
    %658 = stablehlo.convert %657 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %659 = stablehlo.dot_general %653, %658, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %660 = stablehlo.reshape %659 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %661 = "stablehlo.gather"(%model.layers.1.experts.up_proj, %655) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %662 = stablehlo.optimization_barrier %661 : tensor<2x48x64xbf16>
    %663 = stablehlo.convert %662 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %664 = stablehlo.dot_general %653, %663, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %665 = stablehlo.reshape %664 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %666 = stablehlo.multiply %660, %337 : tensor<1x1x2x48xf32>
    %667 = stablehlo.multiply %660, %660 : tensor<1x1x2x48xf32>
    %668 = stablehlo.multiply %667, %660 : tensor<1x1x2x48xf32>
    %669 = stablehlo.multiply %668, %341 : tensor<1x1x2x48xf32>
    %670 = stablehlo.add %660, %669 : tensor<1x1x2x48xf32>
    %671 = stablehlo.multiply %670, %344 : tensor<1x1x2x48xf32>
    %672 = stablehlo.tanh %671 : tensor<1x1x2x48xf32>
    %673 = stablehlo.add %672, %347 : tensor<1x1x2x48xf32>
    %674 = stablehlo.multiply %666, %673 : tensor<1x1x2x48xf32>
    %675 = stablehlo.multiply %674, %665 : tensor<1x1x2x48xf32>
    %676 = stablehlo.reshape %675 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %677 = "stablehlo.gather"(%model.layers.1.experts.down_proj, %655) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<2x1xi32>) -> tensor<2x64x48xbf16>
    %678 = stablehlo.optimization_barrier %677 : tensor<2x64x48xbf16>
    %679 = stablehlo.convert %678 : (tensor<2x64x48xbf16>) -> tensor<2x64x48xf32>
    %680 = stablehlo.dot_general %676, %679, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x64x48xf32>) -> tensor<2x64xf32>
    %681 = stablehlo.reshape %680 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %682 = stablehlo.reshape %647 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %683 = stablehlo.broadcast_in_dim %682, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %684 = stablehlo.multiply %681, %683 : tensor<1x1x2x64xf32>
    %685 = stablehlo.reduce(%684 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %686 = stablehlo.reshape %685 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %687 = stablehlo.reshape %686 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.experts
    %688 = stablehlo.multiply %687, %687 : tensor<1x1x64xf32>
    %689 = stablehlo.reduce(%688 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %690 = stablehlo.reshape %689 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %691 = stablehlo.multiply %690, %43 : tensor<1x1x1xf32>
    %692 = stablehlo.add %691, %45 : tensor<1x1x1xf32>
    %693 = stablehlo.rsqrt %692 : tensor<1x1x1xf32>
    %694 = stablehlo.broadcast_in_dim %693, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %695 = stablehlo.multiply %687, %694 : tensor<1x1x64xf32>
    %696 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %697 = stablehlo.broadcast_in_dim %696, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %698 = stablehlo.multiply %695, %697 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm_2
    %699 = stablehlo.add %599, %698 : tensor<1x1x64xf32>
    %700 = stablehlo.multiply %699, %699 : tensor<1x1x64xf32>
    %701 = stablehlo.reduce(%700 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %702 = stablehlo.reshape %701 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %703 = stablehlo.multiply %702, %43 : tensor<1x1x1xf32>
    %704 = stablehlo.add %703, %45 : tensor<1x1x1xf32>
    %705 = stablehlo.rsqrt %704 : tensor<1x1x1xf32>
    %706 = stablehlo.broadcast_in_dim %705, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %707 = stablehlo.multiply %699, %706 : tensor<1x1x64xf32>
    %708 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %709 = stablehlo.broadcast_in_dim %708, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %710 = stablehlo.multiply %707, %709 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %711 = stablehlo.add %553, %710 : tensor<1x1x64xf32>
    %712 = stablehlo.slice %39 [0:1, 0:1, 1:2, 0:32] : (tensor<1x1x3x32xf32>) -> tensor<1x1x1x32xf32>
    %713 = stablehlo.reshape %712 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %714 = stablehlo.reshape %711 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %715 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %716 = stablehlo.dot_general %715, %714, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %717 = stablehlo.transpose %716, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %718 = stablehlo.reshape %717 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.per_layer_input_gate
    %719 = stablehlo.multiply %718, %394 : tensor<1x1x32xf32>
    %720 = stablehlo.multiply %718, %718 : tensor<1x1x32xf32>
    %721 = stablehlo.multiply %720, %718 : tensor<1x1x32xf32>
    %722 = stablehlo.multiply %721, %398 : tensor<1x1x32xf32>
    %723 = stablehlo.add %718, %722 : tensor<1x1x32xf32>
    %724 = stablehlo.multiply %723, %401 : tensor<1x1x32xf32>
    %725 = stablehlo.tanh %724 : tensor<1x1x32xf32>
    %726 = stablehlo.add %725, %404 : tensor<1x1x32xf32>
    %727 = stablehlo.multiply %719, %726 : tensor<1x1x32xf32>  // model.layers.1.act_fn
    %728 = stablehlo.multiply %727, %713 : tensor<1x1x32xf32>
    %729 = stablehlo.reshape %728 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %730 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %731 = stablehlo.dot_general %730, %729, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %732 = stablehlo.transpose %731, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %733 = stablehlo.reshape %732 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.per_layer_projection
    %734 = stablehlo.multiply %733, %733 : tensor<1x1x64xf32>
    %735 = stablehlo.reduce(%734 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %736 = stablehlo.reshape %735 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %737 = stablehlo.multiply %736, %43 : tensor<1x1x1xf32>
    %738 = stablehlo.add %737, %45 : tensor<1x1x1xf32>
    %739 = stablehlo.rsqrt %738 : tensor<1x1x1xf32>
    %740 = stablehlo.broadcast_in_dim %739, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %741 = stablehlo.multiply %733, %740 : tensor<1x1x64xf32>
    %742 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %743 = stablehlo.broadcast_in_dim %742, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %744 = stablehlo.multiply %741, %743 : tensor<1x1x64xf32>  // model.layers.1.post_per_layer_input_norm
    %745 = stablehlo.add %711, %744 : tensor<1x1x64xf32>
    %746 = stablehlo.convert %model.layers.1.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %747 = stablehlo.broadcast_in_dim %746, dims = [2] : (tensor<1xf32>) -> tensor<1x1x64xf32>
    %748 = stablehlo.multiply %745, %747 : tensor<1x1x64xf32>  // model.layers.1
    %749 = stablehlo.multiply %748, %748 : tensor<1x1x64xf32>
    %750 = stablehlo.reduce(%749 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %751 = stablehlo.reshape %750 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %752 = stablehlo.multiply %751, %43 : tensor<1x1x1xf32>
    %753 = stablehlo.add %752, %45 : tensor<1x1x1xf32>
    %754 = stablehlo.rsqrt %753 : tensor<1x1x1xf32>
    %755 = stablehlo.broadcast_in_dim %754, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %756 = stablehlo.multiply %748, %755 : tensor<1x1x64xf32>
    %757 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %758 = stablehlo.broadcast_in_dim %757, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %759 = stablehlo.multiply %756, %758 : tensor<1x1x64xf32>  // model.layers.2.input_layernorm
    %760 = stablehlo.reshape %759 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %761 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %762 = stablehlo.dot_general %761, %760, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %763 = stablehlo.transpose %762, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %764 = stablehlo.reshape %763 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %765 = stablehlo.convert %model.layers.2.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %766 = stablehlo.broadcast_in_dim %765, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %767 = stablehlo.add %764, %766 : tensor<1x1x160xf32>  // model.layers.2.self_attn.q_proj
    %768 = stablehlo.reshape %767 : (tensor<1x1x160xf32>) -> tensor<1x1x4x40xf32>
    %769 = stablehlo.multiply %768, %768 : tensor<1x1x4x40xf32>
    %770 = stablehlo.reduce(%769 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x40xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %771 = stablehlo.reshape %770 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %772 = stablehlo.multiply %771, %451 : tensor<1x1x4x1xf32>
    %773 = stablehlo.add %772, %67 : tensor<1x1x4x1xf32>
    %774 = stablehlo.rsqrt %773 : tensor<1x1x4x1xf32>
    %775 = stablehlo.broadcast_in_dim %774, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x40xf32>
    %776 = stablehlo.multiply %768, %775 : tensor<1x1x4x40xf32>
    %777 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %778 = stablehlo.broadcast_in_dim %777, dims = [3] : (tensor<40xf32>) -> tensor<1x1x4x40xf32>
    %779 = stablehlo.multiply %776, %778 : tensor<1x1x4x40xf32>  // model.layers.2.self_attn.q_norm
    %780 = stablehlo.reshape %779 : (tensor<1x1x4x40xf32>) -> tensor<1x1x4x2x20xf32>
    %781 = stablehlo.slice %780 [0:1, 0:1, 0:4, 0:1, 0:20] : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x1x20xf32>
    %782 = stablehlo.broadcast_in_dim %781, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x20xf32>) -> tensor<1x1x4x2x20xf32>
    %783 = stablehlo.multiply %782, %470 : tensor<1x1x4x2x20xf32>
    %784 = stablehlo.slice %780 [0:1, 0:1, 0:4, 1:2, 0:20] : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x1x20xf32>
    %785 = stablehlo.broadcast_in_dim %784, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x20xf32>) -> tensor<1x1x4x2x20xf32>
    %786 = stablehlo.multiply %785, %475 : tensor<1x1x4x2x20xf32>
    %787 = stablehlo.add %783, %786 : tensor<1x1x4x2x20xf32>
    %788 = stablehlo.reshape %787 : (tensor<1x1x4x2x20xf32>) -> tensor<1x1x4x40xf32>
    %789 = stablehlo.reshape %788 : (tensor<1x1x4x40xf32>) -> tensor<1x1x1x4x40xf32>
    %790 = stablehlo.dot_general %789, %510, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x40xf32>, tensor<1x1x40x256xf32>) -> tensor<1x1x1x4x256xf32>
    %791 = stablehlo.multiply %790, %515 : tensor<1x1x1x4x256xf32>
    %792 = stablehlo.select %520, %791, %519 : (tensor<1x1x1x4x256xi1>, tensor<1x1x1x4x256xf32>, tensor<1x1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %793 = stablehlo.reduce(%792 init: %171) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %794 = stablehlo.reshape %793 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %795 = stablehlo.broadcast_in_dim %794, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %796 = stablehlo.subtract %792, %795 : tensor<1x1x1x4x256xf32>
    %797 = stablehlo.exponential %796 : tensor<1x1x1x4x256xf32>
    %798 = stablehlo.reduce(%797 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %799 = stablehlo.reshape %798 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %800 = stablehlo.broadcast_in_dim %799, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %801 = stablehlo.divide %797, %800 : tensor<1x1x1x4x256xf32>
    %802 = stablehlo.dot_general %801, %512, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x256xf32>, tensor<1x1x256x40xf32>) -> tensor<1x1x1x4x40xf32>
    %803 = stablehlo.transpose %802, dims = [0, 2, 1, 3, 4] : (tensor<1x1x1x4x40xf32>) -> tensor<1x1x1x4x40xf32>
    %804 = stablehlo.reshape %803 : (tensor<1x1x1x4x40xf32>) -> tensor<1x1x160xf32>
    %805 = stablehlo.reshape %804 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %806 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %807 = stablehlo.dot_general %806, %805, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %808 = stablehlo.transpose %807, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %809 = stablehlo.reshape %808 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %810 = stablehlo.convert %model.layers.2.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %811 = stablehlo.broadcast_in_dim %810, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %812 = stablehlo.add %809, %811 : tensor<1x1x64xf32>  // model.layers.2.self_attn.o_proj
    %813 = stablehlo.multiply %812, %812 : tensor<1x1x64xf32>
    %814 = stablehlo.reduce(%813 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %815 = stablehlo.reshape %814 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %816 = stablehlo.multiply %815, %43 : tensor<1x1x1xf32>
    %817 = stablehlo.add %816, %45 : tensor<1x1x1xf32>
    %818 = stablehlo.rsqrt %817 : tensor<1x1x1xf32>
    %819 = stablehlo.broadcast_in_dim %818, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %820 = stablehlo.multiply %812, %819 : tensor<1x1x64xf32>
    %821 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %822 = stablehlo.broadcast_in_dim %821, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %823 = stablehlo.multiply %820, %822 : tensor<1x1x64xf32>  // model.layers.2.post_attention_layernorm
    %824 = stablehlo.add %748, %823 : tensor<1x1x64xf32>
    %825 = stablehlo.multiply %824, %824 : tensor<1x1x64xf32>
    %826 = stablehlo.reduce(%825 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %827 = stablehlo.reshape %826 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %828 = stablehlo.multiply %827, %43 : tensor<1x1x1xf32>
    %829 = stablehlo.add %828, %45 : tensor<1x1x1xf32>
    %830 = stablehlo.rsqrt %829 : tensor<1x1x1xf32>
    %831 = stablehlo.broadcast_in_dim %830, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %832 = stablehlo.multiply %824, %831 : tensor<1x1x64xf32>  // model.layers.2.router.norm
    %833 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %834 = stablehlo.broadcast_in_dim %833, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %835 = stablehlo.multiply %832, %834 : tensor<1x1x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %836 = stablehlo.reshape %835 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %837 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %838 = stablehlo.dot_general %837, %836, contracting_dims = [1] x [1] : (tensor<224x64xf32>, tensor<1x64xf32>) -> tensor<224x1xf32>
    %839 = stablehlo.transpose %838, dims = [1, 0] : (tensor<224x1xf32>) -> tensor<1x224xf32>
    %840 = stablehlo.reshape %839 : (tensor<1x224xf32>) -> tensor<1x1x224xf32>  // model.layers.2.mlp.gate_proj
    %841 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x224xf32>
    %842 = stablehlo.multiply %840, %841 : tensor<1x1x224xf32>
    %843 = stablehlo.multiply %840, %840 : tensor<1x1x224xf32>
    %844 = stablehlo.multiply %843, %840 : tensor<1x1x224xf32>
    %845 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x224xf32>
    %846 = stablehlo.multiply %844, %845 : tensor<1x1x224xf32>
    %847 = stablehlo.add %840, %846 : tensor<1x1x224xf32>
    %848 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x224xf32>
    %849 = stablehlo.multiply %847, %848 : tensor<1x1x224xf32>
    %850 = stablehlo.tanh %849 : tensor<1x1x224xf32>
    %851 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x224xf32>
    %852 = stablehlo.add %850, %851 : tensor<1x1x224xf32>
    %853 = stablehlo.multiply %842, %852 : tensor<1x1x224xf32>  // model.layers.2.mlp.act_fn
    %854 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %855 = stablehlo.dot_general %854, %836, contracting_dims = [1] x [1] : (tensor<224x64xf32>, tensor<1x64xf32>) -> tensor<224x1xf32>
    %856 = stablehlo.transpose %855, dims = [1, 0] : (tensor<224x1xf32>) -> tensor<1x224xf32>
    %857 = stablehlo.reshape %856 : (tensor<1x224xf32>) -> tensor<1x1x224xf32>  // model.layers.2.mlp.up_proj
    %858 = stablehlo.multiply %853, %857 : tensor<1x1x224xf32>
    %859 = stablehlo.reshape %858 : (tensor<1x1x224xf32>) -> tensor<1x224xf32>
    %860 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x224xbf16>) -> tensor<64x224xf32>
    %861 = stablehlo.dot_general %860, %859, contracting_dims = [1] x [1] : (tensor<64x224xf32>, tensor<1x224xf32>) -> tensor<64x1xf32>
    %862 = stablehlo.transpose %861, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %863 = stablehlo.reshape %862 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.mlp.down_proj
    %864 = stablehlo.multiply %863, %863 : tensor<1x1x64xf32>
    %865 = stablehlo.reduce(%864 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %866 = stablehlo.reshape %865 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %867 = stablehlo.multiply %866, %43 : tensor<1x1x1xf32>
    %868 = stablehlo.add %867, %45 : tensor<1x1x1xf32>
    %869 = stablehlo.rsqrt %868 : tensor<1x1x1xf32>
    %870 = stablehlo.broadcast_in_dim %869, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %871 = stablehlo.multiply %863, %870 : tensor<1x1x64xf32>
    %872 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %873 = stablehlo.broadcast_in_dim %872, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %874 = stablehlo.multiply %871, %873 : tensor<1x1x64xf32>  // model.layers.2.post_feedforward_layernorm_1
    %875 = stablehlo.convert %model.layers.2.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %876 = stablehlo.broadcast_in_dim %875, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %877 = stablehlo.multiply %832, %876 : tensor<1x1x64xf32>
    %878 = stablehlo.multiply %877, %257 : tensor<1x1x64xf32>
    %879 = stablehlo.reshape %878 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %880 = stablehlo.convert %model.layers.2.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %881 = stablehlo.dot_general %880, %879, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %882 = stablehlo.transpose %881, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %883 = stablehlo.reshape %882 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.2.router.proj
    %884 = stablehlo.reduce(%883 init: %171) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %885 = stablehlo.reshape %884 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %886 = stablehlo.broadcast_in_dim %885, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %887 = stablehlo.subtract %883, %886 : tensor<1x1x5xf32>
    %888 = stablehlo.exponential %887 : tensor<1x1x5xf32>
    %889 = stablehlo.reduce(%888 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %890 = stablehlo.reshape %889 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %891 = stablehlo.broadcast_in_dim %890, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %892 = stablehlo.divide %888, %891 : tensor<1x1x5xf32>  // model.layers.2.router
    %893 = stablehlo.reshape %892 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %894 = stablehlo.reshape %892 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %895 = stablehlo.broadcast_in_dim %894, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %896 = stablehlo.broadcast_in_dim %893, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %897 = stablehlo.compare GT, %895, %896 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %898 = stablehlo.compare EQ, %895, %896 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %899 = stablehlo.and %898, %284 : tensor<1x1x5x5xi1>
    %900 = stablehlo.or %897, %899 : tensor<1x1x5x5xi1>
    %901 = stablehlo.select %900, %288, %289 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %902 = stablehlo.reduce(%901 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %903 = stablehlo.reshape %902 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %904 = stablehlo.broadcast_in_dim %903, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %905 = stablehlo.compare EQ, %904, %297 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %906 = stablehlo.select %905, %300, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %907 = stablehlo.reduce(%906 init: %171) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %908 = stablehlo.reshape %907 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %909 = stablehlo.broadcast_in_dim %894, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %910 = stablehlo.select %905, %909, %301 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %911 = stablehlo.reduce(%910 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %912 = stablehlo.reshape %908 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %913 = stablehlo.convert %912 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %914 = stablehlo.reduce(%911 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %915 = stablehlo.reshape %914 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %916 = stablehlo.broadcast_in_dim %915, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %917 = stablehlo.divide %911, %916 : tensor<1x1x2xf32>
    %918 = stablehlo.reshape %913 : (tensor<1x1x2xi32>) -> tensor<2x1xi32>
    %919 = "stablehlo.gather"(%model.layers.2.router.per_expert_scale, %918) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<2x1xi32>) -> tensor<2xbf16>
    %920 = stablehlo.reshape %919 : (tensor<2xbf16>) -> tensor<1x1x2xbf16>
    %921 = stablehlo.convert %920 : (tensor<1x1x2xbf16>) -> tensor<1x1x2xf32>
    %922 = stablehlo.multiply %917, %921 : tensor<1x1x2xf32>
    %923 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %924 = stablehlo.broadcast_in_dim %923, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %925 = stablehlo.multiply %832, %924 : tensor<1x1x64xf32>  // model.layers.2.pre_feedforward_layernorm_2
    %926 = stablehlo.reshape %925 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %927 = stablehlo.broadcast_in_dim %926, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %928 = stablehlo.reshape %927 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %929 = stablehlo.reshape %913 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %930 = stablehlo.reshape %929 : (tensor<2xi32>) -> tensor<2x1xi32>
    %931 = "stablehlo.gather"(%model.layers.2.experts.gate_proj, %930) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %932 = stablehlo.optimization_barrier %931 : tensor<2x48x64xbf16>
    %933 = stablehlo.convert %932 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %934 = stablehlo.dot_general %928, %933, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %935 = stablehlo.reshape %934 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %936 = "stablehlo.gather"(%model.layers.2.experts.up_proj, %930) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %937 = stablehlo.optimization_barrier %936 : tensor<2x48x64xbf16>
    %938 = stablehlo.convert %937 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %939 = stablehlo.dot_general %928, %938, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x48x64xf32>) -> tensor<2x48xf32>
    %940 = stablehlo.reshape %939 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %941 = stablehlo.multiply %935, %337 : tensor<1x1x2x48xf32>
    %942 = stablehlo.multiply %935, %935 : tensor<1x1x2x48xf32>
    %943 = stablehlo.multiply %942, %935 : tensor<1x1x2x48xf32>
    %944 = stablehlo.multiply %943, %341 : tensor<1x1x2x48xf32>
    %945 = stablehlo.add %935, %944 : tensor<1x1x2x48xf32>
    %946 = stablehlo.multiply %945, %344 : tensor<1x1x2x48xf32>
    %947 = stablehlo.tanh %946 : tensor<1x1x2x48xf32>
    %948 = stablehlo.add %947, %347 : tensor<1x1x2x48xf32>
    %949 = stablehlo.multiply %941, %948 : tensor<1x1x2x48xf32>
    %950 = stablehlo.multiply %949, %940 : tensor<1x1x2x48xf32>
    %951 = stablehlo.reshape %950 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %952 = "stablehlo.gather"(%model.layers.2.experts.down_proj, %930) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<2x1xi32>) -> tensor<2x64x48xbf16>
    %953 = stablehlo.optimization_barrier %952 : tensor<2x64x48xbf16>
    %954 = stablehlo.convert %953 : (tensor<2x64x48xbf16>) -> tensor<2x64x48xf32>
    %955 = stablehlo.dot_general %951, %954, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x64x48xf32>) -> tensor<2x64xf32>
    %956 = stablehlo.reshape %955 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %957 = stablehlo.reshape %922 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %958 = stablehlo.broadcast_in_dim %957, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %959 = stablehlo.multiply %956, %958 : tensor<1x1x2x64xf32>
    %960 = stablehlo.reduce(%959 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %961 = stablehlo.reshape %960 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %962 = stablehlo.reshape %961 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.experts
    %963 = stablehlo.multiply %962, %962 : tensor<1x1x64xf32>
    %964 = stablehlo.reduce(%963 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %965 = stablehlo.reshape %964 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %966 = stablehlo.multiply %965, %43 : tensor<1x1x1xf32>
    %967 = stablehlo.add %966, %45 : tensor<1x1x1xf32>
    %968 = stablehlo.rsqrt %967 : tensor<1x1x1xf32>
    %969 = stablehlo.broadcast_in_dim %968, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %970 = stablehlo.multiply %962, %969 : tensor<1x1x64xf32>
    %971 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %972 = stablehlo.broadcast_in_dim %971, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %973 = stablehlo.multiply %970, %972 : tensor<1x1x64xf32>  // model.layers.2.post_feedforward_layernorm_2
    %974 = stablehlo.add %874, %973 : tensor<1x1x64xf32>
    %975 = stablehlo.multiply %974, %974 : tensor<1x1x64xf32>
    %976 = stablehlo.reduce(%975 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %977 = stablehlo.reshape %976 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %978 = stablehlo.multiply %977, %43 : tensor<1x1x1xf32>
    %979 = stablehlo.add %978, %45 : tensor<1x1x1xf32>
    %980 = stablehlo.rsqrt %979 : tensor<1x1x1xf32>
    %981 = stablehlo.broadcast_in_dim %980, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %982 = stablehlo.multiply %974, %981 : tensor<1x1x64xf32>
    %983 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %984 = stablehlo.broadcast_in_dim %983, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %985 = stablehlo.multiply %982, %984 : tensor<1x1x64xf32>  // model.layers.2.post_feedforward_layernorm
    %986 = stablehlo.add %824, %985 : tensor<1x1x64xf32>
    %987 = stablehlo.slice %39 [0:1, 0:1, 2:3, 0:32] : (tensor<1x1x3x32xf32>) -> tensor<1x1x1x32xf32>
    %988 = stablehlo.reshape %987 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %989 = stablehlo.reshape %986 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %990 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %991 = stablehlo.dot_general %990, %989, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %992 = stablehlo.transpose %991, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %993 = stablehlo.reshape %992 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.2.per_layer_input_gate
    %994 = stablehlo.multiply %993, %394 : tensor<1x1x32xf32>
    %995 = stablehlo.multiply %993, %993 : tensor<1x1x32xf32>
    %996 = stablehlo.multiply %995, %993 : tensor<1x1x32xf32>
    %997 = stablehlo.multiply %996, %398 : tensor<1x1x32xf32>
    %998 = stablehlo.add %993, %997 : tensor<1x1x32xf32>
    %999 = stablehlo.multiply %998, %401 : tensor<1x1x32xf32>
    %1000 = stablehlo.tanh %999 : tensor<1x1x32xf32>
    %1001 = stablehlo.add %1000, %404 : tensor<1x1x32xf32>
    %1002 = stablehlo.multiply %994, %1001 : tensor<1x1x32xf32>  // model.layers.2.act_fn
    %1003 = stablehlo.multiply %1002, %988 : tensor<1x1x32xf32>
    %1004 = stablehlo.reshape %1003 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %1005 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1006 = stablehlo.dot_general %1005, %1004, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %1007 = stablehlo.transpose %1006, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1008 = stablehlo.reshape %1007 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.per_layer_projection
    %1009 = stablehlo.multiply %1008, %1008 : tensor<1x1x64xf32>
    %1010 = stablehlo.reduce(%1009 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1011 = stablehlo.reshape %1010 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1012 = stablehlo.multiply %1011, %43 : tensor<1x1x1xf32>
    %1013 = stablehlo.add %1012, %45 : tensor<1x1x1xf32>
    %1014 = stablehlo.rsqrt %1013 : tensor<1x1x1xf32>
    %1015 = stablehlo.broadcast_in_dim %1014, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1016 = stablehlo.multiply %1008, %1015 : tensor<1x1x64xf32>
    %1017 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1018 = stablehlo.broadcast_in_dim %1017, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1019 = stablehlo.multiply %1016, %1018 : tensor<1x1x64xf32>  // model.layers.2.post_per_layer_input_norm
    %1020 = stablehlo.add %986, %1019 : tensor<1x1x64xf32>
    %1021 = stablehlo.convert %model.layers.2.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %1022 = stablehlo.broadcast_in_dim %1021, dims = [2] : (tensor<1xf32>) -> tensor<1x1x64xf32>
    %1023 = stablehlo.multiply %1020, %1022 : tensor<1x1x64xf32>  // model.layers.2
    %1024 = stablehlo.multiply %1023, %1023 : tensor<1x1x64xf32>
    %1025 = stablehlo.reduce(%1024 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1026 = stablehlo.reshape %1025 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1027 = stablehlo.multiply %1026, %43 : tensor<1x1x1xf32>
    %1028 = stablehlo.add %1027, %45 : tensor<1x1x1xf32>
    %1029 = stablehlo.rsqrt %1028 : tensor<1x1x1xf32>
    %1030 = stablehlo.broadcast_in_dim %1029, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1031 = stablehlo.multiply %1023, %1030 : tensor<1x1x64xf32>
    %1032 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1033 = stablehlo.broadcast_in_dim %1032, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1034 = stablehlo.multiply %1031, %1033 : tensor<1x1x64xf32>  // model.norm
    %1035 = stablehlo.reshape %1034 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1036 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1037 = stablehlo.dot_general %1036, %1035, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %1038 = stablehlo.transpose %1037, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %1039 = stablehlo.reshape %1038 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %1040 = stablehlo.constant dense<1.20000000e1> : tensor<1x1x311xf32>
    %1041 = stablehlo.divide %1039, %1040 : tensor<1x1x311xf32>
    %1042 = stablehlo.tanh %1041 : tensor<1x1x311xf32>
    %1043 = stablehlo.multiply %1042, %1040 : tensor<1x1x311xf32>
    return %1043, %149, %151, %510, %512 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x1x40x256xf32>, tensor<1x1x256x40xf32>
  }
}
