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
    %127 = stablehlo.reduce(%126 init: %92) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %128 = stablehlo.reshape %127 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %130 = stablehlo.subtract %126, %129 : tensor<1x1x5xf32>
    %131 = stablehlo.exponential %130 : tensor<1x1x5xf32>
    %132 = stablehlo.reduce(%131 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %135 = stablehlo.divide %131, %134 : tensor<1x1x5xf32>
    %136 = stablehlo.reshape %126 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %137 = stablehlo.reshape %126 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %138 = stablehlo.iota dim = 0 : tensor<5xi32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %140 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %141 = stablehlo.compare GT, %139, %140 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %142 = stablehlo.compare EQ, %139, %140 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %143 = stablehlo.reshape %138 : (tensor<5xi32>) -> tensor<5x1xi32>
    %144 = stablehlo.broadcast_in_dim %138, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %145 = stablehlo.broadcast_in_dim %143, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %146 = stablehlo.compare LT, %144, %145 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %148 = stablehlo.and %142, %147 : tensor<1x1x5x5xi1>
    %149 = stablehlo.or %141, %148 : tensor<1x1x5x5xi1>
    %150 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %152 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %153 = stablehlo.select %149, %151, %152 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %154 = stablehlo.reduce(%153 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %156 = stablehlo.iota dim = 0 : tensor<3xi32>
    %157 = stablehlo.convert %156 : (tensor<3xi32>) -> tensor<3xf32>
    %158 = stablehlo.reshape %157 : (tensor<3xf32>) -> tensor<3x1xf32>
    %159 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x3x5xf32>
    %160 = stablehlo.broadcast_in_dim %158, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x5xf32>
    %161 = stablehlo.compare EQ, %159, %160 : (tensor<1x1x3x5xf32>, tensor<1x1x3x5xf32>) -> tensor<1x1x3x5xi1>
    %162 = stablehlo.convert %138 : (tensor<5xi32>) -> tensor<5xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [3] : (tensor<5xf32>) -> tensor<1x1x3x5xf32>
    %164 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x5xf32>
    %165 = stablehlo.select %161, %163, %164 : (tensor<1x1x3x5xi1>, tensor<1x1x3x5xf32>, tensor<1x1x3x5xf32>) -> tensor<1x1x3x5xf32>
    %166 = stablehlo.reduce(%165 init: %92) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x5xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %167 = stablehlo.reshape %166 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %168 = stablehlo.reshape %135 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x3x5xf32>
    %170 = stablehlo.select %161, %169, %164 : (tensor<1x1x3x5xi1>, tensor<1x1x3x5xf32>, tensor<1x1x3x5xf32>) -> tensor<1x1x3x5xf32>
    %171 = stablehlo.reduce(%170 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x5xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %172 = stablehlo.reshape %167 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %173 = stablehlo.convert %172 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %174 = stablehlo.reduce(%171 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %177 = stablehlo.divide %171, %176 : tensor<1x1x3xf32>
    %178 = stablehlo.reshape %121 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %181 = stablehlo.reshape %173 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %182 = stablehlo.reshape %181 : (tensor<3xi32>) -> tensor<3x1xi32>
    %183 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %182) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<3x1xi32>) -> tensor<3x96x64xbf16>
    %184 = stablehlo.optimization_barrier %183 : tensor<3x96x64xbf16>
    %185 = stablehlo.convert %184 : (tensor<3x96x64xbf16>) -> tensor<3x96x64xf32>
    %186 = stablehlo.dot_general %180, %185, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x96x64xf32>) -> tensor<3x96xf32>
    %187 = stablehlo.reshape %186 : (tensor<3x96xf32>) -> tensor<1x1x3x96xf32>
    %188 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %182) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<3x1xi32>) -> tensor<3x96x64xbf16>
    %189 = stablehlo.optimization_barrier %188 : tensor<3x96x64xbf16>
    %190 = stablehlo.convert %189 : (tensor<3x96x64xbf16>) -> tensor<3x96x64xf32>
    %191 = stablehlo.dot_general %180, %190, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x96x64xf32>) -> tensor<3x96xf32>
    %192 = stablehlo.reshape %191 : (tensor<3x96xf32>) -> tensor<1x1x3x96xf32>
    %193 = stablehlo.logistic %187 : tensor<1x1x3x96xf32>
    %194 = stablehlo.multiply %187, %193 : tensor<1x1x3x96xf32>
    %195 = stablehlo.multiply %194, %192 : tensor<1x1x3x96xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x1x3x96xf32>) -> tensor<3x96xf32>
    %197 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %182) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<3x1xi32>) -> tensor<3x64x96xbf16>
    %198 = stablehlo.optimization_barrier %197 : tensor<3x64x96xbf16>
    %199 = stablehlo.convert %198 : (tensor<3x64x96xbf16>) -> tensor<3x64x96xf32>
    %200 = stablehlo.dot_general %196, %199, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x96xf32>, tensor<3x64x96xf32>) -> tensor<3x64xf32>
    %201 = stablehlo.reshape %200 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %202 = stablehlo.reshape %177 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %204 = stablehlo.multiply %201, %203 : tensor<1x1x3x64xf32>
    %205 = stablehlo.reduce(%204 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %208 = stablehlo.add %110, %207 : tensor<1x1x64xf32>  // model.layers.0
    %209 = stablehlo.multiply %208, %208 : tensor<1x1x64xf32>
    %210 = stablehlo.reduce(%209 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %212 = stablehlo.multiply %211, %7 : tensor<1x1x1xf32>
    %213 = stablehlo.add %212, %9 : tensor<1x1x1xf32>
    %214 = stablehlo.rsqrt %213 : tensor<1x1x1xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %216 = stablehlo.multiply %208, %215 : tensor<1x1x64xf32>
    %217 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %219 = stablehlo.multiply %216, %218 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %220 = stablehlo.reshape %219 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %221 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %222 = stablehlo.dot_general %221, %220, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %223 = stablehlo.transpose %222, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %225 = stablehlo.reshape %224 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %226 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %227 = stablehlo.dot_general %226, %220, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %228 = stablehlo.transpose %227, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %230 = stablehlo.reshape %229 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %231 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %232 = stablehlo.dot_general %231, %220, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %233 = stablehlo.transpose %232, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %235 = stablehlo.reshape %234 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %236 = stablehlo.reshape %225 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %237 = stablehlo.slice %236 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %239 = stablehlo.multiply %238, %47 : tensor<1x1x4x2x12xf32>
    %240 = stablehlo.slice %236 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %242 = stablehlo.multiply %241, %52 : tensor<1x1x4x2x12xf32>
    %243 = stablehlo.add %239, %242 : tensor<1x1x4x2x12xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %245 = stablehlo.reshape %230 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %246 = stablehlo.slice %245 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %248 = stablehlo.multiply %247, %59 : tensor<1x1x2x2x12xf32>
    %249 = stablehlo.slice %245 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %251 = stablehlo.multiply %250, %63 : tensor<1x1x2x2x12xf32>
    %252 = stablehlo.add %248, %251 : tensor<1x1x2x2x12xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %254 = stablehlo.transpose %253, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %255 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %254, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %256 = stablehlo.transpose %235, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %257 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %256, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %258 = stablehlo.reshape %244 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %259 = stablehlo.dot_general %258, %255, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %260 = stablehlo.multiply %259, %75 : tensor<1x2x1x2x256xf32>
    %261 = stablehlo.select %90, %260, %89 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %262 = stablehlo.reduce(%261 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %265 = stablehlo.subtract %261, %264 : tensor<1x2x1x2x256xf32>
    %266 = stablehlo.exponential %265 : tensor<1x2x1x2x256xf32>
    %267 = stablehlo.reduce(%266 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %270 = stablehlo.divide %266, %269 : tensor<1x2x1x2x256xf32>
    %271 = stablehlo.dot_general %270, %257, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %272 = stablehlo.transpose %271, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %275 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %276 = stablehlo.dot_general %275, %274, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %277 = stablehlo.transpose %276, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %279 = stablehlo.add %208, %278 : tensor<1x1x64xf32>
    %280 = stablehlo.multiply %279, %279 : tensor<1x1x64xf32>
    %281 = stablehlo.reduce(%280 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %282 = stablehlo.reshape %281 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %283 = stablehlo.multiply %282, %7 : tensor<1x1x1xf32>
    %284 = stablehlo.add %283, %9 : tensor<1x1x1xf32>
    %285 = stablehlo.rsqrt %284 : tensor<1x1x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %287 = stablehlo.multiply %279, %286 : tensor<1x1x64xf32>
    %288 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %290 = stablehlo.multiply %287, %289 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %291 = stablehlo.reshape %290 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %292 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %293 = stablehlo.dot_general %292, %291, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %294 = stablehlo.transpose %293, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.mlp.gate
    %296 = stablehlo.reduce(%295 init: %92) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %299 = stablehlo.subtract %295, %298 : tensor<1x1x5xf32>
    %300 = stablehlo.exponential %299 : tensor<1x1x5xf32>
    %301 = stablehlo.reduce(%300 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %302 = stablehlo.reshape %301 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %304 = stablehlo.divide %300, %303 : tensor<1x1x5xf32>
    %305 = stablehlo.reshape %295 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %306 = stablehlo.reshape %295 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %308 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %309 = stablehlo.compare GT, %307, %308 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %310 = stablehlo.compare EQ, %307, %308 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %311 = stablehlo.and %310, %147 : tensor<1x1x5x5xi1>
    %312 = stablehlo.or %309, %311 : tensor<1x1x5x5xi1>
    %313 = stablehlo.select %312, %151, %152 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %314 = stablehlo.reduce(%313 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x3x5xf32>
    %317 = stablehlo.compare EQ, %316, %160 : (tensor<1x1x3x5xf32>, tensor<1x1x3x5xf32>) -> tensor<1x1x3x5xi1>
    %318 = stablehlo.select %317, %163, %164 : (tensor<1x1x3x5xi1>, tensor<1x1x3x5xf32>, tensor<1x1x3x5xf32>) -> tensor<1x1x3x5xf32>
    %319 = stablehlo.reduce(%318 init: %92) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x5xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %321 = stablehlo.reshape %304 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x3x5xf32>
    %323 = stablehlo.select %317, %322, %164 : (tensor<1x1x3x5xi1>, tensor<1x1x3x5xf32>, tensor<1x1x3x5xf32>) -> tensor<1x1x3x5xf32>
    %324 = stablehlo.reduce(%323 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x5xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %325 = stablehlo.reshape %320 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %326 = stablehlo.convert %325 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %327 = stablehlo.reduce(%324 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %330 = stablehlo.divide %324, %329 : tensor<1x1x3xf32>
    %331 = stablehlo.reshape %290 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %333 = stablehlo.reshape %332 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %334 = stablehlo.reshape %326 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %335 = stablehlo.reshape %334 : (tensor<3xi32>) -> tensor<3x1xi32>
    %336 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %335) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<3x1xi32>) -> tensor<3x96x64xbf16>
    %337 = stablehlo.optimization_barrier %336 : tensor<3x96x64xbf16>
    %338 = stablehlo.convert %337 : (tensor<3x96x64xbf16>) -> tensor<3x96x64xf32>
    %339 = stablehlo.dot_general %333, %338, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x96x64xf32>) -> tensor<3x96xf32>
    %340 = stablehlo.reshape %339 : (tensor<3x96xf32>) -> tensor<1x1x3x96xf32>
    %341 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %335) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<3x1xi32>) -> tensor<3x96x64xbf16>
    %342 = stablehlo.optimization_barrier %341 : tensor<3x96x64xbf16>
    %343 = stablehlo.convert %342 : (tensor<3x96x64xbf16>) -> tensor<3x96x64xf32>
    %344 = stablehlo.dot_general %333, %343, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x96x64xf32>) -> tensor<3x96xf32>
    %345 = stablehlo.reshape %344 : (tensor<3x96xf32>) -> tensor<1x1x3x96xf32>
    %346 = stablehlo.logistic %340 : tensor<1x1x3x96xf32>
    %347 = stablehlo.multiply %340, %346 : tensor<1x1x3x96xf32>
    %348 = stablehlo.multiply %347, %345 : tensor<1x1x3x96xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x1x3x96xf32>) -> tensor<3x96xf32>
    %350 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %335) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<3x1xi32>) -> tensor<3x64x96xbf16>
    %351 = stablehlo.optimization_barrier %350 : tensor<3x64x96xbf16>
    %352 = stablehlo.convert %351 : (tensor<3x64x96xbf16>) -> tensor<3x64x96xf32>
    %353 = stablehlo.dot_general %349, %352, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x96xf32>, tensor<3x64x96xf32>) -> tensor<3x64xf32>
    %354 = stablehlo.reshape %353 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %355 = stablehlo.reshape %330 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %357 = stablehlo.multiply %354, %356 : tensor<1x1x3x64xf32>
    %358 = stablehlo.reduce(%357 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %359 = stablehlo.reshape %358 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %360 = stablehlo.reshape %359 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %361 = stablehlo.add %279, %360 : tensor<1x1x64xf32>  // model.layers.1
    %362 = stablehlo.multiply %361, %361 : tensor<1x1x64xf32>
    %363 = stablehlo.reduce(%362 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %364 = stablehlo.reshape %363 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %365 = stablehlo.multiply %364, %7 : tensor<1x1x1xf32>
    %366 = stablehlo.add %365, %9 : tensor<1x1x1xf32>
    %367 = stablehlo.rsqrt %366 : tensor<1x1x1xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %369 = stablehlo.multiply %361, %368 : tensor<1x1x64xf32>
    %370 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %371 = stablehlo.broadcast_in_dim %370, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %372 = stablehlo.multiply %369, %371 : tensor<1x1x64xf32>  // model.norm
    %373 = stablehlo.reshape %372 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %374 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %375 = stablehlo.dot_general %374, %373, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %376 = stablehlo.transpose %375, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %377, %70, %72, %255, %257 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
