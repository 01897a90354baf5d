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
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %64 = stablehlo.slice %63 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %65 = stablehlo.slice %63 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %66 = stablehlo.slice %41 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %67 = stablehlo.slice %41 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %68 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %69 = stablehlo.multiply %66, %68 : tensor<1x16x4x12xf32>
    %70 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %71 = stablehlo.multiply %67, %70 : tensor<1x16x4x12xf32>
    %72 = stablehlo.subtract %69, %71 : tensor<1x16x4x12xf32>
    %73 = stablehlo.multiply %67, %68 : tensor<1x16x4x12xf32>
    %74 = stablehlo.multiply %66, %70 : tensor<1x16x4x12xf32>
    %75 = stablehlo.add %73, %74 : tensor<1x16x4x12xf32>
    %76 = stablehlo.concatenate %72, %75, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %77 = stablehlo.slice %55 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %78 = stablehlo.slice %55 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %79 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %80 = stablehlo.multiply %77, %79 : tensor<1x16x2x12xf32>
    %81 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %82 = stablehlo.multiply %78, %81 : tensor<1x16x2x12xf32>
    %83 = stablehlo.subtract %80, %82 : tensor<1x16x2x12xf32>
    %84 = stablehlo.multiply %78, %79 : tensor<1x16x2x12xf32>
    %85 = stablehlo.multiply %77, %81 : tensor<1x16x2x12xf32>
    %86 = stablehlo.add %84, %85 : tensor<1x16x2x12xf32>
    %87 = stablehlo.concatenate %83, %86, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %88 = stablehlo.transpose %87, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %89 = stablehlo.constant dense<0> : tensor<i32>
    %90 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %91 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %88, %89, %89, %90, %89 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %92 = stablehlo.transpose %25, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %93 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %92, %89, %89, %90, %89 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %94 = stablehlo.reshape %76 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %95 = stablehlo.dot_general %94, %91, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %96 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<1x2x16x2x256xf32>
    %98 = stablehlo.reshape %60 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %99 = stablehlo.iota dim = 0 : tensor<256xi32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %102 = stablehlo.subtract %100, %101 : tensor<1x16x256xi32>
    %103 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %104 = stablehlo.compare GE, %102, %103 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %105 = stablehlo.constant dense<11> : tensor<1x16x256xi32>
    %106 = stablehlo.compare LT, %102, %105 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %107 = stablehlo.and %104, %106 : tensor<1x16x256xi1>
    %108 = stablehlo.reshape %107 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %109 = stablehlo.reshape %108 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %110 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %112 = stablehlo.select %111, %97, %110 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %113 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %114 = stablehlo.reduce(%112 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %117 = stablehlo.subtract %112, %116 : tensor<1x2x16x2x256xf32>
    %118 = stablehlo.exponential %117 : tensor<1x2x16x2x256xf32>
    %119 = stablehlo.reduce(%118 init: %28) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %122 = stablehlo.divide %118, %121 : tensor<1x2x16x2x256xf32>
    %123 = stablehlo.dot_general %122, %93, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %127 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %128 = stablehlo.dot_general %126, %127, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %129 = stablehlo.reshape %128 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %130 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %132 = stablehlo.add %129, %131 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %133 = stablehlo.multiply %132, %132 : tensor<1x16x64xf32>
    %134 = stablehlo.reduce(%133 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %136 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %137 = stablehlo.multiply %135, %136 : tensor<1x16x1xf32>
    %138 = stablehlo.add %137, %33 : tensor<1x16x1xf32>
    %139 = stablehlo.rsqrt %138 : tensor<1x16x1xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %141 = stablehlo.multiply %132, %140 : tensor<1x16x64xf32>
    %142 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %144 = stablehlo.multiply %141, %143 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %145 = stablehlo.add %3, %144 : tensor<1x16x64xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %147 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %148 = stablehlo.dot_general %146, %147, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %149 = stablehlo.reshape %148 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %150 = stablehlo.logistic %149 : tensor<1x16x160xf32>
    %151 = stablehlo.multiply %149, %150 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %152 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %153 = stablehlo.dot_general %146, %152, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %154 = stablehlo.reshape %153 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %155 = stablehlo.multiply %151, %154 : tensor<1x16x160xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %157 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %158 = stablehlo.dot_general %156, %157, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %159 = stablehlo.reshape %158 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %160 = stablehlo.multiply %159, %159 : tensor<1x16x64xf32>
    %161 = stablehlo.reduce(%160 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %163 = stablehlo.multiply %162, %136 : tensor<1x16x1xf32>
    %164 = stablehlo.add %163, %33 : tensor<1x16x1xf32>
    %165 = stablehlo.rsqrt %164 : tensor<1x16x1xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %167 = stablehlo.multiply %159, %166 : tensor<1x16x64xf32>
    %168 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %170 = stablehlo.multiply %167, %169 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %171 = stablehlo.add %145, %170 : tensor<1x16x64xf32>  // model.layers.0
    %172 = stablehlo.reshape %171 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %173 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %174 = stablehlo.dot_general %172, %173, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %175 = stablehlo.reshape %174 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %176 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %178 = stablehlo.add %175, %177 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %179 = stablehlo.reshape %178 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %180 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %181 = stablehlo.dot_general %172, %180, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %182 = stablehlo.reshape %181 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %185 = stablehlo.add %182, %184 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %186 = stablehlo.reshape %185 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %187 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %188 = stablehlo.dot_general %172, %187, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %189 = stablehlo.reshape %188 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %192 = stablehlo.add %189, %191 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %193 = stablehlo.reshape %192 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %194 = stablehlo.reshape %179 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %195 = stablehlo.multiply %194, %194 : tensor<1x16x96xf32>
    %196 = stablehlo.reduce(%195 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %198 = stablehlo.multiply %197, %31 : tensor<1x16x1xf32>
    %199 = stablehlo.add %198, %33 : tensor<1x16x1xf32>
    %200 = stablehlo.rsqrt %199 : tensor<1x16x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %202 = stablehlo.multiply %194, %201 : tensor<1x16x96xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %205 = stablehlo.multiply %202, %204 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_norm
    %206 = stablehlo.reshape %205 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %207 = stablehlo.reshape %186 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %208 = stablehlo.multiply %207, %207 : tensor<1x16x48xf32>
    %209 = stablehlo.reduce(%208 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %211 = stablehlo.multiply %210, %46 : tensor<1x16x1xf32>
    %212 = stablehlo.add %211, %33 : tensor<1x16x1xf32>
    %213 = stablehlo.rsqrt %212 : tensor<1x16x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %215 = stablehlo.multiply %207, %214 : tensor<1x16x48xf32>
    %216 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %218 = stablehlo.multiply %215, %217 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_norm
    %219 = stablehlo.reshape %218 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %220 = "stablehlo.gather"(%rope.global, %61) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %221 = stablehlo.reshape %220 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %222 = stablehlo.slice %221 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %223 = stablehlo.slice %221 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %224 = stablehlo.slice %206 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %225 = stablehlo.slice %206 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %226 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %227 = stablehlo.multiply %224, %226 : tensor<1x16x4x12xf32>
    %228 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %229 = stablehlo.multiply %225, %228 : tensor<1x16x4x12xf32>
    %230 = stablehlo.subtract %227, %229 : tensor<1x16x4x12xf32>
    %231 = stablehlo.multiply %225, %226 : tensor<1x16x4x12xf32>
    %232 = stablehlo.multiply %224, %228 : tensor<1x16x4x12xf32>
    %233 = stablehlo.add %231, %232 : tensor<1x16x4x12xf32>
    %234 = stablehlo.concatenate %230, %233, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %235 = stablehlo.slice %219 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %236 = stablehlo.slice %219 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %237 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %238 = stablehlo.multiply %235, %237 : tensor<1x16x2x12xf32>
    %239 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %240 = stablehlo.multiply %236, %239 : tensor<1x16x2x12xf32>
    %241 = stablehlo.subtract %238, %240 : tensor<1x16x2x12xf32>
    %242 = stablehlo.multiply %236, %237 : tensor<1x16x2x12xf32>
    %243 = stablehlo.multiply %235, %239 : tensor<1x16x2x12xf32>
    %244 = stablehlo.add %242, %243 : tensor<1x16x2x12xf32>
    %245 = stablehlo.concatenate %241, %244, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %246 = stablehlo.transpose %245, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %247 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %246, %89, %89, %90, %89 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %248 = stablehlo.transpose %193, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %249 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %248, %89, %89, %90, %89 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %250 = stablehlo.reshape %234 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %251 = stablehlo.dot_general %250, %247, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %252 = stablehlo.multiply %251, %96 : tensor<1x2x16x2x256xf32>
    %253 = stablehlo.reshape %104 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %254 = stablehlo.reshape %253 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %255 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %256 = stablehlo.select %255, %252, %110 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %257 = stablehlo.reduce(%256 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %260 = stablehlo.subtract %256, %259 : tensor<1x2x16x2x256xf32>
    %261 = stablehlo.exponential %260 : tensor<1x2x16x2x256xf32>
    %262 = stablehlo.reduce(%261 init: %28) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %265 = stablehlo.divide %261, %264 : tensor<1x2x16x2x256xf32>
    %266 = stablehlo.dot_general %265, %249, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %267 = stablehlo.transpose %266, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %271 = stablehlo.dot_general %269, %270, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %272 = stablehlo.reshape %271 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %273 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %275 = stablehlo.add %272, %274 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %276 = stablehlo.multiply %275, %275 : tensor<1x16x64xf32>
    %277 = stablehlo.reduce(%276 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %279 = stablehlo.multiply %278, %136 : tensor<1x16x1xf32>
    %280 = stablehlo.add %279, %33 : tensor<1x16x1xf32>
    %281 = stablehlo.rsqrt %280 : tensor<1x16x1xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %283 = stablehlo.multiply %275, %282 : tensor<1x16x64xf32>
    %284 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %286 = stablehlo.multiply %283, %285 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %287 = stablehlo.add %171, %286 : tensor<1x16x64xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %289 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %290 = stablehlo.dot_general %288, %289, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %291 = stablehlo.reshape %290 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %292 = stablehlo.logistic %291 : tensor<1x16x160xf32>
    %293 = stablehlo.multiply %291, %292 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %294 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %295 = stablehlo.dot_general %288, %294, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %296 = stablehlo.reshape %295 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %297 = stablehlo.multiply %293, %296 : tensor<1x16x160xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %299 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %300 = stablehlo.dot_general %298, %299, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %301 = stablehlo.reshape %300 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %302 = stablehlo.multiply %301, %301 : tensor<1x16x64xf32>
    %303 = stablehlo.reduce(%302 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %305 = stablehlo.multiply %304, %136 : tensor<1x16x1xf32>
    %306 = stablehlo.add %305, %33 : tensor<1x16x1xf32>
    %307 = stablehlo.rsqrt %306 : tensor<1x16x1xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %309 = stablehlo.multiply %301, %308 : tensor<1x16x64xf32>
    %310 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %312 = stablehlo.multiply %309, %311 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %313 = stablehlo.add %287, %312 : tensor<1x16x64xf32>  // model.layers.1
    %314 = stablehlo.multiply %313, %313 : tensor<1x16x64xf32>
    %315 = stablehlo.reduce(%314 init: %28) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %317 = stablehlo.multiply %316, %136 : tensor<1x16x1xf32>
    %318 = stablehlo.add %317, %33 : tensor<1x16x1xf32>
    %319 = stablehlo.rsqrt %318 : tensor<1x16x1xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %321 = stablehlo.multiply %313, %320 : tensor<1x16x64xf32>
    %322 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %324 = stablehlo.multiply %321, %323 : tensor<1x16x64xf32>  // model.norm
    %325 = stablehlo.reshape %324 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %326 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %327 = stablehlo.dot_general %325, %326, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %328 = stablehlo.reshape %327 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %328, %91, %93, %247, %249 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
