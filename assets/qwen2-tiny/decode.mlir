module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<96xf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x96xf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x96xf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x96xf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 8cc14a8ec0b75334
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<96xf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xf16>,
    %model.norm.weight: tensor<96xf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xf16>, tensor<1x1xi32>) -> tensor<1x96xf16>
    %1 = stablehlo.reshape %0 : (tensor<1x96xf16>) -> tensor<1x1x96xf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x96xf16>) -> tensor<1x1x96xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x1x96xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %7 = stablehlo.constant dense<1.04166670e-2> : tensor<1x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x1x96xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<1x1x96xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x96xf32>) -> tensor<1x1x6x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %27 = stablehlo.dot_general %26, %17, contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<1x96xf32>) -> tensor<32x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x32xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %35 = stablehlo.dot_general %34, %17, contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<1x96xf32>) -> tensor<32x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x32xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %42 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<1xi32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %45 = stablehlo.add %42, %44 : tensor<1x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<1x1xi32>) -> tensor<1x2x8xf32>
    %47 = stablehlo.reshape %46 : (tensor<1x2x8xf32>) -> tensor<1x1x2x8xf32>
    %48 = stablehlo.slice %47 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %49 = stablehlo.negate %48 : tensor<1x1x1x8xf32>
    %50 = stablehlo.slice %47 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x1x6x16xf32>) -> tensor<1x1x6x2x8xf32>
    %53 = stablehlo.slice %52 [0:1, 0:1, 0:6, 0:1, 0:8] : (tensor<1x1x6x2x8xf32>) -> tensor<1x1x6x1x8xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x1x6x1x8xf32>) -> tensor<1x1x6x2x8xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x6x2x8xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x1x6x2x8xf32>
    %58 = stablehlo.slice %52 [0:1, 0:1, 0:6, 1:2, 0:8] : (tensor<1x1x6x2x8xf32>) -> tensor<1x1x6x1x8xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x1x6x1x8xf32>) -> tensor<1x1x6x2x8xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x6x2x8xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x1x6x2x8xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x1x6x2x8xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x1x6x2x8xf32>) -> tensor<1x1x6x16xf32>
    %65 = stablehlo.reshape %33 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %66 = stablehlo.slice %65 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x1x2x2x8xf32>
    %70 = stablehlo.slice %65 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x1x2x2x8xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x1x2x2x8xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %80 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x1x6x16xf32>) -> tensor<1x1x2x3x16xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x3x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x3x256xf32>
    %84 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x3x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x1x3x256xf32>
    %86 = stablehlo.reshape %45 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x1x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %94 = stablehlo.reshape %93 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %95 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x3x256xf32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x3x256xi1>
    %97 = stablehlo.select %96, %85, %95 : (tensor<1x2x1x3x256xi1>, tensor<1x2x1x3x256xf32>, tensor<1x2x1x3x256xf32>) -> tensor<1x2x1x3x256xf32>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %99 = stablehlo.reduce(%97 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x3x256xf32>, tensor<f32>) -> tensor<1x2x1x3xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x2x1x3xf32>) -> tensor<1x2x1x3x1xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x3x1xf32>) -> tensor<1x2x1x3x256xf32>
    %102 = stablehlo.subtract %97, %101 : tensor<1x2x1x3x256xf32>
    %103 = stablehlo.exponential %102 : tensor<1x2x1x3x256xf32>
    %104 = stablehlo.reduce(%103 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x3x256xf32>, tensor<f32>) -> tensor<1x2x1x3xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x1x3xf32>) -> tensor<1x2x1x3x1xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x3x1xf32>) -> tensor<1x2x1x3x256xf32>
    %107 = stablehlo.divide %103, %106 : tensor<1x2x1x3x256xf32>
    %108 = stablehlo.dot_general %107, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x3x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x3x16xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x16xf32>) -> tensor<1x1x2x3x16xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1x2x3x16xf32>) -> tensor<1x1x96xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %112 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %113 = stablehlo.dot_general %112, %111, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %114 = stablehlo.transpose %113, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.o_proj
    %116 = stablehlo.add %2, %115 : tensor<1x1x96xf32>
    %117 = stablehlo.multiply %116, %116 : tensor<1x1x96xf32>
    %118 = stablehlo.reduce(%117 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %120 = stablehlo.multiply %119, %7 : tensor<1x1x1xf32>
    %121 = stablehlo.add %120, %9 : tensor<1x1x1xf32>
    %122 = stablehlo.rsqrt %121 : tensor<1x1x1xf32>
    %123 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %124 = stablehlo.multiply %116, %123 : tensor<1x1x96xf32>
    %125 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %127 = stablehlo.multiply %124, %126 : tensor<1x1x96xf32>  // model.layers.0.post_attention_layernorm
    %128 = stablehlo.reshape %127 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %129 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %130 = stablehlo.dot_general %129, %128, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %131 = stablehlo.transpose %130, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %133 = stablehlo.logistic %132 : tensor<1x1x160xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %135 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %136 = stablehlo.dot_general %135, %128, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %137 = stablehlo.transpose %136, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %139 = stablehlo.multiply %134, %138 : tensor<1x1x160xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %141 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %142 = stablehlo.dot_general %141, %140, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %143 = stablehlo.transpose %142, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.mlp.down_proj
    %145 = stablehlo.add %116, %144 : tensor<1x1x96xf32>  // model.layers.0
    %146 = stablehlo.multiply %145, %145 : tensor<1x1x96xf32>
    %147 = stablehlo.reduce(%146 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %149 = stablehlo.multiply %148, %7 : tensor<1x1x1xf32>
    %150 = stablehlo.add %149, %9 : tensor<1x1x1xf32>
    %151 = stablehlo.rsqrt %150 : tensor<1x1x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %153 = stablehlo.multiply %145, %152 : tensor<1x1x96xf32>
    %154 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %156 = stablehlo.multiply %153, %155 : tensor<1x1x96xf32>  // model.layers.1.input_layernorm
    %157 = stablehlo.reshape %156 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %158 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %159 = stablehlo.dot_general %158, %157, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %160 = stablehlo.transpose %159, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %162 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %164 = stablehlo.add %161, %163 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %165 = stablehlo.reshape %164 : (tensor<1x1x96xf32>) -> tensor<1x1x6x16xf32>
    %166 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %167 = stablehlo.dot_general %166, %157, contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<1x96xf32>) -> tensor<32x1xf32>
    %168 = stablehlo.transpose %167, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %172 = stablehlo.add %169, %171 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %173 = stablehlo.reshape %172 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %175 = stablehlo.dot_general %174, %157, contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<1x96xf32>) -> tensor<32x1xf32>
    %176 = stablehlo.transpose %175, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %180 = stablehlo.add %177, %179 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %181 = stablehlo.reshape %180 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %182 = stablehlo.reshape %165 : (tensor<1x1x6x16xf32>) -> tensor<1x1x6x2x8xf32>
    %183 = stablehlo.slice %182 [0:1, 0:1, 0:6, 0:1, 0:8] : (tensor<1x1x6x2x8xf32>) -> tensor<1x1x6x1x8xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2, 3, 4] : (tensor<1x1x6x1x8xf32>) -> tensor<1x1x6x2x8xf32>
    %185 = stablehlo.multiply %184, %56 : tensor<1x1x6x2x8xf32>
    %186 = stablehlo.slice %182 [0:1, 0:1, 0:6, 1:2, 0:8] : (tensor<1x1x6x2x8xf32>) -> tensor<1x1x6x1x8xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2, 3, 4] : (tensor<1x1x6x1x8xf32>) -> tensor<1x1x6x2x8xf32>
    %188 = stablehlo.multiply %187, %61 : tensor<1x1x6x2x8xf32>
    %189 = stablehlo.add %185, %188 : tensor<1x1x6x2x8xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x1x6x2x8xf32>) -> tensor<1x1x6x16xf32>
    %191 = stablehlo.reshape %173 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %192 = stablehlo.slice %191 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %194 = stablehlo.multiply %193, %68 : tensor<1x1x2x2x8xf32>
    %195 = stablehlo.slice %191 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %197 = stablehlo.multiply %196, %72 : tensor<1x1x2x2x8xf32>
    %198 = stablehlo.add %194, %197 : tensor<1x1x2x2x8xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %200 = stablehlo.transpose %199, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %201 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %200, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %202 = stablehlo.transpose %181, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %203 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %202, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %204 = stablehlo.reshape %190 : (tensor<1x1x6x16xf32>) -> tensor<1x1x2x3x16xf32>
    %205 = stablehlo.dot_general %204, %201, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x3x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x3x256xf32>
    %206 = stablehlo.multiply %205, %84 : tensor<1x2x1x3x256xf32>
    %207 = stablehlo.constant dense<11> : tensor<1x1x256xi32>
    %208 = stablehlo.compare LT, %90, %207 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %209 = stablehlo.and %92, %208 : tensor<1x1x256xi1>
    %210 = stablehlo.reshape %209 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %211 = stablehlo.reshape %210 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x3x256xi1>
    %213 = stablehlo.select %212, %206, %95 : (tensor<1x2x1x3x256xi1>, tensor<1x2x1x3x256xf32>, tensor<1x2x1x3x256xf32>) -> tensor<1x2x1x3x256xf32>
    %214 = stablehlo.reduce(%213 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x3x256xf32>, tensor<f32>) -> tensor<1x2x1x3xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x2x1x3xf32>) -> tensor<1x2x1x3x1xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x3x1xf32>) -> tensor<1x2x1x3x256xf32>
    %217 = stablehlo.subtract %213, %216 : tensor<1x2x1x3x256xf32>
    %218 = stablehlo.exponential %217 : tensor<1x2x1x3x256xf32>
    %219 = stablehlo.reduce(%218 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x3x256xf32>, tensor<f32>) -> tensor<1x2x1x3xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x2x1x3xf32>) -> tensor<1x2x1x3x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x3x1xf32>) -> tensor<1x2x1x3x256xf32>
    %222 = stablehlo.divide %218, %221 : tensor<1x2x1x3x256xf32>
    %223 = stablehlo.dot_general %222, %203, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x3x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x3x16xf32>
    %224 = stablehlo.transpose %223, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x16xf32>) -> tensor<1x1x2x3x16xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x1x2x3x16xf32>) -> tensor<1x1x96xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %228 = stablehlo.dot_general %227, %226, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %229 = stablehlo.transpose %228, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.o_proj
    %231 = stablehlo.add %145, %230 : tensor<1x1x96xf32>
    %232 = stablehlo.multiply %231, %231 : tensor<1x1x96xf32>
    %233 = stablehlo.reduce(%232 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %235 = stablehlo.multiply %234, %7 : tensor<1x1x1xf32>
    %236 = stablehlo.add %235, %9 : tensor<1x1x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<1x1x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %239 = stablehlo.multiply %231, %238 : tensor<1x1x96xf32>
    %240 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %242 = stablehlo.multiply %239, %241 : tensor<1x1x96xf32>  // model.layers.1.post_attention_layernorm
    %243 = stablehlo.reshape %242 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %244 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %245 = stablehlo.dot_general %244, %243, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %246 = stablehlo.transpose %245, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %248 = stablehlo.logistic %247 : tensor<1x1x160xf32>
    %249 = stablehlo.multiply %247, %248 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %250 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %251 = stablehlo.dot_general %250, %243, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %252 = stablehlo.transpose %251, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %254 = stablehlo.multiply %249, %253 : tensor<1x1x160xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %256 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %257 = stablehlo.dot_general %256, %255, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %258 = stablehlo.transpose %257, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.down_proj
    %260 = stablehlo.add %231, %259 : tensor<1x1x96xf32>  // model.layers.1
    %261 = stablehlo.multiply %260, %260 : tensor<1x1x96xf32>
    %262 = stablehlo.reduce(%261 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %264 = stablehlo.multiply %263, %7 : tensor<1x1x1xf32>
    %265 = stablehlo.add %264, %9 : tensor<1x1x1xf32>
    %266 = stablehlo.rsqrt %265 : tensor<1x1x1xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %268 = stablehlo.multiply %260, %267 : tensor<1x1x96xf32>
    %269 = stablehlo.convert %model.norm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<1x1x96xf32>  // model.norm
    %272 = stablehlo.reshape %271 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %273 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x96xf16>) -> tensor<311x96xf32>
    %274 = stablehlo.dot_general %273, %272, contracting_dims = [1] x [1] : (tensor<311x96xf32>, tensor<1x96xf32>) -> tensor<311x1xf32>
    %275 = stablehlo.transpose %274, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %276, %79, %81, %201, %203 : tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
