module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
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
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %40 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.iota dim = 0 : tensor<16xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %44 = stablehlo.add %42, %43 : tensor<1x16xi32>
    %45 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %47 = stablehlo.reshape %46 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %48 = stablehlo.slice %47 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %49 = stablehlo.negate %48 : tensor<1x16x1x12xf32>
    %50 = stablehlo.slice %47 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %53 = stablehlo.slice %52 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x16x4x2x12xf32>
    %58 = stablehlo.slice %52 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x16x4x2x12xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x16x4x2x12xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %65 = stablehlo.reshape %32 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %66 = stablehlo.slice %65 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x16x2x2x12xf32>
    %70 = stablehlo.slice %65 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x16x2x2x12xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x16x2x2x12xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %80 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %84 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x16x2x256xf32>
    %86 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x16x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %94 = stablehlo.reshape %93 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %95 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %97 = stablehlo.select %96, %85, %95 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %99 = stablehlo.reduce(%97 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %102 = stablehlo.subtract %97, %101 : tensor<1x2x16x2x256xf32>
    %103 = stablehlo.exponential %102 : tensor<1x2x16x2x256xf32>
    %104 = stablehlo.reduce(%103 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %107 = stablehlo.divide %103, %106 : tensor<1x2x16x2x256xf32>
    %108 = stablehlo.dot_general %107, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %112 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %113 = stablehlo.dot_general %111, %112, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %114 = stablehlo.reshape %113 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %115 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %117 = stablehlo.add %114, %116 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %118 = stablehlo.add %3, %117 : tensor<1x16x64xf32>
    %119 = stablehlo.multiply %118, %118 : tensor<1x16x64xf32>
    %120 = stablehlo.reduce(%119 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %122 = stablehlo.multiply %121, %8 : tensor<1x16x1xf32>
    %123 = stablehlo.add %122, %10 : tensor<1x16x1xf32>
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
    %153 = stablehlo.add %118, %152 : tensor<1x16x64xf32>  // model.layers.0
    %154 = stablehlo.multiply %153, %153 : tensor<1x16x64xf32>
    %155 = stablehlo.reduce(%154 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %157 = stablehlo.multiply %156, %8 : tensor<1x16x1xf32>
    %158 = stablehlo.add %157, %10 : tensor<1x16x1xf32>
    %159 = stablehlo.rsqrt %158 : tensor<1x16x1xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %161 = stablehlo.multiply %153, %160 : tensor<1x16x64xf32>
    %162 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %164 = stablehlo.multiply %161, %163 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %165 = stablehlo.reshape %164 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %166 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %167 = stablehlo.dot_general %165, %166, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %168 = stablehlo.reshape %167 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %169 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %171 = stablehlo.add %168, %170 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %172 = stablehlo.reshape %171 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %173 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %174 = stablehlo.dot_general %165, %173, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %175 = stablehlo.reshape %174 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %176 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %178 = stablehlo.add %175, %177 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %179 = stablehlo.reshape %178 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %180 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %181 = stablehlo.dot_general %165, %180, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %182 = stablehlo.reshape %181 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %185 = stablehlo.add %182, %184 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %186 = stablehlo.reshape %185 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %187 = stablehlo.reshape %172 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %188 = stablehlo.slice %187 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %190 = stablehlo.multiply %189, %56 : tensor<1x16x4x2x12xf32>
    %191 = stablehlo.slice %187 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %193 = stablehlo.multiply %192, %61 : tensor<1x16x4x2x12xf32>
    %194 = stablehlo.add %190, %193 : tensor<1x16x4x2x12xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %196 = stablehlo.reshape %179 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %197 = stablehlo.slice %196 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %199 = stablehlo.multiply %198, %68 : tensor<1x16x2x2x12xf32>
    %200 = stablehlo.slice %196 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %202 = stablehlo.multiply %201, %72 : tensor<1x16x2x2x12xf32>
    %203 = stablehlo.add %199, %202 : tensor<1x16x2x2x12xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %205 = stablehlo.transpose %204, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %206 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %205, %77, %77, %77, %78 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %207 = stablehlo.transpose %186, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %208 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %207, %77, %77, %78, %77 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %209 = stablehlo.reshape %195 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %210 = stablehlo.dot_general %209, %206, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %211 = stablehlo.multiply %210, %84 : tensor<1x2x16x2x256xf32>
    %212 = stablehlo.select %96, %211, %95 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %213 = stablehlo.reduce(%212 init: %98) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %216 = stablehlo.subtract %212, %215 : tensor<1x2x16x2x256xf32>
    %217 = stablehlo.exponential %216 : tensor<1x2x16x2x256xf32>
    %218 = stablehlo.reduce(%217 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %221 = stablehlo.divide %217, %220 : tensor<1x2x16x2x256xf32>
    %222 = stablehlo.dot_general %221, %208, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %223 = stablehlo.transpose %222, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %226 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %227 = stablehlo.dot_general %225, %226, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %228 = stablehlo.reshape %227 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %229 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %231 = stablehlo.add %228, %230 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %232 = stablehlo.add %153, %231 : tensor<1x16x64xf32>
    %233 = stablehlo.multiply %232, %232 : tensor<1x16x64xf32>
    %234 = stablehlo.reduce(%233 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %236 = stablehlo.multiply %235, %8 : tensor<1x16x1xf32>
    %237 = stablehlo.add %236, %10 : tensor<1x16x1xf32>
    %238 = stablehlo.rsqrt %237 : tensor<1x16x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %240 = stablehlo.multiply %232, %239 : tensor<1x16x64xf32>
    %241 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %243 = stablehlo.multiply %240, %242 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %244 = stablehlo.reshape %243 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %245 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %246 = stablehlo.dot_general %244, %245, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %247 = stablehlo.reshape %246 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %248 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %250 = stablehlo.add %247, %249 : tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %251 = stablehlo.logistic %250 : tensor<1x16x160xf32>
    %252 = stablehlo.multiply %250, %251 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %253 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %254 = stablehlo.dot_general %244, %253, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %255 = stablehlo.reshape %254 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %256 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %258 = stablehlo.add %255, %257 : tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %259 = stablehlo.multiply %252, %258 : tensor<1x16x160xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %261 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %262 = stablehlo.dot_general %260, %261, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %263 = stablehlo.reshape %262 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %264 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %266 = stablehlo.add %263, %265 : tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %267 = stablehlo.add %232, %266 : tensor<1x16x64xf32>  // model.layers.1
    %268 = stablehlo.multiply %267, %267 : tensor<1x16x64xf32>
    %269 = stablehlo.reduce(%268 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %271 = stablehlo.multiply %270, %8 : tensor<1x16x1xf32>
    %272 = stablehlo.add %271, %10 : tensor<1x16x1xf32>
    %273 = stablehlo.rsqrt %272 : tensor<1x16x1xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %275 = stablehlo.multiply %267, %274 : tensor<1x16x64xf32>
    %276 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %278 = stablehlo.multiply %275, %277 : tensor<1x16x64xf32>  // model.norm
    %279 = stablehlo.reshape %278 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %280 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %281 = stablehlo.dot_general %279, %280, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %282 = stablehlo.reshape %281 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %282, %79, %81, %206, %208 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
