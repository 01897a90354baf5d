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
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 19d00d145471144b
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.sinks: tensor<4xbf16>,
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.router.weight: tensor<5x64xbf16>,
    %model.layers.0.mlp.router.bias: tensor<5xbf16>,
    %model.layers.0.mlp.experts.gate_up_proj: tensor<5x64x192xbf16>,
    %model.layers.0.mlp.experts.gate_up_proj_bias: tensor<5x192xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<5x96x64xbf16>,
    %model.layers.0.mlp.experts.down_proj_bias: tensor<5x64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.sinks: tensor<4xbf16>,
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.router.weight: tensor<5x64xbf16>,
    %model.layers.1.mlp.router.bias: tensor<5xbf16>,
    %model.layers.1.mlp.experts.gate_up_proj: tensor<5x64x192xbf16>,
    %model.layers.1.mlp.experts.gate_up_proj_bias: tensor<5x192xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<5x96x64xbf16>,
    %model.layers.1.mlp.experts.down_proj_bias: tensor<5x64xbf16>,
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
    %20 = stablehlo.reshape %19 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %26 = stablehlo.dot_general %17, %25, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %30 = stablehlo.add %27, %29 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %33 = stablehlo.dot_general %17, %32, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %37 = stablehlo.add %34, %36 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %38 = stablehlo.reshape %37 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %39 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %40 = stablehlo.iota dim = 0 : tensor<1xi32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %42 = stablehlo.add %39, %41 : tensor<4x1xi32>
    %43 = "stablehlo.gather"(%rope, %42) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %44 = stablehlo.reshape %43 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %45 = stablehlo.slice %44 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %46 = stablehlo.negate %45 : tensor<4x1x1x12xf32>
    %47 = stablehlo.slice %44 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %48 = stablehlo.concatenate %46, %47, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %49 = stablehlo.reshape %24 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %50 = stablehlo.slice %49 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %51 = stablehlo.reshape %44 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %54 = stablehlo.multiply %52, %53 : tensor<4x1x4x2x12xf32>
    %55 = stablehlo.slice %49 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %56 = stablehlo.reshape %48 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<4x1x4x2x12xf32>
    %60 = stablehlo.add %54, %59 : tensor<4x1x4x2x12xf32>
    %61 = stablehlo.reshape %60 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %62 = stablehlo.reshape %31 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %63 = stablehlo.slice %62 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %65 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<4x1x2x2x12xf32>
    %67 = stablehlo.slice %62 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %69 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<4x1x2x2x12xf32>
    %71 = stablehlo.add %66, %70 : tensor<4x1x2x2x12xf32>
    %72 = stablehlo.reshape %71 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %73 = stablehlo.transpose %72, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %74 = stablehlo.constant dense<0> : tensor<i32>
    %75 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %76 = stablehlo.reshape %75 : (tensor<1xi32>) -> tensor<i32>
    %77 = stablehlo.slice %73 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %78 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %77, %74, %74, %74, %76 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %79 = stablehlo.constant dense<1> : tensor<i32>
    %80 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %81 = stablehlo.reshape %80 : (tensor<1xi32>) -> tensor<i32>
    %82 = stablehlo.slice %73 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %83 = stablehlo.dynamic_update_slice %78, %82, %79, %74, %74, %81 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %84 = stablehlo.constant dense<2> : tensor<i32>
    %85 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %86 = stablehlo.reshape %85 : (tensor<1xi32>) -> tensor<i32>
    %87 = stablehlo.slice %73 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %88 = stablehlo.dynamic_update_slice %83, %87, %84, %74, %74, %86 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %89 = stablehlo.constant dense<3> : tensor<i32>
    %90 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %91 = stablehlo.reshape %90 : (tensor<1xi32>) -> tensor<i32>
    %92 = stablehlo.slice %73 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %93 = stablehlo.dynamic_update_slice %88, %92, %89, %74, %74, %91 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %94 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %95 = stablehlo.slice %94 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %96 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %95, %74, %74, %76, %74 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %97 = stablehlo.slice %94 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %98 = stablehlo.dynamic_update_slice %96, %97, %79, %74, %81, %74 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %99 = stablehlo.slice %94 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %100 = stablehlo.dynamic_update_slice %98, %99, %84, %74, %86, %74 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %101 = stablehlo.slice %94 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %102 = stablehlo.dynamic_update_slice %100, %101, %89, %74, %91, %74 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %103 = stablehlo.reshape %61 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %104 = stablehlo.dot_general %103, %93, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %105 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<4x2x1x2x256xf32>
    %107 = stablehlo.reshape %42 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %108 = stablehlo.iota dim = 0 : tensor<256xi32>
    %109 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %111 = stablehlo.subtract %109, %110 : tensor<4x1x256xi32>
    %112 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %113 = stablehlo.compare GE, %111, %112 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %114 = stablehlo.constant dense<12> : tensor<4x1x256xi32>
    %115 = stablehlo.compare LT, %111, %114 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %116 = stablehlo.and %113, %115 : tensor<4x1x256xi1>
    %117 = stablehlo.reshape %116 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %118 = stablehlo.reshape %117 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %119 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %120 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %121 = stablehlo.select %120, %106, %119 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %122 = stablehlo.convert %model.layers.0.self_attn.sinks : (tensor<4xbf16>) -> tensor<4xf32>
    %123 = stablehlo.reshape %122 : (tensor<4xf32>) -> tensor<2x1x2x1xf32>
    %124 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %125 = stablehlo.reduce(%121 init: %124) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %127 = stablehlo.broadcast_in_dim %123, dims = [1, 2, 3, 4] : (tensor<2x1x2x1xf32>) -> tensor<4x2x1x2x1xf32>
    %128 = stablehlo.maximum %126, %127 : tensor<4x2x1x2x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %130 = stablehlo.subtract %121, %129 : tensor<4x2x1x2x256xf32>
    %131 = stablehlo.exponential %130 : tensor<4x2x1x2x256xf32>
    %132 = stablehlo.reduce(%131 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %134 = stablehlo.subtract %127, %128 : tensor<4x2x1x2x1xf32>
    %135 = stablehlo.exponential %134 : tensor<4x2x1x2x1xf32>
    %136 = stablehlo.add %133, %135 : tensor<4x2x1x2x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %138 = stablehlo.divide %131, %137 : tensor<4x2x1x2x256xf32>
    %139 = stablehlo.dot_general %138, %102, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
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
    %150 = stablehlo.multiply %149, %149 : tensor<4x1x64xf32>
    %151 = stablehlo.reduce(%150 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %153 = stablehlo.multiply %152, %7 : tensor<4x1x1xf32>
    %154 = stablehlo.add %153, %9 : tensor<4x1x1xf32>
    %155 = stablehlo.rsqrt %154 : tensor<4x1x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %157 = stablehlo.multiply %149, %156 : tensor<4x1x64xf32>
    %158 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %160 = stablehlo.multiply %157, %159 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %161 = stablehlo.reshape %160 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %162 = stablehlo.convert %model.layers.0.mlp.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %163 = stablehlo.dot_general %161, %162, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>
    %165 = stablehlo.convert %model.layers.0.mlp.router.bias : (tensor<5xbf16>) -> tensor<5xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [2] : (tensor<5xf32>) -> tensor<4x1x5xf32>
    %167 = stablehlo.add %164, %166 : tensor<4x1x5xf32>  // model.layers.0.mlp.router
    %168 = stablehlo.reshape %167 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %169 = stablehlo.reshape %167 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %170 = stablehlo.iota dim = 0 : tensor<5xi32>
    %171 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %172 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %173 = stablehlo.compare GT, %171, %172 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %174 = stablehlo.compare EQ, %171, %172 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %175 = stablehlo.reshape %170 : (tensor<5xi32>) -> tensor<5x1xi32>
    %176 = stablehlo.broadcast_in_dim %170, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %177 = stablehlo.broadcast_in_dim %175, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %178 = stablehlo.compare LT, %176, %177 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %179 = stablehlo.broadcast_in_dim %178, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %180 = stablehlo.and %174, %179 : tensor<4x1x5x5xi1>
    %181 = stablehlo.or %173, %180 : tensor<4x1x5x5xi1>
    %182 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %184 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %185 = stablehlo.select %181, %183, %184 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %186 = stablehlo.reduce(%185 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %188 = stablehlo.iota dim = 0 : tensor<2xi32>
    %189 = stablehlo.convert %188 : (tensor<2xi32>) -> tensor<2xf32>
    %190 = stablehlo.reshape %189 : (tensor<2xf32>) -> tensor<2x1xf32>
    %191 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %192 = stablehlo.broadcast_in_dim %190, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x5xf32>
    %193 = stablehlo.compare EQ, %191, %192 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %194 = stablehlo.convert %170 : (tensor<5xi32>) -> tensor<5xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [3] : (tensor<5xf32>) -> tensor<4x1x2x5xf32>
    %196 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x5xf32>
    %197 = stablehlo.select %193, %195, %196 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %198 = stablehlo.reduce(%197 init: %124) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %199 = stablehlo.reshape %198 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %200 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %201 = stablehlo.select %193, %200, %196 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %202 = stablehlo.reduce(%201 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %203 = stablehlo.reshape %199 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %204 = stablehlo.convert %203 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %205 = stablehlo.reduce(%202 init: %124) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %206 = stablehlo.reshape %205 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %208 = stablehlo.subtract %202, %207 : tensor<4x1x2xf32>
    %209 = stablehlo.exponential %208 : tensor<4x1x2xf32>
    %210 = stablehlo.reduce(%209 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %211 = stablehlo.reshape %210 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %213 = stablehlo.divide %209, %212 : tensor<4x1x2xf32>
    %214 = stablehlo.reshape %160 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %217 = stablehlo.reshape %204 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %218 = stablehlo.reshape %217 : (tensor<8xi32>) -> tensor<8x1xi32>
    %219 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_up_proj, %218) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 192>}> : (tensor<5x64x192xbf16>, tensor<8x1xi32>) -> tensor<8x64x192xbf16>
    %220 = stablehlo.optimization_barrier %219 : tensor<8x64x192xbf16>
    %221 = stablehlo.convert %220 : (tensor<8x64x192xbf16>) -> tensor<8x64x192xf32>
    %222 = stablehlo.dot_general %216, %221, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<8x64xf32>, tensor<8x64x192xf32>) -> tensor<8x192xf32>
    %223 = stablehlo.reshape %222 : (tensor<8x192xf32>) -> tensor<4x1x2x192xf32>
    %224 = stablehlo.reshape %204 : (tensor<4x1x2xi32>) -> tensor<8x1xi32>
    %225 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_up_proj_bias, %224) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<8x1xi32>) -> tensor<8x192xbf16>
    %226 = stablehlo.reshape %225 : (tensor<8x192xbf16>) -> tensor<4x1x2x192xbf16>
    %227 = stablehlo.convert %226 : (tensor<4x1x2x192xbf16>) -> tensor<4x1x2x192xf32>
    %228 = stablehlo.add %223, %227 : tensor<4x1x2x192xf32>
    %229 = stablehlo.reshape %228 : (tensor<4x1x2x192xf32>) -> tensor<4x1x2x96x2xf32>
    %230 = stablehlo.slice %229 [0:4, 0:1, 0:2, 0:96, 0:1] : (tensor<4x1x2x96x2xf32>) -> tensor<4x1x2x96x1xf32>
    %231 = stablehlo.reshape %230 : (tensor<4x1x2x96x1xf32>) -> tensor<4x1x2x96xf32>
    %232 = stablehlo.constant dense<8.99999976e-1> : tensor<4x1x2x96xf32>
    %233 = stablehlo.minimum %231, %232 : tensor<4x1x2x96xf32>
    %234 = stablehlo.slice %229 [0:4, 0:1, 0:2, 0:96, 1:2] : (tensor<4x1x2x96x2xf32>) -> tensor<4x1x2x96x1xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x1x2x96x1xf32>) -> tensor<4x1x2x96xf32>
    %236 = stablehlo.constant dense<-8.99999976e-1> : tensor<4x1x2x96xf32>
    %237 = stablehlo.maximum %235, %236 : tensor<4x1x2x96xf32>
    %238 = stablehlo.minimum %237, %232 : tensor<4x1x2x96xf32>
    %239 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x2x96xf32>
    %240 = stablehlo.add %238, %239 : tensor<4x1x2x96xf32>
    %241 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x2x96xf32>
    %242 = stablehlo.multiply %233, %241 : tensor<4x1x2x96xf32>
    %243 = stablehlo.logistic %242 : tensor<4x1x2x96xf32>
    %244 = stablehlo.multiply %233, %243 : tensor<4x1x2x96xf32>
    %245 = stablehlo.multiply %240, %244 : tensor<4x1x2x96xf32>
    %246 = stablehlo.reshape %245 : (tensor<4x1x2x96xf32>) -> tensor<8x96xf32>
    %247 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %218) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<8x1xi32>) -> tensor<8x96x64xbf16>
    %248 = stablehlo.optimization_barrier %247 : tensor<8x96x64xbf16>
    %249 = stablehlo.convert %248 : (tensor<8x96x64xbf16>) -> tensor<8x96x64xf32>
    %250 = stablehlo.dot_general %246, %249, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<8x96xf32>, tensor<8x96x64xf32>) -> tensor<8x64xf32>
    %251 = stablehlo.reshape %250 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %252 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj_bias, %224) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<8x1xi32>) -> tensor<8x64xbf16>
    %253 = stablehlo.reshape %252 : (tensor<8x64xbf16>) -> tensor<4x1x2x64xbf16>
    %254 = stablehlo.convert %253 : (tensor<4x1x2x64xbf16>) -> tensor<4x1x2x64xf32>
    %255 = stablehlo.add %251, %254 : tensor<4x1x2x64xf32>
    %256 = stablehlo.reshape %213 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %258 = stablehlo.multiply %255, %257 : tensor<4x1x2x64xf32>
    %259 = stablehlo.reduce(%258 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %262 = stablehlo.add %149, %261 : tensor<4x1x64xf32>  // model.layers.0
    %263 = stablehlo.multiply %262, %262 : tensor<4x1x64xf32>
    %264 = stablehlo.reduce(%263 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %266 = stablehlo.multiply %265, %7 : tensor<4x1x1xf32>
    %267 = stablehlo.add %266, %9 : tensor<4x1x1xf32>
    %268 = stablehlo.rsqrt %267 : tensor<4x1x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %270 = stablehlo.multiply %262, %269 : tensor<4x1x64xf32>
    %271 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %273 = stablehlo.multiply %270, %272 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %274 = stablehlo.reshape %273 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %275 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %276 = stablehlo.dot_general %274, %275, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %277 = stablehlo.reshape %276 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %278 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %280 = stablehlo.add %277, %279 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %281 = stablehlo.reshape %280 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %282 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %283 = stablehlo.dot_general %274, %282, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %284 = stablehlo.reshape %283 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %285 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %287 = stablehlo.add %284, %286 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %288 = stablehlo.reshape %287 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %289 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %290 = stablehlo.dot_general %274, %289, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %291 = stablehlo.reshape %290 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %292 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %294 = stablehlo.add %291, %293 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %295 = stablehlo.reshape %294 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %296 = stablehlo.reshape %281 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %297 = stablehlo.slice %296 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %299 = stablehlo.multiply %298, %53 : tensor<4x1x4x2x12xf32>
    %300 = stablehlo.slice %296 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %302 = stablehlo.multiply %301, %58 : tensor<4x1x4x2x12xf32>
    %303 = stablehlo.add %299, %302 : tensor<4x1x4x2x12xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %305 = stablehlo.reshape %288 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %306 = stablehlo.slice %305 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %308 = stablehlo.multiply %307, %65 : tensor<4x1x2x2x12xf32>
    %309 = stablehlo.slice %305 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %311 = stablehlo.multiply %310, %69 : tensor<4x1x2x2x12xf32>
    %312 = stablehlo.add %308, %311 : tensor<4x1x2x2x12xf32>
    %313 = stablehlo.reshape %312 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %314 = stablehlo.transpose %313, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %315 = stablehlo.slice %314 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %316 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %315, %74, %74, %74, %76 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %317 = stablehlo.slice %314 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %318 = stablehlo.dynamic_update_slice %316, %317, %79, %74, %74, %81 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %319 = stablehlo.slice %314 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %320 = stablehlo.dynamic_update_slice %318, %319, %84, %74, %74, %86 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %321 = stablehlo.slice %314 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %322 = stablehlo.dynamic_update_slice %320, %321, %89, %74, %74, %91 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %323 = stablehlo.transpose %295, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %324 = stablehlo.slice %323 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %325 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %324, %74, %74, %76, %74 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %326 = stablehlo.slice %323 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %327 = stablehlo.dynamic_update_slice %325, %326, %79, %74, %81, %74 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %328 = stablehlo.slice %323 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %329 = stablehlo.dynamic_update_slice %327, %328, %84, %74, %86, %74 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %330 = stablehlo.slice %323 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %331 = stablehlo.dynamic_update_slice %329, %330, %89, %74, %91, %74 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %332 = stablehlo.reshape %304 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %333 = stablehlo.dot_general %332, %322, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %334 = stablehlo.multiply %333, %105 : tensor<4x2x1x2x256xf32>
    %335 = stablehlo.reshape %113 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %336 = stablehlo.reshape %335 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %337 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %338 = stablehlo.select %337, %334, %119 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %339 = stablehlo.convert %model.layers.1.self_attn.sinks : (tensor<4xbf16>) -> tensor<4xf32>
    %340 = stablehlo.reshape %339 : (tensor<4xf32>) -> tensor<2x1x2x1xf32>
    %341 = stablehlo.reduce(%338 init: %124) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %342 = stablehlo.reshape %341 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %343 = stablehlo.broadcast_in_dim %340, dims = [1, 2, 3, 4] : (tensor<2x1x2x1xf32>) -> tensor<4x2x1x2x1xf32>
    %344 = stablehlo.maximum %342, %343 : tensor<4x2x1x2x1xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %346 = stablehlo.subtract %338, %345 : tensor<4x2x1x2x256xf32>
    %347 = stablehlo.exponential %346 : tensor<4x2x1x2x256xf32>
    %348 = stablehlo.reduce(%347 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %349 = stablehlo.reshape %348 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %350 = stablehlo.subtract %343, %344 : tensor<4x2x1x2x1xf32>
    %351 = stablehlo.exponential %350 : tensor<4x2x1x2x1xf32>
    %352 = stablehlo.add %349, %351 : tensor<4x2x1x2x1xf32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %354 = stablehlo.divide %347, %353 : tensor<4x2x1x2x256xf32>
    %355 = stablehlo.dot_general %354, %331, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %356 = stablehlo.transpose %355, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %357 = stablehlo.reshape %356 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %358 = stablehlo.reshape %357 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %359 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %360 = stablehlo.dot_general %358, %359, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %361 = stablehlo.reshape %360 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %362 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %364 = stablehlo.add %361, %363 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %365 = stablehlo.add %262, %364 : tensor<4x1x64xf32>
    %366 = stablehlo.multiply %365, %365 : tensor<4x1x64xf32>
    %367 = stablehlo.reduce(%366 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %368 = stablehlo.reshape %367 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %369 = stablehlo.multiply %368, %7 : tensor<4x1x1xf32>
    %370 = stablehlo.add %369, %9 : tensor<4x1x1xf32>
    %371 = stablehlo.rsqrt %370 : tensor<4x1x1xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %373 = stablehlo.multiply %365, %372 : tensor<4x1x64xf32>
    %374 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %376 = stablehlo.multiply %373, %375 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %377 = stablehlo.reshape %376 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %378 = stablehlo.convert %model.layers.1.mlp.router.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %379 = stablehlo.dot_general %377, %378, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %380 = stablehlo.reshape %379 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>
    %381 = stablehlo.convert %model.layers.1.mlp.router.bias : (tensor<5xbf16>) -> tensor<5xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [2] : (tensor<5xf32>) -> tensor<4x1x5xf32>
    %383 = stablehlo.add %380, %382 : tensor<4x1x5xf32>  // model.layers.1.mlp.router
    %384 = stablehlo.reshape %383 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %385 = stablehlo.reshape %383 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %386 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %387 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %388 = stablehlo.compare GT, %386, %387 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %389 = stablehlo.compare EQ, %386, %387 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %390 = stablehlo.and %389, %179 : tensor<4x1x5x5xi1>
    %391 = stablehlo.or %388, %390 : tensor<4x1x5x5xi1>
    %392 = stablehlo.select %391, %183, %184 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %393 = stablehlo.reduce(%392 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %394 = stablehlo.reshape %393 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %395 = stablehlo.broadcast_in_dim %394, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %396 = stablehlo.compare EQ, %395, %192 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %397 = stablehlo.select %396, %195, %196 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %398 = stablehlo.reduce(%397 init: %124) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %399 = stablehlo.reshape %398 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %400 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %401 = stablehlo.select %396, %400, %196 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %402 = stablehlo.reduce(%401 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %403 = stablehlo.reshape %399 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %404 = stablehlo.convert %403 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %405 = stablehlo.reduce(%402 init: %124) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %406 = stablehlo.reshape %405 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %408 = stablehlo.subtract %402, %407 : tensor<4x1x2xf32>
    %409 = stablehlo.exponential %408 : tensor<4x1x2xf32>
    %410 = stablehlo.reduce(%409 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %411 = stablehlo.reshape %410 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %413 = stablehlo.divide %409, %412 : tensor<4x1x2xf32>
    %414 = stablehlo.reshape %376 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %415 = stablehlo.broadcast_in_dim %414, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x2x64xf32>
    %416 = stablehlo.reshape %415 : (tensor<4x1x2x64xf32>) -> tensor<8x64xf32>
    %417 = stablehlo.reshape %404 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %418 = stablehlo.reshape %417 : (tensor<8xi32>) -> tensor<8x1xi32>
    %419 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj, %418) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 192>}> : (tensor<5x64x192xbf16>, tensor<8x1xi32>) -> tensor<8x64x192xbf16>
    %420 = stablehlo.optimization_barrier %419 : tensor<8x64x192xbf16>
    %421 = stablehlo.convert %420 : (tensor<8x64x192xbf16>) -> tensor<8x64x192xf32>
    %422 = stablehlo.dot_general %416, %421, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<8x64xf32>, tensor<8x64x192xf32>) -> tensor<8x192xf32>
    %423 = stablehlo.reshape %422 : (tensor<8x192xf32>) -> tensor<4x1x2x192xf32>
    %424 = stablehlo.reshape %404 : (tensor<4x1x2xi32>) -> tensor<8x1xi32>
    %425 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_up_proj_bias, %424) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 192>}> : (tensor<5x192xbf16>, tensor<8x1xi32>) -> tensor<8x192xbf16>
    %426 = stablehlo.reshape %425 : (tensor<8x192xbf16>) -> tensor<4x1x2x192xbf16>
    %427 = stablehlo.convert %426 : (tensor<4x1x2x192xbf16>) -> tensor<4x1x2x192xf32>
    %428 = stablehlo.add %423, %427 : tensor<4x1x2x192xf32>
    %429 = stablehlo.reshape %428 : (tensor<4x1x2x192xf32>) -> tensor<4x1x2x96x2xf32>
    %430 = stablehlo.slice %429 [0:4, 0:1, 0:2, 0:96, 0:1] : (tensor<4x1x2x96x2xf32>) -> tensor<4x1x2x96x1xf32>
    %431 = stablehlo.reshape %430 : (tensor<4x1x2x96x1xf32>) -> tensor<4x1x2x96xf32>
    %432 = stablehlo.minimum %431, %232 : tensor<4x1x2x96xf32>
    %433 = stablehlo.slice %429 [0:4, 0:1, 0:2, 0:96, 1:2] : (tensor<4x1x2x96x2xf32>) -> tensor<4x1x2x96x1xf32>
    %434 = stablehlo.reshape %433 : (tensor<4x1x2x96x1xf32>) -> tensor<4x1x2x96xf32>
    %435 = stablehlo.maximum %434, %236 : tensor<4x1x2x96xf32>
    %436 = stablehlo.minimum %435, %232 : tensor<4x1x2x96xf32>
    %437 = stablehlo.add %436, %239 : tensor<4x1x2x96xf32>
    %438 = stablehlo.multiply %432, %241 : tensor<4x1x2x96xf32>
    %439 = stablehlo.logistic %438 : tensor<4x1x2x96xf32>
    %440 = stablehlo.multiply %432, %439 : tensor<4x1x2x96xf32>
    %441 = stablehlo.multiply %437, %440 : tensor<4x1x2x96xf32>
    %442 = stablehlo.reshape %441 : (tensor<4x1x2x96xf32>) -> tensor<8x96xf32>
    %443 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %418) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<5x96x64xbf16>, tensor<8x1xi32>) -> tensor<8x96x64xbf16>
    %444 = stablehlo.optimization_barrier %443 : tensor<8x96x64xbf16>
    %445 = stablehlo.convert %444 : (tensor<8x96x64xbf16>) -> tensor<8x96x64xf32>
    %446 = stablehlo.dot_general %442, %445, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<8x96xf32>, tensor<8x96x64xf32>) -> tensor<8x64xf32>
    %447 = stablehlo.reshape %446 : (tensor<8x64xf32>) -> tensor<4x1x2x64xf32>
    %448 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj_bias, %424) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<5x64xbf16>, tensor<8x1xi32>) -> tensor<8x64xbf16>
    %449 = stablehlo.reshape %448 : (tensor<8x64xbf16>) -> tensor<4x1x2x64xbf16>
    %450 = stablehlo.convert %449 : (tensor<4x1x2x64xbf16>) -> tensor<4x1x2x64xf32>
    %451 = stablehlo.add %447, %450 : tensor<4x1x2x64xf32>
    %452 = stablehlo.reshape %413 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %453 = stablehlo.broadcast_in_dim %452, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x64xf32>
    %454 = stablehlo.multiply %451, %453 : tensor<4x1x2x64xf32>
    %455 = stablehlo.reduce(%454 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %456 = stablehlo.reshape %455 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %457 = stablehlo.reshape %456 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %458 = stablehlo.add %365, %457 : tensor<4x1x64xf32>  // model.layers.1
    %459 = stablehlo.multiply %458, %458 : tensor<4x1x64xf32>
    %460 = stablehlo.reduce(%459 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %461 = stablehlo.reshape %460 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %462 = stablehlo.multiply %461, %7 : tensor<4x1x1xf32>
    %463 = stablehlo.add %462, %9 : tensor<4x1x1xf32>
    %464 = stablehlo.rsqrt %463 : tensor<4x1x1xf32>
    %465 = stablehlo.broadcast_in_dim %464, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %466 = stablehlo.multiply %458, %465 : tensor<4x1x64xf32>
    %467 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %468 = stablehlo.broadcast_in_dim %467, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %469 = stablehlo.multiply %466, %468 : tensor<4x1x64xf32>  // model.norm
    %470 = stablehlo.reshape %469 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %471 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %472 = stablehlo.dot_general %470, %471, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %473 = stablehlo.reshape %472 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %473, %93, %102, %322, %331 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
