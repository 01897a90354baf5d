module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xf16>, tensor<16x1xi32>) -> tensor<16x96xf16>
    %2 = stablehlo.reshape %1 : (tensor<16x96xf16>) -> tensor<1x16x96xf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x96xf16>) -> tensor<1x16x96xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x96xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x96xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x96xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x96xf32>) -> tensor<1x16x6x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<32x96xf32>) -> tensor<16x32xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x32xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<32x96xf32>) -> tensor<16x32xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x32xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %40 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.iota dim = 0 : tensor<16xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %44 = stablehlo.add %42, %43 : tensor<1x16xi32>
    %45 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<16x1xi32>) -> tensor<16x2x8xf32>
    %47 = stablehlo.reshape %46 : (tensor<16x2x8xf32>) -> tensor<1x16x2x8xf32>
    %48 = stablehlo.slice %47 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %49 = stablehlo.negate %48 : tensor<1x16x1x8xf32>
    %50 = stablehlo.slice %47 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x16x6x16xf32>) -> tensor<1x16x6x2x8xf32>
    %53 = stablehlo.slice %52 [0:1, 0:16, 0:6, 0:1, 0:8] : (tensor<1x16x6x2x8xf32>) -> tensor<1x16x6x1x8xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x16x6x1x8xf32>) -> tensor<1x16x6x2x8xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x6x2x8xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x16x6x2x8xf32>
    %58 = stablehlo.slice %52 [0:1, 0:16, 0:6, 1:2, 0:8] : (tensor<1x16x6x2x8xf32>) -> tensor<1x16x6x1x8xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x16x6x1x8xf32>) -> tensor<1x16x6x2x8xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x6x2x8xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x16x6x2x8xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x16x6x2x8xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x16x6x2x8xf32>) -> tensor<1x16x6x16xf32>
    %65 = stablehlo.reshape %32 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %66 = stablehlo.slice %65 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x16x2x2x8xf32>
    %70 = stablehlo.slice %65 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x16x2x2x8xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x16x2x2x8xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %80 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x16x6x16xf32>) -> tensor<1x16x2x3x16xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x3x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x3x256xf32>
    %84 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x3x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x16x3x256xf32>
    %86 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x16x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %94 = stablehlo.reshape %93 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %95 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x3x256xf32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x3x256xi1>
    %97 = stablehlo.select %96, %85, %95 : (tensor<1x2x16x3x256xi1>, tensor<1x2x16x3x256xf32>, tensor<1x2x16x3x256xf32>) -> tensor<1x2x16x3x256xf32>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %99 = stablehlo.reduce(%97 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x3x256xf32>, tensor<f32>) -> tensor<1x2x16x3xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x2x16x3xf32>) -> tensor<1x2x16x3x1xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x3x1xf32>) -> tensor<1x2x16x3x256xf32>
    %102 = stablehlo.subtract %97, %101 : tensor<1x2x16x3x256xf32>
    %103 = stablehlo.exponential %102 : tensor<1x2x16x3x256xf32>
    %104 = stablehlo.reduce(%103 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x3x256xf32>, tensor<f32>) -> tensor<1x2x16x3xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x16x3xf32>) -> tensor<1x2x16x3x1xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x3x1xf32>) -> tensor<1x2x16x3x256xf32>
    %107 = stablehlo.divide %103, %106 : tensor<1x2x16x3x256xf32>
    %108 = stablehlo.dot_general %107, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x3x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x3x16xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x16xf32>) -> tensor<1x16x2x3x16xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x16x2x3x16xf32>) -> tensor<1x16x96xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %112 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %113 = stablehlo.dot_general %111, %112, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %114 = stablehlo.reshape %113 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.o_proj
    %115 = stablehlo.add %3, %114 : tensor<1x16x96xf32>
    %116 = stablehlo.multiply %115, %115 : tensor<1x16x96xf32>
    %117 = stablehlo.reduce(%116 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %119 = stablehlo.multiply %118, %8 : tensor<1x16x1xf32>
    %120 = stablehlo.add %119, %10 : tensor<1x16x1xf32>
    %121 = stablehlo.rsqrt %120 : tensor<1x16x1xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %123 = stablehlo.multiply %115, %122 : tensor<1x16x96xf32>
    %124 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %126 = stablehlo.multiply %123, %125 : tensor<1x16x96xf32>  // model.layers.0.post_attention_layernorm
    %127 = stablehlo.reshape %126 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %128 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %129 = stablehlo.dot_general %127, %128, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %130 = stablehlo.reshape %129 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %131 = stablehlo.logistic %130 : tensor<1x16x160xf32>
    %132 = stablehlo.multiply %130, %131 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %133 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %134 = stablehlo.dot_general %127, %133, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %135 = stablehlo.reshape %134 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %136 = stablehlo.multiply %132, %135 : tensor<1x16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %138 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %139 = stablehlo.dot_general %137, %138, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %140 = stablehlo.reshape %139 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.mlp.down_proj
    %141 = stablehlo.add %115, %140 : tensor<1x16x96xf32>  // model.layers.0
    %142 = stablehlo.multiply %141, %141 : tensor<1x16x96xf32>
    %143 = stablehlo.reduce(%142 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %145 = stablehlo.multiply %144, %8 : tensor<1x16x1xf32>
    %146 = stablehlo.add %145, %10 : tensor<1x16x1xf32>
    %147 = stablehlo.rsqrt %146 : tensor<1x16x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %149 = stablehlo.multiply %141, %148 : tensor<1x16x96xf32>
    %150 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %152 = stablehlo.multiply %149, %151 : tensor<1x16x96xf32>  // model.layers.1.input_layernorm
    %153 = stablehlo.reshape %152 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %154 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %155 = stablehlo.dot_general %153, %154, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %156 = stablehlo.reshape %155 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %157 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %159 = stablehlo.add %156, %158 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %160 = stablehlo.reshape %159 : (tensor<1x16x96xf32>) -> tensor<1x16x6x16xf32>
    %161 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %162 = stablehlo.dot_general %153, %161, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<32x96xf32>) -> tensor<16x32xf32>
    %163 = stablehlo.reshape %162 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %164 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %166 = stablehlo.add %163, %165 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %167 = stablehlo.reshape %166 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %168 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %169 = stablehlo.dot_general %153, %168, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<32x96xf32>) -> tensor<16x32xf32>
    %170 = stablehlo.reshape %169 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %171 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %173 = stablehlo.add %170, %172 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %174 = stablehlo.reshape %173 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %175 = stablehlo.reshape %160 : (tensor<1x16x6x16xf32>) -> tensor<1x16x6x2x8xf32>
    %176 = stablehlo.slice %175 [0:1, 0:16, 0:6, 0:1, 0:8] : (tensor<1x16x6x2x8xf32>) -> tensor<1x16x6x1x8xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3, 4] : (tensor<1x16x6x1x8xf32>) -> tensor<1x16x6x2x8xf32>
    %178 = stablehlo.multiply %177, %56 : tensor<1x16x6x2x8xf32>
    %179 = stablehlo.slice %175 [0:1, 0:16, 0:6, 1:2, 0:8] : (tensor<1x16x6x2x8xf32>) -> tensor<1x16x6x1x8xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2, 3, 4] : (tensor<1x16x6x1x8xf32>) -> tensor<1x16x6x2x8xf32>
    %181 = stablehlo.multiply %180, %61 : tensor<1x16x6x2x8xf32>
    %182 = stablehlo.add %178, %181 : tensor<1x16x6x2x8xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16x6x2x8xf32>) -> tensor<1x16x6x16xf32>
    %184 = stablehlo.reshape %167 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %185 = stablehlo.slice %184 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %187 = stablehlo.multiply %186, %68 : tensor<1x16x2x2x8xf32>
    %188 = stablehlo.slice %184 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %190 = stablehlo.multiply %189, %72 : tensor<1x16x2x2x8xf32>
    %191 = stablehlo.add %187, %190 : tensor<1x16x2x2x8xf32>
    %192 = stablehlo.reshape %191 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %193 = stablehlo.transpose %192, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %194 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %193, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %195 = stablehlo.transpose %174, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %196 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %195, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %197 = stablehlo.reshape %183 : (tensor<1x16x6x16xf32>) -> tensor<1x16x2x3x16xf32>
    %198 = stablehlo.dot_general %197, %194, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x3x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x3x256xf32>
    %199 = stablehlo.multiply %198, %84 : tensor<1x2x16x3x256xf32>
    %200 = stablehlo.constant dense<11> : tensor<1x16x256xi32>
    %201 = stablehlo.compare LT, %90, %200 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %202 = stablehlo.and %92, %201 : tensor<1x16x256xi1>
    %203 = stablehlo.reshape %202 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %204 = stablehlo.reshape %203 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x3x256xi1>
    %206 = stablehlo.select %205, %199, %95 : (tensor<1x2x16x3x256xi1>, tensor<1x2x16x3x256xf32>, tensor<1x2x16x3x256xf32>) -> tensor<1x2x16x3x256xf32>
    %207 = stablehlo.reduce(%206 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x3x256xf32>, tensor<f32>) -> tensor<1x2x16x3xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x2x16x3xf32>) -> tensor<1x2x16x3x1xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x3x1xf32>) -> tensor<1x2x16x3x256xf32>
    %210 = stablehlo.subtract %206, %209 : tensor<1x2x16x3x256xf32>
    %211 = stablehlo.exponential %210 : tensor<1x2x16x3x256xf32>
    %212 = stablehlo.reduce(%211 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x3x256xf32>, tensor<f32>) -> tensor<1x2x16x3xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x2x16x3xf32>) -> tensor<1x2x16x3x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x3x1xf32>) -> tensor<1x2x16x3x256xf32>
    %215 = stablehlo.divide %211, %214 : tensor<1x2x16x3x256xf32>
    %216 = stablehlo.dot_general %215, %196, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x3x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x3x16xf32>
    %217 = stablehlo.transpose %216, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x16xf32>) -> tensor<1x16x2x3x16xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x16x2x3x16xf32>) -> tensor<1x16x96xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %220 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %221 = stablehlo.dot_general %219, %220, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %222 = stablehlo.reshape %221 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.o_proj
    %223 = stablehlo.add %141, %222 : tensor<1x16x96xf32>
    %224 = stablehlo.multiply %223, %223 : tensor<1x16x96xf32>
    %225 = stablehlo.reduce(%224 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %227 = stablehlo.multiply %226, %8 : tensor<1x16x1xf32>
    %228 = stablehlo.add %227, %10 : tensor<1x16x1xf32>
    %229 = stablehlo.rsqrt %228 : tensor<1x16x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %231 = stablehlo.multiply %223, %230 : tensor<1x16x96xf32>
    %232 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %234 = stablehlo.multiply %231, %233 : tensor<1x16x96xf32>  // model.layers.1.post_attention_layernorm
    %235 = stablehlo.reshape %234 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %236 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %237 = stablehlo.dot_general %235, %236, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %238 = stablehlo.reshape %237 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %239 = stablehlo.logistic %238 : tensor<1x16x160xf32>
    %240 = stablehlo.multiply %238, %239 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %241 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %242 = stablehlo.dot_general %235, %241, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %243 = stablehlo.reshape %242 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %244 = stablehlo.multiply %240, %243 : tensor<1x16x160xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %246 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %247 = stablehlo.dot_general %245, %246, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %248 = stablehlo.reshape %247 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.down_proj
    %249 = stablehlo.add %223, %248 : tensor<1x16x96xf32>  // model.layers.1
    %250 = stablehlo.multiply %249, %249 : tensor<1x16x96xf32>
    %251 = stablehlo.reduce(%250 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %253 = stablehlo.multiply %252, %8 : tensor<1x16x1xf32>
    %254 = stablehlo.add %253, %10 : tensor<1x16x1xf32>
    %255 = stablehlo.rsqrt %254 : tensor<1x16x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %257 = stablehlo.multiply %249, %256 : tensor<1x16x96xf32>
    %258 = stablehlo.convert %model.norm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %260 = stablehlo.multiply %257, %259 : tensor<1x16x96xf32>  // model.norm
    %261 = stablehlo.reshape %260 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %262 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x96xf16>) -> tensor<311x96xf32>
    %263 = stablehlo.dot_general %261, %262, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<311x96xf32>) -> tensor<16x311xf32>
    %264 = stablehlo.reshape %263 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %264, %79, %81, %194, %196 : tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
