module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 407eadda5664deba
    %start: tensor<1xi32>,
    %query_scale: tensor<256x1xf32>,  // made on the host, blake3 7d844b5f3e94b44c
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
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
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %24 = stablehlo.dot_general %18, %23, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %26 = stablehlo.reshape %25 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %28 = stablehlo.dot_general %18, %27, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %29 = stablehlo.reshape %28 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %30 = stablehlo.reshape %29 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %31 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %32 = stablehlo.iota dim = 0 : tensor<16xi32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %35 = stablehlo.add %33, %34 : tensor<1x16xi32>
    %36 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %38 = stablehlo.reshape %37 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %39 = stablehlo.slice %38 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %40 = stablehlo.negate %39 : tensor<1x16x1x12xf32>
    %41 = stablehlo.slice %38 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %42 = stablehlo.concatenate %40, %41, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %43 = stablehlo.reshape %22 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %44 = stablehlo.slice %43 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %45 = stablehlo.reshape %38 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x16x4x2x12xf32>
    %49 = stablehlo.slice %43 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %50 = stablehlo.reshape %42 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x16x4x2x12xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x16x4x2x12xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %56 = stablehlo.reshape %26 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %57 = stablehlo.slice %56 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x16x2x2x12xf32>
    %61 = stablehlo.slice %56 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %63 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x16x2x2x12xf32>
    %65 = stablehlo.add %60, %64 : tensor<1x16x2x2x12xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %67 = "stablehlo.gather"(%query_scale, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<256x1xf32>, tensor<16x1xi32>) -> tensor<16x1xf32>
    %68 = stablehlo.reshape %67 : (tensor<16x1xf32>) -> tensor<1x16x1xf32>
    %69 = stablehlo.reshape %68 : (tensor<1x16x1xf32>) -> tensor<1x16x1x1xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3] : (tensor<1x16x1x1xf32>) -> tensor<1x16x4x24xf32>
    %71 = stablehlo.multiply %55, %70 : tensor<1x16x4x24xf32>
    %72 = stablehlo.transpose %66, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %72, %73, %73, %73, %74 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %76 = stablehlo.transpose %30, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %76, %73, %73, %74, %73 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %78 = stablehlo.reshape %71 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %79 = stablehlo.dot_general %78, %75, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %80 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x2x16x2x256xf32>
    %82 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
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
    %104 = stablehlo.dot_general %103, %77, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %108 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %109 = stablehlo.dot_general %107, %108, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %110 = stablehlo.reshape %109 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %111 = stablehlo.add %3, %110 : tensor<1x16x64xf32>
    %112 = stablehlo.multiply %111, %111 : tensor<1x16x64xf32>
    %113 = stablehlo.reduce(%112 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %115 = stablehlo.multiply %114, %8 : tensor<1x16x1xf32>
    %116 = stablehlo.add %115, %10 : tensor<1x16x1xf32>
    %117 = stablehlo.rsqrt %116 : tensor<1x16x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %119 = stablehlo.multiply %111, %118 : tensor<1x16x64xf32>
    %120 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %122 = stablehlo.multiply %119, %121 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %123 = stablehlo.reshape %122 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %124 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %125 = stablehlo.dot_general %123, %124, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %126 = stablehlo.reshape %125 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %127 = stablehlo.logistic %126 : tensor<1x16x160xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %129 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %130 = stablehlo.dot_general %123, %129, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %131 = stablehlo.reshape %130 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %132 = stablehlo.multiply %128, %131 : tensor<1x16x160xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %134 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %135 = stablehlo.dot_general %133, %134, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %136 = stablehlo.reshape %135 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %137 = stablehlo.add %111, %136 : tensor<1x16x64xf32>  // model.layers.0
    %138 = stablehlo.multiply %137, %137 : tensor<1x16x64xf32>
    %139 = stablehlo.reduce(%138 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %141 = stablehlo.multiply %140, %8 : tensor<1x16x1xf32>
    %142 = stablehlo.add %141, %10 : tensor<1x16x1xf32>
    %143 = stablehlo.rsqrt %142 : tensor<1x16x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %145 = stablehlo.multiply %137, %144 : tensor<1x16x64xf32>
    %146 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.multiply %145, %147 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %149 = stablehlo.reshape %148 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %150 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %151 = stablehlo.dot_general %149, %150, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %152 = stablehlo.reshape %151 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %153 = stablehlo.reshape %152 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %154 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %155 = stablehlo.dot_general %149, %154, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %156 = stablehlo.reshape %155 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %157 = stablehlo.reshape %156 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %158 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %159 = stablehlo.dot_general %149, %158, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %160 = stablehlo.reshape %159 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %161 = stablehlo.reshape %160 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %162 = stablehlo.reshape %153 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %163 = stablehlo.slice %162 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %165 = stablehlo.multiply %164, %47 : tensor<1x16x4x2x12xf32>
    %166 = stablehlo.slice %162 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %168 = stablehlo.multiply %167, %52 : tensor<1x16x4x2x12xf32>
    %169 = stablehlo.add %165, %168 : tensor<1x16x4x2x12xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %171 = stablehlo.reshape %157 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %172 = stablehlo.slice %171 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %174 = stablehlo.multiply %173, %59 : tensor<1x16x2x2x12xf32>
    %175 = stablehlo.slice %171 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %177 = stablehlo.multiply %176, %63 : tensor<1x16x2x2x12xf32>
    %178 = stablehlo.add %174, %177 : tensor<1x16x2x2x12xf32>
    %179 = stablehlo.reshape %178 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %180 = stablehlo.multiply %170, %70 : tensor<1x16x4x24xf32>
    %181 = stablehlo.transpose %179, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %182 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %181, %73, %73, %73, %74 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %183 = stablehlo.transpose %161, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %184 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %183, %73, %73, %74, %73 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %185 = stablehlo.reshape %180 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %186 = stablehlo.dot_general %185, %182, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %187 = stablehlo.multiply %186, %80 : tensor<1x2x16x2x256xf32>
    %188 = stablehlo.select %92, %187, %91 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %189 = stablehlo.reduce(%188 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %192 = stablehlo.subtract %188, %191 : tensor<1x2x16x2x256xf32>
    %193 = stablehlo.exponential %192 : tensor<1x2x16x2x256xf32>
    %194 = stablehlo.reduce(%193 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %197 = stablehlo.divide %193, %196 : tensor<1x2x16x2x256xf32>
    %198 = stablehlo.dot_general %197, %184, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %199 = stablehlo.transpose %198, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %202 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %203 = stablehlo.dot_general %201, %202, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %204 = stablehlo.reshape %203 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %205 = stablehlo.add %137, %204 : tensor<1x16x64xf32>
    %206 = stablehlo.multiply %205, %205 : tensor<1x16x64xf32>
    %207 = stablehlo.reduce(%206 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %209 = stablehlo.multiply %208, %8 : tensor<1x16x1xf32>
    %210 = stablehlo.add %209, %10 : tensor<1x16x1xf32>
    %211 = stablehlo.rsqrt %210 : tensor<1x16x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %213 = stablehlo.multiply %205, %212 : tensor<1x16x64xf32>
    %214 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %216 = stablehlo.multiply %213, %215 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %217 = stablehlo.reshape %216 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %218 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %219 = stablehlo.dot_general %217, %218, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %220 = stablehlo.reshape %219 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %221 = stablehlo.logistic %220 : tensor<1x16x160xf32>
    %222 = stablehlo.multiply %220, %221 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %223 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %224 = stablehlo.dot_general %217, %223, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %225 = stablehlo.reshape %224 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %226 = stablehlo.multiply %222, %225 : tensor<1x16x160xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %228 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %229 = stablehlo.dot_general %227, %228, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %230 = stablehlo.reshape %229 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %231 = stablehlo.add %205, %230 : tensor<1x16x64xf32>  // model.layers.1
    %232 = stablehlo.multiply %231, %231 : tensor<1x16x64xf32>
    %233 = stablehlo.reduce(%232 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %235 = stablehlo.multiply %234, %8 : tensor<1x16x1xf32>
    %236 = stablehlo.add %235, %10 : tensor<1x16x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<1x16x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %239 = stablehlo.multiply %231, %238 : tensor<1x16x64xf32>
    %240 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %242 = stablehlo.multiply %239, %241 : tensor<1x16x64xf32>  // model.norm
    %243 = stablehlo.reshape %242 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %244 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %245 = stablehlo.dot_general %243, %244, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %246 = stablehlo.reshape %245 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %246, %75, %77, %182, %184 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
