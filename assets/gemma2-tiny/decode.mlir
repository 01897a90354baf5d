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
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.pre_feedforward_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %38 = stablehlo.slice %37 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %39 = stablehlo.slice %37 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %40 = stablehlo.slice %23 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %41 = stablehlo.slice %23 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %42 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %43 = stablehlo.multiply %40, %42 : tensor<1x1x4x12xf32>
    %44 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %45 = stablehlo.multiply %41, %44 : tensor<1x1x4x12xf32>
    %46 = stablehlo.subtract %43, %45 : tensor<1x1x4x12xf32>
    %47 = stablehlo.multiply %41, %42 : tensor<1x1x4x12xf32>
    %48 = stablehlo.multiply %40, %44 : tensor<1x1x4x12xf32>
    %49 = stablehlo.add %47, %48 : tensor<1x1x4x12xf32>
    %50 = stablehlo.concatenate %46, %49, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %51 = stablehlo.slice %27 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %52 = stablehlo.slice %27 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %53 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %54 = stablehlo.multiply %51, %53 : tensor<1x1x2x12xf32>
    %55 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %56 = stablehlo.multiply %52, %55 : tensor<1x1x2x12xf32>
    %57 = stablehlo.subtract %54, %56 : tensor<1x1x2x12xf32>
    %58 = stablehlo.multiply %52, %53 : tensor<1x1x2x12xf32>
    %59 = stablehlo.multiply %51, %55 : tensor<1x1x2x12xf32>
    %60 = stablehlo.add %58, %59 : tensor<1x1x2x12xf32>
    %61 = stablehlo.concatenate %57, %60, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %62 = stablehlo.transpose %61, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %63 = stablehlo.constant dense<0> : tensor<i32>
    %64 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %65 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %62, %63, %63, %64, %63 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %66 = stablehlo.transpose %31, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %67 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %66, %63, %63, %64, %63 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %68 = stablehlo.reshape %50 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %69 = stablehlo.dot_general %68, %65, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %70 = stablehlo.constant dense<2.23606795e-1> : tensor<1x2x1x2x256xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<1x2x1x2x256xf32>
    %72 = stablehlo.constant dense<6.00000000e0> : tensor<1x2x1x2x256xf32>
    %73 = stablehlo.divide %71, %72 : tensor<1x2x1x2x256xf32>
    %74 = stablehlo.tanh %73 : tensor<1x2x1x2x256xf32>
    %75 = stablehlo.multiply %74, %72 : tensor<1x2x1x2x256xf32>
    %76 = stablehlo.reshape %35 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %77 = stablehlo.iota dim = 0 : tensor<256xi32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %80 = stablehlo.subtract %78, %79 : tensor<1x1x256xi32>
    %81 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %82 = stablehlo.compare GE, %80, %81 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %83 = stablehlo.constant dense<9> : tensor<1x1x256xi32>
    %84 = stablehlo.compare LT, %80, %83 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %85 = stablehlo.and %82, %84 : tensor<1x1x256xi1>
    %86 = stablehlo.reshape %85 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %87 = stablehlo.reshape %86 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %88 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %90 = stablehlo.select %89, %75, %88 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %91 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %92 = stablehlo.reduce(%90 init: %91) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %93 = stablehlo.reshape %92 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %95 = stablehlo.subtract %90, %94 : tensor<1x2x1x2x256xf32>
    %96 = stablehlo.exponential %95 : tensor<1x2x1x2x256xf32>
    %97 = stablehlo.reduce(%96 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %100 = stablehlo.divide %96, %99 : tensor<1x2x1x2x256xf32>
    %101 = stablehlo.dot_general %100, %67, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %102 = stablehlo.transpose %101, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %105 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %104, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %106 = stablehlo.transpose %105, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %108 = stablehlo.multiply %107, %107 : tensor<1x1x64xf32>
    %109 = stablehlo.reduce(%108 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %111 = stablehlo.multiply %110, %8 : tensor<1x1x1xf32>
    %112 = stablehlo.add %111, %10 : tensor<1x1x1xf32>
    %113 = stablehlo.rsqrt %112 : tensor<1x1x1xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %115 = stablehlo.multiply %107, %114 : tensor<1x1x64xf32>
    %116 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.multiply %115, %117 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %119 = stablehlo.add %3, %118 : tensor<1x1x64xf32>
    %120 = stablehlo.multiply %119, %119 : tensor<1x1x64xf32>
    %121 = stablehlo.reduce(%120 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %123 = stablehlo.multiply %122, %8 : tensor<1x1x1xf32>
    %124 = stablehlo.add %123, %10 : tensor<1x1x1xf32>
    %125 = stablehlo.rsqrt %124 : tensor<1x1x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %127 = stablehlo.multiply %119, %126 : tensor<1x1x64xf32>
    %128 = stablehlo.add %model.layers.0.pre_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %130 = stablehlo.multiply %127, %129 : tensor<1x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %131 = stablehlo.reshape %130 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %132 = stablehlo.dot_general %model.layers.0.mlp.gate_proj.weight, %131, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %133 = stablehlo.transpose %132, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %135 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %136 = stablehlo.multiply %134, %135 : tensor<1x1x160xf32>
    %137 = stablehlo.multiply %134, %134 : tensor<1x1x160xf32>
    %138 = stablehlo.multiply %137, %134 : tensor<1x1x160xf32>
    %139 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<1x1x160xf32>
    %141 = stablehlo.add %134, %140 : tensor<1x1x160xf32>
    %142 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %143 = stablehlo.multiply %141, %142 : tensor<1x1x160xf32>
    %144 = stablehlo.tanh %143 : tensor<1x1x160xf32>
    %145 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %146 = stablehlo.add %144, %145 : tensor<1x1x160xf32>
    %147 = stablehlo.multiply %136, %146 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %148 = stablehlo.dot_general %model.layers.0.mlp.up_proj.weight, %131, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %149 = stablehlo.transpose %148, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %151 = stablehlo.multiply %147, %150 : tensor<1x1x160xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %153 = stablehlo.dot_general %model.layers.0.mlp.down_proj.weight, %152, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %154 = stablehlo.transpose %153, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %156 = stablehlo.multiply %155, %155 : tensor<1x1x64xf32>
    %157 = stablehlo.reduce(%156 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %159 = stablehlo.multiply %158, %8 : tensor<1x1x1xf32>
    %160 = stablehlo.add %159, %10 : tensor<1x1x1xf32>
    %161 = stablehlo.rsqrt %160 : tensor<1x1x1xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %163 = stablehlo.multiply %155, %162 : tensor<1x1x64xf32>
    %164 = stablehlo.add %model.layers.0.post_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %166 = stablehlo.multiply %163, %165 : tensor<1x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %167 = stablehlo.add %119, %166 : tensor<1x1x64xf32>  // model.layers.0
    %168 = stablehlo.multiply %167, %167 : tensor<1x1x64xf32>
    %169 = stablehlo.reduce(%168 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %171 = stablehlo.multiply %170, %8 : tensor<1x1x1xf32>
    %172 = stablehlo.add %171, %10 : tensor<1x1x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<1x1x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %175 = stablehlo.multiply %167, %174 : tensor<1x1x64xf32>
    %176 = stablehlo.add %model.layers.1.input_layernorm.weight, %15 : tensor<64xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %178 = stablehlo.multiply %175, %177 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %179 = stablehlo.reshape %178 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %180 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %179, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %181 = stablehlo.transpose %180, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %182 = stablehlo.reshape %181 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %183 = stablehlo.reshape %182 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %184 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %179, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %185 = stablehlo.transpose %184, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %187 = stablehlo.reshape %186 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %188 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %179, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %189 = stablehlo.transpose %188, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %191 = stablehlo.reshape %190 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %192 = stablehlo.slice %183 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %193 = stablehlo.slice %183 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %194 = stablehlo.multiply %192, %42 : tensor<1x1x4x12xf32>
    %195 = stablehlo.multiply %193, %44 : tensor<1x1x4x12xf32>
    %196 = stablehlo.subtract %194, %195 : tensor<1x1x4x12xf32>
    %197 = stablehlo.multiply %193, %42 : tensor<1x1x4x12xf32>
    %198 = stablehlo.multiply %192, %44 : tensor<1x1x4x12xf32>
    %199 = stablehlo.add %197, %198 : tensor<1x1x4x12xf32>
    %200 = stablehlo.concatenate %196, %199, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %201 = stablehlo.slice %187 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %202 = stablehlo.slice %187 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %203 = stablehlo.multiply %201, %53 : tensor<1x1x2x12xf32>
    %204 = stablehlo.multiply %202, %55 : tensor<1x1x2x12xf32>
    %205 = stablehlo.subtract %203, %204 : tensor<1x1x2x12xf32>
    %206 = stablehlo.multiply %202, %53 : tensor<1x1x2x12xf32>
    %207 = stablehlo.multiply %201, %55 : tensor<1x1x2x12xf32>
    %208 = stablehlo.add %206, %207 : tensor<1x1x2x12xf32>
    %209 = stablehlo.concatenate %205, %208, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %210 = stablehlo.transpose %209, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %211 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %210, %63, %63, %64, %63 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %212 = stablehlo.transpose %191, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %213 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %212, %63, %63, %64, %63 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %214 = stablehlo.reshape %200 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %215 = stablehlo.dot_general %214, %211, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %216 = stablehlo.multiply %215, %70 : tensor<1x2x1x2x256xf32>
    %217 = stablehlo.divide %216, %72 : tensor<1x2x1x2x256xf32>
    %218 = stablehlo.tanh %217 : tensor<1x2x1x2x256xf32>
    %219 = stablehlo.multiply %218, %72 : tensor<1x2x1x2x256xf32>
    %220 = stablehlo.reshape %82 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %221 = stablehlo.reshape %220 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %223 = stablehlo.select %222, %219, %88 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %224 = stablehlo.reduce(%223 init: %91) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %227 = stablehlo.subtract %223, %226 : tensor<1x2x1x2x256xf32>
    %228 = stablehlo.exponential %227 : tensor<1x2x1x2x256xf32>
    %229 = stablehlo.reduce(%228 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %230 = stablehlo.reshape %229 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %232 = stablehlo.divide %228, %231 : tensor<1x2x1x2x256xf32>
    %233 = stablehlo.dot_general %232, %213, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %234 = stablehlo.transpose %233, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %237 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %236, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %238 = stablehlo.transpose %237, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %240 = stablehlo.multiply %239, %239 : tensor<1x1x64xf32>
    %241 = stablehlo.reduce(%240 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %242 = stablehlo.reshape %241 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %243 = stablehlo.multiply %242, %8 : tensor<1x1x1xf32>
    %244 = stablehlo.add %243, %10 : tensor<1x1x1xf32>
    %245 = stablehlo.rsqrt %244 : tensor<1x1x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %247 = stablehlo.multiply %239, %246 : tensor<1x1x64xf32>
    %248 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %250 = stablehlo.multiply %247, %249 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %251 = stablehlo.add %167, %250 : tensor<1x1x64xf32>
    %252 = stablehlo.multiply %251, %251 : tensor<1x1x64xf32>
    %253 = stablehlo.reduce(%252 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %255 = stablehlo.multiply %254, %8 : tensor<1x1x1xf32>
    %256 = stablehlo.add %255, %10 : tensor<1x1x1xf32>
    %257 = stablehlo.rsqrt %256 : tensor<1x1x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %259 = stablehlo.multiply %251, %258 : tensor<1x1x64xf32>
    %260 = stablehlo.add %model.layers.1.pre_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %262 = stablehlo.multiply %259, %261 : tensor<1x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %263 = stablehlo.reshape %262 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %264 = stablehlo.dot_general %model.layers.1.mlp.gate_proj.weight, %263, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %265 = stablehlo.transpose %264, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %267 = stablehlo.multiply %266, %135 : tensor<1x1x160xf32>
    %268 = stablehlo.multiply %266, %266 : tensor<1x1x160xf32>
    %269 = stablehlo.multiply %268, %266 : tensor<1x1x160xf32>
    %270 = stablehlo.multiply %269, %139 : tensor<1x1x160xf32>
    %271 = stablehlo.add %266, %270 : tensor<1x1x160xf32>
    %272 = stablehlo.multiply %271, %142 : tensor<1x1x160xf32>
    %273 = stablehlo.tanh %272 : tensor<1x1x160xf32>
    %274 = stablehlo.add %273, %145 : tensor<1x1x160xf32>
    %275 = stablehlo.multiply %267, %274 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %276 = stablehlo.dot_general %model.layers.1.mlp.up_proj.weight, %263, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %277 = stablehlo.transpose %276, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %279 = stablehlo.multiply %275, %278 : tensor<1x1x160xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %281 = stablehlo.dot_general %model.layers.1.mlp.down_proj.weight, %280, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %282 = stablehlo.transpose %281, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %284 = stablehlo.multiply %283, %283 : tensor<1x1x64xf32>
    %285 = stablehlo.reduce(%284 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %286 = stablehlo.reshape %285 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %287 = stablehlo.multiply %286, %8 : tensor<1x1x1xf32>
    %288 = stablehlo.add %287, %10 : tensor<1x1x1xf32>
    %289 = stablehlo.rsqrt %288 : tensor<1x1x1xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %291 = stablehlo.multiply %283, %290 : tensor<1x1x64xf32>
    %292 = stablehlo.add %model.layers.1.post_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %294 = stablehlo.multiply %291, %293 : tensor<1x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %295 = stablehlo.add %251, %294 : tensor<1x1x64xf32>  // model.layers.1
    %296 = stablehlo.multiply %295, %295 : tensor<1x1x64xf32>
    %297 = stablehlo.reduce(%296 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %299 = stablehlo.multiply %298, %8 : tensor<1x1x1xf32>
    %300 = stablehlo.add %299, %10 : tensor<1x1x1xf32>
    %301 = stablehlo.rsqrt %300 : tensor<1x1x1xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %303 = stablehlo.multiply %295, %302 : tensor<1x1x64xf32>
    %304 = stablehlo.add %model.norm.weight, %15 : tensor<64xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %306 = stablehlo.multiply %303, %305 : tensor<1x1x64xf32>  // model.norm
    %307 = stablehlo.reshape %306 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %308 = stablehlo.dot_general %model.embed_tokens.weight, %307, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %309 = stablehlo.transpose %308, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %311 = stablehlo.constant dense<1.20000000e1> : tensor<1x1x311xf32>
    %312 = stablehlo.divide %310, %311 : tensor<1x1x311xf32>
    %313 = stablehlo.tanh %312 : tensor<1x1x311xf32>
    %314 = stablehlo.multiply %313, %311 : tensor<1x1x311xf32>
    return %314, %65, %67, %211, %213 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
