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
    %rope: tensor<256x2x6xf32>,  // made on the host, blake3 e4ff61292f3dc7dc
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.shared_expert.gate_proj.weight: tensor<48x64xf32>,
    %model.layers.1.mlp.shared_expert.up_proj.weight: tensor<48x64xf32>,
    %model.layers.1.mlp.shared_expert.down_proj.weight: tensor<64x48xf32>,
    %model.layers.1.mlp.shared_expert_gate.weight: tensor<1x64xf32>,
    %model.layers.1.mlp.gate.weight: tensor<6x64xf32>,
    %model.layers.1.mlp.experts.gate_proj: tensor<6x32x64xf32>,
    %model.layers.1.mlp.experts.up_proj: tensor<6x32x64xf32>,
    %model.layers.1.mlp.experts.down_proj: tensor<6x64x32xf32>,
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
    %211 = stablehlo.dot_general %model.layers.0.mlp.shared_expert.gate_proj.weight, %210, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %212 = stablehlo.transpose %211, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.mlp.shared_expert.gate_proj
    %214 = stablehlo.logistic %213 : tensor<1x1x48xf32>
    %215 = stablehlo.multiply %213, %214 : tensor<1x1x48xf32>  // model.layers.0.mlp.shared_expert.act_fn
    %216 = stablehlo.dot_general %model.layers.0.mlp.shared_expert.up_proj.weight, %210, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %217 = stablehlo.transpose %216, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.mlp.shared_expert.up_proj
    %219 = stablehlo.multiply %215, %218 : tensor<1x1x48xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %221 = stablehlo.dot_general %model.layers.0.mlp.shared_expert.down_proj.weight, %220, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %222 = stablehlo.transpose %221, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.shared_expert.down_proj
    %224 = stablehlo.dot_general %model.layers.0.mlp.shared_expert_gate.weight, %210, contracting_dims = [1] x [1] : (tensor<1x64xf32>, tensor<1x64xf32>) -> tensor<1x1xf32>
    %225 = stablehlo.transpose %224, dims = [1, 0] : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>  // model.layers.0.mlp.shared_expert_gate
    %227 = stablehlo.logistic %226 : tensor<1x1x1xf32>
    %228 = stablehlo.dot_general %model.layers.0.mlp.gate.weight, %210, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %229 = stablehlo.transpose %228, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.mlp.gate
    %231 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %232 = stablehlo.reduce(%230 init: %231) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %235 = stablehlo.subtract %230, %234 : tensor<1x1x6xf32>
    %236 = stablehlo.exponential %235 : tensor<1x1x6xf32>
    %237 = stablehlo.reduce(%236 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %240 = stablehlo.divide %236, %239 : tensor<1x1x6xf32>
    %241 = stablehlo.reshape %230 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %242 = stablehlo.reshape %230 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %243 = stablehlo.iota dim = 0 : tensor<6xi32>
    %244 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %245 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %246 = stablehlo.compare GT, %244, %245 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %247 = stablehlo.compare EQ, %244, %245 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %248 = stablehlo.reshape %243 : (tensor<6xi32>) -> tensor<6x1xi32>
    %249 = stablehlo.broadcast_in_dim %243, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %250 = stablehlo.broadcast_in_dim %248, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %251 = stablehlo.compare LT, %249, %250 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %252 = stablehlo.broadcast_in_dim %251, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %253 = stablehlo.and %247, %252 : tensor<1x1x6x6xi1>
    %254 = stablehlo.or %246, %253 : tensor<1x1x6x6xi1>
    %255 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %257 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %258 = stablehlo.select %254, %256, %257 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %259 = stablehlo.reduce(%258 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %261 = stablehlo.convert %55 : (tensor<2xi32>) -> tensor<2xf32>
    %262 = stablehlo.reshape %261 : (tensor<2xf32>) -> tensor<2x1xf32>
    %263 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %264 = stablehlo.broadcast_in_dim %262, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x6xf32>
    %265 = stablehlo.compare EQ, %263, %264 : (tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xi1>
    %266 = stablehlo.convert %243 : (tensor<6xi32>) -> tensor<6xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [3] : (tensor<6xf32>) -> tensor<1x1x2x6xf32>
    %268 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x6xf32>
    %269 = stablehlo.select %265, %267, %268 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %270 = stablehlo.reduce(%269 init: %231) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %272 = stablehlo.reshape %240 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %274 = stablehlo.select %265, %273, %268 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %275 = stablehlo.reduce(%274 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %276 = stablehlo.reshape %271 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %277 = stablehlo.convert %276 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %278 = stablehlo.reduce(%275 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %281 = stablehlo.divide %275, %280 : tensor<1x1x2xf32>
    %282 = stablehlo.reshape %209 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %285 = stablehlo.reshape %277 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %286 = stablehlo.reshape %285 : (tensor<2xi32>) -> tensor<2x1xi32>
    %287 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %286) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %288 = stablehlo.optimization_barrier %287 : tensor<2x32x64xf32>
    %289 = stablehlo.dot_general %284, %288, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %290 = stablehlo.reshape %289 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %291 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %286) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %292 = stablehlo.optimization_barrier %291 : tensor<2x32x64xf32>
    %293 = stablehlo.dot_general %284, %292, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %294 = stablehlo.reshape %293 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %295 = stablehlo.logistic %290 : tensor<1x1x2x32xf32>
    %296 = stablehlo.multiply %290, %295 : tensor<1x1x2x32xf32>
    %297 = stablehlo.multiply %296, %294 : tensor<1x1x2x32xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %299 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %286) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %300 = stablehlo.optimization_barrier %299 : tensor<2x64x32xf32>
    %301 = stablehlo.dot_general %298, %300, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %302 = stablehlo.reshape %301 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %303 = stablehlo.reshape %281 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %305 = stablehlo.multiply %302, %304 : tensor<1x1x2x64xf32>
    %306 = stablehlo.reduce(%305 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %309 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %310 = stablehlo.multiply %309, %223 : tensor<1x1x64xf32>
    %311 = stablehlo.add %308, %310 : tensor<1x1x64xf32>
    %312 = stablehlo.add %198, %311 : tensor<1x1x64xf32>  // model.layers.0
    %313 = stablehlo.multiply %312, %312 : tensor<1x1x64xf32>
    %314 = stablehlo.reduce(%313 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %316 = stablehlo.multiply %315, %6 : tensor<1x1x1xf32>
    %317 = stablehlo.add %316, %8 : tensor<1x1x1xf32>
    %318 = stablehlo.rsqrt %317 : tensor<1x1x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %320 = stablehlo.multiply %312, %319 : tensor<1x1x64xf32>
    %321 = stablehlo.add %model.layers.1.input_layernorm.weight, %13 : tensor<64xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %323 = stablehlo.multiply %320, %322 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %324 = stablehlo.reshape %323 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %325 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %324, contracting_dims = [1] x [1] : (tensor<192x64xf32>, tensor<1x64xf32>) -> tensor<192x1xf32>
    %326 = stablehlo.transpose %325, dims = [1, 0] : (tensor<192x1xf32>) -> tensor<1x192xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x192xf32>) -> tensor<1x1x192xf32>  // model.layers.1.self_attn.q_proj
    %328 = stablehlo.reshape %327 : (tensor<1x1x192xf32>) -> tensor<1x1x4x48xf32>
    %329 = stablehlo.slice %328 [0:1, 0:1, 0:4, 0:24] : (tensor<1x1x4x48xf32>) -> tensor<1x1x4x24xf32>
    %330 = stablehlo.slice %328 [0:1, 0:1, 0:4, 24:48] : (tensor<1x1x4x48xf32>) -> tensor<1x1x4x24xf32>
    %331 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %324, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %332 = stablehlo.transpose %331, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %333 = stablehlo.reshape %332 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %334 = stablehlo.reshape %333 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %335 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %324, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %336 = stablehlo.transpose %335, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %338 = stablehlo.reshape %337 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %339 = stablehlo.multiply %329, %329 : tensor<1x1x4x24xf32>
    %340 = stablehlo.reduce(%339 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %342 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %343 = stablehlo.multiply %341, %342 : tensor<1x1x4x1xf32>
    %344 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %345 = stablehlo.add %343, %344 : tensor<1x1x4x1xf32>
    %346 = stablehlo.rsqrt %345 : tensor<1x1x4x1xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %348 = stablehlo.multiply %329, %347 : tensor<1x1x4x24xf32>
    %349 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %350 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %349 : tensor<24xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %352 = stablehlo.multiply %348, %351 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %353 = stablehlo.multiply %334, %334 : tensor<1x1x2x24xf32>
    %354 = stablehlo.reduce(%353 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %355 = stablehlo.reshape %354 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %356 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %357 = stablehlo.multiply %355, %356 : tensor<1x1x2x1xf32>
    %358 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %359 = stablehlo.add %357, %358 : tensor<1x1x2x1xf32>
    %360 = stablehlo.rsqrt %359 : tensor<1x1x2x1xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %362 = stablehlo.multiply %334, %361 : tensor<1x1x2x24xf32>
    %363 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %349 : tensor<24xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %365 = stablehlo.multiply %362, %364 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %366 = "stablehlo.gather"(%rope, %114) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %368 = stablehlo.slice %367 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %369 = stablehlo.negate %368 : tensor<1x1x1x6xf32>
    %370 = stablehlo.slice %367 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %371 = stablehlo.concatenate %369, %370, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %372 = stablehlo.slice %352 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x2x6xf32>
    %374 = stablehlo.slice %373 [0:1, 0:1, 0:4, 0:1, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %375 = stablehlo.reshape %367 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %376 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %377 = stablehlo.broadcast_in_dim %375, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %378 = stablehlo.multiply %376, %377 : tensor<1x1x4x2x6xf32>
    %379 = stablehlo.slice %373 [0:1, 0:1, 0:4, 1:2, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %380 = stablehlo.reshape %371 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %381 = stablehlo.broadcast_in_dim %379, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %382 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %383 = stablehlo.multiply %381, %382 : tensor<1x1x4x2x6xf32>
    %384 = stablehlo.add %378, %383 : tensor<1x1x4x2x6xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x12xf32>
    %386 = stablehlo.slice %352 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %387 = stablehlo.concatenate %385, %386, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %388 = stablehlo.slice %365 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %389 = stablehlo.reshape %388 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x2x6xf32>
    %390 = stablehlo.slice %389 [0:1, 0:1, 0:2, 0:1, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %392 = stablehlo.broadcast_in_dim %375, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %393 = stablehlo.multiply %391, %392 : tensor<1x1x2x2x6xf32>
    %394 = stablehlo.slice %389 [0:1, 0:1, 0:2, 1:2, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %395 = stablehlo.broadcast_in_dim %394, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %396 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %397 = stablehlo.multiply %395, %396 : tensor<1x1x2x2x6xf32>
    %398 = stablehlo.add %393, %397 : tensor<1x1x2x2x6xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x12xf32>
    %400 = stablehlo.slice %365 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %401 = stablehlo.concatenate %399, %400, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %402 = stablehlo.transpose %401, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %403 = stablehlo.constant dense<0> : tensor<i32>
    %404 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %405 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %402, %403, %403, %403, %404 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %406 = stablehlo.transpose %338, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %407 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %406, %403, %403, %404, %403 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %408 = stablehlo.reshape %387 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %409 = stablehlo.dot_general %408, %405, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %410 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %411 = stablehlo.multiply %409, %410 : tensor<1x2x1x2x256xf32>
    %412 = stablehlo.reshape %114 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %413 = stablehlo.iota dim = 0 : tensor<256xi32>
    %414 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %415 = stablehlo.broadcast_in_dim %413, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %416 = stablehlo.subtract %414, %415 : tensor<1x1x256xi32>
    %417 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %418 = stablehlo.compare GE, %416, %417 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %419 = stablehlo.reshape %418 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %420 = stablehlo.reshape %419 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %421 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %422 = stablehlo.broadcast_in_dim %420, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %423 = stablehlo.select %422, %411, %421 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %424 = stablehlo.reduce(%423 init: %231) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %425 = stablehlo.reshape %424 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %426 = stablehlo.broadcast_in_dim %425, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %427 = stablehlo.subtract %423, %426 : tensor<1x2x1x2x256xf32>
    %428 = stablehlo.exponential %427 : tensor<1x2x1x2x256xf32>
    %429 = stablehlo.reduce(%428 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %430 = stablehlo.reshape %429 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %432 = stablehlo.divide %428, %431 : tensor<1x2x1x2x256xf32>
    %433 = stablehlo.dot_general %432, %407, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %434 = stablehlo.transpose %433, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %435 = stablehlo.reshape %434 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %436 = stablehlo.reshape %330 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %437 = stablehlo.logistic %436 : tensor<1x1x96xf32>
    %438 = stablehlo.multiply %435, %437 : tensor<1x1x96xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %440 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %439, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %441 = stablehlo.transpose %440, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %442 = stablehlo.reshape %441 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %443 = stablehlo.add %312, %442 : tensor<1x1x64xf32>
    %444 = stablehlo.multiply %443, %443 : tensor<1x1x64xf32>
    %445 = stablehlo.reduce(%444 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %446 = stablehlo.reshape %445 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %447 = stablehlo.multiply %446, %6 : tensor<1x1x1xf32>
    %448 = stablehlo.add %447, %8 : tensor<1x1x1xf32>
    %449 = stablehlo.rsqrt %448 : tensor<1x1x1xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %451 = stablehlo.multiply %443, %450 : tensor<1x1x64xf32>
    %452 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %453 = stablehlo.broadcast_in_dim %452, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %454 = stablehlo.multiply %451, %453 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %455 = stablehlo.reshape %454 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %456 = stablehlo.dot_general %model.layers.1.mlp.shared_expert.gate_proj.weight, %455, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %457 = stablehlo.transpose %456, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %458 = stablehlo.reshape %457 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %459 = stablehlo.logistic %458 : tensor<1x1x48xf32>
    %460 = stablehlo.multiply %458, %459 : tensor<1x1x48xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %461 = stablehlo.dot_general %model.layers.1.mlp.shared_expert.up_proj.weight, %455, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %462 = stablehlo.transpose %461, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %463 = stablehlo.reshape %462 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %464 = stablehlo.multiply %460, %463 : tensor<1x1x48xf32>
    %465 = stablehlo.reshape %464 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %466 = stablehlo.dot_general %model.layers.1.mlp.shared_expert.down_proj.weight, %465, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %467 = stablehlo.transpose %466, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %468 = stablehlo.reshape %467 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %469 = stablehlo.dot_general %model.layers.1.mlp.shared_expert_gate.weight, %455, contracting_dims = [1] x [1] : (tensor<1x64xf32>, tensor<1x64xf32>) -> tensor<1x1xf32>
    %470 = stablehlo.transpose %469, dims = [1, 0] : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %471 = stablehlo.reshape %470 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %472 = stablehlo.logistic %471 : tensor<1x1x1xf32>
    %473 = stablehlo.dot_general %model.layers.1.mlp.gate.weight, %455, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %474 = stablehlo.transpose %473, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %475 = stablehlo.reshape %474 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.1.mlp.gate
    %476 = stablehlo.reduce(%475 init: %231) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %477 = stablehlo.reshape %476 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %478 = stablehlo.broadcast_in_dim %477, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %479 = stablehlo.subtract %475, %478 : tensor<1x1x6xf32>
    %480 = stablehlo.exponential %479 : tensor<1x1x6xf32>
    %481 = stablehlo.reduce(%480 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %482 = stablehlo.reshape %481 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %483 = stablehlo.broadcast_in_dim %482, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %484 = stablehlo.divide %480, %483 : tensor<1x1x6xf32>
    %485 = stablehlo.reshape %475 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %486 = stablehlo.reshape %475 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %487 = stablehlo.broadcast_in_dim %486, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %488 = stablehlo.broadcast_in_dim %485, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %489 = stablehlo.compare GT, %487, %488 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %490 = stablehlo.compare EQ, %487, %488 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %491 = stablehlo.and %490, %252 : tensor<1x1x6x6xi1>
    %492 = stablehlo.or %489, %491 : tensor<1x1x6x6xi1>
    %493 = stablehlo.select %492, %256, %257 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %494 = stablehlo.reduce(%493 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %495 = stablehlo.reshape %494 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %496 = stablehlo.broadcast_in_dim %495, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %497 = stablehlo.compare EQ, %496, %264 : (tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xi1>
    %498 = stablehlo.select %497, %267, %268 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %499 = stablehlo.reduce(%498 init: %231) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %500 = stablehlo.reshape %499 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %501 = stablehlo.reshape %484 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %502 = stablehlo.broadcast_in_dim %501, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %503 = stablehlo.select %497, %502, %268 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %504 = stablehlo.reduce(%503 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %505 = stablehlo.reshape %500 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %506 = stablehlo.convert %505 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %507 = stablehlo.reduce(%504 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %508 = stablehlo.reshape %507 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %509 = stablehlo.broadcast_in_dim %508, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %510 = stablehlo.divide %504, %509 : tensor<1x1x2xf32>
    %511 = stablehlo.reshape %454 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %512 = stablehlo.broadcast_in_dim %511, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %513 = stablehlo.reshape %512 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %514 = stablehlo.reshape %506 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %515 = stablehlo.reshape %514 : (tensor<2xi32>) -> tensor<2x1xi32>
    %516 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %515) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %517 = stablehlo.optimization_barrier %516 : tensor<2x32x64xf32>
    %518 = stablehlo.dot_general %513, %517, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %519 = stablehlo.reshape %518 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %520 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %515) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %521 = stablehlo.optimization_barrier %520 : tensor<2x32x64xf32>
    %522 = stablehlo.dot_general %513, %521, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %523 = stablehlo.reshape %522 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %524 = stablehlo.logistic %519 : tensor<1x1x2x32xf32>
    %525 = stablehlo.multiply %519, %524 : tensor<1x1x2x32xf32>
    %526 = stablehlo.multiply %525, %523 : tensor<1x1x2x32xf32>
    %527 = stablehlo.reshape %526 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %528 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %515) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %529 = stablehlo.optimization_barrier %528 : tensor<2x64x32xf32>
    %530 = stablehlo.dot_general %527, %529, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %531 = stablehlo.reshape %530 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %532 = stablehlo.reshape %510 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %533 = stablehlo.broadcast_in_dim %532, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %534 = stablehlo.multiply %531, %533 : tensor<1x1x2x64xf32>
    %535 = stablehlo.reduce(%534 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %536 = stablehlo.reshape %535 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %537 = stablehlo.reshape %536 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %538 = stablehlo.broadcast_in_dim %472, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %539 = stablehlo.multiply %538, %468 : tensor<1x1x64xf32>
    %540 = stablehlo.add %537, %539 : tensor<1x1x64xf32>
    %541 = stablehlo.add %443, %540 : tensor<1x1x64xf32>  // model.layers.1
    %542 = stablehlo.multiply %541, %541 : tensor<1x1x64xf32>
    %543 = stablehlo.reduce(%542 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %544 = stablehlo.reshape %543 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %545 = stablehlo.multiply %544, %6 : tensor<1x1x1xf32>
    %546 = stablehlo.add %545, %8 : tensor<1x1x1xf32>
    %547 = stablehlo.rsqrt %546 : tensor<1x1x1xf32>
    %548 = stablehlo.broadcast_in_dim %547, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %549 = stablehlo.multiply %541, %548 : tensor<1x1x64xf32>
    %550 = stablehlo.add %model.norm.weight, %13 : tensor<64xf32>
    %551 = stablehlo.broadcast_in_dim %550, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %552 = stablehlo.multiply %549, %551 : tensor<1x1x64xf32>  // model.norm
    %553 = stablehlo.reshape %552 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %554 = stablehlo.dot_general %lm_head.weight, %553, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %555 = stablehlo.transpose %554, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %556 = stablehlo.reshape %555 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %556, %61, %176, %405, %407 : tensor<1x1x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
