module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 f30c02ed8d290ed3
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %6 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<4x1x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %9 = stablehlo.subtract %2, %8 : tensor<4x1x64xf32>
    %10 = stablehlo.multiply %9, %9 : tensor<4x1x64xf32>
    %11 = stablehlo.reduce(%10 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %12 = stablehlo.reshape %11 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %13 = stablehlo.multiply %12, %6 : tensor<4x1x1xf32>
    %14 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %15 = stablehlo.add %13, %14 : tensor<4x1x1xf32>
    %16 = stablehlo.rsqrt %15 : tensor<4x1x1xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %18 = stablehlo.multiply %9, %17 : tensor<4x1x64xf32>
    %19 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %21 = stablehlo.multiply %18, %20 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %22 = stablehlo.reshape %21 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %24 = stablehlo.dot_general %22, %23, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %25 = stablehlo.reshape %24 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %28 = stablehlo.add %25, %27 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %29 = stablehlo.reshape %28 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %31 = stablehlo.dot_general %22, %30, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %32 = stablehlo.reshape %31 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %35 = stablehlo.add %32, %34 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %36 = stablehlo.reshape %35 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %37 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %38 = stablehlo.dot_general %22, %37, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %39 = stablehlo.reshape %38 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %40 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %42 = stablehlo.add %39, %41 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %43 = stablehlo.reshape %42 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %44 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %45 = stablehlo.iota dim = 0 : tensor<1xi32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %47 = stablehlo.add %44, %46 : tensor<4x1xi32>
    %48 = "stablehlo.gather"(%rope, %47) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %49 = stablehlo.reshape %48 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %50 = stablehlo.slice %49 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %51 = stablehlo.slice %49 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %52 = stablehlo.reshape %29 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12x2xf32>
    %53 = stablehlo.slice %52 [0:4, 0:1, 0:4, 0:12, 0:1] : (tensor<4x1x4x12x2xf32>) -> tensor<4x1x4x12x1xf32>
    %54 = stablehlo.reshape %53 : (tensor<4x1x4x12x1xf32>) -> tensor<4x1x4x12xf32>
    %55 = stablehlo.slice %52 [0:4, 0:1, 0:4, 0:12, 1:2] : (tensor<4x1x4x12x2xf32>) -> tensor<4x1x4x12x1xf32>
    %56 = stablehlo.reshape %55 : (tensor<4x1x4x12x1xf32>) -> tensor<4x1x4x12xf32>
    %57 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %58 = stablehlo.multiply %54, %57 : tensor<4x1x4x12xf32>
    %59 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %60 = stablehlo.multiply %56, %59 : tensor<4x1x4x12xf32>
    %61 = stablehlo.subtract %58, %60 : tensor<4x1x4x12xf32>
    %62 = stablehlo.multiply %56, %57 : tensor<4x1x4x12xf32>
    %63 = stablehlo.multiply %54, %59 : tensor<4x1x4x12xf32>
    %64 = stablehlo.add %62, %63 : tensor<4x1x4x12xf32>
    %65 = stablehlo.reshape %61 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x12x1xf32>
    %66 = stablehlo.reshape %64 : (tensor<4x1x4x12xf32>) -> tensor<4x1x4x12x1xf32>
    %67 = stablehlo.concatenate %65, %66, dim = 4 : (tensor<4x1x4x12x1xf32>, tensor<4x1x4x12x1xf32>) -> tensor<4x1x4x12x2xf32>
    %68 = stablehlo.reshape %67 : (tensor<4x1x4x12x2xf32>) -> tensor<4x1x4x24xf32>
    %69 = stablehlo.reshape %36 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12x2xf32>
    %70 = stablehlo.slice %69 [0:4, 0:1, 0:2, 0:12, 0:1] : (tensor<4x1x2x12x2xf32>) -> tensor<4x1x2x12x1xf32>
    %71 = stablehlo.reshape %70 : (tensor<4x1x2x12x1xf32>) -> tensor<4x1x2x12xf32>
    %72 = stablehlo.slice %69 [0:4, 0:1, 0:2, 0:12, 1:2] : (tensor<4x1x2x12x2xf32>) -> tensor<4x1x2x12x1xf32>
    %73 = stablehlo.reshape %72 : (tensor<4x1x2x12x1xf32>) -> tensor<4x1x2x12xf32>
    %74 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %75 = stablehlo.multiply %71, %74 : tensor<4x1x2x12xf32>
    %76 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %77 = stablehlo.multiply %73, %76 : tensor<4x1x2x12xf32>
    %78 = stablehlo.subtract %75, %77 : tensor<4x1x2x12xf32>
    %79 = stablehlo.multiply %73, %74 : tensor<4x1x2x12xf32>
    %80 = stablehlo.multiply %71, %76 : tensor<4x1x2x12xf32>
    %81 = stablehlo.add %79, %80 : tensor<4x1x2x12xf32>
    %82 = stablehlo.reshape %78 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x12x1xf32>
    %83 = stablehlo.reshape %81 : (tensor<4x1x2x12xf32>) -> tensor<4x1x2x12x1xf32>
    %84 = stablehlo.concatenate %82, %83, dim = 4 : (tensor<4x1x2x12x1xf32>, tensor<4x1x2x12x1xf32>) -> tensor<4x1x2x12x2xf32>
    %85 = stablehlo.reshape %84 : (tensor<4x1x2x12x2xf32>) -> tensor<4x1x2x24xf32>
    %86 = stablehlo.transpose %85, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %87 = stablehlo.constant dense<0> : tensor<i32>
    %88 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %89 = stablehlo.reshape %88 : (tensor<1xi32>) -> tensor<i32>
    %90 = stablehlo.slice %86 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %91 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %90, %87, %87, %89, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %92 = stablehlo.constant dense<1> : tensor<i32>
    %93 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %94 = stablehlo.reshape %93 : (tensor<1xi32>) -> tensor<i32>
    %95 = stablehlo.slice %86 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %96 = stablehlo.dynamic_update_slice %91, %95, %92, %87, %94, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %97 = stablehlo.constant dense<2> : tensor<i32>
    %98 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %99 = stablehlo.reshape %98 : (tensor<1xi32>) -> tensor<i32>
    %100 = stablehlo.slice %86 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %101 = stablehlo.dynamic_update_slice %96, %100, %97, %87, %99, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %102 = stablehlo.constant dense<3> : tensor<i32>
    %103 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %104 = stablehlo.reshape %103 : (tensor<1xi32>) -> tensor<i32>
    %105 = stablehlo.slice %86 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %106 = stablehlo.dynamic_update_slice %101, %105, %102, %87, %104, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %107 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %108 = stablehlo.slice %107 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %109 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %108, %87, %87, %89, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %110 = stablehlo.slice %107 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %111 = stablehlo.dynamic_update_slice %109, %110, %92, %87, %94, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %112 = stablehlo.slice %107 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %113 = stablehlo.dynamic_update_slice %111, %112, %97, %87, %99, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %114 = stablehlo.slice %107 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %115 = stablehlo.dynamic_update_slice %113, %114, %102, %87, %104, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %116 = stablehlo.reshape %68 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %117 = stablehlo.dot_general %116, %106, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %118 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %119 = stablehlo.multiply %117, %118 : tensor<4x2x1x2x256xf32>
    %120 = stablehlo.reshape %47 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %121 = stablehlo.iota dim = 0 : tensor<256xi32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %123 = stablehlo.broadcast_in_dim %121, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %124 = stablehlo.subtract %122, %123 : tensor<4x1x256xi32>
    %125 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %126 = stablehlo.compare GE, %124, %125 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %127 = stablehlo.constant dense<10> : tensor<4x1x256xi32>
    %128 = stablehlo.compare LT, %124, %127 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %129 = stablehlo.and %126, %128 : tensor<4x1x256xi1>
    %130 = stablehlo.reshape %129 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %131 = stablehlo.reshape %130 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %132 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %133 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %134 = stablehlo.select %133, %119, %132 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %135 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %136 = stablehlo.reduce(%134 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %137 = stablehlo.reshape %136 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %139 = stablehlo.subtract %134, %138 : tensor<4x2x1x2x256xf32>
    %140 = stablehlo.exponential %139 : tensor<4x2x1x2x256xf32>
    %141 = stablehlo.reduce(%140 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %144 = stablehlo.divide %140, %143 : tensor<4x2x1x2x256xf32>
    %145 = stablehlo.dot_general %144, %115, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %146 = stablehlo.transpose %145, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %147 = stablehlo.reshape %146 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %148 = stablehlo.reshape %147 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %149 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %150 = stablehlo.dot_general %148, %149, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %151 = stablehlo.reshape %150 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %152 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %154 = stablehlo.add %151, %153 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %155 = stablehlo.add %2, %154 : tensor<4x1x64xf32>
    %156 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %157 = stablehlo.dot_general %22, %156, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %159 = stablehlo.logistic %158 : tensor<4x1x160xf32>
    %160 = stablehlo.multiply %158, %159 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %161 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %162 = stablehlo.dot_general %22, %161, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %163 = stablehlo.reshape %162 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %164 = stablehlo.multiply %160, %163 : tensor<4x1x160xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %166 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %167 = stablehlo.dot_general %165, %166, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %169 = stablehlo.add %155, %168 : tensor<4x1x64xf32>  // model.layers.0
    %170 = stablehlo.reduce(%169 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %172 = stablehlo.multiply %171, %6 : tensor<4x1x1xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %174 = stablehlo.subtract %169, %173 : tensor<4x1x64xf32>
    %175 = stablehlo.multiply %174, %174 : tensor<4x1x64xf32>
    %176 = stablehlo.reduce(%175 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %178 = stablehlo.multiply %177, %6 : tensor<4x1x1xf32>
    %179 = stablehlo.add %178, %14 : tensor<4x1x1xf32>
    %180 = stablehlo.rsqrt %179 : tensor<4x1x1xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %182 = stablehlo.multiply %174, %181 : tensor<4x1x64xf32>
    %183 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %185 = stablehlo.multiply %182, %184 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %186 = stablehlo.reshape %185 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %187 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %188 = stablehlo.dot_general %186, %187, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %189 = stablehlo.reshape %188 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %190 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %192 = stablehlo.add %189, %191 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %193 = stablehlo.reshape %192 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %194 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %195 = stablehlo.dot_general %186, %194, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %196 = stablehlo.reshape %195 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %197 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %199 = stablehlo.add %196, %198 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %200 = stablehlo.reshape %199 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %202 = stablehlo.dot_general %186, %201, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %203 = stablehlo.reshape %202 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %204 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %206 = stablehlo.add %203, %205 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %207 = stablehlo.reshape %206 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %208 = stablehlo.transpose %200, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %209 = stablehlo.slice %208 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %210 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %209, %87, %87, %89, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %211 = stablehlo.slice %208 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %212 = stablehlo.dynamic_update_slice %210, %211, %92, %87, %94, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %213 = stablehlo.slice %208 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %214 = stablehlo.dynamic_update_slice %212, %213, %97, %87, %99, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %215 = stablehlo.slice %208 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %216 = stablehlo.dynamic_update_slice %214, %215, %102, %87, %104, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %217 = stablehlo.transpose %207, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %218 = stablehlo.slice %217 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %219 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %218, %87, %87, %89, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %220 = stablehlo.slice %217 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %221 = stablehlo.dynamic_update_slice %219, %220, %92, %87, %94, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %222 = stablehlo.slice %217 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %223 = stablehlo.dynamic_update_slice %221, %222, %97, %87, %99, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %224 = stablehlo.slice %217 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %225 = stablehlo.dynamic_update_slice %223, %224, %102, %87, %104, %87 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %226 = stablehlo.reshape %193 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %227 = stablehlo.dot_general %226, %216, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %228 = stablehlo.multiply %227, %118 : tensor<4x2x1x2x256xf32>
    %229 = stablehlo.reshape %126 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %230 = stablehlo.reshape %229 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %232 = stablehlo.select %231, %228, %132 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %233 = stablehlo.reduce(%232 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %234 = stablehlo.reshape %233 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %236 = stablehlo.subtract %232, %235 : tensor<4x2x1x2x256xf32>
    %237 = stablehlo.exponential %236 : tensor<4x2x1x2x256xf32>
    %238 = stablehlo.reduce(%237 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %241 = stablehlo.divide %237, %240 : tensor<4x2x1x2x256xf32>
    %242 = stablehlo.dot_general %241, %225, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %243 = stablehlo.transpose %242, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %245 = stablehlo.reshape %244 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %246 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %247 = stablehlo.dot_general %245, %246, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %248 = stablehlo.reshape %247 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %251 = stablehlo.add %248, %250 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %252 = stablehlo.add %169, %251 : tensor<4x1x64xf32>
    %253 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %254 = stablehlo.dot_general %186, %253, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %256 = stablehlo.logistic %255 : tensor<4x1x160xf32>
    %257 = stablehlo.multiply %255, %256 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %258 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %259 = stablehlo.dot_general %186, %258, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %261 = stablehlo.multiply %257, %260 : tensor<4x1x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %263 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %264 = stablehlo.dot_general %262, %263, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %266 = stablehlo.add %252, %265 : tensor<4x1x64xf32>  // model.layers.1
    %267 = stablehlo.reduce(%266 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %269 = stablehlo.multiply %268, %6 : tensor<4x1x1xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %271 = stablehlo.subtract %266, %270 : tensor<4x1x64xf32>
    %272 = stablehlo.multiply %271, %271 : tensor<4x1x64xf32>
    %273 = stablehlo.reduce(%272 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %275 = stablehlo.multiply %274, %6 : tensor<4x1x1xf32>
    %276 = stablehlo.add %275, %14 : tensor<4x1x1xf32>
    %277 = stablehlo.rsqrt %276 : tensor<4x1x1xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %279 = stablehlo.multiply %271, %278 : tensor<4x1x64xf32>
    %280 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %282 = stablehlo.multiply %279, %281 : tensor<4x1x64xf32>  // model.norm
    %283 = stablehlo.reshape %282 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %284 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %285 = stablehlo.dot_general %283, %284, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %286 = stablehlo.reshape %285 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %287 = stablehlo.constant dense<4.00000006e-1> : tensor<4x1x311xf32>
    %288 = stablehlo.multiply %286, %287 : tensor<4x1x311xf32>
    return %288, %106, %115, %216, %225 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
