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
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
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
    %172 = stablehlo.slice %171 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %173 = stablehlo.negate %172 : tensor<4x1x1x12xf32>
    %174 = stablehlo.slice %171 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %175 = stablehlo.concatenate %173, %174, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %176 = stablehlo.reshape %165 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %177 = stablehlo.slice %176 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %178 = stablehlo.reshape %171 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %179 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %180 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %181 = stablehlo.multiply %179, %180 : tensor<4x1x4x2x12xf32>
    %182 = stablehlo.slice %176 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %183 = stablehlo.reshape %175 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %184 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %185 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %186 = stablehlo.multiply %184, %185 : tensor<4x1x4x2x12xf32>
    %187 = stablehlo.add %181, %186 : tensor<4x1x4x2x12xf32>
    %188 = stablehlo.reshape %187 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %189 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %190 = stablehlo.dot_general %130, %189, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %192 = stablehlo.reshape %191 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %193 = stablehlo.multiply %192, %192 : tensor<4x1x2x24xf32>
    %194 = stablehlo.reduce(%193 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %195 = stablehlo.reshape %194 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %196 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %197 = stablehlo.multiply %195, %196 : tensor<4x1x2x1xf32>
    %198 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %199 = stablehlo.add %197, %198 : tensor<4x1x2x1xf32>
    %200 = stablehlo.rsqrt %199 : tensor<4x1x2x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %202 = stablehlo.multiply %192, %201 : tensor<4x1x2x24xf32>
    %203 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %205 = stablehlo.multiply %202, %204 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %206 = stablehlo.reshape %205 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %207 = stablehlo.slice %206 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %209 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %210 = stablehlo.multiply %208, %209 : tensor<4x1x2x2x12xf32>
    %211 = stablehlo.slice %206 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %213 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %214 = stablehlo.multiply %212, %213 : tensor<4x1x2x2x12xf32>
    %215 = stablehlo.add %210, %214 : tensor<4x1x2x2x12xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %217 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %218 = stablehlo.dot_general %130, %217, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %219 = stablehlo.reshape %218 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %220 = stablehlo.reshape %219 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %221 = stablehlo.multiply %220, %220 : tensor<4x1x2x24xf32>
    %222 = stablehlo.reduce(%221 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %224 = stablehlo.multiply %223, %196 : tensor<4x1x2x1xf32>
    %225 = stablehlo.add %224, %198 : tensor<4x1x2x1xf32>
    %226 = stablehlo.rsqrt %225 : tensor<4x1x2x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %228 = stablehlo.multiply %220, %227 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.v_norm
    %229 = stablehlo.transpose %216, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %230 = stablehlo.constant dense<0> : tensor<i32>
    %231 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %232 = stablehlo.reshape %231 : (tensor<1xi32>) -> tensor<i32>
    %233 = stablehlo.slice %229 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %234 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %233, %230, %230, %230, %232 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %235 = stablehlo.constant dense<1> : tensor<i32>
    %236 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %237 = stablehlo.reshape %236 : (tensor<1xi32>) -> tensor<i32>
    %238 = stablehlo.slice %229 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %239 = stablehlo.dynamic_update_slice %234, %238, %235, %230, %230, %237 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %240 = stablehlo.constant dense<2> : tensor<i32>
    %241 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %242 = stablehlo.reshape %241 : (tensor<1xi32>) -> tensor<i32>
    %243 = stablehlo.slice %229 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %244 = stablehlo.dynamic_update_slice %239, %243, %240, %230, %230, %242 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %245 = stablehlo.constant dense<3> : tensor<i32>
    %246 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %247 = stablehlo.reshape %246 : (tensor<1xi32>) -> tensor<i32>
    %248 = stablehlo.slice %229 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %249 = stablehlo.dynamic_update_slice %244, %248, %245, %230, %230, %247 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %250 = stablehlo.transpose %228, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %251 = stablehlo.slice %250 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %252 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %251, %230, %230, %232, %230 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %253 = stablehlo.slice %250 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %254 = stablehlo.dynamic_update_slice %252, %253, %235, %230, %237, %230 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %255 = stablehlo.slice %250 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %256 = stablehlo.dynamic_update_slice %254, %255, %240, %230, %242, %230 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %257 = stablehlo.slice %250 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %258 = stablehlo.dynamic_update_slice %256, %257, %245, %230, %247, %230 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %259 = stablehlo.reshape %188 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %260 = stablehlo.dot_general %259, %249, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %261 = stablehlo.constant dense<1.00000000e0> : tensor<4x2x1x2x256xf32>
    %262 = stablehlo.multiply %260, %261 : tensor<4x2x1x2x256xf32>
    %263 = stablehlo.reshape %169 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %264 = stablehlo.iota dim = 0 : tensor<256xi32>
    %265 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %266 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %267 = stablehlo.subtract %265, %266 : tensor<4x1x256xi32>
    %268 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %269 = stablehlo.compare GE, %267, %268 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %270 = stablehlo.constant dense<10> : tensor<4x1x256xi32>
    %271 = stablehlo.compare LT, %267, %270 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %272 = stablehlo.and %269, %271 : tensor<4x1x256xi1>
    %273 = stablehlo.reshape %272 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %274 = stablehlo.reshape %273 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %275 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %276 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %277 = stablehlo.select %276, %262, %275 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %278 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %279 = stablehlo.reduce(%277 init: %278) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %282 = stablehlo.subtract %277, %281 : tensor<4x2x1x2x256xf32>
    %283 = stablehlo.exponential %282 : tensor<4x2x1x2x256xf32>
    %284 = stablehlo.reduce(%283 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %285 = stablehlo.reshape %284 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %287 = stablehlo.divide %283, %286 : tensor<4x2x1x2x256xf32>
    %288 = stablehlo.dot_general %287, %258, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %289 = stablehlo.transpose %288, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %291 = stablehlo.reshape %290 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %292 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %293 = stablehlo.dot_general %291, %292, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %294 = stablehlo.reshape %293 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %295 = stablehlo.multiply %294, %294 : tensor<4x1x64xf32>
    %296 = stablehlo.reduce(%295 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %298 = stablehlo.multiply %297, %42 : tensor<4x1x1xf32>
    %299 = stablehlo.add %298, %95 : tensor<4x1x1xf32>
    %300 = stablehlo.rsqrt %299 : tensor<4x1x1xf32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %302 = stablehlo.multiply %294, %301 : tensor<4x1x64xf32>
    %303 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %305 = stablehlo.multiply %302, %304 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %306 = stablehlo.add %118, %305 : tensor<4x1x64xf32>
    %307 = stablehlo.add %306, %149 : tensor<4x1x64xf32>
    %308 = stablehlo.constant dense<7.07106769e-1> : tensor<4x1x64xf32>
    %309 = stablehlo.multiply %307, %308 : tensor<4x1x64xf32>
    %310 = stablehlo.multiply %309, %309 : tensor<4x1x64xf32>
    %311 = stablehlo.reduce(%310 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %312 = stablehlo.reshape %311 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %313 = stablehlo.multiply %312, %42 : tensor<4x1x1xf32>
    %314 = stablehlo.add %313, %95 : tensor<4x1x1xf32>
    %315 = stablehlo.rsqrt %314 : tensor<4x1x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %317 = stablehlo.multiply %309, %316 : tensor<4x1x64xf32>
    %318 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %320 = stablehlo.multiply %317, %319 : tensor<4x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %321 = stablehlo.reshape %320 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %322 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %323 = stablehlo.dot_general %321, %322, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %324 = stablehlo.reshape %323 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %325 = stablehlo.reduce(%324 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x160xf32>, tensor<f32>) -> tensor<4x1xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %327 = stablehlo.constant dense<6.25000009e-3> : tensor<4x1x1xf32>
    %328 = stablehlo.multiply %326, %327 : tensor<4x1x1xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x160xf32>
    %330 = stablehlo.subtract %324, %329 : tensor<4x1x160xf32>
    %331 = stablehlo.multiply %330, %330 : tensor<4x1x160xf32>
    %332 = stablehlo.reduce(%331 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x160xf32>, tensor<f32>) -> tensor<4x1xf32>
    %333 = stablehlo.reshape %332 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %334 = stablehlo.multiply %333, %327 : tensor<4x1x1xf32>
    %335 = stablehlo.sqrt %334 : tensor<4x1x1xf32>
    %336 = stablehlo.constant dense<1.64485347e0> : tensor<4x1x1xf32>
    %337 = stablehlo.multiply %335, %336 : tensor<4x1x1xf32>
    %338 = stablehlo.add %328, %337 : tensor<4x1x1xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x160xf32>
    %340 = stablehlo.subtract %324, %339 : tensor<4x1x160xf32>
    %341 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x160xf32>
    %342 = stablehlo.maximum %340, %341 : tensor<4x1x160xf32>
    %343 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %344 = stablehlo.multiply %342, %343 : tensor<4x1x160xf32>
    %345 = stablehlo.multiply %342, %342 : tensor<4x1x160xf32>
    %346 = stablehlo.multiply %345, %342 : tensor<4x1x160xf32>
    %347 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %348 = stablehlo.multiply %346, %347 : tensor<4x1x160xf32>
    %349 = stablehlo.add %342, %348 : tensor<4x1x160xf32>
    %350 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %351 = stablehlo.multiply %349, %350 : tensor<4x1x160xf32>
    %352 = stablehlo.tanh %351 : tensor<4x1x160xf32>
    %353 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %354 = stablehlo.add %352, %353 : tensor<4x1x160xf32>
    %355 = stablehlo.multiply %344, %354 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %356 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %357 = stablehlo.dot_general %321, %356, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %358 = stablehlo.reshape %357 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %359 = stablehlo.multiply %355, %358 : tensor<4x1x160xf32>
    %360 = stablehlo.reshape %359 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %361 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %362 = stablehlo.dot_general %360, %361, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %363 = stablehlo.reshape %362 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %364 = stablehlo.multiply %363, %363 : tensor<4x1x64xf32>
    %365 = stablehlo.reduce(%364 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %366 = stablehlo.reshape %365 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %367 = stablehlo.multiply %366, %42 : tensor<4x1x1xf32>
    %368 = stablehlo.add %367, %95 : tensor<4x1x1xf32>
    %369 = stablehlo.rsqrt %368 : tensor<4x1x1xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %371 = stablehlo.multiply %363, %370 : tensor<4x1x64xf32>
    %372 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %374 = stablehlo.multiply %371, %373 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %375 = stablehlo.add %309, %374 : tensor<4x1x64xf32>
    %376 = stablehlo.multiply %375, %375 : tensor<4x1x64xf32>
    %377 = stablehlo.reduce(%376 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %378 = stablehlo.reshape %377 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %379 = stablehlo.multiply %378, %42 : tensor<4x1x1xf32>
    %380 = stablehlo.add %379, %95 : tensor<4x1x1xf32>
    %381 = stablehlo.rsqrt %380 : tensor<4x1x1xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %383 = stablehlo.multiply %375, %382 : tensor<4x1x64xf32>
    %384 = stablehlo.multiply %383, %101 : tensor<4x1x64xf32>  // model.layers.0.altup.router_norm
    %385 = stablehlo.multiply %384, %103 : tensor<4x1x64xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %387 = stablehlo.dot_general %386, %106, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %388 = stablehlo.reshape %387 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.0.altup.modality_router
    %389 = stablehlo.tanh %388 : tensor<4x1x4xf32>
    %390 = stablehlo.reshape %389 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %391 = stablehlo.convert %model.layers.0.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %392 = stablehlo.dot_general %390, %391, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %393 = stablehlo.reshape %392 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.0.altup.correction_coefs
    %394 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x4xf32>
    %395 = stablehlo.add %393, %394 : tensor<4x1x4xf32>
    %396 = stablehlo.subtract %375, %118 : tensor<4x1x64xf32>
    %397 = stablehlo.reshape %396 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %398 = stablehlo.reshape %395 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %399 = stablehlo.broadcast_in_dim %397, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %400 = stablehlo.broadcast_in_dim %398, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x64xf32>
    %401 = stablehlo.multiply %399, %400 : tensor<4x1x4x64xf32>
    %402 = stablehlo.add %401, %116 : tensor<4x1x4x64xf32>
    %403 = stablehlo.slice %402 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %404 = stablehlo.reshape %403 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %405 = stablehlo.convert %model.layers.0.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %407 = stablehlo.multiply %404, %406 : tensor<4x1x64xf32>
    %408 = stablehlo.reshape %407 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %409 = stablehlo.convert %model.layers.0.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %410 = stablehlo.dot_general %408, %409, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %411 = stablehlo.reshape %410 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.0.per_layer_input_gate
    %412 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x32xf32>
    %413 = stablehlo.multiply %411, %412 : tensor<4x1x32xf32>
    %414 = stablehlo.multiply %411, %411 : tensor<4x1x32xf32>
    %415 = stablehlo.multiply %414, %411 : tensor<4x1x32xf32>
    %416 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x32xf32>
    %417 = stablehlo.multiply %415, %416 : tensor<4x1x32xf32>
    %418 = stablehlo.add %411, %417 : tensor<4x1x32xf32>
    %419 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x32xf32>
    %420 = stablehlo.multiply %418, %419 : tensor<4x1x32xf32>
    %421 = stablehlo.tanh %420 : tensor<4x1x32xf32>
    %422 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x32xf32>
    %423 = stablehlo.add %421, %422 : tensor<4x1x32xf32>
    %424 = stablehlo.multiply %413, %423 : tensor<4x1x32xf32>  // model.layers.0.act_fn
    %425 = stablehlo.multiply %424, %88 : tensor<4x1x32xf32>
    %426 = stablehlo.reshape %425 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %427 = stablehlo.convert %model.layers.0.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %428 = stablehlo.dot_general %426, %427, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %429 = stablehlo.reshape %428 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.per_layer_projection
    %430 = stablehlo.multiply %429, %429 : tensor<4x1x64xf32>
    %431 = stablehlo.reduce(%430 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %432 = stablehlo.reshape %431 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %433 = stablehlo.multiply %432, %42 : tensor<4x1x1xf32>
    %434 = stablehlo.add %433, %95 : tensor<4x1x1xf32>
    %435 = stablehlo.rsqrt %434 : tensor<4x1x1xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %437 = stablehlo.multiply %429, %436 : tensor<4x1x64xf32>
    %438 = stablehlo.convert %model.layers.0.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %440 = stablehlo.multiply %437, %439 : tensor<4x1x64xf32>  // model.layers.0.post_per_layer_input_norm
    %441 = stablehlo.slice %402 [0:4, 0:1, 1:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x3x64xf32>
    %442 = stablehlo.reshape %440 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %443 = stablehlo.broadcast_in_dim %442, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %444 = stablehlo.add %441, %443 : tensor<4x1x3x64xf32>
    %445 = stablehlo.concatenate %403, %444, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x4x64xf32>  // model.layers.0
    %446 = stablehlo.slice %38 [0:4, 0:1, 1:2, 0:32] : (tensor<4x1x4x32xf32>) -> tensor<4x1x1x32xf32>
    %447 = stablehlo.reshape %446 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %448 = stablehlo.slice %445 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %449 = stablehlo.reshape %448 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %450 = stablehlo.multiply %449, %449 : tensor<4x1x64xf32>
    %451 = stablehlo.reduce(%450 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %452 = stablehlo.reshape %451 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %453 = stablehlo.multiply %452, %42 : tensor<4x1x1xf32>
    %454 = stablehlo.add %453, %95 : tensor<4x1x1xf32>
    %455 = stablehlo.rsqrt %454 : tensor<4x1x1xf32>
    %456 = stablehlo.broadcast_in_dim %455, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %457 = stablehlo.multiply %449, %456 : tensor<4x1x64xf32>
    %458 = stablehlo.convert %model.layers.1.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %459 = stablehlo.broadcast_in_dim %458, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %460 = stablehlo.multiply %457, %459 : tensor<4x1x64xf32>  // model.layers.1.altup.router_norm
    %461 = stablehlo.multiply %460, %103 : tensor<4x1x64xf32>
    %462 = stablehlo.reshape %461 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %463 = stablehlo.convert %model.layers.1.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %464 = stablehlo.dot_general %462, %463, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %465 = stablehlo.reshape %464 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.1.altup.modality_router
    %466 = stablehlo.tanh %465 : tensor<4x1x4xf32>
    %467 = stablehlo.reshape %466 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %468 = stablehlo.convert %model.layers.1.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %469 = stablehlo.dot_general %467, %468, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<16x4xf32>) -> tensor<4x16xf32>
    %470 = stablehlo.reshape %469 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.1.altup.prediction_coefs
    %471 = stablehlo.reshape %470 : (tensor<4x1x16xf32>) -> tensor<4x1x4x4xf32>
    %472 = stablehlo.dot_general %471, %445, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x1x4x4xf32>, tensor<4x1x4x64xf32>) -> tensor<4x1x4x64xf32>
    %473 = stablehlo.add %472, %445 : tensor<4x1x4x64xf32>
    %474 = stablehlo.slice %473 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %475 = stablehlo.reshape %474 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %476 = stablehlo.multiply %475, %475 : tensor<4x1x64xf32>
    %477 = stablehlo.reduce(%476 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %478 = stablehlo.reshape %477 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %479 = stablehlo.multiply %478, %42 : tensor<4x1x1xf32>
    %480 = stablehlo.add %479, %95 : tensor<4x1x1xf32>
    %481 = stablehlo.rsqrt %480 : tensor<4x1x1xf32>
    %482 = stablehlo.broadcast_in_dim %481, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %483 = stablehlo.multiply %475, %482 : tensor<4x1x64xf32>
    %484 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %485 = stablehlo.broadcast_in_dim %484, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %486 = stablehlo.multiply %483, %485 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %487 = stablehlo.reshape %486 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %488 = stablehlo.convert %model.layers.1.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %489 = stablehlo.dot_general %487, %488, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %490 = stablehlo.reshape %489 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.laurel.linear_left
    %491 = stablehlo.reshape %490 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %492 = stablehlo.convert %model.layers.1.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %493 = stablehlo.dot_general %491, %492, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %494 = stablehlo.reshape %493 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.laurel.linear_right
    %495 = stablehlo.multiply %494, %494 : tensor<4x1x64xf32>
    %496 = stablehlo.reduce(%495 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %497 = stablehlo.reshape %496 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %498 = stablehlo.multiply %497, %42 : tensor<4x1x1xf32>
    %499 = stablehlo.add %498, %95 : tensor<4x1x1xf32>
    %500 = stablehlo.rsqrt %499 : tensor<4x1x1xf32>
    %501 = stablehlo.broadcast_in_dim %500, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %502 = stablehlo.multiply %494, %501 : tensor<4x1x64xf32>
    %503 = stablehlo.convert %model.layers.1.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %504 = stablehlo.broadcast_in_dim %503, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %505 = stablehlo.multiply %502, %504 : tensor<4x1x64xf32>  // model.layers.1.laurel.post_laurel_norm
    %506 = stablehlo.add %486, %505 : tensor<4x1x64xf32>  // model.layers.1.laurel
    %507 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %508 = stablehlo.dot_general %487, %507, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %509 = stablehlo.reshape %508 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %510 = stablehlo.reshape %509 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %511 = stablehlo.multiply %510, %510 : tensor<4x1x4x24xf32>
    %512 = stablehlo.reduce(%511 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %513 = stablehlo.reshape %512 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %514 = stablehlo.multiply %513, %157 : tensor<4x1x4x1xf32>
    %515 = stablehlo.add %514, %27 : tensor<4x1x4x1xf32>
    %516 = stablehlo.rsqrt %515 : tensor<4x1x4x1xf32>
    %517 = stablehlo.broadcast_in_dim %516, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %518 = stablehlo.multiply %510, %517 : tensor<4x1x4x24xf32>
    %519 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %520 = stablehlo.broadcast_in_dim %519, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %521 = stablehlo.multiply %518, %520 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %522 = "stablehlo.gather"(%rope.global, %169) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %523 = stablehlo.reshape %522 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %524 = stablehlo.slice %523 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %525 = stablehlo.negate %524 : tensor<4x1x1x12xf32>
    %526 = stablehlo.slice %523 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %527 = stablehlo.concatenate %525, %526, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %528 = stablehlo.reshape %521 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %529 = stablehlo.slice %528 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %530 = stablehlo.reshape %523 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %531 = stablehlo.broadcast_in_dim %529, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %532 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %533 = stablehlo.multiply %531, %532 : tensor<4x1x4x2x12xf32>
    %534 = stablehlo.slice %528 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %535 = stablehlo.reshape %527 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %536 = stablehlo.broadcast_in_dim %534, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %537 = stablehlo.broadcast_in_dim %535, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %538 = stablehlo.multiply %536, %537 : tensor<4x1x4x2x12xf32>
    %539 = stablehlo.add %533, %538 : tensor<4x1x4x2x12xf32>
    %540 = stablehlo.reshape %539 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %541 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %542 = stablehlo.dot_general %487, %541, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %543 = stablehlo.reshape %542 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %544 = stablehlo.reshape %543 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %545 = stablehlo.multiply %544, %544 : tensor<4x1x2x24xf32>
    %546 = stablehlo.reduce(%545 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %547 = stablehlo.reshape %546 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %548 = stablehlo.multiply %547, %196 : tensor<4x1x2x1xf32>
    %549 = stablehlo.add %548, %198 : tensor<4x1x2x1xf32>
    %550 = stablehlo.rsqrt %549 : tensor<4x1x2x1xf32>
    %551 = stablehlo.broadcast_in_dim %550, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %552 = stablehlo.multiply %544, %551 : tensor<4x1x2x24xf32>
    %553 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %554 = stablehlo.broadcast_in_dim %553, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %555 = stablehlo.multiply %552, %554 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %556 = stablehlo.reshape %555 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %557 = stablehlo.slice %556 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %558 = stablehlo.broadcast_in_dim %557, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %559 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %560 = stablehlo.multiply %558, %559 : tensor<4x1x2x2x12xf32>
    %561 = stablehlo.slice %556 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %562 = stablehlo.broadcast_in_dim %561, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %563 = stablehlo.broadcast_in_dim %535, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %564 = stablehlo.multiply %562, %563 : tensor<4x1x2x2x12xf32>
    %565 = stablehlo.add %560, %564 : tensor<4x1x2x2x12xf32>
    %566 = stablehlo.reshape %565 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %567 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %568 = stablehlo.dot_general %487, %567, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %569 = stablehlo.reshape %568 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %570 = stablehlo.reshape %569 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %571 = stablehlo.multiply %570, %570 : tensor<4x1x2x24xf32>
    %572 = stablehlo.reduce(%571 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %573 = stablehlo.reshape %572 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %574 = stablehlo.multiply %573, %196 : tensor<4x1x2x1xf32>
    %575 = stablehlo.add %574, %198 : tensor<4x1x2x1xf32>
    %576 = stablehlo.rsqrt %575 : tensor<4x1x2x1xf32>
    %577 = stablehlo.broadcast_in_dim %576, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %578 = stablehlo.multiply %570, %577 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.v_norm
    %579 = stablehlo.transpose %566, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %580 = stablehlo.slice %579 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %581 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %580, %230, %230, %230, %232 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %582 = stablehlo.slice %579 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %583 = stablehlo.dynamic_update_slice %581, %582, %235, %230, %230, %237 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %584 = stablehlo.slice %579 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %585 = stablehlo.dynamic_update_slice %583, %584, %240, %230, %230, %242 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %586 = stablehlo.slice %579 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %587 = stablehlo.dynamic_update_slice %585, %586, %245, %230, %230, %247 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %588 = stablehlo.transpose %578, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %589 = stablehlo.slice %588 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %590 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %589, %230, %230, %232, %230 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %591 = stablehlo.slice %588 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %592 = stablehlo.dynamic_update_slice %590, %591, %235, %230, %237, %230 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %593 = stablehlo.slice %588 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %594 = stablehlo.dynamic_update_slice %592, %593, %240, %230, %242, %230 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %595 = stablehlo.slice %588 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %596 = stablehlo.dynamic_update_slice %594, %595, %245, %230, %247, %230 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %597 = stablehlo.reshape %540 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %598 = stablehlo.dot_general %597, %587, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %599 = stablehlo.multiply %598, %261 : tensor<4x2x1x2x256xf32>
    %600 = stablehlo.reshape %269 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %601 = stablehlo.reshape %600 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %602 = stablehlo.broadcast_in_dim %601, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %603 = stablehlo.select %602, %599, %275 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %604 = stablehlo.reduce(%603 init: %278) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %605 = stablehlo.reshape %604 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %606 = stablehlo.broadcast_in_dim %605, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %607 = stablehlo.subtract %603, %606 : tensor<4x2x1x2x256xf32>
    %608 = stablehlo.exponential %607 : tensor<4x2x1x2x256xf32>
    %609 = stablehlo.reduce(%608 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %610 = stablehlo.reshape %609 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %611 = stablehlo.broadcast_in_dim %610, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %612 = stablehlo.divide %608, %611 : tensor<4x2x1x2x256xf32>
    %613 = stablehlo.dot_general %612, %596, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %614 = stablehlo.transpose %613, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %615 = stablehlo.reshape %614 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %616 = stablehlo.reshape %615 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %617 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %618 = stablehlo.dot_general %616, %617, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %619 = stablehlo.reshape %618 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %620 = stablehlo.multiply %619, %619 : tensor<4x1x64xf32>
    %621 = stablehlo.reduce(%620 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %622 = stablehlo.reshape %621 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %623 = stablehlo.multiply %622, %42 : tensor<4x1x1xf32>
    %624 = stablehlo.add %623, %95 : tensor<4x1x1xf32>
    %625 = stablehlo.rsqrt %624 : tensor<4x1x1xf32>
    %626 = stablehlo.broadcast_in_dim %625, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %627 = stablehlo.multiply %619, %626 : tensor<4x1x64xf32>
    %628 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %629 = stablehlo.broadcast_in_dim %628, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %630 = stablehlo.multiply %627, %629 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %631 = stablehlo.add %475, %630 : tensor<4x1x64xf32>
    %632 = stablehlo.add %631, %506 : tensor<4x1x64xf32>
    %633 = stablehlo.multiply %632, %308 : tensor<4x1x64xf32>
    %634 = stablehlo.multiply %633, %633 : tensor<4x1x64xf32>
    %635 = stablehlo.reduce(%634 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %636 = stablehlo.reshape %635 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %637 = stablehlo.multiply %636, %42 : tensor<4x1x1xf32>
    %638 = stablehlo.add %637, %95 : tensor<4x1x1xf32>
    %639 = stablehlo.rsqrt %638 : tensor<4x1x1xf32>
    %640 = stablehlo.broadcast_in_dim %639, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %641 = stablehlo.multiply %633, %640 : tensor<4x1x64xf32>
    %642 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %643 = stablehlo.broadcast_in_dim %642, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %644 = stablehlo.multiply %641, %643 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %645 = stablehlo.reshape %644 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %646 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %647 = stablehlo.dot_general %645, %646, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %648 = stablehlo.reshape %647 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.gate_proj
    %649 = stablehlo.reduce(%648 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %650 = stablehlo.reshape %649 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %651 = stablehlo.constant dense<1.04166670e-2> : tensor<4x1x1xf32>
    %652 = stablehlo.multiply %650, %651 : tensor<4x1x1xf32>
    %653 = stablehlo.broadcast_in_dim %652, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %654 = stablehlo.subtract %648, %653 : tensor<4x1x96xf32>
    %655 = stablehlo.multiply %654, %654 : tensor<4x1x96xf32>
    %656 = stablehlo.reduce(%655 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %657 = stablehlo.reshape %656 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %658 = stablehlo.multiply %657, %651 : tensor<4x1x1xf32>
    %659 = stablehlo.sqrt %658 : tensor<4x1x1xf32>
    %660 = stablehlo.constant dense<2.53347158e-1> : tensor<4x1x1xf32>
    %661 = stablehlo.multiply %659, %660 : tensor<4x1x1xf32>
    %662 = stablehlo.add %652, %661 : tensor<4x1x1xf32>
    %663 = stablehlo.broadcast_in_dim %662, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %664 = stablehlo.subtract %648, %663 : tensor<4x1x96xf32>
    %665 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x96xf32>
    %666 = stablehlo.maximum %664, %665 : tensor<4x1x96xf32>
    %667 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x96xf32>
    %668 = stablehlo.multiply %666, %667 : tensor<4x1x96xf32>
    %669 = stablehlo.multiply %666, %666 : tensor<4x1x96xf32>
    %670 = stablehlo.multiply %669, %666 : tensor<4x1x96xf32>
    %671 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x96xf32>
    %672 = stablehlo.multiply %670, %671 : tensor<4x1x96xf32>
    %673 = stablehlo.add %666, %672 : tensor<4x1x96xf32>
    %674 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x96xf32>
    %675 = stablehlo.multiply %673, %674 : tensor<4x1x96xf32>
    %676 = stablehlo.tanh %675 : tensor<4x1x96xf32>
    %677 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x96xf32>
    %678 = stablehlo.add %676, %677 : tensor<4x1x96xf32>
    %679 = stablehlo.multiply %668, %678 : tensor<4x1x96xf32>  // model.layers.1.mlp.act_fn
    %680 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %681 = stablehlo.dot_general %645, %680, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %682 = stablehlo.reshape %681 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.up_proj
    %683 = stablehlo.multiply %679, %682 : tensor<4x1x96xf32>
    %684 = stablehlo.reshape %683 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %685 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %686 = stablehlo.dot_general %684, %685, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %687 = stablehlo.reshape %686 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %688 = stablehlo.multiply %687, %687 : tensor<4x1x64xf32>
    %689 = stablehlo.reduce(%688 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %690 = stablehlo.reshape %689 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %691 = stablehlo.multiply %690, %42 : tensor<4x1x1xf32>
    %692 = stablehlo.add %691, %95 : tensor<4x1x1xf32>
    %693 = stablehlo.rsqrt %692 : tensor<4x1x1xf32>
    %694 = stablehlo.broadcast_in_dim %693, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %695 = stablehlo.multiply %687, %694 : tensor<4x1x64xf32>
    %696 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %697 = stablehlo.broadcast_in_dim %696, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %698 = stablehlo.multiply %695, %697 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %699 = stablehlo.add %633, %698 : tensor<4x1x64xf32>
    %700 = stablehlo.multiply %699, %699 : tensor<4x1x64xf32>
    %701 = stablehlo.reduce(%700 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %702 = stablehlo.reshape %701 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %703 = stablehlo.multiply %702, %42 : tensor<4x1x1xf32>
    %704 = stablehlo.add %703, %95 : tensor<4x1x1xf32>
    %705 = stablehlo.rsqrt %704 : tensor<4x1x1xf32>
    %706 = stablehlo.broadcast_in_dim %705, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %707 = stablehlo.multiply %699, %706 : tensor<4x1x64xf32>
    %708 = stablehlo.multiply %707, %459 : tensor<4x1x64xf32>  // model.layers.1.altup.router_norm
    %709 = stablehlo.multiply %708, %103 : tensor<4x1x64xf32>
    %710 = stablehlo.reshape %709 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %711 = stablehlo.dot_general %710, %463, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %712 = stablehlo.reshape %711 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.1.altup.modality_router
    %713 = stablehlo.tanh %712 : tensor<4x1x4xf32>
    %714 = stablehlo.reshape %713 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %715 = stablehlo.convert %model.layers.1.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %716 = stablehlo.dot_general %714, %715, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %717 = stablehlo.reshape %716 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.1.altup.correction_coefs
    %718 = stablehlo.add %717, %394 : tensor<4x1x4xf32>
    %719 = stablehlo.subtract %699, %475 : tensor<4x1x64xf32>
    %720 = stablehlo.reshape %719 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %721 = stablehlo.reshape %718 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %722 = stablehlo.broadcast_in_dim %720, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %723 = stablehlo.broadcast_in_dim %721, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x64xf32>
    %724 = stablehlo.multiply %722, %723 : tensor<4x1x4x64xf32>
    %725 = stablehlo.add %724, %473 : tensor<4x1x4x64xf32>
    %726 = stablehlo.slice %725 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %727 = stablehlo.reshape %726 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %728 = stablehlo.convert %model.layers.1.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %729 = stablehlo.broadcast_in_dim %728, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %730 = stablehlo.multiply %727, %729 : tensor<4x1x64xf32>
    %731 = stablehlo.reshape %730 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %732 = stablehlo.convert %model.layers.1.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %733 = stablehlo.dot_general %731, %732, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %734 = stablehlo.reshape %733 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.per_layer_input_gate
    %735 = stablehlo.multiply %734, %412 : tensor<4x1x32xf32>
    %736 = stablehlo.multiply %734, %734 : tensor<4x1x32xf32>
    %737 = stablehlo.multiply %736, %734 : tensor<4x1x32xf32>
    %738 = stablehlo.multiply %737, %416 : tensor<4x1x32xf32>
    %739 = stablehlo.add %734, %738 : tensor<4x1x32xf32>
    %740 = stablehlo.multiply %739, %419 : tensor<4x1x32xf32>
    %741 = stablehlo.tanh %740 : tensor<4x1x32xf32>
    %742 = stablehlo.add %741, %422 : tensor<4x1x32xf32>
    %743 = stablehlo.multiply %735, %742 : tensor<4x1x32xf32>  // model.layers.1.act_fn
    %744 = stablehlo.multiply %743, %447 : tensor<4x1x32xf32>
    %745 = stablehlo.reshape %744 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %746 = stablehlo.convert %model.layers.1.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %747 = stablehlo.dot_general %745, %746, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %748 = stablehlo.reshape %747 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.per_layer_projection
    %749 = stablehlo.multiply %748, %748 : tensor<4x1x64xf32>
    %750 = stablehlo.reduce(%749 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %751 = stablehlo.reshape %750 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %752 = stablehlo.multiply %751, %42 : tensor<4x1x1xf32>
    %753 = stablehlo.add %752, %95 : tensor<4x1x1xf32>
    %754 = stablehlo.rsqrt %753 : tensor<4x1x1xf32>
    %755 = stablehlo.broadcast_in_dim %754, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %756 = stablehlo.multiply %748, %755 : tensor<4x1x64xf32>
    %757 = stablehlo.convert %model.layers.1.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %758 = stablehlo.broadcast_in_dim %757, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %759 = stablehlo.multiply %756, %758 : tensor<4x1x64xf32>  // model.layers.1.post_per_layer_input_norm
    %760 = stablehlo.slice %725 [0:4, 0:1, 1:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x3x64xf32>
    %761 = stablehlo.reshape %759 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %762 = stablehlo.broadcast_in_dim %761, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %763 = stablehlo.add %760, %762 : tensor<4x1x3x64xf32>
    %764 = stablehlo.concatenate %726, %763, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x4x64xf32>  // model.layers.1
    %765 = stablehlo.slice %38 [0:4, 0:1, 2:3, 0:32] : (tensor<4x1x4x32xf32>) -> tensor<4x1x1x32xf32>
    %766 = stablehlo.reshape %765 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %767 = stablehlo.slice %764 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %768 = stablehlo.reshape %767 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %769 = stablehlo.multiply %768, %768 : tensor<4x1x64xf32>
    %770 = stablehlo.reduce(%769 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %771 = stablehlo.reshape %770 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %772 = stablehlo.multiply %771, %42 : tensor<4x1x1xf32>
    %773 = stablehlo.add %772, %95 : tensor<4x1x1xf32>
    %774 = stablehlo.rsqrt %773 : tensor<4x1x1xf32>
    %775 = stablehlo.broadcast_in_dim %774, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %776 = stablehlo.multiply %768, %775 : tensor<4x1x64xf32>
    %777 = stablehlo.convert %model.layers.2.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %778 = stablehlo.broadcast_in_dim %777, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %779 = stablehlo.multiply %776, %778 : tensor<4x1x64xf32>  // model.layers.2.altup.router_norm
    %780 = stablehlo.multiply %779, %103 : tensor<4x1x64xf32>
    %781 = stablehlo.reshape %780 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %782 = stablehlo.convert %model.layers.2.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %783 = stablehlo.dot_general %781, %782, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %784 = stablehlo.reshape %783 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.2.altup.modality_router
    %785 = stablehlo.tanh %784 : tensor<4x1x4xf32>
    %786 = stablehlo.reshape %785 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %787 = stablehlo.convert %model.layers.2.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %788 = stablehlo.dot_general %786, %787, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<16x4xf32>) -> tensor<4x16xf32>
    %789 = stablehlo.reshape %788 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.2.altup.prediction_coefs
    %790 = stablehlo.reshape %789 : (tensor<4x1x16xf32>) -> tensor<4x1x4x4xf32>
    %791 = stablehlo.dot_general %790, %764, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x1x4x4xf32>, tensor<4x1x4x64xf32>) -> tensor<4x1x4x64xf32>
    %792 = stablehlo.add %791, %764 : tensor<4x1x4x64xf32>
    %793 = stablehlo.slice %792 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %794 = stablehlo.reshape %793 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %795 = stablehlo.multiply %794, %794 : tensor<4x1x64xf32>
    %796 = stablehlo.reduce(%795 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %797 = stablehlo.reshape %796 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %798 = stablehlo.multiply %797, %42 : tensor<4x1x1xf32>
    %799 = stablehlo.add %798, %95 : tensor<4x1x1xf32>
    %800 = stablehlo.rsqrt %799 : tensor<4x1x1xf32>
    %801 = stablehlo.broadcast_in_dim %800, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %802 = stablehlo.multiply %794, %801 : tensor<4x1x64xf32>
    %803 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %804 = stablehlo.broadcast_in_dim %803, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %805 = stablehlo.multiply %802, %804 : tensor<4x1x64xf32>  // model.layers.2.input_layernorm
    %806 = stablehlo.reshape %805 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %807 = stablehlo.convert %model.layers.2.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %808 = stablehlo.dot_general %806, %807, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %809 = stablehlo.reshape %808 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.2.laurel.linear_left
    %810 = stablehlo.reshape %809 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %811 = stablehlo.convert %model.layers.2.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %812 = stablehlo.dot_general %810, %811, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %813 = stablehlo.reshape %812 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.laurel.linear_right
    %814 = stablehlo.multiply %813, %813 : tensor<4x1x64xf32>
    %815 = stablehlo.reduce(%814 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %816 = stablehlo.reshape %815 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %817 = stablehlo.multiply %816, %42 : tensor<4x1x1xf32>
    %818 = stablehlo.add %817, %95 : tensor<4x1x1xf32>
    %819 = stablehlo.rsqrt %818 : tensor<4x1x1xf32>
    %820 = stablehlo.broadcast_in_dim %819, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %821 = stablehlo.multiply %813, %820 : tensor<4x1x64xf32>
    %822 = stablehlo.convert %model.layers.2.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %823 = stablehlo.broadcast_in_dim %822, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %824 = stablehlo.multiply %821, %823 : tensor<4x1x64xf32>  // model.layers.2.laurel.post_laurel_norm
    %825 = stablehlo.add %805, %824 : tensor<4x1x64xf32>  // model.layers.2.laurel
    %826 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %827 = stablehlo.dot_general %806, %826, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %828 = stablehlo.reshape %827 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.2.self_attn.q_proj
    %829 = stablehlo.reshape %828 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %830 = stablehlo.multiply %829, %829 : tensor<4x1x4x24xf32>
    %831 = stablehlo.reduce(%830 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %832 = stablehlo.reshape %831 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %833 = stablehlo.multiply %832, %157 : tensor<4x1x4x1xf32>
    %834 = stablehlo.add %833, %27 : tensor<4x1x4x1xf32>
    %835 = stablehlo.rsqrt %834 : tensor<4x1x4x1xf32>
    %836 = stablehlo.broadcast_in_dim %835, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %837 = stablehlo.multiply %829, %836 : tensor<4x1x4x24xf32>
    %838 = stablehlo.convert %model.layers.2.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %839 = stablehlo.broadcast_in_dim %838, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %840 = stablehlo.multiply %837, %839 : tensor<4x1x4x24xf32>  // model.layers.2.self_attn.q_norm
    %841 = stablehlo.reshape %840 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %842 = stablehlo.slice %841 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %843 = stablehlo.broadcast_in_dim %842, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %844 = stablehlo.multiply %843, %180 : tensor<4x1x4x2x12xf32>
    %845 = stablehlo.slice %841 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %846 = stablehlo.broadcast_in_dim %845, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %847 = stablehlo.multiply %846, %185 : tensor<4x1x4x2x12xf32>
    %848 = stablehlo.add %844, %847 : tensor<4x1x4x2x12xf32>
    %849 = stablehlo.reshape %848 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %850 = stablehlo.reshape %849 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %851 = stablehlo.dot_general %850, %249, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %852 = stablehlo.multiply %851, %261 : tensor<4x2x1x2x256xf32>
    %853 = stablehlo.select %276, %852, %275 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %854 = stablehlo.reduce(%853 init: %278) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %855 = stablehlo.reshape %854 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %856 = stablehlo.broadcast_in_dim %855, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %857 = stablehlo.subtract %853, %856 : tensor<4x2x1x2x256xf32>
    %858 = stablehlo.exponential %857 : tensor<4x2x1x2x256xf32>
    %859 = stablehlo.reduce(%858 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %860 = stablehlo.reshape %859 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %861 = stablehlo.broadcast_in_dim %860, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %862 = stablehlo.divide %858, %861 : tensor<4x2x1x2x256xf32>
    %863 = stablehlo.dot_general %862, %258, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %864 = stablehlo.transpose %863, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %865 = stablehlo.reshape %864 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %866 = stablehlo.reshape %865 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %867 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %868 = stablehlo.dot_general %866, %867, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %869 = stablehlo.reshape %868 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.self_attn.o_proj
    %870 = stablehlo.multiply %869, %869 : tensor<4x1x64xf32>
    %871 = stablehlo.reduce(%870 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %872 = stablehlo.reshape %871 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %873 = stablehlo.multiply %872, %42 : tensor<4x1x1xf32>
    %874 = stablehlo.add %873, %95 : tensor<4x1x1xf32>
    %875 = stablehlo.rsqrt %874 : tensor<4x1x1xf32>
    %876 = stablehlo.broadcast_in_dim %875, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %877 = stablehlo.multiply %869, %876 : tensor<4x1x64xf32>
    %878 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %879 = stablehlo.broadcast_in_dim %878, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %880 = stablehlo.multiply %877, %879 : tensor<4x1x64xf32>  // model.layers.2.post_attention_layernorm
    %881 = stablehlo.add %794, %880 : tensor<4x1x64xf32>
    %882 = stablehlo.add %881, %825 : tensor<4x1x64xf32>
    %883 = stablehlo.multiply %882, %308 : tensor<4x1x64xf32>
    %884 = stablehlo.multiply %883, %883 : tensor<4x1x64xf32>
    %885 = stablehlo.reduce(%884 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %886 = stablehlo.reshape %885 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %887 = stablehlo.multiply %886, %42 : tensor<4x1x1xf32>
    %888 = stablehlo.add %887, %95 : tensor<4x1x1xf32>
    %889 = stablehlo.rsqrt %888 : tensor<4x1x1xf32>
    %890 = stablehlo.broadcast_in_dim %889, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %891 = stablehlo.multiply %883, %890 : tensor<4x1x64xf32>
    %892 = stablehlo.convert %model.layers.2.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %893 = stablehlo.broadcast_in_dim %892, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %894 = stablehlo.multiply %891, %893 : tensor<4x1x64xf32>  // model.layers.2.pre_feedforward_layernorm
    %895 = stablehlo.reshape %894 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %896 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %897 = stablehlo.dot_general %895, %896, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<128x64xf32>) -> tensor<4x128xf32>
    %898 = stablehlo.reshape %897 : (tensor<4x128xf32>) -> tensor<4x1x128xf32>  // model.layers.2.mlp.gate_proj
    %899 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x128xf32>
    %900 = stablehlo.multiply %898, %899 : tensor<4x1x128xf32>
    %901 = stablehlo.multiply %898, %898 : tensor<4x1x128xf32>
    %902 = stablehlo.multiply %901, %898 : tensor<4x1x128xf32>
    %903 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x128xf32>
    %904 = stablehlo.multiply %902, %903 : tensor<4x1x128xf32>
    %905 = stablehlo.add %898, %904 : tensor<4x1x128xf32>
    %906 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x128xf32>
    %907 = stablehlo.multiply %905, %906 : tensor<4x1x128xf32>
    %908 = stablehlo.tanh %907 : tensor<4x1x128xf32>
    %909 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x128xf32>
    %910 = stablehlo.add %908, %909 : tensor<4x1x128xf32>
    %911 = stablehlo.multiply %900, %910 : tensor<4x1x128xf32>  // model.layers.2.mlp.act_fn
    %912 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<128x64xbf16>) -> tensor<128x64xf32>
    %913 = stablehlo.dot_general %895, %912, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<128x64xf32>) -> tensor<4x128xf32>
    %914 = stablehlo.reshape %913 : (tensor<4x128xf32>) -> tensor<4x1x128xf32>  // model.layers.2.mlp.up_proj
    %915 = stablehlo.multiply %911, %914 : tensor<4x1x128xf32>
    %916 = stablehlo.reshape %915 : (tensor<4x1x128xf32>) -> tensor<4x128xf32>
    %917 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<64x128xbf16>) -> tensor<64x128xf32>
    %918 = stablehlo.dot_general %916, %917, contracting_dims = [1] x [1] : (tensor<4x128xf32>, tensor<64x128xf32>) -> tensor<4x64xf32>
    %919 = stablehlo.reshape %918 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.mlp.down_proj
    %920 = stablehlo.multiply %919, %919 : tensor<4x1x64xf32>
    %921 = stablehlo.reduce(%920 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %922 = stablehlo.reshape %921 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %923 = stablehlo.multiply %922, %42 : tensor<4x1x1xf32>
    %924 = stablehlo.add %923, %95 : tensor<4x1x1xf32>
    %925 = stablehlo.rsqrt %924 : tensor<4x1x1xf32>
    %926 = stablehlo.broadcast_in_dim %925, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %927 = stablehlo.multiply %919, %926 : tensor<4x1x64xf32>
    %928 = stablehlo.convert %model.layers.2.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %929 = stablehlo.broadcast_in_dim %928, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %930 = stablehlo.multiply %927, %929 : tensor<4x1x64xf32>  // model.layers.2.post_feedforward_layernorm
    %931 = stablehlo.add %883, %930 : tensor<4x1x64xf32>
    %932 = stablehlo.multiply %931, %931 : tensor<4x1x64xf32>
    %933 = stablehlo.reduce(%932 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %934 = stablehlo.reshape %933 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %935 = stablehlo.multiply %934, %42 : tensor<4x1x1xf32>
    %936 = stablehlo.add %935, %95 : tensor<4x1x1xf32>
    %937 = stablehlo.rsqrt %936 : tensor<4x1x1xf32>
    %938 = stablehlo.broadcast_in_dim %937, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %939 = stablehlo.multiply %931, %938 : tensor<4x1x64xf32>
    %940 = stablehlo.multiply %939, %778 : tensor<4x1x64xf32>  // model.layers.2.altup.router_norm
    %941 = stablehlo.multiply %940, %103 : tensor<4x1x64xf32>
    %942 = stablehlo.reshape %941 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %943 = stablehlo.dot_general %942, %782, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %944 = stablehlo.reshape %943 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.2.altup.modality_router
    %945 = stablehlo.tanh %944 : tensor<4x1x4xf32>
    %946 = stablehlo.reshape %945 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %947 = stablehlo.convert %model.layers.2.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %948 = stablehlo.dot_general %946, %947, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %949 = stablehlo.reshape %948 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.2.altup.correction_coefs
    %950 = stablehlo.add %949, %394 : tensor<4x1x4xf32>
    %951 = stablehlo.subtract %931, %794 : tensor<4x1x64xf32>
    %952 = stablehlo.reshape %951 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %953 = stablehlo.reshape %950 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %954 = stablehlo.broadcast_in_dim %952, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %955 = stablehlo.broadcast_in_dim %953, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x64xf32>
    %956 = stablehlo.multiply %954, %955 : tensor<4x1x4x64xf32>
    %957 = stablehlo.add %956, %792 : tensor<4x1x4x64xf32>
    %958 = stablehlo.slice %957 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %959 = stablehlo.reshape %958 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %960 = stablehlo.convert %model.layers.2.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %961 = stablehlo.broadcast_in_dim %960, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %962 = stablehlo.multiply %959, %961 : tensor<4x1x64xf32>
    %963 = stablehlo.reshape %962 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %964 = stablehlo.convert %model.layers.2.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %965 = stablehlo.dot_general %963, %964, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %966 = stablehlo.reshape %965 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.2.per_layer_input_gate
    %967 = stablehlo.multiply %966, %412 : tensor<4x1x32xf32>
    %968 = stablehlo.multiply %966, %966 : tensor<4x1x32xf32>
    %969 = stablehlo.multiply %968, %966 : tensor<4x1x32xf32>
    %970 = stablehlo.multiply %969, %416 : tensor<4x1x32xf32>
    %971 = stablehlo.add %966, %970 : tensor<4x1x32xf32>
    %972 = stablehlo.multiply %971, %419 : tensor<4x1x32xf32>
    %973 = stablehlo.tanh %972 : tensor<4x1x32xf32>
    %974 = stablehlo.add %973, %422 : tensor<4x1x32xf32>
    %975 = stablehlo.multiply %967, %974 : tensor<4x1x32xf32>  // model.layers.2.act_fn
    %976 = stablehlo.multiply %975, %766 : tensor<4x1x32xf32>
    %977 = stablehlo.reshape %976 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %978 = stablehlo.convert %model.layers.2.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %979 = stablehlo.dot_general %977, %978, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %980 = stablehlo.reshape %979 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.per_layer_projection
    %981 = stablehlo.multiply %980, %980 : tensor<4x1x64xf32>
    %982 = stablehlo.reduce(%981 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %983 = stablehlo.reshape %982 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %984 = stablehlo.multiply %983, %42 : tensor<4x1x1xf32>
    %985 = stablehlo.add %984, %95 : tensor<4x1x1xf32>
    %986 = stablehlo.rsqrt %985 : tensor<4x1x1xf32>
    %987 = stablehlo.broadcast_in_dim %986, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %988 = stablehlo.multiply %980, %987 : tensor<4x1x64xf32>
    %989 = stablehlo.convert %model.layers.2.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %990 = stablehlo.broadcast_in_dim %989, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %991 = stablehlo.multiply %988, %990 : tensor<4x1x64xf32>  // model.layers.2.post_per_layer_input_norm
    %992 = stablehlo.slice %957 [0:4, 0:1, 1:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x3x64xf32>
    %993 = stablehlo.reshape %991 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %994 = stablehlo.broadcast_in_dim %993, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %995 = stablehlo.add %992, %994 : tensor<4x1x3x64xf32>
    %996 = stablehlo.concatenate %958, %995, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x4x64xf32>  // model.layers.2
    %997 = stablehlo.slice %38 [0:4, 0:1, 3:4, 0:32] : (tensor<4x1x4x32xf32>) -> tensor<4x1x1x32xf32>
    %998 = stablehlo.reshape %997 : (tensor<4x1x1x32xf32>) -> tensor<4x1x32xf32>
    %999 = stablehlo.slice %996 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1000 = stablehlo.reshape %999 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1001 = stablehlo.multiply %1000, %1000 : tensor<4x1x64xf32>
    %1002 = stablehlo.reduce(%1001 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1003 = stablehlo.reshape %1002 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1004 = stablehlo.multiply %1003, %42 : tensor<4x1x1xf32>
    %1005 = stablehlo.add %1004, %95 : tensor<4x1x1xf32>
    %1006 = stablehlo.rsqrt %1005 : tensor<4x1x1xf32>
    %1007 = stablehlo.broadcast_in_dim %1006, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1008 = stablehlo.multiply %1000, %1007 : tensor<4x1x64xf32>
    %1009 = stablehlo.convert %model.layers.3.altup.router_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1010 = stablehlo.broadcast_in_dim %1009, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1011 = stablehlo.multiply %1008, %1010 : tensor<4x1x64xf32>  // model.layers.3.altup.router_norm
    %1012 = stablehlo.multiply %1011, %103 : tensor<4x1x64xf32>
    %1013 = stablehlo.reshape %1012 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1014 = stablehlo.convert %model.layers.3.altup.modality_router.weight : (tensor<4x64xbf16>) -> tensor<4x64xf32>
    %1015 = stablehlo.dot_general %1013, %1014, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %1016 = stablehlo.reshape %1015 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.3.altup.modality_router
    %1017 = stablehlo.tanh %1016 : tensor<4x1x4xf32>
    %1018 = stablehlo.reshape %1017 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %1019 = stablehlo.convert %model.layers.3.altup.prediction_coefs.weight : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %1020 = stablehlo.dot_general %1018, %1019, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<16x4xf32>) -> tensor<4x16xf32>
    %1021 = stablehlo.reshape %1020 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.3.altup.prediction_coefs
    %1022 = stablehlo.reshape %1021 : (tensor<4x1x16xf32>) -> tensor<4x1x4x4xf32>
    %1023 = stablehlo.dot_general %1022, %996, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x1x4x4xf32>, tensor<4x1x4x64xf32>) -> tensor<4x1x4x64xf32>
    %1024 = stablehlo.add %1023, %996 : tensor<4x1x4x64xf32>
    %1025 = stablehlo.slice %1024 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1026 = stablehlo.reshape %1025 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1027 = stablehlo.multiply %1026, %1026 : tensor<4x1x64xf32>
    %1028 = stablehlo.reduce(%1027 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1029 = stablehlo.reshape %1028 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1030 = stablehlo.multiply %1029, %42 : tensor<4x1x1xf32>
    %1031 = stablehlo.add %1030, %95 : tensor<4x1x1xf32>
    %1032 = stablehlo.rsqrt %1031 : tensor<4x1x1xf32>
    %1033 = stablehlo.broadcast_in_dim %1032, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1034 = stablehlo.multiply %1026, %1033 : tensor<4x1x64xf32>
    %1035 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1036 = stablehlo.broadcast_in_dim %1035, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1037 = stablehlo.multiply %1034, %1036 : tensor<4x1x64xf32>  // model.layers.3.input_layernorm
    %1038 = stablehlo.reshape %1037 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1039 = stablehlo.convert %model.layers.3.laurel.linear_left.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1040 = stablehlo.dot_general %1038, %1039, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1041 = stablehlo.reshape %1040 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.3.laurel.linear_left
    %1042 = stablehlo.reshape %1041 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1043 = stablehlo.convert %model.layers.3.laurel.linear_right.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1044 = stablehlo.dot_general %1042, %1043, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1045 = stablehlo.reshape %1044 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.3.laurel.linear_right
    %1046 = stablehlo.multiply %1045, %1045 : tensor<4x1x64xf32>
    %1047 = stablehlo.reduce(%1046 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1048 = stablehlo.reshape %1047 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1049 = stablehlo.multiply %1048, %42 : tensor<4x1x1xf32>
    %1050 = stablehlo.add %1049, %95 : tensor<4x1x1xf32>
    %1051 = stablehlo.rsqrt %1050 : tensor<4x1x1xf32>
    %1052 = stablehlo.broadcast_in_dim %1051, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1053 = stablehlo.multiply %1045, %1052 : tensor<4x1x64xf32>
    %1054 = stablehlo.convert %model.layers.3.laurel.post_laurel_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1055 = stablehlo.broadcast_in_dim %1054, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1056 = stablehlo.multiply %1053, %1055 : tensor<4x1x64xf32>  // model.layers.3.laurel.post_laurel_norm
    %1057 = stablehlo.add %1037, %1056 : tensor<4x1x64xf32>  // model.layers.3.laurel
    %1058 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1059 = stablehlo.dot_general %1038, %1058, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %1060 = stablehlo.reshape %1059 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.3.self_attn.q_proj
    %1061 = stablehlo.reshape %1060 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %1062 = stablehlo.multiply %1061, %1061 : tensor<4x1x4x24xf32>
    %1063 = stablehlo.reduce(%1062 init: %22) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %1064 = stablehlo.reshape %1063 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %1065 = stablehlo.multiply %1064, %157 : tensor<4x1x4x1xf32>
    %1066 = stablehlo.add %1065, %27 : tensor<4x1x4x1xf32>
    %1067 = stablehlo.rsqrt %1066 : tensor<4x1x4x1xf32>
    %1068 = stablehlo.broadcast_in_dim %1067, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %1069 = stablehlo.multiply %1061, %1068 : tensor<4x1x4x24xf32>
    %1070 = stablehlo.convert %model.layers.3.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %1071 = stablehlo.broadcast_in_dim %1070, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %1072 = stablehlo.multiply %1069, %1071 : tensor<4x1x4x24xf32>  // model.layers.3.self_attn.q_norm
    %1073 = stablehlo.reshape %1072 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %1074 = stablehlo.slice %1073 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %1075 = stablehlo.broadcast_in_dim %1074, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %1076 = stablehlo.multiply %1075, %532 : tensor<4x1x4x2x12xf32>
    %1077 = stablehlo.slice %1073 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %1078 = stablehlo.broadcast_in_dim %1077, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %1079 = stablehlo.multiply %1078, %537 : tensor<4x1x4x2x12xf32>
    %1080 = stablehlo.add %1076, %1079 : tensor<4x1x4x2x12xf32>
    %1081 = stablehlo.reshape %1080 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %1082 = stablehlo.reshape %1081 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %1083 = stablehlo.dot_general %1082, %587, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %1084 = stablehlo.multiply %1083, %261 : tensor<4x2x1x2x256xf32>
    %1085 = stablehlo.select %602, %1084, %275 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %1086 = stablehlo.reduce(%1085 init: %278) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %1087 = stablehlo.reshape %1086 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %1088 = stablehlo.broadcast_in_dim %1087, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %1089 = stablehlo.subtract %1085, %1088 : tensor<4x2x1x2x256xf32>
    %1090 = stablehlo.exponential %1089 : tensor<4x2x1x2x256xf32>
    %1091 = stablehlo.reduce(%1090 init: %22) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %1092 = stablehlo.reshape %1091 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %1093 = stablehlo.broadcast_in_dim %1092, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %1094 = stablehlo.divide %1090, %1093 : tensor<4x2x1x2x256xf32>
    %1095 = stablehlo.dot_general %1094, %596, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %1096 = stablehlo.transpose %1095, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %1097 = stablehlo.reshape %1096 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %1098 = stablehlo.reshape %1097 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %1099 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1100 = stablehlo.dot_general %1098, %1099, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %1101 = stablehlo.reshape %1100 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.3.self_attn.o_proj
    %1102 = stablehlo.multiply %1101, %1101 : tensor<4x1x64xf32>
    %1103 = stablehlo.reduce(%1102 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1104 = stablehlo.reshape %1103 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1105 = stablehlo.multiply %1104, %42 : tensor<4x1x1xf32>
    %1106 = stablehlo.add %1105, %95 : tensor<4x1x1xf32>
    %1107 = stablehlo.rsqrt %1106 : tensor<4x1x1xf32>
    %1108 = stablehlo.broadcast_in_dim %1107, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1109 = stablehlo.multiply %1101, %1108 : tensor<4x1x64xf32>
    %1110 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1111 = stablehlo.broadcast_in_dim %1110, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1112 = stablehlo.multiply %1109, %1111 : tensor<4x1x64xf32>  // model.layers.3.post_attention_layernorm
    %1113 = stablehlo.add %1026, %1112 : tensor<4x1x64xf32>
    %1114 = stablehlo.add %1113, %1057 : tensor<4x1x64xf32>
    %1115 = stablehlo.multiply %1114, %308 : tensor<4x1x64xf32>
    %1116 = stablehlo.multiply %1115, %1115 : tensor<4x1x64xf32>
    %1117 = stablehlo.reduce(%1116 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1118 = stablehlo.reshape %1117 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1119 = stablehlo.multiply %1118, %42 : tensor<4x1x1xf32>
    %1120 = stablehlo.add %1119, %95 : tensor<4x1x1xf32>
    %1121 = stablehlo.rsqrt %1120 : tensor<4x1x1xf32>
    %1122 = stablehlo.broadcast_in_dim %1121, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1123 = stablehlo.multiply %1115, %1122 : tensor<4x1x64xf32>
    %1124 = stablehlo.convert %model.layers.3.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1125 = stablehlo.broadcast_in_dim %1124, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1126 = stablehlo.multiply %1123, %1125 : tensor<4x1x64xf32>  // model.layers.3.pre_feedforward_layernorm
    %1127 = stablehlo.reshape %1126 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1128 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1129 = stablehlo.dot_general %1127, %1128, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %1130 = stablehlo.reshape %1129 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.3.mlp.gate_proj
    %1131 = stablehlo.multiply %1130, %667 : tensor<4x1x96xf32>
    %1132 = stablehlo.multiply %1130, %1130 : tensor<4x1x96xf32>
    %1133 = stablehlo.multiply %1132, %1130 : tensor<4x1x96xf32>
    %1134 = stablehlo.multiply %1133, %671 : tensor<4x1x96xf32>
    %1135 = stablehlo.add %1130, %1134 : tensor<4x1x96xf32>
    %1136 = stablehlo.multiply %1135, %674 : tensor<4x1x96xf32>
    %1137 = stablehlo.tanh %1136 : tensor<4x1x96xf32>
    %1138 = stablehlo.add %1137, %677 : tensor<4x1x96xf32>
    %1139 = stablehlo.multiply %1131, %1138 : tensor<4x1x96xf32>  // model.layers.3.mlp.act_fn
    %1140 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %1141 = stablehlo.dot_general %1127, %1140, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %1142 = stablehlo.reshape %1141 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.3.mlp.up_proj
    %1143 = stablehlo.multiply %1139, %1142 : tensor<4x1x96xf32>
    %1144 = stablehlo.reshape %1143 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %1145 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %1146 = stablehlo.dot_general %1144, %1145, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %1147 = stablehlo.reshape %1146 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.3.mlp.down_proj
    %1148 = stablehlo.multiply %1147, %1147 : tensor<4x1x64xf32>
    %1149 = stablehlo.reduce(%1148 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1150 = stablehlo.reshape %1149 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1151 = stablehlo.multiply %1150, %42 : tensor<4x1x1xf32>
    %1152 = stablehlo.add %1151, %95 : tensor<4x1x1xf32>
    %1153 = stablehlo.rsqrt %1152 : tensor<4x1x1xf32>
    %1154 = stablehlo.broadcast_in_dim %1153, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1155 = stablehlo.multiply %1147, %1154 : tensor<4x1x64xf32>
    %1156 = stablehlo.convert %model.layers.3.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1157 = stablehlo.broadcast_in_dim %1156, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1158 = stablehlo.multiply %1155, %1157 : tensor<4x1x64xf32>  // model.layers.3.post_feedforward_layernorm
    %1159 = stablehlo.add %1115, %1158 : tensor<4x1x64xf32>
    %1160 = stablehlo.multiply %1159, %1159 : tensor<4x1x64xf32>
    %1161 = stablehlo.reduce(%1160 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1162 = stablehlo.reshape %1161 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1163 = stablehlo.multiply %1162, %42 : tensor<4x1x1xf32>
    %1164 = stablehlo.add %1163, %95 : tensor<4x1x1xf32>
    %1165 = stablehlo.rsqrt %1164 : tensor<4x1x1xf32>
    %1166 = stablehlo.broadcast_in_dim %1165, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1167 = stablehlo.multiply %1159, %1166 : tensor<4x1x64xf32>
    %1168 = stablehlo.multiply %1167, %1010 : tensor<4x1x64xf32>  // model.layers.3.altup.router_norm
    %1169 = stablehlo.multiply %1168, %103 : tensor<4x1x64xf32>
    %1170 = stablehlo.reshape %1169 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1171 = stablehlo.dot_general %1170, %1014, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<4x64xf32>) -> tensor<4x4xf32>
    %1172 = stablehlo.reshape %1171 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.3.altup.modality_router
    %1173 = stablehlo.tanh %1172 : tensor<4x1x4xf32>
    %1174 = stablehlo.reshape %1173 : (tensor<4x1x4xf32>) -> tensor<4x4xf32>
    %1175 = stablehlo.convert %model.layers.3.altup.correction_coefs.weight : (tensor<4x4xbf16>) -> tensor<4x4xf32>
    %1176 = stablehlo.dot_general %1174, %1175, contracting_dims = [1] x [1] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %1177 = stablehlo.reshape %1176 : (tensor<4x4xf32>) -> tensor<4x1x4xf32>  // model.layers.3.altup.correction_coefs
    %1178 = stablehlo.add %1177, %394 : tensor<4x1x4xf32>
    %1179 = stablehlo.subtract %1159, %1026 : tensor<4x1x64xf32>
    %1180 = stablehlo.reshape %1179 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1181 = stablehlo.reshape %1178 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %1182 = stablehlo.broadcast_in_dim %1180, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %1183 = stablehlo.broadcast_in_dim %1181, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x64xf32>
    %1184 = stablehlo.multiply %1182, %1183 : tensor<4x1x4x64xf32>
    %1185 = stablehlo.add %1184, %1024 : tensor<4x1x4x64xf32>
    %1186 = stablehlo.slice %1185 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1187 = stablehlo.reshape %1186 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1188 = stablehlo.convert %model.layers.3.altup.correct_output_scale : (tensor<64xbf16>) -> tensor<64xf32>
    %1189 = stablehlo.broadcast_in_dim %1188, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1190 = stablehlo.multiply %1187, %1189 : tensor<4x1x64xf32>
    %1191 = stablehlo.reshape %1190 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1192 = stablehlo.convert %model.layers.3.per_layer_input_gate.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %1193 = stablehlo.dot_general %1191, %1192, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1194 = stablehlo.reshape %1193 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.3.per_layer_input_gate
    %1195 = stablehlo.multiply %1194, %412 : tensor<4x1x32xf32>
    %1196 = stablehlo.multiply %1194, %1194 : tensor<4x1x32xf32>
    %1197 = stablehlo.multiply %1196, %1194 : tensor<4x1x32xf32>
    %1198 = stablehlo.multiply %1197, %416 : tensor<4x1x32xf32>
    %1199 = stablehlo.add %1194, %1198 : tensor<4x1x32xf32>
    %1200 = stablehlo.multiply %1199, %419 : tensor<4x1x32xf32>
    %1201 = stablehlo.tanh %1200 : tensor<4x1x32xf32>
    %1202 = stablehlo.add %1201, %422 : tensor<4x1x32xf32>
    %1203 = stablehlo.multiply %1195, %1202 : tensor<4x1x32xf32>  // model.layers.3.act_fn
    %1204 = stablehlo.multiply %1203, %998 : tensor<4x1x32xf32>
    %1205 = stablehlo.reshape %1204 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1206 = stablehlo.convert %model.layers.3.per_layer_projection.weight : (tensor<64x32xbf16>) -> tensor<64x32xf32>
    %1207 = stablehlo.dot_general %1205, %1206, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1208 = stablehlo.reshape %1207 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.3.per_layer_projection
    %1209 = stablehlo.multiply %1208, %1208 : tensor<4x1x64xf32>
    %1210 = stablehlo.reduce(%1209 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1211 = stablehlo.reshape %1210 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1212 = stablehlo.multiply %1211, %42 : tensor<4x1x1xf32>
    %1213 = stablehlo.add %1212, %95 : tensor<4x1x1xf32>
    %1214 = stablehlo.rsqrt %1213 : tensor<4x1x1xf32>
    %1215 = stablehlo.broadcast_in_dim %1214, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1216 = stablehlo.multiply %1208, %1215 : tensor<4x1x64xf32>
    %1217 = stablehlo.convert %model.layers.3.post_per_layer_input_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1218 = stablehlo.broadcast_in_dim %1217, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1219 = stablehlo.multiply %1216, %1218 : tensor<4x1x64xf32>  // model.layers.3.post_per_layer_input_norm
    %1220 = stablehlo.slice %1185 [0:4, 0:1, 1:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x3x64xf32>
    %1221 = stablehlo.reshape %1219 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1222 = stablehlo.broadcast_in_dim %1221, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %1223 = stablehlo.add %1220, %1222 : tensor<4x1x3x64xf32>
    %1224 = stablehlo.concatenate %1186, %1223, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x4x64xf32>  // model.layers.3
    %1225 = stablehlo.slice %1224 [0:4, 0:1, 0:1, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1226 = stablehlo.reshape %1225 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1227 = stablehlo.multiply %1226, %1226 : tensor<4x1x64xf32>
    %1228 = stablehlo.reduce(%1227 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1229 = stablehlo.reshape %1228 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1230 = stablehlo.multiply %1229, %42 : tensor<4x1x1xf32>
    %1231 = stablehlo.sqrt %1230 : tensor<4x1x1xf32>
    %1232 = stablehlo.slice %1224 [0:4, 0:1, 1:2, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1233 = stablehlo.reshape %1232 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1234 = stablehlo.reshape %1233 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1235 = stablehlo.convert %model.altup_unembed_projections.0.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1236 = stablehlo.dot_general %1234, %1235, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %1237 = stablehlo.reshape %1236 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.altup_unembed_projections.0
    %1238 = stablehlo.multiply %1237, %1237 : tensor<4x1x64xf32>
    %1239 = stablehlo.reduce(%1238 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1240 = stablehlo.reshape %1239 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1241 = stablehlo.multiply %1240, %42 : tensor<4x1x1xf32>
    %1242 = stablehlo.maximum %1241, %52 : tensor<4x1x1xf32>
    %1243 = stablehlo.sqrt %1242 : tensor<4x1x1xf32>
    %1244 = stablehlo.divide %1231, %1243 : tensor<4x1x1xf32>
    %1245 = stablehlo.broadcast_in_dim %1244, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1246 = stablehlo.multiply %1237, %1245 : tensor<4x1x64xf32>
    %1247 = stablehlo.slice %1224 [0:4, 0:1, 2:3, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1248 = stablehlo.reshape %1247 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1249 = stablehlo.reshape %1248 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1250 = stablehlo.convert %model.altup_unembed_projections.1.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1251 = stablehlo.dot_general %1249, %1250, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %1252 = stablehlo.reshape %1251 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.altup_unembed_projections.1
    %1253 = stablehlo.multiply %1252, %1252 : tensor<4x1x64xf32>
    %1254 = stablehlo.reduce(%1253 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1255 = stablehlo.reshape %1254 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1256 = stablehlo.multiply %1255, %42 : tensor<4x1x1xf32>
    %1257 = stablehlo.maximum %1256, %52 : tensor<4x1x1xf32>
    %1258 = stablehlo.sqrt %1257 : tensor<4x1x1xf32>
    %1259 = stablehlo.divide %1231, %1258 : tensor<4x1x1xf32>
    %1260 = stablehlo.broadcast_in_dim %1259, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1261 = stablehlo.multiply %1252, %1260 : tensor<4x1x64xf32>
    %1262 = stablehlo.slice %1224 [0:4, 0:1, 3:4, 0:64] : (tensor<4x1x4x64xf32>) -> tensor<4x1x1x64xf32>
    %1263 = stablehlo.reshape %1262 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1264 = stablehlo.reshape %1263 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1265 = stablehlo.convert %model.altup_unembed_projections.2.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %1266 = stablehlo.dot_general %1264, %1265, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %1267 = stablehlo.reshape %1266 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.altup_unembed_projections.2
    %1268 = stablehlo.multiply %1267, %1267 : tensor<4x1x64xf32>
    %1269 = stablehlo.reduce(%1268 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1270 = stablehlo.reshape %1269 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1271 = stablehlo.multiply %1270, %42 : tensor<4x1x1xf32>
    %1272 = stablehlo.maximum %1271, %52 : tensor<4x1x1xf32>
    %1273 = stablehlo.sqrt %1272 : tensor<4x1x1xf32>
    %1274 = stablehlo.divide %1231, %1273 : tensor<4x1x1xf32>
    %1275 = stablehlo.broadcast_in_dim %1274, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1276 = stablehlo.multiply %1267, %1275 : tensor<4x1x64xf32>
    %1277 = stablehlo.reshape %1226 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1278 = stablehlo.reshape %1246 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1279 = stablehlo.reshape %1261 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1280 = stablehlo.reshape %1276 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1281 = stablehlo.concatenate %1277, %1278, %1279, %1280, dim = 2 : (tensor<4x1x1x64xf32>, tensor<4x1x1x64xf32>, tensor<4x1x1x64xf32>, tensor<4x1x1x64xf32>) -> tensor<4x1x4x64xf32>
    %1282 = stablehlo.reduce(%1281 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x4x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1283 = stablehlo.reshape %1282 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1284 = stablehlo.constant dense<2.50000000e-1> : tensor<4x1x1x64xf32>
    %1285 = stablehlo.multiply %1283, %1284 : tensor<4x1x1x64xf32>
    %1286 = stablehlo.reshape %1285 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1287 = stablehlo.multiply %1286, %1286 : tensor<4x1x64xf32>
    %1288 = stablehlo.reduce(%1287 init: %22) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1289 = stablehlo.reshape %1288 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1290 = stablehlo.multiply %1289, %42 : tensor<4x1x1xf32>
    %1291 = stablehlo.add %1290, %95 : tensor<4x1x1xf32>
    %1292 = stablehlo.rsqrt %1291 : tensor<4x1x1xf32>
    %1293 = stablehlo.broadcast_in_dim %1292, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1294 = stablehlo.multiply %1286, %1293 : tensor<4x1x64xf32>
    %1295 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %1296 = stablehlo.broadcast_in_dim %1295, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1297 = stablehlo.multiply %1294, %1296 : tensor<4x1x64xf32>  // model.norm
    %1298 = stablehlo.reshape %1297 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1299 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %1300 = stablehlo.dot_general %1298, %1299, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %1301 = stablehlo.reshape %1300 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %1302 = stablehlo.constant dense<1.20000000e1> : tensor<4x1x311xf32>
    %1303 = stablehlo.divide %1301, %1302 : tensor<4x1x311xf32>
    %1304 = stablehlo.tanh %1303 : tensor<4x1x311xf32>
    %1305 = stablehlo.multiply %1304, %1302 : tensor<4x1x311xf32>
    return %1305, %249, %258, %587, %596 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
