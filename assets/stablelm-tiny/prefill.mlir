module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<96xbf16>,
    %model.layers.0.input_layernorm.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x96xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x96xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x96xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.q_layernorm.norms.weight: tensor<4x24xbf16>,
    %model.layers.0.self_attn.k_layernorm.norms.weight: tensor<2x24xbf16>,
    %rope: tensor<256x2x9xf32>,  // made on the host, blake3 07982da4119ab2cf
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x96xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x96xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<96xbf16>,
    %model.layers.1.input_layernorm.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x96xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x96xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x96xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.q_layernorm.norms.weight: tensor<4x24xbf16>,
    %model.layers.1.self_attn.k_layernorm.norms.weight: tensor<2x24xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x96xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x96xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.norm.weight: tensor<96xbf16>,
    %model.norm.bias: tensor<96xbf16>,
    %lm_head.weight: tensor<311x96xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xbf16>, tensor<16x1xi32>) -> tensor<16x96xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x96xbf16>) -> tensor<1x16x96xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x96xbf16>) -> tensor<1x16x96xf32>  // model.embed_tokens
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %7 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x16x1xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %10 = stablehlo.subtract %3, %9 : tensor<1x16x96xf32>
    %11 = stablehlo.multiply %10, %10 : tensor<1x16x96xf32>
    %12 = stablehlo.reduce(%11 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %13 = stablehlo.reshape %12 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %14 = stablehlo.multiply %13, %7 : tensor<1x16x1xf32>
    %15 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %16 = stablehlo.add %14, %15 : tensor<1x16x1xf32>
    %17 = stablehlo.rsqrt %16 : tensor<1x16x1xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %19 = stablehlo.multiply %10, %18 : tensor<1x16x96xf32>
    %20 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %22 = stablehlo.multiply %19, %21 : tensor<1x16x96xf32>
    %23 = stablehlo.convert %model.layers.0.input_layernorm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %25 = stablehlo.add %22, %24 : tensor<1x16x96xf32>  // model.layers.0.input_layernorm
    %26 = stablehlo.reshape %25 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %28 = stablehlo.dot_general %26, %27, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %29 = stablehlo.reshape %28 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %33 = stablehlo.reshape %32 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %35 = stablehlo.dot_general %26, %34, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<48x96xf32>) -> tensor<16x48xf32>
    %36 = stablehlo.reshape %35 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %37 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %39 = stablehlo.add %36, %38 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %40 = stablehlo.reshape %39 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %41 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %42 = stablehlo.dot_general %26, %41, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<48x96xf32>) -> tensor<16x48xf32>
    %43 = stablehlo.reshape %42 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %44 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %46 = stablehlo.add %43, %45 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %47 = stablehlo.reshape %46 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %48 = stablehlo.reduce(%33 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %49 = stablehlo.reshape %48 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %50 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x4x1xf32>
    %51 = stablehlo.multiply %49, %50 : tensor<1x16x4x1xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %53 = stablehlo.subtract %33, %52 : tensor<1x16x4x24xf32>
    %54 = stablehlo.multiply %53, %53 : tensor<1x16x4x24xf32>
    %55 = stablehlo.reduce(%54 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %56 = stablehlo.reshape %55 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %57 = stablehlo.multiply %56, %50 : tensor<1x16x4x1xf32>
    %58 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x4x1xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x16x4x1xf32>
    %60 = stablehlo.rsqrt %59 : tensor<1x16x4x1xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %62 = stablehlo.multiply %53, %61 : tensor<1x16x4x24xf32>  // model.layers.0.self_attn.q_layernorm.centred
    %63 = stablehlo.convert %model.layers.0.self_attn.q_layernorm.norms.weight : (tensor<4x24xbf16>) -> tensor<4x24xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [2, 3] : (tensor<4x24xf32>) -> tensor<1x16x4x24xf32>
    %65 = stablehlo.multiply %62, %64 : tensor<1x16x4x24xf32>
    %66 = stablehlo.reduce(%40 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %67 = stablehlo.reshape %66 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %68 = stablehlo.constant dense<4.16666679e-2> : tensor<1x16x2x1xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x16x2x1xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %71 = stablehlo.subtract %40, %70 : tensor<1x16x2x24xf32>
    %72 = stablehlo.multiply %71, %71 : tensor<1x16x2x24xf32>
    %73 = stablehlo.reduce(%72 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %75 = stablehlo.multiply %74, %68 : tensor<1x16x2x1xf32>
    %76 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %77 = stablehlo.add %75, %76 : tensor<1x16x2x1xf32>
    %78 = stablehlo.rsqrt %77 : tensor<1x16x2x1xf32>
    %79 = stablehlo.broadcast_in_dim %78, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %80 = stablehlo.multiply %71, %79 : tensor<1x16x2x24xf32>  // model.layers.0.self_attn.k_layernorm.centred
    %81 = stablehlo.convert %model.layers.0.self_attn.k_layernorm.norms.weight : (tensor<2x24xbf16>) -> tensor<2x24xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [2, 3] : (tensor<2x24xf32>) -> tensor<1x16x2x24xf32>
    %83 = stablehlo.multiply %80, %82 : tensor<1x16x2x24xf32>
    %84 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %85 = stablehlo.iota dim = 0 : tensor<16xi32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %88 = stablehlo.add %86, %87 : tensor<1x16xi32>
    %89 = stablehlo.reshape %88 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %90 = "stablehlo.gather"(%rope, %89) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 9>}> : (tensor<256x2x9xf32>, tensor<16x1xi32>) -> tensor<16x2x9xf32>
    %91 = stablehlo.reshape %90 : (tensor<16x2x9xf32>) -> tensor<1x16x2x9xf32>
    %92 = stablehlo.slice %91 [0:1, 0:16, 0:1, 0:9] : (tensor<1x16x2x9xf32>) -> tensor<1x16x1x9xf32>
    %93 = stablehlo.slice %91 [0:1, 0:16, 1:2, 0:9] : (tensor<1x16x2x9xf32>) -> tensor<1x16x1x9xf32>
    %94 = stablehlo.slice %65 [0:1, 0:16, 0:4, 0:9] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x9xf32>
    %95 = stablehlo.slice %65 [0:1, 0:16, 0:4, 9:18] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x9xf32>
    %96 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3] : (tensor<1x16x1x9xf32>) -> tensor<1x16x4x9xf32>
    %97 = stablehlo.multiply %94, %96 : tensor<1x16x4x9xf32>
    %98 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3] : (tensor<1x16x1x9xf32>) -> tensor<1x16x4x9xf32>
    %99 = stablehlo.multiply %95, %98 : tensor<1x16x4x9xf32>
    %100 = stablehlo.subtract %97, %99 : tensor<1x16x4x9xf32>
    %101 = stablehlo.multiply %95, %96 : tensor<1x16x4x9xf32>
    %102 = stablehlo.multiply %94, %98 : tensor<1x16x4x9xf32>
    %103 = stablehlo.add %101, %102 : tensor<1x16x4x9xf32>
    %104 = stablehlo.slice %65 [0:1, 0:16, 0:4, 18:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %105 = stablehlo.concatenate %100, %103, %104, dim = 3 : (tensor<1x16x4x9xf32>, tensor<1x16x4x9xf32>, tensor<1x16x4x6xf32>) -> tensor<1x16x4x24xf32>
    %106 = stablehlo.slice %83 [0:1, 0:16, 0:2, 0:9] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x9xf32>
    %107 = stablehlo.slice %83 [0:1, 0:16, 0:2, 9:18] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x9xf32>
    %108 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3] : (tensor<1x16x1x9xf32>) -> tensor<1x16x2x9xf32>
    %109 = stablehlo.multiply %106, %108 : tensor<1x16x2x9xf32>
    %110 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3] : (tensor<1x16x1x9xf32>) -> tensor<1x16x2x9xf32>
    %111 = stablehlo.multiply %107, %110 : tensor<1x16x2x9xf32>
    %112 = stablehlo.subtract %109, %111 : tensor<1x16x2x9xf32>
    %113 = stablehlo.multiply %107, %108 : tensor<1x16x2x9xf32>
    %114 = stablehlo.multiply %106, %110 : tensor<1x16x2x9xf32>
    %115 = stablehlo.add %113, %114 : tensor<1x16x2x9xf32>
    %116 = stablehlo.slice %83 [0:1, 0:16, 0:2, 18:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %117 = stablehlo.concatenate %112, %115, %116, dim = 3 : (tensor<1x16x2x9xf32>, tensor<1x16x2x9xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x24xf32>
    %118 = stablehlo.transpose %117, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %119 = stablehlo.constant dense<0> : tensor<i32>
    %120 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %121 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %118, %119, %119, %120, %119 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %122 = stablehlo.transpose %47, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %123 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %122, %119, %119, %120, %119 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %124 = stablehlo.reshape %105 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %125 = stablehlo.dot_general %124, %121, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %126 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<1x2x16x2x256xf32>
    %128 = stablehlo.reshape %88 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %129 = stablehlo.iota dim = 0 : tensor<256xi32>
    %130 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %131 = stablehlo.broadcast_in_dim %129, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %132 = stablehlo.subtract %130, %131 : tensor<1x16x256xi32>
    %133 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %134 = stablehlo.compare GE, %132, %133 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %135 = stablehlo.reshape %134 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %136 = stablehlo.reshape %135 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %137 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %139 = stablehlo.select %138, %127, %137 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %140 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %141 = stablehlo.reduce(%139 init: %140) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %144 = stablehlo.subtract %139, %143 : tensor<1x2x16x2x256xf32>
    %145 = stablehlo.exponential %144 : tensor<1x2x16x2x256xf32>
    %146 = stablehlo.reduce(%145 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %149 = stablehlo.divide %145, %148 : tensor<1x2x16x2x256xf32>
    %150 = stablehlo.dot_general %149, %123, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %151 = stablehlo.transpose %150, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %154 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %155 = stablehlo.dot_general %153, %154, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %156 = stablehlo.reshape %155 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.o_proj
    %157 = stablehlo.add %3, %156 : tensor<1x16x96xf32>
    %158 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %159 = stablehlo.dot_general %26, %158, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %160 = stablehlo.reshape %159 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %161 = stablehlo.logistic %160 : tensor<1x16x160xf32>
    %162 = stablehlo.multiply %160, %161 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %163 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %164 = stablehlo.dot_general %26, %163, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %165 = stablehlo.reshape %164 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %166 = stablehlo.multiply %162, %165 : tensor<1x16x160xf32>
    %167 = stablehlo.reshape %166 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %168 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %169 = stablehlo.dot_general %167, %168, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %170 = stablehlo.reshape %169 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.mlp.down_proj
    %171 = stablehlo.add %157, %170 : tensor<1x16x96xf32>  // model.layers.0
    %172 = stablehlo.reduce(%171 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %174 = stablehlo.multiply %173, %7 : tensor<1x16x1xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %176 = stablehlo.subtract %171, %175 : tensor<1x16x96xf32>
    %177 = stablehlo.multiply %176, %176 : tensor<1x16x96xf32>
    %178 = stablehlo.reduce(%177 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %179 = stablehlo.reshape %178 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %180 = stablehlo.multiply %179, %7 : tensor<1x16x1xf32>
    %181 = stablehlo.add %180, %15 : tensor<1x16x1xf32>
    %182 = stablehlo.rsqrt %181 : tensor<1x16x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %184 = stablehlo.multiply %176, %183 : tensor<1x16x96xf32>
    %185 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %187 = stablehlo.multiply %184, %186 : tensor<1x16x96xf32>
    %188 = stablehlo.convert %model.layers.1.input_layernorm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %190 = stablehlo.add %187, %189 : tensor<1x16x96xf32>  // model.layers.1.input_layernorm
    %191 = stablehlo.reshape %190 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %192 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %193 = stablehlo.dot_general %191, %192, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %194 = stablehlo.reshape %193 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %197 = stablehlo.add %194, %196 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %198 = stablehlo.reshape %197 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %199 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %200 = stablehlo.dot_general %191, %199, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<48x96xf32>) -> tensor<16x48xf32>
    %201 = stablehlo.reshape %200 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %202 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %204 = stablehlo.add %201, %203 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %205 = stablehlo.reshape %204 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %206 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %207 = stablehlo.dot_general %191, %206, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<48x96xf32>) -> tensor<16x48xf32>
    %208 = stablehlo.reshape %207 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %209 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %211 = stablehlo.add %208, %210 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %212 = stablehlo.reshape %211 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %213 = stablehlo.reduce(%198 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %215 = stablehlo.multiply %214, %50 : tensor<1x16x4x1xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %217 = stablehlo.subtract %198, %216 : tensor<1x16x4x24xf32>
    %218 = stablehlo.multiply %217, %217 : tensor<1x16x4x24xf32>
    %219 = stablehlo.reduce(%218 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %221 = stablehlo.multiply %220, %50 : tensor<1x16x4x1xf32>
    %222 = stablehlo.add %221, %58 : tensor<1x16x4x1xf32>
    %223 = stablehlo.rsqrt %222 : tensor<1x16x4x1xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %225 = stablehlo.multiply %217, %224 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_layernorm.centred
    %226 = stablehlo.convert %model.layers.1.self_attn.q_layernorm.norms.weight : (tensor<4x24xbf16>) -> tensor<4x24xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [2, 3] : (tensor<4x24xf32>) -> tensor<1x16x4x24xf32>
    %228 = stablehlo.multiply %225, %227 : tensor<1x16x4x24xf32>
    %229 = stablehlo.reduce(%205 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %231 = stablehlo.multiply %230, %68 : tensor<1x16x2x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %233 = stablehlo.subtract %205, %232 : tensor<1x16x2x24xf32>
    %234 = stablehlo.multiply %233, %233 : tensor<1x16x2x24xf32>
    %235 = stablehlo.reduce(%234 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %237 = stablehlo.multiply %236, %68 : tensor<1x16x2x1xf32>
    %238 = stablehlo.add %237, %76 : tensor<1x16x2x1xf32>
    %239 = stablehlo.rsqrt %238 : tensor<1x16x2x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %241 = stablehlo.multiply %233, %240 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_layernorm.centred
    %242 = stablehlo.convert %model.layers.1.self_attn.k_layernorm.norms.weight : (tensor<2x24xbf16>) -> tensor<2x24xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [2, 3] : (tensor<2x24xf32>) -> tensor<1x16x2x24xf32>
    %244 = stablehlo.multiply %241, %243 : tensor<1x16x2x24xf32>
    %245 = stablehlo.slice %228 [0:1, 0:16, 0:4, 0:9] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x9xf32>
    %246 = stablehlo.slice %228 [0:1, 0:16, 0:4, 9:18] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x9xf32>
    %247 = stablehlo.multiply %245, %96 : tensor<1x16x4x9xf32>
    %248 = stablehlo.multiply %246, %98 : tensor<1x16x4x9xf32>
    %249 = stablehlo.subtract %247, %248 : tensor<1x16x4x9xf32>
    %250 = stablehlo.multiply %246, %96 : tensor<1x16x4x9xf32>
    %251 = stablehlo.multiply %245, %98 : tensor<1x16x4x9xf32>
    %252 = stablehlo.add %250, %251 : tensor<1x16x4x9xf32>
    %253 = stablehlo.slice %228 [0:1, 0:16, 0:4, 18:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %254 = stablehlo.concatenate %249, %252, %253, dim = 3 : (tensor<1x16x4x9xf32>, tensor<1x16x4x9xf32>, tensor<1x16x4x6xf32>) -> tensor<1x16x4x24xf32>
    %255 = stablehlo.slice %244 [0:1, 0:16, 0:2, 0:9] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x9xf32>
    %256 = stablehlo.slice %244 [0:1, 0:16, 0:2, 9:18] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x9xf32>
    %257 = stablehlo.multiply %255, %108 : tensor<1x16x2x9xf32>
    %258 = stablehlo.multiply %256, %110 : tensor<1x16x2x9xf32>
    %259 = stablehlo.subtract %257, %258 : tensor<1x16x2x9xf32>
    %260 = stablehlo.multiply %256, %108 : tensor<1x16x2x9xf32>
    %261 = stablehlo.multiply %255, %110 : tensor<1x16x2x9xf32>
    %262 = stablehlo.add %260, %261 : tensor<1x16x2x9xf32>
    %263 = stablehlo.slice %244 [0:1, 0:16, 0:2, 18:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %264 = stablehlo.concatenate %259, %262, %263, dim = 3 : (tensor<1x16x2x9xf32>, tensor<1x16x2x9xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x24xf32>
    %265 = stablehlo.transpose %264, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %266 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %265, %119, %119, %120, %119 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %267 = stablehlo.transpose %212, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %268 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %267, %119, %119, %120, %119 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %269 = stablehlo.reshape %254 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %270 = stablehlo.dot_general %269, %266, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %271 = stablehlo.multiply %270, %126 : tensor<1x2x16x2x256xf32>
    %272 = stablehlo.select %138, %271, %137 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %273 = stablehlo.reduce(%272 init: %140) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %276 = stablehlo.subtract %272, %275 : tensor<1x2x16x2x256xf32>
    %277 = stablehlo.exponential %276 : tensor<1x2x16x2x256xf32>
    %278 = stablehlo.reduce(%277 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %281 = stablehlo.divide %277, %280 : tensor<1x2x16x2x256xf32>
    %282 = stablehlo.dot_general %281, %268, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %283 = stablehlo.transpose %282, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %286 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %287 = stablehlo.dot_general %285, %286, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %288 = stablehlo.reshape %287 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.o_proj
    %289 = stablehlo.add %171, %288 : tensor<1x16x96xf32>
    %290 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %291 = stablehlo.dot_general %191, %290, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %292 = stablehlo.reshape %291 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %293 = stablehlo.logistic %292 : tensor<1x16x160xf32>
    %294 = stablehlo.multiply %292, %293 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %295 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %296 = stablehlo.dot_general %191, %295, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %297 = stablehlo.reshape %296 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %298 = stablehlo.multiply %294, %297 : tensor<1x16x160xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %300 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %301 = stablehlo.dot_general %299, %300, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %302 = stablehlo.reshape %301 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.down_proj
    %303 = stablehlo.add %289, %302 : tensor<1x16x96xf32>  // model.layers.1
    %304 = stablehlo.reduce(%303 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %306 = stablehlo.multiply %305, %7 : tensor<1x16x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %308 = stablehlo.subtract %303, %307 : tensor<1x16x96xf32>
    %309 = stablehlo.multiply %308, %308 : tensor<1x16x96xf32>
    %310 = stablehlo.reduce(%309 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %312 = stablehlo.multiply %311, %7 : tensor<1x16x1xf32>
    %313 = stablehlo.add %312, %15 : tensor<1x16x1xf32>
    %314 = stablehlo.rsqrt %313 : tensor<1x16x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %316 = stablehlo.multiply %308, %315 : tensor<1x16x96xf32>
    %317 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %319 = stablehlo.multiply %316, %318 : tensor<1x16x96xf32>
    %320 = stablehlo.convert %model.norm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %322 = stablehlo.add %319, %321 : tensor<1x16x96xf32>  // model.norm
    %323 = stablehlo.reshape %322 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %324 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %325 = stablehlo.dot_general %323, %324, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<311x96xf32>) -> tensor<16x311xf32>
    %326 = stablehlo.reshape %325 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %326, %121, %123, %266, %268 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
