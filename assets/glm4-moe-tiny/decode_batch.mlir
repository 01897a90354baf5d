module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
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
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<4x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<4x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<4x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %26 = stablehlo.dot_general %17, %25, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %30 = stablehlo.add %27, %29 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %33 = stablehlo.dot_general %17, %32, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %37 = stablehlo.add %34, %36 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %38 = stablehlo.reshape %37 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %39 = stablehlo.multiply %24, %24 : tensor<4x1x4x24xf32>
    %40 = stablehlo.reduce(%39 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %41 = stablehlo.reshape %40 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %42 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %43 = stablehlo.multiply %41, %42 : tensor<4x1x4x1xf32>
    %44 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %45 = stablehlo.add %43, %44 : tensor<4x1x4x1xf32>
    %46 = stablehlo.rsqrt %45 : tensor<4x1x4x1xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %48 = stablehlo.multiply %24, %47 : tensor<4x1x4x24xf32>
    %49 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %51 = stablehlo.multiply %48, %50 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %52 = stablehlo.multiply %31, %31 : tensor<4x1x2x24xf32>
    %53 = stablehlo.reduce(%52 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %54 = stablehlo.reshape %53 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %55 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<4x1x2x1xf32>
    %57 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %58 = stablehlo.add %56, %57 : tensor<4x1x2x1xf32>
    %59 = stablehlo.rsqrt %58 : tensor<4x1x2x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %61 = stablehlo.multiply %31, %60 : tensor<4x1x2x24xf32>
    %62 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %65 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %66 = stablehlo.iota dim = 0 : tensor<1xi32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %68 = stablehlo.add %65, %67 : tensor<4x1xi32>
    %69 = "stablehlo.gather"(%rope, %68) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 6>}> : (tensor<256x2x6xf32>, tensor<4x1xi32>) -> tensor<4x2x6xf32>
    %70 = stablehlo.reshape %69 : (tensor<4x2x6xf32>) -> tensor<4x1x2x6xf32>
    %71 = stablehlo.slice %70 [0:4, 0:1, 1:2, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %72 = stablehlo.negate %71 : tensor<4x1x1x6xf32>
    %73 = stablehlo.slice %70 [0:4, 0:1, 0:1, 0:6] : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x6xf32>
    %74 = stablehlo.concatenate %72, %73, dim = 2 : (tensor<4x1x1x6xf32>, tensor<4x1x1x6xf32>) -> tensor<4x1x2x6xf32>
    %75 = stablehlo.slice %51 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %76 = stablehlo.reshape %75 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x2x6xf32>
    %77 = stablehlo.slice %76 [0:4, 0:1, 0:4, 0:1, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %78 = stablehlo.reshape %70 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<4x1x4x2x6xf32>
    %82 = stablehlo.slice %76 [0:4, 0:1, 0:4, 1:2, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %83 = stablehlo.reshape %74 : (tensor<4x1x2x6xf32>) -> tensor<4x1x1x2x6xf32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x4x2x6xf32>
    %86 = stablehlo.multiply %84, %85 : tensor<4x1x4x2x6xf32>
    %87 = stablehlo.add %81, %86 : tensor<4x1x4x2x6xf32>
    %88 = stablehlo.reshape %87 : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x12xf32>
    %89 = stablehlo.slice %51 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %90 = stablehlo.concatenate %88, %89, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %91 = stablehlo.slice %64 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %92 = stablehlo.reshape %91 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x2x6xf32>
    %93 = stablehlo.slice %92 [0:4, 0:1, 0:2, 0:1, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %95 = stablehlo.broadcast_in_dim %78, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<4x1x2x2x6xf32>
    %97 = stablehlo.slice %92 [0:4, 0:1, 0:2, 1:2, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %99 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x6xf32>) -> tensor<4x1x2x2x6xf32>
    %100 = stablehlo.multiply %98, %99 : tensor<4x1x2x2x6xf32>
    %101 = stablehlo.add %96, %100 : tensor<4x1x2x2x6xf32>
    %102 = stablehlo.reshape %101 : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x12xf32>
    %103 = stablehlo.slice %64 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %104 = stablehlo.concatenate %102, %103, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %106 = stablehlo.constant dense<0> : tensor<i32>
    %107 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %108 = stablehlo.reshape %107 : (tensor<1xi32>) -> tensor<i32>
    %109 = stablehlo.slice %105 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %110 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %109, %106, %106, %106, %108 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %111 = stablehlo.constant dense<1> : tensor<i32>
    %112 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %113 = stablehlo.reshape %112 : (tensor<1xi32>) -> tensor<i32>
    %114 = stablehlo.slice %105 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %115 = stablehlo.dynamic_update_slice %110, %114, %111, %106, %106, %113 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %116 = stablehlo.constant dense<2> : tensor<i32>
    %117 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %118 = stablehlo.reshape %117 : (tensor<1xi32>) -> tensor<i32>
    %119 = stablehlo.slice %105 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %120 = stablehlo.dynamic_update_slice %115, %119, %116, %106, %106, %118 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %121 = stablehlo.constant dense<3> : tensor<i32>
    %122 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %123 = stablehlo.reshape %122 : (tensor<1xi32>) -> tensor<i32>
    %124 = stablehlo.slice %105 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %125 = stablehlo.dynamic_update_slice %120, %124, %121, %106, %106, %123 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %126 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %127 = stablehlo.slice %126 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %128 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %127, %106, %106, %108, %106 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %129 = stablehlo.slice %126 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %130 = stablehlo.dynamic_update_slice %128, %129, %111, %106, %113, %106 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %131 = stablehlo.slice %126 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %132 = stablehlo.dynamic_update_slice %130, %131, %116, %106, %118, %106 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %133 = stablehlo.slice %126 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %134 = stablehlo.dynamic_update_slice %132, %133, %121, %106, %123, %106 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %135 = stablehlo.reshape %90 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %136 = stablehlo.dot_general %135, %125, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %137 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %138 = stablehlo.multiply %136, %137 : tensor<4x2x1x2x256xf32>
    %139 = stablehlo.reshape %68 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %140 = stablehlo.iota dim = 0 : tensor<256xi32>
    %141 = stablehlo.broadcast_in_dim %139, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %142 = stablehlo.broadcast_in_dim %140, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %143 = stablehlo.subtract %141, %142 : tensor<4x1x256xi32>
    %144 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %145 = stablehlo.compare GE, %143, %144 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %146 = stablehlo.reshape %145 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %147 = stablehlo.reshape %146 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %148 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %149 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %150 = stablehlo.select %149, %138, %148 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %151 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %152 = stablehlo.reduce(%150 init: %151) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %153 = stablehlo.reshape %152 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %155 = stablehlo.subtract %150, %154 : tensor<4x2x1x2x256xf32>
    %156 = stablehlo.exponential %155 : tensor<4x2x1x2x256xf32>
    %157 = stablehlo.reduce(%156 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %160 = stablehlo.divide %156, %159 : tensor<4x2x1x2x256xf32>
    %161 = stablehlo.dot_general %160, %134, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %162 = stablehlo.transpose %161, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %163 = stablehlo.reshape %162 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %165 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %166 = stablehlo.dot_general %164, %165, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %167 = stablehlo.reshape %166 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %168 = stablehlo.add %2, %167 : tensor<4x1x64xf32>
    %169 = stablehlo.multiply %168, %168 : tensor<4x1x64xf32>
    %170 = stablehlo.reduce(%169 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %172 = stablehlo.multiply %171, %7 : tensor<4x1x1xf32>
    %173 = stablehlo.add %172, %9 : tensor<4x1x1xf32>
    %174 = stablehlo.rsqrt %173 : tensor<4x1x1xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %176 = stablehlo.multiply %168, %175 : tensor<4x1x64xf32>
    %177 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %179 = stablehlo.multiply %176, %178 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %180 = stablehlo.reshape %179 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %181 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %182 = stablehlo.dot_general %180, %181, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %183 = stablehlo.reshape %182 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %184 = stablehlo.logistic %183 : tensor<4x1x160xf32>
    %185 = stablehlo.multiply %183, %184 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %186 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %187 = stablehlo.dot_general %180, %186, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %188 = stablehlo.reshape %187 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %189 = stablehlo.multiply %185, %188 : tensor<4x1x160xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %191 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %192 = stablehlo.dot_general %190, %191, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %193 = stablehlo.reshape %192 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %194 = stablehlo.add %168, %193 : tensor<4x1x64xf32>  // model.layers.0
    %195 = stablehlo.multiply %194, %194 : tensor<4x1x64xf32>
    %196 = stablehlo.reduce(%195 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %197 = stablehlo.reshape %196 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %198 = stablehlo.multiply %197, %7 : tensor<4x1x1xf32>
    %199 = stablehlo.add %198, %9 : tensor<4x1x1xf32>
    %200 = stablehlo.rsqrt %199 : tensor<4x1x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %202 = stablehlo.multiply %194, %201 : tensor<4x1x64xf32>
    %203 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %205 = stablehlo.multiply %202, %204 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %206 = stablehlo.reshape %205 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %208 = stablehlo.dot_general %206, %207, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %209 = stablehlo.reshape %208 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %210 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %212 = stablehlo.add %209, %211 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %213 = stablehlo.reshape %212 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %215 = stablehlo.dot_general %206, %214, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %217 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %219 = stablehlo.add %216, %218 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %220 = stablehlo.reshape %219 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %221 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %222 = stablehlo.dot_general %206, %221, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %224 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %226 = stablehlo.add %223, %225 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %227 = stablehlo.reshape %226 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %228 = stablehlo.multiply %213, %213 : tensor<4x1x4x24xf32>
    %229 = stablehlo.reduce(%228 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %231 = stablehlo.multiply %230, %42 : tensor<4x1x4x1xf32>
    %232 = stablehlo.add %231, %44 : tensor<4x1x4x1xf32>
    %233 = stablehlo.rsqrt %232 : tensor<4x1x4x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %235 = stablehlo.multiply %213, %234 : tensor<4x1x4x24xf32>
    %236 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %238 = stablehlo.multiply %235, %237 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %239 = stablehlo.multiply %220, %220 : tensor<4x1x2x24xf32>
    %240 = stablehlo.reduce(%239 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %242 = stablehlo.multiply %241, %55 : tensor<4x1x2x1xf32>
    %243 = stablehlo.add %242, %57 : tensor<4x1x2x1xf32>
    %244 = stablehlo.rsqrt %243 : tensor<4x1x2x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %246 = stablehlo.multiply %220, %245 : tensor<4x1x2x24xf32>
    %247 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %249 = stablehlo.multiply %246, %248 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %250 = stablehlo.slice %238 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x2x6xf32>
    %252 = stablehlo.slice %251 [0:4, 0:1, 0:4, 0:1, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %254 = stablehlo.multiply %253, %80 : tensor<4x1x4x2x6xf32>
    %255 = stablehlo.slice %251 [0:4, 0:1, 0:4, 1:2, 0:6] : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x1x6xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x6xf32>) -> tensor<4x1x4x2x6xf32>
    %257 = stablehlo.multiply %256, %85 : tensor<4x1x4x2x6xf32>
    %258 = stablehlo.add %254, %257 : tensor<4x1x4x2x6xf32>
    %259 = stablehlo.reshape %258 : (tensor<4x1x4x2x6xf32>) -> tensor<4x1x4x12xf32>
    %260 = stablehlo.slice %238 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %261 = stablehlo.concatenate %259, %260, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %262 = stablehlo.slice %249 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %263 = stablehlo.reshape %262 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x2x6xf32>
    %264 = stablehlo.slice %263 [0:4, 0:1, 0:2, 0:1, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %266 = stablehlo.multiply %265, %95 : tensor<4x1x2x2x6xf32>
    %267 = stablehlo.slice %263 [0:4, 0:1, 0:2, 1:2, 0:6] : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x1x6xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x6xf32>) -> tensor<4x1x2x2x6xf32>
    %269 = stablehlo.multiply %268, %99 : tensor<4x1x2x2x6xf32>
    %270 = stablehlo.add %266, %269 : tensor<4x1x2x2x6xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x1x2x2x6xf32>) -> tensor<4x1x2x12xf32>
    %272 = stablehlo.slice %249 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %273 = stablehlo.concatenate %271, %272, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %274 = stablehlo.transpose %273, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %275 = stablehlo.slice %274 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %276 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %275, %106, %106, %106, %108 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %277 = stablehlo.slice %274 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %278 = stablehlo.dynamic_update_slice %276, %277, %111, %106, %106, %113 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %279 = stablehlo.slice %274 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %280 = stablehlo.dynamic_update_slice %278, %279, %116, %106, %106, %118 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %281 = stablehlo.slice %274 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %282 = stablehlo.dynamic_update_slice %280, %281, %121, %106, %106, %123 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %283 = stablehlo.transpose %227, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %284 = stablehlo.slice %283 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %285 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %284, %106, %106, %108, %106 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %286 = stablehlo.slice %283 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %287 = stablehlo.dynamic_update_slice %285, %286, %111, %106, %113, %106 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %288 = stablehlo.slice %283 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %289 = stablehlo.dynamic_update_slice %287, %288, %116, %106, %118, %106 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %290 = stablehlo.slice %283 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %291 = stablehlo.dynamic_update_slice %289, %290, %121, %106, %123, %106 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %292 = stablehlo.reshape %261 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %293 = stablehlo.dot_general %292, %282, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %294 = stablehlo.multiply %293, %137 : tensor<4x2x1x2x256xf32>
    %295 = stablehlo.select %149, %294, %148 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %296 = stablehlo.reduce(%295 init: %151) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %299 = stablehlo.subtract %295, %298 : tensor<4x2x1x2x256xf32>
    %300 = stablehlo.exponential %299 : tensor<4x2x1x2x256xf32>
    %301 = stablehlo.reduce(%300 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %302 = stablehlo.reshape %301 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %304 = stablehlo.divide %300, %303 : tensor<4x2x1x2x256xf32>
    %305 = stablehlo.dot_general %304, %291, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %306 = stablehlo.transpose %305, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %308 = stablehlo.reshape %307 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %309 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %310 = stablehlo.dot_general %308, %309, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %311 = stablehlo.reshape %310 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %312 = stablehlo.add %194, %311 : tensor<4x1x64xf32>
    %313 = stablehlo.multiply %312, %312 : tensor<4x1x64xf32>
    %314 = stablehlo.reduce(%313 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %315 = stablehlo.reshape %314 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %316 = stablehlo.multiply %315, %7 : tensor<4x1x1xf32>
    %317 = stablehlo.add %316, %9 : tensor<4x1x1xf32>
    %318 = stablehlo.rsqrt %317 : tensor<4x1x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %320 = stablehlo.multiply %312, %319 : tensor<4x1x64xf32>
    %321 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %323 = stablehlo.multiply %320, %322 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %324 = stablehlo.reshape %323 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %325 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %326 = stablehlo.dot_general %324, %325, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %327 = stablehlo.reshape %326 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.mlp.gate
    %328 = stablehlo.logistic %327 : tensor<4x1x6xf32>
    %329 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %331 = stablehlo.add %328, %330 : tensor<4x1x6xf32>
    %332 = stablehlo.reshape %331 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %333 = stablehlo.reshape %331 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %334 = stablehlo.iota dim = 0 : tensor<6xi32>
    %335 = stablehlo.broadcast_in_dim %333, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %336 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %337 = stablehlo.compare GT, %335, %336 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %338 = stablehlo.compare EQ, %335, %336 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %339 = stablehlo.reshape %334 : (tensor<6xi32>) -> tensor<6x1xi32>
    %340 = stablehlo.broadcast_in_dim %334, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %341 = stablehlo.broadcast_in_dim %339, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %342 = stablehlo.compare LT, %340, %341 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %343 = stablehlo.broadcast_in_dim %342, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %344 = stablehlo.and %338, %343 : tensor<4x1x6x6xi1>
    %345 = stablehlo.or %337, %344 : tensor<4x1x6x6xi1>
    %346 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %348 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %349 = stablehlo.select %345, %347, %348 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %350 = stablehlo.reduce(%349 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %351 = stablehlo.reshape %350 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %352 = stablehlo.iota dim = 0 : tensor<3xi32>
    %353 = stablehlo.convert %352 : (tensor<3xi32>) -> tensor<3xf32>
    %354 = stablehlo.reshape %353 : (tensor<3xf32>) -> tensor<3x1xf32>
    %355 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %356 = stablehlo.broadcast_in_dim %354, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x6xf32>
    %357 = stablehlo.compare EQ, %355, %356 : (tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xi1>
    %358 = stablehlo.convert %334 : (tensor<6xi32>) -> tensor<6xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [3] : (tensor<6xf32>) -> tensor<4x1x3x6xf32>
    %360 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x6xf32>
    %361 = stablehlo.select %357, %359, %360 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %362 = stablehlo.reduce(%361 init: %151) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %363 = stablehlo.reshape %362 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %364 = stablehlo.reshape %328 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %366 = stablehlo.select %357, %365, %360 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %367 = stablehlo.reduce(%366 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %368 = stablehlo.reshape %363 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %369 = stablehlo.convert %368 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %370 = stablehlo.reduce(%367 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %371 = stablehlo.reshape %370 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %372 = stablehlo.constant dense<9.99999968e-21> : tensor<4x1x1xf32>
    %373 = stablehlo.add %371, %372 : tensor<4x1x1xf32>
    %374 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %375 = stablehlo.divide %367, %374 : tensor<4x1x3xf32>
    %376 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x3xf32>
    %377 = stablehlo.multiply %375, %376 : tensor<4x1x3xf32>
    %378 = stablehlo.reshape %323 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %380 = stablehlo.reshape %379 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %381 = stablehlo.reshape %369 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %382 = stablehlo.reshape %381 : (tensor<12xi32>) -> tensor<12x1xi32>
    %383 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %382) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %384 = stablehlo.optimization_barrier %383 : tensor<12x24x64xbf16>
    %385 = stablehlo.convert %384 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %386 = stablehlo.dot_general %380, %385, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %387 = stablehlo.reshape %386 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %388 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %382) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %389 = stablehlo.optimization_barrier %388 : tensor<12x24x64xbf16>
    %390 = stablehlo.convert %389 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %391 = stablehlo.dot_general %380, %390, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %392 = stablehlo.reshape %391 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %393 = stablehlo.logistic %387 : tensor<4x1x3x24xf32>
    %394 = stablehlo.multiply %387, %393 : tensor<4x1x3x24xf32>
    %395 = stablehlo.multiply %394, %392 : tensor<4x1x3x24xf32>
    %396 = stablehlo.reshape %395 : (tensor<4x1x3x24xf32>) -> tensor<12x24xf32>
    %397 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %382) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<12x1xi32>) -> tensor<12x64x24xbf16>
    %398 = stablehlo.optimization_barrier %397 : tensor<12x64x24xbf16>
    %399 = stablehlo.convert %398 : (tensor<12x64x24xbf16>) -> tensor<12x64x24xf32>
    %400 = stablehlo.dot_general %396, %399, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x24xf32>, tensor<12x64x24xf32>) -> tensor<12x64xf32>
    %401 = stablehlo.reshape %400 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %402 = stablehlo.reshape %377 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %403 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %404 = stablehlo.multiply %401, %403 : tensor<4x1x3x64xf32>
    %405 = stablehlo.reduce(%404 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %406 = stablehlo.reshape %405 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %407 = stablehlo.reshape %406 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %408 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %409 = stablehlo.dot_general %324, %408, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %410 = stablehlo.reshape %409 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %411 = stablehlo.logistic %410 : tensor<4x1x48xf32>
    %412 = stablehlo.multiply %410, %411 : tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %413 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %414 = stablehlo.dot_general %324, %413, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %415 = stablehlo.reshape %414 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %416 = stablehlo.multiply %412, %415 : tensor<4x1x48xf32>
    %417 = stablehlo.reshape %416 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %418 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %419 = stablehlo.dot_general %417, %418, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %420 = stablehlo.reshape %419 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %421 = stablehlo.add %407, %420 : tensor<4x1x64xf32>
    %422 = stablehlo.add %312, %421 : tensor<4x1x64xf32>  // model.layers.1
    %423 = stablehlo.multiply %422, %422 : tensor<4x1x64xf32>
    %424 = stablehlo.reduce(%423 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %425 = stablehlo.reshape %424 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %426 = stablehlo.multiply %425, %7 : tensor<4x1x1xf32>
    %427 = stablehlo.add %426, %9 : tensor<4x1x1xf32>
    %428 = stablehlo.rsqrt %427 : tensor<4x1x1xf32>
    %429 = stablehlo.broadcast_in_dim %428, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %430 = stablehlo.multiply %422, %429 : tensor<4x1x64xf32>
    %431 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %432 = stablehlo.broadcast_in_dim %431, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %433 = stablehlo.multiply %430, %432 : tensor<4x1x64xf32>  // model.norm
    %434 = stablehlo.reshape %433 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %435 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %436 = stablehlo.dot_general %434, %435, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %437 = stablehlo.reshape %436 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %437, %125, %134, %282, %291 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
