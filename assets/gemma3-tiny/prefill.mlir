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
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %81 = stablehlo.slice %80 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %82 = stablehlo.slice %80 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %83 = stablehlo.slice %58 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %84 = stablehlo.slice %58 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %85 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %86 = stablehlo.multiply %83, %85 : tensor<1x16x4x12xf32>
    %87 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %88 = stablehlo.multiply %84, %87 : tensor<1x16x4x12xf32>
    %89 = stablehlo.subtract %86, %88 : tensor<1x16x4x12xf32>
    %90 = stablehlo.multiply %84, %85 : tensor<1x16x4x12xf32>
    %91 = stablehlo.multiply %83, %87 : tensor<1x16x4x12xf32>
    %92 = stablehlo.add %90, %91 : tensor<1x16x4x12xf32>
    %93 = stablehlo.concatenate %89, %92, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %94 = stablehlo.slice %72 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %95 = stablehlo.slice %72 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %96 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %97 = stablehlo.multiply %94, %96 : tensor<1x16x2x12xf32>
    %98 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %99 = stablehlo.multiply %95, %98 : tensor<1x16x2x12xf32>
    %100 = stablehlo.subtract %97, %99 : tensor<1x16x2x12xf32>
    %101 = stablehlo.multiply %95, %96 : tensor<1x16x2x12xf32>
    %102 = stablehlo.multiply %94, %98 : tensor<1x16x2x12xf32>
    %103 = stablehlo.add %101, %102 : tensor<1x16x2x12xf32>
    %104 = stablehlo.concatenate %100, %103, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %106 = stablehlo.constant dense<0> : tensor<i32>
    %107 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %108 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %105, %106, %106, %107, %106 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %109 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %110 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %109, %106, %106, %107, %106 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %111 = stablehlo.reshape %93 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %112 = stablehlo.dot_general %111, %108, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %113 = stablehlo.constant dense<2.23606795e-1> : tensor<1x2x16x2x256xf32>
    %114 = stablehlo.multiply %112, %113 : tensor<1x2x16x2x256xf32>
    %115 = stablehlo.reshape %77 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %116 = stablehlo.iota dim = 0 : tensor<256xi32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %118 = stablehlo.broadcast_in_dim %116, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %119 = stablehlo.subtract %117, %118 : tensor<1x16x256xi32>
    %120 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %121 = stablehlo.compare GE, %119, %120 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %122 = stablehlo.constant dense<10> : tensor<1x16x256xi32>
    %123 = stablehlo.compare LT, %119, %122 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %124 = stablehlo.and %121, %123 : tensor<1x16x256xi1>
    %125 = stablehlo.reshape %124 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %126 = stablehlo.reshape %125 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %127 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %128 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %129 = stablehlo.select %128, %114, %127 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %130 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %131 = stablehlo.reduce(%129 init: %130) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %134 = stablehlo.subtract %129, %133 : tensor<1x2x16x2x256xf32>
    %135 = stablehlo.exponential %134 : tensor<1x2x16x2x256xf32>
    %136 = stablehlo.reduce(%135 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %139 = stablehlo.divide %135, %138 : tensor<1x2x16x2x256xf32>
    %140 = stablehlo.dot_general %139, %110, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %141 = stablehlo.transpose %140, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %144 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %145 = stablehlo.dot_general %143, %144, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %146 = stablehlo.reshape %145 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %147 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %149 = stablehlo.add %146, %148 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %150 = stablehlo.multiply %149, %149 : tensor<1x16x64xf32>
    %151 = stablehlo.reduce(%150 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %153 = stablehlo.multiply %152, %10 : tensor<1x16x1xf32>
    %154 = stablehlo.add %153, %12 : tensor<1x16x1xf32>
    %155 = stablehlo.rsqrt %154 : tensor<1x16x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %157 = stablehlo.multiply %149, %156 : tensor<1x16x64xf32>
    %158 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %159 = stablehlo.add %158, %18 : tensor<64xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %161 = stablehlo.multiply %157, %160 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %162 = stablehlo.add %5, %161 : tensor<1x16x64xf32>
    %163 = stablehlo.multiply %162, %162 : tensor<1x16x64xf32>
    %164 = stablehlo.reduce(%163 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %166 = stablehlo.multiply %165, %10 : tensor<1x16x1xf32>
    %167 = stablehlo.add %166, %12 : tensor<1x16x1xf32>
    %168 = stablehlo.rsqrt %167 : tensor<1x16x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %170 = stablehlo.multiply %162, %169 : tensor<1x16x64xf32>
    %171 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %172 = stablehlo.add %171, %18 : tensor<64xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %174 = stablehlo.multiply %170, %173 : tensor<1x16x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %175 = stablehlo.reshape %174 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %176 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %177 = stablehlo.dot_general %175, %176, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %178 = stablehlo.reshape %177 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %179 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %180 = stablehlo.multiply %178, %179 : tensor<1x16x160xf32>
    %181 = stablehlo.multiply %178, %178 : tensor<1x16x160xf32>
    %182 = stablehlo.multiply %181, %178 : tensor<1x16x160xf32>
    %183 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %184 = stablehlo.multiply %182, %183 : tensor<1x16x160xf32>
    %185 = stablehlo.add %178, %184 : tensor<1x16x160xf32>
    %186 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %187 = stablehlo.multiply %185, %186 : tensor<1x16x160xf32>
    %188 = stablehlo.tanh %187 : tensor<1x16x160xf32>
    %189 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %190 = stablehlo.add %188, %189 : tensor<1x16x160xf32>
    %191 = stablehlo.multiply %180, %190 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %192 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %193 = stablehlo.dot_general %175, %192, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %194 = stablehlo.reshape %193 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %195 = stablehlo.multiply %191, %194 : tensor<1x16x160xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %197 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %198 = stablehlo.dot_general %196, %197, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %199 = stablehlo.reshape %198 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %200 = stablehlo.multiply %199, %199 : tensor<1x16x64xf32>
    %201 = stablehlo.reduce(%200 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %203 = stablehlo.multiply %202, %10 : tensor<1x16x1xf32>
    %204 = stablehlo.add %203, %12 : tensor<1x16x1xf32>
    %205 = stablehlo.rsqrt %204 : tensor<1x16x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %207 = stablehlo.multiply %199, %206 : tensor<1x16x64xf32>
    %208 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %209 = stablehlo.add %208, %18 : tensor<64xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %211 = stablehlo.multiply %207, %210 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %212 = stablehlo.add %162, %211 : tensor<1x16x64xf32>  // model.layers.0
    %213 = stablehlo.multiply %212, %212 : tensor<1x16x64xf32>
    %214 = stablehlo.reduce(%213 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %216 = stablehlo.multiply %215, %10 : tensor<1x16x1xf32>
    %217 = stablehlo.add %216, %12 : tensor<1x16x1xf32>
    %218 = stablehlo.rsqrt %217 : tensor<1x16x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %220 = stablehlo.multiply %212, %219 : tensor<1x16x64xf32>
    %221 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %222 = stablehlo.add %221, %18 : tensor<64xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %224 = stablehlo.multiply %220, %223 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %225 = stablehlo.reshape %224 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %226 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %227 = stablehlo.dot_general %225, %226, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %228 = stablehlo.reshape %227 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %229 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %231 = stablehlo.add %228, %230 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %232 = stablehlo.reshape %231 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %233 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %234 = stablehlo.dot_general %225, %233, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %235 = stablehlo.reshape %234 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %236 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %238 = stablehlo.add %235, %237 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %239 = stablehlo.reshape %238 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %240 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %241 = stablehlo.dot_general %225, %240, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %242 = stablehlo.reshape %241 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %243 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %245 = stablehlo.add %242, %244 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %246 = stablehlo.reshape %245 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %247 = stablehlo.multiply %232, %232 : tensor<1x16x4x24xf32>
    %248 = stablehlo.reduce(%247 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %250 = stablehlo.multiply %249, %47 : tensor<1x16x4x1xf32>
    %251 = stablehlo.add %250, %49 : tensor<1x16x4x1xf32>
    %252 = stablehlo.rsqrt %251 : tensor<1x16x4x1xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %254 = stablehlo.multiply %232, %253 : tensor<1x16x4x24xf32>
    %255 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %256 = stablehlo.add %255, %55 : tensor<24xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %258 = stablehlo.multiply %254, %257 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %259 = stablehlo.multiply %239, %239 : tensor<1x16x2x24xf32>
    %260 = stablehlo.reduce(%259 init: %7) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %261 = stablehlo.reshape %260 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %262 = stablehlo.multiply %261, %62 : tensor<1x16x2x1xf32>
    %263 = stablehlo.add %262, %64 : tensor<1x16x2x1xf32>
    %264 = stablehlo.rsqrt %263 : tensor<1x16x2x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %266 = stablehlo.multiply %239, %265 : tensor<1x16x2x24xf32>
    %267 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %268 = stablehlo.add %267, %55 : tensor<24xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %270 = stablehlo.multiply %266, %269 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %271 = "stablehlo.gather"(%rope.global, %78) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %272 = stablehlo.reshape %271 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %273 = stablehlo.slice %272 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %274 = stablehlo.slice %272 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %275 = stablehlo.slice %258 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %276 = stablehlo.slice %258 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %277 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %278 = stablehlo.multiply %275, %277 : tensor<1x16x4x12xf32>
    %279 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %280 = stablehlo.multiply %276, %279 : tensor<1x16x4x12xf32>
    %281 = stablehlo.subtract %278, %280 : tensor<1x16x4x12xf32>
    %282 = stablehlo.multiply %276, %277 : tensor<1x16x4x12xf32>
    %283 = stablehlo.multiply %275, %279 : tensor<1x16x4x12xf32>
    %284 = stablehlo.add %282, %283 : tensor<1x16x4x12xf32>
    %285 = stablehlo.concatenate %281, %284, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %286 = stablehlo.slice %270 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %287 = stablehlo.slice %270 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %288 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %289 = stablehlo.multiply %286, %288 : tensor<1x16x2x12xf32>
    %290 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %291 = stablehlo.multiply %287, %290 : tensor<1x16x2x12xf32>
    %292 = stablehlo.subtract %289, %291 : tensor<1x16x2x12xf32>
    %293 = stablehlo.multiply %287, %288 : tensor<1x16x2x12xf32>
    %294 = stablehlo.multiply %286, %290 : tensor<1x16x2x12xf32>
    %295 = stablehlo.add %293, %294 : tensor<1x16x2x12xf32>
    %296 = stablehlo.concatenate %292, %295, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %297 = stablehlo.transpose %296, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %298 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %297, %106, %106, %107, %106 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %299 = stablehlo.transpose %246, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %300 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %299, %106, %106, %107, %106 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %301 = stablehlo.reshape %285 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %302 = stablehlo.dot_general %301, %298, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %303 = stablehlo.multiply %302, %113 : tensor<1x2x16x2x256xf32>
    %304 = stablehlo.reshape %121 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %305 = stablehlo.reshape %304 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %307 = stablehlo.select %306, %303, %127 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %308 = stablehlo.reduce(%307 init: %130) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %311 = stablehlo.subtract %307, %310 : tensor<1x2x16x2x256xf32>
    %312 = stablehlo.exponential %311 : tensor<1x2x16x2x256xf32>
    %313 = stablehlo.reduce(%312 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %316 = stablehlo.divide %312, %315 : tensor<1x2x16x2x256xf32>
    %317 = stablehlo.dot_general %316, %300, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %318 = stablehlo.transpose %317, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %321 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %322 = stablehlo.dot_general %320, %321, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %323 = stablehlo.reshape %322 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %324 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %326 = stablehlo.add %323, %325 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %327 = stablehlo.multiply %326, %326 : tensor<1x16x64xf32>
    %328 = stablehlo.reduce(%327 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %329 = stablehlo.reshape %328 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %330 = stablehlo.multiply %329, %10 : tensor<1x16x1xf32>
    %331 = stablehlo.add %330, %12 : tensor<1x16x1xf32>
    %332 = stablehlo.rsqrt %331 : tensor<1x16x1xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %334 = stablehlo.multiply %326, %333 : tensor<1x16x64xf32>
    %335 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %336 = stablehlo.add %335, %18 : tensor<64xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %338 = stablehlo.multiply %334, %337 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %339 = stablehlo.add %212, %338 : tensor<1x16x64xf32>
    %340 = stablehlo.multiply %339, %339 : tensor<1x16x64xf32>
    %341 = stablehlo.reduce(%340 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %343 = stablehlo.multiply %342, %10 : tensor<1x16x1xf32>
    %344 = stablehlo.add %343, %12 : tensor<1x16x1xf32>
    %345 = stablehlo.rsqrt %344 : tensor<1x16x1xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %347 = stablehlo.multiply %339, %346 : tensor<1x16x64xf32>
    %348 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %349 = stablehlo.add %348, %18 : tensor<64xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %351 = stablehlo.multiply %347, %350 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %352 = stablehlo.reshape %351 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %353 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %354 = stablehlo.dot_general %352, %353, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %355 = stablehlo.reshape %354 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %356 = stablehlo.multiply %355, %179 : tensor<1x16x160xf32>
    %357 = stablehlo.multiply %355, %355 : tensor<1x16x160xf32>
    %358 = stablehlo.multiply %357, %355 : tensor<1x16x160xf32>
    %359 = stablehlo.multiply %358, %183 : tensor<1x16x160xf32>
    %360 = stablehlo.add %355, %359 : tensor<1x16x160xf32>
    %361 = stablehlo.multiply %360, %186 : tensor<1x16x160xf32>
    %362 = stablehlo.tanh %361 : tensor<1x16x160xf32>
    %363 = stablehlo.add %362, %189 : tensor<1x16x160xf32>
    %364 = stablehlo.multiply %356, %363 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %365 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %366 = stablehlo.dot_general %352, %365, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %367 = stablehlo.reshape %366 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %368 = stablehlo.multiply %364, %367 : tensor<1x16x160xf32>
    %369 = stablehlo.reshape %368 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %370 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %371 = stablehlo.dot_general %369, %370, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %372 = stablehlo.reshape %371 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %373 = stablehlo.multiply %372, %372 : tensor<1x16x64xf32>
    %374 = stablehlo.reduce(%373 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %375 = stablehlo.reshape %374 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %376 = stablehlo.multiply %375, %10 : tensor<1x16x1xf32>
    %377 = stablehlo.add %376, %12 : tensor<1x16x1xf32>
    %378 = stablehlo.rsqrt %377 : tensor<1x16x1xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %380 = stablehlo.multiply %372, %379 : tensor<1x16x64xf32>
    %381 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %382 = stablehlo.add %381, %18 : tensor<64xf32>
    %383 = stablehlo.broadcast_in_dim %382, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %384 = stablehlo.multiply %380, %383 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %385 = stablehlo.add %339, %384 : tensor<1x16x64xf32>  // model.layers.1
    %386 = stablehlo.multiply %385, %385 : tensor<1x16x64xf32>
    %387 = stablehlo.reduce(%386 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %389 = stablehlo.multiply %388, %10 : tensor<1x16x1xf32>
    %390 = stablehlo.add %389, %12 : tensor<1x16x1xf32>
    %391 = stablehlo.rsqrt %390 : tensor<1x16x1xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %393 = stablehlo.multiply %385, %392 : tensor<1x16x64xf32>
    %394 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %395 = stablehlo.add %394, %18 : tensor<64xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %397 = stablehlo.multiply %393, %396 : tensor<1x16x64xf32>  // model.norm
    %398 = stablehlo.reshape %397 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %399 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %400 = stablehlo.dot_general %398, %399, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %401 = stablehlo.reshape %400 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %402 = stablehlo.constant dense<1.20000000e1> : tensor<1x16x311xf32>
    %403 = stablehlo.divide %401, %402 : tensor<1x16x311xf32>
    %404 = stablehlo.tanh %403 : tensor<1x16x311xf32>
    %405 = stablehlo.multiply %404, %402 : tensor<1x16x311xf32>
    return %405, %108, %110, %298, %300 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
