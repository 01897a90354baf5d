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
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<96xbf16>,
    %model.layers.0.mlp.gate_up_proj.weight: tensor<320x96xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<96xbf16>,
    %model.layers.1.self_attn.qkv_proj.weight: tensor<192x96xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<96xbf16>,
    %model.layers.1.mlp.gate_up_proj.weight: tensor<320x96xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.norm.weight: tensor<96xbf16>,
    %lm_head.weight: tensor<311x96xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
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
    %39 = stablehlo.slice %38 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %40 = stablehlo.negate %39 : tensor<1x1x1x6xf32>
    %41 = stablehlo.slice %38 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %42 = stablehlo.concatenate %40, %41, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %43 = stablehlo.slice %23 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %44 = stablehlo.reshape %43 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x2x6xf32>
    %45 = stablehlo.slice %44 [0:1, 0:1, 0:4, 0:1, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %46 = stablehlo.reshape %38 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %49 = stablehlo.multiply %47, %48 : tensor<1x1x4x2x6xf32>
    %50 = stablehlo.slice %44 [0:1, 0:1, 0:4, 1:2, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %51 = stablehlo.reshape %42 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %54 = stablehlo.multiply %52, %53 : tensor<1x1x4x2x6xf32>
    %55 = stablehlo.add %49, %54 : tensor<1x1x4x2x6xf32>
    %56 = stablehlo.reshape %55 : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x12xf32>
    %57 = stablehlo.slice %23 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %58 = stablehlo.concatenate %56, %57, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %59 = stablehlo.slice %24 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %60 = stablehlo.reshape %59 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x2x6xf32>
    %61 = stablehlo.slice %60 [0:1, 0:1, 0:2, 0:1, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %63 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x2x2x6xf32>
    %65 = stablehlo.slice %60 [0:1, 0:1, 0:2, 1:2, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %67 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<1x1x2x2x6xf32>
    %69 = stablehlo.add %64, %68 : tensor<1x1x2x2x6xf32>
    %70 = stablehlo.reshape %69 : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x12xf32>
    %71 = stablehlo.slice %24 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %72 = stablehlo.concatenate %70, %71, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %73 = stablehlo.transpose %72, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %74 = stablehlo.constant dense<0> : tensor<i32>
    %75 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %76 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %73, %74, %74, %74, %75 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %77 = stablehlo.transpose %25, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %78 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %77, %74, %74, %75, %74 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %79 = stablehlo.reshape %58 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %80 = stablehlo.dot_general %79, %76, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %81 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %82 = stablehlo.multiply %80, %81 : tensor<1x2x1x2x256xf32>
    %83 = stablehlo.reshape %29 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %84 = stablehlo.iota dim = 0 : tensor<256xi32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %87 = stablehlo.subtract %85, %86 : tensor<1x1x256xi32>
    %88 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %89 = stablehlo.compare GE, %87, %88 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %90 = stablehlo.constant dense<50> : tensor<1x1x256xi32>
    %91 = stablehlo.compare LT, %87, %90 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %92 = stablehlo.and %89, %91 : tensor<1x1x256xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %94 = stablehlo.reshape %93 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %95 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %97 = stablehlo.select %96, %82, %95 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %99 = stablehlo.reduce(%97 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %102 = stablehlo.subtract %97, %101 : tensor<1x2x1x2x256xf32>
    %103 = stablehlo.exponential %102 : tensor<1x2x1x2x256xf32>
    %104 = stablehlo.reduce(%103 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %107 = stablehlo.divide %103, %106 : tensor<1x2x1x2x256xf32>
    %108 = stablehlo.dot_general %107, %78, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %112 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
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
    %125 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %127 = stablehlo.multiply %124, %126 : tensor<1x1x96xf32>  // model.layers.0.post_attention_layernorm
    %128 = stablehlo.reshape %127 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %129 = stablehlo.convert %model.layers.0.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %130 = stablehlo.dot_general %129, %128, contracting_dims = [1] x [1] : (tensor<320x96xf32>, tensor<1x96xf32>) -> tensor<320x1xf32>
    %131 = stablehlo.transpose %130, dims = [1, 0] : (tensor<320x1xf32>) -> tensor<1x320xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x320xf32>) -> tensor<1x1x320xf32>  // model.layers.0.mlp.gate_up_proj
    %133 = stablehlo.slice %132 [0:1, 0:1, 0:160] : (tensor<1x1x320xf32>) -> tensor<1x1x160xf32>
    %134 = stablehlo.logistic %133 : tensor<1x1x160xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x1x160xf32>  // model.layers.0.mlp.activation_fn
    %136 = stablehlo.slice %132 [0:1, 0:1, 160:320] : (tensor<1x1x320xf32>) -> tensor<1x1x160xf32>
    %137 = stablehlo.multiply %135, %136 : tensor<1x1x160xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %139 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %140 = stablehlo.dot_general %139, %138, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %141 = stablehlo.transpose %140, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.mlp.down_proj
    %143 = stablehlo.add %116, %142 : tensor<1x1x96xf32>  // model.layers.0
    %144 = stablehlo.multiply %143, %143 : tensor<1x1x96xf32>
    %145 = stablehlo.reduce(%144 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %147 = stablehlo.multiply %146, %7 : tensor<1x1x1xf32>
    %148 = stablehlo.add %147, %9 : tensor<1x1x1xf32>
    %149 = stablehlo.rsqrt %148 : tensor<1x1x1xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %151 = stablehlo.multiply %143, %150 : tensor<1x1x96xf32>
    %152 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %154 = stablehlo.multiply %151, %153 : tensor<1x1x96xf32>  // model.layers.1.input_layernorm
    %155 = stablehlo.reshape %154 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %156 = stablehlo.convert %model.layers.1.self_attn.qkv_proj.weight : (tensor<192x96xbf16>) -> tensor<192x96xf32>
    %157 = stablehlo.dot_general %156, %155, contracting_dims = [1] x [1] : (tensor<192x96xf32>, tensor<1x96xf32>) -> tensor<192x1xf32>
    %158 = stablehlo.transpose %157, dims = [1, 0] : (tensor<192x1xf32>) -> tensor<1x192xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x192xf32>) -> tensor<1x1x192xf32>  // model.layers.1.self_attn.qkv_proj
    %160 = stablehlo.reshape %159 : (tensor<1x1x192xf32>) -> tensor<1x1x8x24xf32>
    %161 = stablehlo.slice %160 [0:1, 0:1, 0:4, 0:24] : (tensor<1x1x8x24xf32>) -> tensor<1x1x4x24xf32>
    %162 = stablehlo.slice %160 [0:1, 0:1, 4:6, 0:24] : (tensor<1x1x8x24xf32>) -> tensor<1x1x2x24xf32>
    %163 = stablehlo.slice %160 [0:1, 0:1, 6:8, 0:24] : (tensor<1x1x8x24xf32>) -> tensor<1x1x2x24xf32>
    %164 = stablehlo.slice %161 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x2x6xf32>
    %166 = stablehlo.slice %165 [0:1, 0:1, 0:4, 0:1, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %168 = stablehlo.multiply %167, %48 : tensor<1x1x4x2x6xf32>
    %169 = stablehlo.slice %165 [0:1, 0:1, 0:4, 1:2, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %171 = stablehlo.multiply %170, %53 : tensor<1x1x4x2x6xf32>
    %172 = stablehlo.add %168, %171 : tensor<1x1x4x2x6xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x12xf32>
    %174 = stablehlo.slice %161 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %175 = stablehlo.concatenate %173, %174, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %176 = stablehlo.slice %162 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x2x6xf32>
    %178 = stablehlo.slice %177 [0:1, 0:1, 0:2, 0:1, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %180 = stablehlo.multiply %179, %63 : tensor<1x1x2x2x6xf32>
    %181 = stablehlo.slice %177 [0:1, 0:1, 0:2, 1:2, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %183 = stablehlo.multiply %182, %67 : tensor<1x1x2x2x6xf32>
    %184 = stablehlo.add %180, %183 : tensor<1x1x2x2x6xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x12xf32>
    %186 = stablehlo.slice %162 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %187 = stablehlo.concatenate %185, %186, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %188 = stablehlo.transpose %187, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %189 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %188, %74, %74, %74, %75 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %190 = stablehlo.transpose %163, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %191 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %190, %74, %74, %75, %74 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %192 = stablehlo.reshape %175 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %193 = stablehlo.dot_general %192, %189, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %194 = stablehlo.multiply %193, %81 : tensor<1x2x1x2x256xf32>
    %195 = stablehlo.select %96, %194, %95 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %196 = stablehlo.reduce(%195 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %199 = stablehlo.subtract %195, %198 : tensor<1x2x1x2x256xf32>
    %200 = stablehlo.exponential %199 : tensor<1x2x1x2x256xf32>
    %201 = stablehlo.reduce(%200 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %204 = stablehlo.divide %200, %203 : tensor<1x2x1x2x256xf32>
    %205 = stablehlo.dot_general %204, %191, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %206 = stablehlo.transpose %205, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %209 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %210 = stablehlo.dot_general %209, %208, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %211 = stablehlo.transpose %210, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.o_proj
    %213 = stablehlo.add %143, %212 : tensor<1x1x96xf32>
    %214 = stablehlo.multiply %213, %213 : tensor<1x1x96xf32>
    %215 = stablehlo.reduce(%214 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %217 = stablehlo.multiply %216, %7 : tensor<1x1x1xf32>
    %218 = stablehlo.add %217, %9 : tensor<1x1x1xf32>
    %219 = stablehlo.rsqrt %218 : tensor<1x1x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %221 = stablehlo.multiply %213, %220 : tensor<1x1x96xf32>
    %222 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %224 = stablehlo.multiply %221, %223 : tensor<1x1x96xf32>  // model.layers.1.post_attention_layernorm
    %225 = stablehlo.reshape %224 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %226 = stablehlo.convert %model.layers.1.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %227 = stablehlo.dot_general %226, %225, contracting_dims = [1] x [1] : (tensor<320x96xf32>, tensor<1x96xf32>) -> tensor<320x1xf32>
    %228 = stablehlo.transpose %227, dims = [1, 0] : (tensor<320x1xf32>) -> tensor<1x320xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x320xf32>) -> tensor<1x1x320xf32>  // model.layers.1.mlp.gate_up_proj
    %230 = stablehlo.slice %229 [0:1, 0:1, 0:160] : (tensor<1x1x320xf32>) -> tensor<1x1x160xf32>
    %231 = stablehlo.logistic %230 : tensor<1x1x160xf32>
    %232 = stablehlo.multiply %230, %231 : tensor<1x1x160xf32>  // model.layers.1.mlp.activation_fn
    %233 = stablehlo.slice %229 [0:1, 0:1, 160:320] : (tensor<1x1x320xf32>) -> tensor<1x1x160xf32>
    %234 = stablehlo.multiply %232, %233 : tensor<1x1x160xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %236 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %237 = stablehlo.dot_general %236, %235, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %238 = stablehlo.transpose %237, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.down_proj
    %240 = stablehlo.add %213, %239 : tensor<1x1x96xf32>  // model.layers.1
    %241 = stablehlo.multiply %240, %240 : tensor<1x1x96xf32>
    %242 = stablehlo.reduce(%241 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %244 = stablehlo.multiply %243, %7 : tensor<1x1x1xf32>
    %245 = stablehlo.add %244, %9 : tensor<1x1x1xf32>
    %246 = stablehlo.rsqrt %245 : tensor<1x1x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %248 = stablehlo.multiply %240, %247 : tensor<1x1x96xf32>
    %249 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %251 = stablehlo.multiply %248, %250 : tensor<1x1x96xf32>  // model.norm
    %252 = stablehlo.reshape %251 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %253 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %254 = stablehlo.dot_general %253, %252, contracting_dims = [1] x [1] : (tensor<311x96xf32>, tensor<1x96xf32>) -> tensor<311x1xf32>
    %255 = stablehlo.transpose %254, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %256, %76, %78, %189, %191 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
