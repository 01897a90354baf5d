module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<48xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 169336d2ae012beb
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.gate_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.bias: tensor<160xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.0.mlp.down_proj.bias: tensor<64xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<96xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<48xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.gate_proj.bias: tensor<160xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.bias: tensor<160xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.mlp.down_proj.bias: tensor<64xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %40 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.iota dim = 0 : tensor<16xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %44 = stablehlo.add %42, %43 : tensor<1x16xi32>
    %45 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %46 = "stablehlo.gather"(%rope, %45) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %47 = stablehlo.reshape %46 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %48 = stablehlo.slice %47 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %49 = stablehlo.slice %47 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %50 = stablehlo.slice %25 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %51 = stablehlo.slice %25 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %52 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<1x16x4x12xf32>
    %54 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %55 = stablehlo.multiply %51, %54 : tensor<1x16x4x12xf32>
    %56 = stablehlo.subtract %53, %55 : tensor<1x16x4x12xf32>
    %57 = stablehlo.multiply %51, %52 : tensor<1x16x4x12xf32>
    %58 = stablehlo.multiply %50, %54 : tensor<1x16x4x12xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x16x4x12xf32>
    %60 = stablehlo.concatenate %56, %59, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %61 = stablehlo.slice %32 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %62 = stablehlo.slice %32 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %63 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<1x16x2x12xf32>
    %65 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %66 = stablehlo.multiply %62, %65 : tensor<1x16x2x12xf32>
    %67 = stablehlo.subtract %64, %66 : tensor<1x16x2x12xf32>
    %68 = stablehlo.multiply %62, %63 : tensor<1x16x2x12xf32>
    %69 = stablehlo.multiply %61, %65 : tensor<1x16x2x12xf32>
    %70 = stablehlo.add %68, %69 : tensor<1x16x2x12xf32>
    %71 = stablehlo.concatenate %67, %70, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %72 = stablehlo.transpose %71, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %73 = stablehlo.constant dense<0> : tensor<i32>
    %74 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %75 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %72, %73, %73, %74, %73 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %76 = stablehlo.transpose %39, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %77 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %76, %73, %73, %74, %73 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %78 = stablehlo.reshape %60 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %79 = stablehlo.dot_general %78, %75, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %80 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x2x16x2x256xf32>
    %82 = stablehlo.reshape %44 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %83 = stablehlo.iota dim = 0 : tensor<256xi32>
    %84 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %86 = stablehlo.subtract %84, %85 : tensor<1x16x256xi32>
    %87 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %88 = stablehlo.compare GE, %86, %87 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %89 = stablehlo.reshape %88 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %90 = stablehlo.reshape %89 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %91 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %93 = stablehlo.select %92, %81, %91 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %94 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %95 = stablehlo.reduce(%93 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %98 = stablehlo.subtract %93, %97 : tensor<1x2x16x2x256xf32>
    %99 = stablehlo.exponential %98 : tensor<1x2x16x2x256xf32>
    %100 = stablehlo.reduce(%99 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %103 = stablehlo.divide %99, %102 : tensor<1x2x16x2x256xf32>
    %104 = stablehlo.dot_general %103, %77, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %108 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %109 = stablehlo.dot_general %107, %108, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %110 = stablehlo.reshape %109 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %111 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %113 = stablehlo.add %110, %112 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %114 = stablehlo.add %3, %113 : tensor<1x16x64xf32>
    %115 = stablehlo.multiply %114, %114 : tensor<1x16x64xf32>
    %116 = stablehlo.reduce(%115 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %118 = stablehlo.multiply %117, %8 : tensor<1x16x1xf32>
    %119 = stablehlo.add %118, %10 : tensor<1x16x1xf32>
    %120 = stablehlo.rsqrt %119 : tensor<1x16x1xf32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %122 = stablehlo.multiply %114, %121 : tensor<1x16x64xf32>
    %123 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %125 = stablehlo.multiply %122, %124 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %126 = stablehlo.reshape %125 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %127 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %128 = stablehlo.dot_general %126, %127, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %129 = stablehlo.reshape %128 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %130 = stablehlo.convert %model.layers.0.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %132 = stablehlo.add %129, %131 : tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %133 = stablehlo.logistic %132 : tensor<1x16x160xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %135 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %136 = stablehlo.dot_general %126, %135, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %137 = stablehlo.reshape %136 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %138 = stablehlo.convert %model.layers.0.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %140 = stablehlo.add %137, %139 : tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %141 = stablehlo.multiply %134, %140 : tensor<1x16x160xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %143 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %144 = stablehlo.dot_general %142, %143, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %145 = stablehlo.reshape %144 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %146 = stablehlo.convert %model.layers.0.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.add %145, %147 : tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %149 = stablehlo.add %114, %148 : tensor<1x16x64xf32>  // model.layers.0
    %150 = stablehlo.multiply %149, %149 : tensor<1x16x64xf32>
    %151 = stablehlo.reduce(%150 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %153 = stablehlo.multiply %152, %8 : tensor<1x16x1xf32>
    %154 = stablehlo.add %153, %10 : tensor<1x16x1xf32>
    %155 = stablehlo.rsqrt %154 : tensor<1x16x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %157 = stablehlo.multiply %149, %156 : tensor<1x16x64xf32>
    %158 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %160 = stablehlo.multiply %157, %159 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %161 = stablehlo.reshape %160 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %162 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %163 = stablehlo.dot_general %161, %162, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %164 = stablehlo.reshape %163 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>
    %165 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<96xbf16>) -> tensor<96xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %167 = stablehlo.add %164, %166 : tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %168 = stablehlo.reshape %167 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %169 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %170 = stablehlo.dot_general %161, %169, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %171 = stablehlo.reshape %170 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %172 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %174 = stablehlo.add %171, %173 : tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %175 = stablehlo.reshape %174 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %176 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %177 = stablehlo.dot_general %161, %176, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %178 = stablehlo.reshape %177 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %179 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<48xbf16>) -> tensor<48xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %181 = stablehlo.add %178, %180 : tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %182 = stablehlo.reshape %181 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %183 = stablehlo.slice %168 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %184 = stablehlo.slice %168 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %185 = stablehlo.multiply %183, %52 : tensor<1x16x4x12xf32>
    %186 = stablehlo.multiply %184, %54 : tensor<1x16x4x12xf32>
    %187 = stablehlo.subtract %185, %186 : tensor<1x16x4x12xf32>
    %188 = stablehlo.multiply %184, %52 : tensor<1x16x4x12xf32>
    %189 = stablehlo.multiply %183, %54 : tensor<1x16x4x12xf32>
    %190 = stablehlo.add %188, %189 : tensor<1x16x4x12xf32>
    %191 = stablehlo.concatenate %187, %190, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %192 = stablehlo.slice %175 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %193 = stablehlo.slice %175 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %194 = stablehlo.multiply %192, %63 : tensor<1x16x2x12xf32>
    %195 = stablehlo.multiply %193, %65 : tensor<1x16x2x12xf32>
    %196 = stablehlo.subtract %194, %195 : tensor<1x16x2x12xf32>
    %197 = stablehlo.multiply %193, %63 : tensor<1x16x2x12xf32>
    %198 = stablehlo.multiply %192, %65 : tensor<1x16x2x12xf32>
    %199 = stablehlo.add %197, %198 : tensor<1x16x2x12xf32>
    %200 = stablehlo.concatenate %196, %199, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %201 = stablehlo.transpose %200, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %202 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %201, %73, %73, %74, %73 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %203 = stablehlo.transpose %182, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %204 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %203, %73, %73, %74, %73 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %205 = stablehlo.reshape %191 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %206 = stablehlo.dot_general %205, %202, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %207 = stablehlo.multiply %206, %80 : tensor<1x2x16x2x256xf32>
    %208 = stablehlo.select %92, %207, %91 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %209 = stablehlo.reduce(%208 init: %94) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %212 = stablehlo.subtract %208, %211 : tensor<1x2x16x2x256xf32>
    %213 = stablehlo.exponential %212 : tensor<1x2x16x2x256xf32>
    %214 = stablehlo.reduce(%213 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %217 = stablehlo.divide %213, %216 : tensor<1x2x16x2x256xf32>
    %218 = stablehlo.dot_general %217, %204, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %219 = stablehlo.transpose %218, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %222 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %223 = stablehlo.dot_general %221, %222, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %224 = stablehlo.reshape %223 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %225 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %227 = stablehlo.add %224, %226 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %228 = stablehlo.add %149, %227 : tensor<1x16x64xf32>
    %229 = stablehlo.multiply %228, %228 : tensor<1x16x64xf32>
    %230 = stablehlo.reduce(%229 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %232 = stablehlo.multiply %231, %8 : tensor<1x16x1xf32>
    %233 = stablehlo.add %232, %10 : tensor<1x16x1xf32>
    %234 = stablehlo.rsqrt %233 : tensor<1x16x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %236 = stablehlo.multiply %228, %235 : tensor<1x16x64xf32>
    %237 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %239 = stablehlo.multiply %236, %238 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %240 = stablehlo.reshape %239 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %241 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %242 = stablehlo.dot_general %240, %241, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %243 = stablehlo.reshape %242 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %244 = stablehlo.convert %model.layers.1.mlp.gate_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %246 = stablehlo.add %243, %245 : tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %247 = stablehlo.logistic %246 : tensor<1x16x160xf32>
    %248 = stablehlo.multiply %246, %247 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %249 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %250 = stablehlo.dot_general %240, %249, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %251 = stablehlo.reshape %250 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>
    %252 = stablehlo.convert %model.layers.1.mlp.up_proj.bias : (tensor<160xbf16>) -> tensor<160xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %254 = stablehlo.add %251, %253 : tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %255 = stablehlo.multiply %248, %254 : tensor<1x16x160xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %257 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %258 = stablehlo.dot_general %256, %257, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %259 = stablehlo.reshape %258 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %260 = stablehlo.convert %model.layers.1.mlp.down_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %262 = stablehlo.add %259, %261 : tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %263 = stablehlo.add %228, %262 : tensor<1x16x64xf32>  // model.layers.1
    %264 = stablehlo.multiply %263, %263 : tensor<1x16x64xf32>
    %265 = stablehlo.reduce(%264 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %267 = stablehlo.multiply %266, %8 : tensor<1x16x1xf32>
    %268 = stablehlo.add %267, %10 : tensor<1x16x1xf32>
    %269 = stablehlo.rsqrt %268 : tensor<1x16x1xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %271 = stablehlo.multiply %263, %270 : tensor<1x16x64xf32>
    %272 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %274 = stablehlo.multiply %271, %273 : tensor<1x16x64xf32>  // model.norm
    %275 = stablehlo.reshape %274 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %276 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %277 = stablehlo.dot_general %275, %276, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %278 = stablehlo.reshape %277 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %278, %75, %77, %202, %204 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
