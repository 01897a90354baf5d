module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf16>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf16>, tensor<1x1xi32>) -> tensor<1x64xf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xf16>) -> tensor<1x1x64xf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %6 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<1x1x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %9 = stablehlo.subtract %2, %8 : tensor<1x1x64xf32>
    %10 = stablehlo.multiply %9, %9 : tensor<1x1x64xf32>
    %11 = stablehlo.reduce(%10 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %13 = stablehlo.multiply %12, %6 : tensor<1x1x1xf32>
    %14 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %15 = stablehlo.add %13, %14 : tensor<1x1x1xf32>
    %16 = stablehlo.rsqrt %15 : tensor<1x1x1xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %18 = stablehlo.multiply %9, %17 : tensor<1x1x64xf32>
    %19 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %21 = stablehlo.multiply %18, %20 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %22 = stablehlo.reshape %21 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %24 = stablehlo.dot_general %23, %22, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %29 = stablehlo.add %26, %28 : tensor<1x1x64xf32>  // model.layers.0.self_attn.q_proj
    %30 = stablehlo.reshape %29 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %31 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %32 = stablehlo.dot_general %31, %22, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %33 = stablehlo.transpose %32, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %34 = stablehlo.reshape %33 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %37 = stablehlo.add %34, %36 : tensor<1x1x32xf32>  // model.layers.0.self_attn.k_proj
    %38 = stablehlo.reshape %37 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %39 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %40 = stablehlo.dot_general %39, %22, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %41 = stablehlo.transpose %40, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %42 = stablehlo.reshape %41 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %43 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %45 = stablehlo.add %42, %44 : tensor<1x1x32xf32>  // model.layers.0.self_attn.v_proj
    %46 = stablehlo.reshape %45 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %47 = stablehlo.reduce(%30 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x16xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %48 = stablehlo.reshape %47 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %49 = stablehlo.constant dense<6.25000000e-2> : tensor<1x1x4x1xf32>
    %50 = stablehlo.multiply %48, %49 : tensor<1x1x4x1xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x16xf32>
    %52 = stablehlo.subtract %30, %51 : tensor<1x1x4x16xf32>
    %53 = stablehlo.multiply %52, %52 : tensor<1x1x4x16xf32>
    %54 = stablehlo.reduce(%53 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x16xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %56 = stablehlo.multiply %55, %49 : tensor<1x1x4x1xf32>
    %57 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %58 = stablehlo.add %56, %57 : tensor<1x1x4x1xf32>
    %59 = stablehlo.rsqrt %58 : tensor<1x1x4x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x16xf32>
    %61 = stablehlo.multiply %52, %60 : tensor<1x1x4x16xf32>
    %62 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<4x16xf16>) -> tensor<4x16xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [2, 3] : (tensor<4x16xf32>) -> tensor<1x1x4x16xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<1x1x4x16xf32>  // model.layers.0.self_attn.q_norm
    %65 = stablehlo.reduce(%38 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x16xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %67 = stablehlo.constant dense<6.25000000e-2> : tensor<1x1x2x1xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<1x1x2x1xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x16xf32>
    %70 = stablehlo.subtract %38, %69 : tensor<1x1x2x16xf32>
    %71 = stablehlo.multiply %70, %70 : tensor<1x1x2x16xf32>
    %72 = stablehlo.reduce(%71 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x16xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %73 = stablehlo.reshape %72 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %74 = stablehlo.multiply %73, %67 : tensor<1x1x2x1xf32>
    %75 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %76 = stablehlo.add %74, %75 : tensor<1x1x2x1xf32>
    %77 = stablehlo.rsqrt %76 : tensor<1x1x2x1xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x16xf32>
    %79 = stablehlo.multiply %70, %78 : tensor<1x1x2x16xf32>
    %80 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<2x16xf16>) -> tensor<2x16xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [2, 3] : (tensor<2x16xf32>) -> tensor<1x1x2x16xf32>
    %82 = stablehlo.multiply %79, %81 : tensor<1x1x2x16xf32>  // model.layers.0.self_attn.k_norm
    %83 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %84 = stablehlo.iota dim = 0 : tensor<1xi32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %86 = stablehlo.add %83, %85 : tensor<1x1xi32>
    %87 = "stablehlo.gather"(%rope, %86) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<1x1xi32>) -> tensor<1x2x8xf32>
    %88 = stablehlo.reshape %87 : (tensor<1x2x8xf32>) -> tensor<1x1x2x8xf32>
    %89 = stablehlo.slice %88 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %90 = stablehlo.negate %89 : tensor<1x1x1x8xf32>
    %91 = stablehlo.slice %88 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %92 = stablehlo.concatenate %90, %91, dim = 2 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %93 = stablehlo.reshape %64 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8x2xf32>
    %94 = stablehlo.transpose %88, dims = [0, 1, 3, 2] : (tensor<1x1x2x8xf32>) -> tensor<1x1x8x2xf32>
    %95 = stablehlo.transpose %92, dims = [0, 1, 3, 2] : (tensor<1x1x2x8xf32>) -> tensor<1x1x8x2xf32>
    %96 = stablehlo.slice %93 [0:1, 0:1, 0:4, 0:8, 0:1] : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x8x1xf32>
    %97 = stablehlo.reshape %94 : (tensor<1x1x8x2xf32>) -> tensor<1x1x1x8x2xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8x2xf32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x8x2xf32>) -> tensor<1x1x4x8x2xf32>
    %100 = stablehlo.multiply %98, %99 : tensor<1x1x4x8x2xf32>
    %101 = stablehlo.slice %93 [0:1, 0:1, 0:4, 0:8, 1:2] : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x8x1xf32>
    %102 = stablehlo.reshape %95 : (tensor<1x1x8x2xf32>) -> tensor<1x1x1x8x2xf32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8x2xf32>
    %104 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x8x2xf32>) -> tensor<1x1x4x8x2xf32>
    %105 = stablehlo.multiply %103, %104 : tensor<1x1x4x8x2xf32>
    %106 = stablehlo.add %100, %105 : tensor<1x1x4x8x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x16xf32>
    %108 = stablehlo.reshape %82 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8x2xf32>
    %109 = stablehlo.slice %108 [0:1, 0:1, 0:2, 0:8, 0:1] : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x8x1xf32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8x2xf32>
    %111 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x8x2xf32>) -> tensor<1x1x2x8x2xf32>
    %112 = stablehlo.multiply %110, %111 : tensor<1x1x2x8x2xf32>
    %113 = stablehlo.slice %108 [0:1, 0:1, 0:2, 0:8, 1:2] : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x8x1xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8x2xf32>
    %115 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x8x2xf32>) -> tensor<1x1x2x8x2xf32>
    %116 = stablehlo.multiply %114, %115 : tensor<1x1x2x8x2xf32>
    %117 = stablehlo.add %112, %116 : tensor<1x1x2x8x2xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x16xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %120 = stablehlo.constant dense<0> : tensor<i32>
    %121 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %122 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %119, %120, %120, %120, %121 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %123 = stablehlo.transpose %46, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %124 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %123, %120, %120, %121, %120 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %125 = stablehlo.reshape %107 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %126 = stablehlo.dot_general %125, %122, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %127 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x2x256xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x2x1x2x256xf32>
    %129 = stablehlo.reshape %86 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %130 = stablehlo.iota dim = 0 : tensor<256xi32>
    %131 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %133 = stablehlo.subtract %131, %132 : tensor<1x1x256xi32>
    %134 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %135 = stablehlo.compare GE, %133, %134 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %136 = stablehlo.reshape %135 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %137 = stablehlo.reshape %136 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %138 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %140 = stablehlo.select %139, %128, %138 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %141 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %142 = stablehlo.reduce(%140 init: %141) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %145 = stablehlo.subtract %140, %144 : tensor<1x2x1x2x256xf32>
    %146 = stablehlo.exponential %145 : tensor<1x2x1x2x256xf32>
    %147 = stablehlo.reduce(%146 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %150 = stablehlo.divide %146, %149 : tensor<1x2x1x2x256xf32>
    %151 = stablehlo.dot_general %150, %124, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %152 = stablehlo.transpose %151, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %155 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %156 = stablehlo.dot_general %155, %154, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %157 = stablehlo.transpose %156, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %159 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %161 = stablehlo.add %158, %160 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %162 = stablehlo.add %2, %161 : tensor<1x1x64xf32>
    %163 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %164 = stablehlo.dot_general %163, %22, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %165 = stablehlo.transpose %164, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %167 = stablehlo.logistic %166 : tensor<1x1x160xf32>
    %168 = stablehlo.multiply %166, %167 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %169 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %170 = stablehlo.dot_general %169, %22, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %171 = stablehlo.transpose %170, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %173 = stablehlo.multiply %168, %172 : tensor<1x1x160xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %175 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %176 = stablehlo.dot_general %175, %174, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %177 = stablehlo.transpose %176, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %179 = stablehlo.add %162, %178 : tensor<1x1x64xf32>  // model.layers.0
    %180 = stablehlo.reduce(%179 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %182 = stablehlo.multiply %181, %6 : tensor<1x1x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %184 = stablehlo.subtract %179, %183 : tensor<1x1x64xf32>
    %185 = stablehlo.multiply %184, %184 : tensor<1x1x64xf32>
    %186 = stablehlo.reduce(%185 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %188 = stablehlo.multiply %187, %6 : tensor<1x1x1xf32>
    %189 = stablehlo.add %188, %14 : tensor<1x1x1xf32>
    %190 = stablehlo.rsqrt %189 : tensor<1x1x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %192 = stablehlo.multiply %184, %191 : tensor<1x1x64xf32>
    %193 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %195 = stablehlo.multiply %192, %194 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %196 = stablehlo.reshape %195 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %198 = stablehlo.dot_general %197, %196, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %199 = stablehlo.transpose %198, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %203 = stablehlo.add %200, %202 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %204 = stablehlo.reshape %203 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %205 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %206 = stablehlo.dot_general %205, %196, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %207 = stablehlo.transpose %206, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %209 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %211 = stablehlo.add %208, %210 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %212 = stablehlo.reshape %211 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %213 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %214 = stablehlo.dot_general %213, %196, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %215 = stablehlo.transpose %214, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %217 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %219 = stablehlo.add %216, %218 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %220 = stablehlo.reshape %219 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %221 = stablehlo.reduce(%204 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x16xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %223 = stablehlo.multiply %222, %49 : tensor<1x1x4x1xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x16xf32>
    %225 = stablehlo.subtract %204, %224 : tensor<1x1x4x16xf32>
    %226 = stablehlo.multiply %225, %225 : tensor<1x1x4x16xf32>
    %227 = stablehlo.reduce(%226 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x16xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %229 = stablehlo.multiply %228, %49 : tensor<1x1x4x1xf32>
    %230 = stablehlo.add %229, %57 : tensor<1x1x4x1xf32>
    %231 = stablehlo.rsqrt %230 : tensor<1x1x4x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x16xf32>
    %233 = stablehlo.multiply %225, %232 : tensor<1x1x4x16xf32>
    %234 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<4x16xf16>) -> tensor<4x16xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [2, 3] : (tensor<4x16xf32>) -> tensor<1x1x4x16xf32>
    %236 = stablehlo.multiply %233, %235 : tensor<1x1x4x16xf32>  // model.layers.1.self_attn.q_norm
    %237 = stablehlo.reduce(%212 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x16xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %239 = stablehlo.multiply %238, %67 : tensor<1x1x2x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x16xf32>
    %241 = stablehlo.subtract %212, %240 : tensor<1x1x2x16xf32>
    %242 = stablehlo.multiply %241, %241 : tensor<1x1x2x16xf32>
    %243 = stablehlo.reduce(%242 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x16xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %245 = stablehlo.multiply %244, %67 : tensor<1x1x2x1xf32>
    %246 = stablehlo.add %245, %75 : tensor<1x1x2x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<1x1x2x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x16xf32>
    %249 = stablehlo.multiply %241, %248 : tensor<1x1x2x16xf32>
    %250 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<2x16xf16>) -> tensor<2x16xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2, 3] : (tensor<2x16xf32>) -> tensor<1x1x2x16xf32>
    %252 = stablehlo.multiply %249, %251 : tensor<1x1x2x16xf32>  // model.layers.1.self_attn.k_norm
    %253 = stablehlo.reshape %236 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8x2xf32>
    %254 = stablehlo.slice %253 [0:1, 0:1, 0:4, 0:8, 0:1] : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x8x1xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8x2xf32>
    %256 = stablehlo.multiply %255, %99 : tensor<1x1x4x8x2xf32>
    %257 = stablehlo.slice %253 [0:1, 0:1, 0:4, 0:8, 1:2] : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x8x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8x2xf32>
    %259 = stablehlo.multiply %258, %104 : tensor<1x1x4x8x2xf32>
    %260 = stablehlo.add %256, %259 : tensor<1x1x4x8x2xf32>
    %261 = stablehlo.reshape %260 : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x16xf32>
    %262 = stablehlo.reshape %252 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8x2xf32>
    %263 = stablehlo.slice %262 [0:1, 0:1, 0:2, 0:8, 0:1] : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x8x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8x2xf32>
    %265 = stablehlo.multiply %264, %111 : tensor<1x1x2x8x2xf32>
    %266 = stablehlo.slice %262 [0:1, 0:1, 0:2, 0:8, 1:2] : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x8x1xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8x2xf32>
    %268 = stablehlo.multiply %267, %115 : tensor<1x1x2x8x2xf32>
    %269 = stablehlo.add %265, %268 : tensor<1x1x2x8x2xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x16xf32>
    %271 = stablehlo.transpose %270, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %272 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %271, %120, %120, %120, %121 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %273 = stablehlo.transpose %220, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %274 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %273, %120, %120, %121, %120 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %275 = stablehlo.reshape %261 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %276 = stablehlo.dot_general %275, %272, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %277 = stablehlo.multiply %276, %127 : tensor<1x2x1x2x256xf32>
    %278 = stablehlo.select %139, %277, %138 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %279 = stablehlo.reduce(%278 init: %141) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %282 = stablehlo.subtract %278, %281 : tensor<1x2x1x2x256xf32>
    %283 = stablehlo.exponential %282 : tensor<1x2x1x2x256xf32>
    %284 = stablehlo.reduce(%283 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %287 = stablehlo.divide %283, %286 : tensor<1x2x1x2x256xf32>
    %288 = stablehlo.dot_general %287, %274, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %289 = stablehlo.transpose %288, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %292 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %293 = stablehlo.dot_general %292, %291, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %294 = stablehlo.transpose %293, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %296 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %298 = stablehlo.add %295, %297 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %299 = stablehlo.add %179, %298 : tensor<1x1x64xf32>
    %300 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %301 = stablehlo.dot_general %300, %196, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %302 = stablehlo.transpose %301, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %304 = stablehlo.logistic %303 : tensor<1x1x160xf32>
    %305 = stablehlo.multiply %303, %304 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %306 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %307 = stablehlo.dot_general %306, %196, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %308 = stablehlo.transpose %307, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %310 = stablehlo.multiply %305, %309 : tensor<1x1x160xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %312 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %313 = stablehlo.dot_general %312, %311, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %314 = stablehlo.transpose %313, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %316 = stablehlo.add %299, %315 : tensor<1x1x64xf32>  // model.layers.1
    %317 = stablehlo.reduce(%316 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %319 = stablehlo.multiply %318, %6 : tensor<1x1x1xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %321 = stablehlo.subtract %316, %320 : tensor<1x1x64xf32>
    %322 = stablehlo.multiply %321, %321 : tensor<1x1x64xf32>
    %323 = stablehlo.reduce(%322 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %325 = stablehlo.multiply %324, %6 : tensor<1x1x1xf32>
    %326 = stablehlo.add %325, %14 : tensor<1x1x1xf32>
    %327 = stablehlo.rsqrt %326 : tensor<1x1x1xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %329 = stablehlo.multiply %321, %328 : tensor<1x1x64xf32>
    %330 = stablehlo.convert %model.norm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %331 = stablehlo.broadcast_in_dim %330, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %332 = stablehlo.multiply %329, %331 : tensor<1x1x64xf32>  // model.norm
    %333 = stablehlo.reshape %332 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %334 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xf16>) -> tensor<311x64xf32>
    %335 = stablehlo.dot_general %334, %333, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %336 = stablehlo.transpose %335, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %338 = stablehlo.constant dense<4.00000006e-1> : tensor<1x1x311xf32>
    %339 = stablehlo.multiply %337, %338 : tensor<1x1x311xf32>
    return %339, %122, %124, %272, %274 : tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
