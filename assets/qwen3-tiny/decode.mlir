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
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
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
    %74 = stablehlo.slice %73 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %75 = stablehlo.slice %73 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %76 = stablehlo.slice %54 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %77 = stablehlo.slice %54 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %78 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %79 = stablehlo.multiply %76, %78 : tensor<1x1x4x12xf32>
    %80 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %81 = stablehlo.multiply %77, %80 : tensor<1x1x4x12xf32>
    %82 = stablehlo.subtract %79, %81 : tensor<1x1x4x12xf32>
    %83 = stablehlo.multiply %77, %78 : tensor<1x1x4x12xf32>
    %84 = stablehlo.multiply %76, %80 : tensor<1x1x4x12xf32>
    %85 = stablehlo.add %83, %84 : tensor<1x1x4x12xf32>
    %86 = stablehlo.concatenate %82, %85, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %87 = stablehlo.slice %67 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %88 = stablehlo.slice %67 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %89 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %90 = stablehlo.multiply %87, %89 : tensor<1x1x2x12xf32>
    %91 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %92 = stablehlo.multiply %88, %91 : tensor<1x1x2x12xf32>
    %93 = stablehlo.subtract %90, %92 : tensor<1x1x2x12xf32>
    %94 = stablehlo.multiply %88, %89 : tensor<1x1x2x12xf32>
    %95 = stablehlo.multiply %87, %91 : tensor<1x1x2x12xf32>
    %96 = stablehlo.add %94, %95 : tensor<1x1x2x12xf32>
    %97 = stablehlo.concatenate %93, %96, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %98 = stablehlo.transpose %97, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %99 = stablehlo.constant dense<0> : tensor<i32>
    %100 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %101 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %98, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %102 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %104 = stablehlo.reshape %86 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %105 = stablehlo.dot_general %104, %101, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %106 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x2x1x2x256xf32>
    %108 = stablehlo.reshape %71 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %109 = stablehlo.iota dim = 0 : tensor<256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %112 = stablehlo.subtract %110, %111 : tensor<1x1x256xi32>
    %113 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %114 = stablehlo.compare GE, %112, %113 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %115 = stablehlo.reshape %114 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %116 = stablehlo.reshape %115 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %117 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %118 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %119 = stablehlo.select %118, %107, %117 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %120 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %121 = stablehlo.reduce(%119 init: %120) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %123 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %124 = stablehlo.subtract %119, %123 : tensor<1x2x1x2x256xf32>
    %125 = stablehlo.exponential %124 : tensor<1x2x1x2x256xf32>
    %126 = stablehlo.reduce(%125 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %129 = stablehlo.divide %125, %128 : tensor<1x2x1x2x256xf32>
    %130 = stablehlo.dot_general %129, %103, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %131 = stablehlo.transpose %130, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %134 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %135 = stablehlo.dot_general %134, %133, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %136 = stablehlo.transpose %135, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %138 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %140 = stablehlo.add %137, %139 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %141 = stablehlo.add %2, %140 : tensor<1x1x64xf32>
    %142 = stablehlo.multiply %141, %141 : tensor<1x1x64xf32>
    %143 = stablehlo.reduce(%142 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %145 = stablehlo.multiply %144, %7 : tensor<1x1x1xf32>
    %146 = stablehlo.add %145, %9 : tensor<1x1x1xf32>
    %147 = stablehlo.rsqrt %146 : tensor<1x1x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %149 = stablehlo.multiply %141, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %152 = stablehlo.multiply %149, %151 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %153 = stablehlo.reshape %152 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %154 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %155 = stablehlo.dot_general %154, %153, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %158 = stablehlo.logistic %157 : tensor<1x1x160xf32>
    %159 = stablehlo.multiply %157, %158 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %160 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %161 = stablehlo.dot_general %160, %153, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %162 = stablehlo.transpose %161, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %164 = stablehlo.multiply %159, %163 : tensor<1x1x160xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %166 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %167 = stablehlo.dot_general %166, %165, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %168 = stablehlo.transpose %167, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %170 = stablehlo.add %141, %169 : tensor<1x1x64xf32>  // model.layers.0
    %171 = stablehlo.multiply %170, %170 : tensor<1x1x64xf32>
    %172 = stablehlo.reduce(%171 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %174 = stablehlo.multiply %173, %7 : tensor<1x1x1xf32>
    %175 = stablehlo.add %174, %9 : tensor<1x1x1xf32>
    %176 = stablehlo.rsqrt %175 : tensor<1x1x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %178 = stablehlo.multiply %170, %177 : tensor<1x1x64xf32>
    %179 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %181 = stablehlo.multiply %178, %180 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %182 = stablehlo.reshape %181 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %184 = stablehlo.dot_general %183, %182, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %185 = stablehlo.transpose %184, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %187 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %189 = stablehlo.add %186, %188 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %190 = stablehlo.reshape %189 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %191 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %192 = stablehlo.dot_general %191, %182, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %193 = stablehlo.transpose %192, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %197 = stablehlo.add %194, %196 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %198 = stablehlo.reshape %197 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %199 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %200 = stablehlo.dot_general %199, %182, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %201 = stablehlo.transpose %200, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %205 = stablehlo.add %202, %204 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %206 = stablehlo.reshape %205 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %207 = stablehlo.multiply %190, %190 : tensor<1x1x4x24xf32>
    %208 = stablehlo.reduce(%207 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %210 = stablehlo.multiply %209, %45 : tensor<1x1x4x1xf32>
    %211 = stablehlo.add %210, %47 : tensor<1x1x4x1xf32>
    %212 = stablehlo.rsqrt %211 : tensor<1x1x4x1xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %214 = stablehlo.multiply %190, %213 : tensor<1x1x4x24xf32>
    %215 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %217 = stablehlo.multiply %214, %216 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %218 = stablehlo.multiply %198, %198 : tensor<1x1x2x24xf32>
    %219 = stablehlo.reduce(%218 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %221 = stablehlo.multiply %220, %58 : tensor<1x1x2x1xf32>
    %222 = stablehlo.add %221, %60 : tensor<1x1x2x1xf32>
    %223 = stablehlo.rsqrt %222 : tensor<1x1x2x1xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %225 = stablehlo.multiply %198, %224 : tensor<1x1x2x24xf32>
    %226 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %228 = stablehlo.multiply %225, %227 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %229 = stablehlo.slice %217 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %230 = stablehlo.slice %217 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %231 = stablehlo.multiply %229, %78 : tensor<1x1x4x12xf32>
    %232 = stablehlo.multiply %230, %80 : tensor<1x1x4x12xf32>
    %233 = stablehlo.subtract %231, %232 : tensor<1x1x4x12xf32>
    %234 = stablehlo.multiply %230, %78 : tensor<1x1x4x12xf32>
    %235 = stablehlo.multiply %229, %80 : tensor<1x1x4x12xf32>
    %236 = stablehlo.add %234, %235 : tensor<1x1x4x12xf32>
    %237 = stablehlo.concatenate %233, %236, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %238 = stablehlo.slice %228 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %239 = stablehlo.slice %228 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %240 = stablehlo.multiply %238, %89 : tensor<1x1x2x12xf32>
    %241 = stablehlo.multiply %239, %91 : tensor<1x1x2x12xf32>
    %242 = stablehlo.subtract %240, %241 : tensor<1x1x2x12xf32>
    %243 = stablehlo.multiply %239, %89 : tensor<1x1x2x12xf32>
    %244 = stablehlo.multiply %238, %91 : tensor<1x1x2x12xf32>
    %245 = stablehlo.add %243, %244 : tensor<1x1x2x12xf32>
    %246 = stablehlo.concatenate %242, %245, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %247 = stablehlo.transpose %246, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %248 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %247, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %249 = stablehlo.transpose %206, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %250 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %249, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %251 = stablehlo.reshape %237 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %252 = stablehlo.dot_general %251, %248, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %253 = stablehlo.multiply %252, %106 : tensor<1x2x1x2x256xf32>
    %254 = stablehlo.constant dense<12> : tensor<1x1x256xi32>
    %255 = stablehlo.compare LT, %112, %254 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %256 = stablehlo.and %114, %255 : tensor<1x1x256xi1>
    %257 = stablehlo.reshape %256 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %258 = stablehlo.reshape %257 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %260 = stablehlo.select %259, %253, %117 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %261 = stablehlo.reduce(%260 init: %120) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %264 = stablehlo.subtract %260, %263 : tensor<1x2x1x2x256xf32>
    %265 = stablehlo.exponential %264 : tensor<1x2x1x2x256xf32>
    %266 = stablehlo.reduce(%265 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %269 = stablehlo.divide %265, %268 : tensor<1x2x1x2x256xf32>
    %270 = stablehlo.dot_general %269, %250, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %271 = stablehlo.transpose %270, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %274 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %275 = stablehlo.dot_general %274, %273, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %276 = stablehlo.transpose %275, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %278 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %280 = stablehlo.add %277, %279 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %281 = stablehlo.add %170, %280 : tensor<1x1x64xf32>
    %282 = stablehlo.multiply %281, %281 : tensor<1x1x64xf32>
    %283 = stablehlo.reduce(%282 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %285 = stablehlo.multiply %284, %7 : tensor<1x1x1xf32>
    %286 = stablehlo.add %285, %9 : tensor<1x1x1xf32>
    %287 = stablehlo.rsqrt %286 : tensor<1x1x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %289 = stablehlo.multiply %281, %288 : tensor<1x1x64xf32>
    %290 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %292 = stablehlo.multiply %289, %291 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %293 = stablehlo.reshape %292 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %294 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %295 = stablehlo.dot_general %294, %293, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %296 = stablehlo.transpose %295, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %298 = stablehlo.logistic %297 : tensor<1x1x160xf32>
    %299 = stablehlo.multiply %297, %298 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %300 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %301 = stablehlo.dot_general %300, %293, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %302 = stablehlo.transpose %301, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %304 = stablehlo.multiply %299, %303 : tensor<1x1x160xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %306 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %307 = stablehlo.dot_general %306, %305, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %308 = stablehlo.transpose %307, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %310 = stablehlo.add %281, %309 : tensor<1x1x64xf32>  // model.layers.1
    %311 = stablehlo.multiply %310, %310 : tensor<1x1x64xf32>
    %312 = stablehlo.reduce(%311 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %314 = stablehlo.multiply %313, %7 : tensor<1x1x1xf32>
    %315 = stablehlo.add %314, %9 : tensor<1x1x1xf32>
    %316 = stablehlo.rsqrt %315 : tensor<1x1x1xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %318 = stablehlo.multiply %310, %317 : tensor<1x1x64xf32>
    %319 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %321 = stablehlo.multiply %318, %320 : tensor<1x1x64xf32>  // model.norm
    %322 = stablehlo.reshape %321 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %323 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %324 = stablehlo.dot_general %323, %322, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %325 = stablehlo.transpose %324, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %326, %101, %103, %248, %250 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
