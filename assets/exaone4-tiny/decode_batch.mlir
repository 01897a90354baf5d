module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.reshape %2 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %4 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %5 = stablehlo.dot_general %3, %4, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %7 = stablehlo.reshape %6 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %8 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %9 = stablehlo.dot_general %3, %8, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %10 = stablehlo.reshape %9 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %11 = stablehlo.reshape %10 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %12 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %13 = stablehlo.dot_general %3, %12, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %14 = stablehlo.reshape %13 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %15 = stablehlo.reshape %14 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %16 = stablehlo.multiply %7, %7 : tensor<4x1x4x24xf32>
    %17 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %18 = stablehlo.reduce(%16 init: %17) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %19 = stablehlo.reshape %18 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %20 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %21 = stablehlo.multiply %19, %20 : tensor<4x1x4x1xf32>
    %22 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %23 = stablehlo.add %21, %22 : tensor<4x1x4x1xf32>
    %24 = stablehlo.rsqrt %23 : tensor<4x1x4x1xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %26 = stablehlo.multiply %7, %25 : tensor<4x1x4x24xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %29 = stablehlo.multiply %26, %28 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %30 = stablehlo.multiply %11, %11 : tensor<4x1x2x24xf32>
    %31 = stablehlo.reduce(%30 init: %17) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %32 = stablehlo.reshape %31 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %33 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %34 = stablehlo.multiply %32, %33 : tensor<4x1x2x1xf32>
    %35 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %36 = stablehlo.add %34, %35 : tensor<4x1x2x1xf32>
    %37 = stablehlo.rsqrt %36 : tensor<4x1x2x1xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %39 = stablehlo.multiply %11, %38 : tensor<4x1x2x24xf32>
    %40 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %42 = stablehlo.multiply %39, %41 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %43 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %44 = stablehlo.iota dim = 0 : tensor<1xi32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %46 = stablehlo.add %43, %45 : tensor<4x1xi32>
    %47 = "stablehlo.gather"(%rope, %46) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %48 = stablehlo.reshape %47 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %49 = stablehlo.slice %48 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %50 = stablehlo.negate %49 : tensor<4x1x1x12xf32>
    %51 = stablehlo.slice %48 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %52 = stablehlo.concatenate %50, %51, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %53 = stablehlo.reshape %29 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %54 = stablehlo.slice %53 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %55 = stablehlo.reshape %48 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %58 = stablehlo.multiply %56, %57 : tensor<4x1x4x2x12xf32>
    %59 = stablehlo.slice %53 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %60 = stablehlo.reshape %52 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %63 = stablehlo.multiply %61, %62 : tensor<4x1x4x2x12xf32>
    %64 = stablehlo.add %58, %63 : tensor<4x1x4x2x12xf32>
    %65 = stablehlo.reshape %64 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %66 = stablehlo.reshape %42 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %67 = stablehlo.slice %66 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %69 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<4x1x2x2x12xf32>
    %71 = stablehlo.slice %66 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %73 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %74 = stablehlo.multiply %72, %73 : tensor<4x1x2x2x12xf32>
    %75 = stablehlo.add %70, %74 : tensor<4x1x2x2x12xf32>
    %76 = stablehlo.reshape %75 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %77 = stablehlo.transpose %76, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %78 = stablehlo.constant dense<0> : tensor<i32>
    %79 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %80 = stablehlo.reshape %79 : (tensor<1xi32>) -> tensor<i32>
    %81 = stablehlo.slice %77 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %82 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %81, %78, %78, %78, %80 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %83 = stablehlo.constant dense<1> : tensor<i32>
    %84 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %85 = stablehlo.reshape %84 : (tensor<1xi32>) -> tensor<i32>
    %86 = stablehlo.slice %77 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %87 = stablehlo.dynamic_update_slice %82, %86, %83, %78, %78, %85 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %88 = stablehlo.constant dense<2> : tensor<i32>
    %89 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %90 = stablehlo.reshape %89 : (tensor<1xi32>) -> tensor<i32>
    %91 = stablehlo.slice %77 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %92 = stablehlo.dynamic_update_slice %87, %91, %88, %78, %78, %90 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %93 = stablehlo.constant dense<3> : tensor<i32>
    %94 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %95 = stablehlo.reshape %94 : (tensor<1xi32>) -> tensor<i32>
    %96 = stablehlo.slice %77 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %97 = stablehlo.dynamic_update_slice %92, %96, %93, %78, %78, %95 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %98 = stablehlo.transpose %15, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %99 = stablehlo.slice %98 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %100 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %99, %78, %78, %80, %78 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %101 = stablehlo.slice %98 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %102 = stablehlo.dynamic_update_slice %100, %101, %83, %78, %85, %78 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %103 = stablehlo.slice %98 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %104 = stablehlo.dynamic_update_slice %102, %103, %88, %78, %90, %78 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %105 = stablehlo.slice %98 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %106 = stablehlo.dynamic_update_slice %104, %105, %93, %78, %95, %78 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %107 = stablehlo.reshape %65 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %108 = stablehlo.dot_general %107, %97, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %109 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %110 = stablehlo.multiply %108, %109 : tensor<4x2x1x2x256xf32>
    %111 = stablehlo.reshape %46 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %112 = stablehlo.iota dim = 0 : tensor<256xi32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %115 = stablehlo.subtract %113, %114 : tensor<4x1x256xi32>
    %116 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %117 = stablehlo.compare GE, %115, %116 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %118 = stablehlo.constant dense<11> : tensor<4x1x256xi32>
    %119 = stablehlo.compare LT, %115, %118 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %120 = stablehlo.and %117, %119 : tensor<4x1x256xi1>
    %121 = stablehlo.reshape %120 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %122 = stablehlo.reshape %121 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %123 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %124 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %125 = stablehlo.select %124, %110, %123 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %126 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %127 = stablehlo.reduce(%125 init: %126) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %130 = stablehlo.subtract %125, %129 : tensor<4x2x1x2x256xf32>
    %131 = stablehlo.exponential %130 : tensor<4x2x1x2x256xf32>
    %132 = stablehlo.reduce(%131 init: %17) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %135 = stablehlo.divide %131, %134 : tensor<4x2x1x2x256xf32>
    %136 = stablehlo.dot_general %135, %106, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %137 = stablehlo.transpose %136, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %138 = stablehlo.reshape %137 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %139 = stablehlo.reshape %138 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %140 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %141 = stablehlo.dot_general %139, %140, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %143 = stablehlo.multiply %142, %142 : tensor<4x1x64xf32>
    %144 = stablehlo.reduce(%143 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %146 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<4x1x1xf32>
    %148 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %149 = stablehlo.add %147, %148 : tensor<4x1x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<4x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %152 = stablehlo.multiply %142, %151 : tensor<4x1x64xf32>
    %153 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %156 = stablehlo.add %2, %155 : tensor<4x1x64xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %158 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %159 = stablehlo.dot_general %157, %158, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %161 = stablehlo.logistic %160 : tensor<4x1x160xf32>
    %162 = stablehlo.multiply %160, %161 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %163 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %164 = stablehlo.dot_general %157, %163, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %166 = stablehlo.multiply %162, %165 : tensor<4x1x160xf32>
    %167 = stablehlo.reshape %166 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %168 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %169 = stablehlo.dot_general %167, %168, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %170 = stablehlo.reshape %169 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %171 = stablehlo.multiply %170, %170 : tensor<4x1x64xf32>
    %172 = stablehlo.reduce(%171 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %174 = stablehlo.multiply %173, %146 : tensor<4x1x1xf32>
    %175 = stablehlo.add %174, %148 : tensor<4x1x1xf32>
    %176 = stablehlo.rsqrt %175 : tensor<4x1x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %178 = stablehlo.multiply %170, %177 : tensor<4x1x64xf32>
    %179 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %181 = stablehlo.multiply %178, %180 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %182 = stablehlo.add %156, %181 : tensor<4x1x64xf32>  // model.layers.0
    %183 = stablehlo.reshape %182 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %184 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %185 = stablehlo.dot_general %183, %184, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %186 = stablehlo.reshape %185 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %187 = stablehlo.reshape %186 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %188 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %189 = stablehlo.dot_general %183, %188, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %191 = stablehlo.reshape %190 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %192 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %193 = stablehlo.dot_general %183, %192, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %195 = stablehlo.reshape %194 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %196 = stablehlo.multiply %187, %187 : tensor<4x1x4x24xf32>
    %197 = stablehlo.reduce(%196 init: %17) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %199 = stablehlo.multiply %198, %20 : tensor<4x1x4x1xf32>
    %200 = stablehlo.add %199, %22 : tensor<4x1x4x1xf32>
    %201 = stablehlo.rsqrt %200 : tensor<4x1x4x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %203 = stablehlo.multiply %187, %202 : tensor<4x1x4x24xf32>
    %204 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %206 = stablehlo.multiply %203, %205 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %207 = stablehlo.multiply %191, %191 : tensor<4x1x2x24xf32>
    %208 = stablehlo.reduce(%207 init: %17) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %209 = stablehlo.reshape %208 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %210 = stablehlo.multiply %209, %33 : tensor<4x1x2x1xf32>
    %211 = stablehlo.add %210, %35 : tensor<4x1x2x1xf32>
    %212 = stablehlo.rsqrt %211 : tensor<4x1x2x1xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %214 = stablehlo.multiply %191, %213 : tensor<4x1x2x24xf32>
    %215 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %217 = stablehlo.multiply %214, %216 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %218 = stablehlo.transpose %217, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %219 = stablehlo.slice %218 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %220 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %219, %78, %78, %78, %80 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %221 = stablehlo.slice %218 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %222 = stablehlo.dynamic_update_slice %220, %221, %83, %78, %78, %85 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %223 = stablehlo.slice %218 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %224 = stablehlo.dynamic_update_slice %222, %223, %88, %78, %78, %90 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %225 = stablehlo.slice %218 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %226 = stablehlo.dynamic_update_slice %224, %225, %93, %78, %78, %95 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %227 = stablehlo.transpose %195, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %228 = stablehlo.slice %227 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %229 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %228, %78, %78, %80, %78 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %230 = stablehlo.slice %227 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %231 = stablehlo.dynamic_update_slice %229, %230, %83, %78, %85, %78 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %232 = stablehlo.slice %227 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %233 = stablehlo.dynamic_update_slice %231, %232, %88, %78, %90, %78 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %234 = stablehlo.slice %227 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %235 = stablehlo.dynamic_update_slice %233, %234, %93, %78, %95, %78 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %236 = stablehlo.reshape %206 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %237 = stablehlo.dot_general %236, %226, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %238 = stablehlo.multiply %237, %109 : tensor<4x2x1x2x256xf32>
    %239 = stablehlo.reshape %117 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %240 = stablehlo.reshape %239 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %242 = stablehlo.select %241, %238, %123 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %243 = stablehlo.reduce(%242 init: %126) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %246 = stablehlo.subtract %242, %245 : tensor<4x2x1x2x256xf32>
    %247 = stablehlo.exponential %246 : tensor<4x2x1x2x256xf32>
    %248 = stablehlo.reduce(%247 init: %17) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %251 = stablehlo.divide %247, %250 : tensor<4x2x1x2x256xf32>
    %252 = stablehlo.dot_general %251, %235, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %253 = stablehlo.transpose %252, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %256 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %257 = stablehlo.dot_general %255, %256, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %259 = stablehlo.multiply %258, %258 : tensor<4x1x64xf32>
    %260 = stablehlo.reduce(%259 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %262 = stablehlo.multiply %261, %146 : tensor<4x1x1xf32>
    %263 = stablehlo.add %262, %148 : tensor<4x1x1xf32>
    %264 = stablehlo.rsqrt %263 : tensor<4x1x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %266 = stablehlo.multiply %258, %265 : tensor<4x1x64xf32>
    %267 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %269 = stablehlo.multiply %266, %268 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %270 = stablehlo.add %182, %269 : tensor<4x1x64xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %272 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %273 = stablehlo.dot_general %271, %272, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %275 = stablehlo.logistic %274 : tensor<4x1x160xf32>
    %276 = stablehlo.multiply %274, %275 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %277 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %278 = stablehlo.dot_general %271, %277, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %280 = stablehlo.multiply %276, %279 : tensor<4x1x160xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %282 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %283 = stablehlo.dot_general %281, %282, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %284 = stablehlo.reshape %283 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %285 = stablehlo.multiply %284, %284 : tensor<4x1x64xf32>
    %286 = stablehlo.reduce(%285 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %288 = stablehlo.multiply %287, %146 : tensor<4x1x1xf32>
    %289 = stablehlo.add %288, %148 : tensor<4x1x1xf32>
    %290 = stablehlo.rsqrt %289 : tensor<4x1x1xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %292 = stablehlo.multiply %284, %291 : tensor<4x1x64xf32>
    %293 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %295 = stablehlo.multiply %292, %294 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %296 = stablehlo.add %270, %295 : tensor<4x1x64xf32>  // model.layers.1
    %297 = stablehlo.multiply %296, %296 : tensor<4x1x64xf32>
    %298 = stablehlo.reduce(%297 init: %17) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %299 = stablehlo.reshape %298 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %300 = stablehlo.multiply %299, %146 : tensor<4x1x1xf32>
    %301 = stablehlo.add %300, %148 : tensor<4x1x1xf32>
    %302 = stablehlo.rsqrt %301 : tensor<4x1x1xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %304 = stablehlo.multiply %296, %303 : tensor<4x1x64xf32>
    %305 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %307 = stablehlo.multiply %304, %306 : tensor<4x1x64xf32>  // model.norm
    %308 = stablehlo.reshape %307 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %309 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %310 = stablehlo.dot_general %308, %309, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %311 = stablehlo.reshape %310 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %311, %97, %106, %226, %235 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
