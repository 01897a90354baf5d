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
    %model.layers.0.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<24xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate.weight: tensor<6x64xbf16>,
    %model.layers.0.mlp.experts.gate_proj: tensor<6x32x64xbf16>,
    %model.layers.0.mlp.experts.up_proj: tensor<6x32x64xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<6x64x32xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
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
    %39 = stablehlo.multiply %24, %24 : tensor<4x1x4x24xf32>
    %40 = stablehlo.reduce(%39 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %41 = stablehlo.reshape %40 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %42 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %43 = stablehlo.multiply %41, %42 : tensor<4x1x4x1xf32>
    %44 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %45 = stablehlo.add %43, %44 : tensor<4x1x4x1xf32>
    %46 = stablehlo.rsqrt %45 : tensor<4x1x4x1xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %48 = stablehlo.multiply %24, %47 : tensor<4x1x4x24xf32>
    %49 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %51 = stablehlo.multiply %48, %50 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %52 = stablehlo.multiply %31, %31 : tensor<4x1x2x24xf32>
    %53 = stablehlo.reduce(%52 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %54 = stablehlo.reshape %53 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %55 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<4x1x2x1xf32>
    %57 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %58 = stablehlo.add %56, %57 : tensor<4x1x2x1xf32>
    %59 = stablehlo.rsqrt %58 : tensor<4x1x2x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %61 = stablehlo.multiply %31, %60 : tensor<4x1x2x24xf32>
    %62 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %65 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %66 = stablehlo.iota dim = 0 : tensor<1xi32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %68 = stablehlo.add %65, %67 : tensor<4x1xi32>
    %69 = "stablehlo.gather"(%rope, %68) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %70 = stablehlo.reshape %69 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %71 = stablehlo.slice %70 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %72 = stablehlo.negate %71 : tensor<4x1x1x12xf32>
    %73 = stablehlo.slice %70 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %74 = stablehlo.concatenate %72, %73, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %75 = stablehlo.reshape %51 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %76 = stablehlo.slice %75 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %77 = stablehlo.reshape %70 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<4x1x4x2x12xf32>
    %81 = stablehlo.slice %75 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %82 = stablehlo.reshape %74 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<4x1x4x2x12xf32>
    %86 = stablehlo.add %80, %85 : tensor<4x1x4x2x12xf32>
    %87 = stablehlo.reshape %86 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %88 = stablehlo.reshape %64 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %89 = stablehlo.slice %88 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %91 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<4x1x2x2x12xf32>
    %93 = stablehlo.slice %88 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %95 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<4x1x2x2x12xf32>
    %97 = stablehlo.add %92, %96 : tensor<4x1x2x2x12xf32>
    %98 = stablehlo.reshape %97 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %100 = stablehlo.constant dense<0> : tensor<i32>
    %101 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %102 = stablehlo.reshape %101 : (tensor<1xi32>) -> tensor<i32>
    %103 = stablehlo.slice %99 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %104 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %103, %100, %100, %100, %102 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %105 = stablehlo.constant dense<1> : tensor<i32>
    %106 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %107 = stablehlo.reshape %106 : (tensor<1xi32>) -> tensor<i32>
    %108 = stablehlo.slice %99 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %109 = stablehlo.dynamic_update_slice %104, %108, %105, %100, %100, %107 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %110 = stablehlo.constant dense<2> : tensor<i32>
    %111 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %112 = stablehlo.reshape %111 : (tensor<1xi32>) -> tensor<i32>
    %113 = stablehlo.slice %99 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %114 = stablehlo.dynamic_update_slice %109, %113, %110, %100, %100, %112 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %115 = stablehlo.constant dense<3> : tensor<i32>
    %116 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %117 = stablehlo.reshape %116 : (tensor<1xi32>) -> tensor<i32>
    %118 = stablehlo.slice %99 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %119 = stablehlo.dynamic_update_slice %114, %118, %115, %100, %100, %117 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %120 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %121 = stablehlo.slice %120 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %122 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %121, %100, %100, %102, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %123 = stablehlo.slice %120 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %124 = stablehlo.dynamic_update_slice %122, %123, %105, %100, %107, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %125 = stablehlo.slice %120 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %126 = stablehlo.dynamic_update_slice %124, %125, %110, %100, %112, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %127 = stablehlo.slice %120 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %128 = stablehlo.dynamic_update_slice %126, %127, %115, %100, %117, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %129 = stablehlo.reshape %87 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %130 = stablehlo.dot_general %129, %119, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %131 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %132 = stablehlo.multiply %130, %131 : tensor<4x2x1x2x256xf32>
    %133 = stablehlo.reshape %68 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %134 = stablehlo.iota dim = 0 : tensor<256xi32>
    %135 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %136 = stablehlo.broadcast_in_dim %134, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %137 = stablehlo.subtract %135, %136 : tensor<4x1x256xi32>
    %138 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %139 = stablehlo.compare GE, %137, %138 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %140 = stablehlo.constant dense<14> : tensor<4x1x256xi32>
    %141 = stablehlo.compare LT, %137, %140 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %142 = stablehlo.and %139, %141 : tensor<4x1x256xi1>
    %143 = stablehlo.reshape %142 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %144 = stablehlo.reshape %143 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %145 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %146 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %147 = stablehlo.select %146, %132, %145 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %148 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %149 = stablehlo.reduce(%147 init: %148) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %150 = stablehlo.reshape %149 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %152 = stablehlo.subtract %147, %151 : tensor<4x2x1x2x256xf32>
    %153 = stablehlo.exponential %152 : tensor<4x2x1x2x256xf32>
    %154 = stablehlo.reduce(%153 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %155 = stablehlo.reshape %154 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %157 = stablehlo.divide %153, %156 : tensor<4x2x1x2x256xf32>
    %158 = stablehlo.dot_general %157, %128, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %159 = stablehlo.transpose %158, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %162 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %163 = stablehlo.dot_general %161, %162, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %165 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %167 = stablehlo.add %164, %166 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %168 = stablehlo.add %2, %167 : tensor<4x1x64xf32>
    %169 = stablehlo.multiply %168, %168 : tensor<4x1x64xf32>
    %170 = stablehlo.reduce(%169 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %172 = stablehlo.multiply %171, %7 : tensor<4x1x1xf32>
    %173 = stablehlo.add %172, %9 : tensor<4x1x1xf32>
    %174 = stablehlo.rsqrt %173 : tensor<4x1x1xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %176 = stablehlo.multiply %168, %175 : tensor<4x1x64xf32>
    %177 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %179 = stablehlo.multiply %176, %178 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %180 = stablehlo.reshape %179 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %181 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %182 = stablehlo.dot_general %180, %181, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %183 = stablehlo.reshape %182 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.mlp.gate
    %184 = stablehlo.reshape %183 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %185 = stablehlo.reshape %183 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %186 = stablehlo.iota dim = 0 : tensor<6xi32>
    %187 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %188 = stablehlo.broadcast_in_dim %184, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %189 = stablehlo.compare GT, %187, %188 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %190 = stablehlo.compare EQ, %187, %188 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %191 = stablehlo.reshape %186 : (tensor<6xi32>) -> tensor<6x1xi32>
    %192 = stablehlo.broadcast_in_dim %186, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %193 = stablehlo.broadcast_in_dim %191, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %194 = stablehlo.compare LT, %192, %193 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %195 = stablehlo.broadcast_in_dim %194, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %196 = stablehlo.and %190, %195 : tensor<4x1x6x6xi1>
    %197 = stablehlo.or %189, %196 : tensor<4x1x6x6xi1>
    %198 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %200 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %201 = stablehlo.select %197, %199, %200 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %202 = stablehlo.reduce(%201 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %203 = stablehlo.reshape %202 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1x6x1xf32>) -> tensor<4x1x6xf32>
    %205 = stablehlo.reduce(%183 init: %148) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %206 = stablehlo.reshape %205 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %208 = stablehlo.subtract %183, %207 : tensor<4x1x6xf32>
    %209 = stablehlo.exponential %208 : tensor<4x1x6xf32>
    %210 = stablehlo.reduce(%209 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %211 = stablehlo.reshape %210 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %213 = stablehlo.divide %209, %212 : tensor<4x1x6xf32>
    %214 = stablehlo.constant dense<3.00000000e0> : tensor<4x1x6xf32>
    %215 = stablehlo.compare LT, %204, %214 : (tensor<4x1x6xf32>, tensor<4x1x6xf32>) -> tensor<4x1x6xi1>
    %216 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6xf32>
    %217 = stablehlo.select %215, %213, %216 : (tensor<4x1x6xi1>, tensor<4x1x6xf32>, tensor<4x1x6xf32>) -> tensor<4x1x6xf32>
    %218 = stablehlo.reduce(%217 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %219 = stablehlo.reshape %218 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %221 = stablehlo.divide %217, %220 : tensor<4x1x6xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %223 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %224 = stablehlo.dot_general %179, %223, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<6x32x64xf32>) -> tensor<4x1x6x32xf32>
    %225 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<6x32x64xbf16>) -> tensor<6x32x64xf32>
    %226 = stablehlo.dot_general %179, %225, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<6x32x64xf32>) -> tensor<4x1x6x32xf32>
    %227 = stablehlo.logistic %224 : tensor<4x1x6x32xf32>
    %228 = stablehlo.multiply %224, %227 : tensor<4x1x6x32xf32>
    %229 = stablehlo.multiply %228, %226 : tensor<4x1x6x32xf32>
    %230 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<6x64x32xbf16>) -> tensor<6x64x32xf32>
    %231 = stablehlo.dot_general %229, %230, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x6x32xf32>, tensor<6x64x32xf32>) -> tensor<6x4x1x64xf32>
    %232 = stablehlo.transpose %231, dims = [1, 2, 0, 3] : (tensor<6x4x1x64xf32>) -> tensor<4x1x6x64xf32>
    %233 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x1xf32>
    %234 = stablehlo.compare GT, %222, %233 : (tensor<4x1x6x1xf32>, tensor<4x1x6x1xf32>) -> tensor<4x1x6x1xi1>
    %235 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x64xf32>
    %236 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xi1>) -> tensor<4x1x6x64xi1>
    %237 = stablehlo.select %236, %232, %235 : (tensor<4x1x6x64xi1>, tensor<4x1x6x64xf32>, tensor<4x1x6x64xf32>) -> tensor<4x1x6x64xf32>
    %238 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x64xf32>
    %239 = stablehlo.multiply %237, %238 : tensor<4x1x6x64xf32>
    %240 = stablehlo.reduce(%239 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %243 = stablehlo.add %168, %242 : tensor<4x1x64xf32>  // model.layers.0
    %244 = stablehlo.multiply %243, %243 : tensor<4x1x64xf32>
    %245 = stablehlo.reduce(%244 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %246 = stablehlo.reshape %245 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %247 = stablehlo.multiply %246, %7 : tensor<4x1x1xf32>
    %248 = stablehlo.add %247, %9 : tensor<4x1x1xf32>
    %249 = stablehlo.rsqrt %248 : tensor<4x1x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %251 = stablehlo.multiply %243, %250 : tensor<4x1x64xf32>
    %252 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %254 = stablehlo.multiply %251, %253 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %255 = stablehlo.reshape %254 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %256 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %257 = stablehlo.dot_general %255, %256, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %259 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %261 = stablehlo.add %258, %260 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %262 = stablehlo.reshape %261 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %263 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %264 = stablehlo.dot_general %255, %263, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %266 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %268 = stablehlo.add %265, %267 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %269 = stablehlo.reshape %268 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %271 = stablehlo.dot_general %255, %270, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %273 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %275 = stablehlo.add %272, %274 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %276 = stablehlo.reshape %275 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %277 = stablehlo.multiply %262, %262 : tensor<4x1x4x24xf32>
    %278 = stablehlo.reduce(%277 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %280 = stablehlo.multiply %279, %42 : tensor<4x1x4x1xf32>
    %281 = stablehlo.add %280, %44 : tensor<4x1x4x1xf32>
    %282 = stablehlo.rsqrt %281 : tensor<4x1x4x1xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %284 = stablehlo.multiply %262, %283 : tensor<4x1x4x24xf32>
    %285 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %287 = stablehlo.multiply %284, %286 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %288 = stablehlo.multiply %269, %269 : tensor<4x1x2x24xf32>
    %289 = stablehlo.reduce(%288 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %291 = stablehlo.multiply %290, %55 : tensor<4x1x2x1xf32>
    %292 = stablehlo.add %291, %57 : tensor<4x1x2x1xf32>
    %293 = stablehlo.rsqrt %292 : tensor<4x1x2x1xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %295 = stablehlo.multiply %269, %294 : tensor<4x1x2x24xf32>
    %296 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %298 = stablehlo.multiply %295, %297 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %299 = stablehlo.reshape %287 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %300 = stablehlo.slice %299 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %302 = stablehlo.multiply %301, %79 : tensor<4x1x4x2x12xf32>
    %303 = stablehlo.slice %299 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %305 = stablehlo.multiply %304, %84 : tensor<4x1x4x2x12xf32>
    %306 = stablehlo.add %302, %305 : tensor<4x1x4x2x12xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %308 = stablehlo.reshape %298 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %309 = stablehlo.slice %308 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %311 = stablehlo.multiply %310, %91 : tensor<4x1x2x2x12xf32>
    %312 = stablehlo.slice %308 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %313 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %314 = stablehlo.multiply %313, %95 : tensor<4x1x2x2x12xf32>
    %315 = stablehlo.add %311, %314 : tensor<4x1x2x2x12xf32>
    %316 = stablehlo.reshape %315 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %317 = stablehlo.transpose %316, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %318 = stablehlo.slice %317 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %319 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %318, %100, %100, %100, %102 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %320 = stablehlo.slice %317 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %321 = stablehlo.dynamic_update_slice %319, %320, %105, %100, %100, %107 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %322 = stablehlo.slice %317 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %323 = stablehlo.dynamic_update_slice %321, %322, %110, %100, %100, %112 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %324 = stablehlo.slice %317 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %325 = stablehlo.dynamic_update_slice %323, %324, %115, %100, %100, %117 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %326 = stablehlo.transpose %276, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %327 = stablehlo.slice %326 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %328 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %327, %100, %100, %102, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %329 = stablehlo.slice %326 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %330 = stablehlo.dynamic_update_slice %328, %329, %105, %100, %107, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %331 = stablehlo.slice %326 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %332 = stablehlo.dynamic_update_slice %330, %331, %110, %100, %112, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %333 = stablehlo.slice %326 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %334 = stablehlo.dynamic_update_slice %332, %333, %115, %100, %117, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %335 = stablehlo.reshape %307 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %336 = stablehlo.dot_general %335, %325, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %337 = stablehlo.multiply %336, %131 : tensor<4x2x1x2x256xf32>
    %338 = stablehlo.select %146, %337, %145 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %339 = stablehlo.reduce(%338 init: %148) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %342 = stablehlo.subtract %338, %341 : tensor<4x2x1x2x256xf32>
    %343 = stablehlo.exponential %342 : tensor<4x2x1x2x256xf32>
    %344 = stablehlo.reduce(%343 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %345 = stablehlo.reshape %344 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %347 = stablehlo.divide %343, %346 : tensor<4x2x1x2x256xf32>
    %348 = stablehlo.dot_general %347, %334, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %349 = stablehlo.transpose %348, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %350 = stablehlo.reshape %349 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %351 = stablehlo.reshape %350 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %352 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %353 = stablehlo.dot_general %351, %352, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %354 = stablehlo.reshape %353 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %355 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %357 = stablehlo.add %354, %356 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %358 = stablehlo.add %243, %357 : tensor<4x1x64xf32>
    %359 = stablehlo.multiply %358, %358 : tensor<4x1x64xf32>
    %360 = stablehlo.reduce(%359 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %361 = stablehlo.reshape %360 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %362 = stablehlo.multiply %361, %7 : tensor<4x1x1xf32>
    %363 = stablehlo.add %362, %9 : tensor<4x1x1xf32>
    %364 = stablehlo.rsqrt %363 : tensor<4x1x1xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %366 = stablehlo.multiply %358, %365 : tensor<4x1x64xf32>
    %367 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %369 = stablehlo.multiply %366, %368 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %370 = stablehlo.reshape %369 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %371 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %372 = stablehlo.dot_general %370, %371, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %373 = stablehlo.reshape %372 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %374 = stablehlo.logistic %373 : tensor<4x1x160xf32>
    %375 = stablehlo.multiply %373, %374 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %376 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %377 = stablehlo.dot_general %370, %376, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %378 = stablehlo.reshape %377 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %379 = stablehlo.multiply %375, %378 : tensor<4x1x160xf32>
    %380 = stablehlo.reshape %379 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %381 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %382 = stablehlo.dot_general %380, %381, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %383 = stablehlo.reshape %382 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %384 = stablehlo.add %358, %383 : tensor<4x1x64xf32>  // model.layers.1
    %385 = stablehlo.multiply %384, %384 : tensor<4x1x64xf32>
    %386 = stablehlo.reduce(%385 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %387 = stablehlo.reshape %386 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %388 = stablehlo.multiply %387, %7 : tensor<4x1x1xf32>
    %389 = stablehlo.add %388, %9 : tensor<4x1x1xf32>
    %390 = stablehlo.rsqrt %389 : tensor<4x1x1xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %392 = stablehlo.multiply %384, %391 : tensor<4x1x64xf32>
    %393 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %394 = stablehlo.broadcast_in_dim %393, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %395 = stablehlo.multiply %392, %394 : tensor<4x1x64xf32>  // model.norm
    %396 = stablehlo.reshape %395 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %397 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %398 = stablehlo.dot_general %396, %397, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %399 = stablehlo.reshape %398 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %399, %119, %128, %325, %334 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
