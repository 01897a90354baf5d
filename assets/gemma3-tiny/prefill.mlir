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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>
    %4 = stablehlo.constant dense<8.00000000e0> : tensor<1x16x64xf32>
    %5 = stablehlo.multiply %3, %4 : tensor<1x16x64xf32>  // model.embed_tokens
    %6 = stablehlo.multiply %5, %5 : tensor<1x16x64xf32>
    %7 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %8 = stablehlo.reduce(%6 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %9 = stablehlo.reshape %8 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %11 = stablehlo.multiply %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %13 = stablehlo.add %11, %12 : tensor<1x16x1xf32>
    %14 = stablehlo.rsqrt %13 : tensor<1x16x1xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %16 = stablehlo.multiply %5, %15 : tensor<1x16x64xf32>
    %17 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %18 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %19 = stablehlo.add %17, %18 : tensor<64xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %21 = stablehlo.multiply %16, %20 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %22 = stablehlo.reshape %21 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %24 = stablehlo.dot_general %22, %23, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %28 = stablehlo.add %25, %27 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %29 = stablehlo.reshape %28 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %31 = stablehlo.dot_general %22, %30, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %32 = stablehlo.reshape %31 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %35 = stablehlo.add %32, %34 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %36 = stablehlo.reshape %35 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %37 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %38 = stablehlo.dot_general %22, %37, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %39 = stablehlo.reshape %38 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %40 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %42 = stablehlo.add %39, %41 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %43 = stablehlo.reshape %42 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %44 = stablehlo.multiply %29, %29 : tensor<1x16x4x24xf32>
    %45 = stablehlo.reduce(%44 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %46 = stablehlo.reshape %45 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %47 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x16x4x1xf32>
    %49 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %50 = stablehlo.add %48, %49 : tensor<1x16x4x1xf32>
    %51 = stablehlo.rsqrt %50 : tensor<1x16x4x1xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %53 = stablehlo.multiply %29, %52 : tensor<1x16x4x24xf32>
    %54 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %55 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %56 = stablehlo.add %54, %55 : tensor<24xf32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %58 = stablehlo.multiply %53, %57 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.q_norm
    %59 = stablehlo.multiply %36, %36 : tensor<1x16x2x24xf32>
    %60 = stablehlo.reduce(%59 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %61 = stablehlo.reshape %60 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %62 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %63 = stablehlo.multiply %61, %62 : tensor<1x16x2x1xf32>
    %64 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %65 = stablehlo.add %63, %64 : tensor<1x16x2x1xf32>
    %66 = stablehlo.rsqrt %65 : tensor<1x16x2x1xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %68 = stablehlo.multiply %36, %67 : tensor<1x16x2x24xf32>
    %69 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %70 = stablehlo.add %69, %55 : tensor<24xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %72 = stablehlo.multiply %68, %71 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_norm
    %73 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %74 = stablehlo.iota dim = 0 : tensor<16xi32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %77 = stablehlo.add %75, %76 : tensor<1x16xi32>
    %78 = stablehlo.reshape %77 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %79 = "stablehlo.gather"(%rope.local, %78) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %80 = stablehlo.reshape %79 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %81 = stablehlo.slice %80 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %82 = stablehlo.negate %81 : tensor<1x16x1x12xf32>
    %83 = stablehlo.slice %80 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %84 = stablehlo.concatenate %82, %83, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %85 = stablehlo.reshape %58 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %86 = stablehlo.slice %85 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %87 = stablehlo.reshape %80 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %90 = stablehlo.multiply %88, %89 : tensor<1x16x4x2x12xf32>
    %91 = stablehlo.slice %85 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %92 = stablehlo.reshape %84 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %94 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<1x16x4x2x12xf32>
    %96 = stablehlo.add %90, %95 : tensor<1x16x4x2x12xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %98 = stablehlo.reshape %72 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %99 = stablehlo.slice %98 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %101 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<1x16x2x2x12xf32>
    %103 = stablehlo.slice %98 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %105 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<1x16x2x2x12xf32>
    %107 = stablehlo.add %102, %106 : tensor<1x16x2x2x12xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %110 = stablehlo.constant dense<0> : tensor<i32>
    %111 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %112 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %109, %110, %110, %110, %111 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %113 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %114 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %113, %110, %110, %111, %110 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %115 = stablehlo.reshape %97 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %116 = stablehlo.dot_general %115, %112, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %117 = stablehlo.constant dense<2.23606795e-1> : tensor<1x2x16x2x256xf32>
    %118 = stablehlo.multiply %116, %117 : tensor<1x2x16x2x256xf32>
    %119 = stablehlo.reshape %77 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %120 = stablehlo.iota dim = 0 : tensor<256xi32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %123 = stablehlo.subtract %121, %122 : tensor<1x16x256xi32>
    %124 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %125 = stablehlo.compare GE, %123, %124 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %126 = stablehlo.constant dense<10> : tensor<1x16x256xi32>
    %127 = stablehlo.compare LT, %123, %126 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %128 = stablehlo.and %125, %127 : tensor<1x16x256xi1>
    %129 = stablehlo.reshape %128 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %130 = stablehlo.reshape %129 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %131 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %133 = stablehlo.select %132, %118, %131 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %134 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %135 = stablehlo.reduce(%133 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %138 = stablehlo.subtract %133, %137 : tensor<1x2x16x2x256xf32>
    %139 = stablehlo.exponential %138 : tensor<1x2x16x2x256xf32>
    %140 = stablehlo.reduce(%139 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %143 = stablehlo.divide %139, %142 : tensor<1x2x16x2x256xf32>
    %144 = stablehlo.dot_general %143, %114, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %145 = stablehlo.transpose %144, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %148 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %149 = stablehlo.dot_general %147, %148, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %150 = stablehlo.reshape %149 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %151 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %153 = stablehlo.add %150, %152 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %154 = stablehlo.multiply %153, %153 : tensor<1x16x64xf32>
    %155 = stablehlo.reduce(%154 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %157 = stablehlo.multiply %156, %10 : tensor<1x16x1xf32>
    %158 = stablehlo.add %157, %12 : tensor<1x16x1xf32>
    %159 = stablehlo.rsqrt %158 : tensor<1x16x1xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %161 = stablehlo.multiply %153, %160 : tensor<1x16x64xf32>
    %162 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %163 = stablehlo.add %162, %18 : tensor<64xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %165 = stablehlo.multiply %161, %164 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %166 = stablehlo.add %5, %165 : tensor<1x16x64xf32>
    %167 = stablehlo.multiply %166, %166 : tensor<1x16x64xf32>
    %168 = stablehlo.reduce(%167 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %170 = stablehlo.multiply %169, %10 : tensor<1x16x1xf32>
    %171 = stablehlo.add %170, %12 : tensor<1x16x1xf32>
    %172 = stablehlo.rsqrt %171 : tensor<1x16x1xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %174 = stablehlo.multiply %166, %173 : tensor<1x16x64xf32>
    %175 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %176 = stablehlo.add %175, %18 : tensor<64xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %178 = stablehlo.multiply %174, %177 : tensor<1x16x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %179 = stablehlo.reshape %178 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %180 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %181 = stablehlo.dot_general %179, %180, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %182 = stablehlo.reshape %181 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %183 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %184 = stablehlo.multiply %182, %183 : tensor<1x16x160xf32>
    %185 = stablehlo.multiply %182, %182 : tensor<1x16x160xf32>
    %186 = stablehlo.multiply %185, %182 : tensor<1x16x160xf32>
    %187 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %188 = stablehlo.multiply %186, %187 : tensor<1x16x160xf32>
    %189 = stablehlo.add %182, %188 : tensor<1x16x160xf32>
    %190 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %191 = stablehlo.multiply %189, %190 : tensor<1x16x160xf32>
    %192 = stablehlo.tanh %191 : tensor<1x16x160xf32>
    %193 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %194 = stablehlo.add %192, %193 : tensor<1x16x160xf32>
    %195 = stablehlo.multiply %184, %194 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %196 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %197 = stablehlo.dot_general %179, %196, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %198 = stablehlo.reshape %197 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %199 = stablehlo.multiply %195, %198 : tensor<1x16x160xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %201 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %202 = stablehlo.dot_general %200, %201, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %203 = stablehlo.reshape %202 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %204 = stablehlo.multiply %203, %203 : tensor<1x16x64xf32>
    %205 = stablehlo.reduce(%204 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %207 = stablehlo.multiply %206, %10 : tensor<1x16x1xf32>
    %208 = stablehlo.add %207, %12 : tensor<1x16x1xf32>
    %209 = stablehlo.rsqrt %208 : tensor<1x16x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %211 = stablehlo.multiply %203, %210 : tensor<1x16x64xf32>
    %212 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %213 = stablehlo.add %212, %18 : tensor<64xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %215 = stablehlo.multiply %211, %214 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %216 = stablehlo.add %166, %215 : tensor<1x16x64xf32>  // model.layers.0
    %217 = stablehlo.multiply %216, %216 : tensor<1x16x64xf32>
    %218 = stablehlo.reduce(%217 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %220 = stablehlo.multiply %219, %10 : tensor<1x16x1xf32>
    %221 = stablehlo.add %220, %12 : tensor<1x16x1xf32>
    %222 = stablehlo.rsqrt %221 : tensor<1x16x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %224 = stablehlo.multiply %216, %223 : tensor<1x16x64xf32>
    %225 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %226 = stablehlo.add %225, %18 : tensor<64xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %228 = stablehlo.multiply %224, %227 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %229 = stablehlo.reshape %228 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %230 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %231 = stablehlo.dot_general %229, %230, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %232 = stablehlo.reshape %231 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %233 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %235 = stablehlo.add %232, %234 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %236 = stablehlo.reshape %235 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %238 = stablehlo.dot_general %229, %237, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %239 = stablehlo.reshape %238 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %240 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %242 = stablehlo.add %239, %241 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %243 = stablehlo.reshape %242 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %244 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %245 = stablehlo.dot_general %229, %244, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %246 = stablehlo.reshape %245 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %247 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %249 = stablehlo.add %246, %248 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %250 = stablehlo.reshape %249 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %251 = stablehlo.multiply %236, %236 : tensor<1x16x4x24xf32>
    %252 = stablehlo.reduce(%251 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %254 = stablehlo.multiply %253, %47 : tensor<1x16x4x1xf32>
    %255 = stablehlo.add %254, %49 : tensor<1x16x4x1xf32>
    %256 = stablehlo.rsqrt %255 : tensor<1x16x4x1xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %258 = stablehlo.multiply %236, %257 : tensor<1x16x4x24xf32>
    %259 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %260 = stablehlo.add %259, %55 : tensor<24xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %262 = stablehlo.multiply %258, %261 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %263 = stablehlo.multiply %243, %243 : tensor<1x16x2x24xf32>
    %264 = stablehlo.reduce(%263 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %266 = stablehlo.multiply %265, %62 : tensor<1x16x2x1xf32>
    %267 = stablehlo.add %266, %64 : tensor<1x16x2x1xf32>
    %268 = stablehlo.rsqrt %267 : tensor<1x16x2x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %270 = stablehlo.multiply %243, %269 : tensor<1x16x2x24xf32>
    %271 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %272 = stablehlo.add %271, %55 : tensor<24xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %274 = stablehlo.multiply %270, %273 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %275 = "stablehlo.gather"(%rope.global, %78) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %276 = stablehlo.reshape %275 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %277 = stablehlo.slice %276 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %278 = stablehlo.negate %277 : tensor<1x16x1x12xf32>
    %279 = stablehlo.slice %276 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %280 = stablehlo.concatenate %278, %279, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %281 = stablehlo.reshape %262 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %282 = stablehlo.slice %281 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %283 = stablehlo.reshape %276 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %284 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %285 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %286 = stablehlo.multiply %284, %285 : tensor<1x16x4x2x12xf32>
    %287 = stablehlo.slice %281 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %288 = stablehlo.reshape %280 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %289 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %290 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %291 = stablehlo.multiply %289, %290 : tensor<1x16x4x2x12xf32>
    %292 = stablehlo.add %286, %291 : tensor<1x16x4x2x12xf32>
    %293 = stablehlo.reshape %292 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %294 = stablehlo.reshape %274 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %295 = stablehlo.slice %294 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %297 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %298 = stablehlo.multiply %296, %297 : tensor<1x16x2x2x12xf32>
    %299 = stablehlo.slice %294 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %301 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %302 = stablehlo.multiply %300, %301 : tensor<1x16x2x2x12xf32>
    %303 = stablehlo.add %298, %302 : tensor<1x16x2x2x12xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %305 = stablehlo.transpose %304, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %306 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %305, %110, %110, %110, %111 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %307 = stablehlo.transpose %250, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %308 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %307, %110, %110, %111, %110 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %309 = stablehlo.reshape %293 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %310 = stablehlo.dot_general %309, %306, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %311 = stablehlo.multiply %310, %117 : tensor<1x2x16x2x256xf32>
    %312 = stablehlo.reshape %125 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %313 = stablehlo.reshape %312 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %315 = stablehlo.select %314, %311, %131 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %316 = stablehlo.reduce(%315 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %319 = stablehlo.subtract %315, %318 : tensor<1x2x16x2x256xf32>
    %320 = stablehlo.exponential %319 : tensor<1x2x16x2x256xf32>
    %321 = stablehlo.reduce(%320 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %322 = stablehlo.reshape %321 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %324 = stablehlo.divide %320, %323 : tensor<1x2x16x2x256xf32>
    %325 = stablehlo.dot_general %324, %308, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %326 = stablehlo.transpose %325, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %329 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %330 = stablehlo.dot_general %328, %329, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %331 = stablehlo.reshape %330 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %332 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %334 = stablehlo.add %331, %333 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %335 = stablehlo.multiply %334, %334 : tensor<1x16x64xf32>
    %336 = stablehlo.reduce(%335 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %338 = stablehlo.multiply %337, %10 : tensor<1x16x1xf32>
    %339 = stablehlo.add %338, %12 : tensor<1x16x1xf32>
    %340 = stablehlo.rsqrt %339 : tensor<1x16x1xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %342 = stablehlo.multiply %334, %341 : tensor<1x16x64xf32>
    %343 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %344 = stablehlo.add %343, %18 : tensor<64xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %346 = stablehlo.multiply %342, %345 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %347 = stablehlo.add %216, %346 : tensor<1x16x64xf32>
    %348 = stablehlo.multiply %347, %347 : tensor<1x16x64xf32>
    %349 = stablehlo.reduce(%348 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %350 = stablehlo.reshape %349 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %351 = stablehlo.multiply %350, %10 : tensor<1x16x1xf32>
    %352 = stablehlo.add %351, %12 : tensor<1x16x1xf32>
    %353 = stablehlo.rsqrt %352 : tensor<1x16x1xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %355 = stablehlo.multiply %347, %354 : tensor<1x16x64xf32>
    %356 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %357 = stablehlo.add %356, %18 : tensor<64xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %359 = stablehlo.multiply %355, %358 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %360 = stablehlo.reshape %359 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %361 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %362 = stablehlo.dot_general %360, %361, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %363 = stablehlo.reshape %362 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %364 = stablehlo.multiply %363, %183 : tensor<1x16x160xf32>
    %365 = stablehlo.multiply %363, %363 : tensor<1x16x160xf32>
    %366 = stablehlo.multiply %365, %363 : tensor<1x16x160xf32>
    %367 = stablehlo.multiply %366, %187 : tensor<1x16x160xf32>
    %368 = stablehlo.add %363, %367 : tensor<1x16x160xf32>
    %369 = stablehlo.multiply %368, %190 : tensor<1x16x160xf32>
    %370 = stablehlo.tanh %369 : tensor<1x16x160xf32>
    %371 = stablehlo.add %370, %193 : tensor<1x16x160xf32>
    %372 = stablehlo.multiply %364, %371 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %373 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %374 = stablehlo.dot_general %360, %373, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %375 = stablehlo.reshape %374 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %376 = stablehlo.multiply %372, %375 : tensor<1x16x160xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %378 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %379 = stablehlo.dot_general %377, %378, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %380 = stablehlo.reshape %379 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %381 = stablehlo.multiply %380, %380 : tensor<1x16x64xf32>
    %382 = stablehlo.reduce(%381 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %384 = stablehlo.multiply %383, %10 : tensor<1x16x1xf32>
    %385 = stablehlo.add %384, %12 : tensor<1x16x1xf32>
    %386 = stablehlo.rsqrt %385 : tensor<1x16x1xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %388 = stablehlo.multiply %380, %387 : tensor<1x16x64xf32>
    %389 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %390 = stablehlo.add %389, %18 : tensor<64xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %392 = stablehlo.multiply %388, %391 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %393 = stablehlo.add %347, %392 : tensor<1x16x64xf32>  // model.layers.1
    %394 = stablehlo.multiply %393, %393 : tensor<1x16x64xf32>
    %395 = stablehlo.reduce(%394 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %396 = stablehlo.reshape %395 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %397 = stablehlo.multiply %396, %10 : tensor<1x16x1xf32>
    %398 = stablehlo.add %397, %12 : tensor<1x16x1xf32>
    %399 = stablehlo.rsqrt %398 : tensor<1x16x1xf32>
    %400 = stablehlo.broadcast_in_dim %399, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %401 = stablehlo.multiply %393, %400 : tensor<1x16x64xf32>
    %402 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %403 = stablehlo.add %402, %18 : tensor<64xf32>
    %404 = stablehlo.broadcast_in_dim %403, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %405 = stablehlo.multiply %401, %404 : tensor<1x16x64xf32>  // model.norm
    %406 = stablehlo.reshape %405 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %407 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %408 = stablehlo.dot_general %406, %407, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %409 = stablehlo.reshape %408 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %410 = stablehlo.constant dense<1.20000000e1> : tensor<1x16x311xf32>
    %411 = stablehlo.divide %409, %410 : tensor<1x16x311xf32>
    %412 = stablehlo.tanh %411 : tensor<1x16x311xf32>
    %413 = stablehlo.multiply %412, %410 : tensor<1x16x311xf32>
    return %413, %112, %114, %306, %308 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
