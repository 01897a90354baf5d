module {
  func.func @main(
    %start: tensor<1xi32>,
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>) {
    %0 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %1 = stablehlo.iota dim = 0 : tensor<1xi32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %3 = stablehlo.add %0, %2 : tensor<1x1xi32>
    %4 = stablehlo.reshape %3 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %5 = stablehlo.iota dim = 0 : tensor<256xi32>
    %6 = stablehlo.broadcast_in_dim %4, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %7 = stablehlo.broadcast_in_dim %5, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %8 = stablehlo.subtract %6, %7 : tensor<1x1x256xi32>
    %9 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %10 = stablehlo.compare GE, %8, %9 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %11 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %12 = stablehlo.reshape %11 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %13 = stablehlo.convert %12 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %14 = stablehlo.multiply %13, %13 : tensor<1x1x64xf32>
    %15 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %16 = stablehlo.reduce(%14 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %17 = stablehlo.reshape %16 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %18 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %19 = stablehlo.multiply %17, %18 : tensor<1x1x1xf32>
    %20 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %21 = stablehlo.add %19, %20 : tensor<1x1x1xf32>
    %22 = stablehlo.rsqrt %21 : tensor<1x1x1xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %24 = stablehlo.multiply %13, %23 : tensor<1x1x64xf32>
    %25 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %27 = stablehlo.multiply %24, %26 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %28 = stablehlo.reshape %27 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %30 = stablehlo.dot_general %29, %28, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %31 = stablehlo.transpose %30, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %32 = stablehlo.reshape %31 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %35 = stablehlo.add %32, %34 : tensor<1x1x40xf32>  // model.layers.0.self_attn.q_a_proj
    %36 = stablehlo.multiply %35, %35 : tensor<1x1x40xf32>
    %37 = stablehlo.reduce(%36 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %38 = stablehlo.reshape %37 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %39 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x1xf32>
    %40 = stablehlo.multiply %38, %39 : tensor<1x1x1xf32>
    %41 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x1xf32>
    %42 = stablehlo.add %40, %41 : tensor<1x1x1xf32>
    %43 = stablehlo.rsqrt %42 : tensor<1x1x1xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %45 = stablehlo.multiply %35, %44 : tensor<1x1x40xf32>
    %46 = stablehlo.convert %model.layers.0.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %48 = stablehlo.multiply %45, %47 : tensor<1x1x40xf32>  // model.layers.0.self_attn.q_a_layernorm
    %49 = stablehlo.reshape %48 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %50 = stablehlo.convert %model.layers.0.self_attn.indexer.wq_b.weight : (tensor<224x40xbf16>) -> tensor<224x40xf32>
    %51 = stablehlo.dot_general %50, %49, contracting_dims = [1] x [1] : (tensor<224x40xf32>, tensor<1x40xf32>) -> tensor<224x1xf32>
    %52 = stablehlo.transpose %51, dims = [1, 0] : (tensor<224x1xf32>) -> tensor<1x224xf32>
    %53 = stablehlo.reshape %52 : (tensor<1x224xf32>) -> tensor<1x1x224xf32>  // model.layers.0.self_attn.indexer.wq_b
    %54 = stablehlo.reshape %53 : (tensor<1x1x224xf32>) -> tensor<1x1x14x16xf32>
    %55 = "stablehlo.gather"(%rope, %3) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<1x1xi32>) -> tensor<1x2x4xf32>
    %56 = stablehlo.reshape %55 : (tensor<1x2x4xf32>) -> tensor<1x1x2x4xf32>
    %57 = stablehlo.slice %56 [0:1, 0:1, 1:2, 0:4] : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x4xf32>
    %58 = stablehlo.negate %57 : tensor<1x1x1x4xf32>
    %59 = stablehlo.slice %56 [0:1, 0:1, 0:1, 0:4] : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x4xf32>
    %60 = stablehlo.concatenate %58, %59, dim = 2 : (tensor<1x1x1x4xf32>, tensor<1x1x1x4xf32>) -> tensor<1x1x2x4xf32>
    %61 = stablehlo.slice %54 [0:1, 0:1, 0:14, 0:8] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x8xf32>
    %62 = stablehlo.reshape %61 : (tensor<1x1x14x8xf32>) -> tensor<1x1x14x4x2xf32>
    %63 = stablehlo.transpose %56, dims = [0, 1, 3, 2] : (tensor<1x1x2x4xf32>) -> tensor<1x1x4x2xf32>
    %64 = stablehlo.transpose %60, dims = [0, 1, 3, 2] : (tensor<1x1x2x4xf32>) -> tensor<1x1x4x2xf32>
    %65 = stablehlo.slice %62 [0:1, 0:1, 0:14, 0:4, 0:1] : (tensor<1x1x14x4x2xf32>) -> tensor<1x1x14x4x1xf32>
    %66 = stablehlo.reshape %63 : (tensor<1x1x4x2xf32>) -> tensor<1x1x1x4x2xf32>
    %67 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x4x1xf32>) -> tensor<1x1x14x4x2xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x14x4x2xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x1x14x4x2xf32>
    %70 = stablehlo.slice %62 [0:1, 0:1, 0:14, 0:4, 1:2] : (tensor<1x1x14x4x2xf32>) -> tensor<1x1x14x4x1xf32>
    %71 = stablehlo.reshape %64 : (tensor<1x1x4x2xf32>) -> tensor<1x1x1x4x2xf32>
    %72 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x1x14x4x1xf32>) -> tensor<1x1x14x4x2xf32>
    %73 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x14x4x2xf32>
    %74 = stablehlo.multiply %72, %73 : tensor<1x1x14x4x2xf32>
    %75 = stablehlo.add %69, %74 : tensor<1x1x14x4x2xf32>
    %76 = stablehlo.reshape %75 : (tensor<1x1x14x4x2xf32>) -> tensor<1x1x14x8xf32>
    %77 = stablehlo.slice %54 [0:1, 0:1, 0:14, 8:16] : (tensor<1x1x14x16xf32>) -> tensor<1x1x14x8xf32>
    %78 = stablehlo.concatenate %76, %77, dim = 3 : (tensor<1x1x14x8xf32>, tensor<1x1x14x8xf32>) -> tensor<1x1x14x16xf32>
    %79 = stablehlo.convert %model.layers.0.self_attn.indexer.wk.weight : (tensor<16x64xbf16>) -> tensor<16x64xf32>
    %80 = stablehlo.dot_general %79, %28, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<1x64xf32>) -> tensor<16x1xf32>
    %81 = stablehlo.transpose %80, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>  // model.layers.0.self_attn.indexer.wk
    %83 = stablehlo.reduce(%82 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x16xf32>, tensor<f32>) -> tensor<1x1xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %85 = stablehlo.constant dense<6.25000000e-2> : tensor<1x1x1xf32>
    %86 = stablehlo.multiply %84, %85 : tensor<1x1x1xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x16xf32>
    %88 = stablehlo.subtract %82, %87 : tensor<1x1x16xf32>
    %89 = stablehlo.multiply %88, %88 : tensor<1x1x16xf32>
    %90 = stablehlo.reduce(%89 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x16xf32>, tensor<f32>) -> tensor<1x1xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %92 = stablehlo.multiply %91, %85 : tensor<1x1x1xf32>
    %93 = stablehlo.add %92, %41 : tensor<1x1x1xf32>
    %94 = stablehlo.rsqrt %93 : tensor<1x1x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x16xf32>
    %96 = stablehlo.multiply %88, %95 : tensor<1x1x16xf32>
    %97 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.weight : (tensor<16xbf16>) -> tensor<16xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %99 = stablehlo.multiply %96, %98 : tensor<1x1x16xf32>
    %100 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.bias : (tensor<16xbf16>) -> tensor<16xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [2] : (tensor<16xf32>) -> tensor<1x1x16xf32>
    %102 = stablehlo.add %99, %101 : tensor<1x1x16xf32>  // model.layers.0.self_attn.indexer.k_norm
    %103 = stablehlo.reshape %102 : (tensor<1x1x16xf32>) -> tensor<1x1x1x16xf32>
    %104 = stablehlo.slice %103 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x1x16xf32>) -> tensor<1x1x1x8xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x4x2xf32>
    %106 = stablehlo.slice %105 [0:1, 0:1, 0:1, 0:4, 0:1] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %108 = stablehlo.multiply %107, %66 : tensor<1x1x1x4x2xf32>
    %109 = stablehlo.slice %105 [0:1, 0:1, 0:1, 0:4, 1:2] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %111 = stablehlo.multiply %110, %71 : tensor<1x1x1x4x2xf32>
    %112 = stablehlo.add %108, %111 : tensor<1x1x1x4x2xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x8xf32>
    %114 = stablehlo.slice %103 [0:1, 0:1, 0:1, 8:16] : (tensor<1x1x1x16xf32>) -> tensor<1x1x1x8xf32>
    %115 = stablehlo.concatenate %113, %114, dim = 3 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x1x16xf32>
    %116 = stablehlo.transpose %115, dims = [0, 2, 3, 1] : (tensor<1x1x1x16xf32>) -> tensor<1x1x16x1xf32>
    %117 = stablehlo.constant dense<0> : tensor<i32>
    %118 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %119 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.indexer.index_keys, %116, %117, %117, %117, %118 : (tensor<1x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x16x256xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x1x16x256xf32>) -> tensor<1x16x256xf32>
    %121 = stablehlo.dot_general %78, %120, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<1x1x14x16xf32>, tensor<1x16x256xf32>) -> tensor<1x1x14x256xf32>
    %122 = stablehlo.constant dense<2.50000000e-1> : tensor<1x1x14x256xf32>
    %123 = stablehlo.multiply %121, %122 : tensor<1x1x14x256xf32>
    %124 = stablehlo.convert %model.layers.0.self_attn.indexer.weights_proj.weight : (tensor<14x64xbf16>) -> tensor<14x64xf32>
    %125 = stablehlo.dot_general %124, %28, contracting_dims = [1] x [1] : (tensor<14x64xf32>, tensor<1x64xf32>) -> tensor<14x1xf32>
    %126 = stablehlo.transpose %125, dims = [1, 0] : (tensor<14x1xf32>) -> tensor<1x14xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x14xf32>) -> tensor<1x1x14xf32>  // model.layers.0.self_attn.indexer.weights_proj
    %128 = stablehlo.constant dense<2.67261237e-1> : tensor<1x1x14xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<1x1x14xf32>
    %130 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x14x256xf32>
    %131 = stablehlo.maximum %123, %130 : tensor<1x1x14x256xf32>
    %132 = stablehlo.dot_general %129, %131, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x1x14xf32>, tensor<1x1x14x256xf32>) -> tensor<1x1x256xf32>
    %133 = stablehlo.constant dense<0xFF800000> : tensor<1x1x256xf32>
    %134 = stablehlo.select %10, %132, %133 : (tensor<1x1x256xi1>, tensor<1x1x256xf32>, tensor<1x1x256xf32>) -> tensor<1x1x256xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x1x256xf32>) -> tensor<1x1x256x1xf32>
    %136 = stablehlo.reshape %134 : (tensor<1x1x256xf32>) -> tensor<1x1x1x256xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xf32>) -> tensor<1x1x256x256xf32>
    %138 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2, 3] : (tensor<1x1x256x1xf32>) -> tensor<1x1x256x256xf32>
    %139 = stablehlo.compare GT, %137, %138 : (tensor<1x1x256x256xf32>, tensor<1x1x256x256xf32>) -> tensor<1x1x256x256xi1>
    %140 = stablehlo.compare EQ, %137, %138 : (tensor<1x1x256x256xf32>, tensor<1x1x256x256xf32>) -> tensor<1x1x256x256xi1>
    %141 = stablehlo.reshape %5 : (tensor<256xi32>) -> tensor<256x1xi32>
    %142 = stablehlo.broadcast_in_dim %5, dims = [1] : (tensor<256xi32>) -> tensor<256x256xi32>
    %143 = stablehlo.broadcast_in_dim %141, dims = [0, 1] : (tensor<256x1xi32>) -> tensor<256x256xi32>
    %144 = stablehlo.compare LT, %142, %143 : (tensor<256x256xi32>, tensor<256x256xi32>) -> tensor<256x256xi1>
    %145 = stablehlo.broadcast_in_dim %144, dims = [2, 3] : (tensor<256x256xi1>) -> tensor<1x1x256x256xi1>
    %146 = stablehlo.and %140, %145 : tensor<1x1x256x256xi1>
    %147 = stablehlo.or %139, %146 : tensor<1x1x256x256xi1>
    %148 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [] : (tensor<f32>) -> tensor<1x1x256x256xf32>
    %150 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x256x256xf32>
    %151 = stablehlo.select %147, %149, %150 : (tensor<1x1x256x256xi1>, tensor<1x1x256x256xf32>, tensor<1x1x256x256xf32>) -> tensor<1x1x256x256xf32>
    %152 = stablehlo.reduce(%151 init: %15) applies stablehlo.add across dimensions = [3] : (tensor<1x1x256x256xf32>, tensor<f32>) -> tensor<1x1x256xf32>
    %153 = stablehlo.constant dense<1.30000000e1> : tensor<1x1x256xf32>
    %154 = stablehlo.compare LT, %152, %153 : (tensor<1x1x256xf32>, tensor<1x1x256xf32>) -> tensor<1x1x256xi1>
    %155 = stablehlo.and %154, %10 : tensor<1x1x256xi1>
    %156 = stablehlo.convert %model.layers.0.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %157 = stablehlo.dot_general %156, %49, contracting_dims = [1] x [1] : (tensor<80x40xf32>, tensor<1x40xf32>) -> tensor<80x1xf32>
    %158 = stablehlo.transpose %157, dims = [1, 0] : (tensor<80x1xf32>) -> tensor<1x80xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x80xf32>) -> tensor<1x1x80xf32>  // model.layers.0.self_attn.q_b_proj
    %160 = stablehlo.reshape %159 : (tensor<1x1x80xf32>) -> tensor<1x1x4x20xf32>
    %161 = stablehlo.slice %160 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x12xf32>
    %162 = stablehlo.slice %160 [0:1, 0:1, 0:4, 12:20] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x8xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x4x2xf32>
    %164 = stablehlo.slice %163 [0:1, 0:1, 0:4, 0:4, 0:1] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %166 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x4x4x2xf32>
    %167 = stablehlo.multiply %165, %166 : tensor<1x1x4x4x2xf32>
    %168 = stablehlo.slice %163 [0:1, 0:1, 0:4, 0:4, 1:2] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %170 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x4x4x2xf32>
    %171 = stablehlo.multiply %169, %170 : tensor<1x1x4x4x2xf32>
    %172 = stablehlo.add %167, %171 : tensor<1x1x4x4x2xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x8xf32>
    %174 = stablehlo.concatenate %161, %173, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %175 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %176 = stablehlo.dot_general %175, %28, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %177 = stablehlo.transpose %176, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %179 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %181 = stablehlo.add %178, %180 : tensor<1x1x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %182 = stablehlo.slice %181 [0:1, 0:1, 0:32] : (tensor<1x1x40xf32>) -> tensor<1x1x32xf32>
    %183 = stablehlo.slice %181 [0:1, 0:1, 32:40] : (tensor<1x1x40xf32>) -> tensor<1x1x8xf32>
    %184 = stablehlo.multiply %182, %182 : tensor<1x1x32xf32>
    %185 = stablehlo.reduce(%184 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %187 = stablehlo.constant dense<3.12500000e-2> : tensor<1x1x1xf32>
    %188 = stablehlo.multiply %186, %187 : tensor<1x1x1xf32>
    %189 = stablehlo.add %188, %41 : tensor<1x1x1xf32>
    %190 = stablehlo.rsqrt %189 : tensor<1x1x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %192 = stablehlo.multiply %182, %191 : tensor<1x1x32xf32>
    %193 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %195 = stablehlo.multiply %192, %194 : tensor<1x1x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %196 = stablehlo.reshape %195 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %197 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %198 = stablehlo.dot_general %197, %196, contracting_dims = [1] x [1] : (tensor<120x32xf32>, tensor<1x32xf32>) -> tensor<120x1xf32>
    %199 = stablehlo.transpose %198, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %201 = stablehlo.reshape %200 : (tensor<1x1x120xf32>) -> tensor<1x1x4x30xf32>
    %202 = stablehlo.slice %201 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x12xf32>
    %203 = stablehlo.slice %201 [0:1, 0:1, 0:4, 12:30] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x18xf32>
    %204 = stablehlo.reshape %183 : (tensor<1x1x8xf32>) -> tensor<1x1x1x8xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x4x2xf32>
    %206 = stablehlo.slice %205 [0:1, 0:1, 0:1, 0:4, 0:1] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %208 = stablehlo.multiply %207, %66 : tensor<1x1x1x4x2xf32>
    %209 = stablehlo.slice %205 [0:1, 0:1, 0:1, 0:4, 1:2] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %211 = stablehlo.multiply %210, %71 : tensor<1x1x1x4x2xf32>
    %212 = stablehlo.add %208, %211 : tensor<1x1x1x4x2xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x8xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %215 = stablehlo.concatenate %202, %214, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %216 = stablehlo.transpose %215, dims = [0, 2, 3, 1] : (tensor<1x1x4x20xf32>) -> tensor<1x4x20x1xf32>
    %217 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %216, %117, %117, %117, %118 : (tensor<1x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %218 = stablehlo.transpose %203, dims = [0, 2, 1, 3] : (tensor<1x1x4x18xf32>) -> tensor<1x4x1x18xf32>
    %219 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %218, %117, %117, %118, %117 : (tensor<1x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %220 = stablehlo.reshape %174 : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x1x20xf32>
    %221 = stablehlo.dot_general %220, %217, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x1x1x256xf32>
    %222 = stablehlo.constant dense<2.23606795e-1> : tensor<1x4x1x1x256xf32>
    %223 = stablehlo.multiply %221, %222 : tensor<1x4x1x1x256xf32>
    %224 = stablehlo.reshape %155 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %225 = stablehlo.reshape %224 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %226 = stablehlo.constant dense<0xFF800000> : tensor<1x4x1x1x256xf32>
    %227 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x4x1x1x256xi1>
    %228 = stablehlo.select %227, %223, %226 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %229 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %230 = stablehlo.reduce(%228 init: %229) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %233 = stablehlo.subtract %228, %232 : tensor<1x4x1x1x256xf32>
    %234 = stablehlo.exponential %233 : tensor<1x4x1x1x256xf32>
    %235 = stablehlo.reduce(%234 init: %15) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %238 = stablehlo.divide %234, %237 : tensor<1x4x1x1x256xf32>
    %239 = stablehlo.dot_general %238, %219, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x1x1x18xf32>
    %240 = stablehlo.transpose %239, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x18xf32>) -> tensor<1x1x4x1x18xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x1x4x1x18xf32>) -> tensor<1x1x72xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %243 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %244 = stablehlo.dot_general %243, %242, contracting_dims = [1] x [1] : (tensor<64x72xf32>, tensor<1x72xf32>) -> tensor<64x1xf32>
    %245 = stablehlo.transpose %244, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %247 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %249 = stablehlo.add %246, %248 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %250 = stablehlo.add %13, %249 : tensor<1x1x64xf32>
    %251 = stablehlo.multiply %250, %250 : tensor<1x1x64xf32>
    %252 = stablehlo.reduce(%251 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %254 = stablehlo.multiply %253, %18 : tensor<1x1x1xf32>
    %255 = stablehlo.add %254, %20 : tensor<1x1x1xf32>
    %256 = stablehlo.rsqrt %255 : tensor<1x1x1xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %258 = stablehlo.multiply %250, %257 : tensor<1x1x64xf32>
    %259 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %261 = stablehlo.multiply %258, %260 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %262 = stablehlo.reshape %261 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %263 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %264 = stablehlo.dot_general %263, %262, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %265 = stablehlo.transpose %264, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %267 = stablehlo.logistic %266 : tensor<1x1x160xf32>
    %268 = stablehlo.multiply %266, %267 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %269 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %270 = stablehlo.dot_general %269, %262, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %271 = stablehlo.transpose %270, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %273 = stablehlo.multiply %268, %272 : tensor<1x1x160xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %275 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %276 = stablehlo.dot_general %275, %274, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %277 = stablehlo.transpose %276, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %279 = stablehlo.add %250, %278 : tensor<1x1x64xf32>  // model.layers.0
    %280 = stablehlo.multiply %279, %279 : tensor<1x1x64xf32>
    %281 = stablehlo.reduce(%280 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %282 = stablehlo.reshape %281 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %283 = stablehlo.multiply %282, %18 : tensor<1x1x1xf32>
    %284 = stablehlo.add %283, %20 : tensor<1x1x1xf32>
    %285 = stablehlo.rsqrt %284 : tensor<1x1x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %287 = stablehlo.multiply %279, %286 : tensor<1x1x64xf32>
    %288 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %290 = stablehlo.multiply %287, %289 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %291 = stablehlo.reshape %290 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %292 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %293 = stablehlo.dot_general %292, %291, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %294 = stablehlo.transpose %293, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %296 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %298 = stablehlo.add %295, %297 : tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %299 = stablehlo.multiply %298, %298 : tensor<1x1x40xf32>
    %300 = stablehlo.reduce(%299 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %302 = stablehlo.multiply %301, %39 : tensor<1x1x1xf32>
    %303 = stablehlo.add %302, %41 : tensor<1x1x1xf32>
    %304 = stablehlo.rsqrt %303 : tensor<1x1x1xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %306 = stablehlo.multiply %298, %305 : tensor<1x1x40xf32>
    %307 = stablehlo.convert %model.layers.1.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %309 = stablehlo.multiply %306, %308 : tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_layernorm
    %310 = stablehlo.reshape %309 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %311 = stablehlo.convert %model.layers.1.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %312 = stablehlo.dot_general %311, %310, contracting_dims = [1] x [1] : (tensor<80x40xf32>, tensor<1x40xf32>) -> tensor<80x1xf32>
    %313 = stablehlo.transpose %312, dims = [1, 0] : (tensor<80x1xf32>) -> tensor<1x80xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x80xf32>) -> tensor<1x1x80xf32>  // model.layers.1.self_attn.q_b_proj
    %315 = stablehlo.reshape %314 : (tensor<1x1x80xf32>) -> tensor<1x1x4x20xf32>
    %316 = stablehlo.slice %315 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x12xf32>
    %317 = stablehlo.slice %315 [0:1, 0:1, 0:4, 12:20] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x8xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x4x2xf32>
    %319 = stablehlo.slice %318 [0:1, 0:1, 0:4, 0:4, 0:1] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %321 = stablehlo.multiply %320, %166 : tensor<1x1x4x4x2xf32>
    %322 = stablehlo.slice %318 [0:1, 0:1, 0:4, 0:4, 1:2] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %324 = stablehlo.multiply %323, %170 : tensor<1x1x4x4x2xf32>
    %325 = stablehlo.add %321, %324 : tensor<1x1x4x4x2xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x8xf32>
    %327 = stablehlo.concatenate %316, %326, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %328 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %329 = stablehlo.dot_general %328, %291, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %330 = stablehlo.transpose %329, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %332 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %334 = stablehlo.add %331, %333 : tensor<1x1x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %335 = stablehlo.slice %334 [0:1, 0:1, 0:32] : (tensor<1x1x40xf32>) -> tensor<1x1x32xf32>
    %336 = stablehlo.slice %334 [0:1, 0:1, 32:40] : (tensor<1x1x40xf32>) -> tensor<1x1x8xf32>
    %337 = stablehlo.multiply %335, %335 : tensor<1x1x32xf32>
    %338 = stablehlo.reduce(%337 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %340 = stablehlo.multiply %339, %187 : tensor<1x1x1xf32>
    %341 = stablehlo.add %340, %41 : tensor<1x1x1xf32>
    %342 = stablehlo.rsqrt %341 : tensor<1x1x1xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %344 = stablehlo.multiply %335, %343 : tensor<1x1x32xf32>
    %345 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %347 = stablehlo.multiply %344, %346 : tensor<1x1x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %348 = stablehlo.reshape %347 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %349 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %350 = stablehlo.dot_general %349, %348, contracting_dims = [1] x [1] : (tensor<120x32xf32>, tensor<1x32xf32>) -> tensor<120x1xf32>
    %351 = stablehlo.transpose %350, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %353 = stablehlo.reshape %352 : (tensor<1x1x120xf32>) -> tensor<1x1x4x30xf32>
    %354 = stablehlo.slice %353 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x12xf32>
    %355 = stablehlo.slice %353 [0:1, 0:1, 0:4, 12:30] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x18xf32>
    %356 = stablehlo.reshape %336 : (tensor<1x1x8xf32>) -> tensor<1x1x1x8xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x4x2xf32>
    %358 = stablehlo.slice %357 [0:1, 0:1, 0:1, 0:4, 0:1] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %360 = stablehlo.multiply %359, %66 : tensor<1x1x1x4x2xf32>
    %361 = stablehlo.slice %357 [0:1, 0:1, 0:1, 0:4, 1:2] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %363 = stablehlo.multiply %362, %71 : tensor<1x1x1x4x2xf32>
    %364 = stablehlo.add %360, %363 : tensor<1x1x1x4x2xf32>
    %365 = stablehlo.reshape %364 : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x8xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %367 = stablehlo.concatenate %354, %366, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %368 = stablehlo.transpose %367, dims = [0, 2, 3, 1] : (tensor<1x1x4x20xf32>) -> tensor<1x4x20x1xf32>
    %369 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %368, %117, %117, %117, %118 : (tensor<1x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %370 = stablehlo.transpose %355, dims = [0, 2, 1, 3] : (tensor<1x1x4x18xf32>) -> tensor<1x4x1x18xf32>
    %371 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %370, %117, %117, %118, %117 : (tensor<1x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %372 = stablehlo.reshape %327 : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x1x20xf32>
    %373 = stablehlo.dot_general %372, %369, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x1x1x256xf32>
    %374 = stablehlo.multiply %373, %222 : tensor<1x4x1x1x256xf32>
    %375 = stablehlo.select %227, %374, %226 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %376 = stablehlo.reduce(%375 init: %229) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %379 = stablehlo.subtract %375, %378 : tensor<1x4x1x1x256xf32>
    %380 = stablehlo.exponential %379 : tensor<1x4x1x1x256xf32>
    %381 = stablehlo.reduce(%380 init: %15) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %382 = stablehlo.reshape %381 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %383 = stablehlo.broadcast_in_dim %382, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %384 = stablehlo.divide %380, %383 : tensor<1x4x1x1x256xf32>
    %385 = stablehlo.dot_general %384, %371, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x1x1x18xf32>
    %386 = stablehlo.transpose %385, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x18xf32>) -> tensor<1x1x4x1x18xf32>
    %387 = stablehlo.reshape %386 : (tensor<1x1x4x1x18xf32>) -> tensor<1x1x72xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %389 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %390 = stablehlo.dot_general %389, %388, contracting_dims = [1] x [1] : (tensor<64x72xf32>, tensor<1x72xf32>) -> tensor<64x1xf32>
    %391 = stablehlo.transpose %390, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %392 = stablehlo.reshape %391 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %393 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %394 = stablehlo.broadcast_in_dim %393, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %395 = stablehlo.add %392, %394 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %396 = stablehlo.add %279, %395 : tensor<1x1x64xf32>
    %397 = stablehlo.multiply %396, %396 : tensor<1x1x64xf32>
    %398 = stablehlo.reduce(%397 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %400 = stablehlo.multiply %399, %18 : tensor<1x1x1xf32>
    %401 = stablehlo.add %400, %20 : tensor<1x1x1xf32>
    %402 = stablehlo.rsqrt %401 : tensor<1x1x1xf32>
    %403 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %404 = stablehlo.multiply %396, %403 : tensor<1x1x64xf32>
    %405 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %407 = stablehlo.multiply %404, %406 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %408 = stablehlo.reshape %407 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %409 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %410 = stablehlo.dot_general %409, %408, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %411 = stablehlo.transpose %410, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %412 = stablehlo.reshape %411 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.1.mlp.gate
    %413 = stablehlo.logistic %412 : tensor<1x1x6xf32>
    %414 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %415 = stablehlo.broadcast_in_dim %414, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %416 = stablehlo.add %413, %415 : tensor<1x1x6xf32>
    %417 = stablehlo.reshape %416 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %418 = stablehlo.reshape %416 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %419 = stablehlo.iota dim = 0 : tensor<6xi32>
    %420 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %421 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %422 = stablehlo.compare GT, %420, %421 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %423 = stablehlo.compare EQ, %420, %421 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %424 = stablehlo.reshape %419 : (tensor<6xi32>) -> tensor<6x1xi32>
    %425 = stablehlo.broadcast_in_dim %419, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %426 = stablehlo.broadcast_in_dim %424, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %427 = stablehlo.compare LT, %425, %426 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %428 = stablehlo.broadcast_in_dim %427, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %429 = stablehlo.and %423, %428 : tensor<1x1x6x6xi1>
    %430 = stablehlo.or %422, %429 : tensor<1x1x6x6xi1>
    %431 = stablehlo.broadcast_in_dim %148, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %432 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %433 = stablehlo.select %430, %431, %432 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %434 = stablehlo.reduce(%433 init: %15) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %435 = stablehlo.reshape %434 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %436 = stablehlo.iota dim = 0 : tensor<3xi32>
    %437 = stablehlo.convert %436 : (tensor<3xi32>) -> tensor<3xf32>
    %438 = stablehlo.reshape %437 : (tensor<3xf32>) -> tensor<3x1xf32>
    %439 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %440 = stablehlo.broadcast_in_dim %438, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x6xf32>
    %441 = stablehlo.compare EQ, %439, %440 : (tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xi1>
    %442 = stablehlo.convert %419 : (tensor<6xi32>) -> tensor<6xf32>
    %443 = stablehlo.broadcast_in_dim %442, dims = [3] : (tensor<6xf32>) -> tensor<1x1x3x6xf32>
    %444 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x6xf32>
    %445 = stablehlo.select %441, %443, %444 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %446 = stablehlo.reduce(%445 init: %229) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %447 = stablehlo.reshape %446 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %448 = stablehlo.reshape %413 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %449 = stablehlo.broadcast_in_dim %448, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %450 = stablehlo.select %441, %449, %444 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %451 = stablehlo.reduce(%450 init: %15) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %452 = stablehlo.reshape %447 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %453 = stablehlo.convert %452 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %454 = stablehlo.reduce(%451 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %455 = stablehlo.reshape %454 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %456 = stablehlo.constant dense<9.99999968e-21> : tensor<1x1x1xf32>
    %457 = stablehlo.add %455, %456 : tensor<1x1x1xf32>
    %458 = stablehlo.broadcast_in_dim %457, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %459 = stablehlo.divide %451, %458 : tensor<1x1x3xf32>
    %460 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x3xf32>
    %461 = stablehlo.multiply %459, %460 : tensor<1x1x3xf32>
    %462 = stablehlo.reshape %407 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %463 = stablehlo.broadcast_in_dim %462, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %464 = stablehlo.reshape %463 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %465 = stablehlo.reshape %453 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %466 = stablehlo.reshape %465 : (tensor<3xi32>) -> tensor<3x1xi32>
    %467 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %466) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %468 = stablehlo.optimization_barrier %467 : tensor<3x24x64xbf16>
    %469 = stablehlo.convert %468 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %470 = stablehlo.dot_general %464, %469, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %471 = stablehlo.reshape %470 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %472 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %466) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %473 = stablehlo.optimization_barrier %472 : tensor<3x24x64xbf16>
    %474 = stablehlo.convert %473 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %475 = stablehlo.dot_general %464, %474, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %476 = stablehlo.reshape %475 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %477 = stablehlo.logistic %471 : tensor<1x1x3x24xf32>
    %478 = stablehlo.multiply %471, %477 : tensor<1x1x3x24xf32>
    %479 = stablehlo.multiply %478, %476 : tensor<1x1x3x24xf32>
    %480 = stablehlo.reshape %479 : (tensor<1x1x3x24xf32>) -> tensor<3x24xf32>
    %481 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %466) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<3x1xi32>) -> tensor<3x64x24xbf16>
    %482 = stablehlo.optimization_barrier %481 : tensor<3x64x24xbf16>
    %483 = stablehlo.convert %482 : (tensor<3x64x24xbf16>) -> tensor<3x64x24xf32>
    %484 = stablehlo.dot_general %480, %483, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x24xf32>, tensor<3x64x24xf32>) -> tensor<3x64xf32>
    %485 = stablehlo.reshape %484 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %486 = stablehlo.reshape %461 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %487 = stablehlo.broadcast_in_dim %486, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %488 = stablehlo.multiply %485, %487 : tensor<1x1x3x64xf32>
    %489 = stablehlo.reduce(%488 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %490 = stablehlo.reshape %489 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %491 = stablehlo.reshape %490 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %492 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %493 = stablehlo.dot_general %492, %408, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %494 = stablehlo.transpose %493, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %495 = stablehlo.reshape %494 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %496 = stablehlo.logistic %495 : tensor<1x1x48xf32>
    %497 = stablehlo.multiply %495, %496 : tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %498 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %499 = stablehlo.dot_general %498, %408, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %500 = stablehlo.transpose %499, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %501 = stablehlo.reshape %500 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %502 = stablehlo.multiply %497, %501 : tensor<1x1x48xf32>
    %503 = stablehlo.reshape %502 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %504 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %505 = stablehlo.dot_general %504, %503, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %506 = stablehlo.transpose %505, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %507 = stablehlo.reshape %506 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %508 = stablehlo.add %491, %507 : tensor<1x1x64xf32>
    %509 = stablehlo.add %396, %508 : tensor<1x1x64xf32>  // model.layers.1
    %510 = stablehlo.multiply %509, %509 : tensor<1x1x64xf32>
    %511 = stablehlo.reduce(%510 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %512 = stablehlo.reshape %511 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %513 = stablehlo.multiply %512, %18 : tensor<1x1x1xf32>
    %514 = stablehlo.add %513, %20 : tensor<1x1x1xf32>
    %515 = stablehlo.rsqrt %514 : tensor<1x1x1xf32>
    %516 = stablehlo.broadcast_in_dim %515, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %517 = stablehlo.multiply %509, %516 : tensor<1x1x64xf32>
    %518 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %519 = stablehlo.broadcast_in_dim %518, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %520 = stablehlo.multiply %517, %519 : tensor<1x1x64xf32>  // model.norm
    %521 = stablehlo.reshape %520 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %522 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %523 = stablehlo.dot_general %522, %521, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %524 = stablehlo.transpose %523, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %525 = stablehlo.reshape %524 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %525, %119, %217, %219, %369, %371 : tensor<1x1x311xf32>, tensor<1x1x16x256xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>
  }
}
