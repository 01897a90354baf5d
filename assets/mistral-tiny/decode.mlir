module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 2f8422614750f390
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %24 = stablehlo.dot_general %23, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %29 = stablehlo.dot_general %28, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %31 = stablehlo.reshape %30 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %32 = stablehlo.reshape %31 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %33 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<1xi32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %36 = stablehlo.add %33, %35 : tensor<1x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %38 = stablehlo.reshape %37 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %39 = stablehlo.slice %38 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %40 = stablehlo.negate %39 : tensor<1x1x1x12xf32>
    %41 = stablehlo.slice %38 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %42 = stablehlo.concatenate %40, %41, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %43 = stablehlo.reshape %22 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %44 = stablehlo.slice %43 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %45 = stablehlo.reshape %38 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x1x4x2x12xf32>
    %49 = stablehlo.slice %43 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %50 = stablehlo.reshape %42 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x1x4x2x12xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x1x4x2x12xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %56 = stablehlo.reshape %27 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %57 = stablehlo.slice %56 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x1x2x2x12xf32>
    %61 = stablehlo.slice %56 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %63 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x2x2x12xf32>
    %65 = stablehlo.add %60, %64 : tensor<1x1x2x2x12xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %67 = stablehlo.transpose %66, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %68 = stablehlo.constant dense<0> : tensor<i32>
    %69 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %70 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %67, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %71 = stablehlo.transpose %32, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %72 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %71, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %73 = stablehlo.reshape %55 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %74 = stablehlo.dot_general %73, %70, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %75 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x2x1x2x256xf32>
    %77 = stablehlo.reshape %36 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %78 = stablehlo.iota dim = 0 : tensor<256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %81 = stablehlo.subtract %79, %80 : tensor<1x1x256xi32>
    %82 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %83 = stablehlo.compare GE, %81, %82 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %84 = stablehlo.constant dense<13> : tensor<1x1x256xi32>
    %85 = stablehlo.compare LT, %81, %84 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %86 = stablehlo.and %83, %85 : tensor<1x1x256xi1>
    %87 = stablehlo.reshape %86 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %88 = stablehlo.reshape %87 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %89 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %90 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %91 = stablehlo.select %90, %76, %89 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %92 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %93 = stablehlo.reduce(%91 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %94 = stablehlo.reshape %93 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %96 = stablehlo.subtract %91, %95 : tensor<1x2x1x2x256xf32>
    %97 = stablehlo.exponential %96 : tensor<1x2x1x2x256xf32>
    %98 = stablehlo.reduce(%97 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %101 = stablehlo.divide %97, %100 : tensor<1x2x1x2x256xf32>
    %102 = stablehlo.dot_general %101, %72, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %103 = stablehlo.transpose %102, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %106 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %107 = stablehlo.dot_general %106, %105, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %108 = stablehlo.transpose %107, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %110 = stablehlo.add %2, %109 : tensor<1x1x64xf32>
    %111 = stablehlo.multiply %110, %110 : tensor<1x1x64xf32>
    %112 = stablehlo.reduce(%111 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %114 = stablehlo.multiply %113, %7 : tensor<1x1x1xf32>
    %115 = stablehlo.add %114, %9 : tensor<1x1x1xf32>
    %116 = stablehlo.rsqrt %115 : tensor<1x1x1xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.multiply %110, %117 : tensor<1x1x64xf32>
    %119 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %121 = stablehlo.multiply %118, %120 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %122 = stablehlo.reshape %121 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %123 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %124 = stablehlo.dot_general %123, %122, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %125 = stablehlo.transpose %124, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %127 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x1x160xf32>
    %129 = stablehlo.constant dense<7.07106769e-1> : tensor<1x1x160xf32>
    %130 = stablehlo.multiply %126, %129 : tensor<1x1x160xf32>
    %131 = chlo.erf %130 : tensor<1x1x160xf32> -> tensor<1x1x160xf32>
    %132 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %133 = stablehlo.add %131, %132 : tensor<1x1x160xf32>
    %134 = stablehlo.multiply %128, %133 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %135 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %136 = stablehlo.dot_general %135, %122, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %137 = stablehlo.transpose %136, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %139 = stablehlo.multiply %134, %138 : tensor<1x1x160xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %141 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %142 = stablehlo.dot_general %141, %140, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %143 = stablehlo.transpose %142, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %145 = stablehlo.add %110, %144 : tensor<1x1x64xf32>  // model.layers.0
    %146 = stablehlo.multiply %145, %145 : tensor<1x1x64xf32>
    %147 = stablehlo.reduce(%146 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %149 = stablehlo.multiply %148, %7 : tensor<1x1x1xf32>
    %150 = stablehlo.add %149, %9 : tensor<1x1x1xf32>
    %151 = stablehlo.rsqrt %150 : tensor<1x1x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %153 = stablehlo.multiply %145, %152 : tensor<1x1x64xf32>
    %154 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.multiply %153, %155 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %157 = stablehlo.reshape %156 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %158 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %159 = stablehlo.dot_general %158, %157, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %160 = stablehlo.transpose %159, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %162 = stablehlo.reshape %161 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %163 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %164 = stablehlo.dot_general %163, %157, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %165 = stablehlo.transpose %164, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %167 = stablehlo.reshape %166 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %168 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %169 = stablehlo.dot_general %168, %157, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %170 = stablehlo.transpose %169, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %172 = stablehlo.reshape %171 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %173 = stablehlo.reshape %162 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %174 = stablehlo.slice %173 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %176 = stablehlo.multiply %175, %47 : tensor<1x1x4x2x12xf32>
    %177 = stablehlo.slice %173 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %179 = stablehlo.multiply %178, %52 : tensor<1x1x4x2x12xf32>
    %180 = stablehlo.add %176, %179 : tensor<1x1x4x2x12xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %182 = stablehlo.reshape %167 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %183 = stablehlo.slice %182 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %185 = stablehlo.multiply %184, %59 : tensor<1x1x2x2x12xf32>
    %186 = stablehlo.slice %182 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %188 = stablehlo.multiply %187, %63 : tensor<1x1x2x2x12xf32>
    %189 = stablehlo.add %185, %188 : tensor<1x1x2x2x12xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %191 = stablehlo.transpose %190, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %192 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %191, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %193 = stablehlo.transpose %172, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %194 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %193, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %195 = stablehlo.reshape %181 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %196 = stablehlo.dot_general %195, %192, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %197 = stablehlo.multiply %196, %75 : tensor<1x2x1x2x256xf32>
    %198 = stablehlo.select %90, %197, %89 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %199 = stablehlo.reduce(%198 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %202 = stablehlo.subtract %198, %201 : tensor<1x2x1x2x256xf32>
    %203 = stablehlo.exponential %202 : tensor<1x2x1x2x256xf32>
    %204 = stablehlo.reduce(%203 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %207 = stablehlo.divide %203, %206 : tensor<1x2x1x2x256xf32>
    %208 = stablehlo.dot_general %207, %194, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %209 = stablehlo.transpose %208, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %212 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %213 = stablehlo.dot_general %212, %211, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %214 = stablehlo.transpose %213, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %216 = stablehlo.add %145, %215 : tensor<1x1x64xf32>
    %217 = stablehlo.multiply %216, %216 : tensor<1x1x64xf32>
    %218 = stablehlo.reduce(%217 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %220 = stablehlo.multiply %219, %7 : tensor<1x1x1xf32>
    %221 = stablehlo.add %220, %9 : tensor<1x1x1xf32>
    %222 = stablehlo.rsqrt %221 : tensor<1x1x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %224 = stablehlo.multiply %216, %223 : tensor<1x1x64xf32>
    %225 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %227 = stablehlo.multiply %224, %226 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %228 = stablehlo.reshape %227 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %229 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %230 = stablehlo.dot_general %229, %228, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %231 = stablehlo.transpose %230, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %233 = stablehlo.multiply %232, %127 : tensor<1x1x160xf32>
    %234 = stablehlo.multiply %232, %129 : tensor<1x1x160xf32>
    %235 = chlo.erf %234 : tensor<1x1x160xf32> -> tensor<1x1x160xf32>
    %236 = stablehlo.add %235, %132 : tensor<1x1x160xf32>
    %237 = stablehlo.multiply %233, %236 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %238 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %239 = stablehlo.dot_general %238, %228, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %240 = stablehlo.transpose %239, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %242 = stablehlo.multiply %237, %241 : tensor<1x1x160xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %244 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %245 = stablehlo.dot_general %244, %243, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %246 = stablehlo.transpose %245, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %248 = stablehlo.add %216, %247 : tensor<1x1x64xf32>  // model.layers.1
    %249 = stablehlo.multiply %248, %248 : tensor<1x1x64xf32>
    %250 = stablehlo.reduce(%249 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %252 = stablehlo.multiply %251, %7 : tensor<1x1x1xf32>
    %253 = stablehlo.add %252, %9 : tensor<1x1x1xf32>
    %254 = stablehlo.rsqrt %253 : tensor<1x1x1xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %256 = stablehlo.multiply %248, %255 : tensor<1x1x64xf32>
    %257 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %259 = stablehlo.multiply %256, %258 : tensor<1x1x64xf32>  // model.norm
    %260 = stablehlo.reshape %259 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %261 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %262 = stablehlo.dot_general %261, %260, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %263 = stablehlo.transpose %262, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %264, %70, %72, %192, %194 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
