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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %92 = stablehlo.slice %91 [0:1, 0:1, 0:1, 0:9] : (tensor<1x1x2x9xf32>) -> tensor<1x1x1x9xf32>
    %93 = stablehlo.slice %91 [0:1, 0:1, 1:2, 0:9] : (tensor<1x1x2x9xf32>) -> tensor<1x1x1x9xf32>
    %94 = stablehlo.slice %67 [0:1, 0:1, 0:4, 0:9] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x9xf32>
    %95 = stablehlo.slice %67 [0:1, 0:1, 0:4, 9:18] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x9xf32>
    %96 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3] : (tensor<1x1x1x9xf32>) -> tensor<1x1x4x9xf32>
    %97 = stablehlo.multiply %94, %96 : tensor<1x1x4x9xf32>
    %98 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3] : (tensor<1x1x1x9xf32>) -> tensor<1x1x4x9xf32>
    %99 = stablehlo.multiply %95, %98 : tensor<1x1x4x9xf32>
    %100 = stablehlo.subtract %97, %99 : tensor<1x1x4x9xf32>
    %101 = stablehlo.multiply %95, %96 : tensor<1x1x4x9xf32>
    %102 = stablehlo.multiply %94, %98 : tensor<1x1x4x9xf32>
    %103 = stablehlo.add %101, %102 : tensor<1x1x4x9xf32>
    %104 = stablehlo.slice %67 [0:1, 0:1, 0:4, 18:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x6xf32>
    %105 = stablehlo.concatenate %100, %103, %104, dim = 3 : (tensor<1x1x4x9xf32>, tensor<1x1x4x9xf32>, tensor<1x1x4x6xf32>) -> tensor<1x1x4x24xf32>
    %106 = stablehlo.slice %85 [0:1, 0:1, 0:2, 0:9] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x9xf32>
    %107 = stablehlo.slice %85 [0:1, 0:1, 0:2, 9:18] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x9xf32>
    %108 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3] : (tensor<1x1x1x9xf32>) -> tensor<1x1x2x9xf32>
    %109 = stablehlo.multiply %106, %108 : tensor<1x1x2x9xf32>
    %110 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3] : (tensor<1x1x1x9xf32>) -> tensor<1x1x2x9xf32>
    %111 = stablehlo.multiply %107, %110 : tensor<1x1x2x9xf32>
    %112 = stablehlo.subtract %109, %111 : tensor<1x1x2x9xf32>
    %113 = stablehlo.multiply %107, %108 : tensor<1x1x2x9xf32>
    %114 = stablehlo.multiply %106, %110 : tensor<1x1x2x9xf32>
    %115 = stablehlo.add %113, %114 : tensor<1x1x2x9xf32>
    %116 = stablehlo.slice %85 [0:1, 0:1, 0:2, 18:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x6xf32>
    %117 = stablehlo.concatenate %112, %115, %116, dim = 3 : (tensor<1x1x2x9xf32>, tensor<1x1x2x9xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x24xf32>
    %118 = stablehlo.transpose %117, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %119 = stablehlo.constant dense<0> : tensor<i32>
    %120 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %121 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %118, %119, %119, %120, %119 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %122 = stablehlo.transpose %49, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %123 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %122, %119, %119, %120, %119 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %124 = stablehlo.reshape %105 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %125 = stablehlo.dot_general %124, %121, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %126 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<1x2x1x2x256xf32>
    %128 = stablehlo.reshape %89 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %129 = stablehlo.iota dim = 0 : tensor<256xi32>
    %130 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %131 = stablehlo.broadcast_in_dim %129, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %132 = stablehlo.subtract %130, %131 : tensor<1x1x256xi32>
    %133 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %134 = stablehlo.compare GE, %132, %133 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %135 = stablehlo.reshape %134 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %136 = stablehlo.reshape %135 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %137 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %139 = stablehlo.select %138, %127, %137 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %140 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %141 = stablehlo.reduce(%139 init: %140) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %144 = stablehlo.subtract %139, %143 : tensor<1x2x1x2x256xf32>
    %145 = stablehlo.exponential %144 : tensor<1x2x1x2x256xf32>
    %146 = stablehlo.reduce(%145 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %149 = stablehlo.divide %145, %148 : tensor<1x2x1x2x256xf32>
    %150 = stablehlo.dot_general %149, %123, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %151 = stablehlo.transpose %150, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %154 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %155 = stablehlo.dot_general %154, %153, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.o_proj
    %158 = stablehlo.add %2, %157 : tensor<1x1x96xf32>
    %159 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %160 = stablehlo.dot_general %159, %25, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %161 = stablehlo.transpose %160, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %163 = stablehlo.logistic %162 : tensor<1x1x160xf32>
    %164 = stablehlo.multiply %162, %163 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %165 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %166 = stablehlo.dot_general %165, %25, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %167 = stablehlo.transpose %166, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %168 = stablehlo.reshape %167 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %169 = stablehlo.multiply %164, %168 : tensor<1x1x160xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %171 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %172 = stablehlo.dot_general %171, %170, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %173 = stablehlo.transpose %172, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.mlp.down_proj
    %175 = stablehlo.add %158, %174 : tensor<1x1x96xf32>  // model.layers.0
    %176 = stablehlo.reduce(%175 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %178 = stablehlo.multiply %177, %6 : tensor<1x1x1xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %180 = stablehlo.subtract %175, %179 : tensor<1x1x96xf32>
    %181 = stablehlo.multiply %180, %180 : tensor<1x1x96xf32>
    %182 = stablehlo.reduce(%181 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %184 = stablehlo.multiply %183, %6 : tensor<1x1x1xf32>
    %185 = stablehlo.add %184, %14 : tensor<1x1x1xf32>
    %186 = stablehlo.rsqrt %185 : tensor<1x1x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %188 = stablehlo.multiply %180, %187 : tensor<1x1x96xf32>
    %189 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %191 = stablehlo.multiply %188, %190 : tensor<1x1x96xf32>
    %192 = stablehlo.convert %model.layers.1.input_layernorm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %194 = stablehlo.add %191, %193 : tensor<1x1x96xf32>  // model.layers.1.input_layernorm
    %195 = stablehlo.reshape %194 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %196 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %197 = stablehlo.dot_general %196, %195, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %198 = stablehlo.transpose %197, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %200 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %202 = stablehlo.add %199, %201 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %203 = stablehlo.reshape %202 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %204 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %205 = stablehlo.dot_general %204, %195, contracting_dims = [1] x [1] : (tensor<48x96xf32>, tensor<1x96xf32>) -> tensor<48x1xf32>
    %206 = stablehlo.transpose %205, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %208 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %210 = stablehlo.add %207, %209 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %211 = stablehlo.reshape %210 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %212 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x96xbf16>) -> tensor<48x96xf32>
    %213 = stablehlo.dot_general %212, %195, contracting_dims = [1] x [1] : (tensor<48x96xf32>, tensor<1x96xf32>) -> tensor<48x1xf32>
    %214 = stablehlo.transpose %213, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %216 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %218 = stablehlo.add %215, %217 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %219 = stablehlo.reshape %218 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %220 = stablehlo.reduce(%203 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %222 = stablehlo.multiply %221, %52 : tensor<1x1x4x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %224 = stablehlo.subtract %203, %223 : tensor<1x1x4x24xf32>
    %225 = stablehlo.multiply %224, %224 : tensor<1x1x4x24xf32>
    %226 = stablehlo.reduce(%225 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x24xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %228 = stablehlo.multiply %227, %52 : tensor<1x1x4x1xf32>
    %229 = stablehlo.add %228, %60 : tensor<1x1x4x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<1x1x4x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x24xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<1x1x4x24xf32>  // model.layers.1.self_attn.q_layernorm.centred
    %233 = stablehlo.convert %model.layers.1.self_attn.q_layernorm.norms.weight : (tensor<4x24xbf16>) -> tensor<4x24xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [2, 3] : (tensor<4x24xf32>) -> tensor<1x1x4x24xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<1x1x4x24xf32>
    %236 = stablehlo.reduce(%211 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %238 = stablehlo.multiply %237, %70 : tensor<1x1x2x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %240 = stablehlo.subtract %211, %239 : tensor<1x1x2x24xf32>
    %241 = stablehlo.multiply %240, %240 : tensor<1x1x2x24xf32>
    %242 = stablehlo.reduce(%241 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x24xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %244 = stablehlo.multiply %243, %70 : tensor<1x1x2x1xf32>
    %245 = stablehlo.add %244, %78 : tensor<1x1x2x1xf32>
    %246 = stablehlo.rsqrt %245 : tensor<1x1x2x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x24xf32>
    %248 = stablehlo.multiply %240, %247 : tensor<1x1x2x24xf32>  // model.layers.1.self_attn.k_layernorm.centred
    %249 = stablehlo.convert %model.layers.1.self_attn.k_layernorm.norms.weight : (tensor<2x24xbf16>) -> tensor<2x24xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2, 3] : (tensor<2x24xf32>) -> tensor<1x1x2x24xf32>
    %251 = stablehlo.multiply %248, %250 : tensor<1x1x2x24xf32>
    %252 = stablehlo.slice %235 [0:1, 0:1, 0:4, 0:9] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x9xf32>
    %253 = stablehlo.slice %235 [0:1, 0:1, 0:4, 9:18] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x9xf32>
    %254 = stablehlo.multiply %252, %96 : tensor<1x1x4x9xf32>
    %255 = stablehlo.multiply %253, %98 : tensor<1x1x4x9xf32>
    %256 = stablehlo.subtract %254, %255 : tensor<1x1x4x9xf32>
    %257 = stablehlo.multiply %253, %96 : tensor<1x1x4x9xf32>
    %258 = stablehlo.multiply %252, %98 : tensor<1x1x4x9xf32>
    %259 = stablehlo.add %257, %258 : tensor<1x1x4x9xf32>
    %260 = stablehlo.slice %235 [0:1, 0:1, 0:4, 18:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x6xf32>
    %261 = stablehlo.concatenate %256, %259, %260, dim = 3 : (tensor<1x1x4x9xf32>, tensor<1x1x4x9xf32>, tensor<1x1x4x6xf32>) -> tensor<1x1x4x24xf32>
    %262 = stablehlo.slice %251 [0:1, 0:1, 0:2, 0:9] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x9xf32>
    %263 = stablehlo.slice %251 [0:1, 0:1, 0:2, 9:18] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x9xf32>
    %264 = stablehlo.multiply %262, %108 : tensor<1x1x2x9xf32>
    %265 = stablehlo.multiply %263, %110 : tensor<1x1x2x9xf32>
    %266 = stablehlo.subtract %264, %265 : tensor<1x1x2x9xf32>
    %267 = stablehlo.multiply %263, %108 : tensor<1x1x2x9xf32>
    %268 = stablehlo.multiply %262, %110 : tensor<1x1x2x9xf32>
    %269 = stablehlo.add %267, %268 : tensor<1x1x2x9xf32>
    %270 = stablehlo.slice %251 [0:1, 0:1, 0:2, 18:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x6xf32>
    %271 = stablehlo.concatenate %266, %269, %270, dim = 3 : (tensor<1x1x2x9xf32>, tensor<1x1x2x9xf32>, tensor<1x1x2x6xf32>) -> tensor<1x1x2x24xf32>
    %272 = stablehlo.transpose %271, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %273 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %272, %119, %119, %120, %119 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %274 = stablehlo.transpose %219, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %275 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %274, %119, %119, %120, %119 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %276 = stablehlo.reshape %261 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %277 = stablehlo.dot_general %276, %273, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %278 = stablehlo.multiply %277, %126 : tensor<1x2x1x2x256xf32>
    %279 = stablehlo.select %138, %278, %137 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %280 = stablehlo.reduce(%279 init: %140) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %283 = stablehlo.subtract %279, %282 : tensor<1x2x1x2x256xf32>
    %284 = stablehlo.exponential %283 : tensor<1x2x1x2x256xf32>
    %285 = stablehlo.reduce(%284 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %288 = stablehlo.divide %284, %287 : tensor<1x2x1x2x256xf32>
    %289 = stablehlo.dot_general %288, %275, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %290 = stablehlo.transpose %289, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %292 = stablehlo.reshape %291 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %293 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<96x96xbf16>) -> tensor<96x96xf32>
    %294 = stablehlo.dot_general %293, %292, contracting_dims = [1] x [1] : (tensor<96x96xf32>, tensor<1x96xf32>) -> tensor<96x1xf32>
    %295 = stablehlo.transpose %294, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.o_proj
    %297 = stablehlo.add %175, %296 : tensor<1x1x96xf32>
    %298 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %299 = stablehlo.dot_general %298, %195, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %300 = stablehlo.transpose %299, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %302 = stablehlo.logistic %301 : tensor<1x1x160xf32>
    %303 = stablehlo.multiply %301, %302 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %304 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x96xbf16>) -> tensor<160x96xf32>
    %305 = stablehlo.dot_general %304, %195, contracting_dims = [1] x [1] : (tensor<160x96xf32>, tensor<1x96xf32>) -> tensor<160x1xf32>
    %306 = stablehlo.transpose %305, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %308 = stablehlo.multiply %303, %307 : tensor<1x1x160xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %310 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<96x160xbf16>) -> tensor<96x160xf32>
    %311 = stablehlo.dot_general %310, %309, contracting_dims = [1] x [1] : (tensor<96x160xf32>, tensor<1x160xf32>) -> tensor<96x1xf32>
    %312 = stablehlo.transpose %311, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.down_proj
    %314 = stablehlo.add %297, %313 : tensor<1x1x96xf32>  // model.layers.1
    %315 = stablehlo.reduce(%314 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %317 = stablehlo.multiply %316, %6 : tensor<1x1x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %319 = stablehlo.subtract %314, %318 : tensor<1x1x96xf32>
    %320 = stablehlo.multiply %319, %319 : tensor<1x1x96xf32>
    %321 = stablehlo.reduce(%320 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x96xf32>, tensor<f32>) -> tensor<1x1xf32>
    %322 = stablehlo.reshape %321 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %323 = stablehlo.multiply %322, %6 : tensor<1x1x1xf32>
    %324 = stablehlo.add %323, %14 : tensor<1x1x1xf32>
    %325 = stablehlo.rsqrt %324 : tensor<1x1x1xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x96xf32>
    %327 = stablehlo.multiply %319, %326 : tensor<1x1x96xf32>
    %328 = stablehlo.convert %model.norm.weight : (tensor<96xbf16>) -> tensor<96xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %330 = stablehlo.multiply %327, %329 : tensor<1x1x96xf32>
    %331 = stablehlo.convert %model.norm.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %333 = stablehlo.add %330, %332 : tensor<1x1x96xf32>  // model.norm
    %334 = stablehlo.reshape %333 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %335 = stablehlo.convert %lm_head.weight : (tensor<311x96xbf16>) -> tensor<311x96xf32>
    %336 = stablehlo.dot_general %335, %334, contracting_dims = [1] x [1] : (tensor<311x96xf32>, tensor<1x96xf32>) -> tensor<311x1xf32>
    %337 = stablehlo.transpose %336, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %338 = stablehlo.reshape %337 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %338, %121, %123, %273, %275 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
