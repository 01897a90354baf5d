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
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.pre_feedforward_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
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
    %35 = stablehlo.slice %34 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %36 = stablehlo.negate %35 : tensor<4x1x1x12xf32>
    %37 = stablehlo.slice %34 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %38 = stablehlo.concatenate %36, %37, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %39 = stablehlo.reshape %22 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %40 = stablehlo.slice %39 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %41 = stablehlo.reshape %34 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %44 = stablehlo.multiply %42, %43 : tensor<4x1x4x2x12xf32>
    %45 = stablehlo.slice %39 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %46 = stablehlo.reshape %38 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %49 = stablehlo.multiply %47, %48 : tensor<4x1x4x2x12xf32>
    %50 = stablehlo.add %44, %49 : tensor<4x1x4x2x12xf32>
    %51 = stablehlo.reshape %50 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %52 = stablehlo.reshape %25 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %53 = stablehlo.slice %52 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %55 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %56 = stablehlo.multiply %54, %55 : tensor<4x1x2x2x12xf32>
    %57 = stablehlo.slice %52 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<4x1x2x2x12xf32>
    %61 = stablehlo.add %56, %60 : tensor<4x1x2x2x12xf32>
    %62 = stablehlo.reshape %61 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %64 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %66 = stablehlo.reshape %65 : (tensor<1xi32>) -> tensor<i32>
    %67 = stablehlo.slice %63 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %68 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %67, %64, %64, %64, %66 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %69 = stablehlo.constant dense<1> : tensor<i32>
    %70 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %71 = stablehlo.reshape %70 : (tensor<1xi32>) -> tensor<i32>
    %72 = stablehlo.slice %63 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %73 = stablehlo.dynamic_update_slice %68, %72, %69, %64, %64, %71 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %74 = stablehlo.constant dense<2> : tensor<i32>
    %75 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %76 = stablehlo.reshape %75 : (tensor<1xi32>) -> tensor<i32>
    %77 = stablehlo.slice %63 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %78 = stablehlo.dynamic_update_slice %73, %77, %74, %64, %64, %76 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %79 = stablehlo.constant dense<3> : tensor<i32>
    %80 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %81 = stablehlo.reshape %80 : (tensor<1xi32>) -> tensor<i32>
    %82 = stablehlo.slice %63 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %83 = stablehlo.dynamic_update_slice %78, %82, %79, %64, %64, %81 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %84 = stablehlo.transpose %28, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %85 = stablehlo.slice %84 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %86 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %85, %64, %64, %66, %64 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %87 = stablehlo.slice %84 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %88 = stablehlo.dynamic_update_slice %86, %87, %69, %64, %71, %64 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %89 = stablehlo.slice %84 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %90 = stablehlo.dynamic_update_slice %88, %89, %74, %64, %76, %64 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %91 = stablehlo.slice %84 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %92 = stablehlo.dynamic_update_slice %90, %91, %79, %64, %81, %64 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %93 = stablehlo.reshape %51 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %94 = stablehlo.dot_general %93, %83, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %95 = stablehlo.constant dense<2.23606795e-1> : tensor<4x2x1x2x256xf32>
    %96 = stablehlo.multiply %94, %95 : tensor<4x2x1x2x256xf32>
    %97 = stablehlo.constant dense<6.00000000e0> : tensor<4x2x1x2x256xf32>
    %98 = stablehlo.divide %96, %97 : tensor<4x2x1x2x256xf32>
    %99 = stablehlo.tanh %98 : tensor<4x2x1x2x256xf32>
    %100 = stablehlo.multiply %99, %97 : tensor<4x2x1x2x256xf32>
    %101 = stablehlo.reshape %32 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %102 = stablehlo.iota dim = 0 : tensor<256xi32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %104 = stablehlo.broadcast_in_dim %102, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %105 = stablehlo.subtract %103, %104 : tensor<4x1x256xi32>
    %106 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %107 = stablehlo.compare GE, %105, %106 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %108 = stablehlo.constant dense<9> : tensor<4x1x256xi32>
    %109 = stablehlo.compare LT, %105, %108 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %110 = stablehlo.and %107, %109 : tensor<4x1x256xi1>
    %111 = stablehlo.reshape %110 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %112 = stablehlo.reshape %111 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %113 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %114 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %115 = stablehlo.select %114, %100, %113 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %116 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %117 = stablehlo.reduce(%115 init: %116) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %118 = stablehlo.reshape %117 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %120 = stablehlo.subtract %115, %119 : tensor<4x2x1x2x256xf32>
    %121 = stablehlo.exponential %120 : tensor<4x2x1x2x256xf32>
    %122 = stablehlo.reduce(%121 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %123 = stablehlo.reshape %122 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %125 = stablehlo.divide %121, %124 : tensor<4x2x1x2x256xf32>
    %126 = stablehlo.dot_general %125, %92, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %127 = stablehlo.transpose %126, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %130 = stablehlo.dot_general %129, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %132 = stablehlo.multiply %131, %131 : tensor<4x1x64xf32>
    %133 = stablehlo.reduce(%132 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %135 = stablehlo.multiply %134, %8 : tensor<4x1x1xf32>
    %136 = stablehlo.add %135, %10 : tensor<4x1x1xf32>
    %137 = stablehlo.rsqrt %136 : tensor<4x1x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %139 = stablehlo.multiply %131, %138 : tensor<4x1x64xf32>
    %140 = stablehlo.add %model.layers.0.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %142 = stablehlo.multiply %139, %141 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %143 = stablehlo.add %3, %142 : tensor<4x1x64xf32>
    %144 = stablehlo.multiply %143, %143 : tensor<4x1x64xf32>
    %145 = stablehlo.reduce(%144 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %146 = stablehlo.reshape %145 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %147 = stablehlo.multiply %146, %8 : tensor<4x1x1xf32>
    %148 = stablehlo.add %147, %10 : tensor<4x1x1xf32>
    %149 = stablehlo.rsqrt %148 : tensor<4x1x1xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %151 = stablehlo.multiply %143, %150 : tensor<4x1x64xf32>
    %152 = stablehlo.add %model.layers.0.pre_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %154 = stablehlo.multiply %151, %153 : tensor<4x1x64xf32>  // model.layers.0.pre_feedforward_layernorm
    %155 = stablehlo.reshape %154 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %156 = stablehlo.dot_general %155, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %158 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %159 = stablehlo.multiply %157, %158 : tensor<4x1x160xf32>
    %160 = stablehlo.multiply %157, %157 : tensor<4x1x160xf32>
    %161 = stablehlo.multiply %160, %157 : tensor<4x1x160xf32>
    %162 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %163 = stablehlo.multiply %161, %162 : tensor<4x1x160xf32>
    %164 = stablehlo.add %157, %163 : tensor<4x1x160xf32>
    %165 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %166 = stablehlo.multiply %164, %165 : tensor<4x1x160xf32>
    %167 = stablehlo.tanh %166 : tensor<4x1x160xf32>
    %168 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %169 = stablehlo.add %167, %168 : tensor<4x1x160xf32>
    %170 = stablehlo.multiply %159, %169 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %171 = stablehlo.dot_general %155, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %172 = stablehlo.reshape %171 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %173 = stablehlo.multiply %170, %172 : tensor<4x1x160xf32>
    %174 = stablehlo.reshape %173 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %175 = stablehlo.dot_general %174, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %176 = stablehlo.reshape %175 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %177 = stablehlo.multiply %176, %176 : tensor<4x1x64xf32>
    %178 = stablehlo.reduce(%177 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %179 = stablehlo.reshape %178 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %180 = stablehlo.multiply %179, %8 : tensor<4x1x1xf32>
    %181 = stablehlo.add %180, %10 : tensor<4x1x1xf32>
    %182 = stablehlo.rsqrt %181 : tensor<4x1x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %184 = stablehlo.multiply %176, %183 : tensor<4x1x64xf32>
    %185 = stablehlo.add %model.layers.0.post_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %187 = stablehlo.multiply %184, %186 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %188 = stablehlo.add %143, %187 : tensor<4x1x64xf32>  // model.layers.0
    %189 = stablehlo.multiply %188, %188 : tensor<4x1x64xf32>
    %190 = stablehlo.reduce(%189 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %192 = stablehlo.multiply %191, %8 : tensor<4x1x1xf32>
    %193 = stablehlo.add %192, %10 : tensor<4x1x1xf32>
    %194 = stablehlo.rsqrt %193 : tensor<4x1x1xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %196 = stablehlo.multiply %188, %195 : tensor<4x1x64xf32>
    %197 = stablehlo.add %model.layers.1.input_layernorm.weight, %15 : tensor<64xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %199 = stablehlo.multiply %196, %198 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %200 = stablehlo.reshape %199 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %201 = stablehlo.dot_general %200, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %202 = stablehlo.reshape %201 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %203 = stablehlo.reshape %202 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %204 = stablehlo.dot_general %200, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %205 = stablehlo.reshape %204 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %206 = stablehlo.reshape %205 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %207 = stablehlo.dot_general %200, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %208 = stablehlo.reshape %207 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %209 = stablehlo.reshape %208 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %210 = stablehlo.reshape %203 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %211 = stablehlo.slice %210 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %213 = stablehlo.multiply %212, %43 : tensor<4x1x4x2x12xf32>
    %214 = stablehlo.slice %210 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %216 = stablehlo.multiply %215, %48 : tensor<4x1x4x2x12xf32>
    %217 = stablehlo.add %213, %216 : tensor<4x1x4x2x12xf32>
    %218 = stablehlo.reshape %217 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %219 = stablehlo.reshape %206 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %220 = stablehlo.slice %219 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %222 = stablehlo.multiply %221, %55 : tensor<4x1x2x2x12xf32>
    %223 = stablehlo.slice %219 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %225 = stablehlo.multiply %224, %59 : tensor<4x1x2x2x12xf32>
    %226 = stablehlo.add %222, %225 : tensor<4x1x2x2x12xf32>
    %227 = stablehlo.reshape %226 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %228 = stablehlo.transpose %227, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %229 = stablehlo.slice %228 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %230 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %229, %64, %64, %64, %66 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %231 = stablehlo.slice %228 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %232 = stablehlo.dynamic_update_slice %230, %231, %69, %64, %64, %71 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %233 = stablehlo.slice %228 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %234 = stablehlo.dynamic_update_slice %232, %233, %74, %64, %64, %76 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %235 = stablehlo.slice %228 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %236 = stablehlo.dynamic_update_slice %234, %235, %79, %64, %64, %81 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %237 = stablehlo.transpose %209, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %238 = stablehlo.slice %237 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %239 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %238, %64, %64, %66, %64 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %240 = stablehlo.slice %237 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %241 = stablehlo.dynamic_update_slice %239, %240, %69, %64, %71, %64 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %242 = stablehlo.slice %237 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %243 = stablehlo.dynamic_update_slice %241, %242, %74, %64, %76, %64 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %244 = stablehlo.slice %237 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %245 = stablehlo.dynamic_update_slice %243, %244, %79, %64, %81, %64 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %246 = stablehlo.reshape %218 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %247 = stablehlo.dot_general %246, %236, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %248 = stablehlo.multiply %247, %95 : tensor<4x2x1x2x256xf32>
    %249 = stablehlo.divide %248, %97 : tensor<4x2x1x2x256xf32>
    %250 = stablehlo.tanh %249 : tensor<4x2x1x2x256xf32>
    %251 = stablehlo.multiply %250, %97 : tensor<4x2x1x2x256xf32>
    %252 = stablehlo.reshape %107 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %253 = stablehlo.reshape %252 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %255 = stablehlo.select %254, %251, %113 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %256 = stablehlo.reduce(%255 init: %116) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %259 = stablehlo.subtract %255, %258 : tensor<4x2x1x2x256xf32>
    %260 = stablehlo.exponential %259 : tensor<4x2x1x2x256xf32>
    %261 = stablehlo.reduce(%260 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %262 = stablehlo.reshape %261 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %264 = stablehlo.divide %260, %263 : tensor<4x2x1x2x256xf32>
    %265 = stablehlo.dot_general %264, %245, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %266 = stablehlo.transpose %265, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %269 = stablehlo.dot_general %268, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %270 = stablehlo.reshape %269 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %271 = stablehlo.multiply %270, %270 : tensor<4x1x64xf32>
    %272 = stablehlo.reduce(%271 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %274 = stablehlo.multiply %273, %8 : tensor<4x1x1xf32>
    %275 = stablehlo.add %274, %10 : tensor<4x1x1xf32>
    %276 = stablehlo.rsqrt %275 : tensor<4x1x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %278 = stablehlo.multiply %270, %277 : tensor<4x1x64xf32>
    %279 = stablehlo.add %model.layers.1.post_attention_layernorm.weight, %15 : tensor<64xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %281 = stablehlo.multiply %278, %280 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %282 = stablehlo.add %188, %281 : tensor<4x1x64xf32>
    %283 = stablehlo.multiply %282, %282 : tensor<4x1x64xf32>
    %284 = stablehlo.reduce(%283 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %285 = stablehlo.reshape %284 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %286 = stablehlo.multiply %285, %8 : tensor<4x1x1xf32>
    %287 = stablehlo.add %286, %10 : tensor<4x1x1xf32>
    %288 = stablehlo.rsqrt %287 : tensor<4x1x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %290 = stablehlo.multiply %282, %289 : tensor<4x1x64xf32>
    %291 = stablehlo.add %model.layers.1.pre_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %293 = stablehlo.multiply %290, %292 : tensor<4x1x64xf32>  // model.layers.1.pre_feedforward_layernorm
    %294 = stablehlo.reshape %293 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %295 = stablehlo.dot_general %294, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %296 = stablehlo.reshape %295 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %297 = stablehlo.multiply %296, %158 : tensor<4x1x160xf32>
    %298 = stablehlo.multiply %296, %296 : tensor<4x1x160xf32>
    %299 = stablehlo.multiply %298, %296 : tensor<4x1x160xf32>
    %300 = stablehlo.multiply %299, %162 : tensor<4x1x160xf32>
    %301 = stablehlo.add %296, %300 : tensor<4x1x160xf32>
    %302 = stablehlo.multiply %301, %165 : tensor<4x1x160xf32>
    %303 = stablehlo.tanh %302 : tensor<4x1x160xf32>
    %304 = stablehlo.add %303, %168 : tensor<4x1x160xf32>
    %305 = stablehlo.multiply %297, %304 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %306 = stablehlo.dot_general %294, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %308 = stablehlo.multiply %305, %307 : tensor<4x1x160xf32>
    %309 = stablehlo.reshape %308 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %310 = stablehlo.dot_general %309, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %311 = stablehlo.reshape %310 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %312 = stablehlo.multiply %311, %311 : tensor<4x1x64xf32>
    %313 = stablehlo.reduce(%312 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %315 = stablehlo.multiply %314, %8 : tensor<4x1x1xf32>
    %316 = stablehlo.add %315, %10 : tensor<4x1x1xf32>
    %317 = stablehlo.rsqrt %316 : tensor<4x1x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %319 = stablehlo.multiply %311, %318 : tensor<4x1x64xf32>
    %320 = stablehlo.add %model.layers.1.post_feedforward_layernorm.weight, %15 : tensor<64xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %322 = stablehlo.multiply %319, %321 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %323 = stablehlo.add %282, %322 : tensor<4x1x64xf32>  // model.layers.1
    %324 = stablehlo.multiply %323, %323 : tensor<4x1x64xf32>
    %325 = stablehlo.reduce(%324 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %327 = stablehlo.multiply %326, %8 : tensor<4x1x1xf32>
    %328 = stablehlo.add %327, %10 : tensor<4x1x1xf32>
    %329 = stablehlo.rsqrt %328 : tensor<4x1x1xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %331 = stablehlo.multiply %323, %330 : tensor<4x1x64xf32>
    %332 = stablehlo.add %model.norm.weight, %15 : tensor<64xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %334 = stablehlo.multiply %331, %333 : tensor<4x1x64xf32>  // model.norm
    %335 = stablehlo.reshape %334 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %336 = stablehlo.dot_general %335, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %337 = stablehlo.reshape %336 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %338 = stablehlo.constant dense<1.20000000e1> : tensor<4x1x311xf32>
    %339 = stablehlo.divide %337, %338 : tensor<4x1x311xf32>
    %340 = stablehlo.tanh %339 : tensor<4x1x311xf32>
    %341 = stablehlo.multiply %340, %338 : tensor<4x1x311xf32>
    return %341, %83, %92, %236, %245 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
