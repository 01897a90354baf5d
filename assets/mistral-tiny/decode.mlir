module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>) {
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
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %24 = stablehlo.dot_general %23, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.k_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %29 = stablehlo.dot_general %28, %17, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %31 = stablehlo.reshape %30 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.v_proj
    %32 = stablehlo.reshape %31 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %33 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<1xi32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %36 = stablehlo.add %33, %35 : tensor<1x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 12>}> : (tensor<256x2x12xf32>, tensor<1x1xi32>) -> tensor<1x2x12xf32>
    %38 = stablehlo.reshape %37 : (tensor<1x2x12xf32>) -> tensor<1x1x2x12xf32>
    %39 = stablehlo.slice %38 [0:1, 0:1, 0:1, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %40 = stablehlo.slice %38 [0:1, 0:1, 1:2, 0:12] : (tensor<1x1x2x12xf32>) -> tensor<1x1x1x12xf32>
    %41 = stablehlo.slice %22 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %42 = stablehlo.slice %22 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %43 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %44 = stablehlo.multiply %41, %43 : tensor<1x1x4x12xf32>
    %45 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x4x12xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x1x4x12xf32>
    %47 = stablehlo.subtract %44, %46 : tensor<1x1x4x12xf32>
    %48 = stablehlo.multiply %42, %43 : tensor<1x1x4x12xf32>
    %49 = stablehlo.multiply %41, %45 : tensor<1x1x4x12xf32>
    %50 = stablehlo.add %48, %49 : tensor<1x1x4x12xf32>
    %51 = stablehlo.concatenate %47, %50, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %52 = stablehlo.slice %27 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %53 = stablehlo.slice %27 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %54 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %55 = stablehlo.multiply %52, %54 : tensor<1x1x2x12xf32>
    %56 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x1x2x12xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x1x2x12xf32>
    %58 = stablehlo.subtract %55, %57 : tensor<1x1x2x12xf32>
    %59 = stablehlo.multiply %53, %54 : tensor<1x1x2x12xf32>
    %60 = stablehlo.multiply %52, %56 : tensor<1x1x2x12xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x1x2x12xf32>
    %62 = stablehlo.concatenate %58, %61, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %64 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %66 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %63, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %67 = stablehlo.transpose %32, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %68 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %67, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %69 = stablehlo.reshape %51 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %70 = stablehlo.dot_general %69, %66, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %71 = stablehlo.constant dense<2.04124153e-1> : tensor<1x2x1x2x256xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x2x1x2x256xf32>
    %73 = stablehlo.reshape %36 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %74 = stablehlo.iota dim = 0 : tensor<256xi32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %77 = stablehlo.subtract %75, %76 : tensor<1x1x256xi32>
    %78 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %79 = stablehlo.compare GE, %77, %78 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %80 = stablehlo.constant dense<13> : tensor<1x1x256xi32>
    %81 = stablehlo.compare LT, %77, %80 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %82 = stablehlo.and %79, %81 : tensor<1x1x256xi1>
    %83 = stablehlo.reshape %82 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %85 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %87 = stablehlo.select %86, %72, %85 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %88 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %89 = stablehlo.reduce(%87 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %90 = stablehlo.reshape %89 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %92 = stablehlo.subtract %87, %91 : tensor<1x2x1x2x256xf32>
    %93 = stablehlo.exponential %92 : tensor<1x2x1x2x256xf32>
    %94 = stablehlo.reduce(%93 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %97 = stablehlo.divide %93, %96 : tensor<1x2x1x2x256xf32>
    %98 = stablehlo.dot_general %97, %68, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %102 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %103 = stablehlo.dot_general %102, %101, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %104 = stablehlo.transpose %103, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %106 = stablehlo.add %2, %105 : tensor<1x1x64xf32>
    %107 = stablehlo.multiply %106, %106 : tensor<1x1x64xf32>
    %108 = stablehlo.reduce(%107 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %110 = stablehlo.multiply %109, %7 : tensor<1x1x1xf32>
    %111 = stablehlo.add %110, %9 : tensor<1x1x1xf32>
    %112 = stablehlo.rsqrt %111 : tensor<1x1x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %114 = stablehlo.multiply %106, %113 : tensor<1x1x64xf32>
    %115 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %117 = stablehlo.multiply %114, %116 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %118 = stablehlo.reshape %117 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %119 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %120 = stablehlo.dot_general %119, %118, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %121 = stablehlo.transpose %120, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.gate_proj
    %123 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %124 = stablehlo.multiply %122, %123 : tensor<1x1x160xf32>
    %125 = stablehlo.constant dense<7.07106769e-1> : tensor<1x1x160xf32>
    %126 = stablehlo.multiply %122, %125 : tensor<1x1x160xf32>
    %127 = chlo.erf %126 : tensor<1x1x160xf32> -> tensor<1x1x160xf32>
    %128 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %129 = stablehlo.add %127, %128 : tensor<1x1x160xf32>
    %130 = stablehlo.multiply %124, %129 : tensor<1x1x160xf32>  // model.layers.0.mlp.act_fn
    %131 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %132 = stablehlo.dot_general %131, %118, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %133 = stablehlo.transpose %132, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.0.mlp.up_proj
    %135 = stablehlo.multiply %130, %134 : tensor<1x1x160xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %137 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %138 = stablehlo.dot_general %137, %136, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.down_proj
    %141 = stablehlo.add %106, %140 : tensor<1x1x64xf32>  // model.layers.0
    %142 = stablehlo.multiply %141, %141 : tensor<1x1x64xf32>
    %143 = stablehlo.reduce(%142 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %145 = stablehlo.multiply %144, %7 : tensor<1x1x1xf32>
    %146 = stablehlo.add %145, %9 : tensor<1x1x1xf32>
    %147 = stablehlo.rsqrt %146 : tensor<1x1x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %149 = stablehlo.multiply %141, %148 : tensor<1x1x64xf32>
    %150 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %152 = stablehlo.multiply %149, %151 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %153 = stablehlo.reshape %152 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %154 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<96x64xbf16>) -> tensor<96x64xf32>
    %155 = stablehlo.dot_general %154, %153, contracting_dims = [1] x [1] : (tensor<96x64xf32>, tensor<1x64xf32>) -> tensor<96x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<96x1xf32>) -> tensor<1x96xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x96xf32>) -> tensor<1x1x96xf32>  // model.layers.1.self_attn.q_proj
    %158 = stablehlo.reshape %157 : (tensor<1x1x96xf32>) -> tensor<1x1x4x24xf32>
    %159 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %160 = stablehlo.dot_general %159, %153, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %161 = stablehlo.transpose %160, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.k_proj
    %163 = stablehlo.reshape %162 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %164 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<48x64xbf16>) -> tensor<48x64xf32>
    %165 = stablehlo.dot_general %164, %153, contracting_dims = [1] x [1] : (tensor<48x64xf32>, tensor<1x64xf32>) -> tensor<48x1xf32>
    %166 = stablehlo.transpose %165, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %167 = stablehlo.reshape %166 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.v_proj
    %168 = stablehlo.reshape %167 : (tensor<1x1x48xf32>) -> tensor<1x1x2x24xf32>
    %169 = stablehlo.slice %158 [0:1, 0:1, 0:4, 0:12] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %170 = stablehlo.slice %158 [0:1, 0:1, 0:4, 12:24] : (tensor<1x1x4x24xf32>) -> tensor<1x1x4x12xf32>
    %171 = stablehlo.multiply %169, %43 : tensor<1x1x4x12xf32>
    %172 = stablehlo.multiply %170, %45 : tensor<1x1x4x12xf32>
    %173 = stablehlo.subtract %171, %172 : tensor<1x1x4x12xf32>
    %174 = stablehlo.multiply %170, %43 : tensor<1x1x4x12xf32>
    %175 = stablehlo.multiply %169, %45 : tensor<1x1x4x12xf32>
    %176 = stablehlo.add %174, %175 : tensor<1x1x4x12xf32>
    %177 = stablehlo.concatenate %173, %176, dim = 3 : (tensor<1x1x4x12xf32>, tensor<1x1x4x12xf32>) -> tensor<1x1x4x24xf32>
    %178 = stablehlo.slice %163 [0:1, 0:1, 0:2, 0:12] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %179 = stablehlo.slice %163 [0:1, 0:1, 0:2, 12:24] : (tensor<1x1x2x24xf32>) -> tensor<1x1x2x12xf32>
    %180 = stablehlo.multiply %178, %54 : tensor<1x1x2x12xf32>
    %181 = stablehlo.multiply %179, %56 : tensor<1x1x2x12xf32>
    %182 = stablehlo.subtract %180, %181 : tensor<1x1x2x12xf32>
    %183 = stablehlo.multiply %179, %54 : tensor<1x1x2x12xf32>
    %184 = stablehlo.multiply %178, %56 : tensor<1x1x2x12xf32>
    %185 = stablehlo.add %183, %184 : tensor<1x1x2x12xf32>
    %186 = stablehlo.concatenate %182, %185, dim = 3 : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x1x2x24xf32>
    %187 = stablehlo.transpose %186, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %188 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %187, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %189 = stablehlo.transpose %168, dims = [0, 2, 1, 3] : (tensor<1x1x2x24xf32>) -> tensor<1x2x1x24xf32>
    %190 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %189, %64, %64, %65, %64 : (tensor<1x2x256x24xf32>, tensor<1x2x1x24xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x24xf32>
    %191 = stablehlo.reshape %177 : (tensor<1x1x4x24xf32>) -> tensor<1x1x2x2x24xf32>
    %192 = stablehlo.dot_general %191, %188, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x24xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x256xf32>
    %193 = stablehlo.multiply %192, %71 : tensor<1x2x1x2x256xf32>
    %194 = stablehlo.select %86, %193, %85 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %195 = stablehlo.reduce(%194 init: %88) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %198 = stablehlo.subtract %194, %197 : tensor<1x2x1x2x256xf32>
    %199 = stablehlo.exponential %198 : tensor<1x2x1x2x256xf32>
    %200 = stablehlo.reduce(%199 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %203 = stablehlo.divide %199, %202 : tensor<1x2x1x2x256xf32>
    %204 = stablehlo.dot_general %203, %190, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x24xf32>) -> tensor<1x2x1x2x24xf32>
    %205 = stablehlo.transpose %204, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x24xf32>) -> tensor<1x1x2x2x24xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x1x2x2x24xf32>) -> tensor<1x1x96xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %208 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x96xbf16>) -> tensor<64x96xf32>
    %209 = stablehlo.dot_general %208, %207, contracting_dims = [1] x [1] : (tensor<64x96xf32>, tensor<1x96xf32>) -> tensor<64x1xf32>
    %210 = stablehlo.transpose %209, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %212 = stablehlo.add %141, %211 : tensor<1x1x64xf32>
    %213 = stablehlo.multiply %212, %212 : tensor<1x1x64xf32>
    %214 = stablehlo.reduce(%213 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %216 = stablehlo.multiply %215, %7 : tensor<1x1x1xf32>
    %217 = stablehlo.add %216, %9 : tensor<1x1x1xf32>
    %218 = stablehlo.rsqrt %217 : tensor<1x1x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %220 = stablehlo.multiply %212, %219 : tensor<1x1x64xf32>
    %221 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %223 = stablehlo.multiply %220, %222 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %224 = stablehlo.reshape %223 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %225 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %226 = stablehlo.dot_general %225, %224, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %227 = stablehlo.transpose %226, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.gate_proj
    %229 = stablehlo.multiply %228, %123 : tensor<1x1x160xf32>
    %230 = stablehlo.multiply %228, %125 : tensor<1x1x160xf32>
    %231 = chlo.erf %230 : tensor<1x1x160xf32> -> tensor<1x1x160xf32>
    %232 = stablehlo.add %231, %128 : tensor<1x1x160xf32>
    %233 = stablehlo.multiply %229, %232 : tensor<1x1x160xf32>  // model.layers.1.mlp.act_fn
    %234 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<160x64xbf16>) -> tensor<160x64xf32>
    %235 = stablehlo.dot_general %234, %224, contracting_dims = [1] x [1] : (tensor<160x64xf32>, tensor<1x64xf32>) -> tensor<160x1xf32>
    %236 = stablehlo.transpose %235, dims = [1, 0] : (tensor<160x1xf32>) -> tensor<1x160xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x160xf32>) -> tensor<1x1x160xf32>  // model.layers.1.mlp.up_proj
    %238 = stablehlo.multiply %233, %237 : tensor<1x1x160xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x1x160xf32>) -> tensor<1x160xf32>
    %240 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<64x160xbf16>) -> tensor<64x160xf32>
    %241 = stablehlo.dot_general %240, %239, contracting_dims = [1] x [1] : (tensor<64x160xf32>, tensor<1x160xf32>) -> tensor<64x1xf32>
    %242 = stablehlo.transpose %241, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.down_proj
    %244 = stablehlo.add %212, %243 : tensor<1x1x64xf32>  // model.layers.1
    %245 = stablehlo.multiply %244, %244 : tensor<1x1x64xf32>
    %246 = stablehlo.reduce(%245 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %248 = stablehlo.multiply %247, %7 : tensor<1x1x1xf32>
    %249 = stablehlo.add %248, %9 : tensor<1x1x1xf32>
    %250 = stablehlo.rsqrt %249 : tensor<1x1x1xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %252 = stablehlo.multiply %244, %251 : tensor<1x1x64xf32>
    %253 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %255 = stablehlo.multiply %252, %254 : tensor<1x1x64xf32>  // model.norm
    %256 = stablehlo.reshape %255 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %257 = stablehlo.convert %model.embed_tokens.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %258 = stablehlo.dot_general %257, %256, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %259 = stablehlo.transpose %258, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %260, %66, %68, %188, %190 : tensor<1x1x311xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>, tensor<1x2x256x24xf32>
  }
}
