module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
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
    %14 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %15 = stablehlo.add %model.layers.0.input_layernorm.weight, %14 : tensor<64xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %17 = stablehlo.multiply %13, %16 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %19 = stablehlo.dot_general %18, %model.layers.0.linear_attn.in_proj_qkv.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<108x64xf32>) -> tensor<16x108xf32>
    %20 = stablehlo.reshape %19 : (tensor<16x108xf32>) -> tensor<1x16x108xf32>  // model.layers.0.linear_attn.in_proj_qkv
    %21 = stablehlo.dot_general %18, %model.layers.0.linear_attn.in_proj_z.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<60x64xf32>) -> tensor<16x60xf32>
    %22 = stablehlo.reshape %21 : (tensor<16x60xf32>) -> tensor<1x16x60xf32>  // model.layers.0.linear_attn.in_proj_z
    %23 = stablehlo.dot_general %18, %model.layers.0.linear_attn.in_proj_b.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %24 = stablehlo.reshape %23 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.linear_attn.in_proj_b
    %25 = stablehlo.dot_general %18, %model.layers.0.linear_attn.in_proj_a.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %26 = stablehlo.reshape %25 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.linear_attn.in_proj_a
    %27 = stablehlo.exponential %model.layers.0.linear_attn.A_log : tensor<6xf32>
    %28 = stablehlo.negate %27 : tensor<6xf32>
    %29 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.dt_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %30 = stablehlo.add %26, %29 : tensor<1x16x6xf32>
    %31 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6xf32>
    %32 = stablehlo.maximum %30, %31 : tensor<1x16x6xf32>
    %33 = stablehlo.abs %30 : tensor<1x16x6xf32>
    %34 = stablehlo.negate %33 : tensor<1x16x6xf32>
    %35 = stablehlo.exponential %34 : tensor<1x16x6xf32>
    %36 = stablehlo.log_plus_one %35 : tensor<1x16x6xf32>
    %37 = stablehlo.add %32, %36 : tensor<1x16x6xf32>
    %38 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %39 = stablehlo.multiply %38, %37 : tensor<1x16x6xf32>
    %40 = stablehlo.reshape %39 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %41 = stablehlo.logistic %24 : tensor<1x16x6xf32>
    %42 = stablehlo.concatenate %model.layers.0.linear_attn.conv1d.history, %20, dim = 1 : (tensor<1x2x108xf32>, tensor<1x16x108xf32>) -> tensor<1x18x108xf32>
    %43 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %44 = stablehlo.constant dense<16> : tensor<1xi32>
    %45 = stablehlo.minimum %43, %44 : tensor<1xi32>
    %46 = stablehlo.iota dim = 0 : tensor<1xi32>
    %47 = stablehlo.constant dense<18> : tensor<1xi32>
    %48 = stablehlo.multiply %46, %47 : tensor<1xi32>
    %49 = stablehlo.add %48, %45 : tensor<1xi32>
    %50 = stablehlo.reshape %42 : (tensor<1x18x108xf32>) -> tensor<18x108xf32>
    %51 = stablehlo.reshape %49 : (tensor<1xi32>) -> tensor<1x1xi32>
    %52 = stablehlo.iota dim = 0 : tensor<2xi32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %54 = stablehlo.broadcast_in_dim %52, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %55 = stablehlo.add %53, %54 : tensor<1x2xi32>
    %56 = stablehlo.reshape %55 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %57 = "stablehlo.gather"(%50, %56) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<18x108xf32>, tensor<2x1xi32>) -> tensor<2x108xf32>
    %58 = stablehlo.reshape %57 : (tensor<2x108xf32>) -> tensor<1x2x108xf32>
    %59 = stablehlo.reshape %model.layers.0.linear_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %60 = stablehlo.slice %42 [0:1, 0:16, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %61 = stablehlo.slice %59 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %62 = stablehlo.reshape %61 : (tensor<108x1xf32>) -> tensor<108xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %64 = stablehlo.multiply %60, %63 : tensor<1x16x108xf32>
    %65 = stablehlo.slice %42 [0:1, 1:17, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %66 = stablehlo.slice %59 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %67 = stablehlo.reshape %66 : (tensor<108x1xf32>) -> tensor<108xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %69 = stablehlo.multiply %65, %68 : tensor<1x16x108xf32>
    %70 = stablehlo.add %64, %69 : tensor<1x16x108xf32>
    %71 = stablehlo.slice %42 [0:1, 2:18, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %72 = stablehlo.slice %59 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %73 = stablehlo.reshape %72 : (tensor<108x1xf32>) -> tensor<108xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %75 = stablehlo.multiply %71, %74 : tensor<1x16x108xf32>
    %76 = stablehlo.add %70, %75 : tensor<1x16x108xf32>
    %77 = stablehlo.logistic %76 : tensor<1x16x108xf32>
    %78 = stablehlo.multiply %76, %77 : tensor<1x16x108xf32>
    %79 = stablehlo.slice %78 [0:1, 0:16, 0:24] : (tensor<1x16x108xf32>) -> tensor<1x16x24xf32>
    %80 = stablehlo.slice %78 [0:1, 0:16, 24:48] : (tensor<1x16x108xf32>) -> tensor<1x16x24xf32>
    %81 = stablehlo.slice %78 [0:1, 0:16, 48:108] : (tensor<1x16x108xf32>) -> tensor<1x16x60xf32>
    %82 = stablehlo.reshape %79 : (tensor<1x16x24xf32>) -> tensor<1x16x2x1x12xf32>
    %83 = stablehlo.multiply %82, %82 : tensor<1x16x2x1x12xf32>
    %84 = stablehlo.reduce(%83 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x16x2x1x12xf32>, tensor<f32>) -> tensor<1x16x2x1xf32>
    %85 = stablehlo.reshape %84 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x1x1xf32>
    %86 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x2x1x1xf32>
    %87 = stablehlo.add %85, %86 : tensor<1x16x2x1x1xf32>
    %88 = stablehlo.rsqrt %87 : tensor<1x16x2x1x1xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x1xf32>) -> tensor<1x16x2x1x12xf32>
    %90 = stablehlo.multiply %82, %89 : tensor<1x16x2x1x12xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x3x12xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x16x2x3x12xf32>) -> tensor<1x16x6x12xf32>
    %93 = stablehlo.constant dense<2.88675129e-1> : tensor<1x16x6x12xf32>
    %94 = stablehlo.multiply %92, %93 : tensor<1x16x6x12xf32>
    %95 = stablehlo.reshape %80 : (tensor<1x16x24xf32>) -> tensor<1x16x2x1x12xf32>
    %96 = stablehlo.multiply %95, %95 : tensor<1x16x2x1x12xf32>
    %97 = stablehlo.reduce(%96 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x16x2x1x12xf32>, tensor<f32>) -> tensor<1x16x2x1xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x1x1xf32>
    %99 = stablehlo.add %98, %86 : tensor<1x16x2x1x1xf32>
    %100 = stablehlo.rsqrt %99 : tensor<1x16x2x1x1xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x1xf32>) -> tensor<1x16x2x1x12xf32>
    %102 = stablehlo.multiply %95, %101 : tensor<1x16x2x1x12xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x3x12xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x16x2x3x12xf32>) -> tensor<1x16x6x12xf32>
    %105 = stablehlo.reshape %81 : (tensor<1x16x60xf32>) -> tensor<1x16x6x10xf32>
    %106 = stablehlo.transpose %94, dims = [0, 2, 1, 3] : (tensor<1x16x6x12xf32>) -> tensor<1x6x16x12xf32>
    %107 = stablehlo.transpose %104, dims = [0, 2, 1, 3] : (tensor<1x16x6x12xf32>) -> tensor<1x6x16x12xf32>
    %108 = stablehlo.transpose %105, dims = [0, 2, 1, 3] : (tensor<1x16x6x10xf32>) -> tensor<1x6x16x10xf32>
    %109 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %110 = stablehlo.iota dim = 0 : tensor<16xi32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %112 = stablehlo.broadcast_in_dim %110, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %113 = stablehlo.add %111, %112 : tensor<1x16xi32>
    %114 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %116 = stablehlo.compare LT, %113, %115 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %117 = stablehlo.reshape %116 : (tensor<1x16xi1>) -> tensor<1x1x16xi1>
    %118 = stablehlo.reshape %117 : (tensor<1x1x16xi1>) -> tensor<1x1x16x1xi1>
    %119 = stablehlo.reshape %41 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %120 = stablehlo.transpose %119, dims = [0, 2, 1, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x6x16x1xf32>
    %121 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x1xf32>
    %122 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3] : (tensor<1x1x16x1xi1>) -> tensor<1x6x16x1xi1>
    %123 = stablehlo.select %122, %120, %121 : (tensor<1x6x16x1xi1>, tensor<1x6x16x1xf32>, tensor<1x6x16x1xf32>) -> tensor<1x6x16x1xf32>
    %124 = stablehlo.transpose %40, dims = [0, 2, 1, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x6x16x1xf32>
    %125 = stablehlo.select %122, %124, %121 : (tensor<1x6x16x1xi1>, tensor<1x6x16x1xf32>, tensor<1x6x16x1xf32>) -> tensor<1x6x16x1xf32>
    %126 = stablehlo.reshape %110 : (tensor<16xi32>) -> tensor<16x1xi32>
    %127 = stablehlo.broadcast_in_dim %110, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %128 = stablehlo.broadcast_in_dim %126, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %129 = stablehlo.compare LE, %127, %128 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %130 = stablehlo.reshape %129 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %131 = stablehlo.compare GT, %127, %128 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %132 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %133 = stablehlo.broadcast_in_dim %131, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %134 = stablehlo.and %132, %133 : tensor<16x16x16xi1>
    %135 = stablehlo.transpose %125, dims = [0, 1, 3, 2] : (tensor<1x6x16x1xf32>) -> tensor<1x6x1x16xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x6x1x16xf32>) -> tensor<1x6x1x1x16xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x6x1x1x16xf32>) -> tensor<1x6x1x1x1x16xf32>
    %138 = stablehlo.reshape %134 : (tensor<16x16x16xi1>) -> tensor<16x16x1x16xi1>
    %139 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x6x1x1x1x16xf32>) -> tensor<1x6x16x16x1x16xf32>
    %140 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x16x1x16xf32>
    %141 = stablehlo.broadcast_in_dim %138, dims = [2, 3, 4, 5] : (tensor<16x16x1x16xi1>) -> tensor<1x6x16x16x1x16xi1>
    %142 = stablehlo.select %141, %139, %140 : (tensor<1x6x16x16x1x16xi1>, tensor<1x6x16x16x1x16xf32>, tensor<1x6x16x16x1x16xf32>) -> tensor<1x6x16x16x1x16xf32>
    %143 = stablehlo.reduce(%142 init: %4) applies stablehlo.add across dimensions = [5] : (tensor<1x6x16x16x1x16xf32>, tensor<f32>) -> tensor<1x6x16x16x1xf32>
    %144 = stablehlo.exponential %143 : tensor<1x6x16x16x1xf32>
    %145 = stablehlo.reshape %129 : (tensor<16x16xi1>) -> tensor<16x16x1xi1>
    %146 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x16x1xf32>
    %147 = stablehlo.broadcast_in_dim %145, dims = [2, 3, 4] : (tensor<16x16x1xi1>) -> tensor<1x6x16x16x1xi1>
    %148 = stablehlo.select %147, %144, %146 : (tensor<1x6x16x16x1xi1>, tensor<1x6x16x16x1xf32>, tensor<1x6x16x16x1xf32>) -> tensor<1x6x16x16x1xf32>
    %149 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x6x1x1x16xf32>) -> tensor<1x6x16x1x16xf32>
    %150 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x1x16xf32>
    %151 = stablehlo.broadcast_in_dim %130, dims = [2, 3, 4] : (tensor<16x1x16xi1>) -> tensor<1x6x16x1x16xi1>
    %152 = stablehlo.select %151, %149, %150 : (tensor<1x6x16x1x16xi1>, tensor<1x6x16x1x16xf32>, tensor<1x6x16x1x16xf32>) -> tensor<1x6x16x1x16xf32>
    %153 = stablehlo.reduce(%152 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x6x16x1x16xf32>, tensor<f32>) -> tensor<1x6x16x1xf32>
    %154 = stablehlo.exponential %153 : tensor<1x6x16x1xf32>
    %155 = stablehlo.reshape %107 : (tensor<1x6x16x12xf32>) -> tensor<1x6x1x16x12xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3, 4] : (tensor<1x6x1x16x12xf32>) -> tensor<1x6x16x16x12xf32>
    %157 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4] : (tensor<1x6x16x16x1xf32>) -> tensor<1x6x16x16x12xf32>
    %158 = stablehlo.multiply %156, %157 : tensor<1x6x16x16x12xf32>
    %159 = stablehlo.reshape %106 : (tensor<1x6x16x12xf32>) -> tensor<1x6x16x1x12xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2, 3, 4] : (tensor<1x6x16x1x12xf32>) -> tensor<1x6x16x16x12xf32>
    %161 = stablehlo.multiply %160, %158 : tensor<1x6x16x16x12xf32>
    %162 = stablehlo.reduce(%161 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x6x16x16x12xf32>, tensor<f32>) -> tensor<1x6x16x16xf32>
    %163 = stablehlo.reshape %107 : (tensor<1x6x16x12xf32>) -> tensor<1x6x16x1x12xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3, 4] : (tensor<1x6x16x1x12xf32>) -> tensor<1x6x16x16x12xf32>
    %165 = stablehlo.multiply %164, %158 : tensor<1x6x16x16x12xf32>
    %166 = stablehlo.reduce(%165 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x6x16x16x12xf32>, tensor<f32>) -> tensor<1x6x16x16xf32>
    %167 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x16xf32>
    %168 = stablehlo.multiply %166, %167 : tensor<1x6x16x16xf32>
    %169 = stablehlo.constant dense<1.00000000e0> : tensor<1x6x16x16xf32>
    %170 = stablehlo.compare EQ, %127, %128 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %171 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x16xf32>
    %172 = stablehlo.broadcast_in_dim %170, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %173 = stablehlo.select %172, %169, %171 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %174 = stablehlo.constant dense<[-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 1, 1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, -1, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 0, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 1, 1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 1, 1, 0, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 0, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 0, -1]> : tensor<256xi32>
    %175 = stablehlo.reshape %174 : (tensor<256xi32>) -> tensor<16x16xi32>
    %176 = stablehlo.constant dense<0> : tensor<16x16xi32>
    %177 = stablehlo.compare EQ, %175, %176 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %179 = stablehlo.select %178, %168, %171 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %180 = stablehlo.subtract %173, %179 : tensor<1x6x16x16xf32>
    %181 = stablehlo.constant dense<1> : tensor<16x16xi32>
    %182 = stablehlo.compare EQ, %175, %181 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %183 = stablehlo.broadcast_in_dim %182, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %184 = stablehlo.select %183, %168, %171 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %185 = stablehlo.dot_general %180, %184, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %186 = stablehlo.dot_general %185, %180, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %187 = stablehlo.subtract %180, %186 : tensor<1x6x16x16xf32>
    %188 = stablehlo.constant dense<2> : tensor<16x16xi32>
    %189 = stablehlo.compare EQ, %175, %188 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %191 = stablehlo.select %190, %168, %171 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %192 = stablehlo.dot_general %187, %191, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %193 = stablehlo.dot_general %192, %187, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %194 = stablehlo.subtract %187, %193 : tensor<1x6x16x16xf32>
    %195 = stablehlo.constant dense<3> : tensor<16x16xi32>
    %196 = stablehlo.compare EQ, %175, %195 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %197 = stablehlo.broadcast_in_dim %196, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %198 = stablehlo.select %197, %168, %171 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %199 = stablehlo.dot_general %194, %198, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %200 = stablehlo.dot_general %199, %194, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %201 = stablehlo.subtract %194, %200 : tensor<1x6x16x16xf32>
    %202 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x12xf32>
    %203 = stablehlo.multiply %107, %202 : tensor<1x6x16x12xf32>
    %204 = stablehlo.dot_general %203, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x16x10xf32>
    %205 = stablehlo.subtract %108, %204 : tensor<1x6x16x10xf32>
    %206 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x10xf32>
    %207 = stablehlo.multiply %205, %206 : tensor<1x6x16x10xf32>
    %208 = stablehlo.dot_general %201, %207, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x10xf32>) -> tensor<1x6x16x10xf32>
    %209 = stablehlo.multiply %106, %202 : tensor<1x6x16x12xf32>
    %210 = stablehlo.dot_general %209, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x16x10xf32>
    %211 = stablehlo.dot_general %162, %208, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x10xf32>) -> tensor<1x6x16x10xf32>
    %212 = stablehlo.add %210, %211 : tensor<1x6x16x10xf32>
    %213 = stablehlo.slice %148 [0:1, 0:6, 15:16, 0:16, 0:1] : (tensor<1x6x16x16x1xf32>) -> tensor<1x6x1x16x1xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x6x1x16x1xf32>) -> tensor<1x6x16x1xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x12xf32>
    %216 = stablehlo.multiply %107, %215 : tensor<1x6x16x12xf32>
    %217 = stablehlo.slice %154 [0:1, 0:6, 15:16, 0:1] : (tensor<1x6x16x1xf32>) -> tensor<1x6x1x1xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x6x1x1xf32>) -> tensor<1x6x1xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x12x10xf32>
    %221 = stablehlo.multiply %model.layers.0.linear_attn.recurrent, %220 : tensor<1x6x12x10xf32>
    %222 = stablehlo.dot_general %216, %208, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x6x16x12xf32>, tensor<1x6x16x10xf32>) -> tensor<1x6x12x10xf32>
    %223 = stablehlo.add %221, %222 : tensor<1x6x12x10xf32>
    %224 = stablehlo.transpose %212, dims = [0, 2, 1, 3] : (tensor<1x6x16x10xf32>) -> tensor<1x16x6x10xf32>
    %225 = stablehlo.logistic %22 : tensor<1x16x60xf32>
    %226 = stablehlo.multiply %22, %225 : tensor<1x16x60xf32>
    %227 = stablehlo.multiply %224, %224 : tensor<1x16x6x10xf32>
    %228 = stablehlo.reduce(%227 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x10xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %230 = stablehlo.constant dense<1.00000001e-1> : tensor<1x16x6x1xf32>
    %231 = stablehlo.multiply %229, %230 : tensor<1x16x6x1xf32>
    %232 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x6x1xf32>
    %233 = stablehlo.add %231, %232 : tensor<1x16x6x1xf32>
    %234 = stablehlo.rsqrt %233 : tensor<1x16x6x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x10xf32>
    %236 = stablehlo.multiply %224, %235 : tensor<1x16x6x10xf32>  // model.layers.0.linear_attn.norm.heads
    %237 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<1x16x6x10xf32>
    %238 = stablehlo.multiply %236, %237 : tensor<1x16x6x10xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x16x6x10xf32>) -> tensor<1x16x60xf32>
    %240 = stablehlo.multiply %239, %226 : tensor<1x16x60xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x16x60xf32>) -> tensor<16x60xf32>
    %242 = stablehlo.dot_general %241, %model.layers.0.linear_attn.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x60xf32>, tensor<64x60xf32>) -> tensor<16x64xf32>
    %243 = stablehlo.reshape %242 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.linear_attn.out_proj
    %244 = stablehlo.add %2, %243 : tensor<1x16x64xf32>
    %245 = stablehlo.multiply %244, %244 : tensor<1x16x64xf32>
    %246 = stablehlo.reduce(%245 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %248 = stablehlo.multiply %247, %7 : tensor<1x16x1xf32>
    %249 = stablehlo.add %248, %9 : tensor<1x16x1xf32>
    %250 = stablehlo.rsqrt %249 : tensor<1x16x1xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %252 = stablehlo.multiply %244, %251 : tensor<1x16x64xf32>
    %253 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %14 : tensor<64xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %255 = stablehlo.multiply %252, %254 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %256 = stablehlo.reshape %255 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %257 = stablehlo.dot_general %256, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %258 = stablehlo.reshape %257 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %259 = stablehlo.logistic %258 : tensor<1x16x160xf32>
    %260 = stablehlo.multiply %258, %259 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %261 = stablehlo.dot_general %256, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %263 = stablehlo.multiply %260, %262 : tensor<1x16x160xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %265 = stablehlo.dot_general %264, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %266 = stablehlo.reshape %265 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %267 = stablehlo.add %244, %266 : tensor<1x16x64xf32>  // model.layers.0
    %268 = stablehlo.multiply %267, %267 : tensor<1x16x64xf32>
    %269 = stablehlo.reduce(%268 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %271 = stablehlo.multiply %270, %7 : tensor<1x16x1xf32>
    %272 = stablehlo.add %271, %9 : tensor<1x16x1xf32>
    %273 = stablehlo.rsqrt %272 : tensor<1x16x1xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %275 = stablehlo.multiply %267, %274 : tensor<1x16x64xf32>
    %276 = stablehlo.add %model.layers.1.input_layernorm.weight, %14 : tensor<64xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %278 = stablehlo.multiply %275, %277 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %279 = stablehlo.reshape %278 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %280 = stablehlo.dot_general %279, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<192x64xf32>) -> tensor<16x192xf32>
    %281 = stablehlo.reshape %280 : (tensor<16x192xf32>) -> tensor<1x16x192xf32>
    %282 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<192xf32>) -> tensor<1x16x192xf32>
    %283 = stablehlo.add %281, %282 : tensor<1x16x192xf32>  // model.layers.1.self_attn.q_proj
    %284 = stablehlo.reshape %283 : (tensor<1x16x192xf32>) -> tensor<1x16x4x48xf32>
    %285 = stablehlo.slice %284 [0:1, 0:16, 0:4, 0:24] : (tensor<1x16x4x48xf32>) -> tensor<1x16x4x24xf32>
    %286 = stablehlo.slice %284 [0:1, 0:16, 0:4, 24:48] : (tensor<1x16x4x48xf32>) -> tensor<1x16x4x24xf32>
    %287 = stablehlo.dot_general %279, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %288 = stablehlo.reshape %287 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %289 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %290 = stablehlo.add %288, %289 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %291 = stablehlo.reshape %290 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %292 = stablehlo.dot_general %279, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %293 = stablehlo.reshape %292 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %294 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %295 = stablehlo.add %293, %294 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %296 = stablehlo.reshape %295 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %297 = stablehlo.multiply %285, %285 : tensor<1x16x4x24xf32>
    %298 = stablehlo.reduce(%297 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %300 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %301 = stablehlo.multiply %299, %300 : tensor<1x16x4x1xf32>
    %302 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %303 = stablehlo.add %301, %302 : tensor<1x16x4x1xf32>
    %304 = stablehlo.rsqrt %303 : tensor<1x16x4x1xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %306 = stablehlo.multiply %285, %305 : tensor<1x16x4x24xf32>
    %307 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %308 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %307 : tensor<24xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %310 = stablehlo.multiply %306, %309 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %311 = stablehlo.multiply %291, %291 : tensor<1x16x2x24xf32>
    %312 = stablehlo.reduce(%311 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %314 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %315 = stablehlo.multiply %313, %314 : tensor<1x16x2x1xf32>
    %316 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %317 = stablehlo.add %315, %316 : tensor<1x16x2x1xf32>
    %318 = stablehlo.rsqrt %317 : tensor<1x16x2x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %320 = stablehlo.multiply %291, %319 : tensor<1x16x2x24xf32>
    %321 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %307 : tensor<24xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %323 = stablehlo.multiply %320, %322 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %324 = stablehlo.reshape %113 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %325 = "stablehlo.gather"(%rope, %324) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %326 = stablehlo.reshape %325 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %327 = stablehlo.slice %326 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %328 = stablehlo.negate %327 : tensor<1x16x1x6xf32>
    %329 = stablehlo.slice %326 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %330 = stablehlo.concatenate %328, %329, dim = 2 : (tensor<1x16x1x6xf32>, tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %331 = stablehlo.slice %310 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x2x6xf32>
    %333 = stablehlo.slice %332 [0:1, 0:16, 0:4, 0:1, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %334 = stablehlo.reshape %326 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %335 = stablehlo.broadcast_in_dim %333, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %336 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %337 = stablehlo.multiply %335, %336 : tensor<1x16x4x2x6xf32>
    %338 = stablehlo.slice %332 [0:1, 0:16, 0:4, 1:2, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %339 = stablehlo.reshape %330 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %340 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %341 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %342 = stablehlo.multiply %340, %341 : tensor<1x16x4x2x6xf32>
    %343 = stablehlo.add %337, %342 : tensor<1x16x4x2x6xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x12xf32>
    %345 = stablehlo.slice %310 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %346 = stablehlo.concatenate %344, %345, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %347 = stablehlo.slice %323 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x2x6xf32>
    %349 = stablehlo.slice %348 [0:1, 0:16, 0:2, 0:1, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %351 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %352 = stablehlo.multiply %350, %351 : tensor<1x16x2x2x6xf32>
    %353 = stablehlo.slice %348 [0:1, 0:16, 0:2, 1:2, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %355 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %356 = stablehlo.multiply %354, %355 : tensor<1x16x2x2x6xf32>
    %357 = stablehlo.add %352, %356 : tensor<1x16x2x2x6xf32>
    %358 = stablehlo.reshape %357 : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x12xf32>
    %359 = stablehlo.slice %323 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %360 = stablehlo.concatenate %358, %359, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %361 = stablehlo.transpose %360, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %362 = stablehlo.constant dense<0> : tensor<i32>
    %363 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %364 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %361, %362, %362, %362, %363 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %365 = stablehlo.transpose %296, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %366 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %365, %362, %362, %363, %362 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %367 = stablehlo.reshape %346 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %368 = stablehlo.dot_general %367, %364, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %369 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %370 = stablehlo.multiply %368, %369 : tensor<1x2x16x2x256xf32>
    %371 = stablehlo.reshape %113 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %372 = stablehlo.iota dim = 0 : tensor<256xi32>
    %373 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %374 = stablehlo.broadcast_in_dim %372, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %375 = stablehlo.subtract %373, %374 : tensor<1x16x256xi32>
    %376 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %377 = stablehlo.compare GE, %375, %376 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %378 = stablehlo.reshape %377 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %379 = stablehlo.reshape %378 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %380 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %381 = stablehlo.broadcast_in_dim %379, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %382 = stablehlo.select %381, %370, %380 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %383 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %384 = stablehlo.reduce(%382 init: %383) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %386 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %387 = stablehlo.subtract %382, %386 : tensor<1x2x16x2x256xf32>
    %388 = stablehlo.exponential %387 : tensor<1x2x16x2x256xf32>
    %389 = stablehlo.reduce(%388 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %390 = stablehlo.reshape %389 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %392 = stablehlo.divide %388, %391 : tensor<1x2x16x2x256xf32>
    %393 = stablehlo.dot_general %392, %366, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %394 = stablehlo.transpose %393, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %395 = stablehlo.reshape %394 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %396 = stablehlo.reshape %286 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %397 = stablehlo.logistic %396 : tensor<1x16x96xf32>
    %398 = stablehlo.multiply %395, %397 : tensor<1x16x96xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %400 = stablehlo.dot_general %399, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %401 = stablehlo.reshape %400 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %402 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %403 = stablehlo.add %401, %402 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %404 = stablehlo.add %267, %403 : tensor<1x16x64xf32>
    %405 = stablehlo.multiply %404, %404 : tensor<1x16x64xf32>
    %406 = stablehlo.reduce(%405 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %407 = stablehlo.reshape %406 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %408 = stablehlo.multiply %407, %7 : tensor<1x16x1xf32>
    %409 = stablehlo.add %408, %9 : tensor<1x16x1xf32>
    %410 = stablehlo.rsqrt %409 : tensor<1x16x1xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %412 = stablehlo.multiply %404, %411 : tensor<1x16x64xf32>
    %413 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %14 : tensor<64xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %415 = stablehlo.multiply %412, %414 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %416 = stablehlo.reshape %415 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %417 = stablehlo.dot_general %416, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %418 = stablehlo.reshape %417 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %419 = stablehlo.logistic %418 : tensor<1x16x160xf32>
    %420 = stablehlo.multiply %418, %419 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %421 = stablehlo.dot_general %416, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %422 = stablehlo.reshape %421 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %423 = stablehlo.multiply %420, %422 : tensor<1x16x160xf32>
    %424 = stablehlo.reshape %423 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %425 = stablehlo.dot_general %424, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %426 = stablehlo.reshape %425 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %427 = stablehlo.add %404, %426 : tensor<1x16x64xf32>  // model.layers.1
    %428 = stablehlo.multiply %427, %427 : tensor<1x16x64xf32>
    %429 = stablehlo.reduce(%428 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %430 = stablehlo.reshape %429 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %431 = stablehlo.multiply %430, %7 : tensor<1x16x1xf32>
    %432 = stablehlo.add %431, %9 : tensor<1x16x1xf32>
    %433 = stablehlo.rsqrt %432 : tensor<1x16x1xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %435 = stablehlo.multiply %427, %434 : tensor<1x16x64xf32>
    %436 = stablehlo.add %model.norm.weight, %14 : tensor<64xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %438 = stablehlo.multiply %435, %437 : tensor<1x16x64xf32>  // model.norm
    %439 = stablehlo.reshape %438 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %440 = stablehlo.dot_general %439, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %441 = stablehlo.reshape %440 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %441, %58, %223, %364, %366 : tensor<1x16x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
