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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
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
    %208 = stablehlo.dot_general %207, %model.layers.0.mlp.shared_expert.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %209 = stablehlo.reshape %208 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.mlp.shared_expert.gate_proj
    %210 = stablehlo.logistic %209 : tensor<4x1x48xf32>
    %211 = stablehlo.multiply %209, %210 : tensor<4x1x48xf32>  // model.layers.0.mlp.shared_expert.act_fn
    %212 = stablehlo.dot_general %207, %model.layers.0.mlp.shared_expert.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %213 = stablehlo.reshape %212 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.mlp.shared_expert.up_proj
    %214 = stablehlo.multiply %211, %213 : tensor<4x1x48xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %216 = stablehlo.dot_general %215, %model.layers.0.mlp.shared_expert.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %217 = stablehlo.reshape %216 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.shared_expert.down_proj
    %218 = stablehlo.dot_general %207, %model.layers.0.mlp.shared_expert_gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %219 = stablehlo.reshape %218 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>  // model.layers.0.mlp.shared_expert_gate
    %220 = stablehlo.logistic %219 : tensor<4x1x1xf32>
    %221 = stablehlo.dot_general %207, %model.layers.0.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.mlp.gate
    %223 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %224 = stablehlo.reduce(%222 init: %223) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %225 = stablehlo.reshape %224 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %227 = stablehlo.subtract %222, %226 : tensor<4x1x6xf32>
    %228 = stablehlo.exponential %227 : tensor<4x1x6xf32>
    %229 = stablehlo.reduce(%228 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %232 = stablehlo.divide %228, %231 : tensor<4x1x6xf32>
    %233 = stablehlo.reshape %222 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %234 = stablehlo.reshape %222 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %235 = stablehlo.iota dim = 0 : tensor<6xi32>
    %236 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %237 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %238 = stablehlo.compare GT, %236, %237 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %239 = stablehlo.compare EQ, %236, %237 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %240 = stablehlo.reshape %235 : (tensor<6xi32>) -> tensor<6x1xi32>
    %241 = stablehlo.broadcast_in_dim %235, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %242 = stablehlo.broadcast_in_dim %240, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %243 = stablehlo.compare LT, %241, %242 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %245 = stablehlo.and %239, %244 : tensor<4x1x6x6xi1>
    %246 = stablehlo.or %238, %245 : tensor<4x1x6x6xi1>
    %247 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %249 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %250 = stablehlo.select %246, %248, %249 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %251 = stablehlo.reduce(%250 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %252 = stablehlo.reshape %251 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %253 = stablehlo.convert %51 : (tensor<2xi32>) -> tensor<2xf32>
    %254 = stablehlo.reshape %253 : (tensor<2xf32>) -> tensor<2x1xf32>
    %255 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %256 = stablehlo.broadcast_in_dim %254, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x6xf32>
    %257 = stablehlo.compare EQ, %255, %256 : (tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xi1>
    %258 = stablehlo.convert %235 : (tensor<6xi32>) -> tensor<6xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [3] : (tensor<6xf32>) -> tensor<4x1x2x6xf32>
    %260 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x6xf32>
    %261 = stablehlo.select %257, %259, %260 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %262 = stablehlo.reduce(%261 init: %223) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %263 = stablehlo.reshape %262 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %264 = stablehlo.reshape %232 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %266 = stablehlo.select %257, %265, %260 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %267 = stablehlo.reduce(%266 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %268 = stablehlo.reshape %263 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %269 = stablehlo.convert %268 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %270 = stablehlo.reduce(%267 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %273 = stablehlo.divide %267, %272 : tensor<4x1x2xf32>
    %274 = stablehlo.reshape %206 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %277 = stablehlo.reshape %269 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %278 = stablehlo.reshape %277 : (tensor<8xi32>) -> tensor<8x1xi32>
    %279 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %278) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %280 = stablehlo.dot_general %276, %279, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %281 = stablehlo.reshape %280 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %282 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %278) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %283 = stablehlo.dot_general %276, %282, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %284 = stablehlo.reshape %283 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %285 = stablehlo.logistic %281 : tensor<4x1x2x32xf32>
    %286 = stablehlo.multiply %281, %285 : tensor<4x1x2x32xf32>
    %287 = stablehlo.multiply %286, %284 : tensor<4x1x2x32xf32>
    %288 = stablehlo.reshape %287 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %289 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %278) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %290 = stablehlo.dot_general %288, %289, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %291 = stablehlo.reshape %290 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %292 = stablehlo.reshape %273 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %294 = stablehlo.multiply %291, %293 : tensor<4x1x2x64xf32>
    %295 = stablehlo.reduce(%294 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %296 = stablehlo.reshape %295 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %298 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %299 = stablehlo.multiply %298, %217 : tensor<4x1x64xf32>
    %300 = stablehlo.add %297, %299 : tensor<4x1x64xf32>
    %301 = stablehlo.add %195, %300 : tensor<4x1x64xf32>  // model.layers.0
    %302 = stablehlo.multiply %301, %301 : tensor<4x1x64xf32>
    %303 = stablehlo.reduce(%302 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %305 = stablehlo.multiply %304, %6 : tensor<4x1x1xf32>
    %306 = stablehlo.add %305, %8 : tensor<4x1x1xf32>
    %307 = stablehlo.rsqrt %306 : tensor<4x1x1xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %309 = stablehlo.multiply %301, %308 : tensor<4x1x64xf32>
    %310 = stablehlo.add %model.layers.1.input_layernorm.weight, %13 : tensor<64xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %312 = stablehlo.multiply %309, %311 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %313 = stablehlo.reshape %312 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %314 = stablehlo.dot_general %313, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<192x64xf32>) -> tensor<4x192xf32>
    %315 = stablehlo.reshape %314 : (tensor<4x192xf32>) -> tensor<4x1x192xf32>  // model.layers.1.self_attn.q_proj
    %316 = stablehlo.reshape %315 : (tensor<4x1x192xf32>) -> tensor<4x1x4x48xf32>
    %317 = stablehlo.slice %316 [0:4, 0:1, 0:4, 0:24] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %318 = stablehlo.slice %316 [0:4, 0:1, 0:4, 24:48] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %319 = stablehlo.dot_general %313, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %320 = stablehlo.reshape %319 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %321 = stablehlo.reshape %320 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %322 = stablehlo.dot_general %313, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %324 = stablehlo.reshape %323 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %325 = stablehlo.multiply %317, %317 : tensor<4x1x4x24xf32>
    %326 = stablehlo.reduce(%325 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %327 = stablehlo.reshape %326 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %328 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %329 = stablehlo.multiply %327, %328 : tensor<4x1x4x1xf32>
    %330 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %331 = stablehlo.add %329, %330 : tensor<4x1x4x1xf32>
    %332 = stablehlo.rsqrt %331 : tensor<4x1x4x1xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %334 = stablehlo.multiply %317, %333 : tensor<4x1x4x24xf32>
    %335 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %336 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %335 : tensor<24xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %338 = stablehlo.multiply %334, %337 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %339 = stablehlo.multiply %321, %321 : tensor<4x1x2x24xf32>
    %340 = stablehlo.reduce(%339 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %341 = stablehlo.reshape %340 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %342 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %343 = stablehlo.multiply %341, %342 : tensor<4x1x2x1xf32>
    %344 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %345 = stablehlo.add %343, %344 : tensor<4x1x2x1xf32>
    %346 = stablehlo.rsqrt %345 : tensor<4x1x2x1xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %348 = stablehlo.multiply %321, %347 : tensor<4x1x2x24xf32>
    %349 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %335 : tensor<24xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %351 = stablehlo.multiply %348, %350 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %352 = "stablehlo.gather"(%rope, %111) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %353 = stablehlo.reshape %352 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %354 = stablehlo.slice %353 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %355 = stablehlo.negate %354 : tensor<4x1x1x6xf32>
    %356 = stablehlo.slice %353 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %357 = stablehlo.concatenate %355, %356, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %358 = stablehlo.slice %338 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x2x6xf32>
    %360 = stablehlo.slice %359 [0:4, 0:1, 0:4, 0:1, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %361 = stablehlo.reshape %353 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %362 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %363 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %364 = stablehlo.multiply %362, %363 : tensor<4x1x4x2x6xf32>
    %365 = stablehlo.slice %359 [0:4, 0:1, 0:4, 1:2, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %366 = stablehlo.reshape %357 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %367 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %368 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %369 = stablehlo.multiply %367, %368 : tensor<4x1x4x2x6xf32>
    %370 = stablehlo.add %364, %369 : tensor<4x1x4x2x6xf32>
    %371 = stablehlo.reshape %370 : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x12xf32>
    %372 = stablehlo.slice %338 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %373 = stablehlo.concatenate %371, %372, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %374 = stablehlo.slice %351 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %375 = stablehlo.reshape %374 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x2x6xf32>
    %376 = stablehlo.slice %375 [0:4, 0:1, 0:2, 0:1, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %378 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %379 = stablehlo.multiply %377, %378 : tensor<4x1x2x2x6xf32>
    %380 = stablehlo.slice %375 [0:4, 0:1, 0:2, 1:2, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %382 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %383 = stablehlo.multiply %381, %382 : tensor<4x1x2x2x6xf32>
    %384 = stablehlo.add %379, %383 : tensor<4x1x2x2x6xf32>
    %385 = stablehlo.reshape %384 : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x12xf32>
    %386 = stablehlo.slice %351 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %387 = stablehlo.concatenate %385, %386, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %388 = stablehlo.transpose %387, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %389 = stablehlo.constant dense<0> : tensor<i32>
    %390 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %391 = stablehlo.reshape %390 : (tensor<1xi32>) -> tensor<i32>
    %392 = stablehlo.slice %388 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %393 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %392, %389, %389, %389, %391 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %394 = stablehlo.constant dense<1> : tensor<i32>
    %395 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %396 = stablehlo.reshape %395 : (tensor<1xi32>) -> tensor<i32>
    %397 = stablehlo.slice %388 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %398 = stablehlo.dynamic_update_slice %393, %397, %394, %389, %389, %396 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %399 = stablehlo.constant dense<2> : tensor<i32>
    %400 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %401 = stablehlo.reshape %400 : (tensor<1xi32>) -> tensor<i32>
    %402 = stablehlo.slice %388 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %403 = stablehlo.dynamic_update_slice %398, %402, %399, %389, %389, %401 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %404 = stablehlo.constant dense<3> : tensor<i32>
    %405 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %406 = stablehlo.reshape %405 : (tensor<1xi32>) -> tensor<i32>
    %407 = stablehlo.slice %388 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %408 = stablehlo.dynamic_update_slice %403, %407, %404, %389, %389, %406 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %409 = stablehlo.transpose %324, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %410 = stablehlo.slice %409 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %411 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %410, %389, %389, %391, %389 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %412 = stablehlo.slice %409 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %413 = stablehlo.dynamic_update_slice %411, %412, %394, %389, %396, %389 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %414 = stablehlo.slice %409 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %415 = stablehlo.dynamic_update_slice %413, %414, %399, %389, %401, %389 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %416 = stablehlo.slice %409 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %417 = stablehlo.dynamic_update_slice %415, %416, %404, %389, %406, %389 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %418 = stablehlo.reshape %373 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %419 = stablehlo.dot_general %418, %408, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %420 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %421 = stablehlo.multiply %419, %420 : tensor<4x2x1x2x256xf32>
    %422 = stablehlo.reshape %111 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %423 = stablehlo.iota dim = 0 : tensor<256xi32>
    %424 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %425 = stablehlo.broadcast_in_dim %423, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %426 = stablehlo.subtract %424, %425 : tensor<4x1x256xi32>
    %427 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %428 = stablehlo.compare GE, %426, %427 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %429 = stablehlo.reshape %428 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %430 = stablehlo.reshape %429 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %431 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %432 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %433 = stablehlo.select %432, %421, %431 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %434 = stablehlo.reduce(%433 init: %223) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %435 = stablehlo.reshape %434 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %437 = stablehlo.subtract %433, %436 : tensor<4x2x1x2x256xf32>
    %438 = stablehlo.exponential %437 : tensor<4x2x1x2x256xf32>
    %439 = stablehlo.reduce(%438 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %440 = stablehlo.reshape %439 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %441 = stablehlo.broadcast_in_dim %440, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %442 = stablehlo.divide %438, %441 : tensor<4x2x1x2x256xf32>
    %443 = stablehlo.dot_general %442, %417, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %444 = stablehlo.transpose %443, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %445 = stablehlo.reshape %444 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %446 = stablehlo.reshape %318 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %447 = stablehlo.logistic %446 : tensor<4x1x96xf32>
    %448 = stablehlo.multiply %445, %447 : tensor<4x1x96xf32>
    %449 = stablehlo.reshape %448 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %450 = stablehlo.dot_general %449, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %451 = stablehlo.reshape %450 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %452 = stablehlo.add %301, %451 : tensor<4x1x64xf32>
    %453 = stablehlo.multiply %452, %452 : tensor<4x1x64xf32>
    %454 = stablehlo.reduce(%453 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %455 = stablehlo.reshape %454 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %456 = stablehlo.multiply %455, %6 : tensor<4x1x1xf32>
    %457 = stablehlo.add %456, %8 : tensor<4x1x1xf32>
    %458 = stablehlo.rsqrt %457 : tensor<4x1x1xf32>
    %459 = stablehlo.broadcast_in_dim %458, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %460 = stablehlo.multiply %452, %459 : tensor<4x1x64xf32>
    %461 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %462 = stablehlo.broadcast_in_dim %461, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %463 = stablehlo.multiply %460, %462 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %464 = stablehlo.reshape %463 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %465 = stablehlo.dot_general %464, %model.layers.1.mlp.shared_expert.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %466 = stablehlo.reshape %465 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %467 = stablehlo.logistic %466 : tensor<4x1x48xf32>
    %468 = stablehlo.multiply %466, %467 : tensor<4x1x48xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %469 = stablehlo.dot_general %464, %model.layers.1.mlp.shared_expert.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %470 = stablehlo.reshape %469 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %471 = stablehlo.multiply %468, %470 : tensor<4x1x48xf32>
    %472 = stablehlo.reshape %471 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %473 = stablehlo.dot_general %472, %model.layers.1.mlp.shared_expert.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %474 = stablehlo.reshape %473 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %475 = stablehlo.dot_general %464, %model.layers.1.mlp.shared_expert_gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %476 = stablehlo.reshape %475 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %477 = stablehlo.logistic %476 : tensor<4x1x1xf32>
    %478 = stablehlo.dot_general %464, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %479 = stablehlo.reshape %478 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.mlp.gate
    %480 = stablehlo.reduce(%479 init: %223) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %481 = stablehlo.reshape %480 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %482 = stablehlo.broadcast_in_dim %481, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %483 = stablehlo.subtract %479, %482 : tensor<4x1x6xf32>
    %484 = stablehlo.exponential %483 : tensor<4x1x6xf32>
    %485 = stablehlo.reduce(%484 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %486 = stablehlo.reshape %485 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %487 = stablehlo.broadcast_in_dim %486, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %488 = stablehlo.divide %484, %487 : tensor<4x1x6xf32>
    %489 = stablehlo.reshape %479 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %490 = stablehlo.reshape %479 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %491 = stablehlo.broadcast_in_dim %490, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %492 = stablehlo.broadcast_in_dim %489, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %493 = stablehlo.compare GT, %491, %492 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %494 = stablehlo.compare EQ, %491, %492 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %495 = stablehlo.and %494, %244 : tensor<4x1x6x6xi1>
    %496 = stablehlo.or %493, %495 : tensor<4x1x6x6xi1>
    %497 = stablehlo.select %496, %248, %249 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %498 = stablehlo.reduce(%497 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %499 = stablehlo.reshape %498 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %500 = stablehlo.broadcast_in_dim %499, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %501 = stablehlo.compare EQ, %500, %256 : (tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xi1>
    %502 = stablehlo.select %501, %259, %260 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %503 = stablehlo.reduce(%502 init: %223) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %504 = stablehlo.reshape %503 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %505 = stablehlo.reshape %488 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %506 = stablehlo.broadcast_in_dim %505, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %507 = stablehlo.select %501, %506, %260 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %508 = stablehlo.reduce(%507 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %509 = stablehlo.reshape %504 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %510 = stablehlo.convert %509 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %511 = stablehlo.reduce(%508 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %512 = stablehlo.reshape %511 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %513 = stablehlo.broadcast_in_dim %512, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %514 = stablehlo.divide %508, %513 : tensor<4x1x2xf32>
    %515 = stablehlo.reshape %463 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %516 = stablehlo.broadcast_in_dim %515, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %517 = stablehlo.reshape %516 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %518 = stablehlo.reshape %510 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %519 = stablehlo.reshape %518 : (tensor<8xi32>) -> tensor<8x1xi32>
    %520 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %519) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %521 = stablehlo.dot_general %517, %520, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %522 = stablehlo.reshape %521 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %523 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %519) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %524 = stablehlo.dot_general %517, %523, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %525 = stablehlo.reshape %524 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %526 = stablehlo.logistic %522 : tensor<4x1x2x32xf32>
    %527 = stablehlo.multiply %522, %526 : tensor<4x1x2x32xf32>
    %528 = stablehlo.multiply %527, %525 : tensor<4x1x2x32xf32>
    %529 = stablehlo.reshape %528 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %530 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %519) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %531 = stablehlo.dot_general %529, %530, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %532 = stablehlo.reshape %531 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %533 = stablehlo.reshape %514 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %534 = stablehlo.broadcast_in_dim %533, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %535 = stablehlo.multiply %532, %534 : tensor<4x1x2x64xf32>
    %536 = stablehlo.reduce(%535 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %537 = stablehlo.reshape %536 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %538 = stablehlo.reshape %537 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %539 = stablehlo.broadcast_in_dim %477, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %540 = stablehlo.multiply %539, %474 : tensor<4x1x64xf32>
    %541 = stablehlo.add %538, %540 : tensor<4x1x64xf32>
    %542 = stablehlo.add %452, %541 : tensor<4x1x64xf32>  // model.layers.1
    %543 = stablehlo.multiply %542, %542 : tensor<4x1x64xf32>
    %544 = stablehlo.reduce(%543 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %545 = stablehlo.reshape %544 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %546 = stablehlo.multiply %545, %6 : tensor<4x1x1xf32>
    %547 = stablehlo.add %546, %8 : tensor<4x1x1xf32>
    %548 = stablehlo.rsqrt %547 : tensor<4x1x1xf32>
    %549 = stablehlo.broadcast_in_dim %548, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %550 = stablehlo.multiply %542, %549 : tensor<4x1x64xf32>
    %551 = stablehlo.add %model.norm.weight, %13 : tensor<64xf32>
    %552 = stablehlo.broadcast_in_dim %551, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %553 = stablehlo.multiply %550, %552 : tensor<4x1x64xf32>  // model.norm
    %554 = stablehlo.reshape %553 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %555 = stablehlo.dot_general %554, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %556 = stablehlo.reshape %555 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %556, %57, %174, %408, %417 : tensor<4x1x311xf32>, tensor<4x2x108xf32>, tensor<4x6x12x10xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
