module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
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
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xf32>,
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
    %19 = stablehlo.dot_general %18, %model.layers.0.linear_attn.in_proj_qkvz.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<168x64xf32>) -> tensor<16x168xf32>
    %20 = stablehlo.reshape %19 : (tensor<16x168xf32>) -> tensor<1x16x168xf32>  // model.layers.0.linear_attn.in_proj_qkvz
    %21 = stablehlo.reshape %20 : (tensor<1x16x168xf32>) -> tensor<1x16x2x84xf32>
    %22 = stablehlo.slice %21 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x84xf32>) -> tensor<1x16x2x12xf32>
    %23 = stablehlo.slice %21 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x84xf32>) -> tensor<1x16x2x12xf32>
    %24 = stablehlo.slice %21 [0:1, 0:16, 0:2, 24:54] : (tensor<1x16x2x84xf32>) -> tensor<1x16x2x30xf32>
    %25 = stablehlo.slice %21 [0:1, 0:16, 0:2, 54:84] : (tensor<1x16x2x84xf32>) -> tensor<1x16x2x30xf32>
    %26 = stablehlo.reshape %22 : (tensor<1x16x2x12xf32>) -> tensor<1x16x24xf32>
    %27 = stablehlo.reshape %23 : (tensor<1x16x2x12xf32>) -> tensor<1x16x24xf32>
    %28 = stablehlo.reshape %24 : (tensor<1x16x2x30xf32>) -> tensor<1x16x60xf32>
    %29 = stablehlo.reshape %25 : (tensor<1x16x2x30xf32>) -> tensor<1x16x60xf32>
    %30 = stablehlo.dot_general %18, %model.layers.0.linear_attn.in_proj_ba.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<12x64xf32>) -> tensor<16x12xf32>
    %31 = stablehlo.reshape %30 : (tensor<16x12xf32>) -> tensor<1x16x12xf32>  // model.layers.0.linear_attn.in_proj_ba
    %32 = stablehlo.reshape %31 : (tensor<1x16x12xf32>) -> tensor<1x16x2x6xf32>
    %33 = stablehlo.slice %32 [0:1, 0:16, 0:2, 0:3] : (tensor<1x16x2x6xf32>) -> tensor<1x16x2x3xf32>
    %34 = stablehlo.slice %32 [0:1, 0:16, 0:2, 3:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x2x3xf32>
    %35 = stablehlo.reshape %33 : (tensor<1x16x2x3xf32>) -> tensor<1x16x6xf32>
    %36 = stablehlo.reshape %34 : (tensor<1x16x2x3xf32>) -> tensor<1x16x6xf32>
    %37 = stablehlo.concatenate %26, %27, %28, dim = 2 : (tensor<1x16x24xf32>, tensor<1x16x24xf32>, tensor<1x16x60xf32>) -> tensor<1x16x108xf32>
    %38 = stablehlo.exponential %model.layers.0.linear_attn.A_log : tensor<6xf32>
    %39 = stablehlo.negate %38 : tensor<6xf32>
    %40 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.dt_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %41 = stablehlo.add %36, %40 : tensor<1x16x6xf32>
    %42 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6xf32>
    %43 = stablehlo.maximum %41, %42 : tensor<1x16x6xf32>
    %44 = stablehlo.abs %41 : tensor<1x16x6xf32>
    %45 = stablehlo.negate %44 : tensor<1x16x6xf32>
    %46 = stablehlo.exponential %45 : tensor<1x16x6xf32>
    %47 = stablehlo.log_plus_one %46 : tensor<1x16x6xf32>
    %48 = stablehlo.add %43, %47 : tensor<1x16x6xf32>
    %49 = stablehlo.broadcast_in_dim %39, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %50 = stablehlo.multiply %49, %48 : tensor<1x16x6xf32>
    %51 = stablehlo.reshape %50 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %52 = stablehlo.logistic %35 : tensor<1x16x6xf32>
    %53 = stablehlo.concatenate %model.layers.0.linear_attn.conv1d.history, %37, dim = 1 : (tensor<1x2x108xf32>, tensor<1x16x108xf32>) -> tensor<1x18x108xf32>
    %54 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %55 = stablehlo.constant dense<16> : tensor<1xi32>
    %56 = stablehlo.minimum %54, %55 : tensor<1xi32>
    %57 = stablehlo.iota dim = 0 : tensor<1xi32>
    %58 = stablehlo.constant dense<18> : tensor<1xi32>
    %59 = stablehlo.multiply %57, %58 : tensor<1xi32>
    %60 = stablehlo.add %59, %56 : tensor<1xi32>
    %61 = stablehlo.reshape %53 : (tensor<1x18x108xf32>) -> tensor<18x108xf32>
    %62 = stablehlo.reshape %60 : (tensor<1xi32>) -> tensor<1x1xi32>
    %63 = stablehlo.iota dim = 0 : tensor<2xi32>
    %64 = stablehlo.broadcast_in_dim %62, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %66 = stablehlo.add %64, %65 : tensor<1x2xi32>
    %67 = stablehlo.reshape %66 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %68 = "stablehlo.gather"(%61, %67) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<18x108xf32>, tensor<2x1xi32>) -> tensor<2x108xf32>
    %69 = stablehlo.reshape %68 : (tensor<2x108xf32>) -> tensor<1x2x108xf32>
    %70 = stablehlo.reshape %model.layers.0.linear_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %71 = stablehlo.slice %53 [0:1, 0:16, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %72 = stablehlo.slice %70 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %73 = stablehlo.reshape %72 : (tensor<108x1xf32>) -> tensor<108xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %75 = stablehlo.multiply %71, %74 : tensor<1x16x108xf32>
    %76 = stablehlo.slice %53 [0:1, 1:17, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %77 = stablehlo.slice %70 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %78 = stablehlo.reshape %77 : (tensor<108x1xf32>) -> tensor<108xf32>
    %79 = stablehlo.broadcast_in_dim %78, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %80 = stablehlo.multiply %76, %79 : tensor<1x16x108xf32>
    %81 = stablehlo.add %75, %80 : tensor<1x16x108xf32>
    %82 = stablehlo.slice %53 [0:1, 2:18, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %83 = stablehlo.slice %70 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %84 = stablehlo.reshape %83 : (tensor<108x1xf32>) -> tensor<108xf32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %86 = stablehlo.multiply %82, %85 : tensor<1x16x108xf32>
    %87 = stablehlo.add %81, %86 : tensor<1x16x108xf32>
    %88 = stablehlo.logistic %87 : tensor<1x16x108xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<1x16x108xf32>
    %90 = stablehlo.slice %89 [0:1, 0:16, 0:24] : (tensor<1x16x108xf32>) -> tensor<1x16x24xf32>
    %91 = stablehlo.slice %89 [0:1, 0:16, 24:48] : (tensor<1x16x108xf32>) -> tensor<1x16x24xf32>
    %92 = stablehlo.slice %89 [0:1, 0:16, 48:108] : (tensor<1x16x108xf32>) -> tensor<1x16x60xf32>
    %93 = stablehlo.reshape %90 : (tensor<1x16x24xf32>) -> tensor<1x16x2x1x12xf32>
    %94 = stablehlo.multiply %93, %93 : tensor<1x16x2x1x12xf32>
    %95 = stablehlo.reduce(%94 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x16x2x1x12xf32>, tensor<f32>) -> tensor<1x16x2x1xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x1x1xf32>
    %97 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x2x1x1xf32>
    %98 = stablehlo.add %96, %97 : tensor<1x16x2x1x1xf32>
    %99 = stablehlo.rsqrt %98 : tensor<1x16x2x1x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x1xf32>) -> tensor<1x16x2x1x12xf32>
    %101 = stablehlo.multiply %93, %100 : tensor<1x16x2x1x12xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x3x12xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x16x2x3x12xf32>) -> tensor<1x16x6x12xf32>
    %104 = stablehlo.constant dense<2.88675129e-1> : tensor<1x16x6x12xf32>
    %105 = stablehlo.multiply %103, %104 : tensor<1x16x6x12xf32>
    %106 = stablehlo.reshape %91 : (tensor<1x16x24xf32>) -> tensor<1x16x2x1x12xf32>
    %107 = stablehlo.multiply %106, %106 : tensor<1x16x2x1x12xf32>
    %108 = stablehlo.reduce(%107 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x16x2x1x12xf32>, tensor<f32>) -> tensor<1x16x2x1xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x1x1xf32>
    %110 = stablehlo.add %109, %97 : tensor<1x16x2x1x1xf32>
    %111 = stablehlo.rsqrt %110 : tensor<1x16x2x1x1xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x1xf32>) -> tensor<1x16x2x1x12xf32>
    %113 = stablehlo.multiply %106, %112 : tensor<1x16x2x1x12xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x3x12xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x16x2x3x12xf32>) -> tensor<1x16x6x12xf32>
    %116 = stablehlo.reshape %92 : (tensor<1x16x60xf32>) -> tensor<1x16x6x10xf32>
    %117 = stablehlo.transpose %105, dims = [0, 2, 1, 3] : (tensor<1x16x6x12xf32>) -> tensor<1x6x16x12xf32>
    %118 = stablehlo.transpose %115, dims = [0, 2, 1, 3] : (tensor<1x16x6x12xf32>) -> tensor<1x6x16x12xf32>
    %119 = stablehlo.transpose %116, dims = [0, 2, 1, 3] : (tensor<1x16x6x10xf32>) -> tensor<1x6x16x10xf32>
    %120 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %121 = stablehlo.iota dim = 0 : tensor<16xi32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %123 = stablehlo.broadcast_in_dim %121, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %124 = stablehlo.add %122, %123 : tensor<1x16xi32>
    %125 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %127 = stablehlo.compare LT, %124, %126 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %128 = stablehlo.reshape %127 : (tensor<1x16xi1>) -> tensor<1x1x16xi1>
    %129 = stablehlo.reshape %128 : (tensor<1x1x16xi1>) -> tensor<1x1x16x1xi1>
    %130 = stablehlo.reshape %52 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %131 = stablehlo.transpose %130, dims = [0, 2, 1, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x6x16x1xf32>
    %132 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x1xf32>
    %133 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2, 3] : (tensor<1x1x16x1xi1>) -> tensor<1x6x16x1xi1>
    %134 = stablehlo.select %133, %131, %132 : (tensor<1x6x16x1xi1>, tensor<1x6x16x1xf32>, tensor<1x6x16x1xf32>) -> tensor<1x6x16x1xf32>
    %135 = stablehlo.transpose %51, dims = [0, 2, 1, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x6x16x1xf32>
    %136 = stablehlo.select %133, %135, %132 : (tensor<1x6x16x1xi1>, tensor<1x6x16x1xf32>, tensor<1x6x16x1xf32>) -> tensor<1x6x16x1xf32>
    %137 = stablehlo.reshape %121 : (tensor<16xi32>) -> tensor<16x1xi32>
    %138 = stablehlo.broadcast_in_dim %121, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %140 = stablehlo.compare LE, %138, %139 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %141 = stablehlo.reshape %140 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %142 = stablehlo.compare GT, %138, %139 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %143 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %144 = stablehlo.broadcast_in_dim %142, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %145 = stablehlo.and %143, %144 : tensor<16x16x16xi1>
    %146 = stablehlo.transpose %136, dims = [0, 1, 3, 2] : (tensor<1x6x16x1xf32>) -> tensor<1x6x1x16xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x6x1x16xf32>) -> tensor<1x6x1x1x16xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x6x1x1x16xf32>) -> tensor<1x6x1x1x1x16xf32>
    %149 = stablehlo.reshape %145 : (tensor<16x16x16xi1>) -> tensor<16x16x1x16xi1>
    %150 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x6x1x1x1x16xf32>) -> tensor<1x6x16x16x1x16xf32>
    %151 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x16x1x16xf32>
    %152 = stablehlo.broadcast_in_dim %149, dims = [2, 3, 4, 5] : (tensor<16x16x1x16xi1>) -> tensor<1x6x16x16x1x16xi1>
    %153 = stablehlo.select %152, %150, %151 : (tensor<1x6x16x16x1x16xi1>, tensor<1x6x16x16x1x16xf32>, tensor<1x6x16x16x1x16xf32>) -> tensor<1x6x16x16x1x16xf32>
    %154 = stablehlo.reduce(%153 init: %4) applies stablehlo.add across dimensions = [5] : (tensor<1x6x16x16x1x16xf32>, tensor<f32>) -> tensor<1x6x16x16x1xf32>
    %155 = stablehlo.exponential %154 : tensor<1x6x16x16x1xf32>
    %156 = stablehlo.reshape %140 : (tensor<16x16xi1>) -> tensor<16x16x1xi1>
    %157 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x16x1xf32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [2, 3, 4] : (tensor<16x16x1xi1>) -> tensor<1x6x16x16x1xi1>
    %159 = stablehlo.select %158, %155, %157 : (tensor<1x6x16x16x1xi1>, tensor<1x6x16x16x1xf32>, tensor<1x6x16x16x1xf32>) -> tensor<1x6x16x16x1xf32>
    %160 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<1x6x1x1x16xf32>) -> tensor<1x6x16x1x16xf32>
    %161 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x1x16xf32>
    %162 = stablehlo.broadcast_in_dim %141, dims = [2, 3, 4] : (tensor<16x1x16xi1>) -> tensor<1x6x16x1x16xi1>
    %163 = stablehlo.select %162, %160, %161 : (tensor<1x6x16x1x16xi1>, tensor<1x6x16x1x16xf32>, tensor<1x6x16x1x16xf32>) -> tensor<1x6x16x1x16xf32>
    %164 = stablehlo.reduce(%163 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x6x16x1x16xf32>, tensor<f32>) -> tensor<1x6x16x1xf32>
    %165 = stablehlo.exponential %164 : tensor<1x6x16x1xf32>
    %166 = stablehlo.reshape %118 : (tensor<1x6x16x12xf32>) -> tensor<1x6x1x16x12xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3, 4] : (tensor<1x6x1x16x12xf32>) -> tensor<1x6x16x16x12xf32>
    %168 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2, 3, 4] : (tensor<1x6x16x16x1xf32>) -> tensor<1x6x16x16x12xf32>
    %169 = stablehlo.multiply %167, %168 : tensor<1x6x16x16x12xf32>
    %170 = stablehlo.reshape %117 : (tensor<1x6x16x12xf32>) -> tensor<1x6x16x1x12xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3, 4] : (tensor<1x6x16x1x12xf32>) -> tensor<1x6x16x16x12xf32>
    %172 = stablehlo.multiply %171, %169 : tensor<1x6x16x16x12xf32>
    %173 = stablehlo.reduce(%172 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x6x16x16x12xf32>, tensor<f32>) -> tensor<1x6x16x16xf32>
    %174 = stablehlo.reshape %118 : (tensor<1x6x16x12xf32>) -> tensor<1x6x16x1x12xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3, 4] : (tensor<1x6x16x1x12xf32>) -> tensor<1x6x16x16x12xf32>
    %176 = stablehlo.multiply %175, %169 : tensor<1x6x16x16x12xf32>
    %177 = stablehlo.reduce(%176 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x6x16x16x12xf32>, tensor<f32>) -> tensor<1x6x16x16xf32>
    %178 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x16xf32>
    %179 = stablehlo.multiply %177, %178 : tensor<1x6x16x16xf32>
    %180 = stablehlo.constant dense<1.00000000e0> : tensor<1x6x16x16xf32>
    %181 = stablehlo.compare EQ, %138, %139 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %182 = stablehlo.constant dense<0.00000000e0> : tensor<1x6x16x16xf32>
    %183 = stablehlo.broadcast_in_dim %181, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %184 = stablehlo.select %183, %180, %182 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %185 = stablehlo.constant dense<[-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 1, 1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, -1, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 0, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 1, 1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 1, 1, 0, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 0, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 0, -1]> : tensor<256xi32>
    %186 = stablehlo.reshape %185 : (tensor<256xi32>) -> tensor<16x16xi32>
    %187 = stablehlo.constant dense<0> : tensor<16x16xi32>
    %188 = stablehlo.compare EQ, %186, %187 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %189 = stablehlo.broadcast_in_dim %188, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %190 = stablehlo.select %189, %179, %182 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %191 = stablehlo.subtract %184, %190 : tensor<1x6x16x16xf32>
    %192 = stablehlo.constant dense<1> : tensor<16x16xi32>
    %193 = stablehlo.compare EQ, %186, %192 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %195 = stablehlo.select %194, %179, %182 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %196 = stablehlo.dot_general %191, %195, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %197 = stablehlo.dot_general %196, %191, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %198 = stablehlo.subtract %191, %197 : tensor<1x6x16x16xf32>
    %199 = stablehlo.constant dense<2> : tensor<16x16xi32>
    %200 = stablehlo.compare EQ, %186, %199 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %201 = stablehlo.broadcast_in_dim %200, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %202 = stablehlo.select %201, %179, %182 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %203 = stablehlo.dot_general %198, %202, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %204 = stablehlo.dot_general %203, %198, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %205 = stablehlo.subtract %198, %204 : tensor<1x6x16x16xf32>
    %206 = stablehlo.constant dense<3> : tensor<16x16xi32>
    %207 = stablehlo.compare EQ, %186, %206 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x6x16x16xi1>
    %209 = stablehlo.select %208, %179, %182 : (tensor<1x6x16x16xi1>, tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %210 = stablehlo.dot_general %205, %209, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %211 = stablehlo.dot_general %210, %205, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x16xf32>) -> tensor<1x6x16x16xf32>
    %212 = stablehlo.subtract %205, %211 : tensor<1x6x16x16xf32>
    %213 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x12xf32>
    %214 = stablehlo.multiply %118, %213 : tensor<1x6x16x12xf32>
    %215 = stablehlo.dot_general %214, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x16x10xf32>
    %216 = stablehlo.subtract %119, %215 : tensor<1x6x16x10xf32>
    %217 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x10xf32>
    %218 = stablehlo.multiply %216, %217 : tensor<1x6x16x10xf32>
    %219 = stablehlo.dot_general %212, %218, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x10xf32>) -> tensor<1x6x16x10xf32>
    %220 = stablehlo.multiply %117, %213 : tensor<1x6x16x12xf32>
    %221 = stablehlo.dot_general %220, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x12xf32>, tensor<1x6x12x10xf32>) -> tensor<1x6x16x10xf32>
    %222 = stablehlo.dot_general %173, %219, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x6x16x16xf32>, tensor<1x6x16x10xf32>) -> tensor<1x6x16x10xf32>
    %223 = stablehlo.add %221, %222 : tensor<1x6x16x10xf32>
    %224 = stablehlo.slice %159 [0:1, 0:6, 15:16, 0:16, 0:1] : (tensor<1x6x16x16x1xf32>) -> tensor<1x6x1x16x1xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x6x1x16x1xf32>) -> tensor<1x6x16x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3] : (tensor<1x6x16x1xf32>) -> tensor<1x6x16x12xf32>
    %227 = stablehlo.multiply %118, %226 : tensor<1x6x16x12xf32>
    %228 = stablehlo.slice %165 [0:1, 0:6, 15:16, 0:1] : (tensor<1x6x16x1xf32>) -> tensor<1x6x1x1xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x6x1x1xf32>) -> tensor<1x6x1xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x12x10xf32>
    %232 = stablehlo.multiply %model.layers.0.linear_attn.recurrent, %231 : tensor<1x6x12x10xf32>
    %233 = stablehlo.dot_general %227, %219, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x6x16x12xf32>, tensor<1x6x16x10xf32>) -> tensor<1x6x12x10xf32>
    %234 = stablehlo.add %232, %233 : tensor<1x6x12x10xf32>
    %235 = stablehlo.transpose %223, dims = [0, 2, 1, 3] : (tensor<1x6x16x10xf32>) -> tensor<1x16x6x10xf32>
    %236 = stablehlo.logistic %29 : tensor<1x16x60xf32>
    %237 = stablehlo.multiply %29, %236 : tensor<1x16x60xf32>
    %238 = stablehlo.multiply %235, %235 : tensor<1x16x6x10xf32>
    %239 = stablehlo.reduce(%238 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x10xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %241 = stablehlo.constant dense<1.00000001e-1> : tensor<1x16x6x1xf32>
    %242 = stablehlo.multiply %240, %241 : tensor<1x16x6x1xf32>
    %243 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x6x1xf32>
    %244 = stablehlo.add %242, %243 : tensor<1x16x6x1xf32>
    %245 = stablehlo.rsqrt %244 : tensor<1x16x6x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x10xf32>
    %247 = stablehlo.multiply %235, %246 : tensor<1x16x6x10xf32>  // model.layers.0.linear_attn.norm.heads
    %248 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<1x16x6x10xf32>
    %249 = stablehlo.multiply %247, %248 : tensor<1x16x6x10xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x16x6x10xf32>) -> tensor<1x16x60xf32>
    %251 = stablehlo.multiply %250, %237 : tensor<1x16x60xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x16x60xf32>) -> tensor<16x60xf32>
    %253 = stablehlo.dot_general %252, %model.layers.0.linear_attn.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x60xf32>, tensor<64x60xf32>) -> tensor<16x64xf32>
    %254 = stablehlo.reshape %253 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.linear_attn.out_proj
    %255 = stablehlo.add %2, %254 : tensor<1x16x64xf32>
    %256 = stablehlo.multiply %255, %255 : tensor<1x16x64xf32>
    %257 = stablehlo.reduce(%256 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %259 = stablehlo.multiply %258, %7 : tensor<1x16x1xf32>
    %260 = stablehlo.add %259, %9 : tensor<1x16x1xf32>
    %261 = stablehlo.rsqrt %260 : tensor<1x16x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %263 = stablehlo.multiply %255, %262 : tensor<1x16x64xf32>
    %264 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %14 : tensor<64xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %267 = stablehlo.reshape %266 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %268 = stablehlo.dot_general %267, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %269 = stablehlo.reshape %268 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %270 = stablehlo.logistic %269 : tensor<1x16x160xf32>
    %271 = stablehlo.multiply %269, %270 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %272 = stablehlo.dot_general %267, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %273 = stablehlo.reshape %272 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %274 = stablehlo.multiply %271, %273 : tensor<1x16x160xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %276 = stablehlo.dot_general %275, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %277 = stablehlo.reshape %276 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %278 = stablehlo.add %255, %277 : tensor<1x16x64xf32>  // model.layers.0
    %279 = stablehlo.multiply %278, %278 : tensor<1x16x64xf32>
    %280 = stablehlo.reduce(%279 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %282 = stablehlo.multiply %281, %7 : tensor<1x16x1xf32>
    %283 = stablehlo.add %282, %9 : tensor<1x16x1xf32>
    %284 = stablehlo.rsqrt %283 : tensor<1x16x1xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %286 = stablehlo.multiply %278, %285 : tensor<1x16x64xf32>
    %287 = stablehlo.add %model.layers.1.input_layernorm.weight, %14 : tensor<64xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %289 = stablehlo.multiply %286, %288 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %290 = stablehlo.reshape %289 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %291 = stablehlo.dot_general %290, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<192x64xf32>) -> tensor<16x192xf32>
    %292 = stablehlo.reshape %291 : (tensor<16x192xf32>) -> tensor<1x16x192xf32>  // model.layers.1.self_attn.q_proj
    %293 = stablehlo.reshape %292 : (tensor<1x16x192xf32>) -> tensor<1x16x4x48xf32>
    %294 = stablehlo.slice %293 [0:1, 0:16, 0:4, 0:24] : (tensor<1x16x4x48xf32>) -> tensor<1x16x4x24xf32>
    %295 = stablehlo.slice %293 [0:1, 0:16, 0:4, 24:48] : (tensor<1x16x4x48xf32>) -> tensor<1x16x4x24xf32>
    %296 = stablehlo.dot_general %290, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %297 = stablehlo.reshape %296 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %298 = stablehlo.reshape %297 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %299 = stablehlo.dot_general %290, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %300 = stablehlo.reshape %299 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %301 = stablehlo.reshape %300 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %302 = stablehlo.multiply %294, %294 : tensor<1x16x4x24xf32>
    %303 = stablehlo.reduce(%302 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %305 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<1x16x4x1xf32>
    %307 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %308 = stablehlo.add %306, %307 : tensor<1x16x4x1xf32>
    %309 = stablehlo.rsqrt %308 : tensor<1x16x4x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %311 = stablehlo.multiply %294, %310 : tensor<1x16x4x24xf32>
    %312 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %313 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %312 : tensor<24xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %315 = stablehlo.multiply %311, %314 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %316 = stablehlo.multiply %298, %298 : tensor<1x16x2x24xf32>
    %317 = stablehlo.reduce(%316 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %319 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %320 = stablehlo.multiply %318, %319 : tensor<1x16x2x1xf32>
    %321 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %322 = stablehlo.add %320, %321 : tensor<1x16x2x1xf32>
    %323 = stablehlo.rsqrt %322 : tensor<1x16x2x1xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %325 = stablehlo.multiply %298, %324 : tensor<1x16x2x24xf32>
    %326 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %312 : tensor<24xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %328 = stablehlo.multiply %325, %327 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %329 = stablehlo.reshape %124 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %330 = "stablehlo.gather"(%rope, %329) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 3>}> : (tensor<256x2x3xf32>, tensor<16x1xi32>) -> tensor<16x2x3xf32>
    %331 = stablehlo.reshape %330 : (tensor<16x2x3xf32>) -> tensor<1x16x2x3xf32>
    %332 = stablehlo.slice %331 [0:1, 0:16, 1:2, 0:3] : (tensor<1x16x2x3xf32>) -> tensor<1x16x1x3xf32>
    %333 = stablehlo.negate %332 : tensor<1x16x1x3xf32>
    %334 = stablehlo.slice %331 [0:1, 0:16, 0:1, 0:3] : (tensor<1x16x2x3xf32>) -> tensor<1x16x1x3xf32>
    %335 = stablehlo.concatenate %333, %334, dim = 2 : (tensor<1x16x1x3xf32>, tensor<1x16x1x3xf32>) -> tensor<1x16x2x3xf32>
    %336 = stablehlo.slice %315 [0:1, 0:16, 0:4, 0:6] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x16x4x6xf32>) -> tensor<1x16x4x2x3xf32>
    %338 = stablehlo.slice %337 [0:1, 0:16, 0:4, 0:1, 0:3] : (tensor<1x16x4x2x3xf32>) -> tensor<1x16x4x1x3xf32>
    %339 = stablehlo.reshape %331 : (tensor<1x16x2x3xf32>) -> tensor<1x16x1x2x3xf32>
    %340 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x3xf32>) -> tensor<1x16x4x2x3xf32>
    %341 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x3xf32>) -> tensor<1x16x4x2x3xf32>
    %342 = stablehlo.multiply %340, %341 : tensor<1x16x4x2x3xf32>
    %343 = stablehlo.slice %337 [0:1, 0:16, 0:4, 1:2, 0:3] : (tensor<1x16x4x2x3xf32>) -> tensor<1x16x4x1x3xf32>
    %344 = stablehlo.reshape %335 : (tensor<1x16x2x3xf32>) -> tensor<1x16x1x2x3xf32>
    %345 = stablehlo.broadcast_in_dim %343, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x3xf32>) -> tensor<1x16x4x2x3xf32>
    %346 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x3xf32>) -> tensor<1x16x4x2x3xf32>
    %347 = stablehlo.multiply %345, %346 : tensor<1x16x4x2x3xf32>
    %348 = stablehlo.add %342, %347 : tensor<1x16x4x2x3xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x16x4x2x3xf32>) -> tensor<1x16x4x6xf32>
    %350 = stablehlo.slice %315 [0:1, 0:16, 0:4, 6:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x18xf32>
    %351 = stablehlo.concatenate %349, %350, dim = 3 : (tensor<1x16x4x6xf32>, tensor<1x16x4x18xf32>) -> tensor<1x16x4x24xf32>
    %352 = stablehlo.slice %328 [0:1, 0:16, 0:2, 0:6] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x16x2x6xf32>) -> tensor<1x16x2x2x3xf32>
    %354 = stablehlo.slice %353 [0:1, 0:16, 0:2, 0:1, 0:3] : (tensor<1x16x2x2x3xf32>) -> tensor<1x16x2x1x3xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x3xf32>) -> tensor<1x16x2x2x3xf32>
    %356 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x3xf32>) -> tensor<1x16x2x2x3xf32>
    %357 = stablehlo.multiply %355, %356 : tensor<1x16x2x2x3xf32>
    %358 = stablehlo.slice %353 [0:1, 0:16, 0:2, 1:2, 0:3] : (tensor<1x16x2x2x3xf32>) -> tensor<1x16x2x1x3xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x3xf32>) -> tensor<1x16x2x2x3xf32>
    %360 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x3xf32>) -> tensor<1x16x2x2x3xf32>
    %361 = stablehlo.multiply %359, %360 : tensor<1x16x2x2x3xf32>
    %362 = stablehlo.add %357, %361 : tensor<1x16x2x2x3xf32>
    %363 = stablehlo.reshape %362 : (tensor<1x16x2x2x3xf32>) -> tensor<1x16x2x6xf32>
    %364 = stablehlo.slice %328 [0:1, 0:16, 0:2, 6:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x18xf32>
    %365 = stablehlo.concatenate %363, %364, dim = 3 : (tensor<1x16x2x6xf32>, tensor<1x16x2x18xf32>) -> tensor<1x16x2x24xf32>
    %366 = stablehlo.transpose %365, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %367 = stablehlo.constant dense<0> : tensor<i32>
    %368 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %369 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %366, %367, %367, %367, %368 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %370 = stablehlo.transpose %301, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %371 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %370, %367, %367, %368, %367 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %372 = stablehlo.reshape %351 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %373 = stablehlo.dot_general %372, %369, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %374 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %375 = stablehlo.multiply %373, %374 : tensor<1x2x16x2x256xf32>
    %376 = stablehlo.reshape %124 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %377 = stablehlo.iota dim = 0 : tensor<256xi32>
    %378 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %379 = stablehlo.broadcast_in_dim %377, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %380 = stablehlo.subtract %378, %379 : tensor<1x16x256xi32>
    %381 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %382 = stablehlo.compare GE, %380, %381 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %383 = stablehlo.reshape %382 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %384 = stablehlo.reshape %383 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %385 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %386 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %387 = stablehlo.select %386, %375, %385 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %388 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %389 = stablehlo.reduce(%387 init: %388) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %390 = stablehlo.reshape %389 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %392 = stablehlo.subtract %387, %391 : tensor<1x2x16x2x256xf32>
    %393 = stablehlo.exponential %392 : tensor<1x2x16x2x256xf32>
    %394 = stablehlo.reduce(%393 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %395 = stablehlo.reshape %394 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %397 = stablehlo.divide %393, %396 : tensor<1x2x16x2x256xf32>
    %398 = stablehlo.dot_general %397, %371, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %399 = stablehlo.transpose %398, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %400 = stablehlo.reshape %399 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %401 = stablehlo.reshape %295 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %402 = stablehlo.logistic %401 : tensor<1x16x96xf32>
    %403 = stablehlo.multiply %400, %402 : tensor<1x16x96xf32>
    %404 = stablehlo.reshape %403 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %405 = stablehlo.dot_general %404, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %406 = stablehlo.reshape %405 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %407 = stablehlo.add %278, %406 : tensor<1x16x64xf32>
    %408 = stablehlo.multiply %407, %407 : tensor<1x16x64xf32>
    %409 = stablehlo.reduce(%408 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %410 = stablehlo.reshape %409 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %411 = stablehlo.multiply %410, %7 : tensor<1x16x1xf32>
    %412 = stablehlo.add %411, %9 : tensor<1x16x1xf32>
    %413 = stablehlo.rsqrt %412 : tensor<1x16x1xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %415 = stablehlo.multiply %407, %414 : tensor<1x16x64xf32>
    %416 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %14 : tensor<64xf32>
    %417 = stablehlo.broadcast_in_dim %416, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %418 = stablehlo.multiply %415, %417 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %419 = stablehlo.reshape %418 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %420 = stablehlo.dot_general %419, %model.layers.1.mlp.shared_expert.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %421 = stablehlo.reshape %420 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %422 = stablehlo.logistic %421 : tensor<1x16x48xf32>
    %423 = stablehlo.multiply %421, %422 : tensor<1x16x48xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %424 = stablehlo.dot_general %419, %model.layers.1.mlp.shared_expert.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %425 = stablehlo.reshape %424 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %426 = stablehlo.multiply %423, %425 : tensor<1x16x48xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %428 = stablehlo.dot_general %427, %model.layers.1.mlp.shared_expert.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %429 = stablehlo.reshape %428 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %430 = stablehlo.dot_general %419, %model.layers.1.mlp.shared_expert_gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<1x64xf32>) -> tensor<16x1xf32>
    %431 = stablehlo.reshape %430 : (tensor<16x1xf32>) -> tensor<1x16x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %432 = stablehlo.logistic %431 : tensor<1x16x1xf32>
    %433 = stablehlo.dot_general %419, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %434 = stablehlo.reshape %433 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.1.mlp.gate
    %435 = stablehlo.reduce(%434 init: %388) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %436 = stablehlo.reshape %435 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %438 = stablehlo.subtract %434, %437 : tensor<1x16x6xf32>
    %439 = stablehlo.exponential %438 : tensor<1x16x6xf32>
    %440 = stablehlo.reduce(%439 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %441 = stablehlo.reshape %440 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %443 = stablehlo.divide %439, %442 : tensor<1x16x6xf32>
    %444 = stablehlo.reshape %434 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %445 = stablehlo.reshape %434 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %446 = stablehlo.iota dim = 0 : tensor<6xi32>
    %447 = stablehlo.broadcast_in_dim %445, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %448 = stablehlo.broadcast_in_dim %444, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %449 = stablehlo.compare GT, %447, %448 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %450 = stablehlo.compare EQ, %447, %448 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %451 = stablehlo.reshape %446 : (tensor<6xi32>) -> tensor<6x1xi32>
    %452 = stablehlo.broadcast_in_dim %446, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %453 = stablehlo.broadcast_in_dim %451, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %454 = stablehlo.compare LT, %452, %453 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %455 = stablehlo.broadcast_in_dim %454, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %456 = stablehlo.and %450, %455 : tensor<1x16x6x6xi1>
    %457 = stablehlo.or %449, %456 : tensor<1x16x6x6xi1>
    %458 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %459 = stablehlo.broadcast_in_dim %458, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %460 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %461 = stablehlo.select %457, %459, %460 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %462 = stablehlo.reduce(%461 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %463 = stablehlo.reshape %462 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %464 = stablehlo.convert %63 : (tensor<2xi32>) -> tensor<2xf32>
    %465 = stablehlo.reshape %464 : (tensor<2xf32>) -> tensor<2x1xf32>
    %466 = stablehlo.broadcast_in_dim %463, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %467 = stablehlo.broadcast_in_dim %465, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x6xf32>
    %468 = stablehlo.compare EQ, %466, %467 : (tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xi1>
    %469 = stablehlo.convert %446 : (tensor<6xi32>) -> tensor<6xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [3] : (tensor<6xf32>) -> tensor<1x16x2x6xf32>
    %471 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x6xf32>
    %472 = stablehlo.select %468, %470, %471 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %473 = stablehlo.reduce(%472 init: %388) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %474 = stablehlo.reshape %473 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %475 = stablehlo.reshape %443 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %476 = stablehlo.broadcast_in_dim %475, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %477 = stablehlo.select %468, %476, %471 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %478 = stablehlo.reduce(%477 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %479 = stablehlo.reshape %474 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %480 = stablehlo.convert %479 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %481 = stablehlo.reshape %418 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %482 = stablehlo.broadcast_in_dim %481, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %483 = stablehlo.reshape %482 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %484 = stablehlo.reshape %480 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %485 = stablehlo.reshape %484 : (tensor<32xi32>) -> tensor<32x1xi32>
    %486 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %485) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %487 = stablehlo.dot_general %483, %486, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %488 = stablehlo.reshape %487 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %489 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %485) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %490 = stablehlo.dot_general %483, %489, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %491 = stablehlo.reshape %490 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %492 = stablehlo.logistic %488 : tensor<1x16x2x32xf32>
    %493 = stablehlo.multiply %488, %492 : tensor<1x16x2x32xf32>
    %494 = stablehlo.multiply %493, %491 : tensor<1x16x2x32xf32>
    %495 = stablehlo.reshape %494 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %496 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %485) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %497 = stablehlo.dot_general %495, %496, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %498 = stablehlo.reshape %497 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %499 = stablehlo.reshape %478 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %500 = stablehlo.broadcast_in_dim %499, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %501 = stablehlo.multiply %498, %500 : tensor<1x16x2x64xf32>
    %502 = stablehlo.reduce(%501 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %503 = stablehlo.reshape %502 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %504 = stablehlo.reshape %503 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %505 = stablehlo.broadcast_in_dim %432, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %506 = stablehlo.multiply %505, %429 : tensor<1x16x64xf32>
    %507 = stablehlo.add %504, %506 : tensor<1x16x64xf32>
    %508 = stablehlo.add %407, %507 : tensor<1x16x64xf32>  // model.layers.1
    %509 = stablehlo.multiply %508, %508 : tensor<1x16x64xf32>
    %510 = stablehlo.reduce(%509 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %511 = stablehlo.reshape %510 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %512 = stablehlo.multiply %511, %7 : tensor<1x16x1xf32>
    %513 = stablehlo.add %512, %9 : tensor<1x16x1xf32>
    %514 = stablehlo.rsqrt %513 : tensor<1x16x1xf32>
    %515 = stablehlo.broadcast_in_dim %514, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %516 = stablehlo.multiply %508, %515 : tensor<1x16x64xf32>
    %517 = stablehlo.add %model.norm.weight, %14 : tensor<64xf32>
    %518 = stablehlo.broadcast_in_dim %517, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %519 = stablehlo.multiply %516, %518 : tensor<1x16x64xf32>  // model.norm
    %520 = stablehlo.reshape %519 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %521 = stablehlo.dot_general %520, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %522 = stablehlo.reshape %521 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %522, %69, %234, %369, %371 : tensor<1x16x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
