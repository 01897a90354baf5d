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
    %rope.local: tensor<256x2x12xf32>,  // made on the host, blake3 2ec0bda58808f187
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %rope.global: tensor<256x2x12xf32>,  // made on the host, blake3 150c0b5f2979bd3d
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>
    %3 = stablehlo.constant dense<8.00000000e0> : tensor<4x1x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<4x1x64xf32>  // model.embed_tokens
    %5 = stablehlo.multiply %4, %4 : tensor<4x1x64xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %8 = stablehlo.reshape %7 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<4x1x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<4x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<4x1x64xf32>
    %16 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %17 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %18 = stablehlo.add %16, %17 : tensor<64xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %20 = stablehlo.multiply %15, %19 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %21 = stablehlo.reshape %20 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %23 = stablehlo.dot_general %21, %22, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %27 = stablehlo.add %24, %26 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %28 = stablehlo.reshape %27 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %30 = stablehlo.dot_general %21, %29, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %31 = stablehlo.reshape %30 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %34 = stablehlo.add %31, %33 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %35 = stablehlo.reshape %34 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %37 = stablehlo.dot_general %21, %36, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %38 = stablehlo.reshape %37 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %39 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %41 = stablehlo.add %38, %40 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %42 = stablehlo.reshape %41 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %43 = stablehlo.multiply %28, %28 : tensor<4x1x4x24xf32>
    %44 = stablehlo.reduce(%43 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %45 = stablehlo.reshape %44 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %46 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<4x1x4x1xf32>
    %48 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %49 = stablehlo.add %47, %48 : tensor<4x1x4x1xf32>
    %50 = stablehlo.rsqrt %49 : tensor<4x1x4x1xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %52 = stablehlo.multiply %28, %51 : tensor<4x1x4x24xf32>
    %53 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %54 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %55 = stablehlo.add %53, %54 : tensor<24xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %57 = stablehlo.multiply %52, %56 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %58 = stablehlo.multiply %35, %35 : tensor<4x1x2x24xf32>
    %59 = stablehlo.reduce(%58 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %60 = stablehlo.reshape %59 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %61 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<4x1x2x1xf32>
    %63 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %64 = stablehlo.add %62, %63 : tensor<4x1x2x1xf32>
    %65 = stablehlo.rsqrt %64 : tensor<4x1x2x1xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %67 = stablehlo.multiply %35, %66 : tensor<4x1x2x24xf32>
    %68 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %69 = stablehlo.add %68, %54 : tensor<24xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %71 = stablehlo.multiply %67, %70 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %72 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %73 = stablehlo.iota dim = 0 : tensor<1xi32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %75 = stablehlo.add %72, %74 : tensor<4x1xi32>
    %76 = "stablehlo.gather"(%rope.local, %75) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %77 = stablehlo.reshape %76 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %78 = stablehlo.slice %77 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %79 = stablehlo.slice %77 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %80 = stablehlo.slice %57 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %81 = stablehlo.slice %57 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %82 = stablehlo.broadcast_in_dim %78, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %83 = stablehlo.multiply %80, %82 : tensor<4x1x4x12xf32>
    %84 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %85 = stablehlo.multiply %81, %84 : tensor<4x1x4x12xf32>
    %86 = stablehlo.subtract %83, %85 : tensor<4x1x4x12xf32>
    %87 = stablehlo.multiply %81, %82 : tensor<4x1x4x12xf32>
    %88 = stablehlo.multiply %80, %84 : tensor<4x1x4x12xf32>
    %89 = stablehlo.add %87, %88 : tensor<4x1x4x12xf32>
    %90 = stablehlo.concatenate %86, %89, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %91 = stablehlo.slice %71 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %92 = stablehlo.slice %71 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %93 = stablehlo.broadcast_in_dim %78, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %94 = stablehlo.multiply %91, %93 : tensor<4x1x2x12xf32>
    %95 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %96 = stablehlo.multiply %92, %95 : tensor<4x1x2x12xf32>
    %97 = stablehlo.subtract %94, %96 : tensor<4x1x2x12xf32>
    %98 = stablehlo.multiply %92, %93 : tensor<4x1x2x12xf32>
    %99 = stablehlo.multiply %91, %95 : tensor<4x1x2x12xf32>
    %100 = stablehlo.add %98, %99 : tensor<4x1x2x12xf32>
    %101 = stablehlo.concatenate %97, %100, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %102 = stablehlo.transpose %101, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %103 = stablehlo.constant dense<0> : tensor<i32>
    %104 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %105 = stablehlo.reshape %104 : (tensor<1xi32>) -> tensor<i32>
    %106 = stablehlo.slice %102 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %107 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %106, %103, %103, %105, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %108 = stablehlo.constant dense<1> : tensor<i32>
    %109 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %110 = stablehlo.reshape %109 : (tensor<1xi32>) -> tensor<i32>
    %111 = stablehlo.slice %102 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %112 = stablehlo.dynamic_update_slice %107, %111, %108, %103, %110, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %113 = stablehlo.constant dense<2> : tensor<i32>
    %114 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %115 = stablehlo.reshape %114 : (tensor<1xi32>) -> tensor<i32>
    %116 = stablehlo.slice %102 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %117 = stablehlo.dynamic_update_slice %112, %116, %113, %103, %115, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %118 = stablehlo.constant dense<3> : tensor<i32>
    %119 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %120 = stablehlo.reshape %119 : (tensor<1xi32>) -> tensor<i32>
    %121 = stablehlo.slice %102 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %122 = stablehlo.dynamic_update_slice %117, %121, %118, %103, %120, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %123 = stablehlo.transpose %42, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %124 = stablehlo.slice %123 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %125 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %124, %103, %103, %105, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %126 = stablehlo.slice %123 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %127 = stablehlo.dynamic_update_slice %125, %126, %108, %103, %110, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %128 = stablehlo.slice %123 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %129 = stablehlo.dynamic_update_slice %127, %128, %113, %103, %115, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %130 = stablehlo.slice %123 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %131 = stablehlo.dynamic_update_slice %129, %130, %118, %103, %120, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %132 = stablehlo.reshape %90 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %133 = stablehlo.dot_general %132, %122, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %134 = stablehlo.constant dense<2.23606795e-1> : tensor<4x2x1x2x256xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<4x2x1x2x256xf32>
    %136 = stablehlo.reshape %75 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %137 = stablehlo.iota dim = 0 : tensor<256xi32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %140 = stablehlo.subtract %138, %139 : tensor<4x1x256xi32>
    %141 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %142 = stablehlo.compare GE, %140, %141 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %143 = stablehlo.constant dense<10> : tensor<4x1x256xi32>
    %144 = stablehlo.compare LT, %140, %143 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %145 = stablehlo.and %142, %144 : tensor<4x1x256xi1>
    %146 = stablehlo.reshape %145 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %147 = stablehlo.reshape %146 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %148 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %149 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %150 = stablehlo.select %149, %135, %148 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %151 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %152 = stablehlo.reduce(%150 init: %151) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %153 = stablehlo.reshape %152 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %155 = stablehlo.subtract %150, %154 : tensor<4x2x1x2x256xf32>
    %156 = stablehlo.exponential %155 : tensor<4x2x1x2x256xf32>
    %157 = stablehlo.reduce(%156 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %160 = stablehlo.divide %156, %159 : tensor<4x2x1x2x256xf32>
    %161 = stablehlo.dot_general %160, %131, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %162 = stablehlo.transpose %161, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %163 = stablehlo.reshape %162 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %165 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %166 = stablehlo.dot_general %164, %165, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %167 = stablehlo.reshape %166 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %168 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %170 = stablehlo.add %167, %169 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %171 = stablehlo.multiply %170, %170 : tensor<4x1x64xf32>
    %172 = stablehlo.reduce(%171 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %174 = stablehlo.multiply %173, %9 : tensor<4x1x1xf32>
    %175 = stablehlo.add %174, %11 : tensor<4x1x1xf32>
    %176 = stablehlo.rsqrt %175 : tensor<4x1x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %178 = stablehlo.multiply %170, %177 : tensor<4x1x64xf32>
    %179 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %180 = stablehlo.add %179, %17 : tensor<64xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %182 = stablehlo.multiply %178, %181 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %183 = stablehlo.add %4, %182 : tensor<4x1x64xf32>
    %184 = stablehlo.multiply %183, %183 : tensor<4x1x64xf32>
    %185 = stablehlo.reduce(%184 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %186 = stablehlo.reshape %185 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %187 = stablehlo.multiply %186, %9 : tensor<4x1x1xf32>
    %188 = stablehlo.add %187, %11 : tensor<4x1x1xf32>
    %189 = stablehlo.rsqrt %188 : tensor<4x1x1xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %191 = stablehlo.multiply %183, %190 : tensor<4x1x64xf32>
    %192 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %193 = stablehlo.add %192, %17 : tensor<64xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %195 = stablehlo.multiply %191, %194 : tensor<4x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %196 = stablehlo.reshape %195 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %197 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %198 = stablehlo.dot_general %196, %197, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %200 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %201 = stablehlo.multiply %199, %200 : tensor<4x1x160xf32>
    %202 = stablehlo.multiply %199, %199 : tensor<4x1x160xf32>
    %203 = stablehlo.multiply %202, %199 : tensor<4x1x160xf32>
    %204 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %205 = stablehlo.multiply %203, %204 : tensor<4x1x160xf32>
    %206 = stablehlo.add %199, %205 : tensor<4x1x160xf32>
    %207 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %208 = stablehlo.multiply %206, %207 : tensor<4x1x160xf32>
    %209 = stablehlo.tanh %208 : tensor<4x1x160xf32>
    %210 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %211 = stablehlo.add %209, %210 : tensor<4x1x160xf32>
    %212 = stablehlo.multiply %201, %211 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %213 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %214 = stablehlo.dot_general %196, %213, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %216 = stablehlo.multiply %212, %215 : tensor<4x1x160xf32>
    %217 = stablehlo.reshape %216 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %218 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %219 = stablehlo.dot_general %217, %218, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %221 = stablehlo.multiply %220, %220 : tensor<4x1x64xf32>
    %222 = stablehlo.reduce(%221 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %224 = stablehlo.multiply %223, %9 : tensor<4x1x1xf32>
    %225 = stablehlo.add %224, %11 : tensor<4x1x1xf32>
    %226 = stablehlo.rsqrt %225 : tensor<4x1x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %228 = stablehlo.multiply %220, %227 : tensor<4x1x64xf32>
    %229 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %230 = stablehlo.add %229, %17 : tensor<64xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %232 = stablehlo.multiply %228, %231 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %233 = stablehlo.add %183, %232 : tensor<4x1x64xf32>  // model.layers.0
    %234 = stablehlo.multiply %233, %233 : tensor<4x1x64xf32>
    %235 = stablehlo.reduce(%234 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %236 = stablehlo.reshape %235 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %237 = stablehlo.multiply %236, %9 : tensor<4x1x1xf32>
    %238 = stablehlo.add %237, %11 : tensor<4x1x1xf32>
    %239 = stablehlo.rsqrt %238 : tensor<4x1x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %241 = stablehlo.multiply %233, %240 : tensor<4x1x64xf32>
    %242 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %243 = stablehlo.add %242, %17 : tensor<64xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %245 = stablehlo.multiply %241, %244 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %246 = stablehlo.reshape %245 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %247 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %248 = stablehlo.dot_general %246, %247, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %250 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %252 = stablehlo.add %249, %251 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %253 = stablehlo.reshape %252 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %254 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %255 = stablehlo.dot_general %246, %254, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %256 = stablehlo.reshape %255 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %257 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %259 = stablehlo.add %256, %258 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %260 = stablehlo.reshape %259 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %261 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %262 = stablehlo.dot_general %246, %261, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %263 = stablehlo.reshape %262 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %264 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %266 = stablehlo.add %263, %265 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %267 = stablehlo.reshape %266 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %268 = stablehlo.multiply %253, %253 : tensor<4x1x4x24xf32>
    %269 = stablehlo.reduce(%268 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %270 = stablehlo.reshape %269 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %271 = stablehlo.multiply %270, %46 : tensor<4x1x4x1xf32>
    %272 = stablehlo.add %271, %48 : tensor<4x1x4x1xf32>
    %273 = stablehlo.rsqrt %272 : tensor<4x1x4x1xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %275 = stablehlo.multiply %253, %274 : tensor<4x1x4x24xf32>
    %276 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %277 = stablehlo.add %276, %54 : tensor<24xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %279 = stablehlo.multiply %275, %278 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %280 = stablehlo.multiply %260, %260 : tensor<4x1x2x24xf32>
    %281 = stablehlo.reduce(%280 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %282 = stablehlo.reshape %281 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %283 = stablehlo.multiply %282, %61 : tensor<4x1x2x1xf32>
    %284 = stablehlo.add %283, %63 : tensor<4x1x2x1xf32>
    %285 = stablehlo.rsqrt %284 : tensor<4x1x2x1xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %287 = stablehlo.multiply %260, %286 : tensor<4x1x2x24xf32>
    %288 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %289 = stablehlo.add %288, %54 : tensor<24xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %291 = stablehlo.multiply %287, %290 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %292 = "stablehlo.gather"(%rope.global, %75) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %294 = stablehlo.slice %293 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %295 = stablehlo.slice %293 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %296 = stablehlo.slice %279 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %297 = stablehlo.slice %279 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %298 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %299 = stablehlo.multiply %296, %298 : tensor<4x1x4x12xf32>
    %300 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %301 = stablehlo.multiply %297, %300 : tensor<4x1x4x12xf32>
    %302 = stablehlo.subtract %299, %301 : tensor<4x1x4x12xf32>
    %303 = stablehlo.multiply %297, %298 : tensor<4x1x4x12xf32>
    %304 = stablehlo.multiply %296, %300 : tensor<4x1x4x12xf32>
    %305 = stablehlo.add %303, %304 : tensor<4x1x4x12xf32>
    %306 = stablehlo.concatenate %302, %305, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %307 = stablehlo.slice %291 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %308 = stablehlo.slice %291 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %309 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %310 = stablehlo.multiply %307, %309 : tensor<4x1x2x12xf32>
    %311 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %312 = stablehlo.multiply %308, %311 : tensor<4x1x2x12xf32>
    %313 = stablehlo.subtract %310, %312 : tensor<4x1x2x12xf32>
    %314 = stablehlo.multiply %308, %309 : tensor<4x1x2x12xf32>
    %315 = stablehlo.multiply %307, %311 : tensor<4x1x2x12xf32>
    %316 = stablehlo.add %314, %315 : tensor<4x1x2x12xf32>
    %317 = stablehlo.concatenate %313, %316, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %318 = stablehlo.transpose %317, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %319 = stablehlo.slice %318 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %320 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %319, %103, %103, %105, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %321 = stablehlo.slice %318 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %322 = stablehlo.dynamic_update_slice %320, %321, %108, %103, %110, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %323 = stablehlo.slice %318 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %324 = stablehlo.dynamic_update_slice %322, %323, %113, %103, %115, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %325 = stablehlo.slice %318 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %326 = stablehlo.dynamic_update_slice %324, %325, %118, %103, %120, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %327 = stablehlo.transpose %267, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %328 = stablehlo.slice %327 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %329 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %328, %103, %103, %105, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %330 = stablehlo.slice %327 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %331 = stablehlo.dynamic_update_slice %329, %330, %108, %103, %110, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %332 = stablehlo.slice %327 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %333 = stablehlo.dynamic_update_slice %331, %332, %113, %103, %115, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %334 = stablehlo.slice %327 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %335 = stablehlo.dynamic_update_slice %333, %334, %118, %103, %120, %103 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %336 = stablehlo.reshape %306 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %337 = stablehlo.dot_general %336, %326, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %338 = stablehlo.multiply %337, %134 : tensor<4x2x1x2x256xf32>
    %339 = stablehlo.reshape %142 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %340 = stablehlo.reshape %339 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %342 = stablehlo.select %341, %338, %148 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %343 = stablehlo.reduce(%342 init: %151) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %344 = stablehlo.reshape %343 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %346 = stablehlo.subtract %342, %345 : tensor<4x2x1x2x256xf32>
    %347 = stablehlo.exponential %346 : tensor<4x2x1x2x256xf32>
    %348 = stablehlo.reduce(%347 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %349 = stablehlo.reshape %348 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %351 = stablehlo.divide %347, %350 : tensor<4x2x1x2x256xf32>
    %352 = stablehlo.dot_general %351, %335, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %353 = stablehlo.transpose %352, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %354 = stablehlo.reshape %353 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %355 = stablehlo.reshape %354 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %356 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %357 = stablehlo.dot_general %355, %356, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %358 = stablehlo.reshape %357 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %359 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %361 = stablehlo.add %358, %360 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %362 = stablehlo.multiply %361, %361 : tensor<4x1x64xf32>
    %363 = stablehlo.reduce(%362 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %365 = stablehlo.multiply %364, %9 : tensor<4x1x1xf32>
    %366 = stablehlo.add %365, %11 : tensor<4x1x1xf32>
    %367 = stablehlo.rsqrt %366 : tensor<4x1x1xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %369 = stablehlo.multiply %361, %368 : tensor<4x1x64xf32>
    %370 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %371 = stablehlo.add %370, %17 : tensor<64xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %373 = stablehlo.multiply %369, %372 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %374 = stablehlo.add %233, %373 : tensor<4x1x64xf32>
    %375 = stablehlo.multiply %374, %374 : tensor<4x1x64xf32>
    %376 = stablehlo.reduce(%375 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %377 = stablehlo.reshape %376 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %378 = stablehlo.multiply %377, %9 : tensor<4x1x1xf32>
    %379 = stablehlo.add %378, %11 : tensor<4x1x1xf32>
    %380 = stablehlo.rsqrt %379 : tensor<4x1x1xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %382 = stablehlo.multiply %374, %381 : tensor<4x1x64xf32>
    %383 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %384 = stablehlo.add %383, %17 : tensor<64xf32>
    %385 = stablehlo.broadcast_in_dim %384, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %386 = stablehlo.multiply %382, %385 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %387 = stablehlo.reshape %386 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %388 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %389 = stablehlo.dot_general %387, %388, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %390 = stablehlo.reshape %389 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %391 = stablehlo.multiply %390, %200 : tensor<4x1x160xf32>
    %392 = stablehlo.multiply %390, %390 : tensor<4x1x160xf32>
    %393 = stablehlo.multiply %392, %390 : tensor<4x1x160xf32>
    %394 = stablehlo.multiply %393, %204 : tensor<4x1x160xf32>
    %395 = stablehlo.add %390, %394 : tensor<4x1x160xf32>
    %396 = stablehlo.multiply %395, %207 : tensor<4x1x160xf32>
    %397 = stablehlo.tanh %396 : tensor<4x1x160xf32>
    %398 = stablehlo.add %397, %210 : tensor<4x1x160xf32>
    %399 = stablehlo.multiply %391, %398 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %400 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %401 = stablehlo.dot_general %387, %400, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %402 = stablehlo.reshape %401 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %403 = stablehlo.multiply %399, %402 : tensor<4x1x160xf32>
    %404 = stablehlo.reshape %403 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %405 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %406 = stablehlo.dot_general %404, %405, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %407 = stablehlo.reshape %406 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %408 = stablehlo.multiply %407, %407 : tensor<4x1x64xf32>
    %409 = stablehlo.reduce(%408 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %410 = stablehlo.reshape %409 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %411 = stablehlo.multiply %410, %9 : tensor<4x1x1xf32>
    %412 = stablehlo.add %411, %11 : tensor<4x1x1xf32>
    %413 = stablehlo.rsqrt %412 : tensor<4x1x1xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %415 = stablehlo.multiply %407, %414 : tensor<4x1x64xf32>
    %416 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %417 = stablehlo.add %416, %17 : tensor<64xf32>
    %418 = stablehlo.broadcast_in_dim %417, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %419 = stablehlo.multiply %415, %418 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %420 = stablehlo.add %374, %419 : tensor<4x1x64xf32>  // model.layers.1
    %421 = stablehlo.multiply %420, %420 : tensor<4x1x64xf32>
    %422 = stablehlo.reduce(%421 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %423 = stablehlo.reshape %422 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %424 = stablehlo.multiply %423, %9 : tensor<4x1x1xf32>
    %425 = stablehlo.add %424, %11 : tensor<4x1x1xf32>
    %426 = stablehlo.rsqrt %425 : tensor<4x1x1xf32>
    %427 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %428 = stablehlo.multiply %420, %427 : tensor<4x1x64xf32>
    %429 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %430 = stablehlo.add %429, %17 : tensor<64xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %432 = stablehlo.multiply %428, %431 : tensor<4x1x64xf32>  // model.norm
    %433 = stablehlo.reshape %432 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %434 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %435 = stablehlo.dot_general %433, %434, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %436 = stablehlo.reshape %435 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %437 = stablehlo.constant dense<1.20000000e1> : tensor<4x1x311xf32>
    %438 = stablehlo.divide %436, %437 : tensor<4x1x311xf32>
    %439 = stablehlo.tanh %438 : tensor<4x1x311xf32>
    %440 = stablehlo.multiply %439, %437 : tensor<4x1x311xf32>
    return %440, %122, %131, %326, %335 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
