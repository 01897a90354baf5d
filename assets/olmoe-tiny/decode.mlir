module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.0.self_attn.v_proj.bias: tensor<32xbf16>,
    %model.layers.0.self_attn.q_norm.weight: tensor<64xbf16>,
    %model.layers.0.self_attn.k_norm.weight: tensor<32xbf16>,
    %rope: tensor<256x2x8xf32>,  // made on the host, blake3 3af12eb6a5f42ea4
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.0.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.0.mlp.gate.weight: tensor<7x64xbf16>,
    %model.layers.0.mlp.experts.gate_proj: tensor<7x96x64xbf16>,
    %model.layers.0.mlp.experts.up_proj: tensor<7x96x64xbf16>,
    %model.layers.0.mlp.experts.down_proj: tensor<7x64x96xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.self_attn.q_proj.bias: tensor<64xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.k_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<32x64xbf16>,
    %model.layers.1.self_attn.v_proj.bias: tensor<32xbf16>,
    %model.layers.1.self_attn.q_norm.weight: tensor<64xbf16>,
    %model.layers.1.self_attn.k_norm.weight: tensor<32xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x2x16x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<7x64xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<7x96x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<7x96x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<7x64x96xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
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
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x1x64xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %27 = stablehlo.dot_general %26, %17, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %29 = stablehlo.reshape %28 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %30 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x1x32xf32>  // model.layers.0.self_attn.k_proj
    %33 = stablehlo.reshape %32 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %34 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %35 = stablehlo.dot_general %34, %17, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %36 = stablehlo.transpose %35, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %37 = stablehlo.reshape %36 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %38 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %40 = stablehlo.add %37, %39 : tensor<1x1x32xf32>  // model.layers.0.self_attn.v_proj
    %41 = stablehlo.reshape %40 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %42 = stablehlo.reshape %25 : (tensor<1x1x4x16xf32>) -> tensor<1x1x64xf32>
    %43 = stablehlo.multiply %42, %42 : tensor<1x1x64xf32>
    %44 = stablehlo.reduce(%43 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %45 = stablehlo.reshape %44 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %46 = stablehlo.multiply %45, %7 : tensor<1x1x1xf32>
    %47 = stablehlo.add %46, %9 : tensor<1x1x1xf32>
    %48 = stablehlo.rsqrt %47 : tensor<1x1x1xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %50 = stablehlo.multiply %42, %49 : tensor<1x1x64xf32>
    %51 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %53 = stablehlo.multiply %50, %52 : tensor<1x1x64xf32>  // model.layers.0.self_attn.q_norm
    %54 = stablehlo.reshape %53 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %55 = stablehlo.reshape %33 : (tensor<1x1x2x16xf32>) -> tensor<1x1x32xf32>
    %56 = stablehlo.multiply %55, %55 : tensor<1x1x32xf32>
    %57 = stablehlo.reduce(%56 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %58 = stablehlo.reshape %57 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %59 = stablehlo.constant dense<3.12500000e-2> : tensor<1x1x1xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x1x1xf32>
    %61 = stablehlo.add %60, %9 : tensor<1x1x1xf32>
    %62 = stablehlo.rsqrt %61 : tensor<1x1x1xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %64 = stablehlo.multiply %55, %63 : tensor<1x1x32xf32>
    %65 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %67 = stablehlo.multiply %64, %66 : tensor<1x1x32xf32>  // model.layers.0.self_attn.k_norm
    %68 = stablehlo.reshape %67 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %69 = stablehlo.constant dense<-1.50000000e0> : tensor<1x1x4x16xf32>
    %70 = stablehlo.maximum %54, %69 : tensor<1x1x4x16xf32>
    %71 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x4x16xf32>
    %72 = stablehlo.minimum %70, %71 : tensor<1x1x4x16xf32>
    %73 = stablehlo.constant dense<-1.50000000e0> : tensor<1x1x2x16xf32>
    %74 = stablehlo.maximum %68, %73 : tensor<1x1x2x16xf32>
    %75 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x2x16xf32>
    %76 = stablehlo.minimum %74, %75 : tensor<1x1x2x16xf32>
    %77 = stablehlo.maximum %41, %73 : tensor<1x1x2x16xf32>
    %78 = stablehlo.minimum %77, %75 : tensor<1x1x2x16xf32>
    %79 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %80 = stablehlo.iota dim = 0 : tensor<1xi32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %82 = stablehlo.add %79, %81 : tensor<1x1xi32>
    %83 = "stablehlo.gather"(%rope, %82) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<1x1xi32>) -> tensor<1x2x8xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x2x8xf32>) -> tensor<1x1x2x8xf32>
    %85 = stablehlo.slice %84 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %86 = stablehlo.negate %85 : tensor<1x1x1x8xf32>
    %87 = stablehlo.slice %84 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %88 = stablehlo.concatenate %86, %87, dim = 2 : (tensor<1x1x1x8xf32>, tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %89 = stablehlo.reshape %72 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %90 = stablehlo.slice %89 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %91 = stablehlo.reshape %84 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %94 = stablehlo.multiply %92, %93 : tensor<1x1x4x2x8xf32>
    %95 = stablehlo.slice %89 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %96 = stablehlo.reshape %88 : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x2x8xf32>
    %97 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x4x2x8xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<1x1x4x2x8xf32>
    %100 = stablehlo.add %94, %99 : tensor<1x1x4x2x8xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %102 = stablehlo.reshape %76 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %103 = stablehlo.slice %102 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %105 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<1x1x2x2x8xf32>
    %107 = stablehlo.slice %102 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %109 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x8xf32>) -> tensor<1x1x2x2x8xf32>
    %110 = stablehlo.multiply %108, %109 : tensor<1x1x2x2x8xf32>
    %111 = stablehlo.add %106, %110 : tensor<1x1x2x2x8xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %113 = stablehlo.transpose %112, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %114 = stablehlo.constant dense<0> : tensor<i32>
    %115 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %116 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %113, %114, %114, %114, %115 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %117 = stablehlo.transpose %78, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %118 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %117, %114, %114, %115, %114 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %119 = stablehlo.reshape %101 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %120 = stablehlo.dot_general %119, %116, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %121 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x2x256xf32>
    %122 = stablehlo.multiply %120, %121 : tensor<1x2x1x2x256xf32>
    %123 = stablehlo.reshape %82 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %124 = stablehlo.iota dim = 0 : tensor<256xi32>
    %125 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %126 = stablehlo.broadcast_in_dim %124, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %127 = stablehlo.subtract %125, %126 : tensor<1x1x256xi32>
    %128 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %129 = stablehlo.compare GE, %127, %128 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %130 = stablehlo.reshape %129 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %131 = stablehlo.reshape %130 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %132 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %133 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %134 = stablehlo.select %133, %122, %132 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %135 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %136 = stablehlo.reduce(%134 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %139 = stablehlo.subtract %134, %138 : tensor<1x2x1x2x256xf32>
    %140 = stablehlo.exponential %139 : tensor<1x2x1x2x256xf32>
    %141 = stablehlo.reduce(%140 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %144 = stablehlo.divide %140, %143 : tensor<1x2x1x2x256xf32>
    %145 = stablehlo.dot_general %144, %118, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %146 = stablehlo.transpose %145, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %149 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %150 = stablehlo.dot_general %149, %148, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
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
    %169 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %170 = stablehlo.dot_general %169, %168, contracting_dims = [1] x [1] : (tensor<7x64xf32>, tensor<1x64xf32>) -> tensor<7x1xf32>
    %171 = stablehlo.transpose %170, dims = [1, 0] : (tensor<7x1xf32>) -> tensor<1x7xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x7xf32>) -> tensor<1x1x7xf32>  // model.layers.0.mlp.gate
    %173 = stablehlo.reshape %172 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %174 = stablehlo.reshape %172 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %175 = stablehlo.iota dim = 0 : tensor<7xi32>
    %176 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x7x7xf32>
    %177 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x7xf32>
    %178 = stablehlo.compare GT, %176, %177 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %179 = stablehlo.compare EQ, %176, %177 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %180 = stablehlo.reshape %175 : (tensor<7xi32>) -> tensor<7x1xi32>
    %181 = stablehlo.broadcast_in_dim %175, dims = [1] : (tensor<7xi32>) -> tensor<7x7xi32>
    %182 = stablehlo.broadcast_in_dim %180, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %183 = stablehlo.compare LT, %181, %182 : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %184 = stablehlo.broadcast_in_dim %183, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<1x1x7x7xi1>
    %185 = stablehlo.and %179, %184 : tensor<1x1x7x7xi1>
    %186 = stablehlo.or %178, %185 : tensor<1x1x7x7xi1>
    %187 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [] : (tensor<f32>) -> tensor<1x1x7x7xf32>
    %189 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x7x7xf32>
    %190 = stablehlo.select %186, %188, %189 : (tensor<1x1x7x7xi1>, tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xf32>
    %191 = stablehlo.reduce(%190 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x7x7xf32>, tensor<f32>) -> tensor<1x1x7xf32>
    %192 = stablehlo.reshape %191 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x1x7x1xf32>) -> tensor<1x1x7xf32>
    %194 = stablehlo.reduce(%172 init: %135) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %196 = stablehlo.broadcast_in_dim %195, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %197 = stablehlo.subtract %172, %196 : tensor<1x1x7xf32>
    %198 = stablehlo.exponential %197 : tensor<1x1x7xf32>
    %199 = stablehlo.reduce(%198 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %202 = stablehlo.divide %198, %201 : tensor<1x1x7xf32>
    %203 = stablehlo.constant dense<3.00000000e0> : tensor<1x1x7xf32>
    %204 = stablehlo.compare LT, %193, %203 : (tensor<1x1x7xf32>, tensor<1x1x7xf32>) -> tensor<1x1x7xi1>
    %205 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x7xf32>
    %206 = stablehlo.select %204, %202, %205 : (tensor<1x1x7xi1>, tensor<1x1x7xf32>, tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %208 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %209 = stablehlo.dot_general %167, %208, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<7x96x64xf32>) -> tensor<1x1x7x96xf32>
    %210 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %211 = stablehlo.dot_general %167, %210, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<7x96x64xf32>) -> tensor<1x1x7x96xf32>
    %212 = stablehlo.logistic %209 : tensor<1x1x7x96xf32>
    %213 = stablehlo.multiply %209, %212 : tensor<1x1x7x96xf32>
    %214 = stablehlo.multiply %213, %211 : tensor<1x1x7x96xf32>
    %215 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %216 = stablehlo.dot_general %214, %215, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x1x1x64xf32>
    %217 = stablehlo.transpose %216, dims = [1, 2, 0, 3] : (tensor<7x1x1x64xf32>) -> tensor<1x1x7x64xf32>
    %218 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x7x1xf32>
    %219 = stablehlo.compare GT, %207, %218 : (tensor<1x1x7x1xf32>, tensor<1x1x7x1xf32>) -> tensor<1x1x7x1xi1>
    %220 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x7x64xf32>
    %221 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xi1>) -> tensor<1x1x7x64xi1>
    %222 = stablehlo.select %221, %217, %220 : (tensor<1x1x7x64xi1>, tensor<1x1x7x64xf32>, tensor<1x1x7x64xf32>) -> tensor<1x1x7x64xf32>
    %223 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x64xf32>
    %224 = stablehlo.multiply %222, %223 : tensor<1x1x7x64xf32>
    %225 = stablehlo.reduce(%224 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %228 = stablehlo.add %156, %227 : tensor<1x1x64xf32>  // model.layers.0
    %229 = stablehlo.multiply %228, %228 : tensor<1x1x64xf32>
    %230 = stablehlo.reduce(%229 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %232 = stablehlo.multiply %231, %7 : tensor<1x1x1xf32>
    %233 = stablehlo.add %232, %9 : tensor<1x1x1xf32>
    %234 = stablehlo.rsqrt %233 : tensor<1x1x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %236 = stablehlo.multiply %228, %235 : tensor<1x1x64xf32>
    %237 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %239 = stablehlo.multiply %236, %238 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %240 = stablehlo.reshape %239 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %241 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %242 = stablehlo.dot_general %241, %240, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %243 = stablehlo.transpose %242, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %245 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %247 = stablehlo.add %244, %246 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %248 = stablehlo.reshape %247 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %250 = stablehlo.dot_general %249, %240, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %251 = stablehlo.transpose %250, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %253 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %255 = stablehlo.add %252, %254 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %256 = stablehlo.reshape %255 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %257 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %258 = stablehlo.dot_general %257, %240, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %259 = stablehlo.transpose %258, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %260 = stablehlo.reshape %259 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %261 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %263 = stablehlo.add %260, %262 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %264 = stablehlo.reshape %263 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %265 = stablehlo.reshape %248 : (tensor<1x1x4x16xf32>) -> tensor<1x1x64xf32>
    %266 = stablehlo.multiply %265, %265 : tensor<1x1x64xf32>
    %267 = stablehlo.reduce(%266 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %269 = stablehlo.multiply %268, %7 : tensor<1x1x1xf32>
    %270 = stablehlo.add %269, %9 : tensor<1x1x1xf32>
    %271 = stablehlo.rsqrt %270 : tensor<1x1x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %273 = stablehlo.multiply %265, %272 : tensor<1x1x64xf32>
    %274 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %276 = stablehlo.multiply %273, %275 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_norm
    %277 = stablehlo.reshape %276 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %278 = stablehlo.reshape %256 : (tensor<1x1x2x16xf32>) -> tensor<1x1x32xf32>
    %279 = stablehlo.multiply %278, %278 : tensor<1x1x32xf32>
    %280 = stablehlo.reduce(%279 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %282 = stablehlo.multiply %281, %59 : tensor<1x1x1xf32>
    %283 = stablehlo.add %282, %9 : tensor<1x1x1xf32>
    %284 = stablehlo.rsqrt %283 : tensor<1x1x1xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %286 = stablehlo.multiply %278, %285 : tensor<1x1x32xf32>
    %287 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %289 = stablehlo.multiply %286, %288 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_norm
    %290 = stablehlo.reshape %289 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %291 = stablehlo.maximum %277, %69 : tensor<1x1x4x16xf32>
    %292 = stablehlo.minimum %291, %71 : tensor<1x1x4x16xf32>
    %293 = stablehlo.maximum %290, %73 : tensor<1x1x2x16xf32>
    %294 = stablehlo.minimum %293, %75 : tensor<1x1x2x16xf32>
    %295 = stablehlo.maximum %264, %73 : tensor<1x1x2x16xf32>
    %296 = stablehlo.minimum %295, %75 : tensor<1x1x2x16xf32>
    %297 = stablehlo.reshape %292 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %298 = stablehlo.slice %297 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %300 = stablehlo.multiply %299, %93 : tensor<1x1x4x2x8xf32>
    %301 = stablehlo.slice %297 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %303 = stablehlo.multiply %302, %98 : tensor<1x1x4x2x8xf32>
    %304 = stablehlo.add %300, %303 : tensor<1x1x4x2x8xf32>
    %305 = stablehlo.reshape %304 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %306 = stablehlo.reshape %294 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %307 = stablehlo.slice %306 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %308 = stablehlo.broadcast_in_dim %307, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %309 = stablehlo.multiply %308, %105 : tensor<1x1x2x2x8xf32>
    %310 = stablehlo.slice %306 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %312 = stablehlo.multiply %311, %109 : tensor<1x1x2x2x8xf32>
    %313 = stablehlo.add %309, %312 : tensor<1x1x2x2x8xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %315 = stablehlo.transpose %314, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %316 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %315, %114, %114, %114, %115 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %317 = stablehlo.transpose %296, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %318 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %317, %114, %114, %115, %114 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %319 = stablehlo.reshape %305 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %320 = stablehlo.dot_general %319, %316, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %321 = stablehlo.multiply %320, %121 : tensor<1x2x1x2x256xf32>
    %322 = stablehlo.select %133, %321, %132 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %323 = stablehlo.reduce(%322 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %326 = stablehlo.subtract %322, %325 : tensor<1x2x1x2x256xf32>
    %327 = stablehlo.exponential %326 : tensor<1x2x1x2x256xf32>
    %328 = stablehlo.reduce(%327 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %329 = stablehlo.reshape %328 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %331 = stablehlo.divide %327, %330 : tensor<1x2x1x2x256xf32>
    %332 = stablehlo.dot_general %331, %318, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %333 = stablehlo.transpose %332, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %336 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %337 = stablehlo.dot_general %336, %335, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %338 = stablehlo.transpose %337, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %340 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %342 = stablehlo.add %339, %341 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %343 = stablehlo.add %228, %342 : tensor<1x1x64xf32>
    %344 = stablehlo.multiply %343, %343 : tensor<1x1x64xf32>
    %345 = stablehlo.reduce(%344 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %347 = stablehlo.multiply %346, %7 : tensor<1x1x1xf32>
    %348 = stablehlo.add %347, %9 : tensor<1x1x1xf32>
    %349 = stablehlo.rsqrt %348 : tensor<1x1x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %351 = stablehlo.multiply %343, %350 : tensor<1x1x64xf32>
    %352 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %354 = stablehlo.multiply %351, %353 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %355 = stablehlo.reshape %354 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %356 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %357 = stablehlo.dot_general %356, %355, contracting_dims = [1] x [1] : (tensor<7x64xf32>, tensor<1x64xf32>) -> tensor<7x1xf32>
    %358 = stablehlo.transpose %357, dims = [1, 0] : (tensor<7x1xf32>) -> tensor<1x7xf32>
    %359 = stablehlo.reshape %358 : (tensor<1x7xf32>) -> tensor<1x1x7xf32>  // model.layers.1.mlp.gate
    %360 = stablehlo.reshape %359 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %361 = stablehlo.reshape %359 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x7x7xf32>
    %363 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x7xf32>
    %364 = stablehlo.compare GT, %362, %363 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %365 = stablehlo.compare EQ, %362, %363 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %366 = stablehlo.and %365, %184 : tensor<1x1x7x7xi1>
    %367 = stablehlo.or %364, %366 : tensor<1x1x7x7xi1>
    %368 = stablehlo.select %367, %188, %189 : (tensor<1x1x7x7xi1>, tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xf32>
    %369 = stablehlo.reduce(%368 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x7x7xf32>, tensor<f32>) -> tensor<1x1x7xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x1x7x1xf32>) -> tensor<1x1x7xf32>
    %372 = stablehlo.reduce(%359 init: %135) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %374 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %375 = stablehlo.subtract %359, %374 : tensor<1x1x7xf32>
    %376 = stablehlo.exponential %375 : tensor<1x1x7xf32>
    %377 = stablehlo.reduce(%376 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %380 = stablehlo.divide %376, %379 : tensor<1x1x7xf32>
    %381 = stablehlo.compare LT, %371, %203 : (tensor<1x1x7xf32>, tensor<1x1x7xf32>) -> tensor<1x1x7xi1>
    %382 = stablehlo.select %381, %380, %205 : (tensor<1x1x7xi1>, tensor<1x1x7xf32>, tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %384 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %385 = stablehlo.dot_general %354, %384, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<7x96x64xf32>) -> tensor<1x1x7x96xf32>
    %386 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %387 = stablehlo.dot_general %354, %386, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<7x96x64xf32>) -> tensor<1x1x7x96xf32>
    %388 = stablehlo.logistic %385 : tensor<1x1x7x96xf32>
    %389 = stablehlo.multiply %385, %388 : tensor<1x1x7x96xf32>
    %390 = stablehlo.multiply %389, %387 : tensor<1x1x7x96xf32>
    %391 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %392 = stablehlo.dot_general %390, %391, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x1x1x64xf32>
    %393 = stablehlo.transpose %392, dims = [1, 2, 0, 3] : (tensor<7x1x1x64xf32>) -> tensor<1x1x7x64xf32>
    %394 = stablehlo.compare GT, %383, %218 : (tensor<1x1x7x1xf32>, tensor<1x1x7x1xf32>) -> tensor<1x1x7x1xi1>
    %395 = stablehlo.broadcast_in_dim %394, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xi1>) -> tensor<1x1x7x64xi1>
    %396 = stablehlo.select %395, %393, %220 : (tensor<1x1x7x64xi1>, tensor<1x1x7x64xf32>, tensor<1x1x7x64xf32>) -> tensor<1x1x7x64xf32>
    %397 = stablehlo.broadcast_in_dim %383, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x64xf32>
    %398 = stablehlo.multiply %396, %397 : tensor<1x1x7x64xf32>
    %399 = stablehlo.reduce(%398 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %400 = stablehlo.reshape %399 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %401 = stablehlo.reshape %400 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %402 = stablehlo.add %343, %401 : tensor<1x1x64xf32>  // model.layers.1
    %403 = stablehlo.multiply %402, %402 : tensor<1x1x64xf32>
    %404 = stablehlo.reduce(%403 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %406 = stablehlo.multiply %405, %7 : tensor<1x1x1xf32>
    %407 = stablehlo.add %406, %9 : tensor<1x1x1xf32>
    %408 = stablehlo.rsqrt %407 : tensor<1x1x1xf32>
    %409 = stablehlo.broadcast_in_dim %408, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %410 = stablehlo.multiply %402, %409 : tensor<1x1x64xf32>
    %411 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %413 = stablehlo.multiply %410, %412 : tensor<1x1x64xf32>  // model.norm
    %414 = stablehlo.reshape %413 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %415 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %416 = stablehlo.dot_general %415, %414, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %417 = stablehlo.transpose %416, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %418 = stablehlo.reshape %417 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %418, %116, %118, %316, %318 : tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
