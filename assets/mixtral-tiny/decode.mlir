module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
    %123 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %124 = stablehlo.dot_general %123, %122, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %125 = stablehlo.transpose %124, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.0.mlp.gate
    %127 = stablehlo.reshape %126 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %128 = stablehlo.reshape %126 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %129 = stablehlo.iota dim = 0 : tensor<5xi32>
    %130 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %131 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %132 = stablehlo.compare GT, %130, %131 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %133 = stablehlo.compare EQ, %130, %131 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %134 = stablehlo.reshape %129 : (tensor<5xi32>) -> tensor<5x1xi32>
    %135 = stablehlo.broadcast_in_dim %129, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %136 = stablehlo.broadcast_in_dim %134, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %137 = stablehlo.compare LT, %135, %136 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %138 = stablehlo.broadcast_in_dim %137, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %139 = stablehlo.and %133, %138 : tensor<1x1x5x5xi1>
    %140 = stablehlo.or %132, %139 : tensor<1x1x5x5xi1>
    %141 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %143 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %144 = stablehlo.select %140, %142, %143 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %145 = stablehlo.reduce(%144 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1x5x1xf32>) -> tensor<1x1x5xf32>
    %148 = stablehlo.reduce(%126 init: %92) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %151 = stablehlo.subtract %126, %150 : tensor<1x1x5xf32>
    %152 = stablehlo.exponential %151 : tensor<1x1x5xf32>
    %153 = stablehlo.reduce(%152 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %156 = stablehlo.divide %152, %155 : tensor<1x1x5xf32>
    %157 = stablehlo.constant dense<3.00000000e0> : tensor<1x1x5xf32>
    %158 = stablehlo.compare LT, %147, %157 : (tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xi1>
    %159 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5xf32>
    %160 = stablehlo.select %158, %156, %159 : (tensor<1x1x5xi1>, tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xf32>
    %161 = stablehlo.reduce(%160 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %164 = stablehlo.divide %160, %163 : tensor<1x1x5xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %166 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %167 = stablehlo.dot_general %121, %166, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x96x64xf32>) -> tensor<1x1x5x96xf32>
    %168 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %169 = stablehlo.dot_general %121, %168, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x96x64xf32>) -> tensor<1x1x5x96xf32>
    %170 = stablehlo.logistic %167 : tensor<1x1x5x96xf32>
    %171 = stablehlo.multiply %167, %170 : tensor<1x1x5x96xf32>
    %172 = stablehlo.multiply %171, %169 : tensor<1x1x5x96xf32>
    %173 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %174 = stablehlo.dot_general %172, %173, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x1x1x64xf32>
    %175 = stablehlo.transpose %174, dims = [1, 2, 0, 3] : (tensor<5x1x1x64xf32>) -> tensor<1x1x5x64xf32>
    %176 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x1xf32>
    %177 = stablehlo.compare GT, %165, %176 : (tensor<1x1x5x1xf32>, tensor<1x1x5x1xf32>) -> tensor<1x1x5x1xi1>
    %178 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x64xf32>
    %179 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xi1>) -> tensor<1x1x5x64xi1>
    %180 = stablehlo.select %179, %175, %178 : (tensor<1x1x5x64xi1>, tensor<1x1x5x64xf32>, tensor<1x1x5x64xf32>) -> tensor<1x1x5x64xf32>
    %181 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x64xf32>
    %182 = stablehlo.multiply %180, %181 : tensor<1x1x5x64xf32>
    %183 = stablehlo.reduce(%182 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %186 = stablehlo.add %110, %185 : tensor<1x1x64xf32>  // model.layers.0
    %187 = stablehlo.multiply %186, %186 : tensor<1x1x64xf32>
    %188 = stablehlo.reduce(%187 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %190 = stablehlo.multiply %189, %7 : tensor<1x1x1xf32>
    %191 = stablehlo.add %190, %9 : tensor<1x1x1xf32>
    %192 = stablehlo.rsqrt %191 : tensor<1x1x1xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %194 = stablehlo.multiply %186, %193 : tensor<1x1x64xf32>
    %195 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %197 = stablehlo.multiply %194, %196 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %198 = stablehlo.reshape %197 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %199 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %200 = stablehlo.dot_general %199, %198, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %201 = stablehlo.transpose %200, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %203 = stablehlo.reshape %202 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %204 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %205 = stablehlo.dot_general %204, %198, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %206 = stablehlo.transpose %205, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %208 = stablehlo.reshape %207 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %209 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %210 = stablehlo.dot_general %209, %198, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %211 = stablehlo.transpose %210, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %213 = stablehlo.reshape %212 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %214 = stablehlo.reshape %203 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %215 = stablehlo.slice %214 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %217 = stablehlo.multiply %216, %47 : tensor<1x1x4x2x12xf32>
    %218 = stablehlo.slice %214 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %220 = stablehlo.multiply %219, %52 : tensor<1x1x4x2x12xf32>
    %221 = stablehlo.add %217, %220 : tensor<1x1x4x2x12xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %223 = stablehlo.reshape %208 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %224 = stablehlo.slice %223 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %226 = stablehlo.multiply %225, %59 : tensor<1x1x2x2x12xf32>
    %227 = stablehlo.slice %223 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %229 = stablehlo.multiply %228, %63 : tensor<1x1x2x2x12xf32>
    %230 = stablehlo.add %226, %229 : tensor<1x1x2x2x12xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %232 = stablehlo.transpose %231, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %233 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %232, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %234 = stablehlo.transpose %213, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %235 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %234, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %236 = stablehlo.reshape %222 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %237 = stablehlo.dot_general %236, %233, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %238 = stablehlo.multiply %237, %75 : tensor<1x2x1x2x256xf32>
    %239 = stablehlo.select %90, %238, %89 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %240 = stablehlo.reduce(%239 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %243 = stablehlo.subtract %239, %242 : tensor<1x2x1x2x256xf32>
    %244 = stablehlo.exponential %243 : tensor<1x2x1x2x256xf32>
    %245 = stablehlo.reduce(%244 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %248 = stablehlo.divide %244, %247 : tensor<1x2x1x2x256xf32>
    %249 = stablehlo.dot_general %248, %235, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %250 = stablehlo.transpose %249, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %253 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %254 = stablehlo.dot_general %253, %252, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %255 = stablehlo.transpose %254, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %257 = stablehlo.add %186, %256 : tensor<1x1x64xf32>
    %258 = stablehlo.multiply %257, %257 : tensor<1x1x64xf32>
    %259 = stablehlo.reduce(%258 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %261 = stablehlo.multiply %260, %7 : tensor<1x1x1xf32>
    %262 = stablehlo.add %261, %9 : tensor<1x1x1xf32>
    %263 = stablehlo.rsqrt %262 : tensor<1x1x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %265 = stablehlo.multiply %257, %264 : tensor<1x1x64xf32>
    %266 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %268 = stablehlo.multiply %265, %267 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %269 = stablehlo.reshape %268 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %270 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %271 = stablehlo.dot_general %270, %269, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %272 = stablehlo.transpose %271, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.mlp.gate
    %274 = stablehlo.reshape %273 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %275 = stablehlo.reshape %273 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %277 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %278 = stablehlo.compare GT, %276, %277 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %279 = stablehlo.compare EQ, %276, %277 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %280 = stablehlo.and %279, %138 : tensor<1x1x5x5xi1>
    %281 = stablehlo.or %278, %280 : tensor<1x1x5x5xi1>
    %282 = stablehlo.select %281, %142, %143 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %283 = stablehlo.reduce(%282 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x1x5x1xf32>) -> tensor<1x1x5xf32>
    %286 = stablehlo.reduce(%273 init: %92) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %289 = stablehlo.subtract %273, %288 : tensor<1x1x5xf32>
    %290 = stablehlo.exponential %289 : tensor<1x1x5xf32>
    %291 = stablehlo.reduce(%290 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %292 = stablehlo.reshape %291 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %294 = stablehlo.divide %290, %293 : tensor<1x1x5xf32>
    %295 = stablehlo.compare LT, %285, %157 : (tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xi1>
    %296 = stablehlo.select %295, %294, %159 : (tensor<1x1x5xi1>, tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xf32>
    %297 = stablehlo.reduce(%296 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %300 = stablehlo.divide %296, %299 : tensor<1x1x5xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %302 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %303 = stablehlo.dot_general %268, %302, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x96x64xf32>) -> tensor<1x1x5x96xf32>
    %304 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %305 = stablehlo.dot_general %268, %304, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x96x64xf32>) -> tensor<1x1x5x96xf32>
    %306 = stablehlo.logistic %303 : tensor<1x1x5x96xf32>
    %307 = stablehlo.multiply %303, %306 : tensor<1x1x5x96xf32>
    %308 = stablehlo.multiply %307, %305 : tensor<1x1x5x96xf32>
    %309 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %310 = stablehlo.dot_general %308, %309, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x1x1x64xf32>
    %311 = stablehlo.transpose %310, dims = [1, 2, 0, 3] : (tensor<5x1x1x64xf32>) -> tensor<1x1x5x64xf32>
    %312 = stablehlo.compare GT, %301, %176 : (tensor<1x1x5x1xf32>, tensor<1x1x5x1xf32>) -> tensor<1x1x5x1xi1>
    %313 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xi1>) -> tensor<1x1x5x64xi1>
    %314 = stablehlo.select %313, %311, %178 : (tensor<1x1x5x64xi1>, tensor<1x1x5x64xf32>, tensor<1x1x5x64xf32>) -> tensor<1x1x5x64xf32>
    %315 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x64xf32>
    %316 = stablehlo.multiply %314, %315 : tensor<1x1x5x64xf32>
    %317 = stablehlo.reduce(%316 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %320 = stablehlo.add %257, %319 : tensor<1x1x64xf32>  // model.layers.1
    %321 = stablehlo.multiply %320, %320 : tensor<1x1x64xf32>
    %322 = stablehlo.reduce(%321 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %324 = stablehlo.multiply %323, %7 : tensor<1x1x1xf32>
    %325 = stablehlo.add %324, %9 : tensor<1x1x1xf32>
    %326 = stablehlo.rsqrt %325 : tensor<1x1x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %328 = stablehlo.multiply %320, %327 : tensor<1x1x64xf32>
    %329 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %331 = stablehlo.multiply %328, %330 : tensor<1x1x64xf32>  // model.norm
    %332 = stablehlo.reshape %331 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %333 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %334 = stablehlo.dot_general %333, %332, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %335 = stablehlo.transpose %334, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %336, %70, %72, %233, %235 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
