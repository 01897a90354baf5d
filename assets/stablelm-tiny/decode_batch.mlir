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
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<96x96xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x96xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x96xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<96x160xbf16>,
    %model.norm.weight: tensor<96xbf16>,
    %model.norm.bias: tensor<96xbf16>,
    %lm_head.weight: tensor<311x96xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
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
    %89 = stablehlo.slice %88 [0:4, 0:1, 0:1, 0:9] : (tensor<4x1x2x9xf32>) -> tensor<4x1x1x9xf32>
    %90 = stablehlo.slice %88 [0:4, 0:1, 1:2, 0:9] : (tensor<4x1x2x9xf32>) -> tensor<4x1x1x9xf32>
    %91 = stablehlo.slice %64 [0:4, 0:1, 0:4, 0:9] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x9xf32>
    %92 = stablehlo.slice %64 [0:4, 0:1, 0:4, 9:18] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x9xf32>
    %93 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3] : (tensor<4x1x1x9xf32>) -> tensor<4x1x4x9xf32>
    %94 = stablehlo.multiply %91, %93 : tensor<4x1x4x9xf32>
    %95 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3] : (tensor<4x1x1x9xf32>) -> tensor<4x1x4x9xf32>
    %96 = stablehlo.multiply %92, %95 : tensor<4x1x4x9xf32>
    %97 = stablehlo.subtract %94, %96 : tensor<4x1x4x9xf32>
    %98 = stablehlo.multiply %92, %93 : tensor<4x1x4x9xf32>
    %99 = stablehlo.multiply %91, %95 : tensor<4x1x4x9xf32>
    %100 = stablehlo.add %98, %99 : tensor<4x1x4x9xf32>
    %101 = stablehlo.slice %64 [0:4, 0:1, 0:4, 18:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %102 = stablehlo.concatenate %97, %100, %101, dim = 3 : (tensor<4x1x4x9xf32>, tensor<4x1x4x9xf32>, tensor<4x1x4x6xf32>) -> tensor<4x1x4x24xf32>
    %103 = stablehlo.slice %82 [0:4, 0:1, 0:2, 0:9] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x9xf32>
    %104 = stablehlo.slice %82 [0:4, 0:1, 0:2, 9:18] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x9xf32>
    %105 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3] : (tensor<4x1x1x9xf32>) -> tensor<4x1x2x9xf32>
    %106 = stablehlo.multiply %103, %105 : tensor<4x1x2x9xf32>
    %107 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3] : (tensor<4x1x1x9xf32>) -> tensor<4x1x2x9xf32>
    %108 = stablehlo.multiply %104, %107 : tensor<4x1x2x9xf32>
    %109 = stablehlo.subtract %106, %108 : tensor<4x1x2x9xf32>
    %110 = stablehlo.multiply %104, %105 : tensor<4x1x2x9xf32>
    %111 = stablehlo.multiply %103, %107 : tensor<4x1x2x9xf32>
    %112 = stablehlo.add %110, %111 : tensor<4x1x2x9xf32>
    %113 = stablehlo.slice %82 [0:4, 0:1, 0:2, 18:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %114 = stablehlo.concatenate %109, %112, %113, dim = 3 : (tensor<4x1x2x9xf32>, tensor<4x1x2x9xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x24xf32>
    %115 = stablehlo.transpose %114, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %116 = stablehlo.constant dense<0> : tensor<i32>
    %117 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %118 = stablehlo.reshape %117 : (tensor<1xi32>) -> tensor<i32>
    %119 = stablehlo.slice %115 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %120 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %119, %116, %116, %118, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %121 = stablehlo.constant dense<1> : tensor<i32>
    %122 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %123 = stablehlo.reshape %122 : (tensor<1xi32>) -> tensor<i32>
    %124 = stablehlo.slice %115 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %125 = stablehlo.dynamic_update_slice %120, %124, %121, %116, %123, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %126 = stablehlo.constant dense<2> : tensor<i32>
    %127 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %128 = stablehlo.reshape %127 : (tensor<1xi32>) -> tensor<i32>
    %129 = stablehlo.slice %115 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %130 = stablehlo.dynamic_update_slice %125, %129, %126, %116, %128, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %131 = stablehlo.constant dense<3> : tensor<i32>
    %132 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %133 = stablehlo.reshape %132 : (tensor<1xi32>) -> tensor<i32>
    %134 = stablehlo.slice %115 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %135 = stablehlo.dynamic_update_slice %130, %134, %131, %116, %133, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %136 = stablehlo.transpose %46, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %137 = stablehlo.slice %136 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %138 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %137, %116, %116, %118, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %139 = stablehlo.slice %136 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %140 = stablehlo.dynamic_update_slice %138, %139, %121, %116, %123, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %141 = stablehlo.slice %136 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %142 = stablehlo.dynamic_update_slice %140, %141, %126, %116, %128, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %143 = stablehlo.slice %136 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %144 = stablehlo.dynamic_update_slice %142, %143, %131, %116, %133, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %145 = stablehlo.reshape %102 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %146 = stablehlo.dot_general %145, %135, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %147 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %148 = stablehlo.multiply %146, %147 : tensor<4x2x1x2x256xf32>
    %149 = stablehlo.reshape %86 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %150 = stablehlo.iota dim = 0 : tensor<256xi32>
    %151 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %152 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %153 = stablehlo.subtract %151, %152 : tensor<4x1x256xi32>
    %154 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %155 = stablehlo.compare GE, %153, %154 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %156 = stablehlo.reshape %155 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %157 = stablehlo.reshape %156 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %158 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %159 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %160 = stablehlo.select %159, %148, %158 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %161 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %162 = stablehlo.reduce(%160 init: %161) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %163 = stablehlo.reshape %162 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %165 = stablehlo.subtract %160, %164 : tensor<4x2x1x2x256xf32>
    %166 = stablehlo.exponential %165 : tensor<4x2x1x2x256xf32>
    %167 = stablehlo.reduce(%166 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %170 = stablehlo.divide %166, %169 : tensor<4x2x1x2x256xf32>
    %171 = stablehlo.dot_general %170, %144, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %172 = stablehlo.transpose %171, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %174 = stablehlo.reshape %173 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %175 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %176 = stablehlo.dot_general %174, %175, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.o_proj
    %178 = stablehlo.add %2, %177 : tensor<4x1x96xf32>
    %179 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %180 = stablehlo.dot_general %25, %179, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %182 = stablehlo.logistic %181 : tensor<4x1x160xf32>
    %183 = stablehlo.multiply %181, %182 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %184 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %185 = stablehlo.dot_general %25, %184, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %186 = stablehlo.reshape %185 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %187 = stablehlo.multiply %183, %186 : tensor<4x1x160xf32>
    %188 = stablehlo.reshape %187 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %189 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %190 = stablehlo.dot_general %188, %189, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.mlp.down_proj
    %192 = stablehlo.add %178, %191 : tensor<4x1x96xf32>  // model.layers.0
    %193 = stablehlo.reduce(%192 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %195 = stablehlo.multiply %194, %6 : tensor<4x1x1xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %197 = stablehlo.subtract %192, %196 : tensor<4x1x96xf32>
    %198 = stablehlo.multiply %197, %197 : tensor<4x1x96xf32>
    %199 = stablehlo.reduce(%198 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %201 = stablehlo.multiply %200, %6 : tensor<4x1x1xf32>
    %202 = stablehlo.add %201, %14 : tensor<4x1x1xf32>
    %203 = stablehlo.rsqrt %202 : tensor<4x1x1xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %205 = stablehlo.multiply %197, %204 : tensor<4x1x96xf32>
    %206 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %208 = stablehlo.multiply %205, %207 : tensor<4x1x96xf32>
    %209 = stablehlo.convert %model.layers.1.input_layernorm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %211 = stablehlo.add %208, %210 : tensor<4x1x96xf32>  // model.layers.1.input_layernorm
    %212 = stablehlo.reshape %211 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %213 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %214 = stablehlo.dot_general %212, %213, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %216 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %218 = stablehlo.add %215, %217 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %219 = stablehlo.reshape %218 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %220 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %221 = stablehlo.dot_general %212, %220, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<48x96xf32>) -> tensor<4x48xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %223 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %225 = stablehlo.add %222, %224 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %226 = stablehlo.reshape %225 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %228 = stablehlo.dot_general %212, %227, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<48x96xf32>) -> tensor<4x48xf32>
    %229 = stablehlo.reshape %228 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %230 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %232 = stablehlo.add %229, %231 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %233 = stablehlo.reshape %232 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %234 = stablehlo.reduce(%219 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %236 = stablehlo.multiply %235, %49 : tensor<4x1x4x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %238 = stablehlo.subtract %219, %237 : tensor<4x1x4x24xf32>
    %239 = stablehlo.multiply %238, %238 : tensor<4x1x4x24xf32>
    %240 = stablehlo.reduce(%239 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %242 = stablehlo.multiply %241, %49 : tensor<4x1x4x1xf32>
    %243 = stablehlo.add %242, %57 : tensor<4x1x4x1xf32>
    %244 = stablehlo.rsqrt %243 : tensor<4x1x4x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %246 = stablehlo.multiply %238, %245 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_layernorm.centred
    %247 = stablehlo.convert %model.layers.1.self_attn.q_layernorm.norms.weight : (tensor<4x24xbf16>) -> tensor<4x24xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [2, 3] : (tensor<4x24xf32>) -> tensor<4x1x4x24xf32>
    %249 = stablehlo.multiply %246, %248 : tensor<4x1x4x24xf32>
    %250 = stablehlo.reduce(%226 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %252 = stablehlo.multiply %251, %67 : tensor<4x1x2x1xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %254 = stablehlo.subtract %226, %253 : tensor<4x1x2x24xf32>
    %255 = stablehlo.multiply %254, %254 : tensor<4x1x2x24xf32>
    %256 = stablehlo.reduce(%255 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %258 = stablehlo.multiply %257, %67 : tensor<4x1x2x1xf32>
    %259 = stablehlo.add %258, %75 : tensor<4x1x2x1xf32>
    %260 = stablehlo.rsqrt %259 : tensor<4x1x2x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %262 = stablehlo.multiply %254, %261 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_layernorm.centred
    %263 = stablehlo.convert %model.layers.1.self_attn.k_layernorm.norms.weight : (tensor<2x24xbf16>) -> tensor<2x24xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [2, 3] : (tensor<2x24xf32>) -> tensor<4x1x2x24xf32>
    %265 = stablehlo.multiply %262, %264 : tensor<4x1x2x24xf32>
    %266 = stablehlo.slice %249 [0:4, 0:1, 0:4, 0:9] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x9xf32>
    %267 = stablehlo.slice %249 [0:4, 0:1, 0:4, 9:18] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x9xf32>
    %268 = stablehlo.multiply %266, %93 : tensor<4x1x4x9xf32>
    %269 = stablehlo.multiply %267, %95 : tensor<4x1x4x9xf32>
    %270 = stablehlo.subtract %268, %269 : tensor<4x1x4x9xf32>
    %271 = stablehlo.multiply %267, %93 : tensor<4x1x4x9xf32>
    %272 = stablehlo.multiply %266, %95 : tensor<4x1x4x9xf32>
    %273 = stablehlo.add %271, %272 : tensor<4x1x4x9xf32>
    %274 = stablehlo.slice %249 [0:4, 0:1, 0:4, 18:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x6xf32>
    %275 = stablehlo.concatenate %270, %273, %274, dim = 3 : (tensor<4x1x4x9xf32>, tensor<4x1x4x9xf32>, tensor<4x1x4x6xf32>) -> tensor<4x1x4x24xf32>
    %276 = stablehlo.slice %265 [0:4, 0:1, 0:2, 0:9] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x9xf32>
    %277 = stablehlo.slice %265 [0:4, 0:1, 0:2, 9:18] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x9xf32>
    %278 = stablehlo.multiply %276, %105 : tensor<4x1x2x9xf32>
    %279 = stablehlo.multiply %277, %107 : tensor<4x1x2x9xf32>
    %280 = stablehlo.subtract %278, %279 : tensor<4x1x2x9xf32>
    %281 = stablehlo.multiply %277, %105 : tensor<4x1x2x9xf32>
    %282 = stablehlo.multiply %276, %107 : tensor<4x1x2x9xf32>
    %283 = stablehlo.add %281, %282 : tensor<4x1x2x9xf32>
    %284 = stablehlo.slice %265 [0:4, 0:1, 0:2, 18:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x6xf32>
    %285 = stablehlo.concatenate %280, %283, %284, dim = 3 : (tensor<4x1x2x9xf32>, tensor<4x1x2x9xf32>, tensor<4x1x2x6xf32>) -> tensor<4x1x2x24xf32>
    %286 = stablehlo.transpose %285, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %287 = stablehlo.slice %286 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %288 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %287, %116, %116, %118, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %289 = stablehlo.slice %286 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %290 = stablehlo.dynamic_update_slice %288, %289, %121, %116, %123, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %291 = stablehlo.slice %286 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %292 = stablehlo.dynamic_update_slice %290, %291, %126, %116, %128, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %293 = stablehlo.slice %286 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %294 = stablehlo.dynamic_update_slice %292, %293, %131, %116, %133, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %295 = stablehlo.transpose %233, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %296 = stablehlo.slice %295 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %297 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %296, %116, %116, %118, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %298 = stablehlo.slice %295 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %299 = stablehlo.dynamic_update_slice %297, %298, %121, %116, %123, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %300 = stablehlo.slice %295 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %301 = stablehlo.dynamic_update_slice %299, %300, %126, %116, %128, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %302 = stablehlo.slice %295 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %303 = stablehlo.dynamic_update_slice %301, %302, %131, %116, %133, %116 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %304 = stablehlo.reshape %275 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %305 = stablehlo.dot_general %304, %294, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %306 = stablehlo.multiply %305, %147 : tensor<4x2x1x2x256xf32>
    %307 = stablehlo.select %159, %306, %158 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %308 = stablehlo.reduce(%307 init: %161) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %309 = stablehlo.reshape %308 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %311 = stablehlo.subtract %307, %310 : tensor<4x2x1x2x256xf32>
    %312 = stablehlo.exponential %311 : tensor<4x2x1x2x256xf32>
    %313 = stablehlo.reduce(%312 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %316 = stablehlo.divide %312, %315 : tensor<4x2x1x2x256xf32>
    %317 = stablehlo.dot_general %316, %303, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %318 = stablehlo.transpose %317, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %319 = stablehlo.reshape %318 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %320 = stablehlo.reshape %319 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %321 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %322 = stablehlo.dot_general %320, %321, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<96x96xf32>) -> tensor<4x96xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.o_proj
    %324 = stablehlo.add %192, %323 : tensor<4x1x96xf32>
    %325 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %326 = stablehlo.dot_general %212, %325, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %327 = stablehlo.reshape %326 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %328 = stablehlo.logistic %327 : tensor<4x1x160xf32>
    %329 = stablehlo.multiply %327, %328 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %330 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %331 = stablehlo.dot_general %212, %330, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<160x96xf32>) -> tensor<4x160xf32>
    %332 = stablehlo.reshape %331 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %333 = stablehlo.multiply %329, %332 : tensor<4x1x160xf32>
    %334 = stablehlo.reshape %333 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %335 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %336 = stablehlo.dot_general %334, %335, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<96x160xf32>) -> tensor<4x96xf32>
    %337 = stablehlo.reshape %336 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.down_proj
    %338 = stablehlo.add %324, %337 : tensor<4x1x96xf32>  // model.layers.1
    %339 = stablehlo.reduce(%338 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %341 = stablehlo.multiply %340, %6 : tensor<4x1x1xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %343 = stablehlo.subtract %338, %342 : tensor<4x1x96xf32>
    %344 = stablehlo.multiply %343, %343 : tensor<4x1x96xf32>
    %345 = stablehlo.reduce(%344 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %346 = stablehlo.reshape %345 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %347 = stablehlo.multiply %346, %6 : tensor<4x1x1xf32>
    %348 = stablehlo.add %347, %14 : tensor<4x1x1xf32>
    %349 = stablehlo.rsqrt %348 : tensor<4x1x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %351 = stablehlo.multiply %343, %350 : tensor<4x1x96xf32>
    %352 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %354 = stablehlo.multiply %351, %353 : tensor<4x1x96xf32>
    %355 = stablehlo.convert %model.norm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %357 = stablehlo.add %354, %356 : tensor<4x1x96xf32>  // model.norm
    %358 = stablehlo.reshape %357 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %359 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %360 = stablehlo.dot_general %358, %359, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<311x96xf32>) -> tensor<4x311xf32>
    %361 = stablehlo.reshape %360 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %361, %135, %144, %294, %303 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
