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
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<5x64xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<5x64x96xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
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
    %105 = stablehlo.constant dense<13> : tensor<4x1x256xi32>
    %106 = stablehlo.compare LT, %102, %105 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %107 = stablehlo.and %104, %106 : tensor<4x1x256xi1>
    %108 = stablehlo.reshape %107 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %109 = stablehlo.reshape %108 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %110 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %112 = stablehlo.select %111, %97, %110 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %113 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %114 = stablehlo.reduce(%112 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %115 = stablehlo.reshape %114 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %117 = stablehlo.subtract %112, %116 : tensor<4x2x1x2x256xf32>
    %118 = stablehlo.exponential %117 : tensor<4x2x1x2x256xf32>
    %119 = stablehlo.reduce(%118 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %120 = stablehlo.reshape %119 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %122 = stablehlo.divide %118, %121 : tensor<4x2x1x2x256xf32>
    %123 = stablehlo.dot_general %122, %93, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %125 = stablehlo.reshape %124 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %127 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %128 = stablehlo.dot_general %126, %127, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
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
    %143 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %144 = stablehlo.dot_general %142, %143, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.0.mlp.gate
    %146 = stablehlo.reduce(%145 init: %113) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %147 = stablehlo.reshape %146 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %149 = stablehlo.subtract %145, %148 : tensor<4x1x5xf32>
    %150 = stablehlo.exponential %149 : tensor<4x1x5xf32>
    %151 = stablehlo.reduce(%150 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %154 = stablehlo.divide %150, %153 : tensor<4x1x5xf32>
    %155 = stablehlo.reshape %145 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %156 = stablehlo.reshape %145 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %157 = stablehlo.iota dim = 0 : tensor<5xi32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %159 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %160 = stablehlo.compare GT, %158, %159 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %161 = stablehlo.compare EQ, %158, %159 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %162 = stablehlo.reshape %157 : (tensor<5xi32>) -> tensor<5x1xi32>
    %163 = stablehlo.broadcast_in_dim %157, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %164 = stablehlo.broadcast_in_dim %162, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %165 = stablehlo.compare LT, %163, %164 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %166 = stablehlo.broadcast_in_dim %165, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %167 = stablehlo.and %161, %166 : tensor<4x1x5x5xi1>
    %168 = stablehlo.or %160, %167 : tensor<4x1x5x5xi1>
    %169 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %171 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %172 = stablehlo.select %168, %170, %171 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %173 = stablehlo.reduce(%172 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %174 = stablehlo.reshape %173 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %175 = stablehlo.iota dim = 0 : tensor<3xi32>
    %176 = stablehlo.convert %175 : (tensor<3xi32>) -> tensor<3xf32>
    %177 = stablehlo.reshape %176 : (tensor<3xf32>) -> tensor<3x1xf32>
    %178 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x3x5xf32>
    %179 = stablehlo.broadcast_in_dim %177, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x5xf32>
    %180 = stablehlo.compare EQ, %178, %179 : (tensor<4x1x3x5xf32>, tensor<4x1x3x5xf32>) -> tensor<4x1x3x5xi1>
    %181 = stablehlo.convert %157 : (tensor<5xi32>) -> tensor<5xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [3] : (tensor<5xf32>) -> tensor<4x1x3x5xf32>
    %183 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x5xf32>
    %184 = stablehlo.select %180, %182, %183 : (tensor<4x1x3x5xi1>, tensor<4x1x3x5xf32>, tensor<4x1x3x5xf32>) -> tensor<4x1x3x5xf32>
    %185 = stablehlo.reduce(%184 init: %113) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x5xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %186 = stablehlo.reshape %185 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %187 = stablehlo.reshape %154 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x3x5xf32>
    %189 = stablehlo.select %180, %188, %183 : (tensor<4x1x3x5xi1>, tensor<4x1x3x5xf32>, tensor<4x1x3x5xf32>) -> tensor<4x1x3x5xf32>
    %190 = stablehlo.reduce(%189 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x5xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %191 = stablehlo.reshape %186 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %192 = stablehlo.convert %191 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %193 = stablehlo.reduce(%190 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %196 = stablehlo.divide %190, %195 : tensor<4x1x3xf32>
    %197 = stablehlo.reshape %141 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %200 = stablehlo.reshape %192 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %201 = stablehlo.reshape %200 : (tensor<12xi32>) -> tensor<12x1xi32>
    %202 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %201) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %203 = stablehlo.optimization_barrier %202 : tensor<12x96x64xbf16>
    %204 = stablehlo.convert %203 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %205 = stablehlo.dot_general %199, %204, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %206 = stablehlo.reshape %205 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %207 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %201) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %208 = stablehlo.optimization_barrier %207 : tensor<12x96x64xbf16>
    %209 = stablehlo.convert %208 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %210 = stablehlo.dot_general %199, %209, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %211 = stablehlo.reshape %210 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %212 = stablehlo.logistic %206 : tensor<4x1x3x96xf32>
    %213 = stablehlo.multiply %206, %212 : tensor<4x1x3x96xf32>
    %214 = stablehlo.multiply %213, %211 : tensor<4x1x3x96xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x1x3x96xf32>) -> tensor<12x96xf32>
    %216 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %201) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<12x1xi32>) -> tensor<12x64x96xbf16>
    %217 = stablehlo.optimization_barrier %216 : tensor<12x64x96xbf16>
    %218 = stablehlo.convert %217 : (tensor<12x64x96xbf16>) -> tensor<12x64x96xf32>
    %219 = stablehlo.dot_general %215, %218, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x96xf32>, tensor<12x64x96xf32>) -> tensor<12x64xf32>
    %220 = stablehlo.reshape %219 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %221 = stablehlo.reshape %196 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %223 = stablehlo.multiply %220, %222 : tensor<4x1x3x64xf32>
    %224 = stablehlo.reduce(%223 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %225 = stablehlo.reshape %224 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %226 = stablehlo.reshape %225 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %227 = stablehlo.add %130, %226 : tensor<4x1x64xf32>  // model.layers.0
    %228 = stablehlo.multiply %227, %227 : tensor<4x1x64xf32>
    %229 = stablehlo.reduce(%228 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %231 = stablehlo.multiply %230, %7 : tensor<4x1x1xf32>
    %232 = stablehlo.add %231, %9 : tensor<4x1x1xf32>
    %233 = stablehlo.rsqrt %232 : tensor<4x1x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %235 = stablehlo.multiply %227, %234 : tensor<4x1x64xf32>
    %236 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %238 = stablehlo.multiply %235, %237 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %239 = stablehlo.reshape %238 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %240 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %241 = stablehlo.dot_general %239, %240, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %243 = stablehlo.reshape %242 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %244 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %245 = stablehlo.dot_general %239, %244, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %246 = stablehlo.reshape %245 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %247 = stablehlo.reshape %246 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %248 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %249 = stablehlo.dot_general %239, %248, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %250 = stablehlo.reshape %249 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %251 = stablehlo.reshape %250 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %252 = stablehlo.reshape %243 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %253 = stablehlo.slice %252 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %255 = stablehlo.multiply %254, %44 : tensor<4x1x4x2x12xf32>
    %256 = stablehlo.slice %252 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %258 = stablehlo.multiply %257, %49 : tensor<4x1x4x2x12xf32>
    %259 = stablehlo.add %255, %258 : tensor<4x1x4x2x12xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %261 = stablehlo.reshape %247 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %262 = stablehlo.slice %261 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %264 = stablehlo.multiply %263, %56 : tensor<4x1x2x2x12xf32>
    %265 = stablehlo.slice %261 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %267 = stablehlo.multiply %266, %60 : tensor<4x1x2x2x12xf32>
    %268 = stablehlo.add %264, %267 : tensor<4x1x2x2x12xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %270 = stablehlo.transpose %269, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %271 = stablehlo.slice %270 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %272 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %271, %65, %65, %65, %67 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %273 = stablehlo.slice %270 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %274 = stablehlo.dynamic_update_slice %272, %273, %70, %65, %65, %72 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %275 = stablehlo.slice %270 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %276 = stablehlo.dynamic_update_slice %274, %275, %75, %65, %65, %77 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %277 = stablehlo.slice %270 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %278 = stablehlo.dynamic_update_slice %276, %277, %80, %65, %65, %82 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %279 = stablehlo.transpose %251, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %280 = stablehlo.slice %279 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %281 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %280, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %282 = stablehlo.slice %279 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %283 = stablehlo.dynamic_update_slice %281, %282, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %284 = stablehlo.slice %279 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %285 = stablehlo.dynamic_update_slice %283, %284, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %286 = stablehlo.slice %279 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %287 = stablehlo.dynamic_update_slice %285, %286, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %288 = stablehlo.reshape %260 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %289 = stablehlo.dot_general %288, %278, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %290 = stablehlo.multiply %289, %96 : tensor<4x2x1x2x256xf32>
    %291 = stablehlo.select %111, %290, %110 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %292 = stablehlo.reduce(%291 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %295 = stablehlo.subtract %291, %294 : tensor<4x2x1x2x256xf32>
    %296 = stablehlo.exponential %295 : tensor<4x2x1x2x256xf32>
    %297 = stablehlo.reduce(%296 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %298 = stablehlo.reshape %297 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %300 = stablehlo.divide %296, %299 : tensor<4x2x1x2x256xf32>
    %301 = stablehlo.dot_general %300, %287, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %302 = stablehlo.transpose %301, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %303 = stablehlo.reshape %302 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %305 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %306 = stablehlo.dot_general %304, %305, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %308 = stablehlo.add %227, %307 : tensor<4x1x64xf32>
    %309 = stablehlo.multiply %308, %308 : tensor<4x1x64xf32>
    %310 = stablehlo.reduce(%309 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %311 = stablehlo.reshape %310 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %312 = stablehlo.multiply %311, %7 : tensor<4x1x1xf32>
    %313 = stablehlo.add %312, %9 : tensor<4x1x1xf32>
    %314 = stablehlo.rsqrt %313 : tensor<4x1x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %316 = stablehlo.multiply %308, %315 : tensor<4x1x64xf32>
    %317 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %319 = stablehlo.multiply %316, %318 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %320 = stablehlo.reshape %319 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %321 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %322 = stablehlo.dot_general %320, %321, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.mlp.gate
    %324 = stablehlo.reduce(%323 init: %113) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %325 = stablehlo.reshape %324 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %327 = stablehlo.subtract %323, %326 : tensor<4x1x5xf32>
    %328 = stablehlo.exponential %327 : tensor<4x1x5xf32>
    %329 = stablehlo.reduce(%328 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %330 = stablehlo.reshape %329 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %331 = stablehlo.broadcast_in_dim %330, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %332 = stablehlo.divide %328, %331 : tensor<4x1x5xf32>
    %333 = stablehlo.reshape %323 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %334 = stablehlo.reshape %323 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %336 = stablehlo.broadcast_in_dim %333, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %337 = stablehlo.compare GT, %335, %336 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %338 = stablehlo.compare EQ, %335, %336 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %339 = stablehlo.and %338, %166 : tensor<4x1x5x5xi1>
    %340 = stablehlo.or %337, %339 : tensor<4x1x5x5xi1>
    %341 = stablehlo.select %340, %170, %171 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %342 = stablehlo.reduce(%341 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %343 = stablehlo.reshape %342 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x3x5xf32>
    %345 = stablehlo.compare EQ, %344, %179 : (tensor<4x1x3x5xf32>, tensor<4x1x3x5xf32>) -> tensor<4x1x3x5xi1>
    %346 = stablehlo.select %345, %182, %183 : (tensor<4x1x3x5xi1>, tensor<4x1x3x5xf32>, tensor<4x1x3x5xf32>) -> tensor<4x1x3x5xf32>
    %347 = stablehlo.reduce(%346 init: %113) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x5xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %348 = stablehlo.reshape %347 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %349 = stablehlo.reshape %332 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x3x5xf32>
    %351 = stablehlo.select %345, %350, %183 : (tensor<4x1x3x5xi1>, tensor<4x1x3x5xf32>, tensor<4x1x3x5xf32>) -> tensor<4x1x3x5xf32>
    %352 = stablehlo.reduce(%351 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x5xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %353 = stablehlo.reshape %348 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %354 = stablehlo.convert %353 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %355 = stablehlo.reduce(%352 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %356 = stablehlo.reshape %355 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %358 = stablehlo.divide %352, %357 : tensor<4x1x3xf32>
    %359 = stablehlo.reshape %319 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %361 = stablehlo.reshape %360 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %362 = stablehlo.reshape %354 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %363 = stablehlo.reshape %362 : (tensor<12xi32>) -> tensor<12x1xi32>
    %364 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %363) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %365 = stablehlo.optimization_barrier %364 : tensor<12x96x64xbf16>
    %366 = stablehlo.convert %365 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %367 = stablehlo.dot_general %361, %366, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %368 = stablehlo.reshape %367 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %369 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %363) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %370 = stablehlo.optimization_barrier %369 : tensor<12x96x64xbf16>
    %371 = stablehlo.convert %370 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %372 = stablehlo.dot_general %361, %371, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %373 = stablehlo.reshape %372 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %374 = stablehlo.logistic %368 : tensor<4x1x3x96xf32>
    %375 = stablehlo.multiply %368, %374 : tensor<4x1x3x96xf32>
    %376 = stablehlo.multiply %375, %373 : tensor<4x1x3x96xf32>
    %377 = stablehlo.reshape %376 : (tensor<4x1x3x96xf32>) -> tensor<12x96xf32>
    %378 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %363) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<12x1xi32>) -> tensor<12x64x96xbf16>
    %379 = stablehlo.optimization_barrier %378 : tensor<12x64x96xbf16>
    %380 = stablehlo.convert %379 : (tensor<12x64x96xbf16>) -> tensor<12x64x96xf32>
    %381 = stablehlo.dot_general %377, %380, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x96xf32>, tensor<12x64x96xf32>) -> tensor<12x64xf32>
    %382 = stablehlo.reshape %381 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %383 = stablehlo.reshape %358 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %385 = stablehlo.multiply %382, %384 : tensor<4x1x3x64xf32>
    %386 = stablehlo.reduce(%385 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %387 = stablehlo.reshape %386 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %388 = stablehlo.reshape %387 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %389 = stablehlo.add %308, %388 : tensor<4x1x64xf32>  // model.layers.1
    %390 = stablehlo.multiply %389, %389 : tensor<4x1x64xf32>
    %391 = stablehlo.reduce(%390 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %392 = stablehlo.reshape %391 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %393 = stablehlo.multiply %392, %7 : tensor<4x1x1xf32>
    %394 = stablehlo.add %393, %9 : tensor<4x1x1xf32>
    %395 = stablehlo.rsqrt %394 : tensor<4x1x1xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %397 = stablehlo.multiply %389, %396 : tensor<4x1x64xf32>
    %398 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %400 = stablehlo.multiply %397, %399 : tensor<4x1x64xf32>  // model.norm
    %401 = stablehlo.reshape %400 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %402 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %403 = stablehlo.dot_general %401, %402, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %404 = stablehlo.reshape %403 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %404, %84, %93, %278, %287 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
