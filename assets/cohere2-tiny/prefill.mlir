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
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %53 = stablehlo.slice %52 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %54 = stablehlo.slice %52 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %55 = stablehlo.reshape %30 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12x2xf32>
    %56 = stablehlo.slice %55 [0:1, 0:16, 0:4, 0:12, 0:1] : (tensor<1x16x4x12x2xf32>) -> tensor<1x16x4x12x1xf32>
    %57 = stablehlo.reshape %56 : (tensor<1x16x4x12x1xf32>) -> tensor<1x16x4x12xf32>
    %58 = stablehlo.slice %55 [0:1, 0:16, 0:4, 0:12, 1:2] : (tensor<1x16x4x12x2xf32>) -> tensor<1x16x4x12x1xf32>
    %59 = stablehlo.reshape %58 : (tensor<1x16x4x12x1xf32>) -> tensor<1x16x4x12xf32>
    %60 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %61 = stablehlo.multiply %57, %60 : tensor<1x16x4x12xf32>
    %62 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<1x16x4x12xf32>
    %64 = stablehlo.subtract %61, %63 : tensor<1x16x4x12xf32>
    %65 = stablehlo.multiply %59, %60 : tensor<1x16x4x12xf32>
    %66 = stablehlo.multiply %57, %62 : tensor<1x16x4x12xf32>
    %67 = stablehlo.add %65, %66 : tensor<1x16x4x12xf32>
    %68 = stablehlo.reshape %64 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x12x1xf32>
    %69 = stablehlo.reshape %67 : (tensor<1x16x4x12xf32>) -> tensor<1x16x4x12x1xf32>
    %70 = stablehlo.concatenate %68, %69, dim = 4 : (tensor<1x16x4x12x1xf32>, tensor<1x16x4x12x1xf32>) -> tensor<1x16x4x12x2xf32>
    %71 = stablehlo.reshape %70 : (tensor<1x16x4x12x2xf32>) -> tensor<1x16x4x24xf32>
    %72 = stablehlo.reshape %37 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12x2xf32>
    %73 = stablehlo.slice %72 [0:1, 0:16, 0:2, 0:12, 0:1] : (tensor<1x16x2x12x2xf32>) -> tensor<1x16x2x12x1xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x16x2x12x1xf32>) -> tensor<1x16x2x12xf32>
    %75 = stablehlo.slice %72 [0:1, 0:16, 0:2, 0:12, 1:2] : (tensor<1x16x2x12x2xf32>) -> tensor<1x16x2x12x1xf32>
    %76 = stablehlo.reshape %75 : (tensor<1x16x2x12x1xf32>) -> tensor<1x16x2x12xf32>
    %77 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %78 = stablehlo.multiply %74, %77 : tensor<1x16x2x12xf32>
    %79 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %80 = stablehlo.multiply %76, %79 : tensor<1x16x2x12xf32>
    %81 = stablehlo.subtract %78, %80 : tensor<1x16x2x12xf32>
    %82 = stablehlo.multiply %76, %77 : tensor<1x16x2x12xf32>
    %83 = stablehlo.multiply %74, %79 : tensor<1x16x2x12xf32>
    %84 = stablehlo.add %82, %83 : tensor<1x16x2x12xf32>
    %85 = stablehlo.reshape %81 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x12x1xf32>
    %86 = stablehlo.reshape %84 : (tensor<1x16x2x12xf32>) -> tensor<1x16x2x12x1xf32>
    %87 = stablehlo.concatenate %85, %86, dim = 4 : (tensor<1x16x2x12x1xf32>, tensor<1x16x2x12x1xf32>) -> tensor<1x16x2x12x2xf32>
    %88 = stablehlo.reshape %87 : (tensor<1x16x2x12x2xf32>) -> tensor<1x16x2x24xf32>
    %89 = stablehlo.transpose %88, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %90 = stablehlo.constant dense<0> : tensor<i32>
    %91 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %92 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %89, %90, %90, %91, %90 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %93 = stablehlo.transpose %44, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %94 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %93, %90, %90, %91, %90 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %95 = stablehlo.reshape %71 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %96 = stablehlo.dot_general %95, %92, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %97 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %98 = stablehlo.multiply %96, %97 : tensor<1x2x16x2x256xf32>
    %99 = stablehlo.reshape %49 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %100 = stablehlo.iota dim = 0 : tensor<256xi32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %102 = stablehlo.broadcast_in_dim %100, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %103 = stablehlo.subtract %101, %102 : tensor<1x16x256xi32>
    %104 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %105 = stablehlo.compare GE, %103, %104 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %106 = stablehlo.constant dense<10> : tensor<1x16x256xi32>
    %107 = stablehlo.compare LT, %103, %106 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %108 = stablehlo.and %105, %107 : tensor<1x16x256xi1>
    %109 = stablehlo.reshape %108 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %110 = stablehlo.reshape %109 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %111 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %112 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %113 = stablehlo.select %112, %98, %111 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %114 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %115 = stablehlo.reduce(%113 init: %114) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %116 = stablehlo.reshape %115 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %118 = stablehlo.subtract %113, %117 : tensor<1x2x16x2x256xf32>
    %119 = stablehlo.exponential %118 : tensor<1x2x16x2x256xf32>
    %120 = stablehlo.reduce(%119 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %123 = stablehlo.divide %119, %122 : tensor<1x2x16x2x256xf32>
    %124 = stablehlo.dot_general %123, %94, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %125 = stablehlo.transpose %124, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %128 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %129 = stablehlo.dot_general %127, %128, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %130 = stablehlo.reshape %129 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %131 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %133 = stablehlo.add %130, %132 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %134 = stablehlo.add %3, %133 : tensor<1x16x64xf32>
    %135 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %136 = stablehlo.dot_general %23, %135, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %138 = stablehlo.logistic %137 : tensor<1x16x160xf32>
    %139 = stablehlo.multiply %137, %138 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %140 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %141 = stablehlo.dot_general %23, %140, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %142 = stablehlo.reshape %141 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %143 = stablehlo.multiply %139, %142 : tensor<1x16x160xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %145 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %146 = stablehlo.dot_general %144, %145, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %147 = stablehlo.reshape %146 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %148 = stablehlo.add %134, %147 : tensor<1x16x64xf32>  // model.layers.0
    %149 = stablehlo.reduce(%148 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %151 = stablehlo.multiply %150, %7 : tensor<1x16x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %153 = stablehlo.subtract %148, %152 : tensor<1x16x64xf32>
    %154 = stablehlo.multiply %153, %153 : tensor<1x16x64xf32>
    %155 = stablehlo.reduce(%154 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %157 = stablehlo.multiply %156, %7 : tensor<1x16x1xf32>
    %158 = stablehlo.add %157, %15 : tensor<1x16x1xf32>
    %159 = stablehlo.rsqrt %158 : tensor<1x16x1xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %161 = stablehlo.multiply %153, %160 : tensor<1x16x64xf32>
    %162 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %164 = stablehlo.multiply %161, %163 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %165 = stablehlo.reshape %164 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %166 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %167 = stablehlo.dot_general %165, %166, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %168 = stablehlo.reshape %167 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %169 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %171 = stablehlo.add %168, %170 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %172 = stablehlo.reshape %171 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %173 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %174 = stablehlo.dot_general %165, %173, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %175 = stablehlo.reshape %174 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %176 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %178 = stablehlo.add %175, %177 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %179 = stablehlo.reshape %178 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %180 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %181 = stablehlo.dot_general %165, %180, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %182 = stablehlo.reshape %181 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %183 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %185 = stablehlo.add %182, %184 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %186 = stablehlo.reshape %185 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %187 = stablehlo.transpose %179, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %188 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %187, %90, %90, %91, %90 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %189 = stablehlo.transpose %186, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %190 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %189, %90, %90, %91, %90 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %191 = stablehlo.reshape %172 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %192 = stablehlo.dot_general %191, %188, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %193 = stablehlo.multiply %192, %97 : tensor<1x2x16x2x256xf32>
    %194 = stablehlo.reshape %105 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %195 = stablehlo.reshape %194 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %197 = stablehlo.select %196, %193, %111 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %198 = stablehlo.reduce(%197 init: %114) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %201 = stablehlo.subtract %197, %200 : tensor<1x2x16x2x256xf32>
    %202 = stablehlo.exponential %201 : tensor<1x2x16x2x256xf32>
    %203 = stablehlo.reduce(%202 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %206 = stablehlo.divide %202, %205 : tensor<1x2x16x2x256xf32>
    %207 = stablehlo.dot_general %206, %190, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %208 = stablehlo.transpose %207, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %211 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %212 = stablehlo.dot_general %210, %211, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %213 = stablehlo.reshape %212 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %216 = stablehlo.add %213, %215 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %217 = stablehlo.add %148, %216 : tensor<1x16x64xf32>
    %218 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %219 = stablehlo.dot_general %165, %218, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %220 = stablehlo.reshape %219 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %221 = stablehlo.logistic %220 : tensor<1x16x160xf32>
    %222 = stablehlo.multiply %220, %221 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %223 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %224 = stablehlo.dot_general %165, %223, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %225 = stablehlo.reshape %224 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %226 = stablehlo.multiply %222, %225 : tensor<1x16x160xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %228 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %229 = stablehlo.dot_general %227, %228, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %230 = stablehlo.reshape %229 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %231 = stablehlo.add %217, %230 : tensor<1x16x64xf32>  // model.layers.1
    %232 = stablehlo.reduce(%231 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %234 = stablehlo.multiply %233, %7 : tensor<1x16x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %236 = stablehlo.subtract %231, %235 : tensor<1x16x64xf32>
    %237 = stablehlo.multiply %236, %236 : tensor<1x16x64xf32>
    %238 = stablehlo.reduce(%237 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %240 = stablehlo.multiply %239, %7 : tensor<1x16x1xf32>
    %241 = stablehlo.add %240, %15 : tensor<1x16x1xf32>
    %242 = stablehlo.rsqrt %241 : tensor<1x16x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %244 = stablehlo.multiply %236, %243 : tensor<1x16x64xf32>
    %245 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %247 = stablehlo.multiply %244, %246 : tensor<1x16x64xf32>  // model.norm
    %248 = stablehlo.reshape %247 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %249 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %250 = stablehlo.dot_general %248, %249, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %251 = stablehlo.reshape %250 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %252 = stablehlo.constant dense<4.00000006e-1> : tensor<1x16x311xf32>
    %253 = stablehlo.multiply %251, %252 : tensor<1x16x311xf32>
    return %253, %92, %94, %188, %190 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
