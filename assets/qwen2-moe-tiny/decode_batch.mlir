module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 102591d283542fb2
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.shared_expert.gate_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.mlp.shared_expert.up_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.mlp.shared_expert.down_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.mlp.shared_expert_gate.weight: tensor<1x64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<5x64xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<5x32x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<5x32x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<5x64x32xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>) {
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
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x64xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %26 = stablehlo.dot_general %17, %25, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %30 = stablehlo.add %27, %29 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %33 = stablehlo.dot_general %17, %32, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %37 = stablehlo.add %34, %36 : tensor<4x1x32xf32>  // model.layers.0.self_attn.v_proj
    %38 = stablehlo.reshape %37 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %39 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %40 = stablehlo.iota dim = 0 : tensor<1xi32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %42 = stablehlo.add %39, %41 : tensor<4x1xi32>
    %43 = "stablehlo.gather"(%rope, %42) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<4x1xi32>) -> tensor<4x2x8xf32>
    %44 = stablehlo.reshape %43 : (tensor<4x2x8xf32>) -> tensor<4x1x2x8xf32>
    %45 = stablehlo.slice %44 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %46 = stablehlo.negate %45 : tensor<4x1x1x8xf32>
    %47 = stablehlo.slice %44 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %48 = stablehlo.concatenate %46, %47, dim = 2 : (tensor<4x1x1x8xf32>, tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %49 = stablehlo.reshape %24 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %50 = stablehlo.slice %49 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %51 = stablehlo.reshape %44 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %54 = stablehlo.multiply %52, %53 : tensor<4x1x4x2x8xf32>
    %55 = stablehlo.slice %49 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %56 = stablehlo.reshape %48 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<4x1x4x2x8xf32>
    %60 = stablehlo.add %54, %59 : tensor<4x1x4x2x8xf32>
    %61 = stablehlo.reshape %60 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %62 = stablehlo.reshape %31 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %63 = stablehlo.slice %62 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %65 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<4x1x2x2x8xf32>
    %67 = stablehlo.slice %62 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %69 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<4x1x2x2x8xf32>
    %71 = stablehlo.add %66, %70 : tensor<4x1x2x2x8xf32>
    %72 = stablehlo.reshape %71 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %73 = stablehlo.transpose %72, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %74 = stablehlo.constant dense<0> : tensor<i32>
    %75 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %76 = stablehlo.reshape %75 : (tensor<1xi32>) -> tensor<i32>
    %77 = stablehlo.slice %73 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %78 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %77, %74, %74, %74, %76 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %79 = stablehlo.constant dense<1> : tensor<i32>
    %80 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %81 = stablehlo.reshape %80 : (tensor<1xi32>) -> tensor<i32>
    %82 = stablehlo.slice %73 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %83 = stablehlo.dynamic_update_slice %78, %82, %79, %74, %74, %81 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %84 = stablehlo.constant dense<2> : tensor<i32>
    %85 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %86 = stablehlo.reshape %85 : (tensor<1xi32>) -> tensor<i32>
    %87 = stablehlo.slice %73 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %88 = stablehlo.dynamic_update_slice %83, %87, %84, %74, %74, %86 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %89 = stablehlo.constant dense<3> : tensor<i32>
    %90 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %91 = stablehlo.reshape %90 : (tensor<1xi32>) -> tensor<i32>
    %92 = stablehlo.slice %73 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %93 = stablehlo.dynamic_update_slice %88, %92, %89, %74, %74, %91 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %94 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %95 = stablehlo.slice %94 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %96 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %95, %74, %74, %76, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %97 = stablehlo.slice %94 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %98 = stablehlo.dynamic_update_slice %96, %97, %79, %74, %81, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %99 = stablehlo.slice %94 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %100 = stablehlo.dynamic_update_slice %98, %99, %84, %74, %86, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %101 = stablehlo.slice %94 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %102 = stablehlo.dynamic_update_slice %100, %101, %89, %74, %91, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %103 = stablehlo.reshape %61 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %104 = stablehlo.dot_general %103, %93, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %105 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x2x256xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<4x2x1x2x256xf32>
    %107 = stablehlo.reshape %42 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %108 = stablehlo.iota dim = 0 : tensor<256xi32>
    %109 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %111 = stablehlo.subtract %109, %110 : tensor<4x1x256xi32>
    %112 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %113 = stablehlo.compare GE, %111, %112 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %114 = stablehlo.constant dense<12> : tensor<4x1x256xi32>
    %115 = stablehlo.compare LT, %111, %114 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %116 = stablehlo.and %113, %115 : tensor<4x1x256xi1>
    %117 = stablehlo.reshape %116 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %118 = stablehlo.reshape %117 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %119 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %120 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %121 = stablehlo.select %120, %106, %119 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %122 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %123 = stablehlo.reduce(%121 init: %122) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %124 = stablehlo.reshape %123 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %126 = stablehlo.subtract %121, %125 : tensor<4x2x1x2x256xf32>
    %127 = stablehlo.exponential %126 : tensor<4x2x1x2x256xf32>
    %128 = stablehlo.reduce(%127 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %131 = stablehlo.divide %127, %130 : tensor<4x2x1x2x256xf32>
    %132 = stablehlo.dot_general %131, %102, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %133 = stablehlo.transpose %132, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %135 = stablehlo.reshape %134 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %136 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %137 = stablehlo.dot_general %135, %136, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %138 = stablehlo.reshape %137 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %139 = stablehlo.add %2, %138 : tensor<4x1x64xf32>
    %140 = stablehlo.multiply %139, %139 : tensor<4x1x64xf32>
    %141 = stablehlo.reduce(%140 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %143 = stablehlo.multiply %142, %7 : tensor<4x1x1xf32>
    %144 = stablehlo.add %143, %9 : tensor<4x1x1xf32>
    %145 = stablehlo.rsqrt %144 : tensor<4x1x1xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %147 = stablehlo.multiply %139, %146 : tensor<4x1x64xf32>
    %148 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %150 = stablehlo.multiply %147, %149 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %151 = stablehlo.reshape %150 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %152 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %153 = stablehlo.dot_general %151, %152, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %155 = stablehlo.logistic %154 : tensor<4x1x160xf32>
    %156 = stablehlo.multiply %154, %155 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %157 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %158 = stablehlo.dot_general %151, %157, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %159 = stablehlo.reshape %158 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %160 = stablehlo.multiply %156, %159 : tensor<4x1x160xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %162 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %163 = stablehlo.dot_general %161, %162, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %165 = stablehlo.add %139, %164 : tensor<4x1x64xf32>  // model.layers.0
    %166 = stablehlo.multiply %165, %165 : tensor<4x1x64xf32>
    %167 = stablehlo.reduce(%166 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %169 = stablehlo.multiply %168, %7 : tensor<4x1x1xf32>
    %170 = stablehlo.add %169, %9 : tensor<4x1x1xf32>
    %171 = stablehlo.rsqrt %170 : tensor<4x1x1xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %173 = stablehlo.multiply %165, %172 : tensor<4x1x64xf32>
    %174 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %176 = stablehlo.multiply %173, %175 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %177 = stablehlo.reshape %176 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %179 = stablehlo.dot_general %177, %178, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %181 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %183 = stablehlo.add %180, %182 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %184 = stablehlo.reshape %183 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %185 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %186 = stablehlo.dot_general %177, %185, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %188 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %190 = stablehlo.add %187, %189 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %191 = stablehlo.reshape %190 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %192 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %193 = stablehlo.dot_general %177, %192, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %197 = stablehlo.add %194, %196 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %198 = stablehlo.reshape %197 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %199 = stablehlo.reshape %184 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %200 = stablehlo.slice %199 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %202 = stablehlo.multiply %201, %53 : tensor<4x1x4x2x8xf32>
    %203 = stablehlo.slice %199 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %205 = stablehlo.multiply %204, %58 : tensor<4x1x4x2x8xf32>
    %206 = stablehlo.add %202, %205 : tensor<4x1x4x2x8xf32>
    %207 = stablehlo.reshape %206 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %208 = stablehlo.reshape %191 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %209 = stablehlo.slice %208 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %211 = stablehlo.multiply %210, %65 : tensor<4x1x2x2x8xf32>
    %212 = stablehlo.slice %208 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %214 = stablehlo.multiply %213, %69 : tensor<4x1x2x2x8xf32>
    %215 = stablehlo.add %211, %214 : tensor<4x1x2x2x8xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %217 = stablehlo.transpose %216, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %218 = stablehlo.slice %217 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %219 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %218, %74, %74, %74, %76 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %220 = stablehlo.slice %217 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %221 = stablehlo.dynamic_update_slice %219, %220, %79, %74, %74, %81 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %222 = stablehlo.slice %217 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %223 = stablehlo.dynamic_update_slice %221, %222, %84, %74, %74, %86 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %224 = stablehlo.slice %217 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %225 = stablehlo.dynamic_update_slice %223, %224, %89, %74, %74, %91 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %226 = stablehlo.transpose %198, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %227 = stablehlo.slice %226 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %228 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %227, %74, %74, %76, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %229 = stablehlo.slice %226 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %230 = stablehlo.dynamic_update_slice %228, %229, %79, %74, %81, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %231 = stablehlo.slice %226 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %232 = stablehlo.dynamic_update_slice %230, %231, %84, %74, %86, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %233 = stablehlo.slice %226 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %234 = stablehlo.dynamic_update_slice %232, %233, %89, %74, %91, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %235 = stablehlo.reshape %207 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %236 = stablehlo.dot_general %235, %225, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %237 = stablehlo.multiply %236, %105 : tensor<4x2x1x2x256xf32>
    %238 = stablehlo.reshape %113 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %239 = stablehlo.reshape %238 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %241 = stablehlo.select %240, %237, %119 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %242 = stablehlo.reduce(%241 init: %122) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %245 = stablehlo.subtract %241, %244 : tensor<4x2x1x2x256xf32>
    %246 = stablehlo.exponential %245 : tensor<4x2x1x2x256xf32>
    %247 = stablehlo.reduce(%246 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %248 = stablehlo.reshape %247 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %250 = stablehlo.divide %246, %249 : tensor<4x2x1x2x256xf32>
    %251 = stablehlo.dot_general %250, %234, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %252 = stablehlo.transpose %251, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %255 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %256 = stablehlo.dot_general %254, %255, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %258 = stablehlo.add %165, %257 : tensor<4x1x64xf32>
    %259 = stablehlo.multiply %258, %258 : tensor<4x1x64xf32>
    %260 = stablehlo.reduce(%259 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %262 = stablehlo.multiply %261, %7 : tensor<4x1x1xf32>
    %263 = stablehlo.add %262, %9 : tensor<4x1x1xf32>
    %264 = stablehlo.rsqrt %263 : tensor<4x1x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %266 = stablehlo.multiply %258, %265 : tensor<4x1x64xf32>
    %267 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %269 = stablehlo.multiply %266, %268 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %270 = stablehlo.reshape %269 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %271 = stablehlo.convert %model.layers.1.mlp.shared_expert.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %272 = stablehlo.dot_general %270, %271, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %274 = stablehlo.logistic %273 : tensor<4x1x96xf32>
    %275 = stablehlo.multiply %273, %274 : tensor<4x1x96xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %276 = stablehlo.convert %model.layers.1.mlp.shared_expert.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %277 = stablehlo.dot_general %270, %276, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %278 = stablehlo.reshape %277 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %279 = stablehlo.multiply %275, %278 : tensor<4x1x96xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %281 = stablehlo.convert %model.layers.1.mlp.shared_expert.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %282 = stablehlo.dot_general %280, %281, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %284 = stablehlo.convert %model.layers.1.mlp.shared_expert_gate.weight : (tensor<1x64xbf16>) -> tensor<1x64xf32>
    %285 = stablehlo.dot_general %270, %284, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %286 = stablehlo.reshape %285 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %287 = stablehlo.logistic %286 : tensor<4x1x1xf32>
    %288 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %289 = stablehlo.dot_general %270, %288, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.mlp.gate
    %291 = stablehlo.reduce(%290 init: %122) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %292 = stablehlo.reshape %291 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %294 = stablehlo.subtract %290, %293 : tensor<4x1x5xf32>
    %295 = stablehlo.exponential %294 : tensor<4x1x5xf32>
    %296 = stablehlo.reduce(%295 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %299 = stablehlo.divide %295, %298 : tensor<4x1x5xf32>
    %300 = stablehlo.reshape %290 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %301 = stablehlo.reshape %290 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %302 = stablehlo.iota dim = 0 : tensor<5xi32>
    %303 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %304 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %305 = stablehlo.compare GT, %303, %304 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %306 = stablehlo.compare EQ, %303, %304 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %307 = stablehlo.reshape %302 : (tensor<5xi32>) -> tensor<5x1xi32>
    %308 = stablehlo.broadcast_in_dim %302, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %309 = stablehlo.broadcast_in_dim %307, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %310 = stablehlo.compare LT, %308, %309 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %311 = stablehlo.broadcast_in_dim %310, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %312 = stablehlo.and %306, %311 : tensor<4x1x5x5xi1>
    %313 = stablehlo.or %305, %312 : tensor<4x1x5x5xi1>
    %314 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %316 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %317 = stablehlo.select %313, %315, %316 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %318 = stablehlo.reduce(%317 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %319 = stablehlo.reshape %318 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %320 = stablehlo.iota dim = 0 : tensor<2xi32>
    %321 = stablehlo.convert %320 : (tensor<2xi32>) -> tensor<2xf32>
    %322 = stablehlo.reshape %321 : (tensor<2xf32>) -> tensor<2x1xf32>
    %323 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %324 = stablehlo.broadcast_in_dim %322, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x5xf32>
    %325 = stablehlo.compare EQ, %323, %324 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %326 = stablehlo.convert %302 : (tensor<5xi32>) -> tensor<5xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [3] : (tensor<5xf32>) -> tensor<4x1x2x5xf32>
    %328 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x5xf32>
    %329 = stablehlo.select %325, %327, %328 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %330 = stablehlo.reduce(%329 init: %122) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %331 = stablehlo.reshape %330 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %332 = stablehlo.reshape %299 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %334 = stablehlo.select %325, %333, %328 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %335 = stablehlo.reduce(%334 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %336 = stablehlo.reshape %331 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %337 = stablehlo.convert %336 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %338 = stablehlo.reshape %269 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %341 = stablehlo.reshape %337 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %342 = stablehlo.reshape %341 : (tensor<8xi32>) -> tensor<8x1xi32>
    %343 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %342) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xbf16>, tensor<8x1xi32>) -> tensor<8x32x64xbf16>
    %344 = stablehlo.optimization_barrier %343 : tensor<8x32x64xbf16>
    %345 = stablehlo.convert %344 : (tensor<8x32x64xbf16>) -> tensor<8x32x64xf32>
    %346 = stablehlo.dot_general %340, %345, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %347 = stablehlo.reshape %346 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %348 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %342) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xbf16>, tensor<8x1xi32>) -> tensor<8x32x64xbf16>
    %349 = stablehlo.optimization_barrier %348 : tensor<8x32x64xbf16>
    %350 = stablehlo.convert %349 : (tensor<8x32x64xbf16>) -> tensor<8x32x64xf32>
    %351 = stablehlo.dot_general %340, %350, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %352 = stablehlo.reshape %351 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %353 = stablehlo.logistic %347 : tensor<4x1x2x32xf32>
    %354 = stablehlo.multiply %347, %353 : tensor<4x1x2x32xf32>
    %355 = stablehlo.multiply %354, %352 : tensor<4x1x2x32xf32>
    %356 = stablehlo.reshape %355 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %357 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %342) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xbf16>, tensor<8x1xi32>) -> tensor<8x64x32xbf16>
    %358 = stablehlo.optimization_barrier %357 : tensor<8x64x32xbf16>
    %359 = stablehlo.convert %358 : (tensor<8x64x32xbf16>) -> tensor<8x64x32xf32>
    %360 = stablehlo.dot_general %356, %359, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %361 = stablehlo.reshape %360 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %362 = stablehlo.reshape %335 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %364 = stablehlo.multiply %361, %363 : tensor<4x1x2x64xf32>
    %365 = stablehlo.reduce(%364 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %366 = stablehlo.reshape %365 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %367 = stablehlo.reshape %366 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %368 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %369 = stablehlo.multiply %368, %283 : tensor<4x1x64xf32>
    %370 = stablehlo.add %367, %369 : tensor<4x1x64xf32>
    %371 = stablehlo.add %258, %370 : tensor<4x1x64xf32>  // model.layers.1
    %372 = stablehlo.multiply %371, %371 : tensor<4x1x64xf32>
    %373 = stablehlo.reduce(%372 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %374 = stablehlo.reshape %373 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %375 = stablehlo.multiply %374, %7 : tensor<4x1x1xf32>
    %376 = stablehlo.add %375, %9 : tensor<4x1x1xf32>
    %377 = stablehlo.rsqrt %376 : tensor<4x1x1xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %379 = stablehlo.multiply %371, %378 : tensor<4x1x64xf32>
    %380 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %382 = stablehlo.multiply %379, %381 : tensor<4x1x64xf32>  // model.norm
    %383 = stablehlo.reshape %382 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %384 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %385 = stablehlo.dot_general %383, %384, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %386, %93, %102, %225, %234 : tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>
  }
}
