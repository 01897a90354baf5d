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
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate.weight: tensor<6x64xbf16>,
    %model.layers.0.mlp.experts.gate_proj: tensor<6x32x64xbf16>,
    %model.layers.0.mlp.experts.up_proj: tensor<6x32x64xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<6x64x32xbf16>,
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
    %136 = stablehlo.constant dense<14> : tensor<4x1x256xi32>
    %137 = stablehlo.compare LT, %133, %136 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %138 = stablehlo.and %135, %137 : tensor<4x1x256xi1>
    %139 = stablehlo.reshape %138 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %140 = stablehlo.reshape %139 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %141 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %142 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %143 = stablehlo.select %142, %128, %141 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %144 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %145 = stablehlo.reduce(%143 init: %144) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %146 = stablehlo.reshape %145 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %148 = stablehlo.subtract %143, %147 : tensor<4x2x1x2x256xf32>
    %149 = stablehlo.exponential %148 : tensor<4x2x1x2x256xf32>
    %150 = stablehlo.reduce(%149 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %151 = stablehlo.reshape %150 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %153 = stablehlo.divide %149, %152 : tensor<4x2x1x2x256xf32>
    %154 = stablehlo.dot_general %153, %124, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %155 = stablehlo.transpose %154, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %158 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %159 = stablehlo.dot_general %157, %158, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %161 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %163 = stablehlo.add %160, %162 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %164 = stablehlo.add %2, %163 : tensor<4x1x64xf32>
    %165 = stablehlo.multiply %164, %164 : tensor<4x1x64xf32>
    %166 = stablehlo.reduce(%165 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %167 = stablehlo.reshape %166 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %168 = stablehlo.multiply %167, %7 : tensor<4x1x1xf32>
    %169 = stablehlo.add %168, %9 : tensor<4x1x1xf32>
    %170 = stablehlo.rsqrt %169 : tensor<4x1x1xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %172 = stablehlo.multiply %164, %171 : tensor<4x1x64xf32>
    %173 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %175 = stablehlo.multiply %172, %174 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %176 = stablehlo.reshape %175 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %177 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %178 = stablehlo.dot_general %176, %177, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %179 = stablehlo.reshape %178 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.mlp.gate
    %180 = stablehlo.reshape %179 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %181 = stablehlo.reshape %179 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %182 = stablehlo.iota dim = 0 : tensor<6xi32>
    %183 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %184 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %185 = stablehlo.compare GT, %183, %184 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %186 = stablehlo.compare EQ, %183, %184 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %187 = stablehlo.reshape %182 : (tensor<6xi32>) -> tensor<6x1xi32>
    %188 = stablehlo.broadcast_in_dim %182, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %189 = stablehlo.broadcast_in_dim %187, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %190 = stablehlo.compare LT, %188, %189 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %192 = stablehlo.and %186, %191 : tensor<4x1x6x6xi1>
    %193 = stablehlo.or %185, %192 : tensor<4x1x6x6xi1>
    %194 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %196 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %197 = stablehlo.select %193, %195, %196 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %198 = stablehlo.reduce(%197 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x1x6x1xf32>) -> tensor<4x1x6xf32>
    %201 = stablehlo.reduce(%179 init: %144) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %202 = stablehlo.reshape %201 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %204 = stablehlo.subtract %179, %203 : tensor<4x1x6xf32>
    %205 = stablehlo.exponential %204 : tensor<4x1x6xf32>
    %206 = stablehlo.reduce(%205 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %207 = stablehlo.reshape %206 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %209 = stablehlo.divide %205, %208 : tensor<4x1x6xf32>
    %210 = stablehlo.constant dense<3.00000000e0> : tensor<4x1x6xf32>
    %211 = stablehlo.compare LT, %200, %210 : (tensor<4x1x6xf32>, tensor<4x1x6xf32>) -> tensor<4x1x6xi1>
    %212 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6xf32>
    %213 = stablehlo.select %211, %209, %212 : (tensor<4x1x6xi1>, tensor<4x1x6xf32>, tensor<4x1x6xf32>) -> tensor<4x1x6xf32>
    %214 = stablehlo.reduce(%213 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %217 = stablehlo.divide %213, %216 : tensor<4x1x6xf32>
    %218 = stablehlo.reshape %217 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %219 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %220 = stablehlo.dot_general %175, %219, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<6x32x64xf32>) -> tensor<4x1x6x32xf32>
    %221 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %222 = stablehlo.dot_general %175, %221, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<6x32x64xf32>) -> tensor<4x1x6x32xf32>
    %223 = stablehlo.logistic %220 : tensor<4x1x6x32xf32>
    %224 = stablehlo.multiply %220, %223 : tensor<4x1x6x32xf32>
    %225 = stablehlo.multiply %224, %222 : tensor<4x1x6x32xf32>
    %226 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<6x64x32xbf16>) -> tensor<6x64x32xf32>
    %227 = stablehlo.dot_general %225, %226, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x6x32xf32>, tensor<6x64x32xf32>) -> tensor<6x4x1x64xf32>
    %228 = stablehlo.transpose %227, dims = [1, 2, 0, 3] : (tensor<6x4x1x64xf32>) -> tensor<4x1x6x64xf32>
    %229 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x1xf32>
    %230 = stablehlo.compare GT, %218, %229 : (tensor<4x1x6x1xf32>, tensor<4x1x6x1xf32>) -> tensor<4x1x6x1xi1>
    %231 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x64xf32>
    %232 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xi1>) -> tensor<4x1x6x64xi1>
    %233 = stablehlo.select %232, %228, %231 : (tensor<4x1x6x64xi1>, tensor<4x1x6x64xf32>, tensor<4x1x6x64xf32>) -> tensor<4x1x6x64xf32>
    %234 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x64xf32>
    %235 = stablehlo.multiply %233, %234 : tensor<4x1x6x64xf32>
    %236 = stablehlo.reduce(%235 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %237 = stablehlo.reshape %236 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %238 = stablehlo.reshape %237 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %239 = stablehlo.add %164, %238 : tensor<4x1x64xf32>  // model.layers.0
    %240 = stablehlo.multiply %239, %239 : tensor<4x1x64xf32>
    %241 = stablehlo.reduce(%240 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %243 = stablehlo.multiply %242, %7 : tensor<4x1x1xf32>
    %244 = stablehlo.add %243, %9 : tensor<4x1x1xf32>
    %245 = stablehlo.rsqrt %244 : tensor<4x1x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %247 = stablehlo.multiply %239, %246 : tensor<4x1x64xf32>
    %248 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %250 = stablehlo.multiply %247, %249 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %251 = stablehlo.reshape %250 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %252 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %253 = stablehlo.dot_general %251, %252, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %255 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %257 = stablehlo.add %254, %256 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %258 = stablehlo.reshape %257 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %259 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %260 = stablehlo.dot_general %251, %259, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %262 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %264 = stablehlo.add %261, %263 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %265 = stablehlo.reshape %264 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %266 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %267 = stablehlo.dot_general %251, %266, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %269 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %271 = stablehlo.add %268, %270 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %272 = stablehlo.reshape %271 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %273 = stablehlo.multiply %258, %258 : tensor<4x1x4x24xf32>
    %274 = stablehlo.reduce(%273 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %276 = stablehlo.multiply %275, %42 : tensor<4x1x4x1xf32>
    %277 = stablehlo.add %276, %44 : tensor<4x1x4x1xf32>
    %278 = stablehlo.rsqrt %277 : tensor<4x1x4x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %280 = stablehlo.multiply %258, %279 : tensor<4x1x4x24xf32>
    %281 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %283 = stablehlo.multiply %280, %282 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %284 = stablehlo.multiply %265, %265 : tensor<4x1x2x24xf32>
    %285 = stablehlo.reduce(%284 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %286 = stablehlo.reshape %285 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %287 = stablehlo.multiply %286, %55 : tensor<4x1x2x1xf32>
    %288 = stablehlo.add %287, %57 : tensor<4x1x2x1xf32>
    %289 = stablehlo.rsqrt %288 : tensor<4x1x2x1xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %291 = stablehlo.multiply %265, %290 : tensor<4x1x2x24xf32>
    %292 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %294 = stablehlo.multiply %291, %293 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %295 = stablehlo.slice %283 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %296 = stablehlo.slice %283 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %297 = stablehlo.multiply %295, %75 : tensor<4x1x4x12xf32>
    %298 = stablehlo.multiply %296, %77 : tensor<4x1x4x12xf32>
    %299 = stablehlo.subtract %297, %298 : tensor<4x1x4x12xf32>
    %300 = stablehlo.multiply %296, %75 : tensor<4x1x4x12xf32>
    %301 = stablehlo.multiply %295, %77 : tensor<4x1x4x12xf32>
    %302 = stablehlo.add %300, %301 : tensor<4x1x4x12xf32>
    %303 = stablehlo.concatenate %299, %302, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %304 = stablehlo.slice %294 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %305 = stablehlo.slice %294 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %306 = stablehlo.multiply %304, %86 : tensor<4x1x2x12xf32>
    %307 = stablehlo.multiply %305, %88 : tensor<4x1x2x12xf32>
    %308 = stablehlo.subtract %306, %307 : tensor<4x1x2x12xf32>
    %309 = stablehlo.multiply %305, %86 : tensor<4x1x2x12xf32>
    %310 = stablehlo.multiply %304, %88 : tensor<4x1x2x12xf32>
    %311 = stablehlo.add %309, %310 : tensor<4x1x2x12xf32>
    %312 = stablehlo.concatenate %308, %311, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %313 = stablehlo.transpose %312, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %314 = stablehlo.slice %313 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %315 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %314, %96, %96, %98, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %316 = stablehlo.slice %313 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %317 = stablehlo.dynamic_update_slice %315, %316, %101, %96, %103, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %318 = stablehlo.slice %313 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %319 = stablehlo.dynamic_update_slice %317, %318, %106, %96, %108, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %320 = stablehlo.slice %313 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %321 = stablehlo.dynamic_update_slice %319, %320, %111, %96, %113, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %322 = stablehlo.transpose %272, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %323 = stablehlo.slice %322 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %324 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %323, %96, %96, %98, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %325 = stablehlo.slice %322 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %326 = stablehlo.dynamic_update_slice %324, %325, %101, %96, %103, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %327 = stablehlo.slice %322 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %328 = stablehlo.dynamic_update_slice %326, %327, %106, %96, %108, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %329 = stablehlo.slice %322 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %330 = stablehlo.dynamic_update_slice %328, %329, %111, %96, %113, %96 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %331 = stablehlo.reshape %303 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %332 = stablehlo.dot_general %331, %321, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %333 = stablehlo.multiply %332, %127 : tensor<4x2x1x2x256xf32>
    %334 = stablehlo.select %142, %333, %141 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %335 = stablehlo.reduce(%334 init: %144) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %336 = stablehlo.reshape %335 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %338 = stablehlo.subtract %334, %337 : tensor<4x2x1x2x256xf32>
    %339 = stablehlo.exponential %338 : tensor<4x2x1x2x256xf32>
    %340 = stablehlo.reduce(%339 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %341 = stablehlo.reshape %340 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %343 = stablehlo.divide %339, %342 : tensor<4x2x1x2x256xf32>
    %344 = stablehlo.dot_general %343, %330, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %345 = stablehlo.transpose %344, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %346 = stablehlo.reshape %345 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %347 = stablehlo.reshape %346 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %348 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %349 = stablehlo.dot_general %347, %348, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %350 = stablehlo.reshape %349 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %351 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %353 = stablehlo.add %350, %352 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %354 = stablehlo.add %239, %353 : tensor<4x1x64xf32>
    %355 = stablehlo.multiply %354, %354 : tensor<4x1x64xf32>
    %356 = stablehlo.reduce(%355 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %357 = stablehlo.reshape %356 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %358 = stablehlo.multiply %357, %7 : tensor<4x1x1xf32>
    %359 = stablehlo.add %358, %9 : tensor<4x1x1xf32>
    %360 = stablehlo.rsqrt %359 : tensor<4x1x1xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %362 = stablehlo.multiply %354, %361 : tensor<4x1x64xf32>
    %363 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %365 = stablehlo.multiply %362, %364 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %366 = stablehlo.reshape %365 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %367 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %368 = stablehlo.dot_general %366, %367, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %369 = stablehlo.reshape %368 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %370 = stablehlo.logistic %369 : tensor<4x1x160xf32>
    %371 = stablehlo.multiply %369, %370 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %372 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %373 = stablehlo.dot_general %366, %372, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %374 = stablehlo.reshape %373 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %375 = stablehlo.multiply %371, %374 : tensor<4x1x160xf32>
    %376 = stablehlo.reshape %375 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %377 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %378 = stablehlo.dot_general %376, %377, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %379 = stablehlo.reshape %378 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %380 = stablehlo.add %354, %379 : tensor<4x1x64xf32>  // model.layers.1
    %381 = stablehlo.multiply %380, %380 : tensor<4x1x64xf32>
    %382 = stablehlo.reduce(%381 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %383 = stablehlo.reshape %382 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %384 = stablehlo.multiply %383, %7 : tensor<4x1x1xf32>
    %385 = stablehlo.add %384, %9 : tensor<4x1x1xf32>
    %386 = stablehlo.rsqrt %385 : tensor<4x1x1xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %388 = stablehlo.multiply %380, %387 : tensor<4x1x64xf32>
    %389 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %391 = stablehlo.multiply %388, %390 : tensor<4x1x64xf32>  // model.norm
    %392 = stablehlo.reshape %391 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %393 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %394 = stablehlo.dot_general %392, %393, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %395, %115, %124, %321, %330 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
