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
    %model.layers.0.self_attn.keys: tensor<4x1x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x1x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x1x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x1x24x256xf32>, tensor<4x1x256x24xf32>, tensor<4x1x24x256xf32>, tensor<4x1x256x24xf32>) {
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
    %41 = stablehlo.slice %40 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %42 = stablehlo.negate %41 : tensor<4x1x1x12xf32>
    %43 = stablehlo.slice %40 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %44 = stablehlo.concatenate %42, %43, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %45 = stablehlo.reshape %24 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %46 = stablehlo.slice %45 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %47 = stablehlo.reshape %40 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %50 = stablehlo.multiply %48, %49 : tensor<4x1x4x2x12xf32>
    %51 = stablehlo.slice %45 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %52 = stablehlo.reshape %44 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %54 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %55 = stablehlo.multiply %53, %54 : tensor<4x1x4x2x12xf32>
    %56 = stablehlo.add %50, %55 : tensor<4x1x4x2x12xf32>
    %57 = stablehlo.reshape %56 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %58 = stablehlo.reshape %29 : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x2x12xf32>
    %59 = stablehlo.slice %58 [0:4, 0:1, 0:1, 0:1, 0:12] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x1x1x12xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x12xf32>) -> tensor<4x1x1x2x12xf32>
    %61 = stablehlo.multiply %60, %47 : tensor<4x1x1x2x12xf32>
    %62 = stablehlo.slice %58 [0:4, 0:1, 0:1, 1:2, 0:12] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x1x1x12xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x12xf32>) -> tensor<4x1x1x2x12xf32>
    %64 = stablehlo.multiply %63, %52 : tensor<4x1x1x2x12xf32>
    %65 = stablehlo.add %61, %64 : tensor<4x1x1x2x12xf32>
    %66 = stablehlo.reshape %65 : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x1x24xf32>
    %67 = stablehlo.transpose %66, dims = [0, 2, 3, 1] : (tensor<4x1x1x24xf32>) -> tensor<4x1x24x1xf32>
    %68 = stablehlo.constant dense<0> : tensor<i32>
    %69 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %70 = stablehlo.reshape %69 : (tensor<1xi32>) -> tensor<i32>
    %71 = stablehlo.slice %67 [0:1, 0:1, 0:24, 0:1] : (tensor<4x1x24x1xf32>) -> tensor<1x1x24x1xf32>
    %72 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %71, %68, %68, %68, %70 : (tensor<4x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x24x256xf32>
    %73 = stablehlo.constant dense<1> : tensor<i32>
    %74 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %75 = stablehlo.reshape %74 : (tensor<1xi32>) -> tensor<i32>
    %76 = stablehlo.slice %67 [1:2, 0:1, 0:24, 0:1] : (tensor<4x1x24x1xf32>) -> tensor<1x1x24x1xf32>
    %77 = stablehlo.dynamic_update_slice %72, %76, %73, %68, %68, %75 : (tensor<4x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x24x256xf32>
    %78 = stablehlo.constant dense<2> : tensor<i32>
    %79 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %80 = stablehlo.reshape %79 : (tensor<1xi32>) -> tensor<i32>
    %81 = stablehlo.slice %67 [2:3, 0:1, 0:24, 0:1] : (tensor<4x1x24x1xf32>) -> tensor<1x1x24x1xf32>
    %82 = stablehlo.dynamic_update_slice %77, %81, %78, %68, %68, %80 : (tensor<4x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x24x256xf32>
    %83 = stablehlo.constant dense<3> : tensor<i32>
    %84 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %85 = stablehlo.reshape %84 : (tensor<1xi32>) -> tensor<i32>
    %86 = stablehlo.slice %67 [3:4, 0:1, 0:24, 0:1] : (tensor<4x1x24x1xf32>) -> tensor<1x1x24x1xf32>
    %87 = stablehlo.dynamic_update_slice %82, %86, %83, %68, %68, %85 : (tensor<4x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x24x256xf32>
    %88 = stablehlo.transpose %34, dims = [0, 2, 1, 3] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x24xf32>
    %89 = stablehlo.slice %88 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %90 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %89, %68, %68, %70, %68 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %91 = stablehlo.slice %88 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %92 = stablehlo.dynamic_update_slice %90, %91, %73, %68, %75, %68 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %93 = stablehlo.slice %88 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %94 = stablehlo.dynamic_update_slice %92, %93, %78, %68, %80, %68 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %95 = stablehlo.slice %88 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %96 = stablehlo.dynamic_update_slice %94, %95, %83, %68, %85, %68 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %97 = stablehlo.reshape %57 : (tensor<4x1x4x24xf32>) -> tensor<4x1x1x4x24xf32>
    %98 = stablehlo.dot_general %97, %87, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x24xf32>, tensor<4x1x24x256xf32>) -> tensor<4x1x1x4x256xf32>
    %99 = stablehlo.constant dense<2.04124153e-1> : tensor<4x1x1x4x256xf32>
    %100 = stablehlo.multiply %98, %99 : tensor<4x1x1x4x256xf32>
    %101 = stablehlo.reshape %38 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %102 = stablehlo.iota dim = 0 : tensor<256xi32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %104 = stablehlo.broadcast_in_dim %102, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %105 = stablehlo.subtract %103, %104 : tensor<4x1x256xi32>
    %106 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %107 = stablehlo.compare GE, %105, %106 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %108 = stablehlo.reshape %107 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %109 = stablehlo.reshape %108 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %110 = stablehlo.constant dense<0xFF800000> : tensor<4x1x1x4x256xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x1x1x4x256xi1>
    %112 = stablehlo.select %111, %100, %110 : (tensor<4x1x1x4x256xi1>, tensor<4x1x1x4x256xf32>, tensor<4x1x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %113 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %114 = stablehlo.reduce(%112 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %115 = stablehlo.reshape %114 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %117 = stablehlo.subtract %112, %116 : tensor<4x1x1x4x256xf32>
    %118 = stablehlo.exponential %117 : tensor<4x1x1x4x256xf32>
    %119 = stablehlo.reduce(%118 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %120 = stablehlo.reshape %119 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %122 = stablehlo.divide %118, %121 : tensor<4x1x1x4x256xf32>
    %123 = stablehlo.dot_general %122, %96, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x256xf32>, tensor<4x1x256x24xf32>) -> tensor<4x1x1x4x24xf32>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1, 3, 4] : (tensor<4x1x1x4x24xf32>) -> tensor<4x1x1x4x24xf32>
    %125 = stablehlo.reshape %124 : (tensor<4x1x1x4x24xf32>) -> tensor<4x1x96xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %127 = stablehlo.dot_general %126, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %129 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %130 = stablehlo.add %128, %129 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %131 = stablehlo.add %3, %130 : tensor<4x1x64xf32>
    %132 = stablehlo.multiply %131, %131 : tensor<4x1x64xf32>
    %133 = stablehlo.reduce(%132 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %135 = stablehlo.multiply %134, %8 : tensor<4x1x1xf32>
    %136 = stablehlo.add %135, %10 : tensor<4x1x1xf32>
    %137 = stablehlo.rsqrt %136 : tensor<4x1x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %139 = stablehlo.multiply %131, %138 : tensor<4x1x64xf32>
    %140 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %142 = stablehlo.multiply %139, %141 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %143 = stablehlo.reshape %142 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %144 = stablehlo.dot_general %143, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %146 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<4x1x160xf32>
    %148 = stablehlo.multiply %145, %145 : tensor<4x1x160xf32>
    %149 = stablehlo.multiply %148, %145 : tensor<4x1x160xf32>
    %150 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %151 = stablehlo.multiply %149, %150 : tensor<4x1x160xf32>
    %152 = stablehlo.add %145, %151 : tensor<4x1x160xf32>
    %153 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %154 = stablehlo.multiply %152, %153 : tensor<4x1x160xf32>
    %155 = stablehlo.tanh %154 : tensor<4x1x160xf32>
    %156 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %157 = stablehlo.add %155, %156 : tensor<4x1x160xf32>
    %158 = stablehlo.multiply %147, %157 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %159 = stablehlo.dot_general %143, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %161 = stablehlo.multiply %158, %160 : tensor<4x1x160xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %163 = stablehlo.dot_general %162, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %165 = stablehlo.add %131, %164 : tensor<4x1x64xf32>  // model.layers.0
    %166 = stablehlo.multiply %165, %165 : tensor<4x1x64xf32>
    %167 = stablehlo.reduce(%166 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %169 = stablehlo.multiply %168, %8 : tensor<4x1x1xf32>
    %170 = stablehlo.add %169, %10 : tensor<4x1x1xf32>
    %171 = stablehlo.rsqrt %170 : tensor<4x1x1xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %173 = stablehlo.multiply %165, %172 : tensor<4x1x64xf32>
    %174 = stablehlo.add %model.layers.1.input_layernorm.weight, %15 : tensor<64xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %176 = stablehlo.multiply %173, %175 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %177 = stablehlo.reshape %176 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %178 = stablehlo.dot_general %177, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %179 = stablehlo.reshape %178 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %180 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %181 = stablehlo.add %179, %180 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %182 = stablehlo.reshape %181 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %183 = stablehlo.dot_general %177, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %184 = stablehlo.reshape %183 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>
    %185 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %186 = stablehlo.add %184, %185 : tensor<4x1x24xf32>  // model.layers.1.self_attn.k_proj
    %187 = stablehlo.reshape %186 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %188 = stablehlo.dot_general %177, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %189 = stablehlo.reshape %188 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>
    %190 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<4x1x24xf32>
    %191 = stablehlo.add %189, %190 : tensor<4x1x24xf32>  // model.layers.1.self_attn.v_proj
    %192 = stablehlo.reshape %191 : (tensor<4x1x24xf32>) -> tensor<4x1x1x24xf32>
    %193 = stablehlo.reshape %182 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %194 = stablehlo.slice %193 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %196 = stablehlo.multiply %195, %49 : tensor<4x1x4x2x12xf32>
    %197 = stablehlo.slice %193 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %199 = stablehlo.multiply %198, %54 : tensor<4x1x4x2x12xf32>
    %200 = stablehlo.add %196, %199 : tensor<4x1x4x2x12xf32>
    %201 = stablehlo.reshape %200 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %202 = stablehlo.reshape %187 : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x2x12xf32>
    %203 = stablehlo.slice %202 [0:4, 0:1, 0:1, 0:1, 0:12] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x1x1x12xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x12xf32>) -> tensor<4x1x1x2x12xf32>
    %205 = stablehlo.multiply %204, %47 : tensor<4x1x1x2x12xf32>
    %206 = stablehlo.slice %202 [0:4, 0:1, 0:1, 1:2, 0:12] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x1x1x12xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x12xf32>) -> tensor<4x1x1x2x12xf32>
    %208 = stablehlo.multiply %207, %52 : tensor<4x1x1x2x12xf32>
    %209 = stablehlo.add %205, %208 : tensor<4x1x1x2x12xf32>
    %210 = stablehlo.reshape %209 : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x1x24xf32>
    %211 = stablehlo.transpose %210, dims = [0, 2, 3, 1] : (tensor<4x1x1x24xf32>) -> tensor<4x1x24x1xf32>
    %212 = stablehlo.slice %211 [0:1, 0:1, 0:24, 0:1] : (tensor<4x1x24x1xf32>) -> tensor<1x1x24x1xf32>
    %213 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %212, %68, %68, %68, %70 : (tensor<4x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x24x256xf32>
    %214 = stablehlo.slice %211 [1:2, 0:1, 0:24, 0:1] : (tensor<4x1x24x1xf32>) -> tensor<1x1x24x1xf32>
    %215 = stablehlo.dynamic_update_slice %213, %214, %73, %68, %68, %75 : (tensor<4x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x24x256xf32>
    %216 = stablehlo.slice %211 [2:3, 0:1, 0:24, 0:1] : (tensor<4x1x24x1xf32>) -> tensor<1x1x24x1xf32>
    %217 = stablehlo.dynamic_update_slice %215, %216, %78, %68, %68, %80 : (tensor<4x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x24x256xf32>
    %218 = stablehlo.slice %211 [3:4, 0:1, 0:24, 0:1] : (tensor<4x1x24x1xf32>) -> tensor<1x1x24x1xf32>
    %219 = stablehlo.dynamic_update_slice %217, %218, %83, %68, %68, %85 : (tensor<4x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x24x256xf32>
    %220 = stablehlo.transpose %192, dims = [0, 2, 1, 3] : (tensor<4x1x1x24xf32>) -> tensor<4x1x1x24xf32>
    %221 = stablehlo.slice %220 [0:1, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %222 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %221, %68, %68, %70, %68 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %223 = stablehlo.slice %220 [1:2, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %224 = stablehlo.dynamic_update_slice %222, %223, %73, %68, %75, %68 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %225 = stablehlo.slice %220 [2:3, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %226 = stablehlo.dynamic_update_slice %224, %225, %78, %68, %80, %68 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %227 = stablehlo.slice %220 [3:4, 0:1, 0:1, 0:24] : (tensor<4x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %228 = stablehlo.dynamic_update_slice %226, %227, %83, %68, %85, %68 : (tensor<4x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x1x256x24xf32>
    %229 = stablehlo.reshape %201 : (tensor<4x1x4x24xf32>) -> tensor<4x1x1x4x24xf32>
    %230 = stablehlo.dot_general %229, %219, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x24xf32>, tensor<4x1x24x256xf32>) -> tensor<4x1x1x4x256xf32>
    %231 = stablehlo.multiply %230, %99 : tensor<4x1x1x4x256xf32>
    %232 = stablehlo.select %111, %231, %110 : (tensor<4x1x1x4x256xi1>, tensor<4x1x1x4x256xf32>, tensor<4x1x1x4x256xf32>) -> tensor<4x1x1x4x256xf32>
    %233 = stablehlo.reduce(%232 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %234 = stablehlo.reshape %233 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %236 = stablehlo.subtract %232, %235 : tensor<4x1x1x4x256xf32>
    %237 = stablehlo.exponential %236 : tensor<4x1x1x4x256xf32>
    %238 = stablehlo.reduce(%237 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x1x1x4x256xf32>, tensor<f32>) -> tensor<4x1x1x4xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x1x1x4xf32>) -> tensor<4x1x1x4x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x256xf32>
    %241 = stablehlo.divide %237, %240 : tensor<4x1x1x4x256xf32>
    %242 = stablehlo.dot_general %241, %228, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x1x4x256xf32>, tensor<4x1x256x24xf32>) -> tensor<4x1x1x4x24xf32>
    %243 = stablehlo.transpose %242, dims = [0, 2, 1, 3, 4] : (tensor<4x1x1x4x24xf32>) -> tensor<4x1x1x4x24xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x1x1x4x24xf32>) -> tensor<4x1x96xf32>
    %245 = stablehlo.reshape %244 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %246 = stablehlo.dot_general %245, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %247 = stablehlo.reshape %246 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %248 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %249 = stablehlo.add %247, %248 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %250 = stablehlo.add %165, %249 : tensor<4x1x64xf32>
    %251 = stablehlo.multiply %250, %250 : tensor<4x1x64xf32>
    %252 = stablehlo.reduce(%251 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %254 = stablehlo.multiply %253, %8 : tensor<4x1x1xf32>
    %255 = stablehlo.add %254, %10 : tensor<4x1x1xf32>
    %256 = stablehlo.rsqrt %255 : tensor<4x1x1xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %258 = stablehlo.multiply %250, %257 : tensor<4x1x64xf32>
    %259 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %261 = stablehlo.multiply %258, %260 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %262 = stablehlo.reshape %261 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %263 = stablehlo.dot_general %262, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %265 = stablehlo.multiply %264, %146 : tensor<4x1x160xf32>
    %266 = stablehlo.multiply %264, %264 : tensor<4x1x160xf32>
    %267 = stablehlo.multiply %266, %264 : tensor<4x1x160xf32>
    %268 = stablehlo.multiply %267, %150 : tensor<4x1x160xf32>
    %269 = stablehlo.add %264, %268 : tensor<4x1x160xf32>
    %270 = stablehlo.multiply %269, %153 : tensor<4x1x160xf32>
    %271 = stablehlo.tanh %270 : tensor<4x1x160xf32>
    %272 = stablehlo.add %271, %156 : tensor<4x1x160xf32>
    %273 = stablehlo.multiply %265, %272 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %274 = stablehlo.dot_general %262, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %276 = stablehlo.multiply %273, %275 : tensor<4x1x160xf32>
    %277 = stablehlo.reshape %276 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %278 = stablehlo.dot_general %277, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %280 = stablehlo.add %250, %279 : tensor<4x1x64xf32>  // model.layers.1
    %281 = stablehlo.multiply %280, %280 : tensor<4x1x64xf32>
    %282 = stablehlo.reduce(%281 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %284 = stablehlo.multiply %283, %8 : tensor<4x1x1xf32>
    %285 = stablehlo.add %284, %10 : tensor<4x1x1xf32>
    %286 = stablehlo.rsqrt %285 : tensor<4x1x1xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %288 = stablehlo.multiply %280, %287 : tensor<4x1x64xf32>
    %289 = stablehlo.add %model.norm.weight, %15 : tensor<64xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %291 = stablehlo.multiply %288, %290 : tensor<4x1x64xf32>  // model.norm
    %292 = stablehlo.reshape %291 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %293 = stablehlo.dot_general %292, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %294 = stablehlo.reshape %293 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %294, %87, %96, %219, %228 : tensor<4x1x311xf32>, tensor<4x1x24x256xf32>, tensor<4x1x256x24xf32>, tensor<4x1x24x256xf32>, tensor<4x1x256x24xf32>
  }
}
