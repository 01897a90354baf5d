module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.reshape %2 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %4 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %5 = stablehlo.dot_general %4, %3, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %6 = stablehlo.transpose %5, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %8 = stablehlo.reshape %7 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %9 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %10 = stablehlo.dot_general %9, %3, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %11 = stablehlo.transpose %10, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %12 = stablehlo.reshape %11 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %13 = stablehlo.reshape %12 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %14 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %15 = stablehlo.dot_general %14, %3, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %16 = stablehlo.transpose %15, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %17 = stablehlo.reshape %16 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %18 = stablehlo.reshape %17 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %19 = stablehlo.multiply %8, %8 : tensor<1x1x4x24xf32>
    %20 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %21 = stablehlo.reduce(%19 init: %20) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %22 = stablehlo.reshape %21 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %23 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %24 = stablehlo.multiply %22, %23 : tensor<1x1x4x1xf32>
    %25 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %26 = stablehlo.add %24, %25 : tensor<1x1x4x1xf32>
    %27 = stablehlo.rsqrt %26 : tensor<1x1x4x1xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %29 = stablehlo.multiply %8, %28 : tensor<1x1x4x24xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %32 = stablehlo.multiply %29, %31 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %33 = stablehlo.multiply %13, %13 : tensor<1x1x2x24xf32>
    %34 = stablehlo.reduce(%33 init: %20) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %35 = stablehlo.reshape %34 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %36 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %37 = stablehlo.multiply %35, %36 : tensor<1x1x2x1xf32>
    %38 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %39 = stablehlo.add %37, %38 : tensor<1x1x2x1xf32>
    %40 = stablehlo.rsqrt %39 : tensor<1x1x2x1xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %42 = stablehlo.multiply %13, %41 : tensor<1x1x2x24xf32>
    %43 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %45 = stablehlo.multiply %42, %44 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %46 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %47 = stablehlo.iota dim = 0 : tensor<1xi32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %49 = stablehlo.add %46, %48 : tensor<1x1xi32>
    %50 = "stablehlo.gather"(%rope, %49) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %51 = stablehlo.reshape %50 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %52 = stablehlo.slice %51 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %53 = stablehlo.negate %52 : tensor<1x1x1x12xf32>
    %54 = stablehlo.slice %51 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %55 = stablehlo.concatenate %53, %54, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %56 = stablehlo.reshape %32 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %57 = stablehlo.slice %56 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %58 = stablehlo.reshape %51 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<1x1x4x2x12xf32>
    %62 = stablehlo.slice %56 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %63 = stablehlo.reshape %55 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %64 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<1x1x4x2x12xf32>
    %67 = stablehlo.add %61, %66 : tensor<1x1x4x2x12xf32>
    %68 = stablehlo.reshape %67 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %69 = stablehlo.reshape %45 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %70 = stablehlo.slice %69 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x1x2x2x12xf32>
    %74 = stablehlo.slice %69 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %76 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %77 = stablehlo.multiply %75, %76 : tensor<1x1x2x2x12xf32>
    %78 = stablehlo.add %73, %77 : tensor<1x1x2x2x12xf32>
    %79 = stablehlo.reshape %78 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %80 = stablehlo.transpose %79, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %81 = stablehlo.constant dense<0> : tensor<i32>
    %82 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %80, %81, %81, %81, %82 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %84 = stablehlo.transpose %18, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %85 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %84, %81, %81, %82, %81 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %86 = stablehlo.reshape %68 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %87 = stablehlo.dot_general %86, %83, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %88 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<1x2x1x2x256xf32>
    %90 = stablehlo.reshape %49 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %91 = stablehlo.iota dim = 0 : tensor<256xi32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %94 = stablehlo.subtract %92, %93 : tensor<1x1x256xi32>
    %95 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %96 = stablehlo.compare GE, %94, %95 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %97 = stablehlo.constant dense<11> : tensor<1x1x256xi32>
    %98 = stablehlo.compare LT, %94, %97 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %99 = stablehlo.and %96, %98 : tensor<1x1x256xi1>
    %100 = stablehlo.reshape %99 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %101 = stablehlo.reshape %100 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %102 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %104 = stablehlo.select %103, %89, %102 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %105 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %106 = stablehlo.reduce(%104 init: %105) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %109 = stablehlo.subtract %104, %108 : tensor<1x2x1x2x256xf32>
    %110 = stablehlo.exponential %109 : tensor<1x2x1x2x256xf32>
    %111 = stablehlo.reduce(%110 init: %20) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %114 = stablehlo.divide %110, %113 : tensor<1x2x1x2x256xf32>
    %115 = stablehlo.dot_general %114, %85, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %116 = stablehlo.transpose %115, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %119 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %120 = stablehlo.dot_general %119, %118, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %121 = stablehlo.transpose %120, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %123 = stablehlo.multiply %122, %122 : tensor<1x1x64xf32>
    %124 = stablehlo.reduce(%123 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %126 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<1x1x1xf32>
    %128 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %129 = stablehlo.add %127, %128 : tensor<1x1x1xf32>
    %130 = stablehlo.rsqrt %129 : tensor<1x1x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %132 = stablehlo.multiply %122, %131 : tensor<1x1x64xf32>
    %133 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %135 = stablehlo.multiply %132, %134 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %136 = stablehlo.add %2, %135 : tensor<1x1x64xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %138 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %139 = stablehlo.dot_general %138, %137, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %140 = stablehlo.transpose %139, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %142 = stablehlo.logistic %141 : tensor<1x1x160xf32>
    %143 = stablehlo.multiply %141, %142 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %144 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %145 = stablehlo.dot_general %144, %137, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %146 = stablehlo.transpose %145, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %148 = stablehlo.multiply %143, %147 : tensor<1x1x160xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %150 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %151 = stablehlo.dot_general %150, %149, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %152 = stablehlo.transpose %151, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %154 = stablehlo.multiply %153, %153 : tensor<1x1x64xf32>
    %155 = stablehlo.reduce(%154 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %157 = stablehlo.multiply %156, %126 : tensor<1x1x1xf32>
    %158 = stablehlo.add %157, %128 : tensor<1x1x1xf32>
    %159 = stablehlo.rsqrt %158 : tensor<1x1x1xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %161 = stablehlo.multiply %153, %160 : tensor<1x1x64xf32>
    %162 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %164 = stablehlo.multiply %161, %163 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %165 = stablehlo.add %136, %164 : tensor<1x1x64xf32>  // model.layers.0
    %166 = stablehlo.reshape %165 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %167 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %168 = stablehlo.dot_general %167, %166, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %169 = stablehlo.transpose %168, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %171 = stablehlo.reshape %170 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %172 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %173 = stablehlo.dot_general %172, %166, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %174 = stablehlo.transpose %173, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %176 = stablehlo.reshape %175 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %177 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %178 = stablehlo.dot_general %177, %166, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %179 = stablehlo.transpose %178, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %181 = stablehlo.reshape %180 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %182 = stablehlo.multiply %171, %171 : tensor<1x1x4x24xf32>
    %183 = stablehlo.reduce(%182 init: %20) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %185 = stablehlo.multiply %184, %23 : tensor<1x1x4x1xf32>
    %186 = stablehlo.add %185, %25 : tensor<1x1x4x1xf32>
    %187 = stablehlo.rsqrt %186 : tensor<1x1x4x1xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %189 = stablehlo.multiply %171, %188 : tensor<1x1x4x24xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [3] : (tensor<24xf32>) -> tensor<1x1x4x24xf32>
    %192 = stablehlo.multiply %189, %191 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %193 = stablehlo.multiply %176, %176 : tensor<1x1x2x24xf32>
    %194 = stablehlo.reduce(%193 init: %20) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %196 = stablehlo.multiply %195, %36 : tensor<1x1x2x1xf32>
    %197 = stablehlo.add %196, %38 : tensor<1x1x2x1xf32>
    %198 = stablehlo.rsqrt %197 : tensor<1x1x2x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %200 = stablehlo.multiply %176, %199 : tensor<1x1x2x24xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [3] : (tensor<24xf32>) -> tensor<1x1x2x24xf32>
    %203 = stablehlo.multiply %200, %202 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %204 = stablehlo.transpose %203, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %205 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %204, %81, %81, %81, %82 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %206 = stablehlo.transpose %181, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %207 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %206, %81, %81, %82, %81 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %208 = stablehlo.reshape %192 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %209 = stablehlo.dot_general %208, %205, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %210 = stablehlo.multiply %209, %88 : tensor<1x2x1x2x256xf32>
    %211 = stablehlo.reshape %96 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %212 = stablehlo.reshape %211 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %214 = stablehlo.select %213, %210, %102 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %215 = stablehlo.reduce(%214 init: %105) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %218 = stablehlo.subtract %214, %217 : tensor<1x2x1x2x256xf32>
    %219 = stablehlo.exponential %218 : tensor<1x2x1x2x256xf32>
    %220 = stablehlo.reduce(%219 init: %20) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %223 = stablehlo.divide %219, %222 : tensor<1x2x1x2x256xf32>
    %224 = stablehlo.dot_general %223, %207, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %225 = stablehlo.transpose %224, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %228 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %229 = stablehlo.dot_general %228, %227, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %230 = stablehlo.transpose %229, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %232 = stablehlo.multiply %231, %231 : tensor<1x1x64xf32>
    %233 = stablehlo.reduce(%232 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %235 = stablehlo.multiply %234, %126 : tensor<1x1x1xf32>
    %236 = stablehlo.add %235, %128 : tensor<1x1x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<1x1x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %239 = stablehlo.multiply %231, %238 : tensor<1x1x64xf32>
    %240 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %242 = stablehlo.multiply %239, %241 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %243 = stablehlo.add %165, %242 : tensor<1x1x64xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %245 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %246 = stablehlo.dot_general %245, %244, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %247 = stablehlo.transpose %246, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %249 = stablehlo.logistic %248 : tensor<1x1x160xf32>
    %250 = stablehlo.multiply %248, %249 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %251 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %252 = stablehlo.dot_general %251, %244, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %253 = stablehlo.transpose %252, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %255 = stablehlo.multiply %250, %254 : tensor<1x1x160xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %257 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %258 = stablehlo.dot_general %257, %256, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %259 = stablehlo.transpose %258, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %261 = stablehlo.multiply %260, %260 : tensor<1x1x64xf32>
    %262 = stablehlo.reduce(%261 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %264 = stablehlo.multiply %263, %126 : tensor<1x1x1xf32>
    %265 = stablehlo.add %264, %128 : tensor<1x1x1xf32>
    %266 = stablehlo.rsqrt %265 : tensor<1x1x1xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %268 = stablehlo.multiply %260, %267 : tensor<1x1x64xf32>
    %269 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %272 = stablehlo.add %243, %271 : tensor<1x1x64xf32>  // model.layers.1
    %273 = stablehlo.multiply %272, %272 : tensor<1x1x64xf32>
    %274 = stablehlo.reduce(%273 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %276 = stablehlo.multiply %275, %126 : tensor<1x1x1xf32>
    %277 = stablehlo.add %276, %128 : tensor<1x1x1xf32>
    %278 = stablehlo.rsqrt %277 : tensor<1x1x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %280 = stablehlo.multiply %272, %279 : tensor<1x1x64xf32>
    %281 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %283 = stablehlo.multiply %280, %282 : tensor<1x1x64xf32>  // model.norm
    %284 = stablehlo.reshape %283 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %285 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %286 = stablehlo.dot_general %285, %284, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %287 = stablehlo.transpose %286, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %288, %83, %85, %205, %207 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
