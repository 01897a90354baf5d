module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.linear_attn.q_proj.weight: tensor<24x64xf32>,
    %model.layers.0.linear_attn.k_proj.weight: tensor<24x64xf32>,
    %model.layers.0.linear_attn.v_proj.weight: tensor<60x64xf32>,
    %model.layers.0.linear_attn.b_proj.weight: tensor<6x64xf32>,
    %model.layers.0.linear_attn.a_proj.weight: tensor<6x64xf32>,
    %model.layers.0.linear_attn.A_log: tensor<6xf32>,
    %model.layers.0.linear_attn.dt_bias: tensor<6xf32>,
    %model.layers.0.linear_attn.conv1d.history: tensor<4x2x108xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %model.layers.0.linear_attn.conv1d.weight: tensor<108x1x3xf32>,
    %model.layers.0.linear_attn.recurrent: tensor<4x6x12x10xf32>,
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>,
    %lm_head.weight: tensor<311x64xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x108xf32>, tensor<4x6x12x10xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<4x1xi32>) -> tensor<4x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %2 = stablehlo.multiply %1, %1 : tensor<4x1x64xf32>
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %6 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<4x1x1xf32>
    %8 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %9 = stablehlo.add %7, %8 : tensor<4x1x1xf32>
    %10 = stablehlo.rsqrt %9 : tensor<4x1x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %12 = stablehlo.multiply %1, %11 : tensor<4x1x64xf32>
    %13 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %15 = stablehlo.reshape %14 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %16 = stablehlo.dot_general %15, %model.layers.0.linear_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.0.linear_attn.q_proj
    %18 = stablehlo.dot_general %15, %model.layers.0.linear_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<24x64xf32>) -> tensor<4x24xf32>
    %19 = stablehlo.reshape %18 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.0.linear_attn.k_proj
    %20 = stablehlo.dot_general %15, %model.layers.0.linear_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<60x64xf32>) -> tensor<4x60xf32>
    %21 = stablehlo.reshape %20 : (tensor<4x60xf32>) -> tensor<4x1x60xf32>  // model.layers.0.linear_attn.v_proj
    %22 = stablehlo.concatenate %17, %19, %21, dim = 2 : (tensor<4x1x24xf32>, tensor<4x1x24xf32>, tensor<4x1x60xf32>) -> tensor<4x1x108xf32>
    %23 = stablehlo.dot_general %15, %model.layers.0.linear_attn.b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.linear_attn.b_proj
    %25 = stablehlo.logistic %24 : tensor<4x1x6xf32>
    %26 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x6xf32>
    %27 = stablehlo.multiply %25, %26 : tensor<4x1x6xf32>
    %28 = stablehlo.dot_general %15, %model.layers.0.linear_attn.a_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %29 = stablehlo.reshape %28 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.linear_attn.a_proj
    %30 = stablehlo.exponential %model.layers.0.linear_attn.A_log : tensor<6xf32>
    %31 = stablehlo.negate %30 : tensor<6xf32>
    %32 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.dt_bias, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %33 = stablehlo.add %29, %32 : tensor<4x1x6xf32>
    %34 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6xf32>
    %35 = stablehlo.maximum %33, %34 : tensor<4x1x6xf32>
    %36 = stablehlo.abs %33 : tensor<4x1x6xf32>
    %37 = stablehlo.negate %36 : tensor<4x1x6xf32>
    %38 = stablehlo.exponential %37 : tensor<4x1x6xf32>
    %39 = stablehlo.log_plus_one %38 : tensor<4x1x6xf32>
    %40 = stablehlo.add %35, %39 : tensor<4x1x6xf32>
    %41 = stablehlo.broadcast_in_dim %31, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %42 = stablehlo.multiply %41, %40 : tensor<4x1x6xf32>
    %43 = stablehlo.reshape %42 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %44 = stablehlo.concatenate %model.layers.0.linear_attn.conv1d.history, %22, dim = 1 : (tensor<4x2x108xf32>, tensor<4x1x108xf32>) -> tensor<4x3x108xf32>
    %45 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %46 = stablehlo.constant dense<1> : tensor<4xi32>
    %47 = stablehlo.minimum %45, %46 : tensor<4xi32>
    %48 = stablehlo.iota dim = 0 : tensor<4xi32>
    %49 = stablehlo.constant dense<3> : tensor<4xi32>
    %50 = stablehlo.multiply %48, %49 : tensor<4xi32>
    %51 = stablehlo.add %50, %47 : tensor<4xi32>
    %52 = stablehlo.reshape %44 : (tensor<4x3x108xf32>) -> tensor<12x108xf32>
    %53 = stablehlo.reshape %51 : (tensor<4xi32>) -> tensor<4x1xi32>
    %54 = stablehlo.iota dim = 0 : tensor<2xi32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %57 = stablehlo.add %55, %56 : tensor<4x2xi32>
    %58 = stablehlo.reshape %57 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %59 = "stablehlo.gather"(%52, %58) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<12x108xf32>, tensor<8x1xi32>) -> tensor<8x108xf32>
    %60 = stablehlo.reshape %59 : (tensor<8x108xf32>) -> tensor<4x2x108xf32>
    %61 = stablehlo.reshape %model.layers.0.linear_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %62 = stablehlo.slice %44 [0:4, 0:1, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %63 = stablehlo.slice %61 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %64 = stablehlo.reshape %63 : (tensor<108x1xf32>) -> tensor<108xf32>
    %65 = stablehlo.broadcast_in_dim %64, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %66 = stablehlo.multiply %62, %65 : tensor<4x1x108xf32>
    %67 = stablehlo.slice %44 [0:4, 1:2, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %68 = stablehlo.slice %61 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %69 = stablehlo.reshape %68 : (tensor<108x1xf32>) -> tensor<108xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %71 = stablehlo.multiply %67, %70 : tensor<4x1x108xf32>
    %72 = stablehlo.add %66, %71 : tensor<4x1x108xf32>
    %73 = stablehlo.slice %44 [0:4, 2:3, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %74 = stablehlo.slice %61 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %75 = stablehlo.reshape %74 : (tensor<108x1xf32>) -> tensor<108xf32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %77 = stablehlo.multiply %73, %76 : tensor<4x1x108xf32>
    %78 = stablehlo.add %72, %77 : tensor<4x1x108xf32>
    %79 = stablehlo.logistic %78 : tensor<4x1x108xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<4x1x108xf32>
    %81 = stablehlo.slice %80 [0:4, 0:1, 0:24] : (tensor<4x1x108xf32>) -> tensor<4x1x24xf32>
    %82 = stablehlo.slice %80 [0:4, 0:1, 24:48] : (tensor<4x1x108xf32>) -> tensor<4x1x24xf32>
    %83 = stablehlo.slice %80 [0:4, 0:1, 48:108] : (tensor<4x1x108xf32>) -> tensor<4x1x60xf32>
    %84 = stablehlo.reshape %81 : (tensor<4x1x24xf32>) -> tensor<4x1x2x1x12xf32>
    %85 = stablehlo.multiply %84, %84 : tensor<4x1x2x1x12xf32>
    %86 = stablehlo.reduce(%85 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x1x2x1x12xf32>, tensor<f32>) -> tensor<4x1x2x1xf32>
    %87 = stablehlo.reshape %86 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x1x1xf32>
    %88 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x2x1x1xf32>
    %89 = stablehlo.add %87, %88 : tensor<4x1x2x1x1xf32>
    %90 = stablehlo.rsqrt %89 : tensor<4x1x2x1x1xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x1xf32>) -> tensor<4x1x2x1x12xf32>
    %92 = stablehlo.multiply %84, %91 : tensor<4x1x2x1x12xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x3x12xf32>
    %94 = stablehlo.reshape %93 : (tensor<4x1x2x3x12xf32>) -> tensor<4x1x6x12xf32>
    %95 = stablehlo.constant dense<2.88675129e-1> : tensor<4x1x6x12xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<4x1x6x12xf32>
    %97 = stablehlo.reshape %82 : (tensor<4x1x24xf32>) -> tensor<4x1x2x1x12xf32>
    %98 = stablehlo.multiply %97, %97 : tensor<4x1x2x1x12xf32>
    %99 = stablehlo.reduce(%98 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x1x2x1x12xf32>, tensor<f32>) -> tensor<4x1x2x1xf32>
    %100 = stablehlo.reshape %99 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x1x1xf32>
    %101 = stablehlo.add %100, %88 : tensor<4x1x2x1x1xf32>
    %102 = stablehlo.rsqrt %101 : tensor<4x1x2x1x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x1xf32>) -> tensor<4x1x2x1x12xf32>
    %104 = stablehlo.multiply %97, %103 : tensor<4x1x2x1x12xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x3x12xf32>
    %106 = stablehlo.reshape %105 : (tensor<4x1x2x3x12xf32>) -> tensor<4x1x6x12xf32>
    %107 = stablehlo.reshape %83 : (tensor<4x1x60xf32>) -> tensor<4x1x6x10xf32>
    %108 = stablehlo.transpose %96, dims = [0, 2, 1, 3] : (tensor<4x1x6x12xf32>) -> tensor<4x6x1x12xf32>
    %109 = stablehlo.transpose %106, dims = [0, 2, 1, 3] : (tensor<4x1x6x12xf32>) -> tensor<4x6x1x12xf32>
    %110 = stablehlo.transpose %107, dims = [0, 2, 1, 3] : (tensor<4x1x6x10xf32>) -> tensor<4x6x1x10xf32>
    %111 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %112 = stablehlo.iota dim = 0 : tensor<1xi32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %114 = stablehlo.add %111, %113 : tensor<4x1xi32>
    %115 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %116 = stablehlo.compare LT, %114, %115 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %117 = stablehlo.reshape %116 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %118 = stablehlo.reshape %117 : (tensor<4x1x1xi1>) -> tensor<4x1x1x1xi1>
    %119 = stablehlo.reshape %27 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %120 = stablehlo.transpose %119, dims = [0, 2, 1, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x6x1x1xf32>
    %121 = stablehlo.constant dense<0.00000000e0> : tensor<4x6x1x1xf32>
    %122 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x6x1x1xi1>
    %123 = stablehlo.select %122, %120, %121 : (tensor<4x6x1x1xi1>, tensor<4x6x1x1xf32>, tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %124 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x6x1x1xf32>
    %125 = stablehlo.select %122, %124, %121 : (tensor<4x6x1x1xi1>, tensor<4x6x1x1xf32>, tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %126 = stablehlo.reshape %112 : (tensor<1xi32>) -> tensor<1x1xi32>
    %127 = stablehlo.broadcast_in_dim %112, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %128 = stablehlo.compare LE, %127, %126 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %129 = stablehlo.reshape %128 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %130 = stablehlo.compare GT, %127, %126 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %131 = stablehlo.broadcast_in_dim %130, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %132 = stablehlo.and %129, %131 : tensor<1x1x1xi1>
    %133 = stablehlo.transpose %125, dims = [0, 1, 3, 2] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x1x1xf32>
    %135 = stablehlo.reshape %134 : (tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x1x1xf32>
    %136 = stablehlo.reshape %132 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %137 = stablehlo.constant dense<0.00000000e0> : tensor<4x6x1x1x1x1xf32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [2, 3, 4, 5] : (tensor<1x1x1x1xi1>) -> tensor<4x6x1x1x1x1xi1>
    %139 = stablehlo.select %138, %135, %137 : (tensor<4x6x1x1x1x1xi1>, tensor<4x6x1x1x1x1xf32>, tensor<4x6x1x1x1x1xf32>) -> tensor<4x6x1x1x1x1xf32>
    %140 = stablehlo.reduce(%139 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<4x6x1x1x1x1xf32>, tensor<f32>) -> tensor<4x6x1x1x1xf32>
    %141 = stablehlo.exponential %140 : tensor<4x6x1x1x1xf32>
    %142 = stablehlo.constant dense<0.00000000e0> : tensor<4x6x1x1x1xf32>
    %143 = stablehlo.broadcast_in_dim %129, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<4x6x1x1x1xi1>
    %144 = stablehlo.select %143, %141, %142 : (tensor<4x6x1x1x1xi1>, tensor<4x6x1x1x1xf32>, tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x1xf32>
    %145 = stablehlo.select %143, %134, %142 : (tensor<4x6x1x1x1xi1>, tensor<4x6x1x1x1xf32>, tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x1xf32>
    %146 = stablehlo.reduce(%145 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x6x1x1x1xf32>, tensor<f32>) -> tensor<4x6x1x1xf32>
    %147 = stablehlo.exponential %146 : tensor<4x6x1x1xf32>
    %148 = stablehlo.reshape %109 : (tensor<4x6x1x12xf32>) -> tensor<4x6x1x1x12xf32>
    %149 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3, 4] : (tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x12xf32>
    %150 = stablehlo.multiply %148, %149 : tensor<4x6x1x1x12xf32>
    %151 = stablehlo.reshape %108 : (tensor<4x6x1x12xf32>) -> tensor<4x6x1x1x12xf32>
    %152 = stablehlo.multiply %151, %150 : tensor<4x6x1x1x12xf32>
    %153 = stablehlo.reduce(%152 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x6x1x1x12xf32>, tensor<f32>) -> tensor<4x6x1x1xf32>
    %154 = stablehlo.constant dense<1.00000000e0> : tensor<4x6x1x1xf32>
    %155 = stablehlo.compare EQ, %127, %126 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %156 = stablehlo.broadcast_in_dim %155, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<4x6x1x1xi1>
    %157 = stablehlo.select %156, %154, %121 : (tensor<4x6x1x1xi1>, tensor<4x6x1x1xf32>, tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %158 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x12xf32>
    %159 = stablehlo.multiply %109, %158 : tensor<4x6x1x12xf32>
    %160 = stablehlo.dot_general %159, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x12xf32>, tensor<4x6x12x10xf32>) -> tensor<4x6x1x10xf32>
    %161 = stablehlo.subtract %110, %160 : tensor<4x6x1x10xf32>
    %162 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x10xf32>
    %163 = stablehlo.multiply %161, %162 : tensor<4x6x1x10xf32>
    %164 = stablehlo.dot_general %157, %163, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x1xf32>, tensor<4x6x1x10xf32>) -> tensor<4x6x1x10xf32>
    %165 = stablehlo.multiply %108, %158 : tensor<4x6x1x12xf32>
    %166 = stablehlo.dot_general %165, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x12xf32>, tensor<4x6x12x10xf32>) -> tensor<4x6x1x10xf32>
    %167 = stablehlo.dot_general %153, %164, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x1xf32>, tensor<4x6x1x10xf32>) -> tensor<4x6x1x10xf32>
    %168 = stablehlo.add %166, %167 : tensor<4x6x1x10xf32>
    %169 = stablehlo.reshape %144 : (tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x12xf32>
    %171 = stablehlo.multiply %109, %170 : tensor<4x6x1x12xf32>
    %172 = stablehlo.reshape %147 : (tensor<4x6x1x1xf32>) -> tensor<4x6x1xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x6x1xf32>) -> tensor<4x6x1x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x12x10xf32>
    %175 = stablehlo.multiply %model.layers.0.linear_attn.recurrent, %174 : tensor<4x6x12x10xf32>
    %176 = stablehlo.dot_general %171, %164, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x6x1x12xf32>, tensor<4x6x1x10xf32>) -> tensor<4x6x12x10xf32>
    %177 = stablehlo.add %175, %176 : tensor<4x6x12x10xf32>
    %178 = stablehlo.transpose %168, dims = [0, 2, 1, 3] : (tensor<4x6x1x10xf32>) -> tensor<4x1x6x10xf32>
    %179 = stablehlo.dot_general %15, %model.layers.0.linear_attn.g_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<60x64xf32>) -> tensor<4x60xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x60xf32>) -> tensor<4x1x60xf32>  // model.layers.0.linear_attn.g_proj
    %181 = stablehlo.logistic %180 : tensor<4x1x60xf32>
    %182 = stablehlo.multiply %180, %181 : tensor<4x1x60xf32>
    %183 = stablehlo.multiply %178, %178 : tensor<4x1x6x10xf32>
    %184 = stablehlo.reduce(%183 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x10xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %186 = stablehlo.constant dense<1.00000001e-1> : tensor<4x1x6x1xf32>
    %187 = stablehlo.multiply %185, %186 : tensor<4x1x6x1xf32>
    %188 = stablehlo.constant dense<9.99999975e-6> : tensor<4x1x6x1xf32>
    %189 = stablehlo.add %187, %188 : tensor<4x1x6x1xf32>
    %190 = stablehlo.rsqrt %189 : tensor<4x1x6x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x10xf32>
    %192 = stablehlo.multiply %178, %191 : tensor<4x1x6x10xf32>  // model.layers.0.linear_attn.o_norm.heads
    %193 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.o_norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<4x1x6x10xf32>
    %194 = stablehlo.multiply %192, %193 : tensor<4x1x6x10xf32>
    %195 = stablehlo.reshape %194 : (tensor<4x1x6x10xf32>) -> tensor<4x1x60xf32>
    %196 = stablehlo.multiply %195, %182 : tensor<4x1x60xf32>
    %197 = stablehlo.reshape %196 : (tensor<4x1x60xf32>) -> tensor<4x60xf32>
    %198 = stablehlo.dot_general %197, %model.layers.0.linear_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x60xf32>, tensor<64x60xf32>) -> tensor<4x64xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.linear_attn.o_proj
    %200 = stablehlo.add %1, %199 : tensor<4x1x64xf32>
    %201 = stablehlo.multiply %200, %200 : tensor<4x1x64xf32>
    %202 = stablehlo.reduce(%201 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %203 = stablehlo.reshape %202 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %204 = stablehlo.multiply %203, %6 : tensor<4x1x1xf32>
    %205 = stablehlo.add %204, %8 : tensor<4x1x1xf32>
    %206 = stablehlo.rsqrt %205 : tensor<4x1x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %208 = stablehlo.multiply %200, %207 : tensor<4x1x64xf32>
    %209 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %210 = stablehlo.multiply %208, %209 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %211 = stablehlo.reshape %210 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %212 = stablehlo.dot_general %211, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %213 = stablehlo.reshape %212 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %214 = stablehlo.logistic %213 : tensor<4x1x160xf32>
    %215 = stablehlo.multiply %213, %214 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %216 = stablehlo.dot_general %211, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %217 = stablehlo.reshape %216 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %218 = stablehlo.multiply %215, %217 : tensor<4x1x160xf32>
    %219 = stablehlo.reshape %218 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %220 = stablehlo.dot_general %219, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %221 = stablehlo.reshape %220 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %222 = stablehlo.add %200, %221 : tensor<4x1x64xf32>  // model.layers.0
    %223 = stablehlo.reshape %222 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %224 = stablehlo.dot_general %223, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %225 = stablehlo.reshape %224 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %226 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %227 = stablehlo.add %225, %226 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %228 = stablehlo.reshape %227 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %229 = stablehlo.dot_general %223, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %231 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %232 = stablehlo.add %230, %231 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %233 = stablehlo.reshape %232 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %234 = stablehlo.dot_general %223, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %236 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %237 = stablehlo.add %235, %236 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %238 = stablehlo.reshape %237 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %239 = stablehlo.reshape %228 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %240 = stablehlo.multiply %239, %239 : tensor<4x1x96xf32>
    %241 = stablehlo.reduce(%240 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %243 = stablehlo.constant dense<1.04166670e-2> : tensor<4x1x1xf32>
    %244 = stablehlo.multiply %242, %243 : tensor<4x1x1xf32>
    %245 = stablehlo.add %244, %8 : tensor<4x1x1xf32>
    %246 = stablehlo.rsqrt %245 : tensor<4x1x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %248 = stablehlo.multiply %239, %247 : tensor<4x1x96xf32>
    %249 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %250 = stablehlo.multiply %248, %249 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_norm
    %251 = stablehlo.reshape %250 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %252 = stablehlo.reshape %233 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %253 = stablehlo.multiply %252, %252 : tensor<4x1x48xf32>
    %254 = stablehlo.reduce(%253 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %256 = stablehlo.constant dense<2.08333340e-2> : tensor<4x1x1xf32>
    %257 = stablehlo.multiply %255, %256 : tensor<4x1x1xf32>
    %258 = stablehlo.add %257, %8 : tensor<4x1x1xf32>
    %259 = stablehlo.rsqrt %258 : tensor<4x1x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %261 = stablehlo.multiply %252, %260 : tensor<4x1x48xf32>
    %262 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %263 = stablehlo.multiply %261, %262 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_norm
    %264 = stablehlo.reshape %263 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %265 = stablehlo.transpose %264, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %266 = stablehlo.constant dense<0> : tensor<i32>
    %267 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %268 = stablehlo.reshape %267 : (tensor<1xi32>) -> tensor<i32>
    %269 = stablehlo.slice %265 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %270 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %269, %266, %266, %266, %268 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %271 = stablehlo.constant dense<1> : tensor<i32>
    %272 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %273 = stablehlo.reshape %272 : (tensor<1xi32>) -> tensor<i32>
    %274 = stablehlo.slice %265 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %275 = stablehlo.dynamic_update_slice %270, %274, %271, %266, %266, %273 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %276 = stablehlo.constant dense<2> : tensor<i32>
    %277 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %278 = stablehlo.reshape %277 : (tensor<1xi32>) -> tensor<i32>
    %279 = stablehlo.slice %265 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %280 = stablehlo.dynamic_update_slice %275, %279, %276, %266, %266, %278 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %281 = stablehlo.constant dense<3> : tensor<i32>
    %282 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %283 = stablehlo.reshape %282 : (tensor<1xi32>) -> tensor<i32>
    %284 = stablehlo.slice %265 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %285 = stablehlo.dynamic_update_slice %280, %284, %281, %266, %266, %283 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %286 = stablehlo.transpose %238, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %287 = stablehlo.slice %286 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %288 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %287, %266, %266, %268, %266 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %289 = stablehlo.slice %286 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %290 = stablehlo.dynamic_update_slice %288, %289, %271, %266, %273, %266 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %291 = stablehlo.slice %286 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %292 = stablehlo.dynamic_update_slice %290, %291, %276, %266, %278, %266 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %293 = stablehlo.slice %286 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %294 = stablehlo.dynamic_update_slice %292, %293, %281, %266, %283, %266 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %295 = stablehlo.reshape %251 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %296 = stablehlo.dot_general %295, %285, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %297 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %298 = stablehlo.multiply %296, %297 : tensor<4x2x1x2x256xf32>
    %299 = stablehlo.reshape %114 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %300 = stablehlo.iota dim = 0 : tensor<256xi32>
    %301 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %302 = stablehlo.broadcast_in_dim %300, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %303 = stablehlo.subtract %301, %302 : tensor<4x1x256xi32>
    %304 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %305 = stablehlo.compare GE, %303, %304 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %306 = stablehlo.reshape %305 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %307 = stablehlo.reshape %306 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %308 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %309 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %310 = stablehlo.select %309, %298, %308 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %311 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %312 = stablehlo.reduce(%310 init: %311) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %313 = stablehlo.reshape %312 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %315 = stablehlo.subtract %310, %314 : tensor<4x2x1x2x256xf32>
    %316 = stablehlo.exponential %315 : tensor<4x2x1x2x256xf32>
    %317 = stablehlo.reduce(%316 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %318 = stablehlo.reshape %317 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %320 = stablehlo.divide %316, %319 : tensor<4x2x1x2x256xf32>
    %321 = stablehlo.dot_general %320, %294, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %322 = stablehlo.transpose %321, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %324 = stablehlo.reshape %323 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %325 = stablehlo.dot_general %324, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %327 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %328 = stablehlo.add %326, %327 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %329 = stablehlo.multiply %328, %328 : tensor<4x1x64xf32>
    %330 = stablehlo.reduce(%329 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %331 = stablehlo.reshape %330 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %332 = stablehlo.multiply %331, %6 : tensor<4x1x1xf32>
    %333 = stablehlo.add %332, %8 : tensor<4x1x1xf32>
    %334 = stablehlo.rsqrt %333 : tensor<4x1x1xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %336 = stablehlo.multiply %328, %335 : tensor<4x1x64xf32>
    %337 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %338 = stablehlo.multiply %336, %337 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %339 = stablehlo.add %222, %338 : tensor<4x1x64xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %341 = stablehlo.dot_general %340, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %342 = stablehlo.reshape %341 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %343 = stablehlo.logistic %342 : tensor<4x1x160xf32>
    %344 = stablehlo.multiply %342, %343 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %345 = stablehlo.dot_general %340, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %346 = stablehlo.reshape %345 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %347 = stablehlo.multiply %344, %346 : tensor<4x1x160xf32>
    %348 = stablehlo.reshape %347 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %349 = stablehlo.dot_general %348, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %350 = stablehlo.reshape %349 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %351 = stablehlo.multiply %350, %350 : tensor<4x1x64xf32>
    %352 = stablehlo.reduce(%351 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %353 = stablehlo.reshape %352 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %354 = stablehlo.multiply %353, %6 : tensor<4x1x1xf32>
    %355 = stablehlo.add %354, %8 : tensor<4x1x1xf32>
    %356 = stablehlo.rsqrt %355 : tensor<4x1x1xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %358 = stablehlo.multiply %350, %357 : tensor<4x1x64xf32>
    %359 = stablehlo.broadcast_in_dim %model.layers.1.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %360 = stablehlo.multiply %358, %359 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %361 = stablehlo.add %339, %360 : tensor<4x1x64xf32>  // model.layers.1
    %362 = stablehlo.multiply %361, %361 : tensor<4x1x64xf32>
    %363 = stablehlo.reduce(%362 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %365 = stablehlo.multiply %364, %6 : tensor<4x1x1xf32>
    %366 = stablehlo.add %365, %8 : tensor<4x1x1xf32>
    %367 = stablehlo.rsqrt %366 : tensor<4x1x1xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %369 = stablehlo.multiply %361, %368 : tensor<4x1x64xf32>
    %370 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %371 = stablehlo.multiply %369, %370 : tensor<4x1x64xf32>  // model.norm
    %372 = stablehlo.reshape %371 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %373 = stablehlo.dot_general %372, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %374 = stablehlo.reshape %373 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %374, %60, %177, %285, %294 : tensor<4x1x311xf32>, tensor<4x2x108xf32>, tensor<4x6x12x10xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
