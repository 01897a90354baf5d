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
    %343 = stablehlo.convert %342 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %344 = stablehlo.dot_general %339, %343, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %345 = stablehlo.reshape %344 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %346 = "stablehlo.gather"(%model.layers.0.experts.up_proj, %341) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %347 = stablehlo.convert %346 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %348 = stablehlo.dot_general %339, %347, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %349 = stablehlo.reshape %348 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %350 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x2x48xf32>
    %351 = stablehlo.multiply %345, %350 : tensor<4x1x2x48xf32>
    %352 = stablehlo.multiply %345, %345 : tensor<4x1x2x48xf32>
    %353 = stablehlo.multiply %352, %345 : tensor<4x1x2x48xf32>
    %354 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x2x48xf32>
    %355 = stablehlo.multiply %353, %354 : tensor<4x1x2x48xf32>
    %356 = stablehlo.add %345, %355 : tensor<4x1x2x48xf32>
    %357 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x2x48xf32>
    %358 = stablehlo.multiply %356, %357 : tensor<4x1x2x48xf32>
    %359 = stablehlo.tanh %358 : tensor<4x1x2x48xf32>
    %360 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x2x48xf32>
    %361 = stablehlo.add %359, %360 : tensor<4x1x2x48xf32>
    %362 = stablehlo.multiply %351, %361 : tensor<4x1x2x48xf32>
    %363 = stablehlo.multiply %362, %349 : tensor<4x1x2x48xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %365 = "stablehlo.gather"(%model.layers.0.experts.down_proj, %341) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<8x1xi32>) -> tensor<8x64x48xbf16>
    %366 = stablehlo.convert %365 : (tensor<8x64x48xbf16>) -> tensor<8x64x48xf32>
    %367 = stablehlo.dot_general %364, %366, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x64x48xf32>) -> tensor<8x64xf32>
    %368 = stablehlo.reshape %367 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %369 = stablehlo.reshape %333 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %371 = stablehlo.multiply %368, %370 : tensor<4x1x2x64xf32>
    %372 = stablehlo.reduce(%371 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %373 = stablehlo.reshape %372 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %374 = stablehlo.reshape %373 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.experts
    %375 = stablehlo.multiply %374, %374 : tensor<4x1x64xf32>
    %376 = stablehlo.reduce(%375 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %377 = stablehlo.reshape %376 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %378 = stablehlo.multiply %377, %42 : tensor<4x1x1xf32>
    %379 = stablehlo.add %378, %44 : tensor<4x1x1xf32>
    %380 = stablehlo.rsqrt %379 : tensor<4x1x1xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %382 = stablehlo.multiply %374, %381 : tensor<4x1x64xf32>
    %383 = stablehlo.convert %model.layers.0.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %385 = stablehlo.multiply %382, %384 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm_2
    %386 = stablehlo.add %269, %385 : tensor<4x1x64xf32>
    %387 = stablehlo.multiply %386, %386 : tensor<4x1x64xf32>
    %388 = stablehlo.reduce(%387 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %389 = stablehlo.reshape %388 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %390 = stablehlo.multiply %389, %42 : tensor<4x1x1xf32>
    %391 = stablehlo.add %390, %44 : tensor<4x1x1xf32>
    %392 = stablehlo.rsqrt %391 : tensor<4x1x1xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %394 = stablehlo.multiply %386, %393 : tensor<4x1x64xf32>
    %395 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %397 = stablehlo.multiply %394, %396 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %398 = stablehlo.add %222, %397 : tensor<4x1x64xf32>
    %399 = stablehlo.slice %38 [0:4, 0:1, 0:1, 0:32] : (tensor<4x1x3x32xf32>) -> tensor<4x1x1x32xf32>
    %400 = stablehlo.reshape %399 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %401 = stablehlo.reshape %398 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %402 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %403 = stablehlo.dot_general %401, %402, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %404 = stablehlo.reshape %403 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.0.per_layer_input_gate
    %405 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x32xf32>
    %406 = stablehlo.multiply %404, %405 : tensor<4x1x32xf32>
    %407 = stablehlo.multiply %404, %404 : tensor<4x1x32xf32>
    %408 = stablehlo.multiply %407, %404 : tensor<4x1x32xf32>
    %409 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x32xf32>
    %410 = stablehlo.multiply %408, %409 : tensor<4x1x32xf32>
    %411 = stablehlo.add %404, %410 : tensor<4x1x32xf32>
    %412 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x32xf32>
    %413 = stablehlo.multiply %411, %412 : tensor<4x1x32xf32>
    %414 = stablehlo.tanh %413 : tensor<4x1x32xf32>
    %415 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x32xf32>
    %416 = stablehlo.add %414, %415 : tensor<4x1x32xf32>
    %417 = stablehlo.multiply %406, %416 : tensor<4x1x32xf32>  // model.layers.0.act_fn
    %418 = stablehlo.multiply %417, %400 : tensor<4x1x32xf32>
    %419 = stablehlo.reshape %418 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %420 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %421 = stablehlo.dot_general %419, %420, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %422 = stablehlo.reshape %421 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.per_layer_projection
    %423 = stablehlo.multiply %422, %422 : tensor<4x1x64xf32>
    %424 = stablehlo.reduce(%423 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %425 = stablehlo.reshape %424 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %426 = stablehlo.multiply %425, %42 : tensor<4x1x1xf32>
    %427 = stablehlo.add %426, %44 : tensor<4x1x1xf32>
    %428 = stablehlo.rsqrt %427 : tensor<4x1x1xf32>
    %429 = stablehlo.broadcast_in_dim %428, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %430 = stablehlo.multiply %422, %429 : tensor<4x1x64xf32>
    %431 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %432 = stablehlo.broadcast_in_dim %431, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %433 = stablehlo.multiply %430, %432 : tensor<4x1x64xf32>  // model.layers.0.post_per_layer_input_norm
    %434 = stablehlo.add %398, %433 : tensor<4x1x64xf32>
    %435 = stablehlo.convert %model.layers.0.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [2] : (tensor<1xf32>) -> tensor<4x1x64xf32>
    %437 = stablehlo.multiply %434, %436 : tensor<4x1x64xf32>  // model.layers.0
    %438 = stablehlo.multiply %437, %437 : tensor<4x1x64xf32>
    %439 = stablehlo.reduce(%438 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %440 = stablehlo.reshape %439 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %441 = stablehlo.multiply %440, %42 : tensor<4x1x1xf32>
    %442 = stablehlo.add %441, %44 : tensor<4x1x1xf32>
    %443 = stablehlo.rsqrt %442 : tensor<4x1x1xf32>
    %444 = stablehlo.broadcast_in_dim %443, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %445 = stablehlo.multiply %437, %444 : tensor<4x1x64xf32>
    %446 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %448 = stablehlo.multiply %445, %447 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %449 = stablehlo.reshape %448 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %450 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %451 = stablehlo.dot_general %449, %450, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %452 = stablehlo.reshape %451 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %453 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %454 = stablehlo.broadcast_in_dim %453, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %455 = stablehlo.add %452, %454 : tensor<4x1x160xf32>  // model.layers.1.self_attn.q_proj
    %456 = stablehlo.reshape %455 : (tensor<4x1x160xf32>) -> tensor<4x1x4x40xf32>
    %457 = stablehlo.multiply %456, %456 : tensor<4x1x4x40xf32>
    %458 = stablehlo.reduce(%457 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x40xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %459 = stablehlo.reshape %458 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %460 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x4x1xf32>
    %461 = stablehlo.multiply %459, %460 : tensor<4x1x4x1xf32>
    %462 = stablehlo.add %461, %65 : tensor<4x1x4x1xf32>
    %463 = stablehlo.rsqrt %462 : tensor<4x1x4x1xf32>
    %464 = stablehlo.broadcast_in_dim %463, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x40xf32>
    %465 = stablehlo.multiply %456, %464 : tensor<4x1x4x40xf32>
    %466 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %467 = stablehlo.broadcast_in_dim %466, dims = [3] : (tensor<40xf32>) -> tensor<4x1x4x40xf32>
    %468 = stablehlo.multiply %465, %467 : tensor<4x1x4x40xf32>  // model.layers.1.self_attn.q_norm
    %469 = "stablehlo.gather"(%rope.global, %76) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 20>}> : (tensor<256x2x20xf32>, tensor<4x1xi32>) -> tensor<4x2x20xf32>
    %470 = stablehlo.reshape %469 : (tensor<4x2x20xf32>) -> tensor<4x1x2x20xf32>
    %471 = stablehlo.slice %470 [0:4, 0:1, 1:2, 0:20] : (tensor<4x1x2x20xf32>) -> tensor<4x1x1x20xf32>
    %472 = stablehlo.negate %471 : tensor<4x1x1x20xf32>
    %473 = stablehlo.slice %470 [0:4, 0:1, 0:1, 0:20] : (tensor<4x1x2x20xf32>) -> tensor<4x1x1x20xf32>
    %474 = stablehlo.concatenate %472, %473, dim = 2 : (tensor<4x1x1x20xf32>, tensor<4x1x1x20xf32>) -> tensor<4x1x2x20xf32>
    %475 = stablehlo.reshape %468 : (tensor<4x1x4x40xf32>) -> tensor<4x1x4x2x20xf32>
    %476 = stablehlo.slice %475 [0:4, 0:1, 0:4, 0:1, 0:20] : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x1x20xf32>
    %477 = stablehlo.reshape %470 : (tensor<4x1x2x20xf32>) -> tensor<4x1x1x2x20xf32>
    %478 = stablehlo.broadcast_in_dim %476, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x20xf32>) -> tensor<4x1x4x2x20xf32>
    %479 = stablehlo.broadcast_in_dim %477, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x4x2x20xf32>
    %480 = stablehlo.multiply %478, %479 : tensor<4x1x4x2x20xf32>
    %481 = stablehlo.slice %475 [0:4, 0:1, 0:4, 1:2, 0:20] : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x1x20xf32>
    %482 = stablehlo.reshape %474 : (tensor<4x1x2x20xf32>) -> tensor<4x1x1x2x20xf32>
    %483 = stablehlo.broadcast_in_dim %481, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x20xf32>) -> tensor<4x1x4x2x20xf32>
    %484 = stablehlo.broadcast_in_dim %482, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x4x2x20xf32>
    %485 = stablehlo.multiply %483, %484 : tensor<4x1x4x2x20xf32>
    %486 = stablehlo.add %480, %485 : tensor<4x1x4x2x20xf32>
    %487 = stablehlo.reshape %486 : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x40xf32>
    %488 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %489 = stablehlo.dot_general %449, %488, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %490 = stablehlo.reshape %489 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %491 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %492 = stablehlo.broadcast_in_dim %491, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %493 = stablehlo.add %490, %492 : tensor<4x1x40xf32>  // model.layers.1.self_attn.k_proj
    %494 = stablehlo.reshape %493 : (tensor<4x1x40xf32>) -> tensor<4x1x1x40xf32>
    %495 = stablehlo.multiply %494, %494 : tensor<4x1x1x40xf32>
    %496 = stablehlo.reduce(%495 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x1x40xf32>, tensor<f32>) -> tensor<4x1x1xf32>
    %497 = stablehlo.reshape %496 : (tensor<4x1x1xf32>) -> tensor<4x1x1x1xf32>
    %498 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x1x1xf32>
    %499 = stablehlo.multiply %497, %498 : tensor<4x1x1x1xf32>
    %500 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1x1xf32>
    %501 = stablehlo.add %499, %500 : tensor<4x1x1x1xf32>
    %502 = stablehlo.rsqrt %501 : tensor<4x1x1x1xf32>
    %503 = stablehlo.broadcast_in_dim %502, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xf32>) -> tensor<4x1x1x40xf32>
    %504 = stablehlo.multiply %494, %503 : tensor<4x1x1x40xf32>  // model.layers.1.self_attn.v_norm
    %505 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %506 = stablehlo.broadcast_in_dim %505, dims = [3] : (tensor<40xf32>) -> tensor<4x1x1x40xf32>
    %507 = stablehlo.multiply %504, %506 : tensor<4x1x1x40xf32>  // model.layers.1.self_attn.k_norm
    %508 = stablehlo.reshape %507 : (tensor<4x1x1x40xf32>) -> tensor<4x1x1x2x20xf32>
    %509 = stablehlo.slice %508 [0:4, 0:1, 0:1, 0:1, 0:20] : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x1x1x20xf32>
    %510 = stablehlo.broadcast_in_dim %509, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x20xf32>) -> tensor<4x1x1x2x20xf32>
    %511 = stablehlo.multiply %510, %477 : tensor<4x1x1x2x20xf32>
    %512 = stablehlo.slice %508 [0:4, 0:1, 0:1, 1:2, 0:20] : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x1x1x20xf32>
    %513 = stablehlo.broadcast_in_dim %512, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x20xf32>) -> tensor<4x1x1x2x20xf32>
    %514 = stablehlo.multiply %513, %482 : tensor<4x1x1x2x20xf32>
    %515 = stablehlo.add %511, %514 : tensor<4x1x1x2x20xf32>
    %516 = stablehlo.reshape %515 : (tensor<4x1x1x2x20xf32>) -> tensor<4x1x1x40xf32>
    %517 = stablehlo.transpose %516, dims = [0, 2, 3, 1] : (tensor<4x1x1x40xf32>) -> tensor<4x1x40x1xf32>
    %518 = stablehlo.slice %517 [0:1, 0:1, 0:40, 0:1] : (tensor<4x1x40x1xf32>) -> tensor<1x1x40x1xf32>
    %519 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %518, %143, %143, %143, %145 : (tensor<4x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x40x256xf32>
    %520 = stablehlo.slice %517 [1:2, 0:1, 0:40, 0:1] : (tensor<4x1x40x1xf32>) -> tensor<1x1x40x1xf32>
    %521 = stablehlo.dynamic_update_slice %519, %520, %148, %143, %143, %150 : (tensor<4x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x40x256xf32>
    %522 = stablehlo.slice %517 [2:3, 0:1, 0:40, 0:1] : (tensor<4x1x40x1xf32>) -> tensor<1x1x40x1xf32>
    %523 = stablehlo.dynamic_update_slice %521, %522, %153, %143, %143, %155 : (tensor<4x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x40x256xf32>
    %524 = stablehlo.slice %517 [3:4, 0:1, 0:40, 0:1] : (tensor<4x1x40x1xf32>) -> tensor<1x1x40x1xf32>
    %525 = stablehlo.dynamic_update_slice %523, %524, %158, %143, %143, %160 : (tensor<4x1x40x256xf32>, tensor<1x1x40x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x40x256xf32>
    %526 = stablehlo.transpose %504, dims = [0, 2, 1, 3] : (tensor<4x1x1x40xf32>) -> tensor<4x1x1x40xf32>
    %527 = stablehlo.slice %526 [0:1, 0:1, 0:1, 0:40] : (tensor<4x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %528 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %527, %143, %143, %145, %143 : (tensor<4x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x40xf32>
    %529 = stablehlo.slice %526 [1:2, 0:1, 0:1, 0:40] : (tensor<4x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %530 = stablehlo.dynamic_update_slice %528, %529, %148, %143, %150, %143 : (tensor<4x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x40xf32>
    %531 = stablehlo.slice %526 [2:3, 0:1, 0:1, 0:40] : (tensor<4x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %532 = stablehlo.dynamic_update_slice %530, %531, %153, %143, %155, %143 : (tensor<4x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x40xf32>
    %533 = stablehlo.slice %526 [3:4, 0:1, 0:1, 0:40] : (tensor<4x1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %534 = stablehlo.dynamic_update_slice %532, %533, %158, %143, %160, %143 : (tensor<4x1x256x40xf32>, tensor<1x1x1x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x40xf32>
    %535 = stablehlo.reshape %487 : (tensor<4x1x4x40xf32>) -> tensor<4x1x1x4x40xf32>
    %536 = stablehlo.dot_general %535, %525, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x40xf32>, tensor<4x1x40x256xf32>) -> tensor<4x1x1x4x256xf32>
    %537 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x1x4x256xf32>
    %538 = stablehlo.multiply %536, %537 : tensor<4x1x1x4x256xf32>
    %539 = stablehlo.reshape %182 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %540 = stablehlo.reshape %539 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %541 = stablehlo.constant dense<0xFF800000> : tensor<4x1x1x4x256xf32>
    %542 = stablehlo.broadcast_in_dim %540, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x1x1x4x256xi1>
    %543 = stablehlo.select %542, %538, %541 : (tensor<4x1x1x4x256xi1>, tensor<4x1x1x4x256xf32>, tensor<4x1x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %544 = stablehlo.reduce(%543 init: %191) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %545 = stablehlo.reshape %544 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %546 = stablehlo.broadcast_in_dim %545, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %547 = stablehlo.subtract %543, %546 : tensor<4x1x1x4x256xf32>
    %548 = stablehlo.exponential %547 : tensor<4x1x1x4x256xf32>
    %549 = stablehlo.reduce(%548 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %550 = stablehlo.reshape %549 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %551 = stablehlo.broadcast_in_dim %550, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %552 = stablehlo.divide %548, %551 : tensor<4x1x1x4x256xf32>
    %553 = stablehlo.dot_general %552, %534, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x256xf32>, tensor<4x1x256x40xf32>) -> tensor<4x1x1x4x40xf32>
    %554 = stablehlo.transpose %553, dims = [0, 2, 1, 3, 4] : (tensor<4x1x1x4x40xf32>) -> tensor<4x1x1x4x40xf32>
    %555 = stablehlo.reshape %554 : (tensor<4x1x1x4x40xf32>) -> tensor<4x1x160xf32>
    %556 = stablehlo.reshape %555 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %557 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %558 = stablehlo.dot_general %556, %557, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %559 = stablehlo.reshape %558 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %560 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %561 = stablehlo.broadcast_in_dim %560, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %562 = stablehlo.add %559, %561 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %563 = stablehlo.multiply %562, %562 : tensor<4x1x64xf32>
    %564 = stablehlo.reduce(%563 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %565 = stablehlo.reshape %564 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %566 = stablehlo.multiply %565, %42 : tensor<4x1x1xf32>
    %567 = stablehlo.add %566, %44 : tensor<4x1x1xf32>
    %568 = stablehlo.rsqrt %567 : tensor<4x1x1xf32>
    %569 = stablehlo.broadcast_in_dim %568, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %570 = stablehlo.multiply %562, %569 : tensor<4x1x64xf32>
    %571 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %572 = stablehlo.broadcast_in_dim %571, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %573 = stablehlo.multiply %570, %572 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %574 = stablehlo.add %437, %573 : tensor<4x1x64xf32>
    %575 = stablehlo.multiply %574, %574 : tensor<4x1x64xf32>
    %576 = stablehlo.reduce(%575 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %577 = stablehlo.reshape %576 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %578 = stablehlo.multiply %577, %42 : tensor<4x1x1xf32>
    %579 = stablehlo.add %578, %44 : tensor<4x1x1xf32>
    %580 = stablehlo.rsqrt %579 : tensor<4x1x1xf32>
    %581 = stablehlo.broadcast_in_dim %580, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %582 = stablehlo.multiply %574, %581 : tensor<4x1x64xf32>  // model.layers.1.router.norm
    %583 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %584 = stablehlo.broadcast_in_dim %583, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %585 = stablehlo.multiply %582, %584 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %586 = stablehlo.reshape %585 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %587 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %588 = stablehlo.dot_general %586, %587, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<112x64xf32>) -> tensor<4x112xf32>
    %589 = stablehlo.reshape %588 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.1.mlp.gate_proj
    %590 = stablehlo.multiply %589, %238 : tensor<4x1x112xf32>
    %591 = stablehlo.multiply %589, %589 : tensor<4x1x112xf32>
    %592 = stablehlo.multiply %591, %589 : tensor<4x1x112xf32>
    %593 = stablehlo.multiply %592, %242 : tensor<4x1x112xf32>
    %594 = stablehlo.add %589, %593 : tensor<4x1x112xf32>
    %595 = stablehlo.multiply %594, %245 : tensor<4x1x112xf32>
    %596 = stablehlo.tanh %595 : tensor<4x1x112xf32>
    %597 = stablehlo.add %596, %248 : tensor<4x1x112xf32>
    %598 = stablehlo.multiply %590, %597 : tensor<4x1x112xf32>  // model.layers.1.mlp.act_fn
    %599 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<112x64xbf16>) -> tensor<112x64xf32>
    %600 = stablehlo.dot_general %586, %599, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<112x64xf32>) -> tensor<4x112xf32>
    %601 = stablehlo.reshape %600 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.1.mlp.up_proj
    %602 = stablehlo.multiply %598, %601 : tensor<4x1x112xf32>
    %603 = stablehlo.reshape %602 : (tensor<4x1x112xf32>) -> tensor<4x112xf32>
    %604 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x112xbf16>) -> tensor<64x112xf32>
    %605 = stablehlo.dot_general %603, %604, contracting_dims = [1] x [1] : (tensor<4x112xf32>, tensor<64x112xf32>) -> tensor<4x64xf32>
    %606 = stablehlo.reshape %605 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %607 = stablehlo.multiply %606, %606 : tensor<4x1x64xf32>
    %608 = stablehlo.reduce(%607 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %609 = stablehlo.reshape %608 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %610 = stablehlo.multiply %609, %42 : tensor<4x1x1xf32>
    %611 = stablehlo.add %610, %44 : tensor<4x1x1xf32>
    %612 = stablehlo.rsqrt %611 : tensor<4x1x1xf32>
    %613 = stablehlo.broadcast_in_dim %612, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %614 = stablehlo.multiply %606, %613 : tensor<4x1x64xf32>
    %615 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %616 = stablehlo.broadcast_in_dim %615, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %617 = stablehlo.multiply %614, %616 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm_1
    %618 = stablehlo.convert %model.layers.1.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %619 = stablehlo.broadcast_in_dim %618, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %620 = stablehlo.multiply %582, %619 : tensor<4x1x64xf32>
    %621 = stablehlo.multiply %620, %273 : tensor<4x1x64xf32>
    %622 = stablehlo.reshape %621 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %623 = stablehlo.convert %model.layers.1.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %624 = stablehlo.dot_general %622, %623, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %625 = stablehlo.reshape %624 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.router.proj
    %626 = stablehlo.reduce(%625 init: %191) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %627 = stablehlo.reshape %626 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %628 = stablehlo.broadcast_in_dim %627, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %629 = stablehlo.subtract %625, %628 : tensor<4x1x5xf32>
    %630 = stablehlo.exponential %629 : tensor<4x1x5xf32>
    %631 = stablehlo.reduce(%630 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %632 = stablehlo.reshape %631 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %633 = stablehlo.broadcast_in_dim %632, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %634 = stablehlo.divide %630, %633 : tensor<4x1x5xf32>  // model.layers.1.router
    %635 = stablehlo.reshape %634 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %636 = stablehlo.reshape %634 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %637 = stablehlo.broadcast_in_dim %636, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %638 = stablehlo.broadcast_in_dim %635, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %639 = stablehlo.compare GT, %637, %638 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %640 = stablehlo.compare EQ, %637, %638 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %641 = stablehlo.and %640, %299 : tensor<4x1x5x5xi1>
    %642 = stablehlo.or %639, %641 : tensor<4x1x5x5xi1>
    %643 = stablehlo.select %642, %303, %304 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %644 = stablehlo.reduce(%643 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %645 = stablehlo.reshape %644 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %646 = stablehlo.broadcast_in_dim %645, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %647 = stablehlo.compare EQ, %646, %312 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %648 = stablehlo.select %647, %315, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %649 = stablehlo.reduce(%648 init: %191) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %650 = stablehlo.reshape %649 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %651 = stablehlo.broadcast_in_dim %636, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %652 = stablehlo.select %647, %651, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %653 = stablehlo.reduce(%652 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %654 = stablehlo.reshape %650 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %655 = stablehlo.convert %654 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %656 = stablehlo.reduce(%653 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %657 = stablehlo.reshape %656 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %658 = stablehlo.broadcast_in_dim %657, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %659 = stablehlo.divide %653, %658 : tensor<4x1x2xf32>
    %660 = stablehlo.reshape %655 : (tensor<4x1x2xi32>) -> tensor<8x1xi32>
    %661 = "stablehlo.gather"(%model.layers.1.router.per_expert_scale, %660) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<8x1xi32>) -> tensor<8xbf16>
    %662 = stablehlo.reshape %661 : (tensor<8xbf16>) -> tensor<4x1x2xbf16>
    %663 = stablehlo.convert %662 : (tensor<4x1x2xbf16>) -> tensor<4x1x2xf32>
    %664 = stablehlo.multiply %659, %663 : tensor<4x1x2xf32>
    %665 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %666 = stablehlo.broadcast_in_dim %665, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %667 = stablehlo.multiply %582, %666 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm_2
    %668 = stablehlo.reshape %667 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %669 = stablehlo.broadcast_in_dim %668, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %670 = stablehlo.reshape %669 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %671 = stablehlo.reshape %655 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %672 = stablehlo.reshape %671 : (tensor<8xi32>) -> tensor<8x1xi32>
    %673 = "stablehlo.gather"(%model.layers.1.experts.gate_proj, %672) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %674 = stablehlo.convert %673 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %675 = stablehlo.dot_general %670, %674, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %676 = stablehlo.reshape %675 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %677 = "stablehlo.gather"(%model.layers.1.experts.up_proj, %672) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %678 = stablehlo.convert %677 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %679 = stablehlo.dot_general %670, %678, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %680 = stablehlo.reshape %679 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %681 = stablehlo.multiply %676, %350 : tensor<4x1x2x48xf32>
    %682 = stablehlo.multiply %676, %676 : tensor<4x1x2x48xf32>
    %683 = stablehlo.multiply %682, %676 : tensor<4x1x2x48xf32>
    %684 = stablehlo.multiply %683, %354 : tensor<4x1x2x48xf32>
    %685 = stablehlo.add %676, %684 : tensor<4x1x2x48xf32>
    %686 = stablehlo.multiply %685, %357 : tensor<4x1x2x48xf32>
    %687 = stablehlo.tanh %686 : tensor<4x1x2x48xf32>
    %688 = stablehlo.add %687, %360 : tensor<4x1x2x48xf32>
    %689 = stablehlo.multiply %681, %688 : tensor<4x1x2x48xf32>
    %690 = stablehlo.multiply %689, %680 : tensor<4x1x2x48xf32>
    %691 = stablehlo.reshape %690 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %692 = "stablehlo.gather"(%model.layers.1.experts.down_proj, %672) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<8x1xi32>) -> tensor<8x64x48xbf16>
    %693 = stablehlo.convert %692 : (tensor<8x64x48xbf16>) -> tensor<8x64x48xf32>
    %694 = stablehlo.dot_general %691, %693, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x64x48xf32>) -> tensor<8x64xf32>
    %695 = stablehlo.reshape %694 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %696 = stablehlo.reshape %664 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %697 = stablehlo.broadcast_in_dim %696, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %698 = stablehlo.multiply %695, %697 : tensor<4x1x2x64xf32>
    %699 = stablehlo.reduce(%698 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %700 = stablehlo.reshape %699 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %701 = stablehlo.reshape %700 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.experts
    %702 = stablehlo.multiply %701, %701 : tensor<4x1x64xf32>
    %703 = stablehlo.reduce(%702 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %704 = stablehlo.reshape %703 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %705 = stablehlo.multiply %704, %42 : tensor<4x1x1xf32>
    %706 = stablehlo.add %705, %44 : tensor<4x1x1xf32>
    %707 = stablehlo.rsqrt %706 : tensor<4x1x1xf32>
    %708 = stablehlo.broadcast_in_dim %707, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %709 = stablehlo.multiply %701, %708 : tensor<4x1x64xf32>
    %710 = stablehlo.convert %model.layers.1.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %711 = stablehlo.broadcast_in_dim %710, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %712 = stablehlo.multiply %709, %711 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm_2
    %713 = stablehlo.add %617, %712 : tensor<4x1x64xf32>
    %714 = stablehlo.multiply %713, %713 : tensor<4x1x64xf32>
    %715 = stablehlo.reduce(%714 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %716 = stablehlo.reshape %715 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %717 = stablehlo.multiply %716, %42 : tensor<4x1x1xf32>
    %718 = stablehlo.add %717, %44 : tensor<4x1x1xf32>
    %719 = stablehlo.rsqrt %718 : tensor<4x1x1xf32>
    %720 = stablehlo.broadcast_in_dim %719, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %721 = stablehlo.multiply %713, %720 : tensor<4x1x64xf32>
    %722 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %723 = stablehlo.broadcast_in_dim %722, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %724 = stablehlo.multiply %721, %723 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %725 = stablehlo.add %574, %724 : tensor<4x1x64xf32>
    %726 = stablehlo.slice %38 [0:4, 0:1, 1:2, 0:32] : (tensor<4x1x3x32xf32>) -> tensor<4x1x1x32xf32>
    %727 = stablehlo.reshape %726 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %728 = stablehlo.reshape %725 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %729 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %730 = stablehlo.dot_general %728, %729, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %731 = stablehlo.reshape %730 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.per_layer_input_gate
    %732 = stablehlo.multiply %731, %405 : tensor<4x1x32xf32>
    %733 = stablehlo.multiply %731, %731 : tensor<4x1x32xf32>
    %734 = stablehlo.multiply %733, %731 : tensor<4x1x32xf32>
    %735 = stablehlo.multiply %734, %409 : tensor<4x1x32xf32>
    %736 = stablehlo.add %731, %735 : tensor<4x1x32xf32>
    %737 = stablehlo.multiply %736, %412 : tensor<4x1x32xf32>
    %738 = stablehlo.tanh %737 : tensor<4x1x32xf32>
    %739 = stablehlo.add %738, %415 : tensor<4x1x32xf32>
    %740 = stablehlo.multiply %732, %739 : tensor<4x1x32xf32>  // model.layers.1.act_fn
    %741 = stablehlo.multiply %740, %727 : tensor<4x1x32xf32>
    %742 = stablehlo.reshape %741 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %743 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %744 = stablehlo.dot_general %742, %743, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %745 = stablehlo.reshape %744 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.per_layer_projection
    %746 = stablehlo.multiply %745, %745 : tensor<4x1x64xf32>
    %747 = stablehlo.reduce(%746 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %748 = stablehlo.reshape %747 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %749 = stablehlo.multiply %748, %42 : tensor<4x1x1xf32>
    %750 = stablehlo.add %749, %44 : tensor<4x1x1xf32>
    %751 = stablehlo.rsqrt %750 : tensor<4x1x1xf32>
    %752 = stablehlo.broadcast_in_dim %751, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %753 = stablehlo.multiply %745, %752 : tensor<4x1x64xf32>
    %754 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %755 = stablehlo.broadcast_in_dim %754, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %756 = stablehlo.multiply %753, %755 : tensor<4x1x64xf32>  // model.layers.1.post_per_layer_input_norm
    %757 = stablehlo.add %725, %756 : tensor<4x1x64xf32>
    %758 = stablehlo.convert %model.layers.1.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %759 = stablehlo.broadcast_in_dim %758, dims = [2] : (tensor<1xf32>) -> tensor<4x1x64xf32>
    %760 = stablehlo.multiply %757, %759 : tensor<4x1x64xf32>  // model.layers.1
    %761 = stablehlo.multiply %760, %760 : tensor<4x1x64xf32>
    %762 = stablehlo.reduce(%761 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %763 = stablehlo.reshape %762 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %764 = stablehlo.multiply %763, %42 : tensor<4x1x1xf32>
    %765 = stablehlo.add %764, %44 : tensor<4x1x1xf32>
    %766 = stablehlo.rsqrt %765 : tensor<4x1x1xf32>
    %767 = stablehlo.broadcast_in_dim %766, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %768 = stablehlo.multiply %760, %767 : tensor<4x1x64xf32>
    %769 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %770 = stablehlo.broadcast_in_dim %769, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %771 = stablehlo.multiply %768, %770 : tensor<4x1x64xf32>  // model.layers.2.input_layernorm
    %772 = stablehlo.reshape %771 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %773 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %774 = stablehlo.dot_general %772, %773, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %775 = stablehlo.reshape %774 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %776 = stablehlo.convert %model.layers.2.self_attn.q_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %777 = stablehlo.broadcast_in_dim %776, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %778 = stablehlo.add %775, %777 : tensor<4x1x160xf32>  // model.layers.2.self_attn.q_proj
    %779 = stablehlo.reshape %778 : (tensor<4x1x160xf32>) -> tensor<4x1x4x40xf32>
    %780 = stablehlo.multiply %779, %779 : tensor<4x1x4x40xf32>
    %781 = stablehlo.reduce(%780 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x40xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %782 = stablehlo.reshape %781 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %783 = stablehlo.multiply %782, %460 : tensor<4x1x4x1xf32>
    %784 = stablehlo.add %783, %65 : tensor<4x1x4x1xf32>
    %785 = stablehlo.rsqrt %784 : tensor<4x1x4x1xf32>
    %786 = stablehlo.broadcast_in_dim %785, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x40xf32>
    %787 = stablehlo.multiply %779, %786 : tensor<4x1x4x40xf32>
    %788 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %789 = stablehlo.broadcast_in_dim %788, dims = [3] : (tensor<40xf32>) -> tensor<4x1x4x40xf32>
    %790 = stablehlo.multiply %787, %789 : tensor<4x1x4x40xf32>  // model.layers.2.self_attn.q_norm
    %791 = stablehlo.reshape %790 : (tensor<4x1x4x40xf32>) -> tensor<4x1x4x2x20xf32>
    %792 = stablehlo.slice %791 [0:4, 0:1, 0:4, 0:1, 0:20] : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x1x20xf32>
    %793 = stablehlo.broadcast_in_dim %792, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x20xf32>) -> tensor<4x1x4x2x20xf32>
    %794 = stablehlo.multiply %793, %479 : tensor<4x1x4x2x20xf32>
    %795 = stablehlo.slice %791 [0:4, 0:1, 0:4, 1:2, 0:20] : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x1x20xf32>
    %796 = stablehlo.broadcast_in_dim %795, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x20xf32>) -> tensor<4x1x4x2x20xf32>
    %797 = stablehlo.multiply %796, %484 : tensor<4x1x4x2x20xf32>
    %798 = stablehlo.add %794, %797 : tensor<4x1x4x2x20xf32>
    %799 = stablehlo.reshape %798 : (tensor<4x1x4x2x20xf32>) -> tensor<4x1x4x40xf32>
    %800 = stablehlo.reshape %799 : (tensor<4x1x4x40xf32>) -> tensor<4x1x1x4x40xf32>
    %801 = stablehlo.dot_general %800, %525, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x40xf32>, tensor<4x1x40x256xf32>) -> tensor<4x1x1x4x256xf32>
    %802 = stablehlo.multiply %801, %537 : tensor<4x1x1x4x256xf32>
    %803 = stablehlo.select %542, %802, %541 : (tensor<4x1x1x4x256xi1>, tensor<4x1x1x4x256xf32>, tensor<4x1x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %804 = stablehlo.reduce(%803 init: %191) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %805 = stablehlo.reshape %804 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %806 = stablehlo.broadcast_in_dim %805, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %807 = stablehlo.subtract %803, %806 : tensor<4x1x1x4x256xf32>
    %808 = stablehlo.exponential %807 : tensor<4x1x1x4x256xf32>
    %809 = stablehlo.reduce(%808 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %810 = stablehlo.reshape %809 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %811 = stablehlo.broadcast_in_dim %810, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %812 = stablehlo.divide %808, %811 : tensor<4x1x1x4x256xf32>
    %813 = stablehlo.dot_general %812, %534, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x256xf32>, tensor<4x1x256x40xf32>) -> tensor<4x1x1x4x40xf32>
    %814 = stablehlo.transpose %813, dims = [0, 2, 1, 3, 4] : (tensor<4x1x1x4x40xf32>) -> tensor<4x1x1x4x40xf32>
    %815 = stablehlo.reshape %814 : (tensor<4x1x1x4x40xf32>) -> tensor<4x1x160xf32>
    %816 = stablehlo.reshape %815 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %817 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %818 = stablehlo.dot_general %816, %817, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %819 = stablehlo.reshape %818 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %820 = stablehlo.convert %model.layers.2.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %821 = stablehlo.broadcast_in_dim %820, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %822 = stablehlo.add %819, %821 : tensor<4x1x64xf32>  // model.layers.2.self_attn.o_proj
    %823 = stablehlo.multiply %822, %822 : tensor<4x1x64xf32>
    %824 = stablehlo.reduce(%823 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %825 = stablehlo.reshape %824 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %826 = stablehlo.multiply %825, %42 : tensor<4x1x1xf32>
    %827 = stablehlo.add %826, %44 : tensor<4x1x1xf32>
    %828 = stablehlo.rsqrt %827 : tensor<4x1x1xf32>
    %829 = stablehlo.broadcast_in_dim %828, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %830 = stablehlo.multiply %822, %829 : tensor<4x1x64xf32>
    %831 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %832 = stablehlo.broadcast_in_dim %831, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %833 = stablehlo.multiply %830, %832 : tensor<4x1x64xf32>  // model.layers.2.post_attention_layernorm
    %834 = stablehlo.add %760, %833 : tensor<4x1x64xf32>
    %835 = stablehlo.multiply %834, %834 : tensor<4x1x64xf32>
    %836 = stablehlo.reduce(%835 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %837 = stablehlo.reshape %836 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %838 = stablehlo.multiply %837, %42 : tensor<4x1x1xf32>
    %839 = stablehlo.add %838, %44 : tensor<4x1x1xf32>
    %840 = stablehlo.rsqrt %839 : tensor<4x1x1xf32>
    %841 = stablehlo.broadcast_in_dim %840, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %842 = stablehlo.multiply %834, %841 : tensor<4x1x64xf32>  // model.layers.2.router.norm
    %843 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %844 = stablehlo.broadcast_in_dim %843, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %845 = stablehlo.multiply %842, %844 : tensor<4x1x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %846 = stablehlo.reshape %845 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %847 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %848 = stablehlo.dot_general %846, %847, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<224x64xf32>) -> tensor<4x224xf32>
    %849 = stablehlo.reshape %848 : (tensor<4x224xf32>) -> tensor<4x1x224xf32>  // model.layers.2.mlp.gate_proj
    %850 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x224xf32>
    %851 = stablehlo.multiply %849, %850 : tensor<4x1x224xf32>
    %852 = stablehlo.multiply %849, %849 : tensor<4x1x224xf32>
    %853 = stablehlo.multiply %852, %849 : tensor<4x1x224xf32>
    %854 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x224xf32>
    %855 = stablehlo.multiply %853, %854 : tensor<4x1x224xf32>
    %856 = stablehlo.add %849, %855 : tensor<4x1x224xf32>
    %857 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x224xf32>
    %858 = stablehlo.multiply %856, %857 : tensor<4x1x224xf32>
    %859 = stablehlo.tanh %858 : tensor<4x1x224xf32>
    %860 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x224xf32>
    %861 = stablehlo.add %859, %860 : tensor<4x1x224xf32>
    %862 = stablehlo.multiply %851, %861 : tensor<4x1x224xf32>  // model.layers.2.mlp.act_fn
    %863 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<224x64xbf16>) -> tensor<224x64xf32>
    %864 = stablehlo.dot_general %846, %863, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<224x64xf32>) -> tensor<4x224xf32>
    %865 = stablehlo.reshape %864 : (tensor<4x224xf32>) -> tensor<4x1x224xf32>  // model.layers.2.mlp.up_proj
    %866 = stablehlo.multiply %862, %865 : tensor<4x1x224xf32>
    %867 = stablehlo.reshape %866 : (tensor<4x1x224xf32>) -> tensor<4x224xf32>
    %868 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x224xbf16>) -> tensor<64x224xf32>
    %869 = stablehlo.dot_general %867, %868, contracting_dims = [1] x [1] : (tensor<4x224xf32>, tensor<64x224xf32>) -> tensor<4x64xf32>
    %870 = stablehlo.reshape %869 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.mlp.down_proj
    %871 = stablehlo.multiply %870, %870 : tensor<4x1x64xf32>
    %872 = stablehlo.reduce(%871 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %873 = stablehlo.reshape %872 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %874 = stablehlo.multiply %873, %42 : tensor<4x1x1xf32>
    %875 = stablehlo.add %874, %44 : tensor<4x1x1xf32>
    %876 = stablehlo.rsqrt %875 : tensor<4x1x1xf32>
    %877 = stablehlo.broadcast_in_dim %876, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %878 = stablehlo.multiply %870, %877 : tensor<4x1x64xf32>
    %879 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_1.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %880 = stablehlo.broadcast_in_dim %879, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %881 = stablehlo.multiply %878, %880 : tensor<4x1x64xf32>  // model.layers.2.post_feedforward_layernorm_1
    %882 = stablehlo.convert %model.layers.2.router.scale : (tensor<64xbf16>) -> tensor<64xf32>
    %883 = stablehlo.broadcast_in_dim %882, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %884 = stablehlo.multiply %842, %883 : tensor<4x1x64xf32>
    %885 = stablehlo.multiply %884, %273 : tensor<4x1x64xf32>
    %886 = stablehlo.reshape %885 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %887 = stablehlo.convert %model.layers.2.router.proj.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %888 = stablehlo.dot_general %886, %887, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %889 = stablehlo.reshape %888 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.2.router.proj
    %890 = stablehlo.reduce(%889 init: %191) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %891 = stablehlo.reshape %890 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %892 = stablehlo.broadcast_in_dim %891, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %893 = stablehlo.subtract %889, %892 : tensor<4x1x5xf32>
    %894 = stablehlo.exponential %893 : tensor<4x1x5xf32>
    %895 = stablehlo.reduce(%894 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %896 = stablehlo.reshape %895 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %897 = stablehlo.broadcast_in_dim %896, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %898 = stablehlo.divide %894, %897 : tensor<4x1x5xf32>  // model.layers.2.router
    %899 = stablehlo.reshape %898 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %900 = stablehlo.reshape %898 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %901 = stablehlo.broadcast_in_dim %900, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %902 = stablehlo.broadcast_in_dim %899, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %903 = stablehlo.compare GT, %901, %902 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %904 = stablehlo.compare EQ, %901, %902 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %905 = stablehlo.and %904, %299 : tensor<4x1x5x5xi1>
    %906 = stablehlo.or %903, %905 : tensor<4x1x5x5xi1>
    %907 = stablehlo.select %906, %303, %304 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %908 = stablehlo.reduce(%907 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %909 = stablehlo.reshape %908 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %910 = stablehlo.broadcast_in_dim %909, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %911 = stablehlo.compare EQ, %910, %312 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %912 = stablehlo.select %911, %315, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %913 = stablehlo.reduce(%912 init: %191) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %914 = stablehlo.reshape %913 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %915 = stablehlo.broadcast_in_dim %900, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %916 = stablehlo.select %911, %915, %316 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %917 = stablehlo.reduce(%916 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %918 = stablehlo.reshape %914 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %919 = stablehlo.convert %918 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %920 = stablehlo.reduce(%917 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %921 = stablehlo.reshape %920 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %922 = stablehlo.broadcast_in_dim %921, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %923 = stablehlo.divide %917, %922 : tensor<4x1x2xf32>
    %924 = stablehlo.reshape %919 : (tensor<4x1x2xi32>) -> tensor<8x1xi32>
    %925 = "stablehlo.gather"(%model.layers.2.router.per_expert_scale, %924) <{dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<5xbf16>, tensor<8x1xi32>) -> tensor<8xbf16>
    %926 = stablehlo.reshape %925 : (tensor<8xbf16>) -> tensor<4x1x2xbf16>
    %927 = stablehlo.convert %926 : (tensor<4x1x2xbf16>) -> tensor<4x1x2xf32>
    %928 = stablehlo.multiply %923, %927 : tensor<4x1x2xf32>
    %929 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %930 = stablehlo.broadcast_in_dim %929, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %931 = stablehlo.multiply %842, %930 : tensor<4x1x64xf32>  // model.layers.2.pre_feedforward_layernorm_2
    %932 = stablehlo.reshape %931 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %933 = stablehlo.broadcast_in_dim %932, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %934 = stablehlo.reshape %933 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %935 = stablehlo.reshape %919 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %936 = stablehlo.reshape %935 : (tensor<8xi32>) -> tensor<8x1xi32>
    %937 = "stablehlo.gather"(%model.layers.2.experts.gate_proj, %936) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %938 = stablehlo.convert %937 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %939 = stablehlo.dot_general %934, %938, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %940 = stablehlo.reshape %939 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %941 = "stablehlo.gather"(%model.layers.2.experts.up_proj, %936) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %942 = stablehlo.convert %941 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %943 = stablehlo.dot_general %934, %942, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x48x64xf32>) -> tensor<8x48xf32>
    %944 = stablehlo.reshape %943 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %945 = stablehlo.multiply %940, %350 : tensor<4x1x2x48xf32>
    %946 = stablehlo.multiply %940, %940 : tensor<4x1x2x48xf32>
    %947 = stablehlo.multiply %946, %940 : tensor<4x1x2x48xf32>
    %948 = stablehlo.multiply %947, %354 : tensor<4x1x2x48xf32>
    %949 = stablehlo.add %940, %948 : tensor<4x1x2x48xf32>
    %950 = stablehlo.multiply %949, %357 : tensor<4x1x2x48xf32>
    %951 = stablehlo.tanh %950 : tensor<4x1x2x48xf32>
    %952 = stablehlo.add %951, %360 : tensor<4x1x2x48xf32>
    %953 = stablehlo.multiply %945, %952 : tensor<4x1x2x48xf32>
    %954 = stablehlo.multiply %953, %944 : tensor<4x1x2x48xf32>
    %955 = stablehlo.reshape %954 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %956 = "stablehlo.gather"(%model.layers.2.experts.down_proj, %936) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 48>}> : (tensor<5x64x48xbf16>, tensor<8x1xi32>) -> tensor<8x64x48xbf16>
    %957 = stablehlo.convert %956 : (tensor<8x64x48xbf16>) -> tensor<8x64x48xf32>
    %958 = stablehlo.dot_general %955, %957, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x64x48xf32>) -> tensor<8x64xf32>
    %959 = stablehlo.reshape %958 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %960 = stablehlo.reshape %928 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %961 = stablehlo.broadcast_in_dim %960, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %962 = stablehlo.multiply %959, %961 : tensor<4x1x2x64xf32>
    %963 = stablehlo.reduce(%962 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %964 = stablehlo.reshape %963 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %965 = stablehlo.reshape %964 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.experts
    %966 = stablehlo.multiply %965, %965 : tensor<4x1x64xf32>
    %967 = stablehlo.reduce(%966 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %968 = stablehlo.reshape %967 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %969 = stablehlo.multiply %968, %42 : tensor<4x1x1xf32>
    %970 = stablehlo.add %969, %44 : tensor<4x1x1xf32>
    %971 = stablehlo.rsqrt %970 : tensor<4x1x1xf32>
    %972 = stablehlo.broadcast_in_dim %971, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %973 = stablehlo.multiply %965, %972 : tensor<4x1x64xf32>
    %974 = stablehlo.convert %model.layers.2.post_feedforward_layernorm_2.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %975 = stablehlo.broadcast_in_dim %974, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %976 = stablehlo.multiply %973, %975 : tensor<4x1x64xf32>  // model.layers.2.post_feedforward_layernorm_2
    %977 = stablehlo.add %881, %976 : tensor<4x1x64xf32>
    %978 = stablehlo.multiply %977, %977 : tensor<4x1x64xf32>
    %979 = stablehlo.reduce(%978 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %980 = stablehlo.reshape %979 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %981 = stablehlo.multiply %980, %42 : tensor<4x1x1xf32>
    %982 = stablehlo.add %981, %44 : tensor<4x1x1xf32>
    %983 = stablehlo.rsqrt %982 : tensor<4x1x1xf32>
    %984 = stablehlo.broadcast_in_dim %983, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %985 = stablehlo.multiply %977, %984 : tensor<4x1x64xf32>
    %986 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %987 = stablehlo.broadcast_in_dim %986, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %988 = stablehlo.multiply %985, %987 : tensor<4x1x64xf32>  // model.layers.2.post_feedforward_layernorm
    %989 = stablehlo.add %834, %988 : tensor<4x1x64xf32>
    %990 = stablehlo.slice %38 [0:4, 0:1, 2:3, 0:32] : (tensor<4x1x3x32xf32>) -> tensor<4x1x1x32xf32>
    %991 = stablehlo.reshape %990 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %992 = stablehlo.reshape %989 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %993 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %994 = stablehlo.dot_general %992, %993, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %995 = stablehlo.reshape %994 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.2.per_layer_input_gate
    %996 = stablehlo.multiply %995, %405 : tensor<4x1x32xf32>
    %997 = stablehlo.multiply %995, %995 : tensor<4x1x32xf32>
    %998 = stablehlo.multiply %997, %995 : tensor<4x1x32xf32>
    %999 = stablehlo.multiply %998, %409 : tensor<4x1x32xf32>
    %1000 = stablehlo.add %995, %999 : tensor<4x1x32xf32>
    %1001 = stablehlo.multiply %1000, %412 : tensor<4x1x32xf32>
    %1002 = stablehlo.tanh %1001 : tensor<4x1x32xf32>
    %1003 = stablehlo.add %1002, %415 : tensor<4x1x32xf32>
    %1004 = stablehlo.multiply %996, %1003 : tensor<4x1x32xf32>  // model.layers.2.act_fn
    %1005 = stablehlo.multiply %1004, %991 : tensor<4x1x32xf32>
    %1006 = stablehlo.reshape %1005 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1007 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1008 = stablehlo.dot_general %1006, %1007, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1009 = stablehlo.reshape %1008 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.per_layer_projection
    %1010 = stablehlo.multiply %1009, %1009 : tensor<4x1x64xf32>
    %1011 = stablehlo.reduce(%1010 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1012 = stablehlo.reshape %1011 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1013 = stablehlo.multiply %1012, %42 : tensor<4x1x1xf32>
    %1014 = stablehlo.add %1013, %44 : tensor<4x1x1xf32>
    %1015 = stablehlo.rsqrt %1014 : tensor<4x1x1xf32>
    %1016 = stablehlo.broadcast_in_dim %1015, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1017 = stablehlo.multiply %1009, %1016 : tensor<4x1x64xf32>
    %1018 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1019 = stablehlo.broadcast_in_dim %1018, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1020 = stablehlo.multiply %1017, %1019 : tensor<4x1x64xf32>  // model.layers.2.post_per_layer_input_norm
    %1021 = stablehlo.add %989, %1020 : tensor<4x1x64xf32>
    %1022 = stablehlo.convert %model.layers.2.layer_scalar : (tensor<1xbf16>) -> tensor<1xf32>
    %1023 = stablehlo.broadcast_in_dim %1022, dims = [2] : (tensor<1xf32>) -> tensor<4x1x64xf32>
    %1024 = stablehlo.multiply %1021, %1023 : tensor<4x1x64xf32>  // model.layers.2
    %1025 = stablehlo.multiply %1024, %1024 : tensor<4x1x64xf32>
    %1026 = stablehlo.reduce(%1025 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1027 = stablehlo.reshape %1026 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1028 = stablehlo.multiply %1027, %42 : tensor<4x1x1xf32>
    %1029 = stablehlo.add %1028, %44 : tensor<4x1x1xf32>
    %1030 = stablehlo.rsqrt %1029 : tensor<4x1x1xf32>
    %1031 = stablehlo.broadcast_in_dim %1030, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1032 = stablehlo.multiply %1024, %1031 : tensor<4x1x64xf32>
    %1033 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1034 = stablehlo.broadcast_in_dim %1033, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1035 = stablehlo.multiply %1032, %1034 : tensor<4x1x64xf32>  // model.norm
    %1036 = stablehlo.reshape %1035 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1037 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1038 = stablehlo.dot_general %1036, %1037, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %1039 = stablehlo.reshape %1038 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %1040 = stablehlo.constant dense<1.20000000e1> : tensor<4x1x311xf32>
    %1041 = stablehlo.divide %1039, %1040 : tensor<4x1x311xf32>
    %1042 = stablehlo.tanh %1041 : tensor<4x1x311xf32>
    %1043 = stablehlo.multiply %1042, %1040 : tensor<4x1x311xf32>
    return %1043, %162, %171, %525, %534 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x1x40x256xf32>, tensor<4x1x256x40xf32>
  }
}
