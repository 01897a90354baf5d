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
    %model.layers.0.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 1227dfb979790ae2
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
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
    %39 = stablehlo.multiply %24, %24 : tensor<4x1x4x24xf32>
    %40 = stablehlo.reduce(%39 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %41 = stablehlo.reshape %40 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %42 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %43 = stablehlo.multiply %41, %42 : tensor<4x1x4x1xf32>
    %44 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %45 = stablehlo.add %43, %44 : tensor<4x1x4x1xf32>
    %46 = stablehlo.rsqrt %45 : tensor<4x1x4x1xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %48 = stablehlo.multiply %24, %47 : tensor<4x1x4x24xf32>
    %49 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %51 = stablehlo.multiply %48, %50 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %52 = stablehlo.multiply %31, %31 : tensor<4x1x2x24xf32>
    %53 = stablehlo.reduce(%52 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %54 = stablehlo.reshape %53 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %55 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<4x1x2x1xf32>
    %57 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %58 = stablehlo.add %56, %57 : tensor<4x1x2x1xf32>
    %59 = stablehlo.rsqrt %58 : tensor<4x1x2x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %61 = stablehlo.multiply %31, %60 : tensor<4x1x2x24xf32>
    %62 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %65 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %66 = stablehlo.iota dim = 0 : tensor<1xi32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %68 = stablehlo.add %65, %67 : tensor<4x1xi32>
    %69 = "stablehlo.gather"(%rope, %68) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %70 = stablehlo.reshape %69 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %71 = stablehlo.slice %70 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %72 = stablehlo.negate %71 : tensor<4x1x1x12xf32>
    %73 = stablehlo.slice %70 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %74 = stablehlo.concatenate %72, %73, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %75 = stablehlo.reshape %51 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %76 = stablehlo.slice %75 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %77 = stablehlo.reshape %70 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<4x1x4x2x12xf32>
    %81 = stablehlo.slice %75 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %82 = stablehlo.reshape %74 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<4x1x4x2x12xf32>
    %86 = stablehlo.add %80, %85 : tensor<4x1x4x2x12xf32>
    %87 = stablehlo.reshape %86 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %88 = stablehlo.reshape %64 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %89 = stablehlo.slice %88 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %91 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<4x1x2x2x12xf32>
    %93 = stablehlo.slice %88 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %95 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<4x1x2x2x12xf32>
    %97 = stablehlo.add %92, %96 : tensor<4x1x2x2x12xf32>
    %98 = stablehlo.reshape %97 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %100 = stablehlo.constant dense<0> : tensor<i32>
    %101 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %102 = stablehlo.reshape %101 : (tensor<1xi32>) -> tensor<i32>
    %103 = stablehlo.slice %99 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %104 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %103, %100, %100, %100, %102 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %105 = stablehlo.constant dense<1> : tensor<i32>
    %106 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %107 = stablehlo.reshape %106 : (tensor<1xi32>) -> tensor<i32>
    %108 = stablehlo.slice %99 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %109 = stablehlo.dynamic_update_slice %104, %108, %105, %100, %100, %107 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %110 = stablehlo.constant dense<2> : tensor<i32>
    %111 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %112 = stablehlo.reshape %111 : (tensor<1xi32>) -> tensor<i32>
    %113 = stablehlo.slice %99 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %114 = stablehlo.dynamic_update_slice %109, %113, %110, %100, %100, %112 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %115 = stablehlo.constant dense<3> : tensor<i32>
    %116 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %117 = stablehlo.reshape %116 : (tensor<1xi32>) -> tensor<i32>
    %118 = stablehlo.slice %99 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %119 = stablehlo.dynamic_update_slice %114, %118, %115, %100, %100, %117 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %120 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %121 = stablehlo.slice %120 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %122 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %121, %100, %100, %102, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %123 = stablehlo.slice %120 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %124 = stablehlo.dynamic_update_slice %122, %123, %105, %100, %107, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %125 = stablehlo.slice %120 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %126 = stablehlo.dynamic_update_slice %124, %125, %110, %100, %112, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %127 = stablehlo.slice %120 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %128 = stablehlo.dynamic_update_slice %126, %127, %115, %100, %117, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %129 = stablehlo.reshape %87 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %130 = stablehlo.dot_general %129, %119, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %131 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %132 = stablehlo.multiply %130, %131 : tensor<4x2x1x2x256xf32>
    %133 = stablehlo.reshape %68 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %134 = stablehlo.iota dim = 0 : tensor<256xi32>
    %135 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %136 = stablehlo.broadcast_in_dim %134, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %137 = stablehlo.subtract %135, %136 : tensor<4x1x256xi32>
    %138 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %139 = stablehlo.compare GE, %137, %138 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %140 = stablehlo.reshape %139 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %141 = stablehlo.reshape %140 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %142 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %143 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %144 = stablehlo.select %143, %132, %142 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %145 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %146 = stablehlo.reduce(%144 init: %145) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %147 = stablehlo.reshape %146 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %149 = stablehlo.subtract %144, %148 : tensor<4x2x1x2x256xf32>
    %150 = stablehlo.exponential %149 : tensor<4x2x1x2x256xf32>
    %151 = stablehlo.reduce(%150 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %154 = stablehlo.divide %150, %153 : tensor<4x2x1x2x256xf32>
    %155 = stablehlo.dot_general %154, %128, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %156 = stablehlo.transpose %155, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %159 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %160 = stablehlo.dot_general %158, %159, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %162 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %164 = stablehlo.add %161, %163 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %165 = stablehlo.add %2, %164 : tensor<4x1x64xf32>
    %166 = stablehlo.multiply %165, %165 : tensor<4x1x64xf32>
    %167 = stablehlo.reduce(%166 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %169 = stablehlo.multiply %168, %7 : tensor<4x1x1xf32>
    %170 = stablehlo.add %169, %9 : tensor<4x1x1xf32>
    %171 = stablehlo.rsqrt %170 : tensor<4x1x1xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %173 = stablehlo.multiply %165, %172 : tensor<4x1x64xf32>
    %174 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %176 = stablehlo.multiply %173, %175 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %177 = stablehlo.reshape %176 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %178 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %179 = stablehlo.dot_general %177, %178, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %181 = stablehlo.logistic %180 : tensor<4x1x160xf32>
    %182 = stablehlo.multiply %180, %181 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %183 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %184 = stablehlo.dot_general %177, %183, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %186 = stablehlo.multiply %182, %185 : tensor<4x1x160xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %188 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %189 = stablehlo.dot_general %187, %188, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %191 = stablehlo.add %165, %190 : tensor<4x1x64xf32>  // model.layers.0
    %192 = stablehlo.multiply %191, %191 : tensor<4x1x64xf32>
    %193 = stablehlo.reduce(%192 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %195 = stablehlo.multiply %194, %7 : tensor<4x1x1xf32>
    %196 = stablehlo.add %195, %9 : tensor<4x1x1xf32>
    %197 = stablehlo.rsqrt %196 : tensor<4x1x1xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %199 = stablehlo.multiply %191, %198 : tensor<4x1x64xf32>
    %200 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %202 = stablehlo.multiply %199, %201 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %203 = stablehlo.reshape %202 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %204 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %205 = stablehlo.dot_general %203, %204, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %206 = stablehlo.reshape %205 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %209 = stablehlo.add %206, %208 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %210 = stablehlo.reshape %209 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %211 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %212 = stablehlo.dot_general %203, %211, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %213 = stablehlo.reshape %212 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %216 = stablehlo.add %213, %215 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %217 = stablehlo.reshape %216 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %218 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %219 = stablehlo.dot_general %203, %218, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %221 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %223 = stablehlo.add %220, %222 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %224 = stablehlo.reshape %223 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %225 = stablehlo.multiply %210, %210 : tensor<4x1x4x24xf32>
    %226 = stablehlo.reduce(%225 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %227 = stablehlo.reshape %226 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %228 = stablehlo.multiply %227, %42 : tensor<4x1x4x1xf32>
    %229 = stablehlo.add %228, %44 : tensor<4x1x4x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<4x1x4x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %232 = stablehlo.multiply %210, %231 : tensor<4x1x4x24xf32>
    %233 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %236 = stablehlo.multiply %217, %217 : tensor<4x1x2x24xf32>
    %237 = stablehlo.reduce(%236 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %238 = stablehlo.reshape %237 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %239 = stablehlo.multiply %238, %55 : tensor<4x1x2x1xf32>
    %240 = stablehlo.add %239, %57 : tensor<4x1x2x1xf32>
    %241 = stablehlo.rsqrt %240 : tensor<4x1x2x1xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %243 = stablehlo.multiply %217, %242 : tensor<4x1x2x24xf32>
    %244 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %246 = stablehlo.multiply %243, %245 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %247 = stablehlo.reshape %235 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %248 = stablehlo.slice %247 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %250 = stablehlo.multiply %249, %79 : tensor<4x1x4x2x12xf32>
    %251 = stablehlo.slice %247 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %253 = stablehlo.multiply %252, %84 : tensor<4x1x4x2x12xf32>
    %254 = stablehlo.add %250, %253 : tensor<4x1x4x2x12xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %256 = stablehlo.reshape %246 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %257 = stablehlo.slice %256 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %259 = stablehlo.multiply %258, %91 : tensor<4x1x2x2x12xf32>
    %260 = stablehlo.slice %256 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %262 = stablehlo.multiply %261, %95 : tensor<4x1x2x2x12xf32>
    %263 = stablehlo.add %259, %262 : tensor<4x1x2x2x12xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %265 = stablehlo.transpose %264, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %266 = stablehlo.slice %265 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %267 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %266, %100, %100, %100, %102 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %268 = stablehlo.slice %265 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %269 = stablehlo.dynamic_update_slice %267, %268, %105, %100, %100, %107 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %270 = stablehlo.slice %265 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %271 = stablehlo.dynamic_update_slice %269, %270, %110, %100, %100, %112 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %272 = stablehlo.slice %265 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %273 = stablehlo.dynamic_update_slice %271, %272, %115, %100, %100, %117 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %274 = stablehlo.transpose %224, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %275 = stablehlo.slice %274 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %276 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %275, %100, %100, %102, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %277 = stablehlo.slice %274 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %278 = stablehlo.dynamic_update_slice %276, %277, %105, %100, %107, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %279 = stablehlo.slice %274 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %280 = stablehlo.dynamic_update_slice %278, %279, %110, %100, %112, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %281 = stablehlo.slice %274 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %282 = stablehlo.dynamic_update_slice %280, %281, %115, %100, %117, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %283 = stablehlo.reshape %255 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %284 = stablehlo.dot_general %283, %273, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %285 = stablehlo.multiply %284, %131 : tensor<4x2x1x2x256xf32>
    %286 = stablehlo.constant dense<12> : tensor<4x1x256xi32>
    %287 = stablehlo.compare LT, %137, %286 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %288 = stablehlo.and %139, %287 : tensor<4x1x256xi1>
    %289 = stablehlo.reshape %288 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %290 = stablehlo.reshape %289 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %292 = stablehlo.select %291, %285, %142 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %293 = stablehlo.reduce(%292 init: %145) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %294 = stablehlo.reshape %293 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %296 = stablehlo.subtract %292, %295 : tensor<4x2x1x2x256xf32>
    %297 = stablehlo.exponential %296 : tensor<4x2x1x2x256xf32>
    %298 = stablehlo.reduce(%297 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %299 = stablehlo.reshape %298 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %301 = stablehlo.divide %297, %300 : tensor<4x2x1x2x256xf32>
    %302 = stablehlo.dot_general %301, %282, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %303 = stablehlo.transpose %302, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %305 = stablehlo.reshape %304 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %306 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %307 = stablehlo.dot_general %305, %306, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %308 = stablehlo.reshape %307 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %309 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %311 = stablehlo.add %308, %310 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %312 = stablehlo.add %191, %311 : tensor<4x1x64xf32>
    %313 = stablehlo.multiply %312, %312 : tensor<4x1x64xf32>
    %314 = stablehlo.reduce(%313 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %315 = stablehlo.reshape %314 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %316 = stablehlo.multiply %315, %7 : tensor<4x1x1xf32>
    %317 = stablehlo.add %316, %9 : tensor<4x1x1xf32>
    %318 = stablehlo.rsqrt %317 : tensor<4x1x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %320 = stablehlo.multiply %312, %319 : tensor<4x1x64xf32>
    %321 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %323 = stablehlo.multiply %320, %322 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %324 = stablehlo.reshape %323 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %325 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %326 = stablehlo.dot_general %324, %325, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %327 = stablehlo.reshape %326 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %328 = stablehlo.logistic %327 : tensor<4x1x160xf32>
    %329 = stablehlo.multiply %327, %328 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %330 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %331 = stablehlo.dot_general %324, %330, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %332 = stablehlo.reshape %331 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %333 = stablehlo.multiply %329, %332 : tensor<4x1x160xf32>
    %334 = stablehlo.reshape %333 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %335 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %336 = stablehlo.dot_general %334, %335, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %337 = stablehlo.reshape %336 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %338 = stablehlo.add %312, %337 : tensor<4x1x64xf32>  // model.layers.1
    %339 = stablehlo.multiply %338, %338 : tensor<4x1x64xf32>
    %340 = stablehlo.reduce(%339 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %341 = stablehlo.reshape %340 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %342 = stablehlo.multiply %341, %7 : tensor<4x1x1xf32>
    %343 = stablehlo.add %342, %9 : tensor<4x1x1xf32>
    %344 = stablehlo.rsqrt %343 : tensor<4x1x1xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %346 = stablehlo.multiply %338, %345 : tensor<4x1x64xf32>
    %347 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %349 = stablehlo.multiply %346, %348 : tensor<4x1x64xf32>  // model.norm
    %350 = stablehlo.reshape %349 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %351 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %352 = stablehlo.dot_general %350, %351, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %353 = stablehlo.reshape %352 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %353, %119, %128, %273, %282 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
