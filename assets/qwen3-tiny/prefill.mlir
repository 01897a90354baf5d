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
    %40 = stablehlo.multiply %25, %25 : tensor<1x16x4x24xf32>
    %41 = stablehlo.reduce(%40 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %42 = stablehlo.reshape %41 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %43 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %44 = stablehlo.multiply %42, %43 : tensor<1x16x4x1xf32>
    %45 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %46 = stablehlo.add %44, %45 : tensor<1x16x4x1xf32>
    %47 = stablehlo.rsqrt %46 : tensor<1x16x4x1xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %49 = stablehlo.multiply %25, %48 : tensor<1x16x4x24xf32>
    %50 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %52 = stablehlo.multiply %49, %51 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.q_norm
    %53 = stablehlo.multiply %32, %32 : tensor<1x16x2x24xf32>
    %54 = stablehlo.reduce(%53 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %56 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x16x2x1xf32>
    %58 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x16x2x1xf32>
    %60 = stablehlo.rsqrt %59 : tensor<1x16x2x1xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %62 = stablehlo.multiply %32, %61 : tensor<1x16x2x24xf32>
    %63 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %65 = stablehlo.multiply %62, %64 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_norm
    %66 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %67 = stablehlo.iota dim = 0 : tensor<16xi32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %69 = stablehlo.broadcast_in_dim %67, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %70 = stablehlo.add %68, %69 : tensor<1x16xi32>
    %71 = stablehlo.reshape %70 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %72 = "stablehlo.gather"(%rope, %71) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %73 = stablehlo.reshape %72 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %74 = stablehlo.slice %73 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %75 = stablehlo.slice %73 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %76 = stablehlo.slice %52 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %77 = stablehlo.slice %52 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %78 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %79 = stablehlo.multiply %76, %78 : tensor<1x16x4x12xf32>
    %80 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %81 = stablehlo.multiply %77, %80 : tensor<1x16x4x12xf32>
    %82 = stablehlo.subtract %79, %81 : tensor<1x16x4x12xf32>
    %83 = stablehlo.multiply %77, %78 : tensor<1x16x4x12xf32>
    %84 = stablehlo.multiply %76, %80 : tensor<1x16x4x12xf32>
    %85 = stablehlo.add %83, %84 : tensor<1x16x4x12xf32>
    %86 = stablehlo.concatenate %82, %85, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %87 = stablehlo.slice %65 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %88 = stablehlo.slice %65 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %89 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %90 = stablehlo.multiply %87, %89 : tensor<1x16x2x12xf32>
    %91 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %92 = stablehlo.multiply %88, %91 : tensor<1x16x2x12xf32>
    %93 = stablehlo.subtract %90, %92 : tensor<1x16x2x12xf32>
    %94 = stablehlo.multiply %88, %89 : tensor<1x16x2x12xf32>
    %95 = stablehlo.multiply %87, %91 : tensor<1x16x2x12xf32>
    %96 = stablehlo.add %94, %95 : tensor<1x16x2x12xf32>
    %97 = stablehlo.concatenate %93, %96, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %98 = stablehlo.transpose %97, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %99 = stablehlo.constant dense<0> : tensor<i32>
    %100 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %101 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %98, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %102 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %104 = stablehlo.reshape %86 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %105 = stablehlo.dot_general %104, %101, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %106 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x2x16x2x256xf32>
    %108 = stablehlo.reshape %70 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %109 = stablehlo.iota dim = 0 : tensor<256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %112 = stablehlo.subtract %110, %111 : tensor<1x16x256xi32>
    %113 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %114 = stablehlo.compare GE, %112, %113 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %115 = stablehlo.reshape %114 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %116 = stablehlo.reshape %115 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %117 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %118 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %119 = stablehlo.select %118, %107, %117 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %120 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %121 = stablehlo.reduce(%119 init: %120) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %123 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %124 = stablehlo.subtract %119, %123 : tensor<1x2x16x2x256xf32>
    %125 = stablehlo.exponential %124 : tensor<1x2x16x2x256xf32>
    %126 = stablehlo.reduce(%125 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %129 = stablehlo.divide %125, %128 : tensor<1x2x16x2x256xf32>
    %130 = stablehlo.dot_general %129, %103, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %131 = stablehlo.transpose %130, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %134 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %135 = stablehlo.dot_general %133, %134, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %136 = stablehlo.reshape %135 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %137 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %139 = stablehlo.add %136, %138 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %140 = stablehlo.add %3, %139 : tensor<1x16x64xf32>
    %141 = stablehlo.multiply %140, %140 : tensor<1x16x64xf32>
    %142 = stablehlo.reduce(%141 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %144 = stablehlo.multiply %143, %8 : tensor<1x16x1xf32>
    %145 = stablehlo.add %144, %10 : tensor<1x16x1xf32>
    %146 = stablehlo.rsqrt %145 : tensor<1x16x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.multiply %140, %147 : tensor<1x16x64xf32>
    %149 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %151 = stablehlo.multiply %148, %150 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %152 = stablehlo.reshape %151 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %153 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %154 = stablehlo.dot_general %152, %153, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %155 = stablehlo.reshape %154 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %156 = stablehlo.logistic %155 : tensor<1x16x160xf32>
    %157 = stablehlo.multiply %155, %156 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %158 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %159 = stablehlo.dot_general %152, %158, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %160 = stablehlo.reshape %159 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %161 = stablehlo.multiply %157, %160 : tensor<1x16x160xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %163 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %164 = stablehlo.dot_general %162, %163, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %165 = stablehlo.reshape %164 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %166 = stablehlo.add %140, %165 : tensor<1x16x64xf32>  // model.layers.0
    %167 = stablehlo.multiply %166, %166 : tensor<1x16x64xf32>
    %168 = stablehlo.reduce(%167 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %170 = stablehlo.multiply %169, %8 : tensor<1x16x1xf32>
    %171 = stablehlo.add %170, %10 : tensor<1x16x1xf32>
    %172 = stablehlo.rsqrt %171 : tensor<1x16x1xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %174 = stablehlo.multiply %166, %173 : tensor<1x16x64xf32>
    %175 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %177 = stablehlo.multiply %174, %176 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %178 = stablehlo.reshape %177 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %179 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %180 = stablehlo.dot_general %178, %179, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %181 = stablehlo.reshape %180 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %182 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %184 = stablehlo.add %181, %183 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %185 = stablehlo.reshape %184 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %186 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %187 = stablehlo.dot_general %178, %186, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %188 = stablehlo.reshape %187 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %189 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %191 = stablehlo.add %188, %190 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %192 = stablehlo.reshape %191 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %193 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %194 = stablehlo.dot_general %178, %193, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %195 = stablehlo.reshape %194 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %196 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %198 = stablehlo.add %195, %197 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %199 = stablehlo.reshape %198 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %200 = stablehlo.multiply %185, %185 : tensor<1x16x4x24xf32>
    %201 = stablehlo.reduce(%200 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %203 = stablehlo.multiply %202, %43 : tensor<1x16x4x1xf32>
    %204 = stablehlo.add %203, %45 : tensor<1x16x4x1xf32>
    %205 = stablehlo.rsqrt %204 : tensor<1x16x4x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %207 = stablehlo.multiply %185, %206 : tensor<1x16x4x24xf32>
    %208 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %210 = stablehlo.multiply %207, %209 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %211 = stablehlo.multiply %192, %192 : tensor<1x16x2x24xf32>
    %212 = stablehlo.reduce(%211 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %214 = stablehlo.multiply %213, %56 : tensor<1x16x2x1xf32>
    %215 = stablehlo.add %214, %58 : tensor<1x16x2x1xf32>
    %216 = stablehlo.rsqrt %215 : tensor<1x16x2x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %218 = stablehlo.multiply %192, %217 : tensor<1x16x2x24xf32>
    %219 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %221 = stablehlo.multiply %218, %220 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %222 = stablehlo.slice %210 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %223 = stablehlo.slice %210 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %224 = stablehlo.multiply %222, %78 : tensor<1x16x4x12xf32>
    %225 = stablehlo.multiply %223, %80 : tensor<1x16x4x12xf32>
    %226 = stablehlo.subtract %224, %225 : tensor<1x16x4x12xf32>
    %227 = stablehlo.multiply %223, %78 : tensor<1x16x4x12xf32>
    %228 = stablehlo.multiply %222, %80 : tensor<1x16x4x12xf32>
    %229 = stablehlo.add %227, %228 : tensor<1x16x4x12xf32>
    %230 = stablehlo.concatenate %226, %229, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %231 = stablehlo.slice %221 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %232 = stablehlo.slice %221 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %233 = stablehlo.multiply %231, %89 : tensor<1x16x2x12xf32>
    %234 = stablehlo.multiply %232, %91 : tensor<1x16x2x12xf32>
    %235 = stablehlo.subtract %233, %234 : tensor<1x16x2x12xf32>
    %236 = stablehlo.multiply %232, %89 : tensor<1x16x2x12xf32>
    %237 = stablehlo.multiply %231, %91 : tensor<1x16x2x12xf32>
    %238 = stablehlo.add %236, %237 : tensor<1x16x2x12xf32>
    %239 = stablehlo.concatenate %235, %238, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %240 = stablehlo.transpose %239, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %241 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %240, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %242 = stablehlo.transpose %199, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %243 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %242, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %244 = stablehlo.reshape %230 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %245 = stablehlo.dot_general %244, %241, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %246 = stablehlo.multiply %245, %106 : tensor<1x2x16x2x256xf32>
    %247 = stablehlo.constant dense<12> : tensor<1x16x256xi32>
    %248 = stablehlo.compare LT, %112, %247 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %249 = stablehlo.and %114, %248 : tensor<1x16x256xi1>
    %250 = stablehlo.reshape %249 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %251 = stablehlo.reshape %250 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %253 = stablehlo.select %252, %246, %117 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %254 = stablehlo.reduce(%253 init: %120) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %257 = stablehlo.subtract %253, %256 : tensor<1x2x16x2x256xf32>
    %258 = stablehlo.exponential %257 : tensor<1x2x16x2x256xf32>
    %259 = stablehlo.reduce(%258 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %262 = stablehlo.divide %258, %261 : tensor<1x2x16x2x256xf32>
    %263 = stablehlo.dot_general %262, %243, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %264 = stablehlo.transpose %263, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %267 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %268 = stablehlo.dot_general %266, %267, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %269 = stablehlo.reshape %268 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %272 = stablehlo.add %269, %271 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %273 = stablehlo.add %166, %272 : tensor<1x16x64xf32>
    %274 = stablehlo.multiply %273, %273 : tensor<1x16x64xf32>
    %275 = stablehlo.reduce(%274 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %277 = stablehlo.multiply %276, %8 : tensor<1x16x1xf32>
    %278 = stablehlo.add %277, %10 : tensor<1x16x1xf32>
    %279 = stablehlo.rsqrt %278 : tensor<1x16x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %281 = stablehlo.multiply %273, %280 : tensor<1x16x64xf32>
    %282 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %284 = stablehlo.multiply %281, %283 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %285 = stablehlo.reshape %284 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %286 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %287 = stablehlo.dot_general %285, %286, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %288 = stablehlo.reshape %287 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %289 = stablehlo.logistic %288 : tensor<1x16x160xf32>
    %290 = stablehlo.multiply %288, %289 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %291 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %292 = stablehlo.dot_general %285, %291, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %293 = stablehlo.reshape %292 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %294 = stablehlo.multiply %290, %293 : tensor<1x16x160xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %296 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %297 = stablehlo.dot_general %295, %296, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %298 = stablehlo.reshape %297 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %299 = stablehlo.add %273, %298 : tensor<1x16x64xf32>  // model.layers.1
    %300 = stablehlo.multiply %299, %299 : tensor<1x16x64xf32>
    %301 = stablehlo.reduce(%300 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %302 = stablehlo.reshape %301 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %303 = stablehlo.multiply %302, %8 : tensor<1x16x1xf32>
    %304 = stablehlo.add %303, %10 : tensor<1x16x1xf32>
    %305 = stablehlo.rsqrt %304 : tensor<1x16x1xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %307 = stablehlo.multiply %299, %306 : tensor<1x16x64xf32>
    %308 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %310 = stablehlo.multiply %307, %309 : tensor<1x16x64xf32>  // model.norm
    %311 = stablehlo.reshape %310 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %312 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %313 = stablehlo.dot_general %311, %312, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %314 = stablehlo.reshape %313 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %314, %101, %103, %241, %243 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
