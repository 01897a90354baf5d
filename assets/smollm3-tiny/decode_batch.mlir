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
    %model.layers.0.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>) {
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
    %45 = stablehlo.slice %44 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %46 = stablehlo.slice %44 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %47 = stablehlo.slice %24 [0:4, 0:1, 0:4, 0:8] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %48 = stablehlo.slice %24 [0:4, 0:1, 0:4, 8:16] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %49 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %50 = stablehlo.multiply %47, %49 : tensor<4x1x4x8xf32>
    %51 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %52 = stablehlo.multiply %48, %51 : tensor<4x1x4x8xf32>
    %53 = stablehlo.subtract %50, %52 : tensor<4x1x4x8xf32>
    %54 = stablehlo.multiply %48, %49 : tensor<4x1x4x8xf32>
    %55 = stablehlo.multiply %47, %51 : tensor<4x1x4x8xf32>
    %56 = stablehlo.add %54, %55 : tensor<4x1x4x8xf32>
    %57 = stablehlo.concatenate %53, %56, dim = 3 : (tensor<4x1x4x8xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x16xf32>
    %58 = stablehlo.slice %31 [0:4, 0:1, 0:2, 0:8] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %59 = stablehlo.slice %31 [0:4, 0:1, 0:2, 8:16] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %61 = stablehlo.multiply %58, %60 : tensor<4x1x2x8xf32>
    %62 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<4x1x2x8xf32>
    %64 = stablehlo.subtract %61, %63 : tensor<4x1x2x8xf32>
    %65 = stablehlo.multiply %59, %60 : tensor<4x1x2x8xf32>
    %66 = stablehlo.multiply %58, %62 : tensor<4x1x2x8xf32>
    %67 = stablehlo.add %65, %66 : tensor<4x1x2x8xf32>
    %68 = stablehlo.concatenate %64, %67, dim = 3 : (tensor<4x1x2x8xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x16xf32>
    %69 = stablehlo.transpose %68, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %70 = stablehlo.constant dense<0> : tensor<i32>
    %71 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %72 = stablehlo.reshape %71 : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.slice %69 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %74 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %73, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %75 = stablehlo.constant dense<1> : tensor<i32>
    %76 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %77 = stablehlo.reshape %76 : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.slice %69 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %79 = stablehlo.dynamic_update_slice %74, %78, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %80 = stablehlo.constant dense<2> : tensor<i32>
    %81 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %82 = stablehlo.reshape %81 : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.slice %69 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %84 = stablehlo.dynamic_update_slice %79, %83, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %85 = stablehlo.constant dense<3> : tensor<i32>
    %86 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %87 = stablehlo.reshape %86 : (tensor<1xi32>) -> tensor<i32>
    %88 = stablehlo.slice %69 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %89 = stablehlo.dynamic_update_slice %84, %88, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %90 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %91 = stablehlo.slice %90 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %92 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %91, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %93 = stablehlo.slice %90 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %94 = stablehlo.dynamic_update_slice %92, %93, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %95 = stablehlo.slice %90 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %96 = stablehlo.dynamic_update_slice %94, %95, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %97 = stablehlo.slice %90 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %98 = stablehlo.dynamic_update_slice %96, %97, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %99 = stablehlo.reshape %57 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %100 = stablehlo.dot_general %99, %89, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %101 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x2x256xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<4x2x1x2x256xf32>
    %103 = stablehlo.reshape %42 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %104 = stablehlo.iota dim = 0 : tensor<256xi32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %107 = stablehlo.subtract %105, %106 : tensor<4x1x256xi32>
    %108 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %109 = stablehlo.compare GE, %107, %108 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %110 = stablehlo.reshape %109 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %111 = stablehlo.reshape %110 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %112 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %114 = stablehlo.select %113, %102, %112 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %115 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %116 = stablehlo.reduce(%114 init: %115) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %117 = stablehlo.reshape %116 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %119 = stablehlo.subtract %114, %118 : tensor<4x2x1x2x256xf32>
    %120 = stablehlo.exponential %119 : tensor<4x2x1x2x256xf32>
    %121 = stablehlo.reduce(%120 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %122 = stablehlo.reshape %121 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %123 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %124 = stablehlo.divide %120, %123 : tensor<4x2x1x2x256xf32>
    %125 = stablehlo.dot_general %124, %98, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %126 = stablehlo.transpose %125, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %127 = stablehlo.reshape %126 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %129 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %130 = stablehlo.dot_general %128, %129, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %132 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %134 = stablehlo.add %131, %133 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %135 = stablehlo.add %2, %134 : tensor<4x1x64xf32>
    %136 = stablehlo.multiply %135, %135 : tensor<4x1x64xf32>
    %137 = stablehlo.reduce(%136 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %138 = stablehlo.reshape %137 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %139 = stablehlo.multiply %138, %7 : tensor<4x1x1xf32>
    %140 = stablehlo.add %139, %9 : tensor<4x1x1xf32>
    %141 = stablehlo.rsqrt %140 : tensor<4x1x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %143 = stablehlo.multiply %135, %142 : tensor<4x1x64xf32>
    %144 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %146 = stablehlo.multiply %143, %145 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %147 = stablehlo.reshape %146 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %148 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %149 = stablehlo.dot_general %147, %148, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %150 = stablehlo.reshape %149 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %151 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %153 = stablehlo.add %150, %152 : tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %154 = stablehlo.logistic %153 : tensor<4x1x160xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %156 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %157 = stablehlo.dot_general %147, %156, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %159 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %161 = stablehlo.add %158, %160 : tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %162 = stablehlo.multiply %155, %161 : tensor<4x1x160xf32>
    %163 = stablehlo.reshape %162 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %164 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %165 = stablehlo.dot_general %163, %164, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %166 = stablehlo.reshape %165 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %167 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %169 = stablehlo.add %166, %168 : tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %170 = stablehlo.add %135, %169 : tensor<4x1x64xf32>  // model.layers.0
    %171 = stablehlo.multiply %170, %170 : tensor<4x1x64xf32>
    %172 = stablehlo.reduce(%171 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %174 = stablehlo.multiply %173, %7 : tensor<4x1x1xf32>
    %175 = stablehlo.add %174, %9 : tensor<4x1x1xf32>
    %176 = stablehlo.rsqrt %175 : tensor<4x1x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %178 = stablehlo.multiply %170, %177 : tensor<4x1x64xf32>
    %179 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %181 = stablehlo.multiply %178, %180 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %182 = stablehlo.reshape %181 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %184 = stablehlo.dot_general %182, %183, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %186 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %188 = stablehlo.add %185, %187 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %189 = stablehlo.reshape %188 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %191 = stablehlo.dot_general %182, %190, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %192 = stablehlo.reshape %191 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %193 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %195 = stablehlo.add %192, %194 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %196 = stablehlo.reshape %195 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %198 = stablehlo.dot_general %182, %197, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %200 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %202 = stablehlo.add %199, %201 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %203 = stablehlo.reshape %202 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %204 = stablehlo.transpose %196, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %205 = stablehlo.slice %204 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %206 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %205, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %207 = stablehlo.slice %204 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %208 = stablehlo.dynamic_update_slice %206, %207, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %209 = stablehlo.slice %204 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %210 = stablehlo.dynamic_update_slice %208, %209, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %211 = stablehlo.slice %204 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %212 = stablehlo.dynamic_update_slice %210, %211, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %213 = stablehlo.transpose %203, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %214 = stablehlo.slice %213 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %215 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %214, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %216 = stablehlo.slice %213 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %217 = stablehlo.dynamic_update_slice %215, %216, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %218 = stablehlo.slice %213 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %219 = stablehlo.dynamic_update_slice %217, %218, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %220 = stablehlo.slice %213 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %221 = stablehlo.dynamic_update_slice %219, %220, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %222 = stablehlo.reshape %189 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %223 = stablehlo.dot_general %222, %212, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %224 = stablehlo.multiply %223, %101 : tensor<4x2x1x2x256xf32>
    %225 = stablehlo.constant dense<11> : tensor<4x1x256xi32>
    %226 = stablehlo.compare LT, %107, %225 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %227 = stablehlo.and %109, %226 : tensor<4x1x256xi1>
    %228 = stablehlo.reshape %227 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %229 = stablehlo.reshape %228 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %231 = stablehlo.select %230, %224, %112 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %232 = stablehlo.reduce(%231 init: %115) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %233 = stablehlo.reshape %232 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %235 = stablehlo.subtract %231, %234 : tensor<4x2x1x2x256xf32>
    %236 = stablehlo.exponential %235 : tensor<4x2x1x2x256xf32>
    %237 = stablehlo.reduce(%236 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %238 = stablehlo.reshape %237 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %240 = stablehlo.divide %236, %239 : tensor<4x2x1x2x256xf32>
    %241 = stablehlo.dot_general %240, %221, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %242 = stablehlo.transpose %241, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %245 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %246 = stablehlo.dot_general %244, %245, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %247 = stablehlo.reshape %246 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %248 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %250 = stablehlo.add %247, %249 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %251 = stablehlo.add %170, %250 : tensor<4x1x64xf32>
    %252 = stablehlo.multiply %251, %251 : tensor<4x1x64xf32>
    %253 = stablehlo.reduce(%252 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %255 = stablehlo.multiply %254, %7 : tensor<4x1x1xf32>
    %256 = stablehlo.add %255, %9 : tensor<4x1x1xf32>
    %257 = stablehlo.rsqrt %256 : tensor<4x1x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %259 = stablehlo.multiply %251, %258 : tensor<4x1x64xf32>
    %260 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %262 = stablehlo.multiply %259, %261 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %263 = stablehlo.reshape %262 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %264 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %265 = stablehlo.dot_general %263, %264, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %266 = stablehlo.reshape %265 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %267 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %269 = stablehlo.add %266, %268 : tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %270 = stablehlo.logistic %269 : tensor<4x1x160xf32>
    %271 = stablehlo.multiply %269, %270 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %272 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %273 = stablehlo.dot_general %263, %272, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %275 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %277 = stablehlo.add %274, %276 : tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %278 = stablehlo.multiply %271, %277 : tensor<4x1x160xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %280 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %281 = stablehlo.dot_general %279, %280, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %282 = stablehlo.reshape %281 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %283 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %285 = stablehlo.add %282, %284 : tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %286 = stablehlo.add %251, %285 : tensor<4x1x64xf32>  // model.layers.1
    %287 = stablehlo.multiply %286, %286 : tensor<4x1x64xf32>
    %288 = stablehlo.reduce(%287 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %289 = stablehlo.reshape %288 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %290 = stablehlo.multiply %289, %7 : tensor<4x1x1xf32>
    %291 = stablehlo.add %290, %9 : tensor<4x1x1xf32>
    %292 = stablehlo.rsqrt %291 : tensor<4x1x1xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %294 = stablehlo.multiply %286, %293 : tensor<4x1x64xf32>
    %295 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %297 = stablehlo.multiply %294, %296 : tensor<4x1x64xf32>  // model.norm
    %298 = stablehlo.reshape %297 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %299 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %300 = stablehlo.dot_general %298, %299, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %301, %89, %98, %212, %221 : tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>
  }
}
