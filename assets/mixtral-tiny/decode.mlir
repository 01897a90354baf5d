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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %39 = stablehlo.slice %38 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %40 = stablehlo.slice %38 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %41 = stablehlo.slice %22 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %42 = stablehlo.slice %22 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %43 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %44 = stablehlo.multiply %41, %43 : tensor<1x1x4x12xf32>
    %45 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x1x4x12xf32>
    %47 = stablehlo.subtract %44, %46 : tensor<1x1x4x12xf32>
    %48 = stablehlo.multiply %42, %43 : tensor<1x1x4x12xf32>
    %49 = stablehlo.multiply %41, %45 : tensor<1x1x4x12xf32>
    %50 = stablehlo.add %48, %49 : tensor<1x1x4x12xf32>
    %51 = stablehlo.concatenate %47, %50, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %52 = stablehlo.slice %27 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %53 = stablehlo.slice %27 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %54 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %55 = stablehlo.multiply %52, %54 : tensor<1x1x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x1x2x12xf32>
    %58 = stablehlo.subtract %55, %57 : tensor<1x1x2x12xf32>
    %59 = stablehlo.multiply %53, %54 : tensor<1x1x2x12xf32>
    %60 = stablehlo.multiply %52, %56 : tensor<1x1x2x12xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x1x2x12xf32>
    %62 = stablehlo.concatenate %58, %61, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %64 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %66 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %63, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %67 = stablehlo.transpose %32, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %68 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %67, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %69 = stablehlo.reshape %51 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %70 = stablehlo.dot_general %69, %66, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %71 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x2x1x2x256xf32>
    %73 = stablehlo.reshape %36 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %74 = stablehlo.iota dim = 0 : tensor<256xi32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %77 = stablehlo.subtract %75, %76 : tensor<1x1x256xi32>
    %78 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %79 = stablehlo.compare GE, %77, %78 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %80 = stablehlo.constant dense<13> : tensor<1x1x256xi32>
    %81 = stablehlo.compare LT, %77, %80 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %82 = stablehlo.and %79, %81 : tensor<1x1x256xi1>
    %83 = stablehlo.reshape %82 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %85 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %87 = stablehlo.select %86, %72, %85 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %88 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %89 = stablehlo.reduce(%87 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %92 = stablehlo.subtract %87, %91 : tensor<1x2x1x2x256xf32>
    %93 = stablehlo.exponential %92 : tensor<1x2x1x2x256xf32>
    %94 = stablehlo.reduce(%93 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %97 = stablehlo.divide %93, %96 : tensor<1x2x1x2x256xf32>
    %98 = stablehlo.dot_general %97, %68, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %102 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %103 = stablehlo.dot_general %102, %101, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %104 = stablehlo.transpose %103, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %106 = stablehlo.add %2, %105 : tensor<1x1x64xf32>
    %107 = stablehlo.multiply %106, %106 : tensor<1x1x64xf32>
    %108 = stablehlo.reduce(%107 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %110 = stablehlo.multiply %109, %7 : tensor<1x1x1xf32>
    %111 = stablehlo.add %110, %9 : tensor<1x1x1xf32>
    %112 = stablehlo.rsqrt %111 : tensor<1x1x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %114 = stablehlo.multiply %106, %113 : tensor<1x1x64xf32>
    %115 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %117 = stablehlo.multiply %114, %116 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %118 = stablehlo.reshape %117 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %119 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %120 = stablehlo.dot_general %119, %118, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %121 = stablehlo.transpose %120, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.0.mlp.gate
    %123 = stablehlo.reshape %122 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %124 = stablehlo.reshape %122 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %125 = stablehlo.iota dim = 0 : tensor<5xi32>
    %126 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %127 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %128 = stablehlo.compare GT, %126, %127 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %129 = stablehlo.compare EQ, %126, %127 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %130 = stablehlo.reshape %125 : (tensor<5xi32>) -> tensor<5x1xi32>
    %131 = stablehlo.broadcast_in_dim %125, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %133 = stablehlo.compare LT, %131, %132 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %134 = stablehlo.broadcast_in_dim %133, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %135 = stablehlo.and %129, %134 : tensor<1x1x5x5xi1>
    %136 = stablehlo.or %128, %135 : tensor<1x1x5x5xi1>
    %137 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %139 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %140 = stablehlo.select %136, %138, %139 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %141 = stablehlo.reduce(%140 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x1x5x1xf32>) -> tensor<1x1x5xf32>
    %144 = stablehlo.reduce(%122 init: %88) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %147 = stablehlo.subtract %122, %146 : tensor<1x1x5xf32>
    %148 = stablehlo.exponential %147 : tensor<1x1x5xf32>
    %149 = stablehlo.reduce(%148 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %152 = stablehlo.divide %148, %151 : tensor<1x1x5xf32>
    %153 = stablehlo.constant dense<3.00000000e0> : tensor<1x1x5xf32>
    %154 = stablehlo.compare LT, %143, %153 : (tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xi1>
    %155 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5xf32>
    %156 = stablehlo.select %154, %152, %155 : (tensor<1x1x5xi1>, tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xf32>
    %157 = stablehlo.reduce(%156 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %160 = stablehlo.divide %156, %159 : tensor<1x1x5xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %162 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %163 = stablehlo.dot_general %117, %162, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x96x64xf32>) -> tensor<1x1x5x96xf32>
    %164 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %165 = stablehlo.dot_general %117, %164, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x96x64xf32>) -> tensor<1x1x5x96xf32>
    %166 = stablehlo.logistic %163 : tensor<1x1x5x96xf32>
    %167 = stablehlo.multiply %163, %166 : tensor<1x1x5x96xf32>
    %168 = stablehlo.multiply %167, %165 : tensor<1x1x5x96xf32>
    %169 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %170 = stablehlo.dot_general %168, %169, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x1x1x64xf32>
    %171 = stablehlo.transpose %170, dims = [1, 2, 0, 3] : (tensor<5x1x1x64xf32>) -> tensor<1x1x5x64xf32>
    %172 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x1xf32>
    %173 = stablehlo.compare GT, %161, %172 : (tensor<1x1x5x1xf32>, tensor<1x1x5x1xf32>) -> tensor<1x1x5x1xi1>
    %174 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x64xf32>
    %175 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xi1>) -> tensor<1x1x5x64xi1>
    %176 = stablehlo.select %175, %171, %174 : (tensor<1x1x5x64xi1>, tensor<1x1x5x64xf32>, tensor<1x1x5x64xf32>) -> tensor<1x1x5x64xf32>
    %177 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x64xf32>
    %178 = stablehlo.multiply %176, %177 : tensor<1x1x5x64xf32>
    %179 = stablehlo.reduce(%178 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %182 = stablehlo.add %106, %181 : tensor<1x1x64xf32>  // model.layers.0
    %183 = stablehlo.multiply %182, %182 : tensor<1x1x64xf32>
    %184 = stablehlo.reduce(%183 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %186 = stablehlo.multiply %185, %7 : tensor<1x1x1xf32>
    %187 = stablehlo.add %186, %9 : tensor<1x1x1xf32>
    %188 = stablehlo.rsqrt %187 : tensor<1x1x1xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %190 = stablehlo.multiply %182, %189 : tensor<1x1x64xf32>
    %191 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %193 = stablehlo.multiply %190, %192 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %194 = stablehlo.reshape %193 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %196 = stablehlo.dot_general %195, %194, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %197 = stablehlo.transpose %196, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %199 = stablehlo.reshape %198 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %200 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %201 = stablehlo.dot_general %200, %194, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %202 = stablehlo.transpose %201, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %204 = stablehlo.reshape %203 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %205 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %206 = stablehlo.dot_general %205, %194, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %207 = stablehlo.transpose %206, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %209 = stablehlo.reshape %208 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %210 = stablehlo.slice %199 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %211 = stablehlo.slice %199 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %212 = stablehlo.multiply %210, %43 : tensor<1x1x4x12xf32>
    %213 = stablehlo.multiply %211, %45 : tensor<1x1x4x12xf32>
    %214 = stablehlo.subtract %212, %213 : tensor<1x1x4x12xf32>
    %215 = stablehlo.multiply %211, %43 : tensor<1x1x4x12xf32>
    %216 = stablehlo.multiply %210, %45 : tensor<1x1x4x12xf32>
    %217 = stablehlo.add %215, %216 : tensor<1x1x4x12xf32>
    %218 = stablehlo.concatenate %214, %217, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %219 = stablehlo.slice %204 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %220 = stablehlo.slice %204 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %221 = stablehlo.multiply %219, %54 : tensor<1x1x2x12xf32>
    %222 = stablehlo.multiply %220, %56 : tensor<1x1x2x12xf32>
    %223 = stablehlo.subtract %221, %222 : tensor<1x1x2x12xf32>
    %224 = stablehlo.multiply %220, %54 : tensor<1x1x2x12xf32>
    %225 = stablehlo.multiply %219, %56 : tensor<1x1x2x12xf32>
    %226 = stablehlo.add %224, %225 : tensor<1x1x2x12xf32>
    %227 = stablehlo.concatenate %223, %226, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %228 = stablehlo.transpose %227, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %229 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %228, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %230 = stablehlo.transpose %209, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %231 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %230, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %232 = stablehlo.reshape %218 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %233 = stablehlo.dot_general %232, %229, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %234 = stablehlo.multiply %233, %71 : tensor<1x2x1x2x256xf32>
    %235 = stablehlo.select %86, %234, %85 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %236 = stablehlo.reduce(%235 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %239 = stablehlo.subtract %235, %238 : tensor<1x2x1x2x256xf32>
    %240 = stablehlo.exponential %239 : tensor<1x2x1x2x256xf32>
    %241 = stablehlo.reduce(%240 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %244 = stablehlo.divide %240, %243 : tensor<1x2x1x2x256xf32>
    %245 = stablehlo.dot_general %244, %231, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %246 = stablehlo.transpose %245, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %250 = stablehlo.dot_general %249, %248, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %251 = stablehlo.transpose %250, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %253 = stablehlo.add %182, %252 : tensor<1x1x64xf32>
    %254 = stablehlo.multiply %253, %253 : tensor<1x1x64xf32>
    %255 = stablehlo.reduce(%254 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %257 = stablehlo.multiply %256, %7 : tensor<1x1x1xf32>
    %258 = stablehlo.add %257, %9 : tensor<1x1x1xf32>
    %259 = stablehlo.rsqrt %258 : tensor<1x1x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %261 = stablehlo.multiply %253, %260 : tensor<1x1x64xf32>
    %262 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %264 = stablehlo.multiply %261, %263 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %265 = stablehlo.reshape %264 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %266 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %267 = stablehlo.dot_general %266, %265, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %268 = stablehlo.transpose %267, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.mlp.gate
    %270 = stablehlo.reshape %269 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %271 = stablehlo.reshape %269 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %273 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %274 = stablehlo.compare GT, %272, %273 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %275 = stablehlo.compare EQ, %272, %273 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %276 = stablehlo.and %275, %134 : tensor<1x1x5x5xi1>
    %277 = stablehlo.or %274, %276 : tensor<1x1x5x5xi1>
    %278 = stablehlo.select %277, %138, %139 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %279 = stablehlo.reduce(%278 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x1x5x1xf32>) -> tensor<1x1x5xf32>
    %282 = stablehlo.reduce(%269 init: %88) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %285 = stablehlo.subtract %269, %284 : tensor<1x1x5xf32>
    %286 = stablehlo.exponential %285 : tensor<1x1x5xf32>
    %287 = stablehlo.reduce(%286 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %290 = stablehlo.divide %286, %289 : tensor<1x1x5xf32>
    %291 = stablehlo.compare LT, %281, %153 : (tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xi1>
    %292 = stablehlo.select %291, %290, %155 : (tensor<1x1x5xi1>, tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xf32>
    %293 = stablehlo.reduce(%292 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %294 = stablehlo.reshape %293 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %296 = stablehlo.divide %292, %295 : tensor<1x1x5xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %298 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %299 = stablehlo.dot_general %264, %298, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x96x64xf32>) -> tensor<1x1x5x96xf32>
    %300 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %301 = stablehlo.dot_general %264, %300, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x96x64xf32>) -> tensor<1x1x5x96xf32>
    %302 = stablehlo.logistic %299 : tensor<1x1x5x96xf32>
    %303 = stablehlo.multiply %299, %302 : tensor<1x1x5x96xf32>
    %304 = stablehlo.multiply %303, %301 : tensor<1x1x5x96xf32>
    %305 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %306 = stablehlo.dot_general %304, %305, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x1x1x64xf32>
    %307 = stablehlo.transpose %306, dims = [1, 2, 0, 3] : (tensor<5x1x1x64xf32>) -> tensor<1x1x5x64xf32>
    %308 = stablehlo.compare GT, %297, %172 : (tensor<1x1x5x1xf32>, tensor<1x1x5x1xf32>) -> tensor<1x1x5x1xi1>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xi1>) -> tensor<1x1x5x64xi1>
    %310 = stablehlo.select %309, %307, %174 : (tensor<1x1x5x64xi1>, tensor<1x1x5x64xf32>, tensor<1x1x5x64xf32>) -> tensor<1x1x5x64xf32>
    %311 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x64xf32>
    %312 = stablehlo.multiply %310, %311 : tensor<1x1x5x64xf32>
    %313 = stablehlo.reduce(%312 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %316 = stablehlo.add %253, %315 : tensor<1x1x64xf32>  // model.layers.1
    %317 = stablehlo.multiply %316, %316 : tensor<1x1x64xf32>
    %318 = stablehlo.reduce(%317 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %320 = stablehlo.multiply %319, %7 : tensor<1x1x1xf32>
    %321 = stablehlo.add %320, %9 : tensor<1x1x1xf32>
    %322 = stablehlo.rsqrt %321 : tensor<1x1x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %324 = stablehlo.multiply %316, %323 : tensor<1x1x64xf32>
    %325 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %327 = stablehlo.multiply %324, %326 : tensor<1x1x64xf32>  // model.norm
    %328 = stablehlo.reshape %327 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %329 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %330 = stablehlo.dot_general %329, %328, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %331 = stablehlo.transpose %330, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %332, %66, %68, %229, %231 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
