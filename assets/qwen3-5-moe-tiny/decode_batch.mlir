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
    %280 = stablehlo.optimization_barrier %279 : tensor<8x32x64xf32>
    %281 = stablehlo.dot_general %276, %280, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %282 = stablehlo.reshape %281 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %283 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %278) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %284 = stablehlo.optimization_barrier %283 : tensor<8x32x64xf32>
    %285 = stablehlo.dot_general %276, %284, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %286 = stablehlo.reshape %285 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %287 = stablehlo.logistic %282 : tensor<4x1x2x32xf32>
    %288 = stablehlo.multiply %282, %287 : tensor<4x1x2x32xf32>
    %289 = stablehlo.multiply %288, %286 : tensor<4x1x2x32xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %291 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %278) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %292 = stablehlo.optimization_barrier %291 : tensor<8x64x32xf32>
    %293 = stablehlo.dot_general %290, %292, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %294 = stablehlo.reshape %293 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %295 = stablehlo.reshape %273 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %297 = stablehlo.multiply %294, %296 : tensor<4x1x2x64xf32>
    %298 = stablehlo.reduce(%297 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %299 = stablehlo.reshape %298 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %300 = stablehlo.reshape %299 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %301 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %302 = stablehlo.multiply %301, %217 : tensor<4x1x64xf32>
    %303 = stablehlo.add %300, %302 : tensor<4x1x64xf32>
    %304 = stablehlo.add %195, %303 : tensor<4x1x64xf32>  // model.layers.0
    %305 = stablehlo.multiply %304, %304 : tensor<4x1x64xf32>
    %306 = stablehlo.reduce(%305 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %308 = stablehlo.multiply %307, %6 : tensor<4x1x1xf32>
    %309 = stablehlo.add %308, %8 : tensor<4x1x1xf32>
    %310 = stablehlo.rsqrt %309 : tensor<4x1x1xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %312 = stablehlo.multiply %304, %311 : tensor<4x1x64xf32>
    %313 = stablehlo.add %model.layers.1.input_layernorm.weight, %13 : tensor<64xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %315 = stablehlo.multiply %312, %314 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %316 = stablehlo.reshape %315 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %317 = stablehlo.dot_general %316, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<192x64xf32>) -> tensor<4x192xf32>
    %318 = stablehlo.reshape %317 : (tensor<4x192xf32>) -> tensor<4x1x192xf32>  // model.layers.1.self_attn.q_proj
    %319 = stablehlo.reshape %318 : (tensor<4x1x192xf32>) -> tensor<4x1x4x48xf32>
    %320 = stablehlo.slice %319 [0:4, 0:1, 0:4, 0:24] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %321 = stablehlo.slice %319 [0:4, 0:1, 0:4, 24:48] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %322 = stablehlo.dot_general %316, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %324 = stablehlo.reshape %323 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %325 = stablehlo.dot_general %316, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %327 = stablehlo.reshape %326 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %328 = stablehlo.multiply %320, %320 : tensor<4x1x4x24xf32>
    %329 = stablehlo.reduce(%328 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %330 = stablehlo.reshape %329 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %331 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %332 = stablehlo.multiply %330, %331 : tensor<4x1x4x1xf32>
    %333 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %334 = stablehlo.add %332, %333 : tensor<4x1x4x1xf32>
    %335 = stablehlo.rsqrt %334 : tensor<4x1x4x1xf32>
    %336 = stablehlo.broadcast_in_dim %335, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %337 = stablehlo.multiply %320, %336 : tensor<4x1x4x24xf32>
    %338 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %339 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %338 : tensor<24xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %341 = stablehlo.multiply %337, %340 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %342 = stablehlo.multiply %324, %324 : tensor<4x1x2x24xf32>
    %343 = stablehlo.reduce(%342 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %344 = stablehlo.reshape %343 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %345 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %346 = stablehlo.multiply %344, %345 : tensor<4x1x2x1xf32>
    %347 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %348 = stablehlo.add %346, %347 : tensor<4x1x2x1xf32>
    %349 = stablehlo.rsqrt %348 : tensor<4x1x2x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %351 = stablehlo.multiply %324, %350 : tensor<4x1x2x24xf32>
    %352 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %338 : tensor<24xf32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %354 = stablehlo.multiply %351, %353 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %355 = "stablehlo.gather"(%rope, %111) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %356 = stablehlo.reshape %355 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %357 = stablehlo.slice %356 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %358 = stablehlo.negate %357 : tensor<4x1x1x6xf32>
    %359 = stablehlo.slice %356 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %360 = stablehlo.concatenate %358, %359, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %361 = stablehlo.slice %341 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %362 = stablehlo.reshape %361 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x2x6xf32>
    %363 = stablehlo.slice %362 [0:4, 0:1, 0:4, 0:1, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %364 = stablehlo.reshape %356 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %365 = stablehlo.broadcast_in_dim %363, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %366 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %367 = stablehlo.multiply %365, %366 : tensor<4x1x4x2x6xf32>
    %368 = stablehlo.slice %362 [0:4, 0:1, 0:4, 1:2, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %369 = stablehlo.reshape %360 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %370 = stablehlo.broadcast_in_dim %368, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %371 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %372 = stablehlo.multiply %370, %371 : tensor<4x1x4x2x6xf32>
    %373 = stablehlo.add %367, %372 : tensor<4x1x4x2x6xf32>
    %374 = stablehlo.reshape %373 : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x12xf32>
    %375 = stablehlo.slice %341 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %376 = stablehlo.concatenate %374, %375, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %377 = stablehlo.slice %354 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %378 = stablehlo.reshape %377 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x2x6xf32>
    %379 = stablehlo.slice %378 [0:4, 0:1, 0:2, 0:1, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %380 = stablehlo.broadcast_in_dim %379, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %381 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %382 = stablehlo.multiply %380, %381 : tensor<4x1x2x2x6xf32>
    %383 = stablehlo.slice %378 [0:4, 0:1, 0:2, 1:2, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %385 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %386 = stablehlo.multiply %384, %385 : tensor<4x1x2x2x6xf32>
    %387 = stablehlo.add %382, %386 : tensor<4x1x2x2x6xf32>
    %388 = stablehlo.reshape %387 : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x12xf32>
    %389 = stablehlo.slice %354 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %390 = stablehlo.concatenate %388, %389, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %391 = stablehlo.transpose %390, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %392 = stablehlo.constant dense<0> : tensor<i32>
    %393 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %394 = stablehlo.reshape %393 : (tensor<1xi32>) -> tensor<i32>
    %395 = stablehlo.slice %391 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %396 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %395, %392, %392, %392, %394 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %397 = stablehlo.constant dense<1> : tensor<i32>
    %398 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %399 = stablehlo.reshape %398 : (tensor<1xi32>) -> tensor<i32>
    %400 = stablehlo.slice %391 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %401 = stablehlo.dynamic_update_slice %396, %400, %397, %392, %392, %399 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %402 = stablehlo.constant dense<2> : tensor<i32>
    %403 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %404 = stablehlo.reshape %403 : (tensor<1xi32>) -> tensor<i32>
    %405 = stablehlo.slice %391 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %406 = stablehlo.dynamic_update_slice %401, %405, %402, %392, %392, %404 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %407 = stablehlo.constant dense<3> : tensor<i32>
    %408 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %409 = stablehlo.reshape %408 : (tensor<1xi32>) -> tensor<i32>
    %410 = stablehlo.slice %391 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %411 = stablehlo.dynamic_update_slice %406, %410, %407, %392, %392, %409 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %412 = stablehlo.transpose %327, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %413 = stablehlo.slice %412 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %414 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %413, %392, %392, %394, %392 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %415 = stablehlo.slice %412 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %416 = stablehlo.dynamic_update_slice %414, %415, %397, %392, %399, %392 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %417 = stablehlo.slice %412 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %418 = stablehlo.dynamic_update_slice %416, %417, %402, %392, %404, %392 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %419 = stablehlo.slice %412 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %420 = stablehlo.dynamic_update_slice %418, %419, %407, %392, %409, %392 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %421 = stablehlo.reshape %376 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %422 = stablehlo.dot_general %421, %411, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %423 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %424 = stablehlo.multiply %422, %423 : tensor<4x2x1x2x256xf32>
    %425 = stablehlo.reshape %111 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %426 = stablehlo.iota dim = 0 : tensor<256xi32>
    %427 = stablehlo.broadcast_in_dim %425, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %428 = stablehlo.broadcast_in_dim %426, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %429 = stablehlo.subtract %427, %428 : tensor<4x1x256xi32>
    %430 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %431 = stablehlo.compare GE, %429, %430 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %432 = stablehlo.reshape %431 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %433 = stablehlo.reshape %432 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %434 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %435 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %436 = stablehlo.select %435, %424, %434 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %437 = stablehlo.reduce(%436 init: %223) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %438 = stablehlo.reshape %437 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %440 = stablehlo.subtract %436, %439 : tensor<4x2x1x2x256xf32>
    %441 = stablehlo.exponential %440 : tensor<4x2x1x2x256xf32>
    %442 = stablehlo.reduce(%441 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %444 = stablehlo.broadcast_in_dim %443, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %445 = stablehlo.divide %441, %444 : tensor<4x2x1x2x256xf32>
    %446 = stablehlo.dot_general %445, %420, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %447 = stablehlo.transpose %446, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %448 = stablehlo.reshape %447 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %449 = stablehlo.reshape %321 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %450 = stablehlo.logistic %449 : tensor<4x1x96xf32>
    %451 = stablehlo.multiply %448, %450 : tensor<4x1x96xf32>
    %452 = stablehlo.reshape %451 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %453 = stablehlo.dot_general %452, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %454 = stablehlo.reshape %453 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %455 = stablehlo.add %304, %454 : tensor<4x1x64xf32>
    %456 = stablehlo.multiply %455, %455 : tensor<4x1x64xf32>
    %457 = stablehlo.reduce(%456 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %458 = stablehlo.reshape %457 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %459 = stablehlo.multiply %458, %6 : tensor<4x1x1xf32>
    %460 = stablehlo.add %459, %8 : tensor<4x1x1xf32>
    %461 = stablehlo.rsqrt %460 : tensor<4x1x1xf32>
    %462 = stablehlo.broadcast_in_dim %461, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %463 = stablehlo.multiply %455, %462 : tensor<4x1x64xf32>
    %464 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %465 = stablehlo.broadcast_in_dim %464, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %466 = stablehlo.multiply %463, %465 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %467 = stablehlo.reshape %466 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %468 = stablehlo.dot_general %467, %model.layers.1.mlp.shared_expert.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %469 = stablehlo.reshape %468 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %470 = stablehlo.logistic %469 : tensor<4x1x48xf32>
    %471 = stablehlo.multiply %469, %470 : tensor<4x1x48xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %472 = stablehlo.dot_general %467, %model.layers.1.mlp.shared_expert.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %473 = stablehlo.reshape %472 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %474 = stablehlo.multiply %471, %473 : tensor<4x1x48xf32>
    %475 = stablehlo.reshape %474 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %476 = stablehlo.dot_general %475, %model.layers.1.mlp.shared_expert.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %477 = stablehlo.reshape %476 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %478 = stablehlo.dot_general %467, %model.layers.1.mlp.shared_expert_gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %479 = stablehlo.reshape %478 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %480 = stablehlo.logistic %479 : tensor<4x1x1xf32>
    %481 = stablehlo.dot_general %467, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %482 = stablehlo.reshape %481 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.mlp.gate
    %483 = stablehlo.reduce(%482 init: %223) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %484 = stablehlo.reshape %483 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %485 = stablehlo.broadcast_in_dim %484, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %486 = stablehlo.subtract %482, %485 : tensor<4x1x6xf32>
    %487 = stablehlo.exponential %486 : tensor<4x1x6xf32>
    %488 = stablehlo.reduce(%487 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %489 = stablehlo.reshape %488 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %490 = stablehlo.broadcast_in_dim %489, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %491 = stablehlo.divide %487, %490 : tensor<4x1x6xf32>
    %492 = stablehlo.reshape %482 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %493 = stablehlo.reshape %482 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %494 = stablehlo.broadcast_in_dim %493, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %495 = stablehlo.broadcast_in_dim %492, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %496 = stablehlo.compare GT, %494, %495 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %497 = stablehlo.compare EQ, %494, %495 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %498 = stablehlo.and %497, %244 : tensor<4x1x6x6xi1>
    %499 = stablehlo.or %496, %498 : tensor<4x1x6x6xi1>
    %500 = stablehlo.select %499, %248, %249 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %501 = stablehlo.reduce(%500 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %502 = stablehlo.reshape %501 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %503 = stablehlo.broadcast_in_dim %502, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %504 = stablehlo.compare EQ, %503, %256 : (tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xi1>
    %505 = stablehlo.select %504, %259, %260 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %506 = stablehlo.reduce(%505 init: %223) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %507 = stablehlo.reshape %506 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %508 = stablehlo.reshape %491 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %509 = stablehlo.broadcast_in_dim %508, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %510 = stablehlo.select %504, %509, %260 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %511 = stablehlo.reduce(%510 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %512 = stablehlo.reshape %507 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %513 = stablehlo.convert %512 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %514 = stablehlo.reduce(%511 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %515 = stablehlo.reshape %514 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %516 = stablehlo.broadcast_in_dim %515, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %517 = stablehlo.divide %511, %516 : tensor<4x1x2xf32>
    %518 = stablehlo.reshape %466 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %519 = stablehlo.broadcast_in_dim %518, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %520 = stablehlo.reshape %519 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %521 = stablehlo.reshape %513 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %522 = stablehlo.reshape %521 : (tensor<8xi32>) -> tensor<8x1xi32>
    %523 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %522) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %524 = stablehlo.optimization_barrier %523 : tensor<8x32x64xf32>
    %525 = stablehlo.dot_general %520, %524, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %526 = stablehlo.reshape %525 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %527 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %522) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %528 = stablehlo.optimization_barrier %527 : tensor<8x32x64xf32>
    %529 = stablehlo.dot_general %520, %528, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %530 = stablehlo.reshape %529 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %531 = stablehlo.logistic %526 : tensor<4x1x2x32xf32>
    %532 = stablehlo.multiply %526, %531 : tensor<4x1x2x32xf32>
    %533 = stablehlo.multiply %532, %530 : tensor<4x1x2x32xf32>
    %534 = stablehlo.reshape %533 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %535 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %522) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %536 = stablehlo.optimization_barrier %535 : tensor<8x64x32xf32>
    %537 = stablehlo.dot_general %534, %536, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %538 = stablehlo.reshape %537 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %539 = stablehlo.reshape %517 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %540 = stablehlo.broadcast_in_dim %539, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %541 = stablehlo.multiply %538, %540 : tensor<4x1x2x64xf32>
    %542 = stablehlo.reduce(%541 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %543 = stablehlo.reshape %542 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %544 = stablehlo.reshape %543 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %545 = stablehlo.broadcast_in_dim %480, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %546 = stablehlo.multiply %545, %477 : tensor<4x1x64xf32>
    %547 = stablehlo.add %544, %546 : tensor<4x1x64xf32>
    %548 = stablehlo.add %455, %547 : tensor<4x1x64xf32>  // model.layers.1
    %549 = stablehlo.multiply %548, %548 : tensor<4x1x64xf32>
    %550 = stablehlo.reduce(%549 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %551 = stablehlo.reshape %550 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %552 = stablehlo.multiply %551, %6 : tensor<4x1x1xf32>
    %553 = stablehlo.add %552, %8 : tensor<4x1x1xf32>
    %554 = stablehlo.rsqrt %553 : tensor<4x1x1xf32>
    %555 = stablehlo.broadcast_in_dim %554, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %556 = stablehlo.multiply %548, %555 : tensor<4x1x64xf32>
    %557 = stablehlo.add %model.norm.weight, %13 : tensor<64xf32>
    %558 = stablehlo.broadcast_in_dim %557, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %559 = stablehlo.multiply %556, %558 : tensor<4x1x64xf32>  // model.norm
    %560 = stablehlo.reshape %559 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %561 = stablehlo.dot_general %560, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %562 = stablehlo.reshape %561 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %562, %57, %174, %411, %420 : tensor<4x1x311xf32>, tensor<4x2x108xf32>, tensor<4x6x12x10xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
