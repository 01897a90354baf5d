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
    %203 = stablehlo.convert %202 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %204 = stablehlo.dot_general %199, %203, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %205 = stablehlo.reshape %204 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %206 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %201) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %207 = stablehlo.convert %206 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %208 = stablehlo.dot_general %199, %207, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %209 = stablehlo.reshape %208 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %210 = stablehlo.logistic %205 : tensor<4x1x3x96xf32>
    %211 = stablehlo.multiply %205, %210 : tensor<4x1x3x96xf32>
    %212 = stablehlo.multiply %211, %209 : tensor<4x1x3x96xf32>
    %213 = stablehlo.reshape %212 : (tensor<4x1x3x96xf32>) -> tensor<12x96xf32>
    %214 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %201) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<12x1xi32>) -> tensor<12x64x96xbf16>
    %215 = stablehlo.convert %214 : (tensor<12x64x96xbf16>) -> tensor<12x64x96xf32>
    %216 = stablehlo.dot_general %213, %215, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x96xf32>, tensor<12x64x96xf32>) -> tensor<12x64xf32>
    %217 = stablehlo.reshape %216 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %218 = stablehlo.reshape %196 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %220 = stablehlo.multiply %217, %219 : tensor<4x1x3x64xf32>
    %221 = stablehlo.reduce(%220 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %223 = stablehlo.reshape %222 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %224 = stablehlo.add %130, %223 : tensor<4x1x64xf32>  // model.layers.0
    %225 = stablehlo.multiply %224, %224 : tensor<4x1x64xf32>
    %226 = stablehlo.reduce(%225 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %228 = stablehlo.multiply %227, %7 : tensor<4x1x1xf32>
    %229 = stablehlo.add %228, %9 : tensor<4x1x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<4x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<4x1x64xf32>
    %233 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %236 = stablehlo.reshape %235 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %238 = stablehlo.dot_general %236, %237, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %240 = stablehlo.reshape %239 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %241 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %242 = stablehlo.dot_general %236, %241, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %244 = stablehlo.reshape %243 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %245 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %246 = stablehlo.dot_general %236, %245, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %247 = stablehlo.reshape %246 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %248 = stablehlo.reshape %247 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %249 = stablehlo.reshape %240 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %250 = stablehlo.slice %249 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %252 = stablehlo.multiply %251, %44 : tensor<4x1x4x2x12xf32>
    %253 = stablehlo.slice %249 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %255 = stablehlo.multiply %254, %49 : tensor<4x1x4x2x12xf32>
    %256 = stablehlo.add %252, %255 : tensor<4x1x4x2x12xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %258 = stablehlo.reshape %244 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %259 = stablehlo.slice %258 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %261 = stablehlo.multiply %260, %56 : tensor<4x1x2x2x12xf32>
    %262 = stablehlo.slice %258 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %264 = stablehlo.multiply %263, %60 : tensor<4x1x2x2x12xf32>
    %265 = stablehlo.add %261, %264 : tensor<4x1x2x2x12xf32>
    %266 = stablehlo.reshape %265 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %267 = stablehlo.transpose %266, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %268 = stablehlo.slice %267 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %269 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %268, %65, %65, %65, %67 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %270 = stablehlo.slice %267 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %271 = stablehlo.dynamic_update_slice %269, %270, %70, %65, %65, %72 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %272 = stablehlo.slice %267 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %273 = stablehlo.dynamic_update_slice %271, %272, %75, %65, %65, %77 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %274 = stablehlo.slice %267 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %275 = stablehlo.dynamic_update_slice %273, %274, %80, %65, %65, %82 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %276 = stablehlo.transpose %248, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %277 = stablehlo.slice %276 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %278 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %277, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %279 = stablehlo.slice %276 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %280 = stablehlo.dynamic_update_slice %278, %279, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %281 = stablehlo.slice %276 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %282 = stablehlo.dynamic_update_slice %280, %281, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %283 = stablehlo.slice %276 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %284 = stablehlo.dynamic_update_slice %282, %283, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %285 = stablehlo.reshape %257 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %286 = stablehlo.dot_general %285, %275, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %287 = stablehlo.multiply %286, %96 : tensor<4x2x1x2x256xf32>
    %288 = stablehlo.select %111, %287, %110 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %289 = stablehlo.reduce(%288 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %292 = stablehlo.subtract %288, %291 : tensor<4x2x1x2x256xf32>
    %293 = stablehlo.exponential %292 : tensor<4x2x1x2x256xf32>
    %294 = stablehlo.reduce(%293 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %297 = stablehlo.divide %293, %296 : tensor<4x2x1x2x256xf32>
    %298 = stablehlo.dot_general %297, %284, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %299 = stablehlo.transpose %298, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %300 = stablehlo.reshape %299 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %302 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %303 = stablehlo.dot_general %301, %302, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %305 = stablehlo.add %224, %304 : tensor<4x1x64xf32>
    %306 = stablehlo.multiply %305, %305 : tensor<4x1x64xf32>
    %307 = stablehlo.reduce(%306 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %308 = stablehlo.reshape %307 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %309 = stablehlo.multiply %308, %7 : tensor<4x1x1xf32>
    %310 = stablehlo.add %309, %9 : tensor<4x1x1xf32>
    %311 = stablehlo.rsqrt %310 : tensor<4x1x1xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %313 = stablehlo.multiply %305, %312 : tensor<4x1x64xf32>
    %314 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %316 = stablehlo.multiply %313, %315 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %317 = stablehlo.reshape %316 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %318 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %319 = stablehlo.dot_general %317, %318, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %320 = stablehlo.reshape %319 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.mlp.gate
    %321 = stablehlo.reduce(%320 init: %113) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %322 = stablehlo.reshape %321 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %324 = stablehlo.subtract %320, %323 : tensor<4x1x5xf32>
    %325 = stablehlo.exponential %324 : tensor<4x1x5xf32>
    %326 = stablehlo.reduce(%325 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %327 = stablehlo.reshape %326 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %329 = stablehlo.divide %325, %328 : tensor<4x1x5xf32>
    %330 = stablehlo.reshape %320 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %331 = stablehlo.reshape %320 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %333 = stablehlo.broadcast_in_dim %330, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %334 = stablehlo.compare GT, %332, %333 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %335 = stablehlo.compare EQ, %332, %333 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %336 = stablehlo.and %335, %166 : tensor<4x1x5x5xi1>
    %337 = stablehlo.or %334, %336 : tensor<4x1x5x5xi1>
    %338 = stablehlo.select %337, %170, %171 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %339 = stablehlo.reduce(%338 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x3x5xf32>
    %342 = stablehlo.compare EQ, %341, %179 : (tensor<4x1x3x5xf32>, tensor<4x1x3x5xf32>) -> tensor<4x1x3x5xi1>
    %343 = stablehlo.select %342, %182, %183 : (tensor<4x1x3x5xi1>, tensor<4x1x3x5xf32>, tensor<4x1x3x5xf32>) -> tensor<4x1x3x5xf32>
    %344 = stablehlo.reduce(%343 init: %113) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x5xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %345 = stablehlo.reshape %344 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %346 = stablehlo.reshape %329 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x3x5xf32>
    %348 = stablehlo.select %342, %347, %183 : (tensor<4x1x3x5xi1>, tensor<4x1x3x5xf32>, tensor<4x1x3x5xf32>) -> tensor<4x1x3x5xf32>
    %349 = stablehlo.reduce(%348 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x5xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %350 = stablehlo.reshape %345 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %351 = stablehlo.convert %350 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %352 = stablehlo.reduce(%349 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %353 = stablehlo.reshape %352 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %355 = stablehlo.divide %349, %354 : tensor<4x1x3xf32>
    %356 = stablehlo.reshape %316 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %358 = stablehlo.reshape %357 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %359 = stablehlo.reshape %351 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %360 = stablehlo.reshape %359 : (tensor<12xi32>) -> tensor<12x1xi32>
    %361 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %360) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %362 = stablehlo.convert %361 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %363 = stablehlo.dot_general %358, %362, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %364 = stablehlo.reshape %363 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %365 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %360) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %366 = stablehlo.convert %365 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %367 = stablehlo.dot_general %358, %366, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %368 = stablehlo.reshape %367 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %369 = stablehlo.logistic %364 : tensor<4x1x3x96xf32>
    %370 = stablehlo.multiply %364, %369 : tensor<4x1x3x96xf32>
    %371 = stablehlo.multiply %370, %368 : tensor<4x1x3x96xf32>
    %372 = stablehlo.reshape %371 : (tensor<4x1x3x96xf32>) -> tensor<12x96xf32>
    %373 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %360) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<5x64x96xbf16>, tensor<12x1xi32>) -> tensor<12x64x96xbf16>
    %374 = stablehlo.convert %373 : (tensor<12x64x96xbf16>) -> tensor<12x64x96xf32>
    %375 = stablehlo.dot_general %372, %374, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x96xf32>, tensor<12x64x96xf32>) -> tensor<12x64xf32>
    %376 = stablehlo.reshape %375 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %377 = stablehlo.reshape %355 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %379 = stablehlo.multiply %376, %378 : tensor<4x1x3x64xf32>
    %380 = stablehlo.reduce(%379 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %381 = stablehlo.reshape %380 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %382 = stablehlo.reshape %381 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %383 = stablehlo.add %305, %382 : tensor<4x1x64xf32>  // model.layers.1
    %384 = stablehlo.multiply %383, %383 : tensor<4x1x64xf32>
    %385 = stablehlo.reduce(%384 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %387 = stablehlo.multiply %386, %7 : tensor<4x1x1xf32>
    %388 = stablehlo.add %387, %9 : tensor<4x1x1xf32>
    %389 = stablehlo.rsqrt %388 : tensor<4x1x1xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %391 = stablehlo.multiply %383, %390 : tensor<4x1x64xf32>
    %392 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %394 = stablehlo.multiply %391, %393 : tensor<4x1x64xf32>  // model.norm
    %395 = stablehlo.reshape %394 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %396 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %397 = stablehlo.dot_general %395, %396, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %398 = stablehlo.reshape %397 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %398, %84, %93, %275, %284 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
