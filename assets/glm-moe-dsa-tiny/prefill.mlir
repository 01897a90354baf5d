module {
  func.func @main(
    %start: tensor<1xi32>,
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_a_proj.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.q_a_proj.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.q_a_layernorm.weight: tensor<40xbf16>,
    %model.layers.0.self_attn.indexer.wq_b.weight: tensor<224x40xbf16>,
    %rope: tensor<256x2x4xf32>,  // made on the host, blake3 1468a3fe7a2ce9b4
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
    %model.layers.1.self_attn.q_b_proj.weight: tensor<80x40xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.1.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.1.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x4x20x256xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.values: tensor<1x4x256x18xf32> {iree.abi.output = 5 : index},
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
  ) -> (tensor<1x16x311xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>) {
    %0 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %1 = stablehlo.iota dim = 0 : tensor<16xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %4 = stablehlo.add %2, %3 : tensor<1x16xi32>
    %5 = stablehlo.reshape %4 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %6 = stablehlo.iota dim = 0 : tensor<256xi32>
    %7 = stablehlo.broadcast_in_dim %5, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %8 = stablehlo.broadcast_in_dim %6, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %9 = stablehlo.subtract %7, %8 : tensor<1x16x256xi32>
    %10 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %11 = stablehlo.compare GE, %9, %10 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %12 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %13 = "stablehlo.gather"(%model.embed_tokens.weight, %12) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %14 = stablehlo.reshape %13 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %15 = stablehlo.convert %14 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %16 = stablehlo.multiply %15, %15 : tensor<1x16x64xf32>
    %17 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %18 = stablehlo.reduce(%16 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %19 = stablehlo.reshape %18 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %20 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %21 = stablehlo.multiply %19, %20 : tensor<1x16x1xf32>
    %22 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %23 = stablehlo.add %21, %22 : tensor<1x16x1xf32>
    %24 = stablehlo.rsqrt %23 : tensor<1x16x1xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %26 = stablehlo.multiply %15, %25 : tensor<1x16x64xf32>
    %27 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %29 = stablehlo.multiply %26, %28 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %30 = stablehlo.reshape %29 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %31 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %32 = stablehlo.dot_general %30, %31, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %33 = stablehlo.reshape %32 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %36 = stablehlo.add %33, %35 : tensor<1x16x40xf32>  // model.layers.0.self_attn.q_a_proj
    %37 = stablehlo.multiply %36, %36 : tensor<1x16x40xf32>
    %38 = stablehlo.reduce(%37 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %39 = stablehlo.reshape %38 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %40 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x1xf32>
    %41 = stablehlo.multiply %39, %40 : tensor<1x16x1xf32>
    %42 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x1xf32>
    %43 = stablehlo.add %41, %42 : tensor<1x16x1xf32>
    %44 = stablehlo.rsqrt %43 : tensor<1x16x1xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %46 = stablehlo.multiply %36, %45 : tensor<1x16x40xf32>
    %47 = stablehlo.convert %model.layers.0.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %49 = stablehlo.multiply %46, %48 : tensor<1x16x40xf32>  // model.layers.0.self_attn.q_a_layernorm
    %50 = stablehlo.reshape %49 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %51 = stablehlo.convert %model.layers.0.self_attn.indexer.wq_b.weight : (tensor<224x40xbf16>) -> tensor<224x40xf32>
    %52 = stablehlo.dot_general %50, %51, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<224x40xf32>) -> tensor<16x224xf32>
    %53 = stablehlo.reshape %52 : (tensor<16x224xf32>) -> tensor<1x16x224xf32>  // model.layers.0.self_attn.indexer.wq_b
    %54 = stablehlo.reshape %53 : (tensor<1x16x224xf32>) -> tensor<1x16x14x16xf32>
    %55 = stablehlo.reshape %4 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %56 = "stablehlo.gather"(%rope, %55) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<16x1xi32>) -> tensor<16x2x4xf32>
    %57 = stablehlo.reshape %56 : (tensor<16x2x4xf32>) -> tensor<1x16x2x4xf32>
    %58 = stablehlo.slice %57 [0:1, 0:16, 1:2, 0:4] : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x4xf32>
    %59 = stablehlo.negate %58 : tensor<1x16x1x4xf32>
    %60 = stablehlo.slice %57 [0:1, 0:16, 0:1, 0:4] : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x4xf32>
    %61 = stablehlo.concatenate %59, %60, dim = 2 : (tensor<1x16x1x4xf32>, tensor<1x16x1x4xf32>) -> tensor<1x16x2x4xf32>
    %62 = stablehlo.slice %54 [0:1, 0:16, 0:14, 0:8] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x8xf32>
    %63 = stablehlo.reshape %62 : (tensor<1x16x14x8xf32>) -> tensor<1x16x14x4x2xf32>
    %64 = stablehlo.transpose %57, dims = [0, 1, 3, 2] : (tensor<1x16x2x4xf32>) -> tensor<1x16x4x2xf32>
    %65 = stablehlo.transpose %61, dims = [0, 1, 3, 2] : (tensor<1x16x2x4xf32>) -> tensor<1x16x4x2xf32>
    %66 = stablehlo.slice %63 [0:1, 0:16, 0:14, 0:4, 0:1] : (tensor<1x16x14x4x2xf32>) -> tensor<1x16x14x4x1xf32>
    %67 = stablehlo.reshape %64 : (tensor<1x16x4x2xf32>) -> tensor<1x16x1x4x2xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x4x1xf32>) -> tensor<1x16x14x4x2xf32>
    %69 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x14x4x2xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<1x16x14x4x2xf32>
    %71 = stablehlo.slice %63 [0:1, 0:16, 0:14, 0:4, 1:2] : (tensor<1x16x14x4x2xf32>) -> tensor<1x16x14x4x1xf32>
    %72 = stablehlo.reshape %65 : (tensor<1x16x4x2xf32>) -> tensor<1x16x1x4x2xf32>
    %73 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3, 4] : (tensor<1x16x14x4x1xf32>) -> tensor<1x16x14x4x2xf32>
    %74 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x14x4x2xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x16x14x4x2xf32>
    %76 = stablehlo.add %70, %75 : tensor<1x16x14x4x2xf32>
    %77 = stablehlo.reshape %76 : (tensor<1x16x14x4x2xf32>) -> tensor<1x16x14x8xf32>
    %78 = stablehlo.slice %54 [0:1, 0:16, 0:14, 8:16] : (tensor<1x16x14x16xf32>) -> tensor<1x16x14x8xf32>
    %79 = stablehlo.concatenate %77, %78, dim = 3 : (tensor<1x16x14x8xf32>, tensor<1x16x14x8xf32>) -> tensor<1x16x14x16xf32>
    %80 = stablehlo.convert %model.layers.0.self_attn.indexer.wk.weight : (tensor<16x64xbf16>) -> tensor<16x64xf32>
    %81 = stablehlo.dot_general %30, %80, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<16x64xf32>) -> tensor<16x16xf32>
    %82 = stablehlo.reshape %81 : (tensor<16x16xf32>) -> tensor<1x16x16xf32>  // model.layers.0.self_attn.indexer.wk
    %83 = stablehlo.reduce(%82 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x16xf32>, tensor<f32>) -> tensor<1x16xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %85 = stablehlo.constant dense<6.25000000e-2> : tensor<1x16x1xf32>
    %86 = stablehlo.multiply %84, %85 : tensor<1x16x1xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x16xf32>
    %88 = stablehlo.subtract %82, %87 : tensor<1x16x16xf32>
    %89 = stablehlo.multiply %88, %88 : tensor<1x16x16xf32>
    %90 = stablehlo.reduce(%89 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x16xf32>, tensor<f32>) -> tensor<1x16xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %92 = stablehlo.multiply %91, %85 : tensor<1x16x1xf32>
    %93 = stablehlo.add %92, %42 : tensor<1x16x1xf32>
    %94 = stablehlo.rsqrt %93 : tensor<1x16x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x16xf32>
    %96 = stablehlo.multiply %88, %95 : tensor<1x16x16xf32>
    %97 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.weight : (tensor<16xbf16>) -> tensor<16xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [2] : (tensor<16xf32>) -> tensor<1x16x16xf32>
    %99 = stablehlo.multiply %96, %98 : tensor<1x16x16xf32>
    %100 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.bias : (tensor<16xbf16>) -> tensor<16xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [2] : (tensor<16xf32>) -> tensor<1x16x16xf32>
    %102 = stablehlo.add %99, %101 : tensor<1x16x16xf32>  // model.layers.0.self_attn.indexer.k_norm
    %103 = stablehlo.reshape %102 : (tensor<1x16x16xf32>) -> tensor<1x16x1x16xf32>
    %104 = stablehlo.slice %103 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x1x16xf32>) -> tensor<1x16x1x8xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x4x2xf32>
    %106 = stablehlo.slice %105 [0:1, 0:16, 0:1, 0:4, 0:1] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %108 = stablehlo.multiply %107, %67 : tensor<1x16x1x4x2xf32>
    %109 = stablehlo.slice %105 [0:1, 0:16, 0:1, 0:4, 1:2] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %111 = stablehlo.multiply %110, %72 : tensor<1x16x1x4x2xf32>
    %112 = stablehlo.add %108, %111 : tensor<1x16x1x4x2xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x8xf32>
    %114 = stablehlo.slice %103 [0:1, 0:16, 0:1, 8:16] : (tensor<1x16x1x16xf32>) -> tensor<1x16x1x8xf32>
    %115 = stablehlo.concatenate %113, %114, dim = 3 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x1x16xf32>
    %116 = stablehlo.transpose %115, dims = [0, 2, 3, 1] : (tensor<1x16x1x16xf32>) -> tensor<1x1x16x16xf32>
    %117 = stablehlo.constant dense<0> : tensor<i32>
    %118 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %119 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.indexer.index_keys, %116, %117, %117, %117, %118 : (tensor<1x1x16x256xf32>, tensor<1x1x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x16x256xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x1x16x256xf32>) -> tensor<1x16x256xf32>
    %121 = stablehlo.dot_general %79, %120, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x16x14x16xf32>, tensor<1x16x256xf32>) -> tensor<1x16x14x256xf32>
    %122 = stablehlo.constant dense<2.50000000e-1> : tensor<1x16x14x256xf32>
    %123 = stablehlo.multiply %121, %122 : tensor<1x16x14x256xf32>
    %124 = stablehlo.convert %model.layers.0.self_attn.indexer.weights_proj.weight : (tensor<14x64xbf16>) -> tensor<14x64xf32>
    %125 = stablehlo.dot_general %30, %124, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<14x64xf32>) -> tensor<16x14xf32>
    %126 = stablehlo.reshape %125 : (tensor<16x14xf32>) -> tensor<1x16x14xf32>  // model.layers.0.self_attn.indexer.weights_proj
    %127 = stablehlo.constant dense<2.67261237e-1> : tensor<1x16x14xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x16x14xf32>
    %129 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x14x256xf32>
    %130 = stablehlo.maximum %123, %129 : tensor<1x16x14x256xf32>
    %131 = stablehlo.dot_general %128, %130, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x16x14xf32>, tensor<1x16x14x256xf32>) -> tensor<1x16x256xf32>
    %132 = stablehlo.constant dense<0xFF800000> : tensor<1x16x256xf32>
    %133 = stablehlo.select %11, %131, %132 : (tensor<1x16x256xi1>, tensor<1x16x256xf32>, tensor<1x16x256xf32>) -> tensor<1x16x256xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x16x256xf32>) -> tensor<1x16x256x1xf32>
    %135 = stablehlo.reshape %133 : (tensor<1x16x256xf32>) -> tensor<1x16x1x256xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2, 3] : (tensor<1x16x1x256xf32>) -> tensor<1x16x256x256xf32>
    %137 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3] : (tensor<1x16x256x1xf32>) -> tensor<1x16x256x256xf32>
    %138 = stablehlo.compare GT, %136, %137 : (tensor<1x16x256x256xf32>, tensor<1x16x256x256xf32>) -> tensor<1x16x256x256xi1>
    %139 = stablehlo.compare EQ, %136, %137 : (tensor<1x16x256x256xf32>, tensor<1x16x256x256xf32>) -> tensor<1x16x256x256xi1>
    %140 = stablehlo.reshape %6 : (tensor<256xi32>) -> tensor<256x1xi32>
    %141 = stablehlo.broadcast_in_dim %6, dims = [1] : (tensor<256xi32>) -> tensor<256x256xi32>
    %142 = stablehlo.broadcast_in_dim %140, dims = [0, 1] : (tensor<256x1xi32>) -> tensor<256x256xi32>
    %143 = stablehlo.compare LT, %141, %142 : (tensor<256x256xi32>, tensor<256x256xi32>) -> tensor<256x256xi1>
    %144 = stablehlo.broadcast_in_dim %143, dims = [2, 3] : (tensor<256x256xi1>) -> tensor<1x16x256x256xi1>
    %145 = stablehlo.and %139, %144 : tensor<1x16x256x256xi1>
    %146 = stablehlo.or %138, %145 : tensor<1x16x256x256xi1>
    %147 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [] : (tensor<f32>) -> tensor<1x16x256x256xf32>
    %149 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x256x256xf32>
    %150 = stablehlo.select %146, %148, %149 : (tensor<1x16x256x256xi1>, tensor<1x16x256x256xf32>, tensor<1x16x256x256xf32>) -> tensor<1x16x256x256xf32>
    %151 = stablehlo.reduce(%150 init: %17) applies stablehlo.add across dimensions = [3] : (tensor<1x16x256x256xf32>, tensor<f32>) -> tensor<1x16x256xf32>
    %152 = stablehlo.constant dense<1.30000000e1> : tensor<1x16x256xf32>
    %153 = stablehlo.compare LT, %151, %152 : (tensor<1x16x256xf32>, tensor<1x16x256xf32>) -> tensor<1x16x256xi1>
    %154 = stablehlo.and %153, %11 : tensor<1x16x256xi1>
    %155 = stablehlo.convert %model.layers.0.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %156 = stablehlo.dot_general %50, %155, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<80x40xf32>) -> tensor<16x80xf32>
    %157 = stablehlo.reshape %156 : (tensor<16x80xf32>) -> tensor<1x16x80xf32>  // model.layers.0.self_attn.q_b_proj
    %158 = stablehlo.reshape %157 : (tensor<1x16x80xf32>) -> tensor<1x16x4x20xf32>
    %159 = stablehlo.slice %158 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x12xf32>
    %160 = stablehlo.slice %158 [0:1, 0:16, 0:4, 12:20] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x8xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x4x2xf32>
    %162 = stablehlo.slice %161 [0:1, 0:16, 0:4, 0:4, 0:1] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %164 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x4x4x2xf32>
    %165 = stablehlo.multiply %163, %164 : tensor<1x16x4x4x2xf32>
    %166 = stablehlo.slice %161 [0:1, 0:16, 0:4, 0:4, 1:2] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %168 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x4x4x2xf32>
    %169 = stablehlo.multiply %167, %168 : tensor<1x16x4x4x2xf32>
    %170 = stablehlo.add %165, %169 : tensor<1x16x4x4x2xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x8xf32>
    %172 = stablehlo.concatenate %159, %171, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %173 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %174 = stablehlo.dot_general %30, %173, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %175 = stablehlo.reshape %174 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %176 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %178 = stablehlo.add %175, %177 : tensor<1x16x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %179 = stablehlo.slice %178 [0:1, 0:16, 0:32] : (tensor<1x16x40xf32>) -> tensor<1x16x32xf32>
    %180 = stablehlo.slice %178 [0:1, 0:16, 32:40] : (tensor<1x16x40xf32>) -> tensor<1x16x8xf32>
    %181 = stablehlo.multiply %179, %179 : tensor<1x16x32xf32>
    %182 = stablehlo.reduce(%181 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %184 = stablehlo.constant dense<3.12500000e-2> : tensor<1x16x1xf32>
    %185 = stablehlo.multiply %183, %184 : tensor<1x16x1xf32>
    %186 = stablehlo.add %185, %42 : tensor<1x16x1xf32>
    %187 = stablehlo.rsqrt %186 : tensor<1x16x1xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %189 = stablehlo.multiply %179, %188 : tensor<1x16x32xf32>
    %190 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %192 = stablehlo.multiply %189, %191 : tensor<1x16x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %193 = stablehlo.reshape %192 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %194 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %195 = stablehlo.dot_general %193, %194, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<120x32xf32>) -> tensor<16x120xf32>
    %196 = stablehlo.reshape %195 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %197 = stablehlo.reshape %196 : (tensor<1x16x120xf32>) -> tensor<1x16x4x30xf32>
    %198 = stablehlo.slice %197 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x12xf32>
    %199 = stablehlo.slice %197 [0:1, 0:16, 0:4, 12:30] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x18xf32>
    %200 = stablehlo.reshape %180 : (tensor<1x16x8xf32>) -> tensor<1x16x1x8xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x4x2xf32>
    %202 = stablehlo.slice %201 [0:1, 0:16, 0:1, 0:4, 0:1] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %204 = stablehlo.multiply %203, %67 : tensor<1x16x1x4x2xf32>
    %205 = stablehlo.slice %201 [0:1, 0:16, 0:1, 0:4, 1:2] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %207 = stablehlo.multiply %206, %72 : tensor<1x16x1x4x2xf32>
    %208 = stablehlo.add %204, %207 : tensor<1x16x1x4x2xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x8xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %211 = stablehlo.concatenate %198, %210, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %212 = stablehlo.transpose %211, dims = [0, 2, 3, 1] : (tensor<1x16x4x20xf32>) -> tensor<1x4x20x16xf32>
    %213 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %212, %117, %117, %117, %118 : (tensor<1x4x20x256xf32>, tensor<1x4x20x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %214 = stablehlo.transpose %199, dims = [0, 2, 1, 3] : (tensor<1x16x4x18xf32>) -> tensor<1x4x16x18xf32>
    %215 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %214, %117, %117, %118, %117 : (tensor<1x4x256x18xf32>, tensor<1x4x16x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %216 = stablehlo.reshape %172 : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x1x20xf32>
    %217 = stablehlo.dot_general %216, %213, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x16x1x256xf32>
    %218 = stablehlo.constant dense<2.23606795e-1> : tensor<1x4x16x1x256xf32>
    %219 = stablehlo.multiply %217, %218 : tensor<1x4x16x1x256xf32>
    %220 = stablehlo.reshape %154 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %221 = stablehlo.reshape %220 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %222 = stablehlo.constant dense<0xFF800000> : tensor<1x4x16x1x256xf32>
    %223 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x4x16x1x256xi1>
    %224 = stablehlo.select %223, %219, %222 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %225 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %226 = stablehlo.reduce(%224 init: %225) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %229 = stablehlo.subtract %224, %228 : tensor<1x4x16x1x256xf32>
    %230 = stablehlo.exponential %229 : tensor<1x4x16x1x256xf32>
    %231 = stablehlo.reduce(%230 init: %17) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %234 = stablehlo.divide %230, %233 : tensor<1x4x16x1x256xf32>
    %235 = stablehlo.dot_general %234, %215, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x16x1x18xf32>
    %236 = stablehlo.transpose %235, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x18xf32>) -> tensor<1x16x4x1x18xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x16x4x1x18xf32>) -> tensor<1x16x72xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %239 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %240 = stablehlo.dot_general %238, %239, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<64x72xf32>) -> tensor<16x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %242 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %244 = stablehlo.add %241, %243 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %245 = stablehlo.add %15, %244 : tensor<1x16x64xf32>
    %246 = stablehlo.multiply %245, %245 : tensor<1x16x64xf32>
    %247 = stablehlo.reduce(%246 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %249 = stablehlo.multiply %248, %20 : tensor<1x16x1xf32>
    %250 = stablehlo.add %249, %22 : tensor<1x16x1xf32>
    %251 = stablehlo.rsqrt %250 : tensor<1x16x1xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %253 = stablehlo.multiply %245, %252 : tensor<1x16x64xf32>
    %254 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %256 = stablehlo.multiply %253, %255 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %257 = stablehlo.reshape %256 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %258 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %259 = stablehlo.dot_general %257, %258, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %260 = stablehlo.reshape %259 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %261 = stablehlo.logistic %260 : tensor<1x16x160xf32>
    %262 = stablehlo.multiply %260, %261 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %263 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %264 = stablehlo.dot_general %257, %263, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %265 = stablehlo.reshape %264 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %266 = stablehlo.multiply %262, %265 : tensor<1x16x160xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %268 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %269 = stablehlo.dot_general %267, %268, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %270 = stablehlo.reshape %269 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %271 = stablehlo.add %245, %270 : tensor<1x16x64xf32>  // model.layers.0
    %272 = stablehlo.multiply %271, %271 : tensor<1x16x64xf32>
    %273 = stablehlo.reduce(%272 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %275 = stablehlo.multiply %274, %20 : tensor<1x16x1xf32>
    %276 = stablehlo.add %275, %22 : tensor<1x16x1xf32>
    %277 = stablehlo.rsqrt %276 : tensor<1x16x1xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %279 = stablehlo.multiply %271, %278 : tensor<1x16x64xf32>
    %280 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %282 = stablehlo.multiply %279, %281 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %283 = stablehlo.reshape %282 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %284 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %285 = stablehlo.dot_general %283, %284, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %286 = stablehlo.reshape %285 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %287 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %289 = stablehlo.add %286, %288 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_proj
    %290 = stablehlo.multiply %289, %289 : tensor<1x16x40xf32>
    %291 = stablehlo.reduce(%290 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %292 = stablehlo.reshape %291 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %293 = stablehlo.multiply %292, %40 : tensor<1x16x1xf32>
    %294 = stablehlo.add %293, %42 : tensor<1x16x1xf32>
    %295 = stablehlo.rsqrt %294 : tensor<1x16x1xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %297 = stablehlo.multiply %289, %296 : tensor<1x16x40xf32>
    %298 = stablehlo.convert %model.layers.1.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %300 = stablehlo.multiply %297, %299 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_layernorm
    %301 = stablehlo.reshape %300 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %302 = stablehlo.convert %model.layers.1.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %303 = stablehlo.dot_general %301, %302, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<80x40xf32>) -> tensor<16x80xf32>
    %304 = stablehlo.reshape %303 : (tensor<16x80xf32>) -> tensor<1x16x80xf32>  // model.layers.1.self_attn.q_b_proj
    %305 = stablehlo.reshape %304 : (tensor<1x16x80xf32>) -> tensor<1x16x4x20xf32>
    %306 = stablehlo.slice %305 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x12xf32>
    %307 = stablehlo.slice %305 [0:1, 0:16, 0:4, 12:20] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x8xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x4x2xf32>
    %309 = stablehlo.slice %308 [0:1, 0:16, 0:4, 0:4, 0:1] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %311 = stablehlo.multiply %310, %164 : tensor<1x16x4x4x2xf32>
    %312 = stablehlo.slice %308 [0:1, 0:16, 0:4, 0:4, 1:2] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %313 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %314 = stablehlo.multiply %313, %168 : tensor<1x16x4x4x2xf32>
    %315 = stablehlo.add %311, %314 : tensor<1x16x4x4x2xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x8xf32>
    %317 = stablehlo.concatenate %306, %316, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %318 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %319 = stablehlo.dot_general %283, %318, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %320 = stablehlo.reshape %319 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %321 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %323 = stablehlo.add %320, %322 : tensor<1x16x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %324 = stablehlo.slice %323 [0:1, 0:16, 0:32] : (tensor<1x16x40xf32>) -> tensor<1x16x32xf32>
    %325 = stablehlo.slice %323 [0:1, 0:16, 32:40] : (tensor<1x16x40xf32>) -> tensor<1x16x8xf32>
    %326 = stablehlo.multiply %324, %324 : tensor<1x16x32xf32>
    %327 = stablehlo.reduce(%326 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %329 = stablehlo.multiply %328, %184 : tensor<1x16x1xf32>
    %330 = stablehlo.add %329, %42 : tensor<1x16x1xf32>
    %331 = stablehlo.rsqrt %330 : tensor<1x16x1xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %333 = stablehlo.multiply %324, %332 : tensor<1x16x32xf32>
    %334 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %336 = stablehlo.multiply %333, %335 : tensor<1x16x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %337 = stablehlo.reshape %336 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %338 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %339 = stablehlo.dot_general %337, %338, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<120x32xf32>) -> tensor<16x120xf32>
    %340 = stablehlo.reshape %339 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %341 = stablehlo.reshape %340 : (tensor<1x16x120xf32>) -> tensor<1x16x4x30xf32>
    %342 = stablehlo.slice %341 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x12xf32>
    %343 = stablehlo.slice %341 [0:1, 0:16, 0:4, 12:30] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x18xf32>
    %344 = stablehlo.reshape %325 : (tensor<1x16x8xf32>) -> tensor<1x16x1x8xf32>
    %345 = stablehlo.reshape %344 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x4x2xf32>
    %346 = stablehlo.slice %345 [0:1, 0:16, 0:1, 0:4, 0:1] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %348 = stablehlo.multiply %347, %67 : tensor<1x16x1x4x2xf32>
    %349 = stablehlo.slice %345 [0:1, 0:16, 0:1, 0:4, 1:2] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %351 = stablehlo.multiply %350, %72 : tensor<1x16x1x4x2xf32>
    %352 = stablehlo.add %348, %351 : tensor<1x16x1x4x2xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x8xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %355 = stablehlo.concatenate %342, %354, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %356 = stablehlo.transpose %355, dims = [0, 2, 3, 1] : (tensor<1x16x4x20xf32>) -> tensor<1x4x20x16xf32>
    %357 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %356, %117, %117, %117, %118 : (tensor<1x4x20x256xf32>, tensor<1x4x20x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %358 = stablehlo.transpose %343, dims = [0, 2, 1, 3] : (tensor<1x16x4x18xf32>) -> tensor<1x4x16x18xf32>
    %359 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %358, %117, %117, %118, %117 : (tensor<1x4x256x18xf32>, tensor<1x4x16x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %360 = stablehlo.reshape %317 : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x1x20xf32>
    %361 = stablehlo.dot_general %360, %357, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x16x1x256xf32>
    %362 = stablehlo.multiply %361, %218 : tensor<1x4x16x1x256xf32>
    %363 = stablehlo.select %223, %362, %222 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %364 = stablehlo.reduce(%363 init: %225) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %365 = stablehlo.reshape %364 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %367 = stablehlo.subtract %363, %366 : tensor<1x4x16x1x256xf32>
    %368 = stablehlo.exponential %367 : tensor<1x4x16x1x256xf32>
    %369 = stablehlo.reduce(%368 init: %17) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %371 = stablehlo.broadcast_in_dim %370, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %372 = stablehlo.divide %368, %371 : tensor<1x4x16x1x256xf32>
    %373 = stablehlo.dot_general %372, %359, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x16x1x18xf32>
    %374 = stablehlo.transpose %373, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x18xf32>) -> tensor<1x16x4x1x18xf32>
    %375 = stablehlo.reshape %374 : (tensor<1x16x4x1x18xf32>) -> tensor<1x16x72xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %377 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %378 = stablehlo.dot_general %376, %377, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<64x72xf32>) -> tensor<16x64xf32>
    %379 = stablehlo.reshape %378 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %380 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %382 = stablehlo.add %379, %381 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %383 = stablehlo.add %271, %382 : tensor<1x16x64xf32>
    %384 = stablehlo.multiply %383, %383 : tensor<1x16x64xf32>
    %385 = stablehlo.reduce(%384 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %387 = stablehlo.multiply %386, %20 : tensor<1x16x1xf32>
    %388 = stablehlo.add %387, %22 : tensor<1x16x1xf32>
    %389 = stablehlo.rsqrt %388 : tensor<1x16x1xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %391 = stablehlo.multiply %383, %390 : tensor<1x16x64xf32>
    %392 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %394 = stablehlo.multiply %391, %393 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %395 = stablehlo.reshape %394 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %396 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %397 = stablehlo.dot_general %395, %396, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %398 = stablehlo.reshape %397 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.1.mlp.gate
    %399 = stablehlo.logistic %398 : tensor<1x16x6xf32>
    %400 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %401 = stablehlo.broadcast_in_dim %400, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %402 = stablehlo.add %399, %401 : tensor<1x16x6xf32>
    %403 = stablehlo.reshape %402 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %404 = stablehlo.reshape %402 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %405 = stablehlo.iota dim = 0 : tensor<6xi32>
    %406 = stablehlo.broadcast_in_dim %404, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %407 = stablehlo.broadcast_in_dim %403, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %408 = stablehlo.compare GT, %406, %407 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %409 = stablehlo.compare EQ, %406, %407 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %410 = stablehlo.reshape %405 : (tensor<6xi32>) -> tensor<6x1xi32>
    %411 = stablehlo.broadcast_in_dim %405, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %412 = stablehlo.broadcast_in_dim %410, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %413 = stablehlo.compare LT, %411, %412 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %414 = stablehlo.broadcast_in_dim %413, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %415 = stablehlo.and %409, %414 : tensor<1x16x6x6xi1>
    %416 = stablehlo.or %408, %415 : tensor<1x16x6x6xi1>
    %417 = stablehlo.broadcast_in_dim %147, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %418 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %419 = stablehlo.select %416, %417, %418 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %420 = stablehlo.reduce(%419 init: %17) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %421 = stablehlo.reshape %420 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %422 = stablehlo.iota dim = 0 : tensor<3xi32>
    %423 = stablehlo.convert %422 : (tensor<3xi32>) -> tensor<3xf32>
    %424 = stablehlo.reshape %423 : (tensor<3xf32>) -> tensor<3x1xf32>
    %425 = stablehlo.broadcast_in_dim %421, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %426 = stablehlo.broadcast_in_dim %424, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x6xf32>
    %427 = stablehlo.compare EQ, %425, %426 : (tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xi1>
    %428 = stablehlo.convert %405 : (tensor<6xi32>) -> tensor<6xf32>
    %429 = stablehlo.broadcast_in_dim %428, dims = [3] : (tensor<6xf32>) -> tensor<1x16x3x6xf32>
    %430 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x6xf32>
    %431 = stablehlo.select %427, %429, %430 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %432 = stablehlo.reduce(%431 init: %225) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %433 = stablehlo.reshape %432 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %434 = stablehlo.reshape %399 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %436 = stablehlo.select %427, %435, %430 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %437 = stablehlo.reduce(%436 init: %17) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %438 = stablehlo.reshape %433 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %439 = stablehlo.convert %438 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %440 = stablehlo.reduce(%437 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %441 = stablehlo.reshape %440 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %442 = stablehlo.constant dense<9.99999968e-21> : tensor<1x16x1xf32>
    %443 = stablehlo.add %441, %442 : tensor<1x16x1xf32>
    %444 = stablehlo.broadcast_in_dim %443, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %445 = stablehlo.divide %437, %444 : tensor<1x16x3xf32>
    %446 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x3xf32>
    %447 = stablehlo.multiply %445, %446 : tensor<1x16x3xf32>
    %448 = stablehlo.reshape %394 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %449 = stablehlo.broadcast_in_dim %448, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %450 = stablehlo.reshape %449 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %451 = stablehlo.reshape %439 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %452 = stablehlo.reshape %451 : (tensor<48xi32>) -> tensor<48x1xi32>
    %453 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %452) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %454 = stablehlo.optimization_barrier %453 : tensor<48x24x64xbf16>
    %455 = stablehlo.convert %454 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %456 = stablehlo.dot_general %450, %455, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %457 = stablehlo.reshape %456 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %458 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %452) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %459 = stablehlo.optimization_barrier %458 : tensor<48x24x64xbf16>
    %460 = stablehlo.convert %459 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %461 = stablehlo.dot_general %450, %460, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %462 = stablehlo.reshape %461 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %463 = stablehlo.logistic %457 : tensor<1x16x3x24xf32>
    %464 = stablehlo.multiply %457, %463 : tensor<1x16x3x24xf32>
    %465 = stablehlo.multiply %464, %462 : tensor<1x16x3x24xf32>
    %466 = stablehlo.reshape %465 : (tensor<1x16x3x24xf32>) -> tensor<48x24xf32>
    %467 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %452) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<48x1xi32>) -> tensor<48x64x24xbf16>
    %468 = stablehlo.optimization_barrier %467 : tensor<48x64x24xbf16>
    %469 = stablehlo.convert %468 : (tensor<48x64x24xbf16>) -> tensor<48x64x24xf32>
    %470 = stablehlo.dot_general %466, %469, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x24xf32>, tensor<48x64x24xf32>) -> tensor<48x64xf32>
    %471 = stablehlo.reshape %470 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %472 = stablehlo.reshape %447 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %473 = stablehlo.broadcast_in_dim %472, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %474 = stablehlo.multiply %471, %473 : tensor<1x16x3x64xf32>
    %475 = stablehlo.reduce(%474 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %476 = stablehlo.reshape %475 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %477 = stablehlo.reshape %476 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %478 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %479 = stablehlo.dot_general %395, %478, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %480 = stablehlo.reshape %479 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %481 = stablehlo.logistic %480 : tensor<1x16x48xf32>
    %482 = stablehlo.multiply %480, %481 : tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %483 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %484 = stablehlo.dot_general %395, %483, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %485 = stablehlo.reshape %484 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %486 = stablehlo.multiply %482, %485 : tensor<1x16x48xf32>
    %487 = stablehlo.reshape %486 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %488 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %489 = stablehlo.dot_general %487, %488, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %490 = stablehlo.reshape %489 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %491 = stablehlo.add %477, %490 : tensor<1x16x64xf32>
    %492 = stablehlo.add %383, %491 : tensor<1x16x64xf32>  // model.layers.1
    %493 = stablehlo.multiply %492, %492 : tensor<1x16x64xf32>
    %494 = stablehlo.reduce(%493 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %495 = stablehlo.reshape %494 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %496 = stablehlo.multiply %495, %20 : tensor<1x16x1xf32>
    %497 = stablehlo.add %496, %22 : tensor<1x16x1xf32>
    %498 = stablehlo.rsqrt %497 : tensor<1x16x1xf32>
    %499 = stablehlo.broadcast_in_dim %498, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %500 = stablehlo.multiply %492, %499 : tensor<1x16x64xf32>
    %501 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %502 = stablehlo.broadcast_in_dim %501, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %503 = stablehlo.multiply %500, %502 : tensor<1x16x64xf32>  // model.norm
    %504 = stablehlo.reshape %503 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %505 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %506 = stablehlo.dot_general %504, %505, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %507 = stablehlo.reshape %506 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %507, %119, %213, %215, %357, %359 : tensor<1x16x311xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>
  }
}
