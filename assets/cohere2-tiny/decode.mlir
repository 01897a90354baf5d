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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %53 = stablehlo.slice %52 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %54 = stablehlo.slice %52 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %55 = stablehlo.reshape %30 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12x2xf32>
    %56 = stablehlo.slice %55 [0:1, 0:1, 0:4, 0:12, 0:1] : (tensor<1x1x4x12x2xf32>) -> tensor<1x1x4x12x1xf32>
    %57 = stablehlo.reshape %56 : (tensor<1x1x4x12x1xf32>) -> tensor<1x1x4x12xf32>
    %58 = stablehlo.slice %55 [0:1, 0:1, 0:4, 0:12, 1:2] : (tensor<1x1x4x12x2xf32>) -> tensor<1x1x4x12x1xf32>
    %59 = stablehlo.reshape %58 : (tensor<1x1x4x12x1xf32>) -> tensor<1x1x4x12xf32>
    %60 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %61 = stablehlo.multiply %57, %60 : tensor<1x1x4x12xf32>
    %62 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<1x1x4x12xf32>
    %64 = stablehlo.subtract %61, %63 : tensor<1x1x4x12xf32>
    %65 = stablehlo.multiply %59, %60 : tensor<1x1x4x12xf32>
    %66 = stablehlo.multiply %57, %62 : tensor<1x1x4x12xf32>
    %67 = stablehlo.add %65, %66 : tensor<1x1x4x12xf32>
    %68 = stablehlo.reshape %64 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x12x1xf32>
    %69 = stablehlo.reshape %67 : (tensor<1x1x4x12xf32>) -> tensor<1x1x4x12x1xf32>
    %70 = stablehlo.concatenate %68, %69, dim = 4 : (tensor<1x1x4x12x1xf32>, tensor<1x1x4x12x1xf32>) -> tensor<1x1x4x12x2xf32>
    %71 = stablehlo.reshape %70 : (tensor<1x1x4x12x2xf32>) -> tensor<1x1x4x24xf32>
    %72 = stablehlo.reshape %38 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12x2xf32>
    %73 = stablehlo.slice %72 [0:1, 0:1, 0:2, 0:12, 0:1] : (tensor<1x1x2x12x2xf32>) -> tensor<1x1x2x12x1xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x1x2x12x1xf32>) -> tensor<1x1x2x12xf32>
    %75 = stablehlo.slice %72 [0:1, 0:1, 0:2, 0:12, 1:2] : (tensor<1x1x2x12x2xf32>) -> tensor<1x1x2x12x1xf32>
    %76 = stablehlo.reshape %75 : (tensor<1x1x2x12x1xf32>) -> tensor<1x1x2x12xf32>
    %77 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %78 = stablehlo.multiply %74, %77 : tensor<1x1x2x12xf32>
    %79 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %80 = stablehlo.multiply %76, %79 : tensor<1x1x2x12xf32>
    %81 = stablehlo.subtract %78, %80 : tensor<1x1x2x12xf32>
    %82 = stablehlo.multiply %76, %77 : tensor<1x1x2x12xf32>
    %83 = stablehlo.multiply %74, %79 : tensor<1x1x2x12xf32>
    %84 = stablehlo.add %82, %83 : tensor<1x1x2x12xf32>
    %85 = stablehlo.reshape %81 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x12x1xf32>
    %86 = stablehlo.reshape %84 : (tensor<1x1x2x12xf32>) -> tensor<1x1x2x12x1xf32>
    %87 = stablehlo.concatenate %85, %86, dim = 4 : (tensor<1x1x2x12x1xf32>, tensor<1x1x2x12x1xf32>) -> tensor<1x1x2x12x2xf32>
    %88 = stablehlo.reshape %87 : (tensor<1x1x2x12x2xf32>) -> tensor<1x1x2x24xf32>
    %89 = stablehlo.transpose %88, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %90 = stablehlo.constant dense<0> : tensor<i32>
    %91 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %92 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %89, %90, %90, %91, %90 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %93 = stablehlo.transpose %46, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %94 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %93, %90, %90, %91, %90 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %95 = stablehlo.reshape %71 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %96 = stablehlo.dot_general %95, %92, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %97 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %98 = stablehlo.multiply %96, %97 : tensor<1x2x1x2x256xf32>
    %99 = stablehlo.reshape %50 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %100 = stablehlo.iota dim = 0 : tensor<256xi32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %102 = stablehlo.broadcast_in_dim %100, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %103 = stablehlo.subtract %101, %102 : tensor<1x1x256xi32>
    %104 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %105 = stablehlo.compare GE, %103, %104 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %106 = stablehlo.constant dense<10> : tensor<1x1x256xi32>
    %107 = stablehlo.compare LT, %103, %106 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %108 = stablehlo.and %105, %107 : tensor<1x1x256xi1>
    %109 = stablehlo.reshape %108 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %110 = stablehlo.reshape %109 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %111 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %112 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %113 = stablehlo.select %112, %98, %111 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %114 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %115 = stablehlo.reduce(%113 init: %114) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %116 = stablehlo.reshape %115 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %118 = stablehlo.subtract %113, %117 : tensor<1x2x1x2x256xf32>
    %119 = stablehlo.exponential %118 : tensor<1x2x1x2x256xf32>
    %120 = stablehlo.reduce(%119 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %123 = stablehlo.divide %119, %122 : tensor<1x2x1x2x256xf32>
    %124 = stablehlo.dot_general %123, %94, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %125 = stablehlo.transpose %124, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %128 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %129 = stablehlo.dot_general %128, %127, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %130 = stablehlo.transpose %129, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %132 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %134 = stablehlo.add %131, %133 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %135 = stablehlo.add %2, %134 : tensor<1x1x64xf32>
    %136 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %137 = stablehlo.dot_general %136, %22, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %138 = stablehlo.transpose %137, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %140 = stablehlo.logistic %139 : tensor<1x1x160xf32>
    %141 = stablehlo.multiply %139, %140 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %142 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %143 = stablehlo.dot_general %142, %22, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %144 = stablehlo.transpose %143, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %146 = stablehlo.multiply %141, %145 : tensor<1x1x160xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %148 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %149 = stablehlo.dot_general %148, %147, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %150 = stablehlo.transpose %149, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %152 = stablehlo.add %135, %151 : tensor<1x1x64xf32>  // model.layers.0
    %153 = stablehlo.reduce(%152 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %155 = stablehlo.multiply %154, %6 : tensor<1x1x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %157 = stablehlo.subtract %152, %156 : tensor<1x1x64xf32>
    %158 = stablehlo.multiply %157, %157 : tensor<1x1x64xf32>
    %159 = stablehlo.reduce(%158 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %161 = stablehlo.multiply %160, %6 : tensor<1x1x1xf32>
    %162 = stablehlo.add %161, %14 : tensor<1x1x1xf32>
    %163 = stablehlo.rsqrt %162 : tensor<1x1x1xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %165 = stablehlo.multiply %157, %164 : tensor<1x1x64xf32>
    %166 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %168 = stablehlo.multiply %165, %167 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %169 = stablehlo.reshape %168 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %171 = stablehlo.dot_general %170, %169, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %172 = stablehlo.transpose %171, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %176 = stablehlo.add %173, %175 : tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %177 = stablehlo.reshape %176 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %179 = stablehlo.dot_general %178, %169, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %180 = stablehlo.transpose %179, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %182 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %184 = stablehlo.add %181, %183 : tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %185 = stablehlo.reshape %184 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %186 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %187 = stablehlo.dot_general %186, %169, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %188 = stablehlo.transpose %187, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %192 = stablehlo.add %189, %191 : tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %193 = stablehlo.reshape %192 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %194 = stablehlo.transpose %185, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %195 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %194, %90, %90, %91, %90 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %196 = stablehlo.transpose %193, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %197 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %196, %90, %90, %91, %90 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %198 = stablehlo.reshape %177 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %199 = stablehlo.dot_general %198, %195, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %200 = stablehlo.multiply %199, %97 : tensor<1x2x1x2x256xf32>
    %201 = stablehlo.reshape %105 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %202 = stablehlo.reshape %201 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %204 = stablehlo.select %203, %200, %111 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %205 = stablehlo.reduce(%204 init: %114) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %208 = stablehlo.subtract %204, %207 : tensor<1x2x1x2x256xf32>
    %209 = stablehlo.exponential %208 : tensor<1x2x1x2x256xf32>
    %210 = stablehlo.reduce(%209 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %213 = stablehlo.divide %209, %212 : tensor<1x2x1x2x256xf32>
    %214 = stablehlo.dot_general %213, %197, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %215 = stablehlo.transpose %214, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %218 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %219 = stablehlo.dot_general %218, %217, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %220 = stablehlo.transpose %219, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %222 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %224 = stablehlo.add %221, %223 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %225 = stablehlo.add %152, %224 : tensor<1x1x64xf32>
    %226 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %227 = stablehlo.dot_general %226, %169, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %228 = stablehlo.transpose %227, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %230 = stablehlo.logistic %229 : tensor<1x1x160xf32>
    %231 = stablehlo.multiply %229, %230 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %232 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %233 = stablehlo.dot_general %232, %169, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %234 = stablehlo.transpose %233, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %236 = stablehlo.multiply %231, %235 : tensor<1x1x160xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %238 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %239 = stablehlo.dot_general %238, %237, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %240 = stablehlo.transpose %239, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %242 = stablehlo.add %225, %241 : tensor<1x1x64xf32>  // model.layers.1
    %243 = stablehlo.reduce(%242 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %245 = stablehlo.multiply %244, %6 : tensor<1x1x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %247 = stablehlo.subtract %242, %246 : tensor<1x1x64xf32>
    %248 = stablehlo.multiply %247, %247 : tensor<1x1x64xf32>
    %249 = stablehlo.reduce(%248 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %251 = stablehlo.multiply %250, %6 : tensor<1x1x1xf32>
    %252 = stablehlo.add %251, %14 : tensor<1x1x1xf32>
    %253 = stablehlo.rsqrt %252 : tensor<1x1x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %255 = stablehlo.multiply %247, %254 : tensor<1x1x64xf32>
    %256 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %258 = stablehlo.multiply %255, %257 : tensor<1x1x64xf32>  // model.norm
    %259 = stablehlo.reshape %258 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %260 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %261 = stablehlo.dot_general %260, %259, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %262 = stablehlo.transpose %261, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %264 = stablehlo.constant dense<4.00000006e-1> : tensor<1x1x311xf32>
    %265 = stablehlo.multiply %263, %264 : tensor<1x1x311xf32>
    return %265, %92, %94, %195, %197 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
