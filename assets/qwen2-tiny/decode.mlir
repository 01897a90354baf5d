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
    %model.layers.0.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<96xf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xf16>,
    %model.norm.weight: tensor<96xf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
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
    %48 = stablehlo.slice %47 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %49 = stablehlo.slice %47 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %50 = stablehlo.slice %25 [0:1, 0:1, 0:6, 0:8] : (tensor<1x1x6x16xf32>) -> tensor<1x1x6x8xf32>
    %51 = stablehlo.slice %25 [0:1, 0:1, 0:6, 8:16] : (tensor<1x1x6x16xf32>) -> tensor<1x1x6x8xf32>
    %52 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x6x8xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<1x1x6x8xf32>
    %54 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x6x8xf32>
    %55 = stablehlo.multiply %51, %54 : tensor<1x1x6x8xf32>
    %56 = stablehlo.subtract %53, %55 : tensor<1x1x6x8xf32>
    %57 = stablehlo.multiply %51, %52 : tensor<1x1x6x8xf32>
    %58 = stablehlo.multiply %50, %54 : tensor<1x1x6x8xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x1x6x8xf32>
    %60 = stablehlo.concatenate %56, %59, dim = 3 : (tensor<1x1x6x8xf32>, tensor<1x1x6x8xf32>) -> tensor<1x1x6x16xf32>
    %61 = stablehlo.slice %33 [0:1, 0:1, 0:2, 0:8] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %62 = stablehlo.slice %33 [0:1, 0:1, 0:2, 8:16] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %63 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<1x1x2x8xf32>
    %65 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %66 = stablehlo.multiply %62, %65 : tensor<1x1x2x8xf32>
    %67 = stablehlo.subtract %64, %66 : tensor<1x1x2x8xf32>
    %68 = stablehlo.multiply %62, %63 : tensor<1x1x2x8xf32>
    %69 = stablehlo.multiply %61, %65 : tensor<1x1x2x8xf32>
    %70 = stablehlo.add %68, %69 : tensor<1x1x2x8xf32>
    %71 = stablehlo.concatenate %67, %70, dim = 3 : (tensor<1x1x2x8xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x16xf32>
    %72 = stablehlo.transpose %71, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %72, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %76 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %76, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %78 = stablehlo.reshape %60 : (tensor<1x1x6x16xf32>) -> tensor<1x1x2x3x16xf32>
    %79 = stablehlo.dot_general %78, %75, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x3x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x3x256xf32>
    %80 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x3x256xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x2x1x3x256xf32>
    %82 = stablehlo.reshape %45 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %83 = stablehlo.iota dim = 0 : tensor<256xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %86 = stablehlo.subtract %84, %85 : tensor<1x1x256xi32>
    %87 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %88 = stablehlo.compare GE, %86, %87 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %89 = stablehlo.reshape %88 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %90 = stablehlo.reshape %89 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %91 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x3x256xf32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x3x256xi1>
    %93 = stablehlo.select %92, %81, %91 : (tensor<1x2x1x3x256xi1>, tensor<1x2x1x3x256xf32>, tensor<1x2x1x3x256xf32>) -> tensor<1x2x1x3x256xf32>
    %94 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %95 = stablehlo.reduce(%93 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x3x256xf32>, tensor<f32>) -> tensor<1x2x1x3xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x2x1x3xf32>) -> tensor<1x2x1x3x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x3x1xf32>) -> tensor<1x2x1x3x256xf32>
    %98 = stablehlo.subtract %93, %97 : tensor<1x2x1x3x256xf32>
    %99 = stablehlo.exponential %98 : tensor<1x2x1x3x256xf32>
    %100 = stablehlo.reduce(%99 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x3x256xf32>, tensor<f32>) -> tensor<1x2x1x3xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x2x1x3xf32>) -> tensor<1x2x1x3x1xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x3x1xf32>) -> tensor<1x2x1x3x256xf32>
    %103 = stablehlo.divide %99, %102 : tensor<1x2x1x3x256xf32>
    %104 = stablehlo.dot_general %103, %77, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x3x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x3x16xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x16xf32>) -> tensor<1x1x2x3x16xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x1x2x3x16xf32>) -> tensor<1x1x96xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %108 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %109 = stablehlo.dot_general %108, %107, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %110 = stablehlo.transpose %109, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.o_proj
    %112 = stablehlo.add %2, %111 : tensor<1x1x96xf32>
    %113 = stablehlo.multiply %112, %112 : tensor<1x1x96xf32>
    %114 = stablehlo.reduce(%113 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %116 = stablehlo.multiply %115, %7 : tensor<1x1x1xf32>
    %117 = stablehlo.add %116, %9 : tensor<1x1x1xf32>
    %118 = stablehlo.rsqrt %117 : tensor<1x1x1xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %120 = stablehlo.multiply %112, %119 : tensor<1x1x96xf32>
    %121 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %123 = stablehlo.multiply %120, %122 : tensor<1x1x96xf32>  // model.layers.0.post_attention_layernorm
    %124 = stablehlo.reshape %123 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %125 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %126 = stablehlo.dot_general %125, %124, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %127 = stablehlo.transpose %126, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %128 = stablehlo.reshape %127 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %129 = stablehlo.logistic %128 : tensor<1x1x160xf32>
    %130 = stablehlo.multiply %128, %129 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %131 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %132 = stablehlo.dot_general %131, %124, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %133 = stablehlo.transpose %132, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %135 = stablehlo.multiply %130, %134 : tensor<1x1x160xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %137 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %138 = stablehlo.dot_general %137, %136, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.mlp.down_proj
    %141 = stablehlo.add %112, %140 : tensor<1x1x96xf32>  // model.layers.0
    %142 = stablehlo.multiply %141, %141 : tensor<1x1x96xf32>
    %143 = stablehlo.reduce(%142 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %145 = stablehlo.multiply %144, %7 : tensor<1x1x1xf32>
    %146 = stablehlo.add %145, %9 : tensor<1x1x1xf32>
    %147 = stablehlo.rsqrt %146 : tensor<1x1x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %149 = stablehlo.multiply %141, %148 : tensor<1x1x96xf32>
    %150 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %152 = stablehlo.multiply %149, %151 : tensor<1x1x96xf32>  // model.layers.1.input_layernorm
    %153 = stablehlo.reshape %152 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %154 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %155 = stablehlo.dot_general %154, %153, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %158 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %160 = stablehlo.add %157, %159 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %161 = stablehlo.reshape %160 : (tensor<1x1x96xf32>) -> tensor<1x1x6x16xf32>
    %162 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %163 = stablehlo.dot_general %162, %153, contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<1x96xf32>) -> tensor<32x1xf32>
    %164 = stablehlo.transpose %163, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %166 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %168 = stablehlo.add %165, %167 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %169 = stablehlo.reshape %168 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %171 = stablehlo.dot_general %170, %153, contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<1x96xf32>) -> tensor<32x1xf32>
    %172 = stablehlo.transpose %171, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %176 = stablehlo.add %173, %175 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %177 = stablehlo.reshape %176 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %178 = stablehlo.slice %161 [0:1, 0:1, 0:6, 0:8] : (tensor<1x1x6x16xf32>) -> tensor<1x1x6x8xf32>
    %179 = stablehlo.slice %161 [0:1, 0:1, 0:6, 8:16] : (tensor<1x1x6x16xf32>) -> tensor<1x1x6x8xf32>
    %180 = stablehlo.multiply %178, %52 : tensor<1x1x6x8xf32>
    %181 = stablehlo.multiply %179, %54 : tensor<1x1x6x8xf32>
    %182 = stablehlo.subtract %180, %181 : tensor<1x1x6x8xf32>
    %183 = stablehlo.multiply %179, %52 : tensor<1x1x6x8xf32>
    %184 = stablehlo.multiply %178, %54 : tensor<1x1x6x8xf32>
    %185 = stablehlo.add %183, %184 : tensor<1x1x6x8xf32>
    %186 = stablehlo.concatenate %182, %185, dim = 3 : (tensor<1x1x6x8xf32>, tensor<1x1x6x8xf32>) -> tensor<1x1x6x16xf32>
    %187 = stablehlo.slice %169 [0:1, 0:1, 0:2, 0:8] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %188 = stablehlo.slice %169 [0:1, 0:1, 0:2, 8:16] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %189 = stablehlo.multiply %187, %63 : tensor<1x1x2x8xf32>
    %190 = stablehlo.multiply %188, %65 : tensor<1x1x2x8xf32>
    %191 = stablehlo.subtract %189, %190 : tensor<1x1x2x8xf32>
    %192 = stablehlo.multiply %188, %63 : tensor<1x1x2x8xf32>
    %193 = stablehlo.multiply %187, %65 : tensor<1x1x2x8xf32>
    %194 = stablehlo.add %192, %193 : tensor<1x1x2x8xf32>
    %195 = stablehlo.concatenate %191, %194, dim = 3 : (tensor<1x1x2x8xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x16xf32>
    %196 = stablehlo.transpose %195, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %197 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %196, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %198 = stablehlo.transpose %177, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %199 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %198, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %200 = stablehlo.reshape %186 : (tensor<1x1x6x16xf32>) -> tensor<1x1x2x3x16xf32>
    %201 = stablehlo.dot_general %200, %197, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x3x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x3x256xf32>
    %202 = stablehlo.multiply %201, %80 : tensor<1x2x1x3x256xf32>
    %203 = stablehlo.constant dense<11> : tensor<1x1x256xi32>
    %204 = stablehlo.compare LT, %86, %203 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %205 = stablehlo.and %88, %204 : tensor<1x1x256xi1>
    %206 = stablehlo.reshape %205 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %207 = stablehlo.reshape %206 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x3x256xi1>
    %209 = stablehlo.select %208, %202, %91 : (tensor<1x2x1x3x256xi1>, tensor<1x2x1x3x256xf32>, tensor<1x2x1x3x256xf32>) -> tensor<1x2x1x3x256xf32>
    %210 = stablehlo.reduce(%209 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x3x256xf32>, tensor<f32>) -> tensor<1x2x1x3xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x2x1x3xf32>) -> tensor<1x2x1x3x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x3x1xf32>) -> tensor<1x2x1x3x256xf32>
    %213 = stablehlo.subtract %209, %212 : tensor<1x2x1x3x256xf32>
    %214 = stablehlo.exponential %213 : tensor<1x2x1x3x256xf32>
    %215 = stablehlo.reduce(%214 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x3x256xf32>, tensor<f32>) -> tensor<1x2x1x3xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x2x1x3xf32>) -> tensor<1x2x1x3x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x3x1xf32>) -> tensor<1x2x1x3x256xf32>
    %218 = stablehlo.divide %214, %217 : tensor<1x2x1x3x256xf32>
    %219 = stablehlo.dot_general %218, %199, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x3x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x3x16xf32>
    %220 = stablehlo.transpose %219, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x16xf32>) -> tensor<1x1x2x3x16xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x1x2x3x16xf32>) -> tensor<1x1x96xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %223 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %224 = stablehlo.dot_general %223, %222, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %225 = stablehlo.transpose %224, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.o_proj
    %227 = stablehlo.add %141, %226 : tensor<1x1x96xf32>
    %228 = stablehlo.multiply %227, %227 : tensor<1x1x96xf32>
    %229 = stablehlo.reduce(%228 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %231 = stablehlo.multiply %230, %7 : tensor<1x1x1xf32>
    %232 = stablehlo.add %231, %9 : tensor<1x1x1xf32>
    %233 = stablehlo.rsqrt %232 : tensor<1x1x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %235 = stablehlo.multiply %227, %234 : tensor<1x1x96xf32>
    %236 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %238 = stablehlo.multiply %235, %237 : tensor<1x1x96xf32>  // model.layers.1.post_attention_layernorm
    %239 = stablehlo.reshape %238 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %240 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %241 = stablehlo.dot_general %240, %239, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %242 = stablehlo.transpose %241, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %244 = stablehlo.logistic %243 : tensor<1x1x160xf32>
    %245 = stablehlo.multiply %243, %244 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %246 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %247 = stablehlo.dot_general %246, %239, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %248 = stablehlo.transpose %247, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %250 = stablehlo.multiply %245, %249 : tensor<1x1x160xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %252 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %253 = stablehlo.dot_general %252, %251, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %254 = stablehlo.transpose %253, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.down_proj
    %256 = stablehlo.add %227, %255 : tensor<1x1x96xf32>  // model.layers.1
    %257 = stablehlo.multiply %256, %256 : tensor<1x1x96xf32>
    %258 = stablehlo.reduce(%257 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %260 = stablehlo.multiply %259, %7 : tensor<1x1x1xf32>
    %261 = stablehlo.add %260, %9 : tensor<1x1x1xf32>
    %262 = stablehlo.rsqrt %261 : tensor<1x1x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %264 = stablehlo.multiply %256, %263 : tensor<1x1x96xf32>
    %265 = stablehlo.convert %model.norm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %267 = stablehlo.multiply %264, %266 : tensor<1x1x96xf32>  // model.norm
    %268 = stablehlo.reshape %267 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %269 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x96xf16>) -> tensor<311x96xf32>
    %270 = stablehlo.dot_general %269, %268, contracting_dims = [1] x [1] : (tensor<311x96xf32>, tensor<1x96xf32>) -> tensor<311x1xf32>
    %271 = stablehlo.transpose %270, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %272, %75, %77, %197, %199 : tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
