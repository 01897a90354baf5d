module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
    %21 = stablehlo.reshape %20 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %24 = stablehlo.dot_general %23, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %29 = stablehlo.dot_general %28, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %31 = stablehlo.reshape %30 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %32 = stablehlo.reshape %31 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %33 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<1xi32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %36 = stablehlo.add %33, %35 : tensor<1x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %38 = stablehlo.reshape %37 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %39 = stablehlo.slice %38 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %40 = stablehlo.negate %39 : tensor<1x1x1x12xf32>
    %41 = stablehlo.slice %38 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %42 = stablehlo.concatenate %40, %41, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %43 = stablehlo.reshape %22 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %44 = stablehlo.slice %43 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %45 = stablehlo.reshape %38 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x1x4x2x12xf32>
    %49 = stablehlo.slice %43 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %50 = stablehlo.reshape %42 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x1x4x2x12xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x1x4x2x12xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %56 = stablehlo.reshape %27 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %57 = stablehlo.slice %56 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x1x2x2x12xf32>
    %61 = stablehlo.slice %56 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %63 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x2x2x12xf32>
    %65 = stablehlo.add %60, %64 : tensor<1x1x2x2x12xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %67 = "stablehlo.gather"(%query_scale, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<256x1xf32>, tensor<1x1xi32>) -> tensor<1x1xf32>
    %68 = stablehlo.reshape %67 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %69 = stablehlo.reshape %68 : (tensor<1x1x1xf32>) -> tensor<1x1x1x1xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xf32>) -> tensor<1x1x4x24xf32>
    %71 = stablehlo.multiply %55, %70 : tensor<1x1x4x24xf32>
    %72 = stablehlo.transpose %66, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %72, %73, %73, %73, %74 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %76 = stablehlo.transpose %32, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %76, %73, %73, %74, %73 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %78 = stablehlo.reshape %71 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %79 = stablehlo.dot_general %78, %75, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %80 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x2x1x2x256xf32>
    %82 = stablehlo.reshape %36 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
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
    %104 = stablehlo.dot_general %103, %77, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %108 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %109 = stablehlo.dot_general %108, %107, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %110 = stablehlo.transpose %109, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %112 = stablehlo.add %2, %111 : tensor<1x1x64xf32>
    %113 = stablehlo.multiply %112, %112 : tensor<1x1x64xf32>
    %114 = stablehlo.reduce(%113 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %116 = stablehlo.multiply %115, %7 : tensor<1x1x1xf32>
    %117 = stablehlo.add %116, %9 : tensor<1x1x1xf32>
    %118 = stablehlo.rsqrt %117 : tensor<1x1x1xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %120 = stablehlo.multiply %112, %119 : tensor<1x1x64xf32>
    %121 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %123 = stablehlo.multiply %120, %122 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %124 = stablehlo.reshape %123 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %125 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %126 = stablehlo.dot_general %125, %124, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %127 = stablehlo.transpose %126, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %128 = stablehlo.reshape %127 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %129 = stablehlo.logistic %128 : tensor<1x1x160xf32>
    %130 = stablehlo.multiply %128, %129 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %131 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %132 = stablehlo.dot_general %131, %124, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %133 = stablehlo.transpose %132, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %135 = stablehlo.multiply %130, %134 : tensor<1x1x160xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %137 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %138 = stablehlo.dot_general %137, %136, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %141 = stablehlo.add %112, %140 : tensor<1x1x64xf32>  // model.layers.0
    %142 = stablehlo.multiply %141, %141 : tensor<1x1x64xf32>
    %143 = stablehlo.reduce(%142 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %145 = stablehlo.multiply %144, %7 : tensor<1x1x1xf32>
    %146 = stablehlo.add %145, %9 : tensor<1x1x1xf32>
    %147 = stablehlo.rsqrt %146 : tensor<1x1x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %149 = stablehlo.multiply %141, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %152 = stablehlo.multiply %149, %151 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %153 = stablehlo.reshape %152 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %154 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %155 = stablehlo.dot_general %154, %153, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %158 = stablehlo.reshape %157 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %159 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %160 = stablehlo.dot_general %159, %153, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %161 = stablehlo.transpose %160, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %163 = stablehlo.reshape %162 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %164 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %165 = stablehlo.dot_general %164, %153, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %166 = stablehlo.transpose %165, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %167 = stablehlo.reshape %166 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %168 = stablehlo.reshape %167 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %169 = stablehlo.reshape %158 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %170 = stablehlo.slice %169 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %172 = stablehlo.multiply %171, %47 : tensor<1x1x4x2x12xf32>
    %173 = stablehlo.slice %169 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %175 = stablehlo.multiply %174, %52 : tensor<1x1x4x2x12xf32>
    %176 = stablehlo.add %172, %175 : tensor<1x1x4x2x12xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %178 = stablehlo.reshape %163 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %179 = stablehlo.slice %178 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %181 = stablehlo.multiply %180, %59 : tensor<1x1x2x2x12xf32>
    %182 = stablehlo.slice %178 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %184 = stablehlo.multiply %183, %63 : tensor<1x1x2x2x12xf32>
    %185 = stablehlo.add %181, %184 : tensor<1x1x2x2x12xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %187 = stablehlo.multiply %177, %70 : tensor<1x1x4x24xf32>
    %188 = stablehlo.transpose %186, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %189 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %188, %73, %73, %73, %74 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %190 = stablehlo.transpose %168, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %191 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %190, %73, %73, %74, %73 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %192 = stablehlo.reshape %187 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %193 = stablehlo.dot_general %192, %189, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %194 = stablehlo.multiply %193, %80 : tensor<1x2x1x2x256xf32>
    %195 = stablehlo.select %92, %194, %91 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %196 = stablehlo.reduce(%195 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %199 = stablehlo.subtract %195, %198 : tensor<1x2x1x2x256xf32>
    %200 = stablehlo.exponential %199 : tensor<1x2x1x2x256xf32>
    %201 = stablehlo.reduce(%200 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %204 = stablehlo.divide %200, %203 : tensor<1x2x1x2x256xf32>
    %205 = stablehlo.dot_general %204, %191, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %206 = stablehlo.transpose %205, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %209 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %210 = stablehlo.dot_general %209, %208, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %211 = stablehlo.transpose %210, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %213 = stablehlo.add %141, %212 : tensor<1x1x64xf32>
    %214 = stablehlo.multiply %213, %213 : tensor<1x1x64xf32>
    %215 = stablehlo.reduce(%214 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %217 = stablehlo.multiply %216, %7 : tensor<1x1x1xf32>
    %218 = stablehlo.add %217, %9 : tensor<1x1x1xf32>
    %219 = stablehlo.rsqrt %218 : tensor<1x1x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %221 = stablehlo.multiply %213, %220 : tensor<1x1x64xf32>
    %222 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %224 = stablehlo.multiply %221, %223 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %225 = stablehlo.reshape %224 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %226 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %227 = stablehlo.dot_general %226, %225, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %228 = stablehlo.transpose %227, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %230 = stablehlo.logistic %229 : tensor<1x1x160xf32>
    %231 = stablehlo.multiply %229, %230 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %232 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %233 = stablehlo.dot_general %232, %225, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %234 = stablehlo.transpose %233, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %236 = stablehlo.multiply %231, %235 : tensor<1x1x160xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %238 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %239 = stablehlo.dot_general %238, %237, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %240 = stablehlo.transpose %239, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %242 = stablehlo.add %213, %241 : tensor<1x1x64xf32>  // model.layers.1
    %243 = stablehlo.multiply %242, %242 : tensor<1x1x64xf32>
    %244 = stablehlo.reduce(%243 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %246 = stablehlo.multiply %245, %7 : tensor<1x1x1xf32>
    %247 = stablehlo.add %246, %9 : tensor<1x1x1xf32>
    %248 = stablehlo.rsqrt %247 : tensor<1x1x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %250 = stablehlo.multiply %242, %249 : tensor<1x1x64xf32>
    %251 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %253 = stablehlo.multiply %250, %252 : tensor<1x1x64xf32>  // model.norm
    %254 = stablehlo.reshape %253 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %255 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %256 = stablehlo.dot_general %255, %254, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %257 = stablehlo.transpose %256, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %258, %75, %77, %189, %191 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
