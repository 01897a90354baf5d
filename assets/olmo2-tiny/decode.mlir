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
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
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
    %55 = stablehlo.slice %54 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %56 = stablehlo.negate %55 : tensor<1x1x1x12xf32>
    %57 = stablehlo.slice %54 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %58 = stablehlo.concatenate %56, %57, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %59 = stablehlo.reshape %35 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %60 = stablehlo.slice %59 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %61 = stablehlo.reshape %54 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x4x2x12xf32>
    %65 = stablehlo.slice %59 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %66 = stablehlo.reshape %58 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %67 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x1x4x2x12xf32>
    %70 = stablehlo.add %64, %69 : tensor<1x1x4x2x12xf32>
    %71 = stablehlo.reshape %70 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %72 = stablehlo.reshape %48 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %73 = stablehlo.slice %72 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %75 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x1x2x2x12xf32>
    %77 = stablehlo.slice %72 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %79 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<1x1x2x2x12xf32>
    %81 = stablehlo.add %76, %80 : tensor<1x1x2x2x12xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %83 = stablehlo.transpose %82, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %84 = stablehlo.constant dense<0> : tensor<i32>
    %85 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %86 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %83, %84, %84, %84, %85 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %87 = stablehlo.transpose %20, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %88 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %87, %84, %84, %85, %84 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %89 = stablehlo.reshape %71 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %90 = stablehlo.dot_general %89, %86, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %91 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x2x1x2x256xf32>
    %93 = stablehlo.reshape %52 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %94 = stablehlo.iota dim = 0 : tensor<256xi32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %97 = stablehlo.subtract %95, %96 : tensor<1x1x256xi32>
    %98 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %99 = stablehlo.compare GE, %97, %98 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %100 = stablehlo.reshape %99 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %101 = stablehlo.reshape %100 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %102 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %104 = stablehlo.select %103, %92, %102 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %105 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %106 = stablehlo.reduce(%104 init: %105) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %109 = stablehlo.subtract %104, %108 : tensor<1x2x1x2x256xf32>
    %110 = stablehlo.exponential %109 : tensor<1x2x1x2x256xf32>
    %111 = stablehlo.reduce(%110 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %114 = stablehlo.divide %110, %113 : tensor<1x2x1x2x256xf32>
    %115 = stablehlo.dot_general %114, %88, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %116 = stablehlo.transpose %115, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %119 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %118, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %120 = stablehlo.transpose %119, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %122 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %123 = stablehlo.add %121, %122 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %124 = stablehlo.multiply %123, %123 : tensor<1x1x64xf32>
    %125 = stablehlo.reduce(%124 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %127 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x1x1xf32>
    %129 = stablehlo.add %128, %28 : tensor<1x1x1xf32>
    %130 = stablehlo.rsqrt %129 : tensor<1x1x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %132 = stablehlo.multiply %123, %131 : tensor<1x1x64xf32>
    %133 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %135 = stablehlo.add %1, %134 : tensor<1x1x64xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %137 = stablehlo.dot_general %model.layers.0.mlp.gate_proj.weight, %136, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %138 = stablehlo.transpose %137, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %140 = stablehlo.logistic %139 : tensor<1x1x160xf32>
    %141 = stablehlo.multiply %139, %140 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %142 = stablehlo.dot_general %model.layers.0.mlp.up_proj.weight, %136, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %143 = stablehlo.transpose %142, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %145 = stablehlo.multiply %141, %144 : tensor<1x1x160xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %147 = stablehlo.dot_general %model.layers.0.mlp.down_proj.weight, %146, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %148 = stablehlo.transpose %147, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %150 = stablehlo.multiply %149, %149 : tensor<1x1x64xf32>
    %151 = stablehlo.reduce(%150 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %153 = stablehlo.multiply %152, %127 : tensor<1x1x1xf32>
    %154 = stablehlo.add %153, %28 : tensor<1x1x1xf32>
    %155 = stablehlo.rsqrt %154 : tensor<1x1x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %157 = stablehlo.multiply %149, %156 : tensor<1x1x64xf32>
    %158 = stablehlo.broadcast_in_dim %model.layers.0.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %159 = stablehlo.multiply %157, %158 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %160 = stablehlo.add %135, %159 : tensor<1x1x64xf32>  // model.layers.0
    %161 = stablehlo.reshape %160 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %162 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %161, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %163 = stablehlo.transpose %162, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %165 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %166 = stablehlo.add %164, %165 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %167 = stablehlo.reshape %166 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %168 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %161, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %169 = stablehlo.transpose %168, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %171 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %172 = stablehlo.add %170, %171 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %173 = stablehlo.reshape %172 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %174 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %161, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %175 = stablehlo.transpose %174, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %177 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %178 = stablehlo.add %176, %177 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %179 = stablehlo.reshape %178 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %180 = stablehlo.reshape %167 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %181 = stablehlo.multiply %180, %180 : tensor<1x1x96xf32>
    %182 = stablehlo.reduce(%181 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %184 = stablehlo.multiply %183, %26 : tensor<1x1x1xf32>
    %185 = stablehlo.add %184, %28 : tensor<1x1x1xf32>
    %186 = stablehlo.rsqrt %185 : tensor<1x1x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %188 = stablehlo.multiply %180, %187 : tensor<1x1x96xf32>
    %189 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %190 = stablehlo.multiply %188, %189 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_norm
    %191 = stablehlo.reshape %190 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %192 = stablehlo.reshape %173 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %193 = stablehlo.multiply %192, %192 : tensor<1x1x48xf32>
    %194 = stablehlo.reduce(%193 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %196 = stablehlo.multiply %195, %40 : tensor<1x1x1xf32>
    %197 = stablehlo.add %196, %28 : tensor<1x1x1xf32>
    %198 = stablehlo.rsqrt %197 : tensor<1x1x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %200 = stablehlo.multiply %192, %199 : tensor<1x1x48xf32>
    %201 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %202 = stablehlo.multiply %200, %201 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_norm
    %203 = stablehlo.reshape %202 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %204 = stablehlo.reshape %191 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %205 = stablehlo.slice %204 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %207 = stablehlo.multiply %206, %63 : tensor<1x1x4x2x12xf32>
    %208 = stablehlo.slice %204 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %210 = stablehlo.multiply %209, %68 : tensor<1x1x4x2x12xf32>
    %211 = stablehlo.add %207, %210 : tensor<1x1x4x2x12xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %213 = stablehlo.reshape %203 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %214 = stablehlo.slice %213 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %216 = stablehlo.multiply %215, %75 : tensor<1x1x2x2x12xf32>
    %217 = stablehlo.slice %213 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %219 = stablehlo.multiply %218, %79 : tensor<1x1x2x2x12xf32>
    %220 = stablehlo.add %216, %219 : tensor<1x1x2x2x12xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %222 = stablehlo.transpose %221, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %223 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %222, %84, %84, %84, %85 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %224 = stablehlo.transpose %179, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %225 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %224, %84, %84, %85, %84 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %226 = stablehlo.reshape %212 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %227 = stablehlo.dot_general %226, %223, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %228 = stablehlo.multiply %227, %91 : tensor<1x2x1x2x256xf32>
    %229 = stablehlo.select %103, %228, %102 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %230 = stablehlo.reduce(%229 init: %105) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %233 = stablehlo.subtract %229, %232 : tensor<1x2x1x2x256xf32>
    %234 = stablehlo.exponential %233 : tensor<1x2x1x2x256xf32>
    %235 = stablehlo.reduce(%234 init: %23) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %238 = stablehlo.divide %234, %237 : tensor<1x2x1x2x256xf32>
    %239 = stablehlo.dot_general %238, %225, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %240 = stablehlo.transpose %239, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %243 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %242, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %244 = stablehlo.transpose %243, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %246 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %247 = stablehlo.add %245, %246 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %248 = stablehlo.multiply %247, %247 : tensor<1x1x64xf32>
    %249 = stablehlo.reduce(%248 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %251 = stablehlo.multiply %250, %127 : tensor<1x1x1xf32>
    %252 = stablehlo.add %251, %28 : tensor<1x1x1xf32>
    %253 = stablehlo.rsqrt %252 : tensor<1x1x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %255 = stablehlo.multiply %247, %254 : tensor<1x1x64xf32>
    %256 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %257 = stablehlo.multiply %255, %256 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %258 = stablehlo.add %160, %257 : tensor<1x1x64xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %260 = stablehlo.dot_general %model.layers.1.mlp.gate_proj.weight, %259, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %261 = stablehlo.transpose %260, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %263 = stablehlo.logistic %262 : tensor<1x1x160xf32>
    %264 = stablehlo.multiply %262, %263 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %265 = stablehlo.dot_general %model.layers.1.mlp.up_proj.weight, %259, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %266 = stablehlo.transpose %265, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %268 = stablehlo.multiply %264, %267 : tensor<1x1x160xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %270 = stablehlo.dot_general %model.layers.1.mlp.down_proj.weight, %269, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %271 = stablehlo.transpose %270, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %273 = stablehlo.multiply %272, %272 : tensor<1x1x64xf32>
    %274 = stablehlo.reduce(%273 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %276 = stablehlo.multiply %275, %127 : tensor<1x1x1xf32>
    %277 = stablehlo.add %276, %28 : tensor<1x1x1xf32>
    %278 = stablehlo.rsqrt %277 : tensor<1x1x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %280 = stablehlo.multiply %272, %279 : tensor<1x1x64xf32>
    %281 = stablehlo.broadcast_in_dim %model.layers.1.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %282 = stablehlo.multiply %280, %281 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %283 = stablehlo.add %258, %282 : tensor<1x1x64xf32>  // model.layers.1
    %284 = stablehlo.multiply %283, %283 : tensor<1x1x64xf32>
    %285 = stablehlo.reduce(%284 init: %23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %287 = stablehlo.multiply %286, %127 : tensor<1x1x1xf32>
    %288 = stablehlo.add %287, %28 : tensor<1x1x1xf32>
    %289 = stablehlo.rsqrt %288 : tensor<1x1x1xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %291 = stablehlo.multiply %283, %290 : tensor<1x1x64xf32>
    %292 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %293 = stablehlo.multiply %291, %292 : tensor<1x1x64xf32>  // model.norm
    %294 = stablehlo.reshape %293 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %295 = stablehlo.dot_general %model.embed_tokens.weight, %294, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %296 = stablehlo.transpose %295, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %297, %86, %88, %223, %225 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
