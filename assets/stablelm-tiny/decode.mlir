module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xbf16>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xbf16>, tensor<1x1xi32>) -> tensor<1x96xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x96xbf16>) -> tensor<1x1x96xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x96xbf16>) -> tensor<1x1x96xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %6 = stablehlo.constant dense<1.04166670e-2> : tensor<1x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<1x1x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %9 = stablehlo.subtract %2, %8 : tensor<1x1x96xf32>
    %10 = stablehlo.multiply %9, %9 : tensor<1x1x96xf32>
    %11 = stablehlo.reduce(%10 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %13 = stablehlo.multiply %12, %6 : tensor<1x1x1xf32>
    %14 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %15 = stablehlo.add %13, %14 : tensor<1x1x1xf32>
    %16 = stablehlo.rsqrt %15 : tensor<1x1x1xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %18 = stablehlo.multiply %9, %17 : tensor<1x1x96xf32>
    %19 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %21 = stablehlo.multiply %18, %20 : tensor<1x1x96xf32>
    %22 = stablehlo.convert %model.layers.0.input_layernorm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x96xf32>  // model.layers.0.input_layernorm
    %25 = stablehlo.reshape %24 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %27 = stablehlo.dot_general %26, %25, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %35 = stablehlo.dot_general %34, %25, contracting_dims = [1] x [1] : (tensor<48x96xf32>, tensor<1x96xf32>) -> tensor<48x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %42 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %43 = stablehlo.dot_general %42, %25, contracting_dims = [1] x [1] : (tensor<48x96xf32>, tensor<1x96xf32>) -> tensor<48x1xf32>
    %44 = stablehlo.transpose %43, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %45 = stablehlo.reshape %44 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %46 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %48 = stablehlo.add %45, %47 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %49 = stablehlo.reshape %48 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %50 = stablehlo.reduce(%33 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %51 = stablehlo.reshape %50 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %52 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x4x1xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x1x4x1xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %55 = stablehlo.subtract %33, %54 : tensor<1x1x4x24xf32>
    %56 = stablehlo.multiply %55, %55 : tensor<1x1x4x24xf32>
    %57 = stablehlo.reduce(%56 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %58 = stablehlo.reshape %57 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %59 = stablehlo.multiply %58, %52 : tensor<1x1x4x1xf32>
    %60 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x4x1xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x1x4x1xf32>
    %62 = stablehlo.rsqrt %61 : tensor<1x1x4x1xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %64 = stablehlo.multiply %55, %63 : tensor<1x1x4x24xf32>  // model.layers.0.self_attn.q_layernorm.centred
    %65 = stablehlo.convert %model.layers.0.self_attn.q_layernorm.norms.weight : (tensor<4x24xbf16>) -> tensor<4x24xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [2, 3] : (tensor<4x24xf32>) -> tensor<1x1x4x24xf32>
    %67 = stablehlo.multiply %64, %66 : tensor<1x1x4x24xf32>
    %68 = stablehlo.reduce(%41 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %69 = stablehlo.reshape %68 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %70 = stablehlo.constant dense<4.16666679e-2> : tensor<1x1x2x1xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<1x1x2x1xf32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %73 = stablehlo.subtract %41, %72 : tensor<1x1x2x24xf32>
    %74 = stablehlo.multiply %73, %73 : tensor<1x1x2x24xf32>
    %75 = stablehlo.reduce(%74 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %76 = stablehlo.reshape %75 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %77 = stablehlo.multiply %76, %70 : tensor<1x1x2x1xf32>
    %78 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %79 = stablehlo.add %77, %78 : tensor<1x1x2x1xf32>
    %80 = stablehlo.rsqrt %79 : tensor<1x1x2x1xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %82 = stablehlo.multiply %73, %81 : tensor<1x1x2x24xf32>  // model.layers.0.self_attn.k_layernorm.centred
    %83 = stablehlo.convert %model.layers.0.self_attn.k_layernorm.norms.weight : (tensor<2x24xbf16>) -> tensor<2x24xf32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [2, 3] : (tensor<2x24xf32>) -> tensor<1x1x2x24xf32>
    %85 = stablehlo.multiply %82, %84 : tensor<1x1x2x24xf32>
    %86 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<1xi32>
    %88 = stablehlo.broadcast_in_dim %87, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %89 = stablehlo.add %86, %88 : tensor<1x1xi32>
    %90 = "stablehlo.gather"(%rope, %89) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 9>}> : (tensor<256x2x9xf32>, tensor<1x1xi32>) -> tensor<1x2x9xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x2x9xf32>) -> tensor<1x1x2x9xf32>
    %92 = stablehlo.slice %91 [0:1, 0:1, 1:2, 0:9] : (tensor<1x1x2x9xf32>) -> tensor<1x1x1x9xf32>
    %93 = stablehlo.negate %92 : tensor<1x1x1x9xf32>
    %94 = stablehlo.slice %91 [0:1, 0:1, 0:1, 0:9] : (tensor<1x1x2x9xf32>) -> tensor<1x1x1x9xf32>
    %95 = stablehlo.concatenate %93, %94, dim = 2 : (tensor<1x1x1x9xf32>, tensor<1x1x1x9xf32>) -> tensor<1x1x2x9xf32>
    %96 = stablehlo.slice %67 [0:1, 0:1, 0:4, 0:18] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x18xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x1x4x18xf32>) -> tensor<1x1x4x2x9xf32>
    %98 = stablehlo.slice %97 [0:1, 0:1, 0:4, 0:1, 0:9] : (tensor<1x1x4x2x9xf32>) -> tensor<1x1x4x1x9xf32>
    %99 = stablehlo.reshape %91 : (tensor<1x1x2x9xf32>) -> tensor<1x1x1x2x9xf32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x9xf32>) -> tensor<1x1x4x2x9xf32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x9xf32>) -> tensor<1x1x4x2x9xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<1x1x4x2x9xf32>
    %103 = stablehlo.slice %97 [0:1, 0:1, 0:4, 1:2, 0:9] : (tensor<1x1x4x2x9xf32>) -> tensor<1x1x4x1x9xf32>
    %104 = stablehlo.reshape %95 : (tensor<1x1x2x9xf32>) -> tensor<1x1x1x2x9xf32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x9xf32>) -> tensor<1x1x4x2x9xf32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x9xf32>) -> tensor<1x1x4x2x9xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x1x4x2x9xf32>
    %108 = stablehlo.add %102, %107 : tensor<1x1x4x2x9xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x1x4x2x9xf32>) -> tensor<1x1x4x18xf32>
    %110 = stablehlo.slice %67 [0:1, 0:1, 0:4, 18:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x6xf32>
    %111 = stablehlo.concatenate %109, %110, dim = 3 : (tensor<1x1x4x18xf32>, tensor<1x1x4x6xf32>) -> tensor<1x1x4x24xf32>
    %112 = stablehlo.slice %85 [0:1, 0:1, 0:2, 0:18] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x18xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x1x2x18xf32>) -> tensor<1x1x2x2x9xf32>
    %114 = stablehlo.slice %113 [0:1, 0:1, 0:2, 0:1, 0:9] : (tensor<1x1x2x2x9xf32>) -> tensor<1x1x2x1x9xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x9xf32>) -> tensor<1x1x2x2x9xf32>
    %116 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x9xf32>) -> tensor<1x1x2x2x9xf32>
    %117 = stablehlo.multiply %115, %116 : tensor<1x1x2x2x9xf32>
    %118 = stablehlo.slice %113 [0:1, 0:1, 0:2, 1:2, 0:9] : (tensor<1x1x2x2x9xf32>) -> tensor<1x1x2x1x9xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x9xf32>) -> tensor<1x1x2x2x9xf32>
    %120 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x9xf32>) -> tensor<1x1x2x2x9xf32>
    %121 = stablehlo.multiply %119, %120 : tensor<1x1x2x2x9xf32>
    %122 = stablehlo.add %117, %121 : tensor<1x1x2x2x9xf32>
    %123 = stablehlo.reshape %122 : (tensor<1x1x2x2x9xf32>) -> tensor<1x1x2x18xf32>
    %124 = stablehlo.slice %85 [0:1, 0:1, 0:2, 18:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x6xf32>
    %125 = stablehlo.concatenate %123, %124, dim = 3 : (tensor<1x1x2x18xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x24xf32>
    %126 = stablehlo.transpose %125, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %127 = stablehlo.constant dense<0> : tensor<i32>
    %128 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %129 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %126, %127, %127, %127, %128 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %130 = stablehlo.transpose %49, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %131 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %130, %127, %127, %128, %127 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %132 = stablehlo.reshape %111 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %133 = stablehlo.dot_general %132, %129, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %134 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x2x1x2x256xf32>
    %136 = stablehlo.reshape %89 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %137 = stablehlo.iota dim = 0 : tensor<256xi32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %140 = stablehlo.subtract %138, %139 : tensor<1x1x256xi32>
    %141 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %142 = stablehlo.compare GE, %140, %141 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %143 = stablehlo.reshape %142 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %144 = stablehlo.reshape %143 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %145 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %146 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %147 = stablehlo.select %146, %135, %145 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %148 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %149 = stablehlo.reduce(%147 init: %148) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %152 = stablehlo.subtract %147, %151 : tensor<1x2x1x2x256xf32>
    %153 = stablehlo.exponential %152 : tensor<1x2x1x2x256xf32>
    %154 = stablehlo.reduce(%153 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %157 = stablehlo.divide %153, %156 : tensor<1x2x1x2x256xf32>
    %158 = stablehlo.dot_general %157, %131, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %159 = stablehlo.transpose %158, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %162 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %163 = stablehlo.dot_general %162, %161, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %164 = stablehlo.transpose %163, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.o_proj
    %166 = stablehlo.add %2, %165 : tensor<1x1x96xf32>
    %167 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %168 = stablehlo.dot_general %167, %25, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %169 = stablehlo.transpose %168, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %171 = stablehlo.logistic %170 : tensor<1x1x160xf32>
    %172 = stablehlo.multiply %170, %171 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %173 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %174 = stablehlo.dot_general %173, %25, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %175 = stablehlo.transpose %174, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %177 = stablehlo.multiply %172, %176 : tensor<1x1x160xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %179 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %180 = stablehlo.dot_general %179, %178, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %181 = stablehlo.transpose %180, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %182 = stablehlo.reshape %181 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.mlp.down_proj
    %183 = stablehlo.add %166, %182 : tensor<1x1x96xf32>  // model.layers.0
    %184 = stablehlo.reduce(%183 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %186 = stablehlo.multiply %185, %6 : tensor<1x1x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %188 = stablehlo.subtract %183, %187 : tensor<1x1x96xf32>
    %189 = stablehlo.multiply %188, %188 : tensor<1x1x96xf32>
    %190 = stablehlo.reduce(%189 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %192 = stablehlo.multiply %191, %6 : tensor<1x1x1xf32>
    %193 = stablehlo.add %192, %14 : tensor<1x1x1xf32>
    %194 = stablehlo.rsqrt %193 : tensor<1x1x1xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %196 = stablehlo.multiply %188, %195 : tensor<1x1x96xf32>
    %197 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %199 = stablehlo.multiply %196, %198 : tensor<1x1x96xf32>
    %200 = stablehlo.convert %model.layers.1.input_layernorm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %202 = stablehlo.add %199, %201 : tensor<1x1x96xf32>  // model.layers.1.input_layernorm
    %203 = stablehlo.reshape %202 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %204 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %205 = stablehlo.dot_general %204, %203, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %206 = stablehlo.transpose %205, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %208 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %210 = stablehlo.add %207, %209 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %211 = stablehlo.reshape %210 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %212 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %213 = stablehlo.dot_general %212, %203, contracting_dims = [1] x [1] : (tensor<48x96xf32>, tensor<1x96xf32>) -> tensor<48x1xf32>
    %214 = stablehlo.transpose %213, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %216 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %218 = stablehlo.add %215, %217 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %219 = stablehlo.reshape %218 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %220 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %221 = stablehlo.dot_general %220, %203, contracting_dims = [1] x [1] : (tensor<48x96xf32>, tensor<1x96xf32>) -> tensor<48x1xf32>
    %222 = stablehlo.transpose %221, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %224 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %226 = stablehlo.add %223, %225 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %227 = stablehlo.reshape %226 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %228 = stablehlo.reduce(%211 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %230 = stablehlo.multiply %229, %52 : tensor<1x1x4x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %232 = stablehlo.subtract %211, %231 : tensor<1x1x4x24xf32>
    %233 = stablehlo.multiply %232, %232 : tensor<1x1x4x24xf32>
    %234 = stablehlo.reduce(%233 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %236 = stablehlo.multiply %235, %52 : tensor<1x1x4x1xf32>
    %237 = stablehlo.add %236, %60 : tensor<1x1x4x1xf32>
    %238 = stablehlo.rsqrt %237 : tensor<1x1x4x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %240 = stablehlo.multiply %232, %239 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_layernorm.centred
    %241 = stablehlo.convert %model.layers.1.self_attn.q_layernorm.norms.weight : (tensor<4x24xbf16>) -> tensor<4x24xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [2, 3] : (tensor<4x24xf32>) -> tensor<1x1x4x24xf32>
    %243 = stablehlo.multiply %240, %242 : tensor<1x1x4x24xf32>
    %244 = stablehlo.reduce(%219 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %246 = stablehlo.multiply %245, %70 : tensor<1x1x2x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %248 = stablehlo.subtract %219, %247 : tensor<1x1x2x24xf32>
    %249 = stablehlo.multiply %248, %248 : tensor<1x1x2x24xf32>
    %250 = stablehlo.reduce(%249 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %252 = stablehlo.multiply %251, %70 : tensor<1x1x2x1xf32>
    %253 = stablehlo.add %252, %78 : tensor<1x1x2x1xf32>
    %254 = stablehlo.rsqrt %253 : tensor<1x1x2x1xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %256 = stablehlo.multiply %248, %255 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_layernorm.centred
    %257 = stablehlo.convert %model.layers.1.self_attn.k_layernorm.norms.weight : (tensor<2x24xbf16>) -> tensor<2x24xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [2, 3] : (tensor<2x24xf32>) -> tensor<1x1x2x24xf32>
    %259 = stablehlo.multiply %256, %258 : tensor<1x1x2x24xf32>
    %260 = stablehlo.slice %243 [0:1, 0:1, 0:4, 0:18] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x18xf32>
    %261 = stablehlo.reshape %260 : (tensor<1x1x4x18xf32>) -> tensor<1x1x4x2x9xf32>
    %262 = stablehlo.slice %261 [0:1, 0:1, 0:4, 0:1, 0:9] : (tensor<1x1x4x2x9xf32>) -> tensor<1x1x4x1x9xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x9xf32>) -> tensor<1x1x4x2x9xf32>
    %264 = stablehlo.multiply %263, %101 : tensor<1x1x4x2x9xf32>
    %265 = stablehlo.slice %261 [0:1, 0:1, 0:4, 1:2, 0:9] : (tensor<1x1x4x2x9xf32>) -> tensor<1x1x4x1x9xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x9xf32>) -> tensor<1x1x4x2x9xf32>
    %267 = stablehlo.multiply %266, %106 : tensor<1x1x4x2x9xf32>
    %268 = stablehlo.add %264, %267 : tensor<1x1x4x2x9xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x1x4x2x9xf32>) -> tensor<1x1x4x18xf32>
    %270 = stablehlo.slice %243 [0:1, 0:1, 0:4, 18:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x6xf32>
    %271 = stablehlo.concatenate %269, %270, dim = 3 : (tensor<1x1x4x18xf32>, tensor<1x1x4x6xf32>) -> tensor<1x1x4x24xf32>
    %272 = stablehlo.slice %259 [0:1, 0:1, 0:2, 0:18] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x18xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x1x2x18xf32>) -> tensor<1x1x2x2x9xf32>
    %274 = stablehlo.slice %273 [0:1, 0:1, 0:2, 0:1, 0:9] : (tensor<1x1x2x2x9xf32>) -> tensor<1x1x2x1x9xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x9xf32>) -> tensor<1x1x2x2x9xf32>
    %276 = stablehlo.multiply %275, %116 : tensor<1x1x2x2x9xf32>
    %277 = stablehlo.slice %273 [0:1, 0:1, 0:2, 1:2, 0:9] : (tensor<1x1x2x2x9xf32>) -> tensor<1x1x2x1x9xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x9xf32>) -> tensor<1x1x2x2x9xf32>
    %279 = stablehlo.multiply %278, %120 : tensor<1x1x2x2x9xf32>
    %280 = stablehlo.add %276, %279 : tensor<1x1x2x2x9xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x1x2x2x9xf32>) -> tensor<1x1x2x18xf32>
    %282 = stablehlo.slice %259 [0:1, 0:1, 0:2, 18:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x6xf32>
    %283 = stablehlo.concatenate %281, %282, dim = 3 : (tensor<1x1x2x18xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x24xf32>
    %284 = stablehlo.transpose %283, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %285 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %284, %127, %127, %127, %128 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %286 = stablehlo.transpose %227, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %287 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %286, %127, %127, %128, %127 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %288 = stablehlo.reshape %271 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %289 = stablehlo.dot_general %288, %285, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %290 = stablehlo.multiply %289, %134 : tensor<1x2x1x2x256xf32>
    %291 = stablehlo.select %146, %290, %145 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %292 = stablehlo.reduce(%291 init: %148) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %293 = stablehlo.reshape %292 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %295 = stablehlo.subtract %291, %294 : tensor<1x2x1x2x256xf32>
    %296 = stablehlo.exponential %295 : tensor<1x2x1x2x256xf32>
    %297 = stablehlo.reduce(%296 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %300 = stablehlo.divide %296, %299 : tensor<1x2x1x2x256xf32>
    %301 = stablehlo.dot_general %300, %287, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %302 = stablehlo.transpose %301, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %305 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %306 = stablehlo.dot_general %305, %304, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %307 = stablehlo.transpose %306, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.o_proj
    %309 = stablehlo.add %183, %308 : tensor<1x1x96xf32>
    %310 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %311 = stablehlo.dot_general %310, %203, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %312 = stablehlo.transpose %311, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %314 = stablehlo.logistic %313 : tensor<1x1x160xf32>
    %315 = stablehlo.multiply %313, %314 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %316 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %317 = stablehlo.dot_general %316, %203, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %318 = stablehlo.transpose %317, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %320 = stablehlo.multiply %315, %319 : tensor<1x1x160xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %322 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %323 = stablehlo.dot_general %322, %321, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %324 = stablehlo.transpose %323, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.down_proj
    %326 = stablehlo.add %309, %325 : tensor<1x1x96xf32>  // model.layers.1
    %327 = stablehlo.reduce(%326 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %329 = stablehlo.multiply %328, %6 : tensor<1x1x1xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %331 = stablehlo.subtract %326, %330 : tensor<1x1x96xf32>
    %332 = stablehlo.multiply %331, %331 : tensor<1x1x96xf32>
    %333 = stablehlo.reduce(%332 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %335 = stablehlo.multiply %334, %6 : tensor<1x1x1xf32>
    %336 = stablehlo.add %335, %14 : tensor<1x1x1xf32>
    %337 = stablehlo.rsqrt %336 : tensor<1x1x1xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %339 = stablehlo.multiply %331, %338 : tensor<1x1x96xf32>
    %340 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %342 = stablehlo.multiply %339, %341 : tensor<1x1x96xf32>
    %343 = stablehlo.convert %model.norm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %345 = stablehlo.add %342, %344 : tensor<1x1x96xf32>  // model.norm
    %346 = stablehlo.reshape %345 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %347 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %348 = stablehlo.dot_general %347, %346, contracting_dims = [1] x [1] : (tensor<311x96xf32>, tensor<1x96xf32>) -> tensor<311x1xf32>
    %349 = stablehlo.transpose %348, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %350 = stablehlo.reshape %349 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %350, %129, %131, %285, %287 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
