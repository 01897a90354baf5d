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
    %192 = stablehlo.reduce(%191 init: %156) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %193 = stablehlo.reshape %192 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %195 = stablehlo.subtract %191, %194 : tensor<4x1x7xf32>
    %196 = stablehlo.exponential %195 : tensor<4x1x7xf32>
    %197 = stablehlo.reduce(%196 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %200 = stablehlo.divide %196, %199 : tensor<4x1x7xf32>
    %201 = stablehlo.reshape %191 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %202 = stablehlo.reshape %191 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %203 = stablehlo.iota dim = 0 : tensor<7xi32>
    %204 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x7x7xf32>
    %205 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x7xf32>
    %206 = stablehlo.compare GT, %204, %205 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %207 = stablehlo.compare EQ, %204, %205 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %208 = stablehlo.reshape %203 : (tensor<7xi32>) -> tensor<7x1xi32>
    %209 = stablehlo.broadcast_in_dim %203, dims = [1] : (tensor<7xi32>) -> tensor<7x7xi32>
    %210 = stablehlo.broadcast_in_dim %208, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %211 = stablehlo.compare LT, %209, %210 : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %212 = stablehlo.broadcast_in_dim %211, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<4x1x7x7xi1>
    %213 = stablehlo.and %207, %212 : tensor<4x1x7x7xi1>
    %214 = stablehlo.or %206, %213 : tensor<4x1x7x7xi1>
    %215 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [] : (tensor<f32>) -> tensor<4x1x7x7xf32>
    %217 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x7x7xf32>
    %218 = stablehlo.select %214, %216, %217 : (tensor<4x1x7x7xi1>, tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xf32>
    %219 = stablehlo.reduce(%218 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x7x7xf32>, tensor<f32>) -> tensor<4x1x7xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %221 = stablehlo.iota dim = 0 : tensor<3xi32>
    %222 = stablehlo.convert %221 : (tensor<3xi32>) -> tensor<3xf32>
    %223 = stablehlo.reshape %222 : (tensor<3xf32>) -> tensor<3x1xf32>
    %224 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x3x7xf32>
    %225 = stablehlo.broadcast_in_dim %223, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x7xf32>
    %226 = stablehlo.compare EQ, %224, %225 : (tensor<4x1x3x7xf32>, tensor<4x1x3x7xf32>) -> tensor<4x1x3x7xi1>
    %227 = stablehlo.convert %203 : (tensor<7xi32>) -> tensor<7xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [3] : (tensor<7xf32>) -> tensor<4x1x3x7xf32>
    %229 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x7xf32>
    %230 = stablehlo.select %226, %228, %229 : (tensor<4x1x3x7xi1>, tensor<4x1x3x7xf32>, tensor<4x1x3x7xf32>) -> tensor<4x1x3x7xf32>
    %231 = stablehlo.reduce(%230 init: %156) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x7xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %232 = stablehlo.reshape %231 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %233 = stablehlo.reshape %200 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x3x7xf32>
    %235 = stablehlo.select %226, %234, %229 : (tensor<4x1x3x7xi1>, tensor<4x1x3x7xf32>, tensor<4x1x3x7xf32>) -> tensor<4x1x3x7xf32>
    %236 = stablehlo.reduce(%235 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x7xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %237 = stablehlo.reshape %232 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %238 = stablehlo.convert %237 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %239 = stablehlo.reshape %187 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %242 = stablehlo.reshape %238 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %243 = stablehlo.reshape %242 : (tensor<12xi32>) -> tensor<12x1xi32>
    %244 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %243) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %245 = stablehlo.optimization_barrier %244 : tensor<12x96x64xbf16>
    %246 = stablehlo.convert %245 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %247 = stablehlo.dot_general %241, %246, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %248 = stablehlo.reshape %247 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %249 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %243) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %250 = stablehlo.optimization_barrier %249 : tensor<12x96x64xbf16>
    %251 = stablehlo.convert %250 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %252 = stablehlo.dot_general %241, %251, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %253 = stablehlo.reshape %252 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %254 = stablehlo.logistic %248 : tensor<4x1x3x96xf32>
    %255 = stablehlo.multiply %248, %254 : tensor<4x1x3x96xf32>
    %256 = stablehlo.multiply %255, %253 : tensor<4x1x3x96xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x1x3x96xf32>) -> tensor<12x96xf32>
    %258 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %243) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<7x64x96xbf16>, tensor<12x1xi32>) -> tensor<12x64x96xbf16>
    %259 = stablehlo.optimization_barrier %258 : tensor<12x64x96xbf16>
    %260 = stablehlo.convert %259 : (tensor<12x64x96xbf16>) -> tensor<12x64x96xf32>
    %261 = stablehlo.dot_general %257, %260, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x96xf32>, tensor<12x64x96xf32>) -> tensor<12x64xf32>
    %262 = stablehlo.reshape %261 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %263 = stablehlo.reshape %236 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %265 = stablehlo.multiply %262, %264 : tensor<4x1x3x64xf32>
    %266 = stablehlo.reduce(%265 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %269 = stablehlo.add %176, %268 : tensor<4x1x64xf32>  // model.layers.0
    %270 = stablehlo.multiply %269, %269 : tensor<4x1x64xf32>
    %271 = stablehlo.reduce(%270 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %273 = stablehlo.multiply %272, %7 : tensor<4x1x1xf32>
    %274 = stablehlo.add %273, %9 : tensor<4x1x1xf32>
    %275 = stablehlo.rsqrt %274 : tensor<4x1x1xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %277 = stablehlo.multiply %269, %276 : tensor<4x1x64xf32>
    %278 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %280 = stablehlo.multiply %277, %279 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %281 = stablehlo.reshape %280 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %282 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %283 = stablehlo.dot_general %281, %282, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %284 = stablehlo.reshape %283 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %285 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %287 = stablehlo.add %284, %286 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %288 = stablehlo.reshape %287 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %289 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %290 = stablehlo.dot_general %281, %289, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %291 = stablehlo.reshape %290 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %292 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %294 = stablehlo.add %291, %293 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %295 = stablehlo.reshape %294 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %296 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %297 = stablehlo.dot_general %281, %296, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %298 = stablehlo.reshape %297 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %299 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %301 = stablehlo.add %298, %300 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %302 = stablehlo.reshape %301 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %303 = stablehlo.reshape %288 : (tensor<4x1x4x16xf32>) -> tensor<4x1x64xf32>
    %304 = stablehlo.multiply %303, %303 : tensor<4x1x64xf32>
    %305 = stablehlo.reduce(%304 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %306 = stablehlo.reshape %305 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %307 = stablehlo.multiply %306, %7 : tensor<4x1x1xf32>
    %308 = stablehlo.add %307, %9 : tensor<4x1x1xf32>
    %309 = stablehlo.rsqrt %308 : tensor<4x1x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %311 = stablehlo.multiply %303, %310 : tensor<4x1x64xf32>
    %312 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %313 = stablehlo.broadcast_in_dim %312, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %314 = stablehlo.multiply %311, %313 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_norm
    %315 = stablehlo.reshape %314 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %316 = stablehlo.reshape %295 : (tensor<4x1x2x16xf32>) -> tensor<4x1x32xf32>
    %317 = stablehlo.multiply %316, %316 : tensor<4x1x32xf32>
    %318 = stablehlo.reduce(%317 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %319 = stablehlo.reshape %318 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %320 = stablehlo.multiply %319, %56 : tensor<4x1x1xf32>
    %321 = stablehlo.add %320, %9 : tensor<4x1x1xf32>
    %322 = stablehlo.rsqrt %321 : tensor<4x1x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %324 = stablehlo.multiply %316, %323 : tensor<4x1x32xf32>
    %325 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %327 = stablehlo.multiply %324, %326 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_norm
    %328 = stablehlo.reshape %327 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %329 = stablehlo.maximum %315, %66 : tensor<4x1x4x16xf32>
    %330 = stablehlo.minimum %329, %68 : tensor<4x1x4x16xf32>
    %331 = stablehlo.maximum %328, %70 : tensor<4x1x2x16xf32>
    %332 = stablehlo.minimum %331, %72 : tensor<4x1x2x16xf32>
    %333 = stablehlo.maximum %302, %70 : tensor<4x1x2x16xf32>
    %334 = stablehlo.minimum %333, %72 : tensor<4x1x2x16xf32>
    %335 = stablehlo.reshape %330 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x2x8xf32>
    %336 = stablehlo.slice %335 [0:4, 0:1, 0:4, 0:1, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %338 = stablehlo.multiply %337, %90 : tensor<4x1x4x2x8xf32>
    %339 = stablehlo.slice %335 [0:4, 0:1, 0:4, 1:2, 0:8] : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x1x8xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x8xf32>) -> tensor<4x1x4x2x8xf32>
    %341 = stablehlo.multiply %340, %95 : tensor<4x1x4x2x8xf32>
    %342 = stablehlo.add %338, %341 : tensor<4x1x4x2x8xf32>
    %343 = stablehlo.reshape %342 : (tensor<4x1x4x2x8xf32>) -> tensor<4x1x4x16xf32>
    %344 = stablehlo.reshape %332 : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x2x8xf32>
    %345 = stablehlo.slice %344 [0:4, 0:1, 0:2, 0:1, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %347 = stablehlo.multiply %346, %102 : tensor<4x1x2x2x8xf32>
    %348 = stablehlo.slice %344 [0:4, 0:1, 0:2, 1:2, 0:8] : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x1x8xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x8xf32>) -> tensor<4x1x2x2x8xf32>
    %350 = stablehlo.multiply %349, %106 : tensor<4x1x2x2x8xf32>
    %351 = stablehlo.add %347, %350 : tensor<4x1x2x2x8xf32>
    %352 = stablehlo.reshape %351 : (tensor<4x1x2x2x8xf32>) -> tensor<4x1x2x16xf32>
    %353 = stablehlo.transpose %352, dims = [0, 2, 3, 1] : (tensor<4x1x2x16xf32>) -> tensor<4x2x16x1xf32>
    %354 = stablehlo.slice %353 [0:1, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %355 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %354, %111, %111, %111, %113 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %356 = stablehlo.slice %353 [1:2, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %357 = stablehlo.dynamic_update_slice %355, %356, %116, %111, %111, %118 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %358 = stablehlo.slice %353 [2:3, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %359 = stablehlo.dynamic_update_slice %357, %358, %121, %111, %111, %123 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %360 = stablehlo.slice %353 [3:4, 0:2, 0:16, 0:1] : (tensor<4x2x16x1xf32>) -> tensor<1x2x16x1xf32>
    %361 = stablehlo.dynamic_update_slice %359, %360, %126, %111, %111, %128 : (tensor<4x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x16x256xf32>
    %362 = stablehlo.transpose %334, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %363 = stablehlo.slice %362 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %364 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %363, %111, %111, %113, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %365 = stablehlo.slice %362 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %366 = stablehlo.dynamic_update_slice %364, %365, %116, %111, %118, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %367 = stablehlo.slice %362 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %368 = stablehlo.dynamic_update_slice %366, %367, %121, %111, %123, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %369 = stablehlo.slice %362 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %370 = stablehlo.dynamic_update_slice %368, %369, %126, %111, %128, %111 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %371 = stablehlo.reshape %343 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %372 = stablehlo.dot_general %371, %361, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x16xf32>, tensor<4x2x16x256xf32>) -> tensor<4x2x1x2x256xf32>
    %373 = stablehlo.multiply %372, %142 : tensor<4x2x1x2x256xf32>
    %374 = stablehlo.select %154, %373, %153 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %375 = stablehlo.reduce(%374 init: %156) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %376 = stablehlo.reshape %375 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %378 = stablehlo.subtract %374, %377 : tensor<4x2x1x2x256xf32>
    %379 = stablehlo.exponential %378 : tensor<4x2x1x2x256xf32>
    %380 = stablehlo.reduce(%379 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %381 = stablehlo.reshape %380 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %383 = stablehlo.divide %379, %382 : tensor<4x2x1x2x256xf32>
    %384 = stablehlo.dot_general %383, %370, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %385 = stablehlo.transpose %384, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %387 = stablehlo.reshape %386 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %388 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %389 = stablehlo.dot_general %387, %388, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %390 = stablehlo.reshape %389 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %391 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %393 = stablehlo.add %390, %392 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %394 = stablehlo.add %269, %393 : tensor<4x1x64xf32>
    %395 = stablehlo.multiply %394, %394 : tensor<4x1x64xf32>
    %396 = stablehlo.reduce(%395 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %397 = stablehlo.reshape %396 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %398 = stablehlo.multiply %397, %7 : tensor<4x1x1xf32>
    %399 = stablehlo.add %398, %9 : tensor<4x1x1xf32>
    %400 = stablehlo.rsqrt %399 : tensor<4x1x1xf32>
    %401 = stablehlo.broadcast_in_dim %400, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %402 = stablehlo.multiply %394, %401 : tensor<4x1x64xf32>
    %403 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %404 = stablehlo.broadcast_in_dim %403, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %405 = stablehlo.multiply %402, %404 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %406 = stablehlo.reshape %405 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %407 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %408 = stablehlo.dot_general %406, %407, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<7x64xf32>) -> tensor<4x7xf32>
    %409 = stablehlo.reshape %408 : (tensor<4x7xf32>) -> tensor<4x1x7xf32>  // model.layers.1.mlp.gate
    %410 = stablehlo.reduce(%409 init: %156) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %411 = stablehlo.reshape %410 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %413 = stablehlo.subtract %409, %412 : tensor<4x1x7xf32>
    %414 = stablehlo.exponential %413 : tensor<4x1x7xf32>
    %415 = stablehlo.reduce(%414 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %416 = stablehlo.reshape %415 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %417 = stablehlo.broadcast_in_dim %416, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %418 = stablehlo.divide %414, %417 : tensor<4x1x7xf32>
    %419 = stablehlo.reshape %409 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %420 = stablehlo.reshape %409 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %421 = stablehlo.broadcast_in_dim %420, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x7x7xf32>
    %422 = stablehlo.broadcast_in_dim %419, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x7xf32>
    %423 = stablehlo.compare GT, %421, %422 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %424 = stablehlo.compare EQ, %421, %422 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %425 = stablehlo.and %424, %212 : tensor<4x1x7x7xi1>
    %426 = stablehlo.or %423, %425 : tensor<4x1x7x7xi1>
    %427 = stablehlo.select %426, %216, %217 : (tensor<4x1x7x7xi1>, tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xf32>
    %428 = stablehlo.reduce(%427 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x7x7xf32>, tensor<f32>) -> tensor<4x1x7xf32>
    %429 = stablehlo.reshape %428 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %430 = stablehlo.broadcast_in_dim %429, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x3x7xf32>
    %431 = stablehlo.compare EQ, %430, %225 : (tensor<4x1x3x7xf32>, tensor<4x1x3x7xf32>) -> tensor<4x1x3x7xi1>
    %432 = stablehlo.select %431, %228, %229 : (tensor<4x1x3x7xi1>, tensor<4x1x3x7xf32>, tensor<4x1x3x7xf32>) -> tensor<4x1x3x7xf32>
    %433 = stablehlo.reduce(%432 init: %156) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x7xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %434 = stablehlo.reshape %433 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %435 = stablehlo.reshape %418 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x3x7xf32>
    %437 = stablehlo.select %431, %436, %229 : (tensor<4x1x3x7xi1>, tensor<4x1x3x7xf32>, tensor<4x1x3x7xf32>) -> tensor<4x1x3x7xf32>
    %438 = stablehlo.reduce(%437 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x7xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %439 = stablehlo.reshape %434 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %440 = stablehlo.convert %439 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %441 = stablehlo.reshape %405 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %444 = stablehlo.reshape %440 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %445 = stablehlo.reshape %444 : (tensor<12xi32>) -> tensor<12x1xi32>
    %446 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %445) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %447 = stablehlo.optimization_barrier %446 : tensor<12x96x64xbf16>
    %448 = stablehlo.convert %447 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %449 = stablehlo.dot_general %443, %448, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %450 = stablehlo.reshape %449 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %451 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %445) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<12x1xi32>) -> tensor<12x96x64xbf16>
    %452 = stablehlo.optimization_barrier %451 : tensor<12x96x64xbf16>
    %453 = stablehlo.convert %452 : (tensor<12x96x64xbf16>) -> tensor<12x96x64xf32>
    %454 = stablehlo.dot_general %443, %453, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x96x64xf32>) -> tensor<12x96xf32>
    %455 = stablehlo.reshape %454 : (tensor<12x96xf32>) -> tensor<4x1x3x96xf32>
    %456 = stablehlo.logistic %450 : tensor<4x1x3x96xf32>
    %457 = stablehlo.multiply %450, %456 : tensor<4x1x3x96xf32>
    %458 = stablehlo.multiply %457, %455 : tensor<4x1x3x96xf32>
    %459 = stablehlo.reshape %458 : (tensor<4x1x3x96xf32>) -> tensor<12x96xf32>
    %460 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %445) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<7x64x96xbf16>, tensor<12x1xi32>) -> tensor<12x64x96xbf16>
    %461 = stablehlo.optimization_barrier %460 : tensor<12x64x96xbf16>
    %462 = stablehlo.convert %461 : (tensor<12x64x96xbf16>) -> tensor<12x64x96xf32>
    %463 = stablehlo.dot_general %459, %462, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x96xf32>, tensor<12x64x96xf32>) -> tensor<12x64xf32>
    %464 = stablehlo.reshape %463 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %465 = stablehlo.reshape %438 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %466 = stablehlo.broadcast_in_dim %465, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %467 = stablehlo.multiply %464, %466 : tensor<4x1x3x64xf32>
    %468 = stablehlo.reduce(%467 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %469 = stablehlo.reshape %468 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %470 = stablehlo.reshape %469 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %471 = stablehlo.add %394, %470 : tensor<4x1x64xf32>  // model.layers.1
    %472 = stablehlo.multiply %471, %471 : tensor<4x1x64xf32>
    %473 = stablehlo.reduce(%472 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %474 = stablehlo.reshape %473 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %475 = stablehlo.multiply %474, %7 : tensor<4x1x1xf32>
    %476 = stablehlo.add %475, %9 : tensor<4x1x1xf32>
    %477 = stablehlo.rsqrt %476 : tensor<4x1x1xf32>
    %478 = stablehlo.broadcast_in_dim %477, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %479 = stablehlo.multiply %471, %478 : tensor<4x1x64xf32>
    %480 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %482 = stablehlo.multiply %479, %481 : tensor<4x1x64xf32>  // model.norm
    %483 = stablehlo.reshape %482 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %484 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %485 = stablehlo.dot_general %483, %484, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %486 = stablehlo.reshape %485 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %486, %130, %139, %361, %370 : tensor<4x1x311xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>, tensor<4x2x16x256xf32>, tensor<4x2x256x16xf32>
  }
}
