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
    %288 = stablehlo.dot_general %284, %287, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %289 = stablehlo.reshape %288 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %290 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %286) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %291 = stablehlo.dot_general %284, %290, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %292 = stablehlo.reshape %291 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %293 = stablehlo.logistic %289 : tensor<1x1x2x32xf32>
    %294 = stablehlo.multiply %289, %293 : tensor<1x1x2x32xf32>
    %295 = stablehlo.multiply %294, %292 : tensor<1x1x2x32xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %297 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %286) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %298 = stablehlo.dot_general %296, %297, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %299 = stablehlo.reshape %298 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %300 = stablehlo.reshape %281 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %302 = stablehlo.multiply %299, %301 : tensor<1x1x2x64xf32>
    %303 = stablehlo.reduce(%302 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %306 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %307 = stablehlo.multiply %306, %223 : tensor<1x1x64xf32>
    %308 = stablehlo.add %305, %307 : tensor<1x1x64xf32>
    %309 = stablehlo.add %198, %308 : tensor<1x1x64xf32>  // model.layers.0
    %310 = stablehlo.multiply %309, %309 : tensor<1x1x64xf32>
    %311 = stablehlo.reduce(%310 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %313 = stablehlo.multiply %312, %6 : tensor<1x1x1xf32>
    %314 = stablehlo.add %313, %8 : tensor<1x1x1xf32>
    %315 = stablehlo.rsqrt %314 : tensor<1x1x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %317 = stablehlo.multiply %309, %316 : tensor<1x1x64xf32>
    %318 = stablehlo.add %model.layers.1.input_layernorm.weight, %13 : tensor<64xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %320 = stablehlo.multiply %317, %319 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %321 = stablehlo.reshape %320 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %322 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %321, contracting_dims = [1] x [1] : (tensor<192x64xf32>, tensor<1x64xf32>) -> tensor<192x1xf32>
    %323 = stablehlo.transpose %322, dims = [1, 0] : (tensor<192x1xf32>) -> tensor<1x192xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x192xf32>) -> tensor<1x1x192xf32>  // model.layers.1.self_attn.q_proj
    %325 = stablehlo.reshape %324 : (tensor<1x1x192xf32>) -> tensor<1x1x4x48xf32>
    %326 = stablehlo.slice %325 [0:1, 0:1, 0:4, 0:24] : (tensor<1x1x4x48xf32>) -> tensor<1x1x4x24xf32>
    %327 = stablehlo.slice %325 [0:1, 0:1, 0:4, 24:48] : (tensor<1x1x4x48xf32>) -> tensor<1x1x4x24xf32>
    %328 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %321, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %329 = stablehlo.transpose %328, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %330 = stablehlo.reshape %329 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %331 = stablehlo.reshape %330 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %332 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %321, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %333 = stablehlo.transpose %332, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %335 = stablehlo.reshape %334 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %336 = stablehlo.multiply %326, %326 : tensor<1x1x4x24xf32>
    %337 = stablehlo.reduce(%336 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %338 = stablehlo.reshape %337 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %339 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %340 = stablehlo.multiply %338, %339 : tensor<1x1x4x1xf32>
    %341 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %342 = stablehlo.add %340, %341 : tensor<1x1x4x1xf32>
    %343 = stablehlo.rsqrt %342 : tensor<1x1x4x1xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %345 = stablehlo.multiply %326, %344 : tensor<1x1x4x24xf32>
    %346 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %347 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %346 : tensor<24xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %349 = stablehlo.multiply %345, %348 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %350 = stablehlo.multiply %331, %331 : tensor<1x1x2x24xf32>
    %351 = stablehlo.reduce(%350 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %353 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %354 = stablehlo.multiply %352, %353 : tensor<1x1x2x1xf32>
    %355 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %356 = stablehlo.add %354, %355 : tensor<1x1x2x1xf32>
    %357 = stablehlo.rsqrt %356 : tensor<1x1x2x1xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %359 = stablehlo.multiply %331, %358 : tensor<1x1x2x24xf32>
    %360 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %346 : tensor<24xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %362 = stablehlo.multiply %359, %361 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %363 = "stablehlo.gather"(%rope, %114) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %364 = stablehlo.reshape %363 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %365 = stablehlo.slice %364 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %366 = stablehlo.negate %365 : tensor<1x1x1x6xf32>
    %367 = stablehlo.slice %364 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %368 = stablehlo.concatenate %366, %367, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %369 = stablehlo.slice %349 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x2x6xf32>
    %371 = stablehlo.slice %370 [0:1, 0:1, 0:4, 0:1, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %372 = stablehlo.reshape %364 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %373 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %374 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %375 = stablehlo.multiply %373, %374 : tensor<1x1x4x2x6xf32>
    %376 = stablehlo.slice %370 [0:1, 0:1, 0:4, 1:2, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %377 = stablehlo.reshape %368 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %378 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %379 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %380 = stablehlo.multiply %378, %379 : tensor<1x1x4x2x6xf32>
    %381 = stablehlo.add %375, %380 : tensor<1x1x4x2x6xf32>
    %382 = stablehlo.reshape %381 : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x12xf32>
    %383 = stablehlo.slice %349 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %384 = stablehlo.concatenate %382, %383, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %385 = stablehlo.slice %362 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x2x6xf32>
    %387 = stablehlo.slice %386 [0:1, 0:1, 0:2, 0:1, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %389 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %390 = stablehlo.multiply %388, %389 : tensor<1x1x2x2x6xf32>
    %391 = stablehlo.slice %386 [0:1, 0:1, 0:2, 1:2, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %393 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %394 = stablehlo.multiply %392, %393 : tensor<1x1x2x2x6xf32>
    %395 = stablehlo.add %390, %394 : tensor<1x1x2x2x6xf32>
    %396 = stablehlo.reshape %395 : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x12xf32>
    %397 = stablehlo.slice %362 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %398 = stablehlo.concatenate %396, %397, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %399 = stablehlo.transpose %398, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %400 = stablehlo.constant dense<0> : tensor<i32>
    %401 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %402 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %399, %400, %400, %400, %401 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %403 = stablehlo.transpose %335, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %404 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %403, %400, %400, %401, %400 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %405 = stablehlo.reshape %384 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %406 = stablehlo.dot_general %405, %402, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %407 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %408 = stablehlo.multiply %406, %407 : tensor<1x2x1x2x256xf32>
    %409 = stablehlo.reshape %114 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %410 = stablehlo.iota dim = 0 : tensor<256xi32>
    %411 = stablehlo.broadcast_in_dim %409, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %412 = stablehlo.broadcast_in_dim %410, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %413 = stablehlo.subtract %411, %412 : tensor<1x1x256xi32>
    %414 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %415 = stablehlo.compare GE, %413, %414 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %416 = stablehlo.reshape %415 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %417 = stablehlo.reshape %416 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %418 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %419 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %420 = stablehlo.select %419, %408, %418 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %421 = stablehlo.reduce(%420 init: %231) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %422 = stablehlo.reshape %421 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %424 = stablehlo.subtract %420, %423 : tensor<1x2x1x2x256xf32>
    %425 = stablehlo.exponential %424 : tensor<1x2x1x2x256xf32>
    %426 = stablehlo.reduce(%425 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %428 = stablehlo.broadcast_in_dim %427, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %429 = stablehlo.divide %425, %428 : tensor<1x2x1x2x256xf32>
    %430 = stablehlo.dot_general %429, %404, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %431 = stablehlo.transpose %430, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %432 = stablehlo.reshape %431 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %433 = stablehlo.reshape %327 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %434 = stablehlo.logistic %433 : tensor<1x1x96xf32>
    %435 = stablehlo.multiply %432, %434 : tensor<1x1x96xf32>
    %436 = stablehlo.reshape %435 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %437 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %436, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %438 = stablehlo.transpose %437, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %440 = stablehlo.add %309, %439 : tensor<1x1x64xf32>
    %441 = stablehlo.multiply %440, %440 : tensor<1x1x64xf32>
    %442 = stablehlo.reduce(%441 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %443 = stablehlo.reshape %442 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %444 = stablehlo.multiply %443, %6 : tensor<1x1x1xf32>
    %445 = stablehlo.add %444, %8 : tensor<1x1x1xf32>
    %446 = stablehlo.rsqrt %445 : tensor<1x1x1xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %448 = stablehlo.multiply %440, %447 : tensor<1x1x64xf32>
    %449 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %451 = stablehlo.multiply %448, %450 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %452 = stablehlo.reshape %451 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %453 = stablehlo.dot_general %model.layers.1.mlp.shared_expert.gate_proj.weight, %452, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %454 = stablehlo.transpose %453, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %455 = stablehlo.reshape %454 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %456 = stablehlo.logistic %455 : tensor<1x1x48xf32>
    %457 = stablehlo.multiply %455, %456 : tensor<1x1x48xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %458 = stablehlo.dot_general %model.layers.1.mlp.shared_expert.up_proj.weight, %452, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %459 = stablehlo.transpose %458, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %460 = stablehlo.reshape %459 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %461 = stablehlo.multiply %457, %460 : tensor<1x1x48xf32>
    %462 = stablehlo.reshape %461 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %463 = stablehlo.dot_general %model.layers.1.mlp.shared_expert.down_proj.weight, %462, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %464 = stablehlo.transpose %463, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %465 = stablehlo.reshape %464 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %466 = stablehlo.dot_general %model.layers.1.mlp.shared_expert_gate.weight, %452, contracting_dims = [1] x [1] : (tensor<1x64xf32>, tensor<1x64xf32>) -> tensor<1x1xf32>
    %467 = stablehlo.transpose %466, dims = [1, 0] : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %468 = stablehlo.reshape %467 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %469 = stablehlo.logistic %468 : tensor<1x1x1xf32>
    %470 = stablehlo.dot_general %model.layers.1.mlp.gate.weight, %452, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %471 = stablehlo.transpose %470, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %472 = stablehlo.reshape %471 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.1.mlp.gate
    %473 = stablehlo.reduce(%472 init: %231) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %474 = stablehlo.reshape %473 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %475 = stablehlo.broadcast_in_dim %474, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %476 = stablehlo.subtract %472, %475 : tensor<1x1x6xf32>
    %477 = stablehlo.exponential %476 : tensor<1x1x6xf32>
    %478 = stablehlo.reduce(%477 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %479 = stablehlo.reshape %478 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %480 = stablehlo.broadcast_in_dim %479, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %481 = stablehlo.divide %477, %480 : tensor<1x1x6xf32>
    %482 = stablehlo.reshape %472 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %483 = stablehlo.reshape %472 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %484 = stablehlo.broadcast_in_dim %483, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %485 = stablehlo.broadcast_in_dim %482, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %486 = stablehlo.compare GT, %484, %485 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %487 = stablehlo.compare EQ, %484, %485 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %488 = stablehlo.and %487, %252 : tensor<1x1x6x6xi1>
    %489 = stablehlo.or %486, %488 : tensor<1x1x6x6xi1>
    %490 = stablehlo.select %489, %256, %257 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %491 = stablehlo.reduce(%490 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %492 = stablehlo.reshape %491 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %493 = stablehlo.broadcast_in_dim %492, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %494 = stablehlo.compare EQ, %493, %264 : (tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xi1>
    %495 = stablehlo.select %494, %267, %268 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %496 = stablehlo.reduce(%495 init: %231) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %497 = stablehlo.reshape %496 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %498 = stablehlo.reshape %481 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %499 = stablehlo.broadcast_in_dim %498, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %500 = stablehlo.select %494, %499, %268 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %501 = stablehlo.reduce(%500 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %502 = stablehlo.reshape %497 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %503 = stablehlo.convert %502 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %504 = stablehlo.reduce(%501 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %505 = stablehlo.reshape %504 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %506 = stablehlo.broadcast_in_dim %505, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %507 = stablehlo.divide %501, %506 : tensor<1x1x2xf32>
    %508 = stablehlo.reshape %451 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %509 = stablehlo.broadcast_in_dim %508, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %510 = stablehlo.reshape %509 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %511 = stablehlo.reshape %503 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %512 = stablehlo.reshape %511 : (tensor<2xi32>) -> tensor<2x1xi32>
    %513 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %512) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %514 = stablehlo.dot_general %510, %513, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %515 = stablehlo.reshape %514 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %516 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %512) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<2x1xi32>) -> tensor<2x32x64xf32>
    %517 = stablehlo.dot_general %510, %516, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %518 = stablehlo.reshape %517 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %519 = stablehlo.logistic %515 : tensor<1x1x2x32xf32>
    %520 = stablehlo.multiply %515, %519 : tensor<1x1x2x32xf32>
    %521 = stablehlo.multiply %520, %518 : tensor<1x1x2x32xf32>
    %522 = stablehlo.reshape %521 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %523 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %512) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<2x1xi32>) -> tensor<2x64x32xf32>
    %524 = stablehlo.dot_general %522, %523, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %525 = stablehlo.reshape %524 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %526 = stablehlo.reshape %507 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %527 = stablehlo.broadcast_in_dim %526, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %528 = stablehlo.multiply %525, %527 : tensor<1x1x2x64xf32>
    %529 = stablehlo.reduce(%528 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %530 = stablehlo.reshape %529 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %531 = stablehlo.reshape %530 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %532 = stablehlo.broadcast_in_dim %469, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %533 = stablehlo.multiply %532, %465 : tensor<1x1x64xf32>
    %534 = stablehlo.add %531, %533 : tensor<1x1x64xf32>
    %535 = stablehlo.add %440, %534 : tensor<1x1x64xf32>  // model.layers.1
    %536 = stablehlo.multiply %535, %535 : tensor<1x1x64xf32>
    %537 = stablehlo.reduce(%536 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %538 = stablehlo.reshape %537 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %539 = stablehlo.multiply %538, %6 : tensor<1x1x1xf32>
    %540 = stablehlo.add %539, %8 : tensor<1x1x1xf32>
    %541 = stablehlo.rsqrt %540 : tensor<1x1x1xf32>
    %542 = stablehlo.broadcast_in_dim %541, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %543 = stablehlo.multiply %535, %542 : tensor<1x1x64xf32>
    %544 = stablehlo.add %model.norm.weight, %13 : tensor<64xf32>
    %545 = stablehlo.broadcast_in_dim %544, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %546 = stablehlo.multiply %543, %545 : tensor<1x1x64xf32>  // model.norm
    %547 = stablehlo.reshape %546 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %548 = stablehlo.dot_general %lm_head.weight, %547, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %549 = stablehlo.transpose %548, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %550 = stablehlo.reshape %549 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %550, %61, %176, %402, %404 : tensor<1x1x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
