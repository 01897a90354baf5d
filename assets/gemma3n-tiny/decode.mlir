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
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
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
    %181 = stablehlo.slice %180 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %182 = stablehlo.negate %181 : tensor<1x1x1x12xf32>
    %183 = stablehlo.slice %180 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %184 = stablehlo.concatenate %182, %183, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %185 = stablehlo.reshape %174 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %186 = stablehlo.slice %185 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %187 = stablehlo.reshape %180 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %188 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %189 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %190 = stablehlo.multiply %188, %189 : tensor<1x1x4x2x12xf32>
    %191 = stablehlo.slice %185 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %192 = stablehlo.reshape %184 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %193 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %194 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %195 = stablehlo.multiply %193, %194 : tensor<1x1x4x2x12xf32>
    %196 = stablehlo.add %190, %195 : tensor<1x1x4x2x12xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %198 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %199 = stablehlo.dot_general %198, %136, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %200 = stablehlo.transpose %199, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %202 = stablehlo.reshape %201 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %203 = stablehlo.multiply %202, %202 : tensor<1x1x2x24xf32>
    %204 = stablehlo.reduce(%203 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %206 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %207 = stablehlo.multiply %205, %206 : tensor<1x1x2x1xf32>
    %208 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %209 = stablehlo.add %207, %208 : tensor<1x1x2x1xf32>
    %210 = stablehlo.rsqrt %209 : tensor<1x1x2x1xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %212 = stablehlo.multiply %202, %211 : tensor<1x1x2x24xf32>
    %213 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %215 = stablehlo.multiply %212, %214 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %216 = stablehlo.reshape %215 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %217 = stablehlo.slice %216 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %219 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %220 = stablehlo.multiply %218, %219 : tensor<1x1x2x2x12xf32>
    %221 = stablehlo.slice %216 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %223 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %224 = stablehlo.multiply %222, %223 : tensor<1x1x2x2x12xf32>
    %225 = stablehlo.add %220, %224 : tensor<1x1x2x2x12xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %227 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %228 = stablehlo.dot_general %227, %136, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %229 = stablehlo.transpose %228, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %231 = stablehlo.reshape %230 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %232 = stablehlo.multiply %231, %231 : tensor<1x1x2x24xf32>
    %233 = stablehlo.reduce(%232 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %235 = stablehlo.multiply %234, %206 : tensor<1x1x2x1xf32>
    %236 = stablehlo.add %235, %208 : tensor<1x1x2x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<1x1x2x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %239 = stablehlo.multiply %231, %238 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.v_norm
    %240 = stablehlo.transpose %226, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %241 = stablehlo.constant dense<0> : tensor<i32>
    %242 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %243 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %240, %241, %241, %241, %242 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %244 = stablehlo.transpose %239, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %245 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %244, %241, %241, %242, %241 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %246 = stablehlo.reshape %197 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %247 = stablehlo.dot_general %246, %243, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %248 = stablehlo.constant dense<1.00000000e0> : tensor<1x2x1x2x256xf32>
    %249 = stablehlo.multiply %247, %248 : tensor<1x2x1x2x256xf32>
    %250 = stablehlo.reshape %178 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %251 = stablehlo.iota dim = 0 : tensor<256xi32>
    %252 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %253 = stablehlo.broadcast_in_dim %251, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %254 = stablehlo.subtract %252, %253 : tensor<1x1x256xi32>
    %255 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %256 = stablehlo.compare GE, %254, %255 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %257 = stablehlo.constant dense<10> : tensor<1x1x256xi32>
    %258 = stablehlo.compare LT, %254, %257 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %259 = stablehlo.and %256, %258 : tensor<1x1x256xi1>
    %260 = stablehlo.reshape %259 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %261 = stablehlo.reshape %260 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %262 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %263 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %264 = stablehlo.select %263, %249, %262 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %265 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %266 = stablehlo.reduce(%264 init: %265) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %269 = stablehlo.subtract %264, %268 : tensor<1x2x1x2x256xf32>
    %270 = stablehlo.exponential %269 : tensor<1x2x1x2x256xf32>
    %271 = stablehlo.reduce(%270 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %274 = stablehlo.divide %270, %273 : tensor<1x2x1x2x256xf32>
    %275 = stablehlo.dot_general %274, %245, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %276 = stablehlo.transpose %275, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %279 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %280 = stablehlo.dot_general %279, %278, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %281 = stablehlo.transpose %280, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %282 = stablehlo.reshape %281 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %283 = stablehlo.multiply %282, %282 : tensor<1x1x64xf32>
    %284 = stablehlo.reduce(%283 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %286 = stablehlo.multiply %285, %43 : tensor<1x1x1xf32>
    %287 = stablehlo.add %286, %99 : tensor<1x1x1xf32>
    %288 = stablehlo.rsqrt %287 : tensor<1x1x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %290 = stablehlo.multiply %282, %289 : tensor<1x1x64xf32>
    %291 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %293 = stablehlo.multiply %290, %292 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %294 = stablehlo.add %124, %293 : tensor<1x1x64xf32>
    %295 = stablehlo.add %294, %157 : tensor<1x1x64xf32>
    %296 = stablehlo.constant dense<7.07106769e-1> : tensor<1x1x64xf32>
    %297 = stablehlo.multiply %295, %296 : tensor<1x1x64xf32>
    %298 = stablehlo.multiply %297, %297 : tensor<1x1x64xf32>
    %299 = stablehlo.reduce(%298 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %301 = stablehlo.multiply %300, %43 : tensor<1x1x1xf32>
    %302 = stablehlo.add %301, %99 : tensor<1x1x1xf32>
    %303 = stablehlo.rsqrt %302 : tensor<1x1x1xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %305 = stablehlo.multiply %297, %304 : tensor<1x1x64xf32>
    %306 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %308 = stablehlo.multiply %305, %307 : tensor<1x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %309 = stablehlo.reshape %308 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %310 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %311 = stablehlo.dot_general %310, %309, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %312 = stablehlo.transpose %311, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %314 = stablehlo.reduce(%313 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x160xf32>, tensor<f32>) -> tensor<1x1xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %316 = stablehlo.constant dense<6.25000009e-3> : tensor<1x1x1xf32>
    %317 = stablehlo.multiply %315, %316 : tensor<1x1x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x160xf32>
    %319 = stablehlo.subtract %313, %318 : tensor<1x1x160xf32>
    %320 = stablehlo.multiply %319, %319 : tensor<1x1x160xf32>
    %321 = stablehlo.reduce(%320 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x160xf32>, tensor<f32>) -> tensor<1x1xf32>
    %322 = stablehlo.reshape %321 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %323 = stablehlo.multiply %322, %316 : tensor<1x1x1xf32>
    %324 = stablehlo.sqrt %323 : tensor<1x1x1xf32>
    %325 = stablehlo.constant dense<1.64485347e0> : tensor<1x1x1xf32>
    %326 = stablehlo.multiply %324, %325 : tensor<1x1x1xf32>
    %327 = stablehlo.add %317, %326 : tensor<1x1x1xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x160xf32>
    %329 = stablehlo.subtract %313, %328 : tensor<1x1x160xf32>
    %330 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x160xf32>
    %331 = stablehlo.maximum %329, %330 : tensor<1x1x160xf32>
    %332 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %333 = stablehlo.multiply %331, %332 : tensor<1x1x160xf32>
    %334 = stablehlo.multiply %331, %331 : tensor<1x1x160xf32>
    %335 = stablehlo.multiply %334, %331 : tensor<1x1x160xf32>
    %336 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %337 = stablehlo.multiply %335, %336 : tensor<1x1x160xf32>
    %338 = stablehlo.add %331, %337 : tensor<1x1x160xf32>
    %339 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %340 = stablehlo.multiply %338, %339 : tensor<1x1x160xf32>
    %341 = stablehlo.tanh %340 : tensor<1x1x160xf32>
    %342 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %343 = stablehlo.add %341, %342 : tensor<1x1x160xf32>
    %344 = stablehlo.multiply %333, %343 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %345 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %346 = stablehlo.dot_general %345, %309, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %347 = stablehlo.transpose %346, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %349 = stablehlo.multiply %344, %348 : tensor<1x1x160xf32>
    %350 = stablehlo.reshape %349 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %351 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %352 = stablehlo.dot_general %351, %350, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %353 = stablehlo.transpose %352, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %354 = stablehlo.reshape %353 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %355 = stablehlo.multiply %354, %354 : tensor<1x1x64xf32>
    %356 = stablehlo.reduce(%355 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %358 = stablehlo.multiply %357, %43 : tensor<1x1x1xf32>
    %359 = stablehlo.add %358, %99 : tensor<1x1x1xf32>
    %360 = stablehlo.rsqrt %359 : tensor<1x1x1xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %362 = stablehlo.multiply %354, %361 : tensor<1x1x64xf32>
    %363 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %365 = stablehlo.multiply %362, %364 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %366 = stablehlo.add %297, %365 : tensor<1x1x64xf32>
    %367 = stablehlo.multiply %366, %366 : tensor<1x1x64xf32>
    %368 = stablehlo.reduce(%367 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %369 = stablehlo.reshape %368 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %370 = stablehlo.multiply %369, %43 : tensor<1x1x1xf32>
    %371 = stablehlo.add %370, %99 : tensor<1x1x1xf32>
    %372 = stablehlo.rsqrt %371 : tensor<1x1x1xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %374 = stablehlo.multiply %366, %373 : tensor<1x1x64xf32>
    %375 = stablehlo.multiply %374, %105 : tensor<1x1x64xf32>  // model.layers.0.altup.router_norm
    %376 = stablehlo.multiply %375, %107 : tensor<1x1x64xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %378 = stablehlo.dot_general %110, %377, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %379 = stablehlo.transpose %378, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %380 = stablehlo.reshape %379 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.0.altup.modality_router
    %381 = stablehlo.tanh %380 : tensor<1x1x4xf32>
    %382 = stablehlo.reshape %381 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %383 = stablehlo.convert %model.layers.0.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %384 = stablehlo.dot_general %383, %382, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<1x4xf32>) -> tensor<4x1xf32>
    %385 = stablehlo.transpose %384, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.0.altup.correction_coefs
    %387 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x4xf32>
    %388 = stablehlo.add %386, %387 : tensor<1x1x4xf32>
    %389 = stablehlo.subtract %366, %124 : tensor<1x1x64xf32>
    %390 = stablehlo.reshape %389 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %391 = stablehlo.reshape %388 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %392 = stablehlo.broadcast_in_dim %390, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %393 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x64xf32>
    %394 = stablehlo.multiply %392, %393 : tensor<1x1x4x64xf32>
    %395 = stablehlo.add %394, %122 : tensor<1x1x4x64xf32>
    %396 = stablehlo.slice %395 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %397 = stablehlo.reshape %396 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %398 = stablehlo.convert %model.layers.0.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %400 = stablehlo.multiply %397, %399 : tensor<1x1x64xf32>
    %401 = stablehlo.reshape %400 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %402 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %403 = stablehlo.dot_general %402, %401, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %404 = stablehlo.transpose %403, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.0.per_layer_input_gate
    %406 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x32xf32>
    %407 = stablehlo.multiply %405, %406 : tensor<1x1x32xf32>
    %408 = stablehlo.multiply %405, %405 : tensor<1x1x32xf32>
    %409 = stablehlo.multiply %408, %405 : tensor<1x1x32xf32>
    %410 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x32xf32>
    %411 = stablehlo.multiply %409, %410 : tensor<1x1x32xf32>
    %412 = stablehlo.add %405, %411 : tensor<1x1x32xf32>
    %413 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x32xf32>
    %414 = stablehlo.multiply %412, %413 : tensor<1x1x32xf32>
    %415 = stablehlo.tanh %414 : tensor<1x1x32xf32>
    %416 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x32xf32>
    %417 = stablehlo.add %415, %416 : tensor<1x1x32xf32>
    %418 = stablehlo.multiply %407, %417 : tensor<1x1x32xf32>  // model.layers.0.act_fn
    %419 = stablehlo.multiply %418, %92 : tensor<1x1x32xf32>
    %420 = stablehlo.reshape %419 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %421 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %422 = stablehlo.dot_general %421, %420, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %423 = stablehlo.transpose %422, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %424 = stablehlo.reshape %423 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.per_layer_projection
    %425 = stablehlo.multiply %424, %424 : tensor<1x1x64xf32>
    %426 = stablehlo.reduce(%425 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %428 = stablehlo.multiply %427, %43 : tensor<1x1x1xf32>
    %429 = stablehlo.add %428, %99 : tensor<1x1x1xf32>
    %430 = stablehlo.rsqrt %429 : tensor<1x1x1xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %432 = stablehlo.multiply %424, %431 : tensor<1x1x64xf32>
    %433 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %435 = stablehlo.multiply %432, %434 : tensor<1x1x64xf32>  // model.layers.0.post_per_layer_input_norm
    %436 = stablehlo.slice %395 [0:1, 0:1, 1:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x3x64xf32>
    %437 = stablehlo.reshape %435 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %438 = stablehlo.broadcast_in_dim %437, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %439 = stablehlo.add %436, %438 : tensor<1x1x3x64xf32>
    %440 = stablehlo.concatenate %396, %439, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x4x64xf32>  // model.layers.0
    %441 = stablehlo.slice %39 [0:1, 0:1, 1:2, 0:32] : (tensor<1x1x4x32xf32>) -> tensor<1x1x1x32xf32>
    %442 = stablehlo.reshape %441 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %443 = stablehlo.slice %440 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %444 = stablehlo.reshape %443 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %445 = stablehlo.multiply %444, %444 : tensor<1x1x64xf32>
    %446 = stablehlo.reduce(%445 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %447 = stablehlo.reshape %446 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %448 = stablehlo.multiply %447, %43 : tensor<1x1x1xf32>
    %449 = stablehlo.add %448, %99 : tensor<1x1x1xf32>
    %450 = stablehlo.rsqrt %449 : tensor<1x1x1xf32>
    %451 = stablehlo.broadcast_in_dim %450, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %452 = stablehlo.multiply %444, %451 : tensor<1x1x64xf32>
    %453 = stablehlo.convert %model.layers.1.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %454 = stablehlo.broadcast_in_dim %453, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %455 = stablehlo.multiply %452, %454 : tensor<1x1x64xf32>  // model.layers.1.altup.router_norm
    %456 = stablehlo.multiply %455, %107 : tensor<1x1x64xf32>
    %457 = stablehlo.reshape %456 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %458 = stablehlo.convert %model.layers.1.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %459 = stablehlo.dot_general %458, %457, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %460 = stablehlo.transpose %459, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %461 = stablehlo.reshape %460 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.1.altup.modality_router
    %462 = stablehlo.tanh %461 : tensor<1x1x4xf32>
    %463 = stablehlo.reshape %462 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %464 = stablehlo.convert %model.layers.1.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %465 = stablehlo.dot_general %464, %463, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<1x4xf32>) -> tensor<16x1xf32>
    %466 = stablehlo.transpose %465, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %467 = stablehlo.reshape %466 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.1.altup.prediction_coefs
    %468 = stablehlo.reshape %467 : (tensor<1x1x16xf32>) -> tensor<1x1x4x4xf32>
    %469 = stablehlo.dot_general %468, %440, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x1x4x4xf32>, tensor<1x1x4x64xf32>) -> tensor<1x1x4x64xf32>
    %470 = stablehlo.add %469, %440 : tensor<1x1x4x64xf32>
    %471 = stablehlo.slice %470 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %472 = stablehlo.reshape %471 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %473 = stablehlo.multiply %472, %472 : tensor<1x1x64xf32>
    %474 = stablehlo.reduce(%473 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %475 = stablehlo.reshape %474 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %476 = stablehlo.multiply %475, %43 : tensor<1x1x1xf32>
    %477 = stablehlo.add %476, %99 : tensor<1x1x1xf32>
    %478 = stablehlo.rsqrt %477 : tensor<1x1x1xf32>
    %479 = stablehlo.broadcast_in_dim %478, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %480 = stablehlo.multiply %472, %479 : tensor<1x1x64xf32>
    %481 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %482 = stablehlo.broadcast_in_dim %481, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %483 = stablehlo.multiply %480, %482 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %484 = stablehlo.reshape %483 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %485 = stablehlo.convert %model.layers.1.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %486 = stablehlo.dot_general %485, %484, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %487 = stablehlo.transpose %486, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %488 = stablehlo.reshape %487 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.laurel.linear_left
    %489 = stablehlo.reshape %488 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %490 = stablehlo.convert %model.layers.1.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %491 = stablehlo.dot_general %490, %489, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %492 = stablehlo.transpose %491, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %493 = stablehlo.reshape %492 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.laurel.linear_right
    %494 = stablehlo.multiply %493, %493 : tensor<1x1x64xf32>
    %495 = stablehlo.reduce(%494 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %496 = stablehlo.reshape %495 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %497 = stablehlo.multiply %496, %43 : tensor<1x1x1xf32>
    %498 = stablehlo.add %497, %99 : tensor<1x1x1xf32>
    %499 = stablehlo.rsqrt %498 : tensor<1x1x1xf32>
    %500 = stablehlo.broadcast_in_dim %499, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %501 = stablehlo.multiply %493, %500 : tensor<1x1x64xf32>
    %502 = stablehlo.convert %model.layers.1.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %503 = stablehlo.broadcast_in_dim %502, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %504 = stablehlo.multiply %501, %503 : tensor<1x1x64xf32>  // model.layers.1.laurel.post_laurel_norm
    %505 = stablehlo.add %483, %504 : tensor<1x1x64xf32>  // model.layers.1.laurel
    %506 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %507 = stablehlo.dot_general %506, %484, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %508 = stablehlo.transpose %507, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %509 = stablehlo.reshape %508 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %510 = stablehlo.reshape %509 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %511 = stablehlo.multiply %510, %510 : tensor<1x1x4x24xf32>
    %512 = stablehlo.reduce(%511 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %513 = stablehlo.reshape %512 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %514 = stablehlo.multiply %513, %166 : tensor<1x1x4x1xf32>
    %515 = stablehlo.add %514, %28 : tensor<1x1x4x1xf32>
    %516 = stablehlo.rsqrt %515 : tensor<1x1x4x1xf32>
    %517 = stablehlo.broadcast_in_dim %516, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %518 = stablehlo.multiply %510, %517 : tensor<1x1x4x24xf32>
    %519 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %520 = stablehlo.broadcast_in_dim %519, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %521 = stablehlo.multiply %518, %520 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %522 = "stablehlo.gather"(%rope.global, %178) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %523 = stablehlo.reshape %522 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %524 = stablehlo.slice %523 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %525 = stablehlo.negate %524 : tensor<1x1x1x12xf32>
    %526 = stablehlo.slice %523 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %527 = stablehlo.concatenate %525, %526, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %528 = stablehlo.reshape %521 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %529 = stablehlo.slice %528 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %530 = stablehlo.reshape %523 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %531 = stablehlo.broadcast_in_dim %529, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %532 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %533 = stablehlo.multiply %531, %532 : tensor<1x1x4x2x12xf32>
    %534 = stablehlo.slice %528 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %535 = stablehlo.reshape %527 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %536 = stablehlo.broadcast_in_dim %534, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %537 = stablehlo.broadcast_in_dim %535, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %538 = stablehlo.multiply %536, %537 : tensor<1x1x4x2x12xf32>
    %539 = stablehlo.add %533, %538 : tensor<1x1x4x2x12xf32>
    %540 = stablehlo.reshape %539 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %541 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %542 = stablehlo.dot_general %541, %484, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %543 = stablehlo.transpose %542, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %544 = stablehlo.reshape %543 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %545 = stablehlo.reshape %544 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %546 = stablehlo.multiply %545, %545 : tensor<1x1x2x24xf32>
    %547 = stablehlo.reduce(%546 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %548 = stablehlo.reshape %547 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %549 = stablehlo.multiply %548, %206 : tensor<1x1x2x1xf32>
    %550 = stablehlo.add %549, %208 : tensor<1x1x2x1xf32>
    %551 = stablehlo.rsqrt %550 : tensor<1x1x2x1xf32>
    %552 = stablehlo.broadcast_in_dim %551, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %553 = stablehlo.multiply %545, %552 : tensor<1x1x2x24xf32>
    %554 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %555 = stablehlo.broadcast_in_dim %554, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %556 = stablehlo.multiply %553, %555 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %557 = stablehlo.reshape %556 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %558 = stablehlo.slice %557 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %559 = stablehlo.broadcast_in_dim %558, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %560 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %561 = stablehlo.multiply %559, %560 : tensor<1x1x2x2x12xf32>
    %562 = stablehlo.slice %557 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %563 = stablehlo.broadcast_in_dim %562, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %564 = stablehlo.broadcast_in_dim %535, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %565 = stablehlo.multiply %563, %564 : tensor<1x1x2x2x12xf32>
    %566 = stablehlo.add %561, %565 : tensor<1x1x2x2x12xf32>
    %567 = stablehlo.reshape %566 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %568 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %569 = stablehlo.dot_general %568, %484, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %570 = stablehlo.transpose %569, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %571 = stablehlo.reshape %570 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %572 = stablehlo.reshape %571 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %573 = stablehlo.multiply %572, %572 : tensor<1x1x2x24xf32>
    %574 = stablehlo.reduce(%573 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %575 = stablehlo.reshape %574 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %576 = stablehlo.multiply %575, %206 : tensor<1x1x2x1xf32>
    %577 = stablehlo.add %576, %208 : tensor<1x1x2x1xf32>
    %578 = stablehlo.rsqrt %577 : tensor<1x1x2x1xf32>
    %579 = stablehlo.broadcast_in_dim %578, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %580 = stablehlo.multiply %572, %579 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.v_norm
    %581 = stablehlo.transpose %567, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %582 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %581, %241, %241, %241, %242 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %583 = stablehlo.transpose %580, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %584 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %583, %241, %241, %242, %241 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %585 = stablehlo.reshape %540 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %586 = stablehlo.dot_general %585, %582, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %587 = stablehlo.multiply %586, %248 : tensor<1x2x1x2x256xf32>
    %588 = stablehlo.reshape %256 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %589 = stablehlo.reshape %588 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %590 = stablehlo.broadcast_in_dim %589, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %591 = stablehlo.select %590, %587, %262 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %592 = stablehlo.reduce(%591 init: %265) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %593 = stablehlo.reshape %592 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %594 = stablehlo.broadcast_in_dim %593, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %595 = stablehlo.subtract %591, %594 : tensor<1x2x1x2x256xf32>
    %596 = stablehlo.exponential %595 : tensor<1x2x1x2x256xf32>
    %597 = stablehlo.reduce(%596 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %598 = stablehlo.reshape %597 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %599 = stablehlo.broadcast_in_dim %598, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %600 = stablehlo.divide %596, %599 : tensor<1x2x1x2x256xf32>
    %601 = stablehlo.dot_general %600, %584, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %602 = stablehlo.transpose %601, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %603 = stablehlo.reshape %602 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %604 = stablehlo.reshape %603 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %605 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %606 = stablehlo.dot_general %605, %604, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %607 = stablehlo.transpose %606, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %608 = stablehlo.reshape %607 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %609 = stablehlo.multiply %608, %608 : tensor<1x1x64xf32>
    %610 = stablehlo.reduce(%609 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %611 = stablehlo.reshape %610 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %612 = stablehlo.multiply %611, %43 : tensor<1x1x1xf32>
    %613 = stablehlo.add %612, %99 : tensor<1x1x1xf32>
    %614 = stablehlo.rsqrt %613 : tensor<1x1x1xf32>
    %615 = stablehlo.broadcast_in_dim %614, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %616 = stablehlo.multiply %608, %615 : tensor<1x1x64xf32>
    %617 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %618 = stablehlo.broadcast_in_dim %617, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %619 = stablehlo.multiply %616, %618 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %620 = stablehlo.add %472, %619 : tensor<1x1x64xf32>
    %621 = stablehlo.add %620, %505 : tensor<1x1x64xf32>
    %622 = stablehlo.multiply %621, %296 : tensor<1x1x64xf32>
    %623 = stablehlo.multiply %622, %622 : tensor<1x1x64xf32>
    %624 = stablehlo.reduce(%623 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %625 = stablehlo.reshape %624 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %626 = stablehlo.multiply %625, %43 : tensor<1x1x1xf32>
    %627 = stablehlo.add %626, %99 : tensor<1x1x1xf32>
    %628 = stablehlo.rsqrt %627 : tensor<1x1x1xf32>
    %629 = stablehlo.broadcast_in_dim %628, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %630 = stablehlo.multiply %622, %629 : tensor<1x1x64xf32>
    %631 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %632 = stablehlo.broadcast_in_dim %631, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %633 = stablehlo.multiply %630, %632 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %634 = stablehlo.reshape %633 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %635 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %636 = stablehlo.dot_general %635, %634, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %637 = stablehlo.transpose %636, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %638 = stablehlo.reshape %637 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.gate_proj
    %639 = stablehlo.reduce(%638 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %640 = stablehlo.reshape %639 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %641 = stablehlo.constant dense<1.04166670e-2> : tensor<1x1x1xf32>
    %642 = stablehlo.multiply %640, %641 : tensor<1x1x1xf32>
    %643 = stablehlo.broadcast_in_dim %642, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %644 = stablehlo.subtract %638, %643 : tensor<1x1x96xf32>
    %645 = stablehlo.multiply %644, %644 : tensor<1x1x96xf32>
    %646 = stablehlo.reduce(%645 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %647 = stablehlo.reshape %646 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %648 = stablehlo.multiply %647, %641 : tensor<1x1x1xf32>
    %649 = stablehlo.sqrt %648 : tensor<1x1x1xf32>
    %650 = stablehlo.constant dense<2.53347158e-1> : tensor<1x1x1xf32>
    %651 = stablehlo.multiply %649, %650 : tensor<1x1x1xf32>
    %652 = stablehlo.add %642, %651 : tensor<1x1x1xf32>
    %653 = stablehlo.broadcast_in_dim %652, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %654 = stablehlo.subtract %638, %653 : tensor<1x1x96xf32>
    %655 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x96xf32>
    %656 = stablehlo.maximum %654, %655 : tensor<1x1x96xf32>
    %657 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x96xf32>
    %658 = stablehlo.multiply %656, %657 : tensor<1x1x96xf32>
    %659 = stablehlo.multiply %656, %656 : tensor<1x1x96xf32>
    %660 = stablehlo.multiply %659, %656 : tensor<1x1x96xf32>
    %661 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x96xf32>
    %662 = stablehlo.multiply %660, %661 : tensor<1x1x96xf32>
    %663 = stablehlo.add %656, %662 : tensor<1x1x96xf32>
    %664 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x96xf32>
    %665 = stablehlo.multiply %663, %664 : tensor<1x1x96xf32>
    %666 = stablehlo.tanh %665 : tensor<1x1x96xf32>
    %667 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x96xf32>
    %668 = stablehlo.add %666, %667 : tensor<1x1x96xf32>
    %669 = stablehlo.multiply %658, %668 : tensor<1x1x96xf32>  // model.layers.1.mlp.act_fn
    %670 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %671 = stablehlo.dot_general %670, %634, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %672 = stablehlo.transpose %671, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %673 = stablehlo.reshape %672 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.up_proj
    %674 = stablehlo.multiply %669, %673 : tensor<1x1x96xf32>
    %675 = stablehlo.reshape %674 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %676 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %677 = stablehlo.dot_general %676, %675, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %678 = stablehlo.transpose %677, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %679 = stablehlo.reshape %678 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %680 = stablehlo.multiply %679, %679 : tensor<1x1x64xf32>
    %681 = stablehlo.reduce(%680 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %682 = stablehlo.reshape %681 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %683 = stablehlo.multiply %682, %43 : tensor<1x1x1xf32>
    %684 = stablehlo.add %683, %99 : tensor<1x1x1xf32>
    %685 = stablehlo.rsqrt %684 : tensor<1x1x1xf32>
    %686 = stablehlo.broadcast_in_dim %685, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %687 = stablehlo.multiply %679, %686 : tensor<1x1x64xf32>
    %688 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %689 = stablehlo.broadcast_in_dim %688, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %690 = stablehlo.multiply %687, %689 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %691 = stablehlo.add %622, %690 : tensor<1x1x64xf32>
    %692 = stablehlo.multiply %691, %691 : tensor<1x1x64xf32>
    %693 = stablehlo.reduce(%692 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %694 = stablehlo.reshape %693 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %695 = stablehlo.multiply %694, %43 : tensor<1x1x1xf32>
    %696 = stablehlo.add %695, %99 : tensor<1x1x1xf32>
    %697 = stablehlo.rsqrt %696 : tensor<1x1x1xf32>
    %698 = stablehlo.broadcast_in_dim %697, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %699 = stablehlo.multiply %691, %698 : tensor<1x1x64xf32>
    %700 = stablehlo.multiply %699, %454 : tensor<1x1x64xf32>  // model.layers.1.altup.router_norm
    %701 = stablehlo.multiply %700, %107 : tensor<1x1x64xf32>
    %702 = stablehlo.reshape %701 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %703 = stablehlo.dot_general %458, %702, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %704 = stablehlo.transpose %703, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %705 = stablehlo.reshape %704 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.1.altup.modality_router
    %706 = stablehlo.tanh %705 : tensor<1x1x4xf32>
    %707 = stablehlo.reshape %706 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %708 = stablehlo.convert %model.layers.1.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %709 = stablehlo.dot_general %708, %707, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<1x4xf32>) -> tensor<4x1xf32>
    %710 = stablehlo.transpose %709, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %711 = stablehlo.reshape %710 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.1.altup.correction_coefs
    %712 = stablehlo.add %711, %387 : tensor<1x1x4xf32>
    %713 = stablehlo.subtract %691, %472 : tensor<1x1x64xf32>
    %714 = stablehlo.reshape %713 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %715 = stablehlo.reshape %712 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %716 = stablehlo.broadcast_in_dim %714, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %717 = stablehlo.broadcast_in_dim %715, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x64xf32>
    %718 = stablehlo.multiply %716, %717 : tensor<1x1x4x64xf32>
    %719 = stablehlo.add %718, %470 : tensor<1x1x4x64xf32>
    %720 = stablehlo.slice %719 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %721 = stablehlo.reshape %720 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %722 = stablehlo.convert %model.layers.1.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %723 = stablehlo.broadcast_in_dim %722, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %724 = stablehlo.multiply %721, %723 : tensor<1x1x64xf32>
    %725 = stablehlo.reshape %724 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %726 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %727 = stablehlo.dot_general %726, %725, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %728 = stablehlo.transpose %727, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %729 = stablehlo.reshape %728 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.per_layer_input_gate
    %730 = stablehlo.multiply %729, %406 : tensor<1x1x32xf32>
    %731 = stablehlo.multiply %729, %729 : tensor<1x1x32xf32>
    %732 = stablehlo.multiply %731, %729 : tensor<1x1x32xf32>
    %733 = stablehlo.multiply %732, %410 : tensor<1x1x32xf32>
    %734 = stablehlo.add %729, %733 : tensor<1x1x32xf32>
    %735 = stablehlo.multiply %734, %413 : tensor<1x1x32xf32>
    %736 = stablehlo.tanh %735 : tensor<1x1x32xf32>
    %737 = stablehlo.add %736, %416 : tensor<1x1x32xf32>
    %738 = stablehlo.multiply %730, %737 : tensor<1x1x32xf32>  // model.layers.1.act_fn
    %739 = stablehlo.multiply %738, %442 : tensor<1x1x32xf32>
    %740 = stablehlo.reshape %739 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %741 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %742 = stablehlo.dot_general %741, %740, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %743 = stablehlo.transpose %742, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %744 = stablehlo.reshape %743 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.per_layer_projection
    %745 = stablehlo.multiply %744, %744 : tensor<1x1x64xf32>
    %746 = stablehlo.reduce(%745 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %747 = stablehlo.reshape %746 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %748 = stablehlo.multiply %747, %43 : tensor<1x1x1xf32>
    %749 = stablehlo.add %748, %99 : tensor<1x1x1xf32>
    %750 = stablehlo.rsqrt %749 : tensor<1x1x1xf32>
    %751 = stablehlo.broadcast_in_dim %750, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %752 = stablehlo.multiply %744, %751 : tensor<1x1x64xf32>
    %753 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %754 = stablehlo.broadcast_in_dim %753, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %755 = stablehlo.multiply %752, %754 : tensor<1x1x64xf32>  // model.layers.1.post_per_layer_input_norm
    %756 = stablehlo.slice %719 [0:1, 0:1, 1:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x3x64xf32>
    %757 = stablehlo.reshape %755 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %758 = stablehlo.broadcast_in_dim %757, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %759 = stablehlo.add %756, %758 : tensor<1x1x3x64xf32>
    %760 = stablehlo.concatenate %720, %759, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x4x64xf32>  // model.layers.1
    %761 = stablehlo.slice %39 [0:1, 0:1, 2:3, 0:32] : (tensor<1x1x4x32xf32>) -> tensor<1x1x1x32xf32>
    %762 = stablehlo.reshape %761 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %763 = stablehlo.slice %760 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %764 = stablehlo.reshape %763 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %765 = stablehlo.multiply %764, %764 : tensor<1x1x64xf32>
    %766 = stablehlo.reduce(%765 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %767 = stablehlo.reshape %766 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %768 = stablehlo.multiply %767, %43 : tensor<1x1x1xf32>
    %769 = stablehlo.add %768, %99 : tensor<1x1x1xf32>
    %770 = stablehlo.rsqrt %769 : tensor<1x1x1xf32>
    %771 = stablehlo.broadcast_in_dim %770, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %772 = stablehlo.multiply %764, %771 : tensor<1x1x64xf32>
    %773 = stablehlo.convert %model.layers.2.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %774 = stablehlo.broadcast_in_dim %773, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %775 = stablehlo.multiply %772, %774 : tensor<1x1x64xf32>  // model.layers.2.altup.router_norm
    %776 = stablehlo.multiply %775, %107 : tensor<1x1x64xf32>
    %777 = stablehlo.reshape %776 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %778 = stablehlo.convert %model.layers.2.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %779 = stablehlo.dot_general %778, %777, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %780 = stablehlo.transpose %779, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %781 = stablehlo.reshape %780 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.2.altup.modality_router
    %782 = stablehlo.tanh %781 : tensor<1x1x4xf32>
    %783 = stablehlo.reshape %782 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %784 = stablehlo.convert %model.layers.2.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %785 = stablehlo.dot_general %784, %783, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<1x4xf32>) -> tensor<16x1xf32>
    %786 = stablehlo.transpose %785, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %787 = stablehlo.reshape %786 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.2.altup.prediction_coefs
    %788 = stablehlo.reshape %787 : (tensor<1x1x16xf32>) -> tensor<1x1x4x4xf32>
    %789 = stablehlo.dot_general %788, %760, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x1x4x4xf32>, tensor<1x1x4x64xf32>) -> tensor<1x1x4x64xf32>
    %790 = stablehlo.add %789, %760 : tensor<1x1x4x64xf32>
    %791 = stablehlo.slice %790 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %792 = stablehlo.reshape %791 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %793 = stablehlo.multiply %792, %792 : tensor<1x1x64xf32>
    %794 = stablehlo.reduce(%793 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %795 = stablehlo.reshape %794 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %796 = stablehlo.multiply %795, %43 : tensor<1x1x1xf32>
    %797 = stablehlo.add %796, %99 : tensor<1x1x1xf32>
    %798 = stablehlo.rsqrt %797 : tensor<1x1x1xf32>
    %799 = stablehlo.broadcast_in_dim %798, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %800 = stablehlo.multiply %792, %799 : tensor<1x1x64xf32>
    %801 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %802 = stablehlo.broadcast_in_dim %801, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %803 = stablehlo.multiply %800, %802 : tensor<1x1x64xf32>  // model.layers.2.input_layernorm
    %804 = stablehlo.reshape %803 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %805 = stablehlo.convert %model.layers.2.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %806 = stablehlo.dot_general %805, %804, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %807 = stablehlo.transpose %806, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %808 = stablehlo.reshape %807 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.2.laurel.linear_left
    %809 = stablehlo.reshape %808 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %810 = stablehlo.convert %model.layers.2.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %811 = stablehlo.dot_general %810, %809, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %812 = stablehlo.transpose %811, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %813 = stablehlo.reshape %812 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.laurel.linear_right
    %814 = stablehlo.multiply %813, %813 : tensor<1x1x64xf32>
    %815 = stablehlo.reduce(%814 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %816 = stablehlo.reshape %815 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %817 = stablehlo.multiply %816, %43 : tensor<1x1x1xf32>
    %818 = stablehlo.add %817, %99 : tensor<1x1x1xf32>
    %819 = stablehlo.rsqrt %818 : tensor<1x1x1xf32>
    %820 = stablehlo.broadcast_in_dim %819, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %821 = stablehlo.multiply %813, %820 : tensor<1x1x64xf32>
    %822 = stablehlo.convert %model.layers.2.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %823 = stablehlo.broadcast_in_dim %822, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %824 = stablehlo.multiply %821, %823 : tensor<1x1x64xf32>  // model.layers.2.laurel.post_laurel_norm
    %825 = stablehlo.add %803, %824 : tensor<1x1x64xf32>  // model.layers.2.laurel
    %826 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %827 = stablehlo.dot_general %826, %804, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %828 = stablehlo.transpose %827, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %829 = stablehlo.reshape %828 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.2.self_attn.q_proj
    %830 = stablehlo.reshape %829 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %831 = stablehlo.multiply %830, %830 : tensor<1x1x4x24xf32>
    %832 = stablehlo.reduce(%831 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %833 = stablehlo.reshape %832 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %834 = stablehlo.multiply %833, %166 : tensor<1x1x4x1xf32>
    %835 = stablehlo.add %834, %28 : tensor<1x1x4x1xf32>
    %836 = stablehlo.rsqrt %835 : tensor<1x1x4x1xf32>
    %837 = stablehlo.broadcast_in_dim %836, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %838 = stablehlo.multiply %830, %837 : tensor<1x1x4x24xf32>
    %839 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %840 = stablehlo.broadcast_in_dim %839, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %841 = stablehlo.multiply %838, %840 : tensor<1x1x4x24xf32>  // model.layers.2.self_attn.q_norm
    %842 = stablehlo.reshape %841 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %843 = stablehlo.slice %842 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %844 = stablehlo.broadcast_in_dim %843, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %845 = stablehlo.multiply %844, %189 : tensor<1x1x4x2x12xf32>
    %846 = stablehlo.slice %842 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %847 = stablehlo.broadcast_in_dim %846, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %848 = stablehlo.multiply %847, %194 : tensor<1x1x4x2x12xf32>
    %849 = stablehlo.add %845, %848 : tensor<1x1x4x2x12xf32>
    %850 = stablehlo.reshape %849 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %851 = stablehlo.reshape %850 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %852 = stablehlo.dot_general %851, %243, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %853 = stablehlo.multiply %852, %248 : tensor<1x2x1x2x256xf32>
    %854 = stablehlo.select %263, %853, %262 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %855 = stablehlo.reduce(%854 init: %265) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %856 = stablehlo.reshape %855 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %857 = stablehlo.broadcast_in_dim %856, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %858 = stablehlo.subtract %854, %857 : tensor<1x2x1x2x256xf32>
    %859 = stablehlo.exponential %858 : tensor<1x2x1x2x256xf32>
    %860 = stablehlo.reduce(%859 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %861 = stablehlo.reshape %860 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %862 = stablehlo.broadcast_in_dim %861, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %863 = stablehlo.divide %859, %862 : tensor<1x2x1x2x256xf32>
    %864 = stablehlo.dot_general %863, %245, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %865 = stablehlo.transpose %864, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %866 = stablehlo.reshape %865 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %867 = stablehlo.reshape %866 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %868 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %869 = stablehlo.dot_general %868, %867, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %870 = stablehlo.transpose %869, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %871 = stablehlo.reshape %870 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.self_attn.o_proj
    %872 = stablehlo.multiply %871, %871 : tensor<1x1x64xf32>
    %873 = stablehlo.reduce(%872 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %874 = stablehlo.reshape %873 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %875 = stablehlo.multiply %874, %43 : tensor<1x1x1xf32>
    %876 = stablehlo.add %875, %99 : tensor<1x1x1xf32>
    %877 = stablehlo.rsqrt %876 : tensor<1x1x1xf32>
    %878 = stablehlo.broadcast_in_dim %877, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %879 = stablehlo.multiply %871, %878 : tensor<1x1x64xf32>
    %880 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %881 = stablehlo.broadcast_in_dim %880, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %882 = stablehlo.multiply %879, %881 : tensor<1x1x64xf32>  // model.layers.2.post_attention_layernorm
    %883 = stablehlo.add %792, %882 : tensor<1x1x64xf32>
    %884 = stablehlo.add %883, %825 : tensor<1x1x64xf32>
    %885 = stablehlo.multiply %884, %296 : tensor<1x1x64xf32>
    %886 = stablehlo.multiply %885, %885 : tensor<1x1x64xf32>
    %887 = stablehlo.reduce(%886 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %888 = stablehlo.reshape %887 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %889 = stablehlo.multiply %888, %43 : tensor<1x1x1xf32>
    %890 = stablehlo.add %889, %99 : tensor<1x1x1xf32>
    %891 = stablehlo.rsqrt %890 : tensor<1x1x1xf32>
    %892 = stablehlo.broadcast_in_dim %891, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %893 = stablehlo.multiply %885, %892 : tensor<1x1x64xf32>
    %894 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %895 = stablehlo.broadcast_in_dim %894, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %896 = stablehlo.multiply %893, %895 : tensor<1x1x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %897 = stablehlo.reshape %896 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %898 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %899 = stablehlo.dot_general %898, %897, contracting_dims = [1] x [1] : (tensor<128x64xf32>, tensor<1x64xf32>) -> tensor<128x1xf32>
    %900 = stablehlo.transpose %899, dims = [1, 0] : (tensor<128x1xf32>) -> tensor<1x128xf32>
    %901 = stablehlo.reshape %900 : (tensor<1x128xf32>) -> tensor<1x1x128xf32>  // model.layers.2.mlp.gate_proj
    %902 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x128xf32>
    %903 = stablehlo.multiply %901, %902 : tensor<1x1x128xf32>
    %904 = stablehlo.multiply %901, %901 : tensor<1x1x128xf32>
    %905 = stablehlo.multiply %904, %901 : tensor<1x1x128xf32>
    %906 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x128xf32>
    %907 = stablehlo.multiply %905, %906 : tensor<1x1x128xf32>
    %908 = stablehlo.add %901, %907 : tensor<1x1x128xf32>
    %909 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x128xf32>
    %910 = stablehlo.multiply %908, %909 : tensor<1x1x128xf32>
    %911 = stablehlo.tanh %910 : tensor<1x1x128xf32>
    %912 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x128xf32>
    %913 = stablehlo.add %911, %912 : tensor<1x1x128xf32>
    %914 = stablehlo.multiply %903, %913 : tensor<1x1x128xf32>  // model.layers.2.mlp.act_fn
    %915 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %916 = stablehlo.dot_general %915, %897, contracting_dims = [1] x [1] : (tensor<128x64xf32>, tensor<1x64xf32>) -> tensor<128x1xf32>
    %917 = stablehlo.transpose %916, dims = [1, 0] : (tensor<128x1xf32>) -> tensor<1x128xf32>
    %918 = stablehlo.reshape %917 : (tensor<1x128xf32>) -> tensor<1x1x128xf32>  // model.layers.2.mlp.up_proj
    %919 = stablehlo.multiply %914, %918 : tensor<1x1x128xf32>
    %920 = stablehlo.reshape %919 : (tensor<1x1x128xf32>) -> tensor<1x128xf32>
    %921 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x128xbf16>) -> tensor<64x128xf32>
    %922 = stablehlo.dot_general %921, %920, contracting_dims = [1] x [1] : (tensor<64x128xf32>, tensor<1x128xf32>) -> tensor<64x1xf32>
    %923 = stablehlo.transpose %922, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %924 = stablehlo.reshape %923 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.mlp.down_proj
    %925 = stablehlo.multiply %924, %924 : tensor<1x1x64xf32>
    %926 = stablehlo.reduce(%925 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %927 = stablehlo.reshape %926 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %928 = stablehlo.multiply %927, %43 : tensor<1x1x1xf32>
    %929 = stablehlo.add %928, %99 : tensor<1x1x1xf32>
    %930 = stablehlo.rsqrt %929 : tensor<1x1x1xf32>
    %931 = stablehlo.broadcast_in_dim %930, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %932 = stablehlo.multiply %924, %931 : tensor<1x1x64xf32>
    %933 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %934 = stablehlo.broadcast_in_dim %933, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %935 = stablehlo.multiply %932, %934 : tensor<1x1x64xf32>  // model.layers.2.post_feedforward_layernorm
    %936 = stablehlo.add %885, %935 : tensor<1x1x64xf32>
    %937 = stablehlo.multiply %936, %936 : tensor<1x1x64xf32>
    %938 = stablehlo.reduce(%937 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %939 = stablehlo.reshape %938 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %940 = stablehlo.multiply %939, %43 : tensor<1x1x1xf32>
    %941 = stablehlo.add %940, %99 : tensor<1x1x1xf32>
    %942 = stablehlo.rsqrt %941 : tensor<1x1x1xf32>
    %943 = stablehlo.broadcast_in_dim %942, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %944 = stablehlo.multiply %936, %943 : tensor<1x1x64xf32>
    %945 = stablehlo.multiply %944, %774 : tensor<1x1x64xf32>  // model.layers.2.altup.router_norm
    %946 = stablehlo.multiply %945, %107 : tensor<1x1x64xf32>
    %947 = stablehlo.reshape %946 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %948 = stablehlo.dot_general %778, %947, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %949 = stablehlo.transpose %948, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %950 = stablehlo.reshape %949 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.2.altup.modality_router
    %951 = stablehlo.tanh %950 : tensor<1x1x4xf32>
    %952 = stablehlo.reshape %951 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %953 = stablehlo.convert %model.layers.2.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %954 = stablehlo.dot_general %953, %952, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<1x4xf32>) -> tensor<4x1xf32>
    %955 = stablehlo.transpose %954, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %956 = stablehlo.reshape %955 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.2.altup.correction_coefs
    %957 = stablehlo.add %956, %387 : tensor<1x1x4xf32>
    %958 = stablehlo.subtract %936, %792 : tensor<1x1x64xf32>
    %959 = stablehlo.reshape %958 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %960 = stablehlo.reshape %957 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %961 = stablehlo.broadcast_in_dim %959, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %962 = stablehlo.broadcast_in_dim %960, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x64xf32>
    %963 = stablehlo.multiply %961, %962 : tensor<1x1x4x64xf32>
    %964 = stablehlo.add %963, %790 : tensor<1x1x4x64xf32>
    %965 = stablehlo.slice %964 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %966 = stablehlo.reshape %965 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %967 = stablehlo.convert %model.layers.2.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %968 = stablehlo.broadcast_in_dim %967, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %969 = stablehlo.multiply %966, %968 : tensor<1x1x64xf32>
    %970 = stablehlo.reshape %969 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %971 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %972 = stablehlo.dot_general %971, %970, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %973 = stablehlo.transpose %972, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %974 = stablehlo.reshape %973 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.2.per_layer_input_gate
    %975 = stablehlo.multiply %974, %406 : tensor<1x1x32xf32>
    %976 = stablehlo.multiply %974, %974 : tensor<1x1x32xf32>
    %977 = stablehlo.multiply %976, %974 : tensor<1x1x32xf32>
    %978 = stablehlo.multiply %977, %410 : tensor<1x1x32xf32>
    %979 = stablehlo.add %974, %978 : tensor<1x1x32xf32>
    %980 = stablehlo.multiply %979, %413 : tensor<1x1x32xf32>
    %981 = stablehlo.tanh %980 : tensor<1x1x32xf32>
    %982 = stablehlo.add %981, %416 : tensor<1x1x32xf32>
    %983 = stablehlo.multiply %975, %982 : tensor<1x1x32xf32>  // model.layers.2.act_fn
    %984 = stablehlo.multiply %983, %762 : tensor<1x1x32xf32>
    %985 = stablehlo.reshape %984 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %986 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %987 = stablehlo.dot_general %986, %985, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %988 = stablehlo.transpose %987, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %989 = stablehlo.reshape %988 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.per_layer_projection
    %990 = stablehlo.multiply %989, %989 : tensor<1x1x64xf32>
    %991 = stablehlo.reduce(%990 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %992 = stablehlo.reshape %991 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %993 = stablehlo.multiply %992, %43 : tensor<1x1x1xf32>
    %994 = stablehlo.add %993, %99 : tensor<1x1x1xf32>
    %995 = stablehlo.rsqrt %994 : tensor<1x1x1xf32>
    %996 = stablehlo.broadcast_in_dim %995, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %997 = stablehlo.multiply %989, %996 : tensor<1x1x64xf32>
    %998 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %999 = stablehlo.broadcast_in_dim %998, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1000 = stablehlo.multiply %997, %999 : tensor<1x1x64xf32>  // model.layers.2.post_per_layer_input_norm
    %1001 = stablehlo.slice %964 [0:1, 0:1, 1:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x3x64xf32>
    %1002 = stablehlo.reshape %1000 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1003 = stablehlo.broadcast_in_dim %1002, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %1004 = stablehlo.add %1001, %1003 : tensor<1x1x3x64xf32>
    %1005 = stablehlo.concatenate %965, %1004, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x4x64xf32>  // model.layers.2
    %1006 = stablehlo.slice %39 [0:1, 0:1, 3:4, 0:32] : (tensor<1x1x4x32xf32>) -> tensor<1x1x1x32xf32>
    %1007 = stablehlo.reshape %1006 : (tensor<1x1x1x32xf32>) -> tensor<1x1x32xf32>
    %1008 = stablehlo.slice %1005 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1009 = stablehlo.reshape %1008 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1010 = stablehlo.multiply %1009, %1009 : tensor<1x1x64xf32>
    %1011 = stablehlo.reduce(%1010 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1012 = stablehlo.reshape %1011 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1013 = stablehlo.multiply %1012, %43 : tensor<1x1x1xf32>
    %1014 = stablehlo.add %1013, %99 : tensor<1x1x1xf32>
    %1015 = stablehlo.rsqrt %1014 : tensor<1x1x1xf32>
    %1016 = stablehlo.broadcast_in_dim %1015, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1017 = stablehlo.multiply %1009, %1016 : tensor<1x1x64xf32>
    %1018 = stablehlo.convert %model.layers.3.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1019 = stablehlo.broadcast_in_dim %1018, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1020 = stablehlo.multiply %1017, %1019 : tensor<1x1x64xf32>  // model.layers.3.altup.router_norm
    %1021 = stablehlo.multiply %1020, %107 : tensor<1x1x64xf32>
    %1022 = stablehlo.reshape %1021 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1023 = stablehlo.convert %model.layers.3.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %1024 = stablehlo.dot_general %1023, %1022, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %1025 = stablehlo.transpose %1024, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %1026 = stablehlo.reshape %1025 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.3.altup.modality_router
    %1027 = stablehlo.tanh %1026 : tensor<1x1x4xf32>
    %1028 = stablehlo.reshape %1027 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %1029 = stablehlo.convert %model.layers.3.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %1030 = stablehlo.dot_general %1029, %1028, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<1x4xf32>) -> tensor<16x1xf32>
    %1031 = stablehlo.transpose %1030, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %1032 = stablehlo.reshape %1031 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.3.altup.prediction_coefs
    %1033 = stablehlo.reshape %1032 : (tensor<1x1x16xf32>) -> tensor<1x1x4x4xf32>
    %1034 = stablehlo.dot_general %1033, %1005, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x1x4x4xf32>, tensor<1x1x4x64xf32>) -> tensor<1x1x4x64xf32>
    %1035 = stablehlo.add %1034, %1005 : tensor<1x1x4x64xf32>
    %1036 = stablehlo.slice %1035 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1037 = stablehlo.reshape %1036 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1038 = stablehlo.multiply %1037, %1037 : tensor<1x1x64xf32>
    %1039 = stablehlo.reduce(%1038 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1040 = stablehlo.reshape %1039 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1041 = stablehlo.multiply %1040, %43 : tensor<1x1x1xf32>
    %1042 = stablehlo.add %1041, %99 : tensor<1x1x1xf32>
    %1043 = stablehlo.rsqrt %1042 : tensor<1x1x1xf32>
    %1044 = stablehlo.broadcast_in_dim %1043, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1045 = stablehlo.multiply %1037, %1044 : tensor<1x1x64xf32>
    %1046 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1047 = stablehlo.broadcast_in_dim %1046, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1048 = stablehlo.multiply %1045, %1047 : tensor<1x1x64xf32>  // model.layers.3.input_layernorm
    %1049 = stablehlo.reshape %1048 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1050 = stablehlo.convert %model.layers.3.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1051 = stablehlo.dot_general %1050, %1049, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1052 = stablehlo.transpose %1051, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1053 = stablehlo.reshape %1052 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.3.laurel.linear_left
    %1054 = stablehlo.reshape %1053 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %1055 = stablehlo.convert %model.layers.3.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1056 = stablehlo.dot_general %1055, %1054, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %1057 = stablehlo.transpose %1056, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1058 = stablehlo.reshape %1057 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.3.laurel.linear_right
    %1059 = stablehlo.multiply %1058, %1058 : tensor<1x1x64xf32>
    %1060 = stablehlo.reduce(%1059 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1061 = stablehlo.reshape %1060 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1062 = stablehlo.multiply %1061, %43 : tensor<1x1x1xf32>
    %1063 = stablehlo.add %1062, %99 : tensor<1x1x1xf32>
    %1064 = stablehlo.rsqrt %1063 : tensor<1x1x1xf32>
    %1065 = stablehlo.broadcast_in_dim %1064, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1066 = stablehlo.multiply %1058, %1065 : tensor<1x1x64xf32>
    %1067 = stablehlo.convert %model.layers.3.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1068 = stablehlo.broadcast_in_dim %1067, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1069 = stablehlo.multiply %1066, %1068 : tensor<1x1x64xf32>  // model.layers.3.laurel.post_laurel_norm
    %1070 = stablehlo.add %1048, %1069 : tensor<1x1x64xf32>  // model.layers.3.laurel
    %1071 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1072 = stablehlo.dot_general %1071, %1049, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %1073 = stablehlo.transpose %1072, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %1074 = stablehlo.reshape %1073 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.3.self_attn.q_proj
    %1075 = stablehlo.reshape %1074 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %1076 = stablehlo.multiply %1075, %1075 : tensor<1x1x4x24xf32>
    %1077 = stablehlo.reduce(%1076 init: %23) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %1078 = stablehlo.reshape %1077 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %1079 = stablehlo.multiply %1078, %166 : tensor<1x1x4x1xf32>
    %1080 = stablehlo.add %1079, %28 : tensor<1x1x4x1xf32>
    %1081 = stablehlo.rsqrt %1080 : tensor<1x1x4x1xf32>
    %1082 = stablehlo.broadcast_in_dim %1081, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %1083 = stablehlo.multiply %1075, %1082 : tensor<1x1x4x24xf32>
    %1084 = stablehlo.convert %model.layers.3.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %1085 = stablehlo.broadcast_in_dim %1084, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %1086 = stablehlo.multiply %1083, %1085 : tensor<1x1x4x24xf32>  // model.layers.3.self_attn.q_norm
    %1087 = stablehlo.reshape %1086 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %1088 = stablehlo.slice %1087 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %1089 = stablehlo.broadcast_in_dim %1088, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %1090 = stablehlo.multiply %1089, %532 : tensor<1x1x4x2x12xf32>
    %1091 = stablehlo.slice %1087 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %1092 = stablehlo.broadcast_in_dim %1091, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %1093 = stablehlo.multiply %1092, %537 : tensor<1x1x4x2x12xf32>
    %1094 = stablehlo.add %1090, %1093 : tensor<1x1x4x2x12xf32>
    %1095 = stablehlo.reshape %1094 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %1096 = stablehlo.reshape %1095 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %1097 = stablehlo.dot_general %1096, %582, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %1098 = stablehlo.multiply %1097, %248 : tensor<1x2x1x2x256xf32>
    %1099 = stablehlo.select %590, %1098, %262 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %1100 = stablehlo.reduce(%1099 init: %265) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %1101 = stablehlo.reshape %1100 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %1102 = stablehlo.broadcast_in_dim %1101, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %1103 = stablehlo.subtract %1099, %1102 : tensor<1x2x1x2x256xf32>
    %1104 = stablehlo.exponential %1103 : tensor<1x2x1x2x256xf32>
    %1105 = stablehlo.reduce(%1104 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %1106 = stablehlo.reshape %1105 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %1107 = stablehlo.broadcast_in_dim %1106, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %1108 = stablehlo.divide %1104, %1107 : tensor<1x2x1x2x256xf32>
    %1109 = stablehlo.dot_general %1108, %584, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %1110 = stablehlo.transpose %1109, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %1111 = stablehlo.reshape %1110 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %1112 = stablehlo.reshape %1111 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %1113 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1114 = stablehlo.dot_general %1113, %1112, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %1115 = stablehlo.transpose %1114, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1116 = stablehlo.reshape %1115 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.3.self_attn.o_proj
    %1117 = stablehlo.multiply %1116, %1116 : tensor<1x1x64xf32>
    %1118 = stablehlo.reduce(%1117 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1119 = stablehlo.reshape %1118 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1120 = stablehlo.multiply %1119, %43 : tensor<1x1x1xf32>
    %1121 = stablehlo.add %1120, %99 : tensor<1x1x1xf32>
    %1122 = stablehlo.rsqrt %1121 : tensor<1x1x1xf32>
    %1123 = stablehlo.broadcast_in_dim %1122, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1124 = stablehlo.multiply %1116, %1123 : tensor<1x1x64xf32>
    %1125 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1126 = stablehlo.broadcast_in_dim %1125, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1127 = stablehlo.multiply %1124, %1126 : tensor<1x1x64xf32>  // model.layers.3.post_attention_layernorm
    %1128 = stablehlo.add %1037, %1127 : tensor<1x1x64xf32>
    %1129 = stablehlo.add %1128, %1070 : tensor<1x1x64xf32>
    %1130 = stablehlo.multiply %1129, %296 : tensor<1x1x64xf32>
    %1131 = stablehlo.multiply %1130, %1130 : tensor<1x1x64xf32>
    %1132 = stablehlo.reduce(%1131 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1133 = stablehlo.reshape %1132 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1134 = stablehlo.multiply %1133, %43 : tensor<1x1x1xf32>
    %1135 = stablehlo.add %1134, %99 : tensor<1x1x1xf32>
    %1136 = stablehlo.rsqrt %1135 : tensor<1x1x1xf32>
    %1137 = stablehlo.broadcast_in_dim %1136, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1138 = stablehlo.multiply %1130, %1137 : tensor<1x1x64xf32>
    %1139 = stablehlo.convert %model.layers.3.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1140 = stablehlo.broadcast_in_dim %1139, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1141 = stablehlo.multiply %1138, %1140 : tensor<1x1x64xf32>  // model.layers.3.pre_feedforward_layernorm
    %1142 = stablehlo.reshape %1141 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1143 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1144 = stablehlo.dot_general %1143, %1142, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %1145 = stablehlo.transpose %1144, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %1146 = stablehlo.reshape %1145 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.3.mlp.gate_proj
    %1147 = stablehlo.multiply %1146, %657 : tensor<1x1x96xf32>
    %1148 = stablehlo.multiply %1146, %1146 : tensor<1x1x96xf32>
    %1149 = stablehlo.multiply %1148, %1146 : tensor<1x1x96xf32>
    %1150 = stablehlo.multiply %1149, %661 : tensor<1x1x96xf32>
    %1151 = stablehlo.add %1146, %1150 : tensor<1x1x96xf32>
    %1152 = stablehlo.multiply %1151, %664 : tensor<1x1x96xf32>
    %1153 = stablehlo.tanh %1152 : tensor<1x1x96xf32>
    %1154 = stablehlo.add %1153, %667 : tensor<1x1x96xf32>
    %1155 = stablehlo.multiply %1147, %1154 : tensor<1x1x96xf32>  // model.layers.3.mlp.act_fn
    %1156 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1157 = stablehlo.dot_general %1156, %1142, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %1158 = stablehlo.transpose %1157, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %1159 = stablehlo.reshape %1158 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.3.mlp.up_proj
    %1160 = stablehlo.multiply %1155, %1159 : tensor<1x1x96xf32>
    %1161 = stablehlo.reshape %1160 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %1162 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1163 = stablehlo.dot_general %1162, %1161, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %1164 = stablehlo.transpose %1163, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1165 = stablehlo.reshape %1164 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.3.mlp.down_proj
    %1166 = stablehlo.multiply %1165, %1165 : tensor<1x1x64xf32>
    %1167 = stablehlo.reduce(%1166 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1168 = stablehlo.reshape %1167 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1169 = stablehlo.multiply %1168, %43 : tensor<1x1x1xf32>
    %1170 = stablehlo.add %1169, %99 : tensor<1x1x1xf32>
    %1171 = stablehlo.rsqrt %1170 : tensor<1x1x1xf32>
    %1172 = stablehlo.broadcast_in_dim %1171, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1173 = stablehlo.multiply %1165, %1172 : tensor<1x1x64xf32>
    %1174 = stablehlo.convert %model.layers.3.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1175 = stablehlo.broadcast_in_dim %1174, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1176 = stablehlo.multiply %1173, %1175 : tensor<1x1x64xf32>  // model.layers.3.post_feedforward_layernorm
    %1177 = stablehlo.add %1130, %1176 : tensor<1x1x64xf32>
    %1178 = stablehlo.multiply %1177, %1177 : tensor<1x1x64xf32>
    %1179 = stablehlo.reduce(%1178 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1180 = stablehlo.reshape %1179 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1181 = stablehlo.multiply %1180, %43 : tensor<1x1x1xf32>
    %1182 = stablehlo.add %1181, %99 : tensor<1x1x1xf32>
    %1183 = stablehlo.rsqrt %1182 : tensor<1x1x1xf32>
    %1184 = stablehlo.broadcast_in_dim %1183, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1185 = stablehlo.multiply %1177, %1184 : tensor<1x1x64xf32>
    %1186 = stablehlo.multiply %1185, %1019 : tensor<1x1x64xf32>  // model.layers.3.altup.router_norm
    %1187 = stablehlo.multiply %1186, %107 : tensor<1x1x64xf32>
    %1188 = stablehlo.reshape %1187 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1189 = stablehlo.dot_general %1023, %1188, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %1190 = stablehlo.transpose %1189, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %1191 = stablehlo.reshape %1190 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.3.altup.modality_router
    %1192 = stablehlo.tanh %1191 : tensor<1x1x4xf32>
    %1193 = stablehlo.reshape %1192 : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    %1194 = stablehlo.convert %model.layers.3.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %1195 = stablehlo.dot_general %1194, %1193, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<1x4xf32>) -> tensor<4x1xf32>
    %1196 = stablehlo.transpose %1195, dims = [1, 0] : (tensor<4x1xf32>) -> tensor<1x4xf32>
    %1197 = stablehlo.reshape %1196 : (tensor<1x4xf32>) -> tensor<1x1x4xf32>  // model.layers.3.altup.correction_coefs
    %1198 = stablehlo.add %1197, %387 : tensor<1x1x4xf32>
    %1199 = stablehlo.subtract %1177, %1037 : tensor<1x1x64xf32>
    %1200 = stablehlo.reshape %1199 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1201 = stablehlo.reshape %1198 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %1202 = stablehlo.broadcast_in_dim %1200, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %1203 = stablehlo.broadcast_in_dim %1201, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x64xf32>
    %1204 = stablehlo.multiply %1202, %1203 : tensor<1x1x4x64xf32>
    %1205 = stablehlo.add %1204, %1035 : tensor<1x1x4x64xf32>
    %1206 = stablehlo.slice %1205 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1207 = stablehlo.reshape %1206 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1208 = stablehlo.convert %model.layers.3.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %1209 = stablehlo.broadcast_in_dim %1208, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1210 = stablehlo.multiply %1207, %1209 : tensor<1x1x64xf32>
    %1211 = stablehlo.reshape %1210 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1212 = stablehlo.convert %model.layers.3.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1213 = stablehlo.dot_general %1212, %1211, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1214 = stablehlo.transpose %1213, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1215 = stablehlo.reshape %1214 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.3.per_layer_input_gate
    %1216 = stablehlo.multiply %1215, %406 : tensor<1x1x32xf32>
    %1217 = stablehlo.multiply %1215, %1215 : tensor<1x1x32xf32>
    %1218 = stablehlo.multiply %1217, %1215 : tensor<1x1x32xf32>
    %1219 = stablehlo.multiply %1218, %410 : tensor<1x1x32xf32>
    %1220 = stablehlo.add %1215, %1219 : tensor<1x1x32xf32>
    %1221 = stablehlo.multiply %1220, %413 : tensor<1x1x32xf32>
    %1222 = stablehlo.tanh %1221 : tensor<1x1x32xf32>
    %1223 = stablehlo.add %1222, %416 : tensor<1x1x32xf32>
    %1224 = stablehlo.multiply %1216, %1223 : tensor<1x1x32xf32>  // model.layers.3.act_fn
    %1225 = stablehlo.multiply %1224, %1007 : tensor<1x1x32xf32>
    %1226 = stablehlo.reshape %1225 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %1227 = stablehlo.convert %model.layers.3.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1228 = stablehlo.dot_general %1227, %1226, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %1229 = stablehlo.transpose %1228, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1230 = stablehlo.reshape %1229 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.3.per_layer_projection
    %1231 = stablehlo.multiply %1230, %1230 : tensor<1x1x64xf32>
    %1232 = stablehlo.reduce(%1231 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1233 = stablehlo.reshape %1232 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1234 = stablehlo.multiply %1233, %43 : tensor<1x1x1xf32>
    %1235 = stablehlo.add %1234, %99 : tensor<1x1x1xf32>
    %1236 = stablehlo.rsqrt %1235 : tensor<1x1x1xf32>
    %1237 = stablehlo.broadcast_in_dim %1236, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1238 = stablehlo.multiply %1230, %1237 : tensor<1x1x64xf32>
    %1239 = stablehlo.convert %model.layers.3.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1240 = stablehlo.broadcast_in_dim %1239, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1241 = stablehlo.multiply %1238, %1240 : tensor<1x1x64xf32>  // model.layers.3.post_per_layer_input_norm
    %1242 = stablehlo.slice %1205 [0:1, 0:1, 1:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x3x64xf32>
    %1243 = stablehlo.reshape %1241 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1244 = stablehlo.broadcast_in_dim %1243, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %1245 = stablehlo.add %1242, %1244 : tensor<1x1x3x64xf32>
    %1246 = stablehlo.concatenate %1206, %1245, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x4x64xf32>  // model.layers.3
    %1247 = stablehlo.slice %1246 [0:1, 0:1, 0:1, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1248 = stablehlo.reshape %1247 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1249 = stablehlo.multiply %1248, %1248 : tensor<1x1x64xf32>
    %1250 = stablehlo.reduce(%1249 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1251 = stablehlo.reshape %1250 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1252 = stablehlo.multiply %1251, %43 : tensor<1x1x1xf32>
    %1253 = stablehlo.sqrt %1252 : tensor<1x1x1xf32>
    %1254 = stablehlo.slice %1246 [0:1, 0:1, 1:2, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1255 = stablehlo.reshape %1254 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1256 = stablehlo.reshape %1255 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1257 = stablehlo.convert %model.altup_unembed_projections.0.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1258 = stablehlo.dot_general %1257, %1256, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %1259 = stablehlo.transpose %1258, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1260 = stablehlo.reshape %1259 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.altup_unembed_projections.0
    %1261 = stablehlo.multiply %1260, %1260 : tensor<1x1x64xf32>
    %1262 = stablehlo.reduce(%1261 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1263 = stablehlo.reshape %1262 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1264 = stablehlo.multiply %1263, %43 : tensor<1x1x1xf32>
    %1265 = stablehlo.maximum %1264, %54 : tensor<1x1x1xf32>
    %1266 = stablehlo.sqrt %1265 : tensor<1x1x1xf32>
    %1267 = stablehlo.divide %1253, %1266 : tensor<1x1x1xf32>
    %1268 = stablehlo.broadcast_in_dim %1267, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1269 = stablehlo.multiply %1260, %1268 : tensor<1x1x64xf32>
    %1270 = stablehlo.slice %1246 [0:1, 0:1, 2:3, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1271 = stablehlo.reshape %1270 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1272 = stablehlo.reshape %1271 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1273 = stablehlo.convert %model.altup_unembed_projections.1.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1274 = stablehlo.dot_general %1273, %1272, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %1275 = stablehlo.transpose %1274, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1276 = stablehlo.reshape %1275 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.altup_unembed_projections.1
    %1277 = stablehlo.multiply %1276, %1276 : tensor<1x1x64xf32>
    %1278 = stablehlo.reduce(%1277 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1279 = stablehlo.reshape %1278 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1280 = stablehlo.multiply %1279, %43 : tensor<1x1x1xf32>
    %1281 = stablehlo.maximum %1280, %54 : tensor<1x1x1xf32>
    %1282 = stablehlo.sqrt %1281 : tensor<1x1x1xf32>
    %1283 = stablehlo.divide %1253, %1282 : tensor<1x1x1xf32>
    %1284 = stablehlo.broadcast_in_dim %1283, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1285 = stablehlo.multiply %1276, %1284 : tensor<1x1x64xf32>
    %1286 = stablehlo.slice %1246 [0:1, 0:1, 3:4, 0:64] : (tensor<1x1x4x64xf32>) -> tensor<1x1x1x64xf32>
    %1287 = stablehlo.reshape %1286 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1288 = stablehlo.reshape %1287 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1289 = stablehlo.convert %model.altup_unembed_projections.2.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1290 = stablehlo.dot_general %1289, %1288, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %1291 = stablehlo.transpose %1290, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1292 = stablehlo.reshape %1291 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.altup_unembed_projections.2
    %1293 = stablehlo.multiply %1292, %1292 : tensor<1x1x64xf32>
    %1294 = stablehlo.reduce(%1293 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1295 = stablehlo.reshape %1294 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1296 = stablehlo.multiply %1295, %43 : tensor<1x1x1xf32>
    %1297 = stablehlo.maximum %1296, %54 : tensor<1x1x1xf32>
    %1298 = stablehlo.sqrt %1297 : tensor<1x1x1xf32>
    %1299 = stablehlo.divide %1253, %1298 : tensor<1x1x1xf32>
    %1300 = stablehlo.broadcast_in_dim %1299, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1301 = stablehlo.multiply %1292, %1300 : tensor<1x1x64xf32>
    %1302 = stablehlo.reshape %1248 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1303 = stablehlo.reshape %1269 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1304 = stablehlo.reshape %1285 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1305 = stablehlo.reshape %1301 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1306 = stablehlo.concatenate %1302, %1303, %1304, %1305, dim = 2 : (tensor<1x1x1x64xf32>, tensor<1x1x1x64xf32>, tensor<1x1x1x64xf32>, tensor<1x1x1x64xf32>) -> tensor<1x1x4x64xf32>
    %1307 = stablehlo.reduce(%1306 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x4x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1308 = stablehlo.reshape %1307 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1309 = stablehlo.constant dense<2.50000000e-1> : tensor<1x1x1x64xf32>
    %1310 = stablehlo.multiply %1308, %1309 : tensor<1x1x1x64xf32>
    %1311 = stablehlo.reshape %1310 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1312 = stablehlo.multiply %1311, %1311 : tensor<1x1x64xf32>
    %1313 = stablehlo.reduce(%1312 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1314 = stablehlo.reshape %1313 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1315 = stablehlo.multiply %1314, %43 : tensor<1x1x1xf32>
    %1316 = stablehlo.add %1315, %99 : tensor<1x1x1xf32>
    %1317 = stablehlo.rsqrt %1316 : tensor<1x1x1xf32>
    %1318 = stablehlo.broadcast_in_dim %1317, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1319 = stablehlo.multiply %1311, %1318 : tensor<1x1x64xf32>
    %1320 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1321 = stablehlo.broadcast_in_dim %1320, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1322 = stablehlo.multiply %1319, %1321 : tensor<1x1x64xf32>  // model.norm
    %1323 = stablehlo.reshape %1322 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1324 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1325 = stablehlo.dot_general %1324, %1323, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %1326 = stablehlo.transpose %1325, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %1327 = stablehlo.reshape %1326 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %1328 = stablehlo.constant dense<1.20000000e1> : tensor<1x1x311xf32>
    %1329 = stablehlo.divide %1327, %1328 : tensor<1x1x311xf32>
    %1330 = stablehlo.tanh %1329 : tensor<1x1x311xf32>
    %1331 = stablehlo.multiply %1330, %1328 : tensor<1x1x311xf32>
    return %1331, %243, %245, %582, %584 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
