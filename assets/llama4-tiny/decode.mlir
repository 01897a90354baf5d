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
    %52 = stablehlo.reshape %25 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12x2xf32>
    %53 = stablehlo.transpose %47, dims = [0, 1, 3, 2] : (tensor<1x1x2x12xf32>) -> tensor<1x1x12x2xf32>
    %54 = stablehlo.transpose %51, dims = [0, 1, 3, 2] : (tensor<1x1x2x12xf32>) -> tensor<1x1x12x2xf32>
    %55 = stablehlo.slice %52 [0:1, 0:1, 0:4, 0:12, 0:1] : (tensor<1x1x4x12x2xf32>) -> tensor<1x1x4x12x1xf32>
    %56 = stablehlo.reshape %53 : (tensor<1x1x12x2xf32>) -> tensor<1x1x1x12x2xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x12x1xf32>) -> tensor<1x1x4x12x2xf32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x12x2xf32>) -> tensor<1x1x4x12x2xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<1x1x4x12x2xf32>
    %60 = stablehlo.slice %52 [0:1, 0:1, 0:4, 0:12, 1:2] : (tensor<1x1x4x12x2xf32>) -> tensor<1x1x4x12x1xf32>
    %61 = stablehlo.reshape %54 : (tensor<1x1x12x2xf32>) -> tensor<1x1x1x12x2xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x12x1xf32>) -> tensor<1x1x4x12x2xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x12x2xf32>) -> tensor<1x1x4x12x2xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x4x12x2xf32>
    %65 = stablehlo.add %59, %64 : tensor<1x1x4x12x2xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x1x4x12x2xf32>) -> tensor<1x1x4x24xf32>
    %67 = stablehlo.reshape %33 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12x2xf32>
    %68 = stablehlo.slice %67 [0:1, 0:1, 0:2, 0:12, 0:1] : (tensor<1x1x2x12x2xf32>) -> tensor<1x1x2x12x1xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x12x1xf32>) -> tensor<1x1x2x12x2xf32>
    %70 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x12x2xf32>) -> tensor<1x1x2x12x2xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<1x1x2x12x2xf32>
    %72 = stablehlo.slice %67 [0:1, 0:1, 0:2, 0:12, 1:2] : (tensor<1x1x2x12x2xf32>) -> tensor<1x1x2x12x1xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x12x1xf32>) -> tensor<1x1x2x12x2xf32>
    %74 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x12x2xf32>) -> tensor<1x1x2x12x2xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x1x2x12x2xf32>
    %76 = stablehlo.add %71, %75 : tensor<1x1x2x12x2xf32>
    %77 = stablehlo.reshape %76 : (tensor<1x1x2x12x2xf32>) -> tensor<1x1x2x24xf32>
    %78 = stablehlo.multiply %66, %66 : tensor<1x1x4x24xf32>
    %79 = stablehlo.reduce(%78 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %80 = stablehlo.reshape %79 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %81 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %82 = stablehlo.multiply %80, %81 : tensor<1x1x4x1xf32>
    %83 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %84 = stablehlo.add %82, %83 : tensor<1x1x4x1xf32>
    %85 = stablehlo.rsqrt %84 : tensor<1x1x4x1xf32>
    %86 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %87 = stablehlo.multiply %66, %86 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %88 = stablehlo.multiply %77, %77 : tensor<1x1x2x24xf32>
    %89 = stablehlo.reduce(%88 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %91 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x1x2x1xf32>
    %93 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %94 = stablehlo.add %92, %93 : tensor<1x1x2x1xf32>
    %95 = stablehlo.rsqrt %94 : tensor<1x1x2x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %97 = stablehlo.multiply %77, %96 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %98 = stablehlo.transpose %97, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %99 = stablehlo.constant dense<0> : tensor<i32>
    %100 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %101 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %98, %99, %99, %99, %100 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %102 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %104 = stablehlo.reshape %87 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %105 = stablehlo.dot_general %104, %101, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %106 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x2x1x2x256xf32>
    %108 = stablehlo.reshape %45 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %109 = stablehlo.iota dim = 0 : tensor<256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %112 = stablehlo.subtract %110, %111 : tensor<1x1x256xi32>
    %113 = stablehlo.constant dense<13> : tensor<i32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [] : (tensor<i32>) -> tensor<1x1x1xi32>
    %115 = stablehlo.divide %108, %114 : tensor<1x1x1xi32>
    %116 = stablehlo.multiply %115, %114 : tensor<1x1x1xi32>
    %117 = stablehlo.subtract %108, %116 : tensor<1x1x1xi32>
    %118 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %119 = stablehlo.compare GE, %112, %118 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %120 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %121 = stablehlo.compare LE, %112, %120 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %122 = stablehlo.and %119, %121 : tensor<1x1x256xi1>
    %123 = stablehlo.reshape %122 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %124 = stablehlo.reshape %123 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %125 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %126 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %127 = stablehlo.select %126, %107, %125 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %128 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %129 = stablehlo.reduce(%127 init: %128) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %132 = stablehlo.subtract %127, %131 : tensor<1x2x1x2x256xf32>
    %133 = stablehlo.exponential %132 : tensor<1x2x1x2x256xf32>
    %134 = stablehlo.reduce(%133 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %137 = stablehlo.divide %133, %136 : tensor<1x2x1x2x256xf32>
    %138 = stablehlo.dot_general %137, %103, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %139 = stablehlo.transpose %138, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %142 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %143 = stablehlo.dot_general %142, %141, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %144 = stablehlo.transpose %143, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %146 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %148 = stablehlo.add %145, %147 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %149 = stablehlo.add %2, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.multiply %149, %149 : tensor<1x1x64xf32>
    %151 = stablehlo.reduce(%150 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %153 = stablehlo.multiply %152, %7 : tensor<1x1x1xf32>
    %154 = stablehlo.add %153, %9 : tensor<1x1x1xf32>
    %155 = stablehlo.rsqrt %154 : tensor<1x1x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %157 = stablehlo.multiply %149, %156 : tensor<1x1x64xf32>
    %158 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %160 = stablehlo.multiply %157, %159 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %161 = stablehlo.reshape %160 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %162 = stablehlo.convert %model.layers.0.feed_forward.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %163 = stablehlo.dot_general %162, %161, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %164 = stablehlo.transpose %163, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.feed_forward.gate_proj
    %166 = stablehlo.logistic %165 : tensor<1x1x160xf32>
    %167 = stablehlo.multiply %165, %166 : tensor<1x1x160xf32>  // model.layers.0.feed_forward.activation_fn
    %168 = stablehlo.convert %model.layers.0.feed_forward.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %169 = stablehlo.dot_general %168, %161, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %170 = stablehlo.transpose %169, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.feed_forward.up_proj
    %172 = stablehlo.multiply %167, %171 : tensor<1x1x160xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %174 = stablehlo.convert %model.layers.0.feed_forward.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %175 = stablehlo.dot_general %174, %173, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %176 = stablehlo.transpose %175, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.feed_forward.down_proj
    %178 = stablehlo.add %149, %177 : tensor<1x1x64xf32>  // model.layers.0
    %179 = stablehlo.multiply %178, %178 : tensor<1x1x64xf32>
    %180 = stablehlo.reduce(%179 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %182 = stablehlo.multiply %181, %7 : tensor<1x1x1xf32>
    %183 = stablehlo.add %182, %9 : tensor<1x1x1xf32>
    %184 = stablehlo.rsqrt %183 : tensor<1x1x1xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %186 = stablehlo.multiply %178, %185 : tensor<1x1x64xf32>
    %187 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %189 = stablehlo.multiply %186, %188 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %190 = stablehlo.reshape %189 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %191 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %192 = stablehlo.dot_general %191, %190, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %193 = stablehlo.transpose %192, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %197 = stablehlo.add %194, %196 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %198 = stablehlo.reshape %197 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %199 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %200 = stablehlo.dot_general %199, %190, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %201 = stablehlo.transpose %200, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %205 = stablehlo.add %202, %204 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %206 = stablehlo.reshape %205 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %208 = stablehlo.dot_general %207, %190, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %209 = stablehlo.transpose %208, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %211 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %213 = stablehlo.add %210, %212 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %214 = stablehlo.reshape %213 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %215 = "stablehlo.gather"(%query_scale, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<256x1xf32>, tensor<1x1xi32>) -> tensor<1x1xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x1x1xf32>) -> tensor<1x1x1x1xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xf32>) -> tensor<1x1x4x24xf32>
    %219 = stablehlo.multiply %198, %218 : tensor<1x1x4x24xf32>
    %220 = stablehlo.transpose %206, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %221 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %220, %99, %99, %99, %100 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %222 = stablehlo.transpose %214, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %223 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %222, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %224 = stablehlo.reshape %219 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %225 = stablehlo.dot_general %224, %221, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %226 = stablehlo.multiply %225, %106 : tensor<1x2x1x2x256xf32>
    %227 = stablehlo.reshape %119 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %228 = stablehlo.reshape %227 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %230 = stablehlo.select %229, %226, %125 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %231 = stablehlo.reduce(%230 init: %128) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %234 = stablehlo.subtract %230, %233 : tensor<1x2x1x2x256xf32>
    %235 = stablehlo.exponential %234 : tensor<1x2x1x2x256xf32>
    %236 = stablehlo.reduce(%235 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %239 = stablehlo.divide %235, %238 : tensor<1x2x1x2x256xf32>
    %240 = stablehlo.dot_general %239, %223, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %241 = stablehlo.transpose %240, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %244 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %245 = stablehlo.dot_general %244, %243, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %246 = stablehlo.transpose %245, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %248 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %250 = stablehlo.add %247, %249 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %251 = stablehlo.add %178, %250 : tensor<1x1x64xf32>
    %252 = stablehlo.multiply %251, %251 : tensor<1x1x64xf32>
    %253 = stablehlo.reduce(%252 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %255 = stablehlo.multiply %254, %7 : tensor<1x1x1xf32>
    %256 = stablehlo.add %255, %9 : tensor<1x1x1xf32>
    %257 = stablehlo.rsqrt %256 : tensor<1x1x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %259 = stablehlo.multiply %251, %258 : tensor<1x1x64xf32>
    %260 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %262 = stablehlo.multiply %259, %261 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %263 = stablehlo.reshape %262 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %264 = stablehlo.convert %model.layers.1.feed_forward.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %265 = stablehlo.dot_general %264, %263, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %266 = stablehlo.transpose %265, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>
    %268 = stablehlo.logistic %267 : tensor<1x1x5xf32>
    %269 = stablehlo.reshape %267 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %270 = stablehlo.reshape %267 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %271 = stablehlo.iota dim = 0 : tensor<5xi32>
    %272 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %273 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %274 = stablehlo.compare GT, %272, %273 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %275 = stablehlo.compare EQ, %272, %273 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %276 = stablehlo.reshape %271 : (tensor<5xi32>) -> tensor<5x1xi32>
    %277 = stablehlo.broadcast_in_dim %271, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %278 = stablehlo.broadcast_in_dim %276, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %279 = stablehlo.compare LT, %277, %278 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %280 = stablehlo.broadcast_in_dim %279, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %281 = stablehlo.and %275, %280 : tensor<1x1x5x5xi1>
    %282 = stablehlo.or %274, %281 : tensor<1x1x5x5xi1>
    %283 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %285 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %286 = stablehlo.select %282, %284, %285 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %287 = stablehlo.reduce(%286 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %289 = stablehlo.iota dim = 0 : tensor<2xi32>
    %290 = stablehlo.convert %289 : (tensor<2xi32>) -> tensor<2xf32>
    %291 = stablehlo.reshape %290 : (tensor<2xf32>) -> tensor<2x1xf32>
    %292 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %293 = stablehlo.broadcast_in_dim %291, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x5xf32>
    %294 = stablehlo.compare EQ, %292, %293 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %295 = stablehlo.convert %271 : (tensor<5xi32>) -> tensor<5xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [3] : (tensor<5xf32>) -> tensor<1x1x2x5xf32>
    %297 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x5xf32>
    %298 = stablehlo.select %294, %296, %297 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %299 = stablehlo.reduce(%298 init: %128) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %301 = stablehlo.reshape %268 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %303 = stablehlo.select %294, %302, %297 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %304 = stablehlo.reduce(%303 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %305 = stablehlo.reshape %300 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %306 = stablehlo.convert %305 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %307 = stablehlo.reshape %262 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %308 = stablehlo.reshape %304 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %309 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %310 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %311 = stablehlo.multiply %309, %310 : tensor<1x1x2x64xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %313 = stablehlo.reshape %306 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %314 = stablehlo.reshape %313 : (tensor<2xi32>) -> tensor<2x1xi32>
    %315 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.gate_up_proj, %314) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<2x1xi32>) -> tensor<2x64x96xbf16>
    %316 = stablehlo.optimization_barrier %315 : tensor<2x64x96xbf16>
    %317 = stablehlo.convert %316 : (tensor<2x64x96xbf16>) -> tensor<2x64x96xf32>
    %318 = stablehlo.dot_general %312, %317, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x64xf32>, tensor<2x64x96xf32>) -> tensor<2x96xf32>
    %319 = stablehlo.reshape %318 : (tensor<2x96xf32>) -> tensor<1x1x2x96xf32>
    %320 = stablehlo.slice %319 [0:1, 0:1, 0:2, 0:48] : (tensor<1x1x2x96xf32>) -> tensor<1x1x2x48xf32>
    %321 = stablehlo.slice %319 [0:1, 0:1, 0:2, 48:96] : (tensor<1x1x2x96xf32>) -> tensor<1x1x2x48xf32>
    %322 = stablehlo.logistic %320 : tensor<1x1x2x48xf32>
    %323 = stablehlo.multiply %320, %322 : tensor<1x1x2x48xf32>
    %324 = stablehlo.multiply %321, %323 : tensor<1x1x2x48xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %326 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.down_proj, %314) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<2x1xi32>) -> tensor<2x48x64xbf16>
    %327 = stablehlo.optimization_barrier %326 : tensor<2x48x64xbf16>
    %328 = stablehlo.convert %327 : (tensor<2x48x64xbf16>) -> tensor<2x48x64xf32>
    %329 = stablehlo.dot_general %325, %328, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x48xf32>, tensor<2x48x64xf32>) -> tensor<2x64xf32>
    %330 = stablehlo.reshape %329 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %331 = stablehlo.convert %model.layers.1.feed_forward.shared_expert.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %332 = stablehlo.dot_general %331, %263, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %333 = stablehlo.transpose %332, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.feed_forward.shared_expert.gate_proj
    %335 = stablehlo.logistic %334 : tensor<1x1x48xf32>
    %336 = stablehlo.multiply %334, %335 : tensor<1x1x48xf32>  // model.layers.1.feed_forward.shared_expert.activation_fn
    %337 = stablehlo.convert %model.layers.1.feed_forward.shared_expert.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %338 = stablehlo.dot_general %337, %263, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %339 = stablehlo.transpose %338, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %340 = stablehlo.reshape %339 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.feed_forward.shared_expert.up_proj
    %341 = stablehlo.multiply %336, %340 : tensor<1x1x48xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %343 = stablehlo.convert %model.layers.1.feed_forward.shared_expert.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %344 = stablehlo.dot_general %343, %342, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %345 = stablehlo.transpose %344, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.feed_forward.shared_expert.down_proj
    %347 = stablehlo.reduce(%330 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>
    %350 = stablehlo.add %346, %349 : tensor<1x1x64xf32>
    %351 = stablehlo.add %251, %350 : tensor<1x1x64xf32>  // model.layers.1
    %352 = stablehlo.multiply %351, %351 : tensor<1x1x64xf32>
    %353 = stablehlo.reduce(%352 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %354 = stablehlo.reshape %353 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %355 = stablehlo.multiply %354, %7 : tensor<1x1x1xf32>
    %356 = stablehlo.add %355, %9 : tensor<1x1x1xf32>
    %357 = stablehlo.rsqrt %356 : tensor<1x1x1xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %359 = stablehlo.multiply %351, %358 : tensor<1x1x64xf32>
    %360 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %362 = stablehlo.multiply %359, %361 : tensor<1x1x64xf32>  // model.norm
    %363 = stablehlo.reshape %362 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %364 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %365 = stablehlo.dot_general %364, %363, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %366 = stablehlo.transpose %365, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %367, %101, %103, %221, %223 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
