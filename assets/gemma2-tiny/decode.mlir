module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<1x1xi32>) -> tensor<1x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %2 = stablehlo.constant dense<8.00000000e0> : tensor<1x1x64xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<1x1x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x1x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x1x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x1x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x1x64xf32>
    %15 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %16 = stablehlo.add %model.layers.0.input_layernorm.weight, %15 : tensor<64xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %18 = stablehlo.multiply %14, %17 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %19 = stablehlo.reshape %18 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %20 = stablehlo.dot_general %model.layers.0.self_attn.q_proj.weight, %19, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %21 = stablehlo.transpose %20, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %22 = stablehlo.reshape %21 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %23 = stablehlo.reshape %22 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %24 = stablehlo.dot_general %model.layers.0.self_attn.k_proj.weight, %19, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %28 = stablehlo.dot_general %model.layers.0.self_attn.v_proj.weight, %19, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %29 = stablehlo.transpose %28, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %30 = stablehlo.reshape %29 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %31 = stablehlo.reshape %30 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %32 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %33 = stablehlo.iota dim = 0 : tensor<1xi32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %35 = stablehlo.add %32, %34 : tensor<1x1xi32>
    %36 = "stablehlo.gather"(%rope, %35) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %38 = stablehlo.slice %37 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %39 = stablehlo.negate %38 : tensor<1x1x1x12xf32>
    %40 = stablehlo.slice %37 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %41 = stablehlo.concatenate %39, %40, dim = 2 : (tensor<1x1x1x12xf32>, tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %42 = stablehlo.reshape %23 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %43 = stablehlo.slice %42 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %44 = stablehlo.reshape %37 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<1x1x4x2x12xf32>
    %48 = stablehlo.slice %42 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %49 = stablehlo.reshape %41 : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x2x12xf32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x4x2x12xf32>
    %52 = stablehlo.multiply %50, %51 : tensor<1x1x4x2x12xf32>
    %53 = stablehlo.add %47, %52 : tensor<1x1x4x2x12xf32>
    %54 = stablehlo.reshape %53 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %55 = stablehlo.reshape %27 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %56 = stablehlo.slice %55 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %58 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<1x1x2x2x12xf32>
    %60 = stablehlo.slice %55 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %62 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %63 = stablehlo.multiply %61, %62 : tensor<1x1x2x2x12xf32>
    %64 = stablehlo.add %59, %63 : tensor<1x1x2x2x12xf32>
    %65 = stablehlo.reshape %64 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %66 = stablehlo.transpose %65, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %67 = stablehlo.constant dense<0> : tensor<i32>
    %68 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %69 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %66, %67, %67, %67, %68 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %70 = stablehlo.transpose %31, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %71 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %70, %67, %67, %68, %67 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %72 = stablehlo.reshape %54 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %73 = stablehlo.dot_general %72, %69, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %74 = stablehlo.constant dense<2.23606795e-1> : tensor<1x2x1x2x256xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x2x1x2x256xf32>
    %76 = stablehlo.constant dense<6.00000000e0> : tensor<1x2x1x2x256xf32>
    %77 = stablehlo.divide %75, %76 : tensor<1x2x1x2x256xf32>
    %78 = stablehlo.tanh %77 : tensor<1x2x1x2x256xf32>
    %79 = stablehlo.multiply %78, %76 : tensor<1x2x1x2x256xf32>
    %80 = stablehlo.reshape %35 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %81 = stablehlo.iota dim = 0 : tensor<256xi32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %84 = stablehlo.subtract %82, %83 : tensor<1x1x256xi32>
    %85 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %86 = stablehlo.compare GE, %84, %85 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %87 = stablehlo.constant dense<9> : tensor<1x1x256xi32>
    %88 = stablehlo.compare LT, %84, %87 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %89 = stablehlo.and %86, %88 : tensor<1x1x256xi1>
    %90 = stablehlo.reshape %89 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %91 = stablehlo.reshape %90 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %92 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %94 = stablehlo.select %93, %79, %92 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %95 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %96 = stablehlo.reduce(%94 init: %95) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %99 = stablehlo.subtract %94, %98 : tensor<1x2x1x2x256xf32>
    %100 = stablehlo.exponential %99 : tensor<1x2x1x2x256xf32>
    %101 = stablehlo.reduce(%100 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %104 = stablehlo.divide %100, %103 : tensor<1x2x1x2x256xf32>
    %105 = stablehlo.dot_general %104, %71, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %106 = stablehlo.transpose %105, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %109 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %108, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %110 = stablehlo.transpose %109, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %112 = stablehlo.multiply %111, %111 : tensor<1x1x64xf32>
    %113 = stablehlo.reduce(%112 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %115 = stablehlo.multiply %114, %8 : tensor<1x1x1xf32>
    %116 = stablehlo.add %115, %10 : tensor<1x1x1xf32>
    %117 = stablehlo.rsqrt %116 : tensor<1x1x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %119 = stablehlo.multiply %111, %118 : tensor<1x1x64xf32>
    %120 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %122 = stablehlo.multiply %119, %121 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %123 = stablehlo.add %3, %122 : tensor<1x1x64xf32>
    %124 = stablehlo.multiply %123, %123 : tensor<1x1x64xf32>
    %125 = stablehlo.reduce(%124 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %127 = stablehlo.multiply %126, %8 : tensor<1x1x1xf32>
    %128 = stablehlo.add %127, %10 : tensor<1x1x1xf32>
    %129 = stablehlo.rsqrt %128 : tensor<1x1x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %131 = stablehlo.multiply %123, %130 : tensor<1x1x64xf32>
    %132 = stablehlo.add %model.layers.0.pre_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %134 = stablehlo.multiply %131, %133 : tensor<1x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %135 = stablehlo.reshape %134 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %136 = stablehlo.dot_general %model.layers.0.mlp.gate_proj.weight, %135, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %137 = stablehlo.transpose %136, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %139 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<1x1x160xf32>
    %141 = stablehlo.multiply %138, %138 : tensor<1x1x160xf32>
    %142 = stablehlo.multiply %141, %138 : tensor<1x1x160xf32>
    %143 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %144 = stablehlo.multiply %142, %143 : tensor<1x1x160xf32>
    %145 = stablehlo.add %138, %144 : tensor<1x1x160xf32>
    %146 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<1x1x160xf32>
    %148 = stablehlo.tanh %147 : tensor<1x1x160xf32>
    %149 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %150 = stablehlo.add %148, %149 : tensor<1x1x160xf32>
    %151 = stablehlo.multiply %140, %150 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %152 = stablehlo.dot_general %model.layers.0.mlp.up_proj.weight, %135, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %153 = stablehlo.transpose %152, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %155 = stablehlo.multiply %151, %154 : tensor<1x1x160xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %157 = stablehlo.dot_general %model.layers.0.mlp.down_proj.weight, %156, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %158 = stablehlo.transpose %157, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %160 = stablehlo.multiply %159, %159 : tensor<1x1x64xf32>
    %161 = stablehlo.reduce(%160 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %163 = stablehlo.multiply %162, %8 : tensor<1x1x1xf32>
    %164 = stablehlo.add %163, %10 : tensor<1x1x1xf32>
    %165 = stablehlo.rsqrt %164 : tensor<1x1x1xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %167 = stablehlo.multiply %159, %166 : tensor<1x1x64xf32>
    %168 = stablehlo.add %model.layers.0.post_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %170 = stablehlo.multiply %167, %169 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %171 = stablehlo.add %123, %170 : tensor<1x1x64xf32>  // model.layers.0
    %172 = stablehlo.multiply %171, %171 : tensor<1x1x64xf32>
    %173 = stablehlo.reduce(%172 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %175 = stablehlo.multiply %174, %8 : tensor<1x1x1xf32>
    %176 = stablehlo.add %175, %10 : tensor<1x1x1xf32>
    %177 = stablehlo.rsqrt %176 : tensor<1x1x1xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %179 = stablehlo.multiply %171, %178 : tensor<1x1x64xf32>
    %180 = stablehlo.add %model.layers.1.input_layernorm.weight, %15 : tensor<64xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %182 = stablehlo.multiply %179, %181 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %183 = stablehlo.reshape %182 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %184 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %183, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %185 = stablehlo.transpose %184, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %187 = stablehlo.reshape %186 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %188 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %183, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %189 = stablehlo.transpose %188, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %191 = stablehlo.reshape %190 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %192 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %183, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %193 = stablehlo.transpose %192, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %195 = stablehlo.reshape %194 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %196 = stablehlo.reshape %187 : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x2x12xf32>
    %197 = stablehlo.slice %196 [0:1, 0:1, 0:4, 0:1, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %199 = stablehlo.multiply %198, %46 : tensor<1x1x4x2x12xf32>
    %200 = stablehlo.slice %196 [0:1, 0:1, 0:4, 1:2, 0:12] : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x1x12xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x12xf32>) -> tensor<1x1x4x2x12xf32>
    %202 = stablehlo.multiply %201, %51 : tensor<1x1x4x2x12xf32>
    %203 = stablehlo.add %199, %202 : tensor<1x1x4x2x12xf32>
    %204 = stablehlo.reshape %203 : (tensor<1x1x4x2x12xf32>) -> tensor<1x1x4x24xf32>
    %205 = stablehlo.reshape %191 : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x2x12xf32>
    %206 = stablehlo.slice %205 [0:1, 0:1, 0:2, 0:1, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %208 = stablehlo.multiply %207, %58 : tensor<1x1x2x2x12xf32>
    %209 = stablehlo.slice %205 [0:1, 0:1, 0:2, 1:2, 0:12] : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x1x12xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x12xf32>) -> tensor<1x1x2x2x12xf32>
    %211 = stablehlo.multiply %210, %62 : tensor<1x1x2x2x12xf32>
    %212 = stablehlo.add %208, %211 : tensor<1x1x2x2x12xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x2x24xf32>
    %214 = stablehlo.transpose %213, dims = [0, 2, 3, 1] : (tensor<1x1x2x24xf32>) -> tensor<1x2x24x1xf32>
    %215 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %214, %67, %67, %67, %68 : (tensor<1x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x24x256xf32>
    %216 = stablehlo.transpose %195, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %217 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %216, %67, %67, %68, %67 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %218 = stablehlo.reshape %204 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %219 = stablehlo.dot_general %218, %215, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x24xf32>, tensor<1x2x24x256xf32>) -> tensor<1x2x1x2x256xf32>
    %220 = stablehlo.multiply %219, %74 : tensor<1x2x1x2x256xf32>
    %221 = stablehlo.divide %220, %76 : tensor<1x2x1x2x256xf32>
    %222 = stablehlo.tanh %221 : tensor<1x2x1x2x256xf32>
    %223 = stablehlo.multiply %222, %76 : tensor<1x2x1x2x256xf32>
    %224 = stablehlo.reshape %86 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %225 = stablehlo.reshape %224 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %227 = stablehlo.select %226, %223, %92 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %228 = stablehlo.reduce(%227 init: %95) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %231 = stablehlo.subtract %227, %230 : tensor<1x2x1x2x256xf32>
    %232 = stablehlo.exponential %231 : tensor<1x2x1x2x256xf32>
    %233 = stablehlo.reduce(%232 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %236 = stablehlo.divide %232, %235 : tensor<1x2x1x2x256xf32>
    %237 = stablehlo.dot_general %236, %217, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %238 = stablehlo.transpose %237, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %241 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %240, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %242 = stablehlo.transpose %241, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %244 = stablehlo.multiply %243, %243 : tensor<1x1x64xf32>
    %245 = stablehlo.reduce(%244 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %247 = stablehlo.multiply %246, %8 : tensor<1x1x1xf32>
    %248 = stablehlo.add %247, %10 : tensor<1x1x1xf32>
    %249 = stablehlo.rsqrt %248 : tensor<1x1x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %251 = stablehlo.multiply %243, %250 : tensor<1x1x64xf32>
    %252 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %254 = stablehlo.multiply %251, %253 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %255 = stablehlo.add %171, %254 : tensor<1x1x64xf32>
    %256 = stablehlo.multiply %255, %255 : tensor<1x1x64xf32>
    %257 = stablehlo.reduce(%256 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %259 = stablehlo.multiply %258, %8 : tensor<1x1x1xf32>
    %260 = stablehlo.add %259, %10 : tensor<1x1x1xf32>
    %261 = stablehlo.rsqrt %260 : tensor<1x1x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %263 = stablehlo.multiply %255, %262 : tensor<1x1x64xf32>
    %264 = stablehlo.add %model.layers.1.pre_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %267 = stablehlo.reshape %266 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %268 = stablehlo.dot_general %model.layers.1.mlp.gate_proj.weight, %267, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %269 = stablehlo.transpose %268, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %271 = stablehlo.multiply %270, %139 : tensor<1x1x160xf32>
    %272 = stablehlo.multiply %270, %270 : tensor<1x1x160xf32>
    %273 = stablehlo.multiply %272, %270 : tensor<1x1x160xf32>
    %274 = stablehlo.multiply %273, %143 : tensor<1x1x160xf32>
    %275 = stablehlo.add %270, %274 : tensor<1x1x160xf32>
    %276 = stablehlo.multiply %275, %146 : tensor<1x1x160xf32>
    %277 = stablehlo.tanh %276 : tensor<1x1x160xf32>
    %278 = stablehlo.add %277, %149 : tensor<1x1x160xf32>
    %279 = stablehlo.multiply %271, %278 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %280 = stablehlo.dot_general %model.layers.1.mlp.up_proj.weight, %267, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %281 = stablehlo.transpose %280, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %282 = stablehlo.reshape %281 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %283 = stablehlo.multiply %279, %282 : tensor<1x1x160xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %285 = stablehlo.dot_general %model.layers.1.mlp.down_proj.weight, %284, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %286 = stablehlo.transpose %285, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %288 = stablehlo.multiply %287, %287 : tensor<1x1x64xf32>
    %289 = stablehlo.reduce(%288 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %291 = stablehlo.multiply %290, %8 : tensor<1x1x1xf32>
    %292 = stablehlo.add %291, %10 : tensor<1x1x1xf32>
    %293 = stablehlo.rsqrt %292 : tensor<1x1x1xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %295 = stablehlo.multiply %287, %294 : tensor<1x1x64xf32>
    %296 = stablehlo.add %model.layers.1.post_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %298 = stablehlo.multiply %295, %297 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %299 = stablehlo.add %255, %298 : tensor<1x1x64xf32>  // model.layers.1
    %300 = stablehlo.multiply %299, %299 : tensor<1x1x64xf32>
    %301 = stablehlo.reduce(%300 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %302 = stablehlo.reshape %301 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %303 = stablehlo.multiply %302, %8 : tensor<1x1x1xf32>
    %304 = stablehlo.add %303, %10 : tensor<1x1x1xf32>
    %305 = stablehlo.rsqrt %304 : tensor<1x1x1xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %307 = stablehlo.multiply %299, %306 : tensor<1x1x64xf32>
    %308 = stablehlo.add %model.norm.weight, %15 : tensor<64xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %310 = stablehlo.multiply %307, %309 : tensor<1x1x64xf32>  // model.norm
    %311 = stablehlo.reshape %310 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %312 = stablehlo.dot_general %model.embed_tokens.weight, %311, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %313 = stablehlo.transpose %312, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %315 = stablehlo.constant dense<1.20000000e1> : tensor<1x1x311xf32>
    %316 = stablehlo.divide %314, %315 : tensor<1x1x311xf32>
    %317 = stablehlo.tanh %316 : tensor<1x1x311xf32>
    %318 = stablehlo.multiply %317, %315 : tensor<1x1x311xf32>
    return %318, %69, %71, %215, %217 : tensor<1x1x311xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>, tensor<1x2x24x256xf32>, tensor<1x2x256x24xf32>
  }
}
