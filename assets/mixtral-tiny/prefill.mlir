module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 769f436f54e7a8b0
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate.weight: tensor<5x64xbf16>,
    %model.layers.0.mlp.experts.gate_proj: tensor<5x96x64xbf16>,
    %model.layers.0.mlp.experts.up_proj: tensor<5x96x64xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<5x64x96xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<5x64xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<5x64x96xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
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
    %122 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %123 = stablehlo.dot_general %121, %122, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %124 = stablehlo.reshape %123 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.0.mlp.gate
    %125 = stablehlo.reshape %124 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %126 = stablehlo.reshape %124 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %127 = stablehlo.iota dim = 0 : tensor<5xi32>
    %128 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %129 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %130 = stablehlo.compare GT, %128, %129 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %131 = stablehlo.compare EQ, %128, %129 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %132 = stablehlo.reshape %127 : (tensor<5xi32>) -> tensor<5x1xi32>
    %133 = stablehlo.broadcast_in_dim %127, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %134 = stablehlo.broadcast_in_dim %132, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %135 = stablehlo.compare LT, %133, %134 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %136 = stablehlo.broadcast_in_dim %135, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %137 = stablehlo.and %131, %136 : tensor<1x16x5x5xi1>
    %138 = stablehlo.or %130, %137 : tensor<1x16x5x5xi1>
    %139 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %141 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %142 = stablehlo.select %138, %140, %141 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %143 = stablehlo.reduce(%142 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x16x5x1xf32>) -> tensor<1x16x5xf32>
    %146 = stablehlo.reduce(%124 init: %92) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %149 = stablehlo.subtract %124, %148 : tensor<1x16x5xf32>
    %150 = stablehlo.exponential %149 : tensor<1x16x5xf32>
    %151 = stablehlo.reduce(%150 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %154 = stablehlo.divide %150, %153 : tensor<1x16x5xf32>
    %155 = stablehlo.constant dense<3.00000000e0> : tensor<1x16x5xf32>
    %156 = stablehlo.compare LT, %145, %155 : (tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xi1>
    %157 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5xf32>
    %158 = stablehlo.select %156, %154, %157 : (tensor<1x16x5xi1>, tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xf32>
    %159 = stablehlo.reduce(%158 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %162 = stablehlo.divide %158, %161 : tensor<1x16x5xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %164 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %165 = stablehlo.dot_general %120, %164, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x96x64xf32>) -> tensor<1x16x5x96xf32>
    %166 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %167 = stablehlo.dot_general %120, %166, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x96x64xf32>) -> tensor<1x16x5x96xf32>
    %168 = stablehlo.logistic %165 : tensor<1x16x5x96xf32>
    %169 = stablehlo.multiply %165, %168 : tensor<1x16x5x96xf32>
    %170 = stablehlo.multiply %169, %167 : tensor<1x16x5x96xf32>
    %171 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %172 = stablehlo.dot_general %170, %171, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x1x16x64xf32>
    %173 = stablehlo.transpose %172, dims = [1, 2, 0, 3] : (tensor<5x1x16x64xf32>) -> tensor<1x16x5x64xf32>
    %174 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x1xf32>
    %175 = stablehlo.compare GT, %163, %174 : (tensor<1x16x5x1xf32>, tensor<1x16x5x1xf32>) -> tensor<1x16x5x1xi1>
    %176 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x64xf32>
    %177 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xi1>) -> tensor<1x16x5x64xi1>
    %178 = stablehlo.select %177, %173, %176 : (tensor<1x16x5x64xi1>, tensor<1x16x5x64xf32>, tensor<1x16x5x64xf32>) -> tensor<1x16x5x64xf32>
    %179 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x64xf32>
    %180 = stablehlo.multiply %178, %179 : tensor<1x16x5x64xf32>
    %181 = stablehlo.reduce(%180 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %182 = stablehlo.reshape %181 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %184 = stablehlo.add %109, %183 : tensor<1x16x64xf32>  // model.layers.0
    %185 = stablehlo.multiply %184, %184 : tensor<1x16x64xf32>
    %186 = stablehlo.reduce(%185 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %188 = stablehlo.multiply %187, %8 : tensor<1x16x1xf32>
    %189 = stablehlo.add %188, %10 : tensor<1x16x1xf32>
    %190 = stablehlo.rsqrt %189 : tensor<1x16x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %192 = stablehlo.multiply %184, %191 : tensor<1x16x64xf32>
    %193 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %195 = stablehlo.multiply %192, %194 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %196 = stablehlo.reshape %195 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %198 = stablehlo.dot_general %196, %197, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %199 = stablehlo.reshape %198 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %200 = stablehlo.reshape %199 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %202 = stablehlo.dot_general %196, %201, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %203 = stablehlo.reshape %202 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %204 = stablehlo.reshape %203 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %205 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %206 = stablehlo.dot_general %196, %205, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %207 = stablehlo.reshape %206 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %208 = stablehlo.reshape %207 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %209 = stablehlo.reshape %200 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %210 = stablehlo.slice %209 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %212 = stablehlo.multiply %211, %47 : tensor<1x16x4x2x12xf32>
    %213 = stablehlo.slice %209 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %215 = stablehlo.multiply %214, %52 : tensor<1x16x4x2x12xf32>
    %216 = stablehlo.add %212, %215 : tensor<1x16x4x2x12xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %218 = stablehlo.reshape %204 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %219 = stablehlo.slice %218 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %221 = stablehlo.multiply %220, %59 : tensor<1x16x2x2x12xf32>
    %222 = stablehlo.slice %218 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %224 = stablehlo.multiply %223, %63 : tensor<1x16x2x2x12xf32>
    %225 = stablehlo.add %221, %224 : tensor<1x16x2x2x12xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %227 = stablehlo.transpose %226, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %228 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %227, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %229 = stablehlo.transpose %208, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %230 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %229, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %231 = stablehlo.reshape %217 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %232 = stablehlo.dot_general %231, %228, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %233 = stablehlo.multiply %232, %75 : tensor<1x2x16x2x256xf32>
    %234 = stablehlo.select %90, %233, %89 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %235 = stablehlo.reduce(%234 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %238 = stablehlo.subtract %234, %237 : tensor<1x2x16x2x256xf32>
    %239 = stablehlo.exponential %238 : tensor<1x2x16x2x256xf32>
    %240 = stablehlo.reduce(%239 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %243 = stablehlo.divide %239, %242 : tensor<1x2x16x2x256xf32>
    %244 = stablehlo.dot_general %243, %230, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %245 = stablehlo.transpose %244, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %248 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %249 = stablehlo.dot_general %247, %248, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %250 = stablehlo.reshape %249 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %251 = stablehlo.add %184, %250 : tensor<1x16x64xf32>
    %252 = stablehlo.multiply %251, %251 : tensor<1x16x64xf32>
    %253 = stablehlo.reduce(%252 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %255 = stablehlo.multiply %254, %8 : tensor<1x16x1xf32>
    %256 = stablehlo.add %255, %10 : tensor<1x16x1xf32>
    %257 = stablehlo.rsqrt %256 : tensor<1x16x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %259 = stablehlo.multiply %251, %258 : tensor<1x16x64xf32>
    %260 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %262 = stablehlo.multiply %259, %261 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %263 = stablehlo.reshape %262 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %264 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %265 = stablehlo.dot_general %263, %264, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %266 = stablehlo.reshape %265 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.mlp.gate
    %267 = stablehlo.reshape %266 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %268 = stablehlo.reshape %266 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %270 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %271 = stablehlo.compare GT, %269, %270 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %272 = stablehlo.compare EQ, %269, %270 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %273 = stablehlo.and %272, %136 : tensor<1x16x5x5xi1>
    %274 = stablehlo.or %271, %273 : tensor<1x16x5x5xi1>
    %275 = stablehlo.select %274, %140, %141 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %276 = stablehlo.reduce(%275 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x16x5x1xf32>) -> tensor<1x16x5xf32>
    %279 = stablehlo.reduce(%266 init: %92) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %282 = stablehlo.subtract %266, %281 : tensor<1x16x5xf32>
    %283 = stablehlo.exponential %282 : tensor<1x16x5xf32>
    %284 = stablehlo.reduce(%283 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %287 = stablehlo.divide %283, %286 : tensor<1x16x5xf32>
    %288 = stablehlo.compare LT, %278, %155 : (tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xi1>
    %289 = stablehlo.select %288, %287, %157 : (tensor<1x16x5xi1>, tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xf32>
    %290 = stablehlo.reduce(%289 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %293 = stablehlo.divide %289, %292 : tensor<1x16x5xf32>
    %294 = stablehlo.reshape %293 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %295 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %296 = stablehlo.dot_general %262, %295, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x96x64xf32>) -> tensor<1x16x5x96xf32>
    %297 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %298 = stablehlo.dot_general %262, %297, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x96x64xf32>) -> tensor<1x16x5x96xf32>
    %299 = stablehlo.logistic %296 : tensor<1x16x5x96xf32>
    %300 = stablehlo.multiply %296, %299 : tensor<1x16x5x96xf32>
    %301 = stablehlo.multiply %300, %298 : tensor<1x16x5x96xf32>
    %302 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %303 = stablehlo.dot_general %301, %302, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x1x16x64xf32>
    %304 = stablehlo.transpose %303, dims = [1, 2, 0, 3] : (tensor<5x1x16x64xf32>) -> tensor<1x16x5x64xf32>
    %305 = stablehlo.compare GT, %294, %174 : (tensor<1x16x5x1xf32>, tensor<1x16x5x1xf32>) -> tensor<1x16x5x1xi1>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xi1>) -> tensor<1x16x5x64xi1>
    %307 = stablehlo.select %306, %304, %176 : (tensor<1x16x5x64xi1>, tensor<1x16x5x64xf32>, tensor<1x16x5x64xf32>) -> tensor<1x16x5x64xf32>
    %308 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x64xf32>
    %309 = stablehlo.multiply %307, %308 : tensor<1x16x5x64xf32>
    %310 = stablehlo.reduce(%309 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %313 = stablehlo.add %251, %312 : tensor<1x16x64xf32>  // model.layers.1
    %314 = stablehlo.multiply %313, %313 : tensor<1x16x64xf32>
    %315 = stablehlo.reduce(%314 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %317 = stablehlo.multiply %316, %8 : tensor<1x16x1xf32>
    %318 = stablehlo.add %317, %10 : tensor<1x16x1xf32>
    %319 = stablehlo.rsqrt %318 : tensor<1x16x1xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %321 = stablehlo.multiply %313, %320 : tensor<1x16x64xf32>
    %322 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %324 = stablehlo.multiply %321, %323 : tensor<1x16x64xf32>  // model.norm
    %325 = stablehlo.reshape %324 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %326 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %327 = stablehlo.dot_general %325, %326, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %328 = stablehlo.reshape %327 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %328, %70, %72, %228, %230 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
