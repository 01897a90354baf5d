module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<36x64xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<36x64xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<36x64xf32>,
    %model.layers.0.self_attn.forget_gate.f_a_proj.weight: tensor<12x64xf32>,
    %model.layers.0.self_attn.forget_gate.f_b_proj.weight: tensor<36x12xf32>,
    %model.layers.0.self_attn.forget_gate.dt_bias: tensor<36xf32>,
    %model.layers.0.self_attn.forget_gate.A_log: tensor<1x1x3x1xf32>,
    %model.layers.0.self_attn.b_proj.weight: tensor<3x64xf32>,
    %model.layers.0.self_attn.conv1d.history: tensor<1x2x108xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.conv1d.weight: tensor<108x1x3xf32>,
    %model.layers.0.self_attn.recurrent: tensor<1x3x12x12xf32>,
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
    %model.layers.1.self_attn.keys: tensor<1x4x22x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x4x256x10xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x108xf32>, tensor<1x3x12x12xf32>, tensor<1x4x22x256xf32>, tensor<1x4x256x10xf32>) {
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
    %13 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %15 = stablehlo.reshape %14 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %16 = stablehlo.dot_general %model.layers.0.self_attn.q_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<36x64xf32>, tensor<1x64xf32>) -> tensor<36x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<36x1xf32>) -> tensor<1x36xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x36xf32>) -> tensor<1x1x36xf32>  // model.layers.0.self_attn.q_proj
    %19 = stablehlo.dot_general %model.layers.0.self_attn.k_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<36x64xf32>, tensor<1x64xf32>) -> tensor<36x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<36x1xf32>) -> tensor<1x36xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x36xf32>) -> tensor<1x1x36xf32>  // model.layers.0.self_attn.k_proj
    %22 = stablehlo.dot_general %model.layers.0.self_attn.v_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<36x64xf32>, tensor<1x64xf32>) -> tensor<36x1xf32>
    %23 = stablehlo.transpose %22, dims = [1, 0] : (tensor<36x1xf32>) -> tensor<1x36xf32>
    %24 = stablehlo.reshape %23 : (tensor<1x36xf32>) -> tensor<1x1x36xf32>  // model.layers.0.self_attn.v_proj
    %25 = stablehlo.concatenate %18, %21, %24, dim = 2 : (tensor<1x1x36xf32>, tensor<1x1x36xf32>, tensor<1x1x36xf32>) -> tensor<1x1x108xf32>
    %26 = stablehlo.dot_general %model.layers.0.self_attn.forget_gate.f_a_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<12x64xf32>, tensor<1x64xf32>) -> tensor<12x1xf32>
    %27 = stablehlo.transpose %26, dims = [1, 0] : (tensor<12x1xf32>) -> tensor<1x12xf32>
    %28 = stablehlo.reshape %27 : (tensor<1x12xf32>) -> tensor<1x1x12xf32>  // model.layers.0.self_attn.forget_gate.f_a_proj
    %29 = stablehlo.reshape %28 : (tensor<1x1x12xf32>) -> tensor<1x12xf32>
    %30 = stablehlo.dot_general %model.layers.0.self_attn.forget_gate.f_b_proj.weight, %29, contracting_dims = [1] x [1] : (tensor<36x12xf32>, tensor<1x12xf32>) -> tensor<36x1xf32>
    %31 = stablehlo.transpose %30, dims = [1, 0] : (tensor<36x1xf32>) -> tensor<1x36xf32>
    %32 = stablehlo.reshape %31 : (tensor<1x36xf32>) -> tensor<1x1x36xf32>  // model.layers.0.self_attn.forget_gate.f_b_proj
    %33 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.forget_gate.dt_bias, dims = [2] : (tensor<36xf32>) -> tensor<1x1x36xf32>
    %34 = stablehlo.add %32, %33 : tensor<1x1x36xf32>
    %35 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x36xf32>
    %36 = stablehlo.maximum %34, %35 : tensor<1x1x36xf32>
    %37 = stablehlo.abs %34 : tensor<1x1x36xf32>
    %38 = stablehlo.negate %37 : tensor<1x1x36xf32>
    %39 = stablehlo.exponential %38 : tensor<1x1x36xf32>
    %40 = stablehlo.log_plus_one %39 : tensor<1x1x36xf32>
    %41 = stablehlo.add %36, %40 : tensor<1x1x36xf32>
    %42 = stablehlo.exponential %model.layers.0.self_attn.forget_gate.A_log : tensor<1x1x3x1xf32>
    %43 = stablehlo.negate %42 : tensor<1x1x3x1xf32>
    %44 = stablehlo.reshape %41 : (tensor<1x1x36xf32>) -> tensor<1x1x3x12xf32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x12xf32>
    %46 = stablehlo.multiply %45, %44 : tensor<1x1x3x12xf32>
    %47 = stablehlo.dot_general %model.layers.0.self_attn.b_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<3x64xf32>, tensor<1x64xf32>) -> tensor<3x1xf32>
    %48 = stablehlo.transpose %47, dims = [1, 0] : (tensor<3x1xf32>) -> tensor<1x3xf32>
    %49 = stablehlo.reshape %48 : (tensor<1x3xf32>) -> tensor<1x1x3xf32>  // model.layers.0.self_attn.b_proj
    %50 = stablehlo.logistic %49 : tensor<1x1x3xf32>
    %51 = stablehlo.concatenate %model.layers.0.self_attn.conv1d.history, %25, dim = 1 : (tensor<1x2x108xf32>, tensor<1x1x108xf32>) -> tensor<1x3x108xf32>
    %52 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %53 = stablehlo.constant dense<1> : tensor<1xi32>
    %54 = stablehlo.minimum %52, %53 : tensor<1xi32>
    %55 = stablehlo.iota dim = 0 : tensor<1xi32>
    %56 = stablehlo.constant dense<3> : tensor<1xi32>
    %57 = stablehlo.multiply %55, %56 : tensor<1xi32>
    %58 = stablehlo.add %57, %54 : tensor<1xi32>
    %59 = stablehlo.reshape %51 : (tensor<1x3x108xf32>) -> tensor<3x108xf32>
    %60 = stablehlo.reshape %58 : (tensor<1xi32>) -> tensor<1x1xi32>
    %61 = stablehlo.iota dim = 0 : tensor<2xi32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %64 = stablehlo.add %62, %63 : tensor<1x2xi32>
    %65 = stablehlo.reshape %64 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %66 = "stablehlo.gather"(%59, %65) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<3x108xf32>, tensor<2x1xi32>) -> tensor<2x108xf32>
    %67 = stablehlo.reshape %66 : (tensor<2x108xf32>) -> tensor<1x2x108xf32>
    %68 = stablehlo.reshape %model.layers.0.self_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %69 = stablehlo.slice %51 [0:1, 0:1, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %70 = stablehlo.slice %68 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %71 = stablehlo.reshape %70 : (tensor<108x1xf32>) -> tensor<108xf32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %73 = stablehlo.multiply %69, %72 : tensor<1x1x108xf32>
    %74 = stablehlo.slice %51 [0:1, 1:2, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %75 = stablehlo.slice %68 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %76 = stablehlo.reshape %75 : (tensor<108x1xf32>) -> tensor<108xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %78 = stablehlo.multiply %74, %77 : tensor<1x1x108xf32>
    %79 = stablehlo.add %73, %78 : tensor<1x1x108xf32>
    %80 = stablehlo.slice %51 [0:1, 2:3, 0:108] : (tensor<1x3x108xf32>) -> tensor<1x1x108xf32>
    %81 = stablehlo.slice %68 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %82 = stablehlo.reshape %81 : (tensor<108x1xf32>) -> tensor<108xf32>
    %83 = stablehlo.broadcast_in_dim %82, dims = [2] : (tensor<108xf32>) -> tensor<1x1x108xf32>
    %84 = stablehlo.multiply %80, %83 : tensor<1x1x108xf32>
    %85 = stablehlo.add %79, %84 : tensor<1x1x108xf32>
    %86 = stablehlo.logistic %85 : tensor<1x1x108xf32>
    %87 = stablehlo.multiply %85, %86 : tensor<1x1x108xf32>
    %88 = stablehlo.slice %87 [0:1, 0:1, 0:36] : (tensor<1x1x108xf32>) -> tensor<1x1x36xf32>
    %89 = stablehlo.slice %87 [0:1, 0:1, 36:72] : (tensor<1x1x108xf32>) -> tensor<1x1x36xf32>
    %90 = stablehlo.slice %87 [0:1, 0:1, 72:108] : (tensor<1x1x108xf32>) -> tensor<1x1x36xf32>
    %91 = stablehlo.reshape %88 : (tensor<1x1x36xf32>) -> tensor<1x1x3x1x12xf32>
    %92 = stablehlo.multiply %91, %91 : tensor<1x1x3x1x12xf32>
    %93 = stablehlo.reduce(%92 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x1x3x1x12xf32>, tensor<f32>) -> tensor<1x1x3x1xf32>
    %94 = stablehlo.reshape %93 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x1x1xf32>
    %95 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x3x1x1xf32>
    %96 = stablehlo.add %94, %95 : tensor<1x1x3x1x1xf32>
    %97 = stablehlo.rsqrt %96 : tensor<1x1x3x1x1xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x3x1x1xf32>) -> tensor<1x1x3x1x12xf32>
    %99 = stablehlo.multiply %91, %98 : tensor<1x1x3x1x12xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x1x3x1x12xf32>) -> tensor<1x1x3x12xf32>
    %101 = stablehlo.constant dense<2.88675129e-1> : tensor<1x1x3x12xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<1x1x3x12xf32>
    %103 = stablehlo.reshape %89 : (tensor<1x1x36xf32>) -> tensor<1x1x3x1x12xf32>
    %104 = stablehlo.multiply %103, %103 : tensor<1x1x3x1x12xf32>
    %105 = stablehlo.reduce(%104 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x1x3x1x12xf32>, tensor<f32>) -> tensor<1x1x3x1xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x1x1xf32>
    %107 = stablehlo.add %106, %95 : tensor<1x1x3x1x1xf32>
    %108 = stablehlo.rsqrt %107 : tensor<1x1x3x1x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2, 3, 4] : (tensor<1x1x3x1x1xf32>) -> tensor<1x1x3x1x12xf32>
    %110 = stablehlo.multiply %103, %109 : tensor<1x1x3x1x12xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x1x3x1x12xf32>) -> tensor<1x1x3x12xf32>
    %112 = stablehlo.reshape %90 : (tensor<1x1x36xf32>) -> tensor<1x1x3x12xf32>
    %113 = stablehlo.transpose %102, dims = [0, 2, 1, 3] : (tensor<1x1x3x12xf32>) -> tensor<1x3x1x12xf32>
    %114 = stablehlo.transpose %111, dims = [0, 2, 1, 3] : (tensor<1x1x3x12xf32>) -> tensor<1x3x1x12xf32>
    %115 = stablehlo.transpose %112, dims = [0, 2, 1, 3] : (tensor<1x1x3x12xf32>) -> tensor<1x3x1x12xf32>
    %116 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %117 = stablehlo.broadcast_in_dim %55, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %118 = stablehlo.add %116, %117 : tensor<1x1xi32>
    %119 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %120 = stablehlo.compare LT, %118, %119 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %121 = stablehlo.reshape %120 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %122 = stablehlo.reshape %121 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %123 = stablehlo.reshape %50 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x3x1x1xf32>
    %125 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x1x1xf32>
    %126 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x3x1x1xi1>
    %127 = stablehlo.select %126, %124, %125 : (tensor<1x3x1x1xi1>, tensor<1x3x1x1xf32>, tensor<1x3x1x1xf32>) -> tensor<1x3x1x1xf32>
    %128 = stablehlo.transpose %46, dims = [0, 2, 1, 3] : (tensor<1x1x3x12xf32>) -> tensor<1x3x1x12xf32>
    %129 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x1x12xf32>
    %130 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x3x1x12xi1>
    %131 = stablehlo.select %130, %128, %129 : (tensor<1x3x1x12xi1>, tensor<1x3x1x12xf32>, tensor<1x3x1x12xf32>) -> tensor<1x3x1x12xf32>
    %132 = stablehlo.reshape %55 : (tensor<1xi32>) -> tensor<1x1xi32>
    %133 = stablehlo.compare LE, %117, %132 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %134 = stablehlo.reshape %133 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %135 = stablehlo.compare GT, %117, %132 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %136 = stablehlo.broadcast_in_dim %135, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %137 = stablehlo.and %134, %136 : tensor<1x1x1xi1>
    %138 = stablehlo.transpose %131, dims = [0, 1, 3, 2] : (tensor<1x3x1x12xf32>) -> tensor<1x3x12x1xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x3x12x1xf32>) -> tensor<1x3x1x12x1xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x3x1x12x1xf32>) -> tensor<1x3x1x1x12x1xf32>
    %141 = stablehlo.reshape %137 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %142 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x1x1x12x1xf32>
    %143 = stablehlo.broadcast_in_dim %141, dims = [2, 3, 4, 5] : (tensor<1x1x1x1xi1>) -> tensor<1x3x1x1x12x1xi1>
    %144 = stablehlo.select %143, %140, %142 : (tensor<1x3x1x1x12x1xi1>, tensor<1x3x1x1x12x1xf32>, tensor<1x3x1x1x12x1xf32>) -> tensor<1x3x1x1x12x1xf32>
    %145 = stablehlo.reduce(%144 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<1x3x1x1x12x1xf32>, tensor<f32>) -> tensor<1x3x1x1x12xf32>
    %146 = stablehlo.exponential %145 : tensor<1x3x1x1x12xf32>
    %147 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x1x1x12xf32>
    %148 = stablehlo.broadcast_in_dim %134, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<1x3x1x1x12xi1>
    %149 = stablehlo.select %148, %146, %147 : (tensor<1x3x1x1x12xi1>, tensor<1x3x1x1x12xf32>, tensor<1x3x1x1x12xf32>) -> tensor<1x3x1x1x12xf32>
    %150 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x1x12x1xf32>
    %151 = stablehlo.broadcast_in_dim %134, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<1x3x1x12x1xi1>
    %152 = stablehlo.select %151, %139, %150 : (tensor<1x3x1x12x1xi1>, tensor<1x3x1x12x1xf32>, tensor<1x3x1x12x1xf32>) -> tensor<1x3x1x12x1xf32>
    %153 = stablehlo.reduce(%152 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x3x1x12x1xf32>, tensor<f32>) -> tensor<1x3x1x12xf32>
    %154 = stablehlo.exponential %153 : tensor<1x3x1x12xf32>
    %155 = stablehlo.reshape %114 : (tensor<1x3x1x12xf32>) -> tensor<1x3x1x1x12xf32>
    %156 = stablehlo.multiply %155, %149 : tensor<1x3x1x1x12xf32>
    %157 = stablehlo.reshape %113 : (tensor<1x3x1x12xf32>) -> tensor<1x3x1x1x12xf32>
    %158 = stablehlo.multiply %157, %156 : tensor<1x3x1x1x12xf32>
    %159 = stablehlo.reduce(%158 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x3x1x1x12xf32>, tensor<f32>) -> tensor<1x3x1x1xf32>
    %160 = stablehlo.constant dense<1.00000000e0> : tensor<1x3x1x1xf32>
    %161 = stablehlo.compare EQ, %117, %132 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %162 = stablehlo.broadcast_in_dim %161, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<1x3x1x1xi1>
    %163 = stablehlo.select %162, %160, %125 : (tensor<1x3x1x1xi1>, tensor<1x3x1x1xf32>, tensor<1x3x1x1xf32>) -> tensor<1x3x1x1xf32>
    %164 = stablehlo.multiply %114, %154 : tensor<1x3x1x12xf32>
    %165 = stablehlo.dot_general %164, %model.layers.0.self_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x1x12xf32>, tensor<1x3x12x12xf32>) -> tensor<1x3x1x12xf32>
    %166 = stablehlo.subtract %115, %165 : tensor<1x3x1x12xf32>
    %167 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3] : (tensor<1x3x1x1xf32>) -> tensor<1x3x1x12xf32>
    %168 = stablehlo.multiply %166, %167 : tensor<1x3x1x12xf32>
    %169 = stablehlo.dot_general %163, %168, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x1x1xf32>, tensor<1x3x1x12xf32>) -> tensor<1x3x1x12xf32>
    %170 = stablehlo.multiply %113, %154 : tensor<1x3x1x12xf32>
    %171 = stablehlo.dot_general %170, %model.layers.0.self_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x1x12xf32>, tensor<1x3x12x12xf32>) -> tensor<1x3x1x12xf32>
    %172 = stablehlo.dot_general %159, %169, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x1x1xf32>, tensor<1x3x1x12xf32>) -> tensor<1x3x1x12xf32>
    %173 = stablehlo.add %171, %172 : tensor<1x3x1x12xf32>
    %174 = stablehlo.reshape %149 : (tensor<1x3x1x1x12xf32>) -> tensor<1x3x1x12xf32>
    %175 = stablehlo.multiply %114, %174 : tensor<1x3x1x12xf32>
    %176 = stablehlo.reshape %154 : (tensor<1x3x1x12xf32>) -> tensor<1x3x12xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x3x12xf32>) -> tensor<1x3x12x1xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3] : (tensor<1x3x12x1xf32>) -> tensor<1x3x12x12xf32>
    %179 = stablehlo.multiply %model.layers.0.self_attn.recurrent, %178 : tensor<1x3x12x12xf32>
    %180 = stablehlo.dot_general %175, %169, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x3x1x12xf32>, tensor<1x3x1x12xf32>) -> tensor<1x3x12x12xf32>
    %181 = stablehlo.add %179, %180 : tensor<1x3x12x12xf32>
    %182 = stablehlo.transpose %173, dims = [0, 2, 1, 3] : (tensor<1x3x1x12xf32>) -> tensor<1x1x3x12xf32>
    %183 = stablehlo.dot_general %model.layers.0.self_attn.g_a_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<12x64xf32>, tensor<1x64xf32>) -> tensor<12x1xf32>
    %184 = stablehlo.transpose %183, dims = [1, 0] : (tensor<12x1xf32>) -> tensor<1x12xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x12xf32>) -> tensor<1x1x12xf32>  // model.layers.0.self_attn.g_a_proj
    %186 = stablehlo.reshape %185 : (tensor<1x1x12xf32>) -> tensor<1x12xf32>
    %187 = stablehlo.dot_general %model.layers.0.self_attn.g_b_proj.weight, %186, contracting_dims = [1] x [1] : (tensor<36x12xf32>, tensor<1x12xf32>) -> tensor<36x1xf32>
    %188 = stablehlo.transpose %187, dims = [1, 0] : (tensor<36x1xf32>) -> tensor<1x36xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x36xf32>) -> tensor<1x1x36xf32>  // model.layers.0.self_attn.g_b_proj
    %190 = stablehlo.logistic %189 : tensor<1x1x36xf32>
    %191 = stablehlo.multiply %182, %182 : tensor<1x1x3x12xf32>
    %192 = stablehlo.reduce(%191 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x12xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %194 = stablehlo.constant dense<8.33333358e-2> : tensor<1x1x3x1xf32>
    %195 = stablehlo.multiply %193, %194 : tensor<1x1x3x1xf32>
    %196 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x3x1xf32>
    %197 = stablehlo.add %195, %196 : tensor<1x1x3x1xf32>
    %198 = stablehlo.rsqrt %197 : tensor<1x1x3x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x12xf32>
    %200 = stablehlo.multiply %182, %199 : tensor<1x1x3x12xf32>  // model.layers.0.self_attn.o_norm.heads
    %201 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_norm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x1x3x12xf32>
    %202 = stablehlo.multiply %200, %201 : tensor<1x1x3x12xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x1x3x12xf32>) -> tensor<1x1x36xf32>
    %204 = stablehlo.multiply %203, %190 : tensor<1x1x36xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x1x36xf32>) -> tensor<1x36xf32>
    %206 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %205, contracting_dims = [1] x [1] : (tensor<64x36xf32>, tensor<1x36xf32>) -> tensor<64x1xf32>
    %207 = stablehlo.transpose %206, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %209 = stablehlo.add %1, %208 : tensor<1x1x64xf32>
    %210 = stablehlo.multiply %209, %209 : tensor<1x1x64xf32>
    %211 = stablehlo.reduce(%210 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %213 = stablehlo.multiply %212, %6 : tensor<1x1x1xf32>
    %214 = stablehlo.add %213, %8 : tensor<1x1x1xf32>
    %215 = stablehlo.rsqrt %214 : tensor<1x1x1xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %217 = stablehlo.multiply %209, %216 : tensor<1x1x64xf32>
    %218 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %219 = stablehlo.multiply %217, %218 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %220 = stablehlo.reshape %219 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %221 = stablehlo.dot_general %model.layers.0.mlp.gate_proj.weight, %220, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %222 = stablehlo.transpose %221, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %224 = stablehlo.logistic %223 : tensor<1x1x160xf32>
    %225 = stablehlo.multiply %223, %224 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %226 = stablehlo.dot_general %model.layers.0.mlp.up_proj.weight, %220, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %227 = stablehlo.transpose %226, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %229 = stablehlo.multiply %225, %228 : tensor<1x1x160xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %231 = stablehlo.dot_general %model.layers.0.mlp.down_proj.weight, %230, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %232 = stablehlo.transpose %231, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %234 = stablehlo.add %209, %233 : tensor<1x1x64xf32>  // model.layers.0
    %235 = stablehlo.multiply %234, %234 : tensor<1x1x64xf32>
    %236 = stablehlo.reduce(%235 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %238 = stablehlo.multiply %237, %6 : tensor<1x1x1xf32>
    %239 = stablehlo.add %238, %8 : tensor<1x1x1xf32>
    %240 = stablehlo.rsqrt %239 : tensor<1x1x1xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %242 = stablehlo.multiply %234, %241 : tensor<1x1x64xf32>
    %243 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %244 = stablehlo.multiply %242, %243 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %245 = stablehlo.reshape %118 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %246 = stablehlo.iota dim = 0 : tensor<256xi32>
    %247 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %248 = stablehlo.broadcast_in_dim %246, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %249 = stablehlo.subtract %247, %248 : tensor<1x1x256xi32>
    %250 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %251 = stablehlo.compare GE, %249, %250 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %252 = stablehlo.reshape %244 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %253 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %252, contracting_dims = [1] x [1] : (tensor<88x64xf32>, tensor<1x64xf32>) -> tensor<88x1xf32>
    %254 = stablehlo.transpose %253, dims = [1, 0] : (tensor<88x1xf32>) -> tensor<1x88xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x88xf32>) -> tensor<1x1x88xf32>  // model.layers.1.self_attn.q_proj
    %256 = stablehlo.reshape %255 : (tensor<1x1x88xf32>) -> tensor<1x1x4x22xf32>
    %257 = stablehlo.dot_general %model.layers.1.self_attn.kv_a_proj_with_mqa.weight, %252, contracting_dims = [1] x [1] : (tensor<28x64xf32>, tensor<1x64xf32>) -> tensor<28x1xf32>
    %258 = stablehlo.transpose %257, dims = [1, 0] : (tensor<28x1xf32>) -> tensor<1x28xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x28xf32>) -> tensor<1x1x28xf32>
    %260 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_a_proj_with_mqa.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x1x28xf32>
    %261 = stablehlo.add %259, %260 : tensor<1x1x28xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %262 = stablehlo.slice %261 [0:1, 0:1, 0:20] : (tensor<1x1x28xf32>) -> tensor<1x1x20xf32>
    %263 = stablehlo.slice %261 [0:1, 0:1, 20:28] : (tensor<1x1x28xf32>) -> tensor<1x1x8xf32>
    %264 = stablehlo.multiply %262, %262 : tensor<1x1x20xf32>
    %265 = stablehlo.reduce(%264 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x20xf32>, tensor<f32>) -> tensor<1x1xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %267 = stablehlo.constant dense<5.00000007e-2> : tensor<1x1x1xf32>
    %268 = stablehlo.multiply %266, %267 : tensor<1x1x1xf32>
    %269 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x1xf32>
    %270 = stablehlo.add %268, %269 : tensor<1x1x1xf32>
    %271 = stablehlo.rsqrt %270 : tensor<1x1x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x20xf32>
    %273 = stablehlo.multiply %262, %272 : tensor<1x1x20xf32>
    %274 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_a_layernorm.weight, dims = [2] : (tensor<20xf32>) -> tensor<1x1x20xf32>
    %275 = stablehlo.multiply %273, %274 : tensor<1x1x20xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %276 = stablehlo.reshape %275 : (tensor<1x1x20xf32>) -> tensor<1x20xf32>
    %277 = stablehlo.dot_general %model.layers.1.self_attn.kv_b_proj.weight, %276, contracting_dims = [1] x [1] : (tensor<96x20xf32>, tensor<1x20xf32>) -> tensor<96x1xf32>
    %278 = stablehlo.transpose %277, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.kv_b_proj
    %280 = stablehlo.reshape %279 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %281 = stablehlo.slice %280 [0:1, 0:1, 0:4, 0:14] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x14xf32>
    %282 = stablehlo.slice %280 [0:1, 0:1, 0:4, 14:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x10xf32>
    %283 = stablehlo.reshape %263 : (tensor<1x1x8xf32>) -> tensor<1x1x1x8xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %285 = stablehlo.concatenate %281, %284, dim = 3 : (tensor<1x1x4x14xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x22xf32>
    %286 = stablehlo.transpose %285, dims = [0, 2, 3, 1] : (tensor<1x1x4x22xf32>) -> tensor<1x4x22x1xf32>
    %287 = stablehlo.constant dense<0> : tensor<i32>
    %288 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %289 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %286, %287, %287, %287, %288 : (tensor<1x4x22x256xf32>, tensor<1x4x22x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x22x256xf32>
    %290 = stablehlo.transpose %282, dims = [0, 2, 1, 3] : (tensor<1x1x4x10xf32>) -> tensor<1x4x1x10xf32>
    %291 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %290, %287, %287, %288, %287 : (tensor<1x4x256x10xf32>, tensor<1x4x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x10xf32>
    %292 = stablehlo.reshape %256 : (tensor<1x1x4x22xf32>) -> tensor<1x1x4x1x22xf32>
    %293 = stablehlo.dot_general %292, %289, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x22xf32>, tensor<1x4x22x256xf32>) -> tensor<1x4x1x1x256xf32>
    %294 = stablehlo.constant dense<2.13200718e-1> : tensor<1x4x1x1x256xf32>
    %295 = stablehlo.multiply %293, %294 : tensor<1x4x1x1x256xf32>
    %296 = stablehlo.reshape %251 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %297 = stablehlo.reshape %296 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %298 = stablehlo.constant dense<0xFF800000> : tensor<1x4x1x1x256xf32>
    %299 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x4x1x1x256xi1>
    %300 = stablehlo.select %299, %295, %298 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %301 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %302 = stablehlo.reduce(%300 init: %301) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %305 = stablehlo.subtract %300, %304 : tensor<1x4x1x1x256xf32>
    %306 = stablehlo.exponential %305 : tensor<1x4x1x1x256xf32>
    %307 = stablehlo.reduce(%306 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %310 = stablehlo.divide %306, %309 : tensor<1x4x1x1x256xf32>
    %311 = stablehlo.dot_general %310, %291, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x10xf32>) -> tensor<1x4x1x1x10xf32>
    %312 = stablehlo.transpose %311, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x10xf32>) -> tensor<1x1x4x1x10xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x1x4x1x10xf32>) -> tensor<1x1x40xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %315 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %314, contracting_dims = [1] x [1] : (tensor<64x40xf32>, tensor<1x40xf32>) -> tensor<64x1xf32>
    %316 = stablehlo.transpose %315, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %318 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %319 = stablehlo.add %317, %318 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %320 = stablehlo.add %234, %319 : tensor<1x1x64xf32>
    %321 = stablehlo.multiply %320, %320 : tensor<1x1x64xf32>
    %322 = stablehlo.reduce(%321 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %324 = stablehlo.multiply %323, %6 : tensor<1x1x1xf32>
    %325 = stablehlo.add %324, %8 : tensor<1x1x1xf32>
    %326 = stablehlo.rsqrt %325 : tensor<1x1x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %328 = stablehlo.multiply %320, %327 : tensor<1x1x64xf32>
    %329 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %330 = stablehlo.multiply %328, %329 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %331 = stablehlo.reshape %330 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %332 = stablehlo.dot_general %model.layers.1.mlp.gate.weight, %331, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %333 = stablehlo.transpose %332, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.1.mlp.gate
    %335 = stablehlo.logistic %334 : tensor<1x1x6xf32>
    %336 = stablehlo.broadcast_in_dim %model.layers.1.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %337 = stablehlo.add %335, %336 : tensor<1x1x6xf32>
    %338 = stablehlo.reshape %337 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %339 = stablehlo.reshape %337 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %340 = stablehlo.iota dim = 0 : tensor<6xi32>
    %341 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %342 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %343 = stablehlo.compare GT, %341, %342 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %344 = stablehlo.compare EQ, %341, %342 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %345 = stablehlo.reshape %340 : (tensor<6xi32>) -> tensor<6x1xi32>
    %346 = stablehlo.broadcast_in_dim %340, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %347 = stablehlo.broadcast_in_dim %345, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %348 = stablehlo.compare LT, %346, %347 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %349 = stablehlo.broadcast_in_dim %348, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %350 = stablehlo.and %344, %349 : tensor<1x1x6x6xi1>
    %351 = stablehlo.or %343, %350 : tensor<1x1x6x6xi1>
    %352 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %354 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %355 = stablehlo.select %351, %353, %354 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %356 = stablehlo.reduce(%355 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %358 = stablehlo.convert %61 : (tensor<2xi32>) -> tensor<2xf32>
    %359 = stablehlo.reshape %358 : (tensor<2xf32>) -> tensor<2x1xf32>
    %360 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %361 = stablehlo.broadcast_in_dim %359, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x6xf32>
    %362 = stablehlo.compare EQ, %360, %361 : (tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xi1>
    %363 = stablehlo.convert %340 : (tensor<6xi32>) -> tensor<6xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [3] : (tensor<6xf32>) -> tensor<1x1x2x6xf32>
    %365 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x6xf32>
    %366 = stablehlo.select %362, %364, %365 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %367 = stablehlo.reduce(%366 init: %301) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %368 = stablehlo.reshape %367 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %369 = stablehlo.reshape %335 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %371 = stablehlo.select %362, %370, %365 : (tensor<1x1x2x6xi1>, tensor<1x1x2x6xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %372 = stablehlo.reduce(%371 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x6xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %373 = stablehlo.reshape %368 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %374 = stablehlo.convert %373 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %375 = stablehlo.reduce(%372 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %377 = stablehlo.constant dense<9.99999968e-21> : tensor<1x1x1xf32>
    %378 = stablehlo.add %376, %377 : tensor<1x1x1xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %380 = stablehlo.divide %372, %379 : tensor<1x1x2xf32>
    %381 = stablehlo.constant dense<1.70000005e0> : tensor<1x1x2xf32>
    %382 = stablehlo.multiply %380, %381 : tensor<1x1x2xf32>
    %383 = stablehlo.reshape %330 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %386 = stablehlo.reshape %374 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %387 = stablehlo.reshape %386 : (tensor<2xi32>) -> tensor<2x1xi32>
    %388 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %387) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xf32>, tensor<2x1xi32>) -> tensor<2x24x64xf32>
    %389 = stablehlo.optimization_barrier %388 : tensor<2x24x64xf32>
    %390 = stablehlo.dot_general %385, %389, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x24x64xf32>) -> tensor<2x24xf32>
    %391 = stablehlo.reshape %390 : (tensor<2x24xf32>) -> tensor<1x1x2x24xf32>
    %392 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %387) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xf32>, tensor<2x1xi32>) -> tensor<2x24x64xf32>
    %393 = stablehlo.optimization_barrier %392 : tensor<2x24x64xf32>
    %394 = stablehlo.dot_general %385, %393, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x24x64xf32>) -> tensor<2x24xf32>
    %395 = stablehlo.reshape %394 : (tensor<2x24xf32>) -> tensor<1x1x2x24xf32>
    %396 = stablehlo.logistic %391 : tensor<1x1x2x24xf32>
    %397 = stablehlo.multiply %391, %396 : tensor<1x1x2x24xf32>
    %398 = stablehlo.multiply %397, %395 : tensor<1x1x2x24xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x1x2x24xf32>) -> tensor<2x24xf32>
    %400 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %387) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xf32>, tensor<2x1xi32>) -> tensor<2x64x24xf32>
    %401 = stablehlo.optimization_barrier %400 : tensor<2x64x24xf32>
    %402 = stablehlo.dot_general %399, %401, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x24xf32>, tensor<2x64x24xf32>) -> tensor<2x64xf32>
    %403 = stablehlo.reshape %402 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %404 = stablehlo.reshape %382 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %405 = stablehlo.broadcast_in_dim %404, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %406 = stablehlo.multiply %403, %405 : tensor<1x1x2x64xf32>
    %407 = stablehlo.reduce(%406 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %409 = stablehlo.reshape %408 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %410 = stablehlo.dot_general %model.layers.1.mlp.shared_experts.gate_proj.weight, %331, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %411 = stablehlo.transpose %410, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %412 = stablehlo.reshape %411 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %413 = stablehlo.logistic %412 : tensor<1x1x48xf32>
    %414 = stablehlo.multiply %412, %413 : tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %415 = stablehlo.dot_general %model.layers.1.mlp.shared_experts.up_proj.weight, %331, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %416 = stablehlo.transpose %415, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %417 = stablehlo.reshape %416 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %418 = stablehlo.multiply %414, %417 : tensor<1x1x48xf32>
    %419 = stablehlo.reshape %418 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %420 = stablehlo.dot_general %model.layers.1.mlp.shared_experts.down_proj.weight, %419, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %421 = stablehlo.transpose %420, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %422 = stablehlo.reshape %421 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %423 = stablehlo.add %409, %422 : tensor<1x1x64xf32>
    %424 = stablehlo.add %320, %423 : tensor<1x1x64xf32>  // model.layers.1
    %425 = stablehlo.multiply %424, %424 : tensor<1x1x64xf32>
    %426 = stablehlo.reduce(%425 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %428 = stablehlo.multiply %427, %6 : tensor<1x1x1xf32>
    %429 = stablehlo.add %428, %8 : tensor<1x1x1xf32>
    %430 = stablehlo.rsqrt %429 : tensor<1x1x1xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %432 = stablehlo.multiply %424, %431 : tensor<1x1x64xf32>
    %433 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %434 = stablehlo.multiply %432, %433 : tensor<1x1x64xf32>  // model.norm
    %435 = stablehlo.reshape %434 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %436 = stablehlo.dot_general %lm_head.weight, %435, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %437 = stablehlo.transpose %436, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %438 = stablehlo.reshape %437 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %438, %67, %181, %289, %291 : tensor<1x1x311xf32>, tensor<1x2x108xf32>, tensor<1x3x12x12xf32>, tensor<1x4x22x256xf32>, tensor<1x4x256x10xf32>
  }
}
