module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<96xf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x96xf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x96xf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x96xf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 8cc14a8ec0b75334
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<96x96xf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<96xf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x96xf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x96xf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<96x160xf16>,
    %model.layers.1.input_layernorm.weight: tensor<96xf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x96xf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<32x96xf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<32xf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<32x96xf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<32xf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<96xf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x96xf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xf16>,
    %model.norm.weight: tensor<96xf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xf16>, tensor<16x1xi32>) -> tensor<16x96xf16>
    %2 = stablehlo.reshape %1 : (tensor<16x96xf16>) -> tensor<1x16x96xf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x96xf16>) -> tensor<1x16x96xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x96xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x96xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x96xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x96xf32>) -> tensor<1x16x6x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<32x96xf32>) -> tensor<16x32xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x32xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<32x96xf32>) -> tensor<16x32xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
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
    %50 = stablehlo.slice %25 [0:1, 0:16, 0:6, 0:8] : (tensor<1x16x6x16xf32>) -> tensor<1x16x6x8xf32>
    %51 = stablehlo.slice %25 [0:1, 0:16, 0:6, 8:16] : (tensor<1x16x6x16xf32>) -> tensor<1x16x6x8xf32>
    %52 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x6x8xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<1x16x6x8xf32>
    %54 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x6x8xf32>
    %55 = stablehlo.multiply %51, %54 : tensor<1x16x6x8xf32>
    %56 = stablehlo.subtract %53, %55 : tensor<1x16x6x8xf32>
    %57 = stablehlo.multiply %51, %52 : tensor<1x16x6x8xf32>
    %58 = stablehlo.multiply %50, %54 : tensor<1x16x6x8xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x16x6x8xf32>
    %60 = stablehlo.concatenate %56, %59, dim = 3 : (tensor<1x16x6x8xf32>, tensor<1x16x6x8xf32>) -> tensor<1x16x6x16xf32>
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
    %78 = stablehlo.reshape %60 : (tensor<1x16x6x16xf32>) -> tensor<1x16x2x3x16xf32>
    %79 = stablehlo.dot_general %78, %75, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x3x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x3x256xf32>
    %80 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x3x256xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x2x16x3x256xf32>
    %82 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %83 = stablehlo.iota dim = 0 : tensor<256xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %86 = stablehlo.subtract %84, %85 : tensor<1x16x256xi32>
    %87 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %88 = stablehlo.compare GE, %86, %87 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %89 = stablehlo.reshape %88 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %90 = stablehlo.reshape %89 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %91 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x3x256xf32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x3x256xi1>
    %93 = stablehlo.select %92, %81, %91 : (tensor<1x2x16x3x256xi1>, tensor<1x2x16x3x256xf32>, tensor<1x2x16x3x256xf32>) -> tensor<1x2x16x3x256xf32>
    %94 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %95 = stablehlo.reduce(%93 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x3x256xf32>, tensor<f32>) -> tensor<1x2x16x3xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x2x16x3xf32>) -> tensor<1x2x16x3x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x3x1xf32>) -> tensor<1x2x16x3x256xf32>
    %98 = stablehlo.subtract %93, %97 : tensor<1x2x16x3x256xf32>
    %99 = stablehlo.exponential %98 : tensor<1x2x16x3x256xf32>
    %100 = stablehlo.reduce(%99 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x3x256xf32>, tensor<f32>) -> tensor<1x2x16x3xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x2x16x3xf32>) -> tensor<1x2x16x3x1xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x3x1xf32>) -> tensor<1x2x16x3x256xf32>
    %103 = stablehlo.divide %99, %102 : tensor<1x2x16x3x256xf32>
    %104 = stablehlo.dot_general %103, %77, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x3x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x3x16xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x16xf32>) -> tensor<1x16x2x3x16xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x16x2x3x16xf32>) -> tensor<1x16x96xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %108 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %109 = stablehlo.dot_general %107, %108, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %110 = stablehlo.reshape %109 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.o_proj
    %111 = stablehlo.add %3, %110 : tensor<1x16x96xf32>
    %112 = stablehlo.multiply %111, %111 : tensor<1x16x96xf32>
    %113 = stablehlo.reduce(%112 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %115 = stablehlo.multiply %114, %8 : tensor<1x16x1xf32>
    %116 = stablehlo.add %115, %10 : tensor<1x16x1xf32>
    %117 = stablehlo.rsqrt %116 : tensor<1x16x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %119 = stablehlo.multiply %111, %118 : tensor<1x16x96xf32>
    %120 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %122 = stablehlo.multiply %119, %121 : tensor<1x16x96xf32>  // model.layers.0.post_attention_layernorm
    %123 = stablehlo.reshape %122 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %124 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %125 = stablehlo.dot_general %123, %124, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %126 = stablehlo.reshape %125 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %127 = stablehlo.logistic %126 : tensor<1x16x160xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %129 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %130 = stablehlo.dot_general %123, %129, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %131 = stablehlo.reshape %130 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %132 = stablehlo.multiply %128, %131 : tensor<1x16x160xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %134 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %135 = stablehlo.dot_general %133, %134, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %136 = stablehlo.reshape %135 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.mlp.down_proj
    %137 = stablehlo.add %111, %136 : tensor<1x16x96xf32>  // model.layers.0
    %138 = stablehlo.multiply %137, %137 : tensor<1x16x96xf32>
    %139 = stablehlo.reduce(%138 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %141 = stablehlo.multiply %140, %8 : tensor<1x16x1xf32>
    %142 = stablehlo.add %141, %10 : tensor<1x16x1xf32>
    %143 = stablehlo.rsqrt %142 : tensor<1x16x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %145 = stablehlo.multiply %137, %144 : tensor<1x16x96xf32>
    %146 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %148 = stablehlo.multiply %145, %147 : tensor<1x16x96xf32>  // model.layers.1.input_layernorm
    %149 = stablehlo.reshape %148 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %150 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %151 = stablehlo.dot_general %149, %150, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %152 = stablehlo.reshape %151 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %153 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xf16>) -> tensor<96xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %155 = stablehlo.add %152, %154 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %156 = stablehlo.reshape %155 : (tensor<1x16x96xf32>) -> tensor<1x16x6x16xf32>
    %157 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %158 = stablehlo.dot_general %149, %157, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<32x96xf32>) -> tensor<16x32xf32>
    %159 = stablehlo.reshape %158 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %160 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %162 = stablehlo.add %159, %161 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %163 = stablehlo.reshape %162 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %164 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x96xf16>) -> tensor<32x96xf32>
    %165 = stablehlo.dot_general %149, %164, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<32x96xf32>) -> tensor<16x32xf32>
    %166 = stablehlo.reshape %165 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %167 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xf16>) -> tensor<32xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %169 = stablehlo.add %166, %168 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %170 = stablehlo.reshape %169 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %171 = stablehlo.slice %156 [0:1, 0:16, 0:6, 0:8] : (tensor<1x16x6x16xf32>) -> tensor<1x16x6x8xf32>
    %172 = stablehlo.slice %156 [0:1, 0:16, 0:6, 8:16] : (tensor<1x16x6x16xf32>) -> tensor<1x16x6x8xf32>
    %173 = stablehlo.multiply %171, %52 : tensor<1x16x6x8xf32>
    %174 = stablehlo.multiply %172, %54 : tensor<1x16x6x8xf32>
    %175 = stablehlo.subtract %173, %174 : tensor<1x16x6x8xf32>
    %176 = stablehlo.multiply %172, %52 : tensor<1x16x6x8xf32>
    %177 = stablehlo.multiply %171, %54 : tensor<1x16x6x8xf32>
    %178 = stablehlo.add %176, %177 : tensor<1x16x6x8xf32>
    %179 = stablehlo.concatenate %175, %178, dim = 3 : (tensor<1x16x6x8xf32>, tensor<1x16x6x8xf32>) -> tensor<1x16x6x16xf32>
    %180 = stablehlo.slice %163 [0:1, 0:16, 0:2, 0:8] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %181 = stablehlo.slice %163 [0:1, 0:16, 0:2, 8:16] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %182 = stablehlo.multiply %180, %63 : tensor<1x16x2x8xf32>
    %183 = stablehlo.multiply %181, %65 : tensor<1x16x2x8xf32>
    %184 = stablehlo.subtract %182, %183 : tensor<1x16x2x8xf32>
    %185 = stablehlo.multiply %181, %63 : tensor<1x16x2x8xf32>
    %186 = stablehlo.multiply %180, %65 : tensor<1x16x2x8xf32>
    %187 = stablehlo.add %185, %186 : tensor<1x16x2x8xf32>
    %188 = stablehlo.concatenate %184, %187, dim = 3 : (tensor<1x16x2x8xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x16xf32>
    %189 = stablehlo.transpose %188, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %190 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %189, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %191 = stablehlo.transpose %170, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %192 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %191, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %193 = stablehlo.reshape %179 : (tensor<1x16x6x16xf32>) -> tensor<1x16x2x3x16xf32>
    %194 = stablehlo.dot_general %193, %190, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x3x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x3x256xf32>
    %195 = stablehlo.multiply %194, %80 : tensor<1x2x16x3x256xf32>
    %196 = stablehlo.constant dense<11> : tensor<1x16x256xi32>
    %197 = stablehlo.compare LT, %86, %196 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %198 = stablehlo.and %88, %197 : tensor<1x16x256xi1>
    %199 = stablehlo.reshape %198 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %200 = stablehlo.reshape %199 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x3x256xi1>
    %202 = stablehlo.select %201, %195, %91 : (tensor<1x2x16x3x256xi1>, tensor<1x2x16x3x256xf32>, tensor<1x2x16x3x256xf32>) -> tensor<1x2x16x3x256xf32>
    %203 = stablehlo.reduce(%202 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x3x256xf32>, tensor<f32>) -> tensor<1x2x16x3xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x2x16x3xf32>) -> tensor<1x2x16x3x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x3x1xf32>) -> tensor<1x2x16x3x256xf32>
    %206 = stablehlo.subtract %202, %205 : tensor<1x2x16x3x256xf32>
    %207 = stablehlo.exponential %206 : tensor<1x2x16x3x256xf32>
    %208 = stablehlo.reduce(%207 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x3x256xf32>, tensor<f32>) -> tensor<1x2x16x3xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x2x16x3xf32>) -> tensor<1x2x16x3x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x3x1xf32>) -> tensor<1x2x16x3x256xf32>
    %211 = stablehlo.divide %207, %210 : tensor<1x2x16x3x256xf32>
    %212 = stablehlo.dot_general %211, %192, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x3x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x3x16xf32>
    %213 = stablehlo.transpose %212, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x16xf32>) -> tensor<1x16x2x3x16xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x16x2x3x16xf32>) -> tensor<1x16x96xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %216 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xf16>) -> tensor<96x96xf32>
    %217 = stablehlo.dot_general %215, %216, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %218 = stablehlo.reshape %217 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.o_proj
    %219 = stablehlo.add %137, %218 : tensor<1x16x96xf32>
    %220 = stablehlo.multiply %219, %219 : tensor<1x16x96xf32>
    %221 = stablehlo.reduce(%220 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %223 = stablehlo.multiply %222, %8 : tensor<1x16x1xf32>
    %224 = stablehlo.add %223, %10 : tensor<1x16x1xf32>
    %225 = stablehlo.rsqrt %224 : tensor<1x16x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %227 = stablehlo.multiply %219, %226 : tensor<1x16x96xf32>
    %228 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %230 = stablehlo.multiply %227, %229 : tensor<1x16x96xf32>  // model.layers.1.post_attention_layernorm
    %231 = stablehlo.reshape %230 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %232 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %233 = stablehlo.dot_general %231, %232, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %234 = stablehlo.reshape %233 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %235 = stablehlo.logistic %234 : tensor<1x16x160xf32>
    %236 = stablehlo.multiply %234, %235 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %237 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xf16>) -> tensor<160x96xf32>
    %238 = stablehlo.dot_general %231, %237, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %239 = stablehlo.reshape %238 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %240 = stablehlo.multiply %236, %239 : tensor<1x16x160xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %242 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xf16>) -> tensor<96x160xf32>
    %243 = stablehlo.dot_general %241, %242, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %244 = stablehlo.reshape %243 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.down_proj
    %245 = stablehlo.add %219, %244 : tensor<1x16x96xf32>  // model.layers.1
    %246 = stablehlo.multiply %245, %245 : tensor<1x16x96xf32>
    %247 = stablehlo.reduce(%246 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %249 = stablehlo.multiply %248, %8 : tensor<1x16x1xf32>
    %250 = stablehlo.add %249, %10 : tensor<1x16x1xf32>
    %251 = stablehlo.rsqrt %250 : tensor<1x16x1xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %253 = stablehlo.multiply %245, %252 : tensor<1x16x96xf32>
    %254 = stablehlo.convert %model.norm.weight : (tensor<96xf16>) -> tensor<96xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %256 = stablehlo.multiply %253, %255 : tensor<1x16x96xf32>  // model.norm
    %257 = stablehlo.reshape %256 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %258 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x96xf16>) -> tensor<311x96xf32>
    %259 = stablehlo.dot_general %257, %258, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<311x96xf32>) -> tensor<16x311xf32>
    %260 = stablehlo.reshape %259 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %260, %75, %77, %190, %192 : tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
