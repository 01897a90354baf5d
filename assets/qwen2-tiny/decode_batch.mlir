module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<96xf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x96xf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x96xf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x96xf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 8cc14a8ec0b75334
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<96x96xf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<96xf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x96xf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x96xf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<96x160xf16>,
    %model.layers.1.input_layernorm.weight: tensor<96xf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x96xf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<32x96xf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<32xf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<32x96xf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<32xf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<96xf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xf16>,
    %model.norm.weight: tensor<96xf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xf16>, tensor<4x1xi32>) -> tensor<4x96xf16>
    %1 = stablehlo.reshape %0 : (tensor<4x96xf16>) -> tensor<4x1x96xf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x96xf16>) -> tensor<4x1x96xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<4x1x96xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %7 = stablehlo.constant dense<1.04166670e-2> : tensor<4x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<4x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<4x1x96xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x96xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x96xf32>) -> tensor<4x1x6x16xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %26 = stablehlo.dot_general %17, %25, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<32x96xf32>) -> tensor<4x32xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %30 = stablehlo.add %27, %29 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %33 = stablehlo.dot_general %17, %32, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<32x96xf32>) -> tensor<4x32xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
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
    %49 = stablehlo.reshape %24 : (tensor<4x1x6x16xf32>) -> tensor<4x1x6x2x8xf32>
    %50 = stablehlo.slice %49 [0:4, 0:1, 0:6, 0:1, 0:8] : (tensor<4x1x6x2x8xf32>) -> tensor<4x1x6x1x8xf32>
    %51 = stablehlo.reshape %44 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<4x1x6x1x8xf32>) -> tensor<4x1x6x2x8xf32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x6x2x8xf32>
    %54 = stablehlo.multiply %52, %53 : tensor<4x1x6x2x8xf32>
    %55 = stablehlo.slice %49 [0:4, 0:1, 0:6, 1:2, 0:8] : (tensor<4x1x6x2x8xf32>) -> tensor<4x1x6x1x8xf32>
    %56 = stablehlo.reshape %48 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<4x1x6x1x8xf32>) -> tensor<4x1x6x2x8xf32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x6x2x8xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<4x1x6x2x8xf32>
    %60 = stablehlo.add %54, %59 : tensor<4x1x6x2x8xf32>
    %61 = stablehlo.reshape %60 : (tensor<4x1x6x2x8xf32>) -> tensor<4x1x6x16xf32>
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
    %103 = stablehlo.reshape %61 : (tensor<4x1x6x16xf32>) -> tensor<4x1x2x3x16xf32>
    %104 = stablehlo.dot_general %103, %93, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x3x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x3x256xf32>
    %105 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x3x256xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<4x2x1x3x256xf32>
    %107 = stablehlo.reshape %42 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %108 = stablehlo.iota dim = 0 : tensor<256xi32>
    %109 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %111 = stablehlo.subtract %109, %110 : tensor<4x1x256xi32>
    %112 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %113 = stablehlo.compare GE, %111, %112 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %114 = stablehlo.reshape %113 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %115 = stablehlo.reshape %114 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %116 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x3x256xf32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x3x256xi1>
    %118 = stablehlo.select %117, %106, %116 : (tensor<4x2x1x3x256xi1>, tensor<4x2x1x3x256xf32>, tensor<4x2x1x3x256xf32>) -> tensor<4x2x1x3x256xf32>
    %119 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %120 = stablehlo.reduce(%118 init: %119) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x3x256xf32>, tensor<f32>) -> tensor<4x2x1x3xf32>
    %121 = stablehlo.reshape %120 : (tensor<4x2x1x3xf32>) -> tensor<4x2x1x3x1xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x3x1xf32>) -> tensor<4x2x1x3x256xf32>
    %123 = stablehlo.subtract %118, %122 : tensor<4x2x1x3x256xf32>
    %124 = stablehlo.exponential %123 : tensor<4x2x1x3x256xf32>
    %125 = stablehlo.reduce(%124 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x3x256xf32>, tensor<f32>) -> tensor<4x2x1x3xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x2x1x3xf32>) -> tensor<4x2x1x3x1xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x3x1xf32>) -> tensor<4x2x1x3x256xf32>
    %128 = stablehlo.divide %124, %127 : tensor<4x2x1x3x256xf32>
    %129 = stablehlo.dot_general %128, %102, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x3x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x3x16xf32>
    %130 = stablehlo.transpose %129, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x16xf32>) -> tensor<4x1x2x3x16xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x1x2x3x16xf32>) -> tensor<4x1x96xf32>
    %132 = stablehlo.reshape %131 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %133 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %134 = stablehlo.dot_general %132, %133, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %135 = stablehlo.reshape %134 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.o_proj
    %136 = stablehlo.add %2, %135 : tensor<4x1x96xf32>
    %137 = stablehlo.multiply %136, %136 : tensor<4x1x96xf32>
    %138 = stablehlo.reduce(%137 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %139 = stablehlo.reshape %138 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %140 = stablehlo.multiply %139, %7 : tensor<4x1x1xf32>
    %141 = stablehlo.add %140, %9 : tensor<4x1x1xf32>
    %142 = stablehlo.rsqrt %141 : tensor<4x1x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %144 = stablehlo.multiply %136, %143 : tensor<4x1x96xf32>
    %145 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %147 = stablehlo.multiply %144, %146 : tensor<4x1x96xf32>  // model.layers.0.post_attention_layernorm
    %148 = stablehlo.reshape %147 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %149 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %150 = stablehlo.dot_general %148, %149, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %151 = stablehlo.reshape %150 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %152 = stablehlo.logistic %151 : tensor<4x1x160xf32>
    %153 = stablehlo.multiply %151, %152 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %154 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %155 = stablehlo.dot_general %148, %154, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %157 = stablehlo.multiply %153, %156 : tensor<4x1x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %159 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %160 = stablehlo.dot_general %158, %159, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.mlp.down_proj
    %162 = stablehlo.add %136, %161 : tensor<4x1x96xf32>  // model.layers.0
    %163 = stablehlo.multiply %162, %162 : tensor<4x1x96xf32>
    %164 = stablehlo.reduce(%163 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %166 = stablehlo.multiply %165, %7 : tensor<4x1x1xf32>
    %167 = stablehlo.add %166, %9 : tensor<4x1x1xf32>
    %168 = stablehlo.rsqrt %167 : tensor<4x1x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %170 = stablehlo.multiply %162, %169 : tensor<4x1x96xf32>
    %171 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %173 = stablehlo.multiply %170, %172 : tensor<4x1x96xf32>  // model.layers.1.input_layernorm
    %174 = stablehlo.reshape %173 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %175 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %176 = stablehlo.dot_general %174, %175, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %180 = stablehlo.add %177, %179 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %181 = stablehlo.reshape %180 : (tensor<4x1x96xf32>) -> tensor<4x1x6x16xf32>
    %182 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %183 = stablehlo.dot_general %174, %182, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<32x96xf32>) -> tensor<4x32xf32>
    %184 = stablehlo.reshape %183 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %185 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %187 = stablehlo.add %184, %186 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %188 = stablehlo.reshape %187 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %189 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %190 = stablehlo.dot_general %174, %189, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<32x96xf32>) -> tensor<4x32xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %192 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %194 = stablehlo.add %191, %193 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %195 = stablehlo.reshape %194 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %196 = stablehlo.reshape %181 : (tensor<4x1x6x16xf32>) -> tensor<4x1x6x2x8xf32>
    %197 = stablehlo.slice %196 [0:4, 0:1, 0:6, 0:1, 0:8] : (tensor<4x1x6x2x8xf32>) -> tensor<4x1x6x1x8xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<4x1x6x1x8xf32>) -> tensor<4x1x6x2x8xf32>
    %199 = stablehlo.multiply %198, %53 : tensor<4x1x6x2x8xf32>
    %200 = stablehlo.slice %196 [0:4, 0:1, 0:6, 1:2, 0:8] : (tensor<4x1x6x2x8xf32>) -> tensor<4x1x6x1x8xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<4x1x6x1x8xf32>) -> tensor<4x1x6x2x8xf32>
    %202 = stablehlo.multiply %201, %58 : tensor<4x1x6x2x8xf32>
    %203 = stablehlo.add %199, %202 : tensor<4x1x6x2x8xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1x6x2x8xf32>) -> tensor<4x1x6x16xf32>
    %205 = stablehlo.reshape %188 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %206 = stablehlo.slice %205 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %208 = stablehlo.multiply %207, %65 : tensor<4x1x2x2x8xf32>
    %209 = stablehlo.slice %205 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %211 = stablehlo.multiply %210, %69 : tensor<4x1x2x2x8xf32>
    %212 = stablehlo.add %208, %211 : tensor<4x1x2x2x8xf32>
    %213 = stablehlo.reshape %212 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %214 = stablehlo.transpose %213, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %215 = stablehlo.slice %214 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %216 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %215, %74, %74, %74, %76 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %217 = stablehlo.slice %214 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %218 = stablehlo.dynamic_update_slice %216, %217, %79, %74, %74, %81 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %219 = stablehlo.slice %214 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %220 = stablehlo.dynamic_update_slice %218, %219, %84, %74, %74, %86 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %221 = stablehlo.slice %214 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %222 = stablehlo.dynamic_update_slice %220, %221, %89, %74, %74, %91 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %223 = stablehlo.transpose %195, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %224 = stablehlo.slice %223 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %225 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %224, %74, %74, %76, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %226 = stablehlo.slice %223 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %227 = stablehlo.dynamic_update_slice %225, %226, %79, %74, %81, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %228 = stablehlo.slice %223 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %229 = stablehlo.dynamic_update_slice %227, %228, %84, %74, %86, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %230 = stablehlo.slice %223 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %231 = stablehlo.dynamic_update_slice %229, %230, %89, %74, %91, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %232 = stablehlo.reshape %204 : (tensor<4x1x6x16xf32>) -> tensor<4x1x2x3x16xf32>
    %233 = stablehlo.dot_general %232, %222, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x3x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x3x256xf32>
    %234 = stablehlo.multiply %233, %105 : tensor<4x2x1x3x256xf32>
    %235 = stablehlo.constant dense<11> : tensor<4x1x256xi32>
    %236 = stablehlo.compare LT, %111, %235 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %237 = stablehlo.and %113, %236 : tensor<4x1x256xi1>
    %238 = stablehlo.reshape %237 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %239 = stablehlo.reshape %238 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x3x256xi1>
    %241 = stablehlo.select %240, %234, %116 : (tensor<4x2x1x3x256xi1>, tensor<4x2x1x3x256xf32>, tensor<4x2x1x3x256xf32>) -> tensor<4x2x1x3x256xf32>
    %242 = stablehlo.reduce(%241 init: %119) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x3x256xf32>, tensor<f32>) -> tensor<4x2x1x3xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x2x1x3xf32>) -> tensor<4x2x1x3x1xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x3x1xf32>) -> tensor<4x2x1x3x256xf32>
    %245 = stablehlo.subtract %241, %244 : tensor<4x2x1x3x256xf32>
    %246 = stablehlo.exponential %245 : tensor<4x2x1x3x256xf32>
    %247 = stablehlo.reduce(%246 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x3x256xf32>, tensor<f32>) -> tensor<4x2x1x3xf32>
    %248 = stablehlo.reshape %247 : (tensor<4x2x1x3xf32>) -> tensor<4x2x1x3x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x3x1xf32>) -> tensor<4x2x1x3x256xf32>
    %250 = stablehlo.divide %246, %249 : tensor<4x2x1x3x256xf32>
    %251 = stablehlo.dot_general %250, %231, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x3x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x3x16xf32>
    %252 = stablehlo.transpose %251, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x16xf32>) -> tensor<4x1x2x3x16xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x1x2x3x16xf32>) -> tensor<4x1x96xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %255 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %256 = stablehlo.dot_general %254, %255, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.o_proj
    %258 = stablehlo.add %162, %257 : tensor<4x1x96xf32>
    %259 = stablehlo.multiply %258, %258 : tensor<4x1x96xf32>
    %260 = stablehlo.reduce(%259 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %262 = stablehlo.multiply %261, %7 : tensor<4x1x1xf32>
    %263 = stablehlo.add %262, %9 : tensor<4x1x1xf32>
    %264 = stablehlo.rsqrt %263 : tensor<4x1x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %266 = stablehlo.multiply %258, %265 : tensor<4x1x96xf32>
    %267 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %269 = stablehlo.multiply %266, %268 : tensor<4x1x96xf32>  // model.layers.1.post_attention_layernorm
    %270 = stablehlo.reshape %269 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %271 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %272 = stablehlo.dot_general %270, %271, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %274 = stablehlo.logistic %273 : tensor<4x1x160xf32>
    %275 = stablehlo.multiply %273, %274 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %276 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %277 = stablehlo.dot_general %270, %276, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %278 = stablehlo.reshape %277 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %279 = stablehlo.multiply %275, %278 : tensor<4x1x160xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %281 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %282 = stablehlo.dot_general %280, %281, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.down_proj
    %284 = stablehlo.add %258, %283 : tensor<4x1x96xf32>  // model.layers.1
    %285 = stablehlo.multiply %284, %284 : tensor<4x1x96xf32>
    %286 = stablehlo.reduce(%285 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %288 = stablehlo.multiply %287, %7 : tensor<4x1x1xf32>
    %289 = stablehlo.add %288, %9 : tensor<4x1x1xf32>
    %290 = stablehlo.rsqrt %289 : tensor<4x1x1xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %292 = stablehlo.multiply %284, %291 : tensor<4x1x96xf32>
    %293 = stablehlo.convert %model.norm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %295 = stablehlo.multiply %292, %294 : tensor<4x1x96xf32>  // model.norm
    %296 = stablehlo.reshape %295 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %297 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x96xf16>) -> tensor<311x96xf32>
    %298 = stablehlo.dot_general %296, %297, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<311x96xf32>) -> tensor<4x311xf32>
    %299 = stablehlo.reshape %298 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %299, %93, %102, %222, %231 : tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>
  }
}
