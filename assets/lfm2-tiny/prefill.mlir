module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x3x48xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>) {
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
    %17 = stablehlo.dot_general %16, %model.layers.0.conv.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<144x48xf32>) -> tensor<16x144xf32>
    %18 = stablehlo.reshape %17 : (tensor<16x144xf32>) -> tensor<1x16x144xf32>
    %19 = stablehlo.broadcast_in_dim %model.layers.0.conv.in_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x16x144xf32>  // model.layers.0.conv.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:16, 0:48] : (tensor<1x16x144xf32>) -> tensor<1x16x48xf32>
    %22 = stablehlo.slice %20 [0:1, 0:16, 48:96] : (tensor<1x16x144xf32>) -> tensor<1x16x48xf32>
    %23 = stablehlo.slice %20 [0:1, 0:16, 96:144] : (tensor<1x16x144xf32>) -> tensor<1x16x48xf32>
    %24 = stablehlo.multiply %21, %23 : tensor<1x16x48xf32>
    %25 = stablehlo.concatenate %model.layers.0.conv.conv.history, %24, dim = 1 : (tensor<1x3x48xf32>, tensor<1x16x48xf32>) -> tensor<1x19x48xf32>
    %26 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %27 = stablehlo.constant dense<16> : tensor<1xi32>
    %28 = stablehlo.minimum %26, %27 : tensor<1xi32>
    %29 = stablehlo.iota dim = 0 : tensor<1xi32>
    %30 = stablehlo.constant dense<19> : tensor<1xi32>
    %31 = stablehlo.multiply %29, %30 : tensor<1xi32>
    %32 = stablehlo.add %31, %28 : tensor<1xi32>
    %33 = stablehlo.reshape %25 : (tensor<1x19x48xf32>) -> tensor<19x48xf32>
    %34 = stablehlo.reshape %32 : (tensor<1xi32>) -> tensor<1x1xi32>
    %35 = stablehlo.iota dim = 0 : tensor<3xi32>
    %36 = stablehlo.broadcast_in_dim %34, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x3xi32>
    %37 = stablehlo.broadcast_in_dim %35, dims = [1] : (tensor<3xi32>) -> tensor<1x3xi32>
    %38 = stablehlo.add %36, %37 : tensor<1x3xi32>
    %39 = stablehlo.reshape %38 : (tensor<1x3xi32>) -> tensor<3x1xi32>
    %40 = "stablehlo.gather"(%33, %39) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<19x48xf32>, tensor<3x1xi32>) -> tensor<3x48xf32>
    %41 = stablehlo.reshape %40 : (tensor<3x48xf32>) -> tensor<1x3x48xf32>
    %42 = stablehlo.reshape %model.layers.0.conv.conv.weight : (tensor<48x1x4xf32>) -> tensor<48x4xf32>
    %43 = stablehlo.slice %25 [0:1, 0:16, 0:48] : (tensor<1x19x48xf32>) -> tensor<1x16x48xf32>
    %44 = stablehlo.slice %42 [0:48, 0:1] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %45 = stablehlo.reshape %44 : (tensor<48x1xf32>) -> tensor<48xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %47 = stablehlo.multiply %43, %46 : tensor<1x16x48xf32>
    %48 = stablehlo.slice %25 [0:1, 1:17, 0:48] : (tensor<1x19x48xf32>) -> tensor<1x16x48xf32>
    %49 = stablehlo.slice %42 [0:48, 1:2] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %50 = stablehlo.reshape %49 : (tensor<48x1xf32>) -> tensor<48xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %52 = stablehlo.multiply %48, %51 : tensor<1x16x48xf32>
    %53 = stablehlo.add %47, %52 : tensor<1x16x48xf32>
    %54 = stablehlo.slice %25 [0:1, 2:18, 0:48] : (tensor<1x19x48xf32>) -> tensor<1x16x48xf32>
    %55 = stablehlo.slice %42 [0:48, 2:3] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %56 = stablehlo.reshape %55 : (tensor<48x1xf32>) -> tensor<48xf32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %58 = stablehlo.multiply %54, %57 : tensor<1x16x48xf32>
    %59 = stablehlo.add %53, %58 : tensor<1x16x48xf32>
    %60 = stablehlo.slice %25 [0:1, 3:19, 0:48] : (tensor<1x19x48xf32>) -> tensor<1x16x48xf32>
    %61 = stablehlo.slice %42 [0:48, 3:4] : (tensor<48x4xf32>) -> tensor<48x1xf32>
    %62 = stablehlo.reshape %61 : (tensor<48x1xf32>) -> tensor<48xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %64 = stablehlo.multiply %60, %63 : tensor<1x16x48xf32>
    %65 = stablehlo.add %59, %64 : tensor<1x16x48xf32>
    %66 = stablehlo.broadcast_in_dim %model.layers.0.conv.conv.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %67 = stablehlo.add %65, %66 : tensor<1x16x48xf32>
    %68 = stablehlo.multiply %22, %67 : tensor<1x16x48xf32>
    %69 = stablehlo.reshape %68 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %70 = stablehlo.dot_general %69, %model.layers.0.conv.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %71 = stablehlo.reshape %70 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %72 = stablehlo.broadcast_in_dim %model.layers.0.conv.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %73 = stablehlo.add %71, %72 : tensor<1x16x48xf32>  // model.layers.0.conv.out_proj
    %74 = stablehlo.add %2, %73 : tensor<1x16x48xf32>
    %75 = stablehlo.multiply %74, %74 : tensor<1x16x48xf32>
    %76 = stablehlo.reduce(%75 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %77 = stablehlo.reshape %76 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %78 = stablehlo.multiply %77, %7 : tensor<1x16x1xf32>
    %79 = stablehlo.add %78, %9 : tensor<1x16x1xf32>
    %80 = stablehlo.rsqrt %79 : tensor<1x16x1xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %82 = stablehlo.multiply %74, %81 : tensor<1x16x48xf32>
    %83 = stablehlo.broadcast_in_dim %model.layers.0.ffn_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<1x16x48xf32>  // model.layers.0.ffn_norm
    %85 = stablehlo.reshape %84 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %86 = stablehlo.dot_general %85, %model.layers.0.feed_forward.w1.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<104x48xf32>) -> tensor<16x104xf32>
    %87 = stablehlo.reshape %86 : (tensor<16x104xf32>) -> tensor<1x16x104xf32>  // model.layers.0.feed_forward.w1
    %88 = stablehlo.logistic %87 : tensor<1x16x104xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<1x16x104xf32>
    %90 = stablehlo.dot_general %85, %model.layers.0.feed_forward.w3.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<104x48xf32>) -> tensor<16x104xf32>
    %91 = stablehlo.reshape %90 : (tensor<16x104xf32>) -> tensor<1x16x104xf32>  // model.layers.0.feed_forward.w3
    %92 = stablehlo.multiply %89, %91 : tensor<1x16x104xf32>
    %93 = stablehlo.reshape %92 : (tensor<1x16x104xf32>) -> tensor<16x104xf32>
    %94 = stablehlo.dot_general %93, %model.layers.0.feed_forward.w2.weight, contracting_dims = [1] x [1] : (tensor<16x104xf32>, tensor<48x104xf32>) -> tensor<16x48xf32>
    %95 = stablehlo.reshape %94 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.feed_forward.w2
    %96 = stablehlo.add %74, %95 : tensor<1x16x48xf32>  // model.layers.0
    %97 = stablehlo.multiply %96, %96 : tensor<1x16x48xf32>
    %98 = stablehlo.reduce(%97 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %100 = stablehlo.multiply %99, %7 : tensor<1x16x1xf32>
    %101 = stablehlo.add %100, %9 : tensor<1x16x1xf32>
    %102 = stablehlo.rsqrt %101 : tensor<1x16x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %104 = stablehlo.multiply %96, %103 : tensor<1x16x48xf32>
    %105 = stablehlo.broadcast_in_dim %model.layers.1.operator_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<1x16x48xf32>  // model.layers.1.operator_norm
    %107 = stablehlo.reshape %106 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %108 = stablehlo.dot_general %107, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %109 = stablehlo.reshape %108 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.q_proj
    %110 = stablehlo.reshape %109 : (tensor<1x16x48xf32>) -> tensor<1x16x4x12xf32>
    %111 = stablehlo.dot_general %107, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %112 = stablehlo.reshape %111 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.1.self_attn.k_proj
    %113 = stablehlo.reshape %112 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %114 = stablehlo.dot_general %107, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %115 = stablehlo.reshape %114 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.1.self_attn.v_proj
    %116 = stablehlo.reshape %115 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %117 = stablehlo.multiply %110, %110 : tensor<1x16x4x12xf32>
    %118 = stablehlo.reduce(%117 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x12xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %120 = stablehlo.constant dense<8.33333358e-2> : tensor<1x16x4x1xf32>
    %121 = stablehlo.multiply %119, %120 : tensor<1x16x4x1xf32>
    %122 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %123 = stablehlo.add %121, %122 : tensor<1x16x4x1xf32>
    %124 = stablehlo.rsqrt %123 : tensor<1x16x4x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x12xf32>
    %126 = stablehlo.multiply %110, %125 : tensor<1x16x4x12xf32>
    %127 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x16x4x12xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x16x4x12xf32>  // model.layers.1.self_attn.q_layernorm
    %129 = stablehlo.multiply %113, %113 : tensor<1x16x2x12xf32>
    %130 = stablehlo.reduce(%129 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x12xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %132 = stablehlo.constant dense<8.33333358e-2> : tensor<1x16x2x1xf32>
    %133 = stablehlo.multiply %131, %132 : tensor<1x16x2x1xf32>
    %134 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %135 = stablehlo.add %133, %134 : tensor<1x16x2x1xf32>
    %136 = stablehlo.rsqrt %135 : tensor<1x16x2x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x12xf32>
    %138 = stablehlo.multiply %113, %137 : tensor<1x16x2x12xf32>
    %139 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_layernorm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x16x2x12xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<1x16x2x12xf32>  // model.layers.1.self_attn.k_layernorm
    %141 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %142 = stablehlo.iota dim = 0 : tensor<16xi32>
    %143 = stablehlo.broadcast_in_dim %141, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %144 = stablehlo.broadcast_in_dim %142, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %145 = stablehlo.add %143, %144 : tensor<1x16xi32>
    %146 = stablehlo.reshape %145 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %147 = "stablehlo.gather"(%rope, %146) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %148 = stablehlo.reshape %147 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %149 = stablehlo.slice %148 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %150 = stablehlo.negate %149 : tensor<1x16x1x6xf32>
    %151 = stablehlo.slice %148 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %152 = stablehlo.concatenate %150, %151, dim = 2 : (tensor<1x16x1x6xf32>, tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %153 = stablehlo.reshape %128 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x2x6xf32>
    %154 = stablehlo.slice %153 [0:1, 0:16, 0:4, 0:1, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %155 = stablehlo.reshape %148 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %156 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %157 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %158 = stablehlo.multiply %156, %157 : tensor<1x16x4x2x6xf32>
    %159 = stablehlo.slice %153 [0:1, 0:16, 0:4, 1:2, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %160 = stablehlo.reshape %152 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %161 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %162 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %163 = stablehlo.multiply %161, %162 : tensor<1x16x4x2x6xf32>
    %164 = stablehlo.add %158, %163 : tensor<1x16x4x2x6xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x12xf32>
    %166 = stablehlo.reshape %140 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x2x6xf32>
    %167 = stablehlo.slice %166 [0:1, 0:16, 0:2, 0:1, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %169 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %170 = stablehlo.multiply %168, %169 : tensor<1x16x2x2x6xf32>
    %171 = stablehlo.slice %166 [0:1, 0:16, 0:2, 1:2, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %173 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %174 = stablehlo.multiply %172, %173 : tensor<1x16x2x2x6xf32>
    %175 = stablehlo.add %170, %174 : tensor<1x16x2x2x6xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x12xf32>
    %177 = stablehlo.transpose %176, dims = [0, 2, 3, 1] : (tensor<1x16x2x12xf32>) -> tensor<1x2x12x16xf32>
    %178 = stablehlo.constant dense<0> : tensor<i32>
    %179 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %180 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %177, %178, %178, %178, %179 : (tensor<1x2x12x256xf32>, tensor<1x2x12x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %181 = stablehlo.transpose %116, dims = [0, 2, 1, 3] : (tensor<1x16x2x12xf32>) -> tensor<1x2x16x12xf32>
    %182 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %181, %178, %178, %179, %178 : (tensor<1x2x256x12xf32>, tensor<1x2x16x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %183 = stablehlo.reshape %165 : (tensor<1x16x4x12xf32>) -> tensor<1x16x2x2x12xf32>
    %184 = stablehlo.dot_general %183, %180, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x16x2x256xf32>
    %185 = stablehlo.constant dense<2.88675129e-1> : tensor<1x2x16x2x256xf32>
    %186 = stablehlo.multiply %184, %185 : tensor<1x2x16x2x256xf32>
    %187 = stablehlo.reshape %145 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %188 = stablehlo.iota dim = 0 : tensor<256xi32>
    %189 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %190 = stablehlo.broadcast_in_dim %188, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %191 = stablehlo.subtract %189, %190 : tensor<1x16x256xi32>
    %192 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %193 = stablehlo.compare GE, %191, %192 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %194 = stablehlo.reshape %193 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %195 = stablehlo.reshape %194 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %196 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %197 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %198 = stablehlo.select %197, %186, %196 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %199 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %200 = stablehlo.reduce(%198 init: %199) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %203 = stablehlo.subtract %198, %202 : tensor<1x2x16x2x256xf32>
    %204 = stablehlo.exponential %203 : tensor<1x2x16x2x256xf32>
    %205 = stablehlo.reduce(%204 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %208 = stablehlo.divide %204, %207 : tensor<1x2x16x2x256xf32>
    %209 = stablehlo.dot_general %208, %182, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x16x2x12xf32>
    %210 = stablehlo.transpose %209, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x48xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %213 = stablehlo.dot_general %212, %model.layers.1.self_attn.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %214 = stablehlo.reshape %213 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.out_proj
    %215 = stablehlo.add %96, %214 : tensor<1x16x48xf32>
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
    %227 = stablehlo.dot_general %226, %model.layers.1.feed_forward.w1.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<104x48xf32>) -> tensor<16x104xf32>
    %228 = stablehlo.reshape %227 : (tensor<16x104xf32>) -> tensor<1x16x104xf32>  // model.layers.1.feed_forward.w1
    %229 = stablehlo.logistic %228 : tensor<1x16x104xf32>
    %230 = stablehlo.multiply %228, %229 : tensor<1x16x104xf32>
    %231 = stablehlo.dot_general %226, %model.layers.1.feed_forward.w3.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<104x48xf32>) -> tensor<16x104xf32>
    %232 = stablehlo.reshape %231 : (tensor<16x104xf32>) -> tensor<1x16x104xf32>  // model.layers.1.feed_forward.w3
    %233 = stablehlo.multiply %230, %232 : tensor<1x16x104xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x16x104xf32>) -> tensor<16x104xf32>
    %235 = stablehlo.dot_general %234, %model.layers.1.feed_forward.w2.weight, contracting_dims = [1] x [1] : (tensor<16x104xf32>, tensor<48x104xf32>) -> tensor<16x48xf32>
    %236 = stablehlo.reshape %235 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.feed_forward.w2
    %237 = stablehlo.add %215, %236 : tensor<1x16x48xf32>  // model.layers.1
    %238 = stablehlo.multiply %237, %237 : tensor<1x16x48xf32>
    %239 = stablehlo.reduce(%238 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %241 = stablehlo.multiply %240, %7 : tensor<1x16x1xf32>
    %242 = stablehlo.add %241, %9 : tensor<1x16x1xf32>
    %243 = stablehlo.rsqrt %242 : tensor<1x16x1xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %245 = stablehlo.multiply %237, %244 : tensor<1x16x48xf32>
    %246 = stablehlo.broadcast_in_dim %model.embedding_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %247 = stablehlo.multiply %245, %246 : tensor<1x16x48xf32>  // model.embedding_norm
    %248 = stablehlo.reshape %247 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %249 = stablehlo.dot_general %248, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<311x48xf32>) -> tensor<16x311xf32>
    %250 = stablehlo.reshape %249 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %250, %41, %180, %182 : tensor<1x16x311xf32>, tensor<1x3x48xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>
  }
}
