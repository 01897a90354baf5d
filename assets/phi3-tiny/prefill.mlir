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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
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
    %41 = stablehlo.slice %40 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %42 = stablehlo.negate %41 : tensor<1x16x1x6xf32>
    %43 = stablehlo.slice %40 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %44 = stablehlo.concatenate %42, %43, dim = 2 : (tensor<1x16x1x6xf32>, tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %45 = stablehlo.slice %23 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %46 = stablehlo.reshape %45 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x2x6xf32>
    %47 = stablehlo.slice %46 [0:1, 0:16, 0:4, 0:1, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %48 = stablehlo.reshape %40 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %51 = stablehlo.multiply %49, %50 : tensor<1x16x4x2x6xf32>
    %52 = stablehlo.slice %46 [0:1, 0:16, 0:4, 1:2, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %53 = stablehlo.reshape %44 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %54 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<1x16x4x2x6xf32>
    %57 = stablehlo.add %51, %56 : tensor<1x16x4x2x6xf32>
    %58 = stablehlo.reshape %57 : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x12xf32>
    %59 = stablehlo.slice %23 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %60 = stablehlo.concatenate %58, %59, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %61 = stablehlo.slice %24 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %62 = stablehlo.reshape %61 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x2x6xf32>
    %63 = stablehlo.slice %62 [0:1, 0:16, 0:2, 0:1, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %65 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<1x16x2x2x6xf32>
    %67 = stablehlo.slice %62 [0:1, 0:16, 0:2, 1:2, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %69 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<1x16x2x2x6xf32>
    %71 = stablehlo.add %66, %70 : tensor<1x16x2x2x6xf32>
    %72 = stablehlo.reshape %71 : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x12xf32>
    %73 = stablehlo.slice %24 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %74 = stablehlo.concatenate %72, %73, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %75 = stablehlo.transpose %74, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %76 = stablehlo.constant dense<0> : tensor<i32>
    %77 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %75, %76, %76, %76, %77 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %79 = stablehlo.transpose %25, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %80 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %79, %76, %76, %77, %76 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %81 = stablehlo.reshape %60 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %82 = stablehlo.dot_general %81, %78, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %83 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<1x2x16x2x256xf32>
    %85 = stablehlo.reshape %30 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %86 = stablehlo.iota dim = 0 : tensor<256xi32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %89 = stablehlo.subtract %87, %88 : tensor<1x16x256xi32>
    %90 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %91 = stablehlo.compare GE, %89, %90 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %92 = stablehlo.constant dense<50> : tensor<1x16x256xi32>
    %93 = stablehlo.compare LT, %89, %92 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %94 = stablehlo.and %91, %93 : tensor<1x16x256xi1>
    %95 = stablehlo.reshape %94 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %97 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %99 = stablehlo.select %98, %84, %97 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %100 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %101 = stablehlo.reduce(%99 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %104 = stablehlo.subtract %99, %103 : tensor<1x2x16x2x256xf32>
    %105 = stablehlo.exponential %104 : tensor<1x2x16x2x256xf32>
    %106 = stablehlo.reduce(%105 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %109 = stablehlo.divide %105, %108 : tensor<1x2x16x2x256xf32>
    %110 = stablehlo.dot_general %109, %80, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %111 = stablehlo.transpose %110, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %114 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %115 = stablehlo.dot_general %113, %114, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %116 = stablehlo.reshape %115 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.o_proj
    %117 = stablehlo.add %3, %116 : tensor<1x16x96xf32>
    %118 = stablehlo.multiply %117, %117 : tensor<1x16x96xf32>
    %119 = stablehlo.reduce(%118 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %121 = stablehlo.multiply %120, %8 : tensor<1x16x1xf32>
    %122 = stablehlo.add %121, %10 : tensor<1x16x1xf32>
    %123 = stablehlo.rsqrt %122 : tensor<1x16x1xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %125 = stablehlo.multiply %117, %124 : tensor<1x16x96xf32>
    %126 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %128 = stablehlo.multiply %125, %127 : tensor<1x16x96xf32>  // model.layers.0.post_attention_layernorm
    %129 = stablehlo.reshape %128 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %130 = stablehlo.convert %model.layers.0.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %131 = stablehlo.dot_general %129, %130, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<320x96xf32>) -> tensor<16x320xf32>
    %132 = stablehlo.reshape %131 : (tensor<16x320xf32>) -> tensor<1x16x320xf32>  // model.layers.0.mlp.gate_up_proj
    %133 = stablehlo.slice %132 [0:1, 0:16, 0:160] : (tensor<1x16x320xf32>) -> tensor<1x16x160xf32>
    %134 = stablehlo.logistic %133 : tensor<1x16x160xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x16x160xf32>  // model.layers.0.mlp.activation_fn
    %136 = stablehlo.slice %132 [0:1, 0:16, 160:320] : (tensor<1x16x320xf32>) -> tensor<1x16x160xf32>
    %137 = stablehlo.multiply %135, %136 : tensor<1x16x160xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %139 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %140 = stablehlo.dot_general %138, %139, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %141 = stablehlo.reshape %140 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.mlp.down_proj
    %142 = stablehlo.add %117, %141 : tensor<1x16x96xf32>  // model.layers.0
    %143 = stablehlo.multiply %142, %142 : tensor<1x16x96xf32>
    %144 = stablehlo.reduce(%143 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %146 = stablehlo.multiply %145, %8 : tensor<1x16x1xf32>
    %147 = stablehlo.add %146, %10 : tensor<1x16x1xf32>
    %148 = stablehlo.rsqrt %147 : tensor<1x16x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %150 = stablehlo.multiply %142, %149 : tensor<1x16x96xf32>
    %151 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %153 = stablehlo.multiply %150, %152 : tensor<1x16x96xf32>  // model.layers.1.input_layernorm
    %154 = stablehlo.reshape %153 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %155 = stablehlo.convert %model.layers.1.self_attn.qkv_proj.weight : (tensor<192x96xbf16>) -> tensor<192x96xf32>
    %156 = stablehlo.dot_general %154, %155, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<192x96xf32>) -> tensor<16x192xf32>
    %157 = stablehlo.reshape %156 : (tensor<16x192xf32>) -> tensor<1x16x192xf32>  // model.layers.1.self_attn.qkv_proj
    %158 = stablehlo.reshape %157 : (tensor<1x16x192xf32>) -> tensor<1x16x8x24xf32>
    %159 = stablehlo.slice %158 [0:1, 0:16, 0:4, 0:24] : (tensor<1x16x8x24xf32>) -> tensor<1x16x4x24xf32>
    %160 = stablehlo.slice %158 [0:1, 0:16, 4:6, 0:24] : (tensor<1x16x8x24xf32>) -> tensor<1x16x2x24xf32>
    %161 = stablehlo.slice %158 [0:1, 0:16, 6:8, 0:24] : (tensor<1x16x8x24xf32>) -> tensor<1x16x2x24xf32>
    %162 = stablehlo.slice %159 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x2x6xf32>
    %164 = stablehlo.slice %163 [0:1, 0:16, 0:4, 0:1, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %166 = stablehlo.multiply %165, %50 : tensor<1x16x4x2x6xf32>
    %167 = stablehlo.slice %163 [0:1, 0:16, 0:4, 1:2, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %169 = stablehlo.multiply %168, %55 : tensor<1x16x4x2x6xf32>
    %170 = stablehlo.add %166, %169 : tensor<1x16x4x2x6xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x12xf32>
    %172 = stablehlo.slice %159 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %173 = stablehlo.concatenate %171, %172, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %174 = stablehlo.slice %160 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x2x6xf32>
    %176 = stablehlo.slice %175 [0:1, 0:16, 0:2, 0:1, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %178 = stablehlo.multiply %177, %65 : tensor<1x16x2x2x6xf32>
    %179 = stablehlo.slice %175 [0:1, 0:16, 0:2, 1:2, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %181 = stablehlo.multiply %180, %69 : tensor<1x16x2x2x6xf32>
    %182 = stablehlo.add %178, %181 : tensor<1x16x2x2x6xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x12xf32>
    %184 = stablehlo.slice %160 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %185 = stablehlo.concatenate %183, %184, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %186 = stablehlo.transpose %185, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %187 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %186, %76, %76, %76, %77 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %188 = stablehlo.transpose %161, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %189 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %188, %76, %76, %77, %76 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %190 = stablehlo.reshape %173 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %191 = stablehlo.dot_general %190, %187, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %192 = stablehlo.multiply %191, %83 : tensor<1x2x16x2x256xf32>
    %193 = stablehlo.select %98, %192, %97 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %194 = stablehlo.reduce(%193 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %197 = stablehlo.subtract %193, %196 : tensor<1x2x16x2x256xf32>
    %198 = stablehlo.exponential %197 : tensor<1x2x16x2x256xf32>
    %199 = stablehlo.reduce(%198 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %202 = stablehlo.divide %198, %201 : tensor<1x2x16x2x256xf32>
    %203 = stablehlo.dot_general %202, %189, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %204 = stablehlo.transpose %203, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %208 = stablehlo.dot_general %206, %207, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %209 = stablehlo.reshape %208 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.o_proj
    %210 = stablehlo.add %142, %209 : tensor<1x16x96xf32>
    %211 = stablehlo.multiply %210, %210 : tensor<1x16x96xf32>
    %212 = stablehlo.reduce(%211 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %214 = stablehlo.multiply %213, %8 : tensor<1x16x1xf32>
    %215 = stablehlo.add %214, %10 : tensor<1x16x1xf32>
    %216 = stablehlo.rsqrt %215 : tensor<1x16x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %218 = stablehlo.multiply %210, %217 : tensor<1x16x96xf32>
    %219 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %221 = stablehlo.multiply %218, %220 : tensor<1x16x96xf32>  // model.layers.1.post_attention_layernorm
    %222 = stablehlo.reshape %221 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %223 = stablehlo.convert %model.layers.1.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %224 = stablehlo.dot_general %222, %223, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<320x96xf32>) -> tensor<16x320xf32>
    %225 = stablehlo.reshape %224 : (tensor<16x320xf32>) -> tensor<1x16x320xf32>  // model.layers.1.mlp.gate_up_proj
    %226 = stablehlo.slice %225 [0:1, 0:16, 0:160] : (tensor<1x16x320xf32>) -> tensor<1x16x160xf32>
    %227 = stablehlo.logistic %226 : tensor<1x16x160xf32>
    %228 = stablehlo.multiply %226, %227 : tensor<1x16x160xf32>  // model.layers.1.mlp.activation_fn
    %229 = stablehlo.slice %225 [0:1, 0:16, 160:320] : (tensor<1x16x320xf32>) -> tensor<1x16x160xf32>
    %230 = stablehlo.multiply %228, %229 : tensor<1x16x160xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %232 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %233 = stablehlo.dot_general %231, %232, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %234 = stablehlo.reshape %233 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.down_proj
    %235 = stablehlo.add %210, %234 : tensor<1x16x96xf32>  // model.layers.1
    %236 = stablehlo.multiply %235, %235 : tensor<1x16x96xf32>
    %237 = stablehlo.reduce(%236 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %239 = stablehlo.multiply %238, %8 : tensor<1x16x1xf32>
    %240 = stablehlo.add %239, %10 : tensor<1x16x1xf32>
    %241 = stablehlo.rsqrt %240 : tensor<1x16x1xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %243 = stablehlo.multiply %235, %242 : tensor<1x16x96xf32>
    %244 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %246 = stablehlo.multiply %243, %245 : tensor<1x16x96xf32>  // model.norm
    %247 = stablehlo.reshape %246 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %248 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %249 = stablehlo.dot_general %247, %248, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<311x96xf32>) -> tensor<16x311xf32>
    %250 = stablehlo.reshape %249 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %250, %78, %80, %187, %189 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
