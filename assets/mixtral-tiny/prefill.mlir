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
    %125 = stablehlo.reduce(%124 init: %92) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %128 = stablehlo.subtract %124, %127 : tensor<1x16x5xf32>
    %129 = stablehlo.exponential %128 : tensor<1x16x5xf32>
    %130 = stablehlo.reduce(%129 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %133 = stablehlo.divide %129, %132 : tensor<1x16x5xf32>
    %134 = stablehlo.reshape %124 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %135 = stablehlo.reshape %124 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %136 = stablehlo.iota dim = 0 : tensor<5xi32>
    %137 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %138 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %139 = stablehlo.compare GT, %137, %138 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %140 = stablehlo.compare EQ, %137, %138 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %141 = stablehlo.reshape %136 : (tensor<5xi32>) -> tensor<5x1xi32>
    %142 = stablehlo.broadcast_in_dim %136, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %143 = stablehlo.broadcast_in_dim %141, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %144 = stablehlo.compare LT, %142, %143 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %145 = stablehlo.broadcast_in_dim %144, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %146 = stablehlo.and %140, %145 : tensor<1x16x5x5xi1>
    %147 = stablehlo.or %139, %146 : tensor<1x16x5x5xi1>
    %148 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %150 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %151 = stablehlo.select %147, %149, %150 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %152 = stablehlo.reduce(%151 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %154 = stablehlo.iota dim = 0 : tensor<3xi32>
    %155 = stablehlo.convert %154 : (tensor<3xi32>) -> tensor<3xf32>
    %156 = stablehlo.reshape %155 : (tensor<3xf32>) -> tensor<3x1xf32>
    %157 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x3x5xf32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x5xf32>
    %159 = stablehlo.compare EQ, %157, %158 : (tensor<1x16x3x5xf32>, tensor<1x16x3x5xf32>) -> tensor<1x16x3x5xi1>
    %160 = stablehlo.convert %136 : (tensor<5xi32>) -> tensor<5xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [3] : (tensor<5xf32>) -> tensor<1x16x3x5xf32>
    %162 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x5xf32>
    %163 = stablehlo.select %159, %161, %162 : (tensor<1x16x3x5xi1>, tensor<1x16x3x5xf32>, tensor<1x16x3x5xf32>) -> tensor<1x16x3x5xf32>
    %164 = stablehlo.reduce(%163 init: %92) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x5xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %166 = stablehlo.reshape %133 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x3x5xf32>
    %168 = stablehlo.select %159, %167, %162 : (tensor<1x16x3x5xi1>, tensor<1x16x3x5xf32>, tensor<1x16x3x5xf32>) -> tensor<1x16x3x5xf32>
    %169 = stablehlo.reduce(%168 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x5xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %170 = stablehlo.reshape %165 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %171 = stablehlo.convert %170 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %172 = stablehlo.reduce(%169 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %175 = stablehlo.divide %169, %174 : tensor<1x16x3xf32>
    %176 = stablehlo.reshape %120 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %179 = stablehlo.reshape %171 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %180 = stablehlo.reshape %179 : (tensor<48xi32>) -> tensor<48x1xi32>
    %181 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %180) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<48x1xi32>) -> tensor<48x96x64xbf16>
    %182 = stablehlo.optimization_barrier %181 : tensor<48x96x64xbf16>
    %183 = stablehlo.convert %182 : (tensor<48x96x64xbf16>) -> tensor<48x96x64xf32>
    %184 = stablehlo.dot_general %178, %183, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x96x64xf32>) -> tensor<48x96xf32>
    %185 = stablehlo.reshape %184 : (tensor<48x96xf32>) -> tensor<1x16x3x96xf32>
    %186 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %180) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<48x1xi32>) -> tensor<48x96x64xbf16>
    %187 = stablehlo.optimization_barrier %186 : tensor<48x96x64xbf16>
    %188 = stablehlo.convert %187 : (tensor<48x96x64xbf16>) -> tensor<48x96x64xf32>
    %189 = stablehlo.dot_general %178, %188, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x96x64xf32>) -> tensor<48x96xf32>
    %190 = stablehlo.reshape %189 : (tensor<48x96xf32>) -> tensor<1x16x3x96xf32>
    %191 = stablehlo.logistic %185 : tensor<1x16x3x96xf32>
    %192 = stablehlo.multiply %185, %191 : tensor<1x16x3x96xf32>
    %193 = stablehlo.multiply %192, %190 : tensor<1x16x3x96xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x16x3x96xf32>) -> tensor<48x96xf32>
    %195 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %180) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<48x1xi32>) -> tensor<48x64x96xbf16>
    %196 = stablehlo.optimization_barrier %195 : tensor<48x64x96xbf16>
    %197 = stablehlo.convert %196 : (tensor<48x64x96xbf16>) -> tensor<48x64x96xf32>
    %198 = stablehlo.dot_general %194, %197, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x96xf32>, tensor<48x64x96xf32>) -> tensor<48x64xf32>
    %199 = stablehlo.reshape %198 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %200 = stablehlo.reshape %175 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %202 = stablehlo.multiply %199, %201 : tensor<1x16x3x64xf32>
    %203 = stablehlo.reduce(%202 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %206 = stablehlo.add %109, %205 : tensor<1x16x64xf32>  // model.layers.0
    %207 = stablehlo.multiply %206, %206 : tensor<1x16x64xf32>
    %208 = stablehlo.reduce(%207 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %210 = stablehlo.multiply %209, %8 : tensor<1x16x1xf32>
    %211 = stablehlo.add %210, %10 : tensor<1x16x1xf32>
    %212 = stablehlo.rsqrt %211 : tensor<1x16x1xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %214 = stablehlo.multiply %206, %213 : tensor<1x16x64xf32>
    %215 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %217 = stablehlo.multiply %214, %216 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %218 = stablehlo.reshape %217 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %219 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %220 = stablehlo.dot_general %218, %219, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %221 = stablehlo.reshape %220 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %222 = stablehlo.reshape %221 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %223 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %224 = stablehlo.dot_general %218, %223, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %225 = stablehlo.reshape %224 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %226 = stablehlo.reshape %225 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %228 = stablehlo.dot_general %218, %227, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %229 = stablehlo.reshape %228 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %230 = stablehlo.reshape %229 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %231 = stablehlo.reshape %222 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %232 = stablehlo.slice %231 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %234 = stablehlo.multiply %233, %47 : tensor<1x16x4x2x12xf32>
    %235 = stablehlo.slice %231 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %237 = stablehlo.multiply %236, %52 : tensor<1x16x4x2x12xf32>
    %238 = stablehlo.add %234, %237 : tensor<1x16x4x2x12xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %240 = stablehlo.reshape %226 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %241 = stablehlo.slice %240 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %243 = stablehlo.multiply %242, %59 : tensor<1x16x2x2x12xf32>
    %244 = stablehlo.slice %240 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %246 = stablehlo.multiply %245, %63 : tensor<1x16x2x2x12xf32>
    %247 = stablehlo.add %243, %246 : tensor<1x16x2x2x12xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %249 = stablehlo.transpose %248, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %250 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %249, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %251 = stablehlo.transpose %230, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %252 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %251, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %253 = stablehlo.reshape %239 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %254 = stablehlo.dot_general %253, %250, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %255 = stablehlo.multiply %254, %75 : tensor<1x2x16x2x256xf32>
    %256 = stablehlo.select %90, %255, %89 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %257 = stablehlo.reduce(%256 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %260 = stablehlo.subtract %256, %259 : tensor<1x2x16x2x256xf32>
    %261 = stablehlo.exponential %260 : tensor<1x2x16x2x256xf32>
    %262 = stablehlo.reduce(%261 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %265 = stablehlo.divide %261, %264 : tensor<1x2x16x2x256xf32>
    %266 = stablehlo.dot_general %265, %252, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %267 = stablehlo.transpose %266, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %271 = stablehlo.dot_general %269, %270, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %272 = stablehlo.reshape %271 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %273 = stablehlo.add %206, %272 : tensor<1x16x64xf32>
    %274 = stablehlo.multiply %273, %273 : tensor<1x16x64xf32>
    %275 = stablehlo.reduce(%274 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %277 = stablehlo.multiply %276, %8 : tensor<1x16x1xf32>
    %278 = stablehlo.add %277, %10 : tensor<1x16x1xf32>
    %279 = stablehlo.rsqrt %278 : tensor<1x16x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %281 = stablehlo.multiply %273, %280 : tensor<1x16x64xf32>
    %282 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %284 = stablehlo.multiply %281, %283 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %285 = stablehlo.reshape %284 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %286 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %287 = stablehlo.dot_general %285, %286, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %288 = stablehlo.reshape %287 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.mlp.gate
    %289 = stablehlo.reduce(%288 init: %92) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %292 = stablehlo.subtract %288, %291 : tensor<1x16x5xf32>
    %293 = stablehlo.exponential %292 : tensor<1x16x5xf32>
    %294 = stablehlo.reduce(%293 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %297 = stablehlo.divide %293, %296 : tensor<1x16x5xf32>
    %298 = stablehlo.reshape %288 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %299 = stablehlo.reshape %288 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %301 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %302 = stablehlo.compare GT, %300, %301 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %303 = stablehlo.compare EQ, %300, %301 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %304 = stablehlo.and %303, %145 : tensor<1x16x5x5xi1>
    %305 = stablehlo.or %302, %304 : tensor<1x16x5x5xi1>
    %306 = stablehlo.select %305, %149, %150 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %307 = stablehlo.reduce(%306 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x3x5xf32>
    %310 = stablehlo.compare EQ, %309, %158 : (tensor<1x16x3x5xf32>, tensor<1x16x3x5xf32>) -> tensor<1x16x3x5xi1>
    %311 = stablehlo.select %310, %161, %162 : (tensor<1x16x3x5xi1>, tensor<1x16x3x5xf32>, tensor<1x16x3x5xf32>) -> tensor<1x16x3x5xf32>
    %312 = stablehlo.reduce(%311 init: %92) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x5xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %314 = stablehlo.reshape %297 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x3x5xf32>
    %316 = stablehlo.select %310, %315, %162 : (tensor<1x16x3x5xi1>, tensor<1x16x3x5xf32>, tensor<1x16x3x5xf32>) -> tensor<1x16x3x5xf32>
    %317 = stablehlo.reduce(%316 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x5xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %318 = stablehlo.reshape %313 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %319 = stablehlo.convert %318 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %320 = stablehlo.reduce(%317 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %323 = stablehlo.divide %317, %322 : tensor<1x16x3xf32>
    %324 = stablehlo.reshape %284 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %327 = stablehlo.reshape %319 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %328 = stablehlo.reshape %327 : (tensor<48xi32>) -> tensor<48x1xi32>
    %329 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %328) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<48x1xi32>) -> tensor<48x96x64xbf16>
    %330 = stablehlo.optimization_barrier %329 : tensor<48x96x64xbf16>
    %331 = stablehlo.convert %330 : (tensor<48x96x64xbf16>) -> tensor<48x96x64xf32>
    %332 = stablehlo.dot_general %326, %331, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x96x64xf32>) -> tensor<48x96xf32>
    %333 = stablehlo.reshape %332 : (tensor<48x96xf32>) -> tensor<1x16x3x96xf32>
    %334 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %328) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<48x1xi32>) -> tensor<48x96x64xbf16>
    %335 = stablehlo.optimization_barrier %334 : tensor<48x96x64xbf16>
    %336 = stablehlo.convert %335 : (tensor<48x96x64xbf16>) -> tensor<48x96x64xf32>
    %337 = stablehlo.dot_general %326, %336, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x96x64xf32>) -> tensor<48x96xf32>
    %338 = stablehlo.reshape %337 : (tensor<48x96xf32>) -> tensor<1x16x3x96xf32>
    %339 = stablehlo.logistic %333 : tensor<1x16x3x96xf32>
    %340 = stablehlo.multiply %333, %339 : tensor<1x16x3x96xf32>
    %341 = stablehlo.multiply %340, %338 : tensor<1x16x3x96xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x16x3x96xf32>) -> tensor<48x96xf32>
    %343 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %328) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<48x1xi32>) -> tensor<48x64x96xbf16>
    %344 = stablehlo.optimization_barrier %343 : tensor<48x64x96xbf16>
    %345 = stablehlo.convert %344 : (tensor<48x64x96xbf16>) -> tensor<48x64x96xf32>
    %346 = stablehlo.dot_general %342, %345, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x96xf32>, tensor<48x64x96xf32>) -> tensor<48x64xf32>
    %347 = stablehlo.reshape %346 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %348 = stablehlo.reshape %323 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %350 = stablehlo.multiply %347, %349 : tensor<1x16x3x64xf32>
    %351 = stablehlo.reduce(%350 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %354 = stablehlo.add %273, %353 : tensor<1x16x64xf32>  // model.layers.1
    %355 = stablehlo.multiply %354, %354 : tensor<1x16x64xf32>
    %356 = stablehlo.reduce(%355 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %358 = stablehlo.multiply %357, %8 : tensor<1x16x1xf32>
    %359 = stablehlo.add %358, %10 : tensor<1x16x1xf32>
    %360 = stablehlo.rsqrt %359 : tensor<1x16x1xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %362 = stablehlo.multiply %354, %361 : tensor<1x16x64xf32>
    %363 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %365 = stablehlo.multiply %362, %364 : tensor<1x16x64xf32>  // model.norm
    %366 = stablehlo.reshape %365 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %367 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %368 = stablehlo.dot_general %366, %367, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %369 = stablehlo.reshape %368 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %369, %70, %72, %250, %252 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
