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
    %199 = stablehlo.optimization_barrier %198 : tensor<32x64x192xbf16>
    %200 = stablehlo.convert %199 : (tensor<32x64x192xbf16>) -> tensor<32x64x192xf32>
    %201 = stablehlo.dot_general %195, %200, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<32x64x192xf32>) -> tensor<32x192xf32>
    %202 = stablehlo.reshape %201 : (tensor<32x192xf32>) -> tensor<1x16x2x192xf32>
    %203 = stablehlo.reshape %183 : (tensor<1x16x2xi32>) -> tensor<32x1xi32>
    %204 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_up_proj_bias, %203) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<32x1xi32>) -> tensor<32x192xbf16>
    %205 = stablehlo.reshape %204 : (tensor<32x192xbf16>) -> tensor<1x16x2x192xbf16>
    %206 = stablehlo.convert %205 : (tensor<1x16x2x192xbf16>) -> tensor<1x16x2x192xf32>
    %207 = stablehlo.add %202, %206 : tensor<1x16x2x192xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x16x2x192xf32>) -> tensor<1x16x2x96x2xf32>
    %209 = stablehlo.slice %208 [0:1, 0:16, 0:2, 0:96, 0:1] : (tensor<1x16x2x96x2xf32>) -> tensor<1x16x2x96x1xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x16x2x96x1xf32>) -> tensor<1x16x2x96xf32>
    %211 = stablehlo.constant dense<8.99999976e-1> : tensor<1x16x2x96xf32>
    %212 = stablehlo.minimum %210, %211 : tensor<1x16x2x96xf32>
    %213 = stablehlo.slice %208 [0:1, 0:16, 0:2, 0:96, 1:2] : (tensor<1x16x2x96x2xf32>) -> tensor<1x16x2x96x1xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x16x2x96x1xf32>) -> tensor<1x16x2x96xf32>
    %215 = stablehlo.constant dense<-8.99999976e-1> : tensor<1x16x2x96xf32>
    %216 = stablehlo.maximum %214, %215 : tensor<1x16x2x96xf32>
    %217 = stablehlo.minimum %216, %211 : tensor<1x16x2x96xf32>
    %218 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x2x96xf32>
    %219 = stablehlo.add %217, %218 : tensor<1x16x2x96xf32>
    %220 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x2x96xf32>
    %221 = stablehlo.multiply %212, %220 : tensor<1x16x2x96xf32>
    %222 = stablehlo.logistic %221 : tensor<1x16x2x96xf32>
    %223 = stablehlo.multiply %212, %222 : tensor<1x16x2x96xf32>
    %224 = stablehlo.multiply %219, %223 : tensor<1x16x2x96xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x16x2x96xf32>) -> tensor<32x96xf32>
    %226 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %197) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<32x1xi32>) -> tensor<32x96x64xbf16>
    %227 = stablehlo.optimization_barrier %226 : tensor<32x96x64xbf16>
    %228 = stablehlo.convert %227 : (tensor<32x96x64xbf16>) -> tensor<32x96x64xf32>
    %229 = stablehlo.dot_general %225, %228, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<32x96x64xf32>) -> tensor<32x64xf32>
    %230 = stablehlo.reshape %229 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %231 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj_bias, %203) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<32x1xi32>) -> tensor<32x64xbf16>
    %232 = stablehlo.reshape %231 : (tensor<32x64xbf16>) -> tensor<1x16x2x64xbf16>
    %233 = stablehlo.convert %232 : (tensor<1x16x2x64xbf16>) -> tensor<1x16x2x64xf32>
    %234 = stablehlo.add %230, %233 : tensor<1x16x2x64xf32>
    %235 = stablehlo.reshape %192 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %237 = stablehlo.multiply %234, %236 : tensor<1x16x2x64xf32>
    %238 = stablehlo.reduce(%237 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %241 = stablehlo.add %128, %240 : tensor<1x16x64xf32>  // model.layers.0
    %242 = stablehlo.multiply %241, %241 : tensor<1x16x64xf32>
    %243 = stablehlo.reduce(%242 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %245 = stablehlo.multiply %244, %8 : tensor<1x16x1xf32>
    %246 = stablehlo.add %245, %10 : tensor<1x16x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<1x16x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %249 = stablehlo.multiply %241, %248 : tensor<1x16x64xf32>
    %250 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %252 = stablehlo.multiply %249, %251 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %253 = stablehlo.reshape %252 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %254 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %255 = stablehlo.dot_general %253, %254, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %256 = stablehlo.reshape %255 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %257 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %259 = stablehlo.add %256, %258 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %260 = stablehlo.reshape %259 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %261 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %262 = stablehlo.dot_general %253, %261, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %263 = stablehlo.reshape %262 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %264 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %266 = stablehlo.add %263, %265 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %267 = stablehlo.reshape %266 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %268 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %269 = stablehlo.dot_general %253, %268, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %270 = stablehlo.reshape %269 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %271 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %273 = stablehlo.add %270, %272 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %274 = stablehlo.reshape %273 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %275 = stablehlo.reshape %260 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %276 = stablehlo.slice %275 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %278 = stablehlo.multiply %277, %56 : tensor<1x16x4x2x12xf32>
    %279 = stablehlo.slice %275 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %281 = stablehlo.multiply %280, %61 : tensor<1x16x4x2x12xf32>
    %282 = stablehlo.add %278, %281 : tensor<1x16x4x2x12xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %284 = stablehlo.reshape %267 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %285 = stablehlo.slice %284 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %287 = stablehlo.multiply %286, %68 : tensor<1x16x2x2x12xf32>
    %288 = stablehlo.slice %284 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %290 = stablehlo.multiply %289, %72 : tensor<1x16x2x2x12xf32>
    %291 = stablehlo.add %287, %290 : tensor<1x16x2x2x12xf32>
    %292 = stablehlo.reshape %291 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %293 = stablehlo.transpose %292, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %294 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %293, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %295 = stablehlo.transpose %274, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %296 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %295, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %297 = stablehlo.reshape %283 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %298 = stablehlo.dot_general %297, %294, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %299 = stablehlo.multiply %298, %84 : tensor<1x2x16x2x256xf32>
    %300 = stablehlo.reshape %92 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %301 = stablehlo.reshape %300 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %303 = stablehlo.select %302, %299, %98 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %304 = stablehlo.convert %model.layers.1.self_attn.sinks : (tensor<4xbf16>) -> tensor<4xf32>
    %305 = stablehlo.reshape %304 : (tensor<4xf32>) -> tensor<2x1x2x1xf32>
    %306 = stablehlo.reduce(%303 init: %103) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %308 = stablehlo.broadcast_in_dim %305, dims = [1, 2, 3, 4] : (tensor<2x1x2x1xf32>) -> tensor<1x2x16x2x1xf32>
    %309 = stablehlo.maximum %307, %308 : tensor<1x2x16x2x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %311 = stablehlo.subtract %303, %310 : tensor<1x2x16x2x256xf32>
    %312 = stablehlo.exponential %311 : tensor<1x2x16x2x256xf32>
    %313 = stablehlo.reduce(%312 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %315 = stablehlo.subtract %308, %309 : tensor<1x2x16x2x1xf32>
    %316 = stablehlo.exponential %315 : tensor<1x2x16x2x1xf32>
    %317 = stablehlo.add %314, %316 : tensor<1x2x16x2x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %319 = stablehlo.divide %312, %318 : tensor<1x2x16x2x256xf32>
    %320 = stablehlo.dot_general %319, %296, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %321 = stablehlo.transpose %320, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %322 = stablehlo.reshape %321 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %324 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %325 = stablehlo.dot_general %323, %324, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %326 = stablehlo.reshape %325 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %327 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %329 = stablehlo.add %326, %328 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %330 = stablehlo.add %241, %329 : tensor<1x16x64xf32>
    %331 = stablehlo.multiply %330, %330 : tensor<1x16x64xf32>
    %332 = stablehlo.reduce(%331 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %333 = stablehlo.reshape %332 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %334 = stablehlo.multiply %333, %8 : tensor<1x16x1xf32>
    %335 = stablehlo.add %334, %10 : tensor<1x16x1xf32>
    %336 = stablehlo.rsqrt %335 : tensor<1x16x1xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %338 = stablehlo.multiply %330, %337 : tensor<1x16x64xf32>
    %339 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %341 = stablehlo.multiply %338, %340 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %342 = stablehlo.reshape %341 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %343 = stablehlo.convert %model.layers.1.mlp.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %344 = stablehlo.dot_general %342, %343, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %345 = stablehlo.reshape %344 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>
    %346 = stablehlo.convert %model.layers.1.mlp.router.bias : (tensor<5xbf16>) -> tensor<5xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [2] : (tensor<5xf32>) -> tensor<1x16x5xf32>
    %348 = stablehlo.add %345, %347 : tensor<1x16x5xf32>  // model.layers.1.mlp.router
    %349 = stablehlo.reshape %348 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %350 = stablehlo.reshape %348 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %352 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %353 = stablehlo.compare GT, %351, %352 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %354 = stablehlo.compare EQ, %351, %352 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %355 = stablehlo.and %354, %158 : tensor<1x16x5x5xi1>
    %356 = stablehlo.or %353, %355 : tensor<1x16x5x5xi1>
    %357 = stablehlo.select %356, %162, %163 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %358 = stablehlo.reduce(%357 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %359 = stablehlo.reshape %358 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %361 = stablehlo.compare EQ, %360, %171 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %362 = stablehlo.select %361, %174, %175 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %363 = stablehlo.reduce(%362 init: %103) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %364 = stablehlo.reshape %363 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %365 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %366 = stablehlo.select %361, %365, %175 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %367 = stablehlo.reduce(%366 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %368 = stablehlo.reshape %364 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %369 = stablehlo.convert %368 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %370 = stablehlo.reduce(%367 init: %103) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %373 = stablehlo.subtract %367, %372 : tensor<1x16x2xf32>
    %374 = stablehlo.exponential %373 : tensor<1x16x2xf32>
    %375 = stablehlo.reduce(%374 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %378 = stablehlo.divide %374, %377 : tensor<1x16x2xf32>
    %379 = stablehlo.reshape %341 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %380 = stablehlo.broadcast_in_dim %379, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %382 = stablehlo.reshape %369 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %383 = stablehlo.reshape %382 : (tensor<32xi32>) -> tensor<32x1xi32>
    %384 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj, %383) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 192>}> : (tensor<5x64x192xbf16>, tensor<32x1xi32>) -> tensor<32x64x192xbf16>
    %385 = stablehlo.optimization_barrier %384 : tensor<32x64x192xbf16>
    %386 = stablehlo.convert %385 : (tensor<32x64x192xbf16>) -> tensor<32x64x192xf32>
    %387 = stablehlo.dot_general %381, %386, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<32x64x192xf32>) -> tensor<32x192xf32>
    %388 = stablehlo.reshape %387 : (tensor<32x192xf32>) -> tensor<1x16x2x192xf32>
    %389 = stablehlo.reshape %369 : (tensor<1x16x2xi32>) -> tensor<32x1xi32>
    %390 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj_bias, %389) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<32x1xi32>) -> tensor<32x192xbf16>
    %391 = stablehlo.reshape %390 : (tensor<32x192xbf16>) -> tensor<1x16x2x192xbf16>
    %392 = stablehlo.convert %391 : (tensor<1x16x2x192xbf16>) -> tensor<1x16x2x192xf32>
    %393 = stablehlo.add %388, %392 : tensor<1x16x2x192xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x16x2x192xf32>) -> tensor<1x16x2x96x2xf32>
    %395 = stablehlo.slice %394 [0:1, 0:16, 0:2, 0:96, 0:1] : (tensor<1x16x2x96x2xf32>) -> tensor<1x16x2x96x1xf32>
    %396 = stablehlo.reshape %395 : (tensor<1x16x2x96x1xf32>) -> tensor<1x16x2x96xf32>
    %397 = stablehlo.minimum %396, %211 : tensor<1x16x2x96xf32>
    %398 = stablehlo.slice %394 [0:1, 0:16, 0:2, 0:96, 1:2] : (tensor<1x16x2x96x2xf32>) -> tensor<1x16x2x96x1xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x16x2x96x1xf32>) -> tensor<1x16x2x96xf32>
    %400 = stablehlo.maximum %399, %215 : tensor<1x16x2x96xf32>
    %401 = stablehlo.minimum %400, %211 : tensor<1x16x2x96xf32>
    %402 = stablehlo.add %401, %218 : tensor<1x16x2x96xf32>
    %403 = stablehlo.multiply %397, %220 : tensor<1x16x2x96xf32>
    %404 = stablehlo.logistic %403 : tensor<1x16x2x96xf32>
    %405 = stablehlo.multiply %397, %404 : tensor<1x16x2x96xf32>
    %406 = stablehlo.multiply %402, %405 : tensor<1x16x2x96xf32>
    %407 = stablehlo.reshape %406 : (tensor<1x16x2x96xf32>) -> tensor<32x96xf32>
    %408 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %383) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<32x1xi32>) -> tensor<32x96x64xbf16>
    %409 = stablehlo.optimization_barrier %408 : tensor<32x96x64xbf16>
    %410 = stablehlo.convert %409 : (tensor<32x96x64xbf16>) -> tensor<32x96x64xf32>
    %411 = stablehlo.dot_general %407, %410, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x96xf32>, tensor<32x96x64xf32>) -> tensor<32x64xf32>
    %412 = stablehlo.reshape %411 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %413 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj_bias, %389) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<32x1xi32>) -> tensor<32x64xbf16>
    %414 = stablehlo.reshape %413 : (tensor<32x64xbf16>) -> tensor<1x16x2x64xbf16>
    %415 = stablehlo.convert %414 : (tensor<1x16x2x64xbf16>) -> tensor<1x16x2x64xf32>
    %416 = stablehlo.add %412, %415 : tensor<1x16x2x64xf32>
    %417 = stablehlo.reshape %378 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %418 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %419 = stablehlo.multiply %416, %418 : tensor<1x16x2x64xf32>
    %420 = stablehlo.reduce(%419 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %421 = stablehlo.reshape %420 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %422 = stablehlo.reshape %421 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %423 = stablehlo.add %330, %422 : tensor<1x16x64xf32>  // model.layers.1
    %424 = stablehlo.multiply %423, %423 : tensor<1x16x64xf32>
    %425 = stablehlo.reduce(%424 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %426 = stablehlo.reshape %425 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %427 = stablehlo.multiply %426, %8 : tensor<1x16x1xf32>
    %428 = stablehlo.add %427, %10 : tensor<1x16x1xf32>
    %429 = stablehlo.rsqrt %428 : tensor<1x16x1xf32>
    %430 = stablehlo.broadcast_in_dim %429, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %431 = stablehlo.multiply %423, %430 : tensor<1x16x64xf32>
    %432 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %433 = stablehlo.broadcast_in_dim %432, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %434 = stablehlo.multiply %431, %433 : tensor<1x16x64xf32>  // model.norm
    %435 = stablehlo.reshape %434 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %436 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %437 = stablehlo.dot_general %435, %436, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %438 = stablehlo.reshape %437 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %438, %79, %81, %294, %296 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
