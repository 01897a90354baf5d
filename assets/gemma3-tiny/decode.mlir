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
    %rope.local: tensor<256x2x12xf32>,  // made on the host, blake3 2ec0bda58808f187
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %rope.global: tensor<256x2x12xf32>,  // made on the host, blake3 150c0b5f2979bd3d
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>
    %3 = stablehlo.constant dense<8.00000000e0> : tensor<1x1x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<1x1x64xf32>  // model.embed_tokens
    %5 = stablehlo.multiply %4, %4 : tensor<1x1x64xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %8 = stablehlo.reshape %7 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<1x1x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<1x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<1x1x64xf32>
    %16 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %17 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %18 = stablehlo.add %16, %17 : tensor<64xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %20 = stablehlo.multiply %15, %19 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %21 = stablehlo.reshape %20 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %23 = stablehlo.dot_general %22, %21, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %24 = stablehlo.transpose %23, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %25 = stablehlo.reshape %24 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %28 = stablehlo.add %25, %27 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %29 = stablehlo.reshape %28 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %31 = stablehlo.dot_general %30, %21, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %32 = stablehlo.transpose %31, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %33 = stablehlo.reshape %32 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %36 = stablehlo.add %33, %35 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %37 = stablehlo.reshape %36 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %39 = stablehlo.dot_general %38, %21, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %40 = stablehlo.transpose %39, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %41 = stablehlo.reshape %40 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %42 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %44 = stablehlo.add %41, %43 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %45 = stablehlo.reshape %44 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %46 = stablehlo.multiply %29, %29 : tensor<1x1x4x24xf32>
    %47 = stablehlo.reduce(%46 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %48 = stablehlo.reshape %47 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %49 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %50 = stablehlo.multiply %48, %49 : tensor<1x1x4x1xf32>
    %51 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %52 = stablehlo.add %50, %51 : tensor<1x1x4x1xf32>
    %53 = stablehlo.rsqrt %52 : tensor<1x1x4x1xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %55 = stablehlo.multiply %29, %54 : tensor<1x1x4x24xf32>
    %56 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %57 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %58 = stablehlo.add %56, %57 : tensor<24xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %60 = stablehlo.multiply %55, %59 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %61 = stablehlo.multiply %37, %37 : tensor<1x1x2x24xf32>
    %62 = stablehlo.reduce(%61 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %63 = stablehlo.reshape %62 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %64 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %65 = stablehlo.multiply %63, %64 : tensor<1x1x2x1xf32>
    %66 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %67 = stablehlo.add %65, %66 : tensor<1x1x2x1xf32>
    %68 = stablehlo.rsqrt %67 : tensor<1x1x2x1xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %70 = stablehlo.multiply %37, %69 : tensor<1x1x2x24xf32>
    %71 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %72 = stablehlo.add %71, %57 : tensor<24xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %74 = stablehlo.multiply %70, %73 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %75 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %76 = stablehlo.iota dim = 0 : tensor<1xi32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %78 = stablehlo.add %75, %77 : tensor<1x1xi32>
    %79 = "stablehlo.gather"(%rope.local, %78) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %80 = stablehlo.reshape %79 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %81 = stablehlo.slice %80 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %82 = stablehlo.negate %81 : tensor<1x1x1x12xf32>
    %83 = stablehlo.slice %80 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %84 = stablehlo.concatenate %82, %83, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %85 = stablehlo.reshape %60 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %86 = stablehlo.slice %85 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %87 = stablehlo.reshape %80 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %90 = stablehlo.multiply %88, %89 : tensor<1x1x4x2x12xf32>
    %91 = stablehlo.slice %85 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %92 = stablehlo.reshape %84 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %94 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<1x1x4x2x12xf32>
    %96 = stablehlo.add %90, %95 : tensor<1x1x4x2x12xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %98 = stablehlo.reshape %74 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %99 = stablehlo.slice %98 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %101 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<1x1x2x2x12xf32>
    %103 = stablehlo.slice %98 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %105 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<1x1x2x2x12xf32>
    %107 = stablehlo.add %102, %106 : tensor<1x1x2x2x12xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %110 = stablehlo.constant dense<0> : tensor<i32>
    %111 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %112 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %109, %110, %110, %110, %111 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %113 = stablehlo.transpose %45, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %114 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %113, %110, %110, %111, %110 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %115 = stablehlo.reshape %97 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %116 = stablehlo.dot_general %115, %112, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %117 = stablehlo.constant dense<2.23606795e-1> : tensor<1x2x1x2x256xf32>
    %118 = stablehlo.multiply %116, %117 : tensor<1x2x1x2x256xf32>
    %119 = stablehlo.reshape %78 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %120 = stablehlo.iota dim = 0 : tensor<256xi32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %123 = stablehlo.subtract %121, %122 : tensor<1x1x256xi32>
    %124 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %125 = stablehlo.compare GE, %123, %124 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %126 = stablehlo.constant dense<10> : tensor<1x1x256xi32>
    %127 = stablehlo.compare LT, %123, %126 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %128 = stablehlo.and %125, %127 : tensor<1x1x256xi1>
    %129 = stablehlo.reshape %128 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %130 = stablehlo.reshape %129 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %131 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %133 = stablehlo.select %132, %118, %131 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %134 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %135 = stablehlo.reduce(%133 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %138 = stablehlo.subtract %133, %137 : tensor<1x2x1x2x256xf32>
    %139 = stablehlo.exponential %138 : tensor<1x2x1x2x256xf32>
    %140 = stablehlo.reduce(%139 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %143 = stablehlo.divide %139, %142 : tensor<1x2x1x2x256xf32>
    %144 = stablehlo.dot_general %143, %114, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %145 = stablehlo.transpose %144, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %148 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %149 = stablehlo.dot_general %148, %147, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %150 = stablehlo.transpose %149, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %152 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %154 = stablehlo.add %151, %153 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %155 = stablehlo.multiply %154, %154 : tensor<1x1x64xf32>
    %156 = stablehlo.reduce(%155 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %158 = stablehlo.multiply %157, %9 : tensor<1x1x1xf32>
    %159 = stablehlo.add %158, %11 : tensor<1x1x1xf32>
    %160 = stablehlo.rsqrt %159 : tensor<1x1x1xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %162 = stablehlo.multiply %154, %161 : tensor<1x1x64xf32>
    %163 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %164 = stablehlo.add %163, %17 : tensor<64xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %166 = stablehlo.multiply %162, %165 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %167 = stablehlo.add %4, %166 : tensor<1x1x64xf32>
    %168 = stablehlo.multiply %167, %167 : tensor<1x1x64xf32>
    %169 = stablehlo.reduce(%168 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %171 = stablehlo.multiply %170, %9 : tensor<1x1x1xf32>
    %172 = stablehlo.add %171, %11 : tensor<1x1x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<1x1x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %175 = stablehlo.multiply %167, %174 : tensor<1x1x64xf32>
    %176 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %177 = stablehlo.add %176, %17 : tensor<64xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %179 = stablehlo.multiply %175, %178 : tensor<1x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %180 = stablehlo.reshape %179 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %181 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %182 = stablehlo.dot_general %181, %180, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %183 = stablehlo.transpose %182, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %185 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %186 = stablehlo.multiply %184, %185 : tensor<1x1x160xf32>
    %187 = stablehlo.multiply %184, %184 : tensor<1x1x160xf32>
    %188 = stablehlo.multiply %187, %184 : tensor<1x1x160xf32>
    %189 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %190 = stablehlo.multiply %188, %189 : tensor<1x1x160xf32>
    %191 = stablehlo.add %184, %190 : tensor<1x1x160xf32>
    %192 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %193 = stablehlo.multiply %191, %192 : tensor<1x1x160xf32>
    %194 = stablehlo.tanh %193 : tensor<1x1x160xf32>
    %195 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %196 = stablehlo.add %194, %195 : tensor<1x1x160xf32>
    %197 = stablehlo.multiply %186, %196 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %198 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %199 = stablehlo.dot_general %198, %180, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %200 = stablehlo.transpose %199, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %202 = stablehlo.multiply %197, %201 : tensor<1x1x160xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %204 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %205 = stablehlo.dot_general %204, %203, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %206 = stablehlo.transpose %205, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %208 = stablehlo.multiply %207, %207 : tensor<1x1x64xf32>
    %209 = stablehlo.reduce(%208 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %211 = stablehlo.multiply %210, %9 : tensor<1x1x1xf32>
    %212 = stablehlo.add %211, %11 : tensor<1x1x1xf32>
    %213 = stablehlo.rsqrt %212 : tensor<1x1x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %215 = stablehlo.multiply %207, %214 : tensor<1x1x64xf32>
    %216 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %217 = stablehlo.add %216, %17 : tensor<64xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %219 = stablehlo.multiply %215, %218 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %220 = stablehlo.add %167, %219 : tensor<1x1x64xf32>  // model.layers.0
    %221 = stablehlo.multiply %220, %220 : tensor<1x1x64xf32>
    %222 = stablehlo.reduce(%221 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %224 = stablehlo.multiply %223, %9 : tensor<1x1x1xf32>
    %225 = stablehlo.add %224, %11 : tensor<1x1x1xf32>
    %226 = stablehlo.rsqrt %225 : tensor<1x1x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %228 = stablehlo.multiply %220, %227 : tensor<1x1x64xf32>
    %229 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %230 = stablehlo.add %229, %17 : tensor<64xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %232 = stablehlo.multiply %228, %231 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %233 = stablehlo.reshape %232 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %234 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %235 = stablehlo.dot_general %234, %233, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %236 = stablehlo.transpose %235, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %238 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %240 = stablehlo.add %237, %239 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %241 = stablehlo.reshape %240 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %242 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %243 = stablehlo.dot_general %242, %233, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %244 = stablehlo.transpose %243, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %246 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %248 = stablehlo.add %245, %247 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %249 = stablehlo.reshape %248 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %250 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %251 = stablehlo.dot_general %250, %233, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %252 = stablehlo.transpose %251, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %254 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %256 = stablehlo.add %253, %255 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %257 = stablehlo.reshape %256 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %258 = stablehlo.multiply %241, %241 : tensor<1x1x4x24xf32>
    %259 = stablehlo.reduce(%258 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %261 = stablehlo.multiply %260, %49 : tensor<1x1x4x1xf32>
    %262 = stablehlo.add %261, %51 : tensor<1x1x4x1xf32>
    %263 = stablehlo.rsqrt %262 : tensor<1x1x4x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %265 = stablehlo.multiply %241, %264 : tensor<1x1x4x24xf32>
    %266 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %267 = stablehlo.add %266, %57 : tensor<24xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %269 = stablehlo.multiply %265, %268 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %270 = stablehlo.multiply %249, %249 : tensor<1x1x2x24xf32>
    %271 = stablehlo.reduce(%270 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %273 = stablehlo.multiply %272, %64 : tensor<1x1x2x1xf32>
    %274 = stablehlo.add %273, %66 : tensor<1x1x2x1xf32>
    %275 = stablehlo.rsqrt %274 : tensor<1x1x2x1xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %277 = stablehlo.multiply %249, %276 : tensor<1x1x2x24xf32>
    %278 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %279 = stablehlo.add %278, %57 : tensor<24xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %281 = stablehlo.multiply %277, %280 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %282 = "stablehlo.gather"(%rope.global, %78) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %284 = stablehlo.slice %283 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %285 = stablehlo.negate %284 : tensor<1x1x1x12xf32>
    %286 = stablehlo.slice %283 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %287 = stablehlo.concatenate %285, %286, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %288 = stablehlo.reshape %269 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %289 = stablehlo.slice %288 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %290 = stablehlo.reshape %283 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %291 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %292 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %293 = stablehlo.multiply %291, %292 : tensor<1x1x4x2x12xf32>
    %294 = stablehlo.slice %288 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %295 = stablehlo.reshape %287 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %296 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %297 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %298 = stablehlo.multiply %296, %297 : tensor<1x1x4x2x12xf32>
    %299 = stablehlo.add %293, %298 : tensor<1x1x4x2x12xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %301 = stablehlo.reshape %281 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %302 = stablehlo.slice %301 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %304 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %305 = stablehlo.multiply %303, %304 : tensor<1x1x2x2x12xf32>
    %306 = stablehlo.slice %301 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %308 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %309 = stablehlo.multiply %307, %308 : tensor<1x1x2x2x12xf32>
    %310 = stablehlo.add %305, %309 : tensor<1x1x2x2x12xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %312 = stablehlo.transpose %311, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %313 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %312, %110, %110, %110, %111 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %314 = stablehlo.transpose %257, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %315 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %314, %110, %110, %111, %110 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %316 = stablehlo.reshape %300 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %317 = stablehlo.dot_general %316, %313, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %318 = stablehlo.multiply %317, %117 : tensor<1x2x1x2x256xf32>
    %319 = stablehlo.reshape %125 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %320 = stablehlo.reshape %319 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %322 = stablehlo.select %321, %318, %131 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %323 = stablehlo.reduce(%322 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %326 = stablehlo.subtract %322, %325 : tensor<1x2x1x2x256xf32>
    %327 = stablehlo.exponential %326 : tensor<1x2x1x2x256xf32>
    %328 = stablehlo.reduce(%327 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %329 = stablehlo.reshape %328 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %331 = stablehlo.divide %327, %330 : tensor<1x2x1x2x256xf32>
    %332 = stablehlo.dot_general %331, %315, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %333 = stablehlo.transpose %332, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %336 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %337 = stablehlo.dot_general %336, %335, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %338 = stablehlo.transpose %337, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %340 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %342 = stablehlo.add %339, %341 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %343 = stablehlo.multiply %342, %342 : tensor<1x1x64xf32>
    %344 = stablehlo.reduce(%343 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %345 = stablehlo.reshape %344 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %346 = stablehlo.multiply %345, %9 : tensor<1x1x1xf32>
    %347 = stablehlo.add %346, %11 : tensor<1x1x1xf32>
    %348 = stablehlo.rsqrt %347 : tensor<1x1x1xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %350 = stablehlo.multiply %342, %349 : tensor<1x1x64xf32>
    %351 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %352 = stablehlo.add %351, %17 : tensor<64xf32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %354 = stablehlo.multiply %350, %353 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %355 = stablehlo.add %220, %354 : tensor<1x1x64xf32>
    %356 = stablehlo.multiply %355, %355 : tensor<1x1x64xf32>
    %357 = stablehlo.reduce(%356 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %358 = stablehlo.reshape %357 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %359 = stablehlo.multiply %358, %9 : tensor<1x1x1xf32>
    %360 = stablehlo.add %359, %11 : tensor<1x1x1xf32>
    %361 = stablehlo.rsqrt %360 : tensor<1x1x1xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %363 = stablehlo.multiply %355, %362 : tensor<1x1x64xf32>
    %364 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %365 = stablehlo.add %364, %17 : tensor<64xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %367 = stablehlo.multiply %363, %366 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %368 = stablehlo.reshape %367 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %369 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %370 = stablehlo.dot_general %369, %368, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %371 = stablehlo.transpose %370, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %373 = stablehlo.multiply %372, %185 : tensor<1x1x160xf32>
    %374 = stablehlo.multiply %372, %372 : tensor<1x1x160xf32>
    %375 = stablehlo.multiply %374, %372 : tensor<1x1x160xf32>
    %376 = stablehlo.multiply %375, %189 : tensor<1x1x160xf32>
    %377 = stablehlo.add %372, %376 : tensor<1x1x160xf32>
    %378 = stablehlo.multiply %377, %192 : tensor<1x1x160xf32>
    %379 = stablehlo.tanh %378 : tensor<1x1x160xf32>
    %380 = stablehlo.add %379, %195 : tensor<1x1x160xf32>
    %381 = stablehlo.multiply %373, %380 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %382 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %383 = stablehlo.dot_general %382, %368, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %384 = stablehlo.transpose %383, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %386 = stablehlo.multiply %381, %385 : tensor<1x1x160xf32>
    %387 = stablehlo.reshape %386 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %388 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %389 = stablehlo.dot_general %388, %387, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %390 = stablehlo.transpose %389, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %391 = stablehlo.reshape %390 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %392 = stablehlo.multiply %391, %391 : tensor<1x1x64xf32>
    %393 = stablehlo.reduce(%392 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %395 = stablehlo.multiply %394, %9 : tensor<1x1x1xf32>
    %396 = stablehlo.add %395, %11 : tensor<1x1x1xf32>
    %397 = stablehlo.rsqrt %396 : tensor<1x1x1xf32>
    %398 = stablehlo.broadcast_in_dim %397, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %399 = stablehlo.multiply %391, %398 : tensor<1x1x64xf32>
    %400 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %401 = stablehlo.add %400, %17 : tensor<64xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %403 = stablehlo.multiply %399, %402 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %404 = stablehlo.add %355, %403 : tensor<1x1x64xf32>  // model.layers.1
    %405 = stablehlo.multiply %404, %404 : tensor<1x1x64xf32>
    %406 = stablehlo.reduce(%405 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %407 = stablehlo.reshape %406 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %408 = stablehlo.multiply %407, %9 : tensor<1x1x1xf32>
    %409 = stablehlo.add %408, %11 : tensor<1x1x1xf32>
    %410 = stablehlo.rsqrt %409 : tensor<1x1x1xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %412 = stablehlo.multiply %404, %411 : tensor<1x1x64xf32>
    %413 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %414 = stablehlo.add %413, %17 : tensor<64xf32>
    %415 = stablehlo.broadcast_in_dim %414, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %416 = stablehlo.multiply %412, %415 : tensor<1x1x64xf32>  // model.norm
    %417 = stablehlo.reshape %416 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %418 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %419 = stablehlo.dot_general %418, %417, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %420 = stablehlo.transpose %419, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %421 = stablehlo.reshape %420 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %422 = stablehlo.constant dense<1.20000000e1> : tensor<1x1x311xf32>
    %423 = stablehlo.divide %421, %422 : tensor<1x1x311xf32>
    %424 = stablehlo.tanh %423 : tensor<1x1x311xf32>
    %425 = stablehlo.multiply %424, %422 : tensor<1x1x311xf32>
    return %425, %112, %114, %313, %315 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
