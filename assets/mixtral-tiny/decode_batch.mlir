module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 769f436f54e7a8b0
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate.weight: tensor<5x64xbf16>,
    %model.layers.0.mlp.experts.gate_proj: tensor<5x96x64xbf16>,
    %model.layers.0.mlp.experts.up_proj: tensor<5x96x64xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<5x64x96xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<5x64xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<5x64x96xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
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
    %139 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %140 = stablehlo.dot_general %138, %139, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.0.mlp.gate
    %142 = stablehlo.reshape %141 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %143 = stablehlo.reshape %141 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %144 = stablehlo.iota dim = 0 : tensor<5xi32>
    %145 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %146 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %147 = stablehlo.compare GT, %145, %146 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %148 = stablehlo.compare EQ, %145, %146 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %149 = stablehlo.reshape %144 : (tensor<5xi32>) -> tensor<5x1xi32>
    %150 = stablehlo.broadcast_in_dim %144, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %151 = stablehlo.broadcast_in_dim %149, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %152 = stablehlo.compare LT, %150, %151 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %154 = stablehlo.and %148, %153 : tensor<4x1x5x5xi1>
    %155 = stablehlo.or %147, %154 : tensor<4x1x5x5xi1>
    %156 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %158 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %159 = stablehlo.select %155, %157, %158 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %160 = stablehlo.reduce(%159 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x1x5x1xf32>) -> tensor<4x1x5xf32>
    %163 = stablehlo.reduce(%141 init: %109) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %166 = stablehlo.subtract %141, %165 : tensor<4x1x5xf32>
    %167 = stablehlo.exponential %166 : tensor<4x1x5xf32>
    %168 = stablehlo.reduce(%167 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %169 = stablehlo.reshape %168 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %171 = stablehlo.divide %167, %170 : tensor<4x1x5xf32>
    %172 = stablehlo.constant dense<3.00000000e0> : tensor<4x1x5xf32>
    %173 = stablehlo.compare LT, %162, %172 : (tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xi1>
    %174 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5xf32>
    %175 = stablehlo.select %173, %171, %174 : (tensor<4x1x5xi1>, tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xf32>
    %176 = stablehlo.reduce(%175 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %179 = stablehlo.divide %175, %178 : tensor<4x1x5xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %181 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %182 = stablehlo.dot_general %137, %181, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x96x64xf32>) -> tensor<4x1x5x96xf32>
    %183 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %184 = stablehlo.dot_general %137, %183, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x96x64xf32>) -> tensor<4x1x5x96xf32>
    %185 = stablehlo.logistic %182 : tensor<4x1x5x96xf32>
    %186 = stablehlo.multiply %182, %185 : tensor<4x1x5x96xf32>
    %187 = stablehlo.multiply %186, %184 : tensor<4x1x5x96xf32>
    %188 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %189 = stablehlo.dot_general %187, %188, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x4x1x64xf32>
    %190 = stablehlo.transpose %189, dims = [1, 2, 0, 3] : (tensor<5x4x1x64xf32>) -> tensor<4x1x5x64xf32>
    %191 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x1xf32>
    %192 = stablehlo.compare GT, %180, %191 : (tensor<4x1x5x1xf32>, tensor<4x1x5x1xf32>) -> tensor<4x1x5x1xi1>
    %193 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x64xf32>
    %194 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xi1>) -> tensor<4x1x5x64xi1>
    %195 = stablehlo.select %194, %190, %193 : (tensor<4x1x5x64xi1>, tensor<4x1x5x64xf32>, tensor<4x1x5x64xf32>) -> tensor<4x1x5x64xf32>
    %196 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x64xf32>
    %197 = stablehlo.multiply %195, %196 : tensor<4x1x5x64xf32>
    %198 = stablehlo.reduce(%197 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %201 = stablehlo.add %126, %200 : tensor<4x1x64xf32>  // model.layers.0
    %202 = stablehlo.multiply %201, %201 : tensor<4x1x64xf32>
    %203 = stablehlo.reduce(%202 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %205 = stablehlo.multiply %204, %7 : tensor<4x1x1xf32>
    %206 = stablehlo.add %205, %9 : tensor<4x1x1xf32>
    %207 = stablehlo.rsqrt %206 : tensor<4x1x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %209 = stablehlo.multiply %201, %208 : tensor<4x1x64xf32>
    %210 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %212 = stablehlo.multiply %209, %211 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %213 = stablehlo.reshape %212 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %215 = stablehlo.dot_general %213, %214, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %217 = stablehlo.reshape %216 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %218 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %219 = stablehlo.dot_general %213, %218, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %221 = stablehlo.reshape %220 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %222 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %223 = stablehlo.dot_general %213, %222, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %224 = stablehlo.reshape %223 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %225 = stablehlo.reshape %224 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %226 = stablehlo.slice %217 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %227 = stablehlo.slice %217 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %228 = stablehlo.multiply %226, %40 : tensor<4x1x4x12xf32>
    %229 = stablehlo.multiply %227, %42 : tensor<4x1x4x12xf32>
    %230 = stablehlo.subtract %228, %229 : tensor<4x1x4x12xf32>
    %231 = stablehlo.multiply %227, %40 : tensor<4x1x4x12xf32>
    %232 = stablehlo.multiply %226, %42 : tensor<4x1x4x12xf32>
    %233 = stablehlo.add %231, %232 : tensor<4x1x4x12xf32>
    %234 = stablehlo.concatenate %230, %233, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %235 = stablehlo.slice %221 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %236 = stablehlo.slice %221 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %237 = stablehlo.multiply %235, %51 : tensor<4x1x2x12xf32>
    %238 = stablehlo.multiply %236, %53 : tensor<4x1x2x12xf32>
    %239 = stablehlo.subtract %237, %238 : tensor<4x1x2x12xf32>
    %240 = stablehlo.multiply %236, %51 : tensor<4x1x2x12xf32>
    %241 = stablehlo.multiply %235, %53 : tensor<4x1x2x12xf32>
    %242 = stablehlo.add %240, %241 : tensor<4x1x2x12xf32>
    %243 = stablehlo.concatenate %239, %242, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %244 = stablehlo.transpose %243, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %245 = stablehlo.slice %244 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %246 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %245, %61, %61, %63, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %247 = stablehlo.slice %244 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %248 = stablehlo.dynamic_update_slice %246, %247, %66, %61, %68, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %249 = stablehlo.slice %244 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %250 = stablehlo.dynamic_update_slice %248, %249, %71, %61, %73, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %251 = stablehlo.slice %244 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %252 = stablehlo.dynamic_update_slice %250, %251, %76, %61, %78, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %253 = stablehlo.transpose %225, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %254 = stablehlo.slice %253 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %255 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %254, %61, %61, %63, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %256 = stablehlo.slice %253 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %257 = stablehlo.dynamic_update_slice %255, %256, %66, %61, %68, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %258 = stablehlo.slice %253 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %259 = stablehlo.dynamic_update_slice %257, %258, %71, %61, %73, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %260 = stablehlo.slice %253 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %261 = stablehlo.dynamic_update_slice %259, %260, %76, %61, %78, %61 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %262 = stablehlo.reshape %234 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %263 = stablehlo.dot_general %262, %252, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %264 = stablehlo.multiply %263, %92 : tensor<4x2x1x2x256xf32>
    %265 = stablehlo.select %107, %264, %106 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %266 = stablehlo.reduce(%265 init: %109) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %269 = stablehlo.subtract %265, %268 : tensor<4x2x1x2x256xf32>
    %270 = stablehlo.exponential %269 : tensor<4x2x1x2x256xf32>
    %271 = stablehlo.reduce(%270 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %274 = stablehlo.divide %270, %273 : tensor<4x2x1x2x256xf32>
    %275 = stablehlo.dot_general %274, %261, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %276 = stablehlo.transpose %275, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %277 = stablehlo.reshape %276 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %278 = stablehlo.reshape %277 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %279 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %280 = stablehlo.dot_general %278, %279, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %282 = stablehlo.add %201, %281 : tensor<4x1x64xf32>
    %283 = stablehlo.multiply %282, %282 : tensor<4x1x64xf32>
    %284 = stablehlo.reduce(%283 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %285 = stablehlo.reshape %284 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %286 = stablehlo.multiply %285, %7 : tensor<4x1x1xf32>
    %287 = stablehlo.add %286, %9 : tensor<4x1x1xf32>
    %288 = stablehlo.rsqrt %287 : tensor<4x1x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %290 = stablehlo.multiply %282, %289 : tensor<4x1x64xf32>
    %291 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %293 = stablehlo.multiply %290, %292 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %294 = stablehlo.reshape %293 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %295 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %296 = stablehlo.dot_general %294, %295, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.mlp.gate
    %298 = stablehlo.reshape %297 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %299 = stablehlo.reshape %297 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %301 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %302 = stablehlo.compare GT, %300, %301 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %303 = stablehlo.compare EQ, %300, %301 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %304 = stablehlo.and %303, %153 : tensor<4x1x5x5xi1>
    %305 = stablehlo.or %302, %304 : tensor<4x1x5x5xi1>
    %306 = stablehlo.select %305, %157, %158 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %307 = stablehlo.reduce(%306 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %308 = stablehlo.reshape %307 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %309 = stablehlo.reshape %308 : (tensor<4x1x5x1xf32>) -> tensor<4x1x5xf32>
    %310 = stablehlo.reduce(%297 init: %109) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %311 = stablehlo.reshape %310 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %313 = stablehlo.subtract %297, %312 : tensor<4x1x5xf32>
    %314 = stablehlo.exponential %313 : tensor<4x1x5xf32>
    %315 = stablehlo.reduce(%314 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %316 = stablehlo.reshape %315 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %318 = stablehlo.divide %314, %317 : tensor<4x1x5xf32>
    %319 = stablehlo.compare LT, %309, %172 : (tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xi1>
    %320 = stablehlo.select %319, %318, %174 : (tensor<4x1x5xi1>, tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xf32>
    %321 = stablehlo.reduce(%320 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %322 = stablehlo.reshape %321 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %324 = stablehlo.divide %320, %323 : tensor<4x1x5xf32>
    %325 = stablehlo.reshape %324 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %326 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %327 = stablehlo.dot_general %293, %326, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x96x64xf32>) -> tensor<4x1x5x96xf32>
    %328 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %329 = stablehlo.dot_general %293, %328, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x96x64xf32>) -> tensor<4x1x5x96xf32>
    %330 = stablehlo.logistic %327 : tensor<4x1x5x96xf32>
    %331 = stablehlo.multiply %327, %330 : tensor<4x1x5x96xf32>
    %332 = stablehlo.multiply %331, %329 : tensor<4x1x5x96xf32>
    %333 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %334 = stablehlo.dot_general %332, %333, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x4x1x64xf32>
    %335 = stablehlo.transpose %334, dims = [1, 2, 0, 3] : (tensor<5x4x1x64xf32>) -> tensor<4x1x5x64xf32>
    %336 = stablehlo.compare GT, %325, %191 : (tensor<4x1x5x1xf32>, tensor<4x1x5x1xf32>) -> tensor<4x1x5x1xi1>
    %337 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xi1>) -> tensor<4x1x5x64xi1>
    %338 = stablehlo.select %337, %335, %193 : (tensor<4x1x5x64xi1>, tensor<4x1x5x64xf32>, tensor<4x1x5x64xf32>) -> tensor<4x1x5x64xf32>
    %339 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x64xf32>
    %340 = stablehlo.multiply %338, %339 : tensor<4x1x5x64xf32>
    %341 = stablehlo.reduce(%340 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %342 = stablehlo.reshape %341 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %343 = stablehlo.reshape %342 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %344 = stablehlo.add %282, %343 : tensor<4x1x64xf32>  // model.layers.1
    %345 = stablehlo.multiply %344, %344 : tensor<4x1x64xf32>
    %346 = stablehlo.reduce(%345 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %347 = stablehlo.reshape %346 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %348 = stablehlo.multiply %347, %7 : tensor<4x1x1xf32>
    %349 = stablehlo.add %348, %9 : tensor<4x1x1xf32>
    %350 = stablehlo.rsqrt %349 : tensor<4x1x1xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %352 = stablehlo.multiply %344, %351 : tensor<4x1x64xf32>
    %353 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %355 = stablehlo.multiply %352, %354 : tensor<4x1x64xf32>  // model.norm
    %356 = stablehlo.reshape %355 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %357 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %358 = stablehlo.dot_general %356, %357, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %359, %80, %89, %252, %261 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
