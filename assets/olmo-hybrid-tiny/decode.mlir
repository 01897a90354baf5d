module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.linear_attn.q_proj.weight: tensor<24x64xf32>,
    %model.layers.0.linear_attn.k_proj.weight: tensor<24x64xf32>,
    %model.layers.0.linear_attn.v_proj.weight: tensor<60x64xf32>,
    %model.layers.0.linear_attn.b_proj.weight: tensor<6x64xf32>,
    %model.layers.0.linear_attn.a_proj.weight: tensor<6x64xf32>,
    %model.layers.0.linear_attn.A_log: tensor<6xf32>,
    %model.layers.0.linear_attn.dt_bias: tensor<6xf32>,
    %model.layers.0.linear_attn.conv1d.history: tensor<1x2x108xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
    %model.layers.0.linear_attn.conv1d.weight: tensor<108x1x3xf32>,
    %model.layers.0.linear_attn.recurrent: tensor<1x6x12x10xf32>,
    %model.layers.0.linear_attn.g_proj.weight: tensor<60x64xf32>,
    %model.layers.0.linear_attn.o_norm.weight: tensor<10xf32>,
    %model.layers.0.linear_attn.o_proj.weight: tensor<64x60xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xf32>,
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
    %model.norm.weight: tensor<64xf32>,
    %lm_head.weight: tensor<311x64xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<1x1xi32>) -> tensor<1x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %2 = stablehlo.multiply %1, %1 : tensor<1x1x64xf32>
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %6 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<1x1x1xf32>
    %8 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %9 = stablehlo.add %7, %8 : tensor<1x1x1xf32>
    %10 = stablehlo.rsqrt %9 : tensor<1x1x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %12 = stablehlo.multiply %1, %11 : tensor<1x1x64xf32>
    %13 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %15 = stablehlo.reshape %14 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %16 = stablehlo.dot_general %model.layers.0.linear_attn.q_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.0.linear_attn.q_proj
    %19 = stablehlo.dot_general %model.layers.0.linear_attn.k_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<24x64xf32>, tensor<1x64xf32>) -> tensor<24x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.0.linear_attn.k_proj
    %22 = stablehlo.dot_general %model.layers.0.linear_attn.v_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<60x64xf32>, tensor<1x64xf32>) -> tensor<60x1xf32>
    %23 = stablehlo.transpose %22, dims = [1, 0] : (tensor<60x1xf32>) -> tensor<1x60xf32>
    %24 = stablehlo.reshape %23 : (tensor<1x60xf32>) -> tensor<1x1x60xf32>  // model.layers.0.linear_attn.v_proj
    %25 = stablehlo.concatenate %18, %21, %24, dim = 2 : (tensor<1x1x24xf32>, tensor<1x1x24xf32>, tensor<1x1x60xf32>) -> tensor<1x1x108xf32>
    %26 = stablehlo.dot_general %model.layers.0.linear_attn.b_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %27 = stablehlo.transpose %26, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %28 = stablehlo.reshape %27 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.linear_attn.b_proj
    %29 = stablehlo.logistic %28 : tensor<1x1x6xf32>
    %30 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x6xf32>
    %31 = stablehlo.multiply %29, %30 : tensor<1x1x6xf32>
    %32 = stablehlo.dot_general %model.layers.0.linear_attn.a_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %33 = stablehlo.transpose %32, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %34 = stablehlo.reshape %33 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.linear_attn.a_proj
    %35 = stablehlo.exponential %model.layers.0.linear_attn.A_log : tensor<6xf32>
    %36 = stablehlo.negate %35 : tensor<6xf32>
    %37 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.dt_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %38 = stablehlo.add %34, %37 : tensor<1x1x6xf32>
    %39 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6xf32>
    %40 = stablehlo.maximum %38, %39 : tensor<1x1x6xf32>
    %41 = stablehlo.abs %38 : tensor<1x1x6xf32>
    %42 = stablehlo.negate %41 : tensor<1x1x6xf32>
    %43 = stablehlo.exponential %42 : tensor<1x1x6xf32>
    %44 = stablehlo.log_plus_one %43 : tensor<1x1x6xf32>
    %45 = stablehlo.add %40, %44 : tensor<1x1x6xf32>
    %46 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %47 = stablehlo.multiply %46, %45 : tensor<1x1x6xf32>
    %48 = stablehlo.reshape %47 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %49 = stablehlo.concatenate %model.layers.0.linear_attn.conv1d.history, %25, dim = 1 : (tensor<1x2x108xf32>, tensor<1x1x108xf32>) -> tensor<1x3x108xf32>
    %50 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %51 = stablehlo.constant dense<1> : tensor<1xi32>
    %52 = stablehlo.minimum %50, %51 : tensor<1xi32>
    %53 = stablehlo.iota dim = 0 : tensor<1xi32>
    %54 = stablehlo.constant dense<3> : tensor<1xi32>
    %55 = stablehlo.multiply %53, %54 : tensor<1xi32>
    %56 = stablehlo.add %55, %52 : tensor<1xi32>
    %57 = stablehlo.reshape %49 : (tensor<1x3x108xf32>) -> tensor<3x108xf32>
    %58 = stablehlo.reshape %56 : (tensor<1xi32>) -> tensor<1x1xi32>
    %59 = stablehlo.iota dim = 0 : tensor<2xi32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %62 = stablehlo.add %60, %61 : tensor<1x2xi32>
    %63 = stablehlo.reshape %62 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %64 = "stablehlo.gather"(%57, %63) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<3x108xf32>, tensor<2x1xi32>) -> tensor<2x108xf32>
    %65 = stablehlo.reshape %64 : (tensor<2x108xf32>) -> tensor<1x2x108xf32>
    %66 = stablehlo.reshape %model.layers.0.linear_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %67 = stablehlo.slice %49 [0:1, 0:1, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %68 = stablehlo.slice %66 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %69 = stablehlo.reshape %68 : (tensor<108x1xf32>) -> tensor<108xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %71 = stablehlo.multiply %67, %70 : tensor<1x1x108xf32>
    %72 = stablehlo.slice %49 [0:1, 1:2, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %73 = stablehlo.slice %66 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %74 = stablehlo.reshape %73 : (tensor<108x1xf32>) -> tensor<108xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %76 = stablehlo.multiply %72, %75 : tensor<1x1x108xf32>
    %77 = stablehlo.add %71, %76 : tensor<1x1x108xf32>
    %78 = stablehlo.slice %49 [0:1, 2:3, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %79 = stablehlo.slice %66 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %80 = stablehlo.reshape %79 : (tensor<108x1xf32>) -> tensor<108xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %82 = stablehlo.multiply %78, %81 : tensor<1x1x108xf32>
    %83 = stablehlo.add %77, %82 : tensor<1x1x108xf32>
    %84 = stablehlo.logistic %83 : tensor<1x1x108xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x1x108xf32>
    %86 = stablehlo.slice %85 [0:1, 0:1, 0:24] : (tensor<1x1x108xf32>) -> tensor<1x1x24xf32>
    %87 = stablehlo.slice %85 [0:1, 0:1, 24:48] : (tensor<1x1x108xf32>) -> tensor<1x1x24xf32>
    %88 = stablehlo.slice %85 [0:1, 0:1, 48:108] : (tensor<1x1x108xf32>) -> tensor<1x1x60xf32>
    %89 = stablehlo.reshape %86 : (tensor<1x1x24xf32>) -> tensor<1x1x2x1x12xf32>
    %90 = stablehlo.multiply %89, %89 : tensor<1x1x2x1x12xf32>
    %91 = stablehlo.reduce(%90 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x1x2x1x12xf32>, tensor<f32>) -> tensor<1x1x2x1xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x1x1xf32>
    %93 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x2x1x1xf32>
    %94 = stablehlo.add %92, %93 : tensor<1x1x2x1x1xf32>
    %95 = stablehlo.rsqrt %94 : tensor<1x1x2x1x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x1xf32>) -> tensor<1x1x2x1x12xf32>
    %97 = stablehlo.multiply %89, %96 : tensor<1x1x2x1x12xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x3x12xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x1x2x3x12xf32>) -> tensor<1x1x6x12xf32>
    %100 = stablehlo.constant dense<2.88675129e-1> : tensor<1x1x6x12xf32>
    %101 = stablehlo.multiply %99, %100 : tensor<1x1x6x12xf32>
    %102 = stablehlo.reshape %87 : (tensor<1x1x24xf32>) -> tensor<1x1x2x1x12xf32>
    %103 = stablehlo.multiply %102, %102 : tensor<1x1x2x1x12xf32>
    %104 = stablehlo.reduce(%103 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x1x2x1x12xf32>, tensor<f32>) -> tensor<1x1x2x1xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x1x1xf32>
    %106 = stablehlo.add %105, %93 : tensor<1x1x2x1x1xf32>
    %107 = stablehlo.rsqrt %106 : tensor<1x1x2x1x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x1xf32>) -> tensor<1x1x2x1x12xf32>
    %109 = stablehlo.multiply %102, %108 : tensor<1x1x2x1x12xf32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x3x12xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x1x2x3x12xf32>) -> tensor<1x1x6x12xf32>
    %112 = stablehlo.reshape %88 : (tensor<1x1x60xf32>) -> tensor<1x1x6x10xf32>
    %113 = stablehlo.transpose %101, dims = [0, 2, 1, 3] : (tensor<1x1x6x12xf32>) -> tensor<1x6x1x12xf32>
    %114 = stablehlo.transpose %111, dims = [0, 2, 1, 3] : (tensor<1x1x6x12xf32>) -> tensor<1x6x1x12xf32>
    %115 = stablehlo.transpose %112, dims = [0, 2, 1, 3] : (tensor<1x1x6x10xf32>) -> tensor<1x6x1x10xf32>
    %116 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %117 = stablehlo.broadcast_in_dim %53, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %118 = stablehlo.add %116, %117 : tensor<1x1xi32>
    %119 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %120 = stablehlo.compare LT, %118, %119 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %121 = stablehlo.reshape %120 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %122 = stablehlo.reshape %121 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %123 = stablehlo.reshape %31 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %125 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x1x1xf32>
    %126 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x6x1x1xi1>
    %127 = stablehlo.select %126, %124, %125 : (tensor<1x6x1x1xi1>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %128 = stablehlo.transpose %48, dims = [0, 2, 1, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %129 = stablehlo.select %126, %128, %125 : (tensor<1x6x1x1xi1>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %130 = stablehlo.reshape %53 : (tensor<1xi32>) -> tensor<1x1xi32>
    %131 = stablehlo.compare LE, %117, %130 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %132 = stablehlo.reshape %131 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %133 = stablehlo.compare GT, %117, %130 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %134 = stablehlo.broadcast_in_dim %133, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %135 = stablehlo.and %132, %134 : tensor<1x1x1xi1>
    %136 = stablehlo.transpose %129, dims = [0, 1, 3, 2] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1x1xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x1x1xf32>
    %139 = stablehlo.reshape %135 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %140 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x1x1x1x1xf32>
    %141 = stablehlo.broadcast_in_dim %139, dims = [2, 3, 4, 5] : (tensor<1x1x1x1xi1>) -> tensor<1x6x1x1x1x1xi1>
    %142 = stablehlo.select %141, %138, %140 : (tensor<1x6x1x1x1x1xi1>, tensor<1x6x1x1x1x1xf32>, tensor<1x6x1x1x1x1xf32>) -> tensor<1x6x1x1x1x1xf32>
    %143 = stablehlo.reduce(%142 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<1x6x1x1x1x1xf32>, tensor<f32>) -> tensor<1x6x1x1x1xf32>
    %144 = stablehlo.exponential %143 : tensor<1x6x1x1x1xf32>
    %145 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x1x1x1xf32>
    %146 = stablehlo.broadcast_in_dim %132, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<1x6x1x1x1xi1>
    %147 = stablehlo.select %146, %144, %145 : (tensor<1x6x1x1x1xi1>, tensor<1x6x1x1x1xf32>, tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x1xf32>
    %148 = stablehlo.select %146, %137, %145 : (tensor<1x6x1x1x1xi1>, tensor<1x6x1x1x1xf32>, tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x1xf32>
    %149 = stablehlo.reduce(%148 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x6x1x1x1xf32>, tensor<f32>) -> tensor<1x6x1x1xf32>
    %150 = stablehlo.exponential %149 : tensor<1x6x1x1xf32>
    %151 = stablehlo.reshape %114 : (tensor<1x6x1x12xf32>) -> tensor<1x6x1x1x12xf32>
    %152 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x12xf32>
    %153 = stablehlo.multiply %151, %152 : tensor<1x6x1x1x12xf32>
    %154 = stablehlo.reshape %113 : (tensor<1x6x1x12xf32>) -> tensor<1x6x1x1x12xf32>
    %155 = stablehlo.multiply %154, %153 : tensor<1x6x1x1x12xf32>
    %156 = stablehlo.reduce(%155 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x6x1x1x12xf32>, tensor<f32>) -> tensor<1x6x1x1xf32>
    %157 = stablehlo.constant dense<1.00000000e0> : tensor<1x6x1x1xf32>
    %158 = stablehlo.compare EQ, %117, %130 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<1x6x1x1xi1>
    %160 = stablehlo.select %159, %157, %125 : (tensor<1x6x1x1xi1>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %161 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x12xf32>
    %162 = stablehlo.multiply %114, %161 : tensor<1x6x1x12xf32>
    %163 = stablehlo.dot_general %162, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x1x10xf32>
    %164 = stablehlo.subtract %115, %163 : tensor<1x6x1x10xf32>
    %165 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x10xf32>
    %166 = stablehlo.multiply %164, %165 : tensor<1x6x1x10xf32>
    %167 = stablehlo.dot_general %160, %166, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x1xf32>, tensor<1x6x1x10xf32>) -> tensor<1x6x1x10xf32>
    %168 = stablehlo.multiply %113, %161 : tensor<1x6x1x12xf32>
    %169 = stablehlo.dot_general %168, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x1x10xf32>
    %170 = stablehlo.dot_general %156, %167, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x1xf32>, tensor<1x6x1x10xf32>) -> tensor<1x6x1x10xf32>
    %171 = stablehlo.add %169, %170 : tensor<1x6x1x10xf32>
    %172 = stablehlo.reshape %147 : (tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x12xf32>
    %174 = stablehlo.multiply %114, %173 : tensor<1x6x1x12xf32>
    %175 = stablehlo.reshape %150 : (tensor<1x6x1x1xf32>) -> tensor<1x6x1xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x12x10xf32>
    %178 = stablehlo.multiply %model.layers.0.linear_attn.recurrent, %177 : tensor<1x6x12x10xf32>
    %179 = stablehlo.dot_general %174, %167, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x6x1x12xf32>, tensor<1x6x1x10xf32>) -> tensor<1x6x12x10xf32>
    %180 = stablehlo.add %178, %179 : tensor<1x6x12x10xf32>
    %181 = stablehlo.transpose %171, dims = [0, 2, 1, 3] : (tensor<1x6x1x10xf32>) -> tensor<1x1x6x10xf32>
    %182 = stablehlo.dot_general %model.layers.0.linear_attn.g_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<60x64xf32>, tensor<1x64xf32>) -> tensor<60x1xf32>
    %183 = stablehlo.transpose %182, dims = [1, 0] : (tensor<60x1xf32>) -> tensor<1x60xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x60xf32>) -> tensor<1x1x60xf32>  // model.layers.0.linear_attn.g_proj
    %185 = stablehlo.logistic %184 : tensor<1x1x60xf32>
    %186 = stablehlo.multiply %184, %185 : tensor<1x1x60xf32>
    %187 = stablehlo.multiply %181, %181 : tensor<1x1x6x10xf32>
    %188 = stablehlo.reduce(%187 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x10xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %190 = stablehlo.constant dense<1.00000001e-1> : tensor<1x1x6x1xf32>
    %191 = stablehlo.multiply %189, %190 : tensor<1x1x6x1xf32>
    %192 = stablehlo.constant dense<9.99999975e-6> : tensor<1x1x6x1xf32>
    %193 = stablehlo.add %191, %192 : tensor<1x1x6x1xf32>
    %194 = stablehlo.rsqrt %193 : tensor<1x1x6x1xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x10xf32>
    %196 = stablehlo.multiply %181, %195 : tensor<1x1x6x10xf32>  // model.layers.0.linear_attn.o_norm.heads
    %197 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.o_norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<1x1x6x10xf32>
    %198 = stablehlo.multiply %196, %197 : tensor<1x1x6x10xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x1x6x10xf32>) -> tensor<1x1x60xf32>
    %200 = stablehlo.multiply %199, %186 : tensor<1x1x60xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x1x60xf32>) -> tensor<1x60xf32>
    %202 = stablehlo.dot_general %model.layers.0.linear_attn.o_proj.weight, %201, contracting_dims = [1] x [1] : (tensor<64x60xf32>, tensor<1x60xf32>) -> tensor<64x1xf32>
    %203 = stablehlo.transpose %202, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.linear_attn.o_proj
    %205 = stablehlo.add %1, %204 : tensor<1x1x64xf32>
    %206 = stablehlo.multiply %205, %205 : tensor<1x1x64xf32>
    %207 = stablehlo.reduce(%206 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %209 = stablehlo.multiply %208, %6 : tensor<1x1x1xf32>
    %210 = stablehlo.add %209, %8 : tensor<1x1x1xf32>
    %211 = stablehlo.rsqrt %210 : tensor<1x1x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %213 = stablehlo.multiply %205, %212 : tensor<1x1x64xf32>
    %214 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %215 = stablehlo.multiply %213, %214 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %216 = stablehlo.reshape %215 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %217 = stablehlo.dot_general %model.layers.0.mlp.gate_proj.weight, %216, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %218 = stablehlo.transpose %217, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %220 = stablehlo.logistic %219 : tensor<1x1x160xf32>
    %221 = stablehlo.multiply %219, %220 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %222 = stablehlo.dot_general %model.layers.0.mlp.up_proj.weight, %216, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %223 = stablehlo.transpose %222, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %225 = stablehlo.multiply %221, %224 : tensor<1x1x160xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %227 = stablehlo.dot_general %model.layers.0.mlp.down_proj.weight, %226, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %228 = stablehlo.transpose %227, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %230 = stablehlo.add %205, %229 : tensor<1x1x64xf32>  // model.layers.0
    %231 = stablehlo.reshape %230 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %232 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %231, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %233 = stablehlo.transpose %232, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %235 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %236 = stablehlo.add %234, %235 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %237 = stablehlo.reshape %236 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %238 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %231, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %239 = stablehlo.transpose %238, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %241 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %242 = stablehlo.add %240, %241 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %243 = stablehlo.reshape %242 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %244 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %231, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %245 = stablehlo.transpose %244, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %247 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %248 = stablehlo.add %246, %247 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %249 = stablehlo.reshape %248 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %250 = stablehlo.reshape %237 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %251 = stablehlo.multiply %250, %250 : tensor<1x1x96xf32>
    %252 = stablehlo.reduce(%251 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %254 = stablehlo.constant dense<1.04166670e-2> : tensor<1x1x1xf32>
    %255 = stablehlo.multiply %253, %254 : tensor<1x1x1xf32>
    %256 = stablehlo.add %255, %8 : tensor<1x1x1xf32>
    %257 = stablehlo.rsqrt %256 : tensor<1x1x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %259 = stablehlo.multiply %250, %258 : tensor<1x1x96xf32>
    %260 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %261 = stablehlo.multiply %259, %260 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_norm
    %262 = stablehlo.reshape %261 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %263 = stablehlo.reshape %243 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %264 = stablehlo.multiply %263, %263 : tensor<1x1x48xf32>
    %265 = stablehlo.reduce(%264 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %267 = stablehlo.constant dense<2.08333340e-2> : tensor<1x1x1xf32>
    %268 = stablehlo.multiply %266, %267 : tensor<1x1x1xf32>
    %269 = stablehlo.add %268, %8 : tensor<1x1x1xf32>
    %270 = stablehlo.rsqrt %269 : tensor<1x1x1xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %272 = stablehlo.multiply %263, %271 : tensor<1x1x48xf32>
    %273 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %274 = stablehlo.multiply %272, %273 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_norm
    %275 = stablehlo.reshape %274 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %276 = stablehlo.transpose %275, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %277 = stablehlo.constant dense<0> : tensor<i32>
    %278 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %279 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %276, %277, %277, %277, %278 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %280 = stablehlo.transpose %249, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %281 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %280, %277, %277, %278, %277 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %282 = stablehlo.reshape %262 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %283 = stablehlo.dot_general %282, %279, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %284 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %285 = stablehlo.multiply %283, %284 : tensor<1x2x1x2x256xf32>
    %286 = stablehlo.reshape %118 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %287 = stablehlo.iota dim = 0 : tensor<256xi32>
    %288 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %289 = stablehlo.broadcast_in_dim %287, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %290 = stablehlo.subtract %288, %289 : tensor<1x1x256xi32>
    %291 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %292 = stablehlo.compare GE, %290, %291 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %293 = stablehlo.reshape %292 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %294 = stablehlo.reshape %293 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %295 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %296 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %297 = stablehlo.select %296, %285, %295 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %298 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %299 = stablehlo.reduce(%297 init: %298) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %302 = stablehlo.subtract %297, %301 : tensor<1x2x1x2x256xf32>
    %303 = stablehlo.exponential %302 : tensor<1x2x1x2x256xf32>
    %304 = stablehlo.reduce(%303 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %307 = stablehlo.divide %303, %306 : tensor<1x2x1x2x256xf32>
    %308 = stablehlo.dot_general %307, %281, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %309 = stablehlo.transpose %308, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %312 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %311, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %313 = stablehlo.transpose %312, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %315 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %316 = stablehlo.add %314, %315 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %317 = stablehlo.multiply %316, %316 : tensor<1x1x64xf32>
    %318 = stablehlo.reduce(%317 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %320 = stablehlo.multiply %319, %6 : tensor<1x1x1xf32>
    %321 = stablehlo.add %320, %8 : tensor<1x1x1xf32>
    %322 = stablehlo.rsqrt %321 : tensor<1x1x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %324 = stablehlo.multiply %316, %323 : tensor<1x1x64xf32>
    %325 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %326 = stablehlo.multiply %324, %325 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %327 = stablehlo.add %230, %326 : tensor<1x1x64xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %329 = stablehlo.dot_general %model.layers.1.mlp.gate_proj.weight, %328, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %330 = stablehlo.transpose %329, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %332 = stablehlo.logistic %331 : tensor<1x1x160xf32>
    %333 = stablehlo.multiply %331, %332 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %334 = stablehlo.dot_general %model.layers.1.mlp.up_proj.weight, %328, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %335 = stablehlo.transpose %334, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %337 = stablehlo.multiply %333, %336 : tensor<1x1x160xf32>
    %338 = stablehlo.reshape %337 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %339 = stablehlo.dot_general %model.layers.1.mlp.down_proj.weight, %338, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %340 = stablehlo.transpose %339, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %342 = stablehlo.multiply %341, %341 : tensor<1x1x64xf32>
    %343 = stablehlo.reduce(%342 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %345 = stablehlo.multiply %344, %6 : tensor<1x1x1xf32>
    %346 = stablehlo.add %345, %8 : tensor<1x1x1xf32>
    %347 = stablehlo.rsqrt %346 : tensor<1x1x1xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %349 = stablehlo.multiply %341, %348 : tensor<1x1x64xf32>
    %350 = stablehlo.broadcast_in_dim %model.layers.1.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %351 = stablehlo.multiply %349, %350 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %352 = stablehlo.add %327, %351 : tensor<1x1x64xf32>  // model.layers.1
    %353 = stablehlo.multiply %352, %352 : tensor<1x1x64xf32>
    %354 = stablehlo.reduce(%353 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %355 = stablehlo.reshape %354 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %356 = stablehlo.multiply %355, %6 : tensor<1x1x1xf32>
    %357 = stablehlo.add %356, %8 : tensor<1x1x1xf32>
    %358 = stablehlo.rsqrt %357 : tensor<1x1x1xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %360 = stablehlo.multiply %352, %359 : tensor<1x1x64xf32>
    %361 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %362 = stablehlo.multiply %360, %361 : tensor<1x1x64xf32>  // model.norm
    %363 = stablehlo.reshape %362 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %364 = stablehlo.dot_general %lm_head.weight, %363, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %365 = stablehlo.transpose %364, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %366 = stablehlo.reshape %365 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %366, %65, %180, %279, %281 : tensor<1x1x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
