module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<24x64xf32>,
    %model.layers.0.self_attn.k_proj.bias: tensor<24xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<24x64xf32>,
    %model.layers.0.self_attn.v_proj.bias: tensor<24xf32>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 79ae9c340b612cc4
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x1x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x1x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.input_layernorm.weight: tensor<64xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<24x64xf32>,
    %model.layers.1.self_attn.k_proj.bias: tensor<24xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<24x64xf32>,
    %model.layers.1.self_attn.v_proj.bias: tensor<24xf32>,
    %model.layers.1.self_attn.keys: tensor<4x1x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x1x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x1x256x24xf32>, tensor<4x1x256x24xf32>, tensor<4x1x256x24xf32>, tensor<4x1x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<4x1xi32>) -> tensor<4x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %2 = stablehlo.constant dense<8.00000000e0> : tensor<4x1x64xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<4x1x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<4x1x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %7 = stablehlo.reshape %6 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<4x1x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<4x1x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<4x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<4x1x64xf32>
    %15 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %16 = stablehlo.add %model.layers.0.input_layernorm.weight, %15 : tensor<64xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %18 = stablehlo.multiply %14, %17 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %19 = stablehlo.reshape %18 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %20 = stablehlo.dot_general %19, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %22 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %23 = stablehlo.add %21, %22 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %25 = stablehlo.dot_general %19, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %26 = stablehlo.reshape %25 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>
    %27 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %28 = stablehlo.add %26, %27 : tensor<4x1x24xf32>  // model.layers.0.self_attn.k_proj
    %29 = stablehlo.reshape %28 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %30 = stablehlo.dot_general %19, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %31 = stablehlo.reshape %30 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>
    %32 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %33 = stablehlo.add %31, %32 : tensor<4x1x24xf32>  // model.layers.0.self_attn.v_proj
    %34 = stablehlo.reshape %33 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %35 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %36 = stablehlo.iota dim = 0 : tensor<1xi32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %38 = stablehlo.add %35, %37 : tensor<4x1xi32>
    %39 = "stablehlo.gather"(%rope, %38) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %40 = stablehlo.reshape %39 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %41 = stablehlo.slice %40 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %42 = stablehlo.slice %40 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %43 = stablehlo.slice %24 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %44 = stablehlo.slice %24 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %45 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %46 = stablehlo.multiply %43, %45 : tensor<4x1x4x12xf32>
    %47 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %48 = stablehlo.multiply %44, %47 : tensor<4x1x4x12xf32>
    %49 = stablehlo.subtract %46, %48 : tensor<4x1x4x12xf32>
    %50 = stablehlo.multiply %44, %45 : tensor<4x1x4x12xf32>
    %51 = stablehlo.multiply %43, %47 : tensor<4x1x4x12xf32>
    %52 = stablehlo.add %50, %51 : tensor<4x1x4x12xf32>
    %53 = stablehlo.concatenate %49, %52, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %54 = stablehlo.slice %29 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %55 = stablehlo.slice %29 [0:4, 0:1, 0:1, 12:24] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %56 = stablehlo.multiply %54, %41 : tensor<4x1x1x12xf32>
    %57 = stablehlo.multiply %55, %42 : tensor<4x1x1x12xf32>
    %58 = stablehlo.subtract %56, %57 : tensor<4x1x1x12xf32>
    %59 = stablehlo.multiply %55, %41 : tensor<4x1x1x12xf32>
    %60 = stablehlo.multiply %54, %42 : tensor<4x1x1x12xf32>
    %61 = stablehlo.add %59, %60 : tensor<4x1x1x12xf32>
    %62 = stablehlo.concatenate %58, %61, dim = 3 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x1x24xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 1, 3] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x24xf32>
    %64 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %66 = stablehlo.reshape %65 : (tensor<1xi32>) -> tensor<i32>
    %67 = stablehlo.slice %63 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %68 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %67, %64, %64, %66, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %69 = stablehlo.constant dense<1> : tensor<i32>
    %70 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %71 = stablehlo.reshape %70 : (tensor<1xi32>) -> tensor<i32>
    %72 = stablehlo.slice %63 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %73 = stablehlo.dynamic_update_slice %68, %72, %69, %64, %71, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %74 = stablehlo.constant dense<2> : tensor<i32>
    %75 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %76 = stablehlo.reshape %75 : (tensor<1xi32>) -> tensor<i32>
    %77 = stablehlo.slice %63 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %78 = stablehlo.dynamic_update_slice %73, %77, %74, %64, %76, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %79 = stablehlo.constant dense<3> : tensor<i32>
    %80 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %81 = stablehlo.reshape %80 : (tensor<1xi32>) -> tensor<i32>
    %82 = stablehlo.slice %63 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %83 = stablehlo.dynamic_update_slice %78, %82, %79, %64, %81, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %84 = stablehlo.transpose %34, dims = [0, 2, 1, 3] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x24xf32>
    %85 = stablehlo.slice %84 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %86 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %85, %64, %64, %66, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %87 = stablehlo.slice %84 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %88 = stablehlo.dynamic_update_slice %86, %87, %69, %64, %71, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %89 = stablehlo.slice %84 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %90 = stablehlo.dynamic_update_slice %88, %89, %74, %64, %76, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %91 = stablehlo.slice %84 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %92 = stablehlo.dynamic_update_slice %90, %91, %79, %64, %81, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %93 = stablehlo.reshape %53 : (tensor<4x1x4x24xf32>) -> tensor<4x1x1x4x24xf32>
    %94 = stablehlo.dot_general %93, %83, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x1x4x24xf32>, tensor<4x1x256x24xf32>) -> tensor<4x1x1x4x256xf32>
    %95 = stablehlo.constant dense<2.04124153e-1> : tensor<4x1x1x4x256xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<4x1x1x4x256xf32>
    %97 = stablehlo.reshape %38 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %98 = stablehlo.iota dim = 0 : tensor<256xi32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %101 = stablehlo.subtract %99, %100 : tensor<4x1x256xi32>
    %102 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %103 = stablehlo.compare GE, %101, %102 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %104 = stablehlo.reshape %103 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %105 = stablehlo.reshape %104 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %106 = stablehlo.constant dense<0xFF800000> : tensor<4x1x1x4x256xf32>
    %107 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x1x1x4x256xi1>
    %108 = stablehlo.select %107, %96, %106 : (tensor<4x1x1x4x256xi1>, tensor<4x1x1x4x256xf32>, tensor<4x1x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %109 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %110 = stablehlo.reduce(%108 init: %109) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %111 = stablehlo.reshape %110 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %113 = stablehlo.subtract %108, %112 : tensor<4x1x1x4x256xf32>
    %114 = stablehlo.exponential %113 : tensor<4x1x1x4x256xf32>
    %115 = stablehlo.reduce(%114 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %116 = stablehlo.reshape %115 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %118 = stablehlo.divide %114, %117 : tensor<4x1x1x4x256xf32>
    %119 = stablehlo.dot_general %118, %92, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x256xf32>, tensor<4x1x256x24xf32>) -> tensor<4x1x1x4x24xf32>
    %120 = stablehlo.transpose %119, dims = [0, 2, 1, 3, 4] : (tensor<4x1x1x4x24xf32>) -> tensor<4x1x1x4x24xf32>
    %121 = stablehlo.reshape %120 : (tensor<4x1x1x4x24xf32>) -> tensor<4x1x96xf32>
    %122 = stablehlo.reshape %121 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %123 = stablehlo.dot_general %122, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %124 = stablehlo.reshape %123 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %125 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %126 = stablehlo.add %124, %125 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %127 = stablehlo.add %3, %126 : tensor<4x1x64xf32>
    %128 = stablehlo.multiply %127, %127 : tensor<4x1x64xf32>
    %129 = stablehlo.reduce(%128 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %130 = stablehlo.reshape %129 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %131 = stablehlo.multiply %130, %8 : tensor<4x1x1xf32>
    %132 = stablehlo.add %131, %10 : tensor<4x1x1xf32>
    %133 = stablehlo.rsqrt %132 : tensor<4x1x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %135 = stablehlo.multiply %127, %134 : tensor<4x1x64xf32>
    %136 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %138 = stablehlo.multiply %135, %137 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %139 = stablehlo.reshape %138 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %140 = stablehlo.dot_general %139, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %142 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %143 = stablehlo.multiply %141, %142 : tensor<4x1x160xf32>
    %144 = stablehlo.multiply %141, %141 : tensor<4x1x160xf32>
    %145 = stablehlo.multiply %144, %141 : tensor<4x1x160xf32>
    %146 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<4x1x160xf32>
    %148 = stablehlo.add %141, %147 : tensor<4x1x160xf32>
    %149 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %150 = stablehlo.multiply %148, %149 : tensor<4x1x160xf32>
    %151 = stablehlo.tanh %150 : tensor<4x1x160xf32>
    %152 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %153 = stablehlo.add %151, %152 : tensor<4x1x160xf32>
    %154 = stablehlo.multiply %143, %153 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %155 = stablehlo.dot_general %139, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %157 = stablehlo.multiply %154, %156 : tensor<4x1x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %159 = stablehlo.dot_general %158, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %161 = stablehlo.add %127, %160 : tensor<4x1x64xf32>  // model.layers.0
    %162 = stablehlo.multiply %161, %161 : tensor<4x1x64xf32>
    %163 = stablehlo.reduce(%162 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %165 = stablehlo.multiply %164, %8 : tensor<4x1x1xf32>
    %166 = stablehlo.add %165, %10 : tensor<4x1x1xf32>
    %167 = stablehlo.rsqrt %166 : tensor<4x1x1xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %169 = stablehlo.multiply %161, %168 : tensor<4x1x64xf32>
    %170 = stablehlo.add %model.layers.1.input_layernorm.weight, %15 : tensor<64xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %172 = stablehlo.multiply %169, %171 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %173 = stablehlo.reshape %172 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %174 = stablehlo.dot_general %173, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %175 = stablehlo.reshape %174 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %176 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %177 = stablehlo.add %175, %176 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %178 = stablehlo.reshape %177 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %179 = stablehlo.dot_general %173, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>
    %181 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %182 = stablehlo.add %180, %181 : tensor<4x1x24xf32>  // model.layers.1.self_attn.k_proj
    %183 = stablehlo.reshape %182 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %184 = stablehlo.dot_general %173, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>
    %186 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %187 = stablehlo.add %185, %186 : tensor<4x1x24xf32>  // model.layers.1.self_attn.v_proj
    %188 = stablehlo.reshape %187 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %189 = stablehlo.slice %178 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %190 = stablehlo.slice %178 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %191 = stablehlo.multiply %189, %45 : tensor<4x1x4x12xf32>
    %192 = stablehlo.multiply %190, %47 : tensor<4x1x4x12xf32>
    %193 = stablehlo.subtract %191, %192 : tensor<4x1x4x12xf32>
    %194 = stablehlo.multiply %190, %45 : tensor<4x1x4x12xf32>
    %195 = stablehlo.multiply %189, %47 : tensor<4x1x4x12xf32>
    %196 = stablehlo.add %194, %195 : tensor<4x1x4x12xf32>
    %197 = stablehlo.concatenate %193, %196, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %198 = stablehlo.slice %183 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %199 = stablehlo.slice %183 [0:4, 0:1, 0:1, 12:24] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x12xf32>
    %200 = stablehlo.multiply %198, %41 : tensor<4x1x1x12xf32>
    %201 = stablehlo.multiply %199, %42 : tensor<4x1x1x12xf32>
    %202 = stablehlo.subtract %200, %201 : tensor<4x1x1x12xf32>
    %203 = stablehlo.multiply %199, %41 : tensor<4x1x1x12xf32>
    %204 = stablehlo.multiply %198, %42 : tensor<4x1x1x12xf32>
    %205 = stablehlo.add %203, %204 : tensor<4x1x1x12xf32>
    %206 = stablehlo.concatenate %202, %205, dim = 3 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x1x24xf32>
    %207 = stablehlo.transpose %206, dims = [0, 2, 1, 3] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x24xf32>
    %208 = stablehlo.slice %207 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %209 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %208, %64, %64, %66, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %210 = stablehlo.slice %207 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %211 = stablehlo.dynamic_update_slice %209, %210, %69, %64, %71, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %212 = stablehlo.slice %207 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %213 = stablehlo.dynamic_update_slice %211, %212, %74, %64, %76, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %214 = stablehlo.slice %207 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %215 = stablehlo.dynamic_update_slice %213, %214, %79, %64, %81, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %216 = stablehlo.transpose %188, dims = [0, 2, 1, 3] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x24xf32>
    %217 = stablehlo.slice %216 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %218 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %217, %64, %64, %66, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %219 = stablehlo.slice %216 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %220 = stablehlo.dynamic_update_slice %218, %219, %69, %64, %71, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %221 = stablehlo.slice %216 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %222 = stablehlo.dynamic_update_slice %220, %221, %74, %64, %76, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %223 = stablehlo.slice %216 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %224 = stablehlo.dynamic_update_slice %222, %223, %79, %64, %81, %64 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %225 = stablehlo.reshape %197 : (tensor<4x1x4x24xf32>) -> tensor<4x1x1x4x24xf32>
    %226 = stablehlo.dot_general %225, %215, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x1x4x24xf32>, tensor<4x1x256x24xf32>) -> tensor<4x1x1x4x256xf32>
    %227 = stablehlo.multiply %226, %95 : tensor<4x1x1x4x256xf32>
    %228 = stablehlo.select %107, %227, %106 : (tensor<4x1x1x4x256xi1>, tensor<4x1x1x4x256xf32>, tensor<4x1x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %229 = stablehlo.reduce(%228 init: %109) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %232 = stablehlo.subtract %228, %231 : tensor<4x1x1x4x256xf32>
    %233 = stablehlo.exponential %232 : tensor<4x1x1x4x256xf32>
    %234 = stablehlo.reduce(%233 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %237 = stablehlo.divide %233, %236 : tensor<4x1x1x4x256xf32>
    %238 = stablehlo.dot_general %237, %224, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x256xf32>, tensor<4x1x256x24xf32>) -> tensor<4x1x1x4x24xf32>
    %239 = stablehlo.transpose %238, dims = [0, 2, 1, 3, 4] : (tensor<4x1x1x4x24xf32>) -> tensor<4x1x1x4x24xf32>
    %240 = stablehlo.reshape %239 : (tensor<4x1x1x4x24xf32>) -> tensor<4x1x96xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %242 = stablehlo.dot_general %241, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %244 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %245 = stablehlo.add %243, %244 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %246 = stablehlo.add %161, %245 : tensor<4x1x64xf32>
    %247 = stablehlo.multiply %246, %246 : tensor<4x1x64xf32>
    %248 = stablehlo.reduce(%247 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %250 = stablehlo.multiply %249, %8 : tensor<4x1x1xf32>
    %251 = stablehlo.add %250, %10 : tensor<4x1x1xf32>
    %252 = stablehlo.rsqrt %251 : tensor<4x1x1xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %254 = stablehlo.multiply %246, %253 : tensor<4x1x64xf32>
    %255 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %257 = stablehlo.multiply %254, %256 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %258 = stablehlo.reshape %257 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %259 = stablehlo.dot_general %258, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %261 = stablehlo.multiply %260, %142 : tensor<4x1x160xf32>
    %262 = stablehlo.multiply %260, %260 : tensor<4x1x160xf32>
    %263 = stablehlo.multiply %262, %260 : tensor<4x1x160xf32>
    %264 = stablehlo.multiply %263, %146 : tensor<4x1x160xf32>
    %265 = stablehlo.add %260, %264 : tensor<4x1x160xf32>
    %266 = stablehlo.multiply %265, %149 : tensor<4x1x160xf32>
    %267 = stablehlo.tanh %266 : tensor<4x1x160xf32>
    %268 = stablehlo.add %267, %152 : tensor<4x1x160xf32>
    %269 = stablehlo.multiply %261, %268 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %270 = stablehlo.dot_general %258, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %272 = stablehlo.multiply %269, %271 : tensor<4x1x160xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %274 = stablehlo.dot_general %273, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %276 = stablehlo.add %246, %275 : tensor<4x1x64xf32>  // model.layers.1
    %277 = stablehlo.multiply %276, %276 : tensor<4x1x64xf32>
    %278 = stablehlo.reduce(%277 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %280 = stablehlo.multiply %279, %8 : tensor<4x1x1xf32>
    %281 = stablehlo.add %280, %10 : tensor<4x1x1xf32>
    %282 = stablehlo.rsqrt %281 : tensor<4x1x1xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %284 = stablehlo.multiply %276, %283 : tensor<4x1x64xf32>
    %285 = stablehlo.add %model.norm.weight, %15 : tensor<64xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %287 = stablehlo.multiply %284, %286 : tensor<4x1x64xf32>  // model.norm
    %288 = stablehlo.reshape %287 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %289 = stablehlo.dot_general %288, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %290, %83, %92, %215, %224 : tensor<4x1x311xf32>, tensor<4x1x256x24xf32>, tensor<4x1x256x24xf32>, tensor<4x1x256x24xf32>, tensor<4x1x256x24xf32>
  }
}
