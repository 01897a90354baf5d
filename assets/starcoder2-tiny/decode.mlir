module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.input_layernorm.bias: tensor<64xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xf32>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 79ae9c340b612cc4
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.0.post_attention_layernorm.bias: tensor<64xf32>,
    %model.layers.0.mlp.c_fc.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.c_fc.bias: tensor<160xf32>,
    %model.layers.0.mlp.c_proj.weight: tensor<64x160xf32>,
    %model.layers.0.mlp.c_proj.bias: tensor<64xf32>,
    %model.layers.1.input_layernorm.weight: tensor<64xf32>,
    %model.layers.1.input_layernorm.bias: tensor<64xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xf32>,
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.bias: tensor<64xf32>,
    %model.layers.1.mlp.c_fc.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.c_fc.bias: tensor<160xf32>,
    %model.layers.1.mlp.c_proj.weight: tensor<64x160xf32>,
    %model.layers.1.mlp.c_proj.bias: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>,
    %model.norm.bias: tensor<64xf32>,
    %lm_head.weight: tensor<311x64xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<1x1xi32>) -> tensor<1x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %2 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %3 = stablehlo.reduce(%1 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %4 = stablehlo.reshape %3 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %5 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %6 = stablehlo.multiply %4, %5 : tensor<1x1x1xf32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %8 = stablehlo.subtract %1, %7 : tensor<1x1x64xf32>
    %9 = stablehlo.multiply %8, %8 : tensor<1x1x64xf32>
    %10 = stablehlo.reduce(%9 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %11 = stablehlo.reshape %10 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %12 = stablehlo.multiply %11, %5 : tensor<1x1x1xf32>
    %13 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %14 = stablehlo.add %12, %13 : tensor<1x1x1xf32>
    %15 = stablehlo.rsqrt %14 : tensor<1x1x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %17 = stablehlo.multiply %8, %16 : tensor<1x1x64xf32>
    %18 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %19 = stablehlo.multiply %17, %18 : tensor<1x1x64xf32>
    %20 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %21 = stablehlo.add %19, %20 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %22 = stablehlo.reshape %21 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %23 = stablehlo.dot_general %model.layers.0.self_attn.q_proj.weight, %22, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %24 = stablehlo.transpose %23, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %25 = stablehlo.reshape %24 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %26 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %27 = stablehlo.add %25, %26 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %28 = stablehlo.reshape %27 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %29 = stablehlo.dot_general %model.layers.0.self_attn.k_proj.weight, %22, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %31 = stablehlo.reshape %30 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %32 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %33 = stablehlo.add %31, %32 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %34 = stablehlo.reshape %33 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %35 = stablehlo.dot_general %model.layers.0.self_attn.v_proj.weight, %22, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %38 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %39 = stablehlo.add %37, %38 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %40 = stablehlo.reshape %39 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %41 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %42 = stablehlo.iota dim = 0 : tensor<1xi32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %44 = stablehlo.add %41, %43 : tensor<1x1xi32>
    %45 = "stablehlo.gather"(%rope, %44) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %46 = stablehlo.reshape %45 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %47 = stablehlo.slice %46 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %48 = stablehlo.slice %46 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %49 = stablehlo.slice %28 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %50 = stablehlo.slice %28 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %51 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %52 = stablehlo.multiply %49, %51 : tensor<1x1x4x12xf32>
    %53 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %54 = stablehlo.multiply %50, %53 : tensor<1x1x4x12xf32>
    %55 = stablehlo.subtract %52, %54 : tensor<1x1x4x12xf32>
    %56 = stablehlo.multiply %50, %51 : tensor<1x1x4x12xf32>
    %57 = stablehlo.multiply %49, %53 : tensor<1x1x4x12xf32>
    %58 = stablehlo.add %56, %57 : tensor<1x1x4x12xf32>
    %59 = stablehlo.concatenate %55, %58, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %60 = stablehlo.slice %34 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %61 = stablehlo.slice %34 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %62 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %63 = stablehlo.multiply %60, %62 : tensor<1x1x2x12xf32>
    %64 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %65 = stablehlo.multiply %61, %64 : tensor<1x1x2x12xf32>
    %66 = stablehlo.subtract %63, %65 : tensor<1x1x2x12xf32>
    %67 = stablehlo.multiply %61, %62 : tensor<1x1x2x12xf32>
    %68 = stablehlo.multiply %60, %64 : tensor<1x1x2x12xf32>
    %69 = stablehlo.add %67, %68 : tensor<1x1x2x12xf32>
    %70 = stablehlo.concatenate %66, %69, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %71 = stablehlo.transpose %70, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %72 = stablehlo.constant dense<0> : tensor<i32>
    %73 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %74 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %71, %72, %72, %73, %72 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %75 = stablehlo.transpose %40, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %76 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %75, %72, %72, %73, %72 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %77 = stablehlo.reshape %59 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %78 = stablehlo.dot_general %77, %74, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %79 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<1x2x1x2x256xf32>
    %81 = stablehlo.reshape %44 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %82 = stablehlo.iota dim = 0 : tensor<256xi32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %85 = stablehlo.subtract %83, %84 : tensor<1x1x256xi32>
    %86 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %87 = stablehlo.compare GE, %85, %86 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %88 = stablehlo.constant dense<12> : tensor<1x1x256xi32>
    %89 = stablehlo.compare LT, %85, %88 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %90 = stablehlo.and %87, %89 : tensor<1x1x256xi1>
    %91 = stablehlo.reshape %90 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %92 = stablehlo.reshape %91 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %93 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %94 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %95 = stablehlo.select %94, %80, %93 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %96 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %97 = stablehlo.reduce(%95 init: %96) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %100 = stablehlo.subtract %95, %99 : tensor<1x2x1x2x256xf32>
    %101 = stablehlo.exponential %100 : tensor<1x2x1x2x256xf32>
    %102 = stablehlo.reduce(%101 init: %2) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %105 = stablehlo.divide %101, %104 : tensor<1x2x1x2x256xf32>
    %106 = stablehlo.dot_general %105, %76, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %107 = stablehlo.transpose %106, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %110 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %109, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %111 = stablehlo.transpose %110, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %113 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %114 = stablehlo.add %112, %113 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %115 = stablehlo.add %1, %114 : tensor<1x1x64xf32>
    %116 = stablehlo.reduce(%115 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %118 = stablehlo.multiply %117, %5 : tensor<1x1x1xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %120 = stablehlo.subtract %115, %119 : tensor<1x1x64xf32>
    %121 = stablehlo.multiply %120, %120 : tensor<1x1x64xf32>
    %122 = stablehlo.reduce(%121 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %123 = stablehlo.reshape %122 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %124 = stablehlo.multiply %123, %5 : tensor<1x1x1xf32>
    %125 = stablehlo.add %124, %13 : tensor<1x1x1xf32>
    %126 = stablehlo.rsqrt %125 : tensor<1x1x1xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %128 = stablehlo.multiply %120, %127 : tensor<1x1x64xf32>
    %129 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %130 = stablehlo.multiply %128, %129 : tensor<1x1x64xf32>
    %131 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %132 = stablehlo.add %130, %131 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %133 = stablehlo.reshape %132 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %134 = stablehlo.dot_general %model.layers.0.mlp.c_fc.weight, %133, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %135 = stablehlo.transpose %134, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %137 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %138 = stablehlo.add %136, %137 : tensor<1x1x160xf32>  // model.layers.0.mlp.c_fc
    %139 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<1x1x160xf32>
    %141 = stablehlo.multiply %138, %138 : tensor<1x1x160xf32>
    %142 = stablehlo.multiply %141, %138 : tensor<1x1x160xf32>
    %143 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %144 = stablehlo.multiply %142, %143 : tensor<1x1x160xf32>
    %145 = stablehlo.add %138, %144 : tensor<1x1x160xf32>
    %146 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<1x1x160xf32>
    %148 = stablehlo.tanh %147 : tensor<1x1x160xf32>
    %149 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %150 = stablehlo.add %148, %149 : tensor<1x1x160xf32>
    %151 = stablehlo.multiply %140, %150 : tensor<1x1x160xf32>  // model.layers.0.mlp.act
    %152 = stablehlo.reshape %151 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %153 = stablehlo.dot_general %model.layers.0.mlp.c_proj.weight, %152, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %154 = stablehlo.transpose %153, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %157 = stablehlo.add %155, %156 : tensor<1x1x64xf32>  // model.layers.0.mlp.c_proj
    %158 = stablehlo.add %115, %157 : tensor<1x1x64xf32>  // model.layers.0
    %159 = stablehlo.reduce(%158 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %161 = stablehlo.multiply %160, %5 : tensor<1x1x1xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %163 = stablehlo.subtract %158, %162 : tensor<1x1x64xf32>
    %164 = stablehlo.multiply %163, %163 : tensor<1x1x64xf32>
    %165 = stablehlo.reduce(%164 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %167 = stablehlo.multiply %166, %5 : tensor<1x1x1xf32>
    %168 = stablehlo.add %167, %13 : tensor<1x1x1xf32>
    %169 = stablehlo.rsqrt %168 : tensor<1x1x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %171 = stablehlo.multiply %163, %170 : tensor<1x1x64xf32>
    %172 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %173 = stablehlo.multiply %171, %172 : tensor<1x1x64xf32>
    %174 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %175 = stablehlo.add %173, %174 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %176 = stablehlo.reshape %175 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %177 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %176, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %178 = stablehlo.transpose %177, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %179 = stablehlo.reshape %178 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %180 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %181 = stablehlo.add %179, %180 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %182 = stablehlo.reshape %181 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %183 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %176, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %184 = stablehlo.transpose %183, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %186 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %187 = stablehlo.add %185, %186 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %188 = stablehlo.reshape %187 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %189 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %176, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %190 = stablehlo.transpose %189, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %192 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %193 = stablehlo.add %191, %192 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %194 = stablehlo.reshape %193 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %195 = stablehlo.slice %182 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %196 = stablehlo.slice %182 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %197 = stablehlo.multiply %195, %51 : tensor<1x1x4x12xf32>
    %198 = stablehlo.multiply %196, %53 : tensor<1x1x4x12xf32>
    %199 = stablehlo.subtract %197, %198 : tensor<1x1x4x12xf32>
    %200 = stablehlo.multiply %196, %51 : tensor<1x1x4x12xf32>
    %201 = stablehlo.multiply %195, %53 : tensor<1x1x4x12xf32>
    %202 = stablehlo.add %200, %201 : tensor<1x1x4x12xf32>
    %203 = stablehlo.concatenate %199, %202, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %204 = stablehlo.slice %188 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %205 = stablehlo.slice %188 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %206 = stablehlo.multiply %204, %62 : tensor<1x1x2x12xf32>
    %207 = stablehlo.multiply %205, %64 : tensor<1x1x2x12xf32>
    %208 = stablehlo.subtract %206, %207 : tensor<1x1x2x12xf32>
    %209 = stablehlo.multiply %205, %62 : tensor<1x1x2x12xf32>
    %210 = stablehlo.multiply %204, %64 : tensor<1x1x2x12xf32>
    %211 = stablehlo.add %209, %210 : tensor<1x1x2x12xf32>
    %212 = stablehlo.concatenate %208, %211, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %213 = stablehlo.transpose %212, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %214 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %213, %72, %72, %73, %72 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %215 = stablehlo.transpose %194, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %216 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %215, %72, %72, %73, %72 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %217 = stablehlo.reshape %203 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %218 = stablehlo.dot_general %217, %214, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %219 = stablehlo.multiply %218, %79 : tensor<1x2x1x2x256xf32>
    %220 = stablehlo.select %94, %219, %93 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %221 = stablehlo.reduce(%220 init: %96) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %224 = stablehlo.subtract %220, %223 : tensor<1x2x1x2x256xf32>
    %225 = stablehlo.exponential %224 : tensor<1x2x1x2x256xf32>
    %226 = stablehlo.reduce(%225 init: %2) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %229 = stablehlo.divide %225, %228 : tensor<1x2x1x2x256xf32>
    %230 = stablehlo.dot_general %229, %216, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %231 = stablehlo.transpose %230, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %234 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %233, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %235 = stablehlo.transpose %234, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %237 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %238 = stablehlo.add %236, %237 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %239 = stablehlo.add %158, %238 : tensor<1x1x64xf32>
    %240 = stablehlo.reduce(%239 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %242 = stablehlo.multiply %241, %5 : tensor<1x1x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %244 = stablehlo.subtract %239, %243 : tensor<1x1x64xf32>
    %245 = stablehlo.multiply %244, %244 : tensor<1x1x64xf32>
    %246 = stablehlo.reduce(%245 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %248 = stablehlo.multiply %247, %5 : tensor<1x1x1xf32>
    %249 = stablehlo.add %248, %13 : tensor<1x1x1xf32>
    %250 = stablehlo.rsqrt %249 : tensor<1x1x1xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %252 = stablehlo.multiply %244, %251 : tensor<1x1x64xf32>
    %253 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %254 = stablehlo.multiply %252, %253 : tensor<1x1x64xf32>
    %255 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %256 = stablehlo.add %254, %255 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %257 = stablehlo.reshape %256 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %258 = stablehlo.dot_general %model.layers.1.mlp.c_fc.weight, %257, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %259 = stablehlo.transpose %258, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %261 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %262 = stablehlo.add %260, %261 : tensor<1x1x160xf32>  // model.layers.1.mlp.c_fc
    %263 = stablehlo.multiply %262, %139 : tensor<1x1x160xf32>
    %264 = stablehlo.multiply %262, %262 : tensor<1x1x160xf32>
    %265 = stablehlo.multiply %264, %262 : tensor<1x1x160xf32>
    %266 = stablehlo.multiply %265, %143 : tensor<1x1x160xf32>
    %267 = stablehlo.add %262, %266 : tensor<1x1x160xf32>
    %268 = stablehlo.multiply %267, %146 : tensor<1x1x160xf32>
    %269 = stablehlo.tanh %268 : tensor<1x1x160xf32>
    %270 = stablehlo.add %269, %149 : tensor<1x1x160xf32>
    %271 = stablehlo.multiply %263, %270 : tensor<1x1x160xf32>  // model.layers.1.mlp.act
    %272 = stablehlo.reshape %271 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %273 = stablehlo.dot_general %model.layers.1.mlp.c_proj.weight, %272, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %274 = stablehlo.transpose %273, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %276 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %277 = stablehlo.add %275, %276 : tensor<1x1x64xf32>  // model.layers.1.mlp.c_proj
    %278 = stablehlo.add %239, %277 : tensor<1x1x64xf32>  // model.layers.1
    %279 = stablehlo.reduce(%278 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %281 = stablehlo.multiply %280, %5 : tensor<1x1x1xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %283 = stablehlo.subtract %278, %282 : tensor<1x1x64xf32>
    %284 = stablehlo.multiply %283, %283 : tensor<1x1x64xf32>
    %285 = stablehlo.reduce(%284 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %287 = stablehlo.multiply %286, %5 : tensor<1x1x1xf32>
    %288 = stablehlo.add %287, %13 : tensor<1x1x1xf32>
    %289 = stablehlo.rsqrt %288 : tensor<1x1x1xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %291 = stablehlo.multiply %283, %290 : tensor<1x1x64xf32>
    %292 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %293 = stablehlo.multiply %291, %292 : tensor<1x1x64xf32>
    %294 = stablehlo.broadcast_in_dim %model.norm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %295 = stablehlo.add %293, %294 : tensor<1x1x64xf32>  // model.norm
    %296 = stablehlo.reshape %295 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %297 = stablehlo.dot_general %lm_head.weight, %296, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %298 = stablehlo.transpose %297, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %299, %74, %76, %214, %216 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
