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
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.feed_forward.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.feed_forward.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.feed_forward.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %query_scale: tensor<256x1xf32>,  // made on the host, blake3 5ec7203512079f76
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.feed_forward.router.weight: tensor<5x64xbf16>,
    %model.layers.1.feed_forward.experts.gate_up_proj: tensor<5x64x96xbf16>,
    %model.layers.1.feed_forward.experts.down_proj: tensor<5x48x64xbf16>,
    %model.layers.1.feed_forward.shared_expert.gate_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.feed_forward.shared_expert.up_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.feed_forward.shared_expert.down_proj.weight: tensor<64x48xbf16>,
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
    %52 = stablehlo.reshape %25 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12x2xf32>
    %53 = stablehlo.transpose %47, dims = [0, 1, 3, 2] : (tensor<1x16x2x12xf32>) -> tensor<1x16x12x2xf32>
    %54 = stablehlo.transpose %51, dims = [0, 1, 3, 2] : (tensor<1x16x2x12xf32>) -> tensor<1x16x12x2xf32>
    %55 = stablehlo.slice %52 [0:1, 0:16, 0:4, 0:12, 0:1] : (tensor<1x16x4x12x2xf32>) -> tensor<1x16x4x12x1xf32>
    %56 = stablehlo.reshape %53 : (tensor<1x16x12x2xf32>) -> tensor<1x16x1x12x2xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x12x1xf32>) -> tensor<1x16x4x12x2xf32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x12x2xf32>) -> tensor<1x16x4x12x2xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<1x16x4x12x2xf32>
    %60 = stablehlo.slice %52 [0:1, 0:16, 0:4, 0:12, 1:2] : (tensor<1x16x4x12x2xf32>) -> tensor<1x16x4x12x1xf32>
    %61 = stablehlo.reshape %54 : (tensor<1x16x12x2xf32>) -> tensor<1x16x1x12x2xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x12x1xf32>) -> tensor<1x16x4x12x2xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x12x2xf32>) -> tensor<1x16x4x12x2xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x16x4x12x2xf32>
    %65 = stablehlo.add %59, %64 : tensor<1x16x4x12x2xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x16x4x12x2xf32>) -> tensor<1x16x4x24xf32>
    %67 = stablehlo.reshape %32 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12x2xf32>
    %68 = stablehlo.slice %67 [0:1, 0:16, 0:2, 0:12, 0:1] : (tensor<1x16x2x12x2xf32>) -> tensor<1x16x2x12x1xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x12x1xf32>) -> tensor<1x16x2x12x2xf32>
    %70 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x12x2xf32>) -> tensor<1x16x2x12x2xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<1x16x2x12x2xf32>
    %72 = stablehlo.slice %67 [0:1, 0:16, 0:2, 0:12, 1:2] : (tensor<1x16x2x12x2xf32>) -> tensor<1x16x2x12x1xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x12x1xf32>) -> tensor<1x16x2x12x2xf32>
    %74 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x12x2xf32>) -> tensor<1x16x2x12x2xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x16x2x12x2xf32>
    %76 = stablehlo.add %71, %75 : tensor<1x16x2x12x2xf32>
    %77 = stablehlo.reshape %76 : (tensor<1x16x2x12x2xf32>) -> tensor<1x16x2x24xf32>
    %78 = stablehlo.multiply %66, %66 : tensor<1x16x4x24xf32>
    %79 = stablehlo.reduce(%78 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %80 = stablehlo.reshape %79 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %81 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %82 = stablehlo.multiply %80, %81 : tensor<1x16x4x1xf32>
    %83 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %84 = stablehlo.add %82, %83 : tensor<1x16x4x1xf32>
    %85 = stablehlo.rsqrt %84 : tensor<1x16x4x1xf32>
    %86 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %87 = stablehlo.multiply %66, %86 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.q_norm
    %88 = stablehlo.multiply %77, %77 : tensor<1x16x2x24xf32>
    %89 = stablehlo.reduce(%88 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %91 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x16x2x1xf32>
    %93 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %94 = stablehlo.add %92, %93 : tensor<1x16x2x1xf32>
    %95 = stablehlo.rsqrt %94 : tensor<1x16x2x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %97 = stablehlo.multiply %77, %96 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_norm
    %98 = stablehlo.transpose %97, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %99 = stablehlo.constant dense<0> : tensor<i32>
    %100 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %101 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %98, %99, %99, %99, %100 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %102 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %104 = stablehlo.reshape %87 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %105 = stablehlo.dot_general %104, %101, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %106 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x2x16x2x256xf32>
    %108 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %109 = stablehlo.iota dim = 0 : tensor<256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %112 = stablehlo.subtract %110, %111 : tensor<1x16x256xi32>
    %113 = stablehlo.constant dense<13> : tensor<i32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [] : (tensor<i32>) -> tensor<1x16x1xi32>
    %115 = stablehlo.divide %108, %114 : tensor<1x16x1xi32>
    %116 = stablehlo.multiply %115, %114 : tensor<1x16x1xi32>
    %117 = stablehlo.subtract %108, %116 : tensor<1x16x1xi32>
    %118 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %119 = stablehlo.compare GE, %112, %118 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %120 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %121 = stablehlo.compare LE, %112, %120 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %122 = stablehlo.and %119, %121 : tensor<1x16x256xi1>
    %123 = stablehlo.reshape %122 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %124 = stablehlo.reshape %123 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %125 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %126 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %127 = stablehlo.select %126, %107, %125 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %128 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %129 = stablehlo.reduce(%127 init: %128) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %132 = stablehlo.subtract %127, %131 : tensor<1x2x16x2x256xf32>
    %133 = stablehlo.exponential %132 : tensor<1x2x16x2x256xf32>
    %134 = stablehlo.reduce(%133 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %137 = stablehlo.divide %133, %136 : tensor<1x2x16x2x256xf32>
    %138 = stablehlo.dot_general %137, %103, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %139 = stablehlo.transpose %138, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %142 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %143 = stablehlo.dot_general %141, %142, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %144 = stablehlo.reshape %143 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %145 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %147 = stablehlo.add %144, %146 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %148 = stablehlo.add %3, %147 : tensor<1x16x64xf32>
    %149 = stablehlo.multiply %148, %148 : tensor<1x16x64xf32>
    %150 = stablehlo.reduce(%149 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %152 = stablehlo.multiply %151, %8 : tensor<1x16x1xf32>
    %153 = stablehlo.add %152, %10 : tensor<1x16x1xf32>
    %154 = stablehlo.rsqrt %153 : tensor<1x16x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %156 = stablehlo.multiply %148, %155 : tensor<1x16x64xf32>
    %157 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %159 = stablehlo.multiply %156, %158 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %160 = stablehlo.reshape %159 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %161 = stablehlo.convert %model.layers.0.feed_forward.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %162 = stablehlo.dot_general %160, %161, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %163 = stablehlo.reshape %162 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.feed_forward.gate_proj
    %164 = stablehlo.logistic %163 : tensor<1x16x160xf32>
    %165 = stablehlo.multiply %163, %164 : tensor<1x16x160xf32>  // model.layers.0.feed_forward.activation_fn
    %166 = stablehlo.convert %model.layers.0.feed_forward.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %167 = stablehlo.dot_general %160, %166, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %168 = stablehlo.reshape %167 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.feed_forward.up_proj
    %169 = stablehlo.multiply %165, %168 : tensor<1x16x160xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %171 = stablehlo.convert %model.layers.0.feed_forward.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %172 = stablehlo.dot_general %170, %171, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %173 = stablehlo.reshape %172 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.feed_forward.down_proj
    %174 = stablehlo.add %148, %173 : tensor<1x16x64xf32>  // model.layers.0
    %175 = stablehlo.multiply %174, %174 : tensor<1x16x64xf32>
    %176 = stablehlo.reduce(%175 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %178 = stablehlo.multiply %177, %8 : tensor<1x16x1xf32>
    %179 = stablehlo.add %178, %10 : tensor<1x16x1xf32>
    %180 = stablehlo.rsqrt %179 : tensor<1x16x1xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %182 = stablehlo.multiply %174, %181 : tensor<1x16x64xf32>
    %183 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %185 = stablehlo.multiply %182, %184 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %186 = stablehlo.reshape %185 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %187 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %188 = stablehlo.dot_general %186, %187, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %189 = stablehlo.reshape %188 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %192 = stablehlo.add %189, %191 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %193 = stablehlo.reshape %192 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %194 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %195 = stablehlo.dot_general %186, %194, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %196 = stablehlo.reshape %195 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %199 = stablehlo.add %196, %198 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %200 = stablehlo.reshape %199 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %202 = stablehlo.dot_general %186, %201, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %203 = stablehlo.reshape %202 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %204 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %206 = stablehlo.add %203, %205 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %207 = stablehlo.reshape %206 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %208 = "stablehlo.gather"(%query_scale, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<256x1xf32>, tensor<16x1xi32>) -> tensor<16x1xf32>
    %209 = stablehlo.reshape %208 : (tensor<16x1xf32>) -> tensor<1x16x1xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x16x1xf32>) -> tensor<1x16x1x1xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3] : (tensor<1x16x1x1xf32>) -> tensor<1x16x4x24xf32>
    %212 = stablehlo.multiply %193, %211 : tensor<1x16x4x24xf32>
    %213 = stablehlo.transpose %200, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %214 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %213, %99, %99, %99, %100 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %215 = stablehlo.transpose %207, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %216 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %215, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %217 = stablehlo.reshape %212 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %218 = stablehlo.dot_general %217, %214, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %219 = stablehlo.multiply %218, %106 : tensor<1x2x16x2x256xf32>
    %220 = stablehlo.reshape %119 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %221 = stablehlo.reshape %220 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %223 = stablehlo.select %222, %219, %125 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %224 = stablehlo.reduce(%223 init: %128) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %227 = stablehlo.subtract %223, %226 : tensor<1x2x16x2x256xf32>
    %228 = stablehlo.exponential %227 : tensor<1x2x16x2x256xf32>
    %229 = stablehlo.reduce(%228 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %232 = stablehlo.divide %228, %231 : tensor<1x2x16x2x256xf32>
    %233 = stablehlo.dot_general %232, %216, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %234 = stablehlo.transpose %233, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %238 = stablehlo.dot_general %236, %237, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %239 = stablehlo.reshape %238 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %240 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %242 = stablehlo.add %239, %241 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %243 = stablehlo.add %174, %242 : tensor<1x16x64xf32>
    %244 = stablehlo.multiply %243, %243 : tensor<1x16x64xf32>
    %245 = stablehlo.reduce(%244 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %247 = stablehlo.multiply %246, %8 : tensor<1x16x1xf32>
    %248 = stablehlo.add %247, %10 : tensor<1x16x1xf32>
    %249 = stablehlo.rsqrt %248 : tensor<1x16x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %251 = stablehlo.multiply %243, %250 : tensor<1x16x64xf32>
    %252 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %254 = stablehlo.multiply %251, %253 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %255 = stablehlo.reshape %254 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %256 = stablehlo.convert %model.layers.1.feed_forward.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %257 = stablehlo.dot_general %255, %256, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %258 = stablehlo.reshape %257 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>
    %259 = stablehlo.logistic %258 : tensor<1x16x5xf32>
    %260 = stablehlo.reshape %258 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %261 = stablehlo.reshape %258 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %262 = stablehlo.iota dim = 0 : tensor<5xi32>
    %263 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %264 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %265 = stablehlo.compare GT, %263, %264 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %266 = stablehlo.compare EQ, %263, %264 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %267 = stablehlo.reshape %262 : (tensor<5xi32>) -> tensor<5x1xi32>
    %268 = stablehlo.broadcast_in_dim %262, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %269 = stablehlo.broadcast_in_dim %267, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %270 = stablehlo.compare LT, %268, %269 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %272 = stablehlo.and %266, %271 : tensor<1x16x5x5xi1>
    %273 = stablehlo.or %265, %272 : tensor<1x16x5x5xi1>
    %274 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %276 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %277 = stablehlo.select %273, %275, %276 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %278 = stablehlo.reduce(%277 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %280 = stablehlo.iota dim = 0 : tensor<2xi32>
    %281 = stablehlo.convert %280 : (tensor<2xi32>) -> tensor<2xf32>
    %282 = stablehlo.reshape %281 : (tensor<2xf32>) -> tensor<2x1xf32>
    %283 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %284 = stablehlo.broadcast_in_dim %282, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x5xf32>
    %285 = stablehlo.compare EQ, %283, %284 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %286 = stablehlo.convert %262 : (tensor<5xi32>) -> tensor<5xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [3] : (tensor<5xf32>) -> tensor<1x16x2x5xf32>
    %288 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x5xf32>
    %289 = stablehlo.select %285, %287, %288 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %290 = stablehlo.reduce(%289 init: %128) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %292 = stablehlo.reshape %259 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %294 = stablehlo.select %285, %293, %288 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %295 = stablehlo.reduce(%294 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %296 = stablehlo.reshape %291 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %297 = stablehlo.convert %296 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %298 = stablehlo.reshape %254 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %299 = stablehlo.reshape %295 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %300 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %301 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %302 = stablehlo.multiply %300, %301 : tensor<1x16x2x64xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %304 = stablehlo.reshape %297 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %305 = stablehlo.reshape %304 : (tensor<32xi32>) -> tensor<32x1xi32>
    %306 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.gate_up_proj, %305) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<32x1xi32>) -> tensor<32x64x96xbf16>
    %307 = stablehlo.optimization_barrier %306 : tensor<32x64x96xbf16>
    %308 = stablehlo.convert %307 : (tensor<32x64x96xbf16>) -> tensor<32x64x96xf32>
    %309 = stablehlo.dot_general %303, %308, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<32x64x96xf32>) -> tensor<32x96xf32>
    %310 = stablehlo.reshape %309 : (tensor<32x96xf32>) -> tensor<1x16x2x96xf32>
    %311 = stablehlo.slice %310 [0:1, 0:16, 0:2, 0:48] : (tensor<1x16x2x96xf32>) -> tensor<1x16x2x48xf32>
    %312 = stablehlo.slice %310 [0:1, 0:16, 0:2, 48:96] : (tensor<1x16x2x96xf32>) -> tensor<1x16x2x48xf32>
    %313 = stablehlo.logistic %311 : tensor<1x16x2x48xf32>
    %314 = stablehlo.multiply %311, %313 : tensor<1x16x2x48xf32>
    %315 = stablehlo.multiply %312, %314 : tensor<1x16x2x48xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %317 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.down_proj, %305) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<32x1xi32>) -> tensor<32x48x64xbf16>
    %318 = stablehlo.optimization_barrier %317 : tensor<32x48x64xbf16>
    %319 = stablehlo.convert %318 : (tensor<32x48x64xbf16>) -> tensor<32x48x64xf32>
    %320 = stablehlo.dot_general %316, %319, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<32x48xf32>, tensor<32x48x64xf32>) -> tensor<32x64xf32>
    %321 = stablehlo.reshape %320 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %322 = stablehlo.convert %model.layers.1.feed_forward.shared_expert.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %323 = stablehlo.dot_general %255, %322, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %324 = stablehlo.reshape %323 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.feed_forward.shared_expert.gate_proj
    %325 = stablehlo.logistic %324 : tensor<1x16x48xf32>
    %326 = stablehlo.multiply %324, %325 : tensor<1x16x48xf32>  // model.layers.1.feed_forward.shared_expert.activation_fn
    %327 = stablehlo.convert %model.layers.1.feed_forward.shared_expert.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %328 = stablehlo.dot_general %255, %327, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %329 = stablehlo.reshape %328 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.feed_forward.shared_expert.up_proj
    %330 = stablehlo.multiply %326, %329 : tensor<1x16x48xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %332 = stablehlo.convert %model.layers.1.feed_forward.shared_expert.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %333 = stablehlo.dot_general %331, %332, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %334 = stablehlo.reshape %333 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.feed_forward.shared_expert.down_proj
    %335 = stablehlo.reduce(%321 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>
    %338 = stablehlo.add %334, %337 : tensor<1x16x64xf32>
    %339 = stablehlo.add %243, %338 : tensor<1x16x64xf32>  // model.layers.1
    %340 = stablehlo.multiply %339, %339 : tensor<1x16x64xf32>
    %341 = stablehlo.reduce(%340 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %343 = stablehlo.multiply %342, %8 : tensor<1x16x1xf32>
    %344 = stablehlo.add %343, %10 : tensor<1x16x1xf32>
    %345 = stablehlo.rsqrt %344 : tensor<1x16x1xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %347 = stablehlo.multiply %339, %346 : tensor<1x16x64xf32>
    %348 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %350 = stablehlo.multiply %347, %349 : tensor<1x16x64xf32>  // model.norm
    %351 = stablehlo.reshape %350 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %352 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %353 = stablehlo.dot_general %351, %352, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %354 = stablehlo.reshape %353 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %354, %101, %103, %214, %216 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
