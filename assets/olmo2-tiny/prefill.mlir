module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xf32>,
    %model.layers.0.self_attn.q_norm.weight: tensor<96xf32>,
    %model.layers.0.self_attn.k_norm.weight: tensor<48xf32>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xf32>,
    %model.layers.1.self_attn.q_norm.weight: tensor<96xf32>,
    %model.layers.1.self_attn.k_norm.weight: tensor<48xf32>,
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<16x1xi32>) -> tensor<16x64xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %3 = stablehlo.reshape %2 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %4 = stablehlo.dot_general %3, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %5 = stablehlo.reshape %4 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %6 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %7 = stablehlo.add %5, %6 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %8 = stablehlo.reshape %7 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %9 = stablehlo.dot_general %3, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %10 = stablehlo.reshape %9 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %11 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %12 = stablehlo.add %10, %11 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %13 = stablehlo.reshape %12 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %14 = stablehlo.dot_general %3, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %15 = stablehlo.reshape %14 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %16 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %17 = stablehlo.add %15, %16 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %18 = stablehlo.reshape %17 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %19 = stablehlo.reshape %8 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %20 = stablehlo.multiply %19, %19 : tensor<1x16x96xf32>
    %21 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %22 = stablehlo.reduce(%20 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %23 = stablehlo.reshape %22 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %24 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %25 = stablehlo.multiply %23, %24 : tensor<1x16x1xf32>
    %26 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %27 = stablehlo.add %25, %26 : tensor<1x16x1xf32>
    %28 = stablehlo.rsqrt %27 : tensor<1x16x1xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %30 = stablehlo.multiply %19, %29 : tensor<1x16x96xf32>
    %31 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %32 = stablehlo.multiply %30, %31 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_norm
    %33 = stablehlo.reshape %32 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %34 = stablehlo.reshape %13 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %35 = stablehlo.multiply %34, %34 : tensor<1x16x48xf32>
    %36 = stablehlo.reduce(%35 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %38 = stablehlo.constant dense<2.08333340e-2> : tensor<1x16x1xf32>
    %39 = stablehlo.multiply %37, %38 : tensor<1x16x1xf32>
    %40 = stablehlo.add %39, %26 : tensor<1x16x1xf32>
    %41 = stablehlo.rsqrt %40 : tensor<1x16x1xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %43 = stablehlo.multiply %34, %42 : tensor<1x16x48xf32>
    %44 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %45 = stablehlo.multiply %43, %44 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_norm
    %46 = stablehlo.reshape %45 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %47 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %48 = stablehlo.iota dim = 0 : tensor<16xi32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %51 = stablehlo.add %49, %50 : tensor<1x16xi32>
    %52 = stablehlo.reshape %51 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %53 = "stablehlo.gather"(%rope, %52) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %54 = stablehlo.reshape %53 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %55 = stablehlo.slice %54 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %56 = stablehlo.slice %54 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %57 = stablehlo.slice %33 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %58 = stablehlo.slice %33 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %59 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %60 = stablehlo.multiply %57, %59 : tensor<1x16x4x12xf32>
    %61 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %62 = stablehlo.multiply %58, %61 : tensor<1x16x4x12xf32>
    %63 = stablehlo.subtract %60, %62 : tensor<1x16x4x12xf32>
    %64 = stablehlo.multiply %58, %59 : tensor<1x16x4x12xf32>
    %65 = stablehlo.multiply %57, %61 : tensor<1x16x4x12xf32>
    %66 = stablehlo.add %64, %65 : tensor<1x16x4x12xf32>
    %67 = stablehlo.concatenate %63, %66, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %68 = stablehlo.slice %46 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %69 = stablehlo.slice %46 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %70 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %71 = stablehlo.multiply %68, %70 : tensor<1x16x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %73 = stablehlo.multiply %69, %72 : tensor<1x16x2x12xf32>
    %74 = stablehlo.subtract %71, %73 : tensor<1x16x2x12xf32>
    %75 = stablehlo.multiply %69, %70 : tensor<1x16x2x12xf32>
    %76 = stablehlo.multiply %68, %72 : tensor<1x16x2x12xf32>
    %77 = stablehlo.add %75, %76 : tensor<1x16x2x12xf32>
    %78 = stablehlo.concatenate %74, %77, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %79 = stablehlo.transpose %78, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %80 = stablehlo.constant dense<0> : tensor<i32>
    %81 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %82 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %79, %80, %80, %81, %80 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %83 = stablehlo.transpose %18, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %84 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %83, %80, %80, %81, %80 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %85 = stablehlo.reshape %67 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %86 = stablehlo.dot_general %85, %82, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %87 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<1x2x16x2x256xf32>
    %89 = stablehlo.reshape %51 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %90 = stablehlo.iota dim = 0 : tensor<256xi32>
    %91 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %93 = stablehlo.subtract %91, %92 : tensor<1x16x256xi32>
    %94 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %95 = stablehlo.compare GE, %93, %94 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %97 = stablehlo.reshape %96 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %100 = stablehlo.select %99, %88, %98 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %101 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %102 = stablehlo.reduce(%100 init: %101) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %105 = stablehlo.subtract %100, %104 : tensor<1x2x16x2x256xf32>
    %106 = stablehlo.exponential %105 : tensor<1x2x16x2x256xf32>
    %107 = stablehlo.reduce(%106 init: %21) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %110 = stablehlo.divide %106, %109 : tensor<1x2x16x2x256xf32>
    %111 = stablehlo.dot_general %110, %84, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %112 = stablehlo.transpose %111, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %115 = stablehlo.dot_general %114, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %116 = stablehlo.reshape %115 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %117 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %118 = stablehlo.add %116, %117 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %119 = stablehlo.multiply %118, %118 : tensor<1x16x64xf32>
    %120 = stablehlo.reduce(%119 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %122 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %123 = stablehlo.multiply %121, %122 : tensor<1x16x1xf32>
    %124 = stablehlo.add %123, %26 : tensor<1x16x1xf32>
    %125 = stablehlo.rsqrt %124 : tensor<1x16x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %127 = stablehlo.multiply %118, %126 : tensor<1x16x64xf32>
    %128 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %130 = stablehlo.add %2, %129 : tensor<1x16x64xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %132 = stablehlo.dot_general %131, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %133 = stablehlo.reshape %132 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %134 = stablehlo.logistic %133 : tensor<1x16x160xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %136 = stablehlo.dot_general %131, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %138 = stablehlo.multiply %135, %137 : tensor<1x16x160xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %140 = stablehlo.dot_general %139, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %141 = stablehlo.reshape %140 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %142 = stablehlo.multiply %141, %141 : tensor<1x16x64xf32>
    %143 = stablehlo.reduce(%142 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %145 = stablehlo.multiply %144, %122 : tensor<1x16x1xf32>
    %146 = stablehlo.add %145, %26 : tensor<1x16x1xf32>
    %147 = stablehlo.rsqrt %146 : tensor<1x16x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %149 = stablehlo.multiply %141, %148 : tensor<1x16x64xf32>
    %150 = stablehlo.broadcast_in_dim %model.layers.0.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %151 = stablehlo.multiply %149, %150 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %152 = stablehlo.add %130, %151 : tensor<1x16x64xf32>  // model.layers.0
    %153 = stablehlo.reshape %152 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %154 = stablehlo.dot_general %153, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %155 = stablehlo.reshape %154 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %156 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %157 = stablehlo.add %155, %156 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %158 = stablehlo.reshape %157 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %159 = stablehlo.dot_general %153, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %160 = stablehlo.reshape %159 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %161 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %162 = stablehlo.add %160, %161 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %163 = stablehlo.reshape %162 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %164 = stablehlo.dot_general %153, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %165 = stablehlo.reshape %164 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %166 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %167 = stablehlo.add %165, %166 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %168 = stablehlo.reshape %167 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %169 = stablehlo.reshape %158 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %170 = stablehlo.multiply %169, %169 : tensor<1x16x96xf32>
    %171 = stablehlo.reduce(%170 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %173 = stablehlo.multiply %172, %24 : tensor<1x16x1xf32>
    %174 = stablehlo.add %173, %26 : tensor<1x16x1xf32>
    %175 = stablehlo.rsqrt %174 : tensor<1x16x1xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %177 = stablehlo.multiply %169, %176 : tensor<1x16x96xf32>
    %178 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %179 = stablehlo.multiply %177, %178 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_norm
    %180 = stablehlo.reshape %179 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %181 = stablehlo.reshape %163 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %182 = stablehlo.multiply %181, %181 : tensor<1x16x48xf32>
    %183 = stablehlo.reduce(%182 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %185 = stablehlo.multiply %184, %38 : tensor<1x16x1xf32>
    %186 = stablehlo.add %185, %26 : tensor<1x16x1xf32>
    %187 = stablehlo.rsqrt %186 : tensor<1x16x1xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %189 = stablehlo.multiply %181, %188 : tensor<1x16x48xf32>
    %190 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %191 = stablehlo.multiply %189, %190 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_norm
    %192 = stablehlo.reshape %191 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %193 = stablehlo.slice %180 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %194 = stablehlo.slice %180 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %195 = stablehlo.multiply %193, %59 : tensor<1x16x4x12xf32>
    %196 = stablehlo.multiply %194, %61 : tensor<1x16x4x12xf32>
    %197 = stablehlo.subtract %195, %196 : tensor<1x16x4x12xf32>
    %198 = stablehlo.multiply %194, %59 : tensor<1x16x4x12xf32>
    %199 = stablehlo.multiply %193, %61 : tensor<1x16x4x12xf32>
    %200 = stablehlo.add %198, %199 : tensor<1x16x4x12xf32>
    %201 = stablehlo.concatenate %197, %200, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %202 = stablehlo.slice %192 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %203 = stablehlo.slice %192 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %204 = stablehlo.multiply %202, %70 : tensor<1x16x2x12xf32>
    %205 = stablehlo.multiply %203, %72 : tensor<1x16x2x12xf32>
    %206 = stablehlo.subtract %204, %205 : tensor<1x16x2x12xf32>
    %207 = stablehlo.multiply %203, %70 : tensor<1x16x2x12xf32>
    %208 = stablehlo.multiply %202, %72 : tensor<1x16x2x12xf32>
    %209 = stablehlo.add %207, %208 : tensor<1x16x2x12xf32>
    %210 = stablehlo.concatenate %206, %209, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %211 = stablehlo.transpose %210, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %212 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %211, %80, %80, %81, %80 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %213 = stablehlo.transpose %168, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %214 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %213, %80, %80, %81, %80 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %215 = stablehlo.reshape %201 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %216 = stablehlo.dot_general %215, %212, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %217 = stablehlo.multiply %216, %87 : tensor<1x2x16x2x256xf32>
    %218 = stablehlo.select %99, %217, %98 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %219 = stablehlo.reduce(%218 init: %101) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %222 = stablehlo.subtract %218, %221 : tensor<1x2x16x2x256xf32>
    %223 = stablehlo.exponential %222 : tensor<1x2x16x2x256xf32>
    %224 = stablehlo.reduce(%223 init: %21) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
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
    %236 = stablehlo.multiply %235, %235 : tensor<1x16x64xf32>
    %237 = stablehlo.reduce(%236 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %239 = stablehlo.multiply %238, %122 : tensor<1x16x1xf32>
    %240 = stablehlo.add %239, %26 : tensor<1x16x1xf32>
    %241 = stablehlo.rsqrt %240 : tensor<1x16x1xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %243 = stablehlo.multiply %235, %242 : tensor<1x16x64xf32>
    %244 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %245 = stablehlo.multiply %243, %244 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %246 = stablehlo.add %152, %245 : tensor<1x16x64xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %248 = stablehlo.dot_general %247, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %249 = stablehlo.reshape %248 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %250 = stablehlo.logistic %249 : tensor<1x16x160xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %252 = stablehlo.dot_general %247, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %253 = stablehlo.reshape %252 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %254 = stablehlo.multiply %251, %253 : tensor<1x16x160xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %256 = stablehlo.dot_general %255, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %257 = stablehlo.reshape %256 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %258 = stablehlo.multiply %257, %257 : tensor<1x16x64xf32>
    %259 = stablehlo.reduce(%258 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %261 = stablehlo.multiply %260, %122 : tensor<1x16x1xf32>
    %262 = stablehlo.add %261, %26 : tensor<1x16x1xf32>
    %263 = stablehlo.rsqrt %262 : tensor<1x16x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %265 = stablehlo.multiply %257, %264 : tensor<1x16x64xf32>
    %266 = stablehlo.broadcast_in_dim %model.layers.1.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %267 = stablehlo.multiply %265, %266 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %268 = stablehlo.add %246, %267 : tensor<1x16x64xf32>  // model.layers.1
    %269 = stablehlo.multiply %268, %268 : tensor<1x16x64xf32>
    %270 = stablehlo.reduce(%269 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %272 = stablehlo.multiply %271, %122 : tensor<1x16x1xf32>
    %273 = stablehlo.add %272, %26 : tensor<1x16x1xf32>
    %274 = stablehlo.rsqrt %273 : tensor<1x16x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %276 = stablehlo.multiply %268, %275 : tensor<1x16x64xf32>
    %277 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %278 = stablehlo.multiply %276, %277 : tensor<1x16x64xf32>  // model.norm
    %279 = stablehlo.reshape %278 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %280 = stablehlo.dot_general %279, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %281 = stablehlo.reshape %280 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %281, %82, %84, %212, %214 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
