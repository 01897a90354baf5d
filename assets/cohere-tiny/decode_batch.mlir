module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf16>,
    %tokens: tensor<4x1xi32>,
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
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf16>,
    %model.norm.weight: tensor<64xf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf16>, tensor<4x1xi32>) -> tensor<4x64xf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xf16>) -> tensor<4x1x64xf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %6 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<4x1x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %9 = stablehlo.subtract %2, %8 : tensor<4x1x64xf32>
    %10 = stablehlo.multiply %9, %9 : tensor<4x1x64xf32>
    %11 = stablehlo.reduce(%10 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %12 = stablehlo.reshape %11 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %13 = stablehlo.multiply %12, %6 : tensor<4x1x1xf32>
    %14 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %15 = stablehlo.add %13, %14 : tensor<4x1x1xf32>
    %16 = stablehlo.rsqrt %15 : tensor<4x1x1xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %18 = stablehlo.multiply %9, %17 : tensor<4x1x64xf32>
    %19 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %21 = stablehlo.multiply %18, %20 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %22 = stablehlo.reshape %21 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %24 = stablehlo.dot_general %22, %23, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %25 = stablehlo.reshape %24 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %28 = stablehlo.add %25, %27 : tensor<4x1x64xf32>  // model.layers.0.self_attn.q_proj
    %29 = stablehlo.reshape %28 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %31 = stablehlo.dot_general %22, %30, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %32 = stablehlo.reshape %31 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %35 = stablehlo.add %32, %34 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_proj
    %36 = stablehlo.reshape %35 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %37 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %38 = stablehlo.dot_general %22, %37, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %39 = stablehlo.reshape %38 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %40 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %42 = stablehlo.add %39, %41 : tensor<4x1x32xf32>  // model.layers.0.self_attn.v_proj
    %43 = stablehlo.reshape %42 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %44 = stablehlo.reduce(%29 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x16xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %45 = stablehlo.reshape %44 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %46 = stablehlo.constant dense<6.25000000e-2> : tensor<4x1x4x1xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<4x1x4x1xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x16xf32>
    %49 = stablehlo.subtract %29, %48 : tensor<4x1x4x16xf32>
    %50 = stablehlo.multiply %49, %49 : tensor<4x1x4x16xf32>
    %51 = stablehlo.reduce(%50 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x16xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %52 = stablehlo.reshape %51 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %53 = stablehlo.multiply %52, %46 : tensor<4x1x4x1xf32>
    %54 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %55 = stablehlo.add %53, %54 : tensor<4x1x4x1xf32>
    %56 = stablehlo.rsqrt %55 : tensor<4x1x4x1xf32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x16xf32>
    %58 = stablehlo.multiply %49, %57 : tensor<4x1x4x16xf32>
    %59 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<4x16xf16>) -> tensor<4x16xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [2, 3] : (tensor<4x16xf32>) -> tensor<4x1x4x16xf32>
    %61 = stablehlo.multiply %58, %60 : tensor<4x1x4x16xf32>  // model.layers.0.self_attn.q_norm
    %62 = stablehlo.reduce(%36 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x16xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %63 = stablehlo.reshape %62 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %64 = stablehlo.constant dense<6.25000000e-2> : tensor<4x1x2x1xf32>
    %65 = stablehlo.multiply %63, %64 : tensor<4x1x2x1xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x16xf32>
    %67 = stablehlo.subtract %36, %66 : tensor<4x1x2x16xf32>
    %68 = stablehlo.multiply %67, %67 : tensor<4x1x2x16xf32>
    %69 = stablehlo.reduce(%68 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x16xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %70 = stablehlo.reshape %69 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %71 = stablehlo.multiply %70, %64 : tensor<4x1x2x1xf32>
    %72 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %73 = stablehlo.add %71, %72 : tensor<4x1x2x1xf32>
    %74 = stablehlo.rsqrt %73 : tensor<4x1x2x1xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x16xf32>
    %76 = stablehlo.multiply %67, %75 : tensor<4x1x2x16xf32>
    %77 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<2x16xf16>) -> tensor<2x16xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [2, 3] : (tensor<2x16xf32>) -> tensor<4x1x2x16xf32>
    %79 = stablehlo.multiply %76, %78 : tensor<4x1x2x16xf32>  // model.layers.0.self_attn.k_norm
    %80 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %81 = stablehlo.iota dim = 0 : tensor<1xi32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %83 = stablehlo.add %80, %82 : tensor<4x1xi32>
    %84 = "stablehlo.gather"(%rope, %83) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<4x1xi32>) -> tensor<4x2x8xf32>
    %85 = stablehlo.reshape %84 : (tensor<4x2x8xf32>) -> tensor<4x1x2x8xf32>
    %86 = stablehlo.slice %85 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %87 = stablehlo.negate %86 : tensor<4x1x1x8xf32>
    %88 = stablehlo.slice %85 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %89 = stablehlo.concatenate %87, %88, dim = 2 : (tensor<4x1x1x8xf32>, tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %90 = stablehlo.reshape %61 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8x2xf32>
    %91 = stablehlo.transpose %85, dims = [0, 1, 3, 2] : (tensor<4x1x2x8xf32>) -> tensor<4x1x8x2xf32>
    %92 = stablehlo.transpose %89, dims = [0, 1, 3, 2] : (tensor<4x1x2x8xf32>) -> tensor<4x1x8x2xf32>
    %93 = stablehlo.slice %90 [0:4, 0:1, 0:4, 0:8, 0:1] : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x8x1xf32>
    %94 = stablehlo.reshape %91 : (tensor<4x1x8x2xf32>) -> tensor<4x1x1x8x2xf32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8x2xf32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x8x2xf32>) -> tensor<4x1x4x8x2xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<4x1x4x8x2xf32>
    %98 = stablehlo.slice %90 [0:4, 0:1, 0:4, 0:8, 1:2] : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x8x1xf32>
    %99 = stablehlo.reshape %92 : (tensor<4x1x8x2xf32>) -> tensor<4x1x1x8x2xf32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8x2xf32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x8x2xf32>) -> tensor<4x1x4x8x2xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<4x1x4x8x2xf32>
    %103 = stablehlo.add %97, %102 : tensor<4x1x4x8x2xf32>
    %104 = stablehlo.reshape %103 : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x16xf32>
    %105 = stablehlo.reshape %79 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8x2xf32>
    %106 = stablehlo.slice %105 [0:4, 0:1, 0:2, 0:8, 0:1] : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x8x1xf32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8x2xf32>
    %108 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x8x2xf32>) -> tensor<4x1x2x8x2xf32>
    %109 = stablehlo.multiply %107, %108 : tensor<4x1x2x8x2xf32>
    %110 = stablehlo.slice %105 [0:4, 0:1, 0:2, 0:8, 1:2] : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x8x1xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8x2xf32>
    %112 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x8x2xf32>) -> tensor<4x1x2x8x2xf32>
    %113 = stablehlo.multiply %111, %112 : tensor<4x1x2x8x2xf32>
    %114 = stablehlo.add %109, %113 : tensor<4x1x2x8x2xf32>
    %115 = stablehlo.reshape %114 : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x16xf32>
    %116 = stablehlo.transpose %115, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %117 = stablehlo.constant dense<0> : tensor<i32>
    %118 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %119 = stablehlo.reshape %118 : (tensor<1xi32>) -> tensor<i32>
    %120 = stablehlo.slice %116 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %121 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %120, %117, %117, %117, %119 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %122 = stablehlo.constant dense<1> : tensor<i32>
    %123 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %124 = stablehlo.reshape %123 : (tensor<1xi32>) -> tensor<i32>
    %125 = stablehlo.slice %116 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %126 = stablehlo.dynamic_update_slice %121, %125, %122, %117, %117, %124 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %127 = stablehlo.constant dense<2> : tensor<i32>
    %128 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %129 = stablehlo.reshape %128 : (tensor<1xi32>) -> tensor<i32>
    %130 = stablehlo.slice %116 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %131 = stablehlo.dynamic_update_slice %126, %130, %127, %117, %117, %129 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %132 = stablehlo.constant dense<3> : tensor<i32>
    %133 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %134 = stablehlo.reshape %133 : (tensor<1xi32>) -> tensor<i32>
    %135 = stablehlo.slice %116 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %136 = stablehlo.dynamic_update_slice %131, %135, %132, %117, %117, %134 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %137 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %138 = stablehlo.slice %137 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %139 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %138, %117, %117, %119, %117 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %140 = stablehlo.slice %137 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %141 = stablehlo.dynamic_update_slice %139, %140, %122, %117, %124, %117 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %142 = stablehlo.slice %137 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %143 = stablehlo.dynamic_update_slice %141, %142, %127, %117, %129, %117 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %144 = stablehlo.slice %137 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %145 = stablehlo.dynamic_update_slice %143, %144, %132, %117, %134, %117 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %146 = stablehlo.reshape %104 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %147 = stablehlo.dot_general %146, %136, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %148 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x2x256xf32>
    %149 = stablehlo.multiply %147, %148 : tensor<4x2x1x2x256xf32>
    %150 = stablehlo.reshape %83 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %151 = stablehlo.iota dim = 0 : tensor<256xi32>
    %152 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %153 = stablehlo.broadcast_in_dim %151, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %154 = stablehlo.subtract %152, %153 : tensor<4x1x256xi32>
    %155 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %156 = stablehlo.compare GE, %154, %155 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %157 = stablehlo.reshape %156 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %158 = stablehlo.reshape %157 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %159 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %160 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %161 = stablehlo.select %160, %149, %159 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %162 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %163 = stablehlo.reduce(%161 init: %162) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %166 = stablehlo.subtract %161, %165 : tensor<4x2x1x2x256xf32>
    %167 = stablehlo.exponential %166 : tensor<4x2x1x2x256xf32>
    %168 = stablehlo.reduce(%167 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %169 = stablehlo.reshape %168 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %171 = stablehlo.divide %167, %170 : tensor<4x2x1x2x256xf32>
    %172 = stablehlo.dot_general %171, %145, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %173 = stablehlo.transpose %172, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %174 = stablehlo.reshape %173 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %175 = stablehlo.reshape %174 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %176 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %177 = stablehlo.dot_general %175, %176, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %178 = stablehlo.reshape %177 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %179 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %181 = stablehlo.add %178, %180 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %182 = stablehlo.add %2, %181 : tensor<4x1x64xf32>
    %183 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %184 = stablehlo.dot_general %22, %183, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %186 = stablehlo.logistic %185 : tensor<4x1x160xf32>
    %187 = stablehlo.multiply %185, %186 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %188 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %189 = stablehlo.dot_general %22, %188, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %191 = stablehlo.multiply %187, %190 : tensor<4x1x160xf32>
    %192 = stablehlo.reshape %191 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %193 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %194 = stablehlo.dot_general %192, %193, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %195 = stablehlo.reshape %194 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %196 = stablehlo.add %182, %195 : tensor<4x1x64xf32>  // model.layers.0
    %197 = stablehlo.reduce(%196 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %199 = stablehlo.multiply %198, %6 : tensor<4x1x1xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %201 = stablehlo.subtract %196, %200 : tensor<4x1x64xf32>
    %202 = stablehlo.multiply %201, %201 : tensor<4x1x64xf32>
    %203 = stablehlo.reduce(%202 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %205 = stablehlo.multiply %204, %6 : tensor<4x1x1xf32>
    %206 = stablehlo.add %205, %14 : tensor<4x1x1xf32>
    %207 = stablehlo.rsqrt %206 : tensor<4x1x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %209 = stablehlo.multiply %201, %208 : tensor<4x1x64xf32>
    %210 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %212 = stablehlo.multiply %209, %211 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %213 = stablehlo.reshape %212 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %215 = stablehlo.dot_general %213, %214, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %217 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %219 = stablehlo.add %216, %218 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %220 = stablehlo.reshape %219 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %221 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %222 = stablehlo.dot_general %213, %221, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %224 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %226 = stablehlo.add %223, %225 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %227 = stablehlo.reshape %226 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %228 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %229 = stablehlo.dot_general %213, %228, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %231 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %233 = stablehlo.add %230, %232 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %234 = stablehlo.reshape %233 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %235 = stablehlo.reduce(%220 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x16xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %236 = stablehlo.reshape %235 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %237 = stablehlo.multiply %236, %46 : tensor<4x1x4x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x16xf32>
    %239 = stablehlo.subtract %220, %238 : tensor<4x1x4x16xf32>
    %240 = stablehlo.multiply %239, %239 : tensor<4x1x4x16xf32>
    %241 = stablehlo.reduce(%240 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x16xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %243 = stablehlo.multiply %242, %46 : tensor<4x1x4x1xf32>
    %244 = stablehlo.add %243, %54 : tensor<4x1x4x1xf32>
    %245 = stablehlo.rsqrt %244 : tensor<4x1x4x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x16xf32>
    %247 = stablehlo.multiply %239, %246 : tensor<4x1x4x16xf32>
    %248 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<4x16xf16>) -> tensor<4x16xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2, 3] : (tensor<4x16xf32>) -> tensor<4x1x4x16xf32>
    %250 = stablehlo.multiply %247, %249 : tensor<4x1x4x16xf32>  // model.layers.1.self_attn.q_norm
    %251 = stablehlo.reduce(%227 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x16xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %252 = stablehlo.reshape %251 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %253 = stablehlo.multiply %252, %64 : tensor<4x1x2x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x16xf32>
    %255 = stablehlo.subtract %227, %254 : tensor<4x1x2x16xf32>
    %256 = stablehlo.multiply %255, %255 : tensor<4x1x2x16xf32>
    %257 = stablehlo.reduce(%256 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x16xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %259 = stablehlo.multiply %258, %64 : tensor<4x1x2x1xf32>
    %260 = stablehlo.add %259, %72 : tensor<4x1x2x1xf32>
    %261 = stablehlo.rsqrt %260 : tensor<4x1x2x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x16xf32>
    %263 = stablehlo.multiply %255, %262 : tensor<4x1x2x16xf32>
    %264 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<2x16xf16>) -> tensor<2x16xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2, 3] : (tensor<2x16xf32>) -> tensor<4x1x2x16xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<4x1x2x16xf32>  // model.layers.1.self_attn.k_norm
    %267 = stablehlo.reshape %250 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8x2xf32>
    %268 = stablehlo.slice %267 [0:4, 0:1, 0:4, 0:8, 0:1] : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x8x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8x2xf32>
    %270 = stablehlo.multiply %269, %96 : tensor<4x1x4x8x2xf32>
    %271 = stablehlo.slice %267 [0:4, 0:1, 0:4, 0:8, 1:2] : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x8x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8x2xf32>
    %273 = stablehlo.multiply %272, %101 : tensor<4x1x4x8x2xf32>
    %274 = stablehlo.add %270, %273 : tensor<4x1x4x8x2xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x16xf32>
    %276 = stablehlo.reshape %266 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8x2xf32>
    %277 = stablehlo.slice %276 [0:4, 0:1, 0:2, 0:8, 0:1] : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x8x1xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8x2xf32>
    %279 = stablehlo.multiply %278, %108 : tensor<4x1x2x8x2xf32>
    %280 = stablehlo.slice %276 [0:4, 0:1, 0:2, 0:8, 1:2] : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x8x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8x2xf32>
    %282 = stablehlo.multiply %281, %112 : tensor<4x1x2x8x2xf32>
    %283 = stablehlo.add %279, %282 : tensor<4x1x2x8x2xf32>
    %284 = stablehlo.reshape %283 : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x16xf32>
    %285 = stablehlo.transpose %284, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %286 = stablehlo.slice %285 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %287 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %286, %117, %117, %117, %119 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %288 = stablehlo.slice %285 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %289 = stablehlo.dynamic_update_slice %287, %288, %122, %117, %117, %124 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %290 = stablehlo.slice %285 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %291 = stablehlo.dynamic_update_slice %289, %290, %127, %117, %117, %129 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %292 = stablehlo.slice %285 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %293 = stablehlo.dynamic_update_slice %291, %292, %132, %117, %117, %134 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %294 = stablehlo.transpose %234, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %295 = stablehlo.slice %294 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %296 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %295, %117, %117, %119, %117 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %297 = stablehlo.slice %294 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %298 = stablehlo.dynamic_update_slice %296, %297, %122, %117, %124, %117 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %299 = stablehlo.slice %294 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %300 = stablehlo.dynamic_update_slice %298, %299, %127, %117, %129, %117 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %301 = stablehlo.slice %294 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %302 = stablehlo.dynamic_update_slice %300, %301, %132, %117, %134, %117 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %303 = stablehlo.reshape %275 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %304 = stablehlo.dot_general %303, %293, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %305 = stablehlo.multiply %304, %148 : tensor<4x2x1x2x256xf32>
    %306 = stablehlo.select %160, %305, %159 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %307 = stablehlo.reduce(%306 init: %162) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %308 = stablehlo.reshape %307 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %310 = stablehlo.subtract %306, %309 : tensor<4x2x1x2x256xf32>
    %311 = stablehlo.exponential %310 : tensor<4x2x1x2x256xf32>
    %312 = stablehlo.reduce(%311 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %313 = stablehlo.reshape %312 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %315 = stablehlo.divide %311, %314 : tensor<4x2x1x2x256xf32>
    %316 = stablehlo.dot_general %315, %302, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %317 = stablehlo.transpose %316, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %318 = stablehlo.reshape %317 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %319 = stablehlo.reshape %318 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %320 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %321 = stablehlo.dot_general %319, %320, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %322 = stablehlo.reshape %321 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %323 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %325 = stablehlo.add %322, %324 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %326 = stablehlo.add %196, %325 : tensor<4x1x64xf32>
    %327 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %328 = stablehlo.dot_general %213, %327, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %329 = stablehlo.reshape %328 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %330 = stablehlo.logistic %329 : tensor<4x1x160xf32>
    %331 = stablehlo.multiply %329, %330 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %332 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %333 = stablehlo.dot_general %213, %332, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %334 = stablehlo.reshape %333 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %335 = stablehlo.multiply %331, %334 : tensor<4x1x160xf32>
    %336 = stablehlo.reshape %335 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %337 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %338 = stablehlo.dot_general %336, %337, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %339 = stablehlo.reshape %338 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %340 = stablehlo.add %326, %339 : tensor<4x1x64xf32>  // model.layers.1
    %341 = stablehlo.reduce(%340 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %342 = stablehlo.reshape %341 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %343 = stablehlo.multiply %342, %6 : tensor<4x1x1xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %345 = stablehlo.subtract %340, %344 : tensor<4x1x64xf32>
    %346 = stablehlo.multiply %345, %345 : tensor<4x1x64xf32>
    %347 = stablehlo.reduce(%346 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %348 = stablehlo.reshape %347 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %349 = stablehlo.multiply %348, %6 : tensor<4x1x1xf32>
    %350 = stablehlo.add %349, %14 : tensor<4x1x1xf32>
    %351 = stablehlo.rsqrt %350 : tensor<4x1x1xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %353 = stablehlo.multiply %345, %352 : tensor<4x1x64xf32>
    %354 = stablehlo.convert %model.norm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %356 = stablehlo.multiply %353, %355 : tensor<4x1x64xf32>  // model.norm
    %357 = stablehlo.reshape %356 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %358 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xf16>) -> tensor<311x64xf32>
    %359 = stablehlo.dot_general %357, %358, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %360 = stablehlo.reshape %359 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %361 = stablehlo.constant dense<4.00000006e-1> : tensor<4x1x311xf32>
    %362 = stablehlo.multiply %360, %361 : tensor<4x1x311xf32>
    return %362, %136, %145, %293, %302 : tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>
  }
}
