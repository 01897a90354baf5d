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
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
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
    %47 = stablehlo.slice %46 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %48 = stablehlo.negate %47 : tensor<1x16x1x12xf32>
    %49 = stablehlo.slice %46 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %50 = stablehlo.concatenate %48, %49, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %51 = stablehlo.reshape %28 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %52 = stablehlo.slice %51 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %53 = stablehlo.reshape %46 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %54 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<1x16x4x2x12xf32>
    %57 = stablehlo.slice %51 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %58 = stablehlo.reshape %50 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<1x16x4x2x12xf32>
    %62 = stablehlo.add %56, %61 : tensor<1x16x4x2x12xf32>
    %63 = stablehlo.reshape %62 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %64 = stablehlo.reshape %33 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %65 = stablehlo.slice %64 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %67 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<1x16x2x2x12xf32>
    %69 = stablehlo.slice %64 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %71 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x16x2x2x12xf32>
    %73 = stablehlo.add %68, %72 : tensor<1x16x2x2x12xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %75 = stablehlo.transpose %74, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %76 = stablehlo.constant dense<0> : tensor<i32>
    %77 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %75, %76, %76, %76, %77 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %79 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %80 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %79, %76, %76, %77, %76 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %81 = stablehlo.reshape %63 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %82 = stablehlo.dot_general %81, %78, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %83 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<1x2x16x2x256xf32>
    %85 = stablehlo.reshape %43 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %86 = stablehlo.iota dim = 0 : tensor<256xi32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %89 = stablehlo.subtract %87, %88 : tensor<1x16x256xi32>
    %90 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %91 = stablehlo.compare GE, %89, %90 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %92 = stablehlo.constant dense<12> : tensor<1x16x256xi32>
    %93 = stablehlo.compare LT, %89, %92 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %94 = stablehlo.and %91, %93 : tensor<1x16x256xi1>
    %95 = stablehlo.reshape %94 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %97 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %99 = stablehlo.select %98, %84, %97 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %100 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %101 = stablehlo.reduce(%99 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %104 = stablehlo.subtract %99, %103 : tensor<1x2x16x2x256xf32>
    %105 = stablehlo.exponential %104 : tensor<1x2x16x2x256xf32>
    %106 = stablehlo.reduce(%105 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %109 = stablehlo.divide %105, %108 : tensor<1x2x16x2x256xf32>
    %110 = stablehlo.dot_general %109, %80, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %111 = stablehlo.transpose %110, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %114 = stablehlo.dot_general %113, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %115 = stablehlo.reshape %114 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %116 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %117 = stablehlo.add %115, %116 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %118 = stablehlo.add %2, %117 : tensor<1x16x64xf32>
    %119 = stablehlo.reduce(%118 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %121 = stablehlo.multiply %120, %6 : tensor<1x16x1xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %123 = stablehlo.subtract %118, %122 : tensor<1x16x64xf32>
    %124 = stablehlo.multiply %123, %123 : tensor<1x16x64xf32>
    %125 = stablehlo.reduce(%124 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %127 = stablehlo.multiply %126, %6 : tensor<1x16x1xf32>
    %128 = stablehlo.add %127, %14 : tensor<1x16x1xf32>
    %129 = stablehlo.rsqrt %128 : tensor<1x16x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %131 = stablehlo.multiply %123, %130 : tensor<1x16x64xf32>
    %132 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %133 = stablehlo.multiply %131, %132 : tensor<1x16x64xf32>
    %134 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %135 = stablehlo.add %133, %134 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %136 = stablehlo.reshape %135 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %137 = stablehlo.dot_general %136, %model.layers.0.mlp.c_fc.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %138 = stablehlo.reshape %137 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %139 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %140 = stablehlo.add %138, %139 : tensor<1x16x160xf32>  // model.layers.0.mlp.c_fc
    %141 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %142 = stablehlo.multiply %140, %141 : tensor<1x16x160xf32>
    %143 = stablehlo.multiply %140, %140 : tensor<1x16x160xf32>
    %144 = stablehlo.multiply %143, %140 : tensor<1x16x160xf32>
    %145 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %146 = stablehlo.multiply %144, %145 : tensor<1x16x160xf32>
    %147 = stablehlo.add %140, %146 : tensor<1x16x160xf32>
    %148 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %149 = stablehlo.multiply %147, %148 : tensor<1x16x160xf32>
    %150 = stablehlo.tanh %149 : tensor<1x16x160xf32>
    %151 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %152 = stablehlo.add %150, %151 : tensor<1x16x160xf32>
    %153 = stablehlo.multiply %142, %152 : tensor<1x16x160xf32>  // model.layers.0.mlp.act
    %154 = stablehlo.reshape %153 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %155 = stablehlo.dot_general %154, %model.layers.0.mlp.c_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %156 = stablehlo.reshape %155 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %157 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %158 = stablehlo.add %156, %157 : tensor<1x16x64xf32>  // model.layers.0.mlp.c_proj
    %159 = stablehlo.add %118, %158 : tensor<1x16x64xf32>  // model.layers.0
    %160 = stablehlo.reduce(%159 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %162 = stablehlo.multiply %161, %6 : tensor<1x16x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %164 = stablehlo.subtract %159, %163 : tensor<1x16x64xf32>
    %165 = stablehlo.multiply %164, %164 : tensor<1x16x64xf32>
    %166 = stablehlo.reduce(%165 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %167 = stablehlo.reshape %166 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %168 = stablehlo.multiply %167, %6 : tensor<1x16x1xf32>
    %169 = stablehlo.add %168, %14 : tensor<1x16x1xf32>
    %170 = stablehlo.rsqrt %169 : tensor<1x16x1xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %172 = stablehlo.multiply %164, %171 : tensor<1x16x64xf32>
    %173 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %174 = stablehlo.multiply %172, %173 : tensor<1x16x64xf32>
    %175 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %176 = stablehlo.add %174, %175 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %177 = stablehlo.reshape %176 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %178 = stablehlo.dot_general %177, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %179 = stablehlo.reshape %178 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %180 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %181 = stablehlo.add %179, %180 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %182 = stablehlo.reshape %181 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %183 = stablehlo.dot_general %177, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %184 = stablehlo.reshape %183 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %185 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %186 = stablehlo.add %184, %185 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %187 = stablehlo.reshape %186 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %188 = stablehlo.dot_general %177, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %189 = stablehlo.reshape %188 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %190 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %191 = stablehlo.add %189, %190 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %192 = stablehlo.reshape %191 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %193 = stablehlo.reshape %182 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %194 = stablehlo.slice %193 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %196 = stablehlo.multiply %195, %55 : tensor<1x16x4x2x12xf32>
    %197 = stablehlo.slice %193 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %199 = stablehlo.multiply %198, %60 : tensor<1x16x4x2x12xf32>
    %200 = stablehlo.add %196, %199 : tensor<1x16x4x2x12xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %202 = stablehlo.reshape %187 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %203 = stablehlo.slice %202 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %205 = stablehlo.multiply %204, %67 : tensor<1x16x2x2x12xf32>
    %206 = stablehlo.slice %202 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %208 = stablehlo.multiply %207, %71 : tensor<1x16x2x2x12xf32>
    %209 = stablehlo.add %205, %208 : tensor<1x16x2x2x12xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %211 = stablehlo.transpose %210, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %212 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %211, %76, %76, %76, %77 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %213 = stablehlo.transpose %192, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %214 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %213, %76, %76, %77, %76 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %215 = stablehlo.reshape %201 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %216 = stablehlo.dot_general %215, %212, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %217 = stablehlo.multiply %216, %83 : tensor<1x2x16x2x256xf32>
    %218 = stablehlo.select %98, %217, %97 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %219 = stablehlo.reduce(%218 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %222 = stablehlo.subtract %218, %221 : tensor<1x2x16x2x256xf32>
    %223 = stablehlo.exponential %222 : tensor<1x2x16x2x256xf32>
    %224 = stablehlo.reduce(%223 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %227 = stablehlo.divide %223, %226 : tensor<1x2x16x2x256xf32>
    %228 = stablehlo.dot_general %227, %214, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %229 = stablehlo.transpose %228, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %232 = stablehlo.dot_general %231, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %233 = stablehlo.reshape %232 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %234 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %235 = stablehlo.add %233, %234 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %236 = stablehlo.add %159, %235 : tensor<1x16x64xf32>
    %237 = stablehlo.reduce(%236 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %239 = stablehlo.multiply %238, %6 : tensor<1x16x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %241 = stablehlo.subtract %236, %240 : tensor<1x16x64xf32>
    %242 = stablehlo.multiply %241, %241 : tensor<1x16x64xf32>
    %243 = stablehlo.reduce(%242 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %245 = stablehlo.multiply %244, %6 : tensor<1x16x1xf32>
    %246 = stablehlo.add %245, %14 : tensor<1x16x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<1x16x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %249 = stablehlo.multiply %241, %248 : tensor<1x16x64xf32>
    %250 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<1x16x64xf32>
    %252 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %253 = stablehlo.add %251, %252 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %254 = stablehlo.reshape %253 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %255 = stablehlo.dot_general %254, %model.layers.1.mlp.c_fc.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %256 = stablehlo.reshape %255 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %257 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %258 = stablehlo.add %256, %257 : tensor<1x16x160xf32>  // model.layers.1.mlp.c_fc
    %259 = stablehlo.multiply %258, %141 : tensor<1x16x160xf32>
    %260 = stablehlo.multiply %258, %258 : tensor<1x16x160xf32>
    %261 = stablehlo.multiply %260, %258 : tensor<1x16x160xf32>
    %262 = stablehlo.multiply %261, %145 : tensor<1x16x160xf32>
    %263 = stablehlo.add %258, %262 : tensor<1x16x160xf32>
    %264 = stablehlo.multiply %263, %148 : tensor<1x16x160xf32>
    %265 = stablehlo.tanh %264 : tensor<1x16x160xf32>
    %266 = stablehlo.add %265, %151 : tensor<1x16x160xf32>
    %267 = stablehlo.multiply %259, %266 : tensor<1x16x160xf32>  // model.layers.1.mlp.act
    %268 = stablehlo.reshape %267 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %269 = stablehlo.dot_general %268, %model.layers.1.mlp.c_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %270 = stablehlo.reshape %269 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %271 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %272 = stablehlo.add %270, %271 : tensor<1x16x64xf32>  // model.layers.1.mlp.c_proj
    %273 = stablehlo.add %236, %272 : tensor<1x16x64xf32>  // model.layers.1
    %274 = stablehlo.reduce(%273 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %276 = stablehlo.multiply %275, %6 : tensor<1x16x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %278 = stablehlo.subtract %273, %277 : tensor<1x16x64xf32>
    %279 = stablehlo.multiply %278, %278 : tensor<1x16x64xf32>
    %280 = stablehlo.reduce(%279 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %282 = stablehlo.multiply %281, %6 : tensor<1x16x1xf32>
    %283 = stablehlo.add %282, %14 : tensor<1x16x1xf32>
    %284 = stablehlo.rsqrt %283 : tensor<1x16x1xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %286 = stablehlo.multiply %278, %285 : tensor<1x16x64xf32>
    %287 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %288 = stablehlo.multiply %286, %287 : tensor<1x16x64xf32>
    %289 = stablehlo.broadcast_in_dim %model.norm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %290 = stablehlo.add %288, %289 : tensor<1x16x64xf32>  // model.norm
    %291 = stablehlo.reshape %290 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %292 = stablehlo.dot_general %291, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %293 = stablehlo.reshape %292 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %293, %78, %80, %212, %214 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
