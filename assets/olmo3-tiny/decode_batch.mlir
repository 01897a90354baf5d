module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<96xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<48xbf16>,
    %rope.local: tensor<256x2x12xf32>,  // made on the host, blake3 fbd8cb4e42219155
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<96xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<48xbf16>,
    %rope.global: tensor<256x2x12xf32>,  // made on the host, blake3 252eade72133b54c
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.reshape %2 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %4 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %5 = stablehlo.dot_general %3, %4, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %7 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %9 = stablehlo.add %6, %8 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %10 = stablehlo.reshape %9 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %11 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %12 = stablehlo.dot_general %3, %11, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %13 = stablehlo.reshape %12 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %14 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %16 = stablehlo.add %13, %15 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %17 = stablehlo.reshape %16 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %19 = stablehlo.dot_general %3, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %25 = stablehlo.reshape %10 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %26 = stablehlo.multiply %25, %25 : tensor<4x1x96xf32>
    %27 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %28 = stablehlo.reduce(%26 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %29 = stablehlo.reshape %28 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %30 = stablehlo.constant dense<1.04166670e-2> : tensor<4x1x1xf32>
    %31 = stablehlo.multiply %29, %30 : tensor<4x1x1xf32>
    %32 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %33 = stablehlo.add %31, %32 : tensor<4x1x1xf32>
    %34 = stablehlo.rsqrt %33 : tensor<4x1x1xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %36 = stablehlo.multiply %25, %35 : tensor<4x1x96xf32>
    %37 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %39 = stablehlo.multiply %36, %38 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_norm
    %40 = stablehlo.reshape %39 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %41 = stablehlo.reshape %17 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %42 = stablehlo.multiply %41, %41 : tensor<4x1x48xf32>
    %43 = stablehlo.reduce(%42 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %44 = stablehlo.reshape %43 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %45 = stablehlo.constant dense<2.08333340e-2> : tensor<4x1x1xf32>
    %46 = stablehlo.multiply %44, %45 : tensor<4x1x1xf32>
    %47 = stablehlo.add %46, %32 : tensor<4x1x1xf32>
    %48 = stablehlo.rsqrt %47 : tensor<4x1x1xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %50 = stablehlo.multiply %41, %49 : tensor<4x1x48xf32>
    %51 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_norm
    %54 = stablehlo.reshape %53 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %55 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %56 = stablehlo.iota dim = 0 : tensor<1xi32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %58 = stablehlo.add %55, %57 : tensor<4x1xi32>
    %59 = "stablehlo.gather"(%rope.local, %58) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %60 = stablehlo.reshape %59 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %61 = stablehlo.slice %60 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %62 = stablehlo.negate %61 : tensor<4x1x1x12xf32>
    %63 = stablehlo.slice %60 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %64 = stablehlo.concatenate %62, %63, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %65 = stablehlo.reshape %40 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %66 = stablehlo.slice %65 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %67 = stablehlo.reshape %60 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %69 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<4x1x4x2x12xf32>
    %71 = stablehlo.slice %65 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %72 = stablehlo.reshape %64 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %73 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %74 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<4x1x4x2x12xf32>
    %76 = stablehlo.add %70, %75 : tensor<4x1x4x2x12xf32>
    %77 = stablehlo.reshape %76 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %78 = stablehlo.reshape %54 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %79 = stablehlo.slice %78 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %80 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %81 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %82 = stablehlo.multiply %80, %81 : tensor<4x1x2x2x12xf32>
    %83 = stablehlo.slice %78 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %85 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %86 = stablehlo.multiply %84, %85 : tensor<4x1x2x2x12xf32>
    %87 = stablehlo.add %82, %86 : tensor<4x1x2x2x12xf32>
    %88 = stablehlo.reshape %87 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %89 = stablehlo.transpose %88, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %90 = stablehlo.constant dense<0> : tensor<i32>
    %91 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %92 = stablehlo.reshape %91 : (tensor<1xi32>) -> tensor<i32>
    %93 = stablehlo.slice %89 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %94 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %93, %90, %90, %90, %92 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %95 = stablehlo.constant dense<1> : tensor<i32>
    %96 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %97 = stablehlo.reshape %96 : (tensor<1xi32>) -> tensor<i32>
    %98 = stablehlo.slice %89 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %99 = stablehlo.dynamic_update_slice %94, %98, %95, %90, %90, %97 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %100 = stablehlo.constant dense<2> : tensor<i32>
    %101 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %102 = stablehlo.reshape %101 : (tensor<1xi32>) -> tensor<i32>
    %103 = stablehlo.slice %89 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %104 = stablehlo.dynamic_update_slice %99, %103, %100, %90, %90, %102 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %105 = stablehlo.constant dense<3> : tensor<i32>
    %106 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %107 = stablehlo.reshape %106 : (tensor<1xi32>) -> tensor<i32>
    %108 = stablehlo.slice %89 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %109 = stablehlo.dynamic_update_slice %104, %108, %105, %90, %90, %107 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %110 = stablehlo.transpose %24, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %111 = stablehlo.slice %110 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %112 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %111, %90, %90, %92, %90 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %113 = stablehlo.slice %110 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %114 = stablehlo.dynamic_update_slice %112, %113, %95, %90, %97, %90 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %115 = stablehlo.slice %110 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %116 = stablehlo.dynamic_update_slice %114, %115, %100, %90, %102, %90 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %117 = stablehlo.slice %110 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %118 = stablehlo.dynamic_update_slice %116, %117, %105, %90, %107, %90 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %119 = stablehlo.reshape %77 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %120 = stablehlo.dot_general %119, %109, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %121 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %122 = stablehlo.multiply %120, %121 : tensor<4x2x1x2x256xf32>
    %123 = stablehlo.reshape %58 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %124 = stablehlo.iota dim = 0 : tensor<256xi32>
    %125 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %126 = stablehlo.broadcast_in_dim %124, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %127 = stablehlo.subtract %125, %126 : tensor<4x1x256xi32>
    %128 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %129 = stablehlo.compare GE, %127, %128 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %130 = stablehlo.constant dense<11> : tensor<4x1x256xi32>
    %131 = stablehlo.compare LT, %127, %130 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %132 = stablehlo.and %129, %131 : tensor<4x1x256xi1>
    %133 = stablehlo.reshape %132 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %134 = stablehlo.reshape %133 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %135 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %136 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %137 = stablehlo.select %136, %122, %135 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %138 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %139 = stablehlo.reduce(%137 init: %138) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %140 = stablehlo.reshape %139 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %142 = stablehlo.subtract %137, %141 : tensor<4x2x1x2x256xf32>
    %143 = stablehlo.exponential %142 : tensor<4x2x1x2x256xf32>
    %144 = stablehlo.reduce(%143 init: %27) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %147 = stablehlo.divide %143, %146 : tensor<4x2x1x2x256xf32>
    %148 = stablehlo.dot_general %147, %118, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %149 = stablehlo.transpose %148, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %150 = stablehlo.reshape %149 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %151 = stablehlo.reshape %150 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %152 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %153 = stablehlo.dot_general %151, %152, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %155 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %157 = stablehlo.add %154, %156 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %158 = stablehlo.multiply %157, %157 : tensor<4x1x64xf32>
    %159 = stablehlo.reduce(%158 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %161 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %162 = stablehlo.multiply %160, %161 : tensor<4x1x1xf32>
    %163 = stablehlo.add %162, %32 : tensor<4x1x1xf32>
    %164 = stablehlo.rsqrt %163 : tensor<4x1x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %166 = stablehlo.multiply %157, %165 : tensor<4x1x64xf32>
    %167 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %169 = stablehlo.multiply %166, %168 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %170 = stablehlo.add %2, %169 : tensor<4x1x64xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %172 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %173 = stablehlo.dot_general %171, %172, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %174 = stablehlo.reshape %173 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %175 = stablehlo.logistic %174 : tensor<4x1x160xf32>
    %176 = stablehlo.multiply %174, %175 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %177 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %178 = stablehlo.dot_general %171, %177, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %179 = stablehlo.reshape %178 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %180 = stablehlo.multiply %176, %179 : tensor<4x1x160xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %182 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %183 = stablehlo.dot_general %181, %182, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %184 = stablehlo.reshape %183 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %185 = stablehlo.multiply %184, %184 : tensor<4x1x64xf32>
    %186 = stablehlo.reduce(%185 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %188 = stablehlo.multiply %187, %161 : tensor<4x1x1xf32>
    %189 = stablehlo.add %188, %32 : tensor<4x1x1xf32>
    %190 = stablehlo.rsqrt %189 : tensor<4x1x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %192 = stablehlo.multiply %184, %191 : tensor<4x1x64xf32>
    %193 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %195 = stablehlo.multiply %192, %194 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %196 = stablehlo.add %170, %195 : tensor<4x1x64xf32>  // model.layers.0
    %197 = stablehlo.reshape %196 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %198 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %199 = stablehlo.dot_general %197, %198, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %203 = stablehlo.add %200, %202 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %204 = stablehlo.reshape %203 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %205 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %206 = stablehlo.dot_general %197, %205, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %207 = stablehlo.reshape %206 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %208 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %210 = stablehlo.add %207, %209 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %211 = stablehlo.reshape %210 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %212 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %213 = stablehlo.dot_general %197, %212, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %214 = stablehlo.reshape %213 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %215 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %217 = stablehlo.add %214, %216 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %218 = stablehlo.reshape %217 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %219 = stablehlo.reshape %204 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %220 = stablehlo.multiply %219, %219 : tensor<4x1x96xf32>
    %221 = stablehlo.reduce(%220 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %223 = stablehlo.multiply %222, %30 : tensor<4x1x1xf32>
    %224 = stablehlo.add %223, %32 : tensor<4x1x1xf32>
    %225 = stablehlo.rsqrt %224 : tensor<4x1x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %227 = stablehlo.multiply %219, %226 : tensor<4x1x96xf32>
    %228 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %230 = stablehlo.multiply %227, %229 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_norm
    %231 = stablehlo.reshape %230 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %232 = stablehlo.reshape %211 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %233 = stablehlo.multiply %232, %232 : tensor<4x1x48xf32>
    %234 = stablehlo.reduce(%233 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %236 = stablehlo.multiply %235, %45 : tensor<4x1x1xf32>
    %237 = stablehlo.add %236, %32 : tensor<4x1x1xf32>
    %238 = stablehlo.rsqrt %237 : tensor<4x1x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %240 = stablehlo.multiply %232, %239 : tensor<4x1x48xf32>
    %241 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %243 = stablehlo.multiply %240, %242 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_norm
    %244 = stablehlo.reshape %243 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %245 = "stablehlo.gather"(%rope.global, %58) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %246 = stablehlo.reshape %245 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %247 = stablehlo.slice %246 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %248 = stablehlo.negate %247 : tensor<4x1x1x12xf32>
    %249 = stablehlo.slice %246 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %250 = stablehlo.concatenate %248, %249, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %251 = stablehlo.reshape %231 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %252 = stablehlo.slice %251 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %253 = stablehlo.reshape %246 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %254 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %255 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %256 = stablehlo.multiply %254, %255 : tensor<4x1x4x2x12xf32>
    %257 = stablehlo.slice %251 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %258 = stablehlo.reshape %250 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %259 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %260 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %261 = stablehlo.multiply %259, %260 : tensor<4x1x4x2x12xf32>
    %262 = stablehlo.add %256, %261 : tensor<4x1x4x2x12xf32>
    %263 = stablehlo.reshape %262 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %264 = stablehlo.reshape %244 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %265 = stablehlo.slice %264 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %267 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %268 = stablehlo.multiply %266, %267 : tensor<4x1x2x2x12xf32>
    %269 = stablehlo.slice %264 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %271 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %272 = stablehlo.multiply %270, %271 : tensor<4x1x2x2x12xf32>
    %273 = stablehlo.add %268, %272 : tensor<4x1x2x2x12xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %275 = stablehlo.transpose %274, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %276 = stablehlo.slice %275 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %277 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %276, %90, %90, %90, %92 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %278 = stablehlo.slice %275 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %279 = stablehlo.dynamic_update_slice %277, %278, %95, %90, %90, %97 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %280 = stablehlo.slice %275 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %281 = stablehlo.dynamic_update_slice %279, %280, %100, %90, %90, %102 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %282 = stablehlo.slice %275 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %283 = stablehlo.dynamic_update_slice %281, %282, %105, %90, %90, %107 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %284 = stablehlo.transpose %218, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %285 = stablehlo.slice %284 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %286 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %285, %90, %90, %92, %90 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %287 = stablehlo.slice %284 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %288 = stablehlo.dynamic_update_slice %286, %287, %95, %90, %97, %90 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %289 = stablehlo.slice %284 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %290 = stablehlo.dynamic_update_slice %288, %289, %100, %90, %102, %90 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %291 = stablehlo.slice %284 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %292 = stablehlo.dynamic_update_slice %290, %291, %105, %90, %107, %90 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %293 = stablehlo.reshape %263 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %294 = stablehlo.dot_general %293, %283, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %295 = stablehlo.multiply %294, %121 : tensor<4x2x1x2x256xf32>
    %296 = stablehlo.reshape %129 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %297 = stablehlo.reshape %296 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %299 = stablehlo.select %298, %295, %135 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %300 = stablehlo.reduce(%299 init: %138) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %303 = stablehlo.subtract %299, %302 : tensor<4x2x1x2x256xf32>
    %304 = stablehlo.exponential %303 : tensor<4x2x1x2x256xf32>
    %305 = stablehlo.reduce(%304 init: %27) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %306 = stablehlo.reshape %305 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %308 = stablehlo.divide %304, %307 : tensor<4x2x1x2x256xf32>
    %309 = stablehlo.dot_general %308, %292, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %310 = stablehlo.transpose %309, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %311 = stablehlo.reshape %310 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %312 = stablehlo.reshape %311 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %313 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %314 = stablehlo.dot_general %312, %313, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %315 = stablehlo.reshape %314 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %316 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %318 = stablehlo.add %315, %317 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %319 = stablehlo.multiply %318, %318 : tensor<4x1x64xf32>
    %320 = stablehlo.reduce(%319 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %321 = stablehlo.reshape %320 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %322 = stablehlo.multiply %321, %161 : tensor<4x1x1xf32>
    %323 = stablehlo.add %322, %32 : tensor<4x1x1xf32>
    %324 = stablehlo.rsqrt %323 : tensor<4x1x1xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %326 = stablehlo.multiply %318, %325 : tensor<4x1x64xf32>
    %327 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %329 = stablehlo.multiply %326, %328 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %330 = stablehlo.add %196, %329 : tensor<4x1x64xf32>
    %331 = stablehlo.reshape %330 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %332 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %333 = stablehlo.dot_general %331, %332, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %334 = stablehlo.reshape %333 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %335 = stablehlo.logistic %334 : tensor<4x1x160xf32>
    %336 = stablehlo.multiply %334, %335 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %337 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %338 = stablehlo.dot_general %331, %337, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %339 = stablehlo.reshape %338 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %340 = stablehlo.multiply %336, %339 : tensor<4x1x160xf32>
    %341 = stablehlo.reshape %340 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %342 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %343 = stablehlo.dot_general %341, %342, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %344 = stablehlo.reshape %343 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %345 = stablehlo.multiply %344, %344 : tensor<4x1x64xf32>
    %346 = stablehlo.reduce(%345 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %347 = stablehlo.reshape %346 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %348 = stablehlo.multiply %347, %161 : tensor<4x1x1xf32>
    %349 = stablehlo.add %348, %32 : tensor<4x1x1xf32>
    %350 = stablehlo.rsqrt %349 : tensor<4x1x1xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %352 = stablehlo.multiply %344, %351 : tensor<4x1x64xf32>
    %353 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %355 = stablehlo.multiply %352, %354 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %356 = stablehlo.add %330, %355 : tensor<4x1x64xf32>  // model.layers.1
    %357 = stablehlo.multiply %356, %356 : tensor<4x1x64xf32>
    %358 = stablehlo.reduce(%357 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %360 = stablehlo.multiply %359, %161 : tensor<4x1x1xf32>
    %361 = stablehlo.add %360, %32 : tensor<4x1x1xf32>
    %362 = stablehlo.rsqrt %361 : tensor<4x1x1xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %364 = stablehlo.multiply %356, %363 : tensor<4x1x64xf32>
    %365 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %367 = stablehlo.multiply %364, %366 : tensor<4x1x64xf32>  // model.norm
    %368 = stablehlo.reshape %367 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %369 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %370 = stablehlo.dot_general %368, %369, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %371 = stablehlo.reshape %370 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %371, %109, %118, %283, %292 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
