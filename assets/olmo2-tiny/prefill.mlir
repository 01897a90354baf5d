module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xf32>,
    %model.layers.0.self_attn.q_norm.weight: tensor<96xf32>,
    %model.layers.0.self_attn.k_norm.weight: tensor<48xf32>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xf32>,
    %model.layers.1.self_attn.q_norm.weight: tensor<96xf32>,
    %model.layers.1.self_attn.k_norm.weight: tensor<48xf32>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<16x1xi32>) -> tensor<16x64xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %3 = stablehlo.reshape %2 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %4 = stablehlo.dot_general %3, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %5 = stablehlo.reshape %4 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %6 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %7 = stablehlo.add %5, %6 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %8 = stablehlo.reshape %7 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %9 = stablehlo.dot_general %3, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %10 = stablehlo.reshape %9 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %11 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %12 = stablehlo.add %10, %11 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %13 = stablehlo.reshape %12 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %14 = stablehlo.dot_general %3, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %15 = stablehlo.reshape %14 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %16 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %17 = stablehlo.add %15, %16 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %18 = stablehlo.reshape %17 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %19 = stablehlo.reshape %8 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %20 = stablehlo.multiply %19, %19 : tensor<1x16x96xf32>
    %21 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %22 = stablehlo.reduce(%20 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %23 = stablehlo.reshape %22 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %24 = stablehlo.constant dense<1.04166670e-2> : tensor<1x16x1xf32>
    %25 = stablehlo.multiply %23, %24 : tensor<1x16x1xf32>
    %26 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %27 = stablehlo.add %25, %26 : tensor<1x16x1xf32>
    %28 = stablehlo.rsqrt %27 : tensor<1x16x1xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %30 = stablehlo.multiply %19, %29 : tensor<1x16x96xf32>
    %31 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %32 = stablehlo.multiply %30, %31 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_norm
    %33 = stablehlo.reshape %32 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %34 = stablehlo.reshape %13 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %35 = stablehlo.multiply %34, %34 : tensor<1x16x48xf32>
    %36 = stablehlo.reduce(%35 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %38 = stablehlo.constant dense<2.08333340e-2> : tensor<1x16x1xf32>
    %39 = stablehlo.multiply %37, %38 : tensor<1x16x1xf32>
    %40 = stablehlo.add %39, %26 : tensor<1x16x1xf32>
    %41 = stablehlo.rsqrt %40 : tensor<1x16x1xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %43 = stablehlo.multiply %34, %42 : tensor<1x16x48xf32>
    %44 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %45 = stablehlo.multiply %43, %44 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_norm
    %46 = stablehlo.reshape %45 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %47 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %48 = stablehlo.iota dim = 0 : tensor<16xi32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %51 = stablehlo.add %49, %50 : tensor<1x16xi32>
    %52 = stablehlo.reshape %51 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %53 = "stablehlo.gather"(%rope, %52) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %54 = stablehlo.reshape %53 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %55 = stablehlo.slice %54 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %56 = stablehlo.negate %55 : tensor<1x16x1x12xf32>
    %57 = stablehlo.slice %54 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %58 = stablehlo.concatenate %56, %57, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %59 = stablehlo.reshape %33 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %60 = stablehlo.slice %59 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %61 = stablehlo.reshape %54 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %62 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %63 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x16x4x2x12xf32>
    %65 = stablehlo.slice %59 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %66 = stablehlo.reshape %58 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %67 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x16x4x2x12xf32>
    %70 = stablehlo.add %64, %69 : tensor<1x16x4x2x12xf32>
    %71 = stablehlo.reshape %70 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %72 = stablehlo.reshape %46 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %73 = stablehlo.slice %72 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %75 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x16x2x2x12xf32>
    %77 = stablehlo.slice %72 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %79 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %80 = stablehlo.multiply %78, %79 : tensor<1x16x2x2x12xf32>
    %81 = stablehlo.add %76, %80 : tensor<1x16x2x2x12xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %83 = stablehlo.transpose %82, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %84 = stablehlo.constant dense<0> : tensor<i32>
    %85 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %86 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %83, %84, %84, %84, %85 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %87 = stablehlo.transpose %18, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %88 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %87, %84, %84, %85, %84 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %89 = stablehlo.reshape %71 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %90 = stablehlo.dot_general %89, %86, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %91 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x2x16x2x256xf32>
    %93 = stablehlo.reshape %51 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %94 = stablehlo.iota dim = 0 : tensor<256xi32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %97 = stablehlo.subtract %95, %96 : tensor<1x16x256xi32>
    %98 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %99 = stablehlo.compare GE, %97, %98 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %100 = stablehlo.reshape %99 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %101 = stablehlo.reshape %100 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %102 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %104 = stablehlo.select %103, %92, %102 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %105 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %106 = stablehlo.reduce(%104 init: %105) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %109 = stablehlo.subtract %104, %108 : tensor<1x2x16x2x256xf32>
    %110 = stablehlo.exponential %109 : tensor<1x2x16x2x256xf32>
    %111 = stablehlo.reduce(%110 init: %21) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %114 = stablehlo.divide %110, %113 : tensor<1x2x16x2x256xf32>
    %115 = stablehlo.dot_general %114, %88, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %116 = stablehlo.transpose %115, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %119 = stablehlo.dot_general %118, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %120 = stablehlo.reshape %119 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %121 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %122 = stablehlo.add %120, %121 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %123 = stablehlo.multiply %122, %122 : tensor<1x16x64xf32>
    %124 = stablehlo.reduce(%123 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %126 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<1x16x1xf32>
    %128 = stablehlo.add %127, %26 : tensor<1x16x1xf32>
    %129 = stablehlo.rsqrt %128 : tensor<1x16x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %131 = stablehlo.multiply %122, %130 : tensor<1x16x64xf32>
    %132 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %133 = stablehlo.multiply %131, %132 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %134 = stablehlo.add %2, %133 : tensor<1x16x64xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %136 = stablehlo.dot_general %135, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %138 = stablehlo.logistic %137 : tensor<1x16x160xf32>
    %139 = stablehlo.multiply %137, %138 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %140 = stablehlo.dot_general %135, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %141 = stablehlo.reshape %140 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %142 = stablehlo.multiply %139, %141 : tensor<1x16x160xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %144 = stablehlo.dot_general %143, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %145 = stablehlo.reshape %144 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %146 = stablehlo.multiply %145, %145 : tensor<1x16x64xf32>
    %147 = stablehlo.reduce(%146 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %149 = stablehlo.multiply %148, %126 : tensor<1x16x1xf32>
    %150 = stablehlo.add %149, %26 : tensor<1x16x1xf32>
    %151 = stablehlo.rsqrt %150 : tensor<1x16x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %153 = stablehlo.multiply %145, %152 : tensor<1x16x64xf32>
    %154 = stablehlo.broadcast_in_dim %model.layers.0.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %156 = stablehlo.add %134, %155 : tensor<1x16x64xf32>  // model.layers.0
    %157 = stablehlo.reshape %156 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %158 = stablehlo.dot_general %157, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %159 = stablehlo.reshape %158 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %160 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %161 = stablehlo.add %159, %160 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %162 = stablehlo.reshape %161 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %163 = stablehlo.dot_general %157, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %164 = stablehlo.reshape %163 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %165 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %166 = stablehlo.add %164, %165 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %167 = stablehlo.reshape %166 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %168 = stablehlo.dot_general %157, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %169 = stablehlo.reshape %168 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %170 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %171 = stablehlo.add %169, %170 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %172 = stablehlo.reshape %171 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %173 = stablehlo.reshape %162 : (tensor<1x16x4x24xf32>) -> tensor<1x16x96xf32>
    %174 = stablehlo.multiply %173, %173 : tensor<1x16x96xf32>
    %175 = stablehlo.reduce(%174 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x96xf32>, tensor<f32>) -> tensor<1x16xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %177 = stablehlo.multiply %176, %24 : tensor<1x16x1xf32>
    %178 = stablehlo.add %177, %26 : tensor<1x16x1xf32>
    %179 = stablehlo.rsqrt %178 : tensor<1x16x1xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x96xf32>
    %181 = stablehlo.multiply %173, %180 : tensor<1x16x96xf32>
    %182 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %183 = stablehlo.multiply %181, %182 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_norm
    %184 = stablehlo.reshape %183 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %185 = stablehlo.reshape %167 : (tensor<1x16x2x24xf32>) -> tensor<1x16x48xf32>
    %186 = stablehlo.multiply %185, %185 : tensor<1x16x48xf32>
    %187 = stablehlo.reduce(%186 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %189 = stablehlo.multiply %188, %38 : tensor<1x16x1xf32>
    %190 = stablehlo.add %189, %26 : tensor<1x16x1xf32>
    %191 = stablehlo.rsqrt %190 : tensor<1x16x1xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %193 = stablehlo.multiply %185, %192 : tensor<1x16x48xf32>
    %194 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %195 = stablehlo.multiply %193, %194 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_norm
    %196 = stablehlo.reshape %195 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %197 = stablehlo.reshape %184 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %198 = stablehlo.slice %197 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %200 = stablehlo.multiply %199, %63 : tensor<1x16x4x2x12xf32>
    %201 = stablehlo.slice %197 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %203 = stablehlo.multiply %202, %68 : tensor<1x16x4x2x12xf32>
    %204 = stablehlo.add %200, %203 : tensor<1x16x4x2x12xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %206 = stablehlo.reshape %196 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %207 = stablehlo.slice %206 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %209 = stablehlo.multiply %208, %75 : tensor<1x16x2x2x12xf32>
    %210 = stablehlo.slice %206 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %212 = stablehlo.multiply %211, %79 : tensor<1x16x2x2x12xf32>
    %213 = stablehlo.add %209, %212 : tensor<1x16x2x2x12xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %215 = stablehlo.transpose %214, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %216 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %215, %84, %84, %84, %85 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %217 = stablehlo.transpose %172, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %218 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %217, %84, %84, %85, %84 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %219 = stablehlo.reshape %205 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %220 = stablehlo.dot_general %219, %216, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %221 = stablehlo.multiply %220, %91 : tensor<1x2x16x2x256xf32>
    %222 = stablehlo.select %103, %221, %102 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %223 = stablehlo.reduce(%222 init: %105) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %226 = stablehlo.subtract %222, %225 : tensor<1x2x16x2x256xf32>
    %227 = stablehlo.exponential %226 : tensor<1x2x16x2x256xf32>
    %228 = stablehlo.reduce(%227 init: %21) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %231 = stablehlo.divide %227, %230 : tensor<1x2x16x2x256xf32>
    %232 = stablehlo.dot_general %231, %218, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %233 = stablehlo.transpose %232, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %236 = stablehlo.dot_general %235, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %237 = stablehlo.reshape %236 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %238 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %239 = stablehlo.add %237, %238 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %240 = stablehlo.multiply %239, %239 : tensor<1x16x64xf32>
    %241 = stablehlo.reduce(%240 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %243 = stablehlo.multiply %242, %126 : tensor<1x16x1xf32>
    %244 = stablehlo.add %243, %26 : tensor<1x16x1xf32>
    %245 = stablehlo.rsqrt %244 : tensor<1x16x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %247 = stablehlo.multiply %239, %246 : tensor<1x16x64xf32>
    %248 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %249 = stablehlo.multiply %247, %248 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %250 = stablehlo.add %156, %249 : tensor<1x16x64xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %252 = stablehlo.dot_general %251, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %253 = stablehlo.reshape %252 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %254 = stablehlo.logistic %253 : tensor<1x16x160xf32>
    %255 = stablehlo.multiply %253, %254 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %256 = stablehlo.dot_general %251, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %257 = stablehlo.reshape %256 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %258 = stablehlo.multiply %255, %257 : tensor<1x16x160xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %260 = stablehlo.dot_general %259, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %261 = stablehlo.reshape %260 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %262 = stablehlo.multiply %261, %261 : tensor<1x16x64xf32>
    %263 = stablehlo.reduce(%262 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %265 = stablehlo.multiply %264, %126 : tensor<1x16x1xf32>
    %266 = stablehlo.add %265, %26 : tensor<1x16x1xf32>
    %267 = stablehlo.rsqrt %266 : tensor<1x16x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %269 = stablehlo.multiply %261, %268 : tensor<1x16x64xf32>
    %270 = stablehlo.broadcast_in_dim %model.layers.1.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %271 = stablehlo.multiply %269, %270 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %272 = stablehlo.add %250, %271 : tensor<1x16x64xf32>  // model.layers.1
    %273 = stablehlo.multiply %272, %272 : tensor<1x16x64xf32>
    %274 = stablehlo.reduce(%273 init: %21) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %276 = stablehlo.multiply %275, %126 : tensor<1x16x1xf32>
    %277 = stablehlo.add %276, %26 : tensor<1x16x1xf32>
    %278 = stablehlo.rsqrt %277 : tensor<1x16x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %280 = stablehlo.multiply %272, %279 : tensor<1x16x64xf32>
    %281 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %282 = stablehlo.multiply %280, %281 : tensor<1x16x64xf32>  // model.norm
    %283 = stablehlo.reshape %282 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %284 = stablehlo.dot_general %283, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %285 = stablehlo.reshape %284 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %285, %86, %88, %216, %218 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
