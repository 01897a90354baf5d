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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x16x1xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %10 = stablehlo.subtract %3, %9 : tensor<1x16x64xf32>
    %11 = stablehlo.multiply %10, %10 : tensor<1x16x64xf32>
    %12 = stablehlo.reduce(%11 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %13 = stablehlo.reshape %12 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %14 = stablehlo.multiply %13, %7 : tensor<1x16x1xf32>
    %15 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %16 = stablehlo.add %14, %15 : tensor<1x16x1xf32>
    %17 = stablehlo.rsqrt %16 : tensor<1x16x1xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %19 = stablehlo.multiply %10, %18 : tensor<1x16x64xf32>
    %20 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %22 = stablehlo.multiply %19, %21 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %23 = stablehlo.reshape %22 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %24 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %25 = stablehlo.dot_general %23, %24, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %26 = stablehlo.reshape %25 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %29 = stablehlo.add %26, %28 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %30 = stablehlo.reshape %29 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %31 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %32 = stablehlo.dot_general %23, %31, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %33 = stablehlo.reshape %32 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %36 = stablehlo.add %33, %35 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %37 = stablehlo.reshape %36 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %39 = stablehlo.dot_general %23, %38, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %40 = stablehlo.reshape %39 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %41 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %43 = stablehlo.add %40, %42 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %44 = stablehlo.reshape %43 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %45 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %46 = stablehlo.iota dim = 0 : tensor<16xi32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %49 = stablehlo.add %47, %48 : tensor<1x16xi32>
    %50 = stablehlo.reshape %49 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %51 = "stablehlo.gather"(%rope, %50) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %52 = stablehlo.reshape %51 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %53 = stablehlo.slice %52 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %54 = stablehlo.negate %53 : tensor<1x16x1x12xf32>
    %55 = stablehlo.slice %52 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %56 = stablehlo.concatenate %54, %55, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %57 = stablehlo.reshape %30 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12x2xf32>
    %58 = stablehlo.transpose %52, dims = [0, 1, 3, 2] : (tensor<1x16x2x12xf32>) -> tensor<1x16x12x2xf32>
    %59 = stablehlo.transpose %56, dims = [0, 1, 3, 2] : (tensor<1x16x2x12xf32>) -> tensor<1x16x12x2xf32>
    %60 = stablehlo.slice %57 [0:1, 0:16, 0:4, 0:12, 0:1] : (tensor<1x16x4x12x2xf32>) -> tensor<1x16x4x12x1xf32>
    %61 = stablehlo.reshape %58 : (tensor<1x16x12x2xf32>) -> tensor<1x16x1x12x2xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x12x1xf32>) -> tensor<1x16x4x12x2xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x12x2xf32>) -> tensor<1x16x4x12x2xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x16x4x12x2xf32>
    %65 = stablehlo.slice %57 [0:1, 0:16, 0:4, 0:12, 1:2] : (tensor<1x16x4x12x2xf32>) -> tensor<1x16x4x12x1xf32>
    %66 = stablehlo.reshape %59 : (tensor<1x16x12x2xf32>) -> tensor<1x16x1x12x2xf32>
    %67 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x12x1xf32>) -> tensor<1x16x4x12x2xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x12x2xf32>) -> tensor<1x16x4x12x2xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x16x4x12x2xf32>
    %70 = stablehlo.add %64, %69 : tensor<1x16x4x12x2xf32>
    %71 = stablehlo.reshape %70 : (tensor<1x16x4x12x2xf32>) -> tensor<1x16x4x24xf32>
    %72 = stablehlo.reshape %37 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12x2xf32>
    %73 = stablehlo.slice %72 [0:1, 0:16, 0:2, 0:12, 0:1] : (tensor<1x16x2x12x2xf32>) -> tensor<1x16x2x12x1xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x12x1xf32>) -> tensor<1x16x2x12x2xf32>
    %75 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x12x2xf32>) -> tensor<1x16x2x12x2xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x16x2x12x2xf32>
    %77 = stablehlo.slice %72 [0:1, 0:16, 0:2, 0:12, 1:2] : (tensor<1x16x2x12x2xf32>) -> tensor<1x16x2x12x1xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x12x1xf32>) -> tensor<1x16x2x12x2xf32>
    %79 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x12x2xf32>) -> tensor<1x16x2x12x2xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<1x16x2x12x2xf32>
    %81 = stablehlo.add %76, %80 : tensor<1x16x2x12x2xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x16x2x12x2xf32>) -> tensor<1x16x2x24xf32>
    %83 = stablehlo.transpose %82, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %84 = stablehlo.constant dense<0> : tensor<i32>
    %85 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %86 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %83, %84, %84, %84, %85 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %87 = stablehlo.transpose %44, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %88 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %87, %84, %84, %85, %84 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %89 = stablehlo.reshape %71 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %90 = stablehlo.dot_general %89, %86, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %91 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x2x16x2x256xf32>
    %93 = stablehlo.reshape %49 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %94 = stablehlo.iota dim = 0 : tensor<256xi32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %97 = stablehlo.subtract %95, %96 : tensor<1x16x256xi32>
    %98 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %99 = stablehlo.compare GE, %97, %98 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %100 = stablehlo.constant dense<10> : tensor<1x16x256xi32>
    %101 = stablehlo.compare LT, %97, %100 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %102 = stablehlo.and %99, %101 : tensor<1x16x256xi1>
    %103 = stablehlo.reshape %102 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %104 = stablehlo.reshape %103 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %105 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %107 = stablehlo.select %106, %92, %105 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %108 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %109 = stablehlo.reduce(%107 init: %108) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %112 = stablehlo.subtract %107, %111 : tensor<1x2x16x2x256xf32>
    %113 = stablehlo.exponential %112 : tensor<1x2x16x2x256xf32>
    %114 = stablehlo.reduce(%113 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %117 = stablehlo.divide %113, %116 : tensor<1x2x16x2x256xf32>
    %118 = stablehlo.dot_general %117, %88, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %122 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %123 = stablehlo.dot_general %121, %122, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %124 = stablehlo.reshape %123 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %125 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %127 = stablehlo.add %124, %126 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %128 = stablehlo.add %3, %127 : tensor<1x16x64xf32>
    %129 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %130 = stablehlo.dot_general %23, %129, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %131 = stablehlo.reshape %130 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %132 = stablehlo.logistic %131 : tensor<1x16x160xf32>
    %133 = stablehlo.multiply %131, %132 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %134 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %135 = stablehlo.dot_general %23, %134, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %136 = stablehlo.reshape %135 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %137 = stablehlo.multiply %133, %136 : tensor<1x16x160xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %139 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %140 = stablehlo.dot_general %138, %139, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %141 = stablehlo.reshape %140 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %142 = stablehlo.add %128, %141 : tensor<1x16x64xf32>  // model.layers.0
    %143 = stablehlo.reduce(%142 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %145 = stablehlo.multiply %144, %7 : tensor<1x16x1xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %147 = stablehlo.subtract %142, %146 : tensor<1x16x64xf32>
    %148 = stablehlo.multiply %147, %147 : tensor<1x16x64xf32>
    %149 = stablehlo.reduce(%148 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %151 = stablehlo.multiply %150, %7 : tensor<1x16x1xf32>
    %152 = stablehlo.add %151, %15 : tensor<1x16x1xf32>
    %153 = stablehlo.rsqrt %152 : tensor<1x16x1xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %155 = stablehlo.multiply %147, %154 : tensor<1x16x64xf32>
    %156 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %158 = stablehlo.multiply %155, %157 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %159 = stablehlo.reshape %158 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %160 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %161 = stablehlo.dot_general %159, %160, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %162 = stablehlo.reshape %161 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %163 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %165 = stablehlo.add %162, %164 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %166 = stablehlo.reshape %165 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %167 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %168 = stablehlo.dot_general %159, %167, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %169 = stablehlo.reshape %168 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %172 = stablehlo.add %169, %171 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %173 = stablehlo.reshape %172 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %175 = stablehlo.dot_general %159, %174, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %176 = stablehlo.reshape %175 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %177 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %179 = stablehlo.add %176, %178 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %180 = stablehlo.reshape %179 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %181 = stablehlo.transpose %173, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %182 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %181, %84, %84, %84, %85 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %183 = stablehlo.transpose %180, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %184 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %183, %84, %84, %85, %84 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %185 = stablehlo.reshape %166 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %186 = stablehlo.dot_general %185, %182, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %187 = stablehlo.multiply %186, %91 : tensor<1x2x16x2x256xf32>
    %188 = stablehlo.reshape %99 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %189 = stablehlo.reshape %188 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %191 = stablehlo.select %190, %187, %105 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %192 = stablehlo.reduce(%191 init: %108) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %195 = stablehlo.subtract %191, %194 : tensor<1x2x16x2x256xf32>
    %196 = stablehlo.exponential %195 : tensor<1x2x16x2x256xf32>
    %197 = stablehlo.reduce(%196 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %200 = stablehlo.divide %196, %199 : tensor<1x2x16x2x256xf32>
    %201 = stablehlo.dot_general %200, %184, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %202 = stablehlo.transpose %201, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %205 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %206 = stablehlo.dot_general %204, %205, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %207 = stablehlo.reshape %206 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %208 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %210 = stablehlo.add %207, %209 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %211 = stablehlo.add %142, %210 : tensor<1x16x64xf32>
    %212 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %213 = stablehlo.dot_general %159, %212, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %214 = stablehlo.reshape %213 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %215 = stablehlo.logistic %214 : tensor<1x16x160xf32>
    %216 = stablehlo.multiply %214, %215 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %217 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %218 = stablehlo.dot_general %159, %217, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %219 = stablehlo.reshape %218 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %220 = stablehlo.multiply %216, %219 : tensor<1x16x160xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %222 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %223 = stablehlo.dot_general %221, %222, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %224 = stablehlo.reshape %223 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %225 = stablehlo.add %211, %224 : tensor<1x16x64xf32>  // model.layers.1
    %226 = stablehlo.reduce(%225 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %228 = stablehlo.multiply %227, %7 : tensor<1x16x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %230 = stablehlo.subtract %225, %229 : tensor<1x16x64xf32>
    %231 = stablehlo.multiply %230, %230 : tensor<1x16x64xf32>
    %232 = stablehlo.reduce(%231 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %234 = stablehlo.multiply %233, %7 : tensor<1x16x1xf32>
    %235 = stablehlo.add %234, %15 : tensor<1x16x1xf32>
    %236 = stablehlo.rsqrt %235 : tensor<1x16x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %238 = stablehlo.multiply %230, %237 : tensor<1x16x64xf32>
    %239 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %241 = stablehlo.multiply %238, %240 : tensor<1x16x64xf32>  // model.norm
    %242 = stablehlo.reshape %241 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %243 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %244 = stablehlo.dot_general %242, %243, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %245 = stablehlo.reshape %244 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %246 = stablehlo.constant dense<4.00000006e-1> : tensor<1x16x311xf32>
    %247 = stablehlo.multiply %245, %246 : tensor<1x16x311xf32>
    return %247, %86, %88, %182, %184 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
