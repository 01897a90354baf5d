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
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<5x64xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<5x64x96xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %39 = stablehlo.slice %38 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %40 = stablehlo.slice %38 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %41 = stablehlo.slice %22 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %42 = stablehlo.slice %22 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %43 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %44 = stablehlo.multiply %41, %43 : tensor<1x16x4x12xf32>
    %45 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x16x4x12xf32>
    %47 = stablehlo.subtract %44, %46 : tensor<1x16x4x12xf32>
    %48 = stablehlo.multiply %42, %43 : tensor<1x16x4x12xf32>
    %49 = stablehlo.multiply %41, %45 : tensor<1x16x4x12xf32>
    %50 = stablehlo.add %48, %49 : tensor<1x16x4x12xf32>
    %51 = stablehlo.concatenate %47, %50, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %52 = stablehlo.slice %26 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %53 = stablehlo.slice %26 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %54 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %55 = stablehlo.multiply %52, %54 : tensor<1x16x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x16x2x12xf32>
    %58 = stablehlo.subtract %55, %57 : tensor<1x16x2x12xf32>
    %59 = stablehlo.multiply %53, %54 : tensor<1x16x2x12xf32>
    %60 = stablehlo.multiply %52, %56 : tensor<1x16x2x12xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x16x2x12xf32>
    %62 = stablehlo.concatenate %58, %61, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %64 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %66 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %63, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %67 = stablehlo.transpose %30, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %68 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %67, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %69 = stablehlo.reshape %51 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %70 = stablehlo.dot_general %69, %66, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %71 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x2x16x2x256xf32>
    %73 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %74 = stablehlo.iota dim = 0 : tensor<256xi32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %77 = stablehlo.subtract %75, %76 : tensor<1x16x256xi32>
    %78 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %79 = stablehlo.compare GE, %77, %78 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %80 = stablehlo.constant dense<13> : tensor<1x16x256xi32>
    %81 = stablehlo.compare LT, %77, %80 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %82 = stablehlo.and %79, %81 : tensor<1x16x256xi1>
    %83 = stablehlo.reshape %82 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %85 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %87 = stablehlo.select %86, %72, %85 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %88 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %89 = stablehlo.reduce(%87 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %92 = stablehlo.subtract %87, %91 : tensor<1x2x16x2x256xf32>
    %93 = stablehlo.exponential %92 : tensor<1x2x16x2x256xf32>
    %94 = stablehlo.reduce(%93 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %97 = stablehlo.divide %93, %96 : tensor<1x2x16x2x256xf32>
    %98 = stablehlo.dot_general %97, %68, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %102 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %103 = stablehlo.dot_general %101, %102, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %104 = stablehlo.reshape %103 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %105 = stablehlo.add %3, %104 : tensor<1x16x64xf32>
    %106 = stablehlo.multiply %105, %105 : tensor<1x16x64xf32>
    %107 = stablehlo.reduce(%106 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %109 = stablehlo.multiply %108, %8 : tensor<1x16x1xf32>
    %110 = stablehlo.add %109, %10 : tensor<1x16x1xf32>
    %111 = stablehlo.rsqrt %110 : tensor<1x16x1xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %113 = stablehlo.multiply %105, %112 : tensor<1x16x64xf32>
    %114 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %116 = stablehlo.multiply %113, %115 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %117 = stablehlo.reshape %116 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %118 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %119 = stablehlo.dot_general %117, %118, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %120 = stablehlo.reshape %119 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.0.mlp.gate
    %121 = stablehlo.reshape %120 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %122 = stablehlo.reshape %120 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %123 = stablehlo.iota dim = 0 : tensor<5xi32>
    %124 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %125 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %126 = stablehlo.compare GT, %124, %125 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %127 = stablehlo.compare EQ, %124, %125 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %128 = stablehlo.reshape %123 : (tensor<5xi32>) -> tensor<5x1xi32>
    %129 = stablehlo.broadcast_in_dim %123, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %130 = stablehlo.broadcast_in_dim %128, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %131 = stablehlo.compare LT, %129, %130 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %132 = stablehlo.broadcast_in_dim %131, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %133 = stablehlo.and %127, %132 : tensor<1x16x5x5xi1>
    %134 = stablehlo.or %126, %133 : tensor<1x16x5x5xi1>
    %135 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %137 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %138 = stablehlo.select %134, %136, %137 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %139 = stablehlo.reduce(%138 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x16x5x1xf32>) -> tensor<1x16x5xf32>
    %142 = stablehlo.reduce(%120 init: %88) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %145 = stablehlo.subtract %120, %144 : tensor<1x16x5xf32>
    %146 = stablehlo.exponential %145 : tensor<1x16x5xf32>
    %147 = stablehlo.reduce(%146 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %150 = stablehlo.divide %146, %149 : tensor<1x16x5xf32>
    %151 = stablehlo.constant dense<3.00000000e0> : tensor<1x16x5xf32>
    %152 = stablehlo.compare LT, %141, %151 : (tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xi1>
    %153 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5xf32>
    %154 = stablehlo.select %152, %150, %153 : (tensor<1x16x5xi1>, tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xf32>
    %155 = stablehlo.reduce(%154 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %158 = stablehlo.divide %154, %157 : tensor<1x16x5xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %160 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %161 = stablehlo.dot_general %116, %160, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x96x64xf32>) -> tensor<1x16x5x96xf32>
    %162 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %163 = stablehlo.dot_general %116, %162, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x96x64xf32>) -> tensor<1x16x5x96xf32>
    %164 = stablehlo.logistic %161 : tensor<1x16x5x96xf32>
    %165 = stablehlo.multiply %161, %164 : tensor<1x16x5x96xf32>
    %166 = stablehlo.multiply %165, %163 : tensor<1x16x5x96xf32>
    %167 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %168 = stablehlo.dot_general %166, %167, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x1x16x64xf32>
    %169 = stablehlo.transpose %168, dims = [1, 2, 0, 3] : (tensor<5x1x16x64xf32>) -> tensor<1x16x5x64xf32>
    %170 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x1xf32>
    %171 = stablehlo.compare GT, %159, %170 : (tensor<1x16x5x1xf32>, tensor<1x16x5x1xf32>) -> tensor<1x16x5x1xi1>
    %172 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x64xf32>
    %173 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xi1>) -> tensor<1x16x5x64xi1>
    %174 = stablehlo.select %173, %169, %172 : (tensor<1x16x5x64xi1>, tensor<1x16x5x64xf32>, tensor<1x16x5x64xf32>) -> tensor<1x16x5x64xf32>
    %175 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x64xf32>
    %176 = stablehlo.multiply %174, %175 : tensor<1x16x5x64xf32>
    %177 = stablehlo.reduce(%176 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %179 = stablehlo.reshape %178 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %180 = stablehlo.add %105, %179 : tensor<1x16x64xf32>  // model.layers.0
    %181 = stablehlo.multiply %180, %180 : tensor<1x16x64xf32>
    %182 = stablehlo.reduce(%181 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %184 = stablehlo.multiply %183, %8 : tensor<1x16x1xf32>
    %185 = stablehlo.add %184, %10 : tensor<1x16x1xf32>
    %186 = stablehlo.rsqrt %185 : tensor<1x16x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %188 = stablehlo.multiply %180, %187 : tensor<1x16x64xf32>
    %189 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %191 = stablehlo.multiply %188, %190 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %192 = stablehlo.reshape %191 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %193 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %194 = stablehlo.dot_general %192, %193, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %195 = stablehlo.reshape %194 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %196 = stablehlo.reshape %195 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %198 = stablehlo.dot_general %192, %197, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %199 = stablehlo.reshape %198 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %200 = stablehlo.reshape %199 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %202 = stablehlo.dot_general %192, %201, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %203 = stablehlo.reshape %202 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %204 = stablehlo.reshape %203 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %205 = stablehlo.slice %196 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %206 = stablehlo.slice %196 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %207 = stablehlo.multiply %205, %43 : tensor<1x16x4x12xf32>
    %208 = stablehlo.multiply %206, %45 : tensor<1x16x4x12xf32>
    %209 = stablehlo.subtract %207, %208 : tensor<1x16x4x12xf32>
    %210 = stablehlo.multiply %206, %43 : tensor<1x16x4x12xf32>
    %211 = stablehlo.multiply %205, %45 : tensor<1x16x4x12xf32>
    %212 = stablehlo.add %210, %211 : tensor<1x16x4x12xf32>
    %213 = stablehlo.concatenate %209, %212, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %214 = stablehlo.slice %200 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %215 = stablehlo.slice %200 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %216 = stablehlo.multiply %214, %54 : tensor<1x16x2x12xf32>
    %217 = stablehlo.multiply %215, %56 : tensor<1x16x2x12xf32>
    %218 = stablehlo.subtract %216, %217 : tensor<1x16x2x12xf32>
    %219 = stablehlo.multiply %215, %54 : tensor<1x16x2x12xf32>
    %220 = stablehlo.multiply %214, %56 : tensor<1x16x2x12xf32>
    %221 = stablehlo.add %219, %220 : tensor<1x16x2x12xf32>
    %222 = stablehlo.concatenate %218, %221, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %223 = stablehlo.transpose %222, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %224 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %223, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %225 = stablehlo.transpose %204, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %226 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %225, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %227 = stablehlo.reshape %213 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %228 = stablehlo.dot_general %227, %224, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %229 = stablehlo.multiply %228, %71 : tensor<1x2x16x2x256xf32>
    %230 = stablehlo.select %86, %229, %85 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %231 = stablehlo.reduce(%230 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %234 = stablehlo.subtract %230, %233 : tensor<1x2x16x2x256xf32>
    %235 = stablehlo.exponential %234 : tensor<1x2x16x2x256xf32>
    %236 = stablehlo.reduce(%235 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %239 = stablehlo.divide %235, %238 : tensor<1x2x16x2x256xf32>
    %240 = stablehlo.dot_general %239, %226, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %241 = stablehlo.transpose %240, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %244 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %245 = stablehlo.dot_general %243, %244, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %246 = stablehlo.reshape %245 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %247 = stablehlo.add %180, %246 : tensor<1x16x64xf32>
    %248 = stablehlo.multiply %247, %247 : tensor<1x16x64xf32>
    %249 = stablehlo.reduce(%248 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %251 = stablehlo.multiply %250, %8 : tensor<1x16x1xf32>
    %252 = stablehlo.add %251, %10 : tensor<1x16x1xf32>
    %253 = stablehlo.rsqrt %252 : tensor<1x16x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %255 = stablehlo.multiply %247, %254 : tensor<1x16x64xf32>
    %256 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %258 = stablehlo.multiply %255, %257 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %259 = stablehlo.reshape %258 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %260 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %261 = stablehlo.dot_general %259, %260, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %262 = stablehlo.reshape %261 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.mlp.gate
    %263 = stablehlo.reshape %262 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %264 = stablehlo.reshape %262 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %266 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %267 = stablehlo.compare GT, %265, %266 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %268 = stablehlo.compare EQ, %265, %266 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %269 = stablehlo.and %268, %132 : tensor<1x16x5x5xi1>
    %270 = stablehlo.or %267, %269 : tensor<1x16x5x5xi1>
    %271 = stablehlo.select %270, %136, %137 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %272 = stablehlo.reduce(%271 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x16x5x1xf32>) -> tensor<1x16x5xf32>
    %275 = stablehlo.reduce(%262 init: %88) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %278 = stablehlo.subtract %262, %277 : tensor<1x16x5xf32>
    %279 = stablehlo.exponential %278 : tensor<1x16x5xf32>
    %280 = stablehlo.reduce(%279 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %283 = stablehlo.divide %279, %282 : tensor<1x16x5xf32>
    %284 = stablehlo.compare LT, %274, %151 : (tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xi1>
    %285 = stablehlo.select %284, %283, %153 : (tensor<1x16x5xi1>, tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xf32>
    %286 = stablehlo.reduce(%285 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %289 = stablehlo.divide %285, %288 : tensor<1x16x5xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %291 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %292 = stablehlo.dot_general %258, %291, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x96x64xf32>) -> tensor<1x16x5x96xf32>
    %293 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %294 = stablehlo.dot_general %258, %293, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x96x64xf32>) -> tensor<1x16x5x96xf32>
    %295 = stablehlo.logistic %292 : tensor<1x16x5x96xf32>
    %296 = stablehlo.multiply %292, %295 : tensor<1x16x5x96xf32>
    %297 = stablehlo.multiply %296, %294 : tensor<1x16x5x96xf32>
    %298 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %299 = stablehlo.dot_general %297, %298, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x1x16x64xf32>
    %300 = stablehlo.transpose %299, dims = [1, 2, 0, 3] : (tensor<5x1x16x64xf32>) -> tensor<1x16x5x64xf32>
    %301 = stablehlo.compare GT, %290, %170 : (tensor<1x16x5x1xf32>, tensor<1x16x5x1xf32>) -> tensor<1x16x5x1xi1>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xi1>) -> tensor<1x16x5x64xi1>
    %303 = stablehlo.select %302, %300, %172 : (tensor<1x16x5x64xi1>, tensor<1x16x5x64xf32>, tensor<1x16x5x64xf32>) -> tensor<1x16x5x64xf32>
    %304 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x64xf32>
    %305 = stablehlo.multiply %303, %304 : tensor<1x16x5x64xf32>
    %306 = stablehlo.reduce(%305 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %309 = stablehlo.add %247, %308 : tensor<1x16x64xf32>  // model.layers.1
    %310 = stablehlo.multiply %309, %309 : tensor<1x16x64xf32>
    %311 = stablehlo.reduce(%310 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %313 = stablehlo.multiply %312, %8 : tensor<1x16x1xf32>
    %314 = stablehlo.add %313, %10 : tensor<1x16x1xf32>
    %315 = stablehlo.rsqrt %314 : tensor<1x16x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %317 = stablehlo.multiply %309, %316 : tensor<1x16x64xf32>
    %318 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %320 = stablehlo.multiply %317, %319 : tensor<1x16x64xf32>  // model.norm
    %321 = stablehlo.reshape %320 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %322 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %323 = stablehlo.dot_general %321, %322, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %324 = stablehlo.reshape %323 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %324, %66, %68, %224, %226 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
