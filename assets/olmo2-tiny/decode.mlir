module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<1x1xi32>) -> tensor<1x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %2 = stablehlo.reshape %1 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %3 = stablehlo.dot_general %model.layers.0.self_attn.q_proj.weight, %2, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %4 = stablehlo.transpose %3, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %6 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %7 = stablehlo.add %5, %6 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %8 = stablehlo.reshape %7 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %9 = stablehlo.dot_general %model.layers.0.self_attn.k_proj.weight, %2, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %10 = stablehlo.transpose %9, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %11 = stablehlo.reshape %10 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %12 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %13 = stablehlo.add %11, %12 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %14 = stablehlo.reshape %13 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %15 = stablehlo.dot_general %model.layers.0.self_attn.v_proj.weight, %2, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %16 = stablehlo.transpose %15, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %17 = stablehlo.reshape %16 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %18 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %19 = stablehlo.add %17, %18 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %20 = stablehlo.reshape %19 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %21 = stablehlo.reshape %8 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %22 = stablehlo.multiply %21, %21 : tensor<1x1x96xf32>
    %23 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %24 = stablehlo.reduce(%22 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %25 = stablehlo.reshape %24 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %26 = stablehlo.constant dense<1.04166670e-2> : tensor<1x1x1xf32>
    %27 = stablehlo.multiply %25, %26 : tensor<1x1x1xf32>
    %28 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %29 = stablehlo.add %27, %28 : tensor<1x1x1xf32>
    %30 = stablehlo.rsqrt %29 : tensor<1x1x1xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %32 = stablehlo.multiply %21, %31 : tensor<1x1x96xf32>
    %33 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %34 = stablehlo.multiply %32, %33 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_norm
    %35 = stablehlo.reshape %34 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %36 = stablehlo.reshape %14 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %37 = stablehlo.multiply %36, %36 : tensor<1x1x48xf32>
    %38 = stablehlo.reduce(%37 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %39 = stablehlo.reshape %38 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %40 = stablehlo.constant dense<2.08333340e-2> : tensor<1x1x1xf32>
    %41 = stablehlo.multiply %39, %40 : tensor<1x1x1xf32>
    %42 = stablehlo.add %41, %28 : tensor<1x1x1xf32>
    %43 = stablehlo.rsqrt %42 : tensor<1x1x1xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %45 = stablehlo.multiply %36, %44 : tensor<1x1x48xf32>
    %46 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_norm
    %48 = stablehlo.reshape %47 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %49 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %50 = stablehlo.iota dim = 0 : tensor<1xi32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %52 = stablehlo.add %49, %51 : tensor<1x1xi32>
    %53 = "stablehlo.gather"(%rope, %52) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %54 = stablehlo.reshape %53 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %55 = stablehlo.slice %54 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %56 = stablehlo.slice %54 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %57 = stablehlo.slice %35 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %58 = stablehlo.slice %35 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %59 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %60 = stablehlo.multiply %57, %59 : tensor<1x1x4x12xf32>
    %61 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %62 = stablehlo.multiply %58, %61 : tensor<1x1x4x12xf32>
    %63 = stablehlo.subtract %60, %62 : tensor<1x1x4x12xf32>
    %64 = stablehlo.multiply %58, %59 : tensor<1x1x4x12xf32>
    %65 = stablehlo.multiply %57, %61 : tensor<1x1x4x12xf32>
    %66 = stablehlo.add %64, %65 : tensor<1x1x4x12xf32>
    %67 = stablehlo.concatenate %63, %66, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %68 = stablehlo.slice %48 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %69 = stablehlo.slice %48 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %70 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %71 = stablehlo.multiply %68, %70 : tensor<1x1x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %73 = stablehlo.multiply %69, %72 : tensor<1x1x2x12xf32>
    %74 = stablehlo.subtract %71, %73 : tensor<1x1x2x12xf32>
    %75 = stablehlo.multiply %69, %70 : tensor<1x1x2x12xf32>
    %76 = stablehlo.multiply %68, %72 : tensor<1x1x2x12xf32>
    %77 = stablehlo.add %75, %76 : tensor<1x1x2x12xf32>
    %78 = stablehlo.concatenate %74, %77, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %79 = stablehlo.transpose %78, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %80 = stablehlo.constant dense<0> : tensor<i32>
    %81 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %82 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %79, %80, %80, %81, %80 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %83 = stablehlo.transpose %20, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %84 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %83, %80, %80, %81, %80 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %85 = stablehlo.reshape %67 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %86 = stablehlo.dot_general %85, %82, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %87 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<1x2x1x2x256xf32>
    %89 = stablehlo.reshape %52 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %90 = stablehlo.iota dim = 0 : tensor<256xi32>
    %91 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %93 = stablehlo.subtract %91, %92 : tensor<1x1x256xi32>
    %94 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %95 = stablehlo.compare GE, %93, %94 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %97 = stablehlo.reshape %96 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %100 = stablehlo.select %99, %88, %98 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %101 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %102 = stablehlo.reduce(%100 init: %101) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %105 = stablehlo.subtract %100, %104 : tensor<1x2x1x2x256xf32>
    %106 = stablehlo.exponential %105 : tensor<1x2x1x2x256xf32>
    %107 = stablehlo.reduce(%106 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %110 = stablehlo.divide %106, %109 : tensor<1x2x1x2x256xf32>
    %111 = stablehlo.dot_general %110, %84, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %112 = stablehlo.transpose %111, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %115 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %114, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %116 = stablehlo.transpose %115, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %119 = stablehlo.add %117, %118 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %120 = stablehlo.multiply %119, %119 : tensor<1x1x64xf32>
    %121 = stablehlo.reduce(%120 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %123 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %124 = stablehlo.multiply %122, %123 : tensor<1x1x1xf32>
    %125 = stablehlo.add %124, %28 : tensor<1x1x1xf32>
    %126 = stablehlo.rsqrt %125 : tensor<1x1x1xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %128 = stablehlo.multiply %119, %127 : tensor<1x1x64xf32>
    %129 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %130 = stablehlo.multiply %128, %129 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %131 = stablehlo.add %1, %130 : tensor<1x1x64xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %133 = stablehlo.dot_general %model.layers.0.mlp.gate_proj.weight, %132, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %134 = stablehlo.transpose %133, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %136 = stablehlo.logistic %135 : tensor<1x1x160xf32>
    %137 = stablehlo.multiply %135, %136 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %138 = stablehlo.dot_general %model.layers.0.mlp.up_proj.weight, %132, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %141 = stablehlo.multiply %137, %140 : tensor<1x1x160xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %143 = stablehlo.dot_general %model.layers.0.mlp.down_proj.weight, %142, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %144 = stablehlo.transpose %143, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %146 = stablehlo.multiply %145, %145 : tensor<1x1x64xf32>
    %147 = stablehlo.reduce(%146 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %149 = stablehlo.multiply %148, %123 : tensor<1x1x1xf32>
    %150 = stablehlo.add %149, %28 : tensor<1x1x1xf32>
    %151 = stablehlo.rsqrt %150 : tensor<1x1x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %153 = stablehlo.multiply %145, %152 : tensor<1x1x64xf32>
    %154 = stablehlo.broadcast_in_dim %model.layers.0.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %156 = stablehlo.add %131, %155 : tensor<1x1x64xf32>  // model.layers.0
    %157 = stablehlo.reshape %156 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %158 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %157, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %159 = stablehlo.transpose %158, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %161 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %162 = stablehlo.add %160, %161 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %163 = stablehlo.reshape %162 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %164 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %157, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %165 = stablehlo.transpose %164, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %167 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %168 = stablehlo.add %166, %167 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %169 = stablehlo.reshape %168 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %170 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %157, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %171 = stablehlo.transpose %170, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %173 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %174 = stablehlo.add %172, %173 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %175 = stablehlo.reshape %174 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %176 = stablehlo.reshape %163 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %177 = stablehlo.multiply %176, %176 : tensor<1x1x96xf32>
    %178 = stablehlo.reduce(%177 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %179 = stablehlo.reshape %178 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %180 = stablehlo.multiply %179, %26 : tensor<1x1x1xf32>
    %181 = stablehlo.add %180, %28 : tensor<1x1x1xf32>
    %182 = stablehlo.rsqrt %181 : tensor<1x1x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %184 = stablehlo.multiply %176, %183 : tensor<1x1x96xf32>
    %185 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %186 = stablehlo.multiply %184, %185 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_norm
    %187 = stablehlo.reshape %186 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %188 = stablehlo.reshape %169 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %189 = stablehlo.multiply %188, %188 : tensor<1x1x48xf32>
    %190 = stablehlo.reduce(%189 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %192 = stablehlo.multiply %191, %40 : tensor<1x1x1xf32>
    %193 = stablehlo.add %192, %28 : tensor<1x1x1xf32>
    %194 = stablehlo.rsqrt %193 : tensor<1x1x1xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %196 = stablehlo.multiply %188, %195 : tensor<1x1x48xf32>
    %197 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %198 = stablehlo.multiply %196, %197 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_norm
    %199 = stablehlo.reshape %198 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %200 = stablehlo.slice %187 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %201 = stablehlo.slice %187 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %202 = stablehlo.multiply %200, %59 : tensor<1x1x4x12xf32>
    %203 = stablehlo.multiply %201, %61 : tensor<1x1x4x12xf32>
    %204 = stablehlo.subtract %202, %203 : tensor<1x1x4x12xf32>
    %205 = stablehlo.multiply %201, %59 : tensor<1x1x4x12xf32>
    %206 = stablehlo.multiply %200, %61 : tensor<1x1x4x12xf32>
    %207 = stablehlo.add %205, %206 : tensor<1x1x4x12xf32>
    %208 = stablehlo.concatenate %204, %207, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %209 = stablehlo.slice %199 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %210 = stablehlo.slice %199 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %211 = stablehlo.multiply %209, %70 : tensor<1x1x2x12xf32>
    %212 = stablehlo.multiply %210, %72 : tensor<1x1x2x12xf32>
    %213 = stablehlo.subtract %211, %212 : tensor<1x1x2x12xf32>
    %214 = stablehlo.multiply %210, %70 : tensor<1x1x2x12xf32>
    %215 = stablehlo.multiply %209, %72 : tensor<1x1x2x12xf32>
    %216 = stablehlo.add %214, %215 : tensor<1x1x2x12xf32>
    %217 = stablehlo.concatenate %213, %216, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %218 = stablehlo.transpose %217, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %219 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %218, %80, %80, %81, %80 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %220 = stablehlo.transpose %175, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %221 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %220, %80, %80, %81, %80 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %222 = stablehlo.reshape %208 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %223 = stablehlo.dot_general %222, %219, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %224 = stablehlo.multiply %223, %87 : tensor<1x2x1x2x256xf32>
    %225 = stablehlo.select %99, %224, %98 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %226 = stablehlo.reduce(%225 init: %101) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %229 = stablehlo.subtract %225, %228 : tensor<1x2x1x2x256xf32>
    %230 = stablehlo.exponential %229 : tensor<1x2x1x2x256xf32>
    %231 = stablehlo.reduce(%230 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %234 = stablehlo.divide %230, %233 : tensor<1x2x1x2x256xf32>
    %235 = stablehlo.dot_general %234, %221, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %236 = stablehlo.transpose %235, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %239 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %238, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %240 = stablehlo.transpose %239, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %242 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %243 = stablehlo.add %241, %242 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %244 = stablehlo.multiply %243, %243 : tensor<1x1x64xf32>
    %245 = stablehlo.reduce(%244 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %247 = stablehlo.multiply %246, %123 : tensor<1x1x1xf32>
    %248 = stablehlo.add %247, %28 : tensor<1x1x1xf32>
    %249 = stablehlo.rsqrt %248 : tensor<1x1x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %251 = stablehlo.multiply %243, %250 : tensor<1x1x64xf32>
    %252 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %253 = stablehlo.multiply %251, %252 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %254 = stablehlo.add %156, %253 : tensor<1x1x64xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %256 = stablehlo.dot_general %model.layers.1.mlp.gate_proj.weight, %255, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %257 = stablehlo.transpose %256, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %259 = stablehlo.logistic %258 : tensor<1x1x160xf32>
    %260 = stablehlo.multiply %258, %259 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %261 = stablehlo.dot_general %model.layers.1.mlp.up_proj.weight, %255, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %262 = stablehlo.transpose %261, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %264 = stablehlo.multiply %260, %263 : tensor<1x1x160xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %266 = stablehlo.dot_general %model.layers.1.mlp.down_proj.weight, %265, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %267 = stablehlo.transpose %266, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %269 = stablehlo.multiply %268, %268 : tensor<1x1x64xf32>
    %270 = stablehlo.reduce(%269 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %272 = stablehlo.multiply %271, %123 : tensor<1x1x1xf32>
    %273 = stablehlo.add %272, %28 : tensor<1x1x1xf32>
    %274 = stablehlo.rsqrt %273 : tensor<1x1x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %276 = stablehlo.multiply %268, %275 : tensor<1x1x64xf32>
    %277 = stablehlo.broadcast_in_dim %model.layers.1.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %278 = stablehlo.multiply %276, %277 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %279 = stablehlo.add %254, %278 : tensor<1x1x64xf32>  // model.layers.1
    %280 = stablehlo.multiply %279, %279 : tensor<1x1x64xf32>
    %281 = stablehlo.reduce(%280 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %282 = stablehlo.reshape %281 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %283 = stablehlo.multiply %282, %123 : tensor<1x1x1xf32>
    %284 = stablehlo.add %283, %28 : tensor<1x1x1xf32>
    %285 = stablehlo.rsqrt %284 : tensor<1x1x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %287 = stablehlo.multiply %279, %286 : tensor<1x1x64xf32>
    %288 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %289 = stablehlo.multiply %287, %288 : tensor<1x1x64xf32>  // model.norm
    %290 = stablehlo.reshape %289 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %291 = stablehlo.dot_general %model.embed_tokens.weight, %290, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %292 = stablehlo.transpose %291, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %293 = stablehlo.reshape %292 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %293, %82, %84, %219, %221 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
