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
    %165 = stablehlo.reduce(%164 init: %127) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %168 = stablehlo.subtract %164, %167 : tensor<1x1x6xf32>
    %169 = stablehlo.exponential %168 : tensor<1x1x6xf32>
    %170 = stablehlo.reduce(%169 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %173 = stablehlo.divide %169, %172 : tensor<1x1x6xf32>
    %174 = stablehlo.reshape %164 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %175 = stablehlo.reshape %164 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %176 = stablehlo.iota dim = 0 : tensor<6xi32>
    %177 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %178 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %179 = stablehlo.compare GT, %177, %178 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %180 = stablehlo.compare EQ, %177, %178 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %181 = stablehlo.reshape %176 : (tensor<6xi32>) -> tensor<6x1xi32>
    %182 = stablehlo.broadcast_in_dim %176, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %183 = stablehlo.broadcast_in_dim %181, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %184 = stablehlo.compare LT, %182, %183 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %185 = stablehlo.broadcast_in_dim %184, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %186 = stablehlo.and %180, %185 : tensor<1x1x6x6xi1>
    %187 = stablehlo.or %179, %186 : tensor<1x1x6x6xi1>
    %188 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %190 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %191 = stablehlo.select %187, %189, %190 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %192 = stablehlo.reduce(%191 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %194 = stablehlo.iota dim = 0 : tensor<3xi32>
    %195 = stablehlo.convert %194 : (tensor<3xi32>) -> tensor<3xf32>
    %196 = stablehlo.reshape %195 : (tensor<3xf32>) -> tensor<3x1xf32>
    %197 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %198 = stablehlo.broadcast_in_dim %196, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x6xf32>
    %199 = stablehlo.compare EQ, %197, %198 : (tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xi1>
    %200 = stablehlo.convert %176 : (tensor<6xi32>) -> tensor<6xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [3] : (tensor<6xf32>) -> tensor<1x1x3x6xf32>
    %202 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x6xf32>
    %203 = stablehlo.select %199, %201, %202 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %204 = stablehlo.reduce(%203 init: %127) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %206 = stablehlo.reshape %173 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %208 = stablehlo.select %199, %207, %202 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %209 = stablehlo.reduce(%208 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %210 = stablehlo.reshape %205 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %211 = stablehlo.convert %210 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %212 = stablehlo.reduce(%209 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %215 = stablehlo.divide %209, %214 : tensor<1x1x3xf32>
    %216 = stablehlo.reshape %159 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %219 = stablehlo.reshape %211 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %220 = stablehlo.reshape %219 : (tensor<3xi32>) -> tensor<3x1xi32>
    %221 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %220) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<3x1xi32>) -> tensor<3x32x64xbf16>
    %222 = stablehlo.optimization_barrier %221 : tensor<3x32x64xbf16>
    %223 = stablehlo.convert %222 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %224 = stablehlo.dot_general %218, %223, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %225 = stablehlo.reshape %224 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %226 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %220) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<3x1xi32>) -> tensor<3x32x64xbf16>
    %227 = stablehlo.optimization_barrier %226 : tensor<3x32x64xbf16>
    %228 = stablehlo.convert %227 : (tensor<3x32x64xbf16>) -> tensor<3x32x64xf32>
    %229 = stablehlo.dot_general %218, %228, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x32x64xf32>) -> tensor<3x32xf32>
    %230 = stablehlo.reshape %229 : (tensor<3x32xf32>) -> tensor<1x1x3x32xf32>
    %231 = stablehlo.logistic %225 : tensor<1x1x3x32xf32>
    %232 = stablehlo.multiply %225, %231 : tensor<1x1x3x32xf32>
    %233 = stablehlo.multiply %232, %230 : tensor<1x1x3x32xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x1x3x32xf32>) -> tensor<3x32xf32>
    %235 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %220) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<3x1xi32>) -> tensor<3x64x32xbf16>
    %236 = stablehlo.optimization_barrier %235 : tensor<3x64x32xbf16>
    %237 = stablehlo.convert %236 : (tensor<3x64x32xbf16>) -> tensor<3x64x32xf32>
    %238 = stablehlo.dot_general %234, %237, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x32xf32>, tensor<3x64x32xf32>) -> tensor<3x64xf32>
    %239 = stablehlo.reshape %238 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %240 = stablehlo.reshape %215 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %242 = stablehlo.multiply %239, %241 : tensor<1x1x3x64xf32>
    %243 = stablehlo.reduce(%242 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %246 = stablehlo.add %148, %245 : tensor<1x1x64xf32>  // model.layers.0
    %247 = stablehlo.multiply %246, %246 : tensor<1x1x64xf32>
    %248 = stablehlo.reduce(%247 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %250 = stablehlo.multiply %249, %7 : tensor<1x1x1xf32>
    %251 = stablehlo.add %250, %9 : tensor<1x1x1xf32>
    %252 = stablehlo.rsqrt %251 : tensor<1x1x1xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %254 = stablehlo.multiply %246, %253 : tensor<1x1x64xf32>
    %255 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %257 = stablehlo.multiply %254, %256 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %258 = stablehlo.reshape %257 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %259 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %260 = stablehlo.dot_general %259, %258, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %261 = stablehlo.transpose %260, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %263 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %265 = stablehlo.add %262, %264 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %266 = stablehlo.reshape %265 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %267 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %268 = stablehlo.dot_general %267, %258, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %269 = stablehlo.transpose %268, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %271 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %273 = stablehlo.add %270, %272 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %274 = stablehlo.reshape %273 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %275 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %276 = stablehlo.dot_general %275, %258, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %277 = stablehlo.transpose %276, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %279 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %281 = stablehlo.add %278, %280 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %282 = stablehlo.reshape %281 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %283 = stablehlo.multiply %266, %266 : tensor<1x1x4x24xf32>
    %284 = stablehlo.reduce(%283 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %286 = stablehlo.multiply %285, %45 : tensor<1x1x4x1xf32>
    %287 = stablehlo.add %286, %47 : tensor<1x1x4x1xf32>
    %288 = stablehlo.rsqrt %287 : tensor<1x1x4x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %290 = stablehlo.multiply %266, %289 : tensor<1x1x4x24xf32>
    %291 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %293 = stablehlo.multiply %290, %292 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %294 = stablehlo.multiply %274, %274 : tensor<1x1x2x24xf32>
    %295 = stablehlo.reduce(%294 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %297 = stablehlo.multiply %296, %58 : tensor<1x1x2x1xf32>
    %298 = stablehlo.add %297, %60 : tensor<1x1x2x1xf32>
    %299 = stablehlo.rsqrt %298 : tensor<1x1x2x1xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %301 = stablehlo.multiply %274, %300 : tensor<1x1x2x24xf32>
    %302 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %304 = stablehlo.multiply %301, %303 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %305 = stablehlo.reshape %293 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %306 = stablehlo.slice %305 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %308 = stablehlo.multiply %307, %82 : tensor<1x1x4x2x12xf32>
    %309 = stablehlo.slice %305 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %311 = stablehlo.multiply %310, %87 : tensor<1x1x4x2x12xf32>
    %312 = stablehlo.add %308, %311 : tensor<1x1x4x2x12xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %314 = stablehlo.reshape %304 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %315 = stablehlo.slice %314 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %317 = stablehlo.multiply %316, %94 : tensor<1x1x2x2x12xf32>
    %318 = stablehlo.slice %314 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %320 = stablehlo.multiply %319, %98 : tensor<1x1x2x2x12xf32>
    %321 = stablehlo.add %317, %320 : tensor<1x1x2x2x12xf32>
    %322 = stablehlo.reshape %321 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %323 = stablehlo.transpose %322, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %324 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %323, %103, %103, %103, %104 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %325 = stablehlo.transpose %282, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %326 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %325, %103, %103, %104, %103 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %327 = stablehlo.reshape %313 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %328 = stablehlo.dot_general %327, %324, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %329 = stablehlo.multiply %328, %110 : tensor<1x2x1x2x256xf32>
    %330 = stablehlo.select %125, %329, %124 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %331 = stablehlo.reduce(%330 init: %127) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %334 = stablehlo.subtract %330, %333 : tensor<1x2x1x2x256xf32>
    %335 = stablehlo.exponential %334 : tensor<1x2x1x2x256xf32>
    %336 = stablehlo.reduce(%335 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %339 = stablehlo.divide %335, %338 : tensor<1x2x1x2x256xf32>
    %340 = stablehlo.dot_general %339, %326, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %341 = stablehlo.transpose %340, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %343 = stablehlo.reshape %342 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %344 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %345 = stablehlo.dot_general %344, %343, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %346 = stablehlo.transpose %345, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %347 = stablehlo.reshape %346 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %348 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %350 = stablehlo.add %347, %349 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %351 = stablehlo.add %246, %350 : tensor<1x1x64xf32>
    %352 = stablehlo.multiply %351, %351 : tensor<1x1x64xf32>
    %353 = stablehlo.reduce(%352 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %354 = stablehlo.reshape %353 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %355 = stablehlo.multiply %354, %7 : tensor<1x1x1xf32>
    %356 = stablehlo.add %355, %9 : tensor<1x1x1xf32>
    %357 = stablehlo.rsqrt %356 : tensor<1x1x1xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %359 = stablehlo.multiply %351, %358 : tensor<1x1x64xf32>
    %360 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %362 = stablehlo.multiply %359, %361 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %363 = stablehlo.reshape %362 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %364 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %365 = stablehlo.dot_general %364, %363, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %366 = stablehlo.transpose %365, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %368 = stablehlo.logistic %367 : tensor<1x1x160xf32>
    %369 = stablehlo.multiply %367, %368 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %370 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %371 = stablehlo.dot_general %370, %363, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %372 = stablehlo.transpose %371, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %374 = stablehlo.multiply %369, %373 : tensor<1x1x160xf32>
    %375 = stablehlo.reshape %374 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %376 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %377 = stablehlo.dot_general %376, %375, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %378 = stablehlo.transpose %377, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %380 = stablehlo.add %351, %379 : tensor<1x1x64xf32>  // model.layers.1
    %381 = stablehlo.multiply %380, %380 : tensor<1x1x64xf32>
    %382 = stablehlo.reduce(%381 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %384 = stablehlo.multiply %383, %7 : tensor<1x1x1xf32>
    %385 = stablehlo.add %384, %9 : tensor<1x1x1xf32>
    %386 = stablehlo.rsqrt %385 : tensor<1x1x1xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %388 = stablehlo.multiply %380, %387 : tensor<1x1x64xf32>
    %389 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %391 = stablehlo.multiply %388, %390 : tensor<1x1x64xf32>  // model.norm
    %392 = stablehlo.reshape %391 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %393 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %394 = stablehlo.dot_general %393, %392, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %395 = stablehlo.transpose %394, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %396 = stablehlo.reshape %395 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %396, %105, %107, %324, %326 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
