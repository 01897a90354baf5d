module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_a_proj.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.q_a_proj.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.q_a_layernorm.weight: tensor<40xbf16>,
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.q_b_proj.weight: tensor<80x40xbf16>,
    %rope: tensor<256x2x4xf32>,  // made on the host, blake3 16764e7659e3b47a
    %model.layers.0.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.0.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.0.self_attn.keys: tensor<4x4x20x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x4x256x18xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x4x20x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x4x256x18xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>) {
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
    %18 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x40xf32>  // model.layers.0.self_attn.q_a_proj
    %24 = stablehlo.multiply %23, %23 : tensor<4x1x40xf32>
    %25 = stablehlo.reduce(%24 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %26 = stablehlo.reshape %25 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %27 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x1xf32>
    %28 = stablehlo.multiply %26, %27 : tensor<4x1x1xf32>
    %29 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x1xf32>
    %30 = stablehlo.add %28, %29 : tensor<4x1x1xf32>
    %31 = stablehlo.rsqrt %30 : tensor<4x1x1xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %33 = stablehlo.multiply %23, %32 : tensor<4x1x40xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %36 = stablehlo.multiply %33, %35 : tensor<4x1x40xf32>  // model.layers.0.self_attn.q_a_layernorm
    %37 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %38 = stablehlo.iota dim = 0 : tensor<1xi32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %40 = stablehlo.add %37, %39 : tensor<4x1xi32>
    %41 = stablehlo.reshape %40 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %42 = stablehlo.iota dim = 0 : tensor<256xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %45 = stablehlo.subtract %43, %44 : tensor<4x1x256xi32>
    %46 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %47 = stablehlo.compare GE, %45, %46 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %48 = stablehlo.reshape %36 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %49 = stablehlo.convert %model.layers.0.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %50 = stablehlo.dot_general %48, %49, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<80x40xf32>) -> tensor<4x80xf32>
    %51 = stablehlo.reshape %50 : (tensor<4x80xf32>) -> tensor<4x1x80xf32>  // model.layers.0.self_attn.q_b_proj
    %52 = stablehlo.reshape %51 : (tensor<4x1x80xf32>) -> tensor<4x1x4x20xf32>
    %53 = stablehlo.slice %52 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x12xf32>
    %54 = stablehlo.slice %52 [0:4, 0:1, 0:4, 12:20] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x8xf32>
    %55 = "stablehlo.gather"(%rope, %40) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<4x1xi32>) -> tensor<4x2x4xf32>
    %56 = stablehlo.reshape %55 : (tensor<4x2x4xf32>) -> tensor<4x1x2x4xf32>
    %57 = stablehlo.slice %56 [0:4, 0:1, 1:2, 0:4] : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x4xf32>
    %58 = stablehlo.negate %57 : tensor<4x1x1x4xf32>
    %59 = stablehlo.slice %56 [0:4, 0:1, 0:1, 0:4] : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x4xf32>
    %60 = stablehlo.concatenate %58, %59, dim = 2 : (tensor<4x1x1x4xf32>, tensor<4x1x1x4xf32>) -> tensor<4x1x2x4xf32>
    %61 = stablehlo.reshape %54 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x4x2xf32>
    %62 = stablehlo.transpose %56, dims = [0, 1, 3, 2] : (tensor<4x1x2x4xf32>) -> tensor<4x1x4x2xf32>
    %63 = stablehlo.transpose %60, dims = [0, 1, 3, 2] : (tensor<4x1x2x4xf32>) -> tensor<4x1x4x2xf32>
    %64 = stablehlo.slice %61 [0:4, 0:1, 0:4, 0:4, 0:1] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %65 = stablehlo.reshape %62 : (tensor<4x1x4x2xf32>) -> tensor<4x1x1x4x2xf32>
    %66 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %67 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x4x4x2xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<4x1x4x4x2xf32>
    %69 = stablehlo.slice %61 [0:4, 0:1, 0:4, 0:4, 1:2] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %70 = stablehlo.reshape %63 : (tensor<4x1x4x2xf32>) -> tensor<4x1x1x4x2xf32>
    %71 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %72 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x4x4x2xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<4x1x4x4x2xf32>
    %74 = stablehlo.add %68, %73 : tensor<4x1x4x4x2xf32>
    %75 = stablehlo.reshape %74 : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x8xf32>
    %76 = stablehlo.concatenate %53, %75, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %77 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %78 = stablehlo.dot_general %17, %77, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %79 = stablehlo.reshape %78 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %80 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %82 = stablehlo.add %79, %81 : tensor<4x1x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %83 = stablehlo.slice %82 [0:4, 0:1, 0:32] : (tensor<4x1x40xf32>) -> tensor<4x1x32xf32>
    %84 = stablehlo.slice %82 [0:4, 0:1, 32:40] : (tensor<4x1x40xf32>) -> tensor<4x1x8xf32>
    %85 = stablehlo.multiply %83, %83 : tensor<4x1x32xf32>
    %86 = stablehlo.reduce(%85 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %87 = stablehlo.reshape %86 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %88 = stablehlo.constant dense<3.12500000e-2> : tensor<4x1x1xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<4x1x1xf32>
    %90 = stablehlo.add %89, %29 : tensor<4x1x1xf32>
    %91 = stablehlo.rsqrt %90 : tensor<4x1x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %93 = stablehlo.multiply %83, %92 : tensor<4x1x32xf32>
    %94 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %96 = stablehlo.multiply %93, %95 : tensor<4x1x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %97 = stablehlo.reshape %96 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %98 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %99 = stablehlo.dot_general %97, %98, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<120x32xf32>) -> tensor<4x120xf32>
    %100 = stablehlo.reshape %99 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %101 = stablehlo.reshape %100 : (tensor<4x1x120xf32>) -> tensor<4x1x4x30xf32>
    %102 = stablehlo.slice %101 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x12xf32>
    %103 = stablehlo.slice %101 [0:4, 0:1, 0:4, 12:30] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x18xf32>
    %104 = stablehlo.reshape %84 : (tensor<4x1x8xf32>) -> tensor<4x1x1x8xf32>
    %105 = stablehlo.reshape %104 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x4x2xf32>
    %106 = stablehlo.slice %105 [0:4, 0:1, 0:1, 0:4, 0:1] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %108 = stablehlo.multiply %107, %65 : tensor<4x1x1x4x2xf32>
    %109 = stablehlo.slice %105 [0:4, 0:1, 0:1, 0:4, 1:2] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %111 = stablehlo.multiply %110, %70 : tensor<4x1x1x4x2xf32>
    %112 = stablehlo.add %108, %111 : tensor<4x1x1x4x2xf32>
    %113 = stablehlo.reshape %112 : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x8xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %115 = stablehlo.concatenate %102, %114, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %116 = stablehlo.transpose %115, dims = [0, 2, 3, 1] : (tensor<4x1x4x20xf32>) -> tensor<4x4x20x1xf32>
    %117 = stablehlo.constant dense<0> : tensor<i32>
    %118 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %119 = stablehlo.reshape %118 : (tensor<1xi32>) -> tensor<i32>
    %120 = stablehlo.slice %116 [0:1, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %121 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %120, %117, %117, %117, %119 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %122 = stablehlo.constant dense<1> : tensor<i32>
    %123 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %124 = stablehlo.reshape %123 : (tensor<1xi32>) -> tensor<i32>
    %125 = stablehlo.slice %116 [1:2, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %126 = stablehlo.dynamic_update_slice %121, %125, %122, %117, %117, %124 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %127 = stablehlo.constant dense<2> : tensor<i32>
    %128 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %129 = stablehlo.reshape %128 : (tensor<1xi32>) -> tensor<i32>
    %130 = stablehlo.slice %116 [2:3, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %131 = stablehlo.dynamic_update_slice %126, %130, %127, %117, %117, %129 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %132 = stablehlo.constant dense<3> : tensor<i32>
    %133 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %134 = stablehlo.reshape %133 : (tensor<1xi32>) -> tensor<i32>
    %135 = stablehlo.slice %116 [3:4, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %136 = stablehlo.dynamic_update_slice %131, %135, %132, %117, %117, %134 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %137 = stablehlo.transpose %103, dims = [0, 2, 1, 3] : (tensor<4x1x4x18xf32>) -> tensor<4x4x1x18xf32>
    %138 = stablehlo.slice %137 [0:1, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %139 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %138, %117, %117, %119, %117 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %140 = stablehlo.slice %137 [1:2, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %141 = stablehlo.dynamic_update_slice %139, %140, %122, %117, %124, %117 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %142 = stablehlo.slice %137 [2:3, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %143 = stablehlo.dynamic_update_slice %141, %142, %127, %117, %129, %117 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %144 = stablehlo.slice %137 [3:4, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %145 = stablehlo.dynamic_update_slice %143, %144, %132, %117, %134, %117 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %146 = stablehlo.reshape %76 : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x1x20xf32>
    %147 = stablehlo.dot_general %146, %136, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x20xf32>, tensor<4x4x20x256xf32>) -> tensor<4x4x1x1x256xf32>
    %148 = stablehlo.constant dense<2.93441385e-1> : tensor<4x4x1x1x256xf32>
    %149 = stablehlo.multiply %147, %148 : tensor<4x4x1x1x256xf32>
    %150 = stablehlo.reshape %47 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %151 = stablehlo.reshape %150 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %152 = stablehlo.constant dense<0xFF800000> : tensor<4x4x1x1x256xf32>
    %153 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x4x1x1x256xi1>
    %154 = stablehlo.select %153, %149, %152 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %155 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %156 = stablehlo.reduce(%154 init: %155) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %159 = stablehlo.subtract %154, %158 : tensor<4x4x1x1x256xf32>
    %160 = stablehlo.exponential %159 : tensor<4x4x1x1x256xf32>
    %161 = stablehlo.reduce(%160 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %164 = stablehlo.divide %160, %163 : tensor<4x4x1x1x256xf32>
    %165 = stablehlo.dot_general %164, %145, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x18xf32>) -> tensor<4x4x1x1x18xf32>
    %166 = stablehlo.transpose %165, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x18xf32>) -> tensor<4x1x4x1x18xf32>
    %167 = stablehlo.reshape %166 : (tensor<4x1x4x1x18xf32>) -> tensor<4x1x72xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %169 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %170 = stablehlo.dot_general %168, %169, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<64x72xf32>) -> tensor<4x64xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %172 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %174 = stablehlo.add %171, %173 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %175 = stablehlo.add %2, %174 : tensor<4x1x64xf32>
    %176 = stablehlo.multiply %175, %175 : tensor<4x1x64xf32>
    %177 = stablehlo.reduce(%176 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %178 = stablehlo.reshape %177 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %179 = stablehlo.multiply %178, %7 : tensor<4x1x1xf32>
    %180 = stablehlo.add %179, %9 : tensor<4x1x1xf32>
    %181 = stablehlo.rsqrt %180 : tensor<4x1x1xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %183 = stablehlo.multiply %175, %182 : tensor<4x1x64xf32>
    %184 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %186 = stablehlo.multiply %183, %185 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %187 = stablehlo.reshape %186 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %188 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %189 = stablehlo.dot_general %187, %188, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.gate_proj
    %191 = stablehlo.logistic %190 : tensor<4x1x160xf32>
    %192 = stablehlo.multiply %190, %191 : tensor<4x1x160xf32>  // model.layers.0.mlp.act_fn
    %193 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %194 = stablehlo.dot_general %187, %193, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %195 = stablehlo.reshape %194 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.0.mlp.up_proj
    %196 = stablehlo.multiply %192, %195 : tensor<4x1x160xf32>
    %197 = stablehlo.reshape %196 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %198 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %199 = stablehlo.dot_general %197, %198, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.down_proj
    %201 = stablehlo.add %175, %200 : tensor<4x1x64xf32>  // model.layers.0
    %202 = stablehlo.multiply %201, %201 : tensor<4x1x64xf32>
    %203 = stablehlo.reduce(%202 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %205 = stablehlo.multiply %204, %7 : tensor<4x1x1xf32>
    %206 = stablehlo.add %205, %9 : tensor<4x1x1xf32>
    %207 = stablehlo.rsqrt %206 : tensor<4x1x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %209 = stablehlo.multiply %201, %208 : tensor<4x1x64xf32>
    %210 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %212 = stablehlo.multiply %209, %211 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %213 = stablehlo.reshape %212 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %214 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %215 = stablehlo.dot_general %213, %214, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %217 = stablehlo.convert %model.layers.1.self_attn.q_a_proj.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %219 = stablehlo.add %216, %218 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_proj
    %220 = stablehlo.multiply %219, %219 : tensor<4x1x40xf32>
    %221 = stablehlo.reduce(%220 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %223 = stablehlo.multiply %222, %27 : tensor<4x1x1xf32>
    %224 = stablehlo.add %223, %29 : tensor<4x1x1xf32>
    %225 = stablehlo.rsqrt %224 : tensor<4x1x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %227 = stablehlo.multiply %219, %226 : tensor<4x1x40xf32>
    %228 = stablehlo.convert %model.layers.1.self_attn.q_a_layernorm.weight : (tensor<40xbf16>) -> tensor<40xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %230 = stablehlo.multiply %227, %229 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_a_layernorm
    %231 = stablehlo.reshape %230 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %232 = stablehlo.convert %model.layers.1.self_attn.q_b_proj.weight : (tensor<80x40xbf16>) -> tensor<80x40xf32>
    %233 = stablehlo.dot_general %231, %232, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<80x40xf32>) -> tensor<4x80xf32>
    %234 = stablehlo.reshape %233 : (tensor<4x80xf32>) -> tensor<4x1x80xf32>  // model.layers.1.self_attn.q_b_proj
    %235 = stablehlo.reshape %234 : (tensor<4x1x80xf32>) -> tensor<4x1x4x20xf32>
    %236 = stablehlo.slice %235 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x12xf32>
    %237 = stablehlo.slice %235 [0:4, 0:1, 0:4, 12:20] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x8xf32>
    %238 = stablehlo.reshape %237 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x4x2xf32>
    %239 = stablehlo.slice %238 [0:4, 0:1, 0:4, 0:4, 0:1] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %241 = stablehlo.multiply %240, %67 : tensor<4x1x4x4x2xf32>
    %242 = stablehlo.slice %238 [0:4, 0:1, 0:4, 0:4, 1:2] : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x4x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x4x1xf32>) -> tensor<4x1x4x4x2xf32>
    %244 = stablehlo.multiply %243, %72 : tensor<4x1x4x4x2xf32>
    %245 = stablehlo.add %241, %244 : tensor<4x1x4x4x2xf32>
    %246 = stablehlo.reshape %245 : (tensor<4x1x4x4x2xf32>) -> tensor<4x1x4x8xf32>
    %247 = stablehlo.concatenate %236, %246, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %248 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %249 = stablehlo.dot_general %213, %248, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %250 = stablehlo.reshape %249 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %251 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %253 = stablehlo.add %250, %252 : tensor<4x1x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %254 = stablehlo.slice %253 [0:4, 0:1, 0:32] : (tensor<4x1x40xf32>) -> tensor<4x1x32xf32>
    %255 = stablehlo.slice %253 [0:4, 0:1, 32:40] : (tensor<4x1x40xf32>) -> tensor<4x1x8xf32>
    %256 = stablehlo.multiply %254, %254 : tensor<4x1x32xf32>
    %257 = stablehlo.reduce(%256 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %259 = stablehlo.multiply %258, %88 : tensor<4x1x1xf32>
    %260 = stablehlo.add %259, %29 : tensor<4x1x1xf32>
    %261 = stablehlo.rsqrt %260 : tensor<4x1x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %263 = stablehlo.multiply %254, %262 : tensor<4x1x32xf32>
    %264 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<4x1x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %267 = stablehlo.reshape %266 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %268 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %269 = stablehlo.dot_general %267, %268, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<120x32xf32>) -> tensor<4x120xf32>
    %270 = stablehlo.reshape %269 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %271 = stablehlo.reshape %270 : (tensor<4x1x120xf32>) -> tensor<4x1x4x30xf32>
    %272 = stablehlo.slice %271 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x12xf32>
    %273 = stablehlo.slice %271 [0:4, 0:1, 0:4, 12:30] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x18xf32>
    %274 = stablehlo.reshape %255 : (tensor<4x1x8xf32>) -> tensor<4x1x1x8xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x4x2xf32>
    %276 = stablehlo.slice %275 [0:4, 0:1, 0:1, 0:4, 0:1] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %278 = stablehlo.multiply %277, %65 : tensor<4x1x1x4x2xf32>
    %279 = stablehlo.slice %275 [0:4, 0:1, 0:1, 0:4, 1:2] : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x4x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x4x1xf32>) -> tensor<4x1x1x4x2xf32>
    %281 = stablehlo.multiply %280, %70 : tensor<4x1x1x4x2xf32>
    %282 = stablehlo.add %278, %281 : tensor<4x1x1x4x2xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x1x1x4x2xf32>) -> tensor<4x1x1x8xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %285 = stablehlo.concatenate %272, %284, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %286 = stablehlo.transpose %285, dims = [0, 2, 3, 1] : (tensor<4x1x4x20xf32>) -> tensor<4x4x20x1xf32>
    %287 = stablehlo.slice %286 [0:1, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %288 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %287, %117, %117, %117, %119 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %289 = stablehlo.slice %286 [1:2, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %290 = stablehlo.dynamic_update_slice %288, %289, %122, %117, %117, %124 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %291 = stablehlo.slice %286 [2:3, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %292 = stablehlo.dynamic_update_slice %290, %291, %127, %117, %117, %129 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %293 = stablehlo.slice %286 [3:4, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %294 = stablehlo.dynamic_update_slice %292, %293, %132, %117, %117, %134 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %295 = stablehlo.transpose %273, dims = [0, 2, 1, 3] : (tensor<4x1x4x18xf32>) -> tensor<4x4x1x18xf32>
    %296 = stablehlo.slice %295 [0:1, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %297 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %296, %117, %117, %119, %117 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %298 = stablehlo.slice %295 [1:2, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %299 = stablehlo.dynamic_update_slice %297, %298, %122, %117, %124, %117 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %300 = stablehlo.slice %295 [2:3, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %301 = stablehlo.dynamic_update_slice %299, %300, %127, %117, %129, %117 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %302 = stablehlo.slice %295 [3:4, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %303 = stablehlo.dynamic_update_slice %301, %302, %132, %117, %134, %117 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %304 = stablehlo.reshape %247 : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x1x20xf32>
    %305 = stablehlo.dot_general %304, %294, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x20xf32>, tensor<4x4x20x256xf32>) -> tensor<4x4x1x1x256xf32>
    %306 = stablehlo.multiply %305, %148 : tensor<4x4x1x1x256xf32>
    %307 = stablehlo.select %153, %306, %152 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %308 = stablehlo.reduce(%307 init: %155) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %309 = stablehlo.reshape %308 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %311 = stablehlo.subtract %307, %310 : tensor<4x4x1x1x256xf32>
    %312 = stablehlo.exponential %311 : tensor<4x4x1x1x256xf32>
    %313 = stablehlo.reduce(%312 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %316 = stablehlo.divide %312, %315 : tensor<4x4x1x1x256xf32>
    %317 = stablehlo.dot_general %316, %303, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x18xf32>) -> tensor<4x4x1x1x18xf32>
    %318 = stablehlo.transpose %317, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x18xf32>) -> tensor<4x1x4x1x18xf32>
    %319 = stablehlo.reshape %318 : (tensor<4x1x4x1x18xf32>) -> tensor<4x1x72xf32>
    %320 = stablehlo.reshape %319 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %321 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %322 = stablehlo.dot_general %320, %321, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<64x72xf32>) -> tensor<4x64xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %324 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %326 = stablehlo.add %323, %325 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %327 = stablehlo.add %201, %326 : tensor<4x1x64xf32>
    %328 = stablehlo.multiply %327, %327 : tensor<4x1x64xf32>
    %329 = stablehlo.reduce(%328 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %330 = stablehlo.reshape %329 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %331 = stablehlo.multiply %330, %7 : tensor<4x1x1xf32>
    %332 = stablehlo.add %331, %9 : tensor<4x1x1xf32>
    %333 = stablehlo.rsqrt %332 : tensor<4x1x1xf32>
    %334 = stablehlo.broadcast_in_dim %333, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %335 = stablehlo.multiply %327, %334 : tensor<4x1x64xf32>
    %336 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %338 = stablehlo.multiply %335, %337 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %339 = stablehlo.reshape %338 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %340 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<12x64xbf16>) -> tensor<12x64xf32>
    %341 = stablehlo.dot_general %339, %340, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<12x64xf32>) -> tensor<4x12xf32>
    %342 = stablehlo.reshape %341 : (tensor<4x12xf32>) -> tensor<4x1x12xf32>  // model.layers.1.mlp.gate
    %343 = stablehlo.logistic %342 : tensor<4x1x12xf32>
    %344 = stablehlo.convert %model.layers.1.mlp.gate.e_score_correction_bias : (tensor<12xbf16>) -> tensor<12xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [2] : (tensor<12xf32>) -> tensor<4x1x12xf32>
    %346 = stablehlo.add %343, %345 : tensor<4x1x12xf32>
    %347 = stablehlo.reshape %346 : (tensor<4x1x12xf32>) -> tensor<4x1x4x3xf32>
    %348 = stablehlo.reshape %347 : (tensor<4x1x4x3xf32>) -> tensor<4x1x4x3x1xf32>
    %349 = stablehlo.reshape %347 : (tensor<4x1x4x3xf32>) -> tensor<4x1x4x1x3xf32>
    %350 = stablehlo.iota dim = 0 : tensor<3xi32>
    %351 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x3xf32>) -> tensor<4x1x4x3x3xf32>
    %352 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x3x1xf32>) -> tensor<4x1x4x3x3xf32>
    %353 = stablehlo.compare GT, %351, %352 : (tensor<4x1x4x3x3xf32>, tensor<4x1x4x3x3xf32>) -> tensor<4x1x4x3x3xi1>
    %354 = stablehlo.compare EQ, %351, %352 : (tensor<4x1x4x3x3xf32>, tensor<4x1x4x3x3xf32>) -> tensor<4x1x4x3x3xi1>
    %355 = stablehlo.reshape %350 : (tensor<3xi32>) -> tensor<3x1xi32>
    %356 = stablehlo.broadcast_in_dim %350, dims = [1] : (tensor<3xi32>) -> tensor<3x3xi32>
    %357 = stablehlo.broadcast_in_dim %355, dims = [0, 1] : (tensor<3x1xi32>) -> tensor<3x3xi32>
    %358 = stablehlo.compare LT, %356, %357 : (tensor<3x3xi32>, tensor<3x3xi32>) -> tensor<3x3xi1>
    %359 = stablehlo.broadcast_in_dim %358, dims = [3, 4] : (tensor<3x3xi1>) -> tensor<4x1x4x3x3xi1>
    %360 = stablehlo.and %354, %359 : tensor<4x1x4x3x3xi1>
    %361 = stablehlo.or %353, %360 : tensor<4x1x4x3x3xi1>
    %362 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [] : (tensor<f32>) -> tensor<4x1x4x3x3xf32>
    %364 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x4x3x3xf32>
    %365 = stablehlo.select %361, %363, %364 : (tensor<4x1x4x3x3xi1>, tensor<4x1x4x3x3xf32>, tensor<4x1x4x3x3xf32>) -> tensor<4x1x4x3x3xf32>
    %366 = stablehlo.reduce(%365 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x1x4x3x3xf32>, tensor<f32>) -> tensor<4x1x4x3xf32>
    %367 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x4x3xf32>
    %368 = stablehlo.compare LT, %366, %367 : (tensor<4x1x4x3xf32>, tensor<4x1x4x3xf32>) -> tensor<4x1x4x3xi1>
    %369 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x4x3xf32>
    %370 = stablehlo.select %368, %347, %369 : (tensor<4x1x4x3xi1>, tensor<4x1x4x3xf32>, tensor<4x1x4x3xf32>) -> tensor<4x1x4x3xf32>
    %371 = stablehlo.reduce(%370 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x3xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %372 = stablehlo.reshape %371 : (tensor<4x1x4xf32>) -> tensor<4x1x4x1xf32>
    %373 = stablehlo.reshape %371 : (tensor<4x1x4xf32>) -> tensor<4x1x1x4xf32>
    %374 = stablehlo.iota dim = 0 : tensor<4xi32>
    %375 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2, 3] : (tensor<4x1x1x4xf32>) -> tensor<4x1x4x4xf32>
    %376 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xf32>) -> tensor<4x1x4x4xf32>
    %377 = stablehlo.compare GT, %375, %376 : (tensor<4x1x4x4xf32>, tensor<4x1x4x4xf32>) -> tensor<4x1x4x4xi1>
    %378 = stablehlo.compare EQ, %375, %376 : (tensor<4x1x4x4xf32>, tensor<4x1x4x4xf32>) -> tensor<4x1x4x4xi1>
    %379 = stablehlo.reshape %374 : (tensor<4xi32>) -> tensor<4x1xi32>
    %380 = stablehlo.broadcast_in_dim %374, dims = [1] : (tensor<4xi32>) -> tensor<4x4xi32>
    %381 = stablehlo.broadcast_in_dim %379, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x4xi32>
    %382 = stablehlo.compare LT, %380, %381 : (tensor<4x4xi32>, tensor<4x4xi32>) -> tensor<4x4xi1>
    %383 = stablehlo.broadcast_in_dim %382, dims = [2, 3] : (tensor<4x4xi1>) -> tensor<4x1x4x4xi1>
    %384 = stablehlo.and %378, %383 : tensor<4x1x4x4xi1>
    %385 = stablehlo.or %377, %384 : tensor<4x1x4x4xi1>
    %386 = stablehlo.broadcast_in_dim %362, dims = [] : (tensor<f32>) -> tensor<4x1x4x4xf32>
    %387 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x4x4xf32>
    %388 = stablehlo.select %385, %386, %387 : (tensor<4x1x4x4xi1>, tensor<4x1x4x4xf32>, tensor<4x1x4x4xf32>) -> tensor<4x1x4x4xf32>
    %389 = stablehlo.reduce(%388 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x4x4xf32>, tensor<f32>) -> tensor<4x1x4xf32>
    %390 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x4xf32>
    %391 = stablehlo.compare LT, %389, %390 : (tensor<4x1x4xf32>, tensor<4x1x4xf32>) -> tensor<4x1x4xi1>
    %392 = stablehlo.reshape %391 : (tensor<4x1x4xi1>) -> tensor<4x1x4x1xi1>
    %393 = stablehlo.constant dense<0xFF800000> : tensor<4x1x4x3xf32>
    %394 = stablehlo.broadcast_in_dim %392, dims = [0, 1, 2, 3] : (tensor<4x1x4x1xi1>) -> tensor<4x1x4x3xi1>
    %395 = stablehlo.select %394, %347, %393 : (tensor<4x1x4x3xi1>, tensor<4x1x4x3xf32>, tensor<4x1x4x3xf32>) -> tensor<4x1x4x3xf32>
    %396 = stablehlo.reshape %395 : (tensor<4x1x4x3xf32>) -> tensor<4x1x12xf32>
    %397 = stablehlo.reshape %396 : (tensor<4x1x12xf32>) -> tensor<4x1x12x1xf32>
    %398 = stablehlo.reshape %396 : (tensor<4x1x12xf32>) -> tensor<4x1x1x12xf32>
    %399 = stablehlo.iota dim = 0 : tensor<12xi32>
    %400 = stablehlo.broadcast_in_dim %398, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x12x12xf32>
    %401 = stablehlo.broadcast_in_dim %397, dims = [0, 1, 2, 3] : (tensor<4x1x12x1xf32>) -> tensor<4x1x12x12xf32>
    %402 = stablehlo.compare GT, %400, %401 : (tensor<4x1x12x12xf32>, tensor<4x1x12x12xf32>) -> tensor<4x1x12x12xi1>
    %403 = stablehlo.compare EQ, %400, %401 : (tensor<4x1x12x12xf32>, tensor<4x1x12x12xf32>) -> tensor<4x1x12x12xi1>
    %404 = stablehlo.reshape %399 : (tensor<12xi32>) -> tensor<12x1xi32>
    %405 = stablehlo.broadcast_in_dim %399, dims = [1] : (tensor<12xi32>) -> tensor<12x12xi32>
    %406 = stablehlo.broadcast_in_dim %404, dims = [0, 1] : (tensor<12x1xi32>) -> tensor<12x12xi32>
    %407 = stablehlo.compare LT, %405, %406 : (tensor<12x12xi32>, tensor<12x12xi32>) -> tensor<12x12xi1>
    %408 = stablehlo.broadcast_in_dim %407, dims = [2, 3] : (tensor<12x12xi1>) -> tensor<4x1x12x12xi1>
    %409 = stablehlo.and %403, %408 : tensor<4x1x12x12xi1>
    %410 = stablehlo.or %402, %409 : tensor<4x1x12x12xi1>
    %411 = stablehlo.broadcast_in_dim %362, dims = [] : (tensor<f32>) -> tensor<4x1x12x12xf32>
    %412 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x12x12xf32>
    %413 = stablehlo.select %410, %411, %412 : (tensor<4x1x12x12xi1>, tensor<4x1x12x12xf32>, tensor<4x1x12x12xf32>) -> tensor<4x1x12x12xf32>
    %414 = stablehlo.reduce(%413 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x12x12xf32>, tensor<f32>) -> tensor<4x1x12xf32>
    %415 = stablehlo.reshape %414 : (tensor<4x1x12xf32>) -> tensor<4x1x1x12xf32>
    %416 = stablehlo.convert %350 : (tensor<3xi32>) -> tensor<3xf32>
    %417 = stablehlo.reshape %416 : (tensor<3xf32>) -> tensor<3x1xf32>
    %418 = stablehlo.broadcast_in_dim %415, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x3x12xf32>
    %419 = stablehlo.broadcast_in_dim %417, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x12xf32>
    %420 = stablehlo.compare EQ, %418, %419 : (tensor<4x1x3x12xf32>, tensor<4x1x3x12xf32>) -> tensor<4x1x3x12xi1>
    %421 = stablehlo.convert %399 : (tensor<12xi32>) -> tensor<12xf32>
    %422 = stablehlo.broadcast_in_dim %421, dims = [3] : (tensor<12xf32>) -> tensor<4x1x3x12xf32>
    %423 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x12xf32>
    %424 = stablehlo.select %420, %422, %423 : (tensor<4x1x3x12xi1>, tensor<4x1x3x12xf32>, tensor<4x1x3x12xf32>) -> tensor<4x1x3x12xf32>
    %425 = stablehlo.reduce(%424 init: %155) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x12xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %426 = stablehlo.reshape %425 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %427 = stablehlo.reshape %343 : (tensor<4x1x12xf32>) -> tensor<4x1x1x12xf32>
    %428 = stablehlo.broadcast_in_dim %427, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x1x3x12xf32>
    %429 = stablehlo.select %420, %428, %423 : (tensor<4x1x3x12xi1>, tensor<4x1x3x12xf32>, tensor<4x1x3x12xf32>) -> tensor<4x1x3x12xf32>
    %430 = stablehlo.reduce(%429 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x12xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %431 = stablehlo.reshape %426 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %432 = stablehlo.convert %431 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %433 = stablehlo.reduce(%430 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %434 = stablehlo.reshape %433 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %435 = stablehlo.constant dense<9.99999968e-21> : tensor<4x1x1xf32>
    %436 = stablehlo.add %434, %435 : tensor<4x1x1xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %438 = stablehlo.divide %430, %437 : tensor<4x1x3xf32>
    %439 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x3xf32>
    %440 = stablehlo.multiply %438, %439 : tensor<4x1x3xf32>
    %441 = stablehlo.reshape %338 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %444 = stablehlo.reshape %432 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %445 = stablehlo.reshape %444 : (tensor<12xi32>) -> tensor<12x1xi32>
    %446 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %445) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<12x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %447 = stablehlo.optimization_barrier %446 : tensor<12x24x64xbf16>
    %448 = stablehlo.convert %447 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %449 = stablehlo.dot_general %443, %448, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %450 = stablehlo.reshape %449 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %451 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %445) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<12x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %452 = stablehlo.optimization_barrier %451 : tensor<12x24x64xbf16>
    %453 = stablehlo.convert %452 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %454 = stablehlo.dot_general %443, %453, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %455 = stablehlo.reshape %454 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %456 = stablehlo.logistic %450 : tensor<4x1x3x24xf32>
    %457 = stablehlo.multiply %450, %456 : tensor<4x1x3x24xf32>
    %458 = stablehlo.multiply %457, %455 : tensor<4x1x3x24xf32>
    %459 = stablehlo.reshape %458 : (tensor<4x1x3x24xf32>) -> tensor<12x24xf32>
    %460 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %445) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<12x64x24xbf16>, tensor<12x1xi32>) -> tensor<12x64x24xbf16>
    %461 = stablehlo.optimization_barrier %460 : tensor<12x64x24xbf16>
    %462 = stablehlo.convert %461 : (tensor<12x64x24xbf16>) -> tensor<12x64x24xf32>
    %463 = stablehlo.dot_general %459, %462, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x24xf32>, tensor<12x64x24xf32>) -> tensor<12x64xf32>
    %464 = stablehlo.reshape %463 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %465 = stablehlo.reshape %440 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %466 = stablehlo.broadcast_in_dim %465, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %467 = stablehlo.multiply %464, %466 : tensor<4x1x3x64xf32>
    %468 = stablehlo.reduce(%467 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %469 = stablehlo.reshape %468 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %470 = stablehlo.reshape %469 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %471 = stablehlo.convert %model.layers.1.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %472 = stablehlo.dot_general %339, %471, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %473 = stablehlo.reshape %472 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.gate_proj
    %474 = stablehlo.logistic %473 : tensor<4x1x48xf32>
    %475 = stablehlo.multiply %473, %474 : tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.act_fn
    %476 = stablehlo.convert %model.layers.1.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %477 = stablehlo.dot_general %339, %476, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %478 = stablehlo.reshape %477 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.mlp.shared_experts.up_proj
    %479 = stablehlo.multiply %475, %478 : tensor<4x1x48xf32>
    %480 = stablehlo.reshape %479 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %481 = stablehlo.convert %model.layers.1.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %482 = stablehlo.dot_general %480, %481, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %483 = stablehlo.reshape %482 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.shared_experts.down_proj
    %484 = stablehlo.add %470, %483 : tensor<4x1x64xf32>
    %485 = stablehlo.add %327, %484 : tensor<4x1x64xf32>  // model.layers.1
    %486 = stablehlo.multiply %485, %485 : tensor<4x1x64xf32>
    %487 = stablehlo.reduce(%486 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %488 = stablehlo.reshape %487 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %489 = stablehlo.multiply %488, %7 : tensor<4x1x1xf32>
    %490 = stablehlo.add %489, %9 : tensor<4x1x1xf32>
    %491 = stablehlo.rsqrt %490 : tensor<4x1x1xf32>
    %492 = stablehlo.broadcast_in_dim %491, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %493 = stablehlo.multiply %485, %492 : tensor<4x1x64xf32>
    %494 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %495 = stablehlo.broadcast_in_dim %494, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %496 = stablehlo.multiply %493, %495 : tensor<4x1x64xf32>  // model.norm
    %497 = stablehlo.reshape %496 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %498 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %499 = stablehlo.dot_general %497, %498, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %500 = stablehlo.reshape %499 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %500, %136, %145, %294, %303 : tensor<4x1x311xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>
  }
}
