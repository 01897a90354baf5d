module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.linear_attn.in_proj_qkv.weight: tensor<108x64xf32>,
    %model.layers.0.linear_attn.in_proj_z.weight: tensor<60x64xf32>,
    %model.layers.0.linear_attn.in_proj_b.weight: tensor<6x64xf32>,
    %model.layers.0.linear_attn.in_proj_a.weight: tensor<6x64xf32>,
    %model.layers.0.linear_attn.A_log: tensor<6xf32>,
    %model.layers.0.linear_attn.dt_bias: tensor<6xf32>,
    %model.layers.0.linear_attn.conv1d.history: tensor<1x2x108xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
    %model.layers.0.linear_attn.conv1d.weight: tensor<108x1x3xf32>,
    %model.layers.0.linear_attn.recurrent: tensor<1x6x12x10xf32>,
    %model.layers.0.linear_attn.norm.weight: tensor<10xf32>,
    %model.layers.0.linear_attn.out_proj.weight: tensor<64x60xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.input_layernorm.weight: tensor<64xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<192x64xf32>,
    %model.layers.1.self_attn.q_proj.bias: tensor<192xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xf32>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xf32>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xf32>,
    %rope: tensor<256x2x6xf32>,  // made on the host, blake3 e4ff61292f3dc7dc
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.norm.weight: tensor<64xf32>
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
    %13 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %14 = stablehlo.add %model.layers.0.input_layernorm.weight, %13 : tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %16 = stablehlo.multiply %12, %15 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %18 = stablehlo.dot_general %model.layers.0.linear_attn.in_proj_qkv.weight, %17, contracting_dims = [1] x [1] : (tensor<108x64xf32>, tensor<1x64xf32>) -> tensor<108x1xf32>
    %19 = stablehlo.transpose %18, dims = [1, 0] : (tensor<108x1xf32>) -> tensor<1x108xf32>
    %20 = stablehlo.reshape %19 : (tensor<1x108xf32>) -> tensor<1x1x108xf32>  // model.layers.0.linear_attn.in_proj_qkv
    %21 = stablehlo.dot_general %model.layers.0.linear_attn.in_proj_z.weight, %17, contracting_dims = [1] x [1] : (tensor<60x64xf32>, tensor<1x64xf32>) -> tensor<60x1xf32>
    %22 = stablehlo.transpose %21, dims = [1, 0] : (tensor<60x1xf32>) -> tensor<1x60xf32>
    %23 = stablehlo.reshape %22 : (tensor<1x60xf32>) -> tensor<1x1x60xf32>  // model.layers.0.linear_attn.in_proj_z
    %24 = stablehlo.dot_general %model.layers.0.linear_attn.in_proj_b.weight, %17, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.linear_attn.in_proj_b
    %27 = stablehlo.dot_general %model.layers.0.linear_attn.in_proj_a.weight, %17, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.linear_attn.in_proj_a
    %30 = stablehlo.exponential %model.layers.0.linear_attn.A_log : tensor<6xf32>
    %31 = stablehlo.negate %30 : tensor<6xf32>
    %32 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.dt_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %33 = stablehlo.add %29, %32 : tensor<1x1x6xf32>
    %34 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6xf32>
    %35 = stablehlo.maximum %33, %34 : tensor<1x1x6xf32>
    %36 = stablehlo.abs %33 : tensor<1x1x6xf32>
    %37 = stablehlo.negate %36 : tensor<1x1x6xf32>
    %38 = stablehlo.exponential %37 : tensor<1x1x6xf32>
    %39 = stablehlo.log_plus_one %38 : tensor<1x1x6xf32>
    %40 = stablehlo.add %35, %39 : tensor<1x1x6xf32>
    %41 = stablehlo.broadcast_in_dim %31, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %42 = stablehlo.multiply %41, %40 : tensor<1x1x6xf32>
    %43 = stablehlo.reshape %42 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %44 = stablehlo.logistic %26 : tensor<1x1x6xf32>
    %45 = stablehlo.concatenate %model.layers.0.linear_attn.conv1d.history, %20, dim = 1 : (tensor<1x2x108xf32>, tensor<1x1x108xf32>) -> tensor<1x3x108xf32>
    %46 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %47 = stablehlo.constant dense<1> : tensor<1xi32>
    %48 = stablehlo.minimum %46, %47 : tensor<1xi32>
    %49 = stablehlo.iota dim = 0 : tensor<1xi32>
    %50 = stablehlo.constant dense<3> : tensor<1xi32>
    %51 = stablehlo.multiply %49, %50 : tensor<1xi32>
    %52 = stablehlo.add %51, %48 : tensor<1xi32>
    %53 = stablehlo.reshape %45 : (tensor<1x3x108xf32>) -> tensor<3x108xf32>
    %54 = stablehlo.reshape %52 : (tensor<1xi32>) -> tensor<1x1xi32>
    %55 = stablehlo.iota dim = 0 : tensor<2xi32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %58 = stablehlo.add %56, %57 : tensor<1x2xi32>
    %59 = stablehlo.reshape %58 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %60 = "stablehlo.gather"(%53, %59) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<3x108xf32>, tensor<2x1xi32>) -> tensor<2x108xf32>
    %61 = stablehlo.reshape %60 : (tensor<2x108xf32>) -> tensor<1x2x108xf32>
    %62 = stablehlo.reshape %model.layers.0.linear_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %63 = stablehlo.slice %45 [0:1, 0:1, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %64 = stablehlo.slice %62 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %65 = stablehlo.reshape %64 : (tensor<108x1xf32>) -> tensor<108xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %67 = stablehlo.multiply %63, %66 : tensor<1x1x108xf32>
    %68 = stablehlo.slice %45 [0:1, 1:2, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %69 = stablehlo.slice %62 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %70 = stablehlo.reshape %69 : (tensor<108x1xf32>) -> tensor<108xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %72 = stablehlo.multiply %68, %71 : tensor<1x1x108xf32>
    %73 = stablehlo.add %67, %72 : tensor<1x1x108xf32>
    %74 = stablehlo.slice %45 [0:1, 2:3, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %75 = stablehlo.slice %62 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %76 = stablehlo.reshape %75 : (tensor<108x1xf32>) -> tensor<108xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %78 = stablehlo.multiply %74, %77 : tensor<1x1x108xf32>
    %79 = stablehlo.add %73, %78 : tensor<1x1x108xf32>
    %80 = stablehlo.logistic %79 : tensor<1x1x108xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x1x108xf32>
    %82 = stablehlo.slice %81 [0:1, 0:1, 0:24] : (tensor<1x1x108xf32>) -> tensor<1x1x24xf32>
    %83 = stablehlo.slice %81 [0:1, 0:1, 24:48] : (tensor<1x1x108xf32>) -> tensor<1x1x24xf32>
    %84 = stablehlo.slice %81 [0:1, 0:1, 48:108] : (tensor<1x1x108xf32>) -> tensor<1x1x60xf32>
    %85 = stablehlo.reshape %82 : (tensor<1x1x24xf32>) -> tensor<1x1x2x1x12xf32>
    %86 = stablehlo.multiply %85, %85 : tensor<1x1x2x1x12xf32>
    %87 = stablehlo.reduce(%86 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x1x2x1x12xf32>, tensor<f32>) -> tensor<1x1x2x1xf32>
    %88 = stablehlo.reshape %87 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x1x1xf32>
    %89 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x2x1x1xf32>
    %90 = stablehlo.add %88, %89 : tensor<1x1x2x1x1xf32>
    %91 = stablehlo.rsqrt %90 : tensor<1x1x2x1x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x1xf32>) -> tensor<1x1x2x1x12xf32>
    %93 = stablehlo.multiply %85, %92 : tensor<1x1x2x1x12xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x3x12xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x1x2x3x12xf32>) -> tensor<1x1x6x12xf32>
    %96 = stablehlo.constant dense<2.88675129e-1> : tensor<1x1x6x12xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<1x1x6x12xf32>
    %98 = stablehlo.reshape %83 : (tensor<1x1x24xf32>) -> tensor<1x1x2x1x12xf32>
    %99 = stablehlo.multiply %98, %98 : tensor<1x1x2x1x12xf32>
    %100 = stablehlo.reduce(%99 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x1x2x1x12xf32>, tensor<f32>) -> tensor<1x1x2x1xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x1x1xf32>
    %102 = stablehlo.add %101, %89 : tensor<1x1x2x1x1xf32>
    %103 = stablehlo.rsqrt %102 : tensor<1x1x2x1x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x1xf32>) -> tensor<1x1x2x1x12xf32>
    %105 = stablehlo.multiply %98, %104 : tensor<1x1x2x1x12xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x3x12xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x1x2x3x12xf32>) -> tensor<1x1x6x12xf32>
    %108 = stablehlo.reshape %84 : (tensor<1x1x60xf32>) -> tensor<1x1x6x10xf32>
    %109 = stablehlo.transpose %97, dims = [0, 2, 1, 3] : (tensor<1x1x6x12xf32>) -> tensor<1x6x1x12xf32>
    %110 = stablehlo.transpose %107, dims = [0, 2, 1, 3] : (tensor<1x1x6x12xf32>) -> tensor<1x6x1x12xf32>
    %111 = stablehlo.transpose %108, dims = [0, 2, 1, 3] : (tensor<1x1x6x10xf32>) -> tensor<1x6x1x10xf32>
    %112 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %113 = stablehlo.broadcast_in_dim %49, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %114 = stablehlo.add %112, %113 : tensor<1x1xi32>
    %115 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %116 = stablehlo.compare LT, %114, %115 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %117 = stablehlo.reshape %116 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %118 = stablehlo.reshape %117 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %119 = stablehlo.reshape %44 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %120 = stablehlo.transpose %119, dims = [0, 2, 1, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %121 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x1x1xf32>
    %122 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x6x1x1xi1>
    %123 = stablehlo.select %122, %120, %121 : (tensor<1x6x1x1xi1>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %124 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %125 = stablehlo.select %122, %124, %121 : (tensor<1x6x1x1xi1>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %126 = stablehlo.reshape %49 : (tensor<1xi32>) -> tensor<1x1xi32>
    %127 = stablehlo.compare LE, %113, %126 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %128 = stablehlo.reshape %127 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %129 = stablehlo.compare GT, %113, %126 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %130 = stablehlo.broadcast_in_dim %129, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %131 = stablehlo.and %128, %130 : tensor<1x1x1xi1>
    %132 = stablehlo.transpose %125, dims = [0, 1, 3, 2] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1x1xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x1x1xf32>
    %135 = stablehlo.reshape %131 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %136 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x1x1x1x1xf32>
    %137 = stablehlo.broadcast_in_dim %135, dims = [2, 3, 4, 5] : (tensor<1x1x1x1xi1>) -> tensor<1x6x1x1x1x1xi1>
    %138 = stablehlo.select %137, %134, %136 : (tensor<1x6x1x1x1x1xi1>, tensor<1x6x1x1x1x1xf32>, tensor<1x6x1x1x1x1xf32>) -> tensor<1x6x1x1x1x1xf32>
    %139 = stablehlo.reduce(%138 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<1x6x1x1x1x1xf32>, tensor<f32>) -> tensor<1x6x1x1x1xf32>
    %140 = stablehlo.exponential %139 : tensor<1x6x1x1x1xf32>
    %141 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x1x1x1xf32>
    %142 = stablehlo.broadcast_in_dim %128, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<1x6x1x1x1xi1>
    %143 = stablehlo.select %142, %140, %141 : (tensor<1x6x1x1x1xi1>, tensor<1x6x1x1x1xf32>, tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x1xf32>
    %144 = stablehlo.select %142, %133, %141 : (tensor<1x6x1x1x1xi1>, tensor<1x6x1x1x1xf32>, tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x1xf32>
    %145 = stablehlo.reduce(%144 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x6x1x1x1xf32>, tensor<f32>) -> tensor<1x6x1x1xf32>
    %146 = stablehlo.exponential %145 : tensor<1x6x1x1xf32>
    %147 = stablehlo.reshape %110 : (tensor<1x6x1x12xf32>) -> tensor<1x6x1x1x12xf32>
    %148 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x12xf32>
    %149 = stablehlo.multiply %147, %148 : tensor<1x6x1x1x12xf32>
    %150 = stablehlo.reshape %109 : (tensor<1x6x1x12xf32>) -> tensor<1x6x1x1x12xf32>
    %151 = stablehlo.multiply %150, %149 : tensor<1x6x1x1x12xf32>
    %152 = stablehlo.reduce(%151 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x6x1x1x12xf32>, tensor<f32>) -> tensor<1x6x1x1xf32>
    %153 = stablehlo.constant dense<1.00000000e0> : tensor<1x6x1x1xf32>
    %154 = stablehlo.compare EQ, %113, %126 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %155 = stablehlo.broadcast_in_dim %154, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<1x6x1x1xi1>
    %156 = stablehlo.select %155, %153, %121 : (tensor<1x6x1x1xi1>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %157 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x12xf32>
    %158 = stablehlo.multiply %110, %157 : tensor<1x6x1x12xf32>
    %159 = stablehlo.dot_general %158, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x1x10xf32>
    %160 = stablehlo.subtract %111, %159 : tensor<1x6x1x10xf32>
    %161 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x10xf32>
    %162 = stablehlo.multiply %160, %161 : tensor<1x6x1x10xf32>
    %163 = stablehlo.dot_general %156, %162, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x1xf32>, tensor<1x6x1x10xf32>) -> tensor<1x6x1x10xf32>
    %164 = stablehlo.multiply %109, %157 : tensor<1x6x1x12xf32>
    %165 = stablehlo.dot_general %164, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x1x10xf32>
    %166 = stablehlo.dot_general %152, %163, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x1xf32>, tensor<1x6x1x10xf32>) -> tensor<1x6x1x10xf32>
    %167 = stablehlo.add %165, %166 : tensor<1x6x1x10xf32>
    %168 = stablehlo.reshape %143 : (tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x12xf32>
    %170 = stablehlo.multiply %110, %169 : tensor<1x6x1x12xf32>
    %171 = stablehlo.reshape %146 : (tensor<1x6x1x1xf32>) -> tensor<1x6x1xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x12x10xf32>
    %174 = stablehlo.multiply %model.layers.0.linear_attn.recurrent, %173 : tensor<1x6x12x10xf32>
    %175 = stablehlo.dot_general %170, %163, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x6x1x12xf32>, tensor<1x6x1x10xf32>) -> tensor<1x6x12x10xf32>
    %176 = stablehlo.add %174, %175 : tensor<1x6x12x10xf32>
    %177 = stablehlo.transpose %167, dims = [0, 2, 1, 3] : (tensor<1x6x1x10xf32>) -> tensor<1x1x6x10xf32>
    %178 = stablehlo.logistic %23 : tensor<1x1x60xf32>
    %179 = stablehlo.multiply %23, %178 : tensor<1x1x60xf32>
    %180 = stablehlo.multiply %177, %177 : tensor<1x1x6x10xf32>
    %181 = stablehlo.reduce(%180 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x10xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %182 = stablehlo.reshape %181 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %183 = stablehlo.constant dense<1.00000001e-1> : tensor<1x1x6x1xf32>
    %184 = stablehlo.multiply %182, %183 : tensor<1x1x6x1xf32>
    %185 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x6x1xf32>
    %186 = stablehlo.add %184, %185 : tensor<1x1x6x1xf32>
    %187 = stablehlo.rsqrt %186 : tensor<1x1x6x1xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x10xf32>
    %189 = stablehlo.multiply %177, %188 : tensor<1x1x6x10xf32>  // model.layers.0.linear_attn.norm.heads
    %190 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<1x1x6x10xf32>
    %191 = stablehlo.multiply %189, %190 : tensor<1x1x6x10xf32>
    %192 = stablehlo.reshape %191 : (tensor<1x1x6x10xf32>) -> tensor<1x1x60xf32>
    %193 = stablehlo.multiply %192, %179 : tensor<1x1x60xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x1x60xf32>) -> tensor<1x60xf32>
    %195 = stablehlo.dot_general %model.layers.0.linear_attn.out_proj.weight, %194, contracting_dims = [1] x [1] : (tensor<64x60xf32>, tensor<1x60xf32>) -> tensor<64x1xf32>
    %196 = stablehlo.transpose %195, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.linear_attn.out_proj
    %198 = stablehlo.add %1, %197 : tensor<1x1x64xf32>
    %199 = stablehlo.multiply %198, %198 : tensor<1x1x64xf32>
    %200 = stablehlo.reduce(%199 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %202 = stablehlo.multiply %201, %6 : tensor<1x1x1xf32>
    %203 = stablehlo.add %202, %8 : tensor<1x1x1xf32>
    %204 = stablehlo.rsqrt %203 : tensor<1x1x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %206 = stablehlo.multiply %198, %205 : tensor<1x1x64xf32>
    %207 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %209 = stablehlo.multiply %206, %208 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %210 = stablehlo.reshape %209 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %211 = stablehlo.dot_general %model.layers.0.mlp.gate_proj.weight, %210, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %212 = stablehlo.transpose %211, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %214 = stablehlo.logistic %213 : tensor<1x1x160xf32>
    %215 = stablehlo.multiply %213, %214 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %216 = stablehlo.dot_general %model.layers.0.mlp.up_proj.weight, %210, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %217 = stablehlo.transpose %216, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %219 = stablehlo.multiply %215, %218 : tensor<1x1x160xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %221 = stablehlo.dot_general %model.layers.0.mlp.down_proj.weight, %220, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %222 = stablehlo.transpose %221, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %224 = stablehlo.add %198, %223 : tensor<1x1x64xf32>  // model.layers.0
    %225 = stablehlo.multiply %224, %224 : tensor<1x1x64xf32>
    %226 = stablehlo.reduce(%225 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %228 = stablehlo.multiply %227, %6 : tensor<1x1x1xf32>
    %229 = stablehlo.add %228, %8 : tensor<1x1x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<1x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<1x1x64xf32>
    %233 = stablehlo.add %model.layers.1.input_layernorm.weight, %13 : tensor<64xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %236 = stablehlo.reshape %235 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %237 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %236, contracting_dims = [1] x [1] : (tensor<192x64xf32>, tensor<1x64xf32>) -> tensor<192x1xf32>
    %238 = stablehlo.transpose %237, dims = [1, 0] : (tensor<192x1xf32>) -> tensor<1x192xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x192xf32>) -> tensor<1x1x192xf32>
    %240 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %241 = stablehlo.add %239, %240 : tensor<1x1x192xf32>  // model.layers.1.self_attn.q_proj
    %242 = stablehlo.reshape %241 : (tensor<1x1x192xf32>) -> tensor<1x1x4x48xf32>
    %243 = stablehlo.slice %242 [0:1, 0:1, 0:4, 0:24] : (tensor<1x1x4x48xf32>) -> tensor<1x1x4x24xf32>
    %244 = stablehlo.slice %242 [0:1, 0:1, 0:4, 24:48] : (tensor<1x1x4x48xf32>) -> tensor<1x1x4x24xf32>
    %245 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %236, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %246 = stablehlo.transpose %245, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %248 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %249 = stablehlo.add %247, %248 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %250 = stablehlo.reshape %249 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %251 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %236, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %252 = stablehlo.transpose %251, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %254 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %255 = stablehlo.add %253, %254 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %256 = stablehlo.reshape %255 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %257 = stablehlo.multiply %243, %243 : tensor<1x1x4x24xf32>
    %258 = stablehlo.reduce(%257 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %260 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %261 = stablehlo.multiply %259, %260 : tensor<1x1x4x1xf32>
    %262 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %263 = stablehlo.add %261, %262 : tensor<1x1x4x1xf32>
    %264 = stablehlo.rsqrt %263 : tensor<1x1x4x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %266 = stablehlo.multiply %243, %265 : tensor<1x1x4x24xf32>
    %267 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %268 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %267 : tensor<24xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %270 = stablehlo.multiply %266, %269 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %271 = stablehlo.multiply %250, %250 : tensor<1x1x2x24xf32>
    %272 = stablehlo.reduce(%271 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %274 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %275 = stablehlo.multiply %273, %274 : tensor<1x1x2x1xf32>
    %276 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %277 = stablehlo.add %275, %276 : tensor<1x1x2x1xf32>
    %278 = stablehlo.rsqrt %277 : tensor<1x1x2x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %280 = stablehlo.multiply %250, %279 : tensor<1x1x2x24xf32>
    %281 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %267 : tensor<24xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %283 = stablehlo.multiply %280, %282 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %284 = "stablehlo.gather"(%rope, %114) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %286 = stablehlo.slice %285 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %287 = stablehlo.negate %286 : tensor<1x1x1x6xf32>
    %288 = stablehlo.slice %285 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %289 = stablehlo.concatenate %287, %288, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %290 = stablehlo.slice %270 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x2x6xf32>
    %292 = stablehlo.slice %291 [0:1, 0:1, 0:4, 0:1, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %293 = stablehlo.reshape %285 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %294 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %295 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %296 = stablehlo.multiply %294, %295 : tensor<1x1x4x2x6xf32>
    %297 = stablehlo.slice %291 [0:1, 0:1, 0:4, 1:2, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %298 = stablehlo.reshape %289 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %299 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %300 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %301 = stablehlo.multiply %299, %300 : tensor<1x1x4x2x6xf32>
    %302 = stablehlo.add %296, %301 : tensor<1x1x4x2x6xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x12xf32>
    %304 = stablehlo.slice %270 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %305 = stablehlo.concatenate %303, %304, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %306 = stablehlo.slice %283 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x2x6xf32>
    %308 = stablehlo.slice %307 [0:1, 0:1, 0:2, 0:1, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %310 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %311 = stablehlo.multiply %309, %310 : tensor<1x1x2x2x6xf32>
    %312 = stablehlo.slice %307 [0:1, 0:1, 0:2, 1:2, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %313 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %314 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %315 = stablehlo.multiply %313, %314 : tensor<1x1x2x2x6xf32>
    %316 = stablehlo.add %311, %315 : tensor<1x1x2x2x6xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x12xf32>
    %318 = stablehlo.slice %283 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %319 = stablehlo.concatenate %317, %318, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %320 = stablehlo.transpose %319, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %321 = stablehlo.constant dense<0> : tensor<i32>
    %322 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %323 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %320, %321, %321, %321, %322 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %324 = stablehlo.transpose %256, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %325 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %324, %321, %321, %322, %321 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %326 = stablehlo.reshape %305 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %327 = stablehlo.dot_general %326, %323, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %328 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %329 = stablehlo.multiply %327, %328 : tensor<1x2x1x2x256xf32>
    %330 = stablehlo.reshape %114 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %331 = stablehlo.iota dim = 0 : tensor<256xi32>
    %332 = stablehlo.broadcast_in_dim %330, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %333 = stablehlo.broadcast_in_dim %331, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %334 = stablehlo.subtract %332, %333 : tensor<1x1x256xi32>
    %335 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %336 = stablehlo.compare GE, %334, %335 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %337 = stablehlo.reshape %336 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %338 = stablehlo.reshape %337 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %339 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %340 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %341 = stablehlo.select %340, %329, %339 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %342 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %343 = stablehlo.reduce(%341 init: %342) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %346 = stablehlo.subtract %341, %345 : tensor<1x2x1x2x256xf32>
    %347 = stablehlo.exponential %346 : tensor<1x2x1x2x256xf32>
    %348 = stablehlo.reduce(%347 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %351 = stablehlo.divide %347, %350 : tensor<1x2x1x2x256xf32>
    %352 = stablehlo.dot_general %351, %325, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %353 = stablehlo.transpose %352, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %354 = stablehlo.reshape %353 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %355 = stablehlo.reshape %244 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %356 = stablehlo.logistic %355 : tensor<1x1x96xf32>
    %357 = stablehlo.multiply %354, %356 : tensor<1x1x96xf32>
    %358 = stablehlo.reshape %357 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %359 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %358, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %360 = stablehlo.transpose %359, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %361 = stablehlo.reshape %360 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %362 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %363 = stablehlo.add %361, %362 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %364 = stablehlo.add %224, %363 : tensor<1x1x64xf32>
    %365 = stablehlo.multiply %364, %364 : tensor<1x1x64xf32>
    %366 = stablehlo.reduce(%365 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %368 = stablehlo.multiply %367, %6 : tensor<1x1x1xf32>
    %369 = stablehlo.add %368, %8 : tensor<1x1x1xf32>
    %370 = stablehlo.rsqrt %369 : tensor<1x1x1xf32>
    %371 = stablehlo.broadcast_in_dim %370, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %372 = stablehlo.multiply %364, %371 : tensor<1x1x64xf32>
    %373 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %374 = stablehlo.broadcast_in_dim %373, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %375 = stablehlo.multiply %372, %374 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %376 = stablehlo.reshape %375 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %377 = stablehlo.dot_general %model.layers.1.mlp.gate_proj.weight, %376, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %378 = stablehlo.transpose %377, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %380 = stablehlo.logistic %379 : tensor<1x1x160xf32>
    %381 = stablehlo.multiply %379, %380 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %382 = stablehlo.dot_general %model.layers.1.mlp.up_proj.weight, %376, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %383 = stablehlo.transpose %382, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %384 = stablehlo.reshape %383 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %385 = stablehlo.multiply %381, %384 : tensor<1x1x160xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %387 = stablehlo.dot_general %model.layers.1.mlp.down_proj.weight, %386, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %388 = stablehlo.transpose %387, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %389 = stablehlo.reshape %388 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %390 = stablehlo.add %364, %389 : tensor<1x1x64xf32>  // model.layers.1
    %391 = stablehlo.multiply %390, %390 : tensor<1x1x64xf32>
    %392 = stablehlo.reduce(%391 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %394 = stablehlo.multiply %393, %6 : tensor<1x1x1xf32>
    %395 = stablehlo.add %394, %8 : tensor<1x1x1xf32>
    %396 = stablehlo.rsqrt %395 : tensor<1x1x1xf32>
    %397 = stablehlo.broadcast_in_dim %396, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %398 = stablehlo.multiply %390, %397 : tensor<1x1x64xf32>
    %399 = stablehlo.add %model.norm.weight, %13 : tensor<64xf32>
    %400 = stablehlo.broadcast_in_dim %399, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %401 = stablehlo.multiply %398, %400 : tensor<1x1x64xf32>  // model.norm
    %402 = stablehlo.reshape %401 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %403 = stablehlo.dot_general %model.embed_tokens.weight, %402, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %404 = stablehlo.transpose %403, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %405, %61, %176, %323, %325 : tensor<1x1x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
