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
    %171 = stablehlo.reshape %170 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %172 = stablehlo.reshape %170 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %173 = stablehlo.iota dim = 0 : tensor<7xi32>
    %174 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x7x7xf32>
    %175 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x7xf32>
    %176 = stablehlo.compare GT, %174, %175 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %177 = stablehlo.compare EQ, %174, %175 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %178 = stablehlo.reshape %173 : (tensor<7xi32>) -> tensor<7x1xi32>
    %179 = stablehlo.broadcast_in_dim %173, dims = [1] : (tensor<7xi32>) -> tensor<7x7xi32>
    %180 = stablehlo.broadcast_in_dim %178, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %181 = stablehlo.compare LT, %179, %180 : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %182 = stablehlo.broadcast_in_dim %181, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<1x16x7x7xi1>
    %183 = stablehlo.and %177, %182 : tensor<1x16x7x7xi1>
    %184 = stablehlo.or %176, %183 : tensor<1x16x7x7xi1>
    %185 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [] : (tensor<f32>) -> tensor<1x16x7x7xf32>
    %187 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x7x7xf32>
    %188 = stablehlo.select %184, %186, %187 : (tensor<1x16x7x7xi1>, tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xf32>
    %189 = stablehlo.reduce(%188 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x7x7xf32>, tensor<f32>) -> tensor<1x16x7xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x16x7x1xf32>) -> tensor<1x16x7xf32>
    %192 = stablehlo.reduce(%170 init: %135) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %195 = stablehlo.subtract %170, %194 : tensor<1x16x7xf32>
    %196 = stablehlo.exponential %195 : tensor<1x16x7xf32>
    %197 = stablehlo.reduce(%196 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %200 = stablehlo.divide %196, %199 : tensor<1x16x7xf32>
    %201 = stablehlo.constant dense<3.00000000e0> : tensor<1x16x7xf32>
    %202 = stablehlo.compare LT, %191, %201 : (tensor<1x16x7xf32>, tensor<1x16x7xf32>) -> tensor<1x16x7xi1>
    %203 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x7xf32>
    %204 = stablehlo.select %202, %200, %203 : (tensor<1x16x7xi1>, tensor<1x16x7xf32>, tensor<1x16x7xf32>) -> tensor<1x16x7xf32>
    %205 = stablehlo.reshape %204 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %206 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %207 = stablehlo.dot_general %166, %206, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<7x96x64xf32>) -> tensor<1x16x7x96xf32>
    %208 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %209 = stablehlo.dot_general %166, %208, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<7x96x64xf32>) -> tensor<1x16x7x96xf32>
    %210 = stablehlo.logistic %207 : tensor<1x16x7x96xf32>
    %211 = stablehlo.multiply %207, %210 : tensor<1x16x7x96xf32>
    %212 = stablehlo.multiply %211, %209 : tensor<1x16x7x96xf32>
    %213 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %214 = stablehlo.dot_general %212, %213, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x1x16x64xf32>
    %215 = stablehlo.transpose %214, dims = [1, 2, 0, 3] : (tensor<7x1x16x64xf32>) -> tensor<1x16x7x64xf32>
    %216 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x7x1xf32>
    %217 = stablehlo.compare GT, %205, %216 : (tensor<1x16x7x1xf32>, tensor<1x16x7x1xf32>) -> tensor<1x16x7x1xi1>
    %218 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x7x64xf32>
    %219 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xi1>) -> tensor<1x16x7x64xi1>
    %220 = stablehlo.select %219, %215, %218 : (tensor<1x16x7x64xi1>, tensor<1x16x7x64xf32>, tensor<1x16x7x64xf32>) -> tensor<1x16x7x64xf32>
    %221 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x64xf32>
    %222 = stablehlo.multiply %220, %221 : tensor<1x16x7x64xf32>
    %223 = stablehlo.reduce(%222 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %226 = stablehlo.add %155, %225 : tensor<1x16x64xf32>  // model.layers.0
    %227 = stablehlo.multiply %226, %226 : tensor<1x16x64xf32>
    %228 = stablehlo.reduce(%227 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %230 = stablehlo.multiply %229, %8 : tensor<1x16x1xf32>
    %231 = stablehlo.add %230, %10 : tensor<1x16x1xf32>
    %232 = stablehlo.rsqrt %231 : tensor<1x16x1xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %234 = stablehlo.multiply %226, %233 : tensor<1x16x64xf32>
    %235 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %237 = stablehlo.multiply %234, %236 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %238 = stablehlo.reshape %237 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %239 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %240 = stablehlo.dot_general %238, %239, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %242 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %244 = stablehlo.add %241, %243 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %245 = stablehlo.reshape %244 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %246 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %247 = stablehlo.dot_general %238, %246, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %248 = stablehlo.reshape %247 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %251 = stablehlo.add %248, %250 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %252 = stablehlo.reshape %251 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %253 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %254 = stablehlo.dot_general %238, %253, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %255 = stablehlo.reshape %254 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %256 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %258 = stablehlo.add %255, %257 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %259 = stablehlo.reshape %258 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %260 = stablehlo.reshape %245 : (tensor<1x16x4x16xf32>) -> tensor<1x16x64xf32>
    %261 = stablehlo.multiply %260, %260 : tensor<1x16x64xf32>
    %262 = stablehlo.reduce(%261 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %264 = stablehlo.multiply %263, %8 : tensor<1x16x1xf32>
    %265 = stablehlo.add %264, %10 : tensor<1x16x1xf32>
    %266 = stablehlo.rsqrt %265 : tensor<1x16x1xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %268 = stablehlo.multiply %260, %267 : tensor<1x16x64xf32>
    %269 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_norm
    %272 = stablehlo.reshape %271 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %273 = stablehlo.reshape %252 : (tensor<1x16x2x16xf32>) -> tensor<1x16x32xf32>
    %274 = stablehlo.multiply %273, %273 : tensor<1x16x32xf32>
    %275 = stablehlo.reduce(%274 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %277 = stablehlo.multiply %276, %57 : tensor<1x16x1xf32>
    %278 = stablehlo.add %277, %10 : tensor<1x16x1xf32>
    %279 = stablehlo.rsqrt %278 : tensor<1x16x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %281 = stablehlo.multiply %273, %280 : tensor<1x16x32xf32>
    %282 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %284 = stablehlo.multiply %281, %283 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_norm
    %285 = stablehlo.reshape %284 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %286 = stablehlo.maximum %272, %67 : tensor<1x16x4x16xf32>
    %287 = stablehlo.minimum %286, %69 : tensor<1x16x4x16xf32>
    %288 = stablehlo.maximum %285, %71 : tensor<1x16x2x16xf32>
    %289 = stablehlo.minimum %288, %73 : tensor<1x16x2x16xf32>
    %290 = stablehlo.maximum %259, %71 : tensor<1x16x2x16xf32>
    %291 = stablehlo.minimum %290, %73 : tensor<1x16x2x16xf32>
    %292 = stablehlo.reshape %287 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x2x8xf32>
    %293 = stablehlo.slice %292 [0:1, 0:16, 0:4, 0:1, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %295 = stablehlo.multiply %294, %93 : tensor<1x16x4x2x8xf32>
    %296 = stablehlo.slice %292 [0:1, 0:16, 0:4, 1:2, 0:8] : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x1x8xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x8xf32>) -> tensor<1x16x4x2x8xf32>
    %298 = stablehlo.multiply %297, %98 : tensor<1x16x4x2x8xf32>
    %299 = stablehlo.add %295, %298 : tensor<1x16x4x2x8xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x16x4x2x8xf32>) -> tensor<1x16x4x16xf32>
    %301 = stablehlo.reshape %289 : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x2x8xf32>
    %302 = stablehlo.slice %301 [0:1, 0:16, 0:2, 0:1, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %304 = stablehlo.multiply %303, %105 : tensor<1x16x2x2x8xf32>
    %305 = stablehlo.slice %301 [0:1, 0:16, 0:2, 1:2, 0:8] : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x1x8xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x8xf32>) -> tensor<1x16x2x2x8xf32>
    %307 = stablehlo.multiply %306, %109 : tensor<1x16x2x2x8xf32>
    %308 = stablehlo.add %304, %307 : tensor<1x16x2x2x8xf32>
    %309 = stablehlo.reshape %308 : (tensor<1x16x2x2x8xf32>) -> tensor<1x16x2x16xf32>
    %310 = stablehlo.transpose %309, dims = [0, 2, 3, 1] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %311 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %310, %114, %114, %114, %115 : (tensor<1x2x16x256xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x16x256xf32>
    %312 = stablehlo.transpose %291, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %313 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %312, %114, %114, %115, %114 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %314 = stablehlo.reshape %300 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %315 = stablehlo.dot_general %314, %311, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x16xf32>, tensor<1x2x16x256xf32>) -> tensor<1x2x16x2x256xf32>
    %316 = stablehlo.multiply %315, %121 : tensor<1x2x16x2x256xf32>
    %317 = stablehlo.select %133, %316, %132 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %318 = stablehlo.reduce(%317 init: %135) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %321 = stablehlo.subtract %317, %320 : tensor<1x2x16x2x256xf32>
    %322 = stablehlo.exponential %321 : tensor<1x2x16x2x256xf32>
    %323 = stablehlo.reduce(%322 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %326 = stablehlo.divide %322, %325 : tensor<1x2x16x2x256xf32>
    %327 = stablehlo.dot_general %326, %313, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %328 = stablehlo.transpose %327, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %329 = stablehlo.reshape %328 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %330 = stablehlo.reshape %329 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %331 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %332 = stablehlo.dot_general %330, %331, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %333 = stablehlo.reshape %332 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %334 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %336 = stablehlo.add %333, %335 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %337 = stablehlo.add %226, %336 : tensor<1x16x64xf32>
    %338 = stablehlo.multiply %337, %337 : tensor<1x16x64xf32>
    %339 = stablehlo.reduce(%338 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %340 = stablehlo.reshape %339 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %341 = stablehlo.multiply %340, %8 : tensor<1x16x1xf32>
    %342 = stablehlo.add %341, %10 : tensor<1x16x1xf32>
    %343 = stablehlo.rsqrt %342 : tensor<1x16x1xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %345 = stablehlo.multiply %337, %344 : tensor<1x16x64xf32>
    %346 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %348 = stablehlo.multiply %345, %347 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %349 = stablehlo.reshape %348 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %350 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %351 = stablehlo.dot_general %349, %350, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<7x64xf32>) -> tensor<16x7xf32>
    %352 = stablehlo.reshape %351 : (tensor<16x7xf32>) -> tensor<1x16x7xf32>  // model.layers.1.mlp.gate
    %353 = stablehlo.reshape %352 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %354 = stablehlo.reshape %352 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %355 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x7x7xf32>
    %356 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x7xf32>
    %357 = stablehlo.compare GT, %355, %356 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %358 = stablehlo.compare EQ, %355, %356 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %359 = stablehlo.and %358, %182 : tensor<1x16x7x7xi1>
    %360 = stablehlo.or %357, %359 : tensor<1x16x7x7xi1>
    %361 = stablehlo.select %360, %186, %187 : (tensor<1x16x7x7xi1>, tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xf32>
    %362 = stablehlo.reduce(%361 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x7x7xf32>, tensor<f32>) -> tensor<1x16x7xf32>
    %363 = stablehlo.reshape %362 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %364 = stablehlo.reshape %363 : (tensor<1x16x7x1xf32>) -> tensor<1x16x7xf32>
    %365 = stablehlo.reduce(%352 init: %135) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %366 = stablehlo.reshape %365 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %367 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %368 = stablehlo.subtract %352, %367 : tensor<1x16x7xf32>
    %369 = stablehlo.exponential %368 : tensor<1x16x7xf32>
    %370 = stablehlo.reduce(%369 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %373 = stablehlo.divide %369, %372 : tensor<1x16x7xf32>
    %374 = stablehlo.compare LT, %364, %201 : (tensor<1x16x7xf32>, tensor<1x16x7xf32>) -> tensor<1x16x7xi1>
    %375 = stablehlo.select %374, %373, %203 : (tensor<1x16x7xi1>, tensor<1x16x7xf32>, tensor<1x16x7xf32>) -> tensor<1x16x7xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %377 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %378 = stablehlo.dot_general %348, %377, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<7x96x64xf32>) -> tensor<1x16x7x96xf32>
    %379 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %380 = stablehlo.dot_general %348, %379, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<7x96x64xf32>) -> tensor<1x16x7x96xf32>
    %381 = stablehlo.logistic %378 : tensor<1x16x7x96xf32>
    %382 = stablehlo.multiply %378, %381 : tensor<1x16x7x96xf32>
    %383 = stablehlo.multiply %382, %380 : tensor<1x16x7x96xf32>
    %384 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %385 = stablehlo.dot_general %383, %384, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x1x16x64xf32>
    %386 = stablehlo.transpose %385, dims = [1, 2, 0, 3] : (tensor<7x1x16x64xf32>) -> tensor<1x16x7x64xf32>
    %387 = stablehlo.compare GT, %376, %216 : (tensor<1x16x7x1xf32>, tensor<1x16x7x1xf32>) -> tensor<1x16x7x1xi1>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xi1>) -> tensor<1x16x7x64xi1>
    %389 = stablehlo.select %388, %386, %218 : (tensor<1x16x7x64xi1>, tensor<1x16x7x64xf32>, tensor<1x16x7x64xf32>) -> tensor<1x16x7x64xf32>
    %390 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x64xf32>
    %391 = stablehlo.multiply %389, %390 : tensor<1x16x7x64xf32>
    %392 = stablehlo.reduce(%391 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %395 = stablehlo.add %337, %394 : tensor<1x16x64xf32>  // model.layers.1
    %396 = stablehlo.multiply %395, %395 : tensor<1x16x64xf32>
    %397 = stablehlo.reduce(%396 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %398 = stablehlo.reshape %397 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %399 = stablehlo.multiply %398, %8 : tensor<1x16x1xf32>
    %400 = stablehlo.add %399, %10 : tensor<1x16x1xf32>
    %401 = stablehlo.rsqrt %400 : tensor<1x16x1xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %403 = stablehlo.multiply %395, %402 : tensor<1x16x64xf32>
    %404 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %405 = stablehlo.broadcast_in_dim %404, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %406 = stablehlo.multiply %403, %405 : tensor<1x16x64xf32>  // model.norm
    %407 = stablehlo.reshape %406 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %408 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %409 = stablehlo.dot_general %407, %408, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %410 = stablehlo.reshape %409 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %410, %116, %118, %311, %313 : tensor<1x16x311xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>, tensor<1x2x16x256xf32>, tensor<1x2x256x16xf32>
  }
}
