module {
  func.func @main(
    %start: tensor<4xi32>,
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_a_proj.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.q_a_proj.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.q_a_layernorm.weight: tensor<40xbf16>,
    %model.layers.0.self_attn.indexer.wq_b.weight: tensor<224x40xbf16>,
    %rope: tensor<256x2x4xf32>,  // made on the host, blake3 1468a3fe7a2ce9b4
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
    %model.layers.1.self_attn.q_b_proj.weight: tensor<80x40xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.1.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.1.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x4x20x256xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.values: tensor<4x4x256x18xf32> {iree.abi.output = 5 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x1x16x256xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>) {
    %0 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %1 = stablehlo.iota dim = 0 : tensor<1xi32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %3 = stablehlo.add %0, %2 : tensor<4x1xi32>
    %4 = stablehlo.reshape %3 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %5 = stablehlo.iota dim = 0 : tensor<256xi32>
    %6 = stablehlo.broadcast_in_dim %4, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %7 = stablehlo.broadcast_in_dim %5, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %8 = stablehlo.subtract %6, %7 : tensor<4x1x256xi32>
    %9 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %10 = stablehlo.compare GE, %8, %9 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %11 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %12 = stablehlo.reshape %11 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %13 = stablehlo.convert %12 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %14 = stablehlo.multiply %13, %13 : tensor<4x1x64xf32>
    %15 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %16 = stablehlo.reduce(%14 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %18 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %19 = stablehlo.multiply %17, %18 : tensor<4x1x1xf32>
    %20 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %21 = stablehlo.add %19, %20 : tensor<4x1x1xf32>
    %22 = stablehlo.rsqrt %21 : tensor<4x1x1xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %24 = stablehlo.multiply %13, %23 : tensor<4x1x64xf32>
    %25 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %27 = stablehlo.multiply %24, %26 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %28 = stablehlo.reshape %27 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %30 = stablehlo.dot_general %28, %29, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %31 = stablehlo.reshape %30 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %34 = stablehlo.add %31, %33 : tensor<4x1x40xf32>  // model.layers.0.self_attn.q_a_proj
    %35 = stablehlo.multiply %34, %34 : tensor<4x1x40xf32>
    %36 = stablehlo.reduce(%35 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %37 = stablehlo.reshape %36 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %38 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x1xf32>
    %39 = stablehlo.multiply %37, %38 : tensor<4x1x1xf32>
    %40 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x1xf32>
    %41 = stablehlo.add %39, %40 : tensor<4x1x1xf32>
    %42 = stablehlo.rsqrt %41 : tensor<4x1x1xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %44 = stablehlo.multiply %34, %43 : tensor<4x1x40xf32>
    %45 = stablehlo.convert %model.layers.0.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %47 = stablehlo.multiply %44, %46 : tensor<4x1x40xf32>  // model.layers.0.self_attn.q_a_layernorm
    %48 = stablehlo.reshape %47 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %49 = stablehlo.convert %model.layers.0.self_attn.indexer.wq_b.weight : (tensor<224x40xbf16>) -> tensor<224x40xf32>
    %50 = stablehlo.dot_general %48, %49, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<224x40xf32>) -> tensor<4x224xf32>
    %51 = stablehlo.reshape %50 : (tensor<4x224xf32>) -> tensor<4x1x224xf32>  // model.layers.0.self_attn.indexer.wq_b
    %52 = stablehlo.reshape %51 : (tensor<4x1x224xf32>) -> tensor<4x1x14x16xf32>
    %53 = "stablehlo.gather"(%rope, %3) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<4x1xi32>) -> tensor<4x2x4xf32>
    %54 = stablehlo.reshape %53 : (tensor<4x2x4xf32>) -> tensor<4x1x2x4xf32>
    %55 = stablehlo.slice %54 [0:4, 0:1, 1:2, 0:4] : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x4xf32>
    %56 = stablehlo.negate %55 : tensor<4x1x1x4xf32>
    %57 = stablehlo.slice %54 [0:4, 0:1, 0:1, 0:4] : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x4xf32>
    %58 = stablehlo.concatenate %56, %57, dim = 2 : (tensor<4x1x1x4xf32>, tensor<4x1x1x4xf32>) -> tensor<4x1x2x4xf32>
    %59 = stablehlo.slice %52 [0:4, 0:1, 0:14, 0:8] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x8xf32>
    %60 = stablehlo.reshape %59 : (tensor<4x1x14x8xf32>) -> tensor<4x1x14x4x2xf32>
    %61 = stablehlo.transpose %54, dims = [0, 1, 3, 2] : (tensor<4x1x2x4xf32>) -> tensor<4x1x4x2xf32>
    %62 = stablehlo.transpose %58, dims = [0, 1, 3, 2] : (tensor<4x1x2x4xf32>) -> tensor<4x1x4x2xf32>
    %63 = stablehlo.slice %60 [0:4, 0:1, 0:14, 0:4, 0:1] : (tensor<4x1x14x4x2xf32>) -> tensor<4x1x14x4x1xf32>
    %64 = stablehlo.reshape %61 : (tensor<4x1x4x2xf32>) -> tensor<4x1x1x4x2xf32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x4x1xf32>) -> tensor<4x1x14x4x2xf32>
    %66 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x14x4x2xf32>
    %67 = stablehlo.multiply %65, %66 : tensor<4x1x14x4x2xf32>
    %68 = stablehlo.slice %60 [0:4, 0:1, 0:14, 0:4, 1:2] : (tensor<4x1x14x4x2xf32>) -> tensor<4x1x14x4x1xf32>
    %69 = stablehlo.reshape %62 : (tensor<4x1x4x2xf32>) -> tensor<4x1x1x4x2xf32>
    %70 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3, 4] : (tensor<4x1x14x4x1xf32>) -> tensor<4x1x14x4x2xf32>
    %71 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x14x4x2xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<4x1x14x4x2xf32>
    %73 = stablehlo.add %67, %72 : tensor<4x1x14x4x2xf32>
    %74 = stablehlo.reshape %73 : (tensor<4x1x14x4x2xf32>) -> tensor<4x1x14x8xf32>
    %75 = stablehlo.slice %52 [0:4, 0:1, 0:14, 8:16] : (tensor<4x1x14x16xf32>) -> tensor<4x1x14x8xf32>
    %76 = stablehlo.concatenate %74, %75, dim = 3 : (tensor<4x1x14x8xf32>, tensor<4x1x14x8xf32>) -> tensor<4x1x14x16xf32>
    %77 = stablehlo.convert %model.layers.0.self_attn.indexer.wk.weight : (tensor<16x64xbf16>) -> tensor<16x64xf32>
    %78 = stablehlo.dot_general %28, %77, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<16x64xf32>) -> tensor<4x16xf32>
    %79 = stablehlo.reshape %78 : (tensor<4x16xf32>) -> tensor<4x1x16xf32>  // model.layers.0.self_attn.indexer.wk
    %80 = stablehlo.reduce(%79 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x16xf32>, tensor<f32>) -> tensor<4x1xf32>
    %81 = stablehlo.reshape %80 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %82 = stablehlo.constant dense<6.25000000e-2> : tensor<4x1x1xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<4x1x1xf32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x16xf32>
    %85 = stablehlo.subtract %79, %84 : tensor<4x1x16xf32>
    %86 = stablehlo.multiply %85, %85 : tensor<4x1x16xf32>
    %87 = stablehlo.reduce(%86 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x16xf32>, tensor<f32>) -> tensor<4x1xf32>
    %88 = stablehlo.reshape %87 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %89 = stablehlo.multiply %88, %82 : tensor<4x1x1xf32>
    %90 = stablehlo.add %89, %40 : tensor<4x1x1xf32>
    %91 = stablehlo.rsqrt %90 : tensor<4x1x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x16xf32>
    %93 = stablehlo.multiply %85, %92 : tensor<4x1x16xf32>
    %94 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.weight : (tensor<16xbf16>) -> tensor<16xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [2] : (tensor<16xf32>) -> tensor<4x1x16xf32>
    %96 = stablehlo.multiply %93, %95 : tensor<4x1x16xf32>
    %97 = stablehlo.convert %model.layers.0.self_attn.indexer.k_norm.bias : (tensor<16xbf16>) -> tensor<16xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [2] : (tensor<16xf32>) -> tensor<4x1x16xf32>
    %99 = stablehlo.add %96, %98 : tensor<4x1x16xf32>  // model.layers.0.self_attn.indexer.k_norm
    %100 = stablehlo.reshape %99 : (tensor<4x1x16xf32>) -> tensor<4x1x1x16xf32>
    %101 = stablehlo.slice %100 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x1x16xf32>) -> tensor<4x1x1x8xf32>
    %102 = stablehlo.reshape %101 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x4x2xf32>
    %103 = stablehlo.slice %102 [0:4, 0:1, 0:1, 0:4, 0:1] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %105 = stablehlo.multiply %104, %64 : tensor<4x1x1x4x2xf32>
    %106 = stablehlo.slice %102 [0:4, 0:1, 0:1, 0:4, 1:2] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %108 = stablehlo.multiply %107, %69 : tensor<4x1x1x4x2xf32>
    %109 = stablehlo.add %105, %108 : tensor<4x1x1x4x2xf32>
    %110 = stablehlo.reshape %109 : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x8xf32>
    %111 = stablehlo.slice %100 [0:4, 0:1, 0:1, 8:16] : (tensor<4x1x1x16xf32>) -> tensor<4x1x1x8xf32>
    %112 = stablehlo.concatenate %110, %111, dim = 3 : (tensor<4x1x1x8xf32>, tensor<4x1x1x8xf32>) -> tensor<4x1x1x16xf32>
    %113 = stablehlo.transpose %112, dims = [0, 2, 3, 1] : (tensor<4x1x1x16xf32>) -> tensor<4x1x16x1xf32>
    %114 = stablehlo.constant dense<0> : tensor<i32>
    %115 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %116 = stablehlo.reshape %115 : (tensor<1xi32>) -> tensor<i32>
    %117 = stablehlo.slice %113 [0:1, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %118 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.indexer.index_keys, %117, %114, %114, %114, %116 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %119 = stablehlo.constant dense<1> : tensor<i32>
    %120 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %121 = stablehlo.reshape %120 : (tensor<1xi32>) -> tensor<i32>
    %122 = stablehlo.slice %113 [1:2, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %123 = stablehlo.dynamic_update_slice %118, %122, %119, %114, %114, %121 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %124 = stablehlo.constant dense<2> : tensor<i32>
    %125 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %126 = stablehlo.reshape %125 : (tensor<1xi32>) -> tensor<i32>
    %127 = stablehlo.slice %113 [2:3, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %128 = stablehlo.dynamic_update_slice %123, %127, %124, %114, %114, %126 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %129 = stablehlo.constant dense<3> : tensor<i32>
    %130 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %131 = stablehlo.reshape %130 : (tensor<1xi32>) -> tensor<i32>
    %132 = stablehlo.slice %113 [3:4, 0:1, 0:16, 0:1] : (tensor<4x1x16x1xf32>) -> tensor<1x1x16x1xf32>
    %133 = stablehlo.dynamic_update_slice %128, %132, %129, %114, %114, %131 : (tensor<4x1x16x256xf32>, tensor<1x1x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x16x256xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x1x16x256xf32>) -> tensor<4x16x256xf32>
    %135 = stablehlo.dot_general %76, %134, batching_dims = [0] x [0], contracting_dims = [3] x [1] : (tensor<4x1x14x16xf32>, tensor<4x16x256xf32>) -> tensor<4x1x14x256xf32>
    %136 = stablehlo.constant dense<2.50000000e-1> : tensor<4x1x14x256xf32>
    %137 = stablehlo.multiply %135, %136 : tensor<4x1x14x256xf32>
    %138 = stablehlo.convert %model.layers.0.self_attn.indexer.weights_proj.weight : (tensor<14x64xbf16>) -> tensor<14x64xf32>
    %139 = stablehlo.dot_general %28, %138, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<14x64xf32>) -> tensor<4x14xf32>
    %140 = stablehlo.reshape %139 : (tensor<4x14xf32>) -> tensor<4x1x14xf32>  // model.layers.0.self_attn.indexer.weights_proj
    %141 = stablehlo.constant dense<2.67261237e-1> : tensor<4x1x14xf32>
    %142 = stablehlo.multiply %140, %141 : tensor<4x1x14xf32>
    %143 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x14x256xf32>
    %144 = stablehlo.maximum %137, %143 : tensor<4x1x14x256xf32>
    %145 = stablehlo.dot_general %142, %144, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x1x14xf32>, tensor<4x1x14x256xf32>) -> tensor<4x1x256xf32>
    %146 = stablehlo.constant dense<0xFF800000> : tensor<4x1x256xf32>
    %147 = stablehlo.select %10, %145, %146 : (tensor<4x1x256xi1>, tensor<4x1x256xf32>, tensor<4x1x256xf32>) -> tensor<4x1x256xf32>
    %148 = stablehlo.reshape %147 : (tensor<4x1x256xf32>) -> tensor<4x1x256x1xf32>
    %149 = stablehlo.reshape %147 : (tensor<4x1x256xf32>) -> tensor<4x1x1x256xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2, 3] : (tensor<4x1x1x256xf32>) -> tensor<4x1x256x256xf32>
    %151 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3] : (tensor<4x1x256x1xf32>) -> tensor<4x1x256x256xf32>
    %152 = stablehlo.compare GT, %150, %151 : (tensor<4x1x256x256xf32>, tensor<4x1x256x256xf32>) -> tensor<4x1x256x256xi1>
    %153 = stablehlo.compare EQ, %150, %151 : (tensor<4x1x256x256xf32>, tensor<4x1x256x256xf32>) -> tensor<4x1x256x256xi1>
    %154 = stablehlo.reshape %5 : (tensor<256xi32>) -> tensor<256x1xi32>
    %155 = stablehlo.broadcast_in_dim %5, dims = [1] : (tensor<256xi32>) -> tensor<256x256xi32>
    %156 = stablehlo.broadcast_in_dim %154, dims = [0, 1] : (tensor<256x1xi32>) -> tensor<256x256xi32>
    %157 = stablehlo.compare LT, %155, %156 : (tensor<256x256xi32>, tensor<256x256xi32>) -> tensor<256x256xi1>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2, 3] : (tensor<256x256xi1>) -> tensor<4x1x256x256xi1>
    %159 = stablehlo.and %153, %158 : tensor<4x1x256x256xi1>
    %160 = stablehlo.or %152, %159 : tensor<4x1x256x256xi1>
    %161 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [] : (tensor<f32>) -> tensor<4x1x256x256xf32>
    %163 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x256x256xf32>
    %164 = stablehlo.select %160, %162, %163 : (tensor<4x1x256x256xi1>, tensor<4x1x256x256xf32>, tensor<4x1x256x256xf32>) -> tensor<4x1x256x256xf32>
    %165 = stablehlo.reduce(%164 init: %15) applies stablehlo.add across dimensions = [3] : (tensor<4x1x256x256xf32>, tensor<f32>) -> tensor<4x1x256xf32>
    %166 = stablehlo.constant dense<1.30000000e1> : tensor<4x1x256xf32>
    %167 = stablehlo.compare LT, %165, %166 : (tensor<4x1x256xf32>, tensor<4x1x256xf32>) -> tensor<4x1x256xi1>
    %168 = stablehlo.and %167, %10 : tensor<4x1x256xi1>
    %169 = stablehlo.convert %model.layers.0.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %170 = stablehlo.dot_general %48, %169, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<80x40xf32>) -> tensor<4x80xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x80xf32>) -> tensor<4x1x80xf32>  // model.layers.0.self_attn.q_b_proj
    %172 = stablehlo.reshape %171 : (tensor<4x1x80xf32>) -> tensor<4x1x4x20xf32>
    %173 = stablehlo.slice %172 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x12xf32>
    %174 = stablehlo.slice %172 [0:4, 0:1, 0:4, 12:20] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x8xf32>
    %175 = stablehlo.reshape %174 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x4x2xf32>
    %176 = stablehlo.slice %175 [0:4, 0:1, 0:4, 0:4, 0:1] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %178 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x4x4x2xf32>
    %179 = stablehlo.multiply %177, %178 : tensor<4x1x4x4x2xf32>
    %180 = stablehlo.slice %175 [0:4, 0:1, 0:4, 0:4, 1:2] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %182 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x4x4x2xf32>
    %183 = stablehlo.multiply %181, %182 : tensor<4x1x4x4x2xf32>
    %184 = stablehlo.add %179, %183 : tensor<4x1x4x4x2xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x8xf32>
    %186 = stablehlo.concatenate %173, %185, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %187 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %188 = stablehlo.dot_general %28, %187, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %189 = stablehlo.reshape %188 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %190 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %192 = stablehlo.add %189, %191 : tensor<4x1x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %193 = stablehlo.slice %192 [0:4, 0:1, 0:32] : (tensor<4x1x40xf32>) -> tensor<4x1x32xf32>
    %194 = stablehlo.slice %192 [0:4, 0:1, 32:40] : (tensor<4x1x40xf32>) -> tensor<4x1x8xf32>
    %195 = stablehlo.multiply %193, %193 : tensor<4x1x32xf32>
    %196 = stablehlo.reduce(%195 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %197 = stablehlo.reshape %196 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %198 = stablehlo.constant dense<3.12500000e-2> : tensor<4x1x1xf32>
    %199 = stablehlo.multiply %197, %198 : tensor<4x1x1xf32>
    %200 = stablehlo.add %199, %40 : tensor<4x1x1xf32>
    %201 = stablehlo.rsqrt %200 : tensor<4x1x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %203 = stablehlo.multiply %193, %202 : tensor<4x1x32xf32>
    %204 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %206 = stablehlo.multiply %203, %205 : tensor<4x1x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %207 = stablehlo.reshape %206 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %208 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %209 = stablehlo.dot_general %207, %208, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<120x32xf32>) -> tensor<4x120xf32>
    %210 = stablehlo.reshape %209 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %211 = stablehlo.reshape %210 : (tensor<4x1x120xf32>) -> tensor<4x1x4x30xf32>
    %212 = stablehlo.slice %211 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x12xf32>
    %213 = stablehlo.slice %211 [0:4, 0:1, 0:4, 12:30] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x18xf32>
    %214 = stablehlo.reshape %194 : (tensor<4x1x8xf32>) -> tensor<4x1x1x8xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x4x2xf32>
    %216 = stablehlo.slice %215 [0:4, 0:1, 0:1, 0:4, 0:1] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %218 = stablehlo.multiply %217, %64 : tensor<4x1x1x4x2xf32>
    %219 = stablehlo.slice %215 [0:4, 0:1, 0:1, 0:4, 1:2] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %221 = stablehlo.multiply %220, %69 : tensor<4x1x1x4x2xf32>
    %222 = stablehlo.add %218, %221 : tensor<4x1x1x4x2xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x8xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %225 = stablehlo.concatenate %212, %224, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %226 = stablehlo.transpose %225, dims = [0, 2, 3, 1] : (tensor<4x1x4x20xf32>) -> tensor<4x4x20x1xf32>
    %227 = stablehlo.slice %226 [0:1, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %228 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %227, %114, %114, %114, %116 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %229 = stablehlo.slice %226 [1:2, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %230 = stablehlo.dynamic_update_slice %228, %229, %119, %114, %114, %121 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %231 = stablehlo.slice %226 [2:3, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %232 = stablehlo.dynamic_update_slice %230, %231, %124, %114, %114, %126 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %233 = stablehlo.slice %226 [3:4, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %234 = stablehlo.dynamic_update_slice %232, %233, %129, %114, %114, %131 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %235 = stablehlo.transpose %213, dims = [0, 2, 1, 3] : (tensor<4x1x4x18xf32>) -> tensor<4x4x1x18xf32>
    %236 = stablehlo.slice %235 [0:1, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %237 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %236, %114, %114, %116, %114 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %238 = stablehlo.slice %235 [1:2, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %239 = stablehlo.dynamic_update_slice %237, %238, %119, %114, %121, %114 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %240 = stablehlo.slice %235 [2:3, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %241 = stablehlo.dynamic_update_slice %239, %240, %124, %114, %126, %114 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %242 = stablehlo.slice %235 [3:4, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %243 = stablehlo.dynamic_update_slice %241, %242, %129, %114, %131, %114 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %244 = stablehlo.reshape %186 : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x1x20xf32>
    %245 = stablehlo.dot_general %244, %234, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x20xf32>, tensor<4x4x20x256xf32>) -> tensor<4x4x1x1x256xf32>
    %246 = stablehlo.constant dense<2.23606795e-1> : tensor<4x4x1x1x256xf32>
    %247 = stablehlo.multiply %245, %246 : tensor<4x4x1x1x256xf32>
    %248 = stablehlo.reshape %168 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %249 = stablehlo.reshape %248 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %250 = stablehlo.constant dense<0xFF800000> : tensor<4x4x1x1x256xf32>
    %251 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x4x1x1x256xi1>
    %252 = stablehlo.select %251, %247, %250 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %253 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %254 = stablehlo.reduce(%252 init: %253) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %257 = stablehlo.subtract %252, %256 : tensor<4x4x1x1x256xf32>
    %258 = stablehlo.exponential %257 : tensor<4x4x1x1x256xf32>
    %259 = stablehlo.reduce(%258 init: %15) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %262 = stablehlo.divide %258, %261 : tensor<4x4x1x1x256xf32>
    %263 = stablehlo.dot_general %262, %243, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x18xf32>) -> tensor<4x4x1x1x18xf32>
    %264 = stablehlo.transpose %263, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x18xf32>) -> tensor<4x1x4x1x18xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x1x4x1x18xf32>) -> tensor<4x1x72xf32>
    %266 = stablehlo.reshape %265 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %267 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %268 = stablehlo.dot_general %266, %267, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<64x72xf32>) -> tensor<4x64xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %270 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %272 = stablehlo.add %269, %271 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %273 = stablehlo.add %13, %272 : tensor<4x1x64xf32>
    %274 = stablehlo.multiply %273, %273 : tensor<4x1x64xf32>
    %275 = stablehlo.reduce(%274 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %277 = stablehlo.multiply %276, %18 : tensor<4x1x1xf32>
    %278 = stablehlo.add %277, %20 : tensor<4x1x1xf32>
    %279 = stablehlo.rsqrt %278 : tensor<4x1x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %281 = stablehlo.multiply %273, %280 : tensor<4x1x64xf32>
    %282 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %284 = stablehlo.multiply %281, %283 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %285 = stablehlo.reshape %284 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %286 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %287 = stablehlo.dot_general %285, %286, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %288 = stablehlo.reshape %287 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %289 = stablehlo.logistic %288 : tensor<4x1x160xf32>
    %290 = stablehlo.multiply %288, %289 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %291 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %292 = stablehlo.dot_general %285, %291, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %294 = stablehlo.multiply %290, %293 : tensor<4x1x160xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %296 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %297 = stablehlo.dot_general %295, %296, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %298 = stablehlo.reshape %297 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %299 = stablehlo.add %273, %298 : tensor<4x1x64xf32>  // model.layers.0
    %300 = stablehlo.multiply %299, %299 : tensor<4x1x64xf32>
    %301 = stablehlo.reduce(%300 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %302 = stablehlo.reshape %301 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %303 = stablehlo.multiply %302, %18 : tensor<4x1x1xf32>
    %304 = stablehlo.add %303, %20 : tensor<4x1x1xf32>
    %305 = stablehlo.rsqrt %304 : tensor<4x1x1xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %307 = stablehlo.multiply %299, %306 : tensor<4x1x64xf32>
    %308 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %310 = stablehlo.multiply %307, %309 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %311 = stablehlo.reshape %310 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %312 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %313 = stablehlo.dot_general %311, %312, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %315 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %317 = stablehlo.add %314, %316 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %318 = stablehlo.multiply %317, %317 : tensor<4x1x40xf32>
    %319 = stablehlo.reduce(%318 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %320 = stablehlo.reshape %319 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %321 = stablehlo.multiply %320, %38 : tensor<4x1x1xf32>
    %322 = stablehlo.add %321, %40 : tensor<4x1x1xf32>
    %323 = stablehlo.rsqrt %322 : tensor<4x1x1xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %325 = stablehlo.multiply %317, %324 : tensor<4x1x40xf32>
    %326 = stablehlo.convert %model.layers.1.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %328 = stablehlo.multiply %325, %327 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_layernorm
    %329 = stablehlo.reshape %328 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %330 = stablehlo.convert %model.layers.1.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %331 = stablehlo.dot_general %329, %330, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<80x40xf32>) -> tensor<4x80xf32>
    %332 = stablehlo.reshape %331 : (tensor<4x80xf32>) -> tensor<4x1x80xf32>  // model.layers.1.self_attn.q_b_proj
    %333 = stablehlo.reshape %332 : (tensor<4x1x80xf32>) -> tensor<4x1x4x20xf32>
    %334 = stablehlo.slice %333 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x12xf32>
    %335 = stablehlo.slice %333 [0:4, 0:1, 0:4, 12:20] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x8xf32>
    %336 = stablehlo.reshape %335 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x4x2xf32>
    %337 = stablehlo.slice %336 [0:4, 0:1, 0:4, 0:4, 0:1] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %339 = stablehlo.multiply %338, %178 : tensor<4x1x4x4x2xf32>
    %340 = stablehlo.slice %336 [0:4, 0:1, 0:4, 0:4, 1:2] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %342 = stablehlo.multiply %341, %182 : tensor<4x1x4x4x2xf32>
    %343 = stablehlo.add %339, %342 : tensor<4x1x4x4x2xf32>
    %344 = stablehlo.reshape %343 : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x8xf32>
    %345 = stablehlo.concatenate %334, %344, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %346 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %347 = stablehlo.dot_general %311, %346, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %348 = stablehlo.reshape %347 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %349 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %351 = stablehlo.add %348, %350 : tensor<4x1x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %352 = stablehlo.slice %351 [0:4, 0:1, 0:32] : (tensor<4x1x40xf32>) -> tensor<4x1x32xf32>
    %353 = stablehlo.slice %351 [0:4, 0:1, 32:40] : (tensor<4x1x40xf32>) -> tensor<4x1x8xf32>
    %354 = stablehlo.multiply %352, %352 : tensor<4x1x32xf32>
    %355 = stablehlo.reduce(%354 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %356 = stablehlo.reshape %355 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %357 = stablehlo.multiply %356, %198 : tensor<4x1x1xf32>
    %358 = stablehlo.add %357, %40 : tensor<4x1x1xf32>
    %359 = stablehlo.rsqrt %358 : tensor<4x1x1xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %361 = stablehlo.multiply %352, %360 : tensor<4x1x32xf32>
    %362 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %364 = stablehlo.multiply %361, %363 : tensor<4x1x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %365 = stablehlo.reshape %364 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %366 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %367 = stablehlo.dot_general %365, %366, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<120x32xf32>) -> tensor<4x120xf32>
    %368 = stablehlo.reshape %367 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %369 = stablehlo.reshape %368 : (tensor<4x1x120xf32>) -> tensor<4x1x4x30xf32>
    %370 = stablehlo.slice %369 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x12xf32>
    %371 = stablehlo.slice %369 [0:4, 0:1, 0:4, 12:30] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x18xf32>
    %372 = stablehlo.reshape %353 : (tensor<4x1x8xf32>) -> tensor<4x1x1x8xf32>
    %373 = stablehlo.reshape %372 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x4x2xf32>
    %374 = stablehlo.slice %373 [0:4, 0:1, 0:1, 0:4, 0:1] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %376 = stablehlo.multiply %375, %64 : tensor<4x1x1x4x2xf32>
    %377 = stablehlo.slice %373 [0:4, 0:1, 0:1, 0:4, 1:2] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %379 = stablehlo.multiply %378, %69 : tensor<4x1x1x4x2xf32>
    %380 = stablehlo.add %376, %379 : tensor<4x1x1x4x2xf32>
    %381 = stablehlo.reshape %380 : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x8xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %383 = stablehlo.concatenate %370, %382, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %384 = stablehlo.transpose %383, dims = [0, 2, 3, 1] : (tensor<4x1x4x20xf32>) -> tensor<4x4x20x1xf32>
    %385 = stablehlo.slice %384 [0:1, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %386 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %385, %114, %114, %114, %116 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %387 = stablehlo.slice %384 [1:2, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %388 = stablehlo.dynamic_update_slice %386, %387, %119, %114, %114, %121 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %389 = stablehlo.slice %384 [2:3, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %390 = stablehlo.dynamic_update_slice %388, %389, %124, %114, %114, %126 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %391 = stablehlo.slice %384 [3:4, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %392 = stablehlo.dynamic_update_slice %390, %391, %129, %114, %114, %131 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %393 = stablehlo.transpose %371, dims = [0, 2, 1, 3] : (tensor<4x1x4x18xf32>) -> tensor<4x4x1x18xf32>
    %394 = stablehlo.slice %393 [0:1, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %395 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %394, %114, %114, %116, %114 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %396 = stablehlo.slice %393 [1:2, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %397 = stablehlo.dynamic_update_slice %395, %396, %119, %114, %121, %114 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %398 = stablehlo.slice %393 [2:3, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %399 = stablehlo.dynamic_update_slice %397, %398, %124, %114, %126, %114 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %400 = stablehlo.slice %393 [3:4, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %401 = stablehlo.dynamic_update_slice %399, %400, %129, %114, %131, %114 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %402 = stablehlo.reshape %345 : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x1x20xf32>
    %403 = stablehlo.dot_general %402, %392, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x20xf32>, tensor<4x4x20x256xf32>) -> tensor<4x4x1x1x256xf32>
    %404 = stablehlo.multiply %403, %246 : tensor<4x4x1x1x256xf32>
    %405 = stablehlo.select %251, %404, %250 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %406 = stablehlo.reduce(%405 init: %253) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %407 = stablehlo.reshape %406 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %409 = stablehlo.subtract %405, %408 : tensor<4x4x1x1x256xf32>
    %410 = stablehlo.exponential %409 : tensor<4x4x1x1x256xf32>
    %411 = stablehlo.reduce(%410 init: %15) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %412 = stablehlo.reshape %411 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %414 = stablehlo.divide %410, %413 : tensor<4x4x1x1x256xf32>
    %415 = stablehlo.dot_general %414, %401, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x18xf32>) -> tensor<4x4x1x1x18xf32>
    %416 = stablehlo.transpose %415, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x18xf32>) -> tensor<4x1x4x1x18xf32>
    %417 = stablehlo.reshape %416 : (tensor<4x1x4x1x18xf32>) -> tensor<4x1x72xf32>
    %418 = stablehlo.reshape %417 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %419 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %420 = stablehlo.dot_general %418, %419, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<64x72xf32>) -> tensor<4x64xf32>
    %421 = stablehlo.reshape %420 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %422 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %424 = stablehlo.add %421, %423 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %425 = stablehlo.add %299, %424 : tensor<4x1x64xf32>
    %426 = stablehlo.multiply %425, %425 : tensor<4x1x64xf32>
    %427 = stablehlo.reduce(%426 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %428 = stablehlo.reshape %427 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %429 = stablehlo.multiply %428, %18 : tensor<4x1x1xf32>
    %430 = stablehlo.add %429, %20 : tensor<4x1x1xf32>
    %431 = stablehlo.rsqrt %430 : tensor<4x1x1xf32>
    %432 = stablehlo.broadcast_in_dim %431, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %433 = stablehlo.multiply %425, %432 : tensor<4x1x64xf32>
    %434 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %436 = stablehlo.multiply %433, %435 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %437 = stablehlo.reshape %436 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %438 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %439 = stablehlo.dot_general %437, %438, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %440 = stablehlo.reshape %439 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.mlp.gate
    %441 = stablehlo.logistic %440 : tensor<4x1x6xf32>
    %442 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %443 = stablehlo.broadcast_in_dim %442, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %444 = stablehlo.add %441, %443 : tensor<4x1x6xf32>
    %445 = stablehlo.reshape %444 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %446 = stablehlo.reshape %444 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %447 = stablehlo.iota dim = 0 : tensor<6xi32>
    %448 = stablehlo.broadcast_in_dim %446, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %449 = stablehlo.broadcast_in_dim %445, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %450 = stablehlo.compare GT, %448, %449 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %451 = stablehlo.compare EQ, %448, %449 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %452 = stablehlo.reshape %447 : (tensor<6xi32>) -> tensor<6x1xi32>
    %453 = stablehlo.broadcast_in_dim %447, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %454 = stablehlo.broadcast_in_dim %452, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %455 = stablehlo.compare LT, %453, %454 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %456 = stablehlo.broadcast_in_dim %455, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %457 = stablehlo.and %451, %456 : tensor<4x1x6x6xi1>
    %458 = stablehlo.or %450, %457 : tensor<4x1x6x6xi1>
    %459 = stablehlo.broadcast_in_dim %161, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %460 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %461 = stablehlo.select %458, %459, %460 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %462 = stablehlo.reduce(%461 init: %15) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %463 = stablehlo.reshape %462 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %464 = stablehlo.iota dim = 0 : tensor<3xi32>
    %465 = stablehlo.convert %464 : (tensor<3xi32>) -> tensor<3xf32>
    %466 = stablehlo.reshape %465 : (tensor<3xf32>) -> tensor<3x1xf32>
    %467 = stablehlo.broadcast_in_dim %463, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %468 = stablehlo.broadcast_in_dim %466, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x6xf32>
    %469 = stablehlo.compare EQ, %467, %468 : (tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xi1>
    %470 = stablehlo.convert %447 : (tensor<6xi32>) -> tensor<6xf32>
    %471 = stablehlo.broadcast_in_dim %470, dims = [3] : (tensor<6xf32>) -> tensor<4x1x3x6xf32>
    %472 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x6xf32>
    %473 = stablehlo.select %469, %471, %472 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %474 = stablehlo.reduce(%473 init: %253) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %475 = stablehlo.reshape %474 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %476 = stablehlo.reshape %441 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %477 = stablehlo.broadcast_in_dim %476, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %478 = stablehlo.select %469, %477, %472 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %479 = stablehlo.reduce(%478 init: %15) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %480 = stablehlo.reshape %475 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %481 = stablehlo.convert %480 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %482 = stablehlo.reduce(%479 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %483 = stablehlo.reshape %482 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %484 = stablehlo.constant dense<9.99999968e-21> : tensor<4x1x1xf32>
    %485 = stablehlo.add %483, %484 : tensor<4x1x1xf32>
    %486 = stablehlo.broadcast_in_dim %485, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %487 = stablehlo.divide %479, %486 : tensor<4x1x3xf32>
    %488 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x3xf32>
    %489 = stablehlo.multiply %487, %488 : tensor<4x1x3xf32>
    %490 = stablehlo.reshape %436 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %491 = stablehlo.broadcast_in_dim %490, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %492 = stablehlo.reshape %491 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %493 = stablehlo.reshape %481 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %494 = stablehlo.reshape %493 : (tensor<12xi32>) -> tensor<12x1xi32>
    %495 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %494) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %496 = stablehlo.optimization_barrier %495 : tensor<12x24x64xbf16>
    %497 = stablehlo.convert %496 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %498 = stablehlo.dot_general %492, %497, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %499 = stablehlo.reshape %498 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %500 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %494) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %501 = stablehlo.optimization_barrier %500 : tensor<12x24x64xbf16>
    %502 = stablehlo.convert %501 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %503 = stablehlo.dot_general %492, %502, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %504 = stablehlo.reshape %503 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %505 = stablehlo.logistic %499 : tensor<4x1x3x24xf32>
    %506 = stablehlo.multiply %499, %505 : tensor<4x1x3x24xf32>
    %507 = stablehlo.multiply %506, %504 : tensor<4x1x3x24xf32>
    %508 = stablehlo.reshape %507 : (tensor<4x1x3x24xf32>) -> tensor<12x24xf32>
    %509 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %494) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<12x1xi32>) -> tensor<12x64x24xbf16>
    %510 = stablehlo.optimization_barrier %509 : tensor<12x64x24xbf16>
    %511 = stablehlo.convert %510 : (tensor<12x64x24xbf16>) -> tensor<12x64x24xf32>
    %512 = stablehlo.dot_general %508, %511, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x24xf32>, tensor<12x64x24xf32>) -> tensor<12x64xf32>
    %513 = stablehlo.reshape %512 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %514 = stablehlo.reshape %489 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %515 = stablehlo.broadcast_in_dim %514, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %516 = stablehlo.multiply %513, %515 : tensor<4x1x3x64xf32>
    %517 = stablehlo.reduce(%516 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %518 = stablehlo.reshape %517 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %519 = stablehlo.reshape %518 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %520 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %521 = stablehlo.dot_general %437, %520, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %522 = stablehlo.reshape %521 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %523 = stablehlo.logistic %522 : tensor<4x1x48xf32>
    %524 = stablehlo.multiply %522, %523 : tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %525 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %526 = stablehlo.dot_general %437, %525, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %527 = stablehlo.reshape %526 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %528 = stablehlo.multiply %524, %527 : tensor<4x1x48xf32>
    %529 = stablehlo.reshape %528 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %530 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %531 = stablehlo.dot_general %529, %530, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %532 = stablehlo.reshape %531 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %533 = stablehlo.add %519, %532 : tensor<4x1x64xf32>
    %534 = stablehlo.add %425, %533 : tensor<4x1x64xf32>  // model.layers.1
    %535 = stablehlo.multiply %534, %534 : tensor<4x1x64xf32>
    %536 = stablehlo.reduce(%535 init: %15) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %537 = stablehlo.reshape %536 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %538 = stablehlo.multiply %537, %18 : tensor<4x1x1xf32>
    %539 = stablehlo.add %538, %20 : tensor<4x1x1xf32>
    %540 = stablehlo.rsqrt %539 : tensor<4x1x1xf32>
    %541 = stablehlo.broadcast_in_dim %540, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %542 = stablehlo.multiply %534, %541 : tensor<4x1x64xf32>
    %543 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %544 = stablehlo.broadcast_in_dim %543, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %545 = stablehlo.multiply %542, %544 : tensor<4x1x64xf32>  // model.norm
    %546 = stablehlo.reshape %545 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %547 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %548 = stablehlo.dot_general %546, %547, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %549 = stablehlo.reshape %548 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %549, %133, %234, %243, %392, %401 : tensor<4x1x311xf32>, tensor<4x1x16x256xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>
  }
}
