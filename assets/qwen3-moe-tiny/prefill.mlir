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
    %163 = stablehlo.reshape %162 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %164 = stablehlo.reshape %162 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %165 = stablehlo.iota dim = 0 : tensor<6xi32>
    %166 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %167 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %168 = stablehlo.compare GT, %166, %167 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %169 = stablehlo.compare EQ, %166, %167 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %170 = stablehlo.reshape %165 : (tensor<6xi32>) -> tensor<6x1xi32>
    %171 = stablehlo.broadcast_in_dim %165, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %172 = stablehlo.broadcast_in_dim %170, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %173 = stablehlo.compare LT, %171, %172 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %174 = stablehlo.broadcast_in_dim %173, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %175 = stablehlo.and %169, %174 : tensor<1x16x6x6xi1>
    %176 = stablehlo.or %168, %175 : tensor<1x16x6x6xi1>
    %177 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %179 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %180 = stablehlo.select %176, %178, %179 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %181 = stablehlo.reduce(%180 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %182 = stablehlo.reshape %181 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16x6x1xf32>) -> tensor<1x16x6xf32>
    %184 = stablehlo.reduce(%162 init: %127) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %187 = stablehlo.subtract %162, %186 : tensor<1x16x6xf32>
    %188 = stablehlo.exponential %187 : tensor<1x16x6xf32>
    %189 = stablehlo.reduce(%188 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %192 = stablehlo.divide %188, %191 : tensor<1x16x6xf32>
    %193 = stablehlo.constant dense<3.00000000e0> : tensor<1x16x6xf32>
    %194 = stablehlo.compare LT, %183, %193 : (tensor<1x16x6xf32>, tensor<1x16x6xf32>) -> tensor<1x16x6xi1>
    %195 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6xf32>
    %196 = stablehlo.select %194, %192, %195 : (tensor<1x16x6xi1>, tensor<1x16x6xf32>, tensor<1x16x6xf32>) -> tensor<1x16x6xf32>
    %197 = stablehlo.reduce(%196 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %200 = stablehlo.divide %196, %199 : tensor<1x16x6xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %202 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %203 = stablehlo.dot_general %158, %202, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<6x32x64xf32>) -> tensor<1x16x6x32xf32>
    %204 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %205 = stablehlo.dot_general %158, %204, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<6x32x64xf32>) -> tensor<1x16x6x32xf32>
    %206 = stablehlo.logistic %203 : tensor<1x16x6x32xf32>
    %207 = stablehlo.multiply %203, %206 : tensor<1x16x6x32xf32>
    %208 = stablehlo.multiply %207, %205 : tensor<1x16x6x32xf32>
    %209 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<6x64x32xbf16>) -> tensor<6x64x32xf32>
    %210 = stablehlo.dot_general %208, %209, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x6x32xf32>, tensor<6x64x32xf32>) -> tensor<6x1x16x64xf32>
    %211 = stablehlo.transpose %210, dims = [1, 2, 0, 3] : (tensor<6x1x16x64xf32>) -> tensor<1x16x6x64xf32>
    %212 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x1xf32>
    %213 = stablehlo.compare GT, %201, %212 : (tensor<1x16x6x1xf32>, tensor<1x16x6x1xf32>) -> tensor<1x16x6x1xi1>
    %214 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x64xf32>
    %215 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xi1>) -> tensor<1x16x6x64xi1>
    %216 = stablehlo.select %215, %211, %214 : (tensor<1x16x6x64xi1>, tensor<1x16x6x64xf32>, tensor<1x16x6x64xf32>) -> tensor<1x16x6x64xf32>
    %217 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x64xf32>
    %218 = stablehlo.multiply %216, %217 : tensor<1x16x6x64xf32>
    %219 = stablehlo.reduce(%218 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %222 = stablehlo.add %147, %221 : tensor<1x16x64xf32>  // model.layers.0
    %223 = stablehlo.multiply %222, %222 : tensor<1x16x64xf32>
    %224 = stablehlo.reduce(%223 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %226 = stablehlo.multiply %225, %8 : tensor<1x16x1xf32>
    %227 = stablehlo.add %226, %10 : tensor<1x16x1xf32>
    %228 = stablehlo.rsqrt %227 : tensor<1x16x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %230 = stablehlo.multiply %222, %229 : tensor<1x16x64xf32>
    %231 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %233 = stablehlo.multiply %230, %232 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %234 = stablehlo.reshape %233 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %235 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %236 = stablehlo.dot_general %234, %235, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %237 = stablehlo.reshape %236 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %238 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %240 = stablehlo.add %237, %239 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %241 = stablehlo.reshape %240 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %242 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %243 = stablehlo.dot_general %234, %242, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %244 = stablehlo.reshape %243 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %245 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %247 = stablehlo.add %244, %246 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %248 = stablehlo.reshape %247 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %250 = stablehlo.dot_general %234, %249, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %251 = stablehlo.reshape %250 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %252 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %254 = stablehlo.add %251, %253 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %255 = stablehlo.reshape %254 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %256 = stablehlo.multiply %241, %241 : tensor<1x16x4x24xf32>
    %257 = stablehlo.reduce(%256 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %259 = stablehlo.multiply %258, %43 : tensor<1x16x4x1xf32>
    %260 = stablehlo.add %259, %45 : tensor<1x16x4x1xf32>
    %261 = stablehlo.rsqrt %260 : tensor<1x16x4x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %263 = stablehlo.multiply %241, %262 : tensor<1x16x4x24xf32>
    %264 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %267 = stablehlo.multiply %248, %248 : tensor<1x16x2x24xf32>
    %268 = stablehlo.reduce(%267 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %270 = stablehlo.multiply %269, %56 : tensor<1x16x2x1xf32>
    %271 = stablehlo.add %270, %58 : tensor<1x16x2x1xf32>
    %272 = stablehlo.rsqrt %271 : tensor<1x16x2x1xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %274 = stablehlo.multiply %248, %273 : tensor<1x16x2x24xf32>
    %275 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %277 = stablehlo.multiply %274, %276 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %278 = stablehlo.reshape %266 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %279 = stablehlo.slice %278 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %281 = stablehlo.multiply %280, %82 : tensor<1x16x4x2x12xf32>
    %282 = stablehlo.slice %278 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %284 = stablehlo.multiply %283, %87 : tensor<1x16x4x2x12xf32>
    %285 = stablehlo.add %281, %284 : tensor<1x16x4x2x12xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %287 = stablehlo.reshape %277 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %288 = stablehlo.slice %287 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %290 = stablehlo.multiply %289, %94 : tensor<1x16x2x2x12xf32>
    %291 = stablehlo.slice %287 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %293 = stablehlo.multiply %292, %98 : tensor<1x16x2x2x12xf32>
    %294 = stablehlo.add %290, %293 : tensor<1x16x2x2x12xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %296 = stablehlo.transpose %295, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %297 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %296, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %298 = stablehlo.transpose %255, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %299 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %298, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %300 = stablehlo.reshape %286 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %301 = stablehlo.dot_general %300, %297, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %302 = stablehlo.multiply %301, %110 : tensor<1x2x16x2x256xf32>
    %303 = stablehlo.select %125, %302, %124 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %304 = stablehlo.reduce(%303 init: %127) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %307 = stablehlo.subtract %303, %306 : tensor<1x2x16x2x256xf32>
    %308 = stablehlo.exponential %307 : tensor<1x2x16x2x256xf32>
    %309 = stablehlo.reduce(%308 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %312 = stablehlo.divide %308, %311 : tensor<1x2x16x2x256xf32>
    %313 = stablehlo.dot_general %312, %299, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %314 = stablehlo.transpose %313, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %317 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %318 = stablehlo.dot_general %316, %317, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %319 = stablehlo.reshape %318 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %320 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %322 = stablehlo.add %319, %321 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %323 = stablehlo.add %222, %322 : tensor<1x16x64xf32>
    %324 = stablehlo.multiply %323, %323 : tensor<1x16x64xf32>
    %325 = stablehlo.reduce(%324 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %327 = stablehlo.multiply %326, %8 : tensor<1x16x1xf32>
    %328 = stablehlo.add %327, %10 : tensor<1x16x1xf32>
    %329 = stablehlo.rsqrt %328 : tensor<1x16x1xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %331 = stablehlo.multiply %323, %330 : tensor<1x16x64xf32>
    %332 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %334 = stablehlo.multiply %331, %333 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %335 = stablehlo.reshape %334 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %336 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %337 = stablehlo.dot_general %335, %336, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %338 = stablehlo.reshape %337 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %339 = stablehlo.logistic %338 : tensor<1x16x160xf32>
    %340 = stablehlo.multiply %338, %339 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %341 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %342 = stablehlo.dot_general %335, %341, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %343 = stablehlo.reshape %342 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %344 = stablehlo.multiply %340, %343 : tensor<1x16x160xf32>
    %345 = stablehlo.reshape %344 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %346 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %347 = stablehlo.dot_general %345, %346, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %348 = stablehlo.reshape %347 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %349 = stablehlo.add %323, %348 : tensor<1x16x64xf32>  // model.layers.1
    %350 = stablehlo.multiply %349, %349 : tensor<1x16x64xf32>
    %351 = stablehlo.reduce(%350 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %353 = stablehlo.multiply %352, %8 : tensor<1x16x1xf32>
    %354 = stablehlo.add %353, %10 : tensor<1x16x1xf32>
    %355 = stablehlo.rsqrt %354 : tensor<1x16x1xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %357 = stablehlo.multiply %349, %356 : tensor<1x16x64xf32>
    %358 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %360 = stablehlo.multiply %357, %359 : tensor<1x16x64xf32>  // model.norm
    %361 = stablehlo.reshape %360 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %362 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %363 = stablehlo.dot_general %361, %362, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %364 = stablehlo.reshape %363 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %364, %105, %107, %297, %299 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
