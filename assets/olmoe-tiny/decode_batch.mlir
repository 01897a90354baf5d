module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<32xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 3af12eb6a5f42ea4
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate.weight: tensor<7x64xbf16>,
    %model.layers.0.mlp.experts.gate_proj: tensor<7x96x64xbf16>,
    %model.layers.0.mlp.experts.up_proj: tensor<7x96x64xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<7x64x96xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<32xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<7x64xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<7x96x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<7x96x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<7x64x96xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>) {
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
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x64xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %26 = stablehlo.dot_general %17, %25, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %30 = stablehlo.add %27, %29 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %33 = stablehlo.dot_general %17, %32, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %37 = stablehlo.add %34, %36 : tensor<4x1x32xf32>  // model.layers.0.self_attn.v_proj
    %38 = stablehlo.reshape %37 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %39 = stablehlo.reshape %24 : (tensor<4x1x4x16xf32>) -> tensor<4x1x64xf32>
    %40 = stablehlo.multiply %39, %39 : tensor<4x1x64xf32>
    %41 = stablehlo.reduce(%40 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %42 = stablehlo.reshape %41 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %43 = stablehlo.multiply %42, %7 : tensor<4x1x1xf32>
    %44 = stablehlo.add %43, %9 : tensor<4x1x1xf32>
    %45 = stablehlo.rsqrt %44 : tensor<4x1x1xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %47 = stablehlo.multiply %39, %46 : tensor<4x1x64xf32>
    %48 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %50 = stablehlo.multiply %47, %49 : tensor<4x1x64xf32>  // model.layers.0.self_attn.q_norm
    %51 = stablehlo.reshape %50 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %52 = stablehlo.reshape %31 : (tensor<4x1x2x16xf32>) -> tensor<4x1x32xf32>
    %53 = stablehlo.multiply %52, %52 : tensor<4x1x32xf32>
    %54 = stablehlo.reduce(%53 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %56 = stablehlo.constant dense<3.12500000e-2> : tensor<4x1x1xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<4x1x1xf32>
    %58 = stablehlo.add %57, %9 : tensor<4x1x1xf32>
    %59 = stablehlo.rsqrt %58 : tensor<4x1x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %61 = stablehlo.multiply %52, %60 : tensor<4x1x32xf32>
    %62 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_norm
    %65 = stablehlo.reshape %64 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %66 = stablehlo.constant dense<-1.50000000e0> : tensor<4x1x4x16xf32>
    %67 = stablehlo.maximum %51, %66 : tensor<4x1x4x16xf32>
    %68 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x4x16xf32>
    %69 = stablehlo.minimum %67, %68 : tensor<4x1x4x16xf32>
    %70 = stablehlo.constant dense<-1.50000000e0> : tensor<4x1x2x16xf32>
    %71 = stablehlo.maximum %65, %70 : tensor<4x1x2x16xf32>
    %72 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x2x16xf32>
    %73 = stablehlo.minimum %71, %72 : tensor<4x1x2x16xf32>
    %74 = stablehlo.maximum %38, %70 : tensor<4x1x2x16xf32>
    %75 = stablehlo.minimum %74, %72 : tensor<4x1x2x16xf32>
    %76 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %77 = stablehlo.iota dim = 0 : tensor<1xi32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %79 = stablehlo.add %76, %78 : tensor<4x1xi32>
    %80 = "stablehlo.gather"(%rope, %79) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<4x1xi32>) -> tensor<4x2x8xf32>
    %81 = stablehlo.reshape %80 : (tensor<4x2x8xf32>) -> tensor<4x1x2x8xf32>
    %82 = stablehlo.slice %81 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %83 = stablehlo.negate %82 : tensor<4x1x1x8xf32>
    %84 = stablehlo.slice %81 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %85 = stablehlo.concatenate %83, %84, dim = 2 : (tensor<4x1x1x8xf32>, tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %86 = stablehlo.reshape %69 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %87 = stablehlo.slice %86 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %88 = stablehlo.reshape %81 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %90 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %91 = stablehlo.multiply %89, %90 : tensor<4x1x4x2x8xf32>
    %92 = stablehlo.slice %86 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %93 = stablehlo.reshape %85 : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x2x8xf32>
    %94 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x4x2x8xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<4x1x4x2x8xf32>
    %97 = stablehlo.add %91, %96 : tensor<4x1x4x2x8xf32>
    %98 = stablehlo.reshape %97 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %99 = stablehlo.reshape %73 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %100 = stablehlo.slice %99 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %102 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %103 = stablehlo.multiply %101, %102 : tensor<4x1x2x2x8xf32>
    %104 = stablehlo.slice %99 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %106 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x8xf32>) -> tensor<4x1x2x2x8xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<4x1x2x2x8xf32>
    %108 = stablehlo.add %103, %107 : tensor<4x1x2x2x8xf32>
    %109 = stablehlo.reshape %108 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %110 = stablehlo.transpose %109, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %111 = stablehlo.constant dense<0> : tensor<i32>
    %112 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %113 = stablehlo.reshape %112 : (tensor<1xi32>) -> tensor<i32>
    %114 = stablehlo.slice %110 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %115 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %114, %111, %111, %111, %113 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %116 = stablehlo.constant dense<1> : tensor<i32>
    %117 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %118 = stablehlo.reshape %117 : (tensor<1xi32>) -> tensor<i32>
    %119 = stablehlo.slice %110 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %120 = stablehlo.dynamic_update_slice %115, %119, %116, %111, %111, %118 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %121 = stablehlo.constant dense<2> : tensor<i32>
    %122 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %123 = stablehlo.reshape %122 : (tensor<1xi32>) -> tensor<i32>
    %124 = stablehlo.slice %110 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %125 = stablehlo.dynamic_update_slice %120, %124, %121, %111, %111, %123 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %126 = stablehlo.constant dense<3> : tensor<i32>
    %127 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %128 = stablehlo.reshape %127 : (tensor<1xi32>) -> tensor<i32>
    %129 = stablehlo.slice %110 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %130 = stablehlo.dynamic_update_slice %125, %129, %126, %111, %111, %128 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %131 = stablehlo.transpose %75, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %132 = stablehlo.slice %131 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %133 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %132, %111, %111, %113, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %134 = stablehlo.slice %131 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %135 = stablehlo.dynamic_update_slice %133, %134, %116, %111, %118, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %136 = stablehlo.slice %131 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %137 = stablehlo.dynamic_update_slice %135, %136, %121, %111, %123, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %138 = stablehlo.slice %131 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %139 = stablehlo.dynamic_update_slice %137, %138, %126, %111, %128, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %140 = stablehlo.reshape %98 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %141 = stablehlo.dot_general %140, %130, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %142 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x2x256xf32>
    %143 = stablehlo.multiply %141, %142 : tensor<4x2x1x2x256xf32>
    %144 = stablehlo.reshape %79 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %145 = stablehlo.iota dim = 0 : tensor<256xi32>
    %146 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %147 = stablehlo.broadcast_in_dim %145, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %148 = stablehlo.subtract %146, %147 : tensor<4x1x256xi32>
    %149 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %150 = stablehlo.compare GE, %148, %149 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %151 = stablehlo.reshape %150 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %152 = stablehlo.reshape %151 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %153 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %154 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %155 = stablehlo.select %154, %143, %153 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %156 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %157 = stablehlo.reduce(%155 init: %156) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %160 = stablehlo.subtract %155, %159 : tensor<4x2x1x2x256xf32>
    %161 = stablehlo.exponential %160 : tensor<4x2x1x2x256xf32>
    %162 = stablehlo.reduce(%161 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %163 = stablehlo.reshape %162 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %165 = stablehlo.divide %161, %164 : tensor<4x2x1x2x256xf32>
    %166 = stablehlo.dot_general %165, %139, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %167 = stablehlo.transpose %166, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %169 = stablehlo.reshape %168 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %170 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %171 = stablehlo.dot_general %169, %170, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %172 = stablehlo.reshape %171 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %173 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %175 = stablehlo.add %172, %174 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %176 = stablehlo.add %2, %175 : tensor<4x1x64xf32>
    %177 = stablehlo.multiply %176, %176 : tensor<4x1x64xf32>
    %178 = stablehlo.reduce(%177 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %179 = stablehlo.reshape %178 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %180 = stablehlo.multiply %179, %7 : tensor<4x1x1xf32>
    %181 = stablehlo.add %180, %9 : tensor<4x1x1xf32>
    %182 = stablehlo.rsqrt %181 : tensor<4x1x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %184 = stablehlo.multiply %176, %183 : tensor<4x1x64xf32>
    %185 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %187 = stablehlo.multiply %184, %186 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %188 = stablehlo.reshape %187 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %189 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %190 = stablehlo.dot_general %188, %189, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<7x64xf32>) -> tensor<4x7xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x7xf32>) -> tensor<4x1x7xf32>  // model.layers.0.mlp.gate
    %192 = stablehlo.reshape %191 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %193 = stablehlo.reshape %191 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %194 = stablehlo.iota dim = 0 : tensor<7xi32>
    %195 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x7x7xf32>
    %196 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x7xf32>
    %197 = stablehlo.compare GT, %195, %196 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %198 = stablehlo.compare EQ, %195, %196 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %199 = stablehlo.reshape %194 : (tensor<7xi32>) -> tensor<7x1xi32>
    %200 = stablehlo.broadcast_in_dim %194, dims = [1] : (tensor<7xi32>) -> tensor<7x7xi32>
    %201 = stablehlo.broadcast_in_dim %199, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %202 = stablehlo.compare LT, %200, %201 : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %203 = stablehlo.broadcast_in_dim %202, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<4x1x7x7xi1>
    %204 = stablehlo.and %198, %203 : tensor<4x1x7x7xi1>
    %205 = stablehlo.or %197, %204 : tensor<4x1x7x7xi1>
    %206 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [] : (tensor<f32>) -> tensor<4x1x7x7xf32>
    %208 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x7x7xf32>
    %209 = stablehlo.select %205, %207, %208 : (tensor<4x1x7x7xi1>, tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xf32>
    %210 = stablehlo.reduce(%209 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x7x7xf32>, tensor<f32>) -> tensor<4x1x7xf32>
    %211 = stablehlo.reshape %210 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %212 = stablehlo.reshape %211 : (tensor<4x1x7x1xf32>) -> tensor<4x1x7xf32>
    %213 = stablehlo.reduce(%191 init: %156) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %214 = stablehlo.reshape %213 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %216 = stablehlo.subtract %191, %215 : tensor<4x1x7xf32>
    %217 = stablehlo.exponential %216 : tensor<4x1x7xf32>
    %218 = stablehlo.reduce(%217 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %219 = stablehlo.reshape %218 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %221 = stablehlo.divide %217, %220 : tensor<4x1x7xf32>
    %222 = stablehlo.constant dense<3.00000000e0> : tensor<4x1x7xf32>
    %223 = stablehlo.compare LT, %212, %222 : (tensor<4x1x7xf32>, tensor<4x1x7xf32>) -> tensor<4x1x7xi1>
    %224 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x7xf32>
    %225 = stablehlo.select %223, %221, %224 : (tensor<4x1x7xi1>, tensor<4x1x7xf32>, tensor<4x1x7xf32>) -> tensor<4x1x7xf32>
    %226 = stablehlo.reshape %225 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %227 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %228 = stablehlo.dot_general %187, %227, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<7x96x64xf32>) -> tensor<4x1x7x96xf32>
    %229 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %230 = stablehlo.dot_general %187, %229, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<7x96x64xf32>) -> tensor<4x1x7x96xf32>
    %231 = stablehlo.logistic %228 : tensor<4x1x7x96xf32>
    %232 = stablehlo.multiply %228, %231 : tensor<4x1x7x96xf32>
    %233 = stablehlo.multiply %232, %230 : tensor<4x1x7x96xf32>
    %234 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %235 = stablehlo.dot_general %233, %234, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x4x1x64xf32>
    %236 = stablehlo.transpose %235, dims = [1, 2, 0, 3] : (tensor<7x4x1x64xf32>) -> tensor<4x1x7x64xf32>
    %237 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x7x1xf32>
    %238 = stablehlo.compare GT, %226, %237 : (tensor<4x1x7x1xf32>, tensor<4x1x7x1xf32>) -> tensor<4x1x7x1xi1>
    %239 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x7x64xf32>
    %240 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xi1>) -> tensor<4x1x7x64xi1>
    %241 = stablehlo.select %240, %236, %239 : (tensor<4x1x7x64xi1>, tensor<4x1x7x64xf32>, tensor<4x1x7x64xf32>) -> tensor<4x1x7x64xf32>
    %242 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x64xf32>
    %243 = stablehlo.multiply %241, %242 : tensor<4x1x7x64xf32>
    %244 = stablehlo.reduce(%243 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %245 = stablehlo.reshape %244 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %246 = stablehlo.reshape %245 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %247 = stablehlo.add %176, %246 : tensor<4x1x64xf32>  // model.layers.0
    %248 = stablehlo.multiply %247, %247 : tensor<4x1x64xf32>
    %249 = stablehlo.reduce(%248 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %250 = stablehlo.reshape %249 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %251 = stablehlo.multiply %250, %7 : tensor<4x1x1xf32>
    %252 = stablehlo.add %251, %9 : tensor<4x1x1xf32>
    %253 = stablehlo.rsqrt %252 : tensor<4x1x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %255 = stablehlo.multiply %247, %254 : tensor<4x1x64xf32>
    %256 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %258 = stablehlo.multiply %255, %257 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %259 = stablehlo.reshape %258 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %260 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %261 = stablehlo.dot_general %259, %260, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %262 = stablehlo.reshape %261 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %263 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %265 = stablehlo.add %262, %264 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %266 = stablehlo.reshape %265 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %267 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %268 = stablehlo.dot_general %259, %267, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %272 = stablehlo.add %269, %271 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %273 = stablehlo.reshape %272 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %274 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %275 = stablehlo.dot_general %259, %274, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %277 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %279 = stablehlo.add %276, %278 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %280 = stablehlo.reshape %279 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %281 = stablehlo.reshape %266 : (tensor<4x1x4x16xf32>) -> tensor<4x1x64xf32>
    %282 = stablehlo.multiply %281, %281 : tensor<4x1x64xf32>
    %283 = stablehlo.reduce(%282 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %284 = stablehlo.reshape %283 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %285 = stablehlo.multiply %284, %7 : tensor<4x1x1xf32>
    %286 = stablehlo.add %285, %9 : tensor<4x1x1xf32>
    %287 = stablehlo.rsqrt %286 : tensor<4x1x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %289 = stablehlo.multiply %281, %288 : tensor<4x1x64xf32>
    %290 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %292 = stablehlo.multiply %289, %291 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_norm
    %293 = stablehlo.reshape %292 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %294 = stablehlo.reshape %273 : (tensor<4x1x2x16xf32>) -> tensor<4x1x32xf32>
    %295 = stablehlo.multiply %294, %294 : tensor<4x1x32xf32>
    %296 = stablehlo.reduce(%295 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %298 = stablehlo.multiply %297, %56 : tensor<4x1x1xf32>
    %299 = stablehlo.add %298, %9 : tensor<4x1x1xf32>
    %300 = stablehlo.rsqrt %299 : tensor<4x1x1xf32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %302 = stablehlo.multiply %294, %301 : tensor<4x1x32xf32>
    %303 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %305 = stablehlo.multiply %302, %304 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_norm
    %306 = stablehlo.reshape %305 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %307 = stablehlo.maximum %293, %66 : tensor<4x1x4x16xf32>
    %308 = stablehlo.minimum %307, %68 : tensor<4x1x4x16xf32>
    %309 = stablehlo.maximum %306, %70 : tensor<4x1x2x16xf32>
    %310 = stablehlo.minimum %309, %72 : tensor<4x1x2x16xf32>
    %311 = stablehlo.maximum %280, %70 : tensor<4x1x2x16xf32>
    %312 = stablehlo.minimum %311, %72 : tensor<4x1x2x16xf32>
    %313 = stablehlo.reshape %308 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %314 = stablehlo.slice %313 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %316 = stablehlo.multiply %315, %90 : tensor<4x1x4x2x8xf32>
    %317 = stablehlo.slice %313 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %319 = stablehlo.multiply %318, %95 : tensor<4x1x4x2x8xf32>
    %320 = stablehlo.add %316, %319 : tensor<4x1x4x2x8xf32>
    %321 = stablehlo.reshape %320 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %322 = stablehlo.reshape %310 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %323 = stablehlo.slice %322 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %325 = stablehlo.multiply %324, %102 : tensor<4x1x2x2x8xf32>
    %326 = stablehlo.slice %322 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %328 = stablehlo.multiply %327, %106 : tensor<4x1x2x2x8xf32>
    %329 = stablehlo.add %325, %328 : tensor<4x1x2x2x8xf32>
    %330 = stablehlo.reshape %329 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %331 = stablehlo.transpose %330, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %332 = stablehlo.slice %331 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %333 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %332, %111, %111, %111, %113 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %334 = stablehlo.slice %331 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %335 = stablehlo.dynamic_update_slice %333, %334, %116, %111, %111, %118 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %336 = stablehlo.slice %331 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %337 = stablehlo.dynamic_update_slice %335, %336, %121, %111, %111, %123 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %338 = stablehlo.slice %331 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %339 = stablehlo.dynamic_update_slice %337, %338, %126, %111, %111, %128 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %340 = stablehlo.transpose %312, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %341 = stablehlo.slice %340 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %342 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %341, %111, %111, %113, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %343 = stablehlo.slice %340 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %344 = stablehlo.dynamic_update_slice %342, %343, %116, %111, %118, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %345 = stablehlo.slice %340 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %346 = stablehlo.dynamic_update_slice %344, %345, %121, %111, %123, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %347 = stablehlo.slice %340 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %348 = stablehlo.dynamic_update_slice %346, %347, %126, %111, %128, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %349 = stablehlo.reshape %321 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %350 = stablehlo.dot_general %349, %339, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %351 = stablehlo.multiply %350, %142 : tensor<4x2x1x2x256xf32>
    %352 = stablehlo.select %154, %351, %153 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %353 = stablehlo.reduce(%352 init: %156) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %354 = stablehlo.reshape %353 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %356 = stablehlo.subtract %352, %355 : tensor<4x2x1x2x256xf32>
    %357 = stablehlo.exponential %356 : tensor<4x2x1x2x256xf32>
    %358 = stablehlo.reduce(%357 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %360 = stablehlo.broadcast_in_dim %359, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %361 = stablehlo.divide %357, %360 : tensor<4x2x1x2x256xf32>
    %362 = stablehlo.dot_general %361, %348, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %363 = stablehlo.transpose %362, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %365 = stablehlo.reshape %364 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %366 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %367 = stablehlo.dot_general %365, %366, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %368 = stablehlo.reshape %367 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %369 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %371 = stablehlo.add %368, %370 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %372 = stablehlo.add %247, %371 : tensor<4x1x64xf32>
    %373 = stablehlo.multiply %372, %372 : tensor<4x1x64xf32>
    %374 = stablehlo.reduce(%373 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %375 = stablehlo.reshape %374 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %376 = stablehlo.multiply %375, %7 : tensor<4x1x1xf32>
    %377 = stablehlo.add %376, %9 : tensor<4x1x1xf32>
    %378 = stablehlo.rsqrt %377 : tensor<4x1x1xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %380 = stablehlo.multiply %372, %379 : tensor<4x1x64xf32>
    %381 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %383 = stablehlo.multiply %380, %382 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %384 = stablehlo.reshape %383 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %385 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %386 = stablehlo.dot_general %384, %385, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<7x64xf32>) -> tensor<4x7xf32>
    %387 = stablehlo.reshape %386 : (tensor<4x7xf32>) -> tensor<4x1x7xf32>  // model.layers.1.mlp.gate
    %388 = stablehlo.reshape %387 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %389 = stablehlo.reshape %387 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x7x7xf32>
    %391 = stablehlo.broadcast_in_dim %388, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x7xf32>
    %392 = stablehlo.compare GT, %390, %391 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %393 = stablehlo.compare EQ, %390, %391 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %394 = stablehlo.and %393, %203 : tensor<4x1x7x7xi1>
    %395 = stablehlo.or %392, %394 : tensor<4x1x7x7xi1>
    %396 = stablehlo.select %395, %207, %208 : (tensor<4x1x7x7xi1>, tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xf32>
    %397 = stablehlo.reduce(%396 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x7x7xf32>, tensor<f32>) -> tensor<4x1x7xf32>
    %398 = stablehlo.reshape %397 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %399 = stablehlo.reshape %398 : (tensor<4x1x7x1xf32>) -> tensor<4x1x7xf32>
    %400 = stablehlo.reduce(%387 init: %156) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %401 = stablehlo.reshape %400 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %403 = stablehlo.subtract %387, %402 : tensor<4x1x7xf32>
    %404 = stablehlo.exponential %403 : tensor<4x1x7xf32>
    %405 = stablehlo.reduce(%404 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %406 = stablehlo.reshape %405 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %408 = stablehlo.divide %404, %407 : tensor<4x1x7xf32>
    %409 = stablehlo.compare LT, %399, %222 : (tensor<4x1x7xf32>, tensor<4x1x7xf32>) -> tensor<4x1x7xi1>
    %410 = stablehlo.select %409, %408, %224 : (tensor<4x1x7xi1>, tensor<4x1x7xf32>, tensor<4x1x7xf32>) -> tensor<4x1x7xf32>
    %411 = stablehlo.reshape %410 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %412 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %413 = stablehlo.dot_general %383, %412, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<7x96x64xf32>) -> tensor<4x1x7x96xf32>
    %414 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %415 = stablehlo.dot_general %383, %414, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<7x96x64xf32>) -> tensor<4x1x7x96xf32>
    %416 = stablehlo.logistic %413 : tensor<4x1x7x96xf32>
    %417 = stablehlo.multiply %413, %416 : tensor<4x1x7x96xf32>
    %418 = stablehlo.multiply %417, %415 : tensor<4x1x7x96xf32>
    %419 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %420 = stablehlo.dot_general %418, %419, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x4x1x64xf32>
    %421 = stablehlo.transpose %420, dims = [1, 2, 0, 3] : (tensor<7x4x1x64xf32>) -> tensor<4x1x7x64xf32>
    %422 = stablehlo.compare GT, %411, %237 : (tensor<4x1x7x1xf32>, tensor<4x1x7x1xf32>) -> tensor<4x1x7x1xi1>
    %423 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xi1>) -> tensor<4x1x7x64xi1>
    %424 = stablehlo.select %423, %421, %239 : (tensor<4x1x7x64xi1>, tensor<4x1x7x64xf32>, tensor<4x1x7x64xf32>) -> tensor<4x1x7x64xf32>
    %425 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x64xf32>
    %426 = stablehlo.multiply %424, %425 : tensor<4x1x7x64xf32>
    %427 = stablehlo.reduce(%426 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %428 = stablehlo.reshape %427 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %429 = stablehlo.reshape %428 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %430 = stablehlo.add %372, %429 : tensor<4x1x64xf32>  // model.layers.1
    %431 = stablehlo.multiply %430, %430 : tensor<4x1x64xf32>
    %432 = stablehlo.reduce(%431 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %433 = stablehlo.reshape %432 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %434 = stablehlo.multiply %433, %7 : tensor<4x1x1xf32>
    %435 = stablehlo.add %434, %9 : tensor<4x1x1xf32>
    %436 = stablehlo.rsqrt %435 : tensor<4x1x1xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %438 = stablehlo.multiply %430, %437 : tensor<4x1x64xf32>
    %439 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %440 = stablehlo.broadcast_in_dim %439, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %441 = stablehlo.multiply %438, %440 : tensor<4x1x64xf32>  // model.norm
    %442 = stablehlo.reshape %441 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %443 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %444 = stablehlo.dot_general %442, %443, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %445 = stablehlo.reshape %444 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %445, %130, %139, %339, %348 : tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>
  }
}
