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
    %model.layers.0.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<96xf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xf16>,
    %model.norm.weight: tensor<96xf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>) {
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
    %45 = stablehlo.slice %44 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %46 = stablehlo.slice %44 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %47 = stablehlo.slice %24 [0:4, 0:1, 0:6, 0:8] : (tensor<4x1x6x16xf32>) -> tensor<4x1x6x8xf32>
    %48 = stablehlo.slice %24 [0:4, 0:1, 0:6, 8:16] : (tensor<4x1x6x16xf32>) -> tensor<4x1x6x8xf32>
    %49 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x6x8xf32>
    %50 = stablehlo.multiply %47, %49 : tensor<4x1x6x8xf32>
    %51 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x6x8xf32>
    %52 = stablehlo.multiply %48, %51 : tensor<4x1x6x8xf32>
    %53 = stablehlo.subtract %50, %52 : tensor<4x1x6x8xf32>
    %54 = stablehlo.multiply %48, %49 : tensor<4x1x6x8xf32>
    %55 = stablehlo.multiply %47, %51 : tensor<4x1x6x8xf32>
    %56 = stablehlo.add %54, %55 : tensor<4x1x6x8xf32>
    %57 = stablehlo.concatenate %53, %56, dim = 3 : (tensor<4x1x6x8xf32>, tensor<4x1x6x8xf32>) -> tensor<4x1x6x16xf32>
    %58 = stablehlo.slice %31 [0:4, 0:1, 0:2, 0:8] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %59 = stablehlo.slice %31 [0:4, 0:1, 0:2, 8:16] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %61 = stablehlo.multiply %58, %60 : tensor<4x1x2x8xf32>
    %62 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<4x1x2x8xf32>
    %64 = stablehlo.subtract %61, %63 : tensor<4x1x2x8xf32>
    %65 = stablehlo.multiply %59, %60 : tensor<4x1x2x8xf32>
    %66 = stablehlo.multiply %58, %62 : tensor<4x1x2x8xf32>
    %67 = stablehlo.add %65, %66 : tensor<4x1x2x8xf32>
    %68 = stablehlo.concatenate %64, %67, dim = 3 : (tensor<4x1x2x8xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x16xf32>
    %69 = stablehlo.transpose %68, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %70 = stablehlo.constant dense<0> : tensor<i32>
    %71 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %72 = stablehlo.reshape %71 : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.slice %69 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %74 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %73, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %75 = stablehlo.constant dense<1> : tensor<i32>
    %76 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %77 = stablehlo.reshape %76 : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.slice %69 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %79 = stablehlo.dynamic_update_slice %74, %78, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %80 = stablehlo.constant dense<2> : tensor<i32>
    %81 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %82 = stablehlo.reshape %81 : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.slice %69 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %84 = stablehlo.dynamic_update_slice %79, %83, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %85 = stablehlo.constant dense<3> : tensor<i32>
    %86 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %87 = stablehlo.reshape %86 : (tensor<1xi32>) -> tensor<i32>
    %88 = stablehlo.slice %69 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %89 = stablehlo.dynamic_update_slice %84, %88, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %90 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %91 = stablehlo.slice %90 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %92 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %91, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %93 = stablehlo.slice %90 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %94 = stablehlo.dynamic_update_slice %92, %93, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %95 = stablehlo.slice %90 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %96 = stablehlo.dynamic_update_slice %94, %95, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %97 = stablehlo.slice %90 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %98 = stablehlo.dynamic_update_slice %96, %97, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %99 = stablehlo.reshape %57 : (tensor<4x1x6x16xf32>) -> tensor<4x1x2x3x16xf32>
    %100 = stablehlo.dot_general %99, %89, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x3x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x3x256xf32>
    %101 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x3x256xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<4x2x1x3x256xf32>
    %103 = stablehlo.reshape %42 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %104 = stablehlo.iota dim = 0 : tensor<256xi32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %107 = stablehlo.subtract %105, %106 : tensor<4x1x256xi32>
    %108 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %109 = stablehlo.compare GE, %107, %108 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %110 = stablehlo.reshape %109 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %111 = stablehlo.reshape %110 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %112 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x3x256xf32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x3x256xi1>
    %114 = stablehlo.select %113, %102, %112 : (tensor<4x2x1x3x256xi1>, tensor<4x2x1x3x256xf32>, tensor<4x2x1x3x256xf32>) -> tensor<4x2x1x3x256xf32>
    %115 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %116 = stablehlo.reduce(%114 init: %115) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x3x256xf32>, tensor<f32>) -> tensor<4x2x1x3xf32>
    %117 = stablehlo.reshape %116 : (tensor<4x2x1x3xf32>) -> tensor<4x2x1x3x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x3x1xf32>) -> tensor<4x2x1x3x256xf32>
    %119 = stablehlo.subtract %114, %118 : tensor<4x2x1x3x256xf32>
    %120 = stablehlo.exponential %119 : tensor<4x2x1x3x256xf32>
    %121 = stablehlo.reduce(%120 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x3x256xf32>, tensor<f32>) -> tensor<4x2x1x3xf32>
    %122 = stablehlo.reshape %121 : (tensor<4x2x1x3xf32>) -> tensor<4x2x1x3x1xf32>
    %123 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x3x1xf32>) -> tensor<4x2x1x3x256xf32>
    %124 = stablehlo.divide %120, %123 : tensor<4x2x1x3x256xf32>
    %125 = stablehlo.dot_general %124, %98, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x3x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x3x16xf32>
    %126 = stablehlo.transpose %125, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x16xf32>) -> tensor<4x1x2x3x16xf32>
    %127 = stablehlo.reshape %126 : (tensor<4x1x2x3x16xf32>) -> tensor<4x1x96xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %129 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %130 = stablehlo.dot_general %128, %129, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.o_proj
    %132 = stablehlo.add %2, %131 : tensor<4x1x96xf32>
    %133 = stablehlo.multiply %132, %132 : tensor<4x1x96xf32>
    %134 = stablehlo.reduce(%133 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %135 = stablehlo.reshape %134 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %136 = stablehlo.multiply %135, %7 : tensor<4x1x1xf32>
    %137 = stablehlo.add %136, %9 : tensor<4x1x1xf32>
    %138 = stablehlo.rsqrt %137 : tensor<4x1x1xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %140 = stablehlo.multiply %132, %139 : tensor<4x1x96xf32>
    %141 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %143 = stablehlo.multiply %140, %142 : tensor<4x1x96xf32>  // model.layers.0.post_attention_layernorm
    %144 = stablehlo.reshape %143 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %145 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %146 = stablehlo.dot_general %144, %145, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %147 = stablehlo.reshape %146 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %148 = stablehlo.logistic %147 : tensor<4x1x160xf32>
    %149 = stablehlo.multiply %147, %148 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %150 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %151 = stablehlo.dot_general %144, %150, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %153 = stablehlo.multiply %149, %152 : tensor<4x1x160xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %155 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %156 = stablehlo.dot_general %154, %155, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.mlp.down_proj
    %158 = stablehlo.add %132, %157 : tensor<4x1x96xf32>  // model.layers.0
    %159 = stablehlo.multiply %158, %158 : tensor<4x1x96xf32>
    %160 = stablehlo.reduce(%159 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %162 = stablehlo.multiply %161, %7 : tensor<4x1x1xf32>
    %163 = stablehlo.add %162, %9 : tensor<4x1x1xf32>
    %164 = stablehlo.rsqrt %163 : tensor<4x1x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %166 = stablehlo.multiply %158, %165 : tensor<4x1x96xf32>
    %167 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %169 = stablehlo.multiply %166, %168 : tensor<4x1x96xf32>  // model.layers.1.input_layernorm
    %170 = stablehlo.reshape %169 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %171 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %172 = stablehlo.dot_general %170, %171, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %176 = stablehlo.add %173, %175 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %177 = stablehlo.reshape %176 : (tensor<4x1x96xf32>) -> tensor<4x1x6x16xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %179 = stablehlo.dot_general %170, %178, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<32x96xf32>) -> tensor<4x32xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %181 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %183 = stablehlo.add %180, %182 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %184 = stablehlo.reshape %183 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %185 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %186 = stablehlo.dot_general %170, %185, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<32x96xf32>) -> tensor<4x32xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %188 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %190 = stablehlo.add %187, %189 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %191 = stablehlo.reshape %190 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %192 = stablehlo.slice %177 [0:4, 0:1, 0:6, 0:8] : (tensor<4x1x6x16xf32>) -> tensor<4x1x6x8xf32>
    %193 = stablehlo.slice %177 [0:4, 0:1, 0:6, 8:16] : (tensor<4x1x6x16xf32>) -> tensor<4x1x6x8xf32>
    %194 = stablehlo.multiply %192, %49 : tensor<4x1x6x8xf32>
    %195 = stablehlo.multiply %193, %51 : tensor<4x1x6x8xf32>
    %196 = stablehlo.subtract %194, %195 : tensor<4x1x6x8xf32>
    %197 = stablehlo.multiply %193, %49 : tensor<4x1x6x8xf32>
    %198 = stablehlo.multiply %192, %51 : tensor<4x1x6x8xf32>
    %199 = stablehlo.add %197, %198 : tensor<4x1x6x8xf32>
    %200 = stablehlo.concatenate %196, %199, dim = 3 : (tensor<4x1x6x8xf32>, tensor<4x1x6x8xf32>) -> tensor<4x1x6x16xf32>
    %201 = stablehlo.slice %184 [0:4, 0:1, 0:2, 0:8] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %202 = stablehlo.slice %184 [0:4, 0:1, 0:2, 8:16] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %203 = stablehlo.multiply %201, %60 : tensor<4x1x2x8xf32>
    %204 = stablehlo.multiply %202, %62 : tensor<4x1x2x8xf32>
    %205 = stablehlo.subtract %203, %204 : tensor<4x1x2x8xf32>
    %206 = stablehlo.multiply %202, %60 : tensor<4x1x2x8xf32>
    %207 = stablehlo.multiply %201, %62 : tensor<4x1x2x8xf32>
    %208 = stablehlo.add %206, %207 : tensor<4x1x2x8xf32>
    %209 = stablehlo.concatenate %205, %208, dim = 3 : (tensor<4x1x2x8xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x16xf32>
    %210 = stablehlo.transpose %209, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %211 = stablehlo.slice %210 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %212 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %211, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %213 = stablehlo.slice %210 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %214 = stablehlo.dynamic_update_slice %212, %213, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %215 = stablehlo.slice %210 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %216 = stablehlo.dynamic_update_slice %214, %215, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %217 = stablehlo.slice %210 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %218 = stablehlo.dynamic_update_slice %216, %217, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %219 = stablehlo.transpose %191, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %220 = stablehlo.slice %219 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %221 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %220, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %222 = stablehlo.slice %219 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %223 = stablehlo.dynamic_update_slice %221, %222, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %224 = stablehlo.slice %219 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %225 = stablehlo.dynamic_update_slice %223, %224, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %226 = stablehlo.slice %219 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %227 = stablehlo.dynamic_update_slice %225, %226, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %228 = stablehlo.reshape %200 : (tensor<4x1x6x16xf32>) -> tensor<4x1x2x3x16xf32>
    %229 = stablehlo.dot_general %228, %218, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x3x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x3x256xf32>
    %230 = stablehlo.multiply %229, %101 : tensor<4x2x1x3x256xf32>
    %231 = stablehlo.constant dense<11> : tensor<4x1x256xi32>
    %232 = stablehlo.compare LT, %107, %231 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %233 = stablehlo.and %109, %232 : tensor<4x1x256xi1>
    %234 = stablehlo.reshape %233 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %235 = stablehlo.reshape %234 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x3x256xi1>
    %237 = stablehlo.select %236, %230, %112 : (tensor<4x2x1x3x256xi1>, tensor<4x2x1x3x256xf32>, tensor<4x2x1x3x256xf32>) -> tensor<4x2x1x3x256xf32>
    %238 = stablehlo.reduce(%237 init: %115) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x3x256xf32>, tensor<f32>) -> tensor<4x2x1x3xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x2x1x3xf32>) -> tensor<4x2x1x3x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x3x1xf32>) -> tensor<4x2x1x3x256xf32>
    %241 = stablehlo.subtract %237, %240 : tensor<4x2x1x3x256xf32>
    %242 = stablehlo.exponential %241 : tensor<4x2x1x3x256xf32>
    %243 = stablehlo.reduce(%242 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x3x256xf32>, tensor<f32>) -> tensor<4x2x1x3xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x2x1x3xf32>) -> tensor<4x2x1x3x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x3x1xf32>) -> tensor<4x2x1x3x256xf32>
    %246 = stablehlo.divide %242, %245 : tensor<4x2x1x3x256xf32>
    %247 = stablehlo.dot_general %246, %227, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x3x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x3x16xf32>
    %248 = stablehlo.transpose %247, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x16xf32>) -> tensor<4x1x2x3x16xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x1x2x3x16xf32>) -> tensor<4x1x96xf32>
    %250 = stablehlo.reshape %249 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %251 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %252 = stablehlo.dot_general %250, %251, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.o_proj
    %254 = stablehlo.add %158, %253 : tensor<4x1x96xf32>
    %255 = stablehlo.multiply %254, %254 : tensor<4x1x96xf32>
    %256 = stablehlo.reduce(%255 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %258 = stablehlo.multiply %257, %7 : tensor<4x1x1xf32>
    %259 = stablehlo.add %258, %9 : tensor<4x1x1xf32>
    %260 = stablehlo.rsqrt %259 : tensor<4x1x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %262 = stablehlo.multiply %254, %261 : tensor<4x1x96xf32>
    %263 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %265 = stablehlo.multiply %262, %264 : tensor<4x1x96xf32>  // model.layers.1.post_attention_layernorm
    %266 = stablehlo.reshape %265 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %267 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %268 = stablehlo.dot_general %266, %267, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %270 = stablehlo.logistic %269 : tensor<4x1x160xf32>
    %271 = stablehlo.multiply %269, %270 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %272 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %273 = stablehlo.dot_general %266, %272, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %275 = stablehlo.multiply %271, %274 : tensor<4x1x160xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %277 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %278 = stablehlo.dot_general %276, %277, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.down_proj
    %280 = stablehlo.add %254, %279 : tensor<4x1x96xf32>  // model.layers.1
    %281 = stablehlo.multiply %280, %280 : tensor<4x1x96xf32>
    %282 = stablehlo.reduce(%281 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %284 = stablehlo.multiply %283, %7 : tensor<4x1x1xf32>
    %285 = stablehlo.add %284, %9 : tensor<4x1x1xf32>
    %286 = stablehlo.rsqrt %285 : tensor<4x1x1xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %288 = stablehlo.multiply %280, %287 : tensor<4x1x96xf32>
    %289 = stablehlo.convert %model.norm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %291 = stablehlo.multiply %288, %290 : tensor<4x1x96xf32>  // model.norm
    %292 = stablehlo.reshape %291 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %293 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x96xf16>) -> tensor<311x96xf32>
    %294 = stablehlo.dot_general %292, %293, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<311x96xf32>) -> tensor<4x311xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %295, %89, %98, %218, %227 : tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>
  }
}
