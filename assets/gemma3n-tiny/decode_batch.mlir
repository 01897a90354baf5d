module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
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
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>
    %3 = stablehlo.constant dense<8.00000000e0> : tensor<4x1x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<4x1x64xf32>  // model.embed_tokens
    %5 = stablehlo.constant dense<290> : tensor<4x1xi32>
    %6 = stablehlo.compare LT, %tokens, %5 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %7 = stablehlo.constant dense<0> : tensor<4x1xi32>
    %8 = stablehlo.select %6, %tokens, %7 : (tensor<4x1xi1>, tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi32>
    %9 = "stablehlo.gather"(%model.embed_tokens_per_layer.weight, %8) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 128>}> : (tensor<290x128xbf16>, tensor<4x1xi32>) -> tensor<4x128xbf16>
    %10 = stablehlo.reshape %9 : (tensor<4x128xbf16>) -> tensor<4x1x128xbf16>
    %11 = stablehlo.convert %10 : (tensor<4x1x128xbf16>) -> tensor<4x1x128xf32>
    %12 = stablehlo.constant dense<5.65685415e0> : tensor<4x1x128xf32>
    %13 = stablehlo.multiply %11, %12 : tensor<4x1x128xf32>  // model.embed_tokens_per_layer
    %14 = stablehlo.reshape %4 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %15 = stablehlo.convert %model.per_layer_model_projection.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %16 = stablehlo.dot_general %14, %15, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<128x64xf32>) -> tensor<4x128xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x128xf32>) -> tensor<4x1x128xf32>  // model.per_layer_model_projection
    %18 = stablehlo.constant dense<1.25000000e-1> : tensor<4x1x128xf32>
    %19 = stablehlo.multiply %17, %18 : tensor<4x1x128xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x1x128xf32>) -> tensor<4x1x4x32xf32>
    %21 = stablehlo.multiply %20, %20 : tensor<4x1x4x32xf32>
    %22 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %23 = stablehlo.reduce(%21 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x32xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %25 = stablehlo.constant dense<3.12500000e-2> : tensor<4x1x4x1xf32>
    %26 = stablehlo.multiply %24, %25 : tensor<4x1x4x1xf32>
    %27 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %28 = stablehlo.add %26, %27 : tensor<4x1x4x1xf32>
    %29 = stablehlo.rsqrt %28 : tensor<4x1x4x1xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x32xf32>
    %31 = stablehlo.multiply %20, %30 : tensor<4x1x4x32xf32>
    %32 = stablehlo.convert %model.per_layer_projection_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [3] : (tensor<32xf32>) -> tensor<4x1x4x32xf32>
    %34 = stablehlo.multiply %31, %33 : tensor<4x1x4x32xf32>  // model.per_layer_projection_norm
    %35 = stablehlo.reshape %13 : (tensor<4x1x128xf32>) -> tensor<4x1x4x32xf32>
    %36 = stablehlo.add %34, %35 : tensor<4x1x4x32xf32>
    %37 = stablehlo.constant dense<7.07106769e-1> : tensor<4x1x4x32xf32>
    %38 = stablehlo.multiply %36, %37 : tensor<4x1x4x32xf32>
    %39 = stablehlo.multiply %4, %4 : tensor<4x1x64xf32>
    %40 = stablehlo.reduce(%39 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %41 = stablehlo.reshape %40 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %42 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %43 = stablehlo.multiply %41, %42 : tensor<4x1x1xf32>
    %44 = stablehlo.sqrt %43 : tensor<4x1x1xf32>
    %45 = stablehlo.convert %model.altup_projections.0.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %46 = stablehlo.dot_general %14, %45, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %47 = stablehlo.reshape %46 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.altup_projections.0
    %48 = stablehlo.multiply %47, %47 : tensor<4x1x64xf32>
    %49 = stablehlo.reduce(%48 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %50 = stablehlo.reshape %49 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %51 = stablehlo.multiply %50, %42 : tensor<4x1x1xf32>
    %52 = stablehlo.constant dense<9.99999975e-6> : tensor<4x1x1xf32>
    %53 = stablehlo.maximum %51, %52 : tensor<4x1x1xf32>
    %54 = stablehlo.sqrt %53 : tensor<4x1x1xf32>
    %55 = stablehlo.divide %44, %54 : tensor<4x1x1xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %57 = stablehlo.multiply %47, %56 : tensor<4x1x64xf32>
    %58 = stablehlo.convert %model.altup_projections.1.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %59 = stablehlo.dot_general %14, %58, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %60 = stablehlo.reshape %59 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.altup_projections.1
    %61 = stablehlo.multiply %60, %60 : tensor<4x1x64xf32>
    %62 = stablehlo.reduce(%61 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %63 = stablehlo.reshape %62 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %64 = stablehlo.multiply %63, %42 : tensor<4x1x1xf32>
    %65 = stablehlo.maximum %64, %52 : tensor<4x1x1xf32>
    %66 = stablehlo.sqrt %65 : tensor<4x1x1xf32>
    %67 = stablehlo.divide %44, %66 : tensor<4x1x1xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %69 = stablehlo.multiply %60, %68 : tensor<4x1x64xf32>
    %70 = stablehlo.convert %model.altup_projections.2.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %71 = stablehlo.dot_general %14, %70, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %72 = stablehlo.reshape %71 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.altup_projections.2
    %73 = stablehlo.multiply %72, %72 : tensor<4x1x64xf32>
    %74 = stablehlo.reduce(%73 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %75 = stablehlo.reshape %74 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %76 = stablehlo.multiply %75, %42 : tensor<4x1x1xf32>
    %77 = stablehlo.maximum %76, %52 : tensor<4x1x1xf32>
    %78 = stablehlo.sqrt %77 : tensor<4x1x1xf32>
    %79 = stablehlo.divide %44, %78 : tensor<4x1x1xf32>
    %80 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %81 = stablehlo.multiply %72, %80 : tensor<4x1x64xf32>
    %82 = stablehlo.reshape %4 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %83 = stablehlo.reshape %57 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %84 = stablehlo.reshape %69 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %85 = stablehlo.reshape %81 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %86 = stablehlo.concatenate %82, %83, %84, %85, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x1x64xf32>, tensor<4x1x1x64xf32>, tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %87 = stablehlo.slice %38 [0:4, 0:1, 0:1, 0:32] : (tensor<4x1x4x32xf32>) -> tensor<4x1x1x32xf32>
    %88 = stablehlo.reshape %87 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %89 = stablehlo.slice %86 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %90 = stablehlo.reshape %89 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %91 = stablehlo.multiply %90, %90 : tensor<4x1x64xf32>
    %92 = stablehlo.reduce(%91 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %93 = stablehlo.reshape %92 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %94 = stablehlo.multiply %93, %42 : tensor<4x1x1xf32>
    %95 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %96 = stablehlo.add %94, %95 : tensor<4x1x1xf32>
    %97 = stablehlo.rsqrt %96 : tensor<4x1x1xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %99 = stablehlo.multiply %90, %98 : tensor<4x1x64xf32>
    %100 = stablehlo.convert %model.layers.0.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %102 = stablehlo.multiply %99, %101 : tensor<4x1x64xf32>  // model.layers.0.altup.router_norm
    %103 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x64xf32>
    %104 = stablehlo.multiply %102, %103 : tensor<4x1x64xf32>
    %105 = stablehlo.reshape %104 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %106 = stablehlo.convert %model.layers.0.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %107 = stablehlo.dot_general %105, %106, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %108 = stablehlo.reshape %107 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.0.altup.modality_router
    %109 = stablehlo.tanh %108 : tensor<4x1x4xf32>
    %110 = stablehlo.reshape %109 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %111 = stablehlo.convert %model.layers.0.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %112 = stablehlo.dot_general %110, %111, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<16x4xf32>) -> tensor<4x16xf32>
    %113 = stablehlo.reshape %112 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.0.altup.prediction_coefs
    %114 = stablehlo.reshape %113 : (tensor<4x1x16xf32>) -> tensor<4x1x4x4xf32>
    %115 = stablehlo.dot_general %114, %86, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x1x4x4xf32>, tensor<4x1x4x64xf32>) -> tensor<4x1x4x64xf32>
    %116 = stablehlo.add %115, %86 : tensor<4x1x4x64xf32>
    %117 = stablehlo.slice %116 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %118 = stablehlo.reshape %117 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %119 = stablehlo.multiply %118, %118 : tensor<4x1x64xf32>
    %120 = stablehlo.reduce(%119 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %121 = stablehlo.reshape %120 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %122 = stablehlo.multiply %121, %42 : tensor<4x1x1xf32>
    %123 = stablehlo.add %122, %95 : tensor<4x1x1xf32>
    %124 = stablehlo.rsqrt %123 : tensor<4x1x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %126 = stablehlo.multiply %118, %125 : tensor<4x1x64xf32>
    %127 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %129 = stablehlo.multiply %126, %128 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %130 = stablehlo.reshape %129 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %131 = stablehlo.convert %model.layers.0.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %132 = stablehlo.dot_general %130, %131, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.0.laurel.linear_left
    %134 = stablehlo.reshape %133 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %135 = stablehlo.convert %model.layers.0.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %136 = stablehlo.dot_general %134, %135, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %137 = stablehlo.reshape %136 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.laurel.linear_right
    %138 = stablehlo.multiply %137, %137 : tensor<4x1x64xf32>
    %139 = stablehlo.reduce(%138 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %140 = stablehlo.reshape %139 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %141 = stablehlo.multiply %140, %42 : tensor<4x1x1xf32>
    %142 = stablehlo.add %141, %95 : tensor<4x1x1xf32>
    %143 = stablehlo.rsqrt %142 : tensor<4x1x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %145 = stablehlo.multiply %137, %144 : tensor<4x1x64xf32>
    %146 = stablehlo.convert %model.layers.0.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %148 = stablehlo.multiply %145, %147 : tensor<4x1x64xf32>  // model.layers.0.laurel.post_laurel_norm
    %149 = stablehlo.add %129, %148 : tensor<4x1x64xf32>  // model.layers.0.laurel
    %150 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %151 = stablehlo.dot_general %130, %150, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %153 = stablehlo.reshape %152 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %154 = stablehlo.multiply %153, %153 : tensor<4x1x4x24xf32>
    %155 = stablehlo.reduce(%154 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %157 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %158 = stablehlo.multiply %156, %157 : tensor<4x1x4x1xf32>
    %159 = stablehlo.add %158, %27 : tensor<4x1x4x1xf32>
    %160 = stablehlo.rsqrt %159 : tensor<4x1x4x1xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %162 = stablehlo.multiply %153, %161 : tensor<4x1x4x24xf32>
    %163 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %165 = stablehlo.multiply %162, %164 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %166 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %167 = stablehlo.iota dim = 0 : tensor<1xi32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %169 = stablehlo.add %166, %168 : tensor<4x1xi32>
    %170 = "stablehlo.gather"(%rope.local, %169) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %172 = stablehlo.slice %171 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %173 = stablehlo.slice %171 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %174 = stablehlo.slice %165 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %175 = stablehlo.slice %165 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %176 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %177 = stablehlo.multiply %174, %176 : tensor<4x1x4x12xf32>
    %178 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %179 = stablehlo.multiply %175, %178 : tensor<4x1x4x12xf32>
    %180 = stablehlo.subtract %177, %179 : tensor<4x1x4x12xf32>
    %181 = stablehlo.multiply %175, %176 : tensor<4x1x4x12xf32>
    %182 = stablehlo.multiply %174, %178 : tensor<4x1x4x12xf32>
    %183 = stablehlo.add %181, %182 : tensor<4x1x4x12xf32>
    %184 = stablehlo.concatenate %180, %183, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %185 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %186 = stablehlo.dot_general %130, %185, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %188 = stablehlo.reshape %187 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %189 = stablehlo.multiply %188, %188 : tensor<4x1x2x24xf32>
    %190 = stablehlo.reduce(%189 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %192 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %193 = stablehlo.multiply %191, %192 : tensor<4x1x2x1xf32>
    %194 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %195 = stablehlo.add %193, %194 : tensor<4x1x2x1xf32>
    %196 = stablehlo.rsqrt %195 : tensor<4x1x2x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %198 = stablehlo.multiply %188, %197 : tensor<4x1x2x24xf32>
    %199 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %201 = stablehlo.multiply %198, %200 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %202 = stablehlo.slice %201 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %203 = stablehlo.slice %201 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %204 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %205 = stablehlo.multiply %202, %204 : tensor<4x1x2x12xf32>
    %206 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %207 = stablehlo.multiply %203, %206 : tensor<4x1x2x12xf32>
    %208 = stablehlo.subtract %205, %207 : tensor<4x1x2x12xf32>
    %209 = stablehlo.multiply %203, %204 : tensor<4x1x2x12xf32>
    %210 = stablehlo.multiply %202, %206 : tensor<4x1x2x12xf32>
    %211 = stablehlo.add %209, %210 : tensor<4x1x2x12xf32>
    %212 = stablehlo.concatenate %208, %211, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %213 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %214 = stablehlo.dot_general %130, %213, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %216 = stablehlo.reshape %215 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %217 = stablehlo.multiply %216, %216 : tensor<4x1x2x24xf32>
    %218 = stablehlo.reduce(%217 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %219 = stablehlo.reshape %218 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %220 = stablehlo.multiply %219, %192 : tensor<4x1x2x1xf32>
    %221 = stablehlo.add %220, %194 : tensor<4x1x2x1xf32>
    %222 = stablehlo.rsqrt %221 : tensor<4x1x2x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %224 = stablehlo.multiply %216, %223 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.v_norm
    %225 = stablehlo.transpose %212, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %226 = stablehlo.constant dense<0> : tensor<i32>
    %227 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %228 = stablehlo.reshape %227 : (tensor<1xi32>) -> tensor<i32>
    %229 = stablehlo.slice %225 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %230 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %229, %226, %226, %228, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %231 = stablehlo.constant dense<1> : tensor<i32>
    %232 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %233 = stablehlo.reshape %232 : (tensor<1xi32>) -> tensor<i32>
    %234 = stablehlo.slice %225 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %235 = stablehlo.dynamic_update_slice %230, %234, %231, %226, %233, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %236 = stablehlo.constant dense<2> : tensor<i32>
    %237 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %238 = stablehlo.reshape %237 : (tensor<1xi32>) -> tensor<i32>
    %239 = stablehlo.slice %225 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %240 = stablehlo.dynamic_update_slice %235, %239, %236, %226, %238, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %241 = stablehlo.constant dense<3> : tensor<i32>
    %242 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %243 = stablehlo.reshape %242 : (tensor<1xi32>) -> tensor<i32>
    %244 = stablehlo.slice %225 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %245 = stablehlo.dynamic_update_slice %240, %244, %241, %226, %243, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %246 = stablehlo.transpose %224, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %247 = stablehlo.slice %246 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %248 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %247, %226, %226, %228, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %249 = stablehlo.slice %246 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %250 = stablehlo.dynamic_update_slice %248, %249, %231, %226, %233, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %251 = stablehlo.slice %246 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %252 = stablehlo.dynamic_update_slice %250, %251, %236, %226, %238, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %253 = stablehlo.slice %246 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %254 = stablehlo.dynamic_update_slice %252, %253, %241, %226, %243, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %255 = stablehlo.reshape %184 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %256 = stablehlo.dot_general %255, %245, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %257 = stablehlo.constant dense<1.00000000e0> : tensor<4x2x1x2x256xf32>
    %258 = stablehlo.multiply %256, %257 : tensor<4x2x1x2x256xf32>
    %259 = stablehlo.reshape %169 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %260 = stablehlo.iota dim = 0 : tensor<256xi32>
    %261 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %262 = stablehlo.broadcast_in_dim %260, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %263 = stablehlo.subtract %261, %262 : tensor<4x1x256xi32>
    %264 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %265 = stablehlo.compare GE, %263, %264 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %266 = stablehlo.constant dense<10> : tensor<4x1x256xi32>
    %267 = stablehlo.compare LT, %263, %266 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %268 = stablehlo.and %265, %267 : tensor<4x1x256xi1>
    %269 = stablehlo.reshape %268 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %270 = stablehlo.reshape %269 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %271 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %272 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %273 = stablehlo.select %272, %258, %271 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %274 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %275 = stablehlo.reduce(%273 init: %274) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %278 = stablehlo.subtract %273, %277 : tensor<4x2x1x2x256xf32>
    %279 = stablehlo.exponential %278 : tensor<4x2x1x2x256xf32>
    %280 = stablehlo.reduce(%279 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %283 = stablehlo.divide %279, %282 : tensor<4x2x1x2x256xf32>
    %284 = stablehlo.dot_general %283, %254, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %285 = stablehlo.transpose %284, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %286 = stablehlo.reshape %285 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %288 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %289 = stablehlo.dot_general %287, %288, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %291 = stablehlo.multiply %290, %290 : tensor<4x1x64xf32>
    %292 = stablehlo.reduce(%291 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %294 = stablehlo.multiply %293, %42 : tensor<4x1x1xf32>
    %295 = stablehlo.add %294, %95 : tensor<4x1x1xf32>
    %296 = stablehlo.rsqrt %295 : tensor<4x1x1xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %298 = stablehlo.multiply %290, %297 : tensor<4x1x64xf32>
    %299 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %301 = stablehlo.multiply %298, %300 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %302 = stablehlo.add %118, %301 : tensor<4x1x64xf32>
    %303 = stablehlo.add %302, %149 : tensor<4x1x64xf32>
    %304 = stablehlo.constant dense<7.07106769e-1> : tensor<4x1x64xf32>
    %305 = stablehlo.multiply %303, %304 : tensor<4x1x64xf32>
    %306 = stablehlo.multiply %305, %305 : tensor<4x1x64xf32>
    %307 = stablehlo.reduce(%306 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %308 = stablehlo.reshape %307 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %309 = stablehlo.multiply %308, %42 : tensor<4x1x1xf32>
    %310 = stablehlo.add %309, %95 : tensor<4x1x1xf32>
    %311 = stablehlo.rsqrt %310 : tensor<4x1x1xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %313 = stablehlo.multiply %305, %312 : tensor<4x1x64xf32>
    %314 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %316 = stablehlo.multiply %313, %315 : tensor<4x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %317 = stablehlo.reshape %316 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %318 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %319 = stablehlo.dot_general %317, %318, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %320 = stablehlo.reshape %319 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %321 = stablehlo.reduce(%320 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x160xf32>, tensor<f32>) -> tensor<4x1xf32>
    %322 = stablehlo.reshape %321 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %323 = stablehlo.constant dense<6.25000009e-3> : tensor<4x1x1xf32>
    %324 = stablehlo.multiply %322, %323 : tensor<4x1x1xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x160xf32>
    %326 = stablehlo.subtract %320, %325 : tensor<4x1x160xf32>
    %327 = stablehlo.multiply %326, %326 : tensor<4x1x160xf32>
    %328 = stablehlo.reduce(%327 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x160xf32>, tensor<f32>) -> tensor<4x1xf32>
    %329 = stablehlo.reshape %328 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %330 = stablehlo.multiply %329, %323 : tensor<4x1x1xf32>
    %331 = stablehlo.sqrt %330 : tensor<4x1x1xf32>
    %332 = stablehlo.constant dense<1.64485347e0> : tensor<4x1x1xf32>
    %333 = stablehlo.multiply %331, %332 : tensor<4x1x1xf32>
    %334 = stablehlo.add %324, %333 : tensor<4x1x1xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x160xf32>
    %336 = stablehlo.subtract %320, %335 : tensor<4x1x160xf32>
    %337 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x160xf32>
    %338 = stablehlo.maximum %336, %337 : tensor<4x1x160xf32>
    %339 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %340 = stablehlo.multiply %338, %339 : tensor<4x1x160xf32>
    %341 = stablehlo.multiply %338, %338 : tensor<4x1x160xf32>
    %342 = stablehlo.multiply %341, %338 : tensor<4x1x160xf32>
    %343 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %344 = stablehlo.multiply %342, %343 : tensor<4x1x160xf32>
    %345 = stablehlo.add %338, %344 : tensor<4x1x160xf32>
    %346 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %347 = stablehlo.multiply %345, %346 : tensor<4x1x160xf32>
    %348 = stablehlo.tanh %347 : tensor<4x1x160xf32>
    %349 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %350 = stablehlo.add %348, %349 : tensor<4x1x160xf32>
    %351 = stablehlo.multiply %340, %350 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %352 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %353 = stablehlo.dot_general %317, %352, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %354 = stablehlo.reshape %353 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %355 = stablehlo.multiply %351, %354 : tensor<4x1x160xf32>
    %356 = stablehlo.reshape %355 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %357 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %358 = stablehlo.dot_general %356, %357, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %360 = stablehlo.multiply %359, %359 : tensor<4x1x64xf32>
    %361 = stablehlo.reduce(%360 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %362 = stablehlo.reshape %361 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %363 = stablehlo.multiply %362, %42 : tensor<4x1x1xf32>
    %364 = stablehlo.add %363, %95 : tensor<4x1x1xf32>
    %365 = stablehlo.rsqrt %364 : tensor<4x1x1xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %367 = stablehlo.multiply %359, %366 : tensor<4x1x64xf32>
    %368 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %370 = stablehlo.multiply %367, %369 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %371 = stablehlo.add %305, %370 : tensor<4x1x64xf32>
    %372 = stablehlo.multiply %371, %371 : tensor<4x1x64xf32>
    %373 = stablehlo.reduce(%372 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %374 = stablehlo.reshape %373 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %375 = stablehlo.multiply %374, %42 : tensor<4x1x1xf32>
    %376 = stablehlo.add %375, %95 : tensor<4x1x1xf32>
    %377 = stablehlo.rsqrt %376 : tensor<4x1x1xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %379 = stablehlo.multiply %371, %378 : tensor<4x1x64xf32>
    %380 = stablehlo.multiply %379, %101 : tensor<4x1x64xf32>  // model.layers.0.altup.router_norm
    %381 = stablehlo.multiply %380, %103 : tensor<4x1x64xf32>
    %382 = stablehlo.reshape %381 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %383 = stablehlo.dot_general %382, %106, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %384 = stablehlo.reshape %383 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.0.altup.modality_router
    %385 = stablehlo.tanh %384 : tensor<4x1x4xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %387 = stablehlo.convert %model.layers.0.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %388 = stablehlo.dot_general %386, %387, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %389 = stablehlo.reshape %388 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.0.altup.correction_coefs
    %390 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x4xf32>
    %391 = stablehlo.add %389, %390 : tensor<4x1x4xf32>
    %392 = stablehlo.subtract %371, %118 : tensor<4x1x64xf32>
    %393 = stablehlo.reshape %392 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %394 = stablehlo.reshape %391 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %395 = stablehlo.broadcast_in_dim %393, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %396 = stablehlo.broadcast_in_dim %394, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x64xf32>
    %397 = stablehlo.multiply %395, %396 : tensor<4x1x4x64xf32>
    %398 = stablehlo.add %397, %116 : tensor<4x1x4x64xf32>
    %399 = stablehlo.slice %398 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %400 = stablehlo.reshape %399 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %401 = stablehlo.convert %model.layers.0.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %403 = stablehlo.multiply %400, %402 : tensor<4x1x64xf32>
    %404 = stablehlo.reshape %403 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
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
    %421 = stablehlo.multiply %420, %88 : tensor<4x1x32xf32>
    %422 = stablehlo.reshape %421 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %423 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %424 = stablehlo.dot_general %422, %423, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %425 = stablehlo.reshape %424 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.per_layer_projection
    %426 = stablehlo.multiply %425, %425 : tensor<4x1x64xf32>
    %427 = stablehlo.reduce(%426 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %428 = stablehlo.reshape %427 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %429 = stablehlo.multiply %428, %42 : tensor<4x1x1xf32>
    %430 = stablehlo.add %429, %95 : tensor<4x1x1xf32>
    %431 = stablehlo.rsqrt %430 : tensor<4x1x1xf32>
    %432 = stablehlo.broadcast_in_dim %431, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %433 = stablehlo.multiply %425, %432 : tensor<4x1x64xf32>
    %434 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %436 = stablehlo.multiply %433, %435 : tensor<4x1x64xf32>  // model.layers.0.post_per_layer_input_norm
    %437 = stablehlo.slice %398 [0:4, 0:1, 1:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x3x64xf32>
    %438 = stablehlo.reshape %436 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %440 = stablehlo.add %437, %439 : tensor<4x1x3x64xf32>
    %441 = stablehlo.concatenate %399, %440, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x4x64xf32>  // model.layers.0
    %442 = stablehlo.slice %38 [0:4, 0:1, 1:2, 0:32] : (tensor<4x1x4x32xf32>) -> tensor<4x1x1x32xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %444 = stablehlo.slice %441 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %445 = stablehlo.reshape %444 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %446 = stablehlo.multiply %445, %445 : tensor<4x1x64xf32>
    %447 = stablehlo.reduce(%446 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %448 = stablehlo.reshape %447 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %449 = stablehlo.multiply %448, %42 : tensor<4x1x1xf32>
    %450 = stablehlo.add %449, %95 : tensor<4x1x1xf32>
    %451 = stablehlo.rsqrt %450 : tensor<4x1x1xf32>
    %452 = stablehlo.broadcast_in_dim %451, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %453 = stablehlo.multiply %445, %452 : tensor<4x1x64xf32>
    %454 = stablehlo.convert %model.layers.1.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %455 = stablehlo.broadcast_in_dim %454, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %456 = stablehlo.multiply %453, %455 : tensor<4x1x64xf32>  // model.layers.1.altup.router_norm
    %457 = stablehlo.multiply %456, %103 : tensor<4x1x64xf32>
    %458 = stablehlo.reshape %457 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %459 = stablehlo.convert %model.layers.1.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %460 = stablehlo.dot_general %458, %459, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %461 = stablehlo.reshape %460 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.1.altup.modality_router
    %462 = stablehlo.tanh %461 : tensor<4x1x4xf32>
    %463 = stablehlo.reshape %462 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %464 = stablehlo.convert %model.layers.1.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %465 = stablehlo.dot_general %463, %464, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<16x4xf32>) -> tensor<4x16xf32>
    %466 = stablehlo.reshape %465 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.1.altup.prediction_coefs
    %467 = stablehlo.reshape %466 : (tensor<4x1x16xf32>) -> tensor<4x1x4x4xf32>
    %468 = stablehlo.dot_general %467, %441, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x1x4x4xf32>, tensor<4x1x4x64xf32>) -> tensor<4x1x4x64xf32>
    %469 = stablehlo.add %468, %441 : tensor<4x1x4x64xf32>
    %470 = stablehlo.slice %469 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %471 = stablehlo.reshape %470 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %472 = stablehlo.multiply %471, %471 : tensor<4x1x64xf32>
    %473 = stablehlo.reduce(%472 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %474 = stablehlo.reshape %473 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %475 = stablehlo.multiply %474, %42 : tensor<4x1x1xf32>
    %476 = stablehlo.add %475, %95 : tensor<4x1x1xf32>
    %477 = stablehlo.rsqrt %476 : tensor<4x1x1xf32>
    %478 = stablehlo.broadcast_in_dim %477, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %479 = stablehlo.multiply %471, %478 : tensor<4x1x64xf32>
    %480 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %482 = stablehlo.multiply %479, %481 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %483 = stablehlo.reshape %482 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %484 = stablehlo.convert %model.layers.1.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %485 = stablehlo.dot_general %483, %484, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %486 = stablehlo.reshape %485 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.laurel.linear_left
    %487 = stablehlo.reshape %486 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %488 = stablehlo.convert %model.layers.1.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %489 = stablehlo.dot_general %487, %488, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %490 = stablehlo.reshape %489 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.laurel.linear_right
    %491 = stablehlo.multiply %490, %490 : tensor<4x1x64xf32>
    %492 = stablehlo.reduce(%491 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %493 = stablehlo.reshape %492 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %494 = stablehlo.multiply %493, %42 : tensor<4x1x1xf32>
    %495 = stablehlo.add %494, %95 : tensor<4x1x1xf32>
    %496 = stablehlo.rsqrt %495 : tensor<4x1x1xf32>
    %497 = stablehlo.broadcast_in_dim %496, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %498 = stablehlo.multiply %490, %497 : tensor<4x1x64xf32>
    %499 = stablehlo.convert %model.layers.1.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %500 = stablehlo.broadcast_in_dim %499, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %501 = stablehlo.multiply %498, %500 : tensor<4x1x64xf32>  // model.layers.1.laurel.post_laurel_norm
    %502 = stablehlo.add %482, %501 : tensor<4x1x64xf32>  // model.layers.1.laurel
    %503 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %504 = stablehlo.dot_general %483, %503, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %505 = stablehlo.reshape %504 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %506 = stablehlo.reshape %505 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %507 = stablehlo.multiply %506, %506 : tensor<4x1x4x24xf32>
    %508 = stablehlo.reduce(%507 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %509 = stablehlo.reshape %508 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %510 = stablehlo.multiply %509, %157 : tensor<4x1x4x1xf32>
    %511 = stablehlo.add %510, %27 : tensor<4x1x4x1xf32>
    %512 = stablehlo.rsqrt %511 : tensor<4x1x4x1xf32>
    %513 = stablehlo.broadcast_in_dim %512, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %514 = stablehlo.multiply %506, %513 : tensor<4x1x4x24xf32>
    %515 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %516 = stablehlo.broadcast_in_dim %515, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %517 = stablehlo.multiply %514, %516 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %518 = "stablehlo.gather"(%rope.global, %169) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %519 = stablehlo.reshape %518 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %520 = stablehlo.slice %519 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %521 = stablehlo.slice %519 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %522 = stablehlo.slice %517 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %523 = stablehlo.slice %517 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %524 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %525 = stablehlo.multiply %522, %524 : tensor<4x1x4x12xf32>
    %526 = stablehlo.broadcast_in_dim %521, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %527 = stablehlo.multiply %523, %526 : tensor<4x1x4x12xf32>
    %528 = stablehlo.subtract %525, %527 : tensor<4x1x4x12xf32>
    %529 = stablehlo.multiply %523, %524 : tensor<4x1x4x12xf32>
    %530 = stablehlo.multiply %522, %526 : tensor<4x1x4x12xf32>
    %531 = stablehlo.add %529, %530 : tensor<4x1x4x12xf32>
    %532 = stablehlo.concatenate %528, %531, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %533 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %534 = stablehlo.dot_general %483, %533, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %535 = stablehlo.reshape %534 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %536 = stablehlo.reshape %535 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %537 = stablehlo.multiply %536, %536 : tensor<4x1x2x24xf32>
    %538 = stablehlo.reduce(%537 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %539 = stablehlo.reshape %538 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %540 = stablehlo.multiply %539, %192 : tensor<4x1x2x1xf32>
    %541 = stablehlo.add %540, %194 : tensor<4x1x2x1xf32>
    %542 = stablehlo.rsqrt %541 : tensor<4x1x2x1xf32>
    %543 = stablehlo.broadcast_in_dim %542, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %544 = stablehlo.multiply %536, %543 : tensor<4x1x2x24xf32>
    %545 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %546 = stablehlo.broadcast_in_dim %545, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %547 = stablehlo.multiply %544, %546 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %548 = stablehlo.slice %547 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %549 = stablehlo.slice %547 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %550 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %551 = stablehlo.multiply %548, %550 : tensor<4x1x2x12xf32>
    %552 = stablehlo.broadcast_in_dim %521, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %553 = stablehlo.multiply %549, %552 : tensor<4x1x2x12xf32>
    %554 = stablehlo.subtract %551, %553 : tensor<4x1x2x12xf32>
    %555 = stablehlo.multiply %549, %550 : tensor<4x1x2x12xf32>
    %556 = stablehlo.multiply %548, %552 : tensor<4x1x2x12xf32>
    %557 = stablehlo.add %555, %556 : tensor<4x1x2x12xf32>
    %558 = stablehlo.concatenate %554, %557, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %559 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %560 = stablehlo.dot_general %483, %559, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %561 = stablehlo.reshape %560 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %562 = stablehlo.reshape %561 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %563 = stablehlo.multiply %562, %562 : tensor<4x1x2x24xf32>
    %564 = stablehlo.reduce(%563 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %565 = stablehlo.reshape %564 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %566 = stablehlo.multiply %565, %192 : tensor<4x1x2x1xf32>
    %567 = stablehlo.add %566, %194 : tensor<4x1x2x1xf32>
    %568 = stablehlo.rsqrt %567 : tensor<4x1x2x1xf32>
    %569 = stablehlo.broadcast_in_dim %568, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %570 = stablehlo.multiply %562, %569 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.v_norm
    %571 = stablehlo.transpose %558, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %572 = stablehlo.slice %571 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %573 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %572, %226, %226, %228, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %574 = stablehlo.slice %571 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %575 = stablehlo.dynamic_update_slice %573, %574, %231, %226, %233, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %576 = stablehlo.slice %571 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %577 = stablehlo.dynamic_update_slice %575, %576, %236, %226, %238, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %578 = stablehlo.slice %571 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %579 = stablehlo.dynamic_update_slice %577, %578, %241, %226, %243, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %580 = stablehlo.transpose %570, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %581 = stablehlo.slice %580 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %582 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %581, %226, %226, %228, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %583 = stablehlo.slice %580 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %584 = stablehlo.dynamic_update_slice %582, %583, %231, %226, %233, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %585 = stablehlo.slice %580 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %586 = stablehlo.dynamic_update_slice %584, %585, %236, %226, %238, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %587 = stablehlo.slice %580 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %588 = stablehlo.dynamic_update_slice %586, %587, %241, %226, %243, %226 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %589 = stablehlo.reshape %532 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %590 = stablehlo.dot_general %589, %579, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %591 = stablehlo.multiply %590, %257 : tensor<4x2x1x2x256xf32>
    %592 = stablehlo.reshape %265 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %593 = stablehlo.reshape %592 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %594 = stablehlo.broadcast_in_dim %593, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %595 = stablehlo.select %594, %591, %271 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %596 = stablehlo.reduce(%595 init: %274) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %597 = stablehlo.reshape %596 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %598 = stablehlo.broadcast_in_dim %597, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %599 = stablehlo.subtract %595, %598 : tensor<4x2x1x2x256xf32>
    %600 = stablehlo.exponential %599 : tensor<4x2x1x2x256xf32>
    %601 = stablehlo.reduce(%600 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %602 = stablehlo.reshape %601 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %603 = stablehlo.broadcast_in_dim %602, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %604 = stablehlo.divide %600, %603 : tensor<4x2x1x2x256xf32>
    %605 = stablehlo.dot_general %604, %588, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %606 = stablehlo.transpose %605, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %607 = stablehlo.reshape %606 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %608 = stablehlo.reshape %607 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %609 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %610 = stablehlo.dot_general %608, %609, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %611 = stablehlo.reshape %610 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %612 = stablehlo.multiply %611, %611 : tensor<4x1x64xf32>
    %613 = stablehlo.reduce(%612 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %614 = stablehlo.reshape %613 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %615 = stablehlo.multiply %614, %42 : tensor<4x1x1xf32>
    %616 = stablehlo.add %615, %95 : tensor<4x1x1xf32>
    %617 = stablehlo.rsqrt %616 : tensor<4x1x1xf32>
    %618 = stablehlo.broadcast_in_dim %617, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %619 = stablehlo.multiply %611, %618 : tensor<4x1x64xf32>
    %620 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %621 = stablehlo.broadcast_in_dim %620, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %622 = stablehlo.multiply %619, %621 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %623 = stablehlo.add %471, %622 : tensor<4x1x64xf32>
    %624 = stablehlo.add %623, %502 : tensor<4x1x64xf32>
    %625 = stablehlo.multiply %624, %304 : tensor<4x1x64xf32>
    %626 = stablehlo.multiply %625, %625 : tensor<4x1x64xf32>
    %627 = stablehlo.reduce(%626 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %628 = stablehlo.reshape %627 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %629 = stablehlo.multiply %628, %42 : tensor<4x1x1xf32>
    %630 = stablehlo.add %629, %95 : tensor<4x1x1xf32>
    %631 = stablehlo.rsqrt %630 : tensor<4x1x1xf32>
    %632 = stablehlo.broadcast_in_dim %631, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %633 = stablehlo.multiply %625, %632 : tensor<4x1x64xf32>
    %634 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %635 = stablehlo.broadcast_in_dim %634, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %636 = stablehlo.multiply %633, %635 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %637 = stablehlo.reshape %636 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %638 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %639 = stablehlo.dot_general %637, %638, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %640 = stablehlo.reshape %639 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.gate_proj
    %641 = stablehlo.reduce(%640 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %642 = stablehlo.reshape %641 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %643 = stablehlo.constant dense<1.04166670e-2> : tensor<4x1x1xf32>
    %644 = stablehlo.multiply %642, %643 : tensor<4x1x1xf32>
    %645 = stablehlo.broadcast_in_dim %644, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %646 = stablehlo.subtract %640, %645 : tensor<4x1x96xf32>
    %647 = stablehlo.multiply %646, %646 : tensor<4x1x96xf32>
    %648 = stablehlo.reduce(%647 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %649 = stablehlo.reshape %648 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %650 = stablehlo.multiply %649, %643 : tensor<4x1x1xf32>
    %651 = stablehlo.sqrt %650 : tensor<4x1x1xf32>
    %652 = stablehlo.constant dense<2.53347158e-1> : tensor<4x1x1xf32>
    %653 = stablehlo.multiply %651, %652 : tensor<4x1x1xf32>
    %654 = stablehlo.add %644, %653 : tensor<4x1x1xf32>
    %655 = stablehlo.broadcast_in_dim %654, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %656 = stablehlo.subtract %640, %655 : tensor<4x1x96xf32>
    %657 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x96xf32>
    %658 = stablehlo.maximum %656, %657 : tensor<4x1x96xf32>
    %659 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x96xf32>
    %660 = stablehlo.multiply %658, %659 : tensor<4x1x96xf32>
    %661 = stablehlo.multiply %658, %658 : tensor<4x1x96xf32>
    %662 = stablehlo.multiply %661, %658 : tensor<4x1x96xf32>
    %663 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x96xf32>
    %664 = stablehlo.multiply %662, %663 : tensor<4x1x96xf32>
    %665 = stablehlo.add %658, %664 : tensor<4x1x96xf32>
    %666 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x96xf32>
    %667 = stablehlo.multiply %665, %666 : tensor<4x1x96xf32>
    %668 = stablehlo.tanh %667 : tensor<4x1x96xf32>
    %669 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x96xf32>
    %670 = stablehlo.add %668, %669 : tensor<4x1x96xf32>
    %671 = stablehlo.multiply %660, %670 : tensor<4x1x96xf32>  // model.layers.1.mlp.act_fn
    %672 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %673 = stablehlo.dot_general %637, %672, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %674 = stablehlo.reshape %673 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.up_proj
    %675 = stablehlo.multiply %671, %674 : tensor<4x1x96xf32>
    %676 = stablehlo.reshape %675 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %677 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %678 = stablehlo.dot_general %676, %677, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %679 = stablehlo.reshape %678 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %680 = stablehlo.multiply %679, %679 : tensor<4x1x64xf32>
    %681 = stablehlo.reduce(%680 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %682 = stablehlo.reshape %681 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %683 = stablehlo.multiply %682, %42 : tensor<4x1x1xf32>
    %684 = stablehlo.add %683, %95 : tensor<4x1x1xf32>
    %685 = stablehlo.rsqrt %684 : tensor<4x1x1xf32>
    %686 = stablehlo.broadcast_in_dim %685, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %687 = stablehlo.multiply %679, %686 : tensor<4x1x64xf32>
    %688 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %689 = stablehlo.broadcast_in_dim %688, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %690 = stablehlo.multiply %687, %689 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %691 = stablehlo.add %625, %690 : tensor<4x1x64xf32>
    %692 = stablehlo.multiply %691, %691 : tensor<4x1x64xf32>
    %693 = stablehlo.reduce(%692 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %694 = stablehlo.reshape %693 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %695 = stablehlo.multiply %694, %42 : tensor<4x1x1xf32>
    %696 = stablehlo.add %695, %95 : tensor<4x1x1xf32>
    %697 = stablehlo.rsqrt %696 : tensor<4x1x1xf32>
    %698 = stablehlo.broadcast_in_dim %697, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %699 = stablehlo.multiply %691, %698 : tensor<4x1x64xf32>
    %700 = stablehlo.multiply %699, %455 : tensor<4x1x64xf32>  // model.layers.1.altup.router_norm
    %701 = stablehlo.multiply %700, %103 : tensor<4x1x64xf32>
    %702 = stablehlo.reshape %701 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %703 = stablehlo.dot_general %702, %459, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %704 = stablehlo.reshape %703 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.1.altup.modality_router
    %705 = stablehlo.tanh %704 : tensor<4x1x4xf32>
    %706 = stablehlo.reshape %705 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %707 = stablehlo.convert %model.layers.1.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %708 = stablehlo.dot_general %706, %707, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %709 = stablehlo.reshape %708 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.1.altup.correction_coefs
    %710 = stablehlo.add %709, %390 : tensor<4x1x4xf32>
    %711 = stablehlo.subtract %691, %471 : tensor<4x1x64xf32>
    %712 = stablehlo.reshape %711 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %713 = stablehlo.reshape %710 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %714 = stablehlo.broadcast_in_dim %712, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %715 = stablehlo.broadcast_in_dim %713, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x64xf32>
    %716 = stablehlo.multiply %714, %715 : tensor<4x1x4x64xf32>
    %717 = stablehlo.add %716, %469 : tensor<4x1x4x64xf32>
    %718 = stablehlo.slice %717 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %719 = stablehlo.reshape %718 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %720 = stablehlo.convert %model.layers.1.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %721 = stablehlo.broadcast_in_dim %720, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %722 = stablehlo.multiply %719, %721 : tensor<4x1x64xf32>
    %723 = stablehlo.reshape %722 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %724 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %725 = stablehlo.dot_general %723, %724, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %726 = stablehlo.reshape %725 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.per_layer_input_gate
    %727 = stablehlo.multiply %726, %408 : tensor<4x1x32xf32>
    %728 = stablehlo.multiply %726, %726 : tensor<4x1x32xf32>
    %729 = stablehlo.multiply %728, %726 : tensor<4x1x32xf32>
    %730 = stablehlo.multiply %729, %412 : tensor<4x1x32xf32>
    %731 = stablehlo.add %726, %730 : tensor<4x1x32xf32>
    %732 = stablehlo.multiply %731, %415 : tensor<4x1x32xf32>
    %733 = stablehlo.tanh %732 : tensor<4x1x32xf32>
    %734 = stablehlo.add %733, %418 : tensor<4x1x32xf32>
    %735 = stablehlo.multiply %727, %734 : tensor<4x1x32xf32>  // model.layers.1.act_fn
    %736 = stablehlo.multiply %735, %443 : tensor<4x1x32xf32>
    %737 = stablehlo.reshape %736 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %738 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %739 = stablehlo.dot_general %737, %738, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %740 = stablehlo.reshape %739 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.per_layer_projection
    %741 = stablehlo.multiply %740, %740 : tensor<4x1x64xf32>
    %742 = stablehlo.reduce(%741 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %743 = stablehlo.reshape %742 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %744 = stablehlo.multiply %743, %42 : tensor<4x1x1xf32>
    %745 = stablehlo.add %744, %95 : tensor<4x1x1xf32>
    %746 = stablehlo.rsqrt %745 : tensor<4x1x1xf32>
    %747 = stablehlo.broadcast_in_dim %746, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %748 = stablehlo.multiply %740, %747 : tensor<4x1x64xf32>
    %749 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %750 = stablehlo.broadcast_in_dim %749, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %751 = stablehlo.multiply %748, %750 : tensor<4x1x64xf32>  // model.layers.1.post_per_layer_input_norm
    %752 = stablehlo.slice %717 [0:4, 0:1, 1:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x3x64xf32>
    %753 = stablehlo.reshape %751 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %754 = stablehlo.broadcast_in_dim %753, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %755 = stablehlo.add %752, %754 : tensor<4x1x3x64xf32>
    %756 = stablehlo.concatenate %718, %755, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x4x64xf32>  // model.layers.1
    %757 = stablehlo.slice %38 [0:4, 0:1, 2:3, 0:32] : (tensor<4x1x4x32xf32>) -> tensor<4x1x1x32xf32>
    %758 = stablehlo.reshape %757 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %759 = stablehlo.slice %756 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %760 = stablehlo.reshape %759 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %761 = stablehlo.multiply %760, %760 : tensor<4x1x64xf32>
    %762 = stablehlo.reduce(%761 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %763 = stablehlo.reshape %762 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %764 = stablehlo.multiply %763, %42 : tensor<4x1x1xf32>
    %765 = stablehlo.add %764, %95 : tensor<4x1x1xf32>
    %766 = stablehlo.rsqrt %765 : tensor<4x1x1xf32>
    %767 = stablehlo.broadcast_in_dim %766, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %768 = stablehlo.multiply %760, %767 : tensor<4x1x64xf32>
    %769 = stablehlo.convert %model.layers.2.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %770 = stablehlo.broadcast_in_dim %769, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %771 = stablehlo.multiply %768, %770 : tensor<4x1x64xf32>  // model.layers.2.altup.router_norm
    %772 = stablehlo.multiply %771, %103 : tensor<4x1x64xf32>
    %773 = stablehlo.reshape %772 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %774 = stablehlo.convert %model.layers.2.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %775 = stablehlo.dot_general %773, %774, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %776 = stablehlo.reshape %775 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.2.altup.modality_router
    %777 = stablehlo.tanh %776 : tensor<4x1x4xf32>
    %778 = stablehlo.reshape %777 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %779 = stablehlo.convert %model.layers.2.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %780 = stablehlo.dot_general %778, %779, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<16x4xf32>) -> tensor<4x16xf32>
    %781 = stablehlo.reshape %780 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.2.altup.prediction_coefs
    %782 = stablehlo.reshape %781 : (tensor<4x1x16xf32>) -> tensor<4x1x4x4xf32>
    %783 = stablehlo.dot_general %782, %756, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x1x4x4xf32>, tensor<4x1x4x64xf32>) -> tensor<4x1x4x64xf32>
    %784 = stablehlo.add %783, %756 : tensor<4x1x4x64xf32>
    %785 = stablehlo.slice %784 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %786 = stablehlo.reshape %785 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %787 = stablehlo.multiply %786, %786 : tensor<4x1x64xf32>
    %788 = stablehlo.reduce(%787 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %789 = stablehlo.reshape %788 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %790 = stablehlo.multiply %789, %42 : tensor<4x1x1xf32>
    %791 = stablehlo.add %790, %95 : tensor<4x1x1xf32>
    %792 = stablehlo.rsqrt %791 : tensor<4x1x1xf32>
    %793 = stablehlo.broadcast_in_dim %792, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %794 = stablehlo.multiply %786, %793 : tensor<4x1x64xf32>
    %795 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %796 = stablehlo.broadcast_in_dim %795, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %797 = stablehlo.multiply %794, %796 : tensor<4x1x64xf32>  // model.layers.2.input_layernorm
    %798 = stablehlo.reshape %797 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %799 = stablehlo.convert %model.layers.2.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %800 = stablehlo.dot_general %798, %799, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %801 = stablehlo.reshape %800 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.2.laurel.linear_left
    %802 = stablehlo.reshape %801 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %803 = stablehlo.convert %model.layers.2.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %804 = stablehlo.dot_general %802, %803, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %805 = stablehlo.reshape %804 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.laurel.linear_right
    %806 = stablehlo.multiply %805, %805 : tensor<4x1x64xf32>
    %807 = stablehlo.reduce(%806 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %808 = stablehlo.reshape %807 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %809 = stablehlo.multiply %808, %42 : tensor<4x1x1xf32>
    %810 = stablehlo.add %809, %95 : tensor<4x1x1xf32>
    %811 = stablehlo.rsqrt %810 : tensor<4x1x1xf32>
    %812 = stablehlo.broadcast_in_dim %811, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %813 = stablehlo.multiply %805, %812 : tensor<4x1x64xf32>
    %814 = stablehlo.convert %model.layers.2.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %815 = stablehlo.broadcast_in_dim %814, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %816 = stablehlo.multiply %813, %815 : tensor<4x1x64xf32>  // model.layers.2.laurel.post_laurel_norm
    %817 = stablehlo.add %797, %816 : tensor<4x1x64xf32>  // model.layers.2.laurel
    %818 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %819 = stablehlo.dot_general %798, %818, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %820 = stablehlo.reshape %819 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.2.self_attn.q_proj
    %821 = stablehlo.reshape %820 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %822 = stablehlo.multiply %821, %821 : tensor<4x1x4x24xf32>
    %823 = stablehlo.reduce(%822 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %824 = stablehlo.reshape %823 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %825 = stablehlo.multiply %824, %157 : tensor<4x1x4x1xf32>
    %826 = stablehlo.add %825, %27 : tensor<4x1x4x1xf32>
    %827 = stablehlo.rsqrt %826 : tensor<4x1x4x1xf32>
    %828 = stablehlo.broadcast_in_dim %827, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %829 = stablehlo.multiply %821, %828 : tensor<4x1x4x24xf32>
    %830 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %831 = stablehlo.broadcast_in_dim %830, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %832 = stablehlo.multiply %829, %831 : tensor<4x1x4x24xf32>  // model.layers.2.self_attn.q_norm
    %833 = stablehlo.slice %832 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %834 = stablehlo.slice %832 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %835 = stablehlo.multiply %833, %176 : tensor<4x1x4x12xf32>
    %836 = stablehlo.multiply %834, %178 : tensor<4x1x4x12xf32>
    %837 = stablehlo.subtract %835, %836 : tensor<4x1x4x12xf32>
    %838 = stablehlo.multiply %834, %176 : tensor<4x1x4x12xf32>
    %839 = stablehlo.multiply %833, %178 : tensor<4x1x4x12xf32>
    %840 = stablehlo.add %838, %839 : tensor<4x1x4x12xf32>
    %841 = stablehlo.concatenate %837, %840, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %842 = stablehlo.reshape %841 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %843 = stablehlo.dot_general %842, %245, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %844 = stablehlo.multiply %843, %257 : tensor<4x2x1x2x256xf32>
    %845 = stablehlo.select %272, %844, %271 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %846 = stablehlo.reduce(%845 init: %274) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %847 = stablehlo.reshape %846 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %848 = stablehlo.broadcast_in_dim %847, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %849 = stablehlo.subtract %845, %848 : tensor<4x2x1x2x256xf32>
    %850 = stablehlo.exponential %849 : tensor<4x2x1x2x256xf32>
    %851 = stablehlo.reduce(%850 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %852 = stablehlo.reshape %851 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %853 = stablehlo.broadcast_in_dim %852, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %854 = stablehlo.divide %850, %853 : tensor<4x2x1x2x256xf32>
    %855 = stablehlo.dot_general %854, %254, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %856 = stablehlo.transpose %855, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %857 = stablehlo.reshape %856 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %858 = stablehlo.reshape %857 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %859 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %860 = stablehlo.dot_general %858, %859, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %861 = stablehlo.reshape %860 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.self_attn.o_proj
    %862 = stablehlo.multiply %861, %861 : tensor<4x1x64xf32>
    %863 = stablehlo.reduce(%862 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %864 = stablehlo.reshape %863 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %865 = stablehlo.multiply %864, %42 : tensor<4x1x1xf32>
    %866 = stablehlo.add %865, %95 : tensor<4x1x1xf32>
    %867 = stablehlo.rsqrt %866 : tensor<4x1x1xf32>
    %868 = stablehlo.broadcast_in_dim %867, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %869 = stablehlo.multiply %861, %868 : tensor<4x1x64xf32>
    %870 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %871 = stablehlo.broadcast_in_dim %870, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %872 = stablehlo.multiply %869, %871 : tensor<4x1x64xf32>  // model.layers.2.post_attention_layernorm
    %873 = stablehlo.add %786, %872 : tensor<4x1x64xf32>
    %874 = stablehlo.add %873, %817 : tensor<4x1x64xf32>
    %875 = stablehlo.multiply %874, %304 : tensor<4x1x64xf32>
    %876 = stablehlo.multiply %875, %875 : tensor<4x1x64xf32>
    %877 = stablehlo.reduce(%876 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %878 = stablehlo.reshape %877 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %879 = stablehlo.multiply %878, %42 : tensor<4x1x1xf32>
    %880 = stablehlo.add %879, %95 : tensor<4x1x1xf32>
    %881 = stablehlo.rsqrt %880 : tensor<4x1x1xf32>
    %882 = stablehlo.broadcast_in_dim %881, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %883 = stablehlo.multiply %875, %882 : tensor<4x1x64xf32>
    %884 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %885 = stablehlo.broadcast_in_dim %884, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %886 = stablehlo.multiply %883, %885 : tensor<4x1x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %887 = stablehlo.reshape %886 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %888 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %889 = stablehlo.dot_general %887, %888, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<128x64xf32>) -> tensor<4x128xf32>
    %890 = stablehlo.reshape %889 : (tensor<4x128xf32>) -> tensor<4x1x128xf32>  // model.layers.2.mlp.gate_proj
    %891 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x128xf32>
    %892 = stablehlo.multiply %890, %891 : tensor<4x1x128xf32>
    %893 = stablehlo.multiply %890, %890 : tensor<4x1x128xf32>
    %894 = stablehlo.multiply %893, %890 : tensor<4x1x128xf32>
    %895 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x128xf32>
    %896 = stablehlo.multiply %894, %895 : tensor<4x1x128xf32>
    %897 = stablehlo.add %890, %896 : tensor<4x1x128xf32>
    %898 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x128xf32>
    %899 = stablehlo.multiply %897, %898 : tensor<4x1x128xf32>
    %900 = stablehlo.tanh %899 : tensor<4x1x128xf32>
    %901 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x128xf32>
    %902 = stablehlo.add %900, %901 : tensor<4x1x128xf32>
    %903 = stablehlo.multiply %892, %902 : tensor<4x1x128xf32>  // model.layers.2.mlp.act_fn
    %904 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %905 = stablehlo.dot_general %887, %904, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<128x64xf32>) -> tensor<4x128xf32>
    %906 = stablehlo.reshape %905 : (tensor<4x128xf32>) -> tensor<4x1x128xf32>  // model.layers.2.mlp.up_proj
    %907 = stablehlo.multiply %903, %906 : tensor<4x1x128xf32>
    %908 = stablehlo.reshape %907 : (tensor<4x1x128xf32>) -> tensor<4x128xf32>
    %909 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x128xbf16>) -> tensor<64x128xf32>
    %910 = stablehlo.dot_general %908, %909, contracting_dims = [1] x [1] : (tensor<4x128xf32>, tensor<64x128xf32>) -> tensor<4x64xf32>
    %911 = stablehlo.reshape %910 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.mlp.down_proj
    %912 = stablehlo.multiply %911, %911 : tensor<4x1x64xf32>
    %913 = stablehlo.reduce(%912 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %914 = stablehlo.reshape %913 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %915 = stablehlo.multiply %914, %42 : tensor<4x1x1xf32>
    %916 = stablehlo.add %915, %95 : tensor<4x1x1xf32>
    %917 = stablehlo.rsqrt %916 : tensor<4x1x1xf32>
    %918 = stablehlo.broadcast_in_dim %917, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %919 = stablehlo.multiply %911, %918 : tensor<4x1x64xf32>
    %920 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %921 = stablehlo.broadcast_in_dim %920, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %922 = stablehlo.multiply %919, %921 : tensor<4x1x64xf32>  // model.layers.2.post_feedforward_layernorm
    %923 = stablehlo.add %875, %922 : tensor<4x1x64xf32>
    %924 = stablehlo.multiply %923, %923 : tensor<4x1x64xf32>
    %925 = stablehlo.reduce(%924 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %926 = stablehlo.reshape %925 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %927 = stablehlo.multiply %926, %42 : tensor<4x1x1xf32>
    %928 = stablehlo.add %927, %95 : tensor<4x1x1xf32>
    %929 = stablehlo.rsqrt %928 : tensor<4x1x1xf32>
    %930 = stablehlo.broadcast_in_dim %929, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %931 = stablehlo.multiply %923, %930 : tensor<4x1x64xf32>
    %932 = stablehlo.multiply %931, %770 : tensor<4x1x64xf32>  // model.layers.2.altup.router_norm
    %933 = stablehlo.multiply %932, %103 : tensor<4x1x64xf32>
    %934 = stablehlo.reshape %933 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %935 = stablehlo.dot_general %934, %774, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %936 = stablehlo.reshape %935 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.2.altup.modality_router
    %937 = stablehlo.tanh %936 : tensor<4x1x4xf32>
    %938 = stablehlo.reshape %937 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %939 = stablehlo.convert %model.layers.2.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %940 = stablehlo.dot_general %938, %939, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %941 = stablehlo.reshape %940 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.2.altup.correction_coefs
    %942 = stablehlo.add %941, %390 : tensor<4x1x4xf32>
    %943 = stablehlo.subtract %923, %786 : tensor<4x1x64xf32>
    %944 = stablehlo.reshape %943 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %945 = stablehlo.reshape %942 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %946 = stablehlo.broadcast_in_dim %944, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %947 = stablehlo.broadcast_in_dim %945, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x64xf32>
    %948 = stablehlo.multiply %946, %947 : tensor<4x1x4x64xf32>
    %949 = stablehlo.add %948, %784 : tensor<4x1x4x64xf32>
    %950 = stablehlo.slice %949 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %951 = stablehlo.reshape %950 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %952 = stablehlo.convert %model.layers.2.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %953 = stablehlo.broadcast_in_dim %952, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %954 = stablehlo.multiply %951, %953 : tensor<4x1x64xf32>
    %955 = stablehlo.reshape %954 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %956 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %957 = stablehlo.dot_general %955, %956, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %958 = stablehlo.reshape %957 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.2.per_layer_input_gate
    %959 = stablehlo.multiply %958, %408 : tensor<4x1x32xf32>
    %960 = stablehlo.multiply %958, %958 : tensor<4x1x32xf32>
    %961 = stablehlo.multiply %960, %958 : tensor<4x1x32xf32>
    %962 = stablehlo.multiply %961, %412 : tensor<4x1x32xf32>
    %963 = stablehlo.add %958, %962 : tensor<4x1x32xf32>
    %964 = stablehlo.multiply %963, %415 : tensor<4x1x32xf32>
    %965 = stablehlo.tanh %964 : tensor<4x1x32xf32>
    %966 = stablehlo.add %965, %418 : tensor<4x1x32xf32>
    %967 = stablehlo.multiply %959, %966 : tensor<4x1x32xf32>  // model.layers.2.act_fn
    %968 = stablehlo.multiply %967, %758 : tensor<4x1x32xf32>
    %969 = stablehlo.reshape %968 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %970 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %971 = stablehlo.dot_general %969, %970, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %972 = stablehlo.reshape %971 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.per_layer_projection
    %973 = stablehlo.multiply %972, %972 : tensor<4x1x64xf32>
    %974 = stablehlo.reduce(%973 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %975 = stablehlo.reshape %974 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %976 = stablehlo.multiply %975, %42 : tensor<4x1x1xf32>
    %977 = stablehlo.add %976, %95 : tensor<4x1x1xf32>
    %978 = stablehlo.rsqrt %977 : tensor<4x1x1xf32>
    %979 = stablehlo.broadcast_in_dim %978, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %980 = stablehlo.multiply %972, %979 : tensor<4x1x64xf32>
    %981 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %982 = stablehlo.broadcast_in_dim %981, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %983 = stablehlo.multiply %980, %982 : tensor<4x1x64xf32>  // model.layers.2.post_per_layer_input_norm
    %984 = stablehlo.slice %949 [0:4, 0:1, 1:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x3x64xf32>
    %985 = stablehlo.reshape %983 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %986 = stablehlo.broadcast_in_dim %985, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %987 = stablehlo.add %984, %986 : tensor<4x1x3x64xf32>
    %988 = stablehlo.concatenate %950, %987, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x4x64xf32>  // model.layers.2
    %989 = stablehlo.slice %38 [0:4, 0:1, 3:4, 0:32] : (tensor<4x1x4x32xf32>) -> tensor<4x1x1x32xf32>
    %990 = stablehlo.reshape %989 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %991 = stablehlo.slice %988 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %992 = stablehlo.reshape %991 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %993 = stablehlo.multiply %992, %992 : tensor<4x1x64xf32>
    %994 = stablehlo.reduce(%993 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %995 = stablehlo.reshape %994 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %996 = stablehlo.multiply %995, %42 : tensor<4x1x1xf32>
    %997 = stablehlo.add %996, %95 : tensor<4x1x1xf32>
    %998 = stablehlo.rsqrt %997 : tensor<4x1x1xf32>
    %999 = stablehlo.broadcast_in_dim %998, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1000 = stablehlo.multiply %992, %999 : tensor<4x1x64xf32>
    %1001 = stablehlo.convert %model.layers.3.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1002 = stablehlo.broadcast_in_dim %1001, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1003 = stablehlo.multiply %1000, %1002 : tensor<4x1x64xf32>  // model.layers.3.altup.router_norm
    %1004 = stablehlo.multiply %1003, %103 : tensor<4x1x64xf32>
    %1005 = stablehlo.reshape %1004 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1006 = stablehlo.convert %model.layers.3.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %1007 = stablehlo.dot_general %1005, %1006, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %1008 = stablehlo.reshape %1007 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.3.altup.modality_router
    %1009 = stablehlo.tanh %1008 : tensor<4x1x4xf32>
    %1010 = stablehlo.reshape %1009 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %1011 = stablehlo.convert %model.layers.3.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %1012 = stablehlo.dot_general %1010, %1011, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<16x4xf32>) -> tensor<4x16xf32>
    %1013 = stablehlo.reshape %1012 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.3.altup.prediction_coefs
    %1014 = stablehlo.reshape %1013 : (tensor<4x1x16xf32>) -> tensor<4x1x4x4xf32>
    %1015 = stablehlo.dot_general %1014, %988, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x1x4x4xf32>, tensor<4x1x4x64xf32>) -> tensor<4x1x4x64xf32>
    %1016 = stablehlo.add %1015, %988 : tensor<4x1x4x64xf32>
    %1017 = stablehlo.slice %1016 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1018 = stablehlo.reshape %1017 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1019 = stablehlo.multiply %1018, %1018 : tensor<4x1x64xf32>
    %1020 = stablehlo.reduce(%1019 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1021 = stablehlo.reshape %1020 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1022 = stablehlo.multiply %1021, %42 : tensor<4x1x1xf32>
    %1023 = stablehlo.add %1022, %95 : tensor<4x1x1xf32>
    %1024 = stablehlo.rsqrt %1023 : tensor<4x1x1xf32>
    %1025 = stablehlo.broadcast_in_dim %1024, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1026 = stablehlo.multiply %1018, %1025 : tensor<4x1x64xf32>
    %1027 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1028 = stablehlo.broadcast_in_dim %1027, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1029 = stablehlo.multiply %1026, %1028 : tensor<4x1x64xf32>  // model.layers.3.input_layernorm
    %1030 = stablehlo.reshape %1029 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1031 = stablehlo.convert %model.layers.3.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1032 = stablehlo.dot_general %1030, %1031, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1033 = stablehlo.reshape %1032 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.3.laurel.linear_left
    %1034 = stablehlo.reshape %1033 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1035 = stablehlo.convert %model.layers.3.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1036 = stablehlo.dot_general %1034, %1035, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1037 = stablehlo.reshape %1036 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.3.laurel.linear_right
    %1038 = stablehlo.multiply %1037, %1037 : tensor<4x1x64xf32>
    %1039 = stablehlo.reduce(%1038 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1040 = stablehlo.reshape %1039 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1041 = stablehlo.multiply %1040, %42 : tensor<4x1x1xf32>
    %1042 = stablehlo.add %1041, %95 : tensor<4x1x1xf32>
    %1043 = stablehlo.rsqrt %1042 : tensor<4x1x1xf32>
    %1044 = stablehlo.broadcast_in_dim %1043, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1045 = stablehlo.multiply %1037, %1044 : tensor<4x1x64xf32>
    %1046 = stablehlo.convert %model.layers.3.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1047 = stablehlo.broadcast_in_dim %1046, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1048 = stablehlo.multiply %1045, %1047 : tensor<4x1x64xf32>  // model.layers.3.laurel.post_laurel_norm
    %1049 = stablehlo.add %1029, %1048 : tensor<4x1x64xf32>  // model.layers.3.laurel
    %1050 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1051 = stablehlo.dot_general %1030, %1050, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %1052 = stablehlo.reshape %1051 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.3.self_attn.q_proj
    %1053 = stablehlo.reshape %1052 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %1054 = stablehlo.multiply %1053, %1053 : tensor<4x1x4x24xf32>
    %1055 = stablehlo.reduce(%1054 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %1056 = stablehlo.reshape %1055 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %1057 = stablehlo.multiply %1056, %157 : tensor<4x1x4x1xf32>
    %1058 = stablehlo.add %1057, %27 : tensor<4x1x4x1xf32>
    %1059 = stablehlo.rsqrt %1058 : tensor<4x1x4x1xf32>
    %1060 = stablehlo.broadcast_in_dim %1059, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %1061 = stablehlo.multiply %1053, %1060 : tensor<4x1x4x24xf32>
    %1062 = stablehlo.convert %model.layers.3.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %1063 = stablehlo.broadcast_in_dim %1062, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %1064 = stablehlo.multiply %1061, %1063 : tensor<4x1x4x24xf32>  // model.layers.3.self_attn.q_norm
    %1065 = stablehlo.slice %1064 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1066 = stablehlo.slice %1064 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1067 = stablehlo.multiply %1065, %524 : tensor<4x1x4x12xf32>
    %1068 = stablehlo.multiply %1066, %526 : tensor<4x1x4x12xf32>
    %1069 = stablehlo.subtract %1067, %1068 : tensor<4x1x4x12xf32>
    %1070 = stablehlo.multiply %1066, %524 : tensor<4x1x4x12xf32>
    %1071 = stablehlo.multiply %1065, %526 : tensor<4x1x4x12xf32>
    %1072 = stablehlo.add %1070, %1071 : tensor<4x1x4x12xf32>
    %1073 = stablehlo.concatenate %1069, %1072, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %1074 = stablehlo.reshape %1073 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %1075 = stablehlo.dot_general %1074, %579, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %1076 = stablehlo.multiply %1075, %257 : tensor<4x2x1x2x256xf32>
    %1077 = stablehlo.select %594, %1076, %271 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %1078 = stablehlo.reduce(%1077 init: %274) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %1079 = stablehlo.reshape %1078 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %1080 = stablehlo.broadcast_in_dim %1079, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %1081 = stablehlo.subtract %1077, %1080 : tensor<4x2x1x2x256xf32>
    %1082 = stablehlo.exponential %1081 : tensor<4x2x1x2x256xf32>
    %1083 = stablehlo.reduce(%1082 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %1084 = stablehlo.reshape %1083 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %1085 = stablehlo.broadcast_in_dim %1084, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %1086 = stablehlo.divide %1082, %1085 : tensor<4x2x1x2x256xf32>
    %1087 = stablehlo.dot_general %1086, %588, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %1088 = stablehlo.transpose %1087, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %1089 = stablehlo.reshape %1088 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %1090 = stablehlo.reshape %1089 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %1091 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1092 = stablehlo.dot_general %1090, %1091, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %1093 = stablehlo.reshape %1092 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.3.self_attn.o_proj
    %1094 = stablehlo.multiply %1093, %1093 : tensor<4x1x64xf32>
    %1095 = stablehlo.reduce(%1094 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1096 = stablehlo.reshape %1095 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1097 = stablehlo.multiply %1096, %42 : tensor<4x1x1xf32>
    %1098 = stablehlo.add %1097, %95 : tensor<4x1x1xf32>
    %1099 = stablehlo.rsqrt %1098 : tensor<4x1x1xf32>
    %1100 = stablehlo.broadcast_in_dim %1099, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1101 = stablehlo.multiply %1093, %1100 : tensor<4x1x64xf32>
    %1102 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1103 = stablehlo.broadcast_in_dim %1102, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1104 = stablehlo.multiply %1101, %1103 : tensor<4x1x64xf32>  // model.layers.3.post_attention_layernorm
    %1105 = stablehlo.add %1018, %1104 : tensor<4x1x64xf32>
    %1106 = stablehlo.add %1105, %1049 : tensor<4x1x64xf32>
    %1107 = stablehlo.multiply %1106, %304 : tensor<4x1x64xf32>
    %1108 = stablehlo.multiply %1107, %1107 : tensor<4x1x64xf32>
    %1109 = stablehlo.reduce(%1108 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1110 = stablehlo.reshape %1109 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1111 = stablehlo.multiply %1110, %42 : tensor<4x1x1xf32>
    %1112 = stablehlo.add %1111, %95 : tensor<4x1x1xf32>
    %1113 = stablehlo.rsqrt %1112 : tensor<4x1x1xf32>
    %1114 = stablehlo.broadcast_in_dim %1113, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1115 = stablehlo.multiply %1107, %1114 : tensor<4x1x64xf32>
    %1116 = stablehlo.convert %model.layers.3.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1117 = stablehlo.broadcast_in_dim %1116, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1118 = stablehlo.multiply %1115, %1117 : tensor<4x1x64xf32>  // model.layers.3.pre_feedforward_layernorm
    %1119 = stablehlo.reshape %1118 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1120 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1121 = stablehlo.dot_general %1119, %1120, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %1122 = stablehlo.reshape %1121 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.3.mlp.gate_proj
    %1123 = stablehlo.multiply %1122, %659 : tensor<4x1x96xf32>
    %1124 = stablehlo.multiply %1122, %1122 : tensor<4x1x96xf32>
    %1125 = stablehlo.multiply %1124, %1122 : tensor<4x1x96xf32>
    %1126 = stablehlo.multiply %1125, %663 : tensor<4x1x96xf32>
    %1127 = stablehlo.add %1122, %1126 : tensor<4x1x96xf32>
    %1128 = stablehlo.multiply %1127, %666 : tensor<4x1x96xf32>
    %1129 = stablehlo.tanh %1128 : tensor<4x1x96xf32>
    %1130 = stablehlo.add %1129, %669 : tensor<4x1x96xf32>
    %1131 = stablehlo.multiply %1123, %1130 : tensor<4x1x96xf32>  // model.layers.3.mlp.act_fn
    %1132 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1133 = stablehlo.dot_general %1119, %1132, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %1134 = stablehlo.reshape %1133 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.3.mlp.up_proj
    %1135 = stablehlo.multiply %1131, %1134 : tensor<4x1x96xf32>
    %1136 = stablehlo.reshape %1135 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %1137 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1138 = stablehlo.dot_general %1136, %1137, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %1139 = stablehlo.reshape %1138 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.3.mlp.down_proj
    %1140 = stablehlo.multiply %1139, %1139 : tensor<4x1x64xf32>
    %1141 = stablehlo.reduce(%1140 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1142 = stablehlo.reshape %1141 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1143 = stablehlo.multiply %1142, %42 : tensor<4x1x1xf32>
    %1144 = stablehlo.add %1143, %95 : tensor<4x1x1xf32>
    %1145 = stablehlo.rsqrt %1144 : tensor<4x1x1xf32>
    %1146 = stablehlo.broadcast_in_dim %1145, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1147 = stablehlo.multiply %1139, %1146 : tensor<4x1x64xf32>
    %1148 = stablehlo.convert %model.layers.3.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1149 = stablehlo.broadcast_in_dim %1148, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1150 = stablehlo.multiply %1147, %1149 : tensor<4x1x64xf32>  // model.layers.3.post_feedforward_layernorm
    %1151 = stablehlo.add %1107, %1150 : tensor<4x1x64xf32>
    %1152 = stablehlo.multiply %1151, %1151 : tensor<4x1x64xf32>
    %1153 = stablehlo.reduce(%1152 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1154 = stablehlo.reshape %1153 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1155 = stablehlo.multiply %1154, %42 : tensor<4x1x1xf32>
    %1156 = stablehlo.add %1155, %95 : tensor<4x1x1xf32>
    %1157 = stablehlo.rsqrt %1156 : tensor<4x1x1xf32>
    %1158 = stablehlo.broadcast_in_dim %1157, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1159 = stablehlo.multiply %1151, %1158 : tensor<4x1x64xf32>
    %1160 = stablehlo.multiply %1159, %1002 : tensor<4x1x64xf32>  // model.layers.3.altup.router_norm
    %1161 = stablehlo.multiply %1160, %103 : tensor<4x1x64xf32>
    %1162 = stablehlo.reshape %1161 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1163 = stablehlo.dot_general %1162, %1006, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %1164 = stablehlo.reshape %1163 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.3.altup.modality_router
    %1165 = stablehlo.tanh %1164 : tensor<4x1x4xf32>
    %1166 = stablehlo.reshape %1165 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %1167 = stablehlo.convert %model.layers.3.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %1168 = stablehlo.dot_general %1166, %1167, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %1169 = stablehlo.reshape %1168 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.3.altup.correction_coefs
    %1170 = stablehlo.add %1169, %390 : tensor<4x1x4xf32>
    %1171 = stablehlo.subtract %1151, %1018 : tensor<4x1x64xf32>
    %1172 = stablehlo.reshape %1171 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1173 = stablehlo.reshape %1170 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %1174 = stablehlo.broadcast_in_dim %1172, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %1175 = stablehlo.broadcast_in_dim %1173, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x64xf32>
    %1176 = stablehlo.multiply %1174, %1175 : tensor<4x1x4x64xf32>
    %1177 = stablehlo.add %1176, %1016 : tensor<4x1x4x64xf32>
    %1178 = stablehlo.slice %1177 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1179 = stablehlo.reshape %1178 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1180 = stablehlo.convert %model.layers.3.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %1181 = stablehlo.broadcast_in_dim %1180, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1182 = stablehlo.multiply %1179, %1181 : tensor<4x1x64xf32>
    %1183 = stablehlo.reshape %1182 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1184 = stablehlo.convert %model.layers.3.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1185 = stablehlo.dot_general %1183, %1184, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1186 = stablehlo.reshape %1185 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.3.per_layer_input_gate
    %1187 = stablehlo.multiply %1186, %408 : tensor<4x1x32xf32>
    %1188 = stablehlo.multiply %1186, %1186 : tensor<4x1x32xf32>
    %1189 = stablehlo.multiply %1188, %1186 : tensor<4x1x32xf32>
    %1190 = stablehlo.multiply %1189, %412 : tensor<4x1x32xf32>
    %1191 = stablehlo.add %1186, %1190 : tensor<4x1x32xf32>
    %1192 = stablehlo.multiply %1191, %415 : tensor<4x1x32xf32>
    %1193 = stablehlo.tanh %1192 : tensor<4x1x32xf32>
    %1194 = stablehlo.add %1193, %418 : tensor<4x1x32xf32>
    %1195 = stablehlo.multiply %1187, %1194 : tensor<4x1x32xf32>  // model.layers.3.act_fn
    %1196 = stablehlo.multiply %1195, %990 : tensor<4x1x32xf32>
    %1197 = stablehlo.reshape %1196 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1198 = stablehlo.convert %model.layers.3.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1199 = stablehlo.dot_general %1197, %1198, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1200 = stablehlo.reshape %1199 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.3.per_layer_projection
    %1201 = stablehlo.multiply %1200, %1200 : tensor<4x1x64xf32>
    %1202 = stablehlo.reduce(%1201 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1203 = stablehlo.reshape %1202 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1204 = stablehlo.multiply %1203, %42 : tensor<4x1x1xf32>
    %1205 = stablehlo.add %1204, %95 : tensor<4x1x1xf32>
    %1206 = stablehlo.rsqrt %1205 : tensor<4x1x1xf32>
    %1207 = stablehlo.broadcast_in_dim %1206, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1208 = stablehlo.multiply %1200, %1207 : tensor<4x1x64xf32>
    %1209 = stablehlo.convert %model.layers.3.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1210 = stablehlo.broadcast_in_dim %1209, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1211 = stablehlo.multiply %1208, %1210 : tensor<4x1x64xf32>  // model.layers.3.post_per_layer_input_norm
    %1212 = stablehlo.slice %1177 [0:4, 0:1, 1:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x3x64xf32>
    %1213 = stablehlo.reshape %1211 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1214 = stablehlo.broadcast_in_dim %1213, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %1215 = stablehlo.add %1212, %1214 : tensor<4x1x3x64xf32>
    %1216 = stablehlo.concatenate %1178, %1215, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x4x64xf32>  // model.layers.3
    %1217 = stablehlo.slice %1216 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1218 = stablehlo.reshape %1217 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1219 = stablehlo.multiply %1218, %1218 : tensor<4x1x64xf32>
    %1220 = stablehlo.reduce(%1219 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1221 = stablehlo.reshape %1220 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1222 = stablehlo.multiply %1221, %42 : tensor<4x1x1xf32>
    %1223 = stablehlo.sqrt %1222 : tensor<4x1x1xf32>
    %1224 = stablehlo.slice %1216 [0:4, 0:1, 1:2, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1225 = stablehlo.reshape %1224 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1226 = stablehlo.reshape %1225 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1227 = stablehlo.convert %model.altup_unembed_projections.0.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1228 = stablehlo.dot_general %1226, %1227, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %1229 = stablehlo.reshape %1228 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.altup_unembed_projections.0
    %1230 = stablehlo.multiply %1229, %1229 : tensor<4x1x64xf32>
    %1231 = stablehlo.reduce(%1230 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1232 = stablehlo.reshape %1231 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1233 = stablehlo.multiply %1232, %42 : tensor<4x1x1xf32>
    %1234 = stablehlo.maximum %1233, %52 : tensor<4x1x1xf32>
    %1235 = stablehlo.sqrt %1234 : tensor<4x1x1xf32>
    %1236 = stablehlo.divide %1223, %1235 : tensor<4x1x1xf32>
    %1237 = stablehlo.broadcast_in_dim %1236, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1238 = stablehlo.multiply %1229, %1237 : tensor<4x1x64xf32>
    %1239 = stablehlo.slice %1216 [0:4, 0:1, 2:3, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1240 = stablehlo.reshape %1239 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1241 = stablehlo.reshape %1240 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1242 = stablehlo.convert %model.altup_unembed_projections.1.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1243 = stablehlo.dot_general %1241, %1242, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %1244 = stablehlo.reshape %1243 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.altup_unembed_projections.1
    %1245 = stablehlo.multiply %1244, %1244 : tensor<4x1x64xf32>
    %1246 = stablehlo.reduce(%1245 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1247 = stablehlo.reshape %1246 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1248 = stablehlo.multiply %1247, %42 : tensor<4x1x1xf32>
    %1249 = stablehlo.maximum %1248, %52 : tensor<4x1x1xf32>
    %1250 = stablehlo.sqrt %1249 : tensor<4x1x1xf32>
    %1251 = stablehlo.divide %1223, %1250 : tensor<4x1x1xf32>
    %1252 = stablehlo.broadcast_in_dim %1251, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1253 = stablehlo.multiply %1244, %1252 : tensor<4x1x64xf32>
    %1254 = stablehlo.slice %1216 [0:4, 0:1, 3:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1255 = stablehlo.reshape %1254 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1256 = stablehlo.reshape %1255 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1257 = stablehlo.convert %model.altup_unembed_projections.2.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1258 = stablehlo.dot_general %1256, %1257, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %1259 = stablehlo.reshape %1258 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.altup_unembed_projections.2
    %1260 = stablehlo.multiply %1259, %1259 : tensor<4x1x64xf32>
    %1261 = stablehlo.reduce(%1260 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1262 = stablehlo.reshape %1261 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1263 = stablehlo.multiply %1262, %42 : tensor<4x1x1xf32>
    %1264 = stablehlo.maximum %1263, %52 : tensor<4x1x1xf32>
    %1265 = stablehlo.sqrt %1264 : tensor<4x1x1xf32>
    %1266 = stablehlo.divide %1223, %1265 : tensor<4x1x1xf32>
    %1267 = stablehlo.broadcast_in_dim %1266, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1268 = stablehlo.multiply %1259, %1267 : tensor<4x1x64xf32>
    %1269 = stablehlo.reshape %1218 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1270 = stablehlo.reshape %1238 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1271 = stablehlo.reshape %1253 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1272 = stablehlo.reshape %1268 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1273 = stablehlo.concatenate %1269, %1270, %1271, %1272, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x1x64xf32>, tensor<4x1x1x64xf32>, tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %1274 = stablehlo.reduce(%1273 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x4x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1275 = stablehlo.reshape %1274 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1276 = stablehlo.constant dense<2.50000000e-1> : tensor<4x1x1x64xf32>
    %1277 = stablehlo.multiply %1275, %1276 : tensor<4x1x1x64xf32>
    %1278 = stablehlo.reshape %1277 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1279 = stablehlo.multiply %1278, %1278 : tensor<4x1x64xf32>
    %1280 = stablehlo.reduce(%1279 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1281 = stablehlo.reshape %1280 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1282 = stablehlo.multiply %1281, %42 : tensor<4x1x1xf32>
    %1283 = stablehlo.add %1282, %95 : tensor<4x1x1xf32>
    %1284 = stablehlo.rsqrt %1283 : tensor<4x1x1xf32>
    %1285 = stablehlo.broadcast_in_dim %1284, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1286 = stablehlo.multiply %1278, %1285 : tensor<4x1x64xf32>
    %1287 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1288 = stablehlo.broadcast_in_dim %1287, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1289 = stablehlo.multiply %1286, %1288 : tensor<4x1x64xf32>  // model.norm
    %1290 = stablehlo.reshape %1289 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1291 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1292 = stablehlo.dot_general %1290, %1291, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %1293 = stablehlo.reshape %1292 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %1294 = stablehlo.constant dense<1.20000000e1> : tensor<4x1x311xf32>
    %1295 = stablehlo.divide %1293, %1294 : tensor<4x1x311xf32>
    %1296 = stablehlo.tanh %1295 : tensor<4x1x311xf32>
    %1297 = stablehlo.multiply %1296, %1294 : tensor<4x1x311xf32>
    return %1297, %245, %254, %579, %588 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
