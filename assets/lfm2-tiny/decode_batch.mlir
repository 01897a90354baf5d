module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.operator_norm.weight: tensor<48xf32>,
    %model.layers.0.conv.in_proj.weight: tensor<144x48xf32>,
    %model.layers.0.conv.in_proj.bias: tensor<144xf32>,
    %model.layers.0.conv.conv.history: tensor<4x3x48xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %model.layers.0.conv.conv.weight: tensor<48x1x4xf32>,
    %model.layers.0.conv.conv.bias: tensor<48xf32>,
    %model.layers.0.conv.out_proj.weight: tensor<48x48xf32>,
    %model.layers.0.conv.out_proj.bias: tensor<48xf32>,
    %model.layers.0.ffn_norm.weight: tensor<48xf32>,
    %model.layers.0.feed_forward.w1.weight: tensor<104x48xf32>,
    %model.layers.0.feed_forward.w3.weight: tensor<104x48xf32>,
    %model.layers.0.feed_forward.w2.weight: tensor<48x104xf32>,
    %model.layers.1.operator_norm.weight: tensor<48xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<48x48xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<24x48xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<24x48xf32>,
    %model.layers.1.self_attn.q_layernorm.weight: tensor<12xf32>,
    %model.layers.1.self_attn.k_layernorm.weight: tensor<12xf32>,
    %rope: tensor<256x2x6xf32>,  // made on the host, blake3 e4ff61292f3dc7dc
    %model.layers.1.self_attn.keys: tensor<4x2x12x256xf32> {iree.abi.output = 2 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x12xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.out_proj.weight: tensor<48x48xf32>,
    %model.layers.1.ffn_norm.weight: tensor<48xf32>,
    %model.layers.1.feed_forward.w1.weight: tensor<104x48xf32>,
    %model.layers.1.feed_forward.w3.weight: tensor<104x48xf32>,
    %model.layers.1.feed_forward.w2.weight: tensor<48x104xf32>,
    %model.embedding_norm.weight: tensor<48xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x3x48xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>) {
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
    %16 = stablehlo.dot_general %15, %model.layers.0.conv.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<144x48xf32>) -> tensor<4x144xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x144xf32>) -> tensor<4x1x144xf32>
    %18 = stablehlo.broadcast_in_dim %model.layers.0.conv.in_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %19 = stablehlo.add %17, %18 : tensor<4x1x144xf32>  // model.layers.0.conv.in_proj
    %20 = stablehlo.slice %19 [0:4, 0:1, 0:48] : (tensor<4x1x144xf32>) -> tensor<4x1x48xf32>
    %21 = stablehlo.slice %19 [0:4, 0:1, 48:96] : (tensor<4x1x144xf32>) -> tensor<4x1x48xf32>
    %22 = stablehlo.slice %19 [0:4, 0:1, 96:144] : (tensor<4x1x144xf32>) -> tensor<4x1x48xf32>
    %23 = stablehlo.multiply %20, %22 : tensor<4x1x48xf32>
    %24 = stablehlo.concatenate %model.layers.0.conv.conv.history, %23, dim = 1 : (tensor<4x3x48xf32>, tensor<4x1x48xf32>) -> tensor<4x4x48xf32>
    %25 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %26 = stablehlo.constant dense<1> : tensor<4xi32>
    %27 = stablehlo.minimum %25, %26 : tensor<4xi32>
    %28 = stablehlo.iota dim = 0 : tensor<4xi32>
    %29 = stablehlo.constant dense<4> : tensor<4xi32>
    %30 = stablehlo.multiply %28, %29 : tensor<4xi32>
    %31 = stablehlo.add %30, %27 : tensor<4xi32>
    %32 = stablehlo.reshape %24 : (tensor<4x4x48xf32>) -> tensor<16x48xf32>
    %33 = stablehlo.reshape %31 : (tensor<4xi32>) -> tensor<4x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<3xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x3xi32>
    %36 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<3xi32>) -> tensor<4x3xi32>
    %37 = stablehlo.add %35, %36 : tensor<4x3xi32>
    %38 = stablehlo.reshape %37 : (tensor<4x3xi32>) -> tensor<12x1xi32>
    %39 = "stablehlo.gather"(%32, %38) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<16x48xf32>, tensor<12x1xi32>) -> tensor<12x48xf32>
    %40 = stablehlo.reshape %39 : (tensor<12x48xf32>) -> tensor<4x3x48xf32>
    %41 = stablehlo.reshape %model.layers.0.conv.conv.weight : (tensor<48x1x4xf32>) -> tensor<48x4xf32>
    %42 = stablehlo.slice %24 [0:4, 0:1, 0:48] : (tensor<4x4x48xf32>) -> tensor<4x1x48xf32>
    %43 = stablehlo.slice %41 [0:48, 0:1] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %44 = stablehlo.reshape %43 : (tensor<48x1xf32>) -> tensor<48xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<4x1x48xf32>
    %47 = stablehlo.slice %24 [0:4, 1:2, 0:48] : (tensor<4x4x48xf32>) -> tensor<4x1x48xf32>
    %48 = stablehlo.slice %41 [0:48, 1:2] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %49 = stablehlo.reshape %48 : (tensor<48x1xf32>) -> tensor<48xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %51 = stablehlo.multiply %47, %50 : tensor<4x1x48xf32>
    %52 = stablehlo.add %46, %51 : tensor<4x1x48xf32>
    %53 = stablehlo.slice %24 [0:4, 2:3, 0:48] : (tensor<4x4x48xf32>) -> tensor<4x1x48xf32>
    %54 = stablehlo.slice %41 [0:48, 2:3] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<48x1xf32>) -> tensor<48xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<4x1x48xf32>
    %58 = stablehlo.add %52, %57 : tensor<4x1x48xf32>
    %59 = stablehlo.slice %24 [0:4, 3:4, 0:48] : (tensor<4x4x48xf32>) -> tensor<4x1x48xf32>
    %60 = stablehlo.slice %41 [0:48, 3:4] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %61 = stablehlo.reshape %60 : (tensor<48x1xf32>) -> tensor<48xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<4x1x48xf32>
    %64 = stablehlo.add %58, %63 : tensor<4x1x48xf32>
    %65 = stablehlo.broadcast_in_dim %model.layers.0.conv.conv.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %66 = stablehlo.add %64, %65 : tensor<4x1x48xf32>
    %67 = stablehlo.multiply %21, %66 : tensor<4x1x48xf32>
    %68 = stablehlo.reshape %67 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %69 = stablehlo.dot_general %68, %model.layers.0.conv.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %70 = stablehlo.reshape %69 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %71 = stablehlo.broadcast_in_dim %model.layers.0.conv.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %72 = stablehlo.add %70, %71 : tensor<4x1x48xf32>  // model.layers.0.conv.out_proj
    %73 = stablehlo.add %1, %72 : tensor<4x1x48xf32>
    %74 = stablehlo.multiply %73, %73 : tensor<4x1x48xf32>
    %75 = stablehlo.reduce(%74 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %76 = stablehlo.reshape %75 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %77 = stablehlo.multiply %76, %6 : tensor<4x1x1xf32>
    %78 = stablehlo.add %77, %8 : tensor<4x1x1xf32>
    %79 = stablehlo.rsqrt %78 : tensor<4x1x1xf32>
    %80 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %81 = stablehlo.multiply %73, %80 : tensor<4x1x48xf32>
    %82 = stablehlo.broadcast_in_dim %model.layers.0.ffn_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<4x1x48xf32>  // model.layers.0.ffn_norm
    %84 = stablehlo.reshape %83 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %85 = stablehlo.dot_general %84, %model.layers.0.feed_forward.w1.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<104x48xf32>) -> tensor<4x104xf32>
    %86 = stablehlo.reshape %85 : (tensor<4x104xf32>) -> tensor<4x1x104xf32>  // model.layers.0.feed_forward.w1
    %87 = stablehlo.logistic %86 : tensor<4x1x104xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<4x1x104xf32>
    %89 = stablehlo.dot_general %84, %model.layers.0.feed_forward.w3.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<104x48xf32>) -> tensor<4x104xf32>
    %90 = stablehlo.reshape %89 : (tensor<4x104xf32>) -> tensor<4x1x104xf32>  // model.layers.0.feed_forward.w3
    %91 = stablehlo.multiply %88, %90 : tensor<4x1x104xf32>
    %92 = stablehlo.reshape %91 : (tensor<4x1x104xf32>) -> tensor<4x104xf32>
    %93 = stablehlo.dot_general %92, %model.layers.0.feed_forward.w2.weight, contracting_dims = [1] x [1] : (tensor<4x104xf32>, tensor<48x104xf32>) -> tensor<4x48xf32>
    %94 = stablehlo.reshape %93 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.feed_forward.w2
    %95 = stablehlo.add %73, %94 : tensor<4x1x48xf32>  // model.layers.0
    %96 = stablehlo.multiply %95, %95 : tensor<4x1x48xf32>
    %97 = stablehlo.reduce(%96 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %98 = stablehlo.reshape %97 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %99 = stablehlo.multiply %98, %6 : tensor<4x1x1xf32>
    %100 = stablehlo.add %99, %8 : tensor<4x1x1xf32>
    %101 = stablehlo.rsqrt %100 : tensor<4x1x1xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %103 = stablehlo.multiply %95, %102 : tensor<4x1x48xf32>
    %104 = stablehlo.broadcast_in_dim %model.layers.1.operator_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %105 = stablehlo.multiply %103, %104 : tensor<4x1x48xf32>  // model.layers.1.operator_norm
    %106 = stablehlo.reshape %105 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %107 = stablehlo.dot_general %106, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %108 = stablehlo.reshape %107 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.q_proj
    %109 = stablehlo.reshape %108 : (tensor<4x1x48xf32>) -> tensor<4x1x4x12xf32>
    %110 = stablehlo.dot_general %106, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %111 = stablehlo.reshape %110 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.1.self_attn.k_proj
    %112 = stablehlo.reshape %111 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %113 = stablehlo.dot_general %106, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %114 = stablehlo.reshape %113 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.1.self_attn.v_proj
    %115 = stablehlo.reshape %114 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %116 = stablehlo.multiply %109, %109 : tensor<4x1x4x12xf32>
    %117 = stablehlo.reduce(%116 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x12xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %118 = stablehlo.reshape %117 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %119 = stablehlo.constant dense<8.33333358e-2> : tensor<4x1x4x1xf32>
    %120 = stablehlo.multiply %118, %119 : tensor<4x1x4x1xf32>
    %121 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %122 = stablehlo.add %120, %121 : tensor<4x1x4x1xf32>
    %123 = stablehlo.rsqrt %122 : tensor<4x1x4x1xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x12xf32>
    %125 = stablehlo.multiply %109, %124 : tensor<4x1x4x12xf32>
    %126 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<4x1x4x12xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<4x1x4x12xf32>  // model.layers.1.self_attn.q_layernorm
    %128 = stablehlo.multiply %112, %112 : tensor<4x1x2x12xf32>
    %129 = stablehlo.reduce(%128 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x12xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %130 = stablehlo.reshape %129 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %131 = stablehlo.constant dense<8.33333358e-2> : tensor<4x1x2x1xf32>
    %132 = stablehlo.multiply %130, %131 : tensor<4x1x2x1xf32>
    %133 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %134 = stablehlo.add %132, %133 : tensor<4x1x2x1xf32>
    %135 = stablehlo.rsqrt %134 : tensor<4x1x2x1xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x12xf32>
    %137 = stablehlo.multiply %112, %136 : tensor<4x1x2x12xf32>
    %138 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<4x1x2x12xf32>
    %139 = stablehlo.multiply %137, %138 : tensor<4x1x2x12xf32>  // model.layers.1.self_attn.k_layernorm
    %140 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %141 = stablehlo.iota dim = 0 : tensor<1xi32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %143 = stablehlo.add %140, %142 : tensor<4x1xi32>
    %144 = "stablehlo.gather"(%rope, %143) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %146 = stablehlo.slice %145 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %147 = stablehlo.negate %146 : tensor<4x1x1x6xf32>
    %148 = stablehlo.slice %145 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %149 = stablehlo.concatenate %147, %148, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %150 = stablehlo.reshape %127 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x2x6xf32>
    %151 = stablehlo.slice %150 [0:4, 0:1, 0:4, 0:1, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %152 = stablehlo.reshape %145 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %153 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %154 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<4x1x4x2x6xf32>
    %156 = stablehlo.slice %150 [0:4, 0:1, 0:4, 1:2, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %157 = stablehlo.reshape %149 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %159 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %160 = stablehlo.multiply %158, %159 : tensor<4x1x4x2x6xf32>
    %161 = stablehlo.add %155, %160 : tensor<4x1x4x2x6xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x12xf32>
    %163 = stablehlo.reshape %139 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x2x6xf32>
    %164 = stablehlo.slice %163 [0:4, 0:1, 0:2, 0:1, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %166 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %167 = stablehlo.multiply %165, %166 : tensor<4x1x2x2x6xf32>
    %168 = stablehlo.slice %163 [0:4, 0:1, 0:2, 1:2, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %170 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %171 = stablehlo.multiply %169, %170 : tensor<4x1x2x2x6xf32>
    %172 = stablehlo.add %167, %171 : tensor<4x1x2x2x6xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x12xf32>
    %174 = stablehlo.transpose %173, dims = [0, 2, 3, 1] : (tensor<4x1x2x12xf32>) -> tensor<4x2x12x1xf32>
    %175 = stablehlo.constant dense<0> : tensor<i32>
    %176 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %177 = stablehlo.reshape %176 : (tensor<1xi32>) -> tensor<i32>
    %178 = stablehlo.slice %174 [0:1, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %179 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %178, %175, %175, %175, %177 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %180 = stablehlo.constant dense<1> : tensor<i32>
    %181 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %182 = stablehlo.reshape %181 : (tensor<1xi32>) -> tensor<i32>
    %183 = stablehlo.slice %174 [1:2, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %184 = stablehlo.dynamic_update_slice %179, %183, %180, %175, %175, %182 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %185 = stablehlo.constant dense<2> : tensor<i32>
    %186 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %187 = stablehlo.reshape %186 : (tensor<1xi32>) -> tensor<i32>
    %188 = stablehlo.slice %174 [2:3, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %189 = stablehlo.dynamic_update_slice %184, %188, %185, %175, %175, %187 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %190 = stablehlo.constant dense<3> : tensor<i32>
    %191 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %192 = stablehlo.reshape %191 : (tensor<1xi32>) -> tensor<i32>
    %193 = stablehlo.slice %174 [3:4, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %194 = stablehlo.dynamic_update_slice %189, %193, %190, %175, %175, %192 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %195 = stablehlo.transpose %115, dims = [0, 2, 1, 3] : (tensor<4x1x2x12xf32>) -> tensor<4x2x1x12xf32>
    %196 = stablehlo.slice %195 [0:1, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %197 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %196, %175, %175, %177, %175 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %198 = stablehlo.slice %195 [1:2, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %199 = stablehlo.dynamic_update_slice %197, %198, %180, %175, %182, %175 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %200 = stablehlo.slice %195 [2:3, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %201 = stablehlo.dynamic_update_slice %199, %200, %185, %175, %187, %175 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %202 = stablehlo.slice %195 [3:4, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %203 = stablehlo.dynamic_update_slice %201, %202, %190, %175, %192, %175 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %204 = stablehlo.reshape %162 : (tensor<4x1x4x12xf32>) -> tensor<4x1x2x2x12xf32>
    %205 = stablehlo.dot_general %204, %194, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x12xf32>, tensor<4x2x12x256xf32>) -> tensor<4x2x1x2x256xf32>
    %206 = stablehlo.constant dense<2.88675129e-1> : tensor<4x2x1x2x256xf32>
    %207 = stablehlo.multiply %205, %206 : tensor<4x2x1x2x256xf32>
    %208 = stablehlo.reshape %143 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %209 = stablehlo.iota dim = 0 : tensor<256xi32>
    %210 = stablehlo.broadcast_in_dim %208, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %211 = stablehlo.broadcast_in_dim %209, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %212 = stablehlo.subtract %210, %211 : tensor<4x1x256xi32>
    %213 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %214 = stablehlo.compare GE, %212, %213 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %215 = stablehlo.reshape %214 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %216 = stablehlo.reshape %215 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %217 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %218 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %219 = stablehlo.select %218, %207, %217 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %220 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %221 = stablehlo.reduce(%219 init: %220) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %224 = stablehlo.subtract %219, %223 : tensor<4x2x1x2x256xf32>
    %225 = stablehlo.exponential %224 : tensor<4x2x1x2x256xf32>
    %226 = stablehlo.reduce(%225 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %227 = stablehlo.reshape %226 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %229 = stablehlo.divide %225, %228 : tensor<4x2x1x2x256xf32>
    %230 = stablehlo.dot_general %229, %203, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x12xf32>) -> tensor<4x2x1x2x12xf32>
    %231 = stablehlo.transpose %230, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %232 = stablehlo.reshape %231 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x48xf32>
    %233 = stablehlo.reshape %232 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %234 = stablehlo.dot_general %233, %model.layers.1.self_attn.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.out_proj
    %236 = stablehlo.add %95, %235 : tensor<4x1x48xf32>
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
    %248 = stablehlo.dot_general %247, %model.layers.1.feed_forward.w1.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<104x48xf32>) -> tensor<4x104xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x104xf32>) -> tensor<4x1x104xf32>  // model.layers.1.feed_forward.w1
    %250 = stablehlo.logistic %249 : tensor<4x1x104xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<4x1x104xf32>
    %252 = stablehlo.dot_general %247, %model.layers.1.feed_forward.w3.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<104x48xf32>) -> tensor<4x104xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x104xf32>) -> tensor<4x1x104xf32>  // model.layers.1.feed_forward.w3
    %254 = stablehlo.multiply %251, %253 : tensor<4x1x104xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x1x104xf32>) -> tensor<4x104xf32>
    %256 = stablehlo.dot_general %255, %model.layers.1.feed_forward.w2.weight, contracting_dims = [1] x [1] : (tensor<4x104xf32>, tensor<48x104xf32>) -> tensor<4x48xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.feed_forward.w2
    %258 = stablehlo.add %236, %257 : tensor<4x1x48xf32>  // model.layers.1
    %259 = stablehlo.multiply %258, %258 : tensor<4x1x48xf32>
    %260 = stablehlo.reduce(%259 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %262 = stablehlo.multiply %261, %6 : tensor<4x1x1xf32>
    %263 = stablehlo.add %262, %8 : tensor<4x1x1xf32>
    %264 = stablehlo.rsqrt %263 : tensor<4x1x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %266 = stablehlo.multiply %258, %265 : tensor<4x1x48xf32>
    %267 = stablehlo.broadcast_in_dim %model.embedding_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %268 = stablehlo.multiply %266, %267 : tensor<4x1x48xf32>  // model.embedding_norm
    %269 = stablehlo.reshape %268 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %270 = stablehlo.dot_general %269, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<311x48xf32>) -> tensor<4x311xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %271, %40, %194, %203 : tensor<4x1x311xf32>, tensor<4x3x48xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>
  }
}
