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
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate.weight: tensor<6x64xbf16>,
    %model.layers.0.mlp.experts.gate_proj: tensor<6x32x64xbf16>,
    %model.layers.0.mlp.experts.up_proj: tensor<6x32x64xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<6x64x32xbf16>,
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
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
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
    %72 = "stablehlo.gather"(%rope, %71) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %73 = stablehlo.reshape %72 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %74 = stablehlo.slice %73 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %75 = stablehlo.negate %74 : tensor<1x16x1x12xf32>
    %76 = stablehlo.slice %73 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %77 = stablehlo.concatenate %75, %76, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %78 = stablehlo.reshape %52 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %79 = stablehlo.slice %78 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %80 = stablehlo.reshape %73 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %81 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<1x16x4x2x12xf32>
    %84 = stablehlo.slice %78 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %85 = stablehlo.reshape %77 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<1x16x4x2x12xf32>
    %89 = stablehlo.add %83, %88 : tensor<1x16x4x2x12xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %91 = stablehlo.reshape %65 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %92 = stablehlo.slice %91 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %94 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<1x16x2x2x12xf32>
    %96 = stablehlo.slice %91 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %98 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<1x16x2x2x12xf32>
    %100 = stablehlo.add %95, %99 : tensor<1x16x2x2x12xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %102 = stablehlo.transpose %101, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %103 = stablehlo.constant dense<0> : tensor<i32>
    %104 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %105 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %102, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %106 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %107 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %106, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %108 = stablehlo.reshape %90 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %109 = stablehlo.dot_general %108, %105, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %110 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %111 = stablehlo.multiply %109, %110 : tensor<1x2x16x2x256xf32>
    %112 = stablehlo.reshape %70 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %113 = stablehlo.iota dim = 0 : tensor<256xi32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %116 = stablehlo.subtract %114, %115 : tensor<1x16x256xi32>
    %117 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %118 = stablehlo.compare GE, %116, %117 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %119 = stablehlo.constant dense<14> : tensor<1x16x256xi32>
    %120 = stablehlo.compare LT, %116, %119 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %121 = stablehlo.and %118, %120 : tensor<1x16x256xi1>
    %122 = stablehlo.reshape %121 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %123 = stablehlo.reshape %122 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %124 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %125 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %126 = stablehlo.select %125, %111, %124 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %127 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %128 = stablehlo.reduce(%126 init: %127) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %129 = stablehlo.reshape %128 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %131 = stablehlo.subtract %126, %130 : tensor<1x2x16x2x256xf32>
    %132 = stablehlo.exponential %131 : tensor<1x2x16x2x256xf32>
    %133 = stablehlo.reduce(%132 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %136 = stablehlo.divide %132, %135 : tensor<1x2x16x2x256xf32>
    %137 = stablehlo.dot_general %136, %107, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %138 = stablehlo.transpose %137, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %141 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %142 = stablehlo.dot_general %140, %141, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %143 = stablehlo.reshape %142 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %144 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %146 = stablehlo.add %143, %145 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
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
    %160 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %161 = stablehlo.dot_general %159, %160, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %162 = stablehlo.reshape %161 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.mlp.gate
    %163 = stablehlo.reduce(%162 init: %127) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %166 = stablehlo.subtract %162, %165 : tensor<1x16x6xf32>
    %167 = stablehlo.exponential %166 : tensor<1x16x6xf32>
    %168 = stablehlo.reduce(%167 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %171 = stablehlo.divide %167, %170 : tensor<1x16x6xf32>
    %172 = stablehlo.reshape %162 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %173 = stablehlo.reshape %162 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %174 = stablehlo.iota dim = 0 : tensor<6xi32>
    %175 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %176 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %177 = stablehlo.compare GT, %175, %176 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %178 = stablehlo.compare EQ, %175, %176 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %179 = stablehlo.reshape %174 : (tensor<6xi32>) -> tensor<6x1xi32>
    %180 = stablehlo.broadcast_in_dim %174, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %181 = stablehlo.broadcast_in_dim %179, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %182 = stablehlo.compare LT, %180, %181 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %183 = stablehlo.broadcast_in_dim %182, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %184 = stablehlo.and %178, %183 : tensor<1x16x6x6xi1>
    %185 = stablehlo.or %177, %184 : tensor<1x16x6x6xi1>
    %186 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %188 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %189 = stablehlo.select %185, %187, %188 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %190 = stablehlo.reduce(%189 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %192 = stablehlo.iota dim = 0 : tensor<3xi32>
    %193 = stablehlo.convert %192 : (tensor<3xi32>) -> tensor<3xf32>
    %194 = stablehlo.reshape %193 : (tensor<3xf32>) -> tensor<3x1xf32>
    %195 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %196 = stablehlo.broadcast_in_dim %194, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x6xf32>
    %197 = stablehlo.compare EQ, %195, %196 : (tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xi1>
    %198 = stablehlo.convert %174 : (tensor<6xi32>) -> tensor<6xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [3] : (tensor<6xf32>) -> tensor<1x16x3x6xf32>
    %200 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x6xf32>
    %201 = stablehlo.select %197, %199, %200 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %202 = stablehlo.reduce(%201 init: %127) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %204 = stablehlo.reshape %171 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %206 = stablehlo.select %197, %205, %200 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %207 = stablehlo.reduce(%206 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %208 = stablehlo.reshape %203 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %209 = stablehlo.convert %208 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %210 = stablehlo.reduce(%207 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %213 = stablehlo.divide %207, %212 : tensor<1x16x3xf32>
    %214 = stablehlo.reshape %158 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %217 = stablehlo.reshape %209 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %218 = stablehlo.reshape %217 : (tensor<48xi32>) -> tensor<48x1xi32>
    %219 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %218) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<48x1xi32>) -> tensor<48x32x64xbf16>
    %220 = stablehlo.optimization_barrier %219 : tensor<48x32x64xbf16>
    %221 = stablehlo.convert %220 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %222 = stablehlo.dot_general %216, %221, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %223 = stablehlo.reshape %222 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %224 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %218) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<48x1xi32>) -> tensor<48x32x64xbf16>
    %225 = stablehlo.optimization_barrier %224 : tensor<48x32x64xbf16>
    %226 = stablehlo.convert %225 : (tensor<48x32x64xbf16>) -> tensor<48x32x64xf32>
    %227 = stablehlo.dot_general %216, %226, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x32x64xf32>) -> tensor<48x32xf32>
    %228 = stablehlo.reshape %227 : (tensor<48x32xf32>) -> tensor<1x16x3x32xf32>
    %229 = stablehlo.logistic %223 : tensor<1x16x3x32xf32>
    %230 = stablehlo.multiply %223, %229 : tensor<1x16x3x32xf32>
    %231 = stablehlo.multiply %230, %228 : tensor<1x16x3x32xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x16x3x32xf32>) -> tensor<48x32xf32>
    %233 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %218) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<48x1xi32>) -> tensor<48x64x32xbf16>
    %234 = stablehlo.optimization_barrier %233 : tensor<48x64x32xbf16>
    %235 = stablehlo.convert %234 : (tensor<48x64x32xbf16>) -> tensor<48x64x32xf32>
    %236 = stablehlo.dot_general %232, %235, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x32xf32>, tensor<48x64x32xf32>) -> tensor<48x64xf32>
    %237 = stablehlo.reshape %236 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %238 = stablehlo.reshape %213 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %240 = stablehlo.multiply %237, %239 : tensor<1x16x3x64xf32>
    %241 = stablehlo.reduce(%240 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %244 = stablehlo.add %147, %243 : tensor<1x16x64xf32>  // model.layers.0
    %245 = stablehlo.multiply %244, %244 : tensor<1x16x64xf32>
    %246 = stablehlo.reduce(%245 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %248 = stablehlo.multiply %247, %8 : tensor<1x16x1xf32>
    %249 = stablehlo.add %248, %10 : tensor<1x16x1xf32>
    %250 = stablehlo.rsqrt %249 : tensor<1x16x1xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %252 = stablehlo.multiply %244, %251 : tensor<1x16x64xf32>
    %253 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %255 = stablehlo.multiply %252, %254 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %256 = stablehlo.reshape %255 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %257 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %258 = stablehlo.dot_general %256, %257, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %259 = stablehlo.reshape %258 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %260 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %262 = stablehlo.add %259, %261 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %263 = stablehlo.reshape %262 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %264 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %265 = stablehlo.dot_general %256, %264, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %266 = stablehlo.reshape %265 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %267 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %269 = stablehlo.add %266, %268 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %270 = stablehlo.reshape %269 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %271 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %272 = stablehlo.dot_general %256, %271, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %273 = stablehlo.reshape %272 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %274 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %276 = stablehlo.add %273, %275 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %277 = stablehlo.reshape %276 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %278 = stablehlo.multiply %263, %263 : tensor<1x16x4x24xf32>
    %279 = stablehlo.reduce(%278 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %281 = stablehlo.multiply %280, %43 : tensor<1x16x4x1xf32>
    %282 = stablehlo.add %281, %45 : tensor<1x16x4x1xf32>
    %283 = stablehlo.rsqrt %282 : tensor<1x16x4x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %285 = stablehlo.multiply %263, %284 : tensor<1x16x4x24xf32>
    %286 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %288 = stablehlo.multiply %285, %287 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %289 = stablehlo.multiply %270, %270 : tensor<1x16x2x24xf32>
    %290 = stablehlo.reduce(%289 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %292 = stablehlo.multiply %291, %56 : tensor<1x16x2x1xf32>
    %293 = stablehlo.add %292, %58 : tensor<1x16x2x1xf32>
    %294 = stablehlo.rsqrt %293 : tensor<1x16x2x1xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %296 = stablehlo.multiply %270, %295 : tensor<1x16x2x24xf32>
    %297 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %299 = stablehlo.multiply %296, %298 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %300 = stablehlo.reshape %288 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %301 = stablehlo.slice %300 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %303 = stablehlo.multiply %302, %82 : tensor<1x16x4x2x12xf32>
    %304 = stablehlo.slice %300 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %306 = stablehlo.multiply %305, %87 : tensor<1x16x4x2x12xf32>
    %307 = stablehlo.add %303, %306 : tensor<1x16x4x2x12xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %309 = stablehlo.reshape %299 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %310 = stablehlo.slice %309 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %312 = stablehlo.multiply %311, %94 : tensor<1x16x2x2x12xf32>
    %313 = stablehlo.slice %309 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %315 = stablehlo.multiply %314, %98 : tensor<1x16x2x2x12xf32>
    %316 = stablehlo.add %312, %315 : tensor<1x16x2x2x12xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %318 = stablehlo.transpose %317, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %319 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %318, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %320 = stablehlo.transpose %277, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %321 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %320, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %322 = stablehlo.reshape %308 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %323 = stablehlo.dot_general %322, %319, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %324 = stablehlo.multiply %323, %110 : tensor<1x2x16x2x256xf32>
    %325 = stablehlo.select %125, %324, %124 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %326 = stablehlo.reduce(%325 init: %127) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %329 = stablehlo.subtract %325, %328 : tensor<1x2x16x2x256xf32>
    %330 = stablehlo.exponential %329 : tensor<1x2x16x2x256xf32>
    %331 = stablehlo.reduce(%330 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %334 = stablehlo.divide %330, %333 : tensor<1x2x16x2x256xf32>
    %335 = stablehlo.dot_general %334, %321, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %336 = stablehlo.transpose %335, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %338 = stablehlo.reshape %337 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %339 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %340 = stablehlo.dot_general %338, %339, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %341 = stablehlo.reshape %340 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %342 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %344 = stablehlo.add %341, %343 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %345 = stablehlo.add %244, %344 : tensor<1x16x64xf32>
    %346 = stablehlo.multiply %345, %345 : tensor<1x16x64xf32>
    %347 = stablehlo.reduce(%346 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %349 = stablehlo.multiply %348, %8 : tensor<1x16x1xf32>
    %350 = stablehlo.add %349, %10 : tensor<1x16x1xf32>
    %351 = stablehlo.rsqrt %350 : tensor<1x16x1xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %353 = stablehlo.multiply %345, %352 : tensor<1x16x64xf32>
    %354 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %356 = stablehlo.multiply %353, %355 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %357 = stablehlo.reshape %356 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %358 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %359 = stablehlo.dot_general %357, %358, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %360 = stablehlo.reshape %359 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %361 = stablehlo.logistic %360 : tensor<1x16x160xf32>
    %362 = stablehlo.multiply %360, %361 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %363 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %364 = stablehlo.dot_general %357, %363, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %365 = stablehlo.reshape %364 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %366 = stablehlo.multiply %362, %365 : tensor<1x16x160xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %368 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %369 = stablehlo.dot_general %367, %368, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %370 = stablehlo.reshape %369 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %371 = stablehlo.add %345, %370 : tensor<1x16x64xf32>  // model.layers.1
    %372 = stablehlo.multiply %371, %371 : tensor<1x16x64xf32>
    %373 = stablehlo.reduce(%372 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %374 = stablehlo.reshape %373 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %375 = stablehlo.multiply %374, %8 : tensor<1x16x1xf32>
    %376 = stablehlo.add %375, %10 : tensor<1x16x1xf32>
    %377 = stablehlo.rsqrt %376 : tensor<1x16x1xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %379 = stablehlo.multiply %371, %378 : tensor<1x16x64xf32>
    %380 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %382 = stablehlo.multiply %379, %381 : tensor<1x16x64xf32>  // model.norm
    %383 = stablehlo.reshape %382 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %384 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %385 = stablehlo.dot_general %383, %384, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %386 = stablehlo.reshape %385 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %386, %105, %107, %319, %321 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
