module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 2f8422614750f390
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<4x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<4x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<4x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %21 = stablehlo.reshape %20 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %23 = stablehlo.dot_general %17, %22, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %25 = stablehlo.reshape %24 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %17, %26, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %28 = stablehlo.reshape %27 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %29 = stablehlo.reshape %28 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %30 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %31 = stablehlo.iota dim = 0 : tensor<1xi32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %33 = stablehlo.add %30, %32 : tensor<4x1xi32>
    %34 = "stablehlo.gather"(%rope, %33) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %35 = stablehlo.reshape %34 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %36 = stablehlo.slice %35 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %37 = stablehlo.negate %36 : tensor<4x1x1x12xf32>
    %38 = stablehlo.slice %35 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %39 = stablehlo.concatenate %37, %38, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %40 = stablehlo.reshape %21 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %41 = stablehlo.slice %40 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %42 = stablehlo.reshape %35 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %45 = stablehlo.multiply %43, %44 : tensor<4x1x4x2x12xf32>
    %46 = stablehlo.slice %40 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %47 = stablehlo.reshape %39 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %50 = stablehlo.multiply %48, %49 : tensor<4x1x4x2x12xf32>
    %51 = stablehlo.add %45, %50 : tensor<4x1x4x2x12xf32>
    %52 = stablehlo.reshape %51 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %53 = stablehlo.reshape %25 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %54 = stablehlo.slice %53 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<4x1x2x2x12xf32>
    %58 = stablehlo.slice %53 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<4x1x2x2x12xf32>
    %62 = stablehlo.add %57, %61 : tensor<4x1x2x2x12xf32>
    %63 = stablehlo.reshape %62 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %64 = stablehlo.transpose %63, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %65 = stablehlo.constant dense<0> : tensor<i32>
    %66 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %67 = stablehlo.reshape %66 : (tensor<1xi32>) -> tensor<i32>
    %68 = stablehlo.slice %64 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %69 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %68, %65, %65, %65, %67 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %70 = stablehlo.constant dense<1> : tensor<i32>
    %71 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %72 = stablehlo.reshape %71 : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.slice %64 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %74 = stablehlo.dynamic_update_slice %69, %73, %70, %65, %65, %72 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %75 = stablehlo.constant dense<2> : tensor<i32>
    %76 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %77 = stablehlo.reshape %76 : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.slice %64 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %79 = stablehlo.dynamic_update_slice %74, %78, %75, %65, %65, %77 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %80 = stablehlo.constant dense<3> : tensor<i32>
    %81 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %82 = stablehlo.reshape %81 : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.slice %64 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %84 = stablehlo.dynamic_update_slice %79, %83, %80, %65, %65, %82 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %85 = stablehlo.transpose %29, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %86 = stablehlo.slice %85 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %87 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %86, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %88 = stablehlo.slice %85 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %89 = stablehlo.dynamic_update_slice %87, %88, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %90 = stablehlo.slice %85 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %91 = stablehlo.dynamic_update_slice %89, %90, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %92 = stablehlo.slice %85 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %93 = stablehlo.dynamic_update_slice %91, %92, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %94 = stablehlo.reshape %52 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %95 = stablehlo.dot_general %94, %84, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %96 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<4x2x1x2x256xf32>
    %98 = stablehlo.reshape %33 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %99 = stablehlo.iota dim = 0 : tensor<256xi32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %102 = stablehlo.subtract %100, %101 : tensor<4x1x256xi32>
    %103 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %104 = stablehlo.compare GE, %102, %103 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %105 = stablehlo.constant dense<13> : tensor<4x1x256xi32>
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
    %127 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %128 = stablehlo.dot_general %126, %127, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %130 = stablehlo.add %2, %129 : tensor<4x1x64xf32>
    %131 = stablehlo.multiply %130, %130 : tensor<4x1x64xf32>
    %132 = stablehlo.reduce(%131 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %134 = stablehlo.multiply %133, %7 : tensor<4x1x1xf32>
    %135 = stablehlo.add %134, %9 : tensor<4x1x1xf32>
    %136 = stablehlo.rsqrt %135 : tensor<4x1x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %138 = stablehlo.multiply %130, %137 : tensor<4x1x64xf32>
    %139 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %141 = stablehlo.multiply %138, %140 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %142 = stablehlo.reshape %141 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %143 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %144 = stablehlo.dot_general %142, %143, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %146 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<4x1x160xf32>
    %148 = stablehlo.constant dense<7.07106769e-1> : tensor<4x1x160xf32>
    %149 = stablehlo.multiply %145, %148 : tensor<4x1x160xf32>
    %150 = chlo.erf %149 : tensor<4x1x160xf32> -> tensor<4x1x160xf32>
    %151 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %152 = stablehlo.add %150, %151 : tensor<4x1x160xf32>
    %153 = stablehlo.multiply %147, %152 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %154 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %155 = stablehlo.dot_general %142, %154, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %157 = stablehlo.multiply %153, %156 : tensor<4x1x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %159 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %160 = stablehlo.dot_general %158, %159, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %162 = stablehlo.add %130, %161 : tensor<4x1x64xf32>  // model.layers.0
    %163 = stablehlo.multiply %162, %162 : tensor<4x1x64xf32>
    %164 = stablehlo.reduce(%163 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %166 = stablehlo.multiply %165, %7 : tensor<4x1x1xf32>
    %167 = stablehlo.add %166, %9 : tensor<4x1x1xf32>
    %168 = stablehlo.rsqrt %167 : tensor<4x1x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %170 = stablehlo.multiply %162, %169 : tensor<4x1x64xf32>
    %171 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %173 = stablehlo.multiply %170, %172 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %174 = stablehlo.reshape %173 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %175 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %176 = stablehlo.dot_general %174, %175, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %178 = stablehlo.reshape %177 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %179 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %180 = stablehlo.dot_general %174, %179, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %182 = stablehlo.reshape %181 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %184 = stablehlo.dot_general %174, %183, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %186 = stablehlo.reshape %185 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %187 = stablehlo.reshape %178 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %188 = stablehlo.slice %187 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %190 = stablehlo.multiply %189, %44 : tensor<4x1x4x2x12xf32>
    %191 = stablehlo.slice %187 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %193 = stablehlo.multiply %192, %49 : tensor<4x1x4x2x12xf32>
    %194 = stablehlo.add %190, %193 : tensor<4x1x4x2x12xf32>
    %195 = stablehlo.reshape %194 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %196 = stablehlo.reshape %182 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %197 = stablehlo.slice %196 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %199 = stablehlo.multiply %198, %56 : tensor<4x1x2x2x12xf32>
    %200 = stablehlo.slice %196 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %202 = stablehlo.multiply %201, %60 : tensor<4x1x2x2x12xf32>
    %203 = stablehlo.add %199, %202 : tensor<4x1x2x2x12xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %205 = stablehlo.transpose %204, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %206 = stablehlo.slice %205 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %207 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %206, %65, %65, %65, %67 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %208 = stablehlo.slice %205 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %209 = stablehlo.dynamic_update_slice %207, %208, %70, %65, %65, %72 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %210 = stablehlo.slice %205 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %211 = stablehlo.dynamic_update_slice %209, %210, %75, %65, %65, %77 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %212 = stablehlo.slice %205 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %213 = stablehlo.dynamic_update_slice %211, %212, %80, %65, %65, %82 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %214 = stablehlo.transpose %186, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %215 = stablehlo.slice %214 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %216 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %215, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %217 = stablehlo.slice %214 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %218 = stablehlo.dynamic_update_slice %216, %217, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %219 = stablehlo.slice %214 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %220 = stablehlo.dynamic_update_slice %218, %219, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %221 = stablehlo.slice %214 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %222 = stablehlo.dynamic_update_slice %220, %221, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %223 = stablehlo.reshape %195 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %224 = stablehlo.dot_general %223, %213, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %225 = stablehlo.multiply %224, %96 : tensor<4x2x1x2x256xf32>
    %226 = stablehlo.select %111, %225, %110 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %227 = stablehlo.reduce(%226 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %228 = stablehlo.reshape %227 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %230 = stablehlo.subtract %226, %229 : tensor<4x2x1x2x256xf32>
    %231 = stablehlo.exponential %230 : tensor<4x2x1x2x256xf32>
    %232 = stablehlo.reduce(%231 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %233 = stablehlo.reshape %232 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %235 = stablehlo.divide %231, %234 : tensor<4x2x1x2x256xf32>
    %236 = stablehlo.dot_general %235, %222, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %237 = stablehlo.transpose %236, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %238 = stablehlo.reshape %237 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %240 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %241 = stablehlo.dot_general %239, %240, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %243 = stablehlo.add %162, %242 : tensor<4x1x64xf32>
    %244 = stablehlo.multiply %243, %243 : tensor<4x1x64xf32>
    %245 = stablehlo.reduce(%244 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %246 = stablehlo.reshape %245 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %247 = stablehlo.multiply %246, %7 : tensor<4x1x1xf32>
    %248 = stablehlo.add %247, %9 : tensor<4x1x1xf32>
    %249 = stablehlo.rsqrt %248 : tensor<4x1x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %251 = stablehlo.multiply %243, %250 : tensor<4x1x64xf32>
    %252 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %254 = stablehlo.multiply %251, %253 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %255 = stablehlo.reshape %254 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %256 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %257 = stablehlo.dot_general %255, %256, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %259 = stablehlo.multiply %258, %146 : tensor<4x1x160xf32>
    %260 = stablehlo.multiply %258, %148 : tensor<4x1x160xf32>
    %261 = chlo.erf %260 : tensor<4x1x160xf32> -> tensor<4x1x160xf32>
    %262 = stablehlo.add %261, %151 : tensor<4x1x160xf32>
    %263 = stablehlo.multiply %259, %262 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %264 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %265 = stablehlo.dot_general %255, %264, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %266 = stablehlo.reshape %265 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %267 = stablehlo.multiply %263, %266 : tensor<4x1x160xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %269 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %270 = stablehlo.dot_general %268, %269, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %272 = stablehlo.add %243, %271 : tensor<4x1x64xf32>  // model.layers.1
    %273 = stablehlo.multiply %272, %272 : tensor<4x1x64xf32>
    %274 = stablehlo.reduce(%273 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %276 = stablehlo.multiply %275, %7 : tensor<4x1x1xf32>
    %277 = stablehlo.add %276, %9 : tensor<4x1x1xf32>
    %278 = stablehlo.rsqrt %277 : tensor<4x1x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %280 = stablehlo.multiply %272, %279 : tensor<4x1x64xf32>
    %281 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %283 = stablehlo.multiply %280, %282 : tensor<4x1x64xf32>  // model.norm
    %284 = stablehlo.reshape %283 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %285 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %286 = stablehlo.dot_general %284, %285, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %287, %84, %93, %213, %222 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
