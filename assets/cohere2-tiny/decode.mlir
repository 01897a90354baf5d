module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 f30c02ed8d290ed3
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %6 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<1x1x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %9 = stablehlo.subtract %2, %8 : tensor<1x1x64xf32>
    %10 = stablehlo.multiply %9, %9 : tensor<1x1x64xf32>
    %11 = stablehlo.reduce(%10 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %13 = stablehlo.multiply %12, %6 : tensor<1x1x1xf32>
    %14 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %15 = stablehlo.add %13, %14 : tensor<1x1x1xf32>
    %16 = stablehlo.rsqrt %15 : tensor<1x1x1xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %18 = stablehlo.multiply %9, %17 : tensor<1x1x64xf32>
    %19 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %21 = stablehlo.multiply %18, %20 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %22 = stablehlo.reshape %21 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %24 = stablehlo.dot_general %23, %22, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %29 = stablehlo.add %26, %28 : tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %30 = stablehlo.reshape %29 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %31 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %32 = stablehlo.dot_general %31, %22, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %33 = stablehlo.transpose %32, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %34 = stablehlo.reshape %33 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %37 = stablehlo.add %34, %36 : tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %38 = stablehlo.reshape %37 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %39 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %40 = stablehlo.dot_general %39, %22, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %41 = stablehlo.transpose %40, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %42 = stablehlo.reshape %41 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %43 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %45 = stablehlo.add %42, %44 : tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %46 = stablehlo.reshape %45 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %47 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %48 = stablehlo.iota dim = 0 : tensor<1xi32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %50 = stablehlo.add %47, %49 : tensor<1x1xi32>
    %51 = "stablehlo.gather"(%rope, %50) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %52 = stablehlo.reshape %51 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %53 = stablehlo.slice %52 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %54 = stablehlo.negate %53 : tensor<1x1x1x12xf32>
    %55 = stablehlo.slice %52 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %56 = stablehlo.concatenate %54, %55, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %57 = stablehlo.reshape %30 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12x2xf32>
    %58 = stablehlo.transpose %52, dims = [0, 1, 3, 2] : (tensor<1x1x2x12xf32>) -> tensor<1x1x12x2xf32>
    %59 = stablehlo.transpose %56, dims = [0, 1, 3, 2] : (tensor<1x1x2x12xf32>) -> tensor<1x1x12x2xf32>
    %60 = stablehlo.slice %57 [0:1, 0:1, 0:4, 0:12, 0:1] : (tensor<1x1x4x12x2xf32>) -> tensor<1x1x4x12x1xf32>
    %61 = stablehlo.reshape %58 : (tensor<1x1x12x2xf32>) -> tensor<1x1x1x12x2xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x12x1xf32>) -> tensor<1x1x4x12x2xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x12x2xf32>) -> tensor<1x1x4x12x2xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x4x12x2xf32>
    %65 = stablehlo.slice %57 [0:1, 0:1, 0:4, 0:12, 1:2] : (tensor<1x1x4x12x2xf32>) -> tensor<1x1x4x12x1xf32>
    %66 = stablehlo.reshape %59 : (tensor<1x1x12x2xf32>) -> tensor<1x1x1x12x2xf32>
    %67 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x12x1xf32>) -> tensor<1x1x4x12x2xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x12x2xf32>) -> tensor<1x1x4x12x2xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x1x4x12x2xf32>
    %70 = stablehlo.add %64, %69 : tensor<1x1x4x12x2xf32>
    %71 = stablehlo.reshape %70 : (tensor<1x1x4x12x2xf32>) -> tensor<1x1x4x24xf32>
    %72 = stablehlo.reshape %38 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12x2xf32>
    %73 = stablehlo.slice %72 [0:1, 0:1, 0:2, 0:12, 0:1] : (tensor<1x1x2x12x2xf32>) -> tensor<1x1x2x12x1xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x12x1xf32>) -> tensor<1x1x2x12x2xf32>
    %75 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x12x2xf32>) -> tensor<1x1x2x12x2xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x1x2x12x2xf32>
    %77 = stablehlo.slice %72 [0:1, 0:1, 0:2, 0:12, 1:2] : (tensor<1x1x2x12x2xf32>) -> tensor<1x1x2x12x1xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x12x1xf32>) -> tensor<1x1x2x12x2xf32>
    %79 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x12x2xf32>) -> tensor<1x1x2x12x2xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<1x1x2x12x2xf32>
    %81 = stablehlo.add %76, %80 : tensor<1x1x2x12x2xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x1x2x12x2xf32>) -> tensor<1x1x2x24xf32>
    %83 = stablehlo.transpose %82, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %84 = stablehlo.constant dense<0> : tensor<i32>
    %85 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %86 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %83, %84, %84, %84, %85 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %87 = stablehlo.transpose %46, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %88 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %87, %84, %84, %85, %84 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %89 = stablehlo.reshape %71 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %90 = stablehlo.dot_general %89, %86, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %91 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x2x1x2x256xf32>
    %93 = stablehlo.reshape %50 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %94 = stablehlo.iota dim = 0 : tensor<256xi32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %97 = stablehlo.subtract %95, %96 : tensor<1x1x256xi32>
    %98 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %99 = stablehlo.compare GE, %97, %98 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %100 = stablehlo.constant dense<10> : tensor<1x1x256xi32>
    %101 = stablehlo.compare LT, %97, %100 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %102 = stablehlo.and %99, %101 : tensor<1x1x256xi1>
    %103 = stablehlo.reshape %102 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %104 = stablehlo.reshape %103 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %105 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %107 = stablehlo.select %106, %92, %105 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %108 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %109 = stablehlo.reduce(%107 init: %108) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %112 = stablehlo.subtract %107, %111 : tensor<1x2x1x2x256xf32>
    %113 = stablehlo.exponential %112 : tensor<1x2x1x2x256xf32>
    %114 = stablehlo.reduce(%113 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %117 = stablehlo.divide %113, %116 : tensor<1x2x1x2x256xf32>
    %118 = stablehlo.dot_general %117, %88, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %122 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %123 = stablehlo.dot_general %122, %121, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %124 = stablehlo.transpose %123, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %126 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %128 = stablehlo.add %125, %127 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %129 = stablehlo.add %2, %128 : tensor<1x1x64xf32>
    %130 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %131 = stablehlo.dot_general %130, %22, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %132 = stablehlo.transpose %131, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %134 = stablehlo.logistic %133 : tensor<1x1x160xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %136 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %137 = stablehlo.dot_general %136, %22, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %138 = stablehlo.transpose %137, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %140 = stablehlo.multiply %135, %139 : tensor<1x1x160xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %142 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %143 = stablehlo.dot_general %142, %141, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %144 = stablehlo.transpose %143, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %146 = stablehlo.add %129, %145 : tensor<1x1x64xf32>  // model.layers.0
    %147 = stablehlo.reduce(%146 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %149 = stablehlo.multiply %148, %6 : tensor<1x1x1xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %151 = stablehlo.subtract %146, %150 : tensor<1x1x64xf32>
    %152 = stablehlo.multiply %151, %151 : tensor<1x1x64xf32>
    %153 = stablehlo.reduce(%152 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %155 = stablehlo.multiply %154, %6 : tensor<1x1x1xf32>
    %156 = stablehlo.add %155, %14 : tensor<1x1x1xf32>
    %157 = stablehlo.rsqrt %156 : tensor<1x1x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %159 = stablehlo.multiply %151, %158 : tensor<1x1x64xf32>
    %160 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %162 = stablehlo.multiply %159, %161 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %163 = stablehlo.reshape %162 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %164 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %165 = stablehlo.dot_general %164, %163, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %166 = stablehlo.transpose %165, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %167 = stablehlo.reshape %166 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %168 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %170 = stablehlo.add %167, %169 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %171 = stablehlo.reshape %170 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %172 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %173 = stablehlo.dot_general %172, %163, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %174 = stablehlo.transpose %173, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %176 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %178 = stablehlo.add %175, %177 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %179 = stablehlo.reshape %178 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %180 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %181 = stablehlo.dot_general %180, %163, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %182 = stablehlo.transpose %181, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %184 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %186 = stablehlo.add %183, %185 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %187 = stablehlo.reshape %186 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %188 = stablehlo.transpose %179, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %189 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %188, %84, %84, %84, %85 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %190 = stablehlo.transpose %187, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %191 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %190, %84, %84, %85, %84 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %192 = stablehlo.reshape %171 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %193 = stablehlo.dot_general %192, %189, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %194 = stablehlo.multiply %193, %91 : tensor<1x2x1x2x256xf32>
    %195 = stablehlo.reshape %99 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %196 = stablehlo.reshape %195 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %198 = stablehlo.select %197, %194, %105 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %199 = stablehlo.reduce(%198 init: %108) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %202 = stablehlo.subtract %198, %201 : tensor<1x2x1x2x256xf32>
    %203 = stablehlo.exponential %202 : tensor<1x2x1x2x256xf32>
    %204 = stablehlo.reduce(%203 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %207 = stablehlo.divide %203, %206 : tensor<1x2x1x2x256xf32>
    %208 = stablehlo.dot_general %207, %191, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %209 = stablehlo.transpose %208, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %212 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %213 = stablehlo.dot_general %212, %211, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %214 = stablehlo.transpose %213, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %216 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %218 = stablehlo.add %215, %217 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %219 = stablehlo.add %146, %218 : tensor<1x1x64xf32>
    %220 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %221 = stablehlo.dot_general %220, %163, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %222 = stablehlo.transpose %221, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %224 = stablehlo.logistic %223 : tensor<1x1x160xf32>
    %225 = stablehlo.multiply %223, %224 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %226 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %227 = stablehlo.dot_general %226, %163, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %228 = stablehlo.transpose %227, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %230 = stablehlo.multiply %225, %229 : tensor<1x1x160xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %232 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %233 = stablehlo.dot_general %232, %231, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %234 = stablehlo.transpose %233, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %236 = stablehlo.add %219, %235 : tensor<1x1x64xf32>  // model.layers.1
    %237 = stablehlo.reduce(%236 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %239 = stablehlo.multiply %238, %6 : tensor<1x1x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %241 = stablehlo.subtract %236, %240 : tensor<1x1x64xf32>
    %242 = stablehlo.multiply %241, %241 : tensor<1x1x64xf32>
    %243 = stablehlo.reduce(%242 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %245 = stablehlo.multiply %244, %6 : tensor<1x1x1xf32>
    %246 = stablehlo.add %245, %14 : tensor<1x1x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<1x1x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %249 = stablehlo.multiply %241, %248 : tensor<1x1x64xf32>
    %250 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %252 = stablehlo.multiply %249, %251 : tensor<1x1x64xf32>  // model.norm
    %253 = stablehlo.reshape %252 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %254 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %255 = stablehlo.dot_general %254, %253, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %256 = stablehlo.transpose %255, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %257 = stablehlo.reshape %256 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %258 = stablehlo.constant dense<4.00000006e-1> : tensor<1x1x311xf32>
    %259 = stablehlo.multiply %257, %258 : tensor<1x1x311xf32>
    return %259, %86, %88, %189, %191 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
