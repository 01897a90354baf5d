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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>) {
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
    %85 = stablehlo.slice %84 [0:1, 0:16, 0:1, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %86 = stablehlo.slice %84 [0:1, 0:16, 1:2, 0:8] : (tensor<1x16x2x8xf32>) -> tensor<1x16x1x8xf32>
    %87 = stablehlo.slice %70 [0:1, 0:16, 0:4, 0:8] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %88 = stablehlo.slice %70 [0:1, 0:16, 0:4, 8:16] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %89 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %90 = stablehlo.multiply %87, %89 : tensor<1x16x4x8xf32>
    %91 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x4x8xf32>
    %92 = stablehlo.multiply %88, %91 : tensor<1x16x4x8xf32>
    %93 = stablehlo.subtract %90, %92 : tensor<1x16x4x8xf32>
    %94 = stablehlo.multiply %88, %89 : tensor<1x16x4x8xf32>
    %95 = stablehlo.multiply %87, %91 : tensor<1x16x4x8xf32>
    %96 = stablehlo.add %94, %95 : tensor<1x16x4x8xf32>
    %97 = stablehlo.concatenate %93, %96, dim = 3 : (tensor<1x16x4x8xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x16xf32>
    %98 = stablehlo.slice %74 [0:1, 0:16, 0:2, 0:8] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %99 = stablehlo.slice %74 [0:1, 0:16, 0:2, 8:16] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %100 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %101 = stablehlo.multiply %98, %100 : tensor<1x16x2x8xf32>
    %102 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3] : (tensor<1x16x1x8xf32>) -> tensor<1x16x2x8xf32>
    %103 = stablehlo.multiply %99, %102 : tensor<1x16x2x8xf32>
    %104 = stablehlo.subtract %101, %103 : tensor<1x16x2x8xf32>
    %105 = stablehlo.multiply %99, %100 : tensor<1x16x2x8xf32>
    %106 = stablehlo.multiply %98, %102 : tensor<1x16x2x8xf32>
    %107 = stablehlo.add %105, %106 : tensor<1x16x2x8xf32>
    %108 = stablehlo.concatenate %104, %107, dim = 3 : (tensor<1x16x2x8xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x16xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %110 = stablehlo.constant dense<0> : tensor<i32>
    %111 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %112 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %109, %110, %110, %111, %110 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %113 = stablehlo.transpose %76, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %114 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %113, %110, %110, %111, %110 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %115 = stablehlo.reshape %97 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %116 = stablehlo.dot_general %115, %112, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %117 = stablehlo.constant dense<2.50000000e-1> : tensor<1x2x16x2x256xf32>
    %118 = stablehlo.multiply %116, %117 : tensor<1x2x16x2x256xf32>
    %119 = stablehlo.reshape %81 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %120 = stablehlo.iota dim = 0 : tensor<256xi32>
    %121 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %123 = stablehlo.subtract %121, %122 : tensor<1x16x256xi32>
    %124 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %125 = stablehlo.compare GE, %123, %124 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %126 = stablehlo.reshape %125 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %127 = stablehlo.reshape %126 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %128 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %129 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %130 = stablehlo.select %129, %118, %128 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %131 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %132 = stablehlo.reduce(%130 init: %131) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %135 = stablehlo.subtract %130, %134 : tensor<1x2x16x2x256xf32>
    %136 = stablehlo.exponential %135 : tensor<1x2x16x2x256xf32>
    %137 = stablehlo.reduce(%136 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %140 = stablehlo.divide %136, %139 : tensor<1x2x16x2x256xf32>
    %141 = stablehlo.dot_general %140, %114, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %142 = stablehlo.transpose %141, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %145 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %146 = stablehlo.dot_general %144, %145, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %147 = stablehlo.reshape %146 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %148 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %150 = stablehlo.add %147, %149 : tensor<1x16x64xf32>  // model.layers.0.self_attn.o_proj
    %151 = stablehlo.add %3, %150 : tensor<1x16x64xf32>
    %152 = stablehlo.multiply %151, %151 : tensor<1x16x64xf32>
    %153 = stablehlo.reduce(%152 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %154 = stablehlo.reshape %153 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %155 = stablehlo.multiply %154, %8 : tensor<1x16x1xf32>
    %156 = stablehlo.add %155, %10 : tensor<1x16x1xf32>
    %157 = stablehlo.rsqrt %156 : tensor<1x16x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %159 = stablehlo.multiply %151, %158 : tensor<1x16x64xf32>
    %160 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %162 = stablehlo.multiply %159, %161 : tensor<1x16x64xf32>  // model.layers.0.post_attention_layernorm
    %163 = stablehlo.reshape %162 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %164 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %165 = stablehlo.dot_general %163, %164, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<7x64xf32>) -> tensor<16x7xf32>
    %166 = stablehlo.reshape %165 : (tensor<16x7xf32>) -> tensor<1x16x7xf32>  // model.layers.0.mlp.gate
    %167 = stablehlo.reshape %166 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %168 = stablehlo.reshape %166 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %169 = stablehlo.iota dim = 0 : tensor<7xi32>
    %170 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x7x7xf32>
    %171 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x7xf32>
    %172 = stablehlo.compare GT, %170, %171 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %173 = stablehlo.compare EQ, %170, %171 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %174 = stablehlo.reshape %169 : (tensor<7xi32>) -> tensor<7x1xi32>
    %175 = stablehlo.broadcast_in_dim %169, dims = [1] : (tensor<7xi32>) -> tensor<7x7xi32>
    %176 = stablehlo.broadcast_in_dim %174, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %177 = stablehlo.compare LT, %175, %176 : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %178 = stablehlo.broadcast_in_dim %177, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<1x16x7x7xi1>
    %179 = stablehlo.and %173, %178 : tensor<1x16x7x7xi1>
    %180 = stablehlo.or %172, %179 : tensor<1x16x7x7xi1>
    %181 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [] : (tensor<f32>) -> tensor<1x16x7x7xf32>
    %183 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x7x7xf32>
    %184 = stablehlo.select %180, %182, %183 : (tensor<1x16x7x7xi1>, tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xf32>
    %185 = stablehlo.reduce(%184 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x7x7xf32>, tensor<f32>) -> tensor<1x16x7xf32>
    %186 = stablehlo.reshape %185 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x16x7x1xf32>) -> tensor<1x16x7xf32>
    %188 = stablehlo.reduce(%166 init: %131) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %191 = stablehlo.subtract %166, %190 : tensor<1x16x7xf32>
    %192 = stablehlo.exponential %191 : tensor<1x16x7xf32>
    %193 = stablehlo.reduce(%192 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %196 = stablehlo.divide %192, %195 : tensor<1x16x7xf32>
    %197 = stablehlo.constant dense<3.00000000e0> : tensor<1x16x7xf32>
    %198 = stablehlo.compare LT, %187, %197 : (tensor<1x16x7xf32>, tensor<1x16x7xf32>) -> tensor<1x16x7xi1>
    %199 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x7xf32>
    %200 = stablehlo.select %198, %196, %199 : (tensor<1x16x7xi1>, tensor<1x16x7xf32>, tensor<1x16x7xf32>) -> tensor<1x16x7xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %202 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %203 = stablehlo.dot_general %162, %202, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<7x96x64xf32>) -> tensor<1x16x7x96xf32>
    %204 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %205 = stablehlo.dot_general %162, %204, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<7x96x64xf32>) -> tensor<1x16x7x96xf32>
    %206 = stablehlo.logistic %203 : tensor<1x16x7x96xf32>
    %207 = stablehlo.multiply %203, %206 : tensor<1x16x7x96xf32>
    %208 = stablehlo.multiply %207, %205 : tensor<1x16x7x96xf32>
    %209 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %210 = stablehlo.dot_general %208, %209, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x1x16x64xf32>
    %211 = stablehlo.transpose %210, dims = [1, 2, 0, 3] : (tensor<7x1x16x64xf32>) -> tensor<1x16x7x64xf32>
    %212 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x7x1xf32>
    %213 = stablehlo.compare GT, %201, %212 : (tensor<1x16x7x1xf32>, tensor<1x16x7x1xf32>) -> tensor<1x16x7x1xi1>
    %214 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x7x64xf32>
    %215 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xi1>) -> tensor<1x16x7x64xi1>
    %216 = stablehlo.select %215, %211, %214 : (tensor<1x16x7x64xi1>, tensor<1x16x7x64xf32>, tensor<1x16x7x64xf32>) -> tensor<1x16x7x64xf32>
    %217 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x64xf32>
    %218 = stablehlo.multiply %216, %217 : tensor<1x16x7x64xf32>
    %219 = stablehlo.reduce(%218 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.0.mlp.experts
    %222 = stablehlo.add %151, %221 : tensor<1x16x64xf32>  // model.layers.0
    %223 = stablehlo.multiply %222, %222 : tensor<1x16x64xf32>
    %224 = stablehlo.reduce(%223 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %226 = stablehlo.multiply %225, %8 : tensor<1x16x1xf32>
    %227 = stablehlo.add %226, %10 : tensor<1x16x1xf32>
    %228 = stablehlo.rsqrt %227 : tensor<1x16x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %230 = stablehlo.multiply %222, %229 : tensor<1x16x64xf32>
    %231 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %233 = stablehlo.multiply %230, %232 : tensor<1x16x64xf32>  // model.layers.1.input_layernorm
    %234 = stablehlo.reshape %233 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %235 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %236 = stablehlo.dot_general %234, %235, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %237 = stablehlo.reshape %236 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %238 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %240 = stablehlo.add %237, %239 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_proj
    %241 = stablehlo.reshape %240 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %242 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %243 = stablehlo.dot_general %234, %242, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %244 = stablehlo.reshape %243 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %245 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %247 = stablehlo.add %244, %246 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_proj
    %248 = stablehlo.reshape %247 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %249 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %250 = stablehlo.dot_general %234, %249, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<32x64xf32>) -> tensor<16x32xf32>
    %251 = stablehlo.reshape %250 : (tensor<16x32xf32>) -> tensor<1x16x32xf32>
    %252 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %254 = stablehlo.add %251, %253 : tensor<1x16x32xf32>  // model.layers.1.self_attn.v_proj
    %255 = stablehlo.reshape %254 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %256 = stablehlo.reshape %241 : (tensor<1x16x4x16xf32>) -> tensor<1x16x64xf32>
    %257 = stablehlo.multiply %256, %256 : tensor<1x16x64xf32>
    %258 = stablehlo.reduce(%257 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %260 = stablehlo.multiply %259, %8 : tensor<1x16x1xf32>
    %261 = stablehlo.add %260, %10 : tensor<1x16x1xf32>
    %262 = stablehlo.rsqrt %261 : tensor<1x16x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %264 = stablehlo.multiply %256, %263 : tensor<1x16x64xf32>
    %265 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %267 = stablehlo.multiply %264, %266 : tensor<1x16x64xf32>  // model.layers.1.self_attn.q_norm
    %268 = stablehlo.reshape %267 : (tensor<1x16x64xf32>) -> tensor<1x16x4x16xf32>
    %269 = stablehlo.reshape %248 : (tensor<1x16x2x16xf32>) -> tensor<1x16x32xf32>
    %270 = stablehlo.multiply %269, %269 : tensor<1x16x32xf32>
    %271 = stablehlo.reduce(%270 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x32xf32>, tensor<f32>) -> tensor<1x16xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %273 = stablehlo.multiply %272, %57 : tensor<1x16x1xf32>
    %274 = stablehlo.add %273, %10 : tensor<1x16x1xf32>
    %275 = stablehlo.rsqrt %274 : tensor<1x16x1xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x32xf32>
    %277 = stablehlo.multiply %269, %276 : tensor<1x16x32xf32>
    %278 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [2] : (tensor<32xf32>) -> tensor<1x16x32xf32>
    %280 = stablehlo.multiply %277, %279 : tensor<1x16x32xf32>  // model.layers.1.self_attn.k_norm
    %281 = stablehlo.reshape %280 : (tensor<1x16x32xf32>) -> tensor<1x16x2x16xf32>
    %282 = stablehlo.maximum %268, %67 : tensor<1x16x4x16xf32>
    %283 = stablehlo.minimum %282, %69 : tensor<1x16x4x16xf32>
    %284 = stablehlo.maximum %281, %71 : tensor<1x16x2x16xf32>
    %285 = stablehlo.minimum %284, %73 : tensor<1x16x2x16xf32>
    %286 = stablehlo.maximum %255, %71 : tensor<1x16x2x16xf32>
    %287 = stablehlo.minimum %286, %73 : tensor<1x16x2x16xf32>
    %288 = stablehlo.slice %283 [0:1, 0:16, 0:4, 0:8] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %289 = stablehlo.slice %283 [0:1, 0:16, 0:4, 8:16] : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x8xf32>
    %290 = stablehlo.multiply %288, %89 : tensor<1x16x4x8xf32>
    %291 = stablehlo.multiply %289, %91 : tensor<1x16x4x8xf32>
    %292 = stablehlo.subtract %290, %291 : tensor<1x16x4x8xf32>
    %293 = stablehlo.multiply %289, %89 : tensor<1x16x4x8xf32>
    %294 = stablehlo.multiply %288, %91 : tensor<1x16x4x8xf32>
    %295 = stablehlo.add %293, %294 : tensor<1x16x4x8xf32>
    %296 = stablehlo.concatenate %292, %295, dim = 3 : (tensor<1x16x4x8xf32>, tensor<1x16x4x8xf32>) -> tensor<1x16x4x16xf32>
    %297 = stablehlo.slice %285 [0:1, 0:16, 0:2, 0:8] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %298 = stablehlo.slice %285 [0:1, 0:16, 0:2, 8:16] : (tensor<1x16x2x16xf32>) -> tensor<1x16x2x8xf32>
    %299 = stablehlo.multiply %297, %100 : tensor<1x16x2x8xf32>
    %300 = stablehlo.multiply %298, %102 : tensor<1x16x2x8xf32>
    %301 = stablehlo.subtract %299, %300 : tensor<1x16x2x8xf32>
    %302 = stablehlo.multiply %298, %100 : tensor<1x16x2x8xf32>
    %303 = stablehlo.multiply %297, %102 : tensor<1x16x2x8xf32>
    %304 = stablehlo.add %302, %303 : tensor<1x16x2x8xf32>
    %305 = stablehlo.concatenate %301, %304, dim = 3 : (tensor<1x16x2x8xf32>, tensor<1x16x2x8xf32>) -> tensor<1x16x2x16xf32>
    %306 = stablehlo.transpose %305, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %307 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %306, %110, %110, %111, %110 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %308 = stablehlo.transpose %287, dims = [0, 2, 1, 3] : (tensor<1x16x2x16xf32>) -> tensor<1x2x16x16xf32>
    %309 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %308, %110, %110, %111, %110 : (tensor<1x2x256x16xf32>, tensor<1x2x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x16xf32>
    %310 = stablehlo.reshape %296 : (tensor<1x16x4x16xf32>) -> tensor<1x16x2x2x16xf32>
    %311 = stablehlo.dot_general %310, %307, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x2x2x16xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x256xf32>
    %312 = stablehlo.multiply %311, %117 : tensor<1x2x16x2x256xf32>
    %313 = stablehlo.select %129, %312, %128 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %314 = stablehlo.reduce(%313 init: %131) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %317 = stablehlo.subtract %313, %316 : tensor<1x2x16x2x256xf32>
    %318 = stablehlo.exponential %317 : tensor<1x2x16x2x256xf32>
    %319 = stablehlo.reduce(%318 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %322 = stablehlo.divide %318, %321 : tensor<1x2x16x2x256xf32>
    %323 = stablehlo.dot_general %322, %309, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x16xf32>) -> tensor<1x2x16x2x16xf32>
    %324 = stablehlo.transpose %323, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x16xf32>) -> tensor<1x16x2x2x16xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x16x2x2x16xf32>) -> tensor<1x16x64xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %327 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %328 = stablehlo.dot_general %326, %327, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<64x64xf32>) -> tensor<16x64xf32>
    %329 = stablehlo.reshape %328 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>
    %330 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %331 = stablehlo.broadcast_in_dim %330, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %332 = stablehlo.add %329, %331 : tensor<1x16x64xf32>  // model.layers.1.self_attn.o_proj
    %333 = stablehlo.add %222, %332 : tensor<1x16x64xf32>
    %334 = stablehlo.multiply %333, %333 : tensor<1x16x64xf32>
    %335 = stablehlo.reduce(%334 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %337 = stablehlo.multiply %336, %8 : tensor<1x16x1xf32>
    %338 = stablehlo.add %337, %10 : tensor<1x16x1xf32>
    %339 = stablehlo.rsqrt %338 : tensor<1x16x1xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %341 = stablehlo.multiply %333, %340 : tensor<1x16x64xf32>
    %342 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %344 = stablehlo.multiply %341, %343 : tensor<1x16x64xf32>  // model.layers.1.post_attention_layernorm
    %345 = stablehlo.reshape %344 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %346 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %347 = stablehlo.dot_general %345, %346, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<7x64xf32>) -> tensor<16x7xf32>
    %348 = stablehlo.reshape %347 : (tensor<16x7xf32>) -> tensor<1x16x7xf32>  // model.layers.1.mlp.gate
    %349 = stablehlo.reshape %348 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %350 = stablehlo.reshape %348 : (tensor<1x16x7xf32>) -> tensor<1x16x1x7xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2, 3] : (tensor<1x16x1x7xf32>) -> tensor<1x16x7x7xf32>
    %352 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x7xf32>
    %353 = stablehlo.compare GT, %351, %352 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %354 = stablehlo.compare EQ, %351, %352 : (tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xi1>
    %355 = stablehlo.and %354, %178 : tensor<1x16x7x7xi1>
    %356 = stablehlo.or %353, %355 : tensor<1x16x7x7xi1>
    %357 = stablehlo.select %356, %182, %183 : (tensor<1x16x7x7xi1>, tensor<1x16x7x7xf32>, tensor<1x16x7x7xf32>) -> tensor<1x16x7x7xf32>
    %358 = stablehlo.reduce(%357 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x16x7x7xf32>, tensor<f32>) -> tensor<1x16x7xf32>
    %359 = stablehlo.reshape %358 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %360 = stablehlo.reshape %359 : (tensor<1x16x7x1xf32>) -> tensor<1x16x7xf32>
    %361 = stablehlo.reduce(%348 init: %131) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %364 = stablehlo.subtract %348, %363 : tensor<1x16x7xf32>
    %365 = stablehlo.exponential %364 : tensor<1x16x7xf32>
    %366 = stablehlo.reduce(%365 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %369 = stablehlo.divide %365, %368 : tensor<1x16x7xf32>
    %370 = stablehlo.compare LT, %360, %197 : (tensor<1x16x7xf32>, tensor<1x16x7xf32>) -> tensor<1x16x7xi1>
    %371 = stablehlo.select %370, %369, %199 : (tensor<1x16x7xi1>, tensor<1x16x7xf32>, tensor<1x16x7xf32>) -> tensor<1x16x7xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x16x7xf32>) -> tensor<1x16x7x1xf32>
    %373 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %374 = stablehlo.dot_general %344, %373, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<7x96x64xf32>) -> tensor<1x16x7x96xf32>
    %375 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %376 = stablehlo.dot_general %344, %375, contracting_dims = [2] x [2] : (tensor<1x16x64xf32>, tensor<7x96x64xf32>) -> tensor<1x16x7x96xf32>
    %377 = stablehlo.logistic %374 : tensor<1x16x7x96xf32>
    %378 = stablehlo.multiply %374, %377 : tensor<1x16x7x96xf32>
    %379 = stablehlo.multiply %378, %376 : tensor<1x16x7x96xf32>
    %380 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %381 = stablehlo.dot_general %379, %380, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<1x16x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x1x16x64xf32>
    %382 = stablehlo.transpose %381, dims = [1, 2, 0, 3] : (tensor<7x1x16x64xf32>) -> tensor<1x16x7x64xf32>
    %383 = stablehlo.compare GT, %372, %212 : (tensor<1x16x7x1xf32>, tensor<1x16x7x1xf32>) -> tensor<1x16x7x1xi1>
    %384 = stablehlo.broadcast_in_dim %383, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xi1>) -> tensor<1x16x7x64xi1>
    %385 = stablehlo.select %384, %382, %214 : (tensor<1x16x7x64xi1>, tensor<1x16x7x64xf32>, tensor<1x16x7x64xf32>) -> tensor<1x16x7x64xf32>
    %386 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2, 3] : (tensor<1x16x7x1xf32>) -> tensor<1x16x7x64xf32>
    %387 = stablehlo.multiply %385, %386 : tensor<1x16x7x64xf32>
    %388 = stablehlo.reduce(%387 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7x64xf32>, tensor<f32>) -> tensor<1x16x64xf32>
    %389 = stablehlo.reshape %388 : (tensor<1x16x64xf32>) -> tensor<1x16x1x64xf32>
    %390 = stablehlo.reshape %389 : (tensor<1x16x1x64xf32>) -> tensor<1x16x64xf32>  // model.layers.1.mlp.experts
    %391 = stablehlo.add %333, %390 : tensor<1x16x64xf32>  // model.layers.1
    %392 = stablehlo.multiply %391, %391 : tensor<1x16x64xf32>
    %393 = stablehlo.reduce(%392 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %395 = stablehlo.multiply %394, %8 : tensor<1x16x1xf32>
    %396 = stablehlo.add %395, %10 : tensor<1x16x1xf32>
    %397 = stablehlo.rsqrt %396 : tensor<1x16x1xf32>
    %398 = stablehlo.broadcast_in_dim %397, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %399 = stablehlo.multiply %391, %398 : tensor<1x16x64xf32>
    %400 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %401 = stablehlo.broadcast_in_dim %400, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %402 = stablehlo.multiply %399, %401 : tensor<1x16x64xf32>  // model.norm
    %403 = stablehlo.reshape %402 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %404 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %405 = stablehlo.dot_general %403, %404, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %406 = stablehlo.reshape %405 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %406, %112, %114, %307, %309 : tensor<1x16x311xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>, tensor<1x2x256x16xf32>
  }
}
