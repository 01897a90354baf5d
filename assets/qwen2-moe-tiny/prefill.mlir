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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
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
    %48 = stablehlo.slice %47 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %49 = stablehlo.slice %47 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %50 = stablehlo.slice %25 [0:1, 0:16, 0:4, 0:8] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %51 = stablehlo.slice %25 [0:1, 0:16, 0:4, 8:16] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %52 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<1x16x4x8xf32>
    %54 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %55 = stablehlo.multiply %51, %54 : tensor<1x16x4x8xf32>
    %56 = stablehlo.subtract %53, %55 : tensor<1x16x4x8xf32>
    %57 = stablehlo.multiply %51, %52 : tensor<1x16x4x8xf32>
    %58 = stablehlo.multiply %50, %54 : tensor<1x16x4x8xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x16x4x8xf32>
    %60 = stablehlo.concatenate %56, %59, dim = 3 : (tensor<1x16x4x8xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x16xf32>
    %61 = stablehlo.slice %32 [0:1, 0:16, 0:2, 0:8] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %62 = stablehlo.slice %32 [0:1, 0:16, 0:2, 8:16] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %63 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<1x16x2x8xf32>
    %65 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %66 = stablehlo.multiply %62, %65 : tensor<1x16x2x8xf32>
    %67 = stablehlo.subtract %64, %66 : tensor<1x16x2x8xf32>
    %68 = stablehlo.multiply %62, %63 : tensor<1x16x2x8xf32>
    %69 = stablehlo.multiply %61, %65 : tensor<1x16x2x8xf32>
    %70 = stablehlo.add %68, %69 : tensor<1x16x2x8xf32>
    %71 = stablehlo.concatenate %67, %70, dim = 3 : (tensor<1x16x2x8xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x16xf32>
    %72 = stablehlo.transpose %71, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %72, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %76 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %76, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %78 = stablehlo.reshape %60 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %79 = stablehlo.dot_general %78, %75, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %80 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x2x256xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x2x16x2x256xf32>
    %82 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %83 = stablehlo.iota dim = 0 : tensor<256xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %86 = stablehlo.subtract %84, %85 : tensor<1x16x256xi32>
    %87 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %88 = stablehlo.compare GE, %86, %87 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %89 = stablehlo.constant dense<12> : tensor<1x16x256xi32>
    %90 = stablehlo.compare LT, %86, %89 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %91 = stablehlo.and %88, %90 : tensor<1x16x256xi1>
    %92 = stablehlo.reshape %91 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %94 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %96 = stablehlo.select %95, %81, %94 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %97 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %98 = stablehlo.reduce(%96 init: %97) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %99 = stablehlo.reshape %98 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %101 = stablehlo.subtract %96, %100 : tensor<1x2x16x2x256xf32>
    %102 = stablehlo.exponential %101 : tensor<1x2x16x2x256xf32>
    %103 = stablehlo.reduce(%102 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %106 = stablehlo.divide %102, %105 : tensor<1x2x16x2x256xf32>
    %107 = stablehlo.dot_general %106, %77, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %108 = stablehlo.transpose %107, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %111 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %112 = stablehlo.dot_general %110, %111, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %113 = stablehlo.reshape %112 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %114 = stablehlo.add %3, %113 : tensor<1x16x64xf32>
    %115 = stablehlo.multiply %114, %114 : tensor<1x16x64xf32>
    %116 = stablehlo.reduce(%115 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %118 = stablehlo.multiply %117, %8 : tensor<1x16x1xf32>
    %119 = stablehlo.add %118, %10 : tensor<1x16x1xf32>
    %120 = stablehlo.rsqrt %119 : tensor<1x16x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %122 = stablehlo.multiply %114, %121 : tensor<1x16x64xf32>
    %123 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %125 = stablehlo.multiply %122, %124 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %126 = stablehlo.reshape %125 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %127 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %128 = stablehlo.dot_general %126, %127, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %129 = stablehlo.reshape %128 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %130 = stablehlo.logistic %129 : tensor<1x16x160xf32>
    %131 = stablehlo.multiply %129, %130 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %132 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %133 = stablehlo.dot_general %126, %132, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %134 = stablehlo.reshape %133 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %135 = stablehlo.multiply %131, %134 : tensor<1x16x160xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %137 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %138 = stablehlo.dot_general %136, %137, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %139 = stablehlo.reshape %138 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %140 = stablehlo.add %114, %139 : tensor<1x16x64xf32>  // model.layers.0
    %141 = stablehlo.multiply %140, %140 : tensor<1x16x64xf32>
    %142 = stablehlo.reduce(%141 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %144 = stablehlo.multiply %143, %8 : tensor<1x16x1xf32>
    %145 = stablehlo.add %144, %10 : tensor<1x16x1xf32>
    %146 = stablehlo.rsqrt %145 : tensor<1x16x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.multiply %140, %147 : tensor<1x16x64xf32>
    %149 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %151 = stablehlo.multiply %148, %150 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %152 = stablehlo.reshape %151 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %153 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %154 = stablehlo.dot_general %152, %153, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %155 = stablehlo.reshape %154 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %156 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %158 = stablehlo.add %155, %157 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %159 = stablehlo.reshape %158 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %160 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %161 = stablehlo.dot_general %152, %160, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %162 = stablehlo.reshape %161 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %163 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %165 = stablehlo.add %162, %164 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %166 = stablehlo.reshape %165 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %167 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %168 = stablehlo.dot_general %152, %167, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %169 = stablehlo.reshape %168 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %172 = stablehlo.add %169, %171 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %173 = stablehlo.reshape %172 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %174 = stablehlo.slice %159 [0:1, 0:16, 0:4, 0:8] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %175 = stablehlo.slice %159 [0:1, 0:16, 0:4, 8:16] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %176 = stablehlo.multiply %174, %52 : tensor<1x16x4x8xf32>
    %177 = stablehlo.multiply %175, %54 : tensor<1x16x4x8xf32>
    %178 = stablehlo.subtract %176, %177 : tensor<1x16x4x8xf32>
    %179 = stablehlo.multiply %175, %52 : tensor<1x16x4x8xf32>
    %180 = stablehlo.multiply %174, %54 : tensor<1x16x4x8xf32>
    %181 = stablehlo.add %179, %180 : tensor<1x16x4x8xf32>
    %182 = stablehlo.concatenate %178, %181, dim = 3 : (tensor<1x16x4x8xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x16xf32>
    %183 = stablehlo.slice %166 [0:1, 0:16, 0:2, 0:8] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %184 = stablehlo.slice %166 [0:1, 0:16, 0:2, 8:16] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %185 = stablehlo.multiply %183, %63 : tensor<1x16x2x8xf32>
    %186 = stablehlo.multiply %184, %65 : tensor<1x16x2x8xf32>
    %187 = stablehlo.subtract %185, %186 : tensor<1x16x2x8xf32>
    %188 = stablehlo.multiply %184, %63 : tensor<1x16x2x8xf32>
    %189 = stablehlo.multiply %183, %65 : tensor<1x16x2x8xf32>
    %190 = stablehlo.add %188, %189 : tensor<1x16x2x8xf32>
    %191 = stablehlo.concatenate %187, %190, dim = 3 : (tensor<1x16x2x8xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x16xf32>
    %192 = stablehlo.transpose %191, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %193 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %192, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %194 = stablehlo.transpose %173, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %195 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %194, %73, %73, %74, %73 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %196 = stablehlo.reshape %182 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %197 = stablehlo.dot_general %196, %193, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %198 = stablehlo.multiply %197, %80 : tensor<1x2x16x2x256xf32>
    %199 = stablehlo.reshape %88 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %200 = stablehlo.reshape %199 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %202 = stablehlo.select %201, %198, %94 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %203 = stablehlo.reduce(%202 init: %97) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %206 = stablehlo.subtract %202, %205 : tensor<1x2x16x2x256xf32>
    %207 = stablehlo.exponential %206 : tensor<1x2x16x2x256xf32>
    %208 = stablehlo.reduce(%207 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %209 = stablehlo.reshape %208 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %211 = stablehlo.divide %207, %210 : tensor<1x2x16x2x256xf32>
    %212 = stablehlo.dot_general %211, %195, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %213 = stablehlo.transpose %212, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %216 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %217 = stablehlo.dot_general %215, %216, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %218 = stablehlo.reshape %217 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %219 = stablehlo.add %140, %218 : tensor<1x16x64xf32>
    %220 = stablehlo.multiply %219, %219 : tensor<1x16x64xf32>
    %221 = stablehlo.reduce(%220 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %223 = stablehlo.multiply %222, %8 : tensor<1x16x1xf32>
    %224 = stablehlo.add %223, %10 : tensor<1x16x1xf32>
    %225 = stablehlo.rsqrt %224 : tensor<1x16x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %227 = stablehlo.multiply %219, %226 : tensor<1x16x64xf32>
    %228 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %230 = stablehlo.multiply %227, %229 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %231 = stablehlo.reshape %230 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %232 = stablehlo.convert %model.layers.1.mlp.shared_expert.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %233 = stablehlo.dot_general %231, %232, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %234 = stablehlo.reshape %233 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %235 = stablehlo.logistic %234 : tensor<1x16x96xf32>
    %236 = stablehlo.multiply %234, %235 : tensor<1x16x96xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %237 = stablehlo.convert %model.layers.1.mlp.shared_expert.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %238 = stablehlo.dot_general %231, %237, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %239 = stablehlo.reshape %238 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %240 = stablehlo.multiply %236, %239 : tensor<1x16x96xf32>
    %241 = stablehlo.reshape %240 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %242 = stablehlo.convert %model.layers.1.mlp.shared_expert.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %243 = stablehlo.dot_general %241, %242, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %244 = stablehlo.reshape %243 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %245 = stablehlo.convert %model.layers.1.mlp.shared_expert_gate.weight : (tensor<1x64xbf16>) -> tensor<1x64xf32>
    %246 = stablehlo.dot_general %231, %245, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<1x64xf32>) -> tensor<16x1xf32>
    %247 = stablehlo.reshape %246 : (tensor<16x1xf32>) -> tensor<1x16x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %248 = stablehlo.logistic %247 : tensor<1x16x1xf32>
    %249 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %250 = stablehlo.dot_general %231, %249, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<5x64xf32>) -> tensor<16x5xf32>
    %251 = stablehlo.reshape %250 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.mlp.gate
    %252 = stablehlo.reshape %251 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %253 = stablehlo.reshape %251 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %254 = stablehlo.iota dim = 0 : tensor<5xi32>
    %255 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %256 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %257 = stablehlo.compare GT, %255, %256 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %258 = stablehlo.compare EQ, %255, %256 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %259 = stablehlo.reshape %254 : (tensor<5xi32>) -> tensor<5x1xi32>
    %260 = stablehlo.broadcast_in_dim %254, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %261 = stablehlo.broadcast_in_dim %259, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %262 = stablehlo.compare LT, %260, %261 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %263 = stablehlo.broadcast_in_dim %262, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %264 = stablehlo.and %258, %263 : tensor<1x16x5x5xi1>
    %265 = stablehlo.or %257, %264 : tensor<1x16x5x5xi1>
    %266 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %268 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %269 = stablehlo.select %265, %267, %268 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %270 = stablehlo.reduce(%269 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x16x5x1xf32>) -> tensor<1x16x5xf32>
    %273 = stablehlo.reduce(%251 init: %97) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %276 = stablehlo.subtract %251, %275 : tensor<1x16x5xf32>
    %277 = stablehlo.exponential %276 : tensor<1x16x5xf32>
    %278 = stablehlo.reduce(%277 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %281 = stablehlo.divide %277, %280 : tensor<1x16x5xf32>
    %282 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x5xf32>
    %283 = stablehlo.compare LT, %272, %282 : (tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xi1>
    %284 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5xf32>
    %285 = stablehlo.select %283, %281, %284 : (tensor<1x16x5xi1>, tensor<1x16x5xf32>, tensor<1x16x5xf32>) -> tensor<1x16x5xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %287 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<5x32x64xbf16>) -> tensor<5x32x64xf32>
    %288 = stablehlo.dot_general %230, %287, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x32x64xf32>) -> tensor<1x16x5x32xf32>
    %289 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<5x32x64xbf16>) -> tensor<5x32x64xf32>
    %290 = stablehlo.dot_general %230, %289, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<5x32x64xf32>) -> tensor<1x16x5x32xf32>
    %291 = stablehlo.logistic %288 : tensor<1x16x5x32xf32>
    %292 = stablehlo.multiply %288, %291 : tensor<1x16x5x32xf32>
    %293 = stablehlo.multiply %292, %290 : tensor<1x16x5x32xf32>
    %294 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<5x64x32xbf16>) -> tensor<5x64x32xf32>
    %295 = stablehlo.dot_general %293, %294, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x5x32xf32>, tensor<5x64x32xf32>) -> tensor<5x1x16x64xf32>
    %296 = stablehlo.transpose %295, dims = [1, 2, 0, 3] : (tensor<5x1x16x64xf32>) -> tensor<1x16x5x64xf32>
    %297 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x1xf32>
    %298 = stablehlo.compare GT, %286, %297 : (tensor<1x16x5x1xf32>, tensor<1x16x5x1xf32>) -> tensor<1x16x5x1xi1>
    %299 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x64xf32>
    %300 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xi1>) -> tensor<1x16x5x64xi1>
    %301 = stablehlo.select %300, %296, %299 : (tensor<1x16x5x64xi1>, tensor<1x16x5x64xf32>, tensor<1x16x5x64xf32>) -> tensor<1x16x5x64xf32>
    %302 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x64xf32>
    %303 = stablehlo.multiply %301, %302 : tensor<1x16x5x64xf32>
    %304 = stablehlo.reduce(%303 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %307 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %308 = stablehlo.multiply %307, %244 : tensor<1x16x64xf32>
    %309 = stablehlo.add %306, %308 : tensor<1x16x64xf32>
    %310 = stablehlo.add %219, %309 : tensor<1x16x64xf32>  // model.layers.1
    %311 = stablehlo.multiply %310, %310 : tensor<1x16x64xf32>
    %312 = stablehlo.reduce(%311 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %314 = stablehlo.multiply %313, %8 : tensor<1x16x1xf32>
    %315 = stablehlo.add %314, %10 : tensor<1x16x1xf32>
    %316 = stablehlo.rsqrt %315 : tensor<1x16x1xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %318 = stablehlo.multiply %310, %317 : tensor<1x16x64xf32>
    %319 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %321 = stablehlo.multiply %318, %320 : tensor<1x16x64xf32>  // model.norm
    %322 = stablehlo.reshape %321 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %323 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %324 = stablehlo.dot_general %322, %323, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %325 = stablehlo.reshape %324 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %325, %75, %77, %193, %195 : tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
