module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.gate_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.mlp.down_proj.bias: tensor<64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.gate_proj.bias: tensor<160xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.bias: tensor<160xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.mlp.down_proj.bias: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<4x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<4x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<4x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %21 = stablehlo.reshape %20 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %23 = stablehlo.dot_general %17, %22, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %25 = stablehlo.reshape %24 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %17, %26, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %28 = stablehlo.reshape %27 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %29 = stablehlo.reshape %28 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %30 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %31 = stablehlo.iota dim = 0 : tensor<1xi32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %33 = stablehlo.add %30, %32 : tensor<4x1xi32>
    %34 = "stablehlo.gather"(%rope, %33) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %35 = stablehlo.reshape %34 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %36 = stablehlo.slice %35 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %37 = stablehlo.negate %36 : tensor<4x1x1x12xf32>
    %38 = stablehlo.slice %35 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %39 = stablehlo.concatenate %37, %38, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %40 = stablehlo.reshape %21 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %41 = stablehlo.slice %40 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %42 = stablehlo.reshape %35 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %45 = stablehlo.multiply %43, %44 : tensor<4x1x4x2x12xf32>
    %46 = stablehlo.slice %40 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %47 = stablehlo.reshape %39 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %50 = stablehlo.multiply %48, %49 : tensor<4x1x4x2x12xf32>
    %51 = stablehlo.add %45, %50 : tensor<4x1x4x2x12xf32>
    %52 = stablehlo.reshape %51 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %53 = stablehlo.reshape %25 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %54 = stablehlo.slice %53 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<4x1x2x2x12xf32>
    %58 = stablehlo.slice %53 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<4x1x2x2x12xf32>
    %62 = stablehlo.add %57, %61 : tensor<4x1x2x2x12xf32>
    %63 = stablehlo.reshape %62 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %64 = stablehlo.transpose %63, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %65 = stablehlo.constant dense<0> : tensor<i32>
    %66 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %67 = stablehlo.reshape %66 : (tensor<1xi32>) -> tensor<i32>
    %68 = stablehlo.slice %64 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %69 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %68, %65, %65, %65, %67 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %70 = stablehlo.constant dense<1> : tensor<i32>
    %71 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %72 = stablehlo.reshape %71 : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.slice %64 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %74 = stablehlo.dynamic_update_slice %69, %73, %70, %65, %65, %72 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %75 = stablehlo.constant dense<2> : tensor<i32>
    %76 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %77 = stablehlo.reshape %76 : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.slice %64 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %79 = stablehlo.dynamic_update_slice %74, %78, %75, %65, %65, %77 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %80 = stablehlo.constant dense<3> : tensor<i32>
    %81 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %82 = stablehlo.reshape %81 : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.slice %64 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %84 = stablehlo.dynamic_update_slice %79, %83, %80, %65, %65, %82 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %85 = stablehlo.transpose %29, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %86 = stablehlo.slice %85 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %87 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %86, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %88 = stablehlo.slice %85 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %89 = stablehlo.dynamic_update_slice %87, %88, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %90 = stablehlo.slice %85 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %91 = stablehlo.dynamic_update_slice %89, %90, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %92 = stablehlo.slice %85 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %93 = stablehlo.dynamic_update_slice %91, %92, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %94 = stablehlo.reshape %52 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %95 = stablehlo.dot_general %94, %84, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %96 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<4x2x1x2x256xf32>
    %98 = stablehlo.reshape %33 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %99 = stablehlo.iota dim = 0 : tensor<256xi32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %102 = stablehlo.subtract %100, %101 : tensor<4x1x256xi32>
    %103 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %104 = stablehlo.compare GE, %102, %103 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %105 = stablehlo.reshape %104 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %106 = stablehlo.reshape %105 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %107 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %108 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %109 = stablehlo.select %108, %97, %107 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %110 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %111 = stablehlo.reduce(%109 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %112 = stablehlo.reshape %111 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %114 = stablehlo.subtract %109, %113 : tensor<4x2x1x2x256xf32>
    %115 = stablehlo.exponential %114 : tensor<4x2x1x2x256xf32>
    %116 = stablehlo.reduce(%115 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %117 = stablehlo.reshape %116 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %119 = stablehlo.divide %115, %118 : tensor<4x2x1x2x256xf32>
    %120 = stablehlo.dot_general %119, %93, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %121 = stablehlo.transpose %120, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %122 = stablehlo.reshape %121 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %123 = stablehlo.reshape %122 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %124 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %125 = stablehlo.dot_general %123, %124, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %127 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %129 = stablehlo.add %126, %128 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %130 = stablehlo.add %2, %129 : tensor<4x1x64xf32>
    %131 = stablehlo.multiply %130, %130 : tensor<4x1x64xf32>
    %132 = stablehlo.reduce(%131 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %134 = stablehlo.multiply %133, %7 : tensor<4x1x1xf32>
    %135 = stablehlo.add %134, %9 : tensor<4x1x1xf32>
    %136 = stablehlo.rsqrt %135 : tensor<4x1x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %138 = stablehlo.multiply %130, %137 : tensor<4x1x64xf32>
    %139 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %141 = stablehlo.multiply %138, %140 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %142 = stablehlo.reshape %141 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %143 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %144 = stablehlo.dot_general %142, %143, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %146 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %148 = stablehlo.add %145, %147 : tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %149 = stablehlo.logistic %148 : tensor<4x1x160xf32>
    %150 = stablehlo.multiply %148, %149 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %151 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %152 = stablehlo.dot_general %142, %151, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %153 = stablehlo.reshape %152 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %154 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %156 = stablehlo.add %153, %155 : tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %157 = stablehlo.multiply %150, %156 : tensor<4x1x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %159 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %160 = stablehlo.dot_general %158, %159, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %162 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %164 = stablehlo.add %161, %163 : tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %165 = stablehlo.add %130, %164 : tensor<4x1x64xf32>  // model.layers.0
    %166 = stablehlo.multiply %165, %165 : tensor<4x1x64xf32>
    %167 = stablehlo.reduce(%166 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %169 = stablehlo.multiply %168, %7 : tensor<4x1x1xf32>
    %170 = stablehlo.add %169, %9 : tensor<4x1x1xf32>
    %171 = stablehlo.rsqrt %170 : tensor<4x1x1xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %173 = stablehlo.multiply %165, %172 : tensor<4x1x64xf32>
    %174 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %176 = stablehlo.multiply %173, %175 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %177 = stablehlo.reshape %176 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %178 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %179 = stablehlo.dot_general %177, %178, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %181 = stablehlo.reshape %180 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %182 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %183 = stablehlo.dot_general %177, %182, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %184 = stablehlo.reshape %183 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %185 = stablehlo.reshape %184 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %186 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %187 = stablehlo.dot_general %177, %186, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %188 = stablehlo.reshape %187 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %189 = stablehlo.reshape %188 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %190 = stablehlo.reshape %181 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %191 = stablehlo.slice %190 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %193 = stablehlo.multiply %192, %44 : tensor<4x1x4x2x12xf32>
    %194 = stablehlo.slice %190 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %196 = stablehlo.multiply %195, %49 : tensor<4x1x4x2x12xf32>
    %197 = stablehlo.add %193, %196 : tensor<4x1x4x2x12xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %199 = stablehlo.reshape %185 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %200 = stablehlo.slice %199 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %202 = stablehlo.multiply %201, %56 : tensor<4x1x2x2x12xf32>
    %203 = stablehlo.slice %199 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %205 = stablehlo.multiply %204, %60 : tensor<4x1x2x2x12xf32>
    %206 = stablehlo.add %202, %205 : tensor<4x1x2x2x12xf32>
    %207 = stablehlo.reshape %206 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %208 = stablehlo.transpose %207, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %209 = stablehlo.slice %208 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %210 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %209, %65, %65, %65, %67 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %211 = stablehlo.slice %208 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %212 = stablehlo.dynamic_update_slice %210, %211, %70, %65, %65, %72 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %213 = stablehlo.slice %208 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %214 = stablehlo.dynamic_update_slice %212, %213, %75, %65, %65, %77 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %215 = stablehlo.slice %208 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %216 = stablehlo.dynamic_update_slice %214, %215, %80, %65, %65, %82 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %217 = stablehlo.transpose %189, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %218 = stablehlo.slice %217 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %219 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %218, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %220 = stablehlo.slice %217 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %221 = stablehlo.dynamic_update_slice %219, %220, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %222 = stablehlo.slice %217 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %223 = stablehlo.dynamic_update_slice %221, %222, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %224 = stablehlo.slice %217 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %225 = stablehlo.dynamic_update_slice %223, %224, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %226 = stablehlo.reshape %198 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %227 = stablehlo.dot_general %226, %216, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %228 = stablehlo.multiply %227, %96 : tensor<4x2x1x2x256xf32>
    %229 = stablehlo.select %108, %228, %107 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %230 = stablehlo.reduce(%229 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %231 = stablehlo.reshape %230 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %233 = stablehlo.subtract %229, %232 : tensor<4x2x1x2x256xf32>
    %234 = stablehlo.exponential %233 : tensor<4x2x1x2x256xf32>
    %235 = stablehlo.reduce(%234 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %236 = stablehlo.reshape %235 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %238 = stablehlo.divide %234, %237 : tensor<4x2x1x2x256xf32>
    %239 = stablehlo.dot_general %238, %225, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %240 = stablehlo.transpose %239, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %243 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %244 = stablehlo.dot_general %242, %243, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %245 = stablehlo.reshape %244 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %246 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %248 = stablehlo.add %245, %247 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %249 = stablehlo.add %165, %248 : tensor<4x1x64xf32>
    %250 = stablehlo.multiply %249, %249 : tensor<4x1x64xf32>
    %251 = stablehlo.reduce(%250 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %252 = stablehlo.reshape %251 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %253 = stablehlo.multiply %252, %7 : tensor<4x1x1xf32>
    %254 = stablehlo.add %253, %9 : tensor<4x1x1xf32>
    %255 = stablehlo.rsqrt %254 : tensor<4x1x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %257 = stablehlo.multiply %249, %256 : tensor<4x1x64xf32>
    %258 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %260 = stablehlo.multiply %257, %259 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %261 = stablehlo.reshape %260 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %262 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %263 = stablehlo.dot_general %261, %262, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %265 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %267 = stablehlo.add %264, %266 : tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %268 = stablehlo.logistic %267 : tensor<4x1x160xf32>
    %269 = stablehlo.multiply %267, %268 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %270 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %271 = stablehlo.dot_general %261, %270, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>
    %273 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %275 = stablehlo.add %272, %274 : tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %276 = stablehlo.multiply %269, %275 : tensor<4x1x160xf32>
    %277 = stablehlo.reshape %276 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %278 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %279 = stablehlo.dot_general %277, %278, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %281 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %283 = stablehlo.add %280, %282 : tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %284 = stablehlo.add %249, %283 : tensor<4x1x64xf32>  // model.layers.1
    %285 = stablehlo.multiply %284, %284 : tensor<4x1x64xf32>
    %286 = stablehlo.reduce(%285 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %288 = stablehlo.multiply %287, %7 : tensor<4x1x1xf32>
    %289 = stablehlo.add %288, %9 : tensor<4x1x1xf32>
    %290 = stablehlo.rsqrt %289 : tensor<4x1x1xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %292 = stablehlo.multiply %284, %291 : tensor<4x1x64xf32>
    %293 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %295 = stablehlo.multiply %292, %294 : tensor<4x1x64xf32>  // model.norm
    %296 = stablehlo.reshape %295 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %297 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %298 = stablehlo.dot_general %296, %297, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %299 = stablehlo.reshape %298 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %299, %84, %93, %216, %225 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
