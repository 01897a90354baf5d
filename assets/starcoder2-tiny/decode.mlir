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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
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
    %47 = stablehlo.slice %46 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %48 = stablehlo.negate %47 : tensor<1x1x1x12xf32>
    %49 = stablehlo.slice %46 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %50 = stablehlo.concatenate %48, %49, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %51 = stablehlo.reshape %28 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %52 = stablehlo.slice %51 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %53 = stablehlo.reshape %46 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %54 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<1x1x4x2x12xf32>
    %57 = stablehlo.slice %51 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %58 = stablehlo.reshape %50 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<1x1x4x2x12xf32>
    %62 = stablehlo.add %56, %61 : tensor<1x1x4x2x12xf32>
    %63 = stablehlo.reshape %62 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %64 = stablehlo.reshape %34 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %65 = stablehlo.slice %64 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %67 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<1x1x2x2x12xf32>
    %69 = stablehlo.slice %64 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %71 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x1x2x2x12xf32>
    %73 = stablehlo.add %68, %72 : tensor<1x1x2x2x12xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %75 = stablehlo.transpose %74, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %76 = stablehlo.constant dense<0> : tensor<i32>
    %77 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %75, %76, %76, %76, %77 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %79 = stablehlo.transpose %40, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %80 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %79, %76, %76, %77, %76 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %81 = stablehlo.reshape %63 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %82 = stablehlo.dot_general %81, %78, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %83 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<1x2x1x2x256xf32>
    %85 = stablehlo.reshape %44 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %86 = stablehlo.iota dim = 0 : tensor<256xi32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %89 = stablehlo.subtract %87, %88 : tensor<1x1x256xi32>
    %90 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %91 = stablehlo.compare GE, %89, %90 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %92 = stablehlo.constant dense<12> : tensor<1x1x256xi32>
    %93 = stablehlo.compare LT, %89, %92 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %94 = stablehlo.and %91, %93 : tensor<1x1x256xi1>
    %95 = stablehlo.reshape %94 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %97 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %99 = stablehlo.select %98, %84, %97 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %100 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %101 = stablehlo.reduce(%99 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %104 = stablehlo.subtract %99, %103 : tensor<1x2x1x2x256xf32>
    %105 = stablehlo.exponential %104 : tensor<1x2x1x2x256xf32>
    %106 = stablehlo.reduce(%105 init: %2) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %109 = stablehlo.divide %105, %108 : tensor<1x2x1x2x256xf32>
    %110 = stablehlo.dot_general %109, %80, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %111 = stablehlo.transpose %110, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %114 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %113, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %115 = stablehlo.transpose %114, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %116 = stablehlo.reshape %115 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %117 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.add %116, %117 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %119 = stablehlo.add %1, %118 : tensor<1x1x64xf32>
    %120 = stablehlo.reduce(%119 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %122 = stablehlo.multiply %121, %5 : tensor<1x1x1xf32>
    %123 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %124 = stablehlo.subtract %119, %123 : tensor<1x1x64xf32>
    %125 = stablehlo.multiply %124, %124 : tensor<1x1x64xf32>
    %126 = stablehlo.reduce(%125 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %128 = stablehlo.multiply %127, %5 : tensor<1x1x1xf32>
    %129 = stablehlo.add %128, %13 : tensor<1x1x1xf32>
    %130 = stablehlo.rsqrt %129 : tensor<1x1x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %132 = stablehlo.multiply %124, %131 : tensor<1x1x64xf32>
    %133 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x1x64xf32>
    %135 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %136 = stablehlo.add %134, %135 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %137 = stablehlo.reshape %136 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %138 = stablehlo.dot_general %model.layers.0.mlp.c_fc.weight, %137, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %141 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %142 = stablehlo.add %140, %141 : tensor<1x1x160xf32>  // model.layers.0.mlp.c_fc
    %143 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %144 = stablehlo.multiply %142, %143 : tensor<1x1x160xf32>
    %145 = stablehlo.multiply %142, %142 : tensor<1x1x160xf32>
    %146 = stablehlo.multiply %145, %142 : tensor<1x1x160xf32>
    %147 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %148 = stablehlo.multiply %146, %147 : tensor<1x1x160xf32>
    %149 = stablehlo.add %142, %148 : tensor<1x1x160xf32>
    %150 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %151 = stablehlo.multiply %149, %150 : tensor<1x1x160xf32>
    %152 = stablehlo.tanh %151 : tensor<1x1x160xf32>
    %153 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %154 = stablehlo.add %152, %153 : tensor<1x1x160xf32>
    %155 = stablehlo.multiply %144, %154 : tensor<1x1x160xf32>  // model.layers.0.mlp.act
    %156 = stablehlo.reshape %155 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %157 = stablehlo.dot_general %model.layers.0.mlp.c_proj.weight, %156, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %158 = stablehlo.transpose %157, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %160 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %161 = stablehlo.add %159, %160 : tensor<1x1x64xf32>  // model.layers.0.mlp.c_proj
    %162 = stablehlo.add %119, %161 : tensor<1x1x64xf32>  // model.layers.0
    %163 = stablehlo.reduce(%162 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %165 = stablehlo.multiply %164, %5 : tensor<1x1x1xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %167 = stablehlo.subtract %162, %166 : tensor<1x1x64xf32>
    %168 = stablehlo.multiply %167, %167 : tensor<1x1x64xf32>
    %169 = stablehlo.reduce(%168 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %171 = stablehlo.multiply %170, %5 : tensor<1x1x1xf32>
    %172 = stablehlo.add %171, %13 : tensor<1x1x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<1x1x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %175 = stablehlo.multiply %167, %174 : tensor<1x1x64xf32>
    %176 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %177 = stablehlo.multiply %175, %176 : tensor<1x1x64xf32>
    %178 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %179 = stablehlo.add %177, %178 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %180 = stablehlo.reshape %179 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %181 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %180, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %182 = stablehlo.transpose %181, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %184 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %185 = stablehlo.add %183, %184 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %186 = stablehlo.reshape %185 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %187 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %180, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %188 = stablehlo.transpose %187, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %190 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %191 = stablehlo.add %189, %190 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %192 = stablehlo.reshape %191 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %193 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %180, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %194 = stablehlo.transpose %193, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %196 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %197 = stablehlo.add %195, %196 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %198 = stablehlo.reshape %197 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %199 = stablehlo.reshape %186 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %200 = stablehlo.slice %199 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %202 = stablehlo.multiply %201, %55 : tensor<1x1x4x2x12xf32>
    %203 = stablehlo.slice %199 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %205 = stablehlo.multiply %204, %60 : tensor<1x1x4x2x12xf32>
    %206 = stablehlo.add %202, %205 : tensor<1x1x4x2x12xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %208 = stablehlo.reshape %192 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %209 = stablehlo.slice %208 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %211 = stablehlo.multiply %210, %67 : tensor<1x1x2x2x12xf32>
    %212 = stablehlo.slice %208 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %214 = stablehlo.multiply %213, %71 : tensor<1x1x2x2x12xf32>
    %215 = stablehlo.add %211, %214 : tensor<1x1x2x2x12xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %217 = stablehlo.transpose %216, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %218 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %217, %76, %76, %76, %77 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %219 = stablehlo.transpose %198, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %220 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %219, %76, %76, %77, %76 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %221 = stablehlo.reshape %207 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %222 = stablehlo.dot_general %221, %218, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %223 = stablehlo.multiply %222, %83 : tensor<1x2x1x2x256xf32>
    %224 = stablehlo.select %98, %223, %97 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %225 = stablehlo.reduce(%224 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %228 = stablehlo.subtract %224, %227 : tensor<1x2x1x2x256xf32>
    %229 = stablehlo.exponential %228 : tensor<1x2x1x2x256xf32>
    %230 = stablehlo.reduce(%229 init: %2) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %233 = stablehlo.divide %229, %232 : tensor<1x2x1x2x256xf32>
    %234 = stablehlo.dot_general %233, %220, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %235 = stablehlo.transpose %234, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %238 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %237, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %239 = stablehlo.transpose %238, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %241 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %242 = stablehlo.add %240, %241 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %243 = stablehlo.add %162, %242 : tensor<1x1x64xf32>
    %244 = stablehlo.reduce(%243 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %246 = stablehlo.multiply %245, %5 : tensor<1x1x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %248 = stablehlo.subtract %243, %247 : tensor<1x1x64xf32>
    %249 = stablehlo.multiply %248, %248 : tensor<1x1x64xf32>
    %250 = stablehlo.reduce(%249 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %252 = stablehlo.multiply %251, %5 : tensor<1x1x1xf32>
    %253 = stablehlo.add %252, %13 : tensor<1x1x1xf32>
    %254 = stablehlo.rsqrt %253 : tensor<1x1x1xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %256 = stablehlo.multiply %248, %255 : tensor<1x1x64xf32>
    %257 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %258 = stablehlo.multiply %256, %257 : tensor<1x1x64xf32>
    %259 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %260 = stablehlo.add %258, %259 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %261 = stablehlo.reshape %260 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %262 = stablehlo.dot_general %model.layers.1.mlp.c_fc.weight, %261, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %263 = stablehlo.transpose %262, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %265 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %266 = stablehlo.add %264, %265 : tensor<1x1x160xf32>  // model.layers.1.mlp.c_fc
    %267 = stablehlo.multiply %266, %143 : tensor<1x1x160xf32>
    %268 = stablehlo.multiply %266, %266 : tensor<1x1x160xf32>
    %269 = stablehlo.multiply %268, %266 : tensor<1x1x160xf32>
    %270 = stablehlo.multiply %269, %147 : tensor<1x1x160xf32>
    %271 = stablehlo.add %266, %270 : tensor<1x1x160xf32>
    %272 = stablehlo.multiply %271, %150 : tensor<1x1x160xf32>
    %273 = stablehlo.tanh %272 : tensor<1x1x160xf32>
    %274 = stablehlo.add %273, %153 : tensor<1x1x160xf32>
    %275 = stablehlo.multiply %267, %274 : tensor<1x1x160xf32>  // model.layers.1.mlp.act
    %276 = stablehlo.reshape %275 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %277 = stablehlo.dot_general %model.layers.1.mlp.c_proj.weight, %276, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %278 = stablehlo.transpose %277, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %280 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %281 = stablehlo.add %279, %280 : tensor<1x1x64xf32>  // model.layers.1.mlp.c_proj
    %282 = stablehlo.add %243, %281 : tensor<1x1x64xf32>  // model.layers.1
    %283 = stablehlo.reduce(%282 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %285 = stablehlo.multiply %284, %5 : tensor<1x1x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %287 = stablehlo.subtract %282, %286 : tensor<1x1x64xf32>
    %288 = stablehlo.multiply %287, %287 : tensor<1x1x64xf32>
    %289 = stablehlo.reduce(%288 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %291 = stablehlo.multiply %290, %5 : tensor<1x1x1xf32>
    %292 = stablehlo.add %291, %13 : tensor<1x1x1xf32>
    %293 = stablehlo.rsqrt %292 : tensor<1x1x1xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %295 = stablehlo.multiply %287, %294 : tensor<1x1x64xf32>
    %296 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %297 = stablehlo.multiply %295, %296 : tensor<1x1x64xf32>
    %298 = stablehlo.broadcast_in_dim %model.norm.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %299 = stablehlo.add %297, %298 : tensor<1x1x64xf32>  // model.norm
    %300 = stablehlo.reshape %299 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %301 = stablehlo.dot_general %lm_head.weight, %300, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %302 = stablehlo.transpose %301, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %303, %78, %80, %218, %220 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
