module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 2f8422614750f390
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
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
    %36 = stablehlo.slice %35 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %37 = stablehlo.slice %35 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %38 = stablehlo.slice %21 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %39 = stablehlo.slice %21 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %40 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %41 = stablehlo.multiply %38, %40 : tensor<4x1x4x12xf32>
    %42 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %43 = stablehlo.multiply %39, %42 : tensor<4x1x4x12xf32>
    %44 = stablehlo.subtract %41, %43 : tensor<4x1x4x12xf32>
    %45 = stablehlo.multiply %39, %40 : tensor<4x1x4x12xf32>
    %46 = stablehlo.multiply %38, %42 : tensor<4x1x4x12xf32>
    %47 = stablehlo.add %45, %46 : tensor<4x1x4x12xf32>
    %48 = stablehlo.concatenate %44, %47, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %49 = stablehlo.slice %25 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %50 = stablehlo.slice %25 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %52 = stablehlo.multiply %49, %51 : tensor<4x1x2x12xf32>
    %53 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %54 = stablehlo.multiply %50, %53 : tensor<4x1x2x12xf32>
    %55 = stablehlo.subtract %52, %54 : tensor<4x1x2x12xf32>
    %56 = stablehlo.multiply %50, %51 : tensor<4x1x2x12xf32>
    %57 = stablehlo.multiply %49, %53 : tensor<4x1x2x12xf32>
    %58 = stablehlo.add %56, %57 : tensor<4x1x2x12xf32>
    %59 = stablehlo.concatenate %55, %58, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %60 = stablehlo.transpose %59, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %61 = stablehlo.constant dense<0> : tensor<i32>
    %62 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %63 = stablehlo.reshape %62 : (tensor<1xi32>) -> tensor<i32>
    %64 = stablehlo.slice %60 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %65 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %64, %61, %61, %63, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %66 = stablehlo.constant dense<1> : tensor<i32>
    %67 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %68 = stablehlo.reshape %67 : (tensor<1xi32>) -> tensor<i32>
    %69 = stablehlo.slice %60 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %70 = stablehlo.dynamic_update_slice %65, %69, %66, %61, %68, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %71 = stablehlo.constant dense<2> : tensor<i32>
    %72 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %73 = stablehlo.reshape %72 : (tensor<1xi32>) -> tensor<i32>
    %74 = stablehlo.slice %60 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %75 = stablehlo.dynamic_update_slice %70, %74, %71, %61, %73, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %76 = stablehlo.constant dense<3> : tensor<i32>
    %77 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %78 = stablehlo.reshape %77 : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.slice %60 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %80 = stablehlo.dynamic_update_slice %75, %79, %76, %61, %78, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %81 = stablehlo.transpose %29, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %82 = stablehlo.slice %81 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %83 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %82, %61, %61, %63, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %84 = stablehlo.slice %81 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %85 = stablehlo.dynamic_update_slice %83, %84, %66, %61, %68, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %86 = stablehlo.slice %81 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %87 = stablehlo.dynamic_update_slice %85, %86, %71, %61, %73, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %88 = stablehlo.slice %81 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %89 = stablehlo.dynamic_update_slice %87, %88, %76, %61, %78, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %90 = stablehlo.reshape %48 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %91 = stablehlo.dot_general %90, %80, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %92 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %93 = stablehlo.multiply %91, %92 : tensor<4x2x1x2x256xf32>
    %94 = stablehlo.reshape %33 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %95 = stablehlo.iota dim = 0 : tensor<256xi32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %97 = stablehlo.broadcast_in_dim %95, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %98 = stablehlo.subtract %96, %97 : tensor<4x1x256xi32>
    %99 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %100 = stablehlo.compare GE, %98, %99 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %101 = stablehlo.constant dense<13> : tensor<4x1x256xi32>
    %102 = stablehlo.compare LT, %98, %101 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %103 = stablehlo.and %100, %102 : tensor<4x1x256xi1>
    %104 = stablehlo.reshape %103 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %105 = stablehlo.reshape %104 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %106 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %107 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %108 = stablehlo.select %107, %93, %106 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %109 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %110 = stablehlo.reduce(%108 init: %109) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %111 = stablehlo.reshape %110 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %113 = stablehlo.subtract %108, %112 : tensor<4x2x1x2x256xf32>
    %114 = stablehlo.exponential %113 : tensor<4x2x1x2x256xf32>
    %115 = stablehlo.reduce(%114 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %116 = stablehlo.reshape %115 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %118 = stablehlo.divide %114, %117 : tensor<4x2x1x2x256xf32>
    %119 = stablehlo.dot_general %118, %89, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %120 = stablehlo.transpose %119, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %121 = stablehlo.reshape %120 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %122 = stablehlo.reshape %121 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %123 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %124 = stablehlo.dot_general %122, %123, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %125 = stablehlo.reshape %124 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %126 = stablehlo.add %2, %125 : tensor<4x1x64xf32>
    %127 = stablehlo.multiply %126, %126 : tensor<4x1x64xf32>
    %128 = stablehlo.reduce(%127 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %130 = stablehlo.multiply %129, %7 : tensor<4x1x1xf32>
    %131 = stablehlo.add %130, %9 : tensor<4x1x1xf32>
    %132 = stablehlo.rsqrt %131 : tensor<4x1x1xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %134 = stablehlo.multiply %126, %133 : tensor<4x1x64xf32>
    %135 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %137 = stablehlo.multiply %134, %136 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %138 = stablehlo.reshape %137 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %139 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %140 = stablehlo.dot_general %138, %139, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %142 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %143 = stablehlo.multiply %141, %142 : tensor<4x1x160xf32>
    %144 = stablehlo.constant dense<7.07106769e-1> : tensor<4x1x160xf32>
    %145 = stablehlo.multiply %141, %144 : tensor<4x1x160xf32>
    %146 = chlo.erf %145 : tensor<4x1x160xf32> -> tensor<4x1x160xf32>
    %147 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %148 = stablehlo.add %146, %147 : tensor<4x1x160xf32>
    %149 = stablehlo.multiply %143, %148 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %150 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %151 = stablehlo.dot_general %138, %150, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %153 = stablehlo.multiply %149, %152 : tensor<4x1x160xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %155 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %156 = stablehlo.dot_general %154, %155, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %158 = stablehlo.add %126, %157 : tensor<4x1x64xf32>  // model.layers.0
    %159 = stablehlo.multiply %158, %158 : tensor<4x1x64xf32>
    %160 = stablehlo.reduce(%159 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %162 = stablehlo.multiply %161, %7 : tensor<4x1x1xf32>
    %163 = stablehlo.add %162, %9 : tensor<4x1x1xf32>
    %164 = stablehlo.rsqrt %163 : tensor<4x1x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %166 = stablehlo.multiply %158, %165 : tensor<4x1x64xf32>
    %167 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %169 = stablehlo.multiply %166, %168 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %170 = stablehlo.reshape %169 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %171 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %172 = stablehlo.dot_general %170, %171, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %174 = stablehlo.reshape %173 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %175 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %176 = stablehlo.dot_general %170, %175, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %178 = stablehlo.reshape %177 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %179 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %180 = stablehlo.dot_general %170, %179, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %182 = stablehlo.reshape %181 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %183 = stablehlo.slice %174 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %184 = stablehlo.slice %174 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %185 = stablehlo.multiply %183, %40 : tensor<4x1x4x12xf32>
    %186 = stablehlo.multiply %184, %42 : tensor<4x1x4x12xf32>
    %187 = stablehlo.subtract %185, %186 : tensor<4x1x4x12xf32>
    %188 = stablehlo.multiply %184, %40 : tensor<4x1x4x12xf32>
    %189 = stablehlo.multiply %183, %42 : tensor<4x1x4x12xf32>
    %190 = stablehlo.add %188, %189 : tensor<4x1x4x12xf32>
    %191 = stablehlo.concatenate %187, %190, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %192 = stablehlo.slice %178 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %193 = stablehlo.slice %178 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %194 = stablehlo.multiply %192, %51 : tensor<4x1x2x12xf32>
    %195 = stablehlo.multiply %193, %53 : tensor<4x1x2x12xf32>
    %196 = stablehlo.subtract %194, %195 : tensor<4x1x2x12xf32>
    %197 = stablehlo.multiply %193, %51 : tensor<4x1x2x12xf32>
    %198 = stablehlo.multiply %192, %53 : tensor<4x1x2x12xf32>
    %199 = stablehlo.add %197, %198 : tensor<4x1x2x12xf32>
    %200 = stablehlo.concatenate %196, %199, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %201 = stablehlo.transpose %200, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %202 = stablehlo.slice %201 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %203 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %202, %61, %61, %63, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %204 = stablehlo.slice %201 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %205 = stablehlo.dynamic_update_slice %203, %204, %66, %61, %68, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %206 = stablehlo.slice %201 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %207 = stablehlo.dynamic_update_slice %205, %206, %71, %61, %73, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %208 = stablehlo.slice %201 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %209 = stablehlo.dynamic_update_slice %207, %208, %76, %61, %78, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %210 = stablehlo.transpose %182, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %211 = stablehlo.slice %210 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %212 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %211, %61, %61, %63, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %213 = stablehlo.slice %210 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %214 = stablehlo.dynamic_update_slice %212, %213, %66, %61, %68, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %215 = stablehlo.slice %210 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %216 = stablehlo.dynamic_update_slice %214, %215, %71, %61, %73, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %217 = stablehlo.slice %210 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %218 = stablehlo.dynamic_update_slice %216, %217, %76, %61, %78, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %219 = stablehlo.reshape %191 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %220 = stablehlo.dot_general %219, %209, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %221 = stablehlo.multiply %220, %92 : tensor<4x2x1x2x256xf32>
    %222 = stablehlo.select %107, %221, %106 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %223 = stablehlo.reduce(%222 init: %109) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %224 = stablehlo.reshape %223 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %226 = stablehlo.subtract %222, %225 : tensor<4x2x1x2x256xf32>
    %227 = stablehlo.exponential %226 : tensor<4x2x1x2x256xf32>
    %228 = stablehlo.reduce(%227 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %229 = stablehlo.reshape %228 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %231 = stablehlo.divide %227, %230 : tensor<4x2x1x2x256xf32>
    %232 = stablehlo.dot_general %231, %218, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %233 = stablehlo.transpose %232, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %234 = stablehlo.reshape %233 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %236 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %237 = stablehlo.dot_general %235, %236, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %238 = stablehlo.reshape %237 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %239 = stablehlo.add %158, %238 : tensor<4x1x64xf32>
    %240 = stablehlo.multiply %239, %239 : tensor<4x1x64xf32>
    %241 = stablehlo.reduce(%240 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %243 = stablehlo.multiply %242, %7 : tensor<4x1x1xf32>
    %244 = stablehlo.add %243, %9 : tensor<4x1x1xf32>
    %245 = stablehlo.rsqrt %244 : tensor<4x1x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %247 = stablehlo.multiply %239, %246 : tensor<4x1x64xf32>
    %248 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %250 = stablehlo.multiply %247, %249 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %251 = stablehlo.reshape %250 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %252 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %253 = stablehlo.dot_general %251, %252, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %255 = stablehlo.multiply %254, %142 : tensor<4x1x160xf32>
    %256 = stablehlo.multiply %254, %144 : tensor<4x1x160xf32>
    %257 = chlo.erf %256 : tensor<4x1x160xf32> -> tensor<4x1x160xf32>
    %258 = stablehlo.add %257, %147 : tensor<4x1x160xf32>
    %259 = stablehlo.multiply %255, %258 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %260 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %261 = stablehlo.dot_general %251, %260, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %263 = stablehlo.multiply %259, %262 : tensor<4x1x160xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %265 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %266 = stablehlo.dot_general %264, %265, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %268 = stablehlo.add %239, %267 : tensor<4x1x64xf32>  // model.layers.1
    %269 = stablehlo.multiply %268, %268 : tensor<4x1x64xf32>
    %270 = stablehlo.reduce(%269 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %272 = stablehlo.multiply %271, %7 : tensor<4x1x1xf32>
    %273 = stablehlo.add %272, %9 : tensor<4x1x1xf32>
    %274 = stablehlo.rsqrt %273 : tensor<4x1x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %276 = stablehlo.multiply %268, %275 : tensor<4x1x64xf32>
    %277 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %279 = stablehlo.multiply %276, %278 : tensor<4x1x64xf32>  // model.norm
    %280 = stablehlo.reshape %279 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %281 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %282 = stablehlo.dot_general %280, %281, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %283, %80, %89, %209, %218 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
