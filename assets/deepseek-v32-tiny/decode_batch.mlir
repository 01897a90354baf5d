module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_a_proj.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.q_a_proj.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.q_a_layernorm.weight: tensor<40xbf16>,
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.indexer.wq_b.weight: tensor<224x40xbf16>,
    %rope: tensor<256x2x4xf32>,  // made on the host, blake3 16764e7659e3b47a
    %model.layers.0.self_attn.indexer.wk.weight: tensor<16x64xbf16>,
    %model.layers.0.self_attn.indexer.k_norm.weight: tensor<16xbf16>,
    %model.layers.0.self_attn.indexer.k_norm.bias: tensor<16xbf16>,
    %model.layers.0.self_attn.indexer.index_keys: tensor<4x1x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.indexer.weights_proj.weight: tensor<14x64xbf16>,
    %model.layers.0.self_attn.q_b_proj.weight: tensor<80x40xbf16>,
    %model.layers.0.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.0.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.0.self_attn.keys: tensor<4x4x20x256xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.values: tensor<4x4x256x18xf32> {iree.abi.output = 3 : index},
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
    %model.layers.1.self_attn.indexer.index_keys: tensor<4x1x16x256xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.indexer.weights_proj.weight: tensor<14x64xbf16>,
    %model.layers.1.self_attn.q_b_proj.weight: tensor<80x40xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.1.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.1.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x4x20x256xf32> {iree.abi.output = 5 : index},
    %model.layers.1.self_attn.values: tensor<4x4x256x18xf32> {iree.abi.output = 6 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x1x16x256xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>, tensor<4x1x16x256xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<4x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<4x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<4x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x40xf32>  // model.layers.0.self_attn.q_a_proj
    %24 = stablehlo.multiply %23, %23 : tensor<4x1x40xf32>
    %25 = stablehlo.reduce(%24 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %26 = stablehlo.reshape %25 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %27 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x1xf32>
    %28 = stablehlo.multiply %26, %27 : tensor<4x1x1xf32>
    %29 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x1xf32>
    %30 = stablehlo.add %28, %29 : tensor<4x1x1xf32>
    %31 = stablehlo.rsqrt %30 : tensor<4x1x1xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %33 = stablehlo.multiply %23, %32 : tensor<4x1x40xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %36 = stablehlo.multiply %33, %35 : tensor<4x1x40xf32>  // model.layers.0.self_attn.q_a_layernorm
    %37 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %38 = stablehlo.iota dim = 0 : tensor<1xi32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %40 = stablehlo.add %37, %39 : tensor<4x1xi32>
    %41 = stablehlo.reshape %40 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %42 = stablehlo.iota dim = 0 : tensor<256xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %45 = stablehlo.subtract %43, %44 : tensor<4x1x256xi32>
    %46 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %47 = stablehlo.compare GE, %45, %46 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %48 = stablehlo.reshape %36 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %49 = stablehlo.convert %model.layers.0.self_attn.indexer.wq_b.weight : (tensor<224x40xbf16>) -> tensor<224x40xf32>
    %50 = stablehlo.dot_general %48, %49, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<224x40xf32>) -> tensor<4x224xf32>
    %51 = stablehlo.reshape %50 : (tensor<4x224xf32>) -> tensor<4x1x224xf32>  // model.layers.0.self_attn.indexer.wq_b
    %52 = stablehlo.reshape %51 : (tensor<4x1x224xf32>) -> tensor<4x1x14x16xf32>
    %53 = "stablehlo.gather"(%rope, %40) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<4x1xi32>) -> tensor<4x2x4xf32>
    %54 = stablehlo.reshape %53 : (tensor<4x2x4xf32>) -> tensor<4x1x2x4xf32>
    %55 = stablehlo.slice %54 [0:4, 0:1, 1:2, 0:4] : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x4xf32>
    %56 = stablehlo.negate %55 : tensor<4x1x1x4xf32>
    %57 = stablehlo.slice %54 [0:4, 0:1, 0:1, 0:4] : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x4xf32>
    %58 = stablehlo.concatenate %56, %57, dim = 2 : (tensor<4x1x1x4xf32>, tensor<4x1x1x4xf32>) -> tensor<4x1x2x4xf32>
    %59 = stablehlo.slice %52 [0:4, 0:1, 0:14, 0:8] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x8xf32>
    %60 = stablehlo.reshape %59 : (tensor<4x1x14x8xf32>) -> tensor<4x1x14x2x4xf32>
    %61 = stablehlo.slice %60 [0:4, 0:1, 0:14, 0:1, 0:4] : (tensor<4x1x14x2x4xf32>) -> tensor<4x1x14x1x4xf32>
    %62 = stablehlo.reshape %54 : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x2x4xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x1x4xf32>) -> tensor<4x1x14x2x4xf32>
    %64 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x14x2x4xf32>
    %65 = stablehlo.multiply %63, %64 : tensor<4x1x14x2x4xf32>
    %66 = stablehlo.slice %60 [0:4, 0:1, 0:14, 1:2, 0:4] : (tensor<4x1x14x2x4xf32>) -> tensor<4x1x14x1x4xf32>
    %67 = stablehlo.reshape %58 : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x2x4xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x1x4xf32>) -> tensor<4x1x14x2x4xf32>
    %69 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x14x2x4xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<4x1x14x2x4xf32>
    %71 = stablehlo.add %65, %70 : tensor<4x1x14x2x4xf32>
    %72 = stablehlo.reshape %71 : (tensor<4x1x14x2x4xf32>) -> tensor<4x1x14x8xf32>
    %73 = stablehlo.slice %52 [0:4, 0:1, 0:14, 8:16] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x8xf32>
    %74 = stablehlo.concatenate %72, %73, dim = 3 : (tensor<4x1x14x8xf32>, tensor<4x1x14x8xf32>) -> tensor<4x1x14x16xf32>
    %75 = stablehlo.convert %model.layers.0.self_attn.indexer.wk.weight : (tensor<16x64xbf16>) -> tensor<16x64xf32>
    %76 = stablehlo.dot_general %17, %75, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<16x64xf32>) -> tensor<4x16xf32>
    %77 = stablehlo.reshape %76 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.0.self_attn.indexer.wk
    %78 = stablehlo.reduce(%77 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x16xf32>, tensor<f32>) -> tensor<4x1xf32>
    %79 = stablehlo.reshape %78 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %80 = stablehlo.constant dense<6.25000000e-2> : tensor<4x1x1xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<4x1x1xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x16xf32>
    %83 = stablehlo.subtract %77, %82 : tensor<4x1x16xf32>
    %84 = stablehlo.multiply %83, %83 : tensor<4x1x16xf32>
    %85 = stablehlo.reduce(%84 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x16xf32>, tensor<f32>) -> tensor<4x1xf32>
    %86 = stablehlo.reshape %85 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %87 = stablehlo.multiply %86, %80 : tensor<4x1x1xf32>
    %88 = stablehlo.add %87, %29 : tensor<4x1x1xf32>
    %89 = stablehlo.rsqrt %88 : tensor<4x1x1xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x16xf32>
    %91 = stablehlo.multiply %83, %90 : tensor<4x1x16xf32>
    %92 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.weight : (tensor<16xbf16>) -> tensor<16xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [2] : (tensor<16xf32>) -> tensor<4x1x16xf32>
    %94 = stablehlo.multiply %91, %93 : tensor<4x1x16xf32>
    %95 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.bias : (tensor<16xbf16>) -> tensor<16xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [2] : (tensor<16xf32>) -> tensor<4x1x16xf32>
    %97 = stablehlo.add %94, %96 : tensor<4x1x16xf32>  // model.layers.0.self_attn.indexer.k_norm
    %98 = stablehlo.reshape %97 : (tensor<4x1x16xf32>) -> tensor<4x1x1x16xf32>
    %99 = stablehlo.slice %98 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x1x16xf32>) -> tensor<4x1x1x8xf32>
    %100 = stablehlo.reshape %99 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x2x4xf32>
    %101 = stablehlo.slice %100 [0:4, 0:1, 0:1, 0:1, 0:4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x1x4xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x4xf32>) -> tensor<4x1x1x2x4xf32>
    %103 = stablehlo.multiply %102, %62 : tensor<4x1x1x2x4xf32>
    %104 = stablehlo.slice %100 [0:4, 0:1, 0:1, 1:2, 0:4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x1x4xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x4xf32>) -> tensor<4x1x1x2x4xf32>
    %106 = stablehlo.multiply %105, %67 : tensor<4x1x1x2x4xf32>
    %107 = stablehlo.add %103, %106 : tensor<4x1x1x2x4xf32>
    %108 = stablehlo.reshape %107 : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x8xf32>
    %109 = stablehlo.slice %98 [0:4, 0:1, 0:1, 8:16] : (tensor<4x1x1x16xf32>) -> tensor<4x1x1x8xf32>
    %110 = stablehlo.concatenate %108, %109, dim = 3 : (tensor<4x1x1x8xf32>, tensor<4x1x1x8xf32>) -> tensor<4x1x1x16xf32>
    %111 = stablehlo.transpose %110, dims = [0, 2, 3, 1] : (tensor<4x1x1x16xf32>) -> tensor<4x1x16x1xf32>
    %112 = stablehlo.constant dense<0> : tensor<i32>
    %113 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %114 = stablehlo.reshape %113 : (tensor<1xi32>) -> tensor<i32>
    %115 = stablehlo.slice %111 [0:1, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %116 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.indexer.index_keys, %115, %112, %112, %112, %114 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %117 = stablehlo.constant dense<1> : tensor<i32>
    %118 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %119 = stablehlo.reshape %118 : (tensor<1xi32>) -> tensor<i32>
    %120 = stablehlo.slice %111 [1:2, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %121 = stablehlo.dynamic_update_slice %116, %120, %117, %112, %112, %119 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %122 = stablehlo.constant dense<2> : tensor<i32>
    %123 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %124 = stablehlo.reshape %123 : (tensor<1xi32>) -> tensor<i32>
    %125 = stablehlo.slice %111 [2:3, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %126 = stablehlo.dynamic_update_slice %121, %125, %122, %112, %112, %124 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %127 = stablehlo.constant dense<3> : tensor<i32>
    %128 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %129 = stablehlo.reshape %128 : (tensor<1xi32>) -> tensor<i32>
    %130 = stablehlo.slice %111 [3:4, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %131 = stablehlo.dynamic_update_slice %126, %130, %127, %112, %112, %129 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %132 = stablehlo.reshape %131 : (tensor<4x1x16x256xf32>) -> tensor<4x16x256xf32>
    %133 = stablehlo.dot_general %74, %132, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<4x1x14x16xf32>, tensor<4x16x256xf32>) -> tensor<4x1x14x256xf32>
    %134 = stablehlo.constant dense<2.50000000e-1> : tensor<4x1x14x256xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<4x1x14x256xf32>
    %136 = stablehlo.convert %model.layers.0.self_attn.indexer.weights_proj.weight : (tensor<14x64xbf16>) -> tensor<14x64xf32>
    %137 = stablehlo.dot_general %17, %136, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<14x64xf32>) -> tensor<4x14xf32>
    %138 = stablehlo.reshape %137 : (tensor<4x14xf32>) -> tensor<4x1x14xf32>  // model.layers.0.self_attn.indexer.weights_proj
    %139 = stablehlo.constant dense<2.67261237e-1> : tensor<4x1x14xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<4x1x14xf32>
    %141 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x14x256xf32>
    %142 = stablehlo.maximum %135, %141 : tensor<4x1x14x256xf32>
    %143 = stablehlo.dot_general %140, %142, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x14xf32>, tensor<4x1x14x256xf32>) -> tensor<4x1x256xf32>
    %144 = stablehlo.constant dense<0xFF800000> : tensor<4x1x256xf32>
    %145 = stablehlo.select %47, %143, %144 : (tensor<4x1x256xi1>, tensor<4x1x256xf32>, tensor<4x1x256xf32>) -> tensor<4x1x256xf32>
    %146 = stablehlo.reshape %145 : (tensor<4x1x256xf32>) -> tensor<4x1x256x1xf32>
    %147 = stablehlo.reshape %145 : (tensor<4x1x256xf32>) -> tensor<4x1x1x256xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3] : (tensor<4x1x1x256xf32>) -> tensor<4x1x256x256xf32>
    %149 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2, 3] : (tensor<4x1x256x1xf32>) -> tensor<4x1x256x256xf32>
    %150 = stablehlo.compare GT, %148, %149 : (tensor<4x1x256x256xf32>, tensor<4x1x256x256xf32>) -> tensor<4x1x256x256xi1>
    %151 = stablehlo.compare EQ, %148, %149 : (tensor<4x1x256x256xf32>, tensor<4x1x256x256xf32>) -> tensor<4x1x256x256xi1>
    %152 = stablehlo.reshape %42 : (tensor<256xi32>) -> tensor<256x1xi32>
    %153 = stablehlo.broadcast_in_dim %42, dims = [1] : (tensor<256xi32>) -> tensor<256x256xi32>
    %154 = stablehlo.broadcast_in_dim %152, dims = [0, 1] : (tensor<256x1xi32>) -> tensor<256x256xi32>
    %155 = stablehlo.compare LT, %153, %154 : (tensor<256x256xi32>, tensor<256x256xi32>) -> tensor<256x256xi1>
    %156 = stablehlo.broadcast_in_dim %155, dims = [2, 3] : (tensor<256x256xi1>) -> tensor<4x1x256x256xi1>
    %157 = stablehlo.and %151, %156 : tensor<4x1x256x256xi1>
    %158 = stablehlo.or %150, %157 : tensor<4x1x256x256xi1>
    %159 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [] : (tensor<f32>) -> tensor<4x1x256x256xf32>
    %161 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x256x256xf32>
    %162 = stablehlo.select %158, %160, %161 : (tensor<4x1x256x256xi1>, tensor<4x1x256x256xf32>, tensor<4x1x256x256xf32>) -> tensor<4x1x256x256xf32>
    %163 = stablehlo.reduce(%162 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x256x256xf32>, tensor<f32>) -> tensor<4x1x256xf32>
    %164 = stablehlo.constant dense<1.30000000e1> : tensor<4x1x256xf32>
    %165 = stablehlo.compare LT, %163, %164 : (tensor<4x1x256xf32>, tensor<4x1x256xf32>) -> tensor<4x1x256xi1>
    %166 = stablehlo.and %165, %47 : tensor<4x1x256xi1>
    %167 = stablehlo.convert %model.layers.0.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %168 = stablehlo.dot_general %48, %167, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<80x40xf32>) -> tensor<4x80xf32>
    %169 = stablehlo.reshape %168 : (tensor<4x80xf32>) -> tensor<4x1x80xf32>  // model.layers.0.self_attn.q_b_proj
    %170 = stablehlo.reshape %169 : (tensor<4x1x80xf32>) -> tensor<4x1x4x20xf32>
    %171 = stablehlo.slice %170 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x12xf32>
    %172 = stablehlo.slice %170 [0:4, 0:1, 0:4, 12:20] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x8xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x4x2xf32>
    %174 = stablehlo.transpose %54, dims = [0, 1, 3, 2] : (tensor<4x1x2x4xf32>) -> tensor<4x1x4x2xf32>
    %175 = stablehlo.transpose %58, dims = [0, 1, 3, 2] : (tensor<4x1x2x4xf32>) -> tensor<4x1x4x2xf32>
    %176 = stablehlo.slice %173 [0:4, 0:1, 0:4, 0:4, 0:1] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %177 = stablehlo.reshape %174 : (tensor<4x1x4x2xf32>) -> tensor<4x1x1x4x2xf32>
    %178 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %179 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x4x4x2xf32>
    %180 = stablehlo.multiply %178, %179 : tensor<4x1x4x4x2xf32>
    %181 = stablehlo.slice %173 [0:4, 0:1, 0:4, 0:4, 1:2] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %182 = stablehlo.reshape %175 : (tensor<4x1x4x2xf32>) -> tensor<4x1x1x4x2xf32>
    %183 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %184 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x4x4x2xf32>
    %185 = stablehlo.multiply %183, %184 : tensor<4x1x4x4x2xf32>
    %186 = stablehlo.add %180, %185 : tensor<4x1x4x4x2xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x8xf32>
    %188 = stablehlo.concatenate %171, %187, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %189 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %190 = stablehlo.dot_general %17, %189, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %192 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %194 = stablehlo.add %191, %193 : tensor<4x1x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %195 = stablehlo.slice %194 [0:4, 0:1, 0:32] : (tensor<4x1x40xf32>) -> tensor<4x1x32xf32>
    %196 = stablehlo.slice %194 [0:4, 0:1, 32:40] : (tensor<4x1x40xf32>) -> tensor<4x1x8xf32>
    %197 = stablehlo.multiply %195, %195 : tensor<4x1x32xf32>
    %198 = stablehlo.reduce(%197 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %200 = stablehlo.constant dense<3.12500000e-2> : tensor<4x1x1xf32>
    %201 = stablehlo.multiply %199, %200 : tensor<4x1x1xf32>
    %202 = stablehlo.add %201, %29 : tensor<4x1x1xf32>
    %203 = stablehlo.rsqrt %202 : tensor<4x1x1xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %205 = stablehlo.multiply %195, %204 : tensor<4x1x32xf32>
    %206 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %208 = stablehlo.multiply %205, %207 : tensor<4x1x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %209 = stablehlo.reshape %208 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %210 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %211 = stablehlo.dot_general %209, %210, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<120x32xf32>) -> tensor<4x120xf32>
    %212 = stablehlo.reshape %211 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %213 = stablehlo.reshape %212 : (tensor<4x1x120xf32>) -> tensor<4x1x4x30xf32>
    %214 = stablehlo.slice %213 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x12xf32>
    %215 = stablehlo.slice %213 [0:4, 0:1, 0:4, 12:30] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x18xf32>
    %216 = stablehlo.reshape %196 : (tensor<4x1x8xf32>) -> tensor<4x1x1x8xf32>
    %217 = stablehlo.reshape %216 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x4x2xf32>
    %218 = stablehlo.slice %217 [0:4, 0:1, 0:1, 0:4, 0:1] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %220 = stablehlo.multiply %219, %177 : tensor<4x1x1x4x2xf32>
    %221 = stablehlo.slice %217 [0:4, 0:1, 0:1, 0:4, 1:2] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %223 = stablehlo.multiply %222, %182 : tensor<4x1x1x4x2xf32>
    %224 = stablehlo.add %220, %223 : tensor<4x1x1x4x2xf32>
    %225 = stablehlo.reshape %224 : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x8xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %227 = stablehlo.concatenate %214, %226, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %228 = stablehlo.transpose %227, dims = [0, 2, 3, 1] : (tensor<4x1x4x20xf32>) -> tensor<4x4x20x1xf32>
    %229 = stablehlo.slice %228 [0:1, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %230 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %229, %112, %112, %112, %114 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %231 = stablehlo.slice %228 [1:2, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %232 = stablehlo.dynamic_update_slice %230, %231, %117, %112, %112, %119 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %233 = stablehlo.slice %228 [2:3, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %234 = stablehlo.dynamic_update_slice %232, %233, %122, %112, %112, %124 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %235 = stablehlo.slice %228 [3:4, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %236 = stablehlo.dynamic_update_slice %234, %235, %127, %112, %112, %129 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %237 = stablehlo.transpose %215, dims = [0, 2, 1, 3] : (tensor<4x1x4x18xf32>) -> tensor<4x4x1x18xf32>
    %238 = stablehlo.slice %237 [0:1, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %239 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %238, %112, %112, %114, %112 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %240 = stablehlo.slice %237 [1:2, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %241 = stablehlo.dynamic_update_slice %239, %240, %117, %112, %119, %112 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %242 = stablehlo.slice %237 [2:3, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %243 = stablehlo.dynamic_update_slice %241, %242, %122, %112, %124, %112 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %244 = stablehlo.slice %237 [3:4, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %245 = stablehlo.dynamic_update_slice %243, %244, %127, %112, %129, %112 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %246 = stablehlo.reshape %188 : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x1x20xf32>
    %247 = stablehlo.dot_general %246, %236, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x20xf32>, tensor<4x4x20x256xf32>) -> tensor<4x4x1x1x256xf32>
    %248 = stablehlo.constant dense<2.93441385e-1> : tensor<4x4x1x1x256xf32>
    %249 = stablehlo.multiply %247, %248 : tensor<4x4x1x1x256xf32>
    %250 = stablehlo.reshape %166 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %251 = stablehlo.reshape %250 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %252 = stablehlo.constant dense<0xFF800000> : tensor<4x4x1x1x256xf32>
    %253 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x4x1x1x256xi1>
    %254 = stablehlo.select %253, %249, %252 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %255 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %256 = stablehlo.reduce(%254 init: %255) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %259 = stablehlo.subtract %254, %258 : tensor<4x4x1x1x256xf32>
    %260 = stablehlo.exponential %259 : tensor<4x4x1x1x256xf32>
    %261 = stablehlo.reduce(%260 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %262 = stablehlo.reshape %261 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %264 = stablehlo.divide %260, %263 : tensor<4x4x1x1x256xf32>
    %265 = stablehlo.dot_general %264, %245, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x18xf32>) -> tensor<4x4x1x1x18xf32>
    %266 = stablehlo.transpose %265, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x18xf32>) -> tensor<4x1x4x1x18xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x1x4x1x18xf32>) -> tensor<4x1x72xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %269 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %270 = stablehlo.dot_general %268, %269, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<64x72xf32>) -> tensor<4x64xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %272 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %274 = stablehlo.add %271, %273 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %275 = stablehlo.add %2, %274 : tensor<4x1x64xf32>
    %276 = stablehlo.multiply %275, %275 : tensor<4x1x64xf32>
    %277 = stablehlo.reduce(%276 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %278 = stablehlo.reshape %277 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %279 = stablehlo.multiply %278, %7 : tensor<4x1x1xf32>
    %280 = stablehlo.add %279, %9 : tensor<4x1x1xf32>
    %281 = stablehlo.rsqrt %280 : tensor<4x1x1xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %283 = stablehlo.multiply %275, %282 : tensor<4x1x64xf32>
    %284 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %286 = stablehlo.multiply %283, %285 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %287 = stablehlo.reshape %286 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %288 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %289 = stablehlo.dot_general %287, %288, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %291 = stablehlo.logistic %290 : tensor<4x1x160xf32>
    %292 = stablehlo.multiply %290, %291 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %293 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %294 = stablehlo.dot_general %287, %293, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %296 = stablehlo.multiply %292, %295 : tensor<4x1x160xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %298 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %299 = stablehlo.dot_general %297, %298, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %300 = stablehlo.reshape %299 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %301 = stablehlo.add %275, %300 : tensor<4x1x64xf32>  // model.layers.0
    %302 = stablehlo.multiply %301, %301 : tensor<4x1x64xf32>
    %303 = stablehlo.reduce(%302 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %305 = stablehlo.multiply %304, %7 : tensor<4x1x1xf32>
    %306 = stablehlo.add %305, %9 : tensor<4x1x1xf32>
    %307 = stablehlo.rsqrt %306 : tensor<4x1x1xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %309 = stablehlo.multiply %301, %308 : tensor<4x1x64xf32>
    %310 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %312 = stablehlo.multiply %309, %311 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %313 = stablehlo.reshape %312 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %314 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %315 = stablehlo.dot_general %313, %314, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %316 = stablehlo.reshape %315 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %317 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %319 = stablehlo.add %316, %318 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %320 = stablehlo.multiply %319, %319 : tensor<4x1x40xf32>
    %321 = stablehlo.reduce(%320 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %322 = stablehlo.reshape %321 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %323 = stablehlo.multiply %322, %27 : tensor<4x1x1xf32>
    %324 = stablehlo.add %323, %29 : tensor<4x1x1xf32>
    %325 = stablehlo.rsqrt %324 : tensor<4x1x1xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %327 = stablehlo.multiply %319, %326 : tensor<4x1x40xf32>
    %328 = stablehlo.convert %model.layers.1.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %330 = stablehlo.multiply %327, %329 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_layernorm
    %331 = stablehlo.reshape %330 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %332 = stablehlo.convert %model.layers.1.self_attn.indexer.wq_b.weight : (tensor<224x40xbf16>) -> tensor<224x40xf32>
    %333 = stablehlo.dot_general %331, %332, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<224x40xf32>) -> tensor<4x224xf32>
    %334 = stablehlo.reshape %333 : (tensor<4x224xf32>) -> tensor<4x1x224xf32>  // model.layers.1.self_attn.indexer.wq_b
    %335 = stablehlo.reshape %334 : (tensor<4x1x224xf32>) -> tensor<4x1x14x16xf32>
    %336 = stablehlo.slice %335 [0:4, 0:1, 0:14, 0:8] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x8xf32>
    %337 = stablehlo.reshape %336 : (tensor<4x1x14x8xf32>) -> tensor<4x1x14x2x4xf32>
    %338 = stablehlo.slice %337 [0:4, 0:1, 0:14, 0:1, 0:4] : (tensor<4x1x14x2x4xf32>) -> tensor<4x1x14x1x4xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x1x4xf32>) -> tensor<4x1x14x2x4xf32>
    %340 = stablehlo.multiply %339, %64 : tensor<4x1x14x2x4xf32>
    %341 = stablehlo.slice %337 [0:4, 0:1, 0:14, 1:2, 0:4] : (tensor<4x1x14x2x4xf32>) -> tensor<4x1x14x1x4xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x1x4xf32>) -> tensor<4x1x14x2x4xf32>
    %343 = stablehlo.multiply %342, %69 : tensor<4x1x14x2x4xf32>
    %344 = stablehlo.add %340, %343 : tensor<4x1x14x2x4xf32>
    %345 = stablehlo.reshape %344 : (tensor<4x1x14x2x4xf32>) -> tensor<4x1x14x8xf32>
    %346 = stablehlo.slice %335 [0:4, 0:1, 0:14, 8:16] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x8xf32>
    %347 = stablehlo.concatenate %345, %346, dim = 3 : (tensor<4x1x14x8xf32>, tensor<4x1x14x8xf32>) -> tensor<4x1x14x16xf32>
    %348 = stablehlo.convert %model.layers.1.self_attn.indexer.wk.weight : (tensor<16x64xbf16>) -> tensor<16x64xf32>
    %349 = stablehlo.dot_general %313, %348, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<16x64xf32>) -> tensor<4x16xf32>
    %350 = stablehlo.reshape %349 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.1.self_attn.indexer.wk
    %351 = stablehlo.reduce(%350 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x16xf32>, tensor<f32>) -> tensor<4x1xf32>
    %352 = stablehlo.reshape %351 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %353 = stablehlo.multiply %352, %80 : tensor<4x1x1xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x16xf32>
    %355 = stablehlo.subtract %350, %354 : tensor<4x1x16xf32>
    %356 = stablehlo.multiply %355, %355 : tensor<4x1x16xf32>
    %357 = stablehlo.reduce(%356 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x16xf32>, tensor<f32>) -> tensor<4x1xf32>
    %358 = stablehlo.reshape %357 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %359 = stablehlo.multiply %358, %80 : tensor<4x1x1xf32>
    %360 = stablehlo.add %359, %29 : tensor<4x1x1xf32>
    %361 = stablehlo.rsqrt %360 : tensor<4x1x1xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x16xf32>
    %363 = stablehlo.multiply %355, %362 : tensor<4x1x16xf32>
    %364 = stablehlo.convert %model.layers.1.self_attn.indexer.k_norm.weight : (tensor<16xbf16>) -> tensor<16xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [2] : (tensor<16xf32>) -> tensor<4x1x16xf32>
    %366 = stablehlo.multiply %363, %365 : tensor<4x1x16xf32>
    %367 = stablehlo.convert %model.layers.1.self_attn.indexer.k_norm.bias : (tensor<16xbf16>) -> tensor<16xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [2] : (tensor<16xf32>) -> tensor<4x1x16xf32>
    %369 = stablehlo.add %366, %368 : tensor<4x1x16xf32>  // model.layers.1.self_attn.indexer.k_norm
    %370 = stablehlo.reshape %369 : (tensor<4x1x16xf32>) -> tensor<4x1x1x16xf32>
    %371 = stablehlo.slice %370 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x1x16xf32>) -> tensor<4x1x1x8xf32>
    %372 = stablehlo.reshape %371 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x2x4xf32>
    %373 = stablehlo.slice %372 [0:4, 0:1, 0:1, 0:1, 0:4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x1x4xf32>
    %374 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x4xf32>) -> tensor<4x1x1x2x4xf32>
    %375 = stablehlo.multiply %374, %62 : tensor<4x1x1x2x4xf32>
    %376 = stablehlo.slice %372 [0:4, 0:1, 0:1, 1:2, 0:4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x1x4xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x4xf32>) -> tensor<4x1x1x2x4xf32>
    %378 = stablehlo.multiply %377, %67 : tensor<4x1x1x2x4xf32>
    %379 = stablehlo.add %375, %378 : tensor<4x1x1x2x4xf32>
    %380 = stablehlo.reshape %379 : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x8xf32>
    %381 = stablehlo.slice %370 [0:4, 0:1, 0:1, 8:16] : (tensor<4x1x1x16xf32>) -> tensor<4x1x1x8xf32>
    %382 = stablehlo.concatenate %380, %381, dim = 3 : (tensor<4x1x1x8xf32>, tensor<4x1x1x8xf32>) -> tensor<4x1x1x16xf32>
    %383 = stablehlo.transpose %382, dims = [0, 2, 3, 1] : (tensor<4x1x1x16xf32>) -> tensor<4x1x16x1xf32>
    %384 = stablehlo.slice %383 [0:1, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %385 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.indexer.index_keys, %384, %112, %112, %112, %114 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %386 = stablehlo.slice %383 [1:2, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %387 = stablehlo.dynamic_update_slice %385, %386, %117, %112, %112, %119 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %388 = stablehlo.slice %383 [2:3, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %389 = stablehlo.dynamic_update_slice %387, %388, %122, %112, %112, %124 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %390 = stablehlo.slice %383 [3:4, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %391 = stablehlo.dynamic_update_slice %389, %390, %127, %112, %112, %129 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %392 = stablehlo.reshape %391 : (tensor<4x1x16x256xf32>) -> tensor<4x16x256xf32>
    %393 = stablehlo.dot_general %347, %392, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<4x1x14x16xf32>, tensor<4x16x256xf32>) -> tensor<4x1x14x256xf32>
    %394 = stablehlo.multiply %393, %134 : tensor<4x1x14x256xf32>
    %395 = stablehlo.convert %model.layers.1.self_attn.indexer.weights_proj.weight : (tensor<14x64xbf16>) -> tensor<14x64xf32>
    %396 = stablehlo.dot_general %313, %395, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<14x64xf32>) -> tensor<4x14xf32>
    %397 = stablehlo.reshape %396 : (tensor<4x14xf32>) -> tensor<4x1x14xf32>  // model.layers.1.self_attn.indexer.weights_proj
    %398 = stablehlo.multiply %397, %139 : tensor<4x1x14xf32>
    %399 = stablehlo.maximum %394, %141 : tensor<4x1x14x256xf32>
    %400 = stablehlo.dot_general %398, %399, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x14xf32>, tensor<4x1x14x256xf32>) -> tensor<4x1x256xf32>
    %401 = stablehlo.select %47, %400, %144 : (tensor<4x1x256xi1>, tensor<4x1x256xf32>, tensor<4x1x256xf32>) -> tensor<4x1x256xf32>
    %402 = stablehlo.reshape %401 : (tensor<4x1x256xf32>) -> tensor<4x1x256x1xf32>
    %403 = stablehlo.reshape %401 : (tensor<4x1x256xf32>) -> tensor<4x1x1x256xf32>
    %404 = stablehlo.broadcast_in_dim %403, dims = [0, 1, 2, 3] : (tensor<4x1x1x256xf32>) -> tensor<4x1x256x256xf32>
    %405 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2, 3] : (tensor<4x1x256x1xf32>) -> tensor<4x1x256x256xf32>
    %406 = stablehlo.compare GT, %404, %405 : (tensor<4x1x256x256xf32>, tensor<4x1x256x256xf32>) -> tensor<4x1x256x256xi1>
    %407 = stablehlo.compare EQ, %404, %405 : (tensor<4x1x256x256xf32>, tensor<4x1x256x256xf32>) -> tensor<4x1x256x256xi1>
    %408 = stablehlo.and %407, %156 : tensor<4x1x256x256xi1>
    %409 = stablehlo.or %406, %408 : tensor<4x1x256x256xi1>
    %410 = stablehlo.select %409, %160, %161 : (tensor<4x1x256x256xi1>, tensor<4x1x256x256xf32>, tensor<4x1x256x256xf32>) -> tensor<4x1x256x256xf32>
    %411 = stablehlo.reduce(%410 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x256x256xf32>, tensor<f32>) -> tensor<4x1x256xf32>
    %412 = stablehlo.compare LT, %411, %164 : (tensor<4x1x256xf32>, tensor<4x1x256xf32>) -> tensor<4x1x256xi1>
    %413 = stablehlo.and %412, %47 : tensor<4x1x256xi1>
    %414 = stablehlo.convert %model.layers.1.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %415 = stablehlo.dot_general %331, %414, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<80x40xf32>) -> tensor<4x80xf32>
    %416 = stablehlo.reshape %415 : (tensor<4x80xf32>) -> tensor<4x1x80xf32>  // model.layers.1.self_attn.q_b_proj
    %417 = stablehlo.reshape %416 : (tensor<4x1x80xf32>) -> tensor<4x1x4x20xf32>
    %418 = stablehlo.slice %417 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x12xf32>
    %419 = stablehlo.slice %417 [0:4, 0:1, 0:4, 12:20] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x8xf32>
    %420 = stablehlo.reshape %419 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x4x2xf32>
    %421 = stablehlo.slice %420 [0:4, 0:1, 0:4, 0:4, 0:1] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %422 = stablehlo.broadcast_in_dim %421, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %423 = stablehlo.multiply %422, %179 : tensor<4x1x4x4x2xf32>
    %424 = stablehlo.slice %420 [0:4, 0:1, 0:4, 0:4, 1:2] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %425 = stablehlo.broadcast_in_dim %424, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %426 = stablehlo.multiply %425, %184 : tensor<4x1x4x4x2xf32>
    %427 = stablehlo.add %423, %426 : tensor<4x1x4x4x2xf32>
    %428 = stablehlo.reshape %427 : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x8xf32>
    %429 = stablehlo.concatenate %418, %428, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %430 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %431 = stablehlo.dot_general %313, %430, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %432 = stablehlo.reshape %431 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %433 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %435 = stablehlo.add %432, %434 : tensor<4x1x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %436 = stablehlo.slice %435 [0:4, 0:1, 0:32] : (tensor<4x1x40xf32>) -> tensor<4x1x32xf32>
    %437 = stablehlo.slice %435 [0:4, 0:1, 32:40] : (tensor<4x1x40xf32>) -> tensor<4x1x8xf32>
    %438 = stablehlo.multiply %436, %436 : tensor<4x1x32xf32>
    %439 = stablehlo.reduce(%438 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %440 = stablehlo.reshape %439 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %441 = stablehlo.multiply %440, %200 : tensor<4x1x1xf32>
    %442 = stablehlo.add %441, %29 : tensor<4x1x1xf32>
    %443 = stablehlo.rsqrt %442 : tensor<4x1x1xf32>
    %444 = stablehlo.broadcast_in_dim %443, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %445 = stablehlo.multiply %436, %444 : tensor<4x1x32xf32>
    %446 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %448 = stablehlo.multiply %445, %447 : tensor<4x1x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %449 = stablehlo.reshape %448 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %450 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %451 = stablehlo.dot_general %449, %450, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<120x32xf32>) -> tensor<4x120xf32>
    %452 = stablehlo.reshape %451 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %453 = stablehlo.reshape %452 : (tensor<4x1x120xf32>) -> tensor<4x1x4x30xf32>
    %454 = stablehlo.slice %453 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x12xf32>
    %455 = stablehlo.slice %453 [0:4, 0:1, 0:4, 12:30] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x18xf32>
    %456 = stablehlo.reshape %437 : (tensor<4x1x8xf32>) -> tensor<4x1x1x8xf32>
    %457 = stablehlo.reshape %456 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x4x2xf32>
    %458 = stablehlo.slice %457 [0:4, 0:1, 0:1, 0:4, 0:1] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %459 = stablehlo.broadcast_in_dim %458, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %460 = stablehlo.multiply %459, %177 : tensor<4x1x1x4x2xf32>
    %461 = stablehlo.slice %457 [0:4, 0:1, 0:1, 0:4, 1:2] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %462 = stablehlo.broadcast_in_dim %461, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %463 = stablehlo.multiply %462, %182 : tensor<4x1x1x4x2xf32>
    %464 = stablehlo.add %460, %463 : tensor<4x1x1x4x2xf32>
    %465 = stablehlo.reshape %464 : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x8xf32>
    %466 = stablehlo.broadcast_in_dim %465, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %467 = stablehlo.concatenate %454, %466, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %468 = stablehlo.transpose %467, dims = [0, 2, 3, 1] : (tensor<4x1x4x20xf32>) -> tensor<4x4x20x1xf32>
    %469 = stablehlo.slice %468 [0:1, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %470 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %469, %112, %112, %112, %114 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %471 = stablehlo.slice %468 [1:2, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %472 = stablehlo.dynamic_update_slice %470, %471, %117, %112, %112, %119 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %473 = stablehlo.slice %468 [2:3, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %474 = stablehlo.dynamic_update_slice %472, %473, %122, %112, %112, %124 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %475 = stablehlo.slice %468 [3:4, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %476 = stablehlo.dynamic_update_slice %474, %475, %127, %112, %112, %129 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %477 = stablehlo.transpose %455, dims = [0, 2, 1, 3] : (tensor<4x1x4x18xf32>) -> tensor<4x4x1x18xf32>
    %478 = stablehlo.slice %477 [0:1, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %479 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %478, %112, %112, %114, %112 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %480 = stablehlo.slice %477 [1:2, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %481 = stablehlo.dynamic_update_slice %479, %480, %117, %112, %119, %112 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %482 = stablehlo.slice %477 [2:3, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %483 = stablehlo.dynamic_update_slice %481, %482, %122, %112, %124, %112 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %484 = stablehlo.slice %477 [3:4, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %485 = stablehlo.dynamic_update_slice %483, %484, %127, %112, %129, %112 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %486 = stablehlo.reshape %429 : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x1x20xf32>
    %487 = stablehlo.dot_general %486, %476, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x20xf32>, tensor<4x4x20x256xf32>) -> tensor<4x4x1x1x256xf32>
    %488 = stablehlo.multiply %487, %248 : tensor<4x4x1x1x256xf32>
    %489 = stablehlo.reshape %413 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %490 = stablehlo.reshape %489 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %491 = stablehlo.broadcast_in_dim %490, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x4x1x1x256xi1>
    %492 = stablehlo.select %491, %488, %252 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %493 = stablehlo.reduce(%492 init: %255) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %494 = stablehlo.reshape %493 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %495 = stablehlo.broadcast_in_dim %494, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %496 = stablehlo.subtract %492, %495 : tensor<4x4x1x1x256xf32>
    %497 = stablehlo.exponential %496 : tensor<4x4x1x1x256xf32>
    %498 = stablehlo.reduce(%497 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %499 = stablehlo.reshape %498 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %500 = stablehlo.broadcast_in_dim %499, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %501 = stablehlo.divide %497, %500 : tensor<4x4x1x1x256xf32>
    %502 = stablehlo.dot_general %501, %485, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x18xf32>) -> tensor<4x4x1x1x18xf32>
    %503 = stablehlo.transpose %502, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x18xf32>) -> tensor<4x1x4x1x18xf32>
    %504 = stablehlo.reshape %503 : (tensor<4x1x4x1x18xf32>) -> tensor<4x1x72xf32>
    %505 = stablehlo.reshape %504 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %506 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %507 = stablehlo.dot_general %505, %506, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<64x72xf32>) -> tensor<4x64xf32>
    %508 = stablehlo.reshape %507 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %509 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %510 = stablehlo.broadcast_in_dim %509, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %511 = stablehlo.add %508, %510 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %512 = stablehlo.add %301, %511 : tensor<4x1x64xf32>
    %513 = stablehlo.multiply %512, %512 : tensor<4x1x64xf32>
    %514 = stablehlo.reduce(%513 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %515 = stablehlo.reshape %514 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %516 = stablehlo.multiply %515, %7 : tensor<4x1x1xf32>
    %517 = stablehlo.add %516, %9 : tensor<4x1x1xf32>
    %518 = stablehlo.rsqrt %517 : tensor<4x1x1xf32>
    %519 = stablehlo.broadcast_in_dim %518, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %520 = stablehlo.multiply %512, %519 : tensor<4x1x64xf32>
    %521 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %522 = stablehlo.broadcast_in_dim %521, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %523 = stablehlo.multiply %520, %522 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %524 = stablehlo.reshape %523 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %525 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %526 = stablehlo.dot_general %524, %525, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %527 = stablehlo.reshape %526 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.mlp.gate
    %528 = stablehlo.logistic %527 : tensor<4x1x6xf32>
    %529 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %530 = stablehlo.broadcast_in_dim %529, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %531 = stablehlo.add %528, %530 : tensor<4x1x6xf32>
    %532 = stablehlo.reshape %531 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %533 = stablehlo.reshape %531 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %534 = stablehlo.iota dim = 0 : tensor<6xi32>
    %535 = stablehlo.broadcast_in_dim %533, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %536 = stablehlo.broadcast_in_dim %532, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %537 = stablehlo.compare GT, %535, %536 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %538 = stablehlo.compare EQ, %535, %536 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %539 = stablehlo.reshape %534 : (tensor<6xi32>) -> tensor<6x1xi32>
    %540 = stablehlo.broadcast_in_dim %534, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %541 = stablehlo.broadcast_in_dim %539, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %542 = stablehlo.compare LT, %540, %541 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %543 = stablehlo.broadcast_in_dim %542, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %544 = stablehlo.and %538, %543 : tensor<4x1x6x6xi1>
    %545 = stablehlo.or %537, %544 : tensor<4x1x6x6xi1>
    %546 = stablehlo.broadcast_in_dim %159, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %547 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %548 = stablehlo.select %545, %546, %547 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %549 = stablehlo.reduce(%548 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %550 = stablehlo.reshape %549 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %551 = stablehlo.iota dim = 0 : tensor<3xi32>
    %552 = stablehlo.convert %551 : (tensor<3xi32>) -> tensor<3xf32>
    %553 = stablehlo.reshape %552 : (tensor<3xf32>) -> tensor<3x1xf32>
    %554 = stablehlo.broadcast_in_dim %550, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %555 = stablehlo.broadcast_in_dim %553, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x6xf32>
    %556 = stablehlo.compare EQ, %554, %555 : (tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xi1>
    %557 = stablehlo.convert %534 : (tensor<6xi32>) -> tensor<6xf32>
    %558 = stablehlo.broadcast_in_dim %557, dims = [3] : (tensor<6xf32>) -> tensor<4x1x3x6xf32>
    %559 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x6xf32>
    %560 = stablehlo.select %556, %558, %559 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %561 = stablehlo.reduce(%560 init: %255) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %562 = stablehlo.reshape %561 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %563 = stablehlo.reshape %528 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %564 = stablehlo.broadcast_in_dim %563, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %565 = stablehlo.select %556, %564, %559 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %566 = stablehlo.reduce(%565 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %567 = stablehlo.reshape %562 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %568 = stablehlo.convert %567 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %569 = stablehlo.reduce(%566 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %570 = stablehlo.reshape %569 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %571 = stablehlo.constant dense<9.99999968e-21> : tensor<4x1x1xf32>
    %572 = stablehlo.add %570, %571 : tensor<4x1x1xf32>
    %573 = stablehlo.broadcast_in_dim %572, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %574 = stablehlo.divide %566, %573 : tensor<4x1x3xf32>
    %575 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x3xf32>
    %576 = stablehlo.multiply %574, %575 : tensor<4x1x3xf32>
    %577 = stablehlo.reshape %523 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %578 = stablehlo.broadcast_in_dim %577, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %579 = stablehlo.reshape %578 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %580 = stablehlo.reshape %568 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %581 = stablehlo.reshape %580 : (tensor<12xi32>) -> tensor<12x1xi32>
    %582 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %581) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %583 = stablehlo.optimization_barrier %582 : tensor<12x24x64xbf16>
    %584 = stablehlo.convert %583 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %585 = stablehlo.dot_general %579, %584, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %586 = stablehlo.reshape %585 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %587 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %581) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %588 = stablehlo.optimization_barrier %587 : tensor<12x24x64xbf16>
    %589 = stablehlo.convert %588 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %590 = stablehlo.dot_general %579, %589, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %591 = stablehlo.reshape %590 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %592 = stablehlo.logistic %586 : tensor<4x1x3x24xf32>
    %593 = stablehlo.multiply %586, %592 : tensor<4x1x3x24xf32>
    %594 = stablehlo.multiply %593, %591 : tensor<4x1x3x24xf32>
    %595 = stablehlo.reshape %594 : (tensor<4x1x3x24xf32>) -> tensor<12x24xf32>
    %596 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %581) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<12x1xi32>) -> tensor<12x64x24xbf16>
    %597 = stablehlo.optimization_barrier %596 : tensor<12x64x24xbf16>
    %598 = stablehlo.convert %597 : (tensor<12x64x24xbf16>) -> tensor<12x64x24xf32>
    %599 = stablehlo.dot_general %595, %598, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x24xf32>, tensor<12x64x24xf32>) -> tensor<12x64xf32>
    %600 = stablehlo.reshape %599 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %601 = stablehlo.reshape %576 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %602 = stablehlo.broadcast_in_dim %601, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %603 = stablehlo.multiply %600, %602 : tensor<4x1x3x64xf32>
    %604 = stablehlo.reduce(%603 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %605 = stablehlo.reshape %604 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %606 = stablehlo.reshape %605 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %607 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %608 = stablehlo.dot_general %524, %607, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %609 = stablehlo.reshape %608 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %610 = stablehlo.logistic %609 : tensor<4x1x48xf32>
    %611 = stablehlo.multiply %609, %610 : tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %612 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %613 = stablehlo.dot_general %524, %612, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %614 = stablehlo.reshape %613 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %615 = stablehlo.multiply %611, %614 : tensor<4x1x48xf32>
    %616 = stablehlo.reshape %615 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %617 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %618 = stablehlo.dot_general %616, %617, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %619 = stablehlo.reshape %618 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %620 = stablehlo.add %606, %619 : tensor<4x1x64xf32>
    %621 = stablehlo.add %512, %620 : tensor<4x1x64xf32>  // model.layers.1
    %622 = stablehlo.multiply %621, %621 : tensor<4x1x64xf32>
    %623 = stablehlo.reduce(%622 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %624 = stablehlo.reshape %623 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %625 = stablehlo.multiply %624, %7 : tensor<4x1x1xf32>
    %626 = stablehlo.add %625, %9 : tensor<4x1x1xf32>
    %627 = stablehlo.rsqrt %626 : tensor<4x1x1xf32>
    %628 = stablehlo.broadcast_in_dim %627, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %629 = stablehlo.multiply %621, %628 : tensor<4x1x64xf32>
    %630 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %631 = stablehlo.broadcast_in_dim %630, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %632 = stablehlo.multiply %629, %631 : tensor<4x1x64xf32>  // model.norm
    %633 = stablehlo.reshape %632 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %634 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %635 = stablehlo.dot_general %633, %634, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %636 = stablehlo.reshape %635 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %636, %131, %236, %245, %391, %476, %485 : tensor<4x1x311xf32>, tensor<4x1x16x256xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>, tensor<4x1x16x256xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>
  }
}
