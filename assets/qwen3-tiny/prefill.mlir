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
    %74 = stablehlo.slice %73 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %75 = stablehlo.negate %74 : tensor<1x16x1x12xf32>
    %76 = stablehlo.slice %73 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %77 = stablehlo.concatenate %75, %76, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %78 = stablehlo.reshape %52 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %79 = stablehlo.slice %78 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %80 = stablehlo.reshape %73 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %81 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<1x16x4x2x12xf32>
    %84 = stablehlo.slice %78 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %85 = stablehlo.reshape %77 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<1x16x4x2x12xf32>
    %89 = stablehlo.add %83, %88 : tensor<1x16x4x2x12xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %91 = stablehlo.reshape %65 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %92 = stablehlo.slice %91 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %94 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<1x16x2x2x12xf32>
    %96 = stablehlo.slice %91 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %98 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<1x16x2x2x12xf32>
    %100 = stablehlo.add %95, %99 : tensor<1x16x2x2x12xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %102 = stablehlo.transpose %101, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %103 = stablehlo.constant dense<0> : tensor<i32>
    %104 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %105 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %102, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %106 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %107 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %106, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %108 = stablehlo.reshape %90 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %109 = stablehlo.dot_general %108, %105, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %110 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %111 = stablehlo.multiply %109, %110 : tensor<1x2x16x2x256xf32>
    %112 = stablehlo.reshape %70 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %113 = stablehlo.iota dim = 0 : tensor<256xi32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %116 = stablehlo.subtract %114, %115 : tensor<1x16x256xi32>
    %117 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %118 = stablehlo.compare GE, %116, %117 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %119 = stablehlo.reshape %118 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %120 = stablehlo.reshape %119 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %121 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %123 = stablehlo.select %122, %111, %121 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %124 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %125 = stablehlo.reduce(%123 init: %124) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %128 = stablehlo.subtract %123, %127 : tensor<1x2x16x2x256xf32>
    %129 = stablehlo.exponential %128 : tensor<1x2x16x2x256xf32>
    %130 = stablehlo.reduce(%129 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %133 = stablehlo.divide %129, %132 : tensor<1x2x16x2x256xf32>
    %134 = stablehlo.dot_general %133, %107, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %135 = stablehlo.transpose %134, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %138 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %139 = stablehlo.dot_general %137, %138, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %140 = stablehlo.reshape %139 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %141 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %143 = stablehlo.add %140, %142 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %144 = stablehlo.add %3, %143 : tensor<1x16x64xf32>
    %145 = stablehlo.multiply %144, %144 : tensor<1x16x64xf32>
    %146 = stablehlo.reduce(%145 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %148 = stablehlo.multiply %147, %8 : tensor<1x16x1xf32>
    %149 = stablehlo.add %148, %10 : tensor<1x16x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<1x16x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %152 = stablehlo.multiply %144, %151 : tensor<1x16x64xf32>
    %153 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %156 = stablehlo.reshape %155 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %157 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %158 = stablehlo.dot_general %156, %157, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %159 = stablehlo.reshape %158 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %160 = stablehlo.logistic %159 : tensor<1x16x160xf32>
    %161 = stablehlo.multiply %159, %160 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %162 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %163 = stablehlo.dot_general %156, %162, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %164 = stablehlo.reshape %163 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %165 = stablehlo.multiply %161, %164 : tensor<1x16x160xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %167 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %168 = stablehlo.dot_general %166, %167, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %169 = stablehlo.reshape %168 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %170 = stablehlo.add %144, %169 : tensor<1x16x64xf32>  // model.layers.0
    %171 = stablehlo.multiply %170, %170 : tensor<1x16x64xf32>
    %172 = stablehlo.reduce(%171 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %174 = stablehlo.multiply %173, %8 : tensor<1x16x1xf32>
    %175 = stablehlo.add %174, %10 : tensor<1x16x1xf32>
    %176 = stablehlo.rsqrt %175 : tensor<1x16x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %178 = stablehlo.multiply %170, %177 : tensor<1x16x64xf32>
    %179 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %181 = stablehlo.multiply %178, %180 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %182 = stablehlo.reshape %181 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %184 = stablehlo.dot_general %182, %183, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %185 = stablehlo.reshape %184 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %186 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %188 = stablehlo.add %185, %187 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %189 = stablehlo.reshape %188 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %191 = stablehlo.dot_general %182, %190, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %192 = stablehlo.reshape %191 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %193 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %195 = stablehlo.add %192, %194 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %196 = stablehlo.reshape %195 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %198 = stablehlo.dot_general %182, %197, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %199 = stablehlo.reshape %198 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %200 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %202 = stablehlo.add %199, %201 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %203 = stablehlo.reshape %202 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %204 = stablehlo.multiply %189, %189 : tensor<1x16x4x24xf32>
    %205 = stablehlo.reduce(%204 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %207 = stablehlo.multiply %206, %43 : tensor<1x16x4x1xf32>
    %208 = stablehlo.add %207, %45 : tensor<1x16x4x1xf32>
    %209 = stablehlo.rsqrt %208 : tensor<1x16x4x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %211 = stablehlo.multiply %189, %210 : tensor<1x16x4x24xf32>
    %212 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %214 = stablehlo.multiply %211, %213 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %215 = stablehlo.multiply %196, %196 : tensor<1x16x2x24xf32>
    %216 = stablehlo.reduce(%215 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %218 = stablehlo.multiply %217, %56 : tensor<1x16x2x1xf32>
    %219 = stablehlo.add %218, %58 : tensor<1x16x2x1xf32>
    %220 = stablehlo.rsqrt %219 : tensor<1x16x2x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %222 = stablehlo.multiply %196, %221 : tensor<1x16x2x24xf32>
    %223 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %225 = stablehlo.multiply %222, %224 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %226 = stablehlo.reshape %214 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %227 = stablehlo.slice %226 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %229 = stablehlo.multiply %228, %82 : tensor<1x16x4x2x12xf32>
    %230 = stablehlo.slice %226 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %232 = stablehlo.multiply %231, %87 : tensor<1x16x4x2x12xf32>
    %233 = stablehlo.add %229, %232 : tensor<1x16x4x2x12xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %235 = stablehlo.reshape %225 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %236 = stablehlo.slice %235 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %238 = stablehlo.multiply %237, %94 : tensor<1x16x2x2x12xf32>
    %239 = stablehlo.slice %235 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %241 = stablehlo.multiply %240, %98 : tensor<1x16x2x2x12xf32>
    %242 = stablehlo.add %238, %241 : tensor<1x16x2x2x12xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %244 = stablehlo.transpose %243, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %245 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %244, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %246 = stablehlo.transpose %203, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %247 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %246, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %248 = stablehlo.reshape %234 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %249 = stablehlo.dot_general %248, %245, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %250 = stablehlo.multiply %249, %110 : tensor<1x2x16x2x256xf32>
    %251 = stablehlo.constant dense<12> : tensor<1x16x256xi32>
    %252 = stablehlo.compare LT, %116, %251 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %253 = stablehlo.and %118, %252 : tensor<1x16x256xi1>
    %254 = stablehlo.reshape %253 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %255 = stablehlo.reshape %254 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %257 = stablehlo.select %256, %250, %121 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %258 = stablehlo.reduce(%257 init: %124) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %261 = stablehlo.subtract %257, %260 : tensor<1x2x16x2x256xf32>
    %262 = stablehlo.exponential %261 : tensor<1x2x16x2x256xf32>
    %263 = stablehlo.reduce(%262 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %266 = stablehlo.divide %262, %265 : tensor<1x2x16x2x256xf32>
    %267 = stablehlo.dot_general %266, %247, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %268 = stablehlo.transpose %267, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %271 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %272 = stablehlo.dot_general %270, %271, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %273 = stablehlo.reshape %272 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %274 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %276 = stablehlo.add %273, %275 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %277 = stablehlo.add %170, %276 : tensor<1x16x64xf32>
    %278 = stablehlo.multiply %277, %277 : tensor<1x16x64xf32>
    %279 = stablehlo.reduce(%278 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %281 = stablehlo.multiply %280, %8 : tensor<1x16x1xf32>
    %282 = stablehlo.add %281, %10 : tensor<1x16x1xf32>
    %283 = stablehlo.rsqrt %282 : tensor<1x16x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %285 = stablehlo.multiply %277, %284 : tensor<1x16x64xf32>
    %286 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %288 = stablehlo.multiply %285, %287 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %289 = stablehlo.reshape %288 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %290 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %291 = stablehlo.dot_general %289, %290, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %292 = stablehlo.reshape %291 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %293 = stablehlo.logistic %292 : tensor<1x16x160xf32>
    %294 = stablehlo.multiply %292, %293 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %295 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %296 = stablehlo.dot_general %289, %295, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %297 = stablehlo.reshape %296 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %298 = stablehlo.multiply %294, %297 : tensor<1x16x160xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %300 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %301 = stablehlo.dot_general %299, %300, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %302 = stablehlo.reshape %301 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %303 = stablehlo.add %277, %302 : tensor<1x16x64xf32>  // model.layers.1
    %304 = stablehlo.multiply %303, %303 : tensor<1x16x64xf32>
    %305 = stablehlo.reduce(%304 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %307 = stablehlo.multiply %306, %8 : tensor<1x16x1xf32>
    %308 = stablehlo.add %307, %10 : tensor<1x16x1xf32>
    %309 = stablehlo.rsqrt %308 : tensor<1x16x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %311 = stablehlo.multiply %303, %310 : tensor<1x16x64xf32>
    %312 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %313 = stablehlo.broadcast_in_dim %312, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %314 = stablehlo.multiply %311, %313 : tensor<1x16x64xf32>  // model.norm
    %315 = stablehlo.reshape %314 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %316 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %317 = stablehlo.dot_general %315, %316, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %318 = stablehlo.reshape %317 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %318, %105, %107, %245, %247 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
