module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<80x64xbf16>,
    %rope: tensor<256x2x4xf32>,  // made on the host, blake3 1468a3fe7a2ce9b4
    %model.layers.0.self_attn.kv_a_proj_with_mqa.weight: tensor<40x64xbf16>,
    %model.layers.0.self_attn.kv_a_proj_with_mqa.bias: tensor<40xbf16>,
    %model.layers.0.self_attn.kv_a_layernorm.weight: tensor<32xbf16>,
    %model.layers.0.self_attn.kv_b_proj.weight: tensor<120x32xbf16>,
    %model.layers.0.self_attn.keys: tensor<4x4x20x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x4x256x18xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x4x20x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x4x256x18xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x72xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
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
    %17 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %18 = stablehlo.iota dim = 0 : tensor<1xi32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %20 = stablehlo.add %17, %19 : tensor<4x1xi32>
    %21 = stablehlo.reshape %20 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %22 = stablehlo.iota dim = 0 : tensor<256xi32>
    %23 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %24 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %25 = stablehlo.subtract %23, %24 : tensor<4x1x256xi32>
    %26 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %27 = stablehlo.compare GE, %25, %26 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %28 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<80x64xbf16>) -> tensor<80x64xf32>
    %30 = stablehlo.dot_general %28, %29, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<80x64xf32>) -> tensor<4x80xf32>
    %31 = stablehlo.reshape %30 : (tensor<4x80xf32>) -> tensor<4x1x80xf32>  // model.layers.0.self_attn.q_proj
    %32 = stablehlo.reshape %31 : (tensor<4x1x80xf32>) -> tensor<4x1x4x20xf32>
    %33 = stablehlo.slice %32 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x12xf32>
    %34 = stablehlo.slice %32 [0:4, 0:1, 0:4, 12:20] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x8xf32>
    %35 = "stablehlo.gather"(%rope, %20) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>}> : (tensor<256x2x4xf32>, tensor<4x1xi32>) -> tensor<4x2x4xf32>
    %36 = stablehlo.reshape %35 : (tensor<4x2x4xf32>) -> tensor<4x1x2x4xf32>
    %37 = stablehlo.slice %36 [0:4, 0:1, 1:2, 0:4] : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x4xf32>
    %38 = stablehlo.negate %37 : tensor<4x1x1x4xf32>
    %39 = stablehlo.slice %36 [0:4, 0:1, 0:1, 0:4] : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x4xf32>
    %40 = stablehlo.concatenate %38, %39, dim = 2 : (tensor<4x1x1x4xf32>, tensor<4x1x1x4xf32>) -> tensor<4x1x2x4xf32>
    %41 = stablehlo.reshape %34 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x2x4xf32>
    %42 = stablehlo.slice %41 [0:4, 0:1, 0:4, 0:1, 0:4] : (tensor<4x1x4x2x4xf32>) -> tensor<4x1x4x1x4xf32>
    %43 = stablehlo.reshape %36 : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x2x4xf32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x4xf32>) -> tensor<4x1x4x2x4xf32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x4x2x4xf32>
    %46 = stablehlo.multiply %44, %45 : tensor<4x1x4x2x4xf32>
    %47 = stablehlo.slice %41 [0:4, 0:1, 0:4, 1:2, 0:4] : (tensor<4x1x4x2x4xf32>) -> tensor<4x1x4x1x4xf32>
    %48 = stablehlo.reshape %40 : (tensor<4x1x2x4xf32>) -> tensor<4x1x1x2x4xf32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x4xf32>) -> tensor<4x1x4x2x4xf32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x4x2x4xf32>
    %51 = stablehlo.multiply %49, %50 : tensor<4x1x4x2x4xf32>
    %52 = stablehlo.add %46, %51 : tensor<4x1x4x2x4xf32>
    %53 = stablehlo.reshape %52 : (tensor<4x1x4x2x4xf32>) -> tensor<4x1x4x8xf32>
    %54 = stablehlo.concatenate %33, %53, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %55 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %56 = stablehlo.dot_general %28, %55, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %57 = stablehlo.reshape %56 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %58 = stablehlo.convert %model.layers.0.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %60 = stablehlo.add %57, %59 : tensor<4x1x40xf32>  // model.layers.0.self_attn.kv_a_proj_with_mqa
    %61 = stablehlo.slice %60 [0:4, 0:1, 0:32] : (tensor<4x1x40xf32>) -> tensor<4x1x32xf32>
    %62 = stablehlo.slice %60 [0:4, 0:1, 32:40] : (tensor<4x1x40xf32>) -> tensor<4x1x8xf32>
    %63 = stablehlo.multiply %61, %61 : tensor<4x1x32xf32>
    %64 = stablehlo.reduce(%63 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %65 = stablehlo.reshape %64 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %66 = stablehlo.constant dense<3.12500000e-2> : tensor<4x1x1xf32>
    %67 = stablehlo.multiply %65, %66 : tensor<4x1x1xf32>
    %68 = stablehlo.constant dense<9.99999997e-7> : tensor<4x1x1xf32>
    %69 = stablehlo.add %67, %68 : tensor<4x1x1xf32>
    %70 = stablehlo.rsqrt %69 : tensor<4x1x1xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %72 = stablehlo.multiply %61, %71 : tensor<4x1x32xf32>
    %73 = stablehlo.convert %model.layers.0.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %75 = stablehlo.multiply %72, %74 : tensor<4x1x32xf32>  // model.layers.0.self_attn.kv_a_layernorm
    %76 = stablehlo.reshape %75 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %77 = stablehlo.convert %model.layers.0.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %78 = stablehlo.dot_general %76, %77, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<120x32xf32>) -> tensor<4x120xf32>
    %79 = stablehlo.reshape %78 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>  // model.layers.0.self_attn.kv_b_proj
    %80 = stablehlo.reshape %79 : (tensor<4x1x120xf32>) -> tensor<4x1x4x30xf32>
    %81 = stablehlo.slice %80 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x12xf32>
    %82 = stablehlo.slice %80 [0:4, 0:1, 0:4, 12:30] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x18xf32>
    %83 = stablehlo.reshape %62 : (tensor<4x1x8xf32>) -> tensor<4x1x1x8xf32>
    %84 = stablehlo.reshape %83 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x2x4xf32>
    %85 = stablehlo.slice %84 [0:4, 0:1, 0:1, 0:1, 0:4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x1x4xf32>
    %86 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x4xf32>) -> tensor<4x1x1x2x4xf32>
    %87 = stablehlo.multiply %86, %43 : tensor<4x1x1x2x4xf32>
    %88 = stablehlo.slice %84 [0:4, 0:1, 0:1, 1:2, 0:4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x1x4xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x4xf32>) -> tensor<4x1x1x2x4xf32>
    %90 = stablehlo.multiply %89, %48 : tensor<4x1x1x2x4xf32>
    %91 = stablehlo.add %87, %90 : tensor<4x1x1x2x4xf32>
    %92 = stablehlo.reshape %91 : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x8xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %94 = stablehlo.concatenate %81, %93, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %95 = stablehlo.transpose %94, dims = [0, 2, 3, 1] : (tensor<4x1x4x20xf32>) -> tensor<4x4x20x1xf32>
    %96 = stablehlo.constant dense<0> : tensor<i32>
    %97 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %98 = stablehlo.reshape %97 : (tensor<1xi32>) -> tensor<i32>
    %99 = stablehlo.slice %95 [0:1, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %100 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %99, %96, %96, %96, %98 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %101 = stablehlo.constant dense<1> : tensor<i32>
    %102 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %103 = stablehlo.reshape %102 : (tensor<1xi32>) -> tensor<i32>
    %104 = stablehlo.slice %95 [1:2, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %105 = stablehlo.dynamic_update_slice %100, %104, %101, %96, %96, %103 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %106 = stablehlo.constant dense<2> : tensor<i32>
    %107 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %108 = stablehlo.reshape %107 : (tensor<1xi32>) -> tensor<i32>
    %109 = stablehlo.slice %95 [2:3, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %110 = stablehlo.dynamic_update_slice %105, %109, %106, %96, %96, %108 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %111 = stablehlo.constant dense<3> : tensor<i32>
    %112 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %113 = stablehlo.reshape %112 : (tensor<1xi32>) -> tensor<i32>
    %114 = stablehlo.slice %95 [3:4, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %115 = stablehlo.dynamic_update_slice %110, %114, %111, %96, %96, %113 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %116 = stablehlo.transpose %82, dims = [0, 2, 1, 3] : (tensor<4x1x4x18xf32>) -> tensor<4x4x1x18xf32>
    %117 = stablehlo.slice %116 [0:1, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %118 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %117, %96, %96, %98, %96 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %119 = stablehlo.slice %116 [1:2, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %120 = stablehlo.dynamic_update_slice %118, %119, %101, %96, %103, %96 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %121 = stablehlo.slice %116 [2:3, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %122 = stablehlo.dynamic_update_slice %120, %121, %106, %96, %108, %96 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %123 = stablehlo.slice %116 [3:4, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %124 = stablehlo.dynamic_update_slice %122, %123, %111, %96, %113, %96 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %125 = stablehlo.reshape %54 : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x1x20xf32>
    %126 = stablehlo.dot_general %125, %115, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x20xf32>, tensor<4x4x20x256xf32>) -> tensor<4x4x1x1x256xf32>
    %127 = stablehlo.constant dense<2.23606795e-1> : tensor<4x4x1x1x256xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<4x4x1x1x256xf32>
    %129 = stablehlo.reshape %27 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %130 = stablehlo.reshape %129 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %131 = stablehlo.constant dense<0xFF800000> : tensor<4x4x1x1x256xf32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x4x1x1x256xi1>
    %133 = stablehlo.select %132, %128, %131 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %134 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %135 = stablehlo.reduce(%133 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %136 = stablehlo.reshape %135 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %138 = stablehlo.subtract %133, %137 : tensor<4x4x1x1x256xf32>
    %139 = stablehlo.exponential %138 : tensor<4x4x1x1x256xf32>
    %140 = stablehlo.reduce(%139 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %141 = stablehlo.reshape %140 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %143 = stablehlo.divide %139, %142 : tensor<4x4x1x1x256xf32>
    %144 = stablehlo.dot_general %143, %124, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x18xf32>) -> tensor<4x4x1x1x18xf32>
    %145 = stablehlo.transpose %144, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x18xf32>) -> tensor<4x1x4x1x18xf32>
    %146 = stablehlo.reshape %145 : (tensor<4x1x4x1x18xf32>) -> tensor<4x1x72xf32>
    %147 = stablehlo.reshape %146 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %148 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %149 = stablehlo.dot_general %147, %148, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<64x72xf32>) -> tensor<4x64xf32>
    %150 = stablehlo.reshape %149 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %151 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %153 = stablehlo.add %150, %152 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %154 = stablehlo.add %2, %153 : tensor<4x1x64xf32>
    %155 = stablehlo.multiply %154, %154 : tensor<4x1x64xf32>
    %156 = stablehlo.reduce(%155 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %158 = stablehlo.multiply %157, %7 : tensor<4x1x1xf32>
    %159 = stablehlo.add %158, %9 : tensor<4x1x1xf32>
    %160 = stablehlo.rsqrt %159 : tensor<4x1x1xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %162 = stablehlo.multiply %154, %161 : tensor<4x1x64xf32>
    %163 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %165 = stablehlo.multiply %162, %164 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %166 = stablehlo.reshape %165 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %167 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<6x64xbf16>) -> tensor<6x64xf32>
    %168 = stablehlo.dot_general %166, %167, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<6x64xf32>) -> tensor<4x6xf32>
    %169 = stablehlo.reshape %168 : (tensor<4x6xf32>) -> tensor<4x1x6xf32>  // model.layers.0.mlp.gate
    %170 = stablehlo.logistic %169 : tensor<4x1x6xf32>
    %171 = stablehlo.convert %model.layers.0.mlp.gate.e_score_correction_bias : (tensor<6xbf16>) -> tensor<6xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [2] : (tensor<6xf32>) -> tensor<4x1x6xf32>
    %173 = stablehlo.add %170, %172 : tensor<4x1x6xf32>
    %174 = stablehlo.reshape %173 : (tensor<4x1x6xf32>) -> tensor<4x1x6x1xf32>
    %175 = stablehlo.reshape %173 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %176 = stablehlo.iota dim = 0 : tensor<6xi32>
    %177 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x6x6xf32>
    %178 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3] : (tensor<4x1x6x1xf32>) -> tensor<4x1x6x6xf32>
    %179 = stablehlo.compare GT, %177, %178 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %180 = stablehlo.compare EQ, %177, %178 : (tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xi1>
    %181 = stablehlo.reshape %176 : (tensor<6xi32>) -> tensor<6x1xi32>
    %182 = stablehlo.broadcast_in_dim %176, dims = [1] : (tensor<6xi32>) -> tensor<6x6xi32>
    %183 = stablehlo.broadcast_in_dim %181, dims = [0, 1] : (tensor<6x1xi32>) -> tensor<6x6xi32>
    %184 = stablehlo.compare LT, %182, %183 : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi1>
    %185 = stablehlo.broadcast_in_dim %184, dims = [2, 3] : (tensor<6x6xi1>) -> tensor<4x1x6x6xi1>
    %186 = stablehlo.and %180, %185 : tensor<4x1x6x6xi1>
    %187 = stablehlo.or %179, %186 : tensor<4x1x6x6xi1>
    %188 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [] : (tensor<f32>) -> tensor<4x1x6x6xf32>
    %190 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x6x6xf32>
    %191 = stablehlo.select %187, %189, %190 : (tensor<4x1x6x6xi1>, tensor<4x1x6x6xf32>, tensor<4x1x6x6xf32>) -> tensor<4x1x6x6xf32>
    %192 = stablehlo.reduce(%191 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x6x6xf32>, tensor<f32>) -> tensor<4x1x6xf32>
    %193 = stablehlo.reshape %192 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %194 = stablehlo.iota dim = 0 : tensor<3xi32>
    %195 = stablehlo.convert %194 : (tensor<3xi32>) -> tensor<3xf32>
    %196 = stablehlo.reshape %195 : (tensor<3xf32>) -> tensor<3x1xf32>
    %197 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %198 = stablehlo.broadcast_in_dim %196, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x6xf32>
    %199 = stablehlo.compare EQ, %197, %198 : (tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xi1>
    %200 = stablehlo.convert %176 : (tensor<6xi32>) -> tensor<6xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [3] : (tensor<6xf32>) -> tensor<4x1x3x6xf32>
    %202 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x6xf32>
    %203 = stablehlo.select %199, %201, %202 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %204 = stablehlo.reduce(%203 init: %134) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %205 = stablehlo.reshape %204 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %206 = stablehlo.reshape %170 : (tensor<4x1x6xf32>) -> tensor<4x1x1x6xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3] : (tensor<4x1x1x6xf32>) -> tensor<4x1x3x6xf32>
    %208 = stablehlo.select %199, %207, %202 : (tensor<4x1x3x6xi1>, tensor<4x1x3x6xf32>, tensor<4x1x3x6xf32>) -> tensor<4x1x3x6xf32>
    %209 = stablehlo.reduce(%208 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x6xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %210 = stablehlo.reshape %205 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %211 = stablehlo.convert %210 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %212 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x3xf32>
    %213 = stablehlo.multiply %209, %212 : tensor<4x1x3xf32>
    %214 = stablehlo.reshape %165 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3] : (tensor<4x1x1x64xf32>) -> tensor<4x1x3x64xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x1x3x64xf32>) -> tensor<12x64xf32>
    %217 = stablehlo.reshape %211 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %218 = stablehlo.reshape %217 : (tensor<12xi32>) -> tensor<12x1xi32>
    %219 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %218) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %220 = stablehlo.optimization_barrier %219 : tensor<12x24x64xbf16>
    %221 = stablehlo.convert %220 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %222 = stablehlo.dot_general %216, %221, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %223 = stablehlo.reshape %222 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %224 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %218) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 64>}> : (tensor<6x24x64xbf16>, tensor<12x1xi32>) -> tensor<12x24x64xbf16>
    %225 = stablehlo.optimization_barrier %224 : tensor<12x24x64xbf16>
    %226 = stablehlo.convert %225 : (tensor<12x24x64xbf16>) -> tensor<12x24x64xf32>
    %227 = stablehlo.dot_general %216, %226, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x64xf32>, tensor<12x24x64xf32>) -> tensor<12x24xf32>
    %228 = stablehlo.reshape %227 : (tensor<12x24xf32>) -> tensor<4x1x3x24xf32>
    %229 = stablehlo.logistic %223 : tensor<4x1x3x24xf32>
    %230 = stablehlo.multiply %223, %229 : tensor<4x1x3x24xf32>
    %231 = stablehlo.multiply %230, %228 : tensor<4x1x3x24xf32>
    %232 = stablehlo.reshape %231 : (tensor<4x1x3x24xf32>) -> tensor<12x24xf32>
    %233 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %218) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 24>}> : (tensor<6x64x24xbf16>, tensor<12x1xi32>) -> tensor<12x64x24xbf16>
    %234 = stablehlo.optimization_barrier %233 : tensor<12x64x24xbf16>
    %235 = stablehlo.convert %234 : (tensor<12x64x24xbf16>) -> tensor<12x64x24xf32>
    %236 = stablehlo.dot_general %232, %235, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x24xf32>, tensor<12x64x24xf32>) -> tensor<12x64xf32>
    %237 = stablehlo.reshape %236 : (tensor<12x64xf32>) -> tensor<4x1x3x64xf32>
    %238 = stablehlo.reshape %213 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x64xf32>
    %240 = stablehlo.multiply %237, %239 : tensor<4x1x3x64xf32>
    %241 = stablehlo.reduce(%240 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %244 = stablehlo.convert %model.layers.0.mlp.shared_experts.gate_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %245 = stablehlo.dot_general %166, %244, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %246 = stablehlo.reshape %245 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.mlp.shared_experts.gate_proj
    %247 = stablehlo.logistic %246 : tensor<4x1x48xf32>
    %248 = stablehlo.multiply %246, %247 : tensor<4x1x48xf32>  // model.layers.0.mlp.shared_experts.act_fn
    %249 = stablehlo.convert %model.layers.0.mlp.shared_experts.up_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %250 = stablehlo.dot_general %166, %249, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<48x64xf32>) -> tensor<4x48xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.mlp.shared_experts.up_proj
    %252 = stablehlo.multiply %248, %251 : tensor<4x1x48xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %254 = stablehlo.convert %model.layers.0.mlp.shared_experts.down_proj.weight : (tensor<64x48xbf16>) -> tensor<64x48xf32>
    %255 = stablehlo.dot_general %253, %254, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<64x48xf32>) -> tensor<4x64xf32>
    %256 = stablehlo.reshape %255 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.shared_experts.down_proj
    %257 = stablehlo.add %243, %256 : tensor<4x1x64xf32>
    %258 = stablehlo.add %154, %257 : tensor<4x1x64xf32>  // model.layers.0
    %259 = stablehlo.multiply %258, %258 : tensor<4x1x64xf32>
    %260 = stablehlo.reduce(%259 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %262 = stablehlo.multiply %261, %7 : tensor<4x1x1xf32>
    %263 = stablehlo.add %262, %9 : tensor<4x1x1xf32>
    %264 = stablehlo.rsqrt %263 : tensor<4x1x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %266 = stablehlo.multiply %258, %265 : tensor<4x1x64xf32>
    %267 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %269 = stablehlo.multiply %266, %268 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %270 = stablehlo.reshape %269 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %271 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<80x64xbf16>) -> tensor<80x64xf32>
    %272 = stablehlo.dot_general %270, %271, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<80x64xf32>) -> tensor<4x80xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x80xf32>) -> tensor<4x1x80xf32>  // model.layers.1.self_attn.q_proj
    %274 = stablehlo.reshape %273 : (tensor<4x1x80xf32>) -> tensor<4x1x4x20xf32>
    %275 = stablehlo.slice %274 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x12xf32>
    %276 = stablehlo.slice %274 [0:4, 0:1, 0:4, 12:20] : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x8xf32>
    %277 = stablehlo.reshape %276 : (tensor<4x1x4x8xf32>) -> tensor<4x1x4x2x4xf32>
    %278 = stablehlo.slice %277 [0:4, 0:1, 0:4, 0:1, 0:4] : (tensor<4x1x4x2x4xf32>) -> tensor<4x1x4x1x4xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x4xf32>) -> tensor<4x1x4x2x4xf32>
    %280 = stablehlo.multiply %279, %45 : tensor<4x1x4x2x4xf32>
    %281 = stablehlo.slice %277 [0:4, 0:1, 0:4, 1:2, 0:4] : (tensor<4x1x4x2x4xf32>) -> tensor<4x1x4x1x4xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x4xf32>) -> tensor<4x1x4x2x4xf32>
    %283 = stablehlo.multiply %282, %50 : tensor<4x1x4x2x4xf32>
    %284 = stablehlo.add %280, %283 : tensor<4x1x4x2x4xf32>
    %285 = stablehlo.reshape %284 : (tensor<4x1x4x2x4xf32>) -> tensor<4x1x4x8xf32>
    %286 = stablehlo.concatenate %275, %285, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %287 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.weight : (tensor<40x64xbf16>) -> tensor<40x64xf32>
    %288 = stablehlo.dot_general %270, %287, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<40x64xf32>) -> tensor<4x40xf32>
    %289 = stablehlo.reshape %288 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %290 = stablehlo.convert %model.layers.1.self_attn.kv_a_proj_with_mqa.bias : (tensor<40xbf16>) -> tensor<40xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %292 = stablehlo.add %289, %291 : tensor<4x1x40xf32>  // model.layers.1.self_attn.kv_a_proj_with_mqa
    %293 = stablehlo.slice %292 [0:4, 0:1, 0:32] : (tensor<4x1x40xf32>) -> tensor<4x1x32xf32>
    %294 = stablehlo.slice %292 [0:4, 0:1, 32:40] : (tensor<4x1x40xf32>) -> tensor<4x1x8xf32>
    %295 = stablehlo.multiply %293, %293 : tensor<4x1x32xf32>
    %296 = stablehlo.reduce(%295 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %297 = stablehlo.reshape %296 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %298 = stablehlo.multiply %297, %66 : tensor<4x1x1xf32>
    %299 = stablehlo.add %298, %68 : tensor<4x1x1xf32>
    %300 = stablehlo.rsqrt %299 : tensor<4x1x1xf32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %302 = stablehlo.multiply %293, %301 : tensor<4x1x32xf32>
    %303 = stablehlo.convert %model.layers.1.self_attn.kv_a_layernorm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %305 = stablehlo.multiply %302, %304 : tensor<4x1x32xf32>  // model.layers.1.self_attn.kv_a_layernorm
    %306 = stablehlo.reshape %305 : (tensor<4x1x32xf32>) -> tensor<4x32xf32>
    %307 = stablehlo.convert %model.layers.1.self_attn.kv_b_proj.weight : (tensor<120x32xbf16>) -> tensor<120x32xf32>
    %308 = stablehlo.dot_general %306, %307, contracting_dims = [1] x [1] : (tensor<4x32xf32>, tensor<120x32xf32>) -> tensor<4x120xf32>
    %309 = stablehlo.reshape %308 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>  // model.layers.1.self_attn.kv_b_proj
    %310 = stablehlo.reshape %309 : (tensor<4x1x120xf32>) -> tensor<4x1x4x30xf32>
    %311 = stablehlo.slice %310 [0:4, 0:1, 0:4, 0:12] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x12xf32>
    %312 = stablehlo.slice %310 [0:4, 0:1, 0:4, 12:30] : (tensor<4x1x4x30xf32>) -> tensor<4x1x4x18xf32>
    %313 = stablehlo.reshape %294 : (tensor<4x1x8xf32>) -> tensor<4x1x1x8xf32>
    %314 = stablehlo.reshape %313 : (tensor<4x1x1x8xf32>) -> tensor<4x1x1x2x4xf32>
    %315 = stablehlo.slice %314 [0:4, 0:1, 0:1, 0:1, 0:4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x1x4xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x4xf32>) -> tensor<4x1x1x2x4xf32>
    %317 = stablehlo.multiply %316, %43 : tensor<4x1x1x2x4xf32>
    %318 = stablehlo.slice %314 [0:4, 0:1, 0:1, 1:2, 0:4] : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x1x4xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x4xf32>) -> tensor<4x1x1x2x4xf32>
    %320 = stablehlo.multiply %319, %48 : tensor<4x1x1x2x4xf32>
    %321 = stablehlo.add %317, %320 : tensor<4x1x1x2x4xf32>
    %322 = stablehlo.reshape %321 : (tensor<4x1x1x2x4xf32>) -> tensor<4x1x1x8xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %324 = stablehlo.concatenate %311, %323, dim = 3 : (tensor<4x1x4x12xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x20xf32>
    %325 = stablehlo.transpose %324, dims = [0, 2, 3, 1] : (tensor<4x1x4x20xf32>) -> tensor<4x4x20x1xf32>
    %326 = stablehlo.slice %325 [0:1, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %327 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %326, %96, %96, %96, %98 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %328 = stablehlo.slice %325 [1:2, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %329 = stablehlo.dynamic_update_slice %327, %328, %101, %96, %96, %103 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %330 = stablehlo.slice %325 [2:3, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %331 = stablehlo.dynamic_update_slice %329, %330, %106, %96, %96, %108 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %332 = stablehlo.slice %325 [3:4, 0:4, 0:20, 0:1] : (tensor<4x4x20x1xf32>) -> tensor<1x4x20x1xf32>
    %333 = stablehlo.dynamic_update_slice %331, %332, %111, %96, %96, %113 : (tensor<4x4x20x256xf32>, tensor<1x4x20x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x20x256xf32>
    %334 = stablehlo.transpose %312, dims = [0, 2, 1, 3] : (tensor<4x1x4x18xf32>) -> tensor<4x4x1x18xf32>
    %335 = stablehlo.slice %334 [0:1, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %336 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %335, %96, %96, %98, %96 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %337 = stablehlo.slice %334 [1:2, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %338 = stablehlo.dynamic_update_slice %336, %337, %101, %96, %103, %96 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %339 = stablehlo.slice %334 [2:3, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %340 = stablehlo.dynamic_update_slice %338, %339, %106, %96, %108, %96 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %341 = stablehlo.slice %334 [3:4, 0:4, 0:1, 0:18] : (tensor<4x4x1x18xf32>) -> tensor<1x4x1x18xf32>
    %342 = stablehlo.dynamic_update_slice %340, %341, %111, %96, %113, %96 : (tensor<4x4x256x18xf32>, tensor<1x4x1x18xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x18xf32>
    %343 = stablehlo.reshape %286 : (tensor<4x1x4x20xf32>) -> tensor<4x1x4x1x20xf32>
    %344 = stablehlo.dot_general %343, %333, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x20xf32>, tensor<4x4x20x256xf32>) -> tensor<4x4x1x1x256xf32>
    %345 = stablehlo.multiply %344, %127 : tensor<4x4x1x1x256xf32>
    %346 = stablehlo.select %132, %345, %131 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %347 = stablehlo.reduce(%346 init: %134) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %348 = stablehlo.reshape %347 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %350 = stablehlo.subtract %346, %349 : tensor<4x4x1x1x256xf32>
    %351 = stablehlo.exponential %350 : tensor<4x4x1x1x256xf32>
    %352 = stablehlo.reduce(%351 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %353 = stablehlo.reshape %352 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %355 = stablehlo.divide %351, %354 : tensor<4x4x1x1x256xf32>
    %356 = stablehlo.dot_general %355, %342, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x18xf32>) -> tensor<4x4x1x1x18xf32>
    %357 = stablehlo.transpose %356, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x18xf32>) -> tensor<4x1x4x1x18xf32>
    %358 = stablehlo.reshape %357 : (tensor<4x1x4x1x18xf32>) -> tensor<4x1x72xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %360 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x72xbf16>) -> tensor<64x72xf32>
    %361 = stablehlo.dot_general %359, %360, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<64x72xf32>) -> tensor<4x64xf32>
    %362 = stablehlo.reshape %361 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %363 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %364 = stablehlo.broadcast_in_dim %363, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %365 = stablehlo.add %362, %364 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %366 = stablehlo.add %258, %365 : tensor<4x1x64xf32>
    %367 = stablehlo.multiply %366, %366 : tensor<4x1x64xf32>
    %368 = stablehlo.reduce(%367 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %369 = stablehlo.reshape %368 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %370 = stablehlo.multiply %369, %7 : tensor<4x1x1xf32>
    %371 = stablehlo.add %370, %9 : tensor<4x1x1xf32>
    %372 = stablehlo.rsqrt %371 : tensor<4x1x1xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %374 = stablehlo.multiply %366, %373 : tensor<4x1x64xf32>
    %375 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %376 = stablehlo.broadcast_in_dim %375, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %377 = stablehlo.multiply %374, %376 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %378 = stablehlo.reshape %377 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %379 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %380 = stablehlo.dot_general %378, %379, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %381 = stablehlo.reshape %380 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.gate_proj
    %382 = stablehlo.logistic %381 : tensor<4x1x160xf32>
    %383 = stablehlo.multiply %381, %382 : tensor<4x1x160xf32>  // model.layers.1.mlp.act_fn
    %384 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %385 = stablehlo.dot_general %378, %384, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<160x64xf32>) -> tensor<4x160xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x160xf32>) -> tensor<4x1x160xf32>  // model.layers.1.mlp.up_proj
    %387 = stablehlo.multiply %383, %386 : tensor<4x1x160xf32>
    %388 = stablehlo.reshape %387 : (tensor<4x1x160xf32>) -> tensor<4x160xf32>
    %389 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %390 = stablehlo.dot_general %388, %389, contracting_dims = [1] x [1] : (tensor<4x160xf32>, tensor<64x160xf32>) -> tensor<4x64xf32>
    %391 = stablehlo.reshape %390 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.down_proj
    %392 = stablehlo.add %366, %391 : tensor<4x1x64xf32>  // model.layers.1
    %393 = stablehlo.multiply %392, %392 : tensor<4x1x64xf32>
    %394 = stablehlo.reduce(%393 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %396 = stablehlo.multiply %395, %7 : tensor<4x1x1xf32>
    %397 = stablehlo.add %396, %9 : tensor<4x1x1xf32>
    %398 = stablehlo.rsqrt %397 : tensor<4x1x1xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %400 = stablehlo.multiply %392, %399 : tensor<4x1x64xf32>
    %401 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %403 = stablehlo.multiply %400, %402 : tensor<4x1x64xf32>  // model.norm
    %404 = stablehlo.reshape %403 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %405 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %406 = stablehlo.dot_general %404, %405, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %407 = stablehlo.reshape %406 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %407, %115, %124, %333, %342 : tensor<4x1x311xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>, tensor<4x4x20x256xf32>, tensor<4x4x256x18xf32>
  }
}
