module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xf32>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xf32>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xf32>,
    %model.layers.0.self_attn.q_norm.weight: tensor<96xf32>,
    %model.layers.0.self_attn.k_norm.weight: tensor<48xf32>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 9444cd8f846bc77a
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<4x1xi32>) -> tensor<4x64xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %2 = stablehlo.reshape %1 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %3 = stablehlo.dot_general %2, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %4 = stablehlo.reshape %3 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %5 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %6 = stablehlo.add %4, %5 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_proj
    %7 = stablehlo.reshape %6 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %8 = stablehlo.dot_general %2, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %9 = stablehlo.reshape %8 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %10 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %11 = stablehlo.add %9, %10 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_proj
    %12 = stablehlo.reshape %11 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %13 = stablehlo.dot_general %2, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %14 = stablehlo.reshape %13 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %15 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %16 = stablehlo.add %14, %15 : tensor<4x1x48xf32>  // model.layers.0.self_attn.v_proj
    %17 = stablehlo.reshape %16 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %18 = stablehlo.reshape %7 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %19 = stablehlo.multiply %18, %18 : tensor<4x1x96xf32>
    %20 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %21 = stablehlo.reduce(%19 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %22 = stablehlo.reshape %21 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %23 = stablehlo.constant dense<1.04166670e-2> : tensor<4x1x1xf32>
    %24 = stablehlo.multiply %22, %23 : tensor<4x1x1xf32>
    %25 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %26 = stablehlo.add %24, %25 : tensor<4x1x1xf32>
    %27 = stablehlo.rsqrt %26 : tensor<4x1x1xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %29 = stablehlo.multiply %18, %28 : tensor<4x1x96xf32>
    %30 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %31 = stablehlo.multiply %29, %30 : tensor<4x1x96xf32>  // model.layers.0.self_attn.q_norm
    %32 = stablehlo.reshape %31 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %33 = stablehlo.reshape %12 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %34 = stablehlo.multiply %33, %33 : tensor<4x1x48xf32>
    %35 = stablehlo.reduce(%34 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %36 = stablehlo.reshape %35 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %37 = stablehlo.constant dense<2.08333340e-2> : tensor<4x1x1xf32>
    %38 = stablehlo.multiply %36, %37 : tensor<4x1x1xf32>
    %39 = stablehlo.add %38, %25 : tensor<4x1x1xf32>
    %40 = stablehlo.rsqrt %39 : tensor<4x1x1xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %42 = stablehlo.multiply %33, %41 : tensor<4x1x48xf32>
    %43 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %44 = stablehlo.multiply %42, %43 : tensor<4x1x48xf32>  // model.layers.0.self_attn.k_norm
    %45 = stablehlo.reshape %44 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %46 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %47 = stablehlo.iota dim = 0 : tensor<1xi32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %49 = stablehlo.add %46, %48 : tensor<4x1xi32>
    %50 = "stablehlo.gather"(%rope, %49) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<4x1xi32>) -> tensor<4x2x12xf32>
    %51 = stablehlo.reshape %50 : (tensor<4x2x12xf32>) -> tensor<4x1x2x12xf32>
    %52 = stablehlo.slice %51 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %53 = stablehlo.slice %51 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %54 = stablehlo.slice %32 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %55 = stablehlo.slice %32 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %56 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %57 = stablehlo.multiply %54, %56 : tensor<4x1x4x12xf32>
    %58 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x4x12xf32>
    %59 = stablehlo.multiply %55, %58 : tensor<4x1x4x12xf32>
    %60 = stablehlo.subtract %57, %59 : tensor<4x1x4x12xf32>
    %61 = stablehlo.multiply %55, %56 : tensor<4x1x4x12xf32>
    %62 = stablehlo.multiply %54, %58 : tensor<4x1x4x12xf32>
    %63 = stablehlo.add %61, %62 : tensor<4x1x4x12xf32>
    %64 = stablehlo.concatenate %60, %63, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %65 = stablehlo.slice %45 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %66 = stablehlo.slice %45 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %67 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %68 = stablehlo.multiply %65, %67 : tensor<4x1x2x12xf32>
    %69 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %70 = stablehlo.multiply %66, %69 : tensor<4x1x2x12xf32>
    %71 = stablehlo.subtract %68, %70 : tensor<4x1x2x12xf32>
    %72 = stablehlo.multiply %66, %67 : tensor<4x1x2x12xf32>
    %73 = stablehlo.multiply %65, %69 : tensor<4x1x2x12xf32>
    %74 = stablehlo.add %72, %73 : tensor<4x1x2x12xf32>
    %75 = stablehlo.concatenate %71, %74, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %76 = stablehlo.transpose %75, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %77 = stablehlo.constant dense<0> : tensor<i32>
    %78 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %79 = stablehlo.reshape %78 : (tensor<1xi32>) -> tensor<i32>
    %80 = stablehlo.slice %76 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %81 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %80, %77, %77, %79, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %82 = stablehlo.constant dense<1> : tensor<i32>
    %83 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %84 = stablehlo.reshape %83 : (tensor<1xi32>) -> tensor<i32>
    %85 = stablehlo.slice %76 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %86 = stablehlo.dynamic_update_slice %81, %85, %82, %77, %84, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %87 = stablehlo.constant dense<2> : tensor<i32>
    %88 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %89 = stablehlo.reshape %88 : (tensor<1xi32>) -> tensor<i32>
    %90 = stablehlo.slice %76 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %91 = stablehlo.dynamic_update_slice %86, %90, %87, %77, %89, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %92 = stablehlo.constant dense<3> : tensor<i32>
    %93 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %94 = stablehlo.reshape %93 : (tensor<1xi32>) -> tensor<i32>
    %95 = stablehlo.slice %76 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %96 = stablehlo.dynamic_update_slice %91, %95, %92, %77, %94, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %97 = stablehlo.transpose %17, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %98 = stablehlo.slice %97 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %99 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %98, %77, %77, %79, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %100 = stablehlo.slice %97 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %101 = stablehlo.dynamic_update_slice %99, %100, %82, %77, %84, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %102 = stablehlo.slice %97 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %103 = stablehlo.dynamic_update_slice %101, %102, %87, %77, %89, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %104 = stablehlo.slice %97 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %105 = stablehlo.dynamic_update_slice %103, %104, %92, %77, %94, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %106 = stablehlo.reshape %64 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %107 = stablehlo.dot_general %106, %96, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %108 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %109 = stablehlo.multiply %107, %108 : tensor<4x2x1x2x256xf32>
    %110 = stablehlo.reshape %49 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %111 = stablehlo.iota dim = 0 : tensor<256xi32>
    %112 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %114 = stablehlo.subtract %112, %113 : tensor<4x1x256xi32>
    %115 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %116 = stablehlo.compare GE, %114, %115 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %117 = stablehlo.reshape %116 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %118 = stablehlo.reshape %117 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %119 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %120 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %121 = stablehlo.select %120, %109, %119 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %122 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %123 = stablehlo.reduce(%121 init: %122) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %124 = stablehlo.reshape %123 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %126 = stablehlo.subtract %121, %125 : tensor<4x2x1x2x256xf32>
    %127 = stablehlo.exponential %126 : tensor<4x2x1x2x256xf32>
    %128 = stablehlo.reduce(%127 init: %20) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %131 = stablehlo.divide %127, %130 : tensor<4x2x1x2x256xf32>
    %132 = stablehlo.dot_general %131, %105, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %133 = stablehlo.transpose %132, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %135 = stablehlo.reshape %134 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %136 = stablehlo.dot_general %135, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %137 = stablehlo.reshape %136 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %138 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %139 = stablehlo.add %137, %138 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %140 = stablehlo.multiply %139, %139 : tensor<4x1x64xf32>
    %141 = stablehlo.reduce(%140 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %143 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %144 = stablehlo.multiply %142, %143 : tensor<4x1x1xf32>
    %145 = stablehlo.add %144, %25 : tensor<4x1x1xf32>
    %146 = stablehlo.rsqrt %145 : tensor<4x1x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %148 = stablehlo.multiply %139, %147 : tensor<4x1x64xf32>
    %149 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %150 = stablehlo.multiply %148, %149 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %151 = stablehlo.add %1, %150 : tensor<4x1x64xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %153 = stablehlo.dot_general %152, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %155 = stablehlo.logistic %154 : tensor<4x1x160xf32>
    %156 = stablehlo.multiply %154, %155 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %157 = stablehlo.dot_general %152, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %159 = stablehlo.multiply %156, %158 : tensor<4x1x160xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %161 = stablehlo.dot_general %160, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %163 = stablehlo.multiply %162, %162 : tensor<4x1x64xf32>
    %164 = stablehlo.reduce(%163 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %166 = stablehlo.multiply %165, %143 : tensor<4x1x1xf32>
    %167 = stablehlo.add %166, %25 : tensor<4x1x1xf32>
    %168 = stablehlo.rsqrt %167 : tensor<4x1x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %170 = stablehlo.multiply %162, %169 : tensor<4x1x64xf32>
    %171 = stablehlo.broadcast_in_dim %model.layers.0.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %172 = stablehlo.multiply %170, %171 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %173 = stablehlo.add %151, %172 : tensor<4x1x64xf32>  // model.layers.0
    %174 = stablehlo.reshape %173 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %175 = stablehlo.dot_general %174, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %176 = stablehlo.reshape %175 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %177 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %178 = stablehlo.add %176, %177 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %179 = stablehlo.reshape %178 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %180 = stablehlo.dot_general %174, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %182 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %183 = stablehlo.add %181, %182 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %184 = stablehlo.reshape %183 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %185 = stablehlo.dot_general %174, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %186 = stablehlo.reshape %185 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %187 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %188 = stablehlo.add %186, %187 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %189 = stablehlo.reshape %188 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %190 = stablehlo.reshape %179 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %191 = stablehlo.multiply %190, %190 : tensor<4x1x96xf32>
    %192 = stablehlo.reduce(%191 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %193 = stablehlo.reshape %192 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %194 = stablehlo.multiply %193, %23 : tensor<4x1x1xf32>
    %195 = stablehlo.add %194, %25 : tensor<4x1x1xf32>
    %196 = stablehlo.rsqrt %195 : tensor<4x1x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %198 = stablehlo.multiply %190, %197 : tensor<4x1x96xf32>
    %199 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %200 = stablehlo.multiply %198, %199 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_norm
    %201 = stablehlo.reshape %200 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %202 = stablehlo.reshape %184 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %203 = stablehlo.multiply %202, %202 : tensor<4x1x48xf32>
    %204 = stablehlo.reduce(%203 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %205 = stablehlo.reshape %204 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %206 = stablehlo.multiply %205, %37 : tensor<4x1x1xf32>
    %207 = stablehlo.add %206, %25 : tensor<4x1x1xf32>
    %208 = stablehlo.rsqrt %207 : tensor<4x1x1xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %210 = stablehlo.multiply %202, %209 : tensor<4x1x48xf32>
    %211 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %212 = stablehlo.multiply %210, %211 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_norm
    %213 = stablehlo.reshape %212 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %214 = stablehlo.slice %201 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %215 = stablehlo.slice %201 [0:4, 0:1, 0:4, 12:24] : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x12xf32>
    %216 = stablehlo.multiply %214, %56 : tensor<4x1x4x12xf32>
    %217 = stablehlo.multiply %215, %58 : tensor<4x1x4x12xf32>
    %218 = stablehlo.subtract %216, %217 : tensor<4x1x4x12xf32>
    %219 = stablehlo.multiply %215, %56 : tensor<4x1x4x12xf32>
    %220 = stablehlo.multiply %214, %58 : tensor<4x1x4x12xf32>
    %221 = stablehlo.add %219, %220 : tensor<4x1x4x12xf32>
    %222 = stablehlo.concatenate %218, %221, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x12xf32>) -> tensor<4x1x4x24xf32>
    %223 = stablehlo.slice %213 [0:4, 0:1, 0:2, 0:12] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %224 = stablehlo.slice %213 [0:4, 0:1, 0:2, 12:24] : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x12xf32>
    %225 = stablehlo.multiply %223, %67 : tensor<4x1x2x12xf32>
    %226 = stablehlo.multiply %224, %69 : tensor<4x1x2x12xf32>
    %227 = stablehlo.subtract %225, %226 : tensor<4x1x2x12xf32>
    %228 = stablehlo.multiply %224, %67 : tensor<4x1x2x12xf32>
    %229 = stablehlo.multiply %223, %69 : tensor<4x1x2x12xf32>
    %230 = stablehlo.add %228, %229 : tensor<4x1x2x12xf32>
    %231 = stablehlo.concatenate %227, %230, dim = 3 : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x1x2x24xf32>
    %232 = stablehlo.transpose %231, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %233 = stablehlo.slice %232 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %234 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %233, %77, %77, %79, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %235 = stablehlo.slice %232 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %236 = stablehlo.dynamic_update_slice %234, %235, %82, %77, %84, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %237 = stablehlo.slice %232 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %238 = stablehlo.dynamic_update_slice %236, %237, %87, %77, %89, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %239 = stablehlo.slice %232 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %240 = stablehlo.dynamic_update_slice %238, %239, %92, %77, %94, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %241 = stablehlo.transpose %189, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %242 = stablehlo.slice %241 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %243 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %242, %77, %77, %79, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %244 = stablehlo.slice %241 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %245 = stablehlo.dynamic_update_slice %243, %244, %82, %77, %84, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %246 = stablehlo.slice %241 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %247 = stablehlo.dynamic_update_slice %245, %246, %87, %77, %89, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %248 = stablehlo.slice %241 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %249 = stablehlo.dynamic_update_slice %247, %248, %92, %77, %94, %77 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %250 = stablehlo.reshape %222 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %251 = stablehlo.dot_general %250, %240, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x24xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x256xf32>
    %252 = stablehlo.multiply %251, %108 : tensor<4x2x1x2x256xf32>
    %253 = stablehlo.select %120, %252, %119 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %254 = stablehlo.reduce(%253 init: %122) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %257 = stablehlo.subtract %253, %256 : tensor<4x2x1x2x256xf32>
    %258 = stablehlo.exponential %257 : tensor<4x2x1x2x256xf32>
    %259 = stablehlo.reduce(%258 init: %20) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %262 = stablehlo.divide %258, %261 : tensor<4x2x1x2x256xf32>
    %263 = stablehlo.dot_general %262, %249, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %264 = stablehlo.transpose %263, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %266 = stablehlo.reshape %265 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %267 = stablehlo.dot_general %266, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %269 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %270 = stablehlo.add %268, %269 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %271 = stablehlo.multiply %270, %270 : tensor<4x1x64xf32>
    %272 = stablehlo.reduce(%271 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %274 = stablehlo.multiply %273, %143 : tensor<4x1x1xf32>
    %275 = stablehlo.add %274, %25 : tensor<4x1x1xf32>
    %276 = stablehlo.rsqrt %275 : tensor<4x1x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %278 = stablehlo.multiply %270, %277 : tensor<4x1x64xf32>
    %279 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %280 = stablehlo.multiply %278, %279 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %281 = stablehlo.add %173, %280 : tensor<4x1x64xf32>
    %282 = stablehlo.reshape %281 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %283 = stablehlo.dot_general %282, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %284 = stablehlo.reshape %283 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %285 = stablehlo.logistic %284 : tensor<4x1x160xf32>
    %286 = stablehlo.multiply %284, %285 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %287 = stablehlo.dot_general %282, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %288 = stablehlo.reshape %287 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %289 = stablehlo.multiply %286, %288 : tensor<4x1x160xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %291 = stablehlo.dot_general %290, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %292 = stablehlo.reshape %291 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %293 = stablehlo.multiply %292, %292 : tensor<4x1x64xf32>
    %294 = stablehlo.reduce(%293 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %296 = stablehlo.multiply %295, %143 : tensor<4x1x1xf32>
    %297 = stablehlo.add %296, %25 : tensor<4x1x1xf32>
    %298 = stablehlo.rsqrt %297 : tensor<4x1x1xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %300 = stablehlo.multiply %292, %299 : tensor<4x1x64xf32>
    %301 = stablehlo.broadcast_in_dim %model.layers.1.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %302 = stablehlo.multiply %300, %301 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %303 = stablehlo.add %281, %302 : tensor<4x1x64xf32>  // model.layers.1
    %304 = stablehlo.multiply %303, %303 : tensor<4x1x64xf32>
    %305 = stablehlo.reduce(%304 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %306 = stablehlo.reshape %305 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %307 = stablehlo.multiply %306, %143 : tensor<4x1x1xf32>
    %308 = stablehlo.add %307, %25 : tensor<4x1x1xf32>
    %309 = stablehlo.rsqrt %308 : tensor<4x1x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %311 = stablehlo.multiply %303, %310 : tensor<4x1x64xf32>
    %312 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %313 = stablehlo.multiply %311, %312 : tensor<4x1x64xf32>  // model.norm
    %314 = stablehlo.reshape %313 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %315 = stablehlo.dot_general %314, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %316 = stablehlo.reshape %315 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %316, %96, %105, %240, %249 : tensor<4x1x311xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>, tensor<4x2x256x24xf32>
  }
}
