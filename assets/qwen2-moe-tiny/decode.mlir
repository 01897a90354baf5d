module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x64xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %27 = stablehlo.dot_general %26, %17, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x32xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %35 = stablehlo.dot_general %34, %17, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x32xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %42 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<1xi32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %45 = stablehlo.add %42, %44 : tensor<1x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<1x1xi32>) -> tensor<1x2x8xf32>
    %47 = stablehlo.reshape %46 : (tensor<1x2x8xf32>) -> tensor<1x1x2x8xf32>
    %48 = stablehlo.slice %47 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %49 = stablehlo.negate %48 : tensor<1x1x1x8xf32>
    %50 = stablehlo.slice %47 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %51 = stablehlo.concatenate %49, %50, dim = 2 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %52 = stablehlo.reshape %25 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %53 = stablehlo.slice %52 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %54 = stablehlo.reshape %47 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %55 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %56 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<1x1x4x2x8xf32>
    %58 = stablehlo.slice %52 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %59 = stablehlo.reshape %51 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x1x4x2x8xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x1x4x2x8xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %65 = stablehlo.reshape %33 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %66 = stablehlo.slice %65 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x1x2x2x8xf32>
    %70 = stablehlo.slice %65 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %72 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x1x2x2x8xf32>
    %74 = stablehlo.add %69, %73 : tensor<1x1x2x2x8xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %76, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %80 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %80, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %82 = stablehlo.reshape %64 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %83 = stablehlo.dot_general %82, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %84 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x2x256xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<1x2x1x2x256xf32>
    %86 = stablehlo.reshape %45 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %87 = stablehlo.iota dim = 0 : tensor<256xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %90 = stablehlo.subtract %88, %89 : tensor<1x1x256xi32>
    %91 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %92 = stablehlo.compare GE, %90, %91 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %93 = stablehlo.constant dense<12> : tensor<1x1x256xi32>
    %94 = stablehlo.compare LT, %90, %93 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %95 = stablehlo.and %92, %94 : tensor<1x1x256xi1>
    %96 = stablehlo.reshape %95 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %97 = stablehlo.reshape %96 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %98 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %100 = stablehlo.select %99, %85, %98 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %101 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %102 = stablehlo.reduce(%100 init: %101) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %105 = stablehlo.subtract %100, %104 : tensor<1x2x1x2x256xf32>
    %106 = stablehlo.exponential %105 : tensor<1x2x1x2x256xf32>
    %107 = stablehlo.reduce(%106 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %110 = stablehlo.divide %106, %109 : tensor<1x2x1x2x256xf32>
    %111 = stablehlo.dot_general %110, %81, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %112 = stablehlo.transpose %111, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %115 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %116 = stablehlo.dot_general %115, %114, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %117 = stablehlo.transpose %116, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %119 = stablehlo.add %2, %118 : tensor<1x1x64xf32>
    %120 = stablehlo.multiply %119, %119 : tensor<1x1x64xf32>
    %121 = stablehlo.reduce(%120 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %123 = stablehlo.multiply %122, %7 : tensor<1x1x1xf32>
    %124 = stablehlo.add %123, %9 : tensor<1x1x1xf32>
    %125 = stablehlo.rsqrt %124 : tensor<1x1x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %127 = stablehlo.multiply %119, %126 : tensor<1x1x64xf32>
    %128 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %130 = stablehlo.multiply %127, %129 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %131 = stablehlo.reshape %130 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %132 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %133 = stablehlo.dot_general %132, %131, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %134 = stablehlo.transpose %133, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %136 = stablehlo.logistic %135 : tensor<1x1x160xf32>
    %137 = stablehlo.multiply %135, %136 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %138 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %139 = stablehlo.dot_general %138, %131, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %140 = stablehlo.transpose %139, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %142 = stablehlo.multiply %137, %141 : tensor<1x1x160xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %144 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %145 = stablehlo.dot_general %144, %143, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %146 = stablehlo.transpose %145, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %148 = stablehlo.add %119, %147 : tensor<1x1x64xf32>  // model.layers.0
    %149 = stablehlo.multiply %148, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.reduce(%149 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %152 = stablehlo.multiply %151, %7 : tensor<1x1x1xf32>
    %153 = stablehlo.add %152, %9 : tensor<1x1x1xf32>
    %154 = stablehlo.rsqrt %153 : tensor<1x1x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %156 = stablehlo.multiply %148, %155 : tensor<1x1x64xf32>
    %157 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %159 = stablehlo.multiply %156, %158 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %160 = stablehlo.reshape %159 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %161 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %162 = stablehlo.dot_general %161, %160, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %163 = stablehlo.transpose %162, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %165 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %167 = stablehlo.add %164, %166 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %168 = stablehlo.reshape %167 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %169 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %170 = stablehlo.dot_general %169, %160, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %171 = stablehlo.transpose %170, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %173 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %175 = stablehlo.add %172, %174 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %176 = stablehlo.reshape %175 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %177 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %178 = stablehlo.dot_general %177, %160, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %179 = stablehlo.transpose %178, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %181 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %183 = stablehlo.add %180, %182 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %184 = stablehlo.reshape %183 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %185 = stablehlo.reshape %168 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %186 = stablehlo.slice %185 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %188 = stablehlo.multiply %187, %56 : tensor<1x1x4x2x8xf32>
    %189 = stablehlo.slice %185 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %191 = stablehlo.multiply %190, %61 : tensor<1x1x4x2x8xf32>
    %192 = stablehlo.add %188, %191 : tensor<1x1x4x2x8xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %194 = stablehlo.reshape %176 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %195 = stablehlo.slice %194 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %197 = stablehlo.multiply %196, %68 : tensor<1x1x2x2x8xf32>
    %198 = stablehlo.slice %194 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %200 = stablehlo.multiply %199, %72 : tensor<1x1x2x2x8xf32>
    %201 = stablehlo.add %197, %200 : tensor<1x1x2x2x8xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %203 = stablehlo.transpose %202, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %204 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %203, %77, %77, %77, %78 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %205 = stablehlo.transpose %184, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %206 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %205, %77, %77, %78, %77 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %207 = stablehlo.reshape %193 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %208 = stablehlo.dot_general %207, %204, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %209 = stablehlo.multiply %208, %84 : tensor<1x2x1x2x256xf32>
    %210 = stablehlo.reshape %92 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %211 = stablehlo.reshape %210 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %213 = stablehlo.select %212, %209, %98 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %214 = stablehlo.reduce(%213 init: %101) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %217 = stablehlo.subtract %213, %216 : tensor<1x2x1x2x256xf32>
    %218 = stablehlo.exponential %217 : tensor<1x2x1x2x256xf32>
    %219 = stablehlo.reduce(%218 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %222 = stablehlo.divide %218, %221 : tensor<1x2x1x2x256xf32>
    %223 = stablehlo.dot_general %222, %206, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %224 = stablehlo.transpose %223, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %228 = stablehlo.dot_general %227, %226, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %229 = stablehlo.transpose %228, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %231 = stablehlo.add %148, %230 : tensor<1x1x64xf32>
    %232 = stablehlo.multiply %231, %231 : tensor<1x1x64xf32>
    %233 = stablehlo.reduce(%232 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %235 = stablehlo.multiply %234, %7 : tensor<1x1x1xf32>
    %236 = stablehlo.add %235, %9 : tensor<1x1x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<1x1x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %239 = stablehlo.multiply %231, %238 : tensor<1x1x64xf32>
    %240 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %242 = stablehlo.multiply %239, %241 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %243 = stablehlo.reshape %242 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %244 = stablehlo.convert %model.layers.1.mlp.shared_expert.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %245 = stablehlo.dot_general %244, %243, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %246 = stablehlo.transpose %245, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %248 = stablehlo.logistic %247 : tensor<1x1x96xf32>
    %249 = stablehlo.multiply %247, %248 : tensor<1x1x96xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %250 = stablehlo.convert %model.layers.1.mlp.shared_expert.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %251 = stablehlo.dot_general %250, %243, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %252 = stablehlo.transpose %251, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %254 = stablehlo.multiply %249, %253 : tensor<1x1x96xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %256 = stablehlo.convert %model.layers.1.mlp.shared_expert.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %257 = stablehlo.dot_general %256, %255, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %258 = stablehlo.transpose %257, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %260 = stablehlo.convert %model.layers.1.mlp.shared_expert_gate.weight : (tensor<1x64xbf16>) -> tensor<1x64xf32>
    %261 = stablehlo.dot_general %260, %243, contracting_dims = [1] x [1] : (tensor<1x64xf32>, tensor<1x64xf32>) -> tensor<1x1xf32>
    %262 = stablehlo.transpose %261, dims = [1, 0] : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %264 = stablehlo.logistic %263 : tensor<1x1x1xf32>
    %265 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %266 = stablehlo.dot_general %265, %243, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %267 = stablehlo.transpose %266, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.mlp.gate
    %269 = stablehlo.reduce(%268 init: %101) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %272 = stablehlo.subtract %268, %271 : tensor<1x1x5xf32>
    %273 = stablehlo.exponential %272 : tensor<1x1x5xf32>
    %274 = stablehlo.reduce(%273 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %277 = stablehlo.divide %273, %276 : tensor<1x1x5xf32>
    %278 = stablehlo.reshape %268 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %279 = stablehlo.reshape %268 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %280 = stablehlo.iota dim = 0 : tensor<5xi32>
    %281 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %282 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %283 = stablehlo.compare GT, %281, %282 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %284 = stablehlo.compare EQ, %281, %282 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %285 = stablehlo.reshape %280 : (tensor<5xi32>) -> tensor<5x1xi32>
    %286 = stablehlo.broadcast_in_dim %280, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %287 = stablehlo.broadcast_in_dim %285, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %288 = stablehlo.compare LT, %286, %287 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %289 = stablehlo.broadcast_in_dim %288, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %290 = stablehlo.and %284, %289 : tensor<1x1x5x5xi1>
    %291 = stablehlo.or %283, %290 : tensor<1x1x5x5xi1>
    %292 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %294 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %295 = stablehlo.select %291, %293, %294 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %296 = stablehlo.reduce(%295 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %298 = stablehlo.iota dim = 0 : tensor<2xi32>
    %299 = stablehlo.convert %298 : (tensor<2xi32>) -> tensor<2xf32>
    %300 = stablehlo.reshape %299 : (tensor<2xf32>) -> tensor<2x1xf32>
    %301 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %302 = stablehlo.broadcast_in_dim %300, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x5xf32>
    %303 = stablehlo.compare EQ, %301, %302 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %304 = stablehlo.convert %280 : (tensor<5xi32>) -> tensor<5xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [3] : (tensor<5xf32>) -> tensor<1x1x2x5xf32>
    %306 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x5xf32>
    %307 = stablehlo.select %303, %305, %306 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %308 = stablehlo.reduce(%307 init: %101) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %310 = stablehlo.reshape %277 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %312 = stablehlo.select %303, %311, %306 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %313 = stablehlo.reduce(%312 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %314 = stablehlo.reshape %309 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %315 = stablehlo.convert %314 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %316 = stablehlo.reshape %242 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x2x64xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x1x2x64xf32>) -> tensor<2x64xf32>
    %319 = stablehlo.reshape %315 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %320 = stablehlo.reshape %319 : (tensor<2xi32>) -> tensor<2x1xi32>
    %321 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %320) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xbf16>, tensor<2x1xi32>) -> tensor<2x32x64xbf16>
    %322 = stablehlo.optimization_barrier %321 : tensor<2x32x64xbf16>
    %323 = stablehlo.convert %322 : (tensor<2x32x64xbf16>) -> tensor<2x32x64xf32>
    %324 = stablehlo.dot_general %318, %323, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %325 = stablehlo.reshape %324 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %326 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %320) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32, 64>}> : (tensor<5x32x64xbf16>, tensor<2x1xi32>) -> tensor<2x32x64xbf16>
    %327 = stablehlo.optimization_barrier %326 : tensor<2x32x64xbf16>
    %328 = stablehlo.convert %327 : (tensor<2x32x64xbf16>) -> tensor<2x32x64xf32>
    %329 = stablehlo.dot_general %318, %328, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x64xf32>, tensor<2x32x64xf32>) -> tensor<2x32xf32>
    %330 = stablehlo.reshape %329 : (tensor<2x32xf32>) -> tensor<1x1x2x32xf32>
    %331 = stablehlo.logistic %325 : tensor<1x1x2x32xf32>
    %332 = stablehlo.multiply %325, %331 : tensor<1x1x2x32xf32>
    %333 = stablehlo.multiply %332, %330 : tensor<1x1x2x32xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x1x2x32xf32>) -> tensor<2x32xf32>
    %335 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %320) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 32>}> : (tensor<5x64x32xbf16>, tensor<2x1xi32>) -> tensor<2x64x32xbf16>
    %336 = stablehlo.optimization_barrier %335 : tensor<2x64x32xbf16>
    %337 = stablehlo.convert %336 : (tensor<2x64x32xbf16>) -> tensor<2x64x32xf32>
    %338 = stablehlo.dot_general %334, %337, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x32xf32>, tensor<2x64x32xf32>) -> tensor<2x64xf32>
    %339 = stablehlo.reshape %338 : (tensor<2x64xf32>) -> tensor<1x1x2x64xf32>
    %340 = stablehlo.reshape %313 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x64xf32>
    %342 = stablehlo.multiply %339, %341 : tensor<1x1x2x64xf32>
    %343 = stablehlo.reduce(%342 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %345 = stablehlo.reshape %344 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %346 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %347 = stablehlo.multiply %346, %259 : tensor<1x1x64xf32>
    %348 = stablehlo.add %345, %347 : tensor<1x1x64xf32>
    %349 = stablehlo.add %231, %348 : tensor<1x1x64xf32>  // model.layers.1
    %350 = stablehlo.multiply %349, %349 : tensor<1x1x64xf32>
    %351 = stablehlo.reduce(%350 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %353 = stablehlo.multiply %352, %7 : tensor<1x1x1xf32>
    %354 = stablehlo.add %353, %9 : tensor<1x1x1xf32>
    %355 = stablehlo.rsqrt %354 : tensor<1x1x1xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %357 = stablehlo.multiply %349, %356 : tensor<1x1x64xf32>
    %358 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %360 = stablehlo.multiply %357, %359 : tensor<1x1x64xf32>  // model.norm
    %361 = stablehlo.reshape %360 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %362 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %363 = stablehlo.dot_general %362, %361, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %364 = stablehlo.transpose %363, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %365 = stablehlo.reshape %364 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %365, %79, %81, %204, %206 : tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
