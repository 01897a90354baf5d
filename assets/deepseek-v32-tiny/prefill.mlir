module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_a_proj.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.q_a_proj.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.q_a_layernorm.weight: tensor<40xbf16>,
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.indexer.wq_b.weight: tensor<224x40xbf16>,
    %rope: tensor<256x2x4xf32>,  // made on the host, blake3 16764e7659e3b47a
    %model.layers.0.self_attn.indexer.wk.weight: tensor<16x64xbf16>,
    %model.layers.0.self_attn.indexer.k_norm.weight: tensor<16xbf16>,
    %model.layers.0.self_attn.indexer.k_norm.bias: tensor<16xbf16>,
    %model.layers.0.self_attn.indexer.index_keys: tensor<1x1x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.indexer.weights_proj.weight: tensor<14x64xbf16>,
    %model.layers.0.self_attn.q_b_proj.weight: tensor<80x40xbf16>,
    %model.layers.0.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.0.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.0.self_attn.keys: tensor<1x4x20x256xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.values: tensor<1x4x256x18xf32> {iree.abi.output = 3 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x72xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_a_proj.weight: tensor<40x64xbf16>,
    %model.layers.1.self_attn.q_a_proj.bias: tensor<40xbf16>,
    %model.layers.1.self_attn.q_a_layernorm.weight: tensor<40xbf16>,
    %model.layers.1.self_attn.indexer.wq_b.weight: tensor<224x40xbf16>,
    %model.layers.1.self_attn.indexer.wk.weight: tensor<16x64xbf16>,
    %model.layers.1.self_attn.indexer.k_norm.weight: tensor<16xbf16>,
    %model.layers.1.self_attn.indexer.k_norm.bias: tensor<16xbf16>,
    %model.layers.1.self_attn.indexer.index_keys: tensor<1x1x16x256xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.indexer.weights_proj.weight: tensor<14x64xbf16>,
    %model.layers.1.self_attn.q_b_proj.weight: tensor<80x40xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.1.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.1.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x4x20x256xf32> {iree.abi.output = 5 : index},
    %model.layers.1.self_attn.values: tensor<1x4x256x18xf32> {iree.abi.output = 6 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x72xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<6x64xbf16>,
    %model.layers.1.mlp.gate.e_score_correction_bias: tensor<6xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<6x24x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<6x24x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<6x64x24xbf16>,
    %model.layers.1.mlp.shared_experts.gate_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.mlp.shared_experts.up_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.mlp.shared_experts.down_proj.weight: tensor<64x48xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x64xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x40xf32>  // model.layers.0.self_attn.q_a_proj
    %25 = stablehlo.multiply %24, %24 : tensor<1x16x40xf32>
    %26 = stablehlo.reduce(%25 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %27 = stablehlo.reshape %26 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %28 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x1xf32>
    %29 = stablehlo.multiply %27, %28 : tensor<1x16x1xf32>
    %30 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x1xf32>
    %31 = stablehlo.add %29, %30 : tensor<1x16x1xf32>
    %32 = stablehlo.rsqrt %31 : tensor<1x16x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %34 = stablehlo.multiply %24, %33 : tensor<1x16x40xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %37 = stablehlo.multiply %34, %36 : tensor<1x16x40xf32>  // model.layers.0.self_attn.q_a_layernorm
    %38 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %39 = stablehlo.iota dim = 0 : tensor<16xi32>
    %40 = stablehlo.broadcast_in_dim %38, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %41 = stablehlo.broadcast_in_dim %39, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %42 = stablehlo.add %40, %41 : tensor<1x16xi32>
    %43 = stablehlo.reshape %42 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %44 = stablehlo.iota dim = 0 : tensor<256xi32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %47 = stablehlo.subtract %45, %46 : tensor<1x16x256xi32>
    %48 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %49 = stablehlo.compare GE, %47, %48 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %50 = stablehlo.reshape %37 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %51 = stablehlo.convert %model.layers.0.self_attn.indexer.wq_b.weight : (tensor<224x40xbf16>) -> tensor<224x40xf32>
    %52 = stablehlo.dot_general %50, %51, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<224x40xf32>) -> tensor<16x224xf32>
    %53 = stablehlo.reshape %52 : (tensor<16x224xf32>) -> tensor<1x16x224xf32>  // model.layers.0.self_attn.indexer.wq_b
    %54 = stablehlo.reshape %53 : (tensor<1x16x224xf32>) -> tensor<1x16x14x16xf32>
    %55 = stablehlo.reshape %42 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %56 = "stablehlo.gather"(%rope, %55) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<16x1xi32>) -> tensor<16x2x4xf32>
    %57 = stablehlo.reshape %56 : (tensor<16x2x4xf32>) -> tensor<1x16x2x4xf32>
    %58 = stablehlo.slice %57 [0:1, 0:16, 1:2, 0:4] : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x4xf32>
    %59 = stablehlo.negate %58 : tensor<1x16x1x4xf32>
    %60 = stablehlo.slice %57 [0:1, 0:16, 0:1, 0:4] : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x4xf32>
    %61 = stablehlo.concatenate %59, %60, dim = 2 : (tensor<1x16x1x4xf32>, tensor<1x16x1x4xf32>) -> tensor<1x16x2x4xf32>
    %62 = stablehlo.slice %54 [0:1, 0:16, 0:14, 0:8] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x8xf32>
    %63 = stablehlo.reshape %62 : (tensor<1x16x14x8xf32>) -> tensor<1x16x14x2x4xf32>
    %64 = stablehlo.slice %63 [0:1, 0:16, 0:14, 0:1, 0:4] : (tensor<1x16x14x2x4xf32>) -> tensor<1x16x14x1x4xf32>
    %65 = stablehlo.reshape %57 : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x2x4xf32>
    %66 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x1x4xf32>) -> tensor<1x16x14x2x4xf32>
    %67 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x14x2x4xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<1x16x14x2x4xf32>
    %69 = stablehlo.slice %63 [0:1, 0:16, 0:14, 1:2, 0:4] : (tensor<1x16x14x2x4xf32>) -> tensor<1x16x14x1x4xf32>
    %70 = stablehlo.reshape %61 : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x2x4xf32>
    %71 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x1x4xf32>) -> tensor<1x16x14x2x4xf32>
    %72 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x14x2x4xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x16x14x2x4xf32>
    %74 = stablehlo.add %68, %73 : tensor<1x16x14x2x4xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x16x14x2x4xf32>) -> tensor<1x16x14x8xf32>
    %76 = stablehlo.slice %54 [0:1, 0:16, 0:14, 8:16] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x8xf32>
    %77 = stablehlo.concatenate %75, %76, dim = 3 : (tensor<1x16x14x8xf32>, tensor<1x16x14x8xf32>) -> tensor<1x16x14x16xf32>
    %78 = stablehlo.convert %model.layers.0.self_attn.indexer.wk.weight : (tensor<16x64xbf16>) -> tensor<16x64xf32>
    %79 = stablehlo.dot_general %18, %78, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<16x64xf32>) -> tensor<16x16xf32>
    %80 = stablehlo.reshape %79 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.0.self_attn.indexer.wk
    %81 = stablehlo.reduce(%80 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x16xf32>, tensor<f32>) -> tensor<1x16xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %83 = stablehlo.constant dense<6.25000000e-2> : tensor<1x16x1xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<1x16x1xf32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x16xf32>
    %86 = stablehlo.subtract %80, %85 : tensor<1x16x16xf32>
    %87 = stablehlo.multiply %86, %86 : tensor<1x16x16xf32>
    %88 = stablehlo.reduce(%87 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x16xf32>, tensor<f32>) -> tensor<1x16xf32>
    %89 = stablehlo.reshape %88 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %90 = stablehlo.multiply %89, %83 : tensor<1x16x1xf32>
    %91 = stablehlo.add %90, %30 : tensor<1x16x1xf32>
    %92 = stablehlo.rsqrt %91 : tensor<1x16x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x16xf32>
    %94 = stablehlo.multiply %86, %93 : tensor<1x16x16xf32>
    %95 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.weight : (tensor<16xbf16>) -> tensor<16xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [2] : (tensor<16xf32>) -> tensor<1x16x16xf32>
    %97 = stablehlo.multiply %94, %96 : tensor<1x16x16xf32>
    %98 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.bias : (tensor<16xbf16>) -> tensor<16xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [2] : (tensor<16xf32>) -> tensor<1x16x16xf32>
    %100 = stablehlo.add %97, %99 : tensor<1x16x16xf32>  // model.layers.0.self_attn.indexer.k_norm
    %101 = stablehlo.reshape %100 : (tensor<1x16x16xf32>) -> tensor<1x16x1x16xf32>
    %102 = stablehlo.slice %101 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x1x16xf32>) -> tensor<1x16x1x8xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x2x4xf32>
    %104 = stablehlo.slice %103 [0:1, 0:16, 0:1, 0:1, 0:4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x1x4xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x4xf32>) -> tensor<1x16x1x2x4xf32>
    %106 = stablehlo.multiply %105, %65 : tensor<1x16x1x2x4xf32>
    %107 = stablehlo.slice %103 [0:1, 0:16, 0:1, 1:2, 0:4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x1x4xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x4xf32>) -> tensor<1x16x1x2x4xf32>
    %109 = stablehlo.multiply %108, %70 : tensor<1x16x1x2x4xf32>
    %110 = stablehlo.add %106, %109 : tensor<1x16x1x2x4xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x8xf32>
    %112 = stablehlo.slice %101 [0:1, 0:16, 0:1, 8:16] : (tensor<1x16x1x16xf32>) -> tensor<1x16x1x8xf32>
    %113 = stablehlo.concatenate %111, %112, dim = 3 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x1x16xf32>
    %114 = stablehlo.transpose %113, dims = [0, 2, 3, 1] : (tensor<1x16x1x16xf32>) -> tensor<1x1x16x16xf32>
    %115 = stablehlo.constant dense<0> : tensor<i32>
    %116 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %117 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.indexer.index_keys, %114, %115, %115, %115, %116 : (tensor<1x1x16x256xf32>, tensor<1x1x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x16x256xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x1x16x256xf32>) -> tensor<1x16x256xf32>
    %119 = stablehlo.dot_general %77, %118, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x16x14x16xf32>, tensor<1x16x256xf32>) -> tensor<1x16x14x256xf32>
    %120 = stablehlo.constant dense<2.50000000e-1> : tensor<1x16x14x256xf32>
    %121 = stablehlo.multiply %119, %120 : tensor<1x16x14x256xf32>
    %122 = stablehlo.convert %model.layers.0.self_attn.indexer.weights_proj.weight : (tensor<14x64xbf16>) -> tensor<14x64xf32>
    %123 = stablehlo.dot_general %18, %122, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<14x64xf32>) -> tensor<16x14xf32>
    %124 = stablehlo.reshape %123 : (tensor<16x14xf32>) -> tensor<1x16x14xf32>  // model.layers.0.self_attn.indexer.weights_proj
    %125 = stablehlo.constant dense<2.67261237e-1> : tensor<1x16x14xf32>
    %126 = stablehlo.multiply %124, %125 : tensor<1x16x14xf32>
    %127 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x14x256xf32>
    %128 = stablehlo.maximum %121, %127 : tensor<1x16x14x256xf32>
    %129 = stablehlo.dot_general %126, %128, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x14xf32>, tensor<1x16x14x256xf32>) -> tensor<1x16x256xf32>
    %130 = stablehlo.constant dense<0xFF800000> : tensor<1x16x256xf32>
    %131 = stablehlo.select %49, %129, %130 : (tensor<1x16x256xi1>, tensor<1x16x256xf32>, tensor<1x16x256xf32>) -> tensor<1x16x256xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x16x256xf32>) -> tensor<1x16x256x1xf32>
    %133 = stablehlo.reshape %131 : (tensor<1x16x256xf32>) -> tensor<1x16x1x256xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2, 3] : (tensor<1x16x1x256xf32>) -> tensor<1x16x256x256xf32>
    %135 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2, 3] : (tensor<1x16x256x1xf32>) -> tensor<1x16x256x256xf32>
    %136 = stablehlo.compare GT, %134, %135 : (tensor<1x16x256x256xf32>, tensor<1x16x256x256xf32>) -> tensor<1x16x256x256xi1>
    %137 = stablehlo.compare EQ, %134, %135 : (tensor<1x16x256x256xf32>, tensor<1x16x256x256xf32>) -> tensor<1x16x256x256xi1>
    %138 = stablehlo.reshape %44 : (tensor<256xi32>) -> tensor<256x1xi32>
    %139 = stablehlo.broadcast_in_dim %44, dims = [1] : (tensor<256xi32>) -> tensor<256x256xi32>
    %140 = stablehlo.broadcast_in_dim %138, dims = [0, 1] : (tensor<256x1xi32>) -> tensor<256x256xi32>
    %141 = stablehlo.compare LT, %139, %140 : (tensor<256x256xi32>, tensor<256x256xi32>) -> tensor<256x256xi1>
    %142 = stablehlo.broadcast_in_dim %141, dims = [2, 3] : (tensor<256x256xi1>) -> tensor<1x16x256x256xi1>
    %143 = stablehlo.and %137, %142 : tensor<1x16x256x256xi1>
    %144 = stablehlo.or %136, %143 : tensor<1x16x256x256xi1>
    %145 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [] : (tensor<f32>) -> tensor<1x16x256x256xf32>
    %147 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x256x256xf32>
    %148 = stablehlo.select %144, %146, %147 : (tensor<1x16x256x256xi1>, tensor<1x16x256x256xf32>, tensor<1x16x256x256xf32>) -> tensor<1x16x256x256xf32>
    %149 = stablehlo.reduce(%148 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x256x256xf32>, tensor<f32>) -> tensor<1x16x256xf32>
    %150 = stablehlo.constant dense<1.30000000e1> : tensor<1x16x256xf32>
    %151 = stablehlo.compare LT, %149, %150 : (tensor<1x16x256xf32>, tensor<1x16x256xf32>) -> tensor<1x16x256xi1>
    %152 = stablehlo.and %151, %49 : tensor<1x16x256xi1>
    %153 = stablehlo.convert %model.layers.0.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %154 = stablehlo.dot_general %50, %153, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<80x40xf32>) -> tensor<16x80xf32>
    %155 = stablehlo.reshape %154 : (tensor<16x80xf32>) -> tensor<1x16x80xf32>  // model.layers.0.self_attn.q_b_proj
    %156 = stablehlo.reshape %155 : (tensor<1x16x80xf32>) -> tensor<1x16x4x20xf32>
    %157 = stablehlo.slice %156 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x12xf32>
    %158 = stablehlo.slice %156 [0:1, 0:16, 0:4, 12:20] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x8xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x4x2xf32>
    %160 = stablehlo.transpose %57, dims = [0, 1, 3, 2] : (tensor<1x16x2x4xf32>) -> tensor<1x16x4x2xf32>
    %161 = stablehlo.transpose %61, dims = [0, 1, 3, 2] : (tensor<1x16x2x4xf32>) -> tensor<1x16x4x2xf32>
    %162 = stablehlo.slice %159 [0:1, 0:16, 0:4, 0:4, 0:1] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %163 = stablehlo.reshape %160 : (tensor<1x16x4x2xf32>) -> tensor<1x16x1x4x2xf32>
    %164 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %165 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x4x4x2xf32>
    %166 = stablehlo.multiply %164, %165 : tensor<1x16x4x4x2xf32>
    %167 = stablehlo.slice %159 [0:1, 0:16, 0:4, 0:4, 1:2] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %168 = stablehlo.reshape %161 : (tensor<1x16x4x2xf32>) -> tensor<1x16x1x4x2xf32>
    %169 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %170 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x4x4x2xf32>
    %171 = stablehlo.multiply %169, %170 : tensor<1x16x4x4x2xf32>
    %172 = stablehlo.add %166, %171 : tensor<1x16x4x4x2xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x8xf32>
    %174 = stablehlo.concatenate %157, %173, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %175 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %176 = stablehlo.dot_general %18, %175, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %177 = stablehlo.reshape %176 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %178 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %180 = stablehlo.add %177, %179 : tensor<1x16x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %181 = stablehlo.slice %180 [0:1, 0:16, 0:32] : (tensor<1x16x40xf32>) -> tensor<1x16x32xf32>
    %182 = stablehlo.slice %180 [0:1, 0:16, 32:40] : (tensor<1x16x40xf32>) -> tensor<1x16x8xf32>
    %183 = stablehlo.multiply %181, %181 : tensor<1x16x32xf32>
    %184 = stablehlo.reduce(%183 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %186 = stablehlo.constant dense<3.12500000e-2> : tensor<1x16x1xf32>
    %187 = stablehlo.multiply %185, %186 : tensor<1x16x1xf32>
    %188 = stablehlo.add %187, %30 : tensor<1x16x1xf32>
    %189 = stablehlo.rsqrt %188 : tensor<1x16x1xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %191 = stablehlo.multiply %181, %190 : tensor<1x16x32xf32>
    %192 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %194 = stablehlo.multiply %191, %193 : tensor<1x16x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %195 = stablehlo.reshape %194 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %196 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %197 = stablehlo.dot_general %195, %196, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<120x32xf32>) -> tensor<16x120xf32>
    %198 = stablehlo.reshape %197 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %199 = stablehlo.reshape %198 : (tensor<1x16x120xf32>) -> tensor<1x16x4x30xf32>
    %200 = stablehlo.slice %199 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x12xf32>
    %201 = stablehlo.slice %199 [0:1, 0:16, 0:4, 12:30] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x18xf32>
    %202 = stablehlo.reshape %182 : (tensor<1x16x8xf32>) -> tensor<1x16x1x8xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x4x2xf32>
    %204 = stablehlo.slice %203 [0:1, 0:16, 0:1, 0:4, 0:1] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %206 = stablehlo.multiply %205, %163 : tensor<1x16x1x4x2xf32>
    %207 = stablehlo.slice %203 [0:1, 0:16, 0:1, 0:4, 1:2] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %209 = stablehlo.multiply %208, %168 : tensor<1x16x1x4x2xf32>
    %210 = stablehlo.add %206, %209 : tensor<1x16x1x4x2xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x8xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %213 = stablehlo.concatenate %200, %212, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %214 = stablehlo.transpose %213, dims = [0, 2, 3, 1] : (tensor<1x16x4x20xf32>) -> tensor<1x4x20x16xf32>
    %215 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %214, %115, %115, %115, %116 : (tensor<1x4x20x256xf32>, tensor<1x4x20x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %216 = stablehlo.transpose %201, dims = [0, 2, 1, 3] : (tensor<1x16x4x18xf32>) -> tensor<1x4x16x18xf32>
    %217 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %216, %115, %115, %116, %115 : (tensor<1x4x256x18xf32>, tensor<1x4x16x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %218 = stablehlo.reshape %174 : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x1x20xf32>
    %219 = stablehlo.dot_general %218, %215, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x16x1x256xf32>
    %220 = stablehlo.constant dense<2.93441385e-1> : tensor<1x4x16x1x256xf32>
    %221 = stablehlo.multiply %219, %220 : tensor<1x4x16x1x256xf32>
    %222 = stablehlo.reshape %152 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %223 = stablehlo.reshape %222 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %224 = stablehlo.constant dense<0xFF800000> : tensor<1x4x16x1x256xf32>
    %225 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x4x16x1x256xi1>
    %226 = stablehlo.select %225, %221, %224 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %227 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %228 = stablehlo.reduce(%226 init: %227) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %231 = stablehlo.subtract %226, %230 : tensor<1x4x16x1x256xf32>
    %232 = stablehlo.exponential %231 : tensor<1x4x16x1x256xf32>
    %233 = stablehlo.reduce(%232 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %236 = stablehlo.divide %232, %235 : tensor<1x4x16x1x256xf32>
    %237 = stablehlo.dot_general %236, %217, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x16x1x18xf32>
    %238 = stablehlo.transpose %237, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x18xf32>) -> tensor<1x16x4x1x18xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x16x4x1x18xf32>) -> tensor<1x16x72xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %241 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %242 = stablehlo.dot_general %240, %241, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<64x72xf32>) -> tensor<16x64xf32>
    %243 = stablehlo.reshape %242 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %244 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %246 = stablehlo.add %243, %245 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %247 = stablehlo.add %3, %246 : tensor<1x16x64xf32>
    %248 = stablehlo.multiply %247, %247 : tensor<1x16x64xf32>
    %249 = stablehlo.reduce(%248 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %251 = stablehlo.multiply %250, %8 : tensor<1x16x1xf32>
    %252 = stablehlo.add %251, %10 : tensor<1x16x1xf32>
    %253 = stablehlo.rsqrt %252 : tensor<1x16x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %255 = stablehlo.multiply %247, %254 : tensor<1x16x64xf32>
    %256 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %258 = stablehlo.multiply %255, %257 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %259 = stablehlo.reshape %258 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %260 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %261 = stablehlo.dot_general %259, %260, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %263 = stablehlo.logistic %262 : tensor<1x16x160xf32>
    %264 = stablehlo.multiply %262, %263 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %265 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %266 = stablehlo.dot_general %259, %265, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %267 = stablehlo.reshape %266 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %268 = stablehlo.multiply %264, %267 : tensor<1x16x160xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %270 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %271 = stablehlo.dot_general %269, %270, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %272 = stablehlo.reshape %271 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %273 = stablehlo.add %247, %272 : tensor<1x16x64xf32>  // model.layers.0
    %274 = stablehlo.multiply %273, %273 : tensor<1x16x64xf32>
    %275 = stablehlo.reduce(%274 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %277 = stablehlo.multiply %276, %8 : tensor<1x16x1xf32>
    %278 = stablehlo.add %277, %10 : tensor<1x16x1xf32>
    %279 = stablehlo.rsqrt %278 : tensor<1x16x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %281 = stablehlo.multiply %273, %280 : tensor<1x16x64xf32>
    %282 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %284 = stablehlo.multiply %281, %283 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %285 = stablehlo.reshape %284 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %286 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %287 = stablehlo.dot_general %285, %286, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %288 = stablehlo.reshape %287 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %289 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %291 = stablehlo.add %288, %290 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_proj
    %292 = stablehlo.multiply %291, %291 : tensor<1x16x40xf32>
    %293 = stablehlo.reduce(%292 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %294 = stablehlo.reshape %293 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %295 = stablehlo.multiply %294, %28 : tensor<1x16x1xf32>
    %296 = stablehlo.add %295, %30 : tensor<1x16x1xf32>
    %297 = stablehlo.rsqrt %296 : tensor<1x16x1xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %299 = stablehlo.multiply %291, %298 : tensor<1x16x40xf32>
    %300 = stablehlo.convert %model.layers.1.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %302 = stablehlo.multiply %299, %301 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_layernorm
    %303 = stablehlo.reshape %302 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %304 = stablehlo.convert %model.layers.1.self_attn.indexer.wq_b.weight : (tensor<224x40xbf16>) -> tensor<224x40xf32>
    %305 = stablehlo.dot_general %303, %304, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<224x40xf32>) -> tensor<16x224xf32>
    %306 = stablehlo.reshape %305 : (tensor<16x224xf32>) -> tensor<1x16x224xf32>  // model.layers.1.self_attn.indexer.wq_b
    %307 = stablehlo.reshape %306 : (tensor<1x16x224xf32>) -> tensor<1x16x14x16xf32>
    %308 = stablehlo.slice %307 [0:1, 0:16, 0:14, 0:8] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x8xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x16x14x8xf32>) -> tensor<1x16x14x2x4xf32>
    %310 = stablehlo.slice %309 [0:1, 0:16, 0:14, 0:1, 0:4] : (tensor<1x16x14x2x4xf32>) -> tensor<1x16x14x1x4xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x1x4xf32>) -> tensor<1x16x14x2x4xf32>
    %312 = stablehlo.multiply %311, %67 : tensor<1x16x14x2x4xf32>
    %313 = stablehlo.slice %309 [0:1, 0:16, 0:14, 1:2, 0:4] : (tensor<1x16x14x2x4xf32>) -> tensor<1x16x14x1x4xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x1x4xf32>) -> tensor<1x16x14x2x4xf32>
    %315 = stablehlo.multiply %314, %72 : tensor<1x16x14x2x4xf32>
    %316 = stablehlo.add %312, %315 : tensor<1x16x14x2x4xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x16x14x2x4xf32>) -> tensor<1x16x14x8xf32>
    %318 = stablehlo.slice %307 [0:1, 0:16, 0:14, 8:16] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x8xf32>
    %319 = stablehlo.concatenate %317, %318, dim = 3 : (tensor<1x16x14x8xf32>, tensor<1x16x14x8xf32>) -> tensor<1x16x14x16xf32>
    %320 = stablehlo.convert %model.layers.1.self_attn.indexer.wk.weight : (tensor<16x64xbf16>) -> tensor<16x64xf32>
    %321 = stablehlo.dot_general %285, %320, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<16x64xf32>) -> tensor<16x16xf32>
    %322 = stablehlo.reshape %321 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.1.self_attn.indexer.wk
    %323 = stablehlo.reduce(%322 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x16xf32>, tensor<f32>) -> tensor<1x16xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %325 = stablehlo.multiply %324, %83 : tensor<1x16x1xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x16xf32>
    %327 = stablehlo.subtract %322, %326 : tensor<1x16x16xf32>
    %328 = stablehlo.multiply %327, %327 : tensor<1x16x16xf32>
    %329 = stablehlo.reduce(%328 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x16xf32>, tensor<f32>) -> tensor<1x16xf32>
    %330 = stablehlo.reshape %329 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %331 = stablehlo.multiply %330, %83 : tensor<1x16x1xf32>
    %332 = stablehlo.add %331, %30 : tensor<1x16x1xf32>
    %333 = stablehlo.rsqrt %332 : tensor<1x16x1xf32>
    %334 = stablehlo.broadcast_in_dim %333, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x16xf32>
    %335 = stablehlo.multiply %327, %334 : tensor<1x16x16xf32>
    %336 = stablehlo.convert %model.layers.1.self_attn.indexer.k_norm.weight : (tensor<16xbf16>) -> tensor<16xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [2] : (tensor<16xf32>) -> tensor<1x16x16xf32>
    %338 = stablehlo.multiply %335, %337 : tensor<1x16x16xf32>
    %339 = stablehlo.convert %model.layers.1.self_attn.indexer.k_norm.bias : (tensor<16xbf16>) -> tensor<16xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [2] : (tensor<16xf32>) -> tensor<1x16x16xf32>
    %341 = stablehlo.add %338, %340 : tensor<1x16x16xf32>  // model.layers.1.self_attn.indexer.k_norm
    %342 = stablehlo.reshape %341 : (tensor<1x16x16xf32>) -> tensor<1x16x1x16xf32>
    %343 = stablehlo.slice %342 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x1x16xf32>) -> tensor<1x16x1x8xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x2x4xf32>
    %345 = stablehlo.slice %344 [0:1, 0:16, 0:1, 0:1, 0:4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x1x4xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x4xf32>) -> tensor<1x16x1x2x4xf32>
    %347 = stablehlo.multiply %346, %65 : tensor<1x16x1x2x4xf32>
    %348 = stablehlo.slice %344 [0:1, 0:16, 0:1, 1:2, 0:4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x1x4xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x4xf32>) -> tensor<1x16x1x2x4xf32>
    %350 = stablehlo.multiply %349, %70 : tensor<1x16x1x2x4xf32>
    %351 = stablehlo.add %347, %350 : tensor<1x16x1x2x4xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x8xf32>
    %353 = stablehlo.slice %342 [0:1, 0:16, 0:1, 8:16] : (tensor<1x16x1x16xf32>) -> tensor<1x16x1x8xf32>
    %354 = stablehlo.concatenate %352, %353, dim = 3 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x1x16xf32>
    %355 = stablehlo.transpose %354, dims = [0, 2, 3, 1] : (tensor<1x16x1x16xf32>) -> tensor<1x1x16x16xf32>
    %356 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.indexer.index_keys, %355, %115, %115, %115, %116 : (tensor<1x1x16x256xf32>, tensor<1x1x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x16x256xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x1x16x256xf32>) -> tensor<1x16x256xf32>
    %358 = stablehlo.dot_general %319, %357, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x16x14x16xf32>, tensor<1x16x256xf32>) -> tensor<1x16x14x256xf32>
    %359 = stablehlo.multiply %358, %120 : tensor<1x16x14x256xf32>
    %360 = stablehlo.convert %model.layers.1.self_attn.indexer.weights_proj.weight : (tensor<14x64xbf16>) -> tensor<14x64xf32>
    %361 = stablehlo.dot_general %285, %360, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<14x64xf32>) -> tensor<16x14xf32>
    %362 = stablehlo.reshape %361 : (tensor<16x14xf32>) -> tensor<1x16x14xf32>  // model.layers.1.self_attn.indexer.weights_proj
    %363 = stablehlo.multiply %362, %125 : tensor<1x16x14xf32>
    %364 = stablehlo.maximum %359, %127 : tensor<1x16x14x256xf32>
    %365 = stablehlo.dot_general %363, %364, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x14xf32>, tensor<1x16x14x256xf32>) -> tensor<1x16x256xf32>
    %366 = stablehlo.select %49, %365, %130 : (tensor<1x16x256xi1>, tensor<1x16x256xf32>, tensor<1x16x256xf32>) -> tensor<1x16x256xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x16x256xf32>) -> tensor<1x16x256x1xf32>
    %368 = stablehlo.reshape %366 : (tensor<1x16x256xf32>) -> tensor<1x16x1x256xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [0, 1, 2, 3] : (tensor<1x16x1x256xf32>) -> tensor<1x16x256x256xf32>
    %370 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2, 3] : (tensor<1x16x256x1xf32>) -> tensor<1x16x256x256xf32>
    %371 = stablehlo.compare GT, %369, %370 : (tensor<1x16x256x256xf32>, tensor<1x16x256x256xf32>) -> tensor<1x16x256x256xi1>
    %372 = stablehlo.compare EQ, %369, %370 : (tensor<1x16x256x256xf32>, tensor<1x16x256x256xf32>) -> tensor<1x16x256x256xi1>
    %373 = stablehlo.and %372, %142 : tensor<1x16x256x256xi1>
    %374 = stablehlo.or %371, %373 : tensor<1x16x256x256xi1>
    %375 = stablehlo.select %374, %146, %147 : (tensor<1x16x256x256xi1>, tensor<1x16x256x256xf32>, tensor<1x16x256x256xf32>) -> tensor<1x16x256x256xf32>
    %376 = stablehlo.reduce(%375 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x256x256xf32>, tensor<f32>) -> tensor<1x16x256xf32>
    %377 = stablehlo.compare LT, %376, %150 : (tensor<1x16x256xf32>, tensor<1x16x256xf32>) -> tensor<1x16x256xi1>
    %378 = stablehlo.and %377, %49 : tensor<1x16x256xi1>
    %379 = stablehlo.convert %model.layers.1.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %380 = stablehlo.dot_general %303, %379, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<80x40xf32>) -> tensor<16x80xf32>
    %381 = stablehlo.reshape %380 : (tensor<16x80xf32>) -> tensor<1x16x80xf32>  // model.layers.1.self_attn.q_b_proj
    %382 = stablehlo.reshape %381 : (tensor<1x16x80xf32>) -> tensor<1x16x4x20xf32>
    %383 = stablehlo.slice %382 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x12xf32>
    %384 = stablehlo.slice %382 [0:1, 0:16, 0:4, 12:20] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x8xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x4x2xf32>
    %386 = stablehlo.slice %385 [0:1, 0:16, 0:4, 0:4, 0:1] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %388 = stablehlo.multiply %387, %165 : tensor<1x16x4x4x2xf32>
    %389 = stablehlo.slice %385 [0:1, 0:16, 0:4, 0:4, 1:2] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %391 = stablehlo.multiply %390, %170 : tensor<1x16x4x4x2xf32>
    %392 = stablehlo.add %388, %391 : tensor<1x16x4x4x2xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x8xf32>
    %394 = stablehlo.concatenate %383, %393, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %395 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %396 = stablehlo.dot_general %285, %395, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %397 = stablehlo.reshape %396 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %398 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %400 = stablehlo.add %397, %399 : tensor<1x16x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %401 = stablehlo.slice %400 [0:1, 0:16, 0:32] : (tensor<1x16x40xf32>) -> tensor<1x16x32xf32>
    %402 = stablehlo.slice %400 [0:1, 0:16, 32:40] : (tensor<1x16x40xf32>) -> tensor<1x16x8xf32>
    %403 = stablehlo.multiply %401, %401 : tensor<1x16x32xf32>
    %404 = stablehlo.reduce(%403 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %406 = stablehlo.multiply %405, %186 : tensor<1x16x1xf32>
    %407 = stablehlo.add %406, %30 : tensor<1x16x1xf32>
    %408 = stablehlo.rsqrt %407 : tensor<1x16x1xf32>
    %409 = stablehlo.broadcast_in_dim %408, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %410 = stablehlo.multiply %401, %409 : tensor<1x16x32xf32>
    %411 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %413 = stablehlo.multiply %410, %412 : tensor<1x16x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %414 = stablehlo.reshape %413 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %415 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %416 = stablehlo.dot_general %414, %415, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<120x32xf32>) -> tensor<16x120xf32>
    %417 = stablehlo.reshape %416 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %418 = stablehlo.reshape %417 : (tensor<1x16x120xf32>) -> tensor<1x16x4x30xf32>
    %419 = stablehlo.slice %418 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x12xf32>
    %420 = stablehlo.slice %418 [0:1, 0:16, 0:4, 12:30] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x18xf32>
    %421 = stablehlo.reshape %402 : (tensor<1x16x8xf32>) -> tensor<1x16x1x8xf32>
    %422 = stablehlo.reshape %421 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x4x2xf32>
    %423 = stablehlo.slice %422 [0:1, 0:16, 0:1, 0:4, 0:1] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %424 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %425 = stablehlo.multiply %424, %163 : tensor<1x16x1x4x2xf32>
    %426 = stablehlo.slice %422 [0:1, 0:16, 0:1, 0:4, 1:2] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %427 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %428 = stablehlo.multiply %427, %168 : tensor<1x16x1x4x2xf32>
    %429 = stablehlo.add %425, %428 : tensor<1x16x1x4x2xf32>
    %430 = stablehlo.reshape %429 : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x8xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %432 = stablehlo.concatenate %419, %431, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %433 = stablehlo.transpose %432, dims = [0, 2, 3, 1] : (tensor<1x16x4x20xf32>) -> tensor<1x4x20x16xf32>
    %434 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %433, %115, %115, %115, %116 : (tensor<1x4x20x256xf32>, tensor<1x4x20x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %435 = stablehlo.transpose %420, dims = [0, 2, 1, 3] : (tensor<1x16x4x18xf32>) -> tensor<1x4x16x18xf32>
    %436 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %435, %115, %115, %116, %115 : (tensor<1x4x256x18xf32>, tensor<1x4x16x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %437 = stablehlo.reshape %394 : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x1x20xf32>
    %438 = stablehlo.dot_general %437, %434, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x16x1x256xf32>
    %439 = stablehlo.multiply %438, %220 : tensor<1x4x16x1x256xf32>
    %440 = stablehlo.reshape %378 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %441 = stablehlo.reshape %440 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x4x16x1x256xi1>
    %443 = stablehlo.select %442, %439, %224 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %444 = stablehlo.reduce(%443 init: %227) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %445 = stablehlo.reshape %444 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %447 = stablehlo.subtract %443, %446 : tensor<1x4x16x1x256xf32>
    %448 = stablehlo.exponential %447 : tensor<1x4x16x1x256xf32>
    %449 = stablehlo.reduce(%448 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %450 = stablehlo.reshape %449 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %451 = stablehlo.broadcast_in_dim %450, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %452 = stablehlo.divide %448, %451 : tensor<1x4x16x1x256xf32>
    %453 = stablehlo.dot_general %452, %436, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x16x1x18xf32>
    %454 = stablehlo.transpose %453, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x18xf32>) -> tensor<1x16x4x1x18xf32>
    %455 = stablehlo.reshape %454 : (tensor<1x16x4x1x18xf32>) -> tensor<1x16x72xf32>
    %456 = stablehlo.reshape %455 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %457 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %458 = stablehlo.dot_general %456, %457, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<64x72xf32>) -> tensor<16x64xf32>
    %459 = stablehlo.reshape %458 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %460 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %461 = stablehlo.broadcast_in_dim %460, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %462 = stablehlo.add %459, %461 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %463 = stablehlo.add %273, %462 : tensor<1x16x64xf32>
    %464 = stablehlo.multiply %463, %463 : tensor<1x16x64xf32>
    %465 = stablehlo.reduce(%464 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %466 = stablehlo.reshape %465 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %467 = stablehlo.multiply %466, %8 : tensor<1x16x1xf32>
    %468 = stablehlo.add %467, %10 : tensor<1x16x1xf32>
    %469 = stablehlo.rsqrt %468 : tensor<1x16x1xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %471 = stablehlo.multiply %463, %470 : tensor<1x16x64xf32>
    %472 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %473 = stablehlo.broadcast_in_dim %472, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %474 = stablehlo.multiply %471, %473 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %475 = stablehlo.reshape %474 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %476 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %477 = stablehlo.dot_general %475, %476, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %478 = stablehlo.reshape %477 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.1.mlp.gate
    %479 = stablehlo.logistic %478 : tensor<1x16x6xf32>
    %480 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %482 = stablehlo.add %479, %481 : tensor<1x16x6xf32>
    %483 = stablehlo.reshape %482 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %484 = stablehlo.reshape %482 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %485 = stablehlo.iota dim = 0 : tensor<6xi32>
    %486 = stablehlo.broadcast_in_dim %484, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %487 = stablehlo.broadcast_in_dim %483, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %488 = stablehlo.compare GT, %486, %487 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %489 = stablehlo.compare EQ, %486, %487 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %490 = stablehlo.reshape %485 : (tensor<6xi32>) -> tensor<6x1xi32>
    %491 = stablehlo.broadcast_in_dim %485, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %492 = stablehlo.broadcast_in_dim %490, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %493 = stablehlo.compare LT, %491, %492 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %494 = stablehlo.broadcast_in_dim %493, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %495 = stablehlo.and %489, %494 : tensor<1x16x6x6xi1>
    %496 = stablehlo.or %488, %495 : tensor<1x16x6x6xi1>
    %497 = stablehlo.broadcast_in_dim %145, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %498 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %499 = stablehlo.select %496, %497, %498 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %500 = stablehlo.reduce(%499 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %501 = stablehlo.reshape %500 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %502 = stablehlo.iota dim = 0 : tensor<3xi32>
    %503 = stablehlo.convert %502 : (tensor<3xi32>) -> tensor<3xf32>
    %504 = stablehlo.reshape %503 : (tensor<3xf32>) -> tensor<3x1xf32>
    %505 = stablehlo.broadcast_in_dim %501, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %506 = stablehlo.broadcast_in_dim %504, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x6xf32>
    %507 = stablehlo.compare EQ, %505, %506 : (tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xi1>
    %508 = stablehlo.convert %485 : (tensor<6xi32>) -> tensor<6xf32>
    %509 = stablehlo.broadcast_in_dim %508, dims = [3] : (tensor<6xf32>) -> tensor<1x16x3x6xf32>
    %510 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x6xf32>
    %511 = stablehlo.select %507, %509, %510 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %512 = stablehlo.reduce(%511 init: %227) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %513 = stablehlo.reshape %512 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %514 = stablehlo.reshape %479 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %515 = stablehlo.broadcast_in_dim %514, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %516 = stablehlo.select %507, %515, %510 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %517 = stablehlo.reduce(%516 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %518 = stablehlo.reshape %513 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %519 = stablehlo.convert %518 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %520 = stablehlo.reduce(%517 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %521 = stablehlo.reshape %520 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %522 = stablehlo.constant dense<9.99999968e-21> : tensor<1x16x1xf32>
    %523 = stablehlo.add %521, %522 : tensor<1x16x1xf32>
    %524 = stablehlo.broadcast_in_dim %523, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %525 = stablehlo.divide %517, %524 : tensor<1x16x3xf32>
    %526 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x3xf32>
    %527 = stablehlo.multiply %525, %526 : tensor<1x16x3xf32>
    %528 = stablehlo.reshape %474 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %529 = stablehlo.broadcast_in_dim %528, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %530 = stablehlo.reshape %529 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %531 = stablehlo.reshape %519 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %532 = stablehlo.reshape %531 : (tensor<48xi32>) -> tensor<48x1xi32>
    %533 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %532) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %534 = stablehlo.optimization_barrier %533 : tensor<48x24x64xbf16>
    %535 = stablehlo.convert %534 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %536 = stablehlo.dot_general %530, %535, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %537 = stablehlo.reshape %536 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %538 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %532) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %539 = stablehlo.optimization_barrier %538 : tensor<48x24x64xbf16>
    %540 = stablehlo.convert %539 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %541 = stablehlo.dot_general %530, %540, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %542 = stablehlo.reshape %541 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %543 = stablehlo.logistic %537 : tensor<1x16x3x24xf32>
    %544 = stablehlo.multiply %537, %543 : tensor<1x16x3x24xf32>
    %545 = stablehlo.multiply %544, %542 : tensor<1x16x3x24xf32>
    %546 = stablehlo.reshape %545 : (tensor<1x16x3x24xf32>) -> tensor<48x24xf32>
    %547 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %532) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<48x1xi32>) -> tensor<48x64x24xbf16>
    %548 = stablehlo.optimization_barrier %547 : tensor<48x64x24xbf16>
    %549 = stablehlo.convert %548 : (tensor<48x64x24xbf16>) -> tensor<48x64x24xf32>
    %550 = stablehlo.dot_general %546, %549, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x24xf32>, tensor<48x64x24xf32>) -> tensor<48x64xf32>
    %551 = stablehlo.reshape %550 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %552 = stablehlo.reshape %527 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %553 = stablehlo.broadcast_in_dim %552, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %554 = stablehlo.multiply %551, %553 : tensor<1x16x3x64xf32>
    %555 = stablehlo.reduce(%554 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %556 = stablehlo.reshape %555 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %557 = stablehlo.reshape %556 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %558 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %559 = stablehlo.dot_general %475, %558, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %560 = stablehlo.reshape %559 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %561 = stablehlo.logistic %560 : tensor<1x16x48xf32>
    %562 = stablehlo.multiply %560, %561 : tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %563 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %564 = stablehlo.dot_general %475, %563, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %565 = stablehlo.reshape %564 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %566 = stablehlo.multiply %562, %565 : tensor<1x16x48xf32>
    %567 = stablehlo.reshape %566 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %568 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %569 = stablehlo.dot_general %567, %568, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %570 = stablehlo.reshape %569 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %571 = stablehlo.add %557, %570 : tensor<1x16x64xf32>
    %572 = stablehlo.add %463, %571 : tensor<1x16x64xf32>  // model.layers.1
    %573 = stablehlo.multiply %572, %572 : tensor<1x16x64xf32>
    %574 = stablehlo.reduce(%573 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %575 = stablehlo.reshape %574 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %576 = stablehlo.multiply %575, %8 : tensor<1x16x1xf32>
    %577 = stablehlo.add %576, %10 : tensor<1x16x1xf32>
    %578 = stablehlo.rsqrt %577 : tensor<1x16x1xf32>
    %579 = stablehlo.broadcast_in_dim %578, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %580 = stablehlo.multiply %572, %579 : tensor<1x16x64xf32>
    %581 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %582 = stablehlo.broadcast_in_dim %581, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %583 = stablehlo.multiply %580, %582 : tensor<1x16x64xf32>  // model.norm
    %584 = stablehlo.reshape %583 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %585 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %586 = stablehlo.dot_general %584, %585, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %587 = stablehlo.reshape %586 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %587, %117, %215, %217, %356, %434, %436 : tensor<1x16x311xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>
  }
}
