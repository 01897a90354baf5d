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
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %74 = stablehlo.slice %73 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %75 = stablehlo.slice %73 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %76 = stablehlo.slice %54 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %77 = stablehlo.slice %54 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %78 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %79 = stablehlo.multiply %76, %78 : tensor<1x1x4x12xf32>
    %80 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %81 = stablehlo.multiply %77, %80 : tensor<1x1x4x12xf32>
    %82 = stablehlo.subtract %79, %81 : tensor<1x1x4x12xf32>
    %83 = stablehlo.multiply %77, %78 : tensor<1x1x4x12xf32>
    %84 = stablehlo.multiply %76, %80 : tensor<1x1x4x12xf32>
    %85 = stablehlo.add %83, %84 : tensor<1x1x4x12xf32>
    %86 = stablehlo.concatenate %82, %85, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %87 = stablehlo.slice %67 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %88 = stablehlo.slice %67 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %89 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %90 = stablehlo.multiply %87, %89 : tensor<1x1x2x12xf32>
    %91 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %92 = stablehlo.multiply %88, %91 : tensor<1x1x2x12xf32>
    %93 = stablehlo.subtract %90, %92 : tensor<1x1x2x12xf32>
    %94 = stablehlo.multiply %88, %89 : tensor<1x1x2x12xf32>
    %95 = stablehlo.multiply %87, %91 : tensor<1x1x2x12xf32>
    %96 = stablehlo.add %94, %95 : tensor<1x1x2x12xf32>
    %97 = stablehlo.concatenate %93, %96, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %98 = stablehlo.transpose %97, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %99 = stablehlo.constant dense<0> : tensor<i32>
    %100 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %101 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %98, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %102 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %104 = stablehlo.reshape %86 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %105 = stablehlo.dot_general %104, %101, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %106 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x2x1x2x256xf32>
    %108 = stablehlo.reshape %71 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %109 = stablehlo.iota dim = 0 : tensor<256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %112 = stablehlo.subtract %110, %111 : tensor<1x1x256xi32>
    %113 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %114 = stablehlo.compare GE, %112, %113 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %115 = stablehlo.constant dense<14> : tensor<1x1x256xi32>
    %116 = stablehlo.compare LT, %112, %115 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %117 = stablehlo.and %114, %116 : tensor<1x1x256xi1>
    %118 = stablehlo.reshape %117 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %119 = stablehlo.reshape %118 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %120 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %122 = stablehlo.select %121, %107, %120 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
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
    %133 = stablehlo.dot_general %132, %103, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %134 = stablehlo.transpose %133, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %137 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %138 = stablehlo.dot_general %137, %136, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %141 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %143 = stablehlo.add %140, %142 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %144 = stablehlo.add %2, %143 : tensor<1x1x64xf32>
    %145 = stablehlo.multiply %144, %144 : tensor<1x1x64xf32>
    %146 = stablehlo.reduce(%145 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %148 = stablehlo.multiply %147, %7 : tensor<1x1x1xf32>
    %149 = stablehlo.add %148, %9 : tensor<1x1x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<1x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %152 = stablehlo.multiply %144, %151 : tensor<1x1x64xf32>
    %153 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %156 = stablehlo.reshape %155 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %157 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %158 = stablehlo.dot_general %157, %156, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %159 = stablehlo.transpose %158, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.mlp.gate
    %161 = stablehlo.reshape %160 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %162 = stablehlo.reshape %160 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %163 = stablehlo.iota dim = 0 : tensor<6xi32>
    %164 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %165 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %166 = stablehlo.compare GT, %164, %165 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %167 = stablehlo.compare EQ, %164, %165 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %168 = stablehlo.reshape %163 : (tensor<6xi32>) -> tensor<6x1xi32>
    %169 = stablehlo.broadcast_in_dim %163, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %170 = stablehlo.broadcast_in_dim %168, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %171 = stablehlo.compare LT, %169, %170 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %172 = stablehlo.broadcast_in_dim %171, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %173 = stablehlo.and %167, %172 : tensor<1x1x6x6xi1>
    %174 = stablehlo.or %166, %173 : tensor<1x1x6x6xi1>
    %175 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %177 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %178 = stablehlo.select %174, %176, %177 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %179 = stablehlo.reduce(%178 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x1x6x1xf32>) -> tensor<1x1x6xf32>
    %182 = stablehlo.reduce(%160 init: %123) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %185 = stablehlo.subtract %160, %184 : tensor<1x1x6xf32>
    %186 = stablehlo.exponential %185 : tensor<1x1x6xf32>
    %187 = stablehlo.reduce(%186 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %190 = stablehlo.divide %186, %189 : tensor<1x1x6xf32>
    %191 = stablehlo.constant dense<3.00000000e0> : tensor<1x1x6xf32>
    %192 = stablehlo.compare LT, %181, %191 : (tensor<1x1x6xf32>, tensor<1x1x6xf32>) -> tensor<1x1x6xi1>
    %193 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6xf32>
    %194 = stablehlo.select %192, %190, %193 : (tensor<1x1x6xi1>, tensor<1x1x6xf32>, tensor<1x1x6xf32>) -> tensor<1x1x6xf32>
    %195 = stablehlo.reduce(%194 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6xf32>, tensor<f32>) -> tensor<1x1xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x6xf32>
    %198 = stablehlo.divide %194, %197 : tensor<1x1x6xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %200 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %201 = stablehlo.dot_general %155, %200, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<6x32x64xf32>) -> tensor<1x1x6x32xf32>
    %202 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %203 = stablehlo.dot_general %155, %202, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<6x32x64xf32>) -> tensor<1x1x6x32xf32>
    %204 = stablehlo.logistic %201 : tensor<1x1x6x32xf32>
    %205 = stablehlo.multiply %201, %204 : tensor<1x1x6x32xf32>
    %206 = stablehlo.multiply %205, %203 : tensor<1x1x6x32xf32>
    %207 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<6x64x32xbf16>) -> tensor<6x64x32xf32>
    %208 = stablehlo.dot_general %206, %207, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x6x32xf32>, tensor<6x64x32xf32>) -> tensor<6x1x1x64xf32>
    %209 = stablehlo.transpose %208, dims = [1, 2, 0, 3] : (tensor<6x1x1x64xf32>) -> tensor<1x1x6x64xf32>
    %210 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x1xf32>
    %211 = stablehlo.compare GT, %199, %210 : (tensor<1x1x6x1xf32>, tensor<1x1x6x1xf32>) -> tensor<1x1x6x1xi1>
    %212 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x64xf32>
    %213 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xi1>) -> tensor<1x1x6x64xi1>
    %214 = stablehlo.select %213, %209, %212 : (tensor<1x1x6x64xi1>, tensor<1x1x6x64xf32>, tensor<1x1x6x64xf32>) -> tensor<1x1x6x64xf32>
    %215 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x64xf32>
    %216 = stablehlo.multiply %214, %215 : tensor<1x1x6x64xf32>
    %217 = stablehlo.reduce(%216 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x6x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %220 = stablehlo.add %144, %219 : tensor<1x1x64xf32>  // model.layers.0
    %221 = stablehlo.multiply %220, %220 : tensor<1x1x64xf32>
    %222 = stablehlo.reduce(%221 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %224 = stablehlo.multiply %223, %7 : tensor<1x1x1xf32>
    %225 = stablehlo.add %224, %9 : tensor<1x1x1xf32>
    %226 = stablehlo.rsqrt %225 : tensor<1x1x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %228 = stablehlo.multiply %220, %227 : tensor<1x1x64xf32>
    %229 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %231 = stablehlo.multiply %228, %230 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %232 = stablehlo.reshape %231 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %233 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %234 = stablehlo.dot_general %233, %232, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %235 = stablehlo.transpose %234, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %239 = stablehlo.add %236, %238 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %240 = stablehlo.reshape %239 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %241 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %242 = stablehlo.dot_general %241, %232, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %243 = stablehlo.transpose %242, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %245 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %247 = stablehlo.add %244, %246 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %248 = stablehlo.reshape %247 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %250 = stablehlo.dot_general %249, %232, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %251 = stablehlo.transpose %250, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %253 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %255 = stablehlo.add %252, %254 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %256 = stablehlo.reshape %255 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %257 = stablehlo.multiply %240, %240 : tensor<1x1x4x24xf32>
    %258 = stablehlo.reduce(%257 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %260 = stablehlo.multiply %259, %45 : tensor<1x1x4x1xf32>
    %261 = stablehlo.add %260, %47 : tensor<1x1x4x1xf32>
    %262 = stablehlo.rsqrt %261 : tensor<1x1x4x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %264 = stablehlo.multiply %240, %263 : tensor<1x1x4x24xf32>
    %265 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %267 = stablehlo.multiply %264, %266 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %268 = stablehlo.multiply %248, %248 : tensor<1x1x2x24xf32>
    %269 = stablehlo.reduce(%268 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %271 = stablehlo.multiply %270, %58 : tensor<1x1x2x1xf32>
    %272 = stablehlo.add %271, %60 : tensor<1x1x2x1xf32>
    %273 = stablehlo.rsqrt %272 : tensor<1x1x2x1xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %275 = stablehlo.multiply %248, %274 : tensor<1x1x2x24xf32>
    %276 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %278 = stablehlo.multiply %275, %277 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %279 = stablehlo.slice %267 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %280 = stablehlo.slice %267 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %281 = stablehlo.multiply %279, %78 : tensor<1x1x4x12xf32>
    %282 = stablehlo.multiply %280, %80 : tensor<1x1x4x12xf32>
    %283 = stablehlo.subtract %281, %282 : tensor<1x1x4x12xf32>
    %284 = stablehlo.multiply %280, %78 : tensor<1x1x4x12xf32>
    %285 = stablehlo.multiply %279, %80 : tensor<1x1x4x12xf32>
    %286 = stablehlo.add %284, %285 : tensor<1x1x4x12xf32>
    %287 = stablehlo.concatenate %283, %286, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %288 = stablehlo.slice %278 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %289 = stablehlo.slice %278 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %290 = stablehlo.multiply %288, %89 : tensor<1x1x2x12xf32>
    %291 = stablehlo.multiply %289, %91 : tensor<1x1x2x12xf32>
    %292 = stablehlo.subtract %290, %291 : tensor<1x1x2x12xf32>
    %293 = stablehlo.multiply %289, %89 : tensor<1x1x2x12xf32>
    %294 = stablehlo.multiply %288, %91 : tensor<1x1x2x12xf32>
    %295 = stablehlo.add %293, %294 : tensor<1x1x2x12xf32>
    %296 = stablehlo.concatenate %292, %295, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %297 = stablehlo.transpose %296, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %298 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %297, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %299 = stablehlo.transpose %256, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %300 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %299, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %301 = stablehlo.reshape %287 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %302 = stablehlo.dot_general %301, %298, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %303 = stablehlo.multiply %302, %106 : tensor<1x2x1x2x256xf32>
    %304 = stablehlo.select %121, %303, %120 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %305 = stablehlo.reduce(%304 init: %123) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %308 = stablehlo.subtract %304, %307 : tensor<1x2x1x2x256xf32>
    %309 = stablehlo.exponential %308 : tensor<1x2x1x2x256xf32>
    %310 = stablehlo.reduce(%309 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %313 = stablehlo.divide %309, %312 : tensor<1x2x1x2x256xf32>
    %314 = stablehlo.dot_general %313, %300, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %315 = stablehlo.transpose %314, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %318 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %319 = stablehlo.dot_general %318, %317, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %320 = stablehlo.transpose %319, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %322 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %324 = stablehlo.add %321, %323 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %325 = stablehlo.add %220, %324 : tensor<1x1x64xf32>
    %326 = stablehlo.multiply %325, %325 : tensor<1x1x64xf32>
    %327 = stablehlo.reduce(%326 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %329 = stablehlo.multiply %328, %7 : tensor<1x1x1xf32>
    %330 = stablehlo.add %329, %9 : tensor<1x1x1xf32>
    %331 = stablehlo.rsqrt %330 : tensor<1x1x1xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %333 = stablehlo.multiply %325, %332 : tensor<1x1x64xf32>
    %334 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %336 = stablehlo.multiply %333, %335 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %337 = stablehlo.reshape %336 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %338 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %339 = stablehlo.dot_general %338, %337, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %340 = stablehlo.transpose %339, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %342 = stablehlo.logistic %341 : tensor<1x1x160xf32>
    %343 = stablehlo.multiply %341, %342 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %344 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %345 = stablehlo.dot_general %344, %337, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %346 = stablehlo.transpose %345, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %347 = stablehlo.reshape %346 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %348 = stablehlo.multiply %343, %347 : tensor<1x1x160xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %350 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %351 = stablehlo.dot_general %350, %349, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %352 = stablehlo.transpose %351, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %354 = stablehlo.add %325, %353 : tensor<1x1x64xf32>  // model.layers.1
    %355 = stablehlo.multiply %354, %354 : tensor<1x1x64xf32>
    %356 = stablehlo.reduce(%355 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %358 = stablehlo.multiply %357, %7 : tensor<1x1x1xf32>
    %359 = stablehlo.add %358, %9 : tensor<1x1x1xf32>
    %360 = stablehlo.rsqrt %359 : tensor<1x1x1xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %362 = stablehlo.multiply %354, %361 : tensor<1x1x64xf32>
    %363 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %365 = stablehlo.multiply %362, %364 : tensor<1x1x64xf32>  // model.norm
    %366 = stablehlo.reshape %365 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %367 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %368 = stablehlo.dot_general %367, %366, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %369 = stablehlo.transpose %368, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %370, %101, %103, %298, %300 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
