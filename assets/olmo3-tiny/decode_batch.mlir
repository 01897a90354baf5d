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
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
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
    %61 = stablehlo.slice %60 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %62 = stablehlo.slice %60 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %63 = stablehlo.slice %40 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %64 = stablehlo.slice %40 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %65 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %66 = stablehlo.multiply %63, %65 : tensor<4x1x4x12xf32>
    %67 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %68 = stablehlo.multiply %64, %67 : tensor<4x1x4x12xf32>
    %69 = stablehlo.subtract %66, %68 : tensor<4x1x4x12xf32>
    %70 = stablehlo.multiply %64, %65 : tensor<4x1x4x12xf32>
    %71 = stablehlo.multiply %63, %67 : tensor<4x1x4x12xf32>
    %72 = stablehlo.add %70, %71 : tensor<4x1x4x12xf32>
    %73 = stablehlo.concatenate %69, %72, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %74 = stablehlo.slice %54 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %75 = stablehlo.slice %54 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %76 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %77 = stablehlo.multiply %74, %76 : tensor<4x1x2x12xf32>
    %78 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %79 = stablehlo.multiply %75, %78 : tensor<4x1x2x12xf32>
    %80 = stablehlo.subtract %77, %79 : tensor<4x1x2x12xf32>
    %81 = stablehlo.multiply %75, %76 : tensor<4x1x2x12xf32>
    %82 = stablehlo.multiply %74, %78 : tensor<4x1x2x12xf32>
    %83 = stablehlo.add %81, %82 : tensor<4x1x2x12xf32>
    %84 = stablehlo.concatenate %80, %83, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %85 = stablehlo.transpose %84, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %86 = stablehlo.constant dense<0> : tensor<i32>
    %87 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %88 = stablehlo.reshape %87 : (tensor<1xi32>) -> tensor<i32>
    %89 = stablehlo.slice %85 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %90 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %89, %86, %86, %88, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %91 = stablehlo.constant dense<1> : tensor<i32>
    %92 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %93 = stablehlo.reshape %92 : (tensor<1xi32>) -> tensor<i32>
    %94 = stablehlo.slice %85 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %95 = stablehlo.dynamic_update_slice %90, %94, %91, %86, %93, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %96 = stablehlo.constant dense<2> : tensor<i32>
    %97 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %98 = stablehlo.reshape %97 : (tensor<1xi32>) -> tensor<i32>
    %99 = stablehlo.slice %85 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %100 = stablehlo.dynamic_update_slice %95, %99, %96, %86, %98, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %101 = stablehlo.constant dense<3> : tensor<i32>
    %102 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %103 = stablehlo.reshape %102 : (tensor<1xi32>) -> tensor<i32>
    %104 = stablehlo.slice %85 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %105 = stablehlo.dynamic_update_slice %100, %104, %101, %86, %103, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %106 = stablehlo.transpose %24, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %107 = stablehlo.slice %106 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %108 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %107, %86, %86, %88, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %109 = stablehlo.slice %106 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %110 = stablehlo.dynamic_update_slice %108, %109, %91, %86, %93, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %111 = stablehlo.slice %106 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %112 = stablehlo.dynamic_update_slice %110, %111, %96, %86, %98, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %113 = stablehlo.slice %106 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %114 = stablehlo.dynamic_update_slice %112, %113, %101, %86, %103, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %115 = stablehlo.reshape %73 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %116 = stablehlo.dot_general %115, %105, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %117 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %118 = stablehlo.multiply %116, %117 : tensor<4x2x1x2x256xf32>
    %119 = stablehlo.reshape %58 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %120 = stablehlo.iota dim = 0 : tensor<256xi32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %123 = stablehlo.subtract %121, %122 : tensor<4x1x256xi32>
    %124 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %125 = stablehlo.compare GE, %123, %124 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %126 = stablehlo.constant dense<11> : tensor<4x1x256xi32>
    %127 = stablehlo.compare LT, %123, %126 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %128 = stablehlo.and %125, %127 : tensor<4x1x256xi1>
    %129 = stablehlo.reshape %128 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %130 = stablehlo.reshape %129 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %131 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %133 = stablehlo.select %132, %118, %131 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %134 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %135 = stablehlo.reduce(%133 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %136 = stablehlo.reshape %135 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %138 = stablehlo.subtract %133, %137 : tensor<4x2x1x2x256xf32>
    %139 = stablehlo.exponential %138 : tensor<4x2x1x2x256xf32>
    %140 = stablehlo.reduce(%139 init: %27) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %143 = stablehlo.divide %139, %142 : tensor<4x2x1x2x256xf32>
    %144 = stablehlo.dot_general %143, %114, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %145 = stablehlo.transpose %144, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %146 = stablehlo.reshape %145 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %147 = stablehlo.reshape %146 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %148 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %149 = stablehlo.dot_general %147, %148, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %150 = stablehlo.reshape %149 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %151 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %153 = stablehlo.add %150, %152 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %154 = stablehlo.multiply %153, %153 : tensor<4x1x64xf32>
    %155 = stablehlo.reduce(%154 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %157 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %158 = stablehlo.multiply %156, %157 : tensor<4x1x1xf32>
    %159 = stablehlo.add %158, %32 : tensor<4x1x1xf32>
    %160 = stablehlo.rsqrt %159 : tensor<4x1x1xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %162 = stablehlo.multiply %153, %161 : tensor<4x1x64xf32>
    %163 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %165 = stablehlo.multiply %162, %164 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %166 = stablehlo.add %2, %165 : tensor<4x1x64xf32>
    %167 = stablehlo.reshape %166 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %168 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %169 = stablehlo.dot_general %167, %168, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %170 = stablehlo.reshape %169 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %171 = stablehlo.logistic %170 : tensor<4x1x160xf32>
    %172 = stablehlo.multiply %170, %171 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %173 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %174 = stablehlo.dot_general %167, %173, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %175 = stablehlo.reshape %174 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %176 = stablehlo.multiply %172, %175 : tensor<4x1x160xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %178 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %179 = stablehlo.dot_general %177, %178, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %181 = stablehlo.multiply %180, %180 : tensor<4x1x64xf32>
    %182 = stablehlo.reduce(%181 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %183 = stablehlo.reshape %182 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %184 = stablehlo.multiply %183, %157 : tensor<4x1x1xf32>
    %185 = stablehlo.add %184, %32 : tensor<4x1x1xf32>
    %186 = stablehlo.rsqrt %185 : tensor<4x1x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %188 = stablehlo.multiply %180, %187 : tensor<4x1x64xf32>
    %189 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %191 = stablehlo.multiply %188, %190 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %192 = stablehlo.add %166, %191 : tensor<4x1x64xf32>  // model.layers.0
    %193 = stablehlo.reshape %192 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %194 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %195 = stablehlo.dot_general %193, %194, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %196 = stablehlo.reshape %195 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %199 = stablehlo.add %196, %198 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %200 = stablehlo.reshape %199 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %202 = stablehlo.dot_general %193, %201, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %203 = stablehlo.reshape %202 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %204 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %206 = stablehlo.add %203, %205 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %207 = stablehlo.reshape %206 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %208 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %209 = stablehlo.dot_general %193, %208, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %210 = stablehlo.reshape %209 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %211 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %213 = stablehlo.add %210, %212 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %214 = stablehlo.reshape %213 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %215 = stablehlo.reshape %200 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %216 = stablehlo.multiply %215, %215 : tensor<4x1x96xf32>
    %217 = stablehlo.reduce(%216 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %218 = stablehlo.reshape %217 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %219 = stablehlo.multiply %218, %30 : tensor<4x1x1xf32>
    %220 = stablehlo.add %219, %32 : tensor<4x1x1xf32>
    %221 = stablehlo.rsqrt %220 : tensor<4x1x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %223 = stablehlo.multiply %215, %222 : tensor<4x1x96xf32>
    %224 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %226 = stablehlo.multiply %223, %225 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_norm
    %227 = stablehlo.reshape %226 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %228 = stablehlo.reshape %207 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %229 = stablehlo.multiply %228, %228 : tensor<4x1x48xf32>
    %230 = stablehlo.reduce(%229 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %231 = stablehlo.reshape %230 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %232 = stablehlo.multiply %231, %45 : tensor<4x1x1xf32>
    %233 = stablehlo.add %232, %32 : tensor<4x1x1xf32>
    %234 = stablehlo.rsqrt %233 : tensor<4x1x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %236 = stablehlo.multiply %228, %235 : tensor<4x1x48xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %239 = stablehlo.multiply %236, %238 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_norm
    %240 = stablehlo.reshape %239 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %241 = "stablehlo.gather"(%rope.global, %58) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %243 = stablehlo.slice %242 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %244 = stablehlo.slice %242 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %245 = stablehlo.slice %227 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %246 = stablehlo.slice %227 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %247 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %248 = stablehlo.multiply %245, %247 : tensor<4x1x4x12xf32>
    %249 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %250 = stablehlo.multiply %246, %249 : tensor<4x1x4x12xf32>
    %251 = stablehlo.subtract %248, %250 : tensor<4x1x4x12xf32>
    %252 = stablehlo.multiply %246, %247 : tensor<4x1x4x12xf32>
    %253 = stablehlo.multiply %245, %249 : tensor<4x1x4x12xf32>
    %254 = stablehlo.add %252, %253 : tensor<4x1x4x12xf32>
    %255 = stablehlo.concatenate %251, %254, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %256 = stablehlo.slice %240 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %257 = stablehlo.slice %240 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %258 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %259 = stablehlo.multiply %256, %258 : tensor<4x1x2x12xf32>
    %260 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %261 = stablehlo.multiply %257, %260 : tensor<4x1x2x12xf32>
    %262 = stablehlo.subtract %259, %261 : tensor<4x1x2x12xf32>
    %263 = stablehlo.multiply %257, %258 : tensor<4x1x2x12xf32>
    %264 = stablehlo.multiply %256, %260 : tensor<4x1x2x12xf32>
    %265 = stablehlo.add %263, %264 : tensor<4x1x2x12xf32>
    %266 = stablehlo.concatenate %262, %265, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %267 = stablehlo.transpose %266, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %268 = stablehlo.slice %267 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %269 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %268, %86, %86, %88, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %270 = stablehlo.slice %267 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %271 = stablehlo.dynamic_update_slice %269, %270, %91, %86, %93, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %272 = stablehlo.slice %267 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %273 = stablehlo.dynamic_update_slice %271, %272, %96, %86, %98, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %274 = stablehlo.slice %267 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %275 = stablehlo.dynamic_update_slice %273, %274, %101, %86, %103, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %276 = stablehlo.transpose %214, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %277 = stablehlo.slice %276 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %278 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %277, %86, %86, %88, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %279 = stablehlo.slice %276 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %280 = stablehlo.dynamic_update_slice %278, %279, %91, %86, %93, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %281 = stablehlo.slice %276 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %282 = stablehlo.dynamic_update_slice %280, %281, %96, %86, %98, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %283 = stablehlo.slice %276 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %284 = stablehlo.dynamic_update_slice %282, %283, %101, %86, %103, %86 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %285 = stablehlo.reshape %255 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %286 = stablehlo.dot_general %285, %275, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %287 = stablehlo.multiply %286, %117 : tensor<4x2x1x2x256xf32>
    %288 = stablehlo.reshape %125 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %289 = stablehlo.reshape %288 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %291 = stablehlo.select %290, %287, %131 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %292 = stablehlo.reduce(%291 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %295 = stablehlo.subtract %291, %294 : tensor<4x2x1x2x256xf32>
    %296 = stablehlo.exponential %295 : tensor<4x2x1x2x256xf32>
    %297 = stablehlo.reduce(%296 init: %27) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %298 = stablehlo.reshape %297 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %300 = stablehlo.divide %296, %299 : tensor<4x2x1x2x256xf32>
    %301 = stablehlo.dot_general %300, %284, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %302 = stablehlo.transpose %301, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %303 = stablehlo.reshape %302 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %305 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %306 = stablehlo.dot_general %304, %305, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %308 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %310 = stablehlo.add %307, %309 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %311 = stablehlo.multiply %310, %310 : tensor<4x1x64xf32>
    %312 = stablehlo.reduce(%311 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %313 = stablehlo.reshape %312 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %314 = stablehlo.multiply %313, %157 : tensor<4x1x1xf32>
    %315 = stablehlo.add %314, %32 : tensor<4x1x1xf32>
    %316 = stablehlo.rsqrt %315 : tensor<4x1x1xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %318 = stablehlo.multiply %310, %317 : tensor<4x1x64xf32>
    %319 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %321 = stablehlo.multiply %318, %320 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %322 = stablehlo.add %192, %321 : tensor<4x1x64xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %324 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %325 = stablehlo.dot_general %323, %324, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %327 = stablehlo.logistic %326 : tensor<4x1x160xf32>
    %328 = stablehlo.multiply %326, %327 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %329 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %330 = stablehlo.dot_general %323, %329, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %331 = stablehlo.reshape %330 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %332 = stablehlo.multiply %328, %331 : tensor<4x1x160xf32>
    %333 = stablehlo.reshape %332 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %334 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %335 = stablehlo.dot_general %333, %334, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %336 = stablehlo.reshape %335 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %337 = stablehlo.multiply %336, %336 : tensor<4x1x64xf32>
    %338 = stablehlo.reduce(%337 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %339 = stablehlo.reshape %338 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %340 = stablehlo.multiply %339, %157 : tensor<4x1x1xf32>
    %341 = stablehlo.add %340, %32 : tensor<4x1x1xf32>
    %342 = stablehlo.rsqrt %341 : tensor<4x1x1xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %344 = stablehlo.multiply %336, %343 : tensor<4x1x64xf32>
    %345 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %347 = stablehlo.multiply %344, %346 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %348 = stablehlo.add %322, %347 : tensor<4x1x64xf32>  // model.layers.1
    %349 = stablehlo.multiply %348, %348 : tensor<4x1x64xf32>
    %350 = stablehlo.reduce(%349 init: %27) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %351 = stablehlo.reshape %350 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %352 = stablehlo.multiply %351, %157 : tensor<4x1x1xf32>
    %353 = stablehlo.add %352, %32 : tensor<4x1x1xf32>
    %354 = stablehlo.rsqrt %353 : tensor<4x1x1xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %356 = stablehlo.multiply %348, %355 : tensor<4x1x64xf32>
    %357 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %359 = stablehlo.multiply %356, %358 : tensor<4x1x64xf32>  // model.norm
    %360 = stablehlo.reshape %359 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %361 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %362 = stablehlo.dot_general %360, %361, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %363 = stablehlo.reshape %362 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %363, %105, %114, %275, %284 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
