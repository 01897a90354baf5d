module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<16x1xi32>) -> tensor<16x64xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %3 = stablehlo.constant dense<8.00000000e0> : tensor<1x16x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<1x16x64xf32>  // model.embed_tokens
    %5 = stablehlo.multiply %4, %4 : tensor<1x16x64xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %8 = stablehlo.reshape %7 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %9 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<1x16x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<1x16x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<1x16x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<1x16x64xf32>
    %16 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %17 = stablehlo.add %model.layers.0.input_layernorm.weight, %16 : tensor<64xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %19 = stablehlo.multiply %15, %18 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %20 = stablehlo.reshape %19 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %21 = stablehlo.dot_general %20, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %22 = stablehlo.reshape %21 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %23 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %24 = stablehlo.add %22, %23 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %26 = stablehlo.dot_general %20, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %27 = stablehlo.reshape %26 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>
    %28 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %29 = stablehlo.add %27, %28 : tensor<1x16x24xf32>  // model.layers.0.self_attn.k_proj
    %30 = stablehlo.reshape %29 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %31 = stablehlo.dot_general %20, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %32 = stablehlo.reshape %31 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>
    %33 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %34 = stablehlo.add %32, %33 : tensor<1x16x24xf32>  // model.layers.0.self_attn.v_proj
    %35 = stablehlo.reshape %34 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %36 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %37 = stablehlo.iota dim = 0 : tensor<16xi32>
    %38 = stablehlo.broadcast_in_dim %36, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %39 = stablehlo.broadcast_in_dim %37, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %40 = stablehlo.add %38, %39 : tensor<1x16xi32>
    %41 = stablehlo.reshape %40 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %42 = "stablehlo.gather"(%rope, %41) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %43 = stablehlo.reshape %42 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %44 = stablehlo.slice %43 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %45 = stablehlo.slice %43 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %46 = stablehlo.slice %25 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %47 = stablehlo.slice %25 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %48 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %49 = stablehlo.multiply %46, %48 : tensor<1x16x4x12xf32>
    %50 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %51 = stablehlo.multiply %47, %50 : tensor<1x16x4x12xf32>
    %52 = stablehlo.subtract %49, %51 : tensor<1x16x4x12xf32>
    %53 = stablehlo.multiply %47, %48 : tensor<1x16x4x12xf32>
    %54 = stablehlo.multiply %46, %50 : tensor<1x16x4x12xf32>
    %55 = stablehlo.add %53, %54 : tensor<1x16x4x12xf32>
    %56 = stablehlo.concatenate %52, %55, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %57 = stablehlo.slice %30 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %58 = stablehlo.slice %30 [0:1, 0:16, 0:1, 12:24] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %59 = stablehlo.multiply %57, %44 : tensor<1x16x1x12xf32>
    %60 = stablehlo.multiply %58, %45 : tensor<1x16x1x12xf32>
    %61 = stablehlo.subtract %59, %60 : tensor<1x16x1x12xf32>
    %62 = stablehlo.multiply %58, %44 : tensor<1x16x1x12xf32>
    %63 = stablehlo.multiply %57, %45 : tensor<1x16x1x12xf32>
    %64 = stablehlo.add %62, %63 : tensor<1x16x1x12xf32>
    %65 = stablehlo.concatenate %61, %64, dim = 3 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x1x24xf32>
    %66 = stablehlo.transpose %65, dims = [0, 2, 1, 3] : (tensor<1x16x1x24xf32>) -> tensor<1x1x16x24xf32>
    %67 = stablehlo.constant dense<0> : tensor<i32>
    %68 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %69 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %66, %67, %67, %68, %67 : (tensor<1x1x256x24xf32>, tensor<1x1x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %70 = stablehlo.transpose %35, dims = [0, 2, 1, 3] : (tensor<1x16x1x24xf32>) -> tensor<1x1x16x24xf32>
    %71 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %70, %67, %67, %68, %67 : (tensor<1x1x256x24xf32>, tensor<1x1x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %72 = stablehlo.reshape %56 : (tensor<1x16x4x24xf32>) -> tensor<1x16x1x4x24xf32>
    %73 = stablehlo.dot_general %72, %69, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x1x4x24xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x16x4x256xf32>
    %74 = stablehlo.constant dense<2.04124153e-1> : tensor<1x1x16x4x256xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x1x16x4x256xf32>
    %76 = stablehlo.reshape %40 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %77 = stablehlo.iota dim = 0 : tensor<256xi32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %80 = stablehlo.subtract %78, %79 : tensor<1x16x256xi32>
    %81 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %82 = stablehlo.compare GE, %80, %81 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %83 = stablehlo.reshape %82 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %85 = stablehlo.constant dense<0xFF800000> : tensor<1x1x16x4x256xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x1x16x4x256xi1>
    %87 = stablehlo.select %86, %75, %85 : (tensor<1x1x16x4x256xi1>, tensor<1x1x16x4x256xf32>, tensor<1x1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %88 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %89 = stablehlo.reduce(%87 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %92 = stablehlo.subtract %87, %91 : tensor<1x1x16x4x256xf32>
    %93 = stablehlo.exponential %92 : tensor<1x1x16x4x256xf32>
    %94 = stablehlo.reduce(%93 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %97 = stablehlo.divide %93, %96 : tensor<1x1x16x4x256xf32>
    %98 = stablehlo.dot_general %97, %71, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x16x4x256xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x16x4x24xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 1, 3, 4] : (tensor<1x1x16x4x24xf32>) -> tensor<1x16x1x4x24xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x16x1x4x24xf32>) -> tensor<1x16x96xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %102 = stablehlo.dot_general %101, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %103 = stablehlo.reshape %102 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %104 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %105 = stablehlo.add %103, %104 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %106 = stablehlo.add %4, %105 : tensor<1x16x64xf32>
    %107 = stablehlo.multiply %106, %106 : tensor<1x16x64xf32>
    %108 = stablehlo.reduce(%107 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %110 = stablehlo.multiply %109, %9 : tensor<1x16x1xf32>
    %111 = stablehlo.add %110, %11 : tensor<1x16x1xf32>
    %112 = stablehlo.rsqrt %111 : tensor<1x16x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %114 = stablehlo.multiply %106, %113 : tensor<1x16x64xf32>
    %115 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %16 : tensor<64xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %117 = stablehlo.multiply %114, %116 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %118 = stablehlo.reshape %117 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %119 = stablehlo.dot_general %118, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %120 = stablehlo.reshape %119 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %121 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %122 = stablehlo.multiply %120, %121 : tensor<1x16x160xf32>
    %123 = stablehlo.multiply %120, %120 : tensor<1x16x160xf32>
    %124 = stablehlo.multiply %123, %120 : tensor<1x16x160xf32>
    %125 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %126 = stablehlo.multiply %124, %125 : tensor<1x16x160xf32>
    %127 = stablehlo.add %120, %126 : tensor<1x16x160xf32>
    %128 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<1x16x160xf32>
    %130 = stablehlo.tanh %129 : tensor<1x16x160xf32>
    %131 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %132 = stablehlo.add %130, %131 : tensor<1x16x160xf32>
    %133 = stablehlo.multiply %122, %132 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %134 = stablehlo.dot_general %118, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %135 = stablehlo.reshape %134 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %136 = stablehlo.multiply %133, %135 : tensor<1x16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %138 = stablehlo.dot_general %137, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %139 = stablehlo.reshape %138 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %140 = stablehlo.add %106, %139 : tensor<1x16x64xf32>  // model.layers.0
    %141 = stablehlo.multiply %140, %140 : tensor<1x16x64xf32>
    %142 = stablehlo.reduce(%141 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %144 = stablehlo.multiply %143, %9 : tensor<1x16x1xf32>
    %145 = stablehlo.add %144, %11 : tensor<1x16x1xf32>
    %146 = stablehlo.rsqrt %145 : tensor<1x16x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.multiply %140, %147 : tensor<1x16x64xf32>
    %149 = stablehlo.add %model.layers.1.input_layernorm.weight, %16 : tensor<64xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %151 = stablehlo.multiply %148, %150 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %152 = stablehlo.reshape %151 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %153 = stablehlo.dot_general %152, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %154 = stablehlo.reshape %153 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %155 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %156 = stablehlo.add %154, %155 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %157 = stablehlo.reshape %156 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %158 = stablehlo.dot_general %152, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %159 = stablehlo.reshape %158 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>
    %160 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %161 = stablehlo.add %159, %160 : tensor<1x16x24xf32>  // model.layers.1.self_attn.k_proj
    %162 = stablehlo.reshape %161 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %163 = stablehlo.dot_general %152, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %164 = stablehlo.reshape %163 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>
    %165 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %166 = stablehlo.add %164, %165 : tensor<1x16x24xf32>  // model.layers.1.self_attn.v_proj
    %167 = stablehlo.reshape %166 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %168 = stablehlo.slice %157 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %169 = stablehlo.slice %157 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %170 = stablehlo.multiply %168, %48 : tensor<1x16x4x12xf32>
    %171 = stablehlo.multiply %169, %50 : tensor<1x16x4x12xf32>
    %172 = stablehlo.subtract %170, %171 : tensor<1x16x4x12xf32>
    %173 = stablehlo.multiply %169, %48 : tensor<1x16x4x12xf32>
    %174 = stablehlo.multiply %168, %50 : tensor<1x16x4x12xf32>
    %175 = stablehlo.add %173, %174 : tensor<1x16x4x12xf32>
    %176 = stablehlo.concatenate %172, %175, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %177 = stablehlo.slice %162 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %178 = stablehlo.slice %162 [0:1, 0:16, 0:1, 12:24] : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x12xf32>
    %179 = stablehlo.multiply %177, %44 : tensor<1x16x1x12xf32>
    %180 = stablehlo.multiply %178, %45 : tensor<1x16x1x12xf32>
    %181 = stablehlo.subtract %179, %180 : tensor<1x16x1x12xf32>
    %182 = stablehlo.multiply %178, %44 : tensor<1x16x1x12xf32>
    %183 = stablehlo.multiply %177, %45 : tensor<1x16x1x12xf32>
    %184 = stablehlo.add %182, %183 : tensor<1x16x1x12xf32>
    %185 = stablehlo.concatenate %181, %184, dim = 3 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x1x24xf32>
    %186 = stablehlo.transpose %185, dims = [0, 2, 1, 3] : (tensor<1x16x1x24xf32>) -> tensor<1x1x16x24xf32>
    %187 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %186, %67, %67, %68, %67 : (tensor<1x1x256x24xf32>, tensor<1x1x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %188 = stablehlo.transpose %167, dims = [0, 2, 1, 3] : (tensor<1x16x1x24xf32>) -> tensor<1x1x16x24xf32>
    %189 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %188, %67, %67, %68, %67 : (tensor<1x1x256x24xf32>, tensor<1x1x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %190 = stablehlo.reshape %176 : (tensor<1x16x4x24xf32>) -> tensor<1x16x1x4x24xf32>
    %191 = stablehlo.dot_general %190, %187, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x1x4x24xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x16x4x256xf32>
    %192 = stablehlo.multiply %191, %74 : tensor<1x1x16x4x256xf32>
    %193 = stablehlo.select %86, %192, %85 : (tensor<1x1x16x4x256xi1>, tensor<1x1x16x4x256xf32>, tensor<1x1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %194 = stablehlo.reduce(%193 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %197 = stablehlo.subtract %193, %196 : tensor<1x1x16x4x256xf32>
    %198 = stablehlo.exponential %197 : tensor<1x1x16x4x256xf32>
    %199 = stablehlo.reduce(%198 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %202 = stablehlo.divide %198, %201 : tensor<1x1x16x4x256xf32>
    %203 = stablehlo.dot_general %202, %189, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x16x4x256xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x16x4x24xf32>
    %204 = stablehlo.transpose %203, dims = [0, 2, 1, 3, 4] : (tensor<1x1x16x4x24xf32>) -> tensor<1x16x1x4x24xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x16x1x4x24xf32>) -> tensor<1x16x96xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %207 = stablehlo.dot_general %206, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %208 = stablehlo.reshape %207 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %209 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %210 = stablehlo.add %208, %209 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %211 = stablehlo.add %140, %210 : tensor<1x16x64xf32>
    %212 = stablehlo.multiply %211, %211 : tensor<1x16x64xf32>
    %213 = stablehlo.reduce(%212 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %215 = stablehlo.multiply %214, %9 : tensor<1x16x1xf32>
    %216 = stablehlo.add %215, %11 : tensor<1x16x1xf32>
    %217 = stablehlo.rsqrt %216 : tensor<1x16x1xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %219 = stablehlo.multiply %211, %218 : tensor<1x16x64xf32>
    %220 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %16 : tensor<64xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %222 = stablehlo.multiply %219, %221 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %223 = stablehlo.reshape %222 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %224 = stablehlo.dot_general %223, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %225 = stablehlo.reshape %224 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %226 = stablehlo.multiply %225, %121 : tensor<1x16x160xf32>
    %227 = stablehlo.multiply %225, %225 : tensor<1x16x160xf32>
    %228 = stablehlo.multiply %227, %225 : tensor<1x16x160xf32>
    %229 = stablehlo.multiply %228, %125 : tensor<1x16x160xf32>
    %230 = stablehlo.add %225, %229 : tensor<1x16x160xf32>
    %231 = stablehlo.multiply %230, %128 : tensor<1x16x160xf32>
    %232 = stablehlo.tanh %231 : tensor<1x16x160xf32>
    %233 = stablehlo.add %232, %131 : tensor<1x16x160xf32>
    %234 = stablehlo.multiply %226, %233 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %235 = stablehlo.dot_general %223, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %236 = stablehlo.reshape %235 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %237 = stablehlo.multiply %234, %236 : tensor<1x16x160xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %239 = stablehlo.dot_general %238, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %240 = stablehlo.reshape %239 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %241 = stablehlo.add %211, %240 : tensor<1x16x64xf32>  // model.layers.1
    %242 = stablehlo.multiply %241, %241 : tensor<1x16x64xf32>
    %243 = stablehlo.reduce(%242 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %245 = stablehlo.multiply %244, %9 : tensor<1x16x1xf32>
    %246 = stablehlo.add %245, %11 : tensor<1x16x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<1x16x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %249 = stablehlo.multiply %241, %248 : tensor<1x16x64xf32>
    %250 = stablehlo.add %model.norm.weight, %16 : tensor<64xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %252 = stablehlo.multiply %249, %251 : tensor<1x16x64xf32>  // model.norm
    %253 = stablehlo.reshape %252 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %254 = stablehlo.dot_general %253, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %255 = stablehlo.reshape %254 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %255, %69, %71, %187, %189 : tensor<1x16x311xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>, tensor<1x1x256x24xf32>
  }
}
