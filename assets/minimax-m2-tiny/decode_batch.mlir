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
    %231 = stablehlo.convert %230 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %232 = stablehlo.dot_general %227, %231, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %233 = stablehlo.reshape %232 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %234 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %229) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<12x1xi32>) -> tensor<12x32x64xbf16>
    %235 = stablehlo.convert %234 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %236 = stablehlo.dot_general %227, %235, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %237 = stablehlo.reshape %236 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %238 = stablehlo.logistic %233 : tensor<4x1x3x32xf32>
    %239 = stablehlo.multiply %233, %238 : tensor<4x1x3x32xf32>
    %240 = stablehlo.multiply %239, %237 : tensor<4x1x3x32xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1x3x32xf32>) -> tensor<12x32xf32>
    %242 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %229) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<12x1xi32>) -> tensor<12x64x32xbf16>
    %243 = stablehlo.convert %242 : (tensor<12x64x32xbf16>) -> tensor<12x64x32xf32>
    %244 = stablehlo.dot_general %241, %243, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x32xf32>, tensor<12x64x32xf32>) -> tensor<12x64xf32>
    %245 = stablehlo.reshape %244 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %246 = stablehlo.reshape %224 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %248 = stablehlo.multiply %245, %247 : tensor<4x1x3x64xf32>
    %249 = stablehlo.reduce(%248 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %250 = stablehlo.reshape %249 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %252 = stablehlo.add %161, %251 : tensor<4x1x64xf32>  // model.layers.0
    %253 = stablehlo.multiply %252, %252 : tensor<4x1x64xf32>
    %254 = stablehlo.reduce(%253 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %256 = stablehlo.multiply %255, %7 : tensor<4x1x1xf32>
    %257 = stablehlo.add %256, %9 : tensor<4x1x1xf32>
    %258 = stablehlo.rsqrt %257 : tensor<4x1x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %260 = stablehlo.multiply %252, %259 : tensor<4x1x64xf32>
    %261 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %263 = stablehlo.multiply %260, %262 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %264 = stablehlo.reshape %263 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %265 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %266 = stablehlo.dot_general %264, %265, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %268 = stablehlo.reshape %267 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %269 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %270 = stablehlo.dot_general %264, %269, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %272 = stablehlo.reshape %271 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %273 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %274 = stablehlo.dot_general %264, %273, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %276 = stablehlo.reshape %275 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %277 = stablehlo.reshape %268 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %278 = stablehlo.multiply %277, %277 : tensor<4x1x96xf32>
    %279 = stablehlo.reduce(%278 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %281 = stablehlo.multiply %280, %34 : tensor<4x1x1xf32>
    %282 = stablehlo.add %281, %9 : tensor<4x1x1xf32>
    %283 = stablehlo.rsqrt %282 : tensor<4x1x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %285 = stablehlo.multiply %277, %284 : tensor<4x1x96xf32>
    %286 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %288 = stablehlo.multiply %285, %287 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_norm
    %289 = stablehlo.reshape %288 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %290 = stablehlo.reshape %272 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %291 = stablehlo.multiply %290, %290 : tensor<4x1x48xf32>
    %292 = stablehlo.reduce(%291 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %294 = stablehlo.multiply %293, %48 : tensor<4x1x1xf32>
    %295 = stablehlo.add %294, %9 : tensor<4x1x1xf32>
    %296 = stablehlo.rsqrt %295 : tensor<4x1x1xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %298 = stablehlo.multiply %290, %297 : tensor<4x1x48xf32>
    %299 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %301 = stablehlo.multiply %298, %300 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_norm
    %302 = stablehlo.reshape %301 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %303 = stablehlo.slice %289 [0:4, 0:1, 0:4, 0:16] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x16xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %305 = stablehlo.slice %304 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %307 = stablehlo.multiply %306, %73 : tensor<4x1x4x2x8xf32>
    %308 = stablehlo.slice %304 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %310 = stablehlo.multiply %309, %78 : tensor<4x1x4x2x8xf32>
    %311 = stablehlo.add %307, %310 : tensor<4x1x4x2x8xf32>
    %312 = stablehlo.reshape %311 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %313 = stablehlo.slice %289 [0:4, 0:1, 0:4, 16:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x8xf32>
    %314 = stablehlo.concatenate %312, %313, dim = 3 : (tensor<4x1x4x16xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x24xf32>
    %315 = stablehlo.slice %302 [0:4, 0:1, 0:2, 0:16] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x16xf32>
    %316 = stablehlo.reshape %315 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %317 = stablehlo.slice %316 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %319 = stablehlo.multiply %318, %88 : tensor<4x1x2x2x8xf32>
    %320 = stablehlo.slice %316 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %322 = stablehlo.multiply %321, %92 : tensor<4x1x2x2x8xf32>
    %323 = stablehlo.add %319, %322 : tensor<4x1x2x2x8xf32>
    %324 = stablehlo.reshape %323 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %325 = stablehlo.slice %302 [0:4, 0:1, 0:2, 16:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x8xf32>
    %326 = stablehlo.concatenate %324, %325, dim = 3 : (tensor<4x1x2x16xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x24xf32>
    %327 = stablehlo.transpose %326, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %328 = stablehlo.slice %327 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %329 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %328, %99, %99, %99, %101 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %330 = stablehlo.slice %327 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %331 = stablehlo.dynamic_update_slice %329, %330, %104, %99, %99, %106 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %332 = stablehlo.slice %327 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %333 = stablehlo.dynamic_update_slice %331, %332, %109, %99, %99, %111 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %334 = stablehlo.slice %327 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %335 = stablehlo.dynamic_update_slice %333, %334, %114, %99, %99, %116 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %336 = stablehlo.transpose %276, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %337 = stablehlo.slice %336 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %338 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %337, %99, %99, %101, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %339 = stablehlo.slice %336 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %340 = stablehlo.dynamic_update_slice %338, %339, %104, %99, %106, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %341 = stablehlo.slice %336 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %342 = stablehlo.dynamic_update_slice %340, %341, %109, %99, %111, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %343 = stablehlo.slice %336 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %344 = stablehlo.dynamic_update_slice %342, %343, %114, %99, %116, %99 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %345 = stablehlo.reshape %314 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %346 = stablehlo.dot_general %345, %335, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %347 = stablehlo.multiply %346, %130 : tensor<4x2x1x2x256xf32>
    %348 = stablehlo.select %142, %347, %141 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %349 = stablehlo.reduce(%348 init: %144) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %350 = stablehlo.reshape %349 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %352 = stablehlo.subtract %348, %351 : tensor<4x2x1x2x256xf32>
    %353 = stablehlo.exponential %352 : tensor<4x2x1x2x256xf32>
    %354 = stablehlo.reduce(%353 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %355 = stablehlo.reshape %354 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %357 = stablehlo.divide %353, %356 : tensor<4x2x1x2x256xf32>
    %358 = stablehlo.dot_general %357, %344, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %359 = stablehlo.transpose %358, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %360 = stablehlo.reshape %359 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %361 = stablehlo.reshape %360 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %362 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %363 = stablehlo.dot_general %361, %362, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %365 = stablehlo.add %252, %364 : tensor<4x1x64xf32>
    %366 = stablehlo.multiply %365, %365 : tensor<4x1x64xf32>
    %367 = stablehlo.reduce(%366 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %368 = stablehlo.reshape %367 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %369 = stablehlo.multiply %368, %7 : tensor<4x1x1xf32>
    %370 = stablehlo.add %369, %9 : tensor<4x1x1xf32>
    %371 = stablehlo.rsqrt %370 : tensor<4x1x1xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %373 = stablehlo.multiply %365, %372 : tensor<4x1x64xf32>
    %374 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %376 = stablehlo.multiply %373, %375 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %377 = stablehlo.reshape %376 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %378 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %379 = stablehlo.dot_general %377, %378, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %380 = stablehlo.reshape %379 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.1.mlp.gate
    %381 = stablehlo.logistic %380 : tensor<4x1x6xf32>
    %382 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %383 = stablehlo.broadcast_in_dim %382, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %384 = stablehlo.add %381, %383 : tensor<4x1x6xf32>
    %385 = stablehlo.reshape %384 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %386 = stablehlo.reshape %384 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %388 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %389 = stablehlo.compare GT, %387, %388 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %390 = stablehlo.compare EQ, %387, %388 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %391 = stablehlo.and %390, %192 : tensor<4x1x6x6xi1>
    %392 = stablehlo.or %389, %391 : tensor<4x1x6x6xi1>
    %393 = stablehlo.select %392, %196, %197 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %394 = stablehlo.reduce(%393 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %397 = stablehlo.compare EQ, %396, %205 : (tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xi1>
    %398 = stablehlo.select %397, %208, %209 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %399 = stablehlo.reduce(%398 init: %144) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %400 = stablehlo.reshape %399 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %401 = stablehlo.reshape %381 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %403 = stablehlo.select %397, %402, %209 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %404 = stablehlo.reduce(%403 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %405 = stablehlo.reshape %400 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %406 = stablehlo.convert %405 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %407 = stablehlo.reduce(%404 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %408 = stablehlo.reshape %407 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %409 = stablehlo.add %408, %221 : tensor<4x1x1xf32>
    %410 = stablehlo.broadcast_in_dim %409, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %411 = stablehlo.divide %404, %410 : tensor<4x1x3xf32>
    %412 = stablehlo.reshape %376 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %414 = stablehlo.reshape %413 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %415 = stablehlo.reshape %406 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %416 = stablehlo.reshape %415 : (tensor<12xi32>) -> tensor<12x1xi32>
    %417 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %416) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<12x1xi32>) -> tensor<12x32x64xbf16>
    %418 = stablehlo.convert %417 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %419 = stablehlo.dot_general %414, %418, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %420 = stablehlo.reshape %419 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %421 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %416) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<12x1xi32>) -> tensor<12x32x64xbf16>
    %422 = stablehlo.convert %421 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %423 = stablehlo.dot_general %414, %422, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %424 = stablehlo.reshape %423 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %425 = stablehlo.logistic %420 : tensor<4x1x3x32xf32>
    %426 = stablehlo.multiply %420, %425 : tensor<4x1x3x32xf32>
    %427 = stablehlo.multiply %426, %424 : tensor<4x1x3x32xf32>
    %428 = stablehlo.reshape %427 : (tensor<4x1x3x32xf32>) -> tensor<12x32xf32>
    %429 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %416) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<12x1xi32>) -> tensor<12x64x32xbf16>
    %430 = stablehlo.convert %429 : (tensor<12x64x32xbf16>) -> tensor<12x64x32xf32>
    %431 = stablehlo.dot_general %428, %430, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x32xf32>, tensor<12x64x32xf32>) -> tensor<12x64xf32>
    %432 = stablehlo.reshape %431 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %433 = stablehlo.reshape %411 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %435 = stablehlo.multiply %432, %434 : tensor<4x1x3x64xf32>
    %436 = stablehlo.reduce(%435 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %437 = stablehlo.reshape %436 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %438 = stablehlo.reshape %437 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %439 = stablehlo.add %365, %438 : tensor<4x1x64xf32>  // model.layers.1
    %440 = stablehlo.multiply %439, %439 : tensor<4x1x64xf32>
    %441 = stablehlo.reduce(%440 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %442 = stablehlo.reshape %441 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %443 = stablehlo.multiply %442, %7 : tensor<4x1x1xf32>
    %444 = stablehlo.add %443, %9 : tensor<4x1x1xf32>
    %445 = stablehlo.rsqrt %444 : tensor<4x1x1xf32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %447 = stablehlo.multiply %439, %446 : tensor<4x1x64xf32>
    %448 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %449 = stablehlo.broadcast_in_dim %448, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %450 = stablehlo.multiply %447, %449 : tensor<4x1x64xf32>  // model.norm
    %451 = stablehlo.reshape %450 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %452 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %453 = stablehlo.dot_general %451, %452, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %454 = stablehlo.reshape %453 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %454, %118, %127, %335, %344 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
