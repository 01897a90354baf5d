module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x3x48xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<311x48xf32>, tensor<16x1xi32>) -> tensor<16x48xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x16x48xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %7 = stablehlo.constant dense<2.08333340e-2> : tensor<1x16x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x16x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x16x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x16x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x16x48xf32>
    %14 = stablehlo.broadcast_in_dim %model.layers.0.operator_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<1x16x48xf32>  // model.layers.0.operator_norm
    %16 = stablehlo.reshape %15 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %17 = stablehlo.dot_general %16, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %18 = stablehlo.reshape %17 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.q_proj
    %19 = stablehlo.reshape %18 : (tensor<1x16x48xf32>) -> tensor<1x16x4x12xf32>
    %20 = stablehlo.dot_general %16, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.0.self_attn.k_proj
    %22 = stablehlo.reshape %21 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %23 = stablehlo.dot_general %16, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %24 = stablehlo.reshape %23 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.0.self_attn.v_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %26 = stablehlo.multiply %19, %19 : tensor<1x16x4x12xf32>
    %27 = stablehlo.reduce(%26 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x12xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %28 = stablehlo.reshape %27 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %29 = stablehlo.constant dense<8.33333358e-2> : tensor<1x16x4x1xf32>
    %30 = stablehlo.multiply %28, %29 : tensor<1x16x4x1xf32>
    %31 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %32 = stablehlo.add %30, %31 : tensor<1x16x4x1xf32>
    %33 = stablehlo.rsqrt %32 : tensor<1x16x4x1xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x12xf32>
    %35 = stablehlo.multiply %19, %34 : tensor<1x16x4x12xf32>
    %36 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x16x4x12xf32>
    %37 = stablehlo.multiply %35, %36 : tensor<1x16x4x12xf32>  // model.layers.0.self_attn.q_layernorm
    %38 = stablehlo.multiply %22, %22 : tensor<1x16x2x12xf32>
    %39 = stablehlo.reduce(%38 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x12xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %40 = stablehlo.reshape %39 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %41 = stablehlo.constant dense<8.33333358e-2> : tensor<1x16x2x1xf32>
    %42 = stablehlo.multiply %40, %41 : tensor<1x16x2x1xf32>
    %43 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %44 = stablehlo.add %42, %43 : tensor<1x16x2x1xf32>
    %45 = stablehlo.rsqrt %44 : tensor<1x16x2x1xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x12xf32>
    %47 = stablehlo.multiply %22, %46 : tensor<1x16x2x12xf32>
    %48 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x16x2x12xf32>
    %49 = stablehlo.multiply %47, %48 : tensor<1x16x2x12xf32>  // model.layers.0.self_attn.k_layernorm
    %50 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %51 = stablehlo.iota dim = 0 : tensor<16xi32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %54 = stablehlo.add %52, %53 : tensor<1x16xi32>
    %55 = stablehlo.reshape %54 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %56 = "stablehlo.gather"(%rope, %55) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %57 = stablehlo.reshape %56 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %58 = stablehlo.slice %57 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %59 = stablehlo.negate %58 : tensor<1x16x1x6xf32>
    %60 = stablehlo.slice %57 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %61 = stablehlo.concatenate %59, %60, dim = 2 : (tensor<1x16x1x6xf32>, tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %62 = stablehlo.reshape %37 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x2x6xf32>
    %63 = stablehlo.slice %62 [0:1, 0:16, 0:4, 0:1, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %64 = stablehlo.reshape %57 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %66 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %67 = stablehlo.multiply %65, %66 : tensor<1x16x4x2x6xf32>
    %68 = stablehlo.slice %62 [0:1, 0:16, 0:4, 1:2, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %69 = stablehlo.reshape %61 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %70 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %71 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x16x4x2x6xf32>
    %73 = stablehlo.add %67, %72 : tensor<1x16x4x2x6xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x12xf32>
    %75 = stablehlo.reshape %49 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x2x6xf32>
    %76 = stablehlo.slice %75 [0:1, 0:16, 0:2, 0:1, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %78 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %79 = stablehlo.multiply %77, %78 : tensor<1x16x2x2x6xf32>
    %80 = stablehlo.slice %75 [0:1, 0:16, 0:2, 1:2, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %82 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<1x16x2x2x6xf32>
    %84 = stablehlo.add %79, %83 : tensor<1x16x2x2x6xf32>
    %85 = stablehlo.reshape %84 : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x12xf32>
    %86 = stablehlo.transpose %85, dims = [0, 2, 3, 1] : (tensor<1x16x2x12xf32>) -> tensor<1x2x12x16xf32>
    %87 = stablehlo.constant dense<0> : tensor<i32>
    %88 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %89 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %86, %87, %87, %87, %88 : (tensor<1x2x12x256xf32>, tensor<1x2x12x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %90 = stablehlo.transpose %25, dims = [0, 2, 1, 3] : (tensor<1x16x2x12xf32>) -> tensor<1x2x16x12xf32>
    %91 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %90, %87, %87, %88, %87 : (tensor<1x2x256x12xf32>, tensor<1x2x16x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %92 = stablehlo.reshape %74 : (tensor<1x16x4x12xf32>) -> tensor<1x16x2x2x12xf32>
    %93 = stablehlo.dot_general %92, %89, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x16x2x256xf32>
    %94 = stablehlo.constant dense<2.88675129e-1> : tensor<1x2x16x2x256xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<1x2x16x2x256xf32>
    %96 = stablehlo.reshape %54 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %97 = stablehlo.iota dim = 0 : tensor<256xi32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %100 = stablehlo.subtract %98, %99 : tensor<1x16x256xi32>
    %101 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %102 = stablehlo.compare GE, %100, %101 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %103 = stablehlo.reshape %102 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %104 = stablehlo.reshape %103 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %105 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %107 = stablehlo.select %106, %95, %105 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %108 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %109 = stablehlo.reduce(%107 init: %108) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %112 = stablehlo.subtract %107, %111 : tensor<1x2x16x2x256xf32>
    %113 = stablehlo.exponential %112 : tensor<1x2x16x2x256xf32>
    %114 = stablehlo.reduce(%113 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %117 = stablehlo.divide %113, %116 : tensor<1x2x16x2x256xf32>
    %118 = stablehlo.dot_general %117, %91, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x16x2x12xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x48xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %122 = stablehlo.dot_general %121, %model.layers.0.self_attn.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %123 = stablehlo.reshape %122 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.out_proj
    %124 = stablehlo.add %2, %123 : tensor<1x16x48xf32>
    %125 = stablehlo.multiply %124, %124 : tensor<1x16x48xf32>
    %126 = stablehlo.reduce(%125 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %128 = stablehlo.multiply %127, %7 : tensor<1x16x1xf32>
    %129 = stablehlo.add %128, %9 : tensor<1x16x1xf32>
    %130 = stablehlo.rsqrt %129 : tensor<1x16x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %132 = stablehlo.multiply %124, %131 : tensor<1x16x48xf32>
    %133 = stablehlo.broadcast_in_dim %model.layers.0.ffn_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x16x48xf32>  // model.layers.0.ffn_norm
    %135 = stablehlo.reshape %134 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %136 = stablehlo.dot_general %135, %model.layers.0.feed_forward.w1.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<88x48xf32>) -> tensor<16x88xf32>
    %137 = stablehlo.reshape %136 : (tensor<16x88xf32>) -> tensor<1x16x88xf32>  // model.layers.0.feed_forward.w1
    %138 = stablehlo.logistic %137 : tensor<1x16x88xf32>
    %139 = stablehlo.multiply %137, %138 : tensor<1x16x88xf32>
    %140 = stablehlo.dot_general %135, %model.layers.0.feed_forward.w3.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<88x48xf32>) -> tensor<16x88xf32>
    %141 = stablehlo.reshape %140 : (tensor<16x88xf32>) -> tensor<1x16x88xf32>  // model.layers.0.feed_forward.w3
    %142 = stablehlo.multiply %139, %141 : tensor<1x16x88xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16x88xf32>) -> tensor<16x88xf32>
    %144 = stablehlo.dot_general %143, %model.layers.0.feed_forward.w2.weight, contracting_dims = [1] x [1] : (tensor<16x88xf32>, tensor<48x88xf32>) -> tensor<16x48xf32>
    %145 = stablehlo.reshape %144 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.feed_forward.w2
    %146 = stablehlo.add %124, %145 : tensor<1x16x48xf32>  // model.layers.0
    %147 = stablehlo.multiply %146, %146 : tensor<1x16x48xf32>
    %148 = stablehlo.reduce(%147 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %150 = stablehlo.multiply %149, %7 : tensor<1x16x1xf32>
    %151 = stablehlo.add %150, %9 : tensor<1x16x1xf32>
    %152 = stablehlo.rsqrt %151 : tensor<1x16x1xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %154 = stablehlo.multiply %146, %153 : tensor<1x16x48xf32>
    %155 = stablehlo.broadcast_in_dim %model.layers.1.operator_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %156 = stablehlo.multiply %154, %155 : tensor<1x16x48xf32>  // model.layers.1.operator_norm
    %157 = stablehlo.reshape %156 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %158 = stablehlo.dot_general %157, %model.layers.1.conv.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<144x48xf32>) -> tensor<16x144xf32>
    %159 = stablehlo.reshape %158 : (tensor<16x144xf32>) -> tensor<1x16x144xf32>
    %160 = stablehlo.broadcast_in_dim %model.layers.1.conv.in_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %161 = stablehlo.add %159, %160 : tensor<1x16x144xf32>  // model.layers.1.conv.in_proj
    %162 = stablehlo.slice %161 [0:1, 0:16, 0:48] : (tensor<1x16x144xf32>) -> tensor<1x16x48xf32>
    %163 = stablehlo.slice %161 [0:1, 0:16, 48:96] : (tensor<1x16x144xf32>) -> tensor<1x16x48xf32>
    %164 = stablehlo.slice %161 [0:1, 0:16, 96:144] : (tensor<1x16x144xf32>) -> tensor<1x16x48xf32>
    %165 = stablehlo.multiply %162, %164 : tensor<1x16x48xf32>
    %166 = stablehlo.concatenate %model.layers.1.conv.conv.history, %165, dim = 1 : (tensor<1x3x48xf32>, tensor<1x16x48xf32>) -> tensor<1x19x48xf32>
    %167 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %168 = stablehlo.constant dense<16> : tensor<1xi32>
    %169 = stablehlo.minimum %167, %168 : tensor<1xi32>
    %170 = stablehlo.iota dim = 0 : tensor<1xi32>
    %171 = stablehlo.constant dense<19> : tensor<1xi32>
    %172 = stablehlo.multiply %170, %171 : tensor<1xi32>
    %173 = stablehlo.add %172, %169 : tensor<1xi32>
    %174 = stablehlo.reshape %166 : (tensor<1x19x48xf32>) -> tensor<19x48xf32>
    %175 = stablehlo.reshape %173 : (tensor<1xi32>) -> tensor<1x1xi32>
    %176 = stablehlo.iota dim = 0 : tensor<3xi32>
    %177 = stablehlo.broadcast_in_dim %175, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x3xi32>
    %178 = stablehlo.broadcast_in_dim %176, dims = [1] : (tensor<3xi32>) -> tensor<1x3xi32>
    %179 = stablehlo.add %177, %178 : tensor<1x3xi32>
    %180 = stablehlo.reshape %179 : (tensor<1x3xi32>) -> tensor<3x1xi32>
    %181 = "stablehlo.gather"(%174, %180) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<19x48xf32>, tensor<3x1xi32>) -> tensor<3x48xf32>
    %182 = stablehlo.reshape %181 : (tensor<3x48xf32>) -> tensor<1x3x48xf32>
    %183 = stablehlo.reshape %model.layers.1.conv.conv.weight : (tensor<48x1x4xf32>) -> tensor<48x4xf32>
    %184 = stablehlo.slice %166 [0:1, 0:16, 0:48] : (tensor<1x19x48xf32>) -> tensor<1x16x48xf32>
    %185 = stablehlo.slice %183 [0:48, 0:1] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %186 = stablehlo.reshape %185 : (tensor<48x1xf32>) -> tensor<48xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %188 = stablehlo.multiply %184, %187 : tensor<1x16x48xf32>
    %189 = stablehlo.slice %166 [0:1, 1:17, 0:48] : (tensor<1x19x48xf32>) -> tensor<1x16x48xf32>
    %190 = stablehlo.slice %183 [0:48, 1:2] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %191 = stablehlo.reshape %190 : (tensor<48x1xf32>) -> tensor<48xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %193 = stablehlo.multiply %189, %192 : tensor<1x16x48xf32>
    %194 = stablehlo.add %188, %193 : tensor<1x16x48xf32>
    %195 = stablehlo.slice %166 [0:1, 2:18, 0:48] : (tensor<1x19x48xf32>) -> tensor<1x16x48xf32>
    %196 = stablehlo.slice %183 [0:48, 2:3] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %197 = stablehlo.reshape %196 : (tensor<48x1xf32>) -> tensor<48xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %199 = stablehlo.multiply %195, %198 : tensor<1x16x48xf32>
    %200 = stablehlo.add %194, %199 : tensor<1x16x48xf32>
    %201 = stablehlo.slice %166 [0:1, 3:19, 0:48] : (tensor<1x19x48xf32>) -> tensor<1x16x48xf32>
    %202 = stablehlo.slice %183 [0:48, 3:4] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %203 = stablehlo.reshape %202 : (tensor<48x1xf32>) -> tensor<48xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %205 = stablehlo.multiply %201, %204 : tensor<1x16x48xf32>
    %206 = stablehlo.add %200, %205 : tensor<1x16x48xf32>
    %207 = stablehlo.broadcast_in_dim %model.layers.1.conv.conv.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %208 = stablehlo.add %206, %207 : tensor<1x16x48xf32>
    %209 = stablehlo.multiply %163, %208 : tensor<1x16x48xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %211 = stablehlo.dot_general %210, %model.layers.1.conv.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %212 = stablehlo.reshape %211 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %213 = stablehlo.broadcast_in_dim %model.layers.1.conv.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %214 = stablehlo.add %212, %213 : tensor<1x16x48xf32>  // model.layers.1.conv.out_proj
    %215 = stablehlo.add %146, %214 : tensor<1x16x48xf32>
    %216 = stablehlo.multiply %215, %215 : tensor<1x16x48xf32>
    %217 = stablehlo.reduce(%216 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %219 = stablehlo.multiply %218, %7 : tensor<1x16x1xf32>
    %220 = stablehlo.add %219, %9 : tensor<1x16x1xf32>
    %221 = stablehlo.rsqrt %220 : tensor<1x16x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %223 = stablehlo.multiply %215, %222 : tensor<1x16x48xf32>
    %224 = stablehlo.broadcast_in_dim %model.layers.1.ffn_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %225 = stablehlo.multiply %223, %224 : tensor<1x16x48xf32>  // model.layers.1.ffn_norm
    %226 = stablehlo.reshape %225 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %227 = stablehlo.dot_general %226, %model.layers.1.feed_forward.gate.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<6x48xf32>) -> tensor<16x6xf32>
    %228 = stablehlo.reshape %227 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.1.feed_forward.gate
    %229 = stablehlo.logistic %228 : tensor<1x16x6xf32>
    %230 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.expert_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %231 = stablehlo.add %229, %230 : tensor<1x16x6xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %233 = stablehlo.reshape %231 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %234 = stablehlo.iota dim = 0 : tensor<6xi32>
    %235 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %236 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %237 = stablehlo.compare GT, %235, %236 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %238 = stablehlo.compare EQ, %235, %236 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %239 = stablehlo.reshape %234 : (tensor<6xi32>) -> tensor<6x1xi32>
    %240 = stablehlo.broadcast_in_dim %234, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %241 = stablehlo.broadcast_in_dim %239, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %242 = stablehlo.compare LT, %240, %241 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %243 = stablehlo.broadcast_in_dim %242, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %244 = stablehlo.and %238, %243 : tensor<1x16x6x6xi1>
    %245 = stablehlo.or %237, %244 : tensor<1x16x6x6xi1>
    %246 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %248 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %249 = stablehlo.select %245, %247, %248 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %250 = stablehlo.reduce(%249 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %252 = stablehlo.iota dim = 0 : tensor<2xi32>
    %253 = stablehlo.convert %252 : (tensor<2xi32>) -> tensor<2xf32>
    %254 = stablehlo.reshape %253 : (tensor<2xf32>) -> tensor<2x1xf32>
    %255 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %256 = stablehlo.broadcast_in_dim %254, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x6xf32>
    %257 = stablehlo.compare EQ, %255, %256 : (tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xi1>
    %258 = stablehlo.convert %234 : (tensor<6xi32>) -> tensor<6xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [3] : (tensor<6xf32>) -> tensor<1x16x2x6xf32>
    %260 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x6xf32>
    %261 = stablehlo.select %257, %259, %260 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %262 = stablehlo.reduce(%261 init: %108) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %264 = stablehlo.reshape %229 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %266 = stablehlo.select %257, %265, %260 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %267 = stablehlo.reduce(%266 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %268 = stablehlo.reshape %263 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %269 = stablehlo.convert %268 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %270 = stablehlo.reduce(%267 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %272 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x1xf32>
    %273 = stablehlo.add %271, %272 : tensor<1x16x1xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %275 = stablehlo.divide %267, %274 : tensor<1x16x2xf32>
    %276 = stablehlo.constant dense<1.70000005e0> : tensor<1x16x2xf32>
    %277 = stablehlo.multiply %275, %276 : tensor<1x16x2xf32>
    %278 = stablehlo.reshape %225 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2, 3] : (tensor<1x16x1x48xf32>) -> tensor<1x16x2x48xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %281 = stablehlo.reshape %269 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %282 = stablehlo.reshape %281 : (tensor<32xi32>) -> tensor<32x1xi32>
    %283 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.gate_proj, %282) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 28, 48>}> : (tensor<6x28x48xf32>, tensor<32x1xi32>) -> tensor<32x28x48xf32>
    %284 = stablehlo.optimization_barrier %283 : tensor<32x28x48xf32>
    %285 = stablehlo.dot_general %280, %284, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x28x48xf32>) -> tensor<32x28xf32>
    %286 = stablehlo.reshape %285 : (tensor<32x28xf32>) -> tensor<1x16x2x28xf32>
    %287 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.up_proj, %282) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 28, 48>}> : (tensor<6x28x48xf32>, tensor<32x1xi32>) -> tensor<32x28x48xf32>
    %288 = stablehlo.optimization_barrier %287 : tensor<32x28x48xf32>
    %289 = stablehlo.dot_general %280, %288, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x28x48xf32>) -> tensor<32x28xf32>
    %290 = stablehlo.reshape %289 : (tensor<32x28xf32>) -> tensor<1x16x2x28xf32>
    %291 = stablehlo.logistic %286 : tensor<1x16x2x28xf32>
    %292 = stablehlo.multiply %286, %291 : tensor<1x16x2x28xf32>
    %293 = stablehlo.multiply %292, %290 : tensor<1x16x2x28xf32>
    %294 = stablehlo.reshape %293 : (tensor<1x16x2x28xf32>) -> tensor<32x28xf32>
    %295 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.down_proj, %282) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 28>}> : (tensor<6x48x28xf32>, tensor<32x1xi32>) -> tensor<32x48x28xf32>
    %296 = stablehlo.optimization_barrier %295 : tensor<32x48x28xf32>
    %297 = stablehlo.dot_general %294, %296, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x28xf32>, tensor<32x48x28xf32>) -> tensor<32x48xf32>
    %298 = stablehlo.reshape %297 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %299 = stablehlo.reshape %277 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x48xf32>
    %301 = stablehlo.multiply %298, %300 : tensor<1x16x2x48xf32>
    %302 = stablehlo.reduce(%301 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x48xf32>, tensor<f32>) -> tensor<1x16x48xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x16x1x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.feed_forward.experts
    %305 = stablehlo.add %215, %304 : tensor<1x16x48xf32>  // model.layers.1
    %306 = stablehlo.multiply %305, %305 : tensor<1x16x48xf32>
    %307 = stablehlo.reduce(%306 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %309 = stablehlo.multiply %308, %7 : tensor<1x16x1xf32>
    %310 = stablehlo.add %309, %9 : tensor<1x16x1xf32>
    %311 = stablehlo.rsqrt %310 : tensor<1x16x1xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %313 = stablehlo.multiply %305, %312 : tensor<1x16x48xf32>
    %314 = stablehlo.broadcast_in_dim %model.embedding_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %315 = stablehlo.multiply %313, %314 : tensor<1x16x48xf32>  // model.embedding_norm
    %316 = stablehlo.reshape %315 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %317 = stablehlo.dot_general %316, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<311x48xf32>) -> tensor<16x311xf32>
    %318 = stablehlo.reshape %317 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %318, %89, %91, %182 : tensor<1x16x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x3x48xf32>
  }
}
