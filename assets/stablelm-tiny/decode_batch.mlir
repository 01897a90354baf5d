module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x96xbf16>,
    %tokens: tensor<4x1xi32>,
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
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x96xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x96xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.norm.weight: tensor<96xbf16>,
    %model.norm.bias: tensor<96xbf16>,
    %lm_head.weight: tensor<311x96xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96>}> : (tensor<311x96xbf16>, tensor<4x1xi32>) -> tensor<4x96xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x96xbf16>) -> tensor<4x1x96xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x96xbf16>) -> tensor<4x1x96xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %6 = stablehlo.constant dense<1.04166670e-2> : tensor<4x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<4x1x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %9 = stablehlo.subtract %2, %8 : tensor<4x1x96xf32>
    %10 = stablehlo.multiply %9, %9 : tensor<4x1x96xf32>
    %11 = stablehlo.reduce(%10 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %12 = stablehlo.reshape %11 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %13 = stablehlo.multiply %12, %6 : tensor<4x1x1xf32>
    %14 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %15 = stablehlo.add %13, %14 : tensor<4x1x1xf32>
    %16 = stablehlo.rsqrt %15 : tensor<4x1x1xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %18 = stablehlo.multiply %9, %17 : tensor<4x1x96xf32>
    %19 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %21 = stablehlo.multiply %18, %20 : tensor<4x1x96xf32>
    %22 = stablehlo.convert %model.layers.0.input_layernorm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<4x1x96xf32>  // model.layers.0.input_layernorm
    %25 = stablehlo.reshape %24 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %27 = stablehlo.dot_general %25, %26, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %28 = stablehlo.reshape %27 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %31 = stablehlo.add %28, %30 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %32 = stablehlo.reshape %31 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %34 = stablehlo.dot_general %25, %33, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<48x96xf32>) -> tensor<4x48xf32>
    %35 = stablehlo.reshape %34 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %38 = stablehlo.add %35, %37 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %39 = stablehlo.reshape %38 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %40 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %41 = stablehlo.dot_general %25, %40, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<48x96xf32>) -> tensor<4x48xf32>
    %42 = stablehlo.reshape %41 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %43 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %45 = stablehlo.add %42, %44 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %46 = stablehlo.reshape %45 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %47 = stablehlo.reduce(%32 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %48 = stablehlo.reshape %47 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %49 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %50 = stablehlo.multiply %48, %49 : tensor<4x1x4x1xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %52 = stablehlo.subtract %32, %51 : tensor<4x1x4x24xf32>
    %53 = stablehlo.multiply %52, %52 : tensor<4x1x4x24xf32>
    %54 = stablehlo.reduce(%53 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %55 = stablehlo.reshape %54 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %56 = stablehlo.multiply %55, %49 : tensor<4x1x4x1xf32>
    %57 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %58 = stablehlo.add %56, %57 : tensor<4x1x4x1xf32>
    %59 = stablehlo.rsqrt %58 : tensor<4x1x4x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %61 = stablehlo.multiply %52, %60 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_layernorm.centred
    %62 = stablehlo.convert %model.layers.0.self_attn.q_layernorm.norms.weight : (tensor<4x24xbf16>) -> tensor<4x24xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [2, 3] : (tensor<4x24xf32>) -> tensor<4x1x4x24xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<4x1x4x24xf32>
    %65 = stablehlo.reduce(%39 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %66 = stablehlo.reshape %65 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %67 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<4x1x2x1xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %70 = stablehlo.subtract %39, %69 : tensor<4x1x2x24xf32>
    %71 = stablehlo.multiply %70, %70 : tensor<4x1x2x24xf32>
    %72 = stablehlo.reduce(%71 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %73 = stablehlo.reshape %72 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %74 = stablehlo.multiply %73, %67 : tensor<4x1x2x1xf32>
    %75 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %76 = stablehlo.add %74, %75 : tensor<4x1x2x1xf32>
    %77 = stablehlo.rsqrt %76 : tensor<4x1x2x1xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %79 = stablehlo.multiply %70, %78 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_layernorm.centred
    %80 = stablehlo.convert %model.layers.0.self_attn.k_layernorm.norms.weight : (tensor<2x24xbf16>) -> tensor<2x24xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [2, 3] : (tensor<2x24xf32>) -> tensor<4x1x2x24xf32>
    %82 = stablehlo.multiply %79, %81 : tensor<4x1x2x24xf32>
    %83 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %84 = stablehlo.iota dim = 0 : tensor<1xi32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %86 = stablehlo.add %83, %85 : tensor<4x1xi32>
    %87 = "stablehlo.gather"(%rope, %86) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 9>}> : (tensor<256x2x9xf32>, tensor<4x1xi32>) -> tensor<4x2x9xf32>
    %88 = stablehlo.reshape %87 : (tensor<4x2x9xf32>) -> tensor<4x1x2x9xf32>
    %89 = stablehlo.slice %88 [0:4, 0:1, 1:2, 0:9] : (tensor<4x1x2x9xf32>) -> tensor<4x1x1x9xf32>
    %90 = stablehlo.negate %89 : tensor<4x1x1x9xf32>
    %91 = stablehlo.slice %88 [0:4, 0:1, 0:1, 0:9] : (tensor<4x1x2x9xf32>) -> tensor<4x1x1x9xf32>
    %92 = stablehlo.concatenate %90, %91, dim = 2 : (tensor<4x1x1x9xf32>, tensor<4x1x1x9xf32>) -> tensor<4x1x2x9xf32>
    %93 = stablehlo.slice %64 [0:4, 0:1, 0:4, 0:18] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x18xf32>
    %94 = stablehlo.reshape %93 : (tensor<4x1x4x18xf32>) -> tensor<4x1x4x2x9xf32>
    %95 = stablehlo.slice %94 [0:4, 0:1, 0:4, 0:1, 0:9] : (tensor<4x1x4x2x9xf32>) -> tensor<4x1x4x1x9xf32>
    %96 = stablehlo.reshape %88 : (tensor<4x1x2x9xf32>) -> tensor<4x1x1x2x9xf32>
    %97 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x9xf32>) -> tensor<4x1x4x2x9xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x9xf32>) -> tensor<4x1x4x2x9xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<4x1x4x2x9xf32>
    %100 = stablehlo.slice %94 [0:4, 0:1, 0:4, 1:2, 0:9] : (tensor<4x1x4x2x9xf32>) -> tensor<4x1x4x1x9xf32>
    %101 = stablehlo.reshape %92 : (tensor<4x1x2x9xf32>) -> tensor<4x1x1x2x9xf32>
    %102 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x9xf32>) -> tensor<4x1x4x2x9xf32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x9xf32>) -> tensor<4x1x4x2x9xf32>
    %104 = stablehlo.multiply %102, %103 : tensor<4x1x4x2x9xf32>
    %105 = stablehlo.add %99, %104 : tensor<4x1x4x2x9xf32>
    %106 = stablehlo.reshape %105 : (tensor<4x1x4x2x9xf32>) -> tensor<4x1x4x18xf32>
    %107 = stablehlo.slice %64 [0:4, 0:1, 0:4, 18:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %108 = stablehlo.concatenate %106, %107, dim = 3 : (tensor<4x1x4x18xf32>, tensor<4x1x4x6xf32>) -> tensor<4x1x4x24xf32>
    %109 = stablehlo.slice %82 [0:4, 0:1, 0:2, 0:18] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x18xf32>
    %110 = stablehlo.reshape %109 : (tensor<4x1x2x18xf32>) -> tensor<4x1x2x2x9xf32>
    %111 = stablehlo.slice %110 [0:4, 0:1, 0:2, 0:1, 0:9] : (tensor<4x1x2x2x9xf32>) -> tensor<4x1x2x1x9xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x9xf32>) -> tensor<4x1x2x2x9xf32>
    %113 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x9xf32>) -> tensor<4x1x2x2x9xf32>
    %114 = stablehlo.multiply %112, %113 : tensor<4x1x2x2x9xf32>
    %115 = stablehlo.slice %110 [0:4, 0:1, 0:2, 1:2, 0:9] : (tensor<4x1x2x2x9xf32>) -> tensor<4x1x2x1x9xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x9xf32>) -> tensor<4x1x2x2x9xf32>
    %117 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x9xf32>) -> tensor<4x1x2x2x9xf32>
    %118 = stablehlo.multiply %116, %117 : tensor<4x1x2x2x9xf32>
    %119 = stablehlo.add %114, %118 : tensor<4x1x2x2x9xf32>
    %120 = stablehlo.reshape %119 : (tensor<4x1x2x2x9xf32>) -> tensor<4x1x2x18xf32>
    %121 = stablehlo.slice %82 [0:4, 0:1, 0:2, 18:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %122 = stablehlo.concatenate %120, %121, dim = 3 : (tensor<4x1x2x18xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x24xf32>
    %123 = stablehlo.transpose %122, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %124 = stablehlo.constant dense<0> : tensor<i32>
    %125 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %126 = stablehlo.reshape %125 : (tensor<1xi32>) -> tensor<i32>
    %127 = stablehlo.slice %123 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %128 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %127, %124, %124, %124, %126 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %129 = stablehlo.constant dense<1> : tensor<i32>
    %130 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %131 = stablehlo.reshape %130 : (tensor<1xi32>) -> tensor<i32>
    %132 = stablehlo.slice %123 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %133 = stablehlo.dynamic_update_slice %128, %132, %129, %124, %124, %131 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %134 = stablehlo.constant dense<2> : tensor<i32>
    %135 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %136 = stablehlo.reshape %135 : (tensor<1xi32>) -> tensor<i32>
    %137 = stablehlo.slice %123 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %138 = stablehlo.dynamic_update_slice %133, %137, %134, %124, %124, %136 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %139 = stablehlo.constant dense<3> : tensor<i32>
    %140 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %141 = stablehlo.reshape %140 : (tensor<1xi32>) -> tensor<i32>
    %142 = stablehlo.slice %123 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %143 = stablehlo.dynamic_update_slice %138, %142, %139, %124, %124, %141 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %144 = stablehlo.transpose %46, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %145 = stablehlo.slice %144 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %146 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %145, %124, %124, %126, %124 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %147 = stablehlo.slice %144 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %148 = stablehlo.dynamic_update_slice %146, %147, %129, %124, %131, %124 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %149 = stablehlo.slice %144 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %150 = stablehlo.dynamic_update_slice %148, %149, %134, %124, %136, %124 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %151 = stablehlo.slice %144 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %152 = stablehlo.dynamic_update_slice %150, %151, %139, %124, %141, %124 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %153 = stablehlo.reshape %108 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %154 = stablehlo.dot_general %153, %143, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %155 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %156 = stablehlo.multiply %154, %155 : tensor<4x2x1x2x256xf32>
    %157 = stablehlo.reshape %86 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %158 = stablehlo.iota dim = 0 : tensor<256xi32>
    %159 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %160 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %161 = stablehlo.subtract %159, %160 : tensor<4x1x256xi32>
    %162 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %163 = stablehlo.compare GE, %161, %162 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %164 = stablehlo.reshape %163 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %165 = stablehlo.reshape %164 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %166 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %167 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %168 = stablehlo.select %167, %156, %166 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %169 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %170 = stablehlo.reduce(%168 init: %169) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %173 = stablehlo.subtract %168, %172 : tensor<4x2x1x2x256xf32>
    %174 = stablehlo.exponential %173 : tensor<4x2x1x2x256xf32>
    %175 = stablehlo.reduce(%174 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %176 = stablehlo.reshape %175 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %178 = stablehlo.divide %174, %177 : tensor<4x2x1x2x256xf32>
    %179 = stablehlo.dot_general %178, %152, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %180 = stablehlo.transpose %179, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %182 = stablehlo.reshape %181 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %183 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %184 = stablehlo.dot_general %182, %183, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.o_proj
    %186 = stablehlo.add %2, %185 : tensor<4x1x96xf32>
    %187 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %188 = stablehlo.dot_general %25, %187, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %189 = stablehlo.reshape %188 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %190 = stablehlo.logistic %189 : tensor<4x1x160xf32>
    %191 = stablehlo.multiply %189, %190 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %192 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %193 = stablehlo.dot_general %25, %192, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %195 = stablehlo.multiply %191, %194 : tensor<4x1x160xf32>
    %196 = stablehlo.reshape %195 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %197 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %198 = stablehlo.dot_general %196, %197, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.mlp.down_proj
    %200 = stablehlo.add %186, %199 : tensor<4x1x96xf32>  // model.layers.0
    %201 = stablehlo.reduce(%200 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %202 = stablehlo.reshape %201 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %203 = stablehlo.multiply %202, %6 : tensor<4x1x1xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %205 = stablehlo.subtract %200, %204 : tensor<4x1x96xf32>
    %206 = stablehlo.multiply %205, %205 : tensor<4x1x96xf32>
    %207 = stablehlo.reduce(%206 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %208 = stablehlo.reshape %207 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %209 = stablehlo.multiply %208, %6 : tensor<4x1x1xf32>
    %210 = stablehlo.add %209, %14 : tensor<4x1x1xf32>
    %211 = stablehlo.rsqrt %210 : tensor<4x1x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %213 = stablehlo.multiply %205, %212 : tensor<4x1x96xf32>
    %214 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %216 = stablehlo.multiply %213, %215 : tensor<4x1x96xf32>
    %217 = stablehlo.convert %model.layers.1.input_layernorm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %219 = stablehlo.add %216, %218 : tensor<4x1x96xf32>  // model.layers.1.input_layernorm
    %220 = stablehlo.reshape %219 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %221 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %222 = stablehlo.dot_general %220, %221, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %224 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %226 = stablehlo.add %223, %225 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %227 = stablehlo.reshape %226 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %228 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %229 = stablehlo.dot_general %220, %228, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<48x96xf32>) -> tensor<4x48xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %231 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %233 = stablehlo.add %230, %232 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %234 = stablehlo.reshape %233 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %235 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %236 = stablehlo.dot_general %220, %235, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<48x96xf32>) -> tensor<4x48xf32>
    %237 = stablehlo.reshape %236 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %238 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %240 = stablehlo.add %237, %239 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %241 = stablehlo.reshape %240 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %242 = stablehlo.reduce(%227 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %244 = stablehlo.multiply %243, %49 : tensor<4x1x4x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %246 = stablehlo.subtract %227, %245 : tensor<4x1x4x24xf32>
    %247 = stablehlo.multiply %246, %246 : tensor<4x1x4x24xf32>
    %248 = stablehlo.reduce(%247 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %250 = stablehlo.multiply %249, %49 : tensor<4x1x4x1xf32>
    %251 = stablehlo.add %250, %57 : tensor<4x1x4x1xf32>
    %252 = stablehlo.rsqrt %251 : tensor<4x1x4x1xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %254 = stablehlo.multiply %246, %253 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_layernorm.centred
    %255 = stablehlo.convert %model.layers.1.self_attn.q_layernorm.norms.weight : (tensor<4x24xbf16>) -> tensor<4x24xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [2, 3] : (tensor<4x24xf32>) -> tensor<4x1x4x24xf32>
    %257 = stablehlo.multiply %254, %256 : tensor<4x1x4x24xf32>
    %258 = stablehlo.reduce(%234 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %259 = stablehlo.reshape %258 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %260 = stablehlo.multiply %259, %67 : tensor<4x1x2x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %262 = stablehlo.subtract %234, %261 : tensor<4x1x2x24xf32>
    %263 = stablehlo.multiply %262, %262 : tensor<4x1x2x24xf32>
    %264 = stablehlo.reduce(%263 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %266 = stablehlo.multiply %265, %67 : tensor<4x1x2x1xf32>
    %267 = stablehlo.add %266, %75 : tensor<4x1x2x1xf32>
    %268 = stablehlo.rsqrt %267 : tensor<4x1x2x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %270 = stablehlo.multiply %262, %269 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_layernorm.centred
    %271 = stablehlo.convert %model.layers.1.self_attn.k_layernorm.norms.weight : (tensor<2x24xbf16>) -> tensor<2x24xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [2, 3] : (tensor<2x24xf32>) -> tensor<4x1x2x24xf32>
    %273 = stablehlo.multiply %270, %272 : tensor<4x1x2x24xf32>
    %274 = stablehlo.slice %257 [0:4, 0:1, 0:4, 0:18] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x18xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x1x4x18xf32>) -> tensor<4x1x4x2x9xf32>
    %276 = stablehlo.slice %275 [0:4, 0:1, 0:4, 0:1, 0:9] : (tensor<4x1x4x2x9xf32>) -> tensor<4x1x4x1x9xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x9xf32>) -> tensor<4x1x4x2x9xf32>
    %278 = stablehlo.multiply %277, %98 : tensor<4x1x4x2x9xf32>
    %279 = stablehlo.slice %275 [0:4, 0:1, 0:4, 1:2, 0:9] : (tensor<4x1x4x2x9xf32>) -> tensor<4x1x4x1x9xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x9xf32>) -> tensor<4x1x4x2x9xf32>
    %281 = stablehlo.multiply %280, %103 : tensor<4x1x4x2x9xf32>
    %282 = stablehlo.add %278, %281 : tensor<4x1x4x2x9xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x1x4x2x9xf32>) -> tensor<4x1x4x18xf32>
    %284 = stablehlo.slice %257 [0:4, 0:1, 0:4, 18:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %285 = stablehlo.concatenate %283, %284, dim = 3 : (tensor<4x1x4x18xf32>, tensor<4x1x4x6xf32>) -> tensor<4x1x4x24xf32>
    %286 = stablehlo.slice %273 [0:4, 0:1, 0:2, 0:18] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x18xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x1x2x18xf32>) -> tensor<4x1x2x2x9xf32>
    %288 = stablehlo.slice %287 [0:4, 0:1, 0:2, 0:1, 0:9] : (tensor<4x1x2x2x9xf32>) -> tensor<4x1x2x1x9xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x9xf32>) -> tensor<4x1x2x2x9xf32>
    %290 = stablehlo.multiply %289, %113 : tensor<4x1x2x2x9xf32>
    %291 = stablehlo.slice %287 [0:4, 0:1, 0:2, 1:2, 0:9] : (tensor<4x1x2x2x9xf32>) -> tensor<4x1x2x1x9xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x9xf32>) -> tensor<4x1x2x2x9xf32>
    %293 = stablehlo.multiply %292, %117 : tensor<4x1x2x2x9xf32>
    %294 = stablehlo.add %290, %293 : tensor<4x1x2x2x9xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x1x2x2x9xf32>) -> tensor<4x1x2x18xf32>
    %296 = stablehlo.slice %273 [0:4, 0:1, 0:2, 18:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %297 = stablehlo.concatenate %295, %296, dim = 3 : (tensor<4x1x2x18xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x24xf32>
    %298 = stablehlo.transpose %297, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %299 = stablehlo.slice %298 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %300 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %299, %124, %124, %124, %126 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %301 = stablehlo.slice %298 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %302 = stablehlo.dynamic_update_slice %300, %301, %129, %124, %124, %131 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %303 = stablehlo.slice %298 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %304 = stablehlo.dynamic_update_slice %302, %303, %134, %124, %124, %136 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %305 = stablehlo.slice %298 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %306 = stablehlo.dynamic_update_slice %304, %305, %139, %124, %124, %141 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %307 = stablehlo.transpose %241, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %308 = stablehlo.slice %307 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %309 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %308, %124, %124, %126, %124 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %310 = stablehlo.slice %307 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %311 = stablehlo.dynamic_update_slice %309, %310, %129, %124, %131, %124 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %312 = stablehlo.slice %307 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %313 = stablehlo.dynamic_update_slice %311, %312, %134, %124, %136, %124 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %314 = stablehlo.slice %307 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %315 = stablehlo.dynamic_update_slice %313, %314, %139, %124, %141, %124 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %316 = stablehlo.reshape %285 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %317 = stablehlo.dot_general %316, %306, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %318 = stablehlo.multiply %317, %155 : tensor<4x2x1x2x256xf32>
    %319 = stablehlo.select %167, %318, %166 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %320 = stablehlo.reduce(%319 init: %169) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %321 = stablehlo.reshape %320 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %323 = stablehlo.subtract %319, %322 : tensor<4x2x1x2x256xf32>
    %324 = stablehlo.exponential %323 : tensor<4x2x1x2x256xf32>
    %325 = stablehlo.reduce(%324 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %328 = stablehlo.divide %324, %327 : tensor<4x2x1x2x256xf32>
    %329 = stablehlo.dot_general %328, %315, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %330 = stablehlo.transpose %329, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %331 = stablehlo.reshape %330 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %332 = stablehlo.reshape %331 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %333 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %334 = stablehlo.dot_general %332, %333, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %335 = stablehlo.reshape %334 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.o_proj
    %336 = stablehlo.add %200, %335 : tensor<4x1x96xf32>
    %337 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %338 = stablehlo.dot_general %220, %337, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %339 = stablehlo.reshape %338 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %340 = stablehlo.logistic %339 : tensor<4x1x160xf32>
    %341 = stablehlo.multiply %339, %340 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %342 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %343 = stablehlo.dot_general %220, %342, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %344 = stablehlo.reshape %343 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %345 = stablehlo.multiply %341, %344 : tensor<4x1x160xf32>
    %346 = stablehlo.reshape %345 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %347 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %348 = stablehlo.dot_general %346, %347, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %349 = stablehlo.reshape %348 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.down_proj
    %350 = stablehlo.add %336, %349 : tensor<4x1x96xf32>  // model.layers.1
    %351 = stablehlo.reduce(%350 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %352 = stablehlo.reshape %351 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %353 = stablehlo.multiply %352, %6 : tensor<4x1x1xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %355 = stablehlo.subtract %350, %354 : tensor<4x1x96xf32>
    %356 = stablehlo.multiply %355, %355 : tensor<4x1x96xf32>
    %357 = stablehlo.reduce(%356 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %358 = stablehlo.reshape %357 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %359 = stablehlo.multiply %358, %6 : tensor<4x1x1xf32>
    %360 = stablehlo.add %359, %14 : tensor<4x1x1xf32>
    %361 = stablehlo.rsqrt %360 : tensor<4x1x1xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %363 = stablehlo.multiply %355, %362 : tensor<4x1x96xf32>
    %364 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %366 = stablehlo.multiply %363, %365 : tensor<4x1x96xf32>
    %367 = stablehlo.convert %model.norm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %369 = stablehlo.add %366, %368 : tensor<4x1x96xf32>  // model.norm
    %370 = stablehlo.reshape %369 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %371 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %372 = stablehlo.dot_general %370, %371, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<311x96xf32>) -> tensor<4x311xf32>
    %373 = stablehlo.reshape %372 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %373, %143, %152, %306, %315 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
