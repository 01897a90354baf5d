module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.linear_attn.in_proj_qkv.weight: tensor<108x64xf32>,
    %model.layers.0.linear_attn.in_proj_z.weight: tensor<60x64xf32>,
    %model.layers.0.linear_attn.in_proj_b.weight: tensor<6x64xf32>,
    %model.layers.0.linear_attn.in_proj_a.weight: tensor<6x64xf32>,
    %model.layers.0.linear_attn.A_log: tensor<6xf32>,
    %model.layers.0.linear_attn.dt_bias: tensor<6xf32>,
    %model.layers.0.linear_attn.conv1d.history: tensor<4x2x108xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %model.layers.0.linear_attn.conv1d.weight: tensor<108x1x3xf32>,
    %model.layers.0.linear_attn.recurrent: tensor<4x6x12x10xf32>,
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.norm.weight: tensor<64xf32>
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
    %13 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %14 = stablehlo.add %model.layers.0.input_layernorm.weight, %13 : tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %16 = stablehlo.multiply %12, %15 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %18 = stablehlo.dot_general %17, %model.layers.0.linear_attn.in_proj_qkv.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<108x64xf32>) -> tensor<4x108xf32>
    %19 = stablehlo.reshape %18 : (tensor<4x108xf32>) -> tensor<4x1x108xf32>  // model.layers.0.linear_attn.in_proj_qkv
    %20 = stablehlo.dot_general %17, %model.layers.0.linear_attn.in_proj_z.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<60x64xf32>) -> tensor<4x60xf32>
    %21 = stablehlo.reshape %20 : (tensor<4x60xf32>) -> tensor<4x1x60xf32>  // model.layers.0.linear_attn.in_proj_z
    %22 = stablehlo.dot_general %17, %model.layers.0.linear_attn.in_proj_b.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %23 = stablehlo.reshape %22 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.linear_attn.in_proj_b
    %24 = stablehlo.dot_general %17, %model.layers.0.linear_attn.in_proj_a.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %25 = stablehlo.reshape %24 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.linear_attn.in_proj_a
    %26 = stablehlo.exponential %model.layers.0.linear_attn.A_log : tensor<6xf32>
    %27 = stablehlo.negate %26 : tensor<6xf32>
    %28 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.dt_bias, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %29 = stablehlo.add %25, %28 : tensor<4x1x6xf32>
    %30 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6xf32>
    %31 = stablehlo.maximum %29, %30 : tensor<4x1x6xf32>
    %32 = stablehlo.abs %29 : tensor<4x1x6xf32>
    %33 = stablehlo.negate %32 : tensor<4x1x6xf32>
    %34 = stablehlo.exponential %33 : tensor<4x1x6xf32>
    %35 = stablehlo.log_plus_one %34 : tensor<4x1x6xf32>
    %36 = stablehlo.add %31, %35 : tensor<4x1x6xf32>
    %37 = stablehlo.broadcast_in_dim %27, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %38 = stablehlo.multiply %37, %36 : tensor<4x1x6xf32>
    %39 = stablehlo.reshape %38 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %40 = stablehlo.logistic %23 : tensor<4x1x6xf32>
    %41 = stablehlo.concatenate %model.layers.0.linear_attn.conv1d.history, %19, dim = 1 : (tensor<4x2x108xf32>, tensor<4x1x108xf32>) -> tensor<4x3x108xf32>
    %42 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %43 = stablehlo.constant dense<1> : tensor<4xi32>
    %44 = stablehlo.minimum %42, %43 : tensor<4xi32>
    %45 = stablehlo.iota dim = 0 : tensor<4xi32>
    %46 = stablehlo.constant dense<3> : tensor<4xi32>
    %47 = stablehlo.multiply %45, %46 : tensor<4xi32>
    %48 = stablehlo.add %47, %44 : tensor<4xi32>
    %49 = stablehlo.reshape %41 : (tensor<4x3x108xf32>) -> tensor<12x108xf32>
    %50 = stablehlo.reshape %48 : (tensor<4xi32>) -> tensor<4x1xi32>
    %51 = stablehlo.iota dim = 0 : tensor<2xi32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %54 = stablehlo.add %52, %53 : tensor<4x2xi32>
    %55 = stablehlo.reshape %54 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %56 = "stablehlo.gather"(%49, %55) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<12x108xf32>, tensor<8x1xi32>) -> tensor<8x108xf32>
    %57 = stablehlo.reshape %56 : (tensor<8x108xf32>) -> tensor<4x2x108xf32>
    %58 = stablehlo.reshape %model.layers.0.linear_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %59 = stablehlo.slice %41 [0:4, 0:1, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %60 = stablehlo.slice %58 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %61 = stablehlo.reshape %60 : (tensor<108x1xf32>) -> tensor<108xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<4x1x108xf32>
    %64 = stablehlo.slice %41 [0:4, 1:2, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %65 = stablehlo.slice %58 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %66 = stablehlo.reshape %65 : (tensor<108x1xf32>) -> tensor<108xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %68 = stablehlo.multiply %64, %67 : tensor<4x1x108xf32>
    %69 = stablehlo.add %63, %68 : tensor<4x1x108xf32>
    %70 = stablehlo.slice %41 [0:4, 2:3, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %71 = stablehlo.slice %58 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %72 = stablehlo.reshape %71 : (tensor<108x1xf32>) -> tensor<108xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %74 = stablehlo.multiply %70, %73 : tensor<4x1x108xf32>
    %75 = stablehlo.add %69, %74 : tensor<4x1x108xf32>
    %76 = stablehlo.logistic %75 : tensor<4x1x108xf32>
    %77 = stablehlo.multiply %75, %76 : tensor<4x1x108xf32>
    %78 = stablehlo.slice %77 [0:4, 0:1, 0:24] : (tensor<4x1x108xf32>) -> tensor<4x1x24xf32>
    %79 = stablehlo.slice %77 [0:4, 0:1, 24:48] : (tensor<4x1x108xf32>) -> tensor<4x1x24xf32>
    %80 = stablehlo.slice %77 [0:4, 0:1, 48:108] : (tensor<4x1x108xf32>) -> tensor<4x1x60xf32>
    %81 = stablehlo.reshape %78 : (tensor<4x1x24xf32>) -> tensor<4x1x2x1x12xf32>
    %82 = stablehlo.multiply %81, %81 : tensor<4x1x2x1x12xf32>
    %83 = stablehlo.reduce(%82 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x1x2x1x12xf32>, tensor<f32>) -> tensor<4x1x2x1xf32>
    %84 = stablehlo.reshape %83 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x1x1xf32>
    %85 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x2x1x1xf32>
    %86 = stablehlo.add %84, %85 : tensor<4x1x2x1x1xf32>
    %87 = stablehlo.rsqrt %86 : tensor<4x1x2x1x1xf32>
    %88 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x1xf32>) -> tensor<4x1x2x1x12xf32>
    %89 = stablehlo.multiply %81, %88 : tensor<4x1x2x1x12xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x3x12xf32>
    %91 = stablehlo.reshape %90 : (tensor<4x1x2x3x12xf32>) -> tensor<4x1x6x12xf32>
    %92 = stablehlo.constant dense<2.88675129e-1> : tensor<4x1x6x12xf32>
    %93 = stablehlo.multiply %91, %92 : tensor<4x1x6x12xf32>
    %94 = stablehlo.reshape %79 : (tensor<4x1x24xf32>) -> tensor<4x1x2x1x12xf32>
    %95 = stablehlo.multiply %94, %94 : tensor<4x1x2x1x12xf32>
    %96 = stablehlo.reduce(%95 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x1x2x1x12xf32>, tensor<f32>) -> tensor<4x1x2x1xf32>
    %97 = stablehlo.reshape %96 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x1x1xf32>
    %98 = stablehlo.add %97, %85 : tensor<4x1x2x1x1xf32>
    %99 = stablehlo.rsqrt %98 : tensor<4x1x2x1x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x1xf32>) -> tensor<4x1x2x1x12xf32>
    %101 = stablehlo.multiply %94, %100 : tensor<4x1x2x1x12xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x3x12xf32>
    %103 = stablehlo.reshape %102 : (tensor<4x1x2x3x12xf32>) -> tensor<4x1x6x12xf32>
    %104 = stablehlo.reshape %80 : (tensor<4x1x60xf32>) -> tensor<4x1x6x10xf32>
    %105 = stablehlo.transpose %93, dims = [0, 2, 1, 3] : (tensor<4x1x6x12xf32>) -> tensor<4x6x1x12xf32>
    %106 = stablehlo.transpose %103, dims = [0, 2, 1, 3] : (tensor<4x1x6x12xf32>) -> tensor<4x6x1x12xf32>
    %107 = stablehlo.transpose %104, dims = [0, 2, 1, 3] : (tensor<4x1x6x10xf32>) -> tensor<4x6x1x10xf32>
    %108 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %109 = stablehlo.iota dim = 0 : tensor<1xi32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %111 = stablehlo.add %108, %110 : tensor<4x1xi32>
    %112 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %113 = stablehlo.compare LT, %111, %112 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %114 = stablehlo.reshape %113 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %115 = stablehlo.reshape %114 : (tensor<4x1x1xi1>) -> tensor<4x1x1x1xi1>
    %116 = stablehlo.reshape %40 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %117 = stablehlo.transpose %116, dims = [0, 2, 1, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x6x1x1xf32>
    %118 = stablehlo.constant dense<0.00000000e0> : tensor<4x6x1x1xf32>
    %119 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x6x1x1xi1>
    %120 = stablehlo.select %119, %117, %118 : (tensor<4x6x1x1xi1>, tensor<4x6x1x1xf32>, tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %121 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x6x1x1xf32>
    %122 = stablehlo.select %119, %121, %118 : (tensor<4x6x1x1xi1>, tensor<4x6x1x1xf32>, tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %123 = stablehlo.reshape %109 : (tensor<1xi32>) -> tensor<1x1xi32>
    %124 = stablehlo.broadcast_in_dim %109, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %125 = stablehlo.compare LE, %124, %123 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %126 = stablehlo.reshape %125 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %127 = stablehlo.compare GT, %124, %123 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %128 = stablehlo.broadcast_in_dim %127, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %129 = stablehlo.and %126, %128 : tensor<1x1x1xi1>
    %130 = stablehlo.transpose %122, dims = [0, 1, 3, 2] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x1x1xf32>
    %132 = stablehlo.reshape %131 : (tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x1x1xf32>
    %133 = stablehlo.reshape %129 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %134 = stablehlo.constant dense<0.00000000e0> : tensor<4x6x1x1x1x1xf32>
    %135 = stablehlo.broadcast_in_dim %133, dims = [2, 3, 4, 5] : (tensor<1x1x1x1xi1>) -> tensor<4x6x1x1x1x1xi1>
    %136 = stablehlo.select %135, %132, %134 : (tensor<4x6x1x1x1x1xi1>, tensor<4x6x1x1x1x1xf32>, tensor<4x6x1x1x1x1xf32>) -> tensor<4x6x1x1x1x1xf32>
    %137 = stablehlo.reduce(%136 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<4x6x1x1x1x1xf32>, tensor<f32>) -> tensor<4x6x1x1x1xf32>
    %138 = stablehlo.exponential %137 : tensor<4x6x1x1x1xf32>
    %139 = stablehlo.constant dense<0.00000000e0> : tensor<4x6x1x1x1xf32>
    %140 = stablehlo.broadcast_in_dim %126, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<4x6x1x1x1xi1>
    %141 = stablehlo.select %140, %138, %139 : (tensor<4x6x1x1x1xi1>, tensor<4x6x1x1x1xf32>, tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x1xf32>
    %142 = stablehlo.select %140, %131, %139 : (tensor<4x6x1x1x1xi1>, tensor<4x6x1x1x1xf32>, tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x1xf32>
    %143 = stablehlo.reduce(%142 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x6x1x1x1xf32>, tensor<f32>) -> tensor<4x6x1x1xf32>
    %144 = stablehlo.exponential %143 : tensor<4x6x1x1xf32>
    %145 = stablehlo.reshape %106 : (tensor<4x6x1x12xf32>) -> tensor<4x6x1x1x12xf32>
    %146 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3, 4] : (tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x12xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<4x6x1x1x12xf32>
    %148 = stablehlo.reshape %105 : (tensor<4x6x1x12xf32>) -> tensor<4x6x1x1x12xf32>
    %149 = stablehlo.multiply %148, %147 : tensor<4x6x1x1x12xf32>
    %150 = stablehlo.reduce(%149 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x6x1x1x12xf32>, tensor<f32>) -> tensor<4x6x1x1xf32>
    %151 = stablehlo.constant dense<1.00000000e0> : tensor<4x6x1x1xf32>
    %152 = stablehlo.compare EQ, %124, %123 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<4x6x1x1xi1>
    %154 = stablehlo.select %153, %151, %118 : (tensor<4x6x1x1xi1>, tensor<4x6x1x1xf32>, tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %155 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x12xf32>
    %156 = stablehlo.multiply %106, %155 : tensor<4x6x1x12xf32>
    %157 = stablehlo.dot_general %156, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x12xf32>, tensor<4x6x12x10xf32>) -> tensor<4x6x1x10xf32>
    %158 = stablehlo.subtract %107, %157 : tensor<4x6x1x10xf32>
    %159 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x10xf32>
    %160 = stablehlo.multiply %158, %159 : tensor<4x6x1x10xf32>
    %161 = stablehlo.dot_general %154, %160, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x1xf32>, tensor<4x6x1x10xf32>) -> tensor<4x6x1x10xf32>
    %162 = stablehlo.multiply %105, %155 : tensor<4x6x1x12xf32>
    %163 = stablehlo.dot_general %162, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x12xf32>, tensor<4x6x12x10xf32>) -> tensor<4x6x1x10xf32>
    %164 = stablehlo.dot_general %150, %161, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x1xf32>, tensor<4x6x1x10xf32>) -> tensor<4x6x1x10xf32>
    %165 = stablehlo.add %163, %164 : tensor<4x6x1x10xf32>
    %166 = stablehlo.reshape %141 : (tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x12xf32>
    %168 = stablehlo.multiply %106, %167 : tensor<4x6x1x12xf32>
    %169 = stablehlo.reshape %144 : (tensor<4x6x1x1xf32>) -> tensor<4x6x1xf32>
    %170 = stablehlo.reshape %169 : (tensor<4x6x1xf32>) -> tensor<4x6x1x1xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x12x10xf32>
    %172 = stablehlo.multiply %model.layers.0.linear_attn.recurrent, %171 : tensor<4x6x12x10xf32>
    %173 = stablehlo.dot_general %168, %161, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x6x1x12xf32>, tensor<4x6x1x10xf32>) -> tensor<4x6x12x10xf32>
    %174 = stablehlo.add %172, %173 : tensor<4x6x12x10xf32>
    %175 = stablehlo.transpose %165, dims = [0, 2, 1, 3] : (tensor<4x6x1x10xf32>) -> tensor<4x1x6x10xf32>
    %176 = stablehlo.logistic %21 : tensor<4x1x60xf32>
    %177 = stablehlo.multiply %21, %176 : tensor<4x1x60xf32>
    %178 = stablehlo.multiply %175, %175 : tensor<4x1x6x10xf32>
    %179 = stablehlo.reduce(%178 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x10xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %181 = stablehlo.constant dense<1.00000001e-1> : tensor<4x1x6x1xf32>
    %182 = stablehlo.multiply %180, %181 : tensor<4x1x6x1xf32>
    %183 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x6x1xf32>
    %184 = stablehlo.add %182, %183 : tensor<4x1x6x1xf32>
    %185 = stablehlo.rsqrt %184 : tensor<4x1x6x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x10xf32>
    %187 = stablehlo.multiply %175, %186 : tensor<4x1x6x10xf32>  // model.layers.0.linear_attn.norm.heads
    %188 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<4x1x6x10xf32>
    %189 = stablehlo.multiply %187, %188 : tensor<4x1x6x10xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x1x6x10xf32>) -> tensor<4x1x60xf32>
    %191 = stablehlo.multiply %190, %177 : tensor<4x1x60xf32>
    %192 = stablehlo.reshape %191 : (tensor<4x1x60xf32>) -> tensor<4x60xf32>
    %193 = stablehlo.dot_general %192, %model.layers.0.linear_attn.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x60xf32>, tensor<64x60xf32>) -> tensor<4x64xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.linear_attn.out_proj
    %195 = stablehlo.add %1, %194 : tensor<4x1x64xf32>
    %196 = stablehlo.multiply %195, %195 : tensor<4x1x64xf32>
    %197 = stablehlo.reduce(%196 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %199 = stablehlo.multiply %198, %6 : tensor<4x1x1xf32>
    %200 = stablehlo.add %199, %8 : tensor<4x1x1xf32>
    %201 = stablehlo.rsqrt %200 : tensor<4x1x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %203 = stablehlo.multiply %195, %202 : tensor<4x1x64xf32>
    %204 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %206 = stablehlo.multiply %203, %205 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %207 = stablehlo.reshape %206 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %208 = stablehlo.dot_general %207, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %209 = stablehlo.reshape %208 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %210 = stablehlo.logistic %209 : tensor<4x1x160xf32>
    %211 = stablehlo.multiply %209, %210 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %212 = stablehlo.dot_general %207, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %213 = stablehlo.reshape %212 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %214 = stablehlo.multiply %211, %213 : tensor<4x1x160xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %216 = stablehlo.dot_general %215, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %217 = stablehlo.reshape %216 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %218 = stablehlo.add %195, %217 : tensor<4x1x64xf32>  // model.layers.0
    %219 = stablehlo.multiply %218, %218 : tensor<4x1x64xf32>
    %220 = stablehlo.reduce(%219 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %221 = stablehlo.reshape %220 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %222 = stablehlo.multiply %221, %6 : tensor<4x1x1xf32>
    %223 = stablehlo.add %222, %8 : tensor<4x1x1xf32>
    %224 = stablehlo.rsqrt %223 : tensor<4x1x1xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %226 = stablehlo.multiply %218, %225 : tensor<4x1x64xf32>
    %227 = stablehlo.add %model.layers.1.input_layernorm.weight, %13 : tensor<64xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %229 = stablehlo.multiply %226, %228 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %230 = stablehlo.reshape %229 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %231 = stablehlo.dot_general %230, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<192x64xf32>) -> tensor<4x192xf32>
    %232 = stablehlo.reshape %231 : (tensor<4x192xf32>) -> tensor<4x1x192xf32>
    %233 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<192xf32>) -> tensor<4x1x192xf32>
    %234 = stablehlo.add %232, %233 : tensor<4x1x192xf32>  // model.layers.1.self_attn.q_proj
    %235 = stablehlo.reshape %234 : (tensor<4x1x192xf32>) -> tensor<4x1x4x48xf32>
    %236 = stablehlo.slice %235 [0:4, 0:1, 0:4, 0:24] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %237 = stablehlo.slice %235 [0:4, 0:1, 0:4, 24:48] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %238 = stablehlo.dot_general %230, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %240 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %241 = stablehlo.add %239, %240 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %242 = stablehlo.reshape %241 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %243 = stablehlo.dot_general %230, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %245 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %246 = stablehlo.add %244, %245 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %247 = stablehlo.reshape %246 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %248 = stablehlo.multiply %236, %236 : tensor<4x1x4x24xf32>
    %249 = stablehlo.reduce(%248 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %250 = stablehlo.reshape %249 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %251 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %252 = stablehlo.multiply %250, %251 : tensor<4x1x4x1xf32>
    %253 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %254 = stablehlo.add %252, %253 : tensor<4x1x4x1xf32>
    %255 = stablehlo.rsqrt %254 : tensor<4x1x4x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %257 = stablehlo.multiply %236, %256 : tensor<4x1x4x24xf32>
    %258 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %259 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %258 : tensor<24xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %261 = stablehlo.multiply %257, %260 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %262 = stablehlo.multiply %242, %242 : tensor<4x1x2x24xf32>
    %263 = stablehlo.reduce(%262 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %265 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %266 = stablehlo.multiply %264, %265 : tensor<4x1x2x1xf32>
    %267 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %268 = stablehlo.add %266, %267 : tensor<4x1x2x1xf32>
    %269 = stablehlo.rsqrt %268 : tensor<4x1x2x1xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %271 = stablehlo.multiply %242, %270 : tensor<4x1x2x24xf32>
    %272 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %258 : tensor<24xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %274 = stablehlo.multiply %271, %273 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %275 = "stablehlo.gather"(%rope, %111) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %277 = stablehlo.slice %276 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %278 = stablehlo.negate %277 : tensor<4x1x1x6xf32>
    %279 = stablehlo.slice %276 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %280 = stablehlo.concatenate %278, %279, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %281 = stablehlo.slice %261 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %282 = stablehlo.reshape %281 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x2x6xf32>
    %283 = stablehlo.slice %282 [0:4, 0:1, 0:4, 0:1, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %284 = stablehlo.reshape %276 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %285 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %286 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %287 = stablehlo.multiply %285, %286 : tensor<4x1x4x2x6xf32>
    %288 = stablehlo.slice %282 [0:4, 0:1, 0:4, 1:2, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %289 = stablehlo.reshape %280 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %290 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %291 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %292 = stablehlo.multiply %290, %291 : tensor<4x1x4x2x6xf32>
    %293 = stablehlo.add %287, %292 : tensor<4x1x4x2x6xf32>
    %294 = stablehlo.reshape %293 : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x12xf32>
    %295 = stablehlo.slice %261 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %296 = stablehlo.concatenate %294, %295, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %297 = stablehlo.slice %274 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %298 = stablehlo.reshape %297 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x2x6xf32>
    %299 = stablehlo.slice %298 [0:4, 0:1, 0:2, 0:1, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %301 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %302 = stablehlo.multiply %300, %301 : tensor<4x1x2x2x6xf32>
    %303 = stablehlo.slice %298 [0:4, 0:1, 0:2, 1:2, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %305 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<4x1x2x2x6xf32>
    %307 = stablehlo.add %302, %306 : tensor<4x1x2x2x6xf32>
    %308 = stablehlo.reshape %307 : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x12xf32>
    %309 = stablehlo.slice %274 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %310 = stablehlo.concatenate %308, %309, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %311 = stablehlo.transpose %310, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %312 = stablehlo.constant dense<0> : tensor<i32>
    %313 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %314 = stablehlo.reshape %313 : (tensor<1xi32>) -> tensor<i32>
    %315 = stablehlo.slice %311 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %316 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %315, %312, %312, %312, %314 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %317 = stablehlo.constant dense<1> : tensor<i32>
    %318 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %319 = stablehlo.reshape %318 : (tensor<1xi32>) -> tensor<i32>
    %320 = stablehlo.slice %311 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %321 = stablehlo.dynamic_update_slice %316, %320, %317, %312, %312, %319 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %322 = stablehlo.constant dense<2> : tensor<i32>
    %323 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %324 = stablehlo.reshape %323 : (tensor<1xi32>) -> tensor<i32>
    %325 = stablehlo.slice %311 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %326 = stablehlo.dynamic_update_slice %321, %325, %322, %312, %312, %324 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %327 = stablehlo.constant dense<3> : tensor<i32>
    %328 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %329 = stablehlo.reshape %328 : (tensor<1xi32>) -> tensor<i32>
    %330 = stablehlo.slice %311 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %331 = stablehlo.dynamic_update_slice %326, %330, %327, %312, %312, %329 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %332 = stablehlo.transpose %247, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %333 = stablehlo.slice %332 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %334 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %333, %312, %312, %314, %312 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %335 = stablehlo.slice %332 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %336 = stablehlo.dynamic_update_slice %334, %335, %317, %312, %319, %312 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %337 = stablehlo.slice %332 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %338 = stablehlo.dynamic_update_slice %336, %337, %322, %312, %324, %312 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %339 = stablehlo.slice %332 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %340 = stablehlo.dynamic_update_slice %338, %339, %327, %312, %329, %312 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %341 = stablehlo.reshape %296 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %342 = stablehlo.dot_general %341, %331, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %343 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %344 = stablehlo.multiply %342, %343 : tensor<4x2x1x2x256xf32>
    %345 = stablehlo.reshape %111 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %346 = stablehlo.iota dim = 0 : tensor<256xi32>
    %347 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %348 = stablehlo.broadcast_in_dim %346, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %349 = stablehlo.subtract %347, %348 : tensor<4x1x256xi32>
    %350 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %351 = stablehlo.compare GE, %349, %350 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %352 = stablehlo.reshape %351 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %353 = stablehlo.reshape %352 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %354 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %355 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %356 = stablehlo.select %355, %344, %354 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %357 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %358 = stablehlo.reduce(%356 init: %357) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %361 = stablehlo.subtract %356, %360 : tensor<4x2x1x2x256xf32>
    %362 = stablehlo.exponential %361 : tensor<4x2x1x2x256xf32>
    %363 = stablehlo.reduce(%362 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %366 = stablehlo.divide %362, %365 : tensor<4x2x1x2x256xf32>
    %367 = stablehlo.dot_general %366, %340, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %368 = stablehlo.transpose %367, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %369 = stablehlo.reshape %368 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %370 = stablehlo.reshape %237 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %371 = stablehlo.logistic %370 : tensor<4x1x96xf32>
    %372 = stablehlo.multiply %369, %371 : tensor<4x1x96xf32>
    %373 = stablehlo.reshape %372 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %374 = stablehlo.dot_general %373, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %375 = stablehlo.reshape %374 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %376 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %377 = stablehlo.add %375, %376 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %378 = stablehlo.add %218, %377 : tensor<4x1x64xf32>
    %379 = stablehlo.multiply %378, %378 : tensor<4x1x64xf32>
    %380 = stablehlo.reduce(%379 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %381 = stablehlo.reshape %380 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %382 = stablehlo.multiply %381, %6 : tensor<4x1x1xf32>
    %383 = stablehlo.add %382, %8 : tensor<4x1x1xf32>
    %384 = stablehlo.rsqrt %383 : tensor<4x1x1xf32>
    %385 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %386 = stablehlo.multiply %378, %385 : tensor<4x1x64xf32>
    %387 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %389 = stablehlo.multiply %386, %388 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %390 = stablehlo.reshape %389 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %391 = stablehlo.dot_general %390, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %392 = stablehlo.reshape %391 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %393 = stablehlo.logistic %392 : tensor<4x1x160xf32>
    %394 = stablehlo.multiply %392, %393 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %395 = stablehlo.dot_general %390, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %396 = stablehlo.reshape %395 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %397 = stablehlo.multiply %394, %396 : tensor<4x1x160xf32>
    %398 = stablehlo.reshape %397 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %399 = stablehlo.dot_general %398, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %400 = stablehlo.reshape %399 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %401 = stablehlo.add %378, %400 : tensor<4x1x64xf32>  // model.layers.1
    %402 = stablehlo.multiply %401, %401 : tensor<4x1x64xf32>
    %403 = stablehlo.reduce(%402 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %404 = stablehlo.reshape %403 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %405 = stablehlo.multiply %404, %6 : tensor<4x1x1xf32>
    %406 = stablehlo.add %405, %8 : tensor<4x1x1xf32>
    %407 = stablehlo.rsqrt %406 : tensor<4x1x1xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %409 = stablehlo.multiply %401, %408 : tensor<4x1x64xf32>
    %410 = stablehlo.add %model.norm.weight, %13 : tensor<64xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %412 = stablehlo.multiply %409, %411 : tensor<4x1x64xf32>  // model.norm
    %413 = stablehlo.reshape %412 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %414 = stablehlo.dot_general %413, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %415 = stablehlo.reshape %414 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %415, %57, %174, %331, %340 : tensor<4x1x311xf32>, tensor<4x2x108xf32>, tensor<4x6x12x10xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
