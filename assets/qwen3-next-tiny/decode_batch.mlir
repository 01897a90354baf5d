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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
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
    %219 = stablehlo.dot_general %218, %model.layers.0.mlp.shared_expert.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.mlp.shared_expert.gate_proj
    %221 = stablehlo.logistic %220 : tensor<4x1x48xf32>
    %222 = stablehlo.multiply %220, %221 : tensor<4x1x48xf32>  // model.layers.0.mlp.shared_expert.act_fn
    %223 = stablehlo.dot_general %218, %model.layers.0.mlp.shared_expert.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %224 = stablehlo.reshape %223 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.mlp.shared_expert.up_proj
    %225 = stablehlo.multiply %222, %224 : tensor<4x1x48xf32>
    %226 = stablehlo.reshape %225 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %227 = stablehlo.dot_general %226, %model.layers.0.mlp.shared_expert.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %228 = stablehlo.reshape %227 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.shared_expert.down_proj
    %229 = stablehlo.dot_general %218, %model.layers.0.mlp.shared_expert_gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>  // model.layers.0.mlp.shared_expert_gate
    %231 = stablehlo.logistic %230 : tensor<4x1x1xf32>
    %232 = stablehlo.dot_general %218, %model.layers.0.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %233 = stablehlo.reshape %232 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.mlp.gate
    %234 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %235 = stablehlo.reduce(%233 init: %234) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %236 = stablehlo.reshape %235 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %238 = stablehlo.subtract %233, %237 : tensor<4x1x6xf32>
    %239 = stablehlo.exponential %238 : tensor<4x1x6xf32>
    %240 = stablehlo.reduce(%239 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %243 = stablehlo.divide %239, %242 : tensor<4x1x6xf32>
    %244 = stablehlo.reshape %233 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %245 = stablehlo.reshape %233 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %246 = stablehlo.iota dim = 0 : tensor<6xi32>
    %247 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %248 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %249 = stablehlo.compare GT, %247, %248 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %250 = stablehlo.compare EQ, %247, %248 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %251 = stablehlo.reshape %246 : (tensor<6xi32>) -> tensor<6x1xi32>
    %252 = stablehlo.broadcast_in_dim %246, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %253 = stablehlo.broadcast_in_dim %251, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %254 = stablehlo.compare LT, %252, %253 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %256 = stablehlo.and %250, %255 : tensor<4x1x6x6xi1>
    %257 = stablehlo.or %249, %256 : tensor<4x1x6x6xi1>
    %258 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %260 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %261 = stablehlo.select %257, %259, %260 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %262 = stablehlo.reduce(%261 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %263 = stablehlo.reshape %262 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %264 = stablehlo.convert %62 : (tensor<2xi32>) -> tensor<2xf32>
    %265 = stablehlo.reshape %264 : (tensor<2xf32>) -> tensor<2x1xf32>
    %266 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %267 = stablehlo.broadcast_in_dim %265, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x6xf32>
    %268 = stablehlo.compare EQ, %266, %267 : (tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xi1>
    %269 = stablehlo.convert %246 : (tensor<6xi32>) -> tensor<6xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [3] : (tensor<6xf32>) -> tensor<4x1x2x6xf32>
    %271 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x6xf32>
    %272 = stablehlo.select %268, %270, %271 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %273 = stablehlo.reduce(%272 init: %234) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %275 = stablehlo.reshape %243 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %277 = stablehlo.select %268, %276, %271 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %278 = stablehlo.reduce(%277 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %279 = stablehlo.reshape %274 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %280 = stablehlo.convert %279 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %281 = stablehlo.reshape %217 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %284 = stablehlo.reshape %280 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %285 = stablehlo.reshape %284 : (tensor<8xi32>) -> tensor<8x1xi32>
    %286 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %285) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %287 = stablehlo.optimization_barrier %286 : tensor<8x32x64xf32>
    %288 = stablehlo.dot_general %283, %287, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %289 = stablehlo.reshape %288 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %290 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %285) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xf32>, tensor<8x1xi32>) -> tensor<8x32x64xf32>
    %291 = stablehlo.optimization_barrier %290 : tensor<8x32x64xf32>
    %292 = stablehlo.dot_general %283, %291, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x32x64xf32>) -> tensor<8x32xf32>
    %293 = stablehlo.reshape %292 : (tensor<8x32xf32>) -> tensor<4x1x2x32xf32>
    %294 = stablehlo.logistic %289 : tensor<4x1x2x32xf32>
    %295 = stablehlo.multiply %289, %294 : tensor<4x1x2x32xf32>
    %296 = stablehlo.multiply %295, %293 : tensor<4x1x2x32xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x1x2x32xf32>) -> tensor<8x32xf32>
    %298 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %285) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xf32>, tensor<8x1xi32>) -> tensor<8x64x32xf32>
    %299 = stablehlo.optimization_barrier %298 : tensor<8x64x32xf32>
    %300 = stablehlo.dot_general %297, %299, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x32xf32>, tensor<8x64x32xf32>) -> tensor<8x64xf32>
    %301 = stablehlo.reshape %300 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %302 = stablehlo.reshape %278 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %304 = stablehlo.multiply %301, %303 : tensor<4x1x2x64xf32>
    %305 = stablehlo.reduce(%304 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %306 = stablehlo.reshape %305 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %308 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %309 = stablehlo.multiply %308, %228 : tensor<4x1x64xf32>
    %310 = stablehlo.add %307, %309 : tensor<4x1x64xf32>
    %311 = stablehlo.add %206, %310 : tensor<4x1x64xf32>  // model.layers.0
    %312 = stablehlo.multiply %311, %311 : tensor<4x1x64xf32>
    %313 = stablehlo.reduce(%312 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %315 = stablehlo.multiply %314, %6 : tensor<4x1x1xf32>
    %316 = stablehlo.add %315, %8 : tensor<4x1x1xf32>
    %317 = stablehlo.rsqrt %316 : tensor<4x1x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %319 = stablehlo.multiply %311, %318 : tensor<4x1x64xf32>
    %320 = stablehlo.add %model.layers.1.input_layernorm.weight, %13 : tensor<64xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %322 = stablehlo.multiply %319, %321 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %323 = stablehlo.reshape %322 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %324 = stablehlo.dot_general %323, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<192x64xf32>) -> tensor<4x192xf32>
    %325 = stablehlo.reshape %324 : (tensor<4x192xf32>) -> tensor<4x1x192xf32>  // model.layers.1.self_attn.q_proj
    %326 = stablehlo.reshape %325 : (tensor<4x1x192xf32>) -> tensor<4x1x4x48xf32>
    %327 = stablehlo.slice %326 [0:4, 0:1, 0:4, 0:24] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %328 = stablehlo.slice %326 [0:4, 0:1, 0:4, 24:48] : (tensor<4x1x4x48xf32>) -> tensor<4x1x4x24xf32>
    %329 = stablehlo.dot_general %323, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %330 = stablehlo.reshape %329 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %331 = stablehlo.reshape %330 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %332 = stablehlo.dot_general %323, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %333 = stablehlo.reshape %332 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %334 = stablehlo.reshape %333 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %335 = stablehlo.multiply %327, %327 : tensor<4x1x4x24xf32>
    %336 = stablehlo.reduce(%335 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %337 = stablehlo.reshape %336 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %338 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %339 = stablehlo.multiply %337, %338 : tensor<4x1x4x1xf32>
    %340 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %341 = stablehlo.add %339, %340 : tensor<4x1x4x1xf32>
    %342 = stablehlo.rsqrt %341 : tensor<4x1x4x1xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %344 = stablehlo.multiply %327, %343 : tensor<4x1x4x24xf32>
    %345 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %346 = stablehlo.add %model.layers.1.self_attn.q_norm.weight, %345 : tensor<24xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %348 = stablehlo.multiply %344, %347 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %349 = stablehlo.multiply %331, %331 : tensor<4x1x2x24xf32>
    %350 = stablehlo.reduce(%349 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %351 = stablehlo.reshape %350 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %352 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %353 = stablehlo.multiply %351, %352 : tensor<4x1x2x1xf32>
    %354 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %355 = stablehlo.add %353, %354 : tensor<4x1x2x1xf32>
    %356 = stablehlo.rsqrt %355 : tensor<4x1x2x1xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %358 = stablehlo.multiply %331, %357 : tensor<4x1x2x24xf32>
    %359 = stablehlo.add %model.layers.1.self_attn.k_norm.weight, %345 : tensor<24xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %361 = stablehlo.multiply %358, %360 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %362 = "stablehlo.gather"(%rope, %122) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 3>}> : (tensor<256x2x3xf32>, tensor<4x1xi32>) -> tensor<4x2x3xf32>
    %363 = stablehlo.reshape %362 : (tensor<4x2x3xf32>) -> tensor<4x1x2x3xf32>
    %364 = stablehlo.slice %363 [0:4, 0:1, 1:2, 0:3] : (tensor<4x1x2x3xf32>) -> tensor<4x1x1x3xf32>
    %365 = stablehlo.negate %364 : tensor<4x1x1x3xf32>
    %366 = stablehlo.slice %363 [0:4, 0:1, 0:1, 0:3] : (tensor<4x1x2x3xf32>) -> tensor<4x1x1x3xf32>
    %367 = stablehlo.concatenate %365, %366, dim = 2 : (tensor<4x1x1x3xf32>, tensor<4x1x1x3xf32>) -> tensor<4x1x2x3xf32>
    %368 = stablehlo.slice %348 [0:4, 0:1, 0:4, 0:6] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %369 = stablehlo.reshape %368 : (tensor<4x1x4x6xf32>) -> tensor<4x1x4x2x3xf32>
    %370 = stablehlo.slice %369 [0:4, 0:1, 0:4, 0:1, 0:3] : (tensor<4x1x4x2x3xf32>) -> tensor<4x1x4x1x3xf32>
    %371 = stablehlo.reshape %363 : (tensor<4x1x2x3xf32>) -> tensor<4x1x1x2x3xf32>
    %372 = stablehlo.broadcast_in_dim %370, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x3xf32>) -> tensor<4x1x4x2x3xf32>
    %373 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x3xf32>) -> tensor<4x1x4x2x3xf32>
    %374 = stablehlo.multiply %372, %373 : tensor<4x1x4x2x3xf32>
    %375 = stablehlo.slice %369 [0:4, 0:1, 0:4, 1:2, 0:3] : (tensor<4x1x4x2x3xf32>) -> tensor<4x1x4x1x3xf32>
    %376 = stablehlo.reshape %367 : (tensor<4x1x2x3xf32>) -> tensor<4x1x1x2x3xf32>
    %377 = stablehlo.broadcast_in_dim %375, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x3xf32>) -> tensor<4x1x4x2x3xf32>
    %378 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x3xf32>) -> tensor<4x1x4x2x3xf32>
    %379 = stablehlo.multiply %377, %378 : tensor<4x1x4x2x3xf32>
    %380 = stablehlo.add %374, %379 : tensor<4x1x4x2x3xf32>
    %381 = stablehlo.reshape %380 : (tensor<4x1x4x2x3xf32>) -> tensor<4x1x4x6xf32>
    %382 = stablehlo.slice %348 [0:4, 0:1, 0:4, 6:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x18xf32>
    %383 = stablehlo.concatenate %381, %382, dim = 3 : (tensor<4x1x4x6xf32>, tensor<4x1x4x18xf32>) -> tensor<4x1x4x24xf32>
    %384 = stablehlo.slice %361 [0:4, 0:1, 0:2, 0:6] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %385 = stablehlo.reshape %384 : (tensor<4x1x2x6xf32>) -> tensor<4x1x2x2x3xf32>
    %386 = stablehlo.slice %385 [0:4, 0:1, 0:2, 0:1, 0:3] : (tensor<4x1x2x2x3xf32>) -> tensor<4x1x2x1x3xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x3xf32>) -> tensor<4x1x2x2x3xf32>
    %388 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x3xf32>) -> tensor<4x1x2x2x3xf32>
    %389 = stablehlo.multiply %387, %388 : tensor<4x1x2x2x3xf32>
    %390 = stablehlo.slice %385 [0:4, 0:1, 0:2, 1:2, 0:3] : (tensor<4x1x2x2x3xf32>) -> tensor<4x1x2x1x3xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x3xf32>) -> tensor<4x1x2x2x3xf32>
    %392 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x3xf32>) -> tensor<4x1x2x2x3xf32>
    %393 = stablehlo.multiply %391, %392 : tensor<4x1x2x2x3xf32>
    %394 = stablehlo.add %389, %393 : tensor<4x1x2x2x3xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x1x2x2x3xf32>) -> tensor<4x1x2x6xf32>
    %396 = stablehlo.slice %361 [0:4, 0:1, 0:2, 6:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x18xf32>
    %397 = stablehlo.concatenate %395, %396, dim = 3 : (tensor<4x1x2x6xf32>, tensor<4x1x2x18xf32>) -> tensor<4x1x2x24xf32>
    %398 = stablehlo.transpose %397, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %399 = stablehlo.constant dense<0> : tensor<i32>
    %400 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %401 = stablehlo.reshape %400 : (tensor<1xi32>) -> tensor<i32>
    %402 = stablehlo.slice %398 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %403 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %402, %399, %399, %399, %401 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %404 = stablehlo.constant dense<1> : tensor<i32>
    %405 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %406 = stablehlo.reshape %405 : (tensor<1xi32>) -> tensor<i32>
    %407 = stablehlo.slice %398 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %408 = stablehlo.dynamic_update_slice %403, %407, %404, %399, %399, %406 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %409 = stablehlo.constant dense<2> : tensor<i32>
    %410 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %411 = stablehlo.reshape %410 : (tensor<1xi32>) -> tensor<i32>
    %412 = stablehlo.slice %398 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %413 = stablehlo.dynamic_update_slice %408, %412, %409, %399, %399, %411 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %414 = stablehlo.constant dense<3> : tensor<i32>
    %415 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %416 = stablehlo.reshape %415 : (tensor<1xi32>) -> tensor<i32>
    %417 = stablehlo.slice %398 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %418 = stablehlo.dynamic_update_slice %413, %417, %414, %399, %399, %416 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %419 = stablehlo.transpose %334, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %420 = stablehlo.slice %419 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %421 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %420, %399, %399, %401, %399 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %422 = stablehlo.slice %419 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %423 = stablehlo.dynamic_update_slice %421, %422, %404, %399, %406, %399 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %424 = stablehlo.slice %419 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %425 = stablehlo.dynamic_update_slice %423, %424, %409, %399, %411, %399 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %426 = stablehlo.slice %419 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %427 = stablehlo.dynamic_update_slice %425, %426, %414, %399, %416, %399 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %428 = stablehlo.reshape %383 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %429 = stablehlo.dot_general %428, %418, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %430 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %431 = stablehlo.multiply %429, %430 : tensor<4x2x1x2x256xf32>
    %432 = stablehlo.reshape %122 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %433 = stablehlo.iota dim = 0 : tensor<256xi32>
    %434 = stablehlo.broadcast_in_dim %432, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %435 = stablehlo.broadcast_in_dim %433, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %436 = stablehlo.subtract %434, %435 : tensor<4x1x256xi32>
    %437 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %438 = stablehlo.compare GE, %436, %437 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %439 = stablehlo.reshape %438 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %440 = stablehlo.reshape %439 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %441 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %442 = stablehlo.broadcast_in_dim %440, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %443 = stablehlo.select %442, %431, %441 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %444 = stablehlo.reduce(%443 init: %234) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %445 = stablehlo.reshape %444 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %447 = stablehlo.subtract %443, %446 : tensor<4x2x1x2x256xf32>
    %448 = stablehlo.exponential %447 : tensor<4x2x1x2x256xf32>
    %449 = stablehlo.reduce(%448 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %450 = stablehlo.reshape %449 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %451 = stablehlo.broadcast_in_dim %450, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %452 = stablehlo.divide %448, %451 : tensor<4x2x1x2x256xf32>
    %453 = stablehlo.dot_general %452, %427, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %454 = stablehlo.transpose %453, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %455 = stablehlo.reshape %454 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %456 = stablehlo.reshape %328 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %457 = stablehlo.logistic %456 : tensor<4x1x96xf32>
    %458 = stablehlo.multiply %455, %457 : tensor<4x1x96xf32>
    %459 = stablehlo.reshape %458 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %460 = stablehlo.dot_general %459, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %461 = stablehlo.reshape %460 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %462 = stablehlo.add %311, %461 : tensor<4x1x64xf32>
    %463 = stablehlo.multiply %462, %462 : tensor<4x1x64xf32>
    %464 = stablehlo.reduce(%463 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %465 = stablehlo.reshape %464 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %466 = stablehlo.multiply %465, %6 : tensor<4x1x1xf32>
    %467 = stablehlo.add %466, %8 : tensor<4x1x1xf32>
    %468 = stablehlo.rsqrt %467 : tensor<4x1x1xf32>
    %469 = stablehlo.broadcast_in_dim %468, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %470 = stablehlo.multiply %462, %469 : tensor<4x1x64xf32>
    %471 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %13 : tensor<64xf32>
    %472 = stablehlo.broadcast_in_dim %471, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %473 = stablehlo.multiply %470, %472 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %474 = stablehlo.reshape %473 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %475 = stablehlo.dot_general %474, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %476 = stablehlo.reshape %475 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %477 = stablehlo.logistic %476 : tensor<4x1x160xf32>
    %478 = stablehlo.multiply %476, %477 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %479 = stablehlo.dot_general %474, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %480 = stablehlo.reshape %479 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %481 = stablehlo.multiply %478, %480 : tensor<4x1x160xf32>
    %482 = stablehlo.reshape %481 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %483 = stablehlo.dot_general %482, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %484 = stablehlo.reshape %483 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %485 = stablehlo.add %462, %484 : tensor<4x1x64xf32>  // model.layers.1
    %486 = stablehlo.multiply %485, %485 : tensor<4x1x64xf32>
    %487 = stablehlo.reduce(%486 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %488 = stablehlo.reshape %487 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %489 = stablehlo.multiply %488, %6 : tensor<4x1x1xf32>
    %490 = stablehlo.add %489, %8 : tensor<4x1x1xf32>
    %491 = stablehlo.rsqrt %490 : tensor<4x1x1xf32>
    %492 = stablehlo.broadcast_in_dim %491, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %493 = stablehlo.multiply %485, %492 : tensor<4x1x64xf32>
    %494 = stablehlo.add %model.norm.weight, %13 : tensor<64xf32>
    %495 = stablehlo.broadcast_in_dim %494, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %496 = stablehlo.multiply %493, %495 : tensor<4x1x64xf32>  // model.norm
    %497 = stablehlo.reshape %496 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %498 = stablehlo.dot_general %497, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %499 = stablehlo.reshape %498 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %499, %68, %185, %418, %427 : tensor<4x1x311xf32>, tensor<4x2x108xf32>, tensor<4x6x12x10xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
