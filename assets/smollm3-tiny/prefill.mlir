module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 4e6f5375191b60b0
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.gate_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.mlp.down_proj.bias: tensor<64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.gate_proj.bias: tensor<160xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.bias: tensor<160xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.mlp.down_proj.bias: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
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
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x64xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x32xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x32xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %40 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.iota dim = 0 : tensor<16xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %44 = stablehlo.add %42, %43 : tensor<1x16xi32>
    %45 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<16x1xi32>) -> tensor<16x2x8xf32>
    %47 = stablehlo.reshape %46 : (tensor<16x2x8xf32>) -> tensor<1x16x2x8xf32>
    %48 = stablehlo.slice %47 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %49 = stablehlo.negate %48 : tensor<1x16x1x8xf32>
    %50 = stablehlo.slice %47 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %53 = stablehlo.slice %52 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x16x4x2x8xf32>
    %58 = stablehlo.slice %52 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x16x4x2x8xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x16x4x2x8xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %65 = stablehlo.reshape %32 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %66 = stablehlo.slice %65 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x16x2x2x8xf32>
    %70 = stablehlo.slice %65 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x16x2x2x8xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x16x2x2x8xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %80 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %84 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x2x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x16x2x256xf32>
    %86 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x16x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %94 = stablehlo.reshape %93 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %95 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %97 = stablehlo.select %96, %85, %95 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %99 = stablehlo.reduce(%97 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %102 = stablehlo.subtract %97, %101 : tensor<1x2x16x2x256xf32>
    %103 = stablehlo.exponential %102 : tensor<1x2x16x2x256xf32>
    %104 = stablehlo.reduce(%103 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %107 = stablehlo.divide %103, %106 : tensor<1x2x16x2x256xf32>
    %108 = stablehlo.dot_general %107, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %112 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %113 = stablehlo.dot_general %111, %112, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %114 = stablehlo.reshape %113 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %115 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %117 = stablehlo.add %114, %116 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %118 = stablehlo.add %3, %117 : tensor<1x16x64xf32>
    %119 = stablehlo.multiply %118, %118 : tensor<1x16x64xf32>
    %120 = stablehlo.reduce(%119 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %122 = stablehlo.multiply %121, %8 : tensor<1x16x1xf32>
    %123 = stablehlo.add %122, %10 : tensor<1x16x1xf32>
    %124 = stablehlo.rsqrt %123 : tensor<1x16x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %126 = stablehlo.multiply %118, %125 : tensor<1x16x64xf32>
    %127 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %129 = stablehlo.multiply %126, %128 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %130 = stablehlo.reshape %129 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %131 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %132 = stablehlo.dot_general %130, %131, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %133 = stablehlo.reshape %132 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %134 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %136 = stablehlo.add %133, %135 : tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %137 = stablehlo.logistic %136 : tensor<1x16x160xf32>
    %138 = stablehlo.multiply %136, %137 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %139 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %140 = stablehlo.dot_general %130, %139, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %141 = stablehlo.reshape %140 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %142 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %144 = stablehlo.add %141, %143 : tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %145 = stablehlo.multiply %138, %144 : tensor<1x16x160xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %147 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %148 = stablehlo.dot_general %146, %147, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %149 = stablehlo.reshape %148 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %150 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %152 = stablehlo.add %149, %151 : tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %153 = stablehlo.add %118, %152 : tensor<1x16x64xf32>  // model.layers.0
    %154 = stablehlo.multiply %153, %153 : tensor<1x16x64xf32>
    %155 = stablehlo.reduce(%154 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %157 = stablehlo.multiply %156, %8 : tensor<1x16x1xf32>
    %158 = stablehlo.add %157, %10 : tensor<1x16x1xf32>
    %159 = stablehlo.rsqrt %158 : tensor<1x16x1xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %161 = stablehlo.multiply %153, %160 : tensor<1x16x64xf32>
    %162 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %164 = stablehlo.multiply %161, %163 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %165 = stablehlo.reshape %164 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %166 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %167 = stablehlo.dot_general %165, %166, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %168 = stablehlo.reshape %167 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %169 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %171 = stablehlo.add %168, %170 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %172 = stablehlo.reshape %171 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %173 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %174 = stablehlo.dot_general %165, %173, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %175 = stablehlo.reshape %174 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %176 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %178 = stablehlo.add %175, %177 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %179 = stablehlo.reshape %178 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %180 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %181 = stablehlo.dot_general %165, %180, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %182 = stablehlo.reshape %181 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %185 = stablehlo.add %182, %184 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %186 = stablehlo.reshape %185 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %187 = stablehlo.transpose %179, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %188 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %187, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %189 = stablehlo.transpose %186, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %190 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %189, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %191 = stablehlo.reshape %172 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %192 = stablehlo.dot_general %191, %188, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %193 = stablehlo.multiply %192, %84 : tensor<1x2x16x2x256xf32>
    %194 = stablehlo.constant dense<11> : tensor<1x16x256xi32>
    %195 = stablehlo.compare LT, %90, %194 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %196 = stablehlo.and %92, %195 : tensor<1x16x256xi1>
    %197 = stablehlo.reshape %196 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %198 = stablehlo.reshape %197 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %200 = stablehlo.select %199, %193, %95 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %201 = stablehlo.reduce(%200 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %204 = stablehlo.subtract %200, %203 : tensor<1x2x16x2x256xf32>
    %205 = stablehlo.exponential %204 : tensor<1x2x16x2x256xf32>
    %206 = stablehlo.reduce(%205 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %209 = stablehlo.divide %205, %208 : tensor<1x2x16x2x256xf32>
    %210 = stablehlo.dot_general %209, %190, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %211 = stablehlo.transpose %210, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %215 = stablehlo.dot_general %213, %214, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %217 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %219 = stablehlo.add %216, %218 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %220 = stablehlo.add %153, %219 : tensor<1x16x64xf32>
    %221 = stablehlo.multiply %220, %220 : tensor<1x16x64xf32>
    %222 = stablehlo.reduce(%221 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %224 = stablehlo.multiply %223, %8 : tensor<1x16x1xf32>
    %225 = stablehlo.add %224, %10 : tensor<1x16x1xf32>
    %226 = stablehlo.rsqrt %225 : tensor<1x16x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %228 = stablehlo.multiply %220, %227 : tensor<1x16x64xf32>
    %229 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %231 = stablehlo.multiply %228, %230 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %232 = stablehlo.reshape %231 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %233 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %234 = stablehlo.dot_general %232, %233, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %235 = stablehlo.reshape %234 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %236 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %238 = stablehlo.add %235, %237 : tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %239 = stablehlo.logistic %238 : tensor<1x16x160xf32>
    %240 = stablehlo.multiply %238, %239 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %241 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %242 = stablehlo.dot_general %232, %241, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %243 = stablehlo.reshape %242 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %244 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %246 = stablehlo.add %243, %245 : tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %247 = stablehlo.multiply %240, %246 : tensor<1x16x160xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %249 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %250 = stablehlo.dot_general %248, %249, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %251 = stablehlo.reshape %250 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %252 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %254 = stablehlo.add %251, %253 : tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %255 = stablehlo.add %220, %254 : tensor<1x16x64xf32>  // model.layers.1
    %256 = stablehlo.multiply %255, %255 : tensor<1x16x64xf32>
    %257 = stablehlo.reduce(%256 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %259 = stablehlo.multiply %258, %8 : tensor<1x16x1xf32>
    %260 = stablehlo.add %259, %10 : tensor<1x16x1xf32>
    %261 = stablehlo.rsqrt %260 : tensor<1x16x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %263 = stablehlo.multiply %255, %262 : tensor<1x16x64xf32>
    %264 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<1x16x64xf32>  // model.norm
    %267 = stablehlo.reshape %266 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %268 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %269 = stablehlo.dot_general %267, %268, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %270 = stablehlo.reshape %269 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %270, %79, %81, %188, %190 : tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
