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
    %173 = stablehlo.reduce(%172 init: %135) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %176 = stablehlo.subtract %172, %175 : tensor<1x1x7xf32>
    %177 = stablehlo.exponential %176 : tensor<1x1x7xf32>
    %178 = stablehlo.reduce(%177 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %179 = stablehlo.reshape %178 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %181 = stablehlo.divide %177, %180 : tensor<1x1x7xf32>
    %182 = stablehlo.reshape %172 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %183 = stablehlo.reshape %172 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %184 = stablehlo.iota dim = 0 : tensor<7xi32>
    %185 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x7x7xf32>
    %186 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x7xf32>
    %187 = stablehlo.compare GT, %185, %186 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %188 = stablehlo.compare EQ, %185, %186 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %189 = stablehlo.reshape %184 : (tensor<7xi32>) -> tensor<7x1xi32>
    %190 = stablehlo.broadcast_in_dim %184, dims = [1] : (tensor<7xi32>) -> tensor<7x7xi32>
    %191 = stablehlo.broadcast_in_dim %189, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %192 = stablehlo.compare LT, %190, %191 : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %193 = stablehlo.broadcast_in_dim %192, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<1x1x7x7xi1>
    %194 = stablehlo.and %188, %193 : tensor<1x1x7x7xi1>
    %195 = stablehlo.or %187, %194 : tensor<1x1x7x7xi1>
    %196 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [] : (tensor<f32>) -> tensor<1x1x7x7xf32>
    %198 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x7x7xf32>
    %199 = stablehlo.select %195, %197, %198 : (tensor<1x1x7x7xi1>, tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xf32>
    %200 = stablehlo.reduce(%199 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x7x7xf32>, tensor<f32>) -> tensor<1x1x7xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %202 = stablehlo.iota dim = 0 : tensor<3xi32>
    %203 = stablehlo.convert %202 : (tensor<3xi32>) -> tensor<3xf32>
    %204 = stablehlo.reshape %203 : (tensor<3xf32>) -> tensor<3x1xf32>
    %205 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x3x7xf32>
    %206 = stablehlo.broadcast_in_dim %204, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x7xf32>
    %207 = stablehlo.compare EQ, %205, %206 : (tensor<1x1x3x7xf32>, tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xi1>
    %208 = stablehlo.convert %184 : (tensor<7xi32>) -> tensor<7xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [3] : (tensor<7xf32>) -> tensor<1x1x3x7xf32>
    %210 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x7xf32>
    %211 = stablehlo.select %207, %209, %210 : (tensor<1x1x3x7xi1>, tensor<1x1x3x7xf32>, tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xf32>
    %212 = stablehlo.reduce(%211 init: %135) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x7xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %214 = stablehlo.reshape %181 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %215 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x3x7xf32>
    %216 = stablehlo.select %207, %215, %210 : (tensor<1x1x3x7xi1>, tensor<1x1x3x7xf32>, tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xf32>
    %217 = stablehlo.reduce(%216 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x7xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %218 = stablehlo.reshape %213 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %219 = stablehlo.convert %218 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %220 = stablehlo.reshape %167 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %223 = stablehlo.reshape %219 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %224 = stablehlo.reshape %223 : (tensor<3xi32>) -> tensor<3x1xi32>
    %225 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %224) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<3x1xi32>) -> tensor<3x96x64xbf16>
    %226 = stablehlo.optimization_barrier %225 : tensor<3x96x64xbf16>
    %227 = stablehlo.convert %226 : (tensor<3x96x64xbf16>) -> tensor<3x96x64xf32>
    %228 = stablehlo.dot_general %222, %227, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x96x64xf32>) -> tensor<3x96xf32>
    %229 = stablehlo.reshape %228 : (tensor<3x96xf32>) -> tensor<1x1x3x96xf32>
    %230 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %224) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<3x1xi32>) -> tensor<3x96x64xbf16>
    %231 = stablehlo.optimization_barrier %230 : tensor<3x96x64xbf16>
    %232 = stablehlo.convert %231 : (tensor<3x96x64xbf16>) -> tensor<3x96x64xf32>
    %233 = stablehlo.dot_general %222, %232, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x96x64xf32>) -> tensor<3x96xf32>
    %234 = stablehlo.reshape %233 : (tensor<3x96xf32>) -> tensor<1x1x3x96xf32>
    %235 = stablehlo.logistic %229 : tensor<1x1x3x96xf32>
    %236 = stablehlo.multiply %229, %235 : tensor<1x1x3x96xf32>
    %237 = stablehlo.multiply %236, %234 : tensor<1x1x3x96xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x1x3x96xf32>) -> tensor<3x96xf32>
    %239 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %224) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<7x64x96xbf16>, tensor<3x1xi32>) -> tensor<3x64x96xbf16>
    %240 = stablehlo.optimization_barrier %239 : tensor<3x64x96xbf16>
    %241 = stablehlo.convert %240 : (tensor<3x64x96xbf16>) -> tensor<3x64x96xf32>
    %242 = stablehlo.dot_general %238, %241, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x96xf32>, tensor<3x64x96xf32>) -> tensor<3x64xf32>
    %243 = stablehlo.reshape %242 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %244 = stablehlo.reshape %217 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %246 = stablehlo.multiply %243, %245 : tensor<1x1x3x64xf32>
    %247 = stablehlo.reduce(%246 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %249 = stablehlo.reshape %248 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %250 = stablehlo.add %156, %249 : tensor<1x1x64xf32>  // model.layers.0
    %251 = stablehlo.multiply %250, %250 : tensor<1x1x64xf32>
    %252 = stablehlo.reduce(%251 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %254 = stablehlo.multiply %253, %7 : tensor<1x1x1xf32>
    %255 = stablehlo.add %254, %9 : tensor<1x1x1xf32>
    %256 = stablehlo.rsqrt %255 : tensor<1x1x1xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %258 = stablehlo.multiply %250, %257 : tensor<1x1x64xf32>
    %259 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %261 = stablehlo.multiply %258, %260 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %262 = stablehlo.reshape %261 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %263 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %264 = stablehlo.dot_general %263, %262, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %265 = stablehlo.transpose %264, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %267 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %269 = stablehlo.add %266, %268 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %270 = stablehlo.reshape %269 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %271 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %272 = stablehlo.dot_general %271, %262, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %273 = stablehlo.transpose %272, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %275 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %277 = stablehlo.add %274, %276 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %278 = stablehlo.reshape %277 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %279 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %280 = stablehlo.dot_general %279, %262, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %281 = stablehlo.transpose %280, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %282 = stablehlo.reshape %281 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %283 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %285 = stablehlo.add %282, %284 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %286 = stablehlo.reshape %285 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %287 = stablehlo.reshape %270 : (tensor<1x1x4x16xf32>) -> tensor<1x1x64xf32>
    %288 = stablehlo.multiply %287, %287 : tensor<1x1x64xf32>
    %289 = stablehlo.reduce(%288 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %291 = stablehlo.multiply %290, %7 : tensor<1x1x1xf32>
    %292 = stablehlo.add %291, %9 : tensor<1x1x1xf32>
    %293 = stablehlo.rsqrt %292 : tensor<1x1x1xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %295 = stablehlo.multiply %287, %294 : tensor<1x1x64xf32>
    %296 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %298 = stablehlo.multiply %295, %297 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_norm
    %299 = stablehlo.reshape %298 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %300 = stablehlo.reshape %278 : (tensor<1x1x2x16xf32>) -> tensor<1x1x32xf32>
    %301 = stablehlo.multiply %300, %300 : tensor<1x1x32xf32>
    %302 = stablehlo.reduce(%301 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %304 = stablehlo.multiply %303, %59 : tensor<1x1x1xf32>
    %305 = stablehlo.add %304, %9 : tensor<1x1x1xf32>
    %306 = stablehlo.rsqrt %305 : tensor<1x1x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %308 = stablehlo.multiply %300, %307 : tensor<1x1x32xf32>
    %309 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %311 = stablehlo.multiply %308, %310 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_norm
    %312 = stablehlo.reshape %311 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %313 = stablehlo.maximum %299, %69 : tensor<1x1x4x16xf32>
    %314 = stablehlo.minimum %313, %71 : tensor<1x1x4x16xf32>
    %315 = stablehlo.maximum %312, %73 : tensor<1x1x2x16xf32>
    %316 = stablehlo.minimum %315, %75 : tensor<1x1x2x16xf32>
    %317 = stablehlo.maximum %286, %73 : tensor<1x1x2x16xf32>
    %318 = stablehlo.minimum %317, %75 : tensor<1x1x2x16xf32>
    %319 = stablehlo.reshape %314 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x2x8xf32>
    %320 = stablehlo.slice %319 [0:1, 0:1, 0:4, 0:1, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %322 = stablehlo.multiply %321, %93 : tensor<1x1x4x2x8xf32>
    %323 = stablehlo.slice %319 [0:1, 0:1, 0:4, 1:2, 0:8] : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x1x8xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x8xf32>) -> tensor<1x1x4x2x8xf32>
    %325 = stablehlo.multiply %324, %98 : tensor<1x1x4x2x8xf32>
    %326 = stablehlo.add %322, %325 : tensor<1x1x4x2x8xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x1x4x2x8xf32>) -> tensor<1x1x4x16xf32>
    %328 = stablehlo.reshape %316 : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x2x8xf32>
    %329 = stablehlo.slice %328 [0:1, 0:1, 0:2, 0:1, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %331 = stablehlo.multiply %330, %105 : tensor<1x1x2x2x8xf32>
    %332 = stablehlo.slice %328 [0:1, 0:1, 0:2, 1:2, 0:8] : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x1x8xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x8xf32>) -> tensor<1x1x2x2x8xf32>
    %334 = stablehlo.multiply %333, %109 : tensor<1x1x2x2x8xf32>
    %335 = stablehlo.add %331, %334 : tensor<1x1x2x2x8xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x1x2x2x8xf32>) -> tensor<1x1x2x16xf32>
    %337 = stablehlo.transpose %336, dims = [0, 2, 3, 1] : (tensor<1x1x2x16xf32>) -> tensor<1x2x16x1xf32>
    %338 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %337, %114, %114, %114, %115 : (tensor<1x2x16x256xf32>, tensor<1x2x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %339 = stablehlo.transpose %318, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %340 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %339, %114, %114, %115, %114 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %341 = stablehlo.reshape %327 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %342 = stablehlo.dot_general %341, %338, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x1x2x256xf32>
    %343 = stablehlo.multiply %342, %121 : tensor<1x2x1x2x256xf32>
    %344 = stablehlo.select %133, %343, %132 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %345 = stablehlo.reduce(%344 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %348 = stablehlo.subtract %344, %347 : tensor<1x2x1x2x256xf32>
    %349 = stablehlo.exponential %348 : tensor<1x2x1x2x256xf32>
    %350 = stablehlo.reduce(%349 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %351 = stablehlo.reshape %350 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %353 = stablehlo.divide %349, %352 : tensor<1x2x1x2x256xf32>
    %354 = stablehlo.dot_general %353, %340, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %355 = stablehlo.transpose %354, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %356 = stablehlo.reshape %355 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %358 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %359 = stablehlo.dot_general %358, %357, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %360 = stablehlo.transpose %359, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %361 = stablehlo.reshape %360 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %362 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %364 = stablehlo.add %361, %363 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %365 = stablehlo.add %250, %364 : tensor<1x1x64xf32>
    %366 = stablehlo.multiply %365, %365 : tensor<1x1x64xf32>
    %367 = stablehlo.reduce(%366 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %368 = stablehlo.reshape %367 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %369 = stablehlo.multiply %368, %7 : tensor<1x1x1xf32>
    %370 = stablehlo.add %369, %9 : tensor<1x1x1xf32>
    %371 = stablehlo.rsqrt %370 : tensor<1x1x1xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %373 = stablehlo.multiply %365, %372 : tensor<1x1x64xf32>
    %374 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %376 = stablehlo.multiply %373, %375 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %377 = stablehlo.reshape %376 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %378 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %379 = stablehlo.dot_general %378, %377, contracting_dims = [1] x [1] : (tensor<7x64xf32>, tensor<1x64xf32>) -> tensor<7x1xf32>
    %380 = stablehlo.transpose %379, dims = [1, 0] : (tensor<7x1xf32>) -> tensor<1x7xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x7xf32>) -> tensor<1x1x7xf32>  // model.layers.1.mlp.gate
    %382 = stablehlo.reduce(%381 init: %135) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %385 = stablehlo.subtract %381, %384 : tensor<1x1x7xf32>
    %386 = stablehlo.exponential %385 : tensor<1x1x7xf32>
    %387 = stablehlo.reduce(%386 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %389 = stablehlo.broadcast_in_dim %388, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %390 = stablehlo.divide %386, %389 : tensor<1x1x7xf32>
    %391 = stablehlo.reshape %381 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %392 = stablehlo.reshape %381 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x7x7xf32>
    %394 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x7xf32>
    %395 = stablehlo.compare GT, %393, %394 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %396 = stablehlo.compare EQ, %393, %394 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %397 = stablehlo.and %396, %193 : tensor<1x1x7x7xi1>
    %398 = stablehlo.or %395, %397 : tensor<1x1x7x7xi1>
    %399 = stablehlo.select %398, %197, %198 : (tensor<1x1x7x7xi1>, tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xf32>
    %400 = stablehlo.reduce(%399 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x7x7xf32>, tensor<f32>) -> tensor<1x1x7xf32>
    %401 = stablehlo.reshape %400 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x3x7xf32>
    %403 = stablehlo.compare EQ, %402, %206 : (tensor<1x1x3x7xf32>, tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xi1>
    %404 = stablehlo.select %403, %209, %210 : (tensor<1x1x3x7xi1>, tensor<1x1x3x7xf32>, tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xf32>
    %405 = stablehlo.reduce(%404 init: %135) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x7xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %406 = stablehlo.reshape %405 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %407 = stablehlo.reshape %390 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x3x7xf32>
    %409 = stablehlo.select %403, %408, %210 : (tensor<1x1x3x7xi1>, tensor<1x1x3x7xf32>, tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xf32>
    %410 = stablehlo.reduce(%409 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x7xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %411 = stablehlo.reshape %406 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %412 = stablehlo.convert %411 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %413 = stablehlo.reshape %376 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xf32>) -> tensor<1x1x3x64xf32>
    %415 = stablehlo.reshape %414 : (tensor<1x1x3x64xf32>) -> tensor<3x64xf32>
    %416 = stablehlo.reshape %412 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %417 = stablehlo.reshape %416 : (tensor<3xi32>) -> tensor<3x1xi32>
    %418 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %417) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<3x1xi32>) -> tensor<3x96x64xbf16>
    %419 = stablehlo.optimization_barrier %418 : tensor<3x96x64xbf16>
    %420 = stablehlo.convert %419 : (tensor<3x96x64xbf16>) -> tensor<3x96x64xf32>
    %421 = stablehlo.dot_general %415, %420, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x96x64xf32>) -> tensor<3x96xf32>
    %422 = stablehlo.reshape %421 : (tensor<3x96xf32>) -> tensor<1x1x3x96xf32>
    %423 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %417) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<3x1xi32>) -> tensor<3x96x64xbf16>
    %424 = stablehlo.optimization_barrier %423 : tensor<3x96x64xbf16>
    %425 = stablehlo.convert %424 : (tensor<3x96x64xbf16>) -> tensor<3x96x64xf32>
    %426 = stablehlo.dot_general %415, %425, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x64xf32>, tensor<3x96x64xf32>) -> tensor<3x96xf32>
    %427 = stablehlo.reshape %426 : (tensor<3x96xf32>) -> tensor<1x1x3x96xf32>
    %428 = stablehlo.logistic %422 : tensor<1x1x3x96xf32>
    %429 = stablehlo.multiply %422, %428 : tensor<1x1x3x96xf32>
    %430 = stablehlo.multiply %429, %427 : tensor<1x1x3x96xf32>
    %431 = stablehlo.reshape %430 : (tensor<1x1x3x96xf32>) -> tensor<3x96xf32>
    %432 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %417) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<7x64x96xbf16>, tensor<3x1xi32>) -> tensor<3x64x96xbf16>
    %433 = stablehlo.optimization_barrier %432 : tensor<3x64x96xbf16>
    %434 = stablehlo.convert %433 : (tensor<3x64x96xbf16>) -> tensor<3x64x96xf32>
    %435 = stablehlo.dot_general %431, %434, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x96xf32>, tensor<3x64x96xf32>) -> tensor<3x64xf32>
    %436 = stablehlo.reshape %435 : (tensor<3x64xf32>) -> tensor<1x1x3x64xf32>
    %437 = stablehlo.reshape %410 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %438 = stablehlo.broadcast_in_dim %437, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x64xf32>
    %439 = stablehlo.multiply %436, %438 : tensor<1x1x3x64xf32>
    %440 = stablehlo.reduce(%439 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %441 = stablehlo.reshape %440 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %442 = stablehlo.reshape %441 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %443 = stablehlo.add %365, %442 : tensor<1x1x64xf32>  // model.layers.1
    %444 = stablehlo.multiply %443, %443 : tensor<1x1x64xf32>
    %445 = stablehlo.reduce(%444 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %446 = stablehlo.reshape %445 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %447 = stablehlo.multiply %446, %7 : tensor<1x1x1xf32>
    %448 = stablehlo.add %447, %9 : tensor<1x1x1xf32>
    %449 = stablehlo.rsqrt %448 : tensor<1x1x1xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %451 = stablehlo.multiply %443, %450 : tensor<1x1x64xf32>
    %452 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %453 = stablehlo.broadcast_in_dim %452, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %454 = stablehlo.multiply %451, %453 : tensor<1x1x64xf32>  // model.norm
    %455 = stablehlo.reshape %454 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %456 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %457 = stablehlo.dot_general %456, %455, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %458 = stablehlo.transpose %457, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %459 = stablehlo.reshape %458 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %459, %116, %118, %338, %340 : tensor<1x1x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
