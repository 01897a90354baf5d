module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xf32>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 e43205dfab32b66a
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.pre_feedforward_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<4x1xi32>) -> tensor<4x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %2 = stablehlo.constant dense<8.00000000e0> : tensor<4x1x64xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<4x1x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<4x1x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %7 = stablehlo.reshape %6 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<4x1x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<4x1x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<4x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<4x1x64xf32>
    %15 = stablehlo.constant dense<1.00000000e0> : tensor<64xf32>
    %16 = stablehlo.add %model.layers.0.input_layernorm.weight, %15 : tensor<64xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %18 = stablehlo.multiply %14, %17 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %19 = stablehlo.reshape %18 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %20 = stablehlo.dot_general %19, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %23 = stablehlo.dot_general %19, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %25 = stablehlo.reshape %24 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %26 = stablehlo.dot_general %19, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %28 = stablehlo.reshape %27 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %29 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %30 = stablehlo.iota dim = 0 : tensor<1xi32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %32 = stablehlo.add %29, %31 : tensor<4x1xi32>
    %33 = "stablehlo.gather"(%rope, %32) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %35 = stablehlo.slice %34 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %36 = stablehlo.slice %34 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %37 = stablehlo.slice %22 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %38 = stablehlo.slice %22 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %39 = stablehlo.broadcast_in_dim %35, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %40 = stablehlo.multiply %37, %39 : tensor<4x1x4x12xf32>
    %41 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %42 = stablehlo.multiply %38, %41 : tensor<4x1x4x12xf32>
    %43 = stablehlo.subtract %40, %42 : tensor<4x1x4x12xf32>
    %44 = stablehlo.multiply %38, %39 : tensor<4x1x4x12xf32>
    %45 = stablehlo.multiply %37, %41 : tensor<4x1x4x12xf32>
    %46 = stablehlo.add %44, %45 : tensor<4x1x4x12xf32>
    %47 = stablehlo.concatenate %43, %46, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %48 = stablehlo.slice %25 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %49 = stablehlo.slice %25 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %50 = stablehlo.broadcast_in_dim %35, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %51 = stablehlo.multiply %48, %50 : tensor<4x1x2x12xf32>
    %52 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %53 = stablehlo.multiply %49, %52 : tensor<4x1x2x12xf32>
    %54 = stablehlo.subtract %51, %53 : tensor<4x1x2x12xf32>
    %55 = stablehlo.multiply %49, %50 : tensor<4x1x2x12xf32>
    %56 = stablehlo.multiply %48, %52 : tensor<4x1x2x12xf32>
    %57 = stablehlo.add %55, %56 : tensor<4x1x2x12xf32>
    %58 = stablehlo.concatenate %54, %57, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %59 = stablehlo.transpose %58, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %60 = stablehlo.constant dense<0> : tensor<i32>
    %61 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %62 = stablehlo.reshape %61 : (tensor<1xi32>) -> tensor<i32>
    %63 = stablehlo.slice %59 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %64 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %63, %60, %60, %62, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %65 = stablehlo.constant dense<1> : tensor<i32>
    %66 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %67 = stablehlo.reshape %66 : (tensor<1xi32>) -> tensor<i32>
    %68 = stablehlo.slice %59 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %69 = stablehlo.dynamic_update_slice %64, %68, %65, %60, %67, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %70 = stablehlo.constant dense<2> : tensor<i32>
    %71 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %72 = stablehlo.reshape %71 : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.slice %59 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %74 = stablehlo.dynamic_update_slice %69, %73, %70, %60, %72, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %75 = stablehlo.constant dense<3> : tensor<i32>
    %76 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %77 = stablehlo.reshape %76 : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.slice %59 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %79 = stablehlo.dynamic_update_slice %74, %78, %75, %60, %77, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %80 = stablehlo.transpose %28, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %81 = stablehlo.slice %80 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %82 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %81, %60, %60, %62, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %83 = stablehlo.slice %80 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %84 = stablehlo.dynamic_update_slice %82, %83, %65, %60, %67, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %85 = stablehlo.slice %80 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %86 = stablehlo.dynamic_update_slice %84, %85, %70, %60, %72, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %87 = stablehlo.slice %80 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %88 = stablehlo.dynamic_update_slice %86, %87, %75, %60, %77, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %89 = stablehlo.reshape %47 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %90 = stablehlo.dot_general %89, %79, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %91 = stablehlo.constant dense<2.23606795e-1> : tensor<4x2x1x2x256xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<4x2x1x2x256xf32>
    %93 = stablehlo.constant dense<6.00000000e0> : tensor<4x2x1x2x256xf32>
    %94 = stablehlo.divide %92, %93 : tensor<4x2x1x2x256xf32>
    %95 = stablehlo.tanh %94 : tensor<4x2x1x2x256xf32>
    %96 = stablehlo.multiply %95, %93 : tensor<4x2x1x2x256xf32>
    %97 = stablehlo.reshape %32 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %98 = stablehlo.iota dim = 0 : tensor<256xi32>
    %99 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %101 = stablehlo.subtract %99, %100 : tensor<4x1x256xi32>
    %102 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %103 = stablehlo.compare GE, %101, %102 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %104 = stablehlo.constant dense<9> : tensor<4x1x256xi32>
    %105 = stablehlo.compare LT, %101, %104 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %106 = stablehlo.and %103, %105 : tensor<4x1x256xi1>
    %107 = stablehlo.reshape %106 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %108 = stablehlo.reshape %107 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %109 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %110 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %111 = stablehlo.select %110, %96, %109 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %112 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %113 = stablehlo.reduce(%111 init: %112) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %114 = stablehlo.reshape %113 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %116 = stablehlo.subtract %111, %115 : tensor<4x2x1x2x256xf32>
    %117 = stablehlo.exponential %116 : tensor<4x2x1x2x256xf32>
    %118 = stablehlo.reduce(%117 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %119 = stablehlo.reshape %118 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %121 = stablehlo.divide %117, %120 : tensor<4x2x1x2x256xf32>
    %122 = stablehlo.dot_general %121, %88, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %123 = stablehlo.transpose %122, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %124 = stablehlo.reshape %123 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %125 = stablehlo.reshape %124 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %126 = stablehlo.dot_general %125, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %127 = stablehlo.reshape %126 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %128 = stablehlo.multiply %127, %127 : tensor<4x1x64xf32>
    %129 = stablehlo.reduce(%128 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %130 = stablehlo.reshape %129 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %131 = stablehlo.multiply %130, %8 : tensor<4x1x1xf32>
    %132 = stablehlo.add %131, %10 : tensor<4x1x1xf32>
    %133 = stablehlo.rsqrt %132 : tensor<4x1x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %135 = stablehlo.multiply %127, %134 : tensor<4x1x64xf32>
    %136 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %138 = stablehlo.multiply %135, %137 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %139 = stablehlo.add %3, %138 : tensor<4x1x64xf32>
    %140 = stablehlo.multiply %139, %139 : tensor<4x1x64xf32>
    %141 = stablehlo.reduce(%140 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %143 = stablehlo.multiply %142, %8 : tensor<4x1x1xf32>
    %144 = stablehlo.add %143, %10 : tensor<4x1x1xf32>
    %145 = stablehlo.rsqrt %144 : tensor<4x1x1xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %147 = stablehlo.multiply %139, %146 : tensor<4x1x64xf32>
    %148 = stablehlo.add %model.layers.0.pre_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %150 = stablehlo.multiply %147, %149 : tensor<4x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %151 = stablehlo.reshape %150 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %152 = stablehlo.dot_general %151, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %153 = stablehlo.reshape %152 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %154 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<4x1x160xf32>
    %156 = stablehlo.multiply %153, %153 : tensor<4x1x160xf32>
    %157 = stablehlo.multiply %156, %153 : tensor<4x1x160xf32>
    %158 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %159 = stablehlo.multiply %157, %158 : tensor<4x1x160xf32>
    %160 = stablehlo.add %153, %159 : tensor<4x1x160xf32>
    %161 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %162 = stablehlo.multiply %160, %161 : tensor<4x1x160xf32>
    %163 = stablehlo.tanh %162 : tensor<4x1x160xf32>
    %164 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %165 = stablehlo.add %163, %164 : tensor<4x1x160xf32>
    %166 = stablehlo.multiply %155, %165 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %167 = stablehlo.dot_general %151, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %169 = stablehlo.multiply %166, %168 : tensor<4x1x160xf32>
    %170 = stablehlo.reshape %169 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %171 = stablehlo.dot_general %170, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %172 = stablehlo.reshape %171 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %173 = stablehlo.multiply %172, %172 : tensor<4x1x64xf32>
    %174 = stablehlo.reduce(%173 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %175 = stablehlo.reshape %174 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %176 = stablehlo.multiply %175, %8 : tensor<4x1x1xf32>
    %177 = stablehlo.add %176, %10 : tensor<4x1x1xf32>
    %178 = stablehlo.rsqrt %177 : tensor<4x1x1xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %180 = stablehlo.multiply %172, %179 : tensor<4x1x64xf32>
    %181 = stablehlo.add %model.layers.0.post_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %183 = stablehlo.multiply %180, %182 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %184 = stablehlo.add %139, %183 : tensor<4x1x64xf32>  // model.layers.0
    %185 = stablehlo.multiply %184, %184 : tensor<4x1x64xf32>
    %186 = stablehlo.reduce(%185 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %188 = stablehlo.multiply %187, %8 : tensor<4x1x1xf32>
    %189 = stablehlo.add %188, %10 : tensor<4x1x1xf32>
    %190 = stablehlo.rsqrt %189 : tensor<4x1x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %192 = stablehlo.multiply %184, %191 : tensor<4x1x64xf32>
    %193 = stablehlo.add %model.layers.1.input_layernorm.weight, %15 : tensor<64xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %195 = stablehlo.multiply %192, %194 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %196 = stablehlo.reshape %195 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %197 = stablehlo.dot_general %196, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %199 = stablehlo.reshape %198 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %200 = stablehlo.dot_general %196, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %201 = stablehlo.reshape %200 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %202 = stablehlo.reshape %201 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %203 = stablehlo.dot_general %196, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %205 = stablehlo.reshape %204 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %206 = stablehlo.slice %199 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %207 = stablehlo.slice %199 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %208 = stablehlo.multiply %206, %39 : tensor<4x1x4x12xf32>
    %209 = stablehlo.multiply %207, %41 : tensor<4x1x4x12xf32>
    %210 = stablehlo.subtract %208, %209 : tensor<4x1x4x12xf32>
    %211 = stablehlo.multiply %207, %39 : tensor<4x1x4x12xf32>
    %212 = stablehlo.multiply %206, %41 : tensor<4x1x4x12xf32>
    %213 = stablehlo.add %211, %212 : tensor<4x1x4x12xf32>
    %214 = stablehlo.concatenate %210, %213, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %215 = stablehlo.slice %202 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %216 = stablehlo.slice %202 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %217 = stablehlo.multiply %215, %50 : tensor<4x1x2x12xf32>
    %218 = stablehlo.multiply %216, %52 : tensor<4x1x2x12xf32>
    %219 = stablehlo.subtract %217, %218 : tensor<4x1x2x12xf32>
    %220 = stablehlo.multiply %216, %50 : tensor<4x1x2x12xf32>
    %221 = stablehlo.multiply %215, %52 : tensor<4x1x2x12xf32>
    %222 = stablehlo.add %220, %221 : tensor<4x1x2x12xf32>
    %223 = stablehlo.concatenate %219, %222, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %224 = stablehlo.transpose %223, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %225 = stablehlo.slice %224 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %226 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %225, %60, %60, %62, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %227 = stablehlo.slice %224 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %228 = stablehlo.dynamic_update_slice %226, %227, %65, %60, %67, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %229 = stablehlo.slice %224 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %230 = stablehlo.dynamic_update_slice %228, %229, %70, %60, %72, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %231 = stablehlo.slice %224 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %232 = stablehlo.dynamic_update_slice %230, %231, %75, %60, %77, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %233 = stablehlo.transpose %205, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %234 = stablehlo.slice %233 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %235 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %234, %60, %60, %62, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %236 = stablehlo.slice %233 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %237 = stablehlo.dynamic_update_slice %235, %236, %65, %60, %67, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %238 = stablehlo.slice %233 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %239 = stablehlo.dynamic_update_slice %237, %238, %70, %60, %72, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %240 = stablehlo.slice %233 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %241 = stablehlo.dynamic_update_slice %239, %240, %75, %60, %77, %60 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %242 = stablehlo.reshape %214 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %243 = stablehlo.dot_general %242, %232, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %244 = stablehlo.multiply %243, %91 : tensor<4x2x1x2x256xf32>
    %245 = stablehlo.divide %244, %93 : tensor<4x2x1x2x256xf32>
    %246 = stablehlo.tanh %245 : tensor<4x2x1x2x256xf32>
    %247 = stablehlo.multiply %246, %93 : tensor<4x2x1x2x256xf32>
    %248 = stablehlo.reshape %103 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %249 = stablehlo.reshape %248 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %251 = stablehlo.select %250, %247, %109 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %252 = stablehlo.reduce(%251 init: %112) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %255 = stablehlo.subtract %251, %254 : tensor<4x2x1x2x256xf32>
    %256 = stablehlo.exponential %255 : tensor<4x2x1x2x256xf32>
    %257 = stablehlo.reduce(%256 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %260 = stablehlo.divide %256, %259 : tensor<4x2x1x2x256xf32>
    %261 = stablehlo.dot_general %260, %241, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %262 = stablehlo.transpose %261, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %263 = stablehlo.reshape %262 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %265 = stablehlo.dot_general %264, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %266 = stablehlo.reshape %265 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %267 = stablehlo.multiply %266, %266 : tensor<4x1x64xf32>
    %268 = stablehlo.reduce(%267 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %270 = stablehlo.multiply %269, %8 : tensor<4x1x1xf32>
    %271 = stablehlo.add %270, %10 : tensor<4x1x1xf32>
    %272 = stablehlo.rsqrt %271 : tensor<4x1x1xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %274 = stablehlo.multiply %266, %273 : tensor<4x1x64xf32>
    %275 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %277 = stablehlo.multiply %274, %276 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %278 = stablehlo.add %184, %277 : tensor<4x1x64xf32>
    %279 = stablehlo.multiply %278, %278 : tensor<4x1x64xf32>
    %280 = stablehlo.reduce(%279 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %282 = stablehlo.multiply %281, %8 : tensor<4x1x1xf32>
    %283 = stablehlo.add %282, %10 : tensor<4x1x1xf32>
    %284 = stablehlo.rsqrt %283 : tensor<4x1x1xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %286 = stablehlo.multiply %278, %285 : tensor<4x1x64xf32>
    %287 = stablehlo.add %model.layers.1.pre_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %289 = stablehlo.multiply %286, %288 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %290 = stablehlo.reshape %289 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %291 = stablehlo.dot_general %290, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %292 = stablehlo.reshape %291 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %293 = stablehlo.multiply %292, %154 : tensor<4x1x160xf32>
    %294 = stablehlo.multiply %292, %292 : tensor<4x1x160xf32>
    %295 = stablehlo.multiply %294, %292 : tensor<4x1x160xf32>
    %296 = stablehlo.multiply %295, %158 : tensor<4x1x160xf32>
    %297 = stablehlo.add %292, %296 : tensor<4x1x160xf32>
    %298 = stablehlo.multiply %297, %161 : tensor<4x1x160xf32>
    %299 = stablehlo.tanh %298 : tensor<4x1x160xf32>
    %300 = stablehlo.add %299, %164 : tensor<4x1x160xf32>
    %301 = stablehlo.multiply %293, %300 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %302 = stablehlo.dot_general %290, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %303 = stablehlo.reshape %302 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %304 = stablehlo.multiply %301, %303 : tensor<4x1x160xf32>
    %305 = stablehlo.reshape %304 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %306 = stablehlo.dot_general %305, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %308 = stablehlo.multiply %307, %307 : tensor<4x1x64xf32>
    %309 = stablehlo.reduce(%308 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %310 = stablehlo.reshape %309 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %311 = stablehlo.multiply %310, %8 : tensor<4x1x1xf32>
    %312 = stablehlo.add %311, %10 : tensor<4x1x1xf32>
    %313 = stablehlo.rsqrt %312 : tensor<4x1x1xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %315 = stablehlo.multiply %307, %314 : tensor<4x1x64xf32>
    %316 = stablehlo.add %model.layers.1.post_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %318 = stablehlo.multiply %315, %317 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %319 = stablehlo.add %278, %318 : tensor<4x1x64xf32>  // model.layers.1
    %320 = stablehlo.multiply %319, %319 : tensor<4x1x64xf32>
    %321 = stablehlo.reduce(%320 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %322 = stablehlo.reshape %321 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %323 = stablehlo.multiply %322, %8 : tensor<4x1x1xf32>
    %324 = stablehlo.add %323, %10 : tensor<4x1x1xf32>
    %325 = stablehlo.rsqrt %324 : tensor<4x1x1xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %327 = stablehlo.multiply %319, %326 : tensor<4x1x64xf32>
    %328 = stablehlo.add %model.norm.weight, %15 : tensor<64xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %330 = stablehlo.multiply %327, %329 : tensor<4x1x64xf32>  // model.norm
    %331 = stablehlo.reshape %330 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %332 = stablehlo.dot_general %331, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %333 = stablehlo.reshape %332 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %334 = stablehlo.constant dense<1.20000000e1> : tensor<4x1x311xf32>
    %335 = stablehlo.divide %333, %334 : tensor<4x1x311xf32>
    %336 = stablehlo.tanh %335 : tensor<4x1x311xf32>
    %337 = stablehlo.multiply %336, %334 : tensor<4x1x311xf32>
    return %337, %79, %88, %232, %241 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
