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
    %model.layers.0.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf16>,
    %model.norm.weight: tensor<64xf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>) {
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
    %86 = stablehlo.slice %85 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %87 = stablehlo.slice %85 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %88 = stablehlo.reshape %61 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8x2xf32>
    %89 = stablehlo.slice %88 [0:4, 0:1, 0:4, 0:8, 0:1] : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x8x1xf32>
    %90 = stablehlo.reshape %89 : (tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8xf32>
    %91 = stablehlo.slice %88 [0:4, 0:1, 0:4, 0:8, 1:2] : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x8x1xf32>
    %92 = stablehlo.reshape %91 : (tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8xf32>
    %93 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %94 = stablehlo.multiply %90, %93 : tensor<4x1x4x8xf32>
    %95 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %96 = stablehlo.multiply %92, %95 : tensor<4x1x4x8xf32>
    %97 = stablehlo.subtract %94, %96 : tensor<4x1x4x8xf32>
    %98 = stablehlo.multiply %92, %93 : tensor<4x1x4x8xf32>
    %99 = stablehlo.multiply %90, %95 : tensor<4x1x4x8xf32>
    %100 = stablehlo.add %98, %99 : tensor<4x1x4x8xf32>
    %101 = stablehlo.reshape %97 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x8x1xf32>
    %102 = stablehlo.reshape %100 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x8x1xf32>
    %103 = stablehlo.concatenate %101, %102, dim = 4 : (tensor<4x1x4x8x1xf32>, tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8x2xf32>
    %104 = stablehlo.reshape %103 : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x16xf32>
    %105 = stablehlo.reshape %79 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8x2xf32>
    %106 = stablehlo.slice %105 [0:4, 0:1, 0:2, 0:8, 0:1] : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x8x1xf32>
    %107 = stablehlo.reshape %106 : (tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8xf32>
    %108 = stablehlo.slice %105 [0:4, 0:1, 0:2, 0:8, 1:2] : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x8x1xf32>
    %109 = stablehlo.reshape %108 : (tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8xf32>
    %110 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %111 = stablehlo.multiply %107, %110 : tensor<4x1x2x8xf32>
    %112 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %113 = stablehlo.multiply %109, %112 : tensor<4x1x2x8xf32>
    %114 = stablehlo.subtract %111, %113 : tensor<4x1x2x8xf32>
    %115 = stablehlo.multiply %109, %110 : tensor<4x1x2x8xf32>
    %116 = stablehlo.multiply %107, %112 : tensor<4x1x2x8xf32>
    %117 = stablehlo.add %115, %116 : tensor<4x1x2x8xf32>
    %118 = stablehlo.reshape %114 : (tensor<4x1x2x8xf32>) -> tensor<4x1x2x8x1xf32>
    %119 = stablehlo.reshape %117 : (tensor<4x1x2x8xf32>) -> tensor<4x1x2x8x1xf32>
    %120 = stablehlo.concatenate %118, %119, dim = 4 : (tensor<4x1x2x8x1xf32>, tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8x2xf32>
    %121 = stablehlo.reshape %120 : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x16xf32>
    %122 = stablehlo.transpose %121, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %123 = stablehlo.constant dense<0> : tensor<i32>
    %124 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %125 = stablehlo.reshape %124 : (tensor<1xi32>) -> tensor<i32>
    %126 = stablehlo.slice %122 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %127 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %126, %123, %123, %125, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %128 = stablehlo.constant dense<1> : tensor<i32>
    %129 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %130 = stablehlo.reshape %129 : (tensor<1xi32>) -> tensor<i32>
    %131 = stablehlo.slice %122 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %132 = stablehlo.dynamic_update_slice %127, %131, %128, %123, %130, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %133 = stablehlo.constant dense<2> : tensor<i32>
    %134 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %135 = stablehlo.reshape %134 : (tensor<1xi32>) -> tensor<i32>
    %136 = stablehlo.slice %122 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %137 = stablehlo.dynamic_update_slice %132, %136, %133, %123, %135, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %138 = stablehlo.constant dense<3> : tensor<i32>
    %139 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %140 = stablehlo.reshape %139 : (tensor<1xi32>) -> tensor<i32>
    %141 = stablehlo.slice %122 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %142 = stablehlo.dynamic_update_slice %137, %141, %138, %123, %140, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %143 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %144 = stablehlo.slice %143 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %145 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %144, %123, %123, %125, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %146 = stablehlo.slice %143 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %147 = stablehlo.dynamic_update_slice %145, %146, %128, %123, %130, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %148 = stablehlo.slice %143 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %149 = stablehlo.dynamic_update_slice %147, %148, %133, %123, %135, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %150 = stablehlo.slice %143 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %151 = stablehlo.dynamic_update_slice %149, %150, %138, %123, %140, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %152 = stablehlo.reshape %104 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %153 = stablehlo.dot_general %152, %142, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %154 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x2x256xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<4x2x1x2x256xf32>
    %156 = stablehlo.reshape %83 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %157 = stablehlo.iota dim = 0 : tensor<256xi32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %159 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %160 = stablehlo.subtract %158, %159 : tensor<4x1x256xi32>
    %161 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %162 = stablehlo.compare GE, %160, %161 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %163 = stablehlo.reshape %162 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %164 = stablehlo.reshape %163 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %165 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %166 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %167 = stablehlo.select %166, %155, %165 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %168 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %169 = stablehlo.reduce(%167 init: %168) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %170 = stablehlo.reshape %169 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %172 = stablehlo.subtract %167, %171 : tensor<4x2x1x2x256xf32>
    %173 = stablehlo.exponential %172 : tensor<4x2x1x2x256xf32>
    %174 = stablehlo.reduce(%173 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %175 = stablehlo.reshape %174 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %177 = stablehlo.divide %173, %176 : tensor<4x2x1x2x256xf32>
    %178 = stablehlo.dot_general %177, %151, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %179 = stablehlo.transpose %178, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %182 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %183 = stablehlo.dot_general %181, %182, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %184 = stablehlo.reshape %183 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %185 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %187 = stablehlo.add %184, %186 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %188 = stablehlo.add %2, %187 : tensor<4x1x64xf32>
    %189 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %190 = stablehlo.dot_general %22, %189, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %192 = stablehlo.logistic %191 : tensor<4x1x160xf32>
    %193 = stablehlo.multiply %191, %192 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %194 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %195 = stablehlo.dot_general %22, %194, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %196 = stablehlo.reshape %195 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %197 = stablehlo.multiply %193, %196 : tensor<4x1x160xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %199 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %200 = stablehlo.dot_general %198, %199, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %201 = stablehlo.reshape %200 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %202 = stablehlo.add %188, %201 : tensor<4x1x64xf32>  // model.layers.0
    %203 = stablehlo.reduce(%202 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %205 = stablehlo.multiply %204, %6 : tensor<4x1x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %207 = stablehlo.subtract %202, %206 : tensor<4x1x64xf32>
    %208 = stablehlo.multiply %207, %207 : tensor<4x1x64xf32>
    %209 = stablehlo.reduce(%208 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %210 = stablehlo.reshape %209 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %211 = stablehlo.multiply %210, %6 : tensor<4x1x1xf32>
    %212 = stablehlo.add %211, %14 : tensor<4x1x1xf32>
    %213 = stablehlo.rsqrt %212 : tensor<4x1x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %215 = stablehlo.multiply %207, %214 : tensor<4x1x64xf32>
    %216 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %218 = stablehlo.multiply %215, %217 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %219 = stablehlo.reshape %218 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %220 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %221 = stablehlo.dot_general %219, %220, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %223 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %225 = stablehlo.add %222, %224 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %226 = stablehlo.reshape %225 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %228 = stablehlo.dot_general %219, %227, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %229 = stablehlo.reshape %228 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %230 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %232 = stablehlo.add %229, %231 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %233 = stablehlo.reshape %232 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %234 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xf16>) -> tensor<32x64xf32>
    %235 = stablehlo.dot_general %219, %234, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %236 = stablehlo.reshape %235 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %239 = stablehlo.add %236, %238 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %240 = stablehlo.reshape %239 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %241 = stablehlo.reduce(%226 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x16xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %243 = stablehlo.multiply %242, %46 : tensor<4x1x4x1xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x16xf32>
    %245 = stablehlo.subtract %226, %244 : tensor<4x1x4x16xf32>
    %246 = stablehlo.multiply %245, %245 : tensor<4x1x4x16xf32>
    %247 = stablehlo.reduce(%246 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x16xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %248 = stablehlo.reshape %247 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %249 = stablehlo.multiply %248, %46 : tensor<4x1x4x1xf32>
    %250 = stablehlo.add %249, %54 : tensor<4x1x4x1xf32>
    %251 = stablehlo.rsqrt %250 : tensor<4x1x4x1xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x16xf32>
    %253 = stablehlo.multiply %245, %252 : tensor<4x1x4x16xf32>
    %254 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<4x16xf16>) -> tensor<4x16xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2, 3] : (tensor<4x16xf32>) -> tensor<4x1x4x16xf32>
    %256 = stablehlo.multiply %253, %255 : tensor<4x1x4x16xf32>  // model.layers.1.self_attn.q_norm
    %257 = stablehlo.reduce(%233 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x16xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %259 = stablehlo.multiply %258, %64 : tensor<4x1x2x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x16xf32>
    %261 = stablehlo.subtract %233, %260 : tensor<4x1x2x16xf32>
    %262 = stablehlo.multiply %261, %261 : tensor<4x1x2x16xf32>
    %263 = stablehlo.reduce(%262 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x16xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %265 = stablehlo.multiply %264, %64 : tensor<4x1x2x1xf32>
    %266 = stablehlo.add %265, %72 : tensor<4x1x2x1xf32>
    %267 = stablehlo.rsqrt %266 : tensor<4x1x2x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x16xf32>
    %269 = stablehlo.multiply %261, %268 : tensor<4x1x2x16xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<2x16xf16>) -> tensor<2x16xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2, 3] : (tensor<2x16xf32>) -> tensor<4x1x2x16xf32>
    %272 = stablehlo.multiply %269, %271 : tensor<4x1x2x16xf32>  // model.layers.1.self_attn.k_norm
    %273 = stablehlo.reshape %256 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8x2xf32>
    %274 = stablehlo.slice %273 [0:4, 0:1, 0:4, 0:8, 0:1] : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x8x1xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8xf32>
    %276 = stablehlo.slice %273 [0:4, 0:1, 0:4, 0:8, 1:2] : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x8x1xf32>
    %277 = stablehlo.reshape %276 : (tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8xf32>
    %278 = stablehlo.multiply %275, %93 : tensor<4x1x4x8xf32>
    %279 = stablehlo.multiply %277, %95 : tensor<4x1x4x8xf32>
    %280 = stablehlo.subtract %278, %279 : tensor<4x1x4x8xf32>
    %281 = stablehlo.multiply %277, %93 : tensor<4x1x4x8xf32>
    %282 = stablehlo.multiply %275, %95 : tensor<4x1x4x8xf32>
    %283 = stablehlo.add %281, %282 : tensor<4x1x4x8xf32>
    %284 = stablehlo.reshape %280 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x8x1xf32>
    %285 = stablehlo.reshape %283 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x8x1xf32>
    %286 = stablehlo.concatenate %284, %285, dim = 4 : (tensor<4x1x4x8x1xf32>, tensor<4x1x4x8x1xf32>) -> tensor<4x1x4x8x2xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x1x4x8x2xf32>) -> tensor<4x1x4x16xf32>
    %288 = stablehlo.reshape %272 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8x2xf32>
    %289 = stablehlo.slice %288 [0:4, 0:1, 0:2, 0:8, 0:1] : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x8x1xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8xf32>
    %291 = stablehlo.slice %288 [0:4, 0:1, 0:2, 0:8, 1:2] : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x8x1xf32>
    %292 = stablehlo.reshape %291 : (tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8xf32>
    %293 = stablehlo.multiply %290, %110 : tensor<4x1x2x8xf32>
    %294 = stablehlo.multiply %292, %112 : tensor<4x1x2x8xf32>
    %295 = stablehlo.subtract %293, %294 : tensor<4x1x2x8xf32>
    %296 = stablehlo.multiply %292, %110 : tensor<4x1x2x8xf32>
    %297 = stablehlo.multiply %290, %112 : tensor<4x1x2x8xf32>
    %298 = stablehlo.add %296, %297 : tensor<4x1x2x8xf32>
    %299 = stablehlo.reshape %295 : (tensor<4x1x2x8xf32>) -> tensor<4x1x2x8x1xf32>
    %300 = stablehlo.reshape %298 : (tensor<4x1x2x8xf32>) -> tensor<4x1x2x8x1xf32>
    %301 = stablehlo.concatenate %299, %300, dim = 4 : (tensor<4x1x2x8x1xf32>, tensor<4x1x2x8x1xf32>) -> tensor<4x1x2x8x2xf32>
    %302 = stablehlo.reshape %301 : (tensor<4x1x2x8x2xf32>) -> tensor<4x1x2x16xf32>
    %303 = stablehlo.transpose %302, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %304 = stablehlo.slice %303 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %305 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %304, %123, %123, %125, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %306 = stablehlo.slice %303 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %307 = stablehlo.dynamic_update_slice %305, %306, %128, %123, %130, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %308 = stablehlo.slice %303 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %309 = stablehlo.dynamic_update_slice %307, %308, %133, %123, %135, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %310 = stablehlo.slice %303 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %311 = stablehlo.dynamic_update_slice %309, %310, %138, %123, %140, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %312 = stablehlo.transpose %240, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %313 = stablehlo.slice %312 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %314 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %313, %123, %123, %125, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %315 = stablehlo.slice %312 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %316 = stablehlo.dynamic_update_slice %314, %315, %128, %123, %130, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %317 = stablehlo.slice %312 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %318 = stablehlo.dynamic_update_slice %316, %317, %133, %123, %135, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %319 = stablehlo.slice %312 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %320 = stablehlo.dynamic_update_slice %318, %319, %138, %123, %140, %123 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %321 = stablehlo.reshape %287 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %322 = stablehlo.dot_general %321, %311, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %323 = stablehlo.multiply %322, %154 : tensor<4x2x1x2x256xf32>
    %324 = stablehlo.select %166, %323, %165 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %325 = stablehlo.reduce(%324 init: %168) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %328 = stablehlo.subtract %324, %327 : tensor<4x2x1x2x256xf32>
    %329 = stablehlo.exponential %328 : tensor<4x2x1x2x256xf32>
    %330 = stablehlo.reduce(%329 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %331 = stablehlo.reshape %330 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %333 = stablehlo.divide %329, %332 : tensor<4x2x1x2x256xf32>
    %334 = stablehlo.dot_general %333, %320, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %335 = stablehlo.transpose %334, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %336 = stablehlo.reshape %335 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %337 = stablehlo.reshape %336 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %338 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xf16>) -> tensor<64x64xf32>
    %339 = stablehlo.dot_general %337, %338, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %341 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xf16>) -> tensor<64xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %343 = stablehlo.add %340, %342 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %344 = stablehlo.add %202, %343 : tensor<4x1x64xf32>
    %345 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %346 = stablehlo.dot_general %219, %345, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %347 = stablehlo.reshape %346 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %348 = stablehlo.logistic %347 : tensor<4x1x160xf32>
    %349 = stablehlo.multiply %347, %348 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %350 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xf16>) -> tensor<160x64xf32>
    %351 = stablehlo.dot_general %219, %350, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %352 = stablehlo.reshape %351 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %353 = stablehlo.multiply %349, %352 : tensor<4x1x160xf32>
    %354 = stablehlo.reshape %353 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %355 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xf16>) -> tensor<64x160xf32>
    %356 = stablehlo.dot_general %354, %355, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %357 = stablehlo.reshape %356 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %358 = stablehlo.add %344, %357 : tensor<4x1x64xf32>  // model.layers.1
    %359 = stablehlo.reduce(%358 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %360 = stablehlo.reshape %359 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %361 = stablehlo.multiply %360, %6 : tensor<4x1x1xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %363 = stablehlo.subtract %358, %362 : tensor<4x1x64xf32>
    %364 = stablehlo.multiply %363, %363 : tensor<4x1x64xf32>
    %365 = stablehlo.reduce(%364 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %366 = stablehlo.reshape %365 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %367 = stablehlo.multiply %366, %6 : tensor<4x1x1xf32>
    %368 = stablehlo.add %367, %14 : tensor<4x1x1xf32>
    %369 = stablehlo.rsqrt %368 : tensor<4x1x1xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %371 = stablehlo.multiply %363, %370 : tensor<4x1x64xf32>
    %372 = stablehlo.convert %model.norm.weight : (tensor<64xf16>) -> tensor<64xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %374 = stablehlo.multiply %371, %373 : tensor<4x1x64xf32>  // model.norm
    %375 = stablehlo.reshape %374 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %376 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xf16>) -> tensor<311x64xf32>
    %377 = stablehlo.dot_general %375, %376, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %378 = stablehlo.reshape %377 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %379 = stablehlo.constant dense<4.00000006e-1> : tensor<4x1x311xf32>
    %380 = stablehlo.multiply %378, %379 : tensor<4x1x311xf32>
    return %380, %142, %151, %311, %320 : tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>
  }
}
