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
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<96xbf16>,
    %model.layers.0.mlp.gate_up_proj.weight: tensor<320x96xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<96xbf16>,
    %model.layers.1.self_attn.qkv_proj.weight: tensor<192x96xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<96xbf16>,
    %model.layers.1.mlp.gate_up_proj.weight: tensor<320x96xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.norm.weight: tensor<96xbf16>,
    %lm_head.weight: tensor<311x96xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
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
    %38 = stablehlo.slice %37 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %39 = stablehlo.negate %38 : tensor<4x1x1x6xf32>
    %40 = stablehlo.slice %37 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %41 = stablehlo.concatenate %39, %40, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %42 = stablehlo.slice %22 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %43 = stablehlo.reshape %42 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x2x6xf32>
    %44 = stablehlo.slice %43 [0:4, 0:1, 0:4, 0:1, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %45 = stablehlo.reshape %37 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<4x1x4x2x6xf32>
    %49 = stablehlo.slice %43 [0:4, 0:1, 0:4, 1:2, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %50 = stablehlo.reshape %41 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<4x1x4x2x6xf32>
    %54 = stablehlo.add %48, %53 : tensor<4x1x4x2x6xf32>
    %55 = stablehlo.reshape %54 : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x12xf32>
    %56 = stablehlo.slice %22 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %57 = stablehlo.concatenate %55, %56, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %58 = stablehlo.slice %23 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %59 = stablehlo.reshape %58 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x2x6xf32>
    %60 = stablehlo.slice %59 [0:4, 0:1, 0:2, 0:1, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %62 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %63 = stablehlo.multiply %61, %62 : tensor<4x1x2x2x6xf32>
    %64 = stablehlo.slice %59 [0:4, 0:1, 0:2, 1:2, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %65 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %66 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %67 = stablehlo.multiply %65, %66 : tensor<4x1x2x2x6xf32>
    %68 = stablehlo.add %63, %67 : tensor<4x1x2x2x6xf32>
    %69 = stablehlo.reshape %68 : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x12xf32>
    %70 = stablehlo.slice %23 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %71 = stablehlo.concatenate %69, %70, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %72 = stablehlo.transpose %71, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %75 = stablehlo.reshape %74 : (tensor<1xi32>) -> tensor<i32>
    %76 = stablehlo.slice %72 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %73, %73, %73, %75 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %78 = stablehlo.constant dense<1> : tensor<i32>
    %79 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %80 = stablehlo.reshape %79 : (tensor<1xi32>) -> tensor<i32>
    %81 = stablehlo.slice %72 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %82 = stablehlo.dynamic_update_slice %77, %81, %78, %73, %73, %80 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %83 = stablehlo.constant dense<2> : tensor<i32>
    %84 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %85 = stablehlo.reshape %84 : (tensor<1xi32>) -> tensor<i32>
    %86 = stablehlo.slice %72 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %87 = stablehlo.dynamic_update_slice %82, %86, %83, %73, %73, %85 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %88 = stablehlo.constant dense<3> : tensor<i32>
    %89 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %90 = stablehlo.reshape %89 : (tensor<1xi32>) -> tensor<i32>
    %91 = stablehlo.slice %72 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %92 = stablehlo.dynamic_update_slice %87, %91, %88, %73, %73, %90 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %93 = stablehlo.transpose %24, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %94 = stablehlo.slice %93 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %95 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %94, %73, %73, %75, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %96 = stablehlo.slice %93 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %97 = stablehlo.dynamic_update_slice %95, %96, %78, %73, %80, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %98 = stablehlo.slice %93 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %99 = stablehlo.dynamic_update_slice %97, %98, %83, %73, %85, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %100 = stablehlo.slice %93 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %101 = stablehlo.dynamic_update_slice %99, %100, %88, %73, %90, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %102 = stablehlo.reshape %57 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %103 = stablehlo.dot_general %102, %92, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %104 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %105 = stablehlo.multiply %103, %104 : tensor<4x2x1x2x256xf32>
    %106 = stablehlo.reshape %28 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %107 = stablehlo.iota dim = 0 : tensor<256xi32>
    %108 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %109 = stablehlo.broadcast_in_dim %107, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %110 = stablehlo.subtract %108, %109 : tensor<4x1x256xi32>
    %111 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %112 = stablehlo.compare GE, %110, %111 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %113 = stablehlo.constant dense<50> : tensor<4x1x256xi32>
    %114 = stablehlo.compare LT, %110, %113 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %115 = stablehlo.and %112, %114 : tensor<4x1x256xi1>
    %116 = stablehlo.reshape %115 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %117 = stablehlo.reshape %116 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %118 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %119 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %120 = stablehlo.select %119, %105, %118 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %121 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %122 = stablehlo.reduce(%120 init: %121) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %123 = stablehlo.reshape %122 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %125 = stablehlo.subtract %120, %124 : tensor<4x2x1x2x256xf32>
    %126 = stablehlo.exponential %125 : tensor<4x2x1x2x256xf32>
    %127 = stablehlo.reduce(%126 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %130 = stablehlo.divide %126, %129 : tensor<4x2x1x2x256xf32>
    %131 = stablehlo.dot_general %130, %101, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %132 = stablehlo.transpose %131, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %135 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %136 = stablehlo.dot_general %134, %135, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %137 = stablehlo.reshape %136 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.o_proj
    %138 = stablehlo.add %2, %137 : tensor<4x1x96xf32>
    %139 = stablehlo.multiply %138, %138 : tensor<4x1x96xf32>
    %140 = stablehlo.reduce(%139 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %142 = stablehlo.multiply %141, %7 : tensor<4x1x1xf32>
    %143 = stablehlo.add %142, %9 : tensor<4x1x1xf32>
    %144 = stablehlo.rsqrt %143 : tensor<4x1x1xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %146 = stablehlo.multiply %138, %145 : tensor<4x1x96xf32>
    %147 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %149 = stablehlo.multiply %146, %148 : tensor<4x1x96xf32>  // model.layers.0.post_attention_layernorm
    %150 = stablehlo.reshape %149 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %151 = stablehlo.convert %model.layers.0.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %152 = stablehlo.dot_general %150, %151, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<320x96xf32>) -> tensor<4x320xf32>
    %153 = stablehlo.reshape %152 : (tensor<4x320xf32>) -> tensor<4x1x320xf32>  // model.layers.0.mlp.gate_up_proj
    %154 = stablehlo.slice %153 [0:4, 0:1, 0:160] : (tensor<4x1x320xf32>) -> tensor<4x1x160xf32>
    %155 = stablehlo.logistic %154 : tensor<4x1x160xf32>
    %156 = stablehlo.multiply %154, %155 : tensor<4x1x160xf32>  // model.layers.0.mlp.activation_fn
    %157 = stablehlo.slice %153 [0:4, 0:1, 160:320] : (tensor<4x1x320xf32>) -> tensor<4x1x160xf32>
    %158 = stablehlo.multiply %156, %157 : tensor<4x1x160xf32>
    %159 = stablehlo.reshape %158 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %160 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %161 = stablehlo.dot_general %159, %160, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.mlp.down_proj
    %163 = stablehlo.add %138, %162 : tensor<4x1x96xf32>  // model.layers.0
    %164 = stablehlo.multiply %163, %163 : tensor<4x1x96xf32>
    %165 = stablehlo.reduce(%164 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %166 = stablehlo.reshape %165 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %167 = stablehlo.multiply %166, %7 : tensor<4x1x1xf32>
    %168 = stablehlo.add %167, %9 : tensor<4x1x1xf32>
    %169 = stablehlo.rsqrt %168 : tensor<4x1x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %171 = stablehlo.multiply %163, %170 : tensor<4x1x96xf32>
    %172 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %174 = stablehlo.multiply %171, %173 : tensor<4x1x96xf32>  // model.layers.1.input_layernorm
    %175 = stablehlo.reshape %174 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %176 = stablehlo.convert %model.layers.1.self_attn.qkv_proj.weight : (tensor<192x96xbf16>) -> tensor<192x96xf32>
    %177 = stablehlo.dot_general %175, %176, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<192x96xf32>) -> tensor<4x192xf32>
    %178 = stablehlo.reshape %177 : (tensor<4x192xf32>) -> tensor<4x1x192xf32>  // model.layers.1.self_attn.qkv_proj
    %179 = stablehlo.reshape %178 : (tensor<4x1x192xf32>) -> tensor<4x1x8x24xf32>
    %180 = stablehlo.slice %179 [0:4, 0:1, 0:4, 0:24] : (tensor<4x1x8x24xf32>) -> tensor<4x1x4x24xf32>
    %181 = stablehlo.slice %179 [0:4, 0:1, 4:6, 0:24] : (tensor<4x1x8x24xf32>) -> tensor<4x1x2x24xf32>
    %182 = stablehlo.slice %179 [0:4, 0:1, 6:8, 0:24] : (tensor<4x1x8x24xf32>) -> tensor<4x1x2x24xf32>
    %183 = stablehlo.slice %180 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %184 = stablehlo.reshape %183 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x2x6xf32>
    %185 = stablehlo.slice %184 [0:4, 0:1, 0:4, 0:1, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %187 = stablehlo.multiply %186, %47 : tensor<4x1x4x2x6xf32>
    %188 = stablehlo.slice %184 [0:4, 0:1, 0:4, 1:2, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %190 = stablehlo.multiply %189, %52 : tensor<4x1x4x2x6xf32>
    %191 = stablehlo.add %187, %190 : tensor<4x1x4x2x6xf32>
    %192 = stablehlo.reshape %191 : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x12xf32>
    %193 = stablehlo.slice %180 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %194 = stablehlo.concatenate %192, %193, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %195 = stablehlo.slice %181 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %196 = stablehlo.reshape %195 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x2x6xf32>
    %197 = stablehlo.slice %196 [0:4, 0:1, 0:2, 0:1, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %199 = stablehlo.multiply %198, %62 : tensor<4x1x2x2x6xf32>
    %200 = stablehlo.slice %196 [0:4, 0:1, 0:2, 1:2, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %202 = stablehlo.multiply %201, %66 : tensor<4x1x2x2x6xf32>
    %203 = stablehlo.add %199, %202 : tensor<4x1x2x2x6xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x12xf32>
    %205 = stablehlo.slice %181 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %206 = stablehlo.concatenate %204, %205, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %207 = stablehlo.transpose %206, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %208 = stablehlo.slice %207 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %209 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %208, %73, %73, %73, %75 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %210 = stablehlo.slice %207 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %211 = stablehlo.dynamic_update_slice %209, %210, %78, %73, %73, %80 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %212 = stablehlo.slice %207 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %213 = stablehlo.dynamic_update_slice %211, %212, %83, %73, %73, %85 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %214 = stablehlo.slice %207 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %215 = stablehlo.dynamic_update_slice %213, %214, %88, %73, %73, %90 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %216 = stablehlo.transpose %182, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %217 = stablehlo.slice %216 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %218 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %217, %73, %73, %75, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %219 = stablehlo.slice %216 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %220 = stablehlo.dynamic_update_slice %218, %219, %78, %73, %80, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %221 = stablehlo.slice %216 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %222 = stablehlo.dynamic_update_slice %220, %221, %83, %73, %85, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %223 = stablehlo.slice %216 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %224 = stablehlo.dynamic_update_slice %222, %223, %88, %73, %90, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %225 = stablehlo.reshape %194 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %226 = stablehlo.dot_general %225, %215, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %227 = stablehlo.multiply %226, %104 : tensor<4x2x1x2x256xf32>
    %228 = stablehlo.select %119, %227, %118 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %229 = stablehlo.reduce(%228 init: %121) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %232 = stablehlo.subtract %228, %231 : tensor<4x2x1x2x256xf32>
    %233 = stablehlo.exponential %232 : tensor<4x2x1x2x256xf32>
    %234 = stablehlo.reduce(%233 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %237 = stablehlo.divide %233, %236 : tensor<4x2x1x2x256xf32>
    %238 = stablehlo.dot_general %237, %224, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %239 = stablehlo.transpose %238, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %240 = stablehlo.reshape %239 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %242 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %243 = stablehlo.dot_general %241, %242, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.o_proj
    %245 = stablehlo.add %163, %244 : tensor<4x1x96xf32>
    %246 = stablehlo.multiply %245, %245 : tensor<4x1x96xf32>
    %247 = stablehlo.reduce(%246 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %248 = stablehlo.reshape %247 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %249 = stablehlo.multiply %248, %7 : tensor<4x1x1xf32>
    %250 = stablehlo.add %249, %9 : tensor<4x1x1xf32>
    %251 = stablehlo.rsqrt %250 : tensor<4x1x1xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %253 = stablehlo.multiply %245, %252 : tensor<4x1x96xf32>
    %254 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %256 = stablehlo.multiply %253, %255 : tensor<4x1x96xf32>  // model.layers.1.post_attention_layernorm
    %257 = stablehlo.reshape %256 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %258 = stablehlo.convert %model.layers.1.mlp.gate_up_proj.weight : (tensor<320x96xbf16>) -> tensor<320x96xf32>
    %259 = stablehlo.dot_general %257, %258, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<320x96xf32>) -> tensor<4x320xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x320xf32>) -> tensor<4x1x320xf32>  // model.layers.1.mlp.gate_up_proj
    %261 = stablehlo.slice %260 [0:4, 0:1, 0:160] : (tensor<4x1x320xf32>) -> tensor<4x1x160xf32>
    %262 = stablehlo.logistic %261 : tensor<4x1x160xf32>
    %263 = stablehlo.multiply %261, %262 : tensor<4x1x160xf32>  // model.layers.1.mlp.activation_fn
    %264 = stablehlo.slice %260 [0:4, 0:1, 160:320] : (tensor<4x1x320xf32>) -> tensor<4x1x160xf32>
    %265 = stablehlo.multiply %263, %264 : tensor<4x1x160xf32>
    %266 = stablehlo.reshape %265 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %267 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %268 = stablehlo.dot_general %266, %267, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.down_proj
    %270 = stablehlo.add %245, %269 : tensor<4x1x96xf32>  // model.layers.1
    %271 = stablehlo.multiply %270, %270 : tensor<4x1x96xf32>
    %272 = stablehlo.reduce(%271 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %274 = stablehlo.multiply %273, %7 : tensor<4x1x1xf32>
    %275 = stablehlo.add %274, %9 : tensor<4x1x1xf32>
    %276 = stablehlo.rsqrt %275 : tensor<4x1x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %278 = stablehlo.multiply %270, %277 : tensor<4x1x96xf32>
    %279 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %281 = stablehlo.multiply %278, %280 : tensor<4x1x96xf32>  // model.norm
    %282 = stablehlo.reshape %281 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %283 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %284 = stablehlo.dot_general %282, %283, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<311x96xf32>) -> tensor<4x311xf32>
    %285 = stablehlo.reshape %284 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %285, %92, %101, %215, %224 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
