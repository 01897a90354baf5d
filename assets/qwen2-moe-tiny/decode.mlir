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
    %model.layers.0.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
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
    %48 = stablehlo.slice %47 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %49 = stablehlo.slice %47 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %50 = stablehlo.slice %25 [0:1, 0:1, 0:4, 0:8] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %51 = stablehlo.slice %25 [0:1, 0:1, 0:4, 8:16] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %52 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<1x1x4x8xf32>
    %54 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %55 = stablehlo.multiply %51, %54 : tensor<1x1x4x8xf32>
    %56 = stablehlo.subtract %53, %55 : tensor<1x1x4x8xf32>
    %57 = stablehlo.multiply %51, %52 : tensor<1x1x4x8xf32>
    %58 = stablehlo.multiply %50, %54 : tensor<1x1x4x8xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x1x4x8xf32>
    %60 = stablehlo.concatenate %56, %59, dim = 3 : (tensor<1x1x4x8xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x16xf32>
    %61 = stablehlo.slice %33 [0:1, 0:1, 0:2, 0:8] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %62 = stablehlo.slice %33 [0:1, 0:1, 0:2, 8:16] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %63 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<1x1x2x8xf32>
    %65 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %66 = stablehlo.multiply %62, %65 : tensor<1x1x2x8xf32>
    %67 = stablehlo.subtract %64, %66 : tensor<1x1x2x8xf32>
    %68 = stablehlo.multiply %62, %63 : tensor<1x1x2x8xf32>
    %69 = stablehlo.multiply %61, %65 : tensor<1x1x2x8xf32>
    %70 = stablehlo.add %68, %69 : tensor<1x1x2x8xf32>
    %71 = stablehlo.concatenate %67, %70, dim = 3 : (tensor<1x1x2x8xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x16xf32>
    %72 = stablehlo.transpose %71, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %72, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %76 = stablehlo.transpose %41, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %76, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %78 = stablehlo.reshape %60 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %79 = stablehlo.dot_general %78, %75, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %80 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x2x256xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x2x1x2x256xf32>
    %82 = stablehlo.reshape %45 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %83 = stablehlo.iota dim = 0 : tensor<256xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %86 = stablehlo.subtract %84, %85 : tensor<1x1x256xi32>
    %87 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %88 = stablehlo.compare GE, %86, %87 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %89 = stablehlo.constant dense<12> : tensor<1x1x256xi32>
    %90 = stablehlo.compare LT, %86, %89 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %91 = stablehlo.and %88, %90 : tensor<1x1x256xi1>
    %92 = stablehlo.reshape %91 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %94 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %96 = stablehlo.select %95, %81, %94 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %97 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %98 = stablehlo.reduce(%96 init: %97) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %101 = stablehlo.subtract %96, %100 : tensor<1x2x1x2x256xf32>
    %102 = stablehlo.exponential %101 : tensor<1x2x1x2x256xf32>
    %103 = stablehlo.reduce(%102 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %106 = stablehlo.divide %102, %105 : tensor<1x2x1x2x256xf32>
    %107 = stablehlo.dot_general %106, %77, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %108 = stablehlo.transpose %107, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %111 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %112 = stablehlo.dot_general %111, %110, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %113 = stablehlo.transpose %112, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %115 = stablehlo.add %2, %114 : tensor<1x1x64xf32>
    %116 = stablehlo.multiply %115, %115 : tensor<1x1x64xf32>
    %117 = stablehlo.reduce(%116 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %119 = stablehlo.multiply %118, %7 : tensor<1x1x1xf32>
    %120 = stablehlo.add %119, %9 : tensor<1x1x1xf32>
    %121 = stablehlo.rsqrt %120 : tensor<1x1x1xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %123 = stablehlo.multiply %115, %122 : tensor<1x1x64xf32>
    %124 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %126 = stablehlo.multiply %123, %125 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %127 = stablehlo.reshape %126 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %128 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %129 = stablehlo.dot_general %128, %127, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %130 = stablehlo.transpose %129, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %132 = stablehlo.logistic %131 : tensor<1x1x160xf32>
    %133 = stablehlo.multiply %131, %132 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %134 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %135 = stablehlo.dot_general %134, %127, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %136 = stablehlo.transpose %135, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %138 = stablehlo.multiply %133, %137 : tensor<1x1x160xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %140 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %141 = stablehlo.dot_general %140, %139, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %142 = stablehlo.transpose %141, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %144 = stablehlo.add %115, %143 : tensor<1x1x64xf32>  // model.layers.0
    %145 = stablehlo.multiply %144, %144 : tensor<1x1x64xf32>
    %146 = stablehlo.reduce(%145 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %148 = stablehlo.multiply %147, %7 : tensor<1x1x1xf32>
    %149 = stablehlo.add %148, %9 : tensor<1x1x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<1x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %152 = stablehlo.multiply %144, %151 : tensor<1x1x64xf32>
    %153 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %156 = stablehlo.reshape %155 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %157 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %158 = stablehlo.dot_general %157, %156, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %159 = stablehlo.transpose %158, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %161 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %163 = stablehlo.add %160, %162 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %164 = stablehlo.reshape %163 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %165 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %166 = stablehlo.dot_general %165, %156, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %167 = stablehlo.transpose %166, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %168 = stablehlo.reshape %167 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %169 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %171 = stablehlo.add %168, %170 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %172 = stablehlo.reshape %171 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %173 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %174 = stablehlo.dot_general %173, %156, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %175 = stablehlo.transpose %174, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %177 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %179 = stablehlo.add %176, %178 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %180 = stablehlo.reshape %179 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %181 = stablehlo.slice %164 [0:1, 0:1, 0:4, 0:8] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %182 = stablehlo.slice %164 [0:1, 0:1, 0:4, 8:16] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %183 = stablehlo.multiply %181, %52 : tensor<1x1x4x8xf32>
    %184 = stablehlo.multiply %182, %54 : tensor<1x1x4x8xf32>
    %185 = stablehlo.subtract %183, %184 : tensor<1x1x4x8xf32>
    %186 = stablehlo.multiply %182, %52 : tensor<1x1x4x8xf32>
    %187 = stablehlo.multiply %181, %54 : tensor<1x1x4x8xf32>
    %188 = stablehlo.add %186, %187 : tensor<1x1x4x8xf32>
    %189 = stablehlo.concatenate %185, %188, dim = 3 : (tensor<1x1x4x8xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x16xf32>
    %190 = stablehlo.slice %172 [0:1, 0:1, 0:2, 0:8] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %191 = stablehlo.slice %172 [0:1, 0:1, 0:2, 8:16] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %192 = stablehlo.multiply %190, %63 : tensor<1x1x2x8xf32>
    %193 = stablehlo.multiply %191, %65 : tensor<1x1x2x8xf32>
    %194 = stablehlo.subtract %192, %193 : tensor<1x1x2x8xf32>
    %195 = stablehlo.multiply %191, %63 : tensor<1x1x2x8xf32>
    %196 = stablehlo.multiply %190, %65 : tensor<1x1x2x8xf32>
    %197 = stablehlo.add %195, %196 : tensor<1x1x2x8xf32>
    %198 = stablehlo.concatenate %194, %197, dim = 3 : (tensor<1x1x2x8xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x16xf32>
    %199 = stablehlo.transpose %198, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %200 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %199, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %201 = stablehlo.transpose %180, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %202 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %201, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %203 = stablehlo.reshape %189 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %204 = stablehlo.dot_general %203, %200, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %205 = stablehlo.multiply %204, %80 : tensor<1x2x1x2x256xf32>
    %206 = stablehlo.reshape %88 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %207 = stablehlo.reshape %206 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %209 = stablehlo.select %208, %205, %94 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %210 = stablehlo.reduce(%209 init: %97) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %213 = stablehlo.subtract %209, %212 : tensor<1x2x1x2x256xf32>
    %214 = stablehlo.exponential %213 : tensor<1x2x1x2x256xf32>
    %215 = stablehlo.reduce(%214 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %218 = stablehlo.divide %214, %217 : tensor<1x2x1x2x256xf32>
    %219 = stablehlo.dot_general %218, %202, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %220 = stablehlo.transpose %219, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %223 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %224 = stablehlo.dot_general %223, %222, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %225 = stablehlo.transpose %224, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %227 = stablehlo.add %144, %226 : tensor<1x1x64xf32>
    %228 = stablehlo.multiply %227, %227 : tensor<1x1x64xf32>
    %229 = stablehlo.reduce(%228 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %231 = stablehlo.multiply %230, %7 : tensor<1x1x1xf32>
    %232 = stablehlo.add %231, %9 : tensor<1x1x1xf32>
    %233 = stablehlo.rsqrt %232 : tensor<1x1x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %235 = stablehlo.multiply %227, %234 : tensor<1x1x64xf32>
    %236 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %238 = stablehlo.multiply %235, %237 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %239 = stablehlo.reshape %238 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %240 = stablehlo.convert %model.layers.1.mlp.shared_expert.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %241 = stablehlo.dot_general %240, %239, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %242 = stablehlo.transpose %241, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %244 = stablehlo.logistic %243 : tensor<1x1x96xf32>
    %245 = stablehlo.multiply %243, %244 : tensor<1x1x96xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %246 = stablehlo.convert %model.layers.1.mlp.shared_expert.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %247 = stablehlo.dot_general %246, %239, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %248 = stablehlo.transpose %247, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %250 = stablehlo.multiply %245, %249 : tensor<1x1x96xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %252 = stablehlo.convert %model.layers.1.mlp.shared_expert.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %253 = stablehlo.dot_general %252, %251, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %254 = stablehlo.transpose %253, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %256 = stablehlo.convert %model.layers.1.mlp.shared_expert_gate.weight : (tensor<1x64xbf16>) -> tensor<1x64xf32>
    %257 = stablehlo.dot_general %256, %239, contracting_dims = [1] x [1] : (tensor<1x64xf32>, tensor<1x64xf32>) -> tensor<1x1xf32>
    %258 = stablehlo.transpose %257, dims = [1, 0] : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %260 = stablehlo.logistic %259 : tensor<1x1x1xf32>
    %261 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %262 = stablehlo.dot_general %261, %239, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<1x64xf32>) -> tensor<5x1xf32>
    %263 = stablehlo.transpose %262, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.mlp.gate
    %265 = stablehlo.reshape %264 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %266 = stablehlo.reshape %264 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %267 = stablehlo.iota dim = 0 : tensor<5xi32>
    %268 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %269 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %270 = stablehlo.compare GT, %268, %269 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %271 = stablehlo.compare EQ, %268, %269 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %272 = stablehlo.reshape %267 : (tensor<5xi32>) -> tensor<5x1xi32>
    %273 = stablehlo.broadcast_in_dim %267, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %274 = stablehlo.broadcast_in_dim %272, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %275 = stablehlo.compare LT, %273, %274 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %276 = stablehlo.broadcast_in_dim %275, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %277 = stablehlo.and %271, %276 : tensor<1x1x5x5xi1>
    %278 = stablehlo.or %270, %277 : tensor<1x1x5x5xi1>
    %279 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %281 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %282 = stablehlo.select %278, %280, %281 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %283 = stablehlo.reduce(%282 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x1x5x1xf32>) -> tensor<1x1x5xf32>
    %286 = stablehlo.reduce(%264 init: %97) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %289 = stablehlo.subtract %264, %288 : tensor<1x1x5xf32>
    %290 = stablehlo.exponential %289 : tensor<1x1x5xf32>
    %291 = stablehlo.reduce(%290 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %292 = stablehlo.reshape %291 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %294 = stablehlo.divide %290, %293 : tensor<1x1x5xf32>
    %295 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x5xf32>
    %296 = stablehlo.compare LT, %285, %295 : (tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xi1>
    %297 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5xf32>
    %298 = stablehlo.select %296, %294, %297 : (tensor<1x1x5xi1>, tensor<1x1x5xf32>, tensor<1x1x5xf32>) -> tensor<1x1x5xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %300 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<5x32x64xbf16>) -> tensor<5x32x64xf32>
    %301 = stablehlo.dot_general %238, %300, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x32x64xf32>) -> tensor<1x1x5x32xf32>
    %302 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<5x32x64xbf16>) -> tensor<5x32x64xf32>
    %303 = stablehlo.dot_general %238, %302, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<5x32x64xf32>) -> tensor<1x1x5x32xf32>
    %304 = stablehlo.logistic %301 : tensor<1x1x5x32xf32>
    %305 = stablehlo.multiply %301, %304 : tensor<1x1x5x32xf32>
    %306 = stablehlo.multiply %305, %303 : tensor<1x1x5x32xf32>
    %307 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<5x64x32xbf16>) -> tensor<5x64x32xf32>
    %308 = stablehlo.dot_general %306, %307, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x5x32xf32>, tensor<5x64x32xf32>) -> tensor<5x1x1x64xf32>
    %309 = stablehlo.transpose %308, dims = [1, 2, 0, 3] : (tensor<5x1x1x64xf32>) -> tensor<1x1x5x64xf32>
    %310 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x1xf32>
    %311 = stablehlo.compare GT, %299, %310 : (tensor<1x1x5x1xf32>, tensor<1x1x5x1xf32>) -> tensor<1x1x5x1xi1>
    %312 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x64xf32>
    %313 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xi1>) -> tensor<1x1x5x64xi1>
    %314 = stablehlo.select %313, %309, %312 : (tensor<1x1x5x64xi1>, tensor<1x1x5x64xf32>, tensor<1x1x5x64xf32>) -> tensor<1x1x5x64xf32>
    %315 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x64xf32>
    %316 = stablehlo.multiply %314, %315 : tensor<1x1x5x64xf32>
    %317 = stablehlo.reduce(%316 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %320 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %321 = stablehlo.multiply %320, %255 : tensor<1x1x64xf32>
    %322 = stablehlo.add %319, %321 : tensor<1x1x64xf32>
    %323 = stablehlo.add %227, %322 : tensor<1x1x64xf32>  // model.layers.1
    %324 = stablehlo.multiply %323, %323 : tensor<1x1x64xf32>
    %325 = stablehlo.reduce(%324 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %327 = stablehlo.multiply %326, %7 : tensor<1x1x1xf32>
    %328 = stablehlo.add %327, %9 : tensor<1x1x1xf32>
    %329 = stablehlo.rsqrt %328 : tensor<1x1x1xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %331 = stablehlo.multiply %323, %330 : tensor<1x1x64xf32>
    %332 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %334 = stablehlo.multiply %331, %333 : tensor<1x1x64xf32>  // model.norm
    %335 = stablehlo.reshape %334 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %336 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %337 = stablehlo.dot_general %336, %335, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %338 = stablehlo.transpose %337, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %339, %75, %77, %200, %202 : tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
