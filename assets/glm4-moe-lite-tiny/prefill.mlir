module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<80x64xbf16>,
    %rope: tensor<256x2x4xf32>,  // made on the host, blake3 1468a3fe7a2ce9b4
    %model.layers.0.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.0.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.0.self_attn.keys: tensor<1x4x20x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x4x256x18xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x72xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate.weight: tensor<6x64xbf16>,
    %model.layers.0.mlp.gate.e_score_correction_bias: tensor<6xbf16>,
    %model.layers.0.mlp.experts.gate_proj: tensor<6x24x64xbf16>,
    %model.layers.0.mlp.experts.up_proj: tensor<6x24x64xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<6x64x24xbf16>,
    %model.layers.0.mlp.shared_experts.gate_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.mlp.shared_experts.up_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.mlp.shared_experts.down_proj.weight: tensor<64x48xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<80x64xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.1.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.1.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x4x20x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x4x256x18xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x72xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<16x1xi32>) -> tensor<16x64xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x64xbf16>) -> tensor<1x16x64xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x64xbf16>) -> tensor<1x16x64xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x64xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x64xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x64xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %19 = stablehlo.iota dim = 0 : tensor<16xi32>
    %20 = stablehlo.broadcast_in_dim %18, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %21 = stablehlo.broadcast_in_dim %19, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %22 = stablehlo.add %20, %21 : tensor<1x16xi32>
    %23 = stablehlo.reshape %22 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %24 = stablehlo.iota dim = 0 : tensor<256xi32>
    %25 = stablehlo.broadcast_in_dim %23, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %26 = stablehlo.broadcast_in_dim %24, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %27 = stablehlo.subtract %25, %26 : tensor<1x16x256xi32>
    %28 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %29 = stablehlo.compare GE, %27, %28 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %30 = stablehlo.reshape %17 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %31 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<80x64xbf16>) -> tensor<80x64xf32>
    %32 = stablehlo.dot_general %30, %31, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<80x64xf32>) -> tensor<16x80xf32>
    %33 = stablehlo.reshape %32 : (tensor<16x80xf32>) -> tensor<1x16x80xf32>  // model.layers.0.self_attn.q_proj
    %34 = stablehlo.reshape %33 : (tensor<1x16x80xf32>) -> tensor<1x16x4x20xf32>
    %35 = stablehlo.slice %34 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x12xf32>
    %36 = stablehlo.slice %34 [0:1, 0:16, 0:4, 12:20] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x8xf32>
    %37 = stablehlo.reshape %22 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %38 = "stablehlo.gather"(%rope, %37) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<16x1xi32>) -> tensor<16x2x4xf32>
    %39 = stablehlo.reshape %38 : (tensor<16x2x4xf32>) -> tensor<1x16x2x4xf32>
    %40 = stablehlo.slice %39 [0:1, 0:16, 1:2, 0:4] : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x4xf32>
    %41 = stablehlo.negate %40 : tensor<1x16x1x4xf32>
    %42 = stablehlo.slice %39 [0:1, 0:16, 0:1, 0:4] : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x4xf32>
    %43 = stablehlo.concatenate %41, %42, dim = 2 : (tensor<1x16x1x4xf32>, tensor<1x16x1x4xf32>) -> tensor<1x16x2x4xf32>
    %44 = stablehlo.reshape %36 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x2x4xf32>
    %45 = stablehlo.slice %44 [0:1, 0:16, 0:4, 0:1, 0:4] : (tensor<1x16x4x2x4xf32>) -> tensor<1x16x4x1x4xf32>
    %46 = stablehlo.reshape %39 : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x2x4xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x4xf32>) -> tensor<1x16x4x2x4xf32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x4x2x4xf32>
    %49 = stablehlo.multiply %47, %48 : tensor<1x16x4x2x4xf32>
    %50 = stablehlo.slice %44 [0:1, 0:16, 0:4, 1:2, 0:4] : (tensor<1x16x4x2x4xf32>) -> tensor<1x16x4x1x4xf32>
    %51 = stablehlo.reshape %43 : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x2x4xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x4xf32>) -> tensor<1x16x4x2x4xf32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x4x2x4xf32>
    %54 = stablehlo.multiply %52, %53 : tensor<1x16x4x2x4xf32>
    %55 = stablehlo.add %49, %54 : tensor<1x16x4x2x4xf32>
    %56 = stablehlo.reshape %55 : (tensor<1x16x4x2x4xf32>) -> tensor<1x16x4x8xf32>
    %57 = stablehlo.concatenate %35, %56, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %58 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %59 = stablehlo.dot_general %30, %58, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %60 = stablehlo.reshape %59 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %61 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %63 = stablehlo.add %60, %62 : tensor<1x16x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %64 = stablehlo.slice %63 [0:1, 0:16, 0:32] : (tensor<1x16x40xf32>) -> tensor<1x16x32xf32>
    %65 = stablehlo.slice %63 [0:1, 0:16, 32:40] : (tensor<1x16x40xf32>) -> tensor<1x16x8xf32>
    %66 = stablehlo.multiply %64, %64 : tensor<1x16x32xf32>
    %67 = stablehlo.reduce(%66 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %68 = stablehlo.reshape %67 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %69 = stablehlo.constant dense<3.12500000e-2> : tensor<1x16x1xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<1x16x1xf32>
    %71 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x1xf32>
    %72 = stablehlo.add %70, %71 : tensor<1x16x1xf32>
    %73 = stablehlo.rsqrt %72 : tensor<1x16x1xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %75 = stablehlo.multiply %64, %74 : tensor<1x16x32xf32>
    %76 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %78 = stablehlo.multiply %75, %77 : tensor<1x16x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %79 = stablehlo.reshape %78 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %80 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %81 = stablehlo.dot_general %79, %80, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<120x32xf32>) -> tensor<16x120xf32>
    %82 = stablehlo.reshape %81 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %83 = stablehlo.reshape %82 : (tensor<1x16x120xf32>) -> tensor<1x16x4x30xf32>
    %84 = stablehlo.slice %83 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x12xf32>
    %85 = stablehlo.slice %83 [0:1, 0:16, 0:4, 12:30] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x18xf32>
    %86 = stablehlo.reshape %65 : (tensor<1x16x8xf32>) -> tensor<1x16x1x8xf32>
    %87 = stablehlo.reshape %86 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x2x4xf32>
    %88 = stablehlo.slice %87 [0:1, 0:16, 0:1, 0:1, 0:4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x1x4xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x4xf32>) -> tensor<1x16x1x2x4xf32>
    %90 = stablehlo.multiply %89, %46 : tensor<1x16x1x2x4xf32>
    %91 = stablehlo.slice %87 [0:1, 0:16, 0:1, 1:2, 0:4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x1x4xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x4xf32>) -> tensor<1x16x1x2x4xf32>
    %93 = stablehlo.multiply %92, %51 : tensor<1x16x1x2x4xf32>
    %94 = stablehlo.add %90, %93 : tensor<1x16x1x2x4xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x8xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %97 = stablehlo.concatenate %84, %96, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %98 = stablehlo.transpose %97, dims = [0, 2, 3, 1] : (tensor<1x16x4x20xf32>) -> tensor<1x4x20x16xf32>
    %99 = stablehlo.constant dense<0> : tensor<i32>
    %100 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %101 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %98, %99, %99, %99, %100 : (tensor<1x4x20x256xf32>, tensor<1x4x20x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %102 = stablehlo.transpose %85, dims = [0, 2, 1, 3] : (tensor<1x16x4x18xf32>) -> tensor<1x4x16x18xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %99, %99, %100, %99 : (tensor<1x4x256x18xf32>, tensor<1x4x16x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %104 = stablehlo.reshape %57 : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x1x20xf32>
    %105 = stablehlo.dot_general %104, %101, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x16x1x256xf32>
    %106 = stablehlo.constant dense<2.23606795e-1> : tensor<1x4x16x1x256xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x4x16x1x256xf32>
    %108 = stablehlo.reshape %29 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %109 = stablehlo.reshape %108 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %110 = stablehlo.constant dense<0xFF800000> : tensor<1x4x16x1x256xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x4x16x1x256xi1>
    %112 = stablehlo.select %111, %107, %110 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %113 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %114 = stablehlo.reduce(%112 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %117 = stablehlo.subtract %112, %116 : tensor<1x4x16x1x256xf32>
    %118 = stablehlo.exponential %117 : tensor<1x4x16x1x256xf32>
    %119 = stablehlo.reduce(%118 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %122 = stablehlo.divide %118, %121 : tensor<1x4x16x1x256xf32>
    %123 = stablehlo.dot_general %122, %103, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x16x1x18xf32>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x18xf32>) -> tensor<1x16x4x1x18xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x16x4x1x18xf32>) -> tensor<1x16x72xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %127 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %128 = stablehlo.dot_general %126, %127, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<64x72xf32>) -> tensor<16x64xf32>
    %129 = stablehlo.reshape %128 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %130 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %132 = stablehlo.add %129, %131 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %133 = stablehlo.add %3, %132 : tensor<1x16x64xf32>
    %134 = stablehlo.multiply %133, %133 : tensor<1x16x64xf32>
    %135 = stablehlo.reduce(%134 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %137 = stablehlo.multiply %136, %8 : tensor<1x16x1xf32>
    %138 = stablehlo.add %137, %10 : tensor<1x16x1xf32>
    %139 = stablehlo.rsqrt %138 : tensor<1x16x1xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %141 = stablehlo.multiply %133, %140 : tensor<1x16x64xf32>
    %142 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %144 = stablehlo.multiply %141, %143 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %145 = stablehlo.reshape %144 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %146 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %147 = stablehlo.dot_general %145, %146, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<6x64xf32>) -> tensor<16x6xf32>
    %148 = stablehlo.reshape %147 : (tensor<16x6xf32>) -> tensor<1x16x6xf32>  // model.layers.0.mlp.gate
    %149 = stablehlo.logistic %148 : tensor<1x16x6xf32>
    %150 = stablehlo.convert %model.layers.0.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<6xf32>) -> tensor<1x16x6xf32>
    %152 = stablehlo.add %149, %151 : tensor<1x16x6xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x16x6xf32>) -> tensor<1x16x6x1xf32>
    %154 = stablehlo.reshape %152 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %155 = stablehlo.iota dim = 0 : tensor<6xi32>
    %156 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x6x6xf32>
    %157 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2, 3] : (tensor<1x16x6x1xf32>) -> tensor<1x16x6x6xf32>
    %158 = stablehlo.compare GT, %156, %157 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %159 = stablehlo.compare EQ, %156, %157 : (tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xi1>
    %160 = stablehlo.reshape %155 : (tensor<6xi32>) -> tensor<6x1xi32>
    %161 = stablehlo.broadcast_in_dim %155, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %162 = stablehlo.broadcast_in_dim %160, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %163 = stablehlo.compare LT, %161, %162 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x16x6x6xi1>
    %165 = stablehlo.and %159, %164 : tensor<1x16x6x6xi1>
    %166 = stablehlo.or %158, %165 : tensor<1x16x6x6xi1>
    %167 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [] : (tensor<f32>) -> tensor<1x16x6x6xf32>
    %169 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x6x6xf32>
    %170 = stablehlo.select %166, %168, %169 : (tensor<1x16x6x6xi1>, tensor<1x16x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %171 = stablehlo.reduce(%170 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x6x6xf32>, tensor<f32>) -> tensor<1x16x6xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %173 = stablehlo.iota dim = 0 : tensor<3xi32>
    %174 = stablehlo.convert %173 : (tensor<3xi32>) -> tensor<3xf32>
    %175 = stablehlo.reshape %174 : (tensor<3xf32>) -> tensor<3x1xf32>
    %176 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %177 = stablehlo.broadcast_in_dim %175, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x6xf32>
    %178 = stablehlo.compare EQ, %176, %177 : (tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xi1>
    %179 = stablehlo.convert %155 : (tensor<6xi32>) -> tensor<6xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [3] : (tensor<6xf32>) -> tensor<1x16x3x6xf32>
    %181 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x6xf32>
    %182 = stablehlo.select %178, %180, %181 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %183 = stablehlo.reduce(%182 init: %113) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %185 = stablehlo.reshape %149 : (tensor<1x16x6xf32>) -> tensor<1x16x1x6xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3] : (tensor<1x16x1x6xf32>) -> tensor<1x16x3x6xf32>
    %187 = stablehlo.select %178, %186, %181 : (tensor<1x16x3x6xi1>, tensor<1x16x3x6xf32>, tensor<1x16x3x6xf32>) -> tensor<1x16x3x6xf32>
    %188 = stablehlo.reduce(%187 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x6xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %189 = stablehlo.reshape %184 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %190 = stablehlo.convert %189 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %191 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x3xf32>
    %192 = stablehlo.multiply %188, %191 : tensor<1x16x3xf32>
    %193 = stablehlo.reshape %144 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %196 = stablehlo.reshape %190 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %197 = stablehlo.reshape %196 : (tensor<48xi32>) -> tensor<48x1xi32>
    %198 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %197) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %199 = stablehlo.optimization_barrier %198 : tensor<48x24x64xbf16>
    %200 = stablehlo.convert %199 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %201 = stablehlo.dot_general %195, %200, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %202 = stablehlo.reshape %201 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %203 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %197) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %204 = stablehlo.optimization_barrier %203 : tensor<48x24x64xbf16>
    %205 = stablehlo.convert %204 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %206 = stablehlo.dot_general %195, %205, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %207 = stablehlo.reshape %206 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %208 = stablehlo.logistic %202 : tensor<1x16x3x24xf32>
    %209 = stablehlo.multiply %202, %208 : tensor<1x16x3x24xf32>
    %210 = stablehlo.multiply %209, %207 : tensor<1x16x3x24xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x16x3x24xf32>) -> tensor<48x24xf32>
    %212 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %197) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<48x1xi32>) -> tensor<48x64x24xbf16>
    %213 = stablehlo.optimization_barrier %212 : tensor<48x64x24xbf16>
    %214 = stablehlo.convert %213 : (tensor<48x64x24xbf16>) -> tensor<48x64x24xf32>
    %215 = stablehlo.dot_general %211, %214, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x24xf32>, tensor<48x64x24xf32>) -> tensor<48x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %217 = stablehlo.reshape %192 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %219 = stablehlo.multiply %216, %218 : tensor<1x16x3x64xf32>
    %220 = stablehlo.reduce(%219 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %223 = stablehlo.convert %model.layers.0.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %224 = stablehlo.dot_general %145, %223, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %225 = stablehlo.reshape %224 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.mlp.shared_experts.gate_proj
    %226 = stablehlo.logistic %225 : tensor<1x16x48xf32>
    %227 = stablehlo.multiply %225, %226 : tensor<1x16x48xf32>  // model.layers.0.mlp.shared_experts.act_fn
    %228 = stablehlo.convert %model.layers.0.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %229 = stablehlo.dot_general %145, %228, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %230 = stablehlo.reshape %229 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.mlp.shared_experts.up_proj
    %231 = stablehlo.multiply %227, %230 : tensor<1x16x48xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %233 = stablehlo.convert %model.layers.0.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %234 = stablehlo.dot_general %232, %233, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %235 = stablehlo.reshape %234 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.shared_experts.down_proj
    %236 = stablehlo.add %222, %235 : tensor<1x16x64xf32>
    %237 = stablehlo.add %133, %236 : tensor<1x16x64xf32>  // model.layers.0
    %238 = stablehlo.multiply %237, %237 : tensor<1x16x64xf32>
    %239 = stablehlo.reduce(%238 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %241 = stablehlo.multiply %240, %8 : tensor<1x16x1xf32>
    %242 = stablehlo.add %241, %10 : tensor<1x16x1xf32>
    %243 = stablehlo.rsqrt %242 : tensor<1x16x1xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %245 = stablehlo.multiply %237, %244 : tensor<1x16x64xf32>
    %246 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %248 = stablehlo.multiply %245, %247 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %249 = stablehlo.reshape %248 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %250 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<80x64xbf16>) -> tensor<80x64xf32>
    %251 = stablehlo.dot_general %249, %250, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<80x64xf32>) -> tensor<16x80xf32>
    %252 = stablehlo.reshape %251 : (tensor<16x80xf32>) -> tensor<1x16x80xf32>  // model.layers.1.self_attn.q_proj
    %253 = stablehlo.reshape %252 : (tensor<1x16x80xf32>) -> tensor<1x16x4x20xf32>
    %254 = stablehlo.slice %253 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x12xf32>
    %255 = stablehlo.slice %253 [0:1, 0:16, 0:4, 12:20] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x8xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x2x4xf32>
    %257 = stablehlo.slice %256 [0:1, 0:16, 0:4, 0:1, 0:4] : (tensor<1x16x4x2x4xf32>) -> tensor<1x16x4x1x4xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x4xf32>) -> tensor<1x16x4x2x4xf32>
    %259 = stablehlo.multiply %258, %48 : tensor<1x16x4x2x4xf32>
    %260 = stablehlo.slice %256 [0:1, 0:16, 0:4, 1:2, 0:4] : (tensor<1x16x4x2x4xf32>) -> tensor<1x16x4x1x4xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x4xf32>) -> tensor<1x16x4x2x4xf32>
    %262 = stablehlo.multiply %261, %53 : tensor<1x16x4x2x4xf32>
    %263 = stablehlo.add %259, %262 : tensor<1x16x4x2x4xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x16x4x2x4xf32>) -> tensor<1x16x4x8xf32>
    %265 = stablehlo.concatenate %254, %264, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %266 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %267 = stablehlo.dot_general %249, %266, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %268 = stablehlo.reshape %267 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %269 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %271 = stablehlo.add %268, %270 : tensor<1x16x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %272 = stablehlo.slice %271 [0:1, 0:16, 0:32] : (tensor<1x16x40xf32>) -> tensor<1x16x32xf32>
    %273 = stablehlo.slice %271 [0:1, 0:16, 32:40] : (tensor<1x16x40xf32>) -> tensor<1x16x8xf32>
    %274 = stablehlo.multiply %272, %272 : tensor<1x16x32xf32>
    %275 = stablehlo.reduce(%274 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %277 = stablehlo.multiply %276, %69 : tensor<1x16x1xf32>
    %278 = stablehlo.add %277, %71 : tensor<1x16x1xf32>
    %279 = stablehlo.rsqrt %278 : tensor<1x16x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %281 = stablehlo.multiply %272, %280 : tensor<1x16x32xf32>
    %282 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %284 = stablehlo.multiply %281, %283 : tensor<1x16x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %285 = stablehlo.reshape %284 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %286 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %287 = stablehlo.dot_general %285, %286, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<120x32xf32>) -> tensor<16x120xf32>
    %288 = stablehlo.reshape %287 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %289 = stablehlo.reshape %288 : (tensor<1x16x120xf32>) -> tensor<1x16x4x30xf32>
    %290 = stablehlo.slice %289 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x12xf32>
    %291 = stablehlo.slice %289 [0:1, 0:16, 0:4, 12:30] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x18xf32>
    %292 = stablehlo.reshape %273 : (tensor<1x16x8xf32>) -> tensor<1x16x1x8xf32>
    %293 = stablehlo.reshape %292 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x2x4xf32>
    %294 = stablehlo.slice %293 [0:1, 0:16, 0:1, 0:1, 0:4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x1x4xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x4xf32>) -> tensor<1x16x1x2x4xf32>
    %296 = stablehlo.multiply %295, %46 : tensor<1x16x1x2x4xf32>
    %297 = stablehlo.slice %293 [0:1, 0:16, 0:1, 1:2, 0:4] : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x1x4xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x1x4xf32>) -> tensor<1x16x1x2x4xf32>
    %299 = stablehlo.multiply %298, %51 : tensor<1x16x1x2x4xf32>
    %300 = stablehlo.add %296, %299 : tensor<1x16x1x2x4xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x16x1x2x4xf32>) -> tensor<1x16x1x8xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %303 = stablehlo.concatenate %290, %302, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %304 = stablehlo.transpose %303, dims = [0, 2, 3, 1] : (tensor<1x16x4x20xf32>) -> tensor<1x4x20x16xf32>
    %305 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %304, %99, %99, %99, %100 : (tensor<1x4x20x256xf32>, tensor<1x4x20x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %306 = stablehlo.transpose %291, dims = [0, 2, 1, 3] : (tensor<1x16x4x18xf32>) -> tensor<1x4x16x18xf32>
    %307 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %306, %99, %99, %100, %99 : (tensor<1x4x256x18xf32>, tensor<1x4x16x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %308 = stablehlo.reshape %265 : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x1x20xf32>
    %309 = stablehlo.dot_general %308, %305, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x16x1x256xf32>
    %310 = stablehlo.multiply %309, %106 : tensor<1x4x16x1x256xf32>
    %311 = stablehlo.select %111, %310, %110 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %312 = stablehlo.reduce(%311 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %315 = stablehlo.subtract %311, %314 : tensor<1x4x16x1x256xf32>
    %316 = stablehlo.exponential %315 : tensor<1x4x16x1x256xf32>
    %317 = stablehlo.reduce(%316 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %320 = stablehlo.divide %316, %319 : tensor<1x4x16x1x256xf32>
    %321 = stablehlo.dot_general %320, %307, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x16x1x18xf32>
    %322 = stablehlo.transpose %321, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x18xf32>) -> tensor<1x16x4x1x18xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x16x4x1x18xf32>) -> tensor<1x16x72xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %325 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %326 = stablehlo.dot_general %324, %325, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<64x72xf32>) -> tensor<16x64xf32>
    %327 = stablehlo.reshape %326 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %328 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %330 = stablehlo.add %327, %329 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %331 = stablehlo.add %237, %330 : tensor<1x16x64xf32>
    %332 = stablehlo.multiply %331, %331 : tensor<1x16x64xf32>
    %333 = stablehlo.reduce(%332 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %335 = stablehlo.multiply %334, %8 : tensor<1x16x1xf32>
    %336 = stablehlo.add %335, %10 : tensor<1x16x1xf32>
    %337 = stablehlo.rsqrt %336 : tensor<1x16x1xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %339 = stablehlo.multiply %331, %338 : tensor<1x16x64xf32>
    %340 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %342 = stablehlo.multiply %339, %341 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %343 = stablehlo.reshape %342 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %344 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %345 = stablehlo.dot_general %343, %344, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %346 = stablehlo.reshape %345 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %347 = stablehlo.logistic %346 : tensor<1x16x160xf32>
    %348 = stablehlo.multiply %346, %347 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %349 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %350 = stablehlo.dot_general %343, %349, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %351 = stablehlo.reshape %350 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %352 = stablehlo.multiply %348, %351 : tensor<1x16x160xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %354 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %355 = stablehlo.dot_general %353, %354, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %356 = stablehlo.reshape %355 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %357 = stablehlo.add %331, %356 : tensor<1x16x64xf32>  // model.layers.1
    %358 = stablehlo.multiply %357, %357 : tensor<1x16x64xf32>
    %359 = stablehlo.reduce(%358 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %360 = stablehlo.reshape %359 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %361 = stablehlo.multiply %360, %8 : tensor<1x16x1xf32>
    %362 = stablehlo.add %361, %10 : tensor<1x16x1xf32>
    %363 = stablehlo.rsqrt %362 : tensor<1x16x1xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %365 = stablehlo.multiply %357, %364 : tensor<1x16x64xf32>
    %366 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %367 = stablehlo.broadcast_in_dim %366, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %368 = stablehlo.multiply %365, %367 : tensor<1x16x64xf32>  // model.norm
    %369 = stablehlo.reshape %368 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %370 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %371 = stablehlo.dot_general %369, %370, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %372 = stablehlo.reshape %371 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %372, %101, %103, %305, %307 : tensor<1x16x311xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>
  }
}
