module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
    %31 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %32 = stablehlo.iota dim = 0 : tensor<16xi32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %35 = stablehlo.add %33, %34 : tensor<1x16xi32>
    %36 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %38 = stablehlo.reshape %37 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %39 = stablehlo.slice %38 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %40 = stablehlo.negate %39 : tensor<1x16x1x12xf32>
    %41 = stablehlo.slice %38 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %42 = stablehlo.concatenate %40, %41, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %43 = stablehlo.reshape %22 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %44 = stablehlo.slice %43 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %45 = stablehlo.reshape %38 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x16x4x2x12xf32>
    %49 = stablehlo.slice %43 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %50 = stablehlo.reshape %42 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x16x4x2x12xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x16x4x2x12xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %56 = stablehlo.reshape %26 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %57 = stablehlo.slice %56 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x16x2x2x12xf32>
    %61 = stablehlo.slice %56 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %63 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x16x2x2x12xf32>
    %65 = stablehlo.add %60, %64 : tensor<1x16x2x2x12xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %67 = stablehlo.transpose %66, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %68 = stablehlo.constant dense<0> : tensor<i32>
    %69 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %70 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %67, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %71 = stablehlo.transpose %30, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %72 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %71, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %73 = stablehlo.reshape %55 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %74 = stablehlo.dot_general %73, %70, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %75 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x2x16x2x256xf32>
    %77 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %78 = stablehlo.iota dim = 0 : tensor<256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %81 = stablehlo.subtract %79, %80 : tensor<1x16x256xi32>
    %82 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %83 = stablehlo.compare GE, %81, %82 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %85 = stablehlo.reshape %84 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %86 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %88 = stablehlo.select %87, %76, %86 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %89 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %90 = stablehlo.reduce(%88 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %93 = stablehlo.subtract %88, %92 : tensor<1x2x16x2x256xf32>
    %94 = stablehlo.exponential %93 : tensor<1x2x16x2x256xf32>
    %95 = stablehlo.reduce(%94 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %98 = stablehlo.divide %94, %97 : tensor<1x2x16x2x256xf32>
    %99 = stablehlo.dot_general %98, %72, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %100 = stablehlo.transpose %99, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %103 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %104 = stablehlo.dot_general %102, %103, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %105 = stablehlo.reshape %104 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %106 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %108 = stablehlo.add %105, %107 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %109 = stablehlo.add %3, %108 : tensor<1x16x64xf32>
    %110 = stablehlo.multiply %109, %109 : tensor<1x16x64xf32>
    %111 = stablehlo.reduce(%110 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %113 = stablehlo.multiply %112, %8 : tensor<1x16x1xf32>
    %114 = stablehlo.add %113, %10 : tensor<1x16x1xf32>
    %115 = stablehlo.rsqrt %114 : tensor<1x16x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %117 = stablehlo.multiply %109, %116 : tensor<1x16x64xf32>
    %118 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %120 = stablehlo.multiply %117, %119 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %121 = stablehlo.reshape %120 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %122 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %123 = stablehlo.dot_general %121, %122, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %124 = stablehlo.reshape %123 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %125 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %127 = stablehlo.add %124, %126 : tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %128 = stablehlo.logistic %127 : tensor<1x16x160xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %130 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %131 = stablehlo.dot_general %121, %130, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %132 = stablehlo.reshape %131 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %133 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %135 = stablehlo.add %132, %134 : tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %136 = stablehlo.multiply %129, %135 : tensor<1x16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %138 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %139 = stablehlo.dot_general %137, %138, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %140 = stablehlo.reshape %139 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %141 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %143 = stablehlo.add %140, %142 : tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %144 = stablehlo.add %109, %143 : tensor<1x16x64xf32>  // model.layers.0
    %145 = stablehlo.multiply %144, %144 : tensor<1x16x64xf32>
    %146 = stablehlo.reduce(%145 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %148 = stablehlo.multiply %147, %8 : tensor<1x16x1xf32>
    %149 = stablehlo.add %148, %10 : tensor<1x16x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<1x16x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %152 = stablehlo.multiply %144, %151 : tensor<1x16x64xf32>
    %153 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %156 = stablehlo.reshape %155 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %157 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %158 = stablehlo.dot_general %156, %157, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %159 = stablehlo.reshape %158 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %160 = stablehlo.reshape %159 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %161 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %162 = stablehlo.dot_general %156, %161, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %163 = stablehlo.reshape %162 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %164 = stablehlo.reshape %163 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %165 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %166 = stablehlo.dot_general %156, %165, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %167 = stablehlo.reshape %166 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %168 = stablehlo.reshape %167 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %169 = stablehlo.reshape %160 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %170 = stablehlo.slice %169 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %172 = stablehlo.multiply %171, %47 : tensor<1x16x4x2x12xf32>
    %173 = stablehlo.slice %169 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %175 = stablehlo.multiply %174, %52 : tensor<1x16x4x2x12xf32>
    %176 = stablehlo.add %172, %175 : tensor<1x16x4x2x12xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %178 = stablehlo.reshape %164 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %179 = stablehlo.slice %178 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %181 = stablehlo.multiply %180, %59 : tensor<1x16x2x2x12xf32>
    %182 = stablehlo.slice %178 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %184 = stablehlo.multiply %183, %63 : tensor<1x16x2x2x12xf32>
    %185 = stablehlo.add %181, %184 : tensor<1x16x2x2x12xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %187 = stablehlo.transpose %186, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %188 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %187, %68, %68, %68, %69 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %189 = stablehlo.transpose %168, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %190 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %189, %68, %68, %69, %68 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %191 = stablehlo.reshape %177 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %192 = stablehlo.dot_general %191, %188, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %193 = stablehlo.multiply %192, %75 : tensor<1x2x16x2x256xf32>
    %194 = stablehlo.select %87, %193, %86 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %195 = stablehlo.reduce(%194 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %198 = stablehlo.subtract %194, %197 : tensor<1x2x16x2x256xf32>
    %199 = stablehlo.exponential %198 : tensor<1x2x16x2x256xf32>
    %200 = stablehlo.reduce(%199 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %203 = stablehlo.divide %199, %202 : tensor<1x2x16x2x256xf32>
    %204 = stablehlo.dot_general %203, %190, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %205 = stablehlo.transpose %204, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %208 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %209 = stablehlo.dot_general %207, %208, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %210 = stablehlo.reshape %209 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %211 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %213 = stablehlo.add %210, %212 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %214 = stablehlo.add %144, %213 : tensor<1x16x64xf32>
    %215 = stablehlo.multiply %214, %214 : tensor<1x16x64xf32>
    %216 = stablehlo.reduce(%215 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %218 = stablehlo.multiply %217, %8 : tensor<1x16x1xf32>
    %219 = stablehlo.add %218, %10 : tensor<1x16x1xf32>
    %220 = stablehlo.rsqrt %219 : tensor<1x16x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %222 = stablehlo.multiply %214, %221 : tensor<1x16x64xf32>
    %223 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %225 = stablehlo.multiply %222, %224 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %226 = stablehlo.reshape %225 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %227 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %228 = stablehlo.dot_general %226, %227, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %229 = stablehlo.reshape %228 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %230 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %232 = stablehlo.add %229, %231 : tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %233 = stablehlo.logistic %232 : tensor<1x16x160xf32>
    %234 = stablehlo.multiply %232, %233 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %235 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %236 = stablehlo.dot_general %226, %235, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %237 = stablehlo.reshape %236 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %238 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %240 = stablehlo.add %237, %239 : tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %241 = stablehlo.multiply %234, %240 : tensor<1x16x160xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %243 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %244 = stablehlo.dot_general %242, %243, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %245 = stablehlo.reshape %244 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %246 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %248 = stablehlo.add %245, %247 : tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %249 = stablehlo.add %214, %248 : tensor<1x16x64xf32>  // model.layers.1
    %250 = stablehlo.multiply %249, %249 : tensor<1x16x64xf32>
    %251 = stablehlo.reduce(%250 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %253 = stablehlo.multiply %252, %8 : tensor<1x16x1xf32>
    %254 = stablehlo.add %253, %10 : tensor<1x16x1xf32>
    %255 = stablehlo.rsqrt %254 : tensor<1x16x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %257 = stablehlo.multiply %249, %256 : tensor<1x16x64xf32>
    %258 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %260 = stablehlo.multiply %257, %259 : tensor<1x16x64xf32>  // model.norm
    %261 = stablehlo.reshape %260 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %262 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %263 = stablehlo.dot_general %261, %262, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %264 = stablehlo.reshape %263 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %264, %70, %72, %188, %190 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
