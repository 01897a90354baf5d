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
    %model.layers.0.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x2x256x16xf32> {iree.abi.output = 3 : index},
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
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
    %85 = stablehlo.slice %84 [0:1, 0:1, 0:1, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %86 = stablehlo.slice %84 [0:1, 0:1, 1:2, 0:8] : (tensor<1x1x2x8xf32>) -> tensor<1x1x1x8xf32>
    %87 = stablehlo.slice %72 [0:1, 0:1, 0:4, 0:8] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %88 = stablehlo.slice %72 [0:1, 0:1, 0:4, 8:16] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %89 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %90 = stablehlo.multiply %87, %89 : tensor<1x1x4x8xf32>
    %91 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x4x8xf32>
    %92 = stablehlo.multiply %88, %91 : tensor<1x1x4x8xf32>
    %93 = stablehlo.subtract %90, %92 : tensor<1x1x4x8xf32>
    %94 = stablehlo.multiply %88, %89 : tensor<1x1x4x8xf32>
    %95 = stablehlo.multiply %87, %91 : tensor<1x1x4x8xf32>
    %96 = stablehlo.add %94, %95 : tensor<1x1x4x8xf32>
    %97 = stablehlo.concatenate %93, %96, dim = 3 : (tensor<1x1x4x8xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x16xf32>
    %98 = stablehlo.slice %76 [0:1, 0:1, 0:2, 0:8] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %99 = stablehlo.slice %76 [0:1, 0:1, 0:2, 8:16] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %100 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %101 = stablehlo.multiply %98, %100 : tensor<1x1x2x8xf32>
    %102 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<1x1x2x8xf32>
    %103 = stablehlo.multiply %99, %102 : tensor<1x1x2x8xf32>
    %104 = stablehlo.subtract %101, %103 : tensor<1x1x2x8xf32>
    %105 = stablehlo.multiply %99, %100 : tensor<1x1x2x8xf32>
    %106 = stablehlo.multiply %98, %102 : tensor<1x1x2x8xf32>
    %107 = stablehlo.add %105, %106 : tensor<1x1x2x8xf32>
    %108 = stablehlo.concatenate %104, %107, dim = 3 : (tensor<1x1x2x8xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x16xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %110 = stablehlo.constant dense<0> : tensor<i32>
    %111 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %112 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %109, %110, %110, %111, %110 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %113 = stablehlo.transpose %78, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %114 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %113, %110, %110, %111, %110 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %115 = stablehlo.reshape %97 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %116 = stablehlo.dot_general %115, %112, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %117 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x1x2x256xf32>
    %118 = stablehlo.multiply %116, %117 : tensor<1x2x1x2x256xf32>
    %119 = stablehlo.reshape %82 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %120 = stablehlo.iota dim = 0 : tensor<256xi32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %123 = stablehlo.subtract %121, %122 : tensor<1x1x256xi32>
    %124 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %125 = stablehlo.compare GE, %123, %124 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %126 = stablehlo.reshape %125 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %127 = stablehlo.reshape %126 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %128 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %129 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %130 = stablehlo.select %129, %118, %128 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %131 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %132 = stablehlo.reduce(%130 init: %131) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %135 = stablehlo.subtract %130, %134 : tensor<1x2x1x2x256xf32>
    %136 = stablehlo.exponential %135 : tensor<1x2x1x2x256xf32>
    %137 = stablehlo.reduce(%136 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %140 = stablehlo.divide %136, %139 : tensor<1x2x1x2x256xf32>
    %141 = stablehlo.dot_general %140, %114, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %142 = stablehlo.transpose %141, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %145 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %146 = stablehlo.dot_general %145, %144, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %147 = stablehlo.transpose %146, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %149 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %151 = stablehlo.add %148, %150 : tensor<1x1x64xf32>  // model.layers.0.self_attn.o_proj
    %152 = stablehlo.add %2, %151 : tensor<1x1x64xf32>
    %153 = stablehlo.multiply %152, %152 : tensor<1x1x64xf32>
    %154 = stablehlo.reduce(%153 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %156 = stablehlo.multiply %155, %7 : tensor<1x1x1xf32>
    %157 = stablehlo.add %156, %9 : tensor<1x1x1xf32>
    %158 = stablehlo.rsqrt %157 : tensor<1x1x1xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %160 = stablehlo.multiply %152, %159 : tensor<1x1x64xf32>
    %161 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %163 = stablehlo.multiply %160, %162 : tensor<1x1x64xf32>  // model.layers.0.post_attention_layernorm
    %164 = stablehlo.reshape %163 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %165 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %166 = stablehlo.dot_general %165, %164, contracting_dims = [1] x [1] : (tensor<7x64xf32>, tensor<1x64xf32>) -> tensor<7x1xf32>
    %167 = stablehlo.transpose %166, dims = [1, 0] : (tensor<7x1xf32>) -> tensor<1x7xf32>
    %168 = stablehlo.reshape %167 : (tensor<1x7xf32>) -> tensor<1x1x7xf32>  // model.layers.0.mlp.gate
    %169 = stablehlo.reshape %168 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %170 = stablehlo.reshape %168 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %171 = stablehlo.iota dim = 0 : tensor<7xi32>
    %172 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x7x7xf32>
    %173 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x7xf32>
    %174 = stablehlo.compare GT, %172, %173 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %175 = stablehlo.compare EQ, %172, %173 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %176 = stablehlo.reshape %171 : (tensor<7xi32>) -> tensor<7x1xi32>
    %177 = stablehlo.broadcast_in_dim %171, dims = [1] : (tensor<7xi32>) -> tensor<7x7xi32>
    %178 = stablehlo.broadcast_in_dim %176, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %179 = stablehlo.compare LT, %177, %178 : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %180 = stablehlo.broadcast_in_dim %179, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<1x1x7x7xi1>
    %181 = stablehlo.and %175, %180 : tensor<1x1x7x7xi1>
    %182 = stablehlo.or %174, %181 : tensor<1x1x7x7xi1>
    %183 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [] : (tensor<f32>) -> tensor<1x1x7x7xf32>
    %185 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x7x7xf32>
    %186 = stablehlo.select %182, %184, %185 : (tensor<1x1x7x7xi1>, tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xf32>
    %187 = stablehlo.reduce(%186 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x7x7xf32>, tensor<f32>) -> tensor<1x1x7xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x1x7x1xf32>) -> tensor<1x1x7xf32>
    %190 = stablehlo.reduce(%168 init: %131) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %193 = stablehlo.subtract %168, %192 : tensor<1x1x7xf32>
    %194 = stablehlo.exponential %193 : tensor<1x1x7xf32>
    %195 = stablehlo.reduce(%194 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %198 = stablehlo.divide %194, %197 : tensor<1x1x7xf32>
    %199 = stablehlo.constant dense<3.00000000e0> : tensor<1x1x7xf32>
    %200 = stablehlo.compare LT, %189, %199 : (tensor<1x1x7xf32>, tensor<1x1x7xf32>) -> tensor<1x1x7xi1>
    %201 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x7xf32>
    %202 = stablehlo.select %200, %198, %201 : (tensor<1x1x7xi1>, tensor<1x1x7xf32>, tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %204 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %205 = stablehlo.dot_general %163, %204, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<7x96x64xf32>) -> tensor<1x1x7x96xf32>
    %206 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %207 = stablehlo.dot_general %163, %206, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<7x96x64xf32>) -> tensor<1x1x7x96xf32>
    %208 = stablehlo.logistic %205 : tensor<1x1x7x96xf32>
    %209 = stablehlo.multiply %205, %208 : tensor<1x1x7x96xf32>
    %210 = stablehlo.multiply %209, %207 : tensor<1x1x7x96xf32>
    %211 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %212 = stablehlo.dot_general %210, %211, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x1x1x64xf32>
    %213 = stablehlo.transpose %212, dims = [1, 2, 0, 3] : (tensor<7x1x1x64xf32>) -> tensor<1x1x7x64xf32>
    %214 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x7x1xf32>
    %215 = stablehlo.compare GT, %203, %214 : (tensor<1x1x7x1xf32>, tensor<1x1x7x1xf32>) -> tensor<1x1x7x1xi1>
    %216 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x7x64xf32>
    %217 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xi1>) -> tensor<1x1x7x64xi1>
    %218 = stablehlo.select %217, %213, %216 : (tensor<1x1x7x64xi1>, tensor<1x1x7x64xf32>, tensor<1x1x7x64xf32>) -> tensor<1x1x7x64xf32>
    %219 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x64xf32>
    %220 = stablehlo.multiply %218, %219 : tensor<1x1x7x64xf32>
    %221 = stablehlo.reduce(%220 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.0.mlp.experts
    %224 = stablehlo.add %152, %223 : tensor<1x1x64xf32>  // model.layers.0
    %225 = stablehlo.multiply %224, %224 : tensor<1x1x64xf32>
    %226 = stablehlo.reduce(%225 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %228 = stablehlo.multiply %227, %7 : tensor<1x1x1xf32>
    %229 = stablehlo.add %228, %9 : tensor<1x1x1xf32>
    %230 = stablehlo.rsqrt %229 : tensor<1x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %232 = stablehlo.multiply %224, %231 : tensor<1x1x64xf32>
    %233 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %235 = stablehlo.multiply %232, %234 : tensor<1x1x64xf32>  // model.layers.1.input_layernorm
    %236 = stablehlo.reshape %235 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %237 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %238 = stablehlo.dot_general %237, %236, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %239 = stablehlo.transpose %238, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %241 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %243 = stablehlo.add %240, %242 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_proj
    %244 = stablehlo.reshape %243 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %245 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %246 = stablehlo.dot_general %245, %236, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %247 = stablehlo.transpose %246, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %251 = stablehlo.add %248, %250 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_proj
    %252 = stablehlo.reshape %251 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %253 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %254 = stablehlo.dot_general %253, %236, contracting_dims = [1] x [1] : (tensor<32x64xf32>, tensor<1x64xf32>) -> tensor<32x1xf32>
    %255 = stablehlo.transpose %254, dims = [1, 0] : (tensor<32x1xf32>) -> tensor<1x32xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
    %257 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %259 = stablehlo.add %256, %258 : tensor<1x1x32xf32>  // model.layers.1.self_attn.v_proj
    %260 = stablehlo.reshape %259 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %261 = stablehlo.reshape %244 : (tensor<1x1x4x16xf32>) -> tensor<1x1x64xf32>
    %262 = stablehlo.multiply %261, %261 : tensor<1x1x64xf32>
    %263 = stablehlo.reduce(%262 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %264 = stablehlo.reshape %263 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %265 = stablehlo.multiply %264, %7 : tensor<1x1x1xf32>
    %266 = stablehlo.add %265, %9 : tensor<1x1x1xf32>
    %267 = stablehlo.rsqrt %266 : tensor<1x1x1xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %269 = stablehlo.multiply %261, %268 : tensor<1x1x64xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %272 = stablehlo.multiply %269, %271 : tensor<1x1x64xf32>  // model.layers.1.self_attn.q_norm
    %273 = stablehlo.reshape %272 : (tensor<1x1x64xf32>) -> tensor<1x1x4x16xf32>
    %274 = stablehlo.reshape %252 : (tensor<1x1x2x16xf32>) -> tensor<1x1x32xf32>
    %275 = stablehlo.multiply %274, %274 : tensor<1x1x32xf32>
    %276 = stablehlo.reduce(%275 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x32xf32>, tensor<f32>) -> tensor<1x1xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %278 = stablehlo.multiply %277, %59 : tensor<1x1x1xf32>
    %279 = stablehlo.add %278, %9 : tensor<1x1x1xf32>
    %280 = stablehlo.rsqrt %279 : tensor<1x1x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
    %282 = stablehlo.multiply %274, %281 : tensor<1x1x32xf32>
    %283 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [2] : (tensor<32xf32>) -> tensor<1x1x32xf32>
    %285 = stablehlo.multiply %282, %284 : tensor<1x1x32xf32>  // model.layers.1.self_attn.k_norm
    %286 = stablehlo.reshape %285 : (tensor<1x1x32xf32>) -> tensor<1x1x2x16xf32>
    %287 = stablehlo.maximum %273, %69 : tensor<1x1x4x16xf32>
    %288 = stablehlo.minimum %287, %71 : tensor<1x1x4x16xf32>
    %289 = stablehlo.maximum %286, %73 : tensor<1x1x2x16xf32>
    %290 = stablehlo.minimum %289, %75 : tensor<1x1x2x16xf32>
    %291 = stablehlo.maximum %260, %73 : tensor<1x1x2x16xf32>
    %292 = stablehlo.minimum %291, %75 : tensor<1x1x2x16xf32>
    %293 = stablehlo.slice %288 [0:1, 0:1, 0:4, 0:8] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %294 = stablehlo.slice %288 [0:1, 0:1, 0:4, 8:16] : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x8xf32>
    %295 = stablehlo.multiply %293, %89 : tensor<1x1x4x8xf32>
    %296 = stablehlo.multiply %294, %91 : tensor<1x1x4x8xf32>
    %297 = stablehlo.subtract %295, %296 : tensor<1x1x4x8xf32>
    %298 = stablehlo.multiply %294, %89 : tensor<1x1x4x8xf32>
    %299 = stablehlo.multiply %293, %91 : tensor<1x1x4x8xf32>
    %300 = stablehlo.add %298, %299 : tensor<1x1x4x8xf32>
    %301 = stablehlo.concatenate %297, %300, dim = 3 : (tensor<1x1x4x8xf32>, tensor<1x1x4x8xf32>) -> tensor<1x1x4x16xf32>
    %302 = stablehlo.slice %290 [0:1, 0:1, 0:2, 0:8] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %303 = stablehlo.slice %290 [0:1, 0:1, 0:2, 8:16] : (tensor<1x1x2x16xf32>) -> tensor<1x1x2x8xf32>
    %304 = stablehlo.multiply %302, %100 : tensor<1x1x2x8xf32>
    %305 = stablehlo.multiply %303, %102 : tensor<1x1x2x8xf32>
    %306 = stablehlo.subtract %304, %305 : tensor<1x1x2x8xf32>
    %307 = stablehlo.multiply %303, %100 : tensor<1x1x2x8xf32>
    %308 = stablehlo.multiply %302, %102 : tensor<1x1x2x8xf32>
    %309 = stablehlo.add %307, %308 : tensor<1x1x2x8xf32>
    %310 = stablehlo.concatenate %306, %309, dim = 3 : (tensor<1x1x2x8xf32>, tensor<1x1x2x8xf32>) -> tensor<1x1x2x16xf32>
    %311 = stablehlo.transpose %310, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %312 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %311, %110, %110, %111, %110 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %313 = stablehlo.transpose %292, dims = [0, 2, 1, 3] : (tensor<1x1x2x16xf32>) -> tensor<1x2x1x16xf32>
    %314 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %313, %110, %110, %111, %110 : (tensor<1x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %315 = stablehlo.reshape %301 : (tensor<1x1x4x16xf32>) -> tensor<1x1x2x2x16xf32>
    %316 = stablehlo.dot_general %315, %312, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x256xf32>
    %317 = stablehlo.multiply %316, %117 : tensor<1x2x1x2x256xf32>
    %318 = stablehlo.select %129, %317, %128 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %319 = stablehlo.reduce(%318 init: %131) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %322 = stablehlo.subtract %318, %321 : tensor<1x2x1x2x256xf32>
    %323 = stablehlo.exponential %322 : tensor<1x2x1x2x256xf32>
    %324 = stablehlo.reduce(%323 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %327 = stablehlo.divide %323, %326 : tensor<1x2x1x2x256xf32>
    %328 = stablehlo.dot_general %327, %314, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x1x2x16xf32>
    %329 = stablehlo.transpose %328, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x16xf32>) -> tensor<1x1x2x2x16xf32>
    %330 = stablehlo.reshape %329 : (tensor<1x1x2x2x16xf32>) -> tensor<1x1x64xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %332 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %333 = stablehlo.dot_general %332, %331, contracting_dims = [1] x [1] : (tensor<64x64xf32>, tensor<1x64xf32>) -> tensor<64x1xf32>
    %334 = stablehlo.transpose %333, dims = [1, 0] : (tensor<64x1xf32>) -> tensor<1x64xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>
    %336 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %337 = stablehlo.broadcast_in_dim %336, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %338 = stablehlo.add %335, %337 : tensor<1x1x64xf32>  // model.layers.1.self_attn.o_proj
    %339 = stablehlo.add %224, %338 : tensor<1x1x64xf32>
    %340 = stablehlo.multiply %339, %339 : tensor<1x1x64xf32>
    %341 = stablehlo.reduce(%340 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %343 = stablehlo.multiply %342, %7 : tensor<1x1x1xf32>
    %344 = stablehlo.add %343, %9 : tensor<1x1x1xf32>
    %345 = stablehlo.rsqrt %344 : tensor<1x1x1xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %347 = stablehlo.multiply %339, %346 : tensor<1x1x64xf32>
    %348 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %350 = stablehlo.multiply %347, %349 : tensor<1x1x64xf32>  // model.layers.1.post_attention_layernorm
    %351 = stablehlo.reshape %350 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %352 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %353 = stablehlo.dot_general %352, %351, contracting_dims = [1] x [1] : (tensor<7x64xf32>, tensor<1x64xf32>) -> tensor<7x1xf32>
    %354 = stablehlo.transpose %353, dims = [1, 0] : (tensor<7x1xf32>) -> tensor<1x7xf32>
    %355 = stablehlo.reshape %354 : (tensor<1x7xf32>) -> tensor<1x1x7xf32>  // model.layers.1.mlp.gate
    %356 = stablehlo.reshape %355 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %357 = stablehlo.reshape %355 : (tensor<1x1x7xf32>) -> tensor<1x1x1x7xf32>
    %358 = stablehlo.broadcast_in_dim %357, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<1x1x7x7xf32>
    %359 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x7xf32>
    %360 = stablehlo.compare GT, %358, %359 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %361 = stablehlo.compare EQ, %358, %359 : (tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xi1>
    %362 = stablehlo.and %361, %180 : tensor<1x1x7x7xi1>
    %363 = stablehlo.or %360, %362 : tensor<1x1x7x7xi1>
    %364 = stablehlo.select %363, %184, %185 : (tensor<1x1x7x7xi1>, tensor<1x1x7x7xf32>, tensor<1x1x7x7xf32>) -> tensor<1x1x7x7xf32>
    %365 = stablehlo.reduce(%364 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x1x7x7xf32>, tensor<f32>) -> tensor<1x1x7xf32>
    %366 = stablehlo.reshape %365 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x1x7x1xf32>) -> tensor<1x1x7xf32>
    %368 = stablehlo.reduce(%355 init: %131) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %369 = stablehlo.reshape %368 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %371 = stablehlo.subtract %355, %370 : tensor<1x1x7xf32>
    %372 = stablehlo.exponential %371 : tensor<1x1x7xf32>
    %373 = stablehlo.reduce(%372 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %374 = stablehlo.reshape %373 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %376 = stablehlo.divide %372, %375 : tensor<1x1x7xf32>
    %377 = stablehlo.compare LT, %367, %199 : (tensor<1x1x7xf32>, tensor<1x1x7xf32>) -> tensor<1x1x7xi1>
    %378 = stablehlo.select %377, %376, %201 : (tensor<1x1x7xi1>, tensor<1x1x7xf32>, tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x1x7xf32>) -> tensor<1x1x7x1xf32>
    %380 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %381 = stablehlo.dot_general %350, %380, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<7x96x64xf32>) -> tensor<1x1x7x96xf32>
    %382 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %383 = stablehlo.dot_general %350, %382, contracting_dims = [2] x [2] : (tensor<1x1x64xf32>, tensor<7x96x64xf32>) -> tensor<1x1x7x96xf32>
    %384 = stablehlo.logistic %381 : tensor<1x1x7x96xf32>
    %385 = stablehlo.multiply %381, %384 : tensor<1x1x7x96xf32>
    %386 = stablehlo.multiply %385, %383 : tensor<1x1x7x96xf32>
    %387 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %388 = stablehlo.dot_general %386, %387, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x1x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x1x1x64xf32>
    %389 = stablehlo.transpose %388, dims = [1, 2, 0, 3] : (tensor<7x1x1x64xf32>) -> tensor<1x1x7x64xf32>
    %390 = stablehlo.compare GT, %379, %214 : (tensor<1x1x7x1xf32>, tensor<1x1x7x1xf32>) -> tensor<1x1x7x1xi1>
    %391 = stablehlo.broadcast_in_dim %390, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xi1>) -> tensor<1x1x7x64xi1>
    %392 = stablehlo.select %391, %389, %216 : (tensor<1x1x7x64xi1>, tensor<1x1x7x64xf32>, tensor<1x1x7x64xf32>) -> tensor<1x1x7x64xf32>
    %393 = stablehlo.broadcast_in_dim %379, dims = [0, 1, 2, 3] : (tensor<1x1x7x1xf32>) -> tensor<1x1x7x64xf32>
    %394 = stablehlo.multiply %392, %393 : tensor<1x1x7x64xf32>
    %395 = stablehlo.reduce(%394 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7x64xf32>, tensor<f32>) -> tensor<1x1x64xf32>
    %396 = stablehlo.reshape %395 : (tensor<1x1x64xf32>) -> tensor<1x1x1x64xf32>
    %397 = stablehlo.reshape %396 : (tensor<1x1x1x64xf32>) -> tensor<1x1x64xf32>  // model.layers.1.mlp.experts
    %398 = stablehlo.add %339, %397 : tensor<1x1x64xf32>  // model.layers.1
    %399 = stablehlo.multiply %398, %398 : tensor<1x1x64xf32>
    %400 = stablehlo.reduce(%399 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %401 = stablehlo.reshape %400 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %402 = stablehlo.multiply %401, %7 : tensor<1x1x1xf32>
    %403 = stablehlo.add %402, %9 : tensor<1x1x1xf32>
    %404 = stablehlo.rsqrt %403 : tensor<1x1x1xf32>
    %405 = stablehlo.broadcast_in_dim %404, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %406 = stablehlo.multiply %398, %405 : tensor<1x1x64xf32>
    %407 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %409 = stablehlo.multiply %406, %408 : tensor<1x1x64xf32>  // model.norm
    %410 = stablehlo.reshape %409 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %411 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %412 = stablehlo.dot_general %411, %410, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %413 = stablehlo.transpose %412, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %414 = stablehlo.reshape %413 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %414, %112, %114, %312, %314 : tensor<1x1x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
