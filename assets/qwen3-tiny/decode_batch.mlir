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
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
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
    %71 = stablehlo.slice %70 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %72 = stablehlo.slice %70 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %73 = stablehlo.slice %51 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %74 = stablehlo.slice %51 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %75 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %76 = stablehlo.multiply %73, %75 : tensor<4x1x4x12xf32>
    %77 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %78 = stablehlo.multiply %74, %77 : tensor<4x1x4x12xf32>
    %79 = stablehlo.subtract %76, %78 : tensor<4x1x4x12xf32>
    %80 = stablehlo.multiply %74, %75 : tensor<4x1x4x12xf32>
    %81 = stablehlo.multiply %73, %77 : tensor<4x1x4x12xf32>
    %82 = stablehlo.add %80, %81 : tensor<4x1x4x12xf32>
    %83 = stablehlo.concatenate %79, %82, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %84 = stablehlo.slice %64 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %85 = stablehlo.slice %64 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %86 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %87 = stablehlo.multiply %84, %86 : tensor<4x1x2x12xf32>
    %88 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %89 = stablehlo.multiply %85, %88 : tensor<4x1x2x12xf32>
    %90 = stablehlo.subtract %87, %89 : tensor<4x1x2x12xf32>
    %91 = stablehlo.multiply %85, %86 : tensor<4x1x2x12xf32>
    %92 = stablehlo.multiply %84, %88 : tensor<4x1x2x12xf32>
    %93 = stablehlo.add %91, %92 : tensor<4x1x2x12xf32>
    %94 = stablehlo.concatenate %90, %93, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %95 = stablehlo.transpose %94, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %96 = stablehlo.constant dense<0> : tensor<i32>
    %97 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %98 = stablehlo.reshape %97 : (tensor<1xi32>) -> tensor<i32>
    %99 = stablehlo.slice %95 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %100 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %99, %96, %96, %98, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %101 = stablehlo.constant dense<1> : tensor<i32>
    %102 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %103 = stablehlo.reshape %102 : (tensor<1xi32>) -> tensor<i32>
    %104 = stablehlo.slice %95 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %105 = stablehlo.dynamic_update_slice %100, %104, %101, %96, %103, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %106 = stablehlo.constant dense<2> : tensor<i32>
    %107 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %108 = stablehlo.reshape %107 : (tensor<1xi32>) -> tensor<i32>
    %109 = stablehlo.slice %95 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %110 = stablehlo.dynamic_update_slice %105, %109, %106, %96, %108, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %111 = stablehlo.constant dense<3> : tensor<i32>
    %112 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %113 = stablehlo.reshape %112 : (tensor<1xi32>) -> tensor<i32>
    %114 = stablehlo.slice %95 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %115 = stablehlo.dynamic_update_slice %110, %114, %111, %96, %113, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %116 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %117 = stablehlo.slice %116 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %118 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %117, %96, %96, %98, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %119 = stablehlo.slice %116 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %120 = stablehlo.dynamic_update_slice %118, %119, %101, %96, %103, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %121 = stablehlo.slice %116 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %122 = stablehlo.dynamic_update_slice %120, %121, %106, %96, %108, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %123 = stablehlo.slice %116 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %124 = stablehlo.dynamic_update_slice %122, %123, %111, %96, %113, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %125 = stablehlo.reshape %83 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %126 = stablehlo.dot_general %125, %115, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %127 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<4x2x1x2x256xf32>
    %129 = stablehlo.reshape %68 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %130 = stablehlo.iota dim = 0 : tensor<256xi32>
    %131 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %133 = stablehlo.subtract %131, %132 : tensor<4x1x256xi32>
    %134 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %135 = stablehlo.compare GE, %133, %134 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %136 = stablehlo.reshape %135 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %137 = stablehlo.reshape %136 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %138 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %140 = stablehlo.select %139, %128, %138 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %141 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %142 = stablehlo.reduce(%140 init: %141) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %143 = stablehlo.reshape %142 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %145 = stablehlo.subtract %140, %144 : tensor<4x2x1x2x256xf32>
    %146 = stablehlo.exponential %145 : tensor<4x2x1x2x256xf32>
    %147 = stablehlo.reduce(%146 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %148 = stablehlo.reshape %147 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %150 = stablehlo.divide %146, %149 : tensor<4x2x1x2x256xf32>
    %151 = stablehlo.dot_general %150, %124, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %152 = stablehlo.transpose %151, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %153 = stablehlo.reshape %152 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %155 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %156 = stablehlo.dot_general %154, %155, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %158 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %160 = stablehlo.add %157, %159 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %161 = stablehlo.add %2, %160 : tensor<4x1x64xf32>
    %162 = stablehlo.multiply %161, %161 : tensor<4x1x64xf32>
    %163 = stablehlo.reduce(%162 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %165 = stablehlo.multiply %164, %7 : tensor<4x1x1xf32>
    %166 = stablehlo.add %165, %9 : tensor<4x1x1xf32>
    %167 = stablehlo.rsqrt %166 : tensor<4x1x1xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %169 = stablehlo.multiply %161, %168 : tensor<4x1x64xf32>
    %170 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %172 = stablehlo.multiply %169, %171 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %173 = stablehlo.reshape %172 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %174 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %175 = stablehlo.dot_general %173, %174, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %176 = stablehlo.reshape %175 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %177 = stablehlo.logistic %176 : tensor<4x1x160xf32>
    %178 = stablehlo.multiply %176, %177 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %179 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %180 = stablehlo.dot_general %173, %179, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %182 = stablehlo.multiply %178, %181 : tensor<4x1x160xf32>
    %183 = stablehlo.reshape %182 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %184 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %185 = stablehlo.dot_general %183, %184, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %186 = stablehlo.reshape %185 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %187 = stablehlo.add %161, %186 : tensor<4x1x64xf32>  // model.layers.0
    %188 = stablehlo.multiply %187, %187 : tensor<4x1x64xf32>
    %189 = stablehlo.reduce(%188 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %191 = stablehlo.multiply %190, %7 : tensor<4x1x1xf32>
    %192 = stablehlo.add %191, %9 : tensor<4x1x1xf32>
    %193 = stablehlo.rsqrt %192 : tensor<4x1x1xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %195 = stablehlo.multiply %187, %194 : tensor<4x1x64xf32>
    %196 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %198 = stablehlo.multiply %195, %197 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %199 = stablehlo.reshape %198 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %200 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %201 = stablehlo.dot_general %199, %200, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %202 = stablehlo.reshape %201 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %205 = stablehlo.add %202, %204 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %206 = stablehlo.reshape %205 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %208 = stablehlo.dot_general %199, %207, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %209 = stablehlo.reshape %208 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %210 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %212 = stablehlo.add %209, %211 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %213 = stablehlo.reshape %212 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %215 = stablehlo.dot_general %199, %214, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %217 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %219 = stablehlo.add %216, %218 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %220 = stablehlo.reshape %219 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %221 = stablehlo.multiply %206, %206 : tensor<4x1x4x24xf32>
    %222 = stablehlo.reduce(%221 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %224 = stablehlo.multiply %223, %42 : tensor<4x1x4x1xf32>
    %225 = stablehlo.add %224, %44 : tensor<4x1x4x1xf32>
    %226 = stablehlo.rsqrt %225 : tensor<4x1x4x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %228 = stablehlo.multiply %206, %227 : tensor<4x1x4x24xf32>
    %229 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %231 = stablehlo.multiply %228, %230 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %232 = stablehlo.multiply %213, %213 : tensor<4x1x2x24xf32>
    %233 = stablehlo.reduce(%232 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %234 = stablehlo.reshape %233 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %235 = stablehlo.multiply %234, %55 : tensor<4x1x2x1xf32>
    %236 = stablehlo.add %235, %57 : tensor<4x1x2x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<4x1x2x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %239 = stablehlo.multiply %213, %238 : tensor<4x1x2x24xf32>
    %240 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %242 = stablehlo.multiply %239, %241 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %243 = stablehlo.slice %231 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %244 = stablehlo.slice %231 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %245 = stablehlo.multiply %243, %75 : tensor<4x1x4x12xf32>
    %246 = stablehlo.multiply %244, %77 : tensor<4x1x4x12xf32>
    %247 = stablehlo.subtract %245, %246 : tensor<4x1x4x12xf32>
    %248 = stablehlo.multiply %244, %75 : tensor<4x1x4x12xf32>
    %249 = stablehlo.multiply %243, %77 : tensor<4x1x4x12xf32>
    %250 = stablehlo.add %248, %249 : tensor<4x1x4x12xf32>
    %251 = stablehlo.concatenate %247, %250, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %252 = stablehlo.slice %242 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %253 = stablehlo.slice %242 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %254 = stablehlo.multiply %252, %86 : tensor<4x1x2x12xf32>
    %255 = stablehlo.multiply %253, %88 : tensor<4x1x2x12xf32>
    %256 = stablehlo.subtract %254, %255 : tensor<4x1x2x12xf32>
    %257 = stablehlo.multiply %253, %86 : tensor<4x1x2x12xf32>
    %258 = stablehlo.multiply %252, %88 : tensor<4x1x2x12xf32>
    %259 = stablehlo.add %257, %258 : tensor<4x1x2x12xf32>
    %260 = stablehlo.concatenate %256, %259, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %261 = stablehlo.transpose %260, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %262 = stablehlo.slice %261 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %263 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %262, %96, %96, %98, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %264 = stablehlo.slice %261 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %265 = stablehlo.dynamic_update_slice %263, %264, %101, %96, %103, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %266 = stablehlo.slice %261 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %267 = stablehlo.dynamic_update_slice %265, %266, %106, %96, %108, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %268 = stablehlo.slice %261 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %269 = stablehlo.dynamic_update_slice %267, %268, %111, %96, %113, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %270 = stablehlo.transpose %220, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %271 = stablehlo.slice %270 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %272 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %271, %96, %96, %98, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %273 = stablehlo.slice %270 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %274 = stablehlo.dynamic_update_slice %272, %273, %101, %96, %103, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %275 = stablehlo.slice %270 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %276 = stablehlo.dynamic_update_slice %274, %275, %106, %96, %108, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %277 = stablehlo.slice %270 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %278 = stablehlo.dynamic_update_slice %276, %277, %111, %96, %113, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %279 = stablehlo.reshape %251 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %280 = stablehlo.dot_general %279, %269, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %281 = stablehlo.multiply %280, %127 : tensor<4x2x1x2x256xf32>
    %282 = stablehlo.constant dense<12> : tensor<4x1x256xi32>
    %283 = stablehlo.compare LT, %133, %282 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %284 = stablehlo.and %135, %283 : tensor<4x1x256xi1>
    %285 = stablehlo.reshape %284 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %286 = stablehlo.reshape %285 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %288 = stablehlo.select %287, %281, %138 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %289 = stablehlo.reduce(%288 init: %141) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %292 = stablehlo.subtract %288, %291 : tensor<4x2x1x2x256xf32>
    %293 = stablehlo.exponential %292 : tensor<4x2x1x2x256xf32>
    %294 = stablehlo.reduce(%293 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %297 = stablehlo.divide %293, %296 : tensor<4x2x1x2x256xf32>
    %298 = stablehlo.dot_general %297, %278, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %299 = stablehlo.transpose %298, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %300 = stablehlo.reshape %299 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %302 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %303 = stablehlo.dot_general %301, %302, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %305 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %307 = stablehlo.add %304, %306 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %308 = stablehlo.add %187, %307 : tensor<4x1x64xf32>
    %309 = stablehlo.multiply %308, %308 : tensor<4x1x64xf32>
    %310 = stablehlo.reduce(%309 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %311 = stablehlo.reshape %310 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %312 = stablehlo.multiply %311, %7 : tensor<4x1x1xf32>
    %313 = stablehlo.add %312, %9 : tensor<4x1x1xf32>
    %314 = stablehlo.rsqrt %313 : tensor<4x1x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %316 = stablehlo.multiply %308, %315 : tensor<4x1x64xf32>
    %317 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %319 = stablehlo.multiply %316, %318 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %320 = stablehlo.reshape %319 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %321 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %322 = stablehlo.dot_general %320, %321, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %324 = stablehlo.logistic %323 : tensor<4x1x160xf32>
    %325 = stablehlo.multiply %323, %324 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %326 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %327 = stablehlo.dot_general %320, %326, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %328 = stablehlo.reshape %327 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %329 = stablehlo.multiply %325, %328 : tensor<4x1x160xf32>
    %330 = stablehlo.reshape %329 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %331 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %332 = stablehlo.dot_general %330, %331, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %333 = stablehlo.reshape %332 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %334 = stablehlo.add %308, %333 : tensor<4x1x64xf32>  // model.layers.1
    %335 = stablehlo.multiply %334, %334 : tensor<4x1x64xf32>
    %336 = stablehlo.reduce(%335 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %337 = stablehlo.reshape %336 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %338 = stablehlo.multiply %337, %7 : tensor<4x1x1xf32>
    %339 = stablehlo.add %338, %9 : tensor<4x1x1xf32>
    %340 = stablehlo.rsqrt %339 : tensor<4x1x1xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %342 = stablehlo.multiply %334, %341 : tensor<4x1x64xf32>
    %343 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %345 = stablehlo.multiply %342, %344 : tensor<4x1x64xf32>  // model.norm
    %346 = stablehlo.reshape %345 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %347 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %348 = stablehlo.dot_general %346, %347, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %349 = stablehlo.reshape %348 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %349, %115, %124, %269, %278 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
