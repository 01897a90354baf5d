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
    %146 = stablehlo.reshape %145 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %147 = stablehlo.reshape %145 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %148 = stablehlo.iota dim = 0 : tensor<5xi32>
    %149 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %150 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %151 = stablehlo.compare GT, %149, %150 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %152 = stablehlo.compare EQ, %149, %150 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %153 = stablehlo.reshape %148 : (tensor<5xi32>) -> tensor<5x1xi32>
    %154 = stablehlo.broadcast_in_dim %148, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %155 = stablehlo.broadcast_in_dim %153, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %156 = stablehlo.compare LT, %154, %155 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %157 = stablehlo.broadcast_in_dim %156, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %158 = stablehlo.and %152, %157 : tensor<4x1x5x5xi1>
    %159 = stablehlo.or %151, %158 : tensor<4x1x5x5xi1>
    %160 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %162 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %163 = stablehlo.select %159, %161, %162 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %164 = stablehlo.reduce(%163 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %166 = stablehlo.reshape %165 : (tensor<4x1x5x1xf32>) -> tensor<4x1x5xf32>
    %167 = stablehlo.reduce(%145 init: %113) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %170 = stablehlo.subtract %145, %169 : tensor<4x1x5xf32>
    %171 = stablehlo.exponential %170 : tensor<4x1x5xf32>
    %172 = stablehlo.reduce(%171 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %175 = stablehlo.divide %171, %174 : tensor<4x1x5xf32>
    %176 = stablehlo.constant dense<3.00000000e0> : tensor<4x1x5xf32>
    %177 = stablehlo.compare LT, %166, %176 : (tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xi1>
    %178 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5xf32>
    %179 = stablehlo.select %177, %175, %178 : (tensor<4x1x5xi1>, tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xf32>
    %180 = stablehlo.reduce(%179 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %183 = stablehlo.divide %179, %182 : tensor<4x1x5xf32>
    %184 = stablehlo.reshape %183 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %185 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %186 = stablehlo.dot_general %141, %185, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x96x64xf32>) -> tensor<4x1x5x96xf32>
    %187 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %188 = stablehlo.dot_general %141, %187, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x96x64xf32>) -> tensor<4x1x5x96xf32>
    %189 = stablehlo.logistic %186 : tensor<4x1x5x96xf32>
    %190 = stablehlo.multiply %186, %189 : tensor<4x1x5x96xf32>
    %191 = stablehlo.multiply %190, %188 : tensor<4x1x5x96xf32>
    %192 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %193 = stablehlo.dot_general %191, %192, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x4x1x64xf32>
    %194 = stablehlo.transpose %193, dims = [1, 2, 0, 3] : (tensor<5x4x1x64xf32>) -> tensor<4x1x5x64xf32>
    %195 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x1xf32>
    %196 = stablehlo.compare GT, %184, %195 : (tensor<4x1x5x1xf32>, tensor<4x1x5x1xf32>) -> tensor<4x1x5x1xi1>
    %197 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x64xf32>
    %198 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xi1>) -> tensor<4x1x5x64xi1>
    %199 = stablehlo.select %198, %194, %197 : (tensor<4x1x5x64xi1>, tensor<4x1x5x64xf32>, tensor<4x1x5x64xf32>) -> tensor<4x1x5x64xf32>
    %200 = stablehlo.broadcast_in_dim %184, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x64xf32>
    %201 = stablehlo.multiply %199, %200 : tensor<4x1x5x64xf32>
    %202 = stablehlo.reduce(%201 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %203 = stablehlo.reshape %202 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %205 = stablehlo.add %130, %204 : tensor<4x1x64xf32>  // model.layers.0
    %206 = stablehlo.multiply %205, %205 : tensor<4x1x64xf32>
    %207 = stablehlo.reduce(%206 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %208 = stablehlo.reshape %207 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %209 = stablehlo.multiply %208, %7 : tensor<4x1x1xf32>
    %210 = stablehlo.add %209, %9 : tensor<4x1x1xf32>
    %211 = stablehlo.rsqrt %210 : tensor<4x1x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %213 = stablehlo.multiply %205, %212 : tensor<4x1x64xf32>
    %214 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %216 = stablehlo.multiply %213, %215 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %217 = stablehlo.reshape %216 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %218 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %219 = stablehlo.dot_general %217, %218, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %221 = stablehlo.reshape %220 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %222 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %223 = stablehlo.dot_general %217, %222, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %224 = stablehlo.reshape %223 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %225 = stablehlo.reshape %224 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %226 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %227 = stablehlo.dot_general %217, %226, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %228 = stablehlo.reshape %227 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %229 = stablehlo.reshape %228 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %230 = stablehlo.reshape %221 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %231 = stablehlo.slice %230 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %233 = stablehlo.multiply %232, %44 : tensor<4x1x4x2x12xf32>
    %234 = stablehlo.slice %230 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %236 = stablehlo.multiply %235, %49 : tensor<4x1x4x2x12xf32>
    %237 = stablehlo.add %233, %236 : tensor<4x1x4x2x12xf32>
    %238 = stablehlo.reshape %237 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %239 = stablehlo.reshape %225 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %240 = stablehlo.slice %239 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %242 = stablehlo.multiply %241, %56 : tensor<4x1x2x2x12xf32>
    %243 = stablehlo.slice %239 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %245 = stablehlo.multiply %244, %60 : tensor<4x1x2x2x12xf32>
    %246 = stablehlo.add %242, %245 : tensor<4x1x2x2x12xf32>
    %247 = stablehlo.reshape %246 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %248 = stablehlo.transpose %247, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %249 = stablehlo.slice %248 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %250 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %249, %65, %65, %65, %67 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %251 = stablehlo.slice %248 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %252 = stablehlo.dynamic_update_slice %250, %251, %70, %65, %65, %72 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %253 = stablehlo.slice %248 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %254 = stablehlo.dynamic_update_slice %252, %253, %75, %65, %65, %77 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %255 = stablehlo.slice %248 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %256 = stablehlo.dynamic_update_slice %254, %255, %80, %65, %65, %82 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %257 = stablehlo.transpose %229, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %258 = stablehlo.slice %257 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %259 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %258, %65, %65, %67, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %260 = stablehlo.slice %257 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %261 = stablehlo.dynamic_update_slice %259, %260, %70, %65, %72, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %262 = stablehlo.slice %257 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %263 = stablehlo.dynamic_update_slice %261, %262, %75, %65, %77, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %264 = stablehlo.slice %257 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %265 = stablehlo.dynamic_update_slice %263, %264, %80, %65, %82, %65 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %266 = stablehlo.reshape %238 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %267 = stablehlo.dot_general %266, %256, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %268 = stablehlo.multiply %267, %96 : tensor<4x2x1x2x256xf32>
    %269 = stablehlo.select %111, %268, %110 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %270 = stablehlo.reduce(%269 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %273 = stablehlo.subtract %269, %272 : tensor<4x2x1x2x256xf32>
    %274 = stablehlo.exponential %273 : tensor<4x2x1x2x256xf32>
    %275 = stablehlo.reduce(%274 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %278 = stablehlo.divide %274, %277 : tensor<4x2x1x2x256xf32>
    %279 = stablehlo.dot_general %278, %265, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %280 = stablehlo.transpose %279, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %282 = stablehlo.reshape %281 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %283 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %284 = stablehlo.dot_general %282, %283, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %285 = stablehlo.reshape %284 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %286 = stablehlo.add %205, %285 : tensor<4x1x64xf32>
    %287 = stablehlo.multiply %286, %286 : tensor<4x1x64xf32>
    %288 = stablehlo.reduce(%287 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %289 = stablehlo.reshape %288 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %290 = stablehlo.multiply %289, %7 : tensor<4x1x1xf32>
    %291 = stablehlo.add %290, %9 : tensor<4x1x1xf32>
    %292 = stablehlo.rsqrt %291 : tensor<4x1x1xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %294 = stablehlo.multiply %286, %293 : tensor<4x1x64xf32>
    %295 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %297 = stablehlo.multiply %294, %296 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %298 = stablehlo.reshape %297 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %299 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %300 = stablehlo.dot_general %298, %299, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.mlp.gate
    %302 = stablehlo.reshape %301 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %303 = stablehlo.reshape %301 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %305 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %306 = stablehlo.compare GT, %304, %305 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %307 = stablehlo.compare EQ, %304, %305 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %308 = stablehlo.and %307, %157 : tensor<4x1x5x5xi1>
    %309 = stablehlo.or %306, %308 : tensor<4x1x5x5xi1>
    %310 = stablehlo.select %309, %161, %162 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %311 = stablehlo.reduce(%310 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %312 = stablehlo.reshape %311 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %313 = stablehlo.reshape %312 : (tensor<4x1x5x1xf32>) -> tensor<4x1x5xf32>
    %314 = stablehlo.reduce(%301 init: %113) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %315 = stablehlo.reshape %314 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %317 = stablehlo.subtract %301, %316 : tensor<4x1x5xf32>
    %318 = stablehlo.exponential %317 : tensor<4x1x5xf32>
    %319 = stablehlo.reduce(%318 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %320 = stablehlo.reshape %319 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %322 = stablehlo.divide %318, %321 : tensor<4x1x5xf32>
    %323 = stablehlo.compare LT, %313, %176 : (tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xi1>
    %324 = stablehlo.select %323, %322, %178 : (tensor<4x1x5xi1>, tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xf32>
    %325 = stablehlo.reduce(%324 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %328 = stablehlo.divide %324, %327 : tensor<4x1x5xf32>
    %329 = stablehlo.reshape %328 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %330 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %331 = stablehlo.dot_general %297, %330, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x96x64xf32>) -> tensor<4x1x5x96xf32>
    %332 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<5x96x64xbf16>) -> tensor<5x96x64xf32>
    %333 = stablehlo.dot_general %297, %332, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x96x64xf32>) -> tensor<4x1x5x96xf32>
    %334 = stablehlo.logistic %331 : tensor<4x1x5x96xf32>
    %335 = stablehlo.multiply %331, %334 : tensor<4x1x5x96xf32>
    %336 = stablehlo.multiply %335, %333 : tensor<4x1x5x96xf32>
    %337 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<5x64x96xbf16>) -> tensor<5x64x96xf32>
    %338 = stablehlo.dot_general %336, %337, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x5x96xf32>, tensor<5x64x96xf32>) -> tensor<5x4x1x64xf32>
    %339 = stablehlo.transpose %338, dims = [1, 2, 0, 3] : (tensor<5x4x1x64xf32>) -> tensor<4x1x5x64xf32>
    %340 = stablehlo.compare GT, %329, %195 : (tensor<4x1x5x1xf32>, tensor<4x1x5x1xf32>) -> tensor<4x1x5x1xi1>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xi1>) -> tensor<4x1x5x64xi1>
    %342 = stablehlo.select %341, %339, %197 : (tensor<4x1x5x64xi1>, tensor<4x1x5x64xf32>, tensor<4x1x5x64xf32>) -> tensor<4x1x5x64xf32>
    %343 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x64xf32>
    %344 = stablehlo.multiply %342, %343 : tensor<4x1x5x64xf32>
    %345 = stablehlo.reduce(%344 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %346 = stablehlo.reshape %345 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %347 = stablehlo.reshape %346 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %348 = stablehlo.add %286, %347 : tensor<4x1x64xf32>  // model.layers.1
    %349 = stablehlo.multiply %348, %348 : tensor<4x1x64xf32>
    %350 = stablehlo.reduce(%349 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %351 = stablehlo.reshape %350 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %352 = stablehlo.multiply %351, %7 : tensor<4x1x1xf32>
    %353 = stablehlo.add %352, %9 : tensor<4x1x1xf32>
    %354 = stablehlo.rsqrt %353 : tensor<4x1x1xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %356 = stablehlo.multiply %348, %355 : tensor<4x1x64xf32>
    %357 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %359 = stablehlo.multiply %356, %358 : tensor<4x1x64xf32>  // model.norm
    %360 = stablehlo.reshape %359 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %361 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %362 = stablehlo.dot_general %360, %361, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %363 = stablehlo.reshape %362 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %363, %84, %93, %256, %265 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
