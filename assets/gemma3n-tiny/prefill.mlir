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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %176 = stablehlo.slice %175 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %177 = stablehlo.slice %175 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %178 = stablehlo.slice %167 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %179 = stablehlo.slice %167 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %180 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %181 = stablehlo.multiply %178, %180 : tensor<1x16x4x12xf32>
    %182 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %183 = stablehlo.multiply %179, %182 : tensor<1x16x4x12xf32>
    %184 = stablehlo.subtract %181, %183 : tensor<1x16x4x12xf32>
    %185 = stablehlo.multiply %179, %180 : tensor<1x16x4x12xf32>
    %186 = stablehlo.multiply %178, %182 : tensor<1x16x4x12xf32>
    %187 = stablehlo.add %185, %186 : tensor<1x16x4x12xf32>
    %188 = stablehlo.concatenate %184, %187, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %189 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %190 = stablehlo.dot_general %132, %189, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %191 = stablehlo.reshape %190 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %192 = stablehlo.reshape %191 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %193 = stablehlo.multiply %192, %192 : tensor<1x16x2x24xf32>
    %194 = stablehlo.reduce(%193 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %196 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %197 = stablehlo.multiply %195, %196 : tensor<1x16x2x1xf32>
    %198 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %199 = stablehlo.add %197, %198 : tensor<1x16x2x1xf32>
    %200 = stablehlo.rsqrt %199 : tensor<1x16x2x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %202 = stablehlo.multiply %192, %201 : tensor<1x16x2x24xf32>
    %203 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %205 = stablehlo.multiply %202, %204 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_norm
    %206 = stablehlo.slice %205 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %207 = stablehlo.slice %205 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %208 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %209 = stablehlo.multiply %206, %208 : tensor<1x16x2x12xf32>
    %210 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %211 = stablehlo.multiply %207, %210 : tensor<1x16x2x12xf32>
    %212 = stablehlo.subtract %209, %211 : tensor<1x16x2x12xf32>
    %213 = stablehlo.multiply %207, %208 : tensor<1x16x2x12xf32>
    %214 = stablehlo.multiply %206, %210 : tensor<1x16x2x12xf32>
    %215 = stablehlo.add %213, %214 : tensor<1x16x2x12xf32>
    %216 = stablehlo.concatenate %212, %215, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %217 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %218 = stablehlo.dot_general %132, %217, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %219 = stablehlo.reshape %218 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %220 = stablehlo.reshape %219 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %221 = stablehlo.multiply %220, %220 : tensor<1x16x2x24xf32>
    %222 = stablehlo.reduce(%221 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %224 = stablehlo.multiply %223, %196 : tensor<1x16x2x1xf32>
    %225 = stablehlo.add %224, %198 : tensor<1x16x2x1xf32>
    %226 = stablehlo.rsqrt %225 : tensor<1x16x2x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %228 = stablehlo.multiply %220, %227 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.v_norm
    %229 = stablehlo.transpose %216, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %230 = stablehlo.constant dense<0> : tensor<i32>
    %231 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %232 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %229, %230, %230, %231, %230 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %233 = stablehlo.transpose %228, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %234 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %233, %230, %230, %231, %230 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %235 = stablehlo.reshape %188 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %236 = stablehlo.dot_general %235, %232, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %237 = stablehlo.constant dense<1.00000000e0> : tensor<1x2x16x2x256xf32>
    %238 = stablehlo.multiply %236, %237 : tensor<1x2x16x2x256xf32>
    %239 = stablehlo.reshape %172 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %240 = stablehlo.iota dim = 0 : tensor<256xi32>
    %241 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %242 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %243 = stablehlo.subtract %241, %242 : tensor<1x16x256xi32>
    %244 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %245 = stablehlo.compare GE, %243, %244 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %246 = stablehlo.constant dense<10> : tensor<1x16x256xi32>
    %247 = stablehlo.compare LT, %243, %246 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %248 = stablehlo.and %245, %247 : tensor<1x16x256xi1>
    %249 = stablehlo.reshape %248 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %250 = stablehlo.reshape %249 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %251 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %252 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %253 = stablehlo.select %252, %238, %251 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %254 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %255 = stablehlo.reduce(%253 init: %254) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %258 = stablehlo.subtract %253, %257 : tensor<1x2x16x2x256xf32>
    %259 = stablehlo.exponential %258 : tensor<1x2x16x2x256xf32>
    %260 = stablehlo.reduce(%259 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %261 = stablehlo.reshape %260 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %263 = stablehlo.divide %259, %262 : tensor<1x2x16x2x256xf32>
    %264 = stablehlo.dot_general %263, %234, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %265 = stablehlo.transpose %264, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %268 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %269 = stablehlo.dot_general %267, %268, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %270 = stablehlo.reshape %269 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %271 = stablehlo.multiply %270, %270 : tensor<1x16x64xf32>
    %272 = stablehlo.reduce(%271 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %274 = stablehlo.multiply %273, %44 : tensor<1x16x1xf32>
    %275 = stablehlo.add %274, %97 : tensor<1x16x1xf32>
    %276 = stablehlo.rsqrt %275 : tensor<1x16x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %278 = stablehlo.multiply %270, %277 : tensor<1x16x64xf32>
    %279 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %281 = stablehlo.multiply %278, %280 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %282 = stablehlo.add %120, %281 : tensor<1x16x64xf32>
    %283 = stablehlo.add %282, %151 : tensor<1x16x64xf32>
    %284 = stablehlo.constant dense<7.07106769e-1> : tensor<1x16x64xf32>
    %285 = stablehlo.multiply %283, %284 : tensor<1x16x64xf32>
    %286 = stablehlo.multiply %285, %285 : tensor<1x16x64xf32>
    %287 = stablehlo.reduce(%286 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %289 = stablehlo.multiply %288, %44 : tensor<1x16x1xf32>
    %290 = stablehlo.add %289, %97 : tensor<1x16x1xf32>
    %291 = stablehlo.rsqrt %290 : tensor<1x16x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %293 = stablehlo.multiply %285, %292 : tensor<1x16x64xf32>
    %294 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %296 = stablehlo.multiply %293, %295 : tensor<1x16x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %297 = stablehlo.reshape %296 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %298 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %299 = stablehlo.dot_general %297, %298, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %300 = stablehlo.reshape %299 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %301 = stablehlo.reduce(%300 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x160xf32>, tensor<f32>) -> tensor<1x16xf32>
    %302 = stablehlo.reshape %301 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %303 = stablehlo.constant dense<6.25000009e-3> : tensor<1x16x1xf32>
    %304 = stablehlo.multiply %302, %303 : tensor<1x16x1xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x160xf32>
    %306 = stablehlo.subtract %300, %305 : tensor<1x16x160xf32>
    %307 = stablehlo.multiply %306, %306 : tensor<1x16x160xf32>
    %308 = stablehlo.reduce(%307 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x160xf32>, tensor<f32>) -> tensor<1x16xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %310 = stablehlo.multiply %309, %303 : tensor<1x16x1xf32>
    %311 = stablehlo.sqrt %310 : tensor<1x16x1xf32>
    %312 = stablehlo.constant dense<1.64485347e0> : tensor<1x16x1xf32>
    %313 = stablehlo.multiply %311, %312 : tensor<1x16x1xf32>
    %314 = stablehlo.add %304, %313 : tensor<1x16x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x160xf32>
    %316 = stablehlo.subtract %300, %315 : tensor<1x16x160xf32>
    %317 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x160xf32>
    %318 = stablehlo.maximum %316, %317 : tensor<1x16x160xf32>
    %319 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %320 = stablehlo.multiply %318, %319 : tensor<1x16x160xf32>
    %321 = stablehlo.multiply %318, %318 : tensor<1x16x160xf32>
    %322 = stablehlo.multiply %321, %318 : tensor<1x16x160xf32>
    %323 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %324 = stablehlo.multiply %322, %323 : tensor<1x16x160xf32>
    %325 = stablehlo.add %318, %324 : tensor<1x16x160xf32>
    %326 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %327 = stablehlo.multiply %325, %326 : tensor<1x16x160xf32>
    %328 = stablehlo.tanh %327 : tensor<1x16x160xf32>
    %329 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %330 = stablehlo.add %328, %329 : tensor<1x16x160xf32>
    %331 = stablehlo.multiply %320, %330 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %332 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %333 = stablehlo.dot_general %297, %332, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %334 = stablehlo.reshape %333 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %335 = stablehlo.multiply %331, %334 : tensor<1x16x160xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %337 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %338 = stablehlo.dot_general %336, %337, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %339 = stablehlo.reshape %338 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %340 = stablehlo.multiply %339, %339 : tensor<1x16x64xf32>
    %341 = stablehlo.reduce(%340 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %343 = stablehlo.multiply %342, %44 : tensor<1x16x1xf32>
    %344 = stablehlo.add %343, %97 : tensor<1x16x1xf32>
    %345 = stablehlo.rsqrt %344 : tensor<1x16x1xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %347 = stablehlo.multiply %339, %346 : tensor<1x16x64xf32>
    %348 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %350 = stablehlo.multiply %347, %349 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %351 = stablehlo.add %285, %350 : tensor<1x16x64xf32>
    %352 = stablehlo.multiply %351, %351 : tensor<1x16x64xf32>
    %353 = stablehlo.reduce(%352 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %354 = stablehlo.reshape %353 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %355 = stablehlo.multiply %354, %44 : tensor<1x16x1xf32>
    %356 = stablehlo.add %355, %97 : tensor<1x16x1xf32>
    %357 = stablehlo.rsqrt %356 : tensor<1x16x1xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %359 = stablehlo.multiply %351, %358 : tensor<1x16x64xf32>
    %360 = stablehlo.multiply %359, %103 : tensor<1x16x64xf32>  // model.layers.0.altup.router_norm
    %361 = stablehlo.multiply %360, %105 : tensor<1x16x64xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %363 = stablehlo.dot_general %362, %108, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %364 = stablehlo.reshape %363 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.0.altup.modality_router
    %365 = stablehlo.tanh %364 : tensor<1x16x4xf32>
    %366 = stablehlo.reshape %365 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %367 = stablehlo.convert %model.layers.0.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %368 = stablehlo.dot_general %366, %367, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<4x4xf32>) -> tensor<16x4xf32>
    %369 = stablehlo.reshape %368 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.0.altup.correction_coefs
    %370 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x4xf32>
    %371 = stablehlo.add %369, %370 : tensor<1x16x4xf32>
    %372 = stablehlo.subtract %351, %120 : tensor<1x16x64xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %374 = stablehlo.reshape %371 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %375 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %376 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x64xf32>
    %377 = stablehlo.multiply %375, %376 : tensor<1x16x4x64xf32>
    %378 = stablehlo.add %377, %118 : tensor<1x16x4x64xf32>
    %379 = stablehlo.slice %378 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %380 = stablehlo.reshape %379 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %381 = stablehlo.convert %model.layers.0.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %383 = stablehlo.multiply %380, %382 : tensor<1x16x64xf32>
    %384 = stablehlo.reshape %383 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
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
    %401 = stablehlo.multiply %400, %90 : tensor<1x16x32xf32>
    %402 = stablehlo.reshape %401 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %403 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %404 = stablehlo.dot_general %402, %403, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %405 = stablehlo.reshape %404 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.per_layer_projection
    %406 = stablehlo.multiply %405, %405 : tensor<1x16x64xf32>
    %407 = stablehlo.reduce(%406 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %409 = stablehlo.multiply %408, %44 : tensor<1x16x1xf32>
    %410 = stablehlo.add %409, %97 : tensor<1x16x1xf32>
    %411 = stablehlo.rsqrt %410 : tensor<1x16x1xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %413 = stablehlo.multiply %405, %412 : tensor<1x16x64xf32>
    %414 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %415 = stablehlo.broadcast_in_dim %414, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %416 = stablehlo.multiply %413, %415 : tensor<1x16x64xf32>  // model.layers.0.post_per_layer_input_norm
    %417 = stablehlo.slice %378 [0:1, 0:16, 1:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x3x64xf32>
    %418 = stablehlo.reshape %416 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %420 = stablehlo.add %417, %419 : tensor<1x16x3x64xf32>
    %421 = stablehlo.concatenate %379, %420, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x4x64xf32>  // model.layers.0
    %422 = stablehlo.slice %40 [0:1, 0:16, 1:2, 0:32] : (tensor<1x16x4x32xf32>) -> tensor<1x16x1x32xf32>
    %423 = stablehlo.reshape %422 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %424 = stablehlo.slice %421 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %425 = stablehlo.reshape %424 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %426 = stablehlo.multiply %425, %425 : tensor<1x16x64xf32>
    %427 = stablehlo.reduce(%426 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %428 = stablehlo.reshape %427 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %429 = stablehlo.multiply %428, %44 : tensor<1x16x1xf32>
    %430 = stablehlo.add %429, %97 : tensor<1x16x1xf32>
    %431 = stablehlo.rsqrt %430 : tensor<1x16x1xf32>
    %432 = stablehlo.broadcast_in_dim %431, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %433 = stablehlo.multiply %425, %432 : tensor<1x16x64xf32>
    %434 = stablehlo.convert %model.layers.1.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %436 = stablehlo.multiply %433, %435 : tensor<1x16x64xf32>  // model.layers.1.altup.router_norm
    %437 = stablehlo.multiply %436, %105 : tensor<1x16x64xf32>
    %438 = stablehlo.reshape %437 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %439 = stablehlo.convert %model.layers.1.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %440 = stablehlo.dot_general %438, %439, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %441 = stablehlo.reshape %440 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.1.altup.modality_router
    %442 = stablehlo.tanh %441 : tensor<1x16x4xf32>
    %443 = stablehlo.reshape %442 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %444 = stablehlo.convert %model.layers.1.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %445 = stablehlo.dot_general %443, %444, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<16x4xf32>) -> tensor<16x16xf32>
    %446 = stablehlo.reshape %445 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.1.altup.prediction_coefs
    %447 = stablehlo.reshape %446 : (tensor<1x16x16xf32>) -> tensor<1x16x4x4xf32>
    %448 = stablehlo.dot_general %447, %421, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x16x4x4xf32>, tensor<1x16x4x64xf32>) -> tensor<1x16x4x64xf32>
    %449 = stablehlo.add %448, %421 : tensor<1x16x4x64xf32>
    %450 = stablehlo.slice %449 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %451 = stablehlo.reshape %450 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %452 = stablehlo.multiply %451, %451 : tensor<1x16x64xf32>
    %453 = stablehlo.reduce(%452 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %454 = stablehlo.reshape %453 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %455 = stablehlo.multiply %454, %44 : tensor<1x16x1xf32>
    %456 = stablehlo.add %455, %97 : tensor<1x16x1xf32>
    %457 = stablehlo.rsqrt %456 : tensor<1x16x1xf32>
    %458 = stablehlo.broadcast_in_dim %457, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %459 = stablehlo.multiply %451, %458 : tensor<1x16x64xf32>
    %460 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %461 = stablehlo.broadcast_in_dim %460, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %462 = stablehlo.multiply %459, %461 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %463 = stablehlo.reshape %462 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %464 = stablehlo.convert %model.layers.1.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %465 = stablehlo.dot_general %463, %464, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %466 = stablehlo.reshape %465 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.laurel.linear_left
    %467 = stablehlo.reshape %466 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %468 = stablehlo.convert %model.layers.1.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %469 = stablehlo.dot_general %467, %468, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %470 = stablehlo.reshape %469 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.laurel.linear_right
    %471 = stablehlo.multiply %470, %470 : tensor<1x16x64xf32>
    %472 = stablehlo.reduce(%471 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %473 = stablehlo.reshape %472 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %474 = stablehlo.multiply %473, %44 : tensor<1x16x1xf32>
    %475 = stablehlo.add %474, %97 : tensor<1x16x1xf32>
    %476 = stablehlo.rsqrt %475 : tensor<1x16x1xf32>
    %477 = stablehlo.broadcast_in_dim %476, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %478 = stablehlo.multiply %470, %477 : tensor<1x16x64xf32>
    %479 = stablehlo.convert %model.layers.1.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %480 = stablehlo.broadcast_in_dim %479, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %481 = stablehlo.multiply %478, %480 : tensor<1x16x64xf32>  // model.layers.1.laurel.post_laurel_norm
    %482 = stablehlo.add %462, %481 : tensor<1x16x64xf32>  // model.layers.1.laurel
    %483 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %484 = stablehlo.dot_general %463, %483, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %485 = stablehlo.reshape %484 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %486 = stablehlo.reshape %485 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %487 = stablehlo.multiply %486, %486 : tensor<1x16x4x24xf32>
    %488 = stablehlo.reduce(%487 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %489 = stablehlo.reshape %488 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %490 = stablehlo.multiply %489, %159 : tensor<1x16x4x1xf32>
    %491 = stablehlo.add %490, %29 : tensor<1x16x4x1xf32>
    %492 = stablehlo.rsqrt %491 : tensor<1x16x4x1xf32>
    %493 = stablehlo.broadcast_in_dim %492, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %494 = stablehlo.multiply %486, %493 : tensor<1x16x4x24xf32>
    %495 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %496 = stablehlo.broadcast_in_dim %495, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %497 = stablehlo.multiply %494, %496 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %498 = "stablehlo.gather"(%rope.global, %173) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %499 = stablehlo.reshape %498 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %500 = stablehlo.slice %499 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %501 = stablehlo.slice %499 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %502 = stablehlo.slice %497 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %503 = stablehlo.slice %497 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %504 = stablehlo.broadcast_in_dim %500, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %505 = stablehlo.multiply %502, %504 : tensor<1x16x4x12xf32>
    %506 = stablehlo.broadcast_in_dim %501, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %507 = stablehlo.multiply %503, %506 : tensor<1x16x4x12xf32>
    %508 = stablehlo.subtract %505, %507 : tensor<1x16x4x12xf32>
    %509 = stablehlo.multiply %503, %504 : tensor<1x16x4x12xf32>
    %510 = stablehlo.multiply %502, %506 : tensor<1x16x4x12xf32>
    %511 = stablehlo.add %509, %510 : tensor<1x16x4x12xf32>
    %512 = stablehlo.concatenate %508, %511, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %513 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %514 = stablehlo.dot_general %463, %513, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %515 = stablehlo.reshape %514 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %516 = stablehlo.reshape %515 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %517 = stablehlo.multiply %516, %516 : tensor<1x16x2x24xf32>
    %518 = stablehlo.reduce(%517 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %519 = stablehlo.reshape %518 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %520 = stablehlo.multiply %519, %196 : tensor<1x16x2x1xf32>
    %521 = stablehlo.add %520, %198 : tensor<1x16x2x1xf32>
    %522 = stablehlo.rsqrt %521 : tensor<1x16x2x1xf32>
    %523 = stablehlo.broadcast_in_dim %522, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %524 = stablehlo.multiply %516, %523 : tensor<1x16x2x24xf32>
    %525 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %526 = stablehlo.broadcast_in_dim %525, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %527 = stablehlo.multiply %524, %526 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %528 = stablehlo.slice %527 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %529 = stablehlo.slice %527 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %530 = stablehlo.broadcast_in_dim %500, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %531 = stablehlo.multiply %528, %530 : tensor<1x16x2x12xf32>
    %532 = stablehlo.broadcast_in_dim %501, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %533 = stablehlo.multiply %529, %532 : tensor<1x16x2x12xf32>
    %534 = stablehlo.subtract %531, %533 : tensor<1x16x2x12xf32>
    %535 = stablehlo.multiply %529, %530 : tensor<1x16x2x12xf32>
    %536 = stablehlo.multiply %528, %532 : tensor<1x16x2x12xf32>
    %537 = stablehlo.add %535, %536 : tensor<1x16x2x12xf32>
    %538 = stablehlo.concatenate %534, %537, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %539 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %540 = stablehlo.dot_general %463, %539, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %541 = stablehlo.reshape %540 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %542 = stablehlo.reshape %541 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %543 = stablehlo.multiply %542, %542 : tensor<1x16x2x24xf32>
    %544 = stablehlo.reduce(%543 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %545 = stablehlo.reshape %544 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %546 = stablehlo.multiply %545, %196 : tensor<1x16x2x1xf32>
    %547 = stablehlo.add %546, %198 : tensor<1x16x2x1xf32>
    %548 = stablehlo.rsqrt %547 : tensor<1x16x2x1xf32>
    %549 = stablehlo.broadcast_in_dim %548, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %550 = stablehlo.multiply %542, %549 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.v_norm
    %551 = stablehlo.transpose %538, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %552 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %551, %230, %230, %231, %230 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %553 = stablehlo.transpose %550, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %554 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %553, %230, %230, %231, %230 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %555 = stablehlo.reshape %512 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %556 = stablehlo.dot_general %555, %552, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %557 = stablehlo.multiply %556, %237 : tensor<1x2x16x2x256xf32>
    %558 = stablehlo.reshape %245 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %559 = stablehlo.reshape %558 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %560 = stablehlo.broadcast_in_dim %559, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %561 = stablehlo.select %560, %557, %251 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %562 = stablehlo.reduce(%561 init: %254) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %563 = stablehlo.reshape %562 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %564 = stablehlo.broadcast_in_dim %563, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %565 = stablehlo.subtract %561, %564 : tensor<1x2x16x2x256xf32>
    %566 = stablehlo.exponential %565 : tensor<1x2x16x2x256xf32>
    %567 = stablehlo.reduce(%566 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %568 = stablehlo.reshape %567 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %569 = stablehlo.broadcast_in_dim %568, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %570 = stablehlo.divide %566, %569 : tensor<1x2x16x2x256xf32>
    %571 = stablehlo.dot_general %570, %554, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %572 = stablehlo.transpose %571, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %573 = stablehlo.reshape %572 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %574 = stablehlo.reshape %573 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %575 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %576 = stablehlo.dot_general %574, %575, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %577 = stablehlo.reshape %576 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %578 = stablehlo.multiply %577, %577 : tensor<1x16x64xf32>
    %579 = stablehlo.reduce(%578 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %580 = stablehlo.reshape %579 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %581 = stablehlo.multiply %580, %44 : tensor<1x16x1xf32>
    %582 = stablehlo.add %581, %97 : tensor<1x16x1xf32>
    %583 = stablehlo.rsqrt %582 : tensor<1x16x1xf32>
    %584 = stablehlo.broadcast_in_dim %583, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %585 = stablehlo.multiply %577, %584 : tensor<1x16x64xf32>
    %586 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %587 = stablehlo.broadcast_in_dim %586, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %588 = stablehlo.multiply %585, %587 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %589 = stablehlo.add %451, %588 : tensor<1x16x64xf32>
    %590 = stablehlo.add %589, %482 : tensor<1x16x64xf32>
    %591 = stablehlo.multiply %590, %284 : tensor<1x16x64xf32>
    %592 = stablehlo.multiply %591, %591 : tensor<1x16x64xf32>
    %593 = stablehlo.reduce(%592 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %594 = stablehlo.reshape %593 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %595 = stablehlo.multiply %594, %44 : tensor<1x16x1xf32>
    %596 = stablehlo.add %595, %97 : tensor<1x16x1xf32>
    %597 = stablehlo.rsqrt %596 : tensor<1x16x1xf32>
    %598 = stablehlo.broadcast_in_dim %597, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %599 = stablehlo.multiply %591, %598 : tensor<1x16x64xf32>
    %600 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %601 = stablehlo.broadcast_in_dim %600, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %602 = stablehlo.multiply %599, %601 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %603 = stablehlo.reshape %602 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %604 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %605 = stablehlo.dot_general %603, %604, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %606 = stablehlo.reshape %605 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.gate_proj
    %607 = stablehlo.reduce(%606 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %608 = stablehlo.reshape %607 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %609 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %610 = stablehlo.multiply %608, %609 : tensor<1x16x1xf32>
    %611 = stablehlo.broadcast_in_dim %610, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %612 = stablehlo.subtract %606, %611 : tensor<1x16x96xf32>
    %613 = stablehlo.multiply %612, %612 : tensor<1x16x96xf32>
    %614 = stablehlo.reduce(%613 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %615 = stablehlo.reshape %614 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %616 = stablehlo.multiply %615, %609 : tensor<1x16x1xf32>
    %617 = stablehlo.sqrt %616 : tensor<1x16x1xf32>
    %618 = stablehlo.constant dense<2.53347158e-1> : tensor<1x16x1xf32>
    %619 = stablehlo.multiply %617, %618 : tensor<1x16x1xf32>
    %620 = stablehlo.add %610, %619 : tensor<1x16x1xf32>
    %621 = stablehlo.broadcast_in_dim %620, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %622 = stablehlo.subtract %606, %621 : tensor<1x16x96xf32>
    %623 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x96xf32>
    %624 = stablehlo.maximum %622, %623 : tensor<1x16x96xf32>
    %625 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x96xf32>
    %626 = stablehlo.multiply %624, %625 : tensor<1x16x96xf32>
    %627 = stablehlo.multiply %624, %624 : tensor<1x16x96xf32>
    %628 = stablehlo.multiply %627, %624 : tensor<1x16x96xf32>
    %629 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x96xf32>
    %630 = stablehlo.multiply %628, %629 : tensor<1x16x96xf32>
    %631 = stablehlo.add %624, %630 : tensor<1x16x96xf32>
    %632 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x96xf32>
    %633 = stablehlo.multiply %631, %632 : tensor<1x16x96xf32>
    %634 = stablehlo.tanh %633 : tensor<1x16x96xf32>
    %635 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x96xf32>
    %636 = stablehlo.add %634, %635 : tensor<1x16x96xf32>
    %637 = stablehlo.multiply %626, %636 : tensor<1x16x96xf32>  // model.layers.1.mlp.act_fn
    %638 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %639 = stablehlo.dot_general %603, %638, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %640 = stablehlo.reshape %639 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.up_proj
    %641 = stablehlo.multiply %637, %640 : tensor<1x16x96xf32>
    %642 = stablehlo.reshape %641 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %643 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %644 = stablehlo.dot_general %642, %643, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %645 = stablehlo.reshape %644 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %646 = stablehlo.multiply %645, %645 : tensor<1x16x64xf32>
    %647 = stablehlo.reduce(%646 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %648 = stablehlo.reshape %647 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %649 = stablehlo.multiply %648, %44 : tensor<1x16x1xf32>
    %650 = stablehlo.add %649, %97 : tensor<1x16x1xf32>
    %651 = stablehlo.rsqrt %650 : tensor<1x16x1xf32>
    %652 = stablehlo.broadcast_in_dim %651, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %653 = stablehlo.multiply %645, %652 : tensor<1x16x64xf32>
    %654 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %655 = stablehlo.broadcast_in_dim %654, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %656 = stablehlo.multiply %653, %655 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %657 = stablehlo.add %591, %656 : tensor<1x16x64xf32>
    %658 = stablehlo.multiply %657, %657 : tensor<1x16x64xf32>
    %659 = stablehlo.reduce(%658 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %660 = stablehlo.reshape %659 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %661 = stablehlo.multiply %660, %44 : tensor<1x16x1xf32>
    %662 = stablehlo.add %661, %97 : tensor<1x16x1xf32>
    %663 = stablehlo.rsqrt %662 : tensor<1x16x1xf32>
    %664 = stablehlo.broadcast_in_dim %663, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %665 = stablehlo.multiply %657, %664 : tensor<1x16x64xf32>
    %666 = stablehlo.multiply %665, %435 : tensor<1x16x64xf32>  // model.layers.1.altup.router_norm
    %667 = stablehlo.multiply %666, %105 : tensor<1x16x64xf32>
    %668 = stablehlo.reshape %667 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %669 = stablehlo.dot_general %668, %439, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %670 = stablehlo.reshape %669 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.1.altup.modality_router
    %671 = stablehlo.tanh %670 : tensor<1x16x4xf32>
    %672 = stablehlo.reshape %671 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %673 = stablehlo.convert %model.layers.1.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %674 = stablehlo.dot_general %672, %673, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<4x4xf32>) -> tensor<16x4xf32>
    %675 = stablehlo.reshape %674 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.1.altup.correction_coefs
    %676 = stablehlo.add %675, %370 : tensor<1x16x4xf32>
    %677 = stablehlo.subtract %657, %451 : tensor<1x16x64xf32>
    %678 = stablehlo.reshape %677 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %679 = stablehlo.reshape %676 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %680 = stablehlo.broadcast_in_dim %678, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %681 = stablehlo.broadcast_in_dim %679, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x64xf32>
    %682 = stablehlo.multiply %680, %681 : tensor<1x16x4x64xf32>
    %683 = stablehlo.add %682, %449 : tensor<1x16x4x64xf32>
    %684 = stablehlo.slice %683 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %685 = stablehlo.reshape %684 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %686 = stablehlo.convert %model.layers.1.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %687 = stablehlo.broadcast_in_dim %686, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %688 = stablehlo.multiply %685, %687 : tensor<1x16x64xf32>
    %689 = stablehlo.reshape %688 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %690 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %691 = stablehlo.dot_general %689, %690, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %692 = stablehlo.reshape %691 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.per_layer_input_gate
    %693 = stablehlo.multiply %692, %388 : tensor<1x16x32xf32>
    %694 = stablehlo.multiply %692, %692 : tensor<1x16x32xf32>
    %695 = stablehlo.multiply %694, %692 : tensor<1x16x32xf32>
    %696 = stablehlo.multiply %695, %392 : tensor<1x16x32xf32>
    %697 = stablehlo.add %692, %696 : tensor<1x16x32xf32>
    %698 = stablehlo.multiply %697, %395 : tensor<1x16x32xf32>
    %699 = stablehlo.tanh %698 : tensor<1x16x32xf32>
    %700 = stablehlo.add %699, %398 : tensor<1x16x32xf32>
    %701 = stablehlo.multiply %693, %700 : tensor<1x16x32xf32>  // model.layers.1.act_fn
    %702 = stablehlo.multiply %701, %423 : tensor<1x16x32xf32>
    %703 = stablehlo.reshape %702 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %704 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %705 = stablehlo.dot_general %703, %704, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %706 = stablehlo.reshape %705 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.per_layer_projection
    %707 = stablehlo.multiply %706, %706 : tensor<1x16x64xf32>
    %708 = stablehlo.reduce(%707 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %709 = stablehlo.reshape %708 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %710 = stablehlo.multiply %709, %44 : tensor<1x16x1xf32>
    %711 = stablehlo.add %710, %97 : tensor<1x16x1xf32>
    %712 = stablehlo.rsqrt %711 : tensor<1x16x1xf32>
    %713 = stablehlo.broadcast_in_dim %712, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %714 = stablehlo.multiply %706, %713 : tensor<1x16x64xf32>
    %715 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %716 = stablehlo.broadcast_in_dim %715, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %717 = stablehlo.multiply %714, %716 : tensor<1x16x64xf32>  // model.layers.1.post_per_layer_input_norm
    %718 = stablehlo.slice %683 [0:1, 0:16, 1:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x3x64xf32>
    %719 = stablehlo.reshape %717 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %720 = stablehlo.broadcast_in_dim %719, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %721 = stablehlo.add %718, %720 : tensor<1x16x3x64xf32>
    %722 = stablehlo.concatenate %684, %721, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x4x64xf32>  // model.layers.1
    %723 = stablehlo.slice %40 [0:1, 0:16, 2:3, 0:32] : (tensor<1x16x4x32xf32>) -> tensor<1x16x1x32xf32>
    %724 = stablehlo.reshape %723 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %725 = stablehlo.slice %722 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %726 = stablehlo.reshape %725 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %727 = stablehlo.multiply %726, %726 : tensor<1x16x64xf32>
    %728 = stablehlo.reduce(%727 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %729 = stablehlo.reshape %728 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %730 = stablehlo.multiply %729, %44 : tensor<1x16x1xf32>
    %731 = stablehlo.add %730, %97 : tensor<1x16x1xf32>
    %732 = stablehlo.rsqrt %731 : tensor<1x16x1xf32>
    %733 = stablehlo.broadcast_in_dim %732, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %734 = stablehlo.multiply %726, %733 : tensor<1x16x64xf32>
    %735 = stablehlo.convert %model.layers.2.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %736 = stablehlo.broadcast_in_dim %735, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %737 = stablehlo.multiply %734, %736 : tensor<1x16x64xf32>  // model.layers.2.altup.router_norm
    %738 = stablehlo.multiply %737, %105 : tensor<1x16x64xf32>
    %739 = stablehlo.reshape %738 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %740 = stablehlo.convert %model.layers.2.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %741 = stablehlo.dot_general %739, %740, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %742 = stablehlo.reshape %741 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.2.altup.modality_router
    %743 = stablehlo.tanh %742 : tensor<1x16x4xf32>
    %744 = stablehlo.reshape %743 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %745 = stablehlo.convert %model.layers.2.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %746 = stablehlo.dot_general %744, %745, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<16x4xf32>) -> tensor<16x16xf32>
    %747 = stablehlo.reshape %746 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.2.altup.prediction_coefs
    %748 = stablehlo.reshape %747 : (tensor<1x16x16xf32>) -> tensor<1x16x4x4xf32>
    %749 = stablehlo.dot_general %748, %722, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x16x4x4xf32>, tensor<1x16x4x64xf32>) -> tensor<1x16x4x64xf32>
    %750 = stablehlo.add %749, %722 : tensor<1x16x4x64xf32>
    %751 = stablehlo.slice %750 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %752 = stablehlo.reshape %751 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %753 = stablehlo.multiply %752, %752 : tensor<1x16x64xf32>
    %754 = stablehlo.reduce(%753 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %755 = stablehlo.reshape %754 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %756 = stablehlo.multiply %755, %44 : tensor<1x16x1xf32>
    %757 = stablehlo.add %756, %97 : tensor<1x16x1xf32>
    %758 = stablehlo.rsqrt %757 : tensor<1x16x1xf32>
    %759 = stablehlo.broadcast_in_dim %758, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %760 = stablehlo.multiply %752, %759 : tensor<1x16x64xf32>
    %761 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %762 = stablehlo.broadcast_in_dim %761, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %763 = stablehlo.multiply %760, %762 : tensor<1x16x64xf32>  // model.layers.2.input_layernorm
    %764 = stablehlo.reshape %763 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %765 = stablehlo.convert %model.layers.2.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %766 = stablehlo.dot_general %764, %765, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %767 = stablehlo.reshape %766 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.2.laurel.linear_left
    %768 = stablehlo.reshape %767 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %769 = stablehlo.convert %model.layers.2.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %770 = stablehlo.dot_general %768, %769, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %771 = stablehlo.reshape %770 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.laurel.linear_right
    %772 = stablehlo.multiply %771, %771 : tensor<1x16x64xf32>
    %773 = stablehlo.reduce(%772 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %774 = stablehlo.reshape %773 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %775 = stablehlo.multiply %774, %44 : tensor<1x16x1xf32>
    %776 = stablehlo.add %775, %97 : tensor<1x16x1xf32>
    %777 = stablehlo.rsqrt %776 : tensor<1x16x1xf32>
    %778 = stablehlo.broadcast_in_dim %777, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %779 = stablehlo.multiply %771, %778 : tensor<1x16x64xf32>
    %780 = stablehlo.convert %model.layers.2.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %781 = stablehlo.broadcast_in_dim %780, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %782 = stablehlo.multiply %779, %781 : tensor<1x16x64xf32>  // model.layers.2.laurel.post_laurel_norm
    %783 = stablehlo.add %763, %782 : tensor<1x16x64xf32>  // model.layers.2.laurel
    %784 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %785 = stablehlo.dot_general %764, %784, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %786 = stablehlo.reshape %785 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.2.self_attn.q_proj
    %787 = stablehlo.reshape %786 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %788 = stablehlo.multiply %787, %787 : tensor<1x16x4x24xf32>
    %789 = stablehlo.reduce(%788 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %790 = stablehlo.reshape %789 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %791 = stablehlo.multiply %790, %159 : tensor<1x16x4x1xf32>
    %792 = stablehlo.add %791, %29 : tensor<1x16x4x1xf32>
    %793 = stablehlo.rsqrt %792 : tensor<1x16x4x1xf32>
    %794 = stablehlo.broadcast_in_dim %793, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %795 = stablehlo.multiply %787, %794 : tensor<1x16x4x24xf32>
    %796 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %797 = stablehlo.broadcast_in_dim %796, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %798 = stablehlo.multiply %795, %797 : tensor<1x16x4x24xf32>  // model.layers.2.self_attn.q_norm
    %799 = stablehlo.slice %798 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %800 = stablehlo.slice %798 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %801 = stablehlo.multiply %799, %180 : tensor<1x16x4x12xf32>
    %802 = stablehlo.multiply %800, %182 : tensor<1x16x4x12xf32>
    %803 = stablehlo.subtract %801, %802 : tensor<1x16x4x12xf32>
    %804 = stablehlo.multiply %800, %180 : tensor<1x16x4x12xf32>
    %805 = stablehlo.multiply %799, %182 : tensor<1x16x4x12xf32>
    %806 = stablehlo.add %804, %805 : tensor<1x16x4x12xf32>
    %807 = stablehlo.concatenate %803, %806, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %808 = stablehlo.reshape %807 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %809 = stablehlo.dot_general %808, %232, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %810 = stablehlo.multiply %809, %237 : tensor<1x2x16x2x256xf32>
    %811 = stablehlo.select %252, %810, %251 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %812 = stablehlo.reduce(%811 init: %254) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %813 = stablehlo.reshape %812 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %814 = stablehlo.broadcast_in_dim %813, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %815 = stablehlo.subtract %811, %814 : tensor<1x2x16x2x256xf32>
    %816 = stablehlo.exponential %815 : tensor<1x2x16x2x256xf32>
    %817 = stablehlo.reduce(%816 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %818 = stablehlo.reshape %817 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %819 = stablehlo.broadcast_in_dim %818, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %820 = stablehlo.divide %816, %819 : tensor<1x2x16x2x256xf32>
    %821 = stablehlo.dot_general %820, %234, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %822 = stablehlo.transpose %821, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %823 = stablehlo.reshape %822 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %824 = stablehlo.reshape %823 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %825 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %826 = stablehlo.dot_general %824, %825, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %827 = stablehlo.reshape %826 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.self_attn.o_proj
    %828 = stablehlo.multiply %827, %827 : tensor<1x16x64xf32>
    %829 = stablehlo.reduce(%828 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %830 = stablehlo.reshape %829 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %831 = stablehlo.multiply %830, %44 : tensor<1x16x1xf32>
    %832 = stablehlo.add %831, %97 : tensor<1x16x1xf32>
    %833 = stablehlo.rsqrt %832 : tensor<1x16x1xf32>
    %834 = stablehlo.broadcast_in_dim %833, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %835 = stablehlo.multiply %827, %834 : tensor<1x16x64xf32>
    %836 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %837 = stablehlo.broadcast_in_dim %836, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %838 = stablehlo.multiply %835, %837 : tensor<1x16x64xf32>  // model.layers.2.post_attention_layernorm
    %839 = stablehlo.add %752, %838 : tensor<1x16x64xf32>
    %840 = stablehlo.add %839, %783 : tensor<1x16x64xf32>
    %841 = stablehlo.multiply %840, %284 : tensor<1x16x64xf32>
    %842 = stablehlo.multiply %841, %841 : tensor<1x16x64xf32>
    %843 = stablehlo.reduce(%842 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %844 = stablehlo.reshape %843 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %845 = stablehlo.multiply %844, %44 : tensor<1x16x1xf32>
    %846 = stablehlo.add %845, %97 : tensor<1x16x1xf32>
    %847 = stablehlo.rsqrt %846 : tensor<1x16x1xf32>
    %848 = stablehlo.broadcast_in_dim %847, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %849 = stablehlo.multiply %841, %848 : tensor<1x16x64xf32>
    %850 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %851 = stablehlo.broadcast_in_dim %850, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %852 = stablehlo.multiply %849, %851 : tensor<1x16x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %853 = stablehlo.reshape %852 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %854 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %855 = stablehlo.dot_general %853, %854, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<128x64xf32>) -> tensor<16x128xf32>
    %856 = stablehlo.reshape %855 : (tensor<16x128xf32>) -> tensor<1x16x128xf32>  // model.layers.2.mlp.gate_proj
    %857 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x128xf32>
    %858 = stablehlo.multiply %856, %857 : tensor<1x16x128xf32>
    %859 = stablehlo.multiply %856, %856 : tensor<1x16x128xf32>
    %860 = stablehlo.multiply %859, %856 : tensor<1x16x128xf32>
    %861 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x128xf32>
    %862 = stablehlo.multiply %860, %861 : tensor<1x16x128xf32>
    %863 = stablehlo.add %856, %862 : tensor<1x16x128xf32>
    %864 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x128xf32>
    %865 = stablehlo.multiply %863, %864 : tensor<1x16x128xf32>
    %866 = stablehlo.tanh %865 : tensor<1x16x128xf32>
    %867 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x128xf32>
    %868 = stablehlo.add %866, %867 : tensor<1x16x128xf32>
    %869 = stablehlo.multiply %858, %868 : tensor<1x16x128xf32>  // model.layers.2.mlp.act_fn
    %870 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %871 = stablehlo.dot_general %853, %870, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<128x64xf32>) -> tensor<16x128xf32>
    %872 = stablehlo.reshape %871 : (tensor<16x128xf32>) -> tensor<1x16x128xf32>  // model.layers.2.mlp.up_proj
    %873 = stablehlo.multiply %869, %872 : tensor<1x16x128xf32>
    %874 = stablehlo.reshape %873 : (tensor<1x16x128xf32>) -> tensor<16x128xf32>
    %875 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x128xbf16>) -> tensor<64x128xf32>
    %876 = stablehlo.dot_general %874, %875, contracting_dims = [1] x [1] : (tensor<16x128xf32>, tensor<64x128xf32>) -> tensor<16x64xf32>
    %877 = stablehlo.reshape %876 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.mlp.down_proj
    %878 = stablehlo.multiply %877, %877 : tensor<1x16x64xf32>
    %879 = stablehlo.reduce(%878 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %880 = stablehlo.reshape %879 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %881 = stablehlo.multiply %880, %44 : tensor<1x16x1xf32>
    %882 = stablehlo.add %881, %97 : tensor<1x16x1xf32>
    %883 = stablehlo.rsqrt %882 : tensor<1x16x1xf32>
    %884 = stablehlo.broadcast_in_dim %883, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %885 = stablehlo.multiply %877, %884 : tensor<1x16x64xf32>
    %886 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %887 = stablehlo.broadcast_in_dim %886, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %888 = stablehlo.multiply %885, %887 : tensor<1x16x64xf32>  // model.layers.2.post_feedforward_layernorm
    %889 = stablehlo.add %841, %888 : tensor<1x16x64xf32>
    %890 = stablehlo.multiply %889, %889 : tensor<1x16x64xf32>
    %891 = stablehlo.reduce(%890 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %892 = stablehlo.reshape %891 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %893 = stablehlo.multiply %892, %44 : tensor<1x16x1xf32>
    %894 = stablehlo.add %893, %97 : tensor<1x16x1xf32>
    %895 = stablehlo.rsqrt %894 : tensor<1x16x1xf32>
    %896 = stablehlo.broadcast_in_dim %895, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %897 = stablehlo.multiply %889, %896 : tensor<1x16x64xf32>
    %898 = stablehlo.multiply %897, %736 : tensor<1x16x64xf32>  // model.layers.2.altup.router_norm
    %899 = stablehlo.multiply %898, %105 : tensor<1x16x64xf32>
    %900 = stablehlo.reshape %899 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %901 = stablehlo.dot_general %900, %740, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %902 = stablehlo.reshape %901 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.2.altup.modality_router
    %903 = stablehlo.tanh %902 : tensor<1x16x4xf32>
    %904 = stablehlo.reshape %903 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %905 = stablehlo.convert %model.layers.2.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %906 = stablehlo.dot_general %904, %905, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<4x4xf32>) -> tensor<16x4xf32>
    %907 = stablehlo.reshape %906 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.2.altup.correction_coefs
    %908 = stablehlo.add %907, %370 : tensor<1x16x4xf32>
    %909 = stablehlo.subtract %889, %752 : tensor<1x16x64xf32>
    %910 = stablehlo.reshape %909 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %911 = stablehlo.reshape %908 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %912 = stablehlo.broadcast_in_dim %910, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %913 = stablehlo.broadcast_in_dim %911, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x64xf32>
    %914 = stablehlo.multiply %912, %913 : tensor<1x16x4x64xf32>
    %915 = stablehlo.add %914, %750 : tensor<1x16x4x64xf32>
    %916 = stablehlo.slice %915 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %917 = stablehlo.reshape %916 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %918 = stablehlo.convert %model.layers.2.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %919 = stablehlo.broadcast_in_dim %918, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %920 = stablehlo.multiply %917, %919 : tensor<1x16x64xf32>
    %921 = stablehlo.reshape %920 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %922 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %923 = stablehlo.dot_general %921, %922, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %924 = stablehlo.reshape %923 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.2.per_layer_input_gate
    %925 = stablehlo.multiply %924, %388 : tensor<1x16x32xf32>
    %926 = stablehlo.multiply %924, %924 : tensor<1x16x32xf32>
    %927 = stablehlo.multiply %926, %924 : tensor<1x16x32xf32>
    %928 = stablehlo.multiply %927, %392 : tensor<1x16x32xf32>
    %929 = stablehlo.add %924, %928 : tensor<1x16x32xf32>
    %930 = stablehlo.multiply %929, %395 : tensor<1x16x32xf32>
    %931 = stablehlo.tanh %930 : tensor<1x16x32xf32>
    %932 = stablehlo.add %931, %398 : tensor<1x16x32xf32>
    %933 = stablehlo.multiply %925, %932 : tensor<1x16x32xf32>  // model.layers.2.act_fn
    %934 = stablehlo.multiply %933, %724 : tensor<1x16x32xf32>
    %935 = stablehlo.reshape %934 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %936 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %937 = stablehlo.dot_general %935, %936, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %938 = stablehlo.reshape %937 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.per_layer_projection
    %939 = stablehlo.multiply %938, %938 : tensor<1x16x64xf32>
    %940 = stablehlo.reduce(%939 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %941 = stablehlo.reshape %940 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %942 = stablehlo.multiply %941, %44 : tensor<1x16x1xf32>
    %943 = stablehlo.add %942, %97 : tensor<1x16x1xf32>
    %944 = stablehlo.rsqrt %943 : tensor<1x16x1xf32>
    %945 = stablehlo.broadcast_in_dim %944, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %946 = stablehlo.multiply %938, %945 : tensor<1x16x64xf32>
    %947 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %948 = stablehlo.broadcast_in_dim %947, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %949 = stablehlo.multiply %946, %948 : tensor<1x16x64xf32>  // model.layers.2.post_per_layer_input_norm
    %950 = stablehlo.slice %915 [0:1, 0:16, 1:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x3x64xf32>
    %951 = stablehlo.reshape %949 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %952 = stablehlo.broadcast_in_dim %951, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %953 = stablehlo.add %950, %952 : tensor<1x16x3x64xf32>
    %954 = stablehlo.concatenate %916, %953, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x4x64xf32>  // model.layers.2
    %955 = stablehlo.slice %40 [0:1, 0:16, 3:4, 0:32] : (tensor<1x16x4x32xf32>) -> tensor<1x16x1x32xf32>
    %956 = stablehlo.reshape %955 : (tensor<1x16x1x32xf32>) -> tensor<1x16x32xf32>
    %957 = stablehlo.slice %954 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %958 = stablehlo.reshape %957 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %959 = stablehlo.multiply %958, %958 : tensor<1x16x64xf32>
    %960 = stablehlo.reduce(%959 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %961 = stablehlo.reshape %960 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %962 = stablehlo.multiply %961, %44 : tensor<1x16x1xf32>
    %963 = stablehlo.add %962, %97 : tensor<1x16x1xf32>
    %964 = stablehlo.rsqrt %963 : tensor<1x16x1xf32>
    %965 = stablehlo.broadcast_in_dim %964, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %966 = stablehlo.multiply %958, %965 : tensor<1x16x64xf32>
    %967 = stablehlo.convert %model.layers.3.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %968 = stablehlo.broadcast_in_dim %967, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %969 = stablehlo.multiply %966, %968 : tensor<1x16x64xf32>  // model.layers.3.altup.router_norm
    %970 = stablehlo.multiply %969, %105 : tensor<1x16x64xf32>
    %971 = stablehlo.reshape %970 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %972 = stablehlo.convert %model.layers.3.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %973 = stablehlo.dot_general %971, %972, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %974 = stablehlo.reshape %973 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.3.altup.modality_router
    %975 = stablehlo.tanh %974 : tensor<1x16x4xf32>
    %976 = stablehlo.reshape %975 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %977 = stablehlo.convert %model.layers.3.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %978 = stablehlo.dot_general %976, %977, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<16x4xf32>) -> tensor<16x16xf32>
    %979 = stablehlo.reshape %978 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.3.altup.prediction_coefs
    %980 = stablehlo.reshape %979 : (tensor<1x16x16xf32>) -> tensor<1x16x4x4xf32>
    %981 = stablehlo.dot_general %980, %954, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x16x4x4xf32>, tensor<1x16x4x64xf32>) -> tensor<1x16x4x64xf32>
    %982 = stablehlo.add %981, %954 : tensor<1x16x4x64xf32>
    %983 = stablehlo.slice %982 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %984 = stablehlo.reshape %983 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %985 = stablehlo.multiply %984, %984 : tensor<1x16x64xf32>
    %986 = stablehlo.reduce(%985 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %987 = stablehlo.reshape %986 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %988 = stablehlo.multiply %987, %44 : tensor<1x16x1xf32>
    %989 = stablehlo.add %988, %97 : tensor<1x16x1xf32>
    %990 = stablehlo.rsqrt %989 : tensor<1x16x1xf32>
    %991 = stablehlo.broadcast_in_dim %990, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %992 = stablehlo.multiply %984, %991 : tensor<1x16x64xf32>
    %993 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %994 = stablehlo.broadcast_in_dim %993, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %995 = stablehlo.multiply %992, %994 : tensor<1x16x64xf32>  // model.layers.3.input_layernorm
    %996 = stablehlo.reshape %995 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %997 = stablehlo.convert %model.layers.3.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %998 = stablehlo.dot_general %996, %997, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %999 = stablehlo.reshape %998 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.3.laurel.linear_left
    %1000 = stablehlo.reshape %999 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %1001 = stablehlo.convert %model.layers.3.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1002 = stablehlo.dot_general %1000, %1001, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %1003 = stablehlo.reshape %1002 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.3.laurel.linear_right
    %1004 = stablehlo.multiply %1003, %1003 : tensor<1x16x64xf32>
    %1005 = stablehlo.reduce(%1004 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1006 = stablehlo.reshape %1005 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1007 = stablehlo.multiply %1006, %44 : tensor<1x16x1xf32>
    %1008 = stablehlo.add %1007, %97 : tensor<1x16x1xf32>
    %1009 = stablehlo.rsqrt %1008 : tensor<1x16x1xf32>
    %1010 = stablehlo.broadcast_in_dim %1009, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1011 = stablehlo.multiply %1003, %1010 : tensor<1x16x64xf32>
    %1012 = stablehlo.convert %model.layers.3.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1013 = stablehlo.broadcast_in_dim %1012, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1014 = stablehlo.multiply %1011, %1013 : tensor<1x16x64xf32>  // model.layers.3.laurel.post_laurel_norm
    %1015 = stablehlo.add %995, %1014 : tensor<1x16x64xf32>  // model.layers.3.laurel
    %1016 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1017 = stablehlo.dot_general %996, %1016, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %1018 = stablehlo.reshape %1017 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.3.self_attn.q_proj
    %1019 = stablehlo.reshape %1018 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %1020 = stablehlo.multiply %1019, %1019 : tensor<1x16x4x24xf32>
    %1021 = stablehlo.reduce(%1020 init: %24) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %1022 = stablehlo.reshape %1021 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %1023 = stablehlo.multiply %1022, %159 : tensor<1x16x4x1xf32>
    %1024 = stablehlo.add %1023, %29 : tensor<1x16x4x1xf32>
    %1025 = stablehlo.rsqrt %1024 : tensor<1x16x4x1xf32>
    %1026 = stablehlo.broadcast_in_dim %1025, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %1027 = stablehlo.multiply %1019, %1026 : tensor<1x16x4x24xf32>
    %1028 = stablehlo.convert %model.layers.3.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %1029 = stablehlo.broadcast_in_dim %1028, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %1030 = stablehlo.multiply %1027, %1029 : tensor<1x16x4x24xf32>  // model.layers.3.self_attn.q_norm
    %1031 = stablehlo.slice %1030 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1032 = stablehlo.slice %1030 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1033 = stablehlo.multiply %1031, %504 : tensor<1x16x4x12xf32>
    %1034 = stablehlo.multiply %1032, %506 : tensor<1x16x4x12xf32>
    %1035 = stablehlo.subtract %1033, %1034 : tensor<1x16x4x12xf32>
    %1036 = stablehlo.multiply %1032, %504 : tensor<1x16x4x12xf32>
    %1037 = stablehlo.multiply %1031, %506 : tensor<1x16x4x12xf32>
    %1038 = stablehlo.add %1036, %1037 : tensor<1x16x4x12xf32>
    %1039 = stablehlo.concatenate %1035, %1038, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %1040 = stablehlo.reshape %1039 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %1041 = stablehlo.dot_general %1040, %552, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %1042 = stablehlo.multiply %1041, %237 : tensor<1x2x16x2x256xf32>
    %1043 = stablehlo.select %560, %1042, %251 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %1044 = stablehlo.reduce(%1043 init: %254) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %1045 = stablehlo.reshape %1044 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %1046 = stablehlo.broadcast_in_dim %1045, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %1047 = stablehlo.subtract %1043, %1046 : tensor<1x2x16x2x256xf32>
    %1048 = stablehlo.exponential %1047 : tensor<1x2x16x2x256xf32>
    %1049 = stablehlo.reduce(%1048 init: %24) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %1050 = stablehlo.reshape %1049 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %1051 = stablehlo.broadcast_in_dim %1050, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %1052 = stablehlo.divide %1048, %1051 : tensor<1x2x16x2x256xf32>
    %1053 = stablehlo.dot_general %1052, %554, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %1054 = stablehlo.transpose %1053, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %1055 = stablehlo.reshape %1054 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %1056 = stablehlo.reshape %1055 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %1057 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1058 = stablehlo.dot_general %1056, %1057, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %1059 = stablehlo.reshape %1058 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.3.self_attn.o_proj
    %1060 = stablehlo.multiply %1059, %1059 : tensor<1x16x64xf32>
    %1061 = stablehlo.reduce(%1060 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1062 = stablehlo.reshape %1061 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1063 = stablehlo.multiply %1062, %44 : tensor<1x16x1xf32>
    %1064 = stablehlo.add %1063, %97 : tensor<1x16x1xf32>
    %1065 = stablehlo.rsqrt %1064 : tensor<1x16x1xf32>
    %1066 = stablehlo.broadcast_in_dim %1065, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1067 = stablehlo.multiply %1059, %1066 : tensor<1x16x64xf32>
    %1068 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1069 = stablehlo.broadcast_in_dim %1068, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1070 = stablehlo.multiply %1067, %1069 : tensor<1x16x64xf32>  // model.layers.3.post_attention_layernorm
    %1071 = stablehlo.add %984, %1070 : tensor<1x16x64xf32>
    %1072 = stablehlo.add %1071, %1015 : tensor<1x16x64xf32>
    %1073 = stablehlo.multiply %1072, %284 : tensor<1x16x64xf32>
    %1074 = stablehlo.multiply %1073, %1073 : tensor<1x16x64xf32>
    %1075 = stablehlo.reduce(%1074 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1076 = stablehlo.reshape %1075 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1077 = stablehlo.multiply %1076, %44 : tensor<1x16x1xf32>
    %1078 = stablehlo.add %1077, %97 : tensor<1x16x1xf32>
    %1079 = stablehlo.rsqrt %1078 : tensor<1x16x1xf32>
    %1080 = stablehlo.broadcast_in_dim %1079, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1081 = stablehlo.multiply %1073, %1080 : tensor<1x16x64xf32>
    %1082 = stablehlo.convert %model.layers.3.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1083 = stablehlo.broadcast_in_dim %1082, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1084 = stablehlo.multiply %1081, %1083 : tensor<1x16x64xf32>  // model.layers.3.pre_feedforward_layernorm
    %1085 = stablehlo.reshape %1084 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1086 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1087 = stablehlo.dot_general %1085, %1086, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %1088 = stablehlo.reshape %1087 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.3.mlp.gate_proj
    %1089 = stablehlo.multiply %1088, %625 : tensor<1x16x96xf32>
    %1090 = stablehlo.multiply %1088, %1088 : tensor<1x16x96xf32>
    %1091 = stablehlo.multiply %1090, %1088 : tensor<1x16x96xf32>
    %1092 = stablehlo.multiply %1091, %629 : tensor<1x16x96xf32>
    %1093 = stablehlo.add %1088, %1092 : tensor<1x16x96xf32>
    %1094 = stablehlo.multiply %1093, %632 : tensor<1x16x96xf32>
    %1095 = stablehlo.tanh %1094 : tensor<1x16x96xf32>
    %1096 = stablehlo.add %1095, %635 : tensor<1x16x96xf32>
    %1097 = stablehlo.multiply %1089, %1096 : tensor<1x16x96xf32>  // model.layers.3.mlp.act_fn
    %1098 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1099 = stablehlo.dot_general %1085, %1098, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %1100 = stablehlo.reshape %1099 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.3.mlp.up_proj
    %1101 = stablehlo.multiply %1097, %1100 : tensor<1x16x96xf32>
    %1102 = stablehlo.reshape %1101 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %1103 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1104 = stablehlo.dot_general %1102, %1103, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %1105 = stablehlo.reshape %1104 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.3.mlp.down_proj
    %1106 = stablehlo.multiply %1105, %1105 : tensor<1x16x64xf32>
    %1107 = stablehlo.reduce(%1106 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1108 = stablehlo.reshape %1107 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1109 = stablehlo.multiply %1108, %44 : tensor<1x16x1xf32>
    %1110 = stablehlo.add %1109, %97 : tensor<1x16x1xf32>
    %1111 = stablehlo.rsqrt %1110 : tensor<1x16x1xf32>
    %1112 = stablehlo.broadcast_in_dim %1111, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1113 = stablehlo.multiply %1105, %1112 : tensor<1x16x64xf32>
    %1114 = stablehlo.convert %model.layers.3.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1115 = stablehlo.broadcast_in_dim %1114, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1116 = stablehlo.multiply %1113, %1115 : tensor<1x16x64xf32>  // model.layers.3.post_feedforward_layernorm
    %1117 = stablehlo.add %1073, %1116 : tensor<1x16x64xf32>
    %1118 = stablehlo.multiply %1117, %1117 : tensor<1x16x64xf32>
    %1119 = stablehlo.reduce(%1118 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1120 = stablehlo.reshape %1119 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1121 = stablehlo.multiply %1120, %44 : tensor<1x16x1xf32>
    %1122 = stablehlo.add %1121, %97 : tensor<1x16x1xf32>
    %1123 = stablehlo.rsqrt %1122 : tensor<1x16x1xf32>
    %1124 = stablehlo.broadcast_in_dim %1123, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1125 = stablehlo.multiply %1117, %1124 : tensor<1x16x64xf32>
    %1126 = stablehlo.multiply %1125, %968 : tensor<1x16x64xf32>  // model.layers.3.altup.router_norm
    %1127 = stablehlo.multiply %1126, %105 : tensor<1x16x64xf32>
    %1128 = stablehlo.reshape %1127 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1129 = stablehlo.dot_general %1128, %972, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<4x64xf32>) -> tensor<16x4xf32>
    %1130 = stablehlo.reshape %1129 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.3.altup.modality_router
    %1131 = stablehlo.tanh %1130 : tensor<1x16x4xf32>
    %1132 = stablehlo.reshape %1131 : (tensor<1x16x4xf32>) -> tensor<16x4xf32>
    %1133 = stablehlo.convert %model.layers.3.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %1134 = stablehlo.dot_general %1132, %1133, contracting_dims = [1] x [1] : (tensor<16x4xf32>, tensor<4x4xf32>) -> tensor<16x4xf32>
    %1135 = stablehlo.reshape %1134 : (tensor<16x4xf32>) -> tensor<1x16x4xf32>  // model.layers.3.altup.correction_coefs
    %1136 = stablehlo.add %1135, %370 : tensor<1x16x4xf32>
    %1137 = stablehlo.subtract %1117, %984 : tensor<1x16x64xf32>
    %1138 = stablehlo.reshape %1137 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1139 = stablehlo.reshape %1136 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %1140 = stablehlo.broadcast_in_dim %1138, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %1141 = stablehlo.broadcast_in_dim %1139, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x64xf32>
    %1142 = stablehlo.multiply %1140, %1141 : tensor<1x16x4x64xf32>
    %1143 = stablehlo.add %1142, %982 : tensor<1x16x4x64xf32>
    %1144 = stablehlo.slice %1143 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1145 = stablehlo.reshape %1144 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1146 = stablehlo.convert %model.layers.3.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %1147 = stablehlo.broadcast_in_dim %1146, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1148 = stablehlo.multiply %1145, %1147 : tensor<1x16x64xf32>
    %1149 = stablehlo.reshape %1148 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1150 = stablehlo.convert %model.layers.3.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1151 = stablehlo.dot_general %1149, %1150, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %1152 = stablehlo.reshape %1151 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.3.per_layer_input_gate
    %1153 = stablehlo.multiply %1152, %388 : tensor<1x16x32xf32>
    %1154 = stablehlo.multiply %1152, %1152 : tensor<1x16x32xf32>
    %1155 = stablehlo.multiply %1154, %1152 : tensor<1x16x32xf32>
    %1156 = stablehlo.multiply %1155, %392 : tensor<1x16x32xf32>
    %1157 = stablehlo.add %1152, %1156 : tensor<1x16x32xf32>
    %1158 = stablehlo.multiply %1157, %395 : tensor<1x16x32xf32>
    %1159 = stablehlo.tanh %1158 : tensor<1x16x32xf32>
    %1160 = stablehlo.add %1159, %398 : tensor<1x16x32xf32>
    %1161 = stablehlo.multiply %1153, %1160 : tensor<1x16x32xf32>  // model.layers.3.act_fn
    %1162 = stablehlo.multiply %1161, %956 : tensor<1x16x32xf32>
    %1163 = stablehlo.reshape %1162 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %1164 = stablehlo.convert %model.layers.3.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1165 = stablehlo.dot_general %1163, %1164, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %1166 = stablehlo.reshape %1165 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.3.per_layer_projection
    %1167 = stablehlo.multiply %1166, %1166 : tensor<1x16x64xf32>
    %1168 = stablehlo.reduce(%1167 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1169 = stablehlo.reshape %1168 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1170 = stablehlo.multiply %1169, %44 : tensor<1x16x1xf32>
    %1171 = stablehlo.add %1170, %97 : tensor<1x16x1xf32>
    %1172 = stablehlo.rsqrt %1171 : tensor<1x16x1xf32>
    %1173 = stablehlo.broadcast_in_dim %1172, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1174 = stablehlo.multiply %1166, %1173 : tensor<1x16x64xf32>
    %1175 = stablehlo.convert %model.layers.3.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1176 = stablehlo.broadcast_in_dim %1175, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1177 = stablehlo.multiply %1174, %1176 : tensor<1x16x64xf32>  // model.layers.3.post_per_layer_input_norm
    %1178 = stablehlo.slice %1143 [0:1, 0:16, 1:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x3x64xf32>
    %1179 = stablehlo.reshape %1177 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1180 = stablehlo.broadcast_in_dim %1179, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %1181 = stablehlo.add %1178, %1180 : tensor<1x16x3x64xf32>
    %1182 = stablehlo.concatenate %1144, %1181, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x4x64xf32>  // model.layers.3
    %1183 = stablehlo.slice %1182 [0:1, 0:16, 0:1, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1184 = stablehlo.reshape %1183 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1185 = stablehlo.multiply %1184, %1184 : tensor<1x16x64xf32>
    %1186 = stablehlo.reduce(%1185 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1187 = stablehlo.reshape %1186 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1188 = stablehlo.multiply %1187, %44 : tensor<1x16x1xf32>
    %1189 = stablehlo.sqrt %1188 : tensor<1x16x1xf32>
    %1190 = stablehlo.slice %1182 [0:1, 0:16, 1:2, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1191 = stablehlo.reshape %1190 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1192 = stablehlo.reshape %1191 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1193 = stablehlo.convert %model.altup_unembed_projections.0.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1194 = stablehlo.dot_general %1192, %1193, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %1195 = stablehlo.reshape %1194 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.altup_unembed_projections.0
    %1196 = stablehlo.multiply %1195, %1195 : tensor<1x16x64xf32>
    %1197 = stablehlo.reduce(%1196 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1198 = stablehlo.reshape %1197 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1199 = stablehlo.multiply %1198, %44 : tensor<1x16x1xf32>
    %1200 = stablehlo.maximum %1199, %54 : tensor<1x16x1xf32>
    %1201 = stablehlo.sqrt %1200 : tensor<1x16x1xf32>
    %1202 = stablehlo.divide %1189, %1201 : tensor<1x16x1xf32>
    %1203 = stablehlo.broadcast_in_dim %1202, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1204 = stablehlo.multiply %1195, %1203 : tensor<1x16x64xf32>
    %1205 = stablehlo.slice %1182 [0:1, 0:16, 2:3, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1206 = stablehlo.reshape %1205 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1207 = stablehlo.reshape %1206 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1208 = stablehlo.convert %model.altup_unembed_projections.1.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1209 = stablehlo.dot_general %1207, %1208, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %1210 = stablehlo.reshape %1209 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.altup_unembed_projections.1
    %1211 = stablehlo.multiply %1210, %1210 : tensor<1x16x64xf32>
    %1212 = stablehlo.reduce(%1211 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1213 = stablehlo.reshape %1212 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1214 = stablehlo.multiply %1213, %44 : tensor<1x16x1xf32>
    %1215 = stablehlo.maximum %1214, %54 : tensor<1x16x1xf32>
    %1216 = stablehlo.sqrt %1215 : tensor<1x16x1xf32>
    %1217 = stablehlo.divide %1189, %1216 : tensor<1x16x1xf32>
    %1218 = stablehlo.broadcast_in_dim %1217, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1219 = stablehlo.multiply %1210, %1218 : tensor<1x16x64xf32>
    %1220 = stablehlo.slice %1182 [0:1, 0:16, 3:4, 0:64] : (tensor<1x16x4x64xf32>) -> tensor<1x16x1x64xf32>
    %1221 = stablehlo.reshape %1220 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1222 = stablehlo.reshape %1221 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1223 = stablehlo.convert %model.altup_unembed_projections.2.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1224 = stablehlo.dot_general %1222, %1223, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %1225 = stablehlo.reshape %1224 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.altup_unembed_projections.2
    %1226 = stablehlo.multiply %1225, %1225 : tensor<1x16x64xf32>
    %1227 = stablehlo.reduce(%1226 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1228 = stablehlo.reshape %1227 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1229 = stablehlo.multiply %1228, %44 : tensor<1x16x1xf32>
    %1230 = stablehlo.maximum %1229, %54 : tensor<1x16x1xf32>
    %1231 = stablehlo.sqrt %1230 : tensor<1x16x1xf32>
    %1232 = stablehlo.divide %1189, %1231 : tensor<1x16x1xf32>
    %1233 = stablehlo.broadcast_in_dim %1232, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1234 = stablehlo.multiply %1225, %1233 : tensor<1x16x64xf32>
    %1235 = stablehlo.reshape %1184 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1236 = stablehlo.reshape %1204 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1237 = stablehlo.reshape %1219 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1238 = stablehlo.reshape %1234 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1239 = stablehlo.concatenate %1235, %1236, %1237, %1238, dim = 2 : (tensor<1x16x1x64xf32>, tensor<1x16x1x64xf32>, tensor<1x16x1x64xf32>, tensor<1x16x1x64xf32>) -> tensor<1x16x4x64xf32>
    %1240 = stablehlo.reduce(%1239 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x4x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1241 = stablehlo.reshape %1240 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1242 = stablehlo.constant dense<2.50000000e-1> : tensor<1x16x1x64xf32>
    %1243 = stablehlo.multiply %1241, %1242 : tensor<1x16x1x64xf32>
    %1244 = stablehlo.reshape %1243 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1245 = stablehlo.multiply %1244, %1244 : tensor<1x16x64xf32>
    %1246 = stablehlo.reduce(%1245 init: %24) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1247 = stablehlo.reshape %1246 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1248 = stablehlo.multiply %1247, %44 : tensor<1x16x1xf32>
    %1249 = stablehlo.add %1248, %97 : tensor<1x16x1xf32>
    %1250 = stablehlo.rsqrt %1249 : tensor<1x16x1xf32>
    %1251 = stablehlo.broadcast_in_dim %1250, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1252 = stablehlo.multiply %1244, %1251 : tensor<1x16x64xf32>
    %1253 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1254 = stablehlo.broadcast_in_dim %1253, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1255 = stablehlo.multiply %1252, %1254 : tensor<1x16x64xf32>  // model.norm
    %1256 = stablehlo.reshape %1255 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1257 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1258 = stablehlo.dot_general %1256, %1257, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %1259 = stablehlo.reshape %1258 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %1260 = stablehlo.constant dense<1.20000000e1> : tensor<1x16x311xf32>
    %1261 = stablehlo.divide %1259, %1260 : tensor<1x16x311xf32>
    %1262 = stablehlo.tanh %1261 : tensor<1x16x311xf32>
    %1263 = stablehlo.multiply %1262, %1260 : tensor<1x16x311xf32>
    return %1263, %232, %234, %552, %554 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
