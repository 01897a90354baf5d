module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.operator_norm.weight: tensor<48xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<48x48xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<24x48xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<24x48xf32>,
    %model.layers.0.self_attn.q_layernorm.weight: tensor<12xf32>,
    %model.layers.0.self_attn.k_layernorm.weight: tensor<12xf32>,
    %rope: tensor<256x2x6xf32>,  // made on the host, blake3 e4ff61292f3dc7dc
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x12x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x12xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.out_proj.weight: tensor<48x48xf32>,
    %model.layers.0.ffn_norm.weight: tensor<48xf32>,
    %model.layers.0.feed_forward.w1.weight: tensor<88x48xf32>,
    %model.layers.0.feed_forward.w3.weight: tensor<88x48xf32>,
    %model.layers.0.feed_forward.w2.weight: tensor<48x88xf32>,
    %model.layers.1.operator_norm.weight: tensor<48xf32>,
    %model.layers.1.conv.in_proj.weight: tensor<144x48xf32>,
    %model.layers.1.conv.in_proj.bias: tensor<144xf32>,
    %model.layers.1.conv.conv.history: tensor<1x3x48xf32>,
    %extent: tensor<1xi32>,
    %model.layers.1.conv.conv.weight: tensor<48x1x4xf32>,
    %model.layers.1.conv.conv.bias: tensor<48xf32>,
    %model.layers.1.conv.out_proj.weight: tensor<48x48xf32>,
    %model.layers.1.conv.out_proj.bias: tensor<48xf32>,
    %model.layers.1.ffn_norm.weight: tensor<48xf32>,
    %model.layers.1.feed_forward.gate.weight: tensor<6x48xf32>,
    %model.layers.1.feed_forward.expert_bias: tensor<6xf32>,
    %model.layers.1.feed_forward.experts.gate_proj: tensor<6x28x48xf32>,
    %model.layers.1.feed_forward.experts.up_proj: tensor<6x28x48xf32>,
    %model.layers.1.feed_forward.experts.down_proj: tensor<6x48x28xf32>,
    %model.embedding_norm.weight: tensor<48xf32>,
    %lm_head.weight: tensor<311x48xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x3x48xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<311x48xf32>, tensor<1x1xi32>) -> tensor<1x48xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.embed_tokens
    %2 = stablehlo.multiply %1, %1 : tensor<1x1x48xf32>
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %6 = stablehlo.constant dense<2.08333340e-2> : tensor<1x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<1x1x1xf32>
    %8 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %9 = stablehlo.add %7, %8 : tensor<1x1x1xf32>
    %10 = stablehlo.rsqrt %9 : tensor<1x1x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %12 = stablehlo.multiply %1, %11 : tensor<1x1x48xf32>
    %13 = stablehlo.broadcast_in_dim %model.layers.0.operator_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<1x1x48xf32>  // model.layers.0.operator_norm
    %15 = stablehlo.reshape %14 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %16 = stablehlo.dot_general %model.layers.0.self_attn.q_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.q_proj
    %19 = stablehlo.reshape %18 : (tensor<1x1x48xf32>) -> tensor<1x1x4x12xf32>
    %20 = stablehlo.dot_general %model.layers.0.self_attn.k_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %21 = stablehlo.transpose %20, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %22 = stablehlo.reshape %21 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.0.self_attn.k_proj
    %23 = stablehlo.reshape %22 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %24 = stablehlo.dot_general %model.layers.0.self_attn.v_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.0.self_attn.v_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %28 = stablehlo.multiply %19, %19 : tensor<1x1x4x12xf32>
    %29 = stablehlo.reduce(%28 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x12xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %30 = stablehlo.reshape %29 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %31 = stablehlo.constant dense<8.33333358e-2> : tensor<1x1x4x1xf32>
    %32 = stablehlo.multiply %30, %31 : tensor<1x1x4x1xf32>
    %33 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %34 = stablehlo.add %32, %33 : tensor<1x1x4x1xf32>
    %35 = stablehlo.rsqrt %34 : tensor<1x1x4x1xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x12xf32>
    %37 = stablehlo.multiply %19, %36 : tensor<1x1x4x12xf32>
    %38 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x1x4x12xf32>
    %39 = stablehlo.multiply %37, %38 : tensor<1x1x4x12xf32>  // model.layers.0.self_attn.q_layernorm
    %40 = stablehlo.multiply %23, %23 : tensor<1x1x2x12xf32>
    %41 = stablehlo.reduce(%40 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x12xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %42 = stablehlo.reshape %41 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %43 = stablehlo.constant dense<8.33333358e-2> : tensor<1x1x2x1xf32>
    %44 = stablehlo.multiply %42, %43 : tensor<1x1x2x1xf32>
    %45 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %46 = stablehlo.add %44, %45 : tensor<1x1x2x1xf32>
    %47 = stablehlo.rsqrt %46 : tensor<1x1x2x1xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x12xf32>
    %49 = stablehlo.multiply %23, %48 : tensor<1x1x2x12xf32>
    %50 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x1x2x12xf32>
    %51 = stablehlo.multiply %49, %50 : tensor<1x1x2x12xf32>  // model.layers.0.self_attn.k_layernorm
    %52 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %53 = stablehlo.iota dim = 0 : tensor<1xi32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %55 = stablehlo.add %52, %54 : tensor<1x1xi32>
    %56 = "stablehlo.gather"(%rope, %55) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %57 = stablehlo.reshape %56 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %58 = stablehlo.slice %57 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %59 = stablehlo.negate %58 : tensor<1x1x1x6xf32>
    %60 = stablehlo.slice %57 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %61 = stablehlo.concatenate %59, %60, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %62 = stablehlo.reshape %39 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x2x6xf32>
    %63 = stablehlo.slice %62 [0:1, 0:1, 0:4, 0:1, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %64 = stablehlo.reshape %57 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %66 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %67 = stablehlo.multiply %65, %66 : tensor<1x1x4x2x6xf32>
    %68 = stablehlo.slice %62 [0:1, 0:1, 0:4, 1:2, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %69 = stablehlo.reshape %61 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %70 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %71 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x1x4x2x6xf32>
    %73 = stablehlo.add %67, %72 : tensor<1x1x4x2x6xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x12xf32>
    %75 = stablehlo.reshape %51 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x2x6xf32>
    %76 = stablehlo.slice %75 [0:1, 0:1, 0:2, 0:1, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %78 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %79 = stablehlo.multiply %77, %78 : tensor<1x1x2x2x6xf32>
    %80 = stablehlo.slice %75 [0:1, 0:1, 0:2, 1:2, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %82 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<1x1x2x2x6xf32>
    %84 = stablehlo.add %79, %83 : tensor<1x1x2x2x6xf32>
    %85 = stablehlo.reshape %84 : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x12xf32>
    %86 = stablehlo.transpose %85, dims = [0, 2, 3, 1] : (tensor<1x1x2x12xf32>) -> tensor<1x2x12x1xf32>
    %87 = stablehlo.constant dense<0> : tensor<i32>
    %88 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %89 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %86, %87, %87, %87, %88 : (tensor<1x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %90 = stablehlo.transpose %27, dims = [0, 2, 1, 3] : (tensor<1x1x2x12xf32>) -> tensor<1x2x1x12xf32>
    %91 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %90, %87, %87, %88, %87 : (tensor<1x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %92 = stablehlo.reshape %74 : (tensor<1x1x4x12xf32>) -> tensor<1x1x2x2x12xf32>
    %93 = stablehlo.dot_general %92, %89, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x1x2x256xf32>
    %94 = stablehlo.constant dense<2.88675129e-1> : tensor<1x2x1x2x256xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<1x2x1x2x256xf32>
    %96 = stablehlo.reshape %55 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %97 = stablehlo.iota dim = 0 : tensor<256xi32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %100 = stablehlo.subtract %98, %99 : tensor<1x1x256xi32>
    %101 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %102 = stablehlo.compare GE, %100, %101 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %103 = stablehlo.reshape %102 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %104 = stablehlo.reshape %103 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %105 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %107 = stablehlo.select %106, %95, %105 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %108 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %109 = stablehlo.reduce(%107 init: %108) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %112 = stablehlo.subtract %107, %111 : tensor<1x2x1x2x256xf32>
    %113 = stablehlo.exponential %112 : tensor<1x2x1x2x256xf32>
    %114 = stablehlo.reduce(%113 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %117 = stablehlo.divide %113, %116 : tensor<1x2x1x2x256xf32>
    %118 = stablehlo.dot_general %117, %91, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x1x2x12xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x48xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %122 = stablehlo.dot_general %model.layers.0.self_attn.out_proj.weight, %121, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %123 = stablehlo.transpose %122, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.out_proj
    %125 = stablehlo.add %1, %124 : tensor<1x1x48xf32>
    %126 = stablehlo.multiply %125, %125 : tensor<1x1x48xf32>
    %127 = stablehlo.reduce(%126 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %128 = stablehlo.reshape %127 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %129 = stablehlo.multiply %128, %6 : tensor<1x1x1xf32>
    %130 = stablehlo.add %129, %8 : tensor<1x1x1xf32>
    %131 = stablehlo.rsqrt %130 : tensor<1x1x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %133 = stablehlo.multiply %125, %132 : tensor<1x1x48xf32>
    %134 = stablehlo.broadcast_in_dim %model.layers.0.ffn_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x1x48xf32>  // model.layers.0.ffn_norm
    %136 = stablehlo.reshape %135 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %137 = stablehlo.dot_general %model.layers.0.feed_forward.w1.weight, %136, contracting_dims = [1] x [1] : (tensor<88x48xf32>, tensor<1x48xf32>) -> tensor<88x1xf32>
    %138 = stablehlo.transpose %137, dims = [1, 0] : (tensor<88x1xf32>) -> tensor<1x88xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x88xf32>) -> tensor<1x1x88xf32>  // model.layers.0.feed_forward.w1
    %140 = stablehlo.logistic %139 : tensor<1x1x88xf32>
    %141 = stablehlo.multiply %139, %140 : tensor<1x1x88xf32>
    %142 = stablehlo.dot_general %model.layers.0.feed_forward.w3.weight, %136, contracting_dims = [1] x [1] : (tensor<88x48xf32>, tensor<1x48xf32>) -> tensor<88x1xf32>
    %143 = stablehlo.transpose %142, dims = [1, 0] : (tensor<88x1xf32>) -> tensor<1x88xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x88xf32>) -> tensor<1x1x88xf32>  // model.layers.0.feed_forward.w3
    %145 = stablehlo.multiply %141, %144 : tensor<1x1x88xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x1x88xf32>) -> tensor<1x88xf32>
    %147 = stablehlo.dot_general %model.layers.0.feed_forward.w2.weight, %146, contracting_dims = [1] x [1] : (tensor<48x88xf32>, tensor<1x88xf32>) -> tensor<48x1xf32>
    %148 = stablehlo.transpose %147, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.feed_forward.w2
    %150 = stablehlo.add %125, %149 : tensor<1x1x48xf32>  // model.layers.0
    %151 = stablehlo.multiply %150, %150 : tensor<1x1x48xf32>
    %152 = stablehlo.reduce(%151 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %154 = stablehlo.multiply %153, %6 : tensor<1x1x1xf32>
    %155 = stablehlo.add %154, %8 : tensor<1x1x1xf32>
    %156 = stablehlo.rsqrt %155 : tensor<1x1x1xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %158 = stablehlo.multiply %150, %157 : tensor<1x1x48xf32>
    %159 = stablehlo.broadcast_in_dim %model.layers.1.operator_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %160 = stablehlo.multiply %158, %159 : tensor<1x1x48xf32>  // model.layers.1.operator_norm
    %161 = stablehlo.reshape %160 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %162 = stablehlo.dot_general %model.layers.1.conv.in_proj.weight, %161, contracting_dims = [1] x [1] : (tensor<144x48xf32>, tensor<1x48xf32>) -> tensor<144x1xf32>
    %163 = stablehlo.transpose %162, dims = [1, 0] : (tensor<144x1xf32>) -> tensor<1x144xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x144xf32>) -> tensor<1x1x144xf32>
    %165 = stablehlo.broadcast_in_dim %model.layers.1.conv.in_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %166 = stablehlo.add %164, %165 : tensor<1x1x144xf32>  // model.layers.1.conv.in_proj
    %167 = stablehlo.slice %166 [0:1, 0:1, 0:48] : (tensor<1x1x144xf32>) -> tensor<1x1x48xf32>
    %168 = stablehlo.slice %166 [0:1, 0:1, 48:96] : (tensor<1x1x144xf32>) -> tensor<1x1x48xf32>
    %169 = stablehlo.slice %166 [0:1, 0:1, 96:144] : (tensor<1x1x144xf32>) -> tensor<1x1x48xf32>
    %170 = stablehlo.multiply %167, %169 : tensor<1x1x48xf32>
    %171 = stablehlo.concatenate %model.layers.1.conv.conv.history, %170, dim = 1 : (tensor<1x3x48xf32>, tensor<1x1x48xf32>) -> tensor<1x4x48xf32>
    %172 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %173 = stablehlo.constant dense<1> : tensor<1xi32>
    %174 = stablehlo.minimum %172, %173 : tensor<1xi32>
    %175 = stablehlo.constant dense<4> : tensor<1xi32>
    %176 = stablehlo.multiply %53, %175 : tensor<1xi32>
    %177 = stablehlo.add %176, %174 : tensor<1xi32>
    %178 = stablehlo.reshape %171 : (tensor<1x4x48xf32>) -> tensor<4x48xf32>
    %179 = stablehlo.reshape %177 : (tensor<1xi32>) -> tensor<1x1xi32>
    %180 = stablehlo.iota dim = 0 : tensor<3xi32>
    %181 = stablehlo.broadcast_in_dim %179, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x3xi32>
    %182 = stablehlo.broadcast_in_dim %180, dims = [1] : (tensor<3xi32>) -> tensor<1x3xi32>
    %183 = stablehlo.add %181, %182 : tensor<1x3xi32>
    %184 = stablehlo.reshape %183 : (tensor<1x3xi32>) -> tensor<3x1xi32>
    %185 = "stablehlo.gather"(%178, %184) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<4x48xf32>, tensor<3x1xi32>) -> tensor<3x48xf32>
    %186 = stablehlo.reshape %185 : (tensor<3x48xf32>) -> tensor<1x3x48xf32>
    %187 = stablehlo.reshape %model.layers.1.conv.conv.weight : (tensor<48x1x4xf32>) -> tensor<48x4xf32>
    %188 = stablehlo.slice %171 [0:1, 0:1, 0:48] : (tensor<1x4x48xf32>) -> tensor<1x1x48xf32>
    %189 = stablehlo.slice %187 [0:48, 0:1] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %190 = stablehlo.reshape %189 : (tensor<48x1xf32>) -> tensor<48xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %192 = stablehlo.multiply %188, %191 : tensor<1x1x48xf32>
    %193 = stablehlo.slice %171 [0:1, 1:2, 0:48] : (tensor<1x4x48xf32>) -> tensor<1x1x48xf32>
    %194 = stablehlo.slice %187 [0:48, 1:2] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %195 = stablehlo.reshape %194 : (tensor<48x1xf32>) -> tensor<48xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %197 = stablehlo.multiply %193, %196 : tensor<1x1x48xf32>
    %198 = stablehlo.add %192, %197 : tensor<1x1x48xf32>
    %199 = stablehlo.slice %171 [0:1, 2:3, 0:48] : (tensor<1x4x48xf32>) -> tensor<1x1x48xf32>
    %200 = stablehlo.slice %187 [0:48, 2:3] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %201 = stablehlo.reshape %200 : (tensor<48x1xf32>) -> tensor<48xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %203 = stablehlo.multiply %199, %202 : tensor<1x1x48xf32>
    %204 = stablehlo.add %198, %203 : tensor<1x1x48xf32>
    %205 = stablehlo.slice %171 [0:1, 3:4, 0:48] : (tensor<1x4x48xf32>) -> tensor<1x1x48xf32>
    %206 = stablehlo.slice %187 [0:48, 3:4] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %207 = stablehlo.reshape %206 : (tensor<48x1xf32>) -> tensor<48xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %209 = stablehlo.multiply %205, %208 : tensor<1x1x48xf32>
    %210 = stablehlo.add %204, %209 : tensor<1x1x48xf32>
    %211 = stablehlo.broadcast_in_dim %model.layers.1.conv.conv.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %212 = stablehlo.add %210, %211 : tensor<1x1x48xf32>
    %213 = stablehlo.multiply %168, %212 : tensor<1x1x48xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %215 = stablehlo.dot_general %model.layers.1.conv.out_proj.weight, %214, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %216 = stablehlo.transpose %215, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %218 = stablehlo.broadcast_in_dim %model.layers.1.conv.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %219 = stablehlo.add %217, %218 : tensor<1x1x48xf32>  // model.layers.1.conv.out_proj
    %220 = stablehlo.add %150, %219 : tensor<1x1x48xf32>
    %221 = stablehlo.multiply %220, %220 : tensor<1x1x48xf32>
    %222 = stablehlo.reduce(%221 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %224 = stablehlo.multiply %223, %6 : tensor<1x1x1xf32>
    %225 = stablehlo.add %224, %8 : tensor<1x1x1xf32>
    %226 = stablehlo.rsqrt %225 : tensor<1x1x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %228 = stablehlo.multiply %220, %227 : tensor<1x1x48xf32>
    %229 = stablehlo.broadcast_in_dim %model.layers.1.ffn_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %230 = stablehlo.multiply %228, %229 : tensor<1x1x48xf32>  // model.layers.1.ffn_norm
    %231 = stablehlo.reshape %230 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %232 = stablehlo.dot_general %model.layers.1.feed_forward.gate.weight, %231, contracting_dims = [1] x [1] : (tensor<6x48xf32>, tensor<1x48xf32>) -> tensor<6x1xf32>
    %233 = stablehlo.transpose %232, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.1.feed_forward.gate
    %235 = stablehlo.logistic %234 : tensor<1x1x6xf32>
    %236 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.expert_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %237 = stablehlo.add %235, %236 : tensor<1x1x6xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %239 = stablehlo.reshape %237 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %240 = stablehlo.iota dim = 0 : tensor<6xi32>
    %241 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %242 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %243 = stablehlo.compare GT, %241, %242 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %244 = stablehlo.compare EQ, %241, %242 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %245 = stablehlo.reshape %240 : (tensor<6xi32>) -> tensor<6x1xi32>
    %246 = stablehlo.broadcast_in_dim %240, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %247 = stablehlo.broadcast_in_dim %245, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %248 = stablehlo.compare LT, %246, %247 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %250 = stablehlo.and %244, %249 : tensor<1x1x6x6xi1>
    %251 = stablehlo.or %243, %250 : tensor<1x1x6x6xi1>
    %252 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %254 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %255 = stablehlo.select %251, %253, %254 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %256 = stablehlo.reduce(%255 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %257 = stablehlo.reshape %256 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %258 = stablehlo.iota dim = 0 : tensor<2xi32>
    %259 = stablehlo.convert %258 : (tensor<2xi32>) -> tensor<2xf32>
    %260 = stablehlo.reshape %259 : (tensor<2xf32>) -> tensor<2x1xf32>
    %261 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %262 = stablehlo.broadcast_in_dim %260, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x6xf32>
    %263 = stablehlo.compare EQ, %261, %262 : (tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xi1>
    %264 = stablehlo.convert %240 : (tensor<6xi32>) -> tensor<6xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [3] : (tensor<6xf32>) -> tensor<1x1x2x6xf32>
    %266 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x6xf32>
    %267 = stablehlo.select %263, %265, %266 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %268 = stablehlo.reduce(%267 init: %108) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %270 = stablehlo.reshape %235 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %272 = stablehlo.select %263, %271, %266 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %273 = stablehlo.reduce(%272 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %274 = stablehlo.reshape %269 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %275 = stablehlo.convert %274 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %276 = stablehlo.reduce(%273 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %278 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x1xf32>
    %279 = stablehlo.add %277, %278 : tensor<1x1x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %281 = stablehlo.divide %273, %280 : tensor<1x1x2xf32>
    %282 = stablehlo.constant dense<1.70000005e0> : tensor<1x1x2xf32>
    %283 = stablehlo.multiply %281, %282 : tensor<1x1x2xf32>
    %284 = stablehlo.reshape %230 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2, 3] : (tensor<1x1x1x48xf32>) -> tensor<1x1x2x48xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %287 = stablehlo.reshape %275 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %288 = stablehlo.reshape %287 : (tensor<2xi32>) -> tensor<2x1xi32>
    %289 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.gate_proj, %288) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 28, 48>}> : (tensor<6x28x48xf32>, tensor<2x1xi32>) -> tensor<2x28x48xf32>
    %290 = stablehlo.optimization_barrier %289 : tensor<2x28x48xf32>
    %291 = stablehlo.dot_general %286, %290, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x28x48xf32>) -> tensor<2x28xf32>
    %292 = stablehlo.reshape %291 : (tensor<2x28xf32>) -> tensor<1x1x2x28xf32>
    %293 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.up_proj, %288) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 28, 48>}> : (tensor<6x28x48xf32>, tensor<2x1xi32>) -> tensor<2x28x48xf32>
    %294 = stablehlo.optimization_barrier %293 : tensor<2x28x48xf32>
    %295 = stablehlo.dot_general %286, %294, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x28x48xf32>) -> tensor<2x28xf32>
    %296 = stablehlo.reshape %295 : (tensor<2x28xf32>) -> tensor<1x1x2x28xf32>
    %297 = stablehlo.logistic %292 : tensor<1x1x2x28xf32>
    %298 = stablehlo.multiply %292, %297 : tensor<1x1x2x28xf32>
    %299 = stablehlo.multiply %298, %296 : tensor<1x1x2x28xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x1x2x28xf32>) -> tensor<2x28xf32>
    %301 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.down_proj, %288) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 28>}> : (tensor<6x48x28xf32>, tensor<2x1xi32>) -> tensor<2x48x28xf32>
    %302 = stablehlo.optimization_barrier %301 : tensor<2x48x28xf32>
    %303 = stablehlo.dot_general %300, %302, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x28xf32>, tensor<2x48x28xf32>) -> tensor<2x48xf32>
    %304 = stablehlo.reshape %303 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %305 = stablehlo.reshape %283 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x48xf32>
    %307 = stablehlo.multiply %304, %306 : tensor<1x1x2x48xf32>
    %308 = stablehlo.reduce(%307 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x48xf32>, tensor<f32>) -> tensor<1x1x48xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x1x1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.feed_forward.experts
    %311 = stablehlo.add %220, %310 : tensor<1x1x48xf32>  // model.layers.1
    %312 = stablehlo.multiply %311, %311 : tensor<1x1x48xf32>
    %313 = stablehlo.reduce(%312 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %315 = stablehlo.multiply %314, %6 : tensor<1x1x1xf32>
    %316 = stablehlo.add %315, %8 : tensor<1x1x1xf32>
    %317 = stablehlo.rsqrt %316 : tensor<1x1x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %319 = stablehlo.multiply %311, %318 : tensor<1x1x48xf32>
    %320 = stablehlo.broadcast_in_dim %model.embedding_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %321 = stablehlo.multiply %319, %320 : tensor<1x1x48xf32>  // model.embedding_norm
    %322 = stablehlo.reshape %321 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %323 = stablehlo.dot_general %lm_head.weight, %322, contracting_dims = [1] x [1] : (tensor<311x48xf32>, tensor<1x48xf32>) -> tensor<311x1xf32>
    %324 = stablehlo.transpose %323, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %325, %89, %91, %186 : tensor<1x1x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x3x48xf32>
  }
}
