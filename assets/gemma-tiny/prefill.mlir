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
    %model.layers.0.self_attn.keys: tensor<1x1x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x1x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x1x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<1x16x311xf32>, tensor<1x1x24x256xf32>, tensor<1x1x256x24xf32>, tensor<1x1x24x256xf32>, tensor<1x1x256x24xf32>) {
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
    %44 = stablehlo.slice %43 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %45 = stablehlo.negate %44 : tensor<1x16x1x12xf32>
    %46 = stablehlo.slice %43 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %47 = stablehlo.concatenate %45, %46, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %48 = stablehlo.reshape %25 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %49 = stablehlo.slice %48 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %50 = stablehlo.reshape %43 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x16x4x2x12xf32>
    %54 = stablehlo.slice %48 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %55 = stablehlo.reshape %47 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %58 = stablehlo.multiply %56, %57 : tensor<1x16x4x2x12xf32>
    %59 = stablehlo.add %53, %58 : tensor<1x16x4x2x12xf32>
    %60 = stablehlo.reshape %59 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %61 = stablehlo.reshape %30 : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x2x12xf32>
    %62 = stablehlo.slice %61 [0:1, 0:16, 0:1, 0:1, 0:12] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x1x1x12xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x12xf32>) -> tensor<1x16x1x2x12xf32>
    %64 = stablehlo.multiply %63, %50 : tensor<1x16x1x2x12xf32>
    %65 = stablehlo.slice %61 [0:1, 0:16, 0:1, 1:2, 0:12] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x1x1x12xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x12xf32>) -> tensor<1x16x1x2x12xf32>
    %67 = stablehlo.multiply %66, %55 : tensor<1x16x1x2x12xf32>
    %68 = stablehlo.add %64, %67 : tensor<1x16x1x2x12xf32>
    %69 = stablehlo.reshape %68 : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x1x24xf32>
    %70 = stablehlo.transpose %69, dims = [0, 2, 3, 1] : (tensor<1x16x1x24xf32>) -> tensor<1x1x24x16xf32>
    %71 = stablehlo.constant dense<0> : tensor<i32>
    %72 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %70, %71, %71, %71, %72 : (tensor<1x1x24x256xf32>, tensor<1x1x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x24x256xf32>
    %74 = stablehlo.transpose %35, dims = [0, 2, 1, 3] : (tensor<1x16x1x24xf32>) -> tensor<1x1x16x24xf32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %74, %71, %71, %72, %71 : (tensor<1x1x256x24xf32>, tensor<1x1x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %76 = stablehlo.reshape %60 : (tensor<1x16x4x24xf32>) -> tensor<1x16x1x4x24xf32>
    %77 = stablehlo.dot_general %76, %73, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x1x4x24xf32>, tensor<1x1x24x256xf32>) -> tensor<1x1x16x4x256xf32>
    %78 = stablehlo.constant dense<2.04124153e-1> : tensor<1x1x16x4x256xf32>
    %79 = stablehlo.multiply %77, %78 : tensor<1x1x16x4x256xf32>
    %80 = stablehlo.reshape %40 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %81 = stablehlo.iota dim = 0 : tensor<256xi32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %84 = stablehlo.subtract %82, %83 : tensor<1x16x256xi32>
    %85 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %86 = stablehlo.compare GE, %84, %85 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %87 = stablehlo.reshape %86 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %88 = stablehlo.reshape %87 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %89 = stablehlo.constant dense<0xFF800000> : tensor<1x1x16x4x256xf32>
    %90 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x1x16x4x256xi1>
    %91 = stablehlo.select %90, %79, %89 : (tensor<1x1x16x4x256xi1>, tensor<1x1x16x4x256xf32>, tensor<1x1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %92 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %93 = stablehlo.reduce(%91 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %94 = stablehlo.reshape %93 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %96 = stablehlo.subtract %91, %95 : tensor<1x1x16x4x256xf32>
    %97 = stablehlo.exponential %96 : tensor<1x1x16x4x256xf32>
    %98 = stablehlo.reduce(%97 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %101 = stablehlo.divide %97, %100 : tensor<1x1x16x4x256xf32>
    %102 = stablehlo.dot_general %101, %75, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x16x4x256xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x16x4x24xf32>
    %103 = stablehlo.transpose %102, dims = [0, 2, 1, 3, 4] : (tensor<1x1x16x4x24xf32>) -> tensor<1x16x1x4x24xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x16x1x4x24xf32>) -> tensor<1x16x96xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %106 = stablehlo.dot_general %105, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %107 = stablehlo.reshape %106 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %108 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %109 = stablehlo.add %107, %108 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %110 = stablehlo.add %4, %109 : tensor<1x16x64xf32>
    %111 = stablehlo.multiply %110, %110 : tensor<1x16x64xf32>
    %112 = stablehlo.reduce(%111 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %114 = stablehlo.multiply %113, %9 : tensor<1x16x1xf32>
    %115 = stablehlo.add %114, %11 : tensor<1x16x1xf32>
    %116 = stablehlo.rsqrt %115 : tensor<1x16x1xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %118 = stablehlo.multiply %110, %117 : tensor<1x16x64xf32>
    %119 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %16 : tensor<64xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %121 = stablehlo.multiply %118, %120 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %122 = stablehlo.reshape %121 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %123 = stablehlo.dot_general %122, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %124 = stablehlo.reshape %123 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %125 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %126 = stablehlo.multiply %124, %125 : tensor<1x16x160xf32>
    %127 = stablehlo.multiply %124, %124 : tensor<1x16x160xf32>
    %128 = stablehlo.multiply %127, %124 : tensor<1x16x160xf32>
    %129 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %130 = stablehlo.multiply %128, %129 : tensor<1x16x160xf32>
    %131 = stablehlo.add %124, %130 : tensor<1x16x160xf32>
    %132 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %133 = stablehlo.multiply %131, %132 : tensor<1x16x160xf32>
    %134 = stablehlo.tanh %133 : tensor<1x16x160xf32>
    %135 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %136 = stablehlo.add %134, %135 : tensor<1x16x160xf32>
    %137 = stablehlo.multiply %126, %136 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %138 = stablehlo.dot_general %122, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %139 = stablehlo.reshape %138 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %140 = stablehlo.multiply %137, %139 : tensor<1x16x160xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %142 = stablehlo.dot_general %141, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %143 = stablehlo.reshape %142 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %144 = stablehlo.add %110, %143 : tensor<1x16x64xf32>  // model.layers.0
    %145 = stablehlo.multiply %144, %144 : tensor<1x16x64xf32>
    %146 = stablehlo.reduce(%145 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %148 = stablehlo.multiply %147, %9 : tensor<1x16x1xf32>
    %149 = stablehlo.add %148, %11 : tensor<1x16x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<1x16x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %152 = stablehlo.multiply %144, %151 : tensor<1x16x64xf32>
    %153 = stablehlo.add %model.layers.1.input_layernorm.weight, %16 : tensor<64xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %156 = stablehlo.reshape %155 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %157 = stablehlo.dot_general %156, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %158 = stablehlo.reshape %157 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %159 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %160 = stablehlo.add %158, %159 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %161 = stablehlo.reshape %160 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %162 = stablehlo.dot_general %156, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %163 = stablehlo.reshape %162 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>
    %164 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %165 = stablehlo.add %163, %164 : tensor<1x16x24xf32>  // model.layers.1.self_attn.k_proj
    %166 = stablehlo.reshape %165 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %167 = stablehlo.dot_general %156, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %168 = stablehlo.reshape %167 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>
    %169 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x16x24xf32>
    %170 = stablehlo.add %168, %169 : tensor<1x16x24xf32>  // model.layers.1.self_attn.v_proj
    %171 = stablehlo.reshape %170 : (tensor<1x16x24xf32>) -> tensor<1x16x1x24xf32>
    %172 = stablehlo.reshape %161 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %173 = stablehlo.slice %172 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %175 = stablehlo.multiply %174, %52 : tensor<1x16x4x2x12xf32>
    %176 = stablehlo.slice %172 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %178 = stablehlo.multiply %177, %57 : tensor<1x16x4x2x12xf32>
    %179 = stablehlo.add %175, %178 : tensor<1x16x4x2x12xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %181 = stablehlo.reshape %166 : (tensor<1x16x1x24xf32>) -> tensor<1x16x1x2x12xf32>
    %182 = stablehlo.slice %181 [0:1, 0:16, 0:1, 0:1, 0:12] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x1x1x12xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x12xf32>) -> tensor<1x16x1x2x12xf32>
    %184 = stablehlo.multiply %183, %50 : tensor<1x16x1x2x12xf32>
    %185 = stablehlo.slice %181 [0:1, 0:16, 0:1, 1:2, 0:12] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x1x1x12xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x12xf32>) -> tensor<1x16x1x2x12xf32>
    %187 = stablehlo.multiply %186, %55 : tensor<1x16x1x2x12xf32>
    %188 = stablehlo.add %184, %187 : tensor<1x16x1x2x12xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x1x24xf32>
    %190 = stablehlo.transpose %189, dims = [0, 2, 3, 1] : (tensor<1x16x1x24xf32>) -> tensor<1x1x24x16xf32>
    %191 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %190, %71, %71, %71, %72 : (tensor<1x1x24x256xf32>, tensor<1x1x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x24x256xf32>
    %192 = stablehlo.transpose %171, dims = [0, 2, 1, 3] : (tensor<1x16x1x24xf32>) -> tensor<1x1x16x24xf32>
    %193 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %192, %71, %71, %72, %71 : (tensor<1x1x256x24xf32>, tensor<1x1x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %194 = stablehlo.reshape %180 : (tensor<1x16x4x24xf32>) -> tensor<1x16x1x4x24xf32>
    %195 = stablehlo.dot_general %194, %191, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x1x4x24xf32>, tensor<1x1x24x256xf32>) -> tensor<1x1x16x4x256xf32>
    %196 = stablehlo.multiply %195, %78 : tensor<1x1x16x4x256xf32>
    %197 = stablehlo.select %90, %196, %89 : (tensor<1x1x16x4x256xi1>, tensor<1x1x16x4x256xf32>, tensor<1x1x16x4x256xf32>) -> tensor<1x1x16x4x256xf32>
    %198 = stablehlo.reduce(%197 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %201 = stablehlo.subtract %197, %200 : tensor<1x1x16x4x256xf32>
    %202 = stablehlo.exponential %201 : tensor<1x1x16x4x256xf32>
    %203 = stablehlo.reduce(%202 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x1x16x4x256xf32>, tensor<f32>) -> tensor<1x1x16x4xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x1x16x4xf32>) -> tensor<1x1x16x4x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x4x1xf32>) -> tensor<1x1x16x4x256xf32>
    %206 = stablehlo.divide %202, %205 : tensor<1x1x16x4x256xf32>
    %207 = stablehlo.dot_general %206, %193, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x16x4x256xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x16x4x24xf32>
    %208 = stablehlo.transpose %207, dims = [0, 2, 1, 3, 4] : (tensor<1x1x16x4x24xf32>) -> tensor<1x16x1x4x24xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x16x1x4x24xf32>) -> tensor<1x16x96xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %211 = stablehlo.dot_general %210, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %212 = stablehlo.reshape %211 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %213 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %214 = stablehlo.add %212, %213 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %215 = stablehlo.add %144, %214 : tensor<1x16x64xf32>
    %216 = stablehlo.multiply %215, %215 : tensor<1x16x64xf32>
    %217 = stablehlo.reduce(%216 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %219 = stablehlo.multiply %218, %9 : tensor<1x16x1xf32>
    %220 = stablehlo.add %219, %11 : tensor<1x16x1xf32>
    %221 = stablehlo.rsqrt %220 : tensor<1x16x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %223 = stablehlo.multiply %215, %222 : tensor<1x16x64xf32>
    %224 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %16 : tensor<64xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %226 = stablehlo.multiply %223, %225 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %227 = stablehlo.reshape %226 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %228 = stablehlo.dot_general %227, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %229 = stablehlo.reshape %228 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %230 = stablehlo.multiply %229, %125 : tensor<1x16x160xf32>
    %231 = stablehlo.multiply %229, %229 : tensor<1x16x160xf32>
    %232 = stablehlo.multiply %231, %229 : tensor<1x16x160xf32>
    %233 = stablehlo.multiply %232, %129 : tensor<1x16x160xf32>
    %234 = stablehlo.add %229, %233 : tensor<1x16x160xf32>
    %235 = stablehlo.multiply %234, %132 : tensor<1x16x160xf32>
    %236 = stablehlo.tanh %235 : tensor<1x16x160xf32>
    %237 = stablehlo.add %236, %135 : tensor<1x16x160xf32>
    %238 = stablehlo.multiply %230, %237 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %239 = stablehlo.dot_general %227, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %240 = stablehlo.reshape %239 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %241 = stablehlo.multiply %238, %240 : tensor<1x16x160xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %243 = stablehlo.dot_general %242, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %244 = stablehlo.reshape %243 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %245 = stablehlo.add %215, %244 : tensor<1x16x64xf32>  // model.layers.1
    %246 = stablehlo.multiply %245, %245 : tensor<1x16x64xf32>
    %247 = stablehlo.reduce(%246 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %249 = stablehlo.multiply %248, %9 : tensor<1x16x1xf32>
    %250 = stablehlo.add %249, %11 : tensor<1x16x1xf32>
    %251 = stablehlo.rsqrt %250 : tensor<1x16x1xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %253 = stablehlo.multiply %245, %252 : tensor<1x16x64xf32>
    %254 = stablehlo.add %model.norm.weight, %16 : tensor<64xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %256 = stablehlo.multiply %253, %255 : tensor<1x16x64xf32>  // model.norm
    %257 = stablehlo.reshape %256 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %258 = stablehlo.dot_general %257, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %259 = stablehlo.reshape %258 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %259, %73, %75, %191, %193 : tensor<1x16x311xf32>, tensor<1x1x24x256xf32>, tensor<1x1x256x24xf32>, tensor<1x1x24x256xf32>, tensor<1x1x256x24xf32>
  }
}
