module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.gate_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.mlp.down_proj.bias: tensor<64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.gate_proj.bias: tensor<160xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.bias: tensor<160xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.mlp.down_proj.bias: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>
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
    %33 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<1xi32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %36 = stablehlo.add %33, %35 : tensor<1x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %38 = stablehlo.reshape %37 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %39 = stablehlo.slice %38 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %40 = stablehlo.negate %39 : tensor<1x1x1x12xf32>
    %41 = stablehlo.slice %38 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %42 = stablehlo.concatenate %40, %41, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %43 = stablehlo.reshape %22 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %44 = stablehlo.slice %43 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %45 = stablehlo.reshape %38 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x1x4x2x12xf32>
    %49 = stablehlo.slice %43 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %50 = stablehlo.reshape %42 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x1x4x2x12xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x1x4x2x12xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %56 = stablehlo.reshape %27 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %57 = stablehlo.slice %56 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x1x2x2x12xf32>
    %61 = stablehlo.slice %56 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %63 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x2x2x12xf32>
    %65 = stablehlo.add %60, %64 : tensor<1x1x2x2x12xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %67 = stablehlo.transpose %66, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %68 = stablehlo.constant dense<0> : tensor<i32>
    %69 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %70 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %67, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %71 = stablehlo.transpose %32, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %72 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %71, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %73 = stablehlo.reshape %55 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %74 = stablehlo.dot_general %73, %70, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %75 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x2x1x2x256xf32>
    %77 = stablehlo.reshape %36 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %78 = stablehlo.iota dim = 0 : tensor<256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %81 = stablehlo.subtract %79, %80 : tensor<1x1x256xi32>
    %82 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %83 = stablehlo.compare GE, %81, %82 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %85 = stablehlo.reshape %84 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %86 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %88 = stablehlo.select %87, %76, %86 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %89 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %90 = stablehlo.reduce(%88 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %93 = stablehlo.subtract %88, %92 : tensor<1x2x1x2x256xf32>
    %94 = stablehlo.exponential %93 : tensor<1x2x1x2x256xf32>
    %95 = stablehlo.reduce(%94 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %98 = stablehlo.divide %94, %97 : tensor<1x2x1x2x256xf32>
    %99 = stablehlo.dot_general %98, %72, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %100 = stablehlo.transpose %99, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %103 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %104 = stablehlo.dot_general %103, %102, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %105 = stablehlo.transpose %104, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %107 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %109 = stablehlo.add %106, %108 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %110 = stablehlo.add %2, %109 : tensor<1x1x64xf32>
    %111 = stablehlo.multiply %110, %110 : tensor<1x1x64xf32>
    %112 = stablehlo.reduce(%111 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %114 = stablehlo.multiply %113, %7 : tensor<1x1x1xf32>
    %115 = stablehlo.add %114, %9 : tensor<1x1x1xf32>
    %116 = stablehlo.rsqrt %115 : tensor<1x1x1xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.multiply %110, %117 : tensor<1x1x64xf32>
    %119 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %121 = stablehlo.multiply %118, %120 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %122 = stablehlo.reshape %121 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %123 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %124 = stablehlo.dot_general %123, %122, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %125 = stablehlo.transpose %124, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %127 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %129 = stablehlo.add %126, %128 : tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %130 = stablehlo.logistic %129 : tensor<1x1x160xf32>
    %131 = stablehlo.multiply %129, %130 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %132 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %133 = stablehlo.dot_general %132, %122, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %134 = stablehlo.transpose %133, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %136 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %138 = stablehlo.add %135, %137 : tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %139 = stablehlo.multiply %131, %138 : tensor<1x1x160xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %141 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %142 = stablehlo.dot_general %141, %140, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %143 = stablehlo.transpose %142, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %145 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %147 = stablehlo.add %144, %146 : tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %148 = stablehlo.add %110, %147 : tensor<1x1x64xf32>  // model.layers.0
    %149 = stablehlo.multiply %148, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.reduce(%149 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %152 = stablehlo.multiply %151, %7 : tensor<1x1x1xf32>
    %153 = stablehlo.add %152, %9 : tensor<1x1x1xf32>
    %154 = stablehlo.rsqrt %153 : tensor<1x1x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.multiply %148, %155 : tensor<1x1x64xf32>
    %157 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %159 = stablehlo.multiply %156, %158 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %160 = stablehlo.reshape %159 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %161 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %162 = stablehlo.dot_general %161, %160, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %163 = stablehlo.transpose %162, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %165 = stablehlo.reshape %164 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %166 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %167 = stablehlo.dot_general %166, %160, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %168 = stablehlo.transpose %167, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %170 = stablehlo.reshape %169 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %171 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %172 = stablehlo.dot_general %171, %160, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %173 = stablehlo.transpose %172, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %175 = stablehlo.reshape %174 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %176 = stablehlo.reshape %165 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %177 = stablehlo.slice %176 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %179 = stablehlo.multiply %178, %47 : tensor<1x1x4x2x12xf32>
    %180 = stablehlo.slice %176 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %182 = stablehlo.multiply %181, %52 : tensor<1x1x4x2x12xf32>
    %183 = stablehlo.add %179, %182 : tensor<1x1x4x2x12xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %185 = stablehlo.reshape %170 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %186 = stablehlo.slice %185 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %188 = stablehlo.multiply %187, %59 : tensor<1x1x2x2x12xf32>
    %189 = stablehlo.slice %185 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %191 = stablehlo.multiply %190, %63 : tensor<1x1x2x2x12xf32>
    %192 = stablehlo.add %188, %191 : tensor<1x1x2x2x12xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %194 = stablehlo.transpose %193, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %195 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %194, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %196 = stablehlo.transpose %175, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %197 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %196, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %198 = stablehlo.reshape %184 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %199 = stablehlo.dot_general %198, %195, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %200 = stablehlo.multiply %199, %75 : tensor<1x2x1x2x256xf32>
    %201 = stablehlo.select %87, %200, %86 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %202 = stablehlo.reduce(%201 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %205 = stablehlo.subtract %201, %204 : tensor<1x2x1x2x256xf32>
    %206 = stablehlo.exponential %205 : tensor<1x2x1x2x256xf32>
    %207 = stablehlo.reduce(%206 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %210 = stablehlo.divide %206, %209 : tensor<1x2x1x2x256xf32>
    %211 = stablehlo.dot_general %210, %197, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %212 = stablehlo.transpose %211, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %215 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %216 = stablehlo.dot_general %215, %214, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %217 = stablehlo.transpose %216, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %219 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %221 = stablehlo.add %218, %220 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %222 = stablehlo.add %148, %221 : tensor<1x1x64xf32>
    %223 = stablehlo.multiply %222, %222 : tensor<1x1x64xf32>
    %224 = stablehlo.reduce(%223 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %226 = stablehlo.multiply %225, %7 : tensor<1x1x1xf32>
    %227 = stablehlo.add %226, %9 : tensor<1x1x1xf32>
    %228 = stablehlo.rsqrt %227 : tensor<1x1x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %230 = stablehlo.multiply %222, %229 : tensor<1x1x64xf32>
    %231 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %233 = stablehlo.multiply %230, %232 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %234 = stablehlo.reshape %233 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %235 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %236 = stablehlo.dot_general %235, %234, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %237 = stablehlo.transpose %236, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %239 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %241 = stablehlo.add %238, %240 : tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %242 = stablehlo.logistic %241 : tensor<1x1x160xf32>
    %243 = stablehlo.multiply %241, %242 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %244 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %245 = stablehlo.dot_general %244, %234, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %246 = stablehlo.transpose %245, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %248 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %250 = stablehlo.add %247, %249 : tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %251 = stablehlo.multiply %243, %250 : tensor<1x1x160xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %253 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %254 = stablehlo.dot_general %253, %252, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %255 = stablehlo.transpose %254, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %257 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %259 = stablehlo.add %256, %258 : tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %260 = stablehlo.add %222, %259 : tensor<1x1x64xf32>  // model.layers.1
    %261 = stablehlo.multiply %260, %260 : tensor<1x1x64xf32>
    %262 = stablehlo.reduce(%261 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %264 = stablehlo.multiply %263, %7 : tensor<1x1x1xf32>
    %265 = stablehlo.add %264, %9 : tensor<1x1x1xf32>
    %266 = stablehlo.rsqrt %265 : tensor<1x1x1xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %268 = stablehlo.multiply %260, %267 : tensor<1x1x64xf32>
    %269 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<1x1x64xf32>  // model.norm
    %272 = stablehlo.reshape %271 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %273 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %274 = stablehlo.dot_general %273, %272, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %275 = stablehlo.transpose %274, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %276, %70, %72, %195, %197 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
