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
    %model.layers.0.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 1227dfb979790ae2
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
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
    %42 = stablehlo.multiply %25, %25 : tensor<1x1x4x24xf32>
    %43 = stablehlo.reduce(%42 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %44 = stablehlo.reshape %43 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %45 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %46 = stablehlo.multiply %44, %45 : tensor<1x1x4x1xf32>
    %47 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %48 = stablehlo.add %46, %47 : tensor<1x1x4x1xf32>
    %49 = stablehlo.rsqrt %48 : tensor<1x1x4x1xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %51 = stablehlo.multiply %25, %50 : tensor<1x1x4x24xf32>
    %52 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %54 = stablehlo.multiply %51, %53 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %55 = stablehlo.multiply %33, %33 : tensor<1x1x2x24xf32>
    %56 = stablehlo.reduce(%55 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %57 = stablehlo.reshape %56 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %58 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<1x1x2x1xf32>
    %60 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x1x2x1xf32>
    %62 = stablehlo.rsqrt %61 : tensor<1x1x2x1xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %64 = stablehlo.multiply %33, %63 : tensor<1x1x2x24xf32>
    %65 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %67 = stablehlo.multiply %64, %66 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %68 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %69 = stablehlo.iota dim = 0 : tensor<1xi32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %71 = stablehlo.add %68, %70 : tensor<1x1xi32>
    %72 = "stablehlo.gather"(%rope, %71) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %73 = stablehlo.reshape %72 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %74 = stablehlo.slice %73 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %75 = stablehlo.negate %74 : tensor<1x1x1x12xf32>
    %76 = stablehlo.slice %73 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %77 = stablehlo.concatenate %75, %76, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %78 = stablehlo.reshape %54 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %79 = stablehlo.slice %78 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %80 = stablehlo.reshape %73 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %81 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<1x1x4x2x12xf32>
    %84 = stablehlo.slice %78 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %85 = stablehlo.reshape %77 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<1x1x4x2x12xf32>
    %89 = stablehlo.add %83, %88 : tensor<1x1x4x2x12xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %91 = stablehlo.reshape %67 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %92 = stablehlo.slice %91 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %94 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<1x1x2x2x12xf32>
    %96 = stablehlo.slice %91 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %98 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<1x1x2x2x12xf32>
    %100 = stablehlo.add %95, %99 : tensor<1x1x2x2x12xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %102 = stablehlo.transpose %101, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %103 = stablehlo.constant dense<0> : tensor<i32>
    %104 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %105 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %102, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %106 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %107 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %106, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %108 = stablehlo.reshape %90 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %109 = stablehlo.dot_general %108, %105, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %110 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %111 = stablehlo.multiply %109, %110 : tensor<1x2x1x2x256xf32>
    %112 = stablehlo.reshape %71 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %113 = stablehlo.iota dim = 0 : tensor<256xi32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %116 = stablehlo.subtract %114, %115 : tensor<1x1x256xi32>
    %117 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %118 = stablehlo.compare GE, %116, %117 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %119 = stablehlo.reshape %118 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %120 = stablehlo.reshape %119 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %121 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %123 = stablehlo.select %122, %111, %121 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %124 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %125 = stablehlo.reduce(%123 init: %124) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %128 = stablehlo.subtract %123, %127 : tensor<1x2x1x2x256xf32>
    %129 = stablehlo.exponential %128 : tensor<1x2x1x2x256xf32>
    %130 = stablehlo.reduce(%129 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %133 = stablehlo.divide %129, %132 : tensor<1x2x1x2x256xf32>
    %134 = stablehlo.dot_general %133, %107, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %135 = stablehlo.transpose %134, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %138 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %139 = stablehlo.dot_general %138, %137, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %140 = stablehlo.transpose %139, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %142 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %144 = stablehlo.add %141, %143 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %145 = stablehlo.add %2, %144 : tensor<1x1x64xf32>
    %146 = stablehlo.multiply %145, %145 : tensor<1x1x64xf32>
    %147 = stablehlo.reduce(%146 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %149 = stablehlo.multiply %148, %7 : tensor<1x1x1xf32>
    %150 = stablehlo.add %149, %9 : tensor<1x1x1xf32>
    %151 = stablehlo.rsqrt %150 : tensor<1x1x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %153 = stablehlo.multiply %145, %152 : tensor<1x1x64xf32>
    %154 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.multiply %153, %155 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %157 = stablehlo.reshape %156 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %158 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %159 = stablehlo.dot_general %158, %157, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %160 = stablehlo.transpose %159, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %162 = stablehlo.logistic %161 : tensor<1x1x160xf32>
    %163 = stablehlo.multiply %161, %162 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %164 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %165 = stablehlo.dot_general %164, %157, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %166 = stablehlo.transpose %165, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %167 = stablehlo.reshape %166 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %168 = stablehlo.multiply %163, %167 : tensor<1x1x160xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %170 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %171 = stablehlo.dot_general %170, %169, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %172 = stablehlo.transpose %171, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %174 = stablehlo.add %145, %173 : tensor<1x1x64xf32>  // model.layers.0
    %175 = stablehlo.multiply %174, %174 : tensor<1x1x64xf32>
    %176 = stablehlo.reduce(%175 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %178 = stablehlo.multiply %177, %7 : tensor<1x1x1xf32>
    %179 = stablehlo.add %178, %9 : tensor<1x1x1xf32>
    %180 = stablehlo.rsqrt %179 : tensor<1x1x1xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %182 = stablehlo.multiply %174, %181 : tensor<1x1x64xf32>
    %183 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %185 = stablehlo.multiply %182, %184 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %186 = stablehlo.reshape %185 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %187 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %188 = stablehlo.dot_general %187, %186, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %189 = stablehlo.transpose %188, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %191 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %193 = stablehlo.add %190, %192 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %194 = stablehlo.reshape %193 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %196 = stablehlo.dot_general %195, %186, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %197 = stablehlo.transpose %196, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %199 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %201 = stablehlo.add %198, %200 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %202 = stablehlo.reshape %201 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %204 = stablehlo.dot_general %203, %186, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %205 = stablehlo.transpose %204, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %209 = stablehlo.add %206, %208 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %210 = stablehlo.reshape %209 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %211 = stablehlo.multiply %194, %194 : tensor<1x1x4x24xf32>
    %212 = stablehlo.reduce(%211 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %214 = stablehlo.multiply %213, %45 : tensor<1x1x4x1xf32>
    %215 = stablehlo.add %214, %47 : tensor<1x1x4x1xf32>
    %216 = stablehlo.rsqrt %215 : tensor<1x1x4x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %218 = stablehlo.multiply %194, %217 : tensor<1x1x4x24xf32>
    %219 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %221 = stablehlo.multiply %218, %220 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %222 = stablehlo.multiply %202, %202 : tensor<1x1x2x24xf32>
    %223 = stablehlo.reduce(%222 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %225 = stablehlo.multiply %224, %58 : tensor<1x1x2x1xf32>
    %226 = stablehlo.add %225, %60 : tensor<1x1x2x1xf32>
    %227 = stablehlo.rsqrt %226 : tensor<1x1x2x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %229 = stablehlo.multiply %202, %228 : tensor<1x1x2x24xf32>
    %230 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %232 = stablehlo.multiply %229, %231 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %233 = stablehlo.reshape %221 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %234 = stablehlo.slice %233 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %236 = stablehlo.multiply %235, %82 : tensor<1x1x4x2x12xf32>
    %237 = stablehlo.slice %233 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %239 = stablehlo.multiply %238, %87 : tensor<1x1x4x2x12xf32>
    %240 = stablehlo.add %236, %239 : tensor<1x1x4x2x12xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %242 = stablehlo.reshape %232 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %243 = stablehlo.slice %242 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %245 = stablehlo.multiply %244, %94 : tensor<1x1x2x2x12xf32>
    %246 = stablehlo.slice %242 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %248 = stablehlo.multiply %247, %98 : tensor<1x1x2x2x12xf32>
    %249 = stablehlo.add %245, %248 : tensor<1x1x2x2x12xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %251 = stablehlo.transpose %250, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %252 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %251, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %253 = stablehlo.transpose %210, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %254 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %253, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %255 = stablehlo.reshape %241 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %256 = stablehlo.dot_general %255, %252, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %257 = stablehlo.multiply %256, %110 : tensor<1x2x1x2x256xf32>
    %258 = stablehlo.constant dense<12> : tensor<1x1x256xi32>
    %259 = stablehlo.compare LT, %116, %258 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %260 = stablehlo.and %118, %259 : tensor<1x1x256xi1>
    %261 = stablehlo.reshape %260 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %262 = stablehlo.reshape %261 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %264 = stablehlo.select %263, %257, %121 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %265 = stablehlo.reduce(%264 init: %124) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %268 = stablehlo.subtract %264, %267 : tensor<1x2x1x2x256xf32>
    %269 = stablehlo.exponential %268 : tensor<1x2x1x2x256xf32>
    %270 = stablehlo.reduce(%269 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %273 = stablehlo.divide %269, %272 : tensor<1x2x1x2x256xf32>
    %274 = stablehlo.dot_general %273, %254, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %275 = stablehlo.transpose %274, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %278 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %279 = stablehlo.dot_general %278, %277, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %280 = stablehlo.transpose %279, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %282 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %284 = stablehlo.add %281, %283 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %285 = stablehlo.add %174, %284 : tensor<1x1x64xf32>
    %286 = stablehlo.multiply %285, %285 : tensor<1x1x64xf32>
    %287 = stablehlo.reduce(%286 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %289 = stablehlo.multiply %288, %7 : tensor<1x1x1xf32>
    %290 = stablehlo.add %289, %9 : tensor<1x1x1xf32>
    %291 = stablehlo.rsqrt %290 : tensor<1x1x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %293 = stablehlo.multiply %285, %292 : tensor<1x1x64xf32>
    %294 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %296 = stablehlo.multiply %293, %295 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %297 = stablehlo.reshape %296 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %298 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %299 = stablehlo.dot_general %298, %297, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %300 = stablehlo.transpose %299, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %302 = stablehlo.logistic %301 : tensor<1x1x160xf32>
    %303 = stablehlo.multiply %301, %302 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %304 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %305 = stablehlo.dot_general %304, %297, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %306 = stablehlo.transpose %305, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %308 = stablehlo.multiply %303, %307 : tensor<1x1x160xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %310 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %311 = stablehlo.dot_general %310, %309, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %312 = stablehlo.transpose %311, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %314 = stablehlo.add %285, %313 : tensor<1x1x64xf32>  // model.layers.1
    %315 = stablehlo.multiply %314, %314 : tensor<1x1x64xf32>
    %316 = stablehlo.reduce(%315 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %318 = stablehlo.multiply %317, %7 : tensor<1x1x1xf32>
    %319 = stablehlo.add %318, %9 : tensor<1x1x1xf32>
    %320 = stablehlo.rsqrt %319 : tensor<1x1x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %322 = stablehlo.multiply %314, %321 : tensor<1x1x64xf32>
    %323 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %325 = stablehlo.multiply %322, %324 : tensor<1x1x64xf32>  // model.norm
    %326 = stablehlo.reshape %325 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %327 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %328 = stablehlo.dot_general %327, %326, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %329 = stablehlo.transpose %328, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %330 = stablehlo.reshape %329 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %330, %105, %107, %252, %254 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
