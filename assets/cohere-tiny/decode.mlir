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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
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
    %89 = stablehlo.slice %88 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %90 = stablehlo.slice %88 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %91 = stablehlo.reshape %64 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8x2xf32>
    %92 = stablehlo.slice %91 [0:1, 0:1, 0:4, 0:8, 0:1] : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x8x1xf32>
    %93 = stablehlo.reshape %92 : (tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8xf32>
    %94 = stablehlo.slice %91 [0:1, 0:1, 0:4, 0:8, 1:2] : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x8x1xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8xf32>
    %96 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %97 = stablehlo.multiply %93, %96 : tensor<1x1x4x8xf32>
    %98 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %99 = stablehlo.multiply %95, %98 : tensor<1x1x4x8xf32>
    %100 = stablehlo.subtract %97, %99 : tensor<1x1x4x8xf32>
    %101 = stablehlo.multiply %95, %96 : tensor<1x1x4x8xf32>
    %102 = stablehlo.multiply %93, %98 : tensor<1x1x4x8xf32>
    %103 = stablehlo.add %101, %102 : tensor<1x1x4x8xf32>
    %104 = stablehlo.reshape %100 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x8x1xf32>
    %105 = stablehlo.reshape %103 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x8x1xf32>
    %106 = stablehlo.concatenate %104, %105, dim = 4 : (tensor<1x1x4x8x1xf32>, tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x16xf32>
    %108 = stablehlo.reshape %82 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8x2xf32>
    %109 = stablehlo.slice %108 [0:1, 0:1, 0:2, 0:8, 0:1] : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x8x1xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8xf32>
    %111 = stablehlo.slice %108 [0:1, 0:1, 0:2, 0:8, 1:2] : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x8x1xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8xf32>
    %113 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %114 = stablehlo.multiply %110, %113 : tensor<1x1x2x8xf32>
    %115 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %116 = stablehlo.multiply %112, %115 : tensor<1x1x2x8xf32>
    %117 = stablehlo.subtract %114, %116 : tensor<1x1x2x8xf32>
    %118 = stablehlo.multiply %112, %113 : tensor<1x1x2x8xf32>
    %119 = stablehlo.multiply %110, %115 : tensor<1x1x2x8xf32>
    %120 = stablehlo.add %118, %119 : tensor<1x1x2x8xf32>
    %121 = stablehlo.reshape %117 : (tensor<1x1x2x8xf32>) -> tensor<1x1x2x8x1xf32>
    %122 = stablehlo.reshape %120 : (tensor<1x1x2x8xf32>) -> tensor<1x1x2x8x1xf32>
    %123 = stablehlo.concatenate %121, %122, dim = 4 : (tensor<1x1x2x8x1xf32>, tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8x2xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x16xf32>
    %125 = stablehlo.transpose %124, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %126 = stablehlo.constant dense<0> : tensor<i32>
    %127 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %128 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %125, %126, %126, %127, %126 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %129 = stablehlo.transpose %46, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %130 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %129, %126, %126, %127, %126 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %131 = stablehlo.reshape %107 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %132 = stablehlo.dot_general %131, %128, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %133 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x2x256xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x2x1x2x256xf32>
    %135 = stablehlo.reshape %86 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %136 = stablehlo.iota dim = 0 : tensor<256xi32>
    %137 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %139 = stablehlo.subtract %137, %138 : tensor<1x1x256xi32>
    %140 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %141 = stablehlo.compare GE, %139, %140 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %142 = stablehlo.reshape %141 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %143 = stablehlo.reshape %142 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %144 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %145 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %146 = stablehlo.select %145, %134, %144 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %147 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %148 = stablehlo.reduce(%146 init: %147) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %151 = stablehlo.subtract %146, %150 : tensor<1x2x1x2x256xf32>
    %152 = stablehlo.exponential %151 : tensor<1x2x1x2x256xf32>
    %153 = stablehlo.reduce(%152 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %156 = stablehlo.divide %152, %155 : tensor<1x2x1x2x256xf32>
    %157 = stablehlo.dot_general %156, %130, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %158 = stablehlo.transpose %157, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %161 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %162 = stablehlo.dot_general %161, %160, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %163 = stablehlo.transpose %162, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %165 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %167 = stablehlo.add %164, %166 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %168 = stablehlo.add %2, %167 : tensor<1x1x64xf32>
    %169 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %170 = stablehlo.dot_general %169, %22, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %171 = stablehlo.transpose %170, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %173 = stablehlo.logistic %172 : tensor<1x1x160xf32>
    %174 = stablehlo.multiply %172, %173 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %175 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %176 = stablehlo.dot_general %175, %22, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %177 = stablehlo.transpose %176, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %179 = stablehlo.multiply %174, %178 : tensor<1x1x160xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %181 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %182 = stablehlo.dot_general %181, %180, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %183 = stablehlo.transpose %182, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %185 = stablehlo.add %168, %184 : tensor<1x1x64xf32>  // model.layers.0
    %186 = stablehlo.reduce(%185 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %188 = stablehlo.multiply %187, %6 : tensor<1x1x1xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %190 = stablehlo.subtract %185, %189 : tensor<1x1x64xf32>
    %191 = stablehlo.multiply %190, %190 : tensor<1x1x64xf32>
    %192 = stablehlo.reduce(%191 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %194 = stablehlo.multiply %193, %6 : tensor<1x1x1xf32>
    %195 = stablehlo.add %194, %14 : tensor<1x1x1xf32>
    %196 = stablehlo.rsqrt %195 : tensor<1x1x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %198 = stablehlo.multiply %190, %197 : tensor<1x1x64xf32>
    %199 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %201 = stablehlo.multiply %198, %200 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %202 = stablehlo.reshape %201 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %204 = stablehlo.dot_general %203, %202, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %205 = stablehlo.transpose %204, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %209 = stablehlo.add %206, %208 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %210 = stablehlo.reshape %209 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %211 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %212 = stablehlo.dot_general %211, %202, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %213 = stablehlo.transpose %212, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %215 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %217 = stablehlo.add %214, %216 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %218 = stablehlo.reshape %217 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %219 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %220 = stablehlo.dot_general %219, %202, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %221 = stablehlo.transpose %220, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %223 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %225 = stablehlo.add %222, %224 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %226 = stablehlo.reshape %225 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %227 = stablehlo.reduce(%210 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x16xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %229 = stablehlo.multiply %228, %49 : tensor<1x1x4x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x16xf32>
    %231 = stablehlo.subtract %210, %230 : tensor<1x1x4x16xf32>
    %232 = stablehlo.multiply %231, %231 : tensor<1x1x4x16xf32>
    %233 = stablehlo.reduce(%232 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x16xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %235 = stablehlo.multiply %234, %49 : tensor<1x1x4x1xf32>
    %236 = stablehlo.add %235, %57 : tensor<1x1x4x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<1x1x4x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x16xf32>
    %239 = stablehlo.multiply %231, %238 : tensor<1x1x4x16xf32>
    %240 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<4x16xf16>) -> tensor<4x16xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2, 3] : (tensor<4x16xf32>) -> tensor<1x1x4x16xf32>
    %242 = stablehlo.multiply %239, %241 : tensor<1x1x4x16xf32>  // model.layers.1.self_attn.q_norm
    %243 = stablehlo.reduce(%218 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x16xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %245 = stablehlo.multiply %244, %67 : tensor<1x1x2x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x16xf32>
    %247 = stablehlo.subtract %218, %246 : tensor<1x1x2x16xf32>
    %248 = stablehlo.multiply %247, %247 : tensor<1x1x2x16xf32>
    %249 = stablehlo.reduce(%248 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x16xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %251 = stablehlo.multiply %250, %67 : tensor<1x1x2x1xf32>
    %252 = stablehlo.add %251, %75 : tensor<1x1x2x1xf32>
    %253 = stablehlo.rsqrt %252 : tensor<1x1x2x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x16xf32>
    %255 = stablehlo.multiply %247, %254 : tensor<1x1x2x16xf32>
    %256 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<2x16xf16>) -> tensor<2x16xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [2, 3] : (tensor<2x16xf32>) -> tensor<1x1x2x16xf32>
    %258 = stablehlo.multiply %255, %257 : tensor<1x1x2x16xf32>  // model.layers.1.self_attn.k_norm
    %259 = stablehlo.reshape %242 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8x2xf32>
    %260 = stablehlo.slice %259 [0:1, 0:1, 0:4, 0:8, 0:1] : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x8x1xf32>
    %261 = stablehlo.reshape %260 : (tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8xf32>
    %262 = stablehlo.slice %259 [0:1, 0:1, 0:4, 0:8, 1:2] : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x8x1xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8xf32>
    %264 = stablehlo.multiply %261, %96 : tensor<1x1x4x8xf32>
    %265 = stablehlo.multiply %263, %98 : tensor<1x1x4x8xf32>
    %266 = stablehlo.subtract %264, %265 : tensor<1x1x4x8xf32>
    %267 = stablehlo.multiply %263, %96 : tensor<1x1x4x8xf32>
    %268 = stablehlo.multiply %261, %98 : tensor<1x1x4x8xf32>
    %269 = stablehlo.add %267, %268 : tensor<1x1x4x8xf32>
    %270 = stablehlo.reshape %266 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x8x1xf32>
    %271 = stablehlo.reshape %269 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x8x1xf32>
    %272 = stablehlo.concatenate %270, %271, dim = 4 : (tensor<1x1x4x8x1xf32>, tensor<1x1x4x8x1xf32>) -> tensor<1x1x4x8x2xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x1x4x8x2xf32>) -> tensor<1x1x4x16xf32>
    %274 = stablehlo.reshape %258 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8x2xf32>
    %275 = stablehlo.slice %274 [0:1, 0:1, 0:2, 0:8, 0:1] : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x8x1xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8xf32>
    %277 = stablehlo.slice %274 [0:1, 0:1, 0:2, 0:8, 1:2] : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x8x1xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8xf32>
    %279 = stablehlo.multiply %276, %113 : tensor<1x1x2x8xf32>
    %280 = stablehlo.multiply %278, %115 : tensor<1x1x2x8xf32>
    %281 = stablehlo.subtract %279, %280 : tensor<1x1x2x8xf32>
    %282 = stablehlo.multiply %278, %113 : tensor<1x1x2x8xf32>
    %283 = stablehlo.multiply %276, %115 : tensor<1x1x2x8xf32>
    %284 = stablehlo.add %282, %283 : tensor<1x1x2x8xf32>
    %285 = stablehlo.reshape %281 : (tensor<1x1x2x8xf32>) -> tensor<1x1x2x8x1xf32>
    %286 = stablehlo.reshape %284 : (tensor<1x1x2x8xf32>) -> tensor<1x1x2x8x1xf32>
    %287 = stablehlo.concatenate %285, %286, dim = 4 : (tensor<1x1x2x8x1xf32>, tensor<1x1x2x8x1xf32>) -> tensor<1x1x2x8x2xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x1x2x8x2xf32>) -> tensor<1x1x2x16xf32>
    %289 = stablehlo.transpose %288, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %290 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %289, %126, %126, %127, %126 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %291 = stablehlo.transpose %226, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %292 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %291, %126, %126, %127, %126 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %293 = stablehlo.reshape %273 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %294 = stablehlo.dot_general %293, %290, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %295 = stablehlo.multiply %294, %133 : tensor<1x2x1x2x256xf32>
    %296 = stablehlo.select %145, %295, %144 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %297 = stablehlo.reduce(%296 init: %147) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %300 = stablehlo.subtract %296, %299 : tensor<1x2x1x2x256xf32>
    %301 = stablehlo.exponential %300 : tensor<1x2x1x2x256xf32>
    %302 = stablehlo.reduce(%301 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %305 = stablehlo.divide %301, %304 : tensor<1x2x1x2x256xf32>
    %306 = stablehlo.dot_general %305, %292, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %307 = stablehlo.transpose %306, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %310 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %311 = stablehlo.dot_general %310, %309, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %312 = stablehlo.transpose %311, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %314 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %316 = stablehlo.add %313, %315 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %317 = stablehlo.add %185, %316 : tensor<1x1x64xf32>
    %318 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %319 = stablehlo.dot_general %318, %202, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %320 = stablehlo.transpose %319, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %322 = stablehlo.logistic %321 : tensor<1x1x160xf32>
    %323 = stablehlo.multiply %321, %322 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %324 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %325 = stablehlo.dot_general %324, %202, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %326 = stablehlo.transpose %325, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %328 = stablehlo.multiply %323, %327 : tensor<1x1x160xf32>
    %329 = stablehlo.reshape %328 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %330 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %331 = stablehlo.dot_general %330, %329, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %332 = stablehlo.transpose %331, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %333 = stablehlo.reshape %332 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %334 = stablehlo.add %317, %333 : tensor<1x1x64xf32>  // model.layers.1
    %335 = stablehlo.reduce(%334 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %337 = stablehlo.multiply %336, %6 : tensor<1x1x1xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %339 = stablehlo.subtract %334, %338 : tensor<1x1x64xf32>
    %340 = stablehlo.multiply %339, %339 : tensor<1x1x64xf32>
    %341 = stablehlo.reduce(%340 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %343 = stablehlo.multiply %342, %6 : tensor<1x1x1xf32>
    %344 = stablehlo.add %343, %14 : tensor<1x1x1xf32>
    %345 = stablehlo.rsqrt %344 : tensor<1x1x1xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %347 = stablehlo.multiply %339, %346 : tensor<1x1x64xf32>
    %348 = stablehlo.convert %model.norm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %350 = stablehlo.multiply %347, %349 : tensor<1x1x64xf32>  // model.norm
    %351 = stablehlo.reshape %350 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %352 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xf16>) -> tensor<311x64xf32>
    %353 = stablehlo.dot_general %352, %351, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %354 = stablehlo.transpose %353, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %355 = stablehlo.reshape %354 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %356 = stablehlo.constant dense<4.00000006e-1> : tensor<1x1x311xf32>
    %357 = stablehlo.multiply %355, %356 : tensor<1x1x311xf32>
    return %357, %128, %130, %290, %292 : tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
