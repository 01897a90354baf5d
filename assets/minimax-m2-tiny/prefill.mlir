module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %24 = stablehlo.dot_general %18, %23, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %26 = stablehlo.reshape %25 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %28 = stablehlo.dot_general %18, %27, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %29 = stablehlo.reshape %28 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %30 = stablehlo.reshape %29 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %31 = stablehlo.reshape %22 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %32 = stablehlo.multiply %31, %31 : tensor<1x16x96xf32>
    %33 = stablehlo.reduce(%32 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %34 = stablehlo.reshape %33 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %35 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %36 = stablehlo.multiply %34, %35 : tensor<1x16x1xf32>
    %37 = stablehlo.add %36, %10 : tensor<1x16x1xf32>
    %38 = stablehlo.rsqrt %37 : tensor<1x16x1xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %40 = stablehlo.multiply %31, %39 : tensor<1x16x96xf32>
    %41 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %43 = stablehlo.multiply %40, %42 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_norm
    %44 = stablehlo.reshape %43 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %45 = stablehlo.reshape %26 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %46 = stablehlo.multiply %45, %45 : tensor<1x16x48xf32>
    %47 = stablehlo.reduce(%46 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %48 = stablehlo.reshape %47 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %49 = stablehlo.constant dense<2.08333340e-2> : tensor<1x16x1xf32>
    %50 = stablehlo.multiply %48, %49 : tensor<1x16x1xf32>
    %51 = stablehlo.add %50, %10 : tensor<1x16x1xf32>
    %52 = stablehlo.rsqrt %51 : tensor<1x16x1xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %54 = stablehlo.multiply %45, %53 : tensor<1x16x48xf32>
    %55 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %57 = stablehlo.multiply %54, %56 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_norm
    %58 = stablehlo.reshape %57 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %59 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %60 = stablehlo.iota dim = 0 : tensor<16xi32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %63 = stablehlo.add %61, %62 : tensor<1x16xi32>
    %64 = stablehlo.reshape %63 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %65 = "stablehlo.gather"(%rope, %64) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<16x1xi32>) -> tensor<16x2x8xf32>
    %66 = stablehlo.reshape %65 : (tensor<16x2x8xf32>) -> tensor<1x16x2x8xf32>
    %67 = stablehlo.slice %66 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %68 = stablehlo.negate %67 : tensor<1x16x1x8xf32>
    %69 = stablehlo.slice %66 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %70 = stablehlo.concatenate %68, %69, dim = 2 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %71 = stablehlo.slice %44 [0:1, 0:16, 0:4, 0:16] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x16xf32>
    %72 = stablehlo.reshape %71 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %73 = stablehlo.slice %72 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %74 = stablehlo.reshape %66 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %77 = stablehlo.multiply %75, %76 : tensor<1x16x4x2x8xf32>
    %78 = stablehlo.slice %72 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %79 = stablehlo.reshape %70 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %81 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %82 = stablehlo.multiply %80, %81 : tensor<1x16x4x2x8xf32>
    %83 = stablehlo.add %77, %82 : tensor<1x16x4x2x8xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %85 = stablehlo.slice %44 [0:1, 0:16, 0:4, 16:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x8xf32>
    %86 = stablehlo.concatenate %84, %85, dim = 3 : (tensor<1x16x4x16xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x24xf32>
    %87 = stablehlo.slice %58 [0:1, 0:16, 0:2, 0:16] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x16xf32>
    %88 = stablehlo.reshape %87 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %89 = stablehlo.slice %88 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %91 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x16x2x2x8xf32>
    %93 = stablehlo.slice %88 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %95 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<1x16x2x2x8xf32>
    %97 = stablehlo.add %92, %96 : tensor<1x16x2x2x8xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %99 = stablehlo.slice %58 [0:1, 0:16, 0:2, 16:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x8xf32>
    %100 = stablehlo.concatenate %98, %99, dim = 3 : (tensor<1x16x2x16xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x24xf32>
    %101 = stablehlo.transpose %100, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %102 = stablehlo.constant dense<0> : tensor<i32>
    %103 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %104 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %101, %102, %102, %102, %103 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %105 = stablehlo.transpose %30, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %106 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %105, %102, %102, %103, %102 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %107 = stablehlo.reshape %86 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %108 = stablehlo.dot_general %107, %104, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %109 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %110 = stablehlo.multiply %108, %109 : tensor<1x2x16x2x256xf32>
    %111 = stablehlo.reshape %63 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %112 = stablehlo.iota dim = 0 : tensor<256xi32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %115 = stablehlo.subtract %113, %114 : tensor<1x16x256xi32>
    %116 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %117 = stablehlo.compare GE, %115, %116 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %118 = stablehlo.reshape %117 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %119 = stablehlo.reshape %118 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %120 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %122 = stablehlo.select %121, %110, %120 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %123 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %124 = stablehlo.reduce(%122 init: %123) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %127 = stablehlo.subtract %122, %126 : tensor<1x2x16x2x256xf32>
    %128 = stablehlo.exponential %127 : tensor<1x2x16x2x256xf32>
    %129 = stablehlo.reduce(%128 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %132 = stablehlo.divide %128, %131 : tensor<1x2x16x2x256xf32>
    %133 = stablehlo.dot_general %132, %106, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %134 = stablehlo.transpose %133, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %137 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %138 = stablehlo.dot_general %136, %137, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %139 = stablehlo.reshape %138 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %140 = stablehlo.add %3, %139 : tensor<1x16x64xf32>
    %141 = stablehlo.multiply %140, %140 : tensor<1x16x64xf32>
    %142 = stablehlo.reduce(%141 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %144 = stablehlo.multiply %143, %8 : tensor<1x16x1xf32>
    %145 = stablehlo.add %144, %10 : tensor<1x16x1xf32>
    %146 = stablehlo.rsqrt %145 : tensor<1x16x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.multiply %140, %147 : tensor<1x16x64xf32>
    %149 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %151 = stablehlo.multiply %148, %150 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %152 = stablehlo.reshape %151 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %153 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %154 = stablehlo.dot_general %152, %153, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %155 = stablehlo.reshape %154 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.mlp.gate
    %156 = stablehlo.logistic %155 : tensor<1x16x6xf32>
    %157 = stablehlo.convert %model.layers.0.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %159 = stablehlo.add %156, %158 : tensor<1x16x6xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %161 = stablehlo.reshape %159 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %162 = stablehlo.iota dim = 0 : tensor<6xi32>
    %163 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %164 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %165 = stablehlo.compare GT, %163, %164 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %166 = stablehlo.compare EQ, %163, %164 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %167 = stablehlo.reshape %162 : (tensor<6xi32>) -> tensor<6x1xi32>
    %168 = stablehlo.broadcast_in_dim %162, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %169 = stablehlo.broadcast_in_dim %167, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %170 = stablehlo.compare LT, %168, %169 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %172 = stablehlo.and %166, %171 : tensor<1x16x6x6xi1>
    %173 = stablehlo.or %165, %172 : tensor<1x16x6x6xi1>
    %174 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %176 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %177 = stablehlo.select %173, %175, %176 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %178 = stablehlo.reduce(%177 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %179 = stablehlo.reshape %178 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %180 = stablehlo.iota dim = 0 : tensor<3xi32>
    %181 = stablehlo.convert %180 : (tensor<3xi32>) -> tensor<3xf32>
    %182 = stablehlo.reshape %181 : (tensor<3xf32>) -> tensor<3x1xf32>
    %183 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %184 = stablehlo.broadcast_in_dim %182, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x6xf32>
    %185 = stablehlo.compare EQ, %183, %184 : (tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xi1>
    %186 = stablehlo.convert %162 : (tensor<6xi32>) -> tensor<6xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [3] : (tensor<6xf32>) -> tensor<1x16x3x6xf32>
    %188 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x6xf32>
    %189 = stablehlo.select %185, %187, %188 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %190 = stablehlo.reduce(%189 init: %123) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %192 = stablehlo.reshape %156 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %194 = stablehlo.select %185, %193, %188 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %195 = stablehlo.reduce(%194 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %196 = stablehlo.reshape %191 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %197 = stablehlo.convert %196 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %198 = stablehlo.reduce(%195 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %200 = stablehlo.constant dense<9.99999968e-21> : tensor<1x16x1xf32>
    %201 = stablehlo.add %199, %200 : tensor<1x16x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %203 = stablehlo.divide %195, %202 : tensor<1x16x3xf32>
    %204 = stablehlo.reshape %151 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %207 = stablehlo.reshape %197 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %208 = stablehlo.reshape %207 : (tensor<48xi32>) -> tensor<48x1xi32>
    %209 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %208) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<48x1xi32>) -> tensor<48x32x64xbf16>
    %210 = stablehlo.optimization_barrier %209 : tensor<48x32x64xbf16>
    %211 = stablehlo.convert %210 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %212 = stablehlo.dot_general %206, %211, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %213 = stablehlo.reshape %212 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %214 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %208) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<48x1xi32>) -> tensor<48x32x64xbf16>
    %215 = stablehlo.optimization_barrier %214 : tensor<48x32x64xbf16>
    %216 = stablehlo.convert %215 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %217 = stablehlo.dot_general %206, %216, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %218 = stablehlo.reshape %217 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %219 = stablehlo.logistic %213 : tensor<1x16x3x32xf32>
    %220 = stablehlo.multiply %213, %219 : tensor<1x16x3x32xf32>
    %221 = stablehlo.multiply %220, %218 : tensor<1x16x3x32xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x16x3x32xf32>) -> tensor<48x32xf32>
    %223 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %208) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<48x1xi32>) -> tensor<48x64x32xbf16>
    %224 = stablehlo.optimization_barrier %223 : tensor<48x64x32xbf16>
    %225 = stablehlo.convert %224 : (tensor<48x64x32xbf16>) -> tensor<48x64x32xf32>
    %226 = stablehlo.dot_general %222, %225, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x32xf32>, tensor<48x64x32xf32>) -> tensor<48x64xf32>
    %227 = stablehlo.reshape %226 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %228 = stablehlo.reshape %203 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %230 = stablehlo.multiply %227, %229 : tensor<1x16x3x64xf32>
    %231 = stablehlo.reduce(%230 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %234 = stablehlo.add %140, %233 : tensor<1x16x64xf32>  // model.layers.0
    %235 = stablehlo.multiply %234, %234 : tensor<1x16x64xf32>
    %236 = stablehlo.reduce(%235 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %238 = stablehlo.multiply %237, %8 : tensor<1x16x1xf32>
    %239 = stablehlo.add %238, %10 : tensor<1x16x1xf32>
    %240 = stablehlo.rsqrt %239 : tensor<1x16x1xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %242 = stablehlo.multiply %234, %241 : tensor<1x16x64xf32>
    %243 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %245 = stablehlo.multiply %242, %244 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %246 = stablehlo.reshape %245 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %247 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %248 = stablehlo.dot_general %246, %247, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %249 = stablehlo.reshape %248 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %250 = stablehlo.reshape %249 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %251 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %252 = stablehlo.dot_general %246, %251, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %253 = stablehlo.reshape %252 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %254 = stablehlo.reshape %253 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %255 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %256 = stablehlo.dot_general %246, %255, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %257 = stablehlo.reshape %256 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %258 = stablehlo.reshape %257 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %259 = stablehlo.reshape %250 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %260 = stablehlo.multiply %259, %259 : tensor<1x16x96xf32>
    %261 = stablehlo.reduce(%260 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %263 = stablehlo.multiply %262, %35 : tensor<1x16x1xf32>
    %264 = stablehlo.add %263, %10 : tensor<1x16x1xf32>
    %265 = stablehlo.rsqrt %264 : tensor<1x16x1xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %267 = stablehlo.multiply %259, %266 : tensor<1x16x96xf32>
    %268 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %270 = stablehlo.multiply %267, %269 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_norm
    %271 = stablehlo.reshape %270 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %272 = stablehlo.reshape %254 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %273 = stablehlo.multiply %272, %272 : tensor<1x16x48xf32>
    %274 = stablehlo.reduce(%273 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %276 = stablehlo.multiply %275, %49 : tensor<1x16x1xf32>
    %277 = stablehlo.add %276, %10 : tensor<1x16x1xf32>
    %278 = stablehlo.rsqrt %277 : tensor<1x16x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %280 = stablehlo.multiply %272, %279 : tensor<1x16x48xf32>
    %281 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %283 = stablehlo.multiply %280, %282 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_norm
    %284 = stablehlo.reshape %283 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %285 = stablehlo.slice %271 [0:1, 0:16, 0:4, 0:16] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x16xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %287 = stablehlo.slice %286 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %289 = stablehlo.multiply %288, %76 : tensor<1x16x4x2x8xf32>
    %290 = stablehlo.slice %286 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %292 = stablehlo.multiply %291, %81 : tensor<1x16x4x2x8xf32>
    %293 = stablehlo.add %289, %292 : tensor<1x16x4x2x8xf32>
    %294 = stablehlo.reshape %293 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %295 = stablehlo.slice %271 [0:1, 0:16, 0:4, 16:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x8xf32>
    %296 = stablehlo.concatenate %294, %295, dim = 3 : (tensor<1x16x4x16xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x24xf32>
    %297 = stablehlo.slice %284 [0:1, 0:16, 0:2, 0:16] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x16xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %299 = stablehlo.slice %298 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %301 = stablehlo.multiply %300, %91 : tensor<1x16x2x2x8xf32>
    %302 = stablehlo.slice %298 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %304 = stablehlo.multiply %303, %95 : tensor<1x16x2x2x8xf32>
    %305 = stablehlo.add %301, %304 : tensor<1x16x2x2x8xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %307 = stablehlo.slice %284 [0:1, 0:16, 0:2, 16:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x8xf32>
    %308 = stablehlo.concatenate %306, %307, dim = 3 : (tensor<1x16x2x16xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x24xf32>
    %309 = stablehlo.transpose %308, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %310 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %309, %102, %102, %102, %103 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %311 = stablehlo.transpose %258, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %312 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %311, %102, %102, %103, %102 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %313 = stablehlo.reshape %296 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %314 = stablehlo.dot_general %313, %310, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %315 = stablehlo.multiply %314, %109 : tensor<1x2x16x2x256xf32>
    %316 = stablehlo.select %121, %315, %120 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %317 = stablehlo.reduce(%316 init: %123) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %320 = stablehlo.subtract %316, %319 : tensor<1x2x16x2x256xf32>
    %321 = stablehlo.exponential %320 : tensor<1x2x16x2x256xf32>
    %322 = stablehlo.reduce(%321 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %325 = stablehlo.divide %321, %324 : tensor<1x2x16x2x256xf32>
    %326 = stablehlo.dot_general %325, %312, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %327 = stablehlo.transpose %326, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %329 = stablehlo.reshape %328 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %330 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %331 = stablehlo.dot_general %329, %330, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %332 = stablehlo.reshape %331 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %333 = stablehlo.add %234, %332 : tensor<1x16x64xf32>
    %334 = stablehlo.multiply %333, %333 : tensor<1x16x64xf32>
    %335 = stablehlo.reduce(%334 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %337 = stablehlo.multiply %336, %8 : tensor<1x16x1xf32>
    %338 = stablehlo.add %337, %10 : tensor<1x16x1xf32>
    %339 = stablehlo.rsqrt %338 : tensor<1x16x1xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %341 = stablehlo.multiply %333, %340 : tensor<1x16x64xf32>
    %342 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %344 = stablehlo.multiply %341, %343 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %345 = stablehlo.reshape %344 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %346 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %347 = stablehlo.dot_general %345, %346, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %348 = stablehlo.reshape %347 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.1.mlp.gate
    %349 = stablehlo.logistic %348 : tensor<1x16x6xf32>
    %350 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %352 = stablehlo.add %349, %351 : tensor<1x16x6xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %354 = stablehlo.reshape %352 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %356 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %357 = stablehlo.compare GT, %355, %356 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %358 = stablehlo.compare EQ, %355, %356 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %359 = stablehlo.and %358, %171 : tensor<1x16x6x6xi1>
    %360 = stablehlo.or %357, %359 : tensor<1x16x6x6xi1>
    %361 = stablehlo.select %360, %175, %176 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %362 = stablehlo.reduce(%361 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %363 = stablehlo.reshape %362 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %365 = stablehlo.compare EQ, %364, %184 : (tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xi1>
    %366 = stablehlo.select %365, %187, %188 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %367 = stablehlo.reduce(%366 init: %123) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %368 = stablehlo.reshape %367 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %369 = stablehlo.reshape %349 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %371 = stablehlo.select %365, %370, %188 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %372 = stablehlo.reduce(%371 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %373 = stablehlo.reshape %368 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %374 = stablehlo.convert %373 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %375 = stablehlo.reduce(%372 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %377 = stablehlo.add %376, %200 : tensor<1x16x1xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %379 = stablehlo.divide %372, %378 : tensor<1x16x3xf32>
    %380 = stablehlo.reshape %344 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %382 = stablehlo.reshape %381 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %383 = stablehlo.reshape %374 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %384 = stablehlo.reshape %383 : (tensor<48xi32>) -> tensor<48x1xi32>
    %385 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %384) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<48x1xi32>) -> tensor<48x32x64xbf16>
    %386 = stablehlo.optimization_barrier %385 : tensor<48x32x64xbf16>
    %387 = stablehlo.convert %386 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %388 = stablehlo.dot_general %382, %387, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %389 = stablehlo.reshape %388 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %390 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %384) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<48x1xi32>) -> tensor<48x32x64xbf16>
    %391 = stablehlo.optimization_barrier %390 : tensor<48x32x64xbf16>
    %392 = stablehlo.convert %391 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %393 = stablehlo.dot_general %382, %392, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %394 = stablehlo.reshape %393 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %395 = stablehlo.logistic %389 : tensor<1x16x3x32xf32>
    %396 = stablehlo.multiply %389, %395 : tensor<1x16x3x32xf32>
    %397 = stablehlo.multiply %396, %394 : tensor<1x16x3x32xf32>
    %398 = stablehlo.reshape %397 : (tensor<1x16x3x32xf32>) -> tensor<48x32xf32>
    %399 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %384) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<48x1xi32>) -> tensor<48x64x32xbf16>
    %400 = stablehlo.optimization_barrier %399 : tensor<48x64x32xbf16>
    %401 = stablehlo.convert %400 : (tensor<48x64x32xbf16>) -> tensor<48x64x32xf32>
    %402 = stablehlo.dot_general %398, %401, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x32xf32>, tensor<48x64x32xf32>) -> tensor<48x64xf32>
    %403 = stablehlo.reshape %402 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %404 = stablehlo.reshape %379 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %405 = stablehlo.broadcast_in_dim %404, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %406 = stablehlo.multiply %403, %405 : tensor<1x16x3x64xf32>
    %407 = stablehlo.reduce(%406 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %409 = stablehlo.reshape %408 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %410 = stablehlo.add %333, %409 : tensor<1x16x64xf32>  // model.layers.1
    %411 = stablehlo.multiply %410, %410 : tensor<1x16x64xf32>
    %412 = stablehlo.reduce(%411 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %413 = stablehlo.reshape %412 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %414 = stablehlo.multiply %413, %8 : tensor<1x16x1xf32>
    %415 = stablehlo.add %414, %10 : tensor<1x16x1xf32>
    %416 = stablehlo.rsqrt %415 : tensor<1x16x1xf32>
    %417 = stablehlo.broadcast_in_dim %416, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %418 = stablehlo.multiply %410, %417 : tensor<1x16x64xf32>
    %419 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %420 = stablehlo.broadcast_in_dim %419, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %421 = stablehlo.multiply %418, %420 : tensor<1x16x64xf32>  // model.norm
    %422 = stablehlo.reshape %421 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %423 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %424 = stablehlo.dot_general %422, %423, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %425 = stablehlo.reshape %424 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %425, %104, %106, %310, %312 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
