module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %rope: tensor<256x2x12xf32>,  // made on the host, blake3 2f8422614750f390
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<96x64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<48x64xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x256x24xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x24xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x96xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<160x64xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<64x160xbf16>,
    %model.norm.weight: tensor<64xbf16>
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
    %21 = stablehlo.reshape %20 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %24 = stablehlo.dot_general %18, %23, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.k_proj
    %26 = stablehlo.reshape %25 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %28 = stablehlo.dot_general %18, %27, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %29 = stablehlo.reshape %28 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.v_proj
    %30 = stablehlo.reshape %29 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %31 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %32 = stablehlo.iota dim = 0 : tensor<16xi32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %35 = stablehlo.add %33, %34 : tensor<1x16xi32>
    %36 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<16x1xi32>) -> tensor<16x2x12xf32>
    %38 = stablehlo.reshape %37 : (tensor<16x2x12xf32>) -> tensor<1x16x2x12xf32>
    %39 = stablehlo.slice %38 [0:1, 0:16, 0:1, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %40 = stablehlo.slice %38 [0:1, 0:16, 1:2, 0:12] : (tensor<1x16x2x12xf32>) -> tensor<1x16x1x12xf32>
    %41 = stablehlo.slice %22 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %42 = stablehlo.slice %22 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %43 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %44 = stablehlo.multiply %41, %43 : tensor<1x16x4x12xf32>
    %45 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x4x12xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x16x4x12xf32>
    %47 = stablehlo.subtract %44, %46 : tensor<1x16x4x12xf32>
    %48 = stablehlo.multiply %42, %43 : tensor<1x16x4x12xf32>
    %49 = stablehlo.multiply %41, %45 : tensor<1x16x4x12xf32>
    %50 = stablehlo.add %48, %49 : tensor<1x16x4x12xf32>
    %51 = stablehlo.concatenate %47, %50, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %52 = stablehlo.slice %26 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %53 = stablehlo.slice %26 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %54 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %55 = stablehlo.multiply %52, %54 : tensor<1x16x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x2x12xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x16x2x12xf32>
    %58 = stablehlo.subtract %55, %57 : tensor<1x16x2x12xf32>
    %59 = stablehlo.multiply %53, %54 : tensor<1x16x2x12xf32>
    %60 = stablehlo.multiply %52, %56 : tensor<1x16x2x12xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x16x2x12xf32>
    %62 = stablehlo.concatenate %58, %61, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %64 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %66 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %63, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %67 = stablehlo.transpose %30, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %68 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %67, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %69 = stablehlo.reshape %51 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %70 = stablehlo.dot_general %69, %66, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %71 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x16x2x256xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x2x16x2x256xf32>
    %73 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %74 = stablehlo.iota dim = 0 : tensor<256xi32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %77 = stablehlo.subtract %75, %76 : tensor<1x16x256xi32>
    %78 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %79 = stablehlo.compare GE, %77, %78 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %80 = stablehlo.constant dense<13> : tensor<1x16x256xi32>
    %81 = stablehlo.compare LT, %77, %80 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %82 = stablehlo.and %79, %81 : tensor<1x16x256xi1>
    %83 = stablehlo.reshape %82 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %85 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %87 = stablehlo.select %86, %72, %85 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %88 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %89 = stablehlo.reduce(%87 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %92 = stablehlo.subtract %87, %91 : tensor<1x2x16x2x256xf32>
    %93 = stablehlo.exponential %92 : tensor<1x2x16x2x256xf32>
    %94 = stablehlo.reduce(%93 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %97 = stablehlo.divide %93, %96 : tensor<1x2x16x2x256xf32>
    %98 = stablehlo.dot_general %97, %68, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %102 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %103 = stablehlo.dot_general %101, %102, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %104 = stablehlo.reshape %103 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %105 = stablehlo.add %3, %104 : tensor<1x16x64xf32>
    %106 = stablehlo.multiply %105, %105 : tensor<1x16x64xf32>
    %107 = stablehlo.reduce(%106 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %109 = stablehlo.multiply %108, %8 : tensor<1x16x1xf32>
    %110 = stablehlo.add %109, %10 : tensor<1x16x1xf32>
    %111 = stablehlo.rsqrt %110 : tensor<1x16x1xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %113 = stablehlo.multiply %105, %112 : tensor<1x16x64xf32>
    %114 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %116 = stablehlo.multiply %113, %115 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %117 = stablehlo.reshape %116 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %118 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %119 = stablehlo.dot_general %117, %118, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %120 = stablehlo.reshape %119 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.gate_proj
    %121 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %122 = stablehlo.multiply %120, %121 : tensor<1x16x160xf32>
    %123 = stablehlo.constant dense<7.07106769e-1> : tensor<1x16x160xf32>
    %124 = stablehlo.multiply %120, %123 : tensor<1x16x160xf32>
    %125 = chlo.erf %124 : tensor<1x16x160xf32> -> tensor<1x16x160xf32>
    %126 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %127 = stablehlo.add %125, %126 : tensor<1x16x160xf32>
    %128 = stablehlo.multiply %122, %127 : tensor<1x16x160xf32>  // model.layers.0.mlp.act_fn
    %129 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %130 = stablehlo.dot_general %117, %129, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %131 = stablehlo.reshape %130 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.0.mlp.up_proj
    %132 = stablehlo.multiply %128, %131 : tensor<1x16x160xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %134 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %135 = stablehlo.dot_general %133, %134, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %136 = stablehlo.reshape %135 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.down_proj
    %137 = stablehlo.add %105, %136 : tensor<1x16x64xf32>  // model.layers.0
    %138 = stablehlo.multiply %137, %137 : tensor<1x16x64xf32>
    %139 = stablehlo.reduce(%138 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %141 = stablehlo.multiply %140, %8 : tensor<1x16x1xf32>
    %142 = stablehlo.add %141, %10 : tensor<1x16x1xf32>
    %143 = stablehlo.rsqrt %142 : tensor<1x16x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %145 = stablehlo.multiply %137, %144 : tensor<1x16x64xf32>
    %146 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.multiply %145, %147 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %149 = stablehlo.reshape %148 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %150 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %151 = stablehlo.dot_general %149, %150, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
    %152 = stablehlo.reshape %151 : (tensor<16x96xf32>) -> tensor<1x16x96xf32>  // model.layers.1.self_attn.q_proj
    %153 = stablehlo.reshape %152 : (tensor<1x16x96xf32>) -> tensor<1x16x4x24xf32>
    %154 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %155 = stablehlo.dot_general %149, %154, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %156 = stablehlo.reshape %155 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.k_proj
    %157 = stablehlo.reshape %156 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %158 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %159 = stablehlo.dot_general %149, %158, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<48x64xf32>) -> tensor<16x48xf32>
    %160 = stablehlo.reshape %159 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.v_proj
    %161 = stablehlo.reshape %160 : (tensor<1x16x48xf32>) -> tensor<1x16x2x24xf32>
    %162 = stablehlo.slice %153 [0:1, 0:16, 0:4, 0:12] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %163 = stablehlo.slice %153 [0:1, 0:16, 0:4, 12:24] : (tensor<1x16x4x24xf32>) -> tensor<1x16x4x12xf32>
    %164 = stablehlo.multiply %162, %43 : tensor<1x16x4x12xf32>
    %165 = stablehlo.multiply %163, %45 : tensor<1x16x4x12xf32>
    %166 = stablehlo.subtract %164, %165 : tensor<1x16x4x12xf32>
    %167 = stablehlo.multiply %163, %43 : tensor<1x16x4x12xf32>
    %168 = stablehlo.multiply %162, %45 : tensor<1x16x4x12xf32>
    %169 = stablehlo.add %167, %168 : tensor<1x16x4x12xf32>
    %170 = stablehlo.concatenate %166, %169, dim = 3 : (tensor<1x16x4x12xf32>, tensor<1x16x4x12xf32>) -> tensor<1x16x4x24xf32>
    %171 = stablehlo.slice %157 [0:1, 0:16, 0:2, 0:12] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %172 = stablehlo.slice %157 [0:1, 0:16, 0:2, 12:24] : (tensor<1x16x2x24xf32>) -> tensor<1x16x2x12xf32>
    %173 = stablehlo.multiply %171, %54 : tensor<1x16x2x12xf32>
    %174 = stablehlo.multiply %172, %56 : tensor<1x16x2x12xf32>
    %175 = stablehlo.subtract %173, %174 : tensor<1x16x2x12xf32>
    %176 = stablehlo.multiply %172, %54 : tensor<1x16x2x12xf32>
    %177 = stablehlo.multiply %171, %56 : tensor<1x16x2x12xf32>
    %178 = stablehlo.add %176, %177 : tensor<1x16x2x12xf32>
    %179 = stablehlo.concatenate %175, %178, dim = 3 : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x16x2x24xf32>
    %180 = stablehlo.transpose %179, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %181 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %180, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %182 = stablehlo.transpose %161, dims = [0, 2, 1, 3] : (tensor<1x16x2x24xf32>) -> tensor<1x2x16x24xf32>
    %183 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %182, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x16x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %184 = stablehlo.reshape %170 : (tensor<1x16x4x24xf32>) -> tensor<1x16x2x2x24xf32>
    %185 = stablehlo.dot_general %184, %181, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x256xf32>
    %186 = stablehlo.multiply %185, %71 : tensor<1x2x16x2x256xf32>
    %187 = stablehlo.select %86, %186, %85 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %188 = stablehlo.reduce(%187 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %191 = stablehlo.subtract %187, %190 : tensor<1x2x16x2x256xf32>
    %192 = stablehlo.exponential %191 : tensor<1x2x16x2x256xf32>
    %193 = stablehlo.reduce(%192 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %196 = stablehlo.divide %192, %195 : tensor<1x2x16x2x256xf32>
    %197 = stablehlo.dot_general %196, %183, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x16x2x24xf32>
    %198 = stablehlo.transpose %197, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x24xf32>) -> tensor<1x16x2x2x24xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x16x2x2x24xf32>) -> tensor<1x16x96xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %201 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %202 = stablehlo.dot_general %200, %201, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<64x96xf32>) -> tensor<16x64xf32>
    %203 = stablehlo.reshape %202 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %204 = stablehlo.add %137, %203 : tensor<1x16x64xf32>
    %205 = stablehlo.multiply %204, %204 : tensor<1x16x64xf32>
    %206 = stablehlo.reduce(%205 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %208 = stablehlo.multiply %207, %8 : tensor<1x16x1xf32>
    %209 = stablehlo.add %208, %10 : tensor<1x16x1xf32>
    %210 = stablehlo.rsqrt %209 : tensor<1x16x1xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %212 = stablehlo.multiply %204, %211 : tensor<1x16x64xf32>
    %213 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %215 = stablehlo.multiply %212, %214 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %216 = stablehlo.reshape %215 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %217 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %218 = stablehlo.dot_general %216, %217, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %219 = stablehlo.reshape %218 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.gate_proj
    %220 = stablehlo.multiply %219, %121 : tensor<1x16x160xf32>
    %221 = stablehlo.multiply %219, %123 : tensor<1x16x160xf32>
    %222 = chlo.erf %221 : tensor<1x16x160xf32> -> tensor<1x16x160xf32>
    %223 = stablehlo.add %222, %126 : tensor<1x16x160xf32>
    %224 = stablehlo.multiply %220, %223 : tensor<1x16x160xf32>  // model.layers.1.mlp.act_fn
    %225 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %226 = stablehlo.dot_general %216, %225, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<160x64xf32>) -> tensor<16x160xf32>
    %227 = stablehlo.reshape %226 : (tensor<16x160xf32>) -> tensor<1x16x160xf32>  // model.layers.1.mlp.up_proj
    %228 = stablehlo.multiply %224, %227 : tensor<1x16x160xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x16x160xf32>) -> tensor<16x160xf32>
    %230 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %231 = stablehlo.dot_general %229, %230, contracting_dims = [1] x [1] : (tensor<16x160xf32>, tensor<64x160xf32>) -> tensor<16x64xf32>
    %232 = stablehlo.reshape %231 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.down_proj
    %233 = stablehlo.add %204, %232 : tensor<1x16x64xf32>  // model.layers.1
    %234 = stablehlo.multiply %233, %233 : tensor<1x16x64xf32>
    %235 = stablehlo.reduce(%234 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %237 = stablehlo.multiply %236, %8 : tensor<1x16x1xf32>
    %238 = stablehlo.add %237, %10 : tensor<1x16x1xf32>
    %239 = stablehlo.rsqrt %238 : tensor<1x16x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %241 = stablehlo.multiply %233, %240 : tensor<1x16x64xf32>
    %242 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %244 = stablehlo.multiply %241, %243 : tensor<1x16x64xf32>  // model.norm
    %245 = stablehlo.reshape %244 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %246 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %247 = stablehlo.dot_general %245, %246, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %248 = stablehlo.reshape %247 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %248, %66, %68, %181, %183 : tensor<1x16x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
