module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<16x1xi32>) -> tensor<16x64xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %6 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<1x16x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %9 = stablehlo.subtract %2, %8 : tensor<1x16x64xf32>
    %10 = stablehlo.multiply %9, %9 : tensor<1x16x64xf32>
    %11 = stablehlo.reduce(%10 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %12 = stablehlo.reshape %11 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %13 = stablehlo.multiply %12, %6 : tensor<1x16x1xf32>
    %14 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %15 = stablehlo.add %13, %14 : tensor<1x16x1xf32>
    %16 = stablehlo.rsqrt %15 : tensor<1x16x1xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %18 = stablehlo.multiply %9, %17 : tensor<1x16x64xf32>
    %19 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %20 = stablehlo.multiply %18, %19 : tensor<1x16x64xf32>
    %21 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %22 = stablehlo.add %20, %21 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %23 = stablehlo.reshape %22 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %24 = stablehlo.dot_general %23, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %26 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %27 = stablehlo.add %25, %26 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %28 = stablehlo.reshape %27 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %29 = stablehlo.dot_general %23, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %30 = stablehlo.reshape %29 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %31 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %32 = stablehlo.add %30, %31 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %34 = stablehlo.dot_general %23, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %36 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %37 = stablehlo.add %35, %36 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %38 = stablehlo.reshape %37 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %39 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %40 = stablehlo.iota dim = 0 : tensor<16xi32>
    %41 = stablehlo.broadcast_in_dim %39, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %43 = stablehlo.add %41, %42 : tensor<1x16xi32>
    %44 = stablehlo.reshape %43 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %45 = "stablehlo.gather"(%rope, %44) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %46 = stablehlo.reshape %45 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %47 = stablehlo.slice %46 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %48 = stablehlo.slice %46 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %49 = stablehlo.slice %28 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %50 = stablehlo.slice %28 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %51 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %52 = stablehlo.multiply %49, %51 : tensor<1x16x4x12xf32>
    %53 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %54 = stablehlo.multiply %50, %53 : tensor<1x16x4x12xf32>
    %55 = stablehlo.subtract %52, %54 : tensor<1x16x4x12xf32>
    %56 = stablehlo.multiply %50, %51 : tensor<1x16x4x12xf32>
    %57 = stablehlo.multiply %49, %53 : tensor<1x16x4x12xf32>
    %58 = stablehlo.add %56, %57 : tensor<1x16x4x12xf32>
    %59 = stablehlo.concatenate %55, %58, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %60 = stablehlo.slice %33 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %61 = stablehlo.slice %33 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %62 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %63 = stablehlo.multiply %60, %62 : tensor<1x16x2x12xf32>
    %64 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %65 = stablehlo.multiply %61, %64 : tensor<1x16x2x12xf32>
    %66 = stablehlo.subtract %63, %65 : tensor<1x16x2x12xf32>
    %67 = stablehlo.multiply %61, %62 : tensor<1x16x2x12xf32>
    %68 = stablehlo.multiply %60, %64 : tensor<1x16x2x12xf32>
    %69 = stablehlo.add %67, %68 : tensor<1x16x2x12xf32>
    %70 = stablehlo.concatenate %66, %69, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %71 = stablehlo.transpose %70, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %72 = stablehlo.constant dense<0> : tensor<i32>
    %73 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %74 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %71, %72, %72, %73, %72 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %75 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %76 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %75, %72, %72, %73, %72 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %77 = stablehlo.reshape %59 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %78 = stablehlo.dot_general %77, %74, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %79 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<1x2x16x2x256xf32>
    %81 = stablehlo.reshape %43 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %82 = stablehlo.iota dim = 0 : tensor<256xi32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %85 = stablehlo.subtract %83, %84 : tensor<1x16x256xi32>
    %86 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %87 = stablehlo.compare GE, %85, %86 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %88 = stablehlo.constant dense<12> : tensor<1x16x256xi32>
    %89 = stablehlo.compare LT, %85, %88 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %90 = stablehlo.and %87, %89 : tensor<1x16x256xi1>
    %91 = stablehlo.reshape %90 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %92 = stablehlo.reshape %91 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %93 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %94 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %95 = stablehlo.select %94, %80, %93 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %96 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %97 = stablehlo.reduce(%95 init: %96) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %100 = stablehlo.subtract %95, %99 : tensor<1x2x16x2x256xf32>
    %101 = stablehlo.exponential %100 : tensor<1x2x16x2x256xf32>
    %102 = stablehlo.reduce(%101 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %105 = stablehlo.divide %101, %104 : tensor<1x2x16x2x256xf32>
    %106 = stablehlo.dot_general %105, %76, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %107 = stablehlo.transpose %106, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %110 = stablehlo.dot_general %109, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %111 = stablehlo.reshape %110 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %112 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %113 = stablehlo.add %111, %112 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %114 = stablehlo.add %2, %113 : tensor<1x16x64xf32>
    %115 = stablehlo.reduce(%114 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %116 = stablehlo.reshape %115 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %117 = stablehlo.multiply %116, %6 : tensor<1x16x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %119 = stablehlo.subtract %114, %118 : tensor<1x16x64xf32>
    %120 = stablehlo.multiply %119, %119 : tensor<1x16x64xf32>
    %121 = stablehlo.reduce(%120 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %123 = stablehlo.multiply %122, %6 : tensor<1x16x1xf32>
    %124 = stablehlo.add %123, %14 : tensor<1x16x1xf32>
    %125 = stablehlo.rsqrt %124 : tensor<1x16x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %127 = stablehlo.multiply %119, %126 : tensor<1x16x64xf32>
    %128 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<1x16x64xf32>
    %130 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %131 = stablehlo.add %129, %130 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %132 = stablehlo.reshape %131 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %133 = stablehlo.dot_general %132, %model.layers.0.mlp.c_fc.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %134 = stablehlo.reshape %133 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %135 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %136 = stablehlo.add %134, %135 : tensor<1x16x160xf32>  // model.layers.0.mlp.c_fc
    %137 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %138 = stablehlo.multiply %136, %137 : tensor<1x16x160xf32>
    %139 = stablehlo.multiply %136, %136 : tensor<1x16x160xf32>
    %140 = stablehlo.multiply %139, %136 : tensor<1x16x160xf32>
    %141 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %142 = stablehlo.multiply %140, %141 : tensor<1x16x160xf32>
    %143 = stablehlo.add %136, %142 : tensor<1x16x160xf32>
    %144 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %145 = stablehlo.multiply %143, %144 : tensor<1x16x160xf32>
    %146 = stablehlo.tanh %145 : tensor<1x16x160xf32>
    %147 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %148 = stablehlo.add %146, %147 : tensor<1x16x160xf32>
    %149 = stablehlo.multiply %138, %148 : tensor<1x16x160xf32>  // model.layers.0.mlp.act
    %150 = stablehlo.reshape %149 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %151 = stablehlo.dot_general %150, %model.layers.0.mlp.c_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %152 = stablehlo.reshape %151 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %153 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %154 = stablehlo.add %152, %153 : tensor<1x16x64xf32>  // model.layers.0.mlp.c_proj
    %155 = stablehlo.add %114, %154 : tensor<1x16x64xf32>  // model.layers.0
    %156 = stablehlo.reduce(%155 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %158 = stablehlo.multiply %157, %6 : tensor<1x16x1xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %160 = stablehlo.subtract %155, %159 : tensor<1x16x64xf32>
    %161 = stablehlo.multiply %160, %160 : tensor<1x16x64xf32>
    %162 = stablehlo.reduce(%161 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %164 = stablehlo.multiply %163, %6 : tensor<1x16x1xf32>
    %165 = stablehlo.add %164, %14 : tensor<1x16x1xf32>
    %166 = stablehlo.rsqrt %165 : tensor<1x16x1xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %168 = stablehlo.multiply %160, %167 : tensor<1x16x64xf32>
    %169 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %170 = stablehlo.multiply %168, %169 : tensor<1x16x64xf32>
    %171 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %172 = stablehlo.add %170, %171 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %173 = stablehlo.reshape %172 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %174 = stablehlo.dot_general %173, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %175 = stablehlo.reshape %174 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %176 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %177 = stablehlo.add %175, %176 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %178 = stablehlo.reshape %177 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %179 = stablehlo.dot_general %173, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %180 = stablehlo.reshape %179 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %181 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %182 = stablehlo.add %180, %181 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %183 = stablehlo.reshape %182 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %184 = stablehlo.dot_general %173, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %185 = stablehlo.reshape %184 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %186 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %187 = stablehlo.add %185, %186 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %188 = stablehlo.reshape %187 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %189 = stablehlo.slice %178 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %190 = stablehlo.slice %178 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %191 = stablehlo.multiply %189, %51 : tensor<1x16x4x12xf32>
    %192 = stablehlo.multiply %190, %53 : tensor<1x16x4x12xf32>
    %193 = stablehlo.subtract %191, %192 : tensor<1x16x4x12xf32>
    %194 = stablehlo.multiply %190, %51 : tensor<1x16x4x12xf32>
    %195 = stablehlo.multiply %189, %53 : tensor<1x16x4x12xf32>
    %196 = stablehlo.add %194, %195 : tensor<1x16x4x12xf32>
    %197 = stablehlo.concatenate %193, %196, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %198 = stablehlo.slice %183 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %199 = stablehlo.slice %183 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %200 = stablehlo.multiply %198, %62 : tensor<1x16x2x12xf32>
    %201 = stablehlo.multiply %199, %64 : tensor<1x16x2x12xf32>
    %202 = stablehlo.subtract %200, %201 : tensor<1x16x2x12xf32>
    %203 = stablehlo.multiply %199, %62 : tensor<1x16x2x12xf32>
    %204 = stablehlo.multiply %198, %64 : tensor<1x16x2x12xf32>
    %205 = stablehlo.add %203, %204 : tensor<1x16x2x12xf32>
    %206 = stablehlo.concatenate %202, %205, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %207 = stablehlo.transpose %206, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %208 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %207, %72, %72, %73, %72 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %209 = stablehlo.transpose %188, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %210 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %209, %72, %72, %73, %72 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %211 = stablehlo.reshape %197 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %212 = stablehlo.dot_general %211, %208, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %213 = stablehlo.multiply %212, %79 : tensor<1x2x16x2x256xf32>
    %214 = stablehlo.select %94, %213, %93 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %215 = stablehlo.reduce(%214 init: %96) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %218 = stablehlo.subtract %214, %217 : tensor<1x2x16x2x256xf32>
    %219 = stablehlo.exponential %218 : tensor<1x2x16x2x256xf32>
    %220 = stablehlo.reduce(%219 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %223 = stablehlo.divide %219, %222 : tensor<1x2x16x2x256xf32>
    %224 = stablehlo.dot_general %223, %210, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %225 = stablehlo.transpose %224, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %228 = stablehlo.dot_general %227, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %229 = stablehlo.reshape %228 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %230 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %231 = stablehlo.add %229, %230 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %232 = stablehlo.add %155, %231 : tensor<1x16x64xf32>
    %233 = stablehlo.reduce(%232 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %235 = stablehlo.multiply %234, %6 : tensor<1x16x1xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %237 = stablehlo.subtract %232, %236 : tensor<1x16x64xf32>
    %238 = stablehlo.multiply %237, %237 : tensor<1x16x64xf32>
    %239 = stablehlo.reduce(%238 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %241 = stablehlo.multiply %240, %6 : tensor<1x16x1xf32>
    %242 = stablehlo.add %241, %14 : tensor<1x16x1xf32>
    %243 = stablehlo.rsqrt %242 : tensor<1x16x1xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %245 = stablehlo.multiply %237, %244 : tensor<1x16x64xf32>
    %246 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %247 = stablehlo.multiply %245, %246 : tensor<1x16x64xf32>
    %248 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %249 = stablehlo.add %247, %248 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %250 = stablehlo.reshape %249 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %251 = stablehlo.dot_general %250, %model.layers.1.mlp.c_fc.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %252 = stablehlo.reshape %251 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %253 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %254 = stablehlo.add %252, %253 : tensor<1x16x160xf32>  // model.layers.1.mlp.c_fc
    %255 = stablehlo.multiply %254, %137 : tensor<1x16x160xf32>
    %256 = stablehlo.multiply %254, %254 : tensor<1x16x160xf32>
    %257 = stablehlo.multiply %256, %254 : tensor<1x16x160xf32>
    %258 = stablehlo.multiply %257, %141 : tensor<1x16x160xf32>
    %259 = stablehlo.add %254, %258 : tensor<1x16x160xf32>
    %260 = stablehlo.multiply %259, %144 : tensor<1x16x160xf32>
    %261 = stablehlo.tanh %260 : tensor<1x16x160xf32>
    %262 = stablehlo.add %261, %147 : tensor<1x16x160xf32>
    %263 = stablehlo.multiply %255, %262 : tensor<1x16x160xf32>  // model.layers.1.mlp.act
    %264 = stablehlo.reshape %263 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %265 = stablehlo.dot_general %264, %model.layers.1.mlp.c_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %266 = stablehlo.reshape %265 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %267 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %268 = stablehlo.add %266, %267 : tensor<1x16x64xf32>  // model.layers.1.mlp.c_proj
    %269 = stablehlo.add %232, %268 : tensor<1x16x64xf32>  // model.layers.1
    %270 = stablehlo.reduce(%269 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %272 = stablehlo.multiply %271, %6 : tensor<1x16x1xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %274 = stablehlo.subtract %269, %273 : tensor<1x16x64xf32>
    %275 = stablehlo.multiply %274, %274 : tensor<1x16x64xf32>
    %276 = stablehlo.reduce(%275 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %278 = stablehlo.multiply %277, %6 : tensor<1x16x1xf32>
    %279 = stablehlo.add %278, %14 : tensor<1x16x1xf32>
    %280 = stablehlo.rsqrt %279 : tensor<1x16x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %282 = stablehlo.multiply %274, %281 : tensor<1x16x64xf32>
    %283 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %284 = stablehlo.multiply %282, %283 : tensor<1x16x64xf32>
    %285 = stablehlo.broadcast_in_dim %model.norm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %286 = stablehlo.add %284, %285 : tensor<1x16x64xf32>  // model.norm
    %287 = stablehlo.reshape %286 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %288 = stablehlo.dot_general %287, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %289 = stablehlo.reshape %288 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %289, %74, %76, %208, %210 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
