module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.input_layernorm.bias: tensor<64xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xf32>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 79ae9c340b612cc4
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<4x1xi32>) -> tensor<4x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %2 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %3 = stablehlo.reduce(%1 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %4 = stablehlo.reshape %3 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %5 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %6 = stablehlo.multiply %4, %5 : tensor<4x1x1xf32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %8 = stablehlo.subtract %1, %7 : tensor<4x1x64xf32>
    %9 = stablehlo.multiply %8, %8 : tensor<4x1x64xf32>
    %10 = stablehlo.reduce(%9 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %11 = stablehlo.reshape %10 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %12 = stablehlo.multiply %11, %5 : tensor<4x1x1xf32>
    %13 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %14 = stablehlo.add %12, %13 : tensor<4x1x1xf32>
    %15 = stablehlo.rsqrt %14 : tensor<4x1x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %17 = stablehlo.multiply %8, %16 : tensor<4x1x64xf32>
    %18 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %19 = stablehlo.multiply %17, %18 : tensor<4x1x64xf32>
    %20 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %21 = stablehlo.add %19, %20 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %22 = stablehlo.reshape %21 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %23 = stablehlo.dot_general %22, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %25 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %26 = stablehlo.add %24, %25 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %27 = stablehlo.reshape %26 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %28 = stablehlo.dot_general %22, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %29 = stablehlo.reshape %28 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %30 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %31 = stablehlo.add %29, %30 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %33 = stablehlo.dot_general %22, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %35 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %36 = stablehlo.add %34, %35 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %37 = stablehlo.reshape %36 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %38 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %39 = stablehlo.iota dim = 0 : tensor<1xi32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %41 = stablehlo.add %38, %40 : tensor<4x1xi32>
    %42 = "stablehlo.gather"(%rope, %41) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %43 = stablehlo.reshape %42 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %44 = stablehlo.slice %43 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %45 = stablehlo.slice %43 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %46 = stablehlo.slice %27 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %47 = stablehlo.slice %27 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %48 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %49 = stablehlo.multiply %46, %48 : tensor<4x1x4x12xf32>
    %50 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %51 = stablehlo.multiply %47, %50 : tensor<4x1x4x12xf32>
    %52 = stablehlo.subtract %49, %51 : tensor<4x1x4x12xf32>
    %53 = stablehlo.multiply %47, %48 : tensor<4x1x4x12xf32>
    %54 = stablehlo.multiply %46, %50 : tensor<4x1x4x12xf32>
    %55 = stablehlo.add %53, %54 : tensor<4x1x4x12xf32>
    %56 = stablehlo.concatenate %52, %55, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %57 = stablehlo.slice %32 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %58 = stablehlo.slice %32 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %60 = stablehlo.multiply %57, %59 : tensor<4x1x2x12xf32>
    %61 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %62 = stablehlo.multiply %58, %61 : tensor<4x1x2x12xf32>
    %63 = stablehlo.subtract %60, %62 : tensor<4x1x2x12xf32>
    %64 = stablehlo.multiply %58, %59 : tensor<4x1x2x12xf32>
    %65 = stablehlo.multiply %57, %61 : tensor<4x1x2x12xf32>
    %66 = stablehlo.add %64, %65 : tensor<4x1x2x12xf32>
    %67 = stablehlo.concatenate %63, %66, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %68 = stablehlo.transpose %67, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %69 = stablehlo.constant dense<0> : tensor<i32>
    %70 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %71 = stablehlo.reshape %70 : (tensor<1xi32>) -> tensor<i32>
    %72 = stablehlo.slice %68 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %73 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %72, %69, %69, %71, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %74 = stablehlo.constant dense<1> : tensor<i32>
    %75 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %76 = stablehlo.reshape %75 : (tensor<1xi32>) -> tensor<i32>
    %77 = stablehlo.slice %68 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %78 = stablehlo.dynamic_update_slice %73, %77, %74, %69, %76, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %79 = stablehlo.constant dense<2> : tensor<i32>
    %80 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %81 = stablehlo.reshape %80 : (tensor<1xi32>) -> tensor<i32>
    %82 = stablehlo.slice %68 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %83 = stablehlo.dynamic_update_slice %78, %82, %79, %69, %81, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %84 = stablehlo.constant dense<3> : tensor<i32>
    %85 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %86 = stablehlo.reshape %85 : (tensor<1xi32>) -> tensor<i32>
    %87 = stablehlo.slice %68 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %88 = stablehlo.dynamic_update_slice %83, %87, %84, %69, %86, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %89 = stablehlo.transpose %37, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %90 = stablehlo.slice %89 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %91 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %90, %69, %69, %71, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %92 = stablehlo.slice %89 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %93 = stablehlo.dynamic_update_slice %91, %92, %74, %69, %76, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %94 = stablehlo.slice %89 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %95 = stablehlo.dynamic_update_slice %93, %94, %79, %69, %81, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %96 = stablehlo.slice %89 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %97 = stablehlo.dynamic_update_slice %95, %96, %84, %69, %86, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %98 = stablehlo.reshape %56 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %99 = stablehlo.dot_general %98, %88, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %100 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %101 = stablehlo.multiply %99, %100 : tensor<4x2x1x2x256xf32>
    %102 = stablehlo.reshape %41 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %103 = stablehlo.iota dim = 0 : tensor<256xi32>
    %104 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %106 = stablehlo.subtract %104, %105 : tensor<4x1x256xi32>
    %107 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %108 = stablehlo.compare GE, %106, %107 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %109 = stablehlo.constant dense<12> : tensor<4x1x256xi32>
    %110 = stablehlo.compare LT, %106, %109 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %111 = stablehlo.and %108, %110 : tensor<4x1x256xi1>
    %112 = stablehlo.reshape %111 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %113 = stablehlo.reshape %112 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %114 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %116 = stablehlo.select %115, %101, %114 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %117 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %118 = stablehlo.reduce(%116 init: %117) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %119 = stablehlo.reshape %118 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %121 = stablehlo.subtract %116, %120 : tensor<4x2x1x2x256xf32>
    %122 = stablehlo.exponential %121 : tensor<4x2x1x2x256xf32>
    %123 = stablehlo.reduce(%122 init: %2) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %124 = stablehlo.reshape %123 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %126 = stablehlo.divide %122, %125 : tensor<4x2x1x2x256xf32>
    %127 = stablehlo.dot_general %126, %97, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %128 = stablehlo.transpose %127, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %130 = stablehlo.reshape %129 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %131 = stablehlo.dot_general %130, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %132 = stablehlo.reshape %131 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %133 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %134 = stablehlo.add %132, %133 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %135 = stablehlo.add %1, %134 : tensor<4x1x64xf32>
    %136 = stablehlo.reduce(%135 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %137 = stablehlo.reshape %136 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %138 = stablehlo.multiply %137, %5 : tensor<4x1x1xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %140 = stablehlo.subtract %135, %139 : tensor<4x1x64xf32>
    %141 = stablehlo.multiply %140, %140 : tensor<4x1x64xf32>
    %142 = stablehlo.reduce(%141 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %143 = stablehlo.reshape %142 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %144 = stablehlo.multiply %143, %5 : tensor<4x1x1xf32>
    %145 = stablehlo.add %144, %13 : tensor<4x1x1xf32>
    %146 = stablehlo.rsqrt %145 : tensor<4x1x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %148 = stablehlo.multiply %140, %147 : tensor<4x1x64xf32>
    %149 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %150 = stablehlo.multiply %148, %149 : tensor<4x1x64xf32>
    %151 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %152 = stablehlo.add %150, %151 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %153 = stablehlo.reshape %152 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %154 = stablehlo.dot_general %153, %model.layers.0.mlp.c_fc.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %155 = stablehlo.reshape %154 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %156 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %157 = stablehlo.add %155, %156 : tensor<4x1x160xf32>  // model.layers.0.mlp.c_fc
    %158 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %159 = stablehlo.multiply %157, %158 : tensor<4x1x160xf32>
    %160 = stablehlo.multiply %157, %157 : tensor<4x1x160xf32>
    %161 = stablehlo.multiply %160, %157 : tensor<4x1x160xf32>
    %162 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %163 = stablehlo.multiply %161, %162 : tensor<4x1x160xf32>
    %164 = stablehlo.add %157, %163 : tensor<4x1x160xf32>
    %165 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %166 = stablehlo.multiply %164, %165 : tensor<4x1x160xf32>
    %167 = stablehlo.tanh %166 : tensor<4x1x160xf32>
    %168 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %169 = stablehlo.add %167, %168 : tensor<4x1x160xf32>
    %170 = stablehlo.multiply %159, %169 : tensor<4x1x160xf32>  // model.layers.0.mlp.act
    %171 = stablehlo.reshape %170 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %172 = stablehlo.dot_general %171, %model.layers.0.mlp.c_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %174 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %175 = stablehlo.add %173, %174 : tensor<4x1x64xf32>  // model.layers.0.mlp.c_proj
    %176 = stablehlo.add %135, %175 : tensor<4x1x64xf32>  // model.layers.0
    %177 = stablehlo.reduce(%176 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %178 = stablehlo.reshape %177 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %179 = stablehlo.multiply %178, %5 : tensor<4x1x1xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %181 = stablehlo.subtract %176, %180 : tensor<4x1x64xf32>
    %182 = stablehlo.multiply %181, %181 : tensor<4x1x64xf32>
    %183 = stablehlo.reduce(%182 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %184 = stablehlo.reshape %183 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %185 = stablehlo.multiply %184, %5 : tensor<4x1x1xf32>
    %186 = stablehlo.add %185, %13 : tensor<4x1x1xf32>
    %187 = stablehlo.rsqrt %186 : tensor<4x1x1xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %189 = stablehlo.multiply %181, %188 : tensor<4x1x64xf32>
    %190 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %191 = stablehlo.multiply %189, %190 : tensor<4x1x64xf32>
    %192 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %193 = stablehlo.add %191, %192 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %194 = stablehlo.reshape %193 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %195 = stablehlo.dot_general %194, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %196 = stablehlo.reshape %195 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %197 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %198 = stablehlo.add %196, %197 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %199 = stablehlo.reshape %198 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %200 = stablehlo.dot_general %194, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %201 = stablehlo.reshape %200 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %202 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %203 = stablehlo.add %201, %202 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %204 = stablehlo.reshape %203 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %205 = stablehlo.dot_general %194, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %206 = stablehlo.reshape %205 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %207 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %208 = stablehlo.add %206, %207 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %209 = stablehlo.reshape %208 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %210 = stablehlo.slice %199 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %211 = stablehlo.slice %199 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %212 = stablehlo.multiply %210, %48 : tensor<4x1x4x12xf32>
    %213 = stablehlo.multiply %211, %50 : tensor<4x1x4x12xf32>
    %214 = stablehlo.subtract %212, %213 : tensor<4x1x4x12xf32>
    %215 = stablehlo.multiply %211, %48 : tensor<4x1x4x12xf32>
    %216 = stablehlo.multiply %210, %50 : tensor<4x1x4x12xf32>
    %217 = stablehlo.add %215, %216 : tensor<4x1x4x12xf32>
    %218 = stablehlo.concatenate %214, %217, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %219 = stablehlo.slice %204 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %220 = stablehlo.slice %204 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %221 = stablehlo.multiply %219, %59 : tensor<4x1x2x12xf32>
    %222 = stablehlo.multiply %220, %61 : tensor<4x1x2x12xf32>
    %223 = stablehlo.subtract %221, %222 : tensor<4x1x2x12xf32>
    %224 = stablehlo.multiply %220, %59 : tensor<4x1x2x12xf32>
    %225 = stablehlo.multiply %219, %61 : tensor<4x1x2x12xf32>
    %226 = stablehlo.add %224, %225 : tensor<4x1x2x12xf32>
    %227 = stablehlo.concatenate %223, %226, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %228 = stablehlo.transpose %227, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %229 = stablehlo.slice %228 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %230 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %229, %69, %69, %71, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %231 = stablehlo.slice %228 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %232 = stablehlo.dynamic_update_slice %230, %231, %74, %69, %76, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %233 = stablehlo.slice %228 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %234 = stablehlo.dynamic_update_slice %232, %233, %79, %69, %81, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %235 = stablehlo.slice %228 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %236 = stablehlo.dynamic_update_slice %234, %235, %84, %69, %86, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %237 = stablehlo.transpose %209, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %238 = stablehlo.slice %237 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %239 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %238, %69, %69, %71, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %240 = stablehlo.slice %237 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %241 = stablehlo.dynamic_update_slice %239, %240, %74, %69, %76, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %242 = stablehlo.slice %237 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %243 = stablehlo.dynamic_update_slice %241, %242, %79, %69, %81, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %244 = stablehlo.slice %237 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %245 = stablehlo.dynamic_update_slice %243, %244, %84, %69, %86, %69 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %246 = stablehlo.reshape %218 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %247 = stablehlo.dot_general %246, %236, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %248 = stablehlo.multiply %247, %100 : tensor<4x2x1x2x256xf32>
    %249 = stablehlo.select %115, %248, %114 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %250 = stablehlo.reduce(%249 init: %117) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %253 = stablehlo.subtract %249, %252 : tensor<4x2x1x2x256xf32>
    %254 = stablehlo.exponential %253 : tensor<4x2x1x2x256xf32>
    %255 = stablehlo.reduce(%254 init: %2) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %256 = stablehlo.reshape %255 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %258 = stablehlo.divide %254, %257 : tensor<4x2x1x2x256xf32>
    %259 = stablehlo.dot_general %258, %245, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %260 = stablehlo.transpose %259, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %262 = stablehlo.reshape %261 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %263 = stablehlo.dot_general %262, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %265 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %266 = stablehlo.add %264, %265 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %267 = stablehlo.add %176, %266 : tensor<4x1x64xf32>
    %268 = stablehlo.reduce(%267 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %270 = stablehlo.multiply %269, %5 : tensor<4x1x1xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %272 = stablehlo.subtract %267, %271 : tensor<4x1x64xf32>
    %273 = stablehlo.multiply %272, %272 : tensor<4x1x64xf32>
    %274 = stablehlo.reduce(%273 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %276 = stablehlo.multiply %275, %5 : tensor<4x1x1xf32>
    %277 = stablehlo.add %276, %13 : tensor<4x1x1xf32>
    %278 = stablehlo.rsqrt %277 : tensor<4x1x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %280 = stablehlo.multiply %272, %279 : tensor<4x1x64xf32>
    %281 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %282 = stablehlo.multiply %280, %281 : tensor<4x1x64xf32>
    %283 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %284 = stablehlo.add %282, %283 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %285 = stablehlo.reshape %284 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %286 = stablehlo.dot_general %285, %model.layers.1.mlp.c_fc.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %288 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %289 = stablehlo.add %287, %288 : tensor<4x1x160xf32>  // model.layers.1.mlp.c_fc
    %290 = stablehlo.multiply %289, %158 : tensor<4x1x160xf32>
    %291 = stablehlo.multiply %289, %289 : tensor<4x1x160xf32>
    %292 = stablehlo.multiply %291, %289 : tensor<4x1x160xf32>
    %293 = stablehlo.multiply %292, %162 : tensor<4x1x160xf32>
    %294 = stablehlo.add %289, %293 : tensor<4x1x160xf32>
    %295 = stablehlo.multiply %294, %165 : tensor<4x1x160xf32>
    %296 = stablehlo.tanh %295 : tensor<4x1x160xf32>
    %297 = stablehlo.add %296, %168 : tensor<4x1x160xf32>
    %298 = stablehlo.multiply %290, %297 : tensor<4x1x160xf32>  // model.layers.1.mlp.act
    %299 = stablehlo.reshape %298 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %300 = stablehlo.dot_general %299, %model.layers.1.mlp.c_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %302 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %303 = stablehlo.add %301, %302 : tensor<4x1x64xf32>  // model.layers.1.mlp.c_proj
    %304 = stablehlo.add %267, %303 : tensor<4x1x64xf32>  // model.layers.1
    %305 = stablehlo.reduce(%304 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %306 = stablehlo.reshape %305 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %307 = stablehlo.multiply %306, %5 : tensor<4x1x1xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %309 = stablehlo.subtract %304, %308 : tensor<4x1x64xf32>
    %310 = stablehlo.multiply %309, %309 : tensor<4x1x64xf32>
    %311 = stablehlo.reduce(%310 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %312 = stablehlo.reshape %311 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %313 = stablehlo.multiply %312, %5 : tensor<4x1x1xf32>
    %314 = stablehlo.add %313, %13 : tensor<4x1x1xf32>
    %315 = stablehlo.rsqrt %314 : tensor<4x1x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %317 = stablehlo.multiply %309, %316 : tensor<4x1x64xf32>
    %318 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %319 = stablehlo.multiply %317, %318 : tensor<4x1x64xf32>
    %320 = stablehlo.broadcast_in_dim %model.norm.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %321 = stablehlo.add %319, %320 : tensor<4x1x64xf32>  // model.norm
    %322 = stablehlo.reshape %321 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %323 = stablehlo.dot_general %322, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %324 = stablehlo.reshape %323 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %324, %88, %97, %236, %245 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
