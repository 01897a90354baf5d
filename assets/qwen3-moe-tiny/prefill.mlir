module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x64xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %40 = stablehlo.multiply %25, %25 : tensor<1x16x4x24xf32>
    %41 = stablehlo.reduce(%40 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %42 = stablehlo.reshape %41 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %43 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %44 = stablehlo.multiply %42, %43 : tensor<1x16x4x1xf32>
    %45 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %46 = stablehlo.add %44, %45 : tensor<1x16x4x1xf32>
    %47 = stablehlo.rsqrt %46 : tensor<1x16x4x1xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %49 = stablehlo.multiply %25, %48 : tensor<1x16x4x24xf32>
    %50 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %52 = stablehlo.multiply %49, %51 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.q_norm
    %53 = stablehlo.multiply %32, %32 : tensor<1x16x2x24xf32>
    %54 = stablehlo.reduce(%53 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %56 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x16x2x1xf32>
    %58 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x16x2x1xf32>
    %60 = stablehlo.rsqrt %59 : tensor<1x16x2x1xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %62 = stablehlo.multiply %32, %61 : tensor<1x16x2x24xf32>
    %63 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %65 = stablehlo.multiply %62, %64 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_norm
    %66 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %67 = stablehlo.iota dim = 0 : tensor<16xi32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %69 = stablehlo.broadcast_in_dim %67, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %70 = stablehlo.add %68, %69 : tensor<1x16xi32>
    %71 = stablehlo.reshape %70 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %72 = "stablehlo.gather"(%rope, %71) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %73 = stablehlo.reshape %72 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %74 = stablehlo.slice %73 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %75 = stablehlo.slice %73 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %76 = stablehlo.slice %52 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %77 = stablehlo.slice %52 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %78 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %79 = stablehlo.multiply %76, %78 : tensor<1x16x4x12xf32>
    %80 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %81 = stablehlo.multiply %77, %80 : tensor<1x16x4x12xf32>
    %82 = stablehlo.subtract %79, %81 : tensor<1x16x4x12xf32>
    %83 = stablehlo.multiply %77, %78 : tensor<1x16x4x12xf32>
    %84 = stablehlo.multiply %76, %80 : tensor<1x16x4x12xf32>
    %85 = stablehlo.add %83, %84 : tensor<1x16x4x12xf32>
    %86 = stablehlo.concatenate %82, %85, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %87 = stablehlo.slice %65 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %88 = stablehlo.slice %65 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %89 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %90 = stablehlo.multiply %87, %89 : tensor<1x16x2x12xf32>
    %91 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %92 = stablehlo.multiply %88, %91 : tensor<1x16x2x12xf32>
    %93 = stablehlo.subtract %90, %92 : tensor<1x16x2x12xf32>
    %94 = stablehlo.multiply %88, %89 : tensor<1x16x2x12xf32>
    %95 = stablehlo.multiply %87, %91 : tensor<1x16x2x12xf32>
    %96 = stablehlo.add %94, %95 : tensor<1x16x2x12xf32>
    %97 = stablehlo.concatenate %93, %96, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %98 = stablehlo.transpose %97, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %99 = stablehlo.constant dense<0> : tensor<i32>
    %100 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %101 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %98, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %102 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %104 = stablehlo.reshape %86 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %105 = stablehlo.dot_general %104, %101, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %106 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x2x16x2x256xf32>
    %108 = stablehlo.reshape %70 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %109 = stablehlo.iota dim = 0 : tensor<256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %112 = stablehlo.subtract %110, %111 : tensor<1x16x256xi32>
    %113 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %114 = stablehlo.compare GE, %112, %113 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %115 = stablehlo.constant dense<14> : tensor<1x16x256xi32>
    %116 = stablehlo.compare LT, %112, %115 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %117 = stablehlo.and %114, %116 : tensor<1x16x256xi1>
    %118 = stablehlo.reshape %117 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %119 = stablehlo.reshape %118 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %120 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %122 = stablehlo.select %121, %107, %120 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %123 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %124 = stablehlo.reduce(%122 init: %123) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %127 = stablehlo.subtract %122, %126 : tensor<1x2x16x2x256xf32>
    %128 = stablehlo.exponential %127 : tensor<1x2x16x2x256xf32>
    %129 = stablehlo.reduce(%128 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %132 = stablehlo.divide %128, %131 : tensor<1x2x16x2x256xf32>
    %133 = stablehlo.dot_general %132, %103, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %134 = stablehlo.transpose %133, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %137 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %138 = stablehlo.dot_general %136, %137, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %139 = stablehlo.reshape %138 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %140 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %142 = stablehlo.add %139, %141 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %143 = stablehlo.add %3, %142 : tensor<1x16x64xf32>
    %144 = stablehlo.multiply %143, %143 : tensor<1x16x64xf32>
    %145 = stablehlo.reduce(%144 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %147 = stablehlo.multiply %146, %8 : tensor<1x16x1xf32>
    %148 = stablehlo.add %147, %10 : tensor<1x16x1xf32>
    %149 = stablehlo.rsqrt %148 : tensor<1x16x1xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %151 = stablehlo.multiply %143, %150 : tensor<1x16x64xf32>
    %152 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %154 = stablehlo.multiply %151, %153 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %155 = stablehlo.reshape %154 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %156 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %157 = stablehlo.dot_general %155, %156, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %158 = stablehlo.reshape %157 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.mlp.gate
    %159 = stablehlo.reshape %158 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %160 = stablehlo.reshape %158 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %161 = stablehlo.iota dim = 0 : tensor<6xi32>
    %162 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %163 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %164 = stablehlo.compare GT, %162, %163 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %165 = stablehlo.compare EQ, %162, %163 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %166 = stablehlo.reshape %161 : (tensor<6xi32>) -> tensor<6x1xi32>
    %167 = stablehlo.broadcast_in_dim %161, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %168 = stablehlo.broadcast_in_dim %166, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %169 = stablehlo.compare LT, %167, %168 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %170 = stablehlo.broadcast_in_dim %169, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %171 = stablehlo.and %165, %170 : tensor<1x16x6x6xi1>
    %172 = stablehlo.or %164, %171 : tensor<1x16x6x6xi1>
    %173 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %175 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %176 = stablehlo.select %172, %174, %175 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %177 = stablehlo.reduce(%176 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %179 = stablehlo.reshape %178 : (tensor<1x16x6x1xf32>) -> tensor<1x16x6xf32>
    %180 = stablehlo.reduce(%158 init: %123) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %183 = stablehlo.subtract %158, %182 : tensor<1x16x6xf32>
    %184 = stablehlo.exponential %183 : tensor<1x16x6xf32>
    %185 = stablehlo.reduce(%184 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %188 = stablehlo.divide %184, %187 : tensor<1x16x6xf32>
    %189 = stablehlo.constant dense<3.00000000e0> : tensor<1x16x6xf32>
    %190 = stablehlo.compare LT, %179, %189 : (tensor<1x16x6xf32>, tensor<1x16x6xf32>) -> tensor<1x16x6xi1>
    %191 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6xf32>
    %192 = stablehlo.select %190, %188, %191 : (tensor<1x16x6xi1>, tensor<1x16x6xf32>, tensor<1x16x6xf32>) -> tensor<1x16x6xf32>
    %193 = stablehlo.reduce(%192 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6xf32>, tensor<f32>) -> tensor<1x16xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x6xf32>
    %196 = stablehlo.divide %192, %195 : tensor<1x16x6xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %198 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %199 = stablehlo.dot_general %154, %198, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<6x32x64xf32>) -> tensor<1x16x6x32xf32>
    %200 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %201 = stablehlo.dot_general %154, %200, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<6x32x64xf32>) -> tensor<1x16x6x32xf32>
    %202 = stablehlo.logistic %199 : tensor<1x16x6x32xf32>
    %203 = stablehlo.multiply %199, %202 : tensor<1x16x6x32xf32>
    %204 = stablehlo.multiply %203, %201 : tensor<1x16x6x32xf32>
    %205 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<6x64x32xbf16>) -> tensor<6x64x32xf32>
    %206 = stablehlo.dot_general %204, %205, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x6x32xf32>, tensor<6x64x32xf32>) -> tensor<6x1x16x64xf32>
    %207 = stablehlo.transpose %206, dims = [1, 2, 0, 3] : (tensor<6x1x16x64xf32>) -> tensor<1x16x6x64xf32>
    %208 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x1xf32>
    %209 = stablehlo.compare GT, %197, %208 : (tensor<1x16x6x1xf32>, tensor<1x16x6x1xf32>) -> tensor<1x16x6x1xi1>
    %210 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x64xf32>
    %211 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xi1>) -> tensor<1x16x6x64xi1>
    %212 = stablehlo.select %211, %207, %210 : (tensor<1x16x6x64xi1>, tensor<1x16x6x64xf32>, tensor<1x16x6x64xf32>) -> tensor<1x16x6x64xf32>
    %213 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x64xf32>
    %214 = stablehlo.multiply %212, %213 : tensor<1x16x6x64xf32>
    %215 = stablehlo.reduce(%214 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x6x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %218 = stablehlo.add %143, %217 : tensor<1x16x64xf32>  // model.layers.0
    %219 = stablehlo.multiply %218, %218 : tensor<1x16x64xf32>
    %220 = stablehlo.reduce(%219 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %222 = stablehlo.multiply %221, %8 : tensor<1x16x1xf32>
    %223 = stablehlo.add %222, %10 : tensor<1x16x1xf32>
    %224 = stablehlo.rsqrt %223 : tensor<1x16x1xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %226 = stablehlo.multiply %218, %225 : tensor<1x16x64xf32>
    %227 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %229 = stablehlo.multiply %226, %228 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %230 = stablehlo.reshape %229 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %231 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %232 = stablehlo.dot_general %230, %231, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %233 = stablehlo.reshape %232 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %234 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %236 = stablehlo.add %233, %235 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %237 = stablehlo.reshape %236 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %238 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %239 = stablehlo.dot_general %230, %238, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %240 = stablehlo.reshape %239 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %241 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %243 = stablehlo.add %240, %242 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %244 = stablehlo.reshape %243 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %245 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %246 = stablehlo.dot_general %230, %245, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %247 = stablehlo.reshape %246 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %248 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %250 = stablehlo.add %247, %249 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %251 = stablehlo.reshape %250 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %252 = stablehlo.multiply %237, %237 : tensor<1x16x4x24xf32>
    %253 = stablehlo.reduce(%252 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %255 = stablehlo.multiply %254, %43 : tensor<1x16x4x1xf32>
    %256 = stablehlo.add %255, %45 : tensor<1x16x4x1xf32>
    %257 = stablehlo.rsqrt %256 : tensor<1x16x4x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %259 = stablehlo.multiply %237, %258 : tensor<1x16x4x24xf32>
    %260 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [3] : (tensor<24xf32>) -> tensor<1x16x4x24xf32>
    %262 = stablehlo.multiply %259, %261 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_norm
    %263 = stablehlo.multiply %244, %244 : tensor<1x16x2x24xf32>
    %264 = stablehlo.reduce(%263 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %266 = stablehlo.multiply %265, %56 : tensor<1x16x2x1xf32>
    %267 = stablehlo.add %266, %58 : tensor<1x16x2x1xf32>
    %268 = stablehlo.rsqrt %267 : tensor<1x16x2x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %270 = stablehlo.multiply %244, %269 : tensor<1x16x2x24xf32>
    %271 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [3] : (tensor<24xf32>) -> tensor<1x16x2x24xf32>
    %273 = stablehlo.multiply %270, %272 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_norm
    %274 = stablehlo.slice %262 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %275 = stablehlo.slice %262 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %276 = stablehlo.multiply %274, %78 : tensor<1x16x4x12xf32>
    %277 = stablehlo.multiply %275, %80 : tensor<1x16x4x12xf32>
    %278 = stablehlo.subtract %276, %277 : tensor<1x16x4x12xf32>
    %279 = stablehlo.multiply %275, %78 : tensor<1x16x4x12xf32>
    %280 = stablehlo.multiply %274, %80 : tensor<1x16x4x12xf32>
    %281 = stablehlo.add %279, %280 : tensor<1x16x4x12xf32>
    %282 = stablehlo.concatenate %278, %281, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %283 = stablehlo.slice %273 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %284 = stablehlo.slice %273 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %285 = stablehlo.multiply %283, %89 : tensor<1x16x2x12xf32>
    %286 = stablehlo.multiply %284, %91 : tensor<1x16x2x12xf32>
    %287 = stablehlo.subtract %285, %286 : tensor<1x16x2x12xf32>
    %288 = stablehlo.multiply %284, %89 : tensor<1x16x2x12xf32>
    %289 = stablehlo.multiply %283, %91 : tensor<1x16x2x12xf32>
    %290 = stablehlo.add %288, %289 : tensor<1x16x2x12xf32>
    %291 = stablehlo.concatenate %287, %290, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %292 = stablehlo.transpose %291, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %293 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %292, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %294 = stablehlo.transpose %251, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %295 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %294, %99, %99, %100, %99 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %296 = stablehlo.reshape %282 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %297 = stablehlo.dot_general %296, %293, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %298 = stablehlo.multiply %297, %106 : tensor<1x2x16x2x256xf32>
    %299 = stablehlo.select %121, %298, %120 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %300 = stablehlo.reduce(%299 init: %123) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %303 = stablehlo.subtract %299, %302 : tensor<1x2x16x2x256xf32>
    %304 = stablehlo.exponential %303 : tensor<1x2x16x2x256xf32>
    %305 = stablehlo.reduce(%304 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %308 = stablehlo.divide %304, %307 : tensor<1x2x16x2x256xf32>
    %309 = stablehlo.dot_general %308, %295, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %310 = stablehlo.transpose %309, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %313 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %314 = stablehlo.dot_general %312, %313, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %315 = stablehlo.reshape %314 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %316 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %318 = stablehlo.add %315, %317 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %319 = stablehlo.add %218, %318 : tensor<1x16x64xf32>
    %320 = stablehlo.multiply %319, %319 : tensor<1x16x64xf32>
    %321 = stablehlo.reduce(%320 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %322 = stablehlo.reshape %321 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %323 = stablehlo.multiply %322, %8 : tensor<1x16x1xf32>
    %324 = stablehlo.add %323, %10 : tensor<1x16x1xf32>
    %325 = stablehlo.rsqrt %324 : tensor<1x16x1xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %327 = stablehlo.multiply %319, %326 : tensor<1x16x64xf32>
    %328 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %330 = stablehlo.multiply %327, %329 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %331 = stablehlo.reshape %330 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %332 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %333 = stablehlo.dot_general %331, %332, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %334 = stablehlo.reshape %333 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %335 = stablehlo.logistic %334 : tensor<1x16x160xf32>
    %336 = stablehlo.multiply %334, %335 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %337 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %338 = stablehlo.dot_general %331, %337, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %339 = stablehlo.reshape %338 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %340 = stablehlo.multiply %336, %339 : tensor<1x16x160xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %342 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %343 = stablehlo.dot_general %341, %342, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %344 = stablehlo.reshape %343 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %345 = stablehlo.add %319, %344 : tensor<1x16x64xf32>  // model.layers.1
    %346 = stablehlo.multiply %345, %345 : tensor<1x16x64xf32>
    %347 = stablehlo.reduce(%346 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %349 = stablehlo.multiply %348, %8 : tensor<1x16x1xf32>
    %350 = stablehlo.add %349, %10 : tensor<1x16x1xf32>
    %351 = stablehlo.rsqrt %350 : tensor<1x16x1xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %353 = stablehlo.multiply %345, %352 : tensor<1x16x64xf32>
    %354 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %356 = stablehlo.multiply %353, %355 : tensor<1x16x64xf32>  // model.norm
    %357 = stablehlo.reshape %356 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %358 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %359 = stablehlo.dot_general %357, %358, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %360 = stablehlo.reshape %359 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %360, %101, %103, %293, %295 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
