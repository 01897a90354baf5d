module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_a_proj.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.q_a_proj.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.q_a_layernorm.weight: tensor<40xbf16>,
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.q_b_proj.weight: tensor<80x40xbf16>,
    %rope: tensor<256x2x4xf32>,  // made on the host, blake3 16764e7659e3b47a
    %model.layers.0.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.0.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.0.self_attn.keys: tensor<1x4x20x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x4x256x18xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x72xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_a_proj.weight: tensor<40x64xbf16>,
    %model.layers.1.self_attn.q_a_proj.bias: tensor<40xbf16>,
    %model.layers.1.self_attn.q_a_layernorm.weight: tensor<40xbf16>,
    %model.layers.1.self_attn.q_b_proj.weight: tensor<80x40xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.1.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.1.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.1.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x4x20x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x4x256x18xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x72xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<12x64xbf16>,
    %model.layers.1.mlp.gate.e_score_correction_bias: tensor<12xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<12x24x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<12x24x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<12x64x24xbf16>,
    %model.layers.1.mlp.shared_experts.gate_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.mlp.shared_experts.up_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.mlp.shared_experts.down_proj.weight: tensor<64x48xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xbf16>, tensor<1x1xi32>) -> tensor<1x64xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x64xbf16>) -> tensor<1x1x64xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x64xbf16>) -> tensor<1x1x64xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x1x64xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %7 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x1x64xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<1x1x64xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x40xf32>  // model.layers.0.self_attn.q_a_proj
    %25 = stablehlo.multiply %24, %24 : tensor<1x1x40xf32>
    %26 = stablehlo.reduce(%25 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %27 = stablehlo.reshape %26 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %28 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x1xf32>
    %29 = stablehlo.multiply %27, %28 : tensor<1x1x1xf32>
    %30 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x1xf32>
    %31 = stablehlo.add %29, %30 : tensor<1x1x1xf32>
    %32 = stablehlo.rsqrt %31 : tensor<1x1x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %34 = stablehlo.multiply %24, %33 : tensor<1x1x40xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %37 = stablehlo.multiply %34, %36 : tensor<1x1x40xf32>  // model.layers.0.self_attn.q_a_layernorm
    %38 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %39 = stablehlo.iota dim = 0 : tensor<1xi32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.add %38, %40 : tensor<1x1xi32>
    %42 = stablehlo.reshape %41 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<256xi32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %46 = stablehlo.subtract %44, %45 : tensor<1x1x256xi32>
    %47 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %48 = stablehlo.compare GE, %46, %47 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %49 = stablehlo.reshape %37 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %50 = stablehlo.convert %model.layers.0.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %51 = stablehlo.dot_general %50, %49, contracting_dims = [1] x [1] : (tensor<80x40xf32>, tensor<1x40xf32>) -> tensor<80x1xf32>
    %52 = stablehlo.transpose %51, dims = [1, 0] : (tensor<80x1xf32>) -> tensor<1x80xf32>
    %53 = stablehlo.reshape %52 : (tensor<1x80xf32>) -> tensor<1x1x80xf32>  // model.layers.0.self_attn.q_b_proj
    %54 = stablehlo.reshape %53 : (tensor<1x1x80xf32>) -> tensor<1x1x4x20xf32>
    %55 = stablehlo.slice %54 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x12xf32>
    %56 = stablehlo.slice %54 [0:1, 0:1, 0:4, 12:20] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x8xf32>
    %57 = "stablehlo.gather"(%rope, %41) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<1x1xi32>) -> tensor<1x2x4xf32>
    %58 = stablehlo.reshape %57 : (tensor<1x2x4xf32>) -> tensor<1x1x2x4xf32>
    %59 = stablehlo.slice %58 [0:1, 0:1, 1:2, 0:4] : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x4xf32>
    %60 = stablehlo.negate %59 : tensor<1x1x1x4xf32>
    %61 = stablehlo.slice %58 [0:1, 0:1, 0:1, 0:4] : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x4xf32>
    %62 = stablehlo.concatenate %60, %61, dim = 2 : (tensor<1x1x1x4xf32>, tensor<1x1x1x4xf32>) -> tensor<1x1x2x4xf32>
    %63 = stablehlo.reshape %56 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x4x2xf32>
    %64 = stablehlo.transpose %58, dims = [0, 1, 3, 2] : (tensor<1x1x2x4xf32>) -> tensor<1x1x4x2xf32>
    %65 = stablehlo.transpose %62, dims = [0, 1, 3, 2] : (tensor<1x1x2x4xf32>) -> tensor<1x1x4x2xf32>
    %66 = stablehlo.slice %63 [0:1, 0:1, 0:4, 0:4, 0:1] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %67 = stablehlo.reshape %64 : (tensor<1x1x4x2xf32>) -> tensor<1x1x1x4x2xf32>
    %68 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %69 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x4x4x2xf32>
    %70 = stablehlo.multiply %68, %69 : tensor<1x1x4x4x2xf32>
    %71 = stablehlo.slice %63 [0:1, 0:1, 0:4, 0:4, 1:2] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %72 = stablehlo.reshape %65 : (tensor<1x1x4x2xf32>) -> tensor<1x1x1x4x2xf32>
    %73 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %74 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x4x4x2xf32>
    %75 = stablehlo.multiply %73, %74 : tensor<1x1x4x4x2xf32>
    %76 = stablehlo.add %70, %75 : tensor<1x1x4x4x2xf32>
    %77 = stablehlo.reshape %76 : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x8xf32>
    %78 = stablehlo.concatenate %55, %77, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %79 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %80 = stablehlo.dot_general %79, %17, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %81 = stablehlo.transpose %80, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %83 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %85 = stablehlo.add %82, %84 : tensor<1x1x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %86 = stablehlo.slice %85 [0:1, 0:1, 0:32] : (tensor<1x1x40xf32>) -> tensor<1x1x32xf32>
    %87 = stablehlo.slice %85 [0:1, 0:1, 32:40] : (tensor<1x1x40xf32>) -> tensor<1x1x8xf32>
    %88 = stablehlo.multiply %86, %86 : tensor<1x1x32xf32>
    %89 = stablehlo.reduce(%88 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %91 = stablehlo.constant dense<3.12500000e-2> : tensor<1x1x1xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x1x1xf32>
    %93 = stablehlo.add %92, %30 : tensor<1x1x1xf32>
    %94 = stablehlo.rsqrt %93 : tensor<1x1x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %96 = stablehlo.multiply %86, %95 : tensor<1x1x32xf32>
    %97 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %99 = stablehlo.multiply %96, %98 : tensor<1x1x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %100 = stablehlo.reshape %99 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %101 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %102 = stablehlo.dot_general %101, %100, contracting_dims = [1] x [1] : (tensor<120x32xf32>, tensor<1x32xf32>) -> tensor<120x1xf32>
    %103 = stablehlo.transpose %102, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %105 = stablehlo.reshape %104 : (tensor<1x1x120xf32>) -> tensor<1x1x4x30xf32>
    %106 = stablehlo.slice %105 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x12xf32>
    %107 = stablehlo.slice %105 [0:1, 0:1, 0:4, 12:30] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x18xf32>
    %108 = stablehlo.reshape %87 : (tensor<1x1x8xf32>) -> tensor<1x1x1x8xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x4x2xf32>
    %110 = stablehlo.slice %109 [0:1, 0:1, 0:1, 0:4, 0:1] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %112 = stablehlo.multiply %111, %67 : tensor<1x1x1x4x2xf32>
    %113 = stablehlo.slice %109 [0:1, 0:1, 0:1, 0:4, 1:2] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %115 = stablehlo.multiply %114, %72 : tensor<1x1x1x4x2xf32>
    %116 = stablehlo.add %112, %115 : tensor<1x1x1x4x2xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x8xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %119 = stablehlo.concatenate %106, %118, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %120 = stablehlo.transpose %119, dims = [0, 2, 3, 1] : (tensor<1x1x4x20xf32>) -> tensor<1x4x20x1xf32>
    %121 = stablehlo.constant dense<0> : tensor<i32>
    %122 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %123 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %120, %121, %121, %121, %122 : (tensor<1x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %124 = stablehlo.transpose %107, dims = [0, 2, 1, 3] : (tensor<1x1x4x18xf32>) -> tensor<1x4x1x18xf32>
    %125 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %124, %121, %121, %122, %121 : (tensor<1x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %126 = stablehlo.reshape %78 : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x1x20xf32>
    %127 = stablehlo.dot_general %126, %123, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x1x1x256xf32>
    %128 = stablehlo.constant dense<2.93441385e-1> : tensor<1x4x1x1x256xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<1x4x1x1x256xf32>
    %130 = stablehlo.reshape %48 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %131 = stablehlo.reshape %130 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %132 = stablehlo.constant dense<0xFF800000> : tensor<1x4x1x1x256xf32>
    %133 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x4x1x1x256xi1>
    %134 = stablehlo.select %133, %129, %132 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %135 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %136 = stablehlo.reduce(%134 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %139 = stablehlo.subtract %134, %138 : tensor<1x4x1x1x256xf32>
    %140 = stablehlo.exponential %139 : tensor<1x4x1x1x256xf32>
    %141 = stablehlo.reduce(%140 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %144 = stablehlo.divide %140, %143 : tensor<1x4x1x1x256xf32>
    %145 = stablehlo.dot_general %144, %125, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x1x1x18xf32>
    %146 = stablehlo.transpose %145, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x18xf32>) -> tensor<1x1x4x1x18xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1x4x1x18xf32>) -> tensor<1x1x72xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %149 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %150 = stablehlo.dot_general %149, %148, contracting_dims = [1] x [1] : (tensor<64x72xf32>, tensor<1x72xf32>) -> tensor<64x1xf32>
    %151 = stablehlo.transpose %150, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %153 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %155 = stablehlo.add %152, %154 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %156 = stablehlo.add %2, %155 : tensor<1x1x64xf32>
    %157 = stablehlo.multiply %156, %156 : tensor<1x1x64xf32>
    %158 = stablehlo.reduce(%157 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %160 = stablehlo.multiply %159, %7 : tensor<1x1x1xf32>
    %161 = stablehlo.add %160, %9 : tensor<1x1x1xf32>
    %162 = stablehlo.rsqrt %161 : tensor<1x1x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %164 = stablehlo.multiply %156, %163 : tensor<1x1x64xf32>
    %165 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %167 = stablehlo.multiply %164, %166 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %168 = stablehlo.reshape %167 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %169 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %170 = stablehlo.dot_general %169, %168, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %171 = stablehlo.transpose %170, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %173 = stablehlo.logistic %172 : tensor<1x1x160xf32>
    %174 = stablehlo.multiply %172, %173 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %175 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %176 = stablehlo.dot_general %175, %168, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %177 = stablehlo.transpose %176, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %179 = stablehlo.multiply %174, %178 : tensor<1x1x160xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %181 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %182 = stablehlo.dot_general %181, %180, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %183 = stablehlo.transpose %182, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %185 = stablehlo.add %156, %184 : tensor<1x1x64xf32>  // model.layers.0
    %186 = stablehlo.multiply %185, %185 : tensor<1x1x64xf32>
    %187 = stablehlo.reduce(%186 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %189 = stablehlo.multiply %188, %7 : tensor<1x1x1xf32>
    %190 = stablehlo.add %189, %9 : tensor<1x1x1xf32>
    %191 = stablehlo.rsqrt %190 : tensor<1x1x1xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %193 = stablehlo.multiply %185, %192 : tensor<1x1x64xf32>
    %194 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %196 = stablehlo.multiply %193, %195 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %197 = stablehlo.reshape %196 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %198 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %199 = stablehlo.dot_general %198, %197, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %200 = stablehlo.transpose %199, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %202 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %204 = stablehlo.add %201, %203 : tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %205 = stablehlo.multiply %204, %204 : tensor<1x1x40xf32>
    %206 = stablehlo.reduce(%205 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %208 = stablehlo.multiply %207, %28 : tensor<1x1x1xf32>
    %209 = stablehlo.add %208, %30 : tensor<1x1x1xf32>
    %210 = stablehlo.rsqrt %209 : tensor<1x1x1xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %212 = stablehlo.multiply %204, %211 : tensor<1x1x40xf32>
    %213 = stablehlo.convert %model.layers.1.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %215 = stablehlo.multiply %212, %214 : tensor<1x1x40xf32>  // model.layers.1.self_attn.q_a_layernorm
    %216 = stablehlo.reshape %215 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %217 = stablehlo.convert %model.layers.1.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %218 = stablehlo.dot_general %217, %216, contracting_dims = [1] x [1] : (tensor<80x40xf32>, tensor<1x40xf32>) -> tensor<80x1xf32>
    %219 = stablehlo.transpose %218, dims = [1, 0] : (tensor<80x1xf32>) -> tensor<1x80xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x80xf32>) -> tensor<1x1x80xf32>  // model.layers.1.self_attn.q_b_proj
    %221 = stablehlo.reshape %220 : (tensor<1x1x80xf32>) -> tensor<1x1x4x20xf32>
    %222 = stablehlo.slice %221 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x12xf32>
    %223 = stablehlo.slice %221 [0:1, 0:1, 0:4, 12:20] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x8xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x4x2xf32>
    %225 = stablehlo.slice %224 [0:1, 0:1, 0:4, 0:4, 0:1] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %227 = stablehlo.multiply %226, %69 : tensor<1x1x4x4x2xf32>
    %228 = stablehlo.slice %224 [0:1, 0:1, 0:4, 0:4, 1:2] : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x4x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x4x1xf32>) -> tensor<1x1x4x4x2xf32>
    %230 = stablehlo.multiply %229, %74 : tensor<1x1x4x4x2xf32>
    %231 = stablehlo.add %227, %230 : tensor<1x1x4x4x2xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x1x4x4x2xf32>) -> tensor<1x1x4x8xf32>
    %233 = stablehlo.concatenate %222, %232, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %234 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %235 = stablehlo.dot_general %234, %197, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %236 = stablehlo.transpose %235, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %238 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %240 = stablehlo.add %237, %239 : tensor<1x1x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %241 = stablehlo.slice %240 [0:1, 0:1, 0:32] : (tensor<1x1x40xf32>) -> tensor<1x1x32xf32>
    %242 = stablehlo.slice %240 [0:1, 0:1, 32:40] : (tensor<1x1x40xf32>) -> tensor<1x1x8xf32>
    %243 = stablehlo.multiply %241, %241 : tensor<1x1x32xf32>
    %244 = stablehlo.reduce(%243 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %246 = stablehlo.multiply %245, %91 : tensor<1x1x1xf32>
    %247 = stablehlo.add %246, %30 : tensor<1x1x1xf32>
    %248 = stablehlo.rsqrt %247 : tensor<1x1x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %250 = stablehlo.multiply %241, %249 : tensor<1x1x32xf32>
    %251 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %253 = stablehlo.multiply %250, %252 : tensor<1x1x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %254 = stablehlo.reshape %253 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %255 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %256 = stablehlo.dot_general %255, %254, contracting_dims = [1] x [1] : (tensor<120x32xf32>, tensor<1x32xf32>) -> tensor<120x1xf32>
    %257 = stablehlo.transpose %256, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %259 = stablehlo.reshape %258 : (tensor<1x1x120xf32>) -> tensor<1x1x4x30xf32>
    %260 = stablehlo.slice %259 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x12xf32>
    %261 = stablehlo.slice %259 [0:1, 0:1, 0:4, 12:30] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x18xf32>
    %262 = stablehlo.reshape %242 : (tensor<1x1x8xf32>) -> tensor<1x1x1x8xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x4x2xf32>
    %264 = stablehlo.slice %263 [0:1, 0:1, 0:1, 0:4, 0:1] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %266 = stablehlo.multiply %265, %67 : tensor<1x1x1x4x2xf32>
    %267 = stablehlo.slice %263 [0:1, 0:1, 0:1, 0:4, 1:2] : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x4x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x4x1xf32>) -> tensor<1x1x1x4x2xf32>
    %269 = stablehlo.multiply %268, %72 : tensor<1x1x1x4x2xf32>
    %270 = stablehlo.add %266, %269 : tensor<1x1x1x4x2xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x1x1x4x2xf32>) -> tensor<1x1x1x8xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %273 = stablehlo.concatenate %260, %272, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %274 = stablehlo.transpose %273, dims = [0, 2, 3, 1] : (tensor<1x1x4x20xf32>) -> tensor<1x4x20x1xf32>
    %275 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %274, %121, %121, %121, %122 : (tensor<1x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %276 = stablehlo.transpose %261, dims = [0, 2, 1, 3] : (tensor<1x1x4x18xf32>) -> tensor<1x4x1x18xf32>
    %277 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %276, %121, %121, %122, %121 : (tensor<1x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %278 = stablehlo.reshape %233 : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x1x20xf32>
    %279 = stablehlo.dot_general %278, %275, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x1x1x256xf32>
    %280 = stablehlo.multiply %279, %128 : tensor<1x4x1x1x256xf32>
    %281 = stablehlo.select %133, %280, %132 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %282 = stablehlo.reduce(%281 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %285 = stablehlo.subtract %281, %284 : tensor<1x4x1x1x256xf32>
    %286 = stablehlo.exponential %285 : tensor<1x4x1x1x256xf32>
    %287 = stablehlo.reduce(%286 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %290 = stablehlo.divide %286, %289 : tensor<1x4x1x1x256xf32>
    %291 = stablehlo.dot_general %290, %277, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x1x1x18xf32>
    %292 = stablehlo.transpose %291, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x18xf32>) -> tensor<1x1x4x1x18xf32>
    %293 = stablehlo.reshape %292 : (tensor<1x1x4x1x18xf32>) -> tensor<1x1x72xf32>
    %294 = stablehlo.reshape %293 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %295 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %296 = stablehlo.dot_general %295, %294, contracting_dims = [1] x [1] : (tensor<64x72xf32>, tensor<1x72xf32>) -> tensor<64x1xf32>
    %297 = stablehlo.transpose %296, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %299 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %301 = stablehlo.add %298, %300 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %302 = stablehlo.add %185, %301 : tensor<1x1x64xf32>
    %303 = stablehlo.multiply %302, %302 : tensor<1x1x64xf32>
    %304 = stablehlo.reduce(%303 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %306 = stablehlo.multiply %305, %7 : tensor<1x1x1xf32>
    %307 = stablehlo.add %306, %9 : tensor<1x1x1xf32>
    %308 = stablehlo.rsqrt %307 : tensor<1x1x1xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %310 = stablehlo.multiply %302, %309 : tensor<1x1x64xf32>
    %311 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %313 = stablehlo.multiply %310, %312 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %314 = stablehlo.reshape %313 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %315 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<12x64xbf16>) -> tensor<12x64xf32>
    %316 = stablehlo.dot_general %315, %314, contracting_dims = [1] x [1] : (tensor<12x64xf32>, tensor<1x64xf32>) -> tensor<12x1xf32>
    %317 = stablehlo.transpose %316, dims = [1, 0] : (tensor<12x1xf32>) -> tensor<1x12xf32>
    %318 = stablehlo.reshape %317 : (tensor<1x12xf32>) -> tensor<1x1x12xf32>  // model.layers.1.mlp.gate
    %319 = stablehlo.logistic %318 : tensor<1x1x12xf32>
    %320 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<12xbf16>) -> tensor<12xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [2] : (tensor<12xf32>) -> tensor<1x1x12xf32>
    %322 = stablehlo.add %319, %321 : tensor<1x1x12xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x1x12xf32>) -> tensor<1x1x4x3xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x1x4x3xf32>) -> tensor<1x1x4x3x1xf32>
    %325 = stablehlo.reshape %323 : (tensor<1x1x4x3xf32>) -> tensor<1x1x4x1x3xf32>
    %326 = stablehlo.iota dim = 0 : tensor<3xi32>
    %327 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x3xf32>) -> tensor<1x1x4x3x3xf32>
    %328 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x3x1xf32>) -> tensor<1x1x4x3x3xf32>
    %329 = stablehlo.compare GT, %327, %328 : (tensor<1x1x4x3x3xf32>, tensor<1x1x4x3x3xf32>) -> tensor<1x1x4x3x3xi1>
    %330 = stablehlo.compare EQ, %327, %328 : (tensor<1x1x4x3x3xf32>, tensor<1x1x4x3x3xf32>) -> tensor<1x1x4x3x3xi1>
    %331 = stablehlo.reshape %326 : (tensor<3xi32>) -> tensor<3x1xi32>
    %332 = stablehlo.broadcast_in_dim %326, dims = [1] : (tensor<3xi32>) -> tensor<3x3xi32>
    %333 = stablehlo.broadcast_in_dim %331, dims = [0, 1] : (tensor<3x1xi32>) -> tensor<3x3xi32>
    %334 = stablehlo.compare LT, %332, %333 : (tensor<3x3xi32>, tensor<3x3xi32>) -> tensor<3x3xi1>
    %335 = stablehlo.broadcast_in_dim %334, dims = [3, 4] : (tensor<3x3xi1>) -> tensor<1x1x4x3x3xi1>
    %336 = stablehlo.and %330, %335 : tensor<1x1x4x3x3xi1>
    %337 = stablehlo.or %329, %336 : tensor<1x1x4x3x3xi1>
    %338 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [] : (tensor<f32>) -> tensor<1x1x4x3x3xf32>
    %340 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x3x3xf32>
    %341 = stablehlo.select %337, %339, %340 : (tensor<1x1x4x3x3xi1>, tensor<1x1x4x3x3xf32>, tensor<1x1x4x3x3xf32>) -> tensor<1x1x4x3x3xf32>
    %342 = stablehlo.reduce(%341 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x1x4x3x3xf32>, tensor<f32>) -> tensor<1x1x4x3xf32>
    %343 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x4x3xf32>
    %344 = stablehlo.compare LT, %342, %343 : (tensor<1x1x4x3xf32>, tensor<1x1x4x3xf32>) -> tensor<1x1x4x3xi1>
    %345 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x3xf32>
    %346 = stablehlo.select %344, %323, %345 : (tensor<1x1x4x3xi1>, tensor<1x1x4x3xf32>, tensor<1x1x4x3xf32>) -> tensor<1x1x4x3xf32>
    %347 = stablehlo.reduce(%346 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x3xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x1x4xf32>) -> tensor<1x1x4x1xf32>
    %349 = stablehlo.reshape %347 : (tensor<1x1x4xf32>) -> tensor<1x1x1x4xf32>
    %350 = stablehlo.iota dim = 0 : tensor<4xi32>
    %351 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3] : (tensor<1x1x1x4xf32>) -> tensor<1x1x4x4xf32>
    %352 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x4xf32>
    %353 = stablehlo.compare GT, %351, %352 : (tensor<1x1x4x4xf32>, tensor<1x1x4x4xf32>) -> tensor<1x1x4x4xi1>
    %354 = stablehlo.compare EQ, %351, %352 : (tensor<1x1x4x4xf32>, tensor<1x1x4x4xf32>) -> tensor<1x1x4x4xi1>
    %355 = stablehlo.reshape %350 : (tensor<4xi32>) -> tensor<4x1xi32>
    %356 = stablehlo.broadcast_in_dim %350, dims = [1] : (tensor<4xi32>) -> tensor<4x4xi32>
    %357 = stablehlo.broadcast_in_dim %355, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x4xi32>
    %358 = stablehlo.compare LT, %356, %357 : (tensor<4x4xi32>, tensor<4x4xi32>) -> tensor<4x4xi1>
    %359 = stablehlo.broadcast_in_dim %358, dims = [2, 3] : (tensor<4x4xi1>) -> tensor<1x1x4x4xi1>
    %360 = stablehlo.and %354, %359 : tensor<1x1x4x4xi1>
    %361 = stablehlo.or %353, %360 : tensor<1x1x4x4xi1>
    %362 = stablehlo.broadcast_in_dim %338, dims = [] : (tensor<f32>) -> tensor<1x1x4x4xf32>
    %363 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x4x4xf32>
    %364 = stablehlo.select %361, %362, %363 : (tensor<1x1x4x4xi1>, tensor<1x1x4x4xf32>, tensor<1x1x4x4xf32>) -> tensor<1x1x4x4xf32>
    %365 = stablehlo.reduce(%364 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x4x4xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %366 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x4xf32>
    %367 = stablehlo.compare LT, %365, %366 : (tensor<1x1x4xf32>, tensor<1x1x4xf32>) -> tensor<1x1x4xi1>
    %368 = stablehlo.reshape %367 : (tensor<1x1x4xi1>) -> tensor<1x1x4x1xi1>
    %369 = stablehlo.constant dense<0xFF800000> : tensor<1x1x4x3xf32>
    %370 = stablehlo.broadcast_in_dim %368, dims = [0, 1, 2, 3] : (tensor<1x1x4x1xi1>) -> tensor<1x1x4x3xi1>
    %371 = stablehlo.select %370, %323, %369 : (tensor<1x1x4x3xi1>, tensor<1x1x4x3xf32>, tensor<1x1x4x3xf32>) -> tensor<1x1x4x3xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x1x4x3xf32>) -> tensor<1x1x12xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x1x12xf32>) -> tensor<1x1x12x1xf32>
    %374 = stablehlo.reshape %372 : (tensor<1x1x12xf32>) -> tensor<1x1x1x12xf32>
    %375 = stablehlo.iota dim = 0 : tensor<12xi32>
    %376 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x12x12xf32>
    %377 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2, 3] : (tensor<1x1x12x1xf32>) -> tensor<1x1x12x12xf32>
    %378 = stablehlo.compare GT, %376, %377 : (tensor<1x1x12x12xf32>, tensor<1x1x12x12xf32>) -> tensor<1x1x12x12xi1>
    %379 = stablehlo.compare EQ, %376, %377 : (tensor<1x1x12x12xf32>, tensor<1x1x12x12xf32>) -> tensor<1x1x12x12xi1>
    %380 = stablehlo.reshape %375 : (tensor<12xi32>) -> tensor<12x1xi32>
    %381 = stablehlo.broadcast_in_dim %375, dims = [1] : (tensor<12xi32>) -> tensor<12x12xi32>
    %382 = stablehlo.broadcast_in_dim %380, dims = [0, 1] : (tensor<12x1xi32>) -> tensor<12x12xi32>
    %383 = stablehlo.compare LT, %381, %382 : (tensor<12x12xi32>, tensor<12x12xi32>) -> tensor<12x12xi1>
    %384 = stablehlo.broadcast_in_dim %383, dims = [2, 3] : (tensor<12x12xi1>) -> tensor<1x1x12x12xi1>
    %385 = stablehlo.and %379, %384 : tensor<1x1x12x12xi1>
    %386 = stablehlo.or %378, %385 : tensor<1x1x12x12xi1>
    %387 = stablehlo.broadcast_in_dim %338, dims = [] : (tensor<f32>) -> tensor<1x1x12x12xf32>
    %388 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x12x12xf32>
    %389 = stablehlo.select %386, %387, %388 : (tensor<1x1x12x12xi1>, tensor<1x1x12x12xf32>, tensor<1x1x12x12xf32>) -> tensor<1x1x12x12xf32>
    %390 = stablehlo.reduce(%389 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x12x12xf32>, tensor<f32>) -> tensor<1x1x12xf32>
    %391 = stablehlo.reshape %390 : (tensor<1x1x12xf32>) -> tensor<1x1x1x12xf32>
    %392 = stablehlo.convert %326 : (tensor<3xi32>) -> tensor<3xf32>
    %393 = stablehlo.reshape %392 : (tensor<3xf32>) -> tensor<3x1xf32>
    %394 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x3x12xf32>
    %395 = stablehlo.broadcast_in_dim %393, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x12xf32>
    %396 = stablehlo.compare EQ, %394, %395 : (tensor<1x1x3x12xf32>, tensor<1x1x3x12xf32>) -> tensor<1x1x3x12xi1>
    %397 = stablehlo.convert %375 : (tensor<12xi32>) -> tensor<12xf32>
    %398 = stablehlo.broadcast_in_dim %397, dims = [3] : (tensor<12xf32>) -> tensor<1x1x3x12xf32>
    %399 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x12xf32>
    %400 = stablehlo.select %396, %398, %399 : (tensor<1x1x3x12xi1>, tensor<1x1x3x12xf32>, tensor<1x1x3x12xf32>) -> tensor<1x1x3x12xf32>
    %401 = stablehlo.reduce(%400 init: %135) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x12xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %402 = stablehlo.reshape %401 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %403 = stablehlo.reshape %319 : (tensor<1x1x12xf32>) -> tensor<1x1x1x12xf32>
    %404 = stablehlo.broadcast_in_dim %403, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x3x12xf32>
    %405 = stablehlo.select %396, %404, %399 : (tensor<1x1x3x12xi1>, tensor<1x1x3x12xf32>, tensor<1x1x3x12xf32>) -> tensor<1x1x3x12xf32>
    %406 = stablehlo.reduce(%405 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x12xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %407 = stablehlo.reshape %402 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %408 = stablehlo.convert %407 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %409 = stablehlo.reduce(%406 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %410 = stablehlo.reshape %409 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %411 = stablehlo.constant dense<9.99999968e-21> : tensor<1x1x1xf32>
    %412 = stablehlo.add %410, %411 : tensor<1x1x1xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %414 = stablehlo.divide %406, %413 : tensor<1x1x3xf32>
    %415 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x3xf32>
    %416 = stablehlo.multiply %414, %415 : tensor<1x1x3xf32>
    %417 = stablehlo.reshape %313 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %418 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %419 = stablehlo.reshape %418 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %420 = stablehlo.reshape %408 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %421 = stablehlo.reshape %420 : (tensor<3xi32>) -> tensor<3x1xi32>
    %422 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %421) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<12x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %423 = stablehlo.optimization_barrier %422 : tensor<3x24x64xbf16>
    %424 = stablehlo.convert %423 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %425 = stablehlo.dot_general %419, %424, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %426 = stablehlo.reshape %425 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %427 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %421) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<12x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %428 = stablehlo.optimization_barrier %427 : tensor<3x24x64xbf16>
    %429 = stablehlo.convert %428 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %430 = stablehlo.dot_general %419, %429, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %431 = stablehlo.reshape %430 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %432 = stablehlo.logistic %426 : tensor<1x1x3x24xf32>
    %433 = stablehlo.multiply %426, %432 : tensor<1x1x3x24xf32>
    %434 = stablehlo.multiply %433, %431 : tensor<1x1x3x24xf32>
    %435 = stablehlo.reshape %434 : (tensor<1x1x3x24xf32>) -> tensor<3x24xf32>
    %436 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %421) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<12x64x24xbf16>, tensor<3x1xi32>) -> tensor<3x64x24xbf16>
    %437 = stablehlo.optimization_barrier %436 : tensor<3x64x24xbf16>
    %438 = stablehlo.convert %437 : (tensor<3x64x24xbf16>) -> tensor<3x64x24xf32>
    %439 = stablehlo.dot_general %435, %438, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x24xf32>, tensor<3x64x24xf32>) -> tensor<3x64xf32>
    %440 = stablehlo.reshape %439 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %441 = stablehlo.reshape %416 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %443 = stablehlo.multiply %440, %442 : tensor<1x1x3x64xf32>
    %444 = stablehlo.reduce(%443 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %445 = stablehlo.reshape %444 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %446 = stablehlo.reshape %445 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %447 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %448 = stablehlo.dot_general %447, %314, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %449 = stablehlo.transpose %448, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %450 = stablehlo.reshape %449 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %451 = stablehlo.logistic %450 : tensor<1x1x48xf32>
    %452 = stablehlo.multiply %450, %451 : tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %453 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %454 = stablehlo.dot_general %453, %314, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %455 = stablehlo.transpose %454, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %456 = stablehlo.reshape %455 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %457 = stablehlo.multiply %452, %456 : tensor<1x1x48xf32>
    %458 = stablehlo.reshape %457 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %459 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %460 = stablehlo.dot_general %459, %458, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %461 = stablehlo.transpose %460, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %462 = stablehlo.reshape %461 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %463 = stablehlo.add %446, %462 : tensor<1x1x64xf32>
    %464 = stablehlo.add %302, %463 : tensor<1x1x64xf32>  // model.layers.1
    %465 = stablehlo.multiply %464, %464 : tensor<1x1x64xf32>
    %466 = stablehlo.reduce(%465 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %467 = stablehlo.reshape %466 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %468 = stablehlo.multiply %467, %7 : tensor<1x1x1xf32>
    %469 = stablehlo.add %468, %9 : tensor<1x1x1xf32>
    %470 = stablehlo.rsqrt %469 : tensor<1x1x1xf32>
    %471 = stablehlo.broadcast_in_dim %470, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %472 = stablehlo.multiply %464, %471 : tensor<1x1x64xf32>
    %473 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %474 = stablehlo.broadcast_in_dim %473, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %475 = stablehlo.multiply %472, %474 : tensor<1x1x64xf32>  // model.norm
    %476 = stablehlo.reshape %475 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %477 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %478 = stablehlo.dot_general %477, %476, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %479 = stablehlo.transpose %478, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %480 = stablehlo.reshape %479 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %480, %123, %125, %275, %277 : tensor<1x1x311xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>
  }
}
