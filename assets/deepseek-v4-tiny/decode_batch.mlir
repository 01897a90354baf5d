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
    %360 = stablehlo.dot_general %356, %359, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %361 = stablehlo.reshape %360 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %362 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %358) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %363 = stablehlo.dot_general %356, %362, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %364 = stablehlo.reshape %363 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %365 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x2x32xf32>
    %366 = stablehlo.minimum %361, %365 : tensor<4x1x2x32xf32>
    %367 = stablehlo.logistic %366 : tensor<4x1x2x32xf32>
    %368 = stablehlo.multiply %366, %367 : tensor<4x1x2x32xf32>
    %369 = stablehlo.constant dense<-2.00000000e0> : tensor<4x1x2x32xf32>
    %370 = stablehlo.maximum %364, %369 : tensor<4x1x2x32xf32>
    %371 = stablehlo.minimum %370, %365 : tensor<4x1x2x32xf32>
    %372 = stablehlo.multiply %368, %371 : tensor<4x1x2x32xf32>
    %373 = stablehlo.reshape %372 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %374 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %358) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %375 = stablehlo.dot_general %373, %374, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %376 = stablehlo.reshape %375 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %377 = stablehlo.reshape %353 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %379 = stablehlo.multiply %376, %378 : tensor<4x1x2x64xf32>
    %380 = stablehlo.reduce(%379 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %381 = stablehlo.reshape %380 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %382 = stablehlo.reshape %381 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %383 = stablehlo.dot_general %322, %model.layers.0.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %384 = stablehlo.reshape %383 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %385 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %386 = stablehlo.add %384, %385 : tensor<4x1x32xf32>  // model.layers.0.mlp.shared_experts.gate_proj
    %387 = stablehlo.dot_general %322, %model.layers.0.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %388 = stablehlo.reshape %387 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %389 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %390 = stablehlo.add %388, %389 : tensor<4x1x32xf32>  // model.layers.0.mlp.shared_experts.up_proj
    %391 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x32xf32>
    %392 = stablehlo.minimum %386, %391 : tensor<4x1x32xf32>
    %393 = stablehlo.logistic %392 : tensor<4x1x32xf32>
    %394 = stablehlo.multiply %392, %393 : tensor<4x1x32xf32>
    %395 = stablehlo.constant dense<-2.00000000e0> : tensor<4x1x32xf32>
    %396 = stablehlo.maximum %390, %395 : tensor<4x1x32xf32>
    %397 = stablehlo.minimum %396, %391 : tensor<4x1x32xf32>
    %398 = stablehlo.multiply %394, %397 : tensor<4x1x32xf32>
    %399 = stablehlo.reshape %398 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %400 = stablehlo.dot_general %399, %model.layers.0.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %401 = stablehlo.reshape %400 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %402 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %403 = stablehlo.add %401, %402 : tensor<4x1x64xf32>  // model.layers.0.mlp.shared_experts.down_proj
    %404 = stablehlo.add %382, %403 : tensor<4x1x64xf32>
    %405 = stablehlo.logistic %297 : tensor<4x1x3xf32>
    %406 = stablehlo.multiply %405, %230 : tensor<4x1x3xf32>
    %407 = stablehlo.reshape %303 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %408 = stablehlo.reduce(%407 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %409 = stablehlo.reshape %408 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %410 = stablehlo.broadcast_in_dim %409, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %411 = stablehlo.subtract %407, %410 : tensor<4x1x3x3xf32>
    %412 = stablehlo.exponential %411 : tensor<4x1x3x3xf32>
    %413 = stablehlo.reduce(%412 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %414 = stablehlo.reshape %413 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %415 = stablehlo.broadcast_in_dim %414, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %416 = stablehlo.divide %412, %415 : tensor<4x1x3x3xf32>
    %417 = stablehlo.add %416, %242 : tensor<4x1x3x3xf32>
    %418 = stablehlo.reduce(%417 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %419 = stablehlo.reshape %418 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %420 = stablehlo.add %419, %246 : tensor<4x1x1x3xf32>
    %421 = stablehlo.broadcast_in_dim %420, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %422 = stablehlo.divide %417, %421 : tensor<4x1x3x3xf32>
    %423 = stablehlo.reduce(%422 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %424 = stablehlo.reshape %423 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %425 = stablehlo.add %424, %252 : tensor<4x1x3x1xf32>
    %426 = stablehlo.broadcast_in_dim %425, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %427 = stablehlo.divide %422, %426 : tensor<4x1x3x3xf32>
    %428 = stablehlo.reduce(%427 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %429 = stablehlo.reshape %428 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %430 = stablehlo.add %429, %246 : tensor<4x1x1x3xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %432 = stablehlo.divide %427, %431 : tensor<4x1x3x3xf32>
    %433 = stablehlo.reshape %406 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %434 = stablehlo.reshape %404 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %435 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %436 = stablehlo.broadcast_in_dim %434, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %437 = stablehlo.multiply %435, %436 : tensor<4x1x3x64xf32>
    %438 = stablehlo.dot_general %432, %267, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %439 = stablehlo.add %437, %438 : tensor<4x1x3x64xf32>  // model.layers.0
    %440 = stablehlo.reshape %439 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %441 = stablehlo.multiply %440, %440 : tensor<4x1x192xf32>
    %442 = stablehlo.reduce(%441 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %444 = stablehlo.multiply %443, %9 : tensor<4x1x1xf32>
    %445 = stablehlo.add %444, %11 : tensor<4x1x1xf32>
    %446 = stablehlo.rsqrt %445 : tensor<4x1x1xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %448 = stablehlo.multiply %440, %447 : tensor<4x1x192xf32>  // model.layers.1.attn_hc.input_norm
    %449 = stablehlo.reshape %448 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %450 = stablehlo.dot_general %449, %model.layers.1.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %451 = stablehlo.reshape %450 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %452 = stablehlo.slice %451 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %453 = stablehlo.slice %451 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %454 = stablehlo.slice %451 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %455 = stablehlo.slice %model.layers.1.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %456 = stablehlo.slice %model.layers.1.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %457 = stablehlo.slice %model.layers.1.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %458 = stablehlo.slice %model.layers.1.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %459 = stablehlo.reshape %458 : (tensor<1xf32>) -> tensor<f32>
    %460 = stablehlo.broadcast_in_dim %459, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %461 = stablehlo.multiply %452, %460 : tensor<4x1x3xf32>
    %462 = stablehlo.broadcast_in_dim %455, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %463 = stablehlo.add %461, %462 : tensor<4x1x3xf32>
    %464 = stablehlo.slice %model.layers.1.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %465 = stablehlo.reshape %464 : (tensor<1xf32>) -> tensor<f32>
    %466 = stablehlo.broadcast_in_dim %465, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %467 = stablehlo.multiply %453, %466 : tensor<4x1x3xf32>
    %468 = stablehlo.broadcast_in_dim %456, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %469 = stablehlo.add %467, %468 : tensor<4x1x3xf32>
    %470 = stablehlo.slice %model.layers.1.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %471 = stablehlo.reshape %470 : (tensor<1xf32>) -> tensor<f32>
    %472 = stablehlo.broadcast_in_dim %471, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %473 = stablehlo.multiply %454, %472 : tensor<4x1x9xf32>
    %474 = stablehlo.broadcast_in_dim %457, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %475 = stablehlo.add %473, %474 : tensor<4x1x9xf32>
    %476 = stablehlo.logistic %463 : tensor<4x1x3xf32>
    %477 = stablehlo.add %476, %44 : tensor<4x1x3xf32>
    %478 = stablehlo.reshape %477 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %479 = stablehlo.broadcast_in_dim %478, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %480 = stablehlo.multiply %479, %439 : tensor<4x1x3x64xf32>
    %481 = stablehlo.reduce(%480 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %482 = stablehlo.reshape %481 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %483 = stablehlo.reshape %482 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %484 = stablehlo.multiply %483, %483 : tensor<4x1x64xf32>
    %485 = stablehlo.reduce(%484 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %486 = stablehlo.reshape %485 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %487 = stablehlo.multiply %486, %55 : tensor<4x1x1xf32>
    %488 = stablehlo.add %487, %11 : tensor<4x1x1xf32>
    %489 = stablehlo.rsqrt %488 : tensor<4x1x1xf32>
    %490 = stablehlo.broadcast_in_dim %489, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %491 = stablehlo.multiply %483, %490 : tensor<4x1x64xf32>
    %492 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %493 = stablehlo.multiply %491, %492 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %494 = stablehlo.reshape %493 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %495 = stablehlo.dot_general %494, %model.layers.1.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %496 = stablehlo.reshape %495 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %497 = stablehlo.multiply %496, %496 : tensor<4x1x40xf32>
    %498 = stablehlo.reduce(%497 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %499 = stablehlo.reshape %498 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %500 = stablehlo.multiply %499, %69 : tensor<4x1x1xf32>
    %501 = stablehlo.add %500, %11 : tensor<4x1x1xf32>
    %502 = stablehlo.rsqrt %501 : tensor<4x1x1xf32>
    %503 = stablehlo.broadcast_in_dim %502, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %504 = stablehlo.multiply %496, %503 : tensor<4x1x40xf32>
    %505 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %506 = stablehlo.multiply %504, %505 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_norm
    %507 = stablehlo.reshape %506 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %508 = stablehlo.dot_general %507, %model.layers.1.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<96x40xf32>) -> tensor<4x96xf32>
    %509 = stablehlo.reshape %508 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_b_proj
    %510 = stablehlo.reshape %509 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %511 = stablehlo.multiply %510, %510 : tensor<4x1x4x24xf32>
    %512 = stablehlo.reduce(%511 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %513 = stablehlo.reshape %512 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %514 = stablehlo.multiply %513, %84 : tensor<4x1x4x1xf32>
    %515 = stablehlo.add %514, %86 : tensor<4x1x4x1xf32>
    %516 = stablehlo.rsqrt %515 : tensor<4x1x4x1xf32>
    %517 = stablehlo.broadcast_in_dim %516, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %518 = stablehlo.multiply %510, %517 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.query
    %519 = stablehlo.slice %518 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %520 = stablehlo.slice %518 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %521 = "stablehlo.gather"(%rope.compress, %96) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %522 = stablehlo.reshape %521 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %523 = stablehlo.slice %522 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %524 = stablehlo.negate %523 : tensor<4x1x1x6xf32>
    %525 = stablehlo.slice %522 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %526 = stablehlo.concatenate %524, %525, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %527 = stablehlo.reshape %520 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %528 = stablehlo.transpose %522, dims = [0, 1, 3, 2] : (tensor<4x1x2x6xf32>) -> tensor<4x1x6x2xf32>
    %529 = stablehlo.transpose %526, dims = [0, 1, 3, 2] : (tensor<4x1x2x6xf32>) -> tensor<4x1x6x2xf32>
    %530 = stablehlo.slice %527 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %531 = stablehlo.reshape %528 : (tensor<4x1x6x2xf32>) -> tensor<4x1x1x6x2xf32>
    %532 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %533 = stablehlo.broadcast_in_dim %531, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x4x6x2xf32>
    %534 = stablehlo.multiply %532, %533 : tensor<4x1x4x6x2xf32>
    %535 = stablehlo.slice %527 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %536 = stablehlo.reshape %529 : (tensor<4x1x6x2xf32>) -> tensor<4x1x1x6x2xf32>
    %537 = stablehlo.broadcast_in_dim %535, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %538 = stablehlo.broadcast_in_dim %536, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x4x6x2xf32>
    %539 = stablehlo.multiply %537, %538 : tensor<4x1x4x6x2xf32>
    %540 = stablehlo.add %534, %539 : tensor<4x1x4x6x2xf32>
    %541 = stablehlo.reshape %540 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %542 = stablehlo.concatenate %519, %541, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %543 = stablehlo.dot_general %494, %model.layers.1.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %544 = stablehlo.reshape %543 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.1.self_attn.kv_proj
    %545 = stablehlo.multiply %544, %544 : tensor<4x1x24xf32>
    %546 = stablehlo.reduce(%545 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x24xf32>, tensor<f32>) -> tensor<4x1xf32>
    %547 = stablehlo.reshape %546 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %548 = stablehlo.multiply %547, %124 : tensor<4x1x1xf32>
    %549 = stablehlo.add %548, %11 : tensor<4x1x1xf32>
    %550 = stablehlo.rsqrt %549 : tensor<4x1x1xf32>
    %551 = stablehlo.broadcast_in_dim %550, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x24xf32>
    %552 = stablehlo.multiply %544, %551 : tensor<4x1x24xf32>
    %553 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %554 = stablehlo.multiply %552, %553 : tensor<4x1x24xf32>  // model.layers.1.self_attn.kv_norm
    %555 = stablehlo.reshape %554 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %556 = stablehlo.slice %555 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %557 = stablehlo.slice %555 [0:4, 0:1, 0:1, 12:24] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %558 = stablehlo.reshape %557 : (tensor<4x1x1x12xf32>) -> tensor<4x1x1x6x2xf32>
    %559 = stablehlo.slice %558 [0:4, 0:1, 0:1, 0:6, 0:1] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %560 = stablehlo.broadcast_in_dim %559, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %561 = stablehlo.multiply %560, %531 : tensor<4x1x1x6x2xf32>
    %562 = stablehlo.slice %558 [0:4, 0:1, 0:1, 0:6, 1:2] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %563 = stablehlo.broadcast_in_dim %562, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %564 = stablehlo.multiply %563, %536 : tensor<4x1x1x6x2xf32>
    %565 = stablehlo.add %561, %564 : tensor<4x1x1x6x2xf32>
    %566 = stablehlo.reshape %565 : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x12xf32>
    %567 = stablehlo.concatenate %556, %566, dim = 3 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x1x24xf32>
    %568 = stablehlo.slice %567 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %569 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %568, %145, %147, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %570 = stablehlo.slice %567 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %571 = stablehlo.dynamic_update_slice %569, %570, %150, %152, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %572 = stablehlo.slice %567 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %573 = stablehlo.dynamic_update_slice %571, %572, %155, %157, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %574 = stablehlo.slice %567 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %575 = stablehlo.dynamic_update_slice %573, %574, %160, %162, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %576 = stablehlo.reshape %575 : (tensor<4x256x1x24xf32>) -> tensor<4x256x24xf32>
    %577 = stablehlo.dot_general %494, %model.layers.1.self_attn.compressor.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %578 = stablehlo.reshape %577 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.compressor.kv_proj
    %579 = stablehlo.reshape %578 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %580 = stablehlo.slice %579 [0:1, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %581 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.kv_proj_cache, %580, %145, %147, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %582 = stablehlo.slice %579 [1:2, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %583 = stablehlo.dynamic_update_slice %581, %582, %150, %152, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %584 = stablehlo.slice %579 [2:3, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %585 = stablehlo.dynamic_update_slice %583, %584, %155, %157, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %586 = stablehlo.slice %579 [3:4, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %587 = stablehlo.dynamic_update_slice %585, %586, %160, %162, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %588 = stablehlo.reshape %587 : (tensor<4x256x1x48xf32>) -> tensor<4x256x48xf32>
    %589 = stablehlo.reshape %588 : (tensor<4x256x48xf32>) -> tensor<4x64x4x48xf32>
    %590 = stablehlo.dot_general %494, %model.layers.1.self_attn.compressor.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %591 = stablehlo.reshape %590 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.compressor.gate_proj
    %592 = stablehlo.reshape %591 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %593 = stablehlo.slice %592 [0:1, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %594 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.gate_proj_cache, %593, %145, %147, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %595 = stablehlo.slice %592 [1:2, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %596 = stablehlo.dynamic_update_slice %594, %595, %150, %152, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %597 = stablehlo.slice %592 [2:3, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %598 = stablehlo.dynamic_update_slice %596, %597, %155, %157, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %599 = stablehlo.slice %592 [3:4, 0:1, 0:1, 0:48] : (tensor<4x1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %600 = stablehlo.dynamic_update_slice %598, %599, %160, %162, %145, %145 : (tensor<4x256x1x48xf32>, tensor<1x1x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x48xf32>
    %601 = stablehlo.reshape %600 : (tensor<4x256x1x48xf32>) -> tensor<4x256x48xf32>
    %602 = stablehlo.reshape %601 : (tensor<4x256x48xf32>) -> tensor<4x64x4x48xf32>
    %603 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<4x48xf32>) -> tensor<4x64x4x48xf32>
    %604 = stablehlo.add %602, %603 : tensor<4x64x4x48xf32>
    %605 = stablehlo.slice %589 [0:4, 0:64, 0:4, 0:24] : (tensor<4x64x4x48xf32>) -> tensor<4x64x4x24xf32>
    %606 = stablehlo.slice %589 [0:4, 0:64, 0:4, 24:48] : (tensor<4x64x4x48xf32>) -> tensor<4x64x4x24xf32>
    %607 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x4x24xf32>
    %608 = stablehlo.concatenate %607, %605, dim = 1 : (tensor<4x1x4x24xf32>, tensor<4x64x4x24xf32>) -> tensor<4x65x4x24xf32>
    %609 = stablehlo.slice %608 [0:4, 0:64, 0:4, 0:24] : (tensor<4x65x4x24xf32>) -> tensor<4x64x4x24xf32>
    %610 = stablehlo.concatenate %609, %606, dim = 2 : (tensor<4x64x4x24xf32>, tensor<4x64x4x24xf32>) -> tensor<4x64x8x24xf32>
    %611 = stablehlo.slice %604 [0:4, 0:64, 0:4, 0:24] : (tensor<4x64x4x48xf32>) -> tensor<4x64x4x24xf32>
    %612 = stablehlo.slice %604 [0:4, 0:64, 0:4, 24:48] : (tensor<4x64x4x48xf32>) -> tensor<4x64x4x24xf32>
    %613 = stablehlo.constant dense<0xFF800000> : tensor<4x1x4x24xf32>
    %614 = stablehlo.concatenate %613, %611, dim = 1 : (tensor<4x1x4x24xf32>, tensor<4x64x4x24xf32>) -> tensor<4x65x4x24xf32>
    %615 = stablehlo.slice %614 [0:4, 0:64, 0:4, 0:24] : (tensor<4x65x4x24xf32>) -> tensor<4x64x4x24xf32>
    %616 = stablehlo.concatenate %615, %612, dim = 2 : (tensor<4x64x4x24xf32>, tensor<4x64x4x24xf32>) -> tensor<4x64x8x24xf32>
    %617 = stablehlo.reduce(%616 init: %186) applies stablehlo.maximum across dimensions = [2] : (tensor<4x64x8x24xf32>, tensor<f32>) -> tensor<4x64x24xf32>
    %618 = stablehlo.reshape %617 : (tensor<4x64x24xf32>) -> tensor<4x64x1x24xf32>
    %619 = stablehlo.broadcast_in_dim %618, dims = [0, 1, 2, 3] : (tensor<4x64x1x24xf32>) -> tensor<4x64x8x24xf32>
    %620 = stablehlo.subtract %616, %619 : tensor<4x64x8x24xf32>
    %621 = stablehlo.exponential %620 : tensor<4x64x8x24xf32>
    %622 = stablehlo.reduce(%621 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x64x8x24xf32>, tensor<f32>) -> tensor<4x64x24xf32>
    %623 = stablehlo.reshape %622 : (tensor<4x64x24xf32>) -> tensor<4x64x1x24xf32>
    %624 = stablehlo.broadcast_in_dim %623, dims = [0, 1, 2, 3] : (tensor<4x64x1x24xf32>) -> tensor<4x64x8x24xf32>
    %625 = stablehlo.divide %621, %624 : tensor<4x64x8x24xf32>
    %626 = stablehlo.multiply %610, %625 : tensor<4x64x8x24xf32>
    %627 = stablehlo.reduce(%626 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x64x8x24xf32>, tensor<f32>) -> tensor<4x64x24xf32>
    %628 = stablehlo.reshape %627 : (tensor<4x64x24xf32>) -> tensor<4x64x1x24xf32>
    %629 = stablehlo.multiply %628, %628 : tensor<4x64x1x24xf32>
    %630 = stablehlo.reduce(%629 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x64x1x24xf32>, tensor<f32>) -> tensor<4x64x1xf32>
    %631 = stablehlo.reshape %630 : (tensor<4x64x1xf32>) -> tensor<4x64x1x1xf32>
    %632 = stablehlo.constant dense<4.16666679e-2> : tensor<4x64x1x1xf32>
    %633 = stablehlo.multiply %631, %632 : tensor<4x64x1x1xf32>
    %634 = stablehlo.constant dense<1.00000005e-3> : tensor<4x64x1x1xf32>
    %635 = stablehlo.add %633, %634 : tensor<4x64x1x1xf32>
    %636 = stablehlo.rsqrt %635 : tensor<4x64x1x1xf32>
    %637 = stablehlo.broadcast_in_dim %636, dims = [0, 1, 2, 3] : (tensor<4x64x1x1xf32>) -> tensor<4x64x1x24xf32>
    %638 = stablehlo.multiply %628, %637 : tensor<4x64x1x24xf32>  // model.layers.1.self_attn.compressor.pooled
    %639 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<4x64x1x24xf32>
    %640 = stablehlo.multiply %638, %639 : tensor<4x64x1x24xf32>
    %641 = stablehlo.iota dim = 0 : tensor<64xi32>
    %642 = stablehlo.constant dense<4> : tensor<64xi32>
    %643 = stablehlo.multiply %641, %642 : tensor<64xi32>
    %644 = stablehlo.broadcast_in_dim %643, dims = [1] : (tensor<64xi32>) -> tensor<4x64xi32>
    %645 = stablehlo.slice %640 [0:4, 0:64, 0:1, 0:12] : (tensor<4x64x1x24xf32>) -> tensor<4x64x1x12xf32>
    %646 = stablehlo.slice %640 [0:4, 0:64, 0:1, 12:24] : (tensor<4x64x1x24xf32>) -> tensor<4x64x1x12xf32>
    %647 = stablehlo.reshape %644 : (tensor<4x64xi32>) -> tensor<256x1xi32>
    %648 = "stablehlo.gather"(%rope.compress, %647) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<256x1xi32>) -> tensor<256x2x6xf32>
    %649 = stablehlo.reshape %648 : (tensor<256x2x6xf32>) -> tensor<4x64x2x6xf32>
    %650 = stablehlo.slice %649 [0:4, 0:64, 1:2, 0:6] : (tensor<4x64x2x6xf32>) -> tensor<4x64x1x6xf32>
    %651 = stablehlo.negate %650 : tensor<4x64x1x6xf32>
    %652 = stablehlo.slice %649 [0:4, 0:64, 0:1, 0:6] : (tensor<4x64x2x6xf32>) -> tensor<4x64x1x6xf32>
    %653 = stablehlo.concatenate %651, %652, dim = 2 : (tensor<4x64x1x6xf32>, tensor<4x64x1x6xf32>) -> tensor<4x64x2x6xf32>
    %654 = stablehlo.reshape %646 : (tensor<4x64x1x12xf32>) -> tensor<4x64x1x6x2xf32>
    %655 = stablehlo.transpose %649, dims = [0, 1, 3, 2] : (tensor<4x64x2x6xf32>) -> tensor<4x64x6x2xf32>
    %656 = stablehlo.transpose %653, dims = [0, 1, 3, 2] : (tensor<4x64x2x6xf32>) -> tensor<4x64x6x2xf32>
    %657 = stablehlo.slice %654 [0:4, 0:64, 0:1, 0:6, 0:1] : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x6x1xf32>
    %658 = stablehlo.reshape %655 : (tensor<4x64x6x2xf32>) -> tensor<4x64x1x6x2xf32>
    %659 = stablehlo.broadcast_in_dim %657, dims = [0, 1, 2, 3, 4] : (tensor<4x64x1x6x1xf32>) -> tensor<4x64x1x6x2xf32>
    %660 = stablehlo.multiply %659, %658 : tensor<4x64x1x6x2xf32>
    %661 = stablehlo.slice %654 [0:4, 0:64, 0:1, 0:6, 1:2] : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x6x1xf32>
    %662 = stablehlo.reshape %656 : (tensor<4x64x6x2xf32>) -> tensor<4x64x1x6x2xf32>
    %663 = stablehlo.broadcast_in_dim %661, dims = [0, 1, 2, 3, 4] : (tensor<4x64x1x6x1xf32>) -> tensor<4x64x1x6x2xf32>
    %664 = stablehlo.multiply %663, %662 : tensor<4x64x1x6x2xf32>
    %665 = stablehlo.add %660, %664 : tensor<4x64x1x6x2xf32>
    %666 = stablehlo.reshape %665 : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x12xf32>
    %667 = stablehlo.concatenate %645, %666, dim = 3 : (tensor<4x64x1x12xf32>, tensor<4x64x1x12xf32>) -> tensor<4x64x1x24xf32>
    %668 = stablehlo.reshape %667 : (tensor<4x64x1x24xf32>) -> tensor<4x64x24xf32>
    %669 = stablehlo.constant dense<1> : tensor<64xi32>
    %670 = stablehlo.add %641, %669 : tensor<64xi32>
    %671 = stablehlo.multiply %670, %642 : tensor<64xi32>
    %672 = stablehlo.subtract %671, %669 : tensor<64xi32>
    %673 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x64xi32>
    %674 = stablehlo.broadcast_in_dim %672, dims = [2] : (tensor<64xi32>) -> tensor<4x1x64xi32>
    %675 = stablehlo.compare GE, %673, %674 : (tensor<4x1x64xi32>, tensor<4x1x64xi32>) -> tensor<4x1x64xi1>
    %676 = stablehlo.dot_general %494, %model.layers.1.self_attn.compressor.indexer.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %677 = stablehlo.reshape %676 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.self_attn.compressor.indexer.kv_proj
    %678 = stablehlo.reshape %677 : (tensor<4x1x32xf32>) -> tensor<4x1x1x32xf32>
    %679 = stablehlo.slice %678 [0:1, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %680 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.kv_proj_cache, %679, %145, %147, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %681 = stablehlo.slice %678 [1:2, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %682 = stablehlo.dynamic_update_slice %680, %681, %150, %152, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %683 = stablehlo.slice %678 [2:3, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %684 = stablehlo.dynamic_update_slice %682, %683, %155, %157, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %685 = stablehlo.slice %678 [3:4, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %686 = stablehlo.dynamic_update_slice %684, %685, %160, %162, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %687 = stablehlo.reshape %686 : (tensor<4x256x1x32xf32>) -> tensor<4x256x32xf32>
    %688 = stablehlo.reshape %687 : (tensor<4x256x32xf32>) -> tensor<4x64x4x32xf32>
    %689 = stablehlo.dot_general %494, %model.layers.1.self_attn.compressor.indexer.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %690 = stablehlo.reshape %689 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>  // model.layers.1.self_attn.compressor.indexer.gate_proj
    %691 = stablehlo.reshape %690 : (tensor<4x1x32xf32>) -> tensor<4x1x1x32xf32>
    %692 = stablehlo.slice %691 [0:1, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %693 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.gate_proj_cache, %692, %145, %147, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %694 = stablehlo.slice %691 [1:2, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %695 = stablehlo.dynamic_update_slice %693, %694, %150, %152, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %696 = stablehlo.slice %691 [2:3, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %697 = stablehlo.dynamic_update_slice %695, %696, %155, %157, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %698 = stablehlo.slice %691 [3:4, 0:1, 0:1, 0:32] : (tensor<4x1x1x32xf32>) -> tensor<1x1x1x32xf32>
    %699 = stablehlo.dynamic_update_slice %697, %698, %160, %162, %145, %145 : (tensor<4x256x1x32xf32>, tensor<1x1x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x32xf32>
    %700 = stablehlo.reshape %699 : (tensor<4x256x1x32xf32>) -> tensor<4x256x32xf32>
    %701 = stablehlo.reshape %700 : (tensor<4x256x32xf32>) -> tensor<4x64x4x32xf32>
    %702 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.position_bias, dims = [2, 3] : (tensor<4x32xf32>) -> tensor<4x64x4x32xf32>
    %703 = stablehlo.add %701, %702 : tensor<4x64x4x32xf32>
    %704 = stablehlo.slice %688 [0:4, 0:64, 0:4, 0:16] : (tensor<4x64x4x32xf32>) -> tensor<4x64x4x16xf32>
    %705 = stablehlo.slice %688 [0:4, 0:64, 0:4, 16:32] : (tensor<4x64x4x32xf32>) -> tensor<4x64x4x16xf32>
    %706 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x4x16xf32>
    %707 = stablehlo.concatenate %706, %704, dim = 1 : (tensor<4x1x4x16xf32>, tensor<4x64x4x16xf32>) -> tensor<4x65x4x16xf32>
    %708 = stablehlo.slice %707 [0:4, 0:64, 0:4, 0:16] : (tensor<4x65x4x16xf32>) -> tensor<4x64x4x16xf32>
    %709 = stablehlo.concatenate %708, %705, dim = 2 : (tensor<4x64x4x16xf32>, tensor<4x64x4x16xf32>) -> tensor<4x64x8x16xf32>
    %710 = stablehlo.slice %703 [0:4, 0:64, 0:4, 0:16] : (tensor<4x64x4x32xf32>) -> tensor<4x64x4x16xf32>
    %711 = stablehlo.slice %703 [0:4, 0:64, 0:4, 16:32] : (tensor<4x64x4x32xf32>) -> tensor<4x64x4x16xf32>
    %712 = stablehlo.constant dense<0xFF800000> : tensor<4x1x4x16xf32>
    %713 = stablehlo.concatenate %712, %710, dim = 1 : (tensor<4x1x4x16xf32>, tensor<4x64x4x16xf32>) -> tensor<4x65x4x16xf32>
    %714 = stablehlo.slice %713 [0:4, 0:64, 0:4, 0:16] : (tensor<4x65x4x16xf32>) -> tensor<4x64x4x16xf32>
    %715 = stablehlo.concatenate %714, %711, dim = 2 : (tensor<4x64x4x16xf32>, tensor<4x64x4x16xf32>) -> tensor<4x64x8x16xf32>
    %716 = stablehlo.reduce(%715 init: %186) applies stablehlo.maximum across dimensions = [2] : (tensor<4x64x8x16xf32>, tensor<f32>) -> tensor<4x64x16xf32>
    %717 = stablehlo.reshape %716 : (tensor<4x64x16xf32>) -> tensor<4x64x1x16xf32>
    %718 = stablehlo.broadcast_in_dim %717, dims = [0, 1, 2, 3] : (tensor<4x64x1x16xf32>) -> tensor<4x64x8x16xf32>
    %719 = stablehlo.subtract %715, %718 : tensor<4x64x8x16xf32>
    %720 = stablehlo.exponential %719 : tensor<4x64x8x16xf32>
    %721 = stablehlo.reduce(%720 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x64x8x16xf32>, tensor<f32>) -> tensor<4x64x16xf32>
    %722 = stablehlo.reshape %721 : (tensor<4x64x16xf32>) -> tensor<4x64x1x16xf32>
    %723 = stablehlo.broadcast_in_dim %722, dims = [0, 1, 2, 3] : (tensor<4x64x1x16xf32>) -> tensor<4x64x8x16xf32>
    %724 = stablehlo.divide %720, %723 : tensor<4x64x8x16xf32>
    %725 = stablehlo.multiply %709, %724 : tensor<4x64x8x16xf32>
    %726 = stablehlo.reduce(%725 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x64x8x16xf32>, tensor<f32>) -> tensor<4x64x16xf32>
    %727 = stablehlo.reshape %726 : (tensor<4x64x16xf32>) -> tensor<4x64x1x16xf32>
    %728 = stablehlo.multiply %727, %727 : tensor<4x64x1x16xf32>
    %729 = stablehlo.reduce(%728 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x64x1x16xf32>, tensor<f32>) -> tensor<4x64x1xf32>
    %730 = stablehlo.reshape %729 : (tensor<4x64x1xf32>) -> tensor<4x64x1x1xf32>
    %731 = stablehlo.constant dense<6.25000000e-2> : tensor<4x64x1x1xf32>
    %732 = stablehlo.multiply %730, %731 : tensor<4x64x1x1xf32>
    %733 = stablehlo.add %732, %634 : tensor<4x64x1x1xf32>
    %734 = stablehlo.rsqrt %733 : tensor<4x64x1x1xf32>
    %735 = stablehlo.broadcast_in_dim %734, dims = [0, 1, 2, 3] : (tensor<4x64x1x1xf32>) -> tensor<4x64x1x16xf32>
    %736 = stablehlo.multiply %727, %735 : tensor<4x64x1x16xf32>  // model.layers.1.self_attn.compressor.indexer.pooled
    %737 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.kv_norm.weight, dims = [3] : (tensor<16xf32>) -> tensor<4x64x1x16xf32>
    %738 = stablehlo.multiply %736, %737 : tensor<4x64x1x16xf32>
    %739 = stablehlo.slice %738 [0:4, 0:64, 0:1, 0:4] : (tensor<4x64x1x16xf32>) -> tensor<4x64x1x4xf32>
    %740 = stablehlo.slice %738 [0:4, 0:64, 0:1, 4:16] : (tensor<4x64x1x16xf32>) -> tensor<4x64x1x12xf32>
    %741 = stablehlo.reshape %740 : (tensor<4x64x1x12xf32>) -> tensor<4x64x1x6x2xf32>
    %742 = stablehlo.slice %741 [0:4, 0:64, 0:1, 0:6, 0:1] : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x6x1xf32>
    %743 = stablehlo.broadcast_in_dim %742, dims = [0, 1, 2, 3, 4] : (tensor<4x64x1x6x1xf32>) -> tensor<4x64x1x6x2xf32>
    %744 = stablehlo.multiply %743, %658 : tensor<4x64x1x6x2xf32>
    %745 = stablehlo.slice %741 [0:4, 0:64, 0:1, 0:6, 1:2] : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x6x1xf32>
    %746 = stablehlo.broadcast_in_dim %745, dims = [0, 1, 2, 3, 4] : (tensor<4x64x1x6x1xf32>) -> tensor<4x64x1x6x2xf32>
    %747 = stablehlo.multiply %746, %662 : tensor<4x64x1x6x2xf32>
    %748 = stablehlo.add %744, %747 : tensor<4x64x1x6x2xf32>
    %749 = stablehlo.reshape %748 : (tensor<4x64x1x6x2xf32>) -> tensor<4x64x1x12xf32>
    %750 = stablehlo.concatenate %739, %749, dim = 3 : (tensor<4x64x1x4xf32>, tensor<4x64x1x12xf32>) -> tensor<4x64x1x16xf32>
    %751 = stablehlo.reshape %750 : (tensor<4x64x1x16xf32>) -> tensor<4x64x16xf32>
    %752 = stablehlo.dot_general %507, %model.layers.1.self_attn.compressor.indexer.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<224x40xf32>) -> tensor<4x224xf32>
    %753 = stablehlo.reshape %752 : (tensor<4x224xf32>) -> tensor<4x1x224xf32>  // model.layers.1.self_attn.compressor.indexer.q_b_proj
    %754 = stablehlo.reshape %753 : (tensor<4x1x224xf32>) -> tensor<4x1x14x16xf32>
    %755 = stablehlo.slice %754 [0:4, 0:1, 0:14, 0:4] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x4xf32>
    %756 = stablehlo.slice %754 [0:4, 0:1, 0:14, 4:16] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x12xf32>
    %757 = stablehlo.reshape %756 : (tensor<4x1x14x12xf32>) -> tensor<4x1x14x6x2xf32>
    %758 = stablehlo.slice %757 [0:4, 0:1, 0:14, 0:6, 0:1] : (tensor<4x1x14x6x2xf32>) -> tensor<4x1x14x6x1xf32>
    %759 = stablehlo.broadcast_in_dim %758, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x6x1xf32>) -> tensor<4x1x14x6x2xf32>
    %760 = stablehlo.broadcast_in_dim %531, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x14x6x2xf32>
    %761 = stablehlo.multiply %759, %760 : tensor<4x1x14x6x2xf32>
    %762 = stablehlo.slice %757 [0:4, 0:1, 0:14, 0:6, 1:2] : (tensor<4x1x14x6x2xf32>) -> tensor<4x1x14x6x1xf32>
    %763 = stablehlo.broadcast_in_dim %762, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x6x1xf32>) -> tensor<4x1x14x6x2xf32>
    %764 = stablehlo.broadcast_in_dim %536, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x14x6x2xf32>
    %765 = stablehlo.multiply %763, %764 : tensor<4x1x14x6x2xf32>
    %766 = stablehlo.add %761, %765 : tensor<4x1x14x6x2xf32>
    %767 = stablehlo.reshape %766 : (tensor<4x1x14x6x2xf32>) -> tensor<4x1x14x12xf32>
    %768 = stablehlo.concatenate %755, %767, dim = 3 : (tensor<4x1x14x4xf32>, tensor<4x1x14x12xf32>) -> tensor<4x1x14x16xf32>
    %769 = stablehlo.dot_general %768, %751, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<4x1x14x16xf32>, tensor<4x64x16xf32>) -> tensor<4x1x14x64xf32>
    %770 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x14x64xf32>
    %771 = stablehlo.maximum %769, %770 : tensor<4x1x14x64xf32>
    %772 = stablehlo.constant dense<4.00000000e0> : tensor<4x1x14x64xf32>
    %773 = stablehlo.divide %771, %772 : tensor<4x1x14x64xf32>
    %774 = stablehlo.dot_general %494, %model.layers.1.self_attn.compressor.indexer.scorer.weights_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<14x64xf32>) -> tensor<4x14xf32>
    %775 = stablehlo.reshape %774 : (tensor<4x14xf32>) -> tensor<4x1x14xf32>  // model.layers.1.self_attn.compressor.indexer.scorer.weights_proj
    %776 = stablehlo.constant dense<3.74165750e0> : tensor<4x1x14xf32>
    %777 = stablehlo.divide %775, %776 : tensor<4x1x14xf32>
    %778 = stablehlo.reshape %777 : (tensor<4x1x14xf32>) -> tensor<4x1x14x1xf32>
    %779 = stablehlo.broadcast_in_dim %778, dims = [0, 1, 2, 3] : (tensor<4x1x14x1xf32>) -> tensor<4x1x14x64xf32>
    %780 = stablehlo.multiply %773, %779 : tensor<4x1x14x64xf32>
    %781 = stablehlo.reduce(%780 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x14x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %782 = stablehlo.reshape %781 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %783 = stablehlo.reshape %782 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %784 = stablehlo.constant dense<0xFF800000> : tensor<4x1x64xf32>
    %785 = stablehlo.select %675, %783, %784 : (tensor<4x1x64xi1>, tensor<4x1x64xf32>, tensor<4x1x64xf32>) -> tensor<4x1x64xf32>
    %786 = stablehlo.reshape %785 : (tensor<4x1x64xf32>) -> tensor<4x1x64x1xf32>
    %787 = stablehlo.reshape %785 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %788 = stablehlo.broadcast_in_dim %787, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x64x64xf32>
    %789 = stablehlo.broadcast_in_dim %786, dims = [0, 1, 2, 3] : (tensor<4x1x64x1xf32>) -> tensor<4x1x64x64xf32>
    %790 = stablehlo.compare GT, %788, %789 : (tensor<4x1x64x64xf32>, tensor<4x1x64x64xf32>) -> tensor<4x1x64x64xi1>
    %791 = stablehlo.compare EQ, %788, %789 : (tensor<4x1x64x64xf32>, tensor<4x1x64x64xf32>) -> tensor<4x1x64x64xi1>
    %792 = stablehlo.reshape %641 : (tensor<64xi32>) -> tensor<64x1xi32>
    %793 = stablehlo.broadcast_in_dim %641, dims = [1] : (tensor<64xi32>) -> tensor<64x64xi32>
    %794 = stablehlo.broadcast_in_dim %792, dims = [0, 1] : (tensor<64x1xi32>) -> tensor<64x64xi32>
    %795 = stablehlo.compare LT, %793, %794 : (tensor<64x64xi32>, tensor<64x64xi32>) -> tensor<64x64xi1>
    %796 = stablehlo.broadcast_in_dim %795, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<4x1x64x64xi1>
    %797 = stablehlo.and %791, %796 : tensor<4x1x64x64xi1>
    %798 = stablehlo.or %790, %797 : tensor<4x1x64x64xi1>
    %799 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %800 = stablehlo.broadcast_in_dim %799, dims = [] : (tensor<f32>) -> tensor<4x1x64x64xf32>
    %801 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x64x64xf32>
    %802 = stablehlo.select %798, %800, %801 : (tensor<4x1x64x64xi1>, tensor<4x1x64x64xf32>, tensor<4x1x64x64xf32>) -> tensor<4x1x64x64xf32>
    %803 = stablehlo.reduce(%802 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x64x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %804 = stablehlo.constant dense<5.00000000e0> : tensor<4x1x64xf32>
    %805 = stablehlo.compare LT, %803, %804 : (tensor<4x1x64xf32>, tensor<4x1x64xf32>) -> tensor<4x1x64xi1>
    %806 = stablehlo.and %805, %675 : tensor<4x1x64xi1>
    %807 = stablehlo.concatenate %576, %668, dim = 1 : (tensor<4x256x24xf32>, tensor<4x64x24xf32>) -> tensor<4x320x24xf32>
    %808 = stablehlo.concatenate %175, %806, dim = 2 : (tensor<4x1x256xi1>, tensor<4x1x64xi1>) -> tensor<4x1x320xi1>
    %809 = stablehlo.dot_general %542, %807, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<4x1x4x24xf32>, tensor<4x320x24xf32>) -> tensor<4x1x4x320xf32>
    %810 = stablehlo.constant dense<4.89897966e0> : tensor<4x1x4x320xf32>
    %811 = stablehlo.divide %809, %810 : tensor<4x1x4x320xf32>
    %812 = stablehlo.reshape %811 : (tensor<4x1x4x320xf32>) -> tensor<4x1x1x4x320xf32>
    %813 = stablehlo.reshape %808 : (tensor<4x1x320xi1>) -> tensor<4x1x1x320xi1>
    %814 = stablehlo.reshape %813 : (tensor<4x1x1x320xi1>) -> tensor<4x1x1x1x320xi1>
    %815 = stablehlo.constant dense<0xFF800000> : tensor<4x1x1x4x320xf32>
    %816 = stablehlo.broadcast_in_dim %814, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x320xi1>) -> tensor<4x1x1x4x320xi1>
    %817 = stablehlo.select %816, %812, %815 : (tensor<4x1x1x4x320xi1>, tensor<4x1x1x4x320xf32>, tensor<4x1x1x4x320xf32>) -> tensor<4x1x1x4x320xf32>
    %818 = stablehlo.reshape %model.layers.1.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %819 = stablehlo.reduce(%817 init: %186) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x320xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %820 = stablehlo.reshape %819 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %821 = stablehlo.broadcast_in_dim %818, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<4x1x1x4x1xf32>
    %822 = stablehlo.maximum %820, %821 : tensor<4x1x1x4x1xf32>
    %823 = stablehlo.broadcast_in_dim %822, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x320xf32>
    %824 = stablehlo.subtract %817, %823 : tensor<4x1x1x4x320xf32>
    %825 = stablehlo.exponential %824 : tensor<4x1x1x4x320xf32>
    %826 = stablehlo.reduce(%825 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x320xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %827 = stablehlo.reshape %826 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %828 = stablehlo.subtract %821, %822 : tensor<4x1x1x4x1xf32>
    %829 = stablehlo.exponential %828 : tensor<4x1x1x4x1xf32>
    %830 = stablehlo.add %827, %829 : tensor<4x1x1x4x1xf32>
    %831 = stablehlo.broadcast_in_dim %830, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x320xf32>
    %832 = stablehlo.divide %825, %831 : tensor<4x1x1x4x320xf32>
    %833 = stablehlo.reshape %832 : (tensor<4x1x1x4x320xf32>) -> tensor<4x1x4x320xf32>
    %834 = stablehlo.dot_general %833, %807, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<4x1x4x320xf32>, tensor<4x320x24xf32>) -> tensor<4x1x4x24xf32>
    %835 = stablehlo.slice %834 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %836 = stablehlo.slice %834 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %837 = stablehlo.multiply %836, %207 : tensor<4x1x4x12xf32>
    %838 = stablehlo.reshape %837 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %839 = stablehlo.slice %838 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %840 = stablehlo.broadcast_in_dim %839, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %841 = stablehlo.multiply %840, %533 : tensor<4x1x4x6x2xf32>
    %842 = stablehlo.slice %838 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %843 = stablehlo.broadcast_in_dim %842, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %844 = stablehlo.multiply %843, %538 : tensor<4x1x4x6x2xf32>
    %845 = stablehlo.add %841, %844 : tensor<4x1x4x6x2xf32>
    %846 = stablehlo.reshape %845 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %847 = stablehlo.multiply %846, %207 : tensor<4x1x4x12xf32>
    %848 = stablehlo.concatenate %835, %847, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %849 = stablehlo.reshape %model.layers.1.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %850 = stablehlo.reshape %848 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %851 = stablehlo.reshape %850 : (tensor<4x1x96xf32>) -> tensor<4x1x2x48xf32>
    %852 = stablehlo.dot_general %851, %849, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x4x1x20xf32>
    %853 = stablehlo.transpose %852, dims = [1, 2, 0, 3] : (tensor<2x4x1x20xf32>) -> tensor<4x1x2x20xf32>  // model.layers.1.self_attn.o_a_proj
    %854 = stablehlo.reshape %853 : (tensor<4x1x2x20xf32>) -> tensor<4x1x40xf32>
    %855 = stablehlo.reshape %854 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %856 = stablehlo.dot_general %855, %model.layers.1.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<64x40xf32>) -> tensor<4x64xf32>
    %857 = stablehlo.reshape %856 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_b_proj
    %858 = stablehlo.logistic %469 : tensor<4x1x3xf32>
    %859 = stablehlo.multiply %858, %230 : tensor<4x1x3xf32>
    %860 = stablehlo.reshape %475 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %861 = stablehlo.reduce(%860 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %862 = stablehlo.reshape %861 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %863 = stablehlo.broadcast_in_dim %862, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %864 = stablehlo.subtract %860, %863 : tensor<4x1x3x3xf32>
    %865 = stablehlo.exponential %864 : tensor<4x1x3x3xf32>
    %866 = stablehlo.reduce(%865 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %867 = stablehlo.reshape %866 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %868 = stablehlo.broadcast_in_dim %867, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %869 = stablehlo.divide %865, %868 : tensor<4x1x3x3xf32>
    %870 = stablehlo.add %869, %242 : tensor<4x1x3x3xf32>
    %871 = stablehlo.reduce(%870 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %872 = stablehlo.reshape %871 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %873 = stablehlo.add %872, %246 : tensor<4x1x1x3xf32>
    %874 = stablehlo.broadcast_in_dim %873, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %875 = stablehlo.divide %870, %874 : tensor<4x1x3x3xf32>
    %876 = stablehlo.reduce(%875 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %877 = stablehlo.reshape %876 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %878 = stablehlo.add %877, %252 : tensor<4x1x3x1xf32>
    %879 = stablehlo.broadcast_in_dim %878, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %880 = stablehlo.divide %875, %879 : tensor<4x1x3x3xf32>
    %881 = stablehlo.reduce(%880 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %882 = stablehlo.reshape %881 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %883 = stablehlo.add %882, %246 : tensor<4x1x1x3xf32>
    %884 = stablehlo.broadcast_in_dim %883, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %885 = stablehlo.divide %880, %884 : tensor<4x1x3x3xf32>
    %886 = stablehlo.reshape %859 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %887 = stablehlo.reshape %857 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %888 = stablehlo.broadcast_in_dim %886, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %889 = stablehlo.broadcast_in_dim %887, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %890 = stablehlo.multiply %888, %889 : tensor<4x1x3x64xf32>
    %891 = stablehlo.dot_general %885, %439, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %892 = stablehlo.add %890, %891 : tensor<4x1x3x64xf32>
    %893 = stablehlo.reshape %892 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %894 = stablehlo.multiply %893, %893 : tensor<4x1x192xf32>
    %895 = stablehlo.reduce(%894 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %896 = stablehlo.reshape %895 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %897 = stablehlo.multiply %896, %9 : tensor<4x1x1xf32>
    %898 = stablehlo.add %897, %11 : tensor<4x1x1xf32>
    %899 = stablehlo.rsqrt %898 : tensor<4x1x1xf32>
    %900 = stablehlo.broadcast_in_dim %899, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %901 = stablehlo.multiply %893, %900 : tensor<4x1x192xf32>  // model.layers.1.ffn_hc.input_norm
    %902 = stablehlo.reshape %901 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %903 = stablehlo.dot_general %902, %model.layers.1.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %904 = stablehlo.reshape %903 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %905 = stablehlo.slice %904 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %906 = stablehlo.slice %904 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %907 = stablehlo.slice %904 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %908 = stablehlo.slice %model.layers.1.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %909 = stablehlo.slice %model.layers.1.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %910 = stablehlo.slice %model.layers.1.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %911 = stablehlo.slice %model.layers.1.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %912 = stablehlo.reshape %911 : (tensor<1xf32>) -> tensor<f32>
    %913 = stablehlo.broadcast_in_dim %912, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %914 = stablehlo.multiply %905, %913 : tensor<4x1x3xf32>
    %915 = stablehlo.broadcast_in_dim %908, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %916 = stablehlo.add %914, %915 : tensor<4x1x3xf32>
    %917 = stablehlo.slice %model.layers.1.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %918 = stablehlo.reshape %917 : (tensor<1xf32>) -> tensor<f32>
    %919 = stablehlo.broadcast_in_dim %918, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %920 = stablehlo.multiply %906, %919 : tensor<4x1x3xf32>
    %921 = stablehlo.broadcast_in_dim %909, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %922 = stablehlo.add %920, %921 : tensor<4x1x3xf32>
    %923 = stablehlo.slice %model.layers.1.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %924 = stablehlo.reshape %923 : (tensor<1xf32>) -> tensor<f32>
    %925 = stablehlo.broadcast_in_dim %924, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %926 = stablehlo.multiply %907, %925 : tensor<4x1x9xf32>
    %927 = stablehlo.broadcast_in_dim %910, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %928 = stablehlo.add %926, %927 : tensor<4x1x9xf32>
    %929 = stablehlo.logistic %916 : tensor<4x1x3xf32>
    %930 = stablehlo.add %929, %44 : tensor<4x1x3xf32>
    %931 = stablehlo.reshape %930 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %932 = stablehlo.broadcast_in_dim %931, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %933 = stablehlo.multiply %932, %892 : tensor<4x1x3x64xf32>
    %934 = stablehlo.reduce(%933 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %935 = stablehlo.reshape %934 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %936 = stablehlo.reshape %935 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %937 = stablehlo.multiply %936, %936 : tensor<4x1x64xf32>
    %938 = stablehlo.reduce(%937 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %939 = stablehlo.reshape %938 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %940 = stablehlo.multiply %939, %55 : tensor<4x1x1xf32>
    %941 = stablehlo.add %940, %11 : tensor<4x1x1xf32>
    %942 = stablehlo.rsqrt %941 : tensor<4x1x1xf32>
    %943 = stablehlo.broadcast_in_dim %942, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %944 = stablehlo.multiply %936, %943 : tensor<4x1x64xf32>
    %945 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %946 = stablehlo.multiply %944, %945 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %947 = stablehlo.reshape %946 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %948 = stablehlo.dot_general %947, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %949 = stablehlo.reshape %948 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.mlp.gate
    %950 = stablehlo.maximum %949, %325 : tensor<4x1x5xf32>
    %951 = stablehlo.abs %949 : tensor<4x1x5xf32>
    %952 = stablehlo.negate %951 : tensor<4x1x5xf32>
    %953 = stablehlo.exponential %952 : tensor<4x1x5xf32>
    %954 = stablehlo.log_plus_one %953 : tensor<4x1x5xf32>
    %955 = stablehlo.add %950, %954 : tensor<4x1x5xf32>
    %956 = stablehlo.sqrt %955 : tensor<4x1x5xf32>
    %957 = stablehlo.broadcast_in_dim %model.layers.1.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<4x1x5xf32>
    %958 = stablehlo.add %956, %957 : tensor<4x1x5xf32>
    %959 = stablehlo.reshape %958 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %960 = stablehlo.reshape %958 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %961 = stablehlo.broadcast_in_dim %960, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %962 = stablehlo.broadcast_in_dim %959, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %963 = stablehlo.compare GT, %961, %962 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %964 = stablehlo.compare EQ, %961, %962 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %965 = stablehlo.reshape %337 : (tensor<5xi32>) -> tensor<5x1xi32>
    %966 = stablehlo.broadcast_in_dim %337, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %967 = stablehlo.broadcast_in_dim %965, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %968 = stablehlo.compare LT, %966, %967 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %969 = stablehlo.broadcast_in_dim %968, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %970 = stablehlo.and %964, %969 : tensor<4x1x5x5xi1>
    %971 = stablehlo.or %963, %970 : tensor<4x1x5x5xi1>
    %972 = stablehlo.broadcast_in_dim %799, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %973 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %974 = stablehlo.select %971, %972, %973 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %975 = stablehlo.reduce(%974 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %976 = stablehlo.reshape %975 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %977 = stablehlo.iota dim = 0 : tensor<2xi32>
    %978 = stablehlo.convert %977 : (tensor<2xi32>) -> tensor<2xf32>
    %979 = stablehlo.reshape %978 : (tensor<2xf32>) -> tensor<2x1xf32>
    %980 = stablehlo.broadcast_in_dim %976, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %981 = stablehlo.broadcast_in_dim %979, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x5xf32>
    %982 = stablehlo.compare EQ, %980, %981 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %983 = stablehlo.convert %337 : (tensor<5xi32>) -> tensor<5xf32>
    %984 = stablehlo.broadcast_in_dim %983, dims = [3] : (tensor<5xf32>) -> tensor<4x1x2x5xf32>
    %985 = stablehlo.select %982, %984, %343 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %986 = stablehlo.reduce(%985 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %987 = stablehlo.reshape %986 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %988 = stablehlo.reshape %956 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %989 = stablehlo.broadcast_in_dim %988, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %990 = stablehlo.select %982, %989, %343 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %991 = stablehlo.reduce(%990 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %992 = stablehlo.reshape %987 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %993 = stablehlo.convert %992 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %994 = stablehlo.reduce(%991 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %995 = stablehlo.reshape %994 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %996 = stablehlo.add %995, %348 : tensor<4x1x1xf32>
    %997 = stablehlo.broadcast_in_dim %996, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %998 = stablehlo.divide %991, %997 : tensor<4x1x2xf32>
    %999 = stablehlo.multiply %998, %352 : tensor<4x1x2xf32>
    %1000 = stablehlo.reshape %946 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1001 = stablehlo.broadcast_in_dim %1000, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %1002 = stablehlo.reshape %1001 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %1003 = stablehlo.reshape %993 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %1004 = stablehlo.reshape %1003 : (tensor<8xi32>) -> tensor<8x1xi32>
    %1005 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %1004) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %1006 = stablehlo.dot_general %1002, %1005, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %1007 = stablehlo.reshape %1006 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %1008 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %1004) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %1009 = stablehlo.dot_general %1002, %1008, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %1010 = stablehlo.reshape %1009 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %1011 = stablehlo.minimum %1007, %365 : tensor<4x1x2x32xf32>
    %1012 = stablehlo.logistic %1011 : tensor<4x1x2x32xf32>
    %1013 = stablehlo.multiply %1011, %1012 : tensor<4x1x2x32xf32>
    %1014 = stablehlo.maximum %1010, %369 : tensor<4x1x2x32xf32>
    %1015 = stablehlo.minimum %1014, %365 : tensor<4x1x2x32xf32>
    %1016 = stablehlo.multiply %1013, %1015 : tensor<4x1x2x32xf32>
    %1017 = stablehlo.reshape %1016 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %1018 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %1004) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %1019 = stablehlo.dot_general %1017, %1018, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %1020 = stablehlo.reshape %1019 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %1021 = stablehlo.reshape %999 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %1022 = stablehlo.broadcast_in_dim %1021, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %1023 = stablehlo.multiply %1020, %1022 : tensor<4x1x2x64xf32>
    %1024 = stablehlo.reduce(%1023 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1025 = stablehlo.reshape %1024 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1026 = stablehlo.reshape %1025 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %1027 = stablehlo.dot_general %947, %model.layers.1.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1028 = stablehlo.reshape %1027 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %1029 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %1030 = stablehlo.add %1028, %1029 : tensor<4x1x32xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %1031 = stablehlo.dot_general %947, %model.layers.1.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1032 = stablehlo.reshape %1031 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %1033 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %1034 = stablehlo.add %1032, %1033 : tensor<4x1x32xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %1035 = stablehlo.minimum %1030, %391 : tensor<4x1x32xf32>
    %1036 = stablehlo.logistic %1035 : tensor<4x1x32xf32>
    %1037 = stablehlo.multiply %1035, %1036 : tensor<4x1x32xf32>
    %1038 = stablehlo.maximum %1034, %395 : tensor<4x1x32xf32>
    %1039 = stablehlo.minimum %1038, %391 : tensor<4x1x32xf32>
    %1040 = stablehlo.multiply %1037, %1039 : tensor<4x1x32xf32>
    %1041 = stablehlo.reshape %1040 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1042 = stablehlo.dot_general %1041, %model.layers.1.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1043 = stablehlo.reshape %1042 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %1044 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1045 = stablehlo.add %1043, %1044 : tensor<4x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %1046 = stablehlo.add %1026, %1045 : tensor<4x1x64xf32>
    %1047 = stablehlo.logistic %922 : tensor<4x1x3xf32>
    %1048 = stablehlo.multiply %1047, %230 : tensor<4x1x3xf32>
    %1049 = stablehlo.reshape %928 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %1050 = stablehlo.reduce(%1049 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1051 = stablehlo.reshape %1050 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1052 = stablehlo.broadcast_in_dim %1051, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1053 = stablehlo.subtract %1049, %1052 : tensor<4x1x3x3xf32>
    %1054 = stablehlo.exponential %1053 : tensor<4x1x3x3xf32>
    %1055 = stablehlo.reduce(%1054 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1056 = stablehlo.reshape %1055 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1057 = stablehlo.broadcast_in_dim %1056, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1058 = stablehlo.divide %1054, %1057 : tensor<4x1x3x3xf32>
    %1059 = stablehlo.add %1058, %242 : tensor<4x1x3x3xf32>
    %1060 = stablehlo.reduce(%1059 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1061 = stablehlo.reshape %1060 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1062 = stablehlo.add %1061, %246 : tensor<4x1x1x3xf32>
    %1063 = stablehlo.broadcast_in_dim %1062, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1064 = stablehlo.divide %1059, %1063 : tensor<4x1x3x3xf32>
    %1065 = stablehlo.reduce(%1064 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1066 = stablehlo.reshape %1065 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1067 = stablehlo.add %1066, %252 : tensor<4x1x3x1xf32>
    %1068 = stablehlo.broadcast_in_dim %1067, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1069 = stablehlo.divide %1064, %1068 : tensor<4x1x3x3xf32>
    %1070 = stablehlo.reduce(%1069 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1071 = stablehlo.reshape %1070 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1072 = stablehlo.add %1071, %246 : tensor<4x1x1x3xf32>
    %1073 = stablehlo.broadcast_in_dim %1072, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1074 = stablehlo.divide %1069, %1073 : tensor<4x1x3x3xf32>
    %1075 = stablehlo.reshape %1048 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1076 = stablehlo.reshape %1046 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1077 = stablehlo.broadcast_in_dim %1075, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1078 = stablehlo.broadcast_in_dim %1076, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %1079 = stablehlo.multiply %1077, %1078 : tensor<4x1x3x64xf32>
    %1080 = stablehlo.dot_general %1074, %892, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %1081 = stablehlo.add %1079, %1080 : tensor<4x1x3x64xf32>  // model.layers.1
    %1082 = stablehlo.reshape %1081 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %1083 = stablehlo.multiply %1082, %1082 : tensor<4x1x192xf32>
    %1084 = stablehlo.reduce(%1083 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1085 = stablehlo.reshape %1084 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1086 = stablehlo.multiply %1085, %9 : tensor<4x1x1xf32>
    %1087 = stablehlo.add %1086, %11 : tensor<4x1x1xf32>
    %1088 = stablehlo.rsqrt %1087 : tensor<4x1x1xf32>
    %1089 = stablehlo.broadcast_in_dim %1088, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %1090 = stablehlo.multiply %1082, %1089 : tensor<4x1x192xf32>  // model.layers.2.attn_hc.input_norm
    %1091 = stablehlo.reshape %1090 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %1092 = stablehlo.dot_general %1091, %model.layers.2.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %1093 = stablehlo.reshape %1092 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %1094 = stablehlo.slice %1093 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %1095 = stablehlo.slice %1093 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %1096 = stablehlo.slice %1093 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %1097 = stablehlo.slice %model.layers.2.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1098 = stablehlo.slice %model.layers.2.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1099 = stablehlo.slice %model.layers.2.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1100 = stablehlo.slice %model.layers.2.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1101 = stablehlo.reshape %1100 : (tensor<1xf32>) -> tensor<f32>
    %1102 = stablehlo.broadcast_in_dim %1101, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %1103 = stablehlo.multiply %1094, %1102 : tensor<4x1x3xf32>
    %1104 = stablehlo.broadcast_in_dim %1097, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1105 = stablehlo.add %1103, %1104 : tensor<4x1x3xf32>
    %1106 = stablehlo.slice %model.layers.2.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1107 = stablehlo.reshape %1106 : (tensor<1xf32>) -> tensor<f32>
    %1108 = stablehlo.broadcast_in_dim %1107, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %1109 = stablehlo.multiply %1095, %1108 : tensor<4x1x3xf32>
    %1110 = stablehlo.broadcast_in_dim %1098, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1111 = stablehlo.add %1109, %1110 : tensor<4x1x3xf32>
    %1112 = stablehlo.slice %model.layers.2.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1113 = stablehlo.reshape %1112 : (tensor<1xf32>) -> tensor<f32>
    %1114 = stablehlo.broadcast_in_dim %1113, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %1115 = stablehlo.multiply %1096, %1114 : tensor<4x1x9xf32>
    %1116 = stablehlo.broadcast_in_dim %1099, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %1117 = stablehlo.add %1115, %1116 : tensor<4x1x9xf32>
    %1118 = stablehlo.logistic %1105 : tensor<4x1x3xf32>
    %1119 = stablehlo.add %1118, %44 : tensor<4x1x3xf32>
    %1120 = stablehlo.reshape %1119 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1121 = stablehlo.broadcast_in_dim %1120, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1122 = stablehlo.multiply %1121, %1081 : tensor<4x1x3x64xf32>
    %1123 = stablehlo.reduce(%1122 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1124 = stablehlo.reshape %1123 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1125 = stablehlo.reshape %1124 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1126 = stablehlo.multiply %1125, %1125 : tensor<4x1x64xf32>
    %1127 = stablehlo.reduce(%1126 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1128 = stablehlo.reshape %1127 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1129 = stablehlo.multiply %1128, %55 : tensor<4x1x1xf32>
    %1130 = stablehlo.add %1129, %11 : tensor<4x1x1xf32>
    %1131 = stablehlo.rsqrt %1130 : tensor<4x1x1xf32>
    %1132 = stablehlo.broadcast_in_dim %1131, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1133 = stablehlo.multiply %1125, %1132 : tensor<4x1x64xf32>
    %1134 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1135 = stablehlo.multiply %1133, %1134 : tensor<4x1x64xf32>  // model.layers.2.input_layernorm
    %1136 = stablehlo.reshape %1135 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1137 = stablehlo.dot_general %1136, %model.layers.2.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %1138 = stablehlo.reshape %1137 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.2.self_attn.q_a_proj
    %1139 = stablehlo.multiply %1138, %1138 : tensor<4x1x40xf32>
    %1140 = stablehlo.reduce(%1139 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1141 = stablehlo.reshape %1140 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1142 = stablehlo.multiply %1141, %69 : tensor<4x1x1xf32>
    %1143 = stablehlo.add %1142, %11 : tensor<4x1x1xf32>
    %1144 = stablehlo.rsqrt %1143 : tensor<4x1x1xf32>
    %1145 = stablehlo.broadcast_in_dim %1144, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %1146 = stablehlo.multiply %1138, %1145 : tensor<4x1x40xf32>
    %1147 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %1148 = stablehlo.multiply %1146, %1147 : tensor<4x1x40xf32>  // model.layers.2.self_attn.q_a_norm
    %1149 = stablehlo.reshape %1148 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %1150 = stablehlo.dot_general %1149, %model.layers.2.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<96x40xf32>) -> tensor<4x96xf32>
    %1151 = stablehlo.reshape %1150 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.2.self_attn.q_b_proj
    %1152 = stablehlo.reshape %1151 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %1153 = stablehlo.multiply %1152, %1152 : tensor<4x1x4x24xf32>
    %1154 = stablehlo.reduce(%1153 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %1155 = stablehlo.reshape %1154 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %1156 = stablehlo.multiply %1155, %84 : tensor<4x1x4x1xf32>
    %1157 = stablehlo.add %1156, %86 : tensor<4x1x4x1xf32>
    %1158 = stablehlo.rsqrt %1157 : tensor<4x1x4x1xf32>
    %1159 = stablehlo.broadcast_in_dim %1158, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %1160 = stablehlo.multiply %1152, %1159 : tensor<4x1x4x24xf32>  // model.layers.2.self_attn.query
    %1161 = stablehlo.slice %1160 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1162 = stablehlo.slice %1160 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1163 = stablehlo.reshape %1162 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %1164 = stablehlo.slice %1163 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %1165 = stablehlo.broadcast_in_dim %1164, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %1166 = stablehlo.multiply %1165, %533 : tensor<4x1x4x6x2xf32>
    %1167 = stablehlo.slice %1163 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %1168 = stablehlo.broadcast_in_dim %1167, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %1169 = stablehlo.multiply %1168, %538 : tensor<4x1x4x6x2xf32>
    %1170 = stablehlo.add %1166, %1169 : tensor<4x1x4x6x2xf32>
    %1171 = stablehlo.reshape %1170 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %1172 = stablehlo.concatenate %1161, %1171, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %1173 = stablehlo.dot_general %1136, %model.layers.2.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %1174 = stablehlo.reshape %1173 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.kv_proj
    %1175 = stablehlo.multiply %1174, %1174 : tensor<4x1x24xf32>
    %1176 = stablehlo.reduce(%1175 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x24xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1177 = stablehlo.reshape %1176 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1178 = stablehlo.multiply %1177, %124 : tensor<4x1x1xf32>
    %1179 = stablehlo.add %1178, %11 : tensor<4x1x1xf32>
    %1180 = stablehlo.rsqrt %1179 : tensor<4x1x1xf32>
    %1181 = stablehlo.broadcast_in_dim %1180, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x24xf32>
    %1182 = stablehlo.multiply %1174, %1181 : tensor<4x1x24xf32>
    %1183 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %1184 = stablehlo.multiply %1182, %1183 : tensor<4x1x24xf32>  // model.layers.2.self_attn.kv_norm
    %1185 = stablehlo.reshape %1184 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %1186 = stablehlo.slice %1185 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %1187 = stablehlo.slice %1185 [0:4, 0:1, 0:1, 12:24] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %1188 = stablehlo.reshape %1187 : (tensor<4x1x1x12xf32>) -> tensor<4x1x1x6x2xf32>
    %1189 = stablehlo.slice %1188 [0:4, 0:1, 0:1, 0:6, 0:1] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %1190 = stablehlo.broadcast_in_dim %1189, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %1191 = stablehlo.multiply %1190, %531 : tensor<4x1x1x6x2xf32>
    %1192 = stablehlo.slice %1188 [0:4, 0:1, 0:1, 0:6, 1:2] : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x6x1xf32>
    %1193 = stablehlo.broadcast_in_dim %1192, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x6x1xf32>) -> tensor<4x1x1x6x2xf32>
    %1194 = stablehlo.multiply %1193, %536 : tensor<4x1x1x6x2xf32>
    %1195 = stablehlo.add %1191, %1194 : tensor<4x1x1x6x2xf32>
    %1196 = stablehlo.reshape %1195 : (tensor<4x1x1x6x2xf32>) -> tensor<4x1x1x12xf32>
    %1197 = stablehlo.concatenate %1186, %1196, dim = 3 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x1x24xf32>
    %1198 = stablehlo.slice %1197 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1199 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %1198, %145, %147, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1200 = stablehlo.slice %1197 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1201 = stablehlo.dynamic_update_slice %1199, %1200, %150, %152, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1202 = stablehlo.slice %1197 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1203 = stablehlo.dynamic_update_slice %1201, %1202, %155, %157, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1204 = stablehlo.slice %1197 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1205 = stablehlo.dynamic_update_slice %1203, %1204, %160, %162, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1206 = stablehlo.reshape %1205 : (tensor<4x256x1x24xf32>) -> tensor<4x256x24xf32>
    %1207 = stablehlo.dot_general %1136, %model.layers.2.self_attn.compressor.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %1208 = stablehlo.reshape %1207 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.compressor.kv_proj
    %1209 = stablehlo.reshape %1208 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %1210 = stablehlo.slice %1209 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1211 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.kv_proj_cache, %1210, %145, %147, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1212 = stablehlo.slice %1209 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1213 = stablehlo.dynamic_update_slice %1211, %1212, %150, %152, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1214 = stablehlo.slice %1209 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1215 = stablehlo.dynamic_update_slice %1213, %1214, %155, %157, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1216 = stablehlo.slice %1209 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1217 = stablehlo.dynamic_update_slice %1215, %1216, %160, %162, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1218 = stablehlo.reshape %1217 : (tensor<4x256x1x24xf32>) -> tensor<4x256x24xf32>
    %1219 = stablehlo.constant dense<0.00000000e0> : tensor<4x8x24xf32>
    %1220 = stablehlo.concatenate %1218, %1219, dim = 1 : (tensor<4x256x24xf32>, tensor<4x8x24xf32>) -> tensor<4x264x24xf32>
    %1221 = stablehlo.reshape %1220 : (tensor<4x264x24xf32>) -> tensor<4x24x11x24xf32>
    %1222 = stablehlo.dot_general %1136, %model.layers.2.self_attn.compressor.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %1223 = stablehlo.reshape %1222 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.compressor.gate_proj
    %1224 = stablehlo.reshape %1223 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %1225 = stablehlo.slice %1224 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1226 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.gate_proj_cache, %1225, %145, %147, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1227 = stablehlo.slice %1224 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1228 = stablehlo.dynamic_update_slice %1226, %1227, %150, %152, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1229 = stablehlo.slice %1224 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1230 = stablehlo.dynamic_update_slice %1228, %1229, %155, %157, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1231 = stablehlo.slice %1224 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %1232 = stablehlo.dynamic_update_slice %1230, %1231, %160, %162, %145, %145 : (tensor<4x256x1x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x256x1x24xf32>
    %1233 = stablehlo.reshape %1232 : (tensor<4x256x1x24xf32>) -> tensor<4x256x24xf32>
    %1234 = stablehlo.concatenate %1233, %1219, dim = 1 : (tensor<4x256x24xf32>, tensor<4x8x24xf32>) -> tensor<4x264x24xf32>
    %1235 = stablehlo.reshape %1234 : (tensor<4x264x24xf32>) -> tensor<4x24x11x24xf32>
    %1236 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<11x24xf32>) -> tensor<4x24x11x24xf32>
    %1237 = stablehlo.add %1235, %1236 : tensor<4x24x11x24xf32>
    %1238 = stablehlo.reduce(%1237 init: %186) applies stablehlo.maximum across dimensions = [2] : (tensor<4x24x11x24xf32>, tensor<f32>) -> tensor<4x24x24xf32>
    %1239 = stablehlo.reshape %1238 : (tensor<4x24x24xf32>) -> tensor<4x24x1x24xf32>
    %1240 = stablehlo.broadcast_in_dim %1239, dims = [0, 1, 2, 3] : (tensor<4x24x1x24xf32>) -> tensor<4x24x11x24xf32>
    %1241 = stablehlo.subtract %1237, %1240 : tensor<4x24x11x24xf32>
    %1242 = stablehlo.exponential %1241 : tensor<4x24x11x24xf32>
    %1243 = stablehlo.reduce(%1242 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x24x11x24xf32>, tensor<f32>) -> tensor<4x24x24xf32>
    %1244 = stablehlo.reshape %1243 : (tensor<4x24x24xf32>) -> tensor<4x24x1x24xf32>
    %1245 = stablehlo.broadcast_in_dim %1244, dims = [0, 1, 2, 3] : (tensor<4x24x1x24xf32>) -> tensor<4x24x11x24xf32>
    %1246 = stablehlo.divide %1242, %1245 : tensor<4x24x11x24xf32>
    %1247 = stablehlo.multiply %1221, %1246 : tensor<4x24x11x24xf32>
    %1248 = stablehlo.reduce(%1247 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x24x11x24xf32>, tensor<f32>) -> tensor<4x24x24xf32>
    %1249 = stablehlo.reshape %1248 : (tensor<4x24x24xf32>) -> tensor<4x24x1x24xf32>
    %1250 = stablehlo.multiply %1249, %1249 : tensor<4x24x1x24xf32>
    %1251 = stablehlo.reduce(%1250 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x24x1x24xf32>, tensor<f32>) -> tensor<4x24x1xf32>
    %1252 = stablehlo.reshape %1251 : (tensor<4x24x1xf32>) -> tensor<4x24x1x1xf32>
    %1253 = stablehlo.constant dense<4.16666679e-2> : tensor<4x24x1x1xf32>
    %1254 = stablehlo.multiply %1252, %1253 : tensor<4x24x1x1xf32>
    %1255 = stablehlo.constant dense<1.00000005e-3> : tensor<4x24x1x1xf32>
    %1256 = stablehlo.add %1254, %1255 : tensor<4x24x1x1xf32>
    %1257 = stablehlo.rsqrt %1256 : tensor<4x24x1x1xf32>
    %1258 = stablehlo.broadcast_in_dim %1257, dims = [0, 1, 2, 3] : (tensor<4x24x1x1xf32>) -> tensor<4x24x1x24xf32>
    %1259 = stablehlo.multiply %1249, %1258 : tensor<4x24x1x24xf32>  // model.layers.2.self_attn.compressor.pooled
    %1260 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<4x24x1x24xf32>
    %1261 = stablehlo.multiply %1259, %1260 : tensor<4x24x1x24xf32>
    %1262 = stablehlo.iota dim = 0 : tensor<24xi32>
    %1263 = stablehlo.constant dense<11> : tensor<24xi32>
    %1264 = stablehlo.multiply %1262, %1263 : tensor<24xi32>
    %1265 = stablehlo.broadcast_in_dim %1264, dims = [1] : (tensor<24xi32>) -> tensor<4x24xi32>
    %1266 = stablehlo.slice %1261 [0:4, 0:24, 0:1, 0:12] : (tensor<4x24x1x24xf32>) -> tensor<4x24x1x12xf32>
    %1267 = stablehlo.slice %1261 [0:4, 0:24, 0:1, 12:24] : (tensor<4x24x1x24xf32>) -> tensor<4x24x1x12xf32>
    %1268 = stablehlo.reshape %1265 : (tensor<4x24xi32>) -> tensor<96x1xi32>
    %1269 = "stablehlo.gather"(%rope.compress, %1268) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<96x1xi32>) -> tensor<96x2x6xf32>
    %1270 = stablehlo.reshape %1269 : (tensor<96x2x6xf32>) -> tensor<4x24x2x6xf32>
    %1271 = stablehlo.slice %1270 [0:4, 0:24, 1:2, 0:6] : (tensor<4x24x2x6xf32>) -> tensor<4x24x1x6xf32>
    %1272 = stablehlo.negate %1271 : tensor<4x24x1x6xf32>
    %1273 = stablehlo.slice %1270 [0:4, 0:24, 0:1, 0:6] : (tensor<4x24x2x6xf32>) -> tensor<4x24x1x6xf32>
    %1274 = stablehlo.concatenate %1272, %1273, dim = 2 : (tensor<4x24x1x6xf32>, tensor<4x24x1x6xf32>) -> tensor<4x24x2x6xf32>
    %1275 = stablehlo.reshape %1267 : (tensor<4x24x1x12xf32>) -> tensor<4x24x1x6x2xf32>
    %1276 = stablehlo.transpose %1270, dims = [0, 1, 3, 2] : (tensor<4x24x2x6xf32>) -> tensor<4x24x6x2xf32>
    %1277 = stablehlo.transpose %1274, dims = [0, 1, 3, 2] : (tensor<4x24x2x6xf32>) -> tensor<4x24x6x2xf32>
    %1278 = stablehlo.slice %1275 [0:4, 0:24, 0:1, 0:6, 0:1] : (tensor<4x24x1x6x2xf32>) -> tensor<4x24x1x6x1xf32>
    %1279 = stablehlo.reshape %1276 : (tensor<4x24x6x2xf32>) -> tensor<4x24x1x6x2xf32>
    %1280 = stablehlo.broadcast_in_dim %1278, dims = [0, 1, 2, 3, 4] : (tensor<4x24x1x6x1xf32>) -> tensor<4x24x1x6x2xf32>
    %1281 = stablehlo.multiply %1280, %1279 : tensor<4x24x1x6x2xf32>
    %1282 = stablehlo.slice %1275 [0:4, 0:24, 0:1, 0:6, 1:2] : (tensor<4x24x1x6x2xf32>) -> tensor<4x24x1x6x1xf32>
    %1283 = stablehlo.reshape %1277 : (tensor<4x24x6x2xf32>) -> tensor<4x24x1x6x2xf32>
    %1284 = stablehlo.broadcast_in_dim %1282, dims = [0, 1, 2, 3, 4] : (tensor<4x24x1x6x1xf32>) -> tensor<4x24x1x6x2xf32>
    %1285 = stablehlo.multiply %1284, %1283 : tensor<4x24x1x6x2xf32>
    %1286 = stablehlo.add %1281, %1285 : tensor<4x24x1x6x2xf32>
    %1287 = stablehlo.reshape %1286 : (tensor<4x24x1x6x2xf32>) -> tensor<4x24x1x12xf32>
    %1288 = stablehlo.concatenate %1266, %1287, dim = 3 : (tensor<4x24x1x12xf32>, tensor<4x24x1x12xf32>) -> tensor<4x24x1x24xf32>
    %1289 = stablehlo.reshape %1288 : (tensor<4x24x1x24xf32>) -> tensor<4x24x24xf32>
    %1290 = stablehlo.constant dense<1> : tensor<24xi32>
    %1291 = stablehlo.add %1262, %1290 : tensor<24xi32>
    %1292 = stablehlo.multiply %1291, %1263 : tensor<24xi32>
    %1293 = stablehlo.subtract %1292, %1290 : tensor<24xi32>
    %1294 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x24xi32>
    %1295 = stablehlo.broadcast_in_dim %1293, dims = [2] : (tensor<24xi32>) -> tensor<4x1x24xi32>
    %1296 = stablehlo.compare GE, %1294, %1295 : (tensor<4x1x24xi32>, tensor<4x1x24xi32>) -> tensor<4x1x24xi1>
    %1297 = stablehlo.concatenate %1206, %1289, dim = 1 : (tensor<4x256x24xf32>, tensor<4x24x24xf32>) -> tensor<4x280x24xf32>
    %1298 = stablehlo.concatenate %175, %1296, dim = 2 : (tensor<4x1x256xi1>, tensor<4x1x24xi1>) -> tensor<4x1x280xi1>
    %1299 = stablehlo.dot_general %1172, %1297, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<4x1x4x24xf32>, tensor<4x280x24xf32>) -> tensor<4x1x4x280xf32>
    %1300 = stablehlo.constant dense<4.89897966e0> : tensor<4x1x4x280xf32>
    %1301 = stablehlo.divide %1299, %1300 : tensor<4x1x4x280xf32>
    %1302 = stablehlo.reshape %1301 : (tensor<4x1x4x280xf32>) -> tensor<4x1x1x4x280xf32>
    %1303 = stablehlo.reshape %1298 : (tensor<4x1x280xi1>) -> tensor<4x1x1x280xi1>
    %1304 = stablehlo.reshape %1303 : (tensor<4x1x1x280xi1>) -> tensor<4x1x1x1x280xi1>
    %1305 = stablehlo.constant dense<0xFF800000> : tensor<4x1x1x4x280xf32>
    %1306 = stablehlo.broadcast_in_dim %1304, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x280xi1>) -> tensor<4x1x1x4x280xi1>
    %1307 = stablehlo.select %1306, %1302, %1305 : (tensor<4x1x1x4x280xi1>, tensor<4x1x1x4x280xf32>, tensor<4x1x1x4x280xf32>) -> tensor<4x1x1x4x280xf32>
    %1308 = stablehlo.reshape %model.layers.2.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %1309 = stablehlo.reduce(%1307 init: %186) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x280xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %1310 = stablehlo.reshape %1309 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %1311 = stablehlo.broadcast_in_dim %1308, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<4x1x1x4x1xf32>
    %1312 = stablehlo.maximum %1310, %1311 : tensor<4x1x1x4x1xf32>
    %1313 = stablehlo.broadcast_in_dim %1312, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x280xf32>
    %1314 = stablehlo.subtract %1307, %1313 : tensor<4x1x1x4x280xf32>
    %1315 = stablehlo.exponential %1314 : tensor<4x1x1x4x280xf32>
    %1316 = stablehlo.reduce(%1315 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x280xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %1317 = stablehlo.reshape %1316 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %1318 = stablehlo.subtract %1311, %1312 : tensor<4x1x1x4x1xf32>
    %1319 = stablehlo.exponential %1318 : tensor<4x1x1x4x1xf32>
    %1320 = stablehlo.add %1317, %1319 : tensor<4x1x1x4x1xf32>
    %1321 = stablehlo.broadcast_in_dim %1320, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x280xf32>
    %1322 = stablehlo.divide %1315, %1321 : tensor<4x1x1x4x280xf32>
    %1323 = stablehlo.reshape %1322 : (tensor<4x1x1x4x280xf32>) -> tensor<4x1x4x280xf32>
    %1324 = stablehlo.dot_general %1323, %1297, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<4x1x4x280xf32>, tensor<4x280x24xf32>) -> tensor<4x1x4x24xf32>
    %1325 = stablehlo.slice %1324 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1326 = stablehlo.slice %1324 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %1327 = stablehlo.multiply %1326, %207 : tensor<4x1x4x12xf32>
    %1328 = stablehlo.reshape %1327 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x6x2xf32>
    %1329 = stablehlo.slice %1328 [0:4, 0:1, 0:4, 0:6, 0:1] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %1330 = stablehlo.broadcast_in_dim %1329, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %1331 = stablehlo.multiply %1330, %533 : tensor<4x1x4x6x2xf32>
    %1332 = stablehlo.slice %1328 [0:4, 0:1, 0:4, 0:6, 1:2] : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x6x1xf32>
    %1333 = stablehlo.broadcast_in_dim %1332, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x6x1xf32>) -> tensor<4x1x4x6x2xf32>
    %1334 = stablehlo.multiply %1333, %538 : tensor<4x1x4x6x2xf32>
    %1335 = stablehlo.add %1331, %1334 : tensor<4x1x4x6x2xf32>
    %1336 = stablehlo.reshape %1335 : (tensor<4x1x4x6x2xf32>) -> tensor<4x1x4x12xf32>
    %1337 = stablehlo.multiply %1336, %207 : tensor<4x1x4x12xf32>
    %1338 = stablehlo.concatenate %1325, %1337, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %1339 = stablehlo.reshape %model.layers.2.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %1340 = stablehlo.reshape %1338 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %1341 = stablehlo.reshape %1340 : (tensor<4x1x96xf32>) -> tensor<4x1x2x48xf32>
    %1342 = stablehlo.dot_general %1341, %1339, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x4x1x20xf32>
    %1343 = stablehlo.transpose %1342, dims = [1, 2, 0, 3] : (tensor<2x4x1x20xf32>) -> tensor<4x1x2x20xf32>  // model.layers.2.self_attn.o_a_proj
    %1344 = stablehlo.reshape %1343 : (tensor<4x1x2x20xf32>) -> tensor<4x1x40xf32>
    %1345 = stablehlo.reshape %1344 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %1346 = stablehlo.dot_general %1345, %model.layers.2.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<64x40xf32>) -> tensor<4x64xf32>
    %1347 = stablehlo.reshape %1346 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.self_attn.o_b_proj
    %1348 = stablehlo.logistic %1111 : tensor<4x1x3xf32>
    %1349 = stablehlo.multiply %1348, %230 : tensor<4x1x3xf32>
    %1350 = stablehlo.reshape %1117 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %1351 = stablehlo.reduce(%1350 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1352 = stablehlo.reshape %1351 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1353 = stablehlo.broadcast_in_dim %1352, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1354 = stablehlo.subtract %1350, %1353 : tensor<4x1x3x3xf32>
    %1355 = stablehlo.exponential %1354 : tensor<4x1x3x3xf32>
    %1356 = stablehlo.reduce(%1355 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1357 = stablehlo.reshape %1356 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1358 = stablehlo.broadcast_in_dim %1357, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1359 = stablehlo.divide %1355, %1358 : tensor<4x1x3x3xf32>
    %1360 = stablehlo.add %1359, %242 : tensor<4x1x3x3xf32>
    %1361 = stablehlo.reduce(%1360 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1362 = stablehlo.reshape %1361 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1363 = stablehlo.add %1362, %246 : tensor<4x1x1x3xf32>
    %1364 = stablehlo.broadcast_in_dim %1363, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1365 = stablehlo.divide %1360, %1364 : tensor<4x1x3x3xf32>
    %1366 = stablehlo.reduce(%1365 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1367 = stablehlo.reshape %1366 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1368 = stablehlo.add %1367, %252 : tensor<4x1x3x1xf32>
    %1369 = stablehlo.broadcast_in_dim %1368, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1370 = stablehlo.divide %1365, %1369 : tensor<4x1x3x3xf32>
    %1371 = stablehlo.reduce(%1370 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1372 = stablehlo.reshape %1371 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1373 = stablehlo.add %1372, %246 : tensor<4x1x1x3xf32>
    %1374 = stablehlo.broadcast_in_dim %1373, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1375 = stablehlo.divide %1370, %1374 : tensor<4x1x3x3xf32>
    %1376 = stablehlo.reshape %1349 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1377 = stablehlo.reshape %1347 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1378 = stablehlo.broadcast_in_dim %1376, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1379 = stablehlo.broadcast_in_dim %1377, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %1380 = stablehlo.multiply %1378, %1379 : tensor<4x1x3x64xf32>
    %1381 = stablehlo.dot_general %1375, %1081, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %1382 = stablehlo.add %1380, %1381 : tensor<4x1x3x64xf32>
    %1383 = stablehlo.reshape %1382 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %1384 = stablehlo.multiply %1383, %1383 : tensor<4x1x192xf32>
    %1385 = stablehlo.reduce(%1384 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1386 = stablehlo.reshape %1385 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1387 = stablehlo.multiply %1386, %9 : tensor<4x1x1xf32>
    %1388 = stablehlo.add %1387, %11 : tensor<4x1x1xf32>
    %1389 = stablehlo.rsqrt %1388 : tensor<4x1x1xf32>
    %1390 = stablehlo.broadcast_in_dim %1389, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %1391 = stablehlo.multiply %1383, %1390 : tensor<4x1x192xf32>  // model.layers.2.ffn_hc.input_norm
    %1392 = stablehlo.reshape %1391 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %1393 = stablehlo.dot_general %1392, %model.layers.2.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<15x192xf32>) -> tensor<4x15xf32>
    %1394 = stablehlo.reshape %1393 : (tensor<4x15xf32>) -> tensor<4x1x15xf32>
    %1395 = stablehlo.slice %1394 [0:4, 0:1, 0:3] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %1396 = stablehlo.slice %1394 [0:4, 0:1, 3:6] : (tensor<4x1x15xf32>) -> tensor<4x1x3xf32>
    %1397 = stablehlo.slice %1394 [0:4, 0:1, 6:15] : (tensor<4x1x15xf32>) -> tensor<4x1x9xf32>
    %1398 = stablehlo.slice %model.layers.2.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1399 = stablehlo.slice %model.layers.2.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1400 = stablehlo.slice %model.layers.2.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1401 = stablehlo.slice %model.layers.2.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1402 = stablehlo.reshape %1401 : (tensor<1xf32>) -> tensor<f32>
    %1403 = stablehlo.broadcast_in_dim %1402, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %1404 = stablehlo.multiply %1395, %1403 : tensor<4x1x3xf32>
    %1405 = stablehlo.broadcast_in_dim %1398, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1406 = stablehlo.add %1404, %1405 : tensor<4x1x3xf32>
    %1407 = stablehlo.slice %model.layers.2.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1408 = stablehlo.reshape %1407 : (tensor<1xf32>) -> tensor<f32>
    %1409 = stablehlo.broadcast_in_dim %1408, dims = [] : (tensor<f32>) -> tensor<4x1x3xf32>
    %1410 = stablehlo.multiply %1396, %1409 : tensor<4x1x3xf32>
    %1411 = stablehlo.broadcast_in_dim %1399, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1412 = stablehlo.add %1410, %1411 : tensor<4x1x3xf32>
    %1413 = stablehlo.slice %model.layers.2.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1414 = stablehlo.reshape %1413 : (tensor<1xf32>) -> tensor<f32>
    %1415 = stablehlo.broadcast_in_dim %1414, dims = [] : (tensor<f32>) -> tensor<4x1x9xf32>
    %1416 = stablehlo.multiply %1397, %1415 : tensor<4x1x9xf32>
    %1417 = stablehlo.broadcast_in_dim %1400, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %1418 = stablehlo.add %1416, %1417 : tensor<4x1x9xf32>
    %1419 = stablehlo.logistic %1406 : tensor<4x1x3xf32>
    %1420 = stablehlo.add %1419, %44 : tensor<4x1x3xf32>
    %1421 = stablehlo.reshape %1420 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1422 = stablehlo.broadcast_in_dim %1421, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1423 = stablehlo.multiply %1422, %1382 : tensor<4x1x3x64xf32>
    %1424 = stablehlo.reduce(%1423 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1425 = stablehlo.reshape %1424 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1426 = stablehlo.reshape %1425 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %1427 = stablehlo.multiply %1426, %1426 : tensor<4x1x64xf32>
    %1428 = stablehlo.reduce(%1427 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1429 = stablehlo.reshape %1428 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1430 = stablehlo.multiply %1429, %55 : tensor<4x1x1xf32>
    %1431 = stablehlo.add %1430, %11 : tensor<4x1x1xf32>
    %1432 = stablehlo.rsqrt %1431 : tensor<4x1x1xf32>
    %1433 = stablehlo.broadcast_in_dim %1432, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1434 = stablehlo.multiply %1426, %1433 : tensor<4x1x64xf32>
    %1435 = stablehlo.broadcast_in_dim %model.layers.2.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1436 = stablehlo.multiply %1434, %1435 : tensor<4x1x64xf32>  // model.layers.2.post_attention_layernorm
    %1437 = stablehlo.reshape %1436 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1438 = stablehlo.dot_general %1437, %model.layers.2.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %1439 = stablehlo.reshape %1438 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.2.mlp.gate
    %1440 = stablehlo.maximum %1439, %325 : tensor<4x1x5xf32>
    %1441 = stablehlo.abs %1439 : tensor<4x1x5xf32>
    %1442 = stablehlo.negate %1441 : tensor<4x1x5xf32>
    %1443 = stablehlo.exponential %1442 : tensor<4x1x5xf32>
    %1444 = stablehlo.log_plus_one %1443 : tensor<4x1x5xf32>
    %1445 = stablehlo.add %1440, %1444 : tensor<4x1x5xf32>
    %1446 = stablehlo.sqrt %1445 : tensor<4x1x5xf32>
    %1447 = stablehlo.broadcast_in_dim %model.layers.2.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<4x1x5xf32>
    %1448 = stablehlo.add %1446, %1447 : tensor<4x1x5xf32>
    %1449 = stablehlo.reshape %1448 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %1450 = stablehlo.reshape %1448 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %1451 = stablehlo.broadcast_in_dim %1450, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %1452 = stablehlo.broadcast_in_dim %1449, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %1453 = stablehlo.compare GT, %1451, %1452 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %1454 = stablehlo.compare EQ, %1451, %1452 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %1455 = stablehlo.and %1454, %969 : tensor<4x1x5x5xi1>
    %1456 = stablehlo.or %1453, %1455 : tensor<4x1x5x5xi1>
    %1457 = stablehlo.select %1456, %972, %973 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %1458 = stablehlo.reduce(%1457 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %1459 = stablehlo.reshape %1458 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %1460 = stablehlo.broadcast_in_dim %1459, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %1461 = stablehlo.compare EQ, %1460, %981 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %1462 = stablehlo.select %1461, %984, %343 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %1463 = stablehlo.reduce(%1462 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %1464 = stablehlo.reshape %1463 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %1465 = stablehlo.reshape %1446 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %1466 = stablehlo.broadcast_in_dim %1465, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %1467 = stablehlo.select %1461, %1466, %343 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %1468 = stablehlo.reduce(%1467 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %1469 = stablehlo.reshape %1464 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %1470 = stablehlo.convert %1469 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %1471 = stablehlo.reduce(%1468 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1472 = stablehlo.reshape %1471 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1473 = stablehlo.add %1472, %348 : tensor<4x1x1xf32>
    %1474 = stablehlo.broadcast_in_dim %1473, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %1475 = stablehlo.divide %1468, %1474 : tensor<4x1x2xf32>
    %1476 = stablehlo.multiply %1475, %352 : tensor<4x1x2xf32>
    %1477 = stablehlo.reshape %1436 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1478 = stablehlo.broadcast_in_dim %1477, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %1479 = stablehlo.reshape %1478 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %1480 = stablehlo.reshape %1470 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %1481 = stablehlo.reshape %1480 : (tensor<8xi32>) -> tensor<8x1xi32>
    %1482 = "stablehlo.gather"(%model.layers.2.mlp.experts.gate_proj, %1481) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %1483 = stablehlo.dot_general %1479, %1482, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %1484 = stablehlo.reshape %1483 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %1485 = "stablehlo.gather"(%model.layers.2.mlp.experts.up_proj, %1481) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %1486 = stablehlo.dot_general %1479, %1485, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %1487 = stablehlo.reshape %1486 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %1488 = stablehlo.minimum %1484, %365 : tensor<4x1x2x32xf32>
    %1489 = stablehlo.logistic %1488 : tensor<4x1x2x32xf32>
    %1490 = stablehlo.multiply %1488, %1489 : tensor<4x1x2x32xf32>
    %1491 = stablehlo.maximum %1487, %369 : tensor<4x1x2x32xf32>
    %1492 = stablehlo.minimum %1491, %365 : tensor<4x1x2x32xf32>
    %1493 = stablehlo.multiply %1490, %1492 : tensor<4x1x2x32xf32>
    %1494 = stablehlo.reshape %1493 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %1495 = "stablehlo.gather"(%model.layers.2.mlp.experts.down_proj, %1481) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %1496 = stablehlo.dot_general %1494, %1495, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %1497 = stablehlo.reshape %1496 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %1498 = stablehlo.reshape %1476 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %1499 = stablehlo.broadcast_in_dim %1498, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %1500 = stablehlo.multiply %1497, %1499 : tensor<4x1x2x64xf32>
    %1501 = stablehlo.reduce(%1500 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1502 = stablehlo.reshape %1501 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1503 = stablehlo.reshape %1502 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.2.mlp.experts
    %1504 = stablehlo.dot_general %1437, %model.layers.2.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1505 = stablehlo.reshape %1504 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %1506 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %1507 = stablehlo.add %1505, %1506 : tensor<4x1x32xf32>  // model.layers.2.mlp.shared_experts.gate_proj
    %1508 = stablehlo.dot_general %1437, %model.layers.2.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %1509 = stablehlo.reshape %1508 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %1510 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %1511 = stablehlo.add %1509, %1510 : tensor<4x1x32xf32>  // model.layers.2.mlp.shared_experts.up_proj
    %1512 = stablehlo.minimum %1507, %391 : tensor<4x1x32xf32>
    %1513 = stablehlo.logistic %1512 : tensor<4x1x32xf32>
    %1514 = stablehlo.multiply %1512, %1513 : tensor<4x1x32xf32>
    %1515 = stablehlo.maximum %1511, %395 : tensor<4x1x32xf32>
    %1516 = stablehlo.minimum %1515, %391 : tensor<4x1x32xf32>
    %1517 = stablehlo.multiply %1514, %1516 : tensor<4x1x32xf32>
    %1518 = stablehlo.reshape %1517 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %1519 = stablehlo.dot_general %1518, %model.layers.2.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<64x32xf32>) -> tensor<4x64xf32>
    %1520 = stablehlo.reshape %1519 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %1521 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1522 = stablehlo.add %1520, %1521 : tensor<4x1x64xf32>  // model.layers.2.mlp.shared_experts.down_proj
    %1523 = stablehlo.add %1503, %1522 : tensor<4x1x64xf32>
    %1524 = stablehlo.logistic %1412 : tensor<4x1x3xf32>
    %1525 = stablehlo.multiply %1524, %230 : tensor<4x1x3xf32>
    %1526 = stablehlo.reshape %1418 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %1527 = stablehlo.reduce(%1526 init: %186) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1528 = stablehlo.reshape %1527 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1529 = stablehlo.broadcast_in_dim %1528, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1530 = stablehlo.subtract %1526, %1529 : tensor<4x1x3x3xf32>
    %1531 = stablehlo.exponential %1530 : tensor<4x1x3x3xf32>
    %1532 = stablehlo.reduce(%1531 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1533 = stablehlo.reshape %1532 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1534 = stablehlo.broadcast_in_dim %1533, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1535 = stablehlo.divide %1531, %1534 : tensor<4x1x3x3xf32>
    %1536 = stablehlo.add %1535, %242 : tensor<4x1x3x3xf32>
    %1537 = stablehlo.reduce(%1536 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1538 = stablehlo.reshape %1537 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1539 = stablehlo.add %1538, %246 : tensor<4x1x1x3xf32>
    %1540 = stablehlo.broadcast_in_dim %1539, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1541 = stablehlo.divide %1536, %1540 : tensor<4x1x3x3xf32>
    %1542 = stablehlo.reduce(%1541 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1543 = stablehlo.reshape %1542 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1544 = stablehlo.add %1543, %252 : tensor<4x1x3x1xf32>
    %1545 = stablehlo.broadcast_in_dim %1544, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %1546 = stablehlo.divide %1541, %1545 : tensor<4x1x3x3xf32>
    %1547 = stablehlo.reduce(%1546 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %1548 = stablehlo.reshape %1547 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %1549 = stablehlo.add %1548, %246 : tensor<4x1x1x3xf32>
    %1550 = stablehlo.broadcast_in_dim %1549, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %1551 = stablehlo.divide %1546, %1550 : tensor<4x1x3x3xf32>
    %1552 = stablehlo.reshape %1525 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1553 = stablehlo.reshape %1523 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1554 = stablehlo.broadcast_in_dim %1552, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1555 = stablehlo.broadcast_in_dim %1553, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %1556 = stablehlo.multiply %1554, %1555 : tensor<4x1x3x64xf32>
    %1557 = stablehlo.dot_general %1551, %1382, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x3x3xf32>, tensor<4x1x3x64xf32>) -> tensor<4x1x3x64xf32>
    %1558 = stablehlo.add %1556, %1557 : tensor<4x1x3x64xf32>  // model.layers.2
    %1559 = stablehlo.reshape %1558 : (tensor<4x1x3x64xf32>) -> tensor<4x1x192xf32>
    %1560 = stablehlo.multiply %1559, %1559 : tensor<4x1x192xf32>
    %1561 = stablehlo.reduce(%1560 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x192xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1562 = stablehlo.reshape %1561 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1563 = stablehlo.multiply %1562, %9 : tensor<4x1x1xf32>
    %1564 = stablehlo.add %1563, %11 : tensor<4x1x1xf32>
    %1565 = stablehlo.rsqrt %1564 : tensor<4x1x1xf32>
    %1566 = stablehlo.broadcast_in_dim %1565, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x192xf32>
    %1567 = stablehlo.multiply %1559, %1566 : tensor<4x1x192xf32>  // model.hc_head.input_norm
    %1568 = stablehlo.reshape %1567 : (tensor<4x1x192xf32>) -> tensor<4x192xf32>
    %1569 = stablehlo.dot_general %1568, %model.hc_head.hc_fn, contracting_dims = [1] x [1] : (tensor<4x192xf32>, tensor<3x192xf32>) -> tensor<4x3xf32>
    %1570 = stablehlo.reshape %1569 : (tensor<4x3xf32>) -> tensor<4x1x3xf32>
    %1571 = stablehlo.broadcast_in_dim %model.hc_head.hc_scale, dims = [2] : (tensor<1xf32>) -> tensor<4x1x3xf32>
    %1572 = stablehlo.multiply %1570, %1571 : tensor<4x1x3xf32>
    %1573 = stablehlo.broadcast_in_dim %model.hc_head.hc_base, dims = [2] : (tensor<3xf32>) -> tensor<4x1x3xf32>
    %1574 = stablehlo.add %1572, %1573 : tensor<4x1x3xf32>
    %1575 = stablehlo.logistic %1574 : tensor<4x1x3xf32>
    %1576 = stablehlo.add %1575, %44 : tensor<4x1x3xf32>
    %1577 = stablehlo.reshape %1576 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %1578 = stablehlo.broadcast_in_dim %1577, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %1579 = stablehlo.multiply %1578, %1558 : tensor<4x1x3x64xf32>
    %1580 = stablehlo.reduce(%1579 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %1581 = stablehlo.reshape %1580 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %1582 = stablehlo.reshape %1581 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.hc_head
    %1583 = stablehlo.multiply %1582, %1582 : tensor<4x1x64xf32>
    %1584 = stablehlo.reduce(%1583 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1585 = stablehlo.reshape %1584 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1586 = stablehlo.multiply %1585, %55 : tensor<4x1x1xf32>
    %1587 = stablehlo.add %1586, %11 : tensor<4x1x1xf32>
    %1588 = stablehlo.rsqrt %1587 : tensor<4x1x1xf32>
    %1589 = stablehlo.broadcast_in_dim %1588, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %1590 = stablehlo.multiply %1582, %1589 : tensor<4x1x64xf32>
    %1591 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %1592 = stablehlo.multiply %1590, %1591 : tensor<4x1x64xf32>  // model.norm
    %1593 = stablehlo.reshape %1592 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %1594 = stablehlo.dot_general %1593, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %1595 = stablehlo.reshape %1594 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %1595, %164, %575, %587, %600, %686, %699, %1205, %1217, %1232 : tensor<4x1x311xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x48xf32>, tensor<4x256x1x48xf32>, tensor<4x256x1x32xf32>, tensor<4x256x1x32xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x24xf32>, tensor<4x256x1x24xf32>
  }
}
