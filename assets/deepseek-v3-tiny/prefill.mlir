module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
    %18 = stablehlo.reshape %17 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x40xf32>  // model.layers.0.self_attn.q_a_proj
    %25 = stablehlo.multiply %24, %24 : tensor<1x16x40xf32>
    %26 = stablehlo.reduce(%25 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %27 = stablehlo.reshape %26 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %28 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x1xf32>
    %29 = stablehlo.multiply %27, %28 : tensor<1x16x1xf32>
    %30 = stablehlo.constant dense<9.99999997e-7> : tensor<1x16x1xf32>
    %31 = stablehlo.add %29, %30 : tensor<1x16x1xf32>
    %32 = stablehlo.rsqrt %31 : tensor<1x16x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %34 = stablehlo.multiply %24, %33 : tensor<1x16x40xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %37 = stablehlo.multiply %34, %36 : tensor<1x16x40xf32>  // model.layers.0.self_attn.q_a_layernorm
    %38 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %39 = stablehlo.iota dim = 0 : tensor<16xi32>
    %40 = stablehlo.broadcast_in_dim %38, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %41 = stablehlo.broadcast_in_dim %39, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %42 = stablehlo.add %40, %41 : tensor<1x16xi32>
    %43 = stablehlo.reshape %42 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %44 = stablehlo.iota dim = 0 : tensor<256xi32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %47 = stablehlo.subtract %45, %46 : tensor<1x16x256xi32>
    %48 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %49 = stablehlo.compare GE, %47, %48 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %50 = stablehlo.reshape %37 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %51 = stablehlo.convert %model.layers.0.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %52 = stablehlo.dot_general %50, %51, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<80x40xf32>) -> tensor<16x80xf32>
    %53 = stablehlo.reshape %52 : (tensor<16x80xf32>) -> tensor<1x16x80xf32>  // model.layers.0.self_attn.q_b_proj
    %54 = stablehlo.reshape %53 : (tensor<1x16x80xf32>) -> tensor<1x16x4x20xf32>
    %55 = stablehlo.slice %54 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x12xf32>
    %56 = stablehlo.slice %54 [0:1, 0:16, 0:4, 12:20] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x8xf32>
    %57 = stablehlo.reshape %42 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %58 = "stablehlo.gather"(%rope, %57) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<16x1xi32>) -> tensor<16x2x4xf32>
    %59 = stablehlo.reshape %58 : (tensor<16x2x4xf32>) -> tensor<1x16x2x4xf32>
    %60 = stablehlo.slice %59 [0:1, 0:16, 1:2, 0:4] : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x4xf32>
    %61 = stablehlo.negate %60 : tensor<1x16x1x4xf32>
    %62 = stablehlo.slice %59 [0:1, 0:16, 0:1, 0:4] : (tensor<1x16x2x4xf32>) -> tensor<1x16x1x4xf32>
    %63 = stablehlo.concatenate %61, %62, dim = 2 : (tensor<1x16x1x4xf32>, tensor<1x16x1x4xf32>) -> tensor<1x16x2x4xf32>
    %64 = stablehlo.reshape %56 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x4x2xf32>
    %65 = stablehlo.transpose %59, dims = [0, 1, 3, 2] : (tensor<1x16x2x4xf32>) -> tensor<1x16x4x2xf32>
    %66 = stablehlo.transpose %63, dims = [0, 1, 3, 2] : (tensor<1x16x2x4xf32>) -> tensor<1x16x4x2xf32>
    %67 = stablehlo.slice %64 [0:1, 0:16, 0:4, 0:4, 0:1] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %68 = stablehlo.reshape %65 : (tensor<1x16x4x2xf32>) -> tensor<1x16x1x4x2xf32>
    %69 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %70 = stablehlo.broadcast_in_dim %68, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x4x4x2xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<1x16x4x4x2xf32>
    %72 = stablehlo.slice %64 [0:1, 0:16, 0:4, 0:4, 1:2] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %73 = stablehlo.reshape %66 : (tensor<1x16x4x2xf32>) -> tensor<1x16x1x4x2xf32>
    %74 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x4x4x2xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x16x4x4x2xf32>
    %77 = stablehlo.add %71, %76 : tensor<1x16x4x4x2xf32>
    %78 = stablehlo.reshape %77 : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x8xf32>
    %79 = stablehlo.concatenate %55, %78, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %80 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %81 = stablehlo.dot_general %18, %80, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %82 = stablehlo.reshape %81 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %83 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %85 = stablehlo.add %82, %84 : tensor<1x16x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %86 = stablehlo.slice %85 [0:1, 0:16, 0:32] : (tensor<1x16x40xf32>) -> tensor<1x16x32xf32>
    %87 = stablehlo.slice %85 [0:1, 0:16, 32:40] : (tensor<1x16x40xf32>) -> tensor<1x16x8xf32>
    %88 = stablehlo.multiply %86, %86 : tensor<1x16x32xf32>
    %89 = stablehlo.reduce(%88 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %91 = stablehlo.constant dense<3.12500000e-2> : tensor<1x16x1xf32>
    %92 = stablehlo.multiply %90, %91 : tensor<1x16x1xf32>
    %93 = stablehlo.add %92, %30 : tensor<1x16x1xf32>
    %94 = stablehlo.rsqrt %93 : tensor<1x16x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %96 = stablehlo.multiply %86, %95 : tensor<1x16x32xf32>
    %97 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %99 = stablehlo.multiply %96, %98 : tensor<1x16x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %100 = stablehlo.reshape %99 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %101 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %102 = stablehlo.dot_general %100, %101, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<120x32xf32>) -> tensor<16x120xf32>
    %103 = stablehlo.reshape %102 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %104 = stablehlo.reshape %103 : (tensor<1x16x120xf32>) -> tensor<1x16x4x30xf32>
    %105 = stablehlo.slice %104 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x12xf32>
    %106 = stablehlo.slice %104 [0:1, 0:16, 0:4, 12:30] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x18xf32>
    %107 = stablehlo.reshape %87 : (tensor<1x16x8xf32>) -> tensor<1x16x1x8xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x4x2xf32>
    %109 = stablehlo.slice %108 [0:1, 0:16, 0:1, 0:4, 0:1] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %111 = stablehlo.multiply %110, %68 : tensor<1x16x1x4x2xf32>
    %112 = stablehlo.slice %108 [0:1, 0:16, 0:1, 0:4, 1:2] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %114 = stablehlo.multiply %113, %73 : tensor<1x16x1x4x2xf32>
    %115 = stablehlo.add %111, %114 : tensor<1x16x1x4x2xf32>
    %116 = stablehlo.reshape %115 : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x8xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %118 = stablehlo.concatenate %105, %117, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %119 = stablehlo.transpose %118, dims = [0, 2, 3, 1] : (tensor<1x16x4x20xf32>) -> tensor<1x4x20x16xf32>
    %120 = stablehlo.constant dense<0> : tensor<i32>
    %121 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %122 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %119, %120, %120, %120, %121 : (tensor<1x4x20x256xf32>, tensor<1x4x20x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %123 = stablehlo.transpose %106, dims = [0, 2, 1, 3] : (tensor<1x16x4x18xf32>) -> tensor<1x4x16x18xf32>
    %124 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %123, %120, %120, %121, %120 : (tensor<1x4x256x18xf32>, tensor<1x4x16x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %125 = stablehlo.reshape %79 : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x1x20xf32>
    %126 = stablehlo.dot_general %125, %122, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x16x1x256xf32>
    %127 = stablehlo.constant dense<2.93441385e-1> : tensor<1x4x16x1x256xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x4x16x1x256xf32>
    %129 = stablehlo.reshape %49 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %130 = stablehlo.reshape %129 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %131 = stablehlo.constant dense<0xFF800000> : tensor<1x4x16x1x256xf32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x4x16x1x256xi1>
    %133 = stablehlo.select %132, %128, %131 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %134 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %135 = stablehlo.reduce(%133 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %138 = stablehlo.subtract %133, %137 : tensor<1x4x16x1x256xf32>
    %139 = stablehlo.exponential %138 : tensor<1x4x16x1x256xf32>
    %140 = stablehlo.reduce(%139 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %141 = stablehlo.reshape %140 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %143 = stablehlo.divide %139, %142 : tensor<1x4x16x1x256xf32>
    %144 = stablehlo.dot_general %143, %124, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x16x1x18xf32>
    %145 = stablehlo.transpose %144, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x18xf32>) -> tensor<1x16x4x1x18xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x16x4x1x18xf32>) -> tensor<1x16x72xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %148 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %149 = stablehlo.dot_general %147, %148, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<64x72xf32>) -> tensor<16x64xf32>
    %150 = stablehlo.reshape %149 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %151 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %153 = stablehlo.add %150, %152 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %154 = stablehlo.add %3, %153 : tensor<1x16x64xf32>
    %155 = stablehlo.multiply %154, %154 : tensor<1x16x64xf32>
    %156 = stablehlo.reduce(%155 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %158 = stablehlo.multiply %157, %8 : tensor<1x16x1xf32>
    %159 = stablehlo.add %158, %10 : tensor<1x16x1xf32>
    %160 = stablehlo.rsqrt %159 : tensor<1x16x1xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %162 = stablehlo.multiply %154, %161 : tensor<1x16x64xf32>
    %163 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %165 = stablehlo.multiply %162, %164 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %166 = stablehlo.reshape %165 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %167 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %168 = stablehlo.dot_general %166, %167, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %169 = stablehlo.reshape %168 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %170 = stablehlo.logistic %169 : tensor<1x16x160xf32>
    %171 = stablehlo.multiply %169, %170 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %172 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %173 = stablehlo.dot_general %166, %172, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %174 = stablehlo.reshape %173 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %175 = stablehlo.multiply %171, %174 : tensor<1x16x160xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %177 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %178 = stablehlo.dot_general %176, %177, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %179 = stablehlo.reshape %178 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %180 = stablehlo.add %154, %179 : tensor<1x16x64xf32>  // model.layers.0
    %181 = stablehlo.multiply %180, %180 : tensor<1x16x64xf32>
    %182 = stablehlo.reduce(%181 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %184 = stablehlo.multiply %183, %8 : tensor<1x16x1xf32>
    %185 = stablehlo.add %184, %10 : tensor<1x16x1xf32>
    %186 = stablehlo.rsqrt %185 : tensor<1x16x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %188 = stablehlo.multiply %180, %187 : tensor<1x16x64xf32>
    %189 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %191 = stablehlo.multiply %188, %190 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %192 = stablehlo.reshape %191 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %193 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %194 = stablehlo.dot_general %192, %193, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %195 = stablehlo.reshape %194 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %196 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %198 = stablehlo.add %195, %197 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_proj
    %199 = stablehlo.multiply %198, %198 : tensor<1x16x40xf32>
    %200 = stablehlo.reduce(%199 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %202 = stablehlo.multiply %201, %28 : tensor<1x16x1xf32>
    %203 = stablehlo.add %202, %30 : tensor<1x16x1xf32>
    %204 = stablehlo.rsqrt %203 : tensor<1x16x1xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %206 = stablehlo.multiply %198, %205 : tensor<1x16x40xf32>
    %207 = stablehlo.convert %model.layers.1.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %209 = stablehlo.multiply %206, %208 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_a_layernorm
    %210 = stablehlo.reshape %209 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %211 = stablehlo.convert %model.layers.1.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %212 = stablehlo.dot_general %210, %211, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<80x40xf32>) -> tensor<16x80xf32>
    %213 = stablehlo.reshape %212 : (tensor<16x80xf32>) -> tensor<1x16x80xf32>  // model.layers.1.self_attn.q_b_proj
    %214 = stablehlo.reshape %213 : (tensor<1x16x80xf32>) -> tensor<1x16x4x20xf32>
    %215 = stablehlo.slice %214 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x12xf32>
    %216 = stablehlo.slice %214 [0:1, 0:16, 0:4, 12:20] : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x8xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x16x4x8xf32>) -> tensor<1x16x4x4x2xf32>
    %218 = stablehlo.slice %217 [0:1, 0:16, 0:4, 0:4, 0:1] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %220 = stablehlo.multiply %219, %70 : tensor<1x16x4x4x2xf32>
    %221 = stablehlo.slice %217 [0:1, 0:16, 0:4, 0:4, 1:2] : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x4x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x4x1xf32>) -> tensor<1x16x4x4x2xf32>
    %223 = stablehlo.multiply %222, %75 : tensor<1x16x4x4x2xf32>
    %224 = stablehlo.add %220, %223 : tensor<1x16x4x4x2xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x16x4x4x2xf32>) -> tensor<1x16x4x8xf32>
    %226 = stablehlo.concatenate %215, %225, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %228 = stablehlo.dot_general %192, %227, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<40x64xf32>) -> tensor<16x40xf32>
    %229 = stablehlo.reshape %228 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %230 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %232 = stablehlo.add %229, %231 : tensor<1x16x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %233 = stablehlo.slice %232 [0:1, 0:16, 0:32] : (tensor<1x16x40xf32>) -> tensor<1x16x32xf32>
    %234 = stablehlo.slice %232 [0:1, 0:16, 32:40] : (tensor<1x16x40xf32>) -> tensor<1x16x8xf32>
    %235 = stablehlo.multiply %233, %233 : tensor<1x16x32xf32>
    %236 = stablehlo.reduce(%235 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %238 = stablehlo.multiply %237, %91 : tensor<1x16x1xf32>
    %239 = stablehlo.add %238, %30 : tensor<1x16x1xf32>
    %240 = stablehlo.rsqrt %239 : tensor<1x16x1xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %242 = stablehlo.multiply %233, %241 : tensor<1x16x32xf32>
    %243 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %245 = stablehlo.multiply %242, %244 : tensor<1x16x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %246 = stablehlo.reshape %245 : (tensor<1x16x32xf32>) -> tensor<16x32xf32>
    %247 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %248 = stablehlo.dot_general %246, %247, contracting_dims = [1] x [1] : (tensor<16x32xf32>, tensor<120x32xf32>) -> tensor<16x120xf32>
    %249 = stablehlo.reshape %248 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %250 = stablehlo.reshape %249 : (tensor<1x16x120xf32>) -> tensor<1x16x4x30xf32>
    %251 = stablehlo.slice %250 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x12xf32>
    %252 = stablehlo.slice %250 [0:1, 0:16, 0:4, 12:30] : (tensor<1x16x4x30xf32>) -> tensor<1x16x4x18xf32>
    %253 = stablehlo.reshape %234 : (tensor<1x16x8xf32>) -> tensor<1x16x1x8xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x16x1x8xf32>) -> tensor<1x16x1x4x2xf32>
    %255 = stablehlo.slice %254 [0:1, 0:16, 0:1, 0:4, 0:1] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %257 = stablehlo.multiply %256, %68 : tensor<1x16x1x4x2xf32>
    %258 = stablehlo.slice %254 [0:1, 0:16, 0:1, 0:4, 1:2] : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x4x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x4x1xf32>) -> tensor<1x16x1x4x2xf32>
    %260 = stablehlo.multiply %259, %73 : tensor<1x16x1x4x2xf32>
    %261 = stablehlo.add %257, %260 : tensor<1x16x1x4x2xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x16x1x4x2xf32>) -> tensor<1x16x1x8xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %264 = stablehlo.concatenate %251, %263, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x20xf32>
    %265 = stablehlo.transpose %264, dims = [0, 2, 3, 1] : (tensor<1x16x4x20xf32>) -> tensor<1x4x20x16xf32>
    %266 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %265, %120, %120, %120, %121 : (tensor<1x4x20x256xf32>, tensor<1x4x20x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %267 = stablehlo.transpose %252, dims = [0, 2, 1, 3] : (tensor<1x16x4x18xf32>) -> tensor<1x4x16x18xf32>
    %268 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %267, %120, %120, %121, %120 : (tensor<1x4x256x18xf32>, tensor<1x4x16x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %269 = stablehlo.reshape %226 : (tensor<1x16x4x20xf32>) -> tensor<1x16x4x1x20xf32>
    %270 = stablehlo.dot_general %269, %266, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x16x1x256xf32>
    %271 = stablehlo.multiply %270, %127 : tensor<1x4x16x1x256xf32>
    %272 = stablehlo.select %132, %271, %131 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %273 = stablehlo.reduce(%272 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %276 = stablehlo.subtract %272, %275 : tensor<1x4x16x1x256xf32>
    %277 = stablehlo.exponential %276 : tensor<1x4x16x1x256xf32>
    %278 = stablehlo.reduce(%277 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %281 = stablehlo.divide %277, %280 : tensor<1x4x16x1x256xf32>
    %282 = stablehlo.dot_general %281, %268, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x16x1x18xf32>
    %283 = stablehlo.transpose %282, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x18xf32>) -> tensor<1x16x4x1x18xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x16x4x1x18xf32>) -> tensor<1x16x72xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %286 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %287 = stablehlo.dot_general %285, %286, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<64x72xf32>) -> tensor<16x64xf32>
    %288 = stablehlo.reshape %287 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %289 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %291 = stablehlo.add %288, %290 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %292 = stablehlo.add %180, %291 : tensor<1x16x64xf32>
    %293 = stablehlo.multiply %292, %292 : tensor<1x16x64xf32>
    %294 = stablehlo.reduce(%293 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %296 = stablehlo.multiply %295, %8 : tensor<1x16x1xf32>
    %297 = stablehlo.add %296, %10 : tensor<1x16x1xf32>
    %298 = stablehlo.rsqrt %297 : tensor<1x16x1xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %300 = stablehlo.multiply %292, %299 : tensor<1x16x64xf32>
    %301 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %303 = stablehlo.multiply %300, %302 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %304 = stablehlo.reshape %303 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %305 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<12x64xbf16>) -> tensor<12x64xf32>
    %306 = stablehlo.dot_general %304, %305, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<12x64xf32>) -> tensor<16x12xf32>
    %307 = stablehlo.reshape %306 : (tensor<16x12xf32>) -> tensor<1x16x12xf32>  // model.layers.1.mlp.gate
    %308 = stablehlo.logistic %307 : tensor<1x16x12xf32>
    %309 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<12xbf16>) -> tensor<12xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [2] : (tensor<12xf32>) -> tensor<1x16x12xf32>
    %311 = stablehlo.add %308, %310 : tensor<1x16x12xf32>
    %312 = stablehlo.reshape %311 : (tensor<1x16x12xf32>) -> tensor<1x16x4x3xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x16x4x3xf32>) -> tensor<1x16x4x3x1xf32>
    %314 = stablehlo.reshape %312 : (tensor<1x16x4x3xf32>) -> tensor<1x16x4x1x3xf32>
    %315 = stablehlo.iota dim = 0 : tensor<3xi32>
    %316 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x3xf32>) -> tensor<1x16x4x3x3xf32>
    %317 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x3x1xf32>) -> tensor<1x16x4x3x3xf32>
    %318 = stablehlo.compare GT, %316, %317 : (tensor<1x16x4x3x3xf32>, tensor<1x16x4x3x3xf32>) -> tensor<1x16x4x3x3xi1>
    %319 = stablehlo.compare EQ, %316, %317 : (tensor<1x16x4x3x3xf32>, tensor<1x16x4x3x3xf32>) -> tensor<1x16x4x3x3xi1>
    %320 = stablehlo.reshape %315 : (tensor<3xi32>) -> tensor<3x1xi32>
    %321 = stablehlo.broadcast_in_dim %315, dims = [1] : (tensor<3xi32>) -> tensor<3x3xi32>
    %322 = stablehlo.broadcast_in_dim %320, dims = [0, 1] : (tensor<3x1xi32>) -> tensor<3x3xi32>
    %323 = stablehlo.compare LT, %321, %322 : (tensor<3x3xi32>, tensor<3x3xi32>) -> tensor<3x3xi1>
    %324 = stablehlo.broadcast_in_dim %323, dims = [3, 4] : (tensor<3x3xi1>) -> tensor<1x16x4x3x3xi1>
    %325 = stablehlo.and %319, %324 : tensor<1x16x4x3x3xi1>
    %326 = stablehlo.or %318, %325 : tensor<1x16x4x3x3xi1>
    %327 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [] : (tensor<f32>) -> tensor<1x16x4x3x3xf32>
    %329 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x4x3x3xf32>
    %330 = stablehlo.select %326, %328, %329 : (tensor<1x16x4x3x3xi1>, tensor<1x16x4x3x3xf32>, tensor<1x16x4x3x3xf32>) -> tensor<1x16x4x3x3xf32>
    %331 = stablehlo.reduce(%330 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x16x4x3x3xf32>, tensor<f32>) -> tensor<1x16x4x3xf32>
    %332 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x4x3xf32>
    %333 = stablehlo.compare LT, %331, %332 : (tensor<1x16x4x3xf32>, tensor<1x16x4x3xf32>) -> tensor<1x16x4x3xi1>
    %334 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x4x3xf32>
    %335 = stablehlo.select %333, %312, %334 : (tensor<1x16x4x3xi1>, tensor<1x16x4x3xf32>, tensor<1x16x4x3xf32>) -> tensor<1x16x4x3xf32>
    %336 = stablehlo.reduce(%335 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x3xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x16x4xf32>) -> tensor<1x16x4x1xf32>
    %338 = stablehlo.reshape %336 : (tensor<1x16x4xf32>) -> tensor<1x16x1x4xf32>
    %339 = stablehlo.iota dim = 0 : tensor<4xi32>
    %340 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3] : (tensor<1x16x1x4xf32>) -> tensor<1x16x4x4xf32>
    %341 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x4xf32>
    %342 = stablehlo.compare GT, %340, %341 : (tensor<1x16x4x4xf32>, tensor<1x16x4x4xf32>) -> tensor<1x16x4x4xi1>
    %343 = stablehlo.compare EQ, %340, %341 : (tensor<1x16x4x4xf32>, tensor<1x16x4x4xf32>) -> tensor<1x16x4x4xi1>
    %344 = stablehlo.reshape %339 : (tensor<4xi32>) -> tensor<4x1xi32>
    %345 = stablehlo.broadcast_in_dim %339, dims = [1] : (tensor<4xi32>) -> tensor<4x4xi32>
    %346 = stablehlo.broadcast_in_dim %344, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x4xi32>
    %347 = stablehlo.compare LT, %345, %346 : (tensor<4x4xi32>, tensor<4x4xi32>) -> tensor<4x4xi1>
    %348 = stablehlo.broadcast_in_dim %347, dims = [2, 3] : (tensor<4x4xi1>) -> tensor<1x16x4x4xi1>
    %349 = stablehlo.and %343, %348 : tensor<1x16x4x4xi1>
    %350 = stablehlo.or %342, %349 : tensor<1x16x4x4xi1>
    %351 = stablehlo.broadcast_in_dim %327, dims = [] : (tensor<f32>) -> tensor<1x16x4x4xf32>
    %352 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x4x4xf32>
    %353 = stablehlo.select %350, %351, %352 : (tensor<1x16x4x4xi1>, tensor<1x16x4x4xf32>, tensor<1x16x4x4xf32>) -> tensor<1x16x4x4xf32>
    %354 = stablehlo.reduce(%353 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x4x4xf32>, tensor<f32>) -> tensor<1x16x4xf32>
    %355 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x4xf32>
    %356 = stablehlo.compare LT, %354, %355 : (tensor<1x16x4xf32>, tensor<1x16x4xf32>) -> tensor<1x16x4xi1>
    %357 = stablehlo.reshape %356 : (tensor<1x16x4xi1>) -> tensor<1x16x4x1xi1>
    %358 = stablehlo.constant dense<0xFF800000> : tensor<1x16x4x3xf32>
    %359 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3] : (tensor<1x16x4x1xi1>) -> tensor<1x16x4x3xi1>
    %360 = stablehlo.select %359, %312, %358 : (tensor<1x16x4x3xi1>, tensor<1x16x4x3xf32>, tensor<1x16x4x3xf32>) -> tensor<1x16x4x3xf32>
    %361 = stablehlo.reshape %360 : (tensor<1x16x4x3xf32>) -> tensor<1x16x12xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x16x12xf32>) -> tensor<1x16x12x1xf32>
    %363 = stablehlo.reshape %361 : (tensor<1x16x12xf32>) -> tensor<1x16x1x12xf32>
    %364 = stablehlo.iota dim = 0 : tensor<12xi32>
    %365 = stablehlo.broadcast_in_dim %363, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x12x12xf32>
    %366 = stablehlo.broadcast_in_dim %362, dims = [0, 1, 2, 3] : (tensor<1x16x12x1xf32>) -> tensor<1x16x12x12xf32>
    %367 = stablehlo.compare GT, %365, %366 : (tensor<1x16x12x12xf32>, tensor<1x16x12x12xf32>) -> tensor<1x16x12x12xi1>
    %368 = stablehlo.compare EQ, %365, %366 : (tensor<1x16x12x12xf32>, tensor<1x16x12x12xf32>) -> tensor<1x16x12x12xi1>
    %369 = stablehlo.reshape %364 : (tensor<12xi32>) -> tensor<12x1xi32>
    %370 = stablehlo.broadcast_in_dim %364, dims = [1] : (tensor<12xi32>) -> tensor<12x12xi32>
    %371 = stablehlo.broadcast_in_dim %369, dims = [0, 1] : (tensor<12x1xi32>) -> tensor<12x12xi32>
    %372 = stablehlo.compare LT, %370, %371 : (tensor<12x12xi32>, tensor<12x12xi32>) -> tensor<12x12xi1>
    %373 = stablehlo.broadcast_in_dim %372, dims = [2, 3] : (tensor<12x12xi1>) -> tensor<1x16x12x12xi1>
    %374 = stablehlo.and %368, %373 : tensor<1x16x12x12xi1>
    %375 = stablehlo.or %367, %374 : tensor<1x16x12x12xi1>
    %376 = stablehlo.broadcast_in_dim %327, dims = [] : (tensor<f32>) -> tensor<1x16x12x12xf32>
    %377 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x12x12xf32>
    %378 = stablehlo.select %375, %376, %377 : (tensor<1x16x12x12xi1>, tensor<1x16x12x12xf32>, tensor<1x16x12x12xf32>) -> tensor<1x16x12x12xf32>
    %379 = stablehlo.reduce(%378 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x12x12xf32>, tensor<f32>) -> tensor<1x16x12xf32>
    %380 = stablehlo.reshape %379 : (tensor<1x16x12xf32>) -> tensor<1x16x1x12xf32>
    %381 = stablehlo.convert %315 : (tensor<3xi32>) -> tensor<3xf32>
    %382 = stablehlo.reshape %381 : (tensor<3xf32>) -> tensor<3x1xf32>
    %383 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x3x12xf32>
    %384 = stablehlo.broadcast_in_dim %382, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x12xf32>
    %385 = stablehlo.compare EQ, %383, %384 : (tensor<1x16x3x12xf32>, tensor<1x16x3x12xf32>) -> tensor<1x16x3x12xi1>
    %386 = stablehlo.convert %364 : (tensor<12xi32>) -> tensor<12xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [3] : (tensor<12xf32>) -> tensor<1x16x3x12xf32>
    %388 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x12xf32>
    %389 = stablehlo.select %385, %387, %388 : (tensor<1x16x3x12xi1>, tensor<1x16x3x12xf32>, tensor<1x16x3x12xf32>) -> tensor<1x16x3x12xf32>
    %390 = stablehlo.reduce(%389 init: %134) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x12xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %391 = stablehlo.reshape %390 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %392 = stablehlo.reshape %308 : (tensor<1x16x12xf32>) -> tensor<1x16x1x12xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x3x12xf32>
    %394 = stablehlo.select %385, %393, %388 : (tensor<1x16x3x12xi1>, tensor<1x16x3x12xf32>, tensor<1x16x3x12xf32>) -> tensor<1x16x3x12xf32>
    %395 = stablehlo.reduce(%394 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x12xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %396 = stablehlo.reshape %391 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %397 = stablehlo.convert %396 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %398 = stablehlo.reduce(%395 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %400 = stablehlo.constant dense<9.99999968e-21> : tensor<1x16x1xf32>
    %401 = stablehlo.add %399, %400 : tensor<1x16x1xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %403 = stablehlo.divide %395, %402 : tensor<1x16x3xf32>
    %404 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x3xf32>
    %405 = stablehlo.multiply %403, %404 : tensor<1x16x3xf32>
    %406 = stablehlo.reshape %303 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %409 = stablehlo.reshape %397 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %410 = stablehlo.reshape %409 : (tensor<48xi32>) -> tensor<48x1xi32>
    %411 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %410) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<12x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %412 = stablehlo.optimization_barrier %411 : tensor<48x24x64xbf16>
    %413 = stablehlo.convert %412 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %414 = stablehlo.dot_general %408, %413, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %415 = stablehlo.reshape %414 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %416 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %410) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<12x24x64xbf16>, tensor<48x1xi32>) -> tensor<48x24x64xbf16>
    %417 = stablehlo.optimization_barrier %416 : tensor<48x24x64xbf16>
    %418 = stablehlo.convert %417 : (tensor<48x24x64xbf16>) -> tensor<48x24x64xf32>
    %419 = stablehlo.dot_general %408, %418, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x24x64xf32>) -> tensor<48x24xf32>
    %420 = stablehlo.reshape %419 : (tensor<48x24xf32>) -> tensor<1x16x3x24xf32>
    %421 = stablehlo.logistic %415 : tensor<1x16x3x24xf32>
    %422 = stablehlo.multiply %415, %421 : tensor<1x16x3x24xf32>
    %423 = stablehlo.multiply %422, %420 : tensor<1x16x3x24xf32>
    %424 = stablehlo.reshape %423 : (tensor<1x16x3x24xf32>) -> tensor<48x24xf32>
    %425 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %410) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<12x64x24xbf16>, tensor<48x1xi32>) -> tensor<48x64x24xbf16>
    %426 = stablehlo.optimization_barrier %425 : tensor<48x64x24xbf16>
    %427 = stablehlo.convert %426 : (tensor<48x64x24xbf16>) -> tensor<48x64x24xf32>
    %428 = stablehlo.dot_general %424, %427, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x24xf32>, tensor<48x64x24xf32>) -> tensor<48x64xf32>
    %429 = stablehlo.reshape %428 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %430 = stablehlo.reshape %405 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %432 = stablehlo.multiply %429, %431 : tensor<1x16x3x64xf32>
    %433 = stablehlo.reduce(%432 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %434 = stablehlo.reshape %433 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %435 = stablehlo.reshape %434 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %436 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %437 = stablehlo.dot_general %304, %436, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %438 = stablehlo.reshape %437 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %439 = stablehlo.logistic %438 : tensor<1x16x48xf32>
    %440 = stablehlo.multiply %438, %439 : tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %441 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %442 = stablehlo.dot_general %304, %441, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %443 = stablehlo.reshape %442 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %444 = stablehlo.multiply %440, %443 : tensor<1x16x48xf32>
    %445 = stablehlo.reshape %444 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %446 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %447 = stablehlo.dot_general %445, %446, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<64x48xf32>) -> tensor<16x64xf32>
    %448 = stablehlo.reshape %447 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %449 = stablehlo.add %435, %448 : tensor<1x16x64xf32>
    %450 = stablehlo.add %292, %449 : tensor<1x16x64xf32>  // model.layers.1
    %451 = stablehlo.multiply %450, %450 : tensor<1x16x64xf32>
    %452 = stablehlo.reduce(%451 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %453 = stablehlo.reshape %452 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %454 = stablehlo.multiply %453, %8 : tensor<1x16x1xf32>
    %455 = stablehlo.add %454, %10 : tensor<1x16x1xf32>
    %456 = stablehlo.rsqrt %455 : tensor<1x16x1xf32>
    %457 = stablehlo.broadcast_in_dim %456, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %458 = stablehlo.multiply %450, %457 : tensor<1x16x64xf32>
    %459 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %460 = stablehlo.broadcast_in_dim %459, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %461 = stablehlo.multiply %458, %460 : tensor<1x16x64xf32>  // model.norm
    %462 = stablehlo.reshape %461 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %463 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %464 = stablehlo.dot_general %462, %463, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %465 = stablehlo.reshape %464 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %465, %122, %124, %266, %268 : tensor<1x16x311xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>
  }
}
