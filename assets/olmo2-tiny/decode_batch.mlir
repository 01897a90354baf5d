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
    %model.layers.0.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x24x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xf32>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xf32>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xf32>,
    %model.layers.1.post_feedforward_layernorm.weight: tensor<64xf32>,
    %model.norm.weight: tensor<64xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>) {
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
    %52 = stablehlo.slice %51 [0:4, 0:1, 1:2, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %53 = stablehlo.negate %52 : tensor<4x1x1x12xf32>
    %54 = stablehlo.slice %51 [0:4, 0:1, 0:1, 0:12] : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x12xf32>
    %55 = stablehlo.concatenate %53, %54, dim = 2 : (tensor<4x1x1x12xf32>, tensor<4x1x1x12xf32>) -> tensor<4x1x2x12xf32>
    %56 = stablehlo.reshape %32 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %57 = stablehlo.slice %56 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %58 = stablehlo.reshape %51 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %59 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %60 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<4x1x4x2x12xf32>
    %62 = stablehlo.slice %56 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %63 = stablehlo.reshape %55 : (tensor<4x1x2x12xf32>) -> tensor<4x1x1x2x12xf32>
    %64 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x4x2x12xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<4x1x4x2x12xf32>
    %67 = stablehlo.add %61, %66 : tensor<4x1x4x2x12xf32>
    %68 = stablehlo.reshape %67 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %69 = stablehlo.reshape %45 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %70 = stablehlo.slice %69 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %72 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<4x1x2x2x12xf32>
    %74 = stablehlo.slice %69 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %76 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %77 = stablehlo.multiply %75, %76 : tensor<4x1x2x2x12xf32>
    %78 = stablehlo.add %73, %77 : tensor<4x1x2x2x12xf32>
    %79 = stablehlo.reshape %78 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %80 = stablehlo.transpose %79, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %81 = stablehlo.constant dense<0> : tensor<i32>
    %82 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %83 = stablehlo.reshape %82 : (tensor<1xi32>) -> tensor<i32>
    %84 = stablehlo.slice %80 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %85 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %84, %81, %81, %81, %83 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %86 = stablehlo.constant dense<1> : tensor<i32>
    %87 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %88 = stablehlo.reshape %87 : (tensor<1xi32>) -> tensor<i32>
    %89 = stablehlo.slice %80 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %90 = stablehlo.dynamic_update_slice %85, %89, %86, %81, %81, %88 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %91 = stablehlo.constant dense<2> : tensor<i32>
    %92 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %93 = stablehlo.reshape %92 : (tensor<1xi32>) -> tensor<i32>
    %94 = stablehlo.slice %80 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %95 = stablehlo.dynamic_update_slice %90, %94, %91, %81, %81, %93 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %96 = stablehlo.constant dense<3> : tensor<i32>
    %97 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %98 = stablehlo.reshape %97 : (tensor<1xi32>) -> tensor<i32>
    %99 = stablehlo.slice %80 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %100 = stablehlo.dynamic_update_slice %95, %99, %96, %81, %81, %98 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %101 = stablehlo.transpose %17, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %102 = stablehlo.slice %101 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %81, %81, %83, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %104 = stablehlo.slice %101 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %105 = stablehlo.dynamic_update_slice %103, %104, %86, %81, %88, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %106 = stablehlo.slice %101 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %107 = stablehlo.dynamic_update_slice %105, %106, %91, %81, %93, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %108 = stablehlo.slice %101 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %109 = stablehlo.dynamic_update_slice %107, %108, %96, %81, %98, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %110 = stablehlo.reshape %68 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %111 = stablehlo.dot_general %110, %100, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %112 = stablehlo.constant dense<2.04124153e-1> : tensor<4x2x1x2x256xf32>
    %113 = stablehlo.multiply %111, %112 : tensor<4x2x1x2x256xf32>
    %114 = stablehlo.reshape %49 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %115 = stablehlo.iota dim = 0 : tensor<256xi32>
    %116 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %118 = stablehlo.subtract %116, %117 : tensor<4x1x256xi32>
    %119 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %120 = stablehlo.compare GE, %118, %119 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %121 = stablehlo.reshape %120 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %122 = stablehlo.reshape %121 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %123 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %124 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %125 = stablehlo.select %124, %113, %123 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %126 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %127 = stablehlo.reduce(%125 init: %126) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %128 = stablehlo.reshape %127 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %130 = stablehlo.subtract %125, %129 : tensor<4x2x1x2x256xf32>
    %131 = stablehlo.exponential %130 : tensor<4x2x1x2x256xf32>
    %132 = stablehlo.reduce(%131 init: %20) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %135 = stablehlo.divide %131, %134 : tensor<4x2x1x2x256xf32>
    %136 = stablehlo.dot_general %135, %109, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %137 = stablehlo.transpose %136, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %138 = stablehlo.reshape %137 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %139 = stablehlo.reshape %138 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %140 = stablehlo.dot_general %139, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %142 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %143 = stablehlo.add %141, %142 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %144 = stablehlo.multiply %143, %143 : tensor<4x1x64xf32>
    %145 = stablehlo.reduce(%144 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %146 = stablehlo.reshape %145 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %147 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %148 = stablehlo.multiply %146, %147 : tensor<4x1x1xf32>
    %149 = stablehlo.add %148, %25 : tensor<4x1x1xf32>
    %150 = stablehlo.rsqrt %149 : tensor<4x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %152 = stablehlo.multiply %143, %151 : tensor<4x1x64xf32>
    %153 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %154 = stablehlo.multiply %152, %153 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %155 = stablehlo.add %1, %154 : tensor<4x1x64xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %157 = stablehlo.dot_general %156, %model.layers.0.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %158 = stablehlo.reshape %157 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %159 = stablehlo.logistic %158 : tensor<4x1x160xf32>
    %160 = stablehlo.multiply %158, %159 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %161 = stablehlo.dot_general %156, %model.layers.0.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %163 = stablehlo.multiply %160, %162 : tensor<4x1x160xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %165 = stablehlo.dot_general %164, %model.layers.0.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %166 = stablehlo.reshape %165 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %167 = stablehlo.multiply %166, %166 : tensor<4x1x64xf32>
    %168 = stablehlo.reduce(%167 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %169 = stablehlo.reshape %168 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %170 = stablehlo.multiply %169, %147 : tensor<4x1x1xf32>
    %171 = stablehlo.add %170, %25 : tensor<4x1x1xf32>
    %172 = stablehlo.rsqrt %171 : tensor<4x1x1xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %174 = stablehlo.multiply %166, %173 : tensor<4x1x64xf32>
    %175 = stablehlo.broadcast_in_dim %model.layers.0.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %176 = stablehlo.multiply %174, %175 : tensor<4x1x64xf32>  // model.layers.0.post_feedforward_layernorm
    %177 = stablehlo.add %155, %176 : tensor<4x1x64xf32>  // model.layers.0
    %178 = stablehlo.reshape %177 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %179 = stablehlo.dot_general %178, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>
    %181 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %182 = stablehlo.add %180, %181 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_proj
    %183 = stablehlo.reshape %182 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %184 = stablehlo.dot_general %178, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %185 = stablehlo.reshape %184 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %186 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %187 = stablehlo.add %185, %186 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_proj
    %188 = stablehlo.reshape %187 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %189 = stablehlo.dot_general %178, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %191 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %192 = stablehlo.add %190, %191 : tensor<4x1x48xf32>  // model.layers.1.self_attn.v_proj
    %193 = stablehlo.reshape %192 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %194 = stablehlo.reshape %183 : (tensor<4x1x4x24xf32>) -> tensor<4x1x96xf32>
    %195 = stablehlo.multiply %194, %194 : tensor<4x1x96xf32>
    %196 = stablehlo.reduce(%195 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x96xf32>, tensor<f32>) -> tensor<4x1xf32>
    %197 = stablehlo.reshape %196 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %198 = stablehlo.multiply %197, %23 : tensor<4x1x1xf32>
    %199 = stablehlo.add %198, %25 : tensor<4x1x1xf32>
    %200 = stablehlo.rsqrt %199 : tensor<4x1x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x96xf32>
    %202 = stablehlo.multiply %194, %201 : tensor<4x1x96xf32>
    %203 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %204 = stablehlo.multiply %202, %203 : tensor<4x1x96xf32>  // model.layers.1.self_attn.q_norm
    %205 = stablehlo.reshape %204 : (tensor<4x1x96xf32>) -> tensor<4x1x4x24xf32>
    %206 = stablehlo.reshape %188 : (tensor<4x1x2x24xf32>) -> tensor<4x1x48xf32>
    %207 = stablehlo.multiply %206, %206 : tensor<4x1x48xf32>
    %208 = stablehlo.reduce(%207 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %209 = stablehlo.reshape %208 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %210 = stablehlo.multiply %209, %37 : tensor<4x1x1xf32>
    %211 = stablehlo.add %210, %25 : tensor<4x1x1xf32>
    %212 = stablehlo.rsqrt %211 : tensor<4x1x1xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %214 = stablehlo.multiply %206, %213 : tensor<4x1x48xf32>
    %215 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_norm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %216 = stablehlo.multiply %214, %215 : tensor<4x1x48xf32>  // model.layers.1.self_attn.k_norm
    %217 = stablehlo.reshape %216 : (tensor<4x1x48xf32>) -> tensor<4x1x2x24xf32>
    %218 = stablehlo.reshape %205 : (tensor<4x1x4x24xf32>) -> tensor<4x1x4x2x12xf32>
    %219 = stablehlo.slice %218 [0:4, 0:1, 0:4, 0:1, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %221 = stablehlo.multiply %220, %60 : tensor<4x1x4x2x12xf32>
    %222 = stablehlo.slice %218 [0:4, 0:1, 0:4, 1:2, 0:12] : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x1x12xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x12xf32>) -> tensor<4x1x4x2x12xf32>
    %224 = stablehlo.multiply %223, %65 : tensor<4x1x4x2x12xf32>
    %225 = stablehlo.add %221, %224 : tensor<4x1x4x2x12xf32>
    %226 = stablehlo.reshape %225 : (tensor<4x1x4x2x12xf32>) -> tensor<4x1x4x24xf32>
    %227 = stablehlo.reshape %217 : (tensor<4x1x2x24xf32>) -> tensor<4x1x2x2x12xf32>
    %228 = stablehlo.slice %227 [0:4, 0:1, 0:2, 0:1, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %230 = stablehlo.multiply %229, %72 : tensor<4x1x2x2x12xf32>
    %231 = stablehlo.slice %227 [0:4, 0:1, 0:2, 1:2, 0:12] : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x1x12xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x12xf32>) -> tensor<4x1x2x2x12xf32>
    %233 = stablehlo.multiply %232, %76 : tensor<4x1x2x2x12xf32>
    %234 = stablehlo.add %230, %233 : tensor<4x1x2x2x12xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x2x24xf32>
    %236 = stablehlo.transpose %235, dims = [0, 2, 3, 1] : (tensor<4x1x2x24xf32>) -> tensor<4x2x24x1xf32>
    %237 = stablehlo.slice %236 [0:1, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %238 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %237, %81, %81, %81, %83 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %239 = stablehlo.slice %236 [1:2, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %240 = stablehlo.dynamic_update_slice %238, %239, %86, %81, %81, %88 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %241 = stablehlo.slice %236 [2:3, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %242 = stablehlo.dynamic_update_slice %240, %241, %91, %81, %81, %93 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %243 = stablehlo.slice %236 [3:4, 0:2, 0:24, 0:1] : (tensor<4x2x24x1xf32>) -> tensor<1x2x24x1xf32>
    %244 = stablehlo.dynamic_update_slice %242, %243, %96, %81, %81, %98 : (tensor<4x2x24x256xf32>, tensor<1x2x24x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x24x256xf32>
    %245 = stablehlo.transpose %193, dims = [0, 2, 1, 3] : (tensor<4x1x2x24xf32>) -> tensor<4x2x1x24xf32>
    %246 = stablehlo.slice %245 [0:1, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %247 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %246, %81, %81, %83, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %248 = stablehlo.slice %245 [1:2, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %249 = stablehlo.dynamic_update_slice %247, %248, %86, %81, %88, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %250 = stablehlo.slice %245 [2:3, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %251 = stablehlo.dynamic_update_slice %249, %250, %91, %81, %93, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %252 = stablehlo.slice %245 [3:4, 0:2, 0:1, 0:24] : (tensor<4x2x1x24xf32>) -> tensor<1x2x1x24xf32>
    %253 = stablehlo.dynamic_update_slice %251, %252, %96, %81, %98, %81 : (tensor<4x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x24xf32>
    %254 = stablehlo.reshape %226 : (tensor<4x1x4x24xf32>) -> tensor<4x1x2x2x24xf32>
    %255 = stablehlo.dot_general %254, %244, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x24xf32>, tensor<4x2x24x256xf32>) -> tensor<4x2x1x2x256xf32>
    %256 = stablehlo.multiply %255, %112 : tensor<4x2x1x2x256xf32>
    %257 = stablehlo.select %124, %256, %123 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %258 = stablehlo.reduce(%257 init: %126) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %259 = stablehlo.reshape %258 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %261 = stablehlo.subtract %257, %260 : tensor<4x2x1x2x256xf32>
    %262 = stablehlo.exponential %261 : tensor<4x2x1x2x256xf32>
    %263 = stablehlo.reduce(%262 init: %20) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %266 = stablehlo.divide %262, %265 : tensor<4x2x1x2x256xf32>
    %267 = stablehlo.dot_general %266, %253, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x24xf32>) -> tensor<4x2x1x2x24xf32>
    %268 = stablehlo.transpose %267, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x24xf32>) -> tensor<4x1x2x2x24xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x1x2x2x24xf32>) -> tensor<4x1x96xf32>
    %270 = stablehlo.reshape %269 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %271 = stablehlo.dot_general %270, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %273 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %274 = stablehlo.add %272, %273 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %275 = stablehlo.multiply %274, %274 : tensor<4x1x64xf32>
    %276 = stablehlo.reduce(%275 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %277 = stablehlo.reshape %276 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %278 = stablehlo.multiply %277, %147 : tensor<4x1x1xf32>
    %279 = stablehlo.add %278, %25 : tensor<4x1x1xf32>
    %280 = stablehlo.rsqrt %279 : tensor<4x1x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %282 = stablehlo.multiply %274, %281 : tensor<4x1x64xf32>
    %283 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %284 = stablehlo.multiply %282, %283 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %285 = stablehlo.add %177, %284 : tensor<4x1x64xf32>
    %286 = stablehlo.reshape %285 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %287 = stablehlo.dot_general %286, %model.layers.1.mlp.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %288 = stablehlo.reshape %287 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %289 = stablehlo.logistic %288 : tensor<4x1x160xf32>
    %290 = stablehlo.multiply %288, %289 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %291 = stablehlo.dot_general %286, %model.layers.1.mlp.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %292 = stablehlo.reshape %291 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %293 = stablehlo.multiply %290, %292 : tensor<4x1x160xf32>
    %294 = stablehlo.reshape %293 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %295 = stablehlo.dot_general %294, %model.layers.1.mlp.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %296 = stablehlo.reshape %295 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %297 = stablehlo.multiply %296, %296 : tensor<4x1x64xf32>
    %298 = stablehlo.reduce(%297 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %299 = stablehlo.reshape %298 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %300 = stablehlo.multiply %299, %147 : tensor<4x1x1xf32>
    %301 = stablehlo.add %300, %25 : tensor<4x1x1xf32>
    %302 = stablehlo.rsqrt %301 : tensor<4x1x1xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %304 = stablehlo.multiply %296, %303 : tensor<4x1x64xf32>
    %305 = stablehlo.broadcast_in_dim %model.layers.1.post_feedforward_layernorm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<4x1x64xf32>  // model.layers.1.post_feedforward_layernorm
    %307 = stablehlo.add %285, %306 : tensor<4x1x64xf32>  // model.layers.1
    %308 = stablehlo.multiply %307, %307 : tensor<4x1x64xf32>
    %309 = stablehlo.reduce(%308 init: %20) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %310 = stablehlo.reshape %309 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %311 = stablehlo.multiply %310, %147 : tensor<4x1x1xf32>
    %312 = stablehlo.add %311, %25 : tensor<4x1x1xf32>
    %313 = stablehlo.rsqrt %312 : tensor<4x1x1xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %315 = stablehlo.multiply %307, %314 : tensor<4x1x64xf32>
    %316 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %317 = stablehlo.multiply %315, %316 : tensor<4x1x64xf32>  // model.norm
    %318 = stablehlo.reshape %317 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %319 = stablehlo.dot_general %318, %model.embed_tokens.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %320 = stablehlo.reshape %319 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %320, %100, %109, %244, %253 : tensor<4x1x311xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>, tensor<4x2x24x256xf32>, tensor<4x2x256x24xf32>
  }
}
