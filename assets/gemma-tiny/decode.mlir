module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<24x64xf32>,
    %model.layers.0.self_attn.k_proj.bias: tensor<24xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<24x64xf32>,
    %model.layers.0.self_attn.v_proj.bias: tensor<24xf32>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 79ae9c340b612cc4
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x1x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x1x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x1x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x1x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<1x1xi32>) -> tensor<1x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %2 = stablehlo.constant dense<8.00000000e0> : tensor<1x1x64xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<1x1x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x1x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x1x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x1x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x1x64xf32>
    %15 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %16 = stablehlo.add %model.layers.0.input_layernorm.weight, %15 : tensor<64xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %18 = stablehlo.multiply %14, %17 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %19 = stablehlo.reshape %18 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %20 = stablehlo.dot_general %model.layers.0.self_attn.q_proj.weight, %19, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %21 = stablehlo.transpose %20, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %22 = stablehlo.reshape %21 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %23 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %24 = stablehlo.add %22, %23 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %26 = stablehlo.dot_general %model.layers.0.self_attn.k_proj.weight, %19, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %27 = stablehlo.transpose %26, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %28 = stablehlo.reshape %27 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>
    %29 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %30 = stablehlo.add %28, %29 : tensor<1x1x24xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %32 = stablehlo.dot_general %model.layers.0.self_attn.v_proj.weight, %19, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %33 = stablehlo.transpose %32, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %34 = stablehlo.reshape %33 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>
    %35 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %36 = stablehlo.add %34, %35 : tensor<1x1x24xf32>  // model.layers.0.self_attn.v_proj
    %37 = stablehlo.reshape %36 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %38 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %39 = stablehlo.iota dim = 0 : tensor<1xi32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.add %38, %40 : tensor<1x1xi32>
    %42 = "stablehlo.gather"(%rope, %41) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %43 = stablehlo.reshape %42 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %44 = stablehlo.slice %43 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %45 = stablehlo.slice %43 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %46 = stablehlo.slice %25 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %47 = stablehlo.slice %25 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %48 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %49 = stablehlo.multiply %46, %48 : tensor<1x1x4x12xf32>
    %50 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %51 = stablehlo.multiply %47, %50 : tensor<1x1x4x12xf32>
    %52 = stablehlo.subtract %49, %51 : tensor<1x1x4x12xf32>
    %53 = stablehlo.multiply %47, %48 : tensor<1x1x4x12xf32>
    %54 = stablehlo.multiply %46, %50 : tensor<1x1x4x12xf32>
    %55 = stablehlo.add %53, %54 : tensor<1x1x4x12xf32>
    %56 = stablehlo.concatenate %52, %55, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %57 = stablehlo.slice %31 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %58 = stablehlo.slice %31 [0:1, 0:1, 0:1, 12:24] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %59 = stablehlo.multiply %57, %44 : tensor<1x1x1x12xf32>
    %60 = stablehlo.multiply %58, %45 : tensor<1x1x1x12xf32>
    %61 = stablehlo.subtract %59, %60 : tensor<1x1x1x12xf32>
    %62 = stablehlo.multiply %58, %44 : tensor<1x1x1x12xf32>
    %63 = stablehlo.multiply %57, %45 : tensor<1x1x1x12xf32>
    %64 = stablehlo.add %62, %63 : tensor<1x1x1x12xf32>
    %65 = stablehlo.concatenate %61, %64, dim = 3 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x1x24xf32>
    %66 = stablehlo.transpose %65, dims = [0, 2, 1, 3] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %67 = stablehlo.constant dense<0> : tensor<i32>
    %68 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %69 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %66, %67, %67, %68, %67 : (tensor<1x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %70 = stablehlo.transpose %37, dims = [0, 2, 1, 3] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %71 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %70, %67, %67, %68, %67 : (tensor<1x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %72 = stablehlo.reshape %56 : (tensor<1x1x4x24xf32>) -> tensor<1x1x1x4x24xf32>
    %73 = stablehlo.dot_general %72, %69, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x1x4x24xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x1x4x256xf32>
    %74 = stablehlo.constant dense<2.04124153e-1> : tensor<1x1x1x4x256xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x1x1x4x256xf32>
    %76 = stablehlo.reshape %41 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %77 = stablehlo.iota dim = 0 : tensor<256xi32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %80 = stablehlo.subtract %78, %79 : tensor<1x1x256xi32>
    %81 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %82 = stablehlo.compare GE, %80, %81 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %83 = stablehlo.reshape %82 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %85 = stablehlo.constant dense<0xFF800000> : tensor<1x1x1x4x256xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x1x1x4x256xi1>
    %87 = stablehlo.select %86, %75, %85 : (tensor<1x1x1x4x256xi1>, tensor<1x1x1x4x256xf32>, tensor<1x1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %88 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %89 = stablehlo.reduce(%87 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %92 = stablehlo.subtract %87, %91 : tensor<1x1x1x4x256xf32>
    %93 = stablehlo.exponential %92 : tensor<1x1x1x4x256xf32>
    %94 = stablehlo.reduce(%93 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %97 = stablehlo.divide %93, %96 : tensor<1x1x1x4x256xf32>
    %98 = stablehlo.dot_general %97, %71, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x256xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x1x4x24xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 1, 3, 4] : (tensor<1x1x1x4x24xf32>) -> tensor<1x1x1x4x24xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %102 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %101, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %103 = stablehlo.transpose %102, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %105 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %106 = stablehlo.add %104, %105 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %107 = stablehlo.add %3, %106 : tensor<1x1x64xf32>
    %108 = stablehlo.multiply %107, %107 : tensor<1x1x64xf32>
    %109 = stablehlo.reduce(%108 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %111 = stablehlo.multiply %110, %8 : tensor<1x1x1xf32>
    %112 = stablehlo.add %111, %10 : tensor<1x1x1xf32>
    %113 = stablehlo.rsqrt %112 : tensor<1x1x1xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %115 = stablehlo.multiply %107, %114 : tensor<1x1x64xf32>
    %116 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.multiply %115, %117 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %119 = stablehlo.reshape %118 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %120 = stablehlo.dot_general %model.layers.0.mlp.gate_proj.weight, %119, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %121 = stablehlo.transpose %120, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %123 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %124 = stablehlo.multiply %122, %123 : tensor<1x1x160xf32>
    %125 = stablehlo.multiply %122, %122 : tensor<1x1x160xf32>
    %126 = stablehlo.multiply %125, %122 : tensor<1x1x160xf32>
    %127 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x1x160xf32>
    %129 = stablehlo.add %122, %128 : tensor<1x1x160xf32>
    %130 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %131 = stablehlo.multiply %129, %130 : tensor<1x1x160xf32>
    %132 = stablehlo.tanh %131 : tensor<1x1x160xf32>
    %133 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %134 = stablehlo.add %132, %133 : tensor<1x1x160xf32>
    %135 = stablehlo.multiply %124, %134 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %136 = stablehlo.dot_general %model.layers.0.mlp.up_proj.weight, %119, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %137 = stablehlo.transpose %136, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %139 = stablehlo.multiply %135, %138 : tensor<1x1x160xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %141 = stablehlo.dot_general %model.layers.0.mlp.down_proj.weight, %140, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %142 = stablehlo.transpose %141, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %144 = stablehlo.add %107, %143 : tensor<1x1x64xf32>  // model.layers.0
    %145 = stablehlo.multiply %144, %144 : tensor<1x1x64xf32>
    %146 = stablehlo.reduce(%145 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %148 = stablehlo.multiply %147, %8 : tensor<1x1x1xf32>
    %149 = stablehlo.add %148, %10 : tensor<1x1x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<1x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %152 = stablehlo.multiply %144, %151 : tensor<1x1x64xf32>
    %153 = stablehlo.add %model.layers.1.input_layernorm.weight, %15 : tensor<64xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %156 = stablehlo.reshape %155 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %157 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %156, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %158 = stablehlo.transpose %157, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %160 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %161 = stablehlo.add %159, %160 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %162 = stablehlo.reshape %161 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %163 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %156, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %164 = stablehlo.transpose %163, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>
    %166 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %167 = stablehlo.add %165, %166 : tensor<1x1x24xf32>  // model.layers.1.self_attn.k_proj
    %168 = stablehlo.reshape %167 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %169 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %156, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %170 = stablehlo.transpose %169, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>
    %172 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %173 = stablehlo.add %171, %172 : tensor<1x1x24xf32>  // model.layers.1.self_attn.v_proj
    %174 = stablehlo.reshape %173 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %175 = stablehlo.slice %162 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %176 = stablehlo.slice %162 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %177 = stablehlo.multiply %175, %48 : tensor<1x1x4x12xf32>
    %178 = stablehlo.multiply %176, %50 : tensor<1x1x4x12xf32>
    %179 = stablehlo.subtract %177, %178 : tensor<1x1x4x12xf32>
    %180 = stablehlo.multiply %176, %48 : tensor<1x1x4x12xf32>
    %181 = stablehlo.multiply %175, %50 : tensor<1x1x4x12xf32>
    %182 = stablehlo.add %180, %181 : tensor<1x1x4x12xf32>
    %183 = stablehlo.concatenate %179, %182, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %184 = stablehlo.slice %168 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %185 = stablehlo.slice %168 [0:1, 0:1, 0:1, 12:24] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x12xf32>
    %186 = stablehlo.multiply %184, %44 : tensor<1x1x1x12xf32>
    %187 = stablehlo.multiply %185, %45 : tensor<1x1x1x12xf32>
    %188 = stablehlo.subtract %186, %187 : tensor<1x1x1x12xf32>
    %189 = stablehlo.multiply %185, %44 : tensor<1x1x1x12xf32>
    %190 = stablehlo.multiply %184, %45 : tensor<1x1x1x12xf32>
    %191 = stablehlo.add %189, %190 : tensor<1x1x1x12xf32>
    %192 = stablehlo.concatenate %188, %191, dim = 3 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x1x24xf32>
    %193 = stablehlo.transpose %192, dims = [0, 2, 1, 3] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %194 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %193, %67, %67, %68, %67 : (tensor<1x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %195 = stablehlo.transpose %174, dims = [0, 2, 1, 3] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %196 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %195, %67, %67, %68, %67 : (tensor<1x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %197 = stablehlo.reshape %183 : (tensor<1x1x4x24xf32>) -> tensor<1x1x1x4x24xf32>
    %198 = stablehlo.dot_general %197, %194, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x1x4x24xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x1x4x256xf32>
    %199 = stablehlo.multiply %198, %74 : tensor<1x1x1x4x256xf32>
    %200 = stablehlo.select %86, %199, %85 : (tensor<1x1x1x4x256xi1>, tensor<1x1x1x4x256xf32>, tensor<1x1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %201 = stablehlo.reduce(%200 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %204 = stablehlo.subtract %200, %203 : tensor<1x1x1x4x256xf32>
    %205 = stablehlo.exponential %204 : tensor<1x1x1x4x256xf32>
    %206 = stablehlo.reduce(%205 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %209 = stablehlo.divide %205, %208 : tensor<1x1x1x4x256xf32>
    %210 = stablehlo.dot_general %209, %196, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x256xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x1x4x24xf32>
    %211 = stablehlo.transpose %210, dims = [0, 2, 1, 3, 4] : (tensor<1x1x1x4x24xf32>) -> tensor<1x1x1x4x24xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %214 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %213, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %215 = stablehlo.transpose %214, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %217 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %218 = stablehlo.add %216, %217 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %219 = stablehlo.add %144, %218 : tensor<1x1x64xf32>
    %220 = stablehlo.multiply %219, %219 : tensor<1x1x64xf32>
    %221 = stablehlo.reduce(%220 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %223 = stablehlo.multiply %222, %8 : tensor<1x1x1xf32>
    %224 = stablehlo.add %223, %10 : tensor<1x1x1xf32>
    %225 = stablehlo.rsqrt %224 : tensor<1x1x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %227 = stablehlo.multiply %219, %226 : tensor<1x1x64xf32>
    %228 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %230 = stablehlo.multiply %227, %229 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %231 = stablehlo.reshape %230 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %232 = stablehlo.dot_general %model.layers.1.mlp.gate_proj.weight, %231, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %233 = stablehlo.transpose %232, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %235 = stablehlo.multiply %234, %123 : tensor<1x1x160xf32>
    %236 = stablehlo.multiply %234, %234 : tensor<1x1x160xf32>
    %237 = stablehlo.multiply %236, %234 : tensor<1x1x160xf32>
    %238 = stablehlo.multiply %237, %127 : tensor<1x1x160xf32>
    %239 = stablehlo.add %234, %238 : tensor<1x1x160xf32>
    %240 = stablehlo.multiply %239, %130 : tensor<1x1x160xf32>
    %241 = stablehlo.tanh %240 : tensor<1x1x160xf32>
    %242 = stablehlo.add %241, %133 : tensor<1x1x160xf32>
    %243 = stablehlo.multiply %235, %242 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %244 = stablehlo.dot_general %model.layers.1.mlp.up_proj.weight, %231, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %245 = stablehlo.transpose %244, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %247 = stablehlo.multiply %243, %246 : tensor<1x1x160xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %249 = stablehlo.dot_general %model.layers.1.mlp.down_proj.weight, %248, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %250 = stablehlo.transpose %249, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %252 = stablehlo.add %219, %251 : tensor<1x1x64xf32>  // model.layers.1
    %253 = stablehlo.multiply %252, %252 : tensor<1x1x64xf32>
    %254 = stablehlo.reduce(%253 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %256 = stablehlo.multiply %255, %8 : tensor<1x1x1xf32>
    %257 = stablehlo.add %256, %10 : tensor<1x1x1xf32>
    %258 = stablehlo.rsqrt %257 : tensor<1x1x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %260 = stablehlo.multiply %252, %259 : tensor<1x1x64xf32>
    %261 = stablehlo.add %model.norm.weight, %15 : tensor<64xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %263 = stablehlo.multiply %260, %262 : tensor<1x1x64xf32>  // model.norm
    %264 = stablehlo.reshape %263 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %265 = stablehlo.dot_general %model.embed_tokens.weight, %264, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %266 = stablehlo.transpose %265, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %267, %69, %71, %194, %196 : tensor<1x1x311xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>
  }
}
