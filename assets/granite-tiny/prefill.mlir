module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.constant dense<3.00000000e0> : tensor<1x16x64xf32>
    %5 = stablehlo.multiply %3, %4 : tensor<1x16x64xf32>
    %6 = stablehlo.multiply %5, %5 : tensor<1x16x64xf32>
    %7 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %8 = stablehlo.reduce(%6 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %9 = stablehlo.reshape %8 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %11 = stablehlo.multiply %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %13 = stablehlo.add %11, %12 : tensor<1x16x1xf32>
    %14 = stablehlo.rsqrt %13 : tensor<1x16x1xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %16 = stablehlo.multiply %5, %15 : tensor<1x16x64xf32>
    %17 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %19 = stablehlo.multiply %16, %18 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %20 = stablehlo.reshape %19 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %22 = stablehlo.dot_general %20, %21, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %23 = stablehlo.reshape %22 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %24 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %26 = stablehlo.add %23, %25 : tensor<1x16x64xf32>  // model.layers.0.self_attn.q_proj
    %27 = stablehlo.reshape %26 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %29 = stablehlo.dot_general %20, %28, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %30 = stablehlo.reshape %29 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %31 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %33 = stablehlo.add %30, %32 : tensor<1x16x32xf32>  // model.layers.0.self_attn.k_proj
    %34 = stablehlo.reshape %33 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %36 = stablehlo.dot_general %20, %35, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %37 = stablehlo.reshape %36 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x16x32xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %42 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<16xi32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %46 = stablehlo.add %44, %45 : tensor<1x16xi32>
    %47 = stablehlo.reshape %46 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %48 = "stablehlo.gather"(%rope, %47) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<16x1xi32>) -> tensor<16x2x8xf32>
    %49 = stablehlo.reshape %48 : (tensor<16x2x8xf32>) -> tensor<1x16x2x8xf32>
    %50 = stablehlo.slice %49 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %51 = stablehlo.negate %50 : tensor<1x16x1x8xf32>
    %52 = stablehlo.slice %49 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %53 = stablehlo.concatenate %51, %52, dim = 2 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %54 = stablehlo.reshape %27 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %55 = stablehlo.slice %54 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %56 = stablehlo.reshape %49 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<1x16x4x2x8xf32>
    %60 = stablehlo.slice %54 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %61 = stablehlo.reshape %53 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x16x4x2x8xf32>
    %65 = stablehlo.add %59, %64 : tensor<1x16x4x2x8xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %67 = stablehlo.reshape %34 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %68 = stablehlo.slice %67 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %70 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<1x16x2x2x8xf32>
    %72 = stablehlo.slice %67 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %74 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x16x2x2x8xf32>
    %76 = stablehlo.add %71, %75 : tensor<1x16x2x2x8xf32>
    %77 = stablehlo.reshape %76 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %78 = stablehlo.transpose %77, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %79 = stablehlo.constant dense<0> : tensor<i32>
    %80 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %78, %79, %79, %79, %80 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %82 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %83 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %82, %79, %79, %80, %79 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %84 = stablehlo.reshape %66 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %85 = stablehlo.dot_general %84, %81, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %86 = stablehlo.constant dense<1.50000006e-1> : tensor<1x2x16x2x256xf32>
    %87 = stablehlo.multiply %85, %86 : tensor<1x2x16x2x256xf32>
    %88 = stablehlo.reshape %46 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %89 = stablehlo.iota dim = 0 : tensor<256xi32>
    %90 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %91 = stablehlo.broadcast_in_dim %89, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %92 = stablehlo.subtract %90, %91 : tensor<1x16x256xi32>
    %93 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %94 = stablehlo.compare GE, %92, %93 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %95 = stablehlo.reshape %94 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %97 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %99 = stablehlo.select %98, %87, %97 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %100 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %101 = stablehlo.reduce(%99 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %104 = stablehlo.subtract %99, %103 : tensor<1x2x16x2x256xf32>
    %105 = stablehlo.exponential %104 : tensor<1x2x16x2x256xf32>
    %106 = stablehlo.reduce(%105 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %109 = stablehlo.divide %105, %108 : tensor<1x2x16x2x256xf32>
    %110 = stablehlo.dot_general %109, %83, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %111 = stablehlo.transpose %110, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %114 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %115 = stablehlo.dot_general %113, %114, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %116 = stablehlo.reshape %115 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %117 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %119 = stablehlo.add %116, %118 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %120 = stablehlo.constant dense<6.00000024e-1> : tensor<1x16x64xf32>
    %121 = stablehlo.multiply %119, %120 : tensor<1x16x64xf32>
    %122 = stablehlo.add %5, %121 : tensor<1x16x64xf32>
    %123 = stablehlo.multiply %122, %122 : tensor<1x16x64xf32>
    %124 = stablehlo.reduce(%123 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %126 = stablehlo.multiply %125, %10 : tensor<1x16x1xf32>
    %127 = stablehlo.add %126, %12 : tensor<1x16x1xf32>
    %128 = stablehlo.rsqrt %127 : tensor<1x16x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %130 = stablehlo.multiply %122, %129 : tensor<1x16x64xf32>
    %131 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %133 = stablehlo.multiply %130, %132 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %134 = stablehlo.reshape %133 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %135 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %136 = stablehlo.dot_general %134, %135, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %138 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %140 = stablehlo.add %137, %139 : tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %141 = stablehlo.logistic %140 : tensor<1x16x160xf32>
    %142 = stablehlo.multiply %140, %141 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %143 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %144 = stablehlo.dot_general %134, %143, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %145 = stablehlo.reshape %144 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %146 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %148 = stablehlo.add %145, %147 : tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %149 = stablehlo.multiply %142, %148 : tensor<1x16x160xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %151 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %152 = stablehlo.dot_general %150, %151, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %153 = stablehlo.reshape %152 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %154 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %156 = stablehlo.add %153, %155 : tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %157 = stablehlo.multiply %156, %120 : tensor<1x16x64xf32>
    %158 = stablehlo.add %122, %157 : tensor<1x16x64xf32>  // model.layers.0
    %159 = stablehlo.multiply %158, %158 : tensor<1x16x64xf32>
    %160 = stablehlo.reduce(%159 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %162 = stablehlo.multiply %161, %10 : tensor<1x16x1xf32>
    %163 = stablehlo.add %162, %12 : tensor<1x16x1xf32>
    %164 = stablehlo.rsqrt %163 : tensor<1x16x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %166 = stablehlo.multiply %158, %165 : tensor<1x16x64xf32>
    %167 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %169 = stablehlo.multiply %166, %168 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %170 = stablehlo.reshape %169 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %171 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %172 = stablehlo.dot_general %170, %171, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %173 = stablehlo.reshape %172 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %176 = stablehlo.add %173, %175 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %177 = stablehlo.reshape %176 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %179 = stablehlo.dot_general %170, %178, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %180 = stablehlo.reshape %179 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %181 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %183 = stablehlo.add %180, %182 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %184 = stablehlo.reshape %183 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %185 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %186 = stablehlo.dot_general %170, %185, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %187 = stablehlo.reshape %186 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %188 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %190 = stablehlo.add %187, %189 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %191 = stablehlo.reshape %190 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %192 = stablehlo.reshape %177 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %193 = stablehlo.slice %192 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %195 = stablehlo.multiply %194, %58 : tensor<1x16x4x2x8xf32>
    %196 = stablehlo.slice %192 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %198 = stablehlo.multiply %197, %63 : tensor<1x16x4x2x8xf32>
    %199 = stablehlo.add %195, %198 : tensor<1x16x4x2x8xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %201 = stablehlo.reshape %184 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %202 = stablehlo.slice %201 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %204 = stablehlo.multiply %203, %70 : tensor<1x16x2x2x8xf32>
    %205 = stablehlo.slice %201 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %207 = stablehlo.multiply %206, %74 : tensor<1x16x2x2x8xf32>
    %208 = stablehlo.add %204, %207 : tensor<1x16x2x2x8xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %210 = stablehlo.transpose %209, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %211 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %210, %79, %79, %79, %80 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %212 = stablehlo.transpose %191, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %213 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %212, %79, %79, %80, %79 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %214 = stablehlo.reshape %200 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %215 = stablehlo.dot_general %214, %211, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %216 = stablehlo.multiply %215, %86 : tensor<1x2x16x2x256xf32>
    %217 = stablehlo.select %98, %216, %97 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %218 = stablehlo.reduce(%217 init: %100) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %221 = stablehlo.subtract %217, %220 : tensor<1x2x16x2x256xf32>
    %222 = stablehlo.exponential %221 : tensor<1x2x16x2x256xf32>
    %223 = stablehlo.reduce(%222 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %226 = stablehlo.divide %222, %225 : tensor<1x2x16x2x256xf32>
    %227 = stablehlo.dot_general %226, %213, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %228 = stablehlo.transpose %227, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %231 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %232 = stablehlo.dot_general %230, %231, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %233 = stablehlo.reshape %232 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %234 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %236 = stablehlo.add %233, %235 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %237 = stablehlo.multiply %236, %120 : tensor<1x16x64xf32>
    %238 = stablehlo.add %158, %237 : tensor<1x16x64xf32>
    %239 = stablehlo.multiply %238, %238 : tensor<1x16x64xf32>
    %240 = stablehlo.reduce(%239 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %242 = stablehlo.multiply %241, %10 : tensor<1x16x1xf32>
    %243 = stablehlo.add %242, %12 : tensor<1x16x1xf32>
    %244 = stablehlo.rsqrt %243 : tensor<1x16x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %246 = stablehlo.multiply %238, %245 : tensor<1x16x64xf32>
    %247 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %249 = stablehlo.multiply %246, %248 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %250 = stablehlo.reshape %249 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %251 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %252 = stablehlo.dot_general %250, %251, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %253 = stablehlo.reshape %252 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %254 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %256 = stablehlo.add %253, %255 : tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %257 = stablehlo.logistic %256 : tensor<1x16x160xf32>
    %258 = stablehlo.multiply %256, %257 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %259 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %260 = stablehlo.dot_general %250, %259, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %261 = stablehlo.reshape %260 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %262 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %264 = stablehlo.add %261, %263 : tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %265 = stablehlo.multiply %258, %264 : tensor<1x16x160xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %267 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %268 = stablehlo.dot_general %266, %267, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %269 = stablehlo.reshape %268 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %270 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %272 = stablehlo.add %269, %271 : tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %273 = stablehlo.multiply %272, %120 : tensor<1x16x64xf32>
    %274 = stablehlo.add %238, %273 : tensor<1x16x64xf32>  // model.layers.1
    %275 = stablehlo.multiply %274, %274 : tensor<1x16x64xf32>
    %276 = stablehlo.reduce(%275 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %278 = stablehlo.multiply %277, %10 : tensor<1x16x1xf32>
    %279 = stablehlo.add %278, %12 : tensor<1x16x1xf32>
    %280 = stablehlo.rsqrt %279 : tensor<1x16x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %282 = stablehlo.multiply %274, %281 : tensor<1x16x64xf32>
    %283 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %285 = stablehlo.multiply %282, %284 : tensor<1x16x64xf32>  // model.norm
    %286 = stablehlo.reshape %285 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %287 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %288 = stablehlo.dot_general %286, %287, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %289 = stablehlo.reshape %288 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %290 = stablehlo.constant dense<1.70000005e0> : tensor<1x16x311xf32>
    %291 = stablehlo.divide %289, %290 : tensor<1x16x311xf32>
    return %291, %81, %83, %211, %213 : tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
