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
    %201 = stablehlo.optimization_barrier %200 : tensor<2x64x192xbf16>
    %202 = stablehlo.convert %201 : (tensor<2x64x192xbf16>) -> tensor<2x64x192xf32>
    %203 = stablehlo.dot_general %197, %202, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x64xf32>, tensor<2x64x192xf32>) -> tensor<2x192xf32>
    %204 = stablehlo.reshape %203 : (tensor<2x192xf32>) -> tensor<1x1x2x192xf32>
    %205 = stablehlo.reshape %185 : (tensor<1x1x2xi32>) -> tensor<2x1xi32>
    %206 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_up_proj_bias, %205) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<2x1xi32>) -> tensor<2x192xbf16>
    %207 = stablehlo.reshape %206 : (tensor<2x192xbf16>) -> tensor<1x1x2x192xbf16>
    %208 = stablehlo.convert %207 : (tensor<1x1x2x192xbf16>) -> tensor<1x1x2x192xf32>
    %209 = stablehlo.add %204, %208 : tensor<1x1x2x192xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x1x2x192xf32>) -> tensor<1x1x2x96x2xf32>
    %211 = stablehlo.slice %210 [0:1, 0:1, 0:2, 0:96, 0:1] : (tensor<1x1x2x96x2xf32>) -> tensor<1x1x2x96x1xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x1x2x96x1xf32>) -> tensor<1x1x2x96xf32>
    %213 = stablehlo.constant dense<8.99999976e-1> : tensor<1x1x2x96xf32>
    %214 = stablehlo.minimum %212, %213 : tensor<1x1x2x96xf32>
    %215 = stablehlo.slice %210 [0:1, 0:1, 0:2, 0:96, 1:2] : (tensor<1x1x2x96x2xf32>) -> tensor<1x1x2x96x1xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1x2x96x1xf32>) -> tensor<1x1x2x96xf32>
    %217 = stablehlo.constant dense<-8.99999976e-1> : tensor<1x1x2x96xf32>
    %218 = stablehlo.maximum %216, %217 : tensor<1x1x2x96xf32>
    %219 = stablehlo.minimum %218, %213 : tensor<1x1x2x96xf32>
    %220 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x2x96xf32>
    %221 = stablehlo.add %219, %220 : tensor<1x1x2x96xf32>
    %222 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x2x96xf32>
    %223 = stablehlo.multiply %214, %222 : tensor<1x1x2x96xf32>
    %224 = stablehlo.logistic %223 : tensor<1x1x2x96xf32>
    %225 = stablehlo.multiply %214, %224 : tensor<1x1x2x96xf32>
    %226 = stablehlo.multiply %221, %225 : tensor<1x1x2x96xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1x2x96xf32>) -> tensor<2x96xf32>
    %228 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %199) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<2x1xi32>) -> tensor<2x96x64xbf16>
    %229 = stablehlo.optimization_barrier %228 : tensor<2x96x64xbf16>
    %230 = stablehlo.convert %229 : (tensor<2x96x64xbf16>) -> tensor<2x96x64xf32>
    %231 = stablehlo.dot_general %227, %230, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x96xf32>, tensor<2x96x64xf32>) -> tensor<2x64xf32>
    %232 = stablehlo.reshape %231 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %233 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj_bias, %205) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<2x1xi32>) -> tensor<2x64xbf16>
    %234 = stablehlo.reshape %233 : (tensor<2x64xbf16>) -> tensor<1x1x2x64xbf16>
    %235 = stablehlo.convert %234 : (tensor<1x1x2x64xbf16>) -> tensor<1x1x2x64xf32>
    %236 = stablehlo.add %232, %235 : tensor<1x1x2x64xf32>
    %237 = stablehlo.reshape %194 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %239 = stablehlo.multiply %236, %238 : tensor<1x1x2x64xf32>
    %240 = stablehlo.reduce(%239 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %243 = stablehlo.add %129, %242 : tensor<1x1x64xf32>  // model.layers.0
    %244 = stablehlo.multiply %243, %243 : tensor<1x1x64xf32>
    %245 = stablehlo.reduce(%244 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %247 = stablehlo.multiply %246, %7 : tensor<1x1x1xf32>
    %248 = stablehlo.add %247, %9 : tensor<1x1x1xf32>
    %249 = stablehlo.rsqrt %248 : tensor<1x1x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %251 = stablehlo.multiply %243, %250 : tensor<1x1x64xf32>
    %252 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %254 = stablehlo.multiply %251, %253 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %255 = stablehlo.reshape %254 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %256 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %257 = stablehlo.dot_general %256, %255, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %258 = stablehlo.transpose %257, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %260 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %262 = stablehlo.add %259, %261 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %263 = stablehlo.reshape %262 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %264 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %265 = stablehlo.dot_general %264, %255, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %266 = stablehlo.transpose %265, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %268 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %270 = stablehlo.add %267, %269 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %271 = stablehlo.reshape %270 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %272 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %273 = stablehlo.dot_general %272, %255, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %274 = stablehlo.transpose %273, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %276 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %278 = stablehlo.add %275, %277 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %279 = stablehlo.reshape %278 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %280 = stablehlo.reshape %263 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %281 = stablehlo.slice %280 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %283 = stablehlo.multiply %282, %56 : tensor<1x1x4x2x12xf32>
    %284 = stablehlo.slice %280 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %286 = stablehlo.multiply %285, %61 : tensor<1x1x4x2x12xf32>
    %287 = stablehlo.add %283, %286 : tensor<1x1x4x2x12xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %289 = stablehlo.reshape %271 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %290 = stablehlo.slice %289 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %292 = stablehlo.multiply %291, %68 : tensor<1x1x2x2x12xf32>
    %293 = stablehlo.slice %289 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %295 = stablehlo.multiply %294, %72 : tensor<1x1x2x2x12xf32>
    %296 = stablehlo.add %292, %295 : tensor<1x1x2x2x12xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %298 = stablehlo.transpose %297, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %299 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %298, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %300 = stablehlo.transpose %279, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %301 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %300, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %302 = stablehlo.reshape %288 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %303 = stablehlo.dot_general %302, %299, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %304 = stablehlo.multiply %303, %84 : tensor<1x2x1x2x256xf32>
    %305 = stablehlo.reshape %92 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %306 = stablehlo.reshape %305 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %308 = stablehlo.select %307, %304, %98 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %309 = stablehlo.convert %model.layers.1.self_attn.sinks : (tensor<4xbf16>) -> tensor<4xf32>
    %310 = stablehlo.reshape %309 : (tensor<4xf32>) -> tensor<2x1x2x1xf32>
    %311 = stablehlo.reduce(%308 init: %103) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %313 = stablehlo.broadcast_in_dim %310, dims = [1, 2, 3, 4] : (tensor<2x1x2x1xf32>) -> tensor<1x2x1x2x1xf32>
    %314 = stablehlo.maximum %312, %313 : tensor<1x2x1x2x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %316 = stablehlo.subtract %308, %315 : tensor<1x2x1x2x256xf32>
    %317 = stablehlo.exponential %316 : tensor<1x2x1x2x256xf32>
    %318 = stablehlo.reduce(%317 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %320 = stablehlo.subtract %313, %314 : tensor<1x2x1x2x1xf32>
    %321 = stablehlo.exponential %320 : tensor<1x2x1x2x1xf32>
    %322 = stablehlo.add %319, %321 : tensor<1x2x1x2x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %324 = stablehlo.divide %317, %323 : tensor<1x2x1x2x256xf32>
    %325 = stablehlo.dot_general %324, %301, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %326 = stablehlo.transpose %325, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %329 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %330 = stablehlo.dot_general %329, %328, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %331 = stablehlo.transpose %330, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %333 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %334 = stablehlo.broadcast_in_dim %333, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %335 = stablehlo.add %332, %334 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %336 = stablehlo.add %243, %335 : tensor<1x1x64xf32>
    %337 = stablehlo.multiply %336, %336 : tensor<1x1x64xf32>
    %338 = stablehlo.reduce(%337 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %340 = stablehlo.multiply %339, %7 : tensor<1x1x1xf32>
    %341 = stablehlo.add %340, %9 : tensor<1x1x1xf32>
    %342 = stablehlo.rsqrt %341 : tensor<1x1x1xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %344 = stablehlo.multiply %336, %343 : tensor<1x1x64xf32>
    %345 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %347 = stablehlo.multiply %344, %346 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %348 = stablehlo.reshape %347 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %349 = stablehlo.convert %model.layers.1.mlp.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %350 = stablehlo.dot_general %349, %348, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %351 = stablehlo.transpose %350, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>
    %353 = stablehlo.convert %model.layers.1.mlp.router.bias : (tensor<5xbf16>) -> tensor<5xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [2] : (tensor<5xf32>) -> tensor<1x1x5xf32>
    %355 = stablehlo.add %352, %354 : tensor<1x1x5xf32>  // model.layers.1.mlp.router
    %356 = stablehlo.reshape %355 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %357 = stablehlo.reshape %355 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %359 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %360 = stablehlo.compare GT, %358, %359 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %361 = stablehlo.compare EQ, %358, %359 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %362 = stablehlo.and %361, %160 : tensor<1x1x5x5xi1>
    %363 = stablehlo.or %360, %362 : tensor<1x1x5x5xi1>
    %364 = stablehlo.select %363, %164, %165 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %365 = stablehlo.reduce(%364 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %366 = stablehlo.reshape %365 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %367 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %368 = stablehlo.compare EQ, %367, %173 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %369 = stablehlo.select %368, %176, %177 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %370 = stablehlo.reduce(%369 init: %103) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %372 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %373 = stablehlo.select %368, %372, %177 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %374 = stablehlo.reduce(%373 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %375 = stablehlo.reshape %371 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %376 = stablehlo.convert %375 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %377 = stablehlo.reduce(%374 init: %103) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %380 = stablehlo.subtract %374, %379 : tensor<1x1x2xf32>
    %381 = stablehlo.exponential %380 : tensor<1x1x2xf32>
    %382 = stablehlo.reduce(%381 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %385 = stablehlo.divide %381, %384 : tensor<1x1x2xf32>
    %386 = stablehlo.reshape %347 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %389 = stablehlo.reshape %376 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %390 = stablehlo.reshape %389 : (tensor<2xi32>) -> tensor<2x1xi32>
    %391 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj, %390) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 192>}> : (tensor<5x64x192xbf16>, tensor<2x1xi32>) -> tensor<2x64x192xbf16>
    %392 = stablehlo.optimization_barrier %391 : tensor<2x64x192xbf16>
    %393 = stablehlo.convert %392 : (tensor<2x64x192xbf16>) -> tensor<2x64x192xf32>
    %394 = stablehlo.dot_general %388, %393, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x64xf32>, tensor<2x64x192xf32>) -> tensor<2x192xf32>
    %395 = stablehlo.reshape %394 : (tensor<2x192xf32>) -> tensor<1x1x2x192xf32>
    %396 = stablehlo.reshape %376 : (tensor<1x1x2xi32>) -> tensor<2x1xi32>
    %397 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj_bias, %396) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<2x1xi32>) -> tensor<2x192xbf16>
    %398 = stablehlo.reshape %397 : (tensor<2x192xbf16>) -> tensor<1x1x2x192xbf16>
    %399 = stablehlo.convert %398 : (tensor<1x1x2x192xbf16>) -> tensor<1x1x2x192xf32>
    %400 = stablehlo.add %395, %399 : tensor<1x1x2x192xf32>
    %401 = stablehlo.reshape %400 : (tensor<1x1x2x192xf32>) -> tensor<1x1x2x96x2xf32>
    %402 = stablehlo.slice %401 [0:1, 0:1, 0:2, 0:96, 0:1] : (tensor<1x1x2x96x2xf32>) -> tensor<1x1x2x96x1xf32>
    %403 = stablehlo.reshape %402 : (tensor<1x1x2x96x1xf32>) -> tensor<1x1x2x96xf32>
    %404 = stablehlo.minimum %403, %213 : tensor<1x1x2x96xf32>
    %405 = stablehlo.slice %401 [0:1, 0:1, 0:2, 0:96, 1:2] : (tensor<1x1x2x96x2xf32>) -> tensor<1x1x2x96x1xf32>
    %406 = stablehlo.reshape %405 : (tensor<1x1x2x96x1xf32>) -> tensor<1x1x2x96xf32>
    %407 = stablehlo.maximum %406, %217 : tensor<1x1x2x96xf32>
    %408 = stablehlo.minimum %407, %213 : tensor<1x1x2x96xf32>
    %409 = stablehlo.add %408, %220 : tensor<1x1x2x96xf32>
    %410 = stablehlo.multiply %404, %222 : tensor<1x1x2x96xf32>
    %411 = stablehlo.logistic %410 : tensor<1x1x2x96xf32>
    %412 = stablehlo.multiply %404, %411 : tensor<1x1x2x96xf32>
    %413 = stablehlo.multiply %409, %412 : tensor<1x1x2x96xf32>
    %414 = stablehlo.reshape %413 : (tensor<1x1x2x96xf32>) -> tensor<2x96xf32>
    %415 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %390) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<2x1xi32>) -> tensor<2x96x64xbf16>
    %416 = stablehlo.optimization_barrier %415 : tensor<2x96x64xbf16>
    %417 = stablehlo.convert %416 : (tensor<2x96x64xbf16>) -> tensor<2x96x64xf32>
    %418 = stablehlo.dot_general %414, %417, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x96xf32>, tensor<2x96x64xf32>) -> tensor<2x64xf32>
    %419 = stablehlo.reshape %418 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %420 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj_bias, %396) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<2x1xi32>) -> tensor<2x64xbf16>
    %421 = stablehlo.reshape %420 : (tensor<2x64xbf16>) -> tensor<1x1x2x64xbf16>
    %422 = stablehlo.convert %421 : (tensor<1x1x2x64xbf16>) -> tensor<1x1x2x64xf32>
    %423 = stablehlo.add %419, %422 : tensor<1x1x2x64xf32>
    %424 = stablehlo.reshape %385 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %425 = stablehlo.broadcast_in_dim %424, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %426 = stablehlo.multiply %423, %425 : tensor<1x1x2x64xf32>
    %427 = stablehlo.reduce(%426 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %428 = stablehlo.reshape %427 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %429 = stablehlo.reshape %428 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %430 = stablehlo.add %336, %429 : tensor<1x1x64xf32>  // model.layers.1
    %431 = stablehlo.multiply %430, %430 : tensor<1x1x64xf32>
    %432 = stablehlo.reduce(%431 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %433 = stablehlo.reshape %432 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %434 = stablehlo.multiply %433, %7 : tensor<1x1x1xf32>
    %435 = stablehlo.add %434, %9 : tensor<1x1x1xf32>
    %436 = stablehlo.rsqrt %435 : tensor<1x1x1xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %438 = stablehlo.multiply %430, %437 : tensor<1x1x64xf32>
    %439 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %440 = stablehlo.broadcast_in_dim %439, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %441 = stablehlo.multiply %438, %440 : tensor<1x1x64xf32>  // model.norm
    %442 = stablehlo.reshape %441 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %443 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %444 = stablehlo.dot_general %443, %442, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %445 = stablehlo.transpose %444, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %446 = stablehlo.reshape %445 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %446, %79, %81, %299, %301 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
