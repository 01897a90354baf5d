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
    %model.layers.0.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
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
    %50 = stablehlo.slice %49 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %51 = stablehlo.slice %49 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %52 = stablehlo.slice %27 [0:1, 0:16, 0:4, 0:8] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %53 = stablehlo.slice %27 [0:1, 0:16, 0:4, 8:16] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %54 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %55 = stablehlo.multiply %52, %54 : tensor<1x16x4x8xf32>
    %56 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x16x4x8xf32>
    %58 = stablehlo.subtract %55, %57 : tensor<1x16x4x8xf32>
    %59 = stablehlo.multiply %53, %54 : tensor<1x16x4x8xf32>
    %60 = stablehlo.multiply %52, %56 : tensor<1x16x4x8xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x16x4x8xf32>
    %62 = stablehlo.concatenate %58, %61, dim = 3 : (tensor<1x16x4x8xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x16xf32>
    %63 = stablehlo.slice %34 [0:1, 0:16, 0:2, 0:8] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %64 = stablehlo.slice %34 [0:1, 0:16, 0:2, 8:16] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %65 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %66 = stablehlo.multiply %63, %65 : tensor<1x16x2x8xf32>
    %67 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %68 = stablehlo.multiply %64, %67 : tensor<1x16x2x8xf32>
    %69 = stablehlo.subtract %66, %68 : tensor<1x16x2x8xf32>
    %70 = stablehlo.multiply %64, %65 : tensor<1x16x2x8xf32>
    %71 = stablehlo.multiply %63, %67 : tensor<1x16x2x8xf32>
    %72 = stablehlo.add %70, %71 : tensor<1x16x2x8xf32>
    %73 = stablehlo.concatenate %69, %72, dim = 3 : (tensor<1x16x2x8xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x16xf32>
    %74 = stablehlo.transpose %73, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %75 = stablehlo.constant dense<0> : tensor<i32>
    %76 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %74, %75, %75, %76, %75 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %78 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %78, %75, %75, %76, %75 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %80 = stablehlo.reshape %62 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %81 = stablehlo.dot_general %80, %77, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %82 = stablehlo.constant dense<1.50000006e-1> : tensor<1x2x16x2x256xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<1x2x16x2x256xf32>
    %84 = stablehlo.reshape %46 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %85 = stablehlo.iota dim = 0 : tensor<256xi32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %88 = stablehlo.subtract %86, %87 : tensor<1x16x256xi32>
    %89 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %90 = stablehlo.compare GE, %88, %89 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %91 = stablehlo.reshape %90 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %92 = stablehlo.reshape %91 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %93 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %94 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %95 = stablehlo.select %94, %83, %93 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %96 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %97 = stablehlo.reduce(%95 init: %96) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %100 = stablehlo.subtract %95, %99 : tensor<1x2x16x2x256xf32>
    %101 = stablehlo.exponential %100 : tensor<1x2x16x2x256xf32>
    %102 = stablehlo.reduce(%101 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %105 = stablehlo.divide %101, %104 : tensor<1x2x16x2x256xf32>
    %106 = stablehlo.dot_general %105, %79, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %107 = stablehlo.transpose %106, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %110 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %111 = stablehlo.dot_general %109, %110, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %112 = stablehlo.reshape %111 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %113 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %115 = stablehlo.add %112, %114 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %116 = stablehlo.constant dense<6.00000024e-1> : tensor<1x16x64xf32>
    %117 = stablehlo.multiply %115, %116 : tensor<1x16x64xf32>
    %118 = stablehlo.add %5, %117 : tensor<1x16x64xf32>
    %119 = stablehlo.multiply %118, %118 : tensor<1x16x64xf32>
    %120 = stablehlo.reduce(%119 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %122 = stablehlo.multiply %121, %10 : tensor<1x16x1xf32>
    %123 = stablehlo.add %122, %12 : tensor<1x16x1xf32>
    %124 = stablehlo.rsqrt %123 : tensor<1x16x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %126 = stablehlo.multiply %118, %125 : tensor<1x16x64xf32>
    %127 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %129 = stablehlo.multiply %126, %128 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %130 = stablehlo.reshape %129 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %131 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %132 = stablehlo.dot_general %130, %131, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %133 = stablehlo.reshape %132 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %134 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %136 = stablehlo.add %133, %135 : tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %137 = stablehlo.logistic %136 : tensor<1x16x160xf32>
    %138 = stablehlo.multiply %136, %137 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %139 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %140 = stablehlo.dot_general %130, %139, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %141 = stablehlo.reshape %140 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %142 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %144 = stablehlo.add %141, %143 : tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %145 = stablehlo.multiply %138, %144 : tensor<1x16x160xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %147 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %148 = stablehlo.dot_general %146, %147, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %149 = stablehlo.reshape %148 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %150 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %152 = stablehlo.add %149, %151 : tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %153 = stablehlo.multiply %152, %116 : tensor<1x16x64xf32>
    %154 = stablehlo.add %118, %153 : tensor<1x16x64xf32>  // model.layers.0
    %155 = stablehlo.multiply %154, %154 : tensor<1x16x64xf32>
    %156 = stablehlo.reduce(%155 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %158 = stablehlo.multiply %157, %10 : tensor<1x16x1xf32>
    %159 = stablehlo.add %158, %12 : tensor<1x16x1xf32>
    %160 = stablehlo.rsqrt %159 : tensor<1x16x1xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %162 = stablehlo.multiply %154, %161 : tensor<1x16x64xf32>
    %163 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %165 = stablehlo.multiply %162, %164 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %166 = stablehlo.reshape %165 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %167 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %168 = stablehlo.dot_general %166, %167, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %169 = stablehlo.reshape %168 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %172 = stablehlo.add %169, %171 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %173 = stablehlo.reshape %172 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %175 = stablehlo.dot_general %166, %174, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %176 = stablehlo.reshape %175 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %177 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %179 = stablehlo.add %176, %178 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %180 = stablehlo.reshape %179 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %181 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %182 = stablehlo.dot_general %166, %181, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %183 = stablehlo.reshape %182 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %184 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %186 = stablehlo.add %183, %185 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %187 = stablehlo.reshape %186 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %188 = stablehlo.slice %173 [0:1, 0:16, 0:4, 0:8] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %189 = stablehlo.slice %173 [0:1, 0:16, 0:4, 8:16] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %190 = stablehlo.multiply %188, %54 : tensor<1x16x4x8xf32>
    %191 = stablehlo.multiply %189, %56 : tensor<1x16x4x8xf32>
    %192 = stablehlo.subtract %190, %191 : tensor<1x16x4x8xf32>
    %193 = stablehlo.multiply %189, %54 : tensor<1x16x4x8xf32>
    %194 = stablehlo.multiply %188, %56 : tensor<1x16x4x8xf32>
    %195 = stablehlo.add %193, %194 : tensor<1x16x4x8xf32>
    %196 = stablehlo.concatenate %192, %195, dim = 3 : (tensor<1x16x4x8xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x16xf32>
    %197 = stablehlo.slice %180 [0:1, 0:16, 0:2, 0:8] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %198 = stablehlo.slice %180 [0:1, 0:16, 0:2, 8:16] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %199 = stablehlo.multiply %197, %65 : tensor<1x16x2x8xf32>
    %200 = stablehlo.multiply %198, %67 : tensor<1x16x2x8xf32>
    %201 = stablehlo.subtract %199, %200 : tensor<1x16x2x8xf32>
    %202 = stablehlo.multiply %198, %65 : tensor<1x16x2x8xf32>
    %203 = stablehlo.multiply %197, %67 : tensor<1x16x2x8xf32>
    %204 = stablehlo.add %202, %203 : tensor<1x16x2x8xf32>
    %205 = stablehlo.concatenate %201, %204, dim = 3 : (tensor<1x16x2x8xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x16xf32>
    %206 = stablehlo.transpose %205, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %207 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %206, %75, %75, %76, %75 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %208 = stablehlo.transpose %187, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %209 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %208, %75, %75, %76, %75 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %210 = stablehlo.reshape %196 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %211 = stablehlo.dot_general %210, %207, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %212 = stablehlo.multiply %211, %82 : tensor<1x2x16x2x256xf32>
    %213 = stablehlo.select %94, %212, %93 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %214 = stablehlo.reduce(%213 init: %96) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %217 = stablehlo.subtract %213, %216 : tensor<1x2x16x2x256xf32>
    %218 = stablehlo.exponential %217 : tensor<1x2x16x2x256xf32>
    %219 = stablehlo.reduce(%218 init: %7) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %222 = stablehlo.divide %218, %221 : tensor<1x2x16x2x256xf32>
    %223 = stablehlo.dot_general %222, %209, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %224 = stablehlo.transpose %223, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %228 = stablehlo.dot_general %226, %227, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %229 = stablehlo.reshape %228 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %230 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %232 = stablehlo.add %229, %231 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %233 = stablehlo.multiply %232, %116 : tensor<1x16x64xf32>
    %234 = stablehlo.add %154, %233 : tensor<1x16x64xf32>
    %235 = stablehlo.multiply %234, %234 : tensor<1x16x64xf32>
    %236 = stablehlo.reduce(%235 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %238 = stablehlo.multiply %237, %10 : tensor<1x16x1xf32>
    %239 = stablehlo.add %238, %12 : tensor<1x16x1xf32>
    %240 = stablehlo.rsqrt %239 : tensor<1x16x1xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %242 = stablehlo.multiply %234, %241 : tensor<1x16x64xf32>
    %243 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %245 = stablehlo.multiply %242, %244 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %246 = stablehlo.reshape %245 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %247 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %248 = stablehlo.dot_general %246, %247, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %249 = stablehlo.reshape %248 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %250 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %252 = stablehlo.add %249, %251 : tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %253 = stablehlo.logistic %252 : tensor<1x16x160xf32>
    %254 = stablehlo.multiply %252, %253 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %255 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %256 = stablehlo.dot_general %246, %255, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %257 = stablehlo.reshape %256 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %258 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %260 = stablehlo.add %257, %259 : tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %261 = stablehlo.multiply %254, %260 : tensor<1x16x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %263 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %264 = stablehlo.dot_general %262, %263, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %265 = stablehlo.reshape %264 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %266 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %268 = stablehlo.add %265, %267 : tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %269 = stablehlo.multiply %268, %116 : tensor<1x16x64xf32>
    %270 = stablehlo.add %234, %269 : tensor<1x16x64xf32>  // model.layers.1
    %271 = stablehlo.multiply %270, %270 : tensor<1x16x64xf32>
    %272 = stablehlo.reduce(%271 init: %7) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %274 = stablehlo.multiply %273, %10 : tensor<1x16x1xf32>
    %275 = stablehlo.add %274, %12 : tensor<1x16x1xf32>
    %276 = stablehlo.rsqrt %275 : tensor<1x16x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %278 = stablehlo.multiply %270, %277 : tensor<1x16x64xf32>
    %279 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %281 = stablehlo.multiply %278, %280 : tensor<1x16x64xf32>  // model.norm
    %282 = stablehlo.reshape %281 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %283 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %284 = stablehlo.dot_general %282, %283, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %285 = stablehlo.reshape %284 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %286 = stablehlo.constant dense<1.70000005e0> : tensor<1x16x311xf32>
    %287 = stablehlo.divide %285, %286 : tensor<1x16x311xf32>
    return %287, %77, %79, %207, %209 : tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
