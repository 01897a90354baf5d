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
    %346 = stablehlo.dot_general %342, %345, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %347 = stablehlo.reshape %346 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %348 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %344) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %349 = stablehlo.dot_general %342, %348, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %350 = stablehlo.reshape %349 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %351 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x2x32xf32>
    %352 = stablehlo.minimum %347, %351 : tensor<1x16x2x32xf32>
    %353 = stablehlo.logistic %352 : tensor<1x16x2x32xf32>
    %354 = stablehlo.multiply %352, %353 : tensor<1x16x2x32xf32>
    %355 = stablehlo.constant dense<-2.00000000e0> : tensor<1x16x2x32xf32>
    %356 = stablehlo.maximum %350, %355 : tensor<1x16x2x32xf32>
    %357 = stablehlo.minimum %356, %351 : tensor<1x16x2x32xf32>
    %358 = stablehlo.multiply %354, %357 : tensor<1x16x2x32xf32>
    %359 = stablehlo.reshape %358 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %360 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %344) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %361 = stablehlo.dot_general %359, %360, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %362 = stablehlo.reshape %361 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %363 = stablehlo.reshape %339 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %365 = stablehlo.multiply %362, %364 : tensor<1x16x2x64xf32>
    %366 = stablehlo.reduce(%365 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %368 = stablehlo.reshape %367 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %369 = stablehlo.dot_general %308, %model.layers.0.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %370 = stablehlo.reshape %369 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %371 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %372 = stablehlo.add %370, %371 : tensor<1x16x32xf32>  // model.layers.0.mlp.shared_experts.gate_proj
    %373 = stablehlo.dot_general %308, %model.layers.0.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %374 = stablehlo.reshape %373 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %375 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %376 = stablehlo.add %374, %375 : tensor<1x16x32xf32>  // model.layers.0.mlp.shared_experts.up_proj
    %377 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x32xf32>
    %378 = stablehlo.minimum %372, %377 : tensor<1x16x32xf32>
    %379 = stablehlo.logistic %378 : tensor<1x16x32xf32>
    %380 = stablehlo.multiply %378, %379 : tensor<1x16x32xf32>
    %381 = stablehlo.constant dense<-2.00000000e0> : tensor<1x16x32xf32>
    %382 = stablehlo.maximum %376, %381 : tensor<1x16x32xf32>
    %383 = stablehlo.minimum %382, %377 : tensor<1x16x32xf32>
    %384 = stablehlo.multiply %380, %383 : tensor<1x16x32xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %386 = stablehlo.dot_general %385, %model.layers.0.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %387 = stablehlo.reshape %386 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %388 = stablehlo.broadcast_in_dim %model.layers.0.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %389 = stablehlo.add %387, %388 : tensor<1x16x64xf32>  // model.layers.0.mlp.shared_experts.down_proj
    %390 = stablehlo.add %368, %389 : tensor<1x16x64xf32>
    %391 = stablehlo.logistic %283 : tensor<1x16x3xf32>
    %392 = stablehlo.multiply %391, %216 : tensor<1x16x3xf32>
    %393 = stablehlo.reshape %289 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %394 = stablehlo.reduce(%393 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %395 = stablehlo.reshape %394 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %397 = stablehlo.subtract %393, %396 : tensor<1x16x3x3xf32>
    %398 = stablehlo.exponential %397 : tensor<1x16x3x3xf32>
    %399 = stablehlo.reduce(%398 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %400 = stablehlo.reshape %399 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %401 = stablehlo.broadcast_in_dim %400, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %402 = stablehlo.divide %398, %401 : tensor<1x16x3x3xf32>
    %403 = stablehlo.add %402, %228 : tensor<1x16x3x3xf32>
    %404 = stablehlo.reduce(%403 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %406 = stablehlo.add %405, %232 : tensor<1x16x1x3xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %408 = stablehlo.divide %403, %407 : tensor<1x16x3x3xf32>
    %409 = stablehlo.reduce(%408 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %410 = stablehlo.reshape %409 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %411 = stablehlo.add %410, %238 : tensor<1x16x3x1xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %413 = stablehlo.divide %408, %412 : tensor<1x16x3x3xf32>
    %414 = stablehlo.reduce(%413 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %415 = stablehlo.reshape %414 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %416 = stablehlo.add %415, %232 : tensor<1x16x1x3xf32>
    %417 = stablehlo.broadcast_in_dim %416, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %418 = stablehlo.divide %413, %417 : tensor<1x16x3x3xf32>
    %419 = stablehlo.reshape %392 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %420 = stablehlo.reshape %390 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %421 = stablehlo.broadcast_in_dim %419, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %422 = stablehlo.broadcast_in_dim %420, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %423 = stablehlo.multiply %421, %422 : tensor<1x16x3x64xf32>
    %424 = stablehlo.dot_general %418, %253, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %425 = stablehlo.add %423, %424 : tensor<1x16x3x64xf32>  // model.layers.0
    %426 = stablehlo.reshape %425 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %427 = stablehlo.multiply %426, %426 : tensor<1x16x192xf32>
    %428 = stablehlo.reduce(%427 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %429 = stablehlo.reshape %428 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %430 = stablehlo.multiply %429, %10 : tensor<1x16x1xf32>
    %431 = stablehlo.add %430, %12 : tensor<1x16x1xf32>
    %432 = stablehlo.rsqrt %431 : tensor<1x16x1xf32>
    %433 = stablehlo.broadcast_in_dim %432, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %434 = stablehlo.multiply %426, %433 : tensor<1x16x192xf32>  // model.layers.1.attn_hc.input_norm
    %435 = stablehlo.reshape %434 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %436 = stablehlo.dot_general %435, %model.layers.1.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %437 = stablehlo.reshape %436 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %438 = stablehlo.slice %437 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %439 = stablehlo.slice %437 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %440 = stablehlo.slice %437 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %441 = stablehlo.slice %model.layers.1.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %442 = stablehlo.slice %model.layers.1.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %443 = stablehlo.slice %model.layers.1.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %444 = stablehlo.slice %model.layers.1.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %445 = stablehlo.reshape %444 : (tensor<1xf32>) -> tensor<f32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %447 = stablehlo.multiply %438, %446 : tensor<1x16x3xf32>
    %448 = stablehlo.broadcast_in_dim %441, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %449 = stablehlo.add %447, %448 : tensor<1x16x3xf32>
    %450 = stablehlo.slice %model.layers.1.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %451 = stablehlo.reshape %450 : (tensor<1xf32>) -> tensor<f32>
    %452 = stablehlo.broadcast_in_dim %451, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %453 = stablehlo.multiply %439, %452 : tensor<1x16x3xf32>
    %454 = stablehlo.broadcast_in_dim %442, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %455 = stablehlo.add %453, %454 : tensor<1x16x3xf32>
    %456 = stablehlo.slice %model.layers.1.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %457 = stablehlo.reshape %456 : (tensor<1xf32>) -> tensor<f32>
    %458 = stablehlo.broadcast_in_dim %457, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %459 = stablehlo.multiply %440, %458 : tensor<1x16x9xf32>
    %460 = stablehlo.broadcast_in_dim %443, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %461 = stablehlo.add %459, %460 : tensor<1x16x9xf32>
    %462 = stablehlo.logistic %449 : tensor<1x16x3xf32>
    %463 = stablehlo.add %462, %45 : tensor<1x16x3xf32>
    %464 = stablehlo.reshape %463 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %465 = stablehlo.broadcast_in_dim %464, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %466 = stablehlo.multiply %465, %425 : tensor<1x16x3x64xf32>
    %467 = stablehlo.reduce(%466 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %468 = stablehlo.reshape %467 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %469 = stablehlo.reshape %468 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %470 = stablehlo.multiply %469, %469 : tensor<1x16x64xf32>
    %471 = stablehlo.reduce(%470 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %472 = stablehlo.reshape %471 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %473 = stablehlo.multiply %472, %56 : tensor<1x16x1xf32>
    %474 = stablehlo.add %473, %12 : tensor<1x16x1xf32>
    %475 = stablehlo.rsqrt %474 : tensor<1x16x1xf32>
    %476 = stablehlo.broadcast_in_dim %475, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %477 = stablehlo.multiply %469, %476 : tensor<1x16x64xf32>
    %478 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %479 = stablehlo.multiply %477, %478 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %480 = stablehlo.reshape %479 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %481 = stablehlo.dot_general %480, %model.layers.1.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %482 = stablehlo.reshape %481 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_proj
    %483 = stablehlo.multiply %482, %482 : tensor<1x16x40xf32>
    %484 = stablehlo.reduce(%483 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %485 = stablehlo.reshape %484 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %486 = stablehlo.multiply %485, %70 : tensor<1x16x1xf32>
    %487 = stablehlo.add %486, %12 : tensor<1x16x1xf32>
    %488 = stablehlo.rsqrt %487 : tensor<1x16x1xf32>
    %489 = stablehlo.broadcast_in_dim %488, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %490 = stablehlo.multiply %482, %489 : tensor<1x16x40xf32>
    %491 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %492 = stablehlo.multiply %490, %491 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_norm
    %493 = stablehlo.reshape %492 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %494 = stablehlo.dot_general %493, %model.layers.1.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<96x40xf32>) -> tensor<16x96xf32>
    %495 = stablehlo.reshape %494 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_b_proj
    %496 = stablehlo.reshape %495 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %497 = stablehlo.multiply %496, %496 : tensor<1x16x4x24xf32>
    %498 = stablehlo.reduce(%497 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %499 = stablehlo.reshape %498 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %500 = stablehlo.multiply %499, %85 : tensor<1x16x4x1xf32>
    %501 = stablehlo.add %500, %87 : tensor<1x16x4x1xf32>
    %502 = stablehlo.rsqrt %501 : tensor<1x16x4x1xf32>
    %503 = stablehlo.broadcast_in_dim %502, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %504 = stablehlo.multiply %496, %503 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.query
    %505 = stablehlo.slice %504 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %506 = stablehlo.slice %504 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %507 = "stablehlo.gather"(%rope.compress, %99) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %508 = stablehlo.reshape %507 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %509 = stablehlo.slice %508 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %510 = stablehlo.negate %509 : tensor<1x16x1x6xf32>
    %511 = stablehlo.slice %508 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %512 = stablehlo.concatenate %510, %511, dim = 2 : (tensor<1x16x1x6xf32>, tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %513 = stablehlo.reshape %506 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %514 = stablehlo.transpose %508, dims = [0, 1, 3, 2] : (tensor<1x16x2x6xf32>) -> tensor<1x16x6x2xf32>
    %515 = stablehlo.transpose %512, dims = [0, 1, 3, 2] : (tensor<1x16x2x6xf32>) -> tensor<1x16x6x2xf32>
    %516 = stablehlo.slice %513 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %517 = stablehlo.reshape %514 : (tensor<1x16x6x2xf32>) -> tensor<1x16x1x6x2xf32>
    %518 = stablehlo.broadcast_in_dim %516, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %519 = stablehlo.broadcast_in_dim %517, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x4x6x2xf32>
    %520 = stablehlo.multiply %518, %519 : tensor<1x16x4x6x2xf32>
    %521 = stablehlo.slice %513 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %522 = stablehlo.reshape %515 : (tensor<1x16x6x2xf32>) -> tensor<1x16x1x6x2xf32>
    %523 = stablehlo.broadcast_in_dim %521, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %524 = stablehlo.broadcast_in_dim %522, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x4x6x2xf32>
    %525 = stablehlo.multiply %523, %524 : tensor<1x16x4x6x2xf32>
    %526 = stablehlo.add %520, %525 : tensor<1x16x4x6x2xf32>
    %527 = stablehlo.reshape %526 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %528 = stablehlo.concatenate %505, %527, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %529 = stablehlo.dot_general %480, %model.layers.1.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %530 = stablehlo.reshape %529 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.1.self_attn.kv_proj
    %531 = stablehlo.multiply %530, %530 : tensor<1x16x24xf32>
    %532 = stablehlo.reduce(%531 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x24xf32>, tensor<f32>) -> tensor<1x16xf32>
    %533 = stablehlo.reshape %532 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %534 = stablehlo.multiply %533, %127 : tensor<1x16x1xf32>
    %535 = stablehlo.add %534, %12 : tensor<1x16x1xf32>
    %536 = stablehlo.rsqrt %535 : tensor<1x16x1xf32>
    %537 = stablehlo.broadcast_in_dim %536, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x24xf32>
    %538 = stablehlo.multiply %530, %537 : tensor<1x16x24xf32>
    %539 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %540 = stablehlo.multiply %538, %539 : tensor<1x16x24xf32>  // model.layers.1.self_attn.kv_norm
    %541 = stablehlo.reshape %540 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %542 = stablehlo.slice %541 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %543 = stablehlo.slice %541 [0:1, 0:16, 0:1, 12:24] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %544 = stablehlo.reshape %543 : (tensor<1x16x1x12xf32>) -> tensor<1x16x1x6x2xf32>
    %545 = stablehlo.slice %544 [0:1, 0:16, 0:1, 0:6, 0:1] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %546 = stablehlo.broadcast_in_dim %545, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %547 = stablehlo.multiply %546, %517 : tensor<1x16x1x6x2xf32>
    %548 = stablehlo.slice %544 [0:1, 0:16, 0:1, 0:6, 1:2] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %549 = stablehlo.broadcast_in_dim %548, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %550 = stablehlo.multiply %549, %522 : tensor<1x16x1x6x2xf32>
    %551 = stablehlo.add %547, %550 : tensor<1x16x1x6x2xf32>
    %552 = stablehlo.reshape %551 : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x12xf32>
    %553 = stablehlo.concatenate %542, %552, dim = 3 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x1x24xf32>
    %554 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %553, %148, %149, %148, %148 : (tensor<1x256x1x24xf32>, tensor<1x16x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %555 = stablehlo.reshape %554 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %556 = stablehlo.dot_general %480, %model.layers.1.self_attn.compressor.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %557 = stablehlo.reshape %556 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.compressor.kv_proj
    %558 = stablehlo.reshape %557 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %559 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.kv_proj_cache, %558, %148, %149, %148, %148 : (tensor<1x256x1x48xf32>, tensor<1x16x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x48xf32>
    %560 = stablehlo.reshape %559 : (tensor<1x256x1x48xf32>) -> tensor<1x256x48xf32>
    %561 = stablehlo.reshape %560 : (tensor<1x256x48xf32>) -> tensor<1x64x4x48xf32>
    %562 = stablehlo.dot_general %480, %model.layers.1.self_attn.compressor.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %563 = stablehlo.reshape %562 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.compressor.gate_proj
    %564 = stablehlo.reshape %563 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %565 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.gate_proj_cache, %564, %148, %149, %148, %148 : (tensor<1x256x1x48xf32>, tensor<1x16x1x48xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x48xf32>
    %566 = stablehlo.reshape %565 : (tensor<1x256x1x48xf32>) -> tensor<1x256x48xf32>
    %567 = stablehlo.reshape %566 : (tensor<1x256x48xf32>) -> tensor<1x64x4x48xf32>
    %568 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<4x48xf32>) -> tensor<1x64x4x48xf32>
    %569 = stablehlo.add %567, %568 : tensor<1x64x4x48xf32>
    %570 = stablehlo.slice %561 [0:1, 0:64, 0:4, 0:24] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %571 = stablehlo.slice %561 [0:1, 0:64, 0:4, 24:48] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %572 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x24xf32>
    %573 = stablehlo.concatenate %572, %570, dim = 1 : (tensor<1x1x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x65x4x24xf32>
    %574 = stablehlo.slice %573 [0:1, 0:64, 0:4, 0:24] : (tensor<1x65x4x24xf32>) -> tensor<1x64x4x24xf32>
    %575 = stablehlo.concatenate %574, %571, dim = 2 : (tensor<1x64x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x64x8x24xf32>
    %576 = stablehlo.slice %569 [0:1, 0:64, 0:4, 0:24] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %577 = stablehlo.slice %569 [0:1, 0:64, 0:4, 24:48] : (tensor<1x64x4x48xf32>) -> tensor<1x64x4x24xf32>
    %578 = stablehlo.constant dense<0xFF800000> : tensor<1x1x4x24xf32>
    %579 = stablehlo.concatenate %578, %576, dim = 1 : (tensor<1x1x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x65x4x24xf32>
    %580 = stablehlo.slice %579 [0:1, 0:64, 0:4, 0:24] : (tensor<1x65x4x24xf32>) -> tensor<1x64x4x24xf32>
    %581 = stablehlo.concatenate %580, %577, dim = 2 : (tensor<1x64x4x24xf32>, tensor<1x64x4x24xf32>) -> tensor<1x64x8x24xf32>
    %582 = stablehlo.reduce(%581 init: %172) applies stablehlo.maximum across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %583 = stablehlo.reshape %582 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %584 = stablehlo.broadcast_in_dim %583, dims = [0, 1, 2, 3] : (tensor<1x64x1x24xf32>) -> tensor<1x64x8x24xf32>
    %585 = stablehlo.subtract %581, %584 : tensor<1x64x8x24xf32>
    %586 = stablehlo.exponential %585 : tensor<1x64x8x24xf32>
    %587 = stablehlo.reduce(%586 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %588 = stablehlo.reshape %587 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %589 = stablehlo.broadcast_in_dim %588, dims = [0, 1, 2, 3] : (tensor<1x64x1x24xf32>) -> tensor<1x64x8x24xf32>
    %590 = stablehlo.divide %586, %589 : tensor<1x64x8x24xf32>
    %591 = stablehlo.multiply %575, %590 : tensor<1x64x8x24xf32>
    %592 = stablehlo.reduce(%591 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x24xf32>, tensor<f32>) -> tensor<1x64x24xf32>
    %593 = stablehlo.reshape %592 : (tensor<1x64x24xf32>) -> tensor<1x64x1x24xf32>
    %594 = stablehlo.multiply %593, %593 : tensor<1x64x1x24xf32>
    %595 = stablehlo.reduce(%594 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x64x1x24xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %596 = stablehlo.reshape %595 : (tensor<1x64x1xf32>) -> tensor<1x64x1x1xf32>
    %597 = stablehlo.constant dense<4.16666679e-2> : tensor<1x64x1x1xf32>
    %598 = stablehlo.multiply %596, %597 : tensor<1x64x1x1xf32>
    %599 = stablehlo.constant dense<1.00000005e-3> : tensor<1x64x1x1xf32>
    %600 = stablehlo.add %598, %599 : tensor<1x64x1x1xf32>
    %601 = stablehlo.rsqrt %600 : tensor<1x64x1x1xf32>
    %602 = stablehlo.broadcast_in_dim %601, dims = [0, 1, 2, 3] : (tensor<1x64x1x1xf32>) -> tensor<1x64x1x24xf32>
    %603 = stablehlo.multiply %593, %602 : tensor<1x64x1x24xf32>  // model.layers.1.self_attn.compressor.pooled
    %604 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<1x64x1x24xf32>
    %605 = stablehlo.multiply %603, %604 : tensor<1x64x1x24xf32>
    %606 = stablehlo.iota dim = 0 : tensor<64xi32>
    %607 = stablehlo.constant dense<4> : tensor<64xi32>
    %608 = stablehlo.multiply %606, %607 : tensor<64xi32>
    %609 = stablehlo.broadcast_in_dim %608, dims = [1] : (tensor<64xi32>) -> tensor<1x64xi32>
    %610 = stablehlo.slice %605 [0:1, 0:64, 0:1, 0:12] : (tensor<1x64x1x24xf32>) -> tensor<1x64x1x12xf32>
    %611 = stablehlo.slice %605 [0:1, 0:64, 0:1, 12:24] : (tensor<1x64x1x24xf32>) -> tensor<1x64x1x12xf32>
    %612 = stablehlo.reshape %609 : (tensor<1x64xi32>) -> tensor<64x1xi32>
    %613 = "stablehlo.gather"(%rope.compress, %612) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<64x1xi32>) -> tensor<64x2x6xf32>
    %614 = stablehlo.reshape %613 : (tensor<64x2x6xf32>) -> tensor<1x64x2x6xf32>
    %615 = stablehlo.slice %614 [0:1, 0:64, 1:2, 0:6] : (tensor<1x64x2x6xf32>) -> tensor<1x64x1x6xf32>
    %616 = stablehlo.negate %615 : tensor<1x64x1x6xf32>
    %617 = stablehlo.slice %614 [0:1, 0:64, 0:1, 0:6] : (tensor<1x64x2x6xf32>) -> tensor<1x64x1x6xf32>
    %618 = stablehlo.concatenate %616, %617, dim = 2 : (tensor<1x64x1x6xf32>, tensor<1x64x1x6xf32>) -> tensor<1x64x2x6xf32>
    %619 = stablehlo.reshape %611 : (tensor<1x64x1x12xf32>) -> tensor<1x64x1x6x2xf32>
    %620 = stablehlo.transpose %614, dims = [0, 1, 3, 2] : (tensor<1x64x2x6xf32>) -> tensor<1x64x6x2xf32>
    %621 = stablehlo.transpose %618, dims = [0, 1, 3, 2] : (tensor<1x64x2x6xf32>) -> tensor<1x64x6x2xf32>
    %622 = stablehlo.slice %619 [0:1, 0:64, 0:1, 0:6, 0:1] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %623 = stablehlo.reshape %620 : (tensor<1x64x6x2xf32>) -> tensor<1x64x1x6x2xf32>
    %624 = stablehlo.broadcast_in_dim %622, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %625 = stablehlo.multiply %624, %623 : tensor<1x64x1x6x2xf32>
    %626 = stablehlo.slice %619 [0:1, 0:64, 0:1, 0:6, 1:2] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %627 = stablehlo.reshape %621 : (tensor<1x64x6x2xf32>) -> tensor<1x64x1x6x2xf32>
    %628 = stablehlo.broadcast_in_dim %626, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %629 = stablehlo.multiply %628, %627 : tensor<1x64x1x6x2xf32>
    %630 = stablehlo.add %625, %629 : tensor<1x64x1x6x2xf32>
    %631 = stablehlo.reshape %630 : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x12xf32>
    %632 = stablehlo.concatenate %610, %631, dim = 3 : (tensor<1x64x1x12xf32>, tensor<1x64x1x12xf32>) -> tensor<1x64x1x24xf32>
    %633 = stablehlo.reshape %632 : (tensor<1x64x1x24xf32>) -> tensor<1x64x24xf32>
    %634 = stablehlo.constant dense<1> : tensor<64xi32>
    %635 = stablehlo.add %606, %634 : tensor<64xi32>
    %636 = stablehlo.multiply %635, %607 : tensor<64xi32>
    %637 = stablehlo.subtract %636, %634 : tensor<64xi32>
    %638 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x64xi32>
    %639 = stablehlo.broadcast_in_dim %637, dims = [2] : (tensor<64xi32>) -> tensor<1x16x64xi32>
    %640 = stablehlo.compare GE, %638, %639 : (tensor<1x16x64xi32>, tensor<1x16x64xi32>) -> tensor<1x16x64xi1>
    %641 = stablehlo.dot_general %480, %model.layers.1.self_attn.compressor.indexer.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %642 = stablehlo.reshape %641 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.self_attn.compressor.indexer.kv_proj
    %643 = stablehlo.reshape %642 : (tensor<1x16x32xf32>) -> tensor<1x16x1x32xf32>
    %644 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.kv_proj_cache, %643, %148, %149, %148, %148 : (tensor<1x256x1x32xf32>, tensor<1x16x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x32xf32>
    %645 = stablehlo.reshape %644 : (tensor<1x256x1x32xf32>) -> tensor<1x256x32xf32>
    %646 = stablehlo.reshape %645 : (tensor<1x256x32xf32>) -> tensor<1x64x4x32xf32>
    %647 = stablehlo.dot_general %480, %model.layers.1.self_attn.compressor.indexer.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %648 = stablehlo.reshape %647 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>  // model.layers.1.self_attn.compressor.indexer.gate_proj
    %649 = stablehlo.reshape %648 : (tensor<1x16x32xf32>) -> tensor<1x16x1x32xf32>
    %650 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.compressor.indexer.gate_proj_cache, %649, %148, %149, %148, %148 : (tensor<1x256x1x32xf32>, tensor<1x16x1x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x32xf32>
    %651 = stablehlo.reshape %650 : (tensor<1x256x1x32xf32>) -> tensor<1x256x32xf32>
    %652 = stablehlo.reshape %651 : (tensor<1x256x32xf32>) -> tensor<1x64x4x32xf32>
    %653 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.position_bias, dims = [2, 3] : (tensor<4x32xf32>) -> tensor<1x64x4x32xf32>
    %654 = stablehlo.add %652, %653 : tensor<1x64x4x32xf32>
    %655 = stablehlo.slice %646 [0:1, 0:64, 0:4, 0:16] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %656 = stablehlo.slice %646 [0:1, 0:64, 0:4, 16:32] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %657 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x16xf32>
    %658 = stablehlo.concatenate %657, %655, dim = 1 : (tensor<1x1x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x65x4x16xf32>
    %659 = stablehlo.slice %658 [0:1, 0:64, 0:4, 0:16] : (tensor<1x65x4x16xf32>) -> tensor<1x64x4x16xf32>
    %660 = stablehlo.concatenate %659, %656, dim = 2 : (tensor<1x64x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x64x8x16xf32>
    %661 = stablehlo.slice %654 [0:1, 0:64, 0:4, 0:16] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %662 = stablehlo.slice %654 [0:1, 0:64, 0:4, 16:32] : (tensor<1x64x4x32xf32>) -> tensor<1x64x4x16xf32>
    %663 = stablehlo.constant dense<0xFF800000> : tensor<1x1x4x16xf32>
    %664 = stablehlo.concatenate %663, %661, dim = 1 : (tensor<1x1x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x65x4x16xf32>
    %665 = stablehlo.slice %664 [0:1, 0:64, 0:4, 0:16] : (tensor<1x65x4x16xf32>) -> tensor<1x64x4x16xf32>
    %666 = stablehlo.concatenate %665, %662, dim = 2 : (tensor<1x64x4x16xf32>, tensor<1x64x4x16xf32>) -> tensor<1x64x8x16xf32>
    %667 = stablehlo.reduce(%666 init: %172) applies stablehlo.maximum across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %668 = stablehlo.reshape %667 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %669 = stablehlo.broadcast_in_dim %668, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<1x64x8x16xf32>
    %670 = stablehlo.subtract %666, %669 : tensor<1x64x8x16xf32>
    %671 = stablehlo.exponential %670 : tensor<1x64x8x16xf32>
    %672 = stablehlo.reduce(%671 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %673 = stablehlo.reshape %672 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %674 = stablehlo.broadcast_in_dim %673, dims = [0, 1, 2, 3] : (tensor<1x64x1x16xf32>) -> tensor<1x64x8x16xf32>
    %675 = stablehlo.divide %671, %674 : tensor<1x64x8x16xf32>
    %676 = stablehlo.multiply %660, %675 : tensor<1x64x8x16xf32>
    %677 = stablehlo.reduce(%676 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x64x8x16xf32>, tensor<f32>) -> tensor<1x64x16xf32>
    %678 = stablehlo.reshape %677 : (tensor<1x64x16xf32>) -> tensor<1x64x1x16xf32>
    %679 = stablehlo.multiply %678, %678 : tensor<1x64x1x16xf32>
    %680 = stablehlo.reduce(%679 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x64x1x16xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %681 = stablehlo.reshape %680 : (tensor<1x64x1xf32>) -> tensor<1x64x1x1xf32>
    %682 = stablehlo.constant dense<6.25000000e-2> : tensor<1x64x1x1xf32>
    %683 = stablehlo.multiply %681, %682 : tensor<1x64x1x1xf32>
    %684 = stablehlo.add %683, %599 : tensor<1x64x1x1xf32>
    %685 = stablehlo.rsqrt %684 : tensor<1x64x1x1xf32>
    %686 = stablehlo.broadcast_in_dim %685, dims = [0, 1, 2, 3] : (tensor<1x64x1x1xf32>) -> tensor<1x64x1x16xf32>
    %687 = stablehlo.multiply %678, %686 : tensor<1x64x1x16xf32>  // model.layers.1.self_attn.compressor.indexer.pooled
    %688 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.compressor.indexer.kv_norm.weight, dims = [3] : (tensor<16xf32>) -> tensor<1x64x1x16xf32>
    %689 = stablehlo.multiply %687, %688 : tensor<1x64x1x16xf32>
    %690 = stablehlo.slice %689 [0:1, 0:64, 0:1, 0:4] : (tensor<1x64x1x16xf32>) -> tensor<1x64x1x4xf32>
    %691 = stablehlo.slice %689 [0:1, 0:64, 0:1, 4:16] : (tensor<1x64x1x16xf32>) -> tensor<1x64x1x12xf32>
    %692 = stablehlo.reshape %691 : (tensor<1x64x1x12xf32>) -> tensor<1x64x1x6x2xf32>
    %693 = stablehlo.slice %692 [0:1, 0:64, 0:1, 0:6, 0:1] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %694 = stablehlo.broadcast_in_dim %693, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %695 = stablehlo.multiply %694, %623 : tensor<1x64x1x6x2xf32>
    %696 = stablehlo.slice %692 [0:1, 0:64, 0:1, 0:6, 1:2] : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x6x1xf32>
    %697 = stablehlo.broadcast_in_dim %696, dims = [0, 1, 2, 3, 4] : (tensor<1x64x1x6x1xf32>) -> tensor<1x64x1x6x2xf32>
    %698 = stablehlo.multiply %697, %627 : tensor<1x64x1x6x2xf32>
    %699 = stablehlo.add %695, %698 : tensor<1x64x1x6x2xf32>
    %700 = stablehlo.reshape %699 : (tensor<1x64x1x6x2xf32>) -> tensor<1x64x1x12xf32>
    %701 = stablehlo.concatenate %690, %700, dim = 3 : (tensor<1x64x1x4xf32>, tensor<1x64x1x12xf32>) -> tensor<1x64x1x16xf32>
    %702 = stablehlo.reshape %701 : (tensor<1x64x1x16xf32>) -> tensor<1x64x16xf32>
    %703 = stablehlo.dot_general %493, %model.layers.1.self_attn.compressor.indexer.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<224x40xf32>) -> tensor<16x224xf32>
    %704 = stablehlo.reshape %703 : (tensor<16x224xf32>) -> tensor<1x16x224xf32>  // model.layers.1.self_attn.compressor.indexer.q_b_proj
    %705 = stablehlo.reshape %704 : (tensor<1x16x224xf32>) -> tensor<1x16x14x16xf32>
    %706 = stablehlo.slice %705 [0:1, 0:16, 0:14, 0:4] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x4xf32>
    %707 = stablehlo.slice %705 [0:1, 0:16, 0:14, 4:16] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x12xf32>
    %708 = stablehlo.reshape %707 : (tensor<1x16x14x12xf32>) -> tensor<1x16x14x6x2xf32>
    %709 = stablehlo.slice %708 [0:1, 0:16, 0:14, 0:6, 0:1] : (tensor<1x16x14x6x2xf32>) -> tensor<1x16x14x6x1xf32>
    %710 = stablehlo.broadcast_in_dim %709, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x6x1xf32>) -> tensor<1x16x14x6x2xf32>
    %711 = stablehlo.broadcast_in_dim %517, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x14x6x2xf32>
    %712 = stablehlo.multiply %710, %711 : tensor<1x16x14x6x2xf32>
    %713 = stablehlo.slice %708 [0:1, 0:16, 0:14, 0:6, 1:2] : (tensor<1x16x14x6x2xf32>) -> tensor<1x16x14x6x1xf32>
    %714 = stablehlo.broadcast_in_dim %713, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x6x1xf32>) -> tensor<1x16x14x6x2xf32>
    %715 = stablehlo.broadcast_in_dim %522, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x14x6x2xf32>
    %716 = stablehlo.multiply %714, %715 : tensor<1x16x14x6x2xf32>
    %717 = stablehlo.add %712, %716 : tensor<1x16x14x6x2xf32>
    %718 = stablehlo.reshape %717 : (tensor<1x16x14x6x2xf32>) -> tensor<1x16x14x12xf32>
    %719 = stablehlo.concatenate %706, %718, dim = 3 : (tensor<1x16x14x4xf32>, tensor<1x16x14x12xf32>) -> tensor<1x16x14x16xf32>
    %720 = stablehlo.dot_general %719, %702, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x16x14x16xf32>, tensor<1x64x16xf32>) -> tensor<1x16x14x64xf32>
    %721 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x14x64xf32>
    %722 = stablehlo.maximum %720, %721 : tensor<1x16x14x64xf32>
    %723 = stablehlo.constant dense<4.00000000e0> : tensor<1x16x14x64xf32>
    %724 = stablehlo.divide %722, %723 : tensor<1x16x14x64xf32>
    %725 = stablehlo.dot_general %480, %model.layers.1.self_attn.compressor.indexer.scorer.weights_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<14x64xf32>) -> tensor<16x14xf32>
    %726 = stablehlo.reshape %725 : (tensor<16x14xf32>) -> tensor<1x16x14xf32>  // model.layers.1.self_attn.compressor.indexer.scorer.weights_proj
    %727 = stablehlo.constant dense<3.74165750e0> : tensor<1x16x14xf32>
    %728 = stablehlo.divide %726, %727 : tensor<1x16x14xf32>
    %729 = stablehlo.reshape %728 : (tensor<1x16x14xf32>) -> tensor<1x16x14x1xf32>
    %730 = stablehlo.broadcast_in_dim %729, dims = [0, 1, 2, 3] : (tensor<1x16x14x1xf32>) -> tensor<1x16x14x64xf32>
    %731 = stablehlo.multiply %724, %730 : tensor<1x16x14x64xf32>
    %732 = stablehlo.reduce(%731 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x14x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %733 = stablehlo.reshape %732 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %734 = stablehlo.reshape %733 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %735 = stablehlo.constant dense<0xFF800000> : tensor<1x16x64xf32>
    %736 = stablehlo.select %640, %734, %735 : (tensor<1x16x64xi1>, tensor<1x16x64xf32>, tensor<1x16x64xf32>) -> tensor<1x16x64xf32>
    %737 = stablehlo.reshape %736 : (tensor<1x16x64xf32>) -> tensor<1x16x64x1xf32>
    %738 = stablehlo.reshape %736 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %739 = stablehlo.broadcast_in_dim %738, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x64x64xf32>
    %740 = stablehlo.broadcast_in_dim %737, dims = [0, 1, 2, 3] : (tensor<1x16x64x1xf32>) -> tensor<1x16x64x64xf32>
    %741 = stablehlo.compare GT, %739, %740 : (tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xi1>
    %742 = stablehlo.compare EQ, %739, %740 : (tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xi1>
    %743 = stablehlo.reshape %606 : (tensor<64xi32>) -> tensor<64x1xi32>
    %744 = stablehlo.broadcast_in_dim %606, dims = [1] : (tensor<64xi32>) -> tensor<64x64xi32>
    %745 = stablehlo.broadcast_in_dim %743, dims = [0, 1] : (tensor<64x1xi32>) -> tensor<64x64xi32>
    %746 = stablehlo.compare LT, %744, %745 : (tensor<64x64xi32>, tensor<64x64xi32>) -> tensor<64x64xi1>
    %747 = stablehlo.broadcast_in_dim %746, dims = [2, 3] : (tensor<64x64xi1>) -> tensor<1x16x64x64xi1>
    %748 = stablehlo.and %742, %747 : tensor<1x16x64x64xi1>
    %749 = stablehlo.or %741, %748 : tensor<1x16x64x64xi1>
    %750 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %751 = stablehlo.broadcast_in_dim %750, dims = [] : (tensor<f32>) -> tensor<1x16x64x64xf32>
    %752 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x64x64xf32>
    %753 = stablehlo.select %749, %751, %752 : (tensor<1x16x64x64xi1>, tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xf32>
    %754 = stablehlo.reduce(%753 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x64x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %755 = stablehlo.constant dense<5.00000000e0> : tensor<1x16x64xf32>
    %756 = stablehlo.compare LT, %754, %755 : (tensor<1x16x64xf32>, tensor<1x16x64xf32>) -> tensor<1x16x64xi1>
    %757 = stablehlo.and %756, %640 : tensor<1x16x64xi1>
    %758 = stablehlo.concatenate %555, %633, dim = 1 : (tensor<1x256x24xf32>, tensor<1x64x24xf32>) -> tensor<1x320x24xf32>
    %759 = stablehlo.concatenate %161, %757, dim = 2 : (tensor<1x16x256xi1>, tensor<1x16x64xi1>) -> tensor<1x16x320xi1>
    %760 = stablehlo.dot_general %528, %758, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x16x4x24xf32>, tensor<1x320x24xf32>) -> tensor<1x16x4x320xf32>
    %761 = stablehlo.constant dense<4.89897966e0> : tensor<1x16x4x320xf32>
    %762 = stablehlo.divide %760, %761 : tensor<1x16x4x320xf32>
    %763 = stablehlo.reshape %762 : (tensor<1x16x4x320xf32>) -> tensor<1x1x16x4x320xf32>
    %764 = stablehlo.reshape %759 : (tensor<1x16x320xi1>) -> tensor<1x1x16x320xi1>
    %765 = stablehlo.reshape %764 : (tensor<1x1x16x320xi1>) -> tensor<1x1x16x1x320xi1>
    %766 = stablehlo.constant dense<0xFF800000> : tensor<1x1x16x4x320xf32>
    %767 = stablehlo.broadcast_in_dim %765, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x320xi1>) -> tensor<1x1x16x4x320xi1>
    %768 = stablehlo.select %767, %763, %766 : (tensor<1x1x16x4x320xi1>, tensor<1x1x16x4x320xf32>, tensor<1x1x16x4x320xf32>) -> tensor<1x1x16x4x320xf32>
    %769 = stablehlo.reshape %model.layers.1.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %770 = stablehlo.reduce(%768 init: %172) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x320xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %771 = stablehlo.reshape %770 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %772 = stablehlo.broadcast_in_dim %769, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x16x4x1xf32>
    %773 = stablehlo.maximum %771, %772 : tensor<1x1x16x4x1xf32>
    %774 = stablehlo.broadcast_in_dim %773, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x320xf32>
    %775 = stablehlo.subtract %768, %774 : tensor<1x1x16x4x320xf32>
    %776 = stablehlo.exponential %775 : tensor<1x1x16x4x320xf32>
    %777 = stablehlo.reduce(%776 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x320xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %778 = stablehlo.reshape %777 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %779 = stablehlo.subtract %772, %773 : tensor<1x1x16x4x1xf32>
    %780 = stablehlo.exponential %779 : tensor<1x1x16x4x1xf32>
    %781 = stablehlo.add %778, %780 : tensor<1x1x16x4x1xf32>
    %782 = stablehlo.broadcast_in_dim %781, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x320xf32>
    %783 = stablehlo.divide %776, %782 : tensor<1x1x16x4x320xf32>
    %784 = stablehlo.reshape %783 : (tensor<1x1x16x4x320xf32>) -> tensor<1x16x4x320xf32>
    %785 = stablehlo.dot_general %784, %758, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x16x4x320xf32>, tensor<1x320x24xf32>) -> tensor<1x16x4x24xf32>
    %786 = stablehlo.slice %785 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %787 = stablehlo.slice %785 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %788 = stablehlo.multiply %787, %193 : tensor<1x16x4x12xf32>
    %789 = stablehlo.reshape %788 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %790 = stablehlo.slice %789 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %791 = stablehlo.broadcast_in_dim %790, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %792 = stablehlo.multiply %791, %519 : tensor<1x16x4x6x2xf32>
    %793 = stablehlo.slice %789 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %794 = stablehlo.broadcast_in_dim %793, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %795 = stablehlo.multiply %794, %524 : tensor<1x16x4x6x2xf32>
    %796 = stablehlo.add %792, %795 : tensor<1x16x4x6x2xf32>
    %797 = stablehlo.reshape %796 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %798 = stablehlo.multiply %797, %193 : tensor<1x16x4x12xf32>
    %799 = stablehlo.concatenate %786, %798, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %800 = stablehlo.reshape %model.layers.1.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %801 = stablehlo.reshape %799 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %802 = stablehlo.reshape %801 : (tensor<1x16x96xf32>) -> tensor<1x16x2x48xf32>
    %803 = stablehlo.dot_general %802, %800, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x16x20xf32>
    %804 = stablehlo.transpose %803, dims = [1, 2, 0, 3] : (tensor<2x1x16x20xf32>) -> tensor<1x16x2x20xf32>  // model.layers.1.self_attn.o_a_proj
    %805 = stablehlo.reshape %804 : (tensor<1x16x2x20xf32>) -> tensor<1x16x40xf32>
    %806 = stablehlo.reshape %805 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %807 = stablehlo.dot_general %806, %model.layers.1.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<64x40xf32>) -> tensor<16x64xf32>
    %808 = stablehlo.reshape %807 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_b_proj
    %809 = stablehlo.logistic %455 : tensor<1x16x3xf32>
    %810 = stablehlo.multiply %809, %216 : tensor<1x16x3xf32>
    %811 = stablehlo.reshape %461 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %812 = stablehlo.reduce(%811 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %813 = stablehlo.reshape %812 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %814 = stablehlo.broadcast_in_dim %813, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %815 = stablehlo.subtract %811, %814 : tensor<1x16x3x3xf32>
    %816 = stablehlo.exponential %815 : tensor<1x16x3x3xf32>
    %817 = stablehlo.reduce(%816 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %818 = stablehlo.reshape %817 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %819 = stablehlo.broadcast_in_dim %818, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %820 = stablehlo.divide %816, %819 : tensor<1x16x3x3xf32>
    %821 = stablehlo.add %820, %228 : tensor<1x16x3x3xf32>
    %822 = stablehlo.reduce(%821 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %823 = stablehlo.reshape %822 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %824 = stablehlo.add %823, %232 : tensor<1x16x1x3xf32>
    %825 = stablehlo.broadcast_in_dim %824, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %826 = stablehlo.divide %821, %825 : tensor<1x16x3x3xf32>
    %827 = stablehlo.reduce(%826 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %828 = stablehlo.reshape %827 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %829 = stablehlo.add %828, %238 : tensor<1x16x3x1xf32>
    %830 = stablehlo.broadcast_in_dim %829, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %831 = stablehlo.divide %826, %830 : tensor<1x16x3x3xf32>
    %832 = stablehlo.reduce(%831 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %833 = stablehlo.reshape %832 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %834 = stablehlo.add %833, %232 : tensor<1x16x1x3xf32>
    %835 = stablehlo.broadcast_in_dim %834, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %836 = stablehlo.divide %831, %835 : tensor<1x16x3x3xf32>
    %837 = stablehlo.reshape %810 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %838 = stablehlo.reshape %808 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %839 = stablehlo.broadcast_in_dim %837, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %840 = stablehlo.broadcast_in_dim %838, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %841 = stablehlo.multiply %839, %840 : tensor<1x16x3x64xf32>
    %842 = stablehlo.dot_general %836, %425, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %843 = stablehlo.add %841, %842 : tensor<1x16x3x64xf32>
    %844 = stablehlo.reshape %843 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %845 = stablehlo.multiply %844, %844 : tensor<1x16x192xf32>
    %846 = stablehlo.reduce(%845 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %847 = stablehlo.reshape %846 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %848 = stablehlo.multiply %847, %10 : tensor<1x16x1xf32>
    %849 = stablehlo.add %848, %12 : tensor<1x16x1xf32>
    %850 = stablehlo.rsqrt %849 : tensor<1x16x1xf32>
    %851 = stablehlo.broadcast_in_dim %850, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %852 = stablehlo.multiply %844, %851 : tensor<1x16x192xf32>  // model.layers.1.ffn_hc.input_norm
    %853 = stablehlo.reshape %852 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %854 = stablehlo.dot_general %853, %model.layers.1.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %855 = stablehlo.reshape %854 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %856 = stablehlo.slice %855 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %857 = stablehlo.slice %855 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %858 = stablehlo.slice %855 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %859 = stablehlo.slice %model.layers.1.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %860 = stablehlo.slice %model.layers.1.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %861 = stablehlo.slice %model.layers.1.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %862 = stablehlo.slice %model.layers.1.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %863 = stablehlo.reshape %862 : (tensor<1xf32>) -> tensor<f32>
    %864 = stablehlo.broadcast_in_dim %863, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %865 = stablehlo.multiply %856, %864 : tensor<1x16x3xf32>
    %866 = stablehlo.broadcast_in_dim %859, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %867 = stablehlo.add %865, %866 : tensor<1x16x3xf32>
    %868 = stablehlo.slice %model.layers.1.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %869 = stablehlo.reshape %868 : (tensor<1xf32>) -> tensor<f32>
    %870 = stablehlo.broadcast_in_dim %869, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %871 = stablehlo.multiply %857, %870 : tensor<1x16x3xf32>
    %872 = stablehlo.broadcast_in_dim %860, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %873 = stablehlo.add %871, %872 : tensor<1x16x3xf32>
    %874 = stablehlo.slice %model.layers.1.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %875 = stablehlo.reshape %874 : (tensor<1xf32>) -> tensor<f32>
    %876 = stablehlo.broadcast_in_dim %875, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %877 = stablehlo.multiply %858, %876 : tensor<1x16x9xf32>
    %878 = stablehlo.broadcast_in_dim %861, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %879 = stablehlo.add %877, %878 : tensor<1x16x9xf32>
    %880 = stablehlo.logistic %867 : tensor<1x16x3xf32>
    %881 = stablehlo.add %880, %45 : tensor<1x16x3xf32>
    %882 = stablehlo.reshape %881 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %883 = stablehlo.broadcast_in_dim %882, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %884 = stablehlo.multiply %883, %843 : tensor<1x16x3x64xf32>
    %885 = stablehlo.reduce(%884 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %886 = stablehlo.reshape %885 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %887 = stablehlo.reshape %886 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %888 = stablehlo.multiply %887, %887 : tensor<1x16x64xf32>
    %889 = stablehlo.reduce(%888 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %890 = stablehlo.reshape %889 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %891 = stablehlo.multiply %890, %56 : tensor<1x16x1xf32>
    %892 = stablehlo.add %891, %12 : tensor<1x16x1xf32>
    %893 = stablehlo.rsqrt %892 : tensor<1x16x1xf32>
    %894 = stablehlo.broadcast_in_dim %893, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %895 = stablehlo.multiply %887, %894 : tensor<1x16x64xf32>
    %896 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %897 = stablehlo.multiply %895, %896 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %898 = stablehlo.reshape %897 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %899 = stablehlo.dot_general %898, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %900 = stablehlo.reshape %899 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.mlp.gate
    %901 = stablehlo.maximum %900, %311 : tensor<1x16x5xf32>
    %902 = stablehlo.abs %900 : tensor<1x16x5xf32>
    %903 = stablehlo.negate %902 : tensor<1x16x5xf32>
    %904 = stablehlo.exponential %903 : tensor<1x16x5xf32>
    %905 = stablehlo.log_plus_one %904 : tensor<1x16x5xf32>
    %906 = stablehlo.add %901, %905 : tensor<1x16x5xf32>
    %907 = stablehlo.sqrt %906 : tensor<1x16x5xf32>
    %908 = stablehlo.broadcast_in_dim %model.layers.1.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<1x16x5xf32>
    %909 = stablehlo.add %907, %908 : tensor<1x16x5xf32>
    %910 = stablehlo.reshape %909 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %911 = stablehlo.reshape %909 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %912 = stablehlo.broadcast_in_dim %911, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %913 = stablehlo.broadcast_in_dim %910, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %914 = stablehlo.compare GT, %912, %913 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %915 = stablehlo.compare EQ, %912, %913 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %916 = stablehlo.reshape %323 : (tensor<5xi32>) -> tensor<5x1xi32>
    %917 = stablehlo.broadcast_in_dim %323, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %918 = stablehlo.broadcast_in_dim %916, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %919 = stablehlo.compare LT, %917, %918 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %920 = stablehlo.broadcast_in_dim %919, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %921 = stablehlo.and %915, %920 : tensor<1x16x5x5xi1>
    %922 = stablehlo.or %914, %921 : tensor<1x16x5x5xi1>
    %923 = stablehlo.broadcast_in_dim %750, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %924 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %925 = stablehlo.select %922, %923, %924 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %926 = stablehlo.reduce(%925 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %927 = stablehlo.reshape %926 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %928 = stablehlo.iota dim = 0 : tensor<2xi32>
    %929 = stablehlo.convert %928 : (tensor<2xi32>) -> tensor<2xf32>
    %930 = stablehlo.reshape %929 : (tensor<2xf32>) -> tensor<2x1xf32>
    %931 = stablehlo.broadcast_in_dim %927, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %932 = stablehlo.broadcast_in_dim %930, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x5xf32>
    %933 = stablehlo.compare EQ, %931, %932 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %934 = stablehlo.convert %323 : (tensor<5xi32>) -> tensor<5xf32>
    %935 = stablehlo.broadcast_in_dim %934, dims = [3] : (tensor<5xf32>) -> tensor<1x16x2x5xf32>
    %936 = stablehlo.select %933, %935, %329 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %937 = stablehlo.reduce(%936 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %938 = stablehlo.reshape %937 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %939 = stablehlo.reshape %907 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %940 = stablehlo.broadcast_in_dim %939, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %941 = stablehlo.select %933, %940, %329 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %942 = stablehlo.reduce(%941 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %943 = stablehlo.reshape %938 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %944 = stablehlo.convert %943 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %945 = stablehlo.reduce(%942 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %946 = stablehlo.reshape %945 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %947 = stablehlo.add %946, %334 : tensor<1x16x1xf32>
    %948 = stablehlo.broadcast_in_dim %947, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %949 = stablehlo.divide %942, %948 : tensor<1x16x2xf32>
    %950 = stablehlo.multiply %949, %338 : tensor<1x16x2xf32>
    %951 = stablehlo.reshape %897 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %952 = stablehlo.broadcast_in_dim %951, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %953 = stablehlo.reshape %952 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %954 = stablehlo.reshape %944 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %955 = stablehlo.reshape %954 : (tensor<32xi32>) -> tensor<32x1xi32>
    %956 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %955) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %957 = stablehlo.dot_general %953, %956, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %958 = stablehlo.reshape %957 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %959 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %955) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %960 = stablehlo.dot_general %953, %959, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %961 = stablehlo.reshape %960 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %962 = stablehlo.minimum %958, %351 : tensor<1x16x2x32xf32>
    %963 = stablehlo.logistic %962 : tensor<1x16x2x32xf32>
    %964 = stablehlo.multiply %962, %963 : tensor<1x16x2x32xf32>
    %965 = stablehlo.maximum %961, %355 : tensor<1x16x2x32xf32>
    %966 = stablehlo.minimum %965, %351 : tensor<1x16x2x32xf32>
    %967 = stablehlo.multiply %964, %966 : tensor<1x16x2x32xf32>
    %968 = stablehlo.reshape %967 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %969 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %955) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %970 = stablehlo.dot_general %968, %969, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %971 = stablehlo.reshape %970 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %972 = stablehlo.reshape %950 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %973 = stablehlo.broadcast_in_dim %972, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %974 = stablehlo.multiply %971, %973 : tensor<1x16x2x64xf32>
    %975 = stablehlo.reduce(%974 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %976 = stablehlo.reshape %975 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %977 = stablehlo.reshape %976 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %978 = stablehlo.dot_general %898, %model.layers.1.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %979 = stablehlo.reshape %978 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %980 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %981 = stablehlo.add %979, %980 : tensor<1x16x32xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %982 = stablehlo.dot_general %898, %model.layers.1.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %983 = stablehlo.reshape %982 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %984 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %985 = stablehlo.add %983, %984 : tensor<1x16x32xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %986 = stablehlo.minimum %981, %377 : tensor<1x16x32xf32>
    %987 = stablehlo.logistic %986 : tensor<1x16x32xf32>
    %988 = stablehlo.multiply %986, %987 : tensor<1x16x32xf32>
    %989 = stablehlo.maximum %985, %381 : tensor<1x16x32xf32>
    %990 = stablehlo.minimum %989, %377 : tensor<1x16x32xf32>
    %991 = stablehlo.multiply %988, %990 : tensor<1x16x32xf32>
    %992 = stablehlo.reshape %991 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %993 = stablehlo.dot_general %992, %model.layers.1.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %994 = stablehlo.reshape %993 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %995 = stablehlo.broadcast_in_dim %model.layers.1.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %996 = stablehlo.add %994, %995 : tensor<1x16x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %997 = stablehlo.add %977, %996 : tensor<1x16x64xf32>
    %998 = stablehlo.logistic %873 : tensor<1x16x3xf32>
    %999 = stablehlo.multiply %998, %216 : tensor<1x16x3xf32>
    %1000 = stablehlo.reshape %879 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %1001 = stablehlo.reduce(%1000 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1002 = stablehlo.reshape %1001 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1003 = stablehlo.broadcast_in_dim %1002, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1004 = stablehlo.subtract %1000, %1003 : tensor<1x16x3x3xf32>
    %1005 = stablehlo.exponential %1004 : tensor<1x16x3x3xf32>
    %1006 = stablehlo.reduce(%1005 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1007 = stablehlo.reshape %1006 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1008 = stablehlo.broadcast_in_dim %1007, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1009 = stablehlo.divide %1005, %1008 : tensor<1x16x3x3xf32>
    %1010 = stablehlo.add %1009, %228 : tensor<1x16x3x3xf32>
    %1011 = stablehlo.reduce(%1010 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1012 = stablehlo.reshape %1011 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1013 = stablehlo.add %1012, %232 : tensor<1x16x1x3xf32>
    %1014 = stablehlo.broadcast_in_dim %1013, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1015 = stablehlo.divide %1010, %1014 : tensor<1x16x3x3xf32>
    %1016 = stablehlo.reduce(%1015 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1017 = stablehlo.reshape %1016 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1018 = stablehlo.add %1017, %238 : tensor<1x16x3x1xf32>
    %1019 = stablehlo.broadcast_in_dim %1018, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1020 = stablehlo.divide %1015, %1019 : tensor<1x16x3x3xf32>
    %1021 = stablehlo.reduce(%1020 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1022 = stablehlo.reshape %1021 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1023 = stablehlo.add %1022, %232 : tensor<1x16x1x3xf32>
    %1024 = stablehlo.broadcast_in_dim %1023, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1025 = stablehlo.divide %1020, %1024 : tensor<1x16x3x3xf32>
    %1026 = stablehlo.reshape %999 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1027 = stablehlo.reshape %997 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1028 = stablehlo.broadcast_in_dim %1026, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1029 = stablehlo.broadcast_in_dim %1027, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %1030 = stablehlo.multiply %1028, %1029 : tensor<1x16x3x64xf32>
    %1031 = stablehlo.dot_general %1025, %843, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %1032 = stablehlo.add %1030, %1031 : tensor<1x16x3x64xf32>  // model.layers.1
    %1033 = stablehlo.reshape %1032 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %1034 = stablehlo.multiply %1033, %1033 : tensor<1x16x192xf32>
    %1035 = stablehlo.reduce(%1034 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1036 = stablehlo.reshape %1035 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1037 = stablehlo.multiply %1036, %10 : tensor<1x16x1xf32>
    %1038 = stablehlo.add %1037, %12 : tensor<1x16x1xf32>
    %1039 = stablehlo.rsqrt %1038 : tensor<1x16x1xf32>
    %1040 = stablehlo.broadcast_in_dim %1039, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %1041 = stablehlo.multiply %1033, %1040 : tensor<1x16x192xf32>  // model.layers.2.attn_hc.input_norm
    %1042 = stablehlo.reshape %1041 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %1043 = stablehlo.dot_general %1042, %model.layers.2.attn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %1044 = stablehlo.reshape %1043 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %1045 = stablehlo.slice %1044 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %1046 = stablehlo.slice %1044 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %1047 = stablehlo.slice %1044 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %1048 = stablehlo.slice %model.layers.2.attn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1049 = stablehlo.slice %model.layers.2.attn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1050 = stablehlo.slice %model.layers.2.attn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1051 = stablehlo.slice %model.layers.2.attn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1052 = stablehlo.reshape %1051 : (tensor<1xf32>) -> tensor<f32>
    %1053 = stablehlo.broadcast_in_dim %1052, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %1054 = stablehlo.multiply %1045, %1053 : tensor<1x16x3xf32>
    %1055 = stablehlo.broadcast_in_dim %1048, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1056 = stablehlo.add %1054, %1055 : tensor<1x16x3xf32>
    %1057 = stablehlo.slice %model.layers.2.attn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1058 = stablehlo.reshape %1057 : (tensor<1xf32>) -> tensor<f32>
    %1059 = stablehlo.broadcast_in_dim %1058, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %1060 = stablehlo.multiply %1046, %1059 : tensor<1x16x3xf32>
    %1061 = stablehlo.broadcast_in_dim %1049, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1062 = stablehlo.add %1060, %1061 : tensor<1x16x3xf32>
    %1063 = stablehlo.slice %model.layers.2.attn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1064 = stablehlo.reshape %1063 : (tensor<1xf32>) -> tensor<f32>
    %1065 = stablehlo.broadcast_in_dim %1064, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %1066 = stablehlo.multiply %1047, %1065 : tensor<1x16x9xf32>
    %1067 = stablehlo.broadcast_in_dim %1050, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %1068 = stablehlo.add %1066, %1067 : tensor<1x16x9xf32>
    %1069 = stablehlo.logistic %1056 : tensor<1x16x3xf32>
    %1070 = stablehlo.add %1069, %45 : tensor<1x16x3xf32>
    %1071 = stablehlo.reshape %1070 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1072 = stablehlo.broadcast_in_dim %1071, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1073 = stablehlo.multiply %1072, %1032 : tensor<1x16x3x64xf32>
    %1074 = stablehlo.reduce(%1073 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1075 = stablehlo.reshape %1074 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1076 = stablehlo.reshape %1075 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1077 = stablehlo.multiply %1076, %1076 : tensor<1x16x64xf32>
    %1078 = stablehlo.reduce(%1077 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1079 = stablehlo.reshape %1078 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1080 = stablehlo.multiply %1079, %56 : tensor<1x16x1xf32>
    %1081 = stablehlo.add %1080, %12 : tensor<1x16x1xf32>
    %1082 = stablehlo.rsqrt %1081 : tensor<1x16x1xf32>
    %1083 = stablehlo.broadcast_in_dim %1082, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1084 = stablehlo.multiply %1076, %1083 : tensor<1x16x64xf32>
    %1085 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1086 = stablehlo.multiply %1084, %1085 : tensor<1x16x64xf32>  // model.layers.2.input_layernorm
    %1087 = stablehlo.reshape %1086 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1088 = stablehlo.dot_general %1087, %model.layers.2.self_attn.q_a_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %1089 = stablehlo.reshape %1088 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.2.self_attn.q_a_proj
    %1090 = stablehlo.multiply %1089, %1089 : tensor<1x16x40xf32>
    %1091 = stablehlo.reduce(%1090 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1092 = stablehlo.reshape %1091 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1093 = stablehlo.multiply %1092, %70 : tensor<1x16x1xf32>
    %1094 = stablehlo.add %1093, %12 : tensor<1x16x1xf32>
    %1095 = stablehlo.rsqrt %1094 : tensor<1x16x1xf32>
    %1096 = stablehlo.broadcast_in_dim %1095, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %1097 = stablehlo.multiply %1089, %1096 : tensor<1x16x40xf32>
    %1098 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.q_a_norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %1099 = stablehlo.multiply %1097, %1098 : tensor<1x16x40xf32>  // model.layers.2.self_attn.q_a_norm
    %1100 = stablehlo.reshape %1099 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %1101 = stablehlo.dot_general %1100, %model.layers.2.self_attn.q_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<96x40xf32>) -> tensor<16x96xf32>
    %1102 = stablehlo.reshape %1101 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.2.self_attn.q_b_proj
    %1103 = stablehlo.reshape %1102 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %1104 = stablehlo.multiply %1103, %1103 : tensor<1x16x4x24xf32>
    %1105 = stablehlo.reduce(%1104 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %1106 = stablehlo.reshape %1105 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %1107 = stablehlo.multiply %1106, %85 : tensor<1x16x4x1xf32>
    %1108 = stablehlo.add %1107, %87 : tensor<1x16x4x1xf32>
    %1109 = stablehlo.rsqrt %1108 : tensor<1x16x4x1xf32>
    %1110 = stablehlo.broadcast_in_dim %1109, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %1111 = stablehlo.multiply %1103, %1110 : tensor<1x16x4x24xf32>  // model.layers.2.self_attn.query
    %1112 = stablehlo.slice %1111 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1113 = stablehlo.slice %1111 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1114 = stablehlo.reshape %1113 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %1115 = stablehlo.slice %1114 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %1116 = stablehlo.broadcast_in_dim %1115, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %1117 = stablehlo.multiply %1116, %519 : tensor<1x16x4x6x2xf32>
    %1118 = stablehlo.slice %1114 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %1119 = stablehlo.broadcast_in_dim %1118, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %1120 = stablehlo.multiply %1119, %524 : tensor<1x16x4x6x2xf32>
    %1121 = stablehlo.add %1117, %1120 : tensor<1x16x4x6x2xf32>
    %1122 = stablehlo.reshape %1121 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %1123 = stablehlo.concatenate %1112, %1122, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %1124 = stablehlo.dot_general %1087, %model.layers.2.self_attn.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %1125 = stablehlo.reshape %1124 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.kv_proj
    %1126 = stablehlo.multiply %1125, %1125 : tensor<1x16x24xf32>
    %1127 = stablehlo.reduce(%1126 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x24xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1128 = stablehlo.reshape %1127 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1129 = stablehlo.multiply %1128, %127 : tensor<1x16x1xf32>
    %1130 = stablehlo.add %1129, %12 : tensor<1x16x1xf32>
    %1131 = stablehlo.rsqrt %1130 : tensor<1x16x1xf32>
    %1132 = stablehlo.broadcast_in_dim %1131, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x24xf32>
    %1133 = stablehlo.multiply %1125, %1132 : tensor<1x16x24xf32>
    %1134 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.kv_norm.weight, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %1135 = stablehlo.multiply %1133, %1134 : tensor<1x16x24xf32>  // model.layers.2.self_attn.kv_norm
    %1136 = stablehlo.reshape %1135 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %1137 = stablehlo.slice %1136 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %1138 = stablehlo.slice %1136 [0:1, 0:16, 0:1, 12:24] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %1139 = stablehlo.reshape %1138 : (tensor<1x16x1x12xf32>) -> tensor<1x16x1x6x2xf32>
    %1140 = stablehlo.slice %1139 [0:1, 0:16, 0:1, 0:6, 0:1] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %1141 = stablehlo.broadcast_in_dim %1140, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %1142 = stablehlo.multiply %1141, %517 : tensor<1x16x1x6x2xf32>
    %1143 = stablehlo.slice %1139 [0:1, 0:16, 0:1, 0:6, 1:2] : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x6x1xf32>
    %1144 = stablehlo.broadcast_in_dim %1143, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x6x1xf32>) -> tensor<1x16x1x6x2xf32>
    %1145 = stablehlo.multiply %1144, %522 : tensor<1x16x1x6x2xf32>
    %1146 = stablehlo.add %1142, %1145 : tensor<1x16x1x6x2xf32>
    %1147 = stablehlo.reshape %1146 : (tensor<1x16x1x6x2xf32>) -> tensor<1x16x1x12xf32>
    %1148 = stablehlo.concatenate %1137, %1147, dim = 3 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x1x24xf32>
    %1149 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %1148, %148, %149, %148, %148 : (tensor<1x256x1x24xf32>, tensor<1x16x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1150 = stablehlo.reshape %1149 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1151 = stablehlo.dot_general %1087, %model.layers.2.self_attn.compressor.kv_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %1152 = stablehlo.reshape %1151 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.compressor.kv_proj
    %1153 = stablehlo.reshape %1152 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %1154 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.kv_proj_cache, %1153, %148, %149, %148, %148 : (tensor<1x256x1x24xf32>, tensor<1x16x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1155 = stablehlo.reshape %1154 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1156 = stablehlo.constant dense<0.00000000e0> : tensor<1x8x24xf32>
    %1157 = stablehlo.concatenate %1155, %1156, dim = 1 : (tensor<1x256x24xf32>, tensor<1x8x24xf32>) -> tensor<1x264x24xf32>
    %1158 = stablehlo.reshape %1157 : (tensor<1x264x24xf32>) -> tensor<1x24x11x24xf32>
    %1159 = stablehlo.dot_general %1087, %model.layers.2.self_attn.compressor.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %1160 = stablehlo.reshape %1159 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.compressor.gate_proj
    %1161 = stablehlo.reshape %1160 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %1162 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.compressor.gate_proj_cache, %1161, %148, %149, %148, %148 : (tensor<1x256x1x24xf32>, tensor<1x16x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x256x1x24xf32>
    %1163 = stablehlo.reshape %1162 : (tensor<1x256x1x24xf32>) -> tensor<1x256x24xf32>
    %1164 = stablehlo.concatenate %1163, %1156, dim = 1 : (tensor<1x256x24xf32>, tensor<1x8x24xf32>) -> tensor<1x264x24xf32>
    %1165 = stablehlo.reshape %1164 : (tensor<1x264x24xf32>) -> tensor<1x24x11x24xf32>
    %1166 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.position_bias, dims = [2, 3] : (tensor<11x24xf32>) -> tensor<1x24x11x24xf32>
    %1167 = stablehlo.add %1165, %1166 : tensor<1x24x11x24xf32>
    %1168 = stablehlo.reduce(%1167 init: %172) applies stablehlo.maximum across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1169 = stablehlo.reshape %1168 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1170 = stablehlo.broadcast_in_dim %1169, dims = [0, 1, 2, 3] : (tensor<1x24x1x24xf32>) -> tensor<1x24x11x24xf32>
    %1171 = stablehlo.subtract %1167, %1170 : tensor<1x24x11x24xf32>
    %1172 = stablehlo.exponential %1171 : tensor<1x24x11x24xf32>
    %1173 = stablehlo.reduce(%1172 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1174 = stablehlo.reshape %1173 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1175 = stablehlo.broadcast_in_dim %1174, dims = [0, 1, 2, 3] : (tensor<1x24x1x24xf32>) -> tensor<1x24x11x24xf32>
    %1176 = stablehlo.divide %1172, %1175 : tensor<1x24x11x24xf32>
    %1177 = stablehlo.multiply %1158, %1176 : tensor<1x24x11x24xf32>
    %1178 = stablehlo.reduce(%1177 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x24x11x24xf32>, tensor<f32>) -> tensor<1x24x24xf32>
    %1179 = stablehlo.reshape %1178 : (tensor<1x24x24xf32>) -> tensor<1x24x1x24xf32>
    %1180 = stablehlo.multiply %1179, %1179 : tensor<1x24x1x24xf32>
    %1181 = stablehlo.reduce(%1180 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x24x1x24xf32>, tensor<f32>) -> tensor<1x24x1xf32>
    %1182 = stablehlo.reshape %1181 : (tensor<1x24x1xf32>) -> tensor<1x24x1x1xf32>
    %1183 = stablehlo.constant dense<4.16666679e-2> : tensor<1x24x1x1xf32>
    %1184 = stablehlo.multiply %1182, %1183 : tensor<1x24x1x1xf32>
    %1185 = stablehlo.constant dense<1.00000005e-3> : tensor<1x24x1x1xf32>
    %1186 = stablehlo.add %1184, %1185 : tensor<1x24x1x1xf32>
    %1187 = stablehlo.rsqrt %1186 : tensor<1x24x1x1xf32>
    %1188 = stablehlo.broadcast_in_dim %1187, dims = [0, 1, 2, 3] : (tensor<1x24x1x1xf32>) -> tensor<1x24x1x24xf32>
    %1189 = stablehlo.multiply %1179, %1188 : tensor<1x24x1x24xf32>  // model.layers.2.self_attn.compressor.pooled
    %1190 = stablehlo.broadcast_in_dim %model.layers.2.self_attn.compressor.kv_norm.weight, dims = [3] : (tensor<24xf32>) -> tensor<1x24x1x24xf32>
    %1191 = stablehlo.multiply %1189, %1190 : tensor<1x24x1x24xf32>
    %1192 = stablehlo.iota dim = 0 : tensor<24xi32>
    %1193 = stablehlo.constant dense<11> : tensor<24xi32>
    %1194 = stablehlo.multiply %1192, %1193 : tensor<24xi32>
    %1195 = stablehlo.broadcast_in_dim %1194, dims = [1] : (tensor<24xi32>) -> tensor<1x24xi32>
    %1196 = stablehlo.slice %1191 [0:1, 0:24, 0:1, 0:12] : (tensor<1x24x1x24xf32>) -> tensor<1x24x1x12xf32>
    %1197 = stablehlo.slice %1191 [0:1, 0:24, 0:1, 12:24] : (tensor<1x24x1x24xf32>) -> tensor<1x24x1x12xf32>
    %1198 = stablehlo.reshape %1195 : (tensor<1x24xi32>) -> tensor<24x1xi32>
    %1199 = "stablehlo.gather"(%rope.compress, %1198) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<24x1xi32>) -> tensor<24x2x6xf32>
    %1200 = stablehlo.reshape %1199 : (tensor<24x2x6xf32>) -> tensor<1x24x2x6xf32>
    %1201 = stablehlo.slice %1200 [0:1, 0:24, 1:2, 0:6] : (tensor<1x24x2x6xf32>) -> tensor<1x24x1x6xf32>
    %1202 = stablehlo.negate %1201 : tensor<1x24x1x6xf32>
    %1203 = stablehlo.slice %1200 [0:1, 0:24, 0:1, 0:6] : (tensor<1x24x2x6xf32>) -> tensor<1x24x1x6xf32>
    %1204 = stablehlo.concatenate %1202, %1203, dim = 2 : (tensor<1x24x1x6xf32>, tensor<1x24x1x6xf32>) -> tensor<1x24x2x6xf32>
    %1205 = stablehlo.reshape %1197 : (tensor<1x24x1x12xf32>) -> tensor<1x24x1x6x2xf32>
    %1206 = stablehlo.transpose %1200, dims = [0, 1, 3, 2] : (tensor<1x24x2x6xf32>) -> tensor<1x24x6x2xf32>
    %1207 = stablehlo.transpose %1204, dims = [0, 1, 3, 2] : (tensor<1x24x2x6xf32>) -> tensor<1x24x6x2xf32>
    %1208 = stablehlo.slice %1205 [0:1, 0:24, 0:1, 0:6, 0:1] : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x6x1xf32>
    %1209 = stablehlo.reshape %1206 : (tensor<1x24x6x2xf32>) -> tensor<1x24x1x6x2xf32>
    %1210 = stablehlo.broadcast_in_dim %1208, dims = [0, 1, 2, 3, 4] : (tensor<1x24x1x6x1xf32>) -> tensor<1x24x1x6x2xf32>
    %1211 = stablehlo.multiply %1210, %1209 : tensor<1x24x1x6x2xf32>
    %1212 = stablehlo.slice %1205 [0:1, 0:24, 0:1, 0:6, 1:2] : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x6x1xf32>
    %1213 = stablehlo.reshape %1207 : (tensor<1x24x6x2xf32>) -> tensor<1x24x1x6x2xf32>
    %1214 = stablehlo.broadcast_in_dim %1212, dims = [0, 1, 2, 3, 4] : (tensor<1x24x1x6x1xf32>) -> tensor<1x24x1x6x2xf32>
    %1215 = stablehlo.multiply %1214, %1213 : tensor<1x24x1x6x2xf32>
    %1216 = stablehlo.add %1211, %1215 : tensor<1x24x1x6x2xf32>
    %1217 = stablehlo.reshape %1216 : (tensor<1x24x1x6x2xf32>) -> tensor<1x24x1x12xf32>
    %1218 = stablehlo.concatenate %1196, %1217, dim = 3 : (tensor<1x24x1x12xf32>, tensor<1x24x1x12xf32>) -> tensor<1x24x1x24xf32>
    %1219 = stablehlo.reshape %1218 : (tensor<1x24x1x24xf32>) -> tensor<1x24x24xf32>
    %1220 = stablehlo.constant dense<1> : tensor<24xi32>
    %1221 = stablehlo.add %1192, %1220 : tensor<24xi32>
    %1222 = stablehlo.multiply %1221, %1193 : tensor<24xi32>
    %1223 = stablehlo.subtract %1222, %1220 : tensor<24xi32>
    %1224 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x24xi32>
    %1225 = stablehlo.broadcast_in_dim %1223, dims = [2] : (tensor<24xi32>) -> tensor<1x16x24xi32>
    %1226 = stablehlo.compare GE, %1224, %1225 : (tensor<1x16x24xi32>, tensor<1x16x24xi32>) -> tensor<1x16x24xi1>
    %1227 = stablehlo.concatenate %1150, %1219, dim = 1 : (tensor<1x256x24xf32>, tensor<1x24x24xf32>) -> tensor<1x280x24xf32>
    %1228 = stablehlo.concatenate %161, %1226, dim = 2 : (tensor<1x16x256xi1>, tensor<1x16x24xi1>) -> tensor<1x16x280xi1>
    %1229 = stablehlo.dot_general %1123, %1227, batching_dims = [0] x [0], contracting_dims = [3] x [2] : (tensor<1x16x4x24xf32>, tensor<1x280x24xf32>) -> tensor<1x16x4x280xf32>
    %1230 = stablehlo.constant dense<4.89897966e0> : tensor<1x16x4x280xf32>
    %1231 = stablehlo.divide %1229, %1230 : tensor<1x16x4x280xf32>
    %1232 = stablehlo.reshape %1231 : (tensor<1x16x4x280xf32>) -> tensor<1x1x16x4x280xf32>
    %1233 = stablehlo.reshape %1228 : (tensor<1x16x280xi1>) -> tensor<1x1x16x280xi1>
    %1234 = stablehlo.reshape %1233 : (tensor<1x1x16x280xi1>) -> tensor<1x1x16x1x280xi1>
    %1235 = stablehlo.constant dense<0xFF800000> : tensor<1x1x16x4x280xf32>
    %1236 = stablehlo.broadcast_in_dim %1234, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x280xi1>) -> tensor<1x1x16x4x280xi1>
    %1237 = stablehlo.select %1236, %1232, %1235 : (tensor<1x1x16x4x280xi1>, tensor<1x1x16x4x280xf32>, tensor<1x1x16x4x280xf32>) -> tensor<1x1x16x4x280xf32>
    %1238 = stablehlo.reshape %model.layers.2.self_attn.sinks : (tensor<4xf32>) -> tensor<1x1x4x1xf32>
    %1239 = stablehlo.reduce(%1237 init: %172) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x280xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %1240 = stablehlo.reshape %1239 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %1241 = stablehlo.broadcast_in_dim %1238, dims = [1, 2, 3, 4] : (tensor<1x1x4x1xf32>) -> tensor<1x1x16x4x1xf32>
    %1242 = stablehlo.maximum %1240, %1241 : tensor<1x1x16x4x1xf32>
    %1243 = stablehlo.broadcast_in_dim %1242, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x280xf32>
    %1244 = stablehlo.subtract %1237, %1243 : tensor<1x1x16x4x280xf32>
    %1245 = stablehlo.exponential %1244 : tensor<1x1x16x4x280xf32>
    %1246 = stablehlo.reduce(%1245 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x280xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %1247 = stablehlo.reshape %1246 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %1248 = stablehlo.subtract %1241, %1242 : tensor<1x1x16x4x1xf32>
    %1249 = stablehlo.exponential %1248 : tensor<1x1x16x4x1xf32>
    %1250 = stablehlo.add %1247, %1249 : tensor<1x1x16x4x1xf32>
    %1251 = stablehlo.broadcast_in_dim %1250, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x280xf32>
    %1252 = stablehlo.divide %1245, %1251 : tensor<1x1x16x4x280xf32>
    %1253 = stablehlo.reshape %1252 : (tensor<1x1x16x4x280xf32>) -> tensor<1x16x4x280xf32>
    %1254 = stablehlo.dot_general %1253, %1227, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x16x4x280xf32>, tensor<1x280x24xf32>) -> tensor<1x16x4x24xf32>
    %1255 = stablehlo.slice %1254 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1256 = stablehlo.slice %1254 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %1257 = stablehlo.multiply %1256, %193 : tensor<1x16x4x12xf32>
    %1258 = stablehlo.reshape %1257 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x6x2xf32>
    %1259 = stablehlo.slice %1258 [0:1, 0:16, 0:4, 0:6, 0:1] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %1260 = stablehlo.broadcast_in_dim %1259, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %1261 = stablehlo.multiply %1260, %519 : tensor<1x16x4x6x2xf32>
    %1262 = stablehlo.slice %1258 [0:1, 0:16, 0:4, 0:6, 1:2] : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x6x1xf32>
    %1263 = stablehlo.broadcast_in_dim %1262, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x6x1xf32>) -> tensor<1x16x4x6x2xf32>
    %1264 = stablehlo.multiply %1263, %524 : tensor<1x16x4x6x2xf32>
    %1265 = stablehlo.add %1261, %1264 : tensor<1x16x4x6x2xf32>
    %1266 = stablehlo.reshape %1265 : (tensor<1x16x4x6x2xf32>) -> tensor<1x16x4x12xf32>
    %1267 = stablehlo.multiply %1266, %193 : tensor<1x16x4x12xf32>
    %1268 = stablehlo.concatenate %1255, %1267, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %1269 = stablehlo.reshape %model.layers.2.self_attn.o_a_proj.weight : (tensor<40x48xf32>) -> tensor<2x20x48xf32>
    %1270 = stablehlo.reshape %1268 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %1271 = stablehlo.reshape %1270 : (tensor<1x16x96xf32>) -> tensor<1x16x2x48xf32>
    %1272 = stablehlo.dot_general %1271, %1269, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x2x48xf32>, tensor<2x20x48xf32>) -> tensor<2x1x16x20xf32>
    %1273 = stablehlo.transpose %1272, dims = [1, 2, 0, 3] : (tensor<2x1x16x20xf32>) -> tensor<1x16x2x20xf32>  // model.layers.2.self_attn.o_a_proj
    %1274 = stablehlo.reshape %1273 : (tensor<1x16x2x20xf32>) -> tensor<1x16x40xf32>
    %1275 = stablehlo.reshape %1274 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %1276 = stablehlo.dot_general %1275, %model.layers.2.self_attn.o_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<64x40xf32>) -> tensor<16x64xf32>
    %1277 = stablehlo.reshape %1276 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.self_attn.o_b_proj
    %1278 = stablehlo.logistic %1062 : tensor<1x16x3xf32>
    %1279 = stablehlo.multiply %1278, %216 : tensor<1x16x3xf32>
    %1280 = stablehlo.reshape %1068 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %1281 = stablehlo.reduce(%1280 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1282 = stablehlo.reshape %1281 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1283 = stablehlo.broadcast_in_dim %1282, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1284 = stablehlo.subtract %1280, %1283 : tensor<1x16x3x3xf32>
    %1285 = stablehlo.exponential %1284 : tensor<1x16x3x3xf32>
    %1286 = stablehlo.reduce(%1285 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1287 = stablehlo.reshape %1286 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1288 = stablehlo.broadcast_in_dim %1287, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1289 = stablehlo.divide %1285, %1288 : tensor<1x16x3x3xf32>
    %1290 = stablehlo.add %1289, %228 : tensor<1x16x3x3xf32>
    %1291 = stablehlo.reduce(%1290 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1292 = stablehlo.reshape %1291 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1293 = stablehlo.add %1292, %232 : tensor<1x16x1x3xf32>
    %1294 = stablehlo.broadcast_in_dim %1293, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1295 = stablehlo.divide %1290, %1294 : tensor<1x16x3x3xf32>
    %1296 = stablehlo.reduce(%1295 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1297 = stablehlo.reshape %1296 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1298 = stablehlo.add %1297, %238 : tensor<1x16x3x1xf32>
    %1299 = stablehlo.broadcast_in_dim %1298, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1300 = stablehlo.divide %1295, %1299 : tensor<1x16x3x3xf32>
    %1301 = stablehlo.reduce(%1300 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1302 = stablehlo.reshape %1301 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1303 = stablehlo.add %1302, %232 : tensor<1x16x1x3xf32>
    %1304 = stablehlo.broadcast_in_dim %1303, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1305 = stablehlo.divide %1300, %1304 : tensor<1x16x3x3xf32>
    %1306 = stablehlo.reshape %1279 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1307 = stablehlo.reshape %1277 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1308 = stablehlo.broadcast_in_dim %1306, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1309 = stablehlo.broadcast_in_dim %1307, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %1310 = stablehlo.multiply %1308, %1309 : tensor<1x16x3x64xf32>
    %1311 = stablehlo.dot_general %1305, %1032, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %1312 = stablehlo.add %1310, %1311 : tensor<1x16x3x64xf32>
    %1313 = stablehlo.reshape %1312 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %1314 = stablehlo.multiply %1313, %1313 : tensor<1x16x192xf32>
    %1315 = stablehlo.reduce(%1314 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1316 = stablehlo.reshape %1315 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1317 = stablehlo.multiply %1316, %10 : tensor<1x16x1xf32>
    %1318 = stablehlo.add %1317, %12 : tensor<1x16x1xf32>
    %1319 = stablehlo.rsqrt %1318 : tensor<1x16x1xf32>
    %1320 = stablehlo.broadcast_in_dim %1319, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %1321 = stablehlo.multiply %1313, %1320 : tensor<1x16x192xf32>  // model.layers.2.ffn_hc.input_norm
    %1322 = stablehlo.reshape %1321 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %1323 = stablehlo.dot_general %1322, %model.layers.2.ffn_hc.fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<15x192xf32>) -> tensor<16x15xf32>
    %1324 = stablehlo.reshape %1323 : (tensor<16x15xf32>) -> tensor<1x16x15xf32>
    %1325 = stablehlo.slice %1324 [0:1, 0:16, 0:3] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %1326 = stablehlo.slice %1324 [0:1, 0:16, 3:6] : (tensor<1x16x15xf32>) -> tensor<1x16x3xf32>
    %1327 = stablehlo.slice %1324 [0:1, 0:16, 6:15] : (tensor<1x16x15xf32>) -> tensor<1x16x9xf32>
    %1328 = stablehlo.slice %model.layers.2.ffn_hc.base [0:3] : (tensor<15xf32>) -> tensor<3xf32>
    %1329 = stablehlo.slice %model.layers.2.ffn_hc.base [3:6] : (tensor<15xf32>) -> tensor<3xf32>
    %1330 = stablehlo.slice %model.layers.2.ffn_hc.base [6:15] : (tensor<15xf32>) -> tensor<9xf32>
    %1331 = stablehlo.slice %model.layers.2.ffn_hc.scale [0:1] : (tensor<3xf32>) -> tensor<1xf32>
    %1332 = stablehlo.reshape %1331 : (tensor<1xf32>) -> tensor<f32>
    %1333 = stablehlo.broadcast_in_dim %1332, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %1334 = stablehlo.multiply %1325, %1333 : tensor<1x16x3xf32>
    %1335 = stablehlo.broadcast_in_dim %1328, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1336 = stablehlo.add %1334, %1335 : tensor<1x16x3xf32>
    %1337 = stablehlo.slice %model.layers.2.ffn_hc.scale [1:2] : (tensor<3xf32>) -> tensor<1xf32>
    %1338 = stablehlo.reshape %1337 : (tensor<1xf32>) -> tensor<f32>
    %1339 = stablehlo.broadcast_in_dim %1338, dims = [] : (tensor<f32>) -> tensor<1x16x3xf32>
    %1340 = stablehlo.multiply %1326, %1339 : tensor<1x16x3xf32>
    %1341 = stablehlo.broadcast_in_dim %1329, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1342 = stablehlo.add %1340, %1341 : tensor<1x16x3xf32>
    %1343 = stablehlo.slice %model.layers.2.ffn_hc.scale [2:3] : (tensor<3xf32>) -> tensor<1xf32>
    %1344 = stablehlo.reshape %1343 : (tensor<1xf32>) -> tensor<f32>
    %1345 = stablehlo.broadcast_in_dim %1344, dims = [] : (tensor<f32>) -> tensor<1x16x9xf32>
    %1346 = stablehlo.multiply %1327, %1345 : tensor<1x16x9xf32>
    %1347 = stablehlo.broadcast_in_dim %1330, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %1348 = stablehlo.add %1346, %1347 : tensor<1x16x9xf32>
    %1349 = stablehlo.logistic %1336 : tensor<1x16x3xf32>
    %1350 = stablehlo.add %1349, %45 : tensor<1x16x3xf32>
    %1351 = stablehlo.reshape %1350 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1352 = stablehlo.broadcast_in_dim %1351, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1353 = stablehlo.multiply %1352, %1312 : tensor<1x16x3x64xf32>
    %1354 = stablehlo.reduce(%1353 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1355 = stablehlo.reshape %1354 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1356 = stablehlo.reshape %1355 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %1357 = stablehlo.multiply %1356, %1356 : tensor<1x16x64xf32>
    %1358 = stablehlo.reduce(%1357 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1359 = stablehlo.reshape %1358 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1360 = stablehlo.multiply %1359, %56 : tensor<1x16x1xf32>
    %1361 = stablehlo.add %1360, %12 : tensor<1x16x1xf32>
    %1362 = stablehlo.rsqrt %1361 : tensor<1x16x1xf32>
    %1363 = stablehlo.broadcast_in_dim %1362, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1364 = stablehlo.multiply %1356, %1363 : tensor<1x16x64xf32>
    %1365 = stablehlo.broadcast_in_dim %model.layers.2.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1366 = stablehlo.multiply %1364, %1365 : tensor<1x16x64xf32>  // model.layers.2.post_attention_layernorm
    %1367 = stablehlo.reshape %1366 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1368 = stablehlo.dot_general %1367, %model.layers.2.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %1369 = stablehlo.reshape %1368 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.2.mlp.gate
    %1370 = stablehlo.maximum %1369, %311 : tensor<1x16x5xf32>
    %1371 = stablehlo.abs %1369 : tensor<1x16x5xf32>
    %1372 = stablehlo.negate %1371 : tensor<1x16x5xf32>
    %1373 = stablehlo.exponential %1372 : tensor<1x16x5xf32>
    %1374 = stablehlo.log_plus_one %1373 : tensor<1x16x5xf32>
    %1375 = stablehlo.add %1370, %1374 : tensor<1x16x5xf32>
    %1376 = stablehlo.sqrt %1375 : tensor<1x16x5xf32>
    %1377 = stablehlo.broadcast_in_dim %model.layers.2.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<5xf32>) -> tensor<1x16x5xf32>
    %1378 = stablehlo.add %1376, %1377 : tensor<1x16x5xf32>
    %1379 = stablehlo.reshape %1378 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %1380 = stablehlo.reshape %1378 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %1381 = stablehlo.broadcast_in_dim %1380, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %1382 = stablehlo.broadcast_in_dim %1379, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %1383 = stablehlo.compare GT, %1381, %1382 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %1384 = stablehlo.compare EQ, %1381, %1382 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %1385 = stablehlo.and %1384, %920 : tensor<1x16x5x5xi1>
    %1386 = stablehlo.or %1383, %1385 : tensor<1x16x5x5xi1>
    %1387 = stablehlo.select %1386, %923, %924 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %1388 = stablehlo.reduce(%1387 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %1389 = stablehlo.reshape %1388 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %1390 = stablehlo.broadcast_in_dim %1389, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %1391 = stablehlo.compare EQ, %1390, %932 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %1392 = stablehlo.select %1391, %935, %329 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %1393 = stablehlo.reduce(%1392 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %1394 = stablehlo.reshape %1393 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %1395 = stablehlo.reshape %1376 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %1396 = stablehlo.broadcast_in_dim %1395, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %1397 = stablehlo.select %1391, %1396, %329 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %1398 = stablehlo.reduce(%1397 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %1399 = stablehlo.reshape %1394 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %1400 = stablehlo.convert %1399 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %1401 = stablehlo.reduce(%1398 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1402 = stablehlo.reshape %1401 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1403 = stablehlo.add %1402, %334 : tensor<1x16x1xf32>
    %1404 = stablehlo.broadcast_in_dim %1403, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %1405 = stablehlo.divide %1398, %1404 : tensor<1x16x2xf32>
    %1406 = stablehlo.multiply %1405, %338 : tensor<1x16x2xf32>
    %1407 = stablehlo.reshape %1366 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1408 = stablehlo.broadcast_in_dim %1407, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %1409 = stablehlo.reshape %1408 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %1410 = stablehlo.reshape %1400 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %1411 = stablehlo.reshape %1410 : (tensor<32xi32>) -> tensor<32x1xi32>
    %1412 = "stablehlo.gather"(%model.layers.2.mlp.experts.gate_proj, %1411) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %1413 = stablehlo.dot_general %1409, %1412, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %1414 = stablehlo.reshape %1413 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %1415 = "stablehlo.gather"(%model.layers.2.mlp.experts.up_proj, %1411) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %1416 = stablehlo.dot_general %1409, %1415, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %1417 = stablehlo.reshape %1416 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %1418 = stablehlo.minimum %1414, %351 : tensor<1x16x2x32xf32>
    %1419 = stablehlo.logistic %1418 : tensor<1x16x2x32xf32>
    %1420 = stablehlo.multiply %1418, %1419 : tensor<1x16x2x32xf32>
    %1421 = stablehlo.maximum %1417, %355 : tensor<1x16x2x32xf32>
    %1422 = stablehlo.minimum %1421, %351 : tensor<1x16x2x32xf32>
    %1423 = stablehlo.multiply %1420, %1422 : tensor<1x16x2x32xf32>
    %1424 = stablehlo.reshape %1423 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %1425 = "stablehlo.gather"(%model.layers.2.mlp.experts.down_proj, %1411) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %1426 = stablehlo.dot_general %1424, %1425, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %1427 = stablehlo.reshape %1426 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %1428 = stablehlo.reshape %1406 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %1429 = stablehlo.broadcast_in_dim %1428, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %1430 = stablehlo.multiply %1427, %1429 : tensor<1x16x2x64xf32>
    %1431 = stablehlo.reduce(%1430 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1432 = stablehlo.reshape %1431 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1433 = stablehlo.reshape %1432 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.2.mlp.experts
    %1434 = stablehlo.dot_general %1367, %model.layers.2.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %1435 = stablehlo.reshape %1434 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %1436 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.gate_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %1437 = stablehlo.add %1435, %1436 : tensor<1x16x32xf32>  // model.layers.2.mlp.shared_experts.gate_proj
    %1438 = stablehlo.dot_general %1367, %model.layers.2.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %1439 = stablehlo.reshape %1438 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %1440 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.up_proj.bias, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %1441 = stablehlo.add %1439, %1440 : tensor<1x16x32xf32>  // model.layers.2.mlp.shared_experts.up_proj
    %1442 = stablehlo.minimum %1437, %377 : tensor<1x16x32xf32>
    %1443 = stablehlo.logistic %1442 : tensor<1x16x32xf32>
    %1444 = stablehlo.multiply %1442, %1443 : tensor<1x16x32xf32>
    %1445 = stablehlo.maximum %1441, %381 : tensor<1x16x32xf32>
    %1446 = stablehlo.minimum %1445, %377 : tensor<1x16x32xf32>
    %1447 = stablehlo.multiply %1444, %1446 : tensor<1x16x32xf32>
    %1448 = stablehlo.reshape %1447 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %1449 = stablehlo.dot_general %1448, %model.layers.2.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<64x32xf32>) -> tensor<16x64xf32>
    %1450 = stablehlo.reshape %1449 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %1451 = stablehlo.broadcast_in_dim %model.layers.2.mlp.shared_experts.down_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1452 = stablehlo.add %1450, %1451 : tensor<1x16x64xf32>  // model.layers.2.mlp.shared_experts.down_proj
    %1453 = stablehlo.add %1433, %1452 : tensor<1x16x64xf32>
    %1454 = stablehlo.logistic %1342 : tensor<1x16x3xf32>
    %1455 = stablehlo.multiply %1454, %216 : tensor<1x16x3xf32>
    %1456 = stablehlo.reshape %1348 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %1457 = stablehlo.reduce(%1456 init: %172) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1458 = stablehlo.reshape %1457 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1459 = stablehlo.broadcast_in_dim %1458, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1460 = stablehlo.subtract %1456, %1459 : tensor<1x16x3x3xf32>
    %1461 = stablehlo.exponential %1460 : tensor<1x16x3x3xf32>
    %1462 = stablehlo.reduce(%1461 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1463 = stablehlo.reshape %1462 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1464 = stablehlo.broadcast_in_dim %1463, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1465 = stablehlo.divide %1461, %1464 : tensor<1x16x3x3xf32>
    %1466 = stablehlo.add %1465, %228 : tensor<1x16x3x3xf32>
    %1467 = stablehlo.reduce(%1466 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1468 = stablehlo.reshape %1467 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1469 = stablehlo.add %1468, %232 : tensor<1x16x1x3xf32>
    %1470 = stablehlo.broadcast_in_dim %1469, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1471 = stablehlo.divide %1466, %1470 : tensor<1x16x3x3xf32>
    %1472 = stablehlo.reduce(%1471 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1473 = stablehlo.reshape %1472 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1474 = stablehlo.add %1473, %238 : tensor<1x16x3x1xf32>
    %1475 = stablehlo.broadcast_in_dim %1474, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %1476 = stablehlo.divide %1471, %1475 : tensor<1x16x3x3xf32>
    %1477 = stablehlo.reduce(%1476 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %1478 = stablehlo.reshape %1477 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %1479 = stablehlo.add %1478, %232 : tensor<1x16x1x3xf32>
    %1480 = stablehlo.broadcast_in_dim %1479, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %1481 = stablehlo.divide %1476, %1480 : tensor<1x16x3x3xf32>
    %1482 = stablehlo.reshape %1455 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1483 = stablehlo.reshape %1453 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1484 = stablehlo.broadcast_in_dim %1482, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1485 = stablehlo.broadcast_in_dim %1483, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %1486 = stablehlo.multiply %1484, %1485 : tensor<1x16x3x64xf32>
    %1487 = stablehlo.dot_general %1481, %1312, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x3x3xf32>, tensor<1x16x3x64xf32>) -> tensor<1x16x3x64xf32>
    %1488 = stablehlo.add %1486, %1487 : tensor<1x16x3x64xf32>  // model.layers.2
    %1489 = stablehlo.reshape %1488 : (tensor<1x16x3x64xf32>) -> tensor<1x16x192xf32>
    %1490 = stablehlo.multiply %1489, %1489 : tensor<1x16x192xf32>
    %1491 = stablehlo.reduce(%1490 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x192xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1492 = stablehlo.reshape %1491 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1493 = stablehlo.multiply %1492, %10 : tensor<1x16x1xf32>
    %1494 = stablehlo.add %1493, %12 : tensor<1x16x1xf32>
    %1495 = stablehlo.rsqrt %1494 : tensor<1x16x1xf32>
    %1496 = stablehlo.broadcast_in_dim %1495, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x192xf32>
    %1497 = stablehlo.multiply %1489, %1496 : tensor<1x16x192xf32>  // model.hc_head.input_norm
    %1498 = stablehlo.reshape %1497 : (tensor<1x16x192xf32>) -> tensor<16x192xf32>
    %1499 = stablehlo.dot_general %1498, %model.hc_head.hc_fn, contracting_dims = [1] x [1] : (tensor<16x192xf32>, tensor<3x192xf32>) -> tensor<16x3xf32>
    %1500 = stablehlo.reshape %1499 : (tensor<16x3xf32>) -> tensor<1x16x3xf32>
    %1501 = stablehlo.broadcast_in_dim %model.hc_head.hc_scale, dims = [2] : (tensor<1xf32>) -> tensor<1x16x3xf32>
    %1502 = stablehlo.multiply %1500, %1501 : tensor<1x16x3xf32>
    %1503 = stablehlo.broadcast_in_dim %model.hc_head.hc_base, dims = [2] : (tensor<3xf32>) -> tensor<1x16x3xf32>
    %1504 = stablehlo.add %1502, %1503 : tensor<1x16x3xf32>
    %1505 = stablehlo.logistic %1504 : tensor<1x16x3xf32>
    %1506 = stablehlo.add %1505, %45 : tensor<1x16x3xf32>
    %1507 = stablehlo.reshape %1506 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %1508 = stablehlo.broadcast_in_dim %1507, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %1509 = stablehlo.multiply %1508, %1488 : tensor<1x16x3x64xf32>
    %1510 = stablehlo.reduce(%1509 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %1511 = stablehlo.reshape %1510 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %1512 = stablehlo.reshape %1511 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.hc_head
    %1513 = stablehlo.multiply %1512, %1512 : tensor<1x16x64xf32>
    %1514 = stablehlo.reduce(%1513 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1515 = stablehlo.reshape %1514 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1516 = stablehlo.multiply %1515, %56 : tensor<1x16x1xf32>
    %1517 = stablehlo.add %1516, %12 : tensor<1x16x1xf32>
    %1518 = stablehlo.rsqrt %1517 : tensor<1x16x1xf32>
    %1519 = stablehlo.broadcast_in_dim %1518, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %1520 = stablehlo.multiply %1512, %1519 : tensor<1x16x64xf32>
    %1521 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %1522 = stablehlo.multiply %1520, %1521 : tensor<1x16x64xf32>  // model.norm
    %1523 = stablehlo.reshape %1522 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %1524 = stablehlo.dot_general %1523, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %1525 = stablehlo.reshape %1524 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %1525, %150, %554, %559, %565, %644, %650, %1149, %1154, %1162 : tensor<1x16x311xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x48xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x32xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>, tensor<1x256x1x24xf32>
  }
}
