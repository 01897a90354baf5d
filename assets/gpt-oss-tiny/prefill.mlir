module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 19d00d145471144b
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.sinks: tensor<4xbf16>,
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.router.weight: tensor<5x64xbf16>,
    %model.layers.0.mlp.router.bias: tensor<5xbf16>,
    %model.layers.0.mlp.experts.gate_up_proj: tensor<5x64x192xbf16>,
    %model.layers.0.mlp.experts.gate_up_proj_bias: tensor<5x192xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<5x96x64xbf16>,
    %model.layers.0.mlp.experts.down_proj_bias: tensor<5x64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.sinks: tensor<4xbf16>,
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.router.weight: tensor<5x64xbf16>,
    %model.layers.1.mlp.router.bias: tensor<5xbf16>,
    %model.layers.1.mlp.experts.gate_up_proj: tensor<5x64x192xbf16>,
    %model.layers.1.mlp.experts.gate_up_proj_bias: tensor<5x192xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.down_proj_bias: tensor<5x64xbf16>,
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
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %40 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.iota dim = 0 : tensor<16xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %44 = stablehlo.add %42, %43 : tensor<1x16xi32>
    %45 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %47 = stablehlo.reshape %46 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %48 = stablehlo.slice %47 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %49 = stablehlo.negate %48 : tensor<1x16x1x12xf32>
    %50 = stablehlo.slice %47 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %53 = stablehlo.slice %52 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x16x4x2x12xf32>
    %58 = stablehlo.slice %52 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x16x4x2x12xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x16x4x2x12xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %65 = stablehlo.reshape %32 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %66 = stablehlo.slice %65 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x16x2x2x12xf32>
    %70 = stablehlo.slice %65 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x16x2x2x12xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x16x2x2x12xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %80 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %84 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x16x2x256xf32>
    %86 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x16x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %93 = stablehlo.constant dense<12> : tensor<1x16x256xi32>
    %94 = stablehlo.compare LT, %90, %93 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %95 = stablehlo.and %92, %94 : tensor<1x16x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %97 = stablehlo.reshape %96 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %100 = stablehlo.select %99, %85, %98 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %101 = stablehlo.convert %model.layers.0.self_attn.sinks : (tensor<4xbf16>) -> tensor<4xf32>
    %102 = stablehlo.reshape %101 : (tensor<4xf32>) -> tensor<2x1x2x1xf32>
    %103 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %104 = stablehlo.reduce(%100 init: %103) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %106 = stablehlo.broadcast_in_dim %102, dims = [1, 2, 3, 4] : (tensor<2x1x2x1xf32>) -> tensor<1x2x16x2x1xf32>
    %107 = stablehlo.maximum %105, %106 : tensor<1x2x16x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %109 = stablehlo.subtract %100, %108 : tensor<1x2x16x2x256xf32>
    %110 = stablehlo.exponential %109 : tensor<1x2x16x2x256xf32>
    %111 = stablehlo.reduce(%110 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %113 = stablehlo.subtract %106, %107 : tensor<1x2x16x2x1xf32>
    %114 = stablehlo.exponential %113 : tensor<1x2x16x2x1xf32>
    %115 = stablehlo.add %112, %114 : tensor<1x2x16x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %117 = stablehlo.divide %110, %116 : tensor<1x2x16x2x256xf32>
    %118 = stablehlo.dot_general %117, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %122 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %123 = stablehlo.dot_general %121, %122, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %124 = stablehlo.reshape %123 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %125 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %127 = stablehlo.add %124, %126 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %128 = stablehlo.add %3, %127 : tensor<1x16x64xf32>
    %129 = stablehlo.multiply %128, %128 : tensor<1x16x64xf32>
    %130 = stablehlo.reduce(%129 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %132 = stablehlo.multiply %131, %8 : tensor<1x16x1xf32>
    %133 = stablehlo.add %132, %10 : tensor<1x16x1xf32>
    %134 = stablehlo.rsqrt %133 : tensor<1x16x1xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %136 = stablehlo.multiply %128, %135 : tensor<1x16x64xf32>
    %137 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %139 = stablehlo.multiply %136, %138 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %140 = stablehlo.reshape %139 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %141 = stablehlo.convert %model.layers.0.mlp.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %142 = stablehlo.dot_general %140, %141, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %143 = stablehlo.reshape %142 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>
    %144 = stablehlo.convert %model.layers.0.mlp.router.bias : (tensor<5xbf16>) -> tensor<5xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [2] : (tensor<5xf32>) -> tensor<1x16x5xf32>
    %146 = stablehlo.add %143, %145 : tensor<1x16x5xf32>  // model.layers.0.mlp.router
    %147 = stablehlo.reshape %146 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %148 = stablehlo.reshape %146 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %149 = stablehlo.iota dim = 0 : tensor<5xi32>
    %150 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %151 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %152 = stablehlo.compare GT, %150, %151 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %153 = stablehlo.compare EQ, %150, %151 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %154 = stablehlo.reshape %149 : (tensor<5xi32>) -> tensor<5x1xi32>
    %155 = stablehlo.broadcast_in_dim %149, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %156 = stablehlo.broadcast_in_dim %154, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %157 = stablehlo.compare LT, %155, %156 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %159 = stablehlo.and %153, %158 : tensor<1x16x5x5xi1>
    %160 = stablehlo.or %152, %159 : tensor<1x16x5x5xi1>
    %161 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %163 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %164 = stablehlo.select %160, %162, %163 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %165 = stablehlo.reduce(%164 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %167 = stablehlo.iota dim = 0 : tensor<2xi32>
    %168 = stablehlo.convert %167 : (tensor<2xi32>) -> tensor<2xf32>
    %169 = stablehlo.reshape %168 : (tensor<2xf32>) -> tensor<2x1xf32>
    %170 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %171 = stablehlo.broadcast_in_dim %169, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x5xf32>
    %172 = stablehlo.compare EQ, %170, %171 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %173 = stablehlo.convert %149 : (tensor<5xi32>) -> tensor<5xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [3] : (tensor<5xf32>) -> tensor<1x16x2x5xf32>
    %175 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x5xf32>
    %176 = stablehlo.select %172, %174, %175 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %177 = stablehlo.reduce(%176 init: %103) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %179 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %180 = stablehlo.select %172, %179, %175 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %181 = stablehlo.reduce(%180 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %182 = stablehlo.reshape %178 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %183 = stablehlo.convert %182 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %184 = stablehlo.reduce(%181 init: %103) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %187 = stablehlo.subtract %181, %186 : tensor<1x16x2xf32>
    %188 = stablehlo.exponential %187 : tensor<1x16x2xf32>
    %189 = stablehlo.reduce(%188 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %192 = stablehlo.divide %188, %191 : tensor<1x16x2xf32>
    %193 = stablehlo.reshape %139 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %196 = stablehlo.reshape %183 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %197 = stablehlo.reshape %196 : (tensor<32xi32>) -> tensor<32x1xi32>
    %198 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_up_proj, %197) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 192>}> : (tensor<5x64x192xbf16>, tensor<32x1xi32>) -> tensor<32x64x192xbf16>
    %199 = stablehlo.convert %198 : (tensor<32x64x192xbf16>) -> tensor<32x64x192xf32>
    %200 = stablehlo.dot_general %195, %199, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<32x64x192xf32>) -> tensor<32x192xf32>
    %201 = stablehlo.reshape %200 : (tensor<32x192xf32>) -> tensor<1x16x2x192xf32>
    %202 = stablehlo.reshape %183 : (tensor<1x16x2xi32>) -> tensor<32x1xi32>
    %203 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_up_proj_bias, %202) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<32x1xi32>) -> tensor<32x192xbf16>
    %204 = stablehlo.reshape %203 : (tensor<32x192xbf16>) -> tensor<1x16x2x192xbf16>
    %205 = stablehlo.convert %204 : (tensor<1x16x2x192xbf16>) -> tensor<1x16x2x192xf32>
    %206 = stablehlo.add %201, %205 : tensor<1x16x2x192xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x16x2x192xf32>) -> tensor<1x16x2x96x2xf32>
    %208 = stablehlo.slice %207 [0:1, 0:16, 0:2, 0:96, 0:1] : (tensor<1x16x2x96x2xf32>) -> tensor<1x16x2x96x1xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x16x2x96x1xf32>) -> tensor<1x16x2x96xf32>
    %210 = stablehlo.constant dense<8.99999976e-1> : tensor<1x16x2x96xf32>
    %211 = stablehlo.minimum %209, %210 : tensor<1x16x2x96xf32>
    %212 = stablehlo.slice %207 [0:1, 0:16, 0:2, 0:96, 1:2] : (tensor<1x16x2x96x2xf32>) -> tensor<1x16x2x96x1xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x16x2x96x1xf32>) -> tensor<1x16x2x96xf32>
    %214 = stablehlo.constant dense<-8.99999976e-1> : tensor<1x16x2x96xf32>
    %215 = stablehlo.maximum %213, %214 : tensor<1x16x2x96xf32>
    %216 = stablehlo.minimum %215, %210 : tensor<1x16x2x96xf32>
    %217 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x2x96xf32>
    %218 = stablehlo.add %216, %217 : tensor<1x16x2x96xf32>
    %219 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x2x96xf32>
    %220 = stablehlo.multiply %211, %219 : tensor<1x16x2x96xf32>
    %221 = stablehlo.logistic %220 : tensor<1x16x2x96xf32>
    %222 = stablehlo.multiply %211, %221 : tensor<1x16x2x96xf32>
    %223 = stablehlo.multiply %218, %222 : tensor<1x16x2x96xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x16x2x96xf32>) -> tensor<32x96xf32>
    %225 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %197) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<32x1xi32>) -> tensor<32x96x64xbf16>
    %226 = stablehlo.convert %225 : (tensor<32x96x64xbf16>) -> tensor<32x96x64xf32>
    %227 = stablehlo.dot_general %224, %226, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<32x96x64xf32>) -> tensor<32x64xf32>
    %228 = stablehlo.reshape %227 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %229 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj_bias, %202) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<32x1xi32>) -> tensor<32x64xbf16>
    %230 = stablehlo.reshape %229 : (tensor<32x64xbf16>) -> tensor<1x16x2x64xbf16>
    %231 = stablehlo.convert %230 : (tensor<1x16x2x64xbf16>) -> tensor<1x16x2x64xf32>
    %232 = stablehlo.add %228, %231 : tensor<1x16x2x64xf32>
    %233 = stablehlo.reshape %192 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<1x16x2x64xf32>
    %236 = stablehlo.reduce(%235 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %239 = stablehlo.add %128, %238 : tensor<1x16x64xf32>  // model.layers.0
    %240 = stablehlo.multiply %239, %239 : tensor<1x16x64xf32>
    %241 = stablehlo.reduce(%240 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %243 = stablehlo.multiply %242, %8 : tensor<1x16x1xf32>
    %244 = stablehlo.add %243, %10 : tensor<1x16x1xf32>
    %245 = stablehlo.rsqrt %244 : tensor<1x16x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %247 = stablehlo.multiply %239, %246 : tensor<1x16x64xf32>
    %248 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %250 = stablehlo.multiply %247, %249 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %251 = stablehlo.reshape %250 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %252 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %253 = stablehlo.dot_general %251, %252, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %254 = stablehlo.reshape %253 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %255 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %257 = stablehlo.add %254, %256 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %258 = stablehlo.reshape %257 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %259 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %260 = stablehlo.dot_general %251, %259, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %261 = stablehlo.reshape %260 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %262 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %264 = stablehlo.add %261, %263 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %265 = stablehlo.reshape %264 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %266 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %267 = stablehlo.dot_general %251, %266, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %268 = stablehlo.reshape %267 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %269 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %271 = stablehlo.add %268, %270 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %272 = stablehlo.reshape %271 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %273 = stablehlo.reshape %258 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %274 = stablehlo.slice %273 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %276 = stablehlo.multiply %275, %56 : tensor<1x16x4x2x12xf32>
    %277 = stablehlo.slice %273 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %279 = stablehlo.multiply %278, %61 : tensor<1x16x4x2x12xf32>
    %280 = stablehlo.add %276, %279 : tensor<1x16x4x2x12xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %282 = stablehlo.reshape %265 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %283 = stablehlo.slice %282 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %285 = stablehlo.multiply %284, %68 : tensor<1x16x2x2x12xf32>
    %286 = stablehlo.slice %282 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %288 = stablehlo.multiply %287, %72 : tensor<1x16x2x2x12xf32>
    %289 = stablehlo.add %285, %288 : tensor<1x16x2x2x12xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %291 = stablehlo.transpose %290, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %292 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %291, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %293 = stablehlo.transpose %272, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %294 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %293, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %295 = stablehlo.reshape %281 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %296 = stablehlo.dot_general %295, %292, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %297 = stablehlo.multiply %296, %84 : tensor<1x2x16x2x256xf32>
    %298 = stablehlo.reshape %92 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %299 = stablehlo.reshape %298 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %301 = stablehlo.select %300, %297, %98 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %302 = stablehlo.convert %model.layers.1.self_attn.sinks : (tensor<4xbf16>) -> tensor<4xf32>
    %303 = stablehlo.reshape %302 : (tensor<4xf32>) -> tensor<2x1x2x1xf32>
    %304 = stablehlo.reduce(%301 init: %103) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %306 = stablehlo.broadcast_in_dim %303, dims = [1, 2, 3, 4] : (tensor<2x1x2x1xf32>) -> tensor<1x2x16x2x1xf32>
    %307 = stablehlo.maximum %305, %306 : tensor<1x2x16x2x1xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %309 = stablehlo.subtract %301, %308 : tensor<1x2x16x2x256xf32>
    %310 = stablehlo.exponential %309 : tensor<1x2x16x2x256xf32>
    %311 = stablehlo.reduce(%310 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %313 = stablehlo.subtract %306, %307 : tensor<1x2x16x2x1xf32>
    %314 = stablehlo.exponential %313 : tensor<1x2x16x2x1xf32>
    %315 = stablehlo.add %312, %314 : tensor<1x2x16x2x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %317 = stablehlo.divide %310, %316 : tensor<1x2x16x2x256xf32>
    %318 = stablehlo.dot_general %317, %294, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %319 = stablehlo.transpose %318, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %322 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %323 = stablehlo.dot_general %321, %322, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %324 = stablehlo.reshape %323 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %325 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %327 = stablehlo.add %324, %326 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %328 = stablehlo.add %239, %327 : tensor<1x16x64xf32>
    %329 = stablehlo.multiply %328, %328 : tensor<1x16x64xf32>
    %330 = stablehlo.reduce(%329 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %332 = stablehlo.multiply %331, %8 : tensor<1x16x1xf32>
    %333 = stablehlo.add %332, %10 : tensor<1x16x1xf32>
    %334 = stablehlo.rsqrt %333 : tensor<1x16x1xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %336 = stablehlo.multiply %328, %335 : tensor<1x16x64xf32>
    %337 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %339 = stablehlo.multiply %336, %338 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %340 = stablehlo.reshape %339 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %341 = stablehlo.convert %model.layers.1.mlp.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %342 = stablehlo.dot_general %340, %341, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %343 = stablehlo.reshape %342 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>
    %344 = stablehlo.convert %model.layers.1.mlp.router.bias : (tensor<5xbf16>) -> tensor<5xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [2] : (tensor<5xf32>) -> tensor<1x16x5xf32>
    %346 = stablehlo.add %343, %345 : tensor<1x16x5xf32>  // model.layers.1.mlp.router
    %347 = stablehlo.reshape %346 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %348 = stablehlo.reshape %346 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %350 = stablehlo.broadcast_in_dim %347, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %351 = stablehlo.compare GT, %349, %350 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %352 = stablehlo.compare EQ, %349, %350 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %353 = stablehlo.and %352, %158 : tensor<1x16x5x5xi1>
    %354 = stablehlo.or %351, %353 : tensor<1x16x5x5xi1>
    %355 = stablehlo.select %354, %162, %163 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %356 = stablehlo.reduce(%355 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %359 = stablehlo.compare EQ, %358, %171 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %360 = stablehlo.select %359, %174, %175 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %361 = stablehlo.reduce(%360 init: %103) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %363 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %364 = stablehlo.select %359, %363, %175 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %365 = stablehlo.reduce(%364 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %366 = stablehlo.reshape %362 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %367 = stablehlo.convert %366 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %368 = stablehlo.reduce(%365 init: %103) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %369 = stablehlo.reshape %368 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %371 = stablehlo.subtract %365, %370 : tensor<1x16x2xf32>
    %372 = stablehlo.exponential %371 : tensor<1x16x2xf32>
    %373 = stablehlo.reduce(%372 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %374 = stablehlo.reshape %373 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %376 = stablehlo.divide %372, %375 : tensor<1x16x2xf32>
    %377 = stablehlo.reshape %339 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %380 = stablehlo.reshape %367 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %381 = stablehlo.reshape %380 : (tensor<32xi32>) -> tensor<32x1xi32>
    %382 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj, %381) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 192>}> : (tensor<5x64x192xbf16>, tensor<32x1xi32>) -> tensor<32x64x192xbf16>
    %383 = stablehlo.convert %382 : (tensor<32x64x192xbf16>) -> tensor<32x64x192xf32>
    %384 = stablehlo.dot_general %379, %383, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<32x64x192xf32>) -> tensor<32x192xf32>
    %385 = stablehlo.reshape %384 : (tensor<32x192xf32>) -> tensor<1x16x2x192xf32>
    %386 = stablehlo.reshape %367 : (tensor<1x16x2xi32>) -> tensor<32x1xi32>
    %387 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj_bias, %386) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<32x1xi32>) -> tensor<32x192xbf16>
    %388 = stablehlo.reshape %387 : (tensor<32x192xbf16>) -> tensor<1x16x2x192xbf16>
    %389 = stablehlo.convert %388 : (tensor<1x16x2x192xbf16>) -> tensor<1x16x2x192xf32>
    %390 = stablehlo.add %385, %389 : tensor<1x16x2x192xf32>
    %391 = stablehlo.reshape %390 : (tensor<1x16x2x192xf32>) -> tensor<1x16x2x96x2xf32>
    %392 = stablehlo.slice %391 [0:1, 0:16, 0:2, 0:96, 0:1] : (tensor<1x16x2x96x2xf32>) -> tensor<1x16x2x96x1xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x16x2x96x1xf32>) -> tensor<1x16x2x96xf32>
    %394 = stablehlo.minimum %393, %210 : tensor<1x16x2x96xf32>
    %395 = stablehlo.slice %391 [0:1, 0:16, 0:2, 0:96, 1:2] : (tensor<1x16x2x96x2xf32>) -> tensor<1x16x2x96x1xf32>
    %396 = stablehlo.reshape %395 : (tensor<1x16x2x96x1xf32>) -> tensor<1x16x2x96xf32>
    %397 = stablehlo.maximum %396, %214 : tensor<1x16x2x96xf32>
    %398 = stablehlo.minimum %397, %210 : tensor<1x16x2x96xf32>
    %399 = stablehlo.add %398, %217 : tensor<1x16x2x96xf32>
    %400 = stablehlo.multiply %394, %219 : tensor<1x16x2x96xf32>
    %401 = stablehlo.logistic %400 : tensor<1x16x2x96xf32>
    %402 = stablehlo.multiply %394, %401 : tensor<1x16x2x96xf32>
    %403 = stablehlo.multiply %399, %402 : tensor<1x16x2x96xf32>
    %404 = stablehlo.reshape %403 : (tensor<1x16x2x96xf32>) -> tensor<32x96xf32>
    %405 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %381) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<32x1xi32>) -> tensor<32x96x64xbf16>
    %406 = stablehlo.convert %405 : (tensor<32x96x64xbf16>) -> tensor<32x96x64xf32>
    %407 = stablehlo.dot_general %404, %406, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<32x96x64xf32>) -> tensor<32x64xf32>
    %408 = stablehlo.reshape %407 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %409 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj_bias, %386) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<32x1xi32>) -> tensor<32x64xbf16>
    %410 = stablehlo.reshape %409 : (tensor<32x64xbf16>) -> tensor<1x16x2x64xbf16>
    %411 = stablehlo.convert %410 : (tensor<1x16x2x64xbf16>) -> tensor<1x16x2x64xf32>
    %412 = stablehlo.add %408, %411 : tensor<1x16x2x64xf32>
    %413 = stablehlo.reshape %376 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %415 = stablehlo.multiply %412, %414 : tensor<1x16x2x64xf32>
    %416 = stablehlo.reduce(%415 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %417 = stablehlo.reshape %416 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %418 = stablehlo.reshape %417 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %419 = stablehlo.add %328, %418 : tensor<1x16x64xf32>  // model.layers.1
    %420 = stablehlo.multiply %419, %419 : tensor<1x16x64xf32>
    %421 = stablehlo.reduce(%420 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %422 = stablehlo.reshape %421 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %423 = stablehlo.multiply %422, %8 : tensor<1x16x1xf32>
    %424 = stablehlo.add %423, %10 : tensor<1x16x1xf32>
    %425 = stablehlo.rsqrt %424 : tensor<1x16x1xf32>
    %426 = stablehlo.broadcast_in_dim %425, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %427 = stablehlo.multiply %419, %426 : tensor<1x16x64xf32>
    %428 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %429 = stablehlo.broadcast_in_dim %428, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %430 = stablehlo.multiply %427, %429 : tensor<1x16x64xf32>  // model.norm
    %431 = stablehlo.reshape %430 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %432 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %433 = stablehlo.dot_general %431, %432, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %434 = stablehlo.reshape %433 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %434, %79, %81, %292, %294 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
