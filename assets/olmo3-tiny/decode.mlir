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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %64 = stablehlo.slice %63 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %65 = stablehlo.slice %63 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %66 = stablehlo.slice %43 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %67 = stablehlo.slice %43 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %68 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %69 = stablehlo.multiply %66, %68 : tensor<1x1x4x12xf32>
    %70 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %71 = stablehlo.multiply %67, %70 : tensor<1x1x4x12xf32>
    %72 = stablehlo.subtract %69, %71 : tensor<1x1x4x12xf32>
    %73 = stablehlo.multiply %67, %68 : tensor<1x1x4x12xf32>
    %74 = stablehlo.multiply %66, %70 : tensor<1x1x4x12xf32>
    %75 = stablehlo.add %73, %74 : tensor<1x1x4x12xf32>
    %76 = stablehlo.concatenate %72, %75, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %77 = stablehlo.slice %57 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %78 = stablehlo.slice %57 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %79 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %80 = stablehlo.multiply %77, %79 : tensor<1x1x2x12xf32>
    %81 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %82 = stablehlo.multiply %78, %81 : tensor<1x1x2x12xf32>
    %83 = stablehlo.subtract %80, %82 : tensor<1x1x2x12xf32>
    %84 = stablehlo.multiply %78, %79 : tensor<1x1x2x12xf32>
    %85 = stablehlo.multiply %77, %81 : tensor<1x1x2x12xf32>
    %86 = stablehlo.add %84, %85 : tensor<1x1x2x12xf32>
    %87 = stablehlo.concatenate %83, %86, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %88 = stablehlo.transpose %87, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %89 = stablehlo.constant dense<0> : tensor<i32>
    %90 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %91 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %88, %89, %89, %90, %89 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %92 = stablehlo.transpose %27, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %93 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %92, %89, %89, %90, %89 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %94 = stablehlo.reshape %76 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %95 = stablehlo.dot_general %94, %91, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %96 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<1x2x1x2x256xf32>
    %98 = stablehlo.reshape %61 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %99 = stablehlo.iota dim = 0 : tensor<256xi32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %102 = stablehlo.subtract %100, %101 : tensor<1x1x256xi32>
    %103 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %104 = stablehlo.compare GE, %102, %103 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %105 = stablehlo.constant dense<11> : tensor<1x1x256xi32>
    %106 = stablehlo.compare LT, %102, %105 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %107 = stablehlo.and %104, %106 : tensor<1x1x256xi1>
    %108 = stablehlo.reshape %107 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %109 = stablehlo.reshape %108 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %110 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %112 = stablehlo.select %111, %97, %110 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %113 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %114 = stablehlo.reduce(%112 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %117 = stablehlo.subtract %112, %116 : tensor<1x2x1x2x256xf32>
    %118 = stablehlo.exponential %117 : tensor<1x2x1x2x256xf32>
    %119 = stablehlo.reduce(%118 init: %30) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %122 = stablehlo.divide %118, %121 : tensor<1x2x1x2x256xf32>
    %123 = stablehlo.dot_general %122, %93, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %127 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %128 = stablehlo.dot_general %127, %126, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %129 = stablehlo.transpose %128, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %131 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %133 = stablehlo.add %130, %132 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %134 = stablehlo.multiply %133, %133 : tensor<1x1x64xf32>
    %135 = stablehlo.reduce(%134 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %137 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %138 = stablehlo.multiply %136, %137 : tensor<1x1x1xf32>
    %139 = stablehlo.add %138, %35 : tensor<1x1x1xf32>
    %140 = stablehlo.rsqrt %139 : tensor<1x1x1xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %142 = stablehlo.multiply %133, %141 : tensor<1x1x64xf32>
    %143 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %145 = stablehlo.multiply %142, %144 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %146 = stablehlo.add %2, %145 : tensor<1x1x64xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %148 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %149 = stablehlo.dot_general %148, %147, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %150 = stablehlo.transpose %149, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %152 = stablehlo.logistic %151 : tensor<1x1x160xf32>
    %153 = stablehlo.multiply %151, %152 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %154 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %155 = stablehlo.dot_general %154, %147, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %158 = stablehlo.multiply %153, %157 : tensor<1x1x160xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %160 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %161 = stablehlo.dot_general %160, %159, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %162 = stablehlo.transpose %161, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %164 = stablehlo.multiply %163, %163 : tensor<1x1x64xf32>
    %165 = stablehlo.reduce(%164 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %167 = stablehlo.multiply %166, %137 : tensor<1x1x1xf32>
    %168 = stablehlo.add %167, %35 : tensor<1x1x1xf32>
    %169 = stablehlo.rsqrt %168 : tensor<1x1x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %171 = stablehlo.multiply %163, %170 : tensor<1x1x64xf32>
    %172 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %174 = stablehlo.multiply %171, %173 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %175 = stablehlo.add %146, %174 : tensor<1x1x64xf32>  // model.layers.0
    %176 = stablehlo.reshape %175 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %177 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %178 = stablehlo.dot_general %177, %176, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %179 = stablehlo.transpose %178, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %181 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %183 = stablehlo.add %180, %182 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %184 = stablehlo.reshape %183 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %185 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %186 = stablehlo.dot_general %185, %176, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %187 = stablehlo.transpose %186, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %189 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %191 = stablehlo.add %188, %190 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %192 = stablehlo.reshape %191 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %193 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %194 = stablehlo.dot_general %193, %176, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %195 = stablehlo.transpose %194, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %199 = stablehlo.add %196, %198 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %200 = stablehlo.reshape %199 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %201 = stablehlo.reshape %184 : (tensor<1x1x4x24xf32>) -> tensor<1x1x96xf32>
    %202 = stablehlo.multiply %201, %201 : tensor<1x1x96xf32>
    %203 = stablehlo.reduce(%202 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %205 = stablehlo.multiply %204, %33 : tensor<1x1x1xf32>
    %206 = stablehlo.add %205, %35 : tensor<1x1x1xf32>
    %207 = stablehlo.rsqrt %206 : tensor<1x1x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %209 = stablehlo.multiply %201, %208 : tensor<1x1x96xf32>
    %210 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %212 = stablehlo.multiply %209, %211 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_norm
    %213 = stablehlo.reshape %212 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %214 = stablehlo.reshape %192 : (tensor<1x1x2x24xf32>) -> tensor<1x1x48xf32>
    %215 = stablehlo.multiply %214, %214 : tensor<1x1x48xf32>
    %216 = stablehlo.reduce(%215 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %218 = stablehlo.multiply %217, %48 : tensor<1x1x1xf32>
    %219 = stablehlo.add %218, %35 : tensor<1x1x1xf32>
    %220 = stablehlo.rsqrt %219 : tensor<1x1x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %222 = stablehlo.multiply %214, %221 : tensor<1x1x48xf32>
    %223 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<48xbf16>) -> tensor<48xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %225 = stablehlo.multiply %222, %224 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_norm
    %226 = stablehlo.reshape %225 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %227 = "stablehlo.gather"(%rope.global, %61) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %229 = stablehlo.slice %228 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %230 = stablehlo.slice %228 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %231 = stablehlo.slice %213 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %232 = stablehlo.slice %213 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %233 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %234 = stablehlo.multiply %231, %233 : tensor<1x1x4x12xf32>
    %235 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %236 = stablehlo.multiply %232, %235 : tensor<1x1x4x12xf32>
    %237 = stablehlo.subtract %234, %236 : tensor<1x1x4x12xf32>
    %238 = stablehlo.multiply %232, %233 : tensor<1x1x4x12xf32>
    %239 = stablehlo.multiply %231, %235 : tensor<1x1x4x12xf32>
    %240 = stablehlo.add %238, %239 : tensor<1x1x4x12xf32>
    %241 = stablehlo.concatenate %237, %240, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %242 = stablehlo.slice %226 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %243 = stablehlo.slice %226 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %244 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %245 = stablehlo.multiply %242, %244 : tensor<1x1x2x12xf32>
    %246 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %247 = stablehlo.multiply %243, %246 : tensor<1x1x2x12xf32>
    %248 = stablehlo.subtract %245, %247 : tensor<1x1x2x12xf32>
    %249 = stablehlo.multiply %243, %244 : tensor<1x1x2x12xf32>
    %250 = stablehlo.multiply %242, %246 : tensor<1x1x2x12xf32>
    %251 = stablehlo.add %249, %250 : tensor<1x1x2x12xf32>
    %252 = stablehlo.concatenate %248, %251, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %253 = stablehlo.transpose %252, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %254 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %253, %89, %89, %90, %89 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %255 = stablehlo.transpose %200, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %256 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %255, %89, %89, %90, %89 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %257 = stablehlo.reshape %241 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %258 = stablehlo.dot_general %257, %254, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %259 = stablehlo.multiply %258, %96 : tensor<1x2x1x2x256xf32>
    %260 = stablehlo.reshape %104 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %261 = stablehlo.reshape %260 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %263 = stablehlo.select %262, %259, %110 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %264 = stablehlo.reduce(%263 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %267 = stablehlo.subtract %263, %266 : tensor<1x2x1x2x256xf32>
    %268 = stablehlo.exponential %267 : tensor<1x2x1x2x256xf32>
    %269 = stablehlo.reduce(%268 init: %30) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %272 = stablehlo.divide %268, %271 : tensor<1x2x1x2x256xf32>
    %273 = stablehlo.dot_general %272, %256, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %274 = stablehlo.transpose %273, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %277 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %278 = stablehlo.dot_general %277, %276, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %279 = stablehlo.transpose %278, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %281 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %283 = stablehlo.add %280, %282 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %284 = stablehlo.multiply %283, %283 : tensor<1x1x64xf32>
    %285 = stablehlo.reduce(%284 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %287 = stablehlo.multiply %286, %137 : tensor<1x1x1xf32>
    %288 = stablehlo.add %287, %35 : tensor<1x1x1xf32>
    %289 = stablehlo.rsqrt %288 : tensor<1x1x1xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %291 = stablehlo.multiply %283, %290 : tensor<1x1x64xf32>
    %292 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %294 = stablehlo.multiply %291, %293 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %295 = stablehlo.add %175, %294 : tensor<1x1x64xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %297 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %298 = stablehlo.dot_general %297, %296, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %299 = stablehlo.transpose %298, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %301 = stablehlo.logistic %300 : tensor<1x1x160xf32>
    %302 = stablehlo.multiply %300, %301 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %303 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %304 = stablehlo.dot_general %303, %296, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %305 = stablehlo.transpose %304, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %307 = stablehlo.multiply %302, %306 : tensor<1x1x160xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %309 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %310 = stablehlo.dot_general %309, %308, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %311 = stablehlo.transpose %310, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %313 = stablehlo.multiply %312, %312 : tensor<1x1x64xf32>
    %314 = stablehlo.reduce(%313 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %316 = stablehlo.multiply %315, %137 : tensor<1x1x1xf32>
    %317 = stablehlo.add %316, %35 : tensor<1x1x1xf32>
    %318 = stablehlo.rsqrt %317 : tensor<1x1x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %320 = stablehlo.multiply %312, %319 : tensor<1x1x64xf32>
    %321 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %323 = stablehlo.multiply %320, %322 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %324 = stablehlo.add %295, %323 : tensor<1x1x64xf32>  // model.layers.1
    %325 = stablehlo.multiply %324, %324 : tensor<1x1x64xf32>
    %326 = stablehlo.reduce(%325 init: %30) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %328 = stablehlo.multiply %327, %137 : tensor<1x1x1xf32>
    %329 = stablehlo.add %328, %35 : tensor<1x1x1xf32>
    %330 = stablehlo.rsqrt %329 : tensor<1x1x1xf32>
    %331 = stablehlo.broadcast_in_dim %330, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %332 = stablehlo.multiply %324, %331 : tensor<1x1x64xf32>
    %333 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %334 = stablehlo.broadcast_in_dim %333, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %335 = stablehlo.multiply %332, %334 : tensor<1x1x64xf32>  // model.norm
    %336 = stablehlo.reshape %335 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %337 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %338 = stablehlo.dot_general %337, %336, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %339 = stablehlo.transpose %338, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %340 = stablehlo.reshape %339 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %340, %91, %93, %254, %256 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
