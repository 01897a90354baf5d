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
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 4e6f5375191b60b0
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
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x64xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %27 = stablehlo.dot_general %26, %17, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x32xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %35 = stablehlo.dot_general %34, %17, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x32xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %42 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<1xi32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %45 = stablehlo.add %42, %44 : tensor<1x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<1x1xi32>) -> tensor<1x2x8xf32>
    %47 = stablehlo.reshape %46 : (tensor<1x2x8xf32>) -> tensor<1x1x2x8xf32>
    %48 = stablehlo.slice %47 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %49 = stablehlo.slice %47 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %50 = stablehlo.slice %25 [0:1, 0:1, 0:4, 0:8] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %51 = stablehlo.slice %25 [0:1, 0:1, 0:4, 8:16] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %52 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<1x1x4x8xf32>
    %54 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %55 = stablehlo.multiply %51, %54 : tensor<1x1x4x8xf32>
    %56 = stablehlo.subtract %53, %55 : tensor<1x1x4x8xf32>
    %57 = stablehlo.multiply %51, %52 : tensor<1x1x4x8xf32>
    %58 = stablehlo.multiply %50, %54 : tensor<1x1x4x8xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x1x4x8xf32>
    %60 = stablehlo.concatenate %56, %59, dim = 3 : (tensor<1x1x4x8xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x16xf32>
    %61 = stablehlo.slice %33 [0:1, 0:1, 0:2, 0:8] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %62 = stablehlo.slice %33 [0:1, 0:1, 0:2, 8:16] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %63 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<1x1x2x8xf32>
    %65 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %66 = stablehlo.multiply %62, %65 : tensor<1x1x2x8xf32>
    %67 = stablehlo.subtract %64, %66 : tensor<1x1x2x8xf32>
    %68 = stablehlo.multiply %62, %63 : tensor<1x1x2x8xf32>
    %69 = stablehlo.multiply %61, %65 : tensor<1x1x2x8xf32>
    %70 = stablehlo.add %68, %69 : tensor<1x1x2x8xf32>
    %71 = stablehlo.concatenate %67, %70, dim = 3 : (tensor<1x1x2x8xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x16xf32>
    %72 = stablehlo.transpose %71, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %72, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %76 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %76, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %78 = stablehlo.reshape %60 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %79 = stablehlo.dot_general %78, %75, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %80 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x2x256xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x2x1x2x256xf32>
    %82 = stablehlo.reshape %45 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %83 = stablehlo.iota dim = 0 : tensor<256xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %86 = stablehlo.subtract %84, %85 : tensor<1x1x256xi32>
    %87 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %88 = stablehlo.compare GE, %86, %87 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %89 = stablehlo.reshape %88 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %90 = stablehlo.reshape %89 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %91 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %93 = stablehlo.select %92, %81, %91 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %94 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %95 = stablehlo.reduce(%93 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %98 = stablehlo.subtract %93, %97 : tensor<1x2x1x2x256xf32>
    %99 = stablehlo.exponential %98 : tensor<1x2x1x2x256xf32>
    %100 = stablehlo.reduce(%99 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %103 = stablehlo.divide %99, %102 : tensor<1x2x1x2x256xf32>
    %104 = stablehlo.dot_general %103, %77, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %108 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %109 = stablehlo.dot_general %108, %107, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %110 = stablehlo.transpose %109, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %112 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %114 = stablehlo.add %111, %113 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %115 = stablehlo.add %2, %114 : tensor<1x1x64xf32>
    %116 = stablehlo.multiply %115, %115 : tensor<1x1x64xf32>
    %117 = stablehlo.reduce(%116 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %119 = stablehlo.multiply %118, %7 : tensor<1x1x1xf32>
    %120 = stablehlo.add %119, %9 : tensor<1x1x1xf32>
    %121 = stablehlo.rsqrt %120 : tensor<1x1x1xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %123 = stablehlo.multiply %115, %122 : tensor<1x1x64xf32>
    %124 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %126 = stablehlo.multiply %123, %125 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %127 = stablehlo.reshape %126 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %128 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %129 = stablehlo.dot_general %128, %127, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %130 = stablehlo.transpose %129, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %132 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %134 = stablehlo.add %131, %133 : tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %135 = stablehlo.logistic %134 : tensor<1x1x160xf32>
    %136 = stablehlo.multiply %134, %135 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %137 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %138 = stablehlo.dot_general %137, %127, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %141 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %143 = stablehlo.add %140, %142 : tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %144 = stablehlo.multiply %136, %143 : tensor<1x1x160xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %146 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %147 = stablehlo.dot_general %146, %145, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %148 = stablehlo.transpose %147, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %150 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %152 = stablehlo.add %149, %151 : tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %153 = stablehlo.add %115, %152 : tensor<1x1x64xf32>  // model.layers.0
    %154 = stablehlo.multiply %153, %153 : tensor<1x1x64xf32>
    %155 = stablehlo.reduce(%154 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %157 = stablehlo.multiply %156, %7 : tensor<1x1x1xf32>
    %158 = stablehlo.add %157, %9 : tensor<1x1x1xf32>
    %159 = stablehlo.rsqrt %158 : tensor<1x1x1xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %161 = stablehlo.multiply %153, %160 : tensor<1x1x64xf32>
    %162 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %164 = stablehlo.multiply %161, %163 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %165 = stablehlo.reshape %164 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %166 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %167 = stablehlo.dot_general %166, %165, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %168 = stablehlo.transpose %167, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %172 = stablehlo.add %169, %171 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %173 = stablehlo.reshape %172 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %175 = stablehlo.dot_general %174, %165, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %176 = stablehlo.transpose %175, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %180 = stablehlo.add %177, %179 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %181 = stablehlo.reshape %180 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %182 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %183 = stablehlo.dot_general %182, %165, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %184 = stablehlo.transpose %183, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %186 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %188 = stablehlo.add %185, %187 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %189 = stablehlo.reshape %188 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %190 = stablehlo.transpose %181, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %191 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %190, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %192 = stablehlo.transpose %189, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %193 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %192, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %194 = stablehlo.reshape %173 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %195 = stablehlo.dot_general %194, %191, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %196 = stablehlo.multiply %195, %80 : tensor<1x2x1x2x256xf32>
    %197 = stablehlo.constant dense<11> : tensor<1x1x256xi32>
    %198 = stablehlo.compare LT, %86, %197 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %199 = stablehlo.and %88, %198 : tensor<1x1x256xi1>
    %200 = stablehlo.reshape %199 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %201 = stablehlo.reshape %200 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %203 = stablehlo.select %202, %196, %91 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %204 = stablehlo.reduce(%203 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %207 = stablehlo.subtract %203, %206 : tensor<1x2x1x2x256xf32>
    %208 = stablehlo.exponential %207 : tensor<1x2x1x2x256xf32>
    %209 = stablehlo.reduce(%208 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %212 = stablehlo.divide %208, %211 : tensor<1x2x1x2x256xf32>
    %213 = stablehlo.dot_general %212, %193, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %214 = stablehlo.transpose %213, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %217 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %218 = stablehlo.dot_general %217, %216, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %219 = stablehlo.transpose %218, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %221 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %223 = stablehlo.add %220, %222 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %224 = stablehlo.add %153, %223 : tensor<1x1x64xf32>
    %225 = stablehlo.multiply %224, %224 : tensor<1x1x64xf32>
    %226 = stablehlo.reduce(%225 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %228 = stablehlo.multiply %227, %7 : tensor<1x1x1xf32>
    %229 = stablehlo.add %228, %9 : tensor<1x1x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<1x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<1x1x64xf32>
    %233 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %236 = stablehlo.reshape %235 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %237 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %238 = stablehlo.dot_general %237, %236, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %239 = stablehlo.transpose %238, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %241 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %243 = stablehlo.add %240, %242 : tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %244 = stablehlo.logistic %243 : tensor<1x1x160xf32>
    %245 = stablehlo.multiply %243, %244 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %246 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %247 = stablehlo.dot_general %246, %236, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %248 = stablehlo.transpose %247, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %250 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %252 = stablehlo.add %249, %251 : tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %253 = stablehlo.multiply %245, %252 : tensor<1x1x160xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %255 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %256 = stablehlo.dot_general %255, %254, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %257 = stablehlo.transpose %256, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %259 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %261 = stablehlo.add %258, %260 : tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %262 = stablehlo.add %224, %261 : tensor<1x1x64xf32>  // model.layers.1
    %263 = stablehlo.multiply %262, %262 : tensor<1x1x64xf32>
    %264 = stablehlo.reduce(%263 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %266 = stablehlo.multiply %265, %7 : tensor<1x1x1xf32>
    %267 = stablehlo.add %266, %9 : tensor<1x1x1xf32>
    %268 = stablehlo.rsqrt %267 : tensor<1x1x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %270 = stablehlo.multiply %262, %269 : tensor<1x1x64xf32>
    %271 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %273 = stablehlo.multiply %270, %272 : tensor<1x1x64xf32>  // model.norm
    %274 = stablehlo.reshape %273 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %275 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %276 = stablehlo.dot_general %275, %274, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %277 = stablehlo.transpose %276, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %278, %75, %77, %191, %193 : tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
