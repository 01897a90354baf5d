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
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>) {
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
    %47 = stablehlo.slice %46 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %48 = stablehlo.slice %46 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %49 = stablehlo.slice %26 [0:4, 0:1, 0:4, 0:8] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %50 = stablehlo.slice %26 [0:4, 0:1, 0:4, 8:16] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %51 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %52 = stablehlo.multiply %49, %51 : tensor<4x1x4x8xf32>
    %53 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %54 = stablehlo.multiply %50, %53 : tensor<4x1x4x8xf32>
    %55 = stablehlo.subtract %52, %54 : tensor<4x1x4x8xf32>
    %56 = stablehlo.multiply %50, %51 : tensor<4x1x4x8xf32>
    %57 = stablehlo.multiply %49, %53 : tensor<4x1x4x8xf32>
    %58 = stablehlo.add %56, %57 : tensor<4x1x4x8xf32>
    %59 = stablehlo.concatenate %55, %58, dim = 3 : (tensor<4x1x4x8xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x16xf32>
    %60 = stablehlo.slice %33 [0:4, 0:1, 0:2, 0:8] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %61 = stablehlo.slice %33 [0:4, 0:1, 0:2, 8:16] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %62 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %63 = stablehlo.multiply %60, %62 : tensor<4x1x2x8xf32>
    %64 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %65 = stablehlo.multiply %61, %64 : tensor<4x1x2x8xf32>
    %66 = stablehlo.subtract %63, %65 : tensor<4x1x2x8xf32>
    %67 = stablehlo.multiply %61, %62 : tensor<4x1x2x8xf32>
    %68 = stablehlo.multiply %60, %64 : tensor<4x1x2x8xf32>
    %69 = stablehlo.add %67, %68 : tensor<4x1x2x8xf32>
    %70 = stablehlo.concatenate %66, %69, dim = 3 : (tensor<4x1x2x8xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x16xf32>
    %71 = stablehlo.transpose %70, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %72 = stablehlo.constant dense<0> : tensor<i32>
    %73 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %74 = stablehlo.reshape %73 : (tensor<1xi32>) -> tensor<i32>
    %75 = stablehlo.slice %71 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %76 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %75, %72, %72, %74, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %77 = stablehlo.constant dense<1> : tensor<i32>
    %78 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %79 = stablehlo.reshape %78 : (tensor<1xi32>) -> tensor<i32>
    %80 = stablehlo.slice %71 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %81 = stablehlo.dynamic_update_slice %76, %80, %77, %72, %79, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %82 = stablehlo.constant dense<2> : tensor<i32>
    %83 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %84 = stablehlo.reshape %83 : (tensor<1xi32>) -> tensor<i32>
    %85 = stablehlo.slice %71 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %86 = stablehlo.dynamic_update_slice %81, %85, %82, %72, %84, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %87 = stablehlo.constant dense<3> : tensor<i32>
    %88 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %89 = stablehlo.reshape %88 : (tensor<1xi32>) -> tensor<i32>
    %90 = stablehlo.slice %71 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %91 = stablehlo.dynamic_update_slice %86, %90, %87, %72, %89, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %92 = stablehlo.transpose %40, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %93 = stablehlo.slice %92 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %94 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %93, %72, %72, %74, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %95 = stablehlo.slice %92 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %96 = stablehlo.dynamic_update_slice %94, %95, %77, %72, %79, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %97 = stablehlo.slice %92 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %98 = stablehlo.dynamic_update_slice %96, %97, %82, %72, %84, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %99 = stablehlo.slice %92 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %100 = stablehlo.dynamic_update_slice %98, %99, %87, %72, %89, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %101 = stablehlo.reshape %59 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %102 = stablehlo.dot_general %101, %91, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %103 = stablehlo.constant dense<1.50000006e-1> : tensor<4x2x1x2x256xf32>
    %104 = stablehlo.multiply %102, %103 : tensor<4x2x1x2x256xf32>
    %105 = stablehlo.reshape %44 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %106 = stablehlo.iota dim = 0 : tensor<256xi32>
    %107 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %108 = stablehlo.broadcast_in_dim %106, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %109 = stablehlo.subtract %107, %108 : tensor<4x1x256xi32>
    %110 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %111 = stablehlo.compare GE, %109, %110 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %112 = stablehlo.reshape %111 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %113 = stablehlo.reshape %112 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %114 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %116 = stablehlo.select %115, %104, %114 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %117 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %118 = stablehlo.reduce(%116 init: %117) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %119 = stablehlo.reshape %118 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %121 = stablehlo.subtract %116, %120 : tensor<4x2x1x2x256xf32>
    %122 = stablehlo.exponential %121 : tensor<4x2x1x2x256xf32>
    %123 = stablehlo.reduce(%122 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %124 = stablehlo.reshape %123 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %126 = stablehlo.divide %122, %125 : tensor<4x2x1x2x256xf32>
    %127 = stablehlo.dot_general %126, %100, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %128 = stablehlo.transpose %127, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %130 = stablehlo.reshape %129 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %131 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %132 = stablehlo.dot_general %130, %131, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %134 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %136 = stablehlo.add %133, %135 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %137 = stablehlo.constant dense<6.00000024e-1> : tensor<4x1x64xf32>
    %138 = stablehlo.multiply %136, %137 : tensor<4x1x64xf32>
    %139 = stablehlo.add %4, %138 : tensor<4x1x64xf32>
    %140 = stablehlo.multiply %139, %139 : tensor<4x1x64xf32>
    %141 = stablehlo.reduce(%140 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %143 = stablehlo.multiply %142, %9 : tensor<4x1x1xf32>
    %144 = stablehlo.add %143, %11 : tensor<4x1x1xf32>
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
    %174 = stablehlo.multiply %173, %137 : tensor<4x1x64xf32>
    %175 = stablehlo.add %139, %174 : tensor<4x1x64xf32>  // model.layers.0
    %176 = stablehlo.multiply %175, %175 : tensor<4x1x64xf32>
    %177 = stablehlo.reduce(%176 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %178 = stablehlo.reshape %177 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %179 = stablehlo.multiply %178, %9 : tensor<4x1x1xf32>
    %180 = stablehlo.add %179, %11 : tensor<4x1x1xf32>
    %181 = stablehlo.rsqrt %180 : tensor<4x1x1xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %183 = stablehlo.multiply %175, %182 : tensor<4x1x64xf32>
    %184 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %186 = stablehlo.multiply %183, %185 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %187 = stablehlo.reshape %186 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %188 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %189 = stablehlo.dot_general %187, %188, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %191 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %193 = stablehlo.add %190, %192 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %194 = stablehlo.reshape %193 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %196 = stablehlo.dot_general %187, %195, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %197 = stablehlo.reshape %196 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %198 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %200 = stablehlo.add %197, %199 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %201 = stablehlo.reshape %200 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %202 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %203 = stablehlo.dot_general %187, %202, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %205 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %207 = stablehlo.add %204, %206 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %208 = stablehlo.reshape %207 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %209 = stablehlo.slice %194 [0:4, 0:1, 0:4, 0:8] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %210 = stablehlo.slice %194 [0:4, 0:1, 0:4, 8:16] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %211 = stablehlo.multiply %209, %51 : tensor<4x1x4x8xf32>
    %212 = stablehlo.multiply %210, %53 : tensor<4x1x4x8xf32>
    %213 = stablehlo.subtract %211, %212 : tensor<4x1x4x8xf32>
    %214 = stablehlo.multiply %210, %51 : tensor<4x1x4x8xf32>
    %215 = stablehlo.multiply %209, %53 : tensor<4x1x4x8xf32>
    %216 = stablehlo.add %214, %215 : tensor<4x1x4x8xf32>
    %217 = stablehlo.concatenate %213, %216, dim = 3 : (tensor<4x1x4x8xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x16xf32>
    %218 = stablehlo.slice %201 [0:4, 0:1, 0:2, 0:8] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %219 = stablehlo.slice %201 [0:4, 0:1, 0:2, 8:16] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %220 = stablehlo.multiply %218, %62 : tensor<4x1x2x8xf32>
    %221 = stablehlo.multiply %219, %64 : tensor<4x1x2x8xf32>
    %222 = stablehlo.subtract %220, %221 : tensor<4x1x2x8xf32>
    %223 = stablehlo.multiply %219, %62 : tensor<4x1x2x8xf32>
    %224 = stablehlo.multiply %218, %64 : tensor<4x1x2x8xf32>
    %225 = stablehlo.add %223, %224 : tensor<4x1x2x8xf32>
    %226 = stablehlo.concatenate %222, %225, dim = 3 : (tensor<4x1x2x8xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x16xf32>
    %227 = stablehlo.transpose %226, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %228 = stablehlo.slice %227 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %229 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %228, %72, %72, %74, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %230 = stablehlo.slice %227 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %231 = stablehlo.dynamic_update_slice %229, %230, %77, %72, %79, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %232 = stablehlo.slice %227 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %233 = stablehlo.dynamic_update_slice %231, %232, %82, %72, %84, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %234 = stablehlo.slice %227 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %235 = stablehlo.dynamic_update_slice %233, %234, %87, %72, %89, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %236 = stablehlo.transpose %208, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %237 = stablehlo.slice %236 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %238 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %237, %72, %72, %74, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %239 = stablehlo.slice %236 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %240 = stablehlo.dynamic_update_slice %238, %239, %77, %72, %79, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %241 = stablehlo.slice %236 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %242 = stablehlo.dynamic_update_slice %240, %241, %82, %72, %84, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %243 = stablehlo.slice %236 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %244 = stablehlo.dynamic_update_slice %242, %243, %87, %72, %89, %72 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %245 = stablehlo.reshape %217 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %246 = stablehlo.dot_general %245, %235, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %247 = stablehlo.multiply %246, %103 : tensor<4x2x1x2x256xf32>
    %248 = stablehlo.select %115, %247, %114 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %249 = stablehlo.reduce(%248 init: %117) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %250 = stablehlo.reshape %249 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %252 = stablehlo.subtract %248, %251 : tensor<4x2x1x2x256xf32>
    %253 = stablehlo.exponential %252 : tensor<4x2x1x2x256xf32>
    %254 = stablehlo.reduce(%253 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %257 = stablehlo.divide %253, %256 : tensor<4x2x1x2x256xf32>
    %258 = stablehlo.dot_general %257, %244, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %259 = stablehlo.transpose %258, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %262 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %263 = stablehlo.dot_general %261, %262, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %265 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %267 = stablehlo.add %264, %266 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %268 = stablehlo.multiply %267, %137 : tensor<4x1x64xf32>
    %269 = stablehlo.add %175, %268 : tensor<4x1x64xf32>
    %270 = stablehlo.multiply %269, %269 : tensor<4x1x64xf32>
    %271 = stablehlo.reduce(%270 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %273 = stablehlo.multiply %272, %9 : tensor<4x1x1xf32>
    %274 = stablehlo.add %273, %11 : tensor<4x1x1xf32>
    %275 = stablehlo.rsqrt %274 : tensor<4x1x1xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %277 = stablehlo.multiply %269, %276 : tensor<4x1x64xf32>
    %278 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %280 = stablehlo.multiply %277, %279 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %281 = stablehlo.reshape %280 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %282 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %283 = stablehlo.dot_general %281, %282, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %284 = stablehlo.reshape %283 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %285 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %287 = stablehlo.add %284, %286 : tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %288 = stablehlo.logistic %287 : tensor<4x1x160xf32>
    %289 = stablehlo.multiply %287, %288 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %290 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %291 = stablehlo.dot_general %281, %290, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %292 = stablehlo.reshape %291 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %293 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %295 = stablehlo.add %292, %294 : tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %296 = stablehlo.multiply %289, %295 : tensor<4x1x160xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %298 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %299 = stablehlo.dot_general %297, %298, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %300 = stablehlo.reshape %299 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %301 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %303 = stablehlo.add %300, %302 : tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %304 = stablehlo.multiply %303, %137 : tensor<4x1x64xf32>
    %305 = stablehlo.add %269, %304 : tensor<4x1x64xf32>  // model.layers.1
    %306 = stablehlo.multiply %305, %305 : tensor<4x1x64xf32>
    %307 = stablehlo.reduce(%306 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %308 = stablehlo.reshape %307 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %309 = stablehlo.multiply %308, %9 : tensor<4x1x1xf32>
    %310 = stablehlo.add %309, %11 : tensor<4x1x1xf32>
    %311 = stablehlo.rsqrt %310 : tensor<4x1x1xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %313 = stablehlo.multiply %305, %312 : tensor<4x1x64xf32>
    %314 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %316 = stablehlo.multiply %313, %315 : tensor<4x1x64xf32>  // model.norm
    %317 = stablehlo.reshape %316 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %318 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %319 = stablehlo.dot_general %317, %318, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %320 = stablehlo.reshape %319 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %321 = stablehlo.constant dense<1.70000005e0> : tensor<4x1x311xf32>
    %322 = stablehlo.divide %320, %321 : tensor<4x1x311xf32>
    return %322, %91, %100, %235, %244 : tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>
  }
}
