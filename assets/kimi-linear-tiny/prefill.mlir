module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x108xf32>, tensor<1x3x12x12xf32>, tensor<1x4x22x256xf32>, tensor<1x4x256x10xf32>) {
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
    %14 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %16 = stablehlo.reshape %15 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %17 = stablehlo.dot_general %16, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<36x64xf32>) -> tensor<16x36xf32>
    %18 = stablehlo.reshape %17 : (tensor<16x36xf32>) -> tensor<1x16x36xf32>  // model.layers.0.self_attn.q_proj
    %19 = stablehlo.dot_general %16, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<36x64xf32>) -> tensor<16x36xf32>
    %20 = stablehlo.reshape %19 : (tensor<16x36xf32>) -> tensor<1x16x36xf32>  // model.layers.0.self_attn.k_proj
    %21 = stablehlo.dot_general %16, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<36x64xf32>) -> tensor<16x36xf32>
    %22 = stablehlo.reshape %21 : (tensor<16x36xf32>) -> tensor<1x16x36xf32>  // model.layers.0.self_attn.v_proj
    %23 = stablehlo.concatenate %18, %20, %22, dim = 2 : (tensor<1x16x36xf32>, tensor<1x16x36xf32>, tensor<1x16x36xf32>) -> tensor<1x16x108xf32>
    %24 = stablehlo.dot_general %16, %model.layers.0.self_attn.forget_gate.f_a_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<12x64xf32>) -> tensor<16x12xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x12xf32>) -> tensor<1x16x12xf32>  // model.layers.0.self_attn.forget_gate.f_a_proj
    %26 = stablehlo.reshape %25 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %27 = stablehlo.dot_general %26, %model.layers.0.self_attn.forget_gate.f_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x12xf32>, tensor<36x12xf32>) -> tensor<16x36xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x36xf32>) -> tensor<1x16x36xf32>  // model.layers.0.self_attn.forget_gate.f_b_proj
    %29 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.forget_gate.dt_bias, dims = [2] : (tensor<36xf32>) -> tensor<1x16x36xf32>
    %30 = stablehlo.add %28, %29 : tensor<1x16x36xf32>
    %31 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x36xf32>
    %32 = stablehlo.maximum %30, %31 : tensor<1x16x36xf32>
    %33 = stablehlo.abs %30 : tensor<1x16x36xf32>
    %34 = stablehlo.negate %33 : tensor<1x16x36xf32>
    %35 = stablehlo.exponential %34 : tensor<1x16x36xf32>
    %36 = stablehlo.log_plus_one %35 : tensor<1x16x36xf32>
    %37 = stablehlo.add %32, %36 : tensor<1x16x36xf32>
    %38 = stablehlo.exponential %model.layers.0.self_attn.forget_gate.A_log : tensor<1x1x3x1xf32>
    %39 = stablehlo.negate %38 : tensor<1x1x3x1xf32>
    %40 = stablehlo.reshape %37 : (tensor<1x16x36xf32>) -> tensor<1x16x3x12xf32>
    %41 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x16x3x12xf32>
    %42 = stablehlo.multiply %41, %40 : tensor<1x16x3x12xf32>
    %43 = stablehlo.dot_general %16, %model.layers.0.self_attn.b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<3x64xf32>) -> tensor<16x3xf32>
    %44 = stablehlo.reshape %43 : (tensor<16x3xf32>) -> tensor<1x16x3xf32>  // model.layers.0.self_attn.b_proj
    %45 = stablehlo.logistic %44 : tensor<1x16x3xf32>
    %46 = stablehlo.concatenate %model.layers.0.self_attn.conv1d.history, %23, dim = 1 : (tensor<1x2x108xf32>, tensor<1x16x108xf32>) -> tensor<1x18x108xf32>
    %47 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %48 = stablehlo.constant dense<16> : tensor<1xi32>
    %49 = stablehlo.minimum %47, %48 : tensor<1xi32>
    %50 = stablehlo.iota dim = 0 : tensor<1xi32>
    %51 = stablehlo.constant dense<18> : tensor<1xi32>
    %52 = stablehlo.multiply %50, %51 : tensor<1xi32>
    %53 = stablehlo.add %52, %49 : tensor<1xi32>
    %54 = stablehlo.reshape %46 : (tensor<1x18x108xf32>) -> tensor<18x108xf32>
    %55 = stablehlo.reshape %53 : (tensor<1xi32>) -> tensor<1x1xi32>
    %56 = stablehlo.iota dim = 0 : tensor<2xi32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %59 = stablehlo.add %57, %58 : tensor<1x2xi32>
    %60 = stablehlo.reshape %59 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %61 = "stablehlo.gather"(%54, %60) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 108>}> : (tensor<18x108xf32>, tensor<2x1xi32>) -> tensor<2x108xf32>
    %62 = stablehlo.reshape %61 : (tensor<2x108xf32>) -> tensor<1x2x108xf32>
    %63 = stablehlo.reshape %model.layers.0.self_attn.conv1d.weight : (tensor<108x1x3xf32>) -> tensor<108x3xf32>
    %64 = stablehlo.slice %46 [0:1, 0:16, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %65 = stablehlo.slice %63 [0:108, 0:1] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %66 = stablehlo.reshape %65 : (tensor<108x1xf32>) -> tensor<108xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %68 = stablehlo.multiply %64, %67 : tensor<1x16x108xf32>
    %69 = stablehlo.slice %46 [0:1, 1:17, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %70 = stablehlo.slice %63 [0:108, 1:2] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %71 = stablehlo.reshape %70 : (tensor<108x1xf32>) -> tensor<108xf32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %73 = stablehlo.multiply %69, %72 : tensor<1x16x108xf32>
    %74 = stablehlo.add %68, %73 : tensor<1x16x108xf32>
    %75 = stablehlo.slice %46 [0:1, 2:18, 0:108] : (tensor<1x18x108xf32>) -> tensor<1x16x108xf32>
    %76 = stablehlo.slice %63 [0:108, 2:3] : (tensor<108x3xf32>) -> tensor<108x1xf32>
    %77 = stablehlo.reshape %76 : (tensor<108x1xf32>) -> tensor<108xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [2] : (tensor<108xf32>) -> tensor<1x16x108xf32>
    %79 = stablehlo.multiply %75, %78 : tensor<1x16x108xf32>
    %80 = stablehlo.add %74, %79 : tensor<1x16x108xf32>
    %81 = stablehlo.logistic %80 : tensor<1x16x108xf32>
    %82 = stablehlo.multiply %80, %81 : tensor<1x16x108xf32>
    %83 = stablehlo.slice %82 [0:1, 0:16, 0:36] : (tensor<1x16x108xf32>) -> tensor<1x16x36xf32>
    %84 = stablehlo.slice %82 [0:1, 0:16, 36:72] : (tensor<1x16x108xf32>) -> tensor<1x16x36xf32>
    %85 = stablehlo.slice %82 [0:1, 0:16, 72:108] : (tensor<1x16x108xf32>) -> tensor<1x16x36xf32>
    %86 = stablehlo.reshape %83 : (tensor<1x16x36xf32>) -> tensor<1x16x3x1x12xf32>
    %87 = stablehlo.multiply %86, %86 : tensor<1x16x3x1x12xf32>
    %88 = stablehlo.reduce(%87 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x16x3x1x12xf32>, tensor<f32>) -> tensor<1x16x3x1xf32>
    %89 = stablehlo.reshape %88 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x1x1xf32>
    %90 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x3x1x1xf32>
    %91 = stablehlo.add %89, %90 : tensor<1x16x3x1x1xf32>
    %92 = stablehlo.rsqrt %91 : tensor<1x16x3x1x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x16x3x1x1xf32>) -> tensor<1x16x3x1x12xf32>
    %94 = stablehlo.multiply %86, %93 : tensor<1x16x3x1x12xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x16x3x1x12xf32>) -> tensor<1x16x3x12xf32>
    %96 = stablehlo.constant dense<2.88675129e-1> : tensor<1x16x3x12xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<1x16x3x12xf32>
    %98 = stablehlo.reshape %84 : (tensor<1x16x36xf32>) -> tensor<1x16x3x1x12xf32>
    %99 = stablehlo.multiply %98, %98 : tensor<1x16x3x1x12xf32>
    %100 = stablehlo.reduce(%99 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x16x3x1x12xf32>, tensor<f32>) -> tensor<1x16x3x1xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x1x1xf32>
    %102 = stablehlo.add %101, %90 : tensor<1x16x3x1x1xf32>
    %103 = stablehlo.rsqrt %102 : tensor<1x16x3x1x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x16x3x1x1xf32>) -> tensor<1x16x3x1x12xf32>
    %105 = stablehlo.multiply %98, %104 : tensor<1x16x3x1x12xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x16x3x1x12xf32>) -> tensor<1x16x3x12xf32>
    %107 = stablehlo.reshape %85 : (tensor<1x16x36xf32>) -> tensor<1x16x3x12xf32>
    %108 = stablehlo.transpose %97, dims = [0, 2, 1, 3] : (tensor<1x16x3x12xf32>) -> tensor<1x3x16x12xf32>
    %109 = stablehlo.transpose %106, dims = [0, 2, 1, 3] : (tensor<1x16x3x12xf32>) -> tensor<1x3x16x12xf32>
    %110 = stablehlo.transpose %107, dims = [0, 2, 1, 3] : (tensor<1x16x3x12xf32>) -> tensor<1x3x16x12xf32>
    %111 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %112 = stablehlo.iota dim = 0 : tensor<16xi32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %115 = stablehlo.add %113, %114 : tensor<1x16xi32>
    %116 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %118 = stablehlo.compare LT, %115, %117 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %119 = stablehlo.reshape %118 : (tensor<1x16xi1>) -> tensor<1x1x16xi1>
    %120 = stablehlo.reshape %119 : (tensor<1x1x16xi1>) -> tensor<1x1x16x1xi1>
    %121 = stablehlo.reshape %45 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %122 = stablehlo.transpose %121, dims = [0, 2, 1, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x3x16x1xf32>
    %123 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x16x1xf32>
    %124 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3] : (tensor<1x1x16x1xi1>) -> tensor<1x3x16x1xi1>
    %125 = stablehlo.select %124, %122, %123 : (tensor<1x3x16x1xi1>, tensor<1x3x16x1xf32>, tensor<1x3x16x1xf32>) -> tensor<1x3x16x1xf32>
    %126 = stablehlo.transpose %42, dims = [0, 2, 1, 3] : (tensor<1x16x3x12xf32>) -> tensor<1x3x16x12xf32>
    %127 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x16x12xf32>
    %128 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3] : (tensor<1x1x16x1xi1>) -> tensor<1x3x16x12xi1>
    %129 = stablehlo.select %128, %126, %127 : (tensor<1x3x16x12xi1>, tensor<1x3x16x12xf32>, tensor<1x3x16x12xf32>) -> tensor<1x3x16x12xf32>
    %130 = stablehlo.reshape %112 : (tensor<16xi32>) -> tensor<16x1xi32>
    %131 = stablehlo.broadcast_in_dim %112, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %133 = stablehlo.compare LE, %131, %132 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %134 = stablehlo.reshape %133 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %135 = stablehlo.compare GT, %131, %132 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %136 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %137 = stablehlo.broadcast_in_dim %135, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %138 = stablehlo.and %136, %137 : tensor<16x16x16xi1>
    %139 = stablehlo.transpose %129, dims = [0, 1, 3, 2] : (tensor<1x3x16x12xf32>) -> tensor<1x3x12x16xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x3x12x16xf32>) -> tensor<1x3x1x12x16xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x3x1x12x16xf32>) -> tensor<1x3x1x1x12x16xf32>
    %142 = stablehlo.reshape %138 : (tensor<16x16x16xi1>) -> tensor<16x16x1x16xi1>
    %143 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x3x1x1x12x16xf32>) -> tensor<1x3x16x16x12x16xf32>
    %144 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x16x16x12x16xf32>
    %145 = stablehlo.broadcast_in_dim %142, dims = [2, 3, 4, 5] : (tensor<16x16x1x16xi1>) -> tensor<1x3x16x16x12x16xi1>
    %146 = stablehlo.select %145, %143, %144 : (tensor<1x3x16x16x12x16xi1>, tensor<1x3x16x16x12x16xf32>, tensor<1x3x16x16x12x16xf32>) -> tensor<1x3x16x16x12x16xf32>
    %147 = stablehlo.reduce(%146 init: %4) applies stablehlo.add across dimensions = [5] : (tensor<1x3x16x16x12x16xf32>, tensor<f32>) -> tensor<1x3x16x16x12xf32>
    %148 = stablehlo.exponential %147 : tensor<1x3x16x16x12xf32>
    %149 = stablehlo.reshape %133 : (tensor<16x16xi1>) -> tensor<16x16x1xi1>
    %150 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x16x16x12xf32>
    %151 = stablehlo.broadcast_in_dim %149, dims = [2, 3, 4] : (tensor<16x16x1xi1>) -> tensor<1x3x16x16x12xi1>
    %152 = stablehlo.select %151, %148, %150 : (tensor<1x3x16x16x12xi1>, tensor<1x3x16x16x12xf32>, tensor<1x3x16x16x12xf32>) -> tensor<1x3x16x16x12xf32>
    %153 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2, 3, 4] : (tensor<1x3x1x12x16xf32>) -> tensor<1x3x16x12x16xf32>
    %154 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x16x12x16xf32>
    %155 = stablehlo.broadcast_in_dim %134, dims = [2, 3, 4] : (tensor<16x1x16xi1>) -> tensor<1x3x16x12x16xi1>
    %156 = stablehlo.select %155, %153, %154 : (tensor<1x3x16x12x16xi1>, tensor<1x3x16x12x16xf32>, tensor<1x3x16x12x16xf32>) -> tensor<1x3x16x12x16xf32>
    %157 = stablehlo.reduce(%156 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x3x16x12x16xf32>, tensor<f32>) -> tensor<1x3x16x12xf32>
    %158 = stablehlo.exponential %157 : tensor<1x3x16x12xf32>
    %159 = stablehlo.reshape %109 : (tensor<1x3x16x12xf32>) -> tensor<1x3x1x16x12xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2, 3, 4] : (tensor<1x3x1x16x12xf32>) -> tensor<1x3x16x16x12xf32>
    %161 = stablehlo.multiply %160, %152 : tensor<1x3x16x16x12xf32>
    %162 = stablehlo.reshape %108 : (tensor<1x3x16x12xf32>) -> tensor<1x3x16x1x12xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3, 4] : (tensor<1x3x16x1x12xf32>) -> tensor<1x3x16x16x12xf32>
    %164 = stablehlo.multiply %163, %161 : tensor<1x3x16x16x12xf32>
    %165 = stablehlo.reduce(%164 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x3x16x16x12xf32>, tensor<f32>) -> tensor<1x3x16x16xf32>
    %166 = stablehlo.reshape %109 : (tensor<1x3x16x12xf32>) -> tensor<1x3x16x1x12xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3, 4] : (tensor<1x3x16x1x12xf32>) -> tensor<1x3x16x16x12xf32>
    %168 = stablehlo.multiply %167, %161 : tensor<1x3x16x16x12xf32>
    %169 = stablehlo.reduce(%168 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x3x16x16x12xf32>, tensor<f32>) -> tensor<1x3x16x16xf32>
    %170 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3] : (tensor<1x3x16x1xf32>) -> tensor<1x3x16x16xf32>
    %171 = stablehlo.multiply %169, %170 : tensor<1x3x16x16xf32>
    %172 = stablehlo.constant dense<1.00000000e0> : tensor<1x3x16x16xf32>
    %173 = stablehlo.compare EQ, %131, %132 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %174 = stablehlo.constant dense<0.00000000e0> : tensor<1x3x16x16xf32>
    %175 = stablehlo.broadcast_in_dim %173, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x3x16x16xi1>
    %176 = stablehlo.select %175, %172, %174 : (tensor<1x3x16x16xi1>, tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %177 = stablehlo.constant dense<[-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 1, 1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, -1, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 0, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 1, 1, -1, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 1, 1, 0, -1, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, -1, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 0, -1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, -1, -1, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 0, -1]> : tensor<256xi32>
    %178 = stablehlo.reshape %177 : (tensor<256xi32>) -> tensor<16x16xi32>
    %179 = stablehlo.constant dense<0> : tensor<16x16xi32>
    %180 = stablehlo.compare EQ, %178, %179 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %181 = stablehlo.broadcast_in_dim %180, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x3x16x16xi1>
    %182 = stablehlo.select %181, %171, %174 : (tensor<1x3x16x16xi1>, tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %183 = stablehlo.subtract %176, %182 : tensor<1x3x16x16xf32>
    %184 = stablehlo.constant dense<1> : tensor<16x16xi32>
    %185 = stablehlo.compare EQ, %178, %184 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %186 = stablehlo.broadcast_in_dim %185, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x3x16x16xi1>
    %187 = stablehlo.select %186, %171, %174 : (tensor<1x3x16x16xi1>, tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %188 = stablehlo.dot_general %183, %187, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %189 = stablehlo.dot_general %188, %183, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %190 = stablehlo.subtract %183, %189 : tensor<1x3x16x16xf32>
    %191 = stablehlo.constant dense<2> : tensor<16x16xi32>
    %192 = stablehlo.compare EQ, %178, %191 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %193 = stablehlo.broadcast_in_dim %192, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x3x16x16xi1>
    %194 = stablehlo.select %193, %171, %174 : (tensor<1x3x16x16xi1>, tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %195 = stablehlo.dot_general %190, %194, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %196 = stablehlo.dot_general %195, %190, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %197 = stablehlo.subtract %190, %196 : tensor<1x3x16x16xf32>
    %198 = stablehlo.constant dense<3> : tensor<16x16xi32>
    %199 = stablehlo.compare EQ, %178, %198 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %200 = stablehlo.broadcast_in_dim %199, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x3x16x16xi1>
    %201 = stablehlo.select %200, %171, %174 : (tensor<1x3x16x16xi1>, tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %202 = stablehlo.dot_general %197, %201, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %203 = stablehlo.dot_general %202, %197, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x16xf32>, tensor<1x3x16x16xf32>) -> tensor<1x3x16x16xf32>
    %204 = stablehlo.subtract %197, %203 : tensor<1x3x16x16xf32>
    %205 = stablehlo.multiply %109, %158 : tensor<1x3x16x12xf32>
    %206 = stablehlo.dot_general %205, %model.layers.0.self_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x12xf32>, tensor<1x3x12x12xf32>) -> tensor<1x3x16x12xf32>
    %207 = stablehlo.subtract %110, %206 : tensor<1x3x16x12xf32>
    %208 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3] : (tensor<1x3x16x1xf32>) -> tensor<1x3x16x12xf32>
    %209 = stablehlo.multiply %207, %208 : tensor<1x3x16x12xf32>
    %210 = stablehlo.dot_general %204, %209, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x16xf32>, tensor<1x3x16x12xf32>) -> tensor<1x3x16x12xf32>
    %211 = stablehlo.multiply %108, %158 : tensor<1x3x16x12xf32>
    %212 = stablehlo.dot_general %211, %model.layers.0.self_attn.recurrent, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x12xf32>, tensor<1x3x12x12xf32>) -> tensor<1x3x16x12xf32>
    %213 = stablehlo.dot_general %165, %210, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x3x16x16xf32>, tensor<1x3x16x12xf32>) -> tensor<1x3x16x12xf32>
    %214 = stablehlo.add %212, %213 : tensor<1x3x16x12xf32>
    %215 = stablehlo.slice %152 [0:1, 0:3, 15:16, 0:16, 0:12] : (tensor<1x3x16x16x12xf32>) -> tensor<1x3x1x16x12xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x3x1x16x12xf32>) -> tensor<1x3x16x12xf32>
    %217 = stablehlo.multiply %109, %216 : tensor<1x3x16x12xf32>
    %218 = stablehlo.slice %158 [0:1, 0:3, 15:16, 0:12] : (tensor<1x3x16x12xf32>) -> tensor<1x3x1x12xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x3x1x12xf32>) -> tensor<1x3x12xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x3x12xf32>) -> tensor<1x3x12x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3] : (tensor<1x3x12x1xf32>) -> tensor<1x3x12x12xf32>
    %222 = stablehlo.multiply %model.layers.0.self_attn.recurrent, %221 : tensor<1x3x12x12xf32>
    %223 = stablehlo.dot_general %217, %210, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x3x16x12xf32>, tensor<1x3x16x12xf32>) -> tensor<1x3x12x12xf32>
    %224 = stablehlo.add %222, %223 : tensor<1x3x12x12xf32>
    %225 = stablehlo.transpose %214, dims = [0, 2, 1, 3] : (tensor<1x3x16x12xf32>) -> tensor<1x16x3x12xf32>
    %226 = stablehlo.dot_general %16, %model.layers.0.self_attn.g_a_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<12x64xf32>) -> tensor<16x12xf32>
    %227 = stablehlo.reshape %226 : (tensor<16x12xf32>) -> tensor<1x16x12xf32>  // model.layers.0.self_attn.g_a_proj
    %228 = stablehlo.reshape %227 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %229 = stablehlo.dot_general %228, %model.layers.0.self_attn.g_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x12xf32>, tensor<36x12xf32>) -> tensor<16x36xf32>
    %230 = stablehlo.reshape %229 : (tensor<16x36xf32>) -> tensor<1x16x36xf32>  // model.layers.0.self_attn.g_b_proj
    %231 = stablehlo.logistic %230 : tensor<1x16x36xf32>
    %232 = stablehlo.multiply %225, %225 : tensor<1x16x3x12xf32>
    %233 = stablehlo.reduce(%232 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x12xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %235 = stablehlo.constant dense<8.33333358e-2> : tensor<1x16x3x1xf32>
    %236 = stablehlo.multiply %234, %235 : tensor<1x16x3x1xf32>
    %237 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x3x1xf32>
    %238 = stablehlo.add %236, %237 : tensor<1x16x3x1xf32>
    %239 = stablehlo.rsqrt %238 : tensor<1x16x3x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x12xf32>
    %241 = stablehlo.multiply %225, %240 : tensor<1x16x3x12xf32>  // model.layers.0.self_attn.o_norm.heads
    %242 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_norm.weight, dims = [3] : (tensor<12xf32>) -> tensor<1x16x3x12xf32>
    %243 = stablehlo.multiply %241, %242 : tensor<1x16x3x12xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x16x3x12xf32>) -> tensor<1x16x36xf32>
    %245 = stablehlo.multiply %244, %231 : tensor<1x16x36xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x16x36xf32>) -> tensor<16x36xf32>
    %247 = stablehlo.dot_general %246, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x36xf32>, tensor<64x36xf32>) -> tensor<16x64xf32>
    %248 = stablehlo.reshape %247 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %249 = stablehlo.add %2, %248 : tensor<1x16x64xf32>
    %250 = stablehlo.multiply %249, %249 : tensor<1x16x64xf32>
    %251 = stablehlo.reduce(%250 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %253 = stablehlo.multiply %252, %7 : tensor<1x16x1xf32>
    %254 = stablehlo.add %253, %9 : tensor<1x16x1xf32>
    %255 = stablehlo.rsqrt %254 : tensor<1x16x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %257 = stablehlo.multiply %249, %256 : tensor<1x16x64xf32>
    %258 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %259 = stablehlo.multiply %257, %258 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %260 = stablehlo.reshape %259 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %261 = stablehlo.dot_general %260, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %263 = stablehlo.logistic %262 : tensor<1x16x160xf32>
    %264 = stablehlo.multiply %262, %263 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %265 = stablehlo.dot_general %260, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %266 = stablehlo.reshape %265 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %267 = stablehlo.multiply %264, %266 : tensor<1x16x160xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %269 = stablehlo.dot_general %268, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %270 = stablehlo.reshape %269 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %271 = stablehlo.add %249, %270 : tensor<1x16x64xf32>  // model.layers.0
    %272 = stablehlo.multiply %271, %271 : tensor<1x16x64xf32>
    %273 = stablehlo.reduce(%272 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %275 = stablehlo.multiply %274, %7 : tensor<1x16x1xf32>
    %276 = stablehlo.add %275, %9 : tensor<1x16x1xf32>
    %277 = stablehlo.rsqrt %276 : tensor<1x16x1xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %279 = stablehlo.multiply %271, %278 : tensor<1x16x64xf32>
    %280 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %281 = stablehlo.multiply %279, %280 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %282 = stablehlo.reshape %115 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %283 = stablehlo.iota dim = 0 : tensor<256xi32>
    %284 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %285 = stablehlo.broadcast_in_dim %283, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %286 = stablehlo.subtract %284, %285 : tensor<1x16x256xi32>
    %287 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %288 = stablehlo.compare GE, %286, %287 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %289 = stablehlo.reshape %281 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %290 = stablehlo.dot_general %289, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<88x64xf32>) -> tensor<16x88xf32>
    %291 = stablehlo.reshape %290 : (tensor<16x88xf32>) -> tensor<1x16x88xf32>  // model.layers.1.self_attn.q_proj
    %292 = stablehlo.reshape %291 : (tensor<1x16x88xf32>) -> tensor<1x16x4x22xf32>
    %293 = stablehlo.dot_general %289, %model.layers.1.self_attn.kv_a_proj_with_mqa.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<28x64xf32>) -> tensor<16x28xf32>
    %294 = stablehlo.reshape %293 : (tensor<16x28xf32>) -> tensor<1x16x28xf32>
    %295 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_a_proj_with_mqa.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x16x28xf32>
    %296 = stablehlo.add %294, %295 : tensor<1x16x28xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %297 = stablehlo.slice %296 [0:1, 0:16, 0:20] : (tensor<1x16x28xf32>) -> tensor<1x16x20xf32>
    %298 = stablehlo.slice %296 [0:1, 0:16, 20:28] : (tensor<1x16x28xf32>) -> tensor<1x16x8xf32>
    %299 = stablehlo.multiply %297, %297 : tensor<1x16x20xf32>
    %300 = stablehlo.reduce(%299 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x20xf32>, tensor<f32>) -> tensor<1x16xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %302 = stablehlo.constant dense<5.00000007e-2> : tensor<1x16x1xf32>
    %303 = stablehlo.multiply %301, %302 : tensor<1x16x1xf32>
    %304 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x1xf32>
    %305 = stablehlo.add %303, %304 : tensor<1x16x1xf32>
    %306 = stablehlo.rsqrt %305 : tensor<1x16x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x20xf32>
    %308 = stablehlo.multiply %297, %307 : tensor<1x16x20xf32>
    %309 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.kv_a_layernorm.weight, dims = [2] : (tensor<20xf32>) -> tensor<1x16x20xf32>
    %310 = stablehlo.multiply %308, %309 : tensor<1x16x20xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %311 = stablehlo.reshape %310 : (tensor<1x16x20xf32>) -> tensor<16x20xf32>
    %312 = stablehlo.dot_general %311, %model.layers.1.self_attn.kv_b_proj.weight, contracting_dims = [1] x [1] : (tensor<16x20xf32>, tensor<96x20xf32>) -> tensor<16x96xf32>
    %313 = stablehlo.reshape %312 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.kv_b_proj
    %314 = stablehlo.reshape %313 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %315 = stablehlo.slice %314 [0:1, 0:16, 0:4, 0:14] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x14xf32>
    %316 = stablehlo.slice %314 [0:1, 0:16, 0:4, 14:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x10xf32>
    %317 = stablehlo.reshape %298 : (tensor<1x16x8xf32>) -> tensor<1x16x1x8xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %319 = stablehlo.concatenate %315, %318, dim = 3 : (tensor<1x16x4x14xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x22xf32>
    %320 = stablehlo.transpose %319, dims = [0, 2, 3, 1] : (tensor<1x16x4x22xf32>) -> tensor<1x4x22x16xf32>
    %321 = stablehlo.constant dense<0> : tensor<i32>
    %322 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %323 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %320, %321, %321, %321, %322 : (tensor<1x4x22x256xf32>, tensor<1x4x22x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x22x256xf32>
    %324 = stablehlo.transpose %316, dims = [0, 2, 1, 3] : (tensor<1x16x4x10xf32>) -> tensor<1x4x16x10xf32>
    %325 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %324, %321, %321, %322, %321 : (tensor<1x4x256x10xf32>, tensor<1x4x16x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x10xf32>
    %326 = stablehlo.reshape %292 : (tensor<1x16x4x22xf32>) -> tensor<1x16x4x1x22xf32>
    %327 = stablehlo.dot_general %326, %323, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x22xf32>, tensor<1x4x22x256xf32>) -> tensor<1x4x16x1x256xf32>
    %328 = stablehlo.constant dense<2.13200718e-1> : tensor<1x4x16x1x256xf32>
    %329 = stablehlo.multiply %327, %328 : tensor<1x4x16x1x256xf32>
    %330 = stablehlo.reshape %288 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %331 = stablehlo.reshape %330 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %332 = stablehlo.constant dense<0xFF800000> : tensor<1x4x16x1x256xf32>
    %333 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x4x16x1x256xi1>
    %334 = stablehlo.select %333, %329, %332 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %335 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %336 = stablehlo.reduce(%334 init: %335) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %339 = stablehlo.subtract %334, %338 : tensor<1x4x16x1x256xf32>
    %340 = stablehlo.exponential %339 : tensor<1x4x16x1x256xf32>
    %341 = stablehlo.reduce(%340 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %344 = stablehlo.divide %340, %343 : tensor<1x4x16x1x256xf32>
    %345 = stablehlo.dot_general %344, %325, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x10xf32>) -> tensor<1x4x16x1x10xf32>
    %346 = stablehlo.transpose %345, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x10xf32>) -> tensor<1x16x4x1x10xf32>
    %347 = stablehlo.reshape %346 : (tensor<1x16x4x1x10xf32>) -> tensor<1x16x40xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %349 = stablehlo.dot_general %348, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<64x40xf32>) -> tensor<16x64xf32>
    %350 = stablehlo.reshape %349 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %351 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %352 = stablehlo.add %350, %351 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %353 = stablehlo.add %271, %352 : tensor<1x16x64xf32>
    %354 = stablehlo.multiply %353, %353 : tensor<1x16x64xf32>
    %355 = stablehlo.reduce(%354 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %356 = stablehlo.reshape %355 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %357 = stablehlo.multiply %356, %7 : tensor<1x16x1xf32>
    %358 = stablehlo.add %357, %9 : tensor<1x16x1xf32>
    %359 = stablehlo.rsqrt %358 : tensor<1x16x1xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %361 = stablehlo.multiply %353, %360 : tensor<1x16x64xf32>
    %362 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %363 = stablehlo.multiply %361, %362 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %364 = stablehlo.reshape %363 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %365 = stablehlo.dot_general %364, %model.layers.1.mlp.gate.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %366 = stablehlo.reshape %365 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.1.mlp.gate
    %367 = stablehlo.logistic %366 : tensor<1x16x6xf32>
    %368 = stablehlo.broadcast_in_dim %model.layers.1.mlp.gate.e_score_correction_bias, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %369 = stablehlo.add %367, %368 : tensor<1x16x6xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %371 = stablehlo.reshape %369 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %372 = stablehlo.iota dim = 0 : tensor<6xi32>
    %373 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %374 = stablehlo.broadcast_in_dim %370, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %375 = stablehlo.compare GT, %373, %374 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %376 = stablehlo.compare EQ, %373, %374 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %377 = stablehlo.reshape %372 : (tensor<6xi32>) -> tensor<6x1xi32>
    %378 = stablehlo.broadcast_in_dim %372, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %379 = stablehlo.broadcast_in_dim %377, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %380 = stablehlo.compare LT, %378, %379 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %381 = stablehlo.broadcast_in_dim %380, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %382 = stablehlo.and %376, %381 : tensor<1x16x6x6xi1>
    %383 = stablehlo.or %375, %382 : tensor<1x16x6x6xi1>
    %384 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %385 = stablehlo.broadcast_in_dim %384, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %386 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %387 = stablehlo.select %383, %385, %386 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %388 = stablehlo.reduce(%387 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %389 = stablehlo.reshape %388 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %390 = stablehlo.convert %56 : (tensor<2xi32>) -> tensor<2xf32>
    %391 = stablehlo.reshape %390 : (tensor<2xf32>) -> tensor<2x1xf32>
    %392 = stablehlo.broadcast_in_dim %389, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %393 = stablehlo.broadcast_in_dim %391, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x6xf32>
    %394 = stablehlo.compare EQ, %392, %393 : (tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xi1>
    %395 = stablehlo.convert %372 : (tensor<6xi32>) -> tensor<6xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [3] : (tensor<6xf32>) -> tensor<1x16x2x6xf32>
    %397 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x6xf32>
    %398 = stablehlo.select %394, %396, %397 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %399 = stablehlo.reduce(%398 init: %335) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %400 = stablehlo.reshape %399 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %401 = stablehlo.reshape %367 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %403 = stablehlo.select %394, %402, %397 : (tensor<1x16x2x6xi1>, tensor<1x16x2x6xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %404 = stablehlo.reduce(%403 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x6xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %405 = stablehlo.reshape %400 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %406 = stablehlo.convert %405 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %407 = stablehlo.reduce(%404 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %409 = stablehlo.constant dense<9.99999968e-21> : tensor<1x16x1xf32>
    %410 = stablehlo.add %408, %409 : tensor<1x16x1xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %412 = stablehlo.divide %404, %411 : tensor<1x16x2xf32>
    %413 = stablehlo.constant dense<1.70000005e0> : tensor<1x16x2xf32>
    %414 = stablehlo.multiply %412, %413 : tensor<1x16x2xf32>
    %415 = stablehlo.reshape %363 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %417 = stablehlo.reshape %416 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %418 = stablehlo.reshape %406 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %419 = stablehlo.reshape %418 : (tensor<32xi32>) -> tensor<32x1xi32>
    %420 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %419) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xf32>, tensor<32x1xi32>) -> tensor<32x24x64xf32>
    %421 = stablehlo.optimization_barrier %420 : tensor<32x24x64xf32>
    %422 = stablehlo.dot_general %417, %421, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x24x64xf32>) -> tensor<32x24xf32>
    %423 = stablehlo.reshape %422 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %424 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %419) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xf32>, tensor<32x1xi32>) -> tensor<32x24x64xf32>
    %425 = stablehlo.optimization_barrier %424 : tensor<32x24x64xf32>
    %426 = stablehlo.dot_general %417, %425, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x24x64xf32>) -> tensor<32x24xf32>
    %427 = stablehlo.reshape %426 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %428 = stablehlo.logistic %423 : tensor<1x16x2x24xf32>
    %429 = stablehlo.multiply %423, %428 : tensor<1x16x2x24xf32>
    %430 = stablehlo.multiply %429, %427 : tensor<1x16x2x24xf32>
    %431 = stablehlo.reshape %430 : (tensor<1x16x2x24xf32>) -> tensor<32x24xf32>
    %432 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %419) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xf32>, tensor<32x1xi32>) -> tensor<32x64x24xf32>
    %433 = stablehlo.optimization_barrier %432 : tensor<32x64x24xf32>
    %434 = stablehlo.dot_general %431, %433, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x24xf32>, tensor<32x64x24xf32>) -> tensor<32x64xf32>
    %435 = stablehlo.reshape %434 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %436 = stablehlo.reshape %414 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %438 = stablehlo.multiply %435, %437 : tensor<1x16x2x64xf32>
    %439 = stablehlo.reduce(%438 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %440 = stablehlo.reshape %439 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %441 = stablehlo.reshape %440 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %442 = stablehlo.dot_general %364, %model.layers.1.mlp.shared_experts.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %443 = stablehlo.reshape %442 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %444 = stablehlo.logistic %443 : tensor<1x16x48xf32>
    %445 = stablehlo.multiply %443, %444 : tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %446 = stablehlo.dot_general %364, %model.layers.1.mlp.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %447 = stablehlo.reshape %446 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %448 = stablehlo.multiply %445, %447 : tensor<1x16x48xf32>
    %449 = stablehlo.reshape %448 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %450 = stablehlo.dot_general %449, %model.layers.1.mlp.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %451 = stablehlo.reshape %450 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %452 = stablehlo.add %441, %451 : tensor<1x16x64xf32>
    %453 = stablehlo.add %353, %452 : tensor<1x16x64xf32>  // model.layers.1
    %454 = stablehlo.multiply %453, %453 : tensor<1x16x64xf32>
    %455 = stablehlo.reduce(%454 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %456 = stablehlo.reshape %455 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %457 = stablehlo.multiply %456, %7 : tensor<1x16x1xf32>
    %458 = stablehlo.add %457, %9 : tensor<1x16x1xf32>
    %459 = stablehlo.rsqrt %458 : tensor<1x16x1xf32>
    %460 = stablehlo.broadcast_in_dim %459, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %461 = stablehlo.multiply %453, %460 : tensor<1x16x64xf32>
    %462 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %463 = stablehlo.multiply %461, %462 : tensor<1x16x64xf32>  // model.norm
    %464 = stablehlo.reshape %463 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %465 = stablehlo.dot_general %464, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %466 = stablehlo.reshape %465 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %466, %62, %224, %323, %325 : tensor<1x16x311xf32>, tensor<1x2x108xf32>, tensor<1x3x12x12xf32>, tensor<1x4x22x256xf32>, tensor<1x4x256x10xf32>
  }
}
