module {
  func.func @main(
    %model.embed_tokens.weight: tensor<128256x2048xbf16>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.0.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.0.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.0.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %rope: tensor<256x2x32xf32>,  // made on the host, blake3 377df8ce7897d0a9
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.0.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.0.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.0.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.0.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.1.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.1.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.1.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.1.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.1.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.1.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.1.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.1.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.1.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.2.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.2.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.2.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.2.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.2.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 5 : index},
    %model.layers.2.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 6 : index},
    %model.layers.2.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.2.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.2.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.2.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.2.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.3.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.3.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.3.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.3.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.3.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 7 : index},
    %model.layers.3.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 8 : index},
    %model.layers.3.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.3.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.3.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.3.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.3.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.4.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.4.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.4.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.4.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.4.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 9 : index},
    %model.layers.4.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 10 : index},
    %model.layers.4.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.4.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.4.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.4.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.4.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.5.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.5.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.5.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.5.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.5.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 11 : index},
    %model.layers.5.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 12 : index},
    %model.layers.5.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.5.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.5.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.5.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.5.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.6.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.6.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.6.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.6.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.6.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 13 : index},
    %model.layers.6.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 14 : index},
    %model.layers.6.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.6.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.6.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.6.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.6.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.7.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.7.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.7.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.7.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.7.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 15 : index},
    %model.layers.7.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 16 : index},
    %model.layers.7.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.7.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.7.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.7.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.7.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.8.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.8.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.8.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.8.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.8.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 17 : index},
    %model.layers.8.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 18 : index},
    %model.layers.8.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.8.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.8.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.8.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.8.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.9.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.9.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.9.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.9.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.9.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 19 : index},
    %model.layers.9.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 20 : index},
    %model.layers.9.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.9.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.9.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.9.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.9.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.10.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.10.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.10.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.10.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.10.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 21 : index},
    %model.layers.10.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 22 : index},
    %model.layers.10.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.10.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.10.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.10.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.10.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.11.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.11.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.11.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.11.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.11.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 23 : index},
    %model.layers.11.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 24 : index},
    %model.layers.11.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.11.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.11.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.11.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.11.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.12.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.12.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.12.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.12.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.12.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 25 : index},
    %model.layers.12.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 26 : index},
    %model.layers.12.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.12.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.12.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.12.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.12.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.13.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.13.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.13.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.13.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.13.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 27 : index},
    %model.layers.13.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 28 : index},
    %model.layers.13.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.13.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.13.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.13.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.13.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.14.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.14.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.14.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.14.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.14.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 29 : index},
    %model.layers.14.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 30 : index},
    %model.layers.14.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.14.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.14.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.14.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.14.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.layers.15.input_layernorm.weight: tensor<2048xbf16>,
    %model.layers.15.self_attn.q_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.15.self_attn.k_proj.weight: tensor<512x2048xbf16>,
    %model.layers.15.self_attn.v_proj.weight: tensor<512x2048xbf16>,
    %model.layers.15.self_attn.keys: tensor<1x8x64x256xf32> {iree.abi.output = 31 : index},
    %model.layers.15.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 32 : index},
    %model.layers.15.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.15.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.15.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.15.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.15.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.norm.weight: tensor<2048xbf16>
  ) -> (tensor<1x1x128256xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2048>}> : (tensor<128256x2048xbf16>, tensor<1x1xi32>) -> tensor<1x2048xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x2048xbf16>) -> tensor<1x1x2048xbf16>
    %2 = stablehlo.convert %1 : (tensor<1x1x2048xbf16>) -> tensor<1x1x2048xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x1x2048xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %7 = stablehlo.constant dense<4.88281250e-4> : tensor<1x1x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x1x1xf32>
    %9 = stablehlo.constant dense<9.99999975e-6> : tensor<1x1x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x1x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x1x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x1x2048xf32>
    %14 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<1x1x2048xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.reshape %16 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %18 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %19 = stablehlo.dot_general %18, %17, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %21 = stablehlo.reshape %20 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %24 = stablehlo.dot_general %23, %17, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.0.self_attn.k_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %28 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %29 = stablehlo.dot_general %28, %17, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %31 = stablehlo.reshape %30 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.0.self_attn.v_proj
    %32 = stablehlo.reshape %31 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %33 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<1xi32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %36 = stablehlo.add %33, %35 : tensor<1x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 32>}> : (tensor<256x2x32xf32>, tensor<1x1xi32>) -> tensor<1x2x32xf32>
    %38 = stablehlo.reshape %37 : (tensor<1x2x32xf32>) -> tensor<1x1x2x32xf32>
    %39 = stablehlo.slice %38 [0:1, 0:1, 1:2, 0:32] : (tensor<1x1x2x32xf32>) -> tensor<1x1x1x32xf32>
    %40 = stablehlo.negate %39 : tensor<1x1x1x32xf32>
    %41 = stablehlo.slice %38 [0:1, 0:1, 0:1, 0:32] : (tensor<1x1x2x32xf32>) -> tensor<1x1x1x32xf32>
    %42 = stablehlo.concatenate %40, %41, dim = 2 : (tensor<1x1x1x32xf32>, tensor<1x1x1x32xf32>) -> tensor<1x1x2x32xf32>
    %43 = stablehlo.reshape %22 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %44 = stablehlo.slice %43 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %45 = stablehlo.reshape %38 : (tensor<1x1x2x32xf32>) -> tensor<1x1x1x2x32xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x32xf32>) -> tensor<1x1x32x2x32xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x1x32x2x32xf32>
    %49 = stablehlo.slice %43 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %50 = stablehlo.reshape %42 : (tensor<1x1x2x32xf32>) -> tensor<1x1x1x2x32xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x32xf32>) -> tensor<1x1x32x2x32xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x1x32x2x32xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x1x32x2x32xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %56 = stablehlo.reshape %27 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %57 = stablehlo.slice %56 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %59 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x32xf32>) -> tensor<1x1x8x2x32xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x1x8x2x32xf32>
    %61 = stablehlo.slice %56 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %63 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x32xf32>) -> tensor<1x1x8x2x32xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x8x2x32xf32>
    %65 = stablehlo.add %60, %64 : tensor<1x1x8x2x32xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %67 = stablehlo.transpose %66, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %68 = stablehlo.constant dense<0> : tensor<i32>
    %69 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %70 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %67, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %71 = stablehlo.transpose %32, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %72 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %71, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %73 = stablehlo.reshape %55 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %74 = stablehlo.dot_general %73, %70, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %75 = stablehlo.constant dense<1.25000000e-1> : tensor<1x8x1x4x256xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x8x1x4x256xf32>
    %77 = stablehlo.reshape %36 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %78 = stablehlo.iota dim = 0 : tensor<256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %81 = stablehlo.subtract %79, %80 : tensor<1x1x256xi32>
    %82 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %83 = stablehlo.compare GE, %81, %82 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %85 = stablehlo.reshape %84 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %86 = stablehlo.constant dense<0xFF800000> : tensor<1x8x1x4x256xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x8x1x4x256xi1>
    %88 = stablehlo.select %87, %76, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %89 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %90 = stablehlo.reduce(%88 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %93 = stablehlo.subtract %88, %92 : tensor<1x8x1x4x256xf32>
    %94 = stablehlo.exponential %93 : tensor<1x8x1x4x256xf32>
    %95 = stablehlo.reduce(%94 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %98 = stablehlo.divide %94, %97 : tensor<1x8x1x4x256xf32>
    %99 = stablehlo.dot_general %98, %72, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %100 = stablehlo.transpose %99, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %103 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %104 = stablehlo.dot_general %103, %102, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %105 = stablehlo.transpose %104, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.0.self_attn.o_proj
    %107 = stablehlo.add %2, %106 : tensor<1x1x2048xf32>
    %108 = stablehlo.multiply %107, %107 : tensor<1x1x2048xf32>
    %109 = stablehlo.reduce(%108 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %110 = stablehlo.reshape %109 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %111 = stablehlo.multiply %110, %7 : tensor<1x1x1xf32>
    %112 = stablehlo.add %111, %9 : tensor<1x1x1xf32>
    %113 = stablehlo.rsqrt %112 : tensor<1x1x1xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %115 = stablehlo.multiply %107, %114 : tensor<1x1x2048xf32>
    %116 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %118 = stablehlo.multiply %115, %117 : tensor<1x1x2048xf32>  // model.layers.0.post_attention_layernorm
    %119 = stablehlo.reshape %118 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %120 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %121 = stablehlo.dot_general %120, %119, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %122 = stablehlo.transpose %121, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %123 = stablehlo.reshape %122 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.0.mlp.gate_proj
    %124 = stablehlo.logistic %123 : tensor<1x1x8192xf32>
    %125 = stablehlo.multiply %123, %124 : tensor<1x1x8192xf32>  // model.layers.0.mlp.act_fn
    %126 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %127 = stablehlo.dot_general %126, %119, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %128 = stablehlo.transpose %127, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %129 = stablehlo.reshape %128 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.0.mlp.up_proj
    %130 = stablehlo.multiply %125, %129 : tensor<1x1x8192xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %132 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %133 = stablehlo.dot_general %132, %131, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %134 = stablehlo.transpose %133, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.0.mlp.down_proj
    %136 = stablehlo.add %107, %135 : tensor<1x1x2048xf32>  // model.layers.0
    %137 = stablehlo.multiply %136, %136 : tensor<1x1x2048xf32>
    %138 = stablehlo.reduce(%137 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %140 = stablehlo.multiply %139, %7 : tensor<1x1x1xf32>
    %141 = stablehlo.add %140, %9 : tensor<1x1x1xf32>
    %142 = stablehlo.rsqrt %141 : tensor<1x1x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %144 = stablehlo.multiply %136, %143 : tensor<1x1x2048xf32>
    %145 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %147 = stablehlo.multiply %144, %146 : tensor<1x1x2048xf32>  // model.layers.1.input_layernorm
    %148 = stablehlo.reshape %147 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %149 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %150 = stablehlo.dot_general %149, %148, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %151 = stablehlo.transpose %150, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.1.self_attn.q_proj
    %153 = stablehlo.reshape %152 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %154 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %155 = stablehlo.dot_general %154, %148, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %156 = stablehlo.transpose %155, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.1.self_attn.k_proj
    %158 = stablehlo.reshape %157 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %159 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %160 = stablehlo.dot_general %159, %148, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %161 = stablehlo.transpose %160, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.1.self_attn.v_proj
    %163 = stablehlo.reshape %162 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %164 = stablehlo.reshape %153 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %165 = stablehlo.slice %164 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %167 = stablehlo.multiply %166, %47 : tensor<1x1x32x2x32xf32>
    %168 = stablehlo.slice %164 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %170 = stablehlo.multiply %169, %52 : tensor<1x1x32x2x32xf32>
    %171 = stablehlo.add %167, %170 : tensor<1x1x32x2x32xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %173 = stablehlo.reshape %158 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %174 = stablehlo.slice %173 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %176 = stablehlo.multiply %175, %59 : tensor<1x1x8x2x32xf32>
    %177 = stablehlo.slice %173 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %179 = stablehlo.multiply %178, %63 : tensor<1x1x8x2x32xf32>
    %180 = stablehlo.add %176, %179 : tensor<1x1x8x2x32xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %182 = stablehlo.transpose %181, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %183 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %182, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %184 = stablehlo.transpose %163, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %185 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %184, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %186 = stablehlo.reshape %172 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %187 = stablehlo.dot_general %186, %183, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %188 = stablehlo.multiply %187, %75 : tensor<1x8x1x4x256xf32>
    %189 = stablehlo.select %87, %188, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %190 = stablehlo.reduce(%189 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %193 = stablehlo.subtract %189, %192 : tensor<1x8x1x4x256xf32>
    %194 = stablehlo.exponential %193 : tensor<1x8x1x4x256xf32>
    %195 = stablehlo.reduce(%194 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %198 = stablehlo.divide %194, %197 : tensor<1x8x1x4x256xf32>
    %199 = stablehlo.dot_general %198, %185, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %200 = stablehlo.transpose %199, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %201 = stablehlo.reshape %200 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %203 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %204 = stablehlo.dot_general %203, %202, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %205 = stablehlo.transpose %204, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.1.self_attn.o_proj
    %207 = stablehlo.add %136, %206 : tensor<1x1x2048xf32>
    %208 = stablehlo.multiply %207, %207 : tensor<1x1x2048xf32>
    %209 = stablehlo.reduce(%208 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %211 = stablehlo.multiply %210, %7 : tensor<1x1x1xf32>
    %212 = stablehlo.add %211, %9 : tensor<1x1x1xf32>
    %213 = stablehlo.rsqrt %212 : tensor<1x1x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %215 = stablehlo.multiply %207, %214 : tensor<1x1x2048xf32>
    %216 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %218 = stablehlo.multiply %215, %217 : tensor<1x1x2048xf32>  // model.layers.1.post_attention_layernorm
    %219 = stablehlo.reshape %218 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %220 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %221 = stablehlo.dot_general %220, %219, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %222 = stablehlo.transpose %221, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %223 = stablehlo.reshape %222 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.1.mlp.gate_proj
    %224 = stablehlo.logistic %223 : tensor<1x1x8192xf32>
    %225 = stablehlo.multiply %223, %224 : tensor<1x1x8192xf32>  // model.layers.1.mlp.act_fn
    %226 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %227 = stablehlo.dot_general %226, %219, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %228 = stablehlo.transpose %227, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.1.mlp.up_proj
    %230 = stablehlo.multiply %225, %229 : tensor<1x1x8192xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %232 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %233 = stablehlo.dot_general %232, %231, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %234 = stablehlo.transpose %233, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.1.mlp.down_proj
    %236 = stablehlo.add %207, %235 : tensor<1x1x2048xf32>  // model.layers.1
    %237 = stablehlo.multiply %236, %236 : tensor<1x1x2048xf32>
    %238 = stablehlo.reduce(%237 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %240 = stablehlo.multiply %239, %7 : tensor<1x1x1xf32>
    %241 = stablehlo.add %240, %9 : tensor<1x1x1xf32>
    %242 = stablehlo.rsqrt %241 : tensor<1x1x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %244 = stablehlo.multiply %236, %243 : tensor<1x1x2048xf32>
    %245 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %247 = stablehlo.multiply %244, %246 : tensor<1x1x2048xf32>  // model.layers.2.input_layernorm
    %248 = stablehlo.reshape %247 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %249 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %250 = stablehlo.dot_general %249, %248, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %251 = stablehlo.transpose %250, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %252 = stablehlo.reshape %251 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.2.self_attn.q_proj
    %253 = stablehlo.reshape %252 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %254 = stablehlo.convert %model.layers.2.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %255 = stablehlo.dot_general %254, %248, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %256 = stablehlo.transpose %255, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %257 = stablehlo.reshape %256 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.2.self_attn.k_proj
    %258 = stablehlo.reshape %257 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %259 = stablehlo.convert %model.layers.2.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %260 = stablehlo.dot_general %259, %248, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %261 = stablehlo.transpose %260, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %262 = stablehlo.reshape %261 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.2.self_attn.v_proj
    %263 = stablehlo.reshape %262 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %264 = stablehlo.reshape %253 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %265 = stablehlo.slice %264 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %267 = stablehlo.multiply %266, %47 : tensor<1x1x32x2x32xf32>
    %268 = stablehlo.slice %264 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %270 = stablehlo.multiply %269, %52 : tensor<1x1x32x2x32xf32>
    %271 = stablehlo.add %267, %270 : tensor<1x1x32x2x32xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %273 = stablehlo.reshape %258 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %274 = stablehlo.slice %273 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %276 = stablehlo.multiply %275, %59 : tensor<1x1x8x2x32xf32>
    %277 = stablehlo.slice %273 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %279 = stablehlo.multiply %278, %63 : tensor<1x1x8x2x32xf32>
    %280 = stablehlo.add %276, %279 : tensor<1x1x8x2x32xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %282 = stablehlo.transpose %281, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %283 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %282, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %284 = stablehlo.transpose %263, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %285 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %284, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %286 = stablehlo.reshape %272 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %287 = stablehlo.dot_general %286, %283, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %288 = stablehlo.multiply %287, %75 : tensor<1x8x1x4x256xf32>
    %289 = stablehlo.select %87, %288, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %290 = stablehlo.reduce(%289 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %293 = stablehlo.subtract %289, %292 : tensor<1x8x1x4x256xf32>
    %294 = stablehlo.exponential %293 : tensor<1x8x1x4x256xf32>
    %295 = stablehlo.reduce(%294 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %298 = stablehlo.divide %294, %297 : tensor<1x8x1x4x256xf32>
    %299 = stablehlo.dot_general %298, %285, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %300 = stablehlo.transpose %299, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %302 = stablehlo.reshape %301 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %303 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %304 = stablehlo.dot_general %303, %302, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %305 = stablehlo.transpose %304, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.2.self_attn.o_proj
    %307 = stablehlo.add %236, %306 : tensor<1x1x2048xf32>
    %308 = stablehlo.multiply %307, %307 : tensor<1x1x2048xf32>
    %309 = stablehlo.reduce(%308 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %311 = stablehlo.multiply %310, %7 : tensor<1x1x1xf32>
    %312 = stablehlo.add %311, %9 : tensor<1x1x1xf32>
    %313 = stablehlo.rsqrt %312 : tensor<1x1x1xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %315 = stablehlo.multiply %307, %314 : tensor<1x1x2048xf32>
    %316 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %318 = stablehlo.multiply %315, %317 : tensor<1x1x2048xf32>  // model.layers.2.post_attention_layernorm
    %319 = stablehlo.reshape %318 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %320 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %321 = stablehlo.dot_general %320, %319, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %322 = stablehlo.transpose %321, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.2.mlp.gate_proj
    %324 = stablehlo.logistic %323 : tensor<1x1x8192xf32>
    %325 = stablehlo.multiply %323, %324 : tensor<1x1x8192xf32>  // model.layers.2.mlp.act_fn
    %326 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %327 = stablehlo.dot_general %326, %319, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %328 = stablehlo.transpose %327, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %329 = stablehlo.reshape %328 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.2.mlp.up_proj
    %330 = stablehlo.multiply %325, %329 : tensor<1x1x8192xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %332 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %333 = stablehlo.dot_general %332, %331, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %334 = stablehlo.transpose %333, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.2.mlp.down_proj
    %336 = stablehlo.add %307, %335 : tensor<1x1x2048xf32>  // model.layers.2
    %337 = stablehlo.multiply %336, %336 : tensor<1x1x2048xf32>
    %338 = stablehlo.reduce(%337 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %340 = stablehlo.multiply %339, %7 : tensor<1x1x1xf32>
    %341 = stablehlo.add %340, %9 : tensor<1x1x1xf32>
    %342 = stablehlo.rsqrt %341 : tensor<1x1x1xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %344 = stablehlo.multiply %336, %343 : tensor<1x1x2048xf32>
    %345 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %347 = stablehlo.multiply %344, %346 : tensor<1x1x2048xf32>  // model.layers.3.input_layernorm
    %348 = stablehlo.reshape %347 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %349 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %350 = stablehlo.dot_general %349, %348, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %351 = stablehlo.transpose %350, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.3.self_attn.q_proj
    %353 = stablehlo.reshape %352 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %354 = stablehlo.convert %model.layers.3.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %355 = stablehlo.dot_general %354, %348, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %356 = stablehlo.transpose %355, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %357 = stablehlo.reshape %356 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.3.self_attn.k_proj
    %358 = stablehlo.reshape %357 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %359 = stablehlo.convert %model.layers.3.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %360 = stablehlo.dot_general %359, %348, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %361 = stablehlo.transpose %360, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.3.self_attn.v_proj
    %363 = stablehlo.reshape %362 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %364 = stablehlo.reshape %353 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %365 = stablehlo.slice %364 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %367 = stablehlo.multiply %366, %47 : tensor<1x1x32x2x32xf32>
    %368 = stablehlo.slice %364 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %370 = stablehlo.multiply %369, %52 : tensor<1x1x32x2x32xf32>
    %371 = stablehlo.add %367, %370 : tensor<1x1x32x2x32xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %373 = stablehlo.reshape %358 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %374 = stablehlo.slice %373 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %376 = stablehlo.multiply %375, %59 : tensor<1x1x8x2x32xf32>
    %377 = stablehlo.slice %373 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %379 = stablehlo.multiply %378, %63 : tensor<1x1x8x2x32xf32>
    %380 = stablehlo.add %376, %379 : tensor<1x1x8x2x32xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %382 = stablehlo.transpose %381, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %383 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.keys, %382, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %384 = stablehlo.transpose %363, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %385 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.values, %384, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %386 = stablehlo.reshape %372 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %387 = stablehlo.dot_general %386, %383, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %388 = stablehlo.multiply %387, %75 : tensor<1x8x1x4x256xf32>
    %389 = stablehlo.select %87, %388, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %390 = stablehlo.reduce(%389 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %391 = stablehlo.reshape %390 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %393 = stablehlo.subtract %389, %392 : tensor<1x8x1x4x256xf32>
    %394 = stablehlo.exponential %393 : tensor<1x8x1x4x256xf32>
    %395 = stablehlo.reduce(%394 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %396 = stablehlo.reshape %395 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %397 = stablehlo.broadcast_in_dim %396, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %398 = stablehlo.divide %394, %397 : tensor<1x8x1x4x256xf32>
    %399 = stablehlo.dot_general %398, %385, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %400 = stablehlo.transpose %399, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %401 = stablehlo.reshape %400 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %402 = stablehlo.reshape %401 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %403 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %404 = stablehlo.dot_general %403, %402, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %405 = stablehlo.transpose %404, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %406 = stablehlo.reshape %405 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.3.self_attn.o_proj
    %407 = stablehlo.add %336, %406 : tensor<1x1x2048xf32>
    %408 = stablehlo.multiply %407, %407 : tensor<1x1x2048xf32>
    %409 = stablehlo.reduce(%408 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %410 = stablehlo.reshape %409 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %411 = stablehlo.multiply %410, %7 : tensor<1x1x1xf32>
    %412 = stablehlo.add %411, %9 : tensor<1x1x1xf32>
    %413 = stablehlo.rsqrt %412 : tensor<1x1x1xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %415 = stablehlo.multiply %407, %414 : tensor<1x1x2048xf32>
    %416 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %417 = stablehlo.broadcast_in_dim %416, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %418 = stablehlo.multiply %415, %417 : tensor<1x1x2048xf32>  // model.layers.3.post_attention_layernorm
    %419 = stablehlo.reshape %418 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %420 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %421 = stablehlo.dot_general %420, %419, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %422 = stablehlo.transpose %421, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %423 = stablehlo.reshape %422 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.3.mlp.gate_proj
    %424 = stablehlo.logistic %423 : tensor<1x1x8192xf32>
    %425 = stablehlo.multiply %423, %424 : tensor<1x1x8192xf32>  // model.layers.3.mlp.act_fn
    %426 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %427 = stablehlo.dot_general %426, %419, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %428 = stablehlo.transpose %427, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %429 = stablehlo.reshape %428 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.3.mlp.up_proj
    %430 = stablehlo.multiply %425, %429 : tensor<1x1x8192xf32>
    %431 = stablehlo.reshape %430 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %432 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %433 = stablehlo.dot_general %432, %431, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %434 = stablehlo.transpose %433, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %435 = stablehlo.reshape %434 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.3.mlp.down_proj
    %436 = stablehlo.add %407, %435 : tensor<1x1x2048xf32>  // model.layers.3
    %437 = stablehlo.multiply %436, %436 : tensor<1x1x2048xf32>
    %438 = stablehlo.reduce(%437 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %440 = stablehlo.multiply %439, %7 : tensor<1x1x1xf32>
    %441 = stablehlo.add %440, %9 : tensor<1x1x1xf32>
    %442 = stablehlo.rsqrt %441 : tensor<1x1x1xf32>
    %443 = stablehlo.broadcast_in_dim %442, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %444 = stablehlo.multiply %436, %443 : tensor<1x1x2048xf32>
    %445 = stablehlo.convert %model.layers.4.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %447 = stablehlo.multiply %444, %446 : tensor<1x1x2048xf32>  // model.layers.4.input_layernorm
    %448 = stablehlo.reshape %447 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %449 = stablehlo.convert %model.layers.4.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %450 = stablehlo.dot_general %449, %448, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %451 = stablehlo.transpose %450, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %452 = stablehlo.reshape %451 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.4.self_attn.q_proj
    %453 = stablehlo.reshape %452 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %454 = stablehlo.convert %model.layers.4.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %455 = stablehlo.dot_general %454, %448, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %456 = stablehlo.transpose %455, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %457 = stablehlo.reshape %456 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.4.self_attn.k_proj
    %458 = stablehlo.reshape %457 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %459 = stablehlo.convert %model.layers.4.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %460 = stablehlo.dot_general %459, %448, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %461 = stablehlo.transpose %460, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %462 = stablehlo.reshape %461 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.4.self_attn.v_proj
    %463 = stablehlo.reshape %462 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %464 = stablehlo.reshape %453 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %465 = stablehlo.slice %464 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %466 = stablehlo.broadcast_in_dim %465, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %467 = stablehlo.multiply %466, %47 : tensor<1x1x32x2x32xf32>
    %468 = stablehlo.slice %464 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %469 = stablehlo.broadcast_in_dim %468, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %470 = stablehlo.multiply %469, %52 : tensor<1x1x32x2x32xf32>
    %471 = stablehlo.add %467, %470 : tensor<1x1x32x2x32xf32>
    %472 = stablehlo.reshape %471 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %473 = stablehlo.reshape %458 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %474 = stablehlo.slice %473 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %475 = stablehlo.broadcast_in_dim %474, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %476 = stablehlo.multiply %475, %59 : tensor<1x1x8x2x32xf32>
    %477 = stablehlo.slice %473 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %478 = stablehlo.broadcast_in_dim %477, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %479 = stablehlo.multiply %478, %63 : tensor<1x1x8x2x32xf32>
    %480 = stablehlo.add %476, %479 : tensor<1x1x8x2x32xf32>
    %481 = stablehlo.reshape %480 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %482 = stablehlo.transpose %481, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %483 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.keys, %482, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %484 = stablehlo.transpose %463, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %485 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.values, %484, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %486 = stablehlo.reshape %472 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %487 = stablehlo.dot_general %486, %483, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %488 = stablehlo.multiply %487, %75 : tensor<1x8x1x4x256xf32>
    %489 = stablehlo.select %87, %488, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %490 = stablehlo.reduce(%489 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %491 = stablehlo.reshape %490 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %492 = stablehlo.broadcast_in_dim %491, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %493 = stablehlo.subtract %489, %492 : tensor<1x8x1x4x256xf32>
    %494 = stablehlo.exponential %493 : tensor<1x8x1x4x256xf32>
    %495 = stablehlo.reduce(%494 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %496 = stablehlo.reshape %495 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %497 = stablehlo.broadcast_in_dim %496, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %498 = stablehlo.divide %494, %497 : tensor<1x8x1x4x256xf32>
    %499 = stablehlo.dot_general %498, %485, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %500 = stablehlo.transpose %499, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %501 = stablehlo.reshape %500 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %502 = stablehlo.reshape %501 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %503 = stablehlo.convert %model.layers.4.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %504 = stablehlo.dot_general %503, %502, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %505 = stablehlo.transpose %504, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %506 = stablehlo.reshape %505 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.4.self_attn.o_proj
    %507 = stablehlo.add %436, %506 : tensor<1x1x2048xf32>
    %508 = stablehlo.multiply %507, %507 : tensor<1x1x2048xf32>
    %509 = stablehlo.reduce(%508 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %510 = stablehlo.reshape %509 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %511 = stablehlo.multiply %510, %7 : tensor<1x1x1xf32>
    %512 = stablehlo.add %511, %9 : tensor<1x1x1xf32>
    %513 = stablehlo.rsqrt %512 : tensor<1x1x1xf32>
    %514 = stablehlo.broadcast_in_dim %513, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %515 = stablehlo.multiply %507, %514 : tensor<1x1x2048xf32>
    %516 = stablehlo.convert %model.layers.4.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %517 = stablehlo.broadcast_in_dim %516, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %518 = stablehlo.multiply %515, %517 : tensor<1x1x2048xf32>  // model.layers.4.post_attention_layernorm
    %519 = stablehlo.reshape %518 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %520 = stablehlo.convert %model.layers.4.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %521 = stablehlo.dot_general %520, %519, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %522 = stablehlo.transpose %521, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %523 = stablehlo.reshape %522 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.4.mlp.gate_proj
    %524 = stablehlo.logistic %523 : tensor<1x1x8192xf32>
    %525 = stablehlo.multiply %523, %524 : tensor<1x1x8192xf32>  // model.layers.4.mlp.act_fn
    %526 = stablehlo.convert %model.layers.4.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %527 = stablehlo.dot_general %526, %519, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %528 = stablehlo.transpose %527, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %529 = stablehlo.reshape %528 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.4.mlp.up_proj
    %530 = stablehlo.multiply %525, %529 : tensor<1x1x8192xf32>
    %531 = stablehlo.reshape %530 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %532 = stablehlo.convert %model.layers.4.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %533 = stablehlo.dot_general %532, %531, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %534 = stablehlo.transpose %533, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %535 = stablehlo.reshape %534 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.4.mlp.down_proj
    %536 = stablehlo.add %507, %535 : tensor<1x1x2048xf32>  // model.layers.4
    %537 = stablehlo.multiply %536, %536 : tensor<1x1x2048xf32>
    %538 = stablehlo.reduce(%537 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %539 = stablehlo.reshape %538 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %540 = stablehlo.multiply %539, %7 : tensor<1x1x1xf32>
    %541 = stablehlo.add %540, %9 : tensor<1x1x1xf32>
    %542 = stablehlo.rsqrt %541 : tensor<1x1x1xf32>
    %543 = stablehlo.broadcast_in_dim %542, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %544 = stablehlo.multiply %536, %543 : tensor<1x1x2048xf32>
    %545 = stablehlo.convert %model.layers.5.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %546 = stablehlo.broadcast_in_dim %545, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %547 = stablehlo.multiply %544, %546 : tensor<1x1x2048xf32>  // model.layers.5.input_layernorm
    %548 = stablehlo.reshape %547 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %549 = stablehlo.convert %model.layers.5.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %550 = stablehlo.dot_general %549, %548, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %551 = stablehlo.transpose %550, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %552 = stablehlo.reshape %551 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.5.self_attn.q_proj
    %553 = stablehlo.reshape %552 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %554 = stablehlo.convert %model.layers.5.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %555 = stablehlo.dot_general %554, %548, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %556 = stablehlo.transpose %555, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %557 = stablehlo.reshape %556 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.5.self_attn.k_proj
    %558 = stablehlo.reshape %557 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %559 = stablehlo.convert %model.layers.5.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %560 = stablehlo.dot_general %559, %548, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %561 = stablehlo.transpose %560, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %562 = stablehlo.reshape %561 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.5.self_attn.v_proj
    %563 = stablehlo.reshape %562 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %564 = stablehlo.reshape %553 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %565 = stablehlo.slice %564 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %566 = stablehlo.broadcast_in_dim %565, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %567 = stablehlo.multiply %566, %47 : tensor<1x1x32x2x32xf32>
    %568 = stablehlo.slice %564 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %569 = stablehlo.broadcast_in_dim %568, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %570 = stablehlo.multiply %569, %52 : tensor<1x1x32x2x32xf32>
    %571 = stablehlo.add %567, %570 : tensor<1x1x32x2x32xf32>
    %572 = stablehlo.reshape %571 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %573 = stablehlo.reshape %558 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %574 = stablehlo.slice %573 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %575 = stablehlo.broadcast_in_dim %574, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %576 = stablehlo.multiply %575, %59 : tensor<1x1x8x2x32xf32>
    %577 = stablehlo.slice %573 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %578 = stablehlo.broadcast_in_dim %577, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %579 = stablehlo.multiply %578, %63 : tensor<1x1x8x2x32xf32>
    %580 = stablehlo.add %576, %579 : tensor<1x1x8x2x32xf32>
    %581 = stablehlo.reshape %580 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %582 = stablehlo.transpose %581, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %583 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.keys, %582, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %584 = stablehlo.transpose %563, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %585 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.values, %584, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %586 = stablehlo.reshape %572 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %587 = stablehlo.dot_general %586, %583, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %588 = stablehlo.multiply %587, %75 : tensor<1x8x1x4x256xf32>
    %589 = stablehlo.select %87, %588, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %590 = stablehlo.reduce(%589 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %591 = stablehlo.reshape %590 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %592 = stablehlo.broadcast_in_dim %591, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %593 = stablehlo.subtract %589, %592 : tensor<1x8x1x4x256xf32>
    %594 = stablehlo.exponential %593 : tensor<1x8x1x4x256xf32>
    %595 = stablehlo.reduce(%594 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %596 = stablehlo.reshape %595 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %597 = stablehlo.broadcast_in_dim %596, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %598 = stablehlo.divide %594, %597 : tensor<1x8x1x4x256xf32>
    %599 = stablehlo.dot_general %598, %585, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %600 = stablehlo.transpose %599, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %601 = stablehlo.reshape %600 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %602 = stablehlo.reshape %601 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %603 = stablehlo.convert %model.layers.5.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %604 = stablehlo.dot_general %603, %602, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %605 = stablehlo.transpose %604, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %606 = stablehlo.reshape %605 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.5.self_attn.o_proj
    %607 = stablehlo.add %536, %606 : tensor<1x1x2048xf32>
    %608 = stablehlo.multiply %607, %607 : tensor<1x1x2048xf32>
    %609 = stablehlo.reduce(%608 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %610 = stablehlo.reshape %609 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %611 = stablehlo.multiply %610, %7 : tensor<1x1x1xf32>
    %612 = stablehlo.add %611, %9 : tensor<1x1x1xf32>
    %613 = stablehlo.rsqrt %612 : tensor<1x1x1xf32>
    %614 = stablehlo.broadcast_in_dim %613, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %615 = stablehlo.multiply %607, %614 : tensor<1x1x2048xf32>
    %616 = stablehlo.convert %model.layers.5.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %617 = stablehlo.broadcast_in_dim %616, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %618 = stablehlo.multiply %615, %617 : tensor<1x1x2048xf32>  // model.layers.5.post_attention_layernorm
    %619 = stablehlo.reshape %618 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %620 = stablehlo.convert %model.layers.5.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %621 = stablehlo.dot_general %620, %619, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %622 = stablehlo.transpose %621, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %623 = stablehlo.reshape %622 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.5.mlp.gate_proj
    %624 = stablehlo.logistic %623 : tensor<1x1x8192xf32>
    %625 = stablehlo.multiply %623, %624 : tensor<1x1x8192xf32>  // model.layers.5.mlp.act_fn
    %626 = stablehlo.convert %model.layers.5.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %627 = stablehlo.dot_general %626, %619, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %628 = stablehlo.transpose %627, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %629 = stablehlo.reshape %628 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.5.mlp.up_proj
    %630 = stablehlo.multiply %625, %629 : tensor<1x1x8192xf32>
    %631 = stablehlo.reshape %630 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %632 = stablehlo.convert %model.layers.5.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %633 = stablehlo.dot_general %632, %631, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %634 = stablehlo.transpose %633, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %635 = stablehlo.reshape %634 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.5.mlp.down_proj
    %636 = stablehlo.add %607, %635 : tensor<1x1x2048xf32>  // model.layers.5
    %637 = stablehlo.multiply %636, %636 : tensor<1x1x2048xf32>
    %638 = stablehlo.reduce(%637 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %639 = stablehlo.reshape %638 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %640 = stablehlo.multiply %639, %7 : tensor<1x1x1xf32>
    %641 = stablehlo.add %640, %9 : tensor<1x1x1xf32>
    %642 = stablehlo.rsqrt %641 : tensor<1x1x1xf32>
    %643 = stablehlo.broadcast_in_dim %642, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %644 = stablehlo.multiply %636, %643 : tensor<1x1x2048xf32>
    %645 = stablehlo.convert %model.layers.6.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %646 = stablehlo.broadcast_in_dim %645, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %647 = stablehlo.multiply %644, %646 : tensor<1x1x2048xf32>  // model.layers.6.input_layernorm
    %648 = stablehlo.reshape %647 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %649 = stablehlo.convert %model.layers.6.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %650 = stablehlo.dot_general %649, %648, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %651 = stablehlo.transpose %650, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %652 = stablehlo.reshape %651 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.6.self_attn.q_proj
    %653 = stablehlo.reshape %652 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %654 = stablehlo.convert %model.layers.6.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %655 = stablehlo.dot_general %654, %648, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %656 = stablehlo.transpose %655, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %657 = stablehlo.reshape %656 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.6.self_attn.k_proj
    %658 = stablehlo.reshape %657 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %659 = stablehlo.convert %model.layers.6.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %660 = stablehlo.dot_general %659, %648, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %661 = stablehlo.transpose %660, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %662 = stablehlo.reshape %661 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.6.self_attn.v_proj
    %663 = stablehlo.reshape %662 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %664 = stablehlo.reshape %653 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %665 = stablehlo.slice %664 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %666 = stablehlo.broadcast_in_dim %665, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %667 = stablehlo.multiply %666, %47 : tensor<1x1x32x2x32xf32>
    %668 = stablehlo.slice %664 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %669 = stablehlo.broadcast_in_dim %668, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %670 = stablehlo.multiply %669, %52 : tensor<1x1x32x2x32xf32>
    %671 = stablehlo.add %667, %670 : tensor<1x1x32x2x32xf32>
    %672 = stablehlo.reshape %671 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %673 = stablehlo.reshape %658 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %674 = stablehlo.slice %673 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %675 = stablehlo.broadcast_in_dim %674, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %676 = stablehlo.multiply %675, %59 : tensor<1x1x8x2x32xf32>
    %677 = stablehlo.slice %673 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %678 = stablehlo.broadcast_in_dim %677, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %679 = stablehlo.multiply %678, %63 : tensor<1x1x8x2x32xf32>
    %680 = stablehlo.add %676, %679 : tensor<1x1x8x2x32xf32>
    %681 = stablehlo.reshape %680 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %682 = stablehlo.transpose %681, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %683 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.keys, %682, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %684 = stablehlo.transpose %663, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %685 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.values, %684, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %686 = stablehlo.reshape %672 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %687 = stablehlo.dot_general %686, %683, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %688 = stablehlo.multiply %687, %75 : tensor<1x8x1x4x256xf32>
    %689 = stablehlo.select %87, %688, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %690 = stablehlo.reduce(%689 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %691 = stablehlo.reshape %690 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %692 = stablehlo.broadcast_in_dim %691, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %693 = stablehlo.subtract %689, %692 : tensor<1x8x1x4x256xf32>
    %694 = stablehlo.exponential %693 : tensor<1x8x1x4x256xf32>
    %695 = stablehlo.reduce(%694 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %696 = stablehlo.reshape %695 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %697 = stablehlo.broadcast_in_dim %696, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %698 = stablehlo.divide %694, %697 : tensor<1x8x1x4x256xf32>
    %699 = stablehlo.dot_general %698, %685, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %700 = stablehlo.transpose %699, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %701 = stablehlo.reshape %700 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %702 = stablehlo.reshape %701 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %703 = stablehlo.convert %model.layers.6.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %704 = stablehlo.dot_general %703, %702, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %705 = stablehlo.transpose %704, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %706 = stablehlo.reshape %705 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.6.self_attn.o_proj
    %707 = stablehlo.add %636, %706 : tensor<1x1x2048xf32>
    %708 = stablehlo.multiply %707, %707 : tensor<1x1x2048xf32>
    %709 = stablehlo.reduce(%708 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %710 = stablehlo.reshape %709 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %711 = stablehlo.multiply %710, %7 : tensor<1x1x1xf32>
    %712 = stablehlo.add %711, %9 : tensor<1x1x1xf32>
    %713 = stablehlo.rsqrt %712 : tensor<1x1x1xf32>
    %714 = stablehlo.broadcast_in_dim %713, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %715 = stablehlo.multiply %707, %714 : tensor<1x1x2048xf32>
    %716 = stablehlo.convert %model.layers.6.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %717 = stablehlo.broadcast_in_dim %716, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %718 = stablehlo.multiply %715, %717 : tensor<1x1x2048xf32>  // model.layers.6.post_attention_layernorm
    %719 = stablehlo.reshape %718 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %720 = stablehlo.convert %model.layers.6.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %721 = stablehlo.dot_general %720, %719, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %722 = stablehlo.transpose %721, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %723 = stablehlo.reshape %722 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.6.mlp.gate_proj
    %724 = stablehlo.logistic %723 : tensor<1x1x8192xf32>
    %725 = stablehlo.multiply %723, %724 : tensor<1x1x8192xf32>  // model.layers.6.mlp.act_fn
    %726 = stablehlo.convert %model.layers.6.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %727 = stablehlo.dot_general %726, %719, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %728 = stablehlo.transpose %727, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %729 = stablehlo.reshape %728 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.6.mlp.up_proj
    %730 = stablehlo.multiply %725, %729 : tensor<1x1x8192xf32>
    %731 = stablehlo.reshape %730 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %732 = stablehlo.convert %model.layers.6.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %733 = stablehlo.dot_general %732, %731, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %734 = stablehlo.transpose %733, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %735 = stablehlo.reshape %734 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.6.mlp.down_proj
    %736 = stablehlo.add %707, %735 : tensor<1x1x2048xf32>  // model.layers.6
    %737 = stablehlo.multiply %736, %736 : tensor<1x1x2048xf32>
    %738 = stablehlo.reduce(%737 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %739 = stablehlo.reshape %738 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %740 = stablehlo.multiply %739, %7 : tensor<1x1x1xf32>
    %741 = stablehlo.add %740, %9 : tensor<1x1x1xf32>
    %742 = stablehlo.rsqrt %741 : tensor<1x1x1xf32>
    %743 = stablehlo.broadcast_in_dim %742, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %744 = stablehlo.multiply %736, %743 : tensor<1x1x2048xf32>
    %745 = stablehlo.convert %model.layers.7.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %746 = stablehlo.broadcast_in_dim %745, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %747 = stablehlo.multiply %744, %746 : tensor<1x1x2048xf32>  // model.layers.7.input_layernorm
    %748 = stablehlo.reshape %747 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %749 = stablehlo.convert %model.layers.7.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %750 = stablehlo.dot_general %749, %748, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %751 = stablehlo.transpose %750, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %752 = stablehlo.reshape %751 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.7.self_attn.q_proj
    %753 = stablehlo.reshape %752 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %754 = stablehlo.convert %model.layers.7.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %755 = stablehlo.dot_general %754, %748, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %756 = stablehlo.transpose %755, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %757 = stablehlo.reshape %756 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.7.self_attn.k_proj
    %758 = stablehlo.reshape %757 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %759 = stablehlo.convert %model.layers.7.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %760 = stablehlo.dot_general %759, %748, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %761 = stablehlo.transpose %760, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %762 = stablehlo.reshape %761 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.7.self_attn.v_proj
    %763 = stablehlo.reshape %762 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %764 = stablehlo.reshape %753 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %765 = stablehlo.slice %764 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %766 = stablehlo.broadcast_in_dim %765, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %767 = stablehlo.multiply %766, %47 : tensor<1x1x32x2x32xf32>
    %768 = stablehlo.slice %764 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %769 = stablehlo.broadcast_in_dim %768, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %770 = stablehlo.multiply %769, %52 : tensor<1x1x32x2x32xf32>
    %771 = stablehlo.add %767, %770 : tensor<1x1x32x2x32xf32>
    %772 = stablehlo.reshape %771 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %773 = stablehlo.reshape %758 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %774 = stablehlo.slice %773 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %775 = stablehlo.broadcast_in_dim %774, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %776 = stablehlo.multiply %775, %59 : tensor<1x1x8x2x32xf32>
    %777 = stablehlo.slice %773 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %778 = stablehlo.broadcast_in_dim %777, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %779 = stablehlo.multiply %778, %63 : tensor<1x1x8x2x32xf32>
    %780 = stablehlo.add %776, %779 : tensor<1x1x8x2x32xf32>
    %781 = stablehlo.reshape %780 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %782 = stablehlo.transpose %781, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %783 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.keys, %782, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %784 = stablehlo.transpose %763, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %785 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.values, %784, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %786 = stablehlo.reshape %772 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %787 = stablehlo.dot_general %786, %783, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %788 = stablehlo.multiply %787, %75 : tensor<1x8x1x4x256xf32>
    %789 = stablehlo.select %87, %788, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %790 = stablehlo.reduce(%789 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %791 = stablehlo.reshape %790 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %792 = stablehlo.broadcast_in_dim %791, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %793 = stablehlo.subtract %789, %792 : tensor<1x8x1x4x256xf32>
    %794 = stablehlo.exponential %793 : tensor<1x8x1x4x256xf32>
    %795 = stablehlo.reduce(%794 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %796 = stablehlo.reshape %795 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %797 = stablehlo.broadcast_in_dim %796, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %798 = stablehlo.divide %794, %797 : tensor<1x8x1x4x256xf32>
    %799 = stablehlo.dot_general %798, %785, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %800 = stablehlo.transpose %799, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %801 = stablehlo.reshape %800 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %802 = stablehlo.reshape %801 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %803 = stablehlo.convert %model.layers.7.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %804 = stablehlo.dot_general %803, %802, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %805 = stablehlo.transpose %804, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %806 = stablehlo.reshape %805 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.7.self_attn.o_proj
    %807 = stablehlo.add %736, %806 : tensor<1x1x2048xf32>
    %808 = stablehlo.multiply %807, %807 : tensor<1x1x2048xf32>
    %809 = stablehlo.reduce(%808 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %810 = stablehlo.reshape %809 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %811 = stablehlo.multiply %810, %7 : tensor<1x1x1xf32>
    %812 = stablehlo.add %811, %9 : tensor<1x1x1xf32>
    %813 = stablehlo.rsqrt %812 : tensor<1x1x1xf32>
    %814 = stablehlo.broadcast_in_dim %813, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %815 = stablehlo.multiply %807, %814 : tensor<1x1x2048xf32>
    %816 = stablehlo.convert %model.layers.7.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %817 = stablehlo.broadcast_in_dim %816, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %818 = stablehlo.multiply %815, %817 : tensor<1x1x2048xf32>  // model.layers.7.post_attention_layernorm
    %819 = stablehlo.reshape %818 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %820 = stablehlo.convert %model.layers.7.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %821 = stablehlo.dot_general %820, %819, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %822 = stablehlo.transpose %821, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %823 = stablehlo.reshape %822 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.7.mlp.gate_proj
    %824 = stablehlo.logistic %823 : tensor<1x1x8192xf32>
    %825 = stablehlo.multiply %823, %824 : tensor<1x1x8192xf32>  // model.layers.7.mlp.act_fn
    %826 = stablehlo.convert %model.layers.7.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %827 = stablehlo.dot_general %826, %819, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %828 = stablehlo.transpose %827, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %829 = stablehlo.reshape %828 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.7.mlp.up_proj
    %830 = stablehlo.multiply %825, %829 : tensor<1x1x8192xf32>
    %831 = stablehlo.reshape %830 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %832 = stablehlo.convert %model.layers.7.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %833 = stablehlo.dot_general %832, %831, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %834 = stablehlo.transpose %833, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %835 = stablehlo.reshape %834 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.7.mlp.down_proj
    %836 = stablehlo.add %807, %835 : tensor<1x1x2048xf32>  // model.layers.7
    %837 = stablehlo.multiply %836, %836 : tensor<1x1x2048xf32>
    %838 = stablehlo.reduce(%837 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %839 = stablehlo.reshape %838 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %840 = stablehlo.multiply %839, %7 : tensor<1x1x1xf32>
    %841 = stablehlo.add %840, %9 : tensor<1x1x1xf32>
    %842 = stablehlo.rsqrt %841 : tensor<1x1x1xf32>
    %843 = stablehlo.broadcast_in_dim %842, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %844 = stablehlo.multiply %836, %843 : tensor<1x1x2048xf32>
    %845 = stablehlo.convert %model.layers.8.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %846 = stablehlo.broadcast_in_dim %845, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %847 = stablehlo.multiply %844, %846 : tensor<1x1x2048xf32>  // model.layers.8.input_layernorm
    %848 = stablehlo.reshape %847 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %849 = stablehlo.convert %model.layers.8.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %850 = stablehlo.dot_general %849, %848, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %851 = stablehlo.transpose %850, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %852 = stablehlo.reshape %851 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.8.self_attn.q_proj
    %853 = stablehlo.reshape %852 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %854 = stablehlo.convert %model.layers.8.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %855 = stablehlo.dot_general %854, %848, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %856 = stablehlo.transpose %855, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %857 = stablehlo.reshape %856 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.8.self_attn.k_proj
    %858 = stablehlo.reshape %857 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %859 = stablehlo.convert %model.layers.8.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %860 = stablehlo.dot_general %859, %848, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %861 = stablehlo.transpose %860, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %862 = stablehlo.reshape %861 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.8.self_attn.v_proj
    %863 = stablehlo.reshape %862 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %864 = stablehlo.reshape %853 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %865 = stablehlo.slice %864 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %866 = stablehlo.broadcast_in_dim %865, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %867 = stablehlo.multiply %866, %47 : tensor<1x1x32x2x32xf32>
    %868 = stablehlo.slice %864 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %869 = stablehlo.broadcast_in_dim %868, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %870 = stablehlo.multiply %869, %52 : tensor<1x1x32x2x32xf32>
    %871 = stablehlo.add %867, %870 : tensor<1x1x32x2x32xf32>
    %872 = stablehlo.reshape %871 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %873 = stablehlo.reshape %858 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %874 = stablehlo.slice %873 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %875 = stablehlo.broadcast_in_dim %874, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %876 = stablehlo.multiply %875, %59 : tensor<1x1x8x2x32xf32>
    %877 = stablehlo.slice %873 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %878 = stablehlo.broadcast_in_dim %877, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %879 = stablehlo.multiply %878, %63 : tensor<1x1x8x2x32xf32>
    %880 = stablehlo.add %876, %879 : tensor<1x1x8x2x32xf32>
    %881 = stablehlo.reshape %880 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %882 = stablehlo.transpose %881, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %883 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.keys, %882, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %884 = stablehlo.transpose %863, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %885 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.values, %884, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %886 = stablehlo.reshape %872 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %887 = stablehlo.dot_general %886, %883, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %888 = stablehlo.multiply %887, %75 : tensor<1x8x1x4x256xf32>
    %889 = stablehlo.select %87, %888, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %890 = stablehlo.reduce(%889 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %891 = stablehlo.reshape %890 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %892 = stablehlo.broadcast_in_dim %891, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %893 = stablehlo.subtract %889, %892 : tensor<1x8x1x4x256xf32>
    %894 = stablehlo.exponential %893 : tensor<1x8x1x4x256xf32>
    %895 = stablehlo.reduce(%894 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %896 = stablehlo.reshape %895 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %897 = stablehlo.broadcast_in_dim %896, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %898 = stablehlo.divide %894, %897 : tensor<1x8x1x4x256xf32>
    %899 = stablehlo.dot_general %898, %885, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %900 = stablehlo.transpose %899, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %901 = stablehlo.reshape %900 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %902 = stablehlo.reshape %901 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %903 = stablehlo.convert %model.layers.8.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %904 = stablehlo.dot_general %903, %902, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %905 = stablehlo.transpose %904, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %906 = stablehlo.reshape %905 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.8.self_attn.o_proj
    %907 = stablehlo.add %836, %906 : tensor<1x1x2048xf32>
    %908 = stablehlo.multiply %907, %907 : tensor<1x1x2048xf32>
    %909 = stablehlo.reduce(%908 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %910 = stablehlo.reshape %909 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %911 = stablehlo.multiply %910, %7 : tensor<1x1x1xf32>
    %912 = stablehlo.add %911, %9 : tensor<1x1x1xf32>
    %913 = stablehlo.rsqrt %912 : tensor<1x1x1xf32>
    %914 = stablehlo.broadcast_in_dim %913, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %915 = stablehlo.multiply %907, %914 : tensor<1x1x2048xf32>
    %916 = stablehlo.convert %model.layers.8.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %917 = stablehlo.broadcast_in_dim %916, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %918 = stablehlo.multiply %915, %917 : tensor<1x1x2048xf32>  // model.layers.8.post_attention_layernorm
    %919 = stablehlo.reshape %918 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %920 = stablehlo.convert %model.layers.8.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %921 = stablehlo.dot_general %920, %919, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %922 = stablehlo.transpose %921, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %923 = stablehlo.reshape %922 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.8.mlp.gate_proj
    %924 = stablehlo.logistic %923 : tensor<1x1x8192xf32>
    %925 = stablehlo.multiply %923, %924 : tensor<1x1x8192xf32>  // model.layers.8.mlp.act_fn
    %926 = stablehlo.convert %model.layers.8.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %927 = stablehlo.dot_general %926, %919, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %928 = stablehlo.transpose %927, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %929 = stablehlo.reshape %928 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.8.mlp.up_proj
    %930 = stablehlo.multiply %925, %929 : tensor<1x1x8192xf32>
    %931 = stablehlo.reshape %930 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %932 = stablehlo.convert %model.layers.8.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %933 = stablehlo.dot_general %932, %931, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %934 = stablehlo.transpose %933, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %935 = stablehlo.reshape %934 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.8.mlp.down_proj
    %936 = stablehlo.add %907, %935 : tensor<1x1x2048xf32>  // model.layers.8
    %937 = stablehlo.multiply %936, %936 : tensor<1x1x2048xf32>
    %938 = stablehlo.reduce(%937 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %939 = stablehlo.reshape %938 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %940 = stablehlo.multiply %939, %7 : tensor<1x1x1xf32>
    %941 = stablehlo.add %940, %9 : tensor<1x1x1xf32>
    %942 = stablehlo.rsqrt %941 : tensor<1x1x1xf32>
    %943 = stablehlo.broadcast_in_dim %942, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %944 = stablehlo.multiply %936, %943 : tensor<1x1x2048xf32>
    %945 = stablehlo.convert %model.layers.9.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %946 = stablehlo.broadcast_in_dim %945, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %947 = stablehlo.multiply %944, %946 : tensor<1x1x2048xf32>  // model.layers.9.input_layernorm
    %948 = stablehlo.reshape %947 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %949 = stablehlo.convert %model.layers.9.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %950 = stablehlo.dot_general %949, %948, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %951 = stablehlo.transpose %950, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %952 = stablehlo.reshape %951 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.9.self_attn.q_proj
    %953 = stablehlo.reshape %952 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %954 = stablehlo.convert %model.layers.9.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %955 = stablehlo.dot_general %954, %948, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %956 = stablehlo.transpose %955, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %957 = stablehlo.reshape %956 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.9.self_attn.k_proj
    %958 = stablehlo.reshape %957 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %959 = stablehlo.convert %model.layers.9.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %960 = stablehlo.dot_general %959, %948, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %961 = stablehlo.transpose %960, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %962 = stablehlo.reshape %961 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.9.self_attn.v_proj
    %963 = stablehlo.reshape %962 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %964 = stablehlo.reshape %953 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %965 = stablehlo.slice %964 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %966 = stablehlo.broadcast_in_dim %965, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %967 = stablehlo.multiply %966, %47 : tensor<1x1x32x2x32xf32>
    %968 = stablehlo.slice %964 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %969 = stablehlo.broadcast_in_dim %968, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %970 = stablehlo.multiply %969, %52 : tensor<1x1x32x2x32xf32>
    %971 = stablehlo.add %967, %970 : tensor<1x1x32x2x32xf32>
    %972 = stablehlo.reshape %971 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %973 = stablehlo.reshape %958 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %974 = stablehlo.slice %973 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %975 = stablehlo.broadcast_in_dim %974, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %976 = stablehlo.multiply %975, %59 : tensor<1x1x8x2x32xf32>
    %977 = stablehlo.slice %973 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %978 = stablehlo.broadcast_in_dim %977, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %979 = stablehlo.multiply %978, %63 : tensor<1x1x8x2x32xf32>
    %980 = stablehlo.add %976, %979 : tensor<1x1x8x2x32xf32>
    %981 = stablehlo.reshape %980 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %982 = stablehlo.transpose %981, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %983 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.keys, %982, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %984 = stablehlo.transpose %963, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %985 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.values, %984, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %986 = stablehlo.reshape %972 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %987 = stablehlo.dot_general %986, %983, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %988 = stablehlo.multiply %987, %75 : tensor<1x8x1x4x256xf32>
    %989 = stablehlo.select %87, %988, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %990 = stablehlo.reduce(%989 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %991 = stablehlo.reshape %990 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %992 = stablehlo.broadcast_in_dim %991, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %993 = stablehlo.subtract %989, %992 : tensor<1x8x1x4x256xf32>
    %994 = stablehlo.exponential %993 : tensor<1x8x1x4x256xf32>
    %995 = stablehlo.reduce(%994 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %996 = stablehlo.reshape %995 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %997 = stablehlo.broadcast_in_dim %996, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %998 = stablehlo.divide %994, %997 : tensor<1x8x1x4x256xf32>
    %999 = stablehlo.dot_general %998, %985, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1000 = stablehlo.transpose %999, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1001 = stablehlo.reshape %1000 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1002 = stablehlo.reshape %1001 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1003 = stablehlo.convert %model.layers.9.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1004 = stablehlo.dot_general %1003, %1002, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1005 = stablehlo.transpose %1004, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1006 = stablehlo.reshape %1005 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.9.self_attn.o_proj
    %1007 = stablehlo.add %936, %1006 : tensor<1x1x2048xf32>
    %1008 = stablehlo.multiply %1007, %1007 : tensor<1x1x2048xf32>
    %1009 = stablehlo.reduce(%1008 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1010 = stablehlo.reshape %1009 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1011 = stablehlo.multiply %1010, %7 : tensor<1x1x1xf32>
    %1012 = stablehlo.add %1011, %9 : tensor<1x1x1xf32>
    %1013 = stablehlo.rsqrt %1012 : tensor<1x1x1xf32>
    %1014 = stablehlo.broadcast_in_dim %1013, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1015 = stablehlo.multiply %1007, %1014 : tensor<1x1x2048xf32>
    %1016 = stablehlo.convert %model.layers.9.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1017 = stablehlo.broadcast_in_dim %1016, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1018 = stablehlo.multiply %1015, %1017 : tensor<1x1x2048xf32>  // model.layers.9.post_attention_layernorm
    %1019 = stablehlo.reshape %1018 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1020 = stablehlo.convert %model.layers.9.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1021 = stablehlo.dot_general %1020, %1019, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1022 = stablehlo.transpose %1021, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1023 = stablehlo.reshape %1022 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.9.mlp.gate_proj
    %1024 = stablehlo.logistic %1023 : tensor<1x1x8192xf32>
    %1025 = stablehlo.multiply %1023, %1024 : tensor<1x1x8192xf32>  // model.layers.9.mlp.act_fn
    %1026 = stablehlo.convert %model.layers.9.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1027 = stablehlo.dot_general %1026, %1019, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1028 = stablehlo.transpose %1027, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1029 = stablehlo.reshape %1028 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.9.mlp.up_proj
    %1030 = stablehlo.multiply %1025, %1029 : tensor<1x1x8192xf32>
    %1031 = stablehlo.reshape %1030 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1032 = stablehlo.convert %model.layers.9.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1033 = stablehlo.dot_general %1032, %1031, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1034 = stablehlo.transpose %1033, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1035 = stablehlo.reshape %1034 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.9.mlp.down_proj
    %1036 = stablehlo.add %1007, %1035 : tensor<1x1x2048xf32>  // model.layers.9
    %1037 = stablehlo.multiply %1036, %1036 : tensor<1x1x2048xf32>
    %1038 = stablehlo.reduce(%1037 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1039 = stablehlo.reshape %1038 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1040 = stablehlo.multiply %1039, %7 : tensor<1x1x1xf32>
    %1041 = stablehlo.add %1040, %9 : tensor<1x1x1xf32>
    %1042 = stablehlo.rsqrt %1041 : tensor<1x1x1xf32>
    %1043 = stablehlo.broadcast_in_dim %1042, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1044 = stablehlo.multiply %1036, %1043 : tensor<1x1x2048xf32>
    %1045 = stablehlo.convert %model.layers.10.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1046 = stablehlo.broadcast_in_dim %1045, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1047 = stablehlo.multiply %1044, %1046 : tensor<1x1x2048xf32>  // model.layers.10.input_layernorm
    %1048 = stablehlo.reshape %1047 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1049 = stablehlo.convert %model.layers.10.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1050 = stablehlo.dot_general %1049, %1048, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1051 = stablehlo.transpose %1050, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1052 = stablehlo.reshape %1051 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.10.self_attn.q_proj
    %1053 = stablehlo.reshape %1052 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1054 = stablehlo.convert %model.layers.10.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1055 = stablehlo.dot_general %1054, %1048, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1056 = stablehlo.transpose %1055, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1057 = stablehlo.reshape %1056 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.10.self_attn.k_proj
    %1058 = stablehlo.reshape %1057 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1059 = stablehlo.convert %model.layers.10.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1060 = stablehlo.dot_general %1059, %1048, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1061 = stablehlo.transpose %1060, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1062 = stablehlo.reshape %1061 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.10.self_attn.v_proj
    %1063 = stablehlo.reshape %1062 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1064 = stablehlo.reshape %1053 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %1065 = stablehlo.slice %1064 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1066 = stablehlo.broadcast_in_dim %1065, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1067 = stablehlo.multiply %1066, %47 : tensor<1x1x32x2x32xf32>
    %1068 = stablehlo.slice %1064 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1069 = stablehlo.broadcast_in_dim %1068, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1070 = stablehlo.multiply %1069, %52 : tensor<1x1x32x2x32xf32>
    %1071 = stablehlo.add %1067, %1070 : tensor<1x1x32x2x32xf32>
    %1072 = stablehlo.reshape %1071 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %1073 = stablehlo.reshape %1058 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %1074 = stablehlo.slice %1073 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1075 = stablehlo.broadcast_in_dim %1074, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1076 = stablehlo.multiply %1075, %59 : tensor<1x1x8x2x32xf32>
    %1077 = stablehlo.slice %1073 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1078 = stablehlo.broadcast_in_dim %1077, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1079 = stablehlo.multiply %1078, %63 : tensor<1x1x8x2x32xf32>
    %1080 = stablehlo.add %1076, %1079 : tensor<1x1x8x2x32xf32>
    %1081 = stablehlo.reshape %1080 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %1082 = stablehlo.transpose %1081, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %1083 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.keys, %1082, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1084 = stablehlo.transpose %1063, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1085 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.values, %1084, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1086 = stablehlo.reshape %1072 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1087 = stablehlo.dot_general %1086, %1083, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1088 = stablehlo.multiply %1087, %75 : tensor<1x8x1x4x256xf32>
    %1089 = stablehlo.select %87, %1088, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1090 = stablehlo.reduce(%1089 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1091 = stablehlo.reshape %1090 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1092 = stablehlo.broadcast_in_dim %1091, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1093 = stablehlo.subtract %1089, %1092 : tensor<1x8x1x4x256xf32>
    %1094 = stablehlo.exponential %1093 : tensor<1x8x1x4x256xf32>
    %1095 = stablehlo.reduce(%1094 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1096 = stablehlo.reshape %1095 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1097 = stablehlo.broadcast_in_dim %1096, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1098 = stablehlo.divide %1094, %1097 : tensor<1x8x1x4x256xf32>
    %1099 = stablehlo.dot_general %1098, %1085, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1100 = stablehlo.transpose %1099, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1101 = stablehlo.reshape %1100 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1102 = stablehlo.reshape %1101 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1103 = stablehlo.convert %model.layers.10.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1104 = stablehlo.dot_general %1103, %1102, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1105 = stablehlo.transpose %1104, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1106 = stablehlo.reshape %1105 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.10.self_attn.o_proj
    %1107 = stablehlo.add %1036, %1106 : tensor<1x1x2048xf32>
    %1108 = stablehlo.multiply %1107, %1107 : tensor<1x1x2048xf32>
    %1109 = stablehlo.reduce(%1108 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1110 = stablehlo.reshape %1109 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1111 = stablehlo.multiply %1110, %7 : tensor<1x1x1xf32>
    %1112 = stablehlo.add %1111, %9 : tensor<1x1x1xf32>
    %1113 = stablehlo.rsqrt %1112 : tensor<1x1x1xf32>
    %1114 = stablehlo.broadcast_in_dim %1113, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1115 = stablehlo.multiply %1107, %1114 : tensor<1x1x2048xf32>
    %1116 = stablehlo.convert %model.layers.10.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1117 = stablehlo.broadcast_in_dim %1116, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1118 = stablehlo.multiply %1115, %1117 : tensor<1x1x2048xf32>  // model.layers.10.post_attention_layernorm
    %1119 = stablehlo.reshape %1118 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1120 = stablehlo.convert %model.layers.10.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1121 = stablehlo.dot_general %1120, %1119, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1122 = stablehlo.transpose %1121, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1123 = stablehlo.reshape %1122 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.10.mlp.gate_proj
    %1124 = stablehlo.logistic %1123 : tensor<1x1x8192xf32>
    %1125 = stablehlo.multiply %1123, %1124 : tensor<1x1x8192xf32>  // model.layers.10.mlp.act_fn
    %1126 = stablehlo.convert %model.layers.10.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1127 = stablehlo.dot_general %1126, %1119, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1128 = stablehlo.transpose %1127, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1129 = stablehlo.reshape %1128 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.10.mlp.up_proj
    %1130 = stablehlo.multiply %1125, %1129 : tensor<1x1x8192xf32>
    %1131 = stablehlo.reshape %1130 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1132 = stablehlo.convert %model.layers.10.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1133 = stablehlo.dot_general %1132, %1131, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1134 = stablehlo.transpose %1133, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1135 = stablehlo.reshape %1134 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.10.mlp.down_proj
    %1136 = stablehlo.add %1107, %1135 : tensor<1x1x2048xf32>  // model.layers.10
    %1137 = stablehlo.multiply %1136, %1136 : tensor<1x1x2048xf32>
    %1138 = stablehlo.reduce(%1137 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1139 = stablehlo.reshape %1138 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1140 = stablehlo.multiply %1139, %7 : tensor<1x1x1xf32>
    %1141 = stablehlo.add %1140, %9 : tensor<1x1x1xf32>
    %1142 = stablehlo.rsqrt %1141 : tensor<1x1x1xf32>
    %1143 = stablehlo.broadcast_in_dim %1142, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1144 = stablehlo.multiply %1136, %1143 : tensor<1x1x2048xf32>
    %1145 = stablehlo.convert %model.layers.11.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1146 = stablehlo.broadcast_in_dim %1145, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1147 = stablehlo.multiply %1144, %1146 : tensor<1x1x2048xf32>  // model.layers.11.input_layernorm
    %1148 = stablehlo.reshape %1147 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1149 = stablehlo.convert %model.layers.11.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1150 = stablehlo.dot_general %1149, %1148, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1151 = stablehlo.transpose %1150, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1152 = stablehlo.reshape %1151 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.11.self_attn.q_proj
    %1153 = stablehlo.reshape %1152 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1154 = stablehlo.convert %model.layers.11.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1155 = stablehlo.dot_general %1154, %1148, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1156 = stablehlo.transpose %1155, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1157 = stablehlo.reshape %1156 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.11.self_attn.k_proj
    %1158 = stablehlo.reshape %1157 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1159 = stablehlo.convert %model.layers.11.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1160 = stablehlo.dot_general %1159, %1148, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1161 = stablehlo.transpose %1160, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1162 = stablehlo.reshape %1161 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.11.self_attn.v_proj
    %1163 = stablehlo.reshape %1162 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1164 = stablehlo.reshape %1153 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %1165 = stablehlo.slice %1164 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1166 = stablehlo.broadcast_in_dim %1165, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1167 = stablehlo.multiply %1166, %47 : tensor<1x1x32x2x32xf32>
    %1168 = stablehlo.slice %1164 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1169 = stablehlo.broadcast_in_dim %1168, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1170 = stablehlo.multiply %1169, %52 : tensor<1x1x32x2x32xf32>
    %1171 = stablehlo.add %1167, %1170 : tensor<1x1x32x2x32xf32>
    %1172 = stablehlo.reshape %1171 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %1173 = stablehlo.reshape %1158 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %1174 = stablehlo.slice %1173 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1175 = stablehlo.broadcast_in_dim %1174, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1176 = stablehlo.multiply %1175, %59 : tensor<1x1x8x2x32xf32>
    %1177 = stablehlo.slice %1173 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1178 = stablehlo.broadcast_in_dim %1177, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1179 = stablehlo.multiply %1178, %63 : tensor<1x1x8x2x32xf32>
    %1180 = stablehlo.add %1176, %1179 : tensor<1x1x8x2x32xf32>
    %1181 = stablehlo.reshape %1180 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %1182 = stablehlo.transpose %1181, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %1183 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.keys, %1182, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1184 = stablehlo.transpose %1163, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1185 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.values, %1184, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1186 = stablehlo.reshape %1172 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1187 = stablehlo.dot_general %1186, %1183, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1188 = stablehlo.multiply %1187, %75 : tensor<1x8x1x4x256xf32>
    %1189 = stablehlo.select %87, %1188, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1190 = stablehlo.reduce(%1189 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1191 = stablehlo.reshape %1190 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1192 = stablehlo.broadcast_in_dim %1191, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1193 = stablehlo.subtract %1189, %1192 : tensor<1x8x1x4x256xf32>
    %1194 = stablehlo.exponential %1193 : tensor<1x8x1x4x256xf32>
    %1195 = stablehlo.reduce(%1194 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1196 = stablehlo.reshape %1195 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1197 = stablehlo.broadcast_in_dim %1196, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1198 = stablehlo.divide %1194, %1197 : tensor<1x8x1x4x256xf32>
    %1199 = stablehlo.dot_general %1198, %1185, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1200 = stablehlo.transpose %1199, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1201 = stablehlo.reshape %1200 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1202 = stablehlo.reshape %1201 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1203 = stablehlo.convert %model.layers.11.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1204 = stablehlo.dot_general %1203, %1202, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1205 = stablehlo.transpose %1204, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1206 = stablehlo.reshape %1205 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.11.self_attn.o_proj
    %1207 = stablehlo.add %1136, %1206 : tensor<1x1x2048xf32>
    %1208 = stablehlo.multiply %1207, %1207 : tensor<1x1x2048xf32>
    %1209 = stablehlo.reduce(%1208 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1210 = stablehlo.reshape %1209 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1211 = stablehlo.multiply %1210, %7 : tensor<1x1x1xf32>
    %1212 = stablehlo.add %1211, %9 : tensor<1x1x1xf32>
    %1213 = stablehlo.rsqrt %1212 : tensor<1x1x1xf32>
    %1214 = stablehlo.broadcast_in_dim %1213, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1215 = stablehlo.multiply %1207, %1214 : tensor<1x1x2048xf32>
    %1216 = stablehlo.convert %model.layers.11.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1217 = stablehlo.broadcast_in_dim %1216, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1218 = stablehlo.multiply %1215, %1217 : tensor<1x1x2048xf32>  // model.layers.11.post_attention_layernorm
    %1219 = stablehlo.reshape %1218 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1220 = stablehlo.convert %model.layers.11.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1221 = stablehlo.dot_general %1220, %1219, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1222 = stablehlo.transpose %1221, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1223 = stablehlo.reshape %1222 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.11.mlp.gate_proj
    %1224 = stablehlo.logistic %1223 : tensor<1x1x8192xf32>
    %1225 = stablehlo.multiply %1223, %1224 : tensor<1x1x8192xf32>  // model.layers.11.mlp.act_fn
    %1226 = stablehlo.convert %model.layers.11.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1227 = stablehlo.dot_general %1226, %1219, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1228 = stablehlo.transpose %1227, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1229 = stablehlo.reshape %1228 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.11.mlp.up_proj
    %1230 = stablehlo.multiply %1225, %1229 : tensor<1x1x8192xf32>
    %1231 = stablehlo.reshape %1230 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1232 = stablehlo.convert %model.layers.11.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1233 = stablehlo.dot_general %1232, %1231, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1234 = stablehlo.transpose %1233, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1235 = stablehlo.reshape %1234 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.11.mlp.down_proj
    %1236 = stablehlo.add %1207, %1235 : tensor<1x1x2048xf32>  // model.layers.11
    %1237 = stablehlo.multiply %1236, %1236 : tensor<1x1x2048xf32>
    %1238 = stablehlo.reduce(%1237 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1239 = stablehlo.reshape %1238 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1240 = stablehlo.multiply %1239, %7 : tensor<1x1x1xf32>
    %1241 = stablehlo.add %1240, %9 : tensor<1x1x1xf32>
    %1242 = stablehlo.rsqrt %1241 : tensor<1x1x1xf32>
    %1243 = stablehlo.broadcast_in_dim %1242, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1244 = stablehlo.multiply %1236, %1243 : tensor<1x1x2048xf32>
    %1245 = stablehlo.convert %model.layers.12.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1246 = stablehlo.broadcast_in_dim %1245, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1247 = stablehlo.multiply %1244, %1246 : tensor<1x1x2048xf32>  // model.layers.12.input_layernorm
    %1248 = stablehlo.reshape %1247 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1249 = stablehlo.convert %model.layers.12.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1250 = stablehlo.dot_general %1249, %1248, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1251 = stablehlo.transpose %1250, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1252 = stablehlo.reshape %1251 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.12.self_attn.q_proj
    %1253 = stablehlo.reshape %1252 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1254 = stablehlo.convert %model.layers.12.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1255 = stablehlo.dot_general %1254, %1248, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1256 = stablehlo.transpose %1255, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1257 = stablehlo.reshape %1256 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.12.self_attn.k_proj
    %1258 = stablehlo.reshape %1257 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1259 = stablehlo.convert %model.layers.12.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1260 = stablehlo.dot_general %1259, %1248, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1261 = stablehlo.transpose %1260, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1262 = stablehlo.reshape %1261 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.12.self_attn.v_proj
    %1263 = stablehlo.reshape %1262 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1264 = stablehlo.reshape %1253 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %1265 = stablehlo.slice %1264 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1266 = stablehlo.broadcast_in_dim %1265, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1267 = stablehlo.multiply %1266, %47 : tensor<1x1x32x2x32xf32>
    %1268 = stablehlo.slice %1264 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1269 = stablehlo.broadcast_in_dim %1268, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1270 = stablehlo.multiply %1269, %52 : tensor<1x1x32x2x32xf32>
    %1271 = stablehlo.add %1267, %1270 : tensor<1x1x32x2x32xf32>
    %1272 = stablehlo.reshape %1271 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %1273 = stablehlo.reshape %1258 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %1274 = stablehlo.slice %1273 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1275 = stablehlo.broadcast_in_dim %1274, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1276 = stablehlo.multiply %1275, %59 : tensor<1x1x8x2x32xf32>
    %1277 = stablehlo.slice %1273 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1278 = stablehlo.broadcast_in_dim %1277, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1279 = stablehlo.multiply %1278, %63 : tensor<1x1x8x2x32xf32>
    %1280 = stablehlo.add %1276, %1279 : tensor<1x1x8x2x32xf32>
    %1281 = stablehlo.reshape %1280 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %1282 = stablehlo.transpose %1281, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %1283 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.keys, %1282, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1284 = stablehlo.transpose %1263, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1285 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.values, %1284, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1286 = stablehlo.reshape %1272 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1287 = stablehlo.dot_general %1286, %1283, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1288 = stablehlo.multiply %1287, %75 : tensor<1x8x1x4x256xf32>
    %1289 = stablehlo.select %87, %1288, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1290 = stablehlo.reduce(%1289 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1291 = stablehlo.reshape %1290 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1292 = stablehlo.broadcast_in_dim %1291, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1293 = stablehlo.subtract %1289, %1292 : tensor<1x8x1x4x256xf32>
    %1294 = stablehlo.exponential %1293 : tensor<1x8x1x4x256xf32>
    %1295 = stablehlo.reduce(%1294 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1296 = stablehlo.reshape %1295 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1297 = stablehlo.broadcast_in_dim %1296, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1298 = stablehlo.divide %1294, %1297 : tensor<1x8x1x4x256xf32>
    %1299 = stablehlo.dot_general %1298, %1285, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1300 = stablehlo.transpose %1299, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1301 = stablehlo.reshape %1300 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1302 = stablehlo.reshape %1301 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1303 = stablehlo.convert %model.layers.12.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1304 = stablehlo.dot_general %1303, %1302, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1305 = stablehlo.transpose %1304, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1306 = stablehlo.reshape %1305 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.12.self_attn.o_proj
    %1307 = stablehlo.add %1236, %1306 : tensor<1x1x2048xf32>
    %1308 = stablehlo.multiply %1307, %1307 : tensor<1x1x2048xf32>
    %1309 = stablehlo.reduce(%1308 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1310 = stablehlo.reshape %1309 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1311 = stablehlo.multiply %1310, %7 : tensor<1x1x1xf32>
    %1312 = stablehlo.add %1311, %9 : tensor<1x1x1xf32>
    %1313 = stablehlo.rsqrt %1312 : tensor<1x1x1xf32>
    %1314 = stablehlo.broadcast_in_dim %1313, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1315 = stablehlo.multiply %1307, %1314 : tensor<1x1x2048xf32>
    %1316 = stablehlo.convert %model.layers.12.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1317 = stablehlo.broadcast_in_dim %1316, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1318 = stablehlo.multiply %1315, %1317 : tensor<1x1x2048xf32>  // model.layers.12.post_attention_layernorm
    %1319 = stablehlo.reshape %1318 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1320 = stablehlo.convert %model.layers.12.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1321 = stablehlo.dot_general %1320, %1319, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1322 = stablehlo.transpose %1321, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1323 = stablehlo.reshape %1322 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.12.mlp.gate_proj
    %1324 = stablehlo.logistic %1323 : tensor<1x1x8192xf32>
    %1325 = stablehlo.multiply %1323, %1324 : tensor<1x1x8192xf32>  // model.layers.12.mlp.act_fn
    %1326 = stablehlo.convert %model.layers.12.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1327 = stablehlo.dot_general %1326, %1319, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1328 = stablehlo.transpose %1327, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1329 = stablehlo.reshape %1328 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.12.mlp.up_proj
    %1330 = stablehlo.multiply %1325, %1329 : tensor<1x1x8192xf32>
    %1331 = stablehlo.reshape %1330 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1332 = stablehlo.convert %model.layers.12.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1333 = stablehlo.dot_general %1332, %1331, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1334 = stablehlo.transpose %1333, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1335 = stablehlo.reshape %1334 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.12.mlp.down_proj
    %1336 = stablehlo.add %1307, %1335 : tensor<1x1x2048xf32>  // model.layers.12
    %1337 = stablehlo.multiply %1336, %1336 : tensor<1x1x2048xf32>
    %1338 = stablehlo.reduce(%1337 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1339 = stablehlo.reshape %1338 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1340 = stablehlo.multiply %1339, %7 : tensor<1x1x1xf32>
    %1341 = stablehlo.add %1340, %9 : tensor<1x1x1xf32>
    %1342 = stablehlo.rsqrt %1341 : tensor<1x1x1xf32>
    %1343 = stablehlo.broadcast_in_dim %1342, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1344 = stablehlo.multiply %1336, %1343 : tensor<1x1x2048xf32>
    %1345 = stablehlo.convert %model.layers.13.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1346 = stablehlo.broadcast_in_dim %1345, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1347 = stablehlo.multiply %1344, %1346 : tensor<1x1x2048xf32>  // model.layers.13.input_layernorm
    %1348 = stablehlo.reshape %1347 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1349 = stablehlo.convert %model.layers.13.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1350 = stablehlo.dot_general %1349, %1348, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1351 = stablehlo.transpose %1350, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1352 = stablehlo.reshape %1351 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.13.self_attn.q_proj
    %1353 = stablehlo.reshape %1352 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1354 = stablehlo.convert %model.layers.13.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1355 = stablehlo.dot_general %1354, %1348, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1356 = stablehlo.transpose %1355, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1357 = stablehlo.reshape %1356 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.13.self_attn.k_proj
    %1358 = stablehlo.reshape %1357 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1359 = stablehlo.convert %model.layers.13.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1360 = stablehlo.dot_general %1359, %1348, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1361 = stablehlo.transpose %1360, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1362 = stablehlo.reshape %1361 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.13.self_attn.v_proj
    %1363 = stablehlo.reshape %1362 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1364 = stablehlo.reshape %1353 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %1365 = stablehlo.slice %1364 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1366 = stablehlo.broadcast_in_dim %1365, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1367 = stablehlo.multiply %1366, %47 : tensor<1x1x32x2x32xf32>
    %1368 = stablehlo.slice %1364 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1369 = stablehlo.broadcast_in_dim %1368, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1370 = stablehlo.multiply %1369, %52 : tensor<1x1x32x2x32xf32>
    %1371 = stablehlo.add %1367, %1370 : tensor<1x1x32x2x32xf32>
    %1372 = stablehlo.reshape %1371 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %1373 = stablehlo.reshape %1358 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %1374 = stablehlo.slice %1373 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1375 = stablehlo.broadcast_in_dim %1374, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1376 = stablehlo.multiply %1375, %59 : tensor<1x1x8x2x32xf32>
    %1377 = stablehlo.slice %1373 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1378 = stablehlo.broadcast_in_dim %1377, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1379 = stablehlo.multiply %1378, %63 : tensor<1x1x8x2x32xf32>
    %1380 = stablehlo.add %1376, %1379 : tensor<1x1x8x2x32xf32>
    %1381 = stablehlo.reshape %1380 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %1382 = stablehlo.transpose %1381, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %1383 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.keys, %1382, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1384 = stablehlo.transpose %1363, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1385 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.values, %1384, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1386 = stablehlo.reshape %1372 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1387 = stablehlo.dot_general %1386, %1383, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1388 = stablehlo.multiply %1387, %75 : tensor<1x8x1x4x256xf32>
    %1389 = stablehlo.select %87, %1388, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1390 = stablehlo.reduce(%1389 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1391 = stablehlo.reshape %1390 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1392 = stablehlo.broadcast_in_dim %1391, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1393 = stablehlo.subtract %1389, %1392 : tensor<1x8x1x4x256xf32>
    %1394 = stablehlo.exponential %1393 : tensor<1x8x1x4x256xf32>
    %1395 = stablehlo.reduce(%1394 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1396 = stablehlo.reshape %1395 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1397 = stablehlo.broadcast_in_dim %1396, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1398 = stablehlo.divide %1394, %1397 : tensor<1x8x1x4x256xf32>
    %1399 = stablehlo.dot_general %1398, %1385, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1400 = stablehlo.transpose %1399, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1401 = stablehlo.reshape %1400 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1402 = stablehlo.reshape %1401 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1403 = stablehlo.convert %model.layers.13.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1404 = stablehlo.dot_general %1403, %1402, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1405 = stablehlo.transpose %1404, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1406 = stablehlo.reshape %1405 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.13.self_attn.o_proj
    %1407 = stablehlo.add %1336, %1406 : tensor<1x1x2048xf32>
    %1408 = stablehlo.multiply %1407, %1407 : tensor<1x1x2048xf32>
    %1409 = stablehlo.reduce(%1408 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1410 = stablehlo.reshape %1409 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1411 = stablehlo.multiply %1410, %7 : tensor<1x1x1xf32>
    %1412 = stablehlo.add %1411, %9 : tensor<1x1x1xf32>
    %1413 = stablehlo.rsqrt %1412 : tensor<1x1x1xf32>
    %1414 = stablehlo.broadcast_in_dim %1413, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1415 = stablehlo.multiply %1407, %1414 : tensor<1x1x2048xf32>
    %1416 = stablehlo.convert %model.layers.13.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1417 = stablehlo.broadcast_in_dim %1416, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1418 = stablehlo.multiply %1415, %1417 : tensor<1x1x2048xf32>  // model.layers.13.post_attention_layernorm
    %1419 = stablehlo.reshape %1418 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1420 = stablehlo.convert %model.layers.13.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1421 = stablehlo.dot_general %1420, %1419, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1422 = stablehlo.transpose %1421, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1423 = stablehlo.reshape %1422 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.13.mlp.gate_proj
    %1424 = stablehlo.logistic %1423 : tensor<1x1x8192xf32>
    %1425 = stablehlo.multiply %1423, %1424 : tensor<1x1x8192xf32>  // model.layers.13.mlp.act_fn
    %1426 = stablehlo.convert %model.layers.13.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1427 = stablehlo.dot_general %1426, %1419, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1428 = stablehlo.transpose %1427, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1429 = stablehlo.reshape %1428 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.13.mlp.up_proj
    %1430 = stablehlo.multiply %1425, %1429 : tensor<1x1x8192xf32>
    %1431 = stablehlo.reshape %1430 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1432 = stablehlo.convert %model.layers.13.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1433 = stablehlo.dot_general %1432, %1431, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1434 = stablehlo.transpose %1433, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1435 = stablehlo.reshape %1434 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.13.mlp.down_proj
    %1436 = stablehlo.add %1407, %1435 : tensor<1x1x2048xf32>  // model.layers.13
    %1437 = stablehlo.multiply %1436, %1436 : tensor<1x1x2048xf32>
    %1438 = stablehlo.reduce(%1437 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1439 = stablehlo.reshape %1438 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1440 = stablehlo.multiply %1439, %7 : tensor<1x1x1xf32>
    %1441 = stablehlo.add %1440, %9 : tensor<1x1x1xf32>
    %1442 = stablehlo.rsqrt %1441 : tensor<1x1x1xf32>
    %1443 = stablehlo.broadcast_in_dim %1442, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1444 = stablehlo.multiply %1436, %1443 : tensor<1x1x2048xf32>
    %1445 = stablehlo.convert %model.layers.14.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1446 = stablehlo.broadcast_in_dim %1445, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1447 = stablehlo.multiply %1444, %1446 : tensor<1x1x2048xf32>  // model.layers.14.input_layernorm
    %1448 = stablehlo.reshape %1447 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1449 = stablehlo.convert %model.layers.14.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1450 = stablehlo.dot_general %1449, %1448, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1451 = stablehlo.transpose %1450, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1452 = stablehlo.reshape %1451 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.14.self_attn.q_proj
    %1453 = stablehlo.reshape %1452 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1454 = stablehlo.convert %model.layers.14.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1455 = stablehlo.dot_general %1454, %1448, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1456 = stablehlo.transpose %1455, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1457 = stablehlo.reshape %1456 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.14.self_attn.k_proj
    %1458 = stablehlo.reshape %1457 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1459 = stablehlo.convert %model.layers.14.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1460 = stablehlo.dot_general %1459, %1448, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1461 = stablehlo.transpose %1460, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1462 = stablehlo.reshape %1461 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.14.self_attn.v_proj
    %1463 = stablehlo.reshape %1462 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1464 = stablehlo.reshape %1453 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %1465 = stablehlo.slice %1464 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1466 = stablehlo.broadcast_in_dim %1465, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1467 = stablehlo.multiply %1466, %47 : tensor<1x1x32x2x32xf32>
    %1468 = stablehlo.slice %1464 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1469 = stablehlo.broadcast_in_dim %1468, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1470 = stablehlo.multiply %1469, %52 : tensor<1x1x32x2x32xf32>
    %1471 = stablehlo.add %1467, %1470 : tensor<1x1x32x2x32xf32>
    %1472 = stablehlo.reshape %1471 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %1473 = stablehlo.reshape %1458 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %1474 = stablehlo.slice %1473 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1475 = stablehlo.broadcast_in_dim %1474, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1476 = stablehlo.multiply %1475, %59 : tensor<1x1x8x2x32xf32>
    %1477 = stablehlo.slice %1473 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1478 = stablehlo.broadcast_in_dim %1477, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1479 = stablehlo.multiply %1478, %63 : tensor<1x1x8x2x32xf32>
    %1480 = stablehlo.add %1476, %1479 : tensor<1x1x8x2x32xf32>
    %1481 = stablehlo.reshape %1480 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %1482 = stablehlo.transpose %1481, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %1483 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.keys, %1482, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1484 = stablehlo.transpose %1463, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1485 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.values, %1484, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1486 = stablehlo.reshape %1472 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1487 = stablehlo.dot_general %1486, %1483, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1488 = stablehlo.multiply %1487, %75 : tensor<1x8x1x4x256xf32>
    %1489 = stablehlo.select %87, %1488, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1490 = stablehlo.reduce(%1489 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1491 = stablehlo.reshape %1490 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1492 = stablehlo.broadcast_in_dim %1491, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1493 = stablehlo.subtract %1489, %1492 : tensor<1x8x1x4x256xf32>
    %1494 = stablehlo.exponential %1493 : tensor<1x8x1x4x256xf32>
    %1495 = stablehlo.reduce(%1494 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1496 = stablehlo.reshape %1495 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1497 = stablehlo.broadcast_in_dim %1496, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1498 = stablehlo.divide %1494, %1497 : tensor<1x8x1x4x256xf32>
    %1499 = stablehlo.dot_general %1498, %1485, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1500 = stablehlo.transpose %1499, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1501 = stablehlo.reshape %1500 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1502 = stablehlo.reshape %1501 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1503 = stablehlo.convert %model.layers.14.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1504 = stablehlo.dot_general %1503, %1502, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1505 = stablehlo.transpose %1504, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1506 = stablehlo.reshape %1505 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.14.self_attn.o_proj
    %1507 = stablehlo.add %1436, %1506 : tensor<1x1x2048xf32>
    %1508 = stablehlo.multiply %1507, %1507 : tensor<1x1x2048xf32>
    %1509 = stablehlo.reduce(%1508 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1510 = stablehlo.reshape %1509 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1511 = stablehlo.multiply %1510, %7 : tensor<1x1x1xf32>
    %1512 = stablehlo.add %1511, %9 : tensor<1x1x1xf32>
    %1513 = stablehlo.rsqrt %1512 : tensor<1x1x1xf32>
    %1514 = stablehlo.broadcast_in_dim %1513, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1515 = stablehlo.multiply %1507, %1514 : tensor<1x1x2048xf32>
    %1516 = stablehlo.convert %model.layers.14.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1517 = stablehlo.broadcast_in_dim %1516, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1518 = stablehlo.multiply %1515, %1517 : tensor<1x1x2048xf32>  // model.layers.14.post_attention_layernorm
    %1519 = stablehlo.reshape %1518 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1520 = stablehlo.convert %model.layers.14.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1521 = stablehlo.dot_general %1520, %1519, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1522 = stablehlo.transpose %1521, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1523 = stablehlo.reshape %1522 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.14.mlp.gate_proj
    %1524 = stablehlo.logistic %1523 : tensor<1x1x8192xf32>
    %1525 = stablehlo.multiply %1523, %1524 : tensor<1x1x8192xf32>  // model.layers.14.mlp.act_fn
    %1526 = stablehlo.convert %model.layers.14.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1527 = stablehlo.dot_general %1526, %1519, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1528 = stablehlo.transpose %1527, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1529 = stablehlo.reshape %1528 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.14.mlp.up_proj
    %1530 = stablehlo.multiply %1525, %1529 : tensor<1x1x8192xf32>
    %1531 = stablehlo.reshape %1530 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1532 = stablehlo.convert %model.layers.14.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1533 = stablehlo.dot_general %1532, %1531, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1534 = stablehlo.transpose %1533, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1535 = stablehlo.reshape %1534 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.14.mlp.down_proj
    %1536 = stablehlo.add %1507, %1535 : tensor<1x1x2048xf32>  // model.layers.14
    %1537 = stablehlo.multiply %1536, %1536 : tensor<1x1x2048xf32>
    %1538 = stablehlo.reduce(%1537 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1539 = stablehlo.reshape %1538 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1540 = stablehlo.multiply %1539, %7 : tensor<1x1x1xf32>
    %1541 = stablehlo.add %1540, %9 : tensor<1x1x1xf32>
    %1542 = stablehlo.rsqrt %1541 : tensor<1x1x1xf32>
    %1543 = stablehlo.broadcast_in_dim %1542, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1544 = stablehlo.multiply %1536, %1543 : tensor<1x1x2048xf32>
    %1545 = stablehlo.convert %model.layers.15.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1546 = stablehlo.broadcast_in_dim %1545, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1547 = stablehlo.multiply %1544, %1546 : tensor<1x1x2048xf32>  // model.layers.15.input_layernorm
    %1548 = stablehlo.reshape %1547 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1549 = stablehlo.convert %model.layers.15.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1550 = stablehlo.dot_general %1549, %1548, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1551 = stablehlo.transpose %1550, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1552 = stablehlo.reshape %1551 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.15.self_attn.q_proj
    %1553 = stablehlo.reshape %1552 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1554 = stablehlo.convert %model.layers.15.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1555 = stablehlo.dot_general %1554, %1548, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1556 = stablehlo.transpose %1555, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1557 = stablehlo.reshape %1556 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.15.self_attn.k_proj
    %1558 = stablehlo.reshape %1557 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1559 = stablehlo.convert %model.layers.15.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1560 = stablehlo.dot_general %1559, %1548, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1561 = stablehlo.transpose %1560, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1562 = stablehlo.reshape %1561 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.15.self_attn.v_proj
    %1563 = stablehlo.reshape %1562 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1564 = stablehlo.reshape %1553 : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x2x32xf32>
    %1565 = stablehlo.slice %1564 [0:1, 0:1, 0:32, 0:1, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1566 = stablehlo.broadcast_in_dim %1565, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1567 = stablehlo.multiply %1566, %47 : tensor<1x1x32x2x32xf32>
    %1568 = stablehlo.slice %1564 [0:1, 0:1, 0:32, 1:2, 0:32] : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x1x32xf32>
    %1569 = stablehlo.broadcast_in_dim %1568, dims = [0, 1, 2, 3, 4] : (tensor<1x1x32x1x32xf32>) -> tensor<1x1x32x2x32xf32>
    %1570 = stablehlo.multiply %1569, %52 : tensor<1x1x32x2x32xf32>
    %1571 = stablehlo.add %1567, %1570 : tensor<1x1x32x2x32xf32>
    %1572 = stablehlo.reshape %1571 : (tensor<1x1x32x2x32xf32>) -> tensor<1x1x32x64xf32>
    %1573 = stablehlo.reshape %1558 : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x2x32xf32>
    %1574 = stablehlo.slice %1573 [0:1, 0:1, 0:8, 0:1, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1575 = stablehlo.broadcast_in_dim %1574, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1576 = stablehlo.multiply %1575, %59 : tensor<1x1x8x2x32xf32>
    %1577 = stablehlo.slice %1573 [0:1, 0:1, 0:8, 1:2, 0:32] : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x1x32xf32>
    %1578 = stablehlo.broadcast_in_dim %1577, dims = [0, 1, 2, 3, 4] : (tensor<1x1x8x1x32xf32>) -> tensor<1x1x8x2x32xf32>
    %1579 = stablehlo.multiply %1578, %63 : tensor<1x1x8x2x32xf32>
    %1580 = stablehlo.add %1576, %1579 : tensor<1x1x8x2x32xf32>
    %1581 = stablehlo.reshape %1580 : (tensor<1x1x8x2x32xf32>) -> tensor<1x1x8x64xf32>
    %1582 = stablehlo.transpose %1581, dims = [0, 2, 3, 1] : (tensor<1x1x8x64xf32>) -> tensor<1x8x64x1xf32>
    %1583 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.keys, %1582, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1584 = stablehlo.transpose %1563, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1585 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.values, %1584, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1586 = stablehlo.reshape %1572 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1587 = stablehlo.dot_general %1586, %1583, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1588 = stablehlo.multiply %1587, %75 : tensor<1x8x1x4x256xf32>
    %1589 = stablehlo.select %87, %1588, %86 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1590 = stablehlo.reduce(%1589 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1591 = stablehlo.reshape %1590 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1592 = stablehlo.broadcast_in_dim %1591, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1593 = stablehlo.subtract %1589, %1592 : tensor<1x8x1x4x256xf32>
    %1594 = stablehlo.exponential %1593 : tensor<1x8x1x4x256xf32>
    %1595 = stablehlo.reduce(%1594 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1596 = stablehlo.reshape %1595 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1597 = stablehlo.broadcast_in_dim %1596, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1598 = stablehlo.divide %1594, %1597 : tensor<1x8x1x4x256xf32>
    %1599 = stablehlo.dot_general %1598, %1585, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1600 = stablehlo.transpose %1599, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1601 = stablehlo.reshape %1600 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1602 = stablehlo.reshape %1601 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1603 = stablehlo.convert %model.layers.15.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1604 = stablehlo.dot_general %1603, %1602, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1605 = stablehlo.transpose %1604, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1606 = stablehlo.reshape %1605 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.15.self_attn.o_proj
    %1607 = stablehlo.add %1536, %1606 : tensor<1x1x2048xf32>
    %1608 = stablehlo.multiply %1607, %1607 : tensor<1x1x2048xf32>
    %1609 = stablehlo.reduce(%1608 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1610 = stablehlo.reshape %1609 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1611 = stablehlo.multiply %1610, %7 : tensor<1x1x1xf32>
    %1612 = stablehlo.add %1611, %9 : tensor<1x1x1xf32>
    %1613 = stablehlo.rsqrt %1612 : tensor<1x1x1xf32>
    %1614 = stablehlo.broadcast_in_dim %1613, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1615 = stablehlo.multiply %1607, %1614 : tensor<1x1x2048xf32>
    %1616 = stablehlo.convert %model.layers.15.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1617 = stablehlo.broadcast_in_dim %1616, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1618 = stablehlo.multiply %1615, %1617 : tensor<1x1x2048xf32>  // model.layers.15.post_attention_layernorm
    %1619 = stablehlo.reshape %1618 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1620 = stablehlo.convert %model.layers.15.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1621 = stablehlo.dot_general %1620, %1619, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1622 = stablehlo.transpose %1621, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1623 = stablehlo.reshape %1622 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.15.mlp.gate_proj
    %1624 = stablehlo.logistic %1623 : tensor<1x1x8192xf32>
    %1625 = stablehlo.multiply %1623, %1624 : tensor<1x1x8192xf32>  // model.layers.15.mlp.act_fn
    %1626 = stablehlo.convert %model.layers.15.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1627 = stablehlo.dot_general %1626, %1619, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1628 = stablehlo.transpose %1627, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1629 = stablehlo.reshape %1628 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.15.mlp.up_proj
    %1630 = stablehlo.multiply %1625, %1629 : tensor<1x1x8192xf32>
    %1631 = stablehlo.reshape %1630 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1632 = stablehlo.convert %model.layers.15.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1633 = stablehlo.dot_general %1632, %1631, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1634 = stablehlo.transpose %1633, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1635 = stablehlo.reshape %1634 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.15.mlp.down_proj
    %1636 = stablehlo.add %1607, %1635 : tensor<1x1x2048xf32>  // model.layers.15
    %1637 = stablehlo.multiply %1636, %1636 : tensor<1x1x2048xf32>
    %1638 = stablehlo.reduce(%1637 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1639 = stablehlo.reshape %1638 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1640 = stablehlo.multiply %1639, %7 : tensor<1x1x1xf32>
    %1641 = stablehlo.add %1640, %9 : tensor<1x1x1xf32>
    %1642 = stablehlo.rsqrt %1641 : tensor<1x1x1xf32>
    %1643 = stablehlo.broadcast_in_dim %1642, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1644 = stablehlo.multiply %1636, %1643 : tensor<1x1x2048xf32>
    %1645 = stablehlo.convert %model.norm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1646 = stablehlo.broadcast_in_dim %1645, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1647 = stablehlo.multiply %1644, %1646 : tensor<1x1x2048xf32>  // model.norm
    %1648 = stablehlo.reshape %1647 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1649 = stablehlo.convert %model.embed_tokens.weight : (tensor<128256x2048xbf16>) -> tensor<128256x2048xf32>
    %1650 = stablehlo.dot_general %1649, %1648, contracting_dims = [1] x [1] : (tensor<128256x2048xf32>, tensor<1x2048xf32>) -> tensor<128256x1xf32>
    %1651 = stablehlo.transpose %1650, dims = [1, 0] : (tensor<128256x1xf32>) -> tensor<1x128256xf32>
    %1652 = stablehlo.reshape %1651 : (tensor<1x128256xf32>) -> tensor<1x1x128256xf32>  // lm_head
    return %1652, %70, %72, %183, %185, %283, %285, %383, %385, %483, %485, %583, %585, %683, %685, %783, %785, %883, %885, %983, %985, %1083, %1085, %1183, %1185, %1283, %1285, %1383, %1385, %1483, %1485, %1583, %1585 : tensor<1x1x128256xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>
  }
}
