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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %81 = stablehlo.slice %80 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %82 = stablehlo.slice %80 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %83 = stablehlo.slice %60 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %84 = stablehlo.slice %60 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %85 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %86 = stablehlo.multiply %83, %85 : tensor<1x1x4x12xf32>
    %87 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %88 = stablehlo.multiply %84, %87 : tensor<1x1x4x12xf32>
    %89 = stablehlo.subtract %86, %88 : tensor<1x1x4x12xf32>
    %90 = stablehlo.multiply %84, %85 : tensor<1x1x4x12xf32>
    %91 = stablehlo.multiply %83, %87 : tensor<1x1x4x12xf32>
    %92 = stablehlo.add %90, %91 : tensor<1x1x4x12xf32>
    %93 = stablehlo.concatenate %89, %92, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %94 = stablehlo.slice %74 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %95 = stablehlo.slice %74 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %96 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %97 = stablehlo.multiply %94, %96 : tensor<1x1x2x12xf32>
    %98 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %99 = stablehlo.multiply %95, %98 : tensor<1x1x2x12xf32>
    %100 = stablehlo.subtract %97, %99 : tensor<1x1x2x12xf32>
    %101 = stablehlo.multiply %95, %96 : tensor<1x1x2x12xf32>
    %102 = stablehlo.multiply %94, %98 : tensor<1x1x2x12xf32>
    %103 = stablehlo.add %101, %102 : tensor<1x1x2x12xf32>
    %104 = stablehlo.concatenate %100, %103, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %106 = stablehlo.constant dense<0> : tensor<i32>
    %107 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %108 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %105, %106, %106, %107, %106 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %109 = stablehlo.transpose %45, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %110 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %109, %106, %106, %107, %106 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %111 = stablehlo.reshape %93 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %112 = stablehlo.dot_general %111, %108, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %113 = stablehlo.constant dense<2.23606795e-1> : tensor<1x2x1x2x256xf32>
    %114 = stablehlo.multiply %112, %113 : tensor<1x2x1x2x256xf32>
    %115 = stablehlo.reshape %78 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %116 = stablehlo.iota dim = 0 : tensor<256xi32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %118 = stablehlo.broadcast_in_dim %116, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %119 = stablehlo.subtract %117, %118 : tensor<1x1x256xi32>
    %120 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %121 = stablehlo.compare GE, %119, %120 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %122 = stablehlo.constant dense<10> : tensor<1x1x256xi32>
    %123 = stablehlo.compare LT, %119, %122 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %124 = stablehlo.and %121, %123 : tensor<1x1x256xi1>
    %125 = stablehlo.reshape %124 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %126 = stablehlo.reshape %125 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %127 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %128 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %129 = stablehlo.select %128, %114, %127 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %130 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %131 = stablehlo.reduce(%129 init: %130) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %134 = stablehlo.subtract %129, %133 : tensor<1x2x1x2x256xf32>
    %135 = stablehlo.exponential %134 : tensor<1x2x1x2x256xf32>
    %136 = stablehlo.reduce(%135 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %139 = stablehlo.divide %135, %138 : tensor<1x2x1x2x256xf32>
    %140 = stablehlo.dot_general %139, %110, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %141 = stablehlo.transpose %140, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %144 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %145 = stablehlo.dot_general %144, %143, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %146 = stablehlo.transpose %145, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %148 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %150 = stablehlo.add %147, %149 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %151 = stablehlo.multiply %150, %150 : tensor<1x1x64xf32>
    %152 = stablehlo.reduce(%151 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %154 = stablehlo.multiply %153, %9 : tensor<1x1x1xf32>
    %155 = stablehlo.add %154, %11 : tensor<1x1x1xf32>
    %156 = stablehlo.rsqrt %155 : tensor<1x1x1xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %158 = stablehlo.multiply %150, %157 : tensor<1x1x64xf32>
    %159 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %160 = stablehlo.add %159, %17 : tensor<64xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %162 = stablehlo.multiply %158, %161 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %163 = stablehlo.add %4, %162 : tensor<1x1x64xf32>
    %164 = stablehlo.multiply %163, %163 : tensor<1x1x64xf32>
    %165 = stablehlo.reduce(%164 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %167 = stablehlo.multiply %166, %9 : tensor<1x1x1xf32>
    %168 = stablehlo.add %167, %11 : tensor<1x1x1xf32>
    %169 = stablehlo.rsqrt %168 : tensor<1x1x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %171 = stablehlo.multiply %163, %170 : tensor<1x1x64xf32>
    %172 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %173 = stablehlo.add %172, %17 : tensor<64xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %175 = stablehlo.multiply %171, %174 : tensor<1x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %176 = stablehlo.reshape %175 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %177 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %178 = stablehlo.dot_general %177, %176, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %179 = stablehlo.transpose %178, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %181 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %182 = stablehlo.multiply %180, %181 : tensor<1x1x160xf32>
    %183 = stablehlo.multiply %180, %180 : tensor<1x1x160xf32>
    %184 = stablehlo.multiply %183, %180 : tensor<1x1x160xf32>
    %185 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %186 = stablehlo.multiply %184, %185 : tensor<1x1x160xf32>
    %187 = stablehlo.add %180, %186 : tensor<1x1x160xf32>
    %188 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %189 = stablehlo.multiply %187, %188 : tensor<1x1x160xf32>
    %190 = stablehlo.tanh %189 : tensor<1x1x160xf32>
    %191 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %192 = stablehlo.add %190, %191 : tensor<1x1x160xf32>
    %193 = stablehlo.multiply %182, %192 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %194 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %195 = stablehlo.dot_general %194, %176, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %196 = stablehlo.transpose %195, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %198 = stablehlo.multiply %193, %197 : tensor<1x1x160xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %200 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %201 = stablehlo.dot_general %200, %199, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %202 = stablehlo.transpose %201, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %204 = stablehlo.multiply %203, %203 : tensor<1x1x64xf32>
    %205 = stablehlo.reduce(%204 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %207 = stablehlo.multiply %206, %9 : tensor<1x1x1xf32>
    %208 = stablehlo.add %207, %11 : tensor<1x1x1xf32>
    %209 = stablehlo.rsqrt %208 : tensor<1x1x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %211 = stablehlo.multiply %203, %210 : tensor<1x1x64xf32>
    %212 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %213 = stablehlo.add %212, %17 : tensor<64xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %215 = stablehlo.multiply %211, %214 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %216 = stablehlo.add %163, %215 : tensor<1x1x64xf32>  // model.layers.0
    %217 = stablehlo.multiply %216, %216 : tensor<1x1x64xf32>
    %218 = stablehlo.reduce(%217 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %220 = stablehlo.multiply %219, %9 : tensor<1x1x1xf32>
    %221 = stablehlo.add %220, %11 : tensor<1x1x1xf32>
    %222 = stablehlo.rsqrt %221 : tensor<1x1x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %224 = stablehlo.multiply %216, %223 : tensor<1x1x64xf32>
    %225 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %226 = stablehlo.add %225, %17 : tensor<64xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %228 = stablehlo.multiply %224, %227 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %229 = stablehlo.reshape %228 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %230 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %231 = stablehlo.dot_general %230, %229, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %232 = stablehlo.transpose %231, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %234 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %236 = stablehlo.add %233, %235 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %237 = stablehlo.reshape %236 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %238 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %239 = stablehlo.dot_general %238, %229, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %240 = stablehlo.transpose %239, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %242 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %244 = stablehlo.add %241, %243 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %245 = stablehlo.reshape %244 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %246 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %247 = stablehlo.dot_general %246, %229, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %248 = stablehlo.transpose %247, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %250 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %252 = stablehlo.add %249, %251 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %253 = stablehlo.reshape %252 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %254 = stablehlo.multiply %237, %237 : tensor<1x1x4x24xf32>
    %255 = stablehlo.reduce(%254 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %257 = stablehlo.multiply %256, %49 : tensor<1x1x4x1xf32>
    %258 = stablehlo.add %257, %51 : tensor<1x1x4x1xf32>
    %259 = stablehlo.rsqrt %258 : tensor<1x1x4x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %261 = stablehlo.multiply %237, %260 : tensor<1x1x4x24xf32>
    %262 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %263 = stablehlo.add %262, %57 : tensor<24xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %265 = stablehlo.multiply %261, %264 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %266 = stablehlo.multiply %245, %245 : tensor<1x1x2x24xf32>
    %267 = stablehlo.reduce(%266 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %269 = stablehlo.multiply %268, %64 : tensor<1x1x2x1xf32>
    %270 = stablehlo.add %269, %66 : tensor<1x1x2x1xf32>
    %271 = stablehlo.rsqrt %270 : tensor<1x1x2x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %273 = stablehlo.multiply %245, %272 : tensor<1x1x2x24xf32>
    %274 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %275 = stablehlo.add %274, %57 : tensor<24xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %277 = stablehlo.multiply %273, %276 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %278 = "stablehlo.gather"(%rope.global, %78) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %280 = stablehlo.slice %279 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %281 = stablehlo.slice %279 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %282 = stablehlo.slice %265 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %283 = stablehlo.slice %265 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %284 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %285 = stablehlo.multiply %282, %284 : tensor<1x1x4x12xf32>
    %286 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %287 = stablehlo.multiply %283, %286 : tensor<1x1x4x12xf32>
    %288 = stablehlo.subtract %285, %287 : tensor<1x1x4x12xf32>
    %289 = stablehlo.multiply %283, %284 : tensor<1x1x4x12xf32>
    %290 = stablehlo.multiply %282, %286 : tensor<1x1x4x12xf32>
    %291 = stablehlo.add %289, %290 : tensor<1x1x4x12xf32>
    %292 = stablehlo.concatenate %288, %291, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %293 = stablehlo.slice %277 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %294 = stablehlo.slice %277 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %295 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %296 = stablehlo.multiply %293, %295 : tensor<1x1x2x12xf32>
    %297 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %298 = stablehlo.multiply %294, %297 : tensor<1x1x2x12xf32>
    %299 = stablehlo.subtract %296, %298 : tensor<1x1x2x12xf32>
    %300 = stablehlo.multiply %294, %295 : tensor<1x1x2x12xf32>
    %301 = stablehlo.multiply %293, %297 : tensor<1x1x2x12xf32>
    %302 = stablehlo.add %300, %301 : tensor<1x1x2x12xf32>
    %303 = stablehlo.concatenate %299, %302, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %304 = stablehlo.transpose %303, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %305 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %304, %106, %106, %107, %106 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %306 = stablehlo.transpose %253, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %307 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %306, %106, %106, %107, %106 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %308 = stablehlo.reshape %292 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %309 = stablehlo.dot_general %308, %305, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %310 = stablehlo.multiply %309, %113 : tensor<1x2x1x2x256xf32>
    %311 = stablehlo.reshape %121 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %312 = stablehlo.reshape %311 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %313 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %314 = stablehlo.select %313, %310, %127 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %315 = stablehlo.reduce(%314 init: %130) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %318 = stablehlo.subtract %314, %317 : tensor<1x2x1x2x256xf32>
    %319 = stablehlo.exponential %318 : tensor<1x2x1x2x256xf32>
    %320 = stablehlo.reduce(%319 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %323 = stablehlo.divide %319, %322 : tensor<1x2x1x2x256xf32>
    %324 = stablehlo.dot_general %323, %307, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %325 = stablehlo.transpose %324, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %328 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %329 = stablehlo.dot_general %328, %327, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %330 = stablehlo.transpose %329, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %332 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %334 = stablehlo.add %331, %333 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %335 = stablehlo.multiply %334, %334 : tensor<1x1x64xf32>
    %336 = stablehlo.reduce(%335 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %338 = stablehlo.multiply %337, %9 : tensor<1x1x1xf32>
    %339 = stablehlo.add %338, %11 : tensor<1x1x1xf32>
    %340 = stablehlo.rsqrt %339 : tensor<1x1x1xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %342 = stablehlo.multiply %334, %341 : tensor<1x1x64xf32>
    %343 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %344 = stablehlo.add %343, %17 : tensor<64xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %346 = stablehlo.multiply %342, %345 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %347 = stablehlo.add %216, %346 : tensor<1x1x64xf32>
    %348 = stablehlo.multiply %347, %347 : tensor<1x1x64xf32>
    %349 = stablehlo.reduce(%348 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %350 = stablehlo.reshape %349 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %351 = stablehlo.multiply %350, %9 : tensor<1x1x1xf32>
    %352 = stablehlo.add %351, %11 : tensor<1x1x1xf32>
    %353 = stablehlo.rsqrt %352 : tensor<1x1x1xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %355 = stablehlo.multiply %347, %354 : tensor<1x1x64xf32>
    %356 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %357 = stablehlo.add %356, %17 : tensor<64xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %359 = stablehlo.multiply %355, %358 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %360 = stablehlo.reshape %359 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %361 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %362 = stablehlo.dot_general %361, %360, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %363 = stablehlo.transpose %362, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %364 = stablehlo.reshape %363 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %365 = stablehlo.multiply %364, %181 : tensor<1x1x160xf32>
    %366 = stablehlo.multiply %364, %364 : tensor<1x1x160xf32>
    %367 = stablehlo.multiply %366, %364 : tensor<1x1x160xf32>
    %368 = stablehlo.multiply %367, %185 : tensor<1x1x160xf32>
    %369 = stablehlo.add %364, %368 : tensor<1x1x160xf32>
    %370 = stablehlo.multiply %369, %188 : tensor<1x1x160xf32>
    %371 = stablehlo.tanh %370 : tensor<1x1x160xf32>
    %372 = stablehlo.add %371, %191 : tensor<1x1x160xf32>
    %373 = stablehlo.multiply %365, %372 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %374 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %375 = stablehlo.dot_general %374, %360, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %376 = stablehlo.transpose %375, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %378 = stablehlo.multiply %373, %377 : tensor<1x1x160xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %380 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %381 = stablehlo.dot_general %380, %379, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %382 = stablehlo.transpose %381, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %384 = stablehlo.multiply %383, %383 : tensor<1x1x64xf32>
    %385 = stablehlo.reduce(%384 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %387 = stablehlo.multiply %386, %9 : tensor<1x1x1xf32>
    %388 = stablehlo.add %387, %11 : tensor<1x1x1xf32>
    %389 = stablehlo.rsqrt %388 : tensor<1x1x1xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %391 = stablehlo.multiply %383, %390 : tensor<1x1x64xf32>
    %392 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %393 = stablehlo.add %392, %17 : tensor<64xf32>
    %394 = stablehlo.broadcast_in_dim %393, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %395 = stablehlo.multiply %391, %394 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %396 = stablehlo.add %347, %395 : tensor<1x1x64xf32>  // model.layers.1
    %397 = stablehlo.multiply %396, %396 : tensor<1x1x64xf32>
    %398 = stablehlo.reduce(%397 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %400 = stablehlo.multiply %399, %9 : tensor<1x1x1xf32>
    %401 = stablehlo.add %400, %11 : tensor<1x1x1xf32>
    %402 = stablehlo.rsqrt %401 : tensor<1x1x1xf32>
    %403 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %404 = stablehlo.multiply %396, %403 : tensor<1x1x64xf32>
    %405 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %406 = stablehlo.add %405, %17 : tensor<64xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %408 = stablehlo.multiply %404, %407 : tensor<1x1x64xf32>  // model.norm
    %409 = stablehlo.reshape %408 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %410 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %411 = stablehlo.dot_general %410, %409, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %412 = stablehlo.transpose %411, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %413 = stablehlo.reshape %412 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %414 = stablehlo.constant dense<1.20000000e1> : tensor<1x1x311xf32>
    %415 = stablehlo.divide %413, %414 : tensor<1x1x311xf32>
    %416 = stablehlo.tanh %415 : tensor<1x1x311xf32>
    %417 = stablehlo.multiply %416, %414 : tensor<1x1x311xf32>
    return %417, %108, %110, %305, %307 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
