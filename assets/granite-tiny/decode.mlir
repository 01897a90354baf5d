module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 3af12eb6a5f42ea4
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<3.00000000e0> : tensor<1x1x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<1x1x64xf32>
    %5 = stablehlo.multiply %4, %4 : tensor<1x1x64xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %8 = stablehlo.reshape %7 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<1x1x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<1x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<1x1x64xf32>
    %16 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %18 = stablehlo.multiply %15, %17 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %19 = stablehlo.reshape %18 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %20 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %21 = stablehlo.dot_general %20, %19, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %22 = stablehlo.transpose %21, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %23 = stablehlo.reshape %22 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %24 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %26 = stablehlo.add %23, %25 : tensor<1x1x64xf32>  // model.layers.0.self_attn.q_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %29 = stablehlo.dot_general %28, %19, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %31 = stablehlo.reshape %30 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %34 = stablehlo.add %31, %33 : tensor<1x1x32xf32>  // model.layers.0.self_attn.k_proj
    %35 = stablehlo.reshape %34 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %37 = stablehlo.dot_general %36, %19, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %38 = stablehlo.transpose %37, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %39 = stablehlo.reshape %38 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %40 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %42 = stablehlo.add %39, %41 : tensor<1x1x32xf32>  // model.layers.0.self_attn.v_proj
    %43 = stablehlo.reshape %42 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %44 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %45 = stablehlo.iota dim = 0 : tensor<1xi32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %47 = stablehlo.add %44, %46 : tensor<1x1xi32>
    %48 = "stablehlo.gather"(%rope, %47) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<1x1xi32>) -> tensor<1x2x8xf32>
    %49 = stablehlo.reshape %48 : (tensor<1x2x8xf32>) -> tensor<1x1x2x8xf32>
    %50 = stablehlo.slice %49 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %51 = stablehlo.negate %50 : tensor<1x1x1x8xf32>
    %52 = stablehlo.slice %49 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %53 = stablehlo.concatenate %51, %52, dim = 2 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %54 = stablehlo.reshape %27 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %55 = stablehlo.slice %54 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %56 = stablehlo.reshape %49 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<1x1x4x2x8xf32>
    %60 = stablehlo.slice %54 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %61 = stablehlo.reshape %53 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x4x2x8xf32>
    %65 = stablehlo.add %59, %64 : tensor<1x1x4x2x8xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %67 = stablehlo.reshape %35 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %68 = stablehlo.slice %67 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %70 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<1x1x2x2x8xf32>
    %72 = stablehlo.slice %67 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %74 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x1x2x2x8xf32>
    %76 = stablehlo.add %71, %75 : tensor<1x1x2x2x8xf32>
    %77 = stablehlo.reshape %76 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %78 = stablehlo.transpose %77, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %79 = stablehlo.constant dense<0> : tensor<i32>
    %80 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %78, %79, %79, %79, %80 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %82 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %83 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %82, %79, %79, %80, %79 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %84 = stablehlo.reshape %66 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %85 = stablehlo.dot_general %84, %81, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %86 = stablehlo.constant dense<1.50000006e-1> : tensor<1x2x1x2x256xf32>
    %87 = stablehlo.multiply %85, %86 : tensor<1x2x1x2x256xf32>
    %88 = stablehlo.reshape %47 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %89 = stablehlo.iota dim = 0 : tensor<256xi32>
    %90 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %91 = stablehlo.broadcast_in_dim %89, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %92 = stablehlo.subtract %90, %91 : tensor<1x1x256xi32>
    %93 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %94 = stablehlo.compare GE, %92, %93 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %95 = stablehlo.reshape %94 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %97 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %99 = stablehlo.select %98, %87, %97 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %100 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %101 = stablehlo.reduce(%99 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %104 = stablehlo.subtract %99, %103 : tensor<1x2x1x2x256xf32>
    %105 = stablehlo.exponential %104 : tensor<1x2x1x2x256xf32>
    %106 = stablehlo.reduce(%105 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %109 = stablehlo.divide %105, %108 : tensor<1x2x1x2x256xf32>
    %110 = stablehlo.dot_general %109, %83, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %111 = stablehlo.transpose %110, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %114 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %115 = stablehlo.dot_general %114, %113, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %116 = stablehlo.transpose %115, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %120 = stablehlo.add %117, %119 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %121 = stablehlo.constant dense<6.00000024e-1> : tensor<1x1x64xf32>
    %122 = stablehlo.multiply %120, %121 : tensor<1x1x64xf32>
    %123 = stablehlo.add %4, %122 : tensor<1x1x64xf32>
    %124 = stablehlo.multiply %123, %123 : tensor<1x1x64xf32>
    %125 = stablehlo.reduce(%124 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %127 = stablehlo.multiply %126, %9 : tensor<1x1x1xf32>
    %128 = stablehlo.add %127, %11 : tensor<1x1x1xf32>
    %129 = stablehlo.rsqrt %128 : tensor<1x1x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %131 = stablehlo.multiply %123, %130 : tensor<1x1x64xf32>
    %132 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %134 = stablehlo.multiply %131, %133 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %135 = stablehlo.reshape %134 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %136 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %137 = stablehlo.dot_general %136, %135, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %138 = stablehlo.transpose %137, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %140 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %142 = stablehlo.add %139, %141 : tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %143 = stablehlo.logistic %142 : tensor<1x1x160xf32>
    %144 = stablehlo.multiply %142, %143 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %145 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %146 = stablehlo.dot_general %145, %135, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %147 = stablehlo.transpose %146, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %149 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %151 = stablehlo.add %148, %150 : tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %152 = stablehlo.multiply %144, %151 : tensor<1x1x160xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %154 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %155 = stablehlo.dot_general %154, %153, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %158 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %160 = stablehlo.add %157, %159 : tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %161 = stablehlo.multiply %160, %121 : tensor<1x1x64xf32>
    %162 = stablehlo.add %123, %161 : tensor<1x1x64xf32>  // model.layers.0
    %163 = stablehlo.multiply %162, %162 : tensor<1x1x64xf32>
    %164 = stablehlo.reduce(%163 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %166 = stablehlo.multiply %165, %9 : tensor<1x1x1xf32>
    %167 = stablehlo.add %166, %11 : tensor<1x1x1xf32>
    %168 = stablehlo.rsqrt %167 : tensor<1x1x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %170 = stablehlo.multiply %162, %169 : tensor<1x1x64xf32>
    %171 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %173 = stablehlo.multiply %170, %172 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %174 = stablehlo.reshape %173 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %175 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %176 = stablehlo.dot_general %175, %174, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %177 = stablehlo.transpose %176, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %179 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %181 = stablehlo.add %178, %180 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %182 = stablehlo.reshape %181 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %184 = stablehlo.dot_general %183, %174, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %185 = stablehlo.transpose %184, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %187 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %189 = stablehlo.add %186, %188 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %190 = stablehlo.reshape %189 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %191 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %192 = stablehlo.dot_general %191, %174, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %193 = stablehlo.transpose %192, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %197 = stablehlo.add %194, %196 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %198 = stablehlo.reshape %197 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %199 = stablehlo.reshape %182 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %200 = stablehlo.slice %199 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %202 = stablehlo.multiply %201, %58 : tensor<1x1x4x2x8xf32>
    %203 = stablehlo.slice %199 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %205 = stablehlo.multiply %204, %63 : tensor<1x1x4x2x8xf32>
    %206 = stablehlo.add %202, %205 : tensor<1x1x4x2x8xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %208 = stablehlo.reshape %190 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %209 = stablehlo.slice %208 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %211 = stablehlo.multiply %210, %70 : tensor<1x1x2x2x8xf32>
    %212 = stablehlo.slice %208 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %214 = stablehlo.multiply %213, %74 : tensor<1x1x2x2x8xf32>
    %215 = stablehlo.add %211, %214 : tensor<1x1x2x2x8xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %217 = stablehlo.transpose %216, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %218 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %217, %79, %79, %79, %80 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %219 = stablehlo.transpose %198, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %220 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %219, %79, %79, %80, %79 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %221 = stablehlo.reshape %207 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %222 = stablehlo.dot_general %221, %218, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %223 = stablehlo.multiply %222, %86 : tensor<1x2x1x2x256xf32>
    %224 = stablehlo.select %98, %223, %97 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %225 = stablehlo.reduce(%224 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %228 = stablehlo.subtract %224, %227 : tensor<1x2x1x2x256xf32>
    %229 = stablehlo.exponential %228 : tensor<1x2x1x2x256xf32>
    %230 = stablehlo.reduce(%229 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %233 = stablehlo.divide %229, %232 : tensor<1x2x1x2x256xf32>
    %234 = stablehlo.dot_general %233, %220, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %235 = stablehlo.transpose %234, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %238 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %239 = stablehlo.dot_general %238, %237, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %240 = stablehlo.transpose %239, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %242 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %244 = stablehlo.add %241, %243 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %245 = stablehlo.multiply %244, %121 : tensor<1x1x64xf32>
    %246 = stablehlo.add %162, %245 : tensor<1x1x64xf32>
    %247 = stablehlo.multiply %246, %246 : tensor<1x1x64xf32>
    %248 = stablehlo.reduce(%247 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %250 = stablehlo.multiply %249, %9 : tensor<1x1x1xf32>
    %251 = stablehlo.add %250, %11 : tensor<1x1x1xf32>
    %252 = stablehlo.rsqrt %251 : tensor<1x1x1xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %254 = stablehlo.multiply %246, %253 : tensor<1x1x64xf32>
    %255 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %257 = stablehlo.multiply %254, %256 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %258 = stablehlo.reshape %257 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %259 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %260 = stablehlo.dot_general %259, %258, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %261 = stablehlo.transpose %260, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %263 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %265 = stablehlo.add %262, %264 : tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %266 = stablehlo.logistic %265 : tensor<1x1x160xf32>
    %267 = stablehlo.multiply %265, %266 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %268 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %269 = stablehlo.dot_general %268, %258, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %270 = stablehlo.transpose %269, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %272 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %274 = stablehlo.add %271, %273 : tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %275 = stablehlo.multiply %267, %274 : tensor<1x1x160xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %277 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %278 = stablehlo.dot_general %277, %276, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %279 = stablehlo.transpose %278, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %281 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %283 = stablehlo.add %280, %282 : tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %284 = stablehlo.multiply %283, %121 : tensor<1x1x64xf32>
    %285 = stablehlo.add %246, %284 : tensor<1x1x64xf32>  // model.layers.1
    %286 = stablehlo.multiply %285, %285 : tensor<1x1x64xf32>
    %287 = stablehlo.reduce(%286 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %289 = stablehlo.multiply %288, %9 : tensor<1x1x1xf32>
    %290 = stablehlo.add %289, %11 : tensor<1x1x1xf32>
    %291 = stablehlo.rsqrt %290 : tensor<1x1x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %293 = stablehlo.multiply %285, %292 : tensor<1x1x64xf32>
    %294 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %296 = stablehlo.multiply %293, %295 : tensor<1x1x64xf32>  // model.norm
    %297 = stablehlo.reshape %296 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %298 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %299 = stablehlo.dot_general %298, %297, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %300 = stablehlo.transpose %299, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %302 = stablehlo.constant dense<1.70000005e0> : tensor<1x1x311xf32>
    %303 = stablehlo.divide %301, %302 : tensor<1x1x311xf32>
    return %303, %81, %83, %218, %220 : tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
