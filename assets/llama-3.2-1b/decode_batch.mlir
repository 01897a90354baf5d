module {
  func.func @main(
    %model.embed_tokens.weight: tensor<128256x2048xbf16>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %rope: tensor<256x2x32xf32>,  // made on the host, blake3 377df8ce7897d0a9
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.1.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.2.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.2.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.2.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.2.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.2.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 5 : index},
    %model.layers.2.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 6 : index},
    %model.layers.2.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.2.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.2.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.2.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.2.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.3.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.3.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.3.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.3.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.3.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 7 : index},
    %model.layers.3.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 8 : index},
    %model.layers.3.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.3.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.3.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.3.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.3.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.4.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.4.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.4.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.4.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.4.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 9 : index},
    %model.layers.4.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 10 : index},
    %model.layers.4.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.4.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.4.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.4.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.4.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.5.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.5.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.5.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.5.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.5.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 11 : index},
    %model.layers.5.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 12 : index},
    %model.layers.5.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.5.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.5.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.5.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.5.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.6.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.6.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.6.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.6.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.6.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 13 : index},
    %model.layers.6.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 14 : index},
    %model.layers.6.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.6.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.6.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.6.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.6.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.7.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.7.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.7.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.7.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.7.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 15 : index},
    %model.layers.7.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 16 : index},
    %model.layers.7.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.7.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.7.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.7.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.7.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.8.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.8.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.8.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.8.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.8.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 17 : index},
    %model.layers.8.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 18 : index},
    %model.layers.8.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.8.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.8.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.8.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.8.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.9.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.9.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.9.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.9.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.9.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 19 : index},
    %model.layers.9.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 20 : index},
    %model.layers.9.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.9.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.9.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.9.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.9.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.10.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.10.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.10.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.10.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.10.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 21 : index},
    %model.layers.10.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 22 : index},
    %model.layers.10.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.10.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.10.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.10.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.10.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.11.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.11.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.11.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.11.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.11.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 23 : index},
    %model.layers.11.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 24 : index},
    %model.layers.11.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.11.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.11.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.11.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.11.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.12.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.12.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.12.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.12.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.12.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 25 : index},
    %model.layers.12.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 26 : index},
    %model.layers.12.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.12.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.12.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.12.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.12.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.13.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.13.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.13.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.13.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.13.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 27 : index},
    %model.layers.13.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 28 : index},
    %model.layers.13.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.13.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.13.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.13.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.13.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.14.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.14.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.14.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.14.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.14.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 29 : index},
    %model.layers.14.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 30 : index},
    %model.layers.14.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.14.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.14.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.14.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.14.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.15.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.15.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.15.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.15.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.15.self_attn.keys: tensor<4x8x64x256xf32> {iree.abi.output = 31 : index},
    %model.layers.15.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 32 : index},
    %model.layers.15.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.15.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.15.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.15.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.15.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.norm.weight: tensor<2048xbf16>
  ) -> (tensor<4x1x128256xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2048>}> : (tensor<128256x2048xbf16>, tensor<4x1xi32>) -> tensor<4x2048xbf16>
    %1 = stablehlo.reshape %0 : (tensor<4x2048xbf16>) -> tensor<4x1x2048xbf16>
    %2 = stablehlo.convert %1 : (tensor<4x1x2048xbf16>) -> tensor<4x1x2048xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<4x1x2048xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %7 = stablehlo.constant dense<4.88281250e-4> : tensor<4x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<4x1x1xf32>
    %9 = stablehlo.constant dense<9.99999975e-6> : tensor<4x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<4x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<4x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<4x1x2048xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<4x1x2048xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %19 = stablehlo.dot_general %17, %18, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.0.self_attn.q_proj
    %21 = stablehlo.reshape %20 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %22 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %23 = stablehlo.dot_general %17, %22, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %24 = stablehlo.reshape %23 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.0.self_attn.k_proj
    %25 = stablehlo.reshape %24 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %26 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %27 = stablehlo.dot_general %17, %26, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %28 = stablehlo.reshape %27 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.0.self_attn.v_proj
    %29 = stablehlo.reshape %28 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %30 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %31 = stablehlo.iota dim = 0 : tensor<1xi32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %33 = stablehlo.add %30, %32 : tensor<4x1xi32>
    %34 = "stablehlo.gather"(%rope, %33) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 32>}> : (tensor<256x2x32xf32>, tensor<4x1xi32>) -> tensor<4x2x32xf32>
    %35 = stablehlo.reshape %34 : (tensor<4x2x32xf32>) -> tensor<4x1x2x32xf32>
    %36 = stablehlo.slice %35 [0:4, 0:1, 1:2, 0:32] : (tensor<4x1x2x32xf32>) -> tensor<4x1x1x32xf32>
    %37 = stablehlo.negate %36 : tensor<4x1x1x32xf32>
    %38 = stablehlo.slice %35 [0:4, 0:1, 0:1, 0:32] : (tensor<4x1x2x32xf32>) -> tensor<4x1x1x32xf32>
    %39 = stablehlo.concatenate %37, %38, dim = 2 : (tensor<4x1x1x32xf32>, tensor<4x1x1x32xf32>) -> tensor<4x1x2x32xf32>
    %40 = stablehlo.reshape %21 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %41 = stablehlo.slice %40 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %42 = stablehlo.reshape %35 : (tensor<4x1x2x32xf32>) -> tensor<4x1x1x2x32xf32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x32xf32>) -> tensor<4x1x32x2x32xf32>
    %45 = stablehlo.multiply %43, %44 : tensor<4x1x32x2x32xf32>
    %46 = stablehlo.slice %40 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %47 = stablehlo.reshape %39 : (tensor<4x1x2x32xf32>) -> tensor<4x1x1x2x32xf32>
    %48 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %49 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x32xf32>) -> tensor<4x1x32x2x32xf32>
    %50 = stablehlo.multiply %48, %49 : tensor<4x1x32x2x32xf32>
    %51 = stablehlo.add %45, %50 : tensor<4x1x32x2x32xf32>
    %52 = stablehlo.reshape %51 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %53 = stablehlo.reshape %25 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %54 = stablehlo.slice %53 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %56 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x32xf32>) -> tensor<4x1x8x2x32xf32>
    %57 = stablehlo.multiply %55, %56 : tensor<4x1x8x2x32xf32>
    %58 = stablehlo.slice %53 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %60 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x32xf32>) -> tensor<4x1x8x2x32xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<4x1x8x2x32xf32>
    %62 = stablehlo.add %57, %61 : tensor<4x1x8x2x32xf32>
    %63 = stablehlo.reshape %62 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %64 = stablehlo.transpose %63, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %65 = stablehlo.constant dense<0> : tensor<i32>
    %66 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %67 = stablehlo.reshape %66 : (tensor<1xi32>) -> tensor<i32>
    %68 = stablehlo.slice %64 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %69 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %68, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %70 = stablehlo.constant dense<1> : tensor<i32>
    %71 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %72 = stablehlo.reshape %71 : (tensor<1xi32>) -> tensor<i32>
    %73 = stablehlo.slice %64 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %74 = stablehlo.dynamic_update_slice %69, %73, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %75 = stablehlo.constant dense<2> : tensor<i32>
    %76 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %77 = stablehlo.reshape %76 : (tensor<1xi32>) -> tensor<i32>
    %78 = stablehlo.slice %64 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %79 = stablehlo.dynamic_update_slice %74, %78, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %80 = stablehlo.constant dense<3> : tensor<i32>
    %81 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %82 = stablehlo.reshape %81 : (tensor<1xi32>) -> tensor<i32>
    %83 = stablehlo.slice %64 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %84 = stablehlo.dynamic_update_slice %79, %83, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %85 = stablehlo.transpose %29, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %86 = stablehlo.slice %85 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %87 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %86, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %88 = stablehlo.slice %85 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %89 = stablehlo.dynamic_update_slice %87, %88, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %90 = stablehlo.slice %85 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %91 = stablehlo.dynamic_update_slice %89, %90, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %92 = stablehlo.slice %85 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %93 = stablehlo.dynamic_update_slice %91, %92, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %94 = stablehlo.reshape %52 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %95 = stablehlo.dot_general %94, %84, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %96 = stablehlo.constant dense<1.25000000e-1> : tensor<4x8x1x4x256xf32>
    %97 = stablehlo.multiply %95, %96 : tensor<4x8x1x4x256xf32>
    %98 = stablehlo.reshape %33 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %99 = stablehlo.iota dim = 0 : tensor<256xi32>
    %100 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %102 = stablehlo.subtract %100, %101 : tensor<4x1x256xi32>
    %103 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %104 = stablehlo.compare GE, %102, %103 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %105 = stablehlo.reshape %104 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %106 = stablehlo.reshape %105 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %107 = stablehlo.constant dense<0xFF800000> : tensor<4x8x1x4x256xf32>
    %108 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x8x1x4x256xi1>
    %109 = stablehlo.select %108, %97, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %110 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %111 = stablehlo.reduce(%109 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %112 = stablehlo.reshape %111 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %114 = stablehlo.subtract %109, %113 : tensor<4x8x1x4x256xf32>
    %115 = stablehlo.exponential %114 : tensor<4x8x1x4x256xf32>
    %116 = stablehlo.reduce(%115 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %117 = stablehlo.reshape %116 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %119 = stablehlo.divide %115, %118 : tensor<4x8x1x4x256xf32>
    %120 = stablehlo.dot_general %119, %93, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %121 = stablehlo.transpose %120, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %122 = stablehlo.reshape %121 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %123 = stablehlo.reshape %122 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %124 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %125 = stablehlo.dot_general %123, %124, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.0.self_attn.o_proj
    %127 = stablehlo.add %2, %126 : tensor<4x1x2048xf32>
    %128 = stablehlo.multiply %127, %127 : tensor<4x1x2048xf32>
    %129 = stablehlo.reduce(%128 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %130 = stablehlo.reshape %129 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %131 = stablehlo.multiply %130, %7 : tensor<4x1x1xf32>
    %132 = stablehlo.add %131, %9 : tensor<4x1x1xf32>
    %133 = stablehlo.rsqrt %132 : tensor<4x1x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %135 = stablehlo.multiply %127, %134 : tensor<4x1x2048xf32>
    %136 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %138 = stablehlo.multiply %135, %137 : tensor<4x1x2048xf32>  // model.layers.0.post_attention_layernorm
    %139 = stablehlo.reshape %138 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %140 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %141 = stablehlo.dot_general %139, %140, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.0.mlp.gate_proj
    %143 = stablehlo.logistic %142 : tensor<4x1x8192xf32>
    %144 = stablehlo.multiply %142, %143 : tensor<4x1x8192xf32>  // model.layers.0.mlp.act_fn
    %145 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %146 = stablehlo.dot_general %139, %145, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %147 = stablehlo.reshape %146 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.0.mlp.up_proj
    %148 = stablehlo.multiply %144, %147 : tensor<4x1x8192xf32>
    %149 = stablehlo.reshape %148 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %150 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %151 = stablehlo.dot_general %149, %150, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.0.mlp.down_proj
    %153 = stablehlo.add %127, %152 : tensor<4x1x2048xf32>  // model.layers.0
    %154 = stablehlo.multiply %153, %153 : tensor<4x1x2048xf32>
    %155 = stablehlo.reduce(%154 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %157 = stablehlo.multiply %156, %7 : tensor<4x1x1xf32>
    %158 = stablehlo.add %157, %9 : tensor<4x1x1xf32>
    %159 = stablehlo.rsqrt %158 : tensor<4x1x1xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %161 = stablehlo.multiply %153, %160 : tensor<4x1x2048xf32>
    %162 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %164 = stablehlo.multiply %161, %163 : tensor<4x1x2048xf32>  // model.layers.1.input_layernorm
    %165 = stablehlo.reshape %164 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %166 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %167 = stablehlo.dot_general %165, %166, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.1.self_attn.q_proj
    %169 = stablehlo.reshape %168 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %171 = stablehlo.dot_general %165, %170, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %172 = stablehlo.reshape %171 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.1.self_attn.k_proj
    %173 = stablehlo.reshape %172 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %174 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %175 = stablehlo.dot_general %165, %174, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %176 = stablehlo.reshape %175 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.1.self_attn.v_proj
    %177 = stablehlo.reshape %176 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %178 = stablehlo.reshape %169 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %179 = stablehlo.slice %178 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %181 = stablehlo.multiply %180, %44 : tensor<4x1x32x2x32xf32>
    %182 = stablehlo.slice %178 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %184 = stablehlo.multiply %183, %49 : tensor<4x1x32x2x32xf32>
    %185 = stablehlo.add %181, %184 : tensor<4x1x32x2x32xf32>
    %186 = stablehlo.reshape %185 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %187 = stablehlo.reshape %173 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %188 = stablehlo.slice %187 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %190 = stablehlo.multiply %189, %56 : tensor<4x1x8x2x32xf32>
    %191 = stablehlo.slice %187 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %193 = stablehlo.multiply %192, %60 : tensor<4x1x8x2x32xf32>
    %194 = stablehlo.add %190, %193 : tensor<4x1x8x2x32xf32>
    %195 = stablehlo.reshape %194 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %196 = stablehlo.transpose %195, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %197 = stablehlo.slice %196 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %198 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %197, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %199 = stablehlo.slice %196 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %200 = stablehlo.dynamic_update_slice %198, %199, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %201 = stablehlo.slice %196 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %202 = stablehlo.dynamic_update_slice %200, %201, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %203 = stablehlo.slice %196 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %204 = stablehlo.dynamic_update_slice %202, %203, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %205 = stablehlo.transpose %177, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %206 = stablehlo.slice %205 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %207 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %206, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %208 = stablehlo.slice %205 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %209 = stablehlo.dynamic_update_slice %207, %208, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %210 = stablehlo.slice %205 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %211 = stablehlo.dynamic_update_slice %209, %210, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %212 = stablehlo.slice %205 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %213 = stablehlo.dynamic_update_slice %211, %212, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %214 = stablehlo.reshape %186 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %215 = stablehlo.dot_general %214, %204, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %216 = stablehlo.multiply %215, %96 : tensor<4x8x1x4x256xf32>
    %217 = stablehlo.select %108, %216, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %218 = stablehlo.reduce(%217 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %219 = stablehlo.reshape %218 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %221 = stablehlo.subtract %217, %220 : tensor<4x8x1x4x256xf32>
    %222 = stablehlo.exponential %221 : tensor<4x8x1x4x256xf32>
    %223 = stablehlo.reduce(%222 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %224 = stablehlo.reshape %223 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %226 = stablehlo.divide %222, %225 : tensor<4x8x1x4x256xf32>
    %227 = stablehlo.dot_general %226, %213, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %228 = stablehlo.transpose %227, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %229 = stablehlo.reshape %228 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %230 = stablehlo.reshape %229 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %231 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %232 = stablehlo.dot_general %230, %231, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %233 = stablehlo.reshape %232 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.1.self_attn.o_proj
    %234 = stablehlo.add %153, %233 : tensor<4x1x2048xf32>
    %235 = stablehlo.multiply %234, %234 : tensor<4x1x2048xf32>
    %236 = stablehlo.reduce(%235 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %237 = stablehlo.reshape %236 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %238 = stablehlo.multiply %237, %7 : tensor<4x1x1xf32>
    %239 = stablehlo.add %238, %9 : tensor<4x1x1xf32>
    %240 = stablehlo.rsqrt %239 : tensor<4x1x1xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %242 = stablehlo.multiply %234, %241 : tensor<4x1x2048xf32>
    %243 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %245 = stablehlo.multiply %242, %244 : tensor<4x1x2048xf32>  // model.layers.1.post_attention_layernorm
    %246 = stablehlo.reshape %245 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %247 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %248 = stablehlo.dot_general %246, %247, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %249 = stablehlo.reshape %248 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.1.mlp.gate_proj
    %250 = stablehlo.logistic %249 : tensor<4x1x8192xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<4x1x8192xf32>  // model.layers.1.mlp.act_fn
    %252 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %253 = stablehlo.dot_general %246, %252, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.1.mlp.up_proj
    %255 = stablehlo.multiply %251, %254 : tensor<4x1x8192xf32>
    %256 = stablehlo.reshape %255 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %257 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %258 = stablehlo.dot_general %256, %257, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %259 = stablehlo.reshape %258 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.1.mlp.down_proj
    %260 = stablehlo.add %234, %259 : tensor<4x1x2048xf32>  // model.layers.1
    %261 = stablehlo.multiply %260, %260 : tensor<4x1x2048xf32>
    %262 = stablehlo.reduce(%261 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %263 = stablehlo.reshape %262 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %264 = stablehlo.multiply %263, %7 : tensor<4x1x1xf32>
    %265 = stablehlo.add %264, %9 : tensor<4x1x1xf32>
    %266 = stablehlo.rsqrt %265 : tensor<4x1x1xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %268 = stablehlo.multiply %260, %267 : tensor<4x1x2048xf32>
    %269 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<4x1x2048xf32>  // model.layers.2.input_layernorm
    %272 = stablehlo.reshape %271 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %273 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %274 = stablehlo.dot_general %272, %273, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.2.self_attn.q_proj
    %276 = stablehlo.reshape %275 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %277 = stablehlo.convert %model.layers.2.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %278 = stablehlo.dot_general %272, %277, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.2.self_attn.k_proj
    %280 = stablehlo.reshape %279 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %281 = stablehlo.convert %model.layers.2.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %282 = stablehlo.dot_general %272, %281, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %283 = stablehlo.reshape %282 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.2.self_attn.v_proj
    %284 = stablehlo.reshape %283 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %285 = stablehlo.reshape %276 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %286 = stablehlo.slice %285 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %288 = stablehlo.multiply %287, %44 : tensor<4x1x32x2x32xf32>
    %289 = stablehlo.slice %285 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %291 = stablehlo.multiply %290, %49 : tensor<4x1x32x2x32xf32>
    %292 = stablehlo.add %288, %291 : tensor<4x1x32x2x32xf32>
    %293 = stablehlo.reshape %292 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %294 = stablehlo.reshape %280 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %295 = stablehlo.slice %294 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %297 = stablehlo.multiply %296, %56 : tensor<4x1x8x2x32xf32>
    %298 = stablehlo.slice %294 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %300 = stablehlo.multiply %299, %60 : tensor<4x1x8x2x32xf32>
    %301 = stablehlo.add %297, %300 : tensor<4x1x8x2x32xf32>
    %302 = stablehlo.reshape %301 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %303 = stablehlo.transpose %302, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %304 = stablehlo.slice %303 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %305 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %304, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %306 = stablehlo.slice %303 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %307 = stablehlo.dynamic_update_slice %305, %306, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %308 = stablehlo.slice %303 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %309 = stablehlo.dynamic_update_slice %307, %308, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %310 = stablehlo.slice %303 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %311 = stablehlo.dynamic_update_slice %309, %310, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %312 = stablehlo.transpose %284, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %313 = stablehlo.slice %312 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %314 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %313, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %315 = stablehlo.slice %312 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %316 = stablehlo.dynamic_update_slice %314, %315, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %317 = stablehlo.slice %312 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %318 = stablehlo.dynamic_update_slice %316, %317, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %319 = stablehlo.slice %312 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %320 = stablehlo.dynamic_update_slice %318, %319, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %321 = stablehlo.reshape %293 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %322 = stablehlo.dot_general %321, %311, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %323 = stablehlo.multiply %322, %96 : tensor<4x8x1x4x256xf32>
    %324 = stablehlo.select %108, %323, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %325 = stablehlo.reduce(%324 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %328 = stablehlo.subtract %324, %327 : tensor<4x8x1x4x256xf32>
    %329 = stablehlo.exponential %328 : tensor<4x8x1x4x256xf32>
    %330 = stablehlo.reduce(%329 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %331 = stablehlo.reshape %330 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %333 = stablehlo.divide %329, %332 : tensor<4x8x1x4x256xf32>
    %334 = stablehlo.dot_general %333, %320, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %335 = stablehlo.transpose %334, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %336 = stablehlo.reshape %335 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %337 = stablehlo.reshape %336 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %338 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %339 = stablehlo.dot_general %337, %338, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.2.self_attn.o_proj
    %341 = stablehlo.add %260, %340 : tensor<4x1x2048xf32>
    %342 = stablehlo.multiply %341, %341 : tensor<4x1x2048xf32>
    %343 = stablehlo.reduce(%342 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %344 = stablehlo.reshape %343 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %345 = stablehlo.multiply %344, %7 : tensor<4x1x1xf32>
    %346 = stablehlo.add %345, %9 : tensor<4x1x1xf32>
    %347 = stablehlo.rsqrt %346 : tensor<4x1x1xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %349 = stablehlo.multiply %341, %348 : tensor<4x1x2048xf32>
    %350 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %352 = stablehlo.multiply %349, %351 : tensor<4x1x2048xf32>  // model.layers.2.post_attention_layernorm
    %353 = stablehlo.reshape %352 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %354 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %355 = stablehlo.dot_general %353, %354, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %356 = stablehlo.reshape %355 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.2.mlp.gate_proj
    %357 = stablehlo.logistic %356 : tensor<4x1x8192xf32>
    %358 = stablehlo.multiply %356, %357 : tensor<4x1x8192xf32>  // model.layers.2.mlp.act_fn
    %359 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %360 = stablehlo.dot_general %353, %359, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %361 = stablehlo.reshape %360 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.2.mlp.up_proj
    %362 = stablehlo.multiply %358, %361 : tensor<4x1x8192xf32>
    %363 = stablehlo.reshape %362 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %364 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %365 = stablehlo.dot_general %363, %364, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %366 = stablehlo.reshape %365 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.2.mlp.down_proj
    %367 = stablehlo.add %341, %366 : tensor<4x1x2048xf32>  // model.layers.2
    %368 = stablehlo.multiply %367, %367 : tensor<4x1x2048xf32>
    %369 = stablehlo.reduce(%368 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %370 = stablehlo.reshape %369 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %371 = stablehlo.multiply %370, %7 : tensor<4x1x1xf32>
    %372 = stablehlo.add %371, %9 : tensor<4x1x1xf32>
    %373 = stablehlo.rsqrt %372 : tensor<4x1x1xf32>
    %374 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %375 = stablehlo.multiply %367, %374 : tensor<4x1x2048xf32>
    %376 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %378 = stablehlo.multiply %375, %377 : tensor<4x1x2048xf32>  // model.layers.3.input_layernorm
    %379 = stablehlo.reshape %378 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %380 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %381 = stablehlo.dot_general %379, %380, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %382 = stablehlo.reshape %381 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.3.self_attn.q_proj
    %383 = stablehlo.reshape %382 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %384 = stablehlo.convert %model.layers.3.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %385 = stablehlo.dot_general %379, %384, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.3.self_attn.k_proj
    %387 = stablehlo.reshape %386 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %388 = stablehlo.convert %model.layers.3.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %389 = stablehlo.dot_general %379, %388, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %390 = stablehlo.reshape %389 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.3.self_attn.v_proj
    %391 = stablehlo.reshape %390 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %392 = stablehlo.reshape %383 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %393 = stablehlo.slice %392 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %394 = stablehlo.broadcast_in_dim %393, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %395 = stablehlo.multiply %394, %44 : tensor<4x1x32x2x32xf32>
    %396 = stablehlo.slice %392 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %397 = stablehlo.broadcast_in_dim %396, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %398 = stablehlo.multiply %397, %49 : tensor<4x1x32x2x32xf32>
    %399 = stablehlo.add %395, %398 : tensor<4x1x32x2x32xf32>
    %400 = stablehlo.reshape %399 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %401 = stablehlo.reshape %387 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %402 = stablehlo.slice %401 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %403 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %404 = stablehlo.multiply %403, %56 : tensor<4x1x8x2x32xf32>
    %405 = stablehlo.slice %401 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %407 = stablehlo.multiply %406, %60 : tensor<4x1x8x2x32xf32>
    %408 = stablehlo.add %404, %407 : tensor<4x1x8x2x32xf32>
    %409 = stablehlo.reshape %408 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %410 = stablehlo.transpose %409, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %411 = stablehlo.slice %410 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %412 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.keys, %411, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %413 = stablehlo.slice %410 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %414 = stablehlo.dynamic_update_slice %412, %413, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %415 = stablehlo.slice %410 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %416 = stablehlo.dynamic_update_slice %414, %415, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %417 = stablehlo.slice %410 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %418 = stablehlo.dynamic_update_slice %416, %417, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %419 = stablehlo.transpose %391, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %420 = stablehlo.slice %419 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %421 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.values, %420, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %422 = stablehlo.slice %419 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %423 = stablehlo.dynamic_update_slice %421, %422, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %424 = stablehlo.slice %419 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %425 = stablehlo.dynamic_update_slice %423, %424, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %426 = stablehlo.slice %419 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %427 = stablehlo.dynamic_update_slice %425, %426, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %428 = stablehlo.reshape %400 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %429 = stablehlo.dot_general %428, %418, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %430 = stablehlo.multiply %429, %96 : tensor<4x8x1x4x256xf32>
    %431 = stablehlo.select %108, %430, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %432 = stablehlo.reduce(%431 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %433 = stablehlo.reshape %432 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %435 = stablehlo.subtract %431, %434 : tensor<4x8x1x4x256xf32>
    %436 = stablehlo.exponential %435 : tensor<4x8x1x4x256xf32>
    %437 = stablehlo.reduce(%436 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %438 = stablehlo.reshape %437 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %440 = stablehlo.divide %436, %439 : tensor<4x8x1x4x256xf32>
    %441 = stablehlo.dot_general %440, %427, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %442 = stablehlo.transpose %441, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %444 = stablehlo.reshape %443 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %445 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %446 = stablehlo.dot_general %444, %445, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %447 = stablehlo.reshape %446 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.3.self_attn.o_proj
    %448 = stablehlo.add %367, %447 : tensor<4x1x2048xf32>
    %449 = stablehlo.multiply %448, %448 : tensor<4x1x2048xf32>
    %450 = stablehlo.reduce(%449 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %451 = stablehlo.reshape %450 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %452 = stablehlo.multiply %451, %7 : tensor<4x1x1xf32>
    %453 = stablehlo.add %452, %9 : tensor<4x1x1xf32>
    %454 = stablehlo.rsqrt %453 : tensor<4x1x1xf32>
    %455 = stablehlo.broadcast_in_dim %454, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %456 = stablehlo.multiply %448, %455 : tensor<4x1x2048xf32>
    %457 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %458 = stablehlo.broadcast_in_dim %457, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %459 = stablehlo.multiply %456, %458 : tensor<4x1x2048xf32>  // model.layers.3.post_attention_layernorm
    %460 = stablehlo.reshape %459 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %461 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %462 = stablehlo.dot_general %460, %461, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %463 = stablehlo.reshape %462 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.3.mlp.gate_proj
    %464 = stablehlo.logistic %463 : tensor<4x1x8192xf32>
    %465 = stablehlo.multiply %463, %464 : tensor<4x1x8192xf32>  // model.layers.3.mlp.act_fn
    %466 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %467 = stablehlo.dot_general %460, %466, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %468 = stablehlo.reshape %467 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.3.mlp.up_proj
    %469 = stablehlo.multiply %465, %468 : tensor<4x1x8192xf32>
    %470 = stablehlo.reshape %469 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %471 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %472 = stablehlo.dot_general %470, %471, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %473 = stablehlo.reshape %472 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.3.mlp.down_proj
    %474 = stablehlo.add %448, %473 : tensor<4x1x2048xf32>  // model.layers.3
    %475 = stablehlo.multiply %474, %474 : tensor<4x1x2048xf32>
    %476 = stablehlo.reduce(%475 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %477 = stablehlo.reshape %476 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %478 = stablehlo.multiply %477, %7 : tensor<4x1x1xf32>
    %479 = stablehlo.add %478, %9 : tensor<4x1x1xf32>
    %480 = stablehlo.rsqrt %479 : tensor<4x1x1xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %482 = stablehlo.multiply %474, %481 : tensor<4x1x2048xf32>
    %483 = stablehlo.convert %model.layers.4.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %484 = stablehlo.broadcast_in_dim %483, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %485 = stablehlo.multiply %482, %484 : tensor<4x1x2048xf32>  // model.layers.4.input_layernorm
    %486 = stablehlo.reshape %485 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %487 = stablehlo.convert %model.layers.4.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %488 = stablehlo.dot_general %486, %487, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %489 = stablehlo.reshape %488 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.4.self_attn.q_proj
    %490 = stablehlo.reshape %489 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %491 = stablehlo.convert %model.layers.4.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %492 = stablehlo.dot_general %486, %491, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %493 = stablehlo.reshape %492 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.4.self_attn.k_proj
    %494 = stablehlo.reshape %493 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %495 = stablehlo.convert %model.layers.4.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %496 = stablehlo.dot_general %486, %495, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %497 = stablehlo.reshape %496 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.4.self_attn.v_proj
    %498 = stablehlo.reshape %497 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %499 = stablehlo.reshape %490 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %500 = stablehlo.slice %499 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %501 = stablehlo.broadcast_in_dim %500, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %502 = stablehlo.multiply %501, %44 : tensor<4x1x32x2x32xf32>
    %503 = stablehlo.slice %499 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %504 = stablehlo.broadcast_in_dim %503, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %505 = stablehlo.multiply %504, %49 : tensor<4x1x32x2x32xf32>
    %506 = stablehlo.add %502, %505 : tensor<4x1x32x2x32xf32>
    %507 = stablehlo.reshape %506 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %508 = stablehlo.reshape %494 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %509 = stablehlo.slice %508 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %510 = stablehlo.broadcast_in_dim %509, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %511 = stablehlo.multiply %510, %56 : tensor<4x1x8x2x32xf32>
    %512 = stablehlo.slice %508 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %513 = stablehlo.broadcast_in_dim %512, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %514 = stablehlo.multiply %513, %60 : tensor<4x1x8x2x32xf32>
    %515 = stablehlo.add %511, %514 : tensor<4x1x8x2x32xf32>
    %516 = stablehlo.reshape %515 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %517 = stablehlo.transpose %516, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %518 = stablehlo.slice %517 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %519 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.keys, %518, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %520 = stablehlo.slice %517 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %521 = stablehlo.dynamic_update_slice %519, %520, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %522 = stablehlo.slice %517 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %523 = stablehlo.dynamic_update_slice %521, %522, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %524 = stablehlo.slice %517 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %525 = stablehlo.dynamic_update_slice %523, %524, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %526 = stablehlo.transpose %498, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %527 = stablehlo.slice %526 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %528 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.values, %527, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %529 = stablehlo.slice %526 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %530 = stablehlo.dynamic_update_slice %528, %529, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %531 = stablehlo.slice %526 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %532 = stablehlo.dynamic_update_slice %530, %531, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %533 = stablehlo.slice %526 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %534 = stablehlo.dynamic_update_slice %532, %533, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %535 = stablehlo.reshape %507 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %536 = stablehlo.dot_general %535, %525, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %537 = stablehlo.multiply %536, %96 : tensor<4x8x1x4x256xf32>
    %538 = stablehlo.select %108, %537, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %539 = stablehlo.reduce(%538 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %540 = stablehlo.reshape %539 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %541 = stablehlo.broadcast_in_dim %540, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %542 = stablehlo.subtract %538, %541 : tensor<4x8x1x4x256xf32>
    %543 = stablehlo.exponential %542 : tensor<4x8x1x4x256xf32>
    %544 = stablehlo.reduce(%543 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %545 = stablehlo.reshape %544 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %546 = stablehlo.broadcast_in_dim %545, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %547 = stablehlo.divide %543, %546 : tensor<4x8x1x4x256xf32>
    %548 = stablehlo.dot_general %547, %534, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %549 = stablehlo.transpose %548, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %550 = stablehlo.reshape %549 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %551 = stablehlo.reshape %550 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %552 = stablehlo.convert %model.layers.4.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %553 = stablehlo.dot_general %551, %552, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %554 = stablehlo.reshape %553 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.4.self_attn.o_proj
    %555 = stablehlo.add %474, %554 : tensor<4x1x2048xf32>
    %556 = stablehlo.multiply %555, %555 : tensor<4x1x2048xf32>
    %557 = stablehlo.reduce(%556 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %558 = stablehlo.reshape %557 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %559 = stablehlo.multiply %558, %7 : tensor<4x1x1xf32>
    %560 = stablehlo.add %559, %9 : tensor<4x1x1xf32>
    %561 = stablehlo.rsqrt %560 : tensor<4x1x1xf32>
    %562 = stablehlo.broadcast_in_dim %561, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %563 = stablehlo.multiply %555, %562 : tensor<4x1x2048xf32>
    %564 = stablehlo.convert %model.layers.4.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %565 = stablehlo.broadcast_in_dim %564, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %566 = stablehlo.multiply %563, %565 : tensor<4x1x2048xf32>  // model.layers.4.post_attention_layernorm
    %567 = stablehlo.reshape %566 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %568 = stablehlo.convert %model.layers.4.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %569 = stablehlo.dot_general %567, %568, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %570 = stablehlo.reshape %569 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.4.mlp.gate_proj
    %571 = stablehlo.logistic %570 : tensor<4x1x8192xf32>
    %572 = stablehlo.multiply %570, %571 : tensor<4x1x8192xf32>  // model.layers.4.mlp.act_fn
    %573 = stablehlo.convert %model.layers.4.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %574 = stablehlo.dot_general %567, %573, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %575 = stablehlo.reshape %574 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.4.mlp.up_proj
    %576 = stablehlo.multiply %572, %575 : tensor<4x1x8192xf32>
    %577 = stablehlo.reshape %576 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %578 = stablehlo.convert %model.layers.4.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %579 = stablehlo.dot_general %577, %578, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %580 = stablehlo.reshape %579 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.4.mlp.down_proj
    %581 = stablehlo.add %555, %580 : tensor<4x1x2048xf32>  // model.layers.4
    %582 = stablehlo.multiply %581, %581 : tensor<4x1x2048xf32>
    %583 = stablehlo.reduce(%582 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %584 = stablehlo.reshape %583 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %585 = stablehlo.multiply %584, %7 : tensor<4x1x1xf32>
    %586 = stablehlo.add %585, %9 : tensor<4x1x1xf32>
    %587 = stablehlo.rsqrt %586 : tensor<4x1x1xf32>
    %588 = stablehlo.broadcast_in_dim %587, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %589 = stablehlo.multiply %581, %588 : tensor<4x1x2048xf32>
    %590 = stablehlo.convert %model.layers.5.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %591 = stablehlo.broadcast_in_dim %590, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %592 = stablehlo.multiply %589, %591 : tensor<4x1x2048xf32>  // model.layers.5.input_layernorm
    %593 = stablehlo.reshape %592 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %594 = stablehlo.convert %model.layers.5.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %595 = stablehlo.dot_general %593, %594, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %596 = stablehlo.reshape %595 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.5.self_attn.q_proj
    %597 = stablehlo.reshape %596 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %598 = stablehlo.convert %model.layers.5.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %599 = stablehlo.dot_general %593, %598, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %600 = stablehlo.reshape %599 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.5.self_attn.k_proj
    %601 = stablehlo.reshape %600 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %602 = stablehlo.convert %model.layers.5.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %603 = stablehlo.dot_general %593, %602, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %604 = stablehlo.reshape %603 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.5.self_attn.v_proj
    %605 = stablehlo.reshape %604 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %606 = stablehlo.reshape %597 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %607 = stablehlo.slice %606 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %608 = stablehlo.broadcast_in_dim %607, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %609 = stablehlo.multiply %608, %44 : tensor<4x1x32x2x32xf32>
    %610 = stablehlo.slice %606 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %611 = stablehlo.broadcast_in_dim %610, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %612 = stablehlo.multiply %611, %49 : tensor<4x1x32x2x32xf32>
    %613 = stablehlo.add %609, %612 : tensor<4x1x32x2x32xf32>
    %614 = stablehlo.reshape %613 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %615 = stablehlo.reshape %601 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %616 = stablehlo.slice %615 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %617 = stablehlo.broadcast_in_dim %616, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %618 = stablehlo.multiply %617, %56 : tensor<4x1x8x2x32xf32>
    %619 = stablehlo.slice %615 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %620 = stablehlo.broadcast_in_dim %619, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %621 = stablehlo.multiply %620, %60 : tensor<4x1x8x2x32xf32>
    %622 = stablehlo.add %618, %621 : tensor<4x1x8x2x32xf32>
    %623 = stablehlo.reshape %622 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %624 = stablehlo.transpose %623, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %625 = stablehlo.slice %624 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %626 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.keys, %625, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %627 = stablehlo.slice %624 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %628 = stablehlo.dynamic_update_slice %626, %627, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %629 = stablehlo.slice %624 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %630 = stablehlo.dynamic_update_slice %628, %629, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %631 = stablehlo.slice %624 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %632 = stablehlo.dynamic_update_slice %630, %631, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %633 = stablehlo.transpose %605, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %634 = stablehlo.slice %633 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %635 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.values, %634, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %636 = stablehlo.slice %633 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %637 = stablehlo.dynamic_update_slice %635, %636, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %638 = stablehlo.slice %633 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %639 = stablehlo.dynamic_update_slice %637, %638, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %640 = stablehlo.slice %633 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %641 = stablehlo.dynamic_update_slice %639, %640, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %642 = stablehlo.reshape %614 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %643 = stablehlo.dot_general %642, %632, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %644 = stablehlo.multiply %643, %96 : tensor<4x8x1x4x256xf32>
    %645 = stablehlo.select %108, %644, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %646 = stablehlo.reduce(%645 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %647 = stablehlo.reshape %646 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %648 = stablehlo.broadcast_in_dim %647, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %649 = stablehlo.subtract %645, %648 : tensor<4x8x1x4x256xf32>
    %650 = stablehlo.exponential %649 : tensor<4x8x1x4x256xf32>
    %651 = stablehlo.reduce(%650 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %652 = stablehlo.reshape %651 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %653 = stablehlo.broadcast_in_dim %652, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %654 = stablehlo.divide %650, %653 : tensor<4x8x1x4x256xf32>
    %655 = stablehlo.dot_general %654, %641, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %656 = stablehlo.transpose %655, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %657 = stablehlo.reshape %656 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %658 = stablehlo.reshape %657 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %659 = stablehlo.convert %model.layers.5.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %660 = stablehlo.dot_general %658, %659, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %661 = stablehlo.reshape %660 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.5.self_attn.o_proj
    %662 = stablehlo.add %581, %661 : tensor<4x1x2048xf32>
    %663 = stablehlo.multiply %662, %662 : tensor<4x1x2048xf32>
    %664 = stablehlo.reduce(%663 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %665 = stablehlo.reshape %664 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %666 = stablehlo.multiply %665, %7 : tensor<4x1x1xf32>
    %667 = stablehlo.add %666, %9 : tensor<4x1x1xf32>
    %668 = stablehlo.rsqrt %667 : tensor<4x1x1xf32>
    %669 = stablehlo.broadcast_in_dim %668, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %670 = stablehlo.multiply %662, %669 : tensor<4x1x2048xf32>
    %671 = stablehlo.convert %model.layers.5.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %672 = stablehlo.broadcast_in_dim %671, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %673 = stablehlo.multiply %670, %672 : tensor<4x1x2048xf32>  // model.layers.5.post_attention_layernorm
    %674 = stablehlo.reshape %673 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %675 = stablehlo.convert %model.layers.5.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %676 = stablehlo.dot_general %674, %675, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %677 = stablehlo.reshape %676 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.5.mlp.gate_proj
    %678 = stablehlo.logistic %677 : tensor<4x1x8192xf32>
    %679 = stablehlo.multiply %677, %678 : tensor<4x1x8192xf32>  // model.layers.5.mlp.act_fn
    %680 = stablehlo.convert %model.layers.5.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %681 = stablehlo.dot_general %674, %680, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %682 = stablehlo.reshape %681 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.5.mlp.up_proj
    %683 = stablehlo.multiply %679, %682 : tensor<4x1x8192xf32>
    %684 = stablehlo.reshape %683 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %685 = stablehlo.convert %model.layers.5.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %686 = stablehlo.dot_general %684, %685, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %687 = stablehlo.reshape %686 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.5.mlp.down_proj
    %688 = stablehlo.add %662, %687 : tensor<4x1x2048xf32>  // model.layers.5
    %689 = stablehlo.multiply %688, %688 : tensor<4x1x2048xf32>
    %690 = stablehlo.reduce(%689 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %691 = stablehlo.reshape %690 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %692 = stablehlo.multiply %691, %7 : tensor<4x1x1xf32>
    %693 = stablehlo.add %692, %9 : tensor<4x1x1xf32>
    %694 = stablehlo.rsqrt %693 : tensor<4x1x1xf32>
    %695 = stablehlo.broadcast_in_dim %694, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %696 = stablehlo.multiply %688, %695 : tensor<4x1x2048xf32>
    %697 = stablehlo.convert %model.layers.6.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %698 = stablehlo.broadcast_in_dim %697, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %699 = stablehlo.multiply %696, %698 : tensor<4x1x2048xf32>  // model.layers.6.input_layernorm
    %700 = stablehlo.reshape %699 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %701 = stablehlo.convert %model.layers.6.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %702 = stablehlo.dot_general %700, %701, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %703 = stablehlo.reshape %702 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.6.self_attn.q_proj
    %704 = stablehlo.reshape %703 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %705 = stablehlo.convert %model.layers.6.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %706 = stablehlo.dot_general %700, %705, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %707 = stablehlo.reshape %706 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.6.self_attn.k_proj
    %708 = stablehlo.reshape %707 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %709 = stablehlo.convert %model.layers.6.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %710 = stablehlo.dot_general %700, %709, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %711 = stablehlo.reshape %710 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.6.self_attn.v_proj
    %712 = stablehlo.reshape %711 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %713 = stablehlo.reshape %704 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %714 = stablehlo.slice %713 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %715 = stablehlo.broadcast_in_dim %714, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %716 = stablehlo.multiply %715, %44 : tensor<4x1x32x2x32xf32>
    %717 = stablehlo.slice %713 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %718 = stablehlo.broadcast_in_dim %717, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %719 = stablehlo.multiply %718, %49 : tensor<4x1x32x2x32xf32>
    %720 = stablehlo.add %716, %719 : tensor<4x1x32x2x32xf32>
    %721 = stablehlo.reshape %720 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %722 = stablehlo.reshape %708 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %723 = stablehlo.slice %722 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %724 = stablehlo.broadcast_in_dim %723, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %725 = stablehlo.multiply %724, %56 : tensor<4x1x8x2x32xf32>
    %726 = stablehlo.slice %722 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %727 = stablehlo.broadcast_in_dim %726, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %728 = stablehlo.multiply %727, %60 : tensor<4x1x8x2x32xf32>
    %729 = stablehlo.add %725, %728 : tensor<4x1x8x2x32xf32>
    %730 = stablehlo.reshape %729 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %731 = stablehlo.transpose %730, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %732 = stablehlo.slice %731 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %733 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.keys, %732, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %734 = stablehlo.slice %731 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %735 = stablehlo.dynamic_update_slice %733, %734, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %736 = stablehlo.slice %731 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %737 = stablehlo.dynamic_update_slice %735, %736, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %738 = stablehlo.slice %731 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %739 = stablehlo.dynamic_update_slice %737, %738, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %740 = stablehlo.transpose %712, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %741 = stablehlo.slice %740 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %742 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.values, %741, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %743 = stablehlo.slice %740 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %744 = stablehlo.dynamic_update_slice %742, %743, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %745 = stablehlo.slice %740 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %746 = stablehlo.dynamic_update_slice %744, %745, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %747 = stablehlo.slice %740 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %748 = stablehlo.dynamic_update_slice %746, %747, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %749 = stablehlo.reshape %721 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %750 = stablehlo.dot_general %749, %739, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %751 = stablehlo.multiply %750, %96 : tensor<4x8x1x4x256xf32>
    %752 = stablehlo.select %108, %751, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %753 = stablehlo.reduce(%752 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %754 = stablehlo.reshape %753 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %755 = stablehlo.broadcast_in_dim %754, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %756 = stablehlo.subtract %752, %755 : tensor<4x8x1x4x256xf32>
    %757 = stablehlo.exponential %756 : tensor<4x8x1x4x256xf32>
    %758 = stablehlo.reduce(%757 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %759 = stablehlo.reshape %758 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %760 = stablehlo.broadcast_in_dim %759, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %761 = stablehlo.divide %757, %760 : tensor<4x8x1x4x256xf32>
    %762 = stablehlo.dot_general %761, %748, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %763 = stablehlo.transpose %762, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %764 = stablehlo.reshape %763 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %765 = stablehlo.reshape %764 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %766 = stablehlo.convert %model.layers.6.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %767 = stablehlo.dot_general %765, %766, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %768 = stablehlo.reshape %767 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.6.self_attn.o_proj
    %769 = stablehlo.add %688, %768 : tensor<4x1x2048xf32>
    %770 = stablehlo.multiply %769, %769 : tensor<4x1x2048xf32>
    %771 = stablehlo.reduce(%770 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %772 = stablehlo.reshape %771 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %773 = stablehlo.multiply %772, %7 : tensor<4x1x1xf32>
    %774 = stablehlo.add %773, %9 : tensor<4x1x1xf32>
    %775 = stablehlo.rsqrt %774 : tensor<4x1x1xf32>
    %776 = stablehlo.broadcast_in_dim %775, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %777 = stablehlo.multiply %769, %776 : tensor<4x1x2048xf32>
    %778 = stablehlo.convert %model.layers.6.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %779 = stablehlo.broadcast_in_dim %778, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %780 = stablehlo.multiply %777, %779 : tensor<4x1x2048xf32>  // model.layers.6.post_attention_layernorm
    %781 = stablehlo.reshape %780 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %782 = stablehlo.convert %model.layers.6.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %783 = stablehlo.dot_general %781, %782, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %784 = stablehlo.reshape %783 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.6.mlp.gate_proj
    %785 = stablehlo.logistic %784 : tensor<4x1x8192xf32>
    %786 = stablehlo.multiply %784, %785 : tensor<4x1x8192xf32>  // model.layers.6.mlp.act_fn
    %787 = stablehlo.convert %model.layers.6.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %788 = stablehlo.dot_general %781, %787, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %789 = stablehlo.reshape %788 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.6.mlp.up_proj
    %790 = stablehlo.multiply %786, %789 : tensor<4x1x8192xf32>
    %791 = stablehlo.reshape %790 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %792 = stablehlo.convert %model.layers.6.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %793 = stablehlo.dot_general %791, %792, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %794 = stablehlo.reshape %793 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.6.mlp.down_proj
    %795 = stablehlo.add %769, %794 : tensor<4x1x2048xf32>  // model.layers.6
    %796 = stablehlo.multiply %795, %795 : tensor<4x1x2048xf32>
    %797 = stablehlo.reduce(%796 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %798 = stablehlo.reshape %797 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %799 = stablehlo.multiply %798, %7 : tensor<4x1x1xf32>
    %800 = stablehlo.add %799, %9 : tensor<4x1x1xf32>
    %801 = stablehlo.rsqrt %800 : tensor<4x1x1xf32>
    %802 = stablehlo.broadcast_in_dim %801, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %803 = stablehlo.multiply %795, %802 : tensor<4x1x2048xf32>
    %804 = stablehlo.convert %model.layers.7.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %805 = stablehlo.broadcast_in_dim %804, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %806 = stablehlo.multiply %803, %805 : tensor<4x1x2048xf32>  // model.layers.7.input_layernorm
    %807 = stablehlo.reshape %806 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %808 = stablehlo.convert %model.layers.7.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %809 = stablehlo.dot_general %807, %808, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %810 = stablehlo.reshape %809 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.7.self_attn.q_proj
    %811 = stablehlo.reshape %810 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %812 = stablehlo.convert %model.layers.7.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %813 = stablehlo.dot_general %807, %812, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %814 = stablehlo.reshape %813 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.7.self_attn.k_proj
    %815 = stablehlo.reshape %814 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %816 = stablehlo.convert %model.layers.7.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %817 = stablehlo.dot_general %807, %816, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %818 = stablehlo.reshape %817 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.7.self_attn.v_proj
    %819 = stablehlo.reshape %818 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %820 = stablehlo.reshape %811 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %821 = stablehlo.slice %820 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %822 = stablehlo.broadcast_in_dim %821, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %823 = stablehlo.multiply %822, %44 : tensor<4x1x32x2x32xf32>
    %824 = stablehlo.slice %820 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %825 = stablehlo.broadcast_in_dim %824, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %826 = stablehlo.multiply %825, %49 : tensor<4x1x32x2x32xf32>
    %827 = stablehlo.add %823, %826 : tensor<4x1x32x2x32xf32>
    %828 = stablehlo.reshape %827 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %829 = stablehlo.reshape %815 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %830 = stablehlo.slice %829 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %831 = stablehlo.broadcast_in_dim %830, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %832 = stablehlo.multiply %831, %56 : tensor<4x1x8x2x32xf32>
    %833 = stablehlo.slice %829 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %834 = stablehlo.broadcast_in_dim %833, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %835 = stablehlo.multiply %834, %60 : tensor<4x1x8x2x32xf32>
    %836 = stablehlo.add %832, %835 : tensor<4x1x8x2x32xf32>
    %837 = stablehlo.reshape %836 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %838 = stablehlo.transpose %837, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %839 = stablehlo.slice %838 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %840 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.keys, %839, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %841 = stablehlo.slice %838 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %842 = stablehlo.dynamic_update_slice %840, %841, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %843 = stablehlo.slice %838 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %844 = stablehlo.dynamic_update_slice %842, %843, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %845 = stablehlo.slice %838 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %846 = stablehlo.dynamic_update_slice %844, %845, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %847 = stablehlo.transpose %819, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %848 = stablehlo.slice %847 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %849 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.values, %848, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %850 = stablehlo.slice %847 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %851 = stablehlo.dynamic_update_slice %849, %850, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %852 = stablehlo.slice %847 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %853 = stablehlo.dynamic_update_slice %851, %852, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %854 = stablehlo.slice %847 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %855 = stablehlo.dynamic_update_slice %853, %854, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %856 = stablehlo.reshape %828 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %857 = stablehlo.dot_general %856, %846, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %858 = stablehlo.multiply %857, %96 : tensor<4x8x1x4x256xf32>
    %859 = stablehlo.select %108, %858, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %860 = stablehlo.reduce(%859 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %861 = stablehlo.reshape %860 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %862 = stablehlo.broadcast_in_dim %861, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %863 = stablehlo.subtract %859, %862 : tensor<4x8x1x4x256xf32>
    %864 = stablehlo.exponential %863 : tensor<4x8x1x4x256xf32>
    %865 = stablehlo.reduce(%864 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %866 = stablehlo.reshape %865 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %867 = stablehlo.broadcast_in_dim %866, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %868 = stablehlo.divide %864, %867 : tensor<4x8x1x4x256xf32>
    %869 = stablehlo.dot_general %868, %855, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %870 = stablehlo.transpose %869, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %871 = stablehlo.reshape %870 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %872 = stablehlo.reshape %871 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %873 = stablehlo.convert %model.layers.7.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %874 = stablehlo.dot_general %872, %873, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %875 = stablehlo.reshape %874 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.7.self_attn.o_proj
    %876 = stablehlo.add %795, %875 : tensor<4x1x2048xf32>
    %877 = stablehlo.multiply %876, %876 : tensor<4x1x2048xf32>
    %878 = stablehlo.reduce(%877 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %879 = stablehlo.reshape %878 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %880 = stablehlo.multiply %879, %7 : tensor<4x1x1xf32>
    %881 = stablehlo.add %880, %9 : tensor<4x1x1xf32>
    %882 = stablehlo.rsqrt %881 : tensor<4x1x1xf32>
    %883 = stablehlo.broadcast_in_dim %882, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %884 = stablehlo.multiply %876, %883 : tensor<4x1x2048xf32>
    %885 = stablehlo.convert %model.layers.7.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %886 = stablehlo.broadcast_in_dim %885, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %887 = stablehlo.multiply %884, %886 : tensor<4x1x2048xf32>  // model.layers.7.post_attention_layernorm
    %888 = stablehlo.reshape %887 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %889 = stablehlo.convert %model.layers.7.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %890 = stablehlo.dot_general %888, %889, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %891 = stablehlo.reshape %890 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.7.mlp.gate_proj
    %892 = stablehlo.logistic %891 : tensor<4x1x8192xf32>
    %893 = stablehlo.multiply %891, %892 : tensor<4x1x8192xf32>  // model.layers.7.mlp.act_fn
    %894 = stablehlo.convert %model.layers.7.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %895 = stablehlo.dot_general %888, %894, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %896 = stablehlo.reshape %895 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.7.mlp.up_proj
    %897 = stablehlo.multiply %893, %896 : tensor<4x1x8192xf32>
    %898 = stablehlo.reshape %897 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %899 = stablehlo.convert %model.layers.7.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %900 = stablehlo.dot_general %898, %899, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %901 = stablehlo.reshape %900 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.7.mlp.down_proj
    %902 = stablehlo.add %876, %901 : tensor<4x1x2048xf32>  // model.layers.7
    %903 = stablehlo.multiply %902, %902 : tensor<4x1x2048xf32>
    %904 = stablehlo.reduce(%903 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %905 = stablehlo.reshape %904 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %906 = stablehlo.multiply %905, %7 : tensor<4x1x1xf32>
    %907 = stablehlo.add %906, %9 : tensor<4x1x1xf32>
    %908 = stablehlo.rsqrt %907 : tensor<4x1x1xf32>
    %909 = stablehlo.broadcast_in_dim %908, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %910 = stablehlo.multiply %902, %909 : tensor<4x1x2048xf32>
    %911 = stablehlo.convert %model.layers.8.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %912 = stablehlo.broadcast_in_dim %911, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %913 = stablehlo.multiply %910, %912 : tensor<4x1x2048xf32>  // model.layers.8.input_layernorm
    %914 = stablehlo.reshape %913 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %915 = stablehlo.convert %model.layers.8.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %916 = stablehlo.dot_general %914, %915, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %917 = stablehlo.reshape %916 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.8.self_attn.q_proj
    %918 = stablehlo.reshape %917 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %919 = stablehlo.convert %model.layers.8.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %920 = stablehlo.dot_general %914, %919, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %921 = stablehlo.reshape %920 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.8.self_attn.k_proj
    %922 = stablehlo.reshape %921 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %923 = stablehlo.convert %model.layers.8.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %924 = stablehlo.dot_general %914, %923, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %925 = stablehlo.reshape %924 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.8.self_attn.v_proj
    %926 = stablehlo.reshape %925 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %927 = stablehlo.reshape %918 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %928 = stablehlo.slice %927 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %929 = stablehlo.broadcast_in_dim %928, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %930 = stablehlo.multiply %929, %44 : tensor<4x1x32x2x32xf32>
    %931 = stablehlo.slice %927 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %932 = stablehlo.broadcast_in_dim %931, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %933 = stablehlo.multiply %932, %49 : tensor<4x1x32x2x32xf32>
    %934 = stablehlo.add %930, %933 : tensor<4x1x32x2x32xf32>
    %935 = stablehlo.reshape %934 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %936 = stablehlo.reshape %922 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %937 = stablehlo.slice %936 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %938 = stablehlo.broadcast_in_dim %937, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %939 = stablehlo.multiply %938, %56 : tensor<4x1x8x2x32xf32>
    %940 = stablehlo.slice %936 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %941 = stablehlo.broadcast_in_dim %940, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %942 = stablehlo.multiply %941, %60 : tensor<4x1x8x2x32xf32>
    %943 = stablehlo.add %939, %942 : tensor<4x1x8x2x32xf32>
    %944 = stablehlo.reshape %943 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %945 = stablehlo.transpose %944, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %946 = stablehlo.slice %945 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %947 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.keys, %946, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %948 = stablehlo.slice %945 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %949 = stablehlo.dynamic_update_slice %947, %948, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %950 = stablehlo.slice %945 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %951 = stablehlo.dynamic_update_slice %949, %950, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %952 = stablehlo.slice %945 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %953 = stablehlo.dynamic_update_slice %951, %952, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %954 = stablehlo.transpose %926, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %955 = stablehlo.slice %954 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %956 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.values, %955, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %957 = stablehlo.slice %954 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %958 = stablehlo.dynamic_update_slice %956, %957, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %959 = stablehlo.slice %954 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %960 = stablehlo.dynamic_update_slice %958, %959, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %961 = stablehlo.slice %954 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %962 = stablehlo.dynamic_update_slice %960, %961, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %963 = stablehlo.reshape %935 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %964 = stablehlo.dot_general %963, %953, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %965 = stablehlo.multiply %964, %96 : tensor<4x8x1x4x256xf32>
    %966 = stablehlo.select %108, %965, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %967 = stablehlo.reduce(%966 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %968 = stablehlo.reshape %967 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %969 = stablehlo.broadcast_in_dim %968, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %970 = stablehlo.subtract %966, %969 : tensor<4x8x1x4x256xf32>
    %971 = stablehlo.exponential %970 : tensor<4x8x1x4x256xf32>
    %972 = stablehlo.reduce(%971 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %973 = stablehlo.reshape %972 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %974 = stablehlo.broadcast_in_dim %973, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %975 = stablehlo.divide %971, %974 : tensor<4x8x1x4x256xf32>
    %976 = stablehlo.dot_general %975, %962, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %977 = stablehlo.transpose %976, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %978 = stablehlo.reshape %977 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %979 = stablehlo.reshape %978 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %980 = stablehlo.convert %model.layers.8.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %981 = stablehlo.dot_general %979, %980, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %982 = stablehlo.reshape %981 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.8.self_attn.o_proj
    %983 = stablehlo.add %902, %982 : tensor<4x1x2048xf32>
    %984 = stablehlo.multiply %983, %983 : tensor<4x1x2048xf32>
    %985 = stablehlo.reduce(%984 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %986 = stablehlo.reshape %985 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %987 = stablehlo.multiply %986, %7 : tensor<4x1x1xf32>
    %988 = stablehlo.add %987, %9 : tensor<4x1x1xf32>
    %989 = stablehlo.rsqrt %988 : tensor<4x1x1xf32>
    %990 = stablehlo.broadcast_in_dim %989, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %991 = stablehlo.multiply %983, %990 : tensor<4x1x2048xf32>
    %992 = stablehlo.convert %model.layers.8.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %993 = stablehlo.broadcast_in_dim %992, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %994 = stablehlo.multiply %991, %993 : tensor<4x1x2048xf32>  // model.layers.8.post_attention_layernorm
    %995 = stablehlo.reshape %994 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %996 = stablehlo.convert %model.layers.8.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %997 = stablehlo.dot_general %995, %996, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %998 = stablehlo.reshape %997 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.8.mlp.gate_proj
    %999 = stablehlo.logistic %998 : tensor<4x1x8192xf32>
    %1000 = stablehlo.multiply %998, %999 : tensor<4x1x8192xf32>  // model.layers.8.mlp.act_fn
    %1001 = stablehlo.convert %model.layers.8.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1002 = stablehlo.dot_general %995, %1001, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1003 = stablehlo.reshape %1002 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.8.mlp.up_proj
    %1004 = stablehlo.multiply %1000, %1003 : tensor<4x1x8192xf32>
    %1005 = stablehlo.reshape %1004 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1006 = stablehlo.convert %model.layers.8.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1007 = stablehlo.dot_general %1005, %1006, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1008 = stablehlo.reshape %1007 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.8.mlp.down_proj
    %1009 = stablehlo.add %983, %1008 : tensor<4x1x2048xf32>  // model.layers.8
    %1010 = stablehlo.multiply %1009, %1009 : tensor<4x1x2048xf32>
    %1011 = stablehlo.reduce(%1010 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1012 = stablehlo.reshape %1011 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1013 = stablehlo.multiply %1012, %7 : tensor<4x1x1xf32>
    %1014 = stablehlo.add %1013, %9 : tensor<4x1x1xf32>
    %1015 = stablehlo.rsqrt %1014 : tensor<4x1x1xf32>
    %1016 = stablehlo.broadcast_in_dim %1015, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1017 = stablehlo.multiply %1009, %1016 : tensor<4x1x2048xf32>
    %1018 = stablehlo.convert %model.layers.9.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1019 = stablehlo.broadcast_in_dim %1018, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1020 = stablehlo.multiply %1017, %1019 : tensor<4x1x2048xf32>  // model.layers.9.input_layernorm
    %1021 = stablehlo.reshape %1020 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1022 = stablehlo.convert %model.layers.9.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1023 = stablehlo.dot_general %1021, %1022, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1024 = stablehlo.reshape %1023 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.9.self_attn.q_proj
    %1025 = stablehlo.reshape %1024 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1026 = stablehlo.convert %model.layers.9.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1027 = stablehlo.dot_general %1021, %1026, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1028 = stablehlo.reshape %1027 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.9.self_attn.k_proj
    %1029 = stablehlo.reshape %1028 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1030 = stablehlo.convert %model.layers.9.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1031 = stablehlo.dot_general %1021, %1030, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1032 = stablehlo.reshape %1031 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.9.self_attn.v_proj
    %1033 = stablehlo.reshape %1032 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1034 = stablehlo.reshape %1025 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %1035 = stablehlo.slice %1034 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1036 = stablehlo.broadcast_in_dim %1035, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1037 = stablehlo.multiply %1036, %44 : tensor<4x1x32x2x32xf32>
    %1038 = stablehlo.slice %1034 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1039 = stablehlo.broadcast_in_dim %1038, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1040 = stablehlo.multiply %1039, %49 : tensor<4x1x32x2x32xf32>
    %1041 = stablehlo.add %1037, %1040 : tensor<4x1x32x2x32xf32>
    %1042 = stablehlo.reshape %1041 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %1043 = stablehlo.reshape %1029 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %1044 = stablehlo.slice %1043 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1045 = stablehlo.broadcast_in_dim %1044, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1046 = stablehlo.multiply %1045, %56 : tensor<4x1x8x2x32xf32>
    %1047 = stablehlo.slice %1043 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1048 = stablehlo.broadcast_in_dim %1047, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1049 = stablehlo.multiply %1048, %60 : tensor<4x1x8x2x32xf32>
    %1050 = stablehlo.add %1046, %1049 : tensor<4x1x8x2x32xf32>
    %1051 = stablehlo.reshape %1050 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %1052 = stablehlo.transpose %1051, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %1053 = stablehlo.slice %1052 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1054 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.keys, %1053, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1055 = stablehlo.slice %1052 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1056 = stablehlo.dynamic_update_slice %1054, %1055, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1057 = stablehlo.slice %1052 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1058 = stablehlo.dynamic_update_slice %1056, %1057, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1059 = stablehlo.slice %1052 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1060 = stablehlo.dynamic_update_slice %1058, %1059, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1061 = stablehlo.transpose %1033, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1062 = stablehlo.slice %1061 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1063 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.values, %1062, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1064 = stablehlo.slice %1061 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1065 = stablehlo.dynamic_update_slice %1063, %1064, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1066 = stablehlo.slice %1061 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1067 = stablehlo.dynamic_update_slice %1065, %1066, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1068 = stablehlo.slice %1061 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1069 = stablehlo.dynamic_update_slice %1067, %1068, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1070 = stablehlo.reshape %1042 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1071 = stablehlo.dot_general %1070, %1060, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1072 = stablehlo.multiply %1071, %96 : tensor<4x8x1x4x256xf32>
    %1073 = stablehlo.select %108, %1072, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1074 = stablehlo.reduce(%1073 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1075 = stablehlo.reshape %1074 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1076 = stablehlo.broadcast_in_dim %1075, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1077 = stablehlo.subtract %1073, %1076 : tensor<4x8x1x4x256xf32>
    %1078 = stablehlo.exponential %1077 : tensor<4x8x1x4x256xf32>
    %1079 = stablehlo.reduce(%1078 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1080 = stablehlo.reshape %1079 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1081 = stablehlo.broadcast_in_dim %1080, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1082 = stablehlo.divide %1078, %1081 : tensor<4x8x1x4x256xf32>
    %1083 = stablehlo.dot_general %1082, %1069, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1084 = stablehlo.transpose %1083, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1085 = stablehlo.reshape %1084 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1086 = stablehlo.reshape %1085 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1087 = stablehlo.convert %model.layers.9.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1088 = stablehlo.dot_general %1086, %1087, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1089 = stablehlo.reshape %1088 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.9.self_attn.o_proj
    %1090 = stablehlo.add %1009, %1089 : tensor<4x1x2048xf32>
    %1091 = stablehlo.multiply %1090, %1090 : tensor<4x1x2048xf32>
    %1092 = stablehlo.reduce(%1091 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1093 = stablehlo.reshape %1092 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1094 = stablehlo.multiply %1093, %7 : tensor<4x1x1xf32>
    %1095 = stablehlo.add %1094, %9 : tensor<4x1x1xf32>
    %1096 = stablehlo.rsqrt %1095 : tensor<4x1x1xf32>
    %1097 = stablehlo.broadcast_in_dim %1096, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1098 = stablehlo.multiply %1090, %1097 : tensor<4x1x2048xf32>
    %1099 = stablehlo.convert %model.layers.9.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1100 = stablehlo.broadcast_in_dim %1099, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1101 = stablehlo.multiply %1098, %1100 : tensor<4x1x2048xf32>  // model.layers.9.post_attention_layernorm
    %1102 = stablehlo.reshape %1101 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1103 = stablehlo.convert %model.layers.9.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1104 = stablehlo.dot_general %1102, %1103, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1105 = stablehlo.reshape %1104 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.9.mlp.gate_proj
    %1106 = stablehlo.logistic %1105 : tensor<4x1x8192xf32>
    %1107 = stablehlo.multiply %1105, %1106 : tensor<4x1x8192xf32>  // model.layers.9.mlp.act_fn
    %1108 = stablehlo.convert %model.layers.9.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1109 = stablehlo.dot_general %1102, %1108, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1110 = stablehlo.reshape %1109 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.9.mlp.up_proj
    %1111 = stablehlo.multiply %1107, %1110 : tensor<4x1x8192xf32>
    %1112 = stablehlo.reshape %1111 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1113 = stablehlo.convert %model.layers.9.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1114 = stablehlo.dot_general %1112, %1113, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1115 = stablehlo.reshape %1114 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.9.mlp.down_proj
    %1116 = stablehlo.add %1090, %1115 : tensor<4x1x2048xf32>  // model.layers.9
    %1117 = stablehlo.multiply %1116, %1116 : tensor<4x1x2048xf32>
    %1118 = stablehlo.reduce(%1117 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1119 = stablehlo.reshape %1118 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1120 = stablehlo.multiply %1119, %7 : tensor<4x1x1xf32>
    %1121 = stablehlo.add %1120, %9 : tensor<4x1x1xf32>
    %1122 = stablehlo.rsqrt %1121 : tensor<4x1x1xf32>
    %1123 = stablehlo.broadcast_in_dim %1122, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1124 = stablehlo.multiply %1116, %1123 : tensor<4x1x2048xf32>
    %1125 = stablehlo.convert %model.layers.10.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1126 = stablehlo.broadcast_in_dim %1125, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1127 = stablehlo.multiply %1124, %1126 : tensor<4x1x2048xf32>  // model.layers.10.input_layernorm
    %1128 = stablehlo.reshape %1127 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1129 = stablehlo.convert %model.layers.10.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1130 = stablehlo.dot_general %1128, %1129, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1131 = stablehlo.reshape %1130 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.10.self_attn.q_proj
    %1132 = stablehlo.reshape %1131 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1133 = stablehlo.convert %model.layers.10.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1134 = stablehlo.dot_general %1128, %1133, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1135 = stablehlo.reshape %1134 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.10.self_attn.k_proj
    %1136 = stablehlo.reshape %1135 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1137 = stablehlo.convert %model.layers.10.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1138 = stablehlo.dot_general %1128, %1137, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1139 = stablehlo.reshape %1138 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.10.self_attn.v_proj
    %1140 = stablehlo.reshape %1139 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1141 = stablehlo.reshape %1132 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %1142 = stablehlo.slice %1141 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1143 = stablehlo.broadcast_in_dim %1142, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1144 = stablehlo.multiply %1143, %44 : tensor<4x1x32x2x32xf32>
    %1145 = stablehlo.slice %1141 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1146 = stablehlo.broadcast_in_dim %1145, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1147 = stablehlo.multiply %1146, %49 : tensor<4x1x32x2x32xf32>
    %1148 = stablehlo.add %1144, %1147 : tensor<4x1x32x2x32xf32>
    %1149 = stablehlo.reshape %1148 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %1150 = stablehlo.reshape %1136 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %1151 = stablehlo.slice %1150 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1152 = stablehlo.broadcast_in_dim %1151, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1153 = stablehlo.multiply %1152, %56 : tensor<4x1x8x2x32xf32>
    %1154 = stablehlo.slice %1150 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1155 = stablehlo.broadcast_in_dim %1154, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1156 = stablehlo.multiply %1155, %60 : tensor<4x1x8x2x32xf32>
    %1157 = stablehlo.add %1153, %1156 : tensor<4x1x8x2x32xf32>
    %1158 = stablehlo.reshape %1157 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %1159 = stablehlo.transpose %1158, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %1160 = stablehlo.slice %1159 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1161 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.keys, %1160, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1162 = stablehlo.slice %1159 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1163 = stablehlo.dynamic_update_slice %1161, %1162, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1164 = stablehlo.slice %1159 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1165 = stablehlo.dynamic_update_slice %1163, %1164, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1166 = stablehlo.slice %1159 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1167 = stablehlo.dynamic_update_slice %1165, %1166, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1168 = stablehlo.transpose %1140, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1169 = stablehlo.slice %1168 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1170 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.values, %1169, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1171 = stablehlo.slice %1168 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1172 = stablehlo.dynamic_update_slice %1170, %1171, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1173 = stablehlo.slice %1168 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1174 = stablehlo.dynamic_update_slice %1172, %1173, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1175 = stablehlo.slice %1168 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1176 = stablehlo.dynamic_update_slice %1174, %1175, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1177 = stablehlo.reshape %1149 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1178 = stablehlo.dot_general %1177, %1167, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1179 = stablehlo.multiply %1178, %96 : tensor<4x8x1x4x256xf32>
    %1180 = stablehlo.select %108, %1179, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1181 = stablehlo.reduce(%1180 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1182 = stablehlo.reshape %1181 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1183 = stablehlo.broadcast_in_dim %1182, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1184 = stablehlo.subtract %1180, %1183 : tensor<4x8x1x4x256xf32>
    %1185 = stablehlo.exponential %1184 : tensor<4x8x1x4x256xf32>
    %1186 = stablehlo.reduce(%1185 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1187 = stablehlo.reshape %1186 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1188 = stablehlo.broadcast_in_dim %1187, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1189 = stablehlo.divide %1185, %1188 : tensor<4x8x1x4x256xf32>
    %1190 = stablehlo.dot_general %1189, %1176, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1191 = stablehlo.transpose %1190, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1192 = stablehlo.reshape %1191 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1193 = stablehlo.reshape %1192 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1194 = stablehlo.convert %model.layers.10.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1195 = stablehlo.dot_general %1193, %1194, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1196 = stablehlo.reshape %1195 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.10.self_attn.o_proj
    %1197 = stablehlo.add %1116, %1196 : tensor<4x1x2048xf32>
    %1198 = stablehlo.multiply %1197, %1197 : tensor<4x1x2048xf32>
    %1199 = stablehlo.reduce(%1198 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1200 = stablehlo.reshape %1199 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1201 = stablehlo.multiply %1200, %7 : tensor<4x1x1xf32>
    %1202 = stablehlo.add %1201, %9 : tensor<4x1x1xf32>
    %1203 = stablehlo.rsqrt %1202 : tensor<4x1x1xf32>
    %1204 = stablehlo.broadcast_in_dim %1203, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1205 = stablehlo.multiply %1197, %1204 : tensor<4x1x2048xf32>
    %1206 = stablehlo.convert %model.layers.10.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1207 = stablehlo.broadcast_in_dim %1206, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1208 = stablehlo.multiply %1205, %1207 : tensor<4x1x2048xf32>  // model.layers.10.post_attention_layernorm
    %1209 = stablehlo.reshape %1208 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1210 = stablehlo.convert %model.layers.10.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1211 = stablehlo.dot_general %1209, %1210, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1212 = stablehlo.reshape %1211 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.10.mlp.gate_proj
    %1213 = stablehlo.logistic %1212 : tensor<4x1x8192xf32>
    %1214 = stablehlo.multiply %1212, %1213 : tensor<4x1x8192xf32>  // model.layers.10.mlp.act_fn
    %1215 = stablehlo.convert %model.layers.10.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1216 = stablehlo.dot_general %1209, %1215, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1217 = stablehlo.reshape %1216 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.10.mlp.up_proj
    %1218 = stablehlo.multiply %1214, %1217 : tensor<4x1x8192xf32>
    %1219 = stablehlo.reshape %1218 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1220 = stablehlo.convert %model.layers.10.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1221 = stablehlo.dot_general %1219, %1220, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1222 = stablehlo.reshape %1221 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.10.mlp.down_proj
    %1223 = stablehlo.add %1197, %1222 : tensor<4x1x2048xf32>  // model.layers.10
    %1224 = stablehlo.multiply %1223, %1223 : tensor<4x1x2048xf32>
    %1225 = stablehlo.reduce(%1224 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1226 = stablehlo.reshape %1225 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1227 = stablehlo.multiply %1226, %7 : tensor<4x1x1xf32>
    %1228 = stablehlo.add %1227, %9 : tensor<4x1x1xf32>
    %1229 = stablehlo.rsqrt %1228 : tensor<4x1x1xf32>
    %1230 = stablehlo.broadcast_in_dim %1229, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1231 = stablehlo.multiply %1223, %1230 : tensor<4x1x2048xf32>
    %1232 = stablehlo.convert %model.layers.11.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1233 = stablehlo.broadcast_in_dim %1232, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1234 = stablehlo.multiply %1231, %1233 : tensor<4x1x2048xf32>  // model.layers.11.input_layernorm
    %1235 = stablehlo.reshape %1234 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1236 = stablehlo.convert %model.layers.11.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1237 = stablehlo.dot_general %1235, %1236, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1238 = stablehlo.reshape %1237 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.11.self_attn.q_proj
    %1239 = stablehlo.reshape %1238 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1240 = stablehlo.convert %model.layers.11.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1241 = stablehlo.dot_general %1235, %1240, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1242 = stablehlo.reshape %1241 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.11.self_attn.k_proj
    %1243 = stablehlo.reshape %1242 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1244 = stablehlo.convert %model.layers.11.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1245 = stablehlo.dot_general %1235, %1244, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1246 = stablehlo.reshape %1245 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.11.self_attn.v_proj
    %1247 = stablehlo.reshape %1246 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1248 = stablehlo.reshape %1239 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %1249 = stablehlo.slice %1248 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1250 = stablehlo.broadcast_in_dim %1249, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1251 = stablehlo.multiply %1250, %44 : tensor<4x1x32x2x32xf32>
    %1252 = stablehlo.slice %1248 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1253 = stablehlo.broadcast_in_dim %1252, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1254 = stablehlo.multiply %1253, %49 : tensor<4x1x32x2x32xf32>
    %1255 = stablehlo.add %1251, %1254 : tensor<4x1x32x2x32xf32>
    %1256 = stablehlo.reshape %1255 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %1257 = stablehlo.reshape %1243 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %1258 = stablehlo.slice %1257 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1259 = stablehlo.broadcast_in_dim %1258, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1260 = stablehlo.multiply %1259, %56 : tensor<4x1x8x2x32xf32>
    %1261 = stablehlo.slice %1257 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1262 = stablehlo.broadcast_in_dim %1261, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1263 = stablehlo.multiply %1262, %60 : tensor<4x1x8x2x32xf32>
    %1264 = stablehlo.add %1260, %1263 : tensor<4x1x8x2x32xf32>
    %1265 = stablehlo.reshape %1264 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %1266 = stablehlo.transpose %1265, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %1267 = stablehlo.slice %1266 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1268 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.keys, %1267, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1269 = stablehlo.slice %1266 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1270 = stablehlo.dynamic_update_slice %1268, %1269, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1271 = stablehlo.slice %1266 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1272 = stablehlo.dynamic_update_slice %1270, %1271, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1273 = stablehlo.slice %1266 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1274 = stablehlo.dynamic_update_slice %1272, %1273, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1275 = stablehlo.transpose %1247, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1276 = stablehlo.slice %1275 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1277 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.values, %1276, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1278 = stablehlo.slice %1275 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1279 = stablehlo.dynamic_update_slice %1277, %1278, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1280 = stablehlo.slice %1275 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1281 = stablehlo.dynamic_update_slice %1279, %1280, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1282 = stablehlo.slice %1275 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1283 = stablehlo.dynamic_update_slice %1281, %1282, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1284 = stablehlo.reshape %1256 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1285 = stablehlo.dot_general %1284, %1274, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1286 = stablehlo.multiply %1285, %96 : tensor<4x8x1x4x256xf32>
    %1287 = stablehlo.select %108, %1286, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1288 = stablehlo.reduce(%1287 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1289 = stablehlo.reshape %1288 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1290 = stablehlo.broadcast_in_dim %1289, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1291 = stablehlo.subtract %1287, %1290 : tensor<4x8x1x4x256xf32>
    %1292 = stablehlo.exponential %1291 : tensor<4x8x1x4x256xf32>
    %1293 = stablehlo.reduce(%1292 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1294 = stablehlo.reshape %1293 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1295 = stablehlo.broadcast_in_dim %1294, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1296 = stablehlo.divide %1292, %1295 : tensor<4x8x1x4x256xf32>
    %1297 = stablehlo.dot_general %1296, %1283, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1298 = stablehlo.transpose %1297, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1299 = stablehlo.reshape %1298 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1300 = stablehlo.reshape %1299 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1301 = stablehlo.convert %model.layers.11.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1302 = stablehlo.dot_general %1300, %1301, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1303 = stablehlo.reshape %1302 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.11.self_attn.o_proj
    %1304 = stablehlo.add %1223, %1303 : tensor<4x1x2048xf32>
    %1305 = stablehlo.multiply %1304, %1304 : tensor<4x1x2048xf32>
    %1306 = stablehlo.reduce(%1305 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1307 = stablehlo.reshape %1306 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1308 = stablehlo.multiply %1307, %7 : tensor<4x1x1xf32>
    %1309 = stablehlo.add %1308, %9 : tensor<4x1x1xf32>
    %1310 = stablehlo.rsqrt %1309 : tensor<4x1x1xf32>
    %1311 = stablehlo.broadcast_in_dim %1310, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1312 = stablehlo.multiply %1304, %1311 : tensor<4x1x2048xf32>
    %1313 = stablehlo.convert %model.layers.11.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1314 = stablehlo.broadcast_in_dim %1313, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1315 = stablehlo.multiply %1312, %1314 : tensor<4x1x2048xf32>  // model.layers.11.post_attention_layernorm
    %1316 = stablehlo.reshape %1315 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1317 = stablehlo.convert %model.layers.11.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1318 = stablehlo.dot_general %1316, %1317, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1319 = stablehlo.reshape %1318 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.11.mlp.gate_proj
    %1320 = stablehlo.logistic %1319 : tensor<4x1x8192xf32>
    %1321 = stablehlo.multiply %1319, %1320 : tensor<4x1x8192xf32>  // model.layers.11.mlp.act_fn
    %1322 = stablehlo.convert %model.layers.11.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1323 = stablehlo.dot_general %1316, %1322, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1324 = stablehlo.reshape %1323 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.11.mlp.up_proj
    %1325 = stablehlo.multiply %1321, %1324 : tensor<4x1x8192xf32>
    %1326 = stablehlo.reshape %1325 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1327 = stablehlo.convert %model.layers.11.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1328 = stablehlo.dot_general %1326, %1327, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1329 = stablehlo.reshape %1328 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.11.mlp.down_proj
    %1330 = stablehlo.add %1304, %1329 : tensor<4x1x2048xf32>  // model.layers.11
    %1331 = stablehlo.multiply %1330, %1330 : tensor<4x1x2048xf32>
    %1332 = stablehlo.reduce(%1331 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1333 = stablehlo.reshape %1332 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1334 = stablehlo.multiply %1333, %7 : tensor<4x1x1xf32>
    %1335 = stablehlo.add %1334, %9 : tensor<4x1x1xf32>
    %1336 = stablehlo.rsqrt %1335 : tensor<4x1x1xf32>
    %1337 = stablehlo.broadcast_in_dim %1336, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1338 = stablehlo.multiply %1330, %1337 : tensor<4x1x2048xf32>
    %1339 = stablehlo.convert %model.layers.12.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1340 = stablehlo.broadcast_in_dim %1339, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1341 = stablehlo.multiply %1338, %1340 : tensor<4x1x2048xf32>  // model.layers.12.input_layernorm
    %1342 = stablehlo.reshape %1341 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1343 = stablehlo.convert %model.layers.12.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1344 = stablehlo.dot_general %1342, %1343, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1345 = stablehlo.reshape %1344 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.12.self_attn.q_proj
    %1346 = stablehlo.reshape %1345 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1347 = stablehlo.convert %model.layers.12.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1348 = stablehlo.dot_general %1342, %1347, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1349 = stablehlo.reshape %1348 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.12.self_attn.k_proj
    %1350 = stablehlo.reshape %1349 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1351 = stablehlo.convert %model.layers.12.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1352 = stablehlo.dot_general %1342, %1351, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1353 = stablehlo.reshape %1352 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.12.self_attn.v_proj
    %1354 = stablehlo.reshape %1353 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1355 = stablehlo.reshape %1346 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %1356 = stablehlo.slice %1355 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1357 = stablehlo.broadcast_in_dim %1356, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1358 = stablehlo.multiply %1357, %44 : tensor<4x1x32x2x32xf32>
    %1359 = stablehlo.slice %1355 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1360 = stablehlo.broadcast_in_dim %1359, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1361 = stablehlo.multiply %1360, %49 : tensor<4x1x32x2x32xf32>
    %1362 = stablehlo.add %1358, %1361 : tensor<4x1x32x2x32xf32>
    %1363 = stablehlo.reshape %1362 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %1364 = stablehlo.reshape %1350 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %1365 = stablehlo.slice %1364 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1366 = stablehlo.broadcast_in_dim %1365, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1367 = stablehlo.multiply %1366, %56 : tensor<4x1x8x2x32xf32>
    %1368 = stablehlo.slice %1364 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1369 = stablehlo.broadcast_in_dim %1368, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1370 = stablehlo.multiply %1369, %60 : tensor<4x1x8x2x32xf32>
    %1371 = stablehlo.add %1367, %1370 : tensor<4x1x8x2x32xf32>
    %1372 = stablehlo.reshape %1371 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %1373 = stablehlo.transpose %1372, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %1374 = stablehlo.slice %1373 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1375 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.keys, %1374, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1376 = stablehlo.slice %1373 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1377 = stablehlo.dynamic_update_slice %1375, %1376, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1378 = stablehlo.slice %1373 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1379 = stablehlo.dynamic_update_slice %1377, %1378, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1380 = stablehlo.slice %1373 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1381 = stablehlo.dynamic_update_slice %1379, %1380, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1382 = stablehlo.transpose %1354, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1383 = stablehlo.slice %1382 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1384 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.values, %1383, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1385 = stablehlo.slice %1382 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1386 = stablehlo.dynamic_update_slice %1384, %1385, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1387 = stablehlo.slice %1382 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1388 = stablehlo.dynamic_update_slice %1386, %1387, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1389 = stablehlo.slice %1382 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1390 = stablehlo.dynamic_update_slice %1388, %1389, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1391 = stablehlo.reshape %1363 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1392 = stablehlo.dot_general %1391, %1381, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1393 = stablehlo.multiply %1392, %96 : tensor<4x8x1x4x256xf32>
    %1394 = stablehlo.select %108, %1393, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1395 = stablehlo.reduce(%1394 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1396 = stablehlo.reshape %1395 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1397 = stablehlo.broadcast_in_dim %1396, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1398 = stablehlo.subtract %1394, %1397 : tensor<4x8x1x4x256xf32>
    %1399 = stablehlo.exponential %1398 : tensor<4x8x1x4x256xf32>
    %1400 = stablehlo.reduce(%1399 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1401 = stablehlo.reshape %1400 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1402 = stablehlo.broadcast_in_dim %1401, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1403 = stablehlo.divide %1399, %1402 : tensor<4x8x1x4x256xf32>
    %1404 = stablehlo.dot_general %1403, %1390, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1405 = stablehlo.transpose %1404, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1406 = stablehlo.reshape %1405 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1407 = stablehlo.reshape %1406 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1408 = stablehlo.convert %model.layers.12.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1409 = stablehlo.dot_general %1407, %1408, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1410 = stablehlo.reshape %1409 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.12.self_attn.o_proj
    %1411 = stablehlo.add %1330, %1410 : tensor<4x1x2048xf32>
    %1412 = stablehlo.multiply %1411, %1411 : tensor<4x1x2048xf32>
    %1413 = stablehlo.reduce(%1412 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1414 = stablehlo.reshape %1413 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1415 = stablehlo.multiply %1414, %7 : tensor<4x1x1xf32>
    %1416 = stablehlo.add %1415, %9 : tensor<4x1x1xf32>
    %1417 = stablehlo.rsqrt %1416 : tensor<4x1x1xf32>
    %1418 = stablehlo.broadcast_in_dim %1417, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1419 = stablehlo.multiply %1411, %1418 : tensor<4x1x2048xf32>
    %1420 = stablehlo.convert %model.layers.12.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1421 = stablehlo.broadcast_in_dim %1420, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1422 = stablehlo.multiply %1419, %1421 : tensor<4x1x2048xf32>  // model.layers.12.post_attention_layernorm
    %1423 = stablehlo.reshape %1422 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1424 = stablehlo.convert %model.layers.12.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1425 = stablehlo.dot_general %1423, %1424, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1426 = stablehlo.reshape %1425 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.12.mlp.gate_proj
    %1427 = stablehlo.logistic %1426 : tensor<4x1x8192xf32>
    %1428 = stablehlo.multiply %1426, %1427 : tensor<4x1x8192xf32>  // model.layers.12.mlp.act_fn
    %1429 = stablehlo.convert %model.layers.12.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1430 = stablehlo.dot_general %1423, %1429, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1431 = stablehlo.reshape %1430 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.12.mlp.up_proj
    %1432 = stablehlo.multiply %1428, %1431 : tensor<4x1x8192xf32>
    %1433 = stablehlo.reshape %1432 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1434 = stablehlo.convert %model.layers.12.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1435 = stablehlo.dot_general %1433, %1434, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1436 = stablehlo.reshape %1435 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.12.mlp.down_proj
    %1437 = stablehlo.add %1411, %1436 : tensor<4x1x2048xf32>  // model.layers.12
    %1438 = stablehlo.multiply %1437, %1437 : tensor<4x1x2048xf32>
    %1439 = stablehlo.reduce(%1438 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1440 = stablehlo.reshape %1439 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1441 = stablehlo.multiply %1440, %7 : tensor<4x1x1xf32>
    %1442 = stablehlo.add %1441, %9 : tensor<4x1x1xf32>
    %1443 = stablehlo.rsqrt %1442 : tensor<4x1x1xf32>
    %1444 = stablehlo.broadcast_in_dim %1443, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1445 = stablehlo.multiply %1437, %1444 : tensor<4x1x2048xf32>
    %1446 = stablehlo.convert %model.layers.13.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1447 = stablehlo.broadcast_in_dim %1446, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1448 = stablehlo.multiply %1445, %1447 : tensor<4x1x2048xf32>  // model.layers.13.input_layernorm
    %1449 = stablehlo.reshape %1448 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1450 = stablehlo.convert %model.layers.13.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1451 = stablehlo.dot_general %1449, %1450, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1452 = stablehlo.reshape %1451 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.13.self_attn.q_proj
    %1453 = stablehlo.reshape %1452 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1454 = stablehlo.convert %model.layers.13.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1455 = stablehlo.dot_general %1449, %1454, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1456 = stablehlo.reshape %1455 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.13.self_attn.k_proj
    %1457 = stablehlo.reshape %1456 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1458 = stablehlo.convert %model.layers.13.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1459 = stablehlo.dot_general %1449, %1458, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1460 = stablehlo.reshape %1459 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.13.self_attn.v_proj
    %1461 = stablehlo.reshape %1460 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1462 = stablehlo.reshape %1453 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %1463 = stablehlo.slice %1462 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1464 = stablehlo.broadcast_in_dim %1463, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1465 = stablehlo.multiply %1464, %44 : tensor<4x1x32x2x32xf32>
    %1466 = stablehlo.slice %1462 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1467 = stablehlo.broadcast_in_dim %1466, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1468 = stablehlo.multiply %1467, %49 : tensor<4x1x32x2x32xf32>
    %1469 = stablehlo.add %1465, %1468 : tensor<4x1x32x2x32xf32>
    %1470 = stablehlo.reshape %1469 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %1471 = stablehlo.reshape %1457 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %1472 = stablehlo.slice %1471 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1473 = stablehlo.broadcast_in_dim %1472, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1474 = stablehlo.multiply %1473, %56 : tensor<4x1x8x2x32xf32>
    %1475 = stablehlo.slice %1471 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1476 = stablehlo.broadcast_in_dim %1475, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1477 = stablehlo.multiply %1476, %60 : tensor<4x1x8x2x32xf32>
    %1478 = stablehlo.add %1474, %1477 : tensor<4x1x8x2x32xf32>
    %1479 = stablehlo.reshape %1478 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %1480 = stablehlo.transpose %1479, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %1481 = stablehlo.slice %1480 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1482 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.keys, %1481, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1483 = stablehlo.slice %1480 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1484 = stablehlo.dynamic_update_slice %1482, %1483, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1485 = stablehlo.slice %1480 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1486 = stablehlo.dynamic_update_slice %1484, %1485, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1487 = stablehlo.slice %1480 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1488 = stablehlo.dynamic_update_slice %1486, %1487, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1489 = stablehlo.transpose %1461, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1490 = stablehlo.slice %1489 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1491 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.values, %1490, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1492 = stablehlo.slice %1489 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1493 = stablehlo.dynamic_update_slice %1491, %1492, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1494 = stablehlo.slice %1489 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1495 = stablehlo.dynamic_update_slice %1493, %1494, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1496 = stablehlo.slice %1489 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1497 = stablehlo.dynamic_update_slice %1495, %1496, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1498 = stablehlo.reshape %1470 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1499 = stablehlo.dot_general %1498, %1488, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1500 = stablehlo.multiply %1499, %96 : tensor<4x8x1x4x256xf32>
    %1501 = stablehlo.select %108, %1500, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1502 = stablehlo.reduce(%1501 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1503 = stablehlo.reshape %1502 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1504 = stablehlo.broadcast_in_dim %1503, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1505 = stablehlo.subtract %1501, %1504 : tensor<4x8x1x4x256xf32>
    %1506 = stablehlo.exponential %1505 : tensor<4x8x1x4x256xf32>
    %1507 = stablehlo.reduce(%1506 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1508 = stablehlo.reshape %1507 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1509 = stablehlo.broadcast_in_dim %1508, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1510 = stablehlo.divide %1506, %1509 : tensor<4x8x1x4x256xf32>
    %1511 = stablehlo.dot_general %1510, %1497, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1512 = stablehlo.transpose %1511, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1513 = stablehlo.reshape %1512 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1514 = stablehlo.reshape %1513 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1515 = stablehlo.convert %model.layers.13.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1516 = stablehlo.dot_general %1514, %1515, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1517 = stablehlo.reshape %1516 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.13.self_attn.o_proj
    %1518 = stablehlo.add %1437, %1517 : tensor<4x1x2048xf32>
    %1519 = stablehlo.multiply %1518, %1518 : tensor<4x1x2048xf32>
    %1520 = stablehlo.reduce(%1519 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1521 = stablehlo.reshape %1520 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1522 = stablehlo.multiply %1521, %7 : tensor<4x1x1xf32>
    %1523 = stablehlo.add %1522, %9 : tensor<4x1x1xf32>
    %1524 = stablehlo.rsqrt %1523 : tensor<4x1x1xf32>
    %1525 = stablehlo.broadcast_in_dim %1524, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1526 = stablehlo.multiply %1518, %1525 : tensor<4x1x2048xf32>
    %1527 = stablehlo.convert %model.layers.13.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1528 = stablehlo.broadcast_in_dim %1527, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1529 = stablehlo.multiply %1526, %1528 : tensor<4x1x2048xf32>  // model.layers.13.post_attention_layernorm
    %1530 = stablehlo.reshape %1529 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1531 = stablehlo.convert %model.layers.13.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1532 = stablehlo.dot_general %1530, %1531, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1533 = stablehlo.reshape %1532 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.13.mlp.gate_proj
    %1534 = stablehlo.logistic %1533 : tensor<4x1x8192xf32>
    %1535 = stablehlo.multiply %1533, %1534 : tensor<4x1x8192xf32>  // model.layers.13.mlp.act_fn
    %1536 = stablehlo.convert %model.layers.13.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1537 = stablehlo.dot_general %1530, %1536, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1538 = stablehlo.reshape %1537 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.13.mlp.up_proj
    %1539 = stablehlo.multiply %1535, %1538 : tensor<4x1x8192xf32>
    %1540 = stablehlo.reshape %1539 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1541 = stablehlo.convert %model.layers.13.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1542 = stablehlo.dot_general %1540, %1541, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1543 = stablehlo.reshape %1542 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.13.mlp.down_proj
    %1544 = stablehlo.add %1518, %1543 : tensor<4x1x2048xf32>  // model.layers.13
    %1545 = stablehlo.multiply %1544, %1544 : tensor<4x1x2048xf32>
    %1546 = stablehlo.reduce(%1545 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1547 = stablehlo.reshape %1546 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1548 = stablehlo.multiply %1547, %7 : tensor<4x1x1xf32>
    %1549 = stablehlo.add %1548, %9 : tensor<4x1x1xf32>
    %1550 = stablehlo.rsqrt %1549 : tensor<4x1x1xf32>
    %1551 = stablehlo.broadcast_in_dim %1550, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1552 = stablehlo.multiply %1544, %1551 : tensor<4x1x2048xf32>
    %1553 = stablehlo.convert %model.layers.14.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1554 = stablehlo.broadcast_in_dim %1553, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1555 = stablehlo.multiply %1552, %1554 : tensor<4x1x2048xf32>  // model.layers.14.input_layernorm
    %1556 = stablehlo.reshape %1555 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1557 = stablehlo.convert %model.layers.14.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1558 = stablehlo.dot_general %1556, %1557, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1559 = stablehlo.reshape %1558 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.14.self_attn.q_proj
    %1560 = stablehlo.reshape %1559 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1561 = stablehlo.convert %model.layers.14.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1562 = stablehlo.dot_general %1556, %1561, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1563 = stablehlo.reshape %1562 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.14.self_attn.k_proj
    %1564 = stablehlo.reshape %1563 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1565 = stablehlo.convert %model.layers.14.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1566 = stablehlo.dot_general %1556, %1565, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1567 = stablehlo.reshape %1566 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.14.self_attn.v_proj
    %1568 = stablehlo.reshape %1567 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1569 = stablehlo.reshape %1560 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %1570 = stablehlo.slice %1569 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1571 = stablehlo.broadcast_in_dim %1570, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1572 = stablehlo.multiply %1571, %44 : tensor<4x1x32x2x32xf32>
    %1573 = stablehlo.slice %1569 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1574 = stablehlo.broadcast_in_dim %1573, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1575 = stablehlo.multiply %1574, %49 : tensor<4x1x32x2x32xf32>
    %1576 = stablehlo.add %1572, %1575 : tensor<4x1x32x2x32xf32>
    %1577 = stablehlo.reshape %1576 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %1578 = stablehlo.reshape %1564 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %1579 = stablehlo.slice %1578 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1580 = stablehlo.broadcast_in_dim %1579, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1581 = stablehlo.multiply %1580, %56 : tensor<4x1x8x2x32xf32>
    %1582 = stablehlo.slice %1578 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1583 = stablehlo.broadcast_in_dim %1582, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1584 = stablehlo.multiply %1583, %60 : tensor<4x1x8x2x32xf32>
    %1585 = stablehlo.add %1581, %1584 : tensor<4x1x8x2x32xf32>
    %1586 = stablehlo.reshape %1585 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %1587 = stablehlo.transpose %1586, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %1588 = stablehlo.slice %1587 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1589 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.keys, %1588, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1590 = stablehlo.slice %1587 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1591 = stablehlo.dynamic_update_slice %1589, %1590, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1592 = stablehlo.slice %1587 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1593 = stablehlo.dynamic_update_slice %1591, %1592, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1594 = stablehlo.slice %1587 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1595 = stablehlo.dynamic_update_slice %1593, %1594, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1596 = stablehlo.transpose %1568, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1597 = stablehlo.slice %1596 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1598 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.values, %1597, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1599 = stablehlo.slice %1596 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1600 = stablehlo.dynamic_update_slice %1598, %1599, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1601 = stablehlo.slice %1596 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1602 = stablehlo.dynamic_update_slice %1600, %1601, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1603 = stablehlo.slice %1596 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1604 = stablehlo.dynamic_update_slice %1602, %1603, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1605 = stablehlo.reshape %1577 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1606 = stablehlo.dot_general %1605, %1595, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1607 = stablehlo.multiply %1606, %96 : tensor<4x8x1x4x256xf32>
    %1608 = stablehlo.select %108, %1607, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1609 = stablehlo.reduce(%1608 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1610 = stablehlo.reshape %1609 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1611 = stablehlo.broadcast_in_dim %1610, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1612 = stablehlo.subtract %1608, %1611 : tensor<4x8x1x4x256xf32>
    %1613 = stablehlo.exponential %1612 : tensor<4x8x1x4x256xf32>
    %1614 = stablehlo.reduce(%1613 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1615 = stablehlo.reshape %1614 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1616 = stablehlo.broadcast_in_dim %1615, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1617 = stablehlo.divide %1613, %1616 : tensor<4x8x1x4x256xf32>
    %1618 = stablehlo.dot_general %1617, %1604, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1619 = stablehlo.transpose %1618, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1620 = stablehlo.reshape %1619 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1621 = stablehlo.reshape %1620 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1622 = stablehlo.convert %model.layers.14.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1623 = stablehlo.dot_general %1621, %1622, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1624 = stablehlo.reshape %1623 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.14.self_attn.o_proj
    %1625 = stablehlo.add %1544, %1624 : tensor<4x1x2048xf32>
    %1626 = stablehlo.multiply %1625, %1625 : tensor<4x1x2048xf32>
    %1627 = stablehlo.reduce(%1626 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1628 = stablehlo.reshape %1627 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1629 = stablehlo.multiply %1628, %7 : tensor<4x1x1xf32>
    %1630 = stablehlo.add %1629, %9 : tensor<4x1x1xf32>
    %1631 = stablehlo.rsqrt %1630 : tensor<4x1x1xf32>
    %1632 = stablehlo.broadcast_in_dim %1631, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1633 = stablehlo.multiply %1625, %1632 : tensor<4x1x2048xf32>
    %1634 = stablehlo.convert %model.layers.14.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1635 = stablehlo.broadcast_in_dim %1634, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1636 = stablehlo.multiply %1633, %1635 : tensor<4x1x2048xf32>  // model.layers.14.post_attention_layernorm
    %1637 = stablehlo.reshape %1636 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1638 = stablehlo.convert %model.layers.14.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1639 = stablehlo.dot_general %1637, %1638, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1640 = stablehlo.reshape %1639 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.14.mlp.gate_proj
    %1641 = stablehlo.logistic %1640 : tensor<4x1x8192xf32>
    %1642 = stablehlo.multiply %1640, %1641 : tensor<4x1x8192xf32>  // model.layers.14.mlp.act_fn
    %1643 = stablehlo.convert %model.layers.14.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1644 = stablehlo.dot_general %1637, %1643, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1645 = stablehlo.reshape %1644 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.14.mlp.up_proj
    %1646 = stablehlo.multiply %1642, %1645 : tensor<4x1x8192xf32>
    %1647 = stablehlo.reshape %1646 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1648 = stablehlo.convert %model.layers.14.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1649 = stablehlo.dot_general %1647, %1648, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1650 = stablehlo.reshape %1649 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.14.mlp.down_proj
    %1651 = stablehlo.add %1625, %1650 : tensor<4x1x2048xf32>  // model.layers.14
    %1652 = stablehlo.multiply %1651, %1651 : tensor<4x1x2048xf32>
    %1653 = stablehlo.reduce(%1652 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1654 = stablehlo.reshape %1653 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1655 = stablehlo.multiply %1654, %7 : tensor<4x1x1xf32>
    %1656 = stablehlo.add %1655, %9 : tensor<4x1x1xf32>
    %1657 = stablehlo.rsqrt %1656 : tensor<4x1x1xf32>
    %1658 = stablehlo.broadcast_in_dim %1657, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1659 = stablehlo.multiply %1651, %1658 : tensor<4x1x2048xf32>
    %1660 = stablehlo.convert %model.layers.15.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1661 = stablehlo.broadcast_in_dim %1660, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1662 = stablehlo.multiply %1659, %1661 : tensor<4x1x2048xf32>  // model.layers.15.input_layernorm
    %1663 = stablehlo.reshape %1662 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1664 = stablehlo.convert %model.layers.15.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1665 = stablehlo.dot_general %1663, %1664, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1666 = stablehlo.reshape %1665 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.15.self_attn.q_proj
    %1667 = stablehlo.reshape %1666 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1668 = stablehlo.convert %model.layers.15.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1669 = stablehlo.dot_general %1663, %1668, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1670 = stablehlo.reshape %1669 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.15.self_attn.k_proj
    %1671 = stablehlo.reshape %1670 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1672 = stablehlo.convert %model.layers.15.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1673 = stablehlo.dot_general %1663, %1672, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1674 = stablehlo.reshape %1673 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.15.self_attn.v_proj
    %1675 = stablehlo.reshape %1674 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1676 = stablehlo.reshape %1667 : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x2x32xf32>
    %1677 = stablehlo.slice %1676 [0:4, 0:1, 0:32, 0:1, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1678 = stablehlo.broadcast_in_dim %1677, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1679 = stablehlo.multiply %1678, %44 : tensor<4x1x32x2x32xf32>
    %1680 = stablehlo.slice %1676 [0:4, 0:1, 0:32, 1:2, 0:32] : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x1x32xf32>
    %1681 = stablehlo.broadcast_in_dim %1680, dims = [0, 1, 2, 3, 4] : (tensor<4x1x32x1x32xf32>) -> tensor<4x1x32x2x32xf32>
    %1682 = stablehlo.multiply %1681, %49 : tensor<4x1x32x2x32xf32>
    %1683 = stablehlo.add %1679, %1682 : tensor<4x1x32x2x32xf32>
    %1684 = stablehlo.reshape %1683 : (tensor<4x1x32x2x32xf32>) -> tensor<4x1x32x64xf32>
    %1685 = stablehlo.reshape %1671 : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x2x32xf32>
    %1686 = stablehlo.slice %1685 [0:4, 0:1, 0:8, 0:1, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1687 = stablehlo.broadcast_in_dim %1686, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1688 = stablehlo.multiply %1687, %56 : tensor<4x1x8x2x32xf32>
    %1689 = stablehlo.slice %1685 [0:4, 0:1, 0:8, 1:2, 0:32] : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x1x32xf32>
    %1690 = stablehlo.broadcast_in_dim %1689, dims = [0, 1, 2, 3, 4] : (tensor<4x1x8x1x32xf32>) -> tensor<4x1x8x2x32xf32>
    %1691 = stablehlo.multiply %1690, %60 : tensor<4x1x8x2x32xf32>
    %1692 = stablehlo.add %1688, %1691 : tensor<4x1x8x2x32xf32>
    %1693 = stablehlo.reshape %1692 : (tensor<4x1x8x2x32xf32>) -> tensor<4x1x8x64xf32>
    %1694 = stablehlo.transpose %1693, dims = [0, 2, 3, 1] : (tensor<4x1x8x64xf32>) -> tensor<4x8x64x1xf32>
    %1695 = stablehlo.slice %1694 [0:1, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1696 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.keys, %1695, %65, %65, %65, %67 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1697 = stablehlo.slice %1694 [1:2, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1698 = stablehlo.dynamic_update_slice %1696, %1697, %70, %65, %65, %72 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1699 = stablehlo.slice %1694 [2:3, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1700 = stablehlo.dynamic_update_slice %1698, %1699, %75, %65, %65, %77 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1701 = stablehlo.slice %1694 [3:4, 0:8, 0:64, 0:1] : (tensor<4x8x64x1xf32>) -> tensor<1x8x64x1xf32>
    %1702 = stablehlo.dynamic_update_slice %1700, %1701, %80, %65, %65, %82 : (tensor<4x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x64x256xf32>
    %1703 = stablehlo.transpose %1675, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1704 = stablehlo.slice %1703 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1705 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.values, %1704, %65, %65, %67, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1706 = stablehlo.slice %1703 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1707 = stablehlo.dynamic_update_slice %1705, %1706, %70, %65, %72, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1708 = stablehlo.slice %1703 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1709 = stablehlo.dynamic_update_slice %1707, %1708, %75, %65, %77, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1710 = stablehlo.slice %1703 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1711 = stablehlo.dynamic_update_slice %1709, %1710, %80, %65, %82, %65 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1712 = stablehlo.reshape %1684 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1713 = stablehlo.dot_general %1712, %1702, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x8x4x64xf32>, tensor<4x8x64x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1714 = stablehlo.multiply %1713, %96 : tensor<4x8x1x4x256xf32>
    %1715 = stablehlo.select %108, %1714, %107 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1716 = stablehlo.reduce(%1715 init: %110) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1717 = stablehlo.reshape %1716 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1718 = stablehlo.broadcast_in_dim %1717, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1719 = stablehlo.subtract %1715, %1718 : tensor<4x8x1x4x256xf32>
    %1720 = stablehlo.exponential %1719 : tensor<4x8x1x4x256xf32>
    %1721 = stablehlo.reduce(%1720 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1722 = stablehlo.reshape %1721 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1723 = stablehlo.broadcast_in_dim %1722, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1724 = stablehlo.divide %1720, %1723 : tensor<4x8x1x4x256xf32>
    %1725 = stablehlo.dot_general %1724, %1711, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1726 = stablehlo.transpose %1725, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1727 = stablehlo.reshape %1726 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1728 = stablehlo.reshape %1727 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1729 = stablehlo.convert %model.layers.15.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1730 = stablehlo.dot_general %1728, %1729, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1731 = stablehlo.reshape %1730 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.15.self_attn.o_proj
    %1732 = stablehlo.add %1651, %1731 : tensor<4x1x2048xf32>
    %1733 = stablehlo.multiply %1732, %1732 : tensor<4x1x2048xf32>
    %1734 = stablehlo.reduce(%1733 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1735 = stablehlo.reshape %1734 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1736 = stablehlo.multiply %1735, %7 : tensor<4x1x1xf32>
    %1737 = stablehlo.add %1736, %9 : tensor<4x1x1xf32>
    %1738 = stablehlo.rsqrt %1737 : tensor<4x1x1xf32>
    %1739 = stablehlo.broadcast_in_dim %1738, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1740 = stablehlo.multiply %1732, %1739 : tensor<4x1x2048xf32>
    %1741 = stablehlo.convert %model.layers.15.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1742 = stablehlo.broadcast_in_dim %1741, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1743 = stablehlo.multiply %1740, %1742 : tensor<4x1x2048xf32>  // model.layers.15.post_attention_layernorm
    %1744 = stablehlo.reshape %1743 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1745 = stablehlo.convert %model.layers.15.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1746 = stablehlo.dot_general %1744, %1745, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1747 = stablehlo.reshape %1746 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.15.mlp.gate_proj
    %1748 = stablehlo.logistic %1747 : tensor<4x1x8192xf32>
    %1749 = stablehlo.multiply %1747, %1748 : tensor<4x1x8192xf32>  // model.layers.15.mlp.act_fn
    %1750 = stablehlo.convert %model.layers.15.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1751 = stablehlo.dot_general %1744, %1750, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1752 = stablehlo.reshape %1751 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.15.mlp.up_proj
    %1753 = stablehlo.multiply %1749, %1752 : tensor<4x1x8192xf32>
    %1754 = stablehlo.reshape %1753 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1755 = stablehlo.convert %model.layers.15.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1756 = stablehlo.dot_general %1754, %1755, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1757 = stablehlo.reshape %1756 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.15.mlp.down_proj
    %1758 = stablehlo.add %1732, %1757 : tensor<4x1x2048xf32>  // model.layers.15
    %1759 = stablehlo.multiply %1758, %1758 : tensor<4x1x2048xf32>
    %1760 = stablehlo.reduce(%1759 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1761 = stablehlo.reshape %1760 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1762 = stablehlo.multiply %1761, %7 : tensor<4x1x1xf32>
    %1763 = stablehlo.add %1762, %9 : tensor<4x1x1xf32>
    %1764 = stablehlo.rsqrt %1763 : tensor<4x1x1xf32>
    %1765 = stablehlo.broadcast_in_dim %1764, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1766 = stablehlo.multiply %1758, %1765 : tensor<4x1x2048xf32>
    %1767 = stablehlo.convert %model.norm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1768 = stablehlo.broadcast_in_dim %1767, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1769 = stablehlo.multiply %1766, %1768 : tensor<4x1x2048xf32>  // model.norm
    %1770 = stablehlo.reshape %1769 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1771 = stablehlo.convert %model.embed_tokens.weight : (tensor<128256x2048xbf16>) -> tensor<128256x2048xf32>
    %1772 = stablehlo.dot_general %1770, %1771, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<128256x2048xf32>) -> tensor<4x128256xf32>
    %1773 = stablehlo.reshape %1772 : (tensor<4x128256xf32>) -> tensor<4x1x128256xf32>  // lm_head
    return %1773, %84, %93, %204, %213, %311, %320, %418, %427, %525, %534, %632, %641, %739, %748, %846, %855, %953, %962, %1060, %1069, %1167, %1176, %1274, %1283, %1381, %1390, %1488, %1497, %1595, %1604, %1702, %1711 : tensor<4x1x128256xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x64x256xf32>, tensor<4x8x256x64xf32>
  }
}
