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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %38 = stablehlo.slice %37 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %39 = stablehlo.slice %37 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %40 = stablehlo.slice %23 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %41 = stablehlo.slice %23 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %42 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %43 = stablehlo.multiply %40, %42 : tensor<1x16x4x12xf32>
    %44 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %45 = stablehlo.multiply %41, %44 : tensor<1x16x4x12xf32>
    %46 = stablehlo.subtract %43, %45 : tensor<1x16x4x12xf32>
    %47 = stablehlo.multiply %41, %42 : tensor<1x16x4x12xf32>
    %48 = stablehlo.multiply %40, %44 : tensor<1x16x4x12xf32>
    %49 = stablehlo.add %47, %48 : tensor<1x16x4x12xf32>
    %50 = stablehlo.concatenate %46, %49, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %51 = stablehlo.slice %26 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %52 = stablehlo.slice %26 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %53 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %54 = stablehlo.multiply %51, %53 : tensor<1x16x2x12xf32>
    %55 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %56 = stablehlo.multiply %52, %55 : tensor<1x16x2x12xf32>
    %57 = stablehlo.subtract %54, %56 : tensor<1x16x2x12xf32>
    %58 = stablehlo.multiply %52, %53 : tensor<1x16x2x12xf32>
    %59 = stablehlo.multiply %51, %55 : tensor<1x16x2x12xf32>
    %60 = stablehlo.add %58, %59 : tensor<1x16x2x12xf32>
    %61 = stablehlo.concatenate %57, %60, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %62 = stablehlo.transpose %61, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %63 = stablehlo.constant dense<0> : tensor<i32>
    %64 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %65 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %62, %63, %63, %64, %63 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %66 = stablehlo.transpose %29, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %67 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %66, %63, %63, %64, %63 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %68 = stablehlo.reshape %50 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %69 = stablehlo.dot_general %68, %65, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %70 = stablehlo.constant dense<2.23606795e-1> : tensor<1x2x16x2x256xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<1x2x16x2x256xf32>
    %72 = stablehlo.constant dense<6.00000000e0> : tensor<1x2x16x2x256xf32>
    %73 = stablehlo.divide %71, %72 : tensor<1x2x16x2x256xf32>
    %74 = stablehlo.tanh %73 : tensor<1x2x16x2x256xf32>
    %75 = stablehlo.multiply %74, %72 : tensor<1x2x16x2x256xf32>
    %76 = stablehlo.reshape %34 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %77 = stablehlo.iota dim = 0 : tensor<256xi32>
    %78 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %80 = stablehlo.subtract %78, %79 : tensor<1x16x256xi32>
    %81 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %82 = stablehlo.compare GE, %80, %81 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %83 = stablehlo.constant dense<9> : tensor<1x16x256xi32>
    %84 = stablehlo.compare LT, %80, %83 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %85 = stablehlo.and %82, %84 : tensor<1x16x256xi1>
    %86 = stablehlo.reshape %85 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %87 = stablehlo.reshape %86 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %88 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %89 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %90 = stablehlo.select %89, %75, %88 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %91 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %92 = stablehlo.reduce(%90 init: %91) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %93 = stablehlo.reshape %92 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %95 = stablehlo.subtract %90, %94 : tensor<1x2x16x2x256xf32>
    %96 = stablehlo.exponential %95 : tensor<1x2x16x2x256xf32>
    %97 = stablehlo.reduce(%96 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %100 = stablehlo.divide %96, %99 : tensor<1x2x16x2x256xf32>
    %101 = stablehlo.dot_general %100, %67, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %102 = stablehlo.transpose %101, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %103 = stablehlo.reshape %102 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %105 = stablehlo.dot_general %104, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %106 = stablehlo.reshape %105 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %107 = stablehlo.multiply %106, %106 : tensor<1x16x64xf32>
    %108 = stablehlo.reduce(%107 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %110 = stablehlo.multiply %109, %9 : tensor<1x16x1xf32>
    %111 = stablehlo.add %110, %11 : tensor<1x16x1xf32>
    %112 = stablehlo.rsqrt %111 : tensor<1x16x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %114 = stablehlo.multiply %106, %113 : tensor<1x16x64xf32>
    %115 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %16 : tensor<64xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %117 = stablehlo.multiply %114, %116 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %118 = stablehlo.add %4, %117 : tensor<1x16x64xf32>
    %119 = stablehlo.multiply %118, %118 : tensor<1x16x64xf32>
    %120 = stablehlo.reduce(%119 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %122 = stablehlo.multiply %121, %9 : tensor<1x16x1xf32>
    %123 = stablehlo.add %122, %11 : tensor<1x16x1xf32>
    %124 = stablehlo.rsqrt %123 : tensor<1x16x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %126 = stablehlo.multiply %118, %125 : tensor<1x16x64xf32>
    %127 = stablehlo.add %model.layers.0.pre_feedforward_layernorm.weight, %16 : tensor<64xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %129 = stablehlo.multiply %126, %128 : tensor<1x16x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %130 = stablehlo.reshape %129 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %131 = stablehlo.dot_general %130, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %132 = stablehlo.reshape %131 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %133 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x16x160xf32>
    %135 = stablehlo.multiply %132, %132 : tensor<1x16x160xf32>
    %136 = stablehlo.multiply %135, %132 : tensor<1x16x160xf32>
    %137 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %138 = stablehlo.multiply %136, %137 : tensor<1x16x160xf32>
    %139 = stablehlo.add %132, %138 : tensor<1x16x160xf32>
    %140 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %141 = stablehlo.multiply %139, %140 : tensor<1x16x160xf32>
    %142 = stablehlo.tanh %141 : tensor<1x16x160xf32>
    %143 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %144 = stablehlo.add %142, %143 : tensor<1x16x160xf32>
    %145 = stablehlo.multiply %134, %144 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %146 = stablehlo.dot_general %130, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %147 = stablehlo.reshape %146 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %148 = stablehlo.multiply %145, %147 : tensor<1x16x160xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %150 = stablehlo.dot_general %149, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %151 = stablehlo.reshape %150 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %152 = stablehlo.multiply %151, %151 : tensor<1x16x64xf32>
    %153 = stablehlo.reduce(%152 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %155 = stablehlo.multiply %154, %9 : tensor<1x16x1xf32>
    %156 = stablehlo.add %155, %11 : tensor<1x16x1xf32>
    %157 = stablehlo.rsqrt %156 : tensor<1x16x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %159 = stablehlo.multiply %151, %158 : tensor<1x16x64xf32>
    %160 = stablehlo.add %model.layers.0.post_feedforward_layernorm.weight, %16 : tensor<64xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %162 = stablehlo.multiply %159, %161 : tensor<1x16x64xf32>  // model.layers.0.post_feedforward_layernorm
    %163 = stablehlo.add %118, %162 : tensor<1x16x64xf32>  // model.layers.0
    %164 = stablehlo.multiply %163, %163 : tensor<1x16x64xf32>
    %165 = stablehlo.reduce(%164 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %167 = stablehlo.multiply %166, %9 : tensor<1x16x1xf32>
    %168 = stablehlo.add %167, %11 : tensor<1x16x1xf32>
    %169 = stablehlo.rsqrt %168 : tensor<1x16x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %171 = stablehlo.multiply %163, %170 : tensor<1x16x64xf32>
    %172 = stablehlo.add %model.layers.1.input_layernorm.weight, %16 : tensor<64xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %174 = stablehlo.multiply %171, %173 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %175 = stablehlo.reshape %174 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %176 = stablehlo.dot_general %175, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %177 = stablehlo.reshape %176 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %178 = stablehlo.reshape %177 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %179 = stablehlo.dot_general %175, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %180 = stablehlo.reshape %179 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %181 = stablehlo.reshape %180 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %182 = stablehlo.dot_general %175, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %183 = stablehlo.reshape %182 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %184 = stablehlo.reshape %183 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %185 = stablehlo.slice %178 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %186 = stablehlo.slice %178 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %187 = stablehlo.multiply %185, %42 : tensor<1x16x4x12xf32>
    %188 = stablehlo.multiply %186, %44 : tensor<1x16x4x12xf32>
    %189 = stablehlo.subtract %187, %188 : tensor<1x16x4x12xf32>
    %190 = stablehlo.multiply %186, %42 : tensor<1x16x4x12xf32>
    %191 = stablehlo.multiply %185, %44 : tensor<1x16x4x12xf32>
    %192 = stablehlo.add %190, %191 : tensor<1x16x4x12xf32>
    %193 = stablehlo.concatenate %189, %192, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %194 = stablehlo.slice %181 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %195 = stablehlo.slice %181 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %196 = stablehlo.multiply %194, %53 : tensor<1x16x2x12xf32>
    %197 = stablehlo.multiply %195, %55 : tensor<1x16x2x12xf32>
    %198 = stablehlo.subtract %196, %197 : tensor<1x16x2x12xf32>
    %199 = stablehlo.multiply %195, %53 : tensor<1x16x2x12xf32>
    %200 = stablehlo.multiply %194, %55 : tensor<1x16x2x12xf32>
    %201 = stablehlo.add %199, %200 : tensor<1x16x2x12xf32>
    %202 = stablehlo.concatenate %198, %201, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %203 = stablehlo.transpose %202, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %204 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %203, %63, %63, %64, %63 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %205 = stablehlo.transpose %184, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %206 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %205, %63, %63, %64, %63 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %207 = stablehlo.reshape %193 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %208 = stablehlo.dot_general %207, %204, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %209 = stablehlo.multiply %208, %70 : tensor<1x2x16x2x256xf32>
    %210 = stablehlo.divide %209, %72 : tensor<1x2x16x2x256xf32>
    %211 = stablehlo.tanh %210 : tensor<1x2x16x2x256xf32>
    %212 = stablehlo.multiply %211, %72 : tensor<1x2x16x2x256xf32>
    %213 = stablehlo.reshape %82 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %214 = stablehlo.reshape %213 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %216 = stablehlo.select %215, %212, %88 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %217 = stablehlo.reduce(%216 init: %91) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %220 = stablehlo.subtract %216, %219 : tensor<1x2x16x2x256xf32>
    %221 = stablehlo.exponential %220 : tensor<1x2x16x2x256xf32>
    %222 = stablehlo.reduce(%221 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %225 = stablehlo.divide %221, %224 : tensor<1x2x16x2x256xf32>
    %226 = stablehlo.dot_general %225, %206, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %227 = stablehlo.transpose %226, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %230 = stablehlo.dot_general %229, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %231 = stablehlo.reshape %230 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %232 = stablehlo.multiply %231, %231 : tensor<1x16x64xf32>
    %233 = stablehlo.reduce(%232 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %235 = stablehlo.multiply %234, %9 : tensor<1x16x1xf32>
    %236 = stablehlo.add %235, %11 : tensor<1x16x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<1x16x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %239 = stablehlo.multiply %231, %238 : tensor<1x16x64xf32>
    %240 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %16 : tensor<64xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %242 = stablehlo.multiply %239, %241 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %243 = stablehlo.add %163, %242 : tensor<1x16x64xf32>
    %244 = stablehlo.multiply %243, %243 : tensor<1x16x64xf32>
    %245 = stablehlo.reduce(%244 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %247 = stablehlo.multiply %246, %9 : tensor<1x16x1xf32>
    %248 = stablehlo.add %247, %11 : tensor<1x16x1xf32>
    %249 = stablehlo.rsqrt %248 : tensor<1x16x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %251 = stablehlo.multiply %243, %250 : tensor<1x16x64xf32>
    %252 = stablehlo.add %model.layers.1.pre_feedforward_layernorm.weight, %16 : tensor<64xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %254 = stablehlo.multiply %251, %253 : tensor<1x16x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %255 = stablehlo.reshape %254 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %256 = stablehlo.dot_general %255, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %257 = stablehlo.reshape %256 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %258 = stablehlo.multiply %257, %133 : tensor<1x16x160xf32>
    %259 = stablehlo.multiply %257, %257 : tensor<1x16x160xf32>
    %260 = stablehlo.multiply %259, %257 : tensor<1x16x160xf32>
    %261 = stablehlo.multiply %260, %137 : tensor<1x16x160xf32>
    %262 = stablehlo.add %257, %261 : tensor<1x16x160xf32>
    %263 = stablehlo.multiply %262, %140 : tensor<1x16x160xf32>
    %264 = stablehlo.tanh %263 : tensor<1x16x160xf32>
    %265 = stablehlo.add %264, %143 : tensor<1x16x160xf32>
    %266 = stablehlo.multiply %258, %265 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %267 = stablehlo.dot_general %255, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %268 = stablehlo.reshape %267 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %269 = stablehlo.multiply %266, %268 : tensor<1x16x160xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %271 = stablehlo.dot_general %270, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %272 = stablehlo.reshape %271 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %273 = stablehlo.multiply %272, %272 : tensor<1x16x64xf32>
    %274 = stablehlo.reduce(%273 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %276 = stablehlo.multiply %275, %9 : tensor<1x16x1xf32>
    %277 = stablehlo.add %276, %11 : tensor<1x16x1xf32>
    %278 = stablehlo.rsqrt %277 : tensor<1x16x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %280 = stablehlo.multiply %272, %279 : tensor<1x16x64xf32>
    %281 = stablehlo.add %model.layers.1.post_feedforward_layernorm.weight, %16 : tensor<64xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %283 = stablehlo.multiply %280, %282 : tensor<1x16x64xf32>  // model.layers.1.post_feedforward_layernorm
    %284 = stablehlo.add %243, %283 : tensor<1x16x64xf32>  // model.layers.1
    %285 = stablehlo.multiply %284, %284 : tensor<1x16x64xf32>
    %286 = stablehlo.reduce(%285 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %288 = stablehlo.multiply %287, %9 : tensor<1x16x1xf32>
    %289 = stablehlo.add %288, %11 : tensor<1x16x1xf32>
    %290 = stablehlo.rsqrt %289 : tensor<1x16x1xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %292 = stablehlo.multiply %284, %291 : tensor<1x16x64xf32>
    %293 = stablehlo.add %model.norm.weight, %16 : tensor<64xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %295 = stablehlo.multiply %292, %294 : tensor<1x16x64xf32>  // model.norm
    %296 = stablehlo.reshape %295 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %297 = stablehlo.dot_general %296, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %298 = stablehlo.reshape %297 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %299 = stablehlo.constant dense<1.20000000e1> : tensor<1x16x311xf32>
    %300 = stablehlo.divide %298, %299 : tensor<1x16x311xf32>
    %301 = stablehlo.tanh %300 : tensor<1x16x311xf32>
    %302 = stablehlo.multiply %301, %299 : tensor<1x16x311xf32>
    return %302, %65, %67, %204, %206 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
