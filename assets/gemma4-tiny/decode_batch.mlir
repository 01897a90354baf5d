module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.embed_tokens_per_layer.weight: tensor<320x96xbf16>,
    %model.per_layer_model_projection.weight: tensor<96x64xbf16>,
    %model.per_layer_projection_norm.weight: tensor<32xbf16>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<24xbf16>,
    %rope.local: tensor<256x2x12xf32>,  // made on the host, blake3 2ec0bda58808f187
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x1x40x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x1x256x40xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x1x40x256xf32>, tensor<4x1x256x40xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>
    %3 = stablehlo.constant dense<8.00000000e0> : tensor<4x1x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<4x1x64xf32>  // model.embed_tokens
    %5 = stablehlo.constant dense<320> : tensor<4x1xi32>
    %6 = stablehlo.compare LT, %tokens, %5 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %7 = stablehlo.constant dense<0> : tensor<4x1xi32>
    %8 = stablehlo.select %6, %tokens, %7 : (tensor<4x1xi1>, tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi32>
    %9 = "stablehlo.gather"(%model.embed_tokens_per_layer.weight, %8) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<320x96xbf16>, tensor<4x1xi32>) -> tensor<4x96xbf16>
    %10 = stablehlo.reshape %9 : (tensor<4x96xbf16>) -> tensor<4x1x96xbf16>
    %11 = stablehlo.convert %10 : (tensor<4x1x96xbf16>) -> tensor<4x1x96xf32>
    %12 = stablehlo.constant dense<5.65685415e0> : tensor<4x1x96xf32>
    %13 = stablehlo.multiply %11, %12 : tensor<4x1x96xf32>  // model.embed_tokens_per_layer
    %14 = stablehlo.reshape %4 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %15 = stablehlo.convert %model.per_layer_model_projection.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %16 = stablehlo.dot_general %14, %15, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.per_layer_model_projection
    %18 = stablehlo.constant dense<1.25000000e-1> : tensor<4x1x96xf32>
    %19 = stablehlo.multiply %17, %18 : tensor<4x1x96xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x1x96xf32>) -> tensor<4x1x3x32xf32>
    %21 = stablehlo.multiply %20, %20 : tensor<4x1x3x32xf32>
    %22 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %23 = stablehlo.reduce(%21 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x32xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %25 = stablehlo.constant dense<3.12500000e-2> : tensor<4x1x3x1xf32>
    %26 = stablehlo.multiply %24, %25 : tensor<4x1x3x1xf32>
    %27 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x3x1xf32>
    %28 = stablehlo.add %26, %27 : tensor<4x1x3x1xf32>
    %29 = stablehlo.rsqrt %28 : tensor<4x1x3x1xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x32xf32>
    %31 = stablehlo.multiply %20, %30 : tensor<4x1x3x32xf32>
    %32 = stablehlo.convert %model.per_layer_projection_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [3] : (tensor<32xf32>) -> tensor<4x1x3x32xf32>
    %34 = stablehlo.multiply %31, %33 : tensor<4x1x3x32xf32>  // model.per_layer_projection_norm
    %35 = stablehlo.reshape %13 : (tensor<4x1x96xf32>) -> tensor<4x1x3x32xf32>
    %36 = stablehlo.add %34, %35 : tensor<4x1x3x32xf32>
    %37 = stablehlo.constant dense<7.07106769e-1> : tensor<4x1x3x32xf32>
    %38 = stablehlo.multiply %36, %37 : tensor<4x1x3x32xf32>
    %39 = stablehlo.multiply %4, %4 : tensor<4x1x64xf32>
    %40 = stablehlo.reduce(%39 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %41 = stablehlo.reshape %40 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %42 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %43 = stablehlo.multiply %41, %42 : tensor<4x1x1xf32>
    %44 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %45 = stablehlo.add %43, %44 : tensor<4x1x1xf32>
    %46 = stablehlo.rsqrt %45 : tensor<4x1x1xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %48 = stablehlo.multiply %4, %47 : tensor<4x1x64xf32>
    %49 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %51 = stablehlo.multiply %48, %50 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %52 = stablehlo.reshape %51 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %53 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %54 = stablehlo.dot_general %52, %53, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %55 = stablehlo.reshape %54 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %56 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %58 = stablehlo.add %55, %57 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %59 = stablehlo.reshape %58 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %60 = stablehlo.multiply %59, %59 : tensor<4x1x4x24xf32>
    %61 = stablehlo.reduce(%60 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %62 = stablehlo.reshape %61 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %63 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<4x1x4x1xf32>
    %65 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %66 = stablehlo.add %64, %65 : tensor<4x1x4x1xf32>
    %67 = stablehlo.rsqrt %66 : tensor<4x1x4x1xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %69 = stablehlo.multiply %59, %68 : tensor<4x1x4x24xf32>
    %70 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %72 = stablehlo.multiply %69, %71 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %73 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %74 = stablehlo.iota dim = 0 : tensor<1xi32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %76 = stablehlo.add %73, %75 : tensor<4x1xi32>
    %77 = "stablehlo.gather"(%rope.local, %76) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %78 = stablehlo.reshape %77 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %79 = stablehlo.slice %78 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %80 = stablehlo.negate %79 : tensor<4x1x1x12xf32>
    %81 = stablehlo.slice %78 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %82 = stablehlo.concatenate %80, %81, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %83 = stablehlo.reshape %72 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %84 = stablehlo.slice %83 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %85 = stablehlo.reshape %78 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<4x1x4x2x12xf32>
    %89 = stablehlo.slice %83 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %90 = stablehlo.reshape %82 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %91 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %93 = stablehlo.multiply %91, %92 : tensor<4x1x4x2x12xf32>
    %94 = stablehlo.add %88, %93 : tensor<4x1x4x2x12xf32>
    %95 = stablehlo.reshape %94 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %96 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %97 = stablehlo.dot_general %52, %96, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %98 = stablehlo.reshape %97 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %99 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %101 = stablehlo.add %98, %100 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %102 = stablehlo.reshape %101 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %103 = stablehlo.multiply %102, %102 : tensor<4x1x2x24xf32>
    %104 = stablehlo.reduce(%103 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %105 = stablehlo.reshape %104 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %106 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<4x1x2x1xf32>
    %108 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %109 = stablehlo.add %107, %108 : tensor<4x1x2x1xf32>
    %110 = stablehlo.rsqrt %109 : tensor<4x1x2x1xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %112 = stablehlo.multiply %102, %111 : tensor<4x1x2x24xf32>
    %113 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %115 = stablehlo.multiply %112, %114 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %116 = stablehlo.reshape %115 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %117 = stablehlo.slice %116 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %119 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %120 = stablehlo.multiply %118, %119 : tensor<4x1x2x2x12xf32>
    %121 = stablehlo.slice %116 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %123 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %124 = stablehlo.multiply %122, %123 : tensor<4x1x2x2x12xf32>
    %125 = stablehlo.add %120, %124 : tensor<4x1x2x2x12xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %127 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %128 = stablehlo.dot_general %52, %127, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %130 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %132 = stablehlo.add %129, %131 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %133 = stablehlo.reshape %132 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %134 = stablehlo.multiply %133, %133 : tensor<4x1x2x24xf32>
    %135 = stablehlo.reduce(%134 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %136 = stablehlo.reshape %135 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %137 = stablehlo.multiply %136, %106 : tensor<4x1x2x1xf32>
    %138 = stablehlo.add %137, %108 : tensor<4x1x2x1xf32>
    %139 = stablehlo.rsqrt %138 : tensor<4x1x2x1xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %141 = stablehlo.multiply %133, %140 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.v_norm
    %142 = stablehlo.transpose %126, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %143 = stablehlo.constant dense<0> : tensor<i32>
    %144 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %145 = stablehlo.reshape %144 : (tensor<1xi32>) -> tensor<i32>
    %146 = stablehlo.slice %142 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %147 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %146, %143, %143, %143, %145 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %148 = stablehlo.constant dense<1> : tensor<i32>
    %149 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %150 = stablehlo.reshape %149 : (tensor<1xi32>) -> tensor<i32>
    %151 = stablehlo.slice %142 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %152 = stablehlo.dynamic_update_slice %147, %151, %148, %143, %143, %150 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %153 = stablehlo.constant dense<2> : tensor<i32>
    %154 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %155 = stablehlo.reshape %154 : (tensor<1xi32>) -> tensor<i32>
    %156 = stablehlo.slice %142 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %157 = stablehlo.dynamic_update_slice %152, %156, %153, %143, %143, %155 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %158 = stablehlo.constant dense<3> : tensor<i32>
    %159 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %160 = stablehlo.reshape %159 : (tensor<1xi32>) -> tensor<i32>
    %161 = stablehlo.slice %142 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %162 = stablehlo.dynamic_update_slice %157, %161, %158, %143, %143, %160 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %163 = stablehlo.transpose %141, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %164 = stablehlo.slice %163 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %165 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %164, %143, %143, %145, %143 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %166 = stablehlo.slice %163 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %167 = stablehlo.dynamic_update_slice %165, %166, %148, %143, %150, %143 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %168 = stablehlo.slice %163 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %169 = stablehlo.dynamic_update_slice %167, %168, %153, %143, %155, %143 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %170 = stablehlo.slice %163 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %171 = stablehlo.dynamic_update_slice %169, %170, %158, %143, %160, %143 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %172 = stablehlo.reshape %95 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %173 = stablehlo.dot_general %172, %162, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %174 = stablehlo.constant dense<1.00000000e0> : tensor<4x2x1x2x256xf32>
    %175 = stablehlo.multiply %173, %174 : tensor<4x2x1x2x256xf32>
    %176 = stablehlo.reshape %76 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %177 = stablehlo.iota dim = 0 : tensor<256xi32>
    %178 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %179 = stablehlo.broadcast_in_dim %177, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %180 = stablehlo.subtract %178, %179 : tensor<4x1x256xi32>
    %181 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %182 = stablehlo.compare GE, %180, %181 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %183 = stablehlo.constant dense<10> : tensor<4x1x256xi32>
    %184 = stablehlo.compare LT, %180, %183 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %185 = stablehlo.and %182, %184 : tensor<4x1x256xi1>
    %186 = stablehlo.reshape %185 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %187 = stablehlo.reshape %186 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %188 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %189 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %190 = stablehlo.select %189, %175, %188 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %191 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %192 = stablehlo.reduce(%190 init: %191) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %193 = stablehlo.reshape %192 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %195 = stablehlo.subtract %190, %194 : tensor<4x2x1x2x256xf32>
    %196 = stablehlo.exponential %195 : tensor<4x2x1x2x256xf32>
    %197 = stablehlo.reduce(%196 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %200 = stablehlo.divide %196, %199 : tensor<4x2x1x2x256xf32>
    %201 = stablehlo.dot_general %200, %171, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %202 = stablehlo.transpose %201, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %203 = stablehlo.reshape %202 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %205 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %206 = stablehlo.dot_general %204, %205, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %207 = stablehlo.reshape %206 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %208 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %210 = stablehlo.add %207, %209 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %211 = stablehlo.multiply %210, %210 : tensor<4x1x64xf32>
    %212 = stablehlo.reduce(%211 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %213 = stablehlo.reshape %212 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %214 = stablehlo.multiply %213, %42 : tensor<4x1x1xf32>
    %215 = stablehlo.add %214, %44 : tensor<4x1x1xf32>
    %216 = stablehlo.rsqrt %215 : tensor<4x1x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %218 = stablehlo.multiply %210, %217 : tensor<4x1x64xf32>
    %219 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %221 = stablehlo.multiply %218, %220 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %222 = stablehlo.add %4, %221 : tensor<4x1x64xf32>
    %223 = stablehlo.multiply %222, %222 : tensor<4x1x64xf32>
    %224 = stablehlo.reduce(%223 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %225 = stablehlo.reshape %224 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %226 = stablehlo.multiply %225, %42 : tensor<4x1x1xf32>
    %227 = stablehlo.add %226, %44 : tensor<4x1x1xf32>
    %228 = stablehlo.rsqrt %227 : tensor<4x1x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %230 = stablehlo.multiply %222, %229 : tensor<4x1x64xf32>  // model.layers.0.router.norm
    %231 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %233 = stablehlo.multiply %230, %232 : tensor<4x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %234 = stablehlo.reshape %233 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %235 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %236 = stablehlo.dot_general %234, %235, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<112x64xf32>) -> tensor<4x112xf32>
    %237 = stablehlo.reshape %236 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.0.mlp.gate_proj
    %238 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x112xf32>
    %239 = stablehlo.multiply %237, %238 : tensor<4x1x112xf32>
    %240 = stablehlo.multiply %237, %237 : tensor<4x1x112xf32>
    %241 = stablehlo.multiply %240, %237 : tensor<4x1x112xf32>
    %242 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x112xf32>
    %243 = stablehlo.multiply %241, %242 : tensor<4x1x112xf32>
    %244 = stablehlo.add %237, %243 : tensor<4x1x112xf32>
    %245 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x112xf32>
    %246 = stablehlo.multiply %244, %245 : tensor<4x1x112xf32>
    %247 = stablehlo.tanh %246 : tensor<4x1x112xf32>
    %248 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x112xf32>
    %249 = stablehlo.add %247, %248 : tensor<4x1x112xf32>
    %250 = stablehlo.multiply %239, %249 : tensor<4x1x112xf32>  // model.layers.0.mlp.act_fn
    %251 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %252 = stablehlo.dot_general %234, %251, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<112x64xf32>) -> tensor<4x112xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.0.mlp.up_proj
    %254 = stablehlo.multiply %250, %253 : tensor<4x1x112xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x1x112xf32>) -> tensor<4x112xf32>
    %256 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x112xbf16>) -> tensor<64x112xf32>
    %257 = stablehlo.dot_general %255, %256, contracting_dims = [1] x [1] : (tensor<4x112xf32>, tensor<64x112xf32>) -> tensor<4x64xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %259 = stablehlo.multiply %258, %258 : tensor<4x1x64xf32>
    %260 = stablehlo.reduce(%259 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %262 = stablehlo.multiply %261, %42 : tensor<4x1x1xf32>
    %263 = stablehlo.add %262, %44 : tensor<4x1x1xf32>
    %264 = stablehlo.rsqrt %263 : tensor<4x1x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %266 = stablehlo.multiply %258, %265 : tensor<4x1x64xf32>
    %267 = stablehlo.convert %model.layers.0.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %269 = stablehlo.multiply %266, %268 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm_1
    %270 = stablehlo.convert %model.layers.0.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %272 = stablehlo.multiply %230, %271 : tensor<4x1x64xf32>
    %273 = stablehlo.constant dense<1.25000000e-1> : tensor<4x1x64xf32>
    %274 = stablehlo.multiply %272, %273 : tensor<4x1x64xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %276 = stablehlo.convert %model.layers.0.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %277 = stablehlo.dot_general %275, %276, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %278 = stablehlo.reshape %277 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.0.router.proj
    %279 = stablehlo.reduce(%278 init: %191) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %282 = stablehlo.subtract %278, %281 : tensor<4x1x5xf32>
    %283 = stablehlo.exponential %282 : tensor<4x1x5xf32>
    %284 = stablehlo.reduce(%283 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %285 = stablehlo.reshape %284 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %287 = stablehlo.divide %283, %286 : tensor<4x1x5xf32>  // model.layers.0.router
    %288 = stablehlo.reshape %287 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %289 = stablehlo.reshape %287 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %290 = stablehlo.iota dim = 0 : tensor<5xi32>
    %291 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %292 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %293 = stablehlo.compare GT, %291, %292 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %294 = stablehlo.compare EQ, %291, %292 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %295 = stablehlo.reshape %290 : (tensor<5xi32>) -> tensor<5x1xi32>
    %296 = stablehlo.broadcast_in_dim %290, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %297 = stablehlo.broadcast_in_dim %295, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %298 = stablehlo.compare LT, %296, %297 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %299 = stablehlo.broadcast_in_dim %298, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %300 = stablehlo.and %294, %299 : tensor<4x1x5x5xi1>
    %301 = stablehlo.or %293, %300 : tensor<4x1x5x5xi1>
    %302 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %304 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %305 = stablehlo.select %301, %303, %304 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %306 = stablehlo.reduce(%305 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %308 = stablehlo.iota dim = 0 : tensor<2xi32>
    %309 = stablehlo.convert %308 : (tensor<2xi32>) -> tensor<2xf32>
    %310 = stablehlo.reshape %309 : (tensor<2xf32>) -> tensor<2x1xf32>
    %311 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %312 = stablehlo.broadcast_in_dim %310, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x5xf32>
    %313 = stablehlo.compare EQ, %311, %312 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %314 = stablehlo.convert %290 : (tensor<5xi32>) -> tensor<5xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [3] : (tensor<5xf32>) -> tensor<4x1x2x5xf32>
    %316 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x5xf32>
    %317 = stablehlo.select %313, %315, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %318 = stablehlo.reduce(%317 init: %191) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %319 = stablehlo.reshape %318 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %320 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %321 = stablehlo.select %313, %320, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %322 = stablehlo.reduce(%321 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %323 = stablehlo.reshape %319 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %324 = stablehlo.convert %323 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %325 = stablehlo.reduce(%322 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %328 = stablehlo.divide %322, %327 : tensor<4x1x2xf32>
    %329 = stablehlo.reshape %324 : (tensor<4x1x2xi32>) -> tensor<8x1xi32>
    %330 = "stablehlo.gather"(%model.layers.0.router.per_expert_scale, %329) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<8x1xi32>) -> tensor<8xbf16>
    %331 = stablehlo.reshape %330 : (tensor<8xbf16>) -> tensor<4x1x2xbf16>
    %332 = stablehlo.convert %331 : (tensor<4x1x2xbf16>) -> tensor<4x1x2xf32>
    %333 = stablehlo.multiply %328, %332 : tensor<4x1x2xf32>
    %334 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %336 = stablehlo.multiply %230, %335 : tensor<4x1x64xf32>  // model.layers.0.pre_feedforward_layernorm_2
    %337 = stablehlo.reshape %336 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %339 = stablehlo.reshape %338 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %340 = stablehlo.reshape %324 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %341 = stablehlo.reshape %340 : (tensor<8xi32>) -> tensor<8x1xi32>
    %342 = "stablehlo.gather"(%model.layers.0.experts.gate_proj, %341) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %343 = stablehlo.optimization_barrier %342 : tensor<8x48x64xbf16>
    %344 = stablehlo.convert %343 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %345 = stablehlo.dot_general %339, %344, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %346 = stablehlo.reshape %345 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %347 = "stablehlo.gather"(%model.layers.0.experts.up_proj, %341) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %348 = stablehlo.optimization_barrier %347 : tensor<8x48x64xbf16>
    %349 = stablehlo.convert %348 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %350 = stablehlo.dot_general %339, %349, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %351 = stablehlo.reshape %350 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %352 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x2x48xf32>
    %353 = stablehlo.multiply %346, %352 : tensor<4x1x2x48xf32>
    %354 = stablehlo.multiply %346, %346 : tensor<4x1x2x48xf32>
    %355 = stablehlo.multiply %354, %346 : tensor<4x1x2x48xf32>
    %356 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x2x48xf32>
    %357 = stablehlo.multiply %355, %356 : tensor<4x1x2x48xf32>
    %358 = stablehlo.add %346, %357 : tensor<4x1x2x48xf32>
    %359 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x2x48xf32>
    %360 = stablehlo.multiply %358, %359 : tensor<4x1x2x48xf32>
    %361 = stablehlo.tanh %360 : tensor<4x1x2x48xf32>
    %362 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x2x48xf32>
    %363 = stablehlo.add %361, %362 : tensor<4x1x2x48xf32>
    %364 = stablehlo.multiply %353, %363 : tensor<4x1x2x48xf32>
    %365 = stablehlo.multiply %364, %351 : tensor<4x1x2x48xf32>
    %366 = stablehlo.reshape %365 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %367 = "stablehlo.gather"(%model.layers.0.experts.down_proj, %341) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<8x1xi32>) -> tensor<8x64x48xbf16>
    %368 = stablehlo.optimization_barrier %367 : tensor<8x64x48xbf16>
    %369 = stablehlo.convert %368 : (tensor<8x64x48xbf16>) -> tensor<8x64x48xf32>
    %370 = stablehlo.dot_general %366, %369, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x64x48xf32>) -> tensor<8x64xf32>
    %371 = stablehlo.reshape %370 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %372 = stablehlo.reshape %333 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %374 = stablehlo.multiply %371, %373 : tensor<4x1x2x64xf32>
    %375 = stablehlo.reduce(%374 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %376 = stablehlo.reshape %375 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %377 = stablehlo.reshape %376 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.experts
    %378 = stablehlo.multiply %377, %377 : tensor<4x1x64xf32>
    %379 = stablehlo.reduce(%378 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %380 = stablehlo.reshape %379 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %381 = stablehlo.multiply %380, %42 : tensor<4x1x1xf32>
    %382 = stablehlo.add %381, %44 : tensor<4x1x1xf32>
    %383 = stablehlo.rsqrt %382 : tensor<4x1x1xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %385 = stablehlo.multiply %377, %384 : tensor<4x1x64xf32>
    %386 = stablehlo.convert %model.layers.0.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %388 = stablehlo.multiply %385, %387 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm_2
    %389 = stablehlo.add %269, %388 : tensor<4x1x64xf32>
    %390 = stablehlo.multiply %389, %389 : tensor<4x1x64xf32>
    %391 = stablehlo.reduce(%390 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %392 = stablehlo.reshape %391 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %393 = stablehlo.multiply %392, %42 : tensor<4x1x1xf32>
    %394 = stablehlo.add %393, %44 : tensor<4x1x1xf32>
    %395 = stablehlo.rsqrt %394 : tensor<4x1x1xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %397 = stablehlo.multiply %389, %396 : tensor<4x1x64xf32>
    %398 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %400 = stablehlo.multiply %397, %399 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %401 = stablehlo.add %222, %400 : tensor<4x1x64xf32>
    %402 = stablehlo.slice %38 [0:4, 0:1, 0:1, 0:32] : (tensor<4x1x3x32xf32>) -> tensor<4x1x1x32xf32>
    %403 = stablehlo.reshape %402 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %404 = stablehlo.reshape %401 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %405 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %406 = stablehlo.dot_general %404, %405, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %407 = stablehlo.reshape %406 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.0.per_layer_input_gate
    %408 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x32xf32>
    %409 = stablehlo.multiply %407, %408 : tensor<4x1x32xf32>
    %410 = stablehlo.multiply %407, %407 : tensor<4x1x32xf32>
    %411 = stablehlo.multiply %410, %407 : tensor<4x1x32xf32>
    %412 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x32xf32>
    %413 = stablehlo.multiply %411, %412 : tensor<4x1x32xf32>
    %414 = stablehlo.add %407, %413 : tensor<4x1x32xf32>
    %415 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x32xf32>
    %416 = stablehlo.multiply %414, %415 : tensor<4x1x32xf32>
    %417 = stablehlo.tanh %416 : tensor<4x1x32xf32>
    %418 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x32xf32>
    %419 = stablehlo.add %417, %418 : tensor<4x1x32xf32>
    %420 = stablehlo.multiply %409, %419 : tensor<4x1x32xf32>  // model.layers.0.act_fn
    %421 = stablehlo.multiply %420, %403 : tensor<4x1x32xf32>
    %422 = stablehlo.reshape %421 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %423 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %424 = stablehlo.dot_general %422, %423, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %425 = stablehlo.reshape %424 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.per_layer_projection
    %426 = stablehlo.multiply %425, %425 : tensor<4x1x64xf32>
    %427 = stablehlo.reduce(%426 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %428 = stablehlo.reshape %427 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %429 = stablehlo.multiply %428, %42 : tensor<4x1x1xf32>
    %430 = stablehlo.add %429, %44 : tensor<4x1x1xf32>
    %431 = stablehlo.rsqrt %430 : tensor<4x1x1xf32>
    %432 = stablehlo.broadcast_in_dim %431, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %433 = stablehlo.multiply %425, %432 : tensor<4x1x64xf32>
    %434 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %436 = stablehlo.multiply %433, %435 : tensor<4x1x64xf32>  // model.layers.0.post_per_layer_input_norm
    %437 = stablehlo.add %401, %436 : tensor<4x1x64xf32>
    %438 = stablehlo.convert %model.layers.0.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [2] : (tensor<1xf32>) -> tensor<4x1x64xf32>
    %440 = stablehlo.multiply %437, %439 : tensor<4x1x64xf32>  // model.layers.0
    %441 = stablehlo.multiply %440, %440 : tensor<4x1x64xf32>
    %442 = stablehlo.reduce(%441 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %444 = stablehlo.multiply %443, %42 : tensor<4x1x1xf32>
    %445 = stablehlo.add %444, %44 : tensor<4x1x1xf32>
    %446 = stablehlo.rsqrt %445 : tensor<4x1x1xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %448 = stablehlo.multiply %440, %447 : tensor<4x1x64xf32>
    %449 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %451 = stablehlo.multiply %448, %450 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %452 = stablehlo.reshape %451 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %453 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %454 = stablehlo.dot_general %452, %453, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %455 = stablehlo.reshape %454 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %456 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %457 = stablehlo.broadcast_in_dim %456, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %458 = stablehlo.add %455, %457 : tensor<4x1x160xf32>  // model.layers.1.self_attn.q_proj
    %459 = stablehlo.reshape %458 : (tensor<4x1x160xf32>) -> tensor<4x1x4x40xf32>
    %460 = stablehlo.multiply %459, %459 : tensor<4x1x4x40xf32>
    %461 = stablehlo.reduce(%460 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x40xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %462 = stablehlo.reshape %461 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %463 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x4x1xf32>
    %464 = stablehlo.multiply %462, %463 : tensor<4x1x4x1xf32>
    %465 = stablehlo.add %464, %65 : tensor<4x1x4x1xf32>
    %466 = stablehlo.rsqrt %465 : tensor<4x1x4x1xf32>
    %467 = stablehlo.broadcast_in_dim %466, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x40xf32>
    %468 = stablehlo.multiply %459, %467 : tensor<4x1x4x40xf32>
    %469 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [3] : (tensor<40xf32>) -> tensor<4x1x4x40xf32>
    %471 = stablehlo.multiply %468, %470 : tensor<4x1x4x40xf32>  // model.layers.1.self_attn.q_norm
    %472 = "stablehlo.gather"(%rope.global, %76) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 20>}> : (tensor<256x2x20xf32>, tensor<4x1xi32>) -> tensor<4x2x20xf32>
    %473 = stablehlo.reshape %472 : (tensor<4x2x20xf32>) -> tensor<4x1x2x20xf32>
    %474 = stablehlo.slice %473 [0:4, 0:1, 1:2, 0:20] : (tensor<4x1x2x20xf32>) -> tensor<4x1x1x20xf32>
    %475 = stablehlo.negate %474 : tensor<4x1x1x20xf32>
    %476 = stablehlo.slice %473 [0:4, 0:1, 0:1, 0:20] : (tensor<4x1x2x20xf32>) -> tensor<4x1x1x20xf32>
    %477 = stablehlo.concatenate %475, %476, dim = 2 : (tensor<4x1x1x20xf32>, tensor<4x1x1x20xf32>) -> tensor<4x1x2x20xf32>
    %478 = stablehlo.reshape %471 : (tensor<4x1x4x40xf32>) -> tensor<4x1x4x2x20xf32>
    %479 = stablehlo.slice %478 [0:4, 0:1, 0:4, 0:1, 0:20] : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x1x20xf32>
    %480 = stablehlo.reshape %473 : (tensor<4x1x2x20xf32>) -> tensor<4x1x1x2x20xf32>
    %481 = stablehlo.broadcast_in_dim %479, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x20xf32>) -> tensor<4x1x4x2x20xf32>
    %482 = stablehlo.broadcast_in_dim %480, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x4x2x20xf32>
    %483 = stablehlo.multiply %481, %482 : tensor<4x1x4x2x20xf32>
    %484 = stablehlo.slice %478 [0:4, 0:1, 0:4, 1:2, 0:20] : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x1x20xf32>
    %485 = stablehlo.reshape %477 : (tensor<4x1x2x20xf32>) -> tensor<4x1x1x2x20xf32>
    %486 = stablehlo.broadcast_in_dim %484, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x20xf32>) -> tensor<4x1x4x2x20xf32>
    %487 = stablehlo.broadcast_in_dim %485, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x4x2x20xf32>
    %488 = stablehlo.multiply %486, %487 : tensor<4x1x4x2x20xf32>
    %489 = stablehlo.add %483, %488 : tensor<4x1x4x2x20xf32>
    %490 = stablehlo.reshape %489 : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x40xf32>
    %491 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %492 = stablehlo.dot_general %452, %491, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %493 = stablehlo.reshape %492 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %494 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %495 = stablehlo.broadcast_in_dim %494, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %496 = stablehlo.add %493, %495 : tensor<4x1x40xf32>  // model.layers.1.self_attn.k_proj
    %497 = stablehlo.reshape %496 : (tensor<4x1x40xf32>) -> tensor<4x1x1x40xf32>
    %498 = stablehlo.multiply %497, %497 : tensor<4x1x1x40xf32>
    %499 = stablehlo.reduce(%498 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x1x40xf32>, tensor<f32>) -> tensor<4x1x1xf32>
    %500 = stablehlo.reshape %499 : (tensor<4x1x1xf32>) -> tensor<4x1x1x1xf32>
    %501 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x1x1xf32>
    %502 = stablehlo.multiply %500, %501 : tensor<4x1x1x1xf32>
    %503 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1x1xf32>
    %504 = stablehlo.add %502, %503 : tensor<4x1x1x1xf32>
    %505 = stablehlo.rsqrt %504 : tensor<4x1x1x1xf32>
    %506 = stablehlo.broadcast_in_dim %505, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xf32>) -> tensor<4x1x1x40xf32>
    %507 = stablehlo.multiply %497, %506 : tensor<4x1x1x40xf32>  // model.layers.1.self_attn.v_norm
    %508 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %509 = stablehlo.broadcast_in_dim %508, dims = [3] : (tensor<40xf32>) -> tensor<4x1x1x40xf32>
    %510 = stablehlo.multiply %507, %509 : tensor<4x1x1x40xf32>  // model.layers.1.self_attn.k_norm
    %511 = stablehlo.reshape %510 : (tensor<4x1x1x40xf32>) -> tensor<4x1x1x2x20xf32>
    %512 = stablehlo.slice %511 [0:4, 0:1, 0:1, 0:1, 0:20] : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x1x1x20xf32>
    %513 = stablehlo.broadcast_in_dim %512, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x20xf32>) -> tensor<4x1x1x2x20xf32>
    %514 = stablehlo.multiply %513, %480 : tensor<4x1x1x2x20xf32>
    %515 = stablehlo.slice %511 [0:4, 0:1, 0:1, 1:2, 0:20] : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x1x1x20xf32>
    %516 = stablehlo.broadcast_in_dim %515, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x20xf32>) -> tensor<4x1x1x2x20xf32>
    %517 = stablehlo.multiply %516, %485 : tensor<4x1x1x2x20xf32>
    %518 = stablehlo.add %514, %517 : tensor<4x1x1x2x20xf32>
    %519 = stablehlo.reshape %518 : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x1x40xf32>
    %520 = stablehlo.transpose %519, dims = [0, 2, 3, 1] : (tensor<4x1x1x40xf32>) -> tensor<4x1x40x1xf32>
    %521 = stablehlo.slice %520 [0:1, 0:1, 0:40, 0:1] : (tensor<4x1x40x1xf32>) -> tensor<1x1x40x1xf32>
    %522 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %521, %143, %143, %143, %145 : (tensor<4x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x40x256xf32>
    %523 = stablehlo.slice %520 [1:2, 0:1, 0:40, 0:1] : (tensor<4x1x40x1xf32>) -> tensor<1x1x40x1xf32>
    %524 = stablehlo.dynamic_update_slice %522, %523, %148, %143, %143, %150 : (tensor<4x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x40x256xf32>
    %525 = stablehlo.slice %520 [2:3, 0:1, 0:40, 0:1] : (tensor<4x1x40x1xf32>) -> tensor<1x1x40x1xf32>
    %526 = stablehlo.dynamic_update_slice %524, %525, %153, %143, %143, %155 : (tensor<4x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x40x256xf32>
    %527 = stablehlo.slice %520 [3:4, 0:1, 0:40, 0:1] : (tensor<4x1x40x1xf32>) -> tensor<1x1x40x1xf32>
    %528 = stablehlo.dynamic_update_slice %526, %527, %158, %143, %143, %160 : (tensor<4x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x40x256xf32>
    %529 = stablehlo.transpose %507, dims = [0, 2, 1, 3] : (tensor<4x1x1x40xf32>) -> tensor<4x1x1x40xf32>
    %530 = stablehlo.slice %529 [0:1, 0:1, 0:1, 0:40] : (tensor<4x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %531 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %530, %143, %143, %145, %143 : (tensor<4x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x40xf32>
    %532 = stablehlo.slice %529 [1:2, 0:1, 0:1, 0:40] : (tensor<4x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %533 = stablehlo.dynamic_update_slice %531, %532, %148, %143, %150, %143 : (tensor<4x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x40xf32>
    %534 = stablehlo.slice %529 [2:3, 0:1, 0:1, 0:40] : (tensor<4x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %535 = stablehlo.dynamic_update_slice %533, %534, %153, %143, %155, %143 : (tensor<4x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x40xf32>
    %536 = stablehlo.slice %529 [3:4, 0:1, 0:1, 0:40] : (tensor<4x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %537 = stablehlo.dynamic_update_slice %535, %536, %158, %143, %160, %143 : (tensor<4x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x40xf32>
    %538 = stablehlo.reshape %490 : (tensor<4x1x4x40xf32>) -> tensor<4x1x1x4x40xf32>
    %539 = stablehlo.dot_general %538, %528, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x40xf32>, tensor<4x1x40x256xf32>) -> tensor<4x1x1x4x256xf32>
    %540 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x1x4x256xf32>
    %541 = stablehlo.multiply %539, %540 : tensor<4x1x1x4x256xf32>
    %542 = stablehlo.reshape %182 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %543 = stablehlo.reshape %542 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %544 = stablehlo.constant dense<0xFF800000> : tensor<4x1x1x4x256xf32>
    %545 = stablehlo.broadcast_in_dim %543, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x1x1x4x256xi1>
    %546 = stablehlo.select %545, %541, %544 : (tensor<4x1x1x4x256xi1>, tensor<4x1x1x4x256xf32>, tensor<4x1x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %547 = stablehlo.reduce(%546 init: %191) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %548 = stablehlo.reshape %547 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %549 = stablehlo.broadcast_in_dim %548, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %550 = stablehlo.subtract %546, %549 : tensor<4x1x1x4x256xf32>
    %551 = stablehlo.exponential %550 : tensor<4x1x1x4x256xf32>
    %552 = stablehlo.reduce(%551 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %553 = stablehlo.reshape %552 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %554 = stablehlo.broadcast_in_dim %553, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %555 = stablehlo.divide %551, %554 : tensor<4x1x1x4x256xf32>
    %556 = stablehlo.dot_general %555, %537, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x256xf32>, tensor<4x1x256x40xf32>) -> tensor<4x1x1x4x40xf32>
    %557 = stablehlo.transpose %556, dims = [0, 2, 1, 3, 4] : (tensor<4x1x1x4x40xf32>) -> tensor<4x1x1x4x40xf32>
    %558 = stablehlo.reshape %557 : (tensor<4x1x1x4x40xf32>) -> tensor<4x1x160xf32>
    %559 = stablehlo.reshape %558 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %560 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %561 = stablehlo.dot_general %559, %560, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %562 = stablehlo.reshape %561 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %563 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %564 = stablehlo.broadcast_in_dim %563, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %565 = stablehlo.add %562, %564 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %566 = stablehlo.multiply %565, %565 : tensor<4x1x64xf32>
    %567 = stablehlo.reduce(%566 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %568 = stablehlo.reshape %567 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %569 = stablehlo.multiply %568, %42 : tensor<4x1x1xf32>
    %570 = stablehlo.add %569, %44 : tensor<4x1x1xf32>
    %571 = stablehlo.rsqrt %570 : tensor<4x1x1xf32>
    %572 = stablehlo.broadcast_in_dim %571, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %573 = stablehlo.multiply %565, %572 : tensor<4x1x64xf32>
    %574 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %575 = stablehlo.broadcast_in_dim %574, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %576 = stablehlo.multiply %573, %575 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %577 = stablehlo.add %440, %576 : tensor<4x1x64xf32>
    %578 = stablehlo.multiply %577, %577 : tensor<4x1x64xf32>
    %579 = stablehlo.reduce(%578 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %580 = stablehlo.reshape %579 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %581 = stablehlo.multiply %580, %42 : tensor<4x1x1xf32>
    %582 = stablehlo.add %581, %44 : tensor<4x1x1xf32>
    %583 = stablehlo.rsqrt %582 : tensor<4x1x1xf32>
    %584 = stablehlo.broadcast_in_dim %583, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %585 = stablehlo.multiply %577, %584 : tensor<4x1x64xf32>  // model.layers.1.router.norm
    %586 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %587 = stablehlo.broadcast_in_dim %586, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %588 = stablehlo.multiply %585, %587 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %589 = stablehlo.reshape %588 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %590 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %591 = stablehlo.dot_general %589, %590, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<112x64xf32>) -> tensor<4x112xf32>
    %592 = stablehlo.reshape %591 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.1.mlp.gate_proj
    %593 = stablehlo.multiply %592, %238 : tensor<4x1x112xf32>
    %594 = stablehlo.multiply %592, %592 : tensor<4x1x112xf32>
    %595 = stablehlo.multiply %594, %592 : tensor<4x1x112xf32>
    %596 = stablehlo.multiply %595, %242 : tensor<4x1x112xf32>
    %597 = stablehlo.add %592, %596 : tensor<4x1x112xf32>
    %598 = stablehlo.multiply %597, %245 : tensor<4x1x112xf32>
    %599 = stablehlo.tanh %598 : tensor<4x1x112xf32>
    %600 = stablehlo.add %599, %248 : tensor<4x1x112xf32>
    %601 = stablehlo.multiply %593, %600 : tensor<4x1x112xf32>  // model.layers.1.mlp.act_fn
    %602 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %603 = stablehlo.dot_general %589, %602, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<112x64xf32>) -> tensor<4x112xf32>
    %604 = stablehlo.reshape %603 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.1.mlp.up_proj
    %605 = stablehlo.multiply %601, %604 : tensor<4x1x112xf32>
    %606 = stablehlo.reshape %605 : (tensor<4x1x112xf32>) -> tensor<4x112xf32>
    %607 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x112xbf16>) -> tensor<64x112xf32>
    %608 = stablehlo.dot_general %606, %607, contracting_dims = [1] x [1] : (tensor<4x112xf32>, tensor<64x112xf32>) -> tensor<4x64xf32>
    %609 = stablehlo.reshape %608 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %610 = stablehlo.multiply %609, %609 : tensor<4x1x64xf32>
    %611 = stablehlo.reduce(%610 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %612 = stablehlo.reshape %611 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %613 = stablehlo.multiply %612, %42 : tensor<4x1x1xf32>
    %614 = stablehlo.add %613, %44 : tensor<4x1x1xf32>
    %615 = stablehlo.rsqrt %614 : tensor<4x1x1xf32>
    %616 = stablehlo.broadcast_in_dim %615, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %617 = stablehlo.multiply %609, %616 : tensor<4x1x64xf32>
    %618 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %619 = stablehlo.broadcast_in_dim %618, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %620 = stablehlo.multiply %617, %619 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm_1
    %621 = stablehlo.convert %model.layers.1.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %622 = stablehlo.broadcast_in_dim %621, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %623 = stablehlo.multiply %585, %622 : tensor<4x1x64xf32>
    %624 = stablehlo.multiply %623, %273 : tensor<4x1x64xf32>
    %625 = stablehlo.reshape %624 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %626 = stablehlo.convert %model.layers.1.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %627 = stablehlo.dot_general %625, %626, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %628 = stablehlo.reshape %627 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.router.proj
    %629 = stablehlo.reduce(%628 init: %191) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %630 = stablehlo.reshape %629 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %631 = stablehlo.broadcast_in_dim %630, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %632 = stablehlo.subtract %628, %631 : tensor<4x1x5xf32>
    %633 = stablehlo.exponential %632 : tensor<4x1x5xf32>
    %634 = stablehlo.reduce(%633 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %635 = stablehlo.reshape %634 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %636 = stablehlo.broadcast_in_dim %635, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %637 = stablehlo.divide %633, %636 : tensor<4x1x5xf32>  // model.layers.1.router
    %638 = stablehlo.reshape %637 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %639 = stablehlo.reshape %637 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %640 = stablehlo.broadcast_in_dim %639, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %641 = stablehlo.broadcast_in_dim %638, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %642 = stablehlo.compare GT, %640, %641 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %643 = stablehlo.compare EQ, %640, %641 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %644 = stablehlo.and %643, %299 : tensor<4x1x5x5xi1>
    %645 = stablehlo.or %642, %644 : tensor<4x1x5x5xi1>
    %646 = stablehlo.select %645, %303, %304 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %647 = stablehlo.reduce(%646 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %648 = stablehlo.reshape %647 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %649 = stablehlo.broadcast_in_dim %648, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %650 = stablehlo.compare EQ, %649, %312 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %651 = stablehlo.select %650, %315, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %652 = stablehlo.reduce(%651 init: %191) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %653 = stablehlo.reshape %652 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %654 = stablehlo.broadcast_in_dim %639, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %655 = stablehlo.select %650, %654, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %656 = stablehlo.reduce(%655 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %657 = stablehlo.reshape %653 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %658 = stablehlo.convert %657 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %659 = stablehlo.reduce(%656 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %660 = stablehlo.reshape %659 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %661 = stablehlo.broadcast_in_dim %660, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %662 = stablehlo.divide %656, %661 : tensor<4x1x2xf32>
    %663 = stablehlo.reshape %658 : (tensor<4x1x2xi32>) -> tensor<8x1xi32>
    %664 = "stablehlo.gather"(%model.layers.1.router.per_expert_scale, %663) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<8x1xi32>) -> tensor<8xbf16>
    %665 = stablehlo.reshape %664 : (tensor<8xbf16>) -> tensor<4x1x2xbf16>
    %666 = stablehlo.convert %665 : (tensor<4x1x2xbf16>) -> tensor<4x1x2xf32>
    %667 = stablehlo.multiply %662, %666 : tensor<4x1x2xf32>
    %668 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %669 = stablehlo.broadcast_in_dim %668, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %670 = stablehlo.multiply %585, %669 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm_2
    %671 = stablehlo.reshape %670 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %672 = stablehlo.broadcast_in_dim %671, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %673 = stablehlo.reshape %672 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %674 = stablehlo.reshape %658 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %675 = stablehlo.reshape %674 : (tensor<8xi32>) -> tensor<8x1xi32>
    %676 = "stablehlo.gather"(%model.layers.1.experts.gate_proj, %675) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %677 = stablehlo.optimization_barrier %676 : tensor<8x48x64xbf16>
    %678 = stablehlo.convert %677 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %679 = stablehlo.dot_general %673, %678, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %680 = stablehlo.reshape %679 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %681 = "stablehlo.gather"(%model.layers.1.experts.up_proj, %675) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %682 = stablehlo.optimization_barrier %681 : tensor<8x48x64xbf16>
    %683 = stablehlo.convert %682 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %684 = stablehlo.dot_general %673, %683, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %685 = stablehlo.reshape %684 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %686 = stablehlo.multiply %680, %352 : tensor<4x1x2x48xf32>
    %687 = stablehlo.multiply %680, %680 : tensor<4x1x2x48xf32>
    %688 = stablehlo.multiply %687, %680 : tensor<4x1x2x48xf32>
    %689 = stablehlo.multiply %688, %356 : tensor<4x1x2x48xf32>
    %690 = stablehlo.add %680, %689 : tensor<4x1x2x48xf32>
    %691 = stablehlo.multiply %690, %359 : tensor<4x1x2x48xf32>
    %692 = stablehlo.tanh %691 : tensor<4x1x2x48xf32>
    %693 = stablehlo.add %692, %362 : tensor<4x1x2x48xf32>
    %694 = stablehlo.multiply %686, %693 : tensor<4x1x2x48xf32>
    %695 = stablehlo.multiply %694, %685 : tensor<4x1x2x48xf32>
    %696 = stablehlo.reshape %695 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %697 = "stablehlo.gather"(%model.layers.1.experts.down_proj, %675) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<8x1xi32>) -> tensor<8x64x48xbf16>
    %698 = stablehlo.optimization_barrier %697 : tensor<8x64x48xbf16>
    %699 = stablehlo.convert %698 : (tensor<8x64x48xbf16>) -> tensor<8x64x48xf32>
    %700 = stablehlo.dot_general %696, %699, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x64x48xf32>) -> tensor<8x64xf32>
    %701 = stablehlo.reshape %700 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %702 = stablehlo.reshape %667 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %703 = stablehlo.broadcast_in_dim %702, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %704 = stablehlo.multiply %701, %703 : tensor<4x1x2x64xf32>
    %705 = stablehlo.reduce(%704 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %706 = stablehlo.reshape %705 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %707 = stablehlo.reshape %706 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.experts
    %708 = stablehlo.multiply %707, %707 : tensor<4x1x64xf32>
    %709 = stablehlo.reduce(%708 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %710 = stablehlo.reshape %709 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %711 = stablehlo.multiply %710, %42 : tensor<4x1x1xf32>
    %712 = stablehlo.add %711, %44 : tensor<4x1x1xf32>
    %713 = stablehlo.rsqrt %712 : tensor<4x1x1xf32>
    %714 = stablehlo.broadcast_in_dim %713, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %715 = stablehlo.multiply %707, %714 : tensor<4x1x64xf32>
    %716 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %717 = stablehlo.broadcast_in_dim %716, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %718 = stablehlo.multiply %715, %717 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm_2
    %719 = stablehlo.add %620, %718 : tensor<4x1x64xf32>
    %720 = stablehlo.multiply %719, %719 : tensor<4x1x64xf32>
    %721 = stablehlo.reduce(%720 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %722 = stablehlo.reshape %721 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %723 = stablehlo.multiply %722, %42 : tensor<4x1x1xf32>
    %724 = stablehlo.add %723, %44 : tensor<4x1x1xf32>
    %725 = stablehlo.rsqrt %724 : tensor<4x1x1xf32>
    %726 = stablehlo.broadcast_in_dim %725, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %727 = stablehlo.multiply %719, %726 : tensor<4x1x64xf32>
    %728 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %729 = stablehlo.broadcast_in_dim %728, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %730 = stablehlo.multiply %727, %729 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %731 = stablehlo.add %577, %730 : tensor<4x1x64xf32>
    %732 = stablehlo.slice %38 [0:4, 0:1, 1:2, 0:32] : (tensor<4x1x3x32xf32>) -> tensor<4x1x1x32xf32>
    %733 = stablehlo.reshape %732 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %734 = stablehlo.reshape %731 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %735 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %736 = stablehlo.dot_general %734, %735, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %737 = stablehlo.reshape %736 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.per_layer_input_gate
    %738 = stablehlo.multiply %737, %408 : tensor<4x1x32xf32>
    %739 = stablehlo.multiply %737, %737 : tensor<4x1x32xf32>
    %740 = stablehlo.multiply %739, %737 : tensor<4x1x32xf32>
    %741 = stablehlo.multiply %740, %412 : tensor<4x1x32xf32>
    %742 = stablehlo.add %737, %741 : tensor<4x1x32xf32>
    %743 = stablehlo.multiply %742, %415 : tensor<4x1x32xf32>
    %744 = stablehlo.tanh %743 : tensor<4x1x32xf32>
    %745 = stablehlo.add %744, %418 : tensor<4x1x32xf32>
    %746 = stablehlo.multiply %738, %745 : tensor<4x1x32xf32>  // model.layers.1.act_fn
    %747 = stablehlo.multiply %746, %733 : tensor<4x1x32xf32>
    %748 = stablehlo.reshape %747 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %749 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %750 = stablehlo.dot_general %748, %749, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %751 = stablehlo.reshape %750 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.per_layer_projection
    %752 = stablehlo.multiply %751, %751 : tensor<4x1x64xf32>
    %753 = stablehlo.reduce(%752 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %754 = stablehlo.reshape %753 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %755 = stablehlo.multiply %754, %42 : tensor<4x1x1xf32>
    %756 = stablehlo.add %755, %44 : tensor<4x1x1xf32>
    %757 = stablehlo.rsqrt %756 : tensor<4x1x1xf32>
    %758 = stablehlo.broadcast_in_dim %757, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %759 = stablehlo.multiply %751, %758 : tensor<4x1x64xf32>
    %760 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %761 = stablehlo.broadcast_in_dim %760, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %762 = stablehlo.multiply %759, %761 : tensor<4x1x64xf32>  // model.layers.1.post_per_layer_input_norm
    %763 = stablehlo.add %731, %762 : tensor<4x1x64xf32>
    %764 = stablehlo.convert %model.layers.1.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %765 = stablehlo.broadcast_in_dim %764, dims = [2] : (tensor<1xf32>) -> tensor<4x1x64xf32>
    %766 = stablehlo.multiply %763, %765 : tensor<4x1x64xf32>  // model.layers.1
    %767 = stablehlo.multiply %766, %766 : tensor<4x1x64xf32>
    %768 = stablehlo.reduce(%767 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %769 = stablehlo.reshape %768 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %770 = stablehlo.multiply %769, %42 : tensor<4x1x1xf32>
    %771 = stablehlo.add %770, %44 : tensor<4x1x1xf32>
    %772 = stablehlo.rsqrt %771 : tensor<4x1x1xf32>
    %773 = stablehlo.broadcast_in_dim %772, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %774 = stablehlo.multiply %766, %773 : tensor<4x1x64xf32>
    %775 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %776 = stablehlo.broadcast_in_dim %775, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %777 = stablehlo.multiply %774, %776 : tensor<4x1x64xf32>  // model.layers.2.input_layernorm
    %778 = stablehlo.reshape %777 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %779 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %780 = stablehlo.dot_general %778, %779, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %781 = stablehlo.reshape %780 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %782 = stablehlo.convert %model.layers.2.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %783 = stablehlo.broadcast_in_dim %782, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %784 = stablehlo.add %781, %783 : tensor<4x1x160xf32>  // model.layers.2.self_attn.q_proj
    %785 = stablehlo.reshape %784 : (tensor<4x1x160xf32>) -> tensor<4x1x4x40xf32>
    %786 = stablehlo.multiply %785, %785 : tensor<4x1x4x40xf32>
    %787 = stablehlo.reduce(%786 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x40xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %788 = stablehlo.reshape %787 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %789 = stablehlo.multiply %788, %463 : tensor<4x1x4x1xf32>
    %790 = stablehlo.add %789, %65 : tensor<4x1x4x1xf32>
    %791 = stablehlo.rsqrt %790 : tensor<4x1x4x1xf32>
    %792 = stablehlo.broadcast_in_dim %791, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x40xf32>
    %793 = stablehlo.multiply %785, %792 : tensor<4x1x4x40xf32>
    %794 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %795 = stablehlo.broadcast_in_dim %794, dims = [3] : (tensor<40xf32>) -> tensor<4x1x4x40xf32>
    %796 = stablehlo.multiply %793, %795 : tensor<4x1x4x40xf32>  // model.layers.2.self_attn.q_norm
    %797 = stablehlo.reshape %796 : (tensor<4x1x4x40xf32>) -> tensor<4x1x4x2x20xf32>
    %798 = stablehlo.slice %797 [0:4, 0:1, 0:4, 0:1, 0:20] : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x1x20xf32>
    %799 = stablehlo.broadcast_in_dim %798, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x20xf32>) -> tensor<4x1x4x2x20xf32>
    %800 = stablehlo.multiply %799, %482 : tensor<4x1x4x2x20xf32>
    %801 = stablehlo.slice %797 [0:4, 0:1, 0:4, 1:2, 0:20] : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x1x20xf32>
    %802 = stablehlo.broadcast_in_dim %801, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x20xf32>) -> tensor<4x1x4x2x20xf32>
    %803 = stablehlo.multiply %802, %487 : tensor<4x1x4x2x20xf32>
    %804 = stablehlo.add %800, %803 : tensor<4x1x4x2x20xf32>
    %805 = stablehlo.reshape %804 : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x40xf32>
    %806 = stablehlo.reshape %805 : (tensor<4x1x4x40xf32>) -> tensor<4x1x1x4x40xf32>
    %807 = stablehlo.dot_general %806, %528, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x40xf32>, tensor<4x1x40x256xf32>) -> tensor<4x1x1x4x256xf32>
    %808 = stablehlo.multiply %807, %540 : tensor<4x1x1x4x256xf32>
    %809 = stablehlo.select %545, %808, %544 : (tensor<4x1x1x4x256xi1>, tensor<4x1x1x4x256xf32>, tensor<4x1x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %810 = stablehlo.reduce(%809 init: %191) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %811 = stablehlo.reshape %810 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %812 = stablehlo.broadcast_in_dim %811, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %813 = stablehlo.subtract %809, %812 : tensor<4x1x1x4x256xf32>
    %814 = stablehlo.exponential %813 : tensor<4x1x1x4x256xf32>
    %815 = stablehlo.reduce(%814 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %816 = stablehlo.reshape %815 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %817 = stablehlo.broadcast_in_dim %816, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %818 = stablehlo.divide %814, %817 : tensor<4x1x1x4x256xf32>
    %819 = stablehlo.dot_general %818, %537, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x256xf32>, tensor<4x1x256x40xf32>) -> tensor<4x1x1x4x40xf32>
    %820 = stablehlo.transpose %819, dims = [0, 2, 1, 3, 4] : (tensor<4x1x1x4x40xf32>) -> tensor<4x1x1x4x40xf32>
    %821 = stablehlo.reshape %820 : (tensor<4x1x1x4x40xf32>) -> tensor<4x1x160xf32>
    %822 = stablehlo.reshape %821 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %823 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %824 = stablehlo.dot_general %822, %823, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %825 = stablehlo.reshape %824 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %826 = stablehlo.convert %model.layers.2.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %827 = stablehlo.broadcast_in_dim %826, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %828 = stablehlo.add %825, %827 : tensor<4x1x64xf32>  // model.layers.2.self_attn.o_proj
    %829 = stablehlo.multiply %828, %828 : tensor<4x1x64xf32>
    %830 = stablehlo.reduce(%829 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %831 = stablehlo.reshape %830 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %832 = stablehlo.multiply %831, %42 : tensor<4x1x1xf32>
    %833 = stablehlo.add %832, %44 : tensor<4x1x1xf32>
    %834 = stablehlo.rsqrt %833 : tensor<4x1x1xf32>
    %835 = stablehlo.broadcast_in_dim %834, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %836 = stablehlo.multiply %828, %835 : tensor<4x1x64xf32>
    %837 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %838 = stablehlo.broadcast_in_dim %837, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %839 = stablehlo.multiply %836, %838 : tensor<4x1x64xf32>  // model.layers.2.post_attention_layernorm
    %840 = stablehlo.add %766, %839 : tensor<4x1x64xf32>
    %841 = stablehlo.multiply %840, %840 : tensor<4x1x64xf32>
    %842 = stablehlo.reduce(%841 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %843 = stablehlo.reshape %842 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %844 = stablehlo.multiply %843, %42 : tensor<4x1x1xf32>
    %845 = stablehlo.add %844, %44 : tensor<4x1x1xf32>
    %846 = stablehlo.rsqrt %845 : tensor<4x1x1xf32>
    %847 = stablehlo.broadcast_in_dim %846, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %848 = stablehlo.multiply %840, %847 : tensor<4x1x64xf32>  // model.layers.2.router.norm
    %849 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %850 = stablehlo.broadcast_in_dim %849, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %851 = stablehlo.multiply %848, %850 : tensor<4x1x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %852 = stablehlo.reshape %851 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %853 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %854 = stablehlo.dot_general %852, %853, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<224x64xf32>) -> tensor<4x224xf32>
    %855 = stablehlo.reshape %854 : (tensor<4x224xf32>) -> tensor<4x1x224xf32>  // model.layers.2.mlp.gate_proj
    %856 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x224xf32>
    %857 = stablehlo.multiply %855, %856 : tensor<4x1x224xf32>
    %858 = stablehlo.multiply %855, %855 : tensor<4x1x224xf32>
    %859 = stablehlo.multiply %858, %855 : tensor<4x1x224xf32>
    %860 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x224xf32>
    %861 = stablehlo.multiply %859, %860 : tensor<4x1x224xf32>
    %862 = stablehlo.add %855, %861 : tensor<4x1x224xf32>
    %863 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x224xf32>
    %864 = stablehlo.multiply %862, %863 : tensor<4x1x224xf32>
    %865 = stablehlo.tanh %864 : tensor<4x1x224xf32>
    %866 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x224xf32>
    %867 = stablehlo.add %865, %866 : tensor<4x1x224xf32>
    %868 = stablehlo.multiply %857, %867 : tensor<4x1x224xf32>  // model.layers.2.mlp.act_fn
    %869 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %870 = stablehlo.dot_general %852, %869, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<224x64xf32>) -> tensor<4x224xf32>
    %871 = stablehlo.reshape %870 : (tensor<4x224xf32>) -> tensor<4x1x224xf32>  // model.layers.2.mlp.up_proj
    %872 = stablehlo.multiply %868, %871 : tensor<4x1x224xf32>
    %873 = stablehlo.reshape %872 : (tensor<4x1x224xf32>) -> tensor<4x224xf32>
    %874 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x224xbf16>) -> tensor<64x224xf32>
    %875 = stablehlo.dot_general %873, %874, contracting_dims = [1] x [1] : (tensor<4x224xf32>, tensor<64x224xf32>) -> tensor<4x64xf32>
    %876 = stablehlo.reshape %875 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.mlp.down_proj
    %877 = stablehlo.multiply %876, %876 : tensor<4x1x64xf32>
    %878 = stablehlo.reduce(%877 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %879 = stablehlo.reshape %878 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %880 = stablehlo.multiply %879, %42 : tensor<4x1x1xf32>
    %881 = stablehlo.add %880, %44 : tensor<4x1x1xf32>
    %882 = stablehlo.rsqrt %881 : tensor<4x1x1xf32>
    %883 = stablehlo.broadcast_in_dim %882, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %884 = stablehlo.multiply %876, %883 : tensor<4x1x64xf32>
    %885 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %886 = stablehlo.broadcast_in_dim %885, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %887 = stablehlo.multiply %884, %886 : tensor<4x1x64xf32>  // model.layers.2.post_feedforward_layernorm_1
    %888 = stablehlo.convert %model.layers.2.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %889 = stablehlo.broadcast_in_dim %888, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %890 = stablehlo.multiply %848, %889 : tensor<4x1x64xf32>
    %891 = stablehlo.multiply %890, %273 : tensor<4x1x64xf32>
    %892 = stablehlo.reshape %891 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %893 = stablehlo.convert %model.layers.2.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %894 = stablehlo.dot_general %892, %893, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %895 = stablehlo.reshape %894 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.2.router.proj
    %896 = stablehlo.reduce(%895 init: %191) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %897 = stablehlo.reshape %896 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %898 = stablehlo.broadcast_in_dim %897, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %899 = stablehlo.subtract %895, %898 : tensor<4x1x5xf32>
    %900 = stablehlo.exponential %899 : tensor<4x1x5xf32>
    %901 = stablehlo.reduce(%900 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %902 = stablehlo.reshape %901 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %903 = stablehlo.broadcast_in_dim %902, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %904 = stablehlo.divide %900, %903 : tensor<4x1x5xf32>  // model.layers.2.router
    %905 = stablehlo.reshape %904 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %906 = stablehlo.reshape %904 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %907 = stablehlo.broadcast_in_dim %906, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %908 = stablehlo.broadcast_in_dim %905, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %909 = stablehlo.compare GT, %907, %908 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %910 = stablehlo.compare EQ, %907, %908 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %911 = stablehlo.and %910, %299 : tensor<4x1x5x5xi1>
    %912 = stablehlo.or %909, %911 : tensor<4x1x5x5xi1>
    %913 = stablehlo.select %912, %303, %304 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %914 = stablehlo.reduce(%913 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %915 = stablehlo.reshape %914 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %916 = stablehlo.broadcast_in_dim %915, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %917 = stablehlo.compare EQ, %916, %312 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %918 = stablehlo.select %917, %315, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %919 = stablehlo.reduce(%918 init: %191) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %920 = stablehlo.reshape %919 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %921 = stablehlo.broadcast_in_dim %906, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %922 = stablehlo.select %917, %921, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %923 = stablehlo.reduce(%922 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %924 = stablehlo.reshape %920 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %925 = stablehlo.convert %924 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %926 = stablehlo.reduce(%923 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %927 = stablehlo.reshape %926 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %928 = stablehlo.broadcast_in_dim %927, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %929 = stablehlo.divide %923, %928 : tensor<4x1x2xf32>
    %930 = stablehlo.reshape %925 : (tensor<4x1x2xi32>) -> tensor<8x1xi32>
    %931 = "stablehlo.gather"(%model.layers.2.router.per_expert_scale, %930) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<8x1xi32>) -> tensor<8xbf16>
    %932 = stablehlo.reshape %931 : (tensor<8xbf16>) -> tensor<4x1x2xbf16>
    %933 = stablehlo.convert %932 : (tensor<4x1x2xbf16>) -> tensor<4x1x2xf32>
    %934 = stablehlo.multiply %929, %933 : tensor<4x1x2xf32>
    %935 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %936 = stablehlo.broadcast_in_dim %935, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %937 = stablehlo.multiply %848, %936 : tensor<4x1x64xf32>  // model.layers.2.pre_feedforward_layernorm_2
    %938 = stablehlo.reshape %937 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %939 = stablehlo.broadcast_in_dim %938, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %940 = stablehlo.reshape %939 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %941 = stablehlo.reshape %925 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %942 = stablehlo.reshape %941 : (tensor<8xi32>) -> tensor<8x1xi32>
    %943 = "stablehlo.gather"(%model.layers.2.experts.gate_proj, %942) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %944 = stablehlo.optimization_barrier %943 : tensor<8x48x64xbf16>
    %945 = stablehlo.convert %944 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %946 = stablehlo.dot_general %940, %945, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %947 = stablehlo.reshape %946 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %948 = "stablehlo.gather"(%model.layers.2.experts.up_proj, %942) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %949 = stablehlo.optimization_barrier %948 : tensor<8x48x64xbf16>
    %950 = stablehlo.convert %949 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %951 = stablehlo.dot_general %940, %950, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %952 = stablehlo.reshape %951 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %953 = stablehlo.multiply %947, %352 : tensor<4x1x2x48xf32>
    %954 = stablehlo.multiply %947, %947 : tensor<4x1x2x48xf32>
    %955 = stablehlo.multiply %954, %947 : tensor<4x1x2x48xf32>
    %956 = stablehlo.multiply %955, %356 : tensor<4x1x2x48xf32>
    %957 = stablehlo.add %947, %956 : tensor<4x1x2x48xf32>
    %958 = stablehlo.multiply %957, %359 : tensor<4x1x2x48xf32>
    %959 = stablehlo.tanh %958 : tensor<4x1x2x48xf32>
    %960 = stablehlo.add %959, %362 : tensor<4x1x2x48xf32>
    %961 = stablehlo.multiply %953, %960 : tensor<4x1x2x48xf32>
    %962 = stablehlo.multiply %961, %952 : tensor<4x1x2x48xf32>
    %963 = stablehlo.reshape %962 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %964 = "stablehlo.gather"(%model.layers.2.experts.down_proj, %942) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<8x1xi32>) -> tensor<8x64x48xbf16>
    %965 = stablehlo.optimization_barrier %964 : tensor<8x64x48xbf16>
    %966 = stablehlo.convert %965 : (tensor<8x64x48xbf16>) -> tensor<8x64x48xf32>
    %967 = stablehlo.dot_general %963, %966, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x64x48xf32>) -> tensor<8x64xf32>
    %968 = stablehlo.reshape %967 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %969 = stablehlo.reshape %934 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %970 = stablehlo.broadcast_in_dim %969, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %971 = stablehlo.multiply %968, %970 : tensor<4x1x2x64xf32>
    %972 = stablehlo.reduce(%971 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %973 = stablehlo.reshape %972 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %974 = stablehlo.reshape %973 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.experts
    %975 = stablehlo.multiply %974, %974 : tensor<4x1x64xf32>
    %976 = stablehlo.reduce(%975 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %977 = stablehlo.reshape %976 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %978 = stablehlo.multiply %977, %42 : tensor<4x1x1xf32>
    %979 = stablehlo.add %978, %44 : tensor<4x1x1xf32>
    %980 = stablehlo.rsqrt %979 : tensor<4x1x1xf32>
    %981 = stablehlo.broadcast_in_dim %980, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %982 = stablehlo.multiply %974, %981 : tensor<4x1x64xf32>
    %983 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %984 = stablehlo.broadcast_in_dim %983, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %985 = stablehlo.multiply %982, %984 : tensor<4x1x64xf32>  // model.layers.2.post_feedforward_layernorm_2
    %986 = stablehlo.add %887, %985 : tensor<4x1x64xf32>
    %987 = stablehlo.multiply %986, %986 : tensor<4x1x64xf32>
    %988 = stablehlo.reduce(%987 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %989 = stablehlo.reshape %988 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %990 = stablehlo.multiply %989, %42 : tensor<4x1x1xf32>
    %991 = stablehlo.add %990, %44 : tensor<4x1x1xf32>
    %992 = stablehlo.rsqrt %991 : tensor<4x1x1xf32>
    %993 = stablehlo.broadcast_in_dim %992, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %994 = stablehlo.multiply %986, %993 : tensor<4x1x64xf32>
    %995 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %996 = stablehlo.broadcast_in_dim %995, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %997 = stablehlo.multiply %994, %996 : tensor<4x1x64xf32>  // model.layers.2.post_feedforward_layernorm
    %998 = stablehlo.add %840, %997 : tensor<4x1x64xf32>
    %999 = stablehlo.slice %38 [0:4, 0:1, 2:3, 0:32] : (tensor<4x1x3x32xf32>) -> tensor<4x1x1x32xf32>
    %1000 = stablehlo.reshape %999 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %1001 = stablehlo.reshape %998 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1002 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1003 = stablehlo.dot_general %1001, %1002, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1004 = stablehlo.reshape %1003 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.2.per_layer_input_gate
    %1005 = stablehlo.multiply %1004, %408 : tensor<4x1x32xf32>
    %1006 = stablehlo.multiply %1004, %1004 : tensor<4x1x32xf32>
    %1007 = stablehlo.multiply %1006, %1004 : tensor<4x1x32xf32>
    %1008 = stablehlo.multiply %1007, %412 : tensor<4x1x32xf32>
    %1009 = stablehlo.add %1004, %1008 : tensor<4x1x32xf32>
    %1010 = stablehlo.multiply %1009, %415 : tensor<4x1x32xf32>
    %1011 = stablehlo.tanh %1010 : tensor<4x1x32xf32>
    %1012 = stablehlo.add %1011, %418 : tensor<4x1x32xf32>
    %1013 = stablehlo.multiply %1005, %1012 : tensor<4x1x32xf32>  // model.layers.2.act_fn
    %1014 = stablehlo.multiply %1013, %1000 : tensor<4x1x32xf32>
    %1015 = stablehlo.reshape %1014 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1016 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1017 = stablehlo.dot_general %1015, %1016, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1018 = stablehlo.reshape %1017 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.per_layer_projection
    %1019 = stablehlo.multiply %1018, %1018 : tensor<4x1x64xf32>
    %1020 = stablehlo.reduce(%1019 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1021 = stablehlo.reshape %1020 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1022 = stablehlo.multiply %1021, %42 : tensor<4x1x1xf32>
    %1023 = stablehlo.add %1022, %44 : tensor<4x1x1xf32>
    %1024 = stablehlo.rsqrt %1023 : tensor<4x1x1xf32>
    %1025 = stablehlo.broadcast_in_dim %1024, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1026 = stablehlo.multiply %1018, %1025 : tensor<4x1x64xf32>
    %1027 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1028 = stablehlo.broadcast_in_dim %1027, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1029 = stablehlo.multiply %1026, %1028 : tensor<4x1x64xf32>  // model.layers.2.post_per_layer_input_norm
    %1030 = stablehlo.add %998, %1029 : tensor<4x1x64xf32>
    %1031 = stablehlo.convert %model.layers.2.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %1032 = stablehlo.broadcast_in_dim %1031, dims = [2] : (tensor<1xf32>) -> tensor<4x1x64xf32>
    %1033 = stablehlo.multiply %1030, %1032 : tensor<4x1x64xf32>  // model.layers.2
    %1034 = stablehlo.multiply %1033, %1033 : tensor<4x1x64xf32>
    %1035 = stablehlo.reduce(%1034 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1036 = stablehlo.reshape %1035 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1037 = stablehlo.multiply %1036, %42 : tensor<4x1x1xf32>
    %1038 = stablehlo.add %1037, %44 : tensor<4x1x1xf32>
    %1039 = stablehlo.rsqrt %1038 : tensor<4x1x1xf32>
    %1040 = stablehlo.broadcast_in_dim %1039, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1041 = stablehlo.multiply %1033, %1040 : tensor<4x1x64xf32>
    %1042 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1043 = stablehlo.broadcast_in_dim %1042, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1044 = stablehlo.multiply %1041, %1043 : tensor<4x1x64xf32>  // model.norm
    %1045 = stablehlo.reshape %1044 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1046 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1047 = stablehlo.dot_general %1045, %1046, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %1048 = stablehlo.reshape %1047 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %1049 = stablehlo.constant dense<1.20000000e1> : tensor<4x1x311xf32>
    %1050 = stablehlo.divide %1048, %1049 : tensor<4x1x311xf32>
    %1051 = stablehlo.tanh %1050 : tensor<4x1x311xf32>
    %1052 = stablehlo.multiply %1051, %1049 : tensor<4x1x311xf32>
    return %1052, %162, %171, %528, %537 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x1x40x256xf32>, tensor<4x1x256x40xf32>
  }
}
