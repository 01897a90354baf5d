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
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x96xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x96xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.norm.weight: tensor<96xbf16>,
    %model.norm.bias: tensor<96xbf16>,
    %lm_head.weight: tensor<311x96xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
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
    %92 = stablehlo.slice %91 [0:1, 0:16, 1:2, 0:9] : (tensor<1x16x2x9xf32>) -> tensor<1x16x1x9xf32>
    %93 = stablehlo.negate %92 : tensor<1x16x1x9xf32>
    %94 = stablehlo.slice %91 [0:1, 0:16, 0:1, 0:9] : (tensor<1x16x2x9xf32>) -> tensor<1x16x1x9xf32>
    %95 = stablehlo.concatenate %93, %94, dim = 2 : (tensor<1x16x1x9xf32>, tensor<1x16x1x9xf32>) -> tensor<1x16x2x9xf32>
    %96 = stablehlo.slice %65 [0:1, 0:16, 0:4, 0:18] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x18xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x16x4x18xf32>) -> tensor<1x16x4x2x9xf32>
    %98 = stablehlo.slice %97 [0:1, 0:16, 0:4, 0:1, 0:9] : (tensor<1x16x4x2x9xf32>) -> tensor<1x16x4x1x9xf32>
    %99 = stablehlo.reshape %91 : (tensor<1x16x2x9xf32>) -> tensor<1x16x1x2x9xf32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x9xf32>) -> tensor<1x16x4x2x9xf32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x9xf32>) -> tensor<1x16x4x2x9xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<1x16x4x2x9xf32>
    %103 = stablehlo.slice %97 [0:1, 0:16, 0:4, 1:2, 0:9] : (tensor<1x16x4x2x9xf32>) -> tensor<1x16x4x1x9xf32>
    %104 = stablehlo.reshape %95 : (tensor<1x16x2x9xf32>) -> tensor<1x16x1x2x9xf32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x9xf32>) -> tensor<1x16x4x2x9xf32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x9xf32>) -> tensor<1x16x4x2x9xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x16x4x2x9xf32>
    %108 = stablehlo.add %102, %107 : tensor<1x16x4x2x9xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x16x4x2x9xf32>) -> tensor<1x16x4x18xf32>
    %110 = stablehlo.slice %65 [0:1, 0:16, 0:4, 18:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %111 = stablehlo.concatenate %109, %110, dim = 3 : (tensor<1x16x4x18xf32>, tensor<1x16x4x6xf32>) -> tensor<1x16x4x24xf32>
    %112 = stablehlo.slice %83 [0:1, 0:16, 0:2, 0:18] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x18xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x16x2x18xf32>) -> tensor<1x16x2x2x9xf32>
    %114 = stablehlo.slice %113 [0:1, 0:16, 0:2, 0:1, 0:9] : (tensor<1x16x2x2x9xf32>) -> tensor<1x16x2x1x9xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x9xf32>) -> tensor<1x16x2x2x9xf32>
    %116 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x9xf32>) -> tensor<1x16x2x2x9xf32>
    %117 = stablehlo.multiply %115, %116 : tensor<1x16x2x2x9xf32>
    %118 = stablehlo.slice %113 [0:1, 0:16, 0:2, 1:2, 0:9] : (tensor<1x16x2x2x9xf32>) -> tensor<1x16x2x1x9xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x9xf32>) -> tensor<1x16x2x2x9xf32>
    %120 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x9xf32>) -> tensor<1x16x2x2x9xf32>
    %121 = stablehlo.multiply %119, %120 : tensor<1x16x2x2x9xf32>
    %122 = stablehlo.add %117, %121 : tensor<1x16x2x2x9xf32>
    %123 = stablehlo.reshape %122 : (tensor<1x16x2x2x9xf32>) -> tensor<1x16x2x18xf32>
    %124 = stablehlo.slice %83 [0:1, 0:16, 0:2, 18:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %125 = stablehlo.concatenate %123, %124, dim = 3 : (tensor<1x16x2x18xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x24xf32>
    %126 = stablehlo.transpose %125, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %127 = stablehlo.constant dense<0> : tensor<i32>
    %128 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %129 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %126, %127, %127, %127, %128 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %130 = stablehlo.transpose %47, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %131 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %130, %127, %127, %128, %127 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %132 = stablehlo.reshape %111 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %133 = stablehlo.dot_general %132, %129, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %134 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x2x16x2x256xf32>
    %136 = stablehlo.reshape %88 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %137 = stablehlo.iota dim = 0 : tensor<256xi32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %140 = stablehlo.subtract %138, %139 : tensor<1x16x256xi32>
    %141 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %142 = stablehlo.compare GE, %140, %141 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %143 = stablehlo.reshape %142 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %144 = stablehlo.reshape %143 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %145 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %146 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %147 = stablehlo.select %146, %135, %145 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %148 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %149 = stablehlo.reduce(%147 init: %148) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %152 = stablehlo.subtract %147, %151 : tensor<1x2x16x2x256xf32>
    %153 = stablehlo.exponential %152 : tensor<1x2x16x2x256xf32>
    %154 = stablehlo.reduce(%153 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %157 = stablehlo.divide %153, %156 : tensor<1x2x16x2x256xf32>
    %158 = stablehlo.dot_general %157, %131, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %159 = stablehlo.transpose %158, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %162 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %163 = stablehlo.dot_general %161, %162, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %164 = stablehlo.reshape %163 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.o_proj
    %165 = stablehlo.add %3, %164 : tensor<1x16x96xf32>
    %166 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %167 = stablehlo.dot_general %26, %166, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %168 = stablehlo.reshape %167 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %169 = stablehlo.logistic %168 : tensor<1x16x160xf32>
    %170 = stablehlo.multiply %168, %169 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %171 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %172 = stablehlo.dot_general %26, %171, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %173 = stablehlo.reshape %172 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %174 = stablehlo.multiply %170, %173 : tensor<1x16x160xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %176 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %177 = stablehlo.dot_general %175, %176, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %178 = stablehlo.reshape %177 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.mlp.down_proj
    %179 = stablehlo.add %165, %178 : tensor<1x16x96xf32>  // model.layers.0
    %180 = stablehlo.reduce(%179 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %182 = stablehlo.multiply %181, %7 : tensor<1x16x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %184 = stablehlo.subtract %179, %183 : tensor<1x16x96xf32>
    %185 = stablehlo.multiply %184, %184 : tensor<1x16x96xf32>
    %186 = stablehlo.reduce(%185 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %188 = stablehlo.multiply %187, %7 : tensor<1x16x1xf32>
    %189 = stablehlo.add %188, %15 : tensor<1x16x1xf32>
    %190 = stablehlo.rsqrt %189 : tensor<1x16x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %192 = stablehlo.multiply %184, %191 : tensor<1x16x96xf32>
    %193 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %195 = stablehlo.multiply %192, %194 : tensor<1x16x96xf32>
    %196 = stablehlo.convert %model.layers.1.input_layernorm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %198 = stablehlo.add %195, %197 : tensor<1x16x96xf32>  // model.layers.1.input_layernorm
    %199 = stablehlo.reshape %198 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %200 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %201 = stablehlo.dot_general %199, %200, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %202 = stablehlo.reshape %201 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %205 = stablehlo.add %202, %204 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %206 = stablehlo.reshape %205 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %208 = stablehlo.dot_general %199, %207, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<48x96xf32>) -> tensor<16x48xf32>
    %209 = stablehlo.reshape %208 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %210 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %212 = stablehlo.add %209, %211 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %213 = stablehlo.reshape %212 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %215 = stablehlo.dot_general %199, %214, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<48x96xf32>) -> tensor<16x48xf32>
    %216 = stablehlo.reshape %215 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %217 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %219 = stablehlo.add %216, %218 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %220 = stablehlo.reshape %219 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %221 = stablehlo.reduce(%206 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %223 = stablehlo.multiply %222, %50 : tensor<1x16x4x1xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %225 = stablehlo.subtract %206, %224 : tensor<1x16x4x24xf32>
    %226 = stablehlo.multiply %225, %225 : tensor<1x16x4x24xf32>
    %227 = stablehlo.reduce(%226 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x24xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %229 = stablehlo.multiply %228, %50 : tensor<1x16x4x1xf32>
    %230 = stablehlo.add %229, %58 : tensor<1x16x4x1xf32>
    %231 = stablehlo.rsqrt %230 : tensor<1x16x4x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x24xf32>
    %233 = stablehlo.multiply %225, %232 : tensor<1x16x4x24xf32>  // model.layers.1.self_attn.q_layernorm.centred
    %234 = stablehlo.convert %model.layers.1.self_attn.q_layernorm.norms.weight : (tensor<4x24xbf16>) -> tensor<4x24xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [2, 3] : (tensor<4x24xf32>) -> tensor<1x16x4x24xf32>
    %236 = stablehlo.multiply %233, %235 : tensor<1x16x4x24xf32>
    %237 = stablehlo.reduce(%213 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %239 = stablehlo.multiply %238, %68 : tensor<1x16x2x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %241 = stablehlo.subtract %213, %240 : tensor<1x16x2x24xf32>
    %242 = stablehlo.multiply %241, %241 : tensor<1x16x2x24xf32>
    %243 = stablehlo.reduce(%242 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x24xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %245 = stablehlo.multiply %244, %68 : tensor<1x16x2x1xf32>
    %246 = stablehlo.add %245, %76 : tensor<1x16x2x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<1x16x2x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x24xf32>
    %249 = stablehlo.multiply %241, %248 : tensor<1x16x2x24xf32>  // model.layers.1.self_attn.k_layernorm.centred
    %250 = stablehlo.convert %model.layers.1.self_attn.k_layernorm.norms.weight : (tensor<2x24xbf16>) -> tensor<2x24xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2, 3] : (tensor<2x24xf32>) -> tensor<1x16x2x24xf32>
    %252 = stablehlo.multiply %249, %251 : tensor<1x16x2x24xf32>
    %253 = stablehlo.slice %236 [0:1, 0:16, 0:4, 0:18] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x18xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x16x4x18xf32>) -> tensor<1x16x4x2x9xf32>
    %255 = stablehlo.slice %254 [0:1, 0:16, 0:4, 0:1, 0:9] : (tensor<1x16x4x2x9xf32>) -> tensor<1x16x4x1x9xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x9xf32>) -> tensor<1x16x4x2x9xf32>
    %257 = stablehlo.multiply %256, %101 : tensor<1x16x4x2x9xf32>
    %258 = stablehlo.slice %254 [0:1, 0:16, 0:4, 1:2, 0:9] : (tensor<1x16x4x2x9xf32>) -> tensor<1x16x4x1x9xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x9xf32>) -> tensor<1x16x4x2x9xf32>
    %260 = stablehlo.multiply %259, %106 : tensor<1x16x4x2x9xf32>
    %261 = stablehlo.add %257, %260 : tensor<1x16x4x2x9xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x16x4x2x9xf32>) -> tensor<1x16x4x18xf32>
    %263 = stablehlo.slice %236 [0:1, 0:16, 0:4, 18:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x6xf32>
    %264 = stablehlo.concatenate %262, %263, dim = 3 : (tensor<1x16x4x18xf32>, tensor<1x16x4x6xf32>) -> tensor<1x16x4x24xf32>
    %265 = stablehlo.slice %252 [0:1, 0:16, 0:2, 0:18] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x18xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x16x2x18xf32>) -> tensor<1x16x2x2x9xf32>
    %267 = stablehlo.slice %266 [0:1, 0:16, 0:2, 0:1, 0:9] : (tensor<1x16x2x2x9xf32>) -> tensor<1x16x2x1x9xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x9xf32>) -> tensor<1x16x2x2x9xf32>
    %269 = stablehlo.multiply %268, %116 : tensor<1x16x2x2x9xf32>
    %270 = stablehlo.slice %266 [0:1, 0:16, 0:2, 1:2, 0:9] : (tensor<1x16x2x2x9xf32>) -> tensor<1x16x2x1x9xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x9xf32>) -> tensor<1x16x2x2x9xf32>
    %272 = stablehlo.multiply %271, %120 : tensor<1x16x2x2x9xf32>
    %273 = stablehlo.add %269, %272 : tensor<1x16x2x2x9xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x16x2x2x9xf32>) -> tensor<1x16x2x18xf32>
    %275 = stablehlo.slice %252 [0:1, 0:16, 0:2, 18:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x6xf32>
    %276 = stablehlo.concatenate %274, %275, dim = 3 : (tensor<1x16x2x18xf32>, tensor<1x16x2x6xf32>) -> tensor<1x16x2x24xf32>
    %277 = stablehlo.transpose %276, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %278 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %277, %127, %127, %127, %128 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %279 = stablehlo.transpose %220, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %280 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %279, %127, %127, %128, %127 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %281 = stablehlo.reshape %264 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %282 = stablehlo.dot_general %281, %278, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %283 = stablehlo.multiply %282, %134 : tensor<1x2x16x2x256xf32>
    %284 = stablehlo.select %146, %283, %145 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %285 = stablehlo.reduce(%284 init: %148) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %288 = stablehlo.subtract %284, %287 : tensor<1x2x16x2x256xf32>
    %289 = stablehlo.exponential %288 : tensor<1x2x16x2x256xf32>
    %290 = stablehlo.reduce(%289 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %293 = stablehlo.divide %289, %292 : tensor<1x2x16x2x256xf32>
    %294 = stablehlo.dot_general %293, %280, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %295 = stablehlo.transpose %294, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %298 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %299 = stablehlo.dot_general %297, %298, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<96x96xf32>) -> tensor<16x96xf32>
    %300 = stablehlo.reshape %299 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.o_proj
    %301 = stablehlo.add %179, %300 : tensor<1x16x96xf32>
    %302 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %303 = stablehlo.dot_general %199, %302, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %304 = stablehlo.reshape %303 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %305 = stablehlo.logistic %304 : tensor<1x16x160xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %307 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %308 = stablehlo.dot_general %199, %307, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<160x96xf32>) -> tensor<16x160xf32>
    %309 = stablehlo.reshape %308 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %310 = stablehlo.multiply %306, %309 : tensor<1x16x160xf32>
    %311 = stablehlo.reshape %310 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %312 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %313 = stablehlo.dot_general %311, %312, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<96x160xf32>) -> tensor<16x96xf32>
    %314 = stablehlo.reshape %313 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.down_proj
    %315 = stablehlo.add %301, %314 : tensor<1x16x96xf32>  // model.layers.1
    %316 = stablehlo.reduce(%315 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %318 = stablehlo.multiply %317, %7 : tensor<1x16x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %320 = stablehlo.subtract %315, %319 : tensor<1x16x96xf32>
    %321 = stablehlo.multiply %320, %320 : tensor<1x16x96xf32>
    %322 = stablehlo.reduce(%321 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %324 = stablehlo.multiply %323, %7 : tensor<1x16x1xf32>
    %325 = stablehlo.add %324, %15 : tensor<1x16x1xf32>
    %326 = stablehlo.rsqrt %325 : tensor<1x16x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %328 = stablehlo.multiply %320, %327 : tensor<1x16x96xf32>
    %329 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %331 = stablehlo.multiply %328, %330 : tensor<1x16x96xf32>
    %332 = stablehlo.convert %model.norm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %334 = stablehlo.add %331, %333 : tensor<1x16x96xf32>  // model.norm
    %335 = stablehlo.reshape %334 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %336 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %337 = stablehlo.dot_general %335, %336, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<311x96xf32>) -> tensor<16x311xf32>
    %338 = stablehlo.reshape %337 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %338, %129, %131, %278, %280 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
