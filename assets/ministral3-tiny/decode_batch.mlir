module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 407eadda5664deba
    %start: tensor<4xi32>,
    %query_scale: tensor<256x1xf32>,  // made on the host, blake3 7d844b5f3e94b44c
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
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
    %64 = "stablehlo.gather"(%query_scale, %33) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<256x1xf32>, tensor<4x1xi32>) -> tensor<4x1xf32>
    %65 = stablehlo.reshape %64 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %66 = stablehlo.reshape %65 : (tensor<4x1x1xf32>) -> tensor<4x1x1x1xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xf32>) -> tensor<4x1x4x24xf32>
    %68 = stablehlo.multiply %52, %67 : tensor<4x1x4x24xf32>
    %69 = stablehlo.transpose %63, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %70 = stablehlo.constant dense<0> : tensor<i32>
    %71 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %72 = stablehlo.reshape %71 : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.slice %69 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %74 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %73, %70, %70, %70, %72 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %75 = stablehlo.constant dense<1> : tensor<i32>
    %76 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %77 = stablehlo.reshape %76 : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.slice %69 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %79 = stablehlo.dynamic_update_slice %74, %78, %75, %70, %70, %77 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %80 = stablehlo.constant dense<2> : tensor<i32>
    %81 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %82 = stablehlo.reshape %81 : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.slice %69 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %84 = stablehlo.dynamic_update_slice %79, %83, %80, %70, %70, %82 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %85 = stablehlo.constant dense<3> : tensor<i32>
    %86 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %87 = stablehlo.reshape %86 : (tensor<1xi32>) -> tensor<i32>
    %88 = stablehlo.slice %69 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %89 = stablehlo.dynamic_update_slice %84, %88, %85, %70, %70, %87 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %90 = stablehlo.transpose %29, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %91 = stablehlo.slice %90 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %92 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %91, %70, %70, %72, %70 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %93 = stablehlo.slice %90 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %94 = stablehlo.dynamic_update_slice %92, %93, %75, %70, %77, %70 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %95 = stablehlo.slice %90 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %96 = stablehlo.dynamic_update_slice %94, %95, %80, %70, %82, %70 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %97 = stablehlo.slice %90 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %98 = stablehlo.dynamic_update_slice %96, %97, %85, %70, %87, %70 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %99 = stablehlo.reshape %68 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %100 = stablehlo.dot_general %99, %89, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %101 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<4x2x1x2x256xf32>
    %103 = stablehlo.reshape %33 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %104 = stablehlo.iota dim = 0 : tensor<256xi32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %107 = stablehlo.subtract %105, %106 : tensor<4x1x256xi32>
    %108 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %109 = stablehlo.compare GE, %107, %108 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %110 = stablehlo.reshape %109 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %111 = stablehlo.reshape %110 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %112 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %114 = stablehlo.select %113, %102, %112 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %115 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %116 = stablehlo.reduce(%114 init: %115) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %117 = stablehlo.reshape %116 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %119 = stablehlo.subtract %114, %118 : tensor<4x2x1x2x256xf32>
    %120 = stablehlo.exponential %119 : tensor<4x2x1x2x256xf32>
    %121 = stablehlo.reduce(%120 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %122 = stablehlo.reshape %121 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %123 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %124 = stablehlo.divide %120, %123 : tensor<4x2x1x2x256xf32>
    %125 = stablehlo.dot_general %124, %98, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %126 = stablehlo.transpose %125, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %127 = stablehlo.reshape %126 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %129 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %130 = stablehlo.dot_general %128, %129, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %132 = stablehlo.add %2, %131 : tensor<4x1x64xf32>
    %133 = stablehlo.multiply %132, %132 : tensor<4x1x64xf32>
    %134 = stablehlo.reduce(%133 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %135 = stablehlo.reshape %134 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %136 = stablehlo.multiply %135, %7 : tensor<4x1x1xf32>
    %137 = stablehlo.add %136, %9 : tensor<4x1x1xf32>
    %138 = stablehlo.rsqrt %137 : tensor<4x1x1xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %140 = stablehlo.multiply %132, %139 : tensor<4x1x64xf32>
    %141 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %143 = stablehlo.multiply %140, %142 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %144 = stablehlo.reshape %143 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %145 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %146 = stablehlo.dot_general %144, %145, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %147 = stablehlo.reshape %146 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %148 = stablehlo.logistic %147 : tensor<4x1x160xf32>
    %149 = stablehlo.multiply %147, %148 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %150 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %151 = stablehlo.dot_general %144, %150, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %153 = stablehlo.multiply %149, %152 : tensor<4x1x160xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %155 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %156 = stablehlo.dot_general %154, %155, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %158 = stablehlo.add %132, %157 : tensor<4x1x64xf32>  // model.layers.0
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
    %183 = stablehlo.reshape %174 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %184 = stablehlo.slice %183 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %186 = stablehlo.multiply %185, %44 : tensor<4x1x4x2x12xf32>
    %187 = stablehlo.slice %183 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %189 = stablehlo.multiply %188, %49 : tensor<4x1x4x2x12xf32>
    %190 = stablehlo.add %186, %189 : tensor<4x1x4x2x12xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %192 = stablehlo.reshape %178 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %193 = stablehlo.slice %192 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %195 = stablehlo.multiply %194, %56 : tensor<4x1x2x2x12xf32>
    %196 = stablehlo.slice %192 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %198 = stablehlo.multiply %197, %60 : tensor<4x1x2x2x12xf32>
    %199 = stablehlo.add %195, %198 : tensor<4x1x2x2x12xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %201 = stablehlo.multiply %191, %67 : tensor<4x1x4x24xf32>
    %202 = stablehlo.transpose %200, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %203 = stablehlo.slice %202 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %204 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %203, %70, %70, %70, %72 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %205 = stablehlo.slice %202 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %206 = stablehlo.dynamic_update_slice %204, %205, %75, %70, %70, %77 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %207 = stablehlo.slice %202 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %208 = stablehlo.dynamic_update_slice %206, %207, %80, %70, %70, %82 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %209 = stablehlo.slice %202 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %210 = stablehlo.dynamic_update_slice %208, %209, %85, %70, %70, %87 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %211 = stablehlo.transpose %182, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %212 = stablehlo.slice %211 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %213 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %212, %70, %70, %72, %70 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %214 = stablehlo.slice %211 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %215 = stablehlo.dynamic_update_slice %213, %214, %75, %70, %77, %70 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %216 = stablehlo.slice %211 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %217 = stablehlo.dynamic_update_slice %215, %216, %80, %70, %82, %70 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %218 = stablehlo.slice %211 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %219 = stablehlo.dynamic_update_slice %217, %218, %85, %70, %87, %70 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %220 = stablehlo.reshape %201 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %221 = stablehlo.dot_general %220, %210, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %222 = stablehlo.multiply %221, %101 : tensor<4x2x1x2x256xf32>
    %223 = stablehlo.select %113, %222, %112 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %224 = stablehlo.reduce(%223 init: %115) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %225 = stablehlo.reshape %224 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %227 = stablehlo.subtract %223, %226 : tensor<4x2x1x2x256xf32>
    %228 = stablehlo.exponential %227 : tensor<4x2x1x2x256xf32>
    %229 = stablehlo.reduce(%228 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %232 = stablehlo.divide %228, %231 : tensor<4x2x1x2x256xf32>
    %233 = stablehlo.dot_general %232, %219, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %234 = stablehlo.transpose %233, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %236 = stablehlo.reshape %235 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %238 = stablehlo.dot_general %236, %237, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %240 = stablehlo.add %158, %239 : tensor<4x1x64xf32>
    %241 = stablehlo.multiply %240, %240 : tensor<4x1x64xf32>
    %242 = stablehlo.reduce(%241 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %244 = stablehlo.multiply %243, %7 : tensor<4x1x1xf32>
    %245 = stablehlo.add %244, %9 : tensor<4x1x1xf32>
    %246 = stablehlo.rsqrt %245 : tensor<4x1x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %248 = stablehlo.multiply %240, %247 : tensor<4x1x64xf32>
    %249 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %251 = stablehlo.multiply %248, %250 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %252 = stablehlo.reshape %251 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %253 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %254 = stablehlo.dot_general %252, %253, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %256 = stablehlo.logistic %255 : tensor<4x1x160xf32>
    %257 = stablehlo.multiply %255, %256 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %258 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %259 = stablehlo.dot_general %252, %258, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %261 = stablehlo.multiply %257, %260 : tensor<4x1x160xf32>
    %262 = stablehlo.reshape %261 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %263 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %264 = stablehlo.dot_general %262, %263, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %266 = stablehlo.add %240, %265 : tensor<4x1x64xf32>  // model.layers.1
    %267 = stablehlo.multiply %266, %266 : tensor<4x1x64xf32>
    %268 = stablehlo.reduce(%267 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %270 = stablehlo.multiply %269, %7 : tensor<4x1x1xf32>
    %271 = stablehlo.add %270, %9 : tensor<4x1x1xf32>
    %272 = stablehlo.rsqrt %271 : tensor<4x1x1xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %274 = stablehlo.multiply %266, %273 : tensor<4x1x64xf32>
    %275 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %277 = stablehlo.multiply %274, %276 : tensor<4x1x64xf32>  // model.norm
    %278 = stablehlo.reshape %277 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %279 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %280 = stablehlo.dot_general %278, %279, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %281, %89, %98, %210, %219 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
