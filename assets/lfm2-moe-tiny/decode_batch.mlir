module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.operator_norm.weight: tensor<48xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<48x48xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<24x48xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<24x48xf32>,
    %model.layers.0.self_attn.q_layernorm.weight: tensor<12xf32>,
    %model.layers.0.self_attn.k_layernorm.weight: tensor<12xf32>,
    %rope: tensor<256x2x6xf32>,  // made on the host, blake3 e4ff61292f3dc7dc
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x12x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x12xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.out_proj.weight: tensor<48x48xf32>,
    %model.layers.0.ffn_norm.weight: tensor<48xf32>,
    %model.layers.0.feed_forward.w1.weight: tensor<88x48xf32>,
    %model.layers.0.feed_forward.w3.weight: tensor<88x48xf32>,
    %model.layers.0.feed_forward.w2.weight: tensor<48x88xf32>,
    %model.layers.1.operator_norm.weight: tensor<48xf32>,
    %model.layers.1.conv.in_proj.weight: tensor<144x48xf32>,
    %model.layers.1.conv.in_proj.bias: tensor<144xf32>,
    %model.layers.1.conv.conv.history: tensor<4x3x48xf32>,
    %extent: tensor<4xi32>,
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>, tensor<4x3x48xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<311x48xf32>, tensor<4x1xi32>) -> tensor<4x48xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.embed_tokens
    %2 = stablehlo.multiply %1, %1 : tensor<4x1x48xf32>
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %6 = stablehlo.constant dense<2.08333340e-2> : tensor<4x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<4x1x1xf32>
    %8 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %9 = stablehlo.add %7, %8 : tensor<4x1x1xf32>
    %10 = stablehlo.rsqrt %9 : tensor<4x1x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %12 = stablehlo.multiply %1, %11 : tensor<4x1x48xf32>
    %13 = stablehlo.broadcast_in_dim %model.layers.0.operator_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<4x1x48xf32>  // model.layers.0.operator_norm
    %15 = stablehlo.reshape %14 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %16 = stablehlo.dot_general %15, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.q_proj
    %18 = stablehlo.reshape %17 : (tensor<4x1x48xf32>) -> tensor<4x1x4x12xf32>
    %19 = stablehlo.dot_general %15, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.0.self_attn.k_proj
    %21 = stablehlo.reshape %20 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %22 = stablehlo.dot_general %15, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %23 = stablehlo.reshape %22 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.0.self_attn.v_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %25 = stablehlo.multiply %18, %18 : tensor<4x1x4x12xf32>
    %26 = stablehlo.reduce(%25 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x12xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %28 = stablehlo.constant dense<8.33333358e-2> : tensor<4x1x4x1xf32>
    %29 = stablehlo.multiply %27, %28 : tensor<4x1x4x1xf32>
    %30 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %31 = stablehlo.add %29, %30 : tensor<4x1x4x1xf32>
    %32 = stablehlo.rsqrt %31 : tensor<4x1x4x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x12xf32>
    %34 = stablehlo.multiply %18, %33 : tensor<4x1x4x12xf32>
    %35 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<4x1x4x12xf32>
    %36 = stablehlo.multiply %34, %35 : tensor<4x1x4x12xf32>  // model.layers.0.self_attn.q_layernorm
    %37 = stablehlo.multiply %21, %21 : tensor<4x1x2x12xf32>
    %38 = stablehlo.reduce(%37 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x12xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %39 = stablehlo.reshape %38 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %40 = stablehlo.constant dense<8.33333358e-2> : tensor<4x1x2x1xf32>
    %41 = stablehlo.multiply %39, %40 : tensor<4x1x2x1xf32>
    %42 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %43 = stablehlo.add %41, %42 : tensor<4x1x2x1xf32>
    %44 = stablehlo.rsqrt %43 : tensor<4x1x2x1xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x12xf32>
    %46 = stablehlo.multiply %21, %45 : tensor<4x1x2x12xf32>
    %47 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<4x1x2x12xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<4x1x2x12xf32>  // model.layers.0.self_attn.k_layernorm
    %49 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %50 = stablehlo.iota dim = 0 : tensor<1xi32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %52 = stablehlo.add %49, %51 : tensor<4x1xi32>
    %53 = "stablehlo.gather"(%rope, %52) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %54 = stablehlo.reshape %53 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %55 = stablehlo.slice %54 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %56 = stablehlo.negate %55 : tensor<4x1x1x6xf32>
    %57 = stablehlo.slice %54 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %58 = stablehlo.concatenate %56, %57, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %59 = stablehlo.reshape %36 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x2x6xf32>
    %60 = stablehlo.slice %59 [0:4, 0:1, 0:4, 0:1, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %61 = stablehlo.reshape %54 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<4x1x4x2x6xf32>
    %65 = stablehlo.slice %59 [0:4, 0:1, 0:4, 1:2, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %66 = stablehlo.reshape %58 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %67 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<4x1x4x2x6xf32>
    %70 = stablehlo.add %64, %69 : tensor<4x1x4x2x6xf32>
    %71 = stablehlo.reshape %70 : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x12xf32>
    %72 = stablehlo.reshape %48 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x2x6xf32>
    %73 = stablehlo.slice %72 [0:4, 0:1, 0:2, 0:1, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %75 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<4x1x2x2x6xf32>
    %77 = stablehlo.slice %72 [0:4, 0:1, 0:2, 1:2, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %79 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<4x1x2x2x6xf32>
    %81 = stablehlo.add %76, %80 : tensor<4x1x2x2x6xf32>
    %82 = stablehlo.reshape %81 : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x12xf32>
    %83 = stablehlo.transpose %82, dims = [0, 2, 3, 1] : (tensor<4x1x2x12xf32>) -> tensor<4x2x12x1xf32>
    %84 = stablehlo.constant dense<0> : tensor<i32>
    %85 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %86 = stablehlo.reshape %85 : (tensor<1xi32>) -> tensor<i32>
    %87 = stablehlo.slice %83 [0:1, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %88 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %87, %84, %84, %84, %86 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %89 = stablehlo.constant dense<1> : tensor<i32>
    %90 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %91 = stablehlo.reshape %90 : (tensor<1xi32>) -> tensor<i32>
    %92 = stablehlo.slice %83 [1:2, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %93 = stablehlo.dynamic_update_slice %88, %92, %89, %84, %84, %91 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %94 = stablehlo.constant dense<2> : tensor<i32>
    %95 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %96 = stablehlo.reshape %95 : (tensor<1xi32>) -> tensor<i32>
    %97 = stablehlo.slice %83 [2:3, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %98 = stablehlo.dynamic_update_slice %93, %97, %94, %84, %84, %96 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %99 = stablehlo.constant dense<3> : tensor<i32>
    %100 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %101 = stablehlo.reshape %100 : (tensor<1xi32>) -> tensor<i32>
    %102 = stablehlo.slice %83 [3:4, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %103 = stablehlo.dynamic_update_slice %98, %102, %99, %84, %84, %101 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %104 = stablehlo.transpose %24, dims = [0, 2, 1, 3] : (tensor<4x1x2x12xf32>) -> tensor<4x2x1x12xf32>
    %105 = stablehlo.slice %104 [0:1, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %106 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %105, %84, %84, %86, %84 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %107 = stablehlo.slice %104 [1:2, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %108 = stablehlo.dynamic_update_slice %106, %107, %89, %84, %91, %84 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %109 = stablehlo.slice %104 [2:3, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %110 = stablehlo.dynamic_update_slice %108, %109, %94, %84, %96, %84 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %111 = stablehlo.slice %104 [3:4, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %112 = stablehlo.dynamic_update_slice %110, %111, %99, %84, %101, %84 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %113 = stablehlo.reshape %71 : (tensor<4x1x4x12xf32>) -> tensor<4x1x2x2x12xf32>
    %114 = stablehlo.dot_general %113, %103, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x12xf32>, tensor<4x2x12x256xf32>) -> tensor<4x2x1x2x256xf32>
    %115 = stablehlo.constant dense<2.88675129e-1> : tensor<4x2x1x2x256xf32>
    %116 = stablehlo.multiply %114, %115 : tensor<4x2x1x2x256xf32>
    %117 = stablehlo.reshape %52 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %118 = stablehlo.iota dim = 0 : tensor<256xi32>
    %119 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %120 = stablehlo.broadcast_in_dim %118, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %121 = stablehlo.subtract %119, %120 : tensor<4x1x256xi32>
    %122 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %123 = stablehlo.compare GE, %121, %122 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %124 = stablehlo.reshape %123 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %125 = stablehlo.reshape %124 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %126 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %127 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %128 = stablehlo.select %127, %116, %126 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %129 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %130 = stablehlo.reduce(%128 init: %129) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %133 = stablehlo.subtract %128, %132 : tensor<4x2x1x2x256xf32>
    %134 = stablehlo.exponential %133 : tensor<4x2x1x2x256xf32>
    %135 = stablehlo.reduce(%134 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %136 = stablehlo.reshape %135 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %138 = stablehlo.divide %134, %137 : tensor<4x2x1x2x256xf32>
    %139 = stablehlo.dot_general %138, %112, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x12xf32>) -> tensor<4x2x1x2x12xf32>
    %140 = stablehlo.transpose %139, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x48xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %143 = stablehlo.dot_general %142, %model.layers.0.self_attn.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %144 = stablehlo.reshape %143 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.out_proj
    %145 = stablehlo.add %1, %144 : tensor<4x1x48xf32>
    %146 = stablehlo.multiply %145, %145 : tensor<4x1x48xf32>
    %147 = stablehlo.reduce(%146 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %148 = stablehlo.reshape %147 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %149 = stablehlo.multiply %148, %6 : tensor<4x1x1xf32>
    %150 = stablehlo.add %149, %8 : tensor<4x1x1xf32>
    %151 = stablehlo.rsqrt %150 : tensor<4x1x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %153 = stablehlo.multiply %145, %152 : tensor<4x1x48xf32>
    %154 = stablehlo.broadcast_in_dim %model.layers.0.ffn_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<4x1x48xf32>  // model.layers.0.ffn_norm
    %156 = stablehlo.reshape %155 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %157 = stablehlo.dot_general %156, %model.layers.0.feed_forward.w1.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<88x48xf32>) -> tensor<4x88xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x88xf32>) -> tensor<4x1x88xf32>  // model.layers.0.feed_forward.w1
    %159 = stablehlo.logistic %158 : tensor<4x1x88xf32>
    %160 = stablehlo.multiply %158, %159 : tensor<4x1x88xf32>
    %161 = stablehlo.dot_general %156, %model.layers.0.feed_forward.w3.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<88x48xf32>) -> tensor<4x88xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x88xf32>) -> tensor<4x1x88xf32>  // model.layers.0.feed_forward.w3
    %163 = stablehlo.multiply %160, %162 : tensor<4x1x88xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1x88xf32>) -> tensor<4x88xf32>
    %165 = stablehlo.dot_general %164, %model.layers.0.feed_forward.w2.weight, contracting_dims = [1] x [1] : (tensor<4x88xf32>, tensor<48x88xf32>) -> tensor<4x48xf32>
    %166 = stablehlo.reshape %165 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.feed_forward.w2
    %167 = stablehlo.add %145, %166 : tensor<4x1x48xf32>  // model.layers.0
    %168 = stablehlo.multiply %167, %167 : tensor<4x1x48xf32>
    %169 = stablehlo.reduce(%168 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %170 = stablehlo.reshape %169 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %171 = stablehlo.multiply %170, %6 : tensor<4x1x1xf32>
    %172 = stablehlo.add %171, %8 : tensor<4x1x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<4x1x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %175 = stablehlo.multiply %167, %174 : tensor<4x1x48xf32>
    %176 = stablehlo.broadcast_in_dim %model.layers.1.operator_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %177 = stablehlo.multiply %175, %176 : tensor<4x1x48xf32>  // model.layers.1.operator_norm
    %178 = stablehlo.reshape %177 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %179 = stablehlo.dot_general %178, %model.layers.1.conv.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<144x48xf32>) -> tensor<4x144xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x144xf32>) -> tensor<4x1x144xf32>
    %181 = stablehlo.broadcast_in_dim %model.layers.1.conv.in_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %182 = stablehlo.add %180, %181 : tensor<4x1x144xf32>  // model.layers.1.conv.in_proj
    %183 = stablehlo.slice %182 [0:4, 0:1, 0:48] : (tensor<4x1x144xf32>) -> tensor<4x1x48xf32>
    %184 = stablehlo.slice %182 [0:4, 0:1, 48:96] : (tensor<4x1x144xf32>) -> tensor<4x1x48xf32>
    %185 = stablehlo.slice %182 [0:4, 0:1, 96:144] : (tensor<4x1x144xf32>) -> tensor<4x1x48xf32>
    %186 = stablehlo.multiply %183, %185 : tensor<4x1x48xf32>
    %187 = stablehlo.concatenate %model.layers.1.conv.conv.history, %186, dim = 1 : (tensor<4x3x48xf32>, tensor<4x1x48xf32>) -> tensor<4x4x48xf32>
    %188 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %189 = stablehlo.constant dense<1> : tensor<4xi32>
    %190 = stablehlo.minimum %188, %189 : tensor<4xi32>
    %191 = stablehlo.iota dim = 0 : tensor<4xi32>
    %192 = stablehlo.constant dense<4> : tensor<4xi32>
    %193 = stablehlo.multiply %191, %192 : tensor<4xi32>
    %194 = stablehlo.add %193, %190 : tensor<4xi32>
    %195 = stablehlo.reshape %187 : (tensor<4x4x48xf32>) -> tensor<16x48xf32>
    %196 = stablehlo.reshape %194 : (tensor<4xi32>) -> tensor<4x1xi32>
    %197 = stablehlo.iota dim = 0 : tensor<3xi32>
    %198 = stablehlo.broadcast_in_dim %196, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x3xi32>
    %199 = stablehlo.broadcast_in_dim %197, dims = [1] : (tensor<3xi32>) -> tensor<4x3xi32>
    %200 = stablehlo.add %198, %199 : tensor<4x3xi32>
    %201 = stablehlo.reshape %200 : (tensor<4x3xi32>) -> tensor<12x1xi32>
    %202 = "stablehlo.gather"(%195, %201) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<16x48xf32>, tensor<12x1xi32>) -> tensor<12x48xf32>
    %203 = stablehlo.reshape %202 : (tensor<12x48xf32>) -> tensor<4x3x48xf32>
    %204 = stablehlo.reshape %model.layers.1.conv.conv.weight : (tensor<48x1x4xf32>) -> tensor<48x4xf32>
    %205 = stablehlo.slice %187 [0:4, 0:1, 0:48] : (tensor<4x4x48xf32>) -> tensor<4x1x48xf32>
    %206 = stablehlo.slice %204 [0:48, 0:1] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %207 = stablehlo.reshape %206 : (tensor<48x1xf32>) -> tensor<48xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %209 = stablehlo.multiply %205, %208 : tensor<4x1x48xf32>
    %210 = stablehlo.slice %187 [0:4, 1:2, 0:48] : (tensor<4x4x48xf32>) -> tensor<4x1x48xf32>
    %211 = stablehlo.slice %204 [0:48, 1:2] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %212 = stablehlo.reshape %211 : (tensor<48x1xf32>) -> tensor<48xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %214 = stablehlo.multiply %210, %213 : tensor<4x1x48xf32>
    %215 = stablehlo.add %209, %214 : tensor<4x1x48xf32>
    %216 = stablehlo.slice %187 [0:4, 2:3, 0:48] : (tensor<4x4x48xf32>) -> tensor<4x1x48xf32>
    %217 = stablehlo.slice %204 [0:48, 2:3] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %218 = stablehlo.reshape %217 : (tensor<48x1xf32>) -> tensor<48xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %220 = stablehlo.multiply %216, %219 : tensor<4x1x48xf32>
    %221 = stablehlo.add %215, %220 : tensor<4x1x48xf32>
    %222 = stablehlo.slice %187 [0:4, 3:4, 0:48] : (tensor<4x4x48xf32>) -> tensor<4x1x48xf32>
    %223 = stablehlo.slice %204 [0:48, 3:4] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %224 = stablehlo.reshape %223 : (tensor<48x1xf32>) -> tensor<48xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %226 = stablehlo.multiply %222, %225 : tensor<4x1x48xf32>
    %227 = stablehlo.add %221, %226 : tensor<4x1x48xf32>
    %228 = stablehlo.broadcast_in_dim %model.layers.1.conv.conv.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %229 = stablehlo.add %227, %228 : tensor<4x1x48xf32>
    %230 = stablehlo.multiply %184, %229 : tensor<4x1x48xf32>
    %231 = stablehlo.reshape %230 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %232 = stablehlo.dot_general %231, %model.layers.1.conv.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %233 = stablehlo.reshape %232 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %234 = stablehlo.broadcast_in_dim %model.layers.1.conv.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %235 = stablehlo.add %233, %234 : tensor<4x1x48xf32>  // model.layers.1.conv.out_proj
    %236 = stablehlo.add %167, %235 : tensor<4x1x48xf32>
    %237 = stablehlo.multiply %236, %236 : tensor<4x1x48xf32>
    %238 = stablehlo.reduce(%237 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %240 = stablehlo.multiply %239, %6 : tensor<4x1x1xf32>
    %241 = stablehlo.add %240, %8 : tensor<4x1x1xf32>
    %242 = stablehlo.rsqrt %241 : tensor<4x1x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %244 = stablehlo.multiply %236, %243 : tensor<4x1x48xf32>
    %245 = stablehlo.broadcast_in_dim %model.layers.1.ffn_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %246 = stablehlo.multiply %244, %245 : tensor<4x1x48xf32>  // model.layers.1.ffn_norm
    %247 = stablehlo.reshape %246 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %248 = stablehlo.dot_general %247, %model.layers.1.feed_forward.gate.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<6x48xf32>) -> tensor<4x6xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.feed_forward.gate
    %250 = stablehlo.logistic %249 : tensor<4x1x6xf32>
    %251 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.expert_bias, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %252 = stablehlo.add %250, %251 : tensor<4x1x6xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %254 = stablehlo.reshape %252 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %255 = stablehlo.iota dim = 0 : tensor<6xi32>
    %256 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %257 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %258 = stablehlo.compare GT, %256, %257 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %259 = stablehlo.compare EQ, %256, %257 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %260 = stablehlo.reshape %255 : (tensor<6xi32>) -> tensor<6x1xi32>
    %261 = stablehlo.broadcast_in_dim %255, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %262 = stablehlo.broadcast_in_dim %260, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %263 = stablehlo.compare LT, %261, %262 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %264 = stablehlo.broadcast_in_dim %263, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %265 = stablehlo.and %259, %264 : tensor<4x1x6x6xi1>
    %266 = stablehlo.or %258, %265 : tensor<4x1x6x6xi1>
    %267 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %269 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %270 = stablehlo.select %266, %268, %269 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %271 = stablehlo.reduce(%270 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %273 = stablehlo.iota dim = 0 : tensor<2xi32>
    %274 = stablehlo.convert %273 : (tensor<2xi32>) -> tensor<2xf32>
    %275 = stablehlo.reshape %274 : (tensor<2xf32>) -> tensor<2x1xf32>
    %276 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %277 = stablehlo.broadcast_in_dim %275, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x6xf32>
    %278 = stablehlo.compare EQ, %276, %277 : (tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xi1>
    %279 = stablehlo.convert %255 : (tensor<6xi32>) -> tensor<6xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [3] : (tensor<6xf32>) -> tensor<4x1x2x6xf32>
    %281 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x6xf32>
    %282 = stablehlo.select %278, %280, %281 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %283 = stablehlo.reduce(%282 init: %129) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %284 = stablehlo.reshape %283 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %285 = stablehlo.reshape %250 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %287 = stablehlo.select %278, %286, %281 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %288 = stablehlo.reduce(%287 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %289 = stablehlo.reshape %284 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %290 = stablehlo.convert %289 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %291 = stablehlo.reduce(%288 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %292 = stablehlo.reshape %291 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %293 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x1xf32>
    %294 = stablehlo.add %292, %293 : tensor<4x1x1xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %296 = stablehlo.divide %288, %295 : tensor<4x1x2xf32>
    %297 = stablehlo.constant dense<1.70000005e0> : tensor<4x1x2xf32>
    %298 = stablehlo.multiply %296, %297 : tensor<4x1x2xf32>
    %299 = stablehlo.reshape %246 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<4x1x1x48xf32>) -> tensor<4x1x2x48xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %302 = stablehlo.reshape %290 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %303 = stablehlo.reshape %302 : (tensor<8xi32>) -> tensor<8x1xi32>
    %304 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.gate_proj, %303) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 28, 48>}> : (tensor<6x28x48xf32>, tensor<8x1xi32>) -> tensor<8x28x48xf32>
    %305 = stablehlo.optimization_barrier %304 : tensor<8x28x48xf32>
    %306 = stablehlo.dot_general %301, %305, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x28x48xf32>) -> tensor<8x28xf32>
    %307 = stablehlo.reshape %306 : (tensor<8x28xf32>) -> tensor<4x1x2x28xf32>
    %308 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.up_proj, %303) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 28, 48>}> : (tensor<6x28x48xf32>, tensor<8x1xi32>) -> tensor<8x28x48xf32>
    %309 = stablehlo.optimization_barrier %308 : tensor<8x28x48xf32>
    %310 = stablehlo.dot_general %301, %309, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x28x48xf32>) -> tensor<8x28xf32>
    %311 = stablehlo.reshape %310 : (tensor<8x28xf32>) -> tensor<4x1x2x28xf32>
    %312 = stablehlo.logistic %307 : tensor<4x1x2x28xf32>
    %313 = stablehlo.multiply %307, %312 : tensor<4x1x2x28xf32>
    %314 = stablehlo.multiply %313, %311 : tensor<4x1x2x28xf32>
    %315 = stablehlo.reshape %314 : (tensor<4x1x2x28xf32>) -> tensor<8x28xf32>
    %316 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.down_proj, %303) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 28>}> : (tensor<6x48x28xf32>, tensor<8x1xi32>) -> tensor<8x48x28xf32>
    %317 = stablehlo.optimization_barrier %316 : tensor<8x48x28xf32>
    %318 = stablehlo.dot_general %315, %317, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x28xf32>, tensor<8x48x28xf32>) -> tensor<8x48xf32>
    %319 = stablehlo.reshape %318 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %320 = stablehlo.reshape %298 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x48xf32>
    %322 = stablehlo.multiply %319, %321 : tensor<4x1x2x48xf32>
    %323 = stablehlo.reduce(%322 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x48xf32>, tensor<f32>) -> tensor<4x1x48xf32>
    %324 = stablehlo.reshape %323 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %325 = stablehlo.reshape %324 : (tensor<4x1x1x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.feed_forward.experts
    %326 = stablehlo.add %236, %325 : tensor<4x1x48xf32>  // model.layers.1
    %327 = stablehlo.multiply %326, %326 : tensor<4x1x48xf32>
    %328 = stablehlo.reduce(%327 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %329 = stablehlo.reshape %328 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %330 = stablehlo.multiply %329, %6 : tensor<4x1x1xf32>
    %331 = stablehlo.add %330, %8 : tensor<4x1x1xf32>
    %332 = stablehlo.rsqrt %331 : tensor<4x1x1xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %334 = stablehlo.multiply %326, %333 : tensor<4x1x48xf32>
    %335 = stablehlo.broadcast_in_dim %model.embedding_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %336 = stablehlo.multiply %334, %335 : tensor<4x1x48xf32>  // model.embedding_norm
    %337 = stablehlo.reshape %336 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %338 = stablehlo.dot_general %337, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<311x48xf32>) -> tensor<4x311xf32>
    %339 = stablehlo.reshape %338 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %339, %103, %112, %203 : tensor<4x1x311xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>, tensor<4x3x48xf32>
  }
}
