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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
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
    %50 = stablehlo.slice %49 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %51 = stablehlo.slice %49 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %52 = stablehlo.slice %27 [0:1, 0:1, 0:4, 0:8] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %53 = stablehlo.slice %27 [0:1, 0:1, 0:4, 8:16] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %54 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %55 = stablehlo.multiply %52, %54 : tensor<1x1x4x8xf32>
    %56 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x1x4x8xf32>
    %58 = stablehlo.subtract %55, %57 : tensor<1x1x4x8xf32>
    %59 = stablehlo.multiply %53, %54 : tensor<1x1x4x8xf32>
    %60 = stablehlo.multiply %52, %56 : tensor<1x1x4x8xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x1x4x8xf32>
    %62 = stablehlo.concatenate %58, %61, dim = 3 : (tensor<1x1x4x8xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x16xf32>
    %63 = stablehlo.slice %35 [0:1, 0:1, 0:2, 0:8] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %64 = stablehlo.slice %35 [0:1, 0:1, 0:2, 8:16] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %65 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %66 = stablehlo.multiply %63, %65 : tensor<1x1x2x8xf32>
    %67 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %68 = stablehlo.multiply %64, %67 : tensor<1x1x2x8xf32>
    %69 = stablehlo.subtract %66, %68 : tensor<1x1x2x8xf32>
    %70 = stablehlo.multiply %64, %65 : tensor<1x1x2x8xf32>
    %71 = stablehlo.multiply %63, %67 : tensor<1x1x2x8xf32>
    %72 = stablehlo.add %70, %71 : tensor<1x1x2x8xf32>
    %73 = stablehlo.concatenate %69, %72, dim = 3 : (tensor<1x1x2x8xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x16xf32>
    %74 = stablehlo.transpose %73, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %75 = stablehlo.constant dense<0> : tensor<i32>
    %76 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %74, %75, %75, %76, %75 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %78 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %78, %75, %75, %76, %75 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %80 = stablehlo.reshape %62 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %81 = stablehlo.dot_general %80, %77, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %82 = stablehlo.constant dense<1.50000006e-1> : tensor<1x2x1x2x256xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<1x2x1x2x256xf32>
    %84 = stablehlo.reshape %47 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %85 = stablehlo.iota dim = 0 : tensor<256xi32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %88 = stablehlo.subtract %86, %87 : tensor<1x1x256xi32>
    %89 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %90 = stablehlo.compare GE, %88, %89 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %91 = stablehlo.reshape %90 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %92 = stablehlo.reshape %91 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %93 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %94 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %95 = stablehlo.select %94, %83, %93 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %96 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %97 = stablehlo.reduce(%95 init: %96) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %100 = stablehlo.subtract %95, %99 : tensor<1x2x1x2x256xf32>
    %101 = stablehlo.exponential %100 : tensor<1x2x1x2x256xf32>
    %102 = stablehlo.reduce(%101 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %105 = stablehlo.divide %101, %104 : tensor<1x2x1x2x256xf32>
    %106 = stablehlo.dot_general %105, %79, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %107 = stablehlo.transpose %106, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %110 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %111 = stablehlo.dot_general %110, %109, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %112 = stablehlo.transpose %111, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %114 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %116 = stablehlo.add %113, %115 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %117 = stablehlo.constant dense<6.00000024e-1> : tensor<1x1x64xf32>
    %118 = stablehlo.multiply %116, %117 : tensor<1x1x64xf32>
    %119 = stablehlo.add %4, %118 : tensor<1x1x64xf32>
    %120 = stablehlo.multiply %119, %119 : tensor<1x1x64xf32>
    %121 = stablehlo.reduce(%120 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %123 = stablehlo.multiply %122, %9 : tensor<1x1x1xf32>
    %124 = stablehlo.add %123, %11 : tensor<1x1x1xf32>
    %125 = stablehlo.rsqrt %124 : tensor<1x1x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %127 = stablehlo.multiply %119, %126 : tensor<1x1x64xf32>
    %128 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %130 = stablehlo.multiply %127, %129 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %131 = stablehlo.reshape %130 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %132 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %133 = stablehlo.dot_general %132, %131, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %134 = stablehlo.transpose %133, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %136 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %138 = stablehlo.add %135, %137 : tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %139 = stablehlo.logistic %138 : tensor<1x1x160xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %141 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %142 = stablehlo.dot_general %141, %131, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %143 = stablehlo.transpose %142, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %145 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %147 = stablehlo.add %144, %146 : tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %148 = stablehlo.multiply %140, %147 : tensor<1x1x160xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %150 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %151 = stablehlo.dot_general %150, %149, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %152 = stablehlo.transpose %151, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %154 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.add %153, %155 : tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %157 = stablehlo.multiply %156, %117 : tensor<1x1x64xf32>
    %158 = stablehlo.add %119, %157 : tensor<1x1x64xf32>  // model.layers.0
    %159 = stablehlo.multiply %158, %158 : tensor<1x1x64xf32>
    %160 = stablehlo.reduce(%159 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %162 = stablehlo.multiply %161, %9 : tensor<1x1x1xf32>
    %163 = stablehlo.add %162, %11 : tensor<1x1x1xf32>
    %164 = stablehlo.rsqrt %163 : tensor<1x1x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %166 = stablehlo.multiply %158, %165 : tensor<1x1x64xf32>
    %167 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %169 = stablehlo.multiply %166, %168 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %170 = stablehlo.reshape %169 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %171 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %172 = stablehlo.dot_general %171, %170, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %173 = stablehlo.transpose %172, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %175 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %177 = stablehlo.add %174, %176 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %178 = stablehlo.reshape %177 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %179 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %180 = stablehlo.dot_general %179, %170, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %181 = stablehlo.transpose %180, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %182 = stablehlo.reshape %181 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %185 = stablehlo.add %182, %184 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %186 = stablehlo.reshape %185 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %187 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %188 = stablehlo.dot_general %187, %170, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %189 = stablehlo.transpose %188, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %191 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %193 = stablehlo.add %190, %192 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %194 = stablehlo.reshape %193 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %195 = stablehlo.slice %178 [0:1, 0:1, 0:4, 0:8] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %196 = stablehlo.slice %178 [0:1, 0:1, 0:4, 8:16] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %197 = stablehlo.multiply %195, %54 : tensor<1x1x4x8xf32>
    %198 = stablehlo.multiply %196, %56 : tensor<1x1x4x8xf32>
    %199 = stablehlo.subtract %197, %198 : tensor<1x1x4x8xf32>
    %200 = stablehlo.multiply %196, %54 : tensor<1x1x4x8xf32>
    %201 = stablehlo.multiply %195, %56 : tensor<1x1x4x8xf32>
    %202 = stablehlo.add %200, %201 : tensor<1x1x4x8xf32>
    %203 = stablehlo.concatenate %199, %202, dim = 3 : (tensor<1x1x4x8xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x16xf32>
    %204 = stablehlo.slice %186 [0:1, 0:1, 0:2, 0:8] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %205 = stablehlo.slice %186 [0:1, 0:1, 0:2, 8:16] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %206 = stablehlo.multiply %204, %65 : tensor<1x1x2x8xf32>
    %207 = stablehlo.multiply %205, %67 : tensor<1x1x2x8xf32>
    %208 = stablehlo.subtract %206, %207 : tensor<1x1x2x8xf32>
    %209 = stablehlo.multiply %205, %65 : tensor<1x1x2x8xf32>
    %210 = stablehlo.multiply %204, %67 : tensor<1x1x2x8xf32>
    %211 = stablehlo.add %209, %210 : tensor<1x1x2x8xf32>
    %212 = stablehlo.concatenate %208, %211, dim = 3 : (tensor<1x1x2x8xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x16xf32>
    %213 = stablehlo.transpose %212, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %214 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %213, %75, %75, %76, %75 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %215 = stablehlo.transpose %194, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %216 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %215, %75, %75, %76, %75 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %217 = stablehlo.reshape %203 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %218 = stablehlo.dot_general %217, %214, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %219 = stablehlo.multiply %218, %82 : tensor<1x2x1x2x256xf32>
    %220 = stablehlo.select %94, %219, %93 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %221 = stablehlo.reduce(%220 init: %96) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %224 = stablehlo.subtract %220, %223 : tensor<1x2x1x2x256xf32>
    %225 = stablehlo.exponential %224 : tensor<1x2x1x2x256xf32>
    %226 = stablehlo.reduce(%225 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %229 = stablehlo.divide %225, %228 : tensor<1x2x1x2x256xf32>
    %230 = stablehlo.dot_general %229, %216, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %231 = stablehlo.transpose %230, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %234 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %235 = stablehlo.dot_general %234, %233, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %236 = stablehlo.transpose %235, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %238 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %240 = stablehlo.add %237, %239 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %241 = stablehlo.multiply %240, %117 : tensor<1x1x64xf32>
    %242 = stablehlo.add %158, %241 : tensor<1x1x64xf32>
    %243 = stablehlo.multiply %242, %242 : tensor<1x1x64xf32>
    %244 = stablehlo.reduce(%243 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %246 = stablehlo.multiply %245, %9 : tensor<1x1x1xf32>
    %247 = stablehlo.add %246, %11 : tensor<1x1x1xf32>
    %248 = stablehlo.rsqrt %247 : tensor<1x1x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %250 = stablehlo.multiply %242, %249 : tensor<1x1x64xf32>
    %251 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %253 = stablehlo.multiply %250, %252 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %254 = stablehlo.reshape %253 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %255 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %256 = stablehlo.dot_general %255, %254, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %257 = stablehlo.transpose %256, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %259 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %261 = stablehlo.add %258, %260 : tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %262 = stablehlo.logistic %261 : tensor<1x1x160xf32>
    %263 = stablehlo.multiply %261, %262 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %264 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %265 = stablehlo.dot_general %264, %254, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %266 = stablehlo.transpose %265, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %268 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %270 = stablehlo.add %267, %269 : tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %271 = stablehlo.multiply %263, %270 : tensor<1x1x160xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %273 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %274 = stablehlo.dot_general %273, %272, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %275 = stablehlo.transpose %274, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %277 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %279 = stablehlo.add %276, %278 : tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %280 = stablehlo.multiply %279, %117 : tensor<1x1x64xf32>
    %281 = stablehlo.add %242, %280 : tensor<1x1x64xf32>  // model.layers.1
    %282 = stablehlo.multiply %281, %281 : tensor<1x1x64xf32>
    %283 = stablehlo.reduce(%282 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %285 = stablehlo.multiply %284, %9 : tensor<1x1x1xf32>
    %286 = stablehlo.add %285, %11 : tensor<1x1x1xf32>
    %287 = stablehlo.rsqrt %286 : tensor<1x1x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %289 = stablehlo.multiply %281, %288 : tensor<1x1x64xf32>
    %290 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %292 = stablehlo.multiply %289, %291 : tensor<1x1x64xf32>  // model.norm
    %293 = stablehlo.reshape %292 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %294 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %295 = stablehlo.dot_general %294, %293, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %296 = stablehlo.transpose %295, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %298 = stablehlo.constant dense<1.70000005e0> : tensor<1x1x311xf32>
    %299 = stablehlo.divide %297, %298 : tensor<1x1x311xf32>
    return %299, %77, %79, %214, %216 : tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
