module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<16x1xi32>) -> tensor<16x64xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x16x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x16x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x16x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x16x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x16x64xf32>
    %14 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %16 = stablehlo.reshape %15 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %17 = stablehlo.dot_general %16, %model.layers.0.linear_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %18 = stablehlo.reshape %17 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.0.linear_attn.q_proj
    %19 = stablehlo.dot_general %16, %model.layers.0.linear_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<24x64xf32>) -> tensor<16x24xf32>
    %20 = stablehlo.reshape %19 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.0.linear_attn.k_proj
    %21 = stablehlo.dot_general %16, %model.layers.0.linear_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<60x64xf32>) -> tensor<16x60xf32>
    %22 = stablehlo.reshape %21 : (tensor<16x60xf32>) -> tensor<1x16x60xf32>  // model.layers.0.linear_attn.v_proj
    %23 = stablehlo.concatenate %18, %20, %22, dim = 2 : (tensor<1x16x24xf32>, tensor<1x16x24xf32>, tensor<1x16x60xf32>) -> tensor<1x16x108xf32>
    %24 = stablehlo.dot_general %16, %model.layers.0.linear_attn.b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.linear_attn.b_proj
    %26 = stablehlo.logistic %25 : tensor<1x16x6xf32>
    %27 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x6xf32>
    %28 = stablehlo.multiply %26, %27 : tensor<1x16x6xf32>
    %29 = stablehlo.dot_general %16, %model.layers.0.linear_attn.a_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %30 = stablehlo.reshape %29 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.linear_attn.a_proj
    %31 = stablehlo.exponential %model.layers.0.linear_attn.A_log : tensor<6xf32>
    %32 = stablehlo.negate %31 : tensor<6xf32>
    %33 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.dt_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %34 = stablehlo.add %30, %33 : tensor<1x16x6xf32>
    %35 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6xf32>
    %36 = stablehlo.maximum %34, %35 : tensor<1x16x6xf32>
    %37 = stablehlo.abs %34 : tensor<1x16x6xf32>
    %38 = stablehlo.negate %37 : tensor<1x16x6xf32>
    %39 = stablehlo.exponential %38 : tensor<1x16x6xf32>
    %40 = stablehlo.log_plus_one %39 : tensor<1x16x6xf32>
    %41 = stablehlo.add %36, %40 : tensor<1x16x6xf32>
    %42 = stablehlo.broadcast_in_dim %32, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %43 = stablehlo.multiply %42, %41 : tensor<1x16x6xf32>
    %44 = stablehlo.reshape %43 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %45 = stablehlo.concatenate %model.layers.0.linear_attn.conv1d.history, %23, dim = 1 : (tensor<1x2x108xf32>, tensor<1x16x108xf32>) -> tensor<1x18x108xf32>
    %46 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %47 = stablehlo.constant dense<16> : tensor<1xi32>
    %48 = stablehlo.minimum %46, %47 : tensor<1xi32>
    %49 = stablehlo.iota dim = 0 : tensor<1xi32>
    %50 = stablehlo.constant dense<18> : tensor<1xi32>
    %51 = stablehlo.multiply %49, %50 : tensor<1xi32>
    %52 = stablehlo.add %51, %48 : tensor<1xi32>
    %53 = stablehlo.reshape %45 : (tensor<1x18x108xf32>) -> tensor<18x108xf32>
    %54 = stablehlo.reshape %52 : (tensor<1xi32>) -> tensor<1x1xi32>
    %55 = stablehlo.iota dim = 0 : tensor<2xi32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %58 = stablehlo.add %56, %57 : tensor<1x2xi32>
    %59 = stablehlo.reshape %58 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %60 = "stablehlo.gather"(%53, %59) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<18x108xf32>, tensor<2x1xi32>) -> tensor<2x108xf32>
    %61 = stablehlo.reshape %60 : (tensor<2x108xf32>) -> tensor<1x2x108xf32>
    %62 = stablehlo.reshape %model.layers.0.linear_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %63 = stablehlo.slice %45 [0:1, 0:16, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %64 = stablehlo.slice %62 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %65 = stablehlo.reshape %64 : (tensor<108x1xf32>) -> tensor<108xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %67 = stablehlo.multiply %63, %66 : tensor<1x16x108xf32>
    %68 = stablehlo.slice %45 [0:1, 1:17, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %69 = stablehlo.slice %62 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %70 = stablehlo.reshape %69 : (tensor<108x1xf32>) -> tensor<108xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %72 = stablehlo.multiply %68, %71 : tensor<1x16x108xf32>
    %73 = stablehlo.add %67, %72 : tensor<1x16x108xf32>
    %74 = stablehlo.slice %45 [0:1, 2:18, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %75 = stablehlo.slice %62 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %76 = stablehlo.reshape %75 : (tensor<108x1xf32>) -> tensor<108xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %78 = stablehlo.multiply %74, %77 : tensor<1x16x108xf32>
    %79 = stablehlo.add %73, %78 : tensor<1x16x108xf32>
    %80 = stablehlo.logistic %79 : tensor<1x16x108xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x16x108xf32>
    %82 = stablehlo.slice %81 [0:1, 0:16, 0:24] : (tensor<1x16x108xf32>) -> tensor<1x16x24xf32>
    %83 = stablehlo.slice %81 [0:1, 0:16, 24:48] : (tensor<1x16x108xf32>) -> tensor<1x16x24xf32>
    %84 = stablehlo.slice %81 [0:1, 0:16, 48:108] : (tensor<1x16x108xf32>) -> tensor<1x16x60xf32>
    %85 = stablehlo.reshape %82 : (tensor<1x16x24xf32>) -> tensor<1x16x2x1x12xf32>
    %86 = stablehlo.multiply %85, %85 : tensor<1x16x2x1x12xf32>
    %87 = stablehlo.reduce(%86 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x16x2x1x12xf32>, tensor<f32>) -> tensor<1x16x2x1xf32>
    %88 = stablehlo.reshape %87 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x1x1xf32>
    %89 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x2x1x1xf32>
    %90 = stablehlo.add %88, %89 : tensor<1x16x2x1x1xf32>
    %91 = stablehlo.rsqrt %90 : tensor<1x16x2x1x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x1xf32>) -> tensor<1x16x2x1x12xf32>
    %93 = stablehlo.multiply %85, %92 : tensor<1x16x2x1x12xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x3x12xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x16x2x3x12xf32>) -> tensor<1x16x6x12xf32>
    %96 = stablehlo.constant dense<2.88675129e-1> : tensor<1x16x6x12xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<1x16x6x12xf32>
    %98 = stablehlo.reshape %83 : (tensor<1x16x24xf32>) -> tensor<1x16x2x1x12xf32>
    %99 = stablehlo.multiply %98, %98 : tensor<1x16x2x1x12xf32>
    %100 = stablehlo.reduce(%99 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x16x2x1x12xf32>, tensor<f32>) -> tensor<1x16x2x1xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x1x1xf32>
    %102 = stablehlo.add %101, %89 : tensor<1x16x2x1x1xf32>
    %103 = stablehlo.rsqrt %102 : tensor<1x16x2x1x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x1xf32>) -> tensor<1x16x2x1x12xf32>
    %105 = stablehlo.multiply %98, %104 : tensor<1x16x2x1x12xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x3x12xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x2x3x12xf32>) -> tensor<1x16x6x12xf32>
    %108 = stablehlo.reshape %84 : (tensor<1x16x60xf32>) -> tensor<1x16x6x10xf32>
    %109 = stablehlo.transpose %97, dims = [0, 2, 1, 3] : (tensor<1x16x6x12xf32>) -> tensor<1x6x16x12xf32>
    %110 = stablehlo.transpose %107, dims = [0, 2, 1, 3] : (tensor<1x16x6x12xf32>) -> tensor<1x6x16x12xf32>
    %111 = stablehlo.transpose %108, dims = [0, 2, 1, 3] : (tensor<1x16x6x10xf32>) -> tensor<1x6x16x10xf32>
    %112 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %113 = stablehlo.iota dim = 0 : tensor<16xi32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %116 = stablehlo.add %114, %115 : tensor<1x16xi32>
    %117 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %119 = stablehlo.compare LT, %116, %118 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %120 = stablehlo.reshape %119 : (tensor<1x16xi1>) -> tensor<1x1x16xi1>
    %121 = stablehlo.reshape %120 : (tensor<1x1x16xi1>) -> tensor<1x1x16x1xi1>
    %122 = stablehlo.reshape %28 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %123 = stablehlo.transpose %122, dims = [0, 2, 1, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x6x16x1xf32>
    %124 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x1xf32>
    %125 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3] : (tensor<1x1x16x1xi1>) -> tensor<1x6x16x1xi1>
    %126 = stablehlo.select %125, %123, %124 : (tensor<1x6x16x1xi1>, tensor<1x6x16x1xf32>, tensor<1x6x16x1xf32>) -> tensor<1x6x16x1xf32>
    %127 = stablehlo.transpose %44, dims = [0, 2, 1, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x6x16x1xf32>
    %128 = stablehlo.select %125, %127, %124 : (tensor<1x6x16x1xi1>, tensor<1x6x16x1xf32>, tensor<1x6x16x1xf32>) -> tensor<1x6x16x1xf32>
    %129 = stablehlo.reshape %113 : (tensor<16xi32>) -> tensor<16x1xi32>
    %130 = stablehlo.broadcast_in_dim %113, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %131 = stablehlo.broadcast_in_dim %129, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %132 = stablehlo.compare LE, %130, %131 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %133 = stablehlo.reshape %132 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %134 = stablehlo.compare GT, %130, %131 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %135 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %136 = stablehlo.broadcast_in_dim %134, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %137 = stablehlo.and %135, %136 : tensor<16x16x16xi1>
    %138 = stablehlo.transpose %128, dims = [0, 1, 3, 2] : (tensor<1x6x16x1xf32>) -> tensor<1x6x1x16xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x6x1x16xf32>) -> tensor<1x6x1x1x16xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x6x1x1x16xf32>) -> tensor<1x6x1x1x1x16xf32>
    %141 = stablehlo.reshape %137 : (tensor<16x16x16xi1>) -> tensor<16x16x1x16xi1>
    %142 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x6x1x1x1x16xf32>) -> tensor<1x6x16x16x1x16xf32>
    %143 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x16x1x16xf32>
    %144 = stablehlo.broadcast_in_dim %141, dims = [2, 3, 4, 5] : (tensor<16x16x1x16xi1>) -> tensor<1x6x16x16x1x16xi1>
    %145 = stablehlo.select %144, %142, %143 : (tensor<1x6x16x16x1x16xi1>, tensor<1x6x16x16x1x16xf32>, tensor<1x6x16x16x1x16xf32>) -> tensor<1x6x16x16x1x16xf32>
    %146 = stablehlo.reduce(%145 init: %4) applies stablehlo.add across dimensions = [5] : (tensor<1x6x16x16x1x16xf32>, tensor<f32>) -> tensor<1x6x16x16x1xf32>
    %147 = stablehlo.exponential %146 : tensor<1x6x16x16x1xf32>
    %148 = stablehlo.reshape %132 : (tensor<16x16xi1>) -> tensor<16x16x1xi1>
    %149 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x16x1xf32>
    %150 = stablehlo.broadcast_in_dim %148, dims = [2, 3, 4] : (tensor<16x16x1xi1>) -> tensor<1x6x16x16x1xi1>
    %151 = stablehlo.select %150, %147, %149 : (tensor<1x6x16x16x1xi1>, tensor<1x6x16x16x1xf32>, tensor<1x6x16x16x1xf32>) -> tensor<1x6x16x16x1xf32>
    %152 = stablehlo.broadcast_in_dim %139, dims = [0, 1, 2, 3, 4] : (tensor<1x6x1x1x16xf32>) -> tensor<1x6x16x1x16xf32>
    %153 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x1x16xf32>
    %154 = stablehlo.broadcast_in_dim %133, dims = [2, 3, 4] : (tensor<16x1x16xi1>) -> tensor<1x6x16x1x16xi1>
    %155 = stablehlo.select %154, %152, %153 : (tensor<1x6x16x1x16xi1>, tensor<1x6x16x1x16xf32>, tensor<1x6x16x1x16xf32>) -> tensor<1x6x16x1x16xf32>
    %156 = stablehlo.reduce(%155 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x6x16x1x16xf32>, tensor<f32>) -> tensor<1x6x16x1xf32>
    %157 = stablehlo.exponential %156 : tensor<1x6x16x1xf32>
    %158 = stablehlo.reshape %110 : (tensor<1x6x16x12xf32>) -> tensor<1x6x1x16x12xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2, 3, 4] : (tensor<1x6x1x16x12xf32>) -> tensor<1x6x16x16x12xf32>
    %160 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3, 4] : (tensor<1x6x16x16x1xf32>) -> tensor<1x6x16x16x12xf32>
    %161 = stablehlo.multiply %159, %160 : tensor<1x6x16x16x12xf32>
    %162 = stablehlo.reshape %109 : (tensor<1x6x16x12xf32>) -> tensor<1x6x16x1x12xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3, 4] : (tensor<1x6x16x1x12xf32>) -> tensor<1x6x16x16x12xf32>
    %164 = stablehlo.multiply %163, %161 : tensor<1x6x16x16x12xf32>
    %165 = stablehlo.reduce(%164 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x6x16x16x12xf32>, tensor<f32>) -> tensor<1x6x16x16xf32>
    %166 = stablehlo.reshape %110 : (tensor<1x6x16x12xf32>) -> tensor<1x6x16x1x12xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3, 4] : (tensor<1x6x16x1x12xf32>) -> tensor<1x6x16x16x12xf32>
    %168 = stablehlo.multiply %167, %161 : tensor<1x6x16x16x12xf32>
    %169 = stablehlo.reduce(%168 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x6x16x16x12xf32>, tensor<f32>) -> tensor<1x6x16x16xf32>
    %170 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x16xf32>
    %171 = stablehlo.multiply %169, %170 : tensor<1x6x16x16xf32>
    %172 = stablehlo.constant dense<1.00000000e0> : tensor<1x6x16x16xf32>
    %173 = stablehlo.compare EQ, %130, %131 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %174 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x16xf32>
    %175 = stablehlo.broadcast_in_dim %173, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %176 = stablehlo.select %175, %172, %174 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %177 = stablehlo.constant dense<[-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 1, 1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, -1, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 0, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 1, 1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 1, 1, 0, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 0, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 0, -1]> : tensor<256xi32>
    %178 = stablehlo.reshape %177 : (tensor<256xi32>) -> tensor<16x16xi32>
    %179 = stablehlo.constant dense<0> : tensor<16x16xi32>
    %180 = stablehlo.compare EQ, %178, %179 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %181 = stablehlo.broadcast_in_dim %180, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %182 = stablehlo.select %181, %171, %174 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %183 = stablehlo.subtract %176, %182 : tensor<1x6x16x16xf32>
    %184 = stablehlo.constant dense<1> : tensor<16x16xi32>
    %185 = stablehlo.compare EQ, %178, %184 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %186 = stablehlo.broadcast_in_dim %185, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %187 = stablehlo.select %186, %171, %174 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %188 = stablehlo.dot_general %183, %187, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %189 = stablehlo.dot_general %188, %183, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %190 = stablehlo.subtract %183, %189 : tensor<1x6x16x16xf32>
    %191 = stablehlo.constant dense<2> : tensor<16x16xi32>
    %192 = stablehlo.compare EQ, %178, %191 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %193 = stablehlo.broadcast_in_dim %192, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %194 = stablehlo.select %193, %171, %174 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %195 = stablehlo.dot_general %190, %194, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %196 = stablehlo.dot_general %195, %190, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %197 = stablehlo.subtract %190, %196 : tensor<1x6x16x16xf32>
    %198 = stablehlo.constant dense<3> : tensor<16x16xi32>
    %199 = stablehlo.compare EQ, %178, %198 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %200 = stablehlo.broadcast_in_dim %199, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %201 = stablehlo.select %200, %171, %174 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %202 = stablehlo.dot_general %197, %201, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %203 = stablehlo.dot_general %202, %197, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %204 = stablehlo.subtract %197, %203 : tensor<1x6x16x16xf32>
    %205 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x12xf32>
    %206 = stablehlo.multiply %110, %205 : tensor<1x6x16x12xf32>
    %207 = stablehlo.dot_general %206, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x16x10xf32>
    %208 = stablehlo.subtract %111, %207 : tensor<1x6x16x10xf32>
    %209 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x10xf32>
    %210 = stablehlo.multiply %208, %209 : tensor<1x6x16x10xf32>
    %211 = stablehlo.dot_general %204, %210, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x10xf32>) -> tensor<1x6x16x10xf32>
    %212 = stablehlo.multiply %109, %205 : tensor<1x6x16x12xf32>
    %213 = stablehlo.dot_general %212, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x16x10xf32>
    %214 = stablehlo.dot_general %165, %211, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x10xf32>) -> tensor<1x6x16x10xf32>
    %215 = stablehlo.add %213, %214 : tensor<1x6x16x10xf32>
    %216 = stablehlo.slice %151 [0:1, 0:6, 15:16, 0:16, 0:1] : (tensor<1x6x16x16x1xf32>) -> tensor<1x6x1x16x1xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x6x1x16x1xf32>) -> tensor<1x6x16x1xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x12xf32>
    %219 = stablehlo.multiply %110, %218 : tensor<1x6x16x12xf32>
    %220 = stablehlo.slice %157 [0:1, 0:6, 15:16, 0:1] : (tensor<1x6x16x1xf32>) -> tensor<1x6x1x1xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x6x1x1xf32>) -> tensor<1x6x1xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x12x10xf32>
    %224 = stablehlo.multiply %model.layers.0.linear_attn.recurrent, %223 : tensor<1x6x12x10xf32>
    %225 = stablehlo.dot_general %219, %211, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x6x16x12xf32>, tensor<1x6x16x10xf32>) -> tensor<1x6x12x10xf32>
    %226 = stablehlo.add %224, %225 : tensor<1x6x12x10xf32>
    %227 = stablehlo.transpose %215, dims = [0, 2, 1, 3] : (tensor<1x6x16x10xf32>) -> tensor<1x16x6x10xf32>
    %228 = stablehlo.dot_general %16, %model.layers.0.linear_attn.g_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<60x64xf32>) -> tensor<16x60xf32>
    %229 = stablehlo.reshape %228 : (tensor<16x60xf32>) -> tensor<1x16x60xf32>  // model.layers.0.linear_attn.g_proj
    %230 = stablehlo.logistic %229 : tensor<1x16x60xf32>
    %231 = stablehlo.multiply %229, %230 : tensor<1x16x60xf32>
    %232 = stablehlo.multiply %227, %227 : tensor<1x16x6x10xf32>
    %233 = stablehlo.reduce(%232 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x10xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %235 = stablehlo.constant dense<1.00000001e-1> : tensor<1x16x6x1xf32>
    %236 = stablehlo.multiply %234, %235 : tensor<1x16x6x1xf32>
    %237 = stablehlo.constant dense<9.99999975e-6> : tensor<1x16x6x1xf32>
    %238 = stablehlo.add %236, %237 : tensor<1x16x6x1xf32>
    %239 = stablehlo.rsqrt %238 : tensor<1x16x6x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x10xf32>
    %241 = stablehlo.multiply %227, %240 : tensor<1x16x6x10xf32>  // model.layers.0.linear_attn.o_norm.heads
    %242 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.o_norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<1x16x6x10xf32>
    %243 = stablehlo.multiply %241, %242 : tensor<1x16x6x10xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x16x6x10xf32>) -> tensor<1x16x60xf32>
    %245 = stablehlo.multiply %244, %231 : tensor<1x16x60xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x16x60xf32>) -> tensor<16x60xf32>
    %247 = stablehlo.dot_general %246, %model.layers.0.linear_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x60xf32>, tensor<64x60xf32>) -> tensor<16x64xf32>
    %248 = stablehlo.reshape %247 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.linear_attn.o_proj
    %249 = stablehlo.add %2, %248 : tensor<1x16x64xf32>
    %250 = stablehlo.multiply %249, %249 : tensor<1x16x64xf32>
    %251 = stablehlo.reduce(%250 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %253 = stablehlo.multiply %252, %7 : tensor<1x16x1xf32>
    %254 = stablehlo.add %253, %9 : tensor<1x16x1xf32>
    %255 = stablehlo.rsqrt %254 : tensor<1x16x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %257 = stablehlo.multiply %249, %256 : tensor<1x16x64xf32>
    %258 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %259 = stablehlo.multiply %257, %258 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %260 = stablehlo.reshape %259 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %261 = stablehlo.dot_general %260, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %263 = stablehlo.logistic %262 : tensor<1x16x160xf32>
    %264 = stablehlo.multiply %262, %263 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %265 = stablehlo.dot_general %260, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %266 = stablehlo.reshape %265 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %267 = stablehlo.multiply %264, %266 : tensor<1x16x160xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %269 = stablehlo.dot_general %268, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %270 = stablehlo.reshape %269 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %271 = stablehlo.add %249, %270 : tensor<1x16x64xf32>  // model.layers.0
    %272 = stablehlo.reshape %271 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %273 = stablehlo.dot_general %272, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %274 = stablehlo.reshape %273 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %275 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %276 = stablehlo.add %274, %275 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %277 = stablehlo.reshape %276 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %278 = stablehlo.dot_general %272, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %279 = stablehlo.reshape %278 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %280 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %281 = stablehlo.add %279, %280 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %282 = stablehlo.reshape %281 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %283 = stablehlo.dot_general %272, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %284 = stablehlo.reshape %283 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %285 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %286 = stablehlo.add %284, %285 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %287 = stablehlo.reshape %286 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %288 = stablehlo.reshape %277 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %289 = stablehlo.multiply %288, %288 : tensor<1x16x96xf32>
    %290 = stablehlo.reduce(%289 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %292 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %293 = stablehlo.multiply %291, %292 : tensor<1x16x1xf32>
    %294 = stablehlo.add %293, %9 : tensor<1x16x1xf32>
    %295 = stablehlo.rsqrt %294 : tensor<1x16x1xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %297 = stablehlo.multiply %288, %296 : tensor<1x16x96xf32>
    %298 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %299 = stablehlo.multiply %297, %298 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_norm
    %300 = stablehlo.reshape %299 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %301 = stablehlo.reshape %282 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %302 = stablehlo.multiply %301, %301 : tensor<1x16x48xf32>
    %303 = stablehlo.reduce(%302 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %305 = stablehlo.constant dense<2.08333340e-2> : tensor<1x16x1xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<1x16x1xf32>
    %307 = stablehlo.add %306, %9 : tensor<1x16x1xf32>
    %308 = stablehlo.rsqrt %307 : tensor<1x16x1xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %310 = stablehlo.multiply %301, %309 : tensor<1x16x48xf32>
    %311 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %312 = stablehlo.multiply %310, %311 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_norm
    %313 = stablehlo.reshape %312 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %314 = stablehlo.transpose %313, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %315 = stablehlo.constant dense<0> : tensor<i32>
    %316 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %317 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %314, %315, %315, %315, %316 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %318 = stablehlo.transpose %287, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %319 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %318, %315, %315, %316, %315 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %320 = stablehlo.reshape %300 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %321 = stablehlo.dot_general %320, %317, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %322 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %323 = stablehlo.multiply %321, %322 : tensor<1x2x16x2x256xf32>
    %324 = stablehlo.reshape %116 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %325 = stablehlo.iota dim = 0 : tensor<256xi32>
    %326 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %327 = stablehlo.broadcast_in_dim %325, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %328 = stablehlo.subtract %326, %327 : tensor<1x16x256xi32>
    %329 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %330 = stablehlo.compare GE, %328, %329 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %331 = stablehlo.reshape %330 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %332 = stablehlo.reshape %331 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %333 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %334 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %335 = stablehlo.select %334, %323, %333 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %336 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %337 = stablehlo.reduce(%335 init: %336) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %338 = stablehlo.reshape %337 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %340 = stablehlo.subtract %335, %339 : tensor<1x2x16x2x256xf32>
    %341 = stablehlo.exponential %340 : tensor<1x2x16x2x256xf32>
    %342 = stablehlo.reduce(%341 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %343 = stablehlo.reshape %342 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %345 = stablehlo.divide %341, %344 : tensor<1x2x16x2x256xf32>
    %346 = stablehlo.dot_general %345, %319, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %347 = stablehlo.transpose %346, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %350 = stablehlo.dot_general %349, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %351 = stablehlo.reshape %350 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %352 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %353 = stablehlo.add %351, %352 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %354 = stablehlo.multiply %353, %353 : tensor<1x16x64xf32>
    %355 = stablehlo.reduce(%354 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %356 = stablehlo.reshape %355 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %357 = stablehlo.multiply %356, %7 : tensor<1x16x1xf32>
    %358 = stablehlo.add %357, %9 : tensor<1x16x1xf32>
    %359 = stablehlo.rsqrt %358 : tensor<1x16x1xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %361 = stablehlo.multiply %353, %360 : tensor<1x16x64xf32>
    %362 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %363 = stablehlo.multiply %361, %362 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %364 = stablehlo.add %271, %363 : tensor<1x16x64xf32>
    %365 = stablehlo.reshape %364 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %366 = stablehlo.dot_general %365, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %367 = stablehlo.reshape %366 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %368 = stablehlo.logistic %367 : tensor<1x16x160xf32>
    %369 = stablehlo.multiply %367, %368 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %370 = stablehlo.dot_general %365, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %371 = stablehlo.reshape %370 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %372 = stablehlo.multiply %369, %371 : tensor<1x16x160xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %374 = stablehlo.dot_general %373, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %375 = stablehlo.reshape %374 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %376 = stablehlo.multiply %375, %375 : tensor<1x16x64xf32>
    %377 = stablehlo.reduce(%376 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %379 = stablehlo.multiply %378, %7 : tensor<1x16x1xf32>
    %380 = stablehlo.add %379, %9 : tensor<1x16x1xf32>
    %381 = stablehlo.rsqrt %380 : tensor<1x16x1xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %383 = stablehlo.multiply %375, %382 : tensor<1x16x64xf32>
    %384 = stablehlo.broadcast_in_dim %model.layers.1.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %385 = stablehlo.multiply %383, %384 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %386 = stablehlo.add %364, %385 : tensor<1x16x64xf32>  // model.layers.1
    %387 = stablehlo.multiply %386, %386 : tensor<1x16x64xf32>
    %388 = stablehlo.reduce(%387 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %389 = stablehlo.reshape %388 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %390 = stablehlo.multiply %389, %7 : tensor<1x16x1xf32>
    %391 = stablehlo.add %390, %9 : tensor<1x16x1xf32>
    %392 = stablehlo.rsqrt %391 : tensor<1x16x1xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %394 = stablehlo.multiply %386, %393 : tensor<1x16x64xf32>
    %395 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %396 = stablehlo.multiply %394, %395 : tensor<1x16x64xf32>  // model.norm
    %397 = stablehlo.reshape %396 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %398 = stablehlo.dot_general %397, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %399 = stablehlo.reshape %398 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %399, %61, %226, %317, %319 : tensor<1x16x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
