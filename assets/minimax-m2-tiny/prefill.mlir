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
    %210 = stablehlo.convert %209 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %211 = stablehlo.dot_general %206, %210, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %212 = stablehlo.reshape %211 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %213 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %208) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<48x1xi32>) -> tensor<48x32x64xbf16>
    %214 = stablehlo.convert %213 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %215 = stablehlo.dot_general %206, %214, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %216 = stablehlo.reshape %215 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %217 = stablehlo.logistic %212 : tensor<1x16x3x32xf32>
    %218 = stablehlo.multiply %212, %217 : tensor<1x16x3x32xf32>
    %219 = stablehlo.multiply %218, %216 : tensor<1x16x3x32xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x3x32xf32>) -> tensor<48x32xf32>
    %221 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %208) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<48x1xi32>) -> tensor<48x64x32xbf16>
    %222 = stablehlo.convert %221 : (tensor<48x64x32xbf16>) -> tensor<48x64x32xf32>
    %223 = stablehlo.dot_general %220, %222, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x32xf32>, tensor<48x64x32xf32>) -> tensor<48x64xf32>
    %224 = stablehlo.reshape %223 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %225 = stablehlo.reshape %203 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %227 = stablehlo.multiply %224, %226 : tensor<1x16x3x64xf32>
    %228 = stablehlo.reduce(%227 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %231 = stablehlo.add %140, %230 : tensor<1x16x64xf32>  // model.layers.0
    %232 = stablehlo.multiply %231, %231 : tensor<1x16x64xf32>
    %233 = stablehlo.reduce(%232 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %235 = stablehlo.multiply %234, %8 : tensor<1x16x1xf32>
    %236 = stablehlo.add %235, %10 : tensor<1x16x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<1x16x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %239 = stablehlo.multiply %231, %238 : tensor<1x16x64xf32>
    %240 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %242 = stablehlo.multiply %239, %241 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %243 = stablehlo.reshape %242 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %244 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %245 = stablehlo.dot_general %243, %244, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %246 = stablehlo.reshape %245 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %247 = stablehlo.reshape %246 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %248 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %249 = stablehlo.dot_general %243, %248, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %250 = stablehlo.reshape %249 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %251 = stablehlo.reshape %250 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %252 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %253 = stablehlo.dot_general %243, %252, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %254 = stablehlo.reshape %253 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %255 = stablehlo.reshape %254 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %256 = stablehlo.reshape %247 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %257 = stablehlo.multiply %256, %256 : tensor<1x16x96xf32>
    %258 = stablehlo.reduce(%257 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %260 = stablehlo.multiply %259, %35 : tensor<1x16x1xf32>
    %261 = stablehlo.add %260, %10 : tensor<1x16x1xf32>
    %262 = stablehlo.rsqrt %261 : tensor<1x16x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %264 = stablehlo.multiply %256, %263 : tensor<1x16x96xf32>
    %265 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %267 = stablehlo.multiply %264, %266 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_norm
    %268 = stablehlo.reshape %267 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %269 = stablehlo.reshape %251 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %270 = stablehlo.multiply %269, %269 : tensor<1x16x48xf32>
    %271 = stablehlo.reduce(%270 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %273 = stablehlo.multiply %272, %49 : tensor<1x16x1xf32>
    %274 = stablehlo.add %273, %10 : tensor<1x16x1xf32>
    %275 = stablehlo.rsqrt %274 : tensor<1x16x1xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %277 = stablehlo.multiply %269, %276 : tensor<1x16x48xf32>
    %278 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %280 = stablehlo.multiply %277, %279 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_norm
    %281 = stablehlo.reshape %280 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %282 = stablehlo.slice %268 [0:1, 0:16, 0:4, 0:16] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x16xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %284 = stablehlo.slice %283 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %286 = stablehlo.multiply %285, %76 : tensor<1x16x4x2x8xf32>
    %287 = stablehlo.slice %283 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %289 = stablehlo.multiply %288, %81 : tensor<1x16x4x2x8xf32>
    %290 = stablehlo.add %286, %289 : tensor<1x16x4x2x8xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %292 = stablehlo.slice %268 [0:1, 0:16, 0:4, 16:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x8xf32>
    %293 = stablehlo.concatenate %291, %292, dim = 3 : (tensor<1x16x4x16xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x24xf32>
    %294 = stablehlo.slice %281 [0:1, 0:16, 0:2, 0:16] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x16xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %296 = stablehlo.slice %295 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %298 = stablehlo.multiply %297, %91 : tensor<1x16x2x2x8xf32>
    %299 = stablehlo.slice %295 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %301 = stablehlo.multiply %300, %95 : tensor<1x16x2x2x8xf32>
    %302 = stablehlo.add %298, %301 : tensor<1x16x2x2x8xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %304 = stablehlo.slice %281 [0:1, 0:16, 0:2, 16:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x8xf32>
    %305 = stablehlo.concatenate %303, %304, dim = 3 : (tensor<1x16x2x16xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x24xf32>
    %306 = stablehlo.transpose %305, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %307 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %306, %102, %102, %102, %103 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %308 = stablehlo.transpose %255, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %309 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %308, %102, %102, %103, %102 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %310 = stablehlo.reshape %293 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %311 = stablehlo.dot_general %310, %307, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %312 = stablehlo.multiply %311, %109 : tensor<1x2x16x2x256xf32>
    %313 = stablehlo.select %121, %312, %120 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %314 = stablehlo.reduce(%313 init: %123) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %317 = stablehlo.subtract %313, %316 : tensor<1x2x16x2x256xf32>
    %318 = stablehlo.exponential %317 : tensor<1x2x16x2x256xf32>
    %319 = stablehlo.reduce(%318 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %322 = stablehlo.divide %318, %321 : tensor<1x2x16x2x256xf32>
    %323 = stablehlo.dot_general %322, %309, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %324 = stablehlo.transpose %323, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %327 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %328 = stablehlo.dot_general %326, %327, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %329 = stablehlo.reshape %328 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %330 = stablehlo.add %231, %329 : tensor<1x16x64xf32>
    %331 = stablehlo.multiply %330, %330 : tensor<1x16x64xf32>
    %332 = stablehlo.reduce(%331 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %333 = stablehlo.reshape %332 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %334 = stablehlo.multiply %333, %8 : tensor<1x16x1xf32>
    %335 = stablehlo.add %334, %10 : tensor<1x16x1xf32>
    %336 = stablehlo.rsqrt %335 : tensor<1x16x1xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %338 = stablehlo.multiply %330, %337 : tensor<1x16x64xf32>
    %339 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %341 = stablehlo.multiply %338, %340 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %342 = stablehlo.reshape %341 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %343 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %344 = stablehlo.dot_general %342, %343, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %345 = stablehlo.reshape %344 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.1.mlp.gate
    %346 = stablehlo.logistic %345 : tensor<1x16x6xf32>
    %347 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %349 = stablehlo.add %346, %348 : tensor<1x16x6xf32>
    %350 = stablehlo.reshape %349 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %351 = stablehlo.reshape %349 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %353 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %354 = stablehlo.compare GT, %352, %353 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %355 = stablehlo.compare EQ, %352, %353 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %356 = stablehlo.and %355, %171 : tensor<1x16x6x6xi1>
    %357 = stablehlo.or %354, %356 : tensor<1x16x6x6xi1>
    %358 = stablehlo.select %357, %175, %176 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %359 = stablehlo.reduce(%358 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %360 = stablehlo.reshape %359 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %362 = stablehlo.compare EQ, %361, %184 : (tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xi1>
    %363 = stablehlo.select %362, %187, %188 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %364 = stablehlo.reduce(%363 init: %123) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %365 = stablehlo.reshape %364 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %366 = stablehlo.reshape %346 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %367 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %368 = stablehlo.select %362, %367, %188 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %369 = stablehlo.reduce(%368 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %370 = stablehlo.reshape %365 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %371 = stablehlo.convert %370 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %372 = stablehlo.reduce(%369 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %374 = stablehlo.add %373, %200 : tensor<1x16x1xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %376 = stablehlo.divide %369, %375 : tensor<1x16x3xf32>
    %377 = stablehlo.reshape %341 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %380 = stablehlo.reshape %371 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %381 = stablehlo.reshape %380 : (tensor<48xi32>) -> tensor<48x1xi32>
    %382 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %381) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<48x1xi32>) -> tensor<48x32x64xbf16>
    %383 = stablehlo.convert %382 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %384 = stablehlo.dot_general %379, %383, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %385 = stablehlo.reshape %384 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %386 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %381) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<48x1xi32>) -> tensor<48x32x64xbf16>
    %387 = stablehlo.convert %386 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %388 = stablehlo.dot_general %379, %387, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %389 = stablehlo.reshape %388 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %390 = stablehlo.logistic %385 : tensor<1x16x3x32xf32>
    %391 = stablehlo.multiply %385, %390 : tensor<1x16x3x32xf32>
    %392 = stablehlo.multiply %391, %389 : tensor<1x16x3x32xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x16x3x32xf32>) -> tensor<48x32xf32>
    %394 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %381) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<48x1xi32>) -> tensor<48x64x32xbf16>
    %395 = stablehlo.convert %394 : (tensor<48x64x32xbf16>) -> tensor<48x64x32xf32>
    %396 = stablehlo.dot_general %393, %395, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x32xf32>, tensor<48x64x32xf32>) -> tensor<48x64xf32>
    %397 = stablehlo.reshape %396 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %398 = stablehlo.reshape %376 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %400 = stablehlo.multiply %397, %399 : tensor<1x16x3x64xf32>
    %401 = stablehlo.reduce(%400 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %402 = stablehlo.reshape %401 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %403 = stablehlo.reshape %402 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %404 = stablehlo.add %330, %403 : tensor<1x16x64xf32>  // model.layers.1
    %405 = stablehlo.multiply %404, %404 : tensor<1x16x64xf32>
    %406 = stablehlo.reduce(%405 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %407 = stablehlo.reshape %406 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %408 = stablehlo.multiply %407, %8 : tensor<1x16x1xf32>
    %409 = stablehlo.add %408, %10 : tensor<1x16x1xf32>
    %410 = stablehlo.rsqrt %409 : tensor<1x16x1xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %412 = stablehlo.multiply %404, %411 : tensor<1x16x64xf32>
    %413 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %415 = stablehlo.multiply %412, %414 : tensor<1x16x64xf32>  // model.norm
    %416 = stablehlo.reshape %415 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %417 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %418 = stablehlo.dot_general %416, %417, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %419 = stablehlo.reshape %418 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %419, %104, %106, %307, %309 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
