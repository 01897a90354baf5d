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
    %350 = stablehlo.optimization_barrier %349 : tensor<2x32x64xf32>
    %351 = stablehlo.dot_general %346, %350, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %352 = stablehlo.reshape %351 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %353 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %348) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %354 = stablehlo.optimization_barrier %353 : tensor<2x32x64xf32>
    %355 = stablehlo.dot_general %346, %354, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %356 = stablehlo.reshape %355 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %357 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x2x32xf32>
    %358 = stablehlo.minimum %352, %357 : tensor<1x1x2x32xf32>
    %359 = stablehlo.logistic %358 : tensor<1x1x2x32xf32>
    %360 = stablehlo.multiply %358, %359 : tensor<1x1x2x32xf32>
    %361 = stablehlo.constant dense<-2.00000000e0> : tensor<1x1x2x32xf32>
    %362 = stablehlo.maximum %356, %361 : tensor<1x1x2x32xf32>
    %363 = stablehlo.minimum %362, %357 : tensor<1x1x2x32xf32>
    %364 = stablehlo.multiply %360, %363 : tensor<1x1x2x32xf32>
    %365 = stablehlo.reshape %364 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %366 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %348) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %367 = stablehlo.optimization_barrier %366 : tensor<2x64x32xf32>
    %368 = stablehlo.dot_general %365, %367, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %369 = stablehlo.reshape %368 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %370 = stablehlo.reshape %343 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %371 = stablehlo.broadcast_in_dim %370, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %372 = stablehlo.multiply %369, %371 : tensor<1x1x2x64xf32>
    %373 = stablehlo.reduce(%372 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %374 = stablehlo.reshape %373 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %375 = stablehlo.reshape %374 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %376 = stablehlo.dot_general %model.layers.0.mlp.shared_experts.gate_proj.weight, %311, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %377 = stablehlo.transpose %376, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %379 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %380 = stablehlo.add %378, %379 : tensor<1x1x32xf32>  // model.layers.0.mlp.shared_experts.gate_proj
    %381 = stablehlo.dot_general %model.layers.0.mlp.shared_experts.up_proj.weight, %311, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %382 = stablehlo.transpose %381, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %384 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %385 = stablehlo.add %383, %384 : tensor<1x1x32xf32>  // model.layers.0.mlp.shared_experts.up_proj
    %386 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x32xf32>
    %387 = stablehlo.minimum %380, %386 : tensor<1x1x32xf32>
    %388 = stablehlo.logistic %387 : tensor<1x1x32xf32>
    %389 = stablehlo.multiply %387, %388 : tensor<1x1x32xf32>
    %390 = stablehlo.constant dense<-2.00000000e0> : tensor<1x1x32xf32>
    %391 = stablehlo.maximum %385, %390 : tensor<1x1x32xf32>
    %392 = stablehlo.minimum %391, %386 : tensor<1x1x32xf32>
    %393 = stablehlo.multiply %389, %392 : tensor<1x1x32xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %395 = stablehlo.dot_general %model.layers.0.mlp.shared_experts.down_proj.weight, %394, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %396 = stablehlo.transpose %395, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %397 = stablehlo.reshape %396 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %398 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %399 = stablehlo.add %397, %398 : tensor<1x1x64xf32>  // model.layers.0.mlp.shared_experts.down_proj
    %400 = stablehlo.add %375, %399 : tensor<1x1x64xf32>
    %401 = stablehlo.logistic %286 : tensor<1x1x3xf32>
    %402 = stablehlo.multiply %401, %218 : tensor<1x1x3xf32>
    %403 = stablehlo.reshape %292 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %404 = stablehlo.reduce(%403 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %407 = stablehlo.subtract %403, %406 : tensor<1x1x3x3xf32>
    %408 = stablehlo.exponential %407 : tensor<1x1x3x3xf32>
    %409 = stablehlo.reduce(%408 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %410 = stablehlo.reshape %409 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %412 = stablehlo.divide %408, %411 : tensor<1x1x3x3xf32>
    %413 = stablehlo.add %412, %230 : tensor<1x1x3x3xf32>
    %414 = stablehlo.reduce(%413 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %415 = stablehlo.reshape %414 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %416 = stablehlo.add %415, %234 : tensor<1x1x1x3xf32>
    %417 = stablehlo.broadcast_in_dim %416, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %418 = stablehlo.divide %413, %417 : tensor<1x1x3x3xf32>
    %419 = stablehlo.reduce(%418 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %420 = stablehlo.reshape %419 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %421 = stablehlo.add %420, %240 : tensor<1x1x3x1xf32>
    %422 = stablehlo.broadcast_in_dim %421, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %423 = stablehlo.divide %418, %422 : tensor<1x1x3x3xf32>
    %424 = stablehlo.reduce(%423 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %425 = stablehlo.reshape %424 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %426 = stablehlo.add %425, %234 : tensor<1x1x1x3xf32>
    %427 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %428 = stablehlo.divide %423, %427 : tensor<1x1x3x3xf32>
    %429 = stablehlo.reshape %402 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %430 = stablehlo.reshape %400 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %431 = stablehlo.broadcast_in_dim %429, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %432 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %433 = stablehlo.multiply %431, %432 : tensor<1x1x3x64xf32>
    %434 = stablehlo.dot_general %428, %255, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %435 = stablehlo.add %433, %434 : tensor<1x1x3x64xf32>  // model.layers.0
    %436 = stablehlo.reshape %435 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %437 = stablehlo.multiply %436, %436 : tensor<1x1x192xf32>
    %438 = stablehlo.reduce(%437 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %440 = stablehlo.multiply %439, %9 : tensor<1x1x1xf32>
    %441 = stablehlo.add %440, %11 : tensor<1x1x1xf32>
    %442 = stablehlo.rsqrt %441 : tensor<1x1x1xf32>
    %443 = stablehlo.broadcast_in_dim %442, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %444 = stablehlo.multiply %436, %443 : tensor<1x1x192xf32>  // model.layers.1.attn_hc.input_norm
    %445 = stablehlo.reshape %444 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %446 = stablehlo.dot_general %model.layers.1.attn_hc.fn, %445, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %447 = stablehlo.transpose %446, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %448 = stablehlo.reshape %447 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %449 = stablehlo.slice %448 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %450 = stablehlo.slice %448 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %451 = stablehlo.slice %448 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %452 = stablehlo.slice %model.layers.1.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %453 = stablehlo.slice %model.layers.1.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %454 = stablehlo.slice %model.layers.1.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %455 = stablehlo.slice %model.layers.1.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %456 = stablehlo.reshape %455 : (tensor<1xf32>) -> tensor<f32>
    %457 = stablehlo.broadcast_in_dim %456, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %458 = stablehlo.multiply %449, %457 : tensor<1x1x3xf32>
    %459 = stablehlo.broadcast_in_dim %452, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %460 = stablehlo.add %458, %459 : tensor<1x1x3xf32>
    %461 = stablehlo.slice %model.layers.1.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %462 = stablehlo.reshape %461 : (tensor<1xf32>) -> tensor<f32>
    %463 = stablehlo.broadcast_in_dim %462, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %464 = stablehlo.multiply %450, %463 : tensor<1x1x3xf32>
    %465 = stablehlo.broadcast_in_dim %453, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %466 = stablehlo.add %464, %465 : tensor<1x1x3xf32>
    %467 = stablehlo.slice %model.layers.1.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %468 = stablehlo.reshape %467 : (tensor<1xf32>) -> tensor<f32>
    %469 = stablehlo.broadcast_in_dim %468, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %470 = stablehlo.multiply %451, %469 : tensor<1x1x9xf32>
    %471 = stablehlo.broadcast_in_dim %454, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %472 = stablehlo.add %470, %471 : tensor<1x1x9xf32>
    %473 = stablehlo.logistic %460 : tensor<1x1x3xf32>
    %474 = stablehlo.add %473, %45 : tensor<1x1x3xf32>
    %475 = stablehlo.reshape %474 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %476 = stablehlo.broadcast_in_dim %475, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %477 = stablehlo.multiply %476, %435 : tensor<1x1x3x64xf32>
    %478 = stablehlo.reduce(%477 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %479 = stablehlo.reshape %478 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %480 = stablehlo.reshape %479 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %481 = stablehlo.multiply %480, %480 : tensor<1x1x64xf32>
    %482 = stablehlo.reduce(%481 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %483 = stablehlo.reshape %482 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %484 = stablehlo.multiply %483, %56 : tensor<1x1x1xf32>
    %485 = stablehlo.add %484, %11 : tensor<1x1x1xf32>
    %486 = stablehlo.rsqrt %485 : tensor<1x1x1xf32>
    %487 = stablehlo.broadcast_in_dim %486, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %488 = stablehlo.multiply %480, %487 : tensor<1x1x64xf32>
    %489 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %490 = stablehlo.multiply %488, %489 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %491 = stablehlo.reshape %490 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %492 = stablehlo.dot_general %model.layers.1.self_attn.q_a_proj.weight, %491, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %493 = stablehlo.transpose %492, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %494 = stablehlo.reshape %493 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %495 = stablehlo.multiply %494, %494 : tensor<1x1x40xf32>
    %496 = stablehlo.reduce(%495 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %497 = stablehlo.reshape %496 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %498 = stablehlo.multiply %497, %71 : tensor<1x1x1xf32>
    %499 = stablehlo.add %498, %11 : tensor<1x1x1xf32>
    %500 = stablehlo.rsqrt %499 : tensor<1x1x1xf32>
    %501 = stablehlo.broadcast_in_dim %500, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %502 = stablehlo.multiply %494, %501 : tensor<1x1x40xf32>
    %503 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %504 = stablehlo.multiply %502, %503 : tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_norm
    %505 = stablehlo.reshape %504 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %506 = stablehlo.dot_general %model.layers.1.self_attn.q_b_proj.weight, %505, contracting_dims = [1] x [1] : (tensor<96x40xf32>, tensor<1x40xf32>) -> tensor<96x1xf32>
    %507 = stablehlo.transpose %506, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %508 = stablehlo.reshape %507 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_b_proj
    %509 = stablehlo.reshape %508 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %510 = stablehlo.multiply %509, %509 : tensor<1x1x4x24xf32>
    %511 = stablehlo.reduce(%510 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %512 = stablehlo.reshape %511 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %513 = stablehlo.multiply %512, %87 : tensor<1x1x4x1xf32>
    %514 = stablehlo.add %513, %89 : tensor<1x1x4x1xf32>
    %515 = stablehlo.rsqrt %514 : tensor<1x1x4x1xf32>
    %516 = stablehlo.broadcast_in_dim %515, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %517 = stablehlo.multiply %509, %516 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.query
    %518 = stablehlo.slice %517 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %519 = stablehlo.slice %517 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %520 = "stablehlo.gather"(%rope.compress, %99) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %521 = stablehlo.reshape %520 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %522 = stablehlo.slice %521 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %523 = stablehlo.negate %522 : tensor<1x1x1x6xf32>
    %524 = stablehlo.slice %521 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %525 = stablehlo.concatenate %523, %524, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %526 = stablehlo.reshape %519 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %527 = stablehlo.transpose %521, dims = [0, 1, 3, 2] : (tensor<1x1x2x6xf32>) -> tensor<1x1x6x2xf32>
    %528 = stablehlo.transpose %525, dims = [0, 1, 3, 2] : (tensor<1x1x2x6xf32>) -> tensor<1x1x6x2xf32>
    %529 = stablehlo.slice %526 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %530 = stablehlo.reshape %527 : (tensor<1x1x6x2xf32>) -> tensor<1x1x1x6x2xf32>
    %531 = stablehlo.broadcast_in_dim %529, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %532 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x4x6x2xf32>
    %533 = stablehlo.multiply %531, %532 : tensor<1x1x4x6x2xf32>
    %534 = stablehlo.slice %526 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %535 = stablehlo.reshape %528 : (tensor<1x1x6x2xf32>) -> tensor<1x1x1x6x2xf32>
    %536 = stablehlo.broadcast_in_dim %534, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %537 = stablehlo.broadcast_in_dim %535, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x4x6x2xf32>
    %538 = stablehlo.multiply %536, %537 : tensor<1x1x4x6x2xf32>
    %539 = stablehlo.add %533, %538 : tensor<1x1x4x6x2xf32>
    %540 = stablehlo.reshape %539 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %541 = stablehlo.concatenate %518, %540, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %542 = stablehlo.dot_general %model.layers.1.self_attn.kv_proj.weight, %491, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %543 = stablehlo.transpose %542, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %544 = stablehlo.reshape %543 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.1.self_attn.kv_proj
    %545 = stablehlo.multiply %544, %544 : tensor<1x1x24xf32>
    %546 = stablehlo.reduce(%545 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x24xf32>, tensor<f32>) -> tensor<1x1xf32>
    %547 = stablehlo.reshape %546 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %548 = stablehlo.multiply %547, %128 : tensor<1x1x1xf32>
    %549 = stablehlo.add %548, %11 : tensor<1x1x1xf32>
    %550 = stablehlo.rsqrt %549 : tensor<1x1x1xf32>
    %551 = stablehlo.broadcast_in_dim %550, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x24xf32>
    %552 = stablehlo.multiply %544, %551 : tensor<1x1x24xf32>
    %553 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %554 = stablehlo.multiply %552, %553 : tensor<1x1x24xf32>  // model.layers.1.self_attn.kv_norm
    %555 = stablehlo.reshape %554 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %556 = stablehlo.slice %555 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %557 = stablehlo.slice %555 [0:1, 0:1, 0:1, 12:24] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %558 = stablehlo.reshape %557 : (tensor<1x1x1x12xf32>) -> tensor<1x1x1x6x2xf32>
    %559 = stablehlo.slice %558 [0:1, 0:1, 0:1, 0:6, 0:1] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %560 = stablehlo.broadcast_in_dim %559, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %561 = stablehlo.multiply %560, %530 : tensor<1x1x1x6x2xf32>
    %562 = stablehlo.slice %558 [0:1, 0:1, 0:1, 0:6, 1:2] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %563 = stablehlo.broadcast_in_dim %562, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %564 = stablehlo.multiply %563, %535 : tensor<1x1x1x6x2xf32>
    %565 = stablehlo.add %561, %564 : tensor<1x1x1x6x2xf32>
    %566 = stablehlo.reshape %565 : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x12xf32>
    %567 = stablehlo.concatenate %556, %566, dim = 3 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x1x24xf32>
    %568 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %567, %149, %150, %149, %149 : (tensor<1x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %569 = stablehlo.reshape %568 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %570 = stablehlo.dot_general %model.layers.1.self_attn.compressor.kv_proj.weight, %491, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %571 = stablehlo.transpose %570, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %572 = stablehlo.reshape %571 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.compressor.kv_proj
    %573 = stablehlo.reshape %572 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %574 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.kv_proj_cache, %573, %149, %150, %149, %149 : (tensor<1x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x48xf32>
    %575 = stablehlo.reshape %574 : (tensor<1x256x1x48xf32>) -> tensor<1x256x48xf32>
    %576 = stablehlo.reshape %575 : (tensor<1x256x48xf32>) -> tensor<1x64x4x48xf32>
    %577 = stablehlo.dot_general %model.layers.1.self_attn.compressor.gate_proj.weight, %491, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %578 = stablehlo.transpose %577, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %579 = stablehlo.reshape %578 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.compressor.gate_proj
    %580 = stablehlo.reshape %579 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %581 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.gate_proj_cache, %580, %149, %150, %149, %149 : (tensor<1x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x48xf32>
    %582 = stablehlo.reshape %581 : (tensor<1x256x1x48xf32>) -> tensor<1x256x48xf32>
    %583 = stablehlo.reshape %582 : (tensor<1x256x48xf32>) -> tensor<1x64x4x48xf32>
    %584 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<4x48xf32>) -> tensor<1x64x4x48xf32>
    %585 = stablehlo.add %583, %584 : tensor<1x64x4x48xf32>
    %586 = stablehlo.slice %576 [0:1, 0:64, 0:4, 0:24] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %587 = stablehlo.slice %576 [0:1, 0:64, 0:4, 24:48] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %588 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x24xf32>
    %589 = stablehlo.concatenate %588, %586, dim = 1 : (tensor<1x1x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x65x4x24xf32>
    %590 = stablehlo.slice %589 [0:1, 0:64, 0:4, 0:24] : (tensor<1x65x4x24xf32>) -> tensor<1x64x4x24xf32>
    %591 = stablehlo.concatenate %590, %587, dim = 2 : (tensor<1x64x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x64x8x24xf32>
    %592 = stablehlo.slice %585 [0:1, 0:64, 0:4, 0:24] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %593 = stablehlo.slice %585 [0:1, 0:64, 0:4, 24:48] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %594 = stablehlo.constant dense<0xFF800000> : tensor<1x1x4x24xf32>
    %595 = stablehlo.concatenate %594, %592, dim = 1 : (tensor<1x1x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x65x4x24xf32>
    %596 = stablehlo.slice %595 [0:1, 0:64, 0:4, 0:24] : (tensor<1x65x4x24xf32>) -> tensor<1x64x4x24xf32>
    %597 = stablehlo.concatenate %596, %593, dim = 2 : (tensor<1x64x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x64x8x24xf32>
    %598 = stablehlo.reduce(%597 init: %173) applies stablehlo.maximum across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %599 = stablehlo.reshape %598 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %600 = stablehlo.broadcast_in_dim %599, dims = [0, 1, 2, 3] : (tensor<1x64x1x24xf32>) -> tensor<1x64x8x24xf32>
    %601 = stablehlo.subtract %597, %600 : tensor<1x64x8x24xf32>
    %602 = stablehlo.exponential %601 : tensor<1x64x8x24xf32>
    %603 = stablehlo.reduce(%602 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %604 = stablehlo.reshape %603 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %605 = stablehlo.broadcast_in_dim %604, dims = [0, 1, 2, 3] : (tensor<1x64x1x24xf32>) -> tensor<1x64x8x24xf32>
    %606 = stablehlo.divide %602, %605 : tensor<1x64x8x24xf32>
    %607 = stablehlo.multiply %591, %606 : tensor<1x64x8x24xf32>
    %608 = stablehlo.reduce(%607 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %609 = stablehlo.reshape %608 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %610 = stablehlo.multiply %609, %609 : tensor<1x64x1x24xf32>
    %611 = stablehlo.reduce(%610 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x64x1x24xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %612 = stablehlo.reshape %611 : (tensor<1x64x1xf32>) -> tensor<1x64x1x1xf32>
    %613 = stablehlo.constant dense<4.16666679e-2> : tensor<1x64x1x1xf32>
    %614 = stablehlo.multiply %612, %613 : tensor<1x64x1x1xf32>
    %615 = stablehlo.constant dense<1.00000005e-3> : tensor<1x64x1x1xf32>
    %616 = stablehlo.add %614, %615 : tensor<1x64x1x1xf32>
    %617 = stablehlo.rsqrt %616 : tensor<1x64x1x1xf32>
    %618 = stablehlo.broadcast_in_dim %617, dims = [0, 1, 2, 3] : (tensor<1x64x1x1xf32>) -> tensor<1x64x1x24xf32>
    %619 = stablehlo.multiply %609, %618 : tensor<1x64x1x24xf32>  // model.layers.1.self_attn.compressor.pooled
    %620 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<1x64x1x24xf32>
    %621 = stablehlo.multiply %619, %620 : tensor<1x64x1x24xf32>
    %622 = stablehlo.iota dim = 0 : tensor<64xi32>
    %623 = stablehlo.constant dense<4> : tensor<64xi32>
    %624 = stablehlo.multiply %622, %623 : tensor<64xi32>
    %625 = stablehlo.broadcast_in_dim %624, dims = [1] : (tensor<64xi32>) -> tensor<1x64xi32>
    %626 = stablehlo.slice %621 [0:1, 0:64, 0:1, 0:12] : (tensor<1x64x1x24xf32>) -> tensor<1x64x1x12xf32>
    %627 = stablehlo.slice %621 [0:1, 0:64, 0:1, 12:24] : (tensor<1x64x1x24xf32>) -> tensor<1x64x1x12xf32>
    %628 = stablehlo.reshape %625 : (tensor<1x64xi32>) -> tensor<64x1xi32>
    %629 = "stablehlo.gather"(%rope.compress, %628) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<64x1xi32>) -> tensor<64x2x6xf32>
    %630 = stablehlo.reshape %629 : (tensor<64x2x6xf32>) -> tensor<1x64x2x6xf32>
    %631 = stablehlo.slice %630 [0:1, 0:64, 1:2, 0:6] : (tensor<1x64x2x6xf32>) -> tensor<1x64x1x6xf32>
    %632 = stablehlo.negate %631 : tensor<1x64x1x6xf32>
    %633 = stablehlo.slice %630 [0:1, 0:64, 0:1, 0:6] : (tensor<1x64x2x6xf32>) -> tensor<1x64x1x6xf32>
    %634 = stablehlo.concatenate %632, %633, dim = 2 : (tensor<1x64x1x6xf32>, tensor<1x64x1x6xf32>) -> tensor<1x64x2x6xf32>
    %635 = stablehlo.reshape %627 : (tensor<1x64x1x12xf32>) -> tensor<1x64x1x6x2xf32>
    %636 = stablehlo.transpose %630, dims = [0, 1, 3, 2] : (tensor<1x64x2x6xf32>) -> tensor<1x64x6x2xf32>
    %637 = stablehlo.transpose %634, dims = [0, 1, 3, 2] : (tensor<1x64x2x6xf32>) -> tensor<1x64x6x2xf32>
    %638 = stablehlo.slice %635 [0:1, 0:64, 0:1, 0:6, 0:1] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %639 = stablehlo.reshape %636 : (tensor<1x64x6x2xf32>) -> tensor<1x64x1x6x2xf32>
    %640 = stablehlo.broadcast_in_dim %638, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %641 = stablehlo.multiply %640, %639 : tensor<1x64x1x6x2xf32>
    %642 = stablehlo.slice %635 [0:1, 0:64, 0:1, 0:6, 1:2] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %643 = stablehlo.reshape %637 : (tensor<1x64x6x2xf32>) -> tensor<1x64x1x6x2xf32>
    %644 = stablehlo.broadcast_in_dim %642, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %645 = stablehlo.multiply %644, %643 : tensor<1x64x1x6x2xf32>
    %646 = stablehlo.add %641, %645 : tensor<1x64x1x6x2xf32>
    %647 = stablehlo.reshape %646 : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x12xf32>
    %648 = stablehlo.concatenate %626, %647, dim = 3 : (tensor<1x64x1x12xf32>, tensor<1x64x1x12xf32>) -> tensor<1x64x1x24xf32>
    %649 = stablehlo.reshape %648 : (tensor<1x64x1x24xf32>) -> tensor<1x64x24xf32>
    %650 = stablehlo.constant dense<1> : tensor<64xi32>
    %651 = stablehlo.add %622, %650 : tensor<64xi32>
    %652 = stablehlo.multiply %651, %623 : tensor<64xi32>
    %653 = stablehlo.subtract %652, %650 : tensor<64xi32>
    %654 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x64xi32>
    %655 = stablehlo.broadcast_in_dim %653, dims = [2] : (tensor<64xi32>) -> tensor<1x1x64xi32>
    %656 = stablehlo.compare GE, %654, %655 : (tensor<1x1x64xi32>, tensor<1x1x64xi32>) -> tensor<1x1x64xi1>
    %657 = stablehlo.dot_general %model.layers.1.self_attn.compressor.indexer.kv_proj.weight, %491, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %658 = stablehlo.transpose %657, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %659 = stablehlo.reshape %658 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.self_attn.compressor.indexer.kv_proj
    %660 = stablehlo.reshape %659 : (tensor<1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %661 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.kv_proj_cache, %660, %149, %150, %149, %149 : (tensor<1x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x32xf32>
    %662 = stablehlo.reshape %661 : (tensor<1x256x1x32xf32>) -> tensor<1x256x32xf32>
    %663 = stablehlo.reshape %662 : (tensor<1x256x32xf32>) -> tensor<1x64x4x32xf32>
    %664 = stablehlo.dot_general %model.layers.1.self_attn.compressor.indexer.gate_proj.weight, %491, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %665 = stablehlo.transpose %664, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %666 = stablehlo.reshape %665 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>  // model.layers.1.self_attn.compressor.indexer.gate_proj
    %667 = stablehlo.reshape %666 : (tensor<1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %668 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.gate_proj_cache, %667, %149, %150, %149, %149 : (tensor<1x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x32xf32>
    %669 = stablehlo.reshape %668 : (tensor<1x256x1x32xf32>) -> tensor<1x256x32xf32>
    %670 = stablehlo.reshape %669 : (tensor<1x256x32xf32>) -> tensor<1x64x4x32xf32>
    %671 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.position_bias, dims = [2, 3] : (tensor<4x32xf32>) -> tensor<1x64x4x32xf32>
    %672 = stablehlo.add %670, %671 : tensor<1x64x4x32xf32>
    %673 = stablehlo.slice %663 [0:1, 0:64, 0:4, 0:16] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %674 = stablehlo.slice %663 [0:1, 0:64, 0:4, 16:32] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %675 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x16xf32>
    %676 = stablehlo.concatenate %675, %673, dim = 1 : (tensor<1x1x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x65x4x16xf32>
    %677 = stablehlo.slice %676 [0:1, 0:64, 0:4, 0:16] : (tensor<1x65x4x16xf32>) -> tensor<1x64x4x16xf32>
    %678 = stablehlo.concatenate %677, %674, dim = 2 : (tensor<1x64x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x64x8x16xf32>
    %679 = stablehlo.slice %672 [0:1, 0:64, 0:4, 0:16] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %680 = stablehlo.slice %672 [0:1, 0:64, 0:4, 16:32] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %681 = stablehlo.constant dense<0xFF800000> : tensor<1x1x4x16xf32>
    %682 = stablehlo.concatenate %681, %679, dim = 1 : (tensor<1x1x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x65x4x16xf32>
    %683 = stablehlo.slice %682 [0:1, 0:64, 0:4, 0:16] : (tensor<1x65x4x16xf32>) -> tensor<1x64x4x16xf32>
    %684 = stablehlo.concatenate %683, %680, dim = 2 : (tensor<1x64x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x64x8x16xf32>
    %685 = stablehlo.reduce(%684 init: %173) applies stablehlo.maximum across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %686 = stablehlo.reshape %685 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %687 = stablehlo.broadcast_in_dim %686, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<1x64x8x16xf32>
    %688 = stablehlo.subtract %684, %687 : tensor<1x64x8x16xf32>
    %689 = stablehlo.exponential %688 : tensor<1x64x8x16xf32>
    %690 = stablehlo.reduce(%689 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %691 = stablehlo.reshape %690 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %692 = stablehlo.broadcast_in_dim %691, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<1x64x8x16xf32>
    %693 = stablehlo.divide %689, %692 : tensor<1x64x8x16xf32>
    %694 = stablehlo.multiply %678, %693 : tensor<1x64x8x16xf32>
    %695 = stablehlo.reduce(%694 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %696 = stablehlo.reshape %695 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %697 = stablehlo.multiply %696, %696 : tensor<1x64x1x16xf32>
    %698 = stablehlo.reduce(%697 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x64x1x16xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %699 = stablehlo.reshape %698 : (tensor<1x64x1xf32>) -> tensor<1x64x1x1xf32>
    %700 = stablehlo.constant dense<6.25000000e-2> : tensor<1x64x1x1xf32>
    %701 = stablehlo.multiply %699, %700 : tensor<1x64x1x1xf32>
    %702 = stablehlo.add %701, %615 : tensor<1x64x1x1xf32>
    %703 = stablehlo.rsqrt %702 : tensor<1x64x1x1xf32>
    %704 = stablehlo.broadcast_in_dim %703, dims = [0, 1, 2, 3] : (tensor<1x64x1x1xf32>) -> tensor<1x64x1x16xf32>
    %705 = stablehlo.multiply %696, %704 : tensor<1x64x1x16xf32>  // model.layers.1.self_attn.compressor.indexer.pooled
    %706 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.kv_norm.weight, dims = [3] : (tensor<16xf32>) -> tensor<1x64x1x16xf32>
    %707 = stablehlo.multiply %705, %706 : tensor<1x64x1x16xf32>
    %708 = stablehlo.slice %707 [0:1, 0:64, 0:1, 0:4] : (tensor<1x64x1x16xf32>) -> tensor<1x64x1x4xf32>
    %709 = stablehlo.slice %707 [0:1, 0:64, 0:1, 4:16] : (tensor<1x64x1x16xf32>) -> tensor<1x64x1x12xf32>
    %710 = stablehlo.reshape %709 : (tensor<1x64x1x12xf32>) -> tensor<1x64x1x6x2xf32>
    %711 = stablehlo.slice %710 [0:1, 0:64, 0:1, 0:6, 0:1] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %712 = stablehlo.broadcast_in_dim %711, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %713 = stablehlo.multiply %712, %639 : tensor<1x64x1x6x2xf32>
    %714 = stablehlo.slice %710 [0:1, 0:64, 0:1, 0:6, 1:2] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %715 = stablehlo.broadcast_in_dim %714, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %716 = stablehlo.multiply %715, %643 : tensor<1x64x1x6x2xf32>
    %717 = stablehlo.add %713, %716 : tensor<1x64x1x6x2xf32>
    %718 = stablehlo.reshape %717 : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x12xf32>
    %719 = stablehlo.concatenate %708, %718, dim = 3 : (tensor<1x64x1x4xf32>, tensor<1x64x1x12xf32>) -> tensor<1x64x1x16xf32>
    %720 = stablehlo.reshape %719 : (tensor<1x64x1x16xf32>) -> tensor<1x64x16xf32>
    %721 = stablehlo.dot_general %model.layers.1.self_attn.compressor.indexer.q_b_proj.weight, %505, contracting_dims = [1] x [1] : (tensor<224x40xf32>, tensor<1x40xf32>) -> tensor<224x1xf32>
    %722 = stablehlo.transpose %721, dims = [1, 0] : (tensor<224x1xf32>) -> tensor<1x224xf32>
    %723 = stablehlo.reshape %722 : (tensor<1x224xf32>) -> tensor<1x1x224xf32>  // model.layers.1.self_attn.compressor.indexer.q_b_proj
    %724 = stablehlo.reshape %723 : (tensor<1x1x224xf32>) -> tensor<1x1x14x16xf32>
    %725 = stablehlo.slice %724 [0:1, 0:1, 0:14, 0:4] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x4xf32>
    %726 = stablehlo.slice %724 [0:1, 0:1, 0:14, 4:16] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x12xf32>
    %727 = stablehlo.reshape %726 : (tensor<1x1x14x12xf32>) -> tensor<1x1x14x6x2xf32>
    %728 = stablehlo.slice %727 [0:1, 0:1, 0:14, 0:6, 0:1] : (tensor<1x1x14x6x2xf32>) -> tensor<1x1x14x6x1xf32>
    %729 = stablehlo.broadcast_in_dim %728, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x6x1xf32>) -> tensor<1x1x14x6x2xf32>
    %730 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x14x6x2xf32>
    %731 = stablehlo.multiply %729, %730 : tensor<1x1x14x6x2xf32>
    %732 = stablehlo.slice %727 [0:1, 0:1, 0:14, 0:6, 1:2] : (tensor<1x1x14x6x2xf32>) -> tensor<1x1x14x6x1xf32>
    %733 = stablehlo.broadcast_in_dim %732, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x6x1xf32>) -> tensor<1x1x14x6x2xf32>
    %734 = stablehlo.broadcast_in_dim %535, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x14x6x2xf32>
    %735 = stablehlo.multiply %733, %734 : tensor<1x1x14x6x2xf32>
    %736 = stablehlo.add %731, %735 : tensor<1x1x14x6x2xf32>
    %737 = stablehlo.reshape %736 : (tensor<1x1x14x6x2xf32>) -> tensor<1x1x14x12xf32>
    %738 = stablehlo.concatenate %725, %737, dim = 3 : (tensor<1x1x14x4xf32>, tensor<1x1x14x12xf32>) -> tensor<1x1x14x16xf32>
    %739 = stablehlo.dot_general %738, %720, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x1x14x16xf32>, tensor<1x64x16xf32>) -> tensor<1x1x14x64xf32>
    %740 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x14x64xf32>
    %741 = stablehlo.maximum %739, %740 : tensor<1x1x14x64xf32>
    %742 = stablehlo.constant dense<4.00000000e0> : tensor<1x1x14x64xf32>
    %743 = stablehlo.divide %741, %742 : tensor<1x1x14x64xf32>
    %744 = stablehlo.dot_general %model.layers.1.self_attn.compressor.indexer.scorer.weights_proj.weight, %491, contracting_dims = [1] x [1] : (tensor<14x64xf32>, tensor<1x64xf32>) -> tensor<14x1xf32>
    %745 = stablehlo.transpose %744, dims = [1, 0] : (tensor<14x1xf32>) -> tensor<1x14xf32>
    %746 = stablehlo.reshape %745 : (tensor<1x14xf32>) -> tensor<1x1x14xf32>  // model.layers.1.self_attn.compressor.indexer.scorer.weights_proj
    %747 = stablehlo.constant dense<3.74165750e0> : tensor<1x1x14xf32>
    %748 = stablehlo.divide %746, %747 : tensor<1x1x14xf32>
    %749 = stablehlo.reshape %748 : (tensor<1x1x14xf32>) -> tensor<1x1x14x1xf32>
    %750 = stablehlo.broadcast_in_dim %749, dims = [0, 1, 2, 3] : (tensor<1x1x14x1xf32>) -> tensor<1x1x14x64xf32>
    %751 = stablehlo.multiply %743, %750 : tensor<1x1x14x64xf32>
    %752 = stablehlo.reduce(%751 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x14x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %753 = stablehlo.reshape %752 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %754 = stablehlo.reshape %753 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %755 = stablehlo.constant dense<0xFF800000> : tensor<1x1x64xf32>
    %756 = stablehlo.select %656, %754, %755 : (tensor<1x1x64xi1>, tensor<1x1x64xf32>, tensor<1x1x64xf32>) -> tensor<1x1x64xf32>
    %757 = stablehlo.reshape %756 : (tensor<1x1x64xf32>) -> tensor<1x1x64x1xf32>
    %758 = stablehlo.reshape %756 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %759 = stablehlo.broadcast_in_dim %758, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x64x64xf32>
    %760 = stablehlo.broadcast_in_dim %757, dims = [0, 1, 2, 3] : (tensor<1x1x64x1xf32>) -> tensor<1x1x64x64xf32>
    %761 = stablehlo.compare GT, %759, %760 : (tensor<1x1x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x1x64x64xi1>
    %762 = stablehlo.compare EQ, %759, %760 : (tensor<1x1x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x1x64x64xi1>
    %763 = stablehlo.reshape %622 : (tensor<64xi32>) -> tensor<64x1xi32>
    %764 = stablehlo.broadcast_in_dim %622, dims = [1] : (tensor<64xi32>) -> tensor<64x64xi32>
    %765 = stablehlo.broadcast_in_dim %763, dims = [0, 1] : (tensor<64x1xi32>) -> tensor<64x64xi32>
    %766 = stablehlo.compare LT, %764, %765 : (tensor<64x64xi32>, tensor<64x64xi32>) -> tensor<64x64xi1>
    %767 = stablehlo.broadcast_in_dim %766, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<1x1x64x64xi1>
    %768 = stablehlo.and %762, %767 : tensor<1x1x64x64xi1>
    %769 = stablehlo.or %761, %768 : tensor<1x1x64x64xi1>
    %770 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %771 = stablehlo.broadcast_in_dim %770, dims = [] : (tensor<f32>) -> tensor<1x1x64x64xf32>
    %772 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x64x64xf32>
    %773 = stablehlo.select %769, %771, %772 : (tensor<1x1x64x64xi1>, tensor<1x1x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x1x64x64xf32>
    %774 = stablehlo.reduce(%773 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x64x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %775 = stablehlo.constant dense<5.00000000e0> : tensor<1x1x64xf32>
    %776 = stablehlo.compare LT, %774, %775 : (tensor<1x1x64xf32>, tensor<1x1x64xf32>) -> tensor<1x1x64xi1>
    %777 = stablehlo.and %776, %656 : tensor<1x1x64xi1>
    %778 = stablehlo.concatenate %569, %649, dim = 1 : (tensor<1x256x24xf32>, tensor<1x64x24xf32>) -> tensor<1x320x24xf32>
    %779 = stablehlo.concatenate %162, %777, dim = 2 : (tensor<1x1x256xi1>, tensor<1x1x64xi1>) -> tensor<1x1x320xi1>
    %780 = stablehlo.dot_general %541, %778, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x1x4x24xf32>, tensor<1x320x24xf32>) -> tensor<1x1x4x320xf32>
    %781 = stablehlo.constant dense<4.89897966e0> : tensor<1x1x4x320xf32>
    %782 = stablehlo.divide %780, %781 : tensor<1x1x4x320xf32>
    %783 = stablehlo.reshape %782 : (tensor<1x1x4x320xf32>) -> tensor<1x1x1x4x320xf32>
    %784 = stablehlo.reshape %779 : (tensor<1x1x320xi1>) -> tensor<1x1x1x320xi1>
    %785 = stablehlo.reshape %784 : (tensor<1x1x1x320xi1>) -> tensor<1x1x1x1x320xi1>
    %786 = stablehlo.constant dense<0xFF800000> : tensor<1x1x1x4x320xf32>
    %787 = stablehlo.broadcast_in_dim %785, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x320xi1>) -> tensor<1x1x1x4x320xi1>
    %788 = stablehlo.select %787, %783, %786 : (tensor<1x1x1x4x320xi1>, tensor<1x1x1x4x320xf32>, tensor<1x1x1x4x320xf32>) -> tensor<1x1x1x4x320xf32>
    %789 = stablehlo.reshape %model.layers.1.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %790 = stablehlo.reduce(%788 init: %173) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x320xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %791 = stablehlo.reshape %790 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %792 = stablehlo.broadcast_in_dim %789, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x1x4x1xf32>
    %793 = stablehlo.maximum %791, %792 : tensor<1x1x1x4x1xf32>
    %794 = stablehlo.broadcast_in_dim %793, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x320xf32>
    %795 = stablehlo.subtract %788, %794 : tensor<1x1x1x4x320xf32>
    %796 = stablehlo.exponential %795 : tensor<1x1x1x4x320xf32>
    %797 = stablehlo.reduce(%796 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x320xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %798 = stablehlo.reshape %797 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %799 = stablehlo.subtract %792, %793 : tensor<1x1x1x4x1xf32>
    %800 = stablehlo.exponential %799 : tensor<1x1x1x4x1xf32>
    %801 = stablehlo.add %798, %800 : tensor<1x1x1x4x1xf32>
    %802 = stablehlo.broadcast_in_dim %801, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x320xf32>
    %803 = stablehlo.divide %796, %802 : tensor<1x1x1x4x320xf32>
    %804 = stablehlo.reshape %803 : (tensor<1x1x1x4x320xf32>) -> tensor<1x1x4x320xf32>
    %805 = stablehlo.dot_general %804, %778, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x1x4x320xf32>, tensor<1x320x24xf32>) -> tensor<1x1x4x24xf32>
    %806 = stablehlo.slice %805 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %807 = stablehlo.slice %805 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %808 = stablehlo.multiply %807, %194 : tensor<1x1x4x12xf32>
    %809 = stablehlo.reshape %808 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %810 = stablehlo.slice %809 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %811 = stablehlo.broadcast_in_dim %810, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %812 = stablehlo.multiply %811, %532 : tensor<1x1x4x6x2xf32>
    %813 = stablehlo.slice %809 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %814 = stablehlo.broadcast_in_dim %813, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %815 = stablehlo.multiply %814, %537 : tensor<1x1x4x6x2xf32>
    %816 = stablehlo.add %812, %815 : tensor<1x1x4x6x2xf32>
    %817 = stablehlo.reshape %816 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %818 = stablehlo.multiply %817, %194 : tensor<1x1x4x12xf32>
    %819 = stablehlo.concatenate %806, %818, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %820 = stablehlo.reshape %model.layers.1.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %821 = stablehlo.reshape %819 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %822 = stablehlo.reshape %821 : (tensor<1x1x96xf32>) -> tensor<1x1x2x48xf32>
    %823 = stablehlo.dot_general %822, %820, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x1x20xf32>
    %824 = stablehlo.transpose %823, dims = [1, 2, 0, 3] : (tensor<2x1x1x20xf32>) -> tensor<1x1x2x20xf32>  // model.layers.1.self_attn.o_a_proj
    %825 = stablehlo.reshape %824 : (tensor<1x1x2x20xf32>) -> tensor<1x1x40xf32>
    %826 = stablehlo.reshape %825 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %827 = stablehlo.dot_general %model.layers.1.self_attn.o_b_proj.weight, %826, contracting_dims = [1] x [1] : (tensor<64x40xf32>, tensor<1x40xf32>) -> tensor<64x1xf32>
    %828 = stablehlo.transpose %827, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %829 = stablehlo.reshape %828 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_b_proj
    %830 = stablehlo.logistic %466 : tensor<1x1x3xf32>
    %831 = stablehlo.multiply %830, %218 : tensor<1x1x3xf32>
    %832 = stablehlo.reshape %472 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %833 = stablehlo.reduce(%832 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %834 = stablehlo.reshape %833 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %835 = stablehlo.broadcast_in_dim %834, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %836 = stablehlo.subtract %832, %835 : tensor<1x1x3x3xf32>
    %837 = stablehlo.exponential %836 : tensor<1x1x3x3xf32>
    %838 = stablehlo.reduce(%837 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %839 = stablehlo.reshape %838 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %840 = stablehlo.broadcast_in_dim %839, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %841 = stablehlo.divide %837, %840 : tensor<1x1x3x3xf32>
    %842 = stablehlo.add %841, %230 : tensor<1x1x3x3xf32>
    %843 = stablehlo.reduce(%842 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %844 = stablehlo.reshape %843 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %845 = stablehlo.add %844, %234 : tensor<1x1x1x3xf32>
    %846 = stablehlo.broadcast_in_dim %845, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %847 = stablehlo.divide %842, %846 : tensor<1x1x3x3xf32>
    %848 = stablehlo.reduce(%847 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %849 = stablehlo.reshape %848 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %850 = stablehlo.add %849, %240 : tensor<1x1x3x1xf32>
    %851 = stablehlo.broadcast_in_dim %850, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %852 = stablehlo.divide %847, %851 : tensor<1x1x3x3xf32>
    %853 = stablehlo.reduce(%852 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %854 = stablehlo.reshape %853 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %855 = stablehlo.add %854, %234 : tensor<1x1x1x3xf32>
    %856 = stablehlo.broadcast_in_dim %855, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %857 = stablehlo.divide %852, %856 : tensor<1x1x3x3xf32>
    %858 = stablehlo.reshape %831 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %859 = stablehlo.reshape %829 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %860 = stablehlo.broadcast_in_dim %858, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %861 = stablehlo.broadcast_in_dim %859, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %862 = stablehlo.multiply %860, %861 : tensor<1x1x3x64xf32>
    %863 = stablehlo.dot_general %857, %435, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %864 = stablehlo.add %862, %863 : tensor<1x1x3x64xf32>
    %865 = stablehlo.reshape %864 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %866 = stablehlo.multiply %865, %865 : tensor<1x1x192xf32>
    %867 = stablehlo.reduce(%866 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %868 = stablehlo.reshape %867 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %869 = stablehlo.multiply %868, %9 : tensor<1x1x1xf32>
    %870 = stablehlo.add %869, %11 : tensor<1x1x1xf32>
    %871 = stablehlo.rsqrt %870 : tensor<1x1x1xf32>
    %872 = stablehlo.broadcast_in_dim %871, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %873 = stablehlo.multiply %865, %872 : tensor<1x1x192xf32>  // model.layers.1.ffn_hc.input_norm
    %874 = stablehlo.reshape %873 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %875 = stablehlo.dot_general %model.layers.1.ffn_hc.fn, %874, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %876 = stablehlo.transpose %875, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %877 = stablehlo.reshape %876 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %878 = stablehlo.slice %877 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %879 = stablehlo.slice %877 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %880 = stablehlo.slice %877 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %881 = stablehlo.slice %model.layers.1.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %882 = stablehlo.slice %model.layers.1.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %883 = stablehlo.slice %model.layers.1.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %884 = stablehlo.slice %model.layers.1.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %885 = stablehlo.reshape %884 : (tensor<1xf32>) -> tensor<f32>
    %886 = stablehlo.broadcast_in_dim %885, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %887 = stablehlo.multiply %878, %886 : tensor<1x1x3xf32>
    %888 = stablehlo.broadcast_in_dim %881, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %889 = stablehlo.add %887, %888 : tensor<1x1x3xf32>
    %890 = stablehlo.slice %model.layers.1.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %891 = stablehlo.reshape %890 : (tensor<1xf32>) -> tensor<f32>
    %892 = stablehlo.broadcast_in_dim %891, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %893 = stablehlo.multiply %879, %892 : tensor<1x1x3xf32>
    %894 = stablehlo.broadcast_in_dim %882, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %895 = stablehlo.add %893, %894 : tensor<1x1x3xf32>
    %896 = stablehlo.slice %model.layers.1.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %897 = stablehlo.reshape %896 : (tensor<1xf32>) -> tensor<f32>
    %898 = stablehlo.broadcast_in_dim %897, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %899 = stablehlo.multiply %880, %898 : tensor<1x1x9xf32>
    %900 = stablehlo.broadcast_in_dim %883, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %901 = stablehlo.add %899, %900 : tensor<1x1x9xf32>
    %902 = stablehlo.logistic %889 : tensor<1x1x3xf32>
    %903 = stablehlo.add %902, %45 : tensor<1x1x3xf32>
    %904 = stablehlo.reshape %903 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %905 = stablehlo.broadcast_in_dim %904, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %906 = stablehlo.multiply %905, %864 : tensor<1x1x3x64xf32>
    %907 = stablehlo.reduce(%906 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %908 = stablehlo.reshape %907 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %909 = stablehlo.reshape %908 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %910 = stablehlo.multiply %909, %909 : tensor<1x1x64xf32>
    %911 = stablehlo.reduce(%910 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %912 = stablehlo.reshape %911 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %913 = stablehlo.multiply %912, %56 : tensor<1x1x1xf32>
    %914 = stablehlo.add %913, %11 : tensor<1x1x1xf32>
    %915 = stablehlo.rsqrt %914 : tensor<1x1x1xf32>
    %916 = stablehlo.broadcast_in_dim %915, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %917 = stablehlo.multiply %909, %916 : tensor<1x1x64xf32>
    %918 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %919 = stablehlo.multiply %917, %918 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %920 = stablehlo.reshape %919 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %921 = stablehlo.dot_general %model.layers.1.mlp.gate.weight, %920, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %922 = stablehlo.transpose %921, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %923 = stablehlo.reshape %922 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.mlp.gate
    %924 = stablehlo.maximum %923, %315 : tensor<1x1x5xf32>
    %925 = stablehlo.abs %923 : tensor<1x1x5xf32>
    %926 = stablehlo.negate %925 : tensor<1x1x5xf32>
    %927 = stablehlo.exponential %926 : tensor<1x1x5xf32>
    %928 = stablehlo.log_plus_one %927 : tensor<1x1x5xf32>
    %929 = stablehlo.add %924, %928 : tensor<1x1x5xf32>
    %930 = stablehlo.sqrt %929 : tensor<1x1x5xf32>
    %931 = stablehlo.broadcast_in_dim %model.layers.1.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<1x1x5xf32>
    %932 = stablehlo.add %930, %931 : tensor<1x1x5xf32>
    %933 = stablehlo.reshape %932 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %934 = stablehlo.reshape %932 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %935 = stablehlo.broadcast_in_dim %934, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %936 = stablehlo.broadcast_in_dim %933, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %937 = stablehlo.compare GT, %935, %936 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %938 = stablehlo.compare EQ, %935, %936 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %939 = stablehlo.reshape %327 : (tensor<5xi32>) -> tensor<5x1xi32>
    %940 = stablehlo.broadcast_in_dim %327, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %941 = stablehlo.broadcast_in_dim %939, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %942 = stablehlo.compare LT, %940, %941 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %943 = stablehlo.broadcast_in_dim %942, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %944 = stablehlo.and %938, %943 : tensor<1x1x5x5xi1>
    %945 = stablehlo.or %937, %944 : tensor<1x1x5x5xi1>
    %946 = stablehlo.broadcast_in_dim %770, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %947 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %948 = stablehlo.select %945, %946, %947 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %949 = stablehlo.reduce(%948 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %950 = stablehlo.reshape %949 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %951 = stablehlo.iota dim = 0 : tensor<2xi32>
    %952 = stablehlo.convert %951 : (tensor<2xi32>) -> tensor<2xf32>
    %953 = stablehlo.reshape %952 : (tensor<2xf32>) -> tensor<2x1xf32>
    %954 = stablehlo.broadcast_in_dim %950, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %955 = stablehlo.broadcast_in_dim %953, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x5xf32>
    %956 = stablehlo.compare EQ, %954, %955 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %957 = stablehlo.convert %327 : (tensor<5xi32>) -> tensor<5xf32>
    %958 = stablehlo.broadcast_in_dim %957, dims = [3] : (tensor<5xf32>) -> tensor<1x1x2x5xf32>
    %959 = stablehlo.select %956, %958, %333 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %960 = stablehlo.reduce(%959 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %961 = stablehlo.reshape %960 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %962 = stablehlo.reshape %930 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %963 = stablehlo.broadcast_in_dim %962, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %964 = stablehlo.select %956, %963, %333 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %965 = stablehlo.reduce(%964 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %966 = stablehlo.reshape %961 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %967 = stablehlo.convert %966 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %968 = stablehlo.reduce(%965 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %969 = stablehlo.reshape %968 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %970 = stablehlo.add %969, %338 : tensor<1x1x1xf32>
    %971 = stablehlo.broadcast_in_dim %970, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %972 = stablehlo.divide %965, %971 : tensor<1x1x2xf32>
    %973 = stablehlo.multiply %972, %342 : tensor<1x1x2xf32>
    %974 = stablehlo.reshape %919 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %975 = stablehlo.broadcast_in_dim %974, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %976 = stablehlo.reshape %975 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %977 = stablehlo.reshape %967 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %978 = stablehlo.reshape %977 : (tensor<2xi32>) -> tensor<2x1xi32>
    %979 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %978) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %980 = stablehlo.optimization_barrier %979 : tensor<2x32x64xf32>
    %981 = stablehlo.dot_general %976, %980, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %982 = stablehlo.reshape %981 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %983 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %978) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %984 = stablehlo.optimization_barrier %983 : tensor<2x32x64xf32>
    %985 = stablehlo.dot_general %976, %984, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %986 = stablehlo.reshape %985 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %987 = stablehlo.minimum %982, %357 : tensor<1x1x2x32xf32>
    %988 = stablehlo.logistic %987 : tensor<1x1x2x32xf32>
    %989 = stablehlo.multiply %987, %988 : tensor<1x1x2x32xf32>
    %990 = stablehlo.maximum %986, %361 : tensor<1x1x2x32xf32>
    %991 = stablehlo.minimum %990, %357 : tensor<1x1x2x32xf32>
    %992 = stablehlo.multiply %989, %991 : tensor<1x1x2x32xf32>
    %993 = stablehlo.reshape %992 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %994 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %978) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %995 = stablehlo.optimization_barrier %994 : tensor<2x64x32xf32>
    %996 = stablehlo.dot_general %993, %995, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %997 = stablehlo.reshape %996 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %998 = stablehlo.reshape %973 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %999 = stablehlo.broadcast_in_dim %998, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %1000 = stablehlo.multiply %997, %999 : tensor<1x1x2x64xf32>
    %1001 = stablehlo.reduce(%1000 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1002 = stablehlo.reshape %1001 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1003 = stablehlo.reshape %1002 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %1004 = stablehlo.dot_general %model.layers.1.mlp.shared_experts.gate_proj.weight, %920, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1005 = stablehlo.transpose %1004, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1006 = stablehlo.reshape %1005 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %1007 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %1008 = stablehlo.add %1006, %1007 : tensor<1x1x32xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %1009 = stablehlo.dot_general %model.layers.1.mlp.shared_experts.up_proj.weight, %920, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1010 = stablehlo.transpose %1009, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1011 = stablehlo.reshape %1010 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %1012 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %1013 = stablehlo.add %1011, %1012 : tensor<1x1x32xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %1014 = stablehlo.minimum %1008, %386 : tensor<1x1x32xf32>
    %1015 = stablehlo.logistic %1014 : tensor<1x1x32xf32>
    %1016 = stablehlo.multiply %1014, %1015 : tensor<1x1x32xf32>
    %1017 = stablehlo.maximum %1013, %390 : tensor<1x1x32xf32>
    %1018 = stablehlo.minimum %1017, %386 : tensor<1x1x32xf32>
    %1019 = stablehlo.multiply %1016, %1018 : tensor<1x1x32xf32>
    %1020 = stablehlo.reshape %1019 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %1021 = stablehlo.dot_general %model.layers.1.mlp.shared_experts.down_proj.weight, %1020, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %1022 = stablehlo.transpose %1021, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1023 = stablehlo.reshape %1022 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %1024 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1025 = stablehlo.add %1023, %1024 : tensor<1x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %1026 = stablehlo.add %1003, %1025 : tensor<1x1x64xf32>
    %1027 = stablehlo.logistic %895 : tensor<1x1x3xf32>
    %1028 = stablehlo.multiply %1027, %218 : tensor<1x1x3xf32>
    %1029 = stablehlo.reshape %901 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %1030 = stablehlo.reduce(%1029 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1031 = stablehlo.reshape %1030 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1032 = stablehlo.broadcast_in_dim %1031, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1033 = stablehlo.subtract %1029, %1032 : tensor<1x1x3x3xf32>
    %1034 = stablehlo.exponential %1033 : tensor<1x1x3x3xf32>
    %1035 = stablehlo.reduce(%1034 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1036 = stablehlo.reshape %1035 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1037 = stablehlo.broadcast_in_dim %1036, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1038 = stablehlo.divide %1034, %1037 : tensor<1x1x3x3xf32>
    %1039 = stablehlo.add %1038, %230 : tensor<1x1x3x3xf32>
    %1040 = stablehlo.reduce(%1039 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1041 = stablehlo.reshape %1040 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1042 = stablehlo.add %1041, %234 : tensor<1x1x1x3xf32>
    %1043 = stablehlo.broadcast_in_dim %1042, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1044 = stablehlo.divide %1039, %1043 : tensor<1x1x3x3xf32>
    %1045 = stablehlo.reduce(%1044 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1046 = stablehlo.reshape %1045 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1047 = stablehlo.add %1046, %240 : tensor<1x1x3x1xf32>
    %1048 = stablehlo.broadcast_in_dim %1047, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1049 = stablehlo.divide %1044, %1048 : tensor<1x1x3x3xf32>
    %1050 = stablehlo.reduce(%1049 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1051 = stablehlo.reshape %1050 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1052 = stablehlo.add %1051, %234 : tensor<1x1x1x3xf32>
    %1053 = stablehlo.broadcast_in_dim %1052, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1054 = stablehlo.divide %1049, %1053 : tensor<1x1x3x3xf32>
    %1055 = stablehlo.reshape %1028 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1056 = stablehlo.reshape %1026 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1057 = stablehlo.broadcast_in_dim %1055, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1058 = stablehlo.broadcast_in_dim %1056, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %1059 = stablehlo.multiply %1057, %1058 : tensor<1x1x3x64xf32>
    %1060 = stablehlo.dot_general %1054, %864, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %1061 = stablehlo.add %1059, %1060 : tensor<1x1x3x64xf32>  // model.layers.1
    %1062 = stablehlo.reshape %1061 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %1063 = stablehlo.multiply %1062, %1062 : tensor<1x1x192xf32>
    %1064 = stablehlo.reduce(%1063 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1065 = stablehlo.reshape %1064 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1066 = stablehlo.multiply %1065, %9 : tensor<1x1x1xf32>
    %1067 = stablehlo.add %1066, %11 : tensor<1x1x1xf32>
    %1068 = stablehlo.rsqrt %1067 : tensor<1x1x1xf32>
    %1069 = stablehlo.broadcast_in_dim %1068, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %1070 = stablehlo.multiply %1062, %1069 : tensor<1x1x192xf32>  // model.layers.2.attn_hc.input_norm
    %1071 = stablehlo.reshape %1070 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %1072 = stablehlo.dot_general %model.layers.2.attn_hc.fn, %1071, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %1073 = stablehlo.transpose %1072, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %1074 = stablehlo.reshape %1073 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %1075 = stablehlo.slice %1074 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %1076 = stablehlo.slice %1074 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %1077 = stablehlo.slice %1074 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %1078 = stablehlo.slice %model.layers.2.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1079 = stablehlo.slice %model.layers.2.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1080 = stablehlo.slice %model.layers.2.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1081 = stablehlo.slice %model.layers.2.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1082 = stablehlo.reshape %1081 : (tensor<1xf32>) -> tensor<f32>
    %1083 = stablehlo.broadcast_in_dim %1082, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %1084 = stablehlo.multiply %1075, %1083 : tensor<1x1x3xf32>
    %1085 = stablehlo.broadcast_in_dim %1078, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1086 = stablehlo.add %1084, %1085 : tensor<1x1x3xf32>
    %1087 = stablehlo.slice %model.layers.2.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1088 = stablehlo.reshape %1087 : (tensor<1xf32>) -> tensor<f32>
    %1089 = stablehlo.broadcast_in_dim %1088, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %1090 = stablehlo.multiply %1076, %1089 : tensor<1x1x3xf32>
    %1091 = stablehlo.broadcast_in_dim %1079, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1092 = stablehlo.add %1090, %1091 : tensor<1x1x3xf32>
    %1093 = stablehlo.slice %model.layers.2.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1094 = stablehlo.reshape %1093 : (tensor<1xf32>) -> tensor<f32>
    %1095 = stablehlo.broadcast_in_dim %1094, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %1096 = stablehlo.multiply %1077, %1095 : tensor<1x1x9xf32>
    %1097 = stablehlo.broadcast_in_dim %1080, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %1098 = stablehlo.add %1096, %1097 : tensor<1x1x9xf32>
    %1099 = stablehlo.logistic %1086 : tensor<1x1x3xf32>
    %1100 = stablehlo.add %1099, %45 : tensor<1x1x3xf32>
    %1101 = stablehlo.reshape %1100 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1102 = stablehlo.broadcast_in_dim %1101, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1103 = stablehlo.multiply %1102, %1061 : tensor<1x1x3x64xf32>
    %1104 = stablehlo.reduce(%1103 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1105 = stablehlo.reshape %1104 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1106 = stablehlo.reshape %1105 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1107 = stablehlo.multiply %1106, %1106 : tensor<1x1x64xf32>
    %1108 = stablehlo.reduce(%1107 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1109 = stablehlo.reshape %1108 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1110 = stablehlo.multiply %1109, %56 : tensor<1x1x1xf32>
    %1111 = stablehlo.add %1110, %11 : tensor<1x1x1xf32>
    %1112 = stablehlo.rsqrt %1111 : tensor<1x1x1xf32>
    %1113 = stablehlo.broadcast_in_dim %1112, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1114 = stablehlo.multiply %1106, %1113 : tensor<1x1x64xf32>
    %1115 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1116 = stablehlo.multiply %1114, %1115 : tensor<1x1x64xf32>  // model.layers.2.input_layernorm
    %1117 = stablehlo.reshape %1116 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1118 = stablehlo.dot_general %model.layers.2.self_attn.q_a_proj.weight, %1117, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %1119 = stablehlo.transpose %1118, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %1120 = stablehlo.reshape %1119 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.2.self_attn.q_a_proj
    %1121 = stablehlo.multiply %1120, %1120 : tensor<1x1x40xf32>
    %1122 = stablehlo.reduce(%1121 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1123 = stablehlo.reshape %1122 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1124 = stablehlo.multiply %1123, %71 : tensor<1x1x1xf32>
    %1125 = stablehlo.add %1124, %11 : tensor<1x1x1xf32>
    %1126 = stablehlo.rsqrt %1125 : tensor<1x1x1xf32>
    %1127 = stablehlo.broadcast_in_dim %1126, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %1128 = stablehlo.multiply %1120, %1127 : tensor<1x1x40xf32>
    %1129 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %1130 = stablehlo.multiply %1128, %1129 : tensor<1x1x40xf32>  // model.layers.2.self_attn.q_a_norm
    %1131 = stablehlo.reshape %1130 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %1132 = stablehlo.dot_general %model.layers.2.self_attn.q_b_proj.weight, %1131, contracting_dims = [1] x [1] : (tensor<96x40xf32>, tensor<1x40xf32>) -> tensor<96x1xf32>
    %1133 = stablehlo.transpose %1132, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %1134 = stablehlo.reshape %1133 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.2.self_attn.q_b_proj
    %1135 = stablehlo.reshape %1134 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %1136 = stablehlo.multiply %1135, %1135 : tensor<1x1x4x24xf32>
    %1137 = stablehlo.reduce(%1136 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %1138 = stablehlo.reshape %1137 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %1139 = stablehlo.multiply %1138, %87 : tensor<1x1x4x1xf32>
    %1140 = stablehlo.add %1139, %89 : tensor<1x1x4x1xf32>
    %1141 = stablehlo.rsqrt %1140 : tensor<1x1x4x1xf32>
    %1142 = stablehlo.broadcast_in_dim %1141, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %1143 = stablehlo.multiply %1135, %1142 : tensor<1x1x4x24xf32>  // model.layers.2.self_attn.query
    %1144 = stablehlo.slice %1143 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1145 = stablehlo.slice %1143 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1146 = stablehlo.reshape %1145 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %1147 = stablehlo.slice %1146 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %1148 = stablehlo.broadcast_in_dim %1147, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %1149 = stablehlo.multiply %1148, %532 : tensor<1x1x4x6x2xf32>
    %1150 = stablehlo.slice %1146 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %1151 = stablehlo.broadcast_in_dim %1150, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %1152 = stablehlo.multiply %1151, %537 : tensor<1x1x4x6x2xf32>
    %1153 = stablehlo.add %1149, %1152 : tensor<1x1x4x6x2xf32>
    %1154 = stablehlo.reshape %1153 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %1155 = stablehlo.concatenate %1144, %1154, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %1156 = stablehlo.dot_general %model.layers.2.self_attn.kv_proj.weight, %1117, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %1157 = stablehlo.transpose %1156, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %1158 = stablehlo.reshape %1157 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.kv_proj
    %1159 = stablehlo.multiply %1158, %1158 : tensor<1x1x24xf32>
    %1160 = stablehlo.reduce(%1159 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x24xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1161 = stablehlo.reshape %1160 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1162 = stablehlo.multiply %1161, %128 : tensor<1x1x1xf32>
    %1163 = stablehlo.add %1162, %11 : tensor<1x1x1xf32>
    %1164 = stablehlo.rsqrt %1163 : tensor<1x1x1xf32>
    %1165 = stablehlo.broadcast_in_dim %1164, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x24xf32>
    %1166 = stablehlo.multiply %1158, %1165 : tensor<1x1x24xf32>
    %1167 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %1168 = stablehlo.multiply %1166, %1167 : tensor<1x1x24xf32>  // model.layers.2.self_attn.kv_norm
    %1169 = stablehlo.reshape %1168 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1170 = stablehlo.slice %1169 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %1171 = stablehlo.slice %1169 [0:1, 0:1, 0:1, 12:24] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %1172 = stablehlo.reshape %1171 : (tensor<1x1x1x12xf32>) -> tensor<1x1x1x6x2xf32>
    %1173 = stablehlo.slice %1172 [0:1, 0:1, 0:1, 0:6, 0:1] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %1174 = stablehlo.broadcast_in_dim %1173, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %1175 = stablehlo.multiply %1174, %530 : tensor<1x1x1x6x2xf32>
    %1176 = stablehlo.slice %1172 [0:1, 0:1, 0:1, 0:6, 1:2] : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x6x1xf32>
    %1177 = stablehlo.broadcast_in_dim %1176, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x6x1xf32>) -> tensor<1x1x1x6x2xf32>
    %1178 = stablehlo.multiply %1177, %535 : tensor<1x1x1x6x2xf32>
    %1179 = stablehlo.add %1175, %1178 : tensor<1x1x1x6x2xf32>
    %1180 = stablehlo.reshape %1179 : (tensor<1x1x1x6x2xf32>) -> tensor<1x1x1x12xf32>
    %1181 = stablehlo.concatenate %1170, %1180, dim = 3 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x1x24xf32>
    %1182 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %1181, %149, %150, %149, %149 : (tensor<1x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1183 = stablehlo.reshape %1182 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1184 = stablehlo.dot_general %model.layers.2.self_attn.compressor.kv_proj.weight, %1117, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %1185 = stablehlo.transpose %1184, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %1186 = stablehlo.reshape %1185 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.compressor.kv_proj
    %1187 = stablehlo.reshape %1186 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1188 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.kv_proj_cache, %1187, %149, %150, %149, %149 : (tensor<1x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1189 = stablehlo.reshape %1188 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1190 = stablehlo.constant dense<0.00000000e0> : tensor<1x8x24xf32>
    %1191 = stablehlo.concatenate %1189, %1190, dim = 1 : (tensor<1x256x24xf32>, tensor<1x8x24xf32>) -> tensor<1x264x24xf32>
    %1192 = stablehlo.reshape %1191 : (tensor<1x264x24xf32>) -> tensor<1x24x11x24xf32>
    %1193 = stablehlo.dot_general %model.layers.2.self_attn.compressor.gate_proj.weight, %1117, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %1194 = stablehlo.transpose %1193, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %1195 = stablehlo.reshape %1194 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.compressor.gate_proj
    %1196 = stablehlo.reshape %1195 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1197 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.gate_proj_cache, %1196, %149, %150, %149, %149 : (tensor<1x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1198 = stablehlo.reshape %1197 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1199 = stablehlo.concatenate %1198, %1190, dim = 1 : (tensor<1x256x24xf32>, tensor<1x8x24xf32>) -> tensor<1x264x24xf32>
    %1200 = stablehlo.reshape %1199 : (tensor<1x264x24xf32>) -> tensor<1x24x11x24xf32>
    %1201 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<11x24xf32>) -> tensor<1x24x11x24xf32>
    %1202 = stablehlo.add %1200, %1201 : tensor<1x24x11x24xf32>
    %1203 = stablehlo.reduce(%1202 init: %173) applies stablehlo.maximum across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1204 = stablehlo.reshape %1203 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1205 = stablehlo.broadcast_in_dim %1204, dims = [0, 1, 2, 3] : (tensor<1x24x1x24xf32>) -> tensor<1x24x11x24xf32>
    %1206 = stablehlo.subtract %1202, %1205 : tensor<1x24x11x24xf32>
    %1207 = stablehlo.exponential %1206 : tensor<1x24x11x24xf32>
    %1208 = stablehlo.reduce(%1207 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1209 = stablehlo.reshape %1208 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1210 = stablehlo.broadcast_in_dim %1209, dims = [0, 1, 2, 3] : (tensor<1x24x1x24xf32>) -> tensor<1x24x11x24xf32>
    %1211 = stablehlo.divide %1207, %1210 : tensor<1x24x11x24xf32>
    %1212 = stablehlo.multiply %1192, %1211 : tensor<1x24x11x24xf32>
    %1213 = stablehlo.reduce(%1212 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1214 = stablehlo.reshape %1213 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1215 = stablehlo.multiply %1214, %1214 : tensor<1x24x1x24xf32>
    %1216 = stablehlo.reduce(%1215 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x24x1x24xf32>, tensor<f32>) -> tensor<1x24x1xf32>
    %1217 = stablehlo.reshape %1216 : (tensor<1x24x1xf32>) -> tensor<1x24x1x1xf32>
    %1218 = stablehlo.constant dense<4.16666679e-2> : tensor<1x24x1x1xf32>
    %1219 = stablehlo.multiply %1217, %1218 : tensor<1x24x1x1xf32>
    %1220 = stablehlo.constant dense<1.00000005e-3> : tensor<1x24x1x1xf32>
    %1221 = stablehlo.add %1219, %1220 : tensor<1x24x1x1xf32>
    %1222 = stablehlo.rsqrt %1221 : tensor<1x24x1x1xf32>
    %1223 = stablehlo.broadcast_in_dim %1222, dims = [0, 1, 2, 3] : (tensor<1x24x1x1xf32>) -> tensor<1x24x1x24xf32>
    %1224 = stablehlo.multiply %1214, %1223 : tensor<1x24x1x24xf32>  // model.layers.2.self_attn.compressor.pooled
    %1225 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<1x24x1x24xf32>
    %1226 = stablehlo.multiply %1224, %1225 : tensor<1x24x1x24xf32>
    %1227 = stablehlo.iota dim = 0 : tensor<24xi32>
    %1228 = stablehlo.constant dense<11> : tensor<24xi32>
    %1229 = stablehlo.multiply %1227, %1228 : tensor<24xi32>
    %1230 = stablehlo.broadcast_in_dim %1229, dims = [1] : (tensor<24xi32>) -> tensor<1x24xi32>
    %1231 = stablehlo.slice %1226 [0:1, 0:24, 0:1, 0:12] : (tensor<1x24x1x24xf32>) -> tensor<1x24x1x12xf32>
    %1232 = stablehlo.slice %1226 [0:1, 0:24, 0:1, 12:24] : (tensor<1x24x1x24xf32>) -> tensor<1x24x1x12xf32>
    %1233 = stablehlo.reshape %1230 : (tensor<1x24xi32>) -> tensor<24x1xi32>
    %1234 = "stablehlo.gather"(%rope.compress, %1233) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<24x1xi32>) -> tensor<24x2x6xf32>
    %1235 = stablehlo.reshape %1234 : (tensor<24x2x6xf32>) -> tensor<1x24x2x6xf32>
    %1236 = stablehlo.slice %1235 [0:1, 0:24, 1:2, 0:6] : (tensor<1x24x2x6xf32>) -> tensor<1x24x1x6xf32>
    %1237 = stablehlo.negate %1236 : tensor<1x24x1x6xf32>
    %1238 = stablehlo.slice %1235 [0:1, 0:24, 0:1, 0:6] : (tensor<1x24x2x6xf32>) -> tensor<1x24x1x6xf32>
    %1239 = stablehlo.concatenate %1237, %1238, dim = 2 : (tensor<1x24x1x6xf32>, tensor<1x24x1x6xf32>) -> tensor<1x24x2x6xf32>
    %1240 = stablehlo.reshape %1232 : (tensor<1x24x1x12xf32>) -> tensor<1x24x1x6x2xf32>
    %1241 = stablehlo.transpose %1235, dims = [0, 1, 3, 2] : (tensor<1x24x2x6xf32>) -> tensor<1x24x6x2xf32>
    %1242 = stablehlo.transpose %1239, dims = [0, 1, 3, 2] : (tensor<1x24x2x6xf32>) -> tensor<1x24x6x2xf32>
    %1243 = stablehlo.slice %1240 [0:1, 0:24, 0:1, 0:6, 0:1] : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x6x1xf32>
    %1244 = stablehlo.reshape %1241 : (tensor<1x24x6x2xf32>) -> tensor<1x24x1x6x2xf32>
    %1245 = stablehlo.broadcast_in_dim %1243, dims = [0, 1, 2, 3, 4] : (tensor<1x24x1x6x1xf32>) -> tensor<1x24x1x6x2xf32>
    %1246 = stablehlo.multiply %1245, %1244 : tensor<1x24x1x6x2xf32>
    %1247 = stablehlo.slice %1240 [0:1, 0:24, 0:1, 0:6, 1:2] : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x6x1xf32>
    %1248 = stablehlo.reshape %1242 : (tensor<1x24x6x2xf32>) -> tensor<1x24x1x6x2xf32>
    %1249 = stablehlo.broadcast_in_dim %1247, dims = [0, 1, 2, 3, 4] : (tensor<1x24x1x6x1xf32>) -> tensor<1x24x1x6x2xf32>
    %1250 = stablehlo.multiply %1249, %1248 : tensor<1x24x1x6x2xf32>
    %1251 = stablehlo.add %1246, %1250 : tensor<1x24x1x6x2xf32>
    %1252 = stablehlo.reshape %1251 : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x12xf32>
    %1253 = stablehlo.concatenate %1231, %1252, dim = 3 : (tensor<1x24x1x12xf32>, tensor<1x24x1x12xf32>) -> tensor<1x24x1x24xf32>
    %1254 = stablehlo.reshape %1253 : (tensor<1x24x1x24xf32>) -> tensor<1x24x24xf32>
    %1255 = stablehlo.constant dense<1> : tensor<24xi32>
    %1256 = stablehlo.add %1227, %1255 : tensor<24xi32>
    %1257 = stablehlo.multiply %1256, %1228 : tensor<24xi32>
    %1258 = stablehlo.subtract %1257, %1255 : tensor<24xi32>
    %1259 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x24xi32>
    %1260 = stablehlo.broadcast_in_dim %1258, dims = [2] : (tensor<24xi32>) -> tensor<1x1x24xi32>
    %1261 = stablehlo.compare GE, %1259, %1260 : (tensor<1x1x24xi32>, tensor<1x1x24xi32>) -> tensor<1x1x24xi1>
    %1262 = stablehlo.concatenate %1183, %1254, dim = 1 : (tensor<1x256x24xf32>, tensor<1x24x24xf32>) -> tensor<1x280x24xf32>
    %1263 = stablehlo.concatenate %162, %1261, dim = 2 : (tensor<1x1x256xi1>, tensor<1x1x24xi1>) -> tensor<1x1x280xi1>
    %1264 = stablehlo.dot_general %1155, %1262, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x1x4x24xf32>, tensor<1x280x24xf32>) -> tensor<1x1x4x280xf32>
    %1265 = stablehlo.constant dense<4.89897966e0> : tensor<1x1x4x280xf32>
    %1266 = stablehlo.divide %1264, %1265 : tensor<1x1x4x280xf32>
    %1267 = stablehlo.reshape %1266 : (tensor<1x1x4x280xf32>) -> tensor<1x1x1x4x280xf32>
    %1268 = stablehlo.reshape %1263 : (tensor<1x1x280xi1>) -> tensor<1x1x1x280xi1>
    %1269 = stablehlo.reshape %1268 : (tensor<1x1x1x280xi1>) -> tensor<1x1x1x1x280xi1>
    %1270 = stablehlo.constant dense<0xFF800000> : tensor<1x1x1x4x280xf32>
    %1271 = stablehlo.broadcast_in_dim %1269, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x280xi1>) -> tensor<1x1x1x4x280xi1>
    %1272 = stablehlo.select %1271, %1267, %1270 : (tensor<1x1x1x4x280xi1>, tensor<1x1x1x4x280xf32>, tensor<1x1x1x4x280xf32>) -> tensor<1x1x1x4x280xf32>
    %1273 = stablehlo.reshape %model.layers.2.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %1274 = stablehlo.reduce(%1272 init: %173) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x280xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %1275 = stablehlo.reshape %1274 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %1276 = stablehlo.broadcast_in_dim %1273, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x1x4x1xf32>
    %1277 = stablehlo.maximum %1275, %1276 : tensor<1x1x1x4x1xf32>
    %1278 = stablehlo.broadcast_in_dim %1277, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x280xf32>
    %1279 = stablehlo.subtract %1272, %1278 : tensor<1x1x1x4x280xf32>
    %1280 = stablehlo.exponential %1279 : tensor<1x1x1x4x280xf32>
    %1281 = stablehlo.reduce(%1280 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x280xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %1282 = stablehlo.reshape %1281 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %1283 = stablehlo.subtract %1276, %1277 : tensor<1x1x1x4x1xf32>
    %1284 = stablehlo.exponential %1283 : tensor<1x1x1x4x1xf32>
    %1285 = stablehlo.add %1282, %1284 : tensor<1x1x1x4x1xf32>
    %1286 = stablehlo.broadcast_in_dim %1285, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x280xf32>
    %1287 = stablehlo.divide %1280, %1286 : tensor<1x1x1x4x280xf32>
    %1288 = stablehlo.reshape %1287 : (tensor<1x1x1x4x280xf32>) -> tensor<1x1x4x280xf32>
    %1289 = stablehlo.dot_general %1288, %1262, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x1x4x280xf32>, tensor<1x280x24xf32>) -> tensor<1x1x4x24xf32>
    %1290 = stablehlo.slice %1289 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1291 = stablehlo.slice %1289 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %1292 = stablehlo.multiply %1291, %194 : tensor<1x1x4x12xf32>
    %1293 = stablehlo.reshape %1292 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x6x2xf32>
    %1294 = stablehlo.slice %1293 [0:1, 0:1, 0:4, 0:6, 0:1] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %1295 = stablehlo.broadcast_in_dim %1294, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %1296 = stablehlo.multiply %1295, %532 : tensor<1x1x4x6x2xf32>
    %1297 = stablehlo.slice %1293 [0:1, 0:1, 0:4, 0:6, 1:2] : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x6x1xf32>
    %1298 = stablehlo.broadcast_in_dim %1297, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x6x1xf32>) -> tensor<1x1x4x6x2xf32>
    %1299 = stablehlo.multiply %1298, %537 : tensor<1x1x4x6x2xf32>
    %1300 = stablehlo.add %1296, %1299 : tensor<1x1x4x6x2xf32>
    %1301 = stablehlo.reshape %1300 : (tensor<1x1x4x6x2xf32>) -> tensor<1x1x4x12xf32>
    %1302 = stablehlo.multiply %1301, %194 : tensor<1x1x4x12xf32>
    %1303 = stablehlo.concatenate %1290, %1302, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %1304 = stablehlo.reshape %model.layers.2.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %1305 = stablehlo.reshape %1303 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %1306 = stablehlo.reshape %1305 : (tensor<1x1x96xf32>) -> tensor<1x1x2x48xf32>
    %1307 = stablehlo.dot_general %1306, %1304, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x1x20xf32>
    %1308 = stablehlo.transpose %1307, dims = [1, 2, 0, 3] : (tensor<2x1x1x20xf32>) -> tensor<1x1x2x20xf32>  // model.layers.2.self_attn.o_a_proj
    %1309 = stablehlo.reshape %1308 : (tensor<1x1x2x20xf32>) -> tensor<1x1x40xf32>
    %1310 = stablehlo.reshape %1309 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %1311 = stablehlo.dot_general %model.layers.2.self_attn.o_b_proj.weight, %1310, contracting_dims = [1] x [1] : (tensor<64x40xf32>, tensor<1x40xf32>) -> tensor<64x1xf32>
    %1312 = stablehlo.transpose %1311, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1313 = stablehlo.reshape %1312 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.self_attn.o_b_proj
    %1314 = stablehlo.logistic %1092 : tensor<1x1x3xf32>
    %1315 = stablehlo.multiply %1314, %218 : tensor<1x1x3xf32>
    %1316 = stablehlo.reshape %1098 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %1317 = stablehlo.reduce(%1316 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1318 = stablehlo.reshape %1317 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1319 = stablehlo.broadcast_in_dim %1318, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1320 = stablehlo.subtract %1316, %1319 : tensor<1x1x3x3xf32>
    %1321 = stablehlo.exponential %1320 : tensor<1x1x3x3xf32>
    %1322 = stablehlo.reduce(%1321 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1323 = stablehlo.reshape %1322 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1324 = stablehlo.broadcast_in_dim %1323, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1325 = stablehlo.divide %1321, %1324 : tensor<1x1x3x3xf32>
    %1326 = stablehlo.add %1325, %230 : tensor<1x1x3x3xf32>
    %1327 = stablehlo.reduce(%1326 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1328 = stablehlo.reshape %1327 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1329 = stablehlo.add %1328, %234 : tensor<1x1x1x3xf32>
    %1330 = stablehlo.broadcast_in_dim %1329, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1331 = stablehlo.divide %1326, %1330 : tensor<1x1x3x3xf32>
    %1332 = stablehlo.reduce(%1331 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1333 = stablehlo.reshape %1332 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1334 = stablehlo.add %1333, %240 : tensor<1x1x3x1xf32>
    %1335 = stablehlo.broadcast_in_dim %1334, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1336 = stablehlo.divide %1331, %1335 : tensor<1x1x3x3xf32>
    %1337 = stablehlo.reduce(%1336 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1338 = stablehlo.reshape %1337 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1339 = stablehlo.add %1338, %234 : tensor<1x1x1x3xf32>
    %1340 = stablehlo.broadcast_in_dim %1339, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1341 = stablehlo.divide %1336, %1340 : tensor<1x1x3x3xf32>
    %1342 = stablehlo.reshape %1315 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1343 = stablehlo.reshape %1313 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1344 = stablehlo.broadcast_in_dim %1342, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1345 = stablehlo.broadcast_in_dim %1343, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %1346 = stablehlo.multiply %1344, %1345 : tensor<1x1x3x64xf32>
    %1347 = stablehlo.dot_general %1341, %1061, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %1348 = stablehlo.add %1346, %1347 : tensor<1x1x3x64xf32>
    %1349 = stablehlo.reshape %1348 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %1350 = stablehlo.multiply %1349, %1349 : tensor<1x1x192xf32>
    %1351 = stablehlo.reduce(%1350 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1352 = stablehlo.reshape %1351 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1353 = stablehlo.multiply %1352, %9 : tensor<1x1x1xf32>
    %1354 = stablehlo.add %1353, %11 : tensor<1x1x1xf32>
    %1355 = stablehlo.rsqrt %1354 : tensor<1x1x1xf32>
    %1356 = stablehlo.broadcast_in_dim %1355, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %1357 = stablehlo.multiply %1349, %1356 : tensor<1x1x192xf32>  // model.layers.2.ffn_hc.input_norm
    %1358 = stablehlo.reshape %1357 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %1359 = stablehlo.dot_general %model.layers.2.ffn_hc.fn, %1358, contracting_dims = [1] x [1] : (tensor<15x192xf32>, tensor<1x192xf32>) -> tensor<15x1xf32>
    %1360 = stablehlo.transpose %1359, dims = [1, 0] : (tensor<15x1xf32>) -> tensor<1x15xf32>
    %1361 = stablehlo.reshape %1360 : (tensor<1x15xf32>) -> tensor<1x1x15xf32>
    %1362 = stablehlo.slice %1361 [0:1, 0:1, 0:3] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %1363 = stablehlo.slice %1361 [0:1, 0:1, 3:6] : (tensor<1x1x15xf32>) -> tensor<1x1x3xf32>
    %1364 = stablehlo.slice %1361 [0:1, 0:1, 6:15] : (tensor<1x1x15xf32>) -> tensor<1x1x9xf32>
    %1365 = stablehlo.slice %model.layers.2.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1366 = stablehlo.slice %model.layers.2.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1367 = stablehlo.slice %model.layers.2.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1368 = stablehlo.slice %model.layers.2.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1369 = stablehlo.reshape %1368 : (tensor<1xf32>) -> tensor<f32>
    %1370 = stablehlo.broadcast_in_dim %1369, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %1371 = stablehlo.multiply %1362, %1370 : tensor<1x1x3xf32>
    %1372 = stablehlo.broadcast_in_dim %1365, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1373 = stablehlo.add %1371, %1372 : tensor<1x1x3xf32>
    %1374 = stablehlo.slice %model.layers.2.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1375 = stablehlo.reshape %1374 : (tensor<1xf32>) -> tensor<f32>
    %1376 = stablehlo.broadcast_in_dim %1375, dims = [] : (tensor<f32>) -> tensor<1x1x3xf32>
    %1377 = stablehlo.multiply %1363, %1376 : tensor<1x1x3xf32>
    %1378 = stablehlo.broadcast_in_dim %1366, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1379 = stablehlo.add %1377, %1378 : tensor<1x1x3xf32>
    %1380 = stablehlo.slice %model.layers.2.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1381 = stablehlo.reshape %1380 : (tensor<1xf32>) -> tensor<f32>
    %1382 = stablehlo.broadcast_in_dim %1381, dims = [] : (tensor<f32>) -> tensor<1x1x9xf32>
    %1383 = stablehlo.multiply %1364, %1382 : tensor<1x1x9xf32>
    %1384 = stablehlo.broadcast_in_dim %1367, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %1385 = stablehlo.add %1383, %1384 : tensor<1x1x9xf32>
    %1386 = stablehlo.logistic %1373 : tensor<1x1x3xf32>
    %1387 = stablehlo.add %1386, %45 : tensor<1x1x3xf32>
    %1388 = stablehlo.reshape %1387 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1389 = stablehlo.broadcast_in_dim %1388, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1390 = stablehlo.multiply %1389, %1348 : tensor<1x1x3x64xf32>
    %1391 = stablehlo.reduce(%1390 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1392 = stablehlo.reshape %1391 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1393 = stablehlo.reshape %1392 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %1394 = stablehlo.multiply %1393, %1393 : tensor<1x1x64xf32>
    %1395 = stablehlo.reduce(%1394 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1396 = stablehlo.reshape %1395 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1397 = stablehlo.multiply %1396, %56 : tensor<1x1x1xf32>
    %1398 = stablehlo.add %1397, %11 : tensor<1x1x1xf32>
    %1399 = stablehlo.rsqrt %1398 : tensor<1x1x1xf32>
    %1400 = stablehlo.broadcast_in_dim %1399, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1401 = stablehlo.multiply %1393, %1400 : tensor<1x1x64xf32>
    %1402 = stablehlo.broadcast_in_dim %model.layers.2.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1403 = stablehlo.multiply %1401, %1402 : tensor<1x1x64xf32>  // model.layers.2.post_attention_layernorm
    %1404 = stablehlo.reshape %1403 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1405 = stablehlo.dot_general %model.layers.2.mlp.gate.weight, %1404, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %1406 = stablehlo.transpose %1405, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %1407 = stablehlo.reshape %1406 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.2.mlp.gate
    %1408 = stablehlo.maximum %1407, %315 : tensor<1x1x5xf32>
    %1409 = stablehlo.abs %1407 : tensor<1x1x5xf32>
    %1410 = stablehlo.negate %1409 : tensor<1x1x5xf32>
    %1411 = stablehlo.exponential %1410 : tensor<1x1x5xf32>
    %1412 = stablehlo.log_plus_one %1411 : tensor<1x1x5xf32>
    %1413 = stablehlo.add %1408, %1412 : tensor<1x1x5xf32>
    %1414 = stablehlo.sqrt %1413 : tensor<1x1x5xf32>
    %1415 = stablehlo.broadcast_in_dim %model.layers.2.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<1x1x5xf32>
    %1416 = stablehlo.add %1414, %1415 : tensor<1x1x5xf32>
    %1417 = stablehlo.reshape %1416 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %1418 = stablehlo.reshape %1416 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %1419 = stablehlo.broadcast_in_dim %1418, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %1420 = stablehlo.broadcast_in_dim %1417, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %1421 = stablehlo.compare GT, %1419, %1420 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %1422 = stablehlo.compare EQ, %1419, %1420 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %1423 = stablehlo.and %1422, %943 : tensor<1x1x5x5xi1>
    %1424 = stablehlo.or %1421, %1423 : tensor<1x1x5x5xi1>
    %1425 = stablehlo.select %1424, %946, %947 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %1426 = stablehlo.reduce(%1425 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %1427 = stablehlo.reshape %1426 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %1428 = stablehlo.broadcast_in_dim %1427, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %1429 = stablehlo.compare EQ, %1428, %955 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %1430 = stablehlo.select %1429, %958, %333 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %1431 = stablehlo.reduce(%1430 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %1432 = stablehlo.reshape %1431 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %1433 = stablehlo.reshape %1414 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %1434 = stablehlo.broadcast_in_dim %1433, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %1435 = stablehlo.select %1429, %1434, %333 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %1436 = stablehlo.reduce(%1435 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %1437 = stablehlo.reshape %1432 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %1438 = stablehlo.convert %1437 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %1439 = stablehlo.reduce(%1436 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1440 = stablehlo.reshape %1439 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1441 = stablehlo.add %1440, %338 : tensor<1x1x1xf32>
    %1442 = stablehlo.broadcast_in_dim %1441, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %1443 = stablehlo.divide %1436, %1442 : tensor<1x1x2xf32>
    %1444 = stablehlo.multiply %1443, %342 : tensor<1x1x2xf32>
    %1445 = stablehlo.reshape %1403 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1446 = stablehlo.broadcast_in_dim %1445, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %1447 = stablehlo.reshape %1446 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %1448 = stablehlo.reshape %1438 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %1449 = stablehlo.reshape %1448 : (tensor<2xi32>) -> tensor<2x1xi32>
    %1450 = "stablehlo.gather"(%model.layers.2.mlp.experts.gate_proj, %1449) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %1451 = stablehlo.optimization_barrier %1450 : tensor<2x32x64xf32>
    %1452 = stablehlo.dot_general %1447, %1451, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %1453 = stablehlo.reshape %1452 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %1454 = "stablehlo.gather"(%model.layers.2.mlp.experts.up_proj, %1449) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %1455 = stablehlo.optimization_barrier %1454 : tensor<2x32x64xf32>
    %1456 = stablehlo.dot_general %1447, %1455, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %1457 = stablehlo.reshape %1456 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %1458 = stablehlo.minimum %1453, %357 : tensor<1x1x2x32xf32>
    %1459 = stablehlo.logistic %1458 : tensor<1x1x2x32xf32>
    %1460 = stablehlo.multiply %1458, %1459 : tensor<1x1x2x32xf32>
    %1461 = stablehlo.maximum %1457, %361 : tensor<1x1x2x32xf32>
    %1462 = stablehlo.minimum %1461, %357 : tensor<1x1x2x32xf32>
    %1463 = stablehlo.multiply %1460, %1462 : tensor<1x1x2x32xf32>
    %1464 = stablehlo.reshape %1463 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %1465 = "stablehlo.gather"(%model.layers.2.mlp.experts.down_proj, %1449) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %1466 = stablehlo.optimization_barrier %1465 : tensor<2x64x32xf32>
    %1467 = stablehlo.dot_general %1464, %1466, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %1468 = stablehlo.reshape %1467 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %1469 = stablehlo.reshape %1444 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %1470 = stablehlo.broadcast_in_dim %1469, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %1471 = stablehlo.multiply %1468, %1470 : tensor<1x1x2x64xf32>
    %1472 = stablehlo.reduce(%1471 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1473 = stablehlo.reshape %1472 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1474 = stablehlo.reshape %1473 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.2.mlp.experts
    %1475 = stablehlo.dot_general %model.layers.2.mlp.shared_experts.gate_proj.weight, %1404, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1476 = stablehlo.transpose %1475, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1477 = stablehlo.reshape %1476 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %1478 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %1479 = stablehlo.add %1477, %1478 : tensor<1x1x32xf32>  // model.layers.2.mlp.shared_experts.gate_proj
    %1480 = stablehlo.dot_general %model.layers.2.mlp.shared_experts.up_proj.weight, %1404, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %1481 = stablehlo.transpose %1480, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %1482 = stablehlo.reshape %1481 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %1483 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %1484 = stablehlo.add %1482, %1483 : tensor<1x1x32xf32>  // model.layers.2.mlp.shared_experts.up_proj
    %1485 = stablehlo.minimum %1479, %386 : tensor<1x1x32xf32>
    %1486 = stablehlo.logistic %1485 : tensor<1x1x32xf32>
    %1487 = stablehlo.multiply %1485, %1486 : tensor<1x1x32xf32>
    %1488 = stablehlo.maximum %1484, %390 : tensor<1x1x32xf32>
    %1489 = stablehlo.minimum %1488, %386 : tensor<1x1x32xf32>
    %1490 = stablehlo.multiply %1487, %1489 : tensor<1x1x32xf32>
    %1491 = stablehlo.reshape %1490 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %1492 = stablehlo.dot_general %model.layers.2.mlp.shared_experts.down_proj.weight, %1491, contracting_dims = [1] x [1] : (tensor<64x32xf32>, tensor<1x32xf32>) -> tensor<64x1xf32>
    %1493 = stablehlo.transpose %1492, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %1494 = stablehlo.reshape %1493 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %1495 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1496 = stablehlo.add %1494, %1495 : tensor<1x1x64xf32>  // model.layers.2.mlp.shared_experts.down_proj
    %1497 = stablehlo.add %1474, %1496 : tensor<1x1x64xf32>
    %1498 = stablehlo.logistic %1379 : tensor<1x1x3xf32>
    %1499 = stablehlo.multiply %1498, %218 : tensor<1x1x3xf32>
    %1500 = stablehlo.reshape %1385 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %1501 = stablehlo.reduce(%1500 init: %173) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1502 = stablehlo.reshape %1501 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1503 = stablehlo.broadcast_in_dim %1502, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1504 = stablehlo.subtract %1500, %1503 : tensor<1x1x3x3xf32>
    %1505 = stablehlo.exponential %1504 : tensor<1x1x3x3xf32>
    %1506 = stablehlo.reduce(%1505 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1507 = stablehlo.reshape %1506 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1508 = stablehlo.broadcast_in_dim %1507, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1509 = stablehlo.divide %1505, %1508 : tensor<1x1x3x3xf32>
    %1510 = stablehlo.add %1509, %230 : tensor<1x1x3x3xf32>
    %1511 = stablehlo.reduce(%1510 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1512 = stablehlo.reshape %1511 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1513 = stablehlo.add %1512, %234 : tensor<1x1x1x3xf32>
    %1514 = stablehlo.broadcast_in_dim %1513, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1515 = stablehlo.divide %1510, %1514 : tensor<1x1x3x3xf32>
    %1516 = stablehlo.reduce(%1515 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1517 = stablehlo.reshape %1516 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1518 = stablehlo.add %1517, %240 : tensor<1x1x3x1xf32>
    %1519 = stablehlo.broadcast_in_dim %1518, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %1520 = stablehlo.divide %1515, %1519 : tensor<1x1x3x3xf32>
    %1521 = stablehlo.reduce(%1520 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %1522 = stablehlo.reshape %1521 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %1523 = stablehlo.add %1522, %234 : tensor<1x1x1x3xf32>
    %1524 = stablehlo.broadcast_in_dim %1523, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %1525 = stablehlo.divide %1520, %1524 : tensor<1x1x3x3xf32>
    %1526 = stablehlo.reshape %1499 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1527 = stablehlo.reshape %1497 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1528 = stablehlo.broadcast_in_dim %1526, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1529 = stablehlo.broadcast_in_dim %1527, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %1530 = stablehlo.multiply %1528, %1529 : tensor<1x1x3x64xf32>
    %1531 = stablehlo.dot_general %1525, %1348, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x3x3xf32>, tensor<1x1x3x64xf32>) -> tensor<1x1x3x64xf32>
    %1532 = stablehlo.add %1530, %1531 : tensor<1x1x3x64xf32>  // model.layers.2
    %1533 = stablehlo.reshape %1532 : (tensor<1x1x3x64xf32>) -> tensor<1x1x192xf32>
    %1534 = stablehlo.multiply %1533, %1533 : tensor<1x1x192xf32>
    %1535 = stablehlo.reduce(%1534 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x192xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1536 = stablehlo.reshape %1535 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1537 = stablehlo.multiply %1536, %9 : tensor<1x1x1xf32>
    %1538 = stablehlo.add %1537, %11 : tensor<1x1x1xf32>
    %1539 = stablehlo.rsqrt %1538 : tensor<1x1x1xf32>
    %1540 = stablehlo.broadcast_in_dim %1539, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x192xf32>
    %1541 = stablehlo.multiply %1533, %1540 : tensor<1x1x192xf32>  // model.hc_head.input_norm
    %1542 = stablehlo.reshape %1541 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %1543 = stablehlo.dot_general %model.hc_head.hc_fn, %1542, contracting_dims = [1] x [1] : (tensor<3x192xf32>, tensor<1x192xf32>) -> tensor<3x1xf32>
    %1544 = stablehlo.transpose %1543, dims = [1, 0] : (tensor<3x1xf32>) -> tensor<1x3xf32>
    %1545 = stablehlo.reshape %1544 : (tensor<1x3xf32>) -> tensor<1x1x3xf32>
    %1546 = stablehlo.broadcast_in_dim %model.hc_head.hc_scale, dims = [2] : (tensor<1xf32>) -> tensor<1x1x3xf32>
    %1547 = stablehlo.multiply %1545, %1546 : tensor<1x1x3xf32>
    %1548 = stablehlo.broadcast_in_dim %model.hc_head.hc_base, dims = [2] : (tensor<3xf32>) -> tensor<1x1x3xf32>
    %1549 = stablehlo.add %1547, %1548 : tensor<1x1x3xf32>
    %1550 = stablehlo.logistic %1549 : tensor<1x1x3xf32>
    %1551 = stablehlo.add %1550, %45 : tensor<1x1x3xf32>
    %1552 = stablehlo.reshape %1551 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %1553 = stablehlo.broadcast_in_dim %1552, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %1554 = stablehlo.multiply %1553, %1532 : tensor<1x1x3x64xf32>
    %1555 = stablehlo.reduce(%1554 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %1556 = stablehlo.reshape %1555 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %1557 = stablehlo.reshape %1556 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.hc_head
    %1558 = stablehlo.multiply %1557, %1557 : tensor<1x1x64xf32>
    %1559 = stablehlo.reduce(%1558 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1560 = stablehlo.reshape %1559 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1561 = stablehlo.multiply %1560, %56 : tensor<1x1x1xf32>
    %1562 = stablehlo.add %1561, %11 : tensor<1x1x1xf32>
    %1563 = stablehlo.rsqrt %1562 : tensor<1x1x1xf32>
    %1564 = stablehlo.broadcast_in_dim %1563, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %1565 = stablehlo.multiply %1557, %1564 : tensor<1x1x64xf32>
    %1566 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %1567 = stablehlo.multiply %1565, %1566 : tensor<1x1x64xf32>  // model.norm
    %1568 = stablehlo.reshape %1567 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %1569 = stablehlo.dot_general %lm_head.weight, %1568, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %1570 = stablehlo.transpose %1569, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %1571 = stablehlo.reshape %1570 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %1571, %151, %568, %574, %581, %661, %668, %1182, %1188, %1197 : tensor<1x1x311xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>
  }
}
