module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.linear_attn.in_proj_qkvz.weight: tensor<168x64xf32>,
    %model.layers.0.linear_attn.in_proj_ba.weight: tensor<12x64xf32>,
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
    %model.layers.0.mlp.shared_expert.gate_proj.weight: tensor<48x64xf32>,
    %model.layers.0.mlp.shared_expert.up_proj.weight: tensor<48x64xf32>,
    %model.layers.0.mlp.shared_expert.down_proj.weight: tensor<64x48xf32>,
    %model.layers.0.mlp.shared_expert_gate.weight: tensor<1x64xf32>,
    %model.layers.0.mlp.gate.weight: tensor<6x64xf32>,
    %model.layers.0.mlp.experts.gate_proj: tensor<6x32x64xf32>,
    %model.layers.0.mlp.experts.up_proj: tensor<6x32x64xf32>,
    %model.layers.0.mlp.experts.down_proj: tensor<6x64x32xf32>,
    %model.layers.1.input_layernorm.weight: tensor<64xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<192x64xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xf32>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xf32>,
    %rope: tensor<256x2x3xf32>,  // made on the host, blake3 b578fded3fa73e63
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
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
    %13 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %14 = stablehlo.add %model.layers.0.input_layernorm.weight, %13 : tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %16 = stablehlo.multiply %12, %15 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %18 = stablehlo.dot_general %model.layers.0.linear_attn.in_proj_qkvz.weight, %17, contracting_dims = [1] x [1] : (tensor<168x64xf32>, tensor<1x64xf32>) -> tensor<168x1xf32>
    %19 = stablehlo.transpose %18, dims = [1, 0] : (tensor<168x1xf32>) -> tensor<1x168xf32>
    %20 = stablehlo.reshape %19 : (tensor<1x168xf32>) -> tensor<1x1x168xf32>  // model.layers.0.linear_attn.in_proj_qkvz
    %21 = stablehlo.reshape %20 : (tensor<1x1x168xf32>) -> tensor<1x1x2x84xf32>
    %22 = stablehlo.slice %21 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x84xf32>) -> tensor<1x1x2x12xf32>
    %23 = stablehlo.slice %21 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x84xf32>) -> tensor<1x1x2x12xf32>
    %24 = stablehlo.slice %21 [0:1, 0:1, 0:2, 24:54] : (tensor<1x1x2x84xf32>) -> tensor<1x1x2x30xf32>
    %25 = stablehlo.slice %21 [0:1, 0:1, 0:2, 54:84] : (tensor<1x1x2x84xf32>) -> tensor<1x1x2x30xf32>
    %26 = stablehlo.reshape %22 : (tensor<1x1x2x12xf32>) -> tensor<1x1x24xf32>
    %27 = stablehlo.reshape %23 : (tensor<1x1x2x12xf32>) -> tensor<1x1x24xf32>
    %28 = stablehlo.reshape %24 : (tensor<1x1x2x30xf32>) -> tensor<1x1x60xf32>
    %29 = stablehlo.reshape %25 : (tensor<1x1x2x30xf32>) -> tensor<1x1x60xf32>
    %30 = stablehlo.dot_general %model.layers.0.linear_attn.in_proj_ba.weight, %17, contracting_dims = [1] x [1] : (tensor<12x64xf32>, tensor<1x64xf32>) -> tensor<12x1xf32>
    %31 = stablehlo.transpose %30, dims = [1, 0] : (tensor<12x1xf32>) -> tensor<1x12xf32>
    %32 = stablehlo.reshape %31 : (tensor<1x12xf32>) -> tensor<1x1x12xf32>  // model.layers.0.linear_attn.in_proj_ba
    %33 = stablehlo.reshape %32 : (tensor<1x1x12xf32>) -> tensor<1x1x2x6xf32>
    %34 = stablehlo.slice %33 [0:1, 0:1, 0:2, 0:3] : (tensor<1x1x2x6xf32>) -> tensor<1x1x2x3xf32>
    %35 = stablehlo.slice %33 [0:1, 0:1, 0:2, 3:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x2x3xf32>
    %36 = stablehlo.reshape %34 : (tensor<1x1x2x3xf32>) -> tensor<1x1x6xf32>
    %37 = stablehlo.reshape %35 : (tensor<1x1x2x3xf32>) -> tensor<1x1x6xf32>
    %38 = stablehlo.concatenate %26, %27, %28, dim = 2 : (tensor<1x1x24xf32>, tensor<1x1x24xf32>, tensor<1x1x60xf32>) -> tensor<1x1x108xf32>
    %39 = stablehlo.exponential %model.layers.0.linear_attn.A_log : tensor<6xf32>
    %40 = stablehlo.negate %39 : tensor<6xf32>
    %41 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.dt_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %42 = stablehlo.add %37, %41 : tensor<1x1x6xf32>
    %43 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6xf32>
    %44 = stablehlo.maximum %42, %43 : tensor<1x1x6xf32>
    %45 = stablehlo.abs %42 : tensor<1x1x6xf32>
    %46 = stablehlo.negate %45 : tensor<1x1x6xf32>
    %47 = stablehlo.exponential %46 : tensor<1x1x6xf32>
    %48 = stablehlo.log_plus_one %47 : tensor<1x1x6xf32>
    %49 = stablehlo.add %44, %48 : tensor<1x1x6xf32>
    %50 = stablehlo.broadcast_in_dim %40, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %51 = stablehlo.multiply %50, %49 : tensor<1x1x6xf32>
    %52 = stablehlo.reshape %51 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %53 = stablehlo.logistic %36 : tensor<1x1x6xf32>
    %54 = stablehlo.concatenate %model.layers.0.linear_attn.conv1d.history, %38, dim = 1 : (tensor<1x2x108xf32>, tensor<1x1x108xf32>) -> tensor<1x3x108xf32>
    %55 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %56 = stablehlo.constant dense<1> : tensor<1xi32>
    %57 = stablehlo.minimum %55, %56 : tensor<1xi32>
    %58 = stablehlo.iota dim = 0 : tensor<1xi32>
    %59 = stablehlo.constant dense<3> : tensor<1xi32>
    %60 = stablehlo.multiply %58, %59 : tensor<1xi32>
    %61 = stablehlo.add %60, %57 : tensor<1xi32>
    %62 = stablehlo.reshape %54 : (tensor<1x3x108xf32>) -> tensor<3x108xf32>
    %63 = stablehlo.reshape %61 : (tensor<1xi32>) -> tensor<1x1xi32>
    %64 = stablehlo.iota dim = 0 : tensor<2xi32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %66 = stablehlo.broadcast_in_dim %64, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %67 = stablehlo.add %65, %66 : tensor<1x2xi32>
    %68 = stablehlo.reshape %67 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %69 = "stablehlo.gather"(%62, %68) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<3x108xf32>, tensor<2x1xi32>) -> tensor<2x108xf32>
    %70 = stablehlo.reshape %69 : (tensor<2x108xf32>) -> tensor<1x2x108xf32>
    %71 = stablehlo.reshape %model.layers.0.linear_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %72 = stablehlo.slice %54 [0:1, 0:1, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %73 = stablehlo.slice %71 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %74 = stablehlo.reshape %73 : (tensor<108x1xf32>) -> tensor<108xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %76 = stablehlo.multiply %72, %75 : tensor<1x1x108xf32>
    %77 = stablehlo.slice %54 [0:1, 1:2, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %78 = stablehlo.slice %71 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %79 = stablehlo.reshape %78 : (tensor<108x1xf32>) -> tensor<108xf32>
    %80 = stablehlo.broadcast_in_dim %79, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %81 = stablehlo.multiply %77, %80 : tensor<1x1x108xf32>
    %82 = stablehlo.add %76, %81 : tensor<1x1x108xf32>
    %83 = stablehlo.slice %54 [0:1, 2:3, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %84 = stablehlo.slice %71 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %85 = stablehlo.reshape %84 : (tensor<108x1xf32>) -> tensor<108xf32>
    %86 = stablehlo.broadcast_in_dim %85, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %87 = stablehlo.multiply %83, %86 : tensor<1x1x108xf32>
    %88 = stablehlo.add %82, %87 : tensor<1x1x108xf32>
    %89 = stablehlo.logistic %88 : tensor<1x1x108xf32>
    %90 = stablehlo.multiply %88, %89 : tensor<1x1x108xf32>
    %91 = stablehlo.slice %90 [0:1, 0:1, 0:24] : (tensor<1x1x108xf32>) -> tensor<1x1x24xf32>
    %92 = stablehlo.slice %90 [0:1, 0:1, 24:48] : (tensor<1x1x108xf32>) -> tensor<1x1x24xf32>
    %93 = stablehlo.slice %90 [0:1, 0:1, 48:108] : (tensor<1x1x108xf32>) -> tensor<1x1x60xf32>
    %94 = stablehlo.reshape %91 : (tensor<1x1x24xf32>) -> tensor<1x1x2x1x12xf32>
    %95 = stablehlo.multiply %94, %94 : tensor<1x1x2x1x12xf32>
    %96 = stablehlo.reduce(%95 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x1x2x1x12xf32>, tensor<f32>) -> tensor<1x1x2x1xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x1x1xf32>
    %98 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x2x1x1xf32>
    %99 = stablehlo.add %97, %98 : tensor<1x1x2x1x1xf32>
    %100 = stablehlo.rsqrt %99 : tensor<1x1x2x1x1xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x1xf32>) -> tensor<1x1x2x1x12xf32>
    %102 = stablehlo.multiply %94, %101 : tensor<1x1x2x1x12xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x3x12xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x1x2x3x12xf32>) -> tensor<1x1x6x12xf32>
    %105 = stablehlo.constant dense<2.88675129e-1> : tensor<1x1x6x12xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<1x1x6x12xf32>
    %107 = stablehlo.reshape %92 : (tensor<1x1x24xf32>) -> tensor<1x1x2x1x12xf32>
    %108 = stablehlo.multiply %107, %107 : tensor<1x1x2x1x12xf32>
    %109 = stablehlo.reduce(%108 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x1x2x1x12xf32>, tensor<f32>) -> tensor<1x1x2x1xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x1x1xf32>
    %111 = stablehlo.add %110, %98 : tensor<1x1x2x1x1xf32>
    %112 = stablehlo.rsqrt %111 : tensor<1x1x2x1x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x1xf32>) -> tensor<1x1x2x1x12xf32>
    %114 = stablehlo.multiply %107, %113 : tensor<1x1x2x1x12xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x3x12xf32>
    %116 = stablehlo.reshape %115 : (tensor<1x1x2x3x12xf32>) -> tensor<1x1x6x12xf32>
    %117 = stablehlo.reshape %93 : (tensor<1x1x60xf32>) -> tensor<1x1x6x10xf32>
    %118 = stablehlo.transpose %106, dims = [0, 2, 1, 3] : (tensor<1x1x6x12xf32>) -> tensor<1x6x1x12xf32>
    %119 = stablehlo.transpose %116, dims = [0, 2, 1, 3] : (tensor<1x1x6x12xf32>) -> tensor<1x6x1x12xf32>
    %120 = stablehlo.transpose %117, dims = [0, 2, 1, 3] : (tensor<1x1x6x10xf32>) -> tensor<1x6x1x10xf32>
    %121 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %122 = stablehlo.broadcast_in_dim %58, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %123 = stablehlo.add %121, %122 : tensor<1x1xi32>
    %124 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %125 = stablehlo.compare LT, %123, %124 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %126 = stablehlo.reshape %125 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %127 = stablehlo.reshape %126 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %128 = stablehlo.reshape %53 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %129 = stablehlo.transpose %128, dims = [0, 2, 1, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %130 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x1x1xf32>
    %131 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x6x1x1xi1>
    %132 = stablehlo.select %131, %129, %130 : (tensor<1x6x1x1xi1>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %133 = stablehlo.transpose %52, dims = [0, 2, 1, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %134 = stablehlo.select %131, %133, %130 : (tensor<1x6x1x1xi1>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %135 = stablehlo.reshape %58 : (tensor<1xi32>) -> tensor<1x1xi32>
    %136 = stablehlo.compare LE, %122, %135 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %137 = stablehlo.reshape %136 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %138 = stablehlo.compare GT, %122, %135 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %139 = stablehlo.broadcast_in_dim %138, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %140 = stablehlo.and %137, %139 : tensor<1x1x1xi1>
    %141 = stablehlo.transpose %134, dims = [0, 1, 3, 2] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1x1xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x1x1xf32>
    %144 = stablehlo.reshape %140 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %145 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x1x1x1x1xf32>
    %146 = stablehlo.broadcast_in_dim %144, dims = [2, 3, 4, 5] : (tensor<1x1x1x1xi1>) -> tensor<1x6x1x1x1x1xi1>
    %147 = stablehlo.select %146, %143, %145 : (tensor<1x6x1x1x1x1xi1>, tensor<1x6x1x1x1x1xf32>, tensor<1x6x1x1x1x1xf32>) -> tensor<1x6x1x1x1x1xf32>
    %148 = stablehlo.reduce(%147 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<1x6x1x1x1x1xf32>, tensor<f32>) -> tensor<1x6x1x1x1xf32>
    %149 = stablehlo.exponential %148 : tensor<1x6x1x1x1xf32>
    %150 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x1x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %137, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<1x6x1x1x1xi1>
    %152 = stablehlo.select %151, %149, %150 : (tensor<1x6x1x1x1xi1>, tensor<1x6x1x1x1xf32>, tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x1xf32>
    %153 = stablehlo.select %151, %142, %150 : (tensor<1x6x1x1x1xi1>, tensor<1x6x1x1x1xf32>, tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x1xf32>
    %154 = stablehlo.reduce(%153 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x6x1x1x1xf32>, tensor<f32>) -> tensor<1x6x1x1xf32>
    %155 = stablehlo.exponential %154 : tensor<1x6x1x1xf32>
    %156 = stablehlo.reshape %119 : (tensor<1x6x1x12xf32>) -> tensor<1x6x1x1x12xf32>
    %157 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3, 4] : (tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1x12xf32>
    %158 = stablehlo.multiply %156, %157 : tensor<1x6x1x1x12xf32>
    %159 = stablehlo.reshape %118 : (tensor<1x6x1x12xf32>) -> tensor<1x6x1x1x12xf32>
    %160 = stablehlo.multiply %159, %158 : tensor<1x6x1x1x12xf32>
    %161 = stablehlo.reduce(%160 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x6x1x1x12xf32>, tensor<f32>) -> tensor<1x6x1x1xf32>
    %162 = stablehlo.constant dense<1.00000000e0> : tensor<1x6x1x1xf32>
    %163 = stablehlo.compare EQ, %122, %135 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<1x6x1x1xi1>
    %165 = stablehlo.select %164, %162, %130 : (tensor<1x6x1x1xi1>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<1x6x1x1xf32>
    %166 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x12xf32>
    %167 = stablehlo.multiply %119, %166 : tensor<1x6x1x12xf32>
    %168 = stablehlo.dot_general %167, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x1x10xf32>
    %169 = stablehlo.subtract %120, %168 : tensor<1x6x1x10xf32>
    %170 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x10xf32>
    %171 = stablehlo.multiply %169, %170 : tensor<1x6x1x10xf32>
    %172 = stablehlo.dot_general %165, %171, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x1xf32>, tensor<1x6x1x10xf32>) -> tensor<1x6x1x10xf32>
    %173 = stablehlo.multiply %118, %166 : tensor<1x6x1x12xf32>
    %174 = stablehlo.dot_general %173, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x1x10xf32>
    %175 = stablehlo.dot_general %161, %172, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x1x1xf32>, tensor<1x6x1x10xf32>) -> tensor<1x6x1x10xf32>
    %176 = stablehlo.add %174, %175 : tensor<1x6x1x10xf32>
    %177 = stablehlo.reshape %152 : (tensor<1x6x1x1x1xf32>) -> tensor<1x6x1x1xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x12xf32>
    %179 = stablehlo.multiply %119, %178 : tensor<1x6x1x12xf32>
    %180 = stablehlo.reshape %155 : (tensor<1x6x1x1xf32>) -> tensor<1x6x1xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x12x10xf32>
    %183 = stablehlo.multiply %model.layers.0.linear_attn.recurrent, %182 : tensor<1x6x12x10xf32>
    %184 = stablehlo.dot_general %179, %172, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x6x1x12xf32>, tensor<1x6x1x10xf32>) -> tensor<1x6x12x10xf32>
    %185 = stablehlo.add %183, %184 : tensor<1x6x12x10xf32>
    %186 = stablehlo.transpose %176, dims = [0, 2, 1, 3] : (tensor<1x6x1x10xf32>) -> tensor<1x1x6x10xf32>
    %187 = stablehlo.logistic %29 : tensor<1x1x60xf32>
    %188 = stablehlo.multiply %29, %187 : tensor<1x1x60xf32>
    %189 = stablehlo.multiply %186, %186 : tensor<1x1x6x10xf32>
    %190 = stablehlo.reduce(%189 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x10xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %192 = stablehlo.constant dense<1.00000001e-1> : tensor<1x1x6x1xf32>
    %193 = stablehlo.multiply %191, %192 : tensor<1x1x6x1xf32>
    %194 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x6x1xf32>
    %195 = stablehlo.add %193, %194 : tensor<1x1x6x1xf32>
    %196 = stablehlo.rsqrt %195 : tensor<1x1x6x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x10xf32>
    %198 = stablehlo.multiply %186, %197 : tensor<1x1x6x10xf32>  // model.layers.0.linear_attn.norm.heads
    %199 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<1x1x6x10xf32>
    %200 = stablehlo.multiply %198, %199 : tensor<1x1x6x10xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x1x6x10xf32>) -> tensor<1x1x60xf32>
    %202 = stablehlo.multiply %201, %188 : tensor<1x1x60xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x1x60xf32>) -> tensor<1x60xf32>
    %204 = stablehlo.dot_general %model.layers.0.linear_attn.out_proj.weight, %203, contracting_dims = [1] x [1] : (tensor<64x60xf32>, tensor<1x60xf32>) -> tensor<64x1xf32>
    %205 = stablehlo.transpose %204, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.linear_attn.out_proj
    %207 = stablehlo.add %1, %206 : tensor<1x1x64xf32>
    %208 = stablehlo.multiply %207, %207 : tensor<1x1x64xf32>
    %209 = stablehlo.reduce(%208 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %211 = stablehlo.multiply %210, %6 : tensor<1x1x1xf32>
    %212 = stablehlo.add %211, %8 : tensor<1x1x1xf32>
    %213 = stablehlo.rsqrt %212 : tensor<1x1x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %215 = stablehlo.multiply %207, %214 : tensor<1x1x64xf32>
    %216 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %218 = stablehlo.multiply %215, %217 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %219 = stablehlo.reshape %218 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %220 = stablehlo.dot_general %model.layers.0.mlp.shared_expert.gate_proj.weight, %219, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %221 = stablehlo.transpose %220, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.mlp.shared_expert.gate_proj
    %223 = stablehlo.logistic %222 : tensor<1x1x48xf32>
    %224 = stablehlo.multiply %222, %223 : tensor<1x1x48xf32>  // model.layers.0.mlp.shared_expert.act_fn
    %225 = stablehlo.dot_general %model.layers.0.mlp.shared_expert.up_proj.weight, %219, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %226 = stablehlo.transpose %225, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.mlp.shared_expert.up_proj
    %228 = stablehlo.multiply %224, %227 : tensor<1x1x48xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %230 = stablehlo.dot_general %model.layers.0.mlp.shared_expert.down_proj.weight, %229, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %231 = stablehlo.transpose %230, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.shared_expert.down_proj
    %233 = stablehlo.dot_general %model.layers.0.mlp.shared_expert_gate.weight, %219, contracting_dims = [1] x [1] : (tensor<1x64xf32>, tensor<1x64xf32>) -> tensor<1x1xf32>
    %234 = stablehlo.transpose %233, dims = [1, 0] : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>  // model.layers.0.mlp.shared_expert_gate
    %236 = stablehlo.logistic %235 : tensor<1x1x1xf32>
    %237 = stablehlo.dot_general %model.layers.0.mlp.gate.weight, %219, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %238 = stablehlo.transpose %237, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.mlp.gate
    %240 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %241 = stablehlo.reduce(%239 init: %240) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %244 = stablehlo.subtract %239, %243 : tensor<1x1x6xf32>
    %245 = stablehlo.exponential %244 : tensor<1x1x6xf32>
    %246 = stablehlo.reduce(%245 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %249 = stablehlo.divide %245, %248 : tensor<1x1x6xf32>
    %250 = stablehlo.reshape %239 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %251 = stablehlo.reshape %239 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %252 = stablehlo.iota dim = 0 : tensor<6xi32>
    %253 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %254 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %255 = stablehlo.compare GT, %253, %254 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %256 = stablehlo.compare EQ, %253, %254 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %257 = stablehlo.reshape %252 : (tensor<6xi32>) -> tensor<6x1xi32>
    %258 = stablehlo.broadcast_in_dim %252, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %259 = stablehlo.broadcast_in_dim %257, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %260 = stablehlo.compare LT, %258, %259 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %261 = stablehlo.broadcast_in_dim %260, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %262 = stablehlo.and %256, %261 : tensor<1x1x6x6xi1>
    %263 = stablehlo.or %255, %262 : tensor<1x1x6x6xi1>
    %264 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %266 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %267 = stablehlo.select %263, %265, %266 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %268 = stablehlo.reduce(%267 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %270 = stablehlo.convert %64 : (tensor<2xi32>) -> tensor<2xf32>
    %271 = stablehlo.reshape %270 : (tensor<2xf32>) -> tensor<2x1xf32>
    %272 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %273 = stablehlo.broadcast_in_dim %271, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x6xf32>
    %274 = stablehlo.compare EQ, %272, %273 : (tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xi1>
    %275 = stablehlo.convert %252 : (tensor<6xi32>) -> tensor<6xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [3] : (tensor<6xf32>) -> tensor<1x1x2x6xf32>
    %277 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x6xf32>
    %278 = stablehlo.select %274, %276, %277 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %279 = stablehlo.reduce(%278 init: %240) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %281 = stablehlo.reshape %249 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %283 = stablehlo.select %274, %282, %277 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %284 = stablehlo.reduce(%283 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %285 = stablehlo.reshape %280 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %286 = stablehlo.convert %285 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %287 = stablehlo.reshape %218 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %289 = stablehlo.reshape %288 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %290 = stablehlo.reshape %286 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %291 = stablehlo.reshape %290 : (tensor<2xi32>) -> tensor<2x1xi32>
    %292 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %291) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %293 = stablehlo.optimization_barrier %292 : tensor<2x32x64xf32>
    %294 = stablehlo.dot_general %289, %293, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %295 = stablehlo.reshape %294 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %296 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %291) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %297 = stablehlo.optimization_barrier %296 : tensor<2x32x64xf32>
    %298 = stablehlo.dot_general %289, %297, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %299 = stablehlo.reshape %298 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %300 = stablehlo.logistic %295 : tensor<1x1x2x32xf32>
    %301 = stablehlo.multiply %295, %300 : tensor<1x1x2x32xf32>
    %302 = stablehlo.multiply %301, %299 : tensor<1x1x2x32xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %304 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %291) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %305 = stablehlo.optimization_barrier %304 : tensor<2x64x32xf32>
    %306 = stablehlo.dot_general %303, %305, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %307 = stablehlo.reshape %306 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %308 = stablehlo.reshape %284 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %310 = stablehlo.multiply %307, %309 : tensor<1x1x2x64xf32>
    %311 = stablehlo.reduce(%310 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %314 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %315 = stablehlo.multiply %314, %232 : tensor<1x1x64xf32>
    %316 = stablehlo.add %313, %315 : tensor<1x1x64xf32>
    %317 = stablehlo.add %207, %316 : tensor<1x1x64xf32>  // model.layers.0
    %318 = stablehlo.multiply %317, %317 : tensor<1x1x64xf32>
    %319 = stablehlo.reduce(%318 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %321 = stablehlo.multiply %320, %6 : tensor<1x1x1xf32>
    %322 = stablehlo.add %321, %8 : tensor<1x1x1xf32>
    %323 = stablehlo.rsqrt %322 : tensor<1x1x1xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %325 = stablehlo.multiply %317, %324 : tensor<1x1x64xf32>
    %326 = stablehlo.add %model.layers.1.input_layernorm.weight, %13 : tensor<64xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %328 = stablehlo.multiply %325, %327 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %329 = stablehlo.reshape %328 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %330 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %329, contracting_dims = [1] x [1] : (tensor<192x64xf32>, tensor<1x64xf32>) -> tensor<192x1xf32>
    %331 = stablehlo.transpose %330, dims = [1, 0] : (tensor<192x1xf32>) -> tensor<1x192xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x192xf32>) -> tensor<1x1x192xf32>  // model.layers.1.self_attn.q_proj
    %333 = stablehlo.reshape %332 : (tensor<1x1x192xf32>) -> tensor<1x1x4x48xf32>
    %334 = stablehlo.slice %333 [0:1, 0:1, 0:4, 0:24] : (tensor<1x1x4x48xf32>) -> tensor<1x1x4x24xf32>
    %335 = stablehlo.slice %333 [0:1, 0:1, 0:4, 24:48] : (tensor<1x1x4x48xf32>) -> tensor<1x1x4x24xf32>
    %336 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %329, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %337 = stablehlo.transpose %336, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %338 = stablehlo.reshape %337 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %339 = stablehlo.reshape %338 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %340 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %329, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %341 = stablehlo.transpose %340, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %343 = stablehlo.reshape %342 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %344 = stablehlo.multiply %334, %334 : tensor<1x1x4x24xf32>
    %345 = stablehlo.reduce(%344 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %347 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %348 = stablehlo.multiply %346, %347 : tensor<1x1x4x1xf32>
    %349 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %350 = stablehlo.add %348, %349 : tensor<1x1x4x1xf32>
    %351 = stablehlo.rsqrt %350 : tensor<1x1x4x1xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %353 = stablehlo.multiply %334, %352 : tensor<1x1x4x24xf32>
    %354 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %355 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %354 : tensor<24xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %357 = stablehlo.multiply %353, %356 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %358 = stablehlo.multiply %339, %339 : tensor<1x1x2x24xf32>
    %359 = stablehlo.reduce(%358 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %360 = stablehlo.reshape %359 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %361 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %362 = stablehlo.multiply %360, %361 : tensor<1x1x2x1xf32>
    %363 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %364 = stablehlo.add %362, %363 : tensor<1x1x2x1xf32>
    %365 = stablehlo.rsqrt %364 : tensor<1x1x2x1xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %367 = stablehlo.multiply %339, %366 : tensor<1x1x2x24xf32>
    %368 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %354 : tensor<24xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %370 = stablehlo.multiply %367, %369 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %371 = "stablehlo.gather"(%rope, %123) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 3>}> : (tensor<256x2x3xf32>, tensor<1x1xi32>) -> tensor<1x2x3xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x2x3xf32>) -> tensor<1x1x2x3xf32>
    %373 = stablehlo.slice %372 [0:1, 0:1, 1:2, 0:3] : (tensor<1x1x2x3xf32>) -> tensor<1x1x1x3xf32>
    %374 = stablehlo.negate %373 : tensor<1x1x1x3xf32>
    %375 = stablehlo.slice %372 [0:1, 0:1, 0:1, 0:3] : (tensor<1x1x2x3xf32>) -> tensor<1x1x1x3xf32>
    %376 = stablehlo.concatenate %374, %375, dim = 2 : (tensor<1x1x1x3xf32>, tensor<1x1x1x3xf32>) -> tensor<1x1x2x3xf32>
    %377 = stablehlo.slice %357 [0:1, 0:1, 0:4, 0:6] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x6xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x1x4x6xf32>) -> tensor<1x1x4x2x3xf32>
    %379 = stablehlo.slice %378 [0:1, 0:1, 0:4, 0:1, 0:3] : (tensor<1x1x4x2x3xf32>) -> tensor<1x1x4x1x3xf32>
    %380 = stablehlo.reshape %372 : (tensor<1x1x2x3xf32>) -> tensor<1x1x1x2x3xf32>
    %381 = stablehlo.broadcast_in_dim %379, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x3xf32>) -> tensor<1x1x4x2x3xf32>
    %382 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x3xf32>) -> tensor<1x1x4x2x3xf32>
    %383 = stablehlo.multiply %381, %382 : tensor<1x1x4x2x3xf32>
    %384 = stablehlo.slice %378 [0:1, 0:1, 0:4, 1:2, 0:3] : (tensor<1x1x4x2x3xf32>) -> tensor<1x1x4x1x3xf32>
    %385 = stablehlo.reshape %376 : (tensor<1x1x2x3xf32>) -> tensor<1x1x1x2x3xf32>
    %386 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x3xf32>) -> tensor<1x1x4x2x3xf32>
    %387 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x3xf32>) -> tensor<1x1x4x2x3xf32>
    %388 = stablehlo.multiply %386, %387 : tensor<1x1x4x2x3xf32>
    %389 = stablehlo.add %383, %388 : tensor<1x1x4x2x3xf32>
    %390 = stablehlo.reshape %389 : (tensor<1x1x4x2x3xf32>) -> tensor<1x1x4x6xf32>
    %391 = stablehlo.slice %357 [0:1, 0:1, 0:4, 6:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x18xf32>
    %392 = stablehlo.concatenate %390, %391, dim = 3 : (tensor<1x1x4x6xf32>, tensor<1x1x4x18xf32>) -> tensor<1x1x4x24xf32>
    %393 = stablehlo.slice %370 [0:1, 0:1, 0:2, 0:6] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x6xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x1x2x6xf32>) -> tensor<1x1x2x2x3xf32>
    %395 = stablehlo.slice %394 [0:1, 0:1, 0:2, 0:1, 0:3] : (tensor<1x1x2x2x3xf32>) -> tensor<1x1x2x1x3xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x3xf32>) -> tensor<1x1x2x2x3xf32>
    %397 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x3xf32>) -> tensor<1x1x2x2x3xf32>
    %398 = stablehlo.multiply %396, %397 : tensor<1x1x2x2x3xf32>
    %399 = stablehlo.slice %394 [0:1, 0:1, 0:2, 1:2, 0:3] : (tensor<1x1x2x2x3xf32>) -> tensor<1x1x2x1x3xf32>
    %400 = stablehlo.broadcast_in_dim %399, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x3xf32>) -> tensor<1x1x2x2x3xf32>
    %401 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x3xf32>) -> tensor<1x1x2x2x3xf32>
    %402 = stablehlo.multiply %400, %401 : tensor<1x1x2x2x3xf32>
    %403 = stablehlo.add %398, %402 : tensor<1x1x2x2x3xf32>
    %404 = stablehlo.reshape %403 : (tensor<1x1x2x2x3xf32>) -> tensor<1x1x2x6xf32>
    %405 = stablehlo.slice %370 [0:1, 0:1, 0:2, 6:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x18xf32>
    %406 = stablehlo.concatenate %404, %405, dim = 3 : (tensor<1x1x2x6xf32>, tensor<1x1x2x18xf32>) -> tensor<1x1x2x24xf32>
    %407 = stablehlo.transpose %406, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %408 = stablehlo.constant dense<0> : tensor<i32>
    %409 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %410 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %407, %408, %408, %408, %409 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %411 = stablehlo.transpose %343, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %412 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %411, %408, %408, %409, %408 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %413 = stablehlo.reshape %392 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %414 = stablehlo.dot_general %413, %410, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %415 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %416 = stablehlo.multiply %414, %415 : tensor<1x2x1x2x256xf32>
    %417 = stablehlo.reshape %123 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %418 = stablehlo.iota dim = 0 : tensor<256xi32>
    %419 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %420 = stablehlo.broadcast_in_dim %418, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %421 = stablehlo.subtract %419, %420 : tensor<1x1x256xi32>
    %422 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %423 = stablehlo.compare GE, %421, %422 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %424 = stablehlo.reshape %423 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %425 = stablehlo.reshape %424 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %426 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %427 = stablehlo.broadcast_in_dim %425, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %428 = stablehlo.select %427, %416, %426 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %429 = stablehlo.reduce(%428 init: %240) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %430 = stablehlo.reshape %429 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %432 = stablehlo.subtract %428, %431 : tensor<1x2x1x2x256xf32>
    %433 = stablehlo.exponential %432 : tensor<1x2x1x2x256xf32>
    %434 = stablehlo.reduce(%433 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %435 = stablehlo.reshape %434 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %437 = stablehlo.divide %433, %436 : tensor<1x2x1x2x256xf32>
    %438 = stablehlo.dot_general %437, %412, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %439 = stablehlo.transpose %438, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %440 = stablehlo.reshape %439 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %441 = stablehlo.reshape %335 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %442 = stablehlo.logistic %441 : tensor<1x1x96xf32>
    %443 = stablehlo.multiply %440, %442 : tensor<1x1x96xf32>
    %444 = stablehlo.reshape %443 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %445 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %444, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %446 = stablehlo.transpose %445, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %447 = stablehlo.reshape %446 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %448 = stablehlo.add %317, %447 : tensor<1x1x64xf32>
    %449 = stablehlo.multiply %448, %448 : tensor<1x1x64xf32>
    %450 = stablehlo.reduce(%449 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %451 = stablehlo.reshape %450 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %452 = stablehlo.multiply %451, %6 : tensor<1x1x1xf32>
    %453 = stablehlo.add %452, %8 : tensor<1x1x1xf32>
    %454 = stablehlo.rsqrt %453 : tensor<1x1x1xf32>
    %455 = stablehlo.broadcast_in_dim %454, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %456 = stablehlo.multiply %448, %455 : tensor<1x1x64xf32>
    %457 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %458 = stablehlo.broadcast_in_dim %457, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %459 = stablehlo.multiply %456, %458 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %460 = stablehlo.reshape %459 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %461 = stablehlo.dot_general %model.layers.1.mlp.gate_proj.weight, %460, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %462 = stablehlo.transpose %461, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %463 = stablehlo.reshape %462 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %464 = stablehlo.logistic %463 : tensor<1x1x160xf32>
    %465 = stablehlo.multiply %463, %464 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %466 = stablehlo.dot_general %model.layers.1.mlp.up_proj.weight, %460, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %467 = stablehlo.transpose %466, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %468 = stablehlo.reshape %467 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %469 = stablehlo.multiply %465, %468 : tensor<1x1x160xf32>
    %470 = stablehlo.reshape %469 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %471 = stablehlo.dot_general %model.layers.1.mlp.down_proj.weight, %470, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %472 = stablehlo.transpose %471, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %473 = stablehlo.reshape %472 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %474 = stablehlo.add %448, %473 : tensor<1x1x64xf32>  // model.layers.1
    %475 = stablehlo.multiply %474, %474 : tensor<1x1x64xf32>
    %476 = stablehlo.reduce(%475 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %477 = stablehlo.reshape %476 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %478 = stablehlo.multiply %477, %6 : tensor<1x1x1xf32>
    %479 = stablehlo.add %478, %8 : tensor<1x1x1xf32>
    %480 = stablehlo.rsqrt %479 : tensor<1x1x1xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %482 = stablehlo.multiply %474, %481 : tensor<1x1x64xf32>
    %483 = stablehlo.add %model.norm.weight, %13 : tensor<64xf32>
    %484 = stablehlo.broadcast_in_dim %483, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %485 = stablehlo.multiply %482, %484 : tensor<1x1x64xf32>  // model.norm
    %486 = stablehlo.reshape %485 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %487 = stablehlo.dot_general %lm_head.weight, %486, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %488 = stablehlo.transpose %487, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %489 = stablehlo.reshape %488 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %489, %70, %185, %410, %412 : tensor<1x1x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
