module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x64xbf16>,
    %tokens: tensor<4x1xi32>,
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
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 2 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x2x256x16xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x16xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<64x64xbf16>,
    %model.layers.1.self_attn.o_proj.bias: tensor<64xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<64xbf16>,
    %model.layers.1.mlp.gate.weight: tensor<7x64xbf16>,
    %model.layers.1.mlp.experts.gate_proj: tensor<7x96x64xbf16>,
    %model.layers.1.mlp.experts.up_proj: tensor<7x96x64xbf16>,
    %model.layers.1.mlp.experts.down_proj: tensor<7x64x96xbf16>,
    %model.norm.weight: tensor<64xbf16>,
    %lm_head.weight: tensor<311x64xbf16>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>) {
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
    %17 = stablehlo.reshape %16 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %21 = stablehlo.convert %model.layers.0.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x1x64xf32>  // model.layers.0.self_attn.q_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %25 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %26 = stablehlo.dot_general %17, %25, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %27 = stablehlo.reshape %26 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %30 = stablehlo.add %27, %29 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_proj
    %31 = stablehlo.reshape %30 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %32 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %33 = stablehlo.dot_general %17, %32, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %34 = stablehlo.reshape %33 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %35 = stablehlo.convert %model.layers.0.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %37 = stablehlo.add %34, %36 : tensor<4x1x32xf32>  // model.layers.0.self_attn.v_proj
    %38 = stablehlo.reshape %37 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %39 = stablehlo.reshape %24 : (tensor<4x1x4x16xf32>) -> tensor<4x1x64xf32>
    %40 = stablehlo.multiply %39, %39 : tensor<4x1x64xf32>
    %41 = stablehlo.reduce(%40 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %42 = stablehlo.reshape %41 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %43 = stablehlo.multiply %42, %7 : tensor<4x1x1xf32>
    %44 = stablehlo.add %43, %9 : tensor<4x1x1xf32>
    %45 = stablehlo.rsqrt %44 : tensor<4x1x1xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %47 = stablehlo.multiply %39, %46 : tensor<4x1x64xf32>
    %48 = stablehlo.convert %model.layers.0.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %50 = stablehlo.multiply %47, %49 : tensor<4x1x64xf32>  // model.layers.0.self_attn.q_norm
    %51 = stablehlo.reshape %50 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %52 = stablehlo.reshape %31 : (tensor<4x1x2x16xf32>) -> tensor<4x1x32xf32>
    %53 = stablehlo.multiply %52, %52 : tensor<4x1x32xf32>
    %54 = stablehlo.reduce(%53 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %56 = stablehlo.constant dense<3.12500000e-2> : tensor<4x1x1xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<4x1x1xf32>
    %58 = stablehlo.add %57, %9 : tensor<4x1x1xf32>
    %59 = stablehlo.rsqrt %58 : tensor<4x1x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %61 = stablehlo.multiply %52, %60 : tensor<4x1x32xf32>
    %62 = stablehlo.convert %model.layers.0.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %64 = stablehlo.multiply %61, %63 : tensor<4x1x32xf32>  // model.layers.0.self_attn.k_norm
    %65 = stablehlo.reshape %64 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %66 = stablehlo.constant dense<-1.50000000e0> : tensor<4x1x4x16xf32>
    %67 = stablehlo.maximum %51, %66 : tensor<4x1x4x16xf32>
    %68 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x4x16xf32>
    %69 = stablehlo.minimum %67, %68 : tensor<4x1x4x16xf32>
    %70 = stablehlo.constant dense<-1.50000000e0> : tensor<4x1x2x16xf32>
    %71 = stablehlo.maximum %65, %70 : tensor<4x1x2x16xf32>
    %72 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x2x16xf32>
    %73 = stablehlo.minimum %71, %72 : tensor<4x1x2x16xf32>
    %74 = stablehlo.maximum %38, %70 : tensor<4x1x2x16xf32>
    %75 = stablehlo.minimum %74, %72 : tensor<4x1x2x16xf32>
    %76 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %77 = stablehlo.iota dim = 0 : tensor<1xi32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %79 = stablehlo.add %76, %78 : tensor<4x1xi32>
    %80 = "stablehlo.gather"(%rope, %79) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 8>}> : (tensor<256x2x8xf32>, tensor<4x1xi32>) -> tensor<4x2x8xf32>
    %81 = stablehlo.reshape %80 : (tensor<4x2x8xf32>) -> tensor<4x1x2x8xf32>
    %82 = stablehlo.slice %81 [0:4, 0:1, 0:1, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %83 = stablehlo.slice %81 [0:4, 0:1, 1:2, 0:8] : (tensor<4x1x2x8xf32>) -> tensor<4x1x1x8xf32>
    %84 = stablehlo.slice %69 [0:4, 0:1, 0:4, 0:8] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %85 = stablehlo.slice %69 [0:4, 0:1, 0:4, 8:16] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %86 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %87 = stablehlo.multiply %84, %86 : tensor<4x1x4x8xf32>
    %88 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x4x8xf32>
    %89 = stablehlo.multiply %85, %88 : tensor<4x1x4x8xf32>
    %90 = stablehlo.subtract %87, %89 : tensor<4x1x4x8xf32>
    %91 = stablehlo.multiply %85, %86 : tensor<4x1x4x8xf32>
    %92 = stablehlo.multiply %84, %88 : tensor<4x1x4x8xf32>
    %93 = stablehlo.add %91, %92 : tensor<4x1x4x8xf32>
    %94 = stablehlo.concatenate %90, %93, dim = 3 : (tensor<4x1x4x8xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x16xf32>
    %95 = stablehlo.slice %73 [0:4, 0:1, 0:2, 0:8] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %96 = stablehlo.slice %73 [0:4, 0:1, 0:2, 8:16] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %97 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %98 = stablehlo.multiply %95, %97 : tensor<4x1x2x8xf32>
    %99 = stablehlo.broadcast_in_dim %83, dims = [0, 1, 2, 3] : (tensor<4x1x1x8xf32>) -> tensor<4x1x2x8xf32>
    %100 = stablehlo.multiply %96, %99 : tensor<4x1x2x8xf32>
    %101 = stablehlo.subtract %98, %100 : tensor<4x1x2x8xf32>
    %102 = stablehlo.multiply %96, %97 : tensor<4x1x2x8xf32>
    %103 = stablehlo.multiply %95, %99 : tensor<4x1x2x8xf32>
    %104 = stablehlo.add %102, %103 : tensor<4x1x2x8xf32>
    %105 = stablehlo.concatenate %101, %104, dim = 3 : (tensor<4x1x2x8xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x16xf32>
    %106 = stablehlo.transpose %105, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %107 = stablehlo.constant dense<0> : tensor<i32>
    %108 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %109 = stablehlo.reshape %108 : (tensor<1xi32>) -> tensor<i32>
    %110 = stablehlo.slice %106 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %111 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %110, %107, %107, %109, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %112 = stablehlo.constant dense<1> : tensor<i32>
    %113 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %114 = stablehlo.reshape %113 : (tensor<1xi32>) -> tensor<i32>
    %115 = stablehlo.slice %106 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %116 = stablehlo.dynamic_update_slice %111, %115, %112, %107, %114, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %117 = stablehlo.constant dense<2> : tensor<i32>
    %118 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %119 = stablehlo.reshape %118 : (tensor<1xi32>) -> tensor<i32>
    %120 = stablehlo.slice %106 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %121 = stablehlo.dynamic_update_slice %116, %120, %117, %107, %119, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %122 = stablehlo.constant dense<3> : tensor<i32>
    %123 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %124 = stablehlo.reshape %123 : (tensor<1xi32>) -> tensor<i32>
    %125 = stablehlo.slice %106 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %126 = stablehlo.dynamic_update_slice %121, %125, %122, %107, %124, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %127 = stablehlo.transpose %75, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %128 = stablehlo.slice %127 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %129 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %128, %107, %107, %109, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %130 = stablehlo.slice %127 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %131 = stablehlo.dynamic_update_slice %129, %130, %112, %107, %114, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %132 = stablehlo.slice %127 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %133 = stablehlo.dynamic_update_slice %131, %132, %117, %107, %119, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %134 = stablehlo.slice %127 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %135 = stablehlo.dynamic_update_slice %133, %134, %122, %107, %124, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %136 = stablehlo.reshape %94 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %137 = stablehlo.dot_general %136, %126, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %138 = stablehlo.constant dense<2.50000000e-1> : tensor<4x2x1x2x256xf32>
    %139 = stablehlo.multiply %137, %138 : tensor<4x2x1x2x256xf32>
    %140 = stablehlo.reshape %79 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %141 = stablehlo.iota dim = 0 : tensor<256xi32>
    %142 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %143 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %144 = stablehlo.subtract %142, %143 : tensor<4x1x256xi32>
    %145 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %146 = stablehlo.compare GE, %144, %145 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %147 = stablehlo.reshape %146 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %148 = stablehlo.reshape %147 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %149 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %150 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %151 = stablehlo.select %150, %139, %149 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %152 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %153 = stablehlo.reduce(%151 init: %152) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %156 = stablehlo.subtract %151, %155 : tensor<4x2x1x2x256xf32>
    %157 = stablehlo.exponential %156 : tensor<4x2x1x2x256xf32>
    %158 = stablehlo.reduce(%157 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %159 = stablehlo.reshape %158 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %161 = stablehlo.divide %157, %160 : tensor<4x2x1x2x256xf32>
    %162 = stablehlo.dot_general %161, %135, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %163 = stablehlo.transpose %162, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %166 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %167 = stablehlo.dot_general %165, %166, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %169 = stablehlo.convert %model.layers.0.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %171 = stablehlo.add %168, %170 : tensor<4x1x64xf32>  // model.layers.0.self_attn.o_proj
    %172 = stablehlo.add %2, %171 : tensor<4x1x64xf32>
    %173 = stablehlo.multiply %172, %172 : tensor<4x1x64xf32>
    %174 = stablehlo.reduce(%173 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %175 = stablehlo.reshape %174 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %176 = stablehlo.multiply %175, %7 : tensor<4x1x1xf32>
    %177 = stablehlo.add %176, %9 : tensor<4x1x1xf32>
    %178 = stablehlo.rsqrt %177 : tensor<4x1x1xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %180 = stablehlo.multiply %172, %179 : tensor<4x1x64xf32>
    %181 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %183 = stablehlo.multiply %180, %182 : tensor<4x1x64xf32>  // model.layers.0.post_attention_layernorm
    %184 = stablehlo.reshape %183 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %185 = stablehlo.convert %model.layers.0.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %186 = stablehlo.dot_general %184, %185, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<7x64xf32>) -> tensor<4x7xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x7xf32>) -> tensor<4x1x7xf32>  // model.layers.0.mlp.gate
    %188 = stablehlo.reshape %187 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %189 = stablehlo.reshape %187 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %190 = stablehlo.iota dim = 0 : tensor<7xi32>
    %191 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x7x7xf32>
    %192 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x7xf32>
    %193 = stablehlo.compare GT, %191, %192 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %194 = stablehlo.compare EQ, %191, %192 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %195 = stablehlo.reshape %190 : (tensor<7xi32>) -> tensor<7x1xi32>
    %196 = stablehlo.broadcast_in_dim %190, dims = [1] : (tensor<7xi32>) -> tensor<7x7xi32>
    %197 = stablehlo.broadcast_in_dim %195, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %198 = stablehlo.compare LT, %196, %197 : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %199 = stablehlo.broadcast_in_dim %198, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<4x1x7x7xi1>
    %200 = stablehlo.and %194, %199 : tensor<4x1x7x7xi1>
    %201 = stablehlo.or %193, %200 : tensor<4x1x7x7xi1>
    %202 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [] : (tensor<f32>) -> tensor<4x1x7x7xf32>
    %204 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x7x7xf32>
    %205 = stablehlo.select %201, %203, %204 : (tensor<4x1x7x7xi1>, tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xf32>
    %206 = stablehlo.reduce(%205 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x7x7xf32>, tensor<f32>) -> tensor<4x1x7xf32>
    %207 = stablehlo.reshape %206 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %208 = stablehlo.reshape %207 : (tensor<4x1x7x1xf32>) -> tensor<4x1x7xf32>
    %209 = stablehlo.reduce(%187 init: %152) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %210 = stablehlo.reshape %209 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %212 = stablehlo.subtract %187, %211 : tensor<4x1x7xf32>
    %213 = stablehlo.exponential %212 : tensor<4x1x7xf32>
    %214 = stablehlo.reduce(%213 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %217 = stablehlo.divide %213, %216 : tensor<4x1x7xf32>
    %218 = stablehlo.constant dense<3.00000000e0> : tensor<4x1x7xf32>
    %219 = stablehlo.compare LT, %208, %218 : (tensor<4x1x7xf32>, tensor<4x1x7xf32>) -> tensor<4x1x7xi1>
    %220 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x7xf32>
    %221 = stablehlo.select %219, %217, %220 : (tensor<4x1x7xi1>, tensor<4x1x7xf32>, tensor<4x1x7xf32>) -> tensor<4x1x7xf32>
    %222 = stablehlo.reshape %221 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %223 = stablehlo.convert %model.layers.0.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %224 = stablehlo.dot_general %183, %223, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<7x96x64xf32>) -> tensor<4x1x7x96xf32>
    %225 = stablehlo.convert %model.layers.0.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %226 = stablehlo.dot_general %183, %225, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<7x96x64xf32>) -> tensor<4x1x7x96xf32>
    %227 = stablehlo.logistic %224 : tensor<4x1x7x96xf32>
    %228 = stablehlo.multiply %224, %227 : tensor<4x1x7x96xf32>
    %229 = stablehlo.multiply %228, %226 : tensor<4x1x7x96xf32>
    %230 = stablehlo.convert %model.layers.0.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %231 = stablehlo.dot_general %229, %230, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x4x1x64xf32>
    %232 = stablehlo.transpose %231, dims = [1, 2, 0, 3] : (tensor<7x4x1x64xf32>) -> tensor<4x1x7x64xf32>
    %233 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x7x1xf32>
    %234 = stablehlo.compare GT, %222, %233 : (tensor<4x1x7x1xf32>, tensor<4x1x7x1xf32>) -> tensor<4x1x7x1xi1>
    %235 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x7x64xf32>
    %236 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xi1>) -> tensor<4x1x7x64xi1>
    %237 = stablehlo.select %236, %232, %235 : (tensor<4x1x7x64xi1>, tensor<4x1x7x64xf32>, tensor<4x1x7x64xf32>) -> tensor<4x1x7x64xf32>
    %238 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x64xf32>
    %239 = stablehlo.multiply %237, %238 : tensor<4x1x7x64xf32>
    %240 = stablehlo.reduce(%239 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.0.mlp.experts
    %243 = stablehlo.add %172, %242 : tensor<4x1x64xf32>  // model.layers.0
    %244 = stablehlo.multiply %243, %243 : tensor<4x1x64xf32>
    %245 = stablehlo.reduce(%244 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %246 = stablehlo.reshape %245 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %247 = stablehlo.multiply %246, %7 : tensor<4x1x1xf32>
    %248 = stablehlo.add %247, %9 : tensor<4x1x1xf32>
    %249 = stablehlo.rsqrt %248 : tensor<4x1x1xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %251 = stablehlo.multiply %243, %250 : tensor<4x1x64xf32>
    %252 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %254 = stablehlo.multiply %251, %253 : tensor<4x1x64xf32>  // model.layers.1.input_layernorm
    %255 = stablehlo.reshape %254 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %256 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %257 = stablehlo.dot_general %255, %256, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %259 = stablehlo.convert %model.layers.1.self_attn.q_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %261 = stablehlo.add %258, %260 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_proj
    %262 = stablehlo.reshape %261 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %263 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %264 = stablehlo.dot_general %255, %263, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %266 = stablehlo.convert %model.layers.1.self_attn.k_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %268 = stablehlo.add %265, %267 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_proj
    %269 = stablehlo.reshape %268 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %270 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<32x64xbf16>) -> tensor<32x64xf32>
    %271 = stablehlo.dot_general %255, %270, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<32x64xf32>) -> tensor<4x32xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x32xf32>) -> tensor<4x1x32xf32>
    %273 = stablehlo.convert %model.layers.1.self_attn.v_proj.bias : (tensor<32xbf16>) -> tensor<32xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %275 = stablehlo.add %272, %274 : tensor<4x1x32xf32>  // model.layers.1.self_attn.v_proj
    %276 = stablehlo.reshape %275 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %277 = stablehlo.reshape %262 : (tensor<4x1x4x16xf32>) -> tensor<4x1x64xf32>
    %278 = stablehlo.multiply %277, %277 : tensor<4x1x64xf32>
    %279 = stablehlo.reduce(%278 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %281 = stablehlo.multiply %280, %7 : tensor<4x1x1xf32>
    %282 = stablehlo.add %281, %9 : tensor<4x1x1xf32>
    %283 = stablehlo.rsqrt %282 : tensor<4x1x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %285 = stablehlo.multiply %277, %284 : tensor<4x1x64xf32>
    %286 = stablehlo.convert %model.layers.1.self_attn.q_norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %288 = stablehlo.multiply %285, %287 : tensor<4x1x64xf32>  // model.layers.1.self_attn.q_norm
    %289 = stablehlo.reshape %288 : (tensor<4x1x64xf32>) -> tensor<4x1x4x16xf32>
    %290 = stablehlo.reshape %269 : (tensor<4x1x2x16xf32>) -> tensor<4x1x32xf32>
    %291 = stablehlo.multiply %290, %290 : tensor<4x1x32xf32>
    %292 = stablehlo.reduce(%291 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x32xf32>, tensor<f32>) -> tensor<4x1xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %294 = stablehlo.multiply %293, %56 : tensor<4x1x1xf32>
    %295 = stablehlo.add %294, %9 : tensor<4x1x1xf32>
    %296 = stablehlo.rsqrt %295 : tensor<4x1x1xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x32xf32>
    %298 = stablehlo.multiply %290, %297 : tensor<4x1x32xf32>
    %299 = stablehlo.convert %model.layers.1.self_attn.k_norm.weight : (tensor<32xbf16>) -> tensor<32xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [2] : (tensor<32xf32>) -> tensor<4x1x32xf32>
    %301 = stablehlo.multiply %298, %300 : tensor<4x1x32xf32>  // model.layers.1.self_attn.k_norm
    %302 = stablehlo.reshape %301 : (tensor<4x1x32xf32>) -> tensor<4x1x2x16xf32>
    %303 = stablehlo.maximum %289, %66 : tensor<4x1x4x16xf32>
    %304 = stablehlo.minimum %303, %68 : tensor<4x1x4x16xf32>
    %305 = stablehlo.maximum %302, %70 : tensor<4x1x2x16xf32>
    %306 = stablehlo.minimum %305, %72 : tensor<4x1x2x16xf32>
    %307 = stablehlo.maximum %276, %70 : tensor<4x1x2x16xf32>
    %308 = stablehlo.minimum %307, %72 : tensor<4x1x2x16xf32>
    %309 = stablehlo.slice %304 [0:4, 0:1, 0:4, 0:8] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %310 = stablehlo.slice %304 [0:4, 0:1, 0:4, 8:16] : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x8xf32>
    %311 = stablehlo.multiply %309, %86 : tensor<4x1x4x8xf32>
    %312 = stablehlo.multiply %310, %88 : tensor<4x1x4x8xf32>
    %313 = stablehlo.subtract %311, %312 : tensor<4x1x4x8xf32>
    %314 = stablehlo.multiply %310, %86 : tensor<4x1x4x8xf32>
    %315 = stablehlo.multiply %309, %88 : tensor<4x1x4x8xf32>
    %316 = stablehlo.add %314, %315 : tensor<4x1x4x8xf32>
    %317 = stablehlo.concatenate %313, %316, dim = 3 : (tensor<4x1x4x8xf32>, tensor<4x1x4x8xf32>) -> tensor<4x1x4x16xf32>
    %318 = stablehlo.slice %306 [0:4, 0:1, 0:2, 0:8] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %319 = stablehlo.slice %306 [0:4, 0:1, 0:2, 8:16] : (tensor<4x1x2x16xf32>) -> tensor<4x1x2x8xf32>
    %320 = stablehlo.multiply %318, %97 : tensor<4x1x2x8xf32>
    %321 = stablehlo.multiply %319, %99 : tensor<4x1x2x8xf32>
    %322 = stablehlo.subtract %320, %321 : tensor<4x1x2x8xf32>
    %323 = stablehlo.multiply %319, %97 : tensor<4x1x2x8xf32>
    %324 = stablehlo.multiply %318, %99 : tensor<4x1x2x8xf32>
    %325 = stablehlo.add %323, %324 : tensor<4x1x2x8xf32>
    %326 = stablehlo.concatenate %322, %325, dim = 3 : (tensor<4x1x2x8xf32>, tensor<4x1x2x8xf32>) -> tensor<4x1x2x16xf32>
    %327 = stablehlo.transpose %326, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %328 = stablehlo.slice %327 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %329 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %328, %107, %107, %109, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %330 = stablehlo.slice %327 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %331 = stablehlo.dynamic_update_slice %329, %330, %112, %107, %114, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %332 = stablehlo.slice %327 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %333 = stablehlo.dynamic_update_slice %331, %332, %117, %107, %119, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %334 = stablehlo.slice %327 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %335 = stablehlo.dynamic_update_slice %333, %334, %122, %107, %124, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %336 = stablehlo.transpose %308, dims = [0, 2, 1, 3] : (tensor<4x1x2x16xf32>) -> tensor<4x2x1x16xf32>
    %337 = stablehlo.slice %336 [0:1, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %338 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %337, %107, %107, %109, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %339 = stablehlo.slice %336 [1:2, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %340 = stablehlo.dynamic_update_slice %338, %339, %112, %107, %114, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %341 = stablehlo.slice %336 [2:3, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %342 = stablehlo.dynamic_update_slice %340, %341, %117, %107, %119, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %343 = stablehlo.slice %336 [3:4, 0:2, 0:1, 0:16] : (tensor<4x2x1x16xf32>) -> tensor<1x2x1x16xf32>
    %344 = stablehlo.dynamic_update_slice %342, %343, %122, %107, %124, %107 : (tensor<4x2x256x16xf32>, tensor<1x2x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x16xf32>
    %345 = stablehlo.reshape %317 : (tensor<4x1x4x16xf32>) -> tensor<4x1x2x2x16xf32>
    %346 = stablehlo.dot_general %345, %335, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x2x2x16xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x256xf32>
    %347 = stablehlo.multiply %346, %138 : tensor<4x2x1x2x256xf32>
    %348 = stablehlo.select %150, %347, %149 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %349 = stablehlo.reduce(%348 init: %152) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %350 = stablehlo.reshape %349 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %352 = stablehlo.subtract %348, %351 : tensor<4x2x1x2x256xf32>
    %353 = stablehlo.exponential %352 : tensor<4x2x1x2x256xf32>
    %354 = stablehlo.reduce(%353 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %355 = stablehlo.reshape %354 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %357 = stablehlo.divide %353, %356 : tensor<4x2x1x2x256xf32>
    %358 = stablehlo.dot_general %357, %344, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x16xf32>) -> tensor<4x2x1x2x16xf32>
    %359 = stablehlo.transpose %358, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x16xf32>) -> tensor<4x1x2x2x16xf32>
    %360 = stablehlo.reshape %359 : (tensor<4x1x2x2x16xf32>) -> tensor<4x1x64xf32>
    %361 = stablehlo.reshape %360 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %362 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<64x64xbf16>) -> tensor<64x64xf32>
    %363 = stablehlo.dot_general %361, %362, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>
    %365 = stablehlo.convert %model.layers.1.self_attn.o_proj.bias : (tensor<64xbf16>) -> tensor<64xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %367 = stablehlo.add %364, %366 : tensor<4x1x64xf32>  // model.layers.1.self_attn.o_proj
    %368 = stablehlo.add %243, %367 : tensor<4x1x64xf32>
    %369 = stablehlo.multiply %368, %368 : tensor<4x1x64xf32>
    %370 = stablehlo.reduce(%369 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %371 = stablehlo.reshape %370 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %372 = stablehlo.multiply %371, %7 : tensor<4x1x1xf32>
    %373 = stablehlo.add %372, %9 : tensor<4x1x1xf32>
    %374 = stablehlo.rsqrt %373 : tensor<4x1x1xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %376 = stablehlo.multiply %368, %375 : tensor<4x1x64xf32>
    %377 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %379 = stablehlo.multiply %376, %378 : tensor<4x1x64xf32>  // model.layers.1.post_attention_layernorm
    %380 = stablehlo.reshape %379 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %381 = stablehlo.convert %model.layers.1.mlp.gate.weight : (tensor<7x64xbf16>) -> tensor<7x64xf32>
    %382 = stablehlo.dot_general %380, %381, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<7x64xf32>) -> tensor<4x7xf32>
    %383 = stablehlo.reshape %382 : (tensor<4x7xf32>) -> tensor<4x1x7xf32>  // model.layers.1.mlp.gate
    %384 = stablehlo.reshape %383 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %385 = stablehlo.reshape %383 : (tensor<4x1x7xf32>) -> tensor<4x1x1x7xf32>
    %386 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3] : (tensor<4x1x1x7xf32>) -> tensor<4x1x7x7xf32>
    %387 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x7xf32>
    %388 = stablehlo.compare GT, %386, %387 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %389 = stablehlo.compare EQ, %386, %387 : (tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xi1>
    %390 = stablehlo.and %389, %199 : tensor<4x1x7x7xi1>
    %391 = stablehlo.or %388, %390 : tensor<4x1x7x7xi1>
    %392 = stablehlo.select %391, %203, %204 : (tensor<4x1x7x7xi1>, tensor<4x1x7x7xf32>, tensor<4x1x7x7xf32>) -> tensor<4x1x7x7xf32>
    %393 = stablehlo.reduce(%392 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<4x1x7x7xf32>, tensor<f32>) -> tensor<4x1x7xf32>
    %394 = stablehlo.reshape %393 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x1x7x1xf32>) -> tensor<4x1x7xf32>
    %396 = stablehlo.reduce(%383 init: %152) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %397 = stablehlo.reshape %396 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %398 = stablehlo.broadcast_in_dim %397, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %399 = stablehlo.subtract %383, %398 : tensor<4x1x7xf32>
    %400 = stablehlo.exponential %399 : tensor<4x1x7xf32>
    %401 = stablehlo.reduce(%400 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %402 = stablehlo.reshape %401 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %403 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %404 = stablehlo.divide %400, %403 : tensor<4x1x7xf32>
    %405 = stablehlo.compare LT, %395, %218 : (tensor<4x1x7xf32>, tensor<4x1x7xf32>) -> tensor<4x1x7xi1>
    %406 = stablehlo.select %405, %404, %220 : (tensor<4x1x7xi1>, tensor<4x1x7xf32>, tensor<4x1x7xf32>) -> tensor<4x1x7xf32>
    %407 = stablehlo.reshape %406 : (tensor<4x1x7xf32>) -> tensor<4x1x7x1xf32>
    %408 = stablehlo.convert %model.layers.1.mlp.experts.gate_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %409 = stablehlo.dot_general %379, %408, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<7x96x64xf32>) -> tensor<4x1x7x96xf32>
    %410 = stablehlo.convert %model.layers.1.mlp.experts.up_proj : (tensor<7x96x64xbf16>) -> tensor<7x96x64xf32>
    %411 = stablehlo.dot_general %379, %410, contracting_dims = [2] x [2] : (tensor<4x1x64xf32>, tensor<7x96x64xf32>) -> tensor<4x1x7x96xf32>
    %412 = stablehlo.logistic %409 : tensor<4x1x7x96xf32>
    %413 = stablehlo.multiply %409, %412 : tensor<4x1x7x96xf32>
    %414 = stablehlo.multiply %413, %411 : tensor<4x1x7x96xf32>
    %415 = stablehlo.convert %model.layers.1.mlp.experts.down_proj : (tensor<7x64x96xbf16>) -> tensor<7x64x96xf32>
    %416 = stablehlo.dot_general %414, %415, batching_dims = [2] x [0], contracting_dims = [3] x [2] : (tensor<4x1x7x96xf32>, tensor<7x64x96xf32>) -> tensor<7x4x1x64xf32>
    %417 = stablehlo.transpose %416, dims = [1, 2, 0, 3] : (tensor<7x4x1x64xf32>) -> tensor<4x1x7x64xf32>
    %418 = stablehlo.compare GT, %407, %233 : (tensor<4x1x7x1xf32>, tensor<4x1x7x1xf32>) -> tensor<4x1x7x1xi1>
    %419 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xi1>) -> tensor<4x1x7x64xi1>
    %420 = stablehlo.select %419, %417, %235 : (tensor<4x1x7x64xi1>, tensor<4x1x7x64xf32>, tensor<4x1x7x64xf32>) -> tensor<4x1x7x64xf32>
    %421 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2, 3] : (tensor<4x1x7x1xf32>) -> tensor<4x1x7x64xf32>
    %422 = stablehlo.multiply %420, %421 : tensor<4x1x7x64xf32>
    %423 = stablehlo.reduce(%422 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7x64xf32>, tensor<f32>) -> tensor<4x1x64xf32>
    %424 = stablehlo.reshape %423 : (tensor<4x1x64xf32>) -> tensor<4x1x1x64xf32>
    %425 = stablehlo.reshape %424 : (tensor<4x1x1x64xf32>) -> tensor<4x1x64xf32>  // model.layers.1.mlp.experts
    %426 = stablehlo.add %368, %425 : tensor<4x1x64xf32>  // model.layers.1
    %427 = stablehlo.multiply %426, %426 : tensor<4x1x64xf32>
    %428 = stablehlo.reduce(%427 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %429 = stablehlo.reshape %428 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %430 = stablehlo.multiply %429, %7 : tensor<4x1x1xf32>
    %431 = stablehlo.add %430, %9 : tensor<4x1x1xf32>
    %432 = stablehlo.rsqrt %431 : tensor<4x1x1xf32>
    %433 = stablehlo.broadcast_in_dim %432, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %434 = stablehlo.multiply %426, %433 : tensor<4x1x64xf32>
    %435 = stablehlo.convert %model.norm.weight : (tensor<64xbf16>) -> tensor<64xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %437 = stablehlo.multiply %434, %436 : tensor<4x1x64xf32>  // model.norm
    %438 = stablehlo.reshape %437 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %439 = stablehlo.convert %lm_head.weight : (tensor<311x64xbf16>) -> tensor<311x64xf32>
    %440 = stablehlo.dot_general %438, %439, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %441 = stablehlo.reshape %440 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %441, %126, %135, %335, %344 : tensor<4x1x311xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>, tensor<4x2x256x16xf32>
  }
}
