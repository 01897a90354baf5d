module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.operator_norm.weight: tensor<48xf32>,
    %model.layers.0.conv.in_proj.weight: tensor<144x48xf32>,
    %model.layers.0.conv.in_proj.bias: tensor<144xf32>,
    %model.layers.0.conv.conv.history: tensor<1x3x48xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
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
    %model.layers.1.self_attn.keys: tensor<1x2x12x256xf32> {iree.abi.output = 2 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x12xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.out_proj.weight: tensor<48x48xf32>,
    %model.layers.1.ffn_norm.weight: tensor<48xf32>,
    %model.layers.1.feed_forward.w1.weight: tensor<104x48xf32>,
    %model.layers.1.feed_forward.w3.weight: tensor<104x48xf32>,
    %model.layers.1.feed_forward.w2.weight: tensor<48x104xf32>,
    %model.embedding_norm.weight: tensor<48xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x3x48xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>) {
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
    %16 = stablehlo.dot_general %model.layers.0.conv.in_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<144x48xf32>, tensor<1x48xf32>) -> tensor<144x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<144x1xf32>) -> tensor<1x144xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x144xf32>) -> tensor<1x1x144xf32>
    %19 = stablehlo.broadcast_in_dim %model.layers.0.conv.in_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x1x144xf32>  // model.layers.0.conv.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:1, 0:48] : (tensor<1x1x144xf32>) -> tensor<1x1x48xf32>
    %22 = stablehlo.slice %20 [0:1, 0:1, 48:96] : (tensor<1x1x144xf32>) -> tensor<1x1x48xf32>
    %23 = stablehlo.slice %20 [0:1, 0:1, 96:144] : (tensor<1x1x144xf32>) -> tensor<1x1x48xf32>
    %24 = stablehlo.multiply %21, %23 : tensor<1x1x48xf32>
    %25 = stablehlo.concatenate %model.layers.0.conv.conv.history, %24, dim = 1 : (tensor<1x3x48xf32>, tensor<1x1x48xf32>) -> tensor<1x4x48xf32>
    %26 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %27 = stablehlo.constant dense<1> : tensor<1xi32>
    %28 = stablehlo.minimum %26, %27 : tensor<1xi32>
    %29 = stablehlo.iota dim = 0 : tensor<1xi32>
    %30 = stablehlo.constant dense<4> : tensor<1xi32>
    %31 = stablehlo.multiply %29, %30 : tensor<1xi32>
    %32 = stablehlo.add %31, %28 : tensor<1xi32>
    %33 = stablehlo.reshape %25 : (tensor<1x4x48xf32>) -> tensor<4x48xf32>
    %34 = stablehlo.reshape %32 : (tensor<1xi32>) -> tensor<1x1xi32>
    %35 = stablehlo.iota dim = 0 : tensor<3xi32>
    %36 = stablehlo.broadcast_in_dim %34, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x3xi32>
    %37 = stablehlo.broadcast_in_dim %35, dims = [1] : (tensor<3xi32>) -> tensor<1x3xi32>
    %38 = stablehlo.add %36, %37 : tensor<1x3xi32>
    %39 = stablehlo.reshape %38 : (tensor<1x3xi32>) -> tensor<3x1xi32>
    %40 = "stablehlo.gather"(%33, %39) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<4x48xf32>, tensor<3x1xi32>) -> tensor<3x48xf32>
    %41 = stablehlo.reshape %40 : (tensor<3x48xf32>) -> tensor<1x3x48xf32>
    %42 = stablehlo.reshape %model.layers.0.conv.conv.weight : (tensor<48x1x4xf32>) -> tensor<48x4xf32>
    %43 = stablehlo.slice %25 [0:1, 0:1, 0:48] : (tensor<1x4x48xf32>) -> tensor<1x1x48xf32>
    %44 = stablehlo.slice %42 [0:48, 0:1] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %45 = stablehlo.reshape %44 : (tensor<48x1xf32>) -> tensor<48xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %47 = stablehlo.multiply %43, %46 : tensor<1x1x48xf32>
    %48 = stablehlo.slice %25 [0:1, 1:2, 0:48] : (tensor<1x4x48xf32>) -> tensor<1x1x48xf32>
    %49 = stablehlo.slice %42 [0:48, 1:2] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %50 = stablehlo.reshape %49 : (tensor<48x1xf32>) -> tensor<48xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %52 = stablehlo.multiply %48, %51 : tensor<1x1x48xf32>
    %53 = stablehlo.add %47, %52 : tensor<1x1x48xf32>
    %54 = stablehlo.slice %25 [0:1, 2:3, 0:48] : (tensor<1x4x48xf32>) -> tensor<1x1x48xf32>
    %55 = stablehlo.slice %42 [0:48, 2:3] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %56 = stablehlo.reshape %55 : (tensor<48x1xf32>) -> tensor<48xf32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %58 = stablehlo.multiply %54, %57 : tensor<1x1x48xf32>
    %59 = stablehlo.add %53, %58 : tensor<1x1x48xf32>
    %60 = stablehlo.slice %25 [0:1, 3:4, 0:48] : (tensor<1x4x48xf32>) -> tensor<1x1x48xf32>
    %61 = stablehlo.slice %42 [0:48, 3:4] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %62 = stablehlo.reshape %61 : (tensor<48x1xf32>) -> tensor<48xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %64 = stablehlo.multiply %60, %63 : tensor<1x1x48xf32>
    %65 = stablehlo.add %59, %64 : tensor<1x1x48xf32>
    %66 = stablehlo.broadcast_in_dim %model.layers.0.conv.conv.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %67 = stablehlo.add %65, %66 : tensor<1x1x48xf32>
    %68 = stablehlo.multiply %22, %67 : tensor<1x1x48xf32>
    %69 = stablehlo.reshape %68 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %70 = stablehlo.dot_general %model.layers.0.conv.out_proj.weight, %69, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %71 = stablehlo.transpose %70, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %72 = stablehlo.reshape %71 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %73 = stablehlo.broadcast_in_dim %model.layers.0.conv.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %74 = stablehlo.add %72, %73 : tensor<1x1x48xf32>  // model.layers.0.conv.out_proj
    %75 = stablehlo.add %1, %74 : tensor<1x1x48xf32>
    %76 = stablehlo.multiply %75, %75 : tensor<1x1x48xf32>
    %77 = stablehlo.reduce(%76 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %78 = stablehlo.reshape %77 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %79 = stablehlo.multiply %78, %6 : tensor<1x1x1xf32>
    %80 = stablehlo.add %79, %8 : tensor<1x1x1xf32>
    %81 = stablehlo.rsqrt %80 : tensor<1x1x1xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %83 = stablehlo.multiply %75, %82 : tensor<1x1x48xf32>
    %84 = stablehlo.broadcast_in_dim %model.layers.0.ffn_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x1x48xf32>  // model.layers.0.ffn_norm
    %86 = stablehlo.reshape %85 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %87 = stablehlo.dot_general %model.layers.0.feed_forward.w1.weight, %86, contracting_dims = [1] x [1] : (tensor<104x48xf32>, tensor<1x48xf32>) -> tensor<104x1xf32>
    %88 = stablehlo.transpose %87, dims = [1, 0] : (tensor<104x1xf32>) -> tensor<1x104xf32>
    %89 = stablehlo.reshape %88 : (tensor<1x104xf32>) -> tensor<1x1x104xf32>  // model.layers.0.feed_forward.w1
    %90 = stablehlo.logistic %89 : tensor<1x1x104xf32>
    %91 = stablehlo.multiply %89, %90 : tensor<1x1x104xf32>
    %92 = stablehlo.dot_general %model.layers.0.feed_forward.w3.weight, %86, contracting_dims = [1] x [1] : (tensor<104x48xf32>, tensor<1x48xf32>) -> tensor<104x1xf32>
    %93 = stablehlo.transpose %92, dims = [1, 0] : (tensor<104x1xf32>) -> tensor<1x104xf32>
    %94 = stablehlo.reshape %93 : (tensor<1x104xf32>) -> tensor<1x1x104xf32>  // model.layers.0.feed_forward.w3
    %95 = stablehlo.multiply %91, %94 : tensor<1x1x104xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x1x104xf32>) -> tensor<1x104xf32>
    %97 = stablehlo.dot_general %model.layers.0.feed_forward.w2.weight, %96, contracting_dims = [1] x [1] : (tensor<48x104xf32>, tensor<1x104xf32>) -> tensor<48x1xf32>
    %98 = stablehlo.transpose %97, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.feed_forward.w2
    %100 = stablehlo.add %75, %99 : tensor<1x1x48xf32>  // model.layers.0
    %101 = stablehlo.multiply %100, %100 : tensor<1x1x48xf32>
    %102 = stablehlo.reduce(%101 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %104 = stablehlo.multiply %103, %6 : tensor<1x1x1xf32>
    %105 = stablehlo.add %104, %8 : tensor<1x1x1xf32>
    %106 = stablehlo.rsqrt %105 : tensor<1x1x1xf32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %108 = stablehlo.multiply %100, %107 : tensor<1x1x48xf32>
    %109 = stablehlo.broadcast_in_dim %model.layers.1.operator_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %110 = stablehlo.multiply %108, %109 : tensor<1x1x48xf32>  // model.layers.1.operator_norm
    %111 = stablehlo.reshape %110 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %112 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %111, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %113 = stablehlo.transpose %112, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.q_proj
    %115 = stablehlo.reshape %114 : (tensor<1x1x48xf32>) -> tensor<1x1x4x12xf32>
    %116 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %111, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %117 = stablehlo.transpose %116, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.1.self_attn.k_proj
    %119 = stablehlo.reshape %118 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %120 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %111, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %121 = stablehlo.transpose %120, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.1.self_attn.v_proj
    %123 = stablehlo.reshape %122 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %124 = stablehlo.multiply %115, %115 : tensor<1x1x4x12xf32>
    %125 = stablehlo.reduce(%124 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x12xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %127 = stablehlo.constant dense<8.33333358e-2> : tensor<1x1x4x1xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x1x4x1xf32>
    %129 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %130 = stablehlo.add %128, %129 : tensor<1x1x4x1xf32>
    %131 = stablehlo.rsqrt %130 : tensor<1x1x4x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x12xf32>
    %133 = stablehlo.multiply %115, %132 : tensor<1x1x4x12xf32>
    %134 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x1x4x12xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x1x4x12xf32>  // model.layers.1.self_attn.q_layernorm
    %136 = stablehlo.multiply %119, %119 : tensor<1x1x2x12xf32>
    %137 = stablehlo.reduce(%136 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x12xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %139 = stablehlo.constant dense<8.33333358e-2> : tensor<1x1x2x1xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<1x1x2x1xf32>
    %141 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %142 = stablehlo.add %140, %141 : tensor<1x1x2x1xf32>
    %143 = stablehlo.rsqrt %142 : tensor<1x1x2x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x12xf32>
    %145 = stablehlo.multiply %119, %144 : tensor<1x1x2x12xf32>
    %146 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x1x2x12xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<1x1x2x12xf32>  // model.layers.1.self_attn.k_layernorm
    %148 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %149 = stablehlo.broadcast_in_dim %29, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %150 = stablehlo.add %148, %149 : tensor<1x1xi32>
    %151 = "stablehlo.gather"(%rope, %150) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %153 = stablehlo.slice %152 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %154 = stablehlo.negate %153 : tensor<1x1x1x6xf32>
    %155 = stablehlo.slice %152 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %156 = stablehlo.concatenate %154, %155, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %157 = stablehlo.reshape %135 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x2x6xf32>
    %158 = stablehlo.slice %157 [0:1, 0:1, 0:4, 0:1, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %159 = stablehlo.reshape %152 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %160 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %161 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %162 = stablehlo.multiply %160, %161 : tensor<1x1x4x2x6xf32>
    %163 = stablehlo.slice %157 [0:1, 0:1, 0:4, 1:2, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %164 = stablehlo.reshape %156 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %165 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %166 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %167 = stablehlo.multiply %165, %166 : tensor<1x1x4x2x6xf32>
    %168 = stablehlo.add %162, %167 : tensor<1x1x4x2x6xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x12xf32>
    %170 = stablehlo.reshape %147 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x2x6xf32>
    %171 = stablehlo.slice %170 [0:1, 0:1, 0:2, 0:1, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %173 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %174 = stablehlo.multiply %172, %173 : tensor<1x1x2x2x6xf32>
    %175 = stablehlo.slice %170 [0:1, 0:1, 0:2, 1:2, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %177 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %178 = stablehlo.multiply %176, %177 : tensor<1x1x2x2x6xf32>
    %179 = stablehlo.add %174, %178 : tensor<1x1x2x2x6xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x12xf32>
    %181 = stablehlo.transpose %180, dims = [0, 2, 3, 1] : (tensor<1x1x2x12xf32>) -> tensor<1x2x12x1xf32>
    %182 = stablehlo.constant dense<0> : tensor<i32>
    %183 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %184 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %181, %182, %182, %182, %183 : (tensor<1x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %185 = stablehlo.transpose %123, dims = [0, 2, 1, 3] : (tensor<1x1x2x12xf32>) -> tensor<1x2x1x12xf32>
    %186 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %185, %182, %182, %183, %182 : (tensor<1x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %187 = stablehlo.reshape %169 : (tensor<1x1x4x12xf32>) -> tensor<1x1x2x2x12xf32>
    %188 = stablehlo.dot_general %187, %184, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x1x2x256xf32>
    %189 = stablehlo.constant dense<2.88675129e-1> : tensor<1x2x1x2x256xf32>
    %190 = stablehlo.multiply %188, %189 : tensor<1x2x1x2x256xf32>
    %191 = stablehlo.reshape %150 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %192 = stablehlo.iota dim = 0 : tensor<256xi32>
    %193 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %194 = stablehlo.broadcast_in_dim %192, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %195 = stablehlo.subtract %193, %194 : tensor<1x1x256xi32>
    %196 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %197 = stablehlo.compare GE, %195, %196 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %198 = stablehlo.reshape %197 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %199 = stablehlo.reshape %198 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %200 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %201 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %202 = stablehlo.select %201, %190, %200 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %203 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %204 = stablehlo.reduce(%202 init: %203) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %207 = stablehlo.subtract %202, %206 : tensor<1x2x1x2x256xf32>
    %208 = stablehlo.exponential %207 : tensor<1x2x1x2x256xf32>
    %209 = stablehlo.reduce(%208 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %212 = stablehlo.divide %208, %211 : tensor<1x2x1x2x256xf32>
    %213 = stablehlo.dot_general %212, %186, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x1x2x12xf32>
    %214 = stablehlo.transpose %213, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x48xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %217 = stablehlo.dot_general %model.layers.1.self_attn.out_proj.weight, %216, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %218 = stablehlo.transpose %217, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.out_proj
    %220 = stablehlo.add %100, %219 : tensor<1x1x48xf32>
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
    %232 = stablehlo.dot_general %model.layers.1.feed_forward.w1.weight, %231, contracting_dims = [1] x [1] : (tensor<104x48xf32>, tensor<1x48xf32>) -> tensor<104x1xf32>
    %233 = stablehlo.transpose %232, dims = [1, 0] : (tensor<104x1xf32>) -> tensor<1x104xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x104xf32>) -> tensor<1x1x104xf32>  // model.layers.1.feed_forward.w1
    %235 = stablehlo.logistic %234 : tensor<1x1x104xf32>
    %236 = stablehlo.multiply %234, %235 : tensor<1x1x104xf32>
    %237 = stablehlo.dot_general %model.layers.1.feed_forward.w3.weight, %231, contracting_dims = [1] x [1] : (tensor<104x48xf32>, tensor<1x48xf32>) -> tensor<104x1xf32>
    %238 = stablehlo.transpose %237, dims = [1, 0] : (tensor<104x1xf32>) -> tensor<1x104xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x104xf32>) -> tensor<1x1x104xf32>  // model.layers.1.feed_forward.w3
    %240 = stablehlo.multiply %236, %239 : tensor<1x1x104xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x1x104xf32>) -> tensor<1x104xf32>
    %242 = stablehlo.dot_general %model.layers.1.feed_forward.w2.weight, %241, contracting_dims = [1] x [1] : (tensor<48x104xf32>, tensor<1x104xf32>) -> tensor<48x1xf32>
    %243 = stablehlo.transpose %242, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.feed_forward.w2
    %245 = stablehlo.add %220, %244 : tensor<1x1x48xf32>  // model.layers.1
    %246 = stablehlo.multiply %245, %245 : tensor<1x1x48xf32>
    %247 = stablehlo.reduce(%246 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %249 = stablehlo.multiply %248, %6 : tensor<1x1x1xf32>
    %250 = stablehlo.add %249, %8 : tensor<1x1x1xf32>
    %251 = stablehlo.rsqrt %250 : tensor<1x1x1xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %253 = stablehlo.multiply %245, %252 : tensor<1x1x48xf32>
    %254 = stablehlo.broadcast_in_dim %model.embedding_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %255 = stablehlo.multiply %253, %254 : tensor<1x1x48xf32>  // model.embedding_norm
    %256 = stablehlo.reshape %255 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %257 = stablehlo.dot_general %model.embed_tokens.weight, %256, contracting_dims = [1] x [1] : (tensor<311x48xf32>, tensor<1x48xf32>) -> tensor<311x1xf32>
    %258 = stablehlo.transpose %257, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %259, %41, %184, %186 : tensor<1x1x311xf32>, tensor<1x3x48xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>
  }
}
