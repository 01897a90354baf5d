module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.attn_hc.fn: tensor<15x192xf32>,
    %model.layers.0.attn_hc.scale: tensor<3xf32>,
    %model.layers.0.attn_hc.base: tensor<15xf32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.self_attn.q_a_proj.weight: tensor<40x64xf32>,
    %model.layers.0.self_attn.q_a_norm.weight: tensor<40xf32>,
    %model.layers.0.self_attn.q_b_proj.weight: tensor<96x40xf32>,
    %rope.main: tensor<256x2x6xf32>,  // made on the host, blake3 e4ff61292f3dc7dc
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.kv_proj.weight: tensor<24x64xf32>,
    %model.layers.0.self_attn.kv_norm.weight: tensor<24xf32>,
    %model.layers.0.self_attn.keys: tensor<1x256x1x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.sinks: tensor<4xf32>,
    %model.layers.0.self_attn.o_a_proj.weight: tensor<40x48xf32>,
    %model.layers.0.self_attn.o_b_proj.weight: tensor<64x40xf32>,
    %model.layers.0.ffn_hc.fn: tensor<15x192xf32>,
    %model.layers.0.ffn_hc.scale: tensor<3xf32>,
    %model.layers.0.ffn_hc.base: tensor<15xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.0.mlp.gate.weight: tensor<5x64xf32>,
    %model.layers.0.mlp.gate.tid2eid: tensor<311x2xf32>,
    %model.layers.0.mlp.experts.gate_proj: tensor<5x32x64xf32>,
    %model.layers.0.mlp.experts.up_proj: tensor<5x32x64xf32>,
    %model.layers.0.mlp.experts.down_proj: tensor<5x64x32xf32>,
    %model.layers.0.mlp.shared_experts.gate_proj.weight: tensor<32x64xf32>,
    %model.layers.0.mlp.shared_experts.gate_proj.bias: tensor<32xf32>,
    %model.layers.0.mlp.shared_experts.up_proj.weight: tensor<32x64xf32>,
    %model.layers.0.mlp.shared_experts.up_proj.bias: tensor<32xf32>,
    %model.layers.0.mlp.shared_experts.down_proj.weight: tensor<64x32xf32>,
    %model.layers.0.mlp.shared_experts.down_proj.bias: tensor<64xf32>,
    %model.layers.1.attn_hc.fn: tensor<15x192xf32>,
    %model.layers.1.attn_hc.scale: tensor<3xf32>,
    %model.layers.1.attn_hc.base: tensor<15xf32>,
    %model.layers.1.input_layernorm.weight: tensor<64xf32>,
    %model.layers.1.self_attn.q_a_proj.weight: tensor<40x64xf32>,
    %model.layers.1.self_attn.q_a_norm.weight: tensor<40xf32>,
    %model.layers.1.self_attn.q_b_proj.weight: tensor<96x40xf32>,
    %rope.compress: tensor<256x2x6xf32>,  // made on the host, blake3 11e13e192330855a
    %model.layers.1.self_attn.kv_proj.weight: tensor<24x64xf32>,
    %model.layers.1.self_attn.kv_norm.weight: tensor<24xf32>,
    %model.layers.1.self_attn.keys: tensor<1x256x1x24xf32> {iree.abi.output = 2 : index},
    %model.layers.1.self_attn.compressor.kv_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.compressor.kv_proj_cache: tensor<1x256x1x48xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.compressor.position_bias: tensor<4x48xf32>,
    %model.layers.1.self_attn.compressor.gate_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.compressor.gate_proj_cache: tensor<1x256x1x48xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.compressor.kv_norm.weight: tensor<24xf32>,
    %model.layers.1.self_attn.compressor.indexer.kv_proj.weight: tensor<32x64xf32>,
    %model.layers.1.self_attn.compressor.indexer.kv_proj_cache: tensor<1x256x1x32xf32> {iree.abi.output = 5 : index},
    %model.layers.1.self_attn.compressor.indexer.position_bias: tensor<4x32xf32>,
    %model.layers.1.self_attn.compressor.indexer.gate_proj.weight: tensor<32x64xf32>,
    %model.layers.1.self_attn.compressor.indexer.gate_proj_cache: tensor<1x256x1x32xf32> {iree.abi.output = 6 : index},
    %model.layers.1.self_attn.compressor.indexer.kv_norm.weight: tensor<16xf32>,
    %model.layers.1.self_attn.compressor.indexer.q_b_proj.weight: tensor<224x40xf32>,
    %model.layers.1.self_attn.compressor.indexer.scorer.weights_proj.weight: tensor<14x64xf32>,
    %model.layers.1.self_attn.sinks: tensor<4xf32>,
    %model.layers.1.self_attn.o_a_proj.weight: tensor<40x48xf32>,
    %model.layers.1.self_attn.o_b_proj.weight: tensor<64x40xf32>,
    %model.layers.1.ffn_hc.fn: tensor<15x192xf32>,
    %model.layers.1.ffn_hc.scale: tensor<3xf32>,
    %model.layers.1.ffn_hc.base: tensor<15xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate.weight: tensor<5x64xf32>,
    %model.layers.1.mlp.gate.e_score_correction_bias: tensor<5xf32>,
    %model.layers.1.mlp.experts.gate_proj: tensor<5x32x64xf32>,
    %model.layers.1.mlp.experts.up_proj: tensor<5x32x64xf32>,
    %model.layers.1.mlp.experts.down_proj: tensor<5x64x32xf32>,
    %model.layers.1.mlp.shared_experts.gate_proj.weight: tensor<32x64xf32>,
    %model.layers.1.mlp.shared_experts.gate_proj.bias: tensor<32xf32>,
    %model.layers.1.mlp.shared_experts.up_proj.weight: tensor<32x64xf32>,
    %model.layers.1.mlp.shared_experts.up_proj.bias: tensor<32xf32>,
    %model.layers.1.mlp.shared_experts.down_proj.weight: tensor<64x32xf32>,
    %model.layers.1.mlp.shared_experts.down_proj.bias: tensor<64xf32>,
    %model.layers.2.attn_hc.fn: tensor<15x192xf32>,
    %model.layers.2.attn_hc.scale: tensor<3xf32>,
    %model.layers.2.attn_hc.base: tensor<15xf32>,
    %model.layers.2.input_layernorm.weight: tensor<64xf32>,
    %model.layers.2.self_attn.q_a_proj.weight: tensor<40x64xf32>,
    %model.layers.2.self_attn.q_a_norm.weight: tensor<40xf32>,
    %model.layers.2.self_attn.q_b_proj.weight: tensor<96x40xf32>,
    %model.layers.2.self_attn.kv_proj.weight: tensor<24x64xf32>,
    %model.layers.2.self_attn.kv_norm.weight: tensor<24xf32>,
    %model.layers.2.self_attn.keys: tensor<1x256x1x24xf32> {iree.abi.output = 7 : index},
    %model.layers.2.self_attn.compressor.kv_proj.weight: tensor<24x64xf32>,
    %model.layers.2.self_attn.compressor.kv_proj_cache: tensor<1x256x1x24xf32> {iree.abi.output = 8 : index},
    %model.layers.2.self_attn.compressor.position_bias: tensor<11x24xf32>,
    %model.layers.2.self_attn.compressor.gate_proj.weight: tensor<24x64xf32>,
    %model.layers.2.self_attn.compressor.gate_proj_cache: tensor<1x256x1x24xf32> {iree.abi.output = 9 : index},
    %model.layers.2.self_attn.compressor.kv_norm.weight: tensor<24xf32>,
    %model.layers.2.self_attn.sinks: tensor<4xf32>,
    %model.layers.2.self_attn.o_a_proj.weight: tensor<40x48xf32>,
    %model.layers.2.self_attn.o_b_proj.weight: tensor<64x40xf32>,
    %model.layers.2.ffn_hc.fn: tensor<15x192xf32>,
    %model.layers.2.ffn_hc.scale: tensor<3xf32>,
    %model.layers.2.ffn_hc.base: tensor<15xf32>,
    %model.layers.2.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.2.mlp.gate.weight: tensor<5x64xf32>,
    %model.layers.2.mlp.gate.e_score_correction_bias: tensor<5xf32>,
    %model.layers.2.mlp.experts.gate_proj: tensor<5x32x64xf32>,
    %model.layers.2.mlp.experts.up_proj: tensor<5x32x64xf32>,
    %model.layers.2.mlp.experts.down_proj: tensor<5x64x32xf32>,
    %model.layers.2.mlp.shared_experts.gate_proj.weight: tensor<32x64xf32>,
    %model.layers.2.mlp.shared_experts.gate_proj.bias: tensor<32xf32>,
    %model.layers.2.mlp.shared_experts.up_proj.weight: tensor<32x64xf32>,
    %model.layers.2.mlp.shared_experts.up_proj.bias: tensor<32xf32>,
    %model.layers.2.mlp.shared_experts.down_proj.weight: tensor<64x32xf32>,
    %model.layers.2.mlp.shared_experts.down_proj.bias: tensor<64xf32>,
    %model.hc_head.hc_scale: tensor<1xf32>,
    %model.hc_head.hc_base: tensor<3xf32>,
    %model.hc_head.hc_fn: tensor<3x192xf32>,
    %model.norm.weight: tensor<64xf32>,
    %lm_head.weight: tensor<311x64xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<1x1xi32>) -> tensor<1x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %2 = stablehlo.reshape %1 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %4 = stablehlo.reshape %3 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %5 = stablehlo.multiply %4, %4 : tensor<1x1x192xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %8 = stablehlo.reshape %7 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<5.20833349e-3> : tensor<1x1x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<1x1x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<1x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<1x1x192xf32>  // model.layers.0.attn_hc.input_norm
    %16 = stablehlo.reshape %15 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %17 = stablehlo.dot_general %model.layers.0.attn_hc.fn, %16, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %18 = stablehlo.transpose %17, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %19 = stablehlo.reshape %18 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %20 = stablehlo.slice %19 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %21 = stablehlo.slice %19 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %22 = stablehlo.slice %19 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %23 = stablehlo.slice %model.layers.0.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %24 = stablehlo.slice %model.layers.0.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %25 = stablehlo.slice %model.layers.0.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %26 = stablehlo.slice %model.layers.0.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %27 = stablehlo.reshape %26 : (tensor<1xf32>) -> tensor<f32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %29 = stablehlo.multiply %20, %28 : tensor<1x1x3xf32>
    %30 = stablehlo.broadcast_in_dim %23, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %31 = stablehlo.add %29, %30 : tensor<1x1x3xf32>
    %32 = stablehlo.slice %model.layers.0.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %33 = stablehlo.reshape %32 : (tensor<1xf32>) -> tensor<f32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %35 = stablehlo.multiply %21, %34 : tensor<1x1x3xf32>
    %36 = stablehlo.broadcast_in_dim %24, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %37 = stablehlo.add %35, %36 : tensor<1x1x3xf32>
    %38 = stablehlo.slice %model.layers.0.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %39 = stablehlo.reshape %38 : (tensor<1xf32>) -> tensor<f32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %41 = stablehlo.multiply %22, %40 : tensor<1x1x9xf32>
    %42 = stablehlo.broadcast_in_dim %25, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %43 = stablehlo.add %41, %42 : tensor<1x1x9xf32>
    %44 = stablehlo.logistic %31 : tensor<1x1x3xf32>
    %45 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x3xf32>
    %46 = stablehlo.add %44, %45 : tensor<1x1x3xf32>
    %47 = stablehlo.reshape %46 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %49 = stablehlo.multiply %48, %3 : tensor<1x1x3x64xf32>
    %50 = stablehlo.reduce(%49 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %51 = stablehlo.reshape %50 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %52 = stablehlo.reshape %51 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %53 = stablehlo.multiply %52, %52 : tensor<1x1x64xf32>
    %54 = stablehlo.reduce(%53 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %56 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x1x1xf32>
    %58 = stablehlo.add %57, %11 : tensor<1x1x1xf32>
    %59 = stablehlo.rsqrt %58 : tensor<1x1x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %61 = stablehlo.multiply %52, %60 : tensor<1x1x64xf32>
    %62 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %63 = stablehlo.multiply %61, %62 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %64 = stablehlo.reshape %63 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %65 = stablehlo.dot_general %model.layers.0.self_attn.q_a_proj.weight, %64, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %66 = stablehlo.transpose %65, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %67 = stablehlo.reshape %66 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.0.self_attn.q_a_proj
    %68 = stablehlo.multiply %67, %67 : tensor<1x1x40xf32>
    %69 = stablehlo.reduce(%68 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %70 = stablehlo.reshape %69 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %71 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x1xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x1x1xf32>
    %73 = stablehlo.add %72, %11 : tensor<1x1x1xf32>
    %74 = stablehlo.rsqrt %73 : tensor<1x1x1xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %76 = stablehlo.multiply %67, %75 : tensor<1x1x40xf32>
    %77 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %78 = stablehlo.multiply %76, %77 : tensor<1x1x40xf32>  // model.layers.0.self_attn.q_a_norm
    %79 = stablehlo.reshape %78 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %80 = stablehlo.dot_general %model.layers.0.self_attn.q_b_proj.weight, %79, contracting_dims = [1] x [1] : (tensor<96x40xf32>, tensor<1x40xf32>) -> tensor<96x1xf32>
    %81 = stablehlo.transpose %80, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.q_b_proj
    %83 = stablehlo.reshape %82 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %84 = stablehlo.multiply %83, %83 : tensor<1x1x4x24xf32>
    %85 = stablehlo.reduce(%84 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %86 = stablehlo.reshape %85 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %87 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<1x1x4x1xf32>
    %89 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %90 = stablehlo.add %88, %89 : tensor<1x1x4x1xf32>
    %91 = stablehlo.rsqrt %90 : tensor<1x1x4x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %93 = stablehlo.multiply %83, %92 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.query
    %94 = stablehlo.slice %93 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %95 = stablehlo.slice %93 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %96 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %97 = stablehlo.iota dim = 0 : tensor<1xi32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %99 = stablehlo.add %96, %98 : tensor<1x1xi32>
    %100 = "stablehlo.gather"(%rope.main, %99) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %102 = stablehlo.slice %101 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %103 = stablehlo.negate %102 : tensor<1x1x1x6xf32>
    %104 = stablehlo.slice %101 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %105 = stablehlo.concatenate %103, %104, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %106 = stablehlo.reshape %95 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %107 = stablehlo.transpose %101, dims = [0, 1, 3, 2] : (tensor<1x1x2x6xf32>) -> tensor<1x1x6x2xf32>
    %108 = stablehlo.transpose %105, dims = [0, 1, 3, 2] : (tensor<1x1x2x6xf32>) -> tensor<1x1x6x2xf32>
    %109 = stablehlo.slice %106 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %110 = stablehlo.reshape %107 : (tensor<1x1x6x2xf32>) -> tensor<1x1x1x6x2xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %112 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x4x6x2xf32>
    %113 = stablehlo.multiply %111, %112 : tensor<1x1x4x6x2xf32>
    %114 = stablehlo.slice %106 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %115 = stablehlo.reshape %108 : (tensor<1x1x6x2xf32>) -> tensor<1x1x1x6x2xf32>
    %116 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x4x6x2xf32>
    %118 = stablehlo.multiply %116, %117 : tensor<1x1x4x6x2xf32>
    %119 = stablehlo.add %113, %118 : tensor<1x1x4x6x2xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %121 = stablehlo.concatenate %94, %120, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %122 = stablehlo.dot_general %model.layers.0.self_attn.kv_proj.weight, %64, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %123 = stablehlo.transpose %122, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.0.self_attn.kv_proj
    %125 = stablehlo.multiply %124, %124 : tensor<1x1x24xf32>
    %126 = stablehlo.reduce(%125 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x24xf32>, tensor<f32>) -> tensor<1x1xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %128 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x1xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<1x1x1xf32>
    %130 = stablehlo.add %129, %11 : tensor<1x1x1xf32>
    %131 = stablehlo.rsqrt %130 : tensor<1x1x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x24xf32>
    %133 = stablehlo.multiply %124, %132 : tensor<1x1x24xf32>
    %134 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x1x24xf32>  // model.layers.0.self_attn.kv_norm
    %136 = stablehlo.reshape %135 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %137 = stablehlo.slice %136 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %138 = stablehlo.slice %136 [0:1, 0:1, 0:1, 12:24] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x1x1x12xf32>) -> tensor<1x1x1x6x2xf32>
    %140 = stablehlo.slice %139 [0:1, 0:1, 0:1, 0:6, 0:1] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %142 = stablehlo.multiply %141, %110 : tensor<1x1x1x6x2xf32>
    %143 = stablehlo.slice %139 [0:1, 0:1, 0:1, 0:6, 1:2] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %145 = stablehlo.multiply %144, %115 : tensor<1x1x1x6x2xf32>
    %146 = stablehlo.add %142, %145 : tensor<1x1x1x6x2xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x12xf32>
    %148 = stablehlo.concatenate %137, %147, dim = 3 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x1x24xf32>
    %149 = stablehlo.constant dense<0> : tensor<i32>
    %150 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %151 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %148, %149, %150, %149, %149 : (tensor<1x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %153 = stablehlo.reshape %99 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %154 = stablehlo.iota dim = 0 : tensor<256xi32>
    %155 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %156 = stablehlo.broadcast_in_dim %154, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %157 = stablehlo.subtract %155, %156 : tensor<1x1x256xi32>
    %158 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %159 = stablehlo.compare GE, %157, %158 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %160 = stablehlo.constant dense<9> : tensor<1x1x256xi32>
    %161 = stablehlo.compare LT, %157, %160 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %162 = stablehlo.and %159, %161 : tensor<1x1x256xi1>
    %163 = stablehlo.dot_general %121, %152, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x1x4x24xf32>, tensor<1x256x24xf32>) -> tensor<1x1x4x256xf32>
    %164 = stablehlo.constant dense<4.89897966e0> : tensor<1x1x4x256xf32>
    %165 = stablehlo.divide %163, %164 : tensor<1x1x4x256xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %167 = stablehlo.reshape %162 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %168 = stablehlo.reshape %167 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %169 = stablehlo.constant dense<0xFF800000> : tensor<1x1x1x4x256xf32>
    %170 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x1x1x4x256xi1>
    %171 = stablehlo.select %170, %166, %169 : (tensor<1x1x1x4x256xi1>, tensor<1x1x1x4x256xf32>, tensor<1x1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %172 = stablehlo.reshape %model.layers.0.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %173 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %174 = stablehlo.reduce(%171 init: %173) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %176 = stablehlo.broadcast_in_dim %172, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x1x4x1xf32>
    %177 = stablehlo.maximum %175, %176 : tensor<1x1x1x4x1xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %179 = stablehlo.subtract %171, %178 : tensor<1x1x1x4x256xf32>
    %180 = stablehlo.exponential %179 : tensor<1x1x1x4x256xf32>
    %181 = stablehlo.reduce(%180 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %182 = stablehlo.reshape %181 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %183 = stablehlo.subtract %176, %177 : tensor<1x1x1x4x1xf32>
    %184 = stablehlo.exponential %183 : tensor<1x1x1x4x1xf32>
    %185 = stablehlo.add %182, %184 : tensor<1x1x1x4x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %187 = stablehlo.divide %180, %186 : tensor<1x1x1x4x256xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x1x1x4x256xf32>) -> tensor<1x1x4x256xf32>
    %189 = stablehlo.dot_general %188, %152, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x1x4x256xf32>, tensor<1x256x24xf32>) -> tensor<1x1x4x24xf32>
    %190 = stablehlo.constant dense<[1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1]> : tensor<12xi32>
    %191 = stablehlo.convert %190 : (tensor<12xi32>) -> tensor<12xf32>
    %192 = stablehlo.slice %189 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %193 = stablehlo.slice %189 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %194 = stablehlo.broadcast_in_dim %191, dims = [3] : (tensor<12xf32>) -> tensor<1x1x4x12xf32>
    %195 = stablehlo.multiply %193, %194 : tensor<1x1x4x12xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %197 = stablehlo.slice %196 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %199 = stablehlo.multiply %198, %112 : tensor<1x1x4x6x2xf32>
    %200 = stablehlo.slice %196 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %202 = stablehlo.multiply %201, %117 : tensor<1x1x4x6x2xf32>
    %203 = stablehlo.add %199, %202 : tensor<1x1x4x6x2xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %205 = stablehlo.multiply %204, %194 : tensor<1x1x4x12xf32>
    %206 = stablehlo.concatenate %192, %205, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %207 = stablehlo.reshape %model.layers.0.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %208 = stablehlo.reshape %206 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x1x96xf32>) -> tensor<1x1x2x48xf32>
    %210 = stablehlo.dot_general %209, %207, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x1x20xf32>
    %211 = stablehlo.transpose %210, dims = [1, 2, 0, 3] : (tensor<2x1x1x20xf32>) -> tensor<1x1x2x20xf32>  // model.layers.0.self_attn.o_a_proj
    %212 = stablehlo.reshape %211 : (tensor<1x1x2x20xf32>) -> tensor<1x1x40xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %214 = stablehlo.dot_general %model.layers.0.self_attn.o_b_proj.weight, %213, contracting_dims = [1] x [1] : (tensor<64x40xf32>, tensor<1x40xf32>) -> tensor<64x1xf32>
    %215 = stablehlo.transpose %214, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_b_proj
    %217 = stablehlo.logistic %37 : tensor<1x1x3xf32>
    %218 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x3xf32>
    %219 = stablehlo.multiply %217, %218 : tensor<1x1x3xf32>
    %220 = stablehlo.reshape %43 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %221 = stablehlo.reduce(%220 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %224 = stablehlo.subtract %220, %223 : tensor<1x1x3x3xf32>
    %225 = stablehlo.exponential %224 : tensor<1x1x3x3xf32>
    %226 = stablehlo.reduce(%225 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %229 = stablehlo.divide %225, %228 : tensor<1x1x3x3xf32>
    %230 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x3x3xf32>
    %231 = stablehlo.add %229, %230 : tensor<1x1x3x3xf32>
    %232 = stablehlo.reduce(%231 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %234 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1x3xf32>
    %235 = stablehlo.add %233, %234 : tensor<1x1x1x3xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %237 = stablehlo.divide %231, %236 : tensor<1x1x3x3xf32>
    %238 = stablehlo.reduce(%237 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %240 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x3x1xf32>
    %241 = stablehlo.add %239, %240 : tensor<1x1x3x1xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %243 = stablehlo.divide %237, %242 : tensor<1x1x3x3xf32>
    %244 = stablehlo.reduce(%243 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %246 = stablehlo.add %245, %234 : tensor<1x1x1x3xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %248 = stablehlo.divide %243, %247 : tensor<1x1x3x3xf32>
    %249 = stablehlo.reshape %219 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %250 = stablehlo.reshape %216 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %251 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %252 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %253 = stablehlo.multiply %251, %252 : tensor<1x1x3x64xf32>
    %254 = stablehlo.dot_general %248, %3, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %255 = stablehlo.add %253, %254 : tensor<1x1x3x64xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %257 = stablehlo.multiply %256, %256 : tensor<1x1x192xf32>
    %258 = stablehlo.reduce(%257 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %260 = stablehlo.multiply %259, %9 : tensor<1x1x1xf32>
    %261 = stablehlo.add %260, %11 : tensor<1x1x1xf32>
    %262 = stablehlo.rsqrt %261 : tensor<1x1x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %264 = stablehlo.multiply %256, %263 : tensor<1x1x192xf32>  // model.layers.0.ffn_hc.input_norm
    %265 = stablehlo.reshape %264 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %266 = stablehlo.dot_general %model.layers.0.ffn_hc.fn, %265, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %267 = stablehlo.transpose %266, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %269 = stablehlo.slice %268 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %270 = stablehlo.slice %268 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %271 = stablehlo.slice %268 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %272 = stablehlo.slice %model.layers.0.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %273 = stablehlo.slice %model.layers.0.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %274 = stablehlo.slice %model.layers.0.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %275 = stablehlo.slice %model.layers.0.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %276 = stablehlo.reshape %275 : (tensor<1xf32>) -> tensor<f32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %278 = stablehlo.multiply %269, %277 : tensor<1x1x3xf32>
    %279 = stablehlo.broadcast_in_dim %272, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %280 = stablehlo.add %278, %279 : tensor<1x1x3xf32>
    %281 = stablehlo.slice %model.layers.0.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %282 = stablehlo.reshape %281 : (tensor<1xf32>) -> tensor<f32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %284 = stablehlo.multiply %270, %283 : tensor<1x1x3xf32>
    %285 = stablehlo.broadcast_in_dim %273, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %286 = stablehlo.add %284, %285 : tensor<1x1x3xf32>
    %287 = stablehlo.slice %model.layers.0.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %288 = stablehlo.reshape %287 : (tensor<1xf32>) -> tensor<f32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %290 = stablehlo.multiply %271, %289 : tensor<1x1x9xf32>
    %291 = stablehlo.broadcast_in_dim %274, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %292 = stablehlo.add %290, %291 : tensor<1x1x9xf32>
    %293 = stablehlo.logistic %280 : tensor<1x1x3xf32>
    %294 = stablehlo.add %293, %45 : tensor<1x1x3xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %297 = stablehlo.multiply %296, %255 : tensor<1x1x3x64xf32>
    %298 = stablehlo.reduce(%297 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %301 = stablehlo.multiply %300, %300 : tensor<1x1x64xf32>
    %302 = stablehlo.reduce(%301 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %304 = stablehlo.multiply %303, %56 : tensor<1x1x1xf32>
    %305 = stablehlo.add %304, %11 : tensor<1x1x1xf32>
    %306 = stablehlo.rsqrt %305 : tensor<1x1x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %308 = stablehlo.multiply %300, %307 : tensor<1x1x64xf32>
    %309 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %310 = stablehlo.multiply %308, %309 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %311 = stablehlo.reshape %310 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %312 = stablehlo.dot_general %model.layers.0.mlp.gate.weight, %311, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %313 = stablehlo.transpose %312, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.0.mlp.gate
    %315 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5xf32>
    %316 = stablehlo.maximum %314, %315 : tensor<1x1x5xf32>
    %317 = stablehlo.abs %314 : tensor<1x1x5xf32>
    %318 = stablehlo.negate %317 : tensor<1x1x5xf32>
    %319 = stablehlo.exponential %318 : tensor<1x1x5xf32>
    %320 = stablehlo.log_plus_one %319 : tensor<1x1x5xf32>
    %321 = stablehlo.add %316, %320 : tensor<1x1x5xf32>
    %322 = stablehlo.sqrt %321 : tensor<1x1x5xf32>
    %323 = "stablehlo.gather"(%model.layers.0.mlp.gate.tid2eid, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<311x2xf32>, tensor<1x1xi32>) -> tensor<1x2xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x2xf32>) -> tensor<1x1x2xf32>
    %325 = stablehlo.convert %324 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %326 = stablehlo.reshape %325 : (tensor<1x1x2xi32>) -> tensor<1x1x2x1xi32>
    %327 = stablehlo.iota dim = 0 : tensor<5xi32>
    %328 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xi32>) -> tensor<1x1x2x5xi32>
    %329 = stablehlo.broadcast_in_dim %327, dims = [3] : (tensor<5xi32>) -> tensor<1x1x2x5xi32>
    %330 = stablehlo.compare EQ, %328, %329 : (tensor<1x1x2x5xi32>, tensor<1x1x2x5xi32>) -> tensor<1x1x2x5xi1>
    %331 = stablehlo.reshape %322 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %333 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x5xf32>
    %334 = stablehlo.select %330, %332, %333 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %335 = stablehlo.reduce(%334 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %336 = stablehlo.reduce(%335 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %338 = stablehlo.constant dense<9.99999968e-21> : tensor<1x1x1xf32>
    %339 = stablehlo.add %337, %338 : tensor<1x1x1xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %341 = stablehlo.divide %335, %340 : tensor<1x1x2xf32>
    %342 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x2xf32>
    %343 = stablehlo.multiply %341, %342 : tensor<1x1x2xf32>
    %344 = stablehlo.reshape %310 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %347 = stablehlo.reshape %325 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %348 = stablehlo.reshape %347 : (tensor<2xi32>) -> tensor<2x1xi32>
    %349 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %348) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %350 = stablehlo.dot_general %346, %349, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %351 = stablehlo.reshape %350 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %352 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %348) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %353 = stablehlo.dot_general %346, %352, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %354 = stablehlo.reshape %353 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %355 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x2x32xf32>
    %356 = stablehlo.minimum %351, %355 : tensor<1x1x2x32xf32>
    %357 = stablehlo.logistic %356 : tensor<1x1x2x32xf32>
    %358 = stablehlo.multiply %356, %357 : tensor<1x1x2x32xf32>
    %359 = stablehlo.constant dense<-2.00000000e0> : tensor<1x1x2x32xf32>
    %360 = stablehlo.maximum %354, %359 : tensor<1x1x2x32xf32>
    %361 = stablehlo.minimum %360, %355 : tensor<1x1x2x32xf32>
    %362 = stablehlo.multiply %358, %361 : tensor<1x1x2x32xf32>
    %363 = stablehlo.reshape %362 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %364 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %348) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %365 = stablehlo.dot_general %363, %364, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %366 = stablehlo.reshape %365 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %367 = stablehlo.reshape %343 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %369 = stablehlo.multiply %366, %368 : tensor<1x1x2x64xf32>
    %370 = stablehlo.reduce(%369 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %373 = stablehlo.dot_general %model.layers.0.mlp.shared_experts.gate_proj.weight, %311, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %374 = stablehlo.transpose %373, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %375 = stablehlo.reshape %374 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %376 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %377 = stablehlo.add %375, %376 : tensor<1x1x32xf32>  // model.layers.0.mlp.shared_experts.gate_proj
    %378 = stablehlo.dot_general %model.layers.0.mlp.shared_experts.up_proj.weight, %311, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %379 = stablehlo.transpose %378, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %380 = stablehlo.reshape %379 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %381 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %382 = stablehlo.add %380, %381 : tensor<1x1x32xf32>  // model.layers.0.mlp.shared_experts.up_proj
    %383 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x32xf32>
    %384 = stablehlo.minimum %377, %383 : tensor<1x1x32xf32>
    %385 = stablehlo.logistic %384 : tensor<1x1x32xf32>
    %386 = stablehlo.multiply %384, %385 : tensor<1x1x32xf32>
    %387 = stablehlo.constant dense<-2.00000000e0> : tensor<1x1x32xf32>
    %388 = stablehlo.maximum %382, %387 : tensor<1x1x32xf32>
    %389 = stablehlo.minimum %388, %383 : tensor<1x1x32xf32>
    %390 = stablehlo.multiply %386, %389 : tensor<1x1x32xf32>
    %391 = stablehlo.reshape %390 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %392 = stablehlo.dot_general %model.layers.0.mlp.shared_experts.down_proj.weight, %391, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %393 = stablehlo.transpose %392, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %395 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %396 = stablehlo.add %394, %395 : tensor<1x1x64xf32>  // model.layers.0.mlp.shared_experts.down_proj
    %397 = stablehlo.add %372, %396 : tensor<1x1x64xf32>
    %398 = stablehlo.logistic %286 : tensor<1x1x3xf32>
    %399 = stablehlo.multiply %398, %218 : tensor<1x1x3xf32>
    %400 = stablehlo.reshape %292 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %401 = stablehlo.reduce(%400 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %402 = stablehlo.reshape %401 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %403 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %404 = stablehlo.subtract %400, %403 : tensor<1x1x3x3xf32>
    %405 = stablehlo.exponential %404 : tensor<1x1x3x3xf32>
    %406 = stablehlo.reduce(%405 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %407 = stablehlo.reshape %406 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %409 = stablehlo.divide %405, %408 : tensor<1x1x3x3xf32>
    %410 = stablehlo.add %409, %230 : tensor<1x1x3x3xf32>
    %411 = stablehlo.reduce(%410 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %412 = stablehlo.reshape %411 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %413 = stablehlo.add %412, %234 : tensor<1x1x1x3xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %415 = stablehlo.divide %410, %414 : tensor<1x1x3x3xf32>
    %416 = stablehlo.reduce(%415 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %417 = stablehlo.reshape %416 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %418 = stablehlo.add %417, %240 : tensor<1x1x3x1xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %420 = stablehlo.divide %415, %419 : tensor<1x1x3x3xf32>
    %421 = stablehlo.reduce(%420 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %422 = stablehlo.reshape %421 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %423 = stablehlo.add %422, %234 : tensor<1x1x1x3xf32>
    %424 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %425 = stablehlo.divide %420, %424 : tensor<1x1x3x3xf32>
    %426 = stablehlo.reshape %399 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %427 = stablehlo.reshape %397 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %428 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %429 = stablehlo.broadcast_in_dim %427, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %430 = stablehlo.multiply %428, %429 : tensor<1x1x3x64xf32>
    %431 = stablehlo.dot_general %425, %255, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %432 = stablehlo.add %430, %431 : tensor<1x1x3x64xf32>  // model.layers.0
    %433 = stablehlo.reshape %432 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %434 = stablehlo.multiply %433, %433 : tensor<1x1x192xf32>
    %435 = stablehlo.reduce(%434 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %436 = stablehlo.reshape %435 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %437 = stablehlo.multiply %436, %9 : tensor<1x1x1xf32>
    %438 = stablehlo.add %437, %11 : tensor<1x1x1xf32>
    %439 = stablehlo.rsqrt %438 : tensor<1x1x1xf32>
    %440 = stablehlo.broadcast_in_dim %439, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %441 = stablehlo.multiply %433, %440 : tensor<1x1x192xf32>  // model.layers.1.attn_hc.input_norm
    %442 = stablehlo.reshape %441 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %443 = stablehlo.dot_general %model.layers.1.attn_hc.fn, %442, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %444 = stablehlo.transpose %443, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %445 = stablehlo.reshape %444 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %446 = stablehlo.slice %445 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %447 = stablehlo.slice %445 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %448 = stablehlo.slice %445 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %449 = stablehlo.slice %model.layers.1.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %450 = stablehlo.slice %model.layers.1.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %451 = stablehlo.slice %model.layers.1.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %452 = stablehlo.slice %model.layers.1.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %453 = stablehlo.reshape %452 : (tensor<1xf32>) -> tensor<f32>
    %454 = stablehlo.broadcast_in_dim %453, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %455 = stablehlo.multiply %446, %454 : tensor<1x1x3xf32>
    %456 = stablehlo.broadcast_in_dim %449, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %457 = stablehlo.add %455, %456 : tensor<1x1x3xf32>
    %458 = stablehlo.slice %model.layers.1.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %459 = stablehlo.reshape %458 : (tensor<1xf32>) -> tensor<f32>
    %460 = stablehlo.broadcast_in_dim %459, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %461 = stablehlo.multiply %447, %460 : tensor<1x1x3xf32>
    %462 = stablehlo.broadcast_in_dim %450, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %463 = stablehlo.add %461, %462 : tensor<1x1x3xf32>
    %464 = stablehlo.slice %model.layers.1.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %465 = stablehlo.reshape %464 : (tensor<1xf32>) -> tensor<f32>
    %466 = stablehlo.broadcast_in_dim %465, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %467 = stablehlo.multiply %448, %466 : tensor<1x1x9xf32>
    %468 = stablehlo.broadcast_in_dim %451, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %469 = stablehlo.add %467, %468 : tensor<1x1x9xf32>
    %470 = stablehlo.logistic %457 : tensor<1x1x3xf32>
    %471 = stablehlo.add %470, %45 : tensor<1x1x3xf32>
    %472 = stablehlo.reshape %471 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %473 = stablehlo.broadcast_in_dim %472, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %474 = stablehlo.multiply %473, %432 : tensor<1x1x3x64xf32>
    %475 = stablehlo.reduce(%474 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %476 = stablehlo.reshape %475 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %477 = stablehlo.reshape %476 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %478 = stablehlo.multiply %477, %477 : tensor<1x1x64xf32>
    %479 = stablehlo.reduce(%478 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %480 = stablehlo.reshape %479 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %481 = stablehlo.multiply %480, %56 : tensor<1x1x1xf32>
    %482 = stablehlo.add %481, %11 : tensor<1x1x1xf32>
    %483 = stablehlo.rsqrt %482 : tensor<1x1x1xf32>
    %484 = stablehlo.broadcast_in_dim %483, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %485 = stablehlo.multiply %477, %484 : tensor<1x1x64xf32>
    %486 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %487 = stablehlo.multiply %485, %486 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %488 = stablehlo.reshape %487 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %489 = stablehlo.dot_general %model.layers.1.self_attn.q_a_proj.weight, %488, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %490 = stablehlo.transpose %489, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %491 = stablehlo.reshape %490 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %492 = stablehlo.multiply %491, %491 : tensor<1x1x40xf32>
    %493 = stablehlo.reduce(%492 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %494 = stablehlo.reshape %493 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %495 = stablehlo.multiply %494, %71 : tensor<1x1x1xf32>
    %496 = stablehlo.add %495, %11 : tensor<1x1x1xf32>
    %497 = stablehlo.rsqrt %496 : tensor<1x1x1xf32>
    %498 = stablehlo.broadcast_in_dim %497, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %499 = stablehlo.multiply %491, %498 : tensor<1x1x40xf32>
    %500 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %501 = stablehlo.multiply %499, %500 : tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_norm
    %502 = stablehlo.reshape %501 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %503 = stablehlo.dot_general %model.layers.1.self_attn.q_b_proj.weight, %502, contracting_dims = [1] x [1] : (tensor<96x40xf32>, tensor<1x40xf32>) -> tensor<96x1xf32>
    %504 = stablehlo.transpose %503, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %505 = stablehlo.reshape %504 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_b_proj
    %506 = stablehlo.reshape %505 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %507 = stablehlo.multiply %506, %506 : tensor<1x1x4x24xf32>
    %508 = stablehlo.reduce(%507 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %509 = stablehlo.reshape %508 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %510 = stablehlo.multiply %509, %87 : tensor<1x1x4x1xf32>
    %511 = stablehlo.add %510, %89 : tensor<1x1x4x1xf32>
    %512 = stablehlo.rsqrt %511 : tensor<1x1x4x1xf32>
    %513 = stablehlo.broadcast_in_dim %512, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %514 = stablehlo.multiply %506, %513 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.query
    %515 = stablehlo.slice %514 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %516 = stablehlo.slice %514 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %517 = "stablehlo.gather"(%rope.compress, %99) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %518 = stablehlo.reshape %517 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %519 = stablehlo.slice %518 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %520 = stablehlo.negate %519 : tensor<1x1x1x6xf32>
    %521 = stablehlo.slice %518 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %522 = stablehlo.concatenate %520, %521, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %523 = stablehlo.reshape %516 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %524 = stablehlo.transpose %518, dims = [0, 1, 3, 2] : (tensor<1x1x2x6xf32>) -> tensor<1x1x6x2xf32>
    %525 = stablehlo.transpose %522, dims = [0, 1, 3, 2] : (tensor<1x1x2x6xf32>) -> tensor<1x1x6x2xf32>
    %526 = stablehlo.slice %523 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %527 = stablehlo.reshape %524 : (tensor<1x1x6x2xf32>) -> tensor<1x1x1x6x2xf32>
    %528 = stablehlo.broadcast_in_dim %526, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %529 = stablehlo.broadcast_in_dim %527, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x4x6x2xf32>
    %530 = stablehlo.multiply %528, %529 : tensor<1x1x4x6x2xf32>
    %531 = stablehlo.slice %523 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %532 = stablehlo.reshape %525 : (tensor<1x1x6x2xf32>) -> tensor<1x1x1x6x2xf32>
    %533 = stablehlo.broadcast_in_dim %531, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %534 = stablehlo.broadcast_in_dim %532, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x4x6x2xf32>
    %535 = stablehlo.multiply %533, %534 : tensor<1x1x4x6x2xf32>
    %536 = stablehlo.add %530, %535 : tensor<1x1x4x6x2xf32>
    %537 = stablehlo.reshape %536 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %538 = stablehlo.concatenate %515, %537, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %539 = stablehlo.dot_general %model.layers.1.self_attn.kv_proj.weight, %488, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %540 = stablehlo.transpose %539, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %541 = stablehlo.reshape %540 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.1.self_attn.kv_proj
    %542 = stablehlo.multiply %541, %541 : tensor<1x1x24xf32>
    %543 = stablehlo.reduce(%542 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x24xf32>, tensor<f32>) -> tensor<1x1xf32>
    %544 = stablehlo.reshape %543 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %545 = stablehlo.multiply %544, %128 : tensor<1x1x1xf32>
    %546 = stablehlo.add %545, %11 : tensor<1x1x1xf32>
    %547 = stablehlo.rsqrt %546 : tensor<1x1x1xf32>
    %548 = stablehlo.broadcast_in_dim %547, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x24xf32>
    %549 = stablehlo.multiply %541, %548 : tensor<1x1x24xf32>
    %550 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %551 = stablehlo.multiply %549, %550 : tensor<1x1x24xf32>  // model.layers.1.self_attn.kv_norm
    %552 = stablehlo.reshape %551 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %553 = stablehlo.slice %552 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %554 = stablehlo.slice %552 [0:1, 0:1, 0:1, 12:24] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %555 = stablehlo.reshape %554 : (tensor<1x1x1x12xf32>) -> tensor<1x1x1x6x2xf32>
    %556 = stablehlo.slice %555 [0:1, 0:1, 0:1, 0:6, 0:1] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %557 = stablehlo.broadcast_in_dim %556, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %558 = stablehlo.multiply %557, %527 : tensor<1x1x1x6x2xf32>
    %559 = stablehlo.slice %555 [0:1, 0:1, 0:1, 0:6, 1:2] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %560 = stablehlo.broadcast_in_dim %559, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %561 = stablehlo.multiply %560, %532 : tensor<1x1x1x6x2xf32>
    %562 = stablehlo.add %558, %561 : tensor<1x1x1x6x2xf32>
    %563 = stablehlo.reshape %562 : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x12xf32>
    %564 = stablehlo.concatenate %553, %563, dim = 3 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x1x24xf32>
    %565 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %564, %149, %150, %149, %149 : (tensor<1x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %566 = stablehlo.reshape %565 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %567 = stablehlo.dot_general %model.layers.1.self_attn.compressor.kv_proj.weight, %488, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %568 = stablehlo.transpose %567, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %569 = stablehlo.reshape %568 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.compressor.kv_proj
    %570 = stablehlo.reshape %569 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %571 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.kv_proj_cache, %570, %149, %150, %149, %149 : (tensor<1x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x48xf32>
    %572 = stablehlo.reshape %571 : (tensor<1x256x1x48xf32>) -> tensor<1x256x48xf32>
    %573 = stablehlo.reshape %572 : (tensor<1x256x48xf32>) -> tensor<1x64x4x48xf32>
    %574 = stablehlo.dot_general %model.layers.1.self_attn.compressor.gate_proj.weight, %488, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %575 = stablehlo.transpose %574, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %576 = stablehlo.reshape %575 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.compressor.gate_proj
    %577 = stablehlo.reshape %576 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %578 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.gate_proj_cache, %577, %149, %150, %149, %149 : (tensor<1x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x48xf32>
    %579 = stablehlo.reshape %578 : (tensor<1x256x1x48xf32>) -> tensor<1x256x48xf32>
    %580 = stablehlo.reshape %579 : (tensor<1x256x48xf32>) -> tensor<1x64x4x48xf32>
    %581 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<4x48xf32>) -> tensor<1x64x4x48xf32>
    %582 = stablehlo.add %580, %581 : tensor<1x64x4x48xf32>
    %583 = stablehlo.slice %573 [0:1, 0:64, 0:4, 0:24] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %584 = stablehlo.slice %573 [0:1, 0:64, 0:4, 24:48] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %585 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x24xf32>
    %586 = stablehlo.concatenate %585, %583, dim = 1 : (tensor<1x1x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x65x4x24xf32>
    %587 = stablehlo.slice %586 [0:1, 0:64, 0:4, 0:24] : (tensor<1x65x4x24xf32>) -> tensor<1x64x4x24xf32>
    %588 = stablehlo.concatenate %587, %584, dim = 2 : (tensor<1x64x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x64x8x24xf32>
    %589 = stablehlo.slice %582 [0:1, 0:64, 0:4, 0:24] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %590 = stablehlo.slice %582 [0:1, 0:64, 0:4, 24:48] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %591 = stablehlo.constant dense<0xFF800000> : tensor<1x1x4x24xf32>
    %592 = stablehlo.concatenate %591, %589, dim = 1 : (tensor<1x1x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x65x4x24xf32>
    %593 = stablehlo.slice %592 [0:1, 0:64, 0:4, 0:24] : (tensor<1x65x4x24xf32>) -> tensor<1x64x4x24xf32>
    %594 = stablehlo.concatenate %593, %590, dim = 2 : (tensor<1x64x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x64x8x24xf32>
    %595 = stablehlo.reduce(%594 init: %173) applies stablehlo.maximum across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %596 = stablehlo.reshape %595 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %597 = stablehlo.broadcast_in_dim %596, dims = [0, 1, 2, 3] : (tensor<1x64x1x24xf32>) -> tensor<1x64x8x24xf32>
    %598 = stablehlo.subtract %594, %597 : tensor<1x64x8x24xf32>
    %599 = stablehlo.exponential %598 : tensor<1x64x8x24xf32>
    %600 = stablehlo.reduce(%599 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %601 = stablehlo.reshape %600 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %602 = stablehlo.broadcast_in_dim %601, dims = [0, 1, 2, 3] : (tensor<1x64x1x24xf32>) -> tensor<1x64x8x24xf32>
    %603 = stablehlo.divide %599, %602 : tensor<1x64x8x24xf32>
    %604 = stablehlo.multiply %588, %603 : tensor<1x64x8x24xf32>
    %605 = stablehlo.reduce(%604 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %606 = stablehlo.reshape %605 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %607 = stablehlo.multiply %606, %606 : tensor<1x64x1x24xf32>
    %608 = stablehlo.reduce(%607 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x64x1x24xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %609 = stablehlo.reshape %608 : (tensor<1x64x1xf32>) -> tensor<1x64x1x1xf32>
    %610 = stablehlo.constant dense<4.16666679e-2> : tensor<1x64x1x1xf32>
    %611 = stablehlo.multiply %609, %610 : tensor<1x64x1x1xf32>
    %612 = stablehlo.constant dense<1.00000005e-3> : tensor<1x64x1x1xf32>
    %613 = stablehlo.add %611, %612 : tensor<1x64x1x1xf32>
    %614 = stablehlo.rsqrt %613 : tensor<1x64x1x1xf32>
    %615 = stablehlo.broadcast_in_dim %614, dims = [0, 1, 2, 3] : (tensor<1x64x1x1xf32>) -> tensor<1x64x1x24xf32>
    %616 = stablehlo.multiply %606, %615 : tensor<1x64x1x24xf32>  // model.layers.1.self_attn.compressor.pooled
    %617 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<1x64x1x24xf32>
    %618 = stablehlo.multiply %616, %617 : tensor<1x64x1x24xf32>
    %619 = stablehlo.iota dim = 0 : tensor<64xi32>
    %620 = stablehlo.constant dense<4> : tensor<64xi32>
    %621 = stablehlo.multiply %619, %620 : tensor<64xi32>
    %622 = stablehlo.broadcast_in_dim %621, dims = [1] : (tensor<64xi32>) -> tensor<1x64xi32>
    %623 = stablehlo.slice %618 [0:1, 0:64, 0:1, 0:12] : (tensor<1x64x1x24xf32>) -> tensor<1x64x1x12xf32>
    %624 = stablehlo.slice %618 [0:1, 0:64, 0:1, 12:24] : (tensor<1x64x1x24xf32>) -> tensor<1x64x1x12xf32>
    %625 = stablehlo.reshape %622 : (tensor<1x64xi32>) -> tensor<64x1xi32>
    %626 = "stablehlo.gather"(%rope.compress, %625) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<64x1xi32>) -> tensor<64x2x6xf32>
    %627 = stablehlo.reshape %626 : (tensor<64x2x6xf32>) -> tensor<1x64x2x6xf32>
    %628 = stablehlo.slice %627 [0:1, 0:64, 1:2, 0:6] : (tensor<1x64x2x6xf32>) -> tensor<1x64x1x6xf32>
    %629 = stablehlo.negate %628 : tensor<1x64x1x6xf32>
    %630 = stablehlo.slice %627 [0:1, 0:64, 0:1, 0:6] : (tensor<1x64x2x6xf32>) -> tensor<1x64x1x6xf32>
    %631 = stablehlo.concatenate %629, %630, dim = 2 : (tensor<1x64x1x6xf32>, tensor<1x64x1x6xf32>) -> tensor<1x64x2x6xf32>
    %632 = stablehlo.reshape %624 : (tensor<1x64x1x12xf32>) -> tensor<1x64x1x6x2xf32>
    %633 = stablehlo.transpose %627, dims = [0, 1, 3, 2] : (tensor<1x64x2x6xf32>) -> tensor<1x64x6x2xf32>
    %634 = stablehlo.transpose %631, dims = [0, 1, 3, 2] : (tensor<1x64x2x6xf32>) -> tensor<1x64x6x2xf32>
    %635 = stablehlo.slice %632 [0:1, 0:64, 0:1, 0:6, 0:1] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %636 = stablehlo.reshape %633 : (tensor<1x64x6x2xf32>) -> tensor<1x64x1x6x2xf32>
    %637 = stablehlo.broadcast_in_dim %635, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %638 = stablehlo.multiply %637, %636 : tensor<1x64x1x6x2xf32>
    %639 = stablehlo.slice %632 [0:1, 0:64, 0:1, 0:6, 1:2] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %640 = stablehlo.reshape %634 : (tensor<1x64x6x2xf32>) -> tensor<1x64x1x6x2xf32>
    %641 = stablehlo.broadcast_in_dim %639, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %642 = stablehlo.multiply %641, %640 : tensor<1x64x1x6x2xf32>
    %643 = stablehlo.add %638, %642 : tensor<1x64x1x6x2xf32>
    %644 = stablehlo.reshape %643 : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x12xf32>
    %645 = stablehlo.concatenate %623, %644, dim = 3 : (tensor<1x64x1x12xf32>, tensor<1x64x1x12xf32>) -> tensor<1x64x1x24xf32>
    %646 = stablehlo.reshape %645 : (tensor<1x64x1x24xf32>) -> tensor<1x64x24xf32>
    %647 = stablehlo.constant dense<1> : tensor<64xi32>
    %648 = stablehlo.add %619, %647 : tensor<64xi32>
    %649 = stablehlo.multiply %648, %620 : tensor<64xi32>
    %650 = stablehlo.subtract %649, %647 : tensor<64xi32>
    %651 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x64xi32>
    %652 = stablehlo.broadcast_in_dim %650, dims = [2] : (tensor<64xi32>) -> tensor<1x1x64xi32>
    %653 = stablehlo.compare GE, %651, %652 : (tensor<1x1x64xi32>, tensor<1x1x64xi32>) -> tensor<1x1x64xi1>
    %654 = stablehlo.dot_general %model.layers.1.self_attn.compressor.indexer.kv_proj.weight, %488, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %655 = stablehlo.transpose %654, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %656 = stablehlo.reshape %655 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.self_attn.compressor.indexer.kv_proj
    %657 = stablehlo.reshape %656 : (tensor<1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %658 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.kv_proj_cache, %657, %149, %150, %149, %149 : (tensor<1x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x32xf32>
    %659 = stablehlo.reshape %658 : (tensor<1x256x1x32xf32>) -> tensor<1x256x32xf32>
    %660 = stablehlo.reshape %659 : (tensor<1x256x32xf32>) -> tensor<1x64x4x32xf32>
    %661 = stablehlo.dot_general %model.layers.1.self_attn.compressor.indexer.gate_proj.weight, %488, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %662 = stablehlo.transpose %661, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %663 = stablehlo.reshape %662 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.self_attn.compressor.indexer.gate_proj
    %664 = stablehlo.reshape %663 : (tensor<1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %665 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.gate_proj_cache, %664, %149, %150, %149, %149 : (tensor<1x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x32xf32>
    %666 = stablehlo.reshape %665 : (tensor<1x256x1x32xf32>) -> tensor<1x256x32xf32>
    %667 = stablehlo.reshape %666 : (tensor<1x256x32xf32>) -> tensor<1x64x4x32xf32>
    %668 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.position_bias, dims = [2, 3] : (tensor<4x32xf32>) -> tensor<1x64x4x32xf32>
    %669 = stablehlo.add %667, %668 : tensor<1x64x4x32xf32>
    %670 = stablehlo.slice %660 [0:1, 0:64, 0:4, 0:16] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %671 = stablehlo.slice %660 [0:1, 0:64, 0:4, 16:32] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %672 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x16xf32>
    %673 = stablehlo.concatenate %672, %670, dim = 1 : (tensor<1x1x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x65x4x16xf32>
    %674 = stablehlo.slice %673 [0:1, 0:64, 0:4, 0:16] : (tensor<1x65x4x16xf32>) -> tensor<1x64x4x16xf32>
    %675 = stablehlo.concatenate %674, %671, dim = 2 : (tensor<1x64x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x64x8x16xf32>
    %676 = stablehlo.slice %669 [0:1, 0:64, 0:4, 0:16] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %677 = stablehlo.slice %669 [0:1, 0:64, 0:4, 16:32] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %678 = stablehlo.constant dense<0xFF800000> : tensor<1x1x4x16xf32>
    %679 = stablehlo.concatenate %678, %676, dim = 1 : (tensor<1x1x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x65x4x16xf32>
    %680 = stablehlo.slice %679 [0:1, 0:64, 0:4, 0:16] : (tensor<1x65x4x16xf32>) -> tensor<1x64x4x16xf32>
    %681 = stablehlo.concatenate %680, %677, dim = 2 : (tensor<1x64x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x64x8x16xf32>
    %682 = stablehlo.reduce(%681 init: %173) applies stablehlo.maximum across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %683 = stablehlo.reshape %682 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %684 = stablehlo.broadcast_in_dim %683, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<1x64x8x16xf32>
    %685 = stablehlo.subtract %681, %684 : tensor<1x64x8x16xf32>
    %686 = stablehlo.exponential %685 : tensor<1x64x8x16xf32>
    %687 = stablehlo.reduce(%686 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %688 = stablehlo.reshape %687 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %689 = stablehlo.broadcast_in_dim %688, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<1x64x8x16xf32>
    %690 = stablehlo.divide %686, %689 : tensor<1x64x8x16xf32>
    %691 = stablehlo.multiply %675, %690 : tensor<1x64x8x16xf32>
    %692 = stablehlo.reduce(%691 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %693 = stablehlo.reshape %692 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %694 = stablehlo.multiply %693, %693 : tensor<1x64x1x16xf32>
    %695 = stablehlo.reduce(%694 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x64x1x16xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %696 = stablehlo.reshape %695 : (tensor<1x64x1xf32>) -> tensor<1x64x1x1xf32>
    %697 = stablehlo.constant dense<6.25000000e-2> : tensor<1x64x1x1xf32>
    %698 = stablehlo.multiply %696, %697 : tensor<1x64x1x1xf32>
    %699 = stablehlo.add %698, %612 : tensor<1x64x1x1xf32>
    %700 = stablehlo.rsqrt %699 : tensor<1x64x1x1xf32>
    %701 = stablehlo.broadcast_in_dim %700, dims = [0, 1, 2, 3] : (tensor<1x64x1x1xf32>) -> tensor<1x64x1x16xf32>
    %702 = stablehlo.multiply %693, %701 : tensor<1x64x1x16xf32>  // model.layers.1.self_attn.compressor.indexer.pooled
    %703 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.kv_norm.weight, dims = [3] : (tensor<16xf32>) -> tensor<1x64x1x16xf32>
    %704 = stablehlo.multiply %702, %703 : tensor<1x64x1x16xf32>
    %705 = stablehlo.slice %704 [0:1, 0:64, 0:1, 0:4] : (tensor<1x64x1x16xf32>) -> tensor<1x64x1x4xf32>
    %706 = stablehlo.slice %704 [0:1, 0:64, 0:1, 4:16] : (tensor<1x64x1x16xf32>) -> tensor<1x64x1x12xf32>
    %707 = stablehlo.reshape %706 : (tensor<1x64x1x12xf32>) -> tensor<1x64x1x6x2xf32>
    %708 = stablehlo.slice %707 [0:1, 0:64, 0:1, 0:6, 0:1] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %709 = stablehlo.broadcast_in_dim %708, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %710 = stablehlo.multiply %709, %636 : tensor<1x64x1x6x2xf32>
    %711 = stablehlo.slice %707 [0:1, 0:64, 0:1, 0:6, 1:2] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %712 = stablehlo.broadcast_in_dim %711, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %713 = stablehlo.multiply %712, %640 : tensor<1x64x1x6x2xf32>
    %714 = stablehlo.add %710, %713 : tensor<1x64x1x6x2xf32>
    %715 = stablehlo.reshape %714 : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x12xf32>
    %716 = stablehlo.concatenate %705, %715, dim = 3 : (tensor<1x64x1x4xf32>, tensor<1x64x1x12xf32>) -> tensor<1x64x1x16xf32>
    %717 = stablehlo.reshape %716 : (tensor<1x64x1x16xf32>) -> tensor<1x64x16xf32>
    %718 = stablehlo.dot_general %model.layers.1.self_attn.compressor.indexer.q_b_proj.weight, %502, contracting_dims = [1] x [1] : (tensor<224x40xf32>, tensor<1x40xf32>) -> tensor<224x1xf32>
    %719 = stablehlo.transpose %718, dims = [1, 0] : (tensor<224x1xf32>) -> tensor<1x224xf32>
    %720 = stablehlo.reshape %719 : (tensor<1x224xf32>) -> tensor<1x1x224xf32>  // model.layers.1.self_attn.compressor.indexer.q_b_proj
    %721 = stablehlo.reshape %720 : (tensor<1x1x224xf32>) -> tensor<1x1x14x16xf32>
    %722 = stablehlo.slice %721 [0:1, 0:1, 0:14, 0:4] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x4xf32>
    %723 = stablehlo.slice %721 [0:1, 0:1, 0:14, 4:16] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x12xf32>
    %724 = stablehlo.reshape %723 : (tensor<1x1x14x12xf32>) -> tensor<1x1x14x6x2xf32>
    %725 = stablehlo.slice %724 [0:1, 0:1, 0:14, 0:6, 0:1] : (tensor<1x1x14x6x2xf32>) -> tensor<1x1x14x6x1xf32>
    %726 = stablehlo.broadcast_in_dim %725, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x6x1xf32>) -> tensor<1x1x14x6x2xf32>
    %727 = stablehlo.broadcast_in_dim %527, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x14x6x2xf32>
    %728 = stablehlo.multiply %726, %727 : tensor<1x1x14x6x2xf32>
    %729 = stablehlo.slice %724 [0:1, 0:1, 0:14, 0:6, 1:2] : (tensor<1x1x14x6x2xf32>) -> tensor<1x1x14x6x1xf32>
    %730 = stablehlo.broadcast_in_dim %729, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x6x1xf32>) -> tensor<1x1x14x6x2xf32>
    %731 = stablehlo.broadcast_in_dim %532, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x14x6x2xf32>
    %732 = stablehlo.multiply %730, %731 : tensor<1x1x14x6x2xf32>
    %733 = stablehlo.add %728, %732 : tensor<1x1x14x6x2xf32>
    %734 = stablehlo.reshape %733 : (tensor<1x1x14x6x2xf32>) -> tensor<1x1x14x12xf32>
    %735 = stablehlo.concatenate %722, %734, dim = 3 : (tensor<1x1x14x4xf32>, tensor<1x1x14x12xf32>) -> tensor<1x1x14x16xf32>
    %736 = stablehlo.dot_general %735, %717, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x1x14x16xf32>, tensor<1x64x16xf32>) -> tensor<1x1x14x64xf32>
    %737 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x14x64xf32>
    %738 = stablehlo.maximum %736, %737 : tensor<1x1x14x64xf32>
    %739 = stablehlo.constant dense<4.00000000e0> : tensor<1x1x14x64xf32>
    %740 = stablehlo.divide %738, %739 : tensor<1x1x14x64xf32>
    %741 = stablehlo.dot_general %model.layers.1.self_attn.compressor.indexer.scorer.weights_proj.weight, %488, contracting_dims = [1] x [1] : (tensor<14x64xf32>, tensor<1x64xf32>) -> tensor<14x1xf32>
    %742 = stablehlo.transpose %741, dims = [1, 0] : (tensor<14x1xf32>) -> tensor<1x14xf32>
    %743 = stablehlo.reshape %742 : (tensor<1x14xf32>) -> tensor<1x1x14xf32>  // model.layers.1.self_attn.compressor.indexer.scorer.weights_proj
    %744 = stablehlo.constant dense<3.74165750e0> : tensor<1x1x14xf32>
    %745 = stablehlo.divide %743, %744 : tensor<1x1x14xf32>
    %746 = stablehlo.reshape %745 : (tensor<1x1x14xf32>) -> tensor<1x1x14x1xf32>
    %747 = stablehlo.broadcast_in_dim %746, dims = [0, 1, 2, 3] : (tensor<1x1x14x1xf32>) -> tensor<1x1x14x64xf32>
    %748 = stablehlo.multiply %740, %747 : tensor<1x1x14x64xf32>
    %749 = stablehlo.reduce(%748 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x14x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %750 = stablehlo.reshape %749 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %751 = stablehlo.reshape %750 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %752 = stablehlo.constant dense<0xFF800000> : tensor<1x1x64xf32>
    %753 = stablehlo.select %653, %751, %752 : (tensor<1x1x64xi1>, tensor<1x1x64xf32>, tensor<1x1x64xf32>) -> tensor<1x1x64xf32>
    %754 = stablehlo.reshape %753 : (tensor<1x1x64xf32>) -> tensor<1x1x64x1xf32>
    %755 = stablehlo.reshape %753 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %756 = stablehlo.broadcast_in_dim %755, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x64x64xf32>
    %757 = stablehlo.broadcast_in_dim %754, dims = [0, 1, 2, 3] : (tensor<1x1x64x1xf32>) -> tensor<1x1x64x64xf32>
    %758 = stablehlo.compare GT, %756, %757 : (tensor<1x1x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x1x64x64xi1>
    %759 = stablehlo.compare EQ, %756, %757 : (tensor<1x1x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x1x64x64xi1>
    %760 = stablehlo.reshape %619 : (tensor<64xi32>) -> tensor<64x1xi32>
    %761 = stablehlo.broadcast_in_dim %619, dims = [1] : (tensor<64xi32>) -> tensor<64x64xi32>
    %762 = stablehlo.broadcast_in_dim %760, dims = [0, 1] : (tensor<64x1xi32>) -> tensor<64x64xi32>
    %763 = stablehlo.compare LT, %761, %762 : (tensor<64x64xi32>, tensor<64x64xi32>) -> tensor<64x64xi1>
    %764 = stablehlo.broadcast_in_dim %763, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<1x1x64x64xi1>
    %765 = stablehlo.and %759, %764 : tensor<1x1x64x64xi1>
    %766 = stablehlo.or %758, %765 : tensor<1x1x64x64xi1>
    %767 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %768 = stablehlo.broadcast_in_dim %767, dims = [] : (tensor<f32>) -> tensor<1x1x64x64xf32>
    %769 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x64x64xf32>
    %770 = stablehlo.select %766, %768, %769 : (tensor<1x1x64x64xi1>, tensor<1x1x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x1x64x64xf32>
    %771 = stablehlo.reduce(%770 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x64x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %772 = stablehlo.constant dense<5.00000000e0> : tensor<1x1x64xf32>
    %773 = stablehlo.compare LT, %771, %772 : (tensor<1x1x64xf32>, tensor<1x1x64xf32>) -> tensor<1x1x64xi1>
    %774 = stablehlo.and %773, %653 : tensor<1x1x64xi1>
    %775 = stablehlo.concatenate %566, %646, dim = 1 : (tensor<1x256x24xf32>, tensor<1x64x24xf32>) -> tensor<1x320x24xf32>
    %776 = stablehlo.concatenate %162, %774, dim = 2 : (tensor<1x1x256xi1>, tensor<1x1x64xi1>) -> tensor<1x1x320xi1>
    %777 = stablehlo.dot_general %538, %775, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x1x4x24xf32>, tensor<1x320x24xf32>) -> tensor<1x1x4x320xf32>
    %778 = stablehlo.constant dense<4.89897966e0> : tensor<1x1x4x320xf32>
    %779 = stablehlo.divide %777, %778 : tensor<1x1x4x320xf32>
    %780 = stablehlo.reshape %779 : (tensor<1x1x4x320xf32>) -> tensor<1x1x1x4x320xf32>
    %781 = stablehlo.reshape %776 : (tensor<1x1x320xi1>) -> tensor<1x1x1x320xi1>
    %782 = stablehlo.reshape %781 : (tensor<1x1x1x320xi1>) -> tensor<1x1x1x1x320xi1>
    %783 = stablehlo.constant dense<0xFF800000> : tensor<1x1x1x4x320xf32>
    %784 = stablehlo.broadcast_in_dim %782, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x320xi1>) -> tensor<1x1x1x4x320xi1>
    %785 = stablehlo.select %784, %780, %783 : (tensor<1x1x1x4x320xi1>, tensor<1x1x1x4x320xf32>, tensor<1x1x1x4x320xf32>) -> tensor<1x1x1x4x320xf32>
    %786 = stablehlo.reshape %model.layers.1.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %787 = stablehlo.reduce(%785 init: %173) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x320xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %788 = stablehlo.reshape %787 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %789 = stablehlo.broadcast_in_dim %786, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x1x4x1xf32>
    %790 = stablehlo.maximum %788, %789 : tensor<1x1x1x4x1xf32>
    %791 = stablehlo.broadcast_in_dim %790, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x320xf32>
    %792 = stablehlo.subtract %785, %791 : tensor<1x1x1x4x320xf32>
    %793 = stablehlo.exponential %792 : tensor<1x1x1x4x320xf32>
    %794 = stablehlo.reduce(%793 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x320xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %795 = stablehlo.reshape %794 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %796 = stablehlo.subtract %789, %790 : tensor<1x1x1x4x1xf32>
    %797 = stablehlo.exponential %796 : tensor<1x1x1x4x1xf32>
    %798 = stablehlo.add %795, %797 : tensor<1x1x1x4x1xf32>
    %799 = stablehlo.broadcast_in_dim %798, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x320xf32>
    %800 = stablehlo.divide %793, %799 : tensor<1x1x1x4x320xf32>
    %801 = stablehlo.reshape %800 : (tensor<1x1x1x4x320xf32>) -> tensor<1x1x4x320xf32>
    %802 = stablehlo.dot_general %801, %775, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x1x4x320xf32>, tensor<1x320x24xf32>) -> tensor<1x1x4x24xf32>
    %803 = stablehlo.slice %802 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %804 = stablehlo.slice %802 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %805 = stablehlo.multiply %804, %194 : tensor<1x1x4x12xf32>
    %806 = stablehlo.reshape %805 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %807 = stablehlo.slice %806 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %808 = stablehlo.broadcast_in_dim %807, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %809 = stablehlo.multiply %808, %529 : tensor<1x1x4x6x2xf32>
    %810 = stablehlo.slice %806 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %811 = stablehlo.broadcast_in_dim %810, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %812 = stablehlo.multiply %811, %534 : tensor<1x1x4x6x2xf32>
    %813 = stablehlo.add %809, %812 : tensor<1x1x4x6x2xf32>
    %814 = stablehlo.reshape %813 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %815 = stablehlo.multiply %814, %194 : tensor<1x1x4x12xf32>
    %816 = stablehlo.concatenate %803, %815, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %817 = stablehlo.reshape %model.layers.1.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %818 = stablehlo.reshape %816 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %819 = stablehlo.reshape %818 : (tensor<1x1x96xf32>) -> tensor<1x1x2x48xf32>
    %820 = stablehlo.dot_general %819, %817, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x1x20xf32>
    %821 = stablehlo.transpose %820, dims = [1, 2, 0, 3] : (tensor<2x1x1x20xf32>) -> tensor<1x1x2x20xf32>  // model.layers.1.self_attn.o_a_proj
    %822 = stablehlo.reshape %821 : (tensor<1x1x2x20xf32>) -> tensor<1x1x40xf32>
    %823 = stablehlo.reshape %822 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %824 = stablehlo.dot_general %model.layers.1.self_attn.o_b_proj.weight, %823, contracting_dims = [1] x [1] : (tensor<64x40xf32>, tensor<1x40xf32>) -> tensor<64x1xf32>
    %825 = stablehlo.transpose %824, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %826 = stablehlo.reshape %825 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_b_proj
    %827 = stablehlo.logistic %463 : tensor<1x1x3xf32>
    %828 = stablehlo.multiply %827, %218 : tensor<1x1x3xf32>
    %829 = stablehlo.reshape %469 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %830 = stablehlo.reduce(%829 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %831 = stablehlo.reshape %830 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %832 = stablehlo.broadcast_in_dim %831, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %833 = stablehlo.subtract %829, %832 : tensor<1x1x3x3xf32>
    %834 = stablehlo.exponential %833 : tensor<1x1x3x3xf32>
    %835 = stablehlo.reduce(%834 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %836 = stablehlo.reshape %835 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %837 = stablehlo.broadcast_in_dim %836, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %838 = stablehlo.divide %834, %837 : tensor<1x1x3x3xf32>
    %839 = stablehlo.add %838, %230 : tensor<1x1x3x3xf32>
    %840 = stablehlo.reduce(%839 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %841 = stablehlo.reshape %840 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %842 = stablehlo.add %841, %234 : tensor<1x1x1x3xf32>
    %843 = stablehlo.broadcast_in_dim %842, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %844 = stablehlo.divide %839, %843 : tensor<1x1x3x3xf32>
    %845 = stablehlo.reduce(%844 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %846 = stablehlo.reshape %845 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %847 = stablehlo.add %846, %240 : tensor<1x1x3x1xf32>
    %848 = stablehlo.broadcast_in_dim %847, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %849 = stablehlo.divide %844, %848 : tensor<1x1x3x3xf32>
    %850 = stablehlo.reduce(%849 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %851 = stablehlo.reshape %850 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %852 = stablehlo.add %851, %234 : tensor<1x1x1x3xf32>
    %853 = stablehlo.broadcast_in_dim %852, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %854 = stablehlo.divide %849, %853 : tensor<1x1x3x3xf32>
    %855 = stablehlo.reshape %828 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %856 = stablehlo.reshape %826 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %857 = stablehlo.broadcast_in_dim %855, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %858 = stablehlo.broadcast_in_dim %856, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %859 = stablehlo.multiply %857, %858 : tensor<1x1x3x64xf32>
    %860 = stablehlo.dot_general %854, %432, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %861 = stablehlo.add %859, %860 : tensor<1x1x3x64xf32>
    %862 = stablehlo.reshape %861 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %863 = stablehlo.multiply %862, %862 : tensor<1x1x192xf32>
    %864 = stablehlo.reduce(%863 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %865 = stablehlo.reshape %864 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %866 = stablehlo.multiply %865, %9 : tensor<1x1x1xf32>
    %867 = stablehlo.add %866, %11 : tensor<1x1x1xf32>
    %868 = stablehlo.rsqrt %867 : tensor<1x1x1xf32>
    %869 = stablehlo.broadcast_in_dim %868, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %870 = stablehlo.multiply %862, %869 : tensor<1x1x192xf32>  // model.layers.1.ffn_hc.input_norm
    %871 = stablehlo.reshape %870 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %872 = stablehlo.dot_general %model.layers.1.ffn_hc.fn, %871, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %873 = stablehlo.transpose %872, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %874 = stablehlo.reshape %873 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %875 = stablehlo.slice %874 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %876 = stablehlo.slice %874 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %877 = stablehlo.slice %874 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %878 = stablehlo.slice %model.layers.1.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %879 = stablehlo.slice %model.layers.1.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %880 = stablehlo.slice %model.layers.1.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %881 = stablehlo.slice %model.layers.1.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %882 = stablehlo.reshape %881 : (tensor<1xf32>) -> tensor<f32>
    %883 = stablehlo.broadcast_in_dim %882, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %884 = stablehlo.multiply %875, %883 : tensor<1x1x3xf32>
    %885 = stablehlo.broadcast_in_dim %878, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %886 = stablehlo.add %884, %885 : tensor<1x1x3xf32>
    %887 = stablehlo.slice %model.layers.1.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %888 = stablehlo.reshape %887 : (tensor<1xf32>) -> tensor<f32>
    %889 = stablehlo.broadcast_in_dim %888, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %890 = stablehlo.multiply %876, %889 : tensor<1x1x3xf32>
    %891 = stablehlo.broadcast_in_dim %879, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %892 = stablehlo.add %890, %891 : tensor<1x1x3xf32>
    %893 = stablehlo.slice %model.layers.1.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %894 = stablehlo.reshape %893 : (tensor<1xf32>) -> tensor<f32>
    %895 = stablehlo.broadcast_in_dim %894, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %896 = stablehlo.multiply %877, %895 : tensor<1x1x9xf32>
    %897 = stablehlo.broadcast_in_dim %880, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %898 = stablehlo.add %896, %897 : tensor<1x1x9xf32>
    %899 = stablehlo.logistic %886 : tensor<1x1x3xf32>
    %900 = stablehlo.add %899, %45 : tensor<1x1x3xf32>
    %901 = stablehlo.reshape %900 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %902 = stablehlo.broadcast_in_dim %901, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %903 = stablehlo.multiply %902, %861 : tensor<1x1x3x64xf32>
    %904 = stablehlo.reduce(%903 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %905 = stablehlo.reshape %904 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %906 = stablehlo.reshape %905 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %907 = stablehlo.multiply %906, %906 : tensor<1x1x64xf32>
    %908 = stablehlo.reduce(%907 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %909 = stablehlo.reshape %908 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %910 = stablehlo.multiply %909, %56 : tensor<1x1x1xf32>
    %911 = stablehlo.add %910, %11 : tensor<1x1x1xf32>
    %912 = stablehlo.rsqrt %911 : tensor<1x1x1xf32>
    %913 = stablehlo.broadcast_in_dim %912, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %914 = stablehlo.multiply %906, %913 : tensor<1x1x64xf32>
    %915 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %916 = stablehlo.multiply %914, %915 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %917 = stablehlo.reshape %916 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %918 = stablehlo.dot_general %model.layers.1.mlp.gate.weight, %917, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %919 = stablehlo.transpose %918, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %920 = stablehlo.reshape %919 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.mlp.gate
    %921 = stablehlo.maximum %920, %315 : tensor<1x1x5xf32>
    %922 = stablehlo.abs %920 : tensor<1x1x5xf32>
    %923 = stablehlo.negate %922 : tensor<1x1x5xf32>
    %924 = stablehlo.exponential %923 : tensor<1x1x5xf32>
    %925 = stablehlo.log_plus_one %924 : tensor<1x1x5xf32>
    %926 = stablehlo.add %921, %925 : tensor<1x1x5xf32>
    %927 = stablehlo.sqrt %926 : tensor<1x1x5xf32>
    %928 = stablehlo.broadcast_in_dim %model.layers.1.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<1x1x5xf32>
    %929 = stablehlo.add %927, %928 : tensor<1x1x5xf32>
    %930 = stablehlo.reshape %929 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %931 = stablehlo.reshape %929 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %932 = stablehlo.broadcast_in_dim %931, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %933 = stablehlo.broadcast_in_dim %930, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %934 = stablehlo.compare GT, %932, %933 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %935 = stablehlo.compare EQ, %932, %933 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %936 = stablehlo.reshape %327 : (tensor<5xi32>) -> tensor<5x1xi32>
    %937 = stablehlo.broadcast_in_dim %327, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %938 = stablehlo.broadcast_in_dim %936, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %939 = stablehlo.compare LT, %937, %938 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %940 = stablehlo.broadcast_in_dim %939, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %941 = stablehlo.and %935, %940 : tensor<1x1x5x5xi1>
    %942 = stablehlo.or %934, %941 : tensor<1x1x5x5xi1>
    %943 = stablehlo.broadcast_in_dim %767, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %944 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %945 = stablehlo.select %942, %943, %944 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %946 = stablehlo.reduce(%945 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %947 = stablehlo.reshape %946 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %948 = stablehlo.iota dim = 0 : tensor<2xi32>
    %949 = stablehlo.convert %948 : (tensor<2xi32>) -> tensor<2xf32>
    %950 = stablehlo.reshape %949 : (tensor<2xf32>) -> tensor<2x1xf32>
    %951 = stablehlo.broadcast_in_dim %947, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %952 = stablehlo.broadcast_in_dim %950, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x5xf32>
    %953 = stablehlo.compare EQ, %951, %952 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %954 = stablehlo.convert %327 : (tensor<5xi32>) -> tensor<5xf32>
    %955 = stablehlo.broadcast_in_dim %954, dims = [3] : (tensor<5xf32>) -> tensor<1x1x2x5xf32>
    %956 = stablehlo.select %953, %955, %333 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %957 = stablehlo.reduce(%956 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %958 = stablehlo.reshape %957 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %959 = stablehlo.reshape %927 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %960 = stablehlo.broadcast_in_dim %959, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %961 = stablehlo.select %953, %960, %333 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %962 = stablehlo.reduce(%961 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %963 = stablehlo.reshape %958 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %964 = stablehlo.convert %963 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %965 = stablehlo.reduce(%962 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %966 = stablehlo.reshape %965 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %967 = stablehlo.add %966, %338 : tensor<1x1x1xf32>
    %968 = stablehlo.broadcast_in_dim %967, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %969 = stablehlo.divide %962, %968 : tensor<1x1x2xf32>
    %970 = stablehlo.multiply %969, %342 : tensor<1x1x2xf32>
    %971 = stablehlo.reshape %916 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %972 = stablehlo.broadcast_in_dim %971, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %973 = stablehlo.reshape %972 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %974 = stablehlo.reshape %964 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %975 = stablehlo.reshape %974 : (tensor<2xi32>) -> tensor<2x1xi32>
    %976 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %975) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %977 = stablehlo.dot_general %973, %976, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %978 = stablehlo.reshape %977 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %979 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %975) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %980 = stablehlo.dot_general %973, %979, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %981 = stablehlo.reshape %980 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %982 = stablehlo.minimum %978, %355 : tensor<1x1x2x32xf32>
    %983 = stablehlo.logistic %982 : tensor<1x1x2x32xf32>
    %984 = stablehlo.multiply %982, %983 : tensor<1x1x2x32xf32>
    %985 = stablehlo.maximum %981, %359 : tensor<1x1x2x32xf32>
    %986 = stablehlo.minimum %985, %355 : tensor<1x1x2x32xf32>
    %987 = stablehlo.multiply %984, %986 : tensor<1x1x2x32xf32>
    %988 = stablehlo.reshape %987 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %989 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %975) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %990 = stablehlo.dot_general %988, %989, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %991 = stablehlo.reshape %990 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %992 = stablehlo.reshape %970 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %993 = stablehlo.broadcast_in_dim %992, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %994 = stablehlo.multiply %991, %993 : tensor<1x1x2x64xf32>
    %995 = stablehlo.reduce(%994 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %996 = stablehlo.reshape %995 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %997 = stablehlo.reshape %996 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %998 = stablehlo.dot_general %model.layers.1.mlp.shared_experts.gate_proj.weight, %917, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %999 = stablehlo.transpose %998, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1000 = stablehlo.reshape %999 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %1001 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %1002 = stablehlo.add %1000, %1001 : tensor<1x1x32xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %1003 = stablehlo.dot_general %model.layers.1.mlp.shared_experts.up_proj.weight, %917, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1004 = stablehlo.transpose %1003, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1005 = stablehlo.reshape %1004 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %1006 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %1007 = stablehlo.add %1005, %1006 : tensor<1x1x32xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %1008 = stablehlo.minimum %1002, %383 : tensor<1x1x32xf32>
    %1009 = stablehlo.logistic %1008 : tensor<1x1x32xf32>
    %1010 = stablehlo.multiply %1008, %1009 : tensor<1x1x32xf32>
    %1011 = stablehlo.maximum %1007, %387 : tensor<1x1x32xf32>
    %1012 = stablehlo.minimum %1011, %383 : tensor<1x1x32xf32>
    %1013 = stablehlo.multiply %1010, %1012 : tensor<1x1x32xf32>
    %1014 = stablehlo.reshape %1013 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %1015 = stablehlo.dot_general %model.layers.1.mlp.shared_experts.down_proj.weight, %1014, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %1016 = stablehlo.transpose %1015, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1017 = stablehlo.reshape %1016 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %1018 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1019 = stablehlo.add %1017, %1018 : tensor<1x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %1020 = stablehlo.add %997, %1019 : tensor<1x1x64xf32>
    %1021 = stablehlo.logistic %892 : tensor<1x1x3xf32>
    %1022 = stablehlo.multiply %1021, %218 : tensor<1x1x3xf32>
    %1023 = stablehlo.reshape %898 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %1024 = stablehlo.reduce(%1023 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1025 = stablehlo.reshape %1024 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1026 = stablehlo.broadcast_in_dim %1025, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1027 = stablehlo.subtract %1023, %1026 : tensor<1x1x3x3xf32>
    %1028 = stablehlo.exponential %1027 : tensor<1x1x3x3xf32>
    %1029 = stablehlo.reduce(%1028 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1030 = stablehlo.reshape %1029 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1031 = stablehlo.broadcast_in_dim %1030, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1032 = stablehlo.divide %1028, %1031 : tensor<1x1x3x3xf32>
    %1033 = stablehlo.add %1032, %230 : tensor<1x1x3x3xf32>
    %1034 = stablehlo.reduce(%1033 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1035 = stablehlo.reshape %1034 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1036 = stablehlo.add %1035, %234 : tensor<1x1x1x3xf32>
    %1037 = stablehlo.broadcast_in_dim %1036, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1038 = stablehlo.divide %1033, %1037 : tensor<1x1x3x3xf32>
    %1039 = stablehlo.reduce(%1038 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1040 = stablehlo.reshape %1039 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1041 = stablehlo.add %1040, %240 : tensor<1x1x3x1xf32>
    %1042 = stablehlo.broadcast_in_dim %1041, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1043 = stablehlo.divide %1038, %1042 : tensor<1x1x3x3xf32>
    %1044 = stablehlo.reduce(%1043 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1045 = stablehlo.reshape %1044 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1046 = stablehlo.add %1045, %234 : tensor<1x1x1x3xf32>
    %1047 = stablehlo.broadcast_in_dim %1046, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1048 = stablehlo.divide %1043, %1047 : tensor<1x1x3x3xf32>
    %1049 = stablehlo.reshape %1022 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1050 = stablehlo.reshape %1020 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1051 = stablehlo.broadcast_in_dim %1049, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1052 = stablehlo.broadcast_in_dim %1050, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %1053 = stablehlo.multiply %1051, %1052 : tensor<1x1x3x64xf32>
    %1054 = stablehlo.dot_general %1048, %861, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %1055 = stablehlo.add %1053, %1054 : tensor<1x1x3x64xf32>  // model.layers.1
    %1056 = stablehlo.reshape %1055 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %1057 = stablehlo.multiply %1056, %1056 : tensor<1x1x192xf32>
    %1058 = stablehlo.reduce(%1057 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1059 = stablehlo.reshape %1058 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1060 = stablehlo.multiply %1059, %9 : tensor<1x1x1xf32>
    %1061 = stablehlo.add %1060, %11 : tensor<1x1x1xf32>
    %1062 = stablehlo.rsqrt %1061 : tensor<1x1x1xf32>
    %1063 = stablehlo.broadcast_in_dim %1062, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %1064 = stablehlo.multiply %1056, %1063 : tensor<1x1x192xf32>  // model.layers.2.attn_hc.input_norm
    %1065 = stablehlo.reshape %1064 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %1066 = stablehlo.dot_general %model.layers.2.attn_hc.fn, %1065, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %1067 = stablehlo.transpose %1066, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %1068 = stablehlo.reshape %1067 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %1069 = stablehlo.slice %1068 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %1070 = stablehlo.slice %1068 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %1071 = stablehlo.slice %1068 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %1072 = stablehlo.slice %model.layers.2.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1073 = stablehlo.slice %model.layers.2.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1074 = stablehlo.slice %model.layers.2.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1075 = stablehlo.slice %model.layers.2.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1076 = stablehlo.reshape %1075 : (tensor<1xf32>) -> tensor<f32>
    %1077 = stablehlo.broadcast_in_dim %1076, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %1078 = stablehlo.multiply %1069, %1077 : tensor<1x1x3xf32>
    %1079 = stablehlo.broadcast_in_dim %1072, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1080 = stablehlo.add %1078, %1079 : tensor<1x1x3xf32>
    %1081 = stablehlo.slice %model.layers.2.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1082 = stablehlo.reshape %1081 : (tensor<1xf32>) -> tensor<f32>
    %1083 = stablehlo.broadcast_in_dim %1082, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %1084 = stablehlo.multiply %1070, %1083 : tensor<1x1x3xf32>
    %1085 = stablehlo.broadcast_in_dim %1073, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1086 = stablehlo.add %1084, %1085 : tensor<1x1x3xf32>
    %1087 = stablehlo.slice %model.layers.2.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1088 = stablehlo.reshape %1087 : (tensor<1xf32>) -> tensor<f32>
    %1089 = stablehlo.broadcast_in_dim %1088, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %1090 = stablehlo.multiply %1071, %1089 : tensor<1x1x9xf32>
    %1091 = stablehlo.broadcast_in_dim %1074, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %1092 = stablehlo.add %1090, %1091 : tensor<1x1x9xf32>
    %1093 = stablehlo.logistic %1080 : tensor<1x1x3xf32>
    %1094 = stablehlo.add %1093, %45 : tensor<1x1x3xf32>
    %1095 = stablehlo.reshape %1094 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1096 = stablehlo.broadcast_in_dim %1095, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1097 = stablehlo.multiply %1096, %1055 : tensor<1x1x3x64xf32>
    %1098 = stablehlo.reduce(%1097 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1099 = stablehlo.reshape %1098 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1100 = stablehlo.reshape %1099 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1101 = stablehlo.multiply %1100, %1100 : tensor<1x1x64xf32>
    %1102 = stablehlo.reduce(%1101 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1103 = stablehlo.reshape %1102 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1104 = stablehlo.multiply %1103, %56 : tensor<1x1x1xf32>
    %1105 = stablehlo.add %1104, %11 : tensor<1x1x1xf32>
    %1106 = stablehlo.rsqrt %1105 : tensor<1x1x1xf32>
    %1107 = stablehlo.broadcast_in_dim %1106, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1108 = stablehlo.multiply %1100, %1107 : tensor<1x1x64xf32>
    %1109 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1110 = stablehlo.multiply %1108, %1109 : tensor<1x1x64xf32>  // model.layers.2.input_layernorm
    %1111 = stablehlo.reshape %1110 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1112 = stablehlo.dot_general %model.layers.2.self_attn.q_a_proj.weight, %1111, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %1113 = stablehlo.transpose %1112, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %1114 = stablehlo.reshape %1113 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.2.self_attn.q_a_proj
    %1115 = stablehlo.multiply %1114, %1114 : tensor<1x1x40xf32>
    %1116 = stablehlo.reduce(%1115 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1117 = stablehlo.reshape %1116 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1118 = stablehlo.multiply %1117, %71 : tensor<1x1x1xf32>
    %1119 = stablehlo.add %1118, %11 : tensor<1x1x1xf32>
    %1120 = stablehlo.rsqrt %1119 : tensor<1x1x1xf32>
    %1121 = stablehlo.broadcast_in_dim %1120, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %1122 = stablehlo.multiply %1114, %1121 : tensor<1x1x40xf32>
    %1123 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %1124 = stablehlo.multiply %1122, %1123 : tensor<1x1x40xf32>  // model.layers.2.self_attn.q_a_norm
    %1125 = stablehlo.reshape %1124 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %1126 = stablehlo.dot_general %model.layers.2.self_attn.q_b_proj.weight, %1125, contracting_dims = [1] x [1] : (tensor<96x40xf32>, tensor<1x40xf32>) -> tensor<96x1xf32>
    %1127 = stablehlo.transpose %1126, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %1128 = stablehlo.reshape %1127 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.2.self_attn.q_b_proj
    %1129 = stablehlo.reshape %1128 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %1130 = stablehlo.multiply %1129, %1129 : tensor<1x1x4x24xf32>
    %1131 = stablehlo.reduce(%1130 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %1132 = stablehlo.reshape %1131 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %1133 = stablehlo.multiply %1132, %87 : tensor<1x1x4x1xf32>
    %1134 = stablehlo.add %1133, %89 : tensor<1x1x4x1xf32>
    %1135 = stablehlo.rsqrt %1134 : tensor<1x1x4x1xf32>
    %1136 = stablehlo.broadcast_in_dim %1135, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %1137 = stablehlo.multiply %1129, %1136 : tensor<1x1x4x24xf32>  // model.layers.2.self_attn.query
    %1138 = stablehlo.slice %1137 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1139 = stablehlo.slice %1137 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1140 = stablehlo.reshape %1139 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %1141 = stablehlo.slice %1140 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %1142 = stablehlo.broadcast_in_dim %1141, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %1143 = stablehlo.multiply %1142, %529 : tensor<1x1x4x6x2xf32>
    %1144 = stablehlo.slice %1140 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %1145 = stablehlo.broadcast_in_dim %1144, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %1146 = stablehlo.multiply %1145, %534 : tensor<1x1x4x6x2xf32>
    %1147 = stablehlo.add %1143, %1146 : tensor<1x1x4x6x2xf32>
    %1148 = stablehlo.reshape %1147 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %1149 = stablehlo.concatenate %1138, %1148, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %1150 = stablehlo.dot_general %model.layers.2.self_attn.kv_proj.weight, %1111, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %1151 = stablehlo.transpose %1150, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %1152 = stablehlo.reshape %1151 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.kv_proj
    %1153 = stablehlo.multiply %1152, %1152 : tensor<1x1x24xf32>
    %1154 = stablehlo.reduce(%1153 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x24xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1155 = stablehlo.reshape %1154 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1156 = stablehlo.multiply %1155, %128 : tensor<1x1x1xf32>
    %1157 = stablehlo.add %1156, %11 : tensor<1x1x1xf32>
    %1158 = stablehlo.rsqrt %1157 : tensor<1x1x1xf32>
    %1159 = stablehlo.broadcast_in_dim %1158, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x24xf32>
    %1160 = stablehlo.multiply %1152, %1159 : tensor<1x1x24xf32>
    %1161 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %1162 = stablehlo.multiply %1160, %1161 : tensor<1x1x24xf32>  // model.layers.2.self_attn.kv_norm
    %1163 = stablehlo.reshape %1162 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1164 = stablehlo.slice %1163 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %1165 = stablehlo.slice %1163 [0:1, 0:1, 0:1, 12:24] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %1166 = stablehlo.reshape %1165 : (tensor<1x1x1x12xf32>) -> tensor<1x1x1x6x2xf32>
    %1167 = stablehlo.slice %1166 [0:1, 0:1, 0:1, 0:6, 0:1] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %1168 = stablehlo.broadcast_in_dim %1167, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %1169 = stablehlo.multiply %1168, %527 : tensor<1x1x1x6x2xf32>
    %1170 = stablehlo.slice %1166 [0:1, 0:1, 0:1, 0:6, 1:2] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %1171 = stablehlo.broadcast_in_dim %1170, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %1172 = stablehlo.multiply %1171, %532 : tensor<1x1x1x6x2xf32>
    %1173 = stablehlo.add %1169, %1172 : tensor<1x1x1x6x2xf32>
    %1174 = stablehlo.reshape %1173 : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x12xf32>
    %1175 = stablehlo.concatenate %1164, %1174, dim = 3 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x1x24xf32>
    %1176 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %1175, %149, %150, %149, %149 : (tensor<1x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1177 = stablehlo.reshape %1176 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1178 = stablehlo.dot_general %model.layers.2.self_attn.compressor.kv_proj.weight, %1111, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %1179 = stablehlo.transpose %1178, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %1180 = stablehlo.reshape %1179 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.compressor.kv_proj
    %1181 = stablehlo.reshape %1180 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1182 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.kv_proj_cache, %1181, %149, %150, %149, %149 : (tensor<1x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1183 = stablehlo.reshape %1182 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1184 = stablehlo.constant dense<0.00000000e0> : tensor<1x8x24xf32>
    %1185 = stablehlo.concatenate %1183, %1184, dim = 1 : (tensor<1x256x24xf32>, tensor<1x8x24xf32>) -> tensor<1x264x24xf32>
    %1186 = stablehlo.reshape %1185 : (tensor<1x264x24xf32>) -> tensor<1x24x11x24xf32>
    %1187 = stablehlo.dot_general %model.layers.2.self_attn.compressor.gate_proj.weight, %1111, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %1188 = stablehlo.transpose %1187, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %1189 = stablehlo.reshape %1188 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.compressor.gate_proj
    %1190 = stablehlo.reshape %1189 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1191 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.gate_proj_cache, %1190, %149, %150, %149, %149 : (tensor<1x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1192 = stablehlo.reshape %1191 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1193 = stablehlo.concatenate %1192, %1184, dim = 1 : (tensor<1x256x24xf32>, tensor<1x8x24xf32>) -> tensor<1x264x24xf32>
    %1194 = stablehlo.reshape %1193 : (tensor<1x264x24xf32>) -> tensor<1x24x11x24xf32>
    %1195 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<11x24xf32>) -> tensor<1x24x11x24xf32>
    %1196 = stablehlo.add %1194, %1195 : tensor<1x24x11x24xf32>
    %1197 = stablehlo.reduce(%1196 init: %173) applies stablehlo.maximum across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1198 = stablehlo.reshape %1197 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1199 = stablehlo.broadcast_in_dim %1198, dims = [0, 1, 2, 3] : (tensor<1x24x1x24xf32>) -> tensor<1x24x11x24xf32>
    %1200 = stablehlo.subtract %1196, %1199 : tensor<1x24x11x24xf32>
    %1201 = stablehlo.exponential %1200 : tensor<1x24x11x24xf32>
    %1202 = stablehlo.reduce(%1201 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1203 = stablehlo.reshape %1202 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1204 = stablehlo.broadcast_in_dim %1203, dims = [0, 1, 2, 3] : (tensor<1x24x1x24xf32>) -> tensor<1x24x11x24xf32>
    %1205 = stablehlo.divide %1201, %1204 : tensor<1x24x11x24xf32>
    %1206 = stablehlo.multiply %1186, %1205 : tensor<1x24x11x24xf32>
    %1207 = stablehlo.reduce(%1206 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1208 = stablehlo.reshape %1207 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1209 = stablehlo.multiply %1208, %1208 : tensor<1x24x1x24xf32>
    %1210 = stablehlo.reduce(%1209 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x24x1x24xf32>, tensor<f32>) -> tensor<1x24x1xf32>
    %1211 = stablehlo.reshape %1210 : (tensor<1x24x1xf32>) -> tensor<1x24x1x1xf32>
    %1212 = stablehlo.constant dense<4.16666679e-2> : tensor<1x24x1x1xf32>
    %1213 = stablehlo.multiply %1211, %1212 : tensor<1x24x1x1xf32>
    %1214 = stablehlo.constant dense<1.00000005e-3> : tensor<1x24x1x1xf32>
    %1215 = stablehlo.add %1213, %1214 : tensor<1x24x1x1xf32>
    %1216 = stablehlo.rsqrt %1215 : tensor<1x24x1x1xf32>
    %1217 = stablehlo.broadcast_in_dim %1216, dims = [0, 1, 2, 3] : (tensor<1x24x1x1xf32>) -> tensor<1x24x1x24xf32>
    %1218 = stablehlo.multiply %1208, %1217 : tensor<1x24x1x24xf32>  // model.layers.2.self_attn.compressor.pooled
    %1219 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<1x24x1x24xf32>
    %1220 = stablehlo.multiply %1218, %1219 : tensor<1x24x1x24xf32>
    %1221 = stablehlo.iota dim = 0 : tensor<24xi32>
    %1222 = stablehlo.constant dense<11> : tensor<24xi32>
    %1223 = stablehlo.multiply %1221, %1222 : tensor<24xi32>
    %1224 = stablehlo.broadcast_in_dim %1223, dims = [1] : (tensor<24xi32>) -> tensor<1x24xi32>
    %1225 = stablehlo.slice %1220 [0:1, 0:24, 0:1, 0:12] : (tensor<1x24x1x24xf32>) -> tensor<1x24x1x12xf32>
    %1226 = stablehlo.slice %1220 [0:1, 0:24, 0:1, 12:24] : (tensor<1x24x1x24xf32>) -> tensor<1x24x1x12xf32>
    %1227 = stablehlo.reshape %1224 : (tensor<1x24xi32>) -> tensor<24x1xi32>
    %1228 = "stablehlo.gather"(%rope.compress, %1227) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<24x1xi32>) -> tensor<24x2x6xf32>
    %1229 = stablehlo.reshape %1228 : (tensor<24x2x6xf32>) -> tensor<1x24x2x6xf32>
    %1230 = stablehlo.slice %1229 [0:1, 0:24, 1:2, 0:6] : (tensor<1x24x2x6xf32>) -> tensor<1x24x1x6xf32>
    %1231 = stablehlo.negate %1230 : tensor<1x24x1x6xf32>
    %1232 = stablehlo.slice %1229 [0:1, 0:24, 0:1, 0:6] : (tensor<1x24x2x6xf32>) -> tensor<1x24x1x6xf32>
    %1233 = stablehlo.concatenate %1231, %1232, dim = 2 : (tensor<1x24x1x6xf32>, tensor<1x24x1x6xf32>) -> tensor<1x24x2x6xf32>
    %1234 = stablehlo.reshape %1226 : (tensor<1x24x1x12xf32>) -> tensor<1x24x1x6x2xf32>
    %1235 = stablehlo.transpose %1229, dims = [0, 1, 3, 2] : (tensor<1x24x2x6xf32>) -> tensor<1x24x6x2xf32>
    %1236 = stablehlo.transpose %1233, dims = [0, 1, 3, 2] : (tensor<1x24x2x6xf32>) -> tensor<1x24x6x2xf32>
    %1237 = stablehlo.slice %1234 [0:1, 0:24, 0:1, 0:6, 0:1] : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x6x1xf32>
    %1238 = stablehlo.reshape %1235 : (tensor<1x24x6x2xf32>) -> tensor<1x24x1x6x2xf32>
    %1239 = stablehlo.broadcast_in_dim %1237, dims = [0, 1, 2, 3, 4] : (tensor<1x24x1x6x1xf32>) -> tensor<1x24x1x6x2xf32>
    %1240 = stablehlo.multiply %1239, %1238 : tensor<1x24x1x6x2xf32>
    %1241 = stablehlo.slice %1234 [0:1, 0:24, 0:1, 0:6, 1:2] : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x6x1xf32>
    %1242 = stablehlo.reshape %1236 : (tensor<1x24x6x2xf32>) -> tensor<1x24x1x6x2xf32>
    %1243 = stablehlo.broadcast_in_dim %1241, dims = [0, 1, 2, 3, 4] : (tensor<1x24x1x6x1xf32>) -> tensor<1x24x1x6x2xf32>
    %1244 = stablehlo.multiply %1243, %1242 : tensor<1x24x1x6x2xf32>
    %1245 = stablehlo.add %1240, %1244 : tensor<1x24x1x6x2xf32>
    %1246 = stablehlo.reshape %1245 : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x12xf32>
    %1247 = stablehlo.concatenate %1225, %1246, dim = 3 : (tensor<1x24x1x12xf32>, tensor<1x24x1x12xf32>) -> tensor<1x24x1x24xf32>
    %1248 = stablehlo.reshape %1247 : (tensor<1x24x1x24xf32>) -> tensor<1x24x24xf32>
    %1249 = stablehlo.constant dense<1> : tensor<24xi32>
    %1250 = stablehlo.add %1221, %1249 : tensor<24xi32>
    %1251 = stablehlo.multiply %1250, %1222 : tensor<24xi32>
    %1252 = stablehlo.subtract %1251, %1249 : tensor<24xi32>
    %1253 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x24xi32>
    %1254 = stablehlo.broadcast_in_dim %1252, dims = [2] : (tensor<24xi32>) -> tensor<1x1x24xi32>
    %1255 = stablehlo.compare GE, %1253, %1254 : (tensor<1x1x24xi32>, tensor<1x1x24xi32>) -> tensor<1x1x24xi1>
    %1256 = stablehlo.concatenate %1177, %1248, dim = 1 : (tensor<1x256x24xf32>, tensor<1x24x24xf32>) -> tensor<1x280x24xf32>
    %1257 = stablehlo.concatenate %162, %1255, dim = 2 : (tensor<1x1x256xi1>, tensor<1x1x24xi1>) -> tensor<1x1x280xi1>
    %1258 = stablehlo.dot_general %1149, %1256, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x1x4x24xf32>, tensor<1x280x24xf32>) -> tensor<1x1x4x280xf32>
    %1259 = stablehlo.constant dense<4.89897966e0> : tensor<1x1x4x280xf32>
    %1260 = stablehlo.divide %1258, %1259 : tensor<1x1x4x280xf32>
    %1261 = stablehlo.reshape %1260 : (tensor<1x1x4x280xf32>) -> tensor<1x1x1x4x280xf32>
    %1262 = stablehlo.reshape %1257 : (tensor<1x1x280xi1>) -> tensor<1x1x1x280xi1>
    %1263 = stablehlo.reshape %1262 : (tensor<1x1x1x280xi1>) -> tensor<1x1x1x1x280xi1>
    %1264 = stablehlo.constant dense<0xFF800000> : tensor<1x1x1x4x280xf32>
    %1265 = stablehlo.broadcast_in_dim %1263, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x280xi1>) -> tensor<1x1x1x4x280xi1>
    %1266 = stablehlo.select %1265, %1261, %1264 : (tensor<1x1x1x4x280xi1>, tensor<1x1x1x4x280xf32>, tensor<1x1x1x4x280xf32>) -> tensor<1x1x1x4x280xf32>
    %1267 = stablehlo.reshape %model.layers.2.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %1268 = stablehlo.reduce(%1266 init: %173) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x280xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %1269 = stablehlo.reshape %1268 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %1270 = stablehlo.broadcast_in_dim %1267, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x1x4x1xf32>
    %1271 = stablehlo.maximum %1269, %1270 : tensor<1x1x1x4x1xf32>
    %1272 = stablehlo.broadcast_in_dim %1271, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x280xf32>
    %1273 = stablehlo.subtract %1266, %1272 : tensor<1x1x1x4x280xf32>
    %1274 = stablehlo.exponential %1273 : tensor<1x1x1x4x280xf32>
    %1275 = stablehlo.reduce(%1274 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x280xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %1276 = stablehlo.reshape %1275 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %1277 = stablehlo.subtract %1270, %1271 : tensor<1x1x1x4x1xf32>
    %1278 = stablehlo.exponential %1277 : tensor<1x1x1x4x1xf32>
    %1279 = stablehlo.add %1276, %1278 : tensor<1x1x1x4x1xf32>
    %1280 = stablehlo.broadcast_in_dim %1279, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x280xf32>
    %1281 = stablehlo.divide %1274, %1280 : tensor<1x1x1x4x280xf32>
    %1282 = stablehlo.reshape %1281 : (tensor<1x1x1x4x280xf32>) -> tensor<1x1x4x280xf32>
    %1283 = stablehlo.dot_general %1282, %1256, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x1x4x280xf32>, tensor<1x280x24xf32>) -> tensor<1x1x4x24xf32>
    %1284 = stablehlo.slice %1283 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1285 = stablehlo.slice %1283 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1286 = stablehlo.multiply %1285, %194 : tensor<1x1x4x12xf32>
    %1287 = stablehlo.reshape %1286 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %1288 = stablehlo.slice %1287 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %1289 = stablehlo.broadcast_in_dim %1288, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %1290 = stablehlo.multiply %1289, %529 : tensor<1x1x4x6x2xf32>
    %1291 = stablehlo.slice %1287 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %1292 = stablehlo.broadcast_in_dim %1291, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %1293 = stablehlo.multiply %1292, %534 : tensor<1x1x4x6x2xf32>
    %1294 = stablehlo.add %1290, %1293 : tensor<1x1x4x6x2xf32>
    %1295 = stablehlo.reshape %1294 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %1296 = stablehlo.multiply %1295, %194 : tensor<1x1x4x12xf32>
    %1297 = stablehlo.concatenate %1284, %1296, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %1298 = stablehlo.reshape %model.layers.2.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %1299 = stablehlo.reshape %1297 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %1300 = stablehlo.reshape %1299 : (tensor<1x1x96xf32>) -> tensor<1x1x2x48xf32>
    %1301 = stablehlo.dot_general %1300, %1298, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x1x20xf32>
    %1302 = stablehlo.transpose %1301, dims = [1, 2, 0, 3] : (tensor<2x1x1x20xf32>) -> tensor<1x1x2x20xf32>  // model.layers.2.self_attn.o_a_proj
    %1303 = stablehlo.reshape %1302 : (tensor<1x1x2x20xf32>) -> tensor<1x1x40xf32>
    %1304 = stablehlo.reshape %1303 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %1305 = stablehlo.dot_general %model.layers.2.self_attn.o_b_proj.weight, %1304, contracting_dims = [1] x [1] : (tensor<64x40xf32>, tensor<1x40xf32>) -> tensor<64x1xf32>
    %1306 = stablehlo.transpose %1305, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1307 = stablehlo.reshape %1306 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.self_attn.o_b_proj
    %1308 = stablehlo.logistic %1086 : tensor<1x1x3xf32>
    %1309 = stablehlo.multiply %1308, %218 : tensor<1x1x3xf32>
    %1310 = stablehlo.reshape %1092 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %1311 = stablehlo.reduce(%1310 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1312 = stablehlo.reshape %1311 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1313 = stablehlo.broadcast_in_dim %1312, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1314 = stablehlo.subtract %1310, %1313 : tensor<1x1x3x3xf32>
    %1315 = stablehlo.exponential %1314 : tensor<1x1x3x3xf32>
    %1316 = stablehlo.reduce(%1315 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1317 = stablehlo.reshape %1316 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1318 = stablehlo.broadcast_in_dim %1317, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1319 = stablehlo.divide %1315, %1318 : tensor<1x1x3x3xf32>
    %1320 = stablehlo.add %1319, %230 : tensor<1x1x3x3xf32>
    %1321 = stablehlo.reduce(%1320 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1322 = stablehlo.reshape %1321 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1323 = stablehlo.add %1322, %234 : tensor<1x1x1x3xf32>
    %1324 = stablehlo.broadcast_in_dim %1323, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1325 = stablehlo.divide %1320, %1324 : tensor<1x1x3x3xf32>
    %1326 = stablehlo.reduce(%1325 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1327 = stablehlo.reshape %1326 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1328 = stablehlo.add %1327, %240 : tensor<1x1x3x1xf32>
    %1329 = stablehlo.broadcast_in_dim %1328, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1330 = stablehlo.divide %1325, %1329 : tensor<1x1x3x3xf32>
    %1331 = stablehlo.reduce(%1330 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1332 = stablehlo.reshape %1331 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1333 = stablehlo.add %1332, %234 : tensor<1x1x1x3xf32>
    %1334 = stablehlo.broadcast_in_dim %1333, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1335 = stablehlo.divide %1330, %1334 : tensor<1x1x3x3xf32>
    %1336 = stablehlo.reshape %1309 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1337 = stablehlo.reshape %1307 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1338 = stablehlo.broadcast_in_dim %1336, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1339 = stablehlo.broadcast_in_dim %1337, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %1340 = stablehlo.multiply %1338, %1339 : tensor<1x1x3x64xf32>
    %1341 = stablehlo.dot_general %1335, %1055, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %1342 = stablehlo.add %1340, %1341 : tensor<1x1x3x64xf32>
    %1343 = stablehlo.reshape %1342 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %1344 = stablehlo.multiply %1343, %1343 : tensor<1x1x192xf32>
    %1345 = stablehlo.reduce(%1344 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1346 = stablehlo.reshape %1345 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1347 = stablehlo.multiply %1346, %9 : tensor<1x1x1xf32>
    %1348 = stablehlo.add %1347, %11 : tensor<1x1x1xf32>
    %1349 = stablehlo.rsqrt %1348 : tensor<1x1x1xf32>
    %1350 = stablehlo.broadcast_in_dim %1349, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %1351 = stablehlo.multiply %1343, %1350 : tensor<1x1x192xf32>  // model.layers.2.ffn_hc.input_norm
    %1352 = stablehlo.reshape %1351 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %1353 = stablehlo.dot_general %model.layers.2.ffn_hc.fn, %1352, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %1354 = stablehlo.transpose %1353, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %1355 = stablehlo.reshape %1354 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %1356 = stablehlo.slice %1355 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %1357 = stablehlo.slice %1355 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %1358 = stablehlo.slice %1355 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %1359 = stablehlo.slice %model.layers.2.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1360 = stablehlo.slice %model.layers.2.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1361 = stablehlo.slice %model.layers.2.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1362 = stablehlo.slice %model.layers.2.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1363 = stablehlo.reshape %1362 : (tensor<1xf32>) -> tensor<f32>
    %1364 = stablehlo.broadcast_in_dim %1363, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %1365 = stablehlo.multiply %1356, %1364 : tensor<1x1x3xf32>
    %1366 = stablehlo.broadcast_in_dim %1359, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1367 = stablehlo.add %1365, %1366 : tensor<1x1x3xf32>
    %1368 = stablehlo.slice %model.layers.2.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1369 = stablehlo.reshape %1368 : (tensor<1xf32>) -> tensor<f32>
    %1370 = stablehlo.broadcast_in_dim %1369, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %1371 = stablehlo.multiply %1357, %1370 : tensor<1x1x3xf32>
    %1372 = stablehlo.broadcast_in_dim %1360, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1373 = stablehlo.add %1371, %1372 : tensor<1x1x3xf32>
    %1374 = stablehlo.slice %model.layers.2.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1375 = stablehlo.reshape %1374 : (tensor<1xf32>) -> tensor<f32>
    %1376 = stablehlo.broadcast_in_dim %1375, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %1377 = stablehlo.multiply %1358, %1376 : tensor<1x1x9xf32>
    %1378 = stablehlo.broadcast_in_dim %1361, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %1379 = stablehlo.add %1377, %1378 : tensor<1x1x9xf32>
    %1380 = stablehlo.logistic %1367 : tensor<1x1x3xf32>
    %1381 = stablehlo.add %1380, %45 : tensor<1x1x3xf32>
    %1382 = stablehlo.reshape %1381 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1383 = stablehlo.broadcast_in_dim %1382, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1384 = stablehlo.multiply %1383, %1342 : tensor<1x1x3x64xf32>
    %1385 = stablehlo.reduce(%1384 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1386 = stablehlo.reshape %1385 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1387 = stablehlo.reshape %1386 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1388 = stablehlo.multiply %1387, %1387 : tensor<1x1x64xf32>
    %1389 = stablehlo.reduce(%1388 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1390 = stablehlo.reshape %1389 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1391 = stablehlo.multiply %1390, %56 : tensor<1x1x1xf32>
    %1392 = stablehlo.add %1391, %11 : tensor<1x1x1xf32>
    %1393 = stablehlo.rsqrt %1392 : tensor<1x1x1xf32>
    %1394 = stablehlo.broadcast_in_dim %1393, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1395 = stablehlo.multiply %1387, %1394 : tensor<1x1x64xf32>
    %1396 = stablehlo.broadcast_in_dim %model.layers.2.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1397 = stablehlo.multiply %1395, %1396 : tensor<1x1x64xf32>  // model.layers.2.post_attention_layernorm
    %1398 = stablehlo.reshape %1397 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1399 = stablehlo.dot_general %model.layers.2.mlp.gate.weight, %1398, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %1400 = stablehlo.transpose %1399, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %1401 = stablehlo.reshape %1400 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.2.mlp.gate
    %1402 = stablehlo.maximum %1401, %315 : tensor<1x1x5xf32>
    %1403 = stablehlo.abs %1401 : tensor<1x1x5xf32>
    %1404 = stablehlo.negate %1403 : tensor<1x1x5xf32>
    %1405 = stablehlo.exponential %1404 : tensor<1x1x5xf32>
    %1406 = stablehlo.log_plus_one %1405 : tensor<1x1x5xf32>
    %1407 = stablehlo.add %1402, %1406 : tensor<1x1x5xf32>
    %1408 = stablehlo.sqrt %1407 : tensor<1x1x5xf32>
    %1409 = stablehlo.broadcast_in_dim %model.layers.2.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<1x1x5xf32>
    %1410 = stablehlo.add %1408, %1409 : tensor<1x1x5xf32>
    %1411 = stablehlo.reshape %1410 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %1412 = stablehlo.reshape %1410 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %1413 = stablehlo.broadcast_in_dim %1412, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %1414 = stablehlo.broadcast_in_dim %1411, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %1415 = stablehlo.compare GT, %1413, %1414 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %1416 = stablehlo.compare EQ, %1413, %1414 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %1417 = stablehlo.and %1416, %940 : tensor<1x1x5x5xi1>
    %1418 = stablehlo.or %1415, %1417 : tensor<1x1x5x5xi1>
    %1419 = stablehlo.select %1418, %943, %944 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %1420 = stablehlo.reduce(%1419 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %1421 = stablehlo.reshape %1420 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %1422 = stablehlo.broadcast_in_dim %1421, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %1423 = stablehlo.compare EQ, %1422, %952 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %1424 = stablehlo.select %1423, %955, %333 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %1425 = stablehlo.reduce(%1424 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %1426 = stablehlo.reshape %1425 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %1427 = stablehlo.reshape %1408 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %1428 = stablehlo.broadcast_in_dim %1427, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %1429 = stablehlo.select %1423, %1428, %333 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %1430 = stablehlo.reduce(%1429 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %1431 = stablehlo.reshape %1426 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %1432 = stablehlo.convert %1431 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %1433 = stablehlo.reduce(%1430 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1434 = stablehlo.reshape %1433 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1435 = stablehlo.add %1434, %338 : tensor<1x1x1xf32>
    %1436 = stablehlo.broadcast_in_dim %1435, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %1437 = stablehlo.divide %1430, %1436 : tensor<1x1x2xf32>
    %1438 = stablehlo.multiply %1437, %342 : tensor<1x1x2xf32>
    %1439 = stablehlo.reshape %1397 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1440 = stablehlo.broadcast_in_dim %1439, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %1441 = stablehlo.reshape %1440 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %1442 = stablehlo.reshape %1432 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %1443 = stablehlo.reshape %1442 : (tensor<2xi32>) -> tensor<2x1xi32>
    %1444 = "stablehlo.gather"(%model.layers.2.mlp.experts.gate_proj, %1443) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %1445 = stablehlo.dot_general %1441, %1444, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %1446 = stablehlo.reshape %1445 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %1447 = "stablehlo.gather"(%model.layers.2.mlp.experts.up_proj, %1443) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %1448 = stablehlo.dot_general %1441, %1447, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %1449 = stablehlo.reshape %1448 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %1450 = stablehlo.minimum %1446, %355 : tensor<1x1x2x32xf32>
    %1451 = stablehlo.logistic %1450 : tensor<1x1x2x32xf32>
    %1452 = stablehlo.multiply %1450, %1451 : tensor<1x1x2x32xf32>
    %1453 = stablehlo.maximum %1449, %359 : tensor<1x1x2x32xf32>
    %1454 = stablehlo.minimum %1453, %355 : tensor<1x1x2x32xf32>
    %1455 = stablehlo.multiply %1452, %1454 : tensor<1x1x2x32xf32>
    %1456 = stablehlo.reshape %1455 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %1457 = "stablehlo.gather"(%model.layers.2.mlp.experts.down_proj, %1443) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %1458 = stablehlo.dot_general %1456, %1457, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %1459 = stablehlo.reshape %1458 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %1460 = stablehlo.reshape %1438 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %1461 = stablehlo.broadcast_in_dim %1460, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %1462 = stablehlo.multiply %1459, %1461 : tensor<1x1x2x64xf32>
    %1463 = stablehlo.reduce(%1462 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1464 = stablehlo.reshape %1463 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1465 = stablehlo.reshape %1464 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.mlp.experts
    %1466 = stablehlo.dot_general %model.layers.2.mlp.shared_experts.gate_proj.weight, %1398, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1467 = stablehlo.transpose %1466, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1468 = stablehlo.reshape %1467 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %1469 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %1470 = stablehlo.add %1468, %1469 : tensor<1x1x32xf32>  // model.layers.2.mlp.shared_experts.gate_proj
    %1471 = stablehlo.dot_general %model.layers.2.mlp.shared_experts.up_proj.weight, %1398, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1472 = stablehlo.transpose %1471, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1473 = stablehlo.reshape %1472 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %1474 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %1475 = stablehlo.add %1473, %1474 : tensor<1x1x32xf32>  // model.layers.2.mlp.shared_experts.up_proj
    %1476 = stablehlo.minimum %1470, %383 : tensor<1x1x32xf32>
    %1477 = stablehlo.logistic %1476 : tensor<1x1x32xf32>
    %1478 = stablehlo.multiply %1476, %1477 : tensor<1x1x32xf32>
    %1479 = stablehlo.maximum %1475, %387 : tensor<1x1x32xf32>
    %1480 = stablehlo.minimum %1479, %383 : tensor<1x1x32xf32>
    %1481 = stablehlo.multiply %1478, %1480 : tensor<1x1x32xf32>
    %1482 = stablehlo.reshape %1481 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %1483 = stablehlo.dot_general %model.layers.2.mlp.shared_experts.down_proj.weight, %1482, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %1484 = stablehlo.transpose %1483, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1485 = stablehlo.reshape %1484 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %1486 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1487 = stablehlo.add %1485, %1486 : tensor<1x1x64xf32>  // model.layers.2.mlp.shared_experts.down_proj
    %1488 = stablehlo.add %1465, %1487 : tensor<1x1x64xf32>
    %1489 = stablehlo.logistic %1373 : tensor<1x1x3xf32>
    %1490 = stablehlo.multiply %1489, %218 : tensor<1x1x3xf32>
    %1491 = stablehlo.reshape %1379 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %1492 = stablehlo.reduce(%1491 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1493 = stablehlo.reshape %1492 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1494 = stablehlo.broadcast_in_dim %1493, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1495 = stablehlo.subtract %1491, %1494 : tensor<1x1x3x3xf32>
    %1496 = stablehlo.exponential %1495 : tensor<1x1x3x3xf32>
    %1497 = stablehlo.reduce(%1496 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1498 = stablehlo.reshape %1497 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1499 = stablehlo.broadcast_in_dim %1498, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1500 = stablehlo.divide %1496, %1499 : tensor<1x1x3x3xf32>
    %1501 = stablehlo.add %1500, %230 : tensor<1x1x3x3xf32>
    %1502 = stablehlo.reduce(%1501 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1503 = stablehlo.reshape %1502 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1504 = stablehlo.add %1503, %234 : tensor<1x1x1x3xf32>
    %1505 = stablehlo.broadcast_in_dim %1504, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1506 = stablehlo.divide %1501, %1505 : tensor<1x1x3x3xf32>
    %1507 = stablehlo.reduce(%1506 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1508 = stablehlo.reshape %1507 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1509 = stablehlo.add %1508, %240 : tensor<1x1x3x1xf32>
    %1510 = stablehlo.broadcast_in_dim %1509, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1511 = stablehlo.divide %1506, %1510 : tensor<1x1x3x3xf32>
    %1512 = stablehlo.reduce(%1511 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1513 = stablehlo.reshape %1512 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1514 = stablehlo.add %1513, %234 : tensor<1x1x1x3xf32>
    %1515 = stablehlo.broadcast_in_dim %1514, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1516 = stablehlo.divide %1511, %1515 : tensor<1x1x3x3xf32>
    %1517 = stablehlo.reshape %1490 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1518 = stablehlo.reshape %1488 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1519 = stablehlo.broadcast_in_dim %1517, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1520 = stablehlo.broadcast_in_dim %1518, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %1521 = stablehlo.multiply %1519, %1520 : tensor<1x1x3x64xf32>
    %1522 = stablehlo.dot_general %1516, %1342, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %1523 = stablehlo.add %1521, %1522 : tensor<1x1x3x64xf32>  // model.layers.2
    %1524 = stablehlo.reshape %1523 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %1525 = stablehlo.multiply %1524, %1524 : tensor<1x1x192xf32>
    %1526 = stablehlo.reduce(%1525 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1527 = stablehlo.reshape %1526 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1528 = stablehlo.multiply %1527, %9 : tensor<1x1x1xf32>
    %1529 = stablehlo.add %1528, %11 : tensor<1x1x1xf32>
    %1530 = stablehlo.rsqrt %1529 : tensor<1x1x1xf32>
    %1531 = stablehlo.broadcast_in_dim %1530, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %1532 = stablehlo.multiply %1524, %1531 : tensor<1x1x192xf32>  // model.hc_head.input_norm
    %1533 = stablehlo.reshape %1532 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %1534 = stablehlo.dot_general %model.hc_head.hc_fn, %1533, contracting_dims = [1] x [1] : (tensor<3x192xf32>, tensor<1x192xf32>) -> tensor<3x1xf32>
    %1535 = stablehlo.transpose %1534, dims = [1, 0] : (tensor<3x1xf32>) -> tensor<1x3xf32>
    %1536 = stablehlo.reshape %1535 : (tensor<1x3xf32>) -> tensor<1x1x3xf32>
    %1537 = stablehlo.broadcast_in_dim %model.hc_head.hc_scale, dims = [2] : (tensor<1xf32>) -> tensor<1x1x3xf32>
    %1538 = stablehlo.multiply %1536, %1537 : tensor<1x1x3xf32>
    %1539 = stablehlo.broadcast_in_dim %model.hc_head.hc_base, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1540 = stablehlo.add %1538, %1539 : tensor<1x1x3xf32>
    %1541 = stablehlo.logistic %1540 : tensor<1x1x3xf32>
    %1542 = stablehlo.add %1541, %45 : tensor<1x1x3xf32>
    %1543 = stablehlo.reshape %1542 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1544 = stablehlo.broadcast_in_dim %1543, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1545 = stablehlo.multiply %1544, %1523 : tensor<1x1x3x64xf32>
    %1546 = stablehlo.reduce(%1545 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1547 = stablehlo.reshape %1546 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1548 = stablehlo.reshape %1547 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.hc_head
    %1549 = stablehlo.multiply %1548, %1548 : tensor<1x1x64xf32>
    %1550 = stablehlo.reduce(%1549 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1551 = stablehlo.reshape %1550 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1552 = stablehlo.multiply %1551, %56 : tensor<1x1x1xf32>
    %1553 = stablehlo.add %1552, %11 : tensor<1x1x1xf32>
    %1554 = stablehlo.rsqrt %1553 : tensor<1x1x1xf32>
    %1555 = stablehlo.broadcast_in_dim %1554, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1556 = stablehlo.multiply %1548, %1555 : tensor<1x1x64xf32>
    %1557 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1558 = stablehlo.multiply %1556, %1557 : tensor<1x1x64xf32>  // model.norm
    %1559 = stablehlo.reshape %1558 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1560 = stablehlo.dot_general %lm_head.weight, %1559, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %1561 = stablehlo.transpose %1560, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %1562 = stablehlo.reshape %1561 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %1562, %151, %565, %571, %578, %658, %665, %1176, %1182, %1191 : tensor<1x1x311xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>
  }
}
