module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
    %17 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %18 = stablehlo.iota dim = 0 : tensor<1xi32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %20 = stablehlo.add %17, %19 : tensor<1x1xi32>
    %21 = stablehlo.reshape %20 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %22 = stablehlo.iota dim = 0 : tensor<256xi32>
    %23 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %24 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %25 = stablehlo.subtract %23, %24 : tensor<1x1x256xi32>
    %26 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %27 = stablehlo.compare GE, %25, %26 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %28 = stablehlo.reshape %16 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<80x64xbf16>) -> tensor<80x64xf32>
    %30 = stablehlo.dot_general %29, %28, contracting_dims = [1] x [1] : (tensor<80x64xf32>, tensor<1x64xf32>) -> tensor<80x1xf32>
    %31 = stablehlo.transpose %30, dims = [1, 0] : (tensor<80x1xf32>) -> tensor<1x80xf32>
    %32 = stablehlo.reshape %31 : (tensor<1x80xf32>) -> tensor<1x1x80xf32>  // model.layers.0.self_attn.q_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x80xf32>) -> tensor<1x1x4x20xf32>
    %34 = stablehlo.slice %33 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x12xf32>
    %35 = stablehlo.slice %33 [0:1, 0:1, 0:4, 12:20] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x8xf32>
    %36 = "stablehlo.gather"(%rope, %20) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<1x1xi32>) -> tensor<1x2x4xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x2x4xf32>) -> tensor<1x1x2x4xf32>
    %38 = stablehlo.slice %37 [0:1, 0:1, 1:2, 0:4] : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x4xf32>
    %39 = stablehlo.negate %38 : tensor<1x1x1x4xf32>
    %40 = stablehlo.slice %37 [0:1, 0:1, 0:1, 0:4] : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x4xf32>
    %41 = stablehlo.concatenate %39, %40, dim = 2 : (tensor<1x1x1x4xf32>, tensor<1x1x1x4xf32>) -> tensor<1x1x2x4xf32>
    %42 = stablehlo.reshape %35 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x2x4xf32>
    %43 = stablehlo.slice %42 [0:1, 0:1, 0:4, 0:1, 0:4] : (tensor<1x1x4x2x4xf32>) -> tensor<1x1x4x1x4xf32>
    %44 = stablehlo.reshape %37 : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x2x4xf32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x4xf32>) -> tensor<1x1x4x2x4xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x4x2x4xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<1x1x4x2x4xf32>
    %48 = stablehlo.slice %42 [0:1, 0:1, 0:4, 1:2, 0:4] : (tensor<1x1x4x2x4xf32>) -> tensor<1x1x4x1x4xf32>
    %49 = stablehlo.reshape %41 : (tensor<1x1x2x4xf32>) -> tensor<1x1x1x2x4xf32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x4xf32>) -> tensor<1x1x4x2x4xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x4x2x4xf32>
    %52 = stablehlo.multiply %50, %51 : tensor<1x1x4x2x4xf32>
    %53 = stablehlo.add %47, %52 : tensor<1x1x4x2x4xf32>
    %54 = stablehlo.reshape %53 : (tensor<1x1x4x2x4xf32>) -> tensor<1x1x4x8xf32>
    %55 = stablehlo.concatenate %34, %54, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %56 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %57 = stablehlo.dot_general %56, %28, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %58 = stablehlo.transpose %57, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %59 = stablehlo.reshape %58 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %60 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %62 = stablehlo.add %59, %61 : tensor<1x1x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %63 = stablehlo.slice %62 [0:1, 0:1, 0:32] : (tensor<1x1x40xf32>) -> tensor<1x1x32xf32>
    %64 = stablehlo.slice %62 [0:1, 0:1, 32:40] : (tensor<1x1x40xf32>) -> tensor<1x1x8xf32>
    %65 = stablehlo.multiply %63, %63 : tensor<1x1x32xf32>
    %66 = stablehlo.reduce(%65 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %67 = stablehlo.reshape %66 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %68 = stablehlo.constant dense<3.12500000e-2> : tensor<1x1x1xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<1x1x1xf32>
    %70 = stablehlo.constant dense<9.99999997e-7> : tensor<1x1x1xf32>
    %71 = stablehlo.add %69, %70 : tensor<1x1x1xf32>
    %72 = stablehlo.rsqrt %71 : tensor<1x1x1xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %74 = stablehlo.multiply %63, %73 : tensor<1x1x32xf32>
    %75 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %77 = stablehlo.multiply %74, %76 : tensor<1x1x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %78 = stablehlo.reshape %77 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %79 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %80 = stablehlo.dot_general %79, %78, contracting_dims = [1] x [1] : (tensor<120x32xf32>, tensor<1x32xf32>) -> tensor<120x1xf32>
    %81 = stablehlo.transpose %80, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %83 = stablehlo.reshape %82 : (tensor<1x1x120xf32>) -> tensor<1x1x4x30xf32>
    %84 = stablehlo.slice %83 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x12xf32>
    %85 = stablehlo.slice %83 [0:1, 0:1, 0:4, 12:30] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x18xf32>
    %86 = stablehlo.reshape %64 : (tensor<1x1x8xf32>) -> tensor<1x1x1x8xf32>
    %87 = stablehlo.reshape %86 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x2x4xf32>
    %88 = stablehlo.slice %87 [0:1, 0:1, 0:1, 0:1, 0:4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x1x4xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x4xf32>) -> tensor<1x1x1x2x4xf32>
    %90 = stablehlo.multiply %89, %44 : tensor<1x1x1x2x4xf32>
    %91 = stablehlo.slice %87 [0:1, 0:1, 0:1, 1:2, 0:4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x1x4xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x4xf32>) -> tensor<1x1x1x2x4xf32>
    %93 = stablehlo.multiply %92, %49 : tensor<1x1x1x2x4xf32>
    %94 = stablehlo.add %90, %93 : tensor<1x1x1x2x4xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x8xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %97 = stablehlo.concatenate %84, %96, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %98 = stablehlo.transpose %97, dims = [0, 2, 3, 1] : (tensor<1x1x4x20xf32>) -> tensor<1x4x20x1xf32>
    %99 = stablehlo.constant dense<0> : tensor<i32>
    %100 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %101 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %98, %99, %99, %99, %100 : (tensor<1x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %102 = stablehlo.transpose %85, dims = [0, 2, 1, 3] : (tensor<1x1x4x18xf32>) -> tensor<1x4x1x18xf32>
    %103 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %102, %99, %99, %100, %99 : (tensor<1x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %104 = stablehlo.reshape %55 : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x1x20xf32>
    %105 = stablehlo.dot_general %104, %101, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x1x1x256xf32>
    %106 = stablehlo.constant dense<2.23606795e-1> : tensor<1x4x1x1x256xf32>
    %107 = stablehlo.multiply %105, %106 : tensor<1x4x1x1x256xf32>
    %108 = stablehlo.reshape %27 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %109 = stablehlo.reshape %108 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %110 = stablehlo.constant dense<0xFF800000> : tensor<1x4x1x1x256xf32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x4x1x1x256xi1>
    %112 = stablehlo.select %111, %107, %110 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %113 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %114 = stablehlo.reduce(%112 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %117 = stablehlo.subtract %112, %116 : tensor<1x4x1x1x256xf32>
    %118 = stablehlo.exponential %117 : tensor<1x4x1x1x256xf32>
    %119 = stablehlo.reduce(%118 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %120 = stablehlo.reshape %119 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %122 = stablehlo.divide %118, %121 : tensor<1x4x1x1x256xf32>
    %123 = stablehlo.dot_general %122, %103, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x1x1x18xf32>
    %124 = stablehlo.transpose %123, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x18xf32>) -> tensor<1x1x4x1x18xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x1x4x1x18xf32>) -> tensor<1x1x72xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %127 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %128 = stablehlo.dot_general %127, %126, contracting_dims = [1] x [1] : (tensor<64x72xf32>, tensor<1x72xf32>) -> tensor<64x1xf32>
    %129 = stablehlo.transpose %128, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %131 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %133 = stablehlo.add %130, %132 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %134 = stablehlo.add %2, %133 : tensor<1x1x64xf32>
    %135 = stablehlo.multiply %134, %134 : tensor<1x1x64xf32>
    %136 = stablehlo.reduce(%135 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %138 = stablehlo.multiply %137, %7 : tensor<1x1x1xf32>
    %139 = stablehlo.add %138, %9 : tensor<1x1x1xf32>
    %140 = stablehlo.rsqrt %139 : tensor<1x1x1xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %142 = stablehlo.multiply %134, %141 : tensor<1x1x64xf32>
    %143 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %145 = stablehlo.multiply %142, %144 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %146 = stablehlo.reshape %145 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %147 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %148 = stablehlo.dot_general %147, %146, contracting_dims = [1] x [1] : (tensor<6x64xf32>, tensor<1x64xf32>) -> tensor<6x1xf32>
    %149 = stablehlo.transpose %148, dims = [1, 0] : (tensor<6x1xf32>) -> tensor<1x6xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x6xf32>) -> tensor<1x1x6xf32>  // model.layers.0.mlp.gate
    %151 = stablehlo.logistic %150 : tensor<1x1x6xf32>
    %152 = stablehlo.convert %model.layers.0.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2] : (tensor<6xf32>) -> tensor<1x1x6xf32>
    %154 = stablehlo.add %151, %153 : tensor<1x1x6xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x1x6xf32>) -> tensor<1x1x6x1xf32>
    %156 = stablehlo.reshape %154 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %157 = stablehlo.iota dim = 0 : tensor<6xi32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x6x6xf32>
    %159 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3] : (tensor<1x1x6x1xf32>) -> tensor<1x1x6x6xf32>
    %160 = stablehlo.compare GT, %158, %159 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %161 = stablehlo.compare EQ, %158, %159 : (tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xi1>
    %162 = stablehlo.reshape %157 : (tensor<6xi32>) -> tensor<6x1xi32>
    %163 = stablehlo.broadcast_in_dim %157, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %164 = stablehlo.broadcast_in_dim %162, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %165 = stablehlo.compare LT, %163, %164 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %166 = stablehlo.broadcast_in_dim %165, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<1x1x6x6xi1>
    %167 = stablehlo.and %161, %166 : tensor<1x1x6x6xi1>
    %168 = stablehlo.or %160, %167 : tensor<1x1x6x6xi1>
    %169 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [] : (tensor<f32>) -> tensor<1x1x6x6xf32>
    %171 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x6x6xf32>
    %172 = stablehlo.select %168, %170, %171 : (tensor<1x1x6x6xi1>, tensor<1x1x6x6xf32>, tensor<1x1x6x6xf32>) -> tensor<1x1x6x6xf32>
    %173 = stablehlo.reduce(%172 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x6x6xf32>, tensor<f32>) -> tensor<1x1x6xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %175 = stablehlo.iota dim = 0 : tensor<3xi32>
    %176 = stablehlo.convert %175 : (tensor<3xi32>) -> tensor<3xf32>
    %177 = stablehlo.reshape %176 : (tensor<3xf32>) -> tensor<3x1xf32>
    %178 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %179 = stablehlo.broadcast_in_dim %177, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x6xf32>
    %180 = stablehlo.compare EQ, %178, %179 : (tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xi1>
    %181 = stablehlo.convert %157 : (tensor<6xi32>) -> tensor<6xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [3] : (tensor<6xf32>) -> tensor<1x1x3x6xf32>
    %183 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x6xf32>
    %184 = stablehlo.select %180, %182, %183 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %185 = stablehlo.reduce(%184 init: %113) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %187 = stablehlo.reshape %151 : (tensor<1x1x6xf32>) -> tensor<1x1x1x6xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3] : (tensor<1x1x1x6xf32>) -> tensor<1x1x3x6xf32>
    %189 = stablehlo.select %180, %188, %183 : (tensor<1x1x3x6xi1>, tensor<1x1x3x6xf32>, tensor<1x1x3x6xf32>) -> tensor<1x1x3x6xf32>
    %190 = stablehlo.reduce(%189 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x6xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %191 = stablehlo.reshape %186 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %192 = stablehlo.convert %191 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %193 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x3xf32>
    %194 = stablehlo.multiply %190, %193 : tensor<1x1x3xf32>
    %195 = stablehlo.reshape %145 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %198 = stablehlo.reshape %192 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %199 = stablehlo.reshape %198 : (tensor<3xi32>) -> tensor<3x1xi32>
    %200 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %199) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %201 = stablehlo.optimization_barrier %200 : tensor<3x24x64xbf16>
    %202 = stablehlo.convert %201 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %203 = stablehlo.dot_general %197, %202, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %204 = stablehlo.reshape %203 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %205 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %199) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<3x1xi32>) -> tensor<3x24x64xbf16>
    %206 = stablehlo.optimization_barrier %205 : tensor<3x24x64xbf16>
    %207 = stablehlo.convert %206 : (tensor<3x24x64xbf16>) -> tensor<3x24x64xf32>
    %208 = stablehlo.dot_general %197, %207, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x24x64xf32>) -> tensor<3x24xf32>
    %209 = stablehlo.reshape %208 : (tensor<3x24xf32>) -> tensor<1x1x3x24xf32>
    %210 = stablehlo.logistic %204 : tensor<1x1x3x24xf32>
    %211 = stablehlo.multiply %204, %210 : tensor<1x1x3x24xf32>
    %212 = stablehlo.multiply %211, %209 : tensor<1x1x3x24xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1x3x24xf32>) -> tensor<3x24xf32>
    %214 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %199) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<3x1xi32>) -> tensor<3x64x24xbf16>
    %215 = stablehlo.optimization_barrier %214 : tensor<3x64x24xbf16>
    %216 = stablehlo.convert %215 : (tensor<3x64x24xbf16>) -> tensor<3x64x24xf32>
    %217 = stablehlo.dot_general %213, %216, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x24xf32>, tensor<3x64x24xf32>) -> tensor<3x64xf32>
    %218 = stablehlo.reshape %217 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %219 = stablehlo.reshape %194 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %221 = stablehlo.multiply %218, %220 : tensor<1x1x3x64xf32>
    %222 = stablehlo.reduce(%221 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %225 = stablehlo.convert %model.layers.0.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %226 = stablehlo.dot_general %225, %146, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %227 = stablehlo.transpose %226, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.mlp.shared_experts.gate_proj
    %229 = stablehlo.logistic %228 : tensor<1x1x48xf32>
    %230 = stablehlo.multiply %228, %229 : tensor<1x1x48xf32>  // model.layers.0.mlp.shared_experts.act_fn
    %231 = stablehlo.convert %model.layers.0.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %232 = stablehlo.dot_general %231, %146, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %233 = stablehlo.transpose %232, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %234 = stablehlo.reshape %233 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.mlp.shared_experts.up_proj
    %235 = stablehlo.multiply %230, %234 : tensor<1x1x48xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %237 = stablehlo.convert %model.layers.0.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %238 = stablehlo.dot_general %237, %236, contracting_dims = [1] x [1] : (tensor<64x48xf32>, tensor<1x48xf32>) -> tensor<64x1xf32>
    %239 = stablehlo.transpose %238, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.shared_experts.down_proj
    %241 = stablehlo.add %224, %240 : tensor<1x1x64xf32>
    %242 = stablehlo.add %134, %241 : tensor<1x1x64xf32>  // model.layers.0
    %243 = stablehlo.multiply %242, %242 : tensor<1x1x64xf32>
    %244 = stablehlo.reduce(%243 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %246 = stablehlo.multiply %245, %7 : tensor<1x1x1xf32>
    %247 = stablehlo.add %246, %9 : tensor<1x1x1xf32>
    %248 = stablehlo.rsqrt %247 : tensor<1x1x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %250 = stablehlo.multiply %242, %249 : tensor<1x1x64xf32>
    %251 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %253 = stablehlo.multiply %250, %252 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %254 = stablehlo.reshape %253 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %255 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<80x64xbf16>) -> tensor<80x64xf32>
    %256 = stablehlo.dot_general %255, %254, contracting_dims = [1] x [1] : (tensor<80x64xf32>, tensor<1x64xf32>) -> tensor<80x1xf32>
    %257 = stablehlo.transpose %256, dims = [1, 0] : (tensor<80x1xf32>) -> tensor<1x80xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x80xf32>) -> tensor<1x1x80xf32>  // model.layers.1.self_attn.q_proj
    %259 = stablehlo.reshape %258 : (tensor<1x1x80xf32>) -> tensor<1x1x4x20xf32>
    %260 = stablehlo.slice %259 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x12xf32>
    %261 = stablehlo.slice %259 [0:1, 0:1, 0:4, 12:20] : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x8xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x1x4x8xf32>) -> tensor<1x1x4x2x4xf32>
    %263 = stablehlo.slice %262 [0:1, 0:1, 0:4, 0:1, 0:4] : (tensor<1x1x4x2x4xf32>) -> tensor<1x1x4x1x4xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x4xf32>) -> tensor<1x1x4x2x4xf32>
    %265 = stablehlo.multiply %264, %46 : tensor<1x1x4x2x4xf32>
    %266 = stablehlo.slice %262 [0:1, 0:1, 0:4, 1:2, 0:4] : (tensor<1x1x4x2x4xf32>) -> tensor<1x1x4x1x4xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x4xf32>) -> tensor<1x1x4x2x4xf32>
    %268 = stablehlo.multiply %267, %51 : tensor<1x1x4x2x4xf32>
    %269 = stablehlo.add %265, %268 : tensor<1x1x4x2x4xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x1x4x2x4xf32>) -> tensor<1x1x4x8xf32>
    %271 = stablehlo.concatenate %260, %270, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %272 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %273 = stablehlo.dot_general %272, %254, contracting_dims = [1] x [1] : (tensor<40x64xf32>, tensor<1x64xf32>) -> tensor<40x1xf32>
    %274 = stablehlo.transpose %273, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %276 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %278 = stablehlo.add %275, %277 : tensor<1x1x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %279 = stablehlo.slice %278 [0:1, 0:1, 0:32] : (tensor<1x1x40xf32>) -> tensor<1x1x32xf32>
    %280 = stablehlo.slice %278 [0:1, 0:1, 32:40] : (tensor<1x1x40xf32>) -> tensor<1x1x8xf32>
    %281 = stablehlo.multiply %279, %279 : tensor<1x1x32xf32>
    %282 = stablehlo.reduce(%281 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %284 = stablehlo.multiply %283, %68 : tensor<1x1x1xf32>
    %285 = stablehlo.add %284, %70 : tensor<1x1x1xf32>
    %286 = stablehlo.rsqrt %285 : tensor<1x1x1xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %288 = stablehlo.multiply %279, %287 : tensor<1x1x32xf32>
    %289 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %291 = stablehlo.multiply %288, %290 : tensor<1x1x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %292 = stablehlo.reshape %291 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    %293 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %294 = stablehlo.dot_general %293, %292, contracting_dims = [1] x [1] : (tensor<120x32xf32>, tensor<1x32xf32>) -> tensor<120x1xf32>
    %295 = stablehlo.transpose %294, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %297 = stablehlo.reshape %296 : (tensor<1x1x120xf32>) -> tensor<1x1x4x30xf32>
    %298 = stablehlo.slice %297 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x12xf32>
    %299 = stablehlo.slice %297 [0:1, 0:1, 0:4, 12:30] : (tensor<1x1x4x30xf32>) -> tensor<1x1x4x18xf32>
    %300 = stablehlo.reshape %280 : (tensor<1x1x8xf32>) -> tensor<1x1x1x8xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x1x1x8xf32>) -> tensor<1x1x1x2x4xf32>
    %302 = stablehlo.slice %301 [0:1, 0:1, 0:1, 0:1, 0:4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x1x4xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x4xf32>) -> tensor<1x1x1x2x4xf32>
    %304 = stablehlo.multiply %303, %44 : tensor<1x1x1x2x4xf32>
    %305 = stablehlo.slice %301 [0:1, 0:1, 0:1, 1:2, 0:4] : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x1x4xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x4xf32>) -> tensor<1x1x1x2x4xf32>
    %307 = stablehlo.multiply %306, %49 : tensor<1x1x1x2x4xf32>
    %308 = stablehlo.add %304, %307 : tensor<1x1x1x2x4xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x1x1x2x4xf32>) -> tensor<1x1x1x8xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %311 = stablehlo.concatenate %298, %310, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x20xf32>
    %312 = stablehlo.transpose %311, dims = [0, 2, 3, 1] : (tensor<1x1x4x20xf32>) -> tensor<1x4x20x1xf32>
    %313 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %312, %99, %99, %99, %100 : (tensor<1x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x20x256xf32>
    %314 = stablehlo.transpose %299, dims = [0, 2, 1, 3] : (tensor<1x1x4x18xf32>) -> tensor<1x4x1x18xf32>
    %315 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %314, %99, %99, %100, %99 : (tensor<1x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x18xf32>
    %316 = stablehlo.reshape %271 : (tensor<1x1x4x20xf32>) -> tensor<1x1x4x1x20xf32>
    %317 = stablehlo.dot_general %316, %313, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x20xf32>, tensor<1x4x20x256xf32>) -> tensor<1x4x1x1x256xf32>
    %318 = stablehlo.multiply %317, %106 : tensor<1x4x1x1x256xf32>
    %319 = stablehlo.select %111, %318, %110 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %320 = stablehlo.reduce(%319 init: %113) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %323 = stablehlo.subtract %319, %322 : tensor<1x4x1x1x256xf32>
    %324 = stablehlo.exponential %323 : tensor<1x4x1x1x256xf32>
    %325 = stablehlo.reduce(%324 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %328 = stablehlo.divide %324, %327 : tensor<1x4x1x1x256xf32>
    %329 = stablehlo.dot_general %328, %315, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x18xf32>) -> tensor<1x4x1x1x18xf32>
    %330 = stablehlo.transpose %329, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x18xf32>) -> tensor<1x1x4x1x18xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x1x4x1x18xf32>) -> tensor<1x1x72xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %333 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %334 = stablehlo.dot_general %333, %332, contracting_dims = [1] x [1] : (tensor<64x72xf32>, tensor<1x72xf32>) -> tensor<64x1xf32>
    %335 = stablehlo.transpose %334, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %337 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %339 = stablehlo.add %336, %338 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %340 = stablehlo.add %242, %339 : tensor<1x1x64xf32>
    %341 = stablehlo.multiply %340, %340 : tensor<1x1x64xf32>
    %342 = stablehlo.reduce(%341 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %343 = stablehlo.reshape %342 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %344 = stablehlo.multiply %343, %7 : tensor<1x1x1xf32>
    %345 = stablehlo.add %344, %9 : tensor<1x1x1xf32>
    %346 = stablehlo.rsqrt %345 : tensor<1x1x1xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %348 = stablehlo.multiply %340, %347 : tensor<1x1x64xf32>
    %349 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %351 = stablehlo.multiply %348, %350 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %352 = stablehlo.reshape %351 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %353 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %354 = stablehlo.dot_general %353, %352, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %355 = stablehlo.transpose %354, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %356 = stablehlo.reshape %355 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %357 = stablehlo.logistic %356 : tensor<1x1x160xf32>
    %358 = stablehlo.multiply %356, %357 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %359 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %360 = stablehlo.dot_general %359, %352, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %361 = stablehlo.transpose %360, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %363 = stablehlo.multiply %358, %362 : tensor<1x1x160xf32>
    %364 = stablehlo.reshape %363 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %365 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %366 = stablehlo.dot_general %365, %364, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %367 = stablehlo.transpose %366, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %368 = stablehlo.reshape %367 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %369 = stablehlo.add %340, %368 : tensor<1x1x64xf32>  // model.layers.1
    %370 = stablehlo.multiply %369, %369 : tensor<1x1x64xf32>
    %371 = stablehlo.reduce(%370 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %373 = stablehlo.multiply %372, %7 : tensor<1x1x1xf32>
    %374 = stablehlo.add %373, %9 : tensor<1x1x1xf32>
    %375 = stablehlo.rsqrt %374 : tensor<1x1x1xf32>
    %376 = stablehlo.broadcast_in_dim %375, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %377 = stablehlo.multiply %369, %376 : tensor<1x1x64xf32>
    %378 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %380 = stablehlo.multiply %377, %379 : tensor<1x1x64xf32>  // model.norm
    %381 = stablehlo.reshape %380 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %382 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %383 = stablehlo.dot_general %382, %381, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %384 = stablehlo.transpose %383, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %385, %101, %103, %313, %315 : tensor<1x1x311xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>, tensor<1x4x20x256xf32>, tensor<1x4x256x18xf32>
  }
}
