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
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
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
    %44 = stablehlo.slice %43 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %45 = stablehlo.negate %44 : tensor<4x1x1x12xf32>
    %46 = stablehlo.slice %43 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %47 = stablehlo.concatenate %45, %46, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %48 = stablehlo.reshape %27 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %49 = stablehlo.slice %48 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %50 = stablehlo.reshape %43 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<4x1x4x2x12xf32>
    %54 = stablehlo.slice %48 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %55 = stablehlo.reshape %47 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %58 = stablehlo.multiply %56, %57 : tensor<4x1x4x2x12xf32>
    %59 = stablehlo.add %53, %58 : tensor<4x1x4x2x12xf32>
    %60 = stablehlo.reshape %59 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %61 = stablehlo.reshape %32 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %62 = stablehlo.slice %61 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %64 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %65 = stablehlo.multiply %63, %64 : tensor<4x1x2x2x12xf32>
    %66 = stablehlo.slice %61 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %68 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<4x1x2x2x12xf32>
    %70 = stablehlo.add %65, %69 : tensor<4x1x2x2x12xf32>
    %71 = stablehlo.reshape %70 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %72 = stablehlo.transpose %71, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %75 = stablehlo.reshape %74 : (tensor<1xi32>) -> tensor<i32>
    %76 = stablehlo.slice %72 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %73, %73, %73, %75 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %78 = stablehlo.constant dense<1> : tensor<i32>
    %79 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %80 = stablehlo.reshape %79 : (tensor<1xi32>) -> tensor<i32>
    %81 = stablehlo.slice %72 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %82 = stablehlo.dynamic_update_slice %77, %81, %78, %73, %73, %80 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %83 = stablehlo.constant dense<2> : tensor<i32>
    %84 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %85 = stablehlo.reshape %84 : (tensor<1xi32>) -> tensor<i32>
    %86 = stablehlo.slice %72 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %87 = stablehlo.dynamic_update_slice %82, %86, %83, %73, %73, %85 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %88 = stablehlo.constant dense<3> : tensor<i32>
    %89 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %90 = stablehlo.reshape %89 : (tensor<1xi32>) -> tensor<i32>
    %91 = stablehlo.slice %72 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %92 = stablehlo.dynamic_update_slice %87, %91, %88, %73, %73, %90 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %93 = stablehlo.transpose %37, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %94 = stablehlo.slice %93 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %95 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %94, %73, %73, %75, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %96 = stablehlo.slice %93 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %97 = stablehlo.dynamic_update_slice %95, %96, %78, %73, %80, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %98 = stablehlo.slice %93 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %99 = stablehlo.dynamic_update_slice %97, %98, %83, %73, %85, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %100 = stablehlo.slice %93 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %101 = stablehlo.dynamic_update_slice %99, %100, %88, %73, %90, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %102 = stablehlo.reshape %60 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %103 = stablehlo.dot_general %102, %92, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %104 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %105 = stablehlo.multiply %103, %104 : tensor<4x2x1x2x256xf32>
    %106 = stablehlo.reshape %41 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %107 = stablehlo.iota dim = 0 : tensor<256xi32>
    %108 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %109 = stablehlo.broadcast_in_dim %107, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %110 = stablehlo.subtract %108, %109 : tensor<4x1x256xi32>
    %111 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %112 = stablehlo.compare GE, %110, %111 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %113 = stablehlo.constant dense<12> : tensor<4x1x256xi32>
    %114 = stablehlo.compare LT, %110, %113 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %115 = stablehlo.and %112, %114 : tensor<4x1x256xi1>
    %116 = stablehlo.reshape %115 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %117 = stablehlo.reshape %116 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %118 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %119 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %120 = stablehlo.select %119, %105, %118 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %121 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %122 = stablehlo.reduce(%120 init: %121) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %123 = stablehlo.reshape %122 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %125 = stablehlo.subtract %120, %124 : tensor<4x2x1x2x256xf32>
    %126 = stablehlo.exponential %125 : tensor<4x2x1x2x256xf32>
    %127 = stablehlo.reduce(%126 init: %2) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %130 = stablehlo.divide %126, %129 : tensor<4x2x1x2x256xf32>
    %131 = stablehlo.dot_general %130, %101, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %132 = stablehlo.transpose %131, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %135 = stablehlo.dot_general %134, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %136 = stablehlo.reshape %135 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %137 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %138 = stablehlo.add %136, %137 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %139 = stablehlo.add %1, %138 : tensor<4x1x64xf32>
    %140 = stablehlo.reduce(%139 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %142 = stablehlo.multiply %141, %5 : tensor<4x1x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %144 = stablehlo.subtract %139, %143 : tensor<4x1x64xf32>
    %145 = stablehlo.multiply %144, %144 : tensor<4x1x64xf32>
    %146 = stablehlo.reduce(%145 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %147 = stablehlo.reshape %146 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %148 = stablehlo.multiply %147, %5 : tensor<4x1x1xf32>
    %149 = stablehlo.add %148, %13 : tensor<4x1x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<4x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %152 = stablehlo.multiply %144, %151 : tensor<4x1x64xf32>
    %153 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %154 = stablehlo.multiply %152, %153 : tensor<4x1x64xf32>
    %155 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %156 = stablehlo.add %154, %155 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %157 = stablehlo.reshape %156 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %158 = stablehlo.dot_general %157, %model.layers.0.mlp.c_fc.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %159 = stablehlo.reshape %158 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %160 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %161 = stablehlo.add %159, %160 : tensor<4x1x160xf32>  // model.layers.0.mlp.c_fc
    %162 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %163 = stablehlo.multiply %161, %162 : tensor<4x1x160xf32>
    %164 = stablehlo.multiply %161, %161 : tensor<4x1x160xf32>
    %165 = stablehlo.multiply %164, %161 : tensor<4x1x160xf32>
    %166 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %167 = stablehlo.multiply %165, %166 : tensor<4x1x160xf32>
    %168 = stablehlo.add %161, %167 : tensor<4x1x160xf32>
    %169 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %170 = stablehlo.multiply %168, %169 : tensor<4x1x160xf32>
    %171 = stablehlo.tanh %170 : tensor<4x1x160xf32>
    %172 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %173 = stablehlo.add %171, %172 : tensor<4x1x160xf32>
    %174 = stablehlo.multiply %163, %173 : tensor<4x1x160xf32>  // model.layers.0.mlp.act
    %175 = stablehlo.reshape %174 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %176 = stablehlo.dot_general %175, %model.layers.0.mlp.c_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %178 = stablehlo.broadcast_in_dim %model.layers.0.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %179 = stablehlo.add %177, %178 : tensor<4x1x64xf32>  // model.layers.0.mlp.c_proj
    %180 = stablehlo.add %139, %179 : tensor<4x1x64xf32>  // model.layers.0
    %181 = stablehlo.reduce(%180 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %182 = stablehlo.reshape %181 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %183 = stablehlo.multiply %182, %5 : tensor<4x1x1xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %185 = stablehlo.subtract %180, %184 : tensor<4x1x64xf32>
    %186 = stablehlo.multiply %185, %185 : tensor<4x1x64xf32>
    %187 = stablehlo.reduce(%186 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %188 = stablehlo.reshape %187 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %189 = stablehlo.multiply %188, %5 : tensor<4x1x1xf32>
    %190 = stablehlo.add %189, %13 : tensor<4x1x1xf32>
    %191 = stablehlo.rsqrt %190 : tensor<4x1x1xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %193 = stablehlo.multiply %185, %192 : tensor<4x1x64xf32>
    %194 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %195 = stablehlo.multiply %193, %194 : tensor<4x1x64xf32>
    %196 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %197 = stablehlo.add %195, %196 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %198 = stablehlo.reshape %197 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %199 = stablehlo.dot_general %198, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %201 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %202 = stablehlo.add %200, %201 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %203 = stablehlo.reshape %202 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %204 = stablehlo.dot_general %198, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %205 = stablehlo.reshape %204 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %206 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %207 = stablehlo.add %205, %206 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %208 = stablehlo.reshape %207 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %209 = stablehlo.dot_general %198, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %210 = stablehlo.reshape %209 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %211 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %212 = stablehlo.add %210, %211 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %213 = stablehlo.reshape %212 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %214 = stablehlo.reshape %203 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %215 = stablehlo.slice %214 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %217 = stablehlo.multiply %216, %52 : tensor<4x1x4x2x12xf32>
    %218 = stablehlo.slice %214 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %220 = stablehlo.multiply %219, %57 : tensor<4x1x4x2x12xf32>
    %221 = stablehlo.add %217, %220 : tensor<4x1x4x2x12xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %223 = stablehlo.reshape %208 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %224 = stablehlo.slice %223 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %226 = stablehlo.multiply %225, %64 : tensor<4x1x2x2x12xf32>
    %227 = stablehlo.slice %223 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %229 = stablehlo.multiply %228, %68 : tensor<4x1x2x2x12xf32>
    %230 = stablehlo.add %226, %229 : tensor<4x1x2x2x12xf32>
    %231 = stablehlo.reshape %230 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %232 = stablehlo.transpose %231, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %233 = stablehlo.slice %232 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %234 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %233, %73, %73, %73, %75 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %235 = stablehlo.slice %232 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %236 = stablehlo.dynamic_update_slice %234, %235, %78, %73, %73, %80 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %237 = stablehlo.slice %232 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %238 = stablehlo.dynamic_update_slice %236, %237, %83, %73, %73, %85 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %239 = stablehlo.slice %232 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %240 = stablehlo.dynamic_update_slice %238, %239, %88, %73, %73, %90 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %241 = stablehlo.transpose %213, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %242 = stablehlo.slice %241 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %243 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %242, %73, %73, %75, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %244 = stablehlo.slice %241 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %245 = stablehlo.dynamic_update_slice %243, %244, %78, %73, %80, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %246 = stablehlo.slice %241 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %247 = stablehlo.dynamic_update_slice %245, %246, %83, %73, %85, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %248 = stablehlo.slice %241 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %249 = stablehlo.dynamic_update_slice %247, %248, %88, %73, %90, %73 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %250 = stablehlo.reshape %222 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %251 = stablehlo.dot_general %250, %240, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %252 = stablehlo.multiply %251, %104 : tensor<4x2x1x2x256xf32>
    %253 = stablehlo.select %119, %252, %118 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %254 = stablehlo.reduce(%253 init: %121) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %257 = stablehlo.subtract %253, %256 : tensor<4x2x1x2x256xf32>
    %258 = stablehlo.exponential %257 : tensor<4x2x1x2x256xf32>
    %259 = stablehlo.reduce(%258 init: %2) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %262 = stablehlo.divide %258, %261 : tensor<4x2x1x2x256xf32>
    %263 = stablehlo.dot_general %262, %249, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %264 = stablehlo.transpose %263, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %266 = stablehlo.reshape %265 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %267 = stablehlo.dot_general %266, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %269 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %270 = stablehlo.add %268, %269 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %271 = stablehlo.add %180, %270 : tensor<4x1x64xf32>
    %272 = stablehlo.reduce(%271 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %274 = stablehlo.multiply %273, %5 : tensor<4x1x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %276 = stablehlo.subtract %271, %275 : tensor<4x1x64xf32>
    %277 = stablehlo.multiply %276, %276 : tensor<4x1x64xf32>
    %278 = stablehlo.reduce(%277 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %280 = stablehlo.multiply %279, %5 : tensor<4x1x1xf32>
    %281 = stablehlo.add %280, %13 : tensor<4x1x1xf32>
    %282 = stablehlo.rsqrt %281 : tensor<4x1x1xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %284 = stablehlo.multiply %276, %283 : tensor<4x1x64xf32>
    %285 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %286 = stablehlo.multiply %284, %285 : tensor<4x1x64xf32>
    %287 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %288 = stablehlo.add %286, %287 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %289 = stablehlo.reshape %288 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %290 = stablehlo.dot_general %289, %model.layers.1.mlp.c_fc.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %291 = stablehlo.reshape %290 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %292 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %293 = stablehlo.add %291, %292 : tensor<4x1x160xf32>  // model.layers.1.mlp.c_fc
    %294 = stablehlo.multiply %293, %162 : tensor<4x1x160xf32>
    %295 = stablehlo.multiply %293, %293 : tensor<4x1x160xf32>
    %296 = stablehlo.multiply %295, %293 : tensor<4x1x160xf32>
    %297 = stablehlo.multiply %296, %166 : tensor<4x1x160xf32>
    %298 = stablehlo.add %293, %297 : tensor<4x1x160xf32>
    %299 = stablehlo.multiply %298, %169 : tensor<4x1x160xf32>
    %300 = stablehlo.tanh %299 : tensor<4x1x160xf32>
    %301 = stablehlo.add %300, %172 : tensor<4x1x160xf32>
    %302 = stablehlo.multiply %294, %301 : tensor<4x1x160xf32>  // model.layers.1.mlp.act
    %303 = stablehlo.reshape %302 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %304 = stablehlo.dot_general %303, %model.layers.1.mlp.c_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %305 = stablehlo.reshape %304 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %306 = stablehlo.broadcast_in_dim %model.layers.1.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %307 = stablehlo.add %305, %306 : tensor<4x1x64xf32>  // model.layers.1.mlp.c_proj
    %308 = stablehlo.add %271, %307 : tensor<4x1x64xf32>  // model.layers.1
    %309 = stablehlo.reduce(%308 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %310 = stablehlo.reshape %309 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %311 = stablehlo.multiply %310, %5 : tensor<4x1x1xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %313 = stablehlo.subtract %308, %312 : tensor<4x1x64xf32>
    %314 = stablehlo.multiply %313, %313 : tensor<4x1x64xf32>
    %315 = stablehlo.reduce(%314 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %316 = stablehlo.reshape %315 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %317 = stablehlo.multiply %316, %5 : tensor<4x1x1xf32>
    %318 = stablehlo.add %317, %13 : tensor<4x1x1xf32>
    %319 = stablehlo.rsqrt %318 : tensor<4x1x1xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %321 = stablehlo.multiply %313, %320 : tensor<4x1x64xf32>
    %322 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %323 = stablehlo.multiply %321, %322 : tensor<4x1x64xf32>
    %324 = stablehlo.broadcast_in_dim %model.norm.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %325 = stablehlo.add %323, %324 : tensor<4x1x64xf32>  // model.norm
    %326 = stablehlo.reshape %325 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %327 = stablehlo.dot_general %326, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %328 = stablehlo.reshape %327 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %328, %92, %101, %240, %249 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
