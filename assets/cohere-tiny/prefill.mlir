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
    %model.layers.0.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf16>,
    %model.norm.weight: tensor<64xf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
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
    %89 = stablehlo.slice %88 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %90 = stablehlo.slice %88 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %91 = stablehlo.reshape %62 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8x2xf32>
    %92 = stablehlo.slice %91 [0:1, 0:16, 0:4, 0:8, 0:1] : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x8x1xf32>
    %93 = stablehlo.reshape %92 : (tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8xf32>
    %94 = stablehlo.slice %91 [0:1, 0:16, 0:4, 0:8, 1:2] : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x8x1xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8xf32>
    %96 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %97 = stablehlo.multiply %93, %96 : tensor<1x16x4x8xf32>
    %98 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %99 = stablehlo.multiply %95, %98 : tensor<1x16x4x8xf32>
    %100 = stablehlo.subtract %97, %99 : tensor<1x16x4x8xf32>
    %101 = stablehlo.multiply %95, %96 : tensor<1x16x4x8xf32>
    %102 = stablehlo.multiply %93, %98 : tensor<1x16x4x8xf32>
    %103 = stablehlo.add %101, %102 : tensor<1x16x4x8xf32>
    %104 = stablehlo.reshape %100 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x8x1xf32>
    %105 = stablehlo.reshape %103 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x8x1xf32>
    %106 = stablehlo.concatenate %104, %105, dim = 4 : (tensor<1x16x4x8x1xf32>, tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x16xf32>
    %108 = stablehlo.reshape %80 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8x2xf32>
    %109 = stablehlo.slice %108 [0:1, 0:16, 0:2, 0:8, 0:1] : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x8x1xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8xf32>
    %111 = stablehlo.slice %108 [0:1, 0:16, 0:2, 0:8, 1:2] : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x8x1xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8xf32>
    %113 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %114 = stablehlo.multiply %110, %113 : tensor<1x16x2x8xf32>
    %115 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %116 = stablehlo.multiply %112, %115 : tensor<1x16x2x8xf32>
    %117 = stablehlo.subtract %114, %116 : tensor<1x16x2x8xf32>
    %118 = stablehlo.multiply %112, %113 : tensor<1x16x2x8xf32>
    %119 = stablehlo.multiply %110, %115 : tensor<1x16x2x8xf32>
    %120 = stablehlo.add %118, %119 : tensor<1x16x2x8xf32>
    %121 = stablehlo.reshape %117 : (tensor<1x16x2x8xf32>) -> tensor<1x16x2x8x1xf32>
    %122 = stablehlo.reshape %120 : (tensor<1x16x2x8xf32>) -> tensor<1x16x2x8x1xf32>
    %123 = stablehlo.concatenate %121, %122, dim = 4 : (tensor<1x16x2x8x1xf32>, tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8x2xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x16xf32>
    %125 = stablehlo.transpose %124, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %126 = stablehlo.constant dense<0> : tensor<i32>
    %127 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %128 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %125, %126, %126, %127, %126 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %129 = stablehlo.transpose %44, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %130 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %129, %126, %126, %127, %126 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %131 = stablehlo.reshape %107 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %132 = stablehlo.dot_general %131, %128, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %133 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x2x256xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x2x16x2x256xf32>
    %135 = stablehlo.reshape %85 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %136 = stablehlo.iota dim = 0 : tensor<256xi32>
    %137 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %139 = stablehlo.subtract %137, %138 : tensor<1x16x256xi32>
    %140 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %141 = stablehlo.compare GE, %139, %140 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %142 = stablehlo.reshape %141 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %143 = stablehlo.reshape %142 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %144 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %145 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %146 = stablehlo.select %145, %134, %144 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %147 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %148 = stablehlo.reduce(%146 init: %147) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %151 = stablehlo.subtract %146, %150 : tensor<1x2x16x2x256xf32>
    %152 = stablehlo.exponential %151 : tensor<1x2x16x2x256xf32>
    %153 = stablehlo.reduce(%152 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %156 = stablehlo.divide %152, %155 : tensor<1x2x16x2x256xf32>
    %157 = stablehlo.dot_general %156, %130, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %158 = stablehlo.transpose %157, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %161 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %162 = stablehlo.dot_general %160, %161, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %163 = stablehlo.reshape %162 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %164 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %166 = stablehlo.add %163, %165 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %167 = stablehlo.add %3, %166 : tensor<1x16x64xf32>
    %168 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %169 = stablehlo.dot_general %23, %168, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %170 = stablehlo.reshape %169 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %171 = stablehlo.logistic %170 : tensor<1x16x160xf32>
    %172 = stablehlo.multiply %170, %171 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %173 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %174 = stablehlo.dot_general %23, %173, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %175 = stablehlo.reshape %174 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %176 = stablehlo.multiply %172, %175 : tensor<1x16x160xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %178 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %179 = stablehlo.dot_general %177, %178, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %180 = stablehlo.reshape %179 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %181 = stablehlo.add %167, %180 : tensor<1x16x64xf32>  // model.layers.0
    %182 = stablehlo.reduce(%181 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %184 = stablehlo.multiply %183, %7 : tensor<1x16x1xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %186 = stablehlo.subtract %181, %185 : tensor<1x16x64xf32>
    %187 = stablehlo.multiply %186, %186 : tensor<1x16x64xf32>
    %188 = stablehlo.reduce(%187 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %190 = stablehlo.multiply %189, %7 : tensor<1x16x1xf32>
    %191 = stablehlo.add %190, %15 : tensor<1x16x1xf32>
    %192 = stablehlo.rsqrt %191 : tensor<1x16x1xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %194 = stablehlo.multiply %186, %193 : tensor<1x16x64xf32>
    %195 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %197 = stablehlo.multiply %194, %196 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %198 = stablehlo.reshape %197 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %199 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %200 = stablehlo.dot_general %198, %199, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %201 = stablehlo.reshape %200 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %202 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %204 = stablehlo.add %201, %203 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %205 = stablehlo.reshape %204 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %206 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %207 = stablehlo.dot_general %198, %206, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %208 = stablehlo.reshape %207 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %209 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %211 = stablehlo.add %208, %210 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %212 = stablehlo.reshape %211 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %213 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %214 = stablehlo.dot_general %198, %213, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %215 = stablehlo.reshape %214 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %216 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %218 = stablehlo.add %215, %217 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %219 = stablehlo.reshape %218 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %220 = stablehlo.reduce(%205 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x16xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %222 = stablehlo.multiply %221, %47 : tensor<1x16x4x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x16xf32>
    %224 = stablehlo.subtract %205, %223 : tensor<1x16x4x16xf32>
    %225 = stablehlo.multiply %224, %224 : tensor<1x16x4x16xf32>
    %226 = stablehlo.reduce(%225 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x16xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %228 = stablehlo.multiply %227, %47 : tensor<1x16x4x1xf32>
    %229 = stablehlo.add %228, %55 : tensor<1x16x4x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<1x16x4x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x16xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<1x16x4x16xf32>
    %233 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<4x16xf16>) -> tensor<4x16xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [2, 3] : (tensor<4x16xf32>) -> tensor<1x16x4x16xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<1x16x4x16xf32>  // model.layers.1.self_attn.q_norm
    %236 = stablehlo.reduce(%212 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x16xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %238 = stablehlo.multiply %237, %65 : tensor<1x16x2x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x16xf32>
    %240 = stablehlo.subtract %212, %239 : tensor<1x16x2x16xf32>
    %241 = stablehlo.multiply %240, %240 : tensor<1x16x2x16xf32>
    %242 = stablehlo.reduce(%241 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x16xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %244 = stablehlo.multiply %243, %65 : tensor<1x16x2x1xf32>
    %245 = stablehlo.add %244, %73 : tensor<1x16x2x1xf32>
    %246 = stablehlo.rsqrt %245 : tensor<1x16x2x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x16xf32>
    %248 = stablehlo.multiply %240, %247 : tensor<1x16x2x16xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<2x16xf16>) -> tensor<2x16xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2, 3] : (tensor<2x16xf32>) -> tensor<1x16x2x16xf32>
    %251 = stablehlo.multiply %248, %250 : tensor<1x16x2x16xf32>  // model.layers.1.self_attn.k_norm
    %252 = stablehlo.reshape %235 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8x2xf32>
    %253 = stablehlo.slice %252 [0:1, 0:16, 0:4, 0:8, 0:1] : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x8x1xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8xf32>
    %255 = stablehlo.slice %252 [0:1, 0:16, 0:4, 0:8, 1:2] : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x8x1xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8xf32>
    %257 = stablehlo.multiply %254, %96 : tensor<1x16x4x8xf32>
    %258 = stablehlo.multiply %256, %98 : tensor<1x16x4x8xf32>
    %259 = stablehlo.subtract %257, %258 : tensor<1x16x4x8xf32>
    %260 = stablehlo.multiply %256, %96 : tensor<1x16x4x8xf32>
    %261 = stablehlo.multiply %254, %98 : tensor<1x16x4x8xf32>
    %262 = stablehlo.add %260, %261 : tensor<1x16x4x8xf32>
    %263 = stablehlo.reshape %259 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x8x1xf32>
    %264 = stablehlo.reshape %262 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x8x1xf32>
    %265 = stablehlo.concatenate %263, %264, dim = 4 : (tensor<1x16x4x8x1xf32>, tensor<1x16x4x8x1xf32>) -> tensor<1x16x4x8x2xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x16x4x8x2xf32>) -> tensor<1x16x4x16xf32>
    %267 = stablehlo.reshape %251 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8x2xf32>
    %268 = stablehlo.slice %267 [0:1, 0:16, 0:2, 0:8, 0:1] : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x8x1xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8xf32>
    %270 = stablehlo.slice %267 [0:1, 0:16, 0:2, 0:8, 1:2] : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x8x1xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8xf32>
    %272 = stablehlo.multiply %269, %113 : tensor<1x16x2x8xf32>
    %273 = stablehlo.multiply %271, %115 : tensor<1x16x2x8xf32>
    %274 = stablehlo.subtract %272, %273 : tensor<1x16x2x8xf32>
    %275 = stablehlo.multiply %271, %113 : tensor<1x16x2x8xf32>
    %276 = stablehlo.multiply %269, %115 : tensor<1x16x2x8xf32>
    %277 = stablehlo.add %275, %276 : tensor<1x16x2x8xf32>
    %278 = stablehlo.reshape %274 : (tensor<1x16x2x8xf32>) -> tensor<1x16x2x8x1xf32>
    %279 = stablehlo.reshape %277 : (tensor<1x16x2x8xf32>) -> tensor<1x16x2x8x1xf32>
    %280 = stablehlo.concatenate %278, %279, dim = 4 : (tensor<1x16x2x8x1xf32>, tensor<1x16x2x8x1xf32>) -> tensor<1x16x2x8x2xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x16x2x8x2xf32>) -> tensor<1x16x2x16xf32>
    %282 = stablehlo.transpose %281, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %283 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %282, %126, %126, %127, %126 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %284 = stablehlo.transpose %219, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %285 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %284, %126, %126, %127, %126 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %286 = stablehlo.reshape %266 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %287 = stablehlo.dot_general %286, %283, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %288 = stablehlo.multiply %287, %133 : tensor<1x2x16x2x256xf32>
    %289 = stablehlo.select %145, %288, %144 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %290 = stablehlo.reduce(%289 init: %147) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %293 = stablehlo.subtract %289, %292 : tensor<1x2x16x2x256xf32>
    %294 = stablehlo.exponential %293 : tensor<1x2x16x2x256xf32>
    %295 = stablehlo.reduce(%294 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %298 = stablehlo.divide %294, %297 : tensor<1x2x16x2x256xf32>
    %299 = stablehlo.dot_general %298, %285, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %300 = stablehlo.transpose %299, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %302 = stablehlo.reshape %301 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %303 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %304 = stablehlo.dot_general %302, %303, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %305 = stablehlo.reshape %304 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %306 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %308 = stablehlo.add %305, %307 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %309 = stablehlo.add %181, %308 : tensor<1x16x64xf32>
    %310 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %311 = stablehlo.dot_general %198, %310, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %312 = stablehlo.reshape %311 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %313 = stablehlo.logistic %312 : tensor<1x16x160xf32>
    %314 = stablehlo.multiply %312, %313 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %315 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %316 = stablehlo.dot_general %198, %315, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %317 = stablehlo.reshape %316 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %318 = stablehlo.multiply %314, %317 : tensor<1x16x160xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %320 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %321 = stablehlo.dot_general %319, %320, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %322 = stablehlo.reshape %321 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %323 = stablehlo.add %309, %322 : tensor<1x16x64xf32>  // model.layers.1
    %324 = stablehlo.reduce(%323 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %326 = stablehlo.multiply %325, %7 : tensor<1x16x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %328 = stablehlo.subtract %323, %327 : tensor<1x16x64xf32>
    %329 = stablehlo.multiply %328, %328 : tensor<1x16x64xf32>
    %330 = stablehlo.reduce(%329 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %332 = stablehlo.multiply %331, %7 : tensor<1x16x1xf32>
    %333 = stablehlo.add %332, %15 : tensor<1x16x1xf32>
    %334 = stablehlo.rsqrt %333 : tensor<1x16x1xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %336 = stablehlo.multiply %328, %335 : tensor<1x16x64xf32>
    %337 = stablehlo.convert %model.norm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %339 = stablehlo.multiply %336, %338 : tensor<1x16x64xf32>  // model.norm
    %340 = stablehlo.reshape %339 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %341 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xf16>) -> tensor<311x64xf32>
    %342 = stablehlo.dot_general %340, %341, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %343 = stablehlo.reshape %342 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %344 = stablehlo.constant dense<4.00000006e-1> : tensor<1x16x311xf32>
    %345 = stablehlo.multiply %343, %344 : tensor<1x16x311xf32>
    return %345, %128, %130, %283, %285 : tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
