module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.reshape %3 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %5 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %6 = stablehlo.dot_general %4, %5, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %7 = stablehlo.reshape %6 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %8 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %10 = stablehlo.add %7, %9 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %11 = stablehlo.reshape %10 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %12 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %13 = stablehlo.dot_general %4, %12, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %14 = stablehlo.reshape %13 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %15 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %17 = stablehlo.add %14, %16 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %18 = stablehlo.reshape %17 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %20 = stablehlo.dot_general %4, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %26 = stablehlo.reshape %11 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %27 = stablehlo.multiply %26, %26 : tensor<1x16x96xf32>
    %28 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %29 = stablehlo.reduce(%27 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %30 = stablehlo.reshape %29 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %31 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %32 = stablehlo.multiply %30, %31 : tensor<1x16x1xf32>
    %33 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %34 = stablehlo.add %32, %33 : tensor<1x16x1xf32>
    %35 = stablehlo.rsqrt %34 : tensor<1x16x1xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %37 = stablehlo.multiply %26, %36 : tensor<1x16x96xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %40 = stablehlo.multiply %37, %39 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_norm
    %41 = stablehlo.reshape %40 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %42 = stablehlo.reshape %18 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %43 = stablehlo.multiply %42, %42 : tensor<1x16x48xf32>
    %44 = stablehlo.reduce(%43 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %45 = stablehlo.reshape %44 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %46 = stablehlo.constant dense<2.08333340e-2> : tensor<1x16x1xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<1x16x1xf32>
    %48 = stablehlo.add %47, %33 : tensor<1x16x1xf32>
    %49 = stablehlo.rsqrt %48 : tensor<1x16x1xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %51 = stablehlo.multiply %42, %50 : tensor<1x16x48xf32>
    %52 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %54 = stablehlo.multiply %51, %53 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_norm
    %55 = stablehlo.reshape %54 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %56 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %57 = stablehlo.iota dim = 0 : tensor<16xi32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %59 = stablehlo.broadcast_in_dim %57, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %60 = stablehlo.add %58, %59 : tensor<1x16xi32>
    %61 = stablehlo.reshape %60 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %62 = "stablehlo.gather"(%rope.local, %61) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %63 = stablehlo.reshape %62 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %64 = stablehlo.slice %63 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %65 = stablehlo.negate %64 : tensor<1x16x1x12xf32>
    %66 = stablehlo.slice %63 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %67 = stablehlo.concatenate %65, %66, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %68 = stablehlo.reshape %41 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %69 = stablehlo.slice %68 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %70 = stablehlo.reshape %63 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %71 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x16x4x2x12xf32>
    %74 = stablehlo.slice %68 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %75 = stablehlo.reshape %67 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %77 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %78 = stablehlo.multiply %76, %77 : tensor<1x16x4x2x12xf32>
    %79 = stablehlo.add %73, %78 : tensor<1x16x4x2x12xf32>
    %80 = stablehlo.reshape %79 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %81 = stablehlo.reshape %55 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %82 = stablehlo.slice %81 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %83 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %84 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x16x2x2x12xf32>
    %86 = stablehlo.slice %81 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %88 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<1x16x2x2x12xf32>
    %90 = stablehlo.add %85, %89 : tensor<1x16x2x2x12xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %92 = stablehlo.transpose %91, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %93 = stablehlo.constant dense<0> : tensor<i32>
    %94 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %95 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %92, %93, %93, %93, %94 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %96 = stablehlo.transpose %25, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %97 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %96, %93, %93, %94, %93 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %98 = stablehlo.reshape %80 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %99 = stablehlo.dot_general %98, %95, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %100 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %101 = stablehlo.multiply %99, %100 : tensor<1x2x16x2x256xf32>
    %102 = stablehlo.reshape %60 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %103 = stablehlo.iota dim = 0 : tensor<256xi32>
    %104 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %106 = stablehlo.subtract %104, %105 : tensor<1x16x256xi32>
    %107 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %108 = stablehlo.compare GE, %106, %107 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %109 = stablehlo.constant dense<11> : tensor<1x16x256xi32>
    %110 = stablehlo.compare LT, %106, %109 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %111 = stablehlo.and %108, %110 : tensor<1x16x256xi1>
    %112 = stablehlo.reshape %111 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %113 = stablehlo.reshape %112 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %114 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %116 = stablehlo.select %115, %101, %114 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %117 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %118 = stablehlo.reduce(%116 init: %117) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %121 = stablehlo.subtract %116, %120 : tensor<1x2x16x2x256xf32>
    %122 = stablehlo.exponential %121 : tensor<1x2x16x2x256xf32>
    %123 = stablehlo.reduce(%122 init: %28) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %126 = stablehlo.divide %122, %125 : tensor<1x2x16x2x256xf32>
    %127 = stablehlo.dot_general %126, %97, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %128 = stablehlo.transpose %127, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %129 = stablehlo.reshape %128 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %131 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %132 = stablehlo.dot_general %130, %131, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %133 = stablehlo.reshape %132 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %134 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %136 = stablehlo.add %133, %135 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %137 = stablehlo.multiply %136, %136 : tensor<1x16x64xf32>
    %138 = stablehlo.reduce(%137 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %140 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %141 = stablehlo.multiply %139, %140 : tensor<1x16x1xf32>
    %142 = stablehlo.add %141, %33 : tensor<1x16x1xf32>
    %143 = stablehlo.rsqrt %142 : tensor<1x16x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %145 = stablehlo.multiply %136, %144 : tensor<1x16x64xf32>
    %146 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.multiply %145, %147 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %149 = stablehlo.add %3, %148 : tensor<1x16x64xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %151 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %152 = stablehlo.dot_general %150, %151, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %153 = stablehlo.reshape %152 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %154 = stablehlo.logistic %153 : tensor<1x16x160xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %156 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %157 = stablehlo.dot_general %150, %156, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %159 = stablehlo.multiply %155, %158 : tensor<1x16x160xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %161 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %162 = stablehlo.dot_general %160, %161, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %163 = stablehlo.reshape %162 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %164 = stablehlo.multiply %163, %163 : tensor<1x16x64xf32>
    %165 = stablehlo.reduce(%164 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %167 = stablehlo.multiply %166, %140 : tensor<1x16x1xf32>
    %168 = stablehlo.add %167, %33 : tensor<1x16x1xf32>
    %169 = stablehlo.rsqrt %168 : tensor<1x16x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %171 = stablehlo.multiply %163, %170 : tensor<1x16x64xf32>
    %172 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %174 = stablehlo.multiply %171, %173 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %175 = stablehlo.add %149, %174 : tensor<1x16x64xf32>  // model.layers.0
    %176 = stablehlo.reshape %175 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %177 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %178 = stablehlo.dot_general %176, %177, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %179 = stablehlo.reshape %178 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %180 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %182 = stablehlo.add %179, %181 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %183 = stablehlo.reshape %182 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %184 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %185 = stablehlo.dot_general %176, %184, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %186 = stablehlo.reshape %185 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %187 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %189 = stablehlo.add %186, %188 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %190 = stablehlo.reshape %189 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %191 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %192 = stablehlo.dot_general %176, %191, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %193 = stablehlo.reshape %192 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %194 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %196 = stablehlo.add %193, %195 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %197 = stablehlo.reshape %196 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %198 = stablehlo.reshape %183 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %199 = stablehlo.multiply %198, %198 : tensor<1x16x96xf32>
    %200 = stablehlo.reduce(%199 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %202 = stablehlo.multiply %201, %31 : tensor<1x16x1xf32>
    %203 = stablehlo.add %202, %33 : tensor<1x16x1xf32>
    %204 = stablehlo.rsqrt %203 : tensor<1x16x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %206 = stablehlo.multiply %198, %205 : tensor<1x16x96xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %209 = stablehlo.multiply %206, %208 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_norm
    %210 = stablehlo.reshape %209 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %211 = stablehlo.reshape %190 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %212 = stablehlo.multiply %211, %211 : tensor<1x16x48xf32>
    %213 = stablehlo.reduce(%212 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %215 = stablehlo.multiply %214, %46 : tensor<1x16x1xf32>
    %216 = stablehlo.add %215, %33 : tensor<1x16x1xf32>
    %217 = stablehlo.rsqrt %216 : tensor<1x16x1xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %219 = stablehlo.multiply %211, %218 : tensor<1x16x48xf32>
    %220 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %222 = stablehlo.multiply %219, %221 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_norm
    %223 = stablehlo.reshape %222 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %224 = "stablehlo.gather"(%rope.global, %61) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %225 = stablehlo.reshape %224 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %226 = stablehlo.slice %225 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %227 = stablehlo.negate %226 : tensor<1x16x1x12xf32>
    %228 = stablehlo.slice %225 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %229 = stablehlo.concatenate %227, %228, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %230 = stablehlo.reshape %210 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %231 = stablehlo.slice %230 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %232 = stablehlo.reshape %225 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %233 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %234 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %235 = stablehlo.multiply %233, %234 : tensor<1x16x4x2x12xf32>
    %236 = stablehlo.slice %230 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %237 = stablehlo.reshape %229 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %238 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %239 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %240 = stablehlo.multiply %238, %239 : tensor<1x16x4x2x12xf32>
    %241 = stablehlo.add %235, %240 : tensor<1x16x4x2x12xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %243 = stablehlo.reshape %223 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %244 = stablehlo.slice %243 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %246 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %247 = stablehlo.multiply %245, %246 : tensor<1x16x2x2x12xf32>
    %248 = stablehlo.slice %243 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %250 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<1x16x2x2x12xf32>
    %252 = stablehlo.add %247, %251 : tensor<1x16x2x2x12xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %254 = stablehlo.transpose %253, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %255 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %254, %93, %93, %93, %94 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %256 = stablehlo.transpose %197, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %257 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %256, %93, %93, %94, %93 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %258 = stablehlo.reshape %242 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %259 = stablehlo.dot_general %258, %255, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %260 = stablehlo.multiply %259, %100 : tensor<1x2x16x2x256xf32>
    %261 = stablehlo.reshape %108 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %262 = stablehlo.reshape %261 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %264 = stablehlo.select %263, %260, %114 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %265 = stablehlo.reduce(%264 init: %117) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %268 = stablehlo.subtract %264, %267 : tensor<1x2x16x2x256xf32>
    %269 = stablehlo.exponential %268 : tensor<1x2x16x2x256xf32>
    %270 = stablehlo.reduce(%269 init: %28) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %273 = stablehlo.divide %269, %272 : tensor<1x2x16x2x256xf32>
    %274 = stablehlo.dot_general %273, %257, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %275 = stablehlo.transpose %274, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %278 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %279 = stablehlo.dot_general %277, %278, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %280 = stablehlo.reshape %279 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %281 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %283 = stablehlo.add %280, %282 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %284 = stablehlo.multiply %283, %283 : tensor<1x16x64xf32>
    %285 = stablehlo.reduce(%284 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %287 = stablehlo.multiply %286, %140 : tensor<1x16x1xf32>
    %288 = stablehlo.add %287, %33 : tensor<1x16x1xf32>
    %289 = stablehlo.rsqrt %288 : tensor<1x16x1xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %291 = stablehlo.multiply %283, %290 : tensor<1x16x64xf32>
    %292 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %294 = stablehlo.multiply %291, %293 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %295 = stablehlo.add %175, %294 : tensor<1x16x64xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %297 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %298 = stablehlo.dot_general %296, %297, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %299 = stablehlo.reshape %298 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %300 = stablehlo.logistic %299 : tensor<1x16x160xf32>
    %301 = stablehlo.multiply %299, %300 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %302 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %303 = stablehlo.dot_general %296, %302, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %304 = stablehlo.reshape %303 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %305 = stablehlo.multiply %301, %304 : tensor<1x16x160xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %307 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %308 = stablehlo.dot_general %306, %307, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %309 = stablehlo.reshape %308 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %310 = stablehlo.multiply %309, %309 : tensor<1x16x64xf32>
    %311 = stablehlo.reduce(%310 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %313 = stablehlo.multiply %312, %140 : tensor<1x16x1xf32>
    %314 = stablehlo.add %313, %33 : tensor<1x16x1xf32>
    %315 = stablehlo.rsqrt %314 : tensor<1x16x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %317 = stablehlo.multiply %309, %316 : tensor<1x16x64xf32>
    %318 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %320 = stablehlo.multiply %317, %319 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %321 = stablehlo.add %295, %320 : tensor<1x16x64xf32>  // model.layers.1
    %322 = stablehlo.multiply %321, %321 : tensor<1x16x64xf32>
    %323 = stablehlo.reduce(%322 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %325 = stablehlo.multiply %324, %140 : tensor<1x16x1xf32>
    %326 = stablehlo.add %325, %33 : tensor<1x16x1xf32>
    %327 = stablehlo.rsqrt %326 : tensor<1x16x1xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %329 = stablehlo.multiply %321, %328 : tensor<1x16x64xf32>
    %330 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %331 = stablehlo.broadcast_in_dim %330, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %332 = stablehlo.multiply %329, %331 : tensor<1x16x64xf32>  // model.norm
    %333 = stablehlo.reshape %332 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %334 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %335 = stablehlo.dot_general %333, %334, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %336 = stablehlo.reshape %335 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %336, %95, %97, %255, %257 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
