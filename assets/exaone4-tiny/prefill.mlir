module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.reshape %3 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %5 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %6 = stablehlo.dot_general %4, %5, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %7 = stablehlo.reshape %6 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %8 = stablehlo.reshape %7 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %9 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %10 = stablehlo.dot_general %4, %9, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %11 = stablehlo.reshape %10 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %12 = stablehlo.reshape %11 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %13 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %14 = stablehlo.dot_general %4, %13, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %15 = stablehlo.reshape %14 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %16 = stablehlo.reshape %15 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %17 = stablehlo.multiply %8, %8 : tensor<1x16x4x24xf32>
    %18 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %19 = stablehlo.reduce(%17 init: %18) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %20 = stablehlo.reshape %19 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %21 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %22 = stablehlo.multiply %20, %21 : tensor<1x16x4x1xf32>
    %23 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %24 = stablehlo.add %22, %23 : tensor<1x16x4x1xf32>
    %25 = stablehlo.rsqrt %24 : tensor<1x16x4x1xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %27 = stablehlo.multiply %8, %26 : tensor<1x16x4x24xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %30 = stablehlo.multiply %27, %29 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.q_norm
    %31 = stablehlo.multiply %12, %12 : tensor<1x16x2x24xf32>
    %32 = stablehlo.reduce(%31 init: %18) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %33 = stablehlo.reshape %32 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %34 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %35 = stablehlo.multiply %33, %34 : tensor<1x16x2x1xf32>
    %36 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %37 = stablehlo.add %35, %36 : tensor<1x16x2x1xf32>
    %38 = stablehlo.rsqrt %37 : tensor<1x16x2x1xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %40 = stablehlo.multiply %12, %39 : tensor<1x16x2x24xf32>
    %41 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %43 = stablehlo.multiply %40, %42 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_norm
    %44 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %45 = stablehlo.iota dim = 0 : tensor<16xi32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %48 = stablehlo.add %46, %47 : tensor<1x16xi32>
    %49 = stablehlo.reshape %48 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %50 = "stablehlo.gather"(%rope, %49) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %51 = stablehlo.reshape %50 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %52 = stablehlo.slice %51 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %53 = stablehlo.negate %52 : tensor<1x16x1x12xf32>
    %54 = stablehlo.slice %51 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %55 = stablehlo.concatenate %53, %54, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %56 = stablehlo.reshape %30 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %57 = stablehlo.slice %56 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %58 = stablehlo.reshape %51 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<1x16x4x2x12xf32>
    %62 = stablehlo.slice %56 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %63 = stablehlo.reshape %55 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %64 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<1x16x4x2x12xf32>
    %67 = stablehlo.add %61, %66 : tensor<1x16x4x2x12xf32>
    %68 = stablehlo.reshape %67 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %69 = stablehlo.reshape %43 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %70 = stablehlo.slice %69 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x16x2x2x12xf32>
    %74 = stablehlo.slice %69 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %76 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %77 = stablehlo.multiply %75, %76 : tensor<1x16x2x2x12xf32>
    %78 = stablehlo.add %73, %77 : tensor<1x16x2x2x12xf32>
    %79 = stablehlo.reshape %78 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %80 = stablehlo.transpose %79, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %81 = stablehlo.constant dense<0> : tensor<i32>
    %82 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %80, %81, %81, %81, %82 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %84 = stablehlo.transpose %16, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %85 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %84, %81, %81, %82, %81 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %86 = stablehlo.reshape %68 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %87 = stablehlo.dot_general %86, %83, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %88 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<1x2x16x2x256xf32>
    %90 = stablehlo.reshape %48 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %91 = stablehlo.iota dim = 0 : tensor<256xi32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %94 = stablehlo.subtract %92, %93 : tensor<1x16x256xi32>
    %95 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %96 = stablehlo.compare GE, %94, %95 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %97 = stablehlo.constant dense<11> : tensor<1x16x256xi32>
    %98 = stablehlo.compare LT, %94, %97 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %99 = stablehlo.and %96, %98 : tensor<1x16x256xi1>
    %100 = stablehlo.reshape %99 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %101 = stablehlo.reshape %100 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %102 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %104 = stablehlo.select %103, %89, %102 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %105 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %106 = stablehlo.reduce(%104 init: %105) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %109 = stablehlo.subtract %104, %108 : tensor<1x2x16x2x256xf32>
    %110 = stablehlo.exponential %109 : tensor<1x2x16x2x256xf32>
    %111 = stablehlo.reduce(%110 init: %18) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %114 = stablehlo.divide %110, %113 : tensor<1x2x16x2x256xf32>
    %115 = stablehlo.dot_general %114, %85, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %116 = stablehlo.transpose %115, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %119 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %120 = stablehlo.dot_general %118, %119, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %121 = stablehlo.reshape %120 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %122 = stablehlo.multiply %121, %121 : tensor<1x16x64xf32>
    %123 = stablehlo.reduce(%122 init: %18) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %125 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %126 = stablehlo.multiply %124, %125 : tensor<1x16x1xf32>
    %127 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %128 = stablehlo.add %126, %127 : tensor<1x16x1xf32>
    %129 = stablehlo.rsqrt %128 : tensor<1x16x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %131 = stablehlo.multiply %121, %130 : tensor<1x16x64xf32>
    %132 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %134 = stablehlo.multiply %131, %133 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %135 = stablehlo.add %3, %134 : tensor<1x16x64xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %137 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %138 = stablehlo.dot_general %136, %137, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %139 = stablehlo.reshape %138 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %140 = stablehlo.logistic %139 : tensor<1x16x160xf32>
    %141 = stablehlo.multiply %139, %140 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %142 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %143 = stablehlo.dot_general %136, %142, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %144 = stablehlo.reshape %143 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %145 = stablehlo.multiply %141, %144 : tensor<1x16x160xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %147 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %148 = stablehlo.dot_general %146, %147, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %149 = stablehlo.reshape %148 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %150 = stablehlo.multiply %149, %149 : tensor<1x16x64xf32>
    %151 = stablehlo.reduce(%150 init: %18) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %153 = stablehlo.multiply %152, %125 : tensor<1x16x1xf32>
    %154 = stablehlo.add %153, %127 : tensor<1x16x1xf32>
    %155 = stablehlo.rsqrt %154 : tensor<1x16x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %157 = stablehlo.multiply %149, %156 : tensor<1x16x64xf32>
    %158 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %160 = stablehlo.multiply %157, %159 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %161 = stablehlo.add %135, %160 : tensor<1x16x64xf32>  // model.layers.0
    %162 = stablehlo.reshape %161 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %163 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %164 = stablehlo.dot_general %162, %163, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %165 = stablehlo.reshape %164 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %166 = stablehlo.reshape %165 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %167 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %168 = stablehlo.dot_general %162, %167, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %169 = stablehlo.reshape %168 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %170 = stablehlo.reshape %169 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %171 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %172 = stablehlo.dot_general %162, %171, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %173 = stablehlo.reshape %172 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %174 = stablehlo.reshape %173 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %175 = stablehlo.multiply %166, %166 : tensor<1x16x4x24xf32>
    %176 = stablehlo.reduce(%175 init: %18) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %178 = stablehlo.multiply %177, %21 : tensor<1x16x4x1xf32>
    %179 = stablehlo.add %178, %23 : tensor<1x16x4x1xf32>
    %180 = stablehlo.rsqrt %179 : tensor<1x16x4x1xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %182 = stablehlo.multiply %166, %181 : tensor<1x16x4x24xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %185 = stablehlo.multiply %182, %184 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %186 = stablehlo.multiply %170, %170 : tensor<1x16x2x24xf32>
    %187 = stablehlo.reduce(%186 init: %18) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %189 = stablehlo.multiply %188, %34 : tensor<1x16x2x1xf32>
    %190 = stablehlo.add %189, %36 : tensor<1x16x2x1xf32>
    %191 = stablehlo.rsqrt %190 : tensor<1x16x2x1xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %193 = stablehlo.multiply %170, %192 : tensor<1x16x2x24xf32>
    %194 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %196 = stablehlo.multiply %193, %195 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %197 = stablehlo.transpose %196, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %198 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %197, %81, %81, %81, %82 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %199 = stablehlo.transpose %174, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %200 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %199, %81, %81, %82, %81 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %201 = stablehlo.reshape %185 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %202 = stablehlo.dot_general %201, %198, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %203 = stablehlo.multiply %202, %88 : tensor<1x2x16x2x256xf32>
    %204 = stablehlo.reshape %96 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %205 = stablehlo.reshape %204 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %207 = stablehlo.select %206, %203, %102 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %208 = stablehlo.reduce(%207 init: %105) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %211 = stablehlo.subtract %207, %210 : tensor<1x2x16x2x256xf32>
    %212 = stablehlo.exponential %211 : tensor<1x2x16x2x256xf32>
    %213 = stablehlo.reduce(%212 init: %18) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %216 = stablehlo.divide %212, %215 : tensor<1x2x16x2x256xf32>
    %217 = stablehlo.dot_general %216, %200, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %218 = stablehlo.transpose %217, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %221 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %222 = stablehlo.dot_general %220, %221, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %223 = stablehlo.reshape %222 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %224 = stablehlo.multiply %223, %223 : tensor<1x16x64xf32>
    %225 = stablehlo.reduce(%224 init: %18) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %227 = stablehlo.multiply %226, %125 : tensor<1x16x1xf32>
    %228 = stablehlo.add %227, %127 : tensor<1x16x1xf32>
    %229 = stablehlo.rsqrt %228 : tensor<1x16x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %231 = stablehlo.multiply %223, %230 : tensor<1x16x64xf32>
    %232 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %234 = stablehlo.multiply %231, %233 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %235 = stablehlo.add %161, %234 : tensor<1x16x64xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %237 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %238 = stablehlo.dot_general %236, %237, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %239 = stablehlo.reshape %238 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %240 = stablehlo.logistic %239 : tensor<1x16x160xf32>
    %241 = stablehlo.multiply %239, %240 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %242 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %243 = stablehlo.dot_general %236, %242, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %244 = stablehlo.reshape %243 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %245 = stablehlo.multiply %241, %244 : tensor<1x16x160xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %247 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %248 = stablehlo.dot_general %246, %247, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %249 = stablehlo.reshape %248 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %250 = stablehlo.multiply %249, %249 : tensor<1x16x64xf32>
    %251 = stablehlo.reduce(%250 init: %18) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %253 = stablehlo.multiply %252, %125 : tensor<1x16x1xf32>
    %254 = stablehlo.add %253, %127 : tensor<1x16x1xf32>
    %255 = stablehlo.rsqrt %254 : tensor<1x16x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %257 = stablehlo.multiply %249, %256 : tensor<1x16x64xf32>
    %258 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %260 = stablehlo.multiply %257, %259 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %261 = stablehlo.add %235, %260 : tensor<1x16x64xf32>  // model.layers.1
    %262 = stablehlo.multiply %261, %261 : tensor<1x16x64xf32>
    %263 = stablehlo.reduce(%262 init: %18) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %265 = stablehlo.multiply %264, %125 : tensor<1x16x1xf32>
    %266 = stablehlo.add %265, %127 : tensor<1x16x1xf32>
    %267 = stablehlo.rsqrt %266 : tensor<1x16x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %269 = stablehlo.multiply %261, %268 : tensor<1x16x64xf32>
    %270 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %272 = stablehlo.multiply %269, %271 : tensor<1x16x64xf32>  // model.norm
    %273 = stablehlo.reshape %272 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %274 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %275 = stablehlo.dot_general %273, %274, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %276 = stablehlo.reshape %275 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %276, %83, %85, %198, %200 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
