module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.embed_tokens_per_layer.weight: tensor<290x128xbf16>,
    %model.per_layer_model_projection.weight: tensor<128x64xbf16>,
    %model.per_layer_projection_norm.weight: tensor<32xbf16>,
    %model.altup_projections.0.weight: tensor<64x64xbf16>,
    %model.altup_projections.1.weight: tensor<64x64xbf16>,
    %model.altup_projections.2.weight: tensor<64x64xbf16>,
    %model.layers.0.altup.router_norm.weight: tensor<64xbf16>,
    %model.layers.0.altup.modality_router.weight: tensor<4x64xbf16>,
    %model.layers.0.altup.prediction_coefs.weight: tensor<16x4xbf16>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.laurel.linear_left.weight: tensor<32x64xbf16>,
    %model.layers.0.laurel.linear_right.weight: tensor<64x32xbf16>,
    %model.layers.0.laurel.post_laurel_norm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<24xbf16>,
    %rope.local: tensor<256x2x12xf32>,  // made on the host, blake3 2ec0bda58808f187
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.altup.correction_coefs.weight: tensor<4x4xbf16>,
    %model.layers.0.altup.correct_output_scale: tensor<64xbf16>,
    %model.layers.0.per_layer_input_gate.weight: tensor<32x64xbf16>,
    %model.layers.0.per_layer_projection.weight: tensor<64x32xbf16>,
    %model.layers.0.post_per_layer_input_norm.weight: tensor<64xbf16>,
    %model.layers.1.altup.router_norm.weight: tensor<64xbf16>,
    %model.layers.1.altup.modality_router.weight: tensor<4x64xbf16>,
    %model.layers.1.altup.prediction_coefs.weight: tensor<16x4xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.laurel.linear_left.weight: tensor<32x64xbf16>,
    %model.layers.1.laurel.linear_right.weight: tensor<64x32xbf16>,
    %model.layers.1.laurel.post_laurel_norm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %rope.global: tensor<256x2x12xf32>,  // made on the host, blake3 03d0225095a86ce3
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.altup.correction_coefs.weight: tensor<4x4xbf16>,
    %model.layers.1.altup.correct_output_scale: tensor<64xbf16>,
    %model.layers.1.per_layer_input_gate.weight: tensor<32x64xbf16>,
    %model.layers.1.per_layer_projection.weight: tensor<64x32xbf16>,
    %model.layers.1.post_per_layer_input_norm.weight: tensor<64xbf16>,
    %model.layers.2.altup.router_norm.weight: tensor<64xbf16>,
    %model.layers.2.altup.modality_router.weight: tensor<4x64xbf16>,
    %model.layers.2.altup.prediction_coefs.weight: tensor<16x4xbf16>,
    %model.layers.2.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.2.laurel.linear_left.weight: tensor<32x64xbf16>,
    %model.layers.2.laurel.linear_right.weight: tensor<64x32xbf16>,
    %model.layers.2.laurel.post_laurel_norm.weight: tensor<64xbf16>,
    %model.layers.2.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.2.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.2.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.2.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.2.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.2.mlp.gate_proj.weight: tensor<128x64xbf16>,
    %model.layers.2.mlp.up_proj.weight: tensor<128x64xbf16>,
    %model.layers.2.mlp.down_proj.weight: tensor<64x128xbf16>,
    %model.layers.2.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.2.altup.correction_coefs.weight: tensor<4x4xbf16>,
    %model.layers.2.altup.correct_output_scale: tensor<64xbf16>,
    %model.layers.2.per_layer_input_gate.weight: tensor<32x64xbf16>,
    %model.layers.2.per_layer_projection.weight: tensor<64x32xbf16>,
    %model.layers.2.post_per_layer_input_norm.weight: tensor<64xbf16>,
    %model.layers.3.altup.router_norm.weight: tensor<64xbf16>,
    %model.layers.3.altup.modality_router.weight: tensor<4x64xbf16>,
    %model.layers.3.altup.prediction_coefs.weight: tensor<16x4xbf16>,
    %model.layers.3.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.3.laurel.linear_left.weight: tensor<32x64xbf16>,
    %model.layers.3.laurel.linear_right.weight: tensor<64x32xbf16>,
    %model.layers.3.laurel.post_laurel_norm.weight: tensor<64xbf16>,
    %model.layers.3.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.3.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.3.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.3.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.3.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.3.mlp.gate_proj.weight: tensor<96x64xbf16>,
    %model.layers.3.mlp.up_proj.weight: tensor<96x64xbf16>,
    %model.layers.3.mlp.down_proj.weight: tensor<64x96xbf16>,
    %model.layers.3.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.3.altup.correction_coefs.weight: tensor<4x4xbf16>,
    %model.layers.3.altup.correct_output_scale: tensor<64xbf16>,
    %model.layers.3.per_layer_input_gate.weight: tensor<32x64xbf16>,
    %model.layers.3.per_layer_projection.weight: tensor<64x32xbf16>,
    %model.layers.3.post_per_layer_input_norm.weight: tensor<64xbf16>,
    %model.altup_unembed_projections.0.weight: tensor<64x64xbf16>,
    %model.altup_unembed_projections.1.weight: tensor<64x64xbf16>,
    %model.altup_unembed_projections.2.weight: tensor<64x64xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>
    %3 = stablehlo.constant dense<8.00000000e0> : tensor<1x1x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<1x1x64xf32>  // model.embed_tokens
    %5 = stablehlo.constant dense<290> : tensor<1x1xi32>
    %6 = stablehlo.compare LT, %tokens, %5 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %7 = stablehlo.constant dense<0> : tensor<1x1xi32>
    %8 = stablehlo.select %6, %tokens, %7 : (tensor<1x1xi1>, tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
    %9 = "stablehlo.gather"(%model.embed_tokens_per_layer.weight, %8) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 128>}> : (tensor<290x128xbf16>, tensor<1x1xi32>) -> tensor<1x128xbf16>
    %10 = stablehlo.reshape %9 : (tensor<1x128xbf16>) -> tensor<1x1x128xbf16>
    %11 = stablehlo.convert %10 : (tensor<1x1x128xbf16>) -> tensor<1x1x128xf32>
    %12 = stablehlo.constant dense<5.65685415e0> : tensor<1x1x128xf32>
    %13 = stablehlo.multiply %11, %12 : tensor<1x1x128xf32>  // model.embed_tokens_per_layer
    %14 = stablehlo.reshape %4 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %15 = stablehlo.convert %model.per_layer_model_projection.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %16 = stablehlo.dot_general %15, %14, contracting_dims = [1] x [1] : (tensor<128x64xf32>, tensor<1x64xf32>) -> tensor<128x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<128x1xf32>) -> tensor<1x128xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x128xf32>) -> tensor<1x1x128xf32>  // model.per_layer_model_projection
    %19 = stablehlo.constant dense<1.25000000e-1> : tensor<1x1x128xf32>
    %20 = stablehlo.multiply %18, %19 : tensor<1x1x128xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x1x128xf32>) -> tensor<1x1x4x32xf32>
    %22 = stablehlo.multiply %21, %21 : tensor<1x1x4x32xf32>
    %23 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %24 = stablehlo.reduce(%22 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x32xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %25 = stablehlo.reshape %24 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %26 = stablehlo.constant dense<3.12500000e-2> : tensor<1x1x4x1xf32>
    %27 = stablehlo.multiply %25, %26 : tensor<1x1x4x1xf32>
    %28 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %29 = stablehlo.add %27, %28 : tensor<1x1x4x1xf32>
    %30 = stablehlo.rsqrt %29 : tensor<1x1x4x1xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x32xf32>
    %32 = stablehlo.multiply %21, %31 : tensor<1x1x4x32xf32>
    %33 = stablehlo.convert %model.per_layer_projection_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [3] : (tensor<32xf32>) -> tensor<1x1x4x32xf32>
    %35 = stablehlo.multiply %32, %34 : tensor<1x1x4x32xf32>  // model.per_layer_projection_norm
    %36 = stablehlo.reshape %13 : (tensor<1x1x128xf32>) -> tensor<1x1x4x32xf32>
    %37 = stablehlo.add %35, %36 : tensor<1x1x4x32xf32>
    %38 = stablehlo.constant dense<7.07106769e-1> : tensor<1x1x4x32xf32>
    %39 = stablehlo.multiply %37, %38 : tensor<1x1x4x32xf32>
    %40 = stablehlo.multiply %4, %4 : tensor<1x1x64xf32>
    %41 = stablehlo.reduce(%40 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %42 = stablehlo.reshape %41 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %43 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %44 = stablehlo.multiply %42, %43 : tensor<1x1x1xf32>
    %45 = stablehlo.sqrt %44 : tensor<1x1x1xf32>
    %46 = stablehlo.convert %model.altup_projections.0.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %47 = stablehlo.dot_general %46, %14, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %48 = stablehlo.transpose %47, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %49 = stablehlo.reshape %48 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.altup_projections.0
    %50 = stablehlo.multiply %49, %49 : tensor<1x1x64xf32>
    %51 = stablehlo.reduce(%50 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %52 = stablehlo.reshape %51 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %53 = stablehlo.multiply %52, %43 : tensor<1x1x1xf32>
    %54 = stablehlo.constant dense<9.99999975e-6> : tensor<1x1x1xf32>
    %55 = stablehlo.maximum %53, %54 : tensor<1x1x1xf32>
    %56 = stablehlo.sqrt %55 : tensor<1x1x1xf32>
    %57 = stablehlo.divide %45, %56 : tensor<1x1x1xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %59 = stablehlo.multiply %49, %58 : tensor<1x1x64xf32>
    %60 = stablehlo.convert %model.altup_projections.1.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %61 = stablehlo.dot_general %60, %14, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %62 = stablehlo.transpose %61, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %63 = stablehlo.reshape %62 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.altup_projections.1
    %64 = stablehlo.multiply %63, %63 : tensor<1x1x64xf32>
    %65 = stablehlo.reduce(%64 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %67 = stablehlo.multiply %66, %43 : tensor<1x1x1xf32>
    %68 = stablehlo.maximum %67, %54 : tensor<1x1x1xf32>
    %69 = stablehlo.sqrt %68 : tensor<1x1x1xf32>
    %70 = stablehlo.divide %45, %69 : tensor<1x1x1xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %72 = stablehlo.multiply %63, %71 : tensor<1x1x64xf32>
    %73 = stablehlo.convert %model.altup_projections.2.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %74 = stablehlo.dot_general %73, %14, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %75 = stablehlo.transpose %74, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %76 = stablehlo.reshape %75 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.altup_projections.2
    %77 = stablehlo.multiply %76, %76 : tensor<1x1x64xf32>
    %78 = stablehlo.reduce(%77 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %79 = stablehlo.reshape %78 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %80 = stablehlo.multiply %79, %43 : tensor<1x1x1xf32>
    %81 = stablehlo.maximum %80, %54 : tensor<1x1x1xf32>
    %82 = stablehlo.sqrt %81 : tensor<1x1x1xf32>
    %83 = stablehlo.divide %45, %82 : tensor<1x1x1xf32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %85 = stablehlo.multiply %76, %84 : tensor<1x1x64xf32>
    %86 = stablehlo.reshape %4 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %87 = stablehlo.reshape %59 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %88 = stablehlo.reshape %72 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %89 = stablehlo.reshape %85 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %90 = stablehlo.concatenate %86, %87, %88, %89, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x1x64xf32>, tensor<1x1x1x64xf32>, tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %91 = stablehlo.slice %39 [0:1, 0:1, 0:1, 0:32] : (tensor<1x1x4x32xf32>) -> tensor<1x1x1x32xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %93 = stablehlo.slice %90 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %94 = stablehlo.reshape %93 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %95 = stablehlo.multiply %94, %94 : tensor<1x1x64xf32>
    %96 = stablehlo.reduce(%95 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %98 = stablehlo.multiply %97, %43 : tensor<1x1x1xf32>
    %99 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %100 = stablehlo.add %98, %99 : tensor<1x1x1xf32>
    %101 = stablehlo.rsqrt %100 : tensor<1x1x1xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %103 = stablehlo.multiply %94, %102 : tensor<1x1x64xf32>
    %104 = stablehlo.convert %model.layers.0.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %106 = stablehlo.multiply %103, %105 : tensor<1x1x64xf32>  // model.layers.0.altup.router_norm
    %107 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x64xf32>
    %108 = stablehlo.multiply %106, %107 : tensor<1x1x64xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %110 = stablehlo.convert %model.layers.0.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %111 = stablehlo.dot_general %110, %109, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %112 = stablehlo.transpose %111, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.0.altup.modality_router
    %114 = stablehlo.tanh %113 : tensor<1x1x4xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %116 = stablehlo.convert %model.layers.0.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %117 = stablehlo.dot_general %116, %115, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<1x4xf32>) -> tensor<16x1xf32>
    %118 = stablehlo.transpose %117, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.0.altup.prediction_coefs
    %120 = stablehlo.reshape %119 : (tensor<1x1x16xf32>) -> tensor<1x1x4x4xf32>
    %121 = stablehlo.dot_general %120, %90, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x1x4x4xf32>, tensor<1x1x4x64xf32>) -> tensor<1x1x4x64xf32>
    %122 = stablehlo.add %121, %90 : tensor<1x1x4x64xf32>
    %123 = stablehlo.slice %122 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %125 = stablehlo.multiply %124, %124 : tensor<1x1x64xf32>
    %126 = stablehlo.reduce(%125 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %128 = stablehlo.multiply %127, %43 : tensor<1x1x1xf32>
    %129 = stablehlo.add %128, %99 : tensor<1x1x1xf32>
    %130 = stablehlo.rsqrt %129 : tensor<1x1x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %132 = stablehlo.multiply %124, %131 : tensor<1x1x64xf32>
    %133 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %135 = stablehlo.multiply %132, %134 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %136 = stablehlo.reshape %135 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %137 = stablehlo.convert %model.layers.0.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %138 = stablehlo.dot_general %137, %136, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.0.laurel.linear_left
    %141 = stablehlo.reshape %140 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %142 = stablehlo.convert %model.layers.0.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %143 = stablehlo.dot_general %142, %141, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %144 = stablehlo.transpose %143, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.laurel.linear_right
    %146 = stablehlo.multiply %145, %145 : tensor<1x1x64xf32>
    %147 = stablehlo.reduce(%146 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %149 = stablehlo.multiply %148, %43 : tensor<1x1x1xf32>
    %150 = stablehlo.add %149, %99 : tensor<1x1x1xf32>
    %151 = stablehlo.rsqrt %150 : tensor<1x1x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %153 = stablehlo.multiply %145, %152 : tensor<1x1x64xf32>
    %154 = stablehlo.convert %model.layers.0.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.multiply %153, %155 : tensor<1x1x64xf32>  // model.layers.0.laurel.post_laurel_norm
    %157 = stablehlo.add %135, %156 : tensor<1x1x64xf32>  // model.layers.0.laurel
    %158 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %159 = stablehlo.dot_general %158, %136, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %160 = stablehlo.transpose %159, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %162 = stablehlo.reshape %161 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %163 = stablehlo.multiply %162, %162 : tensor<1x1x4x24xf32>
    %164 = stablehlo.reduce(%163 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %166 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %167 = stablehlo.multiply %165, %166 : tensor<1x1x4x1xf32>
    %168 = stablehlo.add %167, %28 : tensor<1x1x4x1xf32>
    %169 = stablehlo.rsqrt %168 : tensor<1x1x4x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %171 = stablehlo.multiply %162, %170 : tensor<1x1x4x24xf32>
    %172 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %174 = stablehlo.multiply %171, %173 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %175 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %176 = stablehlo.iota dim = 0 : tensor<1xi32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %178 = stablehlo.add %175, %177 : tensor<1x1xi32>
    %179 = "stablehlo.gather"(%rope.local, %178) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %181 = stablehlo.slice %180 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %182 = stablehlo.slice %180 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %183 = stablehlo.slice %174 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %184 = stablehlo.slice %174 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %185 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %186 = stablehlo.multiply %183, %185 : tensor<1x1x4x12xf32>
    %187 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %188 = stablehlo.multiply %184, %187 : tensor<1x1x4x12xf32>
    %189 = stablehlo.subtract %186, %188 : tensor<1x1x4x12xf32>
    %190 = stablehlo.multiply %184, %185 : tensor<1x1x4x12xf32>
    %191 = stablehlo.multiply %183, %187 : tensor<1x1x4x12xf32>
    %192 = stablehlo.add %190, %191 : tensor<1x1x4x12xf32>
    %193 = stablehlo.concatenate %189, %192, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %194 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %195 = stablehlo.dot_general %194, %136, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %196 = stablehlo.transpose %195, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %198 = stablehlo.reshape %197 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %199 = stablehlo.multiply %198, %198 : tensor<1x1x2x24xf32>
    %200 = stablehlo.reduce(%199 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %202 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %203 = stablehlo.multiply %201, %202 : tensor<1x1x2x1xf32>
    %204 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %205 = stablehlo.add %203, %204 : tensor<1x1x2x1xf32>
    %206 = stablehlo.rsqrt %205 : tensor<1x1x2x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %208 = stablehlo.multiply %198, %207 : tensor<1x1x2x24xf32>
    %209 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %211 = stablehlo.multiply %208, %210 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %212 = stablehlo.slice %211 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %213 = stablehlo.slice %211 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %214 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %215 = stablehlo.multiply %212, %214 : tensor<1x1x2x12xf32>
    %216 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %217 = stablehlo.multiply %213, %216 : tensor<1x1x2x12xf32>
    %218 = stablehlo.subtract %215, %217 : tensor<1x1x2x12xf32>
    %219 = stablehlo.multiply %213, %214 : tensor<1x1x2x12xf32>
    %220 = stablehlo.multiply %212, %216 : tensor<1x1x2x12xf32>
    %221 = stablehlo.add %219, %220 : tensor<1x1x2x12xf32>
    %222 = stablehlo.concatenate %218, %221, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %223 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %224 = stablehlo.dot_general %223, %136, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %225 = stablehlo.transpose %224, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %227 = stablehlo.reshape %226 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %228 = stablehlo.multiply %227, %227 : tensor<1x1x2x24xf32>
    %229 = stablehlo.reduce(%228 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %231 = stablehlo.multiply %230, %202 : tensor<1x1x2x1xf32>
    %232 = stablehlo.add %231, %204 : tensor<1x1x2x1xf32>
    %233 = stablehlo.rsqrt %232 : tensor<1x1x2x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %235 = stablehlo.multiply %227, %234 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.v_norm
    %236 = stablehlo.transpose %222, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %237 = stablehlo.constant dense<0> : tensor<i32>
    %238 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %239 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %236, %237, %237, %238, %237 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %240 = stablehlo.transpose %235, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %241 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %240, %237, %237, %238, %237 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %242 = stablehlo.reshape %193 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %243 = stablehlo.dot_general %242, %239, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %244 = stablehlo.constant dense<1.00000000e0> : tensor<1x2x1x2x256xf32>
    %245 = stablehlo.multiply %243, %244 : tensor<1x2x1x2x256xf32>
    %246 = stablehlo.reshape %178 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %247 = stablehlo.iota dim = 0 : tensor<256xi32>
    %248 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %249 = stablehlo.broadcast_in_dim %247, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %250 = stablehlo.subtract %248, %249 : tensor<1x1x256xi32>
    %251 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %252 = stablehlo.compare GE, %250, %251 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %253 = stablehlo.constant dense<10> : tensor<1x1x256xi32>
    %254 = stablehlo.compare LT, %250, %253 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %255 = stablehlo.and %252, %254 : tensor<1x1x256xi1>
    %256 = stablehlo.reshape %255 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %257 = stablehlo.reshape %256 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %258 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %259 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %260 = stablehlo.select %259, %245, %258 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %261 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %262 = stablehlo.reduce(%260 init: %261) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %265 = stablehlo.subtract %260, %264 : tensor<1x2x1x2x256xf32>
    %266 = stablehlo.exponential %265 : tensor<1x2x1x2x256xf32>
    %267 = stablehlo.reduce(%266 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %270 = stablehlo.divide %266, %269 : tensor<1x2x1x2x256xf32>
    %271 = stablehlo.dot_general %270, %241, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %272 = stablehlo.transpose %271, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %275 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %276 = stablehlo.dot_general %275, %274, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %277 = stablehlo.transpose %276, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %279 = stablehlo.multiply %278, %278 : tensor<1x1x64xf32>
    %280 = stablehlo.reduce(%279 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %282 = stablehlo.multiply %281, %43 : tensor<1x1x1xf32>
    %283 = stablehlo.add %282, %99 : tensor<1x1x1xf32>
    %284 = stablehlo.rsqrt %283 : tensor<1x1x1xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %286 = stablehlo.multiply %278, %285 : tensor<1x1x64xf32>
    %287 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %289 = stablehlo.multiply %286, %288 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %290 = stablehlo.add %124, %289 : tensor<1x1x64xf32>
    %291 = stablehlo.add %290, %157 : tensor<1x1x64xf32>
    %292 = stablehlo.constant dense<7.07106769e-1> : tensor<1x1x64xf32>
    %293 = stablehlo.multiply %291, %292 : tensor<1x1x64xf32>
    %294 = stablehlo.multiply %293, %293 : tensor<1x1x64xf32>
    %295 = stablehlo.reduce(%294 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %297 = stablehlo.multiply %296, %43 : tensor<1x1x1xf32>
    %298 = stablehlo.add %297, %99 : tensor<1x1x1xf32>
    %299 = stablehlo.rsqrt %298 : tensor<1x1x1xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %301 = stablehlo.multiply %293, %300 : tensor<1x1x64xf32>
    %302 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %304 = stablehlo.multiply %301, %303 : tensor<1x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %305 = stablehlo.reshape %304 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %306 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %307 = stablehlo.dot_general %306, %305, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %308 = stablehlo.transpose %307, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %310 = stablehlo.reduce(%309 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x160xf32>, tensor<f32>) -> tensor<1x1xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %312 = stablehlo.constant dense<6.25000009e-3> : tensor<1x1x1xf32>
    %313 = stablehlo.multiply %311, %312 : tensor<1x1x1xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x160xf32>
    %315 = stablehlo.subtract %309, %314 : tensor<1x1x160xf32>
    %316 = stablehlo.multiply %315, %315 : tensor<1x1x160xf32>
    %317 = stablehlo.reduce(%316 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x160xf32>, tensor<f32>) -> tensor<1x1xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %319 = stablehlo.multiply %318, %312 : tensor<1x1x1xf32>
    %320 = stablehlo.sqrt %319 : tensor<1x1x1xf32>
    %321 = stablehlo.constant dense<1.64485347e0> : tensor<1x1x1xf32>
    %322 = stablehlo.multiply %320, %321 : tensor<1x1x1xf32>
    %323 = stablehlo.add %313, %322 : tensor<1x1x1xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x160xf32>
    %325 = stablehlo.subtract %309, %324 : tensor<1x1x160xf32>
    %326 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x160xf32>
    %327 = stablehlo.maximum %325, %326 : tensor<1x1x160xf32>
    %328 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %329 = stablehlo.multiply %327, %328 : tensor<1x1x160xf32>
    %330 = stablehlo.multiply %327, %327 : tensor<1x1x160xf32>
    %331 = stablehlo.multiply %330, %327 : tensor<1x1x160xf32>
    %332 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %333 = stablehlo.multiply %331, %332 : tensor<1x1x160xf32>
    %334 = stablehlo.add %327, %333 : tensor<1x1x160xf32>
    %335 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %336 = stablehlo.multiply %334, %335 : tensor<1x1x160xf32>
    %337 = stablehlo.tanh %336 : tensor<1x1x160xf32>
    %338 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %339 = stablehlo.add %337, %338 : tensor<1x1x160xf32>
    %340 = stablehlo.multiply %329, %339 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %341 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %342 = stablehlo.dot_general %341, %305, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %343 = stablehlo.transpose %342, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %345 = stablehlo.multiply %340, %344 : tensor<1x1x160xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %347 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %348 = stablehlo.dot_general %347, %346, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %349 = stablehlo.transpose %348, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %350 = stablehlo.reshape %349 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %351 = stablehlo.multiply %350, %350 : tensor<1x1x64xf32>
    %352 = stablehlo.reduce(%351 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %354 = stablehlo.multiply %353, %43 : tensor<1x1x1xf32>
    %355 = stablehlo.add %354, %99 : tensor<1x1x1xf32>
    %356 = stablehlo.rsqrt %355 : tensor<1x1x1xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %358 = stablehlo.multiply %350, %357 : tensor<1x1x64xf32>
    %359 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %361 = stablehlo.multiply %358, %360 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %362 = stablehlo.add %293, %361 : tensor<1x1x64xf32>
    %363 = stablehlo.multiply %362, %362 : tensor<1x1x64xf32>
    %364 = stablehlo.reduce(%363 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %365 = stablehlo.reshape %364 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %366 = stablehlo.multiply %365, %43 : tensor<1x1x1xf32>
    %367 = stablehlo.add %366, %99 : tensor<1x1x1xf32>
    %368 = stablehlo.rsqrt %367 : tensor<1x1x1xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %370 = stablehlo.multiply %362, %369 : tensor<1x1x64xf32>
    %371 = stablehlo.multiply %370, %105 : tensor<1x1x64xf32>  // model.layers.0.altup.router_norm
    %372 = stablehlo.multiply %371, %107 : tensor<1x1x64xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %374 = stablehlo.dot_general %110, %373, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %375 = stablehlo.transpose %374, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.0.altup.modality_router
    %377 = stablehlo.tanh %376 : tensor<1x1x4xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %379 = stablehlo.convert %model.layers.0.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %380 = stablehlo.dot_general %379, %378, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<1x4xf32>) -> tensor<4x1xf32>
    %381 = stablehlo.transpose %380, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %382 = stablehlo.reshape %381 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.0.altup.correction_coefs
    %383 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x4xf32>
    %384 = stablehlo.add %382, %383 : tensor<1x1x4xf32>
    %385 = stablehlo.subtract %362, %124 : tensor<1x1x64xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %387 = stablehlo.reshape %384 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %388 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %389 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x64xf32>
    %390 = stablehlo.multiply %388, %389 : tensor<1x1x4x64xf32>
    %391 = stablehlo.add %390, %122 : tensor<1x1x4x64xf32>
    %392 = stablehlo.slice %391 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %394 = stablehlo.convert %model.layers.0.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %395 = stablehlo.broadcast_in_dim %394, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %396 = stablehlo.multiply %393, %395 : tensor<1x1x64xf32>
    %397 = stablehlo.reshape %396 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %398 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %399 = stablehlo.dot_general %398, %397, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %400 = stablehlo.transpose %399, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %401 = stablehlo.reshape %400 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.0.per_layer_input_gate
    %402 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x32xf32>
    %403 = stablehlo.multiply %401, %402 : tensor<1x1x32xf32>
    %404 = stablehlo.multiply %401, %401 : tensor<1x1x32xf32>
    %405 = stablehlo.multiply %404, %401 : tensor<1x1x32xf32>
    %406 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x32xf32>
    %407 = stablehlo.multiply %405, %406 : tensor<1x1x32xf32>
    %408 = stablehlo.add %401, %407 : tensor<1x1x32xf32>
    %409 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x32xf32>
    %410 = stablehlo.multiply %408, %409 : tensor<1x1x32xf32>
    %411 = stablehlo.tanh %410 : tensor<1x1x32xf32>
    %412 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x32xf32>
    %413 = stablehlo.add %411, %412 : tensor<1x1x32xf32>
    %414 = stablehlo.multiply %403, %413 : tensor<1x1x32xf32>  // model.layers.0.act_fn
    %415 = stablehlo.multiply %414, %92 : tensor<1x1x32xf32>
    %416 = stablehlo.reshape %415 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %417 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %418 = stablehlo.dot_general %417, %416, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %419 = stablehlo.transpose %418, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %420 = stablehlo.reshape %419 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.per_layer_projection
    %421 = stablehlo.multiply %420, %420 : tensor<1x1x64xf32>
    %422 = stablehlo.reduce(%421 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %423 = stablehlo.reshape %422 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %424 = stablehlo.multiply %423, %43 : tensor<1x1x1xf32>
    %425 = stablehlo.add %424, %99 : tensor<1x1x1xf32>
    %426 = stablehlo.rsqrt %425 : tensor<1x1x1xf32>
    %427 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %428 = stablehlo.multiply %420, %427 : tensor<1x1x64xf32>
    %429 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %430 = stablehlo.broadcast_in_dim %429, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %431 = stablehlo.multiply %428, %430 : tensor<1x1x64xf32>  // model.layers.0.post_per_layer_input_norm
    %432 = stablehlo.slice %391 [0:1, 0:1, 1:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x3x64xf32>
    %433 = stablehlo.reshape %431 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %435 = stablehlo.add %432, %434 : tensor<1x1x3x64xf32>
    %436 = stablehlo.concatenate %392, %435, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x4x64xf32>  // model.layers.0
    %437 = stablehlo.slice %39 [0:1, 0:1, 1:2, 0:32] : (tensor<1x1x4x32xf32>) -> tensor<1x1x1x32xf32>
    %438 = stablehlo.reshape %437 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %439 = stablehlo.slice %436 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %440 = stablehlo.reshape %439 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %441 = stablehlo.multiply %440, %440 : tensor<1x1x64xf32>
    %442 = stablehlo.reduce(%441 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %443 = stablehlo.reshape %442 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %444 = stablehlo.multiply %443, %43 : tensor<1x1x1xf32>
    %445 = stablehlo.add %444, %99 : tensor<1x1x1xf32>
    %446 = stablehlo.rsqrt %445 : tensor<1x1x1xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %448 = stablehlo.multiply %440, %447 : tensor<1x1x64xf32>
    %449 = stablehlo.convert %model.layers.1.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %451 = stablehlo.multiply %448, %450 : tensor<1x1x64xf32>  // model.layers.1.altup.router_norm
    %452 = stablehlo.multiply %451, %107 : tensor<1x1x64xf32>
    %453 = stablehlo.reshape %452 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %454 = stablehlo.convert %model.layers.1.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %455 = stablehlo.dot_general %454, %453, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %456 = stablehlo.transpose %455, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %457 = stablehlo.reshape %456 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.1.altup.modality_router
    %458 = stablehlo.tanh %457 : tensor<1x1x4xf32>
    %459 = stablehlo.reshape %458 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %460 = stablehlo.convert %model.layers.1.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %461 = stablehlo.dot_general %460, %459, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<1x4xf32>) -> tensor<16x1xf32>
    %462 = stablehlo.transpose %461, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %463 = stablehlo.reshape %462 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.1.altup.prediction_coefs
    %464 = stablehlo.reshape %463 : (tensor<1x1x16xf32>) -> tensor<1x1x4x4xf32>
    %465 = stablehlo.dot_general %464, %436, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x1x4x4xf32>, tensor<1x1x4x64xf32>) -> tensor<1x1x4x64xf32>
    %466 = stablehlo.add %465, %436 : tensor<1x1x4x64xf32>
    %467 = stablehlo.slice %466 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %468 = stablehlo.reshape %467 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %469 = stablehlo.multiply %468, %468 : tensor<1x1x64xf32>
    %470 = stablehlo.reduce(%469 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %471 = stablehlo.reshape %470 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %472 = stablehlo.multiply %471, %43 : tensor<1x1x1xf32>
    %473 = stablehlo.add %472, %99 : tensor<1x1x1xf32>
    %474 = stablehlo.rsqrt %473 : tensor<1x1x1xf32>
    %475 = stablehlo.broadcast_in_dim %474, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %476 = stablehlo.multiply %468, %475 : tensor<1x1x64xf32>
    %477 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %478 = stablehlo.broadcast_in_dim %477, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %479 = stablehlo.multiply %476, %478 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %480 = stablehlo.reshape %479 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %481 = stablehlo.convert %model.layers.1.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %482 = stablehlo.dot_general %481, %480, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %483 = stablehlo.transpose %482, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %484 = stablehlo.reshape %483 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.laurel.linear_left
    %485 = stablehlo.reshape %484 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %486 = stablehlo.convert %model.layers.1.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %487 = stablehlo.dot_general %486, %485, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %488 = stablehlo.transpose %487, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %489 = stablehlo.reshape %488 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.laurel.linear_right
    %490 = stablehlo.multiply %489, %489 : tensor<1x1x64xf32>
    %491 = stablehlo.reduce(%490 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %492 = stablehlo.reshape %491 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %493 = stablehlo.multiply %492, %43 : tensor<1x1x1xf32>
    %494 = stablehlo.add %493, %99 : tensor<1x1x1xf32>
    %495 = stablehlo.rsqrt %494 : tensor<1x1x1xf32>
    %496 = stablehlo.broadcast_in_dim %495, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %497 = stablehlo.multiply %489, %496 : tensor<1x1x64xf32>
    %498 = stablehlo.convert %model.layers.1.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %499 = stablehlo.broadcast_in_dim %498, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %500 = stablehlo.multiply %497, %499 : tensor<1x1x64xf32>  // model.layers.1.laurel.post_laurel_norm
    %501 = stablehlo.add %479, %500 : tensor<1x1x64xf32>  // model.layers.1.laurel
    %502 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %503 = stablehlo.dot_general %502, %480, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %504 = stablehlo.transpose %503, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %505 = stablehlo.reshape %504 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %506 = stablehlo.reshape %505 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %507 = stablehlo.multiply %506, %506 : tensor<1x1x4x24xf32>
    %508 = stablehlo.reduce(%507 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %509 = stablehlo.reshape %508 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %510 = stablehlo.multiply %509, %166 : tensor<1x1x4x1xf32>
    %511 = stablehlo.add %510, %28 : tensor<1x1x4x1xf32>
    %512 = stablehlo.rsqrt %511 : tensor<1x1x4x1xf32>
    %513 = stablehlo.broadcast_in_dim %512, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %514 = stablehlo.multiply %506, %513 : tensor<1x1x4x24xf32>
    %515 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %516 = stablehlo.broadcast_in_dim %515, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %517 = stablehlo.multiply %514, %516 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %518 = "stablehlo.gather"(%rope.global, %178) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %519 = stablehlo.reshape %518 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %520 = stablehlo.slice %519 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %521 = stablehlo.slice %519 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %522 = stablehlo.slice %517 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %523 = stablehlo.slice %517 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %524 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %525 = stablehlo.multiply %522, %524 : tensor<1x1x4x12xf32>
    %526 = stablehlo.broadcast_in_dim %521, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %527 = stablehlo.multiply %523, %526 : tensor<1x1x4x12xf32>
    %528 = stablehlo.subtract %525, %527 : tensor<1x1x4x12xf32>
    %529 = stablehlo.multiply %523, %524 : tensor<1x1x4x12xf32>
    %530 = stablehlo.multiply %522, %526 : tensor<1x1x4x12xf32>
    %531 = stablehlo.add %529, %530 : tensor<1x1x4x12xf32>
    %532 = stablehlo.concatenate %528, %531, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %533 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %534 = stablehlo.dot_general %533, %480, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %535 = stablehlo.transpose %534, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %536 = stablehlo.reshape %535 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %537 = stablehlo.reshape %536 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %538 = stablehlo.multiply %537, %537 : tensor<1x1x2x24xf32>
    %539 = stablehlo.reduce(%538 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %540 = stablehlo.reshape %539 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %541 = stablehlo.multiply %540, %202 : tensor<1x1x2x1xf32>
    %542 = stablehlo.add %541, %204 : tensor<1x1x2x1xf32>
    %543 = stablehlo.rsqrt %542 : tensor<1x1x2x1xf32>
    %544 = stablehlo.broadcast_in_dim %543, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %545 = stablehlo.multiply %537, %544 : tensor<1x1x2x24xf32>
    %546 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %547 = stablehlo.broadcast_in_dim %546, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %548 = stablehlo.multiply %545, %547 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %549 = stablehlo.slice %548 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %550 = stablehlo.slice %548 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %551 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %552 = stablehlo.multiply %549, %551 : tensor<1x1x2x12xf32>
    %553 = stablehlo.broadcast_in_dim %521, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %554 = stablehlo.multiply %550, %553 : tensor<1x1x2x12xf32>
    %555 = stablehlo.subtract %552, %554 : tensor<1x1x2x12xf32>
    %556 = stablehlo.multiply %550, %551 : tensor<1x1x2x12xf32>
    %557 = stablehlo.multiply %549, %553 : tensor<1x1x2x12xf32>
    %558 = stablehlo.add %556, %557 : tensor<1x1x2x12xf32>
    %559 = stablehlo.concatenate %555, %558, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %560 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %561 = stablehlo.dot_general %560, %480, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %562 = stablehlo.transpose %561, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %563 = stablehlo.reshape %562 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %564 = stablehlo.reshape %563 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %565 = stablehlo.multiply %564, %564 : tensor<1x1x2x24xf32>
    %566 = stablehlo.reduce(%565 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %567 = stablehlo.reshape %566 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %568 = stablehlo.multiply %567, %202 : tensor<1x1x2x1xf32>
    %569 = stablehlo.add %568, %204 : tensor<1x1x2x1xf32>
    %570 = stablehlo.rsqrt %569 : tensor<1x1x2x1xf32>
    %571 = stablehlo.broadcast_in_dim %570, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %572 = stablehlo.multiply %564, %571 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.v_norm
    %573 = stablehlo.transpose %559, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %574 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %573, %237, %237, %238, %237 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %575 = stablehlo.transpose %572, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %576 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %575, %237, %237, %238, %237 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %577 = stablehlo.reshape %532 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %578 = stablehlo.dot_general %577, %574, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %579 = stablehlo.multiply %578, %244 : tensor<1x2x1x2x256xf32>
    %580 = stablehlo.reshape %252 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %581 = stablehlo.reshape %580 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %582 = stablehlo.broadcast_in_dim %581, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %583 = stablehlo.select %582, %579, %258 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %584 = stablehlo.reduce(%583 init: %261) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %585 = stablehlo.reshape %584 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %586 = stablehlo.broadcast_in_dim %585, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %587 = stablehlo.subtract %583, %586 : tensor<1x2x1x2x256xf32>
    %588 = stablehlo.exponential %587 : tensor<1x2x1x2x256xf32>
    %589 = stablehlo.reduce(%588 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %590 = stablehlo.reshape %589 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %591 = stablehlo.broadcast_in_dim %590, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %592 = stablehlo.divide %588, %591 : tensor<1x2x1x2x256xf32>
    %593 = stablehlo.dot_general %592, %576, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %594 = stablehlo.transpose %593, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %595 = stablehlo.reshape %594 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %596 = stablehlo.reshape %595 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %597 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %598 = stablehlo.dot_general %597, %596, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %599 = stablehlo.transpose %598, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %600 = stablehlo.reshape %599 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %601 = stablehlo.multiply %600, %600 : tensor<1x1x64xf32>
    %602 = stablehlo.reduce(%601 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %603 = stablehlo.reshape %602 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %604 = stablehlo.multiply %603, %43 : tensor<1x1x1xf32>
    %605 = stablehlo.add %604, %99 : tensor<1x1x1xf32>
    %606 = stablehlo.rsqrt %605 : tensor<1x1x1xf32>
    %607 = stablehlo.broadcast_in_dim %606, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %608 = stablehlo.multiply %600, %607 : tensor<1x1x64xf32>
    %609 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %610 = stablehlo.broadcast_in_dim %609, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %611 = stablehlo.multiply %608, %610 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %612 = stablehlo.add %468, %611 : tensor<1x1x64xf32>
    %613 = stablehlo.add %612, %501 : tensor<1x1x64xf32>
    %614 = stablehlo.multiply %613, %292 : tensor<1x1x64xf32>
    %615 = stablehlo.multiply %614, %614 : tensor<1x1x64xf32>
    %616 = stablehlo.reduce(%615 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %617 = stablehlo.reshape %616 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %618 = stablehlo.multiply %617, %43 : tensor<1x1x1xf32>
    %619 = stablehlo.add %618, %99 : tensor<1x1x1xf32>
    %620 = stablehlo.rsqrt %619 : tensor<1x1x1xf32>
    %621 = stablehlo.broadcast_in_dim %620, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %622 = stablehlo.multiply %614, %621 : tensor<1x1x64xf32>
    %623 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %624 = stablehlo.broadcast_in_dim %623, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %625 = stablehlo.multiply %622, %624 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %626 = stablehlo.reshape %625 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %627 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %628 = stablehlo.dot_general %627, %626, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %629 = stablehlo.transpose %628, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %630 = stablehlo.reshape %629 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.gate_proj
    %631 = stablehlo.reduce(%630 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %632 = stablehlo.reshape %631 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %633 = stablehlo.constant dense<1.04166670e-2> : tensor<1x1x1xf32>
    %634 = stablehlo.multiply %632, %633 : tensor<1x1x1xf32>
    %635 = stablehlo.broadcast_in_dim %634, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %636 = stablehlo.subtract %630, %635 : tensor<1x1x96xf32>
    %637 = stablehlo.multiply %636, %636 : tensor<1x1x96xf32>
    %638 = stablehlo.reduce(%637 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %639 = stablehlo.reshape %638 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %640 = stablehlo.multiply %639, %633 : tensor<1x1x1xf32>
    %641 = stablehlo.sqrt %640 : tensor<1x1x1xf32>
    %642 = stablehlo.constant dense<2.53347158e-1> : tensor<1x1x1xf32>
    %643 = stablehlo.multiply %641, %642 : tensor<1x1x1xf32>
    %644 = stablehlo.add %634, %643 : tensor<1x1x1xf32>
    %645 = stablehlo.broadcast_in_dim %644, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %646 = stablehlo.subtract %630, %645 : tensor<1x1x96xf32>
    %647 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x96xf32>
    %648 = stablehlo.maximum %646, %647 : tensor<1x1x96xf32>
    %649 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x96xf32>
    %650 = stablehlo.multiply %648, %649 : tensor<1x1x96xf32>
    %651 = stablehlo.multiply %648, %648 : tensor<1x1x96xf32>
    %652 = stablehlo.multiply %651, %648 : tensor<1x1x96xf32>
    %653 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x96xf32>
    %654 = stablehlo.multiply %652, %653 : tensor<1x1x96xf32>
    %655 = stablehlo.add %648, %654 : tensor<1x1x96xf32>
    %656 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x96xf32>
    %657 = stablehlo.multiply %655, %656 : tensor<1x1x96xf32>
    %658 = stablehlo.tanh %657 : tensor<1x1x96xf32>
    %659 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x96xf32>
    %660 = stablehlo.add %658, %659 : tensor<1x1x96xf32>
    %661 = stablehlo.multiply %650, %660 : tensor<1x1x96xf32>  // model.layers.1.mlp.act_fn
    %662 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %663 = stablehlo.dot_general %662, %626, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %664 = stablehlo.transpose %663, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %665 = stablehlo.reshape %664 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.up_proj
    %666 = stablehlo.multiply %661, %665 : tensor<1x1x96xf32>
    %667 = stablehlo.reshape %666 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %668 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %669 = stablehlo.dot_general %668, %667, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %670 = stablehlo.transpose %669, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %671 = stablehlo.reshape %670 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %672 = stablehlo.multiply %671, %671 : tensor<1x1x64xf32>
    %673 = stablehlo.reduce(%672 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %674 = stablehlo.reshape %673 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %675 = stablehlo.multiply %674, %43 : tensor<1x1x1xf32>
    %676 = stablehlo.add %675, %99 : tensor<1x1x1xf32>
    %677 = stablehlo.rsqrt %676 : tensor<1x1x1xf32>
    %678 = stablehlo.broadcast_in_dim %677, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %679 = stablehlo.multiply %671, %678 : tensor<1x1x64xf32>
    %680 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %681 = stablehlo.broadcast_in_dim %680, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %682 = stablehlo.multiply %679, %681 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %683 = stablehlo.add %614, %682 : tensor<1x1x64xf32>
    %684 = stablehlo.multiply %683, %683 : tensor<1x1x64xf32>
    %685 = stablehlo.reduce(%684 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %686 = stablehlo.reshape %685 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %687 = stablehlo.multiply %686, %43 : tensor<1x1x1xf32>
    %688 = stablehlo.add %687, %99 : tensor<1x1x1xf32>
    %689 = stablehlo.rsqrt %688 : tensor<1x1x1xf32>
    %690 = stablehlo.broadcast_in_dim %689, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %691 = stablehlo.multiply %683, %690 : tensor<1x1x64xf32>
    %692 = stablehlo.multiply %691, %450 : tensor<1x1x64xf32>  // model.layers.1.altup.router_norm
    %693 = stablehlo.multiply %692, %107 : tensor<1x1x64xf32>
    %694 = stablehlo.reshape %693 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %695 = stablehlo.dot_general %454, %694, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %696 = stablehlo.transpose %695, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %697 = stablehlo.reshape %696 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.1.altup.modality_router
    %698 = stablehlo.tanh %697 : tensor<1x1x4xf32>
    %699 = stablehlo.reshape %698 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %700 = stablehlo.convert %model.layers.1.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %701 = stablehlo.dot_general %700, %699, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<1x4xf32>) -> tensor<4x1xf32>
    %702 = stablehlo.transpose %701, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %703 = stablehlo.reshape %702 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.1.altup.correction_coefs
    %704 = stablehlo.add %703, %383 : tensor<1x1x4xf32>
    %705 = stablehlo.subtract %683, %468 : tensor<1x1x64xf32>
    %706 = stablehlo.reshape %705 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %707 = stablehlo.reshape %704 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %708 = stablehlo.broadcast_in_dim %706, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %709 = stablehlo.broadcast_in_dim %707, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x64xf32>
    %710 = stablehlo.multiply %708, %709 : tensor<1x1x4x64xf32>
    %711 = stablehlo.add %710, %466 : tensor<1x1x4x64xf32>
    %712 = stablehlo.slice %711 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %713 = stablehlo.reshape %712 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %714 = stablehlo.convert %model.layers.1.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %715 = stablehlo.broadcast_in_dim %714, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %716 = stablehlo.multiply %713, %715 : tensor<1x1x64xf32>
    %717 = stablehlo.reshape %716 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %718 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %719 = stablehlo.dot_general %718, %717, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %720 = stablehlo.transpose %719, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %721 = stablehlo.reshape %720 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.per_layer_input_gate
    %722 = stablehlo.multiply %721, %402 : tensor<1x1x32xf32>
    %723 = stablehlo.multiply %721, %721 : tensor<1x1x32xf32>
    %724 = stablehlo.multiply %723, %721 : tensor<1x1x32xf32>
    %725 = stablehlo.multiply %724, %406 : tensor<1x1x32xf32>
    %726 = stablehlo.add %721, %725 : tensor<1x1x32xf32>
    %727 = stablehlo.multiply %726, %409 : tensor<1x1x32xf32>
    %728 = stablehlo.tanh %727 : tensor<1x1x32xf32>
    %729 = stablehlo.add %728, %412 : tensor<1x1x32xf32>
    %730 = stablehlo.multiply %722, %729 : tensor<1x1x32xf32>  // model.layers.1.act_fn
    %731 = stablehlo.multiply %730, %438 : tensor<1x1x32xf32>
    %732 = stablehlo.reshape %731 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %733 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %734 = stablehlo.dot_general %733, %732, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %735 = stablehlo.transpose %734, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %736 = stablehlo.reshape %735 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.per_layer_projection
    %737 = stablehlo.multiply %736, %736 : tensor<1x1x64xf32>
    %738 = stablehlo.reduce(%737 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %739 = stablehlo.reshape %738 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %740 = stablehlo.multiply %739, %43 : tensor<1x1x1xf32>
    %741 = stablehlo.add %740, %99 : tensor<1x1x1xf32>
    %742 = stablehlo.rsqrt %741 : tensor<1x1x1xf32>
    %743 = stablehlo.broadcast_in_dim %742, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %744 = stablehlo.multiply %736, %743 : tensor<1x1x64xf32>
    %745 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %746 = stablehlo.broadcast_in_dim %745, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %747 = stablehlo.multiply %744, %746 : tensor<1x1x64xf32>  // model.layers.1.post_per_layer_input_norm
    %748 = stablehlo.slice %711 [0:1, 0:1, 1:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x3x64xf32>
    %749 = stablehlo.reshape %747 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %750 = stablehlo.broadcast_in_dim %749, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %751 = stablehlo.add %748, %750 : tensor<1x1x3x64xf32>
    %752 = stablehlo.concatenate %712, %751, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x4x64xf32>  // model.layers.1
    %753 = stablehlo.slice %39 [0:1, 0:1, 2:3, 0:32] : (tensor<1x1x4x32xf32>) -> tensor<1x1x1x32xf32>
    %754 = stablehlo.reshape %753 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %755 = stablehlo.slice %752 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %756 = stablehlo.reshape %755 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %757 = stablehlo.multiply %756, %756 : tensor<1x1x64xf32>
    %758 = stablehlo.reduce(%757 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %759 = stablehlo.reshape %758 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %760 = stablehlo.multiply %759, %43 : tensor<1x1x1xf32>
    %761 = stablehlo.add %760, %99 : tensor<1x1x1xf32>
    %762 = stablehlo.rsqrt %761 : tensor<1x1x1xf32>
    %763 = stablehlo.broadcast_in_dim %762, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %764 = stablehlo.multiply %756, %763 : tensor<1x1x64xf32>
    %765 = stablehlo.convert %model.layers.2.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %766 = stablehlo.broadcast_in_dim %765, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %767 = stablehlo.multiply %764, %766 : tensor<1x1x64xf32>  // model.layers.2.altup.router_norm
    %768 = stablehlo.multiply %767, %107 : tensor<1x1x64xf32>
    %769 = stablehlo.reshape %768 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %770 = stablehlo.convert %model.layers.2.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %771 = stablehlo.dot_general %770, %769, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %772 = stablehlo.transpose %771, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %773 = stablehlo.reshape %772 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.2.altup.modality_router
    %774 = stablehlo.tanh %773 : tensor<1x1x4xf32>
    %775 = stablehlo.reshape %774 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %776 = stablehlo.convert %model.layers.2.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %777 = stablehlo.dot_general %776, %775, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<1x4xf32>) -> tensor<16x1xf32>
    %778 = stablehlo.transpose %777, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %779 = stablehlo.reshape %778 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.2.altup.prediction_coefs
    %780 = stablehlo.reshape %779 : (tensor<1x1x16xf32>) -> tensor<1x1x4x4xf32>
    %781 = stablehlo.dot_general %780, %752, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x1x4x4xf32>, tensor<1x1x4x64xf32>) -> tensor<1x1x4x64xf32>
    %782 = stablehlo.add %781, %752 : tensor<1x1x4x64xf32>
    %783 = stablehlo.slice %782 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %784 = stablehlo.reshape %783 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %785 = stablehlo.multiply %784, %784 : tensor<1x1x64xf32>
    %786 = stablehlo.reduce(%785 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %787 = stablehlo.reshape %786 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %788 = stablehlo.multiply %787, %43 : tensor<1x1x1xf32>
    %789 = stablehlo.add %788, %99 : tensor<1x1x1xf32>
    %790 = stablehlo.rsqrt %789 : tensor<1x1x1xf32>
    %791 = stablehlo.broadcast_in_dim %790, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %792 = stablehlo.multiply %784, %791 : tensor<1x1x64xf32>
    %793 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %794 = stablehlo.broadcast_in_dim %793, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %795 = stablehlo.multiply %792, %794 : tensor<1x1x64xf32>  // model.layers.2.input_layernorm
    %796 = stablehlo.reshape %795 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %797 = stablehlo.convert %model.layers.2.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %798 = stablehlo.dot_general %797, %796, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %799 = stablehlo.transpose %798, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %800 = stablehlo.reshape %799 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.2.laurel.linear_left
    %801 = stablehlo.reshape %800 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %802 = stablehlo.convert %model.layers.2.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %803 = stablehlo.dot_general %802, %801, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %804 = stablehlo.transpose %803, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %805 = stablehlo.reshape %804 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.laurel.linear_right
    %806 = stablehlo.multiply %805, %805 : tensor<1x1x64xf32>
    %807 = stablehlo.reduce(%806 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %808 = stablehlo.reshape %807 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %809 = stablehlo.multiply %808, %43 : tensor<1x1x1xf32>
    %810 = stablehlo.add %809, %99 : tensor<1x1x1xf32>
    %811 = stablehlo.rsqrt %810 : tensor<1x1x1xf32>
    %812 = stablehlo.broadcast_in_dim %811, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %813 = stablehlo.multiply %805, %812 : tensor<1x1x64xf32>
    %814 = stablehlo.convert %model.layers.2.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %815 = stablehlo.broadcast_in_dim %814, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %816 = stablehlo.multiply %813, %815 : tensor<1x1x64xf32>  // model.layers.2.laurel.post_laurel_norm
    %817 = stablehlo.add %795, %816 : tensor<1x1x64xf32>  // model.layers.2.laurel
    %818 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %819 = stablehlo.dot_general %818, %796, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %820 = stablehlo.transpose %819, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %821 = stablehlo.reshape %820 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.2.self_attn.q_proj
    %822 = stablehlo.reshape %821 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %823 = stablehlo.multiply %822, %822 : tensor<1x1x4x24xf32>
    %824 = stablehlo.reduce(%823 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %825 = stablehlo.reshape %824 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %826 = stablehlo.multiply %825, %166 : tensor<1x1x4x1xf32>
    %827 = stablehlo.add %826, %28 : tensor<1x1x4x1xf32>
    %828 = stablehlo.rsqrt %827 : tensor<1x1x4x1xf32>
    %829 = stablehlo.broadcast_in_dim %828, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %830 = stablehlo.multiply %822, %829 : tensor<1x1x4x24xf32>
    %831 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %832 = stablehlo.broadcast_in_dim %831, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %833 = stablehlo.multiply %830, %832 : tensor<1x1x4x24xf32>  // model.layers.2.self_attn.q_norm
    %834 = stablehlo.slice %833 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %835 = stablehlo.slice %833 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %836 = stablehlo.multiply %834, %185 : tensor<1x1x4x12xf32>
    %837 = stablehlo.multiply %835, %187 : tensor<1x1x4x12xf32>
    %838 = stablehlo.subtract %836, %837 : tensor<1x1x4x12xf32>
    %839 = stablehlo.multiply %835, %185 : tensor<1x1x4x12xf32>
    %840 = stablehlo.multiply %834, %187 : tensor<1x1x4x12xf32>
    %841 = stablehlo.add %839, %840 : tensor<1x1x4x12xf32>
    %842 = stablehlo.concatenate %838, %841, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %843 = stablehlo.reshape %842 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %844 = stablehlo.dot_general %843, %239, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %845 = stablehlo.multiply %844, %244 : tensor<1x2x1x2x256xf32>
    %846 = stablehlo.select %259, %845, %258 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %847 = stablehlo.reduce(%846 init: %261) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %848 = stablehlo.reshape %847 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %849 = stablehlo.broadcast_in_dim %848, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %850 = stablehlo.subtract %846, %849 : tensor<1x2x1x2x256xf32>
    %851 = stablehlo.exponential %850 : tensor<1x2x1x2x256xf32>
    %852 = stablehlo.reduce(%851 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %853 = stablehlo.reshape %852 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %854 = stablehlo.broadcast_in_dim %853, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %855 = stablehlo.divide %851, %854 : tensor<1x2x1x2x256xf32>
    %856 = stablehlo.dot_general %855, %241, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %857 = stablehlo.transpose %856, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %858 = stablehlo.reshape %857 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %859 = stablehlo.reshape %858 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %860 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %861 = stablehlo.dot_general %860, %859, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %862 = stablehlo.transpose %861, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %863 = stablehlo.reshape %862 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.self_attn.o_proj
    %864 = stablehlo.multiply %863, %863 : tensor<1x1x64xf32>
    %865 = stablehlo.reduce(%864 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %866 = stablehlo.reshape %865 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %867 = stablehlo.multiply %866, %43 : tensor<1x1x1xf32>
    %868 = stablehlo.add %867, %99 : tensor<1x1x1xf32>
    %869 = stablehlo.rsqrt %868 : tensor<1x1x1xf32>
    %870 = stablehlo.broadcast_in_dim %869, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %871 = stablehlo.multiply %863, %870 : tensor<1x1x64xf32>
    %872 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %873 = stablehlo.broadcast_in_dim %872, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %874 = stablehlo.multiply %871, %873 : tensor<1x1x64xf32>  // model.layers.2.post_attention_layernorm
    %875 = stablehlo.add %784, %874 : tensor<1x1x64xf32>
    %876 = stablehlo.add %875, %817 : tensor<1x1x64xf32>
    %877 = stablehlo.multiply %876, %292 : tensor<1x1x64xf32>
    %878 = stablehlo.multiply %877, %877 : tensor<1x1x64xf32>
    %879 = stablehlo.reduce(%878 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %880 = stablehlo.reshape %879 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %881 = stablehlo.multiply %880, %43 : tensor<1x1x1xf32>
    %882 = stablehlo.add %881, %99 : tensor<1x1x1xf32>
    %883 = stablehlo.rsqrt %882 : tensor<1x1x1xf32>
    %884 = stablehlo.broadcast_in_dim %883, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %885 = stablehlo.multiply %877, %884 : tensor<1x1x64xf32>
    %886 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %887 = stablehlo.broadcast_in_dim %886, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %888 = stablehlo.multiply %885, %887 : tensor<1x1x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %889 = stablehlo.reshape %888 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %890 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %891 = stablehlo.dot_general %890, %889, contracting_dims = [1] x [1] : (tensor<128x64xf32>, tensor<1x64xf32>) -> tensor<128x1xf32>
    %892 = stablehlo.transpose %891, dims = [1, 0] : (tensor<128x1xf32>) -> tensor<1x128xf32>
    %893 = stablehlo.reshape %892 : (tensor<1x128xf32>) -> tensor<1x1x128xf32>  // model.layers.2.mlp.gate_proj
    %894 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x128xf32>
    %895 = stablehlo.multiply %893, %894 : tensor<1x1x128xf32>
    %896 = stablehlo.multiply %893, %893 : tensor<1x1x128xf32>
    %897 = stablehlo.multiply %896, %893 : tensor<1x1x128xf32>
    %898 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x128xf32>
    %899 = stablehlo.multiply %897, %898 : tensor<1x1x128xf32>
    %900 = stablehlo.add %893, %899 : tensor<1x1x128xf32>
    %901 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x128xf32>
    %902 = stablehlo.multiply %900, %901 : tensor<1x1x128xf32>
    %903 = stablehlo.tanh %902 : tensor<1x1x128xf32>
    %904 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x128xf32>
    %905 = stablehlo.add %903, %904 : tensor<1x1x128xf32>
    %906 = stablehlo.multiply %895, %905 : tensor<1x1x128xf32>  // model.layers.2.mlp.act_fn
    %907 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %908 = stablehlo.dot_general %907, %889, contracting_dims = [1] x [1] : (tensor<128x64xf32>, tensor<1x64xf32>) -> tensor<128x1xf32>
    %909 = stablehlo.transpose %908, dims = [1, 0] : (tensor<128x1xf32>) -> tensor<1x128xf32>
    %910 = stablehlo.reshape %909 : (tensor<1x128xf32>) -> tensor<1x1x128xf32>  // model.layers.2.mlp.up_proj
    %911 = stablehlo.multiply %906, %910 : tensor<1x1x128xf32>
    %912 = stablehlo.reshape %911 : (tensor<1x1x128xf32>) -> tensor<1x128xf32>
    %913 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x128xbf16>) -> tensor<64x128xf32>
    %914 = stablehlo.dot_general %913, %912, contracting_dims = [1] x [1] : (tensor<64x128xf32>, tensor<1x128xf32>) -> tensor<64x1xf32>
    %915 = stablehlo.transpose %914, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %916 = stablehlo.reshape %915 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.mlp.down_proj
    %917 = stablehlo.multiply %916, %916 : tensor<1x1x64xf32>
    %918 = stablehlo.reduce(%917 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %919 = stablehlo.reshape %918 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %920 = stablehlo.multiply %919, %43 : tensor<1x1x1xf32>
    %921 = stablehlo.add %920, %99 : tensor<1x1x1xf32>
    %922 = stablehlo.rsqrt %921 : tensor<1x1x1xf32>
    %923 = stablehlo.broadcast_in_dim %922, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %924 = stablehlo.multiply %916, %923 : tensor<1x1x64xf32>
    %925 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %926 = stablehlo.broadcast_in_dim %925, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %927 = stablehlo.multiply %924, %926 : tensor<1x1x64xf32>  // model.layers.2.post_feedforward_layernorm
    %928 = stablehlo.add %877, %927 : tensor<1x1x64xf32>
    %929 = stablehlo.multiply %928, %928 : tensor<1x1x64xf32>
    %930 = stablehlo.reduce(%929 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %931 = stablehlo.reshape %930 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %932 = stablehlo.multiply %931, %43 : tensor<1x1x1xf32>
    %933 = stablehlo.add %932, %99 : tensor<1x1x1xf32>
    %934 = stablehlo.rsqrt %933 : tensor<1x1x1xf32>
    %935 = stablehlo.broadcast_in_dim %934, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %936 = stablehlo.multiply %928, %935 : tensor<1x1x64xf32>
    %937 = stablehlo.multiply %936, %766 : tensor<1x1x64xf32>  // model.layers.2.altup.router_norm
    %938 = stablehlo.multiply %937, %107 : tensor<1x1x64xf32>
    %939 = stablehlo.reshape %938 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %940 = stablehlo.dot_general %770, %939, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %941 = stablehlo.transpose %940, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %942 = stablehlo.reshape %941 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.2.altup.modality_router
    %943 = stablehlo.tanh %942 : tensor<1x1x4xf32>
    %944 = stablehlo.reshape %943 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %945 = stablehlo.convert %model.layers.2.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %946 = stablehlo.dot_general %945, %944, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<1x4xf32>) -> tensor<4x1xf32>
    %947 = stablehlo.transpose %946, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %948 = stablehlo.reshape %947 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.2.altup.correction_coefs
    %949 = stablehlo.add %948, %383 : tensor<1x1x4xf32>
    %950 = stablehlo.subtract %928, %784 : tensor<1x1x64xf32>
    %951 = stablehlo.reshape %950 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %952 = stablehlo.reshape %949 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %953 = stablehlo.broadcast_in_dim %951, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %954 = stablehlo.broadcast_in_dim %952, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x64xf32>
    %955 = stablehlo.multiply %953, %954 : tensor<1x1x4x64xf32>
    %956 = stablehlo.add %955, %782 : tensor<1x1x4x64xf32>
    %957 = stablehlo.slice %956 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %958 = stablehlo.reshape %957 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %959 = stablehlo.convert %model.layers.2.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %960 = stablehlo.broadcast_in_dim %959, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %961 = stablehlo.multiply %958, %960 : tensor<1x1x64xf32>
    %962 = stablehlo.reshape %961 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %963 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %964 = stablehlo.dot_general %963, %962, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %965 = stablehlo.transpose %964, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %966 = stablehlo.reshape %965 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.2.per_layer_input_gate
    %967 = stablehlo.multiply %966, %402 : tensor<1x1x32xf32>
    %968 = stablehlo.multiply %966, %966 : tensor<1x1x32xf32>
    %969 = stablehlo.multiply %968, %966 : tensor<1x1x32xf32>
    %970 = stablehlo.multiply %969, %406 : tensor<1x1x32xf32>
    %971 = stablehlo.add %966, %970 : tensor<1x1x32xf32>
    %972 = stablehlo.multiply %971, %409 : tensor<1x1x32xf32>
    %973 = stablehlo.tanh %972 : tensor<1x1x32xf32>
    %974 = stablehlo.add %973, %412 : tensor<1x1x32xf32>
    %975 = stablehlo.multiply %967, %974 : tensor<1x1x32xf32>  // model.layers.2.act_fn
    %976 = stablehlo.multiply %975, %754 : tensor<1x1x32xf32>
    %977 = stablehlo.reshape %976 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %978 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %979 = stablehlo.dot_general %978, %977, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %980 = stablehlo.transpose %979, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %981 = stablehlo.reshape %980 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.per_layer_projection
    %982 = stablehlo.multiply %981, %981 : tensor<1x1x64xf32>
    %983 = stablehlo.reduce(%982 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %984 = stablehlo.reshape %983 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %985 = stablehlo.multiply %984, %43 : tensor<1x1x1xf32>
    %986 = stablehlo.add %985, %99 : tensor<1x1x1xf32>
    %987 = stablehlo.rsqrt %986 : tensor<1x1x1xf32>
    %988 = stablehlo.broadcast_in_dim %987, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %989 = stablehlo.multiply %981, %988 : tensor<1x1x64xf32>
    %990 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %991 = stablehlo.broadcast_in_dim %990, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %992 = stablehlo.multiply %989, %991 : tensor<1x1x64xf32>  // model.layers.2.post_per_layer_input_norm
    %993 = stablehlo.slice %956 [0:1, 0:1, 1:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x3x64xf32>
    %994 = stablehlo.reshape %992 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %995 = stablehlo.broadcast_in_dim %994, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %996 = stablehlo.add %993, %995 : tensor<1x1x3x64xf32>
    %997 = stablehlo.concatenate %957, %996, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x4x64xf32>  // model.layers.2
    %998 = stablehlo.slice %39 [0:1, 0:1, 3:4, 0:32] : (tensor<1x1x4x32xf32>) -> tensor<1x1x1x32xf32>
    %999 = stablehlo.reshape %998 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %1000 = stablehlo.slice %997 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1001 = stablehlo.reshape %1000 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1002 = stablehlo.multiply %1001, %1001 : tensor<1x1x64xf32>
    %1003 = stablehlo.reduce(%1002 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1004 = stablehlo.reshape %1003 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1005 = stablehlo.multiply %1004, %43 : tensor<1x1x1xf32>
    %1006 = stablehlo.add %1005, %99 : tensor<1x1x1xf32>
    %1007 = stablehlo.rsqrt %1006 : tensor<1x1x1xf32>
    %1008 = stablehlo.broadcast_in_dim %1007, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1009 = stablehlo.multiply %1001, %1008 : tensor<1x1x64xf32>
    %1010 = stablehlo.convert %model.layers.3.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1011 = stablehlo.broadcast_in_dim %1010, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1012 = stablehlo.multiply %1009, %1011 : tensor<1x1x64xf32>  // model.layers.3.altup.router_norm
    %1013 = stablehlo.multiply %1012, %107 : tensor<1x1x64xf32>
    %1014 = stablehlo.reshape %1013 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1015 = stablehlo.convert %model.layers.3.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %1016 = stablehlo.dot_general %1015, %1014, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %1017 = stablehlo.transpose %1016, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %1018 = stablehlo.reshape %1017 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.3.altup.modality_router
    %1019 = stablehlo.tanh %1018 : tensor<1x1x4xf32>
    %1020 = stablehlo.reshape %1019 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %1021 = stablehlo.convert %model.layers.3.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %1022 = stablehlo.dot_general %1021, %1020, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<1x4xf32>) -> tensor<16x1xf32>
    %1023 = stablehlo.transpose %1022, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %1024 = stablehlo.reshape %1023 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.3.altup.prediction_coefs
    %1025 = stablehlo.reshape %1024 : (tensor<1x1x16xf32>) -> tensor<1x1x4x4xf32>
    %1026 = stablehlo.dot_general %1025, %997, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x1x4x4xf32>, tensor<1x1x4x64xf32>) -> tensor<1x1x4x64xf32>
    %1027 = stablehlo.add %1026, %997 : tensor<1x1x4x64xf32>
    %1028 = stablehlo.slice %1027 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1029 = stablehlo.reshape %1028 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1030 = stablehlo.multiply %1029, %1029 : tensor<1x1x64xf32>
    %1031 = stablehlo.reduce(%1030 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1032 = stablehlo.reshape %1031 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1033 = stablehlo.multiply %1032, %43 : tensor<1x1x1xf32>
    %1034 = stablehlo.add %1033, %99 : tensor<1x1x1xf32>
    %1035 = stablehlo.rsqrt %1034 : tensor<1x1x1xf32>
    %1036 = stablehlo.broadcast_in_dim %1035, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1037 = stablehlo.multiply %1029, %1036 : tensor<1x1x64xf32>
    %1038 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1039 = stablehlo.broadcast_in_dim %1038, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1040 = stablehlo.multiply %1037, %1039 : tensor<1x1x64xf32>  // model.layers.3.input_layernorm
    %1041 = stablehlo.reshape %1040 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1042 = stablehlo.convert %model.layers.3.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1043 = stablehlo.dot_general %1042, %1041, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1044 = stablehlo.transpose %1043, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1045 = stablehlo.reshape %1044 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.3.laurel.linear_left
    %1046 = stablehlo.reshape %1045 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %1047 = stablehlo.convert %model.layers.3.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1048 = stablehlo.dot_general %1047, %1046, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %1049 = stablehlo.transpose %1048, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1050 = stablehlo.reshape %1049 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.3.laurel.linear_right
    %1051 = stablehlo.multiply %1050, %1050 : tensor<1x1x64xf32>
    %1052 = stablehlo.reduce(%1051 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1053 = stablehlo.reshape %1052 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1054 = stablehlo.multiply %1053, %43 : tensor<1x1x1xf32>
    %1055 = stablehlo.add %1054, %99 : tensor<1x1x1xf32>
    %1056 = stablehlo.rsqrt %1055 : tensor<1x1x1xf32>
    %1057 = stablehlo.broadcast_in_dim %1056, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1058 = stablehlo.multiply %1050, %1057 : tensor<1x1x64xf32>
    %1059 = stablehlo.convert %model.layers.3.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1060 = stablehlo.broadcast_in_dim %1059, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1061 = stablehlo.multiply %1058, %1060 : tensor<1x1x64xf32>  // model.layers.3.laurel.post_laurel_norm
    %1062 = stablehlo.add %1040, %1061 : tensor<1x1x64xf32>  // model.layers.3.laurel
    %1063 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1064 = stablehlo.dot_general %1063, %1041, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %1065 = stablehlo.transpose %1064, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %1066 = stablehlo.reshape %1065 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.3.self_attn.q_proj
    %1067 = stablehlo.reshape %1066 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %1068 = stablehlo.multiply %1067, %1067 : tensor<1x1x4x24xf32>
    %1069 = stablehlo.reduce(%1068 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %1070 = stablehlo.reshape %1069 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %1071 = stablehlo.multiply %1070, %166 : tensor<1x1x4x1xf32>
    %1072 = stablehlo.add %1071, %28 : tensor<1x1x4x1xf32>
    %1073 = stablehlo.rsqrt %1072 : tensor<1x1x4x1xf32>
    %1074 = stablehlo.broadcast_in_dim %1073, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %1075 = stablehlo.multiply %1067, %1074 : tensor<1x1x4x24xf32>
    %1076 = stablehlo.convert %model.layers.3.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %1077 = stablehlo.broadcast_in_dim %1076, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %1078 = stablehlo.multiply %1075, %1077 : tensor<1x1x4x24xf32>  // model.layers.3.self_attn.q_norm
    %1079 = stablehlo.slice %1078 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1080 = stablehlo.slice %1078 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1081 = stablehlo.multiply %1079, %524 : tensor<1x1x4x12xf32>
    %1082 = stablehlo.multiply %1080, %526 : tensor<1x1x4x12xf32>
    %1083 = stablehlo.subtract %1081, %1082 : tensor<1x1x4x12xf32>
    %1084 = stablehlo.multiply %1080, %524 : tensor<1x1x4x12xf32>
    %1085 = stablehlo.multiply %1079, %526 : tensor<1x1x4x12xf32>
    %1086 = stablehlo.add %1084, %1085 : tensor<1x1x4x12xf32>
    %1087 = stablehlo.concatenate %1083, %1086, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %1088 = stablehlo.reshape %1087 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %1089 = stablehlo.dot_general %1088, %574, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %1090 = stablehlo.multiply %1089, %244 : tensor<1x2x1x2x256xf32>
    %1091 = stablehlo.select %582, %1090, %258 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %1092 = stablehlo.reduce(%1091 init: %261) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %1093 = stablehlo.reshape %1092 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %1094 = stablehlo.broadcast_in_dim %1093, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %1095 = stablehlo.subtract %1091, %1094 : tensor<1x2x1x2x256xf32>
    %1096 = stablehlo.exponential %1095 : tensor<1x2x1x2x256xf32>
    %1097 = stablehlo.reduce(%1096 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %1098 = stablehlo.reshape %1097 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %1099 = stablehlo.broadcast_in_dim %1098, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %1100 = stablehlo.divide %1096, %1099 : tensor<1x2x1x2x256xf32>
    %1101 = stablehlo.dot_general %1100, %576, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %1102 = stablehlo.transpose %1101, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %1103 = stablehlo.reshape %1102 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %1104 = stablehlo.reshape %1103 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %1105 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1106 = stablehlo.dot_general %1105, %1104, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %1107 = stablehlo.transpose %1106, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1108 = stablehlo.reshape %1107 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.3.self_attn.o_proj
    %1109 = stablehlo.multiply %1108, %1108 : tensor<1x1x64xf32>
    %1110 = stablehlo.reduce(%1109 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1111 = stablehlo.reshape %1110 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1112 = stablehlo.multiply %1111, %43 : tensor<1x1x1xf32>
    %1113 = stablehlo.add %1112, %99 : tensor<1x1x1xf32>
    %1114 = stablehlo.rsqrt %1113 : tensor<1x1x1xf32>
    %1115 = stablehlo.broadcast_in_dim %1114, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1116 = stablehlo.multiply %1108, %1115 : tensor<1x1x64xf32>
    %1117 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1118 = stablehlo.broadcast_in_dim %1117, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1119 = stablehlo.multiply %1116, %1118 : tensor<1x1x64xf32>  // model.layers.3.post_attention_layernorm
    %1120 = stablehlo.add %1029, %1119 : tensor<1x1x64xf32>
    %1121 = stablehlo.add %1120, %1062 : tensor<1x1x64xf32>
    %1122 = stablehlo.multiply %1121, %292 : tensor<1x1x64xf32>
    %1123 = stablehlo.multiply %1122, %1122 : tensor<1x1x64xf32>
    %1124 = stablehlo.reduce(%1123 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1125 = stablehlo.reshape %1124 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1126 = stablehlo.multiply %1125, %43 : tensor<1x1x1xf32>
    %1127 = stablehlo.add %1126, %99 : tensor<1x1x1xf32>
    %1128 = stablehlo.rsqrt %1127 : tensor<1x1x1xf32>
    %1129 = stablehlo.broadcast_in_dim %1128, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1130 = stablehlo.multiply %1122, %1129 : tensor<1x1x64xf32>
    %1131 = stablehlo.convert %model.layers.3.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1132 = stablehlo.broadcast_in_dim %1131, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1133 = stablehlo.multiply %1130, %1132 : tensor<1x1x64xf32>  // model.layers.3.pre_feedforward_layernorm
    %1134 = stablehlo.reshape %1133 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1135 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1136 = stablehlo.dot_general %1135, %1134, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %1137 = stablehlo.transpose %1136, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %1138 = stablehlo.reshape %1137 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.3.mlp.gate_proj
    %1139 = stablehlo.multiply %1138, %649 : tensor<1x1x96xf32>
    %1140 = stablehlo.multiply %1138, %1138 : tensor<1x1x96xf32>
    %1141 = stablehlo.multiply %1140, %1138 : tensor<1x1x96xf32>
    %1142 = stablehlo.multiply %1141, %653 : tensor<1x1x96xf32>
    %1143 = stablehlo.add %1138, %1142 : tensor<1x1x96xf32>
    %1144 = stablehlo.multiply %1143, %656 : tensor<1x1x96xf32>
    %1145 = stablehlo.tanh %1144 : tensor<1x1x96xf32>
    %1146 = stablehlo.add %1145, %659 : tensor<1x1x96xf32>
    %1147 = stablehlo.multiply %1139, %1146 : tensor<1x1x96xf32>  // model.layers.3.mlp.act_fn
    %1148 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1149 = stablehlo.dot_general %1148, %1134, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %1150 = stablehlo.transpose %1149, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %1151 = stablehlo.reshape %1150 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.3.mlp.up_proj
    %1152 = stablehlo.multiply %1147, %1151 : tensor<1x1x96xf32>
    %1153 = stablehlo.reshape %1152 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %1154 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1155 = stablehlo.dot_general %1154, %1153, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %1156 = stablehlo.transpose %1155, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1157 = stablehlo.reshape %1156 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.3.mlp.down_proj
    %1158 = stablehlo.multiply %1157, %1157 : tensor<1x1x64xf32>
    %1159 = stablehlo.reduce(%1158 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1160 = stablehlo.reshape %1159 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1161 = stablehlo.multiply %1160, %43 : tensor<1x1x1xf32>
    %1162 = stablehlo.add %1161, %99 : tensor<1x1x1xf32>
    %1163 = stablehlo.rsqrt %1162 : tensor<1x1x1xf32>
    %1164 = stablehlo.broadcast_in_dim %1163, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1165 = stablehlo.multiply %1157, %1164 : tensor<1x1x64xf32>
    %1166 = stablehlo.convert %model.layers.3.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1167 = stablehlo.broadcast_in_dim %1166, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1168 = stablehlo.multiply %1165, %1167 : tensor<1x1x64xf32>  // model.layers.3.post_feedforward_layernorm
    %1169 = stablehlo.add %1122, %1168 : tensor<1x1x64xf32>
    %1170 = stablehlo.multiply %1169, %1169 : tensor<1x1x64xf32>
    %1171 = stablehlo.reduce(%1170 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1172 = stablehlo.reshape %1171 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1173 = stablehlo.multiply %1172, %43 : tensor<1x1x1xf32>
    %1174 = stablehlo.add %1173, %99 : tensor<1x1x1xf32>
    %1175 = stablehlo.rsqrt %1174 : tensor<1x1x1xf32>
    %1176 = stablehlo.broadcast_in_dim %1175, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1177 = stablehlo.multiply %1169, %1176 : tensor<1x1x64xf32>
    %1178 = stablehlo.multiply %1177, %1011 : tensor<1x1x64xf32>  // model.layers.3.altup.router_norm
    %1179 = stablehlo.multiply %1178, %107 : tensor<1x1x64xf32>
    %1180 = stablehlo.reshape %1179 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1181 = stablehlo.dot_general %1015, %1180, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %1182 = stablehlo.transpose %1181, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %1183 = stablehlo.reshape %1182 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.3.altup.modality_router
    %1184 = stablehlo.tanh %1183 : tensor<1x1x4xf32>
    %1185 = stablehlo.reshape %1184 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %1186 = stablehlo.convert %model.layers.3.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %1187 = stablehlo.dot_general %1186, %1185, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<1x4xf32>) -> tensor<4x1xf32>
    %1188 = stablehlo.transpose %1187, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %1189 = stablehlo.reshape %1188 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.3.altup.correction_coefs
    %1190 = stablehlo.add %1189, %383 : tensor<1x1x4xf32>
    %1191 = stablehlo.subtract %1169, %1029 : tensor<1x1x64xf32>
    %1192 = stablehlo.reshape %1191 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1193 = stablehlo.reshape %1190 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %1194 = stablehlo.broadcast_in_dim %1192, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %1195 = stablehlo.broadcast_in_dim %1193, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x64xf32>
    %1196 = stablehlo.multiply %1194, %1195 : tensor<1x1x4x64xf32>
    %1197 = stablehlo.add %1196, %1027 : tensor<1x1x4x64xf32>
    %1198 = stablehlo.slice %1197 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1199 = stablehlo.reshape %1198 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1200 = stablehlo.convert %model.layers.3.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %1201 = stablehlo.broadcast_in_dim %1200, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1202 = stablehlo.multiply %1199, %1201 : tensor<1x1x64xf32>
    %1203 = stablehlo.reshape %1202 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1204 = stablehlo.convert %model.layers.3.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1205 = stablehlo.dot_general %1204, %1203, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1206 = stablehlo.transpose %1205, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1207 = stablehlo.reshape %1206 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.3.per_layer_input_gate
    %1208 = stablehlo.multiply %1207, %402 : tensor<1x1x32xf32>
    %1209 = stablehlo.multiply %1207, %1207 : tensor<1x1x32xf32>
    %1210 = stablehlo.multiply %1209, %1207 : tensor<1x1x32xf32>
    %1211 = stablehlo.multiply %1210, %406 : tensor<1x1x32xf32>
    %1212 = stablehlo.add %1207, %1211 : tensor<1x1x32xf32>
    %1213 = stablehlo.multiply %1212, %409 : tensor<1x1x32xf32>
    %1214 = stablehlo.tanh %1213 : tensor<1x1x32xf32>
    %1215 = stablehlo.add %1214, %412 : tensor<1x1x32xf32>
    %1216 = stablehlo.multiply %1208, %1215 : tensor<1x1x32xf32>  // model.layers.3.act_fn
    %1217 = stablehlo.multiply %1216, %999 : tensor<1x1x32xf32>
    %1218 = stablehlo.reshape %1217 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %1219 = stablehlo.convert %model.layers.3.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1220 = stablehlo.dot_general %1219, %1218, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %1221 = stablehlo.transpose %1220, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1222 = stablehlo.reshape %1221 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.3.per_layer_projection
    %1223 = stablehlo.multiply %1222, %1222 : tensor<1x1x64xf32>
    %1224 = stablehlo.reduce(%1223 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1225 = stablehlo.reshape %1224 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1226 = stablehlo.multiply %1225, %43 : tensor<1x1x1xf32>
    %1227 = stablehlo.add %1226, %99 : tensor<1x1x1xf32>
    %1228 = stablehlo.rsqrt %1227 : tensor<1x1x1xf32>
    %1229 = stablehlo.broadcast_in_dim %1228, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1230 = stablehlo.multiply %1222, %1229 : tensor<1x1x64xf32>
    %1231 = stablehlo.convert %model.layers.3.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1232 = stablehlo.broadcast_in_dim %1231, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1233 = stablehlo.multiply %1230, %1232 : tensor<1x1x64xf32>  // model.layers.3.post_per_layer_input_norm
    %1234 = stablehlo.slice %1197 [0:1, 0:1, 1:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x3x64xf32>
    %1235 = stablehlo.reshape %1233 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1236 = stablehlo.broadcast_in_dim %1235, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %1237 = stablehlo.add %1234, %1236 : tensor<1x1x3x64xf32>
    %1238 = stablehlo.concatenate %1198, %1237, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x4x64xf32>  // model.layers.3
    %1239 = stablehlo.slice %1238 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1240 = stablehlo.reshape %1239 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1241 = stablehlo.multiply %1240, %1240 : tensor<1x1x64xf32>
    %1242 = stablehlo.reduce(%1241 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1243 = stablehlo.reshape %1242 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1244 = stablehlo.multiply %1243, %43 : tensor<1x1x1xf32>
    %1245 = stablehlo.sqrt %1244 : tensor<1x1x1xf32>
    %1246 = stablehlo.slice %1238 [0:1, 0:1, 1:2, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1247 = stablehlo.reshape %1246 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1248 = stablehlo.reshape %1247 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1249 = stablehlo.convert %model.altup_unembed_projections.0.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1250 = stablehlo.dot_general %1249, %1248, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %1251 = stablehlo.transpose %1250, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1252 = stablehlo.reshape %1251 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.altup_unembed_projections.0
    %1253 = stablehlo.multiply %1252, %1252 : tensor<1x1x64xf32>
    %1254 = stablehlo.reduce(%1253 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1255 = stablehlo.reshape %1254 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1256 = stablehlo.multiply %1255, %43 : tensor<1x1x1xf32>
    %1257 = stablehlo.maximum %1256, %54 : tensor<1x1x1xf32>
    %1258 = stablehlo.sqrt %1257 : tensor<1x1x1xf32>
    %1259 = stablehlo.divide %1245, %1258 : tensor<1x1x1xf32>
    %1260 = stablehlo.broadcast_in_dim %1259, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1261 = stablehlo.multiply %1252, %1260 : tensor<1x1x64xf32>
    %1262 = stablehlo.slice %1238 [0:1, 0:1, 2:3, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1263 = stablehlo.reshape %1262 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1264 = stablehlo.reshape %1263 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1265 = stablehlo.convert %model.altup_unembed_projections.1.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1266 = stablehlo.dot_general %1265, %1264, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %1267 = stablehlo.transpose %1266, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1268 = stablehlo.reshape %1267 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.altup_unembed_projections.1
    %1269 = stablehlo.multiply %1268, %1268 : tensor<1x1x64xf32>
    %1270 = stablehlo.reduce(%1269 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1271 = stablehlo.reshape %1270 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1272 = stablehlo.multiply %1271, %43 : tensor<1x1x1xf32>
    %1273 = stablehlo.maximum %1272, %54 : tensor<1x1x1xf32>
    %1274 = stablehlo.sqrt %1273 : tensor<1x1x1xf32>
    %1275 = stablehlo.divide %1245, %1274 : tensor<1x1x1xf32>
    %1276 = stablehlo.broadcast_in_dim %1275, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1277 = stablehlo.multiply %1268, %1276 : tensor<1x1x64xf32>
    %1278 = stablehlo.slice %1238 [0:1, 0:1, 3:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1279 = stablehlo.reshape %1278 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1280 = stablehlo.reshape %1279 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1281 = stablehlo.convert %model.altup_unembed_projections.2.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1282 = stablehlo.dot_general %1281, %1280, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %1283 = stablehlo.transpose %1282, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1284 = stablehlo.reshape %1283 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.altup_unembed_projections.2
    %1285 = stablehlo.multiply %1284, %1284 : tensor<1x1x64xf32>
    %1286 = stablehlo.reduce(%1285 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1287 = stablehlo.reshape %1286 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1288 = stablehlo.multiply %1287, %43 : tensor<1x1x1xf32>
    %1289 = stablehlo.maximum %1288, %54 : tensor<1x1x1xf32>
    %1290 = stablehlo.sqrt %1289 : tensor<1x1x1xf32>
    %1291 = stablehlo.divide %1245, %1290 : tensor<1x1x1xf32>
    %1292 = stablehlo.broadcast_in_dim %1291, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1293 = stablehlo.multiply %1284, %1292 : tensor<1x1x64xf32>
    %1294 = stablehlo.reshape %1240 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1295 = stablehlo.reshape %1261 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1296 = stablehlo.reshape %1277 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1297 = stablehlo.reshape %1293 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1298 = stablehlo.concatenate %1294, %1295, %1296, %1297, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x1x64xf32>, tensor<1x1x1x64xf32>, tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %1299 = stablehlo.reduce(%1298 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x4x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1300 = stablehlo.reshape %1299 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1301 = stablehlo.constant dense<2.50000000e-1> : tensor<1x1x1x64xf32>
    %1302 = stablehlo.multiply %1300, %1301 : tensor<1x1x1x64xf32>
    %1303 = stablehlo.reshape %1302 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1304 = stablehlo.multiply %1303, %1303 : tensor<1x1x64xf32>
    %1305 = stablehlo.reduce(%1304 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1306 = stablehlo.reshape %1305 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1307 = stablehlo.multiply %1306, %43 : tensor<1x1x1xf32>
    %1308 = stablehlo.add %1307, %99 : tensor<1x1x1xf32>
    %1309 = stablehlo.rsqrt %1308 : tensor<1x1x1xf32>
    %1310 = stablehlo.broadcast_in_dim %1309, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1311 = stablehlo.multiply %1303, %1310 : tensor<1x1x64xf32>
    %1312 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1313 = stablehlo.broadcast_in_dim %1312, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1314 = stablehlo.multiply %1311, %1313 : tensor<1x1x64xf32>  // model.norm
    %1315 = stablehlo.reshape %1314 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1316 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1317 = stablehlo.dot_general %1316, %1315, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %1318 = stablehlo.transpose %1317, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %1319 = stablehlo.reshape %1318 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %1320 = stablehlo.constant dense<1.20000000e1> : tensor<1x1x311xf32>
    %1321 = stablehlo.divide %1319, %1320 : tensor<1x1x311xf32>
    %1322 = stablehlo.tanh %1321 : tensor<1x1x311xf32>
    %1323 = stablehlo.multiply %1322, %1320 : tensor<1x1x311xf32>
    return %1323, %239, %241, %574, %576 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
