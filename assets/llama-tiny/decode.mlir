module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 169336d2ae012beb
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.gate_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.mlp.down_proj.bias: tensor<64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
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
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %26, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %35 = stablehlo.dot_general %34, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %42 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<1xi32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %45 = stablehlo.add %42, %44 : tensor<1x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %47 = stablehlo.reshape %46 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %48 = stablehlo.slice %47 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %49 = stablehlo.negate %48 : tensor<1x1x1x12xf32>
    %50 = stablehlo.slice %47 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %53 = stablehlo.slice %52 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x1x4x2x12xf32>
    %58 = stablehlo.slice %52 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x1x4x2x12xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x1x4x2x12xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %65 = stablehlo.reshape %33 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %66 = stablehlo.slice %65 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x1x2x2x12xf32>
    %70 = stablehlo.slice %65 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x1x2x2x12xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x1x2x2x12xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %80 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %84 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x1x2x256xf32>
    %86 = stablehlo.reshape %45 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x1x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %94 = stablehlo.reshape %93 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %95 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %97 = stablehlo.select %96, %85, %95 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %99 = stablehlo.reduce(%97 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %102 = stablehlo.subtract %97, %101 : tensor<1x2x1x2x256xf32>
    %103 = stablehlo.exponential %102 : tensor<1x2x1x2x256xf32>
    %104 = stablehlo.reduce(%103 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %107 = stablehlo.divide %103, %106 : tensor<1x2x1x2x256xf32>
    %108 = stablehlo.dot_general %107, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %112 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %113 = stablehlo.dot_general %112, %111, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %114 = stablehlo.transpose %113, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %116 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.add %115, %117 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %119 = stablehlo.add %2, %118 : tensor<1x1x64xf32>
    %120 = stablehlo.multiply %119, %119 : tensor<1x1x64xf32>
    %121 = stablehlo.reduce(%120 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %123 = stablehlo.multiply %122, %7 : tensor<1x1x1xf32>
    %124 = stablehlo.add %123, %9 : tensor<1x1x1xf32>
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
    %157 = stablehlo.add %119, %156 : tensor<1x1x64xf32>  // model.layers.0
    %158 = stablehlo.multiply %157, %157 : tensor<1x1x64xf32>
    %159 = stablehlo.reduce(%158 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %161 = stablehlo.multiply %160, %7 : tensor<1x1x1xf32>
    %162 = stablehlo.add %161, %9 : tensor<1x1x1xf32>
    %163 = stablehlo.rsqrt %162 : tensor<1x1x1xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %165 = stablehlo.multiply %157, %164 : tensor<1x1x64xf32>
    %166 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %168 = stablehlo.multiply %165, %167 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %169 = stablehlo.reshape %168 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %171 = stablehlo.dot_general %170, %169, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %172 = stablehlo.transpose %171, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %176 = stablehlo.add %173, %175 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %177 = stablehlo.reshape %176 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %179 = stablehlo.dot_general %178, %169, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %180 = stablehlo.transpose %179, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %182 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %184 = stablehlo.add %181, %183 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %185 = stablehlo.reshape %184 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %186 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %187 = stablehlo.dot_general %186, %169, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %188 = stablehlo.transpose %187, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %192 = stablehlo.add %189, %191 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %193 = stablehlo.reshape %192 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %194 = stablehlo.reshape %177 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %195 = stablehlo.slice %194 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %197 = stablehlo.multiply %196, %56 : tensor<1x1x4x2x12xf32>
    %198 = stablehlo.slice %194 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %200 = stablehlo.multiply %199, %61 : tensor<1x1x4x2x12xf32>
    %201 = stablehlo.add %197, %200 : tensor<1x1x4x2x12xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %203 = stablehlo.reshape %185 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %204 = stablehlo.slice %203 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %206 = stablehlo.multiply %205, %68 : tensor<1x1x2x2x12xf32>
    %207 = stablehlo.slice %203 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %209 = stablehlo.multiply %208, %72 : tensor<1x1x2x2x12xf32>
    %210 = stablehlo.add %206, %209 : tensor<1x1x2x2x12xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %212 = stablehlo.transpose %211, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %213 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %212, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %214 = stablehlo.transpose %193, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %215 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %214, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %216 = stablehlo.reshape %202 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %217 = stablehlo.dot_general %216, %213, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %218 = stablehlo.multiply %217, %84 : tensor<1x2x1x2x256xf32>
    %219 = stablehlo.select %96, %218, %95 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %220 = stablehlo.reduce(%219 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %223 = stablehlo.subtract %219, %222 : tensor<1x2x1x2x256xf32>
    %224 = stablehlo.exponential %223 : tensor<1x2x1x2x256xf32>
    %225 = stablehlo.reduce(%224 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %228 = stablehlo.divide %224, %227 : tensor<1x2x1x2x256xf32>
    %229 = stablehlo.dot_general %228, %215, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %230 = stablehlo.transpose %229, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %233 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %234 = stablehlo.dot_general %233, %232, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %235 = stablehlo.transpose %234, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %239 = stablehlo.add %236, %238 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %240 = stablehlo.add %157, %239 : tensor<1x1x64xf32>
    %241 = stablehlo.multiply %240, %240 : tensor<1x1x64xf32>
    %242 = stablehlo.reduce(%241 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %244 = stablehlo.multiply %243, %7 : tensor<1x1x1xf32>
    %245 = stablehlo.add %244, %9 : tensor<1x1x1xf32>
    %246 = stablehlo.rsqrt %245 : tensor<1x1x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %248 = stablehlo.multiply %240, %247 : tensor<1x1x64xf32>
    %249 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %251 = stablehlo.multiply %248, %250 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %252 = stablehlo.reshape %251 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %253 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %254 = stablehlo.dot_general %253, %252, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %255 = stablehlo.transpose %254, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %257 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %259 = stablehlo.add %256, %258 : tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %260 = stablehlo.logistic %259 : tensor<1x1x160xf32>
    %261 = stablehlo.multiply %259, %260 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %262 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %263 = stablehlo.dot_general %262, %252, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %264 = stablehlo.transpose %263, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>
    %266 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %268 = stablehlo.add %265, %267 : tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %269 = stablehlo.multiply %261, %268 : tensor<1x1x160xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %271 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %272 = stablehlo.dot_general %271, %270, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %273 = stablehlo.transpose %272, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %275 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %277 = stablehlo.add %274, %276 : tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %278 = stablehlo.add %240, %277 : tensor<1x1x64xf32>  // model.layers.1
    %279 = stablehlo.multiply %278, %278 : tensor<1x1x64xf32>
    %280 = stablehlo.reduce(%279 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %282 = stablehlo.multiply %281, %7 : tensor<1x1x1xf32>
    %283 = stablehlo.add %282, %9 : tensor<1x1x1xf32>
    %284 = stablehlo.rsqrt %283 : tensor<1x1x1xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %286 = stablehlo.multiply %278, %285 : tensor<1x1x64xf32>
    %287 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %289 = stablehlo.multiply %286, %288 : tensor<1x1x64xf32>  // model.norm
    %290 = stablehlo.reshape %289 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %291 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %292 = stablehlo.dot_general %291, %290, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %293 = stablehlo.transpose %292, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %294 = stablehlo.reshape %293 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %294, %79, %81, %213, %215 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
