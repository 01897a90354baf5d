module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<96xbf16>,
    %model.layers.0.self_attn.qkv_proj.weight: tensor<192x96xbf16>,
    %rope: tensor<256x2x6xf32>,  // made on the host, blake3 fd9639436f7dca79
    %start: tensor<1xi32>,
    %extent: tensor<1xi32>,
    %rope.long: tensor<256x2x6xf32>,  // made on the host, blake3 adb6a19be3fd1bbf
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<96xbf16>,
    %model.layers.0.mlp.gate_up_proj.weight: tensor<320x96xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<96xbf16>,
    %model.layers.1.self_attn.qkv_proj.weight: tensor<192x96xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<96xbf16>,
    %model.layers.1.mlp.gate_up_proj.weight: tensor<320x96xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.norm.weight: tensor<96xbf16>,
    %lm_head.weight: tensor<311x96xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xbf16>, tensor<1x1xi32>) -> tensor<1x96xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x96xbf16>) -> tensor<1x1x96xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x96xbf16>) -> tensor<1x1x96xf32>  // model.embed_tokens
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
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<1x1x96xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.qkv_proj.weight : (tensor<192x96xbf16>) -> tensor<192x96xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<192x96xf32>, tensor<1x96xf32>) -> tensor<192x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<192x1xf32>) -> tensor<1x192xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x192xf32>) -> tensor<1x1x192xf32>  // model.layers.0.self_attn.qkv_proj
    %22 = stablehlo.reshape %21 : (tensor<1x1x192xf32>) -> tensor<1x1x8x24xf32>
    %23 = stablehlo.slice %22 [0:1, 0:1, 0:4, 0:24] : (tensor<1x1x8x24xf32>) -> tensor<1x1x4x24xf32>
    %24 = stablehlo.slice %22 [0:1, 0:1, 4:6, 0:24] : (tensor<1x1x8x24xf32>) -> tensor<1x1x2x24xf32>
    %25 = stablehlo.slice %22 [0:1, 0:1, 6:8, 0:24] : (tensor<1x1x8x24xf32>) -> tensor<1x1x2x24xf32>
    %26 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %27 = stablehlo.iota dim = 0 : tensor<1xi32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %29 = stablehlo.add %26, %28 : tensor<1x1xi32>
    %30 = "stablehlo.gather"(%rope, %29) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %31 = stablehlo.reshape %30 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %32 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %33 = stablehlo.constant dense<28> : tensor<1x1x1x1xi32>
    %34 = stablehlo.compare LE, %32, %33 : (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi1>
    %35 = "stablehlo.gather"(%rope.long, %29) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %36 = stablehlo.reshape %35 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %37 = stablehlo.broadcast_in_dim %34, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x1x2x6xi1>
    %38 = stablehlo.select %37, %31, %36 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %39 = stablehlo.slice %38 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %40 = stablehlo.slice %38 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %41 = stablehlo.slice %23 [0:1, 0:1, 0:4, 0:6] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x6xf32>
    %42 = stablehlo.slice %23 [0:1, 0:1, 0:4, 6:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x6xf32>
    %43 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x4x6xf32>
    %44 = stablehlo.multiply %41, %43 : tensor<1x1x4x6xf32>
    %45 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x4x6xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x1x4x6xf32>
    %47 = stablehlo.subtract %44, %46 : tensor<1x1x4x6xf32>
    %48 = stablehlo.multiply %42, %43 : tensor<1x1x4x6xf32>
    %49 = stablehlo.multiply %41, %45 : tensor<1x1x4x6xf32>
    %50 = stablehlo.add %48, %49 : tensor<1x1x4x6xf32>
    %51 = stablehlo.slice %23 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %52 = stablehlo.concatenate %47, %50, %51, dim = 3 : (tensor<1x1x4x6xf32>, tensor<1x1x4x6xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %53 = stablehlo.slice %24 [0:1, 0:1, 0:2, 0:6] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x6xf32>
    %54 = stablehlo.slice %24 [0:1, 0:1, 0:2, 6:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x6xf32>
    %55 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %56 = stablehlo.multiply %53, %55 : tensor<1x1x2x6xf32>
    %57 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %58 = stablehlo.multiply %54, %57 : tensor<1x1x2x6xf32>
    %59 = stablehlo.subtract %56, %58 : tensor<1x1x2x6xf32>
    %60 = stablehlo.multiply %54, %55 : tensor<1x1x2x6xf32>
    %61 = stablehlo.multiply %53, %57 : tensor<1x1x2x6xf32>
    %62 = stablehlo.add %60, %61 : tensor<1x1x2x6xf32>
    %63 = stablehlo.slice %24 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %64 = stablehlo.concatenate %59, %62, %63, dim = 3 : (tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %65 = stablehlo.transpose %64, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %66 = stablehlo.constant dense<0> : tensor<i32>
    %67 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %68 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %65, %66, %66, %67, %66 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %69 = stablehlo.transpose %25, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %70 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %69, %66, %66, %67, %66 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %71 = stablehlo.reshape %52 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %72 = stablehlo.dot_general %71, %68, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %73 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %74 = stablehlo.multiply %72, %73 : tensor<1x2x1x2x256xf32>
    %75 = stablehlo.reshape %29 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %76 = stablehlo.iota dim = 0 : tensor<256xi32>
    %77 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %79 = stablehlo.subtract %77, %78 : tensor<1x1x256xi32>
    %80 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %81 = stablehlo.compare GE, %79, %80 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %82 = stablehlo.constant dense<50> : tensor<1x1x256xi32>
    %83 = stablehlo.compare LT, %79, %82 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %84 = stablehlo.and %81, %83 : tensor<1x1x256xi1>
    %85 = stablehlo.reshape %84 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %86 = stablehlo.reshape %85 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %87 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %89 = stablehlo.select %88, %74, %87 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %90 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %91 = stablehlo.reduce(%89 init: %90) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %94 = stablehlo.subtract %89, %93 : tensor<1x2x1x2x256xf32>
    %95 = stablehlo.exponential %94 : tensor<1x2x1x2x256xf32>
    %96 = stablehlo.reduce(%95 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %99 = stablehlo.divide %95, %98 : tensor<1x2x1x2x256xf32>
    %100 = stablehlo.dot_general %99, %70, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %101 = stablehlo.transpose %100, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %104 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %105 = stablehlo.dot_general %104, %103, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %106 = stablehlo.transpose %105, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.o_proj
    %108 = stablehlo.add %2, %107 : tensor<1x1x96xf32>
    %109 = stablehlo.multiply %108, %108 : tensor<1x1x96xf32>
    %110 = stablehlo.reduce(%109 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %112 = stablehlo.multiply %111, %7 : tensor<1x1x1xf32>
    %113 = stablehlo.add %112, %9 : tensor<1x1x1xf32>
    %114 = stablehlo.rsqrt %113 : tensor<1x1x1xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %116 = stablehlo.multiply %108, %115 : tensor<1x1x96xf32>
    %117 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %119 = stablehlo.multiply %116, %118 : tensor<1x1x96xf32>  // model.layers.0.post_attention_layernorm
    %120 = stablehlo.reshape %119 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %121 = stablehlo.convert %model.layers.0.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %122 = stablehlo.dot_general %121, %120, contracting_dims = [1] x [1] : (tensor<320x96xf32>, tensor<1x96xf32>) -> tensor<320x1xf32>
    %123 = stablehlo.transpose %122, dims = [1, 0] : (tensor<320x1xf32>) -> tensor<1x320xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x320xf32>) -> tensor<1x1x320xf32>  // model.layers.0.mlp.gate_up_proj
    %125 = stablehlo.slice %124 [0:1, 0:1, 0:160] : (tensor<1x1x320xf32>) -> tensor<1x1x160xf32>
    %126 = stablehlo.logistic %125 : tensor<1x1x160xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<1x1x160xf32>  // model.layers.0.mlp.activation_fn
    %128 = stablehlo.slice %124 [0:1, 0:1, 160:320] : (tensor<1x1x320xf32>) -> tensor<1x1x160xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<1x1x160xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %131 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %132 = stablehlo.dot_general %131, %130, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %133 = stablehlo.transpose %132, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.mlp.down_proj
    %135 = stablehlo.add %108, %134 : tensor<1x1x96xf32>  // model.layers.0
    %136 = stablehlo.multiply %135, %135 : tensor<1x1x96xf32>
    %137 = stablehlo.reduce(%136 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %139 = stablehlo.multiply %138, %7 : tensor<1x1x1xf32>
    %140 = stablehlo.add %139, %9 : tensor<1x1x1xf32>
    %141 = stablehlo.rsqrt %140 : tensor<1x1x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %143 = stablehlo.multiply %135, %142 : tensor<1x1x96xf32>
    %144 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %146 = stablehlo.multiply %143, %145 : tensor<1x1x96xf32>  // model.layers.1.input_layernorm
    %147 = stablehlo.reshape %146 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %148 = stablehlo.convert %model.layers.1.self_attn.qkv_proj.weight : (tensor<192x96xbf16>) -> tensor<192x96xf32>
    %149 = stablehlo.dot_general %148, %147, contracting_dims = [1] x [1] : (tensor<192x96xf32>, tensor<1x96xf32>) -> tensor<192x1xf32>
    %150 = stablehlo.transpose %149, dims = [1, 0] : (tensor<192x1xf32>) -> tensor<1x192xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x192xf32>) -> tensor<1x1x192xf32>  // model.layers.1.self_attn.qkv_proj
    %152 = stablehlo.reshape %151 : (tensor<1x1x192xf32>) -> tensor<1x1x8x24xf32>
    %153 = stablehlo.slice %152 [0:1, 0:1, 0:4, 0:24] : (tensor<1x1x8x24xf32>) -> tensor<1x1x4x24xf32>
    %154 = stablehlo.slice %152 [0:1, 0:1, 4:6, 0:24] : (tensor<1x1x8x24xf32>) -> tensor<1x1x2x24xf32>
    %155 = stablehlo.slice %152 [0:1, 0:1, 6:8, 0:24] : (tensor<1x1x8x24xf32>) -> tensor<1x1x2x24xf32>
    %156 = stablehlo.slice %153 [0:1, 0:1, 0:4, 0:6] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x6xf32>
    %157 = stablehlo.slice %153 [0:1, 0:1, 0:4, 6:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x6xf32>
    %158 = stablehlo.multiply %156, %43 : tensor<1x1x4x6xf32>
    %159 = stablehlo.multiply %157, %45 : tensor<1x1x4x6xf32>
    %160 = stablehlo.subtract %158, %159 : tensor<1x1x4x6xf32>
    %161 = stablehlo.multiply %157, %43 : tensor<1x1x4x6xf32>
    %162 = stablehlo.multiply %156, %45 : tensor<1x1x4x6xf32>
    %163 = stablehlo.add %161, %162 : tensor<1x1x4x6xf32>
    %164 = stablehlo.slice %153 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %165 = stablehlo.concatenate %160, %163, %164, dim = 3 : (tensor<1x1x4x6xf32>, tensor<1x1x4x6xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %166 = stablehlo.slice %154 [0:1, 0:1, 0:2, 0:6] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x6xf32>
    %167 = stablehlo.slice %154 [0:1, 0:1, 0:2, 6:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x6xf32>
    %168 = stablehlo.multiply %166, %55 : tensor<1x1x2x6xf32>
    %169 = stablehlo.multiply %167, %57 : tensor<1x1x2x6xf32>
    %170 = stablehlo.subtract %168, %169 : tensor<1x1x2x6xf32>
    %171 = stablehlo.multiply %167, %55 : tensor<1x1x2x6xf32>
    %172 = stablehlo.multiply %166, %57 : tensor<1x1x2x6xf32>
    %173 = stablehlo.add %171, %172 : tensor<1x1x2x6xf32>
    %174 = stablehlo.slice %154 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %175 = stablehlo.concatenate %170, %173, %174, dim = 3 : (tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %176 = stablehlo.transpose %175, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %177 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %176, %66, %66, %67, %66 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %178 = stablehlo.transpose %155, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %179 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %178, %66, %66, %67, %66 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %180 = stablehlo.reshape %165 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %181 = stablehlo.dot_general %180, %177, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %182 = stablehlo.multiply %181, %73 : tensor<1x2x1x2x256xf32>
    %183 = stablehlo.select %88, %182, %87 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %184 = stablehlo.reduce(%183 init: %90) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %187 = stablehlo.subtract %183, %186 : tensor<1x2x1x2x256xf32>
    %188 = stablehlo.exponential %187 : tensor<1x2x1x2x256xf32>
    %189 = stablehlo.reduce(%188 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %192 = stablehlo.divide %188, %191 : tensor<1x2x1x2x256xf32>
    %193 = stablehlo.dot_general %192, %179, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %194 = stablehlo.transpose %193, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %198 = stablehlo.dot_general %197, %196, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %199 = stablehlo.transpose %198, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.o_proj
    %201 = stablehlo.add %135, %200 : tensor<1x1x96xf32>
    %202 = stablehlo.multiply %201, %201 : tensor<1x1x96xf32>
    %203 = stablehlo.reduce(%202 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %205 = stablehlo.multiply %204, %7 : tensor<1x1x1xf32>
    %206 = stablehlo.add %205, %9 : tensor<1x1x1xf32>
    %207 = stablehlo.rsqrt %206 : tensor<1x1x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %209 = stablehlo.multiply %201, %208 : tensor<1x1x96xf32>
    %210 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %212 = stablehlo.multiply %209, %211 : tensor<1x1x96xf32>  // model.layers.1.post_attention_layernorm
    %213 = stablehlo.reshape %212 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %214 = stablehlo.convert %model.layers.1.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %215 = stablehlo.dot_general %214, %213, contracting_dims = [1] x [1] : (tensor<320x96xf32>, tensor<1x96xf32>) -> tensor<320x1xf32>
    %216 = stablehlo.transpose %215, dims = [1, 0] : (tensor<320x1xf32>) -> tensor<1x320xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x320xf32>) -> tensor<1x1x320xf32>  // model.layers.1.mlp.gate_up_proj
    %218 = stablehlo.slice %217 [0:1, 0:1, 0:160] : (tensor<1x1x320xf32>) -> tensor<1x1x160xf32>
    %219 = stablehlo.logistic %218 : tensor<1x1x160xf32>
    %220 = stablehlo.multiply %218, %219 : tensor<1x1x160xf32>  // model.layers.1.mlp.activation_fn
    %221 = stablehlo.slice %217 [0:1, 0:1, 160:320] : (tensor<1x1x320xf32>) -> tensor<1x1x160xf32>
    %222 = stablehlo.multiply %220, %221 : tensor<1x1x160xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %224 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %225 = stablehlo.dot_general %224, %223, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %226 = stablehlo.transpose %225, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.down_proj
    %228 = stablehlo.add %201, %227 : tensor<1x1x96xf32>  // model.layers.1
    %229 = stablehlo.multiply %228, %228 : tensor<1x1x96xf32>
    %230 = stablehlo.reduce(%229 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %232 = stablehlo.multiply %231, %7 : tensor<1x1x1xf32>
    %233 = stablehlo.add %232, %9 : tensor<1x1x1xf32>
    %234 = stablehlo.rsqrt %233 : tensor<1x1x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %236 = stablehlo.multiply %228, %235 : tensor<1x1x96xf32>
    %237 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %239 = stablehlo.multiply %236, %238 : tensor<1x1x96xf32>  // model.norm
    %240 = stablehlo.reshape %239 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %241 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %242 = stablehlo.dot_general %241, %240, contracting_dims = [1] x [1] : (tensor<311x96xf32>, tensor<1x96xf32>) -> tensor<311x1xf32>
    %243 = stablehlo.transpose %242, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %244, %68, %70, %177, %179 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
