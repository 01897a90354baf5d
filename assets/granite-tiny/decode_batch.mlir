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
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 3af12eb6a5f42ea4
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
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<3.00000000e0> : tensor<4x1x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<4x1x64xf32>
    %5 = stablehlo.multiply %4, %4 : tensor<4x1x64xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %8 = stablehlo.reshape %7 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<4x1x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<4x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<4x1x64xf32>
    %16 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %18 = stablehlo.multiply %15, %17 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %19 = stablehlo.reshape %18 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %20 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %21 = stablehlo.dot_general %19, %20, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %22 = stablehlo.reshape %21 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %25 = stablehlo.add %22, %24 : tensor<4x1x64xf32>  // model.layers.0.self_attn.q_proj
    %26 = stablehlo.reshape %25 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %28 = stablehlo.dot_general %19, %27, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %29 = stablehlo.reshape %28 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %32 = stablehlo.add %29, %31 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %35 = stablehlo.dot_general %19, %34, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %36 = stablehlo.reshape %35 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %37 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %39 = stablehlo.add %36, %38 : tensor<4x1x32xf32>  // model.layers.0.self_attn.v_proj
    %40 = stablehlo.reshape %39 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %41 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %42 = stablehlo.iota dim = 0 : tensor<1xi32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %44 = stablehlo.add %41, %43 : tensor<4x1xi32>
    %45 = "stablehlo.gather"(%rope, %44) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<4x1xi32>) -> tensor<4x2x8xf32>
    %46 = stablehlo.reshape %45 : (tensor<4x2x8xf32>) -> tensor<4x1x2x8xf32>
    %47 = stablehlo.slice %46 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %48 = stablehlo.negate %47 : tensor<4x1x1x8xf32>
    %49 = stablehlo.slice %46 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %50 = stablehlo.concatenate %48, %49, dim = 2 : (tensor<4x1x1x8xf32>, tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %51 = stablehlo.reshape %26 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %52 = stablehlo.slice %51 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %53 = stablehlo.reshape %46 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %54 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<4x1x4x2x8xf32>
    %57 = stablehlo.slice %51 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %58 = stablehlo.reshape %50 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %59 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<4x1x4x2x8xf32>
    %62 = stablehlo.add %56, %61 : tensor<4x1x4x2x8xf32>
    %63 = stablehlo.reshape %62 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %64 = stablehlo.reshape %33 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %65 = stablehlo.slice %64 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %67 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<4x1x2x2x8xf32>
    %69 = stablehlo.slice %64 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %71 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<4x1x2x2x8xf32>
    %73 = stablehlo.add %68, %72 : tensor<4x1x2x2x8xf32>
    %74 = stablehlo.reshape %73 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %75 = stablehlo.transpose %74, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %76 = stablehlo.constant dense<0> : tensor<i32>
    %77 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %78 = stablehlo.reshape %77 : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.slice %75 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %80 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %79, %76, %76, %76, %78 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %81 = stablehlo.constant dense<1> : tensor<i32>
    %82 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %83 = stablehlo.reshape %82 : (tensor<1xi32>) -> tensor<i32>
    %84 = stablehlo.slice %75 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %85 = stablehlo.dynamic_update_slice %80, %84, %81, %76, %76, %83 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %86 = stablehlo.constant dense<2> : tensor<i32>
    %87 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %88 = stablehlo.reshape %87 : (tensor<1xi32>) -> tensor<i32>
    %89 = stablehlo.slice %75 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %90 = stablehlo.dynamic_update_slice %85, %89, %86, %76, %76, %88 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %91 = stablehlo.constant dense<3> : tensor<i32>
    %92 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %93 = stablehlo.reshape %92 : (tensor<1xi32>) -> tensor<i32>
    %94 = stablehlo.slice %75 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %95 = stablehlo.dynamic_update_slice %90, %94, %91, %76, %76, %93 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %96 = stablehlo.transpose %40, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %97 = stablehlo.slice %96 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %98 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %97, %76, %76, %78, %76 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %99 = stablehlo.slice %96 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %100 = stablehlo.dynamic_update_slice %98, %99, %81, %76, %83, %76 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %101 = stablehlo.slice %96 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %102 = stablehlo.dynamic_update_slice %100, %101, %86, %76, %88, %76 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %103 = stablehlo.slice %96 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %104 = stablehlo.dynamic_update_slice %102, %103, %91, %76, %93, %76 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %105 = stablehlo.reshape %63 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %106 = stablehlo.dot_general %105, %95, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %107 = stablehlo.constant dense<1.50000006e-1> : tensor<4x2x1x2x256xf32>
    %108 = stablehlo.multiply %106, %107 : tensor<4x2x1x2x256xf32>
    %109 = stablehlo.reshape %44 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %110 = stablehlo.iota dim = 0 : tensor<256xi32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %112 = stablehlo.broadcast_in_dim %110, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %113 = stablehlo.subtract %111, %112 : tensor<4x1x256xi32>
    %114 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %115 = stablehlo.compare GE, %113, %114 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %116 = stablehlo.reshape %115 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %117 = stablehlo.reshape %116 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %118 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %119 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %120 = stablehlo.select %119, %108, %118 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %121 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %122 = stablehlo.reduce(%120 init: %121) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %123 = stablehlo.reshape %122 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %125 = stablehlo.subtract %120, %124 : tensor<4x2x1x2x256xf32>
    %126 = stablehlo.exponential %125 : tensor<4x2x1x2x256xf32>
    %127 = stablehlo.reduce(%126 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %130 = stablehlo.divide %126, %129 : tensor<4x2x1x2x256xf32>
    %131 = stablehlo.dot_general %130, %104, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %132 = stablehlo.transpose %131, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %135 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %136 = stablehlo.dot_general %134, %135, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %137 = stablehlo.reshape %136 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %138 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %140 = stablehlo.add %137, %139 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %141 = stablehlo.constant dense<6.00000024e-1> : tensor<4x1x64xf32>
    %142 = stablehlo.multiply %140, %141 : tensor<4x1x64xf32>
    %143 = stablehlo.add %4, %142 : tensor<4x1x64xf32>
    %144 = stablehlo.multiply %143, %143 : tensor<4x1x64xf32>
    %145 = stablehlo.reduce(%144 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %146 = stablehlo.reshape %145 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %147 = stablehlo.multiply %146, %9 : tensor<4x1x1xf32>
    %148 = stablehlo.add %147, %11 : tensor<4x1x1xf32>
    %149 = stablehlo.rsqrt %148 : tensor<4x1x1xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %151 = stablehlo.multiply %143, %150 : tensor<4x1x64xf32>
    %152 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %154 = stablehlo.multiply %151, %153 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %155 = stablehlo.reshape %154 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %156 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %157 = stablehlo.dot_general %155, %156, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %159 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %161 = stablehlo.add %158, %160 : tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %162 = stablehlo.logistic %161 : tensor<4x1x160xf32>
    %163 = stablehlo.multiply %161, %162 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %164 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %165 = stablehlo.dot_general %155, %164, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %166 = stablehlo.reshape %165 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %167 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %169 = stablehlo.add %166, %168 : tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %170 = stablehlo.multiply %163, %169 : tensor<4x1x160xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %172 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %173 = stablehlo.dot_general %171, %172, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %174 = stablehlo.reshape %173 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %175 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %177 = stablehlo.add %174, %176 : tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %178 = stablehlo.multiply %177, %141 : tensor<4x1x64xf32>
    %179 = stablehlo.add %143, %178 : tensor<4x1x64xf32>  // model.layers.0
    %180 = stablehlo.multiply %179, %179 : tensor<4x1x64xf32>
    %181 = stablehlo.reduce(%180 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %182 = stablehlo.reshape %181 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %183 = stablehlo.multiply %182, %9 : tensor<4x1x1xf32>
    %184 = stablehlo.add %183, %11 : tensor<4x1x1xf32>
    %185 = stablehlo.rsqrt %184 : tensor<4x1x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %187 = stablehlo.multiply %179, %186 : tensor<4x1x64xf32>
    %188 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %190 = stablehlo.multiply %187, %189 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %191 = stablehlo.reshape %190 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %192 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %193 = stablehlo.dot_general %191, %192, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %197 = stablehlo.add %194, %196 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %198 = stablehlo.reshape %197 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %199 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %200 = stablehlo.dot_general %191, %199, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %201 = stablehlo.reshape %200 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %202 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %204 = stablehlo.add %201, %203 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %205 = stablehlo.reshape %204 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %206 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %207 = stablehlo.dot_general %191, %206, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %208 = stablehlo.reshape %207 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %209 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %211 = stablehlo.add %208, %210 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %212 = stablehlo.reshape %211 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %213 = stablehlo.reshape %198 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %214 = stablehlo.slice %213 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %216 = stablehlo.multiply %215, %55 : tensor<4x1x4x2x8xf32>
    %217 = stablehlo.slice %213 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %219 = stablehlo.multiply %218, %60 : tensor<4x1x4x2x8xf32>
    %220 = stablehlo.add %216, %219 : tensor<4x1x4x2x8xf32>
    %221 = stablehlo.reshape %220 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %222 = stablehlo.reshape %205 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %223 = stablehlo.slice %222 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %225 = stablehlo.multiply %224, %67 : tensor<4x1x2x2x8xf32>
    %226 = stablehlo.slice %222 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %228 = stablehlo.multiply %227, %71 : tensor<4x1x2x2x8xf32>
    %229 = stablehlo.add %225, %228 : tensor<4x1x2x2x8xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %231 = stablehlo.transpose %230, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %232 = stablehlo.slice %231 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %233 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %232, %76, %76, %76, %78 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %234 = stablehlo.slice %231 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %235 = stablehlo.dynamic_update_slice %233, %234, %81, %76, %76, %83 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %236 = stablehlo.slice %231 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %237 = stablehlo.dynamic_update_slice %235, %236, %86, %76, %76, %88 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %238 = stablehlo.slice %231 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %239 = stablehlo.dynamic_update_slice %237, %238, %91, %76, %76, %93 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %240 = stablehlo.transpose %212, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %241 = stablehlo.slice %240 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %242 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %241, %76, %76, %78, %76 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %243 = stablehlo.slice %240 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %244 = stablehlo.dynamic_update_slice %242, %243, %81, %76, %83, %76 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %245 = stablehlo.slice %240 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %246 = stablehlo.dynamic_update_slice %244, %245, %86, %76, %88, %76 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %247 = stablehlo.slice %240 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %248 = stablehlo.dynamic_update_slice %246, %247, %91, %76, %93, %76 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %249 = stablehlo.reshape %221 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %250 = stablehlo.dot_general %249, %239, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %251 = stablehlo.multiply %250, %107 : tensor<4x2x1x2x256xf32>
    %252 = stablehlo.select %119, %251, %118 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %253 = stablehlo.reduce(%252 init: %121) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %256 = stablehlo.subtract %252, %255 : tensor<4x2x1x2x256xf32>
    %257 = stablehlo.exponential %256 : tensor<4x2x1x2x256xf32>
    %258 = stablehlo.reduce(%257 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %259 = stablehlo.reshape %258 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %261 = stablehlo.divide %257, %260 : tensor<4x2x1x2x256xf32>
    %262 = stablehlo.dot_general %261, %248, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %263 = stablehlo.transpose %262, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %266 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %267 = stablehlo.dot_general %265, %266, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %269 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %271 = stablehlo.add %268, %270 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %272 = stablehlo.multiply %271, %141 : tensor<4x1x64xf32>
    %273 = stablehlo.add %179, %272 : tensor<4x1x64xf32>
    %274 = stablehlo.multiply %273, %273 : tensor<4x1x64xf32>
    %275 = stablehlo.reduce(%274 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %277 = stablehlo.multiply %276, %9 : tensor<4x1x1xf32>
    %278 = stablehlo.add %277, %11 : tensor<4x1x1xf32>
    %279 = stablehlo.rsqrt %278 : tensor<4x1x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %281 = stablehlo.multiply %273, %280 : tensor<4x1x64xf32>
    %282 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %284 = stablehlo.multiply %281, %283 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %285 = stablehlo.reshape %284 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %286 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %287 = stablehlo.dot_general %285, %286, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %288 = stablehlo.reshape %287 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %289 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %291 = stablehlo.add %288, %290 : tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %292 = stablehlo.logistic %291 : tensor<4x1x160xf32>
    %293 = stablehlo.multiply %291, %292 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %294 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %295 = stablehlo.dot_general %285, %294, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %296 = stablehlo.reshape %295 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %297 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %299 = stablehlo.add %296, %298 : tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %300 = stablehlo.multiply %293, %299 : tensor<4x1x160xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %302 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %303 = stablehlo.dot_general %301, %302, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %305 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %307 = stablehlo.add %304, %306 : tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %308 = stablehlo.multiply %307, %141 : tensor<4x1x64xf32>
    %309 = stablehlo.add %273, %308 : tensor<4x1x64xf32>  // model.layers.1
    %310 = stablehlo.multiply %309, %309 : tensor<4x1x64xf32>
    %311 = stablehlo.reduce(%310 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %312 = stablehlo.reshape %311 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %313 = stablehlo.multiply %312, %9 : tensor<4x1x1xf32>
    %314 = stablehlo.add %313, %11 : tensor<4x1x1xf32>
    %315 = stablehlo.rsqrt %314 : tensor<4x1x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %317 = stablehlo.multiply %309, %316 : tensor<4x1x64xf32>
    %318 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %320 = stablehlo.multiply %317, %319 : tensor<4x1x64xf32>  // model.norm
    %321 = stablehlo.reshape %320 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %322 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %323 = stablehlo.dot_general %321, %322, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %324 = stablehlo.reshape %323 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %325 = stablehlo.constant dense<1.70000005e0> : tensor<4x1x311xf32>
    %326 = stablehlo.divide %324, %325 : tensor<4x1x311xf32>
    return %326, %95, %104, %239, %248 : tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>
  }
}
