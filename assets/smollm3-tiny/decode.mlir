module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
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
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x64xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %27 = stablehlo.dot_general %26, %17, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x32xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %35 = stablehlo.dot_general %34, %17, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x32xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %42 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<1xi32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %45 = stablehlo.add %42, %44 : tensor<1x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<1x1xi32>) -> tensor<1x2x8xf32>
    %47 = stablehlo.reshape %46 : (tensor<1x2x8xf32>) -> tensor<1x1x2x8xf32>
    %48 = stablehlo.slice %47 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %49 = stablehlo.negate %48 : tensor<1x1x1x8xf32>
    %50 = stablehlo.slice %47 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %53 = stablehlo.slice %52 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x1x4x2x8xf32>
    %58 = stablehlo.slice %52 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x1x4x2x8xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x1x4x2x8xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %65 = stablehlo.reshape %33 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %66 = stablehlo.slice %65 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x1x2x2x8xf32>
    %70 = stablehlo.slice %65 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x1x2x2x8xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x1x2x2x8xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %80 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %84 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x2x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x1x2x256xf32>
    %86 = stablehlo.reshape %45 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x1x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %94 = stablehlo.reshape %93 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %95 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %97 = stablehlo.select %96, %85, %95 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %99 = stablehlo.reduce(%97 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %102 = stablehlo.subtract %97, %101 : tensor<1x2x1x2x256xf32>
    %103 = stablehlo.exponential %102 : tensor<1x2x1x2x256xf32>
    %104 = stablehlo.reduce(%103 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %107 = stablehlo.divide %103, %106 : tensor<1x2x1x2x256xf32>
    %108 = stablehlo.dot_general %107, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %112 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %113 = stablehlo.dot_general %112, %111, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %114 = stablehlo.transpose %113, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %116 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.add %115, %117 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %119 = stablehlo.add %2, %118 : tensor<1x1x64xf32>
    %120 = stablehlo.multiply %119, %119 : tensor<1x1x64xf32>
    %121 = stablehlo.reduce(%120 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %123 = stablehlo.multiply %122, %7 : tensor<1x1x1xf32>
    %124 = stablehlo.add %123, %9 : tensor<1x1x1xf32>
    %125 = stablehlo.rsqrt %124 : tensor<1x1x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %127 = stablehlo.multiply %119, %126 : tensor<1x1x64xf32>
    %128 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %130 = stablehlo.multiply %127, %129 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %131 = stablehlo.reshape %130 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %132 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %133 = stablehlo.dot_general %132, %131, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %134 = stablehlo.transpose %133, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %136 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %138 = stablehlo.add %135, %137 : tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %139 = stablehlo.logistic %138 : tensor<1x1x160xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %141 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %142 = stablehlo.dot_general %141, %131, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %143 = stablehlo.transpose %142, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %145 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %147 = stablehlo.add %144, %146 : tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %148 = stablehlo.multiply %140, %147 : tensor<1x1x160xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %150 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %151 = stablehlo.dot_general %150, %149, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %152 = stablehlo.transpose %151, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %154 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.add %153, %155 : tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %157 = stablehlo.add %119, %156 : tensor<1x1x64xf32>  // model.layers.0
    %158 = stablehlo.multiply %157, %157 : tensor<1x1x64xf32>
    %159 = stablehlo.reduce(%158 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %161 = stablehlo.multiply %160, %7 : tensor<1x1x1xf32>
    %162 = stablehlo.add %161, %9 : tensor<1x1x1xf32>
    %163 = stablehlo.rsqrt %162 : tensor<1x1x1xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %165 = stablehlo.multiply %157, %164 : tensor<1x1x64xf32>
    %166 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %168 = stablehlo.multiply %165, %167 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %169 = stablehlo.reshape %168 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %171 = stablehlo.dot_general %170, %169, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %172 = stablehlo.transpose %171, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %176 = stablehlo.add %173, %175 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %177 = stablehlo.reshape %176 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %179 = stablehlo.dot_general %178, %169, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %180 = stablehlo.transpose %179, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %182 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %184 = stablehlo.add %181, %183 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %185 = stablehlo.reshape %184 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %186 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %187 = stablehlo.dot_general %186, %169, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %188 = stablehlo.transpose %187, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %192 = stablehlo.add %189, %191 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %193 = stablehlo.reshape %192 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %194 = stablehlo.transpose %185, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %195 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %194, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %196 = stablehlo.transpose %193, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %197 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %196, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %198 = stablehlo.reshape %177 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %199 = stablehlo.dot_general %198, %195, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %200 = stablehlo.multiply %199, %84 : tensor<1x2x1x2x256xf32>
    %201 = stablehlo.constant dense<11> : tensor<1x1x256xi32>
    %202 = stablehlo.compare LT, %90, %201 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %203 = stablehlo.and %92, %202 : tensor<1x1x256xi1>
    %204 = stablehlo.reshape %203 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %205 = stablehlo.reshape %204 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %207 = stablehlo.select %206, %200, %95 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %208 = stablehlo.reduce(%207 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %211 = stablehlo.subtract %207, %210 : tensor<1x2x1x2x256xf32>
    %212 = stablehlo.exponential %211 : tensor<1x2x1x2x256xf32>
    %213 = stablehlo.reduce(%212 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %216 = stablehlo.divide %212, %215 : tensor<1x2x1x2x256xf32>
    %217 = stablehlo.dot_general %216, %197, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %218 = stablehlo.transpose %217, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %221 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %222 = stablehlo.dot_general %221, %220, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %223 = stablehlo.transpose %222, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %225 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %227 = stablehlo.add %224, %226 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %228 = stablehlo.add %157, %227 : tensor<1x1x64xf32>
    %229 = stablehlo.multiply %228, %228 : tensor<1x1x64xf32>
    %230 = stablehlo.reduce(%229 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %232 = stablehlo.multiply %231, %7 : tensor<1x1x1xf32>
    %233 = stablehlo.add %232, %9 : tensor<1x1x1xf32>
    %234 = stablehlo.rsqrt %233 : tensor<1x1x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %236 = stablehlo.multiply %228, %235 : tensor<1x1x64xf32>
    %237 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %239 = stablehlo.multiply %236, %238 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %240 = stablehlo.reshape %239 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %241 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %242 = stablehlo.dot_general %241, %240, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %243 = stablehlo.transpose %242, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %245 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %247 = stablehlo.add %244, %246 : tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %248 = stablehlo.logistic %247 : tensor<1x1x160xf32>
    %249 = stablehlo.multiply %247, %248 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %250 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %251 = stablehlo.dot_general %250, %240, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %252 = stablehlo.transpose %251, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %254 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %256 = stablehlo.add %253, %255 : tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %257 = stablehlo.multiply %249, %256 : tensor<1x1x160xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %259 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %260 = stablehlo.dot_general %259, %258, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %261 = stablehlo.transpose %260, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %263 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %265 = stablehlo.add %262, %264 : tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %266 = stablehlo.add %228, %265 : tensor<1x1x64xf32>  // model.layers.1
    %267 = stablehlo.multiply %266, %266 : tensor<1x1x64xf32>
    %268 = stablehlo.reduce(%267 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %270 = stablehlo.multiply %269, %7 : tensor<1x1x1xf32>
    %271 = stablehlo.add %270, %9 : tensor<1x1x1xf32>
    %272 = stablehlo.rsqrt %271 : tensor<1x1x1xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %274 = stablehlo.multiply %266, %273 : tensor<1x1x64xf32>
    %275 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %277 = stablehlo.multiply %274, %276 : tensor<1x1x64xf32>  // model.norm
    %278 = stablehlo.reshape %277 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %279 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %280 = stablehlo.dot_general %279, %278, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %281 = stablehlo.transpose %280, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %282 = stablehlo.reshape %281 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %282, %79, %81, %195, %197 : tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
