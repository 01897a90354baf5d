module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>
    %4 = stablehlo.constant dense<8.00000000e0> : tensor<1x16x64xf32>
    %5 = stablehlo.multiply %3, %4 : tensor<1x16x64xf32>  // model.embed_tokens
    %6 = stablehlo.constant dense<290> : tensor<1x16xi32>
    %7 = stablehlo.compare LT, %tokens, %6 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %8 = stablehlo.constant dense<0> : tensor<1x16xi32>
    %9 = stablehlo.select %7, %tokens, %8 : (tensor<1x16xi1>, tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi32>
    %10 = stablehlo.reshape %9 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %11 = "stablehlo.gather"(%model.embed_tokens_per_layer.weight, %10) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 128>}> : (tensor<290x128xbf16>, tensor<16x1xi32>) -> tensor<16x128xbf16>
    %12 = stablehlo.reshape %11 : (tensor<16x128xbf16>) -> tensor<1x16x128xbf16>
    %13 = stablehlo.convert %12 : (tensor<1x16x128xbf16>) -> tensor<1x16x128xf32>
    %14 = stablehlo.constant dense<5.65685415e0> : tensor<1x16x128xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<1x16x128xf32>  // model.embed_tokens_per_layer
    %16 = stablehlo.reshape %5 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %17 = stablehlo.convert %model.per_layer_model_projection.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %18 = stablehlo.dot_general %16, %17, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<128x64xf32>) -> tensor<16x128xf32>
    %19 = stablehlo.reshape %18 : (tensor<16x128xf32>) -> tensor<1x16x128xf32>  // model.per_layer_model_projection
    %20 = stablehlo.constant dense<1.25000000e-1> : tensor<1x16x128xf32>
    %21 = stablehlo.multiply %19, %20 : tensor<1x16x128xf32>
    %22 = stablehlo.reshape %21 : (tensor<1x16x128xf32>) -> tensor<1x16x4x32xf32>
    %23 = stablehlo.multiply %22, %22 : tensor<1x16x4x32xf32>
    %24 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %25 = stablehlo.reduce(%23 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x32xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %27 = stablehlo.constant dense<3.12500000e-2> : tensor<1x16x4x1xf32>
    %28 = stablehlo.multiply %26, %27 : tensor<1x16x4x1xf32>
    %29 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %30 = stablehlo.add %28, %29 : tensor<1x16x4x1xf32>
    %31 = stablehlo.rsqrt %30 : tensor<1x16x4x1xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x32xf32>
    %33 = stablehlo.multiply %22, %32 : tensor<1x16x4x32xf32>
    %34 = stablehlo.convert %model.per_layer_projection_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [3] : (tensor<32xf32>) -> tensor<1x16x4x32xf32>
    %36 = stablehlo.multiply %33, %35 : tensor<1x16x4x32xf32>  // model.per_layer_projection_norm
    %37 = stablehlo.reshape %15 : (tensor<1x16x128xf32>) -> tensor<1x16x4x32xf32>
    %38 = stablehlo.add %36, %37 : tensor<1x16x4x32xf32>
    %39 = stablehlo.constant dense<7.07106769e-1> : tensor<1x16x4x32xf32>
    %40 = stablehlo.multiply %38, %39 : tensor<1x16x4x32xf32>
    %41 = stablehlo.multiply %5, %5 : tensor<1x16x64xf32>
    %42 = stablehlo.reduce(%41 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %43 = stablehlo.reshape %42 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %44 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %45 = stablehlo.multiply %43, %44 : tensor<1x16x1xf32>
    %46 = stablehlo.sqrt %45 : tensor<1x16x1xf32>
    %47 = stablehlo.convert %model.altup_projections.0.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %48 = stablehlo.dot_general %16, %47, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %49 = stablehlo.reshape %48 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.altup_projections.0
    %50 = stablehlo.multiply %49, %49 : tensor<1x16x64xf32>
    %51 = stablehlo.reduce(%50 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %52 = stablehlo.reshape %51 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %53 = stablehlo.multiply %52, %44 : tensor<1x16x1xf32>
    %54 = stablehlo.constant dense<9.99999975e-6> : tensor<1x16x1xf32>
    %55 = stablehlo.maximum %53, %54 : tensor<1x16x1xf32>
    %56 = stablehlo.sqrt %55 : tensor<1x16x1xf32>
    %57 = stablehlo.divide %46, %56 : tensor<1x16x1xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %59 = stablehlo.multiply %49, %58 : tensor<1x16x64xf32>
    %60 = stablehlo.convert %model.altup_projections.1.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %61 = stablehlo.dot_general %16, %60, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %62 = stablehlo.reshape %61 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.altup_projections.1
    %63 = stablehlo.multiply %62, %62 : tensor<1x16x64xf32>
    %64 = stablehlo.reduce(%63 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %65 = stablehlo.reshape %64 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %66 = stablehlo.multiply %65, %44 : tensor<1x16x1xf32>
    %67 = stablehlo.maximum %66, %54 : tensor<1x16x1xf32>
    %68 = stablehlo.sqrt %67 : tensor<1x16x1xf32>
    %69 = stablehlo.divide %46, %68 : tensor<1x16x1xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %71 = stablehlo.multiply %62, %70 : tensor<1x16x64xf32>
    %72 = stablehlo.convert %model.altup_projections.2.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %73 = stablehlo.dot_general %16, %72, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %74 = stablehlo.reshape %73 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.altup_projections.2
    %75 = stablehlo.multiply %74, %74 : tensor<1x16x64xf32>
    %76 = stablehlo.reduce(%75 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %77 = stablehlo.reshape %76 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %78 = stablehlo.multiply %77, %44 : tensor<1x16x1xf32>
    %79 = stablehlo.maximum %78, %54 : tensor<1x16x1xf32>
    %80 = stablehlo.sqrt %79 : tensor<1x16x1xf32>
    %81 = stablehlo.divide %46, %80 : tensor<1x16x1xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %83 = stablehlo.multiply %74, %82 : tensor<1x16x64xf32>
    %84 = stablehlo.reshape %5 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %85 = stablehlo.reshape %59 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %86 = stablehlo.reshape %71 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %87 = stablehlo.reshape %83 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %88 = stablehlo.concatenate %84, %85, %86, %87, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x1x64xf32>, tensor<1x16x1x64xf32>, tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %89 = stablehlo.slice %40 [0:1, 0:16, 0:1, 0:32] : (tensor<1x16x4x32xf32>) -> tensor<1x16x1x32xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %91 = stablehlo.slice %88 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %93 = stablehlo.multiply %92, %92 : tensor<1x16x64xf32>
    %94 = stablehlo.reduce(%93 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %96 = stablehlo.multiply %95, %44 : tensor<1x16x1xf32>
    %97 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %98 = stablehlo.add %96, %97 : tensor<1x16x1xf32>
    %99 = stablehlo.rsqrt %98 : tensor<1x16x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %101 = stablehlo.multiply %92, %100 : tensor<1x16x64xf32>
    %102 = stablehlo.convert %model.layers.0.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %104 = stablehlo.multiply %101, %103 : tensor<1x16x64xf32>  // model.layers.0.altup.router_norm
    %105 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x64xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<1x16x64xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %108 = stablehlo.convert %model.layers.0.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %109 = stablehlo.dot_general %107, %108, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %110 = stablehlo.reshape %109 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.0.altup.modality_router
    %111 = stablehlo.tanh %110 : tensor<1x16x4xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %113 = stablehlo.convert %model.layers.0.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %114 = stablehlo.dot_general %112, %113, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<16x4xf32>) -> tensor<16x16xf32>
    %115 = stablehlo.reshape %114 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.0.altup.prediction_coefs
    %116 = stablehlo.reshape %115 : (tensor<1x16x16xf32>) -> tensor<1x16x4x4xf32>
    %117 = stablehlo.dot_general %116, %88, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x16x4x4xf32>, tensor<1x16x4x64xf32>) -> tensor<1x16x4x64xf32>
    %118 = stablehlo.add %117, %88 : tensor<1x16x4x64xf32>
    %119 = stablehlo.slice %118 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %121 = stablehlo.multiply %120, %120 : tensor<1x16x64xf32>
    %122 = stablehlo.reduce(%121 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %123 = stablehlo.reshape %122 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %124 = stablehlo.multiply %123, %44 : tensor<1x16x1xf32>
    %125 = stablehlo.add %124, %97 : tensor<1x16x1xf32>
    %126 = stablehlo.rsqrt %125 : tensor<1x16x1xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %128 = stablehlo.multiply %120, %127 : tensor<1x16x64xf32>
    %129 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %131 = stablehlo.multiply %128, %130 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %132 = stablehlo.reshape %131 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %133 = stablehlo.convert %model.layers.0.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %134 = stablehlo.dot_general %132, %133, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %135 = stablehlo.reshape %134 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.0.laurel.linear_left
    %136 = stablehlo.reshape %135 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %137 = stablehlo.convert %model.layers.0.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %138 = stablehlo.dot_general %136, %137, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %139 = stablehlo.reshape %138 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.laurel.linear_right
    %140 = stablehlo.multiply %139, %139 : tensor<1x16x64xf32>
    %141 = stablehlo.reduce(%140 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %143 = stablehlo.multiply %142, %44 : tensor<1x16x1xf32>
    %144 = stablehlo.add %143, %97 : tensor<1x16x1xf32>
    %145 = stablehlo.rsqrt %144 : tensor<1x16x1xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %147 = stablehlo.multiply %139, %146 : tensor<1x16x64xf32>
    %148 = stablehlo.convert %model.layers.0.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %150 = stablehlo.multiply %147, %149 : tensor<1x16x64xf32>  // model.layers.0.laurel.post_laurel_norm
    %151 = stablehlo.add %131, %150 : tensor<1x16x64xf32>  // model.layers.0.laurel
    %152 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %153 = stablehlo.dot_general %132, %152, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %154 = stablehlo.reshape %153 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %155 = stablehlo.reshape %154 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %156 = stablehlo.multiply %155, %155 : tensor<1x16x4x24xf32>
    %157 = stablehlo.reduce(%156 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %159 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %160 = stablehlo.multiply %158, %159 : tensor<1x16x4x1xf32>
    %161 = stablehlo.add %160, %29 : tensor<1x16x4x1xf32>
    %162 = stablehlo.rsqrt %161 : tensor<1x16x4x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %164 = stablehlo.multiply %155, %163 : tensor<1x16x4x24xf32>
    %165 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %167 = stablehlo.multiply %164, %166 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.q_norm
    %168 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %169 = stablehlo.iota dim = 0 : tensor<16xi32>
    %170 = stablehlo.broadcast_in_dim %168, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %171 = stablehlo.broadcast_in_dim %169, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %172 = stablehlo.add %170, %171 : tensor<1x16xi32>
    %173 = stablehlo.reshape %172 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %174 = "stablehlo.gather"(%rope.local, %173) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %175 = stablehlo.reshape %174 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %176 = stablehlo.slice %175 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %177 = stablehlo.negate %176 : tensor<1x16x1x12xf32>
    %178 = stablehlo.slice %175 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %179 = stablehlo.concatenate %177, %178, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %180 = stablehlo.reshape %167 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %181 = stablehlo.slice %180 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %182 = stablehlo.reshape %175 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %183 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %184 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %185 = stablehlo.multiply %183, %184 : tensor<1x16x4x2x12xf32>
    %186 = stablehlo.slice %180 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %187 = stablehlo.reshape %179 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %188 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %189 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %190 = stablehlo.multiply %188, %189 : tensor<1x16x4x2x12xf32>
    %191 = stablehlo.add %185, %190 : tensor<1x16x4x2x12xf32>
    %192 = stablehlo.reshape %191 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %193 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %194 = stablehlo.dot_general %132, %193, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %195 = stablehlo.reshape %194 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %196 = stablehlo.reshape %195 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %197 = stablehlo.multiply %196, %196 : tensor<1x16x2x24xf32>
    %198 = stablehlo.reduce(%197 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %200 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %201 = stablehlo.multiply %199, %200 : tensor<1x16x2x1xf32>
    %202 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %203 = stablehlo.add %201, %202 : tensor<1x16x2x1xf32>
    %204 = stablehlo.rsqrt %203 : tensor<1x16x2x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %206 = stablehlo.multiply %196, %205 : tensor<1x16x2x24xf32>
    %207 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %209 = stablehlo.multiply %206, %208 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_norm
    %210 = stablehlo.reshape %209 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %211 = stablehlo.slice %210 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %213 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %214 = stablehlo.multiply %212, %213 : tensor<1x16x2x2x12xf32>
    %215 = stablehlo.slice %210 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %217 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %218 = stablehlo.multiply %216, %217 : tensor<1x16x2x2x12xf32>
    %219 = stablehlo.add %214, %218 : tensor<1x16x2x2x12xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %221 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %222 = stablehlo.dot_general %132, %221, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %223 = stablehlo.reshape %222 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %224 = stablehlo.reshape %223 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %225 = stablehlo.multiply %224, %224 : tensor<1x16x2x24xf32>
    %226 = stablehlo.reduce(%225 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %228 = stablehlo.multiply %227, %200 : tensor<1x16x2x1xf32>
    %229 = stablehlo.add %228, %202 : tensor<1x16x2x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<1x16x2x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.v_norm
    %233 = stablehlo.transpose %220, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %234 = stablehlo.constant dense<0> : tensor<i32>
    %235 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %236 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %233, %234, %234, %234, %235 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %237 = stablehlo.transpose %232, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %238 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %237, %234, %234, %235, %234 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %239 = stablehlo.reshape %192 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %240 = stablehlo.dot_general %239, %236, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %241 = stablehlo.constant dense<1.00000000e0> : tensor<1x2x16x2x256xf32>
    %242 = stablehlo.multiply %240, %241 : tensor<1x2x16x2x256xf32>
    %243 = stablehlo.reshape %172 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %244 = stablehlo.iota dim = 0 : tensor<256xi32>
    %245 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %246 = stablehlo.broadcast_in_dim %244, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %247 = stablehlo.subtract %245, %246 : tensor<1x16x256xi32>
    %248 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %249 = stablehlo.compare GE, %247, %248 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %250 = stablehlo.constant dense<10> : tensor<1x16x256xi32>
    %251 = stablehlo.compare LT, %247, %250 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %252 = stablehlo.and %249, %251 : tensor<1x16x256xi1>
    %253 = stablehlo.reshape %252 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %254 = stablehlo.reshape %253 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %255 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %256 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %257 = stablehlo.select %256, %242, %255 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %258 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %259 = stablehlo.reduce(%257 init: %258) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %262 = stablehlo.subtract %257, %261 : tensor<1x2x16x2x256xf32>
    %263 = stablehlo.exponential %262 : tensor<1x2x16x2x256xf32>
    %264 = stablehlo.reduce(%263 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %267 = stablehlo.divide %263, %266 : tensor<1x2x16x2x256xf32>
    %268 = stablehlo.dot_general %267, %238, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %269 = stablehlo.transpose %268, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %272 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %273 = stablehlo.dot_general %271, %272, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %274 = stablehlo.reshape %273 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %275 = stablehlo.multiply %274, %274 : tensor<1x16x64xf32>
    %276 = stablehlo.reduce(%275 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %278 = stablehlo.multiply %277, %44 : tensor<1x16x1xf32>
    %279 = stablehlo.add %278, %97 : tensor<1x16x1xf32>
    %280 = stablehlo.rsqrt %279 : tensor<1x16x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %282 = stablehlo.multiply %274, %281 : tensor<1x16x64xf32>
    %283 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %285 = stablehlo.multiply %282, %284 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %286 = stablehlo.add %120, %285 : tensor<1x16x64xf32>
    %287 = stablehlo.add %286, %151 : tensor<1x16x64xf32>
    %288 = stablehlo.constant dense<7.07106769e-1> : tensor<1x16x64xf32>
    %289 = stablehlo.multiply %287, %288 : tensor<1x16x64xf32>
    %290 = stablehlo.multiply %289, %289 : tensor<1x16x64xf32>
    %291 = stablehlo.reduce(%290 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %292 = stablehlo.reshape %291 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %293 = stablehlo.multiply %292, %44 : tensor<1x16x1xf32>
    %294 = stablehlo.add %293, %97 : tensor<1x16x1xf32>
    %295 = stablehlo.rsqrt %294 : tensor<1x16x1xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %297 = stablehlo.multiply %289, %296 : tensor<1x16x64xf32>
    %298 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %300 = stablehlo.multiply %297, %299 : tensor<1x16x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %301 = stablehlo.reshape %300 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %302 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %303 = stablehlo.dot_general %301, %302, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %304 = stablehlo.reshape %303 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %305 = stablehlo.reduce(%304 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x160xf32>, tensor<f32>) -> tensor<1x16xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %307 = stablehlo.constant dense<6.25000009e-3> : tensor<1x16x1xf32>
    %308 = stablehlo.multiply %306, %307 : tensor<1x16x1xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x160xf32>
    %310 = stablehlo.subtract %304, %309 : tensor<1x16x160xf32>
    %311 = stablehlo.multiply %310, %310 : tensor<1x16x160xf32>
    %312 = stablehlo.reduce(%311 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x160xf32>, tensor<f32>) -> tensor<1x16xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %314 = stablehlo.multiply %313, %307 : tensor<1x16x1xf32>
    %315 = stablehlo.sqrt %314 : tensor<1x16x1xf32>
    %316 = stablehlo.constant dense<1.64485347e0> : tensor<1x16x1xf32>
    %317 = stablehlo.multiply %315, %316 : tensor<1x16x1xf32>
    %318 = stablehlo.add %308, %317 : tensor<1x16x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x160xf32>
    %320 = stablehlo.subtract %304, %319 : tensor<1x16x160xf32>
    %321 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x160xf32>
    %322 = stablehlo.maximum %320, %321 : tensor<1x16x160xf32>
    %323 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %324 = stablehlo.multiply %322, %323 : tensor<1x16x160xf32>
    %325 = stablehlo.multiply %322, %322 : tensor<1x16x160xf32>
    %326 = stablehlo.multiply %325, %322 : tensor<1x16x160xf32>
    %327 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %328 = stablehlo.multiply %326, %327 : tensor<1x16x160xf32>
    %329 = stablehlo.add %322, %328 : tensor<1x16x160xf32>
    %330 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %331 = stablehlo.multiply %329, %330 : tensor<1x16x160xf32>
    %332 = stablehlo.tanh %331 : tensor<1x16x160xf32>
    %333 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %334 = stablehlo.add %332, %333 : tensor<1x16x160xf32>
    %335 = stablehlo.multiply %324, %334 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %336 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %337 = stablehlo.dot_general %301, %336, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %338 = stablehlo.reshape %337 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %339 = stablehlo.multiply %335, %338 : tensor<1x16x160xf32>
    %340 = stablehlo.reshape %339 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %341 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %342 = stablehlo.dot_general %340, %341, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %343 = stablehlo.reshape %342 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %344 = stablehlo.multiply %343, %343 : tensor<1x16x64xf32>
    %345 = stablehlo.reduce(%344 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %347 = stablehlo.multiply %346, %44 : tensor<1x16x1xf32>
    %348 = stablehlo.add %347, %97 : tensor<1x16x1xf32>
    %349 = stablehlo.rsqrt %348 : tensor<1x16x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %351 = stablehlo.multiply %343, %350 : tensor<1x16x64xf32>
    %352 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %354 = stablehlo.multiply %351, %353 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %355 = stablehlo.add %289, %354 : tensor<1x16x64xf32>
    %356 = stablehlo.multiply %355, %355 : tensor<1x16x64xf32>
    %357 = stablehlo.reduce(%356 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %358 = stablehlo.reshape %357 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %359 = stablehlo.multiply %358, %44 : tensor<1x16x1xf32>
    %360 = stablehlo.add %359, %97 : tensor<1x16x1xf32>
    %361 = stablehlo.rsqrt %360 : tensor<1x16x1xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %363 = stablehlo.multiply %355, %362 : tensor<1x16x64xf32>
    %364 = stablehlo.multiply %363, %103 : tensor<1x16x64xf32>  // model.layers.0.altup.router_norm
    %365 = stablehlo.multiply %364, %105 : tensor<1x16x64xf32>
    %366 = stablehlo.reshape %365 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %367 = stablehlo.dot_general %366, %108, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %368 = stablehlo.reshape %367 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.0.altup.modality_router
    %369 = stablehlo.tanh %368 : tensor<1x16x4xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %371 = stablehlo.convert %model.layers.0.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %372 = stablehlo.dot_general %370, %371, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<4x4xf32>) -> tensor<16x4xf32>
    %373 = stablehlo.reshape %372 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.0.altup.correction_coefs
    %374 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x4xf32>
    %375 = stablehlo.add %373, %374 : tensor<1x16x4xf32>
    %376 = stablehlo.subtract %355, %120 : tensor<1x16x64xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %378 = stablehlo.reshape %375 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %379 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %380 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x64xf32>
    %381 = stablehlo.multiply %379, %380 : tensor<1x16x4x64xf32>
    %382 = stablehlo.add %381, %118 : tensor<1x16x4x64xf32>
    %383 = stablehlo.slice %382 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %384 = stablehlo.reshape %383 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %385 = stablehlo.convert %model.layers.0.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %386 = stablehlo.broadcast_in_dim %385, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %387 = stablehlo.multiply %384, %386 : tensor<1x16x64xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %389 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %390 = stablehlo.dot_general %388, %389, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %391 = stablehlo.reshape %390 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.0.per_layer_input_gate
    %392 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x32xf32>
    %393 = stablehlo.multiply %391, %392 : tensor<1x16x32xf32>
    %394 = stablehlo.multiply %391, %391 : tensor<1x16x32xf32>
    %395 = stablehlo.multiply %394, %391 : tensor<1x16x32xf32>
    %396 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x32xf32>
    %397 = stablehlo.multiply %395, %396 : tensor<1x16x32xf32>
    %398 = stablehlo.add %391, %397 : tensor<1x16x32xf32>
    %399 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x32xf32>
    %400 = stablehlo.multiply %398, %399 : tensor<1x16x32xf32>
    %401 = stablehlo.tanh %400 : tensor<1x16x32xf32>
    %402 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x32xf32>
    %403 = stablehlo.add %401, %402 : tensor<1x16x32xf32>
    %404 = stablehlo.multiply %393, %403 : tensor<1x16x32xf32>  // model.layers.0.act_fn
    %405 = stablehlo.multiply %404, %90 : tensor<1x16x32xf32>
    %406 = stablehlo.reshape %405 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %407 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %408 = stablehlo.dot_general %406, %407, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %409 = stablehlo.reshape %408 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.per_layer_projection
    %410 = stablehlo.multiply %409, %409 : tensor<1x16x64xf32>
    %411 = stablehlo.reduce(%410 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %412 = stablehlo.reshape %411 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %413 = stablehlo.multiply %412, %44 : tensor<1x16x1xf32>
    %414 = stablehlo.add %413, %97 : tensor<1x16x1xf32>
    %415 = stablehlo.rsqrt %414 : tensor<1x16x1xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %417 = stablehlo.multiply %409, %416 : tensor<1x16x64xf32>
    %418 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %420 = stablehlo.multiply %417, %419 : tensor<1x16x64xf32>  // model.layers.0.post_per_layer_input_norm
    %421 = stablehlo.slice %382 [0:1, 0:16, 1:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x3x64xf32>
    %422 = stablehlo.reshape %420 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %424 = stablehlo.add %421, %423 : tensor<1x16x3x64xf32>
    %425 = stablehlo.concatenate %383, %424, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x4x64xf32>  // model.layers.0
    %426 = stablehlo.slice %40 [0:1, 0:16, 1:2, 0:32] : (tensor<1x16x4x32xf32>) -> tensor<1x16x1x32xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %428 = stablehlo.slice %425 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %429 = stablehlo.reshape %428 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %430 = stablehlo.multiply %429, %429 : tensor<1x16x64xf32>
    %431 = stablehlo.reduce(%430 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %432 = stablehlo.reshape %431 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %433 = stablehlo.multiply %432, %44 : tensor<1x16x1xf32>
    %434 = stablehlo.add %433, %97 : tensor<1x16x1xf32>
    %435 = stablehlo.rsqrt %434 : tensor<1x16x1xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %437 = stablehlo.multiply %429, %436 : tensor<1x16x64xf32>
    %438 = stablehlo.convert %model.layers.1.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %440 = stablehlo.multiply %437, %439 : tensor<1x16x64xf32>  // model.layers.1.altup.router_norm
    %441 = stablehlo.multiply %440, %105 : tensor<1x16x64xf32>
    %442 = stablehlo.reshape %441 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %443 = stablehlo.convert %model.layers.1.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %444 = stablehlo.dot_general %442, %443, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %445 = stablehlo.reshape %444 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.1.altup.modality_router
    %446 = stablehlo.tanh %445 : tensor<1x16x4xf32>
    %447 = stablehlo.reshape %446 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %448 = stablehlo.convert %model.layers.1.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %449 = stablehlo.dot_general %447, %448, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<16x4xf32>) -> tensor<16x16xf32>
    %450 = stablehlo.reshape %449 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.1.altup.prediction_coefs
    %451 = stablehlo.reshape %450 : (tensor<1x16x16xf32>) -> tensor<1x16x4x4xf32>
    %452 = stablehlo.dot_general %451, %425, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x16x4x4xf32>, tensor<1x16x4x64xf32>) -> tensor<1x16x4x64xf32>
    %453 = stablehlo.add %452, %425 : tensor<1x16x4x64xf32>
    %454 = stablehlo.slice %453 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %455 = stablehlo.reshape %454 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %456 = stablehlo.multiply %455, %455 : tensor<1x16x64xf32>
    %457 = stablehlo.reduce(%456 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %458 = stablehlo.reshape %457 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %459 = stablehlo.multiply %458, %44 : tensor<1x16x1xf32>
    %460 = stablehlo.add %459, %97 : tensor<1x16x1xf32>
    %461 = stablehlo.rsqrt %460 : tensor<1x16x1xf32>
    %462 = stablehlo.broadcast_in_dim %461, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %463 = stablehlo.multiply %455, %462 : tensor<1x16x64xf32>
    %464 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %465 = stablehlo.broadcast_in_dim %464, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %466 = stablehlo.multiply %463, %465 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %467 = stablehlo.reshape %466 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %468 = stablehlo.convert %model.layers.1.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %469 = stablehlo.dot_general %467, %468, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %470 = stablehlo.reshape %469 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.laurel.linear_left
    %471 = stablehlo.reshape %470 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %472 = stablehlo.convert %model.layers.1.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %473 = stablehlo.dot_general %471, %472, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %474 = stablehlo.reshape %473 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.laurel.linear_right
    %475 = stablehlo.multiply %474, %474 : tensor<1x16x64xf32>
    %476 = stablehlo.reduce(%475 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %477 = stablehlo.reshape %476 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %478 = stablehlo.multiply %477, %44 : tensor<1x16x1xf32>
    %479 = stablehlo.add %478, %97 : tensor<1x16x1xf32>
    %480 = stablehlo.rsqrt %479 : tensor<1x16x1xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %482 = stablehlo.multiply %474, %481 : tensor<1x16x64xf32>
    %483 = stablehlo.convert %model.layers.1.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %484 = stablehlo.broadcast_in_dim %483, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %485 = stablehlo.multiply %482, %484 : tensor<1x16x64xf32>  // model.layers.1.laurel.post_laurel_norm
    %486 = stablehlo.add %466, %485 : tensor<1x16x64xf32>  // model.layers.1.laurel
    %487 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %488 = stablehlo.dot_general %467, %487, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %489 = stablehlo.reshape %488 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %490 = stablehlo.reshape %489 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %491 = stablehlo.multiply %490, %490 : tensor<1x16x4x24xf32>
    %492 = stablehlo.reduce(%491 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %493 = stablehlo.reshape %492 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %494 = stablehlo.multiply %493, %159 : tensor<1x16x4x1xf32>
    %495 = stablehlo.add %494, %29 : tensor<1x16x4x1xf32>
    %496 = stablehlo.rsqrt %495 : tensor<1x16x4x1xf32>
    %497 = stablehlo.broadcast_in_dim %496, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %498 = stablehlo.multiply %490, %497 : tensor<1x16x4x24xf32>
    %499 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %500 = stablehlo.broadcast_in_dim %499, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %501 = stablehlo.multiply %498, %500 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %502 = "stablehlo.gather"(%rope.global, %173) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %503 = stablehlo.reshape %502 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %504 = stablehlo.slice %503 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %505 = stablehlo.negate %504 : tensor<1x16x1x12xf32>
    %506 = stablehlo.slice %503 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %507 = stablehlo.concatenate %505, %506, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %508 = stablehlo.reshape %501 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %509 = stablehlo.slice %508 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %510 = stablehlo.reshape %503 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %511 = stablehlo.broadcast_in_dim %509, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %512 = stablehlo.broadcast_in_dim %510, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %513 = stablehlo.multiply %511, %512 : tensor<1x16x4x2x12xf32>
    %514 = stablehlo.slice %508 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %515 = stablehlo.reshape %507 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %516 = stablehlo.broadcast_in_dim %514, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %517 = stablehlo.broadcast_in_dim %515, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %518 = stablehlo.multiply %516, %517 : tensor<1x16x4x2x12xf32>
    %519 = stablehlo.add %513, %518 : tensor<1x16x4x2x12xf32>
    %520 = stablehlo.reshape %519 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %521 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %522 = stablehlo.dot_general %467, %521, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %523 = stablehlo.reshape %522 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %524 = stablehlo.reshape %523 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %525 = stablehlo.multiply %524, %524 : tensor<1x16x2x24xf32>
    %526 = stablehlo.reduce(%525 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %527 = stablehlo.reshape %526 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %528 = stablehlo.multiply %527, %200 : tensor<1x16x2x1xf32>
    %529 = stablehlo.add %528, %202 : tensor<1x16x2x1xf32>
    %530 = stablehlo.rsqrt %529 : tensor<1x16x2x1xf32>
    %531 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %532 = stablehlo.multiply %524, %531 : tensor<1x16x2x24xf32>
    %533 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %534 = stablehlo.broadcast_in_dim %533, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %535 = stablehlo.multiply %532, %534 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %536 = stablehlo.reshape %535 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %537 = stablehlo.slice %536 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %538 = stablehlo.broadcast_in_dim %537, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %539 = stablehlo.broadcast_in_dim %510, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %540 = stablehlo.multiply %538, %539 : tensor<1x16x2x2x12xf32>
    %541 = stablehlo.slice %536 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %542 = stablehlo.broadcast_in_dim %541, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %543 = stablehlo.broadcast_in_dim %515, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %544 = stablehlo.multiply %542, %543 : tensor<1x16x2x2x12xf32>
    %545 = stablehlo.add %540, %544 : tensor<1x16x2x2x12xf32>
    %546 = stablehlo.reshape %545 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %547 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %548 = stablehlo.dot_general %467, %547, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %549 = stablehlo.reshape %548 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %550 = stablehlo.reshape %549 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %551 = stablehlo.multiply %550, %550 : tensor<1x16x2x24xf32>
    %552 = stablehlo.reduce(%551 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %553 = stablehlo.reshape %552 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %554 = stablehlo.multiply %553, %200 : tensor<1x16x2x1xf32>
    %555 = stablehlo.add %554, %202 : tensor<1x16x2x1xf32>
    %556 = stablehlo.rsqrt %555 : tensor<1x16x2x1xf32>
    %557 = stablehlo.broadcast_in_dim %556, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %558 = stablehlo.multiply %550, %557 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.v_norm
    %559 = stablehlo.transpose %546, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %560 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %559, %234, %234, %234, %235 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %561 = stablehlo.transpose %558, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %562 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %561, %234, %234, %235, %234 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %563 = stablehlo.reshape %520 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %564 = stablehlo.dot_general %563, %560, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %565 = stablehlo.multiply %564, %241 : tensor<1x2x16x2x256xf32>
    %566 = stablehlo.reshape %249 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %567 = stablehlo.reshape %566 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %568 = stablehlo.broadcast_in_dim %567, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %569 = stablehlo.select %568, %565, %255 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %570 = stablehlo.reduce(%569 init: %258) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %571 = stablehlo.reshape %570 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %572 = stablehlo.broadcast_in_dim %571, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %573 = stablehlo.subtract %569, %572 : tensor<1x2x16x2x256xf32>
    %574 = stablehlo.exponential %573 : tensor<1x2x16x2x256xf32>
    %575 = stablehlo.reduce(%574 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %576 = stablehlo.reshape %575 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %577 = stablehlo.broadcast_in_dim %576, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %578 = stablehlo.divide %574, %577 : tensor<1x2x16x2x256xf32>
    %579 = stablehlo.dot_general %578, %562, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %580 = stablehlo.transpose %579, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %581 = stablehlo.reshape %580 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %582 = stablehlo.reshape %581 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %583 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %584 = stablehlo.dot_general %582, %583, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %585 = stablehlo.reshape %584 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %586 = stablehlo.multiply %585, %585 : tensor<1x16x64xf32>
    %587 = stablehlo.reduce(%586 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %588 = stablehlo.reshape %587 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %589 = stablehlo.multiply %588, %44 : tensor<1x16x1xf32>
    %590 = stablehlo.add %589, %97 : tensor<1x16x1xf32>
    %591 = stablehlo.rsqrt %590 : tensor<1x16x1xf32>
    %592 = stablehlo.broadcast_in_dim %591, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %593 = stablehlo.multiply %585, %592 : tensor<1x16x64xf32>
    %594 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %595 = stablehlo.broadcast_in_dim %594, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %596 = stablehlo.multiply %593, %595 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %597 = stablehlo.add %455, %596 : tensor<1x16x64xf32>
    %598 = stablehlo.add %597, %486 : tensor<1x16x64xf32>
    %599 = stablehlo.multiply %598, %288 : tensor<1x16x64xf32>
    %600 = stablehlo.multiply %599, %599 : tensor<1x16x64xf32>
    %601 = stablehlo.reduce(%600 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %602 = stablehlo.reshape %601 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %603 = stablehlo.multiply %602, %44 : tensor<1x16x1xf32>
    %604 = stablehlo.add %603, %97 : tensor<1x16x1xf32>
    %605 = stablehlo.rsqrt %604 : tensor<1x16x1xf32>
    %606 = stablehlo.broadcast_in_dim %605, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %607 = stablehlo.multiply %599, %606 : tensor<1x16x64xf32>
    %608 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %609 = stablehlo.broadcast_in_dim %608, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %610 = stablehlo.multiply %607, %609 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %611 = stablehlo.reshape %610 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %612 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %613 = stablehlo.dot_general %611, %612, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %614 = stablehlo.reshape %613 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.gate_proj
    %615 = stablehlo.reduce(%614 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %616 = stablehlo.reshape %615 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %617 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %618 = stablehlo.multiply %616, %617 : tensor<1x16x1xf32>
    %619 = stablehlo.broadcast_in_dim %618, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %620 = stablehlo.subtract %614, %619 : tensor<1x16x96xf32>
    %621 = stablehlo.multiply %620, %620 : tensor<1x16x96xf32>
    %622 = stablehlo.reduce(%621 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %623 = stablehlo.reshape %622 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %624 = stablehlo.multiply %623, %617 : tensor<1x16x1xf32>
    %625 = stablehlo.sqrt %624 : tensor<1x16x1xf32>
    %626 = stablehlo.constant dense<2.53347158e-1> : tensor<1x16x1xf32>
    %627 = stablehlo.multiply %625, %626 : tensor<1x16x1xf32>
    %628 = stablehlo.add %618, %627 : tensor<1x16x1xf32>
    %629 = stablehlo.broadcast_in_dim %628, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %630 = stablehlo.subtract %614, %629 : tensor<1x16x96xf32>
    %631 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x96xf32>
    %632 = stablehlo.maximum %630, %631 : tensor<1x16x96xf32>
    %633 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x96xf32>
    %634 = stablehlo.multiply %632, %633 : tensor<1x16x96xf32>
    %635 = stablehlo.multiply %632, %632 : tensor<1x16x96xf32>
    %636 = stablehlo.multiply %635, %632 : tensor<1x16x96xf32>
    %637 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x96xf32>
    %638 = stablehlo.multiply %636, %637 : tensor<1x16x96xf32>
    %639 = stablehlo.add %632, %638 : tensor<1x16x96xf32>
    %640 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x96xf32>
    %641 = stablehlo.multiply %639, %640 : tensor<1x16x96xf32>
    %642 = stablehlo.tanh %641 : tensor<1x16x96xf32>
    %643 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x96xf32>
    %644 = stablehlo.add %642, %643 : tensor<1x16x96xf32>
    %645 = stablehlo.multiply %634, %644 : tensor<1x16x96xf32>  // model.layers.1.mlp.act_fn
    %646 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %647 = stablehlo.dot_general %611, %646, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %648 = stablehlo.reshape %647 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.up_proj
    %649 = stablehlo.multiply %645, %648 : tensor<1x16x96xf32>
    %650 = stablehlo.reshape %649 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %651 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %652 = stablehlo.dot_general %650, %651, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %653 = stablehlo.reshape %652 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %654 = stablehlo.multiply %653, %653 : tensor<1x16x64xf32>
    %655 = stablehlo.reduce(%654 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %656 = stablehlo.reshape %655 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %657 = stablehlo.multiply %656, %44 : tensor<1x16x1xf32>
    %658 = stablehlo.add %657, %97 : tensor<1x16x1xf32>
    %659 = stablehlo.rsqrt %658 : tensor<1x16x1xf32>
    %660 = stablehlo.broadcast_in_dim %659, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %661 = stablehlo.multiply %653, %660 : tensor<1x16x64xf32>
    %662 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %663 = stablehlo.broadcast_in_dim %662, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %664 = stablehlo.multiply %661, %663 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %665 = stablehlo.add %599, %664 : tensor<1x16x64xf32>
    %666 = stablehlo.multiply %665, %665 : tensor<1x16x64xf32>
    %667 = stablehlo.reduce(%666 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %668 = stablehlo.reshape %667 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %669 = stablehlo.multiply %668, %44 : tensor<1x16x1xf32>
    %670 = stablehlo.add %669, %97 : tensor<1x16x1xf32>
    %671 = stablehlo.rsqrt %670 : tensor<1x16x1xf32>
    %672 = stablehlo.broadcast_in_dim %671, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %673 = stablehlo.multiply %665, %672 : tensor<1x16x64xf32>
    %674 = stablehlo.multiply %673, %439 : tensor<1x16x64xf32>  // model.layers.1.altup.router_norm
    %675 = stablehlo.multiply %674, %105 : tensor<1x16x64xf32>
    %676 = stablehlo.reshape %675 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %677 = stablehlo.dot_general %676, %443, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %678 = stablehlo.reshape %677 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.1.altup.modality_router
    %679 = stablehlo.tanh %678 : tensor<1x16x4xf32>
    %680 = stablehlo.reshape %679 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %681 = stablehlo.convert %model.layers.1.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %682 = stablehlo.dot_general %680, %681, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<4x4xf32>) -> tensor<16x4xf32>
    %683 = stablehlo.reshape %682 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.1.altup.correction_coefs
    %684 = stablehlo.add %683, %374 : tensor<1x16x4xf32>
    %685 = stablehlo.subtract %665, %455 : tensor<1x16x64xf32>
    %686 = stablehlo.reshape %685 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %687 = stablehlo.reshape %684 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %688 = stablehlo.broadcast_in_dim %686, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %689 = stablehlo.broadcast_in_dim %687, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x64xf32>
    %690 = stablehlo.multiply %688, %689 : tensor<1x16x4x64xf32>
    %691 = stablehlo.add %690, %453 : tensor<1x16x4x64xf32>
    %692 = stablehlo.slice %691 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %693 = stablehlo.reshape %692 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %694 = stablehlo.convert %model.layers.1.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %695 = stablehlo.broadcast_in_dim %694, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %696 = stablehlo.multiply %693, %695 : tensor<1x16x64xf32>
    %697 = stablehlo.reshape %696 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %698 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %699 = stablehlo.dot_general %697, %698, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %700 = stablehlo.reshape %699 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.per_layer_input_gate
    %701 = stablehlo.multiply %700, %392 : tensor<1x16x32xf32>
    %702 = stablehlo.multiply %700, %700 : tensor<1x16x32xf32>
    %703 = stablehlo.multiply %702, %700 : tensor<1x16x32xf32>
    %704 = stablehlo.multiply %703, %396 : tensor<1x16x32xf32>
    %705 = stablehlo.add %700, %704 : tensor<1x16x32xf32>
    %706 = stablehlo.multiply %705, %399 : tensor<1x16x32xf32>
    %707 = stablehlo.tanh %706 : tensor<1x16x32xf32>
    %708 = stablehlo.add %707, %402 : tensor<1x16x32xf32>
    %709 = stablehlo.multiply %701, %708 : tensor<1x16x32xf32>  // model.layers.1.act_fn
    %710 = stablehlo.multiply %709, %427 : tensor<1x16x32xf32>
    %711 = stablehlo.reshape %710 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %712 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %713 = stablehlo.dot_general %711, %712, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %714 = stablehlo.reshape %713 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.per_layer_projection
    %715 = stablehlo.multiply %714, %714 : tensor<1x16x64xf32>
    %716 = stablehlo.reduce(%715 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %717 = stablehlo.reshape %716 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %718 = stablehlo.multiply %717, %44 : tensor<1x16x1xf32>
    %719 = stablehlo.add %718, %97 : tensor<1x16x1xf32>
    %720 = stablehlo.rsqrt %719 : tensor<1x16x1xf32>
    %721 = stablehlo.broadcast_in_dim %720, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %722 = stablehlo.multiply %714, %721 : tensor<1x16x64xf32>
    %723 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %724 = stablehlo.broadcast_in_dim %723, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %725 = stablehlo.multiply %722, %724 : tensor<1x16x64xf32>  // model.layers.1.post_per_layer_input_norm
    %726 = stablehlo.slice %691 [0:1, 0:16, 1:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x3x64xf32>
    %727 = stablehlo.reshape %725 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %728 = stablehlo.broadcast_in_dim %727, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %729 = stablehlo.add %726, %728 : tensor<1x16x3x64xf32>
    %730 = stablehlo.concatenate %692, %729, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x4x64xf32>  // model.layers.1
    %731 = stablehlo.slice %40 [0:1, 0:16, 2:3, 0:32] : (tensor<1x16x4x32xf32>) -> tensor<1x16x1x32xf32>
    %732 = stablehlo.reshape %731 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %733 = stablehlo.slice %730 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %734 = stablehlo.reshape %733 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %735 = stablehlo.multiply %734, %734 : tensor<1x16x64xf32>
    %736 = stablehlo.reduce(%735 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %737 = stablehlo.reshape %736 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %738 = stablehlo.multiply %737, %44 : tensor<1x16x1xf32>
    %739 = stablehlo.add %738, %97 : tensor<1x16x1xf32>
    %740 = stablehlo.rsqrt %739 : tensor<1x16x1xf32>
    %741 = stablehlo.broadcast_in_dim %740, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %742 = stablehlo.multiply %734, %741 : tensor<1x16x64xf32>
    %743 = stablehlo.convert %model.layers.2.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %744 = stablehlo.broadcast_in_dim %743, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %745 = stablehlo.multiply %742, %744 : tensor<1x16x64xf32>  // model.layers.2.altup.router_norm
    %746 = stablehlo.multiply %745, %105 : tensor<1x16x64xf32>
    %747 = stablehlo.reshape %746 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %748 = stablehlo.convert %model.layers.2.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %749 = stablehlo.dot_general %747, %748, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %750 = stablehlo.reshape %749 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.2.altup.modality_router
    %751 = stablehlo.tanh %750 : tensor<1x16x4xf32>
    %752 = stablehlo.reshape %751 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %753 = stablehlo.convert %model.layers.2.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %754 = stablehlo.dot_general %752, %753, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<16x4xf32>) -> tensor<16x16xf32>
    %755 = stablehlo.reshape %754 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.2.altup.prediction_coefs
    %756 = stablehlo.reshape %755 : (tensor<1x16x16xf32>) -> tensor<1x16x4x4xf32>
    %757 = stablehlo.dot_general %756, %730, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x16x4x4xf32>, tensor<1x16x4x64xf32>) -> tensor<1x16x4x64xf32>
    %758 = stablehlo.add %757, %730 : tensor<1x16x4x64xf32>
    %759 = stablehlo.slice %758 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %760 = stablehlo.reshape %759 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %761 = stablehlo.multiply %760, %760 : tensor<1x16x64xf32>
    %762 = stablehlo.reduce(%761 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %763 = stablehlo.reshape %762 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %764 = stablehlo.multiply %763, %44 : tensor<1x16x1xf32>
    %765 = stablehlo.add %764, %97 : tensor<1x16x1xf32>
    %766 = stablehlo.rsqrt %765 : tensor<1x16x1xf32>
    %767 = stablehlo.broadcast_in_dim %766, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %768 = stablehlo.multiply %760, %767 : tensor<1x16x64xf32>
    %769 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %770 = stablehlo.broadcast_in_dim %769, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %771 = stablehlo.multiply %768, %770 : tensor<1x16x64xf32>  // model.layers.2.input_layernorm
    %772 = stablehlo.reshape %771 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %773 = stablehlo.convert %model.layers.2.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %774 = stablehlo.dot_general %772, %773, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %775 = stablehlo.reshape %774 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.2.laurel.linear_left
    %776 = stablehlo.reshape %775 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %777 = stablehlo.convert %model.layers.2.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %778 = stablehlo.dot_general %776, %777, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %779 = stablehlo.reshape %778 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.laurel.linear_right
    %780 = stablehlo.multiply %779, %779 : tensor<1x16x64xf32>
    %781 = stablehlo.reduce(%780 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %782 = stablehlo.reshape %781 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %783 = stablehlo.multiply %782, %44 : tensor<1x16x1xf32>
    %784 = stablehlo.add %783, %97 : tensor<1x16x1xf32>
    %785 = stablehlo.rsqrt %784 : tensor<1x16x1xf32>
    %786 = stablehlo.broadcast_in_dim %785, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %787 = stablehlo.multiply %779, %786 : tensor<1x16x64xf32>
    %788 = stablehlo.convert %model.layers.2.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %789 = stablehlo.broadcast_in_dim %788, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %790 = stablehlo.multiply %787, %789 : tensor<1x16x64xf32>  // model.layers.2.laurel.post_laurel_norm
    %791 = stablehlo.add %771, %790 : tensor<1x16x64xf32>  // model.layers.2.laurel
    %792 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %793 = stablehlo.dot_general %772, %792, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %794 = stablehlo.reshape %793 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.2.self_attn.q_proj
    %795 = stablehlo.reshape %794 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %796 = stablehlo.multiply %795, %795 : tensor<1x16x4x24xf32>
    %797 = stablehlo.reduce(%796 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %798 = stablehlo.reshape %797 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %799 = stablehlo.multiply %798, %159 : tensor<1x16x4x1xf32>
    %800 = stablehlo.add %799, %29 : tensor<1x16x4x1xf32>
    %801 = stablehlo.rsqrt %800 : tensor<1x16x4x1xf32>
    %802 = stablehlo.broadcast_in_dim %801, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %803 = stablehlo.multiply %795, %802 : tensor<1x16x4x24xf32>
    %804 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %805 = stablehlo.broadcast_in_dim %804, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %806 = stablehlo.multiply %803, %805 : tensor<1x16x4x24xf32>  // model.layers.2.self_attn.q_norm
    %807 = stablehlo.reshape %806 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %808 = stablehlo.slice %807 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %809 = stablehlo.broadcast_in_dim %808, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %810 = stablehlo.multiply %809, %184 : tensor<1x16x4x2x12xf32>
    %811 = stablehlo.slice %807 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %812 = stablehlo.broadcast_in_dim %811, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %813 = stablehlo.multiply %812, %189 : tensor<1x16x4x2x12xf32>
    %814 = stablehlo.add %810, %813 : tensor<1x16x4x2x12xf32>
    %815 = stablehlo.reshape %814 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %816 = stablehlo.reshape %815 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %817 = stablehlo.dot_general %816, %236, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %818 = stablehlo.multiply %817, %241 : tensor<1x2x16x2x256xf32>
    %819 = stablehlo.select %256, %818, %255 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %820 = stablehlo.reduce(%819 init: %258) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %821 = stablehlo.reshape %820 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %822 = stablehlo.broadcast_in_dim %821, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %823 = stablehlo.subtract %819, %822 : tensor<1x2x16x2x256xf32>
    %824 = stablehlo.exponential %823 : tensor<1x2x16x2x256xf32>
    %825 = stablehlo.reduce(%824 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %826 = stablehlo.reshape %825 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %827 = stablehlo.broadcast_in_dim %826, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %828 = stablehlo.divide %824, %827 : tensor<1x2x16x2x256xf32>
    %829 = stablehlo.dot_general %828, %238, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %830 = stablehlo.transpose %829, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %831 = stablehlo.reshape %830 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %832 = stablehlo.reshape %831 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %833 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %834 = stablehlo.dot_general %832, %833, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %835 = stablehlo.reshape %834 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.self_attn.o_proj
    %836 = stablehlo.multiply %835, %835 : tensor<1x16x64xf32>
    %837 = stablehlo.reduce(%836 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %838 = stablehlo.reshape %837 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %839 = stablehlo.multiply %838, %44 : tensor<1x16x1xf32>
    %840 = stablehlo.add %839, %97 : tensor<1x16x1xf32>
    %841 = stablehlo.rsqrt %840 : tensor<1x16x1xf32>
    %842 = stablehlo.broadcast_in_dim %841, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %843 = stablehlo.multiply %835, %842 : tensor<1x16x64xf32>
    %844 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %845 = stablehlo.broadcast_in_dim %844, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %846 = stablehlo.multiply %843, %845 : tensor<1x16x64xf32>  // model.layers.2.post_attention_layernorm
    %847 = stablehlo.add %760, %846 : tensor<1x16x64xf32>
    %848 = stablehlo.add %847, %791 : tensor<1x16x64xf32>
    %849 = stablehlo.multiply %848, %288 : tensor<1x16x64xf32>
    %850 = stablehlo.multiply %849, %849 : tensor<1x16x64xf32>
    %851 = stablehlo.reduce(%850 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %852 = stablehlo.reshape %851 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %853 = stablehlo.multiply %852, %44 : tensor<1x16x1xf32>
    %854 = stablehlo.add %853, %97 : tensor<1x16x1xf32>
    %855 = stablehlo.rsqrt %854 : tensor<1x16x1xf32>
    %856 = stablehlo.broadcast_in_dim %855, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %857 = stablehlo.multiply %849, %856 : tensor<1x16x64xf32>
    %858 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %859 = stablehlo.broadcast_in_dim %858, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %860 = stablehlo.multiply %857, %859 : tensor<1x16x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %861 = stablehlo.reshape %860 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %862 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %863 = stablehlo.dot_general %861, %862, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<128x64xf32>) -> tensor<16x128xf32>
    %864 = stablehlo.reshape %863 : (tensor<16x128xf32>) -> tensor<1x16x128xf32>  // model.layers.2.mlp.gate_proj
    %865 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x128xf32>
    %866 = stablehlo.multiply %864, %865 : tensor<1x16x128xf32>
    %867 = stablehlo.multiply %864, %864 : tensor<1x16x128xf32>
    %868 = stablehlo.multiply %867, %864 : tensor<1x16x128xf32>
    %869 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x128xf32>
    %870 = stablehlo.multiply %868, %869 : tensor<1x16x128xf32>
    %871 = stablehlo.add %864, %870 : tensor<1x16x128xf32>
    %872 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x128xf32>
    %873 = stablehlo.multiply %871, %872 : tensor<1x16x128xf32>
    %874 = stablehlo.tanh %873 : tensor<1x16x128xf32>
    %875 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x128xf32>
    %876 = stablehlo.add %874, %875 : tensor<1x16x128xf32>
    %877 = stablehlo.multiply %866, %876 : tensor<1x16x128xf32>  // model.layers.2.mlp.act_fn
    %878 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %879 = stablehlo.dot_general %861, %878, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<128x64xf32>) -> tensor<16x128xf32>
    %880 = stablehlo.reshape %879 : (tensor<16x128xf32>) -> tensor<1x16x128xf32>  // model.layers.2.mlp.up_proj
    %881 = stablehlo.multiply %877, %880 : tensor<1x16x128xf32>
    %882 = stablehlo.reshape %881 : (tensor<1x16x128xf32>) -> tensor<16x128xf32>
    %883 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x128xbf16>) -> tensor<64x128xf32>
    %884 = stablehlo.dot_general %882, %883, contracting_dims = [1] x [1] : (tensor<16x128xf32>, tensor<64x128xf32>) -> tensor<16x64xf32>
    %885 = stablehlo.reshape %884 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.mlp.down_proj
    %886 = stablehlo.multiply %885, %885 : tensor<1x16x64xf32>
    %887 = stablehlo.reduce(%886 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %888 = stablehlo.reshape %887 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %889 = stablehlo.multiply %888, %44 : tensor<1x16x1xf32>
    %890 = stablehlo.add %889, %97 : tensor<1x16x1xf32>
    %891 = stablehlo.rsqrt %890 : tensor<1x16x1xf32>
    %892 = stablehlo.broadcast_in_dim %891, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %893 = stablehlo.multiply %885, %892 : tensor<1x16x64xf32>
    %894 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %895 = stablehlo.broadcast_in_dim %894, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %896 = stablehlo.multiply %893, %895 : tensor<1x16x64xf32>  // model.layers.2.post_feedforward_layernorm
    %897 = stablehlo.add %849, %896 : tensor<1x16x64xf32>
    %898 = stablehlo.multiply %897, %897 : tensor<1x16x64xf32>
    %899 = stablehlo.reduce(%898 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %900 = stablehlo.reshape %899 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %901 = stablehlo.multiply %900, %44 : tensor<1x16x1xf32>
    %902 = stablehlo.add %901, %97 : tensor<1x16x1xf32>
    %903 = stablehlo.rsqrt %902 : tensor<1x16x1xf32>
    %904 = stablehlo.broadcast_in_dim %903, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %905 = stablehlo.multiply %897, %904 : tensor<1x16x64xf32>
    %906 = stablehlo.multiply %905, %744 : tensor<1x16x64xf32>  // model.layers.2.altup.router_norm
    %907 = stablehlo.multiply %906, %105 : tensor<1x16x64xf32>
    %908 = stablehlo.reshape %907 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %909 = stablehlo.dot_general %908, %748, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %910 = stablehlo.reshape %909 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.2.altup.modality_router
    %911 = stablehlo.tanh %910 : tensor<1x16x4xf32>
    %912 = stablehlo.reshape %911 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %913 = stablehlo.convert %model.layers.2.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %914 = stablehlo.dot_general %912, %913, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<4x4xf32>) -> tensor<16x4xf32>
    %915 = stablehlo.reshape %914 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.2.altup.correction_coefs
    %916 = stablehlo.add %915, %374 : tensor<1x16x4xf32>
    %917 = stablehlo.subtract %897, %760 : tensor<1x16x64xf32>
    %918 = stablehlo.reshape %917 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %919 = stablehlo.reshape %916 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %920 = stablehlo.broadcast_in_dim %918, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %921 = stablehlo.broadcast_in_dim %919, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x64xf32>
    %922 = stablehlo.multiply %920, %921 : tensor<1x16x4x64xf32>
    %923 = stablehlo.add %922, %758 : tensor<1x16x4x64xf32>
    %924 = stablehlo.slice %923 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %925 = stablehlo.reshape %924 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %926 = stablehlo.convert %model.layers.2.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %927 = stablehlo.broadcast_in_dim %926, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %928 = stablehlo.multiply %925, %927 : tensor<1x16x64xf32>
    %929 = stablehlo.reshape %928 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %930 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %931 = stablehlo.dot_general %929, %930, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %932 = stablehlo.reshape %931 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.2.per_layer_input_gate
    %933 = stablehlo.multiply %932, %392 : tensor<1x16x32xf32>
    %934 = stablehlo.multiply %932, %932 : tensor<1x16x32xf32>
    %935 = stablehlo.multiply %934, %932 : tensor<1x16x32xf32>
    %936 = stablehlo.multiply %935, %396 : tensor<1x16x32xf32>
    %937 = stablehlo.add %932, %936 : tensor<1x16x32xf32>
    %938 = stablehlo.multiply %937, %399 : tensor<1x16x32xf32>
    %939 = stablehlo.tanh %938 : tensor<1x16x32xf32>
    %940 = stablehlo.add %939, %402 : tensor<1x16x32xf32>
    %941 = stablehlo.multiply %933, %940 : tensor<1x16x32xf32>  // model.layers.2.act_fn
    %942 = stablehlo.multiply %941, %732 : tensor<1x16x32xf32>
    %943 = stablehlo.reshape %942 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %944 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %945 = stablehlo.dot_general %943, %944, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %946 = stablehlo.reshape %945 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.per_layer_projection
    %947 = stablehlo.multiply %946, %946 : tensor<1x16x64xf32>
    %948 = stablehlo.reduce(%947 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %949 = stablehlo.reshape %948 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %950 = stablehlo.multiply %949, %44 : tensor<1x16x1xf32>
    %951 = stablehlo.add %950, %97 : tensor<1x16x1xf32>
    %952 = stablehlo.rsqrt %951 : tensor<1x16x1xf32>
    %953 = stablehlo.broadcast_in_dim %952, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %954 = stablehlo.multiply %946, %953 : tensor<1x16x64xf32>
    %955 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %956 = stablehlo.broadcast_in_dim %955, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %957 = stablehlo.multiply %954, %956 : tensor<1x16x64xf32>  // model.layers.2.post_per_layer_input_norm
    %958 = stablehlo.slice %923 [0:1, 0:16, 1:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x3x64xf32>
    %959 = stablehlo.reshape %957 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %960 = stablehlo.broadcast_in_dim %959, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %961 = stablehlo.add %958, %960 : tensor<1x16x3x64xf32>
    %962 = stablehlo.concatenate %924, %961, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x4x64xf32>  // model.layers.2
    %963 = stablehlo.slice %40 [0:1, 0:16, 3:4, 0:32] : (tensor<1x16x4x32xf32>) -> tensor<1x16x1x32xf32>
    %964 = stablehlo.reshape %963 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %965 = stablehlo.slice %962 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %966 = stablehlo.reshape %965 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %967 = stablehlo.multiply %966, %966 : tensor<1x16x64xf32>
    %968 = stablehlo.reduce(%967 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %969 = stablehlo.reshape %968 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %970 = stablehlo.multiply %969, %44 : tensor<1x16x1xf32>
    %971 = stablehlo.add %970, %97 : tensor<1x16x1xf32>
    %972 = stablehlo.rsqrt %971 : tensor<1x16x1xf32>
    %973 = stablehlo.broadcast_in_dim %972, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %974 = stablehlo.multiply %966, %973 : tensor<1x16x64xf32>
    %975 = stablehlo.convert %model.layers.3.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %976 = stablehlo.broadcast_in_dim %975, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %977 = stablehlo.multiply %974, %976 : tensor<1x16x64xf32>  // model.layers.3.altup.router_norm
    %978 = stablehlo.multiply %977, %105 : tensor<1x16x64xf32>
    %979 = stablehlo.reshape %978 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %980 = stablehlo.convert %model.layers.3.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %981 = stablehlo.dot_general %979, %980, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %982 = stablehlo.reshape %981 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.3.altup.modality_router
    %983 = stablehlo.tanh %982 : tensor<1x16x4xf32>
    %984 = stablehlo.reshape %983 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %985 = stablehlo.convert %model.layers.3.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %986 = stablehlo.dot_general %984, %985, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<16x4xf32>) -> tensor<16x16xf32>
    %987 = stablehlo.reshape %986 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.3.altup.prediction_coefs
    %988 = stablehlo.reshape %987 : (tensor<1x16x16xf32>) -> tensor<1x16x4x4xf32>
    %989 = stablehlo.dot_general %988, %962, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x16x4x4xf32>, tensor<1x16x4x64xf32>) -> tensor<1x16x4x64xf32>
    %990 = stablehlo.add %989, %962 : tensor<1x16x4x64xf32>
    %991 = stablehlo.slice %990 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %992 = stablehlo.reshape %991 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %993 = stablehlo.multiply %992, %992 : tensor<1x16x64xf32>
    %994 = stablehlo.reduce(%993 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %995 = stablehlo.reshape %994 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %996 = stablehlo.multiply %995, %44 : tensor<1x16x1xf32>
    %997 = stablehlo.add %996, %97 : tensor<1x16x1xf32>
    %998 = stablehlo.rsqrt %997 : tensor<1x16x1xf32>
    %999 = stablehlo.broadcast_in_dim %998, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1000 = stablehlo.multiply %992, %999 : tensor<1x16x64xf32>
    %1001 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1002 = stablehlo.broadcast_in_dim %1001, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1003 = stablehlo.multiply %1000, %1002 : tensor<1x16x64xf32>  // model.layers.3.input_layernorm
    %1004 = stablehlo.reshape %1003 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1005 = stablehlo.convert %model.layers.3.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1006 = stablehlo.dot_general %1004, %1005, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %1007 = stablehlo.reshape %1006 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.3.laurel.linear_left
    %1008 = stablehlo.reshape %1007 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %1009 = stablehlo.convert %model.layers.3.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1010 = stablehlo.dot_general %1008, %1009, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %1011 = stablehlo.reshape %1010 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.3.laurel.linear_right
    %1012 = stablehlo.multiply %1011, %1011 : tensor<1x16x64xf32>
    %1013 = stablehlo.reduce(%1012 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1014 = stablehlo.reshape %1013 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1015 = stablehlo.multiply %1014, %44 : tensor<1x16x1xf32>
    %1016 = stablehlo.add %1015, %97 : tensor<1x16x1xf32>
    %1017 = stablehlo.rsqrt %1016 : tensor<1x16x1xf32>
    %1018 = stablehlo.broadcast_in_dim %1017, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1019 = stablehlo.multiply %1011, %1018 : tensor<1x16x64xf32>
    %1020 = stablehlo.convert %model.layers.3.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1021 = stablehlo.broadcast_in_dim %1020, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1022 = stablehlo.multiply %1019, %1021 : tensor<1x16x64xf32>  // model.layers.3.laurel.post_laurel_norm
    %1023 = stablehlo.add %1003, %1022 : tensor<1x16x64xf32>  // model.layers.3.laurel
    %1024 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1025 = stablehlo.dot_general %1004, %1024, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %1026 = stablehlo.reshape %1025 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.3.self_attn.q_proj
    %1027 = stablehlo.reshape %1026 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %1028 = stablehlo.multiply %1027, %1027 : tensor<1x16x4x24xf32>
    %1029 = stablehlo.reduce(%1028 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %1030 = stablehlo.reshape %1029 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %1031 = stablehlo.multiply %1030, %159 : tensor<1x16x4x1xf32>
    %1032 = stablehlo.add %1031, %29 : tensor<1x16x4x1xf32>
    %1033 = stablehlo.rsqrt %1032 : tensor<1x16x4x1xf32>
    %1034 = stablehlo.broadcast_in_dim %1033, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %1035 = stablehlo.multiply %1027, %1034 : tensor<1x16x4x24xf32>
    %1036 = stablehlo.convert %model.layers.3.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %1037 = stablehlo.broadcast_in_dim %1036, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %1038 = stablehlo.multiply %1035, %1037 : tensor<1x16x4x24xf32>  // model.layers.3.self_attn.q_norm
    %1039 = stablehlo.reshape %1038 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %1040 = stablehlo.slice %1039 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %1041 = stablehlo.broadcast_in_dim %1040, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %1042 = stablehlo.multiply %1041, %512 : tensor<1x16x4x2x12xf32>
    %1043 = stablehlo.slice %1039 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %1044 = stablehlo.broadcast_in_dim %1043, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %1045 = stablehlo.multiply %1044, %517 : tensor<1x16x4x2x12xf32>
    %1046 = stablehlo.add %1042, %1045 : tensor<1x16x4x2x12xf32>
    %1047 = stablehlo.reshape %1046 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %1048 = stablehlo.reshape %1047 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %1049 = stablehlo.dot_general %1048, %560, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %1050 = stablehlo.multiply %1049, %241 : tensor<1x2x16x2x256xf32>
    %1051 = stablehlo.select %568, %1050, %255 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %1052 = stablehlo.reduce(%1051 init: %258) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %1053 = stablehlo.reshape %1052 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %1054 = stablehlo.broadcast_in_dim %1053, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %1055 = stablehlo.subtract %1051, %1054 : tensor<1x2x16x2x256xf32>
    %1056 = stablehlo.exponential %1055 : tensor<1x2x16x2x256xf32>
    %1057 = stablehlo.reduce(%1056 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %1058 = stablehlo.reshape %1057 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %1059 = stablehlo.broadcast_in_dim %1058, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %1060 = stablehlo.divide %1056, %1059 : tensor<1x2x16x2x256xf32>
    %1061 = stablehlo.dot_general %1060, %562, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %1062 = stablehlo.transpose %1061, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %1063 = stablehlo.reshape %1062 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %1064 = stablehlo.reshape %1063 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %1065 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1066 = stablehlo.dot_general %1064, %1065, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %1067 = stablehlo.reshape %1066 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.3.self_attn.o_proj
    %1068 = stablehlo.multiply %1067, %1067 : tensor<1x16x64xf32>
    %1069 = stablehlo.reduce(%1068 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1070 = stablehlo.reshape %1069 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1071 = stablehlo.multiply %1070, %44 : tensor<1x16x1xf32>
    %1072 = stablehlo.add %1071, %97 : tensor<1x16x1xf32>
    %1073 = stablehlo.rsqrt %1072 : tensor<1x16x1xf32>
    %1074 = stablehlo.broadcast_in_dim %1073, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1075 = stablehlo.multiply %1067, %1074 : tensor<1x16x64xf32>
    %1076 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1077 = stablehlo.broadcast_in_dim %1076, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1078 = stablehlo.multiply %1075, %1077 : tensor<1x16x64xf32>  // model.layers.3.post_attention_layernorm
    %1079 = stablehlo.add %992, %1078 : tensor<1x16x64xf32>
    %1080 = stablehlo.add %1079, %1023 : tensor<1x16x64xf32>
    %1081 = stablehlo.multiply %1080, %288 : tensor<1x16x64xf32>
    %1082 = stablehlo.multiply %1081, %1081 : tensor<1x16x64xf32>
    %1083 = stablehlo.reduce(%1082 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1084 = stablehlo.reshape %1083 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1085 = stablehlo.multiply %1084, %44 : tensor<1x16x1xf32>
    %1086 = stablehlo.add %1085, %97 : tensor<1x16x1xf32>
    %1087 = stablehlo.rsqrt %1086 : tensor<1x16x1xf32>
    %1088 = stablehlo.broadcast_in_dim %1087, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1089 = stablehlo.multiply %1081, %1088 : tensor<1x16x64xf32>
    %1090 = stablehlo.convert %model.layers.3.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1091 = stablehlo.broadcast_in_dim %1090, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1092 = stablehlo.multiply %1089, %1091 : tensor<1x16x64xf32>  // model.layers.3.pre_feedforward_layernorm
    %1093 = stablehlo.reshape %1092 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1094 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1095 = stablehlo.dot_general %1093, %1094, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %1096 = stablehlo.reshape %1095 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.3.mlp.gate_proj
    %1097 = stablehlo.multiply %1096, %633 : tensor<1x16x96xf32>
    %1098 = stablehlo.multiply %1096, %1096 : tensor<1x16x96xf32>
    %1099 = stablehlo.multiply %1098, %1096 : tensor<1x16x96xf32>
    %1100 = stablehlo.multiply %1099, %637 : tensor<1x16x96xf32>
    %1101 = stablehlo.add %1096, %1100 : tensor<1x16x96xf32>
    %1102 = stablehlo.multiply %1101, %640 : tensor<1x16x96xf32>
    %1103 = stablehlo.tanh %1102 : tensor<1x16x96xf32>
    %1104 = stablehlo.add %1103, %643 : tensor<1x16x96xf32>
    %1105 = stablehlo.multiply %1097, %1104 : tensor<1x16x96xf32>  // model.layers.3.mlp.act_fn
    %1106 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1107 = stablehlo.dot_general %1093, %1106, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %1108 = stablehlo.reshape %1107 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.3.mlp.up_proj
    %1109 = stablehlo.multiply %1105, %1108 : tensor<1x16x96xf32>
    %1110 = stablehlo.reshape %1109 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %1111 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1112 = stablehlo.dot_general %1110, %1111, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %1113 = stablehlo.reshape %1112 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.3.mlp.down_proj
    %1114 = stablehlo.multiply %1113, %1113 : tensor<1x16x64xf32>
    %1115 = stablehlo.reduce(%1114 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1116 = stablehlo.reshape %1115 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1117 = stablehlo.multiply %1116, %44 : tensor<1x16x1xf32>
    %1118 = stablehlo.add %1117, %97 : tensor<1x16x1xf32>
    %1119 = stablehlo.rsqrt %1118 : tensor<1x16x1xf32>
    %1120 = stablehlo.broadcast_in_dim %1119, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1121 = stablehlo.multiply %1113, %1120 : tensor<1x16x64xf32>
    %1122 = stablehlo.convert %model.layers.3.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1123 = stablehlo.broadcast_in_dim %1122, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1124 = stablehlo.multiply %1121, %1123 : tensor<1x16x64xf32>  // model.layers.3.post_feedforward_layernorm
    %1125 = stablehlo.add %1081, %1124 : tensor<1x16x64xf32>
    %1126 = stablehlo.multiply %1125, %1125 : tensor<1x16x64xf32>
    %1127 = stablehlo.reduce(%1126 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1128 = stablehlo.reshape %1127 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1129 = stablehlo.multiply %1128, %44 : tensor<1x16x1xf32>
    %1130 = stablehlo.add %1129, %97 : tensor<1x16x1xf32>
    %1131 = stablehlo.rsqrt %1130 : tensor<1x16x1xf32>
    %1132 = stablehlo.broadcast_in_dim %1131, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1133 = stablehlo.multiply %1125, %1132 : tensor<1x16x64xf32>
    %1134 = stablehlo.multiply %1133, %976 : tensor<1x16x64xf32>  // model.layers.3.altup.router_norm
    %1135 = stablehlo.multiply %1134, %105 : tensor<1x16x64xf32>
    %1136 = stablehlo.reshape %1135 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1137 = stablehlo.dot_general %1136, %980, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %1138 = stablehlo.reshape %1137 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.3.altup.modality_router
    %1139 = stablehlo.tanh %1138 : tensor<1x16x4xf32>
    %1140 = stablehlo.reshape %1139 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %1141 = stablehlo.convert %model.layers.3.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %1142 = stablehlo.dot_general %1140, %1141, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<4x4xf32>) -> tensor<16x4xf32>
    %1143 = stablehlo.reshape %1142 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.3.altup.correction_coefs
    %1144 = stablehlo.add %1143, %374 : tensor<1x16x4xf32>
    %1145 = stablehlo.subtract %1125, %992 : tensor<1x16x64xf32>
    %1146 = stablehlo.reshape %1145 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1147 = stablehlo.reshape %1144 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %1148 = stablehlo.broadcast_in_dim %1146, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %1149 = stablehlo.broadcast_in_dim %1147, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x64xf32>
    %1150 = stablehlo.multiply %1148, %1149 : tensor<1x16x4x64xf32>
    %1151 = stablehlo.add %1150, %990 : tensor<1x16x4x64xf32>
    %1152 = stablehlo.slice %1151 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1153 = stablehlo.reshape %1152 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1154 = stablehlo.convert %model.layers.3.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %1155 = stablehlo.broadcast_in_dim %1154, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1156 = stablehlo.multiply %1153, %1155 : tensor<1x16x64xf32>
    %1157 = stablehlo.reshape %1156 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1158 = stablehlo.convert %model.layers.3.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1159 = stablehlo.dot_general %1157, %1158, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %1160 = stablehlo.reshape %1159 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.3.per_layer_input_gate
    %1161 = stablehlo.multiply %1160, %392 : tensor<1x16x32xf32>
    %1162 = stablehlo.multiply %1160, %1160 : tensor<1x16x32xf32>
    %1163 = stablehlo.multiply %1162, %1160 : tensor<1x16x32xf32>
    %1164 = stablehlo.multiply %1163, %396 : tensor<1x16x32xf32>
    %1165 = stablehlo.add %1160, %1164 : tensor<1x16x32xf32>
    %1166 = stablehlo.multiply %1165, %399 : tensor<1x16x32xf32>
    %1167 = stablehlo.tanh %1166 : tensor<1x16x32xf32>
    %1168 = stablehlo.add %1167, %402 : tensor<1x16x32xf32>
    %1169 = stablehlo.multiply %1161, %1168 : tensor<1x16x32xf32>  // model.layers.3.act_fn
    %1170 = stablehlo.multiply %1169, %964 : tensor<1x16x32xf32>
    %1171 = stablehlo.reshape %1170 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %1172 = stablehlo.convert %model.layers.3.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1173 = stablehlo.dot_general %1171, %1172, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %1174 = stablehlo.reshape %1173 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.3.per_layer_projection
    %1175 = stablehlo.multiply %1174, %1174 : tensor<1x16x64xf32>
    %1176 = stablehlo.reduce(%1175 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1177 = stablehlo.reshape %1176 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1178 = stablehlo.multiply %1177, %44 : tensor<1x16x1xf32>
    %1179 = stablehlo.add %1178, %97 : tensor<1x16x1xf32>
    %1180 = stablehlo.rsqrt %1179 : tensor<1x16x1xf32>
    %1181 = stablehlo.broadcast_in_dim %1180, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1182 = stablehlo.multiply %1174, %1181 : tensor<1x16x64xf32>
    %1183 = stablehlo.convert %model.layers.3.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1184 = stablehlo.broadcast_in_dim %1183, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1185 = stablehlo.multiply %1182, %1184 : tensor<1x16x64xf32>  // model.layers.3.post_per_layer_input_norm
    %1186 = stablehlo.slice %1151 [0:1, 0:16, 1:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x3x64xf32>
    %1187 = stablehlo.reshape %1185 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1188 = stablehlo.broadcast_in_dim %1187, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %1189 = stablehlo.add %1186, %1188 : tensor<1x16x3x64xf32>
    %1190 = stablehlo.concatenate %1152, %1189, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x4x64xf32>  // model.layers.3
    %1191 = stablehlo.slice %1190 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1192 = stablehlo.reshape %1191 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1193 = stablehlo.multiply %1192, %1192 : tensor<1x16x64xf32>
    %1194 = stablehlo.reduce(%1193 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1195 = stablehlo.reshape %1194 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1196 = stablehlo.multiply %1195, %44 : tensor<1x16x1xf32>
    %1197 = stablehlo.sqrt %1196 : tensor<1x16x1xf32>
    %1198 = stablehlo.slice %1190 [0:1, 0:16, 1:2, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1199 = stablehlo.reshape %1198 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1200 = stablehlo.reshape %1199 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1201 = stablehlo.convert %model.altup_unembed_projections.0.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1202 = stablehlo.dot_general %1200, %1201, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %1203 = stablehlo.reshape %1202 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.altup_unembed_projections.0
    %1204 = stablehlo.multiply %1203, %1203 : tensor<1x16x64xf32>
    %1205 = stablehlo.reduce(%1204 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1206 = stablehlo.reshape %1205 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1207 = stablehlo.multiply %1206, %44 : tensor<1x16x1xf32>
    %1208 = stablehlo.maximum %1207, %54 : tensor<1x16x1xf32>
    %1209 = stablehlo.sqrt %1208 : tensor<1x16x1xf32>
    %1210 = stablehlo.divide %1197, %1209 : tensor<1x16x1xf32>
    %1211 = stablehlo.broadcast_in_dim %1210, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1212 = stablehlo.multiply %1203, %1211 : tensor<1x16x64xf32>
    %1213 = stablehlo.slice %1190 [0:1, 0:16, 2:3, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1214 = stablehlo.reshape %1213 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1215 = stablehlo.reshape %1214 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1216 = stablehlo.convert %model.altup_unembed_projections.1.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1217 = stablehlo.dot_general %1215, %1216, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %1218 = stablehlo.reshape %1217 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.altup_unembed_projections.1
    %1219 = stablehlo.multiply %1218, %1218 : tensor<1x16x64xf32>
    %1220 = stablehlo.reduce(%1219 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1221 = stablehlo.reshape %1220 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1222 = stablehlo.multiply %1221, %44 : tensor<1x16x1xf32>
    %1223 = stablehlo.maximum %1222, %54 : tensor<1x16x1xf32>
    %1224 = stablehlo.sqrt %1223 : tensor<1x16x1xf32>
    %1225 = stablehlo.divide %1197, %1224 : tensor<1x16x1xf32>
    %1226 = stablehlo.broadcast_in_dim %1225, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1227 = stablehlo.multiply %1218, %1226 : tensor<1x16x64xf32>
    %1228 = stablehlo.slice %1190 [0:1, 0:16, 3:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1229 = stablehlo.reshape %1228 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1230 = stablehlo.reshape %1229 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1231 = stablehlo.convert %model.altup_unembed_projections.2.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1232 = stablehlo.dot_general %1230, %1231, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %1233 = stablehlo.reshape %1232 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.altup_unembed_projections.2
    %1234 = stablehlo.multiply %1233, %1233 : tensor<1x16x64xf32>
    %1235 = stablehlo.reduce(%1234 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1236 = stablehlo.reshape %1235 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1237 = stablehlo.multiply %1236, %44 : tensor<1x16x1xf32>
    %1238 = stablehlo.maximum %1237, %54 : tensor<1x16x1xf32>
    %1239 = stablehlo.sqrt %1238 : tensor<1x16x1xf32>
    %1240 = stablehlo.divide %1197, %1239 : tensor<1x16x1xf32>
    %1241 = stablehlo.broadcast_in_dim %1240, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1242 = stablehlo.multiply %1233, %1241 : tensor<1x16x64xf32>
    %1243 = stablehlo.reshape %1192 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1244 = stablehlo.reshape %1212 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1245 = stablehlo.reshape %1227 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1246 = stablehlo.reshape %1242 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1247 = stablehlo.concatenate %1243, %1244, %1245, %1246, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x1x64xf32>, tensor<1x16x1x64xf32>, tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %1248 = stablehlo.reduce(%1247 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x4x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1249 = stablehlo.reshape %1248 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1250 = stablehlo.constant dense<2.50000000e-1> : tensor<1x16x1x64xf32>
    %1251 = stablehlo.multiply %1249, %1250 : tensor<1x16x1x64xf32>
    %1252 = stablehlo.reshape %1251 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1253 = stablehlo.multiply %1252, %1252 : tensor<1x16x64xf32>
    %1254 = stablehlo.reduce(%1253 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1255 = stablehlo.reshape %1254 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1256 = stablehlo.multiply %1255, %44 : tensor<1x16x1xf32>
    %1257 = stablehlo.add %1256, %97 : tensor<1x16x1xf32>
    %1258 = stablehlo.rsqrt %1257 : tensor<1x16x1xf32>
    %1259 = stablehlo.broadcast_in_dim %1258, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1260 = stablehlo.multiply %1252, %1259 : tensor<1x16x64xf32>
    %1261 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1262 = stablehlo.broadcast_in_dim %1261, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1263 = stablehlo.multiply %1260, %1262 : tensor<1x16x64xf32>  // model.norm
    %1264 = stablehlo.reshape %1263 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1265 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1266 = stablehlo.dot_general %1264, %1265, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %1267 = stablehlo.reshape %1266 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %1268 = stablehlo.constant dense<1.20000000e1> : tensor<1x16x311xf32>
    %1269 = stablehlo.divide %1267, %1268 : tensor<1x16x311xf32>
    %1270 = stablehlo.tanh %1269 : tensor<1x16x311xf32>
    %1271 = stablehlo.multiply %1270, %1268 : tensor<1x16x311xf32>
    return %1271, %236, %238, %560, %562 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
