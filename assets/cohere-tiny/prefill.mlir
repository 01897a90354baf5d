module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<64x64xf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<64xf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x64xf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x64xf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<4x16xf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<2x16xf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 ca00b24041601214
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x64xf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<64x64xf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<64xf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<32x64xf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<32xf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<32x64xf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<32xf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<4x16xf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<2x16xf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf16>,
    %model.norm.weight: tensor<64xf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf16>, tensor<16x1xi32>) -> tensor<16x64xf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xf16>) -> tensor<1x16x64xf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x16x1xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %10 = stablehlo.subtract %3, %9 : tensor<1x16x64xf32>
    %11 = stablehlo.multiply %10, %10 : tensor<1x16x64xf32>
    %12 = stablehlo.reduce(%11 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %13 = stablehlo.reshape %12 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %14 = stablehlo.multiply %13, %7 : tensor<1x16x1xf32>
    %15 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %16 = stablehlo.add %14, %15 : tensor<1x16x1xf32>
    %17 = stablehlo.rsqrt %16 : tensor<1x16x1xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %19 = stablehlo.multiply %10, %18 : tensor<1x16x64xf32>
    %20 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %22 = stablehlo.multiply %19, %21 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %23 = stablehlo.reshape %22 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %24 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %25 = stablehlo.dot_general %23, %24, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %26 = stablehlo.reshape %25 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %29 = stablehlo.add %26, %28 : tensor<1x16x64xf32>  // model.layers.0.self_attn.q_proj
    %30 = stablehlo.reshape %29 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %31 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %32 = stablehlo.dot_general %23, %31, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %33 = stablehlo.reshape %32 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %36 = stablehlo.add %33, %35 : tensor<1x16x32xf32>  // model.layers.0.self_attn.k_proj
    %37 = stablehlo.reshape %36 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %39 = stablehlo.dot_general %23, %38, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %40 = stablehlo.reshape %39 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %41 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %43 = stablehlo.add %40, %42 : tensor<1x16x32xf32>  // model.layers.0.self_attn.v_proj
    %44 = stablehlo.reshape %43 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %45 = stablehlo.reduce(%30 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x16xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %46 = stablehlo.reshape %45 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %47 = stablehlo.constant dense<6.25000000e-2> : tensor<1x16x4x1xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x16x4x1xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x16xf32>
    %50 = stablehlo.subtract %30, %49 : tensor<1x16x4x16xf32>
    %51 = stablehlo.multiply %50, %50 : tensor<1x16x4x16xf32>
    %52 = stablehlo.reduce(%51 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x16xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %53 = stablehlo.reshape %52 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %54 = stablehlo.multiply %53, %47 : tensor<1x16x4x1xf32>
    %55 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %56 = stablehlo.add %54, %55 : tensor<1x16x4x1xf32>
    %57 = stablehlo.rsqrt %56 : tensor<1x16x4x1xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x16xf32>
    %59 = stablehlo.multiply %50, %58 : tensor<1x16x4x16xf32>
    %60 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<4x16xf16>) -> tensor<4x16xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [2, 3] : (tensor<4x16xf32>) -> tensor<1x16x4x16xf32>
    %62 = stablehlo.multiply %59, %61 : tensor<1x16x4x16xf32>  // model.layers.0.self_attn.q_norm
    %63 = stablehlo.reduce(%37 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x16xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %65 = stablehlo.constant dense<6.25000000e-2> : tensor<1x16x2x1xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<1x16x2x1xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x16xf32>
    %68 = stablehlo.subtract %37, %67 : tensor<1x16x2x16xf32>
    %69 = stablehlo.multiply %68, %68 : tensor<1x16x2x16xf32>
    %70 = stablehlo.reduce(%69 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x16xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %71 = stablehlo.reshape %70 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %72 = stablehlo.multiply %71, %65 : tensor<1x16x2x1xf32>
    %73 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %74 = stablehlo.add %72, %73 : tensor<1x16x2x1xf32>
    %75 = stablehlo.rsqrt %74 : tensor<1x16x2x1xf32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x16xf32>
    %77 = stablehlo.multiply %68, %76 : tensor<1x16x2x16xf32>
    %78 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<2x16xf16>) -> tensor<2x16xf32>
    %79 = stablehlo.broadcast_in_dim %78, dims = [2, 3] : (tensor<2x16xf32>) -> tensor<1x16x2x16xf32>
    %80 = stablehlo.multiply %77, %79 : tensor<1x16x2x16xf32>  // model.layers.0.self_attn.k_norm
    %81 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %82 = stablehlo.iota dim = 0 : tensor<16xi32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %85 = stablehlo.add %83, %84 : tensor<1x16xi32>
    %86 = stablehlo.reshape %85 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %87 = "stablehlo.gather"(%rope, %86) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<16x1xi32>) -> tensor<16x2x8xf32>
    %88 = stablehlo.reshape %87 : (tensor<16x2x8xf32>) -> tensor<1x16x2x8xf32>
    %89 = stablehlo.slice %88 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %90 = stablehlo.negate %89 : tensor<1x16x1x8xf32>
    %91 = stablehlo.slice %88 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %92 = stablehlo.concatenate %90, %91, dim = 2 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %93 = stablehlo.reshape %62 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8x2xf32>
    %94 = stablehlo.transpose %88, dims = [0, 1, 3, 2] : (tensor<1x16x2x8xf32>) -> tensor<1x16x8x2xf32>
    %95 = stablehlo.transpose %92, dims = [0, 1, 3, 2] : (tensor<1x16x2x8xf32>) -> tensor<1x16x8x2xf32>
    %96 = stablehlo.slice %93 [0:1, 0:16, 0:4, 0:8, 0:1] : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x8x1xf32>
    %97 = stablehlo.reshape %94 : (tensor<1x16x8x2xf32>) -> tensor<1x16x1x8x2xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8x2xf32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x8x2xf32>) -> tensor<1x16x4x8x2xf32>
    %100 = stablehlo.multiply %98, %99 : tensor<1x16x4x8x2xf32>
    %101 = stablehlo.slice %93 [0:1, 0:16, 0:4, 0:8, 1:2] : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x8x1xf32>
    %102 = stablehlo.reshape %95 : (tensor<1x16x8x2xf32>) -> tensor<1x16x1x8x2xf32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8x2xf32>
    %104 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x8x2xf32>) -> tensor<1x16x4x8x2xf32>
    %105 = stablehlo.multiply %103, %104 : tensor<1x16x4x8x2xf32>
    %106 = stablehlo.add %100, %105 : tensor<1x16x4x8x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x16xf32>
    %108 = stablehlo.reshape %80 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8x2xf32>
    %109 = stablehlo.slice %108 [0:1, 0:16, 0:2, 0:8, 0:1] : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x8x1xf32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8x2xf32>
    %111 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x8x2xf32>) -> tensor<1x16x2x8x2xf32>
    %112 = stablehlo.multiply %110, %111 : tensor<1x16x2x8x2xf32>
    %113 = stablehlo.slice %108 [0:1, 0:16, 0:2, 0:8, 1:2] : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x8x1xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8x2xf32>
    %115 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x8x2xf32>) -> tensor<1x16x2x8x2xf32>
    %116 = stablehlo.multiply %114, %115 : tensor<1x16x2x8x2xf32>
    %117 = stablehlo.add %112, %116 : tensor<1x16x2x8x2xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x16xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %120 = stablehlo.constant dense<0> : tensor<i32>
    %121 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %122 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %119, %120, %120, %120, %121 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %123 = stablehlo.transpose %44, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %124 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %123, %120, %120, %121, %120 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %125 = stablehlo.reshape %107 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %126 = stablehlo.dot_general %125, %122, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %127 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x2x256xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x2x16x2x256xf32>
    %129 = stablehlo.reshape %85 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %130 = stablehlo.iota dim = 0 : tensor<256xi32>
    %131 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %133 = stablehlo.subtract %131, %132 : tensor<1x16x256xi32>
    %134 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %135 = stablehlo.compare GE, %133, %134 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %136 = stablehlo.reshape %135 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %137 = stablehlo.reshape %136 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %138 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %140 = stablehlo.select %139, %128, %138 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %141 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %142 = stablehlo.reduce(%140 init: %141) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %145 = stablehlo.subtract %140, %144 : tensor<1x2x16x2x256xf32>
    %146 = stablehlo.exponential %145 : tensor<1x2x16x2x256xf32>
    %147 = stablehlo.reduce(%146 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %150 = stablehlo.divide %146, %149 : tensor<1x2x16x2x256xf32>
    %151 = stablehlo.dot_general %150, %124, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %152 = stablehlo.transpose %151, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %155 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %156 = stablehlo.dot_general %154, %155, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %157 = stablehlo.reshape %156 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %158 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %160 = stablehlo.add %157, %159 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %161 = stablehlo.add %3, %160 : tensor<1x16x64xf32>
    %162 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %163 = stablehlo.dot_general %23, %162, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %164 = stablehlo.reshape %163 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %165 = stablehlo.logistic %164 : tensor<1x16x160xf32>
    %166 = stablehlo.multiply %164, %165 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %167 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %168 = stablehlo.dot_general %23, %167, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %169 = stablehlo.reshape %168 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %170 = stablehlo.multiply %166, %169 : tensor<1x16x160xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %172 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %173 = stablehlo.dot_general %171, %172, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %174 = stablehlo.reshape %173 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %175 = stablehlo.add %161, %174 : tensor<1x16x64xf32>  // model.layers.0
    %176 = stablehlo.reduce(%175 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %178 = stablehlo.multiply %177, %7 : tensor<1x16x1xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %180 = stablehlo.subtract %175, %179 : tensor<1x16x64xf32>
    %181 = stablehlo.multiply %180, %180 : tensor<1x16x64xf32>
    %182 = stablehlo.reduce(%181 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %184 = stablehlo.multiply %183, %7 : tensor<1x16x1xf32>
    %185 = stablehlo.add %184, %15 : tensor<1x16x1xf32>
    %186 = stablehlo.rsqrt %185 : tensor<1x16x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %188 = stablehlo.multiply %180, %187 : tensor<1x16x64xf32>
    %189 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %191 = stablehlo.multiply %188, %190 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %192 = stablehlo.reshape %191 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %193 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %194 = stablehlo.dot_general %192, %193, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %195 = stablehlo.reshape %194 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %196 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %198 = stablehlo.add %195, %197 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %199 = stablehlo.reshape %198 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %200 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %201 = stablehlo.dot_general %192, %200, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %202 = stablehlo.reshape %201 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %205 = stablehlo.add %202, %204 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %206 = stablehlo.reshape %205 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %208 = stablehlo.dot_general %192, %207, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %209 = stablehlo.reshape %208 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %210 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %212 = stablehlo.add %209, %211 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %213 = stablehlo.reshape %212 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %214 = stablehlo.reduce(%199 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x16xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %216 = stablehlo.multiply %215, %47 : tensor<1x16x4x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x16xf32>
    %218 = stablehlo.subtract %199, %217 : tensor<1x16x4x16xf32>
    %219 = stablehlo.multiply %218, %218 : tensor<1x16x4x16xf32>
    %220 = stablehlo.reduce(%219 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x16xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %222 = stablehlo.multiply %221, %47 : tensor<1x16x4x1xf32>
    %223 = stablehlo.add %222, %55 : tensor<1x16x4x1xf32>
    %224 = stablehlo.rsqrt %223 : tensor<1x16x4x1xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x16xf32>
    %226 = stablehlo.multiply %218, %225 : tensor<1x16x4x16xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<4x16xf16>) -> tensor<4x16xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [2, 3] : (tensor<4x16xf32>) -> tensor<1x16x4x16xf32>
    %229 = stablehlo.multiply %226, %228 : tensor<1x16x4x16xf32>  // model.layers.1.self_attn.q_norm
    %230 = stablehlo.reduce(%206 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x16xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %232 = stablehlo.multiply %231, %65 : tensor<1x16x2x1xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x16xf32>
    %234 = stablehlo.subtract %206, %233 : tensor<1x16x2x16xf32>
    %235 = stablehlo.multiply %234, %234 : tensor<1x16x2x16xf32>
    %236 = stablehlo.reduce(%235 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x16xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %238 = stablehlo.multiply %237, %65 : tensor<1x16x2x1xf32>
    %239 = stablehlo.add %238, %73 : tensor<1x16x2x1xf32>
    %240 = stablehlo.rsqrt %239 : tensor<1x16x2x1xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x16xf32>
    %242 = stablehlo.multiply %234, %241 : tensor<1x16x2x16xf32>
    %243 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<2x16xf16>) -> tensor<2x16xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2, 3] : (tensor<2x16xf32>) -> tensor<1x16x2x16xf32>
    %245 = stablehlo.multiply %242, %244 : tensor<1x16x2x16xf32>  // model.layers.1.self_attn.k_norm
    %246 = stablehlo.reshape %229 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8x2xf32>
    %247 = stablehlo.slice %246 [0:1, 0:16, 0:4, 0:8, 0:1] : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x8x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8x2xf32>
    %249 = stablehlo.multiply %248, %99 : tensor<1x16x4x8x2xf32>
    %250 = stablehlo.slice %246 [0:1, 0:16, 0:4, 0:8, 1:2] : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x8x1xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8x2xf32>
    %252 = stablehlo.multiply %251, %104 : tensor<1x16x4x8x2xf32>
    %253 = stablehlo.add %249, %252 : tensor<1x16x4x8x2xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x16xf32>
    %255 = stablehlo.reshape %245 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8x2xf32>
    %256 = stablehlo.slice %255 [0:1, 0:16, 0:2, 0:8, 0:1] : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x8x1xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8x2xf32>
    %258 = stablehlo.multiply %257, %111 : tensor<1x16x2x8x2xf32>
    %259 = stablehlo.slice %255 [0:1, 0:16, 0:2, 0:8, 1:2] : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x8x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8x2xf32>
    %261 = stablehlo.multiply %260, %115 : tensor<1x16x2x8x2xf32>
    %262 = stablehlo.add %258, %261 : tensor<1x16x2x8x2xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x16xf32>
    %264 = stablehlo.transpose %263, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %265 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %264, %120, %120, %120, %121 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %266 = stablehlo.transpose %213, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %267 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %266, %120, %120, %121, %120 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %268 = stablehlo.reshape %254 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %269 = stablehlo.dot_general %268, %265, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %270 = stablehlo.multiply %269, %127 : tensor<1x2x16x2x256xf32>
    %271 = stablehlo.select %139, %270, %138 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %272 = stablehlo.reduce(%271 init: %141) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %275 = stablehlo.subtract %271, %274 : tensor<1x2x16x2x256xf32>
    %276 = stablehlo.exponential %275 : tensor<1x2x16x2x256xf32>
    %277 = stablehlo.reduce(%276 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %280 = stablehlo.divide %276, %279 : tensor<1x2x16x2x256xf32>
    %281 = stablehlo.dot_general %280, %267, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %282 = stablehlo.transpose %281, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %285 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %286 = stablehlo.dot_general %284, %285, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %287 = stablehlo.reshape %286 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %288 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %290 = stablehlo.add %287, %289 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %291 = stablehlo.add %175, %290 : tensor<1x16x64xf32>
    %292 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %293 = stablehlo.dot_general %192, %292, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %294 = stablehlo.reshape %293 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %295 = stablehlo.logistic %294 : tensor<1x16x160xf32>
    %296 = stablehlo.multiply %294, %295 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %297 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %298 = stablehlo.dot_general %192, %297, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %299 = stablehlo.reshape %298 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %300 = stablehlo.multiply %296, %299 : tensor<1x16x160xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %302 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %303 = stablehlo.dot_general %301, %302, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %304 = stablehlo.reshape %303 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %305 = stablehlo.add %291, %304 : tensor<1x16x64xf32>  // model.layers.1
    %306 = stablehlo.reduce(%305 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %308 = stablehlo.multiply %307, %7 : tensor<1x16x1xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %310 = stablehlo.subtract %305, %309 : tensor<1x16x64xf32>
    %311 = stablehlo.multiply %310, %310 : tensor<1x16x64xf32>
    %312 = stablehlo.reduce(%311 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %314 = stablehlo.multiply %313, %7 : tensor<1x16x1xf32>
    %315 = stablehlo.add %314, %15 : tensor<1x16x1xf32>
    %316 = stablehlo.rsqrt %315 : tensor<1x16x1xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %318 = stablehlo.multiply %310, %317 : tensor<1x16x64xf32>
    %319 = stablehlo.convert %model.norm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %321 = stablehlo.multiply %318, %320 : tensor<1x16x64xf32>  // model.norm
    %322 = stablehlo.reshape %321 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %323 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xf16>) -> tensor<311x64xf32>
    %324 = stablehlo.dot_general %322, %323, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %325 = stablehlo.reshape %324 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %326 = stablehlo.constant dense<4.00000006e-1> : tensor<1x16x311xf32>
    %327 = stablehlo.multiply %325, %326 : tensor<1x16x311xf32>
    return %327, %122, %124, %265, %267 : tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
