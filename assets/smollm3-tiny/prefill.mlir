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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x64xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x64xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x32xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x32xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %40 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.iota dim = 0 : tensor<16xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %44 = stablehlo.add %42, %43 : tensor<1x16xi32>
    %45 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<16x1xi32>) -> tensor<16x2x8xf32>
    %47 = stablehlo.reshape %46 : (tensor<16x2x8xf32>) -> tensor<1x16x2x8xf32>
    %48 = stablehlo.slice %47 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %49 = stablehlo.slice %47 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %50 = stablehlo.slice %25 [0:1, 0:16, 0:4, 0:8] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %51 = stablehlo.slice %25 [0:1, 0:16, 0:4, 8:16] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %52 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<1x16x4x8xf32>
    %54 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %55 = stablehlo.multiply %51, %54 : tensor<1x16x4x8xf32>
    %56 = stablehlo.subtract %53, %55 : tensor<1x16x4x8xf32>
    %57 = stablehlo.multiply %51, %52 : tensor<1x16x4x8xf32>
    %58 = stablehlo.multiply %50, %54 : tensor<1x16x4x8xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x16x4x8xf32>
    %60 = stablehlo.concatenate %56, %59, dim = 3 : (tensor<1x16x4x8xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x16xf32>
    %61 = stablehlo.slice %32 [0:1, 0:16, 0:2, 0:8] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %62 = stablehlo.slice %32 [0:1, 0:16, 0:2, 8:16] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %63 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<1x16x2x8xf32>
    %65 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %66 = stablehlo.multiply %62, %65 : tensor<1x16x2x8xf32>
    %67 = stablehlo.subtract %64, %66 : tensor<1x16x2x8xf32>
    %68 = stablehlo.multiply %62, %63 : tensor<1x16x2x8xf32>
    %69 = stablehlo.multiply %61, %65 : tensor<1x16x2x8xf32>
    %70 = stablehlo.add %68, %69 : tensor<1x16x2x8xf32>
    %71 = stablehlo.concatenate %67, %70, dim = 3 : (tensor<1x16x2x8xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x16xf32>
    %72 = stablehlo.transpose %71, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %72, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %76 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %76, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %78 = stablehlo.reshape %60 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %79 = stablehlo.dot_general %78, %75, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %80 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x2x256xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x2x16x2x256xf32>
    %82 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %83 = stablehlo.iota dim = 0 : tensor<256xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %86 = stablehlo.subtract %84, %85 : tensor<1x16x256xi32>
    %87 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %88 = stablehlo.compare GE, %86, %87 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %89 = stablehlo.reshape %88 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %90 = stablehlo.reshape %89 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %91 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %93 = stablehlo.select %92, %81, %91 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %94 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %95 = stablehlo.reduce(%93 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %98 = stablehlo.subtract %93, %97 : tensor<1x2x16x2x256xf32>
    %99 = stablehlo.exponential %98 : tensor<1x2x16x2x256xf32>
    %100 = stablehlo.reduce(%99 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %103 = stablehlo.divide %99, %102 : tensor<1x2x16x2x256xf32>
    %104 = stablehlo.dot_general %103, %77, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %108 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %109 = stablehlo.dot_general %107, %108, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %110 = stablehlo.reshape %109 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %111 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %113 = stablehlo.add %110, %112 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %114 = stablehlo.add %3, %113 : tensor<1x16x64xf32>
    %115 = stablehlo.multiply %114, %114 : tensor<1x16x64xf32>
    %116 = stablehlo.reduce(%115 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %118 = stablehlo.multiply %117, %8 : tensor<1x16x1xf32>
    %119 = stablehlo.add %118, %10 : tensor<1x16x1xf32>
    %120 = stablehlo.rsqrt %119 : tensor<1x16x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %122 = stablehlo.multiply %114, %121 : tensor<1x16x64xf32>
    %123 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %125 = stablehlo.multiply %122, %124 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %126 = stablehlo.reshape %125 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %127 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %128 = stablehlo.dot_general %126, %127, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %129 = stablehlo.reshape %128 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %130 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %132 = stablehlo.add %129, %131 : tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %133 = stablehlo.logistic %132 : tensor<1x16x160xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %135 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %136 = stablehlo.dot_general %126, %135, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %138 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %140 = stablehlo.add %137, %139 : tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %141 = stablehlo.multiply %134, %140 : tensor<1x16x160xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %143 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %144 = stablehlo.dot_general %142, %143, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %145 = stablehlo.reshape %144 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %146 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.add %145, %147 : tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %149 = stablehlo.add %114, %148 : tensor<1x16x64xf32>  // model.layers.0
    %150 = stablehlo.multiply %149, %149 : tensor<1x16x64xf32>
    %151 = stablehlo.reduce(%150 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %153 = stablehlo.multiply %152, %8 : tensor<1x16x1xf32>
    %154 = stablehlo.add %153, %10 : tensor<1x16x1xf32>
    %155 = stablehlo.rsqrt %154 : tensor<1x16x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %157 = stablehlo.multiply %149, %156 : tensor<1x16x64xf32>
    %158 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %160 = stablehlo.multiply %157, %159 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %161 = stablehlo.reshape %160 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %162 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %163 = stablehlo.dot_general %161, %162, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %164 = stablehlo.reshape %163 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %165 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %167 = stablehlo.add %164, %166 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %168 = stablehlo.reshape %167 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %169 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %170 = stablehlo.dot_general %161, %169, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %171 = stablehlo.reshape %170 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %172 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %174 = stablehlo.add %171, %173 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %175 = stablehlo.reshape %174 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %176 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %177 = stablehlo.dot_general %161, %176, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %178 = stablehlo.reshape %177 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %179 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %181 = stablehlo.add %178, %180 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %182 = stablehlo.reshape %181 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %183 = stablehlo.transpose %175, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %184 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %183, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %185 = stablehlo.transpose %182, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %186 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %185, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %187 = stablehlo.reshape %168 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %188 = stablehlo.dot_general %187, %184, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %189 = stablehlo.multiply %188, %80 : tensor<1x2x16x2x256xf32>
    %190 = stablehlo.constant dense<11> : tensor<1x16x256xi32>
    %191 = stablehlo.compare LT, %86, %190 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %192 = stablehlo.and %88, %191 : tensor<1x16x256xi1>
    %193 = stablehlo.reshape %192 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %194 = stablehlo.reshape %193 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %196 = stablehlo.select %195, %189, %91 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %197 = stablehlo.reduce(%196 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %200 = stablehlo.subtract %196, %199 : tensor<1x2x16x2x256xf32>
    %201 = stablehlo.exponential %200 : tensor<1x2x16x2x256xf32>
    %202 = stablehlo.reduce(%201 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %205 = stablehlo.divide %201, %204 : tensor<1x2x16x2x256xf32>
    %206 = stablehlo.dot_general %205, %186, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %207 = stablehlo.transpose %206, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %210 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %211 = stablehlo.dot_general %209, %210, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %212 = stablehlo.reshape %211 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %213 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %215 = stablehlo.add %212, %214 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %216 = stablehlo.add %149, %215 : tensor<1x16x64xf32>
    %217 = stablehlo.multiply %216, %216 : tensor<1x16x64xf32>
    %218 = stablehlo.reduce(%217 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %220 = stablehlo.multiply %219, %8 : tensor<1x16x1xf32>
    %221 = stablehlo.add %220, %10 : tensor<1x16x1xf32>
    %222 = stablehlo.rsqrt %221 : tensor<1x16x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %224 = stablehlo.multiply %216, %223 : tensor<1x16x64xf32>
    %225 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %227 = stablehlo.multiply %224, %226 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %228 = stablehlo.reshape %227 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %229 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %230 = stablehlo.dot_general %228, %229, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %231 = stablehlo.reshape %230 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %232 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %234 = stablehlo.add %231, %233 : tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %235 = stablehlo.logistic %234 : tensor<1x16x160xf32>
    %236 = stablehlo.multiply %234, %235 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %237 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %238 = stablehlo.dot_general %228, %237, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %239 = stablehlo.reshape %238 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %240 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %242 = stablehlo.add %239, %241 : tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %243 = stablehlo.multiply %236, %242 : tensor<1x16x160xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %245 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %246 = stablehlo.dot_general %244, %245, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %247 = stablehlo.reshape %246 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %248 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %250 = stablehlo.add %247, %249 : tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %251 = stablehlo.add %216, %250 : tensor<1x16x64xf32>  // model.layers.1
    %252 = stablehlo.multiply %251, %251 : tensor<1x16x64xf32>
    %253 = stablehlo.reduce(%252 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %255 = stablehlo.multiply %254, %8 : tensor<1x16x1xf32>
    %256 = stablehlo.add %255, %10 : tensor<1x16x1xf32>
    %257 = stablehlo.rsqrt %256 : tensor<1x16x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %259 = stablehlo.multiply %251, %258 : tensor<1x16x64xf32>
    %260 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %262 = stablehlo.multiply %259, %261 : tensor<1x16x64xf32>  // model.norm
    %263 = stablehlo.reshape %262 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %264 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %265 = stablehlo.dot_general %263, %264, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %266 = stablehlo.reshape %265 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %266, %75, %77, %184, %186 : tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
