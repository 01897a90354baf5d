module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
    %21 = stablehlo.reshape %20 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %26, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %35 = stablehlo.dot_general %34, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %42 = stablehlo.multiply %25, %25 : tensor<1x1x4x24xf32>
    %43 = stablehlo.reduce(%42 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %44 = stablehlo.reshape %43 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %45 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %46 = stablehlo.multiply %44, %45 : tensor<1x1x4x1xf32>
    %47 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %48 = stablehlo.add %46, %47 : tensor<1x1x4x1xf32>
    %49 = stablehlo.rsqrt %48 : tensor<1x1x4x1xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %51 = stablehlo.multiply %25, %50 : tensor<1x1x4x24xf32>
    %52 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %54 = stablehlo.multiply %51, %53 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %55 = stablehlo.multiply %33, %33 : tensor<1x1x2x24xf32>
    %56 = stablehlo.reduce(%55 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %57 = stablehlo.reshape %56 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %58 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<1x1x2x1xf32>
    %60 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x1x2x1xf32>
    %62 = stablehlo.rsqrt %61 : tensor<1x1x2x1xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %64 = stablehlo.multiply %33, %63 : tensor<1x1x2x24xf32>
    %65 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %67 = stablehlo.multiply %64, %66 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %68 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %69 = stablehlo.iota dim = 0 : tensor<1xi32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %71 = stablehlo.add %68, %70 : tensor<1x1xi32>
    %72 = "stablehlo.gather"(%rope, %71) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %73 = stablehlo.reshape %72 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %74 = stablehlo.slice %73 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %75 = stablehlo.negate %74 : tensor<1x1x1x12xf32>
    %76 = stablehlo.slice %73 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %77 = stablehlo.concatenate %75, %76, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %78 = stablehlo.reshape %54 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %79 = stablehlo.slice %78 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %80 = stablehlo.reshape %73 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %81 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<1x1x4x2x12xf32>
    %84 = stablehlo.slice %78 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %85 = stablehlo.reshape %77 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<1x1x4x2x12xf32>
    %89 = stablehlo.add %83, %88 : tensor<1x1x4x2x12xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %91 = stablehlo.reshape %67 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %92 = stablehlo.slice %91 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %94 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %95 = stablehlo.multiply %93, %94 : tensor<1x1x2x2x12xf32>
    %96 = stablehlo.slice %91 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %98 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<1x1x2x2x12xf32>
    %100 = stablehlo.add %95, %99 : tensor<1x1x2x2x12xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %102 = stablehlo.transpose %101, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %103 = stablehlo.constant dense<0> : tensor<i32>
    %104 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %105 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %102, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %106 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %107 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %106, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %108 = stablehlo.reshape %90 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %109 = stablehlo.dot_general %108, %105, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %110 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %111 = stablehlo.multiply %109, %110 : tensor<1x2x1x2x256xf32>
    %112 = stablehlo.reshape %71 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %113 = stablehlo.iota dim = 0 : tensor<256xi32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %116 = stablehlo.subtract %114, %115 : tensor<1x1x256xi32>
    %117 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %118 = stablehlo.compare GE, %116, %117 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %119 = stablehlo.constant dense<14> : tensor<1x1x256xi32>
    %120 = stablehlo.compare LT, %116, %119 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %121 = stablehlo.and %118, %120 : tensor<1x1x256xi1>
    %122 = stablehlo.reshape %121 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %123 = stablehlo.reshape %122 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %124 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %125 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %126 = stablehlo.select %125, %111, %124 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %127 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %128 = stablehlo.reduce(%126 init: %127) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %129 = stablehlo.reshape %128 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %131 = stablehlo.subtract %126, %130 : tensor<1x2x1x2x256xf32>
    %132 = stablehlo.exponential %131 : tensor<1x2x1x2x256xf32>
    %133 = stablehlo.reduce(%132 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %136 = stablehlo.divide %132, %135 : tensor<1x2x1x2x256xf32>
    %137 = stablehlo.dot_general %136, %107, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %138 = stablehlo.transpose %137, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %141 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %142 = stablehlo.dot_general %141, %140, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %143 = stablehlo.transpose %142, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %145 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %147 = stablehlo.add %144, %146 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %148 = stablehlo.add %2, %147 : tensor<1x1x64xf32>
    %149 = stablehlo.multiply %148, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.reduce(%149 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %152 = stablehlo.multiply %151, %7 : tensor<1x1x1xf32>
    %153 = stablehlo.add %152, %9 : tensor<1x1x1xf32>
    %154 = stablehlo.rsqrt %153 : tensor<1x1x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.multiply %148, %155 : tensor<1x1x64xf32>
    %157 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %159 = stablehlo.multiply %156, %158 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %160 = stablehlo.reshape %159 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %161 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %162 = stablehlo.dot_general %161, %160, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %163 = stablehlo.transpose %162, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.mlp.gate
    %165 = stablehlo.reshape %164 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %166 = stablehlo.reshape %164 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %167 = stablehlo.iota dim = 0 : tensor<6xi32>
    %168 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %169 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %170 = stablehlo.compare GT, %168, %169 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %171 = stablehlo.compare EQ, %168, %169 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %172 = stablehlo.reshape %167 : (tensor<6xi32>) -> tensor<6x1xi32>
    %173 = stablehlo.broadcast_in_dim %167, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %174 = stablehlo.broadcast_in_dim %172, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %175 = stablehlo.compare LT, %173, %174 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %176 = stablehlo.broadcast_in_dim %175, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %177 = stablehlo.and %171, %176 : tensor<1x1x6x6xi1>
    %178 = stablehlo.or %170, %177 : tensor<1x1x6x6xi1>
    %179 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %181 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %182 = stablehlo.select %178, %180, %181 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %183 = stablehlo.reduce(%182 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x1x6x1xf32>) -> tensor<1x1x6xf32>
    %186 = stablehlo.reduce(%164 init: %127) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %189 = stablehlo.subtract %164, %188 : tensor<1x1x6xf32>
    %190 = stablehlo.exponential %189 : tensor<1x1x6xf32>
    %191 = stablehlo.reduce(%190 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %192 = stablehlo.reshape %191 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %194 = stablehlo.divide %190, %193 : tensor<1x1x6xf32>
    %195 = stablehlo.constant dense<3.00000000e0> : tensor<1x1x6xf32>
    %196 = stablehlo.compare LT, %185, %195 : (tensor<1x1x6xf32>, tensor<1x1x6xf32>) -> tensor<1x1x6xi1>
    %197 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6xf32>
    %198 = stablehlo.select %196, %194, %197 : (tensor<1x1x6xi1>, tensor<1x1x6xf32>, tensor<1x1x6xf32>) -> tensor<1x1x6xf32>
    %199 = stablehlo.reduce(%198 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %202 = stablehlo.divide %198, %201 : tensor<1x1x6xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %204 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %205 = stablehlo.dot_general %159, %204, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<6x32x64xf32>) -> tensor<1x1x6x32xf32>
    %206 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %207 = stablehlo.dot_general %159, %206, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<6x32x64xf32>) -> tensor<1x1x6x32xf32>
    %208 = stablehlo.logistic %205 : tensor<1x1x6x32xf32>
    %209 = stablehlo.multiply %205, %208 : tensor<1x1x6x32xf32>
    %210 = stablehlo.multiply %209, %207 : tensor<1x1x6x32xf32>
    %211 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<6x64x32xbf16>) -> tensor<6x64x32xf32>
    %212 = stablehlo.dot_general %210, %211, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x6x32xf32>, tensor<6x64x32xf32>) -> tensor<6x1x1x64xf32>
    %213 = stablehlo.transpose %212, dims = [1, 2, 0, 3] : (tensor<6x1x1x64xf32>) -> tensor<1x1x6x64xf32>
    %214 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x1xf32>
    %215 = stablehlo.compare GT, %203, %214 : (tensor<1x1x6x1xf32>, tensor<1x1x6x1xf32>) -> tensor<1x1x6x1xi1>
    %216 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x64xf32>
    %217 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xi1>) -> tensor<1x1x6x64xi1>
    %218 = stablehlo.select %217, %213, %216 : (tensor<1x1x6x64xi1>, tensor<1x1x6x64xf32>, tensor<1x1x6x64xf32>) -> tensor<1x1x6x64xf32>
    %219 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x64xf32>
    %220 = stablehlo.multiply %218, %219 : tensor<1x1x6x64xf32>
    %221 = stablehlo.reduce(%220 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %224 = stablehlo.add %148, %223 : tensor<1x1x64xf32>  // model.layers.0
    %225 = stablehlo.multiply %224, %224 : tensor<1x1x64xf32>
    %226 = stablehlo.reduce(%225 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %228 = stablehlo.multiply %227, %7 : tensor<1x1x1xf32>
    %229 = stablehlo.add %228, %9 : tensor<1x1x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<1x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<1x1x64xf32>
    %233 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %236 = stablehlo.reshape %235 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %238 = stablehlo.dot_general %237, %236, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %239 = stablehlo.transpose %238, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %241 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %243 = stablehlo.add %240, %242 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %244 = stablehlo.reshape %243 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %245 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %246 = stablehlo.dot_general %245, %236, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %247 = stablehlo.transpose %246, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %251 = stablehlo.add %248, %250 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %252 = stablehlo.reshape %251 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %253 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %254 = stablehlo.dot_general %253, %236, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %255 = stablehlo.transpose %254, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %257 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %259 = stablehlo.add %256, %258 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %260 = stablehlo.reshape %259 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %261 = stablehlo.multiply %244, %244 : tensor<1x1x4x24xf32>
    %262 = stablehlo.reduce(%261 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %264 = stablehlo.multiply %263, %45 : tensor<1x1x4x1xf32>
    %265 = stablehlo.add %264, %47 : tensor<1x1x4x1xf32>
    %266 = stablehlo.rsqrt %265 : tensor<1x1x4x1xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %268 = stablehlo.multiply %244, %267 : tensor<1x1x4x24xf32>
    %269 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %272 = stablehlo.multiply %252, %252 : tensor<1x1x2x24xf32>
    %273 = stablehlo.reduce(%272 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %275 = stablehlo.multiply %274, %58 : tensor<1x1x2x1xf32>
    %276 = stablehlo.add %275, %60 : tensor<1x1x2x1xf32>
    %277 = stablehlo.rsqrt %276 : tensor<1x1x2x1xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %279 = stablehlo.multiply %252, %278 : tensor<1x1x2x24xf32>
    %280 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %282 = stablehlo.multiply %279, %281 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %283 = stablehlo.reshape %271 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %284 = stablehlo.slice %283 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %286 = stablehlo.multiply %285, %82 : tensor<1x1x4x2x12xf32>
    %287 = stablehlo.slice %283 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %289 = stablehlo.multiply %288, %87 : tensor<1x1x4x2x12xf32>
    %290 = stablehlo.add %286, %289 : tensor<1x1x4x2x12xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %292 = stablehlo.reshape %282 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %293 = stablehlo.slice %292 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %295 = stablehlo.multiply %294, %94 : tensor<1x1x2x2x12xf32>
    %296 = stablehlo.slice %292 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %298 = stablehlo.multiply %297, %98 : tensor<1x1x2x2x12xf32>
    %299 = stablehlo.add %295, %298 : tensor<1x1x2x2x12xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %301 = stablehlo.transpose %300, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %302 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %301, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %303 = stablehlo.transpose %260, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %304 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %303, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %305 = stablehlo.reshape %291 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %306 = stablehlo.dot_general %305, %302, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %307 = stablehlo.multiply %306, %110 : tensor<1x2x1x2x256xf32>
    %308 = stablehlo.select %125, %307, %124 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %309 = stablehlo.reduce(%308 init: %127) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %312 = stablehlo.subtract %308, %311 : tensor<1x2x1x2x256xf32>
    %313 = stablehlo.exponential %312 : tensor<1x2x1x2x256xf32>
    %314 = stablehlo.reduce(%313 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %317 = stablehlo.divide %313, %316 : tensor<1x2x1x2x256xf32>
    %318 = stablehlo.dot_general %317, %304, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %319 = stablehlo.transpose %318, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %322 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %323 = stablehlo.dot_general %322, %321, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %324 = stablehlo.transpose %323, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %326 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %328 = stablehlo.add %325, %327 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %329 = stablehlo.add %224, %328 : tensor<1x1x64xf32>
    %330 = stablehlo.multiply %329, %329 : tensor<1x1x64xf32>
    %331 = stablehlo.reduce(%330 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %333 = stablehlo.multiply %332, %7 : tensor<1x1x1xf32>
    %334 = stablehlo.add %333, %9 : tensor<1x1x1xf32>
    %335 = stablehlo.rsqrt %334 : tensor<1x1x1xf32>
    %336 = stablehlo.broadcast_in_dim %335, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %337 = stablehlo.multiply %329, %336 : tensor<1x1x64xf32>
    %338 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %340 = stablehlo.multiply %337, %339 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %341 = stablehlo.reshape %340 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %342 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %343 = stablehlo.dot_general %342, %341, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %344 = stablehlo.transpose %343, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %345 = stablehlo.reshape %344 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %346 = stablehlo.logistic %345 : tensor<1x1x160xf32>
    %347 = stablehlo.multiply %345, %346 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %348 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %349 = stablehlo.dot_general %348, %341, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %350 = stablehlo.transpose %349, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %351 = stablehlo.reshape %350 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %352 = stablehlo.multiply %347, %351 : tensor<1x1x160xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %354 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %355 = stablehlo.dot_general %354, %353, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %356 = stablehlo.transpose %355, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %358 = stablehlo.add %329, %357 : tensor<1x1x64xf32>  // model.layers.1
    %359 = stablehlo.multiply %358, %358 : tensor<1x1x64xf32>
    %360 = stablehlo.reduce(%359 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %361 = stablehlo.reshape %360 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %362 = stablehlo.multiply %361, %7 : tensor<1x1x1xf32>
    %363 = stablehlo.add %362, %9 : tensor<1x1x1xf32>
    %364 = stablehlo.rsqrt %363 : tensor<1x1x1xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %366 = stablehlo.multiply %358, %365 : tensor<1x1x64xf32>
    %367 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %369 = stablehlo.multiply %366, %368 : tensor<1x1x64xf32>  // model.norm
    %370 = stablehlo.reshape %369 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %371 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %372 = stablehlo.dot_general %371, %370, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %373 = stablehlo.transpose %372, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %374 = stablehlo.reshape %373 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %374, %105, %107, %302, %304 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
