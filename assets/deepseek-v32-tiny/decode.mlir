module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x40xf32>  // model.layers.0.self_attn.q_a_proj
    %25 = stablehlo.multiply %24, %24 : tensor<1x1x40xf32>
    %26 = stablehlo.reduce(%25 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %27 = stablehlo.reshape %26 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %28 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x1xf32>
    %29 = stablehlo.multiply %27, %28 : tensor<1x1x1xf32>
    %30 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x1xf32>
    %31 = stablehlo.add %29, %30 : tensor<1x1x1xf32>
    %32 = stablehlo.rsqrt %31 : tensor<1x1x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %34 = stablehlo.multiply %24, %33 : tensor<1x1x40xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %37 = stablehlo.multiply %34, %36 : tensor<1x1x40xf32>  // model.layers.0.self_attn.q_a_layernorm
    %38 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %39 = stablehlo.iota dim = 0 : tensor<1xi32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.add %38, %40 : tensor<1x1xi32>
    %42 = stablehlo.reshape %41 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<256xi32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %46 = stablehlo.subtract %44, %45 : tensor<1x1x256xi32>
    %47 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %48 = stablehlo.compare GE, %46, %47 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %49 = stablehlo.reshape %37 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %50 = stablehlo.convert %model.layers.0.self_attn.indexer.wq_b.weight : (tensor<224x40xbf16>) -> tensor<224x40xf32>
    %51 = stablehlo.dot_general %50, %49, contracting_dims = [1] x [1] : (tensor<224x40xf32>, tensor<1x40xf32>) -> tensor<224x1xf32>
    %52 = stablehlo.transpose %51, dims = [1, 0] : (tensor<224x1xf32>) -> tensor<1x224xf32>
    %53 = stablehlo.reshape %52 : (tensor<1x224xf32>) -> tensor<1x1x224xf32>  // model.layers.0.self_attn.indexer.wq_b
    %54 = stablehlo.reshape %53 : (tensor<1x1x224xf32>) -> tensor<1x1x14x16xf32>
    %55 = "stablehlo.gather"(%rope, %41) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<1x1xi32>) -> tensor<1x2x4xf32>
    %56 = stablehlo.reshape %55 : (tensor<1x2x4xf32>) -> tensor<1x1x2x4xf32>
    %57 = stablehlo.slice %56 [0:1, 0:1, 1:2, 0:4] : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x4xf32>
    %58 = stablehlo.negate %57 : tensor<1x1x1x4xf32>
    %59 = stablehlo.slice %56 [0:1, 0:1, 0:1, 0:4] : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x4xf32>
    %60 = stablehlo.concatenate %58, %59, dim = 2 : (tensor<1x1x1x4xf32>, tensor<1x1x1x4xf32>) -> tensor<1x1x2x4xf32>
    %61 = stablehlo.slice %54 [0:1, 0:1, 0:14, 0:8] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x8xf32>
    %62 = stablehlo.reshape %61 : (tensor<1x1x14x8xf32>) -> tensor<1x1x14x2x4xf32>
    %63 = stablehlo.slice %62 [0:1, 0:1, 0:14, 0:1, 0:4] : (tensor<1x1x14x2x4xf32>) -> tensor<1x1x14x1x4xf32>
    %64 = stablehlo.reshape %56 : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x2x4xf32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x1x4xf32>) -> tensor<1x1x14x2x4xf32>
    %66 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x14x2x4xf32>
    %67 = stablehlo.multiply %65, %66 : tensor<1x1x14x2x4xf32>
    %68 = stablehlo.slice %62 [0:1, 0:1, 0:14, 1:2, 0:4] : (tensor<1x1x14x2x4xf32>) -> tensor<1x1x14x1x4xf32>
    %69 = stablehlo.reshape %60 : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x2x4xf32>
    %70 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x1x4xf32>) -> tensor<1x1x14x2x4xf32>
    %71 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x14x2x4xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x1x14x2x4xf32>
    %73 = stablehlo.add %67, %72 : tensor<1x1x14x2x4xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x1x14x2x4xf32>) -> tensor<1x1x14x8xf32>
    %75 = stablehlo.slice %54 [0:1, 0:1, 0:14, 8:16] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x8xf32>
    %76 = stablehlo.concatenate %74, %75, dim = 3 : (tensor<1x1x14x8xf32>, tensor<1x1x14x8xf32>) -> tensor<1x1x14x16xf32>
    %77 = stablehlo.convert %model.layers.0.self_attn.indexer.wk.weight : (tensor<16x64xbf16>) -> tensor<16x64xf32>
    %78 = stablehlo.dot_general %77, %17, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<1x64xf32>) -> tensor<16x1xf32>
    %79 = stablehlo.transpose %78, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %80 = stablehlo.reshape %79 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.0.self_attn.indexer.wk
    %81 = stablehlo.reduce(%80 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x16xf32>, tensor<f32>) -> tensor<1x1xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %83 = stablehlo.constant dense<6.25000000e-2> : tensor<1x1x1xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<1x1x1xf32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x16xf32>
    %86 = stablehlo.subtract %80, %85 : tensor<1x1x16xf32>
    %87 = stablehlo.multiply %86, %86 : tensor<1x1x16xf32>
    %88 = stablehlo.reduce(%87 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x16xf32>, tensor<f32>) -> tensor<1x1xf32>
    %89 = stablehlo.reshape %88 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %90 = stablehlo.multiply %89, %83 : tensor<1x1x1xf32>
    %91 = stablehlo.add %90, %30 : tensor<1x1x1xf32>
    %92 = stablehlo.rsqrt %91 : tensor<1x1x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x16xf32>
    %94 = stablehlo.multiply %86, %93 : tensor<1x1x16xf32>
    %95 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.weight : (tensor<16xbf16>) -> tensor<16xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %97 = stablehlo.multiply %94, %96 : tensor<1x1x16xf32>
    %98 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.bias : (tensor<16xbf16>) -> tensor<16xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %100 = stablehlo.add %97, %99 : tensor<1x1x16xf32>  // model.layers.0.self_attn.indexer.k_norm
    %101 = stablehlo.reshape %100 : (tensor<1x1x16xf32>) -> tensor<1x1x1x16xf32>
    %102 = stablehlo.slice %101 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x1x16xf32>) -> tensor<1x1x1x8xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x2x4xf32>
    %104 = stablehlo.slice %103 [0:1, 0:1, 0:1, 0:1, 0:4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x1x4xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x4xf32>) -> tensor<1x1x1x2x4xf32>
    %106 = stablehlo.multiply %105, %64 : tensor<1x1x1x2x4xf32>
    %107 = stablehlo.slice %103 [0:1, 0:1, 0:1, 1:2, 0:4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x1x4xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x4xf32>) -> tensor<1x1x1x2x4xf32>
    %109 = stablehlo.multiply %108, %69 : tensor<1x1x1x2x4xf32>
    %110 = stablehlo.add %106, %109 : tensor<1x1x1x2x4xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x8xf32>
    %112 = stablehlo.slice %101 [0:1, 0:1, 0:1, 8:16] : (tensor<1x1x1x16xf32>) -> tensor<1x1x1x8xf32>
    %113 = stablehlo.concatenate %111, %112, dim = 3 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x1x16xf32>
    %114 = stablehlo.transpose %113, dims = [0, 2, 3, 1] : (tensor<1x1x1x16xf32>) -> tensor<1x1x16x1xf32>
    %115 = stablehlo.constant dense<0> : tensor<i32>
    %116 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %117 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.indexer.index_keys, %114, %115, %115, %115, %116 : (tensor<1x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x16x256xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x1x16x256xf32>) -> tensor<1x16x256xf32>
    %119 = stablehlo.dot_general %76, %118, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x1x14x16xf32>, tensor<1x16x256xf32>) -> tensor<1x1x14x256xf32>
    %120 = stablehlo.constant dense<2.50000000e-1> : tensor<1x1x14x256xf32>
    %121 = stablehlo.multiply %119, %120 : tensor<1x1x14x256xf32>
    %122 = stablehlo.convert %model.layers.0.self_attn.indexer.weights_proj.weight : (tensor<14x64xbf16>) -> tensor<14x64xf32>
    %123 = stablehlo.dot_general %122, %17, contracting_dims = [1] x [1] : (tensor<14x64xf32>, tensor<1x64xf32>) -> tensor<14x1xf32>
    %124 = stablehlo.transpose %123, dims = [1, 0] : (tensor<14x1xf32>) -> tensor<1x14xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x14xf32>) -> tensor<1x1x14xf32>  // model.layers.0.self_attn.indexer.weights_proj
    %126 = stablehlo.constant dense<2.67261237e-1> : tensor<1x1x14xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<1x1x14xf32>
    %128 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x14x256xf32>
    %129 = stablehlo.maximum %121, %128 : tensor<1x1x14x256xf32>
    %130 = stablehlo.dot_general %127, %129, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x14xf32>, tensor<1x1x14x256xf32>) -> tensor<1x1x256xf32>
    %131 = stablehlo.constant dense<0xFF800000> : tensor<1x1x256xf32>
    %132 = stablehlo.select %48, %130, %131 : (tensor<1x1x256xi1>, tensor<1x1x256xf32>, tensor<1x1x256xf32>) -> tensor<1x1x256xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x1x256xf32>) -> tensor<1x1x256x1xf32>
    %134 = stablehlo.reshape %132 : (tensor<1x1x256xf32>) -> tensor<1x1x1x256xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xf32>) -> tensor<1x1x256x256xf32>
    %136 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2, 3] : (tensor<1x1x256x1xf32>) -> tensor<1x1x256x256xf32>
    %137 = stablehlo.compare GT, %135, %136 : (tensor<1x1x256x256xf32>, tensor<1x1x256x256xf32>) -> tensor<1x1x256x256xi1>
    %138 = stablehlo.compare EQ, %135, %136 : (tensor<1x1x256x256xf32>, tensor<1x1x256x256xf32>) -> tensor<1x1x256x256xi1>
    %139 = stablehlo.reshape %43 : (tensor<256xi32>) -> tensor<256x1xi32>
    %140 = stablehlo.broadcast_in_dim %43, dims = [1] : (tensor<256xi32>) -> tensor<256x256xi32>
    %141 = stablehlo.broadcast_in_dim %139, dims = [0, 1] : (tensor<256x1xi32>) -> tensor<256x256xi32>
    %142 = stablehlo.compare LT, %140, %141 : (tensor<256x256xi32>, tensor<256x256xi32>) -> tensor<256x256xi1>
    %143 = stablehlo.broadcast_in_dim %142, dims = [2, 3] : (tensor<256x256xi1>) -> tensor<1x1x256x256xi1>
    %144 = stablehlo.and %138, %143 : tensor<1x1x256x256xi1>
    %145 = stablehlo.or %137, %144 : tensor<1x1x256x256xi1>
    %146 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [] : (tensor<f32>) -> tensor<1x1x256x256xf32>
    %148 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x256x256xf32>
    %149 = stablehlo.select %145, %147, %148 : (tensor<1x1x256x256xi1>, tensor<1x1x256x256xf32>, tensor<1x1x256x256xf32>) -> tensor<1x1x256x256xf32>
    %150 = stablehlo.reduce(%149 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x256x256xf32>, tensor<f32>) -> tensor<1x1x256xf32>
    %151 = stablehlo.constant dense<1.30000000e1> : tensor<1x1x256xf32>
    %152 = stablehlo.compare LT, %150, %151 : (tensor<1x1x256xf32>, tensor<1x1x256xf32>) -> tensor<1x1x256xi1>
    %153 = stablehlo.and %152, %48 : tensor<1x1x256xi1>
    %154 = stablehlo.convert %model.layers.0.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %155 = stablehlo.dot_general %154, %49, contracting_dims = [1] x [1] : (tensor<80x40xf32>, tensor<1x40xf32>) -> tensor<80x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<80x1xf32>) -> tensor<1x80xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x80xf32>) -> tensor<1x1x80xf32>  // model.layers.0.self_attn.q_b_proj
    %158 = stablehlo.reshape %157 : (tensor<1x1x80xf32>) -> tensor<1x1x4x20xf32>
    %159 = stablehlo.slice %158 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x12xf32>
    %160 = stablehlo.slice %158 [0:1, 0:1, 0:4, 12:20] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x8xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x4x2xf32>
    %162 = stablehlo.transpose %56, dims = [0, 1, 3, 2] : (tensor<1x1x2x4xf32>) -> tensor<1x1x4x2xf32>
    %163 = stablehlo.transpose %60, dims = [0, 1, 3, 2] : (tensor<1x1x2x4xf32>) -> tensor<1x1x4x2xf32>
    %164 = stablehlo.slice %161 [0:1, 0:1, 0:4, 0:4, 0:1] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %165 = stablehlo.reshape %162 : (tensor<1x1x4x2xf32>) -> tensor<1x1x1x4x2xf32>
    %166 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %167 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x4x4x2xf32>
    %168 = stablehlo.multiply %166, %167 : tensor<1x1x4x4x2xf32>
    %169 = stablehlo.slice %161 [0:1, 0:1, 0:4, 0:4, 1:2] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %170 = stablehlo.reshape %163 : (tensor<1x1x4x2xf32>) -> tensor<1x1x1x4x2xf32>
    %171 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %172 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x4x4x2xf32>
    %173 = stablehlo.multiply %171, %172 : tensor<1x1x4x4x2xf32>
    %174 = stablehlo.add %168, %173 : tensor<1x1x4x4x2xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x8xf32>
    %176 = stablehlo.concatenate %159, %175, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %177 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %178 = stablehlo.dot_general %177, %17, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %179 = stablehlo.transpose %178, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %181 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %183 = stablehlo.add %180, %182 : tensor<1x1x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %184 = stablehlo.slice %183 [0:1, 0:1, 0:32] : (tensor<1x1x40xf32>) -> tensor<1x1x32xf32>
    %185 = stablehlo.slice %183 [0:1, 0:1, 32:40] : (tensor<1x1x40xf32>) -> tensor<1x1x8xf32>
    %186 = stablehlo.multiply %184, %184 : tensor<1x1x32xf32>
    %187 = stablehlo.reduce(%186 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %189 = stablehlo.constant dense<3.12500000e-2> : tensor<1x1x1xf32>
    %190 = stablehlo.multiply %188, %189 : tensor<1x1x1xf32>
    %191 = stablehlo.add %190, %30 : tensor<1x1x1xf32>
    %192 = stablehlo.rsqrt %191 : tensor<1x1x1xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %194 = stablehlo.multiply %184, %193 : tensor<1x1x32xf32>
    %195 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %197 = stablehlo.multiply %194, %196 : tensor<1x1x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %198 = stablehlo.reshape %197 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %199 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %200 = stablehlo.dot_general %199, %198, contracting_dims = [1] x [1] : (tensor<120x32xf32>, tensor<1x32xf32>) -> tensor<120x1xf32>
    %201 = stablehlo.transpose %200, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %203 = stablehlo.reshape %202 : (tensor<1x1x120xf32>) -> tensor<1x1x4x30xf32>
    %204 = stablehlo.slice %203 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x12xf32>
    %205 = stablehlo.slice %203 [0:1, 0:1, 0:4, 12:30] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x18xf32>
    %206 = stablehlo.reshape %185 : (tensor<1x1x8xf32>) -> tensor<1x1x1x8xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x4x2xf32>
    %208 = stablehlo.slice %207 [0:1, 0:1, 0:1, 0:4, 0:1] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %210 = stablehlo.multiply %209, %165 : tensor<1x1x1x4x2xf32>
    %211 = stablehlo.slice %207 [0:1, 0:1, 0:1, 0:4, 1:2] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %213 = stablehlo.multiply %212, %170 : tensor<1x1x1x4x2xf32>
    %214 = stablehlo.add %210, %213 : tensor<1x1x1x4x2xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x8xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %217 = stablehlo.concatenate %204, %216, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %218 = stablehlo.transpose %217, dims = [0, 2, 3, 1] : (tensor<1x1x4x20xf32>) -> tensor<1x4x20x1xf32>
    %219 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %218, %115, %115, %115, %116 : (tensor<1x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %220 = stablehlo.transpose %205, dims = [0, 2, 1, 3] : (tensor<1x1x4x18xf32>) -> tensor<1x4x1x18xf32>
    %221 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %220, %115, %115, %116, %115 : (tensor<1x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %222 = stablehlo.reshape %176 : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x1x20xf32>
    %223 = stablehlo.dot_general %222, %219, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x1x1x256xf32>
    %224 = stablehlo.constant dense<2.93441385e-1> : tensor<1x4x1x1x256xf32>
    %225 = stablehlo.multiply %223, %224 : tensor<1x4x1x1x256xf32>
    %226 = stablehlo.reshape %153 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %227 = stablehlo.reshape %226 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %228 = stablehlo.constant dense<0xFF800000> : tensor<1x4x1x1x256xf32>
    %229 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x4x1x1x256xi1>
    %230 = stablehlo.select %229, %225, %228 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %231 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %232 = stablehlo.reduce(%230 init: %231) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %235 = stablehlo.subtract %230, %234 : tensor<1x4x1x1x256xf32>
    %236 = stablehlo.exponential %235 : tensor<1x4x1x1x256xf32>
    %237 = stablehlo.reduce(%236 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %240 = stablehlo.divide %236, %239 : tensor<1x4x1x1x256xf32>
    %241 = stablehlo.dot_general %240, %221, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x1x1x18xf32>
    %242 = stablehlo.transpose %241, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x18xf32>) -> tensor<1x1x4x1x18xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x1x4x1x18xf32>) -> tensor<1x1x72xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %245 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %246 = stablehlo.dot_general %245, %244, contracting_dims = [1] x [1] : (tensor<64x72xf32>, tensor<1x72xf32>) -> tensor<64x1xf32>
    %247 = stablehlo.transpose %246, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %249 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %251 = stablehlo.add %248, %250 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %252 = stablehlo.add %2, %251 : tensor<1x1x64xf32>
    %253 = stablehlo.multiply %252, %252 : tensor<1x1x64xf32>
    %254 = stablehlo.reduce(%253 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %256 = stablehlo.multiply %255, %7 : tensor<1x1x1xf32>
    %257 = stablehlo.add %256, %9 : tensor<1x1x1xf32>
    %258 = stablehlo.rsqrt %257 : tensor<1x1x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %260 = stablehlo.multiply %252, %259 : tensor<1x1x64xf32>
    %261 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %263 = stablehlo.multiply %260, %262 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %264 = stablehlo.reshape %263 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %265 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %266 = stablehlo.dot_general %265, %264, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %267 = stablehlo.transpose %266, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %269 = stablehlo.logistic %268 : tensor<1x1x160xf32>
    %270 = stablehlo.multiply %268, %269 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %271 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %272 = stablehlo.dot_general %271, %264, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %273 = stablehlo.transpose %272, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %275 = stablehlo.multiply %270, %274 : tensor<1x1x160xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %277 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %278 = stablehlo.dot_general %277, %276, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %279 = stablehlo.transpose %278, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %281 = stablehlo.add %252, %280 : tensor<1x1x64xf32>  // model.layers.0
    %282 = stablehlo.multiply %281, %281 : tensor<1x1x64xf32>
    %283 = stablehlo.reduce(%282 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %285 = stablehlo.multiply %284, %7 : tensor<1x1x1xf32>
    %286 = stablehlo.add %285, %9 : tensor<1x1x1xf32>
    %287 = stablehlo.rsqrt %286 : tensor<1x1x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %289 = stablehlo.multiply %281, %288 : tensor<1x1x64xf32>
    %290 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %292 = stablehlo.multiply %289, %291 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %293 = stablehlo.reshape %292 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %294 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %295 = stablehlo.dot_general %294, %293, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %296 = stablehlo.transpose %295, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %298 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %300 = stablehlo.add %297, %299 : tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %301 = stablehlo.multiply %300, %300 : tensor<1x1x40xf32>
    %302 = stablehlo.reduce(%301 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %304 = stablehlo.multiply %303, %28 : tensor<1x1x1xf32>
    %305 = stablehlo.add %304, %30 : tensor<1x1x1xf32>
    %306 = stablehlo.rsqrt %305 : tensor<1x1x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %308 = stablehlo.multiply %300, %307 : tensor<1x1x40xf32>
    %309 = stablehlo.convert %model.layers.1.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %311 = stablehlo.multiply %308, %310 : tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_layernorm
    %312 = stablehlo.reshape %311 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %313 = stablehlo.convert %model.layers.1.self_attn.indexer.wq_b.weight : (tensor<224x40xbf16>) -> tensor<224x40xf32>
    %314 = stablehlo.dot_general %313, %312, contracting_dims = [1] x [1] : (tensor<224x40xf32>, tensor<1x40xf32>) -> tensor<224x1xf32>
    %315 = stablehlo.transpose %314, dims = [1, 0] : (tensor<224x1xf32>) -> tensor<1x224xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x224xf32>) -> tensor<1x1x224xf32>  // model.layers.1.self_attn.indexer.wq_b
    %317 = stablehlo.reshape %316 : (tensor<1x1x224xf32>) -> tensor<1x1x14x16xf32>
    %318 = stablehlo.slice %317 [0:1, 0:1, 0:14, 0:8] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x8xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x1x14x8xf32>) -> tensor<1x1x14x2x4xf32>
    %320 = stablehlo.slice %319 [0:1, 0:1, 0:14, 0:1, 0:4] : (tensor<1x1x14x2x4xf32>) -> tensor<1x1x14x1x4xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x1x4xf32>) -> tensor<1x1x14x2x4xf32>
    %322 = stablehlo.multiply %321, %66 : tensor<1x1x14x2x4xf32>
    %323 = stablehlo.slice %319 [0:1, 0:1, 0:14, 1:2, 0:4] : (tensor<1x1x14x2x4xf32>) -> tensor<1x1x14x1x4xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x1x4xf32>) -> tensor<1x1x14x2x4xf32>
    %325 = stablehlo.multiply %324, %71 : tensor<1x1x14x2x4xf32>
    %326 = stablehlo.add %322, %325 : tensor<1x1x14x2x4xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x1x14x2x4xf32>) -> tensor<1x1x14x8xf32>
    %328 = stablehlo.slice %317 [0:1, 0:1, 0:14, 8:16] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x8xf32>
    %329 = stablehlo.concatenate %327, %328, dim = 3 : (tensor<1x1x14x8xf32>, tensor<1x1x14x8xf32>) -> tensor<1x1x14x16xf32>
    %330 = stablehlo.convert %model.layers.1.self_attn.indexer.wk.weight : (tensor<16x64xbf16>) -> tensor<16x64xf32>
    %331 = stablehlo.dot_general %330, %293, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<1x64xf32>) -> tensor<16x1xf32>
    %332 = stablehlo.transpose %331, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %333 = stablehlo.reshape %332 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.1.self_attn.indexer.wk
    %334 = stablehlo.reduce(%333 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x16xf32>, tensor<f32>) -> tensor<1x1xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %336 = stablehlo.multiply %335, %83 : tensor<1x1x1xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x16xf32>
    %338 = stablehlo.subtract %333, %337 : tensor<1x1x16xf32>
    %339 = stablehlo.multiply %338, %338 : tensor<1x1x16xf32>
    %340 = stablehlo.reduce(%339 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x16xf32>, tensor<f32>) -> tensor<1x1xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %342 = stablehlo.multiply %341, %83 : tensor<1x1x1xf32>
    %343 = stablehlo.add %342, %30 : tensor<1x1x1xf32>
    %344 = stablehlo.rsqrt %343 : tensor<1x1x1xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x16xf32>
    %346 = stablehlo.multiply %338, %345 : tensor<1x1x16xf32>
    %347 = stablehlo.convert %model.layers.1.self_attn.indexer.k_norm.weight : (tensor<16xbf16>) -> tensor<16xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %349 = stablehlo.multiply %346, %348 : tensor<1x1x16xf32>
    %350 = stablehlo.convert %model.layers.1.self_attn.indexer.k_norm.bias : (tensor<16xbf16>) -> tensor<16xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %352 = stablehlo.add %349, %351 : tensor<1x1x16xf32>  // model.layers.1.self_attn.indexer.k_norm
    %353 = stablehlo.reshape %352 : (tensor<1x1x16xf32>) -> tensor<1x1x1x16xf32>
    %354 = stablehlo.slice %353 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x1x16xf32>) -> tensor<1x1x1x8xf32>
    %355 = stablehlo.reshape %354 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x2x4xf32>
    %356 = stablehlo.slice %355 [0:1, 0:1, 0:1, 0:1, 0:4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x1x4xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x4xf32>) -> tensor<1x1x1x2x4xf32>
    %358 = stablehlo.multiply %357, %64 : tensor<1x1x1x2x4xf32>
    %359 = stablehlo.slice %355 [0:1, 0:1, 0:1, 1:2, 0:4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x1x4xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x4xf32>) -> tensor<1x1x1x2x4xf32>
    %361 = stablehlo.multiply %360, %69 : tensor<1x1x1x2x4xf32>
    %362 = stablehlo.add %358, %361 : tensor<1x1x1x2x4xf32>
    %363 = stablehlo.reshape %362 : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x8xf32>
    %364 = stablehlo.slice %353 [0:1, 0:1, 0:1, 8:16] : (tensor<1x1x1x16xf32>) -> tensor<1x1x1x8xf32>
    %365 = stablehlo.concatenate %363, %364, dim = 3 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x1x16xf32>
    %366 = stablehlo.transpose %365, dims = [0, 2, 3, 1] : (tensor<1x1x1x16xf32>) -> tensor<1x1x16x1xf32>
    %367 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.indexer.index_keys, %366, %115, %115, %115, %116 : (tensor<1x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x16x256xf32>
    %368 = stablehlo.reshape %367 : (tensor<1x1x16x256xf32>) -> tensor<1x16x256xf32>
    %369 = stablehlo.dot_general %329, %368, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x1x14x16xf32>, tensor<1x16x256xf32>) -> tensor<1x1x14x256xf32>
    %370 = stablehlo.multiply %369, %120 : tensor<1x1x14x256xf32>
    %371 = stablehlo.convert %model.layers.1.self_attn.indexer.weights_proj.weight : (tensor<14x64xbf16>) -> tensor<14x64xf32>
    %372 = stablehlo.dot_general %371, %293, contracting_dims = [1] x [1] : (tensor<14x64xf32>, tensor<1x64xf32>) -> tensor<14x1xf32>
    %373 = stablehlo.transpose %372, dims = [1, 0] : (tensor<14x1xf32>) -> tensor<1x14xf32>
    %374 = stablehlo.reshape %373 : (tensor<1x14xf32>) -> tensor<1x1x14xf32>  // model.layers.1.self_attn.indexer.weights_proj
    %375 = stablehlo.multiply %374, %126 : tensor<1x1x14xf32>
    %376 = stablehlo.maximum %370, %128 : tensor<1x1x14x256xf32>
    %377 = stablehlo.dot_general %375, %376, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x14xf32>, tensor<1x1x14x256xf32>) -> tensor<1x1x256xf32>
    %378 = stablehlo.select %48, %377, %131 : (tensor<1x1x256xi1>, tensor<1x1x256xf32>, tensor<1x1x256xf32>) -> tensor<1x1x256xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x1x256xf32>) -> tensor<1x1x256x1xf32>
    %380 = stablehlo.reshape %378 : (tensor<1x1x256xf32>) -> tensor<1x1x1x256xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xf32>) -> tensor<1x1x256x256xf32>
    %382 = stablehlo.broadcast_in_dim %379, dims = [0, 1, 2, 3] : (tensor<1x1x256x1xf32>) -> tensor<1x1x256x256xf32>
    %383 = stablehlo.compare GT, %381, %382 : (tensor<1x1x256x256xf32>, tensor<1x1x256x256xf32>) -> tensor<1x1x256x256xi1>
    %384 = stablehlo.compare EQ, %381, %382 : (tensor<1x1x256x256xf32>, tensor<1x1x256x256xf32>) -> tensor<1x1x256x256xi1>
    %385 = stablehlo.and %384, %143 : tensor<1x1x256x256xi1>
    %386 = stablehlo.or %383, %385 : tensor<1x1x256x256xi1>
    %387 = stablehlo.select %386, %147, %148 : (tensor<1x1x256x256xi1>, tensor<1x1x256x256xf32>, tensor<1x1x256x256xf32>) -> tensor<1x1x256x256xf32>
    %388 = stablehlo.reduce(%387 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x256x256xf32>, tensor<f32>) -> tensor<1x1x256xf32>
    %389 = stablehlo.compare LT, %388, %151 : (tensor<1x1x256xf32>, tensor<1x1x256xf32>) -> tensor<1x1x256xi1>
    %390 = stablehlo.and %389, %48 : tensor<1x1x256xi1>
    %391 = stablehlo.convert %model.layers.1.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %392 = stablehlo.dot_general %391, %312, contracting_dims = [1] x [1] : (tensor<80x40xf32>, tensor<1x40xf32>) -> tensor<80x1xf32>
    %393 = stablehlo.transpose %392, dims = [1, 0] : (tensor<80x1xf32>) -> tensor<1x80xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x80xf32>) -> tensor<1x1x80xf32>  // model.layers.1.self_attn.q_b_proj
    %395 = stablehlo.reshape %394 : (tensor<1x1x80xf32>) -> tensor<1x1x4x20xf32>
    %396 = stablehlo.slice %395 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x12xf32>
    %397 = stablehlo.slice %395 [0:1, 0:1, 0:4, 12:20] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x8xf32>
    %398 = stablehlo.reshape %397 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x4x2xf32>
    %399 = stablehlo.slice %398 [0:1, 0:1, 0:4, 0:4, 0:1] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %400 = stablehlo.broadcast_in_dim %399, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %401 = stablehlo.multiply %400, %167 : tensor<1x1x4x4x2xf32>
    %402 = stablehlo.slice %398 [0:1, 0:1, 0:4, 0:4, 1:2] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %403 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %404 = stablehlo.multiply %403, %172 : tensor<1x1x4x4x2xf32>
    %405 = stablehlo.add %401, %404 : tensor<1x1x4x4x2xf32>
    %406 = stablehlo.reshape %405 : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x8xf32>
    %407 = stablehlo.concatenate %396, %406, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %408 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %409 = stablehlo.dot_general %408, %293, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %410 = stablehlo.transpose %409, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %411 = stablehlo.reshape %410 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %412 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %414 = stablehlo.add %411, %413 : tensor<1x1x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %415 = stablehlo.slice %414 [0:1, 0:1, 0:32] : (tensor<1x1x40xf32>) -> tensor<1x1x32xf32>
    %416 = stablehlo.slice %414 [0:1, 0:1, 32:40] : (tensor<1x1x40xf32>) -> tensor<1x1x8xf32>
    %417 = stablehlo.multiply %415, %415 : tensor<1x1x32xf32>
    %418 = stablehlo.reduce(%417 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %419 = stablehlo.reshape %418 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %420 = stablehlo.multiply %419, %189 : tensor<1x1x1xf32>
    %421 = stablehlo.add %420, %30 : tensor<1x1x1xf32>
    %422 = stablehlo.rsqrt %421 : tensor<1x1x1xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %424 = stablehlo.multiply %415, %423 : tensor<1x1x32xf32>
    %425 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %426 = stablehlo.broadcast_in_dim %425, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %427 = stablehlo.multiply %424, %426 : tensor<1x1x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %428 = stablehlo.reshape %427 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %429 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %430 = stablehlo.dot_general %429, %428, contracting_dims = [1] x [1] : (tensor<120x32xf32>, tensor<1x32xf32>) -> tensor<120x1xf32>
    %431 = stablehlo.transpose %430, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %432 = stablehlo.reshape %431 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %433 = stablehlo.reshape %432 : (tensor<1x1x120xf32>) -> tensor<1x1x4x30xf32>
    %434 = stablehlo.slice %433 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x12xf32>
    %435 = stablehlo.slice %433 [0:1, 0:1, 0:4, 12:30] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x18xf32>
    %436 = stablehlo.reshape %416 : (tensor<1x1x8xf32>) -> tensor<1x1x1x8xf32>
    %437 = stablehlo.reshape %436 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x4x2xf32>
    %438 = stablehlo.slice %437 [0:1, 0:1, 0:1, 0:4, 0:1] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %440 = stablehlo.multiply %439, %165 : tensor<1x1x1x4x2xf32>
    %441 = stablehlo.slice %437 [0:1, 0:1, 0:1, 0:4, 1:2] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %443 = stablehlo.multiply %442, %170 : tensor<1x1x1x4x2xf32>
    %444 = stablehlo.add %440, %443 : tensor<1x1x1x4x2xf32>
    %445 = stablehlo.reshape %444 : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x8xf32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %447 = stablehlo.concatenate %434, %446, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %448 = stablehlo.transpose %447, dims = [0, 2, 3, 1] : (tensor<1x1x4x20xf32>) -> tensor<1x4x20x1xf32>
    %449 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %448, %115, %115, %115, %116 : (tensor<1x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %450 = stablehlo.transpose %435, dims = [0, 2, 1, 3] : (tensor<1x1x4x18xf32>) -> tensor<1x4x1x18xf32>
    %451 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %450, %115, %115, %116, %115 : (tensor<1x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %452 = stablehlo.reshape %407 : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x1x20xf32>
    %453 = stablehlo.dot_general %452, %449, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x1x1x256xf32>
    %454 = stablehlo.multiply %453, %224 : tensor<1x4x1x1x256xf32>
    %455 = stablehlo.reshape %390 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %456 = stablehlo.reshape %455 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %457 = stablehlo.broadcast_in_dim %456, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x4x1x1x256xi1>
    %458 = stablehlo.select %457, %454, %228 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %459 = stablehlo.reduce(%458 init: %231) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %460 = stablehlo.reshape %459 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %461 = stablehlo.broadcast_in_dim %460, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %462 = stablehlo.subtract %458, %461 : tensor<1x4x1x1x256xf32>
    %463 = stablehlo.exponential %462 : tensor<1x4x1x1x256xf32>
    %464 = stablehlo.reduce(%463 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %465 = stablehlo.reshape %464 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %466 = stablehlo.broadcast_in_dim %465, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %467 = stablehlo.divide %463, %466 : tensor<1x4x1x1x256xf32>
    %468 = stablehlo.dot_general %467, %451, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x1x1x18xf32>
    %469 = stablehlo.transpose %468, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x18xf32>) -> tensor<1x1x4x1x18xf32>
    %470 = stablehlo.reshape %469 : (tensor<1x1x4x1x18xf32>) -> tensor<1x1x72xf32>
    %471 = stablehlo.reshape %470 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %472 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %473 = stablehlo.dot_general %472, %471, contracting_dims = [1] x [1] : (tensor<64x72xf32>, tensor<1x72xf32>) -> tensor<64x1xf32>
    %474 = stablehlo.transpose %473, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %475 = stablehlo.reshape %474 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %476 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %477 = stablehlo.broadcast_in_dim %476, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %478 = stablehlo.add %475, %477 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %479 = stablehlo.add %281, %478 : tensor<1x1x64xf32>
    %480 = stablehlo.multiply %479, %479 : tensor<1x1x64xf32>
    %481 = stablehlo.reduce(%480 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %482 = stablehlo.reshape %481 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %483 = stablehlo.multiply %482, %7 : tensor<1x1x1xf32>
    %484 = stablehlo.add %483, %9 : tensor<1x1x1xf32>
    %485 = stablehlo.rsqrt %484 : tensor<1x1x1xf32>
    %486 = stablehlo.broadcast_in_dim %485, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %487 = stablehlo.multiply %479, %486 : tensor<1x1x64xf32>
    %488 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %489 = stablehlo.broadcast_in_dim %488, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %490 = stablehlo.multiply %487, %489 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %491 = stablehlo.reshape %490 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %492 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %493 = stablehlo.dot_general %492, %491, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %494 = stablehlo.transpose %493, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %495 = stablehlo.reshape %494 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.1.mlp.gate
    %496 = stablehlo.logistic %495 : tensor<1x1x6xf32>
    %497 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %498 = stablehlo.broadcast_in_dim %497, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %499 = stablehlo.add %496, %498 : tensor<1x1x6xf32>
    %500 = stablehlo.reshape %499 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %501 = stablehlo.reshape %499 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %502 = stablehlo.iota dim = 0 : tensor<6xi32>
    %503 = stablehlo.broadcast_in_dim %501, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %504 = stablehlo.broadcast_in_dim %500, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %505 = stablehlo.compare GT, %503, %504 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %506 = stablehlo.compare EQ, %503, %504 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %507 = stablehlo.reshape %502 : (tensor<6xi32>) -> tensor<6x1xi32>
    %508 = stablehlo.broadcast_in_dim %502, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %509 = stablehlo.broadcast_in_dim %507, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %510 = stablehlo.compare LT, %508, %509 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %511 = stablehlo.broadcast_in_dim %510, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %512 = stablehlo.and %506, %511 : tensor<1x1x6x6xi1>
    %513 = stablehlo.or %505, %512 : tensor<1x1x6x6xi1>
    %514 = stablehlo.broadcast_in_dim %146, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %515 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %516 = stablehlo.select %513, %514, %515 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %517 = stablehlo.reduce(%516 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %518 = stablehlo.reshape %517 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %519 = stablehlo.iota dim = 0 : tensor<3xi32>
    %520 = stablehlo.convert %519 : (tensor<3xi32>) -> tensor<3xf32>
    %521 = stablehlo.reshape %520 : (tensor<3xf32>) -> tensor<3x1xf32>
    %522 = stablehlo.broadcast_in_dim %518, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %523 = stablehlo.broadcast_in_dim %521, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x6xf32>
    %524 = stablehlo.compare EQ, %522, %523 : (tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xi1>
    %525 = stablehlo.convert %502 : (tensor<6xi32>) -> tensor<6xf32>
    %526 = stablehlo.broadcast_in_dim %525, dims = [3] : (tensor<6xf32>) -> tensor<1x1x3x6xf32>
    %527 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x6xf32>
    %528 = stablehlo.select %524, %526, %527 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %529 = stablehlo.reduce(%528 init: %231) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %530 = stablehlo.reshape %529 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %531 = stablehlo.reshape %496 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %532 = stablehlo.broadcast_in_dim %531, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %533 = stablehlo.select %524, %532, %527 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %534 = stablehlo.reduce(%533 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %535 = stablehlo.reshape %530 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %536 = stablehlo.convert %535 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %537 = stablehlo.reduce(%534 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %538 = stablehlo.reshape %537 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %539 = stablehlo.constant dense<9.99999968e-21> : tensor<1x1x1xf32>
    %540 = stablehlo.add %538, %539 : tensor<1x1x1xf32>
    %541 = stablehlo.broadcast_in_dim %540, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %542 = stablehlo.divide %534, %541 : tensor<1x1x3xf32>
    %543 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x3xf32>
    %544 = stablehlo.multiply %542, %543 : tensor<1x1x3xf32>
    %545 = stablehlo.reshape %490 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %546 = stablehlo.broadcast_in_dim %545, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %547 = stablehlo.reshape %546 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %548 = stablehlo.reshape %536 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %549 = stablehlo.reshape %548 : (tensor<3xi32>) -> tensor<3x1xi32>
    %550 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %549) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %551 = stablehlo.optimization_barrier %550 : tensor<3x24x64xbf16>
    %552 = stablehlo.convert %551 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %553 = stablehlo.dot_general %547, %552, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %554 = stablehlo.reshape %553 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %555 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %549) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %556 = stablehlo.optimization_barrier %555 : tensor<3x24x64xbf16>
    %557 = stablehlo.convert %556 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %558 = stablehlo.dot_general %547, %557, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %559 = stablehlo.reshape %558 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %560 = stablehlo.logistic %554 : tensor<1x1x3x24xf32>
    %561 = stablehlo.multiply %554, %560 : tensor<1x1x3x24xf32>
    %562 = stablehlo.multiply %561, %559 : tensor<1x1x3x24xf32>
    %563 = stablehlo.reshape %562 : (tensor<1x1x3x24xf32>) -> tensor<3x24xf32>
    %564 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %549) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<3x1xi32>) -> tensor<3x64x24xbf16>
    %565 = stablehlo.optimization_barrier %564 : tensor<3x64x24xbf16>
    %566 = stablehlo.convert %565 : (tensor<3x64x24xbf16>) -> tensor<3x64x24xf32>
    %567 = stablehlo.dot_general %563, %566, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x24xf32>, tensor<3x64x24xf32>) -> tensor<3x64xf32>
    %568 = stablehlo.reshape %567 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %569 = stablehlo.reshape %544 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %570 = stablehlo.broadcast_in_dim %569, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %571 = stablehlo.multiply %568, %570 : tensor<1x1x3x64xf32>
    %572 = stablehlo.reduce(%571 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %573 = stablehlo.reshape %572 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %574 = stablehlo.reshape %573 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %575 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %576 = stablehlo.dot_general %575, %491, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %577 = stablehlo.transpose %576, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %578 = stablehlo.reshape %577 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %579 = stablehlo.logistic %578 : tensor<1x1x48xf32>
    %580 = stablehlo.multiply %578, %579 : tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %581 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %582 = stablehlo.dot_general %581, %491, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %583 = stablehlo.transpose %582, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %584 = stablehlo.reshape %583 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %585 = stablehlo.multiply %580, %584 : tensor<1x1x48xf32>
    %586 = stablehlo.reshape %585 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %587 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %588 = stablehlo.dot_general %587, %586, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %589 = stablehlo.transpose %588, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %590 = stablehlo.reshape %589 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %591 = stablehlo.add %574, %590 : tensor<1x1x64xf32>
    %592 = stablehlo.add %479, %591 : tensor<1x1x64xf32>  // model.layers.1
    %593 = stablehlo.multiply %592, %592 : tensor<1x1x64xf32>
    %594 = stablehlo.reduce(%593 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %595 = stablehlo.reshape %594 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %596 = stablehlo.multiply %595, %7 : tensor<1x1x1xf32>
    %597 = stablehlo.add %596, %9 : tensor<1x1x1xf32>
    %598 = stablehlo.rsqrt %597 : tensor<1x1x1xf32>
    %599 = stablehlo.broadcast_in_dim %598, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %600 = stablehlo.multiply %592, %599 : tensor<1x1x64xf32>
    %601 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %602 = stablehlo.broadcast_in_dim %601, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %603 = stablehlo.multiply %600, %602 : tensor<1x1x64xf32>  // model.norm
    %604 = stablehlo.reshape %603 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %605 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %606 = stablehlo.dot_general %605, %604, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %607 = stablehlo.transpose %606, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %608 = stablehlo.reshape %607 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %608, %117, %219, %221, %367, %449, %451 : tensor<1x1x311xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>
  }
}
