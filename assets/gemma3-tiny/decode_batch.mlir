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
    %rope.local: tensor<256x2x12xf32>,  // made on the host, blake3 2ec0bda58808f187
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<24xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<24xbf16>,
    %rope.global: tensor<256x2x12xf32>,  // made on the host, blake3 150c0b5f2979bd3d
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.pre_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>
    %3 = stablehlo.constant dense<8.00000000e0> : tensor<4x1x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<4x1x64xf32>  // model.embed_tokens
    %5 = stablehlo.multiply %4, %4 : tensor<4x1x64xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %8 = stablehlo.reshape %7 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<4x1x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<4x1x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<4x1x64xf32>
    %16 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %17 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %18 = stablehlo.add %16, %17 : tensor<64xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %20 = stablehlo.multiply %15, %19 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %21 = stablehlo.reshape %20 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %23 = stablehlo.dot_general %21, %22, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %27 = stablehlo.add %24, %26 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %28 = stablehlo.reshape %27 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %30 = stablehlo.dot_general %21, %29, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %31 = stablehlo.reshape %30 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %34 = stablehlo.add %31, %33 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %35 = stablehlo.reshape %34 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %37 = stablehlo.dot_general %21, %36, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %38 = stablehlo.reshape %37 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %39 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %41 = stablehlo.add %38, %40 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %42 = stablehlo.reshape %41 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %43 = stablehlo.multiply %28, %28 : tensor<4x1x4x24xf32>
    %44 = stablehlo.reduce(%43 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %45 = stablehlo.reshape %44 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %46 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x4x1xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<4x1x4x1xf32>
    %48 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x4x1xf32>
    %49 = stablehlo.add %47, %48 : tensor<4x1x4x1xf32>
    %50 = stablehlo.rsqrt %49 : tensor<4x1x4x1xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %52 = stablehlo.multiply %28, %51 : tensor<4x1x4x24xf32>
    %53 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %54 = stablehlo.constant dense<1.00000000e0> : tensor<24xf32>
    %55 = stablehlo.add %53, %54 : tensor<24xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %57 = stablehlo.multiply %52, %56 : tensor<4x1x4x24xf32>  // model.layers.0.self_attn.q_norm
    %58 = stablehlo.multiply %35, %35 : tensor<4x1x2x24xf32>
    %59 = stablehlo.reduce(%58 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %60 = stablehlo.reshape %59 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %61 = stablehlo.constant dense<4.16666679e-2> : tensor<4x1x2x1xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<4x1x2x1xf32>
    %63 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %64 = stablehlo.add %62, %63 : tensor<4x1x2x1xf32>
    %65 = stablehlo.rsqrt %64 : tensor<4x1x2x1xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %67 = stablehlo.multiply %35, %66 : tensor<4x1x2x24xf32>
    %68 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %69 = stablehlo.add %68, %54 : tensor<24xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %71 = stablehlo.multiply %67, %70 : tensor<4x1x2x24xf32>  // model.layers.0.self_attn.k_norm
    %72 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %73 = stablehlo.iota dim = 0 : tensor<1xi32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %75 = stablehlo.add %72, %74 : tensor<4x1xi32>
    %76 = "stablehlo.gather"(%rope.local, %75) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %77 = stablehlo.reshape %76 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %78 = stablehlo.slice %77 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %79 = stablehlo.negate %78 : tensor<4x1x1x12xf32>
    %80 = stablehlo.slice %77 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %81 = stablehlo.concatenate %79, %80, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %82 = stablehlo.reshape %57 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %83 = stablehlo.slice %82 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %84 = stablehlo.reshape %77 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %87 = stablehlo.multiply %85, %86 : tensor<4x1x4x2x12xf32>
    %88 = stablehlo.slice %82 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %89 = stablehlo.reshape %81 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %90 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %91 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<4x1x4x2x12xf32>
    %93 = stablehlo.add %87, %92 : tensor<4x1x4x2x12xf32>
    %94 = stablehlo.reshape %93 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %95 = stablehlo.reshape %71 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %96 = stablehlo.slice %95 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %98 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<4x1x2x2x12xf32>
    %100 = stablehlo.slice %95 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %102 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %103 = stablehlo.multiply %101, %102 : tensor<4x1x2x2x12xf32>
    %104 = stablehlo.add %99, %103 : tensor<4x1x2x2x12xf32>
    %105 = stablehlo.reshape %104 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %106 = stablehlo.transpose %105, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %107 = stablehlo.constant dense<0> : tensor<i32>
    %108 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %109 = stablehlo.reshape %108 : (tensor<1xi32>) -> tensor<i32>
    %110 = stablehlo.slice %106 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %111 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %110, %107, %107, %107, %109 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %112 = stablehlo.constant dense<1> : tensor<i32>
    %113 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %114 = stablehlo.reshape %113 : (tensor<1xi32>) -> tensor<i32>
    %115 = stablehlo.slice %106 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %116 = stablehlo.dynamic_update_slice %111, %115, %112, %107, %107, %114 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %117 = stablehlo.constant dense<2> : tensor<i32>
    %118 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %119 = stablehlo.reshape %118 : (tensor<1xi32>) -> tensor<i32>
    %120 = stablehlo.slice %106 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %121 = stablehlo.dynamic_update_slice %116, %120, %117, %107, %107, %119 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %122 = stablehlo.constant dense<3> : tensor<i32>
    %123 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %124 = stablehlo.reshape %123 : (tensor<1xi32>) -> tensor<i32>
    %125 = stablehlo.slice %106 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %126 = stablehlo.dynamic_update_slice %121, %125, %122, %107, %107, %124 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %127 = stablehlo.transpose %42, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %128 = stablehlo.slice %127 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %129 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %128, %107, %107, %109, %107 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %130 = stablehlo.slice %127 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %131 = stablehlo.dynamic_update_slice %129, %130, %112, %107, %114, %107 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %132 = stablehlo.slice %127 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %133 = stablehlo.dynamic_update_slice %131, %132, %117, %107, %119, %107 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %134 = stablehlo.slice %127 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %135 = stablehlo.dynamic_update_slice %133, %134, %122, %107, %124, %107 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %136 = stablehlo.reshape %94 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %137 = stablehlo.dot_general %136, %126, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %138 = stablehlo.constant dense<2.23606795e-1> : tensor<4x2x1x2x256xf32>
    %139 = stablehlo.multiply %137, %138 : tensor<4x2x1x2x256xf32>
    %140 = stablehlo.reshape %75 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %141 = stablehlo.iota dim = 0 : tensor<256xi32>
    %142 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %143 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %144 = stablehlo.subtract %142, %143 : tensor<4x1x256xi32>
    %145 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %146 = stablehlo.compare GE, %144, %145 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %147 = stablehlo.constant dense<10> : tensor<4x1x256xi32>
    %148 = stablehlo.compare LT, %144, %147 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %149 = stablehlo.and %146, %148 : tensor<4x1x256xi1>
    %150 = stablehlo.reshape %149 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %151 = stablehlo.reshape %150 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %152 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %153 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %154 = stablehlo.select %153, %139, %152 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %155 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %156 = stablehlo.reduce(%154 init: %155) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %159 = stablehlo.subtract %154, %158 : tensor<4x2x1x2x256xf32>
    %160 = stablehlo.exponential %159 : tensor<4x2x1x2x256xf32>
    %161 = stablehlo.reduce(%160 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %164 = stablehlo.divide %160, %163 : tensor<4x2x1x2x256xf32>
    %165 = stablehlo.dot_general %164, %135, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %166 = stablehlo.transpose %165, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %167 = stablehlo.reshape %166 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %169 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %170 = stablehlo.dot_general %168, %169, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %172 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %174 = stablehlo.add %171, %173 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %175 = stablehlo.multiply %174, %174 : tensor<4x1x64xf32>
    %176 = stablehlo.reduce(%175 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %178 = stablehlo.multiply %177, %9 : tensor<4x1x1xf32>
    %179 = stablehlo.add %178, %11 : tensor<4x1x1xf32>
    %180 = stablehlo.rsqrt %179 : tensor<4x1x1xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %182 = stablehlo.multiply %174, %181 : tensor<4x1x64xf32>
    %183 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %184 = stablehlo.add %183, %17 : tensor<64xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %186 = stablehlo.multiply %182, %185 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %187 = stablehlo.add %4, %186 : tensor<4x1x64xf32>
    %188 = stablehlo.multiply %187, %187 : tensor<4x1x64xf32>
    %189 = stablehlo.reduce(%188 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %191 = stablehlo.multiply %190, %9 : tensor<4x1x1xf32>
    %192 = stablehlo.add %191, %11 : tensor<4x1x1xf32>
    %193 = stablehlo.rsqrt %192 : tensor<4x1x1xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %195 = stablehlo.multiply %187, %194 : tensor<4x1x64xf32>
    %196 = stablehlo.convert %model.layers.0.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %197 = stablehlo.add %196, %17 : tensor<64xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %199 = stablehlo.multiply %195, %198 : tensor<4x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %200 = stablehlo.reshape %199 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %201 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %202 = stablehlo.dot_general %200, %201, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %203 = stablehlo.reshape %202 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %204 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %205 = stablehlo.multiply %203, %204 : tensor<4x1x160xf32>
    %206 = stablehlo.multiply %203, %203 : tensor<4x1x160xf32>
    %207 = stablehlo.multiply %206, %203 : tensor<4x1x160xf32>
    %208 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %209 = stablehlo.multiply %207, %208 : tensor<4x1x160xf32>
    %210 = stablehlo.add %203, %209 : tensor<4x1x160xf32>
    %211 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %212 = stablehlo.multiply %210, %211 : tensor<4x1x160xf32>
    %213 = stablehlo.tanh %212 : tensor<4x1x160xf32>
    %214 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %215 = stablehlo.add %213, %214 : tensor<4x1x160xf32>
    %216 = stablehlo.multiply %205, %215 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %217 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %218 = stablehlo.dot_general %200, %217, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %219 = stablehlo.reshape %218 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %220 = stablehlo.multiply %216, %219 : tensor<4x1x160xf32>
    %221 = stablehlo.reshape %220 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %222 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %223 = stablehlo.dot_general %221, %222, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %224 = stablehlo.reshape %223 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %225 = stablehlo.multiply %224, %224 : tensor<4x1x64xf32>
    %226 = stablehlo.reduce(%225 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %228 = stablehlo.multiply %227, %9 : tensor<4x1x1xf32>
    %229 = stablehlo.add %228, %11 : tensor<4x1x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<4x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<4x1x64xf32>
    %233 = stablehlo.convert %model.layers.0.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %234 = stablehlo.add %233, %17 : tensor<64xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %236 = stablehlo.multiply %232, %235 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %237 = stablehlo.add %187, %236 : tensor<4x1x64xf32>  // model.layers.0
    %238 = stablehlo.multiply %237, %237 : tensor<4x1x64xf32>
    %239 = stablehlo.reduce(%238 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %240 = stablehlo.reshape %239 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %241 = stablehlo.multiply %240, %9 : tensor<4x1x1xf32>
    %242 = stablehlo.add %241, %11 : tensor<4x1x1xf32>
    %243 = stablehlo.rsqrt %242 : tensor<4x1x1xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %245 = stablehlo.multiply %237, %244 : tensor<4x1x64xf32>
    %246 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %247 = stablehlo.add %246, %17 : tensor<64xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %249 = stablehlo.multiply %245, %248 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %250 = stablehlo.reshape %249 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %251 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %252 = stablehlo.dot_general %250, %251, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %254 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %256 = stablehlo.add %253, %255 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %257 = stablehlo.reshape %256 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %258 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %259 = stablehlo.dot_general %250, %258, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %261 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %263 = stablehlo.add %260, %262 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %264 = stablehlo.reshape %263 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %265 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %266 = stablehlo.dot_general %250, %265, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %268 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %270 = stablehlo.add %267, %269 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %271 = stablehlo.reshape %270 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %272 = stablehlo.multiply %257, %257 : tensor<4x1x4x24xf32>
    %273 = stablehlo.reduce(%272 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x24xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %275 = stablehlo.multiply %274, %46 : tensor<4x1x4x1xf32>
    %276 = stablehlo.add %275, %48 : tensor<4x1x4x1xf32>
    %277 = stablehlo.rsqrt %276 : tensor<4x1x4x1xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x24xf32>
    %279 = stablehlo.multiply %257, %278 : tensor<4x1x4x24xf32>
    %280 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %281 = stablehlo.add %280, %54 : tensor<24xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [3] : (tensor<24xf32>) -> tensor<4x1x4x24xf32>
    %283 = stablehlo.multiply %279, %282 : tensor<4x1x4x24xf32>  // model.layers.1.self_attn.q_norm
    %284 = stablehlo.multiply %264, %264 : tensor<4x1x2x24xf32>
    %285 = stablehlo.reduce(%284 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x24xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %286 = stablehlo.reshape %285 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %287 = stablehlo.multiply %286, %61 : tensor<4x1x2x1xf32>
    %288 = stablehlo.add %287, %63 : tensor<4x1x2x1xf32>
    %289 = stablehlo.rsqrt %288 : tensor<4x1x2x1xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x24xf32>
    %291 = stablehlo.multiply %264, %290 : tensor<4x1x2x24xf32>
    %292 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<24xbf16>) -> tensor<24xf32>
    %293 = stablehlo.add %292, %54 : tensor<24xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [3] : (tensor<24xf32>) -> tensor<4x1x2x24xf32>
    %295 = stablehlo.multiply %291, %294 : tensor<4x1x2x24xf32>  // model.layers.1.self_attn.k_norm
    %296 = "stablehlo.gather"(%rope.global, %75) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %298 = stablehlo.slice %297 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %299 = stablehlo.negate %298 : tensor<4x1x1x12xf32>
    %300 = stablehlo.slice %297 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %301 = stablehlo.concatenate %299, %300, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %302 = stablehlo.reshape %283 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %303 = stablehlo.slice %302 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %304 = stablehlo.reshape %297 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %305 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %306 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %307 = stablehlo.multiply %305, %306 : tensor<4x1x4x2x12xf32>
    %308 = stablehlo.slice %302 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %309 = stablehlo.reshape %301 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %310 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %311 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %312 = stablehlo.multiply %310, %311 : tensor<4x1x4x2x12xf32>
    %313 = stablehlo.add %307, %312 : tensor<4x1x4x2x12xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %315 = stablehlo.reshape %295 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %316 = stablehlo.slice %315 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %318 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %319 = stablehlo.multiply %317, %318 : tensor<4x1x2x2x12xf32>
    %320 = stablehlo.slice %315 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %322 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %323 = stablehlo.multiply %321, %322 : tensor<4x1x2x2x12xf32>
    %324 = stablehlo.add %319, %323 : tensor<4x1x2x2x12xf32>
    %325 = stablehlo.reshape %324 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %326 = stablehlo.transpose %325, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %327 = stablehlo.slice %326 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %328 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %327, %107, %107, %107, %109 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %329 = stablehlo.slice %326 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %330 = stablehlo.dynamic_update_slice %328, %329, %112, %107, %107, %114 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %331 = stablehlo.slice %326 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %332 = stablehlo.dynamic_update_slice %330, %331, %117, %107, %107, %119 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %333 = stablehlo.slice %326 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %334 = stablehlo.dynamic_update_slice %332, %333, %122, %107, %107, %124 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %335 = stablehlo.transpose %271, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %336 = stablehlo.slice %335 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %337 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %336, %107, %107, %109, %107 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %338 = stablehlo.slice %335 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %339 = stablehlo.dynamic_update_slice %337, %338, %112, %107, %114, %107 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %340 = stablehlo.slice %335 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %341 = stablehlo.dynamic_update_slice %339, %340, %117, %107, %119, %107 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %342 = stablehlo.slice %335 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %343 = stablehlo.dynamic_update_slice %341, %342, %122, %107, %124, %107 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %344 = stablehlo.reshape %314 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %345 = stablehlo.dot_general %344, %334, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %346 = stablehlo.multiply %345, %138 : tensor<4x2x1x2x256xf32>
    %347 = stablehlo.reshape %146 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %348 = stablehlo.reshape %347 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %349 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %350 = stablehlo.select %349, %346, %152 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %351 = stablehlo.reduce(%350 init: %155) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %352 = stablehlo.reshape %351 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %354 = stablehlo.subtract %350, %353 : tensor<4x2x1x2x256xf32>
    %355 = stablehlo.exponential %354 : tensor<4x2x1x2x256xf32>
    %356 = stablehlo.reduce(%355 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %357 = stablehlo.reshape %356 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %359 = stablehlo.divide %355, %358 : tensor<4x2x1x2x256xf32>
    %360 = stablehlo.dot_general %359, %343, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %361 = stablehlo.transpose %360, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %362 = stablehlo.reshape %361 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %363 = stablehlo.reshape %362 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %364 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %365 = stablehlo.dot_general %363, %364, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %366 = stablehlo.reshape %365 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %367 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %369 = stablehlo.add %366, %368 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %370 = stablehlo.multiply %369, %369 : tensor<4x1x64xf32>
    %371 = stablehlo.reduce(%370 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %372 = stablehlo.reshape %371 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %373 = stablehlo.multiply %372, %9 : tensor<4x1x1xf32>
    %374 = stablehlo.add %373, %11 : tensor<4x1x1xf32>
    %375 = stablehlo.rsqrt %374 : tensor<4x1x1xf32>
    %376 = stablehlo.broadcast_in_dim %375, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %377 = stablehlo.multiply %369, %376 : tensor<4x1x64xf32>
    %378 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %379 = stablehlo.add %378, %17 : tensor<64xf32>
    %380 = stablehlo.broadcast_in_dim %379, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %381 = stablehlo.multiply %377, %380 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %382 = stablehlo.add %237, %381 : tensor<4x1x64xf32>
    %383 = stablehlo.multiply %382, %382 : tensor<4x1x64xf32>
    %384 = stablehlo.reduce(%383 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %385 = stablehlo.reshape %384 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %386 = stablehlo.multiply %385, %9 : tensor<4x1x1xf32>
    %387 = stablehlo.add %386, %11 : tensor<4x1x1xf32>
    %388 = stablehlo.rsqrt %387 : tensor<4x1x1xf32>
    %389 = stablehlo.broadcast_in_dim %388, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %390 = stablehlo.multiply %382, %389 : tensor<4x1x64xf32>
    %391 = stablehlo.convert %model.layers.1.pre_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %392 = stablehlo.add %391, %17 : tensor<64xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %394 = stablehlo.multiply %390, %393 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %395 = stablehlo.reshape %394 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %396 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %397 = stablehlo.dot_general %395, %396, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %398 = stablehlo.reshape %397 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %399 = stablehlo.multiply %398, %204 : tensor<4x1x160xf32>
    %400 = stablehlo.multiply %398, %398 : tensor<4x1x160xf32>
    %401 = stablehlo.multiply %400, %398 : tensor<4x1x160xf32>
    %402 = stablehlo.multiply %401, %208 : tensor<4x1x160xf32>
    %403 = stablehlo.add %398, %402 : tensor<4x1x160xf32>
    %404 = stablehlo.multiply %403, %211 : tensor<4x1x160xf32>
    %405 = stablehlo.tanh %404 : tensor<4x1x160xf32>
    %406 = stablehlo.add %405, %214 : tensor<4x1x160xf32>
    %407 = stablehlo.multiply %399, %406 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %408 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %409 = stablehlo.dot_general %395, %408, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %410 = stablehlo.reshape %409 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %411 = stablehlo.multiply %407, %410 : tensor<4x1x160xf32>
    %412 = stablehlo.reshape %411 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %413 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %414 = stablehlo.dot_general %412, %413, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %415 = stablehlo.reshape %414 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %416 = stablehlo.multiply %415, %415 : tensor<4x1x64xf32>
    %417 = stablehlo.reduce(%416 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %418 = stablehlo.reshape %417 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %419 = stablehlo.multiply %418, %9 : tensor<4x1x1xf32>
    %420 = stablehlo.add %419, %11 : tensor<4x1x1xf32>
    %421 = stablehlo.rsqrt %420 : tensor<4x1x1xf32>
    %422 = stablehlo.broadcast_in_dim %421, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %423 = stablehlo.multiply %415, %422 : tensor<4x1x64xf32>
    %424 = stablehlo.convert %model.layers.1.post_feedforward_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %425 = stablehlo.add %424, %17 : tensor<64xf32>
    %426 = stablehlo.broadcast_in_dim %425, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %427 = stablehlo.multiply %423, %426 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %428 = stablehlo.add %382, %427 : tensor<4x1x64xf32>  // model.layers.1
    %429 = stablehlo.multiply %428, %428 : tensor<4x1x64xf32>
    %430 = stablehlo.reduce(%429 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %431 = stablehlo.reshape %430 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %432 = stablehlo.multiply %431, %9 : tensor<4x1x1xf32>
    %433 = stablehlo.add %432, %11 : tensor<4x1x1xf32>
    %434 = stablehlo.rsqrt %433 : tensor<4x1x1xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %436 = stablehlo.multiply %428, %435 : tensor<4x1x64xf32>
    %437 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %438 = stablehlo.add %437, %17 : tensor<64xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %440 = stablehlo.multiply %436, %439 : tensor<4x1x64xf32>  // model.norm
    %441 = stablehlo.reshape %440 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %442 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %443 = stablehlo.dot_general %441, %442, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %444 = stablehlo.reshape %443 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %445 = stablehlo.constant dense<1.20000000e1> : tensor<4x1x311xf32>
    %446 = stablehlo.divide %444, %445 : tensor<4x1x311xf32>
    %447 = stablehlo.tanh %446 : tensor<4x1x311xf32>
    %448 = stablehlo.multiply %447, %445 : tensor<4x1x311xf32>
    return %448, %126, %135, %334, %343 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
