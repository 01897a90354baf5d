module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<96xbf16>,
    %model.layers.0.self_attn.qkv_proj.weight: tensor<192x96xbf16>,
    %rope: tensor<256x2x6xf32>,  // made on the host, blake3 fd9639436f7dca79
    %start: tensor<4xi32>,
    %extent: tensor<4xi32>,
    %rope.long: tensor<256x2x6xf32>,  // made on the host, blake3 adb6a19be3fd1bbf
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<96xbf16>,
    %model.layers.0.mlp.gate_up_proj.weight: tensor<320x96xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<96xbf16>,
    %model.layers.1.self_attn.qkv_proj.weight: tensor<192x96xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<96xbf16>,
    %model.layers.1.mlp.gate_up_proj.weight: tensor<320x96xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.norm.weight: tensor<96xbf16>,
    %lm_head.weight: tensor<311x96xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xbf16>, tensor<4x1xi32>) -> tensor<4x96xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x96xbf16>) -> tensor<4x1x96xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x96xbf16>) -> tensor<4x1x96xf32>  // model.embed_tokens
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
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x96xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.qkv_proj.weight : (tensor<192x96xbf16>) -> tensor<192x96xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<192x96xf32>) -> tensor<4x192xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x192xf32>) -> tensor<4x1x192xf32>  // model.layers.0.self_attn.qkv_proj
    %21 = stablehlo.reshape %20 : (tensor<4x1x192xf32>) -> tensor<4x1x8x24xf32>
    %22 = stablehlo.slice %21 [0:4, 0:1, 0:4, 0:24] : (tensor<4x1x8x24xf32>) -> tensor<4x1x4x24xf32>
    %23 = stablehlo.slice %21 [0:4, 0:1, 4:6, 0:24] : (tensor<4x1x8x24xf32>) -> tensor<4x1x2x24xf32>
    %24 = stablehlo.slice %21 [0:4, 0:1, 6:8, 0:24] : (tensor<4x1x8x24xf32>) -> tensor<4x1x2x24xf32>
    %25 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %26 = stablehlo.iota dim = 0 : tensor<1xi32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %28 = stablehlo.add %25, %27 : tensor<4x1xi32>
    %29 = "stablehlo.gather"(%rope, %28) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %30 = stablehlo.reshape %29 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %31 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1x1x1xi32>
    %32 = stablehlo.constant dense<28> : tensor<4x1x1x1xi32>
    %33 = stablehlo.compare LE, %31, %32 : (tensor<4x1x1x1xi32>, tensor<4x1x1x1xi32>) -> tensor<4x1x1x1xi1>
    %34 = "stablehlo.gather"(%rope.long, %28) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %35 = stablehlo.reshape %34 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %36 = stablehlo.broadcast_in_dim %33, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x1x2x6xi1>
    %37 = stablehlo.select %36, %30, %35 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %38 = stablehlo.slice %37 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %39 = stablehlo.slice %37 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %40 = stablehlo.slice %22 [0:4, 0:1, 0:4, 0:6] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %41 = stablehlo.slice %22 [0:4, 0:1, 0:4, 6:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %42 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x4x6xf32>
    %43 = stablehlo.multiply %40, %42 : tensor<4x1x4x6xf32>
    %44 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x4x6xf32>
    %45 = stablehlo.multiply %41, %44 : tensor<4x1x4x6xf32>
    %46 = stablehlo.subtract %43, %45 : tensor<4x1x4x6xf32>
    %47 = stablehlo.multiply %41, %42 : tensor<4x1x4x6xf32>
    %48 = stablehlo.multiply %40, %44 : tensor<4x1x4x6xf32>
    %49 = stablehlo.add %47, %48 : tensor<4x1x4x6xf32>
    %50 = stablehlo.slice %22 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %51 = stablehlo.concatenate %46, %49, %50, dim = 3 : (tensor<4x1x4x6xf32>, tensor<4x1x4x6xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %52 = stablehlo.slice %23 [0:4, 0:1, 0:2, 0:6] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %53 = stablehlo.slice %23 [0:4, 0:1, 0:2, 6:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %54 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %55 = stablehlo.multiply %52, %54 : tensor<4x1x2x6xf32>
    %56 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<4x1x2x6xf32>
    %58 = stablehlo.subtract %55, %57 : tensor<4x1x2x6xf32>
    %59 = stablehlo.multiply %53, %54 : tensor<4x1x2x6xf32>
    %60 = stablehlo.multiply %52, %56 : tensor<4x1x2x6xf32>
    %61 = stablehlo.add %59, %60 : tensor<4x1x2x6xf32>
    %62 = stablehlo.slice %23 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %63 = stablehlo.concatenate %58, %61, %62, dim = 3 : (tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %64 = stablehlo.transpose %63, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %65 = stablehlo.constant dense<0> : tensor<i32>
    %66 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %67 = stablehlo.reshape %66 : (tensor<1xi32>) -> tensor<i32>
    %68 = stablehlo.slice %64 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %69 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %68, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %70 = stablehlo.constant dense<1> : tensor<i32>
    %71 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %72 = stablehlo.reshape %71 : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.slice %64 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %74 = stablehlo.dynamic_update_slice %69, %73, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %75 = stablehlo.constant dense<2> : tensor<i32>
    %76 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %77 = stablehlo.reshape %76 : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.slice %64 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %79 = stablehlo.dynamic_update_slice %74, %78, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %80 = stablehlo.constant dense<3> : tensor<i32>
    %81 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %82 = stablehlo.reshape %81 : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.slice %64 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %84 = stablehlo.dynamic_update_slice %79, %83, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %85 = stablehlo.transpose %24, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %86 = stablehlo.slice %85 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %87 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %86, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %88 = stablehlo.slice %85 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %89 = stablehlo.dynamic_update_slice %87, %88, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %90 = stablehlo.slice %85 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %91 = stablehlo.dynamic_update_slice %89, %90, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %92 = stablehlo.slice %85 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %93 = stablehlo.dynamic_update_slice %91, %92, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %94 = stablehlo.reshape %51 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %95 = stablehlo.dot_general %94, %84, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %96 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<4x2x1x2x256xf32>
    %98 = stablehlo.reshape %28 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %99 = stablehlo.iota dim = 0 : tensor<256xi32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %102 = stablehlo.subtract %100, %101 : tensor<4x1x256xi32>
    %103 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %104 = stablehlo.compare GE, %102, %103 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %105 = stablehlo.constant dense<50> : tensor<4x1x256xi32>
    %106 = stablehlo.compare LT, %102, %105 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %107 = stablehlo.and %104, %106 : tensor<4x1x256xi1>
    %108 = stablehlo.reshape %107 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %109 = stablehlo.reshape %108 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %110 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %112 = stablehlo.select %111, %97, %110 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %113 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %114 = stablehlo.reduce(%112 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %115 = stablehlo.reshape %114 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %117 = stablehlo.subtract %112, %116 : tensor<4x2x1x2x256xf32>
    %118 = stablehlo.exponential %117 : tensor<4x2x1x2x256xf32>
    %119 = stablehlo.reduce(%118 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %120 = stablehlo.reshape %119 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %122 = stablehlo.divide %118, %121 : tensor<4x2x1x2x256xf32>
    %123 = stablehlo.dot_general %122, %93, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %125 = stablehlo.reshape %124 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %127 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %128 = stablehlo.dot_general %126, %127, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.o_proj
    %130 = stablehlo.add %2, %129 : tensor<4x1x96xf32>
    %131 = stablehlo.multiply %130, %130 : tensor<4x1x96xf32>
    %132 = stablehlo.reduce(%131 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %134 = stablehlo.multiply %133, %7 : tensor<4x1x1xf32>
    %135 = stablehlo.add %134, %9 : tensor<4x1x1xf32>
    %136 = stablehlo.rsqrt %135 : tensor<4x1x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %138 = stablehlo.multiply %130, %137 : tensor<4x1x96xf32>
    %139 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %141 = stablehlo.multiply %138, %140 : tensor<4x1x96xf32>  // model.layers.0.post_attention_layernorm
    %142 = stablehlo.reshape %141 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %143 = stablehlo.convert %model.layers.0.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %144 = stablehlo.dot_general %142, %143, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<320x96xf32>) -> tensor<4x320xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x320xf32>) -> tensor<4x1x320xf32>  // model.layers.0.mlp.gate_up_proj
    %146 = stablehlo.slice %145 [0:4, 0:1, 0:160] : (tensor<4x1x320xf32>) -> tensor<4x1x160xf32>
    %147 = stablehlo.logistic %146 : tensor<4x1x160xf32>
    %148 = stablehlo.multiply %146, %147 : tensor<4x1x160xf32>  // model.layers.0.mlp.activation_fn
    %149 = stablehlo.slice %145 [0:4, 0:1, 160:320] : (tensor<4x1x320xf32>) -> tensor<4x1x160xf32>
    %150 = stablehlo.multiply %148, %149 : tensor<4x1x160xf32>
    %151 = stablehlo.reshape %150 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %152 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %153 = stablehlo.dot_general %151, %152, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.mlp.down_proj
    %155 = stablehlo.add %130, %154 : tensor<4x1x96xf32>  // model.layers.0
    %156 = stablehlo.multiply %155, %155 : tensor<4x1x96xf32>
    %157 = stablehlo.reduce(%156 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %159 = stablehlo.multiply %158, %7 : tensor<4x1x1xf32>
    %160 = stablehlo.add %159, %9 : tensor<4x1x1xf32>
    %161 = stablehlo.rsqrt %160 : tensor<4x1x1xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %163 = stablehlo.multiply %155, %162 : tensor<4x1x96xf32>
    %164 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %166 = stablehlo.multiply %163, %165 : tensor<4x1x96xf32>  // model.layers.1.input_layernorm
    %167 = stablehlo.reshape %166 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %168 = stablehlo.convert %model.layers.1.self_attn.qkv_proj.weight : (tensor<192x96xbf16>) -> tensor<192x96xf32>
    %169 = stablehlo.dot_general %167, %168, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<192x96xf32>) -> tensor<4x192xf32>
    %170 = stablehlo.reshape %169 : (tensor<4x192xf32>) -> tensor<4x1x192xf32>  // model.layers.1.self_attn.qkv_proj
    %171 = stablehlo.reshape %170 : (tensor<4x1x192xf32>) -> tensor<4x1x8x24xf32>
    %172 = stablehlo.slice %171 [0:4, 0:1, 0:4, 0:24] : (tensor<4x1x8x24xf32>) -> tensor<4x1x4x24xf32>
    %173 = stablehlo.slice %171 [0:4, 0:1, 4:6, 0:24] : (tensor<4x1x8x24xf32>) -> tensor<4x1x2x24xf32>
    %174 = stablehlo.slice %171 [0:4, 0:1, 6:8, 0:24] : (tensor<4x1x8x24xf32>) -> tensor<4x1x2x24xf32>
    %175 = stablehlo.slice %172 [0:4, 0:1, 0:4, 0:6] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %176 = stablehlo.slice %172 [0:4, 0:1, 0:4, 6:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %177 = stablehlo.multiply %175, %42 : tensor<4x1x4x6xf32>
    %178 = stablehlo.multiply %176, %44 : tensor<4x1x4x6xf32>
    %179 = stablehlo.subtract %177, %178 : tensor<4x1x4x6xf32>
    %180 = stablehlo.multiply %176, %42 : tensor<4x1x4x6xf32>
    %181 = stablehlo.multiply %175, %44 : tensor<4x1x4x6xf32>
    %182 = stablehlo.add %180, %181 : tensor<4x1x4x6xf32>
    %183 = stablehlo.slice %172 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %184 = stablehlo.concatenate %179, %182, %183, dim = 3 : (tensor<4x1x4x6xf32>, tensor<4x1x4x6xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %185 = stablehlo.slice %173 [0:4, 0:1, 0:2, 0:6] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %186 = stablehlo.slice %173 [0:4, 0:1, 0:2, 6:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %187 = stablehlo.multiply %185, %54 : tensor<4x1x2x6xf32>
    %188 = stablehlo.multiply %186, %56 : tensor<4x1x2x6xf32>
    %189 = stablehlo.subtract %187, %188 : tensor<4x1x2x6xf32>
    %190 = stablehlo.multiply %186, %54 : tensor<4x1x2x6xf32>
    %191 = stablehlo.multiply %185, %56 : tensor<4x1x2x6xf32>
    %192 = stablehlo.add %190, %191 : tensor<4x1x2x6xf32>
    %193 = stablehlo.slice %173 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %194 = stablehlo.concatenate %189, %192, %193, dim = 3 : (tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %195 = stablehlo.transpose %194, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %196 = stablehlo.slice %195 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %197 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %196, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %198 = stablehlo.slice %195 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %199 = stablehlo.dynamic_update_slice %197, %198, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %200 = stablehlo.slice %195 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %201 = stablehlo.dynamic_update_slice %199, %200, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %202 = stablehlo.slice %195 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %203 = stablehlo.dynamic_update_slice %201, %202, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %204 = stablehlo.transpose %174, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %205 = stablehlo.slice %204 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %206 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %205, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %207 = stablehlo.slice %204 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %208 = stablehlo.dynamic_update_slice %206, %207, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %209 = stablehlo.slice %204 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %210 = stablehlo.dynamic_update_slice %208, %209, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %211 = stablehlo.slice %204 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %212 = stablehlo.dynamic_update_slice %210, %211, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %213 = stablehlo.reshape %184 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %214 = stablehlo.dot_general %213, %203, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %215 = stablehlo.multiply %214, %96 : tensor<4x2x1x2x256xf32>
    %216 = stablehlo.select %111, %215, %110 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %217 = stablehlo.reduce(%216 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %218 = stablehlo.reshape %217 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %220 = stablehlo.subtract %216, %219 : tensor<4x2x1x2x256xf32>
    %221 = stablehlo.exponential %220 : tensor<4x2x1x2x256xf32>
    %222 = stablehlo.reduce(%221 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %225 = stablehlo.divide %221, %224 : tensor<4x2x1x2x256xf32>
    %226 = stablehlo.dot_general %225, %212, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %227 = stablehlo.transpose %226, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %228 = stablehlo.reshape %227 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %229 = stablehlo.reshape %228 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %230 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %231 = stablehlo.dot_general %229, %230, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %232 = stablehlo.reshape %231 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.o_proj
    %233 = stablehlo.add %155, %232 : tensor<4x1x96xf32>
    %234 = stablehlo.multiply %233, %233 : tensor<4x1x96xf32>
    %235 = stablehlo.reduce(%234 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %236 = stablehlo.reshape %235 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %237 = stablehlo.multiply %236, %7 : tensor<4x1x1xf32>
    %238 = stablehlo.add %237, %9 : tensor<4x1x1xf32>
    %239 = stablehlo.rsqrt %238 : tensor<4x1x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %241 = stablehlo.multiply %233, %240 : tensor<4x1x96xf32>
    %242 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %244 = stablehlo.multiply %241, %243 : tensor<4x1x96xf32>  // model.layers.1.post_attention_layernorm
    %245 = stablehlo.reshape %244 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %246 = stablehlo.convert %model.layers.1.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %247 = stablehlo.dot_general %245, %246, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<320x96xf32>) -> tensor<4x320xf32>
    %248 = stablehlo.reshape %247 : (tensor<4x320xf32>) -> tensor<4x1x320xf32>  // model.layers.1.mlp.gate_up_proj
    %249 = stablehlo.slice %248 [0:4, 0:1, 0:160] : (tensor<4x1x320xf32>) -> tensor<4x1x160xf32>
    %250 = stablehlo.logistic %249 : tensor<4x1x160xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<4x1x160xf32>  // model.layers.1.mlp.activation_fn
    %252 = stablehlo.slice %248 [0:4, 0:1, 160:320] : (tensor<4x1x320xf32>) -> tensor<4x1x160xf32>
    %253 = stablehlo.multiply %251, %252 : tensor<4x1x160xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %255 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %256 = stablehlo.dot_general %254, %255, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.down_proj
    %258 = stablehlo.add %233, %257 : tensor<4x1x96xf32>  // model.layers.1
    %259 = stablehlo.multiply %258, %258 : tensor<4x1x96xf32>
    %260 = stablehlo.reduce(%259 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %262 = stablehlo.multiply %261, %7 : tensor<4x1x1xf32>
    %263 = stablehlo.add %262, %9 : tensor<4x1x1xf32>
    %264 = stablehlo.rsqrt %263 : tensor<4x1x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %266 = stablehlo.multiply %258, %265 : tensor<4x1x96xf32>
    %267 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %269 = stablehlo.multiply %266, %268 : tensor<4x1x96xf32>  // model.norm
    %270 = stablehlo.reshape %269 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %271 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %272 = stablehlo.dot_general %270, %271, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<311x96xf32>) -> tensor<4x311xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %273, %84, %93, %203, %212 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
