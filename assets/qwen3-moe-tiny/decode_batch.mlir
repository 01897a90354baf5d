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
    %184 = stablehlo.reduce(%183 init: %148) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %187 = stablehlo.subtract %183, %186 : tensor<4x1x6xf32>
    %188 = stablehlo.exponential %187 : tensor<4x1x6xf32>
    %189 = stablehlo.reduce(%188 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x6xf32>, tensor<f32>) -> tensor<4x1xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x6xf32>
    %192 = stablehlo.divide %188, %191 : tensor<4x1x6xf32>
    %193 = stablehlo.reshape %183 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %194 = stablehlo.reshape %183 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %195 = stablehlo.iota dim = 0 : tensor<6xi32>
    %196 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %197 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %198 = stablehlo.compare GT, %196, %197 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %199 = stablehlo.compare EQ, %196, %197 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %200 = stablehlo.reshape %195 : (tensor<6xi32>) -> tensor<6x1xi32>
    %201 = stablehlo.broadcast_in_dim %195, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %202 = stablehlo.broadcast_in_dim %200, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %203 = stablehlo.compare LT, %201, %202 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %204 = stablehlo.broadcast_in_dim %203, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %205 = stablehlo.and %199, %204 : tensor<4x1x6x6xi1>
    %206 = stablehlo.or %198, %205 : tensor<4x1x6x6xi1>
    %207 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %209 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %210 = stablehlo.select %206, %208, %209 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %211 = stablehlo.reduce(%210 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %212 = stablehlo.reshape %211 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %213 = stablehlo.iota dim = 0 : tensor<3xi32>
    %214 = stablehlo.convert %213 : (tensor<3xi32>) -> tensor<3xf32>
    %215 = stablehlo.reshape %214 : (tensor<3xf32>) -> tensor<3x1xf32>
    %216 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %217 = stablehlo.broadcast_in_dim %215, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x6xf32>
    %218 = stablehlo.compare EQ, %216, %217 : (tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xi1>
    %219 = stablehlo.convert %195 : (tensor<6xi32>) -> tensor<6xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [3] : (tensor<6xf32>) -> tensor<4x1x3x6xf32>
    %221 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x6xf32>
    %222 = stablehlo.select %218, %220, %221 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %223 = stablehlo.reduce(%222 init: %148) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %224 = stablehlo.reshape %223 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %225 = stablehlo.reshape %192 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %227 = stablehlo.select %218, %226, %221 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %228 = stablehlo.reduce(%227 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %229 = stablehlo.reshape %224 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %230 = stablehlo.convert %229 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %231 = stablehlo.reduce(%228 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %232 = stablehlo.reshape %231 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %234 = stablehlo.divide %228, %233 : tensor<4x1x3xf32>
    %235 = stablehlo.reshape %179 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %237 = stablehlo.reshape %236 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %238 = stablehlo.reshape %230 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %239 = stablehlo.reshape %238 : (tensor<12xi32>) -> tensor<12x1xi32>
    %240 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %239) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<12x1xi32>) -> tensor<12x32x64xbf16>
    %241 = stablehlo.optimization_barrier %240 : tensor<12x32x64xbf16>
    %242 = stablehlo.convert %241 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %243 = stablehlo.dot_general %237, %242, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %244 = stablehlo.reshape %243 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %245 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %239) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<6x32x64xbf16>, tensor<12x1xi32>) -> tensor<12x32x64xbf16>
    %246 = stablehlo.optimization_barrier %245 : tensor<12x32x64xbf16>
    %247 = stablehlo.convert %246 : (tensor<12x32x64xbf16>) -> tensor<12x32x64xf32>
    %248 = stablehlo.dot_general %237, %247, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x32x64xf32>) -> tensor<12x32xf32>
    %249 = stablehlo.reshape %248 : (tensor<12x32xf32>) -> tensor<4x1x3x32xf32>
    %250 = stablehlo.logistic %244 : tensor<4x1x3x32xf32>
    %251 = stablehlo.multiply %244, %250 : tensor<4x1x3x32xf32>
    %252 = stablehlo.multiply %251, %249 : tensor<4x1x3x32xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x1x3x32xf32>) -> tensor<12x32xf32>
    %254 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %239) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<6x64x32xbf16>, tensor<12x1xi32>) -> tensor<12x64x32xbf16>
    %255 = stablehlo.optimization_barrier %254 : tensor<12x64x32xbf16>
    %256 = stablehlo.convert %255 : (tensor<12x64x32xbf16>) -> tensor<12x64x32xf32>
    %257 = stablehlo.dot_general %253, %256, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x32xf32>, tensor<12x64x32xf32>) -> tensor<12x64xf32>
    %258 = stablehlo.reshape %257 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %259 = stablehlo.reshape %234 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %261 = stablehlo.multiply %258, %260 : tensor<4x1x3x64xf32>
    %262 = stablehlo.reduce(%261 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %263 = stablehlo.reshape %262 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %265 = stablehlo.add %168, %264 : tensor<4x1x64xf32>  // model.layers.0
    %266 = stablehlo.multiply %265, %265 : tensor<4x1x64xf32>
    %267 = stablehlo.reduce(%266 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %269 = stablehlo.multiply %268, %7 : tensor<4x1x1xf32>
    %270 = stablehlo.add %269, %9 : tensor<4x1x1xf32>
    %271 = stablehlo.rsqrt %270 : tensor<4x1x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %273 = stablehlo.multiply %265, %272 : tensor<4x1x64xf32>
    %274 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %276 = stablehlo.multiply %273, %275 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %277 = stablehlo.reshape %276 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %278 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %279 = stablehlo.dot_general %277, %278, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %281 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %283 = stablehlo.add %280, %282 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %284 = stablehlo.reshape %283 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %285 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %286 = stablehlo.dot_general %277, %285, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %288 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %290 = stablehlo.add %287, %289 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %291 = stablehlo.reshape %290 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %292 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %293 = stablehlo.dot_general %277, %292, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %294 = stablehlo.reshape %293 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %295 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %297 = stablehlo.add %294, %296 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %298 = stablehlo.reshape %297 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %299 = stablehlo.multiply %284, %284 : tensor<4x1x4x24xf32>
    %300 = stablehlo.reduce(%299 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %302 = stablehlo.multiply %301, %42 : tensor<4x1x4x1xf32>
    %303 = stablehlo.add %302, %44 : tensor<4x1x4x1xf32>
    %304 = stablehlo.rsqrt %303 : tensor<4x1x4x1xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %306 = stablehlo.multiply %284, %305 : tensor<4x1x4x24xf32>
    %307 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %309 = stablehlo.multiply %306, %308 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %310 = stablehlo.multiply %291, %291 : tensor<4x1x2x24xf32>
    %311 = stablehlo.reduce(%310 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %312 = stablehlo.reshape %311 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %313 = stablehlo.multiply %312, %55 : tensor<4x1x2x1xf32>
    %314 = stablehlo.add %313, %57 : tensor<4x1x2x1xf32>
    %315 = stablehlo.rsqrt %314 : tensor<4x1x2x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %317 = stablehlo.multiply %291, %316 : tensor<4x1x2x24xf32>
    %318 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %320 = stablehlo.multiply %317, %319 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %321 = stablehlo.reshape %309 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %322 = stablehlo.slice %321 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %324 = stablehlo.multiply %323, %79 : tensor<4x1x4x2x12xf32>
    %325 = stablehlo.slice %321 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %327 = stablehlo.multiply %326, %84 : tensor<4x1x4x2x12xf32>
    %328 = stablehlo.add %324, %327 : tensor<4x1x4x2x12xf32>
    %329 = stablehlo.reshape %328 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %330 = stablehlo.reshape %320 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %331 = stablehlo.slice %330 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %333 = stablehlo.multiply %332, %91 : tensor<4x1x2x2x12xf32>
    %334 = stablehlo.slice %330 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %336 = stablehlo.multiply %335, %95 : tensor<4x1x2x2x12xf32>
    %337 = stablehlo.add %333, %336 : tensor<4x1x2x2x12xf32>
    %338 = stablehlo.reshape %337 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %339 = stablehlo.transpose %338, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %340 = stablehlo.slice %339 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %341 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %340, %100, %100, %100, %102 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %342 = stablehlo.slice %339 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %343 = stablehlo.dynamic_update_slice %341, %342, %105, %100, %100, %107 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %344 = stablehlo.slice %339 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %345 = stablehlo.dynamic_update_slice %343, %344, %110, %100, %100, %112 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %346 = stablehlo.slice %339 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %347 = stablehlo.dynamic_update_slice %345, %346, %115, %100, %100, %117 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %348 = stablehlo.transpose %298, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %349 = stablehlo.slice %348 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %350 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %349, %100, %100, %102, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %351 = stablehlo.slice %348 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %352 = stablehlo.dynamic_update_slice %350, %351, %105, %100, %107, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %353 = stablehlo.slice %348 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %354 = stablehlo.dynamic_update_slice %352, %353, %110, %100, %112, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %355 = stablehlo.slice %348 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %356 = stablehlo.dynamic_update_slice %354, %355, %115, %100, %117, %100 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %357 = stablehlo.reshape %329 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %358 = stablehlo.dot_general %357, %347, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %359 = stablehlo.multiply %358, %131 : tensor<4x2x1x2x256xf32>
    %360 = stablehlo.select %146, %359, %145 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %361 = stablehlo.reduce(%360 init: %148) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %362 = stablehlo.reshape %361 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %364 = stablehlo.subtract %360, %363 : tensor<4x2x1x2x256xf32>
    %365 = stablehlo.exponential %364 : tensor<4x2x1x2x256xf32>
    %366 = stablehlo.reduce(%365 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %367 = stablehlo.reshape %366 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %369 = stablehlo.divide %365, %368 : tensor<4x2x1x2x256xf32>
    %370 = stablehlo.dot_general %369, %356, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %371 = stablehlo.transpose %370, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %372 = stablehlo.reshape %371 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %373 = stablehlo.reshape %372 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %374 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %375 = stablehlo.dot_general %373, %374, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %376 = stablehlo.reshape %375 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %377 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %379 = stablehlo.add %376, %378 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %380 = stablehlo.add %265, %379 : tensor<4x1x64xf32>
    %381 = stablehlo.multiply %380, %380 : tensor<4x1x64xf32>
    %382 = stablehlo.reduce(%381 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %383 = stablehlo.reshape %382 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %384 = stablehlo.multiply %383, %7 : tensor<4x1x1xf32>
    %385 = stablehlo.add %384, %9 : tensor<4x1x1xf32>
    %386 = stablehlo.rsqrt %385 : tensor<4x1x1xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %388 = stablehlo.multiply %380, %387 : tensor<4x1x64xf32>
    %389 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %391 = stablehlo.multiply %388, %390 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %392 = stablehlo.reshape %391 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %393 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %394 = stablehlo.dot_general %392, %393, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %396 = stablehlo.logistic %395 : tensor<4x1x160xf32>
    %397 = stablehlo.multiply %395, %396 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %398 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %399 = stablehlo.dot_general %392, %398, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %400 = stablehlo.reshape %399 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %401 = stablehlo.multiply %397, %400 : tensor<4x1x160xf32>
    %402 = stablehlo.reshape %401 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %403 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %404 = stablehlo.dot_general %402, %403, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %405 = stablehlo.reshape %404 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %406 = stablehlo.add %380, %405 : tensor<4x1x64xf32>  // model.layers.1
    %407 = stablehlo.multiply %406, %406 : tensor<4x1x64xf32>
    %408 = stablehlo.reduce(%407 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %409 = stablehlo.reshape %408 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %410 = stablehlo.multiply %409, %7 : tensor<4x1x1xf32>
    %411 = stablehlo.add %410, %9 : tensor<4x1x1xf32>
    %412 = stablehlo.rsqrt %411 : tensor<4x1x1xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %414 = stablehlo.multiply %406, %413 : tensor<4x1x64xf32>
    %415 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %417 = stablehlo.multiply %414, %416 : tensor<4x1x64xf32>  // model.norm
    %418 = stablehlo.reshape %417 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %419 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %420 = stablehlo.dot_general %418, %419, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %421 = stablehlo.reshape %420 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %421, %119, %128, %347, %356 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
