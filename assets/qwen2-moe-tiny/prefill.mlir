module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 102591d283542fb2
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.shared_expert.gate_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.mlp.shared_expert.up_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.mlp.shared_expert.down_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.mlp.shared_expert_gate.weight: tensor<1x64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<5x64xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<5x32x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<5x32x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<5x64x32xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x64xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x64xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x32xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x32xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %40 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.iota dim = 0 : tensor<16xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %44 = stablehlo.add %42, %43 : tensor<1x16xi32>
    %45 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<16x1xi32>) -> tensor<16x2x8xf32>
    %47 = stablehlo.reshape %46 : (tensor<16x2x8xf32>) -> tensor<1x16x2x8xf32>
    %48 = stablehlo.slice %47 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %49 = stablehlo.negate %48 : tensor<1x16x1x8xf32>
    %50 = stablehlo.slice %47 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %53 = stablehlo.slice %52 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x16x4x2x8xf32>
    %58 = stablehlo.slice %52 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x16x4x2x8xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x16x4x2x8xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %65 = stablehlo.reshape %32 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %66 = stablehlo.slice %65 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x16x2x2x8xf32>
    %70 = stablehlo.slice %65 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x16x2x2x8xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x16x2x2x8xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %80 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %84 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x2x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x16x2x256xf32>
    %86 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x16x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %93 = stablehlo.constant dense<12> : tensor<1x16x256xi32>
    %94 = stablehlo.compare LT, %90, %93 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %95 = stablehlo.and %92, %94 : tensor<1x16x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %97 = stablehlo.reshape %96 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %100 = stablehlo.select %99, %85, %98 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %101 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %102 = stablehlo.reduce(%100 init: %101) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %105 = stablehlo.subtract %100, %104 : tensor<1x2x16x2x256xf32>
    %106 = stablehlo.exponential %105 : tensor<1x2x16x2x256xf32>
    %107 = stablehlo.reduce(%106 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %110 = stablehlo.divide %106, %109 : tensor<1x2x16x2x256xf32>
    %111 = stablehlo.dot_general %110, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %112 = stablehlo.transpose %111, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %115 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %116 = stablehlo.dot_general %114, %115, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %117 = stablehlo.reshape %116 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %118 = stablehlo.add %3, %117 : tensor<1x16x64xf32>
    %119 = stablehlo.multiply %118, %118 : tensor<1x16x64xf32>
    %120 = stablehlo.reduce(%119 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %122 = stablehlo.multiply %121, %8 : tensor<1x16x1xf32>
    %123 = stablehlo.add %122, %10 : tensor<1x16x1xf32>
    %124 = stablehlo.rsqrt %123 : tensor<1x16x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %126 = stablehlo.multiply %118, %125 : tensor<1x16x64xf32>
    %127 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %129 = stablehlo.multiply %126, %128 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %130 = stablehlo.reshape %129 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %131 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %132 = stablehlo.dot_general %130, %131, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %133 = stablehlo.reshape %132 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %134 = stablehlo.logistic %133 : tensor<1x16x160xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %136 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %137 = stablehlo.dot_general %130, %136, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %138 = stablehlo.reshape %137 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %139 = stablehlo.multiply %135, %138 : tensor<1x16x160xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %141 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %142 = stablehlo.dot_general %140, %141, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %143 = stablehlo.reshape %142 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %144 = stablehlo.add %118, %143 : tensor<1x16x64xf32>  // model.layers.0
    %145 = stablehlo.multiply %144, %144 : tensor<1x16x64xf32>
    %146 = stablehlo.reduce(%145 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %148 = stablehlo.multiply %147, %8 : tensor<1x16x1xf32>
    %149 = stablehlo.add %148, %10 : tensor<1x16x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<1x16x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %152 = stablehlo.multiply %144, %151 : tensor<1x16x64xf32>
    %153 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %156 = stablehlo.reshape %155 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %157 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %158 = stablehlo.dot_general %156, %157, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %159 = stablehlo.reshape %158 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %160 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %162 = stablehlo.add %159, %161 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %163 = stablehlo.reshape %162 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %164 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %165 = stablehlo.dot_general %156, %164, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %166 = stablehlo.reshape %165 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %167 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %169 = stablehlo.add %166, %168 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %170 = stablehlo.reshape %169 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %171 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %172 = stablehlo.dot_general %156, %171, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %173 = stablehlo.reshape %172 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %176 = stablehlo.add %173, %175 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %177 = stablehlo.reshape %176 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %178 = stablehlo.reshape %163 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %179 = stablehlo.slice %178 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %181 = stablehlo.multiply %180, %56 : tensor<1x16x4x2x8xf32>
    %182 = stablehlo.slice %178 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %184 = stablehlo.multiply %183, %61 : tensor<1x16x4x2x8xf32>
    %185 = stablehlo.add %181, %184 : tensor<1x16x4x2x8xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %187 = stablehlo.reshape %170 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %188 = stablehlo.slice %187 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %190 = stablehlo.multiply %189, %68 : tensor<1x16x2x2x8xf32>
    %191 = stablehlo.slice %187 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %193 = stablehlo.multiply %192, %72 : tensor<1x16x2x2x8xf32>
    %194 = stablehlo.add %190, %193 : tensor<1x16x2x2x8xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %196 = stablehlo.transpose %195, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %197 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %196, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %198 = stablehlo.transpose %177, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %199 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %198, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %200 = stablehlo.reshape %186 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %201 = stablehlo.dot_general %200, %197, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %202 = stablehlo.multiply %201, %84 : tensor<1x2x16x2x256xf32>
    %203 = stablehlo.reshape %92 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %204 = stablehlo.reshape %203 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %206 = stablehlo.select %205, %202, %98 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %207 = stablehlo.reduce(%206 init: %101) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %208 = stablehlo.reshape %207 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %210 = stablehlo.subtract %206, %209 : tensor<1x2x16x2x256xf32>
    %211 = stablehlo.exponential %210 : tensor<1x2x16x2x256xf32>
    %212 = stablehlo.reduce(%211 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %215 = stablehlo.divide %211, %214 : tensor<1x2x16x2x256xf32>
    %216 = stablehlo.dot_general %215, %199, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %217 = stablehlo.transpose %216, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %220 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %221 = stablehlo.dot_general %219, %220, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %222 = stablehlo.reshape %221 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %223 = stablehlo.add %144, %222 : tensor<1x16x64xf32>
    %224 = stablehlo.multiply %223, %223 : tensor<1x16x64xf32>
    %225 = stablehlo.reduce(%224 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %227 = stablehlo.multiply %226, %8 : tensor<1x16x1xf32>
    %228 = stablehlo.add %227, %10 : tensor<1x16x1xf32>
    %229 = stablehlo.rsqrt %228 : tensor<1x16x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %231 = stablehlo.multiply %223, %230 : tensor<1x16x64xf32>
    %232 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %234 = stablehlo.multiply %231, %233 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %235 = stablehlo.reshape %234 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %236 = stablehlo.convert %model.layers.1.mlp.shared_expert.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %237 = stablehlo.dot_general %235, %236, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %238 = stablehlo.reshape %237 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %239 = stablehlo.logistic %238 : tensor<1x16x96xf32>
    %240 = stablehlo.multiply %238, %239 : tensor<1x16x96xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %241 = stablehlo.convert %model.layers.1.mlp.shared_expert.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %242 = stablehlo.dot_general %235, %241, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %243 = stablehlo.reshape %242 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %244 = stablehlo.multiply %240, %243 : tensor<1x16x96xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %246 = stablehlo.convert %model.layers.1.mlp.shared_expert.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %247 = stablehlo.dot_general %245, %246, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %248 = stablehlo.reshape %247 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %249 = stablehlo.convert %model.layers.1.mlp.shared_expert_gate.weight : (tensor<1x64xbf16>) -> tensor<1x64xf32>
    %250 = stablehlo.dot_general %235, %249, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<1x64xf32>) -> tensor<16x1xf32>
    %251 = stablehlo.reshape %250 : (tensor<16x1xf32>) -> tensor<1x16x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %252 = stablehlo.logistic %251 : tensor<1x16x1xf32>
    %253 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %254 = stablehlo.dot_general %235, %253, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %255 = stablehlo.reshape %254 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.mlp.gate
    %256 = stablehlo.reduce(%255 init: %101) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %257 = stablehlo.reshape %256 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %259 = stablehlo.subtract %255, %258 : tensor<1x16x5xf32>
    %260 = stablehlo.exponential %259 : tensor<1x16x5xf32>
    %261 = stablehlo.reduce(%260 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %264 = stablehlo.divide %260, %263 : tensor<1x16x5xf32>
    %265 = stablehlo.reshape %255 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %266 = stablehlo.reshape %255 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %267 = stablehlo.iota dim = 0 : tensor<5xi32>
    %268 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %269 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %270 = stablehlo.compare GT, %268, %269 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %271 = stablehlo.compare EQ, %268, %269 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %272 = stablehlo.reshape %267 : (tensor<5xi32>) -> tensor<5x1xi32>
    %273 = stablehlo.broadcast_in_dim %267, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %274 = stablehlo.broadcast_in_dim %272, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %275 = stablehlo.compare LT, %273, %274 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %276 = stablehlo.broadcast_in_dim %275, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %277 = stablehlo.and %271, %276 : tensor<1x16x5x5xi1>
    %278 = stablehlo.or %270, %277 : tensor<1x16x5x5xi1>
    %279 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %281 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %282 = stablehlo.select %278, %280, %281 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %283 = stablehlo.reduce(%282 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %285 = stablehlo.iota dim = 0 : tensor<2xi32>
    %286 = stablehlo.convert %285 : (tensor<2xi32>) -> tensor<2xf32>
    %287 = stablehlo.reshape %286 : (tensor<2xf32>) -> tensor<2x1xf32>
    %288 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %289 = stablehlo.broadcast_in_dim %287, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x5xf32>
    %290 = stablehlo.compare EQ, %288, %289 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %291 = stablehlo.convert %267 : (tensor<5xi32>) -> tensor<5xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [3] : (tensor<5xf32>) -> tensor<1x16x2x5xf32>
    %293 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x5xf32>
    %294 = stablehlo.select %290, %292, %293 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %295 = stablehlo.reduce(%294 init: %101) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %297 = stablehlo.reshape %264 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %299 = stablehlo.select %290, %298, %293 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %300 = stablehlo.reduce(%299 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %301 = stablehlo.reshape %296 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %302 = stablehlo.convert %301 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %303 = stablehlo.reshape %234 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x2x64xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x16x2x64xf32>) -> tensor<32x64xf32>
    %306 = stablehlo.reshape %302 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %307 = stablehlo.reshape %306 : (tensor<32xi32>) -> tensor<32x1xi32>
    %308 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %307) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xbf16>, tensor<32x1xi32>) -> tensor<32x32x64xbf16>
    %309 = stablehlo.optimization_barrier %308 : tensor<32x32x64xbf16>
    %310 = stablehlo.convert %309 : (tensor<32x32x64xbf16>) -> tensor<32x32x64xf32>
    %311 = stablehlo.dot_general %305, %310, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %312 = stablehlo.reshape %311 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %313 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %307) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xbf16>, tensor<32x1xi32>) -> tensor<32x32x64xbf16>
    %314 = stablehlo.optimization_barrier %313 : tensor<32x32x64xbf16>
    %315 = stablehlo.convert %314 : (tensor<32x32x64xbf16>) -> tensor<32x32x64xf32>
    %316 = stablehlo.dot_general %305, %315, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x64xf32>, tensor<32x32x64xf32>) -> tensor<32x32xf32>
    %317 = stablehlo.reshape %316 : (tensor<32x32xf32>) -> tensor<1x16x2x32xf32>
    %318 = stablehlo.logistic %312 : tensor<1x16x2x32xf32>
    %319 = stablehlo.multiply %312, %318 : tensor<1x16x2x32xf32>
    %320 = stablehlo.multiply %319, %317 : tensor<1x16x2x32xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x16x2x32xf32>) -> tensor<32x32xf32>
    %322 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %307) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xbf16>, tensor<32x1xi32>) -> tensor<32x64x32xbf16>
    %323 = stablehlo.optimization_barrier %322 : tensor<32x64x32xbf16>
    %324 = stablehlo.convert %323 : (tensor<32x64x32xbf16>) -> tensor<32x64x32xf32>
    %325 = stablehlo.dot_general %321, %324, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x32xf32>, tensor<32x64x32xf32>) -> tensor<32x64xf32>
    %326 = stablehlo.reshape %325 : (tensor<32x64xf32>) -> tensor<1x16x2x64xf32>
    %327 = stablehlo.reshape %300 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x64xf32>
    %329 = stablehlo.multiply %326, %328 : tensor<1x16x2x64xf32>
    %330 = stablehlo.reduce(%329 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %333 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %334 = stablehlo.multiply %333, %248 : tensor<1x16x64xf32>
    %335 = stablehlo.add %332, %334 : tensor<1x16x64xf32>
    %336 = stablehlo.add %223, %335 : tensor<1x16x64xf32>  // model.layers.1
    %337 = stablehlo.multiply %336, %336 : tensor<1x16x64xf32>
    %338 = stablehlo.reduce(%337 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %340 = stablehlo.multiply %339, %8 : tensor<1x16x1xf32>
    %341 = stablehlo.add %340, %10 : tensor<1x16x1xf32>
    %342 = stablehlo.rsqrt %341 : tensor<1x16x1xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %344 = stablehlo.multiply %336, %343 : tensor<1x16x64xf32>
    %345 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %347 = stablehlo.multiply %344, %346 : tensor<1x16x64xf32>  // model.norm
    %348 = stablehlo.reshape %347 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %349 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %350 = stablehlo.dot_general %348, %349, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %351 = stablehlo.reshape %350 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %351, %79, %81, %197, %199 : tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
