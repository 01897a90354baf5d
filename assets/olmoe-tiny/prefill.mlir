module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>) {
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
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %24 = stablehlo.add %21, %23 : tensor<1x16x64xf32>  // model.layers.0.self_attn.q_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %27 = stablehlo.dot_general %18, %26, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %28 = stablehlo.reshape %27 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %29 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x16x32xf32>  // model.layers.0.self_attn.k_proj
    %32 = stablehlo.reshape %31 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %33 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %34 = stablehlo.dot_general %18, %33, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %35 = stablehlo.reshape %34 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %36 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %38 = stablehlo.add %35, %37 : tensor<1x16x32xf32>  // model.layers.0.self_attn.v_proj
    %39 = stablehlo.reshape %38 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %40 = stablehlo.reshape %25 : (tensor<1x16x4x16xf32>) -> tensor<1x16x64xf32>
    %41 = stablehlo.multiply %40, %40 : tensor<1x16x64xf32>
    %42 = stablehlo.reduce(%41 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %43 = stablehlo.reshape %42 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %44 = stablehlo.multiply %43, %8 : tensor<1x16x1xf32>
    %45 = stablehlo.add %44, %10 : tensor<1x16x1xf32>
    %46 = stablehlo.rsqrt %45 : tensor<1x16x1xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %48 = stablehlo.multiply %40, %47 : tensor<1x16x64xf32>
    %49 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %51 = stablehlo.multiply %48, %50 : tensor<1x16x64xf32>  // model.layers.0.self_attn.q_norm
    %52 = stablehlo.reshape %51 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %53 = stablehlo.reshape %32 : (tensor<1x16x2x16xf32>) -> tensor<1x16x32xf32>
    %54 = stablehlo.multiply %53, %53 : tensor<1x16x32xf32>
    %55 = stablehlo.reduce(%54 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %56 = stablehlo.reshape %55 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %57 = stablehlo.constant dense<3.12500000e-2> : tensor<1x16x1xf32>
    %58 = stablehlo.multiply %56, %57 : tensor<1x16x1xf32>
    %59 = stablehlo.add %58, %10 : tensor<1x16x1xf32>
    %60 = stablehlo.rsqrt %59 : tensor<1x16x1xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %62 = stablehlo.multiply %53, %61 : tensor<1x16x32xf32>
    %63 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %65 = stablehlo.multiply %62, %64 : tensor<1x16x32xf32>  // model.layers.0.self_attn.k_norm
    %66 = stablehlo.reshape %65 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %67 = stablehlo.constant dense<-1.50000000e0> : tensor<1x16x4x16xf32>
    %68 = stablehlo.maximum %52, %67 : tensor<1x16x4x16xf32>
    %69 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x4x16xf32>
    %70 = stablehlo.minimum %68, %69 : tensor<1x16x4x16xf32>
    %71 = stablehlo.constant dense<-1.50000000e0> : tensor<1x16x2x16xf32>
    %72 = stablehlo.maximum %66, %71 : tensor<1x16x2x16xf32>
    %73 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x2x16xf32>
    %74 = stablehlo.minimum %72, %73 : tensor<1x16x2x16xf32>
    %75 = stablehlo.maximum %39, %71 : tensor<1x16x2x16xf32>
    %76 = stablehlo.minimum %75, %73 : tensor<1x16x2x16xf32>
    %77 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %78 = stablehlo.iota dim = 0 : tensor<16xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %81 = stablehlo.add %79, %80 : tensor<1x16xi32>
    %82 = stablehlo.reshape %81 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %83 = "stablehlo.gather"(%rope, %82) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<16x1xi32>) -> tensor<16x2x8xf32>
    %84 = stablehlo.reshape %83 : (tensor<16x2x8xf32>) -> tensor<1x16x2x8xf32>
    %85 = stablehlo.slice %84 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %86 = stablehlo.negate %85 : tensor<1x16x1x8xf32>
    %87 = stablehlo.slice %84 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %88 = stablehlo.concatenate %86, %87, dim = 2 : (tensor<1x16x1x8xf32>, tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %89 = stablehlo.reshape %70 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %90 = stablehlo.slice %89 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %91 = stablehlo.reshape %84 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %93 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %94 = stablehlo.multiply %92, %93 : tensor<1x16x4x2x8xf32>
    %95 = stablehlo.slice %89 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %96 = stablehlo.reshape %88 : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x2x8xf32>
    %97 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x4x2x8xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<1x16x4x2x8xf32>
    %100 = stablehlo.add %94, %99 : tensor<1x16x4x2x8xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %102 = stablehlo.reshape %74 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %103 = stablehlo.slice %102 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %105 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %106 = stablehlo.multiply %104, %105 : tensor<1x16x2x2x8xf32>
    %107 = stablehlo.slice %102 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %109 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x8xf32>) -> tensor<1x16x2x2x8xf32>
    %110 = stablehlo.multiply %108, %109 : tensor<1x16x2x2x8xf32>
    %111 = stablehlo.add %106, %110 : tensor<1x16x2x2x8xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %113 = stablehlo.transpose %112, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %114 = stablehlo.constant dense<0> : tensor<i32>
    %115 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %116 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %113, %114, %114, %114, %115 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %117 = stablehlo.transpose %76, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %118 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %117, %114, %114, %115, %114 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %119 = stablehlo.reshape %101 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %120 = stablehlo.dot_general %119, %116, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %121 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x2x256xf32>
    %122 = stablehlo.multiply %120, %121 : tensor<1x2x16x2x256xf32>
    %123 = stablehlo.reshape %81 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %124 = stablehlo.iota dim = 0 : tensor<256xi32>
    %125 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %126 = stablehlo.broadcast_in_dim %124, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %127 = stablehlo.subtract %125, %126 : tensor<1x16x256xi32>
    %128 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %129 = stablehlo.compare GE, %127, %128 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %130 = stablehlo.reshape %129 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %131 = stablehlo.reshape %130 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %132 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %133 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %134 = stablehlo.select %133, %122, %132 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %135 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %136 = stablehlo.reduce(%134 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %139 = stablehlo.subtract %134, %138 : tensor<1x2x16x2x256xf32>
    %140 = stablehlo.exponential %139 : tensor<1x2x16x2x256xf32>
    %141 = stablehlo.reduce(%140 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %144 = stablehlo.divide %140, %143 : tensor<1x2x16x2x256xf32>
    %145 = stablehlo.dot_general %144, %118, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %146 = stablehlo.transpose %145, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %149 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %150 = stablehlo.dot_general %148, %149, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %151 = stablehlo.reshape %150 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %152 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %154 = stablehlo.add %151, %153 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %155 = stablehlo.add %3, %154 : tensor<1x16x64xf32>
    %156 = stablehlo.multiply %155, %155 : tensor<1x16x64xf32>
    %157 = stablehlo.reduce(%156 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %159 = stablehlo.multiply %158, %8 : tensor<1x16x1xf32>
    %160 = stablehlo.add %159, %10 : tensor<1x16x1xf32>
    %161 = stablehlo.rsqrt %160 : tensor<1x16x1xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %163 = stablehlo.multiply %155, %162 : tensor<1x16x64xf32>
    %164 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %166 = stablehlo.multiply %163, %165 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %167 = stablehlo.reshape %166 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %168 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %169 = stablehlo.dot_general %167, %168, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<7x64xf32>) -> tensor<16x7xf32>
    %170 = stablehlo.reshape %169 : (tensor<16x7xf32>) -> tensor<1x16x7xf32>  // model.layers.0.mlp.gate
    %171 = stablehlo.reduce(%170 init: %135) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %174 = stablehlo.subtract %170, %173 : tensor<1x16x7xf32>
    %175 = stablehlo.exponential %174 : tensor<1x16x7xf32>
    %176 = stablehlo.reduce(%175 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %179 = stablehlo.divide %175, %178 : tensor<1x16x7xf32>
    %180 = stablehlo.reshape %170 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %181 = stablehlo.reshape %170 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %182 = stablehlo.iota dim = 0 : tensor<7xi32>
    %183 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x7x7xf32>
    %184 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x7xf32>
    %185 = stablehlo.compare GT, %183, %184 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %186 = stablehlo.compare EQ, %183, %184 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %187 = stablehlo.reshape %182 : (tensor<7xi32>) -> tensor<7x1xi32>
    %188 = stablehlo.broadcast_in_dim %182, dims = [1] : (tensor<7xi32>) -> tensor<7x7xi32>
    %189 = stablehlo.broadcast_in_dim %187, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %190 = stablehlo.compare LT, %188, %189 : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %191 = stablehlo.broadcast_in_dim %190, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<1x16x7x7xi1>
    %192 = stablehlo.and %186, %191 : tensor<1x16x7x7xi1>
    %193 = stablehlo.or %185, %192 : tensor<1x16x7x7xi1>
    %194 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [] : (tensor<f32>) -> tensor<1x16x7x7xf32>
    %196 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x7x7xf32>
    %197 = stablehlo.select %193, %195, %196 : (tensor<1x16x7x7xi1>, tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xf32>
    %198 = stablehlo.reduce(%197 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x7x7xf32>, tensor<f32>) -> tensor<1x16x7xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %200 = stablehlo.iota dim = 0 : tensor<3xi32>
    %201 = stablehlo.convert %200 : (tensor<3xi32>) -> tensor<3xf32>
    %202 = stablehlo.reshape %201 : (tensor<3xf32>) -> tensor<3x1xf32>
    %203 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x3x7xf32>
    %204 = stablehlo.broadcast_in_dim %202, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x7xf32>
    %205 = stablehlo.compare EQ, %203, %204 : (tensor<1x16x3x7xf32>, tensor<1x16x3x7xf32>) -> tensor<1x16x3x7xi1>
    %206 = stablehlo.convert %182 : (tensor<7xi32>) -> tensor<7xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [3] : (tensor<7xf32>) -> tensor<1x16x3x7xf32>
    %208 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x7xf32>
    %209 = stablehlo.select %205, %207, %208 : (tensor<1x16x3x7xi1>, tensor<1x16x3x7xf32>, tensor<1x16x3x7xf32>) -> tensor<1x16x3x7xf32>
    %210 = stablehlo.reduce(%209 init: %135) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x7xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %212 = stablehlo.reshape %179 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x3x7xf32>
    %214 = stablehlo.select %205, %213, %208 : (tensor<1x16x3x7xi1>, tensor<1x16x3x7xf32>, tensor<1x16x3x7xf32>) -> tensor<1x16x3x7xf32>
    %215 = stablehlo.reduce(%214 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x7xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %216 = stablehlo.reshape %211 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %217 = stablehlo.convert %216 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %218 = stablehlo.reshape %166 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %221 = stablehlo.reshape %217 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %222 = stablehlo.reshape %221 : (tensor<48xi32>) -> tensor<48x1xi32>
    %223 = "stablehlo.gather"(%model.layers.0.mlp.experts.gate_proj, %222) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<48x1xi32>) -> tensor<48x96x64xbf16>
    %224 = stablehlo.optimization_barrier %223 : tensor<48x96x64xbf16>
    %225 = stablehlo.convert %224 : (tensor<48x96x64xbf16>) -> tensor<48x96x64xf32>
    %226 = stablehlo.dot_general %220, %225, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x96x64xf32>) -> tensor<48x96xf32>
    %227 = stablehlo.reshape %226 : (tensor<48x96xf32>) -> tensor<1x16x3x96xf32>
    %228 = "stablehlo.gather"(%model.layers.0.mlp.experts.up_proj, %222) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<48x1xi32>) -> tensor<48x96x64xbf16>
    %229 = stablehlo.optimization_barrier %228 : tensor<48x96x64xbf16>
    %230 = stablehlo.convert %229 : (tensor<48x96x64xbf16>) -> tensor<48x96x64xf32>
    %231 = stablehlo.dot_general %220, %230, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x96x64xf32>) -> tensor<48x96xf32>
    %232 = stablehlo.reshape %231 : (tensor<48x96xf32>) -> tensor<1x16x3x96xf32>
    %233 = stablehlo.logistic %227 : tensor<1x16x3x96xf32>
    %234 = stablehlo.multiply %227, %233 : tensor<1x16x3x96xf32>
    %235 = stablehlo.multiply %234, %232 : tensor<1x16x3x96xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x16x3x96xf32>) -> tensor<48x96xf32>
    %237 = "stablehlo.gather"(%model.layers.0.mlp.experts.down_proj, %222) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<7x64x96xbf16>, tensor<48x1xi32>) -> tensor<48x64x96xbf16>
    %238 = stablehlo.optimization_barrier %237 : tensor<48x64x96xbf16>
    %239 = stablehlo.convert %238 : (tensor<48x64x96xbf16>) -> tensor<48x64x96xf32>
    %240 = stablehlo.dot_general %236, %239, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x96xf32>, tensor<48x64x96xf32>) -> tensor<48x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %242 = stablehlo.reshape %215 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %244 = stablehlo.multiply %241, %243 : tensor<1x16x3x64xf32>
    %245 = stablehlo.reduce(%244 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %248 = stablehlo.add %155, %247 : tensor<1x16x64xf32>  // model.layers.0
    %249 = stablehlo.multiply %248, %248 : tensor<1x16x64xf32>
    %250 = stablehlo.reduce(%249 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %252 = stablehlo.multiply %251, %8 : tensor<1x16x1xf32>
    %253 = stablehlo.add %252, %10 : tensor<1x16x1xf32>
    %254 = stablehlo.rsqrt %253 : tensor<1x16x1xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %256 = stablehlo.multiply %248, %255 : tensor<1x16x64xf32>
    %257 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %259 = stablehlo.multiply %256, %258 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %260 = stablehlo.reshape %259 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %261 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %262 = stablehlo.dot_general %260, %261, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %263 = stablehlo.reshape %262 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %264 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %266 = stablehlo.add %263, %265 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %267 = stablehlo.reshape %266 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %268 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %269 = stablehlo.dot_general %260, %268, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %270 = stablehlo.reshape %269 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %271 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %273 = stablehlo.add %270, %272 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %274 = stablehlo.reshape %273 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %275 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %276 = stablehlo.dot_general %260, %275, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %277 = stablehlo.reshape %276 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %278 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %280 = stablehlo.add %277, %279 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %281 = stablehlo.reshape %280 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %282 = stablehlo.reshape %267 : (tensor<1x16x4x16xf32>) -> tensor<1x16x64xf32>
    %283 = stablehlo.multiply %282, %282 : tensor<1x16x64xf32>
    %284 = stablehlo.reduce(%283 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %286 = stablehlo.multiply %285, %8 : tensor<1x16x1xf32>
    %287 = stablehlo.add %286, %10 : tensor<1x16x1xf32>
    %288 = stablehlo.rsqrt %287 : tensor<1x16x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %290 = stablehlo.multiply %282, %289 : tensor<1x16x64xf32>
    %291 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %293 = stablehlo.multiply %290, %292 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_norm
    %294 = stablehlo.reshape %293 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %295 = stablehlo.reshape %274 : (tensor<1x16x2x16xf32>) -> tensor<1x16x32xf32>
    %296 = stablehlo.multiply %295, %295 : tensor<1x16x32xf32>
    %297 = stablehlo.reduce(%296 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %299 = stablehlo.multiply %298, %57 : tensor<1x16x1xf32>
    %300 = stablehlo.add %299, %10 : tensor<1x16x1xf32>
    %301 = stablehlo.rsqrt %300 : tensor<1x16x1xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %303 = stablehlo.multiply %295, %302 : tensor<1x16x32xf32>
    %304 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %306 = stablehlo.multiply %303, %305 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_norm
    %307 = stablehlo.reshape %306 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %308 = stablehlo.maximum %294, %67 : tensor<1x16x4x16xf32>
    %309 = stablehlo.minimum %308, %69 : tensor<1x16x4x16xf32>
    %310 = stablehlo.maximum %307, %71 : tensor<1x16x2x16xf32>
    %311 = stablehlo.minimum %310, %73 : tensor<1x16x2x16xf32>
    %312 = stablehlo.maximum %281, %71 : tensor<1x16x2x16xf32>
    %313 = stablehlo.minimum %312, %73 : tensor<1x16x2x16xf32>
    %314 = stablehlo.reshape %309 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %315 = stablehlo.slice %314 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %317 = stablehlo.multiply %316, %93 : tensor<1x16x4x2x8xf32>
    %318 = stablehlo.slice %314 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %320 = stablehlo.multiply %319, %98 : tensor<1x16x4x2x8xf32>
    %321 = stablehlo.add %317, %320 : tensor<1x16x4x2x8xf32>
    %322 = stablehlo.reshape %321 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %323 = stablehlo.reshape %311 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %324 = stablehlo.slice %323 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %326 = stablehlo.multiply %325, %105 : tensor<1x16x2x2x8xf32>
    %327 = stablehlo.slice %323 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %329 = stablehlo.multiply %328, %109 : tensor<1x16x2x2x8xf32>
    %330 = stablehlo.add %326, %329 : tensor<1x16x2x2x8xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %332 = stablehlo.transpose %331, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %333 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %332, %114, %114, %114, %115 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %334 = stablehlo.transpose %313, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %335 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %334, %114, %114, %115, %114 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %336 = stablehlo.reshape %322 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %337 = stablehlo.dot_general %336, %333, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %338 = stablehlo.multiply %337, %121 : tensor<1x2x16x2x256xf32>
    %339 = stablehlo.select %133, %338, %132 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %340 = stablehlo.reduce(%339 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %343 = stablehlo.subtract %339, %342 : tensor<1x2x16x2x256xf32>
    %344 = stablehlo.exponential %343 : tensor<1x2x16x2x256xf32>
    %345 = stablehlo.reduce(%344 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %348 = stablehlo.divide %344, %347 : tensor<1x2x16x2x256xf32>
    %349 = stablehlo.dot_general %348, %335, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %350 = stablehlo.transpose %349, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %351 = stablehlo.reshape %350 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %353 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %354 = stablehlo.dot_general %352, %353, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %355 = stablehlo.reshape %354 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %356 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %358 = stablehlo.add %355, %357 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %359 = stablehlo.add %248, %358 : tensor<1x16x64xf32>
    %360 = stablehlo.multiply %359, %359 : tensor<1x16x64xf32>
    %361 = stablehlo.reduce(%360 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %363 = stablehlo.multiply %362, %8 : tensor<1x16x1xf32>
    %364 = stablehlo.add %363, %10 : tensor<1x16x1xf32>
    %365 = stablehlo.rsqrt %364 : tensor<1x16x1xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %367 = stablehlo.multiply %359, %366 : tensor<1x16x64xf32>
    %368 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %370 = stablehlo.multiply %367, %369 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %371 = stablehlo.reshape %370 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %372 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %373 = stablehlo.dot_general %371, %372, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<7x64xf32>) -> tensor<16x7xf32>
    %374 = stablehlo.reshape %373 : (tensor<16x7xf32>) -> tensor<1x16x7xf32>  // model.layers.1.mlp.gate
    %375 = stablehlo.reduce(%374 init: %135) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %378 = stablehlo.subtract %374, %377 : tensor<1x16x7xf32>
    %379 = stablehlo.exponential %378 : tensor<1x16x7xf32>
    %380 = stablehlo.reduce(%379 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %383 = stablehlo.divide %379, %382 : tensor<1x16x7xf32>
    %384 = stablehlo.reshape %374 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %385 = stablehlo.reshape %374 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %386 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x7x7xf32>
    %387 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x7xf32>
    %388 = stablehlo.compare GT, %386, %387 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %389 = stablehlo.compare EQ, %386, %387 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %390 = stablehlo.and %389, %191 : tensor<1x16x7x7xi1>
    %391 = stablehlo.or %388, %390 : tensor<1x16x7x7xi1>
    %392 = stablehlo.select %391, %195, %196 : (tensor<1x16x7x7xi1>, tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xf32>
    %393 = stablehlo.reduce(%392 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x7x7xf32>, tensor<f32>) -> tensor<1x16x7xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %395 = stablehlo.broadcast_in_dim %394, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x3x7xf32>
    %396 = stablehlo.compare EQ, %395, %204 : (tensor<1x16x3x7xf32>, tensor<1x16x3x7xf32>) -> tensor<1x16x3x7xi1>
    %397 = stablehlo.select %396, %207, %208 : (tensor<1x16x3x7xi1>, tensor<1x16x3x7xf32>, tensor<1x16x3x7xf32>) -> tensor<1x16x3x7xf32>
    %398 = stablehlo.reduce(%397 init: %135) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x7xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %400 = stablehlo.reshape %383 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %401 = stablehlo.broadcast_in_dim %400, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x3x7xf32>
    %402 = stablehlo.select %396, %401, %208 : (tensor<1x16x3x7xi1>, tensor<1x16x3x7xf32>, tensor<1x16x3x7xf32>) -> tensor<1x16x3x7xf32>
    %403 = stablehlo.reduce(%402 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x7xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %404 = stablehlo.reshape %399 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %405 = stablehlo.convert %404 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %406 = stablehlo.reshape %370 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2, 3] : (tensor<1x16x1x64xf32>) -> tensor<1x16x3x64xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x16x3x64xf32>) -> tensor<48x64xf32>
    %409 = stablehlo.reshape %405 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %410 = stablehlo.reshape %409 : (tensor<48xi32>) -> tensor<48x1xi32>
    %411 = "stablehlo.gather"(%model.layers.1.mlp.experts.gate_proj, %410) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<48x1xi32>) -> tensor<48x96x64xbf16>
    %412 = stablehlo.optimization_barrier %411 : tensor<48x96x64xbf16>
    %413 = stablehlo.convert %412 : (tensor<48x96x64xbf16>) -> tensor<48x96x64xf32>
    %414 = stablehlo.dot_general %408, %413, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x96x64xf32>) -> tensor<48x96xf32>
    %415 = stablehlo.reshape %414 : (tensor<48x96xf32>) -> tensor<1x16x3x96xf32>
    %416 = "stablehlo.gather"(%model.layers.1.mlp.experts.up_proj, %410) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 96, 64>}> : (tensor<7x96x64xbf16>, tensor<48x1xi32>) -> tensor<48x96x64xbf16>
    %417 = stablehlo.optimization_barrier %416 : tensor<48x96x64xbf16>
    %418 = stablehlo.convert %417 : (tensor<48x96x64xbf16>) -> tensor<48x96x64xf32>
    %419 = stablehlo.dot_general %408, %418, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x64xf32>, tensor<48x96x64xf32>) -> tensor<48x96xf32>
    %420 = stablehlo.reshape %419 : (tensor<48x96xf32>) -> tensor<1x16x3x96xf32>
    %421 = stablehlo.logistic %415 : tensor<1x16x3x96xf32>
    %422 = stablehlo.multiply %415, %421 : tensor<1x16x3x96xf32>
    %423 = stablehlo.multiply %422, %420 : tensor<1x16x3x96xf32>
    %424 = stablehlo.reshape %423 : (tensor<1x16x3x96xf32>) -> tensor<48x96xf32>
    %425 = "stablehlo.gather"(%model.layers.1.mlp.experts.down_proj, %410) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64, 96>}> : (tensor<7x64x96xbf16>, tensor<48x1xi32>) -> tensor<48x64x96xbf16>
    %426 = stablehlo.optimization_barrier %425 : tensor<48x64x96xbf16>
    %427 = stablehlo.convert %426 : (tensor<48x64x96xbf16>) -> tensor<48x64x96xf32>
    %428 = stablehlo.dot_general %424, %427, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x96xf32>, tensor<48x64x96xf32>) -> tensor<48x64xf32>
    %429 = stablehlo.reshape %428 : (tensor<48x64xf32>) -> tensor<1x16x3x64xf32>
    %430 = stablehlo.reshape %403 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x64xf32>
    %432 = stablehlo.multiply %429, %431 : tensor<1x16x3x64xf32>
    %433 = stablehlo.reduce(%432 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %434 = stablehlo.reshape %433 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %435 = stablehlo.reshape %434 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %436 = stablehlo.add %359, %435 : tensor<1x16x64xf32>  // model.layers.1
    %437 = stablehlo.multiply %436, %436 : tensor<1x16x64xf32>
    %438 = stablehlo.reduce(%437 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %440 = stablehlo.multiply %439, %8 : tensor<1x16x1xf32>
    %441 = stablehlo.add %440, %10 : tensor<1x16x1xf32>
    %442 = stablehlo.rsqrt %441 : tensor<1x16x1xf32>
    %443 = stablehlo.broadcast_in_dim %442, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %444 = stablehlo.multiply %436, %443 : tensor<1x16x64xf32>
    %445 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %447 = stablehlo.multiply %444, %446 : tensor<1x16x64xf32>  // model.norm
    %448 = stablehlo.reshape %447 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %449 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %450 = stablehlo.dot_general %448, %449, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %451 = stablehlo.reshape %450 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %451, %116, %118, %333, %335 : tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
