module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<36x64xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<36x64xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<36x64xf32>,
    %model.layers.0.self_attn.forget_gate.f_a_proj.weight: tensor<12x64xf32>,
    %model.layers.0.self_attn.forget_gate.f_b_proj.weight: tensor<36x12xf32>,
    %model.layers.0.self_attn.forget_gate.dt_bias: tensor<36xf32>,
    %model.layers.0.self_attn.forget_gate.A_log: tensor<1x1x3x1xf32>,
    %model.layers.0.self_attn.b_proj.weight: tensor<3x64xf32>,
    %model.layers.0.self_attn.conv1d.history: tensor<4x2x108xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.conv1d.weight: tensor<108x1x3xf32>,
    %model.layers.0.self_attn.recurrent: tensor<4x3x12x12xf32>,
    %model.layers.0.self_attn.g_a_proj.weight: tensor<12x64xf32>,
    %model.layers.0.self_attn.g_b_proj.weight: tensor<36x12xf32>,
    %model.layers.0.self_attn.o_norm.weight: tensor<12xf32>,
    %model.layers.0.self_attn.o_proj.weight: tensor<64x36xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.input_layernorm.weight: tensor<64xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<88x64xf32>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.weight: tensor<28x64xf32>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.bias: tensor<28xf32>,
    %model.layers.1.self_attn.kv_a_layernorm.weight: tensor<20xf32>,
    %model.layers.1.self_attn.kv_b_proj.weight: tensor<96x20xf32>,
    %model.layers.1.self_attn.keys: tensor<4x4x22x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x4x256x10xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x40xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate.weight: tensor<6x64xf32>,
    %model.layers.1.mlp.gate.e_score_correction_bias: tensor<6xf32>,
    %model.layers.1.mlp.experts.gate_proj: tensor<6x24x64xf32>,
    %model.layers.1.mlp.experts.up_proj: tensor<6x24x64xf32>,
    %model.layers.1.mlp.experts.down_proj: tensor<6x64x24xf32>,
    %model.layers.1.mlp.shared_experts.gate_proj.weight: tensor<48x64xf32>,
    %model.layers.1.mlp.shared_experts.up_proj.weight: tensor<48x64xf32>,
    %model.layers.1.mlp.shared_experts.down_proj.weight: tensor<64x48xf32>,
    %model.norm.weight: tensor<64xf32>,
    %lm_head.weight: tensor<311x64xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x108xf32>, tensor<4x3x12x12xf32>, tensor<4x4x22x256xf32>, tensor<4x4x256x10xf32>) {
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
    %13 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %15 = stablehlo.reshape %14 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %16 = stablehlo.dot_general %15, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<36x64xf32>) -> tensor<4x36xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x36xf32>) -> tensor<4x1x36xf32>  // model.layers.0.self_attn.q_proj
    %18 = stablehlo.dot_general %15, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<36x64xf32>) -> tensor<4x36xf32>
    %19 = stablehlo.reshape %18 : (tensor<4x36xf32>) -> tensor<4x1x36xf32>  // model.layers.0.self_attn.k_proj
    %20 = stablehlo.dot_general %15, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<36x64xf32>) -> tensor<4x36xf32>
    %21 = stablehlo.reshape %20 : (tensor<4x36xf32>) -> tensor<4x1x36xf32>  // model.layers.0.self_attn.v_proj
    %22 = stablehlo.concatenate %17, %19, %21, dim = 2 : (tensor<4x1x36xf32>, tensor<4x1x36xf32>, tensor<4x1x36xf32>) -> tensor<4x1x108xf32>
    %23 = stablehlo.dot_general %15, %model.layers.0.self_attn.forget_gate.f_a_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<12x64xf32>) -> tensor<4x12xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x12xf32>) -> tensor<4x1x12xf32>  // model.layers.0.self_attn.forget_gate.f_a_proj
    %25 = stablehlo.reshape %24 : (tensor<4x1x12xf32>) -> tensor<4x12xf32>
    %26 = stablehlo.dot_general %25, %model.layers.0.self_attn.forget_gate.f_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x12xf32>, tensor<36x12xf32>) -> tensor<4x36xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x36xf32>) -> tensor<4x1x36xf32>  // model.layers.0.self_attn.forget_gate.f_b_proj
    %28 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.forget_gate.dt_bias, dims = [2] : (tensor<36xf32>) -> tensor<4x1x36xf32>
    %29 = stablehlo.add %27, %28 : tensor<4x1x36xf32>
    %30 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x36xf32>
    %31 = stablehlo.maximum %29, %30 : tensor<4x1x36xf32>
    %32 = stablehlo.abs %29 : tensor<4x1x36xf32>
    %33 = stablehlo.negate %32 : tensor<4x1x36xf32>
    %34 = stablehlo.exponential %33 : tensor<4x1x36xf32>
    %35 = stablehlo.log_plus_one %34 : tensor<4x1x36xf32>
    %36 = stablehlo.add %31, %35 : tensor<4x1x36xf32>
    %37 = stablehlo.exponential %model.layers.0.self_attn.forget_gate.A_log : tensor<1x1x3x1xf32>
    %38 = stablehlo.negate %37 : tensor<1x1x3x1xf32>
    %39 = stablehlo.reshape %36 : (tensor<4x1x36xf32>) -> tensor<4x1x3x12xf32>
    %40 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<4x1x3x12xf32>
    %41 = stablehlo.multiply %40, %39 : tensor<4x1x3x12xf32>
    %42 = stablehlo.dot_general %15, %model.layers.0.self_attn.b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<3x64xf32>) -> tensor<4x3xf32>
    %43 = stablehlo.reshape %42 : (tensor<4x3xf32>) -> tensor<4x1x3xf32>  // model.layers.0.self_attn.b_proj
    %44 = stablehlo.logistic %43 : tensor<4x1x3xf32>
    %45 = stablehlo.concatenate %model.layers.0.self_attn.conv1d.history, %22, dim = 1 : (tensor<4x2x108xf32>, tensor<4x1x108xf32>) -> tensor<4x3x108xf32>
    %46 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %47 = stablehlo.constant dense<1> : tensor<4xi32>
    %48 = stablehlo.minimum %46, %47 : tensor<4xi32>
    %49 = stablehlo.iota dim = 0 : tensor<4xi32>
    %50 = stablehlo.constant dense<3> : tensor<4xi32>
    %51 = stablehlo.multiply %49, %50 : tensor<4xi32>
    %52 = stablehlo.add %51, %48 : tensor<4xi32>
    %53 = stablehlo.reshape %45 : (tensor<4x3x108xf32>) -> tensor<12x108xf32>
    %54 = stablehlo.reshape %52 : (tensor<4xi32>) -> tensor<4x1xi32>
    %55 = stablehlo.iota dim = 0 : tensor<2xi32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %58 = stablehlo.add %56, %57 : tensor<4x2xi32>
    %59 = stablehlo.reshape %58 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %60 = "stablehlo.gather"(%53, %59) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<12x108xf32>, tensor<8x1xi32>) -> tensor<8x108xf32>
    %61 = stablehlo.reshape %60 : (tensor<8x108xf32>) -> tensor<4x2x108xf32>
    %62 = stablehlo.reshape %model.layers.0.self_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %63 = stablehlo.slice %45 [0:4, 0:1, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %64 = stablehlo.slice %62 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %65 = stablehlo.reshape %64 : (tensor<108x1xf32>) -> tensor<108xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %67 = stablehlo.multiply %63, %66 : tensor<4x1x108xf32>
    %68 = stablehlo.slice %45 [0:4, 1:2, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %69 = stablehlo.slice %62 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %70 = stablehlo.reshape %69 : (tensor<108x1xf32>) -> tensor<108xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %72 = stablehlo.multiply %68, %71 : tensor<4x1x108xf32>
    %73 = stablehlo.add %67, %72 : tensor<4x1x108xf32>
    %74 = stablehlo.slice %45 [0:4, 2:3, 0:108] : (tensor<4x3x108xf32>) -> tensor<4x1x108xf32>
    %75 = stablehlo.slice %62 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %76 = stablehlo.reshape %75 : (tensor<108x1xf32>) -> tensor<108xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [2] : (tensor<108xf32>) -> tensor<4x1x108xf32>
    %78 = stablehlo.multiply %74, %77 : tensor<4x1x108xf32>
    %79 = stablehlo.add %73, %78 : tensor<4x1x108xf32>
    %80 = stablehlo.logistic %79 : tensor<4x1x108xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<4x1x108xf32>
    %82 = stablehlo.slice %81 [0:4, 0:1, 0:36] : (tensor<4x1x108xf32>) -> tensor<4x1x36xf32>
    %83 = stablehlo.slice %81 [0:4, 0:1, 36:72] : (tensor<4x1x108xf32>) -> tensor<4x1x36xf32>
    %84 = stablehlo.slice %81 [0:4, 0:1, 72:108] : (tensor<4x1x108xf32>) -> tensor<4x1x36xf32>
    %85 = stablehlo.reshape %82 : (tensor<4x1x36xf32>) -> tensor<4x1x3x1x12xf32>
    %86 = stablehlo.multiply %85, %85 : tensor<4x1x3x1x12xf32>
    %87 = stablehlo.reduce(%86 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x1x3x1x12xf32>, tensor<f32>) -> tensor<4x1x3x1xf32>
    %88 = stablehlo.reshape %87 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x1x1xf32>
    %89 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x3x1x1xf32>
    %90 = stablehlo.add %88, %89 : tensor<4x1x3x1x1xf32>
    %91 = stablehlo.rsqrt %90 : tensor<4x1x3x1x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<4x1x3x1x1xf32>) -> tensor<4x1x3x1x12xf32>
    %93 = stablehlo.multiply %85, %92 : tensor<4x1x3x1x12xf32>
    %94 = stablehlo.reshape %93 : (tensor<4x1x3x1x12xf32>) -> tensor<4x1x3x12xf32>
    %95 = stablehlo.constant dense<2.88675129e-1> : tensor<4x1x3x12xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<4x1x3x12xf32>
    %97 = stablehlo.reshape %83 : (tensor<4x1x36xf32>) -> tensor<4x1x3x1x12xf32>
    %98 = stablehlo.multiply %97, %97 : tensor<4x1x3x1x12xf32>
    %99 = stablehlo.reduce(%98 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x1x3x1x12xf32>, tensor<f32>) -> tensor<4x1x3x1xf32>
    %100 = stablehlo.reshape %99 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x1x1xf32>
    %101 = stablehlo.add %100, %89 : tensor<4x1x3x1x1xf32>
    %102 = stablehlo.rsqrt %101 : tensor<4x1x3x1x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<4x1x3x1x1xf32>) -> tensor<4x1x3x1x12xf32>
    %104 = stablehlo.multiply %97, %103 : tensor<4x1x3x1x12xf32>
    %105 = stablehlo.reshape %104 : (tensor<4x1x3x1x12xf32>) -> tensor<4x1x3x12xf32>
    %106 = stablehlo.reshape %84 : (tensor<4x1x36xf32>) -> tensor<4x1x3x12xf32>
    %107 = stablehlo.transpose %96, dims = [0, 2, 1, 3] : (tensor<4x1x3x12xf32>) -> tensor<4x3x1x12xf32>
    %108 = stablehlo.transpose %105, dims = [0, 2, 1, 3] : (tensor<4x1x3x12xf32>) -> tensor<4x3x1x12xf32>
    %109 = stablehlo.transpose %106, dims = [0, 2, 1, 3] : (tensor<4x1x3x12xf32>) -> tensor<4x3x1x12xf32>
    %110 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %111 = stablehlo.iota dim = 0 : tensor<1xi32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %113 = stablehlo.add %110, %112 : tensor<4x1xi32>
    %114 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %115 = stablehlo.compare LT, %113, %114 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %116 = stablehlo.reshape %115 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %117 = stablehlo.reshape %116 : (tensor<4x1x1xi1>) -> tensor<4x1x1x1xi1>
    %118 = stablehlo.reshape %44 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 1, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x3x1x1xf32>
    %120 = stablehlo.constant dense<0.00000000e0> : tensor<4x3x1x1xf32>
    %121 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x3x1x1xi1>
    %122 = stablehlo.select %121, %119, %120 : (tensor<4x3x1x1xi1>, tensor<4x3x1x1xf32>, tensor<4x3x1x1xf32>) -> tensor<4x3x1x1xf32>
    %123 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<4x1x3x12xf32>) -> tensor<4x3x1x12xf32>
    %124 = stablehlo.constant dense<0.00000000e0> : tensor<4x3x1x12xf32>
    %125 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x3x1x12xi1>
    %126 = stablehlo.select %125, %123, %124 : (tensor<4x3x1x12xi1>, tensor<4x3x1x12xf32>, tensor<4x3x1x12xf32>) -> tensor<4x3x1x12xf32>
    %127 = stablehlo.reshape %111 : (tensor<1xi32>) -> tensor<1x1xi32>
    %128 = stablehlo.broadcast_in_dim %111, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %129 = stablehlo.compare LE, %128, %127 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %130 = stablehlo.reshape %129 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %131 = stablehlo.compare GT, %128, %127 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %132 = stablehlo.broadcast_in_dim %131, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %133 = stablehlo.and %130, %132 : tensor<1x1x1xi1>
    %134 = stablehlo.transpose %126, dims = [0, 1, 3, 2] : (tensor<4x3x1x12xf32>) -> tensor<4x3x12x1xf32>
    %135 = stablehlo.reshape %134 : (tensor<4x3x12x1xf32>) -> tensor<4x3x1x12x1xf32>
    %136 = stablehlo.reshape %135 : (tensor<4x3x1x12x1xf32>) -> tensor<4x3x1x1x12x1xf32>
    %137 = stablehlo.reshape %133 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %138 = stablehlo.constant dense<0.00000000e0> : tensor<4x3x1x1x12x1xf32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [2, 3, 4, 5] : (tensor<1x1x1x1xi1>) -> tensor<4x3x1x1x12x1xi1>
    %140 = stablehlo.select %139, %136, %138 : (tensor<4x3x1x1x12x1xi1>, tensor<4x3x1x1x12x1xf32>, tensor<4x3x1x1x12x1xf32>) -> tensor<4x3x1x1x12x1xf32>
    %141 = stablehlo.reduce(%140 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<4x3x1x1x12x1xf32>, tensor<f32>) -> tensor<4x3x1x1x12xf32>
    %142 = stablehlo.exponential %141 : tensor<4x3x1x1x12xf32>
    %143 = stablehlo.constant dense<0.00000000e0> : tensor<4x3x1x1x12xf32>
    %144 = stablehlo.broadcast_in_dim %130, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<4x3x1x1x12xi1>
    %145 = stablehlo.select %144, %142, %143 : (tensor<4x3x1x1x12xi1>, tensor<4x3x1x1x12xf32>, tensor<4x3x1x1x12xf32>) -> tensor<4x3x1x1x12xf32>
    %146 = stablehlo.constant dense<0.00000000e0> : tensor<4x3x1x12x1xf32>
    %147 = stablehlo.broadcast_in_dim %130, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<4x3x1x12x1xi1>
    %148 = stablehlo.select %147, %135, %146 : (tensor<4x3x1x12x1xi1>, tensor<4x3x1x12x1xf32>, tensor<4x3x1x12x1xf32>) -> tensor<4x3x1x12x1xf32>
    %149 = stablehlo.reduce(%148 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x3x1x12x1xf32>, tensor<f32>) -> tensor<4x3x1x12xf32>
    %150 = stablehlo.exponential %149 : tensor<4x3x1x12xf32>
    %151 = stablehlo.reshape %108 : (tensor<4x3x1x12xf32>) -> tensor<4x3x1x1x12xf32>
    %152 = stablehlo.multiply %151, %145 : tensor<4x3x1x1x12xf32>
    %153 = stablehlo.reshape %107 : (tensor<4x3x1x12xf32>) -> tensor<4x3x1x1x12xf32>
    %154 = stablehlo.multiply %153, %152 : tensor<4x3x1x1x12xf32>
    %155 = stablehlo.reduce(%154 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x3x1x1x12xf32>, tensor<f32>) -> tensor<4x3x1x1xf32>
    %156 = stablehlo.constant dense<1.00000000e0> : tensor<4x3x1x1xf32>
    %157 = stablehlo.compare EQ, %128, %127 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<4x3x1x1xi1>
    %159 = stablehlo.select %158, %156, %120 : (tensor<4x3x1x1xi1>, tensor<4x3x1x1xf32>, tensor<4x3x1x1xf32>) -> tensor<4x3x1x1xf32>
    %160 = stablehlo.multiply %108, %150 : tensor<4x3x1x12xf32>
    %161 = stablehlo.dot_general %160, %model.layers.0.self_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x3x1x12xf32>, tensor<4x3x12x12xf32>) -> tensor<4x3x1x12xf32>
    %162 = stablehlo.subtract %109, %161 : tensor<4x3x1x12xf32>
    %163 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3] : (tensor<4x3x1x1xf32>) -> tensor<4x3x1x12xf32>
    %164 = stablehlo.multiply %162, %163 : tensor<4x3x1x12xf32>
    %165 = stablehlo.dot_general %159, %164, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x3x1x1xf32>, tensor<4x3x1x12xf32>) -> tensor<4x3x1x12xf32>
    %166 = stablehlo.multiply %107, %150 : tensor<4x3x1x12xf32>
    %167 = stablehlo.dot_general %166, %model.layers.0.self_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x3x1x12xf32>, tensor<4x3x12x12xf32>) -> tensor<4x3x1x12xf32>
    %168 = stablehlo.dot_general %155, %165, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<4x3x1x1xf32>, tensor<4x3x1x12xf32>) -> tensor<4x3x1x12xf32>
    %169 = stablehlo.add %167, %168 : tensor<4x3x1x12xf32>
    %170 = stablehlo.reshape %145 : (tensor<4x3x1x1x12xf32>) -> tensor<4x3x1x12xf32>
    %171 = stablehlo.multiply %108, %170 : tensor<4x3x1x12xf32>
    %172 = stablehlo.reshape %150 : (tensor<4x3x1x12xf32>) -> tensor<4x3x12xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x3x12xf32>) -> tensor<4x3x12x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<4x3x12x1xf32>) -> tensor<4x3x12x12xf32>
    %175 = stablehlo.multiply %model.layers.0.self_attn.recurrent, %174 : tensor<4x3x12x12xf32>
    %176 = stablehlo.dot_general %171, %165, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<4x3x1x12xf32>, tensor<4x3x1x12xf32>) -> tensor<4x3x12x12xf32>
    %177 = stablehlo.add %175, %176 : tensor<4x3x12x12xf32>
    %178 = stablehlo.transpose %169, dims = [0, 2, 1, 3] : (tensor<4x3x1x12xf32>) -> tensor<4x1x3x12xf32>
    %179 = stablehlo.dot_general %15, %model.layers.0.self_attn.g_a_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<12x64xf32>) -> tensor<4x12xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x12xf32>) -> tensor<4x1x12xf32>  // model.layers.0.self_attn.g_a_proj
    %181 = stablehlo.reshape %180 : (tensor<4x1x12xf32>) -> tensor<4x12xf32>
    %182 = stablehlo.dot_general %181, %model.layers.0.self_attn.g_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x12xf32>, tensor<36x12xf32>) -> tensor<4x36xf32>
    %183 = stablehlo.reshape %182 : (tensor<4x36xf32>) -> tensor<4x1x36xf32>  // model.layers.0.self_attn.g_b_proj
    %184 = stablehlo.logistic %183 : tensor<4x1x36xf32>
    %185 = stablehlo.multiply %178, %178 : tensor<4x1x3x12xf32>
    %186 = stablehlo.reduce(%185 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x12xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %188 = stablehlo.constant dense<8.33333358e-2> : tensor<4x1x3x1xf32>
    %189 = stablehlo.multiply %187, %188 : tensor<4x1x3x1xf32>
    %190 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x3x1xf32>
    %191 = stablehlo.add %189, %190 : tensor<4x1x3x1xf32>
    %192 = stablehlo.rsqrt %191 : tensor<4x1x3x1xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x12xf32>
    %194 = stablehlo.multiply %178, %193 : tensor<4x1x3x12xf32>  // model.layers.0.self_attn.o_norm.heads
    %195 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_norm.weight, dims = [3] : (tensor<12xf32>) -> tensor<4x1x3x12xf32>
    %196 = stablehlo.multiply %194, %195 : tensor<4x1x3x12xf32>
    %197 = stablehlo.reshape %196 : (tensor<4x1x3x12xf32>) -> tensor<4x1x36xf32>
    %198 = stablehlo.multiply %197, %184 : tensor<4x1x36xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x1x36xf32>) -> tensor<4x36xf32>
    %200 = stablehlo.dot_general %199, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x36xf32>, tensor<64x36xf32>) -> tensor<4x64xf32>
    %201 = stablehlo.reshape %200 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %202 = stablehlo.add %1, %201 : tensor<4x1x64xf32>
    %203 = stablehlo.multiply %202, %202 : tensor<4x1x64xf32>
    %204 = stablehlo.reduce(%203 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %205 = stablehlo.reshape %204 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %206 = stablehlo.multiply %205, %6 : tensor<4x1x1xf32>
    %207 = stablehlo.add %206, %8 : tensor<4x1x1xf32>
    %208 = stablehlo.rsqrt %207 : tensor<4x1x1xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %210 = stablehlo.multiply %202, %209 : tensor<4x1x64xf32>
    %211 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %212 = stablehlo.multiply %210, %211 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %213 = stablehlo.reshape %212 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %214 = stablehlo.dot_general %213, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %216 = stablehlo.logistic %215 : tensor<4x1x160xf32>
    %217 = stablehlo.multiply %215, %216 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %218 = stablehlo.dot_general %213, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %219 = stablehlo.reshape %218 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %220 = stablehlo.multiply %217, %219 : tensor<4x1x160xf32>
    %221 = stablehlo.reshape %220 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %222 = stablehlo.dot_general %221, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %224 = stablehlo.add %202, %223 : tensor<4x1x64xf32>  // model.layers.0
    %225 = stablehlo.multiply %224, %224 : tensor<4x1x64xf32>
    %226 = stablehlo.reduce(%225 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %228 = stablehlo.multiply %227, %6 : tensor<4x1x1xf32>
    %229 = stablehlo.add %228, %8 : tensor<4x1x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<4x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<4x1x64xf32>
    %233 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %234 = stablehlo.multiply %232, %233 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %235 = stablehlo.reshape %113 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %236 = stablehlo.iota dim = 0 : tensor<256xi32>
    %237 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %238 = stablehlo.broadcast_in_dim %236, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %239 = stablehlo.subtract %237, %238 : tensor<4x1x256xi32>
    %240 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %241 = stablehlo.compare GE, %239, %240 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %242 = stablehlo.reshape %234 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %243 = stablehlo.dot_general %242, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<88x64xf32>) -> tensor<4x88xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x88xf32>) -> tensor<4x1x88xf32>  // model.layers.1.self_attn.q_proj
    %245 = stablehlo.reshape %244 : (tensor<4x1x88xf32>) -> tensor<4x1x4x22xf32>
    %246 = stablehlo.dot_general %242, %model.layers.1.self_attn.kv_a_proj_with_mqa.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<28x64xf32>) -> tensor<4x28xf32>
    %247 = stablehlo.reshape %246 : (tensor<4x28xf32>) -> tensor<4x1x28xf32>
    %248 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_a_proj_with_mqa.bias, dims = [2] : (tensor<28xf32>) -> tensor<4x1x28xf32>
    %249 = stablehlo.add %247, %248 : tensor<4x1x28xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %250 = stablehlo.slice %249 [0:4, 0:1, 0:20] : (tensor<4x1x28xf32>) -> tensor<4x1x20xf32>
    %251 = stablehlo.slice %249 [0:4, 0:1, 20:28] : (tensor<4x1x28xf32>) -> tensor<4x1x8xf32>
    %252 = stablehlo.multiply %250, %250 : tensor<4x1x20xf32>
    %253 = stablehlo.reduce(%252 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x20xf32>, tensor<f32>) -> tensor<4x1xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %255 = stablehlo.constant dense<5.00000007e-2> : tensor<4x1x1xf32>
    %256 = stablehlo.multiply %254, %255 : tensor<4x1x1xf32>
    %257 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x1xf32>
    %258 = stablehlo.add %256, %257 : tensor<4x1x1xf32>
    %259 = stablehlo.rsqrt %258 : tensor<4x1x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x20xf32>
    %261 = stablehlo.multiply %250, %260 : tensor<4x1x20xf32>
    %262 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_a_layernorm.weight, dims = [2] : (tensor<20xf32>) -> tensor<4x1x20xf32>
    %263 = stablehlo.multiply %261, %262 : tensor<4x1x20xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %264 = stablehlo.reshape %263 : (tensor<4x1x20xf32>) -> tensor<4x20xf32>
    %265 = stablehlo.dot_general %264, %model.layers.1.self_attn.kv_b_proj.weight, contracting_dims = [1] x [1] : (tensor<4x20xf32>, tensor<96x20xf32>) -> tensor<4x96xf32>
    %266 = stablehlo.reshape %265 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.kv_b_proj
    %267 = stablehlo.reshape %266 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %268 = stablehlo.slice %267 [0:4, 0:1, 0:4, 0:14] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x14xf32>
    %269 = stablehlo.slice %267 [0:4, 0:1, 0:4, 14:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x10xf32>
    %270 = stablehlo.reshape %251 : (tensor<4x1x8xf32>) -> tensor<4x1x1x8xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %272 = stablehlo.concatenate %268, %271, dim = 3 : (tensor<4x1x4x14xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x22xf32>
    %273 = stablehlo.transpose %272, dims = [0, 2, 3, 1] : (tensor<4x1x4x22xf32>) -> tensor<4x4x22x1xf32>
    %274 = stablehlo.constant dense<0> : tensor<i32>
    %275 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %276 = stablehlo.reshape %275 : (tensor<1xi32>) -> tensor<i32>
    %277 = stablehlo.slice %273 [0:1, 0:4, 0:22, 0:1] : (tensor<4x4x22x1xf32>) -> tensor<1x4x22x1xf32>
    %278 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %277, %274, %274, %274, %276 : (tensor<4x4x22x256xf32>, tensor<1x4x22x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x22x256xf32>
    %279 = stablehlo.constant dense<1> : tensor<i32>
    %280 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %281 = stablehlo.reshape %280 : (tensor<1xi32>) -> tensor<i32>
    %282 = stablehlo.slice %273 [1:2, 0:4, 0:22, 0:1] : (tensor<4x4x22x1xf32>) -> tensor<1x4x22x1xf32>
    %283 = stablehlo.dynamic_update_slice %278, %282, %279, %274, %274, %281 : (tensor<4x4x22x256xf32>, tensor<1x4x22x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x22x256xf32>
    %284 = stablehlo.constant dense<2> : tensor<i32>
    %285 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %286 = stablehlo.reshape %285 : (tensor<1xi32>) -> tensor<i32>
    %287 = stablehlo.slice %273 [2:3, 0:4, 0:22, 0:1] : (tensor<4x4x22x1xf32>) -> tensor<1x4x22x1xf32>
    %288 = stablehlo.dynamic_update_slice %283, %287, %284, %274, %274, %286 : (tensor<4x4x22x256xf32>, tensor<1x4x22x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x22x256xf32>
    %289 = stablehlo.constant dense<3> : tensor<i32>
    %290 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %291 = stablehlo.reshape %290 : (tensor<1xi32>) -> tensor<i32>
    %292 = stablehlo.slice %273 [3:4, 0:4, 0:22, 0:1] : (tensor<4x4x22x1xf32>) -> tensor<1x4x22x1xf32>
    %293 = stablehlo.dynamic_update_slice %288, %292, %289, %274, %274, %291 : (tensor<4x4x22x256xf32>, tensor<1x4x22x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x22x256xf32>
    %294 = stablehlo.transpose %269, dims = [0, 2, 1, 3] : (tensor<4x1x4x10xf32>) -> tensor<4x4x1x10xf32>
    %295 = stablehlo.slice %294 [0:1, 0:4, 0:1, 0:10] : (tensor<4x4x1x10xf32>) -> tensor<1x4x1x10xf32>
    %296 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %295, %274, %274, %276, %274 : (tensor<4x4x256x10xf32>, tensor<1x4x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x10xf32>
    %297 = stablehlo.slice %294 [1:2, 0:4, 0:1, 0:10] : (tensor<4x4x1x10xf32>) -> tensor<1x4x1x10xf32>
    %298 = stablehlo.dynamic_update_slice %296, %297, %279, %274, %281, %274 : (tensor<4x4x256x10xf32>, tensor<1x4x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x10xf32>
    %299 = stablehlo.slice %294 [2:3, 0:4, 0:1, 0:10] : (tensor<4x4x1x10xf32>) -> tensor<1x4x1x10xf32>
    %300 = stablehlo.dynamic_update_slice %298, %299, %284, %274, %286, %274 : (tensor<4x4x256x10xf32>, tensor<1x4x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x10xf32>
    %301 = stablehlo.slice %294 [3:4, 0:4, 0:1, 0:10] : (tensor<4x4x1x10xf32>) -> tensor<1x4x1x10xf32>
    %302 = stablehlo.dynamic_update_slice %300, %301, %289, %274, %291, %274 : (tensor<4x4x256x10xf32>, tensor<1x4x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x10xf32>
    %303 = stablehlo.reshape %245 : (tensor<4x1x4x22xf32>) -> tensor<4x1x4x1x22xf32>
    %304 = stablehlo.dot_general %303, %293, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x22xf32>, tensor<4x4x22x256xf32>) -> tensor<4x4x1x1x256xf32>
    %305 = stablehlo.constant dense<2.13200718e-1> : tensor<4x4x1x1x256xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<4x4x1x1x256xf32>
    %307 = stablehlo.reshape %241 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %308 = stablehlo.reshape %307 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %309 = stablehlo.constant dense<0xFF800000> : tensor<4x4x1x1x256xf32>
    %310 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x4x1x1x256xi1>
    %311 = stablehlo.select %310, %306, %309 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %312 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %313 = stablehlo.reduce(%311 init: %312) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %316 = stablehlo.subtract %311, %315 : tensor<4x4x1x1x256xf32>
    %317 = stablehlo.exponential %316 : tensor<4x4x1x1x256xf32>
    %318 = stablehlo.reduce(%317 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %319 = stablehlo.reshape %318 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %321 = stablehlo.divide %317, %320 : tensor<4x4x1x1x256xf32>
    %322 = stablehlo.dot_general %321, %302, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x10xf32>) -> tensor<4x4x1x1x10xf32>
    %323 = stablehlo.transpose %322, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x10xf32>) -> tensor<4x1x4x1x10xf32>
    %324 = stablehlo.reshape %323 : (tensor<4x1x4x1x10xf32>) -> tensor<4x1x40xf32>
    %325 = stablehlo.reshape %324 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %326 = stablehlo.dot_general %325, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<64x40xf32>) -> tensor<4x64xf32>
    %327 = stablehlo.reshape %326 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %328 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %329 = stablehlo.add %327, %328 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %330 = stablehlo.add %224, %329 : tensor<4x1x64xf32>
    %331 = stablehlo.multiply %330, %330 : tensor<4x1x64xf32>
    %332 = stablehlo.reduce(%331 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %333 = stablehlo.reshape %332 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %334 = stablehlo.multiply %333, %6 : tensor<4x1x1xf32>
    %335 = stablehlo.add %334, %8 : tensor<4x1x1xf32>
    %336 = stablehlo.rsqrt %335 : tensor<4x1x1xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %338 = stablehlo.multiply %330, %337 : tensor<4x1x64xf32>
    %339 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %340 = stablehlo.multiply %338, %339 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %341 = stablehlo.reshape %340 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %342 = stablehlo.dot_general %341, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %343 = stablehlo.reshape %342 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.mlp.gate
    %344 = stablehlo.logistic %343 : tensor<4x1x6xf32>
    %345 = stablehlo.broadcast_in_dim %model.layers.1.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %346 = stablehlo.add %344, %345 : tensor<4x1x6xf32>
    %347 = stablehlo.reshape %346 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %348 = stablehlo.reshape %346 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %349 = stablehlo.iota dim = 0 : tensor<6xi32>
    %350 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %351 = stablehlo.broadcast_in_dim %347, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %352 = stablehlo.compare GT, %350, %351 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %353 = stablehlo.compare EQ, %350, %351 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %354 = stablehlo.reshape %349 : (tensor<6xi32>) -> tensor<6x1xi32>
    %355 = stablehlo.broadcast_in_dim %349, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %356 = stablehlo.broadcast_in_dim %354, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %357 = stablehlo.compare LT, %355, %356 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %358 = stablehlo.broadcast_in_dim %357, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %359 = stablehlo.and %353, %358 : tensor<4x1x6x6xi1>
    %360 = stablehlo.or %352, %359 : tensor<4x1x6x6xi1>
    %361 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %363 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %364 = stablehlo.select %360, %362, %363 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %365 = stablehlo.reduce(%364 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %366 = stablehlo.reshape %365 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %367 = stablehlo.convert %55 : (tensor<2xi32>) -> tensor<2xf32>
    %368 = stablehlo.reshape %367 : (tensor<2xf32>) -> tensor<2x1xf32>
    %369 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %370 = stablehlo.broadcast_in_dim %368, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x6xf32>
    %371 = stablehlo.compare EQ, %369, %370 : (tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xi1>
    %372 = stablehlo.convert %349 : (tensor<6xi32>) -> tensor<6xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [3] : (tensor<6xf32>) -> tensor<4x1x2x6xf32>
    %374 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x6xf32>
    %375 = stablehlo.select %371, %373, %374 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %376 = stablehlo.reduce(%375 init: %312) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %377 = stablehlo.reshape %376 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %378 = stablehlo.reshape %344 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %380 = stablehlo.select %371, %379, %374 : (tensor<4x1x2x6xi1>, tensor<4x1x2x6xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x6xf32>
    %381 = stablehlo.reduce(%380 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x6xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %382 = stablehlo.reshape %377 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %383 = stablehlo.convert %382 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %384 = stablehlo.reduce(%381 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %385 = stablehlo.reshape %384 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %386 = stablehlo.constant dense<9.99999968e-21> : tensor<4x1x1xf32>
    %387 = stablehlo.add %385, %386 : tensor<4x1x1xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %389 = stablehlo.divide %381, %388 : tensor<4x1x2xf32>
    %390 = stablehlo.constant dense<1.70000005e0> : tensor<4x1x2xf32>
    %391 = stablehlo.multiply %389, %390 : tensor<4x1x2xf32>
    %392 = stablehlo.reshape %340 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %394 = stablehlo.reshape %393 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %395 = stablehlo.reshape %383 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %396 = stablehlo.reshape %395 : (tensor<8xi32>) -> tensor<8x1xi32>
    %397 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %396) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xf32>, tensor<8x1xi32>) -> tensor<8x24x64xf32>
    %398 = stablehlo.optimization_barrier %397 : tensor<8x24x64xf32>
    %399 = stablehlo.dot_general %394, %398, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x24x64xf32>) -> tensor<8x24xf32>
    %400 = stablehlo.reshape %399 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %401 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %396) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xf32>, tensor<8x1xi32>) -> tensor<8x24x64xf32>
    %402 = stablehlo.optimization_barrier %401 : tensor<8x24x64xf32>
    %403 = stablehlo.dot_general %394, %402, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x64xf32>, tensor<8x24x64xf32>) -> tensor<8x24xf32>
    %404 = stablehlo.reshape %403 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %405 = stablehlo.logistic %400 : tensor<4x1x2x24xf32>
    %406 = stablehlo.multiply %400, %405 : tensor<4x1x2x24xf32>
    %407 = stablehlo.multiply %406, %404 : tensor<4x1x2x24xf32>
    %408 = stablehlo.reshape %407 : (tensor<4x1x2x24xf32>) -> tensor<8x24xf32>
    %409 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %396) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xf32>, tensor<8x1xi32>) -> tensor<8x64x24xf32>
    %410 = stablehlo.optimization_barrier %409 : tensor<8x64x24xf32>
    %411 = stablehlo.dot_general %408, %410, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x24xf32>, tensor<8x64x24xf32>) -> tensor<8x64xf32>
    %412 = stablehlo.reshape %411 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %413 = stablehlo.reshape %391 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %415 = stablehlo.multiply %412, %414 : tensor<4x1x2x64xf32>
    %416 = stablehlo.reduce(%415 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %417 = stablehlo.reshape %416 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %418 = stablehlo.reshape %417 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %419 = stablehlo.dot_general %341, %model.layers.1.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %420 = stablehlo.reshape %419 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %421 = stablehlo.logistic %420 : tensor<4x1x48xf32>
    %422 = stablehlo.multiply %420, %421 : tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %423 = stablehlo.dot_general %341, %model.layers.1.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %424 = stablehlo.reshape %423 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %425 = stablehlo.multiply %422, %424 : tensor<4x1x48xf32>
    %426 = stablehlo.reshape %425 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %427 = stablehlo.dot_general %426, %model.layers.1.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %428 = stablehlo.reshape %427 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %429 = stablehlo.add %418, %428 : tensor<4x1x64xf32>
    %430 = stablehlo.add %330, %429 : tensor<4x1x64xf32>  // model.layers.1
    %431 = stablehlo.multiply %430, %430 : tensor<4x1x64xf32>
    %432 = stablehlo.reduce(%431 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %433 = stablehlo.reshape %432 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %434 = stablehlo.multiply %433, %6 : tensor<4x1x1xf32>
    %435 = stablehlo.add %434, %8 : tensor<4x1x1xf32>
    %436 = stablehlo.rsqrt %435 : tensor<4x1x1xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %438 = stablehlo.multiply %430, %437 : tensor<4x1x64xf32>
    %439 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %440 = stablehlo.multiply %438, %439 : tensor<4x1x64xf32>  // model.norm
    %441 = stablehlo.reshape %440 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %442 = stablehlo.dot_general %441, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %443, %61, %177, %293, %302 : tensor<4x1x311xf32>, tensor<4x2x108xf32>, tensor<4x3x12x12xf32>, tensor<4x4x22x256xf32>, tensor<4x4x256x10xf32>
  }
}
