module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 4e6f5375191b60b0
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<4x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<4x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<4x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x64xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %26 = stablehlo.dot_general %17, %25, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %30 = stablehlo.add %27, %29 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %33 = stablehlo.dot_general %17, %32, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %37 = stablehlo.add %34, %36 : tensor<4x1x32xf32>  // model.layers.0.self_attn.v_proj
    %38 = stablehlo.reshape %37 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %39 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %40 = stablehlo.iota dim = 0 : tensor<1xi32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %42 = stablehlo.add %39, %41 : tensor<4x1xi32>
    %43 = "stablehlo.gather"(%rope, %42) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<4x1xi32>) -> tensor<4x2x8xf32>
    %44 = stablehlo.reshape %43 : (tensor<4x2x8xf32>) -> tensor<4x1x2x8xf32>
    %45 = stablehlo.slice %44 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %46 = stablehlo.negate %45 : tensor<4x1x1x8xf32>
    %47 = stablehlo.slice %44 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %48 = stablehlo.concatenate %46, %47, dim = 2 : (tensor<4x1x1x8xf32>, tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %49 = stablehlo.reshape %24 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %50 = stablehlo.slice %49 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %51 = stablehlo.reshape %44 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %54 = stablehlo.multiply %52, %53 : tensor<4x1x4x2x8xf32>
    %55 = stablehlo.slice %49 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %56 = stablehlo.reshape %48 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<4x1x4x2x8xf32>
    %60 = stablehlo.add %54, %59 : tensor<4x1x4x2x8xf32>
    %61 = stablehlo.reshape %60 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %62 = stablehlo.reshape %31 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %63 = stablehlo.slice %62 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %65 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<4x1x2x2x8xf32>
    %67 = stablehlo.slice %62 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %69 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<4x1x2x2x8xf32>
    %71 = stablehlo.add %66, %70 : tensor<4x1x2x2x8xf32>
    %72 = stablehlo.reshape %71 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %73 = stablehlo.transpose %72, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %74 = stablehlo.constant dense<0> : tensor<i32>
    %75 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %76 = stablehlo.reshape %75 : (tensor<1xi32>) -> tensor<i32>
    %77 = stablehlo.slice %73 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %78 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %77, %74, %74, %74, %76 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %79 = stablehlo.constant dense<1> : tensor<i32>
    %80 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %81 = stablehlo.reshape %80 : (tensor<1xi32>) -> tensor<i32>
    %82 = stablehlo.slice %73 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %83 = stablehlo.dynamic_update_slice %78, %82, %79, %74, %74, %81 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %84 = stablehlo.constant dense<2> : tensor<i32>
    %85 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %86 = stablehlo.reshape %85 : (tensor<1xi32>) -> tensor<i32>
    %87 = stablehlo.slice %73 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %88 = stablehlo.dynamic_update_slice %83, %87, %84, %74, %74, %86 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %89 = stablehlo.constant dense<3> : tensor<i32>
    %90 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %91 = stablehlo.reshape %90 : (tensor<1xi32>) -> tensor<i32>
    %92 = stablehlo.slice %73 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %93 = stablehlo.dynamic_update_slice %88, %92, %89, %74, %74, %91 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %94 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %95 = stablehlo.slice %94 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %96 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %95, %74, %74, %76, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %97 = stablehlo.slice %94 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %98 = stablehlo.dynamic_update_slice %96, %97, %79, %74, %81, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %99 = stablehlo.slice %94 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %100 = stablehlo.dynamic_update_slice %98, %99, %84, %74, %86, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %101 = stablehlo.slice %94 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %102 = stablehlo.dynamic_update_slice %100, %101, %89, %74, %91, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %103 = stablehlo.reshape %61 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %104 = stablehlo.dot_general %103, %93, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %105 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x2x256xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<4x2x1x2x256xf32>
    %107 = stablehlo.reshape %42 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %108 = stablehlo.iota dim = 0 : tensor<256xi32>
    %109 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %111 = stablehlo.subtract %109, %110 : tensor<4x1x256xi32>
    %112 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %113 = stablehlo.compare GE, %111, %112 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %114 = stablehlo.reshape %113 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %115 = stablehlo.reshape %114 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %116 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %118 = stablehlo.select %117, %106, %116 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %119 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %120 = stablehlo.reduce(%118 init: %119) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %121 = stablehlo.reshape %120 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %123 = stablehlo.subtract %118, %122 : tensor<4x2x1x2x256xf32>
    %124 = stablehlo.exponential %123 : tensor<4x2x1x2x256xf32>
    %125 = stablehlo.reduce(%124 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %128 = stablehlo.divide %124, %127 : tensor<4x2x1x2x256xf32>
    %129 = stablehlo.dot_general %128, %102, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %130 = stablehlo.transpose %129, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %132 = stablehlo.reshape %131 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %133 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %134 = stablehlo.dot_general %132, %133, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %135 = stablehlo.reshape %134 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %136 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %138 = stablehlo.add %135, %137 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %139 = stablehlo.add %2, %138 : tensor<4x1x64xf32>
    %140 = stablehlo.multiply %139, %139 : tensor<4x1x64xf32>
    %141 = stablehlo.reduce(%140 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %143 = stablehlo.multiply %142, %7 : tensor<4x1x1xf32>
    %144 = stablehlo.add %143, %9 : tensor<4x1x1xf32>
    %145 = stablehlo.rsqrt %144 : tensor<4x1x1xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %147 = stablehlo.multiply %139, %146 : tensor<4x1x64xf32>
    %148 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %150 = stablehlo.multiply %147, %149 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %151 = stablehlo.reshape %150 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %152 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %153 = stablehlo.dot_general %151, %152, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %155 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %157 = stablehlo.add %154, %156 : tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %158 = stablehlo.logistic %157 : tensor<4x1x160xf32>
    %159 = stablehlo.multiply %157, %158 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %160 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %161 = stablehlo.dot_general %151, %160, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %163 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %165 = stablehlo.add %162, %164 : tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %166 = stablehlo.multiply %159, %165 : tensor<4x1x160xf32>
    %167 = stablehlo.reshape %166 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %168 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %169 = stablehlo.dot_general %167, %168, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %170 = stablehlo.reshape %169 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %171 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %173 = stablehlo.add %170, %172 : tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %174 = stablehlo.add %139, %173 : tensor<4x1x64xf32>  // model.layers.0
    %175 = stablehlo.multiply %174, %174 : tensor<4x1x64xf32>
    %176 = stablehlo.reduce(%175 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %178 = stablehlo.multiply %177, %7 : tensor<4x1x1xf32>
    %179 = stablehlo.add %178, %9 : tensor<4x1x1xf32>
    %180 = stablehlo.rsqrt %179 : tensor<4x1x1xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %182 = stablehlo.multiply %174, %181 : tensor<4x1x64xf32>
    %183 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %185 = stablehlo.multiply %182, %184 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %186 = stablehlo.reshape %185 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %187 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %188 = stablehlo.dot_general %186, %187, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %189 = stablehlo.reshape %188 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %192 = stablehlo.add %189, %191 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %193 = stablehlo.reshape %192 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %194 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %195 = stablehlo.dot_general %186, %194, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %196 = stablehlo.reshape %195 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %199 = stablehlo.add %196, %198 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %200 = stablehlo.reshape %199 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %202 = stablehlo.dot_general %186, %201, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %203 = stablehlo.reshape %202 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %204 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %206 = stablehlo.add %203, %205 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %207 = stablehlo.reshape %206 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %208 = stablehlo.transpose %200, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %209 = stablehlo.slice %208 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %210 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %209, %74, %74, %74, %76 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %211 = stablehlo.slice %208 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %212 = stablehlo.dynamic_update_slice %210, %211, %79, %74, %74, %81 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %213 = stablehlo.slice %208 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %214 = stablehlo.dynamic_update_slice %212, %213, %84, %74, %74, %86 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %215 = stablehlo.slice %208 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %216 = stablehlo.dynamic_update_slice %214, %215, %89, %74, %74, %91 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %217 = stablehlo.transpose %207, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %218 = stablehlo.slice %217 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %219 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %218, %74, %74, %76, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %220 = stablehlo.slice %217 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %221 = stablehlo.dynamic_update_slice %219, %220, %79, %74, %81, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %222 = stablehlo.slice %217 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %223 = stablehlo.dynamic_update_slice %221, %222, %84, %74, %86, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %224 = stablehlo.slice %217 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %225 = stablehlo.dynamic_update_slice %223, %224, %89, %74, %91, %74 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %226 = stablehlo.reshape %193 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %227 = stablehlo.dot_general %226, %216, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %228 = stablehlo.multiply %227, %105 : tensor<4x2x1x2x256xf32>
    %229 = stablehlo.constant dense<11> : tensor<4x1x256xi32>
    %230 = stablehlo.compare LT, %111, %229 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %231 = stablehlo.and %113, %230 : tensor<4x1x256xi1>
    %232 = stablehlo.reshape %231 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %233 = stablehlo.reshape %232 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %235 = stablehlo.select %234, %228, %116 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %236 = stablehlo.reduce(%235 init: %119) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %237 = stablehlo.reshape %236 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %239 = stablehlo.subtract %235, %238 : tensor<4x2x1x2x256xf32>
    %240 = stablehlo.exponential %239 : tensor<4x2x1x2x256xf32>
    %241 = stablehlo.reduce(%240 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %244 = stablehlo.divide %240, %243 : tensor<4x2x1x2x256xf32>
    %245 = stablehlo.dot_general %244, %225, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %246 = stablehlo.transpose %245, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %247 = stablehlo.reshape %246 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %248 = stablehlo.reshape %247 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %250 = stablehlo.dot_general %248, %249, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %252 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %254 = stablehlo.add %251, %253 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %255 = stablehlo.add %174, %254 : tensor<4x1x64xf32>
    %256 = stablehlo.multiply %255, %255 : tensor<4x1x64xf32>
    %257 = stablehlo.reduce(%256 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %259 = stablehlo.multiply %258, %7 : tensor<4x1x1xf32>
    %260 = stablehlo.add %259, %9 : tensor<4x1x1xf32>
    %261 = stablehlo.rsqrt %260 : tensor<4x1x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %263 = stablehlo.multiply %255, %262 : tensor<4x1x64xf32>
    %264 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %267 = stablehlo.reshape %266 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %268 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %269 = stablehlo.dot_general %267, %268, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %270 = stablehlo.reshape %269 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %271 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %273 = stablehlo.add %270, %272 : tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %274 = stablehlo.logistic %273 : tensor<4x1x160xf32>
    %275 = stablehlo.multiply %273, %274 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %276 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %277 = stablehlo.dot_general %267, %276, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %278 = stablehlo.reshape %277 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %279 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %281 = stablehlo.add %278, %280 : tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %282 = stablehlo.multiply %275, %281 : tensor<4x1x160xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %284 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %285 = stablehlo.dot_general %283, %284, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %286 = stablehlo.reshape %285 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %287 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %289 = stablehlo.add %286, %288 : tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %290 = stablehlo.add %255, %289 : tensor<4x1x64xf32>  // model.layers.1
    %291 = stablehlo.multiply %290, %290 : tensor<4x1x64xf32>
    %292 = stablehlo.reduce(%291 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %294 = stablehlo.multiply %293, %7 : tensor<4x1x1xf32>
    %295 = stablehlo.add %294, %9 : tensor<4x1x1xf32>
    %296 = stablehlo.rsqrt %295 : tensor<4x1x1xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %298 = stablehlo.multiply %290, %297 : tensor<4x1x64xf32>
    %299 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %301 = stablehlo.multiply %298, %300 : tensor<4x1x64xf32>  // model.norm
    %302 = stablehlo.reshape %301 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %303 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %304 = stablehlo.dot_general %302, %303, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %305 = stablehlo.reshape %304 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %305, %93, %102, %216, %225 : tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>
  }
}
