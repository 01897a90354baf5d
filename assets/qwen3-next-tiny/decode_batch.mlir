module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.linear_attn.in_proj_qkvz.weight: tensor<168x64xf32>,
    %model.layers.0.linear_attn.in_proj_ba.weight: tensor<12x64xf32>,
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
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xf32>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xf32>,
    %rope: tensor<256x2x3xf32>,  // made on the host, blake3 b578fded3fa73e63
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
    %18 = stablehlo.dot_general %17, %model.layers.0.linear_attn.in_proj_qkvz.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<168x64xf32>) -> tensor<4x168xf32>
    %19 = stablehlo.reshape %18 : (tensor<4x168xf32>) -> tensor<4x1x168xf32>  // model.layers.0.linear_attn.in_proj_qkvz
    %20 = stablehlo.reshape %19 : (tensor<4x1x168xf32>) -> tensor<4x1x2x84xf32>
    %21 = stablehlo.slice %20 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x84xf32>) -> tensor<4x1x2x12xf32>
    %22 = stablehlo.slice %20 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x84xf32>) -> tensor<4x1x2x12xf32>
    %23 = stablehlo.slice %20 [0:4, 0:1, 0:2, 24:54] : (tensor<4x1x2x84xf32>) -> tensor<4x1x2x30xf32>
    %24 = stablehlo.slice %20 [0:4, 0:1, 0:2, 54:84] : (tensor<4x1x2x84xf32>) -> tensor<4x1x2x30xf32>
    %25 = stablehlo.reshape %21 : (tensor<4x1x2x12xf32>) -> tensor<4x1x24xf32>
    %26 = stablehlo.reshape %22 : (tensor<4x1x2x12xf32>) -> tensor<4x1x24xf32>
    %27 = stablehlo.reshape %23 : (tensor<4x1x2x30xf32>) -> tensor<4x1x60xf32>
    %28 = stablehlo.reshape %24 : (tensor<4x1x2x30xf32>) -> tensor<4x1x60xf32>
    %29 = stablehlo.dot_general %17, %model.layers.0.linear_attn.in_proj_ba.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<12x64xf32>) -> tensor<4x12xf32>
    %30 = stablehlo.reshape %29 : (tensor<4x12xf32>) -> tensor<4x1x12xf32>  // model.layers.0.linear_attn.in_proj_ba
    %31 = stablehlo.reshape %30 : (tensor<4x1x12xf32>) -> tensor<4x1x2x6xf32>
    %32 = stablehlo.slice %31 [0:4, 0:1, 0:2, 0:3] : (tensor<4x1x2x6xf32>) -> tensor<4x1x2x3xf32>
    %33 = stablehlo.slice %31 [0:4, 0:1, 0:2, 3:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x2x3xf32>
    %34 = stablehlo.reshape %32 : (tensor<4x1x2x3xf32>) -> tensor<4x1x6xf32>
    %35 = stablehlo.reshape %33 : (tensor<4x1x2x3xf32>) -> tensor<4x1x6xf32>
    %36 = stablehlo.concatenate %25, %26, %27, dim = 2 : (tensor<4x1x24xf32>, tensor<4x1x24xf32>, tensor<4x1x60xf32>) -> tensor<4x1x108xf32>
    %37 = stablehlo.exponential %model.layers.0.linear_attn.A_log : tensor<6xf32>
    %38 = stablehlo.negate %37 : tensor<6xf32>
    %39 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.dt_bias, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %40 = stablehlo.add %35, %39 : tensor<4x1x6xf32>
    %41 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6xf32>
    %42 = stablehlo.maximum %40, %41 : tensor<4x1x6xf32>
    %43 = stablehlo.abs %40 : tensor<4x1x6xf32>
    %44 = stablehlo.negate %43 : tensor<4x1x6xf32>
    %45 = stablehlo.exponential %44 : tensor<4x1x6xf32>
    %46 = stablehlo.log_plus_one %45 : tensor<4x1x6xf32>
    %47 = stablehlo.add %42, %46 : tensor<4x1x6xf32>
    %48 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %49 = stablehlo.multiply %48, %47 : tensor<4x1x6xf32>
    %50 = stablehlo.reshape %49 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %51 = stablehlo.logistic %34 : tensor<4x1x6xf32>
    %52 = stablehlo.concatenate %model.layers.0.linear_attn.conv1d.history, %36, dim = 1 : (tensor<4x2x108xf32>, tensor<4x1x108xf32>) -> tensor<4x3x108xf32>
    %53 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %54 = stablehlo.constant dense<1> : tensor<4xi32>
    %55 = stablehlo.minimum %53, %54 : tensor<4xi32>
    %56 = stablehlo.iota dim = 0 : tensor<4xi32>
    %57 = stablehlo.constant dense<3> : tensor<4xi32>
    %58 = stablehlo.multiply %56, %57 : tensor<4xi32>
    %59 = stablehlo.add %58, %55 : tensor<4xi32>
    %60 = stablehlo.reshape %52 : (tensor<4x3x108xf32>) -> tensor<12x108xf32>
    %61 = stablehlo.reshape %59 : (tensor<4xi32>) -> tensor<4x1xi32>
    %62 = stablehlo.iota dim = 0 : tensor<2xi32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %64 = stablehlo.broadcast_in_dim %62, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %65 = stablehlo.add %63, %64 : tensor<4x2xi32>
    %66 = stablehlo.reshape %65 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %67 = "stablehlo.gather"(%60, %66) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<12x108xf32>, tensor<8x1xi32>) -> tensor<8x108xf32>
    %68 = stablehlo.reshape %67 : (tensor<8x108xf32>) -> tensor<4x2x108xf32>
    %69 = stablehlo.reshape %model.layers.0.linear_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %70 = stablehlo.slice %52 [0:4, 0:1, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %71 = stablehlo.slice %69 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %72 = stablehlo.reshape %71 : (tensor<108x1xf32>) -> tensor<108xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %74 = stablehlo.multiply %70, %73 : tensor<4x1x108xf32>
    %75 = stablehlo.slice %52 [0:4, 1:2, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %76 = stablehlo.slice %69 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %77 = stablehlo.reshape %76 : (tensor<108x1xf32>) -> tensor<108xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %79 = stablehlo.multiply %75, %78 : tensor<4x1x108xf32>
    %80 = stablehlo.add %74, %79 : tensor<4x1x108xf32>
    %81 = stablehlo.slice %52 [0:4, 2:3, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %82 = stablehlo.slice %69 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %83 = stablehlo.reshape %82 : (tensor<108x1xf32>) -> tensor<108xf32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %85 = stablehlo.multiply %81, %84 : tensor<4x1x108xf32>
    %86 = stablehlo.add %80, %85 : tensor<4x1x108xf32>
    %87 = stablehlo.logistic %86 : tensor<4x1x108xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<4x1x108xf32>
    %89 = stablehlo.slice %88 [0:4, 0:1, 0:24] : (tensor<4x1x108xf32>) -> tensor<4x1x24xf32>
    %90 = stablehlo.slice %88 [0:4, 0:1, 24:48] : (tensor<4x1x108xf32>) -> tensor<4x1x24xf32>
    %91 = stablehlo.slice %88 [0:4, 0:1, 48:108] : (tensor<4x1x108xf32>) -> tensor<4x1x60xf32>
    %92 = stablehlo.reshape %89 : (tensor<4x1x24xf32>) -> tensor<4x1x2x1x12xf32>
    %93 = stablehlo.multiply %92, %92 : tensor<4x1x2x1x12xf32>
    %94 = stablehlo.reduce(%93 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x1x2x1x12xf32>, tensor<f32>) -> tensor<4x1x2x1xf32>
    %95 = stablehlo.reshape %94 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x1x1xf32>
    %96 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x2x1x1xf32>
    %97 = stablehlo.add %95, %96 : tensor<4x1x2x1x1xf32>
    %98 = stablehlo.rsqrt %97 : tensor<4x1x2x1x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x1xf32>) -> tensor<4x1x2x1x12xf32>
    %100 = stablehlo.multiply %92, %99 : tensor<4x1x2x1x12xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x3x12xf32>
    %102 = stablehlo.reshape %101 : (tensor<4x1x2x3x12xf32>) -> tensor<4x1x6x12xf32>
    %103 = stablehlo.constant dense<2.88675129e-1> : tensor<4x1x6x12xf32>
    %104 = stablehlo.multiply %102, %103 : tensor<4x1x6x12xf32>
    %105 = stablehlo.reshape %90 : (tensor<4x1x24xf32>) -> tensor<4x1x2x1x12xf32>
    %106 = stablehlo.multiply %105, %105 : tensor<4x1x2x1x12xf32>
    %107 = stablehlo.reduce(%106 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x1x2x1x12xf32>, tensor<f32>) -> tensor<4x1x2x1xf32>
    %108 = stablehlo.reshape %107 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x1x1xf32>
    %109 = stablehlo.add %108, %96 : tensor<4x1x2x1x1xf32>
    %110 = stablehlo.rsqrt %109 : tensor<4x1x2x1x1xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x1xf32>) -> tensor<4x1x2x1x12xf32>
    %112 = stablehlo.multiply %105, %111 : tensor<4x1x2x1x12xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x3x12xf32>
    %114 = stablehlo.reshape %113 : (tensor<4x1x2x3x12xf32>) -> tensor<4x1x6x12xf32>
    %115 = stablehlo.reshape %91 : (tensor<4x1x60xf32>) -> tensor<4x1x6x10xf32>
    %116 = stablehlo.transpose %104, dims = [0, 2, 1, 3] : (tensor<4x1x6x12xf32>) -> tensor<4x6x1x12xf32>
    %117 = stablehlo.transpose %114, dims = [0, 2, 1, 3] : (tensor<4x1x6x12xf32>) -> tensor<4x6x1x12xf32>
    %118 = stablehlo.transpose %115, dims = [0, 2, 1, 3] : (tensor<4x1x6x10xf32>) -> tensor<4x6x1x10xf32>
    %119 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %120 = stablehlo.iota dim = 0 : tensor<1xi32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %122 = stablehlo.add %119, %121 : tensor<4x1xi32>
    %123 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %124 = stablehlo.compare LT, %122, %123 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %125 = stablehlo.reshape %124 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %126 = stablehlo.reshape %125 : (tensor<4x1x1xi1>) -> tensor<4x1x1x1xi1>
    %127 = stablehlo.reshape %51 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %128 = stablehlo.transpose %127, dims = [0, 2, 1, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x6x1x1xf32>
    %129 = stablehlo.constant dense<0.00000000e0> : tensor<4x6x1x1xf32>
    %130 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x6x1x1xi1>
    %131 = stablehlo.select %130, %128, %129 : (tensor<4x6x1x1xi1>, tensor<4x6x1x1xf32>, tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %132 = stablehlo.transpose %50, dims = [0, 2, 1, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x6x1x1xf32>
    %133 = stablehlo.select %130, %132, %129 : (tensor<4x6x1x1xi1>, tensor<4x6x1x1xf32>, tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %134 = stablehlo.reshape %120 : (tensor<1xi32>) -> tensor<1x1xi32>
    %135 = stablehlo.broadcast_in_dim %120, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %136 = stablehlo.compare LE, %135, %134 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %137 = stablehlo.reshape %136 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %138 = stablehlo.compare GT, %135, %134 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %139 = stablehlo.broadcast_in_dim %138, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %140 = stablehlo.and %137, %139 : tensor<1x1x1xi1>
    %141 = stablehlo.transpose %133, dims = [0, 1, 3, 2] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x1x1xf32>
    %143 = stablehlo.reshape %142 : (tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x1x1xf32>
    %144 = stablehlo.reshape %140 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %145 = stablehlo.constant dense<0.00000000e0> : tensor<4x6x1x1x1x1xf32>
    %146 = stablehlo.broadcast_in_dim %144, dims = [2, 3, 4, 5] : (tensor<1x1x1x1xi1>) -> tensor<4x6x1x1x1x1xi1>
    %147 = stablehlo.select %146, %143, %145 : (tensor<4x6x1x1x1x1xi1>, tensor<4x6x1x1x1x1xf32>, tensor<4x6x1x1x1x1xf32>) -> tensor<4x6x1x1x1x1xf32>
    %148 = stablehlo.reduce(%147 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<4x6x1x1x1x1xf32>, tensor<f32>) -> tensor<4x6x1x1x1xf32>
    %149 = stablehlo.exponential %148 : tensor<4x6x1x1x1xf32>
    %150 = stablehlo.constant dense<0.00000000e0> : tensor<4x6x1x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %137, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<4x6x1x1x1xi1>
    %152 = stablehlo.select %151, %149, %150 : (tensor<4x6x1x1x1xi1>, tensor<4x6x1x1x1xf32>, tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x1xf32>
    %153 = stablehlo.select %151, %142, %150 : (tensor<4x6x1x1x1xi1>, tensor<4x6x1x1x1xf32>, tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x1xf32>
    %154 = stablehlo.reduce(%153 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x6x1x1x1xf32>, tensor<f32>) -> tensor<4x6x1x1xf32>
    %155 = stablehlo.exponential %154 : tensor<4x6x1x1xf32>
    %156 = stablehlo.reshape %117 : (tensor<4x6x1x12xf32>) -> tensor<4x6x1x1x12xf32>
    %157 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3, 4] : (tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1x12xf32>
    %158 = stablehlo.multiply %156, %157 : tensor<4x6x1x1x12xf32>
    %159 = stablehlo.reshape %116 : (tensor<4x6x1x12xf32>) -> tensor<4x6x1x1x12xf32>
    %160 = stablehlo.multiply %159, %158 : tensor<4x6x1x1x12xf32>
    %161 = stablehlo.reduce(%160 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x6x1x1x12xf32>, tensor<f32>) -> tensor<4x6x1x1xf32>
    %162 = stablehlo.constant dense<1.00000000e0> : tensor<4x6x1x1xf32>
    %163 = stablehlo.compare EQ, %135, %134 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<4x6x1x1xi1>
    %165 = stablehlo.select %164, %162, %129 : (tensor<4x6x1x1xi1>, tensor<4x6x1x1xf32>, tensor<4x6x1x1xf32>) -> tensor<4x6x1x1xf32>
    %166 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x12xf32>
    %167 = stablehlo.multiply %117, %166 : tensor<4x6x1x12xf32>
    %168 = stablehlo.dot_general %167, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x12xf32>, tensor<4x6x12x10xf32>) -> tensor<4x6x1x10xf32>
    %169 = stablehlo.subtract %118, %168 : tensor<4x6x1x10xf32>
    %170 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x10xf32>
    %171 = stablehlo.multiply %169, %170 : tensor<4x6x1x10xf32>
    %172 = stablehlo.dot_general %165, %171, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x1xf32>, tensor<4x6x1x10xf32>) -> tensor<4x6x1x10xf32>
    %173 = stablehlo.multiply %116, %166 : tensor<4x6x1x12xf32>
    %174 = stablehlo.dot_general %173, %model.layers.0.linear_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x12xf32>, tensor<4x6x12x10xf32>) -> tensor<4x6x1x10xf32>
    %175 = stablehlo.dot_general %161, %172, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x6x1x1xf32>, tensor<4x6x1x10xf32>) -> tensor<4x6x1x10xf32>
    %176 = stablehlo.add %174, %175 : tensor<4x6x1x10xf32>
    %177 = stablehlo.reshape %152 : (tensor<4x6x1x1x1xf32>) -> tensor<4x6x1x1xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x1x12xf32>
    %179 = stablehlo.multiply %117, %178 : tensor<4x6x1x12xf32>
    %180 = stablehlo.reshape %155 : (tensor<4x6x1x1xf32>) -> tensor<4x6x1xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x6x1xf32>) -> tensor<4x6x1x1xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<4x6x1x1xf32>) -> tensor<4x6x12x10xf32>
    %183 = stablehlo.multiply %model.layers.0.linear_attn.recurrent, %182 : tensor<4x6x12x10xf32>
    %184 = stablehlo.dot_general %179, %172, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x6x1x12xf32>, tensor<4x6x1x10xf32>) -> tensor<4x6x12x10xf32>
    %185 = stablehlo.add %183, %184 : tensor<4x6x12x10xf32>
    %186 = stablehlo.transpose %176, dims = [0, 2, 1, 3] : (tensor<4x6x1x10xf32>) -> tensor<4x1x6x10xf32>
    %187 = stablehlo.logistic %28 : tensor<4x1x60xf32>
    %188 = stablehlo.multiply %28, %187 : tensor<4x1x60xf32>
    %189 = stablehlo.multiply %186, %186 : tensor<4x1x6x10xf32>
    %190 = stablehlo.reduce(%189 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x10xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %192 = stablehlo.constant dense<1.00000001e-1> : tensor<4x1x6x1xf32>
    %193 = stablehlo.multiply %191, %192 : tensor<4x1x6x1xf32>
    %194 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x6x1xf32>
    %195 = stablehlo.add %193, %194 : tensor<4x1x6x1xf32>
    %196 = stablehlo.rsqrt %195 : tensor<4x1x6x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x10xf32>
    %198 = stablehlo.multiply %186, %197 : tensor<4x1x6x10xf32>  // model.layers.0.linear_attn.norm.heads
    %199 = stablehlo.broadcast_in_dim %model.layers.0.linear_attn.norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<4x1x6x10xf32>
    %200 = stablehlo.multiply %198, %199 : tensor<4x1x6x10xf32>
    %201 = stablehlo.reshape %200 : (tensor<4x1x6x10xf32>) -> tensor<4x1x60xf32>
    %202 = stablehlo.multiply %201, %188 : tensor<4x1x60xf32>
    %203 = stablehlo.reshape %202 : (tensor<4x1x60xf32>) -> tensor<4x60xf32>
    %204 = stablehlo.dot_general %203, %model.layers.0.linear_attn.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x60xf32>, tensor<64x60xf32>) -> tensor<4x64xf32>
    %205 = stablehlo.reshape %204 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.linear_attn.out_proj
    %206 = stablehlo.add %1, %205 : tensor<4x1x64xf32>
    %207 = stablehlo.multiply %206, %206 : tensor<4x1x64xf32>
    %208 = stablehlo.reduce(%207 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %209 = stablehlo.reshape %208 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %210 = stablehlo.multiply %209, %6 : tensor<4x1x1xf32>
    %211 = stablehlo.add %210, %8 : tensor<4x1x1xf32>
    %212 = stablehlo.rsqrt %211 : tensor<4x1x1xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %214 = stablehlo.multiply %206, %213 : tensor<4x1x64xf32>
    %215 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %217 = stablehlo.multiply %214, %216 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %218 = stablehlo.reshape %217 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %219 = stablehlo.dot_general %218, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %221 = stablehlo.logistic %220 : tensor<4x1x160xf32>
    %222 = stablehlo.multiply %220, %221 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %223 = stablehlo.dot_general %218, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %224 = stablehlo.reshape %223 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %225 = stablehlo.multiply %222, %224 : tensor<4x1x160xf32>
    %226 = stablehlo.reshape %225 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %227 = stablehlo.dot_general %226, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %228 = stablehlo.reshape %227 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %229 = stablehlo.add %206, %228 : tensor<4x1x64xf32>  // model.layers.0
    %230 = stablehlo.multiply %229, %229 : tensor<4x1x64xf32>
    %231 = stablehlo.reduce(%230 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %232 = stablehlo.reshape %231 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %233 = stablehlo.multiply %232, %6 : tensor<4x1x1xf32>
    %234 = stablehlo.add %233, %8 : tensor<4x1x1xf32>
    %235 = stablehlo.rsqrt %234 : tensor<4x1x1xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %237 = stablehlo.multiply %229, %236 : tensor<4x1x64xf32>
    %238 = stablehlo.add %model.layers.1.input_layernorm.weight, %13 : tensor<64xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %240 = stablehlo.multiply %237, %239 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %241 = stablehlo.reshape %240 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %242 = stablehlo.dot_general %241, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<192x64xf32>) -> tensor<4x192xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x192xf32>) -> tensor<4x1x192xf32>  // model.layers.1.self_attn.q_proj
    %244 = stablehlo.reshape %243 : (tensor<4x1x192xf32>) -> tensor<4x1x4x48xf32>
    %245 = stablehlo.slice %244 [0:4, 0:1, 0:4, 0:24] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %246 = stablehlo.slice %244 [0:4, 0:1, 0:4, 24:48] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %247 = stablehlo.dot_general %241, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %248 = stablehlo.reshape %247 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %249 = stablehlo.reshape %248 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %250 = stablehlo.dot_general %241, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %252 = stablehlo.reshape %251 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %253 = stablehlo.multiply %245, %245 : tensor<4x1x4x24xf32>
    %254 = stablehlo.reduce(%253 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %256 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %257 = stablehlo.multiply %255, %256 : tensor<4x1x4x1xf32>
    %258 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %259 = stablehlo.add %257, %258 : tensor<4x1x4x1xf32>
    %260 = stablehlo.rsqrt %259 : tensor<4x1x4x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %262 = stablehlo.multiply %245, %261 : tensor<4x1x4x24xf32>
    %263 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %264 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %263 : tensor<24xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %266 = stablehlo.multiply %262, %265 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %267 = stablehlo.multiply %249, %249 : tensor<4x1x2x24xf32>
    %268 = stablehlo.reduce(%267 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %270 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %271 = stablehlo.multiply %269, %270 : tensor<4x1x2x1xf32>
    %272 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %273 = stablehlo.add %271, %272 : tensor<4x1x2x1xf32>
    %274 = stablehlo.rsqrt %273 : tensor<4x1x2x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %276 = stablehlo.multiply %249, %275 : tensor<4x1x2x24xf32>
    %277 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %263 : tensor<24xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %279 = stablehlo.multiply %276, %278 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %280 = "stablehlo.gather"(%rope, %122) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 3>}> : (tensor<256x2x3xf32>, tensor<4x1xi32>) -> tensor<4x2x3xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x2x3xf32>) -> tensor<4x1x2x3xf32>
    %282 = stablehlo.slice %281 [0:4, 0:1, 1:2, 0:3] : (tensor<4x1x2x3xf32>) -> tensor<4x1x1x3xf32>
    %283 = stablehlo.negate %282 : tensor<4x1x1x3xf32>
    %284 = stablehlo.slice %281 [0:4, 0:1, 0:1, 0:3] : (tensor<4x1x2x3xf32>) -> tensor<4x1x1x3xf32>
    %285 = stablehlo.concatenate %283, %284, dim = 2 : (tensor<4x1x1x3xf32>, tensor<4x1x1x3xf32>) -> tensor<4x1x2x3xf32>
    %286 = stablehlo.slice %266 [0:4, 0:1, 0:4, 0:6] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x1x4x6xf32>) -> tensor<4x1x4x2x3xf32>
    %288 = stablehlo.slice %287 [0:4, 0:1, 0:4, 0:1, 0:3] : (tensor<4x1x4x2x3xf32>) -> tensor<4x1x4x1x3xf32>
    %289 = stablehlo.reshape %281 : (tensor<4x1x2x3xf32>) -> tensor<4x1x1x2x3xf32>
    %290 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x3xf32>) -> tensor<4x1x4x2x3xf32>
    %291 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x3xf32>) -> tensor<4x1x4x2x3xf32>
    %292 = stablehlo.multiply %290, %291 : tensor<4x1x4x2x3xf32>
    %293 = stablehlo.slice %287 [0:4, 0:1, 0:4, 1:2, 0:3] : (tensor<4x1x4x2x3xf32>) -> tensor<4x1x4x1x3xf32>
    %294 = stablehlo.reshape %285 : (tensor<4x1x2x3xf32>) -> tensor<4x1x1x2x3xf32>
    %295 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x3xf32>) -> tensor<4x1x4x2x3xf32>
    %296 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x3xf32>) -> tensor<4x1x4x2x3xf32>
    %297 = stablehlo.multiply %295, %296 : tensor<4x1x4x2x3xf32>
    %298 = stablehlo.add %292, %297 : tensor<4x1x4x2x3xf32>
    %299 = stablehlo.reshape %298 : (tensor<4x1x4x2x3xf32>) -> tensor<4x1x4x6xf32>
    %300 = stablehlo.slice %266 [0:4, 0:1, 0:4, 6:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x18xf32>
    %301 = stablehlo.concatenate %299, %300, dim = 3 : (tensor<4x1x4x6xf32>, tensor<4x1x4x18xf32>) -> tensor<4x1x4x24xf32>
    %302 = stablehlo.slice %279 [0:4, 0:1, 0:2, 0:6] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %303 = stablehlo.reshape %302 : (tensor<4x1x2x6xf32>) -> tensor<4x1x2x2x3xf32>
    %304 = stablehlo.slice %303 [0:4, 0:1, 0:2, 0:1, 0:3] : (tensor<4x1x2x2x3xf32>) -> tensor<4x1x2x1x3xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x3xf32>) -> tensor<4x1x2x2x3xf32>
    %306 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x3xf32>) -> tensor<4x1x2x2x3xf32>
    %307 = stablehlo.multiply %305, %306 : tensor<4x1x2x2x3xf32>
    %308 = stablehlo.slice %303 [0:4, 0:1, 0:2, 1:2, 0:3] : (tensor<4x1x2x2x3xf32>) -> tensor<4x1x2x1x3xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x3xf32>) -> tensor<4x1x2x2x3xf32>
    %310 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x3xf32>) -> tensor<4x1x2x2x3xf32>
    %311 = stablehlo.multiply %309, %310 : tensor<4x1x2x2x3xf32>
    %312 = stablehlo.add %307, %311 : tensor<4x1x2x2x3xf32>
    %313 = stablehlo.reshape %312 : (tensor<4x1x2x2x3xf32>) -> tensor<4x1x2x6xf32>
    %314 = stablehlo.slice %279 [0:4, 0:1, 0:2, 6:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x18xf32>
    %315 = stablehlo.concatenate %313, %314, dim = 3 : (tensor<4x1x2x6xf32>, tensor<4x1x2x18xf32>) -> tensor<4x1x2x24xf32>
    %316 = stablehlo.transpose %315, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %317 = stablehlo.constant dense<0> : tensor<i32>
    %318 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %319 = stablehlo.reshape %318 : (tensor<1xi32>) -> tensor<i32>
    %320 = stablehlo.slice %316 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %321 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %320, %317, %317, %317, %319 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %322 = stablehlo.constant dense<1> : tensor<i32>
    %323 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %324 = stablehlo.reshape %323 : (tensor<1xi32>) -> tensor<i32>
    %325 = stablehlo.slice %316 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %326 = stablehlo.dynamic_update_slice %321, %325, %322, %317, %317, %324 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %327 = stablehlo.constant dense<2> : tensor<i32>
    %328 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %329 = stablehlo.reshape %328 : (tensor<1xi32>) -> tensor<i32>
    %330 = stablehlo.slice %316 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %331 = stablehlo.dynamic_update_slice %326, %330, %327, %317, %317, %329 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %332 = stablehlo.constant dense<3> : tensor<i32>
    %333 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %334 = stablehlo.reshape %333 : (tensor<1xi32>) -> tensor<i32>
    %335 = stablehlo.slice %316 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %336 = stablehlo.dynamic_update_slice %331, %335, %332, %317, %317, %334 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %337 = stablehlo.transpose %252, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %338 = stablehlo.slice %337 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %339 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %338, %317, %317, %319, %317 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %340 = stablehlo.slice %337 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %341 = stablehlo.dynamic_update_slice %339, %340, %322, %317, %324, %317 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %342 = stablehlo.slice %337 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %343 = stablehlo.dynamic_update_slice %341, %342, %327, %317, %329, %317 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %344 = stablehlo.slice %337 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %345 = stablehlo.dynamic_update_slice %343, %344, %332, %317, %334, %317 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %346 = stablehlo.reshape %301 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %347 = stablehlo.dot_general %346, %336, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %348 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %349 = stablehlo.multiply %347, %348 : tensor<4x2x1x2x256xf32>
    %350 = stablehlo.reshape %122 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %351 = stablehlo.iota dim = 0 : tensor<256xi32>
    %352 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %353 = stablehlo.broadcast_in_dim %351, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %354 = stablehlo.subtract %352, %353 : tensor<4x1x256xi32>
    %355 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %356 = stablehlo.compare GE, %354, %355 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %357 = stablehlo.reshape %356 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %358 = stablehlo.reshape %357 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %359 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %360 = stablehlo.broadcast_in_dim %358, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %361 = stablehlo.select %360, %349, %359 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %362 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %363 = stablehlo.reduce(%361 init: %362) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %366 = stablehlo.subtract %361, %365 : tensor<4x2x1x2x256xf32>
    %367 = stablehlo.exponential %366 : tensor<4x2x1x2x256xf32>
    %368 = stablehlo.reduce(%367 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %369 = stablehlo.reshape %368 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %371 = stablehlo.divide %367, %370 : tensor<4x2x1x2x256xf32>
    %372 = stablehlo.dot_general %371, %345, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %373 = stablehlo.transpose %372, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %374 = stablehlo.reshape %373 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %375 = stablehlo.reshape %246 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %376 = stablehlo.logistic %375 : tensor<4x1x96xf32>
    %377 = stablehlo.multiply %374, %376 : tensor<4x1x96xf32>
    %378 = stablehlo.reshape %377 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %379 = stablehlo.dot_general %378, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %380 = stablehlo.reshape %379 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %381 = stablehlo.add %229, %380 : tensor<4x1x64xf32>
    %382 = stablehlo.multiply %381, %381 : tensor<4x1x64xf32>
    %383 = stablehlo.reduce(%382 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %384 = stablehlo.reshape %383 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %385 = stablehlo.multiply %384, %6 : tensor<4x1x1xf32>
    %386 = stablehlo.add %385, %8 : tensor<4x1x1xf32>
    %387 = stablehlo.rsqrt %386 : tensor<4x1x1xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %389 = stablehlo.multiply %381, %388 : tensor<4x1x64xf32>
    %390 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %392 = stablehlo.multiply %389, %391 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %393 = stablehlo.reshape %392 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %394 = stablehlo.dot_general %393, %model.layers.1.mlp.shared_expert.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %396 = stablehlo.logistic %395 : tensor<4x1x48xf32>
    %397 = stablehlo.multiply %395, %396 : tensor<4x1x48xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %398 = stablehlo.dot_general %393, %model.layers.1.mlp.shared_expert.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %399 = stablehlo.reshape %398 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %400 = stablehlo.multiply %397, %399 : tensor<4x1x48xf32>
    %401 = stablehlo.reshape %400 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %402 = stablehlo.dot_general %401, %model.layers.1.mlp.shared_expert.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %403 = stablehlo.reshape %402 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %404 = stablehlo.dot_general %393, %model.layers.1.mlp.shared_expert_gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %405 = stablehlo.reshape %404 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %406 = stablehlo.logistic %405 : tensor<4x1x1xf32>
    %407 = stablehlo.dot_general %393, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %408 = stablehlo.reshape %407 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.mlp.gate
    %409 = stablehlo.reduce(%408 init: %362) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %410 = stablehlo.reshape %409 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %412 = stablehlo.subtract %408, %411 : tensor<4x1x6xf32>
    %413 = stablehlo.exponential %412 : tensor<4x1x6xf32>
    %414 = stablehlo.reduce(%413 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %415 = stablehlo.reshape %414 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %417 = stablehlo.divide %413, %416 : tensor<4x1x6xf32>
    %418 = stablehlo.reshape %408 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %419 = stablehlo.reshape %408 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %420 = stablehlo.iota dim = 0 : tensor<6xi32>
    %421 = stablehlo.broadcast_in_dim %419, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %422 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %423 = stablehlo.compare GT, %421, %422 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %424 = stablehlo.compare EQ, %421, %422 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %425 = stablehlo.reshape %420 : (tensor<6xi32>) -> tensor<6x1xi32>
    %426 = stablehlo.broadcast_in_dim %420, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %427 = stablehlo.broadcast_in_dim %425, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %428 = stablehlo.compare LT, %426, %427 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %429 = stablehlo.broadcast_in_dim %428, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %430 = stablehlo.and %424, %429 : tensor<4x1x6x6xi1>
    %431 = stablehlo.or %423, %430 : tensor<4x1x6x6xi1>
    %432 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %433 = stablehlo.broadcast_in_dim %432, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %434 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %435 = stablehlo.select %431, %433, %434 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %436 = stablehlo.reduce(%435 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %437 = stablehlo.reshape %436 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %438 = stablehlo.convert %62 : (tensor<2xi32>) -> tensor<2xf32>
    %439 = stablehlo.reshape %438 : (tensor<2xf32>) -> tensor<2x1xf32>
    %440 = stablehlo.broadcast_in_dim %437, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %441 = stablehlo.broadcast_in_dim %439, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x6xf32>
    %442 = stablehlo.compare EQ, %440, %441 : (tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xi1>
    %443 = stablehlo.convert %420 : (tensor<6xi32>) -> tensor<6xf32>
    %444 = stablehlo.broadcast_in_dim %443, dims = [3] : (tensor<6xf32>) -> tensor<4x1x2x6xf32>
    %445 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x6xf32>
    %446 = stablehlo.select %442, %444, %445 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %447 = stablehlo.reduce(%446 init: %362) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %448 = stablehlo.reshape %447 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %449 = stablehlo.reshape %417 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %451 = stablehlo.select %442, %450, %445 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %452 = stablehlo.reduce(%451 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %453 = stablehlo.reshape %448 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %454 = stablehlo.convert %453 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %455 = stablehlo.reshape %392 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %456 = stablehlo.broadcast_in_dim %455, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %457 = stablehlo.reshape %456 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %458 = stablehlo.reshape %454 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %459 = stablehlo.reshape %458 : (tensor<8xi32>) -> tensor<8x1xi32>
    %460 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %459) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %461 = stablehlo.dot_general %457, %460, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %462 = stablehlo.reshape %461 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %463 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %459) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %464 = stablehlo.dot_general %457, %463, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %465 = stablehlo.reshape %464 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %466 = stablehlo.logistic %462 : tensor<4x1x2x32xf32>
    %467 = stablehlo.multiply %462, %466 : tensor<4x1x2x32xf32>
    %468 = stablehlo.multiply %467, %465 : tensor<4x1x2x32xf32>
    %469 = stablehlo.reshape %468 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %470 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %459) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %471 = stablehlo.dot_general %469, %470, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %472 = stablehlo.reshape %471 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %473 = stablehlo.reshape %452 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %474 = stablehlo.broadcast_in_dim %473, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %475 = stablehlo.multiply %472, %474 : tensor<4x1x2x64xf32>
    %476 = stablehlo.reduce(%475 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %477 = stablehlo.reshape %476 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %478 = stablehlo.reshape %477 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %479 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %480 = stablehlo.multiply %479, %403 : tensor<4x1x64xf32>
    %481 = stablehlo.add %478, %480 : tensor<4x1x64xf32>
    %482 = stablehlo.add %381, %481 : tensor<4x1x64xf32>  // model.layers.1
    %483 = stablehlo.multiply %482, %482 : tensor<4x1x64xf32>
    %484 = stablehlo.reduce(%483 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %485 = stablehlo.reshape %484 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %486 = stablehlo.multiply %485, %6 : tensor<4x1x1xf32>
    %487 = stablehlo.add %486, %8 : tensor<4x1x1xf32>
    %488 = stablehlo.rsqrt %487 : tensor<4x1x1xf32>
    %489 = stablehlo.broadcast_in_dim %488, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %490 = stablehlo.multiply %482, %489 : tensor<4x1x64xf32>
    %491 = stablehlo.add %model.norm.weight, %13 : tensor<64xf32>
    %492 = stablehlo.broadcast_in_dim %491, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %493 = stablehlo.multiply %490, %492 : tensor<4x1x64xf32>  // model.norm
    %494 = stablehlo.reshape %493 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %495 = stablehlo.dot_general %494, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %496 = stablehlo.reshape %495 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %496, %68, %185, %336, %345 : tensor<4x1x311xf32>, tensor<4x2x108xf32>, tensor<4x6x12x10xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
