module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x64xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %24 = stablehlo.dot_general %18, %23, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %26 = stablehlo.reshape %25 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %28 = stablehlo.dot_general %18, %27, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %29 = stablehlo.reshape %28 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %30 = stablehlo.reshape %29 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %31 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %32 = stablehlo.iota dim = 0 : tensor<16xi32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %35 = stablehlo.add %33, %34 : tensor<1x16xi32>
    %36 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %38 = stablehlo.reshape %37 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %39 = stablehlo.slice %38 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %40 = stablehlo.negate %39 : tensor<1x16x1x12xf32>
    %41 = stablehlo.slice %38 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %42 = stablehlo.concatenate %40, %41, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %43 = stablehlo.reshape %22 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %44 = stablehlo.slice %43 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %45 = stablehlo.reshape %38 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x16x4x2x12xf32>
    %49 = stablehlo.slice %43 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %50 = stablehlo.reshape %42 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x16x4x2x12xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x16x4x2x12xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %56 = stablehlo.reshape %26 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %57 = stablehlo.slice %56 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x16x2x2x12xf32>
    %61 = stablehlo.slice %56 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %63 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x16x2x2x12xf32>
    %65 = stablehlo.add %60, %64 : tensor<1x16x2x2x12xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %67 = stablehlo.transpose %66, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %68 = stablehlo.constant dense<0> : tensor<i32>
    %69 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %70 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %67, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %71 = stablehlo.transpose %30, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %72 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %71, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %73 = stablehlo.reshape %55 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %74 = stablehlo.dot_general %73, %70, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %75 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x2x16x2x256xf32>
    %77 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %78 = stablehlo.iota dim = 0 : tensor<256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %81 = stablehlo.subtract %79, %80 : tensor<1x16x256xi32>
    %82 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %83 = stablehlo.compare GE, %81, %82 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %84 = stablehlo.constant dense<13> : tensor<1x16x256xi32>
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
    %106 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %107 = stablehlo.dot_general %105, %106, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %108 = stablehlo.reshape %107 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %109 = stablehlo.add %3, %108 : tensor<1x16x64xf32>
    %110 = stablehlo.multiply %109, %109 : tensor<1x16x64xf32>
    %111 = stablehlo.reduce(%110 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %113 = stablehlo.multiply %112, %8 : tensor<1x16x1xf32>
    %114 = stablehlo.add %113, %10 : tensor<1x16x1xf32>
    %115 = stablehlo.rsqrt %114 : tensor<1x16x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %117 = stablehlo.multiply %109, %116 : tensor<1x16x64xf32>
    %118 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %120 = stablehlo.multiply %117, %119 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %121 = stablehlo.reshape %120 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %122 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %123 = stablehlo.dot_general %121, %122, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %124 = stablehlo.reshape %123 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %125 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %126 = stablehlo.multiply %124, %125 : tensor<1x16x160xf32>
    %127 = stablehlo.constant dense<7.07106769e-1> : tensor<1x16x160xf32>
    %128 = stablehlo.multiply %124, %127 : tensor<1x16x160xf32>
    %129 = chlo.erf %128 : tensor<1x16x160xf32> -> tensor<1x16x160xf32>
    %130 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %131 = stablehlo.add %129, %130 : tensor<1x16x160xf32>
    %132 = stablehlo.multiply %126, %131 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %133 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %134 = stablehlo.dot_general %121, %133, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %135 = stablehlo.reshape %134 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %136 = stablehlo.multiply %132, %135 : tensor<1x16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %138 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %139 = stablehlo.dot_general %137, %138, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %140 = stablehlo.reshape %139 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %141 = stablehlo.add %109, %140 : tensor<1x16x64xf32>  // model.layers.0
    %142 = stablehlo.multiply %141, %141 : tensor<1x16x64xf32>
    %143 = stablehlo.reduce(%142 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %145 = stablehlo.multiply %144, %8 : tensor<1x16x1xf32>
    %146 = stablehlo.add %145, %10 : tensor<1x16x1xf32>
    %147 = stablehlo.rsqrt %146 : tensor<1x16x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %149 = stablehlo.multiply %141, %148 : tensor<1x16x64xf32>
    %150 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %152 = stablehlo.multiply %149, %151 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %153 = stablehlo.reshape %152 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %154 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %155 = stablehlo.dot_general %153, %154, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %156 = stablehlo.reshape %155 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %157 = stablehlo.reshape %156 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %158 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %159 = stablehlo.dot_general %153, %158, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %160 = stablehlo.reshape %159 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %161 = stablehlo.reshape %160 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %162 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %163 = stablehlo.dot_general %153, %162, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %164 = stablehlo.reshape %163 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %165 = stablehlo.reshape %164 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %166 = stablehlo.reshape %157 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %167 = stablehlo.slice %166 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %169 = stablehlo.multiply %168, %47 : tensor<1x16x4x2x12xf32>
    %170 = stablehlo.slice %166 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %172 = stablehlo.multiply %171, %52 : tensor<1x16x4x2x12xf32>
    %173 = stablehlo.add %169, %172 : tensor<1x16x4x2x12xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %175 = stablehlo.reshape %161 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %176 = stablehlo.slice %175 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %178 = stablehlo.multiply %177, %59 : tensor<1x16x2x2x12xf32>
    %179 = stablehlo.slice %175 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %181 = stablehlo.multiply %180, %63 : tensor<1x16x2x2x12xf32>
    %182 = stablehlo.add %178, %181 : tensor<1x16x2x2x12xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %184 = stablehlo.transpose %183, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %185 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %184, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %186 = stablehlo.transpose %165, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %187 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %186, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %188 = stablehlo.reshape %174 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %189 = stablehlo.dot_general %188, %185, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %190 = stablehlo.multiply %189, %75 : tensor<1x2x16x2x256xf32>
    %191 = stablehlo.select %90, %190, %89 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %192 = stablehlo.reduce(%191 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %195 = stablehlo.subtract %191, %194 : tensor<1x2x16x2x256xf32>
    %196 = stablehlo.exponential %195 : tensor<1x2x16x2x256xf32>
    %197 = stablehlo.reduce(%196 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %200 = stablehlo.divide %196, %199 : tensor<1x2x16x2x256xf32>
    %201 = stablehlo.dot_general %200, %187, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %202 = stablehlo.transpose %201, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %205 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %206 = stablehlo.dot_general %204, %205, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %207 = stablehlo.reshape %206 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %208 = stablehlo.add %141, %207 : tensor<1x16x64xf32>
    %209 = stablehlo.multiply %208, %208 : tensor<1x16x64xf32>
    %210 = stablehlo.reduce(%209 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %212 = stablehlo.multiply %211, %8 : tensor<1x16x1xf32>
    %213 = stablehlo.add %212, %10 : tensor<1x16x1xf32>
    %214 = stablehlo.rsqrt %213 : tensor<1x16x1xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %216 = stablehlo.multiply %208, %215 : tensor<1x16x64xf32>
    %217 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %219 = stablehlo.multiply %216, %218 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %220 = stablehlo.reshape %219 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %221 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %222 = stablehlo.dot_general %220, %221, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %223 = stablehlo.reshape %222 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %224 = stablehlo.multiply %223, %125 : tensor<1x16x160xf32>
    %225 = stablehlo.multiply %223, %127 : tensor<1x16x160xf32>
    %226 = chlo.erf %225 : tensor<1x16x160xf32> -> tensor<1x16x160xf32>
    %227 = stablehlo.add %226, %130 : tensor<1x16x160xf32>
    %228 = stablehlo.multiply %224, %227 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %229 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %230 = stablehlo.dot_general %220, %229, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %231 = stablehlo.reshape %230 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %232 = stablehlo.multiply %228, %231 : tensor<1x16x160xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %234 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %235 = stablehlo.dot_general %233, %234, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %236 = stablehlo.reshape %235 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %237 = stablehlo.add %208, %236 : tensor<1x16x64xf32>  // model.layers.1
    %238 = stablehlo.multiply %237, %237 : tensor<1x16x64xf32>
    %239 = stablehlo.reduce(%238 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %241 = stablehlo.multiply %240, %8 : tensor<1x16x1xf32>
    %242 = stablehlo.add %241, %10 : tensor<1x16x1xf32>
    %243 = stablehlo.rsqrt %242 : tensor<1x16x1xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %245 = stablehlo.multiply %237, %244 : tensor<1x16x64xf32>
    %246 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %248 = stablehlo.multiply %245, %247 : tensor<1x16x64xf32>  // model.norm
    %249 = stablehlo.reshape %248 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %250 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %251 = stablehlo.dot_general %249, %250, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %252 = stablehlo.reshape %251 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %252, %70, %72, %185, %187 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
