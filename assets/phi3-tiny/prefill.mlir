module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xbf16>, tensor<16x1xi32>) -> tensor<16x96xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x96xbf16>) -> tensor<1x16x96xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x96xbf16>) -> tensor<1x16x96xf32>  // model.embed_tokens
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
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x96xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.qkv_proj.weight : (tensor<192x96xbf16>) -> tensor<192x96xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<192x96xf32>) -> tensor<16x192xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x192xf32>) -> tensor<1x16x192xf32>  // model.layers.0.self_attn.qkv_proj
    %22 = stablehlo.reshape %21 : (tensor<1x16x192xf32>) -> tensor<1x16x8x24xf32>
    %23 = stablehlo.slice %22 [0:1, 0:16, 0:4, 0:24] : (tensor<1x16x8x24xf32>) -> tensor<1x16x4x24xf32>
    %24 = stablehlo.slice %22 [0:1, 0:16, 4:6, 0:24] : (tensor<1x16x8x24xf32>) -> tensor<1x16x2x24xf32>
    %25 = stablehlo.slice %22 [0:1, 0:16, 6:8, 0:24] : (tensor<1x16x8x24xf32>) -> tensor<1x16x2x24xf32>
    %26 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %27 = stablehlo.iota dim = 0 : tensor<16xi32>
    %28 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %29 = stablehlo.broadcast_in_dim %27, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %30 = stablehlo.add %28, %29 : tensor<1x16xi32>
    %31 = stablehlo.reshape %30 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %32 = "stablehlo.gather"(%rope, %31) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %33 = stablehlo.reshape %32 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %34 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %35 = stablehlo.constant dense<28> : tensor<1x1x1x1xi32>
    %36 = stablehlo.compare LE, %34, %35 : (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi1>
    %37 = "stablehlo.gather"(%rope.long, %31) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %38 = stablehlo.reshape %37 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %39 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x16x2x6xi1>
    %40 = stablehlo.select %39, %33, %38 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %41 = stablehlo.slice %40 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %42 = stablehlo.slice %40 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %43 = stablehlo.slice %23 [0:1, 0:16, 0:4, 0:6] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %44 = stablehlo.slice %23 [0:1, 0:16, 0:4, 6:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %45 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x4x6xf32>
    %46 = stablehlo.multiply %43, %45 : tensor<1x16x4x6xf32>
    %47 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x4x6xf32>
    %48 = stablehlo.multiply %44, %47 : tensor<1x16x4x6xf32>
    %49 = stablehlo.subtract %46, %48 : tensor<1x16x4x6xf32>
    %50 = stablehlo.multiply %44, %45 : tensor<1x16x4x6xf32>
    %51 = stablehlo.multiply %43, %47 : tensor<1x16x4x6xf32>
    %52 = stablehlo.add %50, %51 : tensor<1x16x4x6xf32>
    %53 = stablehlo.slice %23 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %54 = stablehlo.concatenate %49, %52, %53, dim = 3 : (tensor<1x16x4x6xf32>, tensor<1x16x4x6xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %55 = stablehlo.slice %24 [0:1, 0:16, 0:2, 0:6] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %56 = stablehlo.slice %24 [0:1, 0:16, 0:2, 6:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %57 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %58 = stablehlo.multiply %55, %57 : tensor<1x16x2x6xf32>
    %59 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %60 = stablehlo.multiply %56, %59 : tensor<1x16x2x6xf32>
    %61 = stablehlo.subtract %58, %60 : tensor<1x16x2x6xf32>
    %62 = stablehlo.multiply %56, %57 : tensor<1x16x2x6xf32>
    %63 = stablehlo.multiply %55, %59 : tensor<1x16x2x6xf32>
    %64 = stablehlo.add %62, %63 : tensor<1x16x2x6xf32>
    %65 = stablehlo.slice %24 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %66 = stablehlo.concatenate %61, %64, %65, dim = 3 : (tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %67 = stablehlo.transpose %66, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %68 = stablehlo.constant dense<0> : tensor<i32>
    %69 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %70 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %67, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %71 = stablehlo.transpose %25, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %72 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %71, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %73 = stablehlo.reshape %54 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %74 = stablehlo.dot_general %73, %70, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %75 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x2x16x2x256xf32>
    %77 = stablehlo.reshape %30 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %78 = stablehlo.iota dim = 0 : tensor<256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %81 = stablehlo.subtract %79, %80 : tensor<1x16x256xi32>
    %82 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %83 = stablehlo.compare GE, %81, %82 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %84 = stablehlo.constant dense<50> : tensor<1x16x256xi32>
    %85 = stablehlo.compare LT, %81, %84 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %86 = stablehlo.and %83, %85 : tensor<1x16x256xi1>
    %87 = stablehlo.reshape %86 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %88 = stablehlo.reshape %87 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %89 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %90 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %91 = stablehlo.select %90, %76, %89 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %92 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %93 = stablehlo.reduce(%91 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %94 = stablehlo.reshape %93 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %96 = stablehlo.subtract %91, %95 : tensor<1x2x16x2x256xf32>
    %97 = stablehlo.exponential %96 : tensor<1x2x16x2x256xf32>
    %98 = stablehlo.reduce(%97 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %101 = stablehlo.divide %97, %100 : tensor<1x2x16x2x256xf32>
    %102 = stablehlo.dot_general %101, %72, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %103 = stablehlo.transpose %102, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %106 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %107 = stablehlo.dot_general %105, %106, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %108 = stablehlo.reshape %107 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.o_proj
    %109 = stablehlo.add %3, %108 : tensor<1x16x96xf32>
    %110 = stablehlo.multiply %109, %109 : tensor<1x16x96xf32>
    %111 = stablehlo.reduce(%110 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %113 = stablehlo.multiply %112, %8 : tensor<1x16x1xf32>
    %114 = stablehlo.add %113, %10 : tensor<1x16x1xf32>
    %115 = stablehlo.rsqrt %114 : tensor<1x16x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %117 = stablehlo.multiply %109, %116 : tensor<1x16x96xf32>
    %118 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %120 = stablehlo.multiply %117, %119 : tensor<1x16x96xf32>  // model.layers.0.post_attention_layernorm
    %121 = stablehlo.reshape %120 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %122 = stablehlo.convert %model.layers.0.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %123 = stablehlo.dot_general %121, %122, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<320x96xf32>) -> tensor<16x320xf32>
    %124 = stablehlo.reshape %123 : (tensor<16x320xf32>) -> tensor<1x16x320xf32>  // model.layers.0.mlp.gate_up_proj
    %125 = stablehlo.slice %124 [0:1, 0:16, 0:160] : (tensor<1x16x320xf32>) -> tensor<1x16x160xf32>
    %126 = stablehlo.logistic %125 : tensor<1x16x160xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<1x16x160xf32>  // model.layers.0.mlp.activation_fn
    %128 = stablehlo.slice %124 [0:1, 0:16, 160:320] : (tensor<1x16x320xf32>) -> tensor<1x16x160xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<1x16x160xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %131 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %132 = stablehlo.dot_general %130, %131, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %133 = stablehlo.reshape %132 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.mlp.down_proj
    %134 = stablehlo.add %109, %133 : tensor<1x16x96xf32>  // model.layers.0
    %135 = stablehlo.multiply %134, %134 : tensor<1x16x96xf32>
    %136 = stablehlo.reduce(%135 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %138 = stablehlo.multiply %137, %8 : tensor<1x16x1xf32>
    %139 = stablehlo.add %138, %10 : tensor<1x16x1xf32>
    %140 = stablehlo.rsqrt %139 : tensor<1x16x1xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %142 = stablehlo.multiply %134, %141 : tensor<1x16x96xf32>
    %143 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %145 = stablehlo.multiply %142, %144 : tensor<1x16x96xf32>  // model.layers.1.input_layernorm
    %146 = stablehlo.reshape %145 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %147 = stablehlo.convert %model.layers.1.self_attn.qkv_proj.weight : (tensor<192x96xbf16>) -> tensor<192x96xf32>
    %148 = stablehlo.dot_general %146, %147, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<192x96xf32>) -> tensor<16x192xf32>
    %149 = stablehlo.reshape %148 : (tensor<16x192xf32>) -> tensor<1x16x192xf32>  // model.layers.1.self_attn.qkv_proj
    %150 = stablehlo.reshape %149 : (tensor<1x16x192xf32>) -> tensor<1x16x8x24xf32>
    %151 = stablehlo.slice %150 [0:1, 0:16, 0:4, 0:24] : (tensor<1x16x8x24xf32>) -> tensor<1x16x4x24xf32>
    %152 = stablehlo.slice %150 [0:1, 0:16, 4:6, 0:24] : (tensor<1x16x8x24xf32>) -> tensor<1x16x2x24xf32>
    %153 = stablehlo.slice %150 [0:1, 0:16, 6:8, 0:24] : (tensor<1x16x8x24xf32>) -> tensor<1x16x2x24xf32>
    %154 = stablehlo.slice %151 [0:1, 0:16, 0:4, 0:6] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %155 = stablehlo.slice %151 [0:1, 0:16, 0:4, 6:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %156 = stablehlo.multiply %154, %45 : tensor<1x16x4x6xf32>
    %157 = stablehlo.multiply %155, %47 : tensor<1x16x4x6xf32>
    %158 = stablehlo.subtract %156, %157 : tensor<1x16x4x6xf32>
    %159 = stablehlo.multiply %155, %45 : tensor<1x16x4x6xf32>
    %160 = stablehlo.multiply %154, %47 : tensor<1x16x4x6xf32>
    %161 = stablehlo.add %159, %160 : tensor<1x16x4x6xf32>
    %162 = stablehlo.slice %151 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %163 = stablehlo.concatenate %158, %161, %162, dim = 3 : (tensor<1x16x4x6xf32>, tensor<1x16x4x6xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %164 = stablehlo.slice %152 [0:1, 0:16, 0:2, 0:6] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %165 = stablehlo.slice %152 [0:1, 0:16, 0:2, 6:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %166 = stablehlo.multiply %164, %57 : tensor<1x16x2x6xf32>
    %167 = stablehlo.multiply %165, %59 : tensor<1x16x2x6xf32>
    %168 = stablehlo.subtract %166, %167 : tensor<1x16x2x6xf32>
    %169 = stablehlo.multiply %165, %57 : tensor<1x16x2x6xf32>
    %170 = stablehlo.multiply %164, %59 : tensor<1x16x2x6xf32>
    %171 = stablehlo.add %169, %170 : tensor<1x16x2x6xf32>
    %172 = stablehlo.slice %152 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %173 = stablehlo.concatenate %168, %171, %172, dim = 3 : (tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %174 = stablehlo.transpose %173, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %175 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %174, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %176 = stablehlo.transpose %153, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %177 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %176, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %178 = stablehlo.reshape %163 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %179 = stablehlo.dot_general %178, %175, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %180 = stablehlo.multiply %179, %75 : tensor<1x2x16x2x256xf32>
    %181 = stablehlo.select %90, %180, %89 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %182 = stablehlo.reduce(%181 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %185 = stablehlo.subtract %181, %184 : tensor<1x2x16x2x256xf32>
    %186 = stablehlo.exponential %185 : tensor<1x2x16x2x256xf32>
    %187 = stablehlo.reduce(%186 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %190 = stablehlo.divide %186, %189 : tensor<1x2x16x2x256xf32>
    %191 = stablehlo.dot_general %190, %177, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %192 = stablehlo.transpose %191, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %196 = stablehlo.dot_general %194, %195, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %197 = stablehlo.reshape %196 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.o_proj
    %198 = stablehlo.add %134, %197 : tensor<1x16x96xf32>
    %199 = stablehlo.multiply %198, %198 : tensor<1x16x96xf32>
    %200 = stablehlo.reduce(%199 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %202 = stablehlo.multiply %201, %8 : tensor<1x16x1xf32>
    %203 = stablehlo.add %202, %10 : tensor<1x16x1xf32>
    %204 = stablehlo.rsqrt %203 : tensor<1x16x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %206 = stablehlo.multiply %198, %205 : tensor<1x16x96xf32>
    %207 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %209 = stablehlo.multiply %206, %208 : tensor<1x16x96xf32>  // model.layers.1.post_attention_layernorm
    %210 = stablehlo.reshape %209 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %211 = stablehlo.convert %model.layers.1.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %212 = stablehlo.dot_general %210, %211, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<320x96xf32>) -> tensor<16x320xf32>
    %213 = stablehlo.reshape %212 : (tensor<16x320xf32>) -> tensor<1x16x320xf32>  // model.layers.1.mlp.gate_up_proj
    %214 = stablehlo.slice %213 [0:1, 0:16, 0:160] : (tensor<1x16x320xf32>) -> tensor<1x16x160xf32>
    %215 = stablehlo.logistic %214 : tensor<1x16x160xf32>
    %216 = stablehlo.multiply %214, %215 : tensor<1x16x160xf32>  // model.layers.1.mlp.activation_fn
    %217 = stablehlo.slice %213 [0:1, 0:16, 160:320] : (tensor<1x16x320xf32>) -> tensor<1x16x160xf32>
    %218 = stablehlo.multiply %216, %217 : tensor<1x16x160xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %220 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %221 = stablehlo.dot_general %219, %220, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %222 = stablehlo.reshape %221 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.down_proj
    %223 = stablehlo.add %198, %222 : tensor<1x16x96xf32>  // model.layers.1
    %224 = stablehlo.multiply %223, %223 : tensor<1x16x96xf32>
    %225 = stablehlo.reduce(%224 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %227 = stablehlo.multiply %226, %8 : tensor<1x16x1xf32>
    %228 = stablehlo.add %227, %10 : tensor<1x16x1xf32>
    %229 = stablehlo.rsqrt %228 : tensor<1x16x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %231 = stablehlo.multiply %223, %230 : tensor<1x16x96xf32>
    %232 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %234 = stablehlo.multiply %231, %233 : tensor<1x16x96xf32>  // model.norm
    %235 = stablehlo.reshape %234 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %236 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %237 = stablehlo.dot_general %235, %236, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<311x96xf32>) -> tensor<16x311xf32>
    %238 = stablehlo.reshape %237 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %238, %70, %72, %175, %177 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
