module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.attn_hc.fn: tensor<15x192xf32>,
    %model.layers.0.attn_hc.scale: tensor<3xf32>,
    %model.layers.0.attn_hc.base: tensor<15xf32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.self_attn.q_a_proj.weight: tensor<40x64xf32>,
    %model.layers.0.self_attn.q_a_norm.weight: tensor<40xf32>,
    %model.layers.0.self_attn.q_b_proj.weight: tensor<96x40xf32>,
    %rope.main: tensor<256x2x6xf32>,  // made on the host, blake3 e4ff61292f3dc7dc
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.kv_proj.weight: tensor<24x64xf32>,
    %model.layers.0.self_attn.kv_norm.weight: tensor<24xf32>,
    %model.layers.0.self_attn.keys: tensor<4x256x1x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x256x1x24xf32> {iree.abi.output = 2 : index},
    %model.layers.1.self_attn.compressor.kv_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.compressor.kv_proj_cache: tensor<4x256x1x48xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.compressor.position_bias: tensor<4x48xf32>,
    %model.layers.1.self_attn.compressor.gate_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.compressor.gate_proj_cache: tensor<4x256x1x48xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.compressor.kv_norm.weight: tensor<24xf32>,
    %model.layers.1.self_attn.compressor.indexer.kv_proj.weight: tensor<32x64xf32>,
    %model.layers.1.self_attn.compressor.indexer.kv_proj_cache: tensor<4x256x1x32xf32> {iree.abi.output = 5 : index},
    %model.layers.1.self_attn.compressor.indexer.position_bias: tensor<4x32xf32>,
    %model.layers.1.self_attn.compressor.indexer.gate_proj.weight: tensor<32x64xf32>,
    %model.layers.1.self_attn.compressor.indexer.gate_proj_cache: tensor<4x256x1x32xf32> {iree.abi.output = 6 : index},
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
    %model.layers.2.self_attn.keys: tensor<4x256x1x24xf32> {iree.abi.output = 7 : index},
    %model.layers.2.self_attn.compressor.kv_proj.weight: tensor<24x64xf32>,
    %model.layers.2.self_attn.compressor.kv_proj_cache: tensor<4x256x1x24xf32> {iree.abi.output = 8 : index},
    %model.layers.2.self_attn.compressor.position_bias: tensor<11x24xf32>,
    %model.layers.2.self_attn.compressor.gate_proj.weight: tensor<24x64xf32>,
    %model.layers.2.self_attn.compressor.gate_proj_cache: tensor<4x256x1x24xf32> {iree.abi.output = 9 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x48xf32>, tensor<4x256x1x48xf32>, tensor<4x256x1x32xf32>, tensor<4x256x1x32xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<4x1xi32>) -> tensor<4x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %2 = stablehlo.reshape %1 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %4 = stablehlo.reshape %3 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %5 = stablehlo.multiply %4, %4 : tensor<4x1x192xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %8 = stablehlo.reshape %7 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<5.20833349e-3> : tensor<4x1x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<4x1x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<4x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<4x1x192xf32>  // model.layers.0.attn_hc.input_norm
    %16 = stablehlo.reshape %15 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %17 = stablehlo.dot_general %16, %model.layers.0.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %18 = stablehlo.reshape %17 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %19 = stablehlo.slice %18 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %20 = stablehlo.slice %18 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %21 = stablehlo.slice %18 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %22 = stablehlo.slice %model.layers.0.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %23 = stablehlo.slice %model.layers.0.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %24 = stablehlo.slice %model.layers.0.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %25 = stablehlo.slice %model.layers.0.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %26 = stablehlo.reshape %25 : (tensor<1xf32>) -> tensor<f32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %28 = stablehlo.multiply %19, %27 : tensor<4x1x3xf32>
    %29 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %30 = stablehlo.add %28, %29 : tensor<4x1x3xf32>
    %31 = stablehlo.slice %model.layers.0.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %32 = stablehlo.reshape %31 : (tensor<1xf32>) -> tensor<f32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %34 = stablehlo.multiply %20, %33 : tensor<4x1x3xf32>
    %35 = stablehlo.broadcast_in_dim %23, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %36 = stablehlo.add %34, %35 : tensor<4x1x3xf32>
    %37 = stablehlo.slice %model.layers.0.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %38 = stablehlo.reshape %37 : (tensor<1xf32>) -> tensor<f32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %40 = stablehlo.multiply %21, %39 : tensor<4x1x9xf32>
    %41 = stablehlo.broadcast_in_dim %24, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %42 = stablehlo.add %40, %41 : tensor<4x1x9xf32>
    %43 = stablehlo.logistic %30 : tensor<4x1x3xf32>
    %44 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x3xf32>
    %45 = stablehlo.add %43, %44 : tensor<4x1x3xf32>
    %46 = stablehlo.reshape %45 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %48 = stablehlo.multiply %47, %3 : tensor<4x1x3x64xf32>
    %49 = stablehlo.reduce(%48 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %50 = stablehlo.reshape %49 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %51 = stablehlo.reshape %50 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %52 = stablehlo.multiply %51, %51 : tensor<4x1x64xf32>
    %53 = stablehlo.reduce(%52 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %54 = stablehlo.reshape %53 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %55 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<4x1x1xf32>
    %57 = stablehlo.add %56, %11 : tensor<4x1x1xf32>
    %58 = stablehlo.rsqrt %57 : tensor<4x1x1xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %60 = stablehlo.multiply %51, %59 : tensor<4x1x64xf32>
    %61 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %63 = stablehlo.reshape %62 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %64 = stablehlo.dot_general %63, %model.layers.0.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %65 = stablehlo.reshape %64 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.0.self_attn.q_a_proj
    %66 = stablehlo.multiply %65, %65 : tensor<4x1x40xf32>
    %67 = stablehlo.reduce(%66 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %68 = stablehlo.reshape %67 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %69 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x1xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<4x1x1xf32>
    %71 = stablehlo.add %70, %11 : tensor<4x1x1xf32>
    %72 = stablehlo.rsqrt %71 : tensor<4x1x1xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %74 = stablehlo.multiply %65, %73 : tensor<4x1x40xf32>
    %75 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<4x1x40xf32>  // model.layers.0.self_attn.q_a_norm
    %77 = stablehlo.reshape %76 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %78 = stablehlo.dot_general %77, %model.layers.0.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<96x40xf32>) -> tensor<4x96xf32>
    %79 = stablehlo.reshape %78 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.q_b_proj
    %80 = stablehlo.reshape %79 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %81 = stablehlo.multiply %80, %80 : tensor<4x1x4x24xf32>
    %82 = stablehlo.reduce(%81 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %83 = stablehlo.reshape %82 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %84 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<4x1x4x1xf32>
    %86 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %87 = stablehlo.add %85, %86 : tensor<4x1x4x1xf32>
    %88 = stablehlo.rsqrt %87 : tensor<4x1x4x1xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %90 = stablehlo.multiply %80, %89 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.query
    %91 = stablehlo.slice %90 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %92 = stablehlo.slice %90 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %93 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %94 = stablehlo.iota dim = 0 : tensor<1xi32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %96 = stablehlo.add %93, %95 : tensor<4x1xi32>
    %97 = "stablehlo.gather"(%rope.main, %96) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %98 = stablehlo.reshape %97 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %99 = stablehlo.slice %98 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %100 = stablehlo.negate %99 : tensor<4x1x1x6xf32>
    %101 = stablehlo.slice %98 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %102 = stablehlo.concatenate %100, %101, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %103 = stablehlo.reshape %92 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %104 = stablehlo.transpose %98, dims = [0, 1, 3, 2] : (tensor<4x1x2x6xf32>) -> tensor<4x1x6x2xf32>
    %105 = stablehlo.transpose %102, dims = [0, 1, 3, 2] : (tensor<4x1x2x6xf32>) -> tensor<4x1x6x2xf32>
    %106 = stablehlo.slice %103 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %107 = stablehlo.reshape %104 : (tensor<4x1x6x2xf32>) -> tensor<4x1x1x6x2xf32>
    %108 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %109 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x4x6x2xf32>
    %110 = stablehlo.multiply %108, %109 : tensor<4x1x4x6x2xf32>
    %111 = stablehlo.slice %103 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %112 = stablehlo.reshape %105 : (tensor<4x1x6x2xf32>) -> tensor<4x1x1x6x2xf32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x4x6x2xf32>
    %115 = stablehlo.multiply %113, %114 : tensor<4x1x4x6x2xf32>
    %116 = stablehlo.add %110, %115 : tensor<4x1x4x6x2xf32>
    %117 = stablehlo.reshape %116 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %118 = stablehlo.concatenate %91, %117, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %119 = stablehlo.dot_general %63, %model.layers.0.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %120 = stablehlo.reshape %119 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.0.self_attn.kv_proj
    %121 = stablehlo.multiply %120, %120 : tensor<4x1x24xf32>
    %122 = stablehlo.reduce(%121 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x24xf32>, tensor<f32>) -> tensor<4x1xf32>
    %123 = stablehlo.reshape %122 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %124 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x1xf32>
    %125 = stablehlo.multiply %123, %124 : tensor<4x1x1xf32>
    %126 = stablehlo.add %125, %11 : tensor<4x1x1xf32>
    %127 = stablehlo.rsqrt %126 : tensor<4x1x1xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x24xf32>
    %129 = stablehlo.multiply %120, %128 : tensor<4x1x24xf32>
    %130 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %131 = stablehlo.multiply %129, %130 : tensor<4x1x24xf32>  // model.layers.0.self_attn.kv_norm
    %132 = stablehlo.reshape %131 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %133 = stablehlo.slice %132 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %134 = stablehlo.slice %132 [0:4, 0:1, 0:1, 12:24] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %135 = stablehlo.reshape %134 : (tensor<4x1x1x12xf32>) -> tensor<4x1x1x6x2xf32>
    %136 = stablehlo.slice %135 [0:4, 0:1, 0:1, 0:6, 0:1] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %138 = stablehlo.multiply %137, %107 : tensor<4x1x1x6x2xf32>
    %139 = stablehlo.slice %135 [0:4, 0:1, 0:1, 0:6, 1:2] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %141 = stablehlo.multiply %140, %112 : tensor<4x1x1x6x2xf32>
    %142 = stablehlo.add %138, %141 : tensor<4x1x1x6x2xf32>
    %143 = stablehlo.reshape %142 : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x12xf32>
    %144 = stablehlo.concatenate %133, %143, dim = 3 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x1x24xf32>
    %145 = stablehlo.constant dense<0> : tensor<i32>
    %146 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %147 = stablehlo.reshape %146 : (tensor<1xi32>) -> tensor<i32>
    %148 = stablehlo.slice %144 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %149 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %148, %145, %147, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %150 = stablehlo.constant dense<1> : tensor<i32>
    %151 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %152 = stablehlo.reshape %151 : (tensor<1xi32>) -> tensor<i32>
    %153 = stablehlo.slice %144 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %154 = stablehlo.dynamic_update_slice %149, %153, %150, %152, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %155 = stablehlo.constant dense<2> : tensor<i32>
    %156 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %157 = stablehlo.reshape %156 : (tensor<1xi32>) -> tensor<i32>
    %158 = stablehlo.slice %144 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %159 = stablehlo.dynamic_update_slice %154, %158, %155, %157, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %160 = stablehlo.constant dense<3> : tensor<i32>
    %161 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %162 = stablehlo.reshape %161 : (tensor<1xi32>) -> tensor<i32>
    %163 = stablehlo.slice %144 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %164 = stablehlo.dynamic_update_slice %159, %163, %160, %162, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x256x1x24xf32>) -> tensor<4x256x24xf32>
    %166 = stablehlo.reshape %96 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %167 = stablehlo.iota dim = 0 : tensor<256xi32>
    %168 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %169 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %170 = stablehlo.subtract %168, %169 : tensor<4x1x256xi32>
    %171 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %172 = stablehlo.compare GE, %170, %171 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %173 = stablehlo.constant dense<9> : tensor<4x1x256xi32>
    %174 = stablehlo.compare LT, %170, %173 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %175 = stablehlo.and %172, %174 : tensor<4x1x256xi1>
    %176 = stablehlo.dot_general %118, %165, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<4x1x4x24xf32>, tensor<4x256x24xf32>) -> tensor<4x1x4x256xf32>
    %177 = stablehlo.constant dense<4.89897966e0> : tensor<4x1x4x256xf32>
    %178 = stablehlo.divide %176, %177 : tensor<4x1x4x256xf32>
    %179 = stablehlo.reshape %178 : (tensor<4x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %180 = stablehlo.reshape %175 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %181 = stablehlo.reshape %180 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %182 = stablehlo.constant dense<0xFF800000> : tensor<4x1x1x4x256xf32>
    %183 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x1x1x4x256xi1>
    %184 = stablehlo.select %183, %179, %182 : (tensor<4x1x1x4x256xi1>, tensor<4x1x1x4x256xf32>, tensor<4x1x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %185 = stablehlo.reshape %model.layers.0.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %186 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %187 = stablehlo.reduce(%184 init: %186) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %188 = stablehlo.reshape %187 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %189 = stablehlo.broadcast_in_dim %185, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<4x1x1x4x1xf32>
    %190 = stablehlo.maximum %188, %189 : tensor<4x1x1x4x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %192 = stablehlo.subtract %184, %191 : tensor<4x1x1x4x256xf32>
    %193 = stablehlo.exponential %192 : tensor<4x1x1x4x256xf32>
    %194 = stablehlo.reduce(%193 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %195 = stablehlo.reshape %194 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %196 = stablehlo.subtract %189, %190 : tensor<4x1x1x4x1xf32>
    %197 = stablehlo.exponential %196 : tensor<4x1x1x4x1xf32>
    %198 = stablehlo.add %195, %197 : tensor<4x1x1x4x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %200 = stablehlo.divide %193, %199 : tensor<4x1x1x4x256xf32>
    %201 = stablehlo.reshape %200 : (tensor<4x1x1x4x256xf32>) -> tensor<4x1x4x256xf32>
    %202 = stablehlo.dot_general %201, %165, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<4x1x4x256xf32>, tensor<4x256x24xf32>) -> tensor<4x1x4x24xf32>
    %203 = stablehlo.constant dense<[1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1]> : tensor<12xi32>
    %204 = stablehlo.convert %203 : (tensor<12xi32>) -> tensor<12xf32>
    %205 = stablehlo.slice %202 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %206 = stablehlo.slice %202 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %207 = stablehlo.broadcast_in_dim %204, dims = [3] : (tensor<12xf32>) -> tensor<4x1x4x12xf32>
    %208 = stablehlo.multiply %206, %207 : tensor<4x1x4x12xf32>
    %209 = stablehlo.reshape %208 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %210 = stablehlo.slice %209 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %212 = stablehlo.multiply %211, %109 : tensor<4x1x4x6x2xf32>
    %213 = stablehlo.slice %209 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %215 = stablehlo.multiply %214, %114 : tensor<4x1x4x6x2xf32>
    %216 = stablehlo.add %212, %215 : tensor<4x1x4x6x2xf32>
    %217 = stablehlo.reshape %216 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %218 = stablehlo.multiply %217, %207 : tensor<4x1x4x12xf32>
    %219 = stablehlo.concatenate %205, %218, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %220 = stablehlo.reshape %model.layers.0.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %221 = stablehlo.reshape %219 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x1x96xf32>) -> tensor<4x1x2x48xf32>
    %223 = stablehlo.dot_general %222, %220, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x4x1x20xf32>
    %224 = stablehlo.transpose %223, dims = [1, 2, 0, 3] : (tensor<2x4x1x20xf32>) -> tensor<4x1x2x20xf32>  // model.layers.0.self_attn.o_a_proj
    %225 = stablehlo.reshape %224 : (tensor<4x1x2x20xf32>) -> tensor<4x1x40xf32>
    %226 = stablehlo.reshape %225 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %227 = stablehlo.dot_general %226, %model.layers.0.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<64x40xf32>) -> tensor<4x64xf32>
    %228 = stablehlo.reshape %227 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_b_proj
    %229 = stablehlo.logistic %36 : tensor<4x1x3xf32>
    %230 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x3xf32>
    %231 = stablehlo.multiply %229, %230 : tensor<4x1x3xf32>
    %232 = stablehlo.reshape %42 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %233 = stablehlo.reduce(%232 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %234 = stablehlo.reshape %233 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %236 = stablehlo.subtract %232, %235 : tensor<4x1x3x3xf32>
    %237 = stablehlo.exponential %236 : tensor<4x1x3x3xf32>
    %238 = stablehlo.reduce(%237 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %241 = stablehlo.divide %237, %240 : tensor<4x1x3x3xf32>
    %242 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x3x3xf32>
    %243 = stablehlo.add %241, %242 : tensor<4x1x3x3xf32>
    %244 = stablehlo.reduce(%243 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %245 = stablehlo.reshape %244 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %246 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1x3xf32>
    %247 = stablehlo.add %245, %246 : tensor<4x1x1x3xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %249 = stablehlo.divide %243, %248 : tensor<4x1x3x3xf32>
    %250 = stablehlo.reduce(%249 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %252 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x3x1xf32>
    %253 = stablehlo.add %251, %252 : tensor<4x1x3x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %255 = stablehlo.divide %249, %254 : tensor<4x1x3x3xf32>
    %256 = stablehlo.reduce(%255 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %258 = stablehlo.add %257, %246 : tensor<4x1x1x3xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %260 = stablehlo.divide %255, %259 : tensor<4x1x3x3xf32>
    %261 = stablehlo.reshape %231 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %262 = stablehlo.reshape %228 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %263 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %264 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %265 = stablehlo.multiply %263, %264 : tensor<4x1x3x64xf32>
    %266 = stablehlo.dot_general %260, %3, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %267 = stablehlo.add %265, %266 : tensor<4x1x3x64xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %269 = stablehlo.multiply %268, %268 : tensor<4x1x192xf32>
    %270 = stablehlo.reduce(%269 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %272 = stablehlo.multiply %271, %9 : tensor<4x1x1xf32>
    %273 = stablehlo.add %272, %11 : tensor<4x1x1xf32>
    %274 = stablehlo.rsqrt %273 : tensor<4x1x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %276 = stablehlo.multiply %268, %275 : tensor<4x1x192xf32>  // model.layers.0.ffn_hc.input_norm
    %277 = stablehlo.reshape %276 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %278 = stablehlo.dot_general %277, %model.layers.0.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %280 = stablehlo.slice %279 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %281 = stablehlo.slice %279 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %282 = stablehlo.slice %279 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %283 = stablehlo.slice %model.layers.0.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %284 = stablehlo.slice %model.layers.0.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %285 = stablehlo.slice %model.layers.0.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %286 = stablehlo.slice %model.layers.0.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %287 = stablehlo.reshape %286 : (tensor<1xf32>) -> tensor<f32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %289 = stablehlo.multiply %280, %288 : tensor<4x1x3xf32>
    %290 = stablehlo.broadcast_in_dim %283, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %291 = stablehlo.add %289, %290 : tensor<4x1x3xf32>
    %292 = stablehlo.slice %model.layers.0.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %293 = stablehlo.reshape %292 : (tensor<1xf32>) -> tensor<f32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %295 = stablehlo.multiply %281, %294 : tensor<4x1x3xf32>
    %296 = stablehlo.broadcast_in_dim %284, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %297 = stablehlo.add %295, %296 : tensor<4x1x3xf32>
    %298 = stablehlo.slice %model.layers.0.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %299 = stablehlo.reshape %298 : (tensor<1xf32>) -> tensor<f32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %301 = stablehlo.multiply %282, %300 : tensor<4x1x9xf32>
    %302 = stablehlo.broadcast_in_dim %285, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %303 = stablehlo.add %301, %302 : tensor<4x1x9xf32>
    %304 = stablehlo.logistic %291 : tensor<4x1x3xf32>
    %305 = stablehlo.add %304, %44 : tensor<4x1x3xf32>
    %306 = stablehlo.reshape %305 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %308 = stablehlo.multiply %307, %267 : tensor<4x1x3x64xf32>
    %309 = stablehlo.reduce(%308 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %310 = stablehlo.reshape %309 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %311 = stablehlo.reshape %310 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %312 = stablehlo.multiply %311, %311 : tensor<4x1x64xf32>
    %313 = stablehlo.reduce(%312 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %315 = stablehlo.multiply %314, %55 : tensor<4x1x1xf32>
    %316 = stablehlo.add %315, %11 : tensor<4x1x1xf32>
    %317 = stablehlo.rsqrt %316 : tensor<4x1x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %319 = stablehlo.multiply %311, %318 : tensor<4x1x64xf32>
    %320 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %321 = stablehlo.multiply %319, %320 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %322 = stablehlo.reshape %321 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %323 = stablehlo.dot_general %322, %model.layers.0.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %324 = stablehlo.reshape %323 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.0.mlp.gate
    %325 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5xf32>
    %326 = stablehlo.maximum %324, %325 : tensor<4x1x5xf32>
    %327 = stablehlo.abs %324 : tensor<4x1x5xf32>
    %328 = stablehlo.negate %327 : tensor<4x1x5xf32>
    %329 = stablehlo.exponential %328 : tensor<4x1x5xf32>
    %330 = stablehlo.log_plus_one %329 : tensor<4x1x5xf32>
    %331 = stablehlo.add %326, %330 : tensor<4x1x5xf32>
    %332 = stablehlo.sqrt %331 : tensor<4x1x5xf32>
    %333 = "stablehlo.gather"(%model.layers.0.mlp.gate.tid2eid, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<311x2xf32>, tensor<4x1xi32>) -> tensor<4x2xf32>
    %334 = stablehlo.reshape %333 : (tensor<4x2xf32>) -> tensor<4x1x2xf32>
    %335 = stablehlo.convert %334 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %336 = stablehlo.reshape %335 : (tensor<4x1x2xi32>) -> tensor<4x1x2x1xi32>
    %337 = stablehlo.iota dim = 0 : tensor<5xi32>
    %338 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xi32>) -> tensor<4x1x2x5xi32>
    %339 = stablehlo.broadcast_in_dim %337, dims = [3] : (tensor<5xi32>) -> tensor<4x1x2x5xi32>
    %340 = stablehlo.compare EQ, %338, %339 : (tensor<4x1x2x5xi32>, tensor<4x1x2x5xi32>) -> tensor<4x1x2x5xi1>
    %341 = stablehlo.reshape %332 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %343 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x5xf32>
    %344 = stablehlo.select %340, %342, %343 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %345 = stablehlo.reduce(%344 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %346 = stablehlo.reduce(%345 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %347 = stablehlo.reshape %346 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %348 = stablehlo.constant dense<9.99999968e-21> : tensor<4x1x1xf32>
    %349 = stablehlo.add %347, %348 : tensor<4x1x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %351 = stablehlo.divide %345, %350 : tensor<4x1x2xf32>
    %352 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x2xf32>
    %353 = stablehlo.multiply %351, %352 : tensor<4x1x2xf32>
    %354 = stablehlo.reshape %321 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %356 = stablehlo.reshape %355 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %357 = stablehlo.reshape %335 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %358 = stablehlo.reshape %357 : (tensor<8xi32>) -> tensor<8x1xi32>
    %359 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %358) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %360 = stablehlo.optimization_barrier %359 : tensor<8x32x64xf32>
    %361 = stablehlo.dot_general %356, %360, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %362 = stablehlo.reshape %361 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %363 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %358) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %364 = stablehlo.optimization_barrier %363 : tensor<8x32x64xf32>
    %365 = stablehlo.dot_general %356, %364, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %366 = stablehlo.reshape %365 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %367 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x2x32xf32>
    %368 = stablehlo.minimum %362, %367 : tensor<4x1x2x32xf32>
    %369 = stablehlo.logistic %368 : tensor<4x1x2x32xf32>
    %370 = stablehlo.multiply %368, %369 : tensor<4x1x2x32xf32>
    %371 = stablehlo.constant dense<-2.00000000e0> : tensor<4x1x2x32xf32>
    %372 = stablehlo.maximum %366, %371 : tensor<4x1x2x32xf32>
    %373 = stablehlo.minimum %372, %367 : tensor<4x1x2x32xf32>
    %374 = stablehlo.multiply %370, %373 : tensor<4x1x2x32xf32>
    %375 = stablehlo.reshape %374 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %376 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %358) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %377 = stablehlo.optimization_barrier %376 : tensor<8x64x32xf32>
    %378 = stablehlo.dot_general %375, %377, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %379 = stablehlo.reshape %378 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %380 = stablehlo.reshape %353 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %382 = stablehlo.multiply %379, %381 : tensor<4x1x2x64xf32>
    %383 = stablehlo.reduce(%382 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %384 = stablehlo.reshape %383 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %385 = stablehlo.reshape %384 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %386 = stablehlo.dot_general %322, %model.layers.0.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %387 = stablehlo.reshape %386 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %388 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %389 = stablehlo.add %387, %388 : tensor<4x1x32xf32>  // model.layers.0.mlp.shared_experts.gate_proj
    %390 = stablehlo.dot_general %322, %model.layers.0.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %391 = stablehlo.reshape %390 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %392 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %393 = stablehlo.add %391, %392 : tensor<4x1x32xf32>  // model.layers.0.mlp.shared_experts.up_proj
    %394 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x32xf32>
    %395 = stablehlo.minimum %389, %394 : tensor<4x1x32xf32>
    %396 = stablehlo.logistic %395 : tensor<4x1x32xf32>
    %397 = stablehlo.multiply %395, %396 : tensor<4x1x32xf32>
    %398 = stablehlo.constant dense<-2.00000000e0> : tensor<4x1x32xf32>
    %399 = stablehlo.maximum %393, %398 : tensor<4x1x32xf32>
    %400 = stablehlo.minimum %399, %394 : tensor<4x1x32xf32>
    %401 = stablehlo.multiply %397, %400 : tensor<4x1x32xf32>
    %402 = stablehlo.reshape %401 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %403 = stablehlo.dot_general %402, %model.layers.0.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %404 = stablehlo.reshape %403 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %405 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %406 = stablehlo.add %404, %405 : tensor<4x1x64xf32>  // model.layers.0.mlp.shared_experts.down_proj
    %407 = stablehlo.add %385, %406 : tensor<4x1x64xf32>
    %408 = stablehlo.logistic %297 : tensor<4x1x3xf32>
    %409 = stablehlo.multiply %408, %230 : tensor<4x1x3xf32>
    %410 = stablehlo.reshape %303 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %411 = stablehlo.reduce(%410 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %412 = stablehlo.reshape %411 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %414 = stablehlo.subtract %410, %413 : tensor<4x1x3x3xf32>
    %415 = stablehlo.exponential %414 : tensor<4x1x3x3xf32>
    %416 = stablehlo.reduce(%415 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %417 = stablehlo.reshape %416 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %418 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %419 = stablehlo.divide %415, %418 : tensor<4x1x3x3xf32>
    %420 = stablehlo.add %419, %242 : tensor<4x1x3x3xf32>
    %421 = stablehlo.reduce(%420 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %422 = stablehlo.reshape %421 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %423 = stablehlo.add %422, %246 : tensor<4x1x1x3xf32>
    %424 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %425 = stablehlo.divide %420, %424 : tensor<4x1x3x3xf32>
    %426 = stablehlo.reduce(%425 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %427 = stablehlo.reshape %426 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %428 = stablehlo.add %427, %252 : tensor<4x1x3x1xf32>
    %429 = stablehlo.broadcast_in_dim %428, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %430 = stablehlo.divide %425, %429 : tensor<4x1x3x3xf32>
    %431 = stablehlo.reduce(%430 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %432 = stablehlo.reshape %431 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %433 = stablehlo.add %432, %246 : tensor<4x1x1x3xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %435 = stablehlo.divide %430, %434 : tensor<4x1x3x3xf32>
    %436 = stablehlo.reshape %409 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %437 = stablehlo.reshape %407 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %438 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %439 = stablehlo.broadcast_in_dim %437, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %440 = stablehlo.multiply %438, %439 : tensor<4x1x3x64xf32>
    %441 = stablehlo.dot_general %435, %267, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %442 = stablehlo.add %440, %441 : tensor<4x1x3x64xf32>  // model.layers.0
    %443 = stablehlo.reshape %442 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %444 = stablehlo.multiply %443, %443 : tensor<4x1x192xf32>
    %445 = stablehlo.reduce(%444 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %446 = stablehlo.reshape %445 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %447 = stablehlo.multiply %446, %9 : tensor<4x1x1xf32>
    %448 = stablehlo.add %447, %11 : tensor<4x1x1xf32>
    %449 = stablehlo.rsqrt %448 : tensor<4x1x1xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %451 = stablehlo.multiply %443, %450 : tensor<4x1x192xf32>  // model.layers.1.attn_hc.input_norm
    %452 = stablehlo.reshape %451 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %453 = stablehlo.dot_general %452, %model.layers.1.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %454 = stablehlo.reshape %453 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %455 = stablehlo.slice %454 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %456 = stablehlo.slice %454 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %457 = stablehlo.slice %454 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %458 = stablehlo.slice %model.layers.1.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %459 = stablehlo.slice %model.layers.1.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %460 = stablehlo.slice %model.layers.1.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %461 = stablehlo.slice %model.layers.1.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %462 = stablehlo.reshape %461 : (tensor<1xf32>) -> tensor<f32>
    %463 = stablehlo.broadcast_in_dim %462, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %464 = stablehlo.multiply %455, %463 : tensor<4x1x3xf32>
    %465 = stablehlo.broadcast_in_dim %458, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %466 = stablehlo.add %464, %465 : tensor<4x1x3xf32>
    %467 = stablehlo.slice %model.layers.1.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %468 = stablehlo.reshape %467 : (tensor<1xf32>) -> tensor<f32>
    %469 = stablehlo.broadcast_in_dim %468, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %470 = stablehlo.multiply %456, %469 : tensor<4x1x3xf32>
    %471 = stablehlo.broadcast_in_dim %459, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %472 = stablehlo.add %470, %471 : tensor<4x1x3xf32>
    %473 = stablehlo.slice %model.layers.1.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %474 = stablehlo.reshape %473 : (tensor<1xf32>) -> tensor<f32>
    %475 = stablehlo.broadcast_in_dim %474, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %476 = stablehlo.multiply %457, %475 : tensor<4x1x9xf32>
    %477 = stablehlo.broadcast_in_dim %460, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %478 = stablehlo.add %476, %477 : tensor<4x1x9xf32>
    %479 = stablehlo.logistic %466 : tensor<4x1x3xf32>
    %480 = stablehlo.add %479, %44 : tensor<4x1x3xf32>
    %481 = stablehlo.reshape %480 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %482 = stablehlo.broadcast_in_dim %481, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %483 = stablehlo.multiply %482, %442 : tensor<4x1x3x64xf32>
    %484 = stablehlo.reduce(%483 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %485 = stablehlo.reshape %484 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %486 = stablehlo.reshape %485 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %487 = stablehlo.multiply %486, %486 : tensor<4x1x64xf32>
    %488 = stablehlo.reduce(%487 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %489 = stablehlo.reshape %488 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %490 = stablehlo.multiply %489, %55 : tensor<4x1x1xf32>
    %491 = stablehlo.add %490, %11 : tensor<4x1x1xf32>
    %492 = stablehlo.rsqrt %491 : tensor<4x1x1xf32>
    %493 = stablehlo.broadcast_in_dim %492, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %494 = stablehlo.multiply %486, %493 : tensor<4x1x64xf32>
    %495 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %496 = stablehlo.multiply %494, %495 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %497 = stablehlo.reshape %496 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %498 = stablehlo.dot_general %497, %model.layers.1.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %499 = stablehlo.reshape %498 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %500 = stablehlo.multiply %499, %499 : tensor<4x1x40xf32>
    %501 = stablehlo.reduce(%500 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %502 = stablehlo.reshape %501 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %503 = stablehlo.multiply %502, %69 : tensor<4x1x1xf32>
    %504 = stablehlo.add %503, %11 : tensor<4x1x1xf32>
    %505 = stablehlo.rsqrt %504 : tensor<4x1x1xf32>
    %506 = stablehlo.broadcast_in_dim %505, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %507 = stablehlo.multiply %499, %506 : tensor<4x1x40xf32>
    %508 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %509 = stablehlo.multiply %507, %508 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_norm
    %510 = stablehlo.reshape %509 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %511 = stablehlo.dot_general %510, %model.layers.1.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<96x40xf32>) -> tensor<4x96xf32>
    %512 = stablehlo.reshape %511 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_b_proj
    %513 = stablehlo.reshape %512 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %514 = stablehlo.multiply %513, %513 : tensor<4x1x4x24xf32>
    %515 = stablehlo.reduce(%514 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %516 = stablehlo.reshape %515 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %517 = stablehlo.multiply %516, %84 : tensor<4x1x4x1xf32>
    %518 = stablehlo.add %517, %86 : tensor<4x1x4x1xf32>
    %519 = stablehlo.rsqrt %518 : tensor<4x1x4x1xf32>
    %520 = stablehlo.broadcast_in_dim %519, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %521 = stablehlo.multiply %513, %520 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.query
    %522 = stablehlo.slice %521 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %523 = stablehlo.slice %521 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %524 = "stablehlo.gather"(%rope.compress, %96) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %525 = stablehlo.reshape %524 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %526 = stablehlo.slice %525 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %527 = stablehlo.negate %526 : tensor<4x1x1x6xf32>
    %528 = stablehlo.slice %525 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %529 = stablehlo.concatenate %527, %528, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %530 = stablehlo.reshape %523 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %531 = stablehlo.transpose %525, dims = [0, 1, 3, 2] : (tensor<4x1x2x6xf32>) -> tensor<4x1x6x2xf32>
    %532 = stablehlo.transpose %529, dims = [0, 1, 3, 2] : (tensor<4x1x2x6xf32>) -> tensor<4x1x6x2xf32>
    %533 = stablehlo.slice %530 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %534 = stablehlo.reshape %531 : (tensor<4x1x6x2xf32>) -> tensor<4x1x1x6x2xf32>
    %535 = stablehlo.broadcast_in_dim %533, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %536 = stablehlo.broadcast_in_dim %534, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x4x6x2xf32>
    %537 = stablehlo.multiply %535, %536 : tensor<4x1x4x6x2xf32>
    %538 = stablehlo.slice %530 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %539 = stablehlo.reshape %532 : (tensor<4x1x6x2xf32>) -> tensor<4x1x1x6x2xf32>
    %540 = stablehlo.broadcast_in_dim %538, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %541 = stablehlo.broadcast_in_dim %539, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x4x6x2xf32>
    %542 = stablehlo.multiply %540, %541 : tensor<4x1x4x6x2xf32>
    %543 = stablehlo.add %537, %542 : tensor<4x1x4x6x2xf32>
    %544 = stablehlo.reshape %543 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %545 = stablehlo.concatenate %522, %544, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %546 = stablehlo.dot_general %497, %model.layers.1.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %547 = stablehlo.reshape %546 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.1.self_attn.kv_proj
    %548 = stablehlo.multiply %547, %547 : tensor<4x1x24xf32>
    %549 = stablehlo.reduce(%548 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x24xf32>, tensor<f32>) -> tensor<4x1xf32>
    %550 = stablehlo.reshape %549 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %551 = stablehlo.multiply %550, %124 : tensor<4x1x1xf32>
    %552 = stablehlo.add %551, %11 : tensor<4x1x1xf32>
    %553 = stablehlo.rsqrt %552 : tensor<4x1x1xf32>
    %554 = stablehlo.broadcast_in_dim %553, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x24xf32>
    %555 = stablehlo.multiply %547, %554 : tensor<4x1x24xf32>
    %556 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %557 = stablehlo.multiply %555, %556 : tensor<4x1x24xf32>  // model.layers.1.self_attn.kv_norm
    %558 = stablehlo.reshape %557 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %559 = stablehlo.slice %558 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %560 = stablehlo.slice %558 [0:4, 0:1, 0:1, 12:24] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %561 = stablehlo.reshape %560 : (tensor<4x1x1x12xf32>) -> tensor<4x1x1x6x2xf32>
    %562 = stablehlo.slice %561 [0:4, 0:1, 0:1, 0:6, 0:1] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %563 = stablehlo.broadcast_in_dim %562, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %564 = stablehlo.multiply %563, %534 : tensor<4x1x1x6x2xf32>
    %565 = stablehlo.slice %561 [0:4, 0:1, 0:1, 0:6, 1:2] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %566 = stablehlo.broadcast_in_dim %565, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %567 = stablehlo.multiply %566, %539 : tensor<4x1x1x6x2xf32>
    %568 = stablehlo.add %564, %567 : tensor<4x1x1x6x2xf32>
    %569 = stablehlo.reshape %568 : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x12xf32>
    %570 = stablehlo.concatenate %559, %569, dim = 3 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x1x24xf32>
    %571 = stablehlo.slice %570 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %572 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %571, %145, %147, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %573 = stablehlo.slice %570 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %574 = stablehlo.dynamic_update_slice %572, %573, %150, %152, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %575 = stablehlo.slice %570 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %576 = stablehlo.dynamic_update_slice %574, %575, %155, %157, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %577 = stablehlo.slice %570 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %578 = stablehlo.dynamic_update_slice %576, %577, %160, %162, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %579 = stablehlo.reshape %578 : (tensor<4x256x1x24xf32>) -> tensor<4x256x24xf32>
    %580 = stablehlo.dot_general %497, %model.layers.1.self_attn.compressor.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %581 = stablehlo.reshape %580 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.compressor.kv_proj
    %582 = stablehlo.reshape %581 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %583 = stablehlo.slice %582 [0:1, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %584 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.kv_proj_cache, %583, %145, %147, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %585 = stablehlo.slice %582 [1:2, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %586 = stablehlo.dynamic_update_slice %584, %585, %150, %152, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %587 = stablehlo.slice %582 [2:3, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %588 = stablehlo.dynamic_update_slice %586, %587, %155, %157, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %589 = stablehlo.slice %582 [3:4, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %590 = stablehlo.dynamic_update_slice %588, %589, %160, %162, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %591 = stablehlo.reshape %590 : (tensor<4x256x1x48xf32>) -> tensor<4x256x48xf32>
    %592 = stablehlo.reshape %591 : (tensor<4x256x48xf32>) -> tensor<4x64x4x48xf32>
    %593 = stablehlo.dot_general %497, %model.layers.1.self_attn.compressor.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %594 = stablehlo.reshape %593 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.compressor.gate_proj
    %595 = stablehlo.reshape %594 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %596 = stablehlo.slice %595 [0:1, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %597 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.gate_proj_cache, %596, %145, %147, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %598 = stablehlo.slice %595 [1:2, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %599 = stablehlo.dynamic_update_slice %597, %598, %150, %152, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %600 = stablehlo.slice %595 [2:3, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %601 = stablehlo.dynamic_update_slice %599, %600, %155, %157, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %602 = stablehlo.slice %595 [3:4, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %603 = stablehlo.dynamic_update_slice %601, %602, %160, %162, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %604 = stablehlo.reshape %603 : (tensor<4x256x1x48xf32>) -> tensor<4x256x48xf32>
    %605 = stablehlo.reshape %604 : (tensor<4x256x48xf32>) -> tensor<4x64x4x48xf32>
    %606 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<4x48xf32>) -> tensor<4x64x4x48xf32>
    %607 = stablehlo.add %605, %606 : tensor<4x64x4x48xf32>
    %608 = stablehlo.slice %592 [0:4, 0:64, 0:4, 0:24] : (tensor<4x64x4x48xf32>) -> tensor<4x64x4x24xf32>
    %609 = stablehlo.slice %592 [0:4, 0:64, 0:4, 24:48] : (tensor<4x64x4x48xf32>) -> tensor<4x64x4x24xf32>
    %610 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x4x24xf32>
    %611 = stablehlo.concatenate %610, %608, dim = 1 : (tensor<4x1x4x24xf32>, tensor<4x64x4x24xf32>) -> tensor<4x65x4x24xf32>
    %612 = stablehlo.slice %611 [0:4, 0:64, 0:4, 0:24] : (tensor<4x65x4x24xf32>) -> tensor<4x64x4x24xf32>
    %613 = stablehlo.concatenate %612, %609, dim = 2 : (tensor<4x64x4x24xf32>, tensor<4x64x4x24xf32>) -> tensor<4x64x8x24xf32>
    %614 = stablehlo.slice %607 [0:4, 0:64, 0:4, 0:24] : (tensor<4x64x4x48xf32>) -> tensor<4x64x4x24xf32>
    %615 = stablehlo.slice %607 [0:4, 0:64, 0:4, 24:48] : (tensor<4x64x4x48xf32>) -> tensor<4x64x4x24xf32>
    %616 = stablehlo.constant dense<0xFF800000> : tensor<4x1x4x24xf32>
    %617 = stablehlo.concatenate %616, %614, dim = 1 : (tensor<4x1x4x24xf32>, tensor<4x64x4x24xf32>) -> tensor<4x65x4x24xf32>
    %618 = stablehlo.slice %617 [0:4, 0:64, 0:4, 0:24] : (tensor<4x65x4x24xf32>) -> tensor<4x64x4x24xf32>
    %619 = stablehlo.concatenate %618, %615, dim = 2 : (tensor<4x64x4x24xf32>, tensor<4x64x4x24xf32>) -> tensor<4x64x8x24xf32>
    %620 = stablehlo.reduce(%619 init: %186) applies stablehlo.maximum across dimensions = [2] : (tensor<4x64x8x24xf32>, tensor<f32>) -> tensor<4x64x24xf32>
    %621 = stablehlo.reshape %620 : (tensor<4x64x24xf32>) -> tensor<4x64x1x24xf32>
    %622 = stablehlo.broadcast_in_dim %621, dims = [0, 1, 2, 3] : (tensor<4x64x1x24xf32>) -> tensor<4x64x8x24xf32>
    %623 = stablehlo.subtract %619, %622 : tensor<4x64x8x24xf32>
    %624 = stablehlo.exponential %623 : tensor<4x64x8x24xf32>
    %625 = stablehlo.reduce(%624 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x64x8x24xf32>, tensor<f32>) -> tensor<4x64x24xf32>
    %626 = stablehlo.reshape %625 : (tensor<4x64x24xf32>) -> tensor<4x64x1x24xf32>
    %627 = stablehlo.broadcast_in_dim %626, dims = [0, 1, 2, 3] : (tensor<4x64x1x24xf32>) -> tensor<4x64x8x24xf32>
    %628 = stablehlo.divide %624, %627 : tensor<4x64x8x24xf32>
    %629 = stablehlo.multiply %613, %628 : tensor<4x64x8x24xf32>
    %630 = stablehlo.reduce(%629 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x64x8x24xf32>, tensor<f32>) -> tensor<4x64x24xf32>
    %631 = stablehlo.reshape %630 : (tensor<4x64x24xf32>) -> tensor<4x64x1x24xf32>
    %632 = stablehlo.multiply %631, %631 : tensor<4x64x1x24xf32>
    %633 = stablehlo.reduce(%632 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x64x1x24xf32>, tensor<f32>) -> tensor<4x64x1xf32>
    %634 = stablehlo.reshape %633 : (tensor<4x64x1xf32>) -> tensor<4x64x1x1xf32>
    %635 = stablehlo.constant dense<4.16666679e-2> : tensor<4x64x1x1xf32>
    %636 = stablehlo.multiply %634, %635 : tensor<4x64x1x1xf32>
    %637 = stablehlo.constant dense<1.00000005e-3> : tensor<4x64x1x1xf32>
    %638 = stablehlo.add %636, %637 : tensor<4x64x1x1xf32>
    %639 = stablehlo.rsqrt %638 : tensor<4x64x1x1xf32>
    %640 = stablehlo.broadcast_in_dim %639, dims = [0, 1, 2, 3] : (tensor<4x64x1x1xf32>) -> tensor<4x64x1x24xf32>
    %641 = stablehlo.multiply %631, %640 : tensor<4x64x1x24xf32>  // model.layers.1.self_attn.compressor.pooled
    %642 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<4x64x1x24xf32>
    %643 = stablehlo.multiply %641, %642 : tensor<4x64x1x24xf32>
    %644 = stablehlo.iota dim = 0 : tensor<64xi32>
    %645 = stablehlo.constant dense<4> : tensor<64xi32>
    %646 = stablehlo.multiply %644, %645 : tensor<64xi32>
    %647 = stablehlo.broadcast_in_dim %646, dims = [1] : (tensor<64xi32>) -> tensor<4x64xi32>
    %648 = stablehlo.slice %643 [0:4, 0:64, 0:1, 0:12] : (tensor<4x64x1x24xf32>) -> tensor<4x64x1x12xf32>
    %649 = stablehlo.slice %643 [0:4, 0:64, 0:1, 12:24] : (tensor<4x64x1x24xf32>) -> tensor<4x64x1x12xf32>
    %650 = stablehlo.reshape %647 : (tensor<4x64xi32>) -> tensor<256x1xi32>
    %651 = "stablehlo.gather"(%rope.compress, %650) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<256x1xi32>) -> tensor<256x2x6xf32>
    %652 = stablehlo.reshape %651 : (tensor<256x2x6xf32>) -> tensor<4x64x2x6xf32>
    %653 = stablehlo.slice %652 [0:4, 0:64, 1:2, 0:6] : (tensor<4x64x2x6xf32>) -> tensor<4x64x1x6xf32>
    %654 = stablehlo.negate %653 : tensor<4x64x1x6xf32>
    %655 = stablehlo.slice %652 [0:4, 0:64, 0:1, 0:6] : (tensor<4x64x2x6xf32>) -> tensor<4x64x1x6xf32>
    %656 = stablehlo.concatenate %654, %655, dim = 2 : (tensor<4x64x1x6xf32>, tensor<4x64x1x6xf32>) -> tensor<4x64x2x6xf32>
    %657 = stablehlo.reshape %649 : (tensor<4x64x1x12xf32>) -> tensor<4x64x1x6x2xf32>
    %658 = stablehlo.transpose %652, dims = [0, 1, 3, 2] : (tensor<4x64x2x6xf32>) -> tensor<4x64x6x2xf32>
    %659 = stablehlo.transpose %656, dims = [0, 1, 3, 2] : (tensor<4x64x2x6xf32>) -> tensor<4x64x6x2xf32>
    %660 = stablehlo.slice %657 [0:4, 0:64, 0:1, 0:6, 0:1] : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x6x1xf32>
    %661 = stablehlo.reshape %658 : (tensor<4x64x6x2xf32>) -> tensor<4x64x1x6x2xf32>
    %662 = stablehlo.broadcast_in_dim %660, dims = [0, 1, 2, 3, 4] : (tensor<4x64x1x6x1xf32>) -> tensor<4x64x1x6x2xf32>
    %663 = stablehlo.multiply %662, %661 : tensor<4x64x1x6x2xf32>
    %664 = stablehlo.slice %657 [0:4, 0:64, 0:1, 0:6, 1:2] : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x6x1xf32>
    %665 = stablehlo.reshape %659 : (tensor<4x64x6x2xf32>) -> tensor<4x64x1x6x2xf32>
    %666 = stablehlo.broadcast_in_dim %664, dims = [0, 1, 2, 3, 4] : (tensor<4x64x1x6x1xf32>) -> tensor<4x64x1x6x2xf32>
    %667 = stablehlo.multiply %666, %665 : tensor<4x64x1x6x2xf32>
    %668 = stablehlo.add %663, %667 : tensor<4x64x1x6x2xf32>
    %669 = stablehlo.reshape %668 : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x12xf32>
    %670 = stablehlo.concatenate %648, %669, dim = 3 : (tensor<4x64x1x12xf32>, tensor<4x64x1x12xf32>) -> tensor<4x64x1x24xf32>
    %671 = stablehlo.reshape %670 : (tensor<4x64x1x24xf32>) -> tensor<4x64x24xf32>
    %672 = stablehlo.constant dense<1> : tensor<64xi32>
    %673 = stablehlo.add %644, %672 : tensor<64xi32>
    %674 = stablehlo.multiply %673, %645 : tensor<64xi32>
    %675 = stablehlo.subtract %674, %672 : tensor<64xi32>
    %676 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x64xi32>
    %677 = stablehlo.broadcast_in_dim %675, dims = [2] : (tensor<64xi32>) -> tensor<4x1x64xi32>
    %678 = stablehlo.compare GE, %676, %677 : (tensor<4x1x64xi32>, tensor<4x1x64xi32>) -> tensor<4x1x64xi1>
    %679 = stablehlo.dot_general %497, %model.layers.1.self_attn.compressor.indexer.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %680 = stablehlo.reshape %679 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.self_attn.compressor.indexer.kv_proj
    %681 = stablehlo.reshape %680 : (tensor<4x1x32xf32>) -> tensor<4x1x1x32xf32>
    %682 = stablehlo.slice %681 [0:1, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %683 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.kv_proj_cache, %682, %145, %147, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %684 = stablehlo.slice %681 [1:2, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %685 = stablehlo.dynamic_update_slice %683, %684, %150, %152, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %686 = stablehlo.slice %681 [2:3, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %687 = stablehlo.dynamic_update_slice %685, %686, %155, %157, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %688 = stablehlo.slice %681 [3:4, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %689 = stablehlo.dynamic_update_slice %687, %688, %160, %162, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %690 = stablehlo.reshape %689 : (tensor<4x256x1x32xf32>) -> tensor<4x256x32xf32>
    %691 = stablehlo.reshape %690 : (tensor<4x256x32xf32>) -> tensor<4x64x4x32xf32>
    %692 = stablehlo.dot_general %497, %model.layers.1.self_attn.compressor.indexer.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %693 = stablehlo.reshape %692 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.self_attn.compressor.indexer.gate_proj
    %694 = stablehlo.reshape %693 : (tensor<4x1x32xf32>) -> tensor<4x1x1x32xf32>
    %695 = stablehlo.slice %694 [0:1, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %696 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.gate_proj_cache, %695, %145, %147, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %697 = stablehlo.slice %694 [1:2, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %698 = stablehlo.dynamic_update_slice %696, %697, %150, %152, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %699 = stablehlo.slice %694 [2:3, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %700 = stablehlo.dynamic_update_slice %698, %699, %155, %157, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %701 = stablehlo.slice %694 [3:4, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %702 = stablehlo.dynamic_update_slice %700, %701, %160, %162, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %703 = stablehlo.reshape %702 : (tensor<4x256x1x32xf32>) -> tensor<4x256x32xf32>
    %704 = stablehlo.reshape %703 : (tensor<4x256x32xf32>) -> tensor<4x64x4x32xf32>
    %705 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.position_bias, dims = [2, 3] : (tensor<4x32xf32>) -> tensor<4x64x4x32xf32>
    %706 = stablehlo.add %704, %705 : tensor<4x64x4x32xf32>
    %707 = stablehlo.slice %691 [0:4, 0:64, 0:4, 0:16] : (tensor<4x64x4x32xf32>) -> tensor<4x64x4x16xf32>
    %708 = stablehlo.slice %691 [0:4, 0:64, 0:4, 16:32] : (tensor<4x64x4x32xf32>) -> tensor<4x64x4x16xf32>
    %709 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x4x16xf32>
    %710 = stablehlo.concatenate %709, %707, dim = 1 : (tensor<4x1x4x16xf32>, tensor<4x64x4x16xf32>) -> tensor<4x65x4x16xf32>
    %711 = stablehlo.slice %710 [0:4, 0:64, 0:4, 0:16] : (tensor<4x65x4x16xf32>) -> tensor<4x64x4x16xf32>
    %712 = stablehlo.concatenate %711, %708, dim = 2 : (tensor<4x64x4x16xf32>, tensor<4x64x4x16xf32>) -> tensor<4x64x8x16xf32>
    %713 = stablehlo.slice %706 [0:4, 0:64, 0:4, 0:16] : (tensor<4x64x4x32xf32>) -> tensor<4x64x4x16xf32>
    %714 = stablehlo.slice %706 [0:4, 0:64, 0:4, 16:32] : (tensor<4x64x4x32xf32>) -> tensor<4x64x4x16xf32>
    %715 = stablehlo.constant dense<0xFF800000> : tensor<4x1x4x16xf32>
    %716 = stablehlo.concatenate %715, %713, dim = 1 : (tensor<4x1x4x16xf32>, tensor<4x64x4x16xf32>) -> tensor<4x65x4x16xf32>
    %717 = stablehlo.slice %716 [0:4, 0:64, 0:4, 0:16] : (tensor<4x65x4x16xf32>) -> tensor<4x64x4x16xf32>
    %718 = stablehlo.concatenate %717, %714, dim = 2 : (tensor<4x64x4x16xf32>, tensor<4x64x4x16xf32>) -> tensor<4x64x8x16xf32>
    %719 = stablehlo.reduce(%718 init: %186) applies stablehlo.maximum across dimensions = [2] : (tensor<4x64x8x16xf32>, tensor<f32>) -> tensor<4x64x16xf32>
    %720 = stablehlo.reshape %719 : (tensor<4x64x16xf32>) -> tensor<4x64x1x16xf32>
    %721 = stablehlo.broadcast_in_dim %720, dims = [0, 1, 2, 3] : (tensor<4x64x1x16xf32>) -> tensor<4x64x8x16xf32>
    %722 = stablehlo.subtract %718, %721 : tensor<4x64x8x16xf32>
    %723 = stablehlo.exponential %722 : tensor<4x64x8x16xf32>
    %724 = stablehlo.reduce(%723 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x64x8x16xf32>, tensor<f32>) -> tensor<4x64x16xf32>
    %725 = stablehlo.reshape %724 : (tensor<4x64x16xf32>) -> tensor<4x64x1x16xf32>
    %726 = stablehlo.broadcast_in_dim %725, dims = [0, 1, 2, 3] : (tensor<4x64x1x16xf32>) -> tensor<4x64x8x16xf32>
    %727 = stablehlo.divide %723, %726 : tensor<4x64x8x16xf32>
    %728 = stablehlo.multiply %712, %727 : tensor<4x64x8x16xf32>
    %729 = stablehlo.reduce(%728 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x64x8x16xf32>, tensor<f32>) -> tensor<4x64x16xf32>
    %730 = stablehlo.reshape %729 : (tensor<4x64x16xf32>) -> tensor<4x64x1x16xf32>
    %731 = stablehlo.multiply %730, %730 : tensor<4x64x1x16xf32>
    %732 = stablehlo.reduce(%731 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x64x1x16xf32>, tensor<f32>) -> tensor<4x64x1xf32>
    %733 = stablehlo.reshape %732 : (tensor<4x64x1xf32>) -> tensor<4x64x1x1xf32>
    %734 = stablehlo.constant dense<6.25000000e-2> : tensor<4x64x1x1xf32>
    %735 = stablehlo.multiply %733, %734 : tensor<4x64x1x1xf32>
    %736 = stablehlo.add %735, %637 : tensor<4x64x1x1xf32>
    %737 = stablehlo.rsqrt %736 : tensor<4x64x1x1xf32>
    %738 = stablehlo.broadcast_in_dim %737, dims = [0, 1, 2, 3] : (tensor<4x64x1x1xf32>) -> tensor<4x64x1x16xf32>
    %739 = stablehlo.multiply %730, %738 : tensor<4x64x1x16xf32>  // model.layers.1.self_attn.compressor.indexer.pooled
    %740 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.kv_norm.weight, dims = [3] : (tensor<16xf32>) -> tensor<4x64x1x16xf32>
    %741 = stablehlo.multiply %739, %740 : tensor<4x64x1x16xf32>
    %742 = stablehlo.slice %741 [0:4, 0:64, 0:1, 0:4] : (tensor<4x64x1x16xf32>) -> tensor<4x64x1x4xf32>
    %743 = stablehlo.slice %741 [0:4, 0:64, 0:1, 4:16] : (tensor<4x64x1x16xf32>) -> tensor<4x64x1x12xf32>
    %744 = stablehlo.reshape %743 : (tensor<4x64x1x12xf32>) -> tensor<4x64x1x6x2xf32>
    %745 = stablehlo.slice %744 [0:4, 0:64, 0:1, 0:6, 0:1] : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x6x1xf32>
    %746 = stablehlo.broadcast_in_dim %745, dims = [0, 1, 2, 3, 4] : (tensor<4x64x1x6x1xf32>) -> tensor<4x64x1x6x2xf32>
    %747 = stablehlo.multiply %746, %661 : tensor<4x64x1x6x2xf32>
    %748 = stablehlo.slice %744 [0:4, 0:64, 0:1, 0:6, 1:2] : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x6x1xf32>
    %749 = stablehlo.broadcast_in_dim %748, dims = [0, 1, 2, 3, 4] : (tensor<4x64x1x6x1xf32>) -> tensor<4x64x1x6x2xf32>
    %750 = stablehlo.multiply %749, %665 : tensor<4x64x1x6x2xf32>
    %751 = stablehlo.add %747, %750 : tensor<4x64x1x6x2xf32>
    %752 = stablehlo.reshape %751 : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x12xf32>
    %753 = stablehlo.concatenate %742, %752, dim = 3 : (tensor<4x64x1x4xf32>, tensor<4x64x1x12xf32>) -> tensor<4x64x1x16xf32>
    %754 = stablehlo.reshape %753 : (tensor<4x64x1x16xf32>) -> tensor<4x64x16xf32>
    %755 = stablehlo.dot_general %510, %model.layers.1.self_attn.compressor.indexer.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<224x40xf32>) -> tensor<4x224xf32>
    %756 = stablehlo.reshape %755 : (tensor<4x224xf32>) -> tensor<4x1x224xf32>  // model.layers.1.self_attn.compressor.indexer.q_b_proj
    %757 = stablehlo.reshape %756 : (tensor<4x1x224xf32>) -> tensor<4x1x14x16xf32>
    %758 = stablehlo.slice %757 [0:4, 0:1, 0:14, 0:4] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x4xf32>
    %759 = stablehlo.slice %757 [0:4, 0:1, 0:14, 4:16] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x12xf32>
    %760 = stablehlo.reshape %759 : (tensor<4x1x14x12xf32>) -> tensor<4x1x14x6x2xf32>
    %761 = stablehlo.slice %760 [0:4, 0:1, 0:14, 0:6, 0:1] : (tensor<4x1x14x6x2xf32>) -> tensor<4x1x14x6x1xf32>
    %762 = stablehlo.broadcast_in_dim %761, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x6x1xf32>) -> tensor<4x1x14x6x2xf32>
    %763 = stablehlo.broadcast_in_dim %534, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x14x6x2xf32>
    %764 = stablehlo.multiply %762, %763 : tensor<4x1x14x6x2xf32>
    %765 = stablehlo.slice %760 [0:4, 0:1, 0:14, 0:6, 1:2] : (tensor<4x1x14x6x2xf32>) -> tensor<4x1x14x6x1xf32>
    %766 = stablehlo.broadcast_in_dim %765, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x6x1xf32>) -> tensor<4x1x14x6x2xf32>
    %767 = stablehlo.broadcast_in_dim %539, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x14x6x2xf32>
    %768 = stablehlo.multiply %766, %767 : tensor<4x1x14x6x2xf32>
    %769 = stablehlo.add %764, %768 : tensor<4x1x14x6x2xf32>
    %770 = stablehlo.reshape %769 : (tensor<4x1x14x6x2xf32>) -> tensor<4x1x14x12xf32>
    %771 = stablehlo.concatenate %758, %770, dim = 3 : (tensor<4x1x14x4xf32>, tensor<4x1x14x12xf32>) -> tensor<4x1x14x16xf32>
    %772 = stablehlo.dot_general %771, %754, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<4x1x14x16xf32>, tensor<4x64x16xf32>) -> tensor<4x1x14x64xf32>
    %773 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x14x64xf32>
    %774 = stablehlo.maximum %772, %773 : tensor<4x1x14x64xf32>
    %775 = stablehlo.constant dense<4.00000000e0> : tensor<4x1x14x64xf32>
    %776 = stablehlo.divide %774, %775 : tensor<4x1x14x64xf32>
    %777 = stablehlo.dot_general %497, %model.layers.1.self_attn.compressor.indexer.scorer.weights_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<14x64xf32>) -> tensor<4x14xf32>
    %778 = stablehlo.reshape %777 : (tensor<4x14xf32>) -> tensor<4x1x14xf32>  // model.layers.1.self_attn.compressor.indexer.scorer.weights_proj
    %779 = stablehlo.constant dense<3.74165750e0> : tensor<4x1x14xf32>
    %780 = stablehlo.divide %778, %779 : tensor<4x1x14xf32>
    %781 = stablehlo.reshape %780 : (tensor<4x1x14xf32>) -> tensor<4x1x14x1xf32>
    %782 = stablehlo.broadcast_in_dim %781, dims = [0, 1, 2, 3] : (tensor<4x1x14x1xf32>) -> tensor<4x1x14x64xf32>
    %783 = stablehlo.multiply %776, %782 : tensor<4x1x14x64xf32>
    %784 = stablehlo.reduce(%783 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x14x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %785 = stablehlo.reshape %784 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %786 = stablehlo.reshape %785 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %787 = stablehlo.constant dense<0xFF800000> : tensor<4x1x64xf32>
    %788 = stablehlo.select %678, %786, %787 : (tensor<4x1x64xi1>, tensor<4x1x64xf32>, tensor<4x1x64xf32>) -> tensor<4x1x64xf32>
    %789 = stablehlo.reshape %788 : (tensor<4x1x64xf32>) -> tensor<4x1x64x1xf32>
    %790 = stablehlo.reshape %788 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %791 = stablehlo.broadcast_in_dim %790, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x64x64xf32>
    %792 = stablehlo.broadcast_in_dim %789, dims = [0, 1, 2, 3] : (tensor<4x1x64x1xf32>) -> tensor<4x1x64x64xf32>
    %793 = stablehlo.compare GT, %791, %792 : (tensor<4x1x64x64xf32>, tensor<4x1x64x64xf32>) -> tensor<4x1x64x64xi1>
    %794 = stablehlo.compare EQ, %791, %792 : (tensor<4x1x64x64xf32>, tensor<4x1x64x64xf32>) -> tensor<4x1x64x64xi1>
    %795 = stablehlo.reshape %644 : (tensor<64xi32>) -> tensor<64x1xi32>
    %796 = stablehlo.broadcast_in_dim %644, dims = [1] : (tensor<64xi32>) -> tensor<64x64xi32>
    %797 = stablehlo.broadcast_in_dim %795, dims = [0, 1] : (tensor<64x1xi32>) -> tensor<64x64xi32>
    %798 = stablehlo.compare LT, %796, %797 : (tensor<64x64xi32>, tensor<64x64xi32>) -> tensor<64x64xi1>
    %799 = stablehlo.broadcast_in_dim %798, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<4x1x64x64xi1>
    %800 = stablehlo.and %794, %799 : tensor<4x1x64x64xi1>
    %801 = stablehlo.or %793, %800 : tensor<4x1x64x64xi1>
    %802 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %803 = stablehlo.broadcast_in_dim %802, dims = [] : (tensor<f32>) -> tensor<4x1x64x64xf32>
    %804 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x64x64xf32>
    %805 = stablehlo.select %801, %803, %804 : (tensor<4x1x64x64xi1>, tensor<4x1x64x64xf32>, tensor<4x1x64x64xf32>) -> tensor<4x1x64x64xf32>
    %806 = stablehlo.reduce(%805 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x64x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %807 = stablehlo.constant dense<5.00000000e0> : tensor<4x1x64xf32>
    %808 = stablehlo.compare LT, %806, %807 : (tensor<4x1x64xf32>, tensor<4x1x64xf32>) -> tensor<4x1x64xi1>
    %809 = stablehlo.and %808, %678 : tensor<4x1x64xi1>
    %810 = stablehlo.concatenate %579, %671, dim = 1 : (tensor<4x256x24xf32>, tensor<4x64x24xf32>) -> tensor<4x320x24xf32>
    %811 = stablehlo.concatenate %175, %809, dim = 2 : (tensor<4x1x256xi1>, tensor<4x1x64xi1>) -> tensor<4x1x320xi1>
    %812 = stablehlo.dot_general %545, %810, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<4x1x4x24xf32>, tensor<4x320x24xf32>) -> tensor<4x1x4x320xf32>
    %813 = stablehlo.constant dense<4.89897966e0> : tensor<4x1x4x320xf32>
    %814 = stablehlo.divide %812, %813 : tensor<4x1x4x320xf32>
    %815 = stablehlo.reshape %814 : (tensor<4x1x4x320xf32>) -> tensor<4x1x1x4x320xf32>
    %816 = stablehlo.reshape %811 : (tensor<4x1x320xi1>) -> tensor<4x1x1x320xi1>
    %817 = stablehlo.reshape %816 : (tensor<4x1x1x320xi1>) -> tensor<4x1x1x1x320xi1>
    %818 = stablehlo.constant dense<0xFF800000> : tensor<4x1x1x4x320xf32>
    %819 = stablehlo.broadcast_in_dim %817, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x320xi1>) -> tensor<4x1x1x4x320xi1>
    %820 = stablehlo.select %819, %815, %818 : (tensor<4x1x1x4x320xi1>, tensor<4x1x1x4x320xf32>, tensor<4x1x1x4x320xf32>) -> tensor<4x1x1x4x320xf32>
    %821 = stablehlo.reshape %model.layers.1.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %822 = stablehlo.reduce(%820 init: %186) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x320xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %823 = stablehlo.reshape %822 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %824 = stablehlo.broadcast_in_dim %821, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<4x1x1x4x1xf32>
    %825 = stablehlo.maximum %823, %824 : tensor<4x1x1x4x1xf32>
    %826 = stablehlo.broadcast_in_dim %825, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x320xf32>
    %827 = stablehlo.subtract %820, %826 : tensor<4x1x1x4x320xf32>
    %828 = stablehlo.exponential %827 : tensor<4x1x1x4x320xf32>
    %829 = stablehlo.reduce(%828 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x320xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %830 = stablehlo.reshape %829 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %831 = stablehlo.subtract %824, %825 : tensor<4x1x1x4x1xf32>
    %832 = stablehlo.exponential %831 : tensor<4x1x1x4x1xf32>
    %833 = stablehlo.add %830, %832 : tensor<4x1x1x4x1xf32>
    %834 = stablehlo.broadcast_in_dim %833, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x320xf32>
    %835 = stablehlo.divide %828, %834 : tensor<4x1x1x4x320xf32>
    %836 = stablehlo.reshape %835 : (tensor<4x1x1x4x320xf32>) -> tensor<4x1x4x320xf32>
    %837 = stablehlo.dot_general %836, %810, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<4x1x4x320xf32>, tensor<4x320x24xf32>) -> tensor<4x1x4x24xf32>
    %838 = stablehlo.slice %837 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %839 = stablehlo.slice %837 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %840 = stablehlo.multiply %839, %207 : tensor<4x1x4x12xf32>
    %841 = stablehlo.reshape %840 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %842 = stablehlo.slice %841 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %843 = stablehlo.broadcast_in_dim %842, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %844 = stablehlo.multiply %843, %536 : tensor<4x1x4x6x2xf32>
    %845 = stablehlo.slice %841 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %846 = stablehlo.broadcast_in_dim %845, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %847 = stablehlo.multiply %846, %541 : tensor<4x1x4x6x2xf32>
    %848 = stablehlo.add %844, %847 : tensor<4x1x4x6x2xf32>
    %849 = stablehlo.reshape %848 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %850 = stablehlo.multiply %849, %207 : tensor<4x1x4x12xf32>
    %851 = stablehlo.concatenate %838, %850, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %852 = stablehlo.reshape %model.layers.1.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %853 = stablehlo.reshape %851 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %854 = stablehlo.reshape %853 : (tensor<4x1x96xf32>) -> tensor<4x1x2x48xf32>
    %855 = stablehlo.dot_general %854, %852, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x4x1x20xf32>
    %856 = stablehlo.transpose %855, dims = [1, 2, 0, 3] : (tensor<2x4x1x20xf32>) -> tensor<4x1x2x20xf32>  // model.layers.1.self_attn.o_a_proj
    %857 = stablehlo.reshape %856 : (tensor<4x1x2x20xf32>) -> tensor<4x1x40xf32>
    %858 = stablehlo.reshape %857 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %859 = stablehlo.dot_general %858, %model.layers.1.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<64x40xf32>) -> tensor<4x64xf32>
    %860 = stablehlo.reshape %859 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_b_proj
    %861 = stablehlo.logistic %472 : tensor<4x1x3xf32>
    %862 = stablehlo.multiply %861, %230 : tensor<4x1x3xf32>
    %863 = stablehlo.reshape %478 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %864 = stablehlo.reduce(%863 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %865 = stablehlo.reshape %864 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %866 = stablehlo.broadcast_in_dim %865, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %867 = stablehlo.subtract %863, %866 : tensor<4x1x3x3xf32>
    %868 = stablehlo.exponential %867 : tensor<4x1x3x3xf32>
    %869 = stablehlo.reduce(%868 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %870 = stablehlo.reshape %869 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %871 = stablehlo.broadcast_in_dim %870, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %872 = stablehlo.divide %868, %871 : tensor<4x1x3x3xf32>
    %873 = stablehlo.add %872, %242 : tensor<4x1x3x3xf32>
    %874 = stablehlo.reduce(%873 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %875 = stablehlo.reshape %874 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %876 = stablehlo.add %875, %246 : tensor<4x1x1x3xf32>
    %877 = stablehlo.broadcast_in_dim %876, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %878 = stablehlo.divide %873, %877 : tensor<4x1x3x3xf32>
    %879 = stablehlo.reduce(%878 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %880 = stablehlo.reshape %879 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %881 = stablehlo.add %880, %252 : tensor<4x1x3x1xf32>
    %882 = stablehlo.broadcast_in_dim %881, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %883 = stablehlo.divide %878, %882 : tensor<4x1x3x3xf32>
    %884 = stablehlo.reduce(%883 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %885 = stablehlo.reshape %884 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %886 = stablehlo.add %885, %246 : tensor<4x1x1x3xf32>
    %887 = stablehlo.broadcast_in_dim %886, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %888 = stablehlo.divide %883, %887 : tensor<4x1x3x3xf32>
    %889 = stablehlo.reshape %862 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %890 = stablehlo.reshape %860 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %891 = stablehlo.broadcast_in_dim %889, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %892 = stablehlo.broadcast_in_dim %890, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %893 = stablehlo.multiply %891, %892 : tensor<4x1x3x64xf32>
    %894 = stablehlo.dot_general %888, %442, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %895 = stablehlo.add %893, %894 : tensor<4x1x3x64xf32>
    %896 = stablehlo.reshape %895 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %897 = stablehlo.multiply %896, %896 : tensor<4x1x192xf32>
    %898 = stablehlo.reduce(%897 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %899 = stablehlo.reshape %898 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %900 = stablehlo.multiply %899, %9 : tensor<4x1x1xf32>
    %901 = stablehlo.add %900, %11 : tensor<4x1x1xf32>
    %902 = stablehlo.rsqrt %901 : tensor<4x1x1xf32>
    %903 = stablehlo.broadcast_in_dim %902, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %904 = stablehlo.multiply %896, %903 : tensor<4x1x192xf32>  // model.layers.1.ffn_hc.input_norm
    %905 = stablehlo.reshape %904 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %906 = stablehlo.dot_general %905, %model.layers.1.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %907 = stablehlo.reshape %906 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %908 = stablehlo.slice %907 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %909 = stablehlo.slice %907 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %910 = stablehlo.slice %907 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %911 = stablehlo.slice %model.layers.1.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %912 = stablehlo.slice %model.layers.1.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %913 = stablehlo.slice %model.layers.1.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %914 = stablehlo.slice %model.layers.1.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %915 = stablehlo.reshape %914 : (tensor<1xf32>) -> tensor<f32>
    %916 = stablehlo.broadcast_in_dim %915, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %917 = stablehlo.multiply %908, %916 : tensor<4x1x3xf32>
    %918 = stablehlo.broadcast_in_dim %911, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %919 = stablehlo.add %917, %918 : tensor<4x1x3xf32>
    %920 = stablehlo.slice %model.layers.1.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %921 = stablehlo.reshape %920 : (tensor<1xf32>) -> tensor<f32>
    %922 = stablehlo.broadcast_in_dim %921, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %923 = stablehlo.multiply %909, %922 : tensor<4x1x3xf32>
    %924 = stablehlo.broadcast_in_dim %912, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %925 = stablehlo.add %923, %924 : tensor<4x1x3xf32>
    %926 = stablehlo.slice %model.layers.1.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %927 = stablehlo.reshape %926 : (tensor<1xf32>) -> tensor<f32>
    %928 = stablehlo.broadcast_in_dim %927, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %929 = stablehlo.multiply %910, %928 : tensor<4x1x9xf32>
    %930 = stablehlo.broadcast_in_dim %913, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %931 = stablehlo.add %929, %930 : tensor<4x1x9xf32>
    %932 = stablehlo.logistic %919 : tensor<4x1x3xf32>
    %933 = stablehlo.add %932, %44 : tensor<4x1x3xf32>
    %934 = stablehlo.reshape %933 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %935 = stablehlo.broadcast_in_dim %934, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %936 = stablehlo.multiply %935, %895 : tensor<4x1x3x64xf32>
    %937 = stablehlo.reduce(%936 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %938 = stablehlo.reshape %937 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %939 = stablehlo.reshape %938 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %940 = stablehlo.multiply %939, %939 : tensor<4x1x64xf32>
    %941 = stablehlo.reduce(%940 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %942 = stablehlo.reshape %941 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %943 = stablehlo.multiply %942, %55 : tensor<4x1x1xf32>
    %944 = stablehlo.add %943, %11 : tensor<4x1x1xf32>
    %945 = stablehlo.rsqrt %944 : tensor<4x1x1xf32>
    %946 = stablehlo.broadcast_in_dim %945, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %947 = stablehlo.multiply %939, %946 : tensor<4x1x64xf32>
    %948 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %949 = stablehlo.multiply %947, %948 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %950 = stablehlo.reshape %949 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %951 = stablehlo.dot_general %950, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %952 = stablehlo.reshape %951 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.mlp.gate
    %953 = stablehlo.maximum %952, %325 : tensor<4x1x5xf32>
    %954 = stablehlo.abs %952 : tensor<4x1x5xf32>
    %955 = stablehlo.negate %954 : tensor<4x1x5xf32>
    %956 = stablehlo.exponential %955 : tensor<4x1x5xf32>
    %957 = stablehlo.log_plus_one %956 : tensor<4x1x5xf32>
    %958 = stablehlo.add %953, %957 : tensor<4x1x5xf32>
    %959 = stablehlo.sqrt %958 : tensor<4x1x5xf32>
    %960 = stablehlo.broadcast_in_dim %model.layers.1.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<4x1x5xf32>
    %961 = stablehlo.add %959, %960 : tensor<4x1x5xf32>
    %962 = stablehlo.reshape %961 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %963 = stablehlo.reshape %961 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %964 = stablehlo.broadcast_in_dim %963, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %965 = stablehlo.broadcast_in_dim %962, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %966 = stablehlo.compare GT, %964, %965 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %967 = stablehlo.compare EQ, %964, %965 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %968 = stablehlo.reshape %337 : (tensor<5xi32>) -> tensor<5x1xi32>
    %969 = stablehlo.broadcast_in_dim %337, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %970 = stablehlo.broadcast_in_dim %968, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %971 = stablehlo.compare LT, %969, %970 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %972 = stablehlo.broadcast_in_dim %971, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %973 = stablehlo.and %967, %972 : tensor<4x1x5x5xi1>
    %974 = stablehlo.or %966, %973 : tensor<4x1x5x5xi1>
    %975 = stablehlo.broadcast_in_dim %802, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %976 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %977 = stablehlo.select %974, %975, %976 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %978 = stablehlo.reduce(%977 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %979 = stablehlo.reshape %978 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %980 = stablehlo.iota dim = 0 : tensor<2xi32>
    %981 = stablehlo.convert %980 : (tensor<2xi32>) -> tensor<2xf32>
    %982 = stablehlo.reshape %981 : (tensor<2xf32>) -> tensor<2x1xf32>
    %983 = stablehlo.broadcast_in_dim %979, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %984 = stablehlo.broadcast_in_dim %982, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x5xf32>
    %985 = stablehlo.compare EQ, %983, %984 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %986 = stablehlo.convert %337 : (tensor<5xi32>) -> tensor<5xf32>
    %987 = stablehlo.broadcast_in_dim %986, dims = [3] : (tensor<5xf32>) -> tensor<4x1x2x5xf32>
    %988 = stablehlo.select %985, %987, %343 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %989 = stablehlo.reduce(%988 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %990 = stablehlo.reshape %989 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %991 = stablehlo.reshape %959 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %992 = stablehlo.broadcast_in_dim %991, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %993 = stablehlo.select %985, %992, %343 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %994 = stablehlo.reduce(%993 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %995 = stablehlo.reshape %990 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %996 = stablehlo.convert %995 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %997 = stablehlo.reduce(%994 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %998 = stablehlo.reshape %997 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %999 = stablehlo.add %998, %348 : tensor<4x1x1xf32>
    %1000 = stablehlo.broadcast_in_dim %999, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %1001 = stablehlo.divide %994, %1000 : tensor<4x1x2xf32>
    %1002 = stablehlo.multiply %1001, %352 : tensor<4x1x2xf32>
    %1003 = stablehlo.reshape %949 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1004 = stablehlo.broadcast_in_dim %1003, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %1005 = stablehlo.reshape %1004 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %1006 = stablehlo.reshape %996 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %1007 = stablehlo.reshape %1006 : (tensor<8xi32>) -> tensor<8x1xi32>
    %1008 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %1007) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %1009 = stablehlo.optimization_barrier %1008 : tensor<8x32x64xf32>
    %1010 = stablehlo.dot_general %1005, %1009, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %1011 = stablehlo.reshape %1010 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %1012 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %1007) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %1013 = stablehlo.optimization_barrier %1012 : tensor<8x32x64xf32>
    %1014 = stablehlo.dot_general %1005, %1013, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %1015 = stablehlo.reshape %1014 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %1016 = stablehlo.minimum %1011, %367 : tensor<4x1x2x32xf32>
    %1017 = stablehlo.logistic %1016 : tensor<4x1x2x32xf32>
    %1018 = stablehlo.multiply %1016, %1017 : tensor<4x1x2x32xf32>
    %1019 = stablehlo.maximum %1015, %371 : tensor<4x1x2x32xf32>
    %1020 = stablehlo.minimum %1019, %367 : tensor<4x1x2x32xf32>
    %1021 = stablehlo.multiply %1018, %1020 : tensor<4x1x2x32xf32>
    %1022 = stablehlo.reshape %1021 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %1023 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %1007) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %1024 = stablehlo.optimization_barrier %1023 : tensor<8x64x32xf32>
    %1025 = stablehlo.dot_general %1022, %1024, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %1026 = stablehlo.reshape %1025 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %1027 = stablehlo.reshape %1002 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %1028 = stablehlo.broadcast_in_dim %1027, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %1029 = stablehlo.multiply %1026, %1028 : tensor<4x1x2x64xf32>
    %1030 = stablehlo.reduce(%1029 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1031 = stablehlo.reshape %1030 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1032 = stablehlo.reshape %1031 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %1033 = stablehlo.dot_general %950, %model.layers.1.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1034 = stablehlo.reshape %1033 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %1035 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %1036 = stablehlo.add %1034, %1035 : tensor<4x1x32xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %1037 = stablehlo.dot_general %950, %model.layers.1.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1038 = stablehlo.reshape %1037 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %1039 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %1040 = stablehlo.add %1038, %1039 : tensor<4x1x32xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %1041 = stablehlo.minimum %1036, %394 : tensor<4x1x32xf32>
    %1042 = stablehlo.logistic %1041 : tensor<4x1x32xf32>
    %1043 = stablehlo.multiply %1041, %1042 : tensor<4x1x32xf32>
    %1044 = stablehlo.maximum %1040, %398 : tensor<4x1x32xf32>
    %1045 = stablehlo.minimum %1044, %394 : tensor<4x1x32xf32>
    %1046 = stablehlo.multiply %1043, %1045 : tensor<4x1x32xf32>
    %1047 = stablehlo.reshape %1046 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1048 = stablehlo.dot_general %1047, %model.layers.1.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1049 = stablehlo.reshape %1048 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %1050 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1051 = stablehlo.add %1049, %1050 : tensor<4x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %1052 = stablehlo.add %1032, %1051 : tensor<4x1x64xf32>
    %1053 = stablehlo.logistic %925 : tensor<4x1x3xf32>
    %1054 = stablehlo.multiply %1053, %230 : tensor<4x1x3xf32>
    %1055 = stablehlo.reshape %931 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %1056 = stablehlo.reduce(%1055 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1057 = stablehlo.reshape %1056 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1058 = stablehlo.broadcast_in_dim %1057, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1059 = stablehlo.subtract %1055, %1058 : tensor<4x1x3x3xf32>
    %1060 = stablehlo.exponential %1059 : tensor<4x1x3x3xf32>
    %1061 = stablehlo.reduce(%1060 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1062 = stablehlo.reshape %1061 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1063 = stablehlo.broadcast_in_dim %1062, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1064 = stablehlo.divide %1060, %1063 : tensor<4x1x3x3xf32>
    %1065 = stablehlo.add %1064, %242 : tensor<4x1x3x3xf32>
    %1066 = stablehlo.reduce(%1065 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1067 = stablehlo.reshape %1066 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1068 = stablehlo.add %1067, %246 : tensor<4x1x1x3xf32>
    %1069 = stablehlo.broadcast_in_dim %1068, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1070 = stablehlo.divide %1065, %1069 : tensor<4x1x3x3xf32>
    %1071 = stablehlo.reduce(%1070 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1072 = stablehlo.reshape %1071 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1073 = stablehlo.add %1072, %252 : tensor<4x1x3x1xf32>
    %1074 = stablehlo.broadcast_in_dim %1073, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1075 = stablehlo.divide %1070, %1074 : tensor<4x1x3x3xf32>
    %1076 = stablehlo.reduce(%1075 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1077 = stablehlo.reshape %1076 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1078 = stablehlo.add %1077, %246 : tensor<4x1x1x3xf32>
    %1079 = stablehlo.broadcast_in_dim %1078, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1080 = stablehlo.divide %1075, %1079 : tensor<4x1x3x3xf32>
    %1081 = stablehlo.reshape %1054 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1082 = stablehlo.reshape %1052 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1083 = stablehlo.broadcast_in_dim %1081, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1084 = stablehlo.broadcast_in_dim %1082, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %1085 = stablehlo.multiply %1083, %1084 : tensor<4x1x3x64xf32>
    %1086 = stablehlo.dot_general %1080, %895, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %1087 = stablehlo.add %1085, %1086 : tensor<4x1x3x64xf32>  // model.layers.1
    %1088 = stablehlo.reshape %1087 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %1089 = stablehlo.multiply %1088, %1088 : tensor<4x1x192xf32>
    %1090 = stablehlo.reduce(%1089 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1091 = stablehlo.reshape %1090 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1092 = stablehlo.multiply %1091, %9 : tensor<4x1x1xf32>
    %1093 = stablehlo.add %1092, %11 : tensor<4x1x1xf32>
    %1094 = stablehlo.rsqrt %1093 : tensor<4x1x1xf32>
    %1095 = stablehlo.broadcast_in_dim %1094, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %1096 = stablehlo.multiply %1088, %1095 : tensor<4x1x192xf32>  // model.layers.2.attn_hc.input_norm
    %1097 = stablehlo.reshape %1096 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %1098 = stablehlo.dot_general %1097, %model.layers.2.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %1099 = stablehlo.reshape %1098 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %1100 = stablehlo.slice %1099 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %1101 = stablehlo.slice %1099 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %1102 = stablehlo.slice %1099 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %1103 = stablehlo.slice %model.layers.2.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1104 = stablehlo.slice %model.layers.2.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1105 = stablehlo.slice %model.layers.2.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1106 = stablehlo.slice %model.layers.2.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1107 = stablehlo.reshape %1106 : (tensor<1xf32>) -> tensor<f32>
    %1108 = stablehlo.broadcast_in_dim %1107, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %1109 = stablehlo.multiply %1100, %1108 : tensor<4x1x3xf32>
    %1110 = stablehlo.broadcast_in_dim %1103, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1111 = stablehlo.add %1109, %1110 : tensor<4x1x3xf32>
    %1112 = stablehlo.slice %model.layers.2.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1113 = stablehlo.reshape %1112 : (tensor<1xf32>) -> tensor<f32>
    %1114 = stablehlo.broadcast_in_dim %1113, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %1115 = stablehlo.multiply %1101, %1114 : tensor<4x1x3xf32>
    %1116 = stablehlo.broadcast_in_dim %1104, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1117 = stablehlo.add %1115, %1116 : tensor<4x1x3xf32>
    %1118 = stablehlo.slice %model.layers.2.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1119 = stablehlo.reshape %1118 : (tensor<1xf32>) -> tensor<f32>
    %1120 = stablehlo.broadcast_in_dim %1119, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %1121 = stablehlo.multiply %1102, %1120 : tensor<4x1x9xf32>
    %1122 = stablehlo.broadcast_in_dim %1105, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %1123 = stablehlo.add %1121, %1122 : tensor<4x1x9xf32>
    %1124 = stablehlo.logistic %1111 : tensor<4x1x3xf32>
    %1125 = stablehlo.add %1124, %44 : tensor<4x1x3xf32>
    %1126 = stablehlo.reshape %1125 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1127 = stablehlo.broadcast_in_dim %1126, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1128 = stablehlo.multiply %1127, %1087 : tensor<4x1x3x64xf32>
    %1129 = stablehlo.reduce(%1128 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1130 = stablehlo.reshape %1129 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1131 = stablehlo.reshape %1130 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1132 = stablehlo.multiply %1131, %1131 : tensor<4x1x64xf32>
    %1133 = stablehlo.reduce(%1132 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1134 = stablehlo.reshape %1133 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1135 = stablehlo.multiply %1134, %55 : tensor<4x1x1xf32>
    %1136 = stablehlo.add %1135, %11 : tensor<4x1x1xf32>
    %1137 = stablehlo.rsqrt %1136 : tensor<4x1x1xf32>
    %1138 = stablehlo.broadcast_in_dim %1137, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1139 = stablehlo.multiply %1131, %1138 : tensor<4x1x64xf32>
    %1140 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1141 = stablehlo.multiply %1139, %1140 : tensor<4x1x64xf32>  // model.layers.2.input_layernorm
    %1142 = stablehlo.reshape %1141 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1143 = stablehlo.dot_general %1142, %model.layers.2.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %1144 = stablehlo.reshape %1143 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.2.self_attn.q_a_proj
    %1145 = stablehlo.multiply %1144, %1144 : tensor<4x1x40xf32>
    %1146 = stablehlo.reduce(%1145 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1147 = stablehlo.reshape %1146 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1148 = stablehlo.multiply %1147, %69 : tensor<4x1x1xf32>
    %1149 = stablehlo.add %1148, %11 : tensor<4x1x1xf32>
    %1150 = stablehlo.rsqrt %1149 : tensor<4x1x1xf32>
    %1151 = stablehlo.broadcast_in_dim %1150, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %1152 = stablehlo.multiply %1144, %1151 : tensor<4x1x40xf32>
    %1153 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %1154 = stablehlo.multiply %1152, %1153 : tensor<4x1x40xf32>  // model.layers.2.self_attn.q_a_norm
    %1155 = stablehlo.reshape %1154 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %1156 = stablehlo.dot_general %1155, %model.layers.2.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<96x40xf32>) -> tensor<4x96xf32>
    %1157 = stablehlo.reshape %1156 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.2.self_attn.q_b_proj
    %1158 = stablehlo.reshape %1157 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %1159 = stablehlo.multiply %1158, %1158 : tensor<4x1x4x24xf32>
    %1160 = stablehlo.reduce(%1159 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %1161 = stablehlo.reshape %1160 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %1162 = stablehlo.multiply %1161, %84 : tensor<4x1x4x1xf32>
    %1163 = stablehlo.add %1162, %86 : tensor<4x1x4x1xf32>
    %1164 = stablehlo.rsqrt %1163 : tensor<4x1x4x1xf32>
    %1165 = stablehlo.broadcast_in_dim %1164, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %1166 = stablehlo.multiply %1158, %1165 : tensor<4x1x4x24xf32>  // model.layers.2.self_attn.query
    %1167 = stablehlo.slice %1166 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1168 = stablehlo.slice %1166 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1169 = stablehlo.reshape %1168 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %1170 = stablehlo.slice %1169 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %1171 = stablehlo.broadcast_in_dim %1170, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %1172 = stablehlo.multiply %1171, %536 : tensor<4x1x4x6x2xf32>
    %1173 = stablehlo.slice %1169 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %1174 = stablehlo.broadcast_in_dim %1173, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %1175 = stablehlo.multiply %1174, %541 : tensor<4x1x4x6x2xf32>
    %1176 = stablehlo.add %1172, %1175 : tensor<4x1x4x6x2xf32>
    %1177 = stablehlo.reshape %1176 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %1178 = stablehlo.concatenate %1167, %1177, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %1179 = stablehlo.dot_general %1142, %model.layers.2.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %1180 = stablehlo.reshape %1179 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.kv_proj
    %1181 = stablehlo.multiply %1180, %1180 : tensor<4x1x24xf32>
    %1182 = stablehlo.reduce(%1181 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x24xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1183 = stablehlo.reshape %1182 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1184 = stablehlo.multiply %1183, %124 : tensor<4x1x1xf32>
    %1185 = stablehlo.add %1184, %11 : tensor<4x1x1xf32>
    %1186 = stablehlo.rsqrt %1185 : tensor<4x1x1xf32>
    %1187 = stablehlo.broadcast_in_dim %1186, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x24xf32>
    %1188 = stablehlo.multiply %1180, %1187 : tensor<4x1x24xf32>
    %1189 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %1190 = stablehlo.multiply %1188, %1189 : tensor<4x1x24xf32>  // model.layers.2.self_attn.kv_norm
    %1191 = stablehlo.reshape %1190 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %1192 = stablehlo.slice %1191 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %1193 = stablehlo.slice %1191 [0:4, 0:1, 0:1, 12:24] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %1194 = stablehlo.reshape %1193 : (tensor<4x1x1x12xf32>) -> tensor<4x1x1x6x2xf32>
    %1195 = stablehlo.slice %1194 [0:4, 0:1, 0:1, 0:6, 0:1] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %1196 = stablehlo.broadcast_in_dim %1195, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %1197 = stablehlo.multiply %1196, %534 : tensor<4x1x1x6x2xf32>
    %1198 = stablehlo.slice %1194 [0:4, 0:1, 0:1, 0:6, 1:2] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %1199 = stablehlo.broadcast_in_dim %1198, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %1200 = stablehlo.multiply %1199, %539 : tensor<4x1x1x6x2xf32>
    %1201 = stablehlo.add %1197, %1200 : tensor<4x1x1x6x2xf32>
    %1202 = stablehlo.reshape %1201 : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x12xf32>
    %1203 = stablehlo.concatenate %1192, %1202, dim = 3 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x1x24xf32>
    %1204 = stablehlo.slice %1203 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1205 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %1204, %145, %147, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1206 = stablehlo.slice %1203 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1207 = stablehlo.dynamic_update_slice %1205, %1206, %150, %152, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1208 = stablehlo.slice %1203 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1209 = stablehlo.dynamic_update_slice %1207, %1208, %155, %157, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1210 = stablehlo.slice %1203 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1211 = stablehlo.dynamic_update_slice %1209, %1210, %160, %162, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1212 = stablehlo.reshape %1211 : (tensor<4x256x1x24xf32>) -> tensor<4x256x24xf32>
    %1213 = stablehlo.dot_general %1142, %model.layers.2.self_attn.compressor.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %1214 = stablehlo.reshape %1213 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.compressor.kv_proj
    %1215 = stablehlo.reshape %1214 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %1216 = stablehlo.slice %1215 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1217 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.kv_proj_cache, %1216, %145, %147, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1218 = stablehlo.slice %1215 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1219 = stablehlo.dynamic_update_slice %1217, %1218, %150, %152, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1220 = stablehlo.slice %1215 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1221 = stablehlo.dynamic_update_slice %1219, %1220, %155, %157, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1222 = stablehlo.slice %1215 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1223 = stablehlo.dynamic_update_slice %1221, %1222, %160, %162, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1224 = stablehlo.reshape %1223 : (tensor<4x256x1x24xf32>) -> tensor<4x256x24xf32>
    %1225 = stablehlo.constant dense<0.00000000e0> : tensor<4x8x24xf32>
    %1226 = stablehlo.concatenate %1224, %1225, dim = 1 : (tensor<4x256x24xf32>, tensor<4x8x24xf32>) -> tensor<4x264x24xf32>
    %1227 = stablehlo.reshape %1226 : (tensor<4x264x24xf32>) -> tensor<4x24x11x24xf32>
    %1228 = stablehlo.dot_general %1142, %model.layers.2.self_attn.compressor.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %1229 = stablehlo.reshape %1228 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.compressor.gate_proj
    %1230 = stablehlo.reshape %1229 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %1231 = stablehlo.slice %1230 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1232 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.gate_proj_cache, %1231, %145, %147, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1233 = stablehlo.slice %1230 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1234 = stablehlo.dynamic_update_slice %1232, %1233, %150, %152, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1235 = stablehlo.slice %1230 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1236 = stablehlo.dynamic_update_slice %1234, %1235, %155, %157, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1237 = stablehlo.slice %1230 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1238 = stablehlo.dynamic_update_slice %1236, %1237, %160, %162, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1239 = stablehlo.reshape %1238 : (tensor<4x256x1x24xf32>) -> tensor<4x256x24xf32>
    %1240 = stablehlo.concatenate %1239, %1225, dim = 1 : (tensor<4x256x24xf32>, tensor<4x8x24xf32>) -> tensor<4x264x24xf32>
    %1241 = stablehlo.reshape %1240 : (tensor<4x264x24xf32>) -> tensor<4x24x11x24xf32>
    %1242 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<11x24xf32>) -> tensor<4x24x11x24xf32>
    %1243 = stablehlo.add %1241, %1242 : tensor<4x24x11x24xf32>
    %1244 = stablehlo.reduce(%1243 init: %186) applies stablehlo.maximum across dimensions = [2] : (tensor<4x24x11x24xf32>, tensor<f32>) -> tensor<4x24x24xf32>
    %1245 = stablehlo.reshape %1244 : (tensor<4x24x24xf32>) -> tensor<4x24x1x24xf32>
    %1246 = stablehlo.broadcast_in_dim %1245, dims = [0, 1, 2, 3] : (tensor<4x24x1x24xf32>) -> tensor<4x24x11x24xf32>
    %1247 = stablehlo.subtract %1243, %1246 : tensor<4x24x11x24xf32>
    %1248 = stablehlo.exponential %1247 : tensor<4x24x11x24xf32>
    %1249 = stablehlo.reduce(%1248 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x24x11x24xf32>, tensor<f32>) -> tensor<4x24x24xf32>
    %1250 = stablehlo.reshape %1249 : (tensor<4x24x24xf32>) -> tensor<4x24x1x24xf32>
    %1251 = stablehlo.broadcast_in_dim %1250, dims = [0, 1, 2, 3] : (tensor<4x24x1x24xf32>) -> tensor<4x24x11x24xf32>
    %1252 = stablehlo.divide %1248, %1251 : tensor<4x24x11x24xf32>
    %1253 = stablehlo.multiply %1227, %1252 : tensor<4x24x11x24xf32>
    %1254 = stablehlo.reduce(%1253 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x24x11x24xf32>, tensor<f32>) -> tensor<4x24x24xf32>
    %1255 = stablehlo.reshape %1254 : (tensor<4x24x24xf32>) -> tensor<4x24x1x24xf32>
    %1256 = stablehlo.multiply %1255, %1255 : tensor<4x24x1x24xf32>
    %1257 = stablehlo.reduce(%1256 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x24x1x24xf32>, tensor<f32>) -> tensor<4x24x1xf32>
    %1258 = stablehlo.reshape %1257 : (tensor<4x24x1xf32>) -> tensor<4x24x1x1xf32>
    %1259 = stablehlo.constant dense<4.16666679e-2> : tensor<4x24x1x1xf32>
    %1260 = stablehlo.multiply %1258, %1259 : tensor<4x24x1x1xf32>
    %1261 = stablehlo.constant dense<1.00000005e-3> : tensor<4x24x1x1xf32>
    %1262 = stablehlo.add %1260, %1261 : tensor<4x24x1x1xf32>
    %1263 = stablehlo.rsqrt %1262 : tensor<4x24x1x1xf32>
    %1264 = stablehlo.broadcast_in_dim %1263, dims = [0, 1, 2, 3] : (tensor<4x24x1x1xf32>) -> tensor<4x24x1x24xf32>
    %1265 = stablehlo.multiply %1255, %1264 : tensor<4x24x1x24xf32>  // model.layers.2.self_attn.compressor.pooled
    %1266 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<4x24x1x24xf32>
    %1267 = stablehlo.multiply %1265, %1266 : tensor<4x24x1x24xf32>
    %1268 = stablehlo.iota dim = 0 : tensor<24xi32>
    %1269 = stablehlo.constant dense<11> : tensor<24xi32>
    %1270 = stablehlo.multiply %1268, %1269 : tensor<24xi32>
    %1271 = stablehlo.broadcast_in_dim %1270, dims = [1] : (tensor<24xi32>) -> tensor<4x24xi32>
    %1272 = stablehlo.slice %1267 [0:4, 0:24, 0:1, 0:12] : (tensor<4x24x1x24xf32>) -> tensor<4x24x1x12xf32>
    %1273 = stablehlo.slice %1267 [0:4, 0:24, 0:1, 12:24] : (tensor<4x24x1x24xf32>) -> tensor<4x24x1x12xf32>
    %1274 = stablehlo.reshape %1271 : (tensor<4x24xi32>) -> tensor<96x1xi32>
    %1275 = "stablehlo.gather"(%rope.compress, %1274) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<96x1xi32>) -> tensor<96x2x6xf32>
    %1276 = stablehlo.reshape %1275 : (tensor<96x2x6xf32>) -> tensor<4x24x2x6xf32>
    %1277 = stablehlo.slice %1276 [0:4, 0:24, 1:2, 0:6] : (tensor<4x24x2x6xf32>) -> tensor<4x24x1x6xf32>
    %1278 = stablehlo.negate %1277 : tensor<4x24x1x6xf32>
    %1279 = stablehlo.slice %1276 [0:4, 0:24, 0:1, 0:6] : (tensor<4x24x2x6xf32>) -> tensor<4x24x1x6xf32>
    %1280 = stablehlo.concatenate %1278, %1279, dim = 2 : (tensor<4x24x1x6xf32>, tensor<4x24x1x6xf32>) -> tensor<4x24x2x6xf32>
    %1281 = stablehlo.reshape %1273 : (tensor<4x24x1x12xf32>) -> tensor<4x24x1x6x2xf32>
    %1282 = stablehlo.transpose %1276, dims = [0, 1, 3, 2] : (tensor<4x24x2x6xf32>) -> tensor<4x24x6x2xf32>
    %1283 = stablehlo.transpose %1280, dims = [0, 1, 3, 2] : (tensor<4x24x2x6xf32>) -> tensor<4x24x6x2xf32>
    %1284 = stablehlo.slice %1281 [0:4, 0:24, 0:1, 0:6, 0:1] : (tensor<4x24x1x6x2xf32>) -> tensor<4x24x1x6x1xf32>
    %1285 = stablehlo.reshape %1282 : (tensor<4x24x6x2xf32>) -> tensor<4x24x1x6x2xf32>
    %1286 = stablehlo.broadcast_in_dim %1284, dims = [0, 1, 2, 3, 4] : (tensor<4x24x1x6x1xf32>) -> tensor<4x24x1x6x2xf32>
    %1287 = stablehlo.multiply %1286, %1285 : tensor<4x24x1x6x2xf32>
    %1288 = stablehlo.slice %1281 [0:4, 0:24, 0:1, 0:6, 1:2] : (tensor<4x24x1x6x2xf32>) -> tensor<4x24x1x6x1xf32>
    %1289 = stablehlo.reshape %1283 : (tensor<4x24x6x2xf32>) -> tensor<4x24x1x6x2xf32>
    %1290 = stablehlo.broadcast_in_dim %1288, dims = [0, 1, 2, 3, 4] : (tensor<4x24x1x6x1xf32>) -> tensor<4x24x1x6x2xf32>
    %1291 = stablehlo.multiply %1290, %1289 : tensor<4x24x1x6x2xf32>
    %1292 = stablehlo.add %1287, %1291 : tensor<4x24x1x6x2xf32>
    %1293 = stablehlo.reshape %1292 : (tensor<4x24x1x6x2xf32>) -> tensor<4x24x1x12xf32>
    %1294 = stablehlo.concatenate %1272, %1293, dim = 3 : (tensor<4x24x1x12xf32>, tensor<4x24x1x12xf32>) -> tensor<4x24x1x24xf32>
    %1295 = stablehlo.reshape %1294 : (tensor<4x24x1x24xf32>) -> tensor<4x24x24xf32>
    %1296 = stablehlo.constant dense<1> : tensor<24xi32>
    %1297 = stablehlo.add %1268, %1296 : tensor<24xi32>
    %1298 = stablehlo.multiply %1297, %1269 : tensor<24xi32>
    %1299 = stablehlo.subtract %1298, %1296 : tensor<24xi32>
    %1300 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x24xi32>
    %1301 = stablehlo.broadcast_in_dim %1299, dims = [2] : (tensor<24xi32>) -> tensor<4x1x24xi32>
    %1302 = stablehlo.compare GE, %1300, %1301 : (tensor<4x1x24xi32>, tensor<4x1x24xi32>) -> tensor<4x1x24xi1>
    %1303 = stablehlo.concatenate %1212, %1295, dim = 1 : (tensor<4x256x24xf32>, tensor<4x24x24xf32>) -> tensor<4x280x24xf32>
    %1304 = stablehlo.concatenate %175, %1302, dim = 2 : (tensor<4x1x256xi1>, tensor<4x1x24xi1>) -> tensor<4x1x280xi1>
    %1305 = stablehlo.dot_general %1178, %1303, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<4x1x4x24xf32>, tensor<4x280x24xf32>) -> tensor<4x1x4x280xf32>
    %1306 = stablehlo.constant dense<4.89897966e0> : tensor<4x1x4x280xf32>
    %1307 = stablehlo.divide %1305, %1306 : tensor<4x1x4x280xf32>
    %1308 = stablehlo.reshape %1307 : (tensor<4x1x4x280xf32>) -> tensor<4x1x1x4x280xf32>
    %1309 = stablehlo.reshape %1304 : (tensor<4x1x280xi1>) -> tensor<4x1x1x280xi1>
    %1310 = stablehlo.reshape %1309 : (tensor<4x1x1x280xi1>) -> tensor<4x1x1x1x280xi1>
    %1311 = stablehlo.constant dense<0xFF800000> : tensor<4x1x1x4x280xf32>
    %1312 = stablehlo.broadcast_in_dim %1310, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x280xi1>) -> tensor<4x1x1x4x280xi1>
    %1313 = stablehlo.select %1312, %1308, %1311 : (tensor<4x1x1x4x280xi1>, tensor<4x1x1x4x280xf32>, tensor<4x1x1x4x280xf32>) -> tensor<4x1x1x4x280xf32>
    %1314 = stablehlo.reshape %model.layers.2.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %1315 = stablehlo.reduce(%1313 init: %186) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x280xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %1316 = stablehlo.reshape %1315 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %1317 = stablehlo.broadcast_in_dim %1314, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<4x1x1x4x1xf32>
    %1318 = stablehlo.maximum %1316, %1317 : tensor<4x1x1x4x1xf32>
    %1319 = stablehlo.broadcast_in_dim %1318, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x280xf32>
    %1320 = stablehlo.subtract %1313, %1319 : tensor<4x1x1x4x280xf32>
    %1321 = stablehlo.exponential %1320 : tensor<4x1x1x4x280xf32>
    %1322 = stablehlo.reduce(%1321 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x280xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %1323 = stablehlo.reshape %1322 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %1324 = stablehlo.subtract %1317, %1318 : tensor<4x1x1x4x1xf32>
    %1325 = stablehlo.exponential %1324 : tensor<4x1x1x4x1xf32>
    %1326 = stablehlo.add %1323, %1325 : tensor<4x1x1x4x1xf32>
    %1327 = stablehlo.broadcast_in_dim %1326, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x280xf32>
    %1328 = stablehlo.divide %1321, %1327 : tensor<4x1x1x4x280xf32>
    %1329 = stablehlo.reshape %1328 : (tensor<4x1x1x4x280xf32>) -> tensor<4x1x4x280xf32>
    %1330 = stablehlo.dot_general %1329, %1303, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<4x1x4x280xf32>, tensor<4x280x24xf32>) -> tensor<4x1x4x24xf32>
    %1331 = stablehlo.slice %1330 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1332 = stablehlo.slice %1330 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1333 = stablehlo.multiply %1332, %207 : tensor<4x1x4x12xf32>
    %1334 = stablehlo.reshape %1333 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %1335 = stablehlo.slice %1334 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %1336 = stablehlo.broadcast_in_dim %1335, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %1337 = stablehlo.multiply %1336, %536 : tensor<4x1x4x6x2xf32>
    %1338 = stablehlo.slice %1334 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %1339 = stablehlo.broadcast_in_dim %1338, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %1340 = stablehlo.multiply %1339, %541 : tensor<4x1x4x6x2xf32>
    %1341 = stablehlo.add %1337, %1340 : tensor<4x1x4x6x2xf32>
    %1342 = stablehlo.reshape %1341 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %1343 = stablehlo.multiply %1342, %207 : tensor<4x1x4x12xf32>
    %1344 = stablehlo.concatenate %1331, %1343, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %1345 = stablehlo.reshape %model.layers.2.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %1346 = stablehlo.reshape %1344 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %1347 = stablehlo.reshape %1346 : (tensor<4x1x96xf32>) -> tensor<4x1x2x48xf32>
    %1348 = stablehlo.dot_general %1347, %1345, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x4x1x20xf32>
    %1349 = stablehlo.transpose %1348, dims = [1, 2, 0, 3] : (tensor<2x4x1x20xf32>) -> tensor<4x1x2x20xf32>  // model.layers.2.self_attn.o_a_proj
    %1350 = stablehlo.reshape %1349 : (tensor<4x1x2x20xf32>) -> tensor<4x1x40xf32>
    %1351 = stablehlo.reshape %1350 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %1352 = stablehlo.dot_general %1351, %model.layers.2.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<64x40xf32>) -> tensor<4x64xf32>
    %1353 = stablehlo.reshape %1352 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.self_attn.o_b_proj
    %1354 = stablehlo.logistic %1117 : tensor<4x1x3xf32>
    %1355 = stablehlo.multiply %1354, %230 : tensor<4x1x3xf32>
    %1356 = stablehlo.reshape %1123 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %1357 = stablehlo.reduce(%1356 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1358 = stablehlo.reshape %1357 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1359 = stablehlo.broadcast_in_dim %1358, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1360 = stablehlo.subtract %1356, %1359 : tensor<4x1x3x3xf32>
    %1361 = stablehlo.exponential %1360 : tensor<4x1x3x3xf32>
    %1362 = stablehlo.reduce(%1361 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1363 = stablehlo.reshape %1362 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1364 = stablehlo.broadcast_in_dim %1363, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1365 = stablehlo.divide %1361, %1364 : tensor<4x1x3x3xf32>
    %1366 = stablehlo.add %1365, %242 : tensor<4x1x3x3xf32>
    %1367 = stablehlo.reduce(%1366 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1368 = stablehlo.reshape %1367 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1369 = stablehlo.add %1368, %246 : tensor<4x1x1x3xf32>
    %1370 = stablehlo.broadcast_in_dim %1369, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1371 = stablehlo.divide %1366, %1370 : tensor<4x1x3x3xf32>
    %1372 = stablehlo.reduce(%1371 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1373 = stablehlo.reshape %1372 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1374 = stablehlo.add %1373, %252 : tensor<4x1x3x1xf32>
    %1375 = stablehlo.broadcast_in_dim %1374, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1376 = stablehlo.divide %1371, %1375 : tensor<4x1x3x3xf32>
    %1377 = stablehlo.reduce(%1376 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1378 = stablehlo.reshape %1377 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1379 = stablehlo.add %1378, %246 : tensor<4x1x1x3xf32>
    %1380 = stablehlo.broadcast_in_dim %1379, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1381 = stablehlo.divide %1376, %1380 : tensor<4x1x3x3xf32>
    %1382 = stablehlo.reshape %1355 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1383 = stablehlo.reshape %1353 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1384 = stablehlo.broadcast_in_dim %1382, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1385 = stablehlo.broadcast_in_dim %1383, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %1386 = stablehlo.multiply %1384, %1385 : tensor<4x1x3x64xf32>
    %1387 = stablehlo.dot_general %1381, %1087, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %1388 = stablehlo.add %1386, %1387 : tensor<4x1x3x64xf32>
    %1389 = stablehlo.reshape %1388 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %1390 = stablehlo.multiply %1389, %1389 : tensor<4x1x192xf32>
    %1391 = stablehlo.reduce(%1390 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1392 = stablehlo.reshape %1391 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1393 = stablehlo.multiply %1392, %9 : tensor<4x1x1xf32>
    %1394 = stablehlo.add %1393, %11 : tensor<4x1x1xf32>
    %1395 = stablehlo.rsqrt %1394 : tensor<4x1x1xf32>
    %1396 = stablehlo.broadcast_in_dim %1395, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %1397 = stablehlo.multiply %1389, %1396 : tensor<4x1x192xf32>  // model.layers.2.ffn_hc.input_norm
    %1398 = stablehlo.reshape %1397 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %1399 = stablehlo.dot_general %1398, %model.layers.2.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %1400 = stablehlo.reshape %1399 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %1401 = stablehlo.slice %1400 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %1402 = stablehlo.slice %1400 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %1403 = stablehlo.slice %1400 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %1404 = stablehlo.slice %model.layers.2.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1405 = stablehlo.slice %model.layers.2.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1406 = stablehlo.slice %model.layers.2.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1407 = stablehlo.slice %model.layers.2.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1408 = stablehlo.reshape %1407 : (tensor<1xf32>) -> tensor<f32>
    %1409 = stablehlo.broadcast_in_dim %1408, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %1410 = stablehlo.multiply %1401, %1409 : tensor<4x1x3xf32>
    %1411 = stablehlo.broadcast_in_dim %1404, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1412 = stablehlo.add %1410, %1411 : tensor<4x1x3xf32>
    %1413 = stablehlo.slice %model.layers.2.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1414 = stablehlo.reshape %1413 : (tensor<1xf32>) -> tensor<f32>
    %1415 = stablehlo.broadcast_in_dim %1414, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %1416 = stablehlo.multiply %1402, %1415 : tensor<4x1x3xf32>
    %1417 = stablehlo.broadcast_in_dim %1405, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1418 = stablehlo.add %1416, %1417 : tensor<4x1x3xf32>
    %1419 = stablehlo.slice %model.layers.2.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1420 = stablehlo.reshape %1419 : (tensor<1xf32>) -> tensor<f32>
    %1421 = stablehlo.broadcast_in_dim %1420, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %1422 = stablehlo.multiply %1403, %1421 : tensor<4x1x9xf32>
    %1423 = stablehlo.broadcast_in_dim %1406, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %1424 = stablehlo.add %1422, %1423 : tensor<4x1x9xf32>
    %1425 = stablehlo.logistic %1412 : tensor<4x1x3xf32>
    %1426 = stablehlo.add %1425, %44 : tensor<4x1x3xf32>
    %1427 = stablehlo.reshape %1426 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1428 = stablehlo.broadcast_in_dim %1427, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1429 = stablehlo.multiply %1428, %1388 : tensor<4x1x3x64xf32>
    %1430 = stablehlo.reduce(%1429 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1431 = stablehlo.reshape %1430 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1432 = stablehlo.reshape %1431 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1433 = stablehlo.multiply %1432, %1432 : tensor<4x1x64xf32>
    %1434 = stablehlo.reduce(%1433 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1435 = stablehlo.reshape %1434 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1436 = stablehlo.multiply %1435, %55 : tensor<4x1x1xf32>
    %1437 = stablehlo.add %1436, %11 : tensor<4x1x1xf32>
    %1438 = stablehlo.rsqrt %1437 : tensor<4x1x1xf32>
    %1439 = stablehlo.broadcast_in_dim %1438, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1440 = stablehlo.multiply %1432, %1439 : tensor<4x1x64xf32>
    %1441 = stablehlo.broadcast_in_dim %model.layers.2.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1442 = stablehlo.multiply %1440, %1441 : tensor<4x1x64xf32>  // model.layers.2.post_attention_layernorm
    %1443 = stablehlo.reshape %1442 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1444 = stablehlo.dot_general %1443, %model.layers.2.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %1445 = stablehlo.reshape %1444 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.2.mlp.gate
    %1446 = stablehlo.maximum %1445, %325 : tensor<4x1x5xf32>
    %1447 = stablehlo.abs %1445 : tensor<4x1x5xf32>
    %1448 = stablehlo.negate %1447 : tensor<4x1x5xf32>
    %1449 = stablehlo.exponential %1448 : tensor<4x1x5xf32>
    %1450 = stablehlo.log_plus_one %1449 : tensor<4x1x5xf32>
    %1451 = stablehlo.add %1446, %1450 : tensor<4x1x5xf32>
    %1452 = stablehlo.sqrt %1451 : tensor<4x1x5xf32>
    %1453 = stablehlo.broadcast_in_dim %model.layers.2.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<4x1x5xf32>
    %1454 = stablehlo.add %1452, %1453 : tensor<4x1x5xf32>
    %1455 = stablehlo.reshape %1454 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %1456 = stablehlo.reshape %1454 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %1457 = stablehlo.broadcast_in_dim %1456, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %1458 = stablehlo.broadcast_in_dim %1455, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %1459 = stablehlo.compare GT, %1457, %1458 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %1460 = stablehlo.compare EQ, %1457, %1458 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %1461 = stablehlo.and %1460, %972 : tensor<4x1x5x5xi1>
    %1462 = stablehlo.or %1459, %1461 : tensor<4x1x5x5xi1>
    %1463 = stablehlo.select %1462, %975, %976 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %1464 = stablehlo.reduce(%1463 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %1465 = stablehlo.reshape %1464 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %1466 = stablehlo.broadcast_in_dim %1465, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %1467 = stablehlo.compare EQ, %1466, %984 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %1468 = stablehlo.select %1467, %987, %343 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %1469 = stablehlo.reduce(%1468 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %1470 = stablehlo.reshape %1469 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %1471 = stablehlo.reshape %1452 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %1472 = stablehlo.broadcast_in_dim %1471, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %1473 = stablehlo.select %1467, %1472, %343 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %1474 = stablehlo.reduce(%1473 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %1475 = stablehlo.reshape %1470 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %1476 = stablehlo.convert %1475 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %1477 = stablehlo.reduce(%1474 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1478 = stablehlo.reshape %1477 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1479 = stablehlo.add %1478, %348 : tensor<4x1x1xf32>
    %1480 = stablehlo.broadcast_in_dim %1479, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %1481 = stablehlo.divide %1474, %1480 : tensor<4x1x2xf32>
    %1482 = stablehlo.multiply %1481, %352 : tensor<4x1x2xf32>
    %1483 = stablehlo.reshape %1442 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1484 = stablehlo.broadcast_in_dim %1483, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %1485 = stablehlo.reshape %1484 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %1486 = stablehlo.reshape %1476 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %1487 = stablehlo.reshape %1486 : (tensor<8xi32>) -> tensor<8x1xi32>
    %1488 = "stablehlo.gather"(%model.layers.2.mlp.experts.gate_proj, %1487) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %1489 = stablehlo.optimization_barrier %1488 : tensor<8x32x64xf32>
    %1490 = stablehlo.dot_general %1485, %1489, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %1491 = stablehlo.reshape %1490 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %1492 = "stablehlo.gather"(%model.layers.2.mlp.experts.up_proj, %1487) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %1493 = stablehlo.optimization_barrier %1492 : tensor<8x32x64xf32>
    %1494 = stablehlo.dot_general %1485, %1493, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %1495 = stablehlo.reshape %1494 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %1496 = stablehlo.minimum %1491, %367 : tensor<4x1x2x32xf32>
    %1497 = stablehlo.logistic %1496 : tensor<4x1x2x32xf32>
    %1498 = stablehlo.multiply %1496, %1497 : tensor<4x1x2x32xf32>
    %1499 = stablehlo.maximum %1495, %371 : tensor<4x1x2x32xf32>
    %1500 = stablehlo.minimum %1499, %367 : tensor<4x1x2x32xf32>
    %1501 = stablehlo.multiply %1498, %1500 : tensor<4x1x2x32xf32>
    %1502 = stablehlo.reshape %1501 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %1503 = "stablehlo.gather"(%model.layers.2.mlp.experts.down_proj, %1487) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %1504 = stablehlo.optimization_barrier %1503 : tensor<8x64x32xf32>
    %1505 = stablehlo.dot_general %1502, %1504, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %1506 = stablehlo.reshape %1505 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %1507 = stablehlo.reshape %1482 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %1508 = stablehlo.broadcast_in_dim %1507, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %1509 = stablehlo.multiply %1506, %1508 : tensor<4x1x2x64xf32>
    %1510 = stablehlo.reduce(%1509 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1511 = stablehlo.reshape %1510 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1512 = stablehlo.reshape %1511 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.mlp.experts
    %1513 = stablehlo.dot_general %1443, %model.layers.2.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1514 = stablehlo.reshape %1513 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %1515 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %1516 = stablehlo.add %1514, %1515 : tensor<4x1x32xf32>  // model.layers.2.mlp.shared_experts.gate_proj
    %1517 = stablehlo.dot_general %1443, %model.layers.2.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1518 = stablehlo.reshape %1517 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %1519 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %1520 = stablehlo.add %1518, %1519 : tensor<4x1x32xf32>  // model.layers.2.mlp.shared_experts.up_proj
    %1521 = stablehlo.minimum %1516, %394 : tensor<4x1x32xf32>
    %1522 = stablehlo.logistic %1521 : tensor<4x1x32xf32>
    %1523 = stablehlo.multiply %1521, %1522 : tensor<4x1x32xf32>
    %1524 = stablehlo.maximum %1520, %398 : tensor<4x1x32xf32>
    %1525 = stablehlo.minimum %1524, %394 : tensor<4x1x32xf32>
    %1526 = stablehlo.multiply %1523, %1525 : tensor<4x1x32xf32>
    %1527 = stablehlo.reshape %1526 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1528 = stablehlo.dot_general %1527, %model.layers.2.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1529 = stablehlo.reshape %1528 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %1530 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1531 = stablehlo.add %1529, %1530 : tensor<4x1x64xf32>  // model.layers.2.mlp.shared_experts.down_proj
    %1532 = stablehlo.add %1512, %1531 : tensor<4x1x64xf32>
    %1533 = stablehlo.logistic %1418 : tensor<4x1x3xf32>
    %1534 = stablehlo.multiply %1533, %230 : tensor<4x1x3xf32>
    %1535 = stablehlo.reshape %1424 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %1536 = stablehlo.reduce(%1535 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1537 = stablehlo.reshape %1536 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1538 = stablehlo.broadcast_in_dim %1537, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1539 = stablehlo.subtract %1535, %1538 : tensor<4x1x3x3xf32>
    %1540 = stablehlo.exponential %1539 : tensor<4x1x3x3xf32>
    %1541 = stablehlo.reduce(%1540 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1542 = stablehlo.reshape %1541 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1543 = stablehlo.broadcast_in_dim %1542, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1544 = stablehlo.divide %1540, %1543 : tensor<4x1x3x3xf32>
    %1545 = stablehlo.add %1544, %242 : tensor<4x1x3x3xf32>
    %1546 = stablehlo.reduce(%1545 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1547 = stablehlo.reshape %1546 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1548 = stablehlo.add %1547, %246 : tensor<4x1x1x3xf32>
    %1549 = stablehlo.broadcast_in_dim %1548, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1550 = stablehlo.divide %1545, %1549 : tensor<4x1x3x3xf32>
    %1551 = stablehlo.reduce(%1550 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1552 = stablehlo.reshape %1551 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1553 = stablehlo.add %1552, %252 : tensor<4x1x3x1xf32>
    %1554 = stablehlo.broadcast_in_dim %1553, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1555 = stablehlo.divide %1550, %1554 : tensor<4x1x3x3xf32>
    %1556 = stablehlo.reduce(%1555 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1557 = stablehlo.reshape %1556 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1558 = stablehlo.add %1557, %246 : tensor<4x1x1x3xf32>
    %1559 = stablehlo.broadcast_in_dim %1558, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1560 = stablehlo.divide %1555, %1559 : tensor<4x1x3x3xf32>
    %1561 = stablehlo.reshape %1534 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1562 = stablehlo.reshape %1532 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1563 = stablehlo.broadcast_in_dim %1561, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1564 = stablehlo.broadcast_in_dim %1562, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %1565 = stablehlo.multiply %1563, %1564 : tensor<4x1x3x64xf32>
    %1566 = stablehlo.dot_general %1560, %1388, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %1567 = stablehlo.add %1565, %1566 : tensor<4x1x3x64xf32>  // model.layers.2
    %1568 = stablehlo.reshape %1567 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %1569 = stablehlo.multiply %1568, %1568 : tensor<4x1x192xf32>
    %1570 = stablehlo.reduce(%1569 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1571 = stablehlo.reshape %1570 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1572 = stablehlo.multiply %1571, %9 : tensor<4x1x1xf32>
    %1573 = stablehlo.add %1572, %11 : tensor<4x1x1xf32>
    %1574 = stablehlo.rsqrt %1573 : tensor<4x1x1xf32>
    %1575 = stablehlo.broadcast_in_dim %1574, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %1576 = stablehlo.multiply %1568, %1575 : tensor<4x1x192xf32>  // model.hc_head.input_norm
    %1577 = stablehlo.reshape %1576 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %1578 = stablehlo.dot_general %1577, %model.hc_head.hc_fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<3x192xf32>) -> tensor<4x3xf32>
    %1579 = stablehlo.reshape %1578 : (tensor<4x3xf32>) -> tensor<4x1x3xf32>
    %1580 = stablehlo.broadcast_in_dim %model.hc_head.hc_scale, dims = [2] : (tensor<1xf32>) -> tensor<4x1x3xf32>
    %1581 = stablehlo.multiply %1579, %1580 : tensor<4x1x3xf32>
    %1582 = stablehlo.broadcast_in_dim %model.hc_head.hc_base, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1583 = stablehlo.add %1581, %1582 : tensor<4x1x3xf32>
    %1584 = stablehlo.logistic %1583 : tensor<4x1x3xf32>
    %1585 = stablehlo.add %1584, %44 : tensor<4x1x3xf32>
    %1586 = stablehlo.reshape %1585 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1587 = stablehlo.broadcast_in_dim %1586, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1588 = stablehlo.multiply %1587, %1567 : tensor<4x1x3x64xf32>
    %1589 = stablehlo.reduce(%1588 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1590 = stablehlo.reshape %1589 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1591 = stablehlo.reshape %1590 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.hc_head
    %1592 = stablehlo.multiply %1591, %1591 : tensor<4x1x64xf32>
    %1593 = stablehlo.reduce(%1592 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1594 = stablehlo.reshape %1593 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1595 = stablehlo.multiply %1594, %55 : tensor<4x1x1xf32>
    %1596 = stablehlo.add %1595, %11 : tensor<4x1x1xf32>
    %1597 = stablehlo.rsqrt %1596 : tensor<4x1x1xf32>
    %1598 = stablehlo.broadcast_in_dim %1597, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1599 = stablehlo.multiply %1591, %1598 : tensor<4x1x64xf32>
    %1600 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1601 = stablehlo.multiply %1599, %1600 : tensor<4x1x64xf32>  // model.norm
    %1602 = stablehlo.reshape %1601 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1603 = stablehlo.dot_general %1602, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %1604 = stablehlo.reshape %1603 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %1604, %164, %578, %590, %603, %689, %702, %1211, %1223, %1238 : tensor<4x1x311xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x48xf32>, tensor<4x256x1x48xf32>, tensor<4x256x1x32xf32>, tensor<4x256x1x32xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x24xf32>
  }
}
