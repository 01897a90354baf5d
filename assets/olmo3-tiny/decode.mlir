module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<96xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<48xbf16>,
    %rope.local: tensor<256x2x12xf32>,  // made on the host, blake3 fbd8cb4e42219155
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.reshape %2 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %4 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %5 = stablehlo.dot_general %4, %3, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %6 = stablehlo.transpose %5, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %8 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %10 = stablehlo.add %7, %9 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %11 = stablehlo.reshape %10 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %12 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %13 = stablehlo.dot_general %12, %3, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %14 = stablehlo.transpose %13, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %15 = stablehlo.reshape %14 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %16 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %18 = stablehlo.add %15, %17 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %19 = stablehlo.reshape %18 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %20 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %21 = stablehlo.dot_general %20, %3, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %22 = stablehlo.transpose %21, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %23 = stablehlo.reshape %22 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %24 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %26 = stablehlo.add %23, %25 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %28 = stablehlo.reshape %11 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %29 = stablehlo.multiply %28, %28 : tensor<1x1x96xf32>
    %30 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %31 = stablehlo.reduce(%29 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %32 = stablehlo.reshape %31 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %33 = stablehlo.constant dense<1.04166670e-2> : tensor<1x1x1xf32>
    %34 = stablehlo.multiply %32, %33 : tensor<1x1x1xf32>
    %35 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %36 = stablehlo.add %34, %35 : tensor<1x1x1xf32>
    %37 = stablehlo.rsqrt %36 : tensor<1x1x1xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %39 = stablehlo.multiply %28, %38 : tensor<1x1x96xf32>
    %40 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %42 = stablehlo.multiply %39, %41 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_norm
    %43 = stablehlo.reshape %42 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %44 = stablehlo.reshape %19 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %45 = stablehlo.multiply %44, %44 : tensor<1x1x48xf32>
    %46 = stablehlo.reduce(%45 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %47 = stablehlo.reshape %46 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %48 = stablehlo.constant dense<2.08333340e-2> : tensor<1x1x1xf32>
    %49 = stablehlo.multiply %47, %48 : tensor<1x1x1xf32>
    %50 = stablehlo.add %49, %35 : tensor<1x1x1xf32>
    %51 = stablehlo.rsqrt %50 : tensor<1x1x1xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %53 = stablehlo.multiply %44, %52 : tensor<1x1x48xf32>
    %54 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %56 = stablehlo.multiply %53, %55 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_norm
    %57 = stablehlo.reshape %56 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %58 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %59 = stablehlo.iota dim = 0 : tensor<1xi32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %61 = stablehlo.add %58, %60 : tensor<1x1xi32>
    %62 = "stablehlo.gather"(%rope.local, %61) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %63 = stablehlo.reshape %62 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %64 = stablehlo.slice %63 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %65 = stablehlo.negate %64 : tensor<1x1x1x12xf32>
    %66 = stablehlo.slice %63 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %67 = stablehlo.concatenate %65, %66, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %68 = stablehlo.reshape %43 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %69 = stablehlo.slice %68 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %70 = stablehlo.reshape %63 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %71 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x1x4x2x12xf32>
    %74 = stablehlo.slice %68 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %75 = stablehlo.reshape %67 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %77 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %78 = stablehlo.multiply %76, %77 : tensor<1x1x4x2x12xf32>
    %79 = stablehlo.add %73, %78 : tensor<1x1x4x2x12xf32>
    %80 = stablehlo.reshape %79 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %81 = stablehlo.reshape %57 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %82 = stablehlo.slice %81 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %83 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %84 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x1x2x2x12xf32>
    %86 = stablehlo.slice %81 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %88 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<1x1x2x2x12xf32>
    %90 = stablehlo.add %85, %89 : tensor<1x1x2x2x12xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %92 = stablehlo.transpose %91, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %93 = stablehlo.constant dense<0> : tensor<i32>
    %94 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %95 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %92, %93, %93, %93, %94 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %96 = stablehlo.transpose %27, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %97 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %96, %93, %93, %94, %93 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %98 = stablehlo.reshape %80 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %99 = stablehlo.dot_general %98, %95, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %100 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %101 = stablehlo.multiply %99, %100 : tensor<1x2x1x2x256xf32>
    %102 = stablehlo.reshape %61 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %103 = stablehlo.iota dim = 0 : tensor<256xi32>
    %104 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %106 = stablehlo.subtract %104, %105 : tensor<1x1x256xi32>
    %107 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %108 = stablehlo.compare GE, %106, %107 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %109 = stablehlo.constant dense<11> : tensor<1x1x256xi32>
    %110 = stablehlo.compare LT, %106, %109 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %111 = stablehlo.and %108, %110 : tensor<1x1x256xi1>
    %112 = stablehlo.reshape %111 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %113 = stablehlo.reshape %112 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %114 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %116 = stablehlo.select %115, %101, %114 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %117 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %118 = stablehlo.reduce(%116 init: %117) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %121 = stablehlo.subtract %116, %120 : tensor<1x2x1x2x256xf32>
    %122 = stablehlo.exponential %121 : tensor<1x2x1x2x256xf32>
    %123 = stablehlo.reduce(%122 init: %30) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %126 = stablehlo.divide %122, %125 : tensor<1x2x1x2x256xf32>
    %127 = stablehlo.dot_general %126, %97, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %128 = stablehlo.transpose %127, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %129 = stablehlo.reshape %128 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %131 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %132 = stablehlo.dot_general %131, %130, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %133 = stablehlo.transpose %132, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %135 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %137 = stablehlo.add %134, %136 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %138 = stablehlo.multiply %137, %137 : tensor<1x1x64xf32>
    %139 = stablehlo.reduce(%138 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %141 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %142 = stablehlo.multiply %140, %141 : tensor<1x1x1xf32>
    %143 = stablehlo.add %142, %35 : tensor<1x1x1xf32>
    %144 = stablehlo.rsqrt %143 : tensor<1x1x1xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %146 = stablehlo.multiply %137, %145 : tensor<1x1x64xf32>
    %147 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %149 = stablehlo.multiply %146, %148 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %150 = stablehlo.add %2, %149 : tensor<1x1x64xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %152 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %153 = stablehlo.dot_general %152, %151, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %154 = stablehlo.transpose %153, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %156 = stablehlo.logistic %155 : tensor<1x1x160xf32>
    %157 = stablehlo.multiply %155, %156 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %158 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %159 = stablehlo.dot_general %158, %151, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %160 = stablehlo.transpose %159, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %162 = stablehlo.multiply %157, %161 : tensor<1x1x160xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %164 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %165 = stablehlo.dot_general %164, %163, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %166 = stablehlo.transpose %165, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %167 = stablehlo.reshape %166 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %168 = stablehlo.multiply %167, %167 : tensor<1x1x64xf32>
    %169 = stablehlo.reduce(%168 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %171 = stablehlo.multiply %170, %141 : tensor<1x1x1xf32>
    %172 = stablehlo.add %171, %35 : tensor<1x1x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<1x1x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %175 = stablehlo.multiply %167, %174 : tensor<1x1x64xf32>
    %176 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %178 = stablehlo.multiply %175, %177 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %179 = stablehlo.add %150, %178 : tensor<1x1x64xf32>  // model.layers.0
    %180 = stablehlo.reshape %179 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %181 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %182 = stablehlo.dot_general %181, %180, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %183 = stablehlo.transpose %182, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %185 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %187 = stablehlo.add %184, %186 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %188 = stablehlo.reshape %187 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %189 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %190 = stablehlo.dot_general %189, %180, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %191 = stablehlo.transpose %190, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %192 = stablehlo.reshape %191 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %193 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %195 = stablehlo.add %192, %194 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %196 = stablehlo.reshape %195 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %198 = stablehlo.dot_general %197, %180, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %199 = stablehlo.transpose %198, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %203 = stablehlo.add %200, %202 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %204 = stablehlo.reshape %203 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %205 = stablehlo.reshape %188 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %206 = stablehlo.multiply %205, %205 : tensor<1x1x96xf32>
    %207 = stablehlo.reduce(%206 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %209 = stablehlo.multiply %208, %33 : tensor<1x1x1xf32>
    %210 = stablehlo.add %209, %35 : tensor<1x1x1xf32>
    %211 = stablehlo.rsqrt %210 : tensor<1x1x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %213 = stablehlo.multiply %205, %212 : tensor<1x1x96xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %216 = stablehlo.multiply %213, %215 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_norm
    %217 = stablehlo.reshape %216 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %218 = stablehlo.reshape %196 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %219 = stablehlo.multiply %218, %218 : tensor<1x1x48xf32>
    %220 = stablehlo.reduce(%219 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %222 = stablehlo.multiply %221, %48 : tensor<1x1x1xf32>
    %223 = stablehlo.add %222, %35 : tensor<1x1x1xf32>
    %224 = stablehlo.rsqrt %223 : tensor<1x1x1xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %226 = stablehlo.multiply %218, %225 : tensor<1x1x48xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %229 = stablehlo.multiply %226, %228 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_norm
    %230 = stablehlo.reshape %229 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %231 = "stablehlo.gather"(%rope.global, %61) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %233 = stablehlo.slice %232 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %234 = stablehlo.negate %233 : tensor<1x1x1x12xf32>
    %235 = stablehlo.slice %232 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %236 = stablehlo.concatenate %234, %235, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %237 = stablehlo.reshape %217 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %238 = stablehlo.slice %237 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %239 = stablehlo.reshape %232 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %240 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %241 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %242 = stablehlo.multiply %240, %241 : tensor<1x1x4x2x12xf32>
    %243 = stablehlo.slice %237 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %244 = stablehlo.reshape %236 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %245 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %246 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %247 = stablehlo.multiply %245, %246 : tensor<1x1x4x2x12xf32>
    %248 = stablehlo.add %242, %247 : tensor<1x1x4x2x12xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %250 = stablehlo.reshape %230 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %251 = stablehlo.slice %250 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %253 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %254 = stablehlo.multiply %252, %253 : tensor<1x1x2x2x12xf32>
    %255 = stablehlo.slice %250 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %257 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %258 = stablehlo.multiply %256, %257 : tensor<1x1x2x2x12xf32>
    %259 = stablehlo.add %254, %258 : tensor<1x1x2x2x12xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %261 = stablehlo.transpose %260, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %262 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %261, %93, %93, %93, %94 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %263 = stablehlo.transpose %204, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %264 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %263, %93, %93, %94, %93 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %265 = stablehlo.reshape %249 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %266 = stablehlo.dot_general %265, %262, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %267 = stablehlo.multiply %266, %100 : tensor<1x2x1x2x256xf32>
    %268 = stablehlo.reshape %108 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %269 = stablehlo.reshape %268 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %271 = stablehlo.select %270, %267, %114 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %272 = stablehlo.reduce(%271 init: %117) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %275 = stablehlo.subtract %271, %274 : tensor<1x2x1x2x256xf32>
    %276 = stablehlo.exponential %275 : tensor<1x2x1x2x256xf32>
    %277 = stablehlo.reduce(%276 init: %30) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %280 = stablehlo.divide %276, %279 : tensor<1x2x1x2x256xf32>
    %281 = stablehlo.dot_general %280, %264, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %282 = stablehlo.transpose %281, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %285 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %286 = stablehlo.dot_general %285, %284, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %287 = stablehlo.transpose %286, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %289 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %291 = stablehlo.add %288, %290 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %292 = stablehlo.multiply %291, %291 : tensor<1x1x64xf32>
    %293 = stablehlo.reduce(%292 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %294 = stablehlo.reshape %293 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %295 = stablehlo.multiply %294, %141 : tensor<1x1x1xf32>
    %296 = stablehlo.add %295, %35 : tensor<1x1x1xf32>
    %297 = stablehlo.rsqrt %296 : tensor<1x1x1xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %299 = stablehlo.multiply %291, %298 : tensor<1x1x64xf32>
    %300 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %302 = stablehlo.multiply %299, %301 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %303 = stablehlo.add %179, %302 : tensor<1x1x64xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %305 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %306 = stablehlo.dot_general %305, %304, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %307 = stablehlo.transpose %306, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %309 = stablehlo.logistic %308 : tensor<1x1x160xf32>
    %310 = stablehlo.multiply %308, %309 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %311 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %312 = stablehlo.dot_general %311, %304, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %313 = stablehlo.transpose %312, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %315 = stablehlo.multiply %310, %314 : tensor<1x1x160xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %317 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %318 = stablehlo.dot_general %317, %316, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %319 = stablehlo.transpose %318, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %321 = stablehlo.multiply %320, %320 : tensor<1x1x64xf32>
    %322 = stablehlo.reduce(%321 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %324 = stablehlo.multiply %323, %141 : tensor<1x1x1xf32>
    %325 = stablehlo.add %324, %35 : tensor<1x1x1xf32>
    %326 = stablehlo.rsqrt %325 : tensor<1x1x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %328 = stablehlo.multiply %320, %327 : tensor<1x1x64xf32>
    %329 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %331 = stablehlo.multiply %328, %330 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %332 = stablehlo.add %303, %331 : tensor<1x1x64xf32>  // model.layers.1
    %333 = stablehlo.multiply %332, %332 : tensor<1x1x64xf32>
    %334 = stablehlo.reduce(%333 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %336 = stablehlo.multiply %335, %141 : tensor<1x1x1xf32>
    %337 = stablehlo.add %336, %35 : tensor<1x1x1xf32>
    %338 = stablehlo.rsqrt %337 : tensor<1x1x1xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %340 = stablehlo.multiply %332, %339 : tensor<1x1x64xf32>
    %341 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %343 = stablehlo.multiply %340, %342 : tensor<1x1x64xf32>  // model.norm
    %344 = stablehlo.reshape %343 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %345 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %346 = stablehlo.dot_general %345, %344, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %347 = stablehlo.transpose %346, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %348, %95, %97, %262, %264 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
