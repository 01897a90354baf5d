module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xf32>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 e43205dfab32b66a
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.0.pre_feedforward_layernorm.weight: tensor<64xf32>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.0.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.layers.1.input_layernorm.weight: tensor<64xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.1.self_attn.keys: tensor<1x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.pre_feedforward_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<16x1xi32>) -> tensor<16x64xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %3 = stablehlo.constant dense<8.00000000e0> : tensor<1x16x64xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<1x16x64xf32>  // model.embed_tokens
    %5 = stablehlo.multiply %4, %4 : tensor<1x16x64xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %8 = stablehlo.reshape %7 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %9 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<1x16x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<1x16x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<1x16x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<1x16x64xf32>
    %16 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %17 = stablehlo.add %model.layers.0.input_layernorm.weight, %16 : tensor<64xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %19 = stablehlo.multiply %15, %18 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %20 = stablehlo.reshape %19 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %21 = stablehlo.dot_general %20, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %22 = stablehlo.reshape %21 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %23 = stablehlo.reshape %22 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %24 = stablehlo.dot_general %20, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %26 = stablehlo.reshape %25 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %27 = stablehlo.dot_general %20, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %29 = stablehlo.reshape %28 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %30 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %31 = stablehlo.iota dim = 0 : tensor<16xi32>
    %32 = stablehlo.broadcast_in_dim %30, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %34 = stablehlo.add %32, %33 : tensor<1x16xi32>
    %35 = stablehlo.reshape %34 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %36 = "stablehlo.gather"(%rope, %35) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %37 = stablehlo.reshape %36 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %38 = stablehlo.slice %37 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %39 = stablehlo.negate %38 : tensor<1x16x1x12xf32>
    %40 = stablehlo.slice %37 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %41 = stablehlo.concatenate %39, %40, dim = 2 : (tensor<1x16x1x12xf32>, tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %42 = stablehlo.reshape %23 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %43 = stablehlo.slice %42 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %44 = stablehlo.reshape %37 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<1x16x4x2x12xf32>
    %48 = stablehlo.slice %42 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %49 = stablehlo.reshape %41 : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x2x12xf32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x4x2x12xf32>
    %52 = stablehlo.multiply %50, %51 : tensor<1x16x4x2x12xf32>
    %53 = stablehlo.add %47, %52 : tensor<1x16x4x2x12xf32>
    %54 = stablehlo.reshape %53 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %55 = stablehlo.reshape %26 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %56 = stablehlo.slice %55 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %58 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<1x16x2x2x12xf32>
    %60 = stablehlo.slice %55 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %62 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %63 = stablehlo.multiply %61, %62 : tensor<1x16x2x2x12xf32>
    %64 = stablehlo.add %59, %63 : tensor<1x16x2x2x12xf32>
    %65 = stablehlo.reshape %64 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %66 = stablehlo.transpose %65, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %67 = stablehlo.constant dense<0> : tensor<i32>
    %68 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %69 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %66, %67, %67, %67, %68 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %70 = stablehlo.transpose %29, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %71 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %70, %67, %67, %68, %67 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %72 = stablehlo.reshape %54 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %73 = stablehlo.dot_general %72, %69, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %74 = stablehlo.constant dense<2.23606795e-1> : tensor<1x2x16x2x256xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x2x16x2x256xf32>
    %76 = stablehlo.constant dense<6.00000000e0> : tensor<1x2x16x2x256xf32>
    %77 = stablehlo.divide %75, %76 : tensor<1x2x16x2x256xf32>
    %78 = stablehlo.tanh %77 : tensor<1x2x16x2x256xf32>
    %79 = stablehlo.multiply %78, %76 : tensor<1x2x16x2x256xf32>
    %80 = stablehlo.reshape %34 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %81 = stablehlo.iota dim = 0 : tensor<256xi32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %84 = stablehlo.subtract %82, %83 : tensor<1x16x256xi32>
    %85 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %86 = stablehlo.compare GE, %84, %85 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %87 = stablehlo.constant dense<9> : tensor<1x16x256xi32>
    %88 = stablehlo.compare LT, %84, %87 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %89 = stablehlo.and %86, %88 : tensor<1x16x256xi1>
    %90 = stablehlo.reshape %89 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %91 = stablehlo.reshape %90 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %92 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %94 = stablehlo.select %93, %79, %92 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %95 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %96 = stablehlo.reduce(%94 init: %95) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %99 = stablehlo.subtract %94, %98 : tensor<1x2x16x2x256xf32>
    %100 = stablehlo.exponential %99 : tensor<1x2x16x2x256xf32>
    %101 = stablehlo.reduce(%100 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %104 = stablehlo.divide %100, %103 : tensor<1x2x16x2x256xf32>
    %105 = stablehlo.dot_general %104, %71, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %106 = stablehlo.transpose %105, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %109 = stablehlo.dot_general %108, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %110 = stablehlo.reshape %109 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %111 = stablehlo.multiply %110, %110 : tensor<1x16x64xf32>
    %112 = stablehlo.reduce(%111 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %114 = stablehlo.multiply %113, %9 : tensor<1x16x1xf32>
    %115 = stablehlo.add %114, %11 : tensor<1x16x1xf32>
    %116 = stablehlo.rsqrt %115 : tensor<1x16x1xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %118 = stablehlo.multiply %110, %117 : tensor<1x16x64xf32>
    %119 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %16 : tensor<64xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %121 = stablehlo.multiply %118, %120 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %122 = stablehlo.add %4, %121 : tensor<1x16x64xf32>
    %123 = stablehlo.multiply %122, %122 : tensor<1x16x64xf32>
    %124 = stablehlo.reduce(%123 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %126 = stablehlo.multiply %125, %9 : tensor<1x16x1xf32>
    %127 = stablehlo.add %126, %11 : tensor<1x16x1xf32>
    %128 = stablehlo.rsqrt %127 : tensor<1x16x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %130 = stablehlo.multiply %122, %129 : tensor<1x16x64xf32>
    %131 = stablehlo.add %model.layers.0.pre_feedforward_layernorm.weight, %16 : tensor<64xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %133 = stablehlo.multiply %130, %132 : tensor<1x16x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %134 = stablehlo.reshape %133 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %135 = stablehlo.dot_general %134, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %136 = stablehlo.reshape %135 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %137 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %138 = stablehlo.multiply %136, %137 : tensor<1x16x160xf32>
    %139 = stablehlo.multiply %136, %136 : tensor<1x16x160xf32>
    %140 = stablehlo.multiply %139, %136 : tensor<1x16x160xf32>
    %141 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %142 = stablehlo.multiply %140, %141 : tensor<1x16x160xf32>
    %143 = stablehlo.add %136, %142 : tensor<1x16x160xf32>
    %144 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %145 = stablehlo.multiply %143, %144 : tensor<1x16x160xf32>
    %146 = stablehlo.tanh %145 : tensor<1x16x160xf32>
    %147 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %148 = stablehlo.add %146, %147 : tensor<1x16x160xf32>
    %149 = stablehlo.multiply %138, %148 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %150 = stablehlo.dot_general %134, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %151 = stablehlo.reshape %150 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %152 = stablehlo.multiply %149, %151 : tensor<1x16x160xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %154 = stablehlo.dot_general %153, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %155 = stablehlo.reshape %154 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %156 = stablehlo.multiply %155, %155 : tensor<1x16x64xf32>
    %157 = stablehlo.reduce(%156 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %159 = stablehlo.multiply %158, %9 : tensor<1x16x1xf32>
    %160 = stablehlo.add %159, %11 : tensor<1x16x1xf32>
    %161 = stablehlo.rsqrt %160 : tensor<1x16x1xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %163 = stablehlo.multiply %155, %162 : tensor<1x16x64xf32>
    %164 = stablehlo.add %model.layers.0.post_feedforward_layernorm.weight, %16 : tensor<64xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %166 = stablehlo.multiply %163, %165 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %167 = stablehlo.add %122, %166 : tensor<1x16x64xf32>  // model.layers.0
    %168 = stablehlo.multiply %167, %167 : tensor<1x16x64xf32>
    %169 = stablehlo.reduce(%168 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %171 = stablehlo.multiply %170, %9 : tensor<1x16x1xf32>
    %172 = stablehlo.add %171, %11 : tensor<1x16x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<1x16x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %175 = stablehlo.multiply %167, %174 : tensor<1x16x64xf32>
    %176 = stablehlo.add %model.layers.1.input_layernorm.weight, %16 : tensor<64xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %178 = stablehlo.multiply %175, %177 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %179 = stablehlo.reshape %178 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %180 = stablehlo.dot_general %179, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %181 = stablehlo.reshape %180 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %182 = stablehlo.reshape %181 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %183 = stablehlo.dot_general %179, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %184 = stablehlo.reshape %183 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %185 = stablehlo.reshape %184 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %186 = stablehlo.dot_general %179, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %187 = stablehlo.reshape %186 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %188 = stablehlo.reshape %187 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %189 = stablehlo.reshape %182 : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x2x12xf32>
    %190 = stablehlo.slice %189 [0:1, 0:16, 0:4, 0:1, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %192 = stablehlo.multiply %191, %46 : tensor<1x16x4x2x12xf32>
    %193 = stablehlo.slice %189 [0:1, 0:16, 0:4, 1:2, 0:12] : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x1x12xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x12xf32>) -> tensor<1x16x4x2x12xf32>
    %195 = stablehlo.multiply %194, %51 : tensor<1x16x4x2x12xf32>
    %196 = stablehlo.add %192, %195 : tensor<1x16x4x2x12xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x16x4x2x12xf32>) -> tensor<1x16x4x24xf32>
    %198 = stablehlo.reshape %185 : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x2x12xf32>
    %199 = stablehlo.slice %198 [0:1, 0:16, 0:2, 0:1, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %201 = stablehlo.multiply %200, %58 : tensor<1x16x2x2x12xf32>
    %202 = stablehlo.slice %198 [0:1, 0:16, 0:2, 1:2, 0:12] : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x1x12xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x12xf32>) -> tensor<1x16x2x2x12xf32>
    %204 = stablehlo.multiply %203, %62 : tensor<1x16x2x2x12xf32>
    %205 = stablehlo.add %201, %204 : tensor<1x16x2x2x12xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x2x24xf32>
    %207 = stablehlo.transpose %206, dims = [0, 2, 3, 1] : (tensor<1x16x2x24xf32>) -> tensor<1x2x24x16xf32>
    %208 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %207, %67, %67, %67, %68 : (tensor<1x2x24x256xf32>, tensor<1x2x24x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %209 = stablehlo.transpose %188, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %210 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %209, %67, %67, %68, %67 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %211 = stablehlo.reshape %197 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %212 = stablehlo.dot_general %211, %208, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x16x2x256xf32>
    %213 = stablehlo.multiply %212, %74 : tensor<1x2x16x2x256xf32>
    %214 = stablehlo.divide %213, %76 : tensor<1x2x16x2x256xf32>
    %215 = stablehlo.tanh %214 : tensor<1x2x16x2x256xf32>
    %216 = stablehlo.multiply %215, %76 : tensor<1x2x16x2x256xf32>
    %217 = stablehlo.reshape %86 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %218 = stablehlo.reshape %217 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %220 = stablehlo.select %219, %216, %92 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %221 = stablehlo.reduce(%220 init: %95) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %224 = stablehlo.subtract %220, %223 : tensor<1x2x16x2x256xf32>
    %225 = stablehlo.exponential %224 : tensor<1x2x16x2x256xf32>
    %226 = stablehlo.reduce(%225 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %229 = stablehlo.divide %225, %228 : tensor<1x2x16x2x256xf32>
    %230 = stablehlo.dot_general %229, %210, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %231 = stablehlo.transpose %230, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %234 = stablehlo.dot_general %233, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %235 = stablehlo.reshape %234 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %236 = stablehlo.multiply %235, %235 : tensor<1x16x64xf32>
    %237 = stablehlo.reduce(%236 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %239 = stablehlo.multiply %238, %9 : tensor<1x16x1xf32>
    %240 = stablehlo.add %239, %11 : tensor<1x16x1xf32>
    %241 = stablehlo.rsqrt %240 : tensor<1x16x1xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %243 = stablehlo.multiply %235, %242 : tensor<1x16x64xf32>
    %244 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %16 : tensor<64xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %246 = stablehlo.multiply %243, %245 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %247 = stablehlo.add %167, %246 : tensor<1x16x64xf32>
    %248 = stablehlo.multiply %247, %247 : tensor<1x16x64xf32>
    %249 = stablehlo.reduce(%248 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %251 = stablehlo.multiply %250, %9 : tensor<1x16x1xf32>
    %252 = stablehlo.add %251, %11 : tensor<1x16x1xf32>
    %253 = stablehlo.rsqrt %252 : tensor<1x16x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %255 = stablehlo.multiply %247, %254 : tensor<1x16x64xf32>
    %256 = stablehlo.add %model.layers.1.pre_feedforward_layernorm.weight, %16 : tensor<64xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %258 = stablehlo.multiply %255, %257 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %259 = stablehlo.reshape %258 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %260 = stablehlo.dot_general %259, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %261 = stablehlo.reshape %260 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %262 = stablehlo.multiply %261, %137 : tensor<1x16x160xf32>
    %263 = stablehlo.multiply %261, %261 : tensor<1x16x160xf32>
    %264 = stablehlo.multiply %263, %261 : tensor<1x16x160xf32>
    %265 = stablehlo.multiply %264, %141 : tensor<1x16x160xf32>
    %266 = stablehlo.add %261, %265 : tensor<1x16x160xf32>
    %267 = stablehlo.multiply %266, %144 : tensor<1x16x160xf32>
    %268 = stablehlo.tanh %267 : tensor<1x16x160xf32>
    %269 = stablehlo.add %268, %147 : tensor<1x16x160xf32>
    %270 = stablehlo.multiply %262, %269 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %271 = stablehlo.dot_general %259, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %272 = stablehlo.reshape %271 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %273 = stablehlo.multiply %270, %272 : tensor<1x16x160xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %275 = stablehlo.dot_general %274, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %276 = stablehlo.reshape %275 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %277 = stablehlo.multiply %276, %276 : tensor<1x16x64xf32>
    %278 = stablehlo.reduce(%277 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %280 = stablehlo.multiply %279, %9 : tensor<1x16x1xf32>
    %281 = stablehlo.add %280, %11 : tensor<1x16x1xf32>
    %282 = stablehlo.rsqrt %281 : tensor<1x16x1xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %284 = stablehlo.multiply %276, %283 : tensor<1x16x64xf32>
    %285 = stablehlo.add %model.layers.1.post_feedforward_layernorm.weight, %16 : tensor<64xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %287 = stablehlo.multiply %284, %286 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %288 = stablehlo.add %247, %287 : tensor<1x16x64xf32>  // model.layers.1
    %289 = stablehlo.multiply %288, %288 : tensor<1x16x64xf32>
    %290 = stablehlo.reduce(%289 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %292 = stablehlo.multiply %291, %9 : tensor<1x16x1xf32>
    %293 = stablehlo.add %292, %11 : tensor<1x16x1xf32>
    %294 = stablehlo.rsqrt %293 : tensor<1x16x1xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %296 = stablehlo.multiply %288, %295 : tensor<1x16x64xf32>
    %297 = stablehlo.add %model.norm.weight, %16 : tensor<64xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %299 = stablehlo.multiply %296, %298 : tensor<1x16x64xf32>  // model.norm
    %300 = stablehlo.reshape %299 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %301 = stablehlo.dot_general %300, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %302 = stablehlo.reshape %301 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %303 = stablehlo.constant dense<1.20000000e1> : tensor<1x16x311xf32>
    %304 = stablehlo.divide %302, %303 : tensor<1x16x311xf32>
    %305 = stablehlo.tanh %304 : tensor<1x16x311xf32>
    %306 = stablehlo.multiply %305, %303 : tensor<1x16x311xf32>
    return %306, %69, %71, %208, %210 : tensor<1x16x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
