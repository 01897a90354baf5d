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
    %257 = stablehlo.dot_general %256, %model.layers.0.mlp.shared_expert.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %258 = stablehlo.reshape %257 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.mlp.shared_expert.gate_proj
    %259 = stablehlo.logistic %258 : tensor<1x16x48xf32>
    %260 = stablehlo.multiply %258, %259 : tensor<1x16x48xf32>  // model.layers.0.mlp.shared_expert.act_fn
    %261 = stablehlo.dot_general %256, %model.layers.0.mlp.shared_expert.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %262 = stablehlo.reshape %261 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.mlp.shared_expert.up_proj
    %263 = stablehlo.multiply %260, %262 : tensor<1x16x48xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %265 = stablehlo.dot_general %264, %model.layers.0.mlp.shared_expert.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %266 = stablehlo.reshape %265 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.shared_expert.down_proj
    %267 = stablehlo.dot_general %256, %model.layers.0.mlp.shared_expert_gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<1x64xf32>) -> tensor<16x1xf32>
    %268 = stablehlo.reshape %267 : (tensor<16x1xf32>) -> tensor<1x16x1xf32>  // model.layers.0.mlp.shared_expert_gate
    %269 = stablehlo.logistic %268 : tensor<1x16x1xf32>
    %270 = stablehlo.dot_general %256, %model.layers.0.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %271 = stablehlo.reshape %270 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.mlp.gate
    %272 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %273 = stablehlo.reduce(%271 init: %272) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %276 = stablehlo.subtract %271, %275 : tensor<1x16x6xf32>
    %277 = stablehlo.exponential %276 : tensor<1x16x6xf32>
    %278 = stablehlo.reduce(%277 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %281 = stablehlo.divide %277, %280 : tensor<1x16x6xf32>
    %282 = stablehlo.reshape %271 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %283 = stablehlo.reshape %271 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %284 = stablehlo.iota dim = 0 : tensor<6xi32>
    %285 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %286 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %287 = stablehlo.compare GT, %285, %286 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %288 = stablehlo.compare EQ, %285, %286 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %289 = stablehlo.reshape %284 : (tensor<6xi32>) -> tensor<6x1xi32>
    %290 = stablehlo.broadcast_in_dim %284, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %291 = stablehlo.broadcast_in_dim %289, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %292 = stablehlo.compare LT, %290, %291 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %293 = stablehlo.broadcast_in_dim %292, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %294 = stablehlo.and %288, %293 : tensor<1x16x6x6xi1>
    %295 = stablehlo.or %287, %294 : tensor<1x16x6x6xi1>
    %296 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %298 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %299 = stablehlo.select %295, %297, %298 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %300 = stablehlo.reduce(%299 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %302 = stablehlo.convert %52 : (tensor<2xi32>) -> tensor<2xf32>
    %303 = stablehlo.reshape %302 : (tensor<2xf32>) -> tensor<2x1xf32>
    %304 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %305 = stablehlo.broadcast_in_dim %303, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x6xf32>
    %306 = stablehlo.compare EQ, %304, %305 : (tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xi1>
    %307 = stablehlo.convert %284 : (tensor<6xi32>) -> tensor<6xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [3] : (tensor<6xf32>) -> tensor<1x16x2x6xf32>
    %309 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x6xf32>
    %310 = stablehlo.select %306, %308, %309 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %311 = stablehlo.reduce(%310 init: %272) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %313 = stablehlo.reshape %281 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %315 = stablehlo.select %306, %314, %309 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %316 = stablehlo.reduce(%315 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %317 = stablehlo.reshape %312 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %318 = stablehlo.convert %317 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %319 = stablehlo.reduce(%316 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %322 = stablehlo.divide %316, %321 : tensor<1x16x2xf32>
    %323 = stablehlo.reshape %255 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %326 = stablehlo.reshape %318 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %327 = stablehlo.reshape %326 : (tensor<32xi32>) -> tensor<32x1xi32>
    %328 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %327) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %329 = stablehlo.optimization_barrier %328 : tensor<32x32x64xf32>
    %330 = stablehlo.dot_general %325, %329, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %331 = stablehlo.reshape %330 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %332 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %327) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %333 = stablehlo.optimization_barrier %332 : tensor<32x32x64xf32>
    %334 = stablehlo.dot_general %325, %333, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %335 = stablehlo.reshape %334 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %336 = stablehlo.logistic %331 : tensor<1x16x2x32xf32>
    %337 = stablehlo.multiply %331, %336 : tensor<1x16x2x32xf32>
    %338 = stablehlo.multiply %337, %335 : tensor<1x16x2x32xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %340 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %327) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %341 = stablehlo.optimization_barrier %340 : tensor<32x64x32xf32>
    %342 = stablehlo.dot_general %339, %341, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %343 = stablehlo.reshape %342 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %344 = stablehlo.reshape %322 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %346 = stablehlo.multiply %343, %345 : tensor<1x16x2x64xf32>
    %347 = stablehlo.reduce(%346 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %350 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %351 = stablehlo.multiply %350, %266 : tensor<1x16x64xf32>
    %352 = stablehlo.add %349, %351 : tensor<1x16x64xf32>
    %353 = stablehlo.add %244, %352 : tensor<1x16x64xf32>  // model.layers.0
    %354 = stablehlo.multiply %353, %353 : tensor<1x16x64xf32>
    %355 = stablehlo.reduce(%354 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %356 = stablehlo.reshape %355 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %357 = stablehlo.multiply %356, %7 : tensor<1x16x1xf32>
    %358 = stablehlo.add %357, %9 : tensor<1x16x1xf32>
    %359 = stablehlo.rsqrt %358 : tensor<1x16x1xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %361 = stablehlo.multiply %353, %360 : tensor<1x16x64xf32>
    %362 = stablehlo.add %model.layers.1.input_layernorm.weight, %14 : tensor<64xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %364 = stablehlo.multiply %361, %363 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %365 = stablehlo.reshape %364 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %366 = stablehlo.dot_general %365, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<192x64xf32>) -> tensor<16x192xf32>
    %367 = stablehlo.reshape %366 : (tensor<16x192xf32>) -> tensor<1x16x192xf32>  // model.layers.1.self_attn.q_proj
    %368 = stablehlo.reshape %367 : (tensor<1x16x192xf32>) -> tensor<1x16x4x48xf32>
    %369 = stablehlo.slice %368 [0:1, 0:16, 0:4, 0:24] : (tensor<1x16x4x48xf32>) -> tensor<1x16x4x24xf32>
    %370 = stablehlo.slice %368 [0:1, 0:16, 0:4, 24:48] : (tensor<1x16x4x48xf32>) -> tensor<1x16x4x24xf32>
    %371 = stablehlo.dot_general %365, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %372 = stablehlo.reshape %371 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %373 = stablehlo.reshape %372 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %374 = stablehlo.dot_general %365, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %375 = stablehlo.reshape %374 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %376 = stablehlo.reshape %375 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %377 = stablehlo.multiply %369, %369 : tensor<1x16x4x24xf32>
    %378 = stablehlo.reduce(%377 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %380 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %381 = stablehlo.multiply %379, %380 : tensor<1x16x4x1xf32>
    %382 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %383 = stablehlo.add %381, %382 : tensor<1x16x4x1xf32>
    %384 = stablehlo.rsqrt %383 : tensor<1x16x4x1xf32>
    %385 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %386 = stablehlo.multiply %369, %385 : tensor<1x16x4x24xf32>
    %387 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %388 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %387 : tensor<24xf32>
    %389 = stablehlo.broadcast_in_dim %388, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %390 = stablehlo.multiply %386, %389 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %391 = stablehlo.multiply %373, %373 : tensor<1x16x2x24xf32>
    %392 = stablehlo.reduce(%391 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %394 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %395 = stablehlo.multiply %393, %394 : tensor<1x16x2x1xf32>
    %396 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %397 = stablehlo.add %395, %396 : tensor<1x16x2x1xf32>
    %398 = stablehlo.rsqrt %397 : tensor<1x16x2x1xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %400 = stablehlo.multiply %373, %399 : tensor<1x16x2x24xf32>
    %401 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %387 : tensor<24xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %403 = stablehlo.multiply %400, %402 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %404 = stablehlo.reshape %113 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %405 = "stablehlo.gather"(%rope, %404) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %406 = stablehlo.reshape %405 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %407 = stablehlo.slice %406 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %408 = stablehlo.negate %407 : tensor<1x16x1x6xf32>
    %409 = stablehlo.slice %406 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %410 = stablehlo.concatenate %408, %409, dim = 2 : (tensor<1x16x1x6xf32>, tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %411 = stablehlo.slice %390 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %412 = stablehlo.reshape %411 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x2x6xf32>
    %413 = stablehlo.slice %412 [0:1, 0:16, 0:4, 0:1, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %414 = stablehlo.reshape %406 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %415 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %416 = stablehlo.broadcast_in_dim %414, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %417 = stablehlo.multiply %415, %416 : tensor<1x16x4x2x6xf32>
    %418 = stablehlo.slice %412 [0:1, 0:16, 0:4, 1:2, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %419 = stablehlo.reshape %410 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %420 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %421 = stablehlo.broadcast_in_dim %419, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %422 = stablehlo.multiply %420, %421 : tensor<1x16x4x2x6xf32>
    %423 = stablehlo.add %417, %422 : tensor<1x16x4x2x6xf32>
    %424 = stablehlo.reshape %423 : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x12xf32>
    %425 = stablehlo.slice %390 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %426 = stablehlo.concatenate %424, %425, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %427 = stablehlo.slice %403 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %428 = stablehlo.reshape %427 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x2x6xf32>
    %429 = stablehlo.slice %428 [0:1, 0:16, 0:2, 0:1, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %430 = stablehlo.broadcast_in_dim %429, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %431 = stablehlo.broadcast_in_dim %414, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %432 = stablehlo.multiply %430, %431 : tensor<1x16x2x2x6xf32>
    %433 = stablehlo.slice %428 [0:1, 0:16, 0:2, 1:2, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %435 = stablehlo.broadcast_in_dim %419, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %436 = stablehlo.multiply %434, %435 : tensor<1x16x2x2x6xf32>
    %437 = stablehlo.add %432, %436 : tensor<1x16x2x2x6xf32>
    %438 = stablehlo.reshape %437 : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x12xf32>
    %439 = stablehlo.slice %403 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %440 = stablehlo.concatenate %438, %439, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %441 = stablehlo.transpose %440, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %442 = stablehlo.constant dense<0> : tensor<i32>
    %443 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %444 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %441, %442, %442, %442, %443 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %445 = stablehlo.transpose %376, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %446 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %445, %442, %442, %443, %442 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %447 = stablehlo.reshape %426 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %448 = stablehlo.dot_general %447, %444, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %449 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %450 = stablehlo.multiply %448, %449 : tensor<1x2x16x2x256xf32>
    %451 = stablehlo.reshape %113 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %452 = stablehlo.iota dim = 0 : tensor<256xi32>
    %453 = stablehlo.broadcast_in_dim %451, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %454 = stablehlo.broadcast_in_dim %452, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %455 = stablehlo.subtract %453, %454 : tensor<1x16x256xi32>
    %456 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %457 = stablehlo.compare GE, %455, %456 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %458 = stablehlo.reshape %457 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %459 = stablehlo.reshape %458 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %460 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %461 = stablehlo.broadcast_in_dim %459, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %462 = stablehlo.select %461, %450, %460 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %463 = stablehlo.reduce(%462 init: %272) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %464 = stablehlo.reshape %463 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %465 = stablehlo.broadcast_in_dim %464, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %466 = stablehlo.subtract %462, %465 : tensor<1x2x16x2x256xf32>
    %467 = stablehlo.exponential %466 : tensor<1x2x16x2x256xf32>
    %468 = stablehlo.reduce(%467 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %469 = stablehlo.reshape %468 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %471 = stablehlo.divide %467, %470 : tensor<1x2x16x2x256xf32>
    %472 = stablehlo.dot_general %471, %446, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %473 = stablehlo.transpose %472, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %474 = stablehlo.reshape %473 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %475 = stablehlo.reshape %370 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %476 = stablehlo.logistic %475 : tensor<1x16x96xf32>
    %477 = stablehlo.multiply %474, %476 : tensor<1x16x96xf32>
    %478 = stablehlo.reshape %477 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %479 = stablehlo.dot_general %478, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %480 = stablehlo.reshape %479 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %481 = stablehlo.add %353, %480 : tensor<1x16x64xf32>
    %482 = stablehlo.multiply %481, %481 : tensor<1x16x64xf32>
    %483 = stablehlo.reduce(%482 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %484 = stablehlo.reshape %483 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %485 = stablehlo.multiply %484, %7 : tensor<1x16x1xf32>
    %486 = stablehlo.add %485, %9 : tensor<1x16x1xf32>
    %487 = stablehlo.rsqrt %486 : tensor<1x16x1xf32>
    %488 = stablehlo.broadcast_in_dim %487, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %489 = stablehlo.multiply %481, %488 : tensor<1x16x64xf32>
    %490 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %14 : tensor<64xf32>
    %491 = stablehlo.broadcast_in_dim %490, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %492 = stablehlo.multiply %489, %491 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %493 = stablehlo.reshape %492 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %494 = stablehlo.dot_general %493, %model.layers.1.mlp.shared_expert.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %495 = stablehlo.reshape %494 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %496 = stablehlo.logistic %495 : tensor<1x16x48xf32>
    %497 = stablehlo.multiply %495, %496 : tensor<1x16x48xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %498 = stablehlo.dot_general %493, %model.layers.1.mlp.shared_expert.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %499 = stablehlo.reshape %498 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %500 = stablehlo.multiply %497, %499 : tensor<1x16x48xf32>
    %501 = stablehlo.reshape %500 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %502 = stablehlo.dot_general %501, %model.layers.1.mlp.shared_expert.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %503 = stablehlo.reshape %502 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %504 = stablehlo.dot_general %493, %model.layers.1.mlp.shared_expert_gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<1x64xf32>) -> tensor<16x1xf32>
    %505 = stablehlo.reshape %504 : (tensor<16x1xf32>) -> tensor<1x16x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %506 = stablehlo.logistic %505 : tensor<1x16x1xf32>
    %507 = stablehlo.dot_general %493, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %508 = stablehlo.reshape %507 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.1.mlp.gate
    %509 = stablehlo.reduce(%508 init: %272) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %510 = stablehlo.reshape %509 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %511 = stablehlo.broadcast_in_dim %510, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %512 = stablehlo.subtract %508, %511 : tensor<1x16x6xf32>
    %513 = stablehlo.exponential %512 : tensor<1x16x6xf32>
    %514 = stablehlo.reduce(%513 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %515 = stablehlo.reshape %514 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %516 = stablehlo.broadcast_in_dim %515, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %517 = stablehlo.divide %513, %516 : tensor<1x16x6xf32>
    %518 = stablehlo.reshape %508 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %519 = stablehlo.reshape %508 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %520 = stablehlo.broadcast_in_dim %519, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %521 = stablehlo.broadcast_in_dim %518, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %522 = stablehlo.compare GT, %520, %521 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %523 = stablehlo.compare EQ, %520, %521 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %524 = stablehlo.and %523, %293 : tensor<1x16x6x6xi1>
    %525 = stablehlo.or %522, %524 : tensor<1x16x6x6xi1>
    %526 = stablehlo.select %525, %297, %298 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %527 = stablehlo.reduce(%526 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %528 = stablehlo.reshape %527 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %529 = stablehlo.broadcast_in_dim %528, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %530 = stablehlo.compare EQ, %529, %305 : (tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xi1>
    %531 = stablehlo.select %530, %308, %309 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %532 = stablehlo.reduce(%531 init: %272) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %533 = stablehlo.reshape %532 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %534 = stablehlo.reshape %517 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %535 = stablehlo.broadcast_in_dim %534, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %536 = stablehlo.select %530, %535, %309 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %537 = stablehlo.reduce(%536 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %538 = stablehlo.reshape %533 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %539 = stablehlo.convert %538 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %540 = stablehlo.reduce(%537 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %541 = stablehlo.reshape %540 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %542 = stablehlo.broadcast_in_dim %541, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %543 = stablehlo.divide %537, %542 : tensor<1x16x2xf32>
    %544 = stablehlo.reshape %492 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %545 = stablehlo.broadcast_in_dim %544, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %546 = stablehlo.reshape %545 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %547 = stablehlo.reshape %539 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %548 = stablehlo.reshape %547 : (tensor<32xi32>) -> tensor<32x1xi32>
    %549 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %548) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %550 = stablehlo.optimization_barrier %549 : tensor<32x32x64xf32>
    %551 = stablehlo.dot_general %546, %550, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %552 = stablehlo.reshape %551 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %553 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %548) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %554 = stablehlo.optimization_barrier %553 : tensor<32x32x64xf32>
    %555 = stablehlo.dot_general %546, %554, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %556 = stablehlo.reshape %555 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %557 = stablehlo.logistic %552 : tensor<1x16x2x32xf32>
    %558 = stablehlo.multiply %552, %557 : tensor<1x16x2x32xf32>
    %559 = stablehlo.multiply %558, %556 : tensor<1x16x2x32xf32>
    %560 = stablehlo.reshape %559 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %561 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %548) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %562 = stablehlo.optimization_barrier %561 : tensor<32x64x32xf32>
    %563 = stablehlo.dot_general %560, %562, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %564 = stablehlo.reshape %563 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %565 = stablehlo.reshape %543 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %566 = stablehlo.broadcast_in_dim %565, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %567 = stablehlo.multiply %564, %566 : tensor<1x16x2x64xf32>
    %568 = stablehlo.reduce(%567 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %569 = stablehlo.reshape %568 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %570 = stablehlo.reshape %569 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %571 = stablehlo.broadcast_in_dim %506, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %572 = stablehlo.multiply %571, %503 : tensor<1x16x64xf32>
    %573 = stablehlo.add %570, %572 : tensor<1x16x64xf32>
    %574 = stablehlo.add %481, %573 : tensor<1x16x64xf32>  // model.layers.1
    %575 = stablehlo.multiply %574, %574 : tensor<1x16x64xf32>
    %576 = stablehlo.reduce(%575 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %577 = stablehlo.reshape %576 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %578 = stablehlo.multiply %577, %7 : tensor<1x16x1xf32>
    %579 = stablehlo.add %578, %9 : tensor<1x16x1xf32>
    %580 = stablehlo.rsqrt %579 : tensor<1x16x1xf32>
    %581 = stablehlo.broadcast_in_dim %580, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %582 = stablehlo.multiply %574, %581 : tensor<1x16x64xf32>
    %583 = stablehlo.add %model.norm.weight, %14 : tensor<64xf32>
    %584 = stablehlo.broadcast_in_dim %583, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %585 = stablehlo.multiply %582, %584 : tensor<1x16x64xf32>  // model.norm
    %586 = stablehlo.reshape %585 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %587 = stablehlo.dot_general %586, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %588 = stablehlo.reshape %587 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %588, %58, %223, %444, %446 : tensor<1x16x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
