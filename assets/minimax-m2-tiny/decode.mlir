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
    %212 = stablehlo.convert %211 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %213 = stablehlo.dot_general %208, %212, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %214 = stablehlo.reshape %213 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %215 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %210) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<3x1xi32>) -> tensor<3x32x64xbf16>
    %216 = stablehlo.convert %215 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %217 = stablehlo.dot_general %208, %216, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %218 = stablehlo.reshape %217 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %219 = stablehlo.logistic %214 : tensor<1x1x3x32xf32>
    %220 = stablehlo.multiply %214, %219 : tensor<1x1x3x32xf32>
    %221 = stablehlo.multiply %220, %218 : tensor<1x1x3x32xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1x3x32xf32>) -> tensor<3x32xf32>
    %223 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %210) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<3x1xi32>) -> tensor<3x64x32xbf16>
    %224 = stablehlo.convert %223 : (tensor<3x64x32xbf16>) -> tensor<3x64x32xf32>
    %225 = stablehlo.dot_general %222, %224, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x32xf32>, tensor<3x64x32xf32>) -> tensor<3x64xf32>
    %226 = stablehlo.reshape %225 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %227 = stablehlo.reshape %205 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %229 = stablehlo.multiply %226, %228 : tensor<1x1x3x64xf32>
    %230 = stablehlo.reduce(%229 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %233 = stablehlo.add %141, %232 : tensor<1x1x64xf32>  // model.layers.0
    %234 = stablehlo.multiply %233, %233 : tensor<1x1x64xf32>
    %235 = stablehlo.reduce(%234 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %237 = stablehlo.multiply %236, %7 : tensor<1x1x1xf32>
    %238 = stablehlo.add %237, %9 : tensor<1x1x1xf32>
    %239 = stablehlo.rsqrt %238 : tensor<1x1x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %241 = stablehlo.multiply %233, %240 : tensor<1x1x64xf32>
    %242 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %244 = stablehlo.multiply %241, %243 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %245 = stablehlo.reshape %244 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %246 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %247 = stablehlo.dot_general %246, %245, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %248 = stablehlo.transpose %247, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %250 = stablehlo.reshape %249 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %251 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %252 = stablehlo.dot_general %251, %245, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %253 = stablehlo.transpose %252, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %255 = stablehlo.reshape %254 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %256 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %257 = stablehlo.dot_general %256, %245, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %258 = stablehlo.transpose %257, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %260 = stablehlo.reshape %259 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %261 = stablehlo.reshape %250 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %262 = stablehlo.multiply %261, %261 : tensor<1x1x96xf32>
    %263 = stablehlo.reduce(%262 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %265 = stablehlo.multiply %264, %37 : tensor<1x1x1xf32>
    %266 = stablehlo.add %265, %9 : tensor<1x1x1xf32>
    %267 = stablehlo.rsqrt %266 : tensor<1x1x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %269 = stablehlo.multiply %261, %268 : tensor<1x1x96xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %272 = stablehlo.multiply %269, %271 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_norm
    %273 = stablehlo.reshape %272 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %274 = stablehlo.reshape %255 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %275 = stablehlo.multiply %274, %274 : tensor<1x1x48xf32>
    %276 = stablehlo.reduce(%275 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %278 = stablehlo.multiply %277, %51 : tensor<1x1x1xf32>
    %279 = stablehlo.add %278, %9 : tensor<1x1x1xf32>
    %280 = stablehlo.rsqrt %279 : tensor<1x1x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %282 = stablehlo.multiply %274, %281 : tensor<1x1x48xf32>
    %283 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %285 = stablehlo.multiply %282, %284 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_norm
    %286 = stablehlo.reshape %285 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %287 = stablehlo.slice %273 [0:1, 0:1, 0:4, 0:16] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x16xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %289 = stablehlo.slice %288 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %291 = stablehlo.multiply %290, %76 : tensor<1x1x4x2x8xf32>
    %292 = stablehlo.slice %288 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %294 = stablehlo.multiply %293, %81 : tensor<1x1x4x2x8xf32>
    %295 = stablehlo.add %291, %294 : tensor<1x1x4x2x8xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %297 = stablehlo.slice %273 [0:1, 0:1, 0:4, 16:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x8xf32>
    %298 = stablehlo.concatenate %296, %297, dim = 3 : (tensor<1x1x4x16xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x24xf32>
    %299 = stablehlo.slice %286 [0:1, 0:1, 0:2, 0:16] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x16xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %301 = stablehlo.slice %300 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %303 = stablehlo.multiply %302, %91 : tensor<1x1x2x2x8xf32>
    %304 = stablehlo.slice %300 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %306 = stablehlo.multiply %305, %95 : tensor<1x1x2x2x8xf32>
    %307 = stablehlo.add %303, %306 : tensor<1x1x2x2x8xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %309 = stablehlo.slice %286 [0:1, 0:1, 0:2, 16:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x8xf32>
    %310 = stablehlo.concatenate %308, %309, dim = 3 : (tensor<1x1x2x16xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x24xf32>
    %311 = stablehlo.transpose %310, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %312 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %311, %102, %102, %102, %103 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %313 = stablehlo.transpose %260, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %314 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %313, %102, %102, %103, %102 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %315 = stablehlo.reshape %298 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %316 = stablehlo.dot_general %315, %312, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %317 = stablehlo.multiply %316, %109 : tensor<1x2x1x2x256xf32>
    %318 = stablehlo.select %121, %317, %120 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %319 = stablehlo.reduce(%318 init: %123) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %322 = stablehlo.subtract %318, %321 : tensor<1x2x1x2x256xf32>
    %323 = stablehlo.exponential %322 : tensor<1x2x1x2x256xf32>
    %324 = stablehlo.reduce(%323 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %327 = stablehlo.divide %323, %326 : tensor<1x2x1x2x256xf32>
    %328 = stablehlo.dot_general %327, %314, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %329 = stablehlo.transpose %328, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %330 = stablehlo.reshape %329 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %332 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %333 = stablehlo.dot_general %332, %331, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %334 = stablehlo.transpose %333, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %336 = stablehlo.add %233, %335 : tensor<1x1x64xf32>
    %337 = stablehlo.multiply %336, %336 : tensor<1x1x64xf32>
    %338 = stablehlo.reduce(%337 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %340 = stablehlo.multiply %339, %7 : tensor<1x1x1xf32>
    %341 = stablehlo.add %340, %9 : tensor<1x1x1xf32>
    %342 = stablehlo.rsqrt %341 : tensor<1x1x1xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %344 = stablehlo.multiply %336, %343 : tensor<1x1x64xf32>
    %345 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %347 = stablehlo.multiply %344, %346 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %348 = stablehlo.reshape %347 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %349 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %350 = stablehlo.dot_general %349, %348, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %351 = stablehlo.transpose %350, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.1.mlp.gate
    %353 = stablehlo.logistic %352 : tensor<1x1x6xf32>
    %354 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %356 = stablehlo.add %353, %355 : tensor<1x1x6xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %358 = stablehlo.reshape %356 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %360 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %361 = stablehlo.compare GT, %359, %360 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %362 = stablehlo.compare EQ, %359, %360 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %363 = stablehlo.and %362, %173 : tensor<1x1x6x6xi1>
    %364 = stablehlo.or %361, %363 : tensor<1x1x6x6xi1>
    %365 = stablehlo.select %364, %177, %178 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %366 = stablehlo.reduce(%365 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %369 = stablehlo.compare EQ, %368, %186 : (tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xi1>
    %370 = stablehlo.select %369, %189, %190 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %371 = stablehlo.reduce(%370 init: %123) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %373 = stablehlo.reshape %353 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %374 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %375 = stablehlo.select %369, %374, %190 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %376 = stablehlo.reduce(%375 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %377 = stablehlo.reshape %372 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %378 = stablehlo.convert %377 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %379 = stablehlo.reduce(%376 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %380 = stablehlo.reshape %379 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %381 = stablehlo.add %380, %202 : tensor<1x1x1xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %383 = stablehlo.divide %376, %382 : tensor<1x1x3xf32>
    %384 = stablehlo.reshape %347 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %385 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %387 = stablehlo.reshape %378 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %388 = stablehlo.reshape %387 : (tensor<3xi32>) -> tensor<3x1xi32>
    %389 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %388) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<3x1xi32>) -> tensor<3x32x64xbf16>
    %390 = stablehlo.convert %389 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %391 = stablehlo.dot_general %386, %390, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %392 = stablehlo.reshape %391 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %393 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %388) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<3x1xi32>) -> tensor<3x32x64xbf16>
    %394 = stablehlo.convert %393 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %395 = stablehlo.dot_general %386, %394, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %396 = stablehlo.reshape %395 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %397 = stablehlo.logistic %392 : tensor<1x1x3x32xf32>
    %398 = stablehlo.multiply %392, %397 : tensor<1x1x3x32xf32>
    %399 = stablehlo.multiply %398, %396 : tensor<1x1x3x32xf32>
    %400 = stablehlo.reshape %399 : (tensor<1x1x3x32xf32>) -> tensor<3x32xf32>
    %401 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %388) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<3x1xi32>) -> tensor<3x64x32xbf16>
    %402 = stablehlo.convert %401 : (tensor<3x64x32xbf16>) -> tensor<3x64x32xf32>
    %403 = stablehlo.dot_general %400, %402, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x32xf32>, tensor<3x64x32xf32>) -> tensor<3x64xf32>
    %404 = stablehlo.reshape %403 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %405 = stablehlo.reshape %383 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %407 = stablehlo.multiply %404, %406 : tensor<1x1x3x64xf32>
    %408 = stablehlo.reduce(%407 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %409 = stablehlo.reshape %408 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %410 = stablehlo.reshape %409 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %411 = stablehlo.add %336, %410 : tensor<1x1x64xf32>  // model.layers.1
    %412 = stablehlo.multiply %411, %411 : tensor<1x1x64xf32>
    %413 = stablehlo.reduce(%412 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %414 = stablehlo.reshape %413 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %415 = stablehlo.multiply %414, %7 : tensor<1x1x1xf32>
    %416 = stablehlo.add %415, %9 : tensor<1x1x1xf32>
    %417 = stablehlo.rsqrt %416 : tensor<1x1x1xf32>
    %418 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %419 = stablehlo.multiply %411, %418 : tensor<1x1x64xf32>
    %420 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %421 = stablehlo.broadcast_in_dim %420, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %422 = stablehlo.multiply %419, %421 : tensor<1x1x64xf32>  // model.norm
    %423 = stablehlo.reshape %422 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %424 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %425 = stablehlo.dot_general %424, %423, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %426 = stablehlo.transpose %425, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %427, %104, %106, %312, %314 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
