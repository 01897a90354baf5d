module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<4x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<4x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<4x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %26 = stablehlo.dot_general %17, %25, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %30 = stablehlo.add %27, %29 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %33 = stablehlo.dot_general %17, %32, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %37 = stablehlo.add %34, %36 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %38 = stablehlo.reshape %37 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %39 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %40 = stablehlo.iota dim = 0 : tensor<1xi32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %42 = stablehlo.add %39, %41 : tensor<4x1xi32>
    %43 = "stablehlo.gather"(%rope, %42) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %44 = stablehlo.reshape %43 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %45 = stablehlo.slice %44 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %46 = stablehlo.negate %45 : tensor<4x1x1x12xf32>
    %47 = stablehlo.slice %44 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %48 = stablehlo.concatenate %46, %47, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %49 = stablehlo.reshape %24 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12x2xf32>
    %50 = stablehlo.transpose %44, dims = [0, 1, 3, 2] : (tensor<4x1x2x12xf32>) -> tensor<4x1x12x2xf32>
    %51 = stablehlo.transpose %48, dims = [0, 1, 3, 2] : (tensor<4x1x2x12xf32>) -> tensor<4x1x12x2xf32>
    %52 = stablehlo.slice %49 [0:4, 0:1, 0:4, 0:12, 0:1] : (tensor<4x1x4x12x2xf32>) -> tensor<4x1x4x12x1xf32>
    %53 = stablehlo.reshape %50 : (tensor<4x1x12x2xf32>) -> tensor<4x1x1x12x2xf32>
    %54 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x12x1xf32>) -> tensor<4x1x4x12x2xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x12x2xf32>) -> tensor<4x1x4x12x2xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<4x1x4x12x2xf32>
    %57 = stablehlo.slice %49 [0:4, 0:1, 0:4, 0:12, 1:2] : (tensor<4x1x4x12x2xf32>) -> tensor<4x1x4x12x1xf32>
    %58 = stablehlo.reshape %51 : (tensor<4x1x12x2xf32>) -> tensor<4x1x1x12x2xf32>
    %59 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x12x1xf32>) -> tensor<4x1x4x12x2xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x12x2xf32>) -> tensor<4x1x4x12x2xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<4x1x4x12x2xf32>
    %62 = stablehlo.add %56, %61 : tensor<4x1x4x12x2xf32>
    %63 = stablehlo.reshape %62 : (tensor<4x1x4x12x2xf32>) -> tensor<4x1x4x24xf32>
    %64 = stablehlo.reshape %31 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12x2xf32>
    %65 = stablehlo.slice %64 [0:4, 0:1, 0:2, 0:12, 0:1] : (tensor<4x1x2x12x2xf32>) -> tensor<4x1x2x12x1xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x12x1xf32>) -> tensor<4x1x2x12x2xf32>
    %67 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x12x2xf32>) -> tensor<4x1x2x12x2xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<4x1x2x12x2xf32>
    %69 = stablehlo.slice %64 [0:4, 0:1, 0:2, 0:12, 1:2] : (tensor<4x1x2x12x2xf32>) -> tensor<4x1x2x12x1xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x12x1xf32>) -> tensor<4x1x2x12x2xf32>
    %71 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x12x2xf32>) -> tensor<4x1x2x12x2xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<4x1x2x12x2xf32>
    %73 = stablehlo.add %68, %72 : tensor<4x1x2x12x2xf32>
    %74 = stablehlo.reshape %73 : (tensor<4x1x2x12x2xf32>) -> tensor<4x1x2x24xf32>
    %75 = stablehlo.multiply %63, %63 : tensor<4x1x4x24xf32>
    %76 = stablehlo.reduce(%75 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %77 = stablehlo.reshape %76 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %78 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %79 = stablehlo.multiply %77, %78 : tensor<4x1x4x1xf32>
    %80 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %81 = stablehlo.add %79, %80 : tensor<4x1x4x1xf32>
    %82 = stablehlo.rsqrt %81 : tensor<4x1x4x1xf32>
    %83 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %84 = stablehlo.multiply %63, %83 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %85 = stablehlo.multiply %74, %74 : tensor<4x1x2x24xf32>
    %86 = stablehlo.reduce(%85 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %87 = stablehlo.reshape %86 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %88 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<4x1x2x1xf32>
    %90 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %91 = stablehlo.add %89, %90 : tensor<4x1x2x1xf32>
    %92 = stablehlo.rsqrt %91 : tensor<4x1x2x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %94 = stablehlo.multiply %74, %93 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %95 = stablehlo.transpose %94, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %96 = stablehlo.constant dense<0> : tensor<i32>
    %97 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %98 = stablehlo.reshape %97 : (tensor<1xi32>) -> tensor<i32>
    %99 = stablehlo.slice %95 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %100 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %99, %96, %96, %96, %98 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %101 = stablehlo.constant dense<1> : tensor<i32>
    %102 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %103 = stablehlo.reshape %102 : (tensor<1xi32>) -> tensor<i32>
    %104 = stablehlo.slice %95 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %105 = stablehlo.dynamic_update_slice %100, %104, %101, %96, %96, %103 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %106 = stablehlo.constant dense<2> : tensor<i32>
    %107 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %108 = stablehlo.reshape %107 : (tensor<1xi32>) -> tensor<i32>
    %109 = stablehlo.slice %95 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %110 = stablehlo.dynamic_update_slice %105, %109, %106, %96, %96, %108 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %111 = stablehlo.constant dense<3> : tensor<i32>
    %112 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %113 = stablehlo.reshape %112 : (tensor<1xi32>) -> tensor<i32>
    %114 = stablehlo.slice %95 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %115 = stablehlo.dynamic_update_slice %110, %114, %111, %96, %96, %113 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %116 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %117 = stablehlo.slice %116 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %118 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %117, %96, %96, %98, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %119 = stablehlo.slice %116 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %120 = stablehlo.dynamic_update_slice %118, %119, %101, %96, %103, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %121 = stablehlo.slice %116 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %122 = stablehlo.dynamic_update_slice %120, %121, %106, %96, %108, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %123 = stablehlo.slice %116 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %124 = stablehlo.dynamic_update_slice %122, %123, %111, %96, %113, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %125 = stablehlo.reshape %84 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %126 = stablehlo.dot_general %125, %115, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %127 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<4x2x1x2x256xf32>
    %129 = stablehlo.reshape %42 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %130 = stablehlo.iota dim = 0 : tensor<256xi32>
    %131 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %133 = stablehlo.subtract %131, %132 : tensor<4x1x256xi32>
    %134 = stablehlo.constant dense<13> : tensor<i32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [] : (tensor<i32>) -> tensor<4x1x1xi32>
    %136 = stablehlo.divide %129, %135 : tensor<4x1x1xi32>
    %137 = stablehlo.multiply %136, %135 : tensor<4x1x1xi32>
    %138 = stablehlo.subtract %129, %137 : tensor<4x1x1xi32>
    %139 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %140 = stablehlo.compare GE, %133, %139 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %141 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %142 = stablehlo.compare LE, %133, %141 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %143 = stablehlo.and %140, %142 : tensor<4x1x256xi1>
    %144 = stablehlo.reshape %143 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %145 = stablehlo.reshape %144 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %146 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %147 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %148 = stablehlo.select %147, %128, %146 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %149 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %150 = stablehlo.reduce(%148 init: %149) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %151 = stablehlo.reshape %150 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %153 = stablehlo.subtract %148, %152 : tensor<4x2x1x2x256xf32>
    %154 = stablehlo.exponential %153 : tensor<4x2x1x2x256xf32>
    %155 = stablehlo.reduce(%154 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %158 = stablehlo.divide %154, %157 : tensor<4x2x1x2x256xf32>
    %159 = stablehlo.dot_general %158, %124, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %160 = stablehlo.transpose %159, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %163 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %164 = stablehlo.dot_general %162, %163, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %166 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %168 = stablehlo.add %165, %167 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %169 = stablehlo.add %2, %168 : tensor<4x1x64xf32>
    %170 = stablehlo.multiply %169, %169 : tensor<4x1x64xf32>
    %171 = stablehlo.reduce(%170 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %172 = stablehlo.reshape %171 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %173 = stablehlo.multiply %172, %7 : tensor<4x1x1xf32>
    %174 = stablehlo.add %173, %9 : tensor<4x1x1xf32>
    %175 = stablehlo.rsqrt %174 : tensor<4x1x1xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %177 = stablehlo.multiply %169, %176 : tensor<4x1x64xf32>
    %178 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %180 = stablehlo.multiply %177, %179 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %181 = stablehlo.reshape %180 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %182 = stablehlo.convert %model.layers.0.feed_forward.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %183 = stablehlo.dot_general %181, %182, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %184 = stablehlo.reshape %183 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.feed_forward.gate_proj
    %185 = stablehlo.logistic %184 : tensor<4x1x160xf32>
    %186 = stablehlo.multiply %184, %185 : tensor<4x1x160xf32>  // model.layers.0.feed_forward.activation_fn
    %187 = stablehlo.convert %model.layers.0.feed_forward.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %188 = stablehlo.dot_general %181, %187, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %189 = stablehlo.reshape %188 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.feed_forward.up_proj
    %190 = stablehlo.multiply %186, %189 : tensor<4x1x160xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %192 = stablehlo.convert %model.layers.0.feed_forward.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %193 = stablehlo.dot_general %191, %192, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.feed_forward.down_proj
    %195 = stablehlo.add %169, %194 : tensor<4x1x64xf32>  // model.layers.0
    %196 = stablehlo.multiply %195, %195 : tensor<4x1x64xf32>
    %197 = stablehlo.reduce(%196 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %199 = stablehlo.multiply %198, %7 : tensor<4x1x1xf32>
    %200 = stablehlo.add %199, %9 : tensor<4x1x1xf32>
    %201 = stablehlo.rsqrt %200 : tensor<4x1x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %203 = stablehlo.multiply %195, %202 : tensor<4x1x64xf32>
    %204 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %206 = stablehlo.multiply %203, %205 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %207 = stablehlo.reshape %206 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %208 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %209 = stablehlo.dot_general %207, %208, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %210 = stablehlo.reshape %209 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %211 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %213 = stablehlo.add %210, %212 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %214 = stablehlo.reshape %213 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %215 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %216 = stablehlo.dot_general %207, %215, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %217 = stablehlo.reshape %216 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %218 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %220 = stablehlo.add %217, %219 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %221 = stablehlo.reshape %220 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %222 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %223 = stablehlo.dot_general %207, %222, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %224 = stablehlo.reshape %223 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %225 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %227 = stablehlo.add %224, %226 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %228 = stablehlo.reshape %227 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %229 = "stablehlo.gather"(%query_scale, %42) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<256x1xf32>, tensor<4x1xi32>) -> tensor<4x1xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %231 = stablehlo.reshape %230 : (tensor<4x1x1xf32>) -> tensor<4x1x1x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xf32>) -> tensor<4x1x4x24xf32>
    %233 = stablehlo.multiply %214, %232 : tensor<4x1x4x24xf32>
    %234 = stablehlo.transpose %221, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %235 = stablehlo.slice %234 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %236 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %235, %96, %96, %96, %98 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %237 = stablehlo.slice %234 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %238 = stablehlo.dynamic_update_slice %236, %237, %101, %96, %96, %103 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %239 = stablehlo.slice %234 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %240 = stablehlo.dynamic_update_slice %238, %239, %106, %96, %96, %108 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %241 = stablehlo.slice %234 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %242 = stablehlo.dynamic_update_slice %240, %241, %111, %96, %96, %113 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %243 = stablehlo.transpose %228, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %244 = stablehlo.slice %243 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %245 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %244, %96, %96, %98, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %246 = stablehlo.slice %243 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %247 = stablehlo.dynamic_update_slice %245, %246, %101, %96, %103, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %248 = stablehlo.slice %243 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %249 = stablehlo.dynamic_update_slice %247, %248, %106, %96, %108, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %250 = stablehlo.slice %243 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %251 = stablehlo.dynamic_update_slice %249, %250, %111, %96, %113, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %252 = stablehlo.reshape %233 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %253 = stablehlo.dot_general %252, %242, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %254 = stablehlo.multiply %253, %127 : tensor<4x2x1x2x256xf32>
    %255 = stablehlo.reshape %140 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %256 = stablehlo.reshape %255 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %258 = stablehlo.select %257, %254, %146 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %259 = stablehlo.reduce(%258 init: %149) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %262 = stablehlo.subtract %258, %261 : tensor<4x2x1x2x256xf32>
    %263 = stablehlo.exponential %262 : tensor<4x2x1x2x256xf32>
    %264 = stablehlo.reduce(%263 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %267 = stablehlo.divide %263, %266 : tensor<4x2x1x2x256xf32>
    %268 = stablehlo.dot_general %267, %251, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %269 = stablehlo.transpose %268, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %270 = stablehlo.reshape %269 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %272 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %273 = stablehlo.dot_general %271, %272, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %275 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %277 = stablehlo.add %274, %276 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %278 = stablehlo.add %195, %277 : tensor<4x1x64xf32>
    %279 = stablehlo.multiply %278, %278 : tensor<4x1x64xf32>
    %280 = stablehlo.reduce(%279 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %282 = stablehlo.multiply %281, %7 : tensor<4x1x1xf32>
    %283 = stablehlo.add %282, %9 : tensor<4x1x1xf32>
    %284 = stablehlo.rsqrt %283 : tensor<4x1x1xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %286 = stablehlo.multiply %278, %285 : tensor<4x1x64xf32>
    %287 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %289 = stablehlo.multiply %286, %288 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %290 = stablehlo.reshape %289 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %291 = stablehlo.convert %model.layers.1.feed_forward.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %292 = stablehlo.dot_general %290, %291, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>
    %294 = stablehlo.logistic %293 : tensor<4x1x5xf32>
    %295 = stablehlo.reshape %293 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %296 = stablehlo.reshape %293 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %297 = stablehlo.iota dim = 0 : tensor<5xi32>
    %298 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %299 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %300 = stablehlo.compare GT, %298, %299 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %301 = stablehlo.compare EQ, %298, %299 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %302 = stablehlo.reshape %297 : (tensor<5xi32>) -> tensor<5x1xi32>
    %303 = stablehlo.broadcast_in_dim %297, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %304 = stablehlo.broadcast_in_dim %302, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %305 = stablehlo.compare LT, %303, %304 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %306 = stablehlo.broadcast_in_dim %305, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %307 = stablehlo.and %301, %306 : tensor<4x1x5x5xi1>
    %308 = stablehlo.or %300, %307 : tensor<4x1x5x5xi1>
    %309 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %311 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %312 = stablehlo.select %308, %310, %311 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %313 = stablehlo.reduce(%312 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %315 = stablehlo.iota dim = 0 : tensor<2xi32>
    %316 = stablehlo.convert %315 : (tensor<2xi32>) -> tensor<2xf32>
    %317 = stablehlo.reshape %316 : (tensor<2xf32>) -> tensor<2x1xf32>
    %318 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %319 = stablehlo.broadcast_in_dim %317, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x5xf32>
    %320 = stablehlo.compare EQ, %318, %319 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %321 = stablehlo.convert %297 : (tensor<5xi32>) -> tensor<5xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [3] : (tensor<5xf32>) -> tensor<4x1x2x5xf32>
    %323 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x5xf32>
    %324 = stablehlo.select %320, %322, %323 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %325 = stablehlo.reduce(%324 init: %149) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %327 = stablehlo.reshape %294 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %329 = stablehlo.select %320, %328, %323 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %330 = stablehlo.reduce(%329 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %331 = stablehlo.reshape %326 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %332 = stablehlo.convert %331 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %333 = stablehlo.reshape %289 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %334 = stablehlo.reshape %330 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %335 = stablehlo.broadcast_in_dim %333, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %336 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %337 = stablehlo.multiply %335, %336 : tensor<4x1x2x64xf32>
    %338 = stablehlo.reshape %337 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %339 = stablehlo.reshape %332 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %340 = stablehlo.reshape %339 : (tensor<8xi32>) -> tensor<8x1xi32>
    %341 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.gate_up_proj, %340) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<8x1xi32>) -> tensor<8x64x96xbf16>
    %342 = stablehlo.optimization_barrier %341 : tensor<8x64x96xbf16>
    %343 = stablehlo.convert %342 : (tensor<8x64x96xbf16>) -> tensor<8x64x96xf32>
    %344 = stablehlo.dot_general %338, %343, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<8x64xf32>, tensor<8x64x96xf32>) -> tensor<8x96xf32>
    %345 = stablehlo.reshape %344 : (tensor<8x96xf32>) -> tensor<4x1x2x96xf32>
    %346 = stablehlo.slice %345 [0:4, 0:1, 0:2, 0:48] : (tensor<4x1x2x96xf32>) -> tensor<4x1x2x48xf32>
    %347 = stablehlo.slice %345 [0:4, 0:1, 0:2, 48:96] : (tensor<4x1x2x96xf32>) -> tensor<4x1x2x48xf32>
    %348 = stablehlo.logistic %346 : tensor<4x1x2x48xf32>
    %349 = stablehlo.multiply %346, %348 : tensor<4x1x2x48xf32>
    %350 = stablehlo.multiply %347, %349 : tensor<4x1x2x48xf32>
    %351 = stablehlo.reshape %350 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %352 = "stablehlo.gather"(%model.layers.1.feed_forward.experts.down_proj, %340) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 64>}> : (tensor<5x48x64xbf16>, tensor<8x1xi32>) -> tensor<8x48x64xbf16>
    %353 = stablehlo.optimization_barrier %352 : tensor<8x48x64xbf16>
    %354 = stablehlo.convert %353 : (tensor<8x48x64xbf16>) -> tensor<8x48x64xf32>
    %355 = stablehlo.dot_general %351, %354, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<8x48xf32>, tensor<8x48x64xf32>) -> tensor<8x64xf32>
    %356 = stablehlo.reshape %355 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %357 = stablehlo.convert %model.layers.1.feed_forward.shared_expert.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %358 = stablehlo.dot_general %290, %357, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.feed_forward.shared_expert.gate_proj
    %360 = stablehlo.logistic %359 : tensor<4x1x48xf32>
    %361 = stablehlo.multiply %359, %360 : tensor<4x1x48xf32>  // model.layers.1.feed_forward.shared_expert.activation_fn
    %362 = stablehlo.convert %model.layers.1.feed_forward.shared_expert.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %363 = stablehlo.dot_general %290, %362, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.feed_forward.shared_expert.up_proj
    %365 = stablehlo.multiply %361, %364 : tensor<4x1x48xf32>
    %366 = stablehlo.reshape %365 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %367 = stablehlo.convert %model.layers.1.feed_forward.shared_expert.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %368 = stablehlo.dot_general %366, %367, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %369 = stablehlo.reshape %368 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.feed_forward.shared_expert.down_proj
    %370 = stablehlo.reduce(%356 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %371 = stablehlo.reshape %370 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %372 = stablehlo.reshape %371 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>
    %373 = stablehlo.add %369, %372 : tensor<4x1x64xf32>
    %374 = stablehlo.add %278, %373 : tensor<4x1x64xf32>  // model.layers.1
    %375 = stablehlo.multiply %374, %374 : tensor<4x1x64xf32>
    %376 = stablehlo.reduce(%375 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %377 = stablehlo.reshape %376 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %378 = stablehlo.multiply %377, %7 : tensor<4x1x1xf32>
    %379 = stablehlo.add %378, %9 : tensor<4x1x1xf32>
    %380 = stablehlo.rsqrt %379 : tensor<4x1x1xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %382 = stablehlo.multiply %374, %381 : tensor<4x1x64xf32>
    %383 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %385 = stablehlo.multiply %382, %384 : tensor<4x1x64xf32>  // model.norm
    %386 = stablehlo.reshape %385 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %387 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %388 = stablehlo.dot_general %386, %387, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %389 = stablehlo.reshape %388 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %389, %115, %124, %242, %251 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
