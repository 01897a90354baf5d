module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<16x1xi32>) -> tensor<16x64xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %3 = stablehlo.reshape %2 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %6 = stablehlo.multiply %5, %5 : tensor<1x16x192xf32>
    %7 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %8 = stablehlo.reduce(%6 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %9 = stablehlo.reshape %8 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<5.20833349e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.multiply %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %13 = stablehlo.add %11, %12 : tensor<1x16x1xf32>
    %14 = stablehlo.rsqrt %13 : tensor<1x16x1xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %16 = stablehlo.multiply %5, %15 : tensor<1x16x192xf32>  // model.layers.0.attn_hc.input_norm
    %17 = stablehlo.reshape %16 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %18 = stablehlo.dot_general %17, %model.layers.0.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %19 = stablehlo.reshape %18 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %20 = stablehlo.slice %19 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %21 = stablehlo.slice %19 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %22 = stablehlo.slice %19 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %23 = stablehlo.slice %model.layers.0.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %24 = stablehlo.slice %model.layers.0.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %25 = stablehlo.slice %model.layers.0.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %26 = stablehlo.slice %model.layers.0.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %27 = stablehlo.reshape %26 : (tensor<1xf32>) -> tensor<f32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %29 = stablehlo.multiply %20, %28 : tensor<1x16x3xf32>
    %30 = stablehlo.broadcast_in_dim %23, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %31 = stablehlo.add %29, %30 : tensor<1x16x3xf32>
    %32 = stablehlo.slice %model.layers.0.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %33 = stablehlo.reshape %32 : (tensor<1xf32>) -> tensor<f32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %35 = stablehlo.multiply %21, %34 : tensor<1x16x3xf32>
    %36 = stablehlo.broadcast_in_dim %24, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %37 = stablehlo.add %35, %36 : tensor<1x16x3xf32>
    %38 = stablehlo.slice %model.layers.0.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %39 = stablehlo.reshape %38 : (tensor<1xf32>) -> tensor<f32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %41 = stablehlo.multiply %22, %40 : tensor<1x16x9xf32>
    %42 = stablehlo.broadcast_in_dim %25, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %43 = stablehlo.add %41, %42 : tensor<1x16x9xf32>
    %44 = stablehlo.logistic %31 : tensor<1x16x3xf32>
    %45 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x3xf32>
    %46 = stablehlo.add %44, %45 : tensor<1x16x3xf32>
    %47 = stablehlo.reshape %46 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %49 = stablehlo.multiply %48, %4 : tensor<1x16x3x64xf32>
    %50 = stablehlo.reduce(%49 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %51 = stablehlo.reshape %50 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %52 = stablehlo.reshape %51 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %53 = stablehlo.multiply %52, %52 : tensor<1x16x64xf32>
    %54 = stablehlo.reduce(%53 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %56 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x16x1xf32>
    %58 = stablehlo.add %57, %12 : tensor<1x16x1xf32>
    %59 = stablehlo.rsqrt %58 : tensor<1x16x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %61 = stablehlo.multiply %52, %60 : tensor<1x16x64xf32>
    %62 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %63 = stablehlo.multiply %61, %62 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %64 = stablehlo.reshape %63 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %65 = stablehlo.dot_general %64, %model.layers.0.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %66 = stablehlo.reshape %65 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.0.self_attn.q_a_proj
    %67 = stablehlo.multiply %66, %66 : tensor<1x16x40xf32>
    %68 = stablehlo.reduce(%67 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %69 = stablehlo.reshape %68 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %70 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x1xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<1x16x1xf32>
    %72 = stablehlo.add %71, %12 : tensor<1x16x1xf32>
    %73 = stablehlo.rsqrt %72 : tensor<1x16x1xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %75 = stablehlo.multiply %66, %74 : tensor<1x16x40xf32>
    %76 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %77 = stablehlo.multiply %75, %76 : tensor<1x16x40xf32>  // model.layers.0.self_attn.q_a_norm
    %78 = stablehlo.reshape %77 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %79 = stablehlo.dot_general %78, %model.layers.0.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<96x40xf32>) -> tensor<16x96xf32>
    %80 = stablehlo.reshape %79 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.q_b_proj
    %81 = stablehlo.reshape %80 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %82 = stablehlo.multiply %81, %81 : tensor<1x16x4x24xf32>
    %83 = stablehlo.reduce(%82 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %85 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %86 = stablehlo.multiply %84, %85 : tensor<1x16x4x1xf32>
    %87 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %88 = stablehlo.add %86, %87 : tensor<1x16x4x1xf32>
    %89 = stablehlo.rsqrt %88 : tensor<1x16x4x1xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %91 = stablehlo.multiply %81, %90 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.query
    %92 = stablehlo.slice %91 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %93 = stablehlo.slice %91 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %94 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %95 = stablehlo.iota dim = 0 : tensor<16xi32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %97 = stablehlo.broadcast_in_dim %95, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %98 = stablehlo.add %96, %97 : tensor<1x16xi32>
    %99 = stablehlo.reshape %98 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %100 = "stablehlo.gather"(%rope.main, %99) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %101 = stablehlo.reshape %100 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %102 = stablehlo.slice %101 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %103 = stablehlo.negate %102 : tensor<1x16x1x6xf32>
    %104 = stablehlo.slice %101 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %105 = stablehlo.concatenate %103, %104, dim = 2 : (tensor<1x16x1x6xf32>, tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %106 = stablehlo.reshape %93 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %107 = stablehlo.transpose %101, dims = [0, 1, 3, 2] : (tensor<1x16x2x6xf32>) -> tensor<1x16x6x2xf32>
    %108 = stablehlo.transpose %105, dims = [0, 1, 3, 2] : (tensor<1x16x2x6xf32>) -> tensor<1x16x6x2xf32>
    %109 = stablehlo.slice %106 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %110 = stablehlo.reshape %107 : (tensor<1x16x6x2xf32>) -> tensor<1x16x1x6x2xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %112 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x4x6x2xf32>
    %113 = stablehlo.multiply %111, %112 : tensor<1x16x4x6x2xf32>
    %114 = stablehlo.slice %106 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %115 = stablehlo.reshape %108 : (tensor<1x16x6x2xf32>) -> tensor<1x16x1x6x2xf32>
    %116 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x4x6x2xf32>
    %118 = stablehlo.multiply %116, %117 : tensor<1x16x4x6x2xf32>
    %119 = stablehlo.add %113, %118 : tensor<1x16x4x6x2xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %121 = stablehlo.concatenate %92, %120, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %122 = stablehlo.dot_general %64, %model.layers.0.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %123 = stablehlo.reshape %122 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.0.self_attn.kv_proj
    %124 = stablehlo.multiply %123, %123 : tensor<1x16x24xf32>
    %125 = stablehlo.reduce(%124 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x24xf32>, tensor<f32>) -> tensor<1x16xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %127 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x1xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x16x1xf32>
    %129 = stablehlo.add %128, %12 : tensor<1x16x1xf32>
    %130 = stablehlo.rsqrt %129 : tensor<1x16x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x24xf32>
    %132 = stablehlo.multiply %123, %131 : tensor<1x16x24xf32>
    %133 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x16x24xf32>  // model.layers.0.self_attn.kv_norm
    %135 = stablehlo.reshape %134 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %136 = stablehlo.slice %135 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %137 = stablehlo.slice %135 [0:1, 0:16, 0:1, 12:24] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x16x1x12xf32>) -> tensor<1x16x1x6x2xf32>
    %139 = stablehlo.slice %138 [0:1, 0:16, 0:1, 0:6, 0:1] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %141 = stablehlo.multiply %140, %110 : tensor<1x16x1x6x2xf32>
    %142 = stablehlo.slice %138 [0:1, 0:16, 0:1, 0:6, 1:2] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %144 = stablehlo.multiply %143, %115 : tensor<1x16x1x6x2xf32>
    %145 = stablehlo.add %141, %144 : tensor<1x16x1x6x2xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x12xf32>
    %147 = stablehlo.concatenate %136, %146, dim = 3 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x1x24xf32>
    %148 = stablehlo.constant dense<0> : tensor<i32>
    %149 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %150 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %147, %148, %149, %148, %148 : (tensor<1x256x1x24xf32>, tensor<1x16x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %152 = stablehlo.reshape %98 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %153 = stablehlo.iota dim = 0 : tensor<256xi32>
    %154 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %155 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %156 = stablehlo.subtract %154, %155 : tensor<1x16x256xi32>
    %157 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %158 = stablehlo.compare GE, %156, %157 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %159 = stablehlo.constant dense<9> : tensor<1x16x256xi32>
    %160 = stablehlo.compare LT, %156, %159 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %161 = stablehlo.and %158, %160 : tensor<1x16x256xi1>
    %162 = stablehlo.dot_general %121, %151, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x16x4x24xf32>, tensor<1x256x24xf32>) -> tensor<1x16x4x256xf32>
    %163 = stablehlo.constant dense<4.89897966e0> : tensor<1x16x4x256xf32>
    %164 = stablehlo.divide %162, %163 : tensor<1x16x4x256xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %166 = stablehlo.reshape %161 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %167 = stablehlo.reshape %166 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %168 = stablehlo.constant dense<0xFF800000> : tensor<1x1x16x4x256xf32>
    %169 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x1x16x4x256xi1>
    %170 = stablehlo.select %169, %165, %168 : (tensor<1x1x16x4x256xi1>, tensor<1x1x16x4x256xf32>, tensor<1x1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %171 = stablehlo.reshape %model.layers.0.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %172 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %173 = stablehlo.reduce(%170 init: %172) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %175 = stablehlo.broadcast_in_dim %171, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x16x4x1xf32>
    %176 = stablehlo.maximum %174, %175 : tensor<1x1x16x4x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %178 = stablehlo.subtract %170, %177 : tensor<1x1x16x4x256xf32>
    %179 = stablehlo.exponential %178 : tensor<1x1x16x4x256xf32>
    %180 = stablehlo.reduce(%179 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %182 = stablehlo.subtract %175, %176 : tensor<1x1x16x4x1xf32>
    %183 = stablehlo.exponential %182 : tensor<1x1x16x4x1xf32>
    %184 = stablehlo.add %181, %183 : tensor<1x1x16x4x1xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %186 = stablehlo.divide %179, %185 : tensor<1x1x16x4x256xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x1x16x4x256xf32>) -> tensor<1x16x4x256xf32>
    %188 = stablehlo.dot_general %187, %151, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x16x4x256xf32>, tensor<1x256x24xf32>) -> tensor<1x16x4x24xf32>
    %189 = stablehlo.constant dense<[1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1]> : tensor<12xi32>
    %190 = stablehlo.convert %189 : (tensor<12xi32>) -> tensor<12xf32>
    %191 = stablehlo.slice %188 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %192 = stablehlo.slice %188 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %193 = stablehlo.broadcast_in_dim %190, dims = [3] : (tensor<12xf32>) -> tensor<1x16x4x12xf32>
    %194 = stablehlo.multiply %192, %193 : tensor<1x16x4x12xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %196 = stablehlo.slice %195 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %198 = stablehlo.multiply %197, %112 : tensor<1x16x4x6x2xf32>
    %199 = stablehlo.slice %195 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %201 = stablehlo.multiply %200, %117 : tensor<1x16x4x6x2xf32>
    %202 = stablehlo.add %198, %201 : tensor<1x16x4x6x2xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %204 = stablehlo.multiply %203, %193 : tensor<1x16x4x12xf32>
    %205 = stablehlo.concatenate %191, %204, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %206 = stablehlo.reshape %model.layers.0.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %207 = stablehlo.reshape %205 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x16x96xf32>) -> tensor<1x16x2x48xf32>
    %209 = stablehlo.dot_general %208, %206, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x16x20xf32>
    %210 = stablehlo.transpose %209, dims = [1, 2, 0, 3] : (tensor<2x1x16x20xf32>) -> tensor<1x16x2x20xf32>  // model.layers.0.self_attn.o_a_proj
    %211 = stablehlo.reshape %210 : (tensor<1x16x2x20xf32>) -> tensor<1x16x40xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %213 = stablehlo.dot_general %212, %model.layers.0.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<64x40xf32>) -> tensor<16x64xf32>
    %214 = stablehlo.reshape %213 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_b_proj
    %215 = stablehlo.logistic %37 : tensor<1x16x3xf32>
    %216 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x3xf32>
    %217 = stablehlo.multiply %215, %216 : tensor<1x16x3xf32>
    %218 = stablehlo.reshape %43 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %219 = stablehlo.reduce(%218 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %222 = stablehlo.subtract %218, %221 : tensor<1x16x3x3xf32>
    %223 = stablehlo.exponential %222 : tensor<1x16x3x3xf32>
    %224 = stablehlo.reduce(%223 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %227 = stablehlo.divide %223, %226 : tensor<1x16x3x3xf32>
    %228 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x3x3xf32>
    %229 = stablehlo.add %227, %228 : tensor<1x16x3x3xf32>
    %230 = stablehlo.reduce(%229 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %232 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1x3xf32>
    %233 = stablehlo.add %231, %232 : tensor<1x16x1x3xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %235 = stablehlo.divide %229, %234 : tensor<1x16x3x3xf32>
    %236 = stablehlo.reduce(%235 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %238 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x3x1xf32>
    %239 = stablehlo.add %237, %238 : tensor<1x16x3x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %241 = stablehlo.divide %235, %240 : tensor<1x16x3x3xf32>
    %242 = stablehlo.reduce(%241 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %244 = stablehlo.add %243, %232 : tensor<1x16x1x3xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %246 = stablehlo.divide %241, %245 : tensor<1x16x3x3xf32>
    %247 = stablehlo.reshape %217 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %248 = stablehlo.reshape %214 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %249 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %250 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<1x16x3x64xf32>
    %252 = stablehlo.dot_general %246, %4, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %253 = stablehlo.add %251, %252 : tensor<1x16x3x64xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %255 = stablehlo.multiply %254, %254 : tensor<1x16x192xf32>
    %256 = stablehlo.reduce(%255 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %257 = stablehlo.reshape %256 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %258 = stablehlo.multiply %257, %10 : tensor<1x16x1xf32>
    %259 = stablehlo.add %258, %12 : tensor<1x16x1xf32>
    %260 = stablehlo.rsqrt %259 : tensor<1x16x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %262 = stablehlo.multiply %254, %261 : tensor<1x16x192xf32>  // model.layers.0.ffn_hc.input_norm
    %263 = stablehlo.reshape %262 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %264 = stablehlo.dot_general %263, %model.layers.0.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %265 = stablehlo.reshape %264 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %266 = stablehlo.slice %265 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %267 = stablehlo.slice %265 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %268 = stablehlo.slice %265 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %269 = stablehlo.slice %model.layers.0.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %270 = stablehlo.slice %model.layers.0.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %271 = stablehlo.slice %model.layers.0.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %272 = stablehlo.slice %model.layers.0.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %273 = stablehlo.reshape %272 : (tensor<1xf32>) -> tensor<f32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %275 = stablehlo.multiply %266, %274 : tensor<1x16x3xf32>
    %276 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %277 = stablehlo.add %275, %276 : tensor<1x16x3xf32>
    %278 = stablehlo.slice %model.layers.0.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %279 = stablehlo.reshape %278 : (tensor<1xf32>) -> tensor<f32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %281 = stablehlo.multiply %267, %280 : tensor<1x16x3xf32>
    %282 = stablehlo.broadcast_in_dim %270, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %283 = stablehlo.add %281, %282 : tensor<1x16x3xf32>
    %284 = stablehlo.slice %model.layers.0.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %285 = stablehlo.reshape %284 : (tensor<1xf32>) -> tensor<f32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %287 = stablehlo.multiply %268, %286 : tensor<1x16x9xf32>
    %288 = stablehlo.broadcast_in_dim %271, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %289 = stablehlo.add %287, %288 : tensor<1x16x9xf32>
    %290 = stablehlo.logistic %277 : tensor<1x16x3xf32>
    %291 = stablehlo.add %290, %45 : tensor<1x16x3xf32>
    %292 = stablehlo.reshape %291 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %294 = stablehlo.multiply %293, %253 : tensor<1x16x3x64xf32>
    %295 = stablehlo.reduce(%294 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %298 = stablehlo.multiply %297, %297 : tensor<1x16x64xf32>
    %299 = stablehlo.reduce(%298 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %301 = stablehlo.multiply %300, %56 : tensor<1x16x1xf32>
    %302 = stablehlo.add %301, %12 : tensor<1x16x1xf32>
    %303 = stablehlo.rsqrt %302 : tensor<1x16x1xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %305 = stablehlo.multiply %297, %304 : tensor<1x16x64xf32>
    %306 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %307 = stablehlo.multiply %305, %306 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %308 = stablehlo.reshape %307 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %309 = stablehlo.dot_general %308, %model.layers.0.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %310 = stablehlo.reshape %309 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.0.mlp.gate
    %311 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5xf32>
    %312 = stablehlo.maximum %310, %311 : tensor<1x16x5xf32>
    %313 = stablehlo.abs %310 : tensor<1x16x5xf32>
    %314 = stablehlo.negate %313 : tensor<1x16x5xf32>
    %315 = stablehlo.exponential %314 : tensor<1x16x5xf32>
    %316 = stablehlo.log_plus_one %315 : tensor<1x16x5xf32>
    %317 = stablehlo.add %312, %316 : tensor<1x16x5xf32>
    %318 = stablehlo.sqrt %317 : tensor<1x16x5xf32>
    %319 = "stablehlo.gather"(%model.layers.0.mlp.gate.tid2eid, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<311x2xf32>, tensor<16x1xi32>) -> tensor<16x2xf32>
    %320 = stablehlo.reshape %319 : (tensor<16x2xf32>) -> tensor<1x16x2xf32>
    %321 = stablehlo.convert %320 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %322 = stablehlo.reshape %321 : (tensor<1x16x2xi32>) -> tensor<1x16x2x1xi32>
    %323 = stablehlo.iota dim = 0 : tensor<5xi32>
    %324 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xi32>) -> tensor<1x16x2x5xi32>
    %325 = stablehlo.broadcast_in_dim %323, dims = [3] : (tensor<5xi32>) -> tensor<1x16x2x5xi32>
    %326 = stablehlo.compare EQ, %324, %325 : (tensor<1x16x2x5xi32>, tensor<1x16x2x5xi32>) -> tensor<1x16x2x5xi1>
    %327 = stablehlo.reshape %318 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %329 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x5xf32>
    %330 = stablehlo.select %326, %328, %329 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %331 = stablehlo.reduce(%330 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %332 = stablehlo.reduce(%331 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %333 = stablehlo.reshape %332 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %334 = stablehlo.constant dense<9.99999968e-21> : tensor<1x16x1xf32>
    %335 = stablehlo.add %333, %334 : tensor<1x16x1xf32>
    %336 = stablehlo.broadcast_in_dim %335, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %337 = stablehlo.divide %331, %336 : tensor<1x16x2xf32>
    %338 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x2xf32>
    %339 = stablehlo.multiply %337, %338 : tensor<1x16x2xf32>
    %340 = stablehlo.reshape %307 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %343 = stablehlo.reshape %321 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %344 = stablehlo.reshape %343 : (tensor<32xi32>) -> tensor<32x1xi32>
    %345 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %344) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %346 = stablehlo.optimization_barrier %345 : tensor<32x32x64xf32>
    %347 = stablehlo.dot_general %342, %346, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %348 = stablehlo.reshape %347 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %349 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %344) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %350 = stablehlo.optimization_barrier %349 : tensor<32x32x64xf32>
    %351 = stablehlo.dot_general %342, %350, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %352 = stablehlo.reshape %351 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %353 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x2x32xf32>
    %354 = stablehlo.minimum %348, %353 : tensor<1x16x2x32xf32>
    %355 = stablehlo.logistic %354 : tensor<1x16x2x32xf32>
    %356 = stablehlo.multiply %354, %355 : tensor<1x16x2x32xf32>
    %357 = stablehlo.constant dense<-2.00000000e0> : tensor<1x16x2x32xf32>
    %358 = stablehlo.maximum %352, %357 : tensor<1x16x2x32xf32>
    %359 = stablehlo.minimum %358, %353 : tensor<1x16x2x32xf32>
    %360 = stablehlo.multiply %356, %359 : tensor<1x16x2x32xf32>
    %361 = stablehlo.reshape %360 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %362 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %344) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %363 = stablehlo.optimization_barrier %362 : tensor<32x64x32xf32>
    %364 = stablehlo.dot_general %361, %363, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %365 = stablehlo.reshape %364 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %366 = stablehlo.reshape %339 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %367 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %368 = stablehlo.multiply %365, %367 : tensor<1x16x2x64xf32>
    %369 = stablehlo.reduce(%368 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %372 = stablehlo.dot_general %308, %model.layers.0.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %373 = stablehlo.reshape %372 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %374 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %375 = stablehlo.add %373, %374 : tensor<1x16x32xf32>  // model.layers.0.mlp.shared_experts.gate_proj
    %376 = stablehlo.dot_general %308, %model.layers.0.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %377 = stablehlo.reshape %376 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %378 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %379 = stablehlo.add %377, %378 : tensor<1x16x32xf32>  // model.layers.0.mlp.shared_experts.up_proj
    %380 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x32xf32>
    %381 = stablehlo.minimum %375, %380 : tensor<1x16x32xf32>
    %382 = stablehlo.logistic %381 : tensor<1x16x32xf32>
    %383 = stablehlo.multiply %381, %382 : tensor<1x16x32xf32>
    %384 = stablehlo.constant dense<-2.00000000e0> : tensor<1x16x32xf32>
    %385 = stablehlo.maximum %379, %384 : tensor<1x16x32xf32>
    %386 = stablehlo.minimum %385, %380 : tensor<1x16x32xf32>
    %387 = stablehlo.multiply %383, %386 : tensor<1x16x32xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %389 = stablehlo.dot_general %388, %model.layers.0.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %390 = stablehlo.reshape %389 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %391 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %392 = stablehlo.add %390, %391 : tensor<1x16x64xf32>  // model.layers.0.mlp.shared_experts.down_proj
    %393 = stablehlo.add %371, %392 : tensor<1x16x64xf32>
    %394 = stablehlo.logistic %283 : tensor<1x16x3xf32>
    %395 = stablehlo.multiply %394, %216 : tensor<1x16x3xf32>
    %396 = stablehlo.reshape %289 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %397 = stablehlo.reduce(%396 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %398 = stablehlo.reshape %397 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %400 = stablehlo.subtract %396, %399 : tensor<1x16x3x3xf32>
    %401 = stablehlo.exponential %400 : tensor<1x16x3x3xf32>
    %402 = stablehlo.reduce(%401 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %403 = stablehlo.reshape %402 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %404 = stablehlo.broadcast_in_dim %403, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %405 = stablehlo.divide %401, %404 : tensor<1x16x3x3xf32>
    %406 = stablehlo.add %405, %228 : tensor<1x16x3x3xf32>
    %407 = stablehlo.reduce(%406 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %409 = stablehlo.add %408, %232 : tensor<1x16x1x3xf32>
    %410 = stablehlo.broadcast_in_dim %409, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %411 = stablehlo.divide %406, %410 : tensor<1x16x3x3xf32>
    %412 = stablehlo.reduce(%411 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %413 = stablehlo.reshape %412 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %414 = stablehlo.add %413, %238 : tensor<1x16x3x1xf32>
    %415 = stablehlo.broadcast_in_dim %414, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %416 = stablehlo.divide %411, %415 : tensor<1x16x3x3xf32>
    %417 = stablehlo.reduce(%416 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %418 = stablehlo.reshape %417 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %419 = stablehlo.add %418, %232 : tensor<1x16x1x3xf32>
    %420 = stablehlo.broadcast_in_dim %419, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %421 = stablehlo.divide %416, %420 : tensor<1x16x3x3xf32>
    %422 = stablehlo.reshape %395 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %423 = stablehlo.reshape %393 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %424 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %425 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %426 = stablehlo.multiply %424, %425 : tensor<1x16x3x64xf32>
    %427 = stablehlo.dot_general %421, %253, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %428 = stablehlo.add %426, %427 : tensor<1x16x3x64xf32>  // model.layers.0
    %429 = stablehlo.reshape %428 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %430 = stablehlo.multiply %429, %429 : tensor<1x16x192xf32>
    %431 = stablehlo.reduce(%430 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %432 = stablehlo.reshape %431 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %433 = stablehlo.multiply %432, %10 : tensor<1x16x1xf32>
    %434 = stablehlo.add %433, %12 : tensor<1x16x1xf32>
    %435 = stablehlo.rsqrt %434 : tensor<1x16x1xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %437 = stablehlo.multiply %429, %436 : tensor<1x16x192xf32>  // model.layers.1.attn_hc.input_norm
    %438 = stablehlo.reshape %437 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %439 = stablehlo.dot_general %438, %model.layers.1.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %440 = stablehlo.reshape %439 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %441 = stablehlo.slice %440 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %442 = stablehlo.slice %440 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %443 = stablehlo.slice %440 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %444 = stablehlo.slice %model.layers.1.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %445 = stablehlo.slice %model.layers.1.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %446 = stablehlo.slice %model.layers.1.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %447 = stablehlo.slice %model.layers.1.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %448 = stablehlo.reshape %447 : (tensor<1xf32>) -> tensor<f32>
    %449 = stablehlo.broadcast_in_dim %448, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %450 = stablehlo.multiply %441, %449 : tensor<1x16x3xf32>
    %451 = stablehlo.broadcast_in_dim %444, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %452 = stablehlo.add %450, %451 : tensor<1x16x3xf32>
    %453 = stablehlo.slice %model.layers.1.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %454 = stablehlo.reshape %453 : (tensor<1xf32>) -> tensor<f32>
    %455 = stablehlo.broadcast_in_dim %454, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %456 = stablehlo.multiply %442, %455 : tensor<1x16x3xf32>
    %457 = stablehlo.broadcast_in_dim %445, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %458 = stablehlo.add %456, %457 : tensor<1x16x3xf32>
    %459 = stablehlo.slice %model.layers.1.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %460 = stablehlo.reshape %459 : (tensor<1xf32>) -> tensor<f32>
    %461 = stablehlo.broadcast_in_dim %460, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %462 = stablehlo.multiply %443, %461 : tensor<1x16x9xf32>
    %463 = stablehlo.broadcast_in_dim %446, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %464 = stablehlo.add %462, %463 : tensor<1x16x9xf32>
    %465 = stablehlo.logistic %452 : tensor<1x16x3xf32>
    %466 = stablehlo.add %465, %45 : tensor<1x16x3xf32>
    %467 = stablehlo.reshape %466 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %468 = stablehlo.broadcast_in_dim %467, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %469 = stablehlo.multiply %468, %428 : tensor<1x16x3x64xf32>
    %470 = stablehlo.reduce(%469 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %471 = stablehlo.reshape %470 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %472 = stablehlo.reshape %471 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %473 = stablehlo.multiply %472, %472 : tensor<1x16x64xf32>
    %474 = stablehlo.reduce(%473 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %475 = stablehlo.reshape %474 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %476 = stablehlo.multiply %475, %56 : tensor<1x16x1xf32>
    %477 = stablehlo.add %476, %12 : tensor<1x16x1xf32>
    %478 = stablehlo.rsqrt %477 : tensor<1x16x1xf32>
    %479 = stablehlo.broadcast_in_dim %478, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %480 = stablehlo.multiply %472, %479 : tensor<1x16x64xf32>
    %481 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %482 = stablehlo.multiply %480, %481 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %483 = stablehlo.reshape %482 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %484 = stablehlo.dot_general %483, %model.layers.1.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %485 = stablehlo.reshape %484 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_proj
    %486 = stablehlo.multiply %485, %485 : tensor<1x16x40xf32>
    %487 = stablehlo.reduce(%486 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %488 = stablehlo.reshape %487 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %489 = stablehlo.multiply %488, %70 : tensor<1x16x1xf32>
    %490 = stablehlo.add %489, %12 : tensor<1x16x1xf32>
    %491 = stablehlo.rsqrt %490 : tensor<1x16x1xf32>
    %492 = stablehlo.broadcast_in_dim %491, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %493 = stablehlo.multiply %485, %492 : tensor<1x16x40xf32>
    %494 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %495 = stablehlo.multiply %493, %494 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_norm
    %496 = stablehlo.reshape %495 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %497 = stablehlo.dot_general %496, %model.layers.1.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<96x40xf32>) -> tensor<16x96xf32>
    %498 = stablehlo.reshape %497 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_b_proj
    %499 = stablehlo.reshape %498 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %500 = stablehlo.multiply %499, %499 : tensor<1x16x4x24xf32>
    %501 = stablehlo.reduce(%500 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %502 = stablehlo.reshape %501 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %503 = stablehlo.multiply %502, %85 : tensor<1x16x4x1xf32>
    %504 = stablehlo.add %503, %87 : tensor<1x16x4x1xf32>
    %505 = stablehlo.rsqrt %504 : tensor<1x16x4x1xf32>
    %506 = stablehlo.broadcast_in_dim %505, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %507 = stablehlo.multiply %499, %506 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.query
    %508 = stablehlo.slice %507 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %509 = stablehlo.slice %507 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %510 = "stablehlo.gather"(%rope.compress, %99) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %511 = stablehlo.reshape %510 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %512 = stablehlo.slice %511 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %513 = stablehlo.negate %512 : tensor<1x16x1x6xf32>
    %514 = stablehlo.slice %511 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %515 = stablehlo.concatenate %513, %514, dim = 2 : (tensor<1x16x1x6xf32>, tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %516 = stablehlo.reshape %509 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %517 = stablehlo.transpose %511, dims = [0, 1, 3, 2] : (tensor<1x16x2x6xf32>) -> tensor<1x16x6x2xf32>
    %518 = stablehlo.transpose %515, dims = [0, 1, 3, 2] : (tensor<1x16x2x6xf32>) -> tensor<1x16x6x2xf32>
    %519 = stablehlo.slice %516 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %520 = stablehlo.reshape %517 : (tensor<1x16x6x2xf32>) -> tensor<1x16x1x6x2xf32>
    %521 = stablehlo.broadcast_in_dim %519, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %522 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x4x6x2xf32>
    %523 = stablehlo.multiply %521, %522 : tensor<1x16x4x6x2xf32>
    %524 = stablehlo.slice %516 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %525 = stablehlo.reshape %518 : (tensor<1x16x6x2xf32>) -> tensor<1x16x1x6x2xf32>
    %526 = stablehlo.broadcast_in_dim %524, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %527 = stablehlo.broadcast_in_dim %525, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x4x6x2xf32>
    %528 = stablehlo.multiply %526, %527 : tensor<1x16x4x6x2xf32>
    %529 = stablehlo.add %523, %528 : tensor<1x16x4x6x2xf32>
    %530 = stablehlo.reshape %529 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %531 = stablehlo.concatenate %508, %530, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %532 = stablehlo.dot_general %483, %model.layers.1.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %533 = stablehlo.reshape %532 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.1.self_attn.kv_proj
    %534 = stablehlo.multiply %533, %533 : tensor<1x16x24xf32>
    %535 = stablehlo.reduce(%534 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x24xf32>, tensor<f32>) -> tensor<1x16xf32>
    %536 = stablehlo.reshape %535 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %537 = stablehlo.multiply %536, %127 : tensor<1x16x1xf32>
    %538 = stablehlo.add %537, %12 : tensor<1x16x1xf32>
    %539 = stablehlo.rsqrt %538 : tensor<1x16x1xf32>
    %540 = stablehlo.broadcast_in_dim %539, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x24xf32>
    %541 = stablehlo.multiply %533, %540 : tensor<1x16x24xf32>
    %542 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %543 = stablehlo.multiply %541, %542 : tensor<1x16x24xf32>  // model.layers.1.self_attn.kv_norm
    %544 = stablehlo.reshape %543 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %545 = stablehlo.slice %544 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %546 = stablehlo.slice %544 [0:1, 0:16, 0:1, 12:24] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %547 = stablehlo.reshape %546 : (tensor<1x16x1x12xf32>) -> tensor<1x16x1x6x2xf32>
    %548 = stablehlo.slice %547 [0:1, 0:16, 0:1, 0:6, 0:1] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %549 = stablehlo.broadcast_in_dim %548, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %550 = stablehlo.multiply %549, %520 : tensor<1x16x1x6x2xf32>
    %551 = stablehlo.slice %547 [0:1, 0:16, 0:1, 0:6, 1:2] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %552 = stablehlo.broadcast_in_dim %551, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %553 = stablehlo.multiply %552, %525 : tensor<1x16x1x6x2xf32>
    %554 = stablehlo.add %550, %553 : tensor<1x16x1x6x2xf32>
    %555 = stablehlo.reshape %554 : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x12xf32>
    %556 = stablehlo.concatenate %545, %555, dim = 3 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x1x24xf32>
    %557 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %556, %148, %149, %148, %148 : (tensor<1x256x1x24xf32>, tensor<1x16x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %558 = stablehlo.reshape %557 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %559 = stablehlo.dot_general %483, %model.layers.1.self_attn.compressor.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %560 = stablehlo.reshape %559 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.compressor.kv_proj
    %561 = stablehlo.reshape %560 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %562 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.kv_proj_cache, %561, %148, %149, %148, %148 : (tensor<1x256x1x48xf32>, tensor<1x16x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x48xf32>
    %563 = stablehlo.reshape %562 : (tensor<1x256x1x48xf32>) -> tensor<1x256x48xf32>
    %564 = stablehlo.reshape %563 : (tensor<1x256x48xf32>) -> tensor<1x64x4x48xf32>
    %565 = stablehlo.dot_general %483, %model.layers.1.self_attn.compressor.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %566 = stablehlo.reshape %565 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.compressor.gate_proj
    %567 = stablehlo.reshape %566 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %568 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.gate_proj_cache, %567, %148, %149, %148, %148 : (tensor<1x256x1x48xf32>, tensor<1x16x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x48xf32>
    %569 = stablehlo.reshape %568 : (tensor<1x256x1x48xf32>) -> tensor<1x256x48xf32>
    %570 = stablehlo.reshape %569 : (tensor<1x256x48xf32>) -> tensor<1x64x4x48xf32>
    %571 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<4x48xf32>) -> tensor<1x64x4x48xf32>
    %572 = stablehlo.add %570, %571 : tensor<1x64x4x48xf32>
    %573 = stablehlo.slice %564 [0:1, 0:64, 0:4, 0:24] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %574 = stablehlo.slice %564 [0:1, 0:64, 0:4, 24:48] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %575 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x24xf32>
    %576 = stablehlo.concatenate %575, %573, dim = 1 : (tensor<1x1x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x65x4x24xf32>
    %577 = stablehlo.slice %576 [0:1, 0:64, 0:4, 0:24] : (tensor<1x65x4x24xf32>) -> tensor<1x64x4x24xf32>
    %578 = stablehlo.concatenate %577, %574, dim = 2 : (tensor<1x64x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x64x8x24xf32>
    %579 = stablehlo.slice %572 [0:1, 0:64, 0:4, 0:24] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %580 = stablehlo.slice %572 [0:1, 0:64, 0:4, 24:48] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %581 = stablehlo.constant dense<0xFF800000> : tensor<1x1x4x24xf32>
    %582 = stablehlo.concatenate %581, %579, dim = 1 : (tensor<1x1x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x65x4x24xf32>
    %583 = stablehlo.slice %582 [0:1, 0:64, 0:4, 0:24] : (tensor<1x65x4x24xf32>) -> tensor<1x64x4x24xf32>
    %584 = stablehlo.concatenate %583, %580, dim = 2 : (tensor<1x64x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x64x8x24xf32>
    %585 = stablehlo.reduce(%584 init: %172) applies stablehlo.maximum across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %586 = stablehlo.reshape %585 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %587 = stablehlo.broadcast_in_dim %586, dims = [0, 1, 2, 3] : (tensor<1x64x1x24xf32>) -> tensor<1x64x8x24xf32>
    %588 = stablehlo.subtract %584, %587 : tensor<1x64x8x24xf32>
    %589 = stablehlo.exponential %588 : tensor<1x64x8x24xf32>
    %590 = stablehlo.reduce(%589 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %591 = stablehlo.reshape %590 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %592 = stablehlo.broadcast_in_dim %591, dims = [0, 1, 2, 3] : (tensor<1x64x1x24xf32>) -> tensor<1x64x8x24xf32>
    %593 = stablehlo.divide %589, %592 : tensor<1x64x8x24xf32>
    %594 = stablehlo.multiply %578, %593 : tensor<1x64x8x24xf32>
    %595 = stablehlo.reduce(%594 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %596 = stablehlo.reshape %595 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %597 = stablehlo.multiply %596, %596 : tensor<1x64x1x24xf32>
    %598 = stablehlo.reduce(%597 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x64x1x24xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %599 = stablehlo.reshape %598 : (tensor<1x64x1xf32>) -> tensor<1x64x1x1xf32>
    %600 = stablehlo.constant dense<4.16666679e-2> : tensor<1x64x1x1xf32>
    %601 = stablehlo.multiply %599, %600 : tensor<1x64x1x1xf32>
    %602 = stablehlo.constant dense<1.00000005e-3> : tensor<1x64x1x1xf32>
    %603 = stablehlo.add %601, %602 : tensor<1x64x1x1xf32>
    %604 = stablehlo.rsqrt %603 : tensor<1x64x1x1xf32>
    %605 = stablehlo.broadcast_in_dim %604, dims = [0, 1, 2, 3] : (tensor<1x64x1x1xf32>) -> tensor<1x64x1x24xf32>
    %606 = stablehlo.multiply %596, %605 : tensor<1x64x1x24xf32>  // model.layers.1.self_attn.compressor.pooled
    %607 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<1x64x1x24xf32>
    %608 = stablehlo.multiply %606, %607 : tensor<1x64x1x24xf32>
    %609 = stablehlo.iota dim = 0 : tensor<64xi32>
    %610 = stablehlo.constant dense<4> : tensor<64xi32>
    %611 = stablehlo.multiply %609, %610 : tensor<64xi32>
    %612 = stablehlo.broadcast_in_dim %611, dims = [1] : (tensor<64xi32>) -> tensor<1x64xi32>
    %613 = stablehlo.slice %608 [0:1, 0:64, 0:1, 0:12] : (tensor<1x64x1x24xf32>) -> tensor<1x64x1x12xf32>
    %614 = stablehlo.slice %608 [0:1, 0:64, 0:1, 12:24] : (tensor<1x64x1x24xf32>) -> tensor<1x64x1x12xf32>
    %615 = stablehlo.reshape %612 : (tensor<1x64xi32>) -> tensor<64x1xi32>
    %616 = "stablehlo.gather"(%rope.compress, %615) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<64x1xi32>) -> tensor<64x2x6xf32>
    %617 = stablehlo.reshape %616 : (tensor<64x2x6xf32>) -> tensor<1x64x2x6xf32>
    %618 = stablehlo.slice %617 [0:1, 0:64, 1:2, 0:6] : (tensor<1x64x2x6xf32>) -> tensor<1x64x1x6xf32>
    %619 = stablehlo.negate %618 : tensor<1x64x1x6xf32>
    %620 = stablehlo.slice %617 [0:1, 0:64, 0:1, 0:6] : (tensor<1x64x2x6xf32>) -> tensor<1x64x1x6xf32>
    %621 = stablehlo.concatenate %619, %620, dim = 2 : (tensor<1x64x1x6xf32>, tensor<1x64x1x6xf32>) -> tensor<1x64x2x6xf32>
    %622 = stablehlo.reshape %614 : (tensor<1x64x1x12xf32>) -> tensor<1x64x1x6x2xf32>
    %623 = stablehlo.transpose %617, dims = [0, 1, 3, 2] : (tensor<1x64x2x6xf32>) -> tensor<1x64x6x2xf32>
    %624 = stablehlo.transpose %621, dims = [0, 1, 3, 2] : (tensor<1x64x2x6xf32>) -> tensor<1x64x6x2xf32>
    %625 = stablehlo.slice %622 [0:1, 0:64, 0:1, 0:6, 0:1] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %626 = stablehlo.reshape %623 : (tensor<1x64x6x2xf32>) -> tensor<1x64x1x6x2xf32>
    %627 = stablehlo.broadcast_in_dim %625, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %628 = stablehlo.multiply %627, %626 : tensor<1x64x1x6x2xf32>
    %629 = stablehlo.slice %622 [0:1, 0:64, 0:1, 0:6, 1:2] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %630 = stablehlo.reshape %624 : (tensor<1x64x6x2xf32>) -> tensor<1x64x1x6x2xf32>
    %631 = stablehlo.broadcast_in_dim %629, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %632 = stablehlo.multiply %631, %630 : tensor<1x64x1x6x2xf32>
    %633 = stablehlo.add %628, %632 : tensor<1x64x1x6x2xf32>
    %634 = stablehlo.reshape %633 : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x12xf32>
    %635 = stablehlo.concatenate %613, %634, dim = 3 : (tensor<1x64x1x12xf32>, tensor<1x64x1x12xf32>) -> tensor<1x64x1x24xf32>
    %636 = stablehlo.reshape %635 : (tensor<1x64x1x24xf32>) -> tensor<1x64x24xf32>
    %637 = stablehlo.constant dense<1> : tensor<64xi32>
    %638 = stablehlo.add %609, %637 : tensor<64xi32>
    %639 = stablehlo.multiply %638, %610 : tensor<64xi32>
    %640 = stablehlo.subtract %639, %637 : tensor<64xi32>
    %641 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x64xi32>
    %642 = stablehlo.broadcast_in_dim %640, dims = [2] : (tensor<64xi32>) -> tensor<1x16x64xi32>
    %643 = stablehlo.compare GE, %641, %642 : (tensor<1x16x64xi32>, tensor<1x16x64xi32>) -> tensor<1x16x64xi1>
    %644 = stablehlo.dot_general %483, %model.layers.1.self_attn.compressor.indexer.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %645 = stablehlo.reshape %644 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.self_attn.compressor.indexer.kv_proj
    %646 = stablehlo.reshape %645 : (tensor<1x16x32xf32>) -> tensor<1x16x1x32xf32>
    %647 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.kv_proj_cache, %646, %148, %149, %148, %148 : (tensor<1x256x1x32xf32>, tensor<1x16x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x32xf32>
    %648 = stablehlo.reshape %647 : (tensor<1x256x1x32xf32>) -> tensor<1x256x32xf32>
    %649 = stablehlo.reshape %648 : (tensor<1x256x32xf32>) -> tensor<1x64x4x32xf32>
    %650 = stablehlo.dot_general %483, %model.layers.1.self_attn.compressor.indexer.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %651 = stablehlo.reshape %650 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.self_attn.compressor.indexer.gate_proj
    %652 = stablehlo.reshape %651 : (tensor<1x16x32xf32>) -> tensor<1x16x1x32xf32>
    %653 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.gate_proj_cache, %652, %148, %149, %148, %148 : (tensor<1x256x1x32xf32>, tensor<1x16x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x32xf32>
    %654 = stablehlo.reshape %653 : (tensor<1x256x1x32xf32>) -> tensor<1x256x32xf32>
    %655 = stablehlo.reshape %654 : (tensor<1x256x32xf32>) -> tensor<1x64x4x32xf32>
    %656 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.position_bias, dims = [2, 3] : (tensor<4x32xf32>) -> tensor<1x64x4x32xf32>
    %657 = stablehlo.add %655, %656 : tensor<1x64x4x32xf32>
    %658 = stablehlo.slice %649 [0:1, 0:64, 0:4, 0:16] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %659 = stablehlo.slice %649 [0:1, 0:64, 0:4, 16:32] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %660 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x16xf32>
    %661 = stablehlo.concatenate %660, %658, dim = 1 : (tensor<1x1x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x65x4x16xf32>
    %662 = stablehlo.slice %661 [0:1, 0:64, 0:4, 0:16] : (tensor<1x65x4x16xf32>) -> tensor<1x64x4x16xf32>
    %663 = stablehlo.concatenate %662, %659, dim = 2 : (tensor<1x64x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x64x8x16xf32>
    %664 = stablehlo.slice %657 [0:1, 0:64, 0:4, 0:16] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %665 = stablehlo.slice %657 [0:1, 0:64, 0:4, 16:32] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %666 = stablehlo.constant dense<0xFF800000> : tensor<1x1x4x16xf32>
    %667 = stablehlo.concatenate %666, %664, dim = 1 : (tensor<1x1x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x65x4x16xf32>
    %668 = stablehlo.slice %667 [0:1, 0:64, 0:4, 0:16] : (tensor<1x65x4x16xf32>) -> tensor<1x64x4x16xf32>
    %669 = stablehlo.concatenate %668, %665, dim = 2 : (tensor<1x64x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x64x8x16xf32>
    %670 = stablehlo.reduce(%669 init: %172) applies stablehlo.maximum across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %671 = stablehlo.reshape %670 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %672 = stablehlo.broadcast_in_dim %671, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<1x64x8x16xf32>
    %673 = stablehlo.subtract %669, %672 : tensor<1x64x8x16xf32>
    %674 = stablehlo.exponential %673 : tensor<1x64x8x16xf32>
    %675 = stablehlo.reduce(%674 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %676 = stablehlo.reshape %675 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %677 = stablehlo.broadcast_in_dim %676, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<1x64x8x16xf32>
    %678 = stablehlo.divide %674, %677 : tensor<1x64x8x16xf32>
    %679 = stablehlo.multiply %663, %678 : tensor<1x64x8x16xf32>
    %680 = stablehlo.reduce(%679 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %681 = stablehlo.reshape %680 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %682 = stablehlo.multiply %681, %681 : tensor<1x64x1x16xf32>
    %683 = stablehlo.reduce(%682 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x64x1x16xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %684 = stablehlo.reshape %683 : (tensor<1x64x1xf32>) -> tensor<1x64x1x1xf32>
    %685 = stablehlo.constant dense<6.25000000e-2> : tensor<1x64x1x1xf32>
    %686 = stablehlo.multiply %684, %685 : tensor<1x64x1x1xf32>
    %687 = stablehlo.add %686, %602 : tensor<1x64x1x1xf32>
    %688 = stablehlo.rsqrt %687 : tensor<1x64x1x1xf32>
    %689 = stablehlo.broadcast_in_dim %688, dims = [0, 1, 2, 3] : (tensor<1x64x1x1xf32>) -> tensor<1x64x1x16xf32>
    %690 = stablehlo.multiply %681, %689 : tensor<1x64x1x16xf32>  // model.layers.1.self_attn.compressor.indexer.pooled
    %691 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.kv_norm.weight, dims = [3] : (tensor<16xf32>) -> tensor<1x64x1x16xf32>
    %692 = stablehlo.multiply %690, %691 : tensor<1x64x1x16xf32>
    %693 = stablehlo.slice %692 [0:1, 0:64, 0:1, 0:4] : (tensor<1x64x1x16xf32>) -> tensor<1x64x1x4xf32>
    %694 = stablehlo.slice %692 [0:1, 0:64, 0:1, 4:16] : (tensor<1x64x1x16xf32>) -> tensor<1x64x1x12xf32>
    %695 = stablehlo.reshape %694 : (tensor<1x64x1x12xf32>) -> tensor<1x64x1x6x2xf32>
    %696 = stablehlo.slice %695 [0:1, 0:64, 0:1, 0:6, 0:1] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %697 = stablehlo.broadcast_in_dim %696, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %698 = stablehlo.multiply %697, %626 : tensor<1x64x1x6x2xf32>
    %699 = stablehlo.slice %695 [0:1, 0:64, 0:1, 0:6, 1:2] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %700 = stablehlo.broadcast_in_dim %699, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %701 = stablehlo.multiply %700, %630 : tensor<1x64x1x6x2xf32>
    %702 = stablehlo.add %698, %701 : tensor<1x64x1x6x2xf32>
    %703 = stablehlo.reshape %702 : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x12xf32>
    %704 = stablehlo.concatenate %693, %703, dim = 3 : (tensor<1x64x1x4xf32>, tensor<1x64x1x12xf32>) -> tensor<1x64x1x16xf32>
    %705 = stablehlo.reshape %704 : (tensor<1x64x1x16xf32>) -> tensor<1x64x16xf32>
    %706 = stablehlo.dot_general %496, %model.layers.1.self_attn.compressor.indexer.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<224x40xf32>) -> tensor<16x224xf32>
    %707 = stablehlo.reshape %706 : (tensor<16x224xf32>) -> tensor<1x16x224xf32>  // model.layers.1.self_attn.compressor.indexer.q_b_proj
    %708 = stablehlo.reshape %707 : (tensor<1x16x224xf32>) -> tensor<1x16x14x16xf32>
    %709 = stablehlo.slice %708 [0:1, 0:16, 0:14, 0:4] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x4xf32>
    %710 = stablehlo.slice %708 [0:1, 0:16, 0:14, 4:16] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x12xf32>
    %711 = stablehlo.reshape %710 : (tensor<1x16x14x12xf32>) -> tensor<1x16x14x6x2xf32>
    %712 = stablehlo.slice %711 [0:1, 0:16, 0:14, 0:6, 0:1] : (tensor<1x16x14x6x2xf32>) -> tensor<1x16x14x6x1xf32>
    %713 = stablehlo.broadcast_in_dim %712, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x6x1xf32>) -> tensor<1x16x14x6x2xf32>
    %714 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x14x6x2xf32>
    %715 = stablehlo.multiply %713, %714 : tensor<1x16x14x6x2xf32>
    %716 = stablehlo.slice %711 [0:1, 0:16, 0:14, 0:6, 1:2] : (tensor<1x16x14x6x2xf32>) -> tensor<1x16x14x6x1xf32>
    %717 = stablehlo.broadcast_in_dim %716, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x6x1xf32>) -> tensor<1x16x14x6x2xf32>
    %718 = stablehlo.broadcast_in_dim %525, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x14x6x2xf32>
    %719 = stablehlo.multiply %717, %718 : tensor<1x16x14x6x2xf32>
    %720 = stablehlo.add %715, %719 : tensor<1x16x14x6x2xf32>
    %721 = stablehlo.reshape %720 : (tensor<1x16x14x6x2xf32>) -> tensor<1x16x14x12xf32>
    %722 = stablehlo.concatenate %709, %721, dim = 3 : (tensor<1x16x14x4xf32>, tensor<1x16x14x12xf32>) -> tensor<1x16x14x16xf32>
    %723 = stablehlo.dot_general %722, %705, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x16x14x16xf32>, tensor<1x64x16xf32>) -> tensor<1x16x14x64xf32>
    %724 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x14x64xf32>
    %725 = stablehlo.maximum %723, %724 : tensor<1x16x14x64xf32>
    %726 = stablehlo.constant dense<4.00000000e0> : tensor<1x16x14x64xf32>
    %727 = stablehlo.divide %725, %726 : tensor<1x16x14x64xf32>
    %728 = stablehlo.dot_general %483, %model.layers.1.self_attn.compressor.indexer.scorer.weights_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<14x64xf32>) -> tensor<16x14xf32>
    %729 = stablehlo.reshape %728 : (tensor<16x14xf32>) -> tensor<1x16x14xf32>  // model.layers.1.self_attn.compressor.indexer.scorer.weights_proj
    %730 = stablehlo.constant dense<3.74165750e0> : tensor<1x16x14xf32>
    %731 = stablehlo.divide %729, %730 : tensor<1x16x14xf32>
    %732 = stablehlo.reshape %731 : (tensor<1x16x14xf32>) -> tensor<1x16x14x1xf32>
    %733 = stablehlo.broadcast_in_dim %732, dims = [0, 1, 2, 3] : (tensor<1x16x14x1xf32>) -> tensor<1x16x14x64xf32>
    %734 = stablehlo.multiply %727, %733 : tensor<1x16x14x64xf32>
    %735 = stablehlo.reduce(%734 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x14x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %736 = stablehlo.reshape %735 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %737 = stablehlo.reshape %736 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %738 = stablehlo.constant dense<0xFF800000> : tensor<1x16x64xf32>
    %739 = stablehlo.select %643, %737, %738 : (tensor<1x16x64xi1>, tensor<1x16x64xf32>, tensor<1x16x64xf32>) -> tensor<1x16x64xf32>
    %740 = stablehlo.reshape %739 : (tensor<1x16x64xf32>) -> tensor<1x16x64x1xf32>
    %741 = stablehlo.reshape %739 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %742 = stablehlo.broadcast_in_dim %741, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x64x64xf32>
    %743 = stablehlo.broadcast_in_dim %740, dims = [0, 1, 2, 3] : (tensor<1x16x64x1xf32>) -> tensor<1x16x64x64xf32>
    %744 = stablehlo.compare GT, %742, %743 : (tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xi1>
    %745 = stablehlo.compare EQ, %742, %743 : (tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xi1>
    %746 = stablehlo.reshape %609 : (tensor<64xi32>) -> tensor<64x1xi32>
    %747 = stablehlo.broadcast_in_dim %609, dims = [1] : (tensor<64xi32>) -> tensor<64x64xi32>
    %748 = stablehlo.broadcast_in_dim %746, dims = [0, 1] : (tensor<64x1xi32>) -> tensor<64x64xi32>
    %749 = stablehlo.compare LT, %747, %748 : (tensor<64x64xi32>, tensor<64x64xi32>) -> tensor<64x64xi1>
    %750 = stablehlo.broadcast_in_dim %749, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<1x16x64x64xi1>
    %751 = stablehlo.and %745, %750 : tensor<1x16x64x64xi1>
    %752 = stablehlo.or %744, %751 : tensor<1x16x64x64xi1>
    %753 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %754 = stablehlo.broadcast_in_dim %753, dims = [] : (tensor<f32>) -> tensor<1x16x64x64xf32>
    %755 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x64x64xf32>
    %756 = stablehlo.select %752, %754, %755 : (tensor<1x16x64x64xi1>, tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xf32>
    %757 = stablehlo.reduce(%756 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x64x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %758 = stablehlo.constant dense<5.00000000e0> : tensor<1x16x64xf32>
    %759 = stablehlo.compare LT, %757, %758 : (tensor<1x16x64xf32>, tensor<1x16x64xf32>) -> tensor<1x16x64xi1>
    %760 = stablehlo.and %759, %643 : tensor<1x16x64xi1>
    %761 = stablehlo.concatenate %558, %636, dim = 1 : (tensor<1x256x24xf32>, tensor<1x64x24xf32>) -> tensor<1x320x24xf32>
    %762 = stablehlo.concatenate %161, %760, dim = 2 : (tensor<1x16x256xi1>, tensor<1x16x64xi1>) -> tensor<1x16x320xi1>
    %763 = stablehlo.dot_general %531, %761, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x16x4x24xf32>, tensor<1x320x24xf32>) -> tensor<1x16x4x320xf32>
    %764 = stablehlo.constant dense<4.89897966e0> : tensor<1x16x4x320xf32>
    %765 = stablehlo.divide %763, %764 : tensor<1x16x4x320xf32>
    %766 = stablehlo.reshape %765 : (tensor<1x16x4x320xf32>) -> tensor<1x1x16x4x320xf32>
    %767 = stablehlo.reshape %762 : (tensor<1x16x320xi1>) -> tensor<1x1x16x320xi1>
    %768 = stablehlo.reshape %767 : (tensor<1x1x16x320xi1>) -> tensor<1x1x16x1x320xi1>
    %769 = stablehlo.constant dense<0xFF800000> : tensor<1x1x16x4x320xf32>
    %770 = stablehlo.broadcast_in_dim %768, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x320xi1>) -> tensor<1x1x16x4x320xi1>
    %771 = stablehlo.select %770, %766, %769 : (tensor<1x1x16x4x320xi1>, tensor<1x1x16x4x320xf32>, tensor<1x1x16x4x320xf32>) -> tensor<1x1x16x4x320xf32>
    %772 = stablehlo.reshape %model.layers.1.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %773 = stablehlo.reduce(%771 init: %172) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x320xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %774 = stablehlo.reshape %773 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %775 = stablehlo.broadcast_in_dim %772, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x16x4x1xf32>
    %776 = stablehlo.maximum %774, %775 : tensor<1x1x16x4x1xf32>
    %777 = stablehlo.broadcast_in_dim %776, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x320xf32>
    %778 = stablehlo.subtract %771, %777 : tensor<1x1x16x4x320xf32>
    %779 = stablehlo.exponential %778 : tensor<1x1x16x4x320xf32>
    %780 = stablehlo.reduce(%779 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x320xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %781 = stablehlo.reshape %780 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %782 = stablehlo.subtract %775, %776 : tensor<1x1x16x4x1xf32>
    %783 = stablehlo.exponential %782 : tensor<1x1x16x4x1xf32>
    %784 = stablehlo.add %781, %783 : tensor<1x1x16x4x1xf32>
    %785 = stablehlo.broadcast_in_dim %784, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x320xf32>
    %786 = stablehlo.divide %779, %785 : tensor<1x1x16x4x320xf32>
    %787 = stablehlo.reshape %786 : (tensor<1x1x16x4x320xf32>) -> tensor<1x16x4x320xf32>
    %788 = stablehlo.dot_general %787, %761, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x16x4x320xf32>, tensor<1x320x24xf32>) -> tensor<1x16x4x24xf32>
    %789 = stablehlo.slice %788 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %790 = stablehlo.slice %788 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %791 = stablehlo.multiply %790, %193 : tensor<1x16x4x12xf32>
    %792 = stablehlo.reshape %791 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %793 = stablehlo.slice %792 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %794 = stablehlo.broadcast_in_dim %793, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %795 = stablehlo.multiply %794, %522 : tensor<1x16x4x6x2xf32>
    %796 = stablehlo.slice %792 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %797 = stablehlo.broadcast_in_dim %796, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %798 = stablehlo.multiply %797, %527 : tensor<1x16x4x6x2xf32>
    %799 = stablehlo.add %795, %798 : tensor<1x16x4x6x2xf32>
    %800 = stablehlo.reshape %799 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %801 = stablehlo.multiply %800, %193 : tensor<1x16x4x12xf32>
    %802 = stablehlo.concatenate %789, %801, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %803 = stablehlo.reshape %model.layers.1.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %804 = stablehlo.reshape %802 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %805 = stablehlo.reshape %804 : (tensor<1x16x96xf32>) -> tensor<1x16x2x48xf32>
    %806 = stablehlo.dot_general %805, %803, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x16x20xf32>
    %807 = stablehlo.transpose %806, dims = [1, 2, 0, 3] : (tensor<2x1x16x20xf32>) -> tensor<1x16x2x20xf32>  // model.layers.1.self_attn.o_a_proj
    %808 = stablehlo.reshape %807 : (tensor<1x16x2x20xf32>) -> tensor<1x16x40xf32>
    %809 = stablehlo.reshape %808 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %810 = stablehlo.dot_general %809, %model.layers.1.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<64x40xf32>) -> tensor<16x64xf32>
    %811 = stablehlo.reshape %810 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_b_proj
    %812 = stablehlo.logistic %458 : tensor<1x16x3xf32>
    %813 = stablehlo.multiply %812, %216 : tensor<1x16x3xf32>
    %814 = stablehlo.reshape %464 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %815 = stablehlo.reduce(%814 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %816 = stablehlo.reshape %815 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %817 = stablehlo.broadcast_in_dim %816, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %818 = stablehlo.subtract %814, %817 : tensor<1x16x3x3xf32>
    %819 = stablehlo.exponential %818 : tensor<1x16x3x3xf32>
    %820 = stablehlo.reduce(%819 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %821 = stablehlo.reshape %820 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %822 = stablehlo.broadcast_in_dim %821, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %823 = stablehlo.divide %819, %822 : tensor<1x16x3x3xf32>
    %824 = stablehlo.add %823, %228 : tensor<1x16x3x3xf32>
    %825 = stablehlo.reduce(%824 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %826 = stablehlo.reshape %825 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %827 = stablehlo.add %826, %232 : tensor<1x16x1x3xf32>
    %828 = stablehlo.broadcast_in_dim %827, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %829 = stablehlo.divide %824, %828 : tensor<1x16x3x3xf32>
    %830 = stablehlo.reduce(%829 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %831 = stablehlo.reshape %830 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %832 = stablehlo.add %831, %238 : tensor<1x16x3x1xf32>
    %833 = stablehlo.broadcast_in_dim %832, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %834 = stablehlo.divide %829, %833 : tensor<1x16x3x3xf32>
    %835 = stablehlo.reduce(%834 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %836 = stablehlo.reshape %835 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %837 = stablehlo.add %836, %232 : tensor<1x16x1x3xf32>
    %838 = stablehlo.broadcast_in_dim %837, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %839 = stablehlo.divide %834, %838 : tensor<1x16x3x3xf32>
    %840 = stablehlo.reshape %813 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %841 = stablehlo.reshape %811 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %842 = stablehlo.broadcast_in_dim %840, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %843 = stablehlo.broadcast_in_dim %841, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %844 = stablehlo.multiply %842, %843 : tensor<1x16x3x64xf32>
    %845 = stablehlo.dot_general %839, %428, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %846 = stablehlo.add %844, %845 : tensor<1x16x3x64xf32>
    %847 = stablehlo.reshape %846 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %848 = stablehlo.multiply %847, %847 : tensor<1x16x192xf32>
    %849 = stablehlo.reduce(%848 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %850 = stablehlo.reshape %849 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %851 = stablehlo.multiply %850, %10 : tensor<1x16x1xf32>
    %852 = stablehlo.add %851, %12 : tensor<1x16x1xf32>
    %853 = stablehlo.rsqrt %852 : tensor<1x16x1xf32>
    %854 = stablehlo.broadcast_in_dim %853, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %855 = stablehlo.multiply %847, %854 : tensor<1x16x192xf32>  // model.layers.1.ffn_hc.input_norm
    %856 = stablehlo.reshape %855 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %857 = stablehlo.dot_general %856, %model.layers.1.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %858 = stablehlo.reshape %857 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %859 = stablehlo.slice %858 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %860 = stablehlo.slice %858 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %861 = stablehlo.slice %858 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %862 = stablehlo.slice %model.layers.1.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %863 = stablehlo.slice %model.layers.1.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %864 = stablehlo.slice %model.layers.1.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %865 = stablehlo.slice %model.layers.1.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %866 = stablehlo.reshape %865 : (tensor<1xf32>) -> tensor<f32>
    %867 = stablehlo.broadcast_in_dim %866, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %868 = stablehlo.multiply %859, %867 : tensor<1x16x3xf32>
    %869 = stablehlo.broadcast_in_dim %862, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %870 = stablehlo.add %868, %869 : tensor<1x16x3xf32>
    %871 = stablehlo.slice %model.layers.1.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %872 = stablehlo.reshape %871 : (tensor<1xf32>) -> tensor<f32>
    %873 = stablehlo.broadcast_in_dim %872, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %874 = stablehlo.multiply %860, %873 : tensor<1x16x3xf32>
    %875 = stablehlo.broadcast_in_dim %863, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %876 = stablehlo.add %874, %875 : tensor<1x16x3xf32>
    %877 = stablehlo.slice %model.layers.1.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %878 = stablehlo.reshape %877 : (tensor<1xf32>) -> tensor<f32>
    %879 = stablehlo.broadcast_in_dim %878, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %880 = stablehlo.multiply %861, %879 : tensor<1x16x9xf32>
    %881 = stablehlo.broadcast_in_dim %864, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %882 = stablehlo.add %880, %881 : tensor<1x16x9xf32>
    %883 = stablehlo.logistic %870 : tensor<1x16x3xf32>
    %884 = stablehlo.add %883, %45 : tensor<1x16x3xf32>
    %885 = stablehlo.reshape %884 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %886 = stablehlo.broadcast_in_dim %885, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %887 = stablehlo.multiply %886, %846 : tensor<1x16x3x64xf32>
    %888 = stablehlo.reduce(%887 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %889 = stablehlo.reshape %888 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %890 = stablehlo.reshape %889 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %891 = stablehlo.multiply %890, %890 : tensor<1x16x64xf32>
    %892 = stablehlo.reduce(%891 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %893 = stablehlo.reshape %892 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %894 = stablehlo.multiply %893, %56 : tensor<1x16x1xf32>
    %895 = stablehlo.add %894, %12 : tensor<1x16x1xf32>
    %896 = stablehlo.rsqrt %895 : tensor<1x16x1xf32>
    %897 = stablehlo.broadcast_in_dim %896, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %898 = stablehlo.multiply %890, %897 : tensor<1x16x64xf32>
    %899 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %900 = stablehlo.multiply %898, %899 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %901 = stablehlo.reshape %900 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %902 = stablehlo.dot_general %901, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %903 = stablehlo.reshape %902 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.mlp.gate
    %904 = stablehlo.maximum %903, %311 : tensor<1x16x5xf32>
    %905 = stablehlo.abs %903 : tensor<1x16x5xf32>
    %906 = stablehlo.negate %905 : tensor<1x16x5xf32>
    %907 = stablehlo.exponential %906 : tensor<1x16x5xf32>
    %908 = stablehlo.log_plus_one %907 : tensor<1x16x5xf32>
    %909 = stablehlo.add %904, %908 : tensor<1x16x5xf32>
    %910 = stablehlo.sqrt %909 : tensor<1x16x5xf32>
    %911 = stablehlo.broadcast_in_dim %model.layers.1.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<1x16x5xf32>
    %912 = stablehlo.add %910, %911 : tensor<1x16x5xf32>
    %913 = stablehlo.reshape %912 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %914 = stablehlo.reshape %912 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %915 = stablehlo.broadcast_in_dim %914, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %916 = stablehlo.broadcast_in_dim %913, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %917 = stablehlo.compare GT, %915, %916 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %918 = stablehlo.compare EQ, %915, %916 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %919 = stablehlo.reshape %323 : (tensor<5xi32>) -> tensor<5x1xi32>
    %920 = stablehlo.broadcast_in_dim %323, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %921 = stablehlo.broadcast_in_dim %919, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %922 = stablehlo.compare LT, %920, %921 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %923 = stablehlo.broadcast_in_dim %922, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %924 = stablehlo.and %918, %923 : tensor<1x16x5x5xi1>
    %925 = stablehlo.or %917, %924 : tensor<1x16x5x5xi1>
    %926 = stablehlo.broadcast_in_dim %753, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %927 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %928 = stablehlo.select %925, %926, %927 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %929 = stablehlo.reduce(%928 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %930 = stablehlo.reshape %929 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %931 = stablehlo.iota dim = 0 : tensor<2xi32>
    %932 = stablehlo.convert %931 : (tensor<2xi32>) -> tensor<2xf32>
    %933 = stablehlo.reshape %932 : (tensor<2xf32>) -> tensor<2x1xf32>
    %934 = stablehlo.broadcast_in_dim %930, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %935 = stablehlo.broadcast_in_dim %933, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x5xf32>
    %936 = stablehlo.compare EQ, %934, %935 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %937 = stablehlo.convert %323 : (tensor<5xi32>) -> tensor<5xf32>
    %938 = stablehlo.broadcast_in_dim %937, dims = [3] : (tensor<5xf32>) -> tensor<1x16x2x5xf32>
    %939 = stablehlo.select %936, %938, %329 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %940 = stablehlo.reduce(%939 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %941 = stablehlo.reshape %940 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %942 = stablehlo.reshape %910 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %943 = stablehlo.broadcast_in_dim %942, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %944 = stablehlo.select %936, %943, %329 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %945 = stablehlo.reduce(%944 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %946 = stablehlo.reshape %941 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %947 = stablehlo.convert %946 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %948 = stablehlo.reduce(%945 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %949 = stablehlo.reshape %948 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %950 = stablehlo.add %949, %334 : tensor<1x16x1xf32>
    %951 = stablehlo.broadcast_in_dim %950, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %952 = stablehlo.divide %945, %951 : tensor<1x16x2xf32>
    %953 = stablehlo.multiply %952, %338 : tensor<1x16x2xf32>
    %954 = stablehlo.reshape %900 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %955 = stablehlo.broadcast_in_dim %954, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %956 = stablehlo.reshape %955 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %957 = stablehlo.reshape %947 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %958 = stablehlo.reshape %957 : (tensor<32xi32>) -> tensor<32x1xi32>
    %959 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %958) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %960 = stablehlo.optimization_barrier %959 : tensor<32x32x64xf32>
    %961 = stablehlo.dot_general %956, %960, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %962 = stablehlo.reshape %961 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %963 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %958) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %964 = stablehlo.optimization_barrier %963 : tensor<32x32x64xf32>
    %965 = stablehlo.dot_general %956, %964, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %966 = stablehlo.reshape %965 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %967 = stablehlo.minimum %962, %353 : tensor<1x16x2x32xf32>
    %968 = stablehlo.logistic %967 : tensor<1x16x2x32xf32>
    %969 = stablehlo.multiply %967, %968 : tensor<1x16x2x32xf32>
    %970 = stablehlo.maximum %966, %357 : tensor<1x16x2x32xf32>
    %971 = stablehlo.minimum %970, %353 : tensor<1x16x2x32xf32>
    %972 = stablehlo.multiply %969, %971 : tensor<1x16x2x32xf32>
    %973 = stablehlo.reshape %972 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %974 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %958) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %975 = stablehlo.optimization_barrier %974 : tensor<32x64x32xf32>
    %976 = stablehlo.dot_general %973, %975, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %977 = stablehlo.reshape %976 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %978 = stablehlo.reshape %953 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %979 = stablehlo.broadcast_in_dim %978, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %980 = stablehlo.multiply %977, %979 : tensor<1x16x2x64xf32>
    %981 = stablehlo.reduce(%980 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %982 = stablehlo.reshape %981 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %983 = stablehlo.reshape %982 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %984 = stablehlo.dot_general %901, %model.layers.1.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %985 = stablehlo.reshape %984 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %986 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %987 = stablehlo.add %985, %986 : tensor<1x16x32xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %988 = stablehlo.dot_general %901, %model.layers.1.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %989 = stablehlo.reshape %988 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %990 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %991 = stablehlo.add %989, %990 : tensor<1x16x32xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %992 = stablehlo.minimum %987, %380 : tensor<1x16x32xf32>
    %993 = stablehlo.logistic %992 : tensor<1x16x32xf32>
    %994 = stablehlo.multiply %992, %993 : tensor<1x16x32xf32>
    %995 = stablehlo.maximum %991, %384 : tensor<1x16x32xf32>
    %996 = stablehlo.minimum %995, %380 : tensor<1x16x32xf32>
    %997 = stablehlo.multiply %994, %996 : tensor<1x16x32xf32>
    %998 = stablehlo.reshape %997 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %999 = stablehlo.dot_general %998, %model.layers.1.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %1000 = stablehlo.reshape %999 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %1001 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1002 = stablehlo.add %1000, %1001 : tensor<1x16x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %1003 = stablehlo.add %983, %1002 : tensor<1x16x64xf32>
    %1004 = stablehlo.logistic %876 : tensor<1x16x3xf32>
    %1005 = stablehlo.multiply %1004, %216 : tensor<1x16x3xf32>
    %1006 = stablehlo.reshape %882 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %1007 = stablehlo.reduce(%1006 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1008 = stablehlo.reshape %1007 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1009 = stablehlo.broadcast_in_dim %1008, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1010 = stablehlo.subtract %1006, %1009 : tensor<1x16x3x3xf32>
    %1011 = stablehlo.exponential %1010 : tensor<1x16x3x3xf32>
    %1012 = stablehlo.reduce(%1011 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1013 = stablehlo.reshape %1012 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1014 = stablehlo.broadcast_in_dim %1013, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1015 = stablehlo.divide %1011, %1014 : tensor<1x16x3x3xf32>
    %1016 = stablehlo.add %1015, %228 : tensor<1x16x3x3xf32>
    %1017 = stablehlo.reduce(%1016 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1018 = stablehlo.reshape %1017 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1019 = stablehlo.add %1018, %232 : tensor<1x16x1x3xf32>
    %1020 = stablehlo.broadcast_in_dim %1019, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1021 = stablehlo.divide %1016, %1020 : tensor<1x16x3x3xf32>
    %1022 = stablehlo.reduce(%1021 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1023 = stablehlo.reshape %1022 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1024 = stablehlo.add %1023, %238 : tensor<1x16x3x1xf32>
    %1025 = stablehlo.broadcast_in_dim %1024, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1026 = stablehlo.divide %1021, %1025 : tensor<1x16x3x3xf32>
    %1027 = stablehlo.reduce(%1026 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1028 = stablehlo.reshape %1027 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1029 = stablehlo.add %1028, %232 : tensor<1x16x1x3xf32>
    %1030 = stablehlo.broadcast_in_dim %1029, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1031 = stablehlo.divide %1026, %1030 : tensor<1x16x3x3xf32>
    %1032 = stablehlo.reshape %1005 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1033 = stablehlo.reshape %1003 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1034 = stablehlo.broadcast_in_dim %1032, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1035 = stablehlo.broadcast_in_dim %1033, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %1036 = stablehlo.multiply %1034, %1035 : tensor<1x16x3x64xf32>
    %1037 = stablehlo.dot_general %1031, %846, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %1038 = stablehlo.add %1036, %1037 : tensor<1x16x3x64xf32>  // model.layers.1
    %1039 = stablehlo.reshape %1038 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %1040 = stablehlo.multiply %1039, %1039 : tensor<1x16x192xf32>
    %1041 = stablehlo.reduce(%1040 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1042 = stablehlo.reshape %1041 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1043 = stablehlo.multiply %1042, %10 : tensor<1x16x1xf32>
    %1044 = stablehlo.add %1043, %12 : tensor<1x16x1xf32>
    %1045 = stablehlo.rsqrt %1044 : tensor<1x16x1xf32>
    %1046 = stablehlo.broadcast_in_dim %1045, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %1047 = stablehlo.multiply %1039, %1046 : tensor<1x16x192xf32>  // model.layers.2.attn_hc.input_norm
    %1048 = stablehlo.reshape %1047 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %1049 = stablehlo.dot_general %1048, %model.layers.2.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %1050 = stablehlo.reshape %1049 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %1051 = stablehlo.slice %1050 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %1052 = stablehlo.slice %1050 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %1053 = stablehlo.slice %1050 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %1054 = stablehlo.slice %model.layers.2.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1055 = stablehlo.slice %model.layers.2.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1056 = stablehlo.slice %model.layers.2.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1057 = stablehlo.slice %model.layers.2.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1058 = stablehlo.reshape %1057 : (tensor<1xf32>) -> tensor<f32>
    %1059 = stablehlo.broadcast_in_dim %1058, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %1060 = stablehlo.multiply %1051, %1059 : tensor<1x16x3xf32>
    %1061 = stablehlo.broadcast_in_dim %1054, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1062 = stablehlo.add %1060, %1061 : tensor<1x16x3xf32>
    %1063 = stablehlo.slice %model.layers.2.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1064 = stablehlo.reshape %1063 : (tensor<1xf32>) -> tensor<f32>
    %1065 = stablehlo.broadcast_in_dim %1064, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %1066 = stablehlo.multiply %1052, %1065 : tensor<1x16x3xf32>
    %1067 = stablehlo.broadcast_in_dim %1055, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1068 = stablehlo.add %1066, %1067 : tensor<1x16x3xf32>
    %1069 = stablehlo.slice %model.layers.2.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1070 = stablehlo.reshape %1069 : (tensor<1xf32>) -> tensor<f32>
    %1071 = stablehlo.broadcast_in_dim %1070, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %1072 = stablehlo.multiply %1053, %1071 : tensor<1x16x9xf32>
    %1073 = stablehlo.broadcast_in_dim %1056, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %1074 = stablehlo.add %1072, %1073 : tensor<1x16x9xf32>
    %1075 = stablehlo.logistic %1062 : tensor<1x16x3xf32>
    %1076 = stablehlo.add %1075, %45 : tensor<1x16x3xf32>
    %1077 = stablehlo.reshape %1076 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1078 = stablehlo.broadcast_in_dim %1077, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1079 = stablehlo.multiply %1078, %1038 : tensor<1x16x3x64xf32>
    %1080 = stablehlo.reduce(%1079 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1081 = stablehlo.reshape %1080 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1082 = stablehlo.reshape %1081 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1083 = stablehlo.multiply %1082, %1082 : tensor<1x16x64xf32>
    %1084 = stablehlo.reduce(%1083 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1085 = stablehlo.reshape %1084 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1086 = stablehlo.multiply %1085, %56 : tensor<1x16x1xf32>
    %1087 = stablehlo.add %1086, %12 : tensor<1x16x1xf32>
    %1088 = stablehlo.rsqrt %1087 : tensor<1x16x1xf32>
    %1089 = stablehlo.broadcast_in_dim %1088, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1090 = stablehlo.multiply %1082, %1089 : tensor<1x16x64xf32>
    %1091 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1092 = stablehlo.multiply %1090, %1091 : tensor<1x16x64xf32>  // model.layers.2.input_layernorm
    %1093 = stablehlo.reshape %1092 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1094 = stablehlo.dot_general %1093, %model.layers.2.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %1095 = stablehlo.reshape %1094 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.2.self_attn.q_a_proj
    %1096 = stablehlo.multiply %1095, %1095 : tensor<1x16x40xf32>
    %1097 = stablehlo.reduce(%1096 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1098 = stablehlo.reshape %1097 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1099 = stablehlo.multiply %1098, %70 : tensor<1x16x1xf32>
    %1100 = stablehlo.add %1099, %12 : tensor<1x16x1xf32>
    %1101 = stablehlo.rsqrt %1100 : tensor<1x16x1xf32>
    %1102 = stablehlo.broadcast_in_dim %1101, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %1103 = stablehlo.multiply %1095, %1102 : tensor<1x16x40xf32>
    %1104 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %1105 = stablehlo.multiply %1103, %1104 : tensor<1x16x40xf32>  // model.layers.2.self_attn.q_a_norm
    %1106 = stablehlo.reshape %1105 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %1107 = stablehlo.dot_general %1106, %model.layers.2.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<96x40xf32>) -> tensor<16x96xf32>
    %1108 = stablehlo.reshape %1107 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.2.self_attn.q_b_proj
    %1109 = stablehlo.reshape %1108 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %1110 = stablehlo.multiply %1109, %1109 : tensor<1x16x4x24xf32>
    %1111 = stablehlo.reduce(%1110 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %1112 = stablehlo.reshape %1111 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %1113 = stablehlo.multiply %1112, %85 : tensor<1x16x4x1xf32>
    %1114 = stablehlo.add %1113, %87 : tensor<1x16x4x1xf32>
    %1115 = stablehlo.rsqrt %1114 : tensor<1x16x4x1xf32>
    %1116 = stablehlo.broadcast_in_dim %1115, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %1117 = stablehlo.multiply %1109, %1116 : tensor<1x16x4x24xf32>  // model.layers.2.self_attn.query
    %1118 = stablehlo.slice %1117 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1119 = stablehlo.slice %1117 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1120 = stablehlo.reshape %1119 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %1121 = stablehlo.slice %1120 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %1122 = stablehlo.broadcast_in_dim %1121, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %1123 = stablehlo.multiply %1122, %522 : tensor<1x16x4x6x2xf32>
    %1124 = stablehlo.slice %1120 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %1125 = stablehlo.broadcast_in_dim %1124, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %1126 = stablehlo.multiply %1125, %527 : tensor<1x16x4x6x2xf32>
    %1127 = stablehlo.add %1123, %1126 : tensor<1x16x4x6x2xf32>
    %1128 = stablehlo.reshape %1127 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %1129 = stablehlo.concatenate %1118, %1128, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %1130 = stablehlo.dot_general %1093, %model.layers.2.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %1131 = stablehlo.reshape %1130 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.kv_proj
    %1132 = stablehlo.multiply %1131, %1131 : tensor<1x16x24xf32>
    %1133 = stablehlo.reduce(%1132 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x24xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1134 = stablehlo.reshape %1133 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1135 = stablehlo.multiply %1134, %127 : tensor<1x16x1xf32>
    %1136 = stablehlo.add %1135, %12 : tensor<1x16x1xf32>
    %1137 = stablehlo.rsqrt %1136 : tensor<1x16x1xf32>
    %1138 = stablehlo.broadcast_in_dim %1137, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x24xf32>
    %1139 = stablehlo.multiply %1131, %1138 : tensor<1x16x24xf32>
    %1140 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %1141 = stablehlo.multiply %1139, %1140 : tensor<1x16x24xf32>  // model.layers.2.self_attn.kv_norm
    %1142 = stablehlo.reshape %1141 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %1143 = stablehlo.slice %1142 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %1144 = stablehlo.slice %1142 [0:1, 0:16, 0:1, 12:24] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %1145 = stablehlo.reshape %1144 : (tensor<1x16x1x12xf32>) -> tensor<1x16x1x6x2xf32>
    %1146 = stablehlo.slice %1145 [0:1, 0:16, 0:1, 0:6, 0:1] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %1147 = stablehlo.broadcast_in_dim %1146, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %1148 = stablehlo.multiply %1147, %520 : tensor<1x16x1x6x2xf32>
    %1149 = stablehlo.slice %1145 [0:1, 0:16, 0:1, 0:6, 1:2] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %1150 = stablehlo.broadcast_in_dim %1149, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %1151 = stablehlo.multiply %1150, %525 : tensor<1x16x1x6x2xf32>
    %1152 = stablehlo.add %1148, %1151 : tensor<1x16x1x6x2xf32>
    %1153 = stablehlo.reshape %1152 : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x12xf32>
    %1154 = stablehlo.concatenate %1143, %1153, dim = 3 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x1x24xf32>
    %1155 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %1154, %148, %149, %148, %148 : (tensor<1x256x1x24xf32>, tensor<1x16x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1156 = stablehlo.reshape %1155 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1157 = stablehlo.dot_general %1093, %model.layers.2.self_attn.compressor.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %1158 = stablehlo.reshape %1157 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.compressor.kv_proj
    %1159 = stablehlo.reshape %1158 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %1160 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.kv_proj_cache, %1159, %148, %149, %148, %148 : (tensor<1x256x1x24xf32>, tensor<1x16x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1161 = stablehlo.reshape %1160 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1162 = stablehlo.constant dense<0.00000000e0> : tensor<1x8x24xf32>
    %1163 = stablehlo.concatenate %1161, %1162, dim = 1 : (tensor<1x256x24xf32>, tensor<1x8x24xf32>) -> tensor<1x264x24xf32>
    %1164 = stablehlo.reshape %1163 : (tensor<1x264x24xf32>) -> tensor<1x24x11x24xf32>
    %1165 = stablehlo.dot_general %1093, %model.layers.2.self_attn.compressor.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %1166 = stablehlo.reshape %1165 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.compressor.gate_proj
    %1167 = stablehlo.reshape %1166 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %1168 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.gate_proj_cache, %1167, %148, %149, %148, %148 : (tensor<1x256x1x24xf32>, tensor<1x16x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1169 = stablehlo.reshape %1168 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1170 = stablehlo.concatenate %1169, %1162, dim = 1 : (tensor<1x256x24xf32>, tensor<1x8x24xf32>) -> tensor<1x264x24xf32>
    %1171 = stablehlo.reshape %1170 : (tensor<1x264x24xf32>) -> tensor<1x24x11x24xf32>
    %1172 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<11x24xf32>) -> tensor<1x24x11x24xf32>
    %1173 = stablehlo.add %1171, %1172 : tensor<1x24x11x24xf32>
    %1174 = stablehlo.reduce(%1173 init: %172) applies stablehlo.maximum across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1175 = stablehlo.reshape %1174 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1176 = stablehlo.broadcast_in_dim %1175, dims = [0, 1, 2, 3] : (tensor<1x24x1x24xf32>) -> tensor<1x24x11x24xf32>
    %1177 = stablehlo.subtract %1173, %1176 : tensor<1x24x11x24xf32>
    %1178 = stablehlo.exponential %1177 : tensor<1x24x11x24xf32>
    %1179 = stablehlo.reduce(%1178 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1180 = stablehlo.reshape %1179 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1181 = stablehlo.broadcast_in_dim %1180, dims = [0, 1, 2, 3] : (tensor<1x24x1x24xf32>) -> tensor<1x24x11x24xf32>
    %1182 = stablehlo.divide %1178, %1181 : tensor<1x24x11x24xf32>
    %1183 = stablehlo.multiply %1164, %1182 : tensor<1x24x11x24xf32>
    %1184 = stablehlo.reduce(%1183 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1185 = stablehlo.reshape %1184 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1186 = stablehlo.multiply %1185, %1185 : tensor<1x24x1x24xf32>
    %1187 = stablehlo.reduce(%1186 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x24x1x24xf32>, tensor<f32>) -> tensor<1x24x1xf32>
    %1188 = stablehlo.reshape %1187 : (tensor<1x24x1xf32>) -> tensor<1x24x1x1xf32>
    %1189 = stablehlo.constant dense<4.16666679e-2> : tensor<1x24x1x1xf32>
    %1190 = stablehlo.multiply %1188, %1189 : tensor<1x24x1x1xf32>
    %1191 = stablehlo.constant dense<1.00000005e-3> : tensor<1x24x1x1xf32>
    %1192 = stablehlo.add %1190, %1191 : tensor<1x24x1x1xf32>
    %1193 = stablehlo.rsqrt %1192 : tensor<1x24x1x1xf32>
    %1194 = stablehlo.broadcast_in_dim %1193, dims = [0, 1, 2, 3] : (tensor<1x24x1x1xf32>) -> tensor<1x24x1x24xf32>
    %1195 = stablehlo.multiply %1185, %1194 : tensor<1x24x1x24xf32>  // model.layers.2.self_attn.compressor.pooled
    %1196 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<1x24x1x24xf32>
    %1197 = stablehlo.multiply %1195, %1196 : tensor<1x24x1x24xf32>
    %1198 = stablehlo.iota dim = 0 : tensor<24xi32>
    %1199 = stablehlo.constant dense<11> : tensor<24xi32>
    %1200 = stablehlo.multiply %1198, %1199 : tensor<24xi32>
    %1201 = stablehlo.broadcast_in_dim %1200, dims = [1] : (tensor<24xi32>) -> tensor<1x24xi32>
    %1202 = stablehlo.slice %1197 [0:1, 0:24, 0:1, 0:12] : (tensor<1x24x1x24xf32>) -> tensor<1x24x1x12xf32>
    %1203 = stablehlo.slice %1197 [0:1, 0:24, 0:1, 12:24] : (tensor<1x24x1x24xf32>) -> tensor<1x24x1x12xf32>
    %1204 = stablehlo.reshape %1201 : (tensor<1x24xi32>) -> tensor<24x1xi32>
    %1205 = "stablehlo.gather"(%rope.compress, %1204) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<24x1xi32>) -> tensor<24x2x6xf32>
    %1206 = stablehlo.reshape %1205 : (tensor<24x2x6xf32>) -> tensor<1x24x2x6xf32>
    %1207 = stablehlo.slice %1206 [0:1, 0:24, 1:2, 0:6] : (tensor<1x24x2x6xf32>) -> tensor<1x24x1x6xf32>
    %1208 = stablehlo.negate %1207 : tensor<1x24x1x6xf32>
    %1209 = stablehlo.slice %1206 [0:1, 0:24, 0:1, 0:6] : (tensor<1x24x2x6xf32>) -> tensor<1x24x1x6xf32>
    %1210 = stablehlo.concatenate %1208, %1209, dim = 2 : (tensor<1x24x1x6xf32>, tensor<1x24x1x6xf32>) -> tensor<1x24x2x6xf32>
    %1211 = stablehlo.reshape %1203 : (tensor<1x24x1x12xf32>) -> tensor<1x24x1x6x2xf32>
    %1212 = stablehlo.transpose %1206, dims = [0, 1, 3, 2] : (tensor<1x24x2x6xf32>) -> tensor<1x24x6x2xf32>
    %1213 = stablehlo.transpose %1210, dims = [0, 1, 3, 2] : (tensor<1x24x2x6xf32>) -> tensor<1x24x6x2xf32>
    %1214 = stablehlo.slice %1211 [0:1, 0:24, 0:1, 0:6, 0:1] : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x6x1xf32>
    %1215 = stablehlo.reshape %1212 : (tensor<1x24x6x2xf32>) -> tensor<1x24x1x6x2xf32>
    %1216 = stablehlo.broadcast_in_dim %1214, dims = [0, 1, 2, 3, 4] : (tensor<1x24x1x6x1xf32>) -> tensor<1x24x1x6x2xf32>
    %1217 = stablehlo.multiply %1216, %1215 : tensor<1x24x1x6x2xf32>
    %1218 = stablehlo.slice %1211 [0:1, 0:24, 0:1, 0:6, 1:2] : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x6x1xf32>
    %1219 = stablehlo.reshape %1213 : (tensor<1x24x6x2xf32>) -> tensor<1x24x1x6x2xf32>
    %1220 = stablehlo.broadcast_in_dim %1218, dims = [0, 1, 2, 3, 4] : (tensor<1x24x1x6x1xf32>) -> tensor<1x24x1x6x2xf32>
    %1221 = stablehlo.multiply %1220, %1219 : tensor<1x24x1x6x2xf32>
    %1222 = stablehlo.add %1217, %1221 : tensor<1x24x1x6x2xf32>
    %1223 = stablehlo.reshape %1222 : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x12xf32>
    %1224 = stablehlo.concatenate %1202, %1223, dim = 3 : (tensor<1x24x1x12xf32>, tensor<1x24x1x12xf32>) -> tensor<1x24x1x24xf32>
    %1225 = stablehlo.reshape %1224 : (tensor<1x24x1x24xf32>) -> tensor<1x24x24xf32>
    %1226 = stablehlo.constant dense<1> : tensor<24xi32>
    %1227 = stablehlo.add %1198, %1226 : tensor<24xi32>
    %1228 = stablehlo.multiply %1227, %1199 : tensor<24xi32>
    %1229 = stablehlo.subtract %1228, %1226 : tensor<24xi32>
    %1230 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x24xi32>
    %1231 = stablehlo.broadcast_in_dim %1229, dims = [2] : (tensor<24xi32>) -> tensor<1x16x24xi32>
    %1232 = stablehlo.compare GE, %1230, %1231 : (tensor<1x16x24xi32>, tensor<1x16x24xi32>) -> tensor<1x16x24xi1>
    %1233 = stablehlo.concatenate %1156, %1225, dim = 1 : (tensor<1x256x24xf32>, tensor<1x24x24xf32>) -> tensor<1x280x24xf32>
    %1234 = stablehlo.concatenate %161, %1232, dim = 2 : (tensor<1x16x256xi1>, tensor<1x16x24xi1>) -> tensor<1x16x280xi1>
    %1235 = stablehlo.dot_general %1129, %1233, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x16x4x24xf32>, tensor<1x280x24xf32>) -> tensor<1x16x4x280xf32>
    %1236 = stablehlo.constant dense<4.89897966e0> : tensor<1x16x4x280xf32>
    %1237 = stablehlo.divide %1235, %1236 : tensor<1x16x4x280xf32>
    %1238 = stablehlo.reshape %1237 : (tensor<1x16x4x280xf32>) -> tensor<1x1x16x4x280xf32>
    %1239 = stablehlo.reshape %1234 : (tensor<1x16x280xi1>) -> tensor<1x1x16x280xi1>
    %1240 = stablehlo.reshape %1239 : (tensor<1x1x16x280xi1>) -> tensor<1x1x16x1x280xi1>
    %1241 = stablehlo.constant dense<0xFF800000> : tensor<1x1x16x4x280xf32>
    %1242 = stablehlo.broadcast_in_dim %1240, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x280xi1>) -> tensor<1x1x16x4x280xi1>
    %1243 = stablehlo.select %1242, %1238, %1241 : (tensor<1x1x16x4x280xi1>, tensor<1x1x16x4x280xf32>, tensor<1x1x16x4x280xf32>) -> tensor<1x1x16x4x280xf32>
    %1244 = stablehlo.reshape %model.layers.2.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %1245 = stablehlo.reduce(%1243 init: %172) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x280xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %1246 = stablehlo.reshape %1245 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %1247 = stablehlo.broadcast_in_dim %1244, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x16x4x1xf32>
    %1248 = stablehlo.maximum %1246, %1247 : tensor<1x1x16x4x1xf32>
    %1249 = stablehlo.broadcast_in_dim %1248, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x280xf32>
    %1250 = stablehlo.subtract %1243, %1249 : tensor<1x1x16x4x280xf32>
    %1251 = stablehlo.exponential %1250 : tensor<1x1x16x4x280xf32>
    %1252 = stablehlo.reduce(%1251 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x280xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %1253 = stablehlo.reshape %1252 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %1254 = stablehlo.subtract %1247, %1248 : tensor<1x1x16x4x1xf32>
    %1255 = stablehlo.exponential %1254 : tensor<1x1x16x4x1xf32>
    %1256 = stablehlo.add %1253, %1255 : tensor<1x1x16x4x1xf32>
    %1257 = stablehlo.broadcast_in_dim %1256, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x280xf32>
    %1258 = stablehlo.divide %1251, %1257 : tensor<1x1x16x4x280xf32>
    %1259 = stablehlo.reshape %1258 : (tensor<1x1x16x4x280xf32>) -> tensor<1x16x4x280xf32>
    %1260 = stablehlo.dot_general %1259, %1233, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x16x4x280xf32>, tensor<1x280x24xf32>) -> tensor<1x16x4x24xf32>
    %1261 = stablehlo.slice %1260 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1262 = stablehlo.slice %1260 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1263 = stablehlo.multiply %1262, %193 : tensor<1x16x4x12xf32>
    %1264 = stablehlo.reshape %1263 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %1265 = stablehlo.slice %1264 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %1266 = stablehlo.broadcast_in_dim %1265, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %1267 = stablehlo.multiply %1266, %522 : tensor<1x16x4x6x2xf32>
    %1268 = stablehlo.slice %1264 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %1269 = stablehlo.broadcast_in_dim %1268, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %1270 = stablehlo.multiply %1269, %527 : tensor<1x16x4x6x2xf32>
    %1271 = stablehlo.add %1267, %1270 : tensor<1x16x4x6x2xf32>
    %1272 = stablehlo.reshape %1271 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %1273 = stablehlo.multiply %1272, %193 : tensor<1x16x4x12xf32>
    %1274 = stablehlo.concatenate %1261, %1273, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %1275 = stablehlo.reshape %model.layers.2.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %1276 = stablehlo.reshape %1274 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %1277 = stablehlo.reshape %1276 : (tensor<1x16x96xf32>) -> tensor<1x16x2x48xf32>
    %1278 = stablehlo.dot_general %1277, %1275, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x16x20xf32>
    %1279 = stablehlo.transpose %1278, dims = [1, 2, 0, 3] : (tensor<2x1x16x20xf32>) -> tensor<1x16x2x20xf32>  // model.layers.2.self_attn.o_a_proj
    %1280 = stablehlo.reshape %1279 : (tensor<1x16x2x20xf32>) -> tensor<1x16x40xf32>
    %1281 = stablehlo.reshape %1280 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %1282 = stablehlo.dot_general %1281, %model.layers.2.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<64x40xf32>) -> tensor<16x64xf32>
    %1283 = stablehlo.reshape %1282 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.self_attn.o_b_proj
    %1284 = stablehlo.logistic %1068 : tensor<1x16x3xf32>
    %1285 = stablehlo.multiply %1284, %216 : tensor<1x16x3xf32>
    %1286 = stablehlo.reshape %1074 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %1287 = stablehlo.reduce(%1286 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1288 = stablehlo.reshape %1287 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1289 = stablehlo.broadcast_in_dim %1288, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1290 = stablehlo.subtract %1286, %1289 : tensor<1x16x3x3xf32>
    %1291 = stablehlo.exponential %1290 : tensor<1x16x3x3xf32>
    %1292 = stablehlo.reduce(%1291 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1293 = stablehlo.reshape %1292 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1294 = stablehlo.broadcast_in_dim %1293, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1295 = stablehlo.divide %1291, %1294 : tensor<1x16x3x3xf32>
    %1296 = stablehlo.add %1295, %228 : tensor<1x16x3x3xf32>
    %1297 = stablehlo.reduce(%1296 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1298 = stablehlo.reshape %1297 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1299 = stablehlo.add %1298, %232 : tensor<1x16x1x3xf32>
    %1300 = stablehlo.broadcast_in_dim %1299, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1301 = stablehlo.divide %1296, %1300 : tensor<1x16x3x3xf32>
    %1302 = stablehlo.reduce(%1301 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1303 = stablehlo.reshape %1302 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1304 = stablehlo.add %1303, %238 : tensor<1x16x3x1xf32>
    %1305 = stablehlo.broadcast_in_dim %1304, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1306 = stablehlo.divide %1301, %1305 : tensor<1x16x3x3xf32>
    %1307 = stablehlo.reduce(%1306 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1308 = stablehlo.reshape %1307 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1309 = stablehlo.add %1308, %232 : tensor<1x16x1x3xf32>
    %1310 = stablehlo.broadcast_in_dim %1309, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1311 = stablehlo.divide %1306, %1310 : tensor<1x16x3x3xf32>
    %1312 = stablehlo.reshape %1285 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1313 = stablehlo.reshape %1283 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1314 = stablehlo.broadcast_in_dim %1312, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1315 = stablehlo.broadcast_in_dim %1313, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %1316 = stablehlo.multiply %1314, %1315 : tensor<1x16x3x64xf32>
    %1317 = stablehlo.dot_general %1311, %1038, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %1318 = stablehlo.add %1316, %1317 : tensor<1x16x3x64xf32>
    %1319 = stablehlo.reshape %1318 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %1320 = stablehlo.multiply %1319, %1319 : tensor<1x16x192xf32>
    %1321 = stablehlo.reduce(%1320 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1322 = stablehlo.reshape %1321 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1323 = stablehlo.multiply %1322, %10 : tensor<1x16x1xf32>
    %1324 = stablehlo.add %1323, %12 : tensor<1x16x1xf32>
    %1325 = stablehlo.rsqrt %1324 : tensor<1x16x1xf32>
    %1326 = stablehlo.broadcast_in_dim %1325, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %1327 = stablehlo.multiply %1319, %1326 : tensor<1x16x192xf32>  // model.layers.2.ffn_hc.input_norm
    %1328 = stablehlo.reshape %1327 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %1329 = stablehlo.dot_general %1328, %model.layers.2.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %1330 = stablehlo.reshape %1329 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %1331 = stablehlo.slice %1330 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %1332 = stablehlo.slice %1330 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %1333 = stablehlo.slice %1330 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %1334 = stablehlo.slice %model.layers.2.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1335 = stablehlo.slice %model.layers.2.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1336 = stablehlo.slice %model.layers.2.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1337 = stablehlo.slice %model.layers.2.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1338 = stablehlo.reshape %1337 : (tensor<1xf32>) -> tensor<f32>
    %1339 = stablehlo.broadcast_in_dim %1338, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %1340 = stablehlo.multiply %1331, %1339 : tensor<1x16x3xf32>
    %1341 = stablehlo.broadcast_in_dim %1334, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1342 = stablehlo.add %1340, %1341 : tensor<1x16x3xf32>
    %1343 = stablehlo.slice %model.layers.2.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1344 = stablehlo.reshape %1343 : (tensor<1xf32>) -> tensor<f32>
    %1345 = stablehlo.broadcast_in_dim %1344, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %1346 = stablehlo.multiply %1332, %1345 : tensor<1x16x3xf32>
    %1347 = stablehlo.broadcast_in_dim %1335, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1348 = stablehlo.add %1346, %1347 : tensor<1x16x3xf32>
    %1349 = stablehlo.slice %model.layers.2.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1350 = stablehlo.reshape %1349 : (tensor<1xf32>) -> tensor<f32>
    %1351 = stablehlo.broadcast_in_dim %1350, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %1352 = stablehlo.multiply %1333, %1351 : tensor<1x16x9xf32>
    %1353 = stablehlo.broadcast_in_dim %1336, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %1354 = stablehlo.add %1352, %1353 : tensor<1x16x9xf32>
    %1355 = stablehlo.logistic %1342 : tensor<1x16x3xf32>
    %1356 = stablehlo.add %1355, %45 : tensor<1x16x3xf32>
    %1357 = stablehlo.reshape %1356 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1358 = stablehlo.broadcast_in_dim %1357, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1359 = stablehlo.multiply %1358, %1318 : tensor<1x16x3x64xf32>
    %1360 = stablehlo.reduce(%1359 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1361 = stablehlo.reshape %1360 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1362 = stablehlo.reshape %1361 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1363 = stablehlo.multiply %1362, %1362 : tensor<1x16x64xf32>
    %1364 = stablehlo.reduce(%1363 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1365 = stablehlo.reshape %1364 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1366 = stablehlo.multiply %1365, %56 : tensor<1x16x1xf32>
    %1367 = stablehlo.add %1366, %12 : tensor<1x16x1xf32>
    %1368 = stablehlo.rsqrt %1367 : tensor<1x16x1xf32>
    %1369 = stablehlo.broadcast_in_dim %1368, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1370 = stablehlo.multiply %1362, %1369 : tensor<1x16x64xf32>
    %1371 = stablehlo.broadcast_in_dim %model.layers.2.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1372 = stablehlo.multiply %1370, %1371 : tensor<1x16x64xf32>  // model.layers.2.post_attention_layernorm
    %1373 = stablehlo.reshape %1372 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1374 = stablehlo.dot_general %1373, %model.layers.2.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %1375 = stablehlo.reshape %1374 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.2.mlp.gate
    %1376 = stablehlo.maximum %1375, %311 : tensor<1x16x5xf32>
    %1377 = stablehlo.abs %1375 : tensor<1x16x5xf32>
    %1378 = stablehlo.negate %1377 : tensor<1x16x5xf32>
    %1379 = stablehlo.exponential %1378 : tensor<1x16x5xf32>
    %1380 = stablehlo.log_plus_one %1379 : tensor<1x16x5xf32>
    %1381 = stablehlo.add %1376, %1380 : tensor<1x16x5xf32>
    %1382 = stablehlo.sqrt %1381 : tensor<1x16x5xf32>
    %1383 = stablehlo.broadcast_in_dim %model.layers.2.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<1x16x5xf32>
    %1384 = stablehlo.add %1382, %1383 : tensor<1x16x5xf32>
    %1385 = stablehlo.reshape %1384 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %1386 = stablehlo.reshape %1384 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %1387 = stablehlo.broadcast_in_dim %1386, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %1388 = stablehlo.broadcast_in_dim %1385, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %1389 = stablehlo.compare GT, %1387, %1388 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %1390 = stablehlo.compare EQ, %1387, %1388 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %1391 = stablehlo.and %1390, %923 : tensor<1x16x5x5xi1>
    %1392 = stablehlo.or %1389, %1391 : tensor<1x16x5x5xi1>
    %1393 = stablehlo.select %1392, %926, %927 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %1394 = stablehlo.reduce(%1393 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %1395 = stablehlo.reshape %1394 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %1396 = stablehlo.broadcast_in_dim %1395, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %1397 = stablehlo.compare EQ, %1396, %935 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %1398 = stablehlo.select %1397, %938, %329 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %1399 = stablehlo.reduce(%1398 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %1400 = stablehlo.reshape %1399 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %1401 = stablehlo.reshape %1382 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %1402 = stablehlo.broadcast_in_dim %1401, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %1403 = stablehlo.select %1397, %1402, %329 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %1404 = stablehlo.reduce(%1403 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %1405 = stablehlo.reshape %1400 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %1406 = stablehlo.convert %1405 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %1407 = stablehlo.reduce(%1404 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1408 = stablehlo.reshape %1407 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1409 = stablehlo.add %1408, %334 : tensor<1x16x1xf32>
    %1410 = stablehlo.broadcast_in_dim %1409, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %1411 = stablehlo.divide %1404, %1410 : tensor<1x16x2xf32>
    %1412 = stablehlo.multiply %1411, %338 : tensor<1x16x2xf32>
    %1413 = stablehlo.reshape %1372 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1414 = stablehlo.broadcast_in_dim %1413, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %1415 = stablehlo.reshape %1414 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %1416 = stablehlo.reshape %1406 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %1417 = stablehlo.reshape %1416 : (tensor<32xi32>) -> tensor<32x1xi32>
    %1418 = "stablehlo.gather"(%model.layers.2.mlp.experts.gate_proj, %1417) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %1419 = stablehlo.optimization_barrier %1418 : tensor<32x32x64xf32>
    %1420 = stablehlo.dot_general %1415, %1419, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %1421 = stablehlo.reshape %1420 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %1422 = "stablehlo.gather"(%model.layers.2.mlp.experts.up_proj, %1417) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %1423 = stablehlo.optimization_barrier %1422 : tensor<32x32x64xf32>
    %1424 = stablehlo.dot_general %1415, %1423, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %1425 = stablehlo.reshape %1424 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %1426 = stablehlo.minimum %1421, %353 : tensor<1x16x2x32xf32>
    %1427 = stablehlo.logistic %1426 : tensor<1x16x2x32xf32>
    %1428 = stablehlo.multiply %1426, %1427 : tensor<1x16x2x32xf32>
    %1429 = stablehlo.maximum %1425, %357 : tensor<1x16x2x32xf32>
    %1430 = stablehlo.minimum %1429, %353 : tensor<1x16x2x32xf32>
    %1431 = stablehlo.multiply %1428, %1430 : tensor<1x16x2x32xf32>
    %1432 = stablehlo.reshape %1431 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %1433 = "stablehlo.gather"(%model.layers.2.mlp.experts.down_proj, %1417) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %1434 = stablehlo.optimization_barrier %1433 : tensor<32x64x32xf32>
    %1435 = stablehlo.dot_general %1432, %1434, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %1436 = stablehlo.reshape %1435 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %1437 = stablehlo.reshape %1412 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %1438 = stablehlo.broadcast_in_dim %1437, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %1439 = stablehlo.multiply %1436, %1438 : tensor<1x16x2x64xf32>
    %1440 = stablehlo.reduce(%1439 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1441 = stablehlo.reshape %1440 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1442 = stablehlo.reshape %1441 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.mlp.experts
    %1443 = stablehlo.dot_general %1373, %model.layers.2.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %1444 = stablehlo.reshape %1443 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %1445 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %1446 = stablehlo.add %1444, %1445 : tensor<1x16x32xf32>  // model.layers.2.mlp.shared_experts.gate_proj
    %1447 = stablehlo.dot_general %1373, %model.layers.2.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %1448 = stablehlo.reshape %1447 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %1449 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %1450 = stablehlo.add %1448, %1449 : tensor<1x16x32xf32>  // model.layers.2.mlp.shared_experts.up_proj
    %1451 = stablehlo.minimum %1446, %380 : tensor<1x16x32xf32>
    %1452 = stablehlo.logistic %1451 : tensor<1x16x32xf32>
    %1453 = stablehlo.multiply %1451, %1452 : tensor<1x16x32xf32>
    %1454 = stablehlo.maximum %1450, %384 : tensor<1x16x32xf32>
    %1455 = stablehlo.minimum %1454, %380 : tensor<1x16x32xf32>
    %1456 = stablehlo.multiply %1453, %1455 : tensor<1x16x32xf32>
    %1457 = stablehlo.reshape %1456 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %1458 = stablehlo.dot_general %1457, %model.layers.2.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %1459 = stablehlo.reshape %1458 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %1460 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1461 = stablehlo.add %1459, %1460 : tensor<1x16x64xf32>  // model.layers.2.mlp.shared_experts.down_proj
    %1462 = stablehlo.add %1442, %1461 : tensor<1x16x64xf32>
    %1463 = stablehlo.logistic %1348 : tensor<1x16x3xf32>
    %1464 = stablehlo.multiply %1463, %216 : tensor<1x16x3xf32>
    %1465 = stablehlo.reshape %1354 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %1466 = stablehlo.reduce(%1465 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1467 = stablehlo.reshape %1466 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1468 = stablehlo.broadcast_in_dim %1467, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1469 = stablehlo.subtract %1465, %1468 : tensor<1x16x3x3xf32>
    %1470 = stablehlo.exponential %1469 : tensor<1x16x3x3xf32>
    %1471 = stablehlo.reduce(%1470 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1472 = stablehlo.reshape %1471 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1473 = stablehlo.broadcast_in_dim %1472, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1474 = stablehlo.divide %1470, %1473 : tensor<1x16x3x3xf32>
    %1475 = stablehlo.add %1474, %228 : tensor<1x16x3x3xf32>
    %1476 = stablehlo.reduce(%1475 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1477 = stablehlo.reshape %1476 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1478 = stablehlo.add %1477, %232 : tensor<1x16x1x3xf32>
    %1479 = stablehlo.broadcast_in_dim %1478, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1480 = stablehlo.divide %1475, %1479 : tensor<1x16x3x3xf32>
    %1481 = stablehlo.reduce(%1480 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1482 = stablehlo.reshape %1481 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1483 = stablehlo.add %1482, %238 : tensor<1x16x3x1xf32>
    %1484 = stablehlo.broadcast_in_dim %1483, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1485 = stablehlo.divide %1480, %1484 : tensor<1x16x3x3xf32>
    %1486 = stablehlo.reduce(%1485 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1487 = stablehlo.reshape %1486 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1488 = stablehlo.add %1487, %232 : tensor<1x16x1x3xf32>
    %1489 = stablehlo.broadcast_in_dim %1488, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1490 = stablehlo.divide %1485, %1489 : tensor<1x16x3x3xf32>
    %1491 = stablehlo.reshape %1464 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1492 = stablehlo.reshape %1462 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1493 = stablehlo.broadcast_in_dim %1491, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1494 = stablehlo.broadcast_in_dim %1492, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %1495 = stablehlo.multiply %1493, %1494 : tensor<1x16x3x64xf32>
    %1496 = stablehlo.dot_general %1490, %1318, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %1497 = stablehlo.add %1495, %1496 : tensor<1x16x3x64xf32>  // model.layers.2
    %1498 = stablehlo.reshape %1497 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %1499 = stablehlo.multiply %1498, %1498 : tensor<1x16x192xf32>
    %1500 = stablehlo.reduce(%1499 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1501 = stablehlo.reshape %1500 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1502 = stablehlo.multiply %1501, %10 : tensor<1x16x1xf32>
    %1503 = stablehlo.add %1502, %12 : tensor<1x16x1xf32>
    %1504 = stablehlo.rsqrt %1503 : tensor<1x16x1xf32>
    %1505 = stablehlo.broadcast_in_dim %1504, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %1506 = stablehlo.multiply %1498, %1505 : tensor<1x16x192xf32>  // model.hc_head.input_norm
    %1507 = stablehlo.reshape %1506 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %1508 = stablehlo.dot_general %1507, %model.hc_head.hc_fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<3x192xf32>) -> tensor<16x3xf32>
    %1509 = stablehlo.reshape %1508 : (tensor<16x3xf32>) -> tensor<1x16x3xf32>
    %1510 = stablehlo.broadcast_in_dim %model.hc_head.hc_scale, dims = [2] : (tensor<1xf32>) -> tensor<1x16x3xf32>
    %1511 = stablehlo.multiply %1509, %1510 : tensor<1x16x3xf32>
    %1512 = stablehlo.broadcast_in_dim %model.hc_head.hc_base, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1513 = stablehlo.add %1511, %1512 : tensor<1x16x3xf32>
    %1514 = stablehlo.logistic %1513 : tensor<1x16x3xf32>
    %1515 = stablehlo.add %1514, %45 : tensor<1x16x3xf32>
    %1516 = stablehlo.reshape %1515 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1517 = stablehlo.broadcast_in_dim %1516, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1518 = stablehlo.multiply %1517, %1497 : tensor<1x16x3x64xf32>
    %1519 = stablehlo.reduce(%1518 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1520 = stablehlo.reshape %1519 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1521 = stablehlo.reshape %1520 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.hc_head
    %1522 = stablehlo.multiply %1521, %1521 : tensor<1x16x64xf32>
    %1523 = stablehlo.reduce(%1522 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1524 = stablehlo.reshape %1523 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1525 = stablehlo.multiply %1524, %56 : tensor<1x16x1xf32>
    %1526 = stablehlo.add %1525, %12 : tensor<1x16x1xf32>
    %1527 = stablehlo.rsqrt %1526 : tensor<1x16x1xf32>
    %1528 = stablehlo.broadcast_in_dim %1527, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1529 = stablehlo.multiply %1521, %1528 : tensor<1x16x64xf32>
    %1530 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1531 = stablehlo.multiply %1529, %1530 : tensor<1x16x64xf32>  // model.norm
    %1532 = stablehlo.reshape %1531 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1533 = stablehlo.dot_general %1532, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %1534 = stablehlo.reshape %1533 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %1534, %150, %557, %562, %568, %647, %653, %1155, %1160, %1168 : tensor<1x16x311xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>
  }
}
