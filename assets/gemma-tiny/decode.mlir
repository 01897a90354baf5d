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
  ) -> (tensor<1x1x311xf32>, tensor<1x1x24x256xf32>, tensor<1x1x256x24xf32>, tensor<1x1x24x256xf32>, tensor<1x1x256x24xf32>) {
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
    %44 = stablehlo.slice %43 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %45 = stablehlo.negate %44 : tensor<1x1x1x12xf32>
    %46 = stablehlo.slice %43 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %47 = stablehlo.concatenate %45, %46, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %48 = stablehlo.reshape %25 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %49 = stablehlo.slice %48 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %50 = stablehlo.reshape %43 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x1x4x2x12xf32>
    %54 = stablehlo.slice %48 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %55 = stablehlo.reshape %47 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %58 = stablehlo.multiply %56, %57 : tensor<1x1x4x2x12xf32>
    %59 = stablehlo.add %53, %58 : tensor<1x1x4x2x12xf32>
    %60 = stablehlo.reshape %59 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %61 = stablehlo.reshape %31 : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x2x12xf32>
    %62 = stablehlo.slice %61 [0:1, 0:1, 0:1, 0:1, 0:12] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x1x1x12xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x12xf32>) -> tensor<1x1x1x2x12xf32>
    %64 = stablehlo.multiply %63, %50 : tensor<1x1x1x2x12xf32>
    %65 = stablehlo.slice %61 [0:1, 0:1, 0:1, 1:2, 0:12] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x1x1x12xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x12xf32>) -> tensor<1x1x1x2x12xf32>
    %67 = stablehlo.multiply %66, %55 : tensor<1x1x1x2x12xf32>
    %68 = stablehlo.add %64, %67 : tensor<1x1x1x2x12xf32>
    %69 = stablehlo.reshape %68 : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x1x24xf32>
    %70 = stablehlo.transpose %69, dims = [0, 2, 3, 1] : (tensor<1x1x1x24xf32>) -> tensor<1x1x24x1xf32>
    %71 = stablehlo.constant dense<0> : tensor<i32>
    %72 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %70, %71, %71, %71, %72 : (tensor<1x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x24x256xf32>
    %74 = stablehlo.transpose %37, dims = [0, 2, 1, 3] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %74, %71, %71, %72, %71 : (tensor<1x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %76 = stablehlo.reshape %60 : (tensor<1x1x4x24xf32>) -> tensor<1x1x1x4x24xf32>
    %77 = stablehlo.dot_general %76, %73, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x24xf32>, tensor<1x1x24x256xf32>) -> tensor<1x1x1x4x256xf32>
    %78 = stablehlo.constant dense<2.04124153e-1> : tensor<1x1x1x4x256xf32>
    %79 = stablehlo.multiply %77, %78 : tensor<1x1x1x4x256xf32>
    %80 = stablehlo.reshape %41 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %81 = stablehlo.iota dim = 0 : tensor<256xi32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %84 = stablehlo.subtract %82, %83 : tensor<1x1x256xi32>
    %85 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %86 = stablehlo.compare GE, %84, %85 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %87 = stablehlo.reshape %86 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %88 = stablehlo.reshape %87 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %89 = stablehlo.constant dense<0xFF800000> : tensor<1x1x1x4x256xf32>
    %90 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x1x1x4x256xi1>
    %91 = stablehlo.select %90, %79, %89 : (tensor<1x1x1x4x256xi1>, tensor<1x1x1x4x256xf32>, tensor<1x1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %92 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %93 = stablehlo.reduce(%91 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %94 = stablehlo.reshape %93 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %96 = stablehlo.subtract %91, %95 : tensor<1x1x1x4x256xf32>
    %97 = stablehlo.exponential %96 : tensor<1x1x1x4x256xf32>
    %98 = stablehlo.reduce(%97 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %101 = stablehlo.divide %97, %100 : tensor<1x1x1x4x256xf32>
    %102 = stablehlo.dot_general %101, %75, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x256xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x1x4x24xf32>
    %103 = stablehlo.transpose %102, dims = [0, 2, 1, 3, 4] : (tensor<1x1x1x4x24xf32>) -> tensor<1x1x1x4x24xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %106 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %105, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %107 = stablehlo.transpose %106, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %109 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %110 = stablehlo.add %108, %109 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %111 = stablehlo.add %3, %110 : tensor<1x1x64xf32>
    %112 = stablehlo.multiply %111, %111 : tensor<1x1x64xf32>
    %113 = stablehlo.reduce(%112 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %115 = stablehlo.multiply %114, %8 : tensor<1x1x1xf32>
    %116 = stablehlo.add %115, %10 : tensor<1x1x1xf32>
    %117 = stablehlo.rsqrt %116 : tensor<1x1x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %119 = stablehlo.multiply %111, %118 : tensor<1x1x64xf32>
    %120 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %122 = stablehlo.multiply %119, %121 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %123 = stablehlo.reshape %122 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %124 = stablehlo.dot_general %model.layers.0.mlp.gate_proj.weight, %123, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %125 = stablehlo.transpose %124, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %127 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x1x160xf32>
    %129 = stablehlo.multiply %126, %126 : tensor<1x1x160xf32>
    %130 = stablehlo.multiply %129, %126 : tensor<1x1x160xf32>
    %131 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %132 = stablehlo.multiply %130, %131 : tensor<1x1x160xf32>
    %133 = stablehlo.add %126, %132 : tensor<1x1x160xf32>
    %134 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x1x160xf32>
    %136 = stablehlo.tanh %135 : tensor<1x1x160xf32>
    %137 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %138 = stablehlo.add %136, %137 : tensor<1x1x160xf32>
    %139 = stablehlo.multiply %128, %138 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %140 = stablehlo.dot_general %model.layers.0.mlp.up_proj.weight, %123, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %141 = stablehlo.transpose %140, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %143 = stablehlo.multiply %139, %142 : tensor<1x1x160xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %145 = stablehlo.dot_general %model.layers.0.mlp.down_proj.weight, %144, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %146 = stablehlo.transpose %145, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %148 = stablehlo.add %111, %147 : tensor<1x1x64xf32>  // model.layers.0
    %149 = stablehlo.multiply %148, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.reduce(%149 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %152 = stablehlo.multiply %151, %8 : tensor<1x1x1xf32>
    %153 = stablehlo.add %152, %10 : tensor<1x1x1xf32>
    %154 = stablehlo.rsqrt %153 : tensor<1x1x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.multiply %148, %155 : tensor<1x1x64xf32>
    %157 = stablehlo.add %model.layers.1.input_layernorm.weight, %15 : tensor<64xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %159 = stablehlo.multiply %156, %158 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %160 = stablehlo.reshape %159 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %161 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %160, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %162 = stablehlo.transpose %161, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %164 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %165 = stablehlo.add %163, %164 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %166 = stablehlo.reshape %165 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %167 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %160, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %168 = stablehlo.transpose %167, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>
    %170 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %171 = stablehlo.add %169, %170 : tensor<1x1x24xf32>  // model.layers.1.self_attn.k_proj
    %172 = stablehlo.reshape %171 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %173 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %160, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %174 = stablehlo.transpose %173, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>
    %176 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<24xf32>) -> tensor<1x1x24xf32>
    %177 = stablehlo.add %175, %176 : tensor<1x1x24xf32>  // model.layers.1.self_attn.v_proj
    %178 = stablehlo.reshape %177 : (tensor<1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %179 = stablehlo.reshape %166 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %180 = stablehlo.slice %179 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %182 = stablehlo.multiply %181, %52 : tensor<1x1x4x2x12xf32>
    %183 = stablehlo.slice %179 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %185 = stablehlo.multiply %184, %57 : tensor<1x1x4x2x12xf32>
    %186 = stablehlo.add %182, %185 : tensor<1x1x4x2x12xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %188 = stablehlo.reshape %172 : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x2x12xf32>
    %189 = stablehlo.slice %188 [0:1, 0:1, 0:1, 0:1, 0:12] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x1x1x12xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x12xf32>) -> tensor<1x1x1x2x12xf32>
    %191 = stablehlo.multiply %190, %50 : tensor<1x1x1x2x12xf32>
    %192 = stablehlo.slice %188 [0:1, 0:1, 0:1, 1:2, 0:12] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x1x1x12xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x12xf32>) -> tensor<1x1x1x2x12xf32>
    %194 = stablehlo.multiply %193, %55 : tensor<1x1x1x2x12xf32>
    %195 = stablehlo.add %191, %194 : tensor<1x1x1x2x12xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x1x24xf32>
    %197 = stablehlo.transpose %196, dims = [0, 2, 3, 1] : (tensor<1x1x1x24xf32>) -> tensor<1x1x24x1xf32>
    %198 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %197, %71, %71, %71, %72 : (tensor<1x1x24x256xf32>, tensor<1x1x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x24x256xf32>
    %199 = stablehlo.transpose %178, dims = [0, 2, 1, 3] : (tensor<1x1x1x24xf32>) -> tensor<1x1x1x24xf32>
    %200 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %199, %71, %71, %72, %71 : (tensor<1x1x256x24xf32>, tensor<1x1x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x256x24xf32>
    %201 = stablehlo.reshape %187 : (tensor<1x1x4x24xf32>) -> tensor<1x1x1x4x24xf32>
    %202 = stablehlo.dot_general %201, %198, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x24xf32>, tensor<1x1x24x256xf32>) -> tensor<1x1x1x4x256xf32>
    %203 = stablehlo.multiply %202, %78 : tensor<1x1x1x4x256xf32>
    %204 = stablehlo.select %90, %203, %89 : (tensor<1x1x1x4x256xi1>, tensor<1x1x1x4x256xf32>, tensor<1x1x1x4x256xf32>) -> tensor<1x1x1x4x256xf32>
    %205 = stablehlo.reduce(%204 init: %92) applies stablehlo.maximum across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %208 = stablehlo.subtract %204, %207 : tensor<1x1x1x4x256xf32>
    %209 = stablehlo.exponential %208 : tensor<1x1x1x4x256xf32>
    %210 = stablehlo.reduce(%209 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x1x1x4x256xf32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x1x1x4xf32>) -> tensor<1x1x1x4x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x256xf32>
    %213 = stablehlo.divide %209, %212 : tensor<1x1x1x4x256xf32>
    %214 = stablehlo.dot_general %213, %200, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x1x4x256xf32>, tensor<1x1x256x24xf32>) -> tensor<1x1x1x4x24xf32>
    %215 = stablehlo.transpose %214, dims = [0, 2, 1, 3, 4] : (tensor<1x1x1x4x24xf32>) -> tensor<1x1x1x4x24xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %218 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %217, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %219 = stablehlo.transpose %218, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %221 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %222 = stablehlo.add %220, %221 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %223 = stablehlo.add %148, %222 : tensor<1x1x64xf32>
    %224 = stablehlo.multiply %223, %223 : tensor<1x1x64xf32>
    %225 = stablehlo.reduce(%224 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %227 = stablehlo.multiply %226, %8 : tensor<1x1x1xf32>
    %228 = stablehlo.add %227, %10 : tensor<1x1x1xf32>
    %229 = stablehlo.rsqrt %228 : tensor<1x1x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %231 = stablehlo.multiply %223, %230 : tensor<1x1x64xf32>
    %232 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %234 = stablehlo.multiply %231, %233 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %235 = stablehlo.reshape %234 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %236 = stablehlo.dot_general %model.layers.1.mlp.gate_proj.weight, %235, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %237 = stablehlo.transpose %236, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %239 = stablehlo.multiply %238, %127 : tensor<1x1x160xf32>
    %240 = stablehlo.multiply %238, %238 : tensor<1x1x160xf32>
    %241 = stablehlo.multiply %240, %238 : tensor<1x1x160xf32>
    %242 = stablehlo.multiply %241, %131 : tensor<1x1x160xf32>
    %243 = stablehlo.add %238, %242 : tensor<1x1x160xf32>
    %244 = stablehlo.multiply %243, %134 : tensor<1x1x160xf32>
    %245 = stablehlo.tanh %244 : tensor<1x1x160xf32>
    %246 = stablehlo.add %245, %137 : tensor<1x1x160xf32>
    %247 = stablehlo.multiply %239, %246 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %248 = stablehlo.dot_general %model.layers.1.mlp.up_proj.weight, %235, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %249 = stablehlo.transpose %248, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %251 = stablehlo.multiply %247, %250 : tensor<1x1x160xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %253 = stablehlo.dot_general %model.layers.1.mlp.down_proj.weight, %252, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %254 = stablehlo.transpose %253, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %256 = stablehlo.add %223, %255 : tensor<1x1x64xf32>  // model.layers.1
    %257 = stablehlo.multiply %256, %256 : tensor<1x1x64xf32>
    %258 = stablehlo.reduce(%257 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %260 = stablehlo.multiply %259, %8 : tensor<1x1x1xf32>
    %261 = stablehlo.add %260, %10 : tensor<1x1x1xf32>
    %262 = stablehlo.rsqrt %261 : tensor<1x1x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %264 = stablehlo.multiply %256, %263 : tensor<1x1x64xf32>
    %265 = stablehlo.add %model.norm.weight, %15 : tensor<64xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %267 = stablehlo.multiply %264, %266 : tensor<1x1x64xf32>  // model.norm
    %268 = stablehlo.reshape %267 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %269 = stablehlo.dot_general %model.embed_tokens.weight, %268, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %270 = stablehlo.transpose %269, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %271, %73, %75, %198, %200 : tensor<1x1x311xf32>, tensor<1x1x24x256xf32>, tensor<1x1x256x24xf32>, tensor<1x1x24x256xf32>, tensor<1x1x256x24xf32>
  }
}
