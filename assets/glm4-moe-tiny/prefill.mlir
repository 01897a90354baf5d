module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x64xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %40 = stablehlo.multiply %25, %25 : tensor<1x16x4x24xf32>
    %41 = stablehlo.reduce(%40 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %42 = stablehlo.reshape %41 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %43 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %44 = stablehlo.multiply %42, %43 : tensor<1x16x4x1xf32>
    %45 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %46 = stablehlo.add %44, %45 : tensor<1x16x4x1xf32>
    %47 = stablehlo.rsqrt %46 : tensor<1x16x4x1xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %49 = stablehlo.multiply %25, %48 : tensor<1x16x4x24xf32>
    %50 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %52 = stablehlo.multiply %49, %51 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.q_norm
    %53 = stablehlo.multiply %32, %32 : tensor<1x16x2x24xf32>
    %54 = stablehlo.reduce(%53 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %56 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x16x2x1xf32>
    %58 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x16x2x1xf32>
    %60 = stablehlo.rsqrt %59 : tensor<1x16x2x1xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %62 = stablehlo.multiply %32, %61 : tensor<1x16x2x24xf32>
    %63 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %65 = stablehlo.multiply %62, %64 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_norm
    %66 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %67 = stablehlo.iota dim = 0 : tensor<16xi32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %69 = stablehlo.broadcast_in_dim %67, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %70 = stablehlo.add %68, %69 : tensor<1x16xi32>
    %71 = stablehlo.reshape %70 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %72 = "stablehlo.gather"(%rope, %71) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<16x1xi32>) -> tensor<16x2x6xf32>
    %73 = stablehlo.reshape %72 : (tensor<16x2x6xf32>) -> tensor<1x16x2x6xf32>
    %74 = stablehlo.slice %73 [0:1, 0:16, 1:2, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %75 = stablehlo.negate %74 : tensor<1x16x1x6xf32>
    %76 = stablehlo.slice %73 [0:1, 0:16, 0:1, 0:6] : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x6xf32>
    %77 = stablehlo.concatenate %75, %76, dim = 2 : (tensor<1x16x1x6xf32>, tensor<1x16x1x6xf32>) -> tensor<1x16x2x6xf32>
    %78 = stablehlo.slice %52 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %79 = stablehlo.reshape %78 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x2x6xf32>
    %80 = stablehlo.slice %79 [0:1, 0:16, 0:4, 0:1, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %81 = stablehlo.reshape %73 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<1x16x4x2x6xf32>
    %85 = stablehlo.slice %79 [0:1, 0:16, 0:4, 1:2, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %86 = stablehlo.reshape %77 : (tensor<1x16x2x6xf32>) -> tensor<1x16x1x2x6xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x4x2x6xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<1x16x4x2x6xf32>
    %90 = stablehlo.add %84, %89 : tensor<1x16x4x2x6xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x12xf32>
    %92 = stablehlo.slice %52 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %93 = stablehlo.concatenate %91, %92, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %94 = stablehlo.slice %65 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x2x6xf32>
    %96 = stablehlo.slice %95 [0:1, 0:16, 0:2, 0:1, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %98 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<1x16x2x2x6xf32>
    %100 = stablehlo.slice %95 [0:1, 0:16, 0:2, 1:2, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %102 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x6xf32>) -> tensor<1x16x2x2x6xf32>
    %103 = stablehlo.multiply %101, %102 : tensor<1x16x2x2x6xf32>
    %104 = stablehlo.add %99, %103 : tensor<1x16x2x2x6xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x12xf32>
    %106 = stablehlo.slice %65 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %107 = stablehlo.concatenate %105, %106, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %108 = stablehlo.transpose %107, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %109 = stablehlo.constant dense<0> : tensor<i32>
    %110 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %111 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %108, %109, %109, %109, %110 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %112 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %113 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %112, %109, %109, %110, %109 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %114 = stablehlo.reshape %93 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %115 = stablehlo.dot_general %114, %111, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %116 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %117 = stablehlo.multiply %115, %116 : tensor<1x2x16x2x256xf32>
    %118 = stablehlo.reshape %70 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %119 = stablehlo.iota dim = 0 : tensor<256xi32>
    %120 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %122 = stablehlo.subtract %120, %121 : tensor<1x16x256xi32>
    %123 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %124 = stablehlo.compare GE, %122, %123 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %125 = stablehlo.reshape %124 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %126 = stablehlo.reshape %125 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %127 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %128 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %129 = stablehlo.select %128, %117, %127 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %130 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %131 = stablehlo.reduce(%129 init: %130) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %134 = stablehlo.subtract %129, %133 : tensor<1x2x16x2x256xf32>
    %135 = stablehlo.exponential %134 : tensor<1x2x16x2x256xf32>
    %136 = stablehlo.reduce(%135 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %139 = stablehlo.divide %135, %138 : tensor<1x2x16x2x256xf32>
    %140 = stablehlo.dot_general %139, %113, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %141 = stablehlo.transpose %140, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %144 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %145 = stablehlo.dot_general %143, %144, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %146 = stablehlo.reshape %145 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %147 = stablehlo.add %3, %146 : tensor<1x16x64xf32>
    %148 = stablehlo.multiply %147, %147 : tensor<1x16x64xf32>
    %149 = stablehlo.reduce(%148 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %151 = stablehlo.multiply %150, %8 : tensor<1x16x1xf32>
    %152 = stablehlo.add %151, %10 : tensor<1x16x1xf32>
    %153 = stablehlo.rsqrt %152 : tensor<1x16x1xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %155 = stablehlo.multiply %147, %154 : tensor<1x16x64xf32>
    %156 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %158 = stablehlo.multiply %155, %157 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %159 = stablehlo.reshape %158 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %160 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %161 = stablehlo.dot_general %159, %160, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %162 = stablehlo.reshape %161 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %163 = stablehlo.logistic %162 : tensor<1x16x160xf32>
    %164 = stablehlo.multiply %162, %163 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %165 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %166 = stablehlo.dot_general %159, %165, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %167 = stablehlo.reshape %166 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %168 = stablehlo.multiply %164, %167 : tensor<1x16x160xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %170 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %171 = stablehlo.dot_general %169, %170, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %172 = stablehlo.reshape %171 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %173 = stablehlo.add %147, %172 : tensor<1x16x64xf32>  // model.layers.0
    %174 = stablehlo.multiply %173, %173 : tensor<1x16x64xf32>
    %175 = stablehlo.reduce(%174 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %177 = stablehlo.multiply %176, %8 : tensor<1x16x1xf32>
    %178 = stablehlo.add %177, %10 : tensor<1x16x1xf32>
    %179 = stablehlo.rsqrt %178 : tensor<1x16x1xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %181 = stablehlo.multiply %173, %180 : tensor<1x16x64xf32>
    %182 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %184 = stablehlo.multiply %181, %183 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %185 = stablehlo.reshape %184 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %186 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %187 = stablehlo.dot_general %185, %186, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %188 = stablehlo.reshape %187 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %189 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %191 = stablehlo.add %188, %190 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %192 = stablehlo.reshape %191 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %193 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %194 = stablehlo.dot_general %185, %193, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %195 = stablehlo.reshape %194 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %196 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %198 = stablehlo.add %195, %197 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %199 = stablehlo.reshape %198 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %200 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %201 = stablehlo.dot_general %185, %200, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %202 = stablehlo.reshape %201 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %205 = stablehlo.add %202, %204 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %206 = stablehlo.reshape %205 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %207 = stablehlo.multiply %192, %192 : tensor<1x16x4x24xf32>
    %208 = stablehlo.reduce(%207 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %210 = stablehlo.multiply %209, %43 : tensor<1x16x4x1xf32>
    %211 = stablehlo.add %210, %45 : tensor<1x16x4x1xf32>
    %212 = stablehlo.rsqrt %211 : tensor<1x16x4x1xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %214 = stablehlo.multiply %192, %213 : tensor<1x16x4x24xf32>
    %215 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %217 = stablehlo.multiply %214, %216 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %218 = stablehlo.multiply %199, %199 : tensor<1x16x2x24xf32>
    %219 = stablehlo.reduce(%218 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %221 = stablehlo.multiply %220, %56 : tensor<1x16x2x1xf32>
    %222 = stablehlo.add %221, %58 : tensor<1x16x2x1xf32>
    %223 = stablehlo.rsqrt %222 : tensor<1x16x2x1xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %225 = stablehlo.multiply %199, %224 : tensor<1x16x2x24xf32>
    %226 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %228 = stablehlo.multiply %225, %227 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %229 = stablehlo.slice %217 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x2x6xf32>
    %231 = stablehlo.slice %230 [0:1, 0:16, 0:4, 0:1, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %233 = stablehlo.multiply %232, %83 : tensor<1x16x4x2x6xf32>
    %234 = stablehlo.slice %230 [0:1, 0:16, 0:4, 1:2, 0:6] : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x1x6xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x6xf32>) -> tensor<1x16x4x2x6xf32>
    %236 = stablehlo.multiply %235, %88 : tensor<1x16x4x2x6xf32>
    %237 = stablehlo.add %233, %236 : tensor<1x16x4x2x6xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16x4x2x6xf32>) -> tensor<1x16x4x12xf32>
    %239 = stablehlo.slice %217 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %240 = stablehlo.concatenate %238, %239, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %241 = stablehlo.slice %228 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x2x6xf32>
    %243 = stablehlo.slice %242 [0:1, 0:16, 0:2, 0:1, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %245 = stablehlo.multiply %244, %98 : tensor<1x16x2x2x6xf32>
    %246 = stablehlo.slice %242 [0:1, 0:16, 0:2, 1:2, 0:6] : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x1x6xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x6xf32>) -> tensor<1x16x2x2x6xf32>
    %248 = stablehlo.multiply %247, %102 : tensor<1x16x2x2x6xf32>
    %249 = stablehlo.add %245, %248 : tensor<1x16x2x2x6xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x16x2x2x6xf32>) -> tensor<1x16x2x12xf32>
    %251 = stablehlo.slice %228 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %252 = stablehlo.concatenate %250, %251, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %253 = stablehlo.transpose %252, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %254 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %253, %109, %109, %109, %110 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %255 = stablehlo.transpose %206, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %256 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %255, %109, %109, %110, %109 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %257 = stablehlo.reshape %240 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %258 = stablehlo.dot_general %257, %254, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %259 = stablehlo.multiply %258, %116 : tensor<1x2x16x2x256xf32>
    %260 = stablehlo.select %128, %259, %127 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %261 = stablehlo.reduce(%260 init: %130) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %264 = stablehlo.subtract %260, %263 : tensor<1x2x16x2x256xf32>
    %265 = stablehlo.exponential %264 : tensor<1x2x16x2x256xf32>
    %266 = stablehlo.reduce(%265 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %269 = stablehlo.divide %265, %268 : tensor<1x2x16x2x256xf32>
    %270 = stablehlo.dot_general %269, %256, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %271 = stablehlo.transpose %270, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %274 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %275 = stablehlo.dot_general %273, %274, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %276 = stablehlo.reshape %275 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %277 = stablehlo.add %173, %276 : tensor<1x16x64xf32>
    %278 = stablehlo.multiply %277, %277 : tensor<1x16x64xf32>
    %279 = stablehlo.reduce(%278 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %281 = stablehlo.multiply %280, %8 : tensor<1x16x1xf32>
    %282 = stablehlo.add %281, %10 : tensor<1x16x1xf32>
    %283 = stablehlo.rsqrt %282 : tensor<1x16x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %285 = stablehlo.multiply %277, %284 : tensor<1x16x64xf32>
    %286 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %288 = stablehlo.multiply %285, %287 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %289 = stablehlo.reshape %288 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %290 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %291 = stablehlo.dot_general %289, %290, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %292 = stablehlo.reshape %291 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.1.mlp.gate
    %293 = stablehlo.logistic %292 : tensor<1x16x6xf32>
    %294 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %296 = stablehlo.add %293, %295 : tensor<1x16x6xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %298 = stablehlo.reshape %296 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %299 = stablehlo.iota dim = 0 : tensor<6xi32>
    %300 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %301 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %302 = stablehlo.compare GT, %300, %301 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %303 = stablehlo.compare EQ, %300, %301 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %304 = stablehlo.reshape %299 : (tensor<6xi32>) -> tensor<6x1xi32>
    %305 = stablehlo.broadcast_in_dim %299, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %306 = stablehlo.broadcast_in_dim %304, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %307 = stablehlo.compare LT, %305, %306 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %308 = stablehlo.broadcast_in_dim %307, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %309 = stablehlo.and %303, %308 : tensor<1x16x6x6xi1>
    %310 = stablehlo.or %302, %309 : tensor<1x16x6x6xi1>
    %311 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %313 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %314 = stablehlo.select %310, %312, %313 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %315 = stablehlo.reduce(%314 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %317 = stablehlo.iota dim = 0 : tensor<3xi32>
    %318 = stablehlo.convert %317 : (tensor<3xi32>) -> tensor<3xf32>
    %319 = stablehlo.reshape %318 : (tensor<3xf32>) -> tensor<3x1xf32>
    %320 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %321 = stablehlo.broadcast_in_dim %319, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x6xf32>
    %322 = stablehlo.compare EQ, %320, %321 : (tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xi1>
    %323 = stablehlo.convert %299 : (tensor<6xi32>) -> tensor<6xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [3] : (tensor<6xf32>) -> tensor<1x16x3x6xf32>
    %325 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x6xf32>
    %326 = stablehlo.select %322, %324, %325 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %327 = stablehlo.reduce(%326 init: %130) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %329 = stablehlo.reshape %293 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %331 = stablehlo.select %322, %330, %325 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %332 = stablehlo.reduce(%331 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %333 = stablehlo.reshape %328 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %334 = stablehlo.convert %333 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %335 = stablehlo.reduce(%332 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %337 = stablehlo.constant dense<9.99999968e-21> : tensor<1x16x1xf32>
    %338 = stablehlo.add %336, %337 : tensor<1x16x1xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %340 = stablehlo.divide %332, %339 : tensor<1x16x3xf32>
    %341 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x3xf32>
    %342 = stablehlo.multiply %340, %341 : tensor<1x16x3xf32>
    %343 = stablehlo.reshape %288 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %345 = stablehlo.reshape %344 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %346 = stablehlo.reshape %334 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %347 = stablehlo.reshape %346 : (tensor<48xi32>) -> tensor<48x1xi32>
    %348 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %347) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %349 = stablehlo.optimization_barrier %348 : tensor<48x24x64xbf16>
    %350 = stablehlo.convert %349 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %351 = stablehlo.dot_general %345, %350, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %352 = stablehlo.reshape %351 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %353 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %347) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %354 = stablehlo.optimization_barrier %353 : tensor<48x24x64xbf16>
    %355 = stablehlo.convert %354 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %356 = stablehlo.dot_general %345, %355, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %357 = stablehlo.reshape %356 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %358 = stablehlo.logistic %352 : tensor<1x16x3x24xf32>
    %359 = stablehlo.multiply %352, %358 : tensor<1x16x3x24xf32>
    %360 = stablehlo.multiply %359, %357 : tensor<1x16x3x24xf32>
    %361 = stablehlo.reshape %360 : (tensor<1x16x3x24xf32>) -> tensor<48x24xf32>
    %362 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %347) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<48x1xi32>) -> tensor<48x64x24xbf16>
    %363 = stablehlo.optimization_barrier %362 : tensor<48x64x24xbf16>
    %364 = stablehlo.convert %363 : (tensor<48x64x24xbf16>) -> tensor<48x64x24xf32>
    %365 = stablehlo.dot_general %361, %364, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x24xf32>, tensor<48x64x24xf32>) -> tensor<48x64xf32>
    %366 = stablehlo.reshape %365 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %367 = stablehlo.reshape %342 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %369 = stablehlo.multiply %366, %368 : tensor<1x16x3x64xf32>
    %370 = stablehlo.reduce(%369 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %373 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %374 = stablehlo.dot_general %289, %373, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %375 = stablehlo.reshape %374 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %376 = stablehlo.logistic %375 : tensor<1x16x48xf32>
    %377 = stablehlo.multiply %375, %376 : tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %378 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %379 = stablehlo.dot_general %289, %378, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %380 = stablehlo.reshape %379 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %381 = stablehlo.multiply %377, %380 : tensor<1x16x48xf32>
    %382 = stablehlo.reshape %381 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %383 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %384 = stablehlo.dot_general %382, %383, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %385 = stablehlo.reshape %384 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %386 = stablehlo.add %372, %385 : tensor<1x16x64xf32>
    %387 = stablehlo.add %277, %386 : tensor<1x16x64xf32>  // model.layers.1
    %388 = stablehlo.multiply %387, %387 : tensor<1x16x64xf32>
    %389 = stablehlo.reduce(%388 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %390 = stablehlo.reshape %389 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %391 = stablehlo.multiply %390, %8 : tensor<1x16x1xf32>
    %392 = stablehlo.add %391, %10 : tensor<1x16x1xf32>
    %393 = stablehlo.rsqrt %392 : tensor<1x16x1xf32>
    %394 = stablehlo.broadcast_in_dim %393, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %395 = stablehlo.multiply %387, %394 : tensor<1x16x64xf32>
    %396 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %397 = stablehlo.broadcast_in_dim %396, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %398 = stablehlo.multiply %395, %397 : tensor<1x16x64xf32>  // model.norm
    %399 = stablehlo.reshape %398 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %400 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %401 = stablehlo.dot_general %399, %400, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %402 = stablehlo.reshape %401 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %402, %111, %113, %254, %256 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
