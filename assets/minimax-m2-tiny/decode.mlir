module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<96xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<48xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 102591d283542fb2
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<6x64xbf16>,
    %model.layers.1.mlp.gate.e_score_correction_bias: tensor<6xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<6x32x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<6x32x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<6x64x32xbf16>,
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
    %21 = stablehlo.reshape %20 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %24 = stablehlo.dot_general %23, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %29 = stablehlo.dot_general %28, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %31 = stablehlo.reshape %30 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %32 = stablehlo.reshape %31 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %33 = stablehlo.reshape %22 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %34 = stablehlo.multiply %33, %33 : tensor<1x1x96xf32>
    %35 = stablehlo.reduce(%34 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %36 = stablehlo.reshape %35 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %37 = stablehlo.constant dense<1.04166670e-2> : tensor<1x1x1xf32>
    %38 = stablehlo.multiply %36, %37 : tensor<1x1x1xf32>
    %39 = stablehlo.add %38, %9 : tensor<1x1x1xf32>
    %40 = stablehlo.rsqrt %39 : tensor<1x1x1xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %42 = stablehlo.multiply %33, %41 : tensor<1x1x96xf32>
    %43 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %45 = stablehlo.multiply %42, %44 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_norm
    %46 = stablehlo.reshape %45 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %47 = stablehlo.reshape %27 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %48 = stablehlo.multiply %47, %47 : tensor<1x1x48xf32>
    %49 = stablehlo.reduce(%48 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %50 = stablehlo.reshape %49 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %51 = stablehlo.constant dense<2.08333340e-2> : tensor<1x1x1xf32>
    %52 = stablehlo.multiply %50, %51 : tensor<1x1x1xf32>
    %53 = stablehlo.add %52, %9 : tensor<1x1x1xf32>
    %54 = stablehlo.rsqrt %53 : tensor<1x1x1xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %56 = stablehlo.multiply %47, %55 : tensor<1x1x48xf32>
    %57 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %59 = stablehlo.multiply %56, %58 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_norm
    %60 = stablehlo.reshape %59 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %61 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %62 = stablehlo.iota dim = 0 : tensor<1xi32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %64 = stablehlo.add %61, %63 : tensor<1x1xi32>
    %65 = "stablehlo.gather"(%rope, %64) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<1x1xi32>) -> tensor<1x2x8xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x2x8xf32>) -> tensor<1x1x2x8xf32>
    %67 = stablehlo.slice %66 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %68 = stablehlo.negate %67 : tensor<1x1x1x8xf32>
    %69 = stablehlo.slice %66 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %70 = stablehlo.concatenate %68, %69, dim = 2 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %71 = stablehlo.slice %46 [0:1, 0:1, 0:4, 0:16] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x16xf32>
    %72 = stablehlo.reshape %71 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %73 = stablehlo.slice %72 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %74 = stablehlo.reshape %66 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %77 = stablehlo.multiply %75, %76 : tensor<1x1x4x2x8xf32>
    %78 = stablehlo.slice %72 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %79 = stablehlo.reshape %70 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %81 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %82 = stablehlo.multiply %80, %81 : tensor<1x1x4x2x8xf32>
    %83 = stablehlo.add %77, %82 : tensor<1x1x4x2x8xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %85 = stablehlo.slice %46 [0:1, 0:1, 0:4, 16:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x8xf32>
    %86 = stablehlo.concatenate %84, %85, dim = 3 : (tensor<1x1x4x16xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x24xf32>
    %87 = stablehlo.slice %60 [0:1, 0:1, 0:2, 0:16] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x16xf32>
    %88 = stablehlo.reshape %87 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %89 = stablehlo.slice %88 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %91 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x1x2x2x8xf32>
    %93 = stablehlo.slice %88 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %95 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<1x1x2x2x8xf32>
    %97 = stablehlo.add %92, %96 : tensor<1x1x2x2x8xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %99 = stablehlo.slice %60 [0:1, 0:1, 0:2, 16:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x8xf32>
    %100 = stablehlo.concatenate %98, %99, dim = 3 : (tensor<1x1x2x16xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x24xf32>
    %101 = stablehlo.transpose %100, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %102 = stablehlo.constant dense<0> : tensor<i32>
    %103 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %104 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %101, %102, %102, %102, %103 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %105 = stablehlo.transpose %32, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %106 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %105, %102, %102, %103, %102 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %107 = stablehlo.reshape %86 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %108 = stablehlo.dot_general %107, %104, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %109 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %110 = stablehlo.multiply %108, %109 : tensor<1x2x1x2x256xf32>
    %111 = stablehlo.reshape %64 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %112 = stablehlo.iota dim = 0 : tensor<256xi32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %115 = stablehlo.subtract %113, %114 : tensor<1x1x256xi32>
    %116 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %117 = stablehlo.compare GE, %115, %116 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %118 = stablehlo.reshape %117 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %119 = stablehlo.reshape %118 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %120 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %122 = stablehlo.select %121, %110, %120 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %123 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %124 = stablehlo.reduce(%122 init: %123) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %127 = stablehlo.subtract %122, %126 : tensor<1x2x1x2x256xf32>
    %128 = stablehlo.exponential %127 : tensor<1x2x1x2x256xf32>
    %129 = stablehlo.reduce(%128 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %132 = stablehlo.divide %128, %131 : tensor<1x2x1x2x256xf32>
    %133 = stablehlo.dot_general %132, %106, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %134 = stablehlo.transpose %133, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %137 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %138 = stablehlo.dot_general %137, %136, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %141 = stablehlo.add %2, %140 : tensor<1x1x64xf32>
    %142 = stablehlo.multiply %141, %141 : tensor<1x1x64xf32>
    %143 = stablehlo.reduce(%142 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %145 = stablehlo.multiply %144, %7 : tensor<1x1x1xf32>
    %146 = stablehlo.add %145, %9 : tensor<1x1x1xf32>
    %147 = stablehlo.rsqrt %146 : tensor<1x1x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %149 = stablehlo.multiply %141, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %152 = stablehlo.multiply %149, %151 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %153 = stablehlo.reshape %152 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %154 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %155 = stablehlo.dot_general %154, %153, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.mlp.gate
    %158 = stablehlo.logistic %157 : tensor<1x1x6xf32>
    %159 = stablehlo.convert %model.layers.0.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %161 = stablehlo.add %158, %160 : tensor<1x1x6xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %163 = stablehlo.reshape %161 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %164 = stablehlo.iota dim = 0 : tensor<6xi32>
    %165 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %166 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %167 = stablehlo.compare GT, %165, %166 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %168 = stablehlo.compare EQ, %165, %166 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %169 = stablehlo.reshape %164 : (tensor<6xi32>) -> tensor<6x1xi32>
    %170 = stablehlo.broadcast_in_dim %164, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %171 = stablehlo.broadcast_in_dim %169, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %172 = stablehlo.compare LT, %170, %171 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %174 = stablehlo.and %168, %173 : tensor<1x1x6x6xi1>
    %175 = stablehlo.or %167, %174 : tensor<1x1x6x6xi1>
    %176 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %178 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %179 = stablehlo.select %175, %177, %178 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %180 = stablehlo.reduce(%179 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %182 = stablehlo.iota dim = 0 : tensor<3xi32>
    %183 = stablehlo.convert %182 : (tensor<3xi32>) -> tensor<3xf32>
    %184 = stablehlo.reshape %183 : (tensor<3xf32>) -> tensor<3x1xf32>
    %185 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %186 = stablehlo.broadcast_in_dim %184, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x6xf32>
    %187 = stablehlo.compare EQ, %185, %186 : (tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xi1>
    %188 = stablehlo.convert %164 : (tensor<6xi32>) -> tensor<6xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [3] : (tensor<6xf32>) -> tensor<1x1x3x6xf32>
    %190 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x6xf32>
    %191 = stablehlo.select %187, %189, %190 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %192 = stablehlo.reduce(%191 init: %123) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %194 = stablehlo.reshape %158 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %196 = stablehlo.select %187, %195, %190 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %197 = stablehlo.reduce(%196 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %198 = stablehlo.reshape %193 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %199 = stablehlo.convert %198 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %200 = stablehlo.reduce(%197 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %202 = stablehlo.constant dense<9.99999968e-21> : tensor<1x1x1xf32>
    %203 = stablehlo.add %201, %202 : tensor<1x1x1xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %205 = stablehlo.divide %197, %204 : tensor<1x1x3xf32>
    %206 = stablehlo.reshape %152 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %209 = stablehlo.reshape %199 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %210 = stablehlo.reshape %209 : (tensor<3xi32>) -> tensor<3x1xi32>
    %211 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %210) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<3x1xi32>) -> tensor<3x32x64xbf16>
    %212 = stablehlo.optimization_barrier %211 : tensor<3x32x64xbf16>
    %213 = stablehlo.convert %212 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %214 = stablehlo.dot_general %208, %213, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %215 = stablehlo.reshape %214 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %216 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %210) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<3x1xi32>) -> tensor<3x32x64xbf16>
    %217 = stablehlo.optimization_barrier %216 : tensor<3x32x64xbf16>
    %218 = stablehlo.convert %217 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %219 = stablehlo.dot_general %208, %218, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %220 = stablehlo.reshape %219 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %221 = stablehlo.logistic %215 : tensor<1x1x3x32xf32>
    %222 = stablehlo.multiply %215, %221 : tensor<1x1x3x32xf32>
    %223 = stablehlo.multiply %222, %220 : tensor<1x1x3x32xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x1x3x32xf32>) -> tensor<3x32xf32>
    %225 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %210) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<3x1xi32>) -> tensor<3x64x32xbf16>
    %226 = stablehlo.optimization_barrier %225 : tensor<3x64x32xbf16>
    %227 = stablehlo.convert %226 : (tensor<3x64x32xbf16>) -> tensor<3x64x32xf32>
    %228 = stablehlo.dot_general %224, %227, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x32xf32>, tensor<3x64x32xf32>) -> tensor<3x64xf32>
    %229 = stablehlo.reshape %228 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %230 = stablehlo.reshape %205 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %232 = stablehlo.multiply %229, %231 : tensor<1x1x3x64xf32>
    %233 = stablehlo.reduce(%232 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %236 = stablehlo.add %141, %235 : tensor<1x1x64xf32>  // model.layers.0
    %237 = stablehlo.multiply %236, %236 : tensor<1x1x64xf32>
    %238 = stablehlo.reduce(%237 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %240 = stablehlo.multiply %239, %7 : tensor<1x1x1xf32>
    %241 = stablehlo.add %240, %9 : tensor<1x1x1xf32>
    %242 = stablehlo.rsqrt %241 : tensor<1x1x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %244 = stablehlo.multiply %236, %243 : tensor<1x1x64xf32>
    %245 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %247 = stablehlo.multiply %244, %246 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %248 = stablehlo.reshape %247 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %250 = stablehlo.dot_general %249, %248, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %251 = stablehlo.transpose %250, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %253 = stablehlo.reshape %252 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %254 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %255 = stablehlo.dot_general %254, %248, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %256 = stablehlo.transpose %255, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %257 = stablehlo.reshape %256 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %258 = stablehlo.reshape %257 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %259 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %260 = stablehlo.dot_general %259, %248, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %261 = stablehlo.transpose %260, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %263 = stablehlo.reshape %262 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %264 = stablehlo.reshape %253 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %265 = stablehlo.multiply %264, %264 : tensor<1x1x96xf32>
    %266 = stablehlo.reduce(%265 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %268 = stablehlo.multiply %267, %37 : tensor<1x1x1xf32>
    %269 = stablehlo.add %268, %9 : tensor<1x1x1xf32>
    %270 = stablehlo.rsqrt %269 : tensor<1x1x1xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %272 = stablehlo.multiply %264, %271 : tensor<1x1x96xf32>
    %273 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %275 = stablehlo.multiply %272, %274 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_norm
    %276 = stablehlo.reshape %275 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %277 = stablehlo.reshape %258 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %278 = stablehlo.multiply %277, %277 : tensor<1x1x48xf32>
    %279 = stablehlo.reduce(%278 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %281 = stablehlo.multiply %280, %51 : tensor<1x1x1xf32>
    %282 = stablehlo.add %281, %9 : tensor<1x1x1xf32>
    %283 = stablehlo.rsqrt %282 : tensor<1x1x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %285 = stablehlo.multiply %277, %284 : tensor<1x1x48xf32>
    %286 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %288 = stablehlo.multiply %285, %287 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_norm
    %289 = stablehlo.reshape %288 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %290 = stablehlo.slice %276 [0:1, 0:1, 0:4, 0:16] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x16xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %292 = stablehlo.slice %291 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %294 = stablehlo.multiply %293, %76 : tensor<1x1x4x2x8xf32>
    %295 = stablehlo.slice %291 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %297 = stablehlo.multiply %296, %81 : tensor<1x1x4x2x8xf32>
    %298 = stablehlo.add %294, %297 : tensor<1x1x4x2x8xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %300 = stablehlo.slice %276 [0:1, 0:1, 0:4, 16:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x8xf32>
    %301 = stablehlo.concatenate %299, %300, dim = 3 : (tensor<1x1x4x16xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x24xf32>
    %302 = stablehlo.slice %289 [0:1, 0:1, 0:2, 0:16] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x16xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %304 = stablehlo.slice %303 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %306 = stablehlo.multiply %305, %91 : tensor<1x1x2x2x8xf32>
    %307 = stablehlo.slice %303 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %309 = stablehlo.multiply %308, %95 : tensor<1x1x2x2x8xf32>
    %310 = stablehlo.add %306, %309 : tensor<1x1x2x2x8xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %312 = stablehlo.slice %289 [0:1, 0:1, 0:2, 16:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x8xf32>
    %313 = stablehlo.concatenate %311, %312, dim = 3 : (tensor<1x1x2x16xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x24xf32>
    %314 = stablehlo.transpose %313, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %315 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %314, %102, %102, %102, %103 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %316 = stablehlo.transpose %263, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %317 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %316, %102, %102, %103, %102 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %318 = stablehlo.reshape %301 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %319 = stablehlo.dot_general %318, %315, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %320 = stablehlo.multiply %319, %109 : tensor<1x2x1x2x256xf32>
    %321 = stablehlo.select %121, %320, %120 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %322 = stablehlo.reduce(%321 init: %123) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %325 = stablehlo.subtract %321, %324 : tensor<1x2x1x2x256xf32>
    %326 = stablehlo.exponential %325 : tensor<1x2x1x2x256xf32>
    %327 = stablehlo.reduce(%326 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %330 = stablehlo.divide %326, %329 : tensor<1x2x1x2x256xf32>
    %331 = stablehlo.dot_general %330, %317, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %332 = stablehlo.transpose %331, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %333 = stablehlo.reshape %332 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %335 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %336 = stablehlo.dot_general %335, %334, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %337 = stablehlo.transpose %336, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %338 = stablehlo.reshape %337 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %339 = stablehlo.add %236, %338 : tensor<1x1x64xf32>
    %340 = stablehlo.multiply %339, %339 : tensor<1x1x64xf32>
    %341 = stablehlo.reduce(%340 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %343 = stablehlo.multiply %342, %7 : tensor<1x1x1xf32>
    %344 = stablehlo.add %343, %9 : tensor<1x1x1xf32>
    %345 = stablehlo.rsqrt %344 : tensor<1x1x1xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %347 = stablehlo.multiply %339, %346 : tensor<1x1x64xf32>
    %348 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %350 = stablehlo.multiply %347, %349 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %351 = stablehlo.reshape %350 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %352 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %353 = stablehlo.dot_general %352, %351, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %354 = stablehlo.transpose %353, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %355 = stablehlo.reshape %354 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.1.mlp.gate
    %356 = stablehlo.logistic %355 : tensor<1x1x6xf32>
    %357 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %359 = stablehlo.add %356, %358 : tensor<1x1x6xf32>
    %360 = stablehlo.reshape %359 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %361 = stablehlo.reshape %359 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %363 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %364 = stablehlo.compare GT, %362, %363 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %365 = stablehlo.compare EQ, %362, %363 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %366 = stablehlo.and %365, %173 : tensor<1x1x6x6xi1>
    %367 = stablehlo.or %364, %366 : tensor<1x1x6x6xi1>
    %368 = stablehlo.select %367, %177, %178 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %369 = stablehlo.reduce(%368 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %371 = stablehlo.broadcast_in_dim %370, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %372 = stablehlo.compare EQ, %371, %186 : (tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xi1>
    %373 = stablehlo.select %372, %189, %190 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %374 = stablehlo.reduce(%373 init: %123) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %375 = stablehlo.reshape %374 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %376 = stablehlo.reshape %356 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %378 = stablehlo.select %372, %377, %190 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %379 = stablehlo.reduce(%378 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %380 = stablehlo.reshape %375 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %381 = stablehlo.convert %380 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %382 = stablehlo.reduce(%379 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %384 = stablehlo.add %383, %202 : tensor<1x1x1xf32>
    %385 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %386 = stablehlo.divide %379, %385 : tensor<1x1x3xf32>
    %387 = stablehlo.reshape %350 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %389 = stablehlo.reshape %388 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %390 = stablehlo.reshape %381 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %391 = stablehlo.reshape %390 : (tensor<3xi32>) -> tensor<3x1xi32>
    %392 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %391) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<3x1xi32>) -> tensor<3x32x64xbf16>
    %393 = stablehlo.optimization_barrier %392 : tensor<3x32x64xbf16>
    %394 = stablehlo.convert %393 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %395 = stablehlo.dot_general %389, %394, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %396 = stablehlo.reshape %395 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %397 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %391) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<3x1xi32>) -> tensor<3x32x64xbf16>
    %398 = stablehlo.optimization_barrier %397 : tensor<3x32x64xbf16>
    %399 = stablehlo.convert %398 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %400 = stablehlo.dot_general %389, %399, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %401 = stablehlo.reshape %400 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %402 = stablehlo.logistic %396 : tensor<1x1x3x32xf32>
    %403 = stablehlo.multiply %396, %402 : tensor<1x1x3x32xf32>
    %404 = stablehlo.multiply %403, %401 : tensor<1x1x3x32xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x1x3x32xf32>) -> tensor<3x32xf32>
    %406 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %391) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<3x1xi32>) -> tensor<3x64x32xbf16>
    %407 = stablehlo.optimization_barrier %406 : tensor<3x64x32xbf16>
    %408 = stablehlo.convert %407 : (tensor<3x64x32xbf16>) -> tensor<3x64x32xf32>
    %409 = stablehlo.dot_general %405, %408, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x32xf32>, tensor<3x64x32xf32>) -> tensor<3x64xf32>
    %410 = stablehlo.reshape %409 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %411 = stablehlo.reshape %386 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %413 = stablehlo.multiply %410, %412 : tensor<1x1x3x64xf32>
    %414 = stablehlo.reduce(%413 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %415 = stablehlo.reshape %414 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %416 = stablehlo.reshape %415 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %417 = stablehlo.add %339, %416 : tensor<1x1x64xf32>  // model.layers.1
    %418 = stablehlo.multiply %417, %417 : tensor<1x1x64xf32>
    %419 = stablehlo.reduce(%418 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %420 = stablehlo.reshape %419 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %421 = stablehlo.multiply %420, %7 : tensor<1x1x1xf32>
    %422 = stablehlo.add %421, %9 : tensor<1x1x1xf32>
    %423 = stablehlo.rsqrt %422 : tensor<1x1x1xf32>
    %424 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %425 = stablehlo.multiply %417, %424 : tensor<1x1x64xf32>
    %426 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %427 = stablehlo.broadcast_in_dim %426, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %428 = stablehlo.multiply %425, %427 : tensor<1x1x64xf32>  // model.norm
    %429 = stablehlo.reshape %428 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %430 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %431 = stablehlo.dot_general %430, %429, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %432 = stablehlo.transpose %431, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %433 = stablehlo.reshape %432 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %433, %104, %106, %315, %317 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
