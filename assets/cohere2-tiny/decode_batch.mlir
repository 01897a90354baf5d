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
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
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
    %50 = stablehlo.slice %49 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %51 = stablehlo.negate %50 : tensor<4x1x1x12xf32>
    %52 = stablehlo.slice %49 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %53 = stablehlo.concatenate %51, %52, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %54 = stablehlo.reshape %29 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12x2xf32>
    %55 = stablehlo.transpose %49, dims = [0, 1, 3, 2] : (tensor<4x1x2x12xf32>) -> tensor<4x1x12x2xf32>
    %56 = stablehlo.transpose %53, dims = [0, 1, 3, 2] : (tensor<4x1x2x12xf32>) -> tensor<4x1x12x2xf32>
    %57 = stablehlo.slice %54 [0:4, 0:1, 0:4, 0:12, 0:1] : (tensor<4x1x4x12x2xf32>) -> tensor<4x1x4x12x1xf32>
    %58 = stablehlo.reshape %55 : (tensor<4x1x12x2xf32>) -> tensor<4x1x1x12x2xf32>
    %59 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x12x1xf32>) -> tensor<4x1x4x12x2xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x12x2xf32>) -> tensor<4x1x4x12x2xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<4x1x4x12x2xf32>
    %62 = stablehlo.slice %54 [0:4, 0:1, 0:4, 0:12, 1:2] : (tensor<4x1x4x12x2xf32>) -> tensor<4x1x4x12x1xf32>
    %63 = stablehlo.reshape %56 : (tensor<4x1x12x2xf32>) -> tensor<4x1x1x12x2xf32>
    %64 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x12x1xf32>) -> tensor<4x1x4x12x2xf32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x12x2xf32>) -> tensor<4x1x4x12x2xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<4x1x4x12x2xf32>
    %67 = stablehlo.add %61, %66 : tensor<4x1x4x12x2xf32>
    %68 = stablehlo.reshape %67 : (tensor<4x1x4x12x2xf32>) -> tensor<4x1x4x24xf32>
    %69 = stablehlo.reshape %36 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12x2xf32>
    %70 = stablehlo.slice %69 [0:4, 0:1, 0:2, 0:12, 0:1] : (tensor<4x1x2x12x2xf32>) -> tensor<4x1x2x12x1xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x12x1xf32>) -> tensor<4x1x2x12x2xf32>
    %72 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x12x2xf32>) -> tensor<4x1x2x12x2xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<4x1x2x12x2xf32>
    %74 = stablehlo.slice %69 [0:4, 0:1, 0:2, 0:12, 1:2] : (tensor<4x1x2x12x2xf32>) -> tensor<4x1x2x12x1xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x12x1xf32>) -> tensor<4x1x2x12x2xf32>
    %76 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x12x2xf32>) -> tensor<4x1x2x12x2xf32>
    %77 = stablehlo.multiply %75, %76 : tensor<4x1x2x12x2xf32>
    %78 = stablehlo.add %73, %77 : tensor<4x1x2x12x2xf32>
    %79 = stablehlo.reshape %78 : (tensor<4x1x2x12x2xf32>) -> tensor<4x1x2x24xf32>
    %80 = stablehlo.transpose %79, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %81 = stablehlo.constant dense<0> : tensor<i32>
    %82 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %83 = stablehlo.reshape %82 : (tensor<1xi32>) -> tensor<i32>
    %84 = stablehlo.slice %80 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %85 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %84, %81, %81, %81, %83 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %86 = stablehlo.constant dense<1> : tensor<i32>
    %87 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %88 = stablehlo.reshape %87 : (tensor<1xi32>) -> tensor<i32>
    %89 = stablehlo.slice %80 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %90 = stablehlo.dynamic_update_slice %85, %89, %86, %81, %81, %88 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %91 = stablehlo.constant dense<2> : tensor<i32>
    %92 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %93 = stablehlo.reshape %92 : (tensor<1xi32>) -> tensor<i32>
    %94 = stablehlo.slice %80 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %95 = stablehlo.dynamic_update_slice %90, %94, %91, %81, %81, %93 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %96 = stablehlo.constant dense<3> : tensor<i32>
    %97 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %98 = stablehlo.reshape %97 : (tensor<1xi32>) -> tensor<i32>
    %99 = stablehlo.slice %80 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %100 = stablehlo.dynamic_update_slice %95, %99, %96, %81, %81, %98 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %101 = stablehlo.transpose %43, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %102 = stablehlo.slice %101 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %81, %81, %83, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %104 = stablehlo.slice %101 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %105 = stablehlo.dynamic_update_slice %103, %104, %86, %81, %88, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %106 = stablehlo.slice %101 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %107 = stablehlo.dynamic_update_slice %105, %106, %91, %81, %93, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %108 = stablehlo.slice %101 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %109 = stablehlo.dynamic_update_slice %107, %108, %96, %81, %98, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %110 = stablehlo.reshape %68 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %111 = stablehlo.dot_general %110, %100, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %112 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %113 = stablehlo.multiply %111, %112 : tensor<4x2x1x2x256xf32>
    %114 = stablehlo.reshape %47 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %115 = stablehlo.iota dim = 0 : tensor<256xi32>
    %116 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %118 = stablehlo.subtract %116, %117 : tensor<4x1x256xi32>
    %119 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %120 = stablehlo.compare GE, %118, %119 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %121 = stablehlo.constant dense<10> : tensor<4x1x256xi32>
    %122 = stablehlo.compare LT, %118, %121 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %123 = stablehlo.and %120, %122 : tensor<4x1x256xi1>
    %124 = stablehlo.reshape %123 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %125 = stablehlo.reshape %124 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %126 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %127 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %128 = stablehlo.select %127, %113, %126 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %129 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %130 = stablehlo.reduce(%128 init: %129) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %133 = stablehlo.subtract %128, %132 : tensor<4x2x1x2x256xf32>
    %134 = stablehlo.exponential %133 : tensor<4x2x1x2x256xf32>
    %135 = stablehlo.reduce(%134 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %136 = stablehlo.reshape %135 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %138 = stablehlo.divide %134, %137 : tensor<4x2x1x2x256xf32>
    %139 = stablehlo.dot_general %138, %109, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %140 = stablehlo.transpose %139, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %143 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %144 = stablehlo.dot_general %142, %143, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %146 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %148 = stablehlo.add %145, %147 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %149 = stablehlo.add %2, %148 : tensor<4x1x64xf32>
    %150 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %151 = stablehlo.dot_general %22, %150, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %153 = stablehlo.logistic %152 : tensor<4x1x160xf32>
    %154 = stablehlo.multiply %152, %153 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %155 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %156 = stablehlo.dot_general %22, %155, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %158 = stablehlo.multiply %154, %157 : tensor<4x1x160xf32>
    %159 = stablehlo.reshape %158 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %160 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %161 = stablehlo.dot_general %159, %160, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %163 = stablehlo.add %149, %162 : tensor<4x1x64xf32>  // model.layers.0
    %164 = stablehlo.reduce(%163 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %166 = stablehlo.multiply %165, %6 : tensor<4x1x1xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %168 = stablehlo.subtract %163, %167 : tensor<4x1x64xf32>
    %169 = stablehlo.multiply %168, %168 : tensor<4x1x64xf32>
    %170 = stablehlo.reduce(%169 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %172 = stablehlo.multiply %171, %6 : tensor<4x1x1xf32>
    %173 = stablehlo.add %172, %14 : tensor<4x1x1xf32>
    %174 = stablehlo.rsqrt %173 : tensor<4x1x1xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %176 = stablehlo.multiply %168, %175 : tensor<4x1x64xf32>
    %177 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %179 = stablehlo.multiply %176, %178 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %180 = stablehlo.reshape %179 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %181 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %182 = stablehlo.dot_general %180, %181, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %183 = stablehlo.reshape %182 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %184 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %186 = stablehlo.add %183, %185 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %187 = stablehlo.reshape %186 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %188 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %189 = stablehlo.dot_general %180, %188, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %191 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %193 = stablehlo.add %190, %192 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %194 = stablehlo.reshape %193 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %195 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %196 = stablehlo.dot_general %180, %195, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %197 = stablehlo.reshape %196 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %198 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %200 = stablehlo.add %197, %199 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %201 = stablehlo.reshape %200 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %202 = stablehlo.transpose %194, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %203 = stablehlo.slice %202 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %204 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %203, %81, %81, %81, %83 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %205 = stablehlo.slice %202 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %206 = stablehlo.dynamic_update_slice %204, %205, %86, %81, %81, %88 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %207 = stablehlo.slice %202 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %208 = stablehlo.dynamic_update_slice %206, %207, %91, %81, %81, %93 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %209 = stablehlo.slice %202 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %210 = stablehlo.dynamic_update_slice %208, %209, %96, %81, %81, %98 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %211 = stablehlo.transpose %201, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %212 = stablehlo.slice %211 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %213 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %212, %81, %81, %83, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %214 = stablehlo.slice %211 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %215 = stablehlo.dynamic_update_slice %213, %214, %86, %81, %88, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %216 = stablehlo.slice %211 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %217 = stablehlo.dynamic_update_slice %215, %216, %91, %81, %93, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %218 = stablehlo.slice %211 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %219 = stablehlo.dynamic_update_slice %217, %218, %96, %81, %98, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %220 = stablehlo.reshape %187 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %221 = stablehlo.dot_general %220, %210, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %222 = stablehlo.multiply %221, %112 : tensor<4x2x1x2x256xf32>
    %223 = stablehlo.reshape %120 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %224 = stablehlo.reshape %223 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %226 = stablehlo.select %225, %222, %126 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %227 = stablehlo.reduce(%226 init: %129) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %228 = stablehlo.reshape %227 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %230 = stablehlo.subtract %226, %229 : tensor<4x2x1x2x256xf32>
    %231 = stablehlo.exponential %230 : tensor<4x2x1x2x256xf32>
    %232 = stablehlo.reduce(%231 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %233 = stablehlo.reshape %232 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %235 = stablehlo.divide %231, %234 : tensor<4x2x1x2x256xf32>
    %236 = stablehlo.dot_general %235, %219, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %237 = stablehlo.transpose %236, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %238 = stablehlo.reshape %237 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %240 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %241 = stablehlo.dot_general %239, %240, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %243 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %245 = stablehlo.add %242, %244 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %246 = stablehlo.add %163, %245 : tensor<4x1x64xf32>
    %247 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %248 = stablehlo.dot_general %180, %247, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %250 = stablehlo.logistic %249 : tensor<4x1x160xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %252 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %253 = stablehlo.dot_general %180, %252, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %255 = stablehlo.multiply %251, %254 : tensor<4x1x160xf32>
    %256 = stablehlo.reshape %255 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %257 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %258 = stablehlo.dot_general %256, %257, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %259 = stablehlo.reshape %258 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %260 = stablehlo.add %246, %259 : tensor<4x1x64xf32>  // model.layers.1
    %261 = stablehlo.reduce(%260 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %262 = stablehlo.reshape %261 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %263 = stablehlo.multiply %262, %6 : tensor<4x1x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %265 = stablehlo.subtract %260, %264 : tensor<4x1x64xf32>
    %266 = stablehlo.multiply %265, %265 : tensor<4x1x64xf32>
    %267 = stablehlo.reduce(%266 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %269 = stablehlo.multiply %268, %6 : tensor<4x1x1xf32>
    %270 = stablehlo.add %269, %14 : tensor<4x1x1xf32>
    %271 = stablehlo.rsqrt %270 : tensor<4x1x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %273 = stablehlo.multiply %265, %272 : tensor<4x1x64xf32>
    %274 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %276 = stablehlo.multiply %273, %275 : tensor<4x1x64xf32>  // model.norm
    %277 = stablehlo.reshape %276 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %278 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %279 = stablehlo.dot_general %277, %278, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %281 = stablehlo.constant dense<4.00000006e-1> : tensor<4x1x311xf32>
    %282 = stablehlo.multiply %280, %281 : tensor<4x1x311xf32>
    return %282, %100, %109, %210, %219 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
