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
    %268 = stablehlo.dot_general %267, %model.layers.0.mlp.shared_expert.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %269 = stablehlo.reshape %268 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.mlp.shared_expert.gate_proj
    %270 = stablehlo.logistic %269 : tensor<1x16x48xf32>
    %271 = stablehlo.multiply %269, %270 : tensor<1x16x48xf32>  // model.layers.0.mlp.shared_expert.act_fn
    %272 = stablehlo.dot_general %267, %model.layers.0.mlp.shared_expert.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %273 = stablehlo.reshape %272 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.mlp.shared_expert.up_proj
    %274 = stablehlo.multiply %271, %273 : tensor<1x16x48xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %276 = stablehlo.dot_general %275, %model.layers.0.mlp.shared_expert.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %277 = stablehlo.reshape %276 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.shared_expert.down_proj
    %278 = stablehlo.dot_general %267, %model.layers.0.mlp.shared_expert_gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<1x64xf32>) -> tensor<16x1xf32>
    %279 = stablehlo.reshape %278 : (tensor<16x1xf32>) -> tensor<1x16x1xf32>  // model.layers.0.mlp.shared_expert_gate
    %280 = stablehlo.logistic %279 : tensor<1x16x1xf32>
    %281 = stablehlo.dot_general %267, %model.layers.0.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %282 = stablehlo.reshape %281 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.mlp.gate
    %283 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %284 = stablehlo.reduce(%282 init: %283) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %287 = stablehlo.subtract %282, %286 : tensor<1x16x6xf32>
    %288 = stablehlo.exponential %287 : tensor<1x16x6xf32>
    %289 = stablehlo.reduce(%288 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %292 = stablehlo.divide %288, %291 : tensor<1x16x6xf32>
    %293 = stablehlo.reshape %282 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %294 = stablehlo.reshape %282 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %295 = stablehlo.iota dim = 0 : tensor<6xi32>
    %296 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %297 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %298 = stablehlo.compare GT, %296, %297 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %299 = stablehlo.compare EQ, %296, %297 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %300 = stablehlo.reshape %295 : (tensor<6xi32>) -> tensor<6x1xi32>
    %301 = stablehlo.broadcast_in_dim %295, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %302 = stablehlo.broadcast_in_dim %300, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %303 = stablehlo.compare LT, %301, %302 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %304 = stablehlo.broadcast_in_dim %303, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %305 = stablehlo.and %299, %304 : tensor<1x16x6x6xi1>
    %306 = stablehlo.or %298, %305 : tensor<1x16x6x6xi1>
    %307 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %309 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %310 = stablehlo.select %306, %308, %309 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %311 = stablehlo.reduce(%310 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %313 = stablehlo.convert %63 : (tensor<2xi32>) -> tensor<2xf32>
    %314 = stablehlo.reshape %313 : (tensor<2xf32>) -> tensor<2x1xf32>
    %315 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %316 = stablehlo.broadcast_in_dim %314, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x6xf32>
    %317 = stablehlo.compare EQ, %315, %316 : (tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xi1>
    %318 = stablehlo.convert %295 : (tensor<6xi32>) -> tensor<6xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [3] : (tensor<6xf32>) -> tensor<1x16x2x6xf32>
    %320 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x6xf32>
    %321 = stablehlo.select %317, %319, %320 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %322 = stablehlo.reduce(%321 init: %283) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %324 = stablehlo.reshape %292 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %326 = stablehlo.select %317, %325, %320 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %327 = stablehlo.reduce(%326 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %328 = stablehlo.reshape %323 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %329 = stablehlo.convert %328 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %330 = stablehlo.reshape %266 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %331 = stablehlo.broadcast_in_dim %330, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %333 = stablehlo.reshape %329 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %334 = stablehlo.reshape %333 : (tensor<32xi32>) -> tensor<32x1xi32>
    %335 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %334) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %336 = stablehlo.optimization_barrier %335 : tensor<32x32x64xf32>
    %337 = stablehlo.dot_general %332, %336, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %338 = stablehlo.reshape %337 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %339 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %334) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<32x1xi32>) -> tensor<32x32x64xf32>
    %340 = stablehlo.optimization_barrier %339 : tensor<32x32x64xf32>
    %341 = stablehlo.dot_general %332, %340, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %342 = stablehlo.reshape %341 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %343 = stablehlo.logistic %338 : tensor<1x16x2x32xf32>
    %344 = stablehlo.multiply %338, %343 : tensor<1x16x2x32xf32>
    %345 = stablehlo.multiply %344, %342 : tensor<1x16x2x32xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %347 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %334) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<32x1xi32>) -> tensor<32x64x32xf32>
    %348 = stablehlo.optimization_barrier %347 : tensor<32x64x32xf32>
    %349 = stablehlo.dot_general %346, %348, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %350 = stablehlo.reshape %349 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %351 = stablehlo.reshape %327 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %353 = stablehlo.multiply %350, %352 : tensor<1x16x2x64xf32>
    %354 = stablehlo.reduce(%353 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %355 = stablehlo.reshape %354 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %356 = stablehlo.reshape %355 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %357 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %358 = stablehlo.multiply %357, %277 : tensor<1x16x64xf32>
    %359 = stablehlo.add %356, %358 : tensor<1x16x64xf32>
    %360 = stablehlo.add %255, %359 : tensor<1x16x64xf32>  // model.layers.0
    %361 = stablehlo.multiply %360, %360 : tensor<1x16x64xf32>
    %362 = stablehlo.reduce(%361 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %363 = stablehlo.reshape %362 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %364 = stablehlo.multiply %363, %7 : tensor<1x16x1xf32>
    %365 = stablehlo.add %364, %9 : tensor<1x16x1xf32>
    %366 = stablehlo.rsqrt %365 : tensor<1x16x1xf32>
    %367 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %368 = stablehlo.multiply %360, %367 : tensor<1x16x64xf32>
    %369 = stablehlo.add %model.layers.1.input_layernorm.weight, %14 : tensor<64xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %371 = stablehlo.multiply %368, %370 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %372 = stablehlo.reshape %371 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %373 = stablehlo.dot_general %372, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<192x64xf32>) -> tensor<16x192xf32>
    %374 = stablehlo.reshape %373 : (tensor<16x192xf32>) -> tensor<1x16x192xf32>  // model.layers.1.self_attn.q_proj
    %375 = stablehlo.reshape %374 : (tensor<1x16x192xf32>) -> tensor<1x16x4x48xf32>
    %376 = stablehlo.slice %375 [0:1, 0:16, 0:4, 0:24] : (tensor<1x16x4x48xf32>) -> tensor<1x16x4x24xf32>
    %377 = stablehlo.slice %375 [0:1, 0:16, 0:4, 24:48] : (tensor<1x16x4x48xf32>) -> tensor<1x16x4x24xf32>
    %378 = stablehlo.dot_general %372, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %379 = stablehlo.reshape %378 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %380 = stablehlo.reshape %379 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %381 = stablehlo.dot_general %372, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %382 = stablehlo.reshape %381 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %383 = stablehlo.reshape %382 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %384 = stablehlo.multiply %376, %376 : tensor<1x16x4x24xf32>
    %385 = stablehlo.reduce(%384 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %387 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %388 = stablehlo.multiply %386, %387 : tensor<1x16x4x1xf32>
    %389 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %390 = stablehlo.add %388, %389 : tensor<1x16x4x1xf32>
    %391 = stablehlo.rsqrt %390 : tensor<1x16x4x1xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %393 = stablehlo.multiply %376, %392 : tensor<1x16x4x24xf32>
    %394 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %395 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %394 : tensor<24xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %397 = stablehlo.multiply %393, %396 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %398 = stablehlo.multiply %380, %380 : tensor<1x16x2x24xf32>
    %399 = stablehlo.reduce(%398 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %400 = stablehlo.reshape %399 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %401 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %402 = stablehlo.multiply %400, %401 : tensor<1x16x2x1xf32>
    %403 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %404 = stablehlo.add %402, %403 : tensor<1x16x2x1xf32>
    %405 = stablehlo.rsqrt %404 : tensor<1x16x2x1xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %407 = stablehlo.multiply %380, %406 : tensor<1x16x2x24xf32>
    %408 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %394 : tensor<24xf32>
    %409 = stablehlo.broadcast_in_dim %408, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %410 = stablehlo.multiply %407, %409 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %411 = stablehlo.reshape %124 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %412 = "stablehlo.gather"(%rope, %411) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 3>}> : (tensor<256x2x3xf32>, tensor<16x1xi32>) -> tensor<16x2x3xf32>
    %413 = stablehlo.reshape %412 : (tensor<16x2x3xf32>) -> tensor<1x16x2x3xf32>
    %414 = stablehlo.slice %413 [0:1, 0:16, 1:2, 0:3] : (tensor<1x16x2x3xf32>) -> tensor<1x16x1x3xf32>
    %415 = stablehlo.negate %414 : tensor<1x16x1x3xf32>
    %416 = stablehlo.slice %413 [0:1, 0:16, 0:1, 0:3] : (tensor<1x16x2x3xf32>) -> tensor<1x16x1x3xf32>
    %417 = stablehlo.concatenate %415, %416, dim = 2 : (tensor<1x16x1x3xf32>, tensor<1x16x1x3xf32>) -> tensor<1x16x2x3xf32>
    %418 = stablehlo.slice %397 [0:1, 0:16, 0:4, 0:6] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %419 = stablehlo.reshape %418 : (tensor<1x16x4x6xf32>) -> tensor<1x16x4x2x3xf32>
    %420 = stablehlo.slice %419 [0:1, 0:16, 0:4, 0:1, 0:3] : (tensor<1x16x4x2x3xf32>) -> tensor<1x16x4x1x3xf32>
    %421 = stablehlo.reshape %413 : (tensor<1x16x2x3xf32>) -> tensor<1x16x1x2x3xf32>
    %422 = stablehlo.broadcast_in_dim %420, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x3xf32>) -> tensor<1x16x4x2x3xf32>
    %423 = stablehlo.broadcast_in_dim %421, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x3xf32>) -> tensor<1x16x4x2x3xf32>
    %424 = stablehlo.multiply %422, %423 : tensor<1x16x4x2x3xf32>
    %425 = stablehlo.slice %419 [0:1, 0:16, 0:4, 1:2, 0:3] : (tensor<1x16x4x2x3xf32>) -> tensor<1x16x4x1x3xf32>
    %426 = stablehlo.reshape %417 : (tensor<1x16x2x3xf32>) -> tensor<1x16x1x2x3xf32>
    %427 = stablehlo.broadcast_in_dim %425, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x3xf32>) -> tensor<1x16x4x2x3xf32>
    %428 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x3xf32>) -> tensor<1x16x4x2x3xf32>
    %429 = stablehlo.multiply %427, %428 : tensor<1x16x4x2x3xf32>
    %430 = stablehlo.add %424, %429 : tensor<1x16x4x2x3xf32>
    %431 = stablehlo.reshape %430 : (tensor<1x16x4x2x3xf32>) -> tensor<1x16x4x6xf32>
    %432 = stablehlo.slice %397 [0:1, 0:16, 0:4, 6:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x18xf32>
    %433 = stablehlo.concatenate %431, %432, dim = 3 : (tensor<1x16x4x6xf32>, tensor<1x16x4x18xf32>) -> tensor<1x16x4x24xf32>
    %434 = stablehlo.slice %410 [0:1, 0:16, 0:2, 0:6] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %435 = stablehlo.reshape %434 : (tensor<1x16x2x6xf32>) -> tensor<1x16x2x2x3xf32>
    %436 = stablehlo.slice %435 [0:1, 0:16, 0:2, 0:1, 0:3] : (tensor<1x16x2x2x3xf32>) -> tensor<1x16x2x1x3xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x3xf32>) -> tensor<1x16x2x2x3xf32>
    %438 = stablehlo.broadcast_in_dim %421, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x3xf32>) -> tensor<1x16x2x2x3xf32>
    %439 = stablehlo.multiply %437, %438 : tensor<1x16x2x2x3xf32>
    %440 = stablehlo.slice %435 [0:1, 0:16, 0:2, 1:2, 0:3] : (tensor<1x16x2x2x3xf32>) -> tensor<1x16x2x1x3xf32>
    %441 = stablehlo.broadcast_in_dim %440, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x3xf32>) -> tensor<1x16x2x2x3xf32>
    %442 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x3xf32>) -> tensor<1x16x2x2x3xf32>
    %443 = stablehlo.multiply %441, %442 : tensor<1x16x2x2x3xf32>
    %444 = stablehlo.add %439, %443 : tensor<1x16x2x2x3xf32>
    %445 = stablehlo.reshape %444 : (tensor<1x16x2x2x3xf32>) -> tensor<1x16x2x6xf32>
    %446 = stablehlo.slice %410 [0:1, 0:16, 0:2, 6:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x18xf32>
    %447 = stablehlo.concatenate %445, %446, dim = 3 : (tensor<1x16x2x6xf32>, tensor<1x16x2x18xf32>) -> tensor<1x16x2x24xf32>
    %448 = stablehlo.transpose %447, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %449 = stablehlo.constant dense<0> : tensor<i32>
    %450 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %451 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %448, %449, %449, %449, %450 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %452 = stablehlo.transpose %383, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %453 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %452, %449, %449, %450, %449 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %454 = stablehlo.reshape %433 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %455 = stablehlo.dot_general %454, %451, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %456 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %457 = stablehlo.multiply %455, %456 : tensor<1x2x16x2x256xf32>
    %458 = stablehlo.reshape %124 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %459 = stablehlo.iota dim = 0 : tensor<256xi32>
    %460 = stablehlo.broadcast_in_dim %458, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %461 = stablehlo.broadcast_in_dim %459, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %462 = stablehlo.subtract %460, %461 : tensor<1x16x256xi32>
    %463 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %464 = stablehlo.compare GE, %462, %463 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %465 = stablehlo.reshape %464 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %466 = stablehlo.reshape %465 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %467 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %468 = stablehlo.broadcast_in_dim %466, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %469 = stablehlo.select %468, %457, %467 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %470 = stablehlo.reduce(%469 init: %283) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %471 = stablehlo.reshape %470 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %472 = stablehlo.broadcast_in_dim %471, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %473 = stablehlo.subtract %469, %472 : tensor<1x2x16x2x256xf32>
    %474 = stablehlo.exponential %473 : tensor<1x2x16x2x256xf32>
    %475 = stablehlo.reduce(%474 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %476 = stablehlo.reshape %475 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %477 = stablehlo.broadcast_in_dim %476, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %478 = stablehlo.divide %474, %477 : tensor<1x2x16x2x256xf32>
    %479 = stablehlo.dot_general %478, %453, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %480 = stablehlo.transpose %479, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %481 = stablehlo.reshape %480 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %482 = stablehlo.reshape %377 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %483 = stablehlo.logistic %482 : tensor<1x16x96xf32>
    %484 = stablehlo.multiply %481, %483 : tensor<1x16x96xf32>
    %485 = stablehlo.reshape %484 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %486 = stablehlo.dot_general %485, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %487 = stablehlo.reshape %486 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %488 = stablehlo.add %360, %487 : tensor<1x16x64xf32>
    %489 = stablehlo.multiply %488, %488 : tensor<1x16x64xf32>
    %490 = stablehlo.reduce(%489 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %491 = stablehlo.reshape %490 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %492 = stablehlo.multiply %491, %7 : tensor<1x16x1xf32>
    %493 = stablehlo.add %492, %9 : tensor<1x16x1xf32>
    %494 = stablehlo.rsqrt %493 : tensor<1x16x1xf32>
    %495 = stablehlo.broadcast_in_dim %494, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %496 = stablehlo.multiply %488, %495 : tensor<1x16x64xf32>
    %497 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %14 : tensor<64xf32>
    %498 = stablehlo.broadcast_in_dim %497, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %499 = stablehlo.multiply %496, %498 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %500 = stablehlo.reshape %499 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %501 = stablehlo.dot_general %500, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %502 = stablehlo.reshape %501 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %503 = stablehlo.logistic %502 : tensor<1x16x160xf32>
    %504 = stablehlo.multiply %502, %503 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %505 = stablehlo.dot_general %500, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %506 = stablehlo.reshape %505 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %507 = stablehlo.multiply %504, %506 : tensor<1x16x160xf32>
    %508 = stablehlo.reshape %507 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %509 = stablehlo.dot_general %508, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %510 = stablehlo.reshape %509 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %511 = stablehlo.add %488, %510 : tensor<1x16x64xf32>  // model.layers.1
    %512 = stablehlo.multiply %511, %511 : tensor<1x16x64xf32>
    %513 = stablehlo.reduce(%512 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %514 = stablehlo.reshape %513 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %515 = stablehlo.multiply %514, %7 : tensor<1x16x1xf32>
    %516 = stablehlo.add %515, %9 : tensor<1x16x1xf32>
    %517 = stablehlo.rsqrt %516 : tensor<1x16x1xf32>
    %518 = stablehlo.broadcast_in_dim %517, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %519 = stablehlo.multiply %511, %518 : tensor<1x16x64xf32>
    %520 = stablehlo.add %model.norm.weight, %14 : tensor<64xf32>
    %521 = stablehlo.broadcast_in_dim %520, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %522 = stablehlo.multiply %519, %521 : tensor<1x16x64xf32>  // model.norm
    %523 = stablehlo.reshape %522 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %524 = stablehlo.dot_general %523, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %525 = stablehlo.reshape %524 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %525, %69, %234, %451, %453 : tensor<1x16x311xf32>, tensor<1x2x108xf32>, tensor<1x6x12x10xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
