module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %rope: tensor<256x2x6xf32>,  // made on the host, blake3 e4ff61292f3dc7dc
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<6x64xbf16>,
    %model.layers.1.mlp.gate.e_score_correction_bias: tensor<6xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<6x24x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<6x24x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<6x64x24xbf16>,
    %model.layers.1.mlp.shared_experts.gate_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.mlp.shared_experts.up_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.mlp.shared_experts.down_proj.weight: tensor<64x48xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %26, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %35 = stablehlo.dot_general %34, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %42 = stablehlo.multiply %25, %25 : tensor<1x1x4x24xf32>
    %43 = stablehlo.reduce(%42 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %44 = stablehlo.reshape %43 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %45 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %46 = stablehlo.multiply %44, %45 : tensor<1x1x4x1xf32>
    %47 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %48 = stablehlo.add %46, %47 : tensor<1x1x4x1xf32>
    %49 = stablehlo.rsqrt %48 : tensor<1x1x4x1xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %51 = stablehlo.multiply %25, %50 : tensor<1x1x4x24xf32>
    %52 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %54 = stablehlo.multiply %51, %53 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %55 = stablehlo.multiply %33, %33 : tensor<1x1x2x24xf32>
    %56 = stablehlo.reduce(%55 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %57 = stablehlo.reshape %56 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %58 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<1x1x2x1xf32>
    %60 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x1x2x1xf32>
    %62 = stablehlo.rsqrt %61 : tensor<1x1x2x1xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %64 = stablehlo.multiply %33, %63 : tensor<1x1x2x24xf32>
    %65 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %67 = stablehlo.multiply %64, %66 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %68 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %69 = stablehlo.iota dim = 0 : tensor<1xi32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %71 = stablehlo.add %68, %70 : tensor<1x1xi32>
    %72 = "stablehlo.gather"(%rope, %71) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<1x1xi32>) -> tensor<1x2x6xf32>
    %73 = stablehlo.reshape %72 : (tensor<1x2x6xf32>) -> tensor<1x1x2x6xf32>
    %74 = stablehlo.slice %73 [0:1, 0:1, 1:2, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %75 = stablehlo.negate %74 : tensor<1x1x1x6xf32>
    %76 = stablehlo.slice %73 [0:1, 0:1, 0:1, 0:6] : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x6xf32>
    %77 = stablehlo.concatenate %75, %76, dim = 2 : (tensor<1x1x1x6xf32>, tensor<1x1x1x6xf32>) -> tensor<1x1x2x6xf32>
    %78 = stablehlo.slice %54 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %79 = stablehlo.reshape %78 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x2x6xf32>
    %80 = stablehlo.slice %79 [0:1, 0:1, 0:4, 0:1, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %81 = stablehlo.reshape %73 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<1x1x4x2x6xf32>
    %85 = stablehlo.slice %79 [0:1, 0:1, 0:4, 1:2, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %86 = stablehlo.reshape %77 : (tensor<1x1x2x6xf32>) -> tensor<1x1x1x2x6xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x4x2x6xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<1x1x4x2x6xf32>
    %90 = stablehlo.add %84, %89 : tensor<1x1x4x2x6xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x12xf32>
    %92 = stablehlo.slice %54 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %93 = stablehlo.concatenate %91, %92, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %94 = stablehlo.slice %67 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x2x6xf32>
    %96 = stablehlo.slice %95 [0:1, 0:1, 0:2, 0:1, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %98 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<1x1x2x2x6xf32>
    %100 = stablehlo.slice %95 [0:1, 0:1, 0:2, 1:2, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %102 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x6xf32>) -> tensor<1x1x2x2x6xf32>
    %103 = stablehlo.multiply %101, %102 : tensor<1x1x2x2x6xf32>
    %104 = stablehlo.add %99, %103 : tensor<1x1x2x2x6xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x12xf32>
    %106 = stablehlo.slice %67 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %107 = stablehlo.concatenate %105, %106, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %108 = stablehlo.transpose %107, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %109 = stablehlo.constant dense<0> : tensor<i32>
    %110 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %111 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %108, %109, %109, %109, %110 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %112 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %113 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %112, %109, %109, %110, %109 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %114 = stablehlo.reshape %93 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %115 = stablehlo.dot_general %114, %111, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %116 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %117 = stablehlo.multiply %115, %116 : tensor<1x2x1x2x256xf32>
    %118 = stablehlo.reshape %71 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %119 = stablehlo.iota dim = 0 : tensor<256xi32>
    %120 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %122 = stablehlo.subtract %120, %121 : tensor<1x1x256xi32>
    %123 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %124 = stablehlo.compare GE, %122, %123 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %125 = stablehlo.reshape %124 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %126 = stablehlo.reshape %125 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %127 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %128 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %129 = stablehlo.select %128, %117, %127 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %130 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %131 = stablehlo.reduce(%129 init: %130) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %134 = stablehlo.subtract %129, %133 : tensor<1x2x1x2x256xf32>
    %135 = stablehlo.exponential %134 : tensor<1x2x1x2x256xf32>
    %136 = stablehlo.reduce(%135 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %139 = stablehlo.divide %135, %138 : tensor<1x2x1x2x256xf32>
    %140 = stablehlo.dot_general %139, %113, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %141 = stablehlo.transpose %140, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %144 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %145 = stablehlo.dot_general %144, %143, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %146 = stablehlo.transpose %145, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %148 = stablehlo.add %2, %147 : tensor<1x1x64xf32>
    %149 = stablehlo.multiply %148, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.reduce(%149 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %152 = stablehlo.multiply %151, %7 : tensor<1x1x1xf32>
    %153 = stablehlo.add %152, %9 : tensor<1x1x1xf32>
    %154 = stablehlo.rsqrt %153 : tensor<1x1x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.multiply %148, %155 : tensor<1x1x64xf32>
    %157 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %159 = stablehlo.multiply %156, %158 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %160 = stablehlo.reshape %159 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %161 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %162 = stablehlo.dot_general %161, %160, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %163 = stablehlo.transpose %162, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %165 = stablehlo.logistic %164 : tensor<1x1x160xf32>
    %166 = stablehlo.multiply %164, %165 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %167 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %168 = stablehlo.dot_general %167, %160, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %169 = stablehlo.transpose %168, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %171 = stablehlo.multiply %166, %170 : tensor<1x1x160xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %173 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %174 = stablehlo.dot_general %173, %172, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %175 = stablehlo.transpose %174, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %177 = stablehlo.add %148, %176 : tensor<1x1x64xf32>  // model.layers.0
    %178 = stablehlo.multiply %177, %177 : tensor<1x1x64xf32>
    %179 = stablehlo.reduce(%178 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %181 = stablehlo.multiply %180, %7 : tensor<1x1x1xf32>
    %182 = stablehlo.add %181, %9 : tensor<1x1x1xf32>
    %183 = stablehlo.rsqrt %182 : tensor<1x1x1xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %185 = stablehlo.multiply %177, %184 : tensor<1x1x64xf32>
    %186 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %188 = stablehlo.multiply %185, %187 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %189 = stablehlo.reshape %188 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %191 = stablehlo.dot_general %190, %189, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %192 = stablehlo.transpose %191, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %194 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %196 = stablehlo.add %193, %195 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %197 = stablehlo.reshape %196 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %198 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %199 = stablehlo.dot_general %198, %189, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %200 = stablehlo.transpose %199, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %202 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %204 = stablehlo.add %201, %203 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %205 = stablehlo.reshape %204 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %206 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %207 = stablehlo.dot_general %206, %189, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %208 = stablehlo.transpose %207, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %210 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %212 = stablehlo.add %209, %211 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %213 = stablehlo.reshape %212 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %214 = stablehlo.multiply %197, %197 : tensor<1x1x4x24xf32>
    %215 = stablehlo.reduce(%214 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %217 = stablehlo.multiply %216, %45 : tensor<1x1x4x1xf32>
    %218 = stablehlo.add %217, %47 : tensor<1x1x4x1xf32>
    %219 = stablehlo.rsqrt %218 : tensor<1x1x4x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %221 = stablehlo.multiply %197, %220 : tensor<1x1x4x24xf32>
    %222 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %224 = stablehlo.multiply %221, %223 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %225 = stablehlo.multiply %205, %205 : tensor<1x1x2x24xf32>
    %226 = stablehlo.reduce(%225 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %228 = stablehlo.multiply %227, %58 : tensor<1x1x2x1xf32>
    %229 = stablehlo.add %228, %60 : tensor<1x1x2x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<1x1x2x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %232 = stablehlo.multiply %205, %231 : tensor<1x1x2x24xf32>
    %233 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %236 = stablehlo.slice %224 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x2x6xf32>
    %238 = stablehlo.slice %237 [0:1, 0:1, 0:4, 0:1, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %240 = stablehlo.multiply %239, %83 : tensor<1x1x4x2x6xf32>
    %241 = stablehlo.slice %237 [0:1, 0:1, 0:4, 1:2, 0:6] : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x1x6xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x6xf32>) -> tensor<1x1x4x2x6xf32>
    %243 = stablehlo.multiply %242, %88 : tensor<1x1x4x2x6xf32>
    %244 = stablehlo.add %240, %243 : tensor<1x1x4x2x6xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1x4x2x6xf32>) -> tensor<1x1x4x12xf32>
    %246 = stablehlo.slice %224 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %247 = stablehlo.concatenate %245, %246, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %248 = stablehlo.slice %235 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x2x6xf32>
    %250 = stablehlo.slice %249 [0:1, 0:1, 0:2, 0:1, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %252 = stablehlo.multiply %251, %98 : tensor<1x1x2x2x6xf32>
    %253 = stablehlo.slice %249 [0:1, 0:1, 0:2, 1:2, 0:6] : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x1x6xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x6xf32>) -> tensor<1x1x2x2x6xf32>
    %255 = stablehlo.multiply %254, %102 : tensor<1x1x2x2x6xf32>
    %256 = stablehlo.add %252, %255 : tensor<1x1x2x2x6xf32>
    %257 = stablehlo.reshape %256 : (tensor<1x1x2x2x6xf32>) -> tensor<1x1x2x12xf32>
    %258 = stablehlo.slice %235 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %259 = stablehlo.concatenate %257, %258, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %260 = stablehlo.transpose %259, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %261 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %260, %109, %109, %109, %110 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %262 = stablehlo.transpose %213, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %263 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %262, %109, %109, %110, %109 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %264 = stablehlo.reshape %247 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %265 = stablehlo.dot_general %264, %261, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %266 = stablehlo.multiply %265, %116 : tensor<1x2x1x2x256xf32>
    %267 = stablehlo.select %128, %266, %127 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %268 = stablehlo.reduce(%267 init: %130) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %271 = stablehlo.subtract %267, %270 : tensor<1x2x1x2x256xf32>
    %272 = stablehlo.exponential %271 : tensor<1x2x1x2x256xf32>
    %273 = stablehlo.reduce(%272 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %276 = stablehlo.divide %272, %275 : tensor<1x2x1x2x256xf32>
    %277 = stablehlo.dot_general %276, %263, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %278 = stablehlo.transpose %277, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %281 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %282 = stablehlo.dot_general %281, %280, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %283 = stablehlo.transpose %282, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %285 = stablehlo.add %177, %284 : tensor<1x1x64xf32>
    %286 = stablehlo.multiply %285, %285 : tensor<1x1x64xf32>
    %287 = stablehlo.reduce(%286 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %289 = stablehlo.multiply %288, %7 : tensor<1x1x1xf32>
    %290 = stablehlo.add %289, %9 : tensor<1x1x1xf32>
    %291 = stablehlo.rsqrt %290 : tensor<1x1x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %293 = stablehlo.multiply %285, %292 : tensor<1x1x64xf32>
    %294 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %296 = stablehlo.multiply %293, %295 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %297 = stablehlo.reshape %296 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %298 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %299 = stablehlo.dot_general %298, %297, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %300 = stablehlo.transpose %299, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.1.mlp.gate
    %302 = stablehlo.logistic %301 : tensor<1x1x6xf32>
    %303 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %305 = stablehlo.add %302, %304 : tensor<1x1x6xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %307 = stablehlo.reshape %305 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %308 = stablehlo.iota dim = 0 : tensor<6xi32>
    %309 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %310 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %311 = stablehlo.compare GT, %309, %310 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %312 = stablehlo.compare EQ, %309, %310 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %313 = stablehlo.reshape %308 : (tensor<6xi32>) -> tensor<6x1xi32>
    %314 = stablehlo.broadcast_in_dim %308, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %315 = stablehlo.broadcast_in_dim %313, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %316 = stablehlo.compare LT, %314, %315 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %317 = stablehlo.broadcast_in_dim %316, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %318 = stablehlo.and %312, %317 : tensor<1x1x6x6xi1>
    %319 = stablehlo.or %311, %318 : tensor<1x1x6x6xi1>
    %320 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %322 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %323 = stablehlo.select %319, %321, %322 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %324 = stablehlo.reduce(%323 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %326 = stablehlo.iota dim = 0 : tensor<3xi32>
    %327 = stablehlo.convert %326 : (tensor<3xi32>) -> tensor<3xf32>
    %328 = stablehlo.reshape %327 : (tensor<3xf32>) -> tensor<3x1xf32>
    %329 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %330 = stablehlo.broadcast_in_dim %328, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x6xf32>
    %331 = stablehlo.compare EQ, %329, %330 : (tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xi1>
    %332 = stablehlo.convert %308 : (tensor<6xi32>) -> tensor<6xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [3] : (tensor<6xf32>) -> tensor<1x1x3x6xf32>
    %334 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x6xf32>
    %335 = stablehlo.select %331, %333, %334 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %336 = stablehlo.reduce(%335 init: %130) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %338 = stablehlo.reshape %302 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %340 = stablehlo.select %331, %339, %334 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %341 = stablehlo.reduce(%340 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %342 = stablehlo.reshape %337 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %343 = stablehlo.convert %342 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %344 = stablehlo.reduce(%341 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %345 = stablehlo.reshape %344 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %346 = stablehlo.constant dense<9.99999968e-21> : tensor<1x1x1xf32>
    %347 = stablehlo.add %345, %346 : tensor<1x1x1xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %349 = stablehlo.divide %341, %348 : tensor<1x1x3xf32>
    %350 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x3xf32>
    %351 = stablehlo.multiply %349, %350 : tensor<1x1x3xf32>
    %352 = stablehlo.reshape %296 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %354 = stablehlo.reshape %353 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %355 = stablehlo.reshape %343 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %356 = stablehlo.reshape %355 : (tensor<3xi32>) -> tensor<3x1xi32>
    %357 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %356) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %358 = stablehlo.optimization_barrier %357 : tensor<3x24x64xbf16>
    %359 = stablehlo.convert %358 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %360 = stablehlo.dot_general %354, %359, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %361 = stablehlo.reshape %360 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %362 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %356) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %363 = stablehlo.optimization_barrier %362 : tensor<3x24x64xbf16>
    %364 = stablehlo.convert %363 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %365 = stablehlo.dot_general %354, %364, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %366 = stablehlo.reshape %365 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %367 = stablehlo.logistic %361 : tensor<1x1x3x24xf32>
    %368 = stablehlo.multiply %361, %367 : tensor<1x1x3x24xf32>
    %369 = stablehlo.multiply %368, %366 : tensor<1x1x3x24xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x1x3x24xf32>) -> tensor<3x24xf32>
    %371 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %356) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<3x1xi32>) -> tensor<3x64x24xbf16>
    %372 = stablehlo.optimization_barrier %371 : tensor<3x64x24xbf16>
    %373 = stablehlo.convert %372 : (tensor<3x64x24xbf16>) -> tensor<3x64x24xf32>
    %374 = stablehlo.dot_general %370, %373, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x24xf32>, tensor<3x64x24xf32>) -> tensor<3x64xf32>
    %375 = stablehlo.reshape %374 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %376 = stablehlo.reshape %351 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %378 = stablehlo.multiply %375, %377 : tensor<1x1x3x64xf32>
    %379 = stablehlo.reduce(%378 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %380 = stablehlo.reshape %379 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %382 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %383 = stablehlo.dot_general %382, %297, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %384 = stablehlo.transpose %383, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %386 = stablehlo.logistic %385 : tensor<1x1x48xf32>
    %387 = stablehlo.multiply %385, %386 : tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %388 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %389 = stablehlo.dot_general %388, %297, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %390 = stablehlo.transpose %389, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %391 = stablehlo.reshape %390 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %392 = stablehlo.multiply %387, %391 : tensor<1x1x48xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %394 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %395 = stablehlo.dot_general %394, %393, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %396 = stablehlo.transpose %395, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %397 = stablehlo.reshape %396 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %398 = stablehlo.add %381, %397 : tensor<1x1x64xf32>
    %399 = stablehlo.add %285, %398 : tensor<1x1x64xf32>  // model.layers.1
    %400 = stablehlo.multiply %399, %399 : tensor<1x1x64xf32>
    %401 = stablehlo.reduce(%400 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %402 = stablehlo.reshape %401 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %403 = stablehlo.multiply %402, %7 : tensor<1x1x1xf32>
    %404 = stablehlo.add %403, %9 : tensor<1x1x1xf32>
    %405 = stablehlo.rsqrt %404 : tensor<1x1x1xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %407 = stablehlo.multiply %399, %406 : tensor<1x1x64xf32>
    %408 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %409 = stablehlo.broadcast_in_dim %408, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %410 = stablehlo.multiply %407, %409 : tensor<1x1x64xf32>  // model.norm
    %411 = stablehlo.reshape %410 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %412 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %413 = stablehlo.dot_general %412, %411, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %414 = stablehlo.transpose %413, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %415 = stablehlo.reshape %414 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %415, %111, %113, %261, %263 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
