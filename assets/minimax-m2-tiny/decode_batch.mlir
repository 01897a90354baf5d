module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<96xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<48xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 102591d283542fb2
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate.weight: tensor<6x64xbf16>,
    %model.layers.0.mlp.gate.e_score_correction_bias: tensor<6xbf16>,
    %model.layers.0.mlp.experts.gate_proj: tensor<6x32x64xbf16>,
    %model.layers.0.mlp.experts.up_proj: tensor<6x32x64xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<6x64x32xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<96xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<48xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<6x64xbf16>,
    %model.layers.1.mlp.gate.e_score_correction_bias: tensor<6xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<6x32x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<6x32x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<6x64x32xbf16>,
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
    %20 = stablehlo.reshape %19 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %21 = stablehlo.reshape %20 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %23 = stablehlo.dot_general %17, %22, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %25 = stablehlo.reshape %24 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %17, %26, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %28 = stablehlo.reshape %27 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %29 = stablehlo.reshape %28 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %30 = stablehlo.reshape %21 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %31 = stablehlo.multiply %30, %30 : tensor<4x1x96xf32>
    %32 = stablehlo.reduce(%31 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %33 = stablehlo.reshape %32 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %34 = stablehlo.constant dense<1.04166670e-2> : tensor<4x1x1xf32>
    %35 = stablehlo.multiply %33, %34 : tensor<4x1x1xf32>
    %36 = stablehlo.add %35, %9 : tensor<4x1x1xf32>
    %37 = stablehlo.rsqrt %36 : tensor<4x1x1xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %39 = stablehlo.multiply %30, %38 : tensor<4x1x96xf32>
    %40 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %42 = stablehlo.multiply %39, %41 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_norm
    %43 = stablehlo.reshape %42 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %44 = stablehlo.reshape %25 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %45 = stablehlo.multiply %44, %44 : tensor<4x1x48xf32>
    %46 = stablehlo.reduce(%45 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %47 = stablehlo.reshape %46 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %48 = stablehlo.constant dense<2.08333340e-2> : tensor<4x1x1xf32>
    %49 = stablehlo.multiply %47, %48 : tensor<4x1x1xf32>
    %50 = stablehlo.add %49, %9 : tensor<4x1x1xf32>
    %51 = stablehlo.rsqrt %50 : tensor<4x1x1xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %53 = stablehlo.multiply %44, %52 : tensor<4x1x48xf32>
    %54 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %56 = stablehlo.multiply %53, %55 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_norm
    %57 = stablehlo.reshape %56 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %58 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %59 = stablehlo.iota dim = 0 : tensor<1xi32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %61 = stablehlo.add %58, %60 : tensor<4x1xi32>
    %62 = "stablehlo.gather"(%rope, %61) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<4x1xi32>) -> tensor<4x2x8xf32>
    %63 = stablehlo.reshape %62 : (tensor<4x2x8xf32>) -> tensor<4x1x2x8xf32>
    %64 = stablehlo.slice %63 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %65 = stablehlo.negate %64 : tensor<4x1x1x8xf32>
    %66 = stablehlo.slice %63 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %67 = stablehlo.concatenate %65, %66, dim = 2 : (tensor<4x1x1x8xf32>, tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %68 = stablehlo.slice %43 [0:4, 0:1, 0:4, 0:16] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x16xf32>
    %69 = stablehlo.reshape %68 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %70 = stablehlo.slice %69 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %71 = stablehlo.reshape %63 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %72 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %73 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %74 = stablehlo.multiply %72, %73 : tensor<4x1x4x2x8xf32>
    %75 = stablehlo.slice %69 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %76 = stablehlo.reshape %67 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %77 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %79 = stablehlo.multiply %77, %78 : tensor<4x1x4x2x8xf32>
    %80 = stablehlo.add %74, %79 : tensor<4x1x4x2x8xf32>
    %81 = stablehlo.reshape %80 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %82 = stablehlo.slice %43 [0:4, 0:1, 0:4, 16:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x8xf32>
    %83 = stablehlo.concatenate %81, %82, dim = 3 : (tensor<4x1x4x16xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x24xf32>
    %84 = stablehlo.slice %57 [0:4, 0:1, 0:2, 0:16] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x16xf32>
    %85 = stablehlo.reshape %84 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %86 = stablehlo.slice %85 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %88 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<4x1x2x2x8xf32>
    %90 = stablehlo.slice %85 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %92 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %93 = stablehlo.multiply %91, %92 : tensor<4x1x2x2x8xf32>
    %94 = stablehlo.add %89, %93 : tensor<4x1x2x2x8xf32>
    %95 = stablehlo.reshape %94 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %96 = stablehlo.slice %57 [0:4, 0:1, 0:2, 16:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x8xf32>
    %97 = stablehlo.concatenate %95, %96, dim = 3 : (tensor<4x1x2x16xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x24xf32>
    %98 = stablehlo.transpose %97, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %99 = stablehlo.constant dense<0> : tensor<i32>
    %100 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %101 = stablehlo.reshape %100 : (tensor<1xi32>) -> tensor<i32>
    %102 = stablehlo.slice %98 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %102, %99, %99, %99, %101 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %104 = stablehlo.constant dense<1> : tensor<i32>
    %105 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %106 = stablehlo.reshape %105 : (tensor<1xi32>) -> tensor<i32>
    %107 = stablehlo.slice %98 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %108 = stablehlo.dynamic_update_slice %103, %107, %104, %99, %99, %106 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %109 = stablehlo.constant dense<2> : tensor<i32>
    %110 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %111 = stablehlo.reshape %110 : (tensor<1xi32>) -> tensor<i32>
    %112 = stablehlo.slice %98 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %113 = stablehlo.dynamic_update_slice %108, %112, %109, %99, %99, %111 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %114 = stablehlo.constant dense<3> : tensor<i32>
    %115 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %116 = stablehlo.reshape %115 : (tensor<1xi32>) -> tensor<i32>
    %117 = stablehlo.slice %98 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %118 = stablehlo.dynamic_update_slice %113, %117, %114, %99, %99, %116 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %119 = stablehlo.transpose %29, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %120 = stablehlo.slice %119 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %121 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %120, %99, %99, %101, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %122 = stablehlo.slice %119 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %123 = stablehlo.dynamic_update_slice %121, %122, %104, %99, %106, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %124 = stablehlo.slice %119 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %125 = stablehlo.dynamic_update_slice %123, %124, %109, %99, %111, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %126 = stablehlo.slice %119 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %127 = stablehlo.dynamic_update_slice %125, %126, %114, %99, %116, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %128 = stablehlo.reshape %83 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %129 = stablehlo.dot_general %128, %118, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %130 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %131 = stablehlo.multiply %129, %130 : tensor<4x2x1x2x256xf32>
    %132 = stablehlo.reshape %61 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %133 = stablehlo.iota dim = 0 : tensor<256xi32>
    %134 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %135 = stablehlo.broadcast_in_dim %133, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %136 = stablehlo.subtract %134, %135 : tensor<4x1x256xi32>
    %137 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %138 = stablehlo.compare GE, %136, %137 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %139 = stablehlo.reshape %138 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %140 = stablehlo.reshape %139 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %141 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %142 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %143 = stablehlo.select %142, %131, %141 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %144 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %145 = stablehlo.reduce(%143 init: %144) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %146 = stablehlo.reshape %145 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %148 = stablehlo.subtract %143, %147 : tensor<4x2x1x2x256xf32>
    %149 = stablehlo.exponential %148 : tensor<4x2x1x2x256xf32>
    %150 = stablehlo.reduce(%149 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %151 = stablehlo.reshape %150 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %153 = stablehlo.divide %149, %152 : tensor<4x2x1x2x256xf32>
    %154 = stablehlo.dot_general %153, %127, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %155 = stablehlo.transpose %154, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %158 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %159 = stablehlo.dot_general %157, %158, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %161 = stablehlo.add %2, %160 : tensor<4x1x64xf32>
    %162 = stablehlo.multiply %161, %161 : tensor<4x1x64xf32>
    %163 = stablehlo.reduce(%162 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %165 = stablehlo.multiply %164, %7 : tensor<4x1x1xf32>
    %166 = stablehlo.add %165, %9 : tensor<4x1x1xf32>
    %167 = stablehlo.rsqrt %166 : tensor<4x1x1xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %169 = stablehlo.multiply %161, %168 : tensor<4x1x64xf32>
    %170 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %172 = stablehlo.multiply %169, %171 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %173 = stablehlo.reshape %172 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %174 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %175 = stablehlo.dot_general %173, %174, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %176 = stablehlo.reshape %175 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.mlp.gate
    %177 = stablehlo.logistic %176 : tensor<4x1x6xf32>
    %178 = stablehlo.convert %model.layers.0.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %180 = stablehlo.add %177, %179 : tensor<4x1x6xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %182 = stablehlo.reshape %180 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %183 = stablehlo.iota dim = 0 : tensor<6xi32>
    %184 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %185 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %186 = stablehlo.compare GT, %184, %185 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %187 = stablehlo.compare EQ, %184, %185 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %188 = stablehlo.reshape %183 : (tensor<6xi32>) -> tensor<6x1xi32>
    %189 = stablehlo.broadcast_in_dim %183, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %190 = stablehlo.broadcast_in_dim %188, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %191 = stablehlo.compare LT, %189, %190 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %192 = stablehlo.broadcast_in_dim %191, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %193 = stablehlo.and %187, %192 : tensor<4x1x6x6xi1>
    %194 = stablehlo.or %186, %193 : tensor<4x1x6x6xi1>
    %195 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %197 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %198 = stablehlo.select %194, %196, %197 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %199 = stablehlo.reduce(%198 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %201 = stablehlo.iota dim = 0 : tensor<3xi32>
    %202 = stablehlo.convert %201 : (tensor<3xi32>) -> tensor<3xf32>
    %203 = stablehlo.reshape %202 : (tensor<3xf32>) -> tensor<3x1xf32>
    %204 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %205 = stablehlo.broadcast_in_dim %203, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x6xf32>
    %206 = stablehlo.compare EQ, %204, %205 : (tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xi1>
    %207 = stablehlo.convert %183 : (tensor<6xi32>) -> tensor<6xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [3] : (tensor<6xf32>) -> tensor<4x1x3x6xf32>
    %209 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x6xf32>
    %210 = stablehlo.select %206, %208, %209 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %211 = stablehlo.reduce(%210 init: %144) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %212 = stablehlo.reshape %211 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %213 = stablehlo.reshape %177 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %215 = stablehlo.select %206, %214, %209 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %216 = stablehlo.reduce(%215 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %217 = stablehlo.reshape %212 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %218 = stablehlo.convert %217 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %219 = stablehlo.reduce(%216 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %221 = stablehlo.constant dense<9.99999968e-21> : tensor<4x1x1xf32>
    %222 = stablehlo.add %220, %221 : tensor<4x1x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %224 = stablehlo.divide %216, %223 : tensor<4x1x3xf32>
    %225 = stablehlo.reshape %172 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %227 = stablehlo.reshape %226 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %228 = stablehlo.reshape %218 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %229 = stablehlo.reshape %228 : (tensor<12xi32>) -> tensor<12x1xi32>
    %230 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %229) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<12x1xi32>) -> tensor<12x32x64xbf16>
    %231 = stablehlo.optimization_barrier %230 : tensor<12x32x64xbf16>
    %232 = stablehlo.convert %231 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %233 = stablehlo.dot_general %227, %232, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %234 = stablehlo.reshape %233 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %235 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %229) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<12x1xi32>) -> tensor<12x32x64xbf16>
    %236 = stablehlo.optimization_barrier %235 : tensor<12x32x64xbf16>
    %237 = stablehlo.convert %236 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %238 = stablehlo.dot_general %227, %237, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %239 = stablehlo.reshape %238 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %240 = stablehlo.logistic %234 : tensor<4x1x3x32xf32>
    %241 = stablehlo.multiply %234, %240 : tensor<4x1x3x32xf32>
    %242 = stablehlo.multiply %241, %239 : tensor<4x1x3x32xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x1x3x32xf32>) -> tensor<12x32xf32>
    %244 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %229) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<12x1xi32>) -> tensor<12x64x32xbf16>
    %245 = stablehlo.optimization_barrier %244 : tensor<12x64x32xbf16>
    %246 = stablehlo.convert %245 : (tensor<12x64x32xbf16>) -> tensor<12x64x32xf32>
    %247 = stablehlo.dot_general %243, %246, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x32xf32>, tensor<12x64x32xf32>) -> tensor<12x64xf32>
    %248 = stablehlo.reshape %247 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %249 = stablehlo.reshape %224 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %251 = stablehlo.multiply %248, %250 : tensor<4x1x3x64xf32>
    %252 = stablehlo.reduce(%251 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %255 = stablehlo.add %161, %254 : tensor<4x1x64xf32>  // model.layers.0
    %256 = stablehlo.multiply %255, %255 : tensor<4x1x64xf32>
    %257 = stablehlo.reduce(%256 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %259 = stablehlo.multiply %258, %7 : tensor<4x1x1xf32>
    %260 = stablehlo.add %259, %9 : tensor<4x1x1xf32>
    %261 = stablehlo.rsqrt %260 : tensor<4x1x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %263 = stablehlo.multiply %255, %262 : tensor<4x1x64xf32>
    %264 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %267 = stablehlo.reshape %266 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %268 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %269 = stablehlo.dot_general %267, %268, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %270 = stablehlo.reshape %269 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %271 = stablehlo.reshape %270 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %272 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %273 = stablehlo.dot_general %267, %272, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %275 = stablehlo.reshape %274 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %276 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %277 = stablehlo.dot_general %267, %276, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %278 = stablehlo.reshape %277 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %279 = stablehlo.reshape %278 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %280 = stablehlo.reshape %271 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %281 = stablehlo.multiply %280, %280 : tensor<4x1x96xf32>
    %282 = stablehlo.reduce(%281 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %284 = stablehlo.multiply %283, %34 : tensor<4x1x1xf32>
    %285 = stablehlo.add %284, %9 : tensor<4x1x1xf32>
    %286 = stablehlo.rsqrt %285 : tensor<4x1x1xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %288 = stablehlo.multiply %280, %287 : tensor<4x1x96xf32>
    %289 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %291 = stablehlo.multiply %288, %290 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_norm
    %292 = stablehlo.reshape %291 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %293 = stablehlo.reshape %275 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %294 = stablehlo.multiply %293, %293 : tensor<4x1x48xf32>
    %295 = stablehlo.reduce(%294 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %296 = stablehlo.reshape %295 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %297 = stablehlo.multiply %296, %48 : tensor<4x1x1xf32>
    %298 = stablehlo.add %297, %9 : tensor<4x1x1xf32>
    %299 = stablehlo.rsqrt %298 : tensor<4x1x1xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %301 = stablehlo.multiply %293, %300 : tensor<4x1x48xf32>
    %302 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %304 = stablehlo.multiply %301, %303 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_norm
    %305 = stablehlo.reshape %304 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %306 = stablehlo.slice %292 [0:4, 0:1, 0:4, 0:16] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x16xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %308 = stablehlo.slice %307 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %310 = stablehlo.multiply %309, %73 : tensor<4x1x4x2x8xf32>
    %311 = stablehlo.slice %307 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %313 = stablehlo.multiply %312, %78 : tensor<4x1x4x2x8xf32>
    %314 = stablehlo.add %310, %313 : tensor<4x1x4x2x8xf32>
    %315 = stablehlo.reshape %314 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %316 = stablehlo.slice %292 [0:4, 0:1, 0:4, 16:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x8xf32>
    %317 = stablehlo.concatenate %315, %316, dim = 3 : (tensor<4x1x4x16xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x24xf32>
    %318 = stablehlo.slice %305 [0:4, 0:1, 0:2, 0:16] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x16xf32>
    %319 = stablehlo.reshape %318 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %320 = stablehlo.slice %319 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %322 = stablehlo.multiply %321, %88 : tensor<4x1x2x2x8xf32>
    %323 = stablehlo.slice %319 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %325 = stablehlo.multiply %324, %92 : tensor<4x1x2x2x8xf32>
    %326 = stablehlo.add %322, %325 : tensor<4x1x2x2x8xf32>
    %327 = stablehlo.reshape %326 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %328 = stablehlo.slice %305 [0:4, 0:1, 0:2, 16:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x8xf32>
    %329 = stablehlo.concatenate %327, %328, dim = 3 : (tensor<4x1x2x16xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x24xf32>
    %330 = stablehlo.transpose %329, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %331 = stablehlo.slice %330 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %332 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %331, %99, %99, %99, %101 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %333 = stablehlo.slice %330 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %334 = stablehlo.dynamic_update_slice %332, %333, %104, %99, %99, %106 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %335 = stablehlo.slice %330 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %336 = stablehlo.dynamic_update_slice %334, %335, %109, %99, %99, %111 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %337 = stablehlo.slice %330 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %338 = stablehlo.dynamic_update_slice %336, %337, %114, %99, %99, %116 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %339 = stablehlo.transpose %279, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %340 = stablehlo.slice %339 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %341 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %340, %99, %99, %101, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %342 = stablehlo.slice %339 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %343 = stablehlo.dynamic_update_slice %341, %342, %104, %99, %106, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %344 = stablehlo.slice %339 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %345 = stablehlo.dynamic_update_slice %343, %344, %109, %99, %111, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %346 = stablehlo.slice %339 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %347 = stablehlo.dynamic_update_slice %345, %346, %114, %99, %116, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %348 = stablehlo.reshape %317 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %349 = stablehlo.dot_general %348, %338, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %350 = stablehlo.multiply %349, %130 : tensor<4x2x1x2x256xf32>
    %351 = stablehlo.select %142, %350, %141 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %352 = stablehlo.reduce(%351 init: %144) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %353 = stablehlo.reshape %352 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %355 = stablehlo.subtract %351, %354 : tensor<4x2x1x2x256xf32>
    %356 = stablehlo.exponential %355 : tensor<4x2x1x2x256xf32>
    %357 = stablehlo.reduce(%356 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %358 = stablehlo.reshape %357 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %360 = stablehlo.divide %356, %359 : tensor<4x2x1x2x256xf32>
    %361 = stablehlo.dot_general %360, %347, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %362 = stablehlo.transpose %361, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %363 = stablehlo.reshape %362 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %365 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %366 = stablehlo.dot_general %364, %365, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %367 = stablehlo.reshape %366 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %368 = stablehlo.add %255, %367 : tensor<4x1x64xf32>
    %369 = stablehlo.multiply %368, %368 : tensor<4x1x64xf32>
    %370 = stablehlo.reduce(%369 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %371 = stablehlo.reshape %370 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %372 = stablehlo.multiply %371, %7 : tensor<4x1x1xf32>
    %373 = stablehlo.add %372, %9 : tensor<4x1x1xf32>
    %374 = stablehlo.rsqrt %373 : tensor<4x1x1xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %376 = stablehlo.multiply %368, %375 : tensor<4x1x64xf32>
    %377 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %379 = stablehlo.multiply %376, %378 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %380 = stablehlo.reshape %379 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %381 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %382 = stablehlo.dot_general %380, %381, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %383 = stablehlo.reshape %382 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.mlp.gate
    %384 = stablehlo.logistic %383 : tensor<4x1x6xf32>
    %385 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %386 = stablehlo.broadcast_in_dim %385, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %387 = stablehlo.add %384, %386 : tensor<4x1x6xf32>
    %388 = stablehlo.reshape %387 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %389 = stablehlo.reshape %387 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %391 = stablehlo.broadcast_in_dim %388, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %392 = stablehlo.compare GT, %390, %391 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %393 = stablehlo.compare EQ, %390, %391 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %394 = stablehlo.and %393, %192 : tensor<4x1x6x6xi1>
    %395 = stablehlo.or %392, %394 : tensor<4x1x6x6xi1>
    %396 = stablehlo.select %395, %196, %197 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %397 = stablehlo.reduce(%396 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %398 = stablehlo.reshape %397 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %400 = stablehlo.compare EQ, %399, %205 : (tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xi1>
    %401 = stablehlo.select %400, %208, %209 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %402 = stablehlo.reduce(%401 init: %144) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %403 = stablehlo.reshape %402 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %404 = stablehlo.reshape %384 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %405 = stablehlo.broadcast_in_dim %404, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %406 = stablehlo.select %400, %405, %209 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %407 = stablehlo.reduce(%406 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %408 = stablehlo.reshape %403 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %409 = stablehlo.convert %408 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %410 = stablehlo.reduce(%407 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %411 = stablehlo.reshape %410 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %412 = stablehlo.add %411, %221 : tensor<4x1x1xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %414 = stablehlo.divide %407, %413 : tensor<4x1x3xf32>
    %415 = stablehlo.reshape %379 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %417 = stablehlo.reshape %416 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %418 = stablehlo.reshape %409 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %419 = stablehlo.reshape %418 : (tensor<12xi32>) -> tensor<12x1xi32>
    %420 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %419) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<12x1xi32>) -> tensor<12x32x64xbf16>
    %421 = stablehlo.optimization_barrier %420 : tensor<12x32x64xbf16>
    %422 = stablehlo.convert %421 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %423 = stablehlo.dot_general %417, %422, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %424 = stablehlo.reshape %423 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %425 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %419) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<12x1xi32>) -> tensor<12x32x64xbf16>
    %426 = stablehlo.optimization_barrier %425 : tensor<12x32x64xbf16>
    %427 = stablehlo.convert %426 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %428 = stablehlo.dot_general %417, %427, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %429 = stablehlo.reshape %428 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %430 = stablehlo.logistic %424 : tensor<4x1x3x32xf32>
    %431 = stablehlo.multiply %424, %430 : tensor<4x1x3x32xf32>
    %432 = stablehlo.multiply %431, %429 : tensor<4x1x3x32xf32>
    %433 = stablehlo.reshape %432 : (tensor<4x1x3x32xf32>) -> tensor<12x32xf32>
    %434 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %419) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<12x1xi32>) -> tensor<12x64x32xbf16>
    %435 = stablehlo.optimization_barrier %434 : tensor<12x64x32xbf16>
    %436 = stablehlo.convert %435 : (tensor<12x64x32xbf16>) -> tensor<12x64x32xf32>
    %437 = stablehlo.dot_general %433, %436, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x32xf32>, tensor<12x64x32xf32>) -> tensor<12x64xf32>
    %438 = stablehlo.reshape %437 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %439 = stablehlo.reshape %414 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %440 = stablehlo.broadcast_in_dim %439, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %441 = stablehlo.multiply %438, %440 : tensor<4x1x3x64xf32>
    %442 = stablehlo.reduce(%441 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %444 = stablehlo.reshape %443 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %445 = stablehlo.add %368, %444 : tensor<4x1x64xf32>  // model.layers.1
    %446 = stablehlo.multiply %445, %445 : tensor<4x1x64xf32>
    %447 = stablehlo.reduce(%446 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %448 = stablehlo.reshape %447 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %449 = stablehlo.multiply %448, %7 : tensor<4x1x1xf32>
    %450 = stablehlo.add %449, %9 : tensor<4x1x1xf32>
    %451 = stablehlo.rsqrt %450 : tensor<4x1x1xf32>
    %452 = stablehlo.broadcast_in_dim %451, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %453 = stablehlo.multiply %445, %452 : tensor<4x1x64xf32>
    %454 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %455 = stablehlo.broadcast_in_dim %454, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %456 = stablehlo.multiply %453, %455 : tensor<4x1x64xf32>  // model.norm
    %457 = stablehlo.reshape %456 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %458 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %459 = stablehlo.dot_general %457, %458, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %460 = stablehlo.reshape %459 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %460, %118, %127, %338, %347 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
