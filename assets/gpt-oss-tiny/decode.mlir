module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
    %21 = stablehlo.reshape %20 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %26, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %35 = stablehlo.dot_general %34, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %42 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<1xi32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %45 = stablehlo.add %42, %44 : tensor<1x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %47 = stablehlo.reshape %46 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %48 = stablehlo.slice %47 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %49 = stablehlo.negate %48 : tensor<1x1x1x12xf32>
    %50 = stablehlo.slice %47 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %53 = stablehlo.slice %52 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x1x4x2x12xf32>
    %58 = stablehlo.slice %52 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x1x4x2x12xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x1x4x2x12xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %65 = stablehlo.reshape %33 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %66 = stablehlo.slice %65 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x1x2x2x12xf32>
    %70 = stablehlo.slice %65 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x1x2x2x12xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x1x2x2x12xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %80 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %84 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x1x2x256xf32>
    %86 = stablehlo.reshape %45 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x1x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %93 = stablehlo.constant dense<12> : tensor<1x1x256xi32>
    %94 = stablehlo.compare LT, %90, %93 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %95 = stablehlo.and %92, %94 : tensor<1x1x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %97 = stablehlo.reshape %96 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %100 = stablehlo.select %99, %85, %98 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %101 = stablehlo.convert %model.layers.0.self_attn.sinks : (tensor<4xbf16>) -> tensor<4xf32>
    %102 = stablehlo.reshape %101 : (tensor<4xf32>) -> tensor<2x1x2x1xf32>
    %103 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %104 = stablehlo.reduce(%100 init: %103) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %106 = stablehlo.broadcast_in_dim %102, dims = [1, 2, 3, 4] : (tensor<2x1x2x1xf32>) -> tensor<1x2x1x2x1xf32>
    %107 = stablehlo.maximum %105, %106 : tensor<1x2x1x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %109 = stablehlo.subtract %100, %108 : tensor<1x2x1x2x256xf32>
    %110 = stablehlo.exponential %109 : tensor<1x2x1x2x256xf32>
    %111 = stablehlo.reduce(%110 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %113 = stablehlo.subtract %106, %107 : tensor<1x2x1x2x1xf32>
    %114 = stablehlo.exponential %113 : tensor<1x2x1x2x1xf32>
    %115 = stablehlo.add %112, %114 : tensor<1x2x1x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %117 = stablehlo.divide %110, %116 : tensor<1x2x1x2x256xf32>
    %118 = stablehlo.dot_general %117, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %122 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %123 = stablehlo.dot_general %122, %121, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %124 = stablehlo.transpose %123, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %126 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %128 = stablehlo.add %125, %127 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %129 = stablehlo.add %2, %128 : tensor<1x1x64xf32>
    %130 = stablehlo.multiply %129, %129 : tensor<1x1x64xf32>
    %131 = stablehlo.reduce(%130 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %133 = stablehlo.multiply %132, %7 : tensor<1x1x1xf32>
    %134 = stablehlo.add %133, %9 : tensor<1x1x1xf32>
    %135 = stablehlo.rsqrt %134 : tensor<1x1x1xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %137 = stablehlo.multiply %129, %136 : tensor<1x1x64xf32>
    %138 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %140 = stablehlo.multiply %137, %139 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %141 = stablehlo.reshape %140 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %142 = stablehlo.convert %model.layers.0.mlp.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %143 = stablehlo.dot_general %142, %141, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %144 = stablehlo.transpose %143, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>
    %146 = stablehlo.convert %model.layers.0.mlp.router.bias : (tensor<5xbf16>) -> tensor<5xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<5xf32>) -> tensor<1x1x5xf32>
    %148 = stablehlo.add %145, %147 : tensor<1x1x5xf32>  // model.layers.0.mlp.router
    %149 = stablehlo.reshape %148 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %150 = stablehlo.reshape %148 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %151 = stablehlo.iota dim = 0 : tensor<5xi32>
    %152 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %153 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %154 = stablehlo.compare GT, %152, %153 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %155 = stablehlo.compare EQ, %152, %153 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %156 = stablehlo.reshape %151 : (tensor<5xi32>) -> tensor<5x1xi32>
    %157 = stablehlo.broadcast_in_dim %151, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %159 = stablehlo.compare LT, %157, %158 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %160 = stablehlo.broadcast_in_dim %159, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %161 = stablehlo.and %155, %160 : tensor<1x1x5x5xi1>
    %162 = stablehlo.or %154, %161 : tensor<1x1x5x5xi1>
    %163 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %165 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %166 = stablehlo.select %162, %164, %165 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %167 = stablehlo.reduce(%166 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %168 = stablehlo.reshape %167 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %169 = stablehlo.iota dim = 0 : tensor<2xi32>
    %170 = stablehlo.convert %169 : (tensor<2xi32>) -> tensor<2xf32>
    %171 = stablehlo.reshape %170 : (tensor<2xf32>) -> tensor<2x1xf32>
    %172 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %173 = stablehlo.broadcast_in_dim %171, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x5xf32>
    %174 = stablehlo.compare EQ, %172, %173 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %175 = stablehlo.convert %151 : (tensor<5xi32>) -> tensor<5xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [3] : (tensor<5xf32>) -> tensor<1x1x2x5xf32>
    %177 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x5xf32>
    %178 = stablehlo.select %174, %176, %177 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %179 = stablehlo.reduce(%178 init: %103) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %181 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %182 = stablehlo.select %174, %181, %177 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %183 = stablehlo.reduce(%182 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %184 = stablehlo.reshape %180 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %185 = stablehlo.convert %184 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %186 = stablehlo.reduce(%183 init: %103) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %189 = stablehlo.subtract %183, %188 : tensor<1x1x2xf32>
    %190 = stablehlo.exponential %189 : tensor<1x1x2xf32>
    %191 = stablehlo.reduce(%190 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %192 = stablehlo.reshape %191 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %194 = stablehlo.divide %190, %193 : tensor<1x1x2xf32>
    %195 = stablehlo.reshape %140 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %198 = stablehlo.reshape %185 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %199 = stablehlo.reshape %198 : (tensor<2xi32>) -> tensor<2x1xi32>
    %200 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_up_proj, %199) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 192>}> : (tensor<5x64x192xbf16>, tensor<2x1xi32>) -> tensor<2x64x192xbf16>
    %201 = stablehlo.convert %200 : (tensor<2x64x192xbf16>) -> tensor<2x64x192xf32>
    %202 = stablehlo.dot_general %197, %201, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x64xf32>, tensor<2x64x192xf32>) -> tensor<2x192xf32>
    %203 = stablehlo.reshape %202 : (tensor<2x192xf32>) -> tensor<1x1x2x192xf32>
    %204 = stablehlo.reshape %185 : (tensor<1x1x2xi32>) -> tensor<2x1xi32>
    %205 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_up_proj_bias, %204) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<2x1xi32>) -> tensor<2x192xbf16>
    %206 = stablehlo.reshape %205 : (tensor<2x192xbf16>) -> tensor<1x1x2x192xbf16>
    %207 = stablehlo.convert %206 : (tensor<1x1x2x192xbf16>) -> tensor<1x1x2x192xf32>
    %208 = stablehlo.add %203, %207 : tensor<1x1x2x192xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x1x2x192xf32>) -> tensor<1x1x2x96x2xf32>
    %210 = stablehlo.slice %209 [0:1, 0:1, 0:2, 0:96, 0:1] : (tensor<1x1x2x96x2xf32>) -> tensor<1x1x2x96x1xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x1x2x96x1xf32>) -> tensor<1x1x2x96xf32>
    %212 = stablehlo.constant dense<8.99999976e-1> : tensor<1x1x2x96xf32>
    %213 = stablehlo.minimum %211, %212 : tensor<1x1x2x96xf32>
    %214 = stablehlo.slice %209 [0:1, 0:1, 0:2, 0:96, 1:2] : (tensor<1x1x2x96x2xf32>) -> tensor<1x1x2x96x1xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x1x2x96x1xf32>) -> tensor<1x1x2x96xf32>
    %216 = stablehlo.constant dense<-8.99999976e-1> : tensor<1x1x2x96xf32>
    %217 = stablehlo.maximum %215, %216 : tensor<1x1x2x96xf32>
    %218 = stablehlo.minimum %217, %212 : tensor<1x1x2x96xf32>
    %219 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x2x96xf32>
    %220 = stablehlo.add %218, %219 : tensor<1x1x2x96xf32>
    %221 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x2x96xf32>
    %222 = stablehlo.multiply %213, %221 : tensor<1x1x2x96xf32>
    %223 = stablehlo.logistic %222 : tensor<1x1x2x96xf32>
    %224 = stablehlo.multiply %213, %223 : tensor<1x1x2x96xf32>
    %225 = stablehlo.multiply %220, %224 : tensor<1x1x2x96xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x1x2x96xf32>) -> tensor<2x96xf32>
    %227 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %199) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<2x1xi32>) -> tensor<2x96x64xbf16>
    %228 = stablehlo.convert %227 : (tensor<2x96x64xbf16>) -> tensor<2x96x64xf32>
    %229 = stablehlo.dot_general %226, %228, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x96xf32>, tensor<2x96x64xf32>) -> tensor<2x64xf32>
    %230 = stablehlo.reshape %229 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %231 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj_bias, %204) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<2x1xi32>) -> tensor<2x64xbf16>
    %232 = stablehlo.reshape %231 : (tensor<2x64xbf16>) -> tensor<1x1x2x64xbf16>
    %233 = stablehlo.convert %232 : (tensor<1x1x2x64xbf16>) -> tensor<1x1x2x64xf32>
    %234 = stablehlo.add %230, %233 : tensor<1x1x2x64xf32>
    %235 = stablehlo.reshape %194 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %237 = stablehlo.multiply %234, %236 : tensor<1x1x2x64xf32>
    %238 = stablehlo.reduce(%237 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %241 = stablehlo.add %129, %240 : tensor<1x1x64xf32>  // model.layers.0
    %242 = stablehlo.multiply %241, %241 : tensor<1x1x64xf32>
    %243 = stablehlo.reduce(%242 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %245 = stablehlo.multiply %244, %7 : tensor<1x1x1xf32>
    %246 = stablehlo.add %245, %9 : tensor<1x1x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<1x1x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %249 = stablehlo.multiply %241, %248 : tensor<1x1x64xf32>
    %250 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %252 = stablehlo.multiply %249, %251 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %253 = stablehlo.reshape %252 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %254 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %255 = stablehlo.dot_general %254, %253, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %256 = stablehlo.transpose %255, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %257 = stablehlo.reshape %256 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %258 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %260 = stablehlo.add %257, %259 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %261 = stablehlo.reshape %260 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %262 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %263 = stablehlo.dot_general %262, %253, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %264 = stablehlo.transpose %263, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %266 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %268 = stablehlo.add %265, %267 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %269 = stablehlo.reshape %268 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %271 = stablehlo.dot_general %270, %253, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %272 = stablehlo.transpose %271, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %274 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %276 = stablehlo.add %273, %275 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %277 = stablehlo.reshape %276 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %278 = stablehlo.reshape %261 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %279 = stablehlo.slice %278 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %281 = stablehlo.multiply %280, %56 : tensor<1x1x4x2x12xf32>
    %282 = stablehlo.slice %278 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %284 = stablehlo.multiply %283, %61 : tensor<1x1x4x2x12xf32>
    %285 = stablehlo.add %281, %284 : tensor<1x1x4x2x12xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %287 = stablehlo.reshape %269 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %288 = stablehlo.slice %287 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %290 = stablehlo.multiply %289, %68 : tensor<1x1x2x2x12xf32>
    %291 = stablehlo.slice %287 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %293 = stablehlo.multiply %292, %72 : tensor<1x1x2x2x12xf32>
    %294 = stablehlo.add %290, %293 : tensor<1x1x2x2x12xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %296 = stablehlo.transpose %295, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %297 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %296, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %298 = stablehlo.transpose %277, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %299 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %298, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %300 = stablehlo.reshape %286 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %301 = stablehlo.dot_general %300, %297, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %302 = stablehlo.multiply %301, %84 : tensor<1x2x1x2x256xf32>
    %303 = stablehlo.reshape %92 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %304 = stablehlo.reshape %303 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %306 = stablehlo.select %305, %302, %98 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %307 = stablehlo.convert %model.layers.1.self_attn.sinks : (tensor<4xbf16>) -> tensor<4xf32>
    %308 = stablehlo.reshape %307 : (tensor<4xf32>) -> tensor<2x1x2x1xf32>
    %309 = stablehlo.reduce(%306 init: %103) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %311 = stablehlo.broadcast_in_dim %308, dims = [1, 2, 3, 4] : (tensor<2x1x2x1xf32>) -> tensor<1x2x1x2x1xf32>
    %312 = stablehlo.maximum %310, %311 : tensor<1x2x1x2x1xf32>
    %313 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %314 = stablehlo.subtract %306, %313 : tensor<1x2x1x2x256xf32>
    %315 = stablehlo.exponential %314 : tensor<1x2x1x2x256xf32>
    %316 = stablehlo.reduce(%315 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %318 = stablehlo.subtract %311, %312 : tensor<1x2x1x2x1xf32>
    %319 = stablehlo.exponential %318 : tensor<1x2x1x2x1xf32>
    %320 = stablehlo.add %317, %319 : tensor<1x2x1x2x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %322 = stablehlo.divide %315, %321 : tensor<1x2x1x2x256xf32>
    %323 = stablehlo.dot_general %322, %299, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %324 = stablehlo.transpose %323, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %327 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %328 = stablehlo.dot_general %327, %326, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %329 = stablehlo.transpose %328, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %330 = stablehlo.reshape %329 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %331 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %333 = stablehlo.add %330, %332 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %334 = stablehlo.add %241, %333 : tensor<1x1x64xf32>
    %335 = stablehlo.multiply %334, %334 : tensor<1x1x64xf32>
    %336 = stablehlo.reduce(%335 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %338 = stablehlo.multiply %337, %7 : tensor<1x1x1xf32>
    %339 = stablehlo.add %338, %9 : tensor<1x1x1xf32>
    %340 = stablehlo.rsqrt %339 : tensor<1x1x1xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %342 = stablehlo.multiply %334, %341 : tensor<1x1x64xf32>
    %343 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %345 = stablehlo.multiply %342, %344 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %346 = stablehlo.reshape %345 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %347 = stablehlo.convert %model.layers.1.mlp.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %348 = stablehlo.dot_general %347, %346, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %349 = stablehlo.transpose %348, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %350 = stablehlo.reshape %349 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>
    %351 = stablehlo.convert %model.layers.1.mlp.router.bias : (tensor<5xbf16>) -> tensor<5xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [2] : (tensor<5xf32>) -> tensor<1x1x5xf32>
    %353 = stablehlo.add %350, %352 : tensor<1x1x5xf32>  // model.layers.1.mlp.router
    %354 = stablehlo.reshape %353 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %355 = stablehlo.reshape %353 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %357 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %358 = stablehlo.compare GT, %356, %357 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %359 = stablehlo.compare EQ, %356, %357 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %360 = stablehlo.and %359, %160 : tensor<1x1x5x5xi1>
    %361 = stablehlo.or %358, %360 : tensor<1x1x5x5xi1>
    %362 = stablehlo.select %361, %164, %165 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %363 = stablehlo.reduce(%362 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %364 = stablehlo.reshape %363 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %366 = stablehlo.compare EQ, %365, %173 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %367 = stablehlo.select %366, %176, %177 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %368 = stablehlo.reduce(%367 init: %103) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %369 = stablehlo.reshape %368 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %370 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %371 = stablehlo.select %366, %370, %177 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %372 = stablehlo.reduce(%371 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %373 = stablehlo.reshape %369 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %374 = stablehlo.convert %373 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %375 = stablehlo.reduce(%372 init: %103) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %378 = stablehlo.subtract %372, %377 : tensor<1x1x2xf32>
    %379 = stablehlo.exponential %378 : tensor<1x1x2xf32>
    %380 = stablehlo.reduce(%379 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %383 = stablehlo.divide %379, %382 : tensor<1x1x2xf32>
    %384 = stablehlo.reshape %345 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %385 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %387 = stablehlo.reshape %374 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %388 = stablehlo.reshape %387 : (tensor<2xi32>) -> tensor<2x1xi32>
    %389 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj, %388) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 192>}> : (tensor<5x64x192xbf16>, tensor<2x1xi32>) -> tensor<2x64x192xbf16>
    %390 = stablehlo.convert %389 : (tensor<2x64x192xbf16>) -> tensor<2x64x192xf32>
    %391 = stablehlo.dot_general %386, %390, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x64xf32>, tensor<2x64x192xf32>) -> tensor<2x192xf32>
    %392 = stablehlo.reshape %391 : (tensor<2x192xf32>) -> tensor<1x1x2x192xf32>
    %393 = stablehlo.reshape %374 : (tensor<1x1x2xi32>) -> tensor<2x1xi32>
    %394 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj_bias, %393) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<2x1xi32>) -> tensor<2x192xbf16>
    %395 = stablehlo.reshape %394 : (tensor<2x192xbf16>) -> tensor<1x1x2x192xbf16>
    %396 = stablehlo.convert %395 : (tensor<1x1x2x192xbf16>) -> tensor<1x1x2x192xf32>
    %397 = stablehlo.add %392, %396 : tensor<1x1x2x192xf32>
    %398 = stablehlo.reshape %397 : (tensor<1x1x2x192xf32>) -> tensor<1x1x2x96x2xf32>
    %399 = stablehlo.slice %398 [0:1, 0:1, 0:2, 0:96, 0:1] : (tensor<1x1x2x96x2xf32>) -> tensor<1x1x2x96x1xf32>
    %400 = stablehlo.reshape %399 : (tensor<1x1x2x96x1xf32>) -> tensor<1x1x2x96xf32>
    %401 = stablehlo.minimum %400, %212 : tensor<1x1x2x96xf32>
    %402 = stablehlo.slice %398 [0:1, 0:1, 0:2, 0:96, 1:2] : (tensor<1x1x2x96x2xf32>) -> tensor<1x1x2x96x1xf32>
    %403 = stablehlo.reshape %402 : (tensor<1x1x2x96x1xf32>) -> tensor<1x1x2x96xf32>
    %404 = stablehlo.maximum %403, %216 : tensor<1x1x2x96xf32>
    %405 = stablehlo.minimum %404, %212 : tensor<1x1x2x96xf32>
    %406 = stablehlo.add %405, %219 : tensor<1x1x2x96xf32>
    %407 = stablehlo.multiply %401, %221 : tensor<1x1x2x96xf32>
    %408 = stablehlo.logistic %407 : tensor<1x1x2x96xf32>
    %409 = stablehlo.multiply %401, %408 : tensor<1x1x2x96xf32>
    %410 = stablehlo.multiply %406, %409 : tensor<1x1x2x96xf32>
    %411 = stablehlo.reshape %410 : (tensor<1x1x2x96xf32>) -> tensor<2x96xf32>
    %412 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %388) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<2x1xi32>) -> tensor<2x96x64xbf16>
    %413 = stablehlo.convert %412 : (tensor<2x96x64xbf16>) -> tensor<2x96x64xf32>
    %414 = stablehlo.dot_general %411, %413, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x96xf32>, tensor<2x96x64xf32>) -> tensor<2x64xf32>
    %415 = stablehlo.reshape %414 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %416 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj_bias, %393) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<2x1xi32>) -> tensor<2x64xbf16>
    %417 = stablehlo.reshape %416 : (tensor<2x64xbf16>) -> tensor<1x1x2x64xbf16>
    %418 = stablehlo.convert %417 : (tensor<1x1x2x64xbf16>) -> tensor<1x1x2x64xf32>
    %419 = stablehlo.add %415, %418 : tensor<1x1x2x64xf32>
    %420 = stablehlo.reshape %383 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %421 = stablehlo.broadcast_in_dim %420, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %422 = stablehlo.multiply %419, %421 : tensor<1x1x2x64xf32>
    %423 = stablehlo.reduce(%422 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %424 = stablehlo.reshape %423 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %425 = stablehlo.reshape %424 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %426 = stablehlo.add %334, %425 : tensor<1x1x64xf32>  // model.layers.1
    %427 = stablehlo.multiply %426, %426 : tensor<1x1x64xf32>
    %428 = stablehlo.reduce(%427 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %429 = stablehlo.reshape %428 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %430 = stablehlo.multiply %429, %7 : tensor<1x1x1xf32>
    %431 = stablehlo.add %430, %9 : tensor<1x1x1xf32>
    %432 = stablehlo.rsqrt %431 : tensor<1x1x1xf32>
    %433 = stablehlo.broadcast_in_dim %432, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %434 = stablehlo.multiply %426, %433 : tensor<1x1x64xf32>
    %435 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %437 = stablehlo.multiply %434, %436 : tensor<1x1x64xf32>  // model.norm
    %438 = stablehlo.reshape %437 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %439 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %440 = stablehlo.dot_general %439, %438, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %441 = stablehlo.transpose %440, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %442 = stablehlo.reshape %441 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %442, %79, %81, %297, %299 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
