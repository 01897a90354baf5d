module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 102591d283542fb2
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<4x1xi32>) -> tensor<4x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x64xbf16>) -> tensor<4x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x64xbf16>) -> tensor<4x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<4x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<4x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<4x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x64xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %26 = stablehlo.dot_general %17, %25, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %30 = stablehlo.add %27, %29 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %33 = stablehlo.dot_general %17, %32, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %37 = stablehlo.add %34, %36 : tensor<4x1x32xf32>  // model.layers.0.self_attn.v_proj
    %38 = stablehlo.reshape %37 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %39 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %40 = stablehlo.iota dim = 0 : tensor<1xi32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %42 = stablehlo.add %39, %41 : tensor<4x1xi32>
    %43 = "stablehlo.gather"(%rope, %42) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<4x1xi32>) -> tensor<4x2x8xf32>
    %44 = stablehlo.reshape %43 : (tensor<4x2x8xf32>) -> tensor<4x1x2x8xf32>
    %45 = stablehlo.slice %44 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %46 = stablehlo.slice %44 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %47 = stablehlo.slice %24 [0:4, 0:1, 0:4, 0:8] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %48 = stablehlo.slice %24 [0:4, 0:1, 0:4, 8:16] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %49 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %50 = stablehlo.multiply %47, %49 : tensor<4x1x4x8xf32>
    %51 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %52 = stablehlo.multiply %48, %51 : tensor<4x1x4x8xf32>
    %53 = stablehlo.subtract %50, %52 : tensor<4x1x4x8xf32>
    %54 = stablehlo.multiply %48, %49 : tensor<4x1x4x8xf32>
    %55 = stablehlo.multiply %47, %51 : tensor<4x1x4x8xf32>
    %56 = stablehlo.add %54, %55 : tensor<4x1x4x8xf32>
    %57 = stablehlo.concatenate %53, %56, dim = 3 : (tensor<4x1x4x8xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x16xf32>
    %58 = stablehlo.slice %31 [0:4, 0:1, 0:2, 0:8] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %59 = stablehlo.slice %31 [0:4, 0:1, 0:2, 8:16] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %60 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %61 = stablehlo.multiply %58, %60 : tensor<4x1x2x8xf32>
    %62 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<4x1x2x8xf32>
    %64 = stablehlo.subtract %61, %63 : tensor<4x1x2x8xf32>
    %65 = stablehlo.multiply %59, %60 : tensor<4x1x2x8xf32>
    %66 = stablehlo.multiply %58, %62 : tensor<4x1x2x8xf32>
    %67 = stablehlo.add %65, %66 : tensor<4x1x2x8xf32>
    %68 = stablehlo.concatenate %64, %67, dim = 3 : (tensor<4x1x2x8xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x16xf32>
    %69 = stablehlo.transpose %68, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %70 = stablehlo.constant dense<0> : tensor<i32>
    %71 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %72 = stablehlo.reshape %71 : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.slice %69 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %74 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %73, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %75 = stablehlo.constant dense<1> : tensor<i32>
    %76 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %77 = stablehlo.reshape %76 : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.slice %69 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %79 = stablehlo.dynamic_update_slice %74, %78, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %80 = stablehlo.constant dense<2> : tensor<i32>
    %81 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %82 = stablehlo.reshape %81 : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.slice %69 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %84 = stablehlo.dynamic_update_slice %79, %83, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %85 = stablehlo.constant dense<3> : tensor<i32>
    %86 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %87 = stablehlo.reshape %86 : (tensor<1xi32>) -> tensor<i32>
    %88 = stablehlo.slice %69 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %89 = stablehlo.dynamic_update_slice %84, %88, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %90 = stablehlo.transpose %38, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %91 = stablehlo.slice %90 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %92 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %91, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %93 = stablehlo.slice %90 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %94 = stablehlo.dynamic_update_slice %92, %93, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %95 = stablehlo.slice %90 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %96 = stablehlo.dynamic_update_slice %94, %95, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %97 = stablehlo.slice %90 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %98 = stablehlo.dynamic_update_slice %96, %97, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %99 = stablehlo.reshape %57 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %100 = stablehlo.dot_general %99, %89, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %101 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x2x256xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<4x2x1x2x256xf32>
    %103 = stablehlo.reshape %42 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %104 = stablehlo.iota dim = 0 : tensor<256xi32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %106 = stablehlo.broadcast_in_dim %104, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %107 = stablehlo.subtract %105, %106 : tensor<4x1x256xi32>
    %108 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %109 = stablehlo.compare GE, %107, %108 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %110 = stablehlo.constant dense<12> : tensor<4x1x256xi32>
    %111 = stablehlo.compare LT, %107, %110 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %112 = stablehlo.and %109, %111 : tensor<4x1x256xi1>
    %113 = stablehlo.reshape %112 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %114 = stablehlo.reshape %113 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %115 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %116 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %117 = stablehlo.select %116, %102, %115 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %118 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %119 = stablehlo.reduce(%117 init: %118) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %120 = stablehlo.reshape %119 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %122 = stablehlo.subtract %117, %121 : tensor<4x2x1x2x256xf32>
    %123 = stablehlo.exponential %122 : tensor<4x2x1x2x256xf32>
    %124 = stablehlo.reduce(%123 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %125 = stablehlo.reshape %124 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %127 = stablehlo.divide %123, %126 : tensor<4x2x1x2x256xf32>
    %128 = stablehlo.dot_general %127, %98, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %129 = stablehlo.transpose %128, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %130 = stablehlo.reshape %129 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %132 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %133 = stablehlo.dot_general %131, %132, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %135 = stablehlo.add %2, %134 : tensor<4x1x64xf32>
    %136 = stablehlo.multiply %135, %135 : tensor<4x1x64xf32>
    %137 = stablehlo.reduce(%136 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %138 = stablehlo.reshape %137 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %139 = stablehlo.multiply %138, %7 : tensor<4x1x1xf32>
    %140 = stablehlo.add %139, %9 : tensor<4x1x1xf32>
    %141 = stablehlo.rsqrt %140 : tensor<4x1x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %143 = stablehlo.multiply %135, %142 : tensor<4x1x64xf32>
    %144 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %146 = stablehlo.multiply %143, %145 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %147 = stablehlo.reshape %146 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %148 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %149 = stablehlo.dot_general %147, %148, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %150 = stablehlo.reshape %149 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %151 = stablehlo.logistic %150 : tensor<4x1x160xf32>
    %152 = stablehlo.multiply %150, %151 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %153 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %154 = stablehlo.dot_general %147, %153, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %155 = stablehlo.reshape %154 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %156 = stablehlo.multiply %152, %155 : tensor<4x1x160xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %158 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %159 = stablehlo.dot_general %157, %158, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %161 = stablehlo.add %135, %160 : tensor<4x1x64xf32>  // model.layers.0
    %162 = stablehlo.multiply %161, %161 : tensor<4x1x64xf32>
    %163 = stablehlo.reduce(%162 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %165 = stablehlo.multiply %164, %7 : tensor<4x1x1xf32>
    %166 = stablehlo.add %165, %9 : tensor<4x1x1xf32>
    %167 = stablehlo.rsqrt %166 : tensor<4x1x1xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %169 = stablehlo.multiply %161, %168 : tensor<4x1x64xf32>
    %170 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %172 = stablehlo.multiply %169, %171 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %173 = stablehlo.reshape %172 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %175 = stablehlo.dot_general %173, %174, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %176 = stablehlo.reshape %175 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %177 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %179 = stablehlo.add %176, %178 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %180 = stablehlo.reshape %179 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %181 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %182 = stablehlo.dot_general %173, %181, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %183 = stablehlo.reshape %182 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %184 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %186 = stablehlo.add %183, %185 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %187 = stablehlo.reshape %186 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %188 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %189 = stablehlo.dot_general %173, %188, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %191 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %193 = stablehlo.add %190, %192 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %194 = stablehlo.reshape %193 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %195 = stablehlo.slice %180 [0:4, 0:1, 0:4, 0:8] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %196 = stablehlo.slice %180 [0:4, 0:1, 0:4, 8:16] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %197 = stablehlo.multiply %195, %49 : tensor<4x1x4x8xf32>
    %198 = stablehlo.multiply %196, %51 : tensor<4x1x4x8xf32>
    %199 = stablehlo.subtract %197, %198 : tensor<4x1x4x8xf32>
    %200 = stablehlo.multiply %196, %49 : tensor<4x1x4x8xf32>
    %201 = stablehlo.multiply %195, %51 : tensor<4x1x4x8xf32>
    %202 = stablehlo.add %200, %201 : tensor<4x1x4x8xf32>
    %203 = stablehlo.concatenate %199, %202, dim = 3 : (tensor<4x1x4x8xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x16xf32>
    %204 = stablehlo.slice %187 [0:4, 0:1, 0:2, 0:8] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %205 = stablehlo.slice %187 [0:4, 0:1, 0:2, 8:16] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %206 = stablehlo.multiply %204, %60 : tensor<4x1x2x8xf32>
    %207 = stablehlo.multiply %205, %62 : tensor<4x1x2x8xf32>
    %208 = stablehlo.subtract %206, %207 : tensor<4x1x2x8xf32>
    %209 = stablehlo.multiply %205, %60 : tensor<4x1x2x8xf32>
    %210 = stablehlo.multiply %204, %62 : tensor<4x1x2x8xf32>
    %211 = stablehlo.add %209, %210 : tensor<4x1x2x8xf32>
    %212 = stablehlo.concatenate %208, %211, dim = 3 : (tensor<4x1x2x8xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x16xf32>
    %213 = stablehlo.transpose %212, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %214 = stablehlo.slice %213 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %215 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %214, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %216 = stablehlo.slice %213 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %217 = stablehlo.dynamic_update_slice %215, %216, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %218 = stablehlo.slice %213 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %219 = stablehlo.dynamic_update_slice %217, %218, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %220 = stablehlo.slice %213 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %221 = stablehlo.dynamic_update_slice %219, %220, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %222 = stablehlo.transpose %194, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %223 = stablehlo.slice %222 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %224 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %223, %70, %70, %72, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %225 = stablehlo.slice %222 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %226 = stablehlo.dynamic_update_slice %224, %225, %75, %70, %77, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %227 = stablehlo.slice %222 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %228 = stablehlo.dynamic_update_slice %226, %227, %80, %70, %82, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %229 = stablehlo.slice %222 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %230 = stablehlo.dynamic_update_slice %228, %229, %85, %70, %87, %70 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %231 = stablehlo.reshape %203 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %232 = stablehlo.dot_general %231, %221, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %233 = stablehlo.multiply %232, %101 : tensor<4x2x1x2x256xf32>
    %234 = stablehlo.reshape %109 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %235 = stablehlo.reshape %234 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %237 = stablehlo.select %236, %233, %115 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %238 = stablehlo.reduce(%237 init: %118) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %241 = stablehlo.subtract %237, %240 : tensor<4x2x1x2x256xf32>
    %242 = stablehlo.exponential %241 : tensor<4x2x1x2x256xf32>
    %243 = stablehlo.reduce(%242 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %246 = stablehlo.divide %242, %245 : tensor<4x2x1x2x256xf32>
    %247 = stablehlo.dot_general %246, %230, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %248 = stablehlo.transpose %247, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %250 = stablehlo.reshape %249 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %251 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %252 = stablehlo.dot_general %250, %251, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %254 = stablehlo.add %161, %253 : tensor<4x1x64xf32>
    %255 = stablehlo.multiply %254, %254 : tensor<4x1x64xf32>
    %256 = stablehlo.reduce(%255 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %257 = stablehlo.reshape %256 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %258 = stablehlo.multiply %257, %7 : tensor<4x1x1xf32>
    %259 = stablehlo.add %258, %9 : tensor<4x1x1xf32>
    %260 = stablehlo.rsqrt %259 : tensor<4x1x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %262 = stablehlo.multiply %254, %261 : tensor<4x1x64xf32>
    %263 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %265 = stablehlo.multiply %262, %264 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %266 = stablehlo.reshape %265 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %267 = stablehlo.convert %model.layers.1.mlp.shared_expert.gate_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %268 = stablehlo.dot_general %266, %267, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.shared_expert.gate_proj
    %270 = stablehlo.logistic %269 : tensor<4x1x96xf32>
    %271 = stablehlo.multiply %269, %270 : tensor<4x1x96xf32>  // model.layers.1.mlp.shared_expert.act_fn
    %272 = stablehlo.convert %model.layers.1.mlp.shared_expert.up_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %273 = stablehlo.dot_general %266, %272, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<96x64xf32>) -> tensor<4x96xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x96xf32>) -> tensor<4x1x96xf32>  // model.layers.1.mlp.shared_expert.up_proj
    %275 = stablehlo.multiply %271, %274 : tensor<4x1x96xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %277 = stablehlo.convert %model.layers.1.mlp.shared_expert.down_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %278 = stablehlo.dot_general %276, %277, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<64x96xf32>) -> tensor<4x64xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_expert.down_proj
    %280 = stablehlo.convert %model.layers.1.mlp.shared_expert_gate.weight : (tensor<1x64xbf16>) -> tensor<1x64xf32>
    %281 = stablehlo.dot_general %266, %280, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<1x64xf32>) -> tensor<4x1xf32>
    %282 = stablehlo.reshape %281 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>  // model.layers.1.mlp.shared_expert_gate
    %283 = stablehlo.logistic %282 : tensor<4x1x1xf32>
    %284 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<5x64xbf16>) -> tensor<5x64xf32>
    %285 = stablehlo.dot_general %266, %284, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<5x64xf32>) -> tensor<4x5xf32>
    %286 = stablehlo.reshape %285 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.mlp.gate
    %287 = stablehlo.reshape %286 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %288 = stablehlo.reshape %286 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %289 = stablehlo.iota dim = 0 : tensor<5xi32>
    %290 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %291 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %292 = stablehlo.compare GT, %290, %291 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %293 = stablehlo.compare EQ, %290, %291 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %294 = stablehlo.reshape %289 : (tensor<5xi32>) -> tensor<5x1xi32>
    %295 = stablehlo.broadcast_in_dim %289, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %296 = stablehlo.broadcast_in_dim %294, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %297 = stablehlo.compare LT, %295, %296 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %298 = stablehlo.broadcast_in_dim %297, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %299 = stablehlo.and %293, %298 : tensor<4x1x5x5xi1>
    %300 = stablehlo.or %292, %299 : tensor<4x1x5x5xi1>
    %301 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %303 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %304 = stablehlo.select %300, %302, %303 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %305 = stablehlo.reduce(%304 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %306 = stablehlo.reshape %305 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %307 = stablehlo.reshape %306 : (tensor<4x1x5x1xf32>) -> tensor<4x1x5xf32>
    %308 = stablehlo.reduce(%286 init: %118) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %309 = stablehlo.reshape %308 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %311 = stablehlo.subtract %286, %310 : tensor<4x1x5xf32>
    %312 = stablehlo.exponential %311 : tensor<4x1x5xf32>
    %313 = stablehlo.reduce(%312 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %316 = stablehlo.divide %312, %315 : tensor<4x1x5xf32>
    %317 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x5xf32>
    %318 = stablehlo.compare LT, %307, %317 : (tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xi1>
    %319 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5xf32>
    %320 = stablehlo.select %318, %316, %319 : (tensor<4x1x5xi1>, tensor<4x1x5xf32>, tensor<4x1x5xf32>) -> tensor<4x1x5xf32>
    %321 = stablehlo.reshape %320 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %322 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<5x32x64xbf16>) -> tensor<5x32x64xf32>
    %323 = stablehlo.dot_general %265, %322, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x32x64xf32>) -> tensor<4x1x5x32xf32>
    %324 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<5x32x64xbf16>) -> tensor<5x32x64xf32>
    %325 = stablehlo.dot_general %265, %324, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<5x32x64xf32>) -> tensor<4x1x5x32xf32>
    %326 = stablehlo.logistic %323 : tensor<4x1x5x32xf32>
    %327 = stablehlo.multiply %323, %326 : tensor<4x1x5x32xf32>
    %328 = stablehlo.multiply %327, %325 : tensor<4x1x5x32xf32>
    %329 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<5x64x32xbf16>) -> tensor<5x64x32xf32>
    %330 = stablehlo.dot_general %328, %329, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x5x32xf32>, tensor<5x64x32xf32>) -> tensor<5x4x1x64xf32>
    %331 = stablehlo.transpose %330, dims = [1, 2, 0, 3] : (tensor<5x4x1x64xf32>) -> tensor<4x1x5x64xf32>
    %332 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x1xf32>
    %333 = stablehlo.compare GT, %321, %332 : (tensor<4x1x5x1xf32>, tensor<4x1x5x1xf32>) -> tensor<4x1x5x1xi1>
    %334 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x64xf32>
    %335 = stablehlo.broadcast_in_dim %333, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xi1>) -> tensor<4x1x5x64xi1>
    %336 = stablehlo.select %335, %331, %334 : (tensor<4x1x5x64xi1>, tensor<4x1x5x64xf32>, tensor<4x1x5x64xf32>) -> tensor<4x1x5x64xf32>
    %337 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x64xf32>
    %338 = stablehlo.multiply %336, %337 : tensor<4x1x5x64xf32>
    %339 = stablehlo.reduce(%338 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %341 = stablehlo.reshape %340 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %342 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %343 = stablehlo.multiply %342, %279 : tensor<4x1x64xf32>
    %344 = stablehlo.add %341, %343 : tensor<4x1x64xf32>
    %345 = stablehlo.add %254, %344 : tensor<4x1x64xf32>  // model.layers.1
    %346 = stablehlo.multiply %345, %345 : tensor<4x1x64xf32>
    %347 = stablehlo.reduce(%346 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %348 = stablehlo.reshape %347 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %349 = stablehlo.multiply %348, %7 : tensor<4x1x1xf32>
    %350 = stablehlo.add %349, %9 : tensor<4x1x1xf32>
    %351 = stablehlo.rsqrt %350 : tensor<4x1x1xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %353 = stablehlo.multiply %345, %352 : tensor<4x1x64xf32>
    %354 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %356 = stablehlo.multiply %353, %355 : tensor<4x1x64xf32>  // model.norm
    %357 = stablehlo.reshape %356 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %358 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %359 = stablehlo.dot_general %357, %358, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %360 = stablehlo.reshape %359 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %360, %89, %98, %221, %230 : tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>
  }
}
